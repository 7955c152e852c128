command-transcript = Note les coups d'une partie, à partager ou à ouvrir dans un autre programme
    .game = Un numéro de partie, ou une partie ou position collée (par défaut : ta dernière)
    .format = Sous quelle forme (par défaut : Coups)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs
command-replay = Revois une partie en animation
    .game = Un numéro de partie, ou une partie collée (par défaut : ta dernière)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs

format-moves = Coups
format-board = Plateau
format-ggf = GGF
format-pgn = PGN

replay-alt = Une animation qui finit ainsi : { $result }.

source-stored =
    { $moves ->
        [one] **Partie #{ $game }** · ⚫ { $dark } contre ⚪ { $light } · { $moves } coup
       *[other] **Partie #{ $game }** · ⚫ { $dark } contre ⚪ { $light } · { $moves } coups
    }
source-pasted =
    { $moves ->
        [one] **Partie collée** · { $moves } coup
       *[other] **Partie collée** · { $moves } coups
    }
source-which = J'y trouve { $games } parties. Laquelle ?
source-unreadable =
    { $games ->
        [one] { $games } partie est illisible. Dans la partie { $number }, { $why }.
       *[other] { $games } parties sont illisibles. Dans la partie { $number }, { $why }.
    }
source-more = Voici les { $games } premières. Pour une autre, relance la commande avec son numéro dans `pick`.
source-menu = Parties { $first } à { $last }

unreadable-too-long = le texte dépasse { $megabytes } Mo
unreadable-too-many-games = il y a plus de { $most } parties
unreadable-record-too-long = la transcription est bien trop longue pour une partie
unreadable-link-only = le lien ne contient pas de coups, et je n'ouvre jamais les liens ; colle les coups
unreadable-no-game = il n'y a ni coups ni plateau ; une partie ressemble à f5d6c3
unreadable-many-games = il y a { $games } parties ; donnes-en une seule
unreadable-taken = au coup { $number }, la case { $square } est occupée
unreadable-flips-nothing = le coup { $number }, { $square }, ne retourne rien
unreadable-after-the-end = la partie était finie après le coup { $last }, mais { $square } suit
unreadable-mirrored = { $square } ne peut pas ouvrir une partie ; le plateau semble en miroir
unreadable-needless-pass = { $color } passe au coup { $number } alors qu'il peut jouer
unreadable-wrong-color = le coup { $number }, { $square }, est attribué à { $given }, mais c'est à { $turn } de jouer
unreadable-no-square = au coup { $number }, { $word } n'est pas une case
unreadable-word = au coup { $number }, « { $word } » n'est pas une case
unreadable-no-row = le dernier coup, { $column }, n'a pas de ligne
unreadable-digit-pairs = l'ordre ligne-colonne est ambigu ; donne des cases comme f5
unreadable-variation = les coups entre parenthèses ressemblent à une variante ; retire-la, ou retire les parenthèses
unreadable-bracket-in-comment = un `]` dans un commentaire masque la suite des coups ; retire-le, ou écris `\]`
unreadable-not-text = ce n'est pas du texte brut en UTF-8
unreadable-square-count = le plateau a { $squares } cases, et non 64
unreadable-no-side = le plateau ne dit pas qui doit jouer ; ajoute X ou O après
unreadable-fen = les programmes de Reversi ne lisent pas le FEN de la même façon ; donne les coups ou les 64 cases
unreadable-another-game = ce SGF n'est pas du Reversi
unreadable-another-size = le plateau n'est pas en 8x8
unreadable-late-setup = la transcription ajoute des pions après le premier coup
unreadable-anti = c'est de l'anti-Reversi, où il faut le moins de pions
unreadable-unknown-start = la transcription a sa propre position de départ ; donne les 64 cases et les coups
unreadable-grid-number = la grille doit contenir le coup { $number } une fois et une seule
unreadable-bad-json = le JSON est abîmé ou tronqué
unreadable-wthor-length = le fichier WTHOR n'a pas la taille annoncée par son en-tête
unreadable-open-comment = un commentaire n'est jamais fermé ; le texte semble tronqué
unreadable-open-bracket = une parenthèse ou un crochet reste ouvert ; le texte semble tronqué
