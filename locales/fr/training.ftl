command-train = Travaille une ouverture en privé, ou révise ce qui est à revoir
    .opening = Un nom d'ouverture, ou ses coups (par défaut : ce qui est à revoir)
    .color = Ta couleur (par défaut : le camp qui a joué le dernier coup de l'ouverture)

train-title = **Entraînement avec { $disc } { $color }**
train-began-early = Ma bibliothèque s'arrête avant la fin de cette ouverture, donc on commence un peu plus tôt.
train-due = Tu as déjà raté cette position.
train-left-in-game = Ici, tu as quitté la théorie dans la partie #{ $game }, ce qui a coûté environ { $discs } pions. Le plateau peut être tourné pour que la partie commence par f5.
train-best = ✅ Il n'y a pas mieux que **{ $square }**.
train-right =
    { $discs ->
        [one] ✅ **{ $square }** est correct, même si **{ $best }** rapporte environ { $discs } pion de plus.
       *[other] ✅ **{ $square }** est correct, même si **{ $best }** rapporte environ { $discs } pions de plus.
    }
train-wrong = ❌ 🛑 **{ $square }** coûte environ { $discs } pions. 🟨 **{ $best }** est meilleur.
train-try-again = Réessaie. Cette position reviendra à ton prochain `/train`.
train-reply = { $color } joue **{ $square }**.
train-question = Que joues-tu ?
train-line-ends = **La suite s'arrête ici.**
train-left-due =
    { $due ->
        [0] **C'est tout pour le moment.**
       *[other] Positions encore à revoir : { $due }.
    }
train-knowledge = Parmi les positions que tu as vues dans cette ouverture, tu en connais { $known } sur { $met }.
button-another-line = Autre suite
button-due = Réviser ({ $due })
button-train = Réviser les ouvertures

train-nothing-due = Rien à revoir pour l'instant.
train-choose = Choisis une ouverture à travailler, ou demandes-en une autre avec `/train opening`.
train-most-lost =
    { $games ->
        [one] L'ouverture où tu perds le plus : **{ $opening }** avec { $color } ({ $games } défaite récente).
       *[other] L'ouverture où tu perds le plus : **{ $opening }** avec { $color } ({ $games } défaites récentes).
    }
train-family = { $disc } { $opening } : parmi les positions vues, tu en connais { $known } sur { $met }

opening-which = Plusieurs ouvertures ont ça dans leur nom. Laquelle veux-tu ?
opening-menu = Choisis une ouverture
refusal-not-an-opening = Une ouverture doit partir de la position de départ habituelle. Donne son nom, ou des coups, comme `f5d6c3`.

button-insights = Mes progrès
insights-too-few =
    { $missing ->
        [one] Termine encore { $missing } partie, et je pourrai te montrer comment ton jeu évolue.
       *[other] Termine encore { $missing } parties, et je pourrai te montrer comment ton jeu évolue.
    }
insights-which-games = -# Une partie compte si elle a un résultat et au moins huit coups.
insights-grading =
    J'évalue tes parties… { $bar } { $done } sur { $games }
    -# Je le fais quand je n'ai rien d'autre à faire. Si ce message ne change plus, reclique sur **Mes progrès** plus tard.
insights-title = **Tes progrès** sur tes { $games } dernières parties
insights-trend = 📈 Ta précision est de **{ $lately } %** sur les { $games } dernières, contre { $before } % avant.
insights-stages = 🎯 Précision par phase : { $stages }
insights-opening = ouverture **{ $percent } %**
insights-middle = milieu **{ $percent } %**
insights-ending = finale **{ $percent } %**
insights-record = { $disc } { $opening } : { $results }
insights-costliest = 💡 Ce qui te coûte le plus : **{ $kind }**. C'est arrivé { $mistakes } fois.
insights-no-pattern = 💡 Tes erreurs ne montrent pas encore de tendance.
insights-kind-corner = perdre ou manquer des coins
insights-kind-edge = mal jouer les bords
insights-kind-mobility = laisser trop de coups à l'adversaire
insights-kind-tempo = perdre le dernier coup d'une région
insights-kind-counting = mal compter en finale
insights-alt = Un graphique de ta précision par partie. La moyenne est de { $before } % dans la première moitié, et de { $lately } % dans la seconde.
button-practise = Travailler ça

explore-archive = 🏛️ Dans les archives, avec la part des points de { $color } : { $moves }
explore-archive-move =
    { $games ->
        [one] **{ $square }** { $games } partie, { $percent } %
       *[other] **{ $square }** { $games } parties, { $percent } %
    }
explore-archive-unscored =
    { $games ->
        [one] **{ $square }** { $games } partie
       *[other] **{ $square }** { $games } parties
    }

button-post = Publier
study-title = **Étude en groupe**
study-posted-by = { $player } a publié cette position. Tout le monde peut jouer pour les deux camps.
study-moved-by = { $player } a modifié le plateau en dernier. Tout le monde peut jouer pour les deux camps.
study-withheld = 🔒 Je n'affiche aucune valeur ici, car la position est proche d'une partie en cours.
refusal-study-moved-on = Quelqu'un a joué avant toi, donc ton clic n'a rien changé.
