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
puzzle-task-pass = Solo una jugada gana, y más adelante obliga a tu rival a pasar. Encuéntrala y juega hasta el final.
puzzle-task-parity = Solo una jugada gana, porque te deja jugar en último lugar en una región. Encuéntrala y juega hasta el final.
puzzle-task-mistake = Jugaste **{ $square }**. Encuentra la mejor jugada.
puzzle-try-another = Prueba otra jugada.
puzzle-answer-costs = -# Si usas **Ver solución**, el puzzle de hoy ya no cuenta como resuelto.
puzzle-right = ✅ **{ $square }** mantiene la victoria. Respuesta: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** mantiene la victoria. Tu rival debe pasar, así que juega otra vez.
puzzle-wrong = ❌ **{ $square }** no gana, porque las { $color } responden **{ $reply }**. Desde ahí, con juego perfecto: { $result }.
puzzle-wrong-despite-pass = ❌ **{ $square }** no gana, aunque tu rival tenga que pasar. Desde ahí, con juego perfecto: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** no gana. La partida termina: { $result }.
puzzle-solved = 🎉 **Resuelto.** { $result }.
puzzle-played-out = Así termina: { $result }. Ya habías visto la solución, así que no cuenta como resuelto.
puzzle-answer = La solución es 🟨 **{ $square }**. Desde ahí, con juego perfecto: { $result }.
puzzle-why-takes-corner = **{ $square }** gana porque toma una esquina que, si no, perderías.
puzzle-why-wins-corner = **{ $square }** gana porque después te permite tomar la esquina **{ $corner }**.
puzzle-why-forces-pass = **{ $square }** gana porque después tu rival se queda sin jugadas y tiene que pasar.
puzzle-why-last-in-region = **{ $square }** gana porque te da la última jugada en esa zona del tablero.
puzzle-why-first = **{ $square }** gana porque ocupa esa casilla antes que tu rival.
puzzle-why-keeps-discs = **{ $square }** gana porque voltea { $discs } fichas que serán tuyas hasta el final.
puzzle-why-last-move = **{ $square }** gana porque te da la última jugada de la partida.
puzzle-why-count =
    { $discs ->
        [one] **{ $square }** gana en el recuento: la segunda mejor jugada da { $discs } ficha menos al final.
       *[other] **{ $square }** gana en el recuento: la segunda mejor jugada da { $discs } fichas menos al final.
    }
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
button-show-answer = Ver solución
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
post-yesterday =
    { $tries ->
        [1] 🥇 Puzzle de ayer, resuelto al primer intento por { $names }.
       *[other] 🥇 Mejor resultado en el puzzle de ayer, con { $tries } intentos: { $names }.
    }
post-server-streak =
    { $days ->
        [one] 🔥 Racha del servidor: **{ $days }** día.
       *[other] 🔥 Racha del servidor: **{ $days }** días.
    }
post-nobody-yesterday = Aquí nadie resolvió el puzzle de ayer. Resuelve este para empezar la racha del servidor.
post-answer = La solución era **{ $square }**. La mejor línea es { $moves } y acaba así: { $result }.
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
