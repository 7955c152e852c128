command-faq = Pregunta sobre el juego o el bot, con tus propias palabras
    .question = Tu pregunta (por defecto: verlas todas)

questions-title = **Pregúntame lo que quieras sobre Reversi u Outflank**: escríbelo tras `/faq` o elige una pregunta.
questions-no-answer = No tengo respuesta para eso. Prueba con otras palabras, `/help` o una de estas.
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
    cmo=como komo=como dnd=donde cdo=cuando qn=quien kien=quien tb=tambien tmb=tambien toy=estoy ta=esta vs=contra
    versus=contra kiero=quiero podes=puedes tenes=tienes sos=eres vos=tu nose=entiendo xfa=porfa pls=porfa plis=porfa
    porfis=porfa pieza=ficha piezas=ficha disco=ficha discos=ficha piedra=ficha piedras=ficha peon=ficha peones=ficha
    fichita=ficha fichitas=ficha casillero=casilla casilleros=casilla celda=casilla celdas=casilla escaque=casilla
    escaques=casilla espacio=casilla espacios=casilla cuadro=casilla cuadros=casilla jugada=movimiento
    jugadas=movimiento movida=movimiento movidas=movimiento tirada=movimiento mov=movimiento juego=jugar juega=jugar
    juegas=jugar juegan=jugar juegue=jugar jueguen=jugar partido=partida partidos=partida match=partida muevo=mover
    mueve=mover mueves=mover mueven=mover mueva=mover tirar=mover tiro=mover pongo=poner puse=poner pone=poner
    ponga=poner colocar=poner coloco=poner coloca=poner empieza=empezar empiezo=empezar empiezan=empezar empiece=empezar
    comenzar=empezar comienza=empezar comienzo=empezar comienzan=empezar iniciar=empezar inicia=empezar arranca=empezar
    arrancar=empezar arranco=empezar acaba=termina acabo=termina acabar=termina acabe=termina finaliza=termina
    finalizar=termina finalizo=termina pierdo=perder pierde=perder pierdes=perder pierda=perder vencer=ganar venzo=ganar
    vencerlo=ganar derrotar=ganar elijo=elegir elige=elegir escoger=elegir escojo=elegir seleccionar=elegir
    cuenta=contar cuentan=contar cuente=contar girar=voltear gira=voltear giran=voltear capturar=voltear captura=voltear
    capturan=voltear capturo=voltear comer=voltear comen=voltear come=voltear comio=voltear comieron=voltear
    oponente=rival oponentes=rival contrincante=rival adversario=rival contrario=rival enemigo=rival amiga=amigo
    colega=amigo compa=amigo pana=amigo cuate=amigo novia=amigo novio=amigo hermano=amigo hermana=amigo ia=bot cpu=bot
    maquina=bot compu=bot computadora=bot computador=bot ordenador=bot robot=bot desafio=reto desafios=reto
    desafiar=retar desafia=retar desafie=retar desafien=retar duelo=reto duelos=reto challenge=reto tablas=empate
    rindo=rendirse rinde=rendirse rendicion=rendirse deshago=deshacer undo=deshacer borde=lateral bordes=lateral
    orilla=lateral orillas=lateral costado=lateral costados=lateral rincon=esquina rincones=esquina corner=esquina
    pared=muro paredes=muro escalon=peldano escalones=peldano elo=rating mmr=rating ratings=rating reiting=rating
    ranked=puntuable rankeds=puntuable rankeada=puntuable rankeadas=puntuable rated=puntuable clasificatoria=puntuable
    clasificatorias=puntuable leaderboard=ranking rankings=ranking stats=estadisticas puzle=puzzle puzles=puzzle
    puzzles=puzzle acertijo=puzzle acertijos=puzzle rompecabezas=puzzle ejercicio=puzzle ejercicios=puzzle
    analisis=analizar review=analizar revision=analizar revisar=analizar hint=pista hints=pista otelo=othello
    otello=othello server=servidor servers=servidor sv=servidor serv=servidor svr=servidor mod=moderador mods=moderador
    admins=admin administrador=admin dm=md dms=md mds=md mp=md msj=mensaje msg=mensaje perms=permisos
    notis=notificaciones noti=notificaciones notificacion=notificaciones ping=mencion pings=mencion pingear=mencion
    pinguear=mencion taguear=mencion taggear=mencion etiquetar=mencion etiquetas=mencion mencionar=mencion
    mencionas=mencion mencionarme=mencion etiquetarme=mencion pingearme=mencion agregar=anadir agrego=anadir
    agrega=anadir agregado=anadir agregarlo=anadir agregarte=anadir eliminar=borrar elimino=borrar elimina=borrar
    elimine=borrar eliminen=borrar apagar=desactivar apago=desactivar deshabilitar=desactivar configuracion=ajustes
    config=ajustes settings=ajustes resetear=reiniciar reseteo=reiniciar resetea=reiniciar reset=reiniciar
    restablecer=reiniciar celular=movil celu=movil cel=movil telefono=movil foto=imagen fotos=imagen img=imagen
    link=enlace fichero=archivo apretar=pulsar aprieto=pulsar aprete=pulsar presionar=pulsar presiono=pulsar
    presione=pulsar clic=pulsar click=pulsar clickear=pulsar temporizador=reloj cronometro=reloj timer=reloj min=minutos
    mins=minutos seg=segundos hs=horas hrs=horas caduca=expira caducan=expira caduco=expira app=aplicacion
    apps=aplicacion aplicaciones=aplicacion lenguaje=idioma lengua=idioma veo=ver ve=ver ven=ver vea=ver vean=ver
    mirar=ver miro=ver resuelvo=resolver encuentro=encontrar ctm=jaja xfavor=porfa x=por tmbn=tambien aser=hacer
    ase=hace ago=hago ay=hay aver=ver nd=nada naide=nadie alguen=alguien cm=como bn=bien dsp=despues xo=pero jugo=jugar
    movio=mover gano=ganar perdi=perder facilito=facil facilita=facil pico=pulsar picar=pulsar retarme=retar reten=retar
    muestrame=mostrar muestra=mostrar ensename=ensenar consigo=conseguir dame=dar lee=leer lees=leer leen=leer
    kiere=quiere kieres=quieres qiero=quiero qro=quiero kero=quiero kisiera=quisiera keria=quisiera queria=quisiera
    aki=aqui ai=ahi dond=donde onde=donde kual=cual qual=cual kuando=cuando qndo=cuando cnd=cuando kuanto=cuanto
    cto=cuanto qnto=cuanto qien=quien porke=porque porqe=porque xqe=porque pork=porque ubiera=hubiera uviera=hubiera
    huviera=hubiera hubiese=hubiera abria=habria aora=ahora oy=hoy ola=hola asta=hasta acer=hacer ace=hace
    aciendo=haciendo boy=voy bez=vez beces=veces alluda=ayuda aiuda=ayuda tngo=tengo pued=puedo pdo=puedo tas=esta
    tamos=estamos tmp=tampoco tmpc=tampoco tds=todos td=todo to=todo na=nada mjr=mejor msjs=mensaje sta=esta stoy=estoy
    pal=para finde=semana mñn=mañana bno=bueno dps=despues desp=despues negro=negras negros=negras negra=negras
    blanco=blancas blancos=blancas blanca=blancas cacho=entiendo capto=entiendo entendi=entiendo tiraba=mover tire=mover
    tira=mover pincho=pulsar pinchar=pulsar clico=pulsar cliqueo=pulsar oprimo=pulsar oprimir=pulsar aplasto=pulsar
    recomiendame=recomendar cn=con toke=toque
search-fillers =
    el la los las lo un una unos unas yo me mi mis tu tus te ti su sus se le les nos al del de a en con por para y e o u
    pero si que porque como cual cuales es son era eran fue ser soy eres esta estan estoy este esto estos estas ese esa
    eso esos esas hay he ha has han tengo tiene tienes tienen tener puedo puede puedes pueden podria podrias quiero
    quisiera necesito hago hace hacer haces pasa ocurre sucede significa significan decir quiere saber posible forma
    manera algo algun alguna alguno cosa aqui aca ahi ya aun todavia ahora tambien muy tan sobre pues bueno entonces oye
    oigan che wey bro tio tia porfa favor gracias jaja jajaja xd ok eh onda exactamente realmente ? hey oe weon wn
    boludo mano dime gustaria sabes pregunta osea neta vale nomas uy wtf lol jeje jsjs alv we güey po pe literal tipo
    plan
search-synonyms =
    empate, empatar, empatados, draw, 32 32, 32 a 32, iguales, mismas fichas, misma cantidad, a mano, sin ganador;
    desempate, desempatar, tie break, tiebreak, brightwell, buchholz, mismos puntos, empatados a puntos, igual puntaje;
    rendirse, rendirme, rendir, abandonar, surrender, ff, tirar la toalla, darme por vencido, me doy por vencido,
    retirarme, renunciar, ragequit;
    deshacer, retroceder, volver atrás, echar atrás, marcha atrás, regresar, revertir, ctrl z, takeback, devolver;
    missclick, misclick, sin querer, por error, por accidente, me equivoqué, pulsé mal, le di mal, casilla equivocada,
    botón equivocado, ups, dedazo, donde no era, donde no quería, toqué mal;
    revancha, rematch, otra partida, otra más, jugar otra vez, jugar de nuevo, volver a jugar, mejor de 3,
    mejor de tres, desquite;
    amigo, esposa, esposo, marido, mamá, papá, hijo, hija, primo, compañero, pareja, parcero;
    reto, retar, 1v1, 1vs1, invitación, solicitud;
    md, mensaje directo, mensajes directos, mensaje privado, por privado, al privado, priv, chat privado, inbox;
    grupo, chat grupal;
    torneo, copa, competición, competencia, campeonato, liga, evento;
    rating, glicko, puntuación, puntaje;
    puntuable, amistosa, casual, competitivo, por diversión, cuenta para, afecta;
    ranking, clasificación, top, tabla de líderes, mejor jugador, número uno, podio;
    estadísticas, récord, winrate, porcentaje de victorias, balance, perfil;
    puzzle, problema del día, problema diario, reto diario, reto del día, daily, enigma;
    racha, streak, días seguidos, días consecutivos, fueguito;
    pista, sugerencia, sugerir, mejor jugada, recomendar, ayudita, soplar;
    analizar, repasar, repaso;
    error, fallo, fallé, cagué, regué, pifia, blunder, metí la pata, hice mal, cagarla, regarla, tontería, burrada,
    estupidez, meter la pata;
    mención, notificaciones, notificar, aviso, avisar, avísame, recordatorio, alerta, arrobar, @;
    desactivar, quitar, silenciar, mutear, deja de, callar;
    datos, información, info;
    fácil, más débil, bajar, bájale, nerfear, más tonto, muy difícil, demasiado difícil, muy fuerte, demasiado bueno,
    peor;
    más difícil, más fuerte, súbele, muy fácil, demasiado fácil, más listo;
    dificultad, nivel, fuerza, lvl;
    trampa, tramposo, cheat, chetos, hack, hacker, amañado, sospechoso;
    afk, inactivo, no mueve, no juega, no contesta, se fue, se durmió, se desconectó, ghosteó, tarda mucho, se demora,
    dejó de jugar, abandonó, se salió;
    timeout, acaba el tiempo, sin tiempo, por tiempo, tiempo agotado, agota, llega a cero;
    reloj, límite de tiempo, tiempo límite, control de tiempo, plazo, cuenta atrás;
    blitz, bullet, rápida, rapidita, relámpago, tiempo real, veloz;
    correspondencia, asíncrono, varios días, jugada al día, jugada por día, lenta, a mi ritmo;
    bug, bugueado, bugeado, roto, trabado, trabó, colgado, congelado, pegado, lag, caído, no funciona, no sirve,
    no anda, no jala, no pasa nada, no hace nada;
    voltear, dar la vuelta, dar vuelta, robar, convertir, cambiar de color;
    encerrar, rodear, atrapar, flanquear, en medio, entre;
    pasar turno, saltar, saltear, skip, ceder, perder el turno;
    dos veces, 2 veces, doble turno, dos turnos, seguidas, repite turno;
    legal, ilegal, válida, inválida, permitido, no me deja;
    espectador, espectar, espectear, observar, chismear;
    privada, secreto, oculto, ocultar, escondidas, invisible, incógnito, vergüenza;
    replay, repetición, gif, animación, video, clip, volver a ver;
    exportar, descargar, guardar, copiar;
    transcripción, lista de jugadas, historial de jugadas, planilla, pgn, ggf;
    importar, pegar, cargar, adjuntar;
    explorar, probar, experimentar, sandbox, tablero de análisis;
    tutorial, tuto, lección, curso, enseñar, enséñame, aprender, guía, clases;
    principiante, novato, noob, soy nuevo, nunca he jugado;
    consejos, trucos, tips, estrategia, táctica, técnica;
    mejorar, ser mejor, jugar mejor, progresar, ser bueno, hago bueno, volverme bueno;
    manco, malísimo, soy malo, siempre pierdo, nunca gano;
    gratis, gratuito, pagar, precio, cuesta, costo, dinero, plata, premium, suscripción, cobran;
    desarrollador, dev, creador, programó, programador;
    código fuente, código abierto, open source, github, repo, repositorio;
    moderador, admin, staff, dueño;
    ajustes, preferencias, opciones, configurar;
    idioma, traducción, traducir, español, castellano, inglés, francés, portugués, catalán, italiano;
    daltónico, daltonismo, contraste, distinguir, diferenciar, confundo;
    tema, skin, apariencia, diseño, modo oscuro, fondo, aspecto;
    marca, símbolo, círculo, aro, anillo, rombo, puntitos, diamante, icono;
    negras, blancas, color, oscuras, claras;
    hándicap, ventaja, parejo, justo, nivelar;
    matchmaking, emparejar, cola, búsqueda, buscar, lobby, conseguir rival, encontrar rival;
    desconocido, random, randoms, aleatorio, al azar, extraño;
    votar, votación, voto, encuesta, juntos, cooperativo, entre todos;
    unirme, uno, inscribirme, inscribo, apuntarme, apunto, anotarme, participar, entrar, meterme;
    salir, salgo, salirme, darme de baja, bajarme;
    expulsar, echar, sacar, kickear, descalificar, banear, botar;
    crear, organizar, armar, montar, hostear;
    cancelar, anular, retirar, suspender;
    bloquear, ignorar, evitar;
    spam, spamear, llenar, inundar, molestar, molesta, acosar, fastidiar, pesado;
    desapareció, no encuentro, se perdió, dónde quedó;
    continuar, seguir, sigo, retomar, reanudar;
    anteriores, pasadas, viejas, antiguas, historial;
    a la vez, al mismo tiempo, simultáneas, varias;
    precisión, porcentaje, %, accuracy, exactitud;
    compartir, presumir, fardar, flexear;
    cambiar, modificar, intercambiar;
    interrogación, el ?, un ?, ese ?, signo de pregunta, provisional;
    límite, máximo, tope, ilimitado;
    malo, peligroso, arriesgado, pésimo;
    a1, a2, a3, a4, a5, a6, a7, a8, b1, b3, b4, b5, b6, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7,
    d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8, g1, g3, g4, g5, g6, g8, h1, h2, h3, h4, h5, h6,
    h7, h8;
    b2, g2, b7, g7;
    pollito, caracol, catarina, rana, patito, pingüino, erizo, zorro, nutria, loro, delfín, búho, pulpo, lobo, águila,
    tiburón, león, unicornio, mariquita, sapo, pato, animal, animalito, bicho, personaje, pollo, pájaro;
    corta, cortita, acortar, menos larga, muy larga, demasiado larga, media partida, mini partida, dure menos,
    más rápido, poco tiempo, dura menos;
    solución, respuesta, revelar;
    altavoz, megáfono, parlante, bocina;
    zoom, agranda, amplía, pantalla completa, se abre la imagen;
    si hubiera, hubiera pasado, habría pasado, en vez de, en lugar de;
    atorado, atascado, estancado;
    cada vez más, más y más;
