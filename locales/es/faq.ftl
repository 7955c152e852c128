command-faq = Pregunta sobre el juego o el bot, con tus propias palabras
    .question = Tu pregunta (por defecto: verlas todas)

questions-title = **Pregúntame lo que quieras sobre Reversi u Outflank**: escríbelo tras `/faq` o elige una pregunta.
questions-no-answer = No tengo respuesta para eso. Prueba con otras palabras, `/help` o una de estas.
questions-unsure = No sé bien a qué te refieres. ¿Es alguna de estas?
questions-related = ¿No era eso?
questions-choose = Elige una pregunta
button-all-questions = Todas las preguntas
button-show-me = Ver: { $title }

topic-rules = Las reglas y la historia del juego
topic-strategy = Estrategia
topic-playing = Jugar aquí
topic-anywhere = MD, otros servidores y desconocidos
topic-competing = Relojes, ratings y torneos
topic-learning = Pistas, análisis y puzzles
topic-settings = Ajustes, privacidad y servidores

search-spellings =
    q=que k=que ke=que qe=que xq=porque pq=porque xk=porque pk=porque porq=porque xke=porque xque=porque pa=para d=de
    cmo=como komo=como dnd=donde cdo=cuando qn=quien kien=quien tb=tambien tmb=tambien toy=estoy ta=esta vs=contra versus=contra
    kiero=quiero podes=puedes tenes=tienes sos=eres vos=tu nose=entiendo xfa=porfa pls=porfa plis=porfa porfis=porfa
    pieza=ficha piezas=ficha disco=ficha discos=ficha piedra=ficha piedras=ficha peon=ficha peones=ficha fichita=ficha fichitas=ficha
    casillero=casilla casilleros=casilla celda=casilla celdas=casilla escaque=casilla escaques=casilla espacio=casilla espacios=casilla
    cuadro=casilla cuadros=casilla
    jugada=movimiento jugadas=movimiento movida=movimiento movidas=movimiento tirada=movimiento mov=movimiento
    juego=jugar juega=jugar juegas=jugar juegan=jugar juegue=jugar jueguen=jugar partido=partida partidos=partida match=partida
    muevo=mover mueve=mover mueves=mover mueven=mover mueva=mover tirar=mover tiro=mover
    pongo=poner puse=poner pone=poner ponga=poner colocar=poner coloco=poner coloca=poner
    empieza=empezar empiezo=empezar empiezan=empezar empiece=empezar comenzar=empezar comienza=empezar comienzo=empezar
    comienzan=empezar iniciar=empezar inicia=empezar arranca=empezar arrancar=empezar arranco=empezar
    acaba=termina acabo=termina acabar=termina acabe=termina finaliza=termina finalizar=termina finalizo=termina
    pierdo=perder pierde=perder pierdes=perder pierda=perder vencer=ganar venzo=ganar vencerlo=ganar derrotar=ganar
    elijo=elegir elige=elegir escoger=elegir escojo=elegir seleccionar=elegir cuenta=contar cuentan=contar cuente=contar
    girar=voltear gira=voltear giran=voltear capturar=voltear captura=voltear capturan=voltear capturo=voltear
    comer=voltear comen=voltear come=voltear comio=voltear comieron=voltear
    oponente=rival oponentes=rival contrincante=rival adversario=rival contrario=rival enemigo=rival
    amiga=amigo colega=amigo compa=amigo pana=amigo cuate=amigo novia=amigo novio=amigo hermano=amigo hermana=amigo
    ia=bot cpu=bot maquina=bot compu=bot computadora=bot computador=bot ordenador=bot robot=bot
    desafio=reto desafios=reto desafiar=retar desafia=retar desafie=retar desafien=retar duelo=reto duelos=reto challenge=reto
    tablas=empate rindo=rendirse rinde=rendirse rendicion=rendirse deshago=deshacer undo=deshacer
    borde=lateral bordes=lateral orilla=lateral orillas=lateral costado=lateral costados=lateral
    rincon=esquina rincones=esquina corner=esquina pared=muro paredes=muro escalon=peldano escalones=peldano
    elo=rating mmr=rating ratings=rating reiting=rating ranked=puntuable rankeds=puntuable rankeada=puntuable rankeadas=puntuable
    rated=puntuable clasificatoria=puntuable clasificatorias=puntuable leaderboard=ranking rankings=ranking stats=estadisticas
    puzle=puzzle puzles=puzzle puzzles=puzzle acertijo=puzzle acertijos=puzzle rompecabezas=puzzle ejercicio=puzzle ejercicios=puzzle
    analisis=analizar review=analizar revision=analizar revisar=analizar hint=pista hints=pista otelo=othello otello=othello
    server=servidor servers=servidor sv=servidor serv=servidor svr=servidor mod=moderador mods=moderador admins=admin administrador=admin
    dm=md dms=md mds=md mp=md msj=mensaje msg=mensaje perms=permisos notis=notificaciones noti=notificaciones notificacion=notificaciones
    ping=mencion pings=mencion pingear=mencion pinguear=mencion taguear=mencion taggear=mencion etiquetar=mencion etiquetas=mencion
    mencionar=mencion mencionas=mencion mencionarme=mencion etiquetarme=mencion pingearme=mencion
    agregar=anadir agrego=anadir agrega=anadir agregado=anadir agregarlo=anadir agregarte=anadir
    eliminar=borrar elimino=borrar elimina=borrar elimine=borrar eliminen=borrar apagar=desactivar apago=desactivar deshabilitar=desactivar
    configuracion=ajustes config=ajustes settings=ajustes resetear=reiniciar reseteo=reiniciar resetea=reiniciar reset=reiniciar restablecer=reiniciar
    celular=movil celu=movil cel=movil telefono=movil foto=imagen fotos=imagen img=imagen link=enlace fichero=archivo
    apretar=pulsar aprieto=pulsar aprete=pulsar presionar=pulsar presiono=pulsar presione=pulsar clic=pulsar click=pulsar clickear=pulsar
    temporizador=reloj cronometro=reloj timer=reloj min=minutos mins=minutos seg=segundos hs=horas hrs=horas
    caduca=expira caducan=expira caduco=expira app=aplicacion apps=aplicacion aplicaciones=aplicacion lenguaje=idioma lengua=idioma
    veo=ver ve=ver ven=ver vea=ver vean=ver mirar=ver miro=ver resuelvo=resolver encuentro=encontrar
search-fillers =
    el la los las lo un una unos unas yo me mi mis tu tus te ti su sus se le les nos al del de a en con por para y e o u pero si
    que porque como cual cuales es son era eran fue ser soy eres esta estan estoy este esto estos estas ese esa eso esos esas
    hay he ha has han tengo tiene tienes tienen tener puedo puede puedes pueden podria podrias quiero quisiera necesito
    hago hace hacer haces pasa ocurre sucede significa significan decir quiere saber posible forma manera
    algo algun alguna alguno cosa aqui aca ahi ya aun todavia ahora tambien muy tan sobre pues bueno entonces oye oigan che wey
    bro tio tia porfa favor gracias jaja jajaja xd ok eh onda exactamente realmente

faq-rules =
    .question = ¿Cuáles son las reglas?
    .answer = Por turnos, pones una ficha de modo que entre ella y otra tuya quede una línea de fichas rivales. Esa línea se voltea a tu color. Cuando nadie puede jugar, gana quien tiene más fichas. `/learn` lo enseña en ocho toques, y `/rules` lo explica todo.
    .asked = cómo se juega; cómo se juega al reversi; cómo jugar othello; reglas; normas del juego; explícame el juego; cómo funciona este juego; nunca he jugado; soy nuevo qué hago; qué es reversi; de qué va esto; de qué se trata el juego; no entiendo nada; instrucciones básicas; no sé jugar; en qué consiste

faq-first =
    .question = ¿Quién empieza?
    .answer = Siempre las Negras, con cuatro fichas en el centro: las blancas en d4 y e5, y las negras en e4 y d5. A las Negras y las Blancas también se les llama oscuras y claras.
    .asked = quién va primero; quién sale primero; empiezan las negras o las blancas; qué color mueve primero; quién hace el primer movimiento; posición inicial; cómo se colocan las fichas al principio; por qué hay cuatro fichas en el centro; tiene ventaja el que empieza; es mejor ser negras o blancas; quién abre la partida; siempre salen las negras

faq-legal =
    .question = ¿Dónde puedo jugar?
    .answer = Solo donde tu ficha encierre una línea recta de fichas rivales contra otra tuya, porque toda jugada debe voltear algo. Esas casillas aparecen señaladas en el tablero, y cada una tiene su botón.
    .asked = por qué no puedo poner ahí; no me deja poner la ficha donde quiero; movimientos legales; jugada ilegal; movimiento inválido; puedo poner en cualquier casilla; es obligatorio capturar en cada turno; puedo poner sin voltear nada; no hay botón para la casilla que quiero; por qué solo salen algunas casillas; dónde puedo poner mi ficha; qué jugadas son válidas; movimientos permitidos; dónde puedo mover

