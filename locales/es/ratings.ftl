command-leaderboard = Quién lidera este servidor: por rating, en puzzles o este mes
    .board = Qué ranking (por defecto: Rating, u otro que no esté vacío)
command-stats = El rating y los resultados de un jugador
    .player = De quién (por defecto: los tuyos)

ranking-rating = Rating
ranking-puzzles = Puzzles
ranking-month = Este mes

leaderboard-title = ### Ranking
leaderboard-empty = Aquí nadie tiene rating aún. Usa `/challenge` con `rated` en True para conseguirlo.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } partida
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } partidas
    }
leaderboard-provisional = -# Un ? marca un rating provisional: se basa en pocas partidas.
leaderboard-puzzles-title = ### Puzzles diarios
leaderboard-puzzles-empty = Aquí nadie ha resuelto aún el puzzle del día. Adelántate con `/puzzle`.
leaderboard-puzzles-line =
    { $solved ->
        [one] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } resuelto
       *[other] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } resueltos
    }
leaderboard-puzzles-key = -# 🔥 son días seguidos. Como resueltos solo cuentan los de este servidor.
leaderboard-month-title = ### Este mes
leaderboard-month-empty = Nadie ha ganado una partida aquí este mes. Adelántate con `/challenge`.
leaderboard-month-line =
    { $beaten ->
        [one] `{ $rank }` { $player } · ganó a **{ $beaten }** rival
       *[other] `{ $rank }` { $player } · ganó a **{ $beaten }** rivales
    }
leaderboard-month-key = -# Cada rival cuenta una vez, sea o no puntuable la partida. Si hay empate, lidera quien llegó antes. Meses en UTC.
leaderboard-last-month =
    { $beaten ->
        [one] 🏆 El mes pasado ganó { $player }, que venció a { $beaten } rival.
       *[other] 🏆 El mes pasado ganó { $player }, que venció a { $beaten } rivales.
    }

stats-title = **Estadísticas** · { $player }
stats-rating =
    Rating: **{ $rating }** ({ $provisional ->
        [yes] provisional
       *[no] establecido
    }), tras { $games ->
        [one] { $games } partida puntuable
       *[other] { $games } partidas puntuables
    }
stats-no-rating = Rating en este servidor: aún no hay; parte de 1500 con la primera partida puntuable aquí
stats-everywhere = Estos son tus resultados de todas partes. Cada servidor muestra su propio rating.
stats-private = **Esto solo lo ves tú.** Tus puzzles y tus partidas contra el bot, de todas partes, incluidas las privadas:
stats-global-rating =
    { $games ->
        [one] Rating global: **{ $rating }**, tras { $games } partida puntuable
       *[other] Rating global: **{ $rating }**, tras { $games } partidas puntuables
    }
stats-as-color = { $disc } Con { $color } contra personas: ganó { $won }, empató { $drawn }, perdió { $lost }
stats-against-you = Contra ti: ganó { $won }, empató { $drawn }, perdió { $lost }
stats-at-level = 🤖 Contra { $level }: ganó { $won }, empató { $drawn }, perdió { $lost }
stats-auto = 🪜 Contra Auto: ganó { $won }, empató { $drawn }, perdió { $lost }, y está en el { $place }
stats-highest-level = Mayor nivel vencido sin ayuda: **{ $level }**
stats-no-level = Mayor nivel vencido sin ayuda: aún ninguno
stats-puzzle-rating =
    { $puzzles ->
        [one] Rating de puzzles: **{ $rating }**, tras { $puzzles } puzzle
       *[other] Rating de puzzles: **{ $rating }**, tras { $puzzles } puzzles
    }
stats-alt = Gráfico del rating por partida, de { $first } a { $last }.
