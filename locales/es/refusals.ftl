refusal-no-game-here = No tienes partidas en curso aquí. Empieza una con `/play` o `/challenge`.
refusal-games-elsewhere =
    { $elsewhere ->
        [one] No tienes partidas en curso en este canal, pero sí { $elsewhere } en otro lugar. El enlace está en `/games`.
       *[other] No tienes partidas en curso en este canal, pero sí { $elsewhere } en otros lugares. Los enlaces están en `/games`.
    }
refusal-no-such-game = Aquí no hay ninguna partida #{ $game }. El número de cada partida está encima de su tablero.
refusal-not-a-game-number = En `game` va el número que hay encima de un tablero, como 12.
refusal-which-game = Tienes varias partidas aquí. ¿Cuál? Pon su número en `game`.
refusal-other-channel = Tu partida #{ $game } está en [otro canal](<{ $link }>). Hazlo allí, o trae aquí un tablero con `/board`.

refusal-spectator = No juegas en la partida #{ $game }. Empieza la tuya con `/play` o `/challenge`.
refusal-game-over = La partida #{ $game } terminó.
refusal-out-of-time = La partida #{ $game } terminó: las { $color } se quedaron sin tiempo.
refusal-not-your-turn = No es tu turno: juega { $player }.
refusal-opponents-turn = No es tu turno: le toca a tu rival.
refusal-bot-is-thinking = No es tu turno: el bot sigue pensando.
refusal-newer-board = Ese tablero no está al día, así que no se jugó nada. La partida #{ $game } está en [un tablero nuevo](<{ $link }>).
refusal-stale = Ese tablero no estaba al día: la partida #{ $game } ya había avanzado, así que este toque no cambió nada.
refusal-not-a-square = Eso no es una casilla. Una casilla es una letra de la a a la h y un número del 1 al 8, y los pases son automáticos. Puedes jugar { $legal }.
refusal-taken = { $square } ya está ocupada. Puedes jugar { $legal }.
refusal-flips-nothing = { $square } no voltea nada, y toda jugada debe flanquear. Puedes jugar { $legal }.
refusal-nothing-to-undo = Aún no tienes ninguna jugada que deshacer.
refusal-no-undo = En partidas puntuables o de torneo no se puede deshacer.
refusal-bot-plays-on = El bot no acepta empates. Sigue jugando o usa `/resign`.
refusal-undo-already-asked = Ya pediste deshacer. Podrás pedirlo otra vez tras la próxima jugada.
refusal-draw-already-offered = Ya ofreciste un empate. Podrás ofrecerlo otra vez tras la próxima jugada.
refusal-own-offer = Esta oferta es tuya, así que debe aceptarla tu rival. Para retirarla, pulsa **Rechazar**.
refusal-offer-closed = Esa oferta ya no sigue en pie.

