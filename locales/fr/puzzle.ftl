command-puzzle = Trouve le seul coup qui gagne une finale
    .difficulty = Pour un problème d'entraînement (par défaut : celui du jour)
    .theme = Quoi travailler, à une difficulté adaptée à ta cote de problèmes

difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

theme-ending = Gagner la finale
theme-corner = Gagner un coin
theme-pass = Forcer à passer
theme-parity = Parité
theme-mistakes = Mes erreurs

puzzle-daily = **Problème du jour #{ $number }**
puzzle-easy = **Problème facile**
puzzle-medium = **Problème moyen**
puzzle-hard = **Problème difficile**
puzzle-mistake = **Mes erreurs**
puzzle-to-win = { $disc } { $color } joue et gagne
puzzle-to-play = { $disc } À { $color } de jouer
puzzle-task = Un seul coup gagne. Trouve-le, puis finis la partie.
puzzle-task-corner = Un seul coup gagne, en obtenant un coin. Trouve-le, puis finis la partie.
puzzle-task-pass = Un seul coup gagne, et il force l'adversaire à passer son tour. Trouve-le, puis finis la partie.
puzzle-task-parity = Un seul coup gagne, en obtenant le dernier coup d'une région. Trouve-le, puis finis la partie.
puzzle-task-mistake = Tu as joué **{ $square }**. Trouve le meilleur coup.
puzzle-try-another = Essaie un autre coup.
puzzle-answer-costs = -# Après **Voir la solution**, le problème du jour ne compte plus comme résolu.
puzzle-right = ✅ **{ $square }** reste gagnant. Réponse : { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** reste gagnant. Ton adversaire doit passer : rejoue.
puzzle-wrong = ❌ **{ $square }** ne gagne pas, car { $color } répond **{ $reply }**. Ensuite, si chacun joue au mieux : { $result }.
puzzle-wrong-despite-pass = ❌ **{ $square }** ne gagne pas, même si ton adversaire doit passer. Ensuite, si chacun joue au mieux : { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** ne gagne pas. Fin de la partie : { $result }.
puzzle-solved = 🎉 **Résolu.** { $result }.
puzzle-played-out = Et voilà : { $result }. Tu avais vu la solution, donc le problème ne compte pas comme résolu.
puzzle-answer = La solution est 🟨 **{ $square }**. Ensuite, si chacun joue au mieux : { $result }.
puzzle-why-takes-corner = **{ $square }** gagne, car ce coup prend un coin que tu perdrais sinon.
puzzle-why-wins-corner = **{ $square }** gagne, car ce coup te permet ensuite de prendre le coin **{ $corner }**.
puzzle-why-forces-pass = **{ $square }** gagne, car ton adversaire se retrouve ensuite sans coup et doit passer.
puzzle-why-last-in-region = **{ $square }** gagne, car tu joues ainsi en dernier dans cette zone du plateau.
puzzle-why-first = **{ $square }** gagne, car tu prends cette case avant ton adversaire.
puzzle-why-keeps-discs = **{ $square }** gagne, car ce coup retourne { $discs } pions que tu gardes jusqu'à la fin.
puzzle-why-last-move = **{ $square }** gagne, car tu obtiens ainsi le dernier coup de la partie.
puzzle-why-count =
    { $discs ->
        [one] **{ $square }** gagne au décompte final : le deuxième meilleur coup rapporte { $discs } pion de moins.
       *[other] **{ $square }** gagne au décompte final : le deuxième meilleur coup rapporte { $discs } pions de moins.
    }
puzzle-rating = Cote de problèmes : **{ $rating }** ({ $change }).
puzzle-mistakes-left =
    { $mistakes ->
        [0] Aucune autre erreur à revoir pour l'instant.
        [one] Encore { $mistakes } erreur à revoir.
       *[other] Encore { $mistakes } erreurs à revoir.
    }
puzzle-solved-today = Tu l'as résolu aujourd'hui.
puzzle-tries =
    { $tries ->
        [1] Trouvé du premier coup.
       *[other] Il t'a fallu { $tries } essais.
    }
puzzle-streak =
    { $days ->
        [one] 🔥 Série : { $days } jour (record : { $best }).
       *[other] 🔥 Série : { $days } jours (record : { $best }).
    }
puzzle-next = Le prochain arrive { $time }.
button-try-again = Réessayer
button-show-answer = Voir la solution
button-another-puzzle = Autre problème
button-share = Partager

mistake-from-game = C'est le coup { $number } de la partie #{ $game }.
mistake-from-opponent = C'est le coup { $number } de ta partie contre { $opponent }, que tu as analysée { $time }.
mistake-from-pasted = C'est le coup { $number } d'une partie que tu as analysée { $time }.
mistake-from-review = Cette position vient d'une partie que tu as analysée { $time }.
mistake-comes-back = Cette position reviendra { $time }.
mistake-learnt = Tu maîtrises cette position, elle ne reviendra donc plus.

puzzle-shared =
    { $days ->
        [0] { $player } a résolu le problème du jour #{ $number } { $squares }
        [one] { $player } a résolu le problème du jour #{ $number } { $squares } · 🔥 { $days } jour
       *[other] { $player } a résolu le problème du jour #{ $number } { $squares } · 🔥 { $days } jours
    }
post-task = Un seul coup gagne. Appuie sur **Résoudre** pour essayer en privé.
post-yesterday =
    { $tries ->
        [1] 🥇 Le problème d'hier a été résolu du premier coup par { $names }.
       *[other] 🥇 Meilleur résultat au problème d'hier, en { $tries } essais : { $names }.
    }
post-server-streak =
    { $days ->
        [one] 🔥 Série du serveur : **{ $days }** jour.
       *[other] 🔥 Série du serveur : **{ $days }** jours.
    }
post-nobody-yesterday = Personne ici n'a résolu le problème d'hier. Résous celui-ci pour lancer la série du serveur.
post-answer = La solution était **{ $square }**. La meilleure suite est { $moves }, et finit ainsi : { $result }.
post-solvers =
    { $tries ->
        [1] ✅ 1er essai : { $names }
       *[other] ✅ { $tries } essais : { $names }
    }
post-solvers-more-tries = ✅ { $tries } essais ou plus : { $names }
post-names-and-more = { $names }, et { $more } de plus
button-solve = Résoudre

refusal-not-solved = Résous d'abord le problème, puis tu pourras le partager.
refusal-already-shared = Tu l'as déjà partagé ici.
