command-transcript = Escribe las jugadas de una partida, para compartirla o abrirla en otro programa
    .game = Un número de partida, o una partida o posición pegada (por defecto: tu última)
    .format = Cómo escribirla (por defecto: Jugadas)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias
command-replay = Mira una partida como animación
    .game = Un número de partida, o una partida pegada (por defecto: tu última)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias

format-moves = Jugadas
format-board = Tablero
format-ggf = GGF
format-pgn = PGN

replay-alt = Una repetición que acaba así: { $result }.

source-stored =
    { $moves ->
        [one] **Partida #{ $game }** · ⚫ { $dark } vs ⚪ { $light } · { $moves } jugada
       *[other] **Partida #{ $game }** · ⚫ { $dark } vs ⚪ { $light } · { $moves } jugadas
    }
source-pasted =
    { $moves ->
        [one] **Partida pegada** · { $moves } jugada
       *[other] **Partida pegada** · { $moves } jugadas
    }
source-which = Ahí hay { $games } partidas. ¿Cuál quieres?
source-unreadable =
    { $games ->
        [one] No puedo leer { $games } partida. En la partida { $number }, { $why }.
       *[other] No puedo leer { $games } partidas. En la partida { $number }, { $why }.
    }
source-more = Se muestran las primeras { $games }. Para otra, repite el comando con su número en `pick`.
source-menu = Partidas { $first } a { $last }

unreadable-too-long = el texto supera { $megabytes } MB
unreadable-too-many-games = hay más de { $most } partidas
unreadable-record-too-long = el registro es demasiado largo para ser una partida
unreadable-link-only = el enlace no contiene jugadas, y nunca abro enlaces; pega las jugadas
unreadable-no-game = no hay jugadas ni tablero; una partida se escribe así: f5d6c3
unreadable-many-games = hay { $games } partidas; dame solo una
unreadable-taken = la jugada { $number }, { $square }, cae en casilla ocupada
unreadable-flips-nothing = la jugada { $number }, { $square }, no voltea nada
unreadable-after-the-end = la partida acabó tras la jugada { $last }, pero sigue { $square }
unreadable-mirrored = no se puede empezar con { $square }; el tablero parece estar en espejo
unreadable-needless-pass = la jugada { $number } es un pase, pero las { $color } pueden jugar
unreadable-wrong-color = la jugada { $number }, { $square }, figura como de las { $given }, pero les toca a las { $turn }
unreadable-no-square = en la jugada { $number }, { $word } no es una casilla
unreadable-word = en la jugada { $number }, "{ $word }" no es una casilla
unreadable-no-row = a la última jugada, { $column }, le falta la fila
unreadable-digit-pairs = el orden de fila y columna es ambiguo; usa casillas como f5
unreadable-variation = las jugadas entre paréntesis parecen una variante; quítala, o quita los paréntesis
unreadable-bracket-in-comment = un `]` en un comentario oculta dónde siguen las jugadas; quítalo o escribe `\]`
unreadable-not-text = no es texto UTF-8 simple
unreadable-square-count = el tablero tiene { $squares } casillas, no 64
unreadable-no-side = el tablero no dice a quién le toca; pon X u O al final
unreadable-fen = cada programa de Reversi lee el FEN a su modo; dame las jugadas o las 64 casillas
unreadable-another-game = este SGF no es de Reversi
unreadable-another-size = el tablero no es de 8x8
unreadable-late-setup = el registro coloca fichas sueltas tras la primera jugada
unreadable-anti = esto es anti-Reversi, donde gana quien tiene menos fichas
unreadable-unknown-start = el registro tiene su propia posición inicial; dame las 64 casillas y las jugadas
unreadable-grid-number = la cuadrícula debe tener la jugada { $number } justo una vez
unreadable-bad-json = el JSON está dañado o cortado
unreadable-wthor-length = el archivo WTHOR no mide lo que dice su cabecera
unreadable-open-comment = hay un comentario sin cerrar; el texto parece cortado
unreadable-open-bracket = hay un paréntesis o corchete sin cerrar; el texto parece cortado