faq-flipping =
    .question = ¿Cómo se voltean las fichas?
    .answer = Tu ficha nueva flanquea toda línea continua de fichas rivales que acabe en una tuya: en horizontal, en vertical o en diagonal. Se voltean todas, y no puedes elegir. Las fichas nunca se desplazan ni salen del tablero.
    .asked = cómo capturo fichas; cómo se les da la vuelta a las fichas; qué es flanquear; se puede comer en diagonal; valen las diagonales; se voltea en varias direcciones a la vez; tengo que voltearlas todas; puedo elegir cuáles volteo; por qué mis fichas cambiaron de color; cómo encerrar o atrapar fichas; puedo saltar un hueco o mi propia ficha; puedo desplazar una ficha ya puesta; una ficha puede voltearse otra vez; cuántas puedo dar vuelta de una vez; cómo robar o convertir las del rival

faq-chains =
    .question = ¿Se voltean fichas en cadena?
    .answer = No. Solo flanquea la ficha que pones. Las que volteas no voltean otras, aunque acaben encerrándolas, digan lo que digan algunas instrucciones.
    .asked = hay reacción en cadena; las fichas volteadas voltean otras; combo; efecto cascada; efecto dominó; por qué no se volteó esa ficha; quedó entre dos mías y no cambió; estaba rodeada y no se dio vuelta; si pongo en medio de dos suyas me come; se encadenan las capturas; quedó encerrada y sigue igual

faq-pass =
    .question = ¿Y si no tengo jugada?
    .answer = Pasas, y tu rival vuelve a jugar. El bot pasa por ti y lo indica en el tablero. No puedes pasar si tienes jugada, y cuando nadie la tiene, la partida termina.
    .asked = no puedo mover en ningún lado; no tengo movimientos; me saltó el turno; por qué el bot movió dos veces; mi rival jugó dos veces seguidas; cómo paso; puedo pasar turno; dónde está el botón de pasar; es obligatorio mover; me quedé sin jugadas; qué pasa si no puedo mover; pase forzado; perdí mi turno; ceder el turno; estoy bloqueado sin dónde poner

faq-win =
    .question = ¿Cómo termina una partida y quién gana?
    .answer = Termina cuando nadie puede jugar, lo que puede ocurrir antes de llenar el tablero, como cuando un bando se queda sin fichas. Gana quien tiene más fichas.
    .asked = cómo se gana; cuál es el objetivo; cuándo termina la partida; quién gana; por qué se acabó antes; terminó y quedaban casillas vacías; el tablero no está lleno y ya terminó; qué pasa si me comen todas las fichas; me quedé sin fichas; qué pasa si ninguno de los dos puede mover; cuánto dura una partida; cuántos movimientos tiene una partida; cómo se decide el ganador; cuándo se acaba el juego

faq-empties =
    .question = ¿Cómo se cuenta el marcador?
    .answer = Se cuentan las fichas. Las casillas vacías son para quien gana, así que el marcador siempre suma 64: una partida que acaba con 40 fichas a 20 se gana 44-20. En un empate se reparten.
    .asked = cuentan las casillas vacías; para quién son las casillas vacías; quién se lleva los huecos que sobran; cómo se calcula la puntuación final; recuento; por qué dice 64-0; el marcador no coincide con las fichas; qué son los números junto a los nombres; cómo se cuentan los puntos; importa ganar por mucha diferencia; el puntaje no cuadra con el tablero; conteo de fichas

faq-draw =
    .question = ¿Se puede empatar?
    .answer = Sí. Si ambos bandos acaban con las mismas fichas, es un empate, 32-32. Dos personas también pueden acordarlo con **Empate** o `/draw`; el bot sigue jugando.
    .asked = qué pasa si empatamos; hay empates; tenemos la misma cantidad de fichas; 32-32; cómo ofrezco tablas; pedir empate; proponer un empate; aceptar tablas; el bot acepta tablas; quedamos iguales; mismo número de fichas al final

faq-squares =
    .question = ¿Qué significan nombres como d3?
    .answer = Son casillas. La letra es la columna, de la a (izquierda) a la h, y el número es la fila, del 1 (arriba) al 8. El tablero siempre es de 8x8, con 64 casillas.
    .asked = coordenadas; notación; qué es f5; dónde está a1; qué son las letras y los números; cómo se leen las casillas; de qué tamaño es el tablero; puedo jugar 6x6 o 10x10; cuántas casillas hay; por qué la fila 1 está arriba; puedo rotar el tablero; filas y columnas; hay un tablero más grande; cuánto mide el tablero

faq-variants =
    .question = ¿Hay otras variantes?
    .answer = No. Outflank juega el Reversi estándar, para dos y en 8x8. La opción `start` de `/play` y `/challenge` cambia el inicio, con una apertura equilibrada o un hándicap.
    .asked = anti reversi; reversi al revés donde gana el que tiene menos; pueden jugar tres o cuatro personas; por equipos; 2v2; otros modos de juego; tienes ajedrez o damas; hay otros juegos; reglas personalizadas; de a 3 o 4 jugadores; otras modalidades; por parejas

faq-othello =
    .question = ¿Reversi es lo mismo que Othello?
    .answer = Casi. Othello es la forma moderna, con el inicio fijo, y esas son las reglas que se usan aquí. El nombre es una marca registrada, tomada de la obra de Shakespeare, así que decimos Reversi.
    .asked = esto es othello; reversi vs othello; diferencia entre reversi y otelo; por qué se llama othello; de dónde viene el nombre; shakespeare; marca registrada; se parece al go; son el mismo juego; es igual que el yang; por qué le dicen reversi

faq-history =
    .question = ¿Quién inventó el juego?
    .answer = Lewis Waterman y John Mollett se disputaron la invención del Reversi, en Inglaterra, en la década de 1880. En 1971, Goro Hasegawa fijó en Japón las reglas modernas, con el nombre de Othello.
    .asked = historia del juego; qué tan antiguo es el reversi; cuándo se inventó; de dónde viene el juego; origen; quién creó el othello; inventor del reversi; es japonés; goro hasegawa; de qué país es; en qué año salió; cuántos años tiene el juego

faq-champions =
    .question = ¿Hay un campeonato mundial?
    .answer = Sí, casi todos los años desde 1977, y la mayoría los han ganado japoneses. Lo organiza la Federación Mundial de Othello, que tiene una lista de clubes nacionales.
    .asked = quién es el campeón del mundo; mejor jugador del mundo; hay jugadores profesionales; torneos presenciales; federación de othello; woc; dónde jugar en persona; se juega a nivel competitivo; mundial de reversi; hay clubes o asociación en mi país; competiciones oficiales en la vida real

faq-solved =
    .question = ¿El Reversi está resuelto?
    .answer = En 2023, Hiroki Takizawa anunció que el juego perfecto desde el inicio da empate. Los programas superan a las personas al menos desde 1997, cuando Logistello venció 6-0 al campeón del mundo.
    .asked = el othello es un juego resuelto; qué resultado da el juego perfecto; jugando perfecto es empate; las computadoras les ganan a los humanos; logistello; hay suerte en este juego; influye el azar; cuántas posiciones posibles hay; es más difícil que el ajedrez; está resuelto matemáticamente; existe una estrategia perfecta

faq-tips =
    .question = ¿Cómo puedo mejorar?
    .answer = Toma esquinas, evita las casillas junto a una esquina vacía y voltea pocas fichas al principio, para tener muchas jugadas y dejarle pocas a tu rival. `/strategy` muestra cada idea, y `/review`, dónde fallaste.
    .asked = consejos; estrategia; cuál es la mejor estrategia; tips para principiantes; cómo mejoro; siempre pierdo; cómo ganar más seguido; cómo le gano al bot; soy malísimo; trucos; cómo jugar mejor; qué hago en el medio juego; tácticas para ganar; no paro de perder; soy muy malo alguna recomendación

faq-corners =
    .question = ¿Por qué son buenas las esquinas?
    .answer = Una ficha en una esquina nunca se puede voltear, y además asegura las que tiene al lado por el lateral. Consigues una cuando tu rival tiene que jugar junto a ella.
    .asked = esquinas; son importantes las esquinas; se puede voltear una esquina; cómo consigo las esquinas; siempre hay que tomar la esquina; mejores casillas; mi rival siempre se lleva las esquinas; sacrificar una esquina; está mal regalar una esquina; para qué sirven las puntas; conviene agarrar o coger la esquina

faq-x-squares =
    .question = ¿Qué son las casillas X y C?
    .answer = Una casilla X toca una esquina en diagonal: b2, g2, b7 o g7. Una casilla C la toca por el lateral. Mientras esa esquina esté vacía, jugar en cualquiera de ellas puede regalarla.
    .asked = casilla x; casilla c; por qué es mala b2; casillas al lado de la esquina; qué casillas debo evitar; peores casillas; casillas peligrosas; es malo jugar g7; casillas a y b; poner junto a la esquina; casillas pegadas o adyacentes a las esquinas; dónde no conviene poner

faq-edges =
    .question = ¿Son buenos los laterales?
    .answer = A veces. Sus fichas son difíciles de voltear, pero cinco seguidas junto a una esquina vacía, un lateral desequilibrado, se pueden atacar. Seis, con ambas esquinas vacías, son un lateral equilibrado, más seguro.
    .asked = conviene tomar los bordes; estrategia de laterales; lateral desequilibrado; borde equilibrado; se pueden voltear las fichas del borde; jugar por los lados; borde débil; lateral de cinco; borde desbalanceado; es bueno ir por las orillas; avanzar por el borde

faq-stable =
    .question = ¿Qué es una ficha estable?
    .answer = Una que ya nunca se puede voltear. Las esquinas son estables, y también las fichas que salen de tu esquina en fila continua por un lateral.
    .asked = fichas estables; estabilidad; fichas permanentes; fichas seguras; fichas definitivas; qué fichas no se pueden voltear; fichas fijas; ancla; fichas que ya no me pueden quitar; cómo asegurar fichas

