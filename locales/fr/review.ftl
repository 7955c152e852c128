command-review = Vois ce qu'une partie peut t'apprendre, une erreur à la fois
    .game = Un numéro de partie, ou une partie ou position collée (par défaut : ta dernière)
    .file = Un fichier contenant une partie, 8 Mo max.
    .pick = Quelle partie, si le fichier en a plusieurs
    .color = Ton camp, dans une partie collée

review-progress = Analyse… { $bar } coup { $done } sur { $moves }
review-progress-deep = J'approfondis dès que le moteur est libre… { $bar } coup { $done } sur { $moves }
review-guessed = J'ai lu ces coups dans le message : `{ $transcript }`. Si c'est faux, colle la partie dans `/review`.
review-which-side = Quel était ton camp ?
button-named-side = { $color } : { $name }
review-you = Toi

lesson-title = { $disc } **Erreur { $rank } sur { $count }**
lesson-played = Au coup { $number }, tu as joué 🛑 **{ $square }**.
lesson-better = 🟨 **{ $square }** était meilleur.
lesson-gain =
    { $exact ->
        [yes]
            { $discs ->
                [one] En jouant au mieux, il rapporte { $discs } pion de plus.
               *[other] En jouant au mieux, il rapporte { $discs } pions de plus.
            }
       *[no]
            { $discs ->
                [one] En jouant au mieux, il rapporte environ { $discs } pion de plus.
               *[other] En jouant au mieux, il rapporte environ { $discs } pions de plus.
            }
    }
lesson-could-win = Jusque-là, tu pouvais encore gagner.
lesson-could-draw = Jusque-là, tu pouvais encore faire nulle.
lesson-was-ahead = Jusque-là, tu avais l'avantage.
lesson-was-close = Jusque-là, la partie était serrée.
lesson-win-to-draw = Cela a changé une victoire en nulle.
lesson-was-behind = Tu étais déjà loin derrière.
lesson-key = -# ◆ : pions retournés. Numéros : la suite.
lesson-hidden = -# 🔒 Certains coups sont masqués. **Détails** explique pourquoi.
lesson-no-mistakes = Je n'ai trouvé aucune erreur de ta part dans cette partie.
lesson-title-best = { $disc } **Ton meilleur coup**
lesson-found = Au coup { $number }, tu as trouvé 🟨 **{ $square }**.
lesson-none-better = Aucun autre coup n'était meilleur.
lesson-margin =
    { $exact ->
        [yes]
            { $discs ->
                [one] Le deuxième meilleur coup rapporte { $discs } pion de moins.
               *[other] Le deuxième meilleur coup rapporte { $discs } pions de moins.
            }
       *[no]
            { $discs ->
                [one] Le deuxième meilleur coup rapporte environ { $discs } pion de moins.
               *[other] Le deuxième meilleur coup rapporte environ { $discs } pions de moins.
            }
    }
lesson-avoided = Tu as évité 🛑 **{ $square }**.
button-try-it-again = Réessayer ce coup
button-next-mistake = Erreur suivante
button-first-mistake = Première erreur

retry-question = { $disc } **Coup { $number }.** Dans la partie, tu as joué { $played }. Vois-tu un meilleur coup ?
retry-best = ✅ **{ $square }** est le bon coup : il n'y a pas mieux.
retry-better = 👍 **{ $square }** est meilleur que { $played }, mais il y a encore mieux.
retry-same = ❌ **{ $square }** est le coup que tu as joué dans la partie.
retry-not-enough = ❌ **{ $square }** est aussi une erreur.
retry-gains =
    { $exact ->
        [yes]
            { $discs ->
                [one] En jouant au mieux, il rapporte { $discs } pion de plus que { $played }.
               *[other] En jouant au mieux, il rapporte { $discs } pions de plus que { $played }.
            }
       *[no]
            { $discs ->
                [one] En jouant au mieux, il rapporte environ { $discs } pion de plus que { $played }.
               *[other] En jouant au mieux, il rapporte environ { $discs } pions de plus que { $played }.
            }
    }
retry-costs =
    { $exact ->
        [yes]
            { $discs ->
                [one] Ton coup rapporte { $discs } pion de moins que le meilleur.
               *[other] Ton coup rapporte { $discs } pions de moins que le meilleur.
            }
       *[no]
            { $discs ->
                [one] Ton coup rapporte environ { $discs } pion de moins que le meilleur.
               *[other] Ton coup rapporte environ { $discs } pions de moins que le meilleur.
            }
    }
button-play-on-with = Jouer la suite

review-title = **Analyse**
review-title-deep = **Analyse approfondie**
review-accuracy = Précision : { $players }
review-accuracy-of = { $disc } { $player } **{ $percent } %**
review-lost-by =
    { $yours ->
        [yes] **Le coup { $number } t'a coûté la partie.**
       *[no] **Le coup { $number } a coûté la partie à { $player }.**
    }
review-drawn-by =
    { $yours ->
        [yes] **Le coup { $number } t'a coûté la victoire.**
       *[no] **Le coup { $number } a coûté la victoire à { $player }.**
    }
review-behind-by =
    { $yours ->
        [yes] **Tu as pris du retard au coup { $number }.**
       *[no] **{ $player } a pris du retard au coup { $number }.**
    }
review-flawless = Aucun des deux camps n'a fait d'erreur.
review-costliest = **Les coups qui ont le plus pesé**
review-hidden = 🔒 **Coups masqués : { $moves }.** Ils sont trop proches d'une partie en cours à laquelle tu participes ({ $games }), donc cette analyse les laisse de côté. Redemande quand cette partie sera finie.
review-move-hidden = Le coup { $number } est masqué.
review-key-exact = -# La courbe montre l'avance finale en pions si l'on joue au mieux, avec Noir au-dessus de la ligne. Toutes les valeurs sont exactes.
review-key-exact-after = -# La courbe montre l'avance finale en pions si l'on joue au mieux, avec Noir au-dessus de la ligne. Les valeurs sont estimées jusqu'au trait pointillé, au coup { $number }.
review-key-estimates = -# La courbe montre l'avance finale en pions si l'on joue au mieux, avec Noir au-dessus de la ligne. Les valeurs sont estimées.
review-alt = Courbe de l'avance de Noir en pions. { $samples }.
review-alt-sample = coup { $number } : { $lead }
button-costly-move = { $rank }. Coup { $number }
button-step-through = Coup par coup
button-lessons = À retenir

verdict-played =
    { $yours ->
        [yes] Coup { $number } : tu as joué **{ $square }**.
       *[no] Coup { $number } : { $player } a joué **{ $square }**.
    }
verdict-only-move = C'était le seul coup.
verdict-book = C'est un coup théorique.
verdict-as-good = Il n'y avait pas mieux.
verdict-book-at-a-cost =
    { $discs ->
        [one] C'est un coup théorique et pas une erreur, même si **{ $best }** rapporte environ { $discs } pion de plus.
       *[other] C'est un coup théorique et pas une erreur, même si **{ $best }** rapporte environ { $discs } pions de plus.
    }
verdict-better =
    { $exact ->
        [yes]
            { $discs ->
                [one] **{ $best }** rapportait { $discs } pion de plus.
               *[other] **{ $best }** rapportait { $discs } pions de plus.
            }
       *[no]
            { $discs ->
                [one] **{ $best }** rapportait environ { $discs } pion de plus.
               *[other] **{ $best }** rapportait environ { $discs } pions de plus.
            }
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
button-back-5 = Reculer de 5
button-back = Retour
button-next-5 = Avancer de 5
button-play-on = Continuer d'ici
