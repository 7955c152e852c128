command-puzzle = Trouve le seul coup qui gagne une finale
    .difficulty = Pour un problème d'entraînement (par défaut : celui du jour)
    .theme = Quoi travailler, à une difficulté adaptée à ta cote de problèmes

difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile

theme-ending = Gagner la finale
theme-corner = Gagner un coin
theme-pass = Faire passer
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
puzzle-task-pass = Un seul coup gagne, et il force l'adversaire à passer en route. Trouve-le, puis finis la partie.
puzzle-task-parity = Un seul coup gagne, en obtenant le dernier coup d'une région. Trouve-le, puis finis la partie.
puzzle-task-mistake = Tu as joué **{ $square }**. Trouve le meilleur coup.
puzzle-try-another = Essaie un autre coup.
puzzle-right = ✅ **{ $square }** garde le gain. Réponse : { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** garde le gain. Ton adversaire doit passer : rejoue.
puzzle-wrong = ❌ **{ $square }** ne gagne pas. La meilleure suite est { $replies }, et finit ainsi : { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** ne gagne pas. Fin de la partie : { $result }.
puzzle-solved = 🎉 **Résolu.** { $result }.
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
