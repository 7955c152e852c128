command-hint = Mira en privado la mejor jugada de tu partida contra el bot
    .game = El número de la partida, si tienes varias
command-explore = Prueba jugadas en un tablero privado, con los valores y las líneas del motor
    .game = Número de partida, partida o posición pegada, o nombre de apertura (por defecto: el inicio)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias

hint-best = 💡 Juega **{ $square }**.
hint-avoid = Evita **{ $square }**.
hint-only-move = Es la única jugada.
hint-no-move = No hay ninguna jugada.
hint-key =
    { $exact ->
        [yes] -# Fichas de más (+) o de menos (-) con que acaban las { $color } con juego perfecto. Son valores exactos.
       *[no] -# Fichas de más (+) o de menos (-) con que acaban las { $color } con juego perfecto. Son estimaciones.
    }
button-details = Detalles

help-costs-hint = Con una pista, la partida #{ $game } ya no contará para tu nivel ni para tus victorias sin ayuda.
    .accept = Ver la pista
help-costs-undo = Si deshaces una jugada, la partida #{ $game } ya no contará para tu nivel ni para tus victorias sin ayuda.
    .accept = Deshacer igualmente
help-costs-analysis = La partida #{ $game } sigue en curso. Si la analizo, ya no contará para tu nivel ni para tus victorias sin ayuda.
    .accept = Analizar igualmente

coach-asks-corner = 🛑 **{ $square }** regala la esquina **{ $corner }**: ¿aún quieres jugar ahí?
coach-asks-game = 🛑 **{ $square }** regala la partida: ¿aún quieres jugar ahí?
coach-introduction = -# El entrenador te avisa antes de un error grave. En cuanto lo hace, la partida cuenta como jugada con ayuda.
coach-offer = ¿Quieres un poco de ayuda? Un entrenador puede avisarte antes de un error grave, o puedes empezar con una esquina.
button-play-anyway = Jugar igualmente
button-with-coach = Jugar con entrenador
button-with-corner = Jugar con una esquina

line-best = Mejor línea: { $moves }
line-played = Tras { $square }: { $moves }
button-best-line = Mejor línea
button-played-line = Tras { $square }
line-key =
    { $exact ->
        [yes] -# El tablero numera lo que sigue a { $square }. Cada línea termina con las fichas de más (+) o de menos (-) con que acaba { $disc }.
       *[no] -# El tablero numera lo que sigue a { $square }. Cada línea termina con una estimación de las fichas de más (+) o de menos (-) con que acaba { $disc }.
    }

explore-title = **Explorar**
explore-to-play = Jugada { $number }: juegan { $disc } { $color }
explore-book = 📖 De libro: { $moves }
explore-played = Jugadas en este servidor: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** en { $games } partida (ganadas: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** en { $games } partidas (ganadas: ⚫ { $dark }, ⚪ { $light })
    }
explore-which-level = Juegas con { $color } desde aquí, en privado. ¿Contra qué nivel?
button-play-from-here = Jugar desde aquí
button-explore = Explorar
button-deeper = A fondo
explore-deepening = ⏳ Analizando a fondo, cuando el motor está libre…
explore-first-answer = -# Es un primer análisis. El tablero se actualiza automáticamente si el motor tiene tiempo para otro.
button-back-to-game = Volver a la partida
