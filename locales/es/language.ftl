language-name = Español
language-locales = es-ES es-419
language-stemmer = Spanish
language-time-words =
    segundos=s segundo=s segs=s seg=s sg=s minutos=m minuto=m minutitos=m mins=m min=m
    horas=h hora=h horita=h horitas=h hrs=h hr=h hs=h días=d día=d dias=d dia=d semanas=w semana=w sems=w sem=w
    un=1 una=1 dos=2 tres=3 cuatro=4 cinco=5 seis=6 siete=7 ocho=8 nueve=9 diez=10 doce=12 quince=15 veinte=20 treinta=30
    por= para= x= cada= uno= jugada= jugadas= movimiento= movimientos= mov= movida= mover= turno= turnos= jugador= bando=
    en= dentro= de= y= con= más= mas= incremento= extra= entre= ronda= rondas= partida= ritmo= reloj= pausa= descanso=
    relámpago=blitz relampago=blitz rápida=rapid rapida=rapid rápido=rapid rapido=rapid rápidas=rapid rapidas=rapid
    semirrápida=rapid semirrapida=rapid semirrápido=rapid semirrapido=rapid
    ninguno=none ninguna=none ningún=none ningun=none nada=none sin=none no=none cero=0 none=none
    lunes=monday martes=tuesday miércoles=wednesday miercoles=wednesday jueves=thursday viernes=friday
    sábado=saturday sabado=saturday domingo=sunday hoy=today mañana=tomorrow el= a= la=at las=at este= esta= tarde=afternoon noche=evening mediodía=noon
language-date-words =
    enero=january ene=january febrero=february marzo=march abril=april abr=april mayo=may junio=june julio=july
    agosto=august ago=august septiembre=september setiembre=september octubre=october noviembre=november diciembre=december
    dic=december del= próximo=next proximo=next todos=every los=every sábados=saturdays sabados=saturdays domingos=sundays
    cada=every pasado=after que= viene=next noche=night medianoche=midnight
language-writes-times-with-h = no
language-date-begins-with = day
