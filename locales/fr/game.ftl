command-play = Joue contre le bot
    .level = La force du bot (par défaut : Auto, qui suit tes résultats)
    .color = Ta couleur ; Noir commence (par défaut : le camp qui doit jouer)
    .start = Court : demi-partie ; Équilibré : 8 coups au sort ; Handicap : coins donnés (par défaut : Standard)
    .private = Si la partie n'est visible que par toi (par défaut : False)
    .position = Départ : des coups, un plateau et le camp qui joue, ou un nom d'ouverture
    .vote = Fais voter tout le salon à chaque coup, pendant cette durée : de 10s à 1d
    .coach = Si je te préviens avant une grosse erreur, jusqu'à trois fois (par défaut : False)
command-move = Pose un pion en tapant sa case
    .square = Une case, comme d3
    .game = Le numéro de la partie, si tu en as plusieurs ici
command-board = Ramène ici le plateau d'une partie, de plus haut dans le salon ou d'ailleurs
    .game = Le numéro de la partie (par défaut : la tienne dans ce salon, ou celle qui s'y joue)
command-resign = Abandonne une partie, tout de suite
    .game = Le numéro de la partie, si tu en as plusieurs ici

play-which-level = Qui veux-tu affronter ?
button-choose-level = Choisir un niveau

board-title = **Partie #{ $game }**
board-opening-thread = **Partie #{ $game }** · ⚫ { $dark } contre ⚪ { $light } · ouverture d'un fil…
board-series-led = Face-à-face : { $leader } mène { $score }.
board-series-level = Face-à-face : égalité { $score }.
board-last-moves = Derniers coups : { $moves }
board-move-then-pass = { $square } (passe)
board-passes = **{ $color } n'a aucun coup et passe.**
board-passed = **{ $color } n'avait aucun coup et a passé**, donc { $other } a rejoué.
board-thinking = { $disc } { $player } réfléchit…
board-your-move = { $disc } **À toi de jouer**, { $player }.
board-waiting = { $disc } On attend { $player }.
board-deadline = Le temps expire { $deadline }.
board-first-deadline = Le temps du premier coup expire { $deadline }.
board-may-fall-behind = -# Discord ne me laisse mettre ce plateau à jour que pendant 15 minutes. Si tu attends plus longtemps, appuie sur **Actualiser**.
board-superseded = -# { $player }, j'ai fermé tes autres recherches et défis en temps réel, pour que tu n'aies qu'une pendule à surveiller.
board-first-win = 🎉 **Première victoire contre { $opponent } !**
board-next-opponent = Prochain adversaire : **{ $opponent }**
board-not-counted = Une partie avec aide, handicap ou position choisie ne compte pas. Prochain adversaire : **{ $opponent }**
board-no-reminders = -# Je ne peux pas te prévenir ici quand c'est à toi. Appuie sur **M'avertir en MP** pour recevoir un MP à chaque tour.
board-undo-open = { $asker } demande à **annuler** son coup.
board-undo-accepted = { $asked } a accepté l'annulation du coup.
board-undo-declined = { $asked } a refusé l'annulation du coup.
board-draw-open = { $asker } propose la **nulle**.
board-draw-declined = { $asked } a refusé la nulle.
board-move-menu = Ton coup : { $first } à { $last }

button-thinking = Réflexion…
button-hint = Indice
button-undo = Annuler le coup
button-draw = Nulle
button-resign = Abandonner
button-to-bottom = Descendre le plateau
button-rematch = Revanche
button-try-level = Essayer { $level }
button-review = Analyser
button-replay = Revoir

result-won = 🏆 { $winner } **gagne { $score }** avec { $color }.
result-empties =
    { $empties ->
        [one] Ce score inclut { $empties } case vide.
       *[other] Ce score inclut { $empties } cases vides.
    }
result-drawn = **Partie nulle, 32-32.**
result-resigned = 🏆 { $winner } **gagne** : { $loser } a abandonné à { $discs }.
result-timed-out = 🏆 { $winner } **gagne** : { $loser } a perdu au temps à { $discs }.
result-agreed-draw = **Nulle d'un commun accord**, à { $discs }.
result-forfeited = { $winner } **gagne par forfait**, car { $absent } n'a pas joué. La partie n'est pas classée.
result-ruled = ⚖️ { $winner } **gagne sur décision**.
result-ruled-draw = ⚖️ **Nulle sur décision.**
result-set-aside = **Sans résultat** : sur décision, une autre partie la remplace.
result-idle = **Sans résultat** : personne n'a joué pendant 30 jours.
result-aborted = **Sans résultat** : un modérateur a arrêté la partie.
result-voided = **Sans résultat** : un modérateur l'a invalidée.
result-cancelled = **Sans résultat** : le tournoi a été annulé.
result-unplayed = **Sans résultat** : la partie a pris fin avant que chacun ait joué.
result-place-gone = **Sans résultat** : le salon de la partie a disparu.
result-unseen = **Sans résultat** : le temps est écoulé, mais je n'ai pas pu montrer à { $color } que c'était son tour.
result-damaged = **Sans résultat** : ma sauvegarde de la partie était abîmée.
result-helped = Avec aide : indices, coups annulés, coach ou position choisie.

shared-win = 🏆 { $player } a battu { $opponent } { $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**, avec aide
       *[no] **{ $score }**
    }
button-beat-this = Battre ce score
refusal-nothing-to-share = Seule la personne qui a gagné une partie contre le bot peut la partager.

resign-question = Abandonner la partie #{ $game } ? C'est définitif.
button-keep-playing = Continuer
resign-kept-playing = Parfait, on continue.
resign-done = Tu as abandonné la partie #{ $game }.
resign-no-result = À peine commencée, elle reste sans résultat.

notice-accepted = { $player }, défi accepté : la [partie #{ $game }](<{ $link }>) commence.
notice-reminder = { $player }, c'est à toi dans la [partie #{ $game }](<{ $link }>).
notice-warning = ⏰ { $player }, ton temps pour la [partie #{ $game }](<{ $link }>) expire { $deadline }.
notice-also-waiting =
    { $more ->
        [0] On t'attend aussi : { $links }.
       *[other] On t'attend aussi : { $links }, et { $more } de plus dans `/games`.
    }
button-show-board = Voir le plateau
button-show-game = Voir #{ $game }
notice-ended = { $players }, la [partie #{ $game }](<{ $link }>) est finie.
notice-won-by = 🏆 { $winner }
notice-spent = -# C'est réglé.
notice-moved = -# La partie #{ $game } est sur un nouveau plateau.
notice-moved-to = -# La partie #{ $game } est sur [un nouveau plateau](<{ $link }>).
notice-thread = **Partie #{ $game }** · ⚫ { $dark } contre ⚪ { $light } · { $thread }
thread-name = Partie #{ $game } : { $dark } vs { $light }