faq-mobility =
    .question = ¿Qué es la movilidad?
    .answer = Cuántas jugadas tienes. Con muchas puedes elegir una buena; con pocas, pronto tendrás que hacer una mala. Así que elige jugadas que le dejen pocas a tu rival.
    .asked = movilidad; por qué me quedo sin buenas jugadas; cómo limito los movimientos de mi rival; solo me quedan jugadas malas; tener más opciones; movilidad potencial; cómo forzar una mala jugada; dejar al rival sin opciones; reducir las jugadas del otro; siempre tengo pocas opciones

faq-many-discs =
    .question = ¿Es malo tener muchas fichas al principio?
    .answer = Normalmente sí. Al principio las fichas se voltean con facilidad, y cada una que tienes por fuera le da más jugadas a tu rival y menos a ti. Mantén un grupo pequeño en el centro, pero no tanto que te lo puedan barrer.
    .asked = debo voltear todas las que pueda; conviene comer muchas al principio; por qué es mejor tener pocas fichas; iba ganando toda la partida y perdí al final; jugar a lo codicioso; evaporación; tenía más fichas y aun así perdí; importa ir ganando al inicio; debo quedarme en el centro; maximizar fichas; siempre me remontan; es mejor tener menos fichas

faq-quiet-moves =
    .question = ¿Qué es una jugada silenciosa?
    .answer = Una que voltea poco, en medio de las fichas, y le abre pocas jugadas nuevas a tu rival. Una jugada ruidosa hace lo contrario.
    .asked = movimiento silencioso; jugada tranquila; jugada ruidosa; quiet move; voltear fichas de adentro; movimientos internos; jugada quieta; jugada discreta; jugar por dentro; para qué sirven las jugadas silenciosas

faq-frontier =
    .question = ¿Qué es la frontera?
    .answer = Las fichas que tocan una casilla vacía. Tu rival se apoya en las tuyas para jugar, así que mantenla corta. Una fila larga de fichas de frontera es un muro.
    .asked = fichas de frontera; qué es un muro; son malas las paredes; fichas interiores; fichas exteriores; debo romper un muro; discos fronterizos; fichas de afuera; cómo reducir mi frontera; hacer una muralla

faq-tempo =
    .question = ¿Qué es un tempo?
    .answer = Una jugada de reserva que no le da nada nuevo a tu rival. Le devuelve el turno, para que se quede antes sin jugadas seguras.
    .asked = tempo; ganar un tempo; ganar un tiempo; jugada libre; jugada de espera; zugzwang; movimiento de reserva; perder un tempo; guardarse una jugada; tempos en reversi

faq-parity =
    .question = ¿Qué es la paridad?
    .answer = Hacer al final la última jugada de cada región de casillas vacías, porque conserva lo que voltea. Juega en las regiones con un número impar de casillas.
    .asked = paridad; regiones pares e impares; por qué importa mover último; consejos para el final; cómo se juegan los finales; quién hace el último movimiento; cómo contar el final; zonas impares; huecos pares; estrategia del final de partida; ventaja de jugar último

faq-wedge =
    .question = ¿Qué es una cuña?
    .answer = Una ficha puesta en un hueco entre dos rivales en un lateral. No se puede voltear por ese lateral, y suele ganar una esquina. Un swindle (estafa) es un hueco en el que tu rival no puede jugar, así que haces tú las dos jugadas.
    .asked = cuña; meter una cuña; wedge; poner entre dos fichas en el borde; swindle; qué es una estafa; acuñar; inserción en el lateral; meterse en el hueco del borde; timo

faq-stoner =
    .question = ¿Qué es la trampa Stoner?
    .answer = Una forma de forzar una esquina, llamada así por John Stoner. Juegas una casilla X y controlas su diagonal; luego atacas el lateral débil de tu rival. Si lo defiende, voltea tu casilla X y te da la esquina de detrás.
    .asked = trampa de stoner; stoner; stoner trap; celadas; cómo forzar una esquina; control de la diagonal; qué es controlar la diagonal; tender una trampa; cortar la diagonal; cómo se hace la stoner

faq-openings =
    .question = ¿Cuál es la mejor apertura?
    .answer = Las cuatro primeras jugadas posibles de las Negras son la misma, girada. Tras f5, son buenas d6 (Perpendicular) y f6 (Diagonal), y f4 (Paralela) es más débil. El tablero indica su apertura, como la Tigre o la Rose. Pon un nombre en `/explore` para estudiarla, o como `position` en `/play` para practicarla.
    .asked = aperturas; mejor primera jugada; nombres de las aperturas; qué es la apertura tigre; rose; búfalo; vaca; heath; diagonal o perpendicular; apertura paralela; hay que memorizar aperturas; cómo conviene abrir; qué apertura me recomiendas; mejores movimientos iniciales

faq-play =
    .question = ¿Cómo juego contra el bot?
    .answer = Usa `/play`, y elige un `level` si quieres. También funciona en un mensaje directo conmigo. `/help` muestra todo lo demás.
    .asked = empezar una partida; nueva partida; cómo empiezo; jugar contra la máquina; jugar vs ia; un solo jugador; modo solitario; jugar solo; quiero jugar; partida de práctica; juguemos; echamos una partida; jugar contigo; cómo inicio un juego contra ti; crear partida

faq-levels =
    .question = ¿Qué nivel elijo?
    .answer = Déjalo en Auto, que se adapta a tus resultados. O pon `level` en `/play` en Novato, Fácil, Medio, Difícil, Experto o Maestro. Una partida mantiene su nivel hasta el final, y luego te ofrece subir o bajar uno.
    .asked = dificultad; cambiar la dificultad; qué niveles hay; el bot es muy difícil; el bot es demasiado fácil; ponlo más fácil; subir la dificultad; bajar el nivel del bot; el nivel más fácil; nivel por defecto; diferencia entre niveles; cambiar de nivel a mitad de partida; el bot se equivoca a propósito; nivel principiante

faq-auto =
    .question = ¿Cómo funciona Auto?
    .answer = Auto es una escalera de peldaños, desde menos que Novato hasta Maestro. Empiezas abajo, subes al ganar y bajas al perder, así que pronto ganas más o menos la mitad. No cuentan las partidas con pistas, jugadas deshechas, hándicap o posición dada. `/stats` muestra tu peldaño.
    .asked = nivel auto; qué es un peldaño; escalera; en qué escalón estoy; por qué el bot se puso más difícil; dificultad adaptativa; por qué bajé de peldaño; no subí de peldaño; reiniciar mi peldaño; un bot que se adapte a mi nivel; modo automático; la dificultad se ajusta sola

faq-book =
    .question = ¿El bot usa un libro de aperturas?
    .answer = Lo usan Experto, Maestro y los peldaños entre ellos, y también las pistas y los análisis. El motor lo creó con sus propias búsquedas. Ambos niveles varían sus aperturas, y Maestro cede por ello dos fichas como mucho.
    .asked = el bot sabe aperturas; se sabe las aperturas de memoria; maestro siempre hace la misma apertura; por qué el bot mueve al instante al principio; jugadas de libro; libro de aperturas; el bot conoce teoría; el bot siempre abre igual; qué significa de libro; tiene base de datos de aperturas

faq-master =
    .question = ¿Qué fuerza tiene Maestro?
    .answer = Mucha. En nuestro enfrentamiento le sacó el 59% de los puntos a NTest, uno de los motores más fuertes. Piensa tres segundos como mucho, calcula hasta el final desde 26 casillas vacías y juega perfectas las últimas 22, salvo que una máquina lenta lo deje sin tiempo. Sigue las mismas reglas que tú.
    .asked = qué tan bueno es el bot; alguien le puede ganar a maestro; es invencible; el bot hace trampa; está amañado o trucado; qué motor usas; cómo funciona la ia; el nivel más difícil; cuántas jugadas calcula por adelantado; qué elo tiene el bot; es tan fuerte como edax o zebra; por qué el bot tarda tanto en pensar; el bot aprende; es una red neuronal; qué algoritmo usa la inteligencia artificial; es imposible ganarle al nivel máximo

faq-vote =
    .question = ¿Puede jugar todo el canal contra el bot?
    .answer = Sí: `/play vote:1m`. Cualquiera vota pulsando una jugada, y puede cambiar su voto. La votación cierra ese tiempo después del primer voto. Gana la más votada y, si hay empate, la que se votó primero. No hay pistas ni se puede deshacer. Quien la inició o un moderador puede pulsar **Terminar**.
    .asked = partida por votación; votar las jugadas; jugar todos juntos en equipo; todos contra el bot; el servidor contra el bot; cambiar mi voto; empate en la votación; cuánto dura la votación; terminar la partida de votos; partida comunitaria; modo cooperativo; jugar entre todos

faq-friend =
    .question = ¿Cómo juego con un amigo?
    .answer = Usa `/challenge` en un servidor o MD en común, y pon su nombre en `opponent`. Si no lo pones, cualquiera puede aceptar. Si el reto es mutuo y con las mismas condiciones, la partida empieza.
    .asked = retar a alguien; invitar a un amigo a jugar; multijugador; jugar contra una persona; dos jugadores; pvp; 1v1; reto abierto; jugar contra mi amigo; puedo jugar contra mí mismo; lanzar un reto para cualquiera; cómo desafío a otro usuario; uno contra uno; jugar con un humano

