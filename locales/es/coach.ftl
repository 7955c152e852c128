command-hint = Mira en privado cuánto vale cada una de tus jugadas contra el bot
    .game = El número de la partida, si tienes varias
command-review = Mira dónde se ganó y se perdió una partida
    .game = Un número de partida, o una partida o posición pegada (por defecto: tu última)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias
command-explore = Prueba jugadas en un tablero privado, con los valores y las líneas del motor
    .game = Número de partida, partida o posición pegada, o nombre de apertura (por defecto: el inicio)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias

hint-best = 💡 **La mejor: { $square }.**
hint-only-move = Es la única jugada.
hint-no-move = No hay ninguna jugada.
hint-key =
    { $exact ->
        [yes] -# Fichas de más (+) o de menos (-) con que acaban las { $color } con el mejor juego. Son valores exactos.
       *[no] -# Fichas de más (+) o de menos (-) con que acaban las { $color } con el mejor juego. Son estimaciones.
    }

line-best = Mejor línea: { $moves }
line-played = Tras { $square }: { $moves }
line-best-key = -# Los números del tablero son la mejor línea.
line-played-key = -# Los números del tablero son el mejor juego tras { $square }.
button-best-line = Mejor línea
button-played-line = Tras { $square }

review-progress = Analizando… { $bar } { $done } de { $moves } jugadas
review-progress-deep = Analizando a fondo, cuando el motor está libre… { $bar } { $done } de { $moves } jugadas
review-title = **Análisis**
review-title-deep = **Análisis a fondo**
review-accuracy = Precisión: { $players }
review-accuracy-of = { $disc } { $color } **{ $percent }%**
review-lost-by = **La jugada { $number } les costó la partida a las { $color }.**
review-drawn-by = **La jugada { $number } les costó la victoria a las { $color }.**
review-behind-by = **Las { $color } se quedaron atrás en la jugada { $number }.**
review-flawless = Ninguna jugada perdió nada.
review-costliest = **Las jugadas que más pesaron**
review-hidden = 🔒 **Jugadas ocultas: { $moves }.** Se acercan demasiado a una partida en curso en la que participas ({ $games }), así que este análisis las omite. Pídelo otra vez cuando esa partida termine.
review-move-hidden = La jugada { $number } está oculta.
review-chart-key = -# El gráfico muestra, jugada a jugada, la ventaja final en fichas con el mejor juego: Negras sobre la línea central, Blancas debajo.
review-all-exact = -# Todos los valores son exactos.
review-exact-after = -# Los valores son estimados hasta la jugada { $number }, la línea discontinua, y exactos después.
review-all-estimates = -# Los valores son estimados.
review-accuracy-key = -# La precisión es 100% si cada jugada fue la mejor. Una que pierde cuatro fichas vale la mitad.
review-alt = Gráfico de la ventaja de las Negras en fichas. { $samples }.
review-alt-sample = jugada { $number }: { $lead }
review-guessed = En ese mensaje entendí estas jugadas: `{ $transcript }`. Si no es así, pega la partida en `/review`.
button-costly-move = { $rank }. Jugada { $number }
button-worst-move = Peor de { $color }
button-step-through = Paso a paso
button-deeper = A fondo
button-explore = Explorar

verdict-only-move = Jugada { $number }: las { $color } jugaron **{ $square }**, la única posible.
verdict-book = Jugada { $number }: las { $color } jugaron **{ $square }**, de libro.
verdict-as-good = Jugada { $number }: las { $color } jugaron **{ $square }**; no había otra mejor.
verdict-lost =
    { $discs ->
        [one] Jugada { $number }: las { $color } jugaron **{ $square }** y perdieron { $discs } ficha.
       *[other] Jugada { $number }: las { $color } jugaron **{ $square }** y perdieron { $discs } fichas.
    }
verdict-lost-about =
    { $discs ->
        [one] Jugada { $number }: las { $color } jugaron **{ $square }** y perdieron cerca de { $discs } ficha.
       *[other] Jugada { $number }: las { $color } jugaron **{ $square }** y perdieron unas { $discs } fichas.
    }
verdict-win-to-loss =
    { $exact ->
        [yes] Así pasaron de ganar a perder.
       *[no] Así pasaron de ir delante a ir detrás.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] Así pasaron de ganar a empatar.
       *[no] Eso igualó la partida.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] Así pasaron de empatar a perder.
       *[no] Hasta ahí la partida iba igualada.
    }
verdict-better = Era mejor **{ $best }**.
outlook-level = empate
outlook-about-level = más o menos igualada
outlook-ahead = las { $color } ganan por { $discs }
outlook-about-ahead = las { $color } van ganando por { $discs } aprox.
outlook-behind = las { $color } pierden por { $discs }
outlook-about-behind = las { $color } van perdiendo por { $discs } aprox.
button-back-5 = Atrás 5
button-back = Atrás
button-next-5 = Avanzar 5
button-play-on = Seguir desde aquí
button-summary = Resumen

explore-title = **Explorar**
explore-to-play = Jugada { $number }: juegan { $disc } { $color }
explore-book = 📖 De libro: { $moves }
explore-played = Jugadas en este servidor: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** en { $games } partida (ganadas: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** en { $games } partidas (ganadas: ⚫ { $dark }, ⚪ { $light })
    }
