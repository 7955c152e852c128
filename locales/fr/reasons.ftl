reason-none = La meilleure réponse pour { $opponent } est **{ $reply }**.

reason-allows-wipe-out =
    .harm = Ce coup laisse { $opponent } prendre tous les pions et finir la partie.
    .merit = Ce coup permet de continuer la partie.
reason-misses-wipe-out =
    .harm = Ce coup manque l'occasion de finir la partie aussitôt.
    .merit = Ce coup retourne le dernier pion adverse et gagne aussitôt.
reason-gives-corner =
    .harm = Les pions retournés permettent à { $opponent } de prendre le coin **{ $corner }**.
    .merit = Ce coup protège le coin **{ $corner }** pour l'instant.
reason-gives-corner-beside =
    .harm = Ce coup touche un coin vide, **{ $corner }**, et laisse { $opponent } le prendre.
    .merit = Ce coup protège le coin **{ $corner }** pour l'instant.
reason-ignores-threat =
    .harm = Ce coup n'empêche pas { $opponent } de prendre le coin **{ $corner }**.
    .merit = Ce coup coupe l'accès au coin **{ $corner }**.
reason-allows-attack =
    .harm = { $opponent } peut répondre **{ $reply }**, et plus rien ne l'empêche de prendre le coin **{ $corner }**.
    .merit = Ce coup protège le coin **{ $corner }** pour l'instant.
reason-leaves-only-bad-moves =
    .harm = { $opponent } peut répondre **{ $reply }**, et ensuite tous les coups possibles donnent un coin.
    .merit = Cela garde un coup sûr en réserve.
reason-risks-corner =
    .harm = Ce coup touche le coin vide **{ $corner }**, et aide { $opponent } à le gagner plus tard.
    .merit = Ce coup reste à distance du coin **{ $corner }**.
reason-loses-corner =
    .harm = { $opponent } peut répondre **{ $reply }** puis, si l'on joue au mieux, prendre le coin **{ $corner }**.
    .merit = Si l'on joue au mieux, ce coup prive { $opponent } du coin **{ $corner }**.
reason-beside-corner =
    .harm = Ce coup touche en diagonale le coin vide **{ $corner }**, et en ouvre le chemin à { $opponent }.
    .merit = Ce coup reste à distance des coins vides.
reason-misses-corner =
    .harm = Ce coup laisse passer un coin qui était à prendre.
    .merit = Ce coup prend un coin, qui ne peut jamais être retourné.
reason-misses-attack =
    .harm = Ce coup manque l'occasion de gagner un coin.
    .merit = Ce coup gagne un coin au prochain tour, quoi que réponde { $opponent }.
reason-wins-corner =
    .harm = Ce coup laisse passer l'occasion de gagner le coin **{ $corner }**.
    .merit = Si l'on joue au mieux, ce coup gagne le coin **{ $corner }** peu après.

reason-loses-edge =
    .harm = { $opponent } peut répondre **{ $reply }**, retourner { $discs } pions sur ce bord et, en jouant au mieux, les garder.
    .merit = Ce coup évite de perdre ces pions.
reason-misses-edge =
    .harm = Ce coup manque l'occasion de gagner des pions sur un bord.
    .merit = Ce coup retourne { $discs } pions sur le bord et les garde.
reason-allows-wedge =
    .harm = { $opponent } peut répondre **{ $reply }**, et s'insérer dans un trou du bord, où ce pion est imprenable.
    .merit = Ce coup empêche { $opponent } de s'installer dans ce trou.
reason-misses-wedge =
    .harm = Ce coup néglige un trou dans le bord adverse.
    .merit = Ce coup s'insère entre deux pions adverses du bord, où il est imprenable.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] { $opponent } peut répondre **{ $reply }**, ce qui ne laisse que { $fewer } coup possible.
           *[other] { $opponent } peut répondre **{ $reply }**, ce qui ne laisse que { $fewer } coups possibles.
        }
    .merit = Cela garde { $more } coups au choix, de quoi éviter les mauvais.
reason-flips-too-many =
    .harm = Ce coup retourne { $many_flips } pions et offre { $more } réponses à { $opponent }.
    .merit =
        { $fewer ->
            [one] Ce coup retourne peu de pions ({ $few_flips }) et ne laisse que { $fewer } réponse à { $opponent }.
           *[other] Ce coup retourne peu de pions ({ $few_flips }) et ne laisse que { $fewer } réponses à { $opponent }.
        }
reason-opens-moves =
    .harm = Cela offre à { $opponent } { $more } coups au choix.
    .merit =
        { $fewer ->
            [one] Cela ne laisse que { $fewer } coup à { $opponent }. Avec peu de choix, on doit vite mal jouer.
           *[other] Cela ne laisse que { $fewer } coups à { $opponent }. Avec peu de choix, on doit vite mal jouer.
        }
reason-opens-new-moves =
    .harm = Les pions retournés ouvrent { $more } nouveaux coups à { $opponent }.
    .merit =
        { $fewer ->
            [0] C'est un coup calme, qui n'en ouvre aucun.
           *[other] C'est un coup plus calme, qui n'en ouvre qu'un.
        }
reason-exposes =
    .harm = Ce coup laisse { $more } pions exposés près de cases vides, ce qui offre des coups à { $opponent }.
    .merit = Ce coup n'en expose que { $fewer }, et reste groupé.
reason-quiet-square =
    .harm = Ce coup laisse à { $opponent } le trou en **{ $reply }**, un coup calme que veulent les deux camps.
    .merit = Ce coup comble ce trou le premier, et ouvre peu le jeu.

reason-must-pass =
    .harm = { $opponent } peut répondre **{ $reply }**, ce qui oblige à passer, et jouer donc deux fois de suite.
    .merit = Ce coup évite de devoir passer.
reason-misses-pass =
    .harm = Ce coup manque l'occasion de jouer deux fois de suite.
    .merit = Cela oblige { $opponent } à passer, et fait gagner un coup de plus.
reason-opens-pair =
    .harm = Cela entame une paire de cases vides : { $opponent } y joue le dernier coup, **{ $reply }**.
    .merit = Ce coup laisse { $opponent } entamer une paire de cases vides.
reason-corner-can-wait =
    .harm = Ce coin pouvait attendre, car { $opponent } ne peut pas le prendre.
    .merit = Ce coup garde le coin en réserve pour plus tard.
reason-loses-discs =
    .harm = { $opponent } peut répondre **{ $reply }**, et retourner { $discs } pions qui ne reviendront jamais.
    .merit = Ce coup ne permet aucune réponse aussi forte.
reason-misses-discs =
    .harm = Peu des pions retournés le restent.
    .merit = Ce coup retourne { $discs } pions pour de bon, et c'est ce qui compte en finale.
