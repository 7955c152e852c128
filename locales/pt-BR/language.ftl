language-name = Português (Brasil)
language-locales = pt-BR
language-stemmer = Portuguese
language-time-words =
    segundos=s segundo=s segs=s seg=s minutos=m minuto=m mins=m min=m horas=h hora=h hrs=h hr=h hs=h
    dias=d dia=d semanas=w semana=w sem=w
    blitz=blitz relâmpago=blitz relampago=blitz rápida=rapid rapida=rapid rápidas=rapid rapidas=rapid rápido=rapid rapido=rapid
    nenhum=none nenhuma=none nada=none zero=0
    um=1 uma=1 dois=2 duas=2 três=3 tres=3 quatro=4 cinco=5 seis=6 sete=7 oito=8 nove=9 dez=10 doze=12 quinze=15 vinte=20 trinta=30 mais=+
    por= para= pra= cada= jogada= jogadas= lance= lances= movimento= movimentos= turno= turnos= vez= jogador= lado= partida=
    em= daqui= dentro= depois= após= apos= a= de= e= incremento= acréscimo= acrescimo= entre= rodada= rodadas=
    segunda=monday terça=tuesday terca=tuesday quarta=wednesday quinta=thursday sexta=friday
    segunda-feira=monday terça-feira=tuesday terca-feira=tuesday quarta-feira=wednesday quinta-feira=thursday sexta-feira=friday
    sábado=saturday sabado=saturday domingo=sunday hoje=today amanhã=tomorrow amanha=tomorrow às=at as=at na= no= da= à= noite=evening tarde=afternoon meio-dia=noon
language-date-words =
    janeiro=january fevereiro=february fev=february março=march marco=march abril=april abr=april maio=may mai=may
    junho=june julho=july agosto=august ago=august setembro=september set=september outubro=october out=october
    novembro=november dezembro=december próxima=next proxima=next próximo=next proximo=next toda=every todo=every
    todas=every todos=every os= segundas=mondays terças=tuesdays quartas=wednesdays quintas=thursdays sextas=fridays
    sábados=saturdays domingos=sundays dez=december cada=every depois=after que= vem=next manhã=morning manha=morning
    noite=night meia-noite=midnight
language-writes-times-with-h = yes
language-date-begins-with = day
