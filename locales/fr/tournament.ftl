command-tournament = Organise un tournoi suisse, toutes rondes ou à élimination
command-tournament-create = Ouvre les inscriptions à un tournoi dans ce salon
    .format = Toutes rondes : contre tous. Suisse : moins de rondes, à score égal. Élimination : qui perd sort
    .rounds = Le nombre de rondes d'un suisse (par défaut : assez pour avoir un vainqueur)
    .clock = La cadence, comme 5+3 ou 1d (par défaut : celle du serveur)
    .rated = Si ses parties comptent pour les cotes (par défaut : False)
    .name = Son nom, en 40 caractères max.
    .start = Équilibré : une même ouverture égale pour toute la ronde (par défaut : Standard)
    .begins = Délai avant qu'il démarre seul, comme 30m, 2h ou 1d (par défaut : quand tu appuies sur Lancer)
    .pause = Entre les rondes, comme 0, 5m ou 1d (par défaut : 1m en direct, sinon 0)
command-tournament-start = Lance le tournoi, ou écourte la pause avant la ronde suivante (organisateur ou modérateur)
command-tournament-standings = Points, départages et grille de ce tournoi ou d'un ancien
    .tournament = Son nom ou numéro (par défaut : celui du salon)
command-tournament-withdraw = Quitte le tournoi de ce salon, et abandonne ta partie
command-tournament-cancel = Annule le tournoi de ce salon et ses parties en cours (organisateur ou modérateur)
command-tournament-result = Corrige le résultat d'une partie, ou fais-la rejouer (organisateur ou modérateur)
    .game = Le numéro de la partie, ou un forfait de la liste
    .result = La couleur qui gagne, la nulle, ou une nouvelle partie à la place
command-tournament-remove = Exclus un joueur du tournoi de ce salon (organisateur ou modérateur)
    .player = Cette personne perd sa partie en cours dans le tournoi
command-tournament-export = La grille en CSV, et les parties en PGN
    .tournament = Son nom ou numéro (par défaut : celui du salon)

format-round-robin = Toutes rondes
format-swiss = Suisse
format-knock-out = Élimination directe
format-double-round-robin = Double toutes rondes
award-draw = Nulle
award-replay = À rejouer
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Forfait à la ronde { $round } · ⚫ { $dark } { $score } ⚪ { $light }

tournament-swiss = Tournoi suisse
tournament-rounds =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    }
tournament-most-rounds =
    { $rounds ->
        [one] { $rounds } ronde max.
       *[other] { $rounds } rondes max.
    }
pause-seconds =
    { $count ->
        [one] { $count } seconde entre les rondes
       *[other] { $count } secondes entre les rondes
    }
pause-minutes =
    { $count ->
        [one] { $count } minute entre les rondes
       *[other] { $count } minutes entre les rondes
    }
pause-hours =
    { $count ->
        [one] { $count } heure entre les rondes
       *[other] { $count } heures entre les rondes
    }
pause-days =
    { $count ->
        [one] { $count } jour entre les rondes
       *[other] { $count } jours entre les rondes
    }
tournament-players =
    { $players ->
        [one] **{ $players } joueur** { $names }
       *[other] **{ $players } joueurs** { $names }
    }
tournament-begins = Début : { $time }, { $when }.
tournament-how-to-join = -# Appuie sur **S'inscrire** pour jouer. { $organiser } le lance, avec 2 à { $most } joueurs.
tournament-how-to-join-unorganised = -# Appuie sur **S'inscrire** pour jouer. Un modérateur le lance, avec 2 à { $most } joueurs.
tournament-how-to-join-scheduled = -# Appuie sur **S'inscrire**, et je te préviens juste avant. Il faut 2 à { $most } joueurs.
tournament-how-to-join-late = -# Tu peux encore t'inscrire, pour la ronde suivante et sans points.
stage-signing-up = pas commencé
stage-playing = ronde { $round } sur { $rounds }
stage-finished = terminé
stage-cancelled = annulé
button-join = S'inscrire
button-leave = Quitter
button-start = Lancer
button-standings = Classement
button-sit-out = Sauter la ronde
button-play-after-all = Jouer quand même
button-come-back = Revenir
button-claim = Réclamer la victoire
button-hold = Suspendre
button-release = Relancer
button-next-round = Ronde suivante
button-readmit = Réintégrer
button-crosstable = Grille
button-bracket = Tableau
button-export-tournament = Exporter

tournament-started =
    { $rounds ->
        [one] Le tournoi commence : { $players } joueurs, { $rounds } ronde.
       *[other] Le tournoi commence : { $players } joueurs, { $rounds } rondes.
    }