refusal-your-games = Tienes { $most } partidas en curso, que es el límite. Antes termina una o ríndete.
refusal-their-games = { $player } tiene { $most } partidas en curso, que es el límite.
refusal-challenge-self = No puedes ser tu propio rival. Prueba `/play` para jugar contra el bot.
refusal-challenge-bot = Otros bots no pueden jugar. Reta a una persona o prueba `/play` para jugar contra mí.
refusal-challenge-outsider = Esa persona no está en este servidor.
refusal-challenge-in-dm = Nadie más ve esta conversación. Reta a la gente donde esté, busca rival con `/find` o juega aquí contra mí con `/play`.
refusal-too-many-challenges = Tienes demasiados retos sin aceptar. Dales tiempo y vuelve a intentarlo en una hora.
refusal-pestering = Retaste a { $player } demasiadas veces sin llegar a jugar. Vuelve a intentarlo en una hora.
refusal-takes-no-challenges = { $player } tiene los retos desactivados.
refusal-challenge-accepted = Ese reto ya fue aceptado.
refusal-challenge-declined = Ese reto fue rechazado.
refusal-challenge-withdrawn = Ese reto fue retirado.
refusal-challenge-expired = Ese reto expiró. Lanza otro con `/challenge`.
refusal-challenge-superseded = Ese reto se cerró, porque quien lo lanzó empezó otra partida.
refusal-challenge-gone = Ese reto ya no está abierto. Lanza otro con `/challenge`.
refusal-own-challenge = Este reto es tuyo, así que debe aceptarlo otra persona.
refusal-not-your-challenge = Ese reto no es para ti. Lanza el tuyo con `/challenge`.
refusal-rematch-asked = Ya pediste la revancha.
refusal-rematch-live = Ya se está jugando: es la partida #{ $game }. Puedes verla con `/board`.
refusal-opponent-gone = Tu rival dejó Outflank.
refusal-no-rematch = Ese rival no está disponible para una revancha. Busca otro con `/find`.
refusal-avoided = Pediste que no te emparejara más con esa persona. Para cambiarlo, pulsa **No emparejarnos más** y luego **Volver a permitir**.
refusal-already-paired = Ya tienes rival, en la partida #{ $game }. Está en `/games`.
refusal-live-clock-running = Estás jugando la partida #{ $game } con el reloj en marcha. Termínala antes de pedir otra en tiempo real. Está en `/games`.
refusal-rematch-elsewhere = Pide la revancha [donde jugaste](<{ $link }>).
refusal-search-needs-dm = Una búsqueda lenta puede tardar horas, y aquí solo puedo avisarte durante 15 minutos. Para seguir, déjame avisarte por MD; eso se cambia en `/preferences`.
refusal-search-over = Esa búsqueda terminó. Empieza otra con `/find`; si salió una partida, está en `/games`.
refusal-not-your-search = Esa búsqueda es de otra persona. Empieza la tuya con `/find`.
refusal-dm-refused = Discord no me dejó enviarte un MD, así que nada cambió. Permite los MD de un servidor que compartamos, o abre un MD conmigo y pídelo allí con `/preferences`.
refusal-clock-unreadable = No entiendo ese reloj. `5+3` son cinco minutos cada uno más tres segundos por jugada, `12h` y `1d` son el tiempo por jugada, y también valen `blitz` y `rapid`. El máximo es `{ $longest }`.
refusal-clock-no-unit = A ese reloj le falta la unidad. ¿Cuál quieres?
refusal-clock-example = - `{ $clock }`: { $meaning }.
refusal-clock-out-of-range = El reloj va de `1+0` a `{ $live }`, o de `1h` a `{ $longest }`.
refusal-rated-handicap = Una partida puntuable no puede tener hándicap.
refusal-rated-position = Una partida desde una posición elegida no puede puntuar.
refusal-rated-short-game = Una partida corta no puede ser puntuable.
refusal-start-and-position = Pusiste `start` y `position`. Usa solo uno de los dos.
refusal-no-such-opening = No conozco esa apertura. Elige una de la lista mientras escribes, o pon jugadas, como `f5d6c3`.
refusal-position-over = En esa posición nadie puede jugar, así que no sirve para empezar.
refusal-people-only = El reloj y el rating son para partidas entre personas. Quítalos para jugar contra el bot.

refusal-unreadable = No puedo leer esa partida: { $why }.
refusal-game-and-file = Pusiste `game` y `file`. Usa solo uno de los dos.
refusal-file-too-big = Ese archivo supera el límite de { $megabytes } MB.
refusal-no-such-pick =
    { $games ->
        [one] `pick` es demasiado alto: ahí hay { $games } partida.
       *[other] `pick` es demasiado alto: ahí hay { $games } partidas.
    }
refusal-fair-play = Eso te ayudaría en la partida #{ $game }, que juegas contra una persona. Pídelo cuando termine.
refusal-others-live-game = La partida #{ $game } sigue en curso. Pídelo cuando termine.
refusal-nothing-to-review = Esa partida no tiene jugadas que analizar.
refusal-no-mistakes = No tienes errores pendientes. Analiza una partida tuya con `/review`, y las ocasiones claras que dejaste pasar aparecerán aquí.
refusal-no-mistake-due = Por ahora has resuelto todos tus errores. El siguiente volverá { $time }.
refusal-reviews-under-way = Ya te estoy analizando dos partidas. Pídelo cuando termine una.
refusal-engine-busy = El motor está muy ocupado. Vuelve a intentarlo en un minuto.
refusal-overloaded = Ahora mismo no doy abasto, así que eso **no contó**. Vuelve a intentarlo en unos segundos.
refusal-too-fast = Son demasiadas peticiones a la vez. Espera unos segundos.
refusal-too-many-public-messages = Ya publiqué cinco mensajes para ti aquí en el último minuto, que es el límite. Vuelve a intentarlo en un minuto.
refusal-restored = Mis datos se restauraron de una copia de seguridad que no tiene lo que muestra este mensaje. `/games` muestra tus partidas.
refusal-forgotten = Eso ya no lo tengo. Vuelve a usar el comando.

