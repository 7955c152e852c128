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

opponent-chick = Poussin
opponent-snail = Escargot
opponent-ladybird = Coccinelle
opponent-frog = Grenouille
opponent-duck = Canard
opponent-penguin = Pingouin
opponent-hedgehog = Hérisson
opponent-fox = Renard
opponent-otter = Loutre
opponent-parrot = Perroquet
opponent-dolphin = Dauphin
opponent-owl = Hibou
opponent-octopus = Pieuvre
opponent-wolf = Loup
opponent-eagle = Aigle
opponent-shark = Requin
opponent-lion = Lion
opponent-unicorn = Licorne
opponent-at-level = { $name } ({ $level })

player-bot = Outflank ({ $level })
player-anonymous = Anonyme

button-accept = Accepter
button-decline = Refuser
button-refresh = Actualiser
button-previous = Précédent
button-next = Suivant
button-page = { $page } sur { $pages }
notice-public-button = -# Un bouton marqué 📢 publie dans ce salon, à la vue de tous.
notice-kept-private = Personne d'autre ne voit cette réponse, car j'ai déjà publié cinq messages pour toi ici en une minute.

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
start-short = Court
start-get-1 = Handicap : je reçois 1 coin
start-get-2 = Handicap : je reçois 2 coins
start-get-3 = Handicap : je reçois 3 coins
start-get-4 = Handicap : je reçois 4 coins
start-give-1 = Handicap : je donne 1 coin
start-give-2 = Handicap : je donne 2 coins
start-give-3 = Handicap : je donne 3 coins
start-give-4 = Handicap : je donne 4 coins

tag-tournament = tournoi
tag-rated = classée
tag-not-rated = non classée
tag-balanced = départ équilibré
tag-short = partie courte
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
caption-agreed-draw = Nulle d'un commun accord
caption-ruled = { $winner } gagne sur décision
caption-ruled-draw = Nulle sur décision
caption-no-result = Sans résultat
