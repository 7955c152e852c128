command-hint = Vois, en privé, ce que vaut chacun de tes coups contre le bot
    .game = Le numéro de la partie, si tu en as plusieurs
command-review = Vois où une partie s'est jouée
    .game = Un numéro de partie, ou une partie ou position collée (par défaut : ta dernière)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs
command-explore = Essaie des coups sur un plateau privé, avec les valeurs et les suites du moteur
    .game = Un numéro, une partie ou position collée, ou un nom d'ouverture (par défaut : le début)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs

hint-best = 💡 **Meilleur coup : { $square }.**
hint-only-move = C'est le seul coup.
hint-no-move = Il n'y a aucun coup à jouer.
hint-key =
    { $exact ->
        [yes] -# Pions d'avance (+) ou de retard (-) de { $color } à la fin, en jouant au mieux. Valeurs exactes.
       *[no] -# Pions d'avance (+) ou de retard (-) de { $color } à la fin, en jouant au mieux. Valeurs estimées.
    }

line-best = Meilleure suite : { $moves }
line-played = Après { $square } : { $moves }
line-best-key = -# Les numéros sur le plateau montrent la meilleure suite.
line-played-key = -# Les numéros sur le plateau montrent la meilleure suite après { $square }.
button-best-line = Meilleure suite
button-played-line = Après { $square }

review-progress = Analyse… { $bar } coup { $done } sur { $moves }
review-progress-deep = J'approfondis dès que le moteur est libre… { $bar } coup { $done } sur { $moves }
review-title = **Analyse**
review-title-deep = **Analyse approfondie**
review-accuracy = Précision : { $players }
review-accuracy-of = { $disc } { $color } **{ $percent } %**
review-lost-by = **Le coup { $number } a coûté la partie à { $color }.**
review-drawn-by = **Le coup { $number } a coûté la victoire à { $color }.**
review-behind-by = **{ $color } a pris du retard au coup { $number }.**
review-flawless = Aucun coup n'a rien coûté.
review-costliest = **Les coups qui ont le plus pesé**
review-hidden = 🔒 **Coups masqués : { $moves }.** Ils sont trop proches d'une partie en cours à laquelle tu participes ({ $games }), donc cette analyse les laisse de côté. Redemande quand cette partie sera finie.
review-move-hidden = Le coup { $number } est masqué.
review-chart-key = -# La courbe montre, coup par coup, l'avance finale en pions si l'on joue au mieux : Noir au-dessus de la ligne du milieu, Blanc en dessous.
review-all-exact = -# Toutes les valeurs sont exactes.
review-exact-after = -# Valeurs estimées jusqu'au coup { $number } (les pointillés), exactes ensuite.
review-all-estimates = -# Les valeurs sont estimées.
review-accuracy-key = -# La précision est de 100 % si chaque coup était le meilleur. Un coup qui perd quatre pions vaut moitié.
review-alt = Courbe de l'avance de Noir en pions. { $samples }.
review-alt-sample = coup { $number } : { $lead }
review-guessed = J'ai lu ces coups dans le message : `{ $transcript }`. Si c'est faux, colle la partie dans `/review`.
button-costly-move = { $rank }. Coup { $number }
button-worst-move = Pire coup de { $color }
button-step-through = Coup par coup
button-deeper = Approfondir
button-explore = Explorer

verdict-only-move = Coup { $number } : { $color } a joué **{ $square }**, le seul coup.
verdict-book = Coup { $number } : { $color } a joué **{ $square }**, un coup théorique.
verdict-as-good = Coup { $number } : { $color } a joué **{ $square }**, il n'y avait pas mieux.
verdict-lost =
    { $discs ->
        [one] Coup { $number } : { $color } a joué **{ $square }** et perdu { $discs } pion.
       *[other] Coup { $number } : { $color } a joué **{ $square }** et perdu { $discs } pions.
    }
verdict-lost-about =
    { $discs ->
        [one] Coup { $number } : { $color } a joué **{ $square }** et perdu environ { $discs } pion.
       *[other] Coup { $number } : { $color } a joué **{ $square }** et perdu environ { $discs } pions.
    }
verdict-win-to-loss =
    { $exact ->
        [yes] La victoire devient une défaite.
       *[no] L'avance devient un retard.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] La victoire devient une nulle.
       *[no] La partie devient égale.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] La nulle devient une défaite.
       *[no] La partie était égale jusque-là.
    }
verdict-better = Mieux valait **{ $best }**.
outlook-level = nulle
outlook-about-level = à peu près égal
outlook-ahead = { $color } gagne de { $discs }
outlook-about-ahead = { $color } a environ { $discs } d'avance
outlook-behind = { $color } perd de { $discs }
outlook-about-behind = { $color } a environ { $discs } de retard
button-back-5 = Retour 5
button-back = Retour
button-next-5 = Suivant 5
button-play-on = Continuer d'ici
button-summary = Résumé