faq-challenges =
    .question = ¿Cómo respondo o cancelo un reto?
    .answer = Pulsa **Aceptar** o **Rechazar**, o **Retirar** si es tuyo. Expira al cabo de un día. `/games` muestra tus retos y los abiertos en este canal.
    .asked = aceptar un reto; rechazar un desafío; cancelar mi reto; retirar el reto; cuánto dura un reto; el reto expiró; nadie acepta mi reto; dónde están mis retos pendientes; reté a la persona equivocada; a mi amigo no le llegó el reto; me retaron cómo acepto; anular la invitación que mandé

faq-move =
    .question = ¿Cómo hago una jugada?
    .answer = Pulsa el botón con el nombre de la casilla, o escríbela con `/move`. Con más de 20 jugadas posibles, los botones pasan a ser menús. La imagen no se puede pulsar.
    .asked = cómo pongo una ficha; dónde hago clic; para qué son los botones; puedo escribir mi jugada; toco el tablero y no hace nada; cómo muevo; por qué sale un menú desplegable; qué botón es cada casilla; hay más jugadas que botones; funciona en el móvil; se puede jugar desde el celular; qué aprieto para mover; mover con el teclado

faq-marks =
    .question = ¿Qué significan las marcas del tablero?
    .answer = El aro dorado es la última jugada, y los rombos, las fichas que volteó. Contra el bot, un pequeño aro blanco es tu jugada antes de su respuesta. Un círculo con un nombre es una jugada legal: pulsa el botón con ese nombre.
    .asked = qué son los puntitos; qué son los rombos; círculo amarillo; anillo dorado; símbolos del tablero; por qué hay una ficha resaltada; cuál fue la última jugada; cómo veo el último movimiento; letras en las casillas; dónde puso mi rival; circulitos con letras; qué son los diamantes; aro blanco; fichas marcadas

faq-color =
    .question = ¿Con qué color juego? ¿Puedo elegirlo?
    .answer = Las líneas sobre el tablero dicen el color de cada jugador y a quién le toca. Pon `color` en `/play` o `/challenge` para elegir; en la revancha se cambian los colores.
    .asked = soy negras o blancas; cuáles son mis fichas; jugar con blancas; elegir mi color; escoger bando; quiero ir segundo; que empiece el bot; a quién le toca; es mi turno; cambiar de lado; color aleatorio; qué color soy; quiero ser las negras; de quién es el turno

faq-undo =
    .question = ¿Puedo deshacer una jugada?
    .answer = Pulsa **Deshacer** o usa `/undo`. Retira tu última jugada y las respuestas, y devuelve el tiempo a los relojes. El bot siempre acepta; a una persona se le pregunta. No se permite en partidas puntuables ni en torneos.
    .asked = deshacer; volver atrás; le di a la casilla equivocada; missclick; me equivoqué puedo retroceder; se me fue el dedo; no aparece el botón de deshacer; cuántas veces puedo deshacer; regresar una jugada; pulsé mal sin querer; por qué no me deja deshacer; revertir mi movimiento; rectificar o corregir mi jugada; cancelar mi último movimiento

faq-resign =
    .question = ¿Cómo abandono una partida?
    .answer = Pulsa **Rendirse** o usa `/resign`. Es una derrota, salvo que aún no hayan jugado los dos bandos: entonces queda sin resultado.
    .asked = rendirse; cómo me rindo; quiero rendirme; abandonar; terminar mi partida ya; ya no quiero jugar; salir de la partida; cómo me salgo; cancelar una partida; rendirse cuenta como derrota; reiniciar la partida; empezar de cero; ff; empecé una partida sin querer; cerrar o borrar una partida; darme por vencido

faq-rematch =
    .question = ¿Cómo pido la revancha?
    .answer = Pulsa **Revancha** bajo una partida terminada. Tiene las mismas condiciones con los colores cambiados, y su tablero muestra el marcador de la serie.
    .asked = revancha; jugar otra vez; otra partida con la misma persona; al mejor de tres; marcador de la serie; desquite; volver a jugar con el mismo rival; rematch; jugar de nuevo; echar otra

faq-board =
    .question = ¿Dónde quedó mi tablero?
    .answer = Las partidas se guardan tras cada jugada, así que la tuya está a salvo, aunque el bot se reinicie. `/board` o **Bajar** lo trae al final del chat; mientras corre el reloj en vivo de tu rival, recibes una copia privada. El tablero viejo se borra cuando otro lo reemplaza.
    .asked = no encuentro mi partida; desapareció el tablero; el tablero quedó muy arriba; el chat tapó el tablero; borré el mensaje; recuperar mi partida; reanudar; continuar mi partida; mostrar el tablero de nuevo; bajar el tablero; el bot se reinició se pierde mi partida; el bot se desconectó; se guarda mi partida; puedo pausar y seguir más tarde; por qué el bot borra mensajes; retomar la partida luego

faq-games =
    .question = ¿Dónde están todas mis partidas?
    .answer = `/games` muestra tus partidas en curso, primero donde te toca, y luego tus retos y tus últimos diez resultados. Puedes tener 20 en curso. El número de una partida, encima de su tablero, sirve para elegirla en cualquier comando.
    .asked = lista de mis partidas; historial de partidas; partidas anteriores; puedo jugar varias partidas a la vez; cuántas partidas puedo tener; partidas simultáneas; límite de partidas; qué es el número de partida; id de la partida; en qué partidas me toca; partidas activas; más de una al mismo tiempo; ver mis partidas viejas; mis juegos pendientes

faq-private =
    .question = ¿Puedo jugar sin que nadie me vea?
    .answer = Sí, contra el bot: pon `private` en True en `/play`, y el canal no ve nada. Si Discord quita ese tablero, `/board` lo recupera. También puedes jugar en un mensaje directo conmigo.
    .asked = partida privada; ocultar mi partida; los demás pueden ver mi partida; que solo lo vea yo; jugar en secreto; sin llenar el canal; solo tú puedes ver este mensaje; mensaje efímero; descarté mi tablero privado; jugar a escondidas; modo privado; no quiero que me vean jugar

faq-spectate =
    .question = ¿Puedo ver jugar a otras personas?
    .answer = Sí. Su tablero está en el canal, y `/board` te da una copia privada. Solo sus dos jugadores pueden jugar.
    .asked = espectar; mirar una partida en vivo; otro puede tocar mis botones; alguien puede mover por mí; modo espectador; ver la partida de otro; seguir la partida de mi amigo; observar partidas ajenas; ver cómo juegan los demás; pueden meterse en mi partida; espectear

faq-broken =
    .question = ¿Por qué pulso y no pasa nada?
    .answer = Puede que el tablero no estuviera al día o que no fuera tu turno. `/board` te da uno nuevo. Si Discord dice que la interacción falló, quizá el bot se esté reiniciando: tu partida está a salvo y su reloj, detenido.
    .asked = los botones no funcionan; esta interacción ha fallado; la aplicación no respondió; el bot está roto o bugueado; el bot no responde; se congeló o se colgó; va con lag; tablero desactualizado; se quedó pensando; el tablero no se actualiza; los botones están grises; no registró mi jugada; el bot está caído; me da error no sirve no anda; dice que no es mi turno; se trabó y el bot no mueve

faq-start =
    .question = ¿Qué es un inicio equilibrado?
    .answer = Se sortean ocho jugadas de apertura, de una lista que el motor considera igualada, para que no sirva memorizar aperturas. En los clubes se conoce como XOT. Pon `start` en `/play` o `/challenge`.
    .asked = inicio equilibrado; xot; apertura aleatoria; por qué la partida empieza con jugadas ya hechas; jugadas sorteadas; empezar con una posición distinta cada vez; me aburre siempre la misma apertura; inicio balanceado; apertura al azar; salida random; ya había muchas fichas puestas al empezar

faq-handicap =
    .question = ¿Cómo funciona el hándicap?
    .answer = Quien juega peor empieza con entre una y cuatro esquinas. Pon `start` en `/play` o `/challenge` para recibirlas o darlas. Una partida con hándicap no puede puntuar.
    .asked = hándicap; dar ventaja; mi amigo es mucho mejor que yo cómo lo hago justo; esquinas gratis; empezar con ventaja; por qué hay una ficha en la esquina al empezar; nivelar la partida; jugar con desventaja; dar esquinas a un novato; que sea más parejo

faq-anywhere =
    .question = ¿Puedo jugar por MD, o donde no está el bot?
    .answer = Sí. Pulsa **Añadir a mi cuenta** en `/help`, y mis comandos te siguen a cada MD, grupo y servidor. Tu amigo no instala nada. Solo los torneos, `/leaderboard` y `/admin` me necesitan en el servidor. Para quitarme, ve a Aplicaciones autorizadas en los ajustes de Discord.
    .asked = puedo retar a un amigo por md; jugar en un chat grupal; grupo de md; instalar como aplicación de usuario; añadir la app a mi cuenta; usarlo en cualquier parte; servidor que no tiene el bot; no soy admin; mi amigo tiene que instalarlo; quitar el bot de mi cuenta; jugar con mi amigo por privado; jugar por mensaje directo; funciona en mensajes privados

