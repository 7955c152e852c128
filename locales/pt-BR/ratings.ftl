command-leaderboard = Quem lidera este servidor: em rating, em puzzles ou neste mês
    .board = Qual ranking (padrão: Rating, ou então um que tenha alguém)
command-stats = Os adversários que um jogador já venceu, suas sequências e seu rating
    .player = De quem (padrão: os seus)

ranking-rating = Rating
ranking-puzzles = Puzzles
ranking-month = Este mês

leaderboard-title = ### Ranking
leaderboard-empty = Ninguém aqui tem rating ainda. Use `/challenge` com `rated` em True para ter o seu.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } partida
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } partidas
    }
leaderboard-provisional = -# O ? marca um rating provisório, baseado em poucas partidas.
leaderboard-puzzles-title = ### Puzzles do dia
leaderboard-puzzles-empty = Ninguém resolveu o puzzle do dia aqui ainda. Use `/puzzle` e saia na frente.
leaderboard-puzzles-line =
    { $tries ->
        [one] `{ $rank }` 🔥 **{ $days }** { $player } · resolveu { $solved } em { $tries } tentativa
       *[other] `{ $rank }` 🔥 **{ $days }** { $player } · resolveu { $solved } em { $tries } tentativas
    }
leaderboard-puzzles-key = -# 🔥 são dias seguidos. No empate, lidera quem resolveu mais puzzles neste servidor e, depois, quem usou menos tentativas.
leaderboard-month-title = ### Este mês
leaderboard-month-empty = Ninguém venceu uma partida aqui neste mês. Use `/challenge` e saia na frente.
leaderboard-month-line =
    { $beaten ->
        [one] `{ $rank }` { $player } · venceu **{ $beaten }** pessoa
       *[other] `{ $rank }` { $player } · venceu **{ $beaten }** pessoas
    }
leaderboard-month-key = -# Cada adversário conta uma vez, com ou sem rating. No empate, lidera quem chegou primeiro. Os meses seguem o UTC.
leaderboard-last-month =
    { $beaten ->
        [one] 🏆 No mês passado, o 1º lugar foi de { $player }, que venceu { $beaten } pessoa.
       *[other] 🏆 No mês passado, o 1º lugar foi de { $player }, que venceu { $beaten } pessoas.
    }

stats-title = **Estatísticas** · { $player }
stats-rating =
    Rating: **{ $rating }** ({ $provisional ->
        [yes] provisório
       *[no] estabelecido
    }), em { $games ->
        [one] { $games } partida com rating
       *[other] { $games } partidas com rating
    }
stats-none = Ainda não há resultados. Comece a primeira partida com `/play`.
stats-none-here = Ainda não há resultados públicos neste servidor. Comece uma partida com `/play`.
stats-private = **Só você vê isto.** Seus puzzles e suas partidas contra o bot, de todos os lugares, incluindo as privadas:
stats-global-rating =
    { $games ->
        [one] Rating entre servidores: **{ $rating }**, em { $games } partida com rating
       *[other] Rating entre servidores: **{ $rating }**, em { $games } partidas com rating
    }
stats-beaten = 🏅 **Adversários vencidos sem ajuda: { $count } de { $all }** · { $opponents }
stats-best-win = 🏆 Melhor vitória: **{ $score }** contra { $opponent }, na partida #{ $game }
stats-run = ⚡ Recorde de vitórias seguidas contra o bot: **{ $best }** (agora: { $now })
stats-puzzle-streak =
    { $best ->
        [one] 🔥 Maior sequência de puzzles: **{ $best }** dia (agora: { $days })
       *[other] 🔥 Maior sequência de puzzles: **{ $best }** dias (agora: { $days })
    }
stats-against-bot = 🤖 Contra o bot: { $results }
stats-as-color = { $disc } De { $color } contra pessoas: { $results }
stats-against-you = Contra você: { $results }
stats-won =
    { $games ->
        [one] { $games } vitória
       *[other] { $games } vitórias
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
        [one] Rating de puzzles: **{ $rating }**, após { $puzzles } puzzle
       *[other] Rating de puzzles: **{ $rating }**, após { $puzzles } puzzles
    }
stats-alt = Gráfico do rating por partida, de { $first } a { $last }.