search-unrelated =
    bitcoin, minecraft, fortnite, roblox, robux, valorant, netflix, spotify, pizza, clima, qué tiempo hace,
    qué tiempo hará, lluvia, llueve, llover, receta, cocinar, chiste, chistes, canción, música, poema, tarea, película,
    presidente, capital de, cripto, fútbol, horóscopo, sentido de la vida, me amas, hotel, restaurante, meme,
    qué hora es, qué ceno, para cenar, de cenar, mi coche, un coche, dólar, euro hoy, el clásico, real madrid, barça,
    messi, champions, nba, gta, fifa, free fire, pokemon, league of legends, ps5, xbox, amazon, anime, peli,
    recomiéndame una serie, serie para ver, buena serie, celu no carga, celular no carga, móvil no carga, impresora,
    nitro gratis, hambre, tacos, tortilla, ligar, adelgazar, lotería, matemáticas, cuántos años tienes, mejor celular,
    mejor móvil, qué celular, un cuento, rapero, cantante, guitarra, la luna, navidad, regalo para, contraseña,
    foto de perfil, micrófono, zapatos, gimnasio

faq-rules =
    .question = ¿Cuáles son las reglas?
    .answer = Por turnos, pones una ficha de modo que entre ella y otra tuya quede una línea de fichas rivales. Esa línea se voltea a tu color. Cuando nadie puede jugar, gana quien tiene más fichas. `/learn` lo enseña en ocho toques, y `/rules` lo explica todo.
    .asked =
        cómo se juega; cómo se juega al reversi; cómo jugar othello; reglas; normas del juego; explícame el juego;
        cómo funciona este juego; nunca he jugado; soy nuevo qué hago; qué es reversi; de qué va esto;
        de qué se trata el juego; no entiendo nada; instrucciones básicas; no sé jugar; en qué consiste;
        reglas en corto; no le entiendo al juego; qué hay que hacer en este juego; explica rápido cómo se juega;
        alguien me explica el juego; no sé cómo se juega; no conozco este juego; es mi primera vez jugando;
        de qué va el juego; resume las reglas; cómo es una partida; no entiendo nada de este juego;
        me invitaron y nunca jugué; estoy perdido qué se hace

faq-first =
    .question = ¿Quién empieza?
    .answer = Siempre las Negras, con cuatro fichas en el centro: las blancas en d4 y e5, y las negras en e4 y d5. A las Negras y las Blancas también se les llama oscuras y claras.
    .asked =
        quién va primero; quién sale primero; empiezan las negras o las blancas; qué color mueve primero;
        quién hace el primer movimiento; posición inicial; cómo se colocan las fichas al principio;
        por qué hay cuatro fichas en el centro; tiene ventaja el que empieza; es mejor ser negras o blancas;
        quién abre la partida; siempre salen las negras; quién empieza; quién mueve primero; por qué empieza él;
        es mejor ir primero; empiezo yo o el bot; pueden empezar las blancas; qué color juega primero

faq-legal =
    .question = ¿Dónde puedo jugar?
    .answer = Solo donde tu ficha encierre una línea recta de fichas rivales contra otra tuya, porque toda jugada debe voltear algo. Esas casillas aparecen señaladas en el tablero, y cada una tiene su botón.
    .asked =
        por qué no puedo poner ahí; no me deja poner la ficha donde quiero; movimientos legales; jugada ilegal;
        movimiento inválido; puedo poner en cualquier casilla; es obligatorio capturar en cada turno;
        puedo poner sin voltear nada; no hay botón para la casilla que quiero; por qué solo salen algunas casillas;
        dónde puedo poner mi ficha; qué jugadas son válidas; movimientos permitidos; dónde puedo mover;
        por qué no me deja poner ahí; por qué no puedo tomar la esquina; dónde se puede poner;
        por qué solo tengo pocas casillas; la casilla está vacía pero no puedo usarla;
        se puede poner en cualquier casilla libre; por qué no puedo poner donde quiero; dice que la jugada es ilegal;
        qué movimientos son posibles; siempre hay que voltear algo; por qué no puedo jugar en d3;
        poner sin voltear nada; rechazó mi jugada; por qué solo puedo tirar en 4 lugares; solo me salen tres botones;
        la esquina está libre y no hay botón; hay muchas casillas vacías y no me deja; hay que comer siempre;
        dice que no puedo ir a f2

faq-flipping =
    .question = ¿Cómo se voltean las fichas?
    .answer = Tu ficha nueva flanquea toda línea continua de fichas rivales que acabe en una tuya: en horizontal, en vertical o en diagonal. Se voltean todas, y no puedes elegir. Las fichas nunca se desplazan ni salen del tablero.
    .asked =
        cómo capturo fichas; cómo se les da la vuelta a las fichas; qué es flanquear; se puede comer en diagonal;
        valen las diagonales; se voltea en varias direcciones a la vez; tengo que voltearlas todas;
        puedo elegir cuáles volteo; por qué mis fichas cambiaron de color; cómo encerrar o atrapar fichas;
        puedo saltar un hueco o mi propia ficha; puedo desplazar una ficha ya puesta;
        una ficha puede voltearse otra vez; cuántas puedo dar vuelta de una vez; cómo robar o convertir las del rival;
        cómo le como las fichas; por qué se llevó toda mi fila; mis fichas cambiaron de color; vale en diagonal;
        cómo se dan vuelta las fichas; cómo hago mías sus fichas; voltear dos líneas a la vez;
        por qué mis fichas se volvieron negras; cuándo se voltea una ficha; cómo se capturan las fichas del otro;
        cuál es la regla para voltear

faq-chains =
    .question = ¿Se voltean fichas en cadena?
    .answer = No. Solo flanquea la ficha que pones. Las que volteas no voltean otras, aunque acaben encerrándolas, digan lo que digan algunas instrucciones.
    .asked =
        hay reacción en cadena; las fichas volteadas voltean otras; combo; efecto cascada; efecto dominó;
        por qué no se volteó esa ficha; quedó entre dos mías y no cambió; estaba rodeada y no se dio vuelta;
        si pongo en medio de dos suyas me come; se encadenan las capturas; quedó encerrada y sigue igual;
        una ficha volteada voltea otras; esa ficha debería haberse volteado; por qué no se voltearon las demás;
        rodeé su ficha y no cambió

faq-pass =
    .question = ¿Y si no tengo jugada?
    .answer = Pasas, y tu rival vuelve a jugar. El bot pasa por ti y lo indica en el tablero. No puedes pasar si tienes jugada, y cuando nadie la tiene, la partida termina.
    .asked =
        no puedo mover en ningún lado; no tengo movimientos; me saltó el turno; por qué el bot movió dos veces;
        mi rival jugó dos veces seguidas; cómo paso; puedo pasar turno; dónde está el botón de pasar;
        es obligatorio mover; me quedé sin jugadas; qué pasa si no puedo mover; pase forzado; perdí mi turno;
        ceder el turno; estoy bloqueado sin dónde poner; por qué juega otra vez el rival; no tengo dónde poner;
        puedo pasar; el bot tiró dos veces; por qué no me tocó jugar; qué significa que pasa;
        no puedo hacer ningún movimiento; no hay ninguna casilla disponible qué hago; jugó dos veces seguidas;
        se puede pasar el turno; por qué me salta; nunca me toca; pierdo si no tengo jugadas; cero jugadas posibles;
        no tengo ningún sitio donde jugar; no me sale ninguna casilla para tirar; el bot jugó tres veces y yo nada;
        puedo no tirar este turno

faq-win =
    .question = ¿Cómo termina una partida y quién gana?
    .answer = Termina cuando nadie puede jugar, lo que puede ocurrir antes de llenar el tablero, como cuando un bando se queda sin fichas. Gana quien tiene más fichas.
    .asked =
        cómo se gana; cuál es el objetivo; cuándo termina la partida; quién gana; por qué se acabó antes;
        terminó y quedaban casillas vacías; el tablero no está lleno y ya terminó;
        qué pasa si me comen todas las fichas; me quedé sin fichas; qué pasa si ninguno de los dos puede mover;
        cuánto dura una partida; cuántos movimientos tiene una partida; cómo se decide el ganador;
        cuándo se acaba el juego; por qué ya terminó; quién gana al final; la partida acabó de golpe;
        hay que llenar el tablero; cómo se sabe quién ganó; gana el que tiene más fichas; se acabó y quedaban huecos;
        cómo termina el juego; y si nadie puede mover

faq-empties =
    .question = ¿Cómo se cuenta el marcador?
    .answer = Se cuentan las fichas. Las casillas vacías son para quien gana, así que el marcador siempre suma 64: una partida que acaba con 40 fichas a 20 se gana 44-20. En un empate se reparten.
    .asked =
        cuentan las casillas vacías; para quién son las casillas vacías; quién se lleva los huecos que sobran;
        cómo se calcula la puntuación final; recuento; por qué dice 64-0; el marcador no coincide con las fichas;
        qué son los números junto a los nombres; cómo se cuentan los puntos; importa ganar por mucha diferencia;
        el puntaje no cuadra con el tablero; conteo de fichas; tengo 38 fichas pero dice 42;
        el resultado final está mal; por qué tengo más puntos que fichas; por qué siempre suma 64

faq-draw =
    .question = ¿Se puede empatar?
    .answer = Sí. Si ambos bandos acaban con las mismas fichas, es un empate, 32-32. Dos personas también pueden acordarlo con **Empate** o `/draw`; el bot sigue jugando.
    .asked =
        qué pasa si empatamos; hay empates; tenemos la misma cantidad de fichas; 32-32; cómo ofrezco tablas;
        pedir empate; proponer un empate; aceptar tablas; el bot acepta tablas; quedamos iguales;
        mismo número de fichas al final; lo dejamos en empate; podemos quedar en tablas; ofrecer tablas;
        quedamos a mano; si terminamos iguales; con las mismas fichas quién gana; quiero un empate

faq-squares =
    .question = ¿Qué significan nombres como d3?
    .answer = Son casillas. La letra es la columna, de la a (izquierda) a la h, y el número es la fila, del 1 (arriba) al 8. El tablero siempre es de 8x8, con 64 casillas.
    .asked =
        coordenadas; notación; qué es f5; dónde está a1; qué son las letras y los números; cómo se leen las casillas;
        de qué tamaño es el tablero; puedo jugar 6x6 o 10x10; cuántas casillas hay; por qué la fila 1 está arriba;
        puedo rotar el tablero; filas y columnas; hay un tablero más grande; cuánto mide el tablero; qué significa c4;
        un tablero más grande o más chico; cómo se llaman las casillas; g5 a qué se refiere

faq-variants =
    .question = ¿Hay otras variantes?
    .answer = No. Outflank juega el Reversi estándar, para dos y en 8x8. La opción `start` de `/play` y `/challenge` cambia el inicio, con una apertura equilibrada o un hándicap.
    .asked =
        anti reversi; reversi al revés donde gana el que tiene menos; pueden jugar tres o cuatro personas; por equipos;
        2v2; otros modos de juego; tienes ajedrez o damas; hay otros juegos; reglas personalizadas;
        de a 3 o 4 jugadores; otras modalidades; por parejas; se puede jugar de a tres; pueden jugar 4 personas;
        somos 3 podemos jugar; somos cuatro en la misma partida; es solo para dos jugadores; hay tablero de 10x10;
        solo tienes reversi

faq-othello =
    .question = ¿Reversi es lo mismo que Othello?
    .answer = Casi. Othello es la forma moderna, con el inicio fijo, y esas son las reglas que se usan aquí. El nombre es una marca registrada, tomada de la obra de Shakespeare, así que decimos Reversi.
    .asked = esto es othello; reversi vs othello; diferencia entre reversi y otelo; por qué se llama othello; de dónde viene el nombre; shakespeare; marca registrada; se parece al go; son el mismo juego; es igual que el yang; por qué le dicen reversi

faq-history =
    .question = ¿Quién inventó el juego?
    .answer = Lewis Waterman y John Mollett se disputaron la invención del Reversi, en Inglaterra, en la década de 1880. En 1971, Goro Hasegawa fijó en Japón las reglas modernas, con el nombre de Othello.
    .asked =
        historia del juego; qué tan antiguo es el reversi; cuándo se inventó; de dónde viene el juego; origen;
        quién creó el othello; inventor del reversi; es japonés; goro hasegawa; de qué país es; en qué año salió;
        cuántos años tiene el juego; de qué año es el juego

