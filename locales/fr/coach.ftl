command-hint = Vois, en privé, le meilleur coup dans ta partie contre le bot
    .game = Le numéro de la partie, si tu en as plusieurs
command-explore = Essaie des coups sur un plateau privé, avec les valeurs et les suites du moteur
    .game = Un numéro, une partie ou position collée, ou un nom d'ouverture (par défaut : le début)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs

hint-best = 💡 Joue **{ $square }**.
hint-avoid = Évite **{ $square }**.
hint-only-move = C'est le seul coup.
hint-no-move = Il n'y a aucun coup à jouer.
hint-key =
    { $exact ->
        [yes] -# Pions d'avance (+) ou de retard (-) de { $color } à la fin, en jouant au mieux. Valeurs exactes.
       *[no] -# Pions d'avance (+) ou de retard (-) de { $color } à la fin, en jouant au mieux. Valeurs estimées.
    }
button-details = Détails

help-costs-hint = Avec un indice, la partie #{ $game } ne comptera plus pour ton niveau ni pour tes victoires sans aide.
    .accept = Voir l'indice
help-costs-undo = Si tu annules un coup, la partie #{ $game } ne comptera plus pour ton niveau ni pour tes victoires sans aide.
    .accept = Annuler mon coup
help-costs-analysis = La partie #{ $game } est en cours. Si je l'analyse, elle ne comptera plus pour ton niveau ni pour tes victoires sans aide.
    .accept = Analyser quand même

coach-asks-corner = 🛑 **{ $square }** donne le coin **{ $corner }** : veux-tu quand même le jouer ?
coach-asks-game = 🛑 **{ $square }** fait perdre la partie : veux-tu quand même le jouer ?
coach-introduction = -# Le coach te prévient avant une grosse erreur. Dès qu'il l'a fait, la partie compte comme aidée.
coach-offer = Veux-tu un peu d'aide ? Un coach peut te prévenir avant une grosse erreur, ou tu peux commencer avec un coin.
button-play-anyway = Jouer quand même
button-with-coach = Jouer avec un coach
button-with-corner = Jouer avec un coin

line-best = Meilleure suite : { $moves }
line-played = Après { $square } : { $moves }
button-best-line = Meilleure suite
button-played-line = Après { $square }
line-key =
    { $exact ->
        [yes] -# Le plateau numérote la suite après { $square }. Chaque suite se termine par les pions d'avance (+) ou de retard (-) de { $disc } à la fin.
       *[no] -# Le plateau numérote la suite après { $square }. Chaque suite se termine par une estimation des pions d'avance (+) ou de retard (-) de { $disc } à la fin.
    }

explore-title = **Exploration**
explore-to-play = Coup { $number } : à { $disc } { $color } de jouer
explore-book = 📖 Coups théoriques : { $moves }
explore-played = Joué sur ce serveur : { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** dans { $games } partie (victoires : ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** dans { $games } parties (victoires : ⚫ { $dark }, ⚪ { $light })
    }
explore-which-level = Tu joues { $color } à partir d'ici, en privé. Contre quel niveau ?
button-play-from-here = Jouer d'ici
button-explore = Explorer
button-deeper = Approfondir
explore-deepening = ⏳ J'approfondis dès que le moteur est libre…
explore-first-answer = -# C'est une première analyse. Le plateau se met à jour si le moteur a le temps d'en faire une autre.
button-back-to-game = Retour à la partie