faq-hidden =
    .question = ¿Por qué mi amigo no ve mi reto?
    .answer = En un servidor que no me ha añadido, Discord solo te muestra mis respuestas a ti, salvo que tengas el permiso Usar aplicaciones externas. Lanza el reto por MD o pide a un moderador que añada Outflank.
    .asked = mi reto solo lo veo yo; usar aplicaciones externas; el reto sale oculto; el reto salió privado; nadie más ve mi desafío; a los demás no les aparece el reto; mi reto es invisible; permiso de apps externas; el bot retiró mi reto; el reto no sale en público

faq-find =
    .question = ¿Cómo encuentro rival?
    .answer = `/find` te empareja con alguien de cualquier servidor que quiera el mismo `clock`, empezando por el rating más cercano. Cada uno juega en un tablero donde lo pidió. Busca durante diez minutos, o un día con reloj lento; **Cancelar** lo detiene. Cuando empieza una partida en tiempo real, se cierran tus otras búsquedas y retos en tiempo real.
    .asked = matchmaking; rival aleatorio; no tengo con quién jugar; jugar con un desconocido; jugar online o en línea; jugar con gente de otro servidor; buscar partida; cola de emparejamiento; salir de la cola; dejar de buscar; cancelar la búsqueda; cuánto tarda la búsqueda; hay alguien esperando; mi servidor está muerto; buscar oponente; jugar con alguien random

faq-strangers =
    .question = ¿Qué sabe de mí un desconocido?
    .answer = Solo tu nombre visible y tu rating global: nunca tu id, servidor ni canal. No hay chat. Tras la partida, **No emparejarnos más** evita que vuelva a tocarte; para cambiarlo, púlsalo otra vez y luego **Volver a permitir**.
    .asked = find es anónimo; mi rival puede ver mi servidor; puedo chatear con mi rival; mandarle un mensaje a mi oponente; no emparejarnos más; evitar a un jugador; desbloquear a alguien; le di a no emparejarnos por error; bloquear a un desconocido; que no me vuelva a tocar con él; quién es mi rival de find; hablar con el otro jugador; qué ve de mí un extraño

faq-elsewhere =
    .question = ¿Puedo seguir una partida en otro lugar?
    .answer = Sí. `/board` con su número, o su botón en `/games`, te da un tablero propio donde sea. En tu MD conmigo es permanente, y en otros lugares, privado. Todos los tableros de una partida van a la par.
    .asked = pasar mi partida a otro canal; continuar por md; seguir mi partida en otro servidor; mover desde otro servidor; segundo tablero; jugar mi turno desde otro sitio; cambiar de canal; dos tableros para una partida; llevarme la partida a otro lado; trasladar la partida

faq-dms =
    .question = ¿Puedes enviarme mis turnos por MD?
    .answer = Sí. Pulsa **Avisarme por MD** en un recordatorio, o activa **MD** en `/preferences`. Cada turno de una partida lenta te llegará como un tablero en el que puedes jugar, sin mención en el canal. Para pararlos, pulsa **No más MD** o desactívalos ahí.
    .asked = me puedes mandar md; avísame por privado; mensaje directo cuando me toque; deja de mandarme md; desactivar los md; por qué me escribiste por privado; no me llegan tus md; no recibo los mensajes directos; notificaciones por md; activar avisos por mensaje privado; no quiero más mensajes privados

faq-refresh =
    .question = ¿Para qué sirve Actualizar?
    .answer = Un tablero privado, o uno donde no soy miembro, solo puedo actualizarlo durante 15 minutos tras un toque. **Actualizar** muestra lo que haya pasado desde entonces. En una partida lenta, **Avisarme por MD** te ahorra mirar.
    .asked = botón actualizar; por qué tengo que actualizar; el tablero de nuestro md va atrasado; se acabó el tiempo pero el tablero sigue igual; no hay recordatorios en el grupo de md; refrescar; refresh; tengo que recargar para ver su jugada; qué hace actualizar; deja de actualizarse a los 15 minutos

faq-apps =
    .question = ¿Qué hay en el menú Aplicaciones?
    .answer = Mantén pulsado o haz clic derecho en alguien y elige Aplicaciones, luego **Challenge**. En un mensaje con jugadas, un archivo de partida o un tablero mío, elige Aplicaciones, luego **Review game**.
    .asked = clic derecho; mantener pulsado; menú contextual; menú de apps; analizar una partida desde un mensaje; retar desde el perfil; analizar las jugadas que alguien publicó; botón derecho sobre un usuario; pulsación larga; qué es review game

faq-clock =
    .question = ¿Hay límite de tiempo?
    .answer = Entre personas, sí: tres días por jugada, salvo que el reto o el servidor ponga otro `clock`, como `5+3`, `12h` o `1d`. Contra el bot no hay, pero una partida se cierra tras 30 días sin jugar.
    .asked = temporizador; control de tiempo; cuánto tiempo tengo para mover; cómo pongo reloj; reloj por defecto; se puede jugar sin reloj; sin límite de tiempo; cuánto tiempo me queda; las partidas caducan; hay reloj contra el bot; puedo añadir tiempo; puedo pausar el reloj; cambiar el tiempo de la partida; cuánto puedo tardar por turno

faq-live-clock =
    .question = ¿Qué significa 5+3?
    .answer = Cinco minutos cada uno para toda la partida, y tres segundos más tras cada jugada. `blitz` es 5+3 y `rapid` es 15+10. La primera jugada de cada bando no gasta tiempo, pero debe llegar en dos minutos, o en el total del reloj si es menos.
    .asked = 5+3; 3+2; 10+5; qué es el incremento; blitz; rapid; bullet o bala; partida rápida; partida relámpago; reloj fischer; cuándo empieza a correr el reloj; por qué me subió el tiempo; reloj en vivo; el reloj no corre; jugar en tiempo real; me suma segundos

faq-slow-clock =
    .question = ¿Qué significan 12h y 3d?
    .answer = Doce horas, o tres días, para cada jugada; el tiempo se renueva en cada turno. Recibes un recordatorio, y un aviso antes de que se acabe. El máximo es `14d`.
    .asked = 3d; 1d; 12h; 24h; por correspondencia; partida diaria; días por jugada; horas por movimiento; partida lenta; jugar durante varios días; asíncrono; una jugada al día; el reloj más largo; jugar con calma sin estar conectados a la vez

faq-flag =
    .question = ¿Y si mi rival deja de jugar?
    .answer = Pierde cuando se le acaba el tiempo, sin que hagas nada; el tablero dice cuándo. Si aún no habían jugado los dos bandos, no hay resultado o, en un torneo, pierde por ausencia. El tiempo que el bot estuvo caído no se descuenta. Nadie pierde por un turno que no pude mostrarle: esa partida queda sin resultado.
    .asked = mi amigo no mueve; mi rival está afk; el oponente se fue; dejó de jugar; está haciendo tiempo; mi rival tarda muchísimo; reclamar la victoria; qué pasa si se acaba el tiempo; perdí por tiempo; se me agotó el tiempo; mi rival no responde ni contesta; pierdo tiempo si se cae el bot; meterle prisa o apurar al otro; por qué dice sin resultado; mi rival se salió del servidor; me dejó plantado

faq-rating =
    .question = ¿Cómo funciona el rating?
    .answer = Cada servidor tiene sus propios ratings Glicko-2, desde 1500, y hay otro global para `/find` y los MD. Ganarle a alguien más fuerte da más puntos, y la diferencia de fichas no cuenta. `/stats` muestra el tuyo.
    .asked = elo; cuál es mi rating; glicko; con cuánto elo se empieza; cómo se calcula el elo; por qué perdí tantos puntos; por qué subió tanto mi rating; qué es un buen elo; tengo el mismo elo en todos los servidores; rating global; por qué tengo dos ratings; reiniciar mi elo; cómo subir de rango; sistema de puntuación de jugadores; cuánto elo tengo

faq-rated =
    .question = ¿Qué partidas son puntuables?
    .answer = Solo las partidas entre personas con `rated` en True, en `/challenge`, `/find` o `/tournament create`. No permiten deshacer ni hándicap. Las partidas contra el bot nunca cambian el rating.
    .asked = cómo juego una partida puntuable; ranked; por qué no cambió mi elo; las partidas contra el bot cuentan para el elo; partida amistosa o casual; gané y no me dio puntos; puntuable o no puntuable; cómo consigo rating; jugar sin afectar mi elo; los torneos dan elo; jugar por puntos; modo competitivo; no me subió el rating

faq-provisional =
    .question = ¿Qué es el ? junto a un rating?
    .answer = Marca un rating provisional: se basa en pocas partidas, así que cambia rápido. Desaparece tras una docena de partidas puntuables, más o menos, y vuelve tras muchos meses sin jugar.
    .asked = signo de interrogación junto a mi elo; provisional; 1500?; desviación del rating; baja el elo si no juego; inactividad; cuántas partidas para tener rating establecido; signo de pregunta en mi rating; cómo quito el interrogante; rating provisorio; cuándo es definitivo mi elo

faq-leaderboard =
    .question = ¿Quién es el mejor aquí?
    .answer = `/leaderboard` tiene tres rankings de este servidor. Una partida puntuable te pone en **Rating**; resolver aquí el puzzle del día, en **Puzzles**; y cualquier victoria contra una persona, en **Este mes**.
    .asked = ranking; tabla de clasificación; top de jugadores; por qué no salgo en el ranking; el ranking está vacío; aquí no hay ranking; quién es el número uno; tabla de posiciones; ranking global; en qué puesto estoy; los mejores del servidor; tabla de líderes; no aparezco en la clasificación