faq-champions =
    .question = ¿Hay un campeonato mundial?
    .answer = Sí, casi todos los años desde 1977, y la mayoría los han ganado japoneses. Lo organiza la Federación Mundial de Othello, que tiene una lista de clubes nacionales.
    .asked = quién es el campeón del mundo; mejor jugador del mundo; hay jugadores profesionales; torneos presenciales; federación de othello; woc; dónde jugar en persona; se juega a nivel competitivo; mundial de reversi; hay clubes o asociación en mi país; competiciones oficiales en la vida real

faq-solved =
    .question = ¿El Reversi está resuelto?
    .answer = En 2023, Hiroki Takizawa anunció que el juego perfecto desde el inicio da empate. Los programas superan a las personas al menos desde 1997, cuando Logistello venció 6-0 al campeón del mundo.
    .asked =
        el othello es un juego resuelto; qué resultado da el juego perfecto; jugando perfecto es empate;
        las computadoras les ganan a los humanos; logistello; hay suerte en este juego; influye el azar;
        cuántas posiciones posibles hay; es más difícil que el ajedrez; está resuelto matemáticamente;
        existe una estrategia perfecta; hay una estrategia perfecta que siempre gana;
        quién gana si los dos juegan perfecto; es suerte o habilidad

faq-tips =
    .question = ¿Cómo puedo mejorar?
    .answer = Toma esquinas, evita las casillas junto a una esquina vacía y voltea pocas fichas al principio, para tener muchas jugadas y dejarle pocas a tu rival. `/strategy` muestra cada idea, y `/review`, dónde fallaste.
    .asked =
        consejos; estrategia; cuál es la mejor estrategia; tips para principiantes; cómo mejoro; siempre pierdo; cómo
        ganar más seguido; cómo le gano al bot; soy malísimo; trucos; cómo jugar mejor; qué hago en el medio juego;
        tácticas para ganar; no paro de perder; soy muy malo alguna recomendación; cómo dejo de ser tan malo; nunca
        gano; por qué siempre pierdo; cómo le gano a mi amigo; cuál es el secreto para ganar; cómo jugar bien; solo
        pierdo ayuda; pierdo todas las partidas; cómo dejo de perder; una buena estrategia; cómo me hago bueno; consejos
        para ganar; no logro ganar; principios básicos para ganar; cómo gano de una vez; cómo le hago para ganar; cómo
        ser menos malo; cómo dejo de recibir palizas; quiero mejorar; qué hago para mejorar

faq-corners =
    .question = ¿Por qué son buenas las esquinas?
    .answer = Una ficha en una esquina nunca se puede voltear, y además asegura las que tiene al lado por el lateral. Consigues una cuando tu rival tiene que jugar junto a ella.
    .asked =
        esquinas; son importantes las esquinas; se puede voltear una esquina; cómo consigo las esquinas;
        siempre hay que tomar la esquina; mejores casillas; mi rival siempre se lleva las esquinas;
        sacrificar una esquina; está mal regalar una esquina; para qué sirven las puntas;
        conviene agarrar o coger la esquina; por qué todos quieren las esquinas; me pueden quitar una esquina;
        cómo agarro una esquina; por qué las esquinas son tan fuertes; hay que ir directo a las esquinas

faq-x-squares =
    .question = ¿Qué son las casillas X y C?
    .answer = Una casilla X toca una esquina en diagonal: b2, g2, b7 o g7. Una casilla C la toca por el lateral. Mientras esa esquina esté vacía, jugar en cualquiera de ellas puede regalarla.
    .asked =
        casilla x; casilla c; por qué es mala b2; casillas al lado de la esquina; qué casillas debo evitar;
        peores casillas; casillas peligrosas; es malo jugar g7; casillas a y b; poner junto a la esquina;
        casillas pegadas o adyacentes a las esquinas; dónde no conviene poner;
        por qué no hay que jugar al lado de la esquina; dónde no poner nunca; siempre regalo las esquinas;
        b2 es tan mala; de qué casillas me alejo

faq-edges =
    .question = ¿Son buenos los laterales?
    .answer = A veces. Sus fichas son difíciles de voltear, pero cinco seguidas junto a una esquina vacía, un lateral desequilibrado, se pueden atacar. Seis, con ambas esquinas vacías, son un lateral equilibrado, más seguro.
    .asked = conviene tomar los bordes; estrategia de laterales; lateral desequilibrado; borde equilibrado; se pueden voltear las fichas del borde; jugar por los lados; borde débil; lateral de cinco; borde desbalanceado; es bueno ir por las orillas; avanzar por el borde

faq-stable =
    .question = ¿Qué es una ficha estable?
    .answer = Una que ya nunca se puede voltear. Las esquinas son estables, y también las fichas que salen de tu esquina en fila continua por un lateral.
    .asked =
        fichas estables; estabilidad; fichas permanentes; fichas seguras; fichas definitivas;
        qué fichas no se pueden voltear; fichas fijas; ancla; fichas que ya no me pueden quitar; cómo asegurar fichas;
        hay fichas que ya no se puedan voltear; una ficha que no cambia nunca más

faq-mobility =
    .question = ¿Qué es la movilidad?
    .answer = Cuántas jugadas tienes. Con muchas puedes elegir una buena; con pocas, pronto tendrás que hacer una mala. Así que elige jugadas que le dejen pocas a tu rival.
    .asked =
        movilidad; por qué me quedo sin buenas jugadas; cómo limito los movimientos de mi rival;
        solo me quedan jugadas malas; tener más opciones; movilidad potencial; cómo forzar una mala jugada;
        dejar al rival sin opciones; reducir las jugadas del otro; siempre tengo pocas opciones;
        al final solo me queda una jugada y es mala; nunca tengo para elegir; me obliga a regalar la esquina

faq-many-discs =
    .question = ¿Es malo tener muchas fichas al principio?
    .answer = Normalmente sí. Al principio las fichas se voltean con facilidad, y cada una que tienes por fuera le da más jugadas a tu rival y menos a ti. Mantén un grupo pequeño en el centro, pero no tanto que te lo puedan barrer.
    .asked =
        debo voltear todas las que pueda; conviene comer muchas al principio; por qué es mejor tener pocas fichas;
        iba ganando toda la partida y perdí al final; jugar a lo codicioso; evaporación;
        tenía más fichas y aun así perdí; importa ir ganando al inicio; debo quedarme en el centro; maximizar fichas;
        siempre me remontan; es mejor tener menos fichas; tenía casi todas las fichas y perdí;
        tener más fichas no es mejor; el bot siempre remonta al final; conviene comer mucho al inicio;
        siempre hay que hacer la jugada que más voltea; por qué el bot toma tan pocas fichas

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
    .answer = Las cuatro primeras jugadas posibles de las Negras son la misma, girada. Tras f5, son buenas d6 (Perpendicular) y f6 (Diagonal), y f4 (Paralela) es más débil. Contra personas, y de Difícil en adelante, el tablero indica su apertura, como la Tigre o la Rose. Pon un nombre en `/explore` para estudiarla, o en `/train` para practicarla.
    .asked =
        aperturas; mejor primera jugada; nombres de las aperturas; qué es la apertura tigre; rose; búfalo; vaca; heath;
        diagonal o perpendicular; apertura paralela; hay que memorizar aperturas; cómo conviene abrir; qué apertura me
        recomiendas; mejores movimientos iniciales; qué juego en las primeras jugadas; una apertura para principiantes;
        por qué pone tigre; qué apertura aprendo primero; qué apertura debo aprender

faq-play =
    .question = ¿Cómo juego contra el bot?
    .answer = Usa `/play`, y elige un `level` si quieres. También funciona en un mensaje directo conmigo. `/help` muestra todo lo demás.
    .asked =
        empezar una partida; nueva partida; cómo empiezo; jugar contra la máquina; jugar vs ia; un solo jugador;
        modo solitario; jugar solo; quiero jugar; partida de práctica; juguemos; echamos una partida; jugar contigo;
        cómo inicio un juego contra ti; crear partida; jugar contra el bot; qué comando para jugar;
        cómo empiezo una partida; quiero jugar contigo; jugar sin amigos; jugar; nueva partida contra el bot;
        quiero una contra la máquina; cómo me pongo a jugar

faq-levels =
    .question = ¿Qué nivel elijo?
    .answer = Déjalo en Auto, que se adapta a tus resultados. Para una partida más difícil o más fácil, pulsa **Elegir nivel**, o pon `level` en `/play` en Novato, Fácil, Medio, Difícil, Experto o Maestro. Una partida mantiene su nivel hasta el final, y luego te ofrece subir o bajar uno.
    .asked =
        dificultad; cambiar la dificultad; qué niveles hay; el bot es muy difícil; el bot es demasiado fácil;
        ponlo más fácil; subir la dificultad; bajar el nivel del bot; el nivel más fácil; nivel por defecto;
        diferencia entre niveles; cambiar de nivel a mitad de partida; el bot se equivoca a propósito;
        nivel principiante; el bot me destroza; hay modo fácil; bájale al bot; quiero un bot más fuerte;
        siempre le gano es aburrido; jugar en experto; cómo cambio la dificultad; la ia es demasiado buena;
        cómo elijo la dificultad; quiero más desafío; se puede poner más fácil; hay algo más fácil;
        ponlo en dificultad máxima; el bot es muy malo; puede jugar peor; necesito un rival más difícil;
        quiero un rival más fácil; cuántos niveles hay; modo difícil; modo fácil; está imposible bájale un poco;
        hasta en fácil pierdo; me aburre de lo fácil; quiero uno más difícil; quiero uno más fácil; ponlo en difícil

faq-auto =
    .question = ¿Cómo funciona Auto?
    .answer = Auto elige tu próximo rival entre mis 18, empezando por el más débil. Si ganas te toca uno más fuerte, y si pierdes, uno más débil, así que pronto ganas más o menos la mitad. No cuentan las partidas con ayuda, hándicap o posición dada. `/stats` muestra quién sigue.
    .asked =
        nivel auto; escalera; por qué el bot se puso más difícil; dificultad adaptativa;
        un bot que se adapte a mi nivel; modo automático; la dificultad se ajusta sola;
        el bot se pone más difícil cada partida; la dificultad cambia sola; qué significa auto;
        el bot mejoró de repente; quién es mi próximo rival; por qué cambió mi rival; por qué bajé de nivel;
        gané y no subí; reiniciar el modo auto; cada vez que gano se pone más difícil; está cada vez más fuerte;
        juega mejor que antes y no toqué nada; se puso más fácil cuando perdí; el nivel sube solo; si pierdo bajo

faq-opponents =
    .question = ¿Quiénes son Pollito, Rana y los demás animales?
    .answer = Son mis 18 fuerzas, de 🐣 Pollito a 🦄 Unicornio. Seis de ellas son los niveles: 🐸 Rana es Fácil. `/play` te los presenta uno a uno, y `/stats` guarda todos los que has vencido sin ayuda.
    .asked =
        quién es pollito; qué es la rana; qué son los animales; por qué juego contra un caracol; lista de rivales;
        cuántos rivales hay; quién viene después del zorro; cómo desbloqueo el siguiente rival; cómo llego al unicornio;
        cuál es el último rival; personajes del bot; por qué el bot tiene nombre de animal; a qué rivales les he ganado;
        qué significa primera victoria; el búho es más fuerte que el pato; emoji de animal al lado del bot;
        por qué no contó mi victoria; orden de los animales; qué nivel es el lobo; cuál animal es el más fuerte;
        por qué juego contra un pingüino; cuántos animales faltan; le gané a la rana quién sigue;
        quién es el jefe final; qué hay después del unicornio

faq-short =
    .question = ¿Puedo jugar una partida más corta?
    .answer = Sí. Pon `start` en Corto en `/play` o `/challenge`. La partida empieza en una posición igualada con 30 casillas vacías, así que son unos 15 toques. Nunca es puntuable, pero una victoria contra mí sí cuenta.
    .asked =
        partida corta; partida rápida contra el bot; las partidas duran mucho; solo tengo dos minutos; media partida;
        empezar a la mitad; saltarme la apertura; qué es el inicio corto; por qué el tablero ya está medio lleno;
        menos jugadas; mini partida; la partida corta es puntuable; algo cortito para jugar;
        no tengo tiempo para una partida entera; hay un modo más corto; es muy larga la partida;
        cuánto dura una partida; hay algo más rápido; solo tengo 5 minutos; hay un modo más rápido; tengo poco tiempo;
        una que termine antes; una rapidita contra el bot; son demasiadas jugadas

faq-beat-this =
    .question = ¿Puedo mostrar una victoria a mis amigos?
    .answer = Sí. Tras ganarme, aunque sea en privado, pulsa **Compartir** para publicar el tablero final. Cualquiera puede pulsar entonces **Supéralo** para jugar en privado con el mismo rival, color e inicio. El mensaje guarda los tres mejores marcadores.
    .asked =
        compartir mi victoria; presumir mi partida; publicar mi victoria; presumir que le gané al bot; qué es Supéralo;
        para qué sirve el botón Supéralo; superar el marcador de mi amigo; compartir una partida privada;
        publicar el tablero final; mejor marcador contra el bot; intentar la misma partida que mi amigo;
        los tres mejores del mensaje; por qué mi marcador no sale en el mensaje; mostrarle a todos que gané;
        compartir mi resultado contra el bot; por fin le gané a experto cómo lo presumo;
        enseñar al servidor que le gané al búho

faq-book =
    .question = ¿El bot usa un libro de aperturas?
    .answer = Lo usan Experto, Maestro y los rivales entre ellos, y también las pistas y los análisis. El motor lo creó con sus propias búsquedas. Todos varían sus aperturas, y Maestro cede por ello dos fichas como mucho.
    .asked = el bot sabe aperturas; se sabe las aperturas de memoria; maestro siempre hace la misma apertura; por qué el bot mueve al instante al principio; jugadas de libro; libro de aperturas; el bot conoce teoría; el bot siempre abre igual; qué significa de libro; tiene base de datos de aperturas