explore-title = **Exploration**
explore-to-play = Coup { $number } : à { $disc } { $color } de jouer
explore-book = 📖 Coups théoriques : { $moves }
explore-played = Joué sur ce serveur : { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** dans { $games } partie (gains : ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** dans { $games } parties (gains : ⚫ { $dark }, ⚪ { $light })
    }
explore-menu = Joue un coup : { $first } à { $last }
explore-which-level = Tu joues { $color } à partir d'ici, en privé. Contre quel niveau ?
button-play-from-here = Jouer d'ici

reason-key-square = { $best } est la case que veulent les deux camps : après { $other }, { $opponent } y joue.
reason-opens = { $other } offre à { $opponent } un nouveau coup, { $square }, joué aussitôt. Avant de retourner un pion, regarde ce qu'il ouvre : après { $best }, { $square } reste fermé.
reason-denies = { $opponent } veut jouer { $square }, et le fait après { $other }. { $best } lui retire ce coup.
reason-prepares = { $best } donne à { $mover } l'accès à { $square }, joué juste après ; avec { $other }, ce coup lui échappe.
reason-tempo = { $other } peut attendre : en commençant par { $best }, { $mover } joue les deux, mais pas après { $other }.
reason-spare-move = { $other } peut attendre, car { $opponent } n'y a pas accès. La meilleure suite joue d'abord { $best }, et garde { $other } en réserve.
reason-contested = L'enjeu est { $square } : { $opponent } y joue aussitôt après { $other }, mais { $mover } l'obtient après { $best }.
reason-recaptured = { $other } ne tient pas le bord : { $opponent } répond { $square } et le retourne aussitôt.
reason-only-bad-replies = { $best } prive { $opponent } de coups sûrs : il doit jouer une case X ({ $squares }). { $other } lui en laisse un.
reason-sacrifice = { $best } sacrifie le coin { $corner } pour gagner un temps : une fois que { $opponent } l'a pris, { $mover } joue { $then }, et { $opponent } doit rejouer.
reason-corner-can-wait = Le coin { $other } peut attendre, car { $opponent } ne peut pas le prendre. Joue d'abord { $best }, et garde le coin en réserve.
reason-early-x-square = { $other } est une case X, jouée trop tôt : elle donne vite à { $opponent } un accès au coin { $corner }, que { $best } garde fermé.
reason-safe-moves = { $best } gagne la lutte pour les coups sûrs, et qui n'en a plus doit céder un coin. Après quatre coups de la meilleure suite, { $mover } en a { $own } contre { $theirs } pour { $opponent } ; après { $other }, c'est { $own_otherwise } contre { $theirs_otherwise }.
reason-replies =
    { $fewer ->
        [one] { $best } ne laisse que { $fewer } coup à { $opponent }, contre { $more } après { $other }. Avec peu de choix, on doit vite mal jouer.
       *[other] { $best } ne laisse que { $fewer } coups à { $opponent }, contre { $more } après { $other }. Avec peu de choix, on doit vite mal jouer.
    }
reason-quieter =
    { $fewer ->
        [one] { $best } est le coup tranquille : il retourne { $fewer } pion, contre { $more } pour { $other }. { $mover } a ainsi moins de pions près des cases vides, là où { $opponent } en a besoin pour jouer.
       *[other] { $best } est le coup tranquille : il retourne { $fewer } pions, contre { $more } pour { $other }. { $mover } a ainsi moins de pions près des cases vides, là où { $opponent } en a besoin pour jouer.
    }
reason-opens-several = { $other } ouvre de nouveaux coups à { $opponent } ({ $squares }), contrairement à { $best }.
reason-wipes-out = { $best } retourne le dernier pion de { $opponent } et termine la partie.
reason-is-wiped-out = Après { $other }, { $opponent } peut prendre tous les pions de { $mover }.
reason-takes-corner = { $best } prend un coin, que { $mover } n'obtient pas après { $other }.
reason-gives-corner = { $other } laisse { $opponent } prendre aussitôt le coin { $corner }, contrairement à { $best }.
reason-x-square = { $other } est la case X du coin { $corner }, que { $opponent } finit par gagner. Pas après { $best }.
reason-allows-wedge = Après { $other }, { $opponent } s'insère en { $wedge } et gagne ainsi le coin { $corner }.
reason-wedges = Dans la suite avec { $best }, { $mover } s'insère en { $wedge } et gagne ainsi le coin { $corner }.
reason-swaps-corner = Le coin { $corner } revient à { $mover } après { $best }, mais à { $opponent } après { $other }.
reason-loses-corner = { $opponent } gagne le coin { $corner } après { $other }, mais pas après { $best }.
reason-wins-corner = { $mover } gagne le coin { $corner } après { $best }, mais pas après { $other }.
reason-forces-pass = Dans la meilleure suite, { $opponent } doit passer après { $square } : { $mover } joue un coup de plus.
reason-must-pass = Dans la suite avec { $other }, { $mover } doit passer après { $square } : { $opponent } joue un coup de plus.
reason-last-move =
    { $size ->
        [1] La case isolée { $squares } revient à { $mover } après { $best }, mais à { $opponent } après { $other }.
       *[other] Le dernier coup de la région { $squares } revient à { $mover } après { $best }, mais à { $opponent } après { $other }.
    }
reason-keeps-edge = { $mover } finit avec { $more } pions sur le bord { $from }-{ $to } après { $best }, et { $fewer } après { $other }.
reason-keeps-line = { $mover } finit avec { $more } pions sur la ligne { $from }-{ $to } après { $best }, et { $fewer } après { $other }.
