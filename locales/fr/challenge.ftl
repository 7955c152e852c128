command-challenge = Défie un ami, ou n'importe qui
    .opponent = Qui défier (par défaut : qui accepte)
    .color = Ta couleur ; Noir commence (par défaut : Au hasard)
    .start = Court : demi-partie ; Équilibré : 8 coups au sort ; Handicap : coins donnés (par défaut : Standard)
    .clock = La cadence : blitz ou 5+3 en direct, 12h ou 1d par coup (par défaut : celle du serveur)
    .rated = Si la partie compte pour vos cotes (par défaut : False)
    .position = Départ (hors cote) : des coups, un plateau et le camp qui joue, ou un nom d'ouverture

challenge-to-someone = { $opponent }, { $challenger } **te défie** au Reversi.
challenge-to-anyone = { $challenger } veut jouer au Reversi. **Tout le monde peut accepter.**
challenge-rematch = { $opponent }, { $challenger } veut une **revanche** de la partie #{ $game }.
challenge-your-color = Tu jouerais { $disc } { $color }.
challenge-random-colors = Couleurs tirées au sort.
challenge-expires = -# Expire { $time }.
button-withdraw = Retirer
challenge-whom = Qui veux-tu défier ? Je publierai le défi dans ce salon.
challenge-pick-friend = Choisis un ami
button-anyone = N'importe qui ici

terms-clock = ⏱️ { $clock }.
terms-rated =
    { $rated ->
        [yes] **Partie classée.**
       *[no] Partie non classée.
    }
terms-balanced = On part de huit coups équilibrés, tirés au sort.
terms-short = Partie courte : on part d'une position équilibrée, avec 30 cases vides.
terms-position = On part de cette position.
terms-you-give =
    { $corners ->
        [one] Handicap : tu donnerais { $corners } coin.
       *[other] Handicap : tu donnerais { $corners } coins.
    }
terms-you-get =
    { $corners ->
        [one] Handicap : tu recevrais { $corners } coin.
       *[other] Handicap : tu recevrais { $corners } coins.
    }

challenge-accepted = { $opponent } a accepté le défi lancé par { $challenger }.
challenge-accepted-by-someone = Quelqu'un a accepté le défi lancé par { $challenger }.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = { $challenger } a retiré ce défi.
challenge-expired = Le défi lancé par { $challenger } a expiré sans réponse.
challenge-superseded = Le défi lancé par { $challenger } est fermé, car une autre de ses parties a commencé.
challenge-erased = Ce défi n'est plus ouvert.
challenge-forced-private = Personne d'autre ne voyait ce défi, donc je l'ai retiré. Ce serveur ne te laisse pas utiliser tes applis en public (permission Utiliser des applications externes). Lance ton défi en MP, ou demande à un modérateur d'ajouter Outflank.