tournament-start-is-near = ⏰ **{ $name }** commence { $when }.
tournament-too-few = **{ $name }** n'a pas commencé : il y a moins de 2 joueurs. Appuie sur **Lancer** quand ils seront inscrits.
tournament-cannot-post = Je ne peux pas écrire dans ce salon : appariements et plateaux n'apparaîtront pas tout seuls. **À chaque ronde, fais `/board` pour avoir le tien.**
tournament-entered = Tu joues à la ronde { $round }. Je te préviens quand elle commence.
tournament-plays-now = Tu as une partie dans la ronde { $round }, qui est en cours.
tournament-sits-out = Tu sautes la ronde { $round }, sans y marquer de point. Ensuite, tu rejoues.
tournament-sits-out-forfeit = Tu sautes la ronde { $round } : ton adversaire y gagne par forfait. Ensuite, tu rejoues.
tournament-no-show = { $player }, tu as manqué ta partie : tu perds par forfait et sors du tournoi.
tournament-how-to-come-back = Appuie sur **Revenir** pour jouer dès la ronde suivante.
claim-open = { $player }, Noir ne s'est pas présenté. Appuie sur **Réclamer la victoire**, sinon vous perdez tous les deux par forfait { $deadline }.
claim-done = Tu gagnes la partie #{ $game } par forfait.
result-both-forfeited = **Double forfait** : personne ne s'est présenté. La partie n'est pas classée.
tournament-left = { $player } a quitté le tournoi.
tournament-withdrew = { $player } se retire du tournoi.
tournament-cancelled = { $by } a annulé le tournoi.
tournament-games-cancelled = Ses parties en cours s'arrêtent sans résultat.
tournament-won = ### 🏆 { $player } gagne
tournament-tied = ### 🏆 Égalité en tête
tournament-no-winner = ### Pas de vainqueur
tournament-over = Le tournoi est terminé.
tournament-ended-early = Il a fini plus tôt, faute d'appariement pour une autre ronde.

ruling-won = ⚖️ { $by } a tranché : { $winner } gagne la partie #{ $game } contre { $loser }.
ruling-drawn = ⚖️ { $by } a tranché : la partie #{ $game }, entre { $dark } et { $light }, est nulle.
ruling-replay = ⚖️ { $by } a tranché : { $dark } et { $light } rejouent la partie #{ $game }.
ruling-forfeit-won = ⚖️ { $by } a tranché : { $winner } gagne contre { $loser } à la ronde { $round }.
ruling-forfeit-drawn = ⚖️ { $by } a tranché : { $dark } et { $light } font nulle à la ronde { $round }.
ruling-forfeit-replay = ⚖️ { $by } a tranché : { $dark } et { $light } jouent finalement leur partie de la ronde { $round }.
ruling-replay-waits = Elle commence dès que les deux sont libres.
ruling-ratings-follow = Les cotes suivent la décision.
ruling-unrated = Cette partie ne compte plus pour les cotes.
ruling-as-played = Seul le classement du tournoi change : pour les cotes, la partie compte telle qu'elle a été jouée.
ruling-removed = ⚖️ { $by } a exclu { $player } du tournoi.
ruling-readmitted = ⚖️ { $by } a réintégré { $player } dans le tournoi.
ruling-removal-costs = La partie #{ $game } revient à { $winner }.
ruling-plays-on = La partie de l'organisateur continue, et seul un modérateur peut la trancher.
ruling-still-out = Une partie perdue entre-temps le reste, sauf correction par `/tournament result`.
ruling-start-held = ⏸️ { $by } a reporté le début. Il faudra appuyer sur **Lancer**.
ruling-held = ⏸️ { $by } suspend la ronde suivante.
ruling-resumed = ▶️ { $by } a relancé le tournoi.
ruling-announced = C'est fait, et annoncé dans { $link }.

round-heading = ### Ronde { $round } sur { $rounds }
round-heading-named = ### { $name } · Ronde { $round } sur { $rounds }
round-key = -# Noir est cité en premier. ↻ : partie rejouée.
score-pending = vs
round-bye = Exempt : { $player }
round-forfeit = { $player } gagne par forfait
round-higher-seed = { $player } passe, comme meilleure tête de série.
round-sitting-out = Au repos : { $names }
round-next = **La ronde { $round } commence { $when }.**
round-held = **La ronde { $round } attend l'organisateur.**
round-watch = Voir une partie en cours
round-board-link = La partie #{ $game } est ici : { $link }.
standings-line = `{ $rank }` **{ $points }** { $points ->
        [one] pt
       *[other] pts
    } · { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } { $discs ->
        [one] pion
       *[other] pions
    }
standings-line-knock-out = `{ $rank }` { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } { $discs ->
        [one] pion
       *[other] pions
    }
standings-tie-break = départage { $quotient }
standings-withdrawn = abandon
standings-removed = exclu
standings-key = -# Victoires-nulles-défaites. Départage Brightwell : les pions, plus six par point des adversaires.
standings-key-knock-out = -# Victoires-nulles-défaites. La ronde atteinte fixe la place.
standings-key-struck = -# Qui part sans avoir joué la moitié de ses parties voit tous ses résultats annulés.
standings-empty = Aucune inscription pour l'instant.
standings-others = Autres tournois de ce serveur
crosstable-key = -# Par ronde : `+3` a battu le n° 3, `=3` nulle, `-3` défaite, `?3` sans résultat. `*` : exempt. Points en gras.
bracket-round = __Ronde { $round }__
bracket-quarter-finals = __Quarts de finale__
bracket-semi-finals = __Demi-finales__
bracket-final = __Finale__
bracket-key = -# Numéros : têtes de série. Vainqueurs en gras. Après deux nulles, la meilleure tête de série passe.
stats-tournament = 🏆 Place { $rank } sur { $players } · { $name }
stats-tournament-unplaced = 🏆 Non classé · { $name }
tournament-export =
    { $games ->
        [0] Voici la grille. Aucune partie n'est encore finie.
        [one] Voici la grille et { $games } partie finie, que `/review` sait lire.
       *[other] Voici la grille et { $games } parties finies, que `/review` sait lire.
    }
tournament-csv-alt = La grille, pour un tableur
tournament-pgn-alt = Les parties, en PGN