faq-month =
    .question = ¿Cómo funciona el ranking mensual?
    .answer = **Este mes**, en `/leaderboard`, cuenta a cuántas personas distintas has vencido en este servidor, en partidas puntuables o no. Ganarle otra vez al mismo amigo no suma. Se reinicia el día 1 de cada mes, en UTC, y muestra quién ganó el mes pasado.
    .asked = tabla de este mes; clasificación mensual; quién ganó el mes pasado; mi victoria no contó este mes; cuándo se reinicia el mes; temporada; jugador del mes; top del mes; le gané dos veces al mismo y solo cuenta una; cómo sumo en el mensual

faq-stats =
    .question = ¿Dónde veo mis resultados?
    .answer = `/stats` muestra tu rating y su gráfico, y tus resultados contra personas y contra cada nivel del bot. Pon un `player` para ver los suyos y tu marcador contra esa persona. Tu rating de puzzles y tus partidas privadas solo los ves tú.
    .asked = estadísticas; mi récord; porcentaje de victorias; victorias y derrotas; cuántas partidas he ganado; cara a cara; mi perfil; estadísticas de otro jugador; gráfica de mi elo; mi balance contra el bot; winrate; cuántas veces le gané a mi amigo; cuántas llevo perdidas

faq-tournament =
    .question = ¿Cómo organizo un torneo?
    .answer = Usa `/tournament create`. La gente pulsa **Unirse**, tú pulsas **Empezar** y las rondas avanzan solas. Cualquiera puede organizar uno, de 2 a 64 jugadores; `/tournament cancel` lo cancela.
    .asked = crear un torneo; cómo hago un torneo; empezar el torneo; cuántos jugadores caben en un torneo; quién puede crear torneos; cancelar un torneo; armar o montar un torneo; hacer una liga; organizar una competencia o competición; ponerle nombre al torneo; campeonato en mi servidor; máximo de participantes

faq-schedule =
    .question = ¿Un torneo puede empezar a una hora fija o parar entre rondas?
    .answer = Sí. En `/tournament create`, `begins:2h` hace que empiece solo en dos horas, con un aviso poco antes, y `pause:5m` fija la pausa entre rondas. Quien lo organiza puede pulsar **Pausar** o **Siguiente ronda** en el mensaje de una ronda.
    .asked = programar un torneo; cuándo empieza la siguiente ronda; descanso entre rondas; pausar el torneo; detener la próxima ronda; retrasar el inicio del torneo; que el torneo empiece automáticamente esta noche; agendar el torneo para mañana; aplazar o posponer el torneo; poner hora y fecha al torneo; horario del torneo

faq-rulings =
    .question = ¿Se puede corregir un resultado de torneo?
    .answer = Quien lo organiza o un moderador usa `/tournament result` para dar la victoria, un empate o repetir la partida, incluso tras una ausencia o tras el final. Solo la decisión de un moderador cambia los ratings, y solo un moderador decide sobre las partidas del organizador. `/tournament remove` expulsa a un jugador.
    .asked = resultado incorrecto en el torneo; cambiar un resultado del torneo; repetir una partida del torneo; un jugador se desconectó en el torneo; expulsar a alguien del torneo; sacar a un jugador; descalificar; árbitro; poderes del organizador; echar o kickear a un participante; dar la victoria a mano; qué es por arbitraje

faq-past-tournaments =
    .question = ¿Puedo ver o descargar los resultados de un torneo?
    .answer = `/tournament standings` tiene la tabla cruzada o el cuadro, y un menú con los torneos anteriores del servidor. `/tournament export` da la tabla en CSV y las partidas en PGN. `/stats` muestra tus últimos puestos.
    .asked = torneos anteriores; historial de torneos; quién ganó el último torneo; tabla cruzada; exportar el torneo; csv; resultados en excel u hoja de cálculo; descargar todas las partidas del torneo; ver el bracket; ver las llaves o el cuadro del torneo; torneos pasados

faq-entering =
    .question = ¿Cómo entro o salgo de un torneo?
    .answer = Pulsa **Unirse** en su mensaje; un suizo admite también a quien llega tarde. Con **Saltar ronda** no juegas la siguiente. `/tournament withdraw` te retira, y te rindes en tu partida. Si no haces tu primera jugada en una ronda, pierdes por ausencia y quedas fuera hasta que pulses **Volver**.
    .asked = unirme al torneo; cómo me inscribo; apuntarme o anotarme al torneo; retirarme del torneo; abandonar el torneo; salirme del torneo; puedo entrar tarde si ya empezó; no me presenté; me perdí mi ronda; contra quién me toca ahora; dónde está mi partida del torneo; saltarme una ronda; no puedo jugar la próxima ronda; volver a entrar al torneo; cómo participo en el torneo; cómo me uno o me apunto

faq-claim =
    .question = ¿Y si las negras no se presentan a una partida de torneo?
    .answer = Con reloj en vivo te aviso cuando se les acaba el tiempo, y tienes hasta dos minutos para pulsar **Reclamar la victoria**. Si no, ambos pierden por ausencia. Con horas o días por jugada ganas sin reclamar.
    .asked =
        reclamar la victoria; doble ausencia; ambos perdimos por ausencia; nadie se presentó

faq-formats =
    .question = ¿Qué es un suizo, un todos contra todos o una eliminatoria?
    .answer = En un todos contra todos, cada uno juega con todos los demás; si es doble, con cada color. Un suizo tiene menos rondas, cada una contra alguien nuevo con puntos parecidos. En una eliminatoria sale quien pierde, y los empates se repiten. Quien no tiene rival descansa (bye), lo que en un suizo vale un punto.
    .asked = sistema suizo; round robin; suizo o todos contra todos; formatos de torneo; cómo se hacen los emparejamientos; cuántas rondas hay; qué es un bye; número impar de jugadores; eliminación directa; liguilla a doble vuelta; cabezas de serie; tipos de torneo; por qué descanso o quedo libre esta ronda; ida y vuelta; cómo se arman los pareos

faq-tie-breaks =
    .question = ¿Cómo funcionan los desempates?
    .answer = Una victoria vale un punto, y un empate, medio. A igualdad de puntos decide el coeficiente Brightwell: tus fichas, más seis por cada punto de tus rivales. Después, solo las fichas. Mira `/tournament standings`.
    .asked = desempate; criterios de desempate; tiebreak; coeficiente brightwell; mismos puntos pero estoy más abajo; clasificación del torneo; puntos del torneo; quién va ganando el torneo; empatados a puntos en el torneo; buchholz; cómo se desempata; cuánto vale una victoria en el torneo; posiciones del torneo

faq-unplaced =
    .question = ¿Por qué alguien no tiene puesto en la tabla del torneo?
    .answer = Quien fue expulsado no ocupa puesto. Tampoco quien deja un todos contra todos sin jugar la mitad de sus partidas: se anulan todos sus resultados, también para sus rivales.
    .asked =
        resultados anulados; sin puesto; raya en vez de puesto; mi punto desapareció tras una retirada

faq-fair-play =
    .question = ¿Se puede hacer trampa con el motor?
    .answer = Con este no. Mientras juegas contra una persona, te niego pistas, análisis y `/explore` para esa partida y para cualquier posición cercana. No puedo ver otros programas; un moderador puede anular un resultado con `/admin void`.
    .asked = mi rival hace trampas; antitrampas; denunciar o reportar a un tramposo; puedo usar pistas contra un amigo; por qué no puedo analizar durante mi partida; eso te ayudaría en la partida; juego limpio; se permite usar motores; por qué la pista está bloqueada; creo que usa un programa; cheater con hacks o chetos

faq-hidden-moves =
    .question = ¿Por qué hay jugadas ocultas en mi análisis?
    .answer = Están a tres jugadas o menos, o a una o dos fichas, de una partida que aún juegas contra una persona o en la que votas. El resumen, el gráfico y la precisión las omiten. Vuelve a analizar la partida cuando termine la tuya.
    .asked = jugadas ocultas; la jugada está oculta; hueco en el gráfico; candado en el análisis; el análisis omite jugadas

faq-learn =
    .question = ¿Hay un tutorial?
    .answer = `/learn` enseña el juego en ocho toques, y puedes saltarte cualquier paso. Sus **Lecciones avanzadas** tratan las cuñas, el tempo, los laterales de cinco, la trampa Stoner y cómo contar. El resto está en `/rules` y `/strategy`, con imágenes.
    .asked = tutorial; lecciones; enséñame; guía para principiantes; paso a paso; entrenamiento; dónde puedo aprender; saltar una lección; lecciones avanzadas; hay clases o un curso; quiero aprender desde cero

faq-hint =
    .question = ¿Me das una pista?
    .answer = Contra el bot, pulsa **Pista** o usa `/hint`. Te digo la mejor jugada, y **Detalles** muestra cuánto vale cada una. Tras una pista o una jugada deshecha la partida deja de contar, así que te pregunto antes.
    .asked = pista; cuál es la mejor jugada; sugiéreme un movimiento; qué juego ahora; ayúdame con esta jugada; qué significa con ayuda; las pistas son limitadas; usar pistas penaliza; cómo pido una pista; dame una sugerencia; no sé qué mover; recomiéndame una jugada

