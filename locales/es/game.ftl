command-play = Juega contra el bot
    .level = La fuerza del bot (por defecto: Auto, que se adapta a tus resultados)
    .color = Tu color; empiezan las Negras (por defecto: el que tiene el turno)
    .start = Corto: media partida; Equilibrado: sortea 8 jugadas; Hándicap: da esquinas (por defecto: Estándar)
    .private = Si solo tú ves la partida (por defecto: False)
    .position = Desde dónde empezar: jugadas, tablero y turno, o el nombre de una apertura
    .vote = Todo el canal vota cada jugada, durante este tiempo: de 10s a 1d
    .coach = Si te aviso antes de un error grave, hasta tres veces (por defecto: False)
command-move = Pon una ficha escribiendo su casilla
    .square = Una casilla, como d3
    .game = El número de la partida, si tienes varias aquí
command-board = Trae aquí el tablero de una partida, desde más arriba o desde otro lugar
    .game = El número de la partida (por defecto: la tuya en este canal, o la que se juega aquí)
command-resign = Ríndete en una partida, al instante
    .game = El número de la partida, si tienes varias aquí

play-which-level = ¿Contra quién quieres jugar?
button-choose-level = Elegir nivel

board-title = **Partida #{ $game }**
board-opening-thread = **Partida #{ $game }** · ⚫ { $dark } vs ⚪ { $light } · abriendo un hilo…
board-series-led = Serie: { $leader } va ganando { $score }.
board-series-level = Serie: empate { $score }.
board-last-moves = Últimas jugadas: { $moves }
board-move-then-pass = { $square } (pase)
board-passes = **Las { $color } no tienen jugada y pasan.**
board-passed = **Las { $color } no tenían jugada y pasaron**, así que las { $other } volvieron a jugar.
board-thinking = { $disc } { $player } está pensando…
board-your-move = { $disc } **Te toca**, { $player }.
board-waiting = { $disc } Esperando a { $player }.
board-deadline = El tiempo se acaba { $deadline }.
board-first-deadline = El tiempo para la primera jugada se acaba { $deadline }.
board-may-fall-behind = -# Discord solo me deja actualizar este tablero durante 15 minutos. Si esperas más, pulsa **Actualizar**.
board-superseded = -# { $player }, cerré tus otras búsquedas y retos en tiempo real, para que solo tengas un reloj que vigilar.
board-first-win = 🎉 **¡Primera victoria contra { $opponent }!**
board-next-opponent = Próximo rival: **{ $opponent }**
board-not-counted = Una partida con ayuda, hándicap o posición elegida no cuenta. Próximo rival: **{ $opponent }**
board-no-reminders = -# Aquí no puedo avisarte cuando te toque. Pulsa **Avisarme por MD** para recibir un MD en cada turno.
board-undo-open = { $asker } pide **deshacer**.
board-undo-accepted = { $asked } aceptó deshacer.
board-undo-declined = { $asked } no aceptó deshacer.
board-draw-open = { $asker } ofrece un **empate**.
board-draw-declined = { $asked } rechazó el empate.
board-move-menu = Tu jugada: de { $first } a { $last }

button-thinking = Pensando…
button-hint = Pista
button-undo = Deshacer
button-draw = Empate
button-resign = Rendirse
button-to-bottom = Bajar tablero
button-rematch = Revancha
button-try-level = Probar { $level }
button-review = Analizar
button-replay = Repetición

result-won = 🏆 { $winner } **gana { $score }** con { $color }.
result-empties =
    { $empties ->
        [one] Incluye { $empties } casilla vacía.
       *[other] Incluye { $empties } casillas vacías.
    }
result-drawn = **Empate, 32-32.**
result-resigned = 🏆 { $winner } **gana**: las { $loser } se rindieron con el marcador en { $discs }.
result-timed-out = 🏆 { $winner } **gana**: las { $loser } se quedaron sin tiempo con el marcador en { $discs }.
result-agreed-draw = **Empate acordado**, con el marcador en { $discs }.
result-forfeited = { $winner } **gana por ausencia**, porque { $absent } no jugó. La partida no puntúa.
result-ruled = ⚖️ { $winner } **gana por decisión arbitral**.
result-ruled-draw = ⚖️ **Empate por decisión arbitral.**
result-set-aside = **Sin resultado**: por decisión arbitral, otra partida ocupa su lugar.
result-idle = **Sin resultado**: nadie jugó en 30 días.
result-aborted = **Sin resultado**: un moderador terminó la partida.
result-voided = **Sin resultado**: un moderador lo anuló.
result-cancelled = **Sin resultado**: se canceló el torneo.
result-unplayed = **Sin resultado**: terminó antes de que jugaran los dos bandos.
result-place-gone = **Sin resultado**: el canal de la partida ya no existe.
result-unseen = **Sin resultado**: se acabó el tiempo, pero no pude avisar del turno a quien jugaba con { $color }.
result-damaged = **Sin resultado**: mi registro de la partida se dañó.
result-helped = Con ayuda: pistas, jugadas deshechas, entrenador o posición elegida.

shared-win = 🏆 { $player } ganó a { $opponent } por { $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**, con ayuda
       *[no] **{ $score }**
    }
button-beat-this = Supéralo
refusal-nothing-to-share = Una partida contra el bot solo puede compartirla quien la ganó.

resign-question = ¿Te rindes en la partida #{ $game }? No se puede deshacer.
button-keep-playing = Seguir jugando
resign-kept-playing = Bien: sigue jugando.
resign-done = Te rendiste en la partida #{ $game }.
resign-no-result = Apenas había empezado, así que queda sin resultado.

notice-accepted = { $player }, reto aceptado: empieza la [partida #{ $game }](<{ $link }>).
notice-reminder = { $player }, te toca en la [partida #{ $game }](<{ $link }>).
notice-warning = ⏰ { $player }, tu tiempo en la [partida #{ $game }](<{ $link }>) se acaba { $deadline }.
notice-also-waiting =
    { $more ->
        [0] También te toca en: { $links }.
       *[other] También te toca en: { $links } y { $more } más en `/games`.
    }
button-show-board = Ver tablero
button-show-game = Ver #{ $game }
notice-ended = { $players }, la [partida #{ $game }](<{ $link }>) terminó.
notice-won-by = 🏆 { $winner }
notice-spent = -# Esto ya está resuelto.
notice-moved = -# La partida #{ $game } pasó a un tablero nuevo.
notice-moved-to = -# La partida #{ $game } pasó a [un tablero nuevo](<{ $link }>).
notice-thread = **Partida #{ $game }** · ⚫ { $dark } vs ⚪ { $light } · { $thread }
thread-name = Partida #{ $game }: { $dark } vs { $light }
