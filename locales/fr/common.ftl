color-dark = Noir
color-light = Blanc
color-random = Au hasard

level-beginner = Débutant
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
level-expert = Expert
level-master = Maître
level-auto = Auto

rung-at-level = l'échelon **{ $rung }** sur { $top } ({ $level })
rung-above-level = l'échelon **{ $rung }** sur { $top } (au-dessus du niveau { $level })
rung-below-level = l'échelon **{ $rung }** sur { $top } (sous le niveau { $level })

player-bot = Outflank ({ $level })
player-auto = Outflank (Auto, éch. { $rung })
player-anonymous = Anonyme

button-accept = Accepter
button-decline = Refuser
button-refresh = Actualiser
button-previous = Précédent
button-next = Suivant
button-page = { $page } sur { $pages }

button-play = Jouer
button-challenge = Défier
button-puzzle = Problème
button-commands = Commandes
button-games = Mes parties
button-stats = Mes stats
button-leaderboard = Classement
button-preferences = Préférences
button-export = Exporter mes données
button-delete-data = Supprimer mes données
button-play-privately = Jouer en privé
button-add-to-server = Ajouter à un serveur
button-add-to-account = Ajouter à mon compte

clock-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
clock-hours =
    { $hours ->
        [one] { $hours } heure par coup
       *[other] { $hours } heures par coup
    }
clock-minutes =
    { $minutes ->
        [one] { $minutes } minute chacun
       *[other] { $minutes } minutes chacun
    }
clock-increment =
    { $minutes ->
        [one] { $minutes } minute chacun, plus { $increment } s par coup
       *[other] { $minutes } minutes chacun, plus { $increment } s par coup
    }

start-standard = Standard
start-balanced = Équilibré
start-get-1 = Handicap : je reçois 1 coin
start-get-2 = Handicap : je reçois 2 coins
start-get-3 = Handicap : je reçois 3 coins
start-get-4 = Handicap : je reçois 4 coins
start-give-1 = Handicap : je donne 1 coin
start-give-2 = Handicap : je donne 2 coins
start-give-3 = Handicap : je donne 3 coins
start-give-4 = Handicap : je donne 4 coins

tag-tournament = tournoi
tag-rated = classé
tag-not-rated = non classé
tag-balanced = départ équilibré
tag-handicap = handicap
tag-position = position choisie
tag-coach = avec coach

alt-board = Plateau de Reversi.
alt-discs =
    { $count ->
        [0] { $color }, 0 : aucun.
       *[other] { $color }, { $count } : { $squares }.
    }
alt-previous-move = Coup précédent : { $square }.
alt-last-move = Dernier coup : { $square }.
alt-flipped = Il a retourné { $squares }.
alt-marked = Pions marqués : { $squares }.
alt-avoid = Marqué comme erreur : { $squares }.
alt-best = Marqué comme meilleur coup : { $squares }.
alt-line = Coups numérotés : { $moves }.
alt-labelled = Cases indiquées : { $squares }.
alt-legal-moves = { $color } peut jouer { $squares }.
alt-game-over = La partie est finie.
row-empty = Ligne { $row } : vide.
row-dark = Ligne { $row } : Noir { $dark }.
row-light = Ligne { $row } : Blanc { $light }.
row-both = Ligne { $row } : Noir { $dark } ; Blanc { $light }.
grid-key =
    { $legal ->
        [yes] X Noir, O Blanc, + coup légal
       *[no] X Noir, O Blanc, + case indiquée
    }

caption-won = { $winner } gagne { $score }
caption-drawn = Nulle, 32-32
caption-unfinished = Noir { $dark }, Blanc { $light }
caption-resigned = { $winner } gagne : { $loser } abandonne
caption-timed-out = { $winner } gagne au temps
caption-agreed-draw = Nulle par accord
caption-ruled = { $winner } gagne sur décision
caption-ruled-draw = Nulle sur décision
caption-no-result = Sans résultat