faq-coach =
    .question = ¿Puedes avisarme antes de un error grave?
    .answer = Sí. Usa `/play` con `coach` en True. Si tu jugada regala claramente una esquina o la partida, la retengo y te pregunto, hasta tres veces por partida. Puedes pulsar **Jugar igualmente**. Una partida en la que te avisé se marca como «con ayuda».
    .asked =
        coach; entrenador; modo entrenador; jugar con entrenador; avísame antes de una mala jugada; evitar errores
        graves; por qué retuvo mi jugada; jugarla igualmente

faq-values =
    .question = ¿Qué significan valores como +4?
    .answer = Con cuántas fichas de más (+) o de menos (-) acabas con el mejor juego desde ahí. Al principio son estimaciones, y son exactos desde 22 casillas vacías en un análisis, o 20 en una pista o en `/explore`.
    .asked = los números de la pista; números positivos y negativos; evaluación; eval; qué significa -6; qué son las fichas perdidas; exacto o estimado; cómo leo el gráfico del análisis; qué significa la gráfica; la pista era una mala jugada; qué tan fiable es el análisis; números con más y menos; valoración de cada jugada

faq-review =
    .question = ¿Por qué perdí?
    .answer = Pulsa **Analizar** bajo la partida, o usa `/review`. Te muestro tus errores de uno en uno, con la jugada que era mejor. **Intentarlo de nuevo** te deja buscarla, y **Detalles** tiene la gráfica y todas las cifras.
    .asked =
        analizar mi partida; análisis; revisar la partida; en qué me equivoqué; muéstrame mis errores; qué hice mal;
        análisis después de jugar; entrenador; analizar una posición; reintentar desde una jugada; analizar una partida
        vieja; dónde fallé; dónde metí la pata; siguiente error; marca roja del análisis

faq-accuracy =
    .question = ¿Cómo se calcula la precisión?
    .answer = Dice cuánto conservaste de lo que estaba en juego. Jugar siempre lo mejor da 100%, y jugar al azar cerca de 25%. Una jugada cuenta más mientras la partida está abierta, y poco cuando ya está decidida. Está en **Detalles** de un análisis.
    .asked = precisión; qué es el porcentaje del análisis; qué es una buena precisión; nota de precisión; por qué mi precisión es tan baja; accuracy; porcentaje de acierto; exactitud; cómo saco 100 de precisión; de dónde sale el porcentaje

faq-deeper =
    .question = ¿Qué hace A fondo?
    .answer = Mira más lejos, y es exacto desde 24 casillas vacías. En **Detalles** de un análisis vuelve a valorar toda la partida, y en el tablero de análisis examina solo esa posición. Espera mientras el motor está ocupado con partidas.
    .asked = botón a fondo; análisis profundo; análisis más exacto; análisis más potente; el análisis está mal; a fondo tarda mucho; más profundidad; profundizar; analizar con más detalle; diferencia entre el análisis normal y a fondo

faq-explore =
    .question = ¿Puedo probar otras jugadas?
    .answer = `/explore` abre un tablero privado con una partida, una posición o el nombre de una apertura. Muestra el valor de cada jugada y la mejor línea. Pulsa para jugar con ambos bandos, retroceder o seguir desde ahí contra el bot.
    .asked = explorar; tablero de análisis; y si hubiera jugado otra cosa; probar una variante; ver la mejor línea; estudiar una apertura; explorador de aperturas; tablero libre; mover los dos colores; qué suele jugar la gente aquí; qué habría pasado con otro movimiento; experimentar con alternativas

faq-position =
    .question = ¿Puedo empezar una partida desde una posición?
    .answer = Pon `position` en `/play` o `/challenge`: jugadas, un tablero y el turno, o el nombre de una apertura. Esas partidas nunca puntúan.
    .asked = empezar desde una posición; entrenar una apertura; practicar la tigre contra el bot; posición inicial personalizada; jugar desde un tablero dado; empezar después de unas jugadas; jugar una posición concreta; retar con una apertura específica; qué es posición dada; opción position

faq-replay =
    .question = ¿Puedo volver a ver una partida?
    .answer = Pulsa **Repetición** debajo de ella, o usa `/replay`, para ver una animación de toda la partida.
    .asked = repetición; replay; gif; animación; ver la partida otra vez; video de mi partida; compartir mi partida; repasar las jugadas; reproducir la partida; partida animada; ver la repe

faq-transcript =
    .question = ¿Cómo obtengo las jugadas de una partida?
    .answer = `/transcript` las escribe como jugadas, tablero, GGF o PGN, que abren otros programas de Reversi. El PGN incluye los nombres, la fecha y el resultado.
    .asked = transcripción; exportar una partida; lista de movimientos; descargar mi partida; copiar las jugadas; guardar la partida en un archivo; ggf; abrir mi partida en otro programa; registro o planilla de la partida; exportar a wzebra; exportar en pgn; sacar la secuencia de jugadas en texto

faq-import =
    .question = ¿Puedo traer una partida de otro sitio?
    .answer = Sí. Pégala en `game`, o adjúntala como `file`, en `/review`, `/explore`, `/replay` o `/transcript`. Leo listas de jugadas como `f5d6c3`, tableros, PGN, GGF, SGF, Othello Quest y archivos WTHOR, de hasta 8 MB. Nunca abro enlaces.
    .asked = importar una partida; pegar una partida; subir un archivo; partida de othello quest; partida de otra app o página web; qué formatos lees; pgn; sgf; wthor; cargar una posición; no puede leer mi partida; importar de wzebra; mi transcripción es inválida; f5d6c3d3c4; analizar una partida de eothello o playok; cargar una partida externa

faq-puzzle =
    .question = ¿Cómo funcionan los puzzles?
    .answer = `/puzzle` plantea un final con una sola jugada ganadora. El del día es igual para todos, cambia a medianoche UTC y se complica de lunes a domingo. Para hacer todos los que quieras, pon una `difficulty` o un `theme`: el final, una esquina, un pase o la paridad.
    .asked = puzzle diario; puzzles; cuándo sale el próximo puzzle; a qué hora cambia el puzzle; más puzzles; un puzzle más difícil; solución del puzzle; puedo reintentar el puzzle; practicar finales; problema del día; mi jugada también gana pero sale incorrecta; temas de puzzles; problemas para resolver; reto diario

faq-puzzle-post =
    .question = ¿Se puede publicar el puzzle diario en un canal?
    .answer = Sí. Alguien con Gestionar servidor elige el canal con `/admin settings puzzles`. Lo publico ahí al instante, y luego poco después de cada medianoche UTC. Se resuelve en privado, el mensaje dice quién lo logró y al día siguiente muestra la solución. **Detener**, en `/admin settings`, lo desactiva.
    .asked = publicar el puzzle automáticamente cada día; canal de puzzles; dejar de publicar el puzzle diario; hoy no se publicó el puzzle; la solución de ayer; quién resolvió el puzzle de hoy; configurar los puzzles en mi servidor; que el bot mande el puzzle todos los días; postear el problema diario; desactivar el puzzle del canal

faq-share =
    .question = ¿Cómo comparto mi resultado del puzzle?
    .answer = Resuelve el `/puzzle` del día y pulsa **Compartir**. Publica una línea sin spoilers: un cuadrado rojo por cada intento fallido, uno verde y tu racha.
    .asked = botón compartir; presumir mi resultado; qué son los cuadrados rojos y verdes; como wordle; compartir revela la solución; cuadritos rojos; mostrar a los demás que lo resolví; compartir el puzzle sin spoiler; publicar mis intentos; emojis verdes y rojos

faq-mistakes =
    .question = ¿Puedo practicar mis propios errores?
    .answer = Sí. Cuando analizas una partida tuya con `/review`, guardo cada error en el que había una jugada claramente mejor. `/puzzle` con el tema **Mis errores** te los plantea de nuevo. Uno resuelto vuelve al día siguiente, y luego cada vez más tarde.
    .asked = tema mis errores; puzzles de mis propias partidas; no tengo errores pendientes; reintentar mis fallos; repasar mis errores; entrenar con mis equivocaciones; practicar lo que fallé; ejercicios con mis errores; aprender de mis errores; dónde se guardan mis fallos

faq-puzzle-rating =
    .question = ¿Cómo funciona el rating de puzzles?
    .answer = Empieza en 1150, sube si resuelves un puzzle sin fallar y baja con tu primer fallo. Los puzzles más largos valen más. Decide la dificultad cuando solo pones un `theme`, y sale en `/stats`. Tus propios errores no puntúan.
    .asked = rating de puzzles; elo de los puzzles; bajó mi rating de puzzles; los puzzles dan puntos; puntuación de puzzles; puntaje de los acertijos; cómo subo mi elo de problemas; fallar un puzzle resta puntos; por qué empiezo en 1150; los puzzles son puntuables

faq-streak =
    .question = ¿Cómo funcionan las rachas?
    .answer = Resuelve el `/puzzle` del día, en los intentos que sean, varios días seguidos. El día cambia a medianoche UTC, y si faltas uno, vuelves a empezar. Los puzzles de práctica no cuentan. `/stats` muestra tu racha.
    .asked = racha; perdí mi racha; se reinició mi racha; fallar rompe la racha; me salté un día; recuperar la racha; ver mi racha; días seguidos; qué es el fueguito; streak; cómo mantengo la racha; se me olvidó el puzzle un día