faq-master =
    .question = ¿Qué fuerza tiene Maestro?
    .answer = Mucha. En nuestro enfrentamiento le sacó tres cuartos de los puntos a NTest, uno de los motores más fuertes. Piensa tres segundos como mucho, calcula hasta el final desde 26 casillas vacías y juega perfectas las últimas 22, salvo que una máquina lenta lo deje sin tiempo. Sigue las mismas reglas que tú.
    .asked =
        qué tan bueno es el bot; alguien le puede ganar a maestro; es invencible; el bot hace trampa;
        está amañado o trucado; qué motor usas; cómo funciona la ia; el nivel más difícil;
        cuántas jugadas calcula por adelantado; qué elo tiene el bot; es tan fuerte como edax o zebra;
        por qué el bot tarda tanto en pensar; el bot aprende; es una red neuronal;
        qué algoritmo usa la inteligencia artificial; es imposible ganarle al nivel máximo;
        alguien le ha ganado a maestro; el bot juega perfecto; qué algoritmo usa; cómo elige el bot sus jugadas;
        se le puede ganar al nivel más alto

faq-vote =
    .question = ¿Puede jugar todo el canal contra el bot?
    .answer = Sí: `/play vote:1m`. Cualquiera vota pulsando una jugada, y puede cambiar su voto. La votación cierra ese tiempo después del primer voto. Gana la más votada y, si hay empate, la que se votó primero. No hay pistas ni se puede deshacer. Quien la inició o un moderador puede pulsar **Terminar**, y cualquiera tras una hora sin votos.
    .asked =
        partida por votación; votar las jugadas; jugar todos juntos en equipo; todos contra el bot;
        el servidor contra el bot; cambiar mi voto; empate en la votación; cuánto dura la votación;
        terminar la partida de votos; partida comunitaria; modo cooperativo; jugar entre todos;
        podemos ir todos contra el bot; todo el servidor en un equipo; el chat elige la jugada

faq-friend =
    .question = ¿Cómo juego con un amigo?
    .answer = Pulsa **Retar** y elígelo, o usa `/challenge` y pon su nombre en `opponent`. Si no lo pones, cualquiera puede aceptar. Funciona en cualquier servidor o MD en común.
    .asked =
        retar a alguien; invitar a un amigo a jugar; multijugador; jugar contra una persona; dos jugadores; pvp; 1v1;
        reto abierto; jugar contra mi amigo; puedo jugar contra mí mismo; lanzar un reto para cualquiera;
        cómo desafío a otro usuario; uno contra uno; jugar con un humano; jugar contra mi hermano;
        jugar con una persona en concreto; cómo jugamos entre nosotros; un jugador real en vez del bot;
        invitar a alguien a una partida; quiero echar una partida con mi amigo; cómo juego con un amigo;
        hay multijugador; quiero jugar contra un humano; se puede jugar con amigos; retar a un amigo;
        cómo reto a alguien; jugar de a dos

faq-challenges =
    .question = ¿Cómo respondo o cancelo un reto?
    .answer = Pulsa **Aceptar** o **Rechazar**, o **Retirar** si es tuyo. Expira al cabo de un día. `/games` muestra tus retos y los abiertos en este canal.
    .asked =
        aceptar un reto; rechazar un desafío; cancelar mi reto; retirar el reto; cuánto dura un reto; el reto expiró;
        nadie acepta mi reto; dónde están mis retos pendientes; reté a la persona equivocada;
        a mi amigo no le llegó el reto; me retaron cómo acepto; anular la invitación que mandé; me retaron qué hago;
        cómo acepto; borrar la invitación que mandé; quién me retó; reté a quien no era; quitar el reto que mandé;
        mi reto sigue pendiente; me llegó un reto

faq-move =
    .question = ¿Cómo hago una jugada?
    .answer = Pulsa el botón con el nombre de la casilla, o escríbela con `/move`. Los botones siguen las filas del tablero desde arriba, y uno verde es una esquina. Con más de 20 jugadas posibles, pasan a ser menús. La imagen no se puede pulsar.
    .asked =
        cómo pongo una ficha; dónde hago clic; para qué son los botones; puedo escribir mi jugada;
        toco el tablero y no hace nada; cómo muevo; por qué sale un menú desplegable; qué botón es cada casilla;
        hay más jugadas que botones; funciona en el móvil; se puede jugar desde el celular; qué aprieto para mover;
        mover con el teclado; cómo pongo mi ficha; cómo elijo una casilla; escribir las coordenadas en vez de pulsar;
        controles; dónde pulso para poner ficha; qué botón aprieto; por qué un botón es verde; orden de los botones;
        le pico a la imagen y no pasa nada; toco la foto y solo se agranda; pulso la imagen y no se pone la ficha;
        le doy al tablero y hace zoom; hago clic en la casilla y se abre la imagen; no se puede pulsar el tablero

faq-marks =
    .question = ¿Qué significan las marcas del tablero?
    .answer = El aro dorado es la última jugada, y los rombos, las fichas que volteó. Contra el bot, un pequeño aro blanco es tu jugada antes de su respuesta. Un círculo con un nombre es una jugada legal: pulsa el botón con ese nombre. Una señal de stop roja es una jugada que evitar, y una casilla dorada, una mejor.
    .asked =
        qué son los puntitos; qué son los rombos; círculo amarillo; anillo dorado; símbolos del tablero; por qué hay una
        ficha resaltada; cuál fue la última jugada; cómo veo el último movimiento; letras en las casillas; dónde puso mi
        rival; circulitos con letras; qué son los diamantes; aro blanco; fichas marcadas; qué es el aro naranja; qué
        acaba de jugar el bot; qué fichas se acaban de voltear; el punto en mi ficha; por qué hay rombos en algunas
        fichas; señal de stop roja; octógono rojo

faq-color =
    .question = ¿Con qué color juego? ¿Puedo elegirlo?
    .answer = Las líneas sobre el tablero dicen el color de cada jugador y a quién le toca. Pon `color` en `/play` o `/challenge` para elegir; en la revancha se cambian los colores.
    .asked =
        soy negras o blancas; cuáles son mis fichas; jugar con blancas; elegir mi color; escoger bando;
        quiero ir segundo; que empiece el bot; a quién le toca; es mi turno; cambiar de lado; color aleatorio;
        qué color soy; quiero ser las negras; de quién es el turno; quiero ser blancas; por qué siempre soy negras;
        cómo sé si me toca; quiero empezar yo; me puedo poner las blancas; de qué lado estoy; puedo llevar negras;
        puedo ir segundo; quiero las negras; quiero las blancas; cuál de los dos soy; dame las blancas;
        siempre me tocan negras; no quiero empezar yo; olvidé mi color

faq-undo =
    .question = ¿Puedo deshacer una jugada?
    .answer = Pulsa **Deshacer** o usa `/undo`. Retira tu última jugada y las respuestas, y devuelve el tiempo a los relojes. El bot siempre acepta; a una persona se le pregunta. No se permite en partidas puntuables ni en torneos.
    .asked =
        deshacer; volver atrás; le di a la casilla equivocada; missclick; me equivoqué puedo retroceder;
        se me fue el dedo; no aparece el botón de deshacer; cuántas veces puedo deshacer; regresar una jugada;
        pulsé mal sin querer; por qué no me deja deshacer; revertir mi movimiento; rectificar o corregir mi jugada;
        cancelar mi último movimiento; no quería jugar eso; volver una jugada atrás; puedo cambiar mi jugada;
        le di al botón equivocado; borrar mi última jugada; toqué donde no era; la puse en el lugar equivocado;
        hay botón de atrás; puedo recuperar mi jugada; deshacer lo que acabo de jugar; cómo vuelvo atrás; esa no era;
        puedo corregir mi jugada; puse mal puedo volver; se puede deshacer una jugada; hay undo; no era ahí;
        quería la de al lado; me arrepentí de la jugada

faq-resign =
    .question = ¿Cómo abandono una partida?
    .answer = Pulsa **Rendirse** o usa `/resign`. Es una derrota, salvo que aún no hayan jugado los dos bandos: entonces queda sin resultado.
    .asked =
        rendirse; cómo me rindo; quiero rendirme; abandonar; terminar mi partida ya; ya no quiero jugar;
        salir de la partida; cómo me salgo; cancelar una partida; rendirse cuenta como derrota; reiniciar la partida;
        empezar de cero; ff; empecé una partida sin querer; cerrar o borrar una partida; darme por vencido; me rindo;
        cómo me salgo de la partida; cómo termino el juego; cancelar la partida; me puedo ir de la partida;
        terminar la partida antes; cómo abandono; ya fue no sigo; cómo cierro la partida; ya perdí puedo parar;
        quiero parar esta partida; irse cuenta como derrota; pierdo elo si me rindo; cómo termino la partida ya;
        quiero acabar con esta partida

faq-rematch =
    .question = ¿Cómo pido la revancha?
    .answer = Pulsa **Revancha** bajo una partida terminada. Tiene las mismas condiciones con los colores cambiados, y muestra el marcador de la serie. Contra Auto, trae a tu próximo rival. Tras una partida contra mí, el tablero anterior se reduce a una línea.
    .asked =
        revancha; jugar otra vez; otra partida con la misma persona; al mejor de tres; marcador de la serie; desquite;
        volver a jugar con el mismo rival; rematch; jugar de nuevo; echar otra; otra; echamos otra;
        jugar de nuevo con el mismo; otra contra la misma persona; por qué se encogió mi tablero anterior

faq-board =
    .question = ¿Dónde quedó mi tablero?
    .answer = Las partidas se guardan tras cada jugada, así que la tuya está a salvo, aunque el bot se reinicie. `/board` o **Bajar tablero** lo publica de nuevo al final del chat; mientras corre el reloj en vivo de tu rival, recibes una copia privada. El tablero viejo se borra cuando otro lo reemplaza, y también el de una partida que acaba sin jugadas.
    .asked =
        no encuentro mi partida; desapareció el tablero; el tablero quedó muy arriba; el chat tapó el tablero;
        borré el mensaje; recuperar mi partida; reanudar; continuar mi partida; mostrar el tablero de nuevo;
        bajar el tablero; el bot se reinició se pierde mi partida; el bot se desconectó; se guarda mi partida;
        puedo pausar y seguir más tarde; por qué el bot borra mensajes; retomar la partida luego; dónde está mi partida;
        vuelve a mandar el tablero; volver a mi partida; mi partida sigue ahí mañana; cerré discord perdí la partida;
        el tablero quedó muy arriba en el chat; no encuentro el tablero; traer el tablero de vuelta;
        puedo seguir más tarde; se guarda la partida si me voy un rato; ya no veo mi partida en el chat;
        mi tablero desapareció; volver a la partida que estaba jugando; se me perdió el tablero entre tantos mensajes;
        todos escribieron y mi partida quedó arriba; me voy a cenar puedo seguir luego;
        se me apagó el celular sigue mi partida

faq-games =
    .question = ¿Dónde están todas mis partidas?
    .answer = `/games` muestra tus partidas en curso, primero donde te toca, y luego tus retos y tus últimos diez resultados. Puedes tener 20 en curso. El número de una partida, encima de su tablero, sirve para elegirla en cualquier comando.
    .asked =
        lista de mis partidas; historial de partidas; partidas anteriores; puedo jugar varias partidas a la vez;
        cuántas partidas puedo tener; partidas simultáneas; límite de partidas; en qué partidas me toca;
        partidas activas; más de una al mismo tiempo; ver mis partidas viejas; mis juegos pendientes;
        qué partidas tengo abiertas; ver todas mis partidas; en cuáles me toca; mis últimas partidas;
        dos partidas a la vez; tengo partidas pendientes; mis partidas; muéstrame mis partidas;
        mi historial de partidas; puedo estar en varias partidas

faq-game-number =
    .question = ¿A qué partida se refiere un comando?
    .answer = A tu partida en este canal; si tienes varias, te pregunto cuál. Para otra, pon en `game` su número, que está encima de su tablero. Sus jugadores pueden usar ese número en cualquier lugar, y los demás solo en el servidor donde se jugó.
    .asked =
        qué es el número de partida; id de la partida; el comando eligió la partida equivocada;
        por qué me pregunta qué partida; elegir una partida concreta; qué pongo en game;
        abrir una partida por su número; dónde encuentro el código de la partida

faq-private =
    .question = ¿Puedo jugar sin que nadie me vea?
    .answer = Sí, contra el bot: pon `private` en True en `/play`, y el canal no ve nada. Si Discord quita ese tablero, `/board` lo recupera. También puedes jugar en un mensaje directo conmigo.
    .asked =
        partida privada; ocultar mi partida; los demás pueden ver mi partida; que solo lo vea yo; jugar en secreto;
        sin llenar el canal; solo tú puedes ver este mensaje; mensaje efímero; descarté mi tablero privado;
        jugar a escondidas; modo privado; no quiero que me vean jugar; no quiero que me vean perder;
        mi partida es pública; jugar sin que nadie vea; todos ven mi tablero; no quiero que los demás miren mi partida;
        hay modo privado; jugar sin público; me da pena jugar delante de todos

faq-spectate =
    .question = ¿Puedo ver jugar a otras personas?
    .answer = Sí. Su tablero está en el canal, y `/board` te da una copia privada. Solo sus dos jugadores pueden jugar.
    .asked =
        espectar; mirar una partida en vivo; otro puede tocar mis botones; alguien puede mover por mí; modo espectador;
        ver la partida de otro; seguir la partida de mi amigo; observar partidas ajenas; ver cómo juegan los demás;
        pueden meterse en mi partida; espectear; ver la partida de mi amigo; mirar cómo juegan otros;
        puedo ver su partida; puedo mirar la partida de otros; ver partidas de otra gente

