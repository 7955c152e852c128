command-leaderboard = Qui mène sur ce serveur : à la cote, aux problèmes ou ce mois-ci
    .board = Quel classement (par défaut : Cote, ou sinon un qui n'est pas vide)
command-stats = Les adversaires qu'un joueur a battus, ses séries et sa cote
    .player = De qui (par défaut : toi)

ranking-rating = Cote
ranking-puzzles = Problèmes
ranking-month = Ce mois-ci

leaderboard-title = ### Classement
leaderboard-empty = Personne n'a encore de cote ici. Pour en avoir une, lance `/challenge` avec `rated` sur True.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } partie
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } parties
    }
leaderboard-provisional = -# Un ? marque une cote provisoire, fondée sur peu de parties.
leaderboard-puzzles-title = ### Problèmes du jour
leaderboard-puzzles-empty = Personne n'a encore résolu le problème du jour ici. Ouvre le bal avec `/puzzle`.
leaderboard-puzzles-line =
    `{ $rank }` 🔥 **{ $days }** { $player } · { $solved ->
        [one] { $solved } résolu
       *[other] { $solved } résolus
    } en { $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    }
leaderboard-puzzles-key = -# 🔥 : jours d'affilée. À égalité, mène qui a résolu le plus de problèmes sur ce serveur, puis qui a fait le moins d'essais.
leaderboard-month-title = ### Ce mois-ci
leaderboard-month-empty = Personne n'a gagné de partie ici ce mois-ci. Ouvre le bal avec `/challenge`.
leaderboard-month-line =
    { $beaten ->
        [one] `{ $rank }` { $player } · a battu **{ $beaten }** joueur
       *[other] `{ $rank }` { $player } · a battu **{ $beaten }** joueurs
    }
leaderboard-month-key = -# Chaque adversaire compte une fois, partie classée ou non. À égalité, le premier arrivé mène. Les mois sont en UTC.
leaderboard-last-month =
    { $beaten ->
        [one] 🏆 En tête le mois dernier : { $player }, qui a battu { $beaten } joueur.
       *[other] 🏆 En tête le mois dernier : { $player }, qui a battu { $beaten } joueurs.
    }

stats-title = **Stats** · { $player }
stats-rating =
    Cote : **{ $rating }** ({ $provisional ->
        [yes] provisoire
       *[no] établie
    }), sur { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
stats-none = Pas encore de résultats. Lance une première partie avec `/play`.
stats-none-here = Pas encore de résultats publics sur ce serveur. Lance une partie avec `/play`.
stats-private = **Personne d'autre ne voit ceci.** Tes problèmes et tes parties contre le bot, de partout, y compris les parties privées :
stats-global-rating =
    { $games ->
        [one] Cote interserveur : **{ $rating }**, sur { $games } partie classée
       *[other] Cote interserveur : **{ $rating }**, sur { $games } parties classées
    }
stats-beaten = 🏅 **Adversaires battus sans aide : { $count } sur { $all }** · { $opponents }
stats-best-win = 🏆 Meilleure victoire : **{ $score }** contre { $opponent }, dans la partie #{ $game }
stats-run = ⚡ Record de victoires d'affilée contre le bot : **{ $best }** (en cours : { $now })
stats-puzzle-streak =
    { $best ->
        [one] 🔥 Plus longue série de problèmes : **{ $best }** jour (en cours : { $days })
       *[other] 🔥 Plus longue série de problèmes : **{ $best }** jours (en cours : { $days })
    }
stats-against-bot = 🤖 Contre le bot : { $results }
stats-as-color = { $disc } Avec { $color } contre des humains : { $results }
stats-against-you = Contre toi : { $results }
stats-won =
    { $games ->
        [one] { $games } victoire
       *[other] { $games } victoires
    }
stats-drawn =
    { $games ->
        [one] { $games } nulle
       *[other] { $games } nulles
    }
stats-lost =
    { $games ->
        [one] { $games } défaite
       *[other] { $games } défaites
    }
stats-puzzle-rating =
    { $puzzles ->
        [one] Cote de problèmes : **{ $rating }**, après { $puzzles } problème
       *[other] Cote de problèmes : **{ $rating }**, après { $puzzles } problèmes
    }
stats-alt = Courbe de la cote au fil des parties, de { $first } à { $last }.