refusal-server-only = Eso solo funciona en un servidor que me haya añadido.
refusal-not-moderator = Hace falta el permiso Gestionar servidor.
refusal-not-live = La partida #{ $game } ya había terminado. `/admin void` anula un resultado.
refusal-still-live = La partida #{ $game } sigue en curso. `/admin abort` la termina.
refusal-no-result = La partida #{ $game } no tiene resultado que anular.
refusal-no-tournament = No hay ningún torneo en este canal. Abre uno con `/tournament create`.
refusal-tournament-under-way = Hay otro torneo en curso en este canal. Este podrá empezar cuando termine.
refusal-tournament-started = El torneo ya empezó y la inscripción está cerrada. Para retirarte, usa `/tournament withdraw`.
refusal-tournament-over = Ese torneo terminó.
refusal-tournament-full = El torneo está completo.
refusal-rounds-are-swiss = Solo en un suizo se elige el número de rondas, así que quita `rounds`.
refusal-too-few-entrants = Un torneo necesita al menos 2 jugadores. Si lo organizas y quieres jugar, pulsa **Unirse** también.
refusal-not-organiser = Solo puede hacerlo quien lo organiza o un moderador.
refusal-already-entered = Ya te uniste.
refusal-not-entered = No estás en este torneo.
refusal-bad-span = En `pause` va una duración con su unidad, como `0`, `5m` o `1d 12h`.
refusal-span-too-long = Es demasiado tiempo: { $days } días como máximo.
refusal-bad-time = En `begins` y `ends` va una duración, como `30m` o `1d 12h`, o un momento, como `viernes 20:00` o `2027-01-08 20:00`.
refusal-needs-time-of-day = Añade la hora completa, como `20:00`.
refusal-day-or-month-first = No distingo el día del mes en esa fecha. Escribe el nombre del mes, como en `8 de enero 20:00`.
refusal-wrong-weekday = Esa fecha cae en otro día de la semana. Revísala, o escribe solo la fecha o solo el día.
refusal-time-or-length =
    { $minutes ->
        [0] ¿Es una hora del día o una duración? Escribe `{ $time }` o `en { $hours }h`.
       *[other] ¿Es una hora del día o una duración? Escribe `{ $time }` o `en { $hours }h { $minutes }min`.
    }