faq-broken =
    .question = ¿Por qué pulso y no pasa nada?
    .answer = Puede que el tablero no estuviera al día o que no fuera tu turno. `/board` te da uno nuevo. Si Discord dice que la interacción falló, quizá el bot se esté reiniciando: tu partida está a salvo y su reloj, detenido.
    .asked =
        los botones no funcionan; esta interacción ha fallado; la aplicación no respondió; el bot está roto o bugueado;
        el bot no responde; se congeló o se colgó; va con lag; tablero desactualizado; se quedó pensando;
        el tablero no se actualiza; los botones están grises; no registró mi jugada; el bot está caído;
        me da error no sirve no anda; dice que no es mi turno; se trabó y el bot no mueve; no pasa nada cuando pulso;
        el bot se cayó; no funciona; el bot va muy lento; el bot está muerto; se queda cargando; interacción fallida;
        los botones no hacen nada; mi jugada no entra; el bot no reacciona; la partida se congeló; mi partida se bugueó;
        el juego se quedó trabado; el juego no responde; le doy al botón y nada; lleva 5 minutos pensando

faq-limits =
    .question = ¿Por qué me dice que espere, o que el bot está ocupado?
    .answer = Puedes pedir 30 pistas, análisis, puzzles y similares por minuto, y tener dos análisis en marcha. Puedes tener 20 retos sin aceptar, cinco a una misma persona, y ofrecer un empate y pedir deshacer una vez entre jugadas. Si estoy muy ocupado, rechazo pistas, análisis y puzzles nuevos hasta ponerme al día.
    .asked =
        demasiadas peticiones a la vez; rate limit; cooldown; el motor está muy ocupado; el bot no da abasto;
        me dice que espere unos segundos; demasiados retos inténtalo en una hora; cuántos análisis puedo pedir;
        hay un límite diario de uso; por qué no puedo ofrecer tablas otra vez; dice que espere;
        por qué tengo que esperar

faq-start =
    .question = ¿Qué es un inicio equilibrado?
    .answer = Se sortean ocho jugadas de apertura, de una lista que el motor considera igualada, para que no sirva memorizar aperturas. En los clubes se conoce como XOT. Pon `start` en `/play` o `/challenge`.
    .asked = inicio equilibrado; xot; apertura aleatoria; por qué la partida empieza con jugadas ya hechas; jugadas sorteadas; empezar con una posición distinta cada vez; me aburre siempre la misma apertura; inicio balanceado; apertura al azar; salida random; ya había muchas fichas puestas al empezar

faq-handicap =
    .question = ¿Cómo funciona el hándicap?
    .answer = Quien juega peor empieza con entre una y cuatro esquinas. Pon `start` en `/play` o `/challenge` para recibirlas o darlas. Una partida con hándicap no puede puntuar.
    .asked =
        hándicap; dar ventaja; mi amigo es mucho mejor que yo cómo lo hago justo; esquinas gratis; empezar con ventaja;
        por qué hay una ficha en la esquina al empezar; nivelar la partida; jugar con desventaja;
        dar esquinas a un novato; que sea más parejo; darle ventaja a mi hermanito; empezar con esquinas

faq-anywhere =
    .question = ¿Puedo jugar por MD, o donde no está el bot?
    .answer = Sí. Pulsa **Añadir a mi cuenta** en `/help`, y mis comandos te siguen a cada MD, grupo y servidor. Tu amigo no instala nada. Solo los torneos, `/leaderboard` y `/admin` me necesitan en el servidor. Para quitarme, ve a Aplicaciones autorizadas en los ajustes de Discord.
    .asked =
        puedo retar a un amigo por md; jugar en un chat grupal; grupo de md; instalar como aplicación de usuario;
        añadir la app a mi cuenta; usarlo en cualquier parte; servidor que no tiene el bot; no soy admin;
        mi amigo tiene que instalarlo; quitar el bot de mi cuenta; jugar con mi amigo por privado;
        jugar por mensaje directo; funciona en mensajes privados; puedo jugar por md; funciona por privado;
        hace falta un servidor para jugar; usarlo en un servidor donde no está; los admins no quieren añadir el bot;
        instalarlo solo para mí; se puede usar el bot en mensajes directos; jugar con un amigo por privado;
        tengo que añadirlo a un servidor; se puede jugar por mensaje privado; el juego funciona en md;
        jugar por privado contra alguien; empezar una partida en md; se puede por md; anda en mensajes directos;
        el bot funciona en mensajes privados; se puede echar una partida por mensaje directo; usar los comandos en md;
        sirve por dm; en nuestro servidor no dejan bots

faq-hidden =
    .question = ¿Por qué mi amigo no ve mi reto?
    .answer = En un servidor que no me ha añadido, Discord solo te muestra mis respuestas a ti, salvo que tengas el permiso Usar aplicaciones externas. Lanza el reto por MD o pide a un moderador que añada Outflank.
    .asked =
        mi reto solo lo veo yo; usar aplicaciones externas; el reto sale oculto; el reto salió privado;
        nadie más ve mi desafío; a los demás no les aparece el reto; mi reto es invisible; permiso de apps externas;
        el bot retiró mi reto; el reto no sale en público; mandé un reto y él no ve nada

faq-find =
    .question = ¿Cómo encuentro rival?
    .answer = `/find` te empareja con alguien de cualquier servidor que quiera el mismo `clock`, empezando por el rating más cercano. Cada uno juega en un tablero donde lo pidió. Busca durante diez minutos, o un día con reloj lento; **Cancelar** lo detiene. Cuando empieza una partida en tiempo real, se cierran tus otras búsquedas y retos en tiempo real.
    .asked =
        matchmaking; rival aleatorio; no tengo con quién jugar; jugar con un desconocido; jugar online o en línea;
        jugar con gente de otro servidor; buscar partida; cola de emparejamiento; salir de la cola; dejar de buscar;
        cancelar la búsqueda; cuánto tarda la búsqueda; hay alguien esperando; mi servidor está muerto; buscar oponente;
        jugar con alguien random; alguien para una partida; búscame un rival; busco con quién jugar;
        no tengo amigos para jugar; hay alguien conectado; jugar contra randoms; aquí nadie quiere jugar;
        encontrar partida; nadie entra a mi búsqueda; quién quiere jugar; que me toque alguien al azar;
        cómo consigo rival; necesito un rival

faq-strangers =
    .question = ¿Qué sabe de mí un desconocido?
    .answer = Solo tu nombre visible y tu rating global: nunca tu id, servidor ni canal. No hay chat. Tras la partida, **No emparejarnos más** evita que vuelva a tocarte; para cambiarlo, púlsalo otra vez y luego **Volver a permitir**.
    .asked =
        find es anónimo; mi rival puede ver mi servidor; puedo chatear con mi rival; mandarle un mensaje a mi oponente;
        no emparejarnos más; evitar a un jugador; desbloquear a alguien; le di a no emparejarnos por error;
        bloquear a un desconocido; que no me vuelva a tocar con él; quién es mi rival de find;
        hablar con el otro jugador; qué ve de mí un extraño; los randoms ven quién soy; un desconocido ve mi perfil;
        decirle gg a mi rival; escribirle a la persona con la que me emparejaron; bloquear a un random

faq-elsewhere =
    .question = ¿Puedo seguir una partida en otro lugar?
    .answer = Sí. `/board` con su número, o su botón en `/games`, te da un tablero propio donde sea. En tu MD conmigo es permanente, y en otros lugares, privado. Todos los tableros de una partida van a la par.
    .asked =
        pasar mi partida a otro canal; continuar por md; seguir mi partida en otro servidor; mover desde otro servidor;
        segundo tablero; jugar mi turno desde otro sitio; cambiar de canal; dos tableros para una partida;
        llevarme la partida a otro lado; trasladar la partida; podemos pasar esta partida al privado;
        la empecé en el canal equivocado; seguir la misma partida en otro lado;
        empezamos en el servidor podemos acabar por md

faq-dms =
    .question = ¿Puedes enviarme mis turnos por MD?
    .answer = Sí. Pulsa **Avisarme por MD** en un recordatorio, o activa **MD** en `/preferences`. Cada turno de una partida lenta te llegará como un tablero en el que puedes jugar, sin mención en el canal. Para pararlos, pulsa **No más MD** o desactívalos ahí.
    .asked =
        me puedes mandar md; avísame por privado; mensaje directo cuando me toque; deja de mandarme md;
        desactivar los md; por qué me escribiste por privado; no me llegan tus md; no recibo los mensajes directos;
        notificaciones por md; activar avisos por mensaje privado; no quiero más mensajes privados;
        escríbeme al privado cuando me toque; el bot me manda muchos md; aviso por md en vez de mención; no quiero md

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
    .asked =
        temporizador; control de tiempo; cuánto tiempo tengo para mover; cómo pongo reloj; reloj por defecto;
        se puede jugar sin reloj; sin límite de tiempo; cuánto tiempo me queda; las partidas caducan;
        hay reloj contra el bot; puedo añadir tiempo; puedo pausar el reloj; cambiar el tiempo de la partida;
        cuánto puedo tardar por turno; cuánto tiempo tengo por turno; es con tiempo; quitar el reloj;
        puedo tardar lo que quiera; qué ritmos de juego hay; cuánto tiempo hay para mover; cambiar el límite de tiempo;
        tengo que mover enseguida; hay tiempo por jugada; hay reloj; los turnos tienen tiempo

faq-live-clock =
    .question = ¿Qué significa 5+3?
    .answer = Cinco minutos cada uno para toda la partida, y tres segundos más tras cada jugada. `blitz` es 5+3 y `rapid` es 15+10. La primera jugada de cada bando no gasta tiempo, pero debe llegar en dos minutos, o en el total del reloj si es menos.
    .asked =
        5+3; 3+2; 10+5; qué es el incremento; blitz; rapid; bullet o bala; partida rápida; partida relámpago;
        reloj fischer; cuándo empieza a correr el reloj; por qué me subió el tiempo; reloj en vivo; el reloj no corre;
        jugar en tiempo real; me suma segundos; una partida rápida de 5 minutos; qué es el más en el reloj;
        10 minutos cada uno; partidas de 3 minutos

faq-slow-clock =
    .question = ¿Qué significan 12h y 3d?
    .answer = Doce horas, o tres días, para cada jugada; el tiempo se renueva en cada turno. Recibes un recordatorio, y un aviso antes de que se acabe. El máximo es `14d`.
    .asked =
        3d; 1d; 12h; 24h; por correspondencia; partida diaria; días por jugada; horas por movimiento; partida lenta;
        jugar durante varios días; asíncrono; una jugada al día; el reloj más largo;
        jugar con calma sin estar conectados a la vez; qué significa 3d; tenemos que estar conectados los dos;
        una partida de una semana; mover cuando tenga tiempo; una partida puede durar varios días;
        qué significa 1d en el reloj; un día por jugada

faq-flag =
    .question = ¿Y si mi rival deja de jugar?
    .answer = Pierde cuando se le acaba el tiempo, sin que hagas nada; el tablero dice cuándo. Si aún no habían jugado los dos bandos, no hay resultado o, en un torneo, pierde por ausencia. El tiempo que el bot estuvo caído no se descuenta. Nadie pierde por un turno que no pude mostrarle: esa partida queda sin resultado.
    .asked =
        mi amigo no mueve; mi rival está afk; el oponente se fue; dejó de jugar; está haciendo tiempo;
        mi rival tarda muchísimo; reclamar la victoria; qué pasa si se acaba el tiempo; perdí por tiempo;
        se me agotó el tiempo; mi rival no responde ni contesta; pierdo tiempo si se cae el bot;
        meterle prisa o apurar al otro; por qué dice sin resultado; mi rival se salió del servidor; me dejó plantado;
        lleva dos días sin mover; el otro ya no juega; cuánto tengo que esperarlo; gano si no mueve;
        y si no muevo a tiempo; se desconectó mi rival; mi reloj llegó a cero; mi rival no responde desde ayer;
        el otro no responde; pierdo si se me acaba el tiempo; qué hago si el otro no mueve;
        mi amigo se fue a mitad de partida; qué pasa si el reloj llega a 0; perdí por el tiempo; y si nunca vuelve;
        está dejando correr el tiempo; mi rival es muy lento; qué pasa si no juego unos días; el otro dejó de jugar;
        el otro jugador se fue; dejó tirada la partida; mi rival no hace nada; lleva horas sin tirar;
        es su turno desde ayer; estaba dormido y perdí; va perdiendo y dejó de mover

faq-rating =
    .question = ¿Cómo funciona el rating?
    .answer = Cada servidor tiene sus propios ratings Glicko-2, desde 1500, y hay otro global para `/find` y los MD. Ganarle a alguien más fuerte da más puntos, y la diferencia de fichas no cuenta. `/stats` muestra el tuyo.
    .asked =
        elo; cuál es mi rating; glicko; con cuánto elo se empieza; cómo se calcula el elo; por qué perdí tantos puntos;
        por qué subió tanto mi rating; qué es un buen elo; tengo el mismo elo en todos los servidores; rating global;
        por qué tengo dos ratings; reiniciar mi elo; cómo subir de rango; sistema de puntuación de jugadores;
        cuánto elo tengo; cómo funciona el elo; cómo subo mi elo; por qué bajó mi elo; cuántos puntos da una victoria;
        1600 es bueno; dónde veo mi elo; solo me dio 3 puntos; cómo gano más elo; cómo aumento mi rating;
        hay sistema de elo; perdí una y bajé 100 puntos; tengo otro elo en otro servidor

faq-rated =
    .question = ¿Qué partidas son puntuables?
    .answer = Solo las partidas entre personas con `rated` en True, en `/challenge`, `/find` o `/tournament create`. No permiten deshacer ni hándicap. Las partidas contra el bot nunca cambian el rating.
    .asked =
        cómo juego una partida puntuable; ranked; por qué no cambió mi elo;
        las partidas contra el bot cuentan para el elo; partida amistosa o casual; gané y no me dio puntos;
        puntuable o no puntuable; cómo consigo rating; jugar sin afectar mi elo; los torneos dan elo; jugar por puntos;
        modo competitivo; no me subió el rating; esto cuenta para el elo; el bot da elo; pierdo elo contra el bot;
        jugar por diversión sin elo; hay modo competitivo; mi elo no cambió; ganarle al bot da puntos;
        por qué no gané elo; esta partida es puntuable; cuentan las partidas con amigos;
        le gano a mi amigo y sigo en 1500

