command-puzzle = Encuentra la única jugada que gana un final
    .difficulty = Para un puzzle de práctica (por defecto: el puzzle del día)
    .theme = Qué practicar, con una dificultad acorde a tu rating de puzzles

difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil

theme-ending = Ganar el final
theme-corner = Ganar una esquina
theme-pass = Forzar un pase
theme-parity = Paridad
theme-mistakes = Mis errores

puzzle-daily = **Puzzle diario #{ $number }**
puzzle-easy = **Puzzle fácil**
puzzle-medium = **Puzzle medio**
puzzle-hard = **Puzzle difícil**
puzzle-mistake = **Mis errores**
puzzle-to-win = { $disc } Juegan { $color } y ganan
puzzle-to-play = { $disc } Juegan { $color }
puzzle-task = Solo una jugada gana. Encuéntrala y juega hasta el final.
puzzle-task-corner = Solo una jugada gana, al conseguir una esquina. Encuéntrala y juega hasta el final.
puzzle-task-pass = Solo una jugada gana, y fuerza un pase por el camino. Encuéntrala y juega hasta el final.
puzzle-task-parity = Solo una jugada gana, al darte la última de una región. Encuéntrala y juega hasta el final.
puzzle-task-mistake = Jugaste **{ $square }**. Encuentra la mejor jugada.
puzzle-try-another = Prueba otra jugada.
puzzle-right = ✅ **{ $square }** sigue ganando. Respuesta: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** sigue ganando. Tu rival debe pasar, así que juega otra vez.
puzzle-wrong = ❌ **{ $square }** no gana. El mejor juego sigue con { $replies } y acaba así: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** no gana. La partida termina: { $result }.
puzzle-solved = 🎉 **Resuelto.** { $result }.
puzzle-rating = Rating de puzzles: **{ $rating }** ({ $change }).
puzzle-mistakes-left =
    { $mistakes ->
        [0] No tienes más errores pendientes.
        [one] Te queda { $mistakes } error más.
       *[other] Te quedan { $mistakes } errores más.
    }
puzzle-solved-today = Ya lo resolviste hoy.
puzzle-tries =
    { $tries ->
        [1] Lo lograste al primer intento.
       *[other] Necesitaste { $tries } intentos.
    }
puzzle-streak =
    { $days ->
        [one] 🔥 Racha: { $days } día (récord: { $best }).
       *[other] 🔥 Racha: { $days } días (récord: { $best }).
    }
puzzle-next = El próximo llega { $time }.
button-try-again = Reintentar
button-another-puzzle = Otro puzzle
button-share = Compartir

mistake-from-game = Esta es la jugada { $number } de la partida #{ $game }.
mistake-from-opponent = Esta es la jugada { $number } de tu partida contra { $opponent }, que analizaste { $time }.
mistake-from-pasted = Esta es la jugada { $number } de una partida que analizaste { $time }.
mistake-from-review = Esta posición es de una partida que analizaste { $time }.
mistake-comes-back = Esta posición volverá { $time }.
mistake-learnt = Ya aprendiste esta posición, así que no volverá.

puzzle-shared =
    { $days ->
        [0] { $player } resolvió el puzzle diario #{ $number } { $squares }
        [one] { $player } resolvió el puzzle diario #{ $number } { $squares } · 🔥 { $days } día
       *[other] { $player } resolvió el puzzle diario #{ $number } { $squares } · 🔥 { $days } días
    }
post-task = Solo una jugada gana. Pulsa **Resolver** para intentarlo sin que nadie te vea.
post-answer = La solución era **{ $square }**. El mejor juego es { $moves } y acaba así: { $result }.
post-solvers =
    { $tries ->
        [1] ✅ Primer intento: { $names }
       *[other] ✅ { $tries } intentos: { $names }
    }
post-solvers-more-tries = ✅ { $tries } intentos o más: { $names }
post-names-and-more = { $names } y { $more } más
button-solve = Resolver

refusal-not-solved = Primero resuelve el puzzle, y luego podrás compartirlo.
refusal-already-shared = Ya lo compartiste aquí.