refusal-needs-zone = Para una hora del día, indica también `zone`, y este servidor la recordará. Una duración, como `2h`, no la necesita.
refusal-no-such-zone = No conozco esa zona horaria. Escribe la capital o la mayor ciudad de tu zona, como `Madrid`, y elige de la lista.
refusal-time-is-skipped = Esa hora no existe ese día, porque se adelantan los relojes. Elige una hora más tarde.
refusal-time-comes-twice = Esa hora se repite ese día, porque se atrasan los relojes. Elige otra o indica una duración.
refusal-time-has-passed = Ese momento ya pasó.
refusal-ends-before-start = El plazo tiene que acabar después del inicio. Una duración en `ends` se cuenta desde ahora.
refusal-ends-is-for-leagues = Solo una liga tiene plazo. Quita `ends` o elige el formato Liga.
refusal-league-has-no-pause = Una liga no tiene rondas, así que no lleva `pause`.
refusal-repeat-needs-time = `repeat` necesita `begins` y `zone`, para mantener la misma hora local. Por ejemplo: `viernes 20:00` y `Europe/Madrid`.
refusal-one-planned-each = Ya tienes un torneo previsto en este canal, o uno que se repite. Cancélalo antes o usa otro canal.
refusal-too-many-planned = Este canal ya tiene tres torneos previstos, que es el límite. Usa otro canal.
refusal-league-in-the-way = Esa liga retrasaría un torneo que otra persona ha previsto aquí. Usa otro canal o adelanta `ends`.
refusal-several-tournaments = Este canal tiene varios torneos. Elige cuál en `tournament`.
refusal-deadline-has-passed = El plazo de la liga ya terminó.
refusal-same-deadline = Ese ya es el plazo.
refusal-nothing-left-to-play = No te queda ninguna partida en esta liga.
refusal-already-organiser = Esa persona creó el torneo. Elige a otra.
refusal-not-first-organiser = Solo quien creó el torneo, o un moderador, puede sumar a alguien a la organización.
refusal-bot-as-organiser = Un bot no puede organizar un torneo.
refusal-organisers-rated-game = El otro organizador aún juega esa partida puntuada. Podrás decidir cuando termine; un moderador puede hacerlo ya.
refusal-bad-score = En `score` van dos números que sumen 64 como máximo, como `38-26`.
refusal-score-does-not-fit = Ese marcador no encaja con ese resultado. Una victoria lleva números distintos, un empate iguales, y los demás resultados no llevan marcador.
refusal-name-too-long = El nombre de un torneo admite hasta { $most } caracteres.
refusal-no-such-tournament = Ese torneo no existe en este servidor.
refusal-which-tournament = Hay varios torneos con un nombre así. Elige uno de las sugerencias.
refusal-no-sitting-out = A este torneo no le quedan rondas que puedas saltarte.
refusal-nothing-to-hold = No hay nada que pausar: ya está en pausa o no quedan rondas.
refusal-not-paused = El torneo no está en pausa.
refusal-removed = Te expulsaron de este torneo. Quien lo organiza o un moderador puede readmitirte.
refusal-not-an-entrant = { $player } no está en este torneo.
refusal-not-removed = Ya se readmitió a { $player }.
refusal-not-in-tournament = La partida #{ $game } no cuenta para ningún torneo.
refusal-same-result = La partida #{ $game } ya tiene ese resultado.
refusal-moderator-has-ruled = Eso lo decidió un moderador, así que solo un moderador puede cambiarlo.
refusal-own-game = Eso cambiaría una partida tuya, así que solo puede decidirlo un moderador, o el otro organizador si lo hay.
refusal-no-such-forfeit = El torneo de este canal no tiene esa ausencia. Elige una de la lista de `game`.
refusal-same-forfeit = Ese resultado ya está así.
refusal-nothing-to-claim = Solo quien lleva las Blancas puede reclamar la victoria, y solo hasta la hora que indica el tablero.
refusal-only-replays-left = Ya se jugaron todas las rondas y solo queda repetir una partida. Para terminar ya, usa `/tournament result`.
refusal-no-round-left = Ya no queda ninguna ronda a la que volver.
refusal-game-replayed = Esos dos ya jugaron en su lugar la partida #{ $game }. Decide sobre esa.
refusal-player-has-left = Uno de sus jugadores dejó el torneo, así que no se puede repetir. Elige un resultado.
refusal-winner-moved-on = Ya es tarde: la eliminatoria avanzó y ya hay jugadas en la partida #{ $game }.

trouble-did-not-count = Algo falló de mi lado y eso **no contó**. Nada cambió, así que vuelve a intentarlo en un momento.
trouble-may-have-counted = Algo falló de mi lado y no sé si eso contó. `/board` te mostrará cómo va la partida.
trouble-counted = Eso **sí contó**, pero algo falló al mostrarlo. Se pondrá al día solo.
trouble-done = Listo.
trouble-unknown-button = No conozco ese botón. `/board` trae un tablero nuevo.
trouble-retired-button = Esa pantalla está desactualizada. `/{ $command }` trae una nueva.
refusal-unknown-command = Ese comando cambió. Reinicia Discord para tener el nuevo, o mira `/help`.
trouble-unreadable-interaction = No pude leer eso, así que **no contó**. Vuelve a intentarlo.
trouble-unsendable = Discord no aceptó mi respuesta. Puede que sea muy grande o que la bloqueara un filtro de este servidor.
trouble-missing-permissions = Aquí no tengo permiso para { $permissions }. Puedes seguir jugando, pero quizá no pueda actualizar tableros ni enviar recordatorios hasta que un moderador me lo dé.
permission-attach-files = Adjuntar archivos
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
permission-view-channel = Ver canal
