command-train = Entrena una apertura en privado, o repasa lo pendiente
    .opening = El nombre de una apertura, o sus jugadas (por defecto: lo pendiente)
    .color = Tu color (por defecto: el que hizo la última jugada de la apertura)

train-title = **Entrenas con { $disc } { $color }**
train-began-early = Mi libro termina antes que esa apertura, así que empezamos un poco antes.
train-due = Ya fallaste esta posición antes.
train-left-in-game = Aquí te saliste del libro en la partida #{ $game }, y te costó unas { $discs } fichas. El tablero puede estar girado, para que la partida empiece con f5.
train-best = ✅ No hay nada mejor que **{ $square }**.
train-right =
    { $discs ->
        [one] ✅ **{ $square }** está bien, aunque **{ $best }** da cerca de { $discs } ficha más.
       *[other] ✅ **{ $square }** está bien, aunque **{ $best }** da unas { $discs } fichas más.
    }
train-wrong = ❌ 🛑 **{ $square }** cuesta unas { $discs } fichas. 🟨 **{ $best }** es mejor.
train-try-again = Inténtalo de nuevo. Esta posición volverá en tu próximo `/train`.
train-reply = Las { $color } juegan **{ $square }**.
train-question = ¿Qué juegas?
train-line-ends = **La línea termina aquí.**
train-left-due =
    { $due ->
        [0] **No queda nada pendiente.**
       *[other] Posiciones pendientes: { $due }.
    }
train-knowledge = De las posiciones que has visto en esta apertura, te sabes { $known } de { $met }.
button-another-line = Otra línea
button-due = Repasar ({ $due })
button-train = Entrenar aperturas

train-nothing-due = No hay nada pendiente.
train-choose = Elige una apertura para entrenar, o pide cualquier otra con `/train opening`.
train-most-lost =
    { $games ->
        [one] Donde más pierdes es en la **{ $opening }** con { $color }: { $games } derrota reciente.
       *[other] Donde más pierdes es en la **{ $opening }** con { $color }: { $games } derrotas recientes.
    }
train-family = { $disc } { $opening }: de las posiciones vistas, te sabes { $known } de { $met }

opening-which = Varias aperturas llevan eso en el nombre. ¿Cuál quieres?
opening-menu = Elige una apertura
refusal-not-an-opening = Una apertura tiene que partir del inicio habitual. Pon su nombre, o jugadas, como `f5d6c3`.

button-insights = Mi progreso
insights-too-few =
    { $missing ->
        [one] Termina { $missing } partida más y podré mostrarte cómo va tu juego.
       *[other] Termina { $missing } partidas más y podré mostrarte cómo va tu juego.
    }
insights-which-games = -# Una partida cuenta si tiene resultado y al menos ocho jugadas.
insights-grading =
    Evaluando tus partidas… { $bar } { $done } de { $games }
    -# Lo hago cuando no tengo otra cosa que hacer. Si este mensaje deja de cambiar, vuelve a pulsar **Mi progreso** más tarde.
insights-title = **Tu progreso** en tus últimas { $games } partidas
insights-trend = 📈 Tu precisión es del **{ $lately }%** en las últimas { $games }, y antes era del { $before }%.
insights-stages = 🎯 Precisión por fase: { $stages }
insights-opening = apertura **{ $percent }%**
insights-middle = medio juego **{ $percent }%**
insights-ending = final **{ $percent }%**
insights-record = { $disc } { $opening }: { $results }
insights-costliest =
    { $mistakes ->
        [one] 💡 Lo que más caro te sale es **{ $kind }**, y pasó { $mistakes } vez.
       *[other] 💡 Lo que más caro te sale es **{ $kind }**, y pasó { $mistakes } veces.
    }
insights-no-pattern = 💡 Tus errores aún no muestran un patrón.
insights-kind-corner = ceder o dejar escapar esquinas
insights-kind-edge = jugar mal los bordes
insights-kind-mobility = dejarle demasiadas jugadas al rival
insights-kind-tempo = perder la última jugada de una región
insights-kind-counting = contar mal en el final
insights-alt = Una gráfica de tu precisión por partida. La media es del { $before }% en la primera mitad y del { $lately }% en la segunda.
button-practise = Practicar eso

explore-archive = 🏛️ En el archivo, con el porcentaje de puntos de las { $color }: { $moves }
explore-archive-move =
    { $games ->
        [one] **{ $square }** { $games } partida, { $percent }%
       *[other] **{ $square }** { $games } partidas, { $percent }%
    }
explore-archive-unscored =
    { $games ->
        [one] **{ $square }** { $games } partida
       *[other] **{ $square }** { $games } partidas
    }

button-post = Publicar
study-title = **Estudio en grupo**
study-posted-by = { $player } publicó esto. Cualquiera puede jugar con ambos bandos.
study-moved-by = { $player } hizo el último cambio en el tablero. Cualquiera puede jugar con ambos bandos.
study-withheld = 🔒 Aquí no muestro valores, porque la posición está cerca de una partida en curso.
refusal-study-moved-on = Alguien jugó antes que tú, así que tu toque no cambió nada.
