command-leaderboard = Quem lidera este servidor: em rating, em puzzles ou neste mês
    .board = Qual ranking (padrão: Rating, ou então um que tenha alguém)
command-stats = O rating e os resultados de um jogador
    .player = De quem (padrão: os seus)

ranking-rating = Rating
ranking-puzzles = Puzzles
ranking-month = Este mês

leaderboard-title = ### Ranking
leaderboard-empty = Ninguém aqui tem rating ainda. Use `/challenge` com `rated` em True para ter o seu.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } jogo
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } jogos
    }
leaderboard-provisional = -# O ? marca um rating provisório, baseado em poucas partidas.
leaderboard-puzzles-title = ### Puzzles do dia
leaderboard-puzzles-empty = Ninguém resolveu o puzzle do dia aqui ainda. Use `/puzzle` e saia na frente.
leaderboard-puzzles-line = `{ $rank }` 🔥 **{ $days }** { $player } · resolveu { $solved }
leaderboard-puzzles-key = -# 🔥 são dias seguidos. Só contam como resolvidos os puzzles feitos neste servidor.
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
        [one] 🏆 No mês passado deu { $player }, que venceu { $beaten } pessoa.
       *[other] 🏆 No mês passado deu { $player }, que venceu { $beaten } pessoas.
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
stats-no-rating = Rating neste servidor: ainda nenhum; começa em 1500 na primeira partida com rating aqui
stats-everywhere = Estes são seus resultados de todos os lugares. Cada servidor mostra seu próprio rating.
stats-private = **Só você vê isto.** Seus puzzles e suas partidas contra o bot, de todos os lugares, incluindo as privadas:
stats-global-rating =
    { $games ->
        [one] Rating entre servidores: **{ $rating }**, em { $games } partida com rating
       *[other] Rating entre servidores: **{ $rating }**, em { $games } partidas com rating
    }
stats-as-color = { $disc } De { $color } contra pessoas: venceu { $won }, empatou { $drawn }, perdeu { $lost }
stats-against-you = Contra você: venceu { $won }, empatou { $drawn }, perdeu { $lost }
stats-at-level = 🤖 No { $level }: venceu { $won }, empatou { $drawn }, perdeu { $lost }
stats-auto = 🪜 No Auto: venceu { $won }, empatou { $drawn }, perdeu { $lost }, e está no { $place }
stats-highest-level = Maior nível vencido sem ajuda: **{ $level }**
stats-no-level = Maior nível vencido sem ajuda: nenhum ainda
stats-puzzle-rating =
    { $puzzles ->
        [one] Rating de puzzles: **{ $rating }**, após { $puzzles } puzzle
       *[other] Rating de puzzles: **{ $rating }**, após { $puzzles } puzzles
    }
stats-alt = Gráfico do rating por partida, de { $first } a { $last }.