explore-menu = Juega: de { $first } a { $last }
explore-which-level = Juegas con { $color } desde aquí, en privado. ¿Contra qué nivel?
button-play-from-here = Jugar desde aquí

reason-key-square = { $best } es la casilla que quieren los dos bandos: tras { $other }, la juegan las { $opponent }.
reason-opens = { $other } les da a las { $opponent } una jugada nueva, { $square }, que hacen enseguida. Antes de voltear una ficha, mira qué abre: tras { $best }, { $square } sigue cerrada.
reason-denies = Las { $opponent } quieren jugar { $square }, y lo hacen tras { $other }. { $best } les quita esa jugada.
reason-prepares = { $best } les da a las { $mover } acceso a { $square }, que juegan a continuación; tras { $other } no llegan a hacerlo.
reason-tempo = { $other } puede esperar: con { $best } primero, las { $mover } llegan a jugar las dos, y tras { $other } no.
reason-spare-move = { $other } puede esperar, porque las { $opponent } no pueden jugar ahí. La mejor línea juega antes { $best } y deja { $other } de reserva.
reason-contested = La lucha es por { $square }: las { $opponent } la toman enseguida tras { $other }, pero tras { $best } es para las { $mover }.
reason-recaptured = { $other } no aguanta en el lateral: las { $opponent } responden en { $square } y la voltean enseguida.
reason-only-bad-replies = { $best } deja a las { $opponent } sin jugadas seguras: deben jugar una casilla X ({ $squares }). { $other } les deja una segura.
reason-sacrifice = { $best } cede la esquina { $corner } a propósito, para ganar una jugada: cuando las { $opponent } la toman, las { $mover } tienen { $then }, y las { $opponent } deben volver a jugar.
reason-corner-can-wait = La esquina { $other } puede esperar, porque las { $opponent } no pueden tomarla. Juega antes { $best } y deja la esquina de reserva.
reason-early-x-square = { $other } es una casilla X, y aún no hacía falta: pronto les abre a las { $opponent } el paso a la esquina { $corner }, que { $best } mantiene cerrado.
reason-safe-moves = { $best } gana la lucha por las jugadas seguras, y quien se queda sin ellas debe ceder una esquina. Tras cuatro jugadas de la mejor línea, las { $mover } tienen { $own } y las { $opponent }, { $theirs }; tras { $other }, quedan { $own_otherwise } a { $theirs_otherwise }.
reason-replies =
    { $fewer ->
        [one] { $best } les deja a las { $opponent } solo { $fewer } jugada, y { $other } les deja { $more }. Con pocas opciones, pronto llegan las malas.
       *[other] { $best } les deja a las { $opponent } solo { $fewer } jugadas, y { $other } les deja { $more }. Con pocas opciones, pronto llegan las malas.
    }
reason-quieter =
    { $fewer ->
        [one] { $best } es la jugada silenciosa: voltea { $fewer } ficha, y { $other } voltea { $more }. Así las { $mover } dejan menos fichas junto a casillas vacías, donde las { $opponent } las necesitan para tener jugadas.
       *[other] { $best } es la jugada silenciosa: voltea { $fewer } fichas, y { $other } voltea { $more }. Así las { $mover } dejan menos fichas junto a casillas vacías, donde las { $opponent } las necesitan para tener jugadas.
    }
reason-opens-several = { $other } les abre jugadas nuevas a las { $opponent } ({ $squares }), y { $best } no.
reason-wipes-out = { $best } voltea la última ficha de las { $opponent } y termina la partida.
reason-is-wiped-out = Tras { $other }, las { $opponent } pueden voltear todas las fichas de las { $mover }.
reason-takes-corner = { $best } toma una esquina, que las { $mover } no consiguen tras { $other }.
reason-gives-corner = { $other } deja que las { $opponent } tomen ya la esquina { $corner }, y { $best } no.
reason-x-square = { $other } es la casilla X de { $corner }, y las { $opponent } acaban ganando esa esquina. Tras { $best }, no.
reason-allows-wedge = Tras { $other }, las { $opponent } meten una cuña en { $wedge } y así ganan la esquina { $corner }.
reason-wedges = En la línea de { $best }, las { $mover } meten una cuña en { $wedge } y así ganan la esquina { $corner }.
reason-swaps-corner = La esquina { $corner } es para las { $mover } tras { $best }, pero para las { $opponent } tras { $other }.
reason-loses-corner = Las { $opponent } ganan la esquina { $corner } tras { $other }, pero no tras { $best }.
reason-wins-corner = Las { $mover } ganan la esquina { $corner } tras { $best }, pero no tras { $other }.
reason-forces-pass = En la mejor línea, las { $opponent } deben pasar tras { $square }, y las { $mover } ganan una jugada extra.
reason-must-pass = En la línea de { $other }, las { $mover } deben pasar tras { $square }, y las { $opponent } ganan una jugada extra.
reason-last-move =
    { $size ->
        [1] La casilla aislada { $squares } es para las { $mover } tras { $best }, pero para las { $opponent } tras { $other }.
       *[other] La última jugada de la región { $squares } es para las { $mover } tras { $best }, pero para las { $opponent } tras { $other }.
    }
reason-keeps-edge = Fichas de las { $mover } al final en el lateral { $from }-{ $to }: { $more } tras { $best } y { $fewer } tras { $other }.
reason-keeps-line = Fichas de las { $mover } al final en la línea { $from }-{ $to }: { $more } tras { $best } y { $fewer } tras { $other }.