faq-provisional =
    .question = ¿Qué es el ? junto a un rating?
    .answer = Marca un rating provisional: se basa en pocas partidas, así que cambia rápido. Desaparece tras una docena de partidas puntuables, más o menos, y vuelve tras muchos meses sin jugar.
    .asked =
        signo de interrogación junto a mi elo; provisional; 1500?; desviación del rating; baja el elo si no juego;
        inactividad; cuántas partidas para tener rating establecido; signo de pregunta en mi rating;
        cómo quito el interrogante; rating provisorio; cuándo es definitivo mi elo; por qué hay un ? en mi elo;
        qué es el signo de interrogación

faq-leaderboard =
    .question = ¿Quién es el mejor aquí?
    .answer = `/leaderboard` tiene tres rankings de este servidor. Una partida puntuable te pone en **Rating**; resolver aquí el puzzle del día, en **Puzzles**; y cualquier victoria contra una persona, en **Este mes**. En **Puzzles**, desempata quien usó menos intentos.
    .asked =
        ranking; tabla de clasificación; top de jugadores; por qué no salgo en el ranking; el ranking está vacío;
        aquí no hay ranking; quién es el número uno; tabla de posiciones; ranking global; en qué puesto estoy;
        los mejores del servidor; tabla de líderes; no aparezco en la clasificación; quién tiene más elo;
        en qué puesto voy; cómo entro al ranking; quién es el mejor del servidor; el top del servidor;
        los mejores jugadores; quién va primero en el servidor; quién lidera el server

faq-month =
    .question = ¿Cómo funciona el ranking mensual?
    .answer = **Este mes**, en `/leaderboard`, cuenta a cuántas personas distintas has vencido en este servidor, en partidas puntuables o no. Ganarle otra vez al mismo amigo no suma. Se reinicia el día 1 de cada mes, en UTC, y muestra quién ganó el mes pasado.
    .asked = tabla de este mes; clasificación mensual; quién ganó el mes pasado; mi victoria no contó este mes; cuándo se reinicia el mes; temporada; jugador del mes; top del mes; le gané dos veces al mismo y solo cuenta una; cómo sumo en el mensual

faq-stats =
    .question = ¿Dónde veo mis resultados?
    .answer = `/stats` muestra los rivales que has vencido sin ayuda, tu mejor victoria y tus rachas, y luego tu rating y tus resultados. Pon un `player` para ver los suyos y tu marcador contra esa persona. Tu rating de puzzles y tus partidas privadas solo los ves tú.
    .asked =
        estadísticas; mi récord; porcentaje de victorias; victorias y derrotas; cuántas partidas he ganado; cara a cara;
        mi perfil; estadísticas de otro jugador; gráfica de mi elo; mi balance contra el bot; winrate; cuántas veces le
        gané a mi amigo; cuántas llevo perdidas; cuántas victorias llevo; cuántas veces he perdido; cuántas partidas he
        jugado; cómo voy contra mi amigo; mi porcentaje de victorias; ver mis resultados; ver mi récord; mis victorias y
        derrotas; mi mejor victoria; mi racha de victorias

faq-tournament =
    .question = ¿Cómo organizo un torneo?
    .answer = Usa `/tournament create`. La gente pulsa **Unirse**, tú pulsas **Empezar** y las rondas avanzan solas. Cualquiera puede organizar uno, de 2 a 64 jugadores; `/tournament cancel` lo cancela.
    .asked =
        crear un torneo; cómo hago un torneo; empezar el torneo; cuántos jugadores caben en un torneo;
        quién puede crear torneos; cancelar un torneo; armar o montar un torneo; hacer una liga;
        organizar una competencia o competición; ponerle nombre al torneo; campeonato en mi servidor;
        máximo de participantes; torneo; cómo funcionan los torneos; hay torneos;
        hay que ser admin para armar un torneo; cómo creo un torneo; organizar un torneo con amigos;
        máximo de jugadores en un torneo; se pueden hacer torneos aquí

faq-schedule =
    .question = ¿Un torneo puede empezar a una hora fija o parar entre rondas?
    .answer = Sí. En `/tournament create`, `begins:2h` hace que empiece solo en dos horas, con un aviso poco antes, y `pause:5m` fija la pausa entre rondas. Quien lo organiza puede pulsar **Pausar** o **Siguiente ronda** en el mensaje de una ronda.
    .asked =
        programar un torneo; cuándo empieza la siguiente ronda; descanso entre rondas; pausar el torneo;
        detener la próxima ronda; retrasar el inicio del torneo; que el torneo empiece automáticamente esta noche;
        agendar el torneo para mañana; aplazar o posponer el torneo; poner hora y fecha al torneo; horario del torneo;
        cuándo empieza el torneo; programar el torneo el sábado a las 8; poner hora al torneo;
        que el torneo empiece mañana; empezar el torneo más tarde

faq-league =
    .question = ¿Cómo funciona una liga?
    .answer = Elige el formato **Liga** en `/tournament create`. Hasta 20 jugadores se enfrentan una vez, en cualquier orden, antes del plazo de `ends`. Con reloj lento, todas las partidas empiezan a la vez. Con reloj en vivo, pulsa **Disponible**, y la partida empieza cuando un rival también lo esté. Una partida sin jugar la gana quien estuvo disponible más veces. Quien organiza tiene **Cambiar el plazo**.
    .asked =
        organizar una liga; crear una liga; para qué sirve disponible; plazo de la liga; ampliar el plazo; partidas de
        liga sin jugar; mi rival de liga nunca está

faq-series =
    .question = ¿Puede repetirse una noche de club cada semana?
    .answer = Sí. En `/tournament create`, pon `begins` en `viernes 20:00`, `zone` en tu zona horaria y `repeat` en **Cada semana** o **Cada mes**. El siguiente se abre al acabar cada uno. **Temporada** suma sus puntos, y cada trimestre tiene su título. `/tournament cancel` termina la serie.
    .asked =
        torneo semanal; torneo recurrente; repetir un torneo cada viernes; puntos de la temporada; campeón de la
        temporada; configurar la zona horaria; parar un torneo que se repite

faq-check-in =
    .question = ¿Por qué tengo que confirmar mi asistencia?
    .answer = Con reloj en vivo, el aviso previo al inicio lleva **Estoy aquí**. Si te apuntaste hace más de una hora y no lo pulsas, el torneo empieza sin ti. Aún puedes entrar tarde en un suizo.
    .asked =
        check in; olvidé confirmar mi asistencia; el torneo empezó sin mí

faq-rulings =
    .question = ¿Se puede corregir un resultado de torneo?
    .answer = Quien lo organiza o un moderador usa `/tournament result` para dar la victoria, un empate o repetir la partida, incluso tras una ausencia o tras el final. Solo la decisión de un moderador cambia los ratings, y solo un moderador decide sobre las partidas del organizador. `/tournament remove` expulsa a un jugador.
    .asked =
        resultado incorrecto en el torneo; cambiar un resultado del torneo; repetir una partida del torneo;
        un jugador se desconectó en el torneo; expulsar a alguien del torneo; sacar a un jugador; descalificar; árbitro;
        poderes del organizador; echar o kickear a un participante; dar la victoria a mano; qué es por arbitraje;
        el torneo puso mal al ganador; corregir un resultado del torneo; sacar a alguien del torneo;
        soy el organizador se puede repetir una partida; a uno se le fue el internet en el torneo;
        organizo el torneo y quiero sacar a un ausente

faq-second-organiser =
    .question = ¿Puede un torneo tener dos organizadores?
    .answer = Sí. `/tournament organiser` nombra a un segundo, que puede hacer lo mismo que tú y decidir sobre tus partidas. Indícalo otra vez para quitarlo.
    .asked =
        añadir un coorganizador; segundo organizador; añadir un árbitro

faq-past-tournaments =
    .question = ¿Puedo ver o descargar los resultados de un torneo?
    .answer = `/tournament standings` tiene la tabla cruzada o el cuadro, y un menú con los torneos anteriores del servidor. `/tournament export` da la tabla en CSV y las partidas en PGN. `/stats` muestra tus últimos puestos.
    .asked =
        torneos anteriores; historial de torneos; quién ganó el último torneo; tabla cruzada; exportar el torneo; csv;
        resultados en excel u hoja de cálculo; descargar todas las partidas del torneo; ver el bracket;
        ver las llaves o el cuadro del torneo; torneos pasados; quién ganó el torneo; ver la tabla del torneo

faq-entering =
    .question = ¿Cómo entro o salgo de un torneo?
    .answer = Pulsa **Unirse** en su mensaje; un suizo admite también a quien llega tarde. Con **Saltar ronda** no juegas la siguiente. `/tournament withdraw` te retira, y te rindes en tu partida. Si no haces tu primera jugada en una ronda, pierdes por ausencia y quedas fuera hasta que pulses **Volver**.
    .asked =
        unirme al torneo; cómo me inscribo; apuntarme o anotarme al torneo; retirarme del torneo; abandonar el torneo;
        salirme del torneo; puedo entrar tarde si ya empezó; no me presenté; me perdí mi ronda;
        contra quién me toca ahora; dónde está mi partida del torneo; saltarme una ronda;
        no puedo jugar la próxima ronda; volver a entrar al torneo; cómo participo en el torneo;
        cómo me uno o me apunto; cómo me uno al torneo; quiero salirme del torneo; el torneo ya empezó puedo entrar;
        me apunté pero ya no puedo ir

faq-claim =
    .question = ¿Y si las negras no se presentan a una partida de torneo?
    .answer = Con reloj en vivo te aviso cuando se les acaba el tiempo, y tienes hasta dos minutos para pulsar **Reclamar la victoria**. Si no, ambos pierden por ausencia. Con horas o días por jugada ganas sin reclamar.
    .asked =
        reclamar la victoria; doble ausencia; ambos perdimos por ausencia; nadie se presentó;
        mi rival del torneo no apareció; ganar por incomparecencia; por qué perdimos los dos; walkover o wo

faq-formats =
    .question = ¿Qué es un suizo, un todos contra todos o una eliminatoria?
    .answer = En un todos contra todos, cada uno juega con todos los demás; si es doble, con cada color. Un suizo tiene menos rondas, cada una contra alguien nuevo con puntos parecidos. En una eliminatoria sale quien pierde, y los empates se repiten. Quien no tiene rival descansa (bye), lo que en un suizo vale un punto.
    .asked =
        sistema suizo; round robin; suizo o todos contra todos; formatos de torneo; cómo se hacen los emparejamientos;
        cuántas rondas hay; qué es un bye; número impar de jugadores; eliminación directa; liguilla a doble vuelta;
        cabezas de serie; tipos de torneo; por qué descanso o quedo libre esta ronda; ida y vuelta;
        cómo se arman los pareos; qué tipos de torneo hay; no tengo rival esta ronda; cómo se sortean los cruces

faq-tie-breaks =
    .question = ¿Cómo funcionan los desempates?
    .answer = Una victoria vale un punto, y un empate, medio. A igualdad de puntos decide el coeficiente Brightwell: tus fichas, más seis por cada punto de tus rivales. Después, solo las fichas. Mira `/tournament standings`.
    .asked =
        desempate; criterios de desempate; tiebreak; coeficiente brightwell; mismos puntos pero estoy más abajo;
        clasificación del torneo; puntos del torneo; quién va ganando el torneo; empatados a puntos en el torneo;
        buchholz; cómo se desempata; cuánto vale una victoria en el torneo; posiciones del torneo;
        los dos tenemos 3 victorias por qué va primero él; quién gana el torneo con los mismos puntos

faq-unplaced =
    .question = ¿Por qué alguien no tiene puesto en la tabla del torneo?
    .answer = Quien fue expulsado no ocupa puesto. Tampoco quien deja un todos contra todos sin jugar la mitad de sus partidas: se anulan todos sus resultados, también para sus rivales.
    .asked =
        resultados anulados; sin puesto; raya en vez de puesto; mi punto desapareció tras una retirada;
        por qué un jugador sale con un guion en la tabla; me quitaron un punto cuando él se retiró

faq-fair-play =
    .question = ¿Se puede hacer trampa con el motor?
    .answer = Con este no. Mientras juegas contra una persona, te niego pistas, análisis y `/explore` para esa partida y para cualquier posición cercana. No puedo ver otros programas; un moderador puede anular un resultado con `/admin void`.
    .asked =
        mi rival hace trampas; antitrampas; denunciar o reportar a un tramposo; puedo usar pistas contra un amigo;
        por qué no puedo analizar durante mi partida; eso te ayudaría en la partida; juego limpio;
        se permite usar motores; por qué la pista está bloqueada; creo que usa un programa; cheater con hacks o chetos;
        creo que mi amigo hace trampa; mi rival puede usar pistas; juega como un motor; no hay pista contra una persona;
        creo que el otro usa una ia; la gente puede hacer trampa; usar pistas en una partida puntuable

faq-hidden-moves =
    .question = ¿Por qué hay jugadas ocultas en mi análisis?
    .answer = Están a tres jugadas o menos, o a una o dos fichas, de una partida que aún juegas contra una persona o en la que votas. El resumen, el gráfico y la precisión las omiten. Vuelve a analizar la partida cuando termine la tuya.
    .asked =
        jugadas ocultas; la jugada está oculta; hueco en el gráfico; candado en el análisis; el análisis omite jugadas;
        faltan jugadas en el análisis; jugadas con candado en el análisis

faq-learn =
    .question = ¿Hay un tutorial?
    .answer = `/learn` enseña el juego en ocho toques, y puedes saltarte cualquier paso. Sus **Lecciones avanzadas** tratan las cuñas, el tempo, los laterales de cinco, la trampa Stoner y cómo contar. El resto está en `/rules` y `/strategy`, con imágenes.
    .asked =
        tutorial; lecciones; enséñame; guía para principiantes; paso a paso; entrenamiento; dónde puedo aprender;
        saltar una lección; lecciones avanzadas; hay clases o un curso; quiero aprender desde cero;
        soy novato por dónde empiezo; ejercicios para principiantes; enséñame a jugar; dónde aprendo lo básico;
        cómo puedo practicar

