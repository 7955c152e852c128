command-learn = Jamais joué ? Apprends en huit clics

learn-heading = ### { $number } sur { $lessons } : { $title }
learn-right = ✅ **Bravo :** { $effect } { $moral }
learn-wrong = ❌ { $effect } Essaie encore.
learn-finished =
    ### À toi de jouer
    Tu en sais assez pour une première partie. Comme sur cette image, un anneau doré marque le dernier coup, et un losange chaque pion retourné.
learn-wins =
    { $discs ->
        [one] ✅ **Bravo :** { $square } gagne de { $discs } pion. { $moral }
       *[other] ✅ **Bravo :** { $square } gagne de { $discs } pions. { $moral }
    }
learn-loses =
    { $discs ->
        [one] ❌ En jouant au mieux, { $square } perd de { $discs } pion. Essaie encore.
       *[other] ❌ En jouant au mieux, { $square } perd de { $discs } pions. Essaie encore.
    }
learn-reply = -# La meilleure réponse de Blanc serait { $square }.
learn-club-finished =
    ### C'était la dernière leçon
    Cherche ces idées dans tes parties. `/review` montre où elles sont apparues, et `/puzzle` propose des finales par `theme`.
button-more-lessons = Leçons avancées
button-skip = Sauter
button-first-game = Premier adversaire

effect-traps-nothing = { $square } n'encadre rien : aucune ligne n'en part pour rejoindre un pion noir par-dessus un blanc.
effect-flips =
    { $discs ->
        [one] { $square } retourne { $discs } pion.
       *[other] { $square } retourne { $discs } pions.
    }
effect-leaves =
    { $moves ->
        [0] { $square } ne laisse aucun coup à Blanc.
        [one] { $square } laisse { $moves } coup à Blanc.
       *[other] { $square } laisse { $moves } coups à Blanc.
    }
effect-takes-corner = { $square } prend un coin.
effect-can-be-flipped = Une ligne de pions peut passer par { $square } : Blanc pourra donc retourner ce pion plus tard.
effect-offers-corner = { $square } laisse Blanc prendre le coin { $corner }.
effect-offers-no-corner = { $square } n'offre aucun coin.
effect-frontier = { $square } te laisse { $discs } pions en frontière.
effect-last-in-region = { $square } est le dernier coup de sa région.
effect-opens-pair = { $square } ouvre une région de deux cases : Blanc y jouera en dernier.

lesson-outflanking =
    .title = Encadrer
    .task =
        Tu joues Noir. Pour jouer, pose un pion de façon à encadrer des pions blancs, en ligne droite, entre lui et un autre des tiens. Ils prennent alors ta couleur.

        {""}**Une seule des cases indiquées encadre quelque chose. Appuie sur son bouton.**
    .moral = Tu as encadré d4 grâce à ton pion d5. Chaque coup doit encadrer ainsi.

lesson-many-lines =
    .title = Plusieurs lignes à la fois
    .task =
        Les lignes sont horizontales, verticales ou diagonales, et un coup retourne toutes celles qu'il ferme.

        {""}**Trouve le coup qui retourne cinq pions.**
    .moral = Seules comptent les lignes partant du pion posé : les pions retournés n'en retournent pas d'autres. Qui a le plus de pions à la fin gagne.

lesson-passing =
    .title = Passer
    .task =
        Qui ne peut rien encadrer doit passer, et l'autre rejoue.

        {""}**Ne laisse aucun coup à Blanc.**
    .moral = Blanc doit passer. Quand aucun camp ne peut jouer, la partie est finie.

lesson-corners =
    .title = Les coins
    .task =
        Presque tous les pions peuvent être repris : en retourner beaucoup ne sert guère avant la fin.

        {""}**Joue le seul pion qui ne sera jamais retourné.**
    .moral = On ne peut pas encadrer un coin, et les pions qui lui sont reliés sur un bord sont définitifs aussi.

lesson-x-squares =
    .title = Les cases X
    .task =
        Les cases qui touchent un coin en diagonale sont les cases X. Un pion posé là sert de tremplin à l'adversaire.

        {""}**Trouve le coup qui ne donne pas de coin à Blanc.**
    .moral = Évite une case X tant que son coin est vide.

lesson-mobility =
    .title = La mobilité
    .task =
        Qui a peu de coups doit vite en jouer un mauvais. Regarde donc ce que ton coup donne à l'adversaire.

        {""}**Laisse le moins de coups possible à Blanc.**
    .moral = Un coup tranquille retourne peu et n'ouvre rien. C'est souvent le meilleur.

lesson-frontier =
    .title = La frontière
    .task =
        Ta frontière, ce sont tes pions qui touchent une case vide. C'est contre eux que joue l'adversaire.

        {""}**Garde ta frontière aussi courte que possible.**
    .moral = Retourne les pions intérieurs, et laisse les murs adverses debout.

lesson-parity =
    .title = La parité
    .task =
        À la fin, les cases vides forment des régions, et qui joue en dernier dans une région garde ce qu'il retourne.

        {""}**Joue là où tu auras le dernier coup, et gagne.**
    .moral = Joue dans les régions impaires, et laisse l'adversaire ouvrir les régions paires.

lesson-wedge =
    .title = Bords et insertions
    .task =
        Un pion posé sur un bord entre deux pions adverses est une insertion. On ne peut pas le retourner sur ce bord, et il te sert d'appui vers les deux coins.

        {""}**Tu joues Noir. Trouve l'insertion gagnante.**
    .moral = Blanc ne peut pas déloger ce pion, qui te mène en h8. Ne laisse jamais un trou d'une case dans ton bord.

lesson-tempo =
    .title = Gagner un temps
    .task =
        Un coup qui n'ouvre rien de neuf à l'adversaire gagne un temps : il lui rend la main, avec les mêmes mauvais choix qu'avant.

        {""}**Tu joues Noir. Ne laisse à Blanc que des coups qui cèdent un coin.**
    .moral = Blanc n'a plus de coup sûr. Garde un tel coup d'attente pour le moment où il n'en laisse aucun à l'adversaire.

lesson-unbalanced-edge =
    .title = Les bords de cinq
    .task =
        Les cinq pions blancs du bord gauche vont jusqu'à la case voisine de a8, mais laissent deux cases vides côté a1, coin compris. C'est un bord de cinq : si son propriétaire prend le coin du côté ouvert, il laisse un trou où s'insérer.

        {""}**Tu joues Noir. Offre un coin pour gagner un bord.**
    .moral = Si Blanc prend a1, tu t'insères en a2 et gagnes a8 avec tout le bord. Sinon, tu as gagné un temps.

lesson-stoner =
    .title = Le piège de Stoner
    .task =
        Le bord inférieur de Blanc s'arrête à côté du coin a8. Pour le piéger, joue d'abord la case X de l'autre bout, tant que Blanc ne peut pas prendre ce coin-là. Puis attaque sur le bord.

        {""}**Tu joues Noir. Tends le piège.**
    .moral = Ensuite, f8 attaque a8. Si Blanc défend en g8, il retourne g7 et te donne h8. Dans les deux cas, tu as un coin.

lesson-counting =
    .title = Compter une finale
    .task =
        Ne compte que tes pions : ajoute celui que tu poses et ceux que tu retournes, puis retire ceux que Blanc reprend. Tu en as 30, et il en faut 33.

        {""}**Tu joues Noir. Compte chaque coup jusqu'au bout.**
    .moral = Depuis 30 : h7 en ajoute deux, f8 en reprend deux, et g8 en ajoute trois, soit 33.
