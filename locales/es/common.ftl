color-dark = Negras
color-light = Blancas
color-random = Al azar

level-beginner = Novato
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto
level-master = Maestro
level-auto = Auto

opponent-chick = Pollito
opponent-snail = Caracol
opponent-ladybird = Catarina
opponent-frog = Rana
opponent-duck = Patito
opponent-penguin = Pingüino
opponent-hedgehog = Erizo
opponent-fox = Zorro
opponent-otter = Nutria
opponent-parrot = Loro
opponent-dolphin = Delfín
opponent-owl = Búho
opponent-octopus = Pulpo
opponent-wolf = Lobo
opponent-eagle = Águila
opponent-shark = Tiburón
opponent-lion = León
opponent-unicorn = Unicornio
opponent-at-level = { $name } ({ $level })

player-bot = Outflank ({ $level })
player-anonymous = Anónimo

button-accept = Aceptar
button-decline = Rechazar
button-refresh = Actualizar
button-previous = Anterior
button-next = Siguiente
button-page = { $page } de { $pages }
notice-public-button = -# Los botones con 📢 publican en este canal, a la vista de todos.
notice-kept-private = Eso solo lo ves tú, porque ya publiqué cinco mensajes para ti aquí en el último minuto.

button-play = Jugar
button-challenge = Retar
button-puzzle = Puzzle
button-commands = Comandos
button-games = Mis partidas
button-stats = Estadísticas
button-leaderboard = Ranking
button-preferences = Preferencias
button-export = Exportar mis datos
button-delete-data = Borrar mis datos
button-play-privately = Jugar en privado
button-add-to-server = Añadir a un servidor
button-add-to-account = Añadir a mi cuenta

clock-days =
    { $days ->
        [one] { $days } día por jugada
       *[other] { $days } días por jugada
    }
clock-hours =
    { $hours ->
        [one] { $hours } hora por jugada
       *[other] { $hours } horas por jugada
    }
clock-minutes =
    { $minutes ->
        [one] { $minutes } minuto cada uno
       *[other] { $minutes } minutos cada uno
    }
clock-increment =
    { $minutes ->
        [one] { $minutes } minuto cada uno, más { $increment } s por jugada
       *[other] { $minutes } minutos cada uno, más { $increment } s por jugada
    }

start-standard = Estándar
start-balanced = Equilibrado
start-short = Corto
start-get-1 = Hándicap: recibo 1 esquina
start-get-2 = Hándicap: recibo 2 esquinas
start-get-3 = Hándicap: recibo 3 esquinas
start-get-4 = Hándicap: recibo 4 esquinas
start-give-1 = Hándicap: doy 1 esquina
start-give-2 = Hándicap: doy 2 esquinas
start-give-3 = Hándicap: doy 3 esquinas
start-give-4 = Hándicap: doy 4 esquinas

tag-tournament = torneo
tag-rated = puntuable
tag-not-rated = no puntuable
tag-balanced = inicio equilibrado
tag-short = partida corta
tag-handicap = hándicap
tag-position = posición elegida
tag-coach = con entrenador

alt-board = Tablero de Reversi.
alt-discs =
    { $count ->
        [0] { $color }, 0: ninguna.
       *[other] { $color }, { $count }: { $squares }.
    }
alt-previous-move = Jugada anterior: { $square }.
alt-last-move = Última jugada: { $square }.
alt-flipped = Volteó { $squares }.
alt-marked = Fichas marcadas: { $squares }.
alt-avoid = Marcado como error: { $squares }.
alt-best = Marcado como la mejor jugada: { $squares }.
alt-line = Jugadas numeradas: { $moves }.
alt-labelled = Casillas señaladas: { $squares }.
alt-legal-moves = Las { $color } pueden jugar { $squares }.
alt-game-over = La partida terminó.
row-empty = Fila { $row }: vacía.
row-dark = Fila { $row }: Negras { $dark }.
row-light = Fila { $row }: Blancas { $light }.
row-both = Fila { $row }: Negras { $dark }; Blancas { $light }.
grid-key =
    { $legal ->
        [yes] X Negras, O Blancas, + jugada legal
       *[no] X Negras, O Blancas, + casilla señalada
    }

caption-won = Ganan las { $winner } { $score }
caption-drawn = Empate, 32-32
caption-unfinished = Negras { $dark }, Blancas { $light }
caption-resigned = Ganan las { $winner }: las { $loser } se rindieron
caption-timed-out = Ganan las { $winner } por tiempo
caption-agreed-draw = Empate acordado
caption-ruled = Ganan las { $winner } por decisión arbitral
caption-ruled-draw = Empate por decisión arbitral
caption-no-result = Sin resultado