faq-help =
    .question = ¿Qué puede hacer Outflank?
    .answer = Puedes jugar contra mí o tus amigos, organizar torneos, resolver puzzles y analizar tus partidas. `/help` da acceso a lo principal y muestra todos los comandos.
    .asked = ayuda; comandos; lista de comandos; qué sabes hacer; qué es este bot; funciones; cuál es el prefijo; hola; quién eres; qué es outflank; para qué sirve este bot; cómo se usa el bot; help; buenas

faq-reminders =
    .question = ¿Cómo quito las menciones?
    .answer = En `/preferences` puedes desactivar los recordatorios y los retos. Solo hay recordatorios en partidas lentas: uno a los 15 minutos, y un aviso antes de que se acabe tu tiempo. Te sigo avisando si una partida empieza o termina sin ti.
    .asked = deja de mencionarme; desactivar notificaciones; silenciar o mutear al bot; recordatorios; demasiados pings; no me etiquetes más; me avisa cuando sea mi turno; recuérdame que me toca; no me llegó el recordatorio; por qué me mencionas; activar los recordatorios; quitar los avisos; me molestan las alertas

faq-refuse =
    .question = ¿Cómo evito que me reten?
    .answer = Desactiva **Retos** en `/preferences`. Además, si rechazas a alguien, sus retos no te mencionan durante un día. Tras jugar con un desconocido, pulsa **No emparejarnos más**.
    .asked = bloquear retos; alguien no para de retarme; rechazar todos los retos; spam de desafíos; bloquear a un usuario; no molestar; por qué no puedo retar a esta persona; tiene los retos desactivados; no quiero que me desafíen; no recibir más retos; un pesado me reta todo el rato

faq-contrast =
    .question = No distingo los colores
    .answer = Activa **Alto contraste** en `/preferences`, para tener fichas planas con contorno sobre azul. Además, cada marca tiene su propia forma, así que ninguna depende del color.
    .asked = soy daltónico; modo daltonismo; alto contraste; me cuesta ver las fichas; cambiar el color del tablero; temas visuales; skins; modo oscuro; el verde me molesta a la vista; personalizar el tablero; el tablero se ve muy pequeño o chico; veo mal; cambiar el diseño o la apariencia; las fichas se confunden

faq-text-board =
    .question = ¿Y si no puedo ver la imagen?
    .answer = Cada imagen tiene una descripción para lectores de pantalla, y **Tablero de texto**, en `/preferences`, escribe además la posición fila por fila. También ayuda si las imágenes no cargan.
    .asked = funciona con lector de pantalla; la imagen no carga; soy ciego; accesibilidad; tablero de texto; modo texto; texto alternativo; no se ve la foto del tablero; no sale la imagen; ahorrar datos móviles; tablero en ascii o emojis; discapacidad visual; soy invidente y uso nvda o talkback

faq-preferences =
    .question = ¿Qué puedo configurar para mí?
    .answer = En `/preferences` cambias el idioma, el alto contraste, el tablero de texto, los recordatorios, los retos y los MD. También puedes hacer que los análisis empiecen por sus detalles. Tus ajustes te siguen a todos los servidores.
    .asked =
        ajustes; dónde están mis ajustes; preferencias; mis opciones; cambiar mi configuración; mis ajustes valen en
        otros servidores; configuración personal; opciones de usuario; se guardan mis preferencias; qué puedo ajustar;
        detalles primero

faq-language =
    .question = ¿Habla otros idiomas?
    .answer = Sí: inglés, japonés, francés, español, portugués y alemán. Uso el idioma de tu Discord, salvo que elijas uno en `/preferences`. Un tablero sale en el idioma que comparten sus jugadores, o en el fijado con `/admin settings language`. Los comandos mantienen su nombre en inglés.
    .asked = cambiar el idioma; ponerlo en español; castellano; inglés; japonés; francés; alemán; portugués; traducción; do you speak english; por qué el tablero está en otro idioma; idioma del servidor; está mal traducido; por qué los comandos están en inglés; hablas catalán

faq-privacy =
    .question = ¿Qué guardas sobre mí?
    .answer = Tu id y nombre de Discord, y tus partidas, ratings, puzzles resueltos, votos y ajustes. Solo leo un mensaje si alguien elige **Review game** en él. Los datos se guardan hasta que los borres, y `/privacy export` los muestra todos. `/help` enlaza la política de privacidad de quien me aloja, si la ha indicado.
    .asked = privacidad; mis datos; qué datos recopilas; rgpd o gdpr; exportar mis datos; descargar mis datos; lees mis mensajes; vendes datos; es seguro este bot; política de privacidad; me rastreas o me espías; cuánto tiempo se guardan las partidas; qué información personal almacenas

faq-delete =
    .question = ¿Cómo borro mis datos?
    .answer = Usa `/privacy delete`. Primero te pregunta; luego abandona tus partidas en curso y borra tu id, nombre, ratings y ajustes en todas partes. Tus rivales conservan sus partidas, contra un jugador anónimo.
    .asked = borrar mis datos; eliminar mi cuenta; olvídame; borrar todo lo mío; borrar mis estadísticas; resetear mis stats; darme de baja; limpiar mi historial; quién es anónimo; derecho al olvido; eliminar mi perfil e información; reiniciar mi progreso

faq-restored =
    .question = ¿Por qué un botón dice que el bot se restauró de una copia de seguridad?
    .answer = Quien me aloja tuvo que volver a una copia anterior de mis datos. Las partidas, retos y torneos posteriores se perdieron, y sus números se usan de nuevo, así que sus botones antiguos ya no hacen nada. Las partidas anteriores siguen desde donde las tiene la copia, y `/board` muestra cómo están.
    .asked =
        copia de seguridad restaurada; backup; rollback; respaldo

faq-cost =
    .question = ¿Cuánto cuesta?
    .answer = Nada. Outflank es gratis, sin anuncios, funciones de pago ni cuenta que crear.
    .asked = es gratis; precio; hay que pagar; premium; suscripción; tiene anuncios o publicidad; donar; patreon; necesito registrarme o crear cuenta; necesito nitro; votar para desbloquear; es gratuito o de pago; cobran dinero; cuánto vale el bot

faq-source =
    .question = ¿Puedo alojarlo yo?
    .answer = Sí. Outflank es de código abierto, con licencia MIT: un solo programa en Rust con su base de datos dentro. Los pasos están en su README. Los fallos y las ideas van a quien mantiene esta copia.
    .asked = código abierto u open source; código fuente; github; hostearlo yo mismo; correr mi propia copia; docker; licencia; quién hizo este bot; en qué está programado; reportar un bug; sugerir una función; contactar al desarrollador; servidor de soporte; contribuir; api; creador del bot

faq-invite =
    .question = ¿Cómo lo añado a mi servidor?
    .answer = Pulsa **Añadir a un servidor** en `/help` y elige el servidor; hace falta Gestionar servidor. Si me quitas, las partidas y los ratings del servidor se borran a los 30 días.
    .asked = invitar al bot; enlace de invitación; agregar a mi server; instalar; meter el bot en mi discord; ponerlo en otro servidor; quitar el bot; expulsar al bot; qué pasa si lo saco del servidor; cómo te invito; desinstalar el bot del servidor

faq-channel =
    .question = ¿Cómo lo limito a un canal?
    .answer = En Ajustes del servidor, abre **Integraciones** y luego Outflank. Ahí puedes permitir sus comandos solo en algunos canales o para algunos roles.
    .asked = restringir a un canal; limitar el bot a un solo canal; desactivarlo en general; solo en el canal de juegos; bloquear comandos en un canal; solo ciertos roles; desactivar un comando; integraciones; banear a un usuario del bot; prohibirle a alguien usarlo; lista blanca de canales; que solo funcione en un canal específico

faq-permissions =
    .question = ¿Qué permisos necesita?
    .answer = Ver canal, Enviar mensajes, Enviar mensajes en hilos, Adjuntar archivos y Crear hilos públicos; nunca Administrador. Las partidas funcionan sin ellos, pero puede que los tableros no se actualicen solos.
    .asked = permisos; faltan permisos; necesita administrador; el bot no puede escribir; no tengo permiso para adjuntar archivos; no aparecen los comandos de barra; no me salen los slash commands; por qué el tablero son solo letras; qué permisos le doy; el bot no puede enviar mensajes en el canal

faq-server-settings =
    .question = ¿Qué puede configurar un servidor?
    .answer = `/admin settings` fija el `clock` por defecto, abre cada partida en su hilo con `threads`, desactiva los `reminders` en los canales del servidor, elige un canal para `puzzles` y fija el `language`. Hace falta Gestionar servidor. La bienvenida se publica una sola vez, y puedes borrarla.
    .asked = quitar el mensaje de bienvenida; ajustes del servidor; admin settings; configurar el bot; hilos; poner las partidas en hilos o threads; las partidas inundan el canal; el bot hace spam en mi servidor; demasiados mensajes en el chat; cambiar el reloj predeterminado del servidor; desactivar los recordatorios para todos; por qué creó un hilo; opciones para todo el servidor

faq-moderators =
    .question = ¿Qué pueden hacer los moderadores?
    .answer = Con Gestionar servidor, `/admin abort` termina sin resultado una partida en curso, y `/admin void` anula una terminada y recalcula los ratings.
    .asked = comandos de moderador; comandos de admin; abortar una partida; anular una partida; terminar la partida de otro; borrar un resultado; forzar el cierre de una partida atascada; quién cuenta como moderador; reiniciar el ranking; alguien está farmeando elo; revertir un cambio de rating; herramientas de moderación para el staff
