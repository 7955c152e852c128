command-leaderboard = Quién lidera este servidor: por rating, en puzzles o este mes
    .board = Qué ranking (por defecto: Rating, u otro que no esté vacío)
command-stats = Los rivales que ha vencido un jugador, sus rachas y su rating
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
    `{ $rank }` 🔥 **{ $days }** { $player } · { $solved ->
        [one] { $solved } resuelto
       *[other] { $solved } resueltos
    } en { $tries ->
        [one] { $tries } intento
       *[other] { $tries } intentos
    }
leaderboard-puzzles-key = -# 🔥 son días seguidos. Si hay empate, lidera quien resolvió más puzzles en este servidor y, después, quien usó menos intentos.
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
stats-none = Aún no hay resultados. Empieza una primera partida con `/play`.
stats-none-here = Aún no hay resultados públicos en este servidor. Empieza una partida con `/play`.
stats-private = **Esto solo lo ves tú.** Tus puzzles y tus partidas contra el bot, de todas partes, incluidas las privadas:
stats-global-rating =
    { $games ->
        [one] Rating global: **{ $rating }**, tras { $games } partida puntuable
       *[other] Rating global: **{ $rating }**, tras { $games } partidas puntuables
    }
stats-beaten = 🏅 **Rivales vencidos sin ayuda: { $count } de { $all }** · { $opponents }
stats-best-win = 🏆 Mejor victoria: **{ $score }** contra { $opponent }, en la partida #{ $game }
stats-run = ⚡ Récord de victorias seguidas contra el bot: **{ $best }** (ahora: { $now })
stats-puzzle-streak =
    { $best ->
        [one] 🔥 Mejor racha de puzzles: **{ $best }** día (ahora: { $days })
       *[other] 🔥 Mejor racha de puzzles: **{ $best }** días (ahora: { $days })
    }
stats-against-bot = 🤖 Contra el bot: { $results }
stats-as-color = { $disc } Con { $color } contra personas: { $results }
stats-against-you = Contra ti: { $results }
stats-won =
    { $games ->
        [one] { $games } victoria
       *[other] { $games } victorias
    }
stats-drawn =
    { $games ->
        [one] { $games } empate
       *[other] { $games } empates
    }
stats-lost =
    { $games ->
        [one] { $games } derrota
       *[other] { $games } derrotas
    }
stats-puzzle-rating =
    { $puzzles ->
        [one] Rating de puzzles: **{ $rating }**, tras { $puzzles } puzzle
       *[other] Rating de puzzles: **{ $rating }**, tras { $puzzles } puzzles
    }
stats-alt = Gráfico del rating por partida, de { $first } a { $last }.
