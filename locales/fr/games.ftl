command-games = Liste les défis, les parties en cours (d'abord celles où c'est à toi) et les terminées
    .player = Les parties de qui (par défaut : les tiennes)

games-yours = Tes parties :
games-theirs = Parties de { $player } ici :
games-none = Tu n'as pas encore de partie. Lances-en une avec `/play` ou `/challenge`.
games-none-of-theirs = { $player } n'a aucune partie ici.
games-live =
    { $games ->
        [one] { $games } partie en cours
       *[other] { $games } parties en cours
    }
games-finished = Terminées
games-line = { $disc } { $number } contre { $opponent } · **{ $standing }**
games-label = #{ $game } · { $color } contre { $opponent } · { $standing }
games-watched-label = #{ $game } · { $dark } contre { $light }

games-challenges = Défis en attente
games-challenge-received = { $player } [te défie]({ $link }) · { $clock }
games-challenge-sent = Tu [défies]({ $link }) { $player } · { $clock }
games-challenge-posted = Ton [défi ouvert]({ $link }) · { $clock }
games-challenge-open = { $player } : [défi ouvert]({ $link }) · { $clock }

games-which = Quelle partie ? Tu en as { $games } ici : { $numbers }.
games-which-to-resign = Quelle partie abandonner ? Tu en as { $games } ici : { $numbers }.
games-which-to-watch = Quelle partie ? En cours ici : { $numbers }.
games-menu = Choisis une partie

standing-waiting = en attente
standing-your-move = à toi
standing-to-move = doit jouer
standing-forfeited = forfait
standing-won-by-forfeit = gagnée par forfait
standing-no-result = sans résultat
standing-agreed-draw = nulle
standing-drew = nulle { $score }
standing-won-by-resignation =
    { $helped ->
        [yes] gagnée par abandon, avec aide
       *[no] gagnée par abandon
    }
standing-resigned = perdue par abandon
standing-won-by-ruling = gagnée sur décision
standing-lost-by-ruling = perdue sur décision
standing-won-on-time = gagnée au temps
standing-lost-on-time = perdue au temps
standing-won =
    { $helped ->
        [yes] gagnée { $score }, avec aide
       *[no] gagnée { $score }
    }
standing-lost = perdue { $score }
