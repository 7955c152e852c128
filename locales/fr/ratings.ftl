command-leaderboard = Qui mène sur ce serveur : à la cote, aux problèmes ou ce mois-ci
    .board = Quel classement (par défaut : Cote, ou sinon un qui n'est pas vide)
command-stats = La cote et les résultats d'un joueur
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
    { $solved ->
        [one] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } résolu
       *[other] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } résolus
    }
leaderboard-puzzles-key = -# 🔥 : jours d'affilée. Seuls les problèmes résolus sur ce serveur comptent comme résolus.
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
stats-no-rating = Cote sur ce serveur : aucune ; elle part de 1500 à la première partie classée ici
stats-everywhere = Ce sont tes résultats de partout. Un serveur affiche sa propre cote.
stats-private = **Personne d'autre ne voit ceci.** Tes problèmes et tes parties contre le bot, de partout, y compris les parties privées :
stats-global-rating =
    { $games ->
        [one] Cote interserveur : **{ $rating }**, sur { $games } partie classée
       *[other] Cote interserveur : **{ $rating }**, sur { $games } parties classées
    }
stats-as-color = { $disc } Avec { $color } contre des humains : { $won } V, { $drawn } N, { $lost } D
stats-against-you = Contre toi : { $won } V, { $drawn } N, { $lost } D
stats-at-level = 🤖 Contre { $level } : { $won } V, { $drawn } N, { $lost } D
stats-auto = 🪜 Contre Auto : { $won } V, { $drawn } N, { $lost } D, et maintenant à { $place }
stats-highest-level = Plus haut niveau battu sans aide : **{ $level }**
stats-no-level = Plus haut niveau battu sans aide : aucun
stats-puzzle-rating =
    { $puzzles ->
        [one] Cote de problèmes : **{ $rating }**, après { $puzzles } problème
       *[other] Cote de problèmes : **{ $rating }**, après { $puzzles } problèmes
    }
stats-alt = Courbe de la cote au fil des parties, de { $first } à { $last }.