faq-hint =
    .question = ¿Me das una pista?
    .answer = Contra el bot, pulsa **Pista** o usa `/hint`. Te digo la mejor jugada, y **Detalles** muestra cuánto vale cada una. Tras una pista o una jugada deshecha la partida deja de contar, así que te pregunto antes.
    .asked =
        pista; cuál es la mejor jugada; sugiéreme un movimiento; qué juego ahora; ayúdame con esta jugada;
        qué significa con ayuda; las pistas son limitadas; usar pistas penaliza; cómo pido una pista;
        dame una sugerencia; no sé qué mover; recomiéndame una jugada; no sé qué jugar; el bot me puede ayudar;
        tú qué jugarías; cuántas pistas tengo; ayuda no sé dónde poner; cuál es una buena jugada aquí;
        dónde me conviene tirar; qué jugada hago; un consejo para esta jugada; sóplame una jugada; dame una pista;
        estoy atorado dónde tiro; dime dónde poner; dudo entre dos jugadas; gané pero no contó por usar una pista;
        deshice una jugada y no contó mi victoria

faq-coach =
    .question = ¿Puedes avisarme antes de un error grave?
    .answer = Sí. Usa `/play` con `coach` en True. Si tu jugada regala claramente una esquina o la partida, la retengo y te pregunto, hasta tres veces por partida. Puedes pulsar **Jugar igualmente**. Una partida en la que te avisé se marca como «con ayuda».
    .asked =
        coach; entrenador; modo entrenador; jugar con entrenador; avísame antes de una mala jugada;
        evitar errores graves; por qué retuvo mi jugada; jugarla igualmente; que me frene antes de cagarla;
        que me avise si voy a cometer un error; impedir que haga una tontería; que pregunte antes de una jugada mala;
        dice que mi jugada regala una esquina; por qué pregunta si estoy seguro; activar el entrenador;
        quitar el entrenador; que me corrija mientras juego; un modo que me diga cuando me equivoco

faq-values =
    .question = ¿Qué significan valores como +4?
    .answer = Con cuántas fichas de más (+) o de menos (-) acabas con el mejor juego desde ahí. Al principio son estimaciones, y son exactos desde 24 casillas vacías en un análisis, o 20 en una pista o en `/explore`. El tablero de análisis responde al instante, y corrige sus estimaciones un momento después.
    .asked =
        los números de la pista; números positivos y negativos; evaluación; eval; qué significa -6;
        qué son las fichas perdidas; exacto o estimado; cómo leo el gráfico del análisis; qué significa la gráfica;
        la pista era una mala jugada; qué tan fiable es el análisis; números con más y menos; valoración de cada jugada;
        qué es el +12; los números en las casillas; qué significa un número negativo; qué es el -4 de la pista;
        los números del análisis

faq-review =
    .question = ¿Por qué perdí?
    .answer = Pulsa **Analizar** bajo la partida, o usa `/review`. Te muestro tus errores de uno en uno, con la jugada que era mejor. **Intentarlo de nuevo** te deja buscarla, y **Detalles** tiene la gráfica y todas las cifras.
    .asked =
        analizar mi partida; análisis; revisar la partida; en qué me equivoqué; muéstrame mis errores; qué hice mal;
        análisis después de jugar; entrenador; analizar una posición; reintentar desde una jugada;
        analizar una partida vieja; dónde fallé; dónde metí la pata; dónde la cagué; qué jugada me hizo perder;
        qué debí jugar; mira mi última partida; dime en qué fallé; cuáles de mis jugadas fueron malas;
        cómo podría haber ganado; mi peor jugada; opinión sobre mi partida; en qué momento perdí la partida;
        dónde perdí; cuáles fueron mis errores; qué errores cometí; cometí errores; dónde me equivoqué en la partida;
        siguiente error; marca roja del análisis; quiero saber por qué perdí; no entiendo por qué perdí esta partida;
        creía que ganaba qué pasó

faq-accuracy =
    .question = ¿Cómo se calcula la precisión?
    .answer = Dice cuánto conservaste de lo que estaba en juego. Jugar siempre lo mejor da 100%, y jugar al azar cerca de 25%. Una jugada cuenta más mientras la partida está abierta, y poco cuando ya está decidida. Está en **Detalles** de un análisis.
    .asked =
        precisión; qué es el porcentaje del análisis; qué es una buena precisión; nota de precisión;
        por qué mi precisión es tan baja; accuracy; porcentaje de acierto; exactitud; cómo saco 100 de precisión;
        de dónde sale el porcentaje; 70% está bien; qué significa el porcentaje

faq-deeper =
    .question = ¿Qué hace A fondo?
    .answer = Mira más lejos. En **Detalles** de un análisis vuelve a valorar toda la partida, y es exacto desde 26 casillas vacías. En el tablero de análisis examina solo esa posición, y es exacto desde 24. Espera mientras el motor está ocupado con partidas.
    .asked = botón a fondo; análisis profundo; análisis más exacto; análisis más potente; el análisis está mal; a fondo tarda mucho; más profundidad; profundizar; analizar con más detalle; diferencia entre el análisis normal y a fondo

faq-explore =
    .question = ¿Puedo probar otras jugadas?
    .answer = `/explore` abre un tablero privado con una partida, una posición o el nombre de una apertura. Muestra el valor de cada jugada y la mejor línea. Pulsa para jugar con ambos bandos, retroceder o seguir desde ahí contra el bot.
    .asked =
        explorar; tablero de análisis; y si hubiera jugado otra cosa; probar una variante; ver la mejor línea; estudiar
        una apertura; tablero libre; mover los dos colores; qué habría pasado con otro movimiento; experimentar con
        alternativas; probar otras jugadas; un tablero libre para experimentar; ver qué hubiera pasado si tiraba en otro
        lado; y si hubiera puesto en c4; habría ganado con otra jugada; qué pasaba si ponía en otra casilla; poner una
        posición en el tablero de análisis

faq-study =
    .question = ¿Podemos estudiar una posición juntos?
    .answer = Sí. Pulsa **Publicar** en un análisis o en el tablero de exploración. La posición aparece en el canal, donde cualquiera puede jugar con ambos bandos. No muestra valores si está cerca de una partida en curso.
    .asked =
        estudiar juntos; estudio en grupo; analizar con mi amigo; analizar entre varios; tablero de análisis compartido;
        publicar una posición en el canal; mostrarle una posición a todos; explicarle a un amigo en el mismo tablero;
        para qué sirve el botón publicar; repasar una partida con el club; por qué el tablero publicado no tiene
        valores; ver una posición entre todos; enseñar una posición a mis amigos; tablero público donde todos mueven

faq-archive =
    .question = ¿Cómo jugaron esta posición los jugadores fuertes?
    .answer = Si quien me aloja ha añadido colecciones de partidas, como las de WTHOR, `/explore` muestra en cuántas se hizo cada jugada y con qué resultado. También muestra lo que se jugó en este servidor. Los archivos se añaden con `outflank archive`.
    .asked =
        base de datos de aperturas; qué juegan los maestros; qué hacen los pros aquí; partidas de maestros; base de
        partidas; estadísticas de aperturas; qué tan popular es esta jugada; base wthor; porcentaje de victorias de una
        jugada; qué significa en el archivo; añadir una colección de partidas; la jugada más popular aquí; jugada más
        usada; explorador de aperturas; qué suele jugar la gente aquí

faq-train =
    .question = ¿Cómo practico aperturas?
    .answer = Usa `/train` con `opening` y `color`. Respondo con mi libro, y vale cualquier jugada a dos fichas o menos de la mejor. Sin opciones, te vuelve a plantear lo que fallaste, también en partidas reales, cada vez más espaciado. Nunca te menciona.
    .asked =
        entrenador de aperturas; practicar aperturas; aprenderme la tigre; quiero memorizar aperturas; repasar mis
        aperturas; practicar mi repertorio; repetición espaciada; flashcards; qué es train; ponme a prueba con
        aperturas; practicar la rose con blancas; por qué vuelve la misma posición; qué es lo pendiente; cuánto me sé de
        una apertura; ejercicios de aperturas; entrenar una apertura; practicar la tigre contra el bot

faq-insights =
    .question = ¿Estoy mejorando?
    .answer = Pulsa **Mi progreso** en tus propias `/stats`. Muestra en privado tu precisión en tus últimas 50 partidas y en cada fase, tus resultados por apertura y el tipo de error que más caro te sale. Hacen falta cinco partidas terminadas.
    .asked =
        mi progreso; he mejorado algo; mi evolución con el tiempo; gráfica de mi precisión; mi precisión media; mis
        puntos débiles; cuáles son mis debilidades; en qué tengo que trabajar; con qué apertura pierdo más; mi error más
        común; en qué fallo más; soy flojo en los finales; insights; tendencia de mi juego; por qué está evaluando mis
        partidas; ver mi progreso

faq-position =
    .question = ¿Puedo empezar una partida desde una posición?
    .answer = Pon `position` en `/play` o `/challenge`: jugadas, un tablero y el turno, o el nombre de una apertura. Esas partidas nunca puntúan.
    .asked =
        empezar desde una posición; posición inicial personalizada; jugar desde un tablero dado; empezar después de unas
        jugadas; jugar una posición concreta; retar con una apertura específica; qué es posición dada; opción position;
        colocar yo las fichas; empezar a mitad de partida; editor de tablero

faq-replay =
    .question = ¿Puedo volver a ver una partida?
    .answer = Pulsa **Repetición** debajo de ella, o usa `/replay`, para ver una animación de toda la partida.
    .asked =
        repetición; replay; gif; animación; ver la partida otra vez; video de mi partida; compartir mi partida;
        repasar las jugadas; reproducir la partida; partida animada; ver la repe; ver el partido de nuevo; hacer un gif

faq-transcript =
    .question = ¿Cómo obtengo las jugadas de una partida?
    .answer = `/transcript` las escribe como jugadas, tablero, GGF o PGN, que abren otros programas de Reversi. El PGN incluye los nombres, la fecha y el resultado.
    .asked =
        transcripción; exportar una partida; lista de movimientos; descargar mi partida; copiar las jugadas;
        guardar la partida en un archivo; ggf; abrir mi partida en otro programa; registro o planilla de la partida;
        exportar a wzebra; exportar en pgn; sacar la secuencia de jugadas en texto; dame las jugadas en texto;
        la notación de mi partida; todas las jugadas hechas; cómo descargo mi partida

faq-import =
    .question = ¿Puedo traer una partida de otro sitio?
    .answer = Sí. Pégala en `game`, o adjúntala como `file`, en `/review`, `/explore`, `/replay` o `/transcript`. Leo listas de jugadas como `f5d6c3`, tableros, PGN, GGF, SGF, Othello Quest y archivos WTHOR, de hasta 8 MB. Nunca abro enlaces.
    .asked =
        importar una partida; pegar una partida; subir un archivo; partida de othello quest;
        partida de otra app o página web; qué formatos lees; pgn; sgf; wthor; cargar una posición; importar de wzebra;
        f5d6c3d3c4; analizar una partida de eothello o playok; cargar una partida externa;
        analizar una partida de otra página; puedo pegar jugadas; meter una partida jugada en persona;
        analizar una partida que jugué en otro sitio

faq-unreadable =
    .question = ¿Por qué no puedes leer la partida que pegué?
    .answer = Prefiero rechazar una partida a leerla mal. Busca una jugada mal escrita o ilegal, o una palabra entre dos jugadas. Un enlace debe llevar las jugadas en su dirección. No leo FEN, jugadas escritas como pares de cifras ni Anti-Reversi.
    .asked =
        no puede leer mi partida; mi transcripción es inválida; rechaza mi archivo; no funciona importar;
        error al pegar las jugadas; mi pgn no carga; no abre mi enlace; sirve fen; archivo demasiado grande

faq-puzzle =
    .question = ¿Cómo funcionan los puzzles?
    .answer = `/puzzle` plantea un final con una sola jugada ganadora. El del día es igual para todos, cambia a medianoche UTC y se complica de lunes a domingo. Para hacer todos los que quieras, pon una `difficulty` o un `theme`: el final, una esquina, un pase o la paridad.
    .asked =
        puzzle diario; puzzles; cuándo sale el próximo puzzle; a qué hora cambia el puzzle; más puzzles;
        un puzzle más difícil; puedo reintentar el puzzle; practicar finales; problema del día;
        mi jugada también gana pero sale incorrecta; temas de puzzles; problemas para resolver; reto diario;
        dame un puzzle; dónde está el puzzle de hoy; cuántos intentos tengo en el puzzle; puzzles más fáciles;
        a qué hora sale el nuevo; hay más puzzles aparte del diario; otro puzzle; dónde está el puzzle del día;
        quiero hacer un puzzle; qué es el puzzle diario

faq-puzzle-answer =
    .question = ¿Puedo ver la solución de un puzzle?
    .answer = Sí. Pulsa **Ver solución** para ver la jugada y por qué gana. Así renuncias al puzzle, que ya no cuenta como resuelto. Luego, **Explorar** te deja probar todas las demás jugadas.
    .asked =
        solución del puzzle; cuál es la respuesta del puzzle; no me sale el puzzle; me rindo con el puzzle;
        estoy atascado en el puzzle; no puedo resolver el puzzle de hoy; dime la respuesta; muestra la solución;
        cuál es la jugada ganadora del puzzle; por qué esa jugada gana el puzzle; explícame el puzzle; saltar el puzzle;
        ver la solución rompe mi racha; una pista para el puzzle; el puzzle está muy difícil; ya probé todo en el puzzle

faq-puzzle-post =
    .question = ¿Se puede publicar el puzzle diario en un canal?
    .answer = Sí. Alguien con Gestionar servidor elige el canal con `/admin settings puzzles`. Lo publico ahí al instante, y luego poco después de cada medianoche UTC, con los mejores de ayer y la racha del servidor: los días seguidos en que alguien lo resolvió. Se resuelve en privado, y al día siguiente el mensaje muestra la solución. **Detener**, en `/admin settings`, lo desactiva.
    .asked =
        publicar el puzzle automáticamente cada día; canal de puzzles; dejar de publicar el puzzle diario;
        hoy no se publicó el puzzle; la solución de ayer; quién resolvió el puzzle de hoy;
        configurar los puzzles en mi servidor; que el bot mande el puzzle todos los días; postear el problema diario;
        desactivar el puzzle del canal; qué es la racha del servidor

