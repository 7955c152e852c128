player-channel = Le salon
vote-open = { $disc } À { $color } de jouer : **appuie sur un coup pour voter**.
vote-window-seconds =
    { $count ->
        [one] Le vote se termine { $count } seconde après la première voix.
       *[other] Le vote se termine { $count } secondes après la première voix.
    }
vote-window-minutes =
    { $count ->
        [one] Le vote se termine { $count } minute après la première voix.
       *[other] Le vote se termine { $count } minutes après la première voix.
    }
vote-window-hours =
    { $count ->
        [one] Le vote se termine { $count } heure après la première voix.
       *[other] Le vote se termine { $count } heures après la première voix.
    }
vote-closes = Fin du vote { $when }.
vote-tally = 🗳️ Votes : { $tally }
vote-last-tally = -# Résultat du dernier vote : { $tally }.
vote-counted = 🗳️ Ton vote pour **{ $square }** est compté. Pour le changer, appuie sur un autre coup. Je ne confirmerai plus chaque vote : le plateau affiche le décompte.
vote-thanks =
    { $voters ->
        [one] Merci à la personne qui a voté.
       *[other] Merci aux { $voters } personnes qui ont voté.
    }
vote-sharpest =
    { $times ->
       *[other] 🎯 Le plus de votes pour le meilleur coup, { $times } fois : { $names }
    }
vote-sharpest-more = 🎯 Le plus de votes pour le meilleur coup, { $times } fois chacun : { $names }, et { $more } de plus
vote-result-idle = **Sans résultat** : personne n'a voté pendant une semaine.
vote-result-ended = **Sans résultat** : la partie a été arrêtée avant la fin.
vote-end-question = Arrêter la partie #{ $game } pour tout le salon, sans résultat ?
vote-ended = Tu as arrêté la partie #{ $game }.
vote-forced-private = Personne d'autre ne voyait cette partie, donc je l'ai arrêtée. Ce serveur ne te laisse pas utiliser tes applis en public (permission Utiliser des applications externes). Demande à un modérateur d'ajouter Outflank.
button-end-game = Arrêter la partie

refusal-vote-window = `vote` est la durée du vote à chaque coup, de `10s` à `1d`, comme `30s`, `5m` ou `12h`.
refusal-vote-options = Une partie avec `vote` est publique et part de la position standard. Retire `start`, `position`, `private` et `coach`.
refusal-vote-under-way = Ce salon vote déjà dans la partie #{ $game }, que `/board` affiche. Après une heure sans vote, ou sa durée de vote si elle est plus longue, tu pourras en lancer une autre.
refusal-vote-closed = Le vote sur ce coup est clos.
refusal-vote-by-tapping = Ce salon vote dans la partie #{ $game }. Appuie sur un coup de son plateau pour voter. Elle n'a ni indices ni coups annulés, et **Arrêter la partie** y met fin.
refusal-not-starter = Tant que le salon vote, seule la personne qui a lancé cette partie, ou un modérateur, peut l'arrêter.
refusal-fair-vote = Tu as voté dans la partie #{ $game } : je ne t'y aide pas avant la fin.