faq-share =
    .question = ¿Cómo comparto mi resultado del puzzle?
    .answer = Resuelve el `/puzzle` del día y pulsa **Compartir**. Publica una línea sin spoilers: un cuadrado rojo por cada intento fallido, uno verde y tu racha.
    .asked =
        botón compartir; presumir mi resultado; qué son los cuadrados rojos y verdes; como wordle;
        compartir revela la solución; cuadritos rojos; mostrar a los demás que lo resolví;
        compartir el puzzle sin spoiler; publicar mis intentos; emojis verdes y rojos;
        cómo publico mi resultado del puzzle

faq-mistakes =
    .question = ¿Puedo practicar mis propios errores?
    .answer = Sí. Cuando analizas una partida tuya con `/review`, guardo cada error en el que había una jugada claramente mejor. `/puzzle` con el tema **Mis errores** te los plantea de nuevo. Uno resuelto vuelve al día siguiente, y luego cada vez más tarde.
    .asked =
        tema mis errores; puzzles de mis propias partidas; no tengo errores pendientes; reintentar mis fallos;
        repasar mis errores; entrenar con mis equivocaciones; practicar lo que fallé; ejercicios con mis errores;
        aprender de mis errores; dónde se guardan mis fallos; practicar las jugadas en que me equivoqué;
        entrenar solo lo que hice mal

faq-puzzle-rating =
    .question = ¿Cómo funciona el rating de puzzles?
    .answer = Empieza en 1150, sube si resuelves un puzzle sin fallar y baja con tu primer fallo. Los puzzles más largos valen más. Decide la dificultad cuando solo pones un `theme`, y sale en `/stats`. Tus propios errores no puntúan.
    .asked =
        rating de puzzles; elo de los puzzles; bajó mi rating de puzzles; los puzzles dan puntos; puntuación de puzzles;
        puntaje de los acertijos; cómo subo mi elo de problemas; fallar un puzzle resta puntos; por qué empiezo en 1150;
        los puzzles son puntuables; resolví el puzzle al segundo intento y perdí puntos

faq-streak =
    .question = ¿Cómo funcionan las rachas?
    .answer = Resuelve el `/puzzle` del día, en los intentos que sean, varios días seguidos. Sale uno nuevo a medianoche UTC, y tu racha también sigue siempre que resuelvas el siguiente en un plazo de 48 horas. Los puzzles de práctica no cuentan. `/stats` muestra tu racha.
    .asked =
        racha; perdí mi racha; se reinició mi racha; fallar rompe la racha; me salté un día; recuperar la racha;
        ver mi racha; días seguidos; qué es el fueguito; streak; cómo mantengo la racha; se me olvidó el puzzle un día;
        lo hice todos los días y volví a 1; cómo mantengo mi racha; mi racha no sube; llevaba 20 días y ahora dice 1;
        ayer no lo hice pierdo la racha

faq-help =
    .question = ¿Qué puede hacer Outflank?
    .answer = Puedes jugar contra mí o tus amigos, organizar torneos, resolver puzzles y analizar tus partidas. `/help` da acceso a lo principal y muestra todos los comandos.
    .asked =
        ayuda; comandos; lista de comandos; qué sabes hacer; qué es este bot; funciones; cuál es el prefijo; hola;
        quién eres; qué es outflank; para qué sirve este bot; cómo se usa el bot; help; buenas; qué hace este bot;
        qué comandos hay; qué sabe hacer el bot; necesito ayuda

faq-reminders =
    .question = ¿Cómo quito las menciones?
    .answer = En `/preferences` puedes desactivar los recordatorios y los retos. Solo hay recordatorios en partidas lentas: uno a los 15 minutos, y un aviso antes de que se acabe tu tiempo. Te sigo avisando si una partida empieza o termina sin ti.
    .asked =
        deja de mencionarme; desactivar notificaciones; silenciar o mutear al bot; recordatorios; demasiados pings;
        no me etiquetes más; me avisa cuando sea mi turno; recuérdame que me toca; no me llegó el recordatorio;
        por qué me mencionas; activar los recordatorios; quitar los avisos; me molestan las alertas;
        déjame en paz con las menciones; avísame cuando el otro mueva; siempre se me olvida mi turno;
        que me avise cuando me toque; el bot me menciona todo el rato

faq-refuse =
    .question = ¿Cómo evito que me reten?
    .answer = Desactiva **Retos** en `/preferences`. Además, si rechazas a alguien, sus retos no te mencionan durante un día. Tras jugar con un desconocido, pulsa **No emparejarnos más**.
    .asked =
        bloquear retos; alguien no para de retarme; rechazar todos los retos; spam de desafíos; bloquear a un usuario;
        no molestar; por qué no puedo retar a esta persona; tiene los retos desactivados; no quiero que me desafíen;
        no recibir más retos; un pesado me reta todo el rato; este tipo no para de invitarme; cómo bloqueo a alguien;
        no quiero que me reten; que nadie pueda retarme; impedir que me reten; me llenan de retos

faq-contrast =
    .question = No distingo los colores
    .answer = Activa **Alto contraste** en `/preferences`, para tener fichas planas con contorno sobre azul. Además, cada marca tiene su propia forma, así que ninguna depende del color.
    .asked =
        soy daltónico; modo daltonismo; alto contraste; me cuesta ver las fichas; cambiar el color del tablero;
        temas visuales; skins; modo oscuro; el verde me molesta a la vista; personalizar el tablero;
        el tablero se ve muy pequeño o chico; veo mal; cambiar el diseño o la apariencia; las fichas se confunden;
        las fichas se ven iguales; poner el tablero azul; otros colores de tablero; no diferencio las fichas;
        no veo bien las fichas; se pueden cambiar los colores; otro color de tablero; opción para daltónicos;
        el verde es feo

faq-text-board =
    .question = ¿Y si no puedo ver la imagen?
    .answer = Cada imagen tiene una descripción para lectores de pantalla, y **Tablero de texto**, en `/preferences`, escribe además la posición fila por fila. También ayuda si las imágenes no cargan.
    .asked =
        funciona con lector de pantalla; la imagen no carga; soy ciego; accesibilidad; tablero de texto; modo texto;
        texto alternativo; no se ve la foto del tablero; no sale la imagen; ahorrar datos móviles;
        tablero en ascii o emojis; discapacidad visual; soy invidente y uso nvda o talkback;
        solo veo botones y no el tablero; la imagen sale en blanco; jugar sin imágenes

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
    .asked =
        cambiar el idioma; ponerlo en español; castellano; inglés; japonés; francés; alemán; portugués; traducción;
        do you speak english; por qué el tablero está en otro idioma; idioma del servidor; está mal traducido;
        por qué los comandos están en inglés; hablas catalán; el bot está en inglés; qué idiomas hay

faq-privacy =
    .question = ¿Qué guardas sobre mí?
    .answer = Tu id y nombre de Discord, y tus partidas, ratings, puzzles resueltos, votos y ajustes. Solo leo un mensaje si alguien elige **Review game** en él. Los datos se guardan hasta que los borres, y `/privacy export` los muestra todos. `/help` enlaza la política de privacidad de quien me aloja, si la ha indicado.
    .asked =
        privacidad; mis datos; qué datos recopilas; rgpd o gdpr; exportar mis datos; descargar mis datos;
        lees mis mensajes; vendes datos; es seguro este bot; política de privacidad; me rastreas o me espías;
        cuánto tiempo se guardan las partidas; qué información personal almacenas; qué guardas de mí; espías el chat;
        mis datos están seguros; términos de uso; el bot lee nuestros mensajes; ve lo que escribimos

faq-delete =
    .question = ¿Cómo borro mis datos?
    .answer = Usa `/privacy delete`. Primero te pregunta; luego abandona tus partidas en curso y borra tu id, nombre, ratings y ajustes en todas partes. Tus rivales conservan sus partidas, contra un jugador anónimo.
    .asked =
        borrar mis datos; eliminar mi cuenta; olvídame; borrar todo lo mío; borrar mis estadísticas; resetear mis stats;
        darme de baja; limpiar mi historial; quién es anónimo; derecho al olvido; eliminar mi perfil e información;
        reiniciar mi progreso; borra todo lo que tienes de mí; elimina mi información; sácame de tu base de datos

faq-restored =
    .question = ¿Por qué un botón dice que el bot se restauró de una copia de seguridad?
    .answer = Quien me aloja tuvo que volver a una copia anterior de mis datos. Las partidas, retos y torneos posteriores se perdieron, y sus números se usan de nuevo, así que sus botones antiguos ya no hacen nada. Las partidas anteriores siguen desde donde las tiene la copia, y `/board` muestra cómo están.
    .asked =
        copia de seguridad restaurada; backup; rollback; respaldo

faq-cost =
    .question = ¿Cuánto cuesta?
    .answer = Nada. Outflank es gratis, sin anuncios, funciones de pago ni cuenta que crear.
    .asked =
        es gratis; precio; hay que pagar; premium; suscripción; tiene anuncios o publicidad; donar; patreon;
        necesito registrarme o crear cuenta; necesito nitro; votar para desbloquear; es gratuito o de pago;
        cobran dinero; cuánto vale el bot; cuesta algo; hay versión de pago; cómo apoyo al bot; hay que pagar para jugar

faq-source =
    .question = ¿Puedo alojarlo yo?
    .answer = Sí. Outflank es de código abierto, con licencia MIT: un solo programa en Rust con su base de datos dentro. Los pasos están en su README. Los fallos y las ideas van a quien mantiene esta copia.
    .asked =
        código abierto u open source; código fuente; github; hostearlo yo mismo; correr mi propia copia; docker;
        licencia; quién hizo este bot; en qué está programado; reportar un bug; sugerir una función;
        contactar al desarrollador; servidor de soporte; contribuir; api; creador del bot; quién te programó;
        el código es público; correrlo en mi propio equipo; encontré un bug; tengo una idea; dónde reporto un error

faq-invite =
    .question = ¿Cómo lo añado a mi servidor?
    .answer = Pulsa **Añadir a un servidor** en `/help` y elige el servidor; hace falta Gestionar servidor. Si me quitas, las partidas y los ratings del servidor se borran a los 30 días.
    .asked =
        invitar al bot; enlace de invitación; agregar a mi server; instalar; meter el bot en mi discord;
        ponerlo en otro servidor; quitar el bot; expulsar al bot; qué pasa si lo saco del servidor; cómo te invito;
        desinstalar el bot del servidor; cómo meto el bot a mi servidor; quiero este bot en mi discord;
        cómo agrego el bot; cómo invito al bot; añadir el bot

faq-channel =
    .question = ¿Cómo lo limito a un canal?
    .answer = En Ajustes del servidor, abre **Integraciones** y luego Outflank. Ahí puedes permitir sus comandos solo en algunos canales o para algunos roles.
    .asked =
        restringir a un canal; limitar el bot a un solo canal; desactivarlo en general; solo en el canal de juegos;
        bloquear comandos en un canal; solo ciertos roles; desactivar un comando; integraciones;
        banear a un usuario del bot; prohibirle a alguien usarlo; lista blanca de canales;
        que solo funcione en un canal específico; el bot solo en #juegos; que no se use en el chat general;
        un canal dedicado

faq-quiet =
    .question = ¿Cómo evito que el bot llene un canal?
    .answer = Publico como mucho cinco mensajes públicos por minuto para una persona en un canal. A partir de ahí le respondo en privado y rechazo sus retos. Además, `/admin settings private` hace privadas todas las partidas contra mí, las estadísticas, los rankings y las repeticiones. En una pantalla privada, un botón con 📢 publica para todos.
    .asked =
        las partidas inundan el canal; el bot hace spam en mi servidor; demasiados mensajes en el chat;
        los tableros llenan el chat; el bot manda muchos mensajes; mantener limpio el canal;
        que el bot haga menos ruido; poner todo en privado para el servidor;
        ocultar las partidas contra el bot para todos; alguien spamea retos en el canal;
        por qué la respuesta ahora es privada; cinco mensajes por minuto; qué significa el altavoz;
        el megáfono del botón; este botón publica en público; el bot satura el chat; el chat es puro tablero

faq-permissions =
    .question = ¿Qué permisos necesita?
    .answer = Ver canal, Enviar mensajes, Enviar mensajes en hilos, Adjuntar archivos y Crear hilos públicos; nunca Administrador. Las partidas funcionan sin ellos, pero puede que los tableros no se actualicen solos.
    .asked = permisos; faltan permisos; necesita administrador; el bot no puede escribir; no tengo permiso para adjuntar archivos; no aparecen los comandos de barra; no me salen los slash commands; por qué el tablero son solo letras; qué permisos le doy; el bot no puede enviar mensajes en el canal

faq-server-settings =
    .question = ¿Qué puede configurar un servidor?
    .answer = `/admin settings` fija el `clock` por defecto, abre cada partida en su hilo con `threads`, desactiva los `reminders` en los canales del servidor, elige un canal para `puzzles`, fija el `language` y hace privadas las partidas contra mí con `private`. Hace falta Gestionar servidor. La bienvenida se publica una sola vez, y puedes borrarla.
    .asked =
        quitar el mensaje de bienvenida; ajustes del servidor; admin settings; configurar el bot; hilos;
        poner las partidas en hilos o threads; cambiar el reloj predeterminado del servidor;
        desactivar los recordatorios para todos; por qué creó un hilo; opciones para todo el servidor;
        cada partida en su propio hilo; qué puedo configurar como admin; guía de configuración para admins

faq-moderators =
    .question = ¿Qué pueden hacer los moderadores?
    .answer = Con Gestionar servidor, `/admin abort` termina sin resultado una partida en curso, y `/admin void` anula una terminada y recalcula los ratings.
    .asked =
        comandos de moderador; comandos de admin; abortar una partida; anular una partida; terminar la partida de otro;
        borrar un resultado; forzar el cierre de una partida atascada; quién cuenta como moderador;
        reiniciar el ranking; alguien está farmeando elo; revertir un cambio de rating;
        herramientas de moderación para el staff; un mod puede terminar una partida; qué poderes tienen los admins;
        reiniciar el elo de todos; dos se están regalando partidas
