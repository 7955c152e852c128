command-tournament = Organise un tournoi suisse, toutes rondes, à élimination, ou une ligue
command-tournament-create = Ouvre les inscriptions à un tournoi dans ce salon
    .format = Toutes rondes et ligue : contre tous. Suisse : moins de rondes. Élimination : qui perd sort
    .rounds = Le nombre de rondes d'un suisse (par défaut : assez pour avoir un vainqueur)
    .clock = La cadence, comme 5+3 ou 1d (par défaut : celle du serveur, ou 5+3 pour une soirée de club)
    .rated = Si ses parties comptent pour les cotes (par défaut : False)
    .name = Son nom, en 40 caractères max.
    .start = Équilibré : une même ouverture égale pour toute la ronde (par défaut : Standard)
    .begins = Quand il démarre seul, comme 30m ou vendredi 20:00 (par défaut : quand tu appuies sur Lancer)
    .pause = Entre les rondes, comme 0, 5m ou 1d (par défaut : 1m en direct, sinon 0)
    .ends = La date limite d'une ligue, comme 30d ou dimanche 22:00 (par défaut : deux semaines après le début)
    .repeat = Ouvre le suivant à la fin de chacun, à la même heure locale (par défaut : pas de répétition)
    .zone = Le fuseau horaire de tes heures, comme Europe/Paris (par défaut : celui du serveur)
command-tournament-start = Lance le tournoi, ou écourte la pause avant la ronde suivante (organisateur ou modérateur)
    .tournament = Son nom ou son numéro, si ce salon en a plusieurs
command-tournament-standings = Points, départages et grille de ce tournoi ou d'un ancien
    .tournament = Son nom ou numéro (par défaut : celui du salon)
command-tournament-withdraw = Quitte le tournoi de ce salon, et abandonne ta partie
    .tournament = Son nom ou son numéro, si ce salon en a plusieurs
command-tournament-cancel = Annule le tournoi de ce salon et ses parties en cours (organisateur ou modérateur)
    .tournament = Son nom ou son numéro, si ce salon en a plusieurs
command-tournament-result = Corrige le résultat d'une partie, ou fais-la rejouer (organisateur ou modérateur)
    .game = Le numéro de la partie, ou un forfait de la liste
    .result = La couleur qui gagne, la nulle, une nouvelle partie à la place, ou un double forfait
    .score = Les pions du vainqueur d'abord, comme 38-26 (par défaut : l'écart du plateau final, sinon 64-0)
command-tournament-remove = Exclus un joueur du tournoi de ce salon (organisateur ou modérateur)
    .player = Cette personne perd sa partie en cours dans le tournoi
    .tournament = Son nom ou son numéro, si ce salon en a plusieurs
command-tournament-organiser = Ajoute ou retire un second organisateur, qui peut aussi trancher tes parties
    .player = Nomme à nouveau le second organisateur pour le retirer
    .tournament = Son nom ou son numéro, si ce salon en a plusieurs
command-tournament-export = La grille en CSV, et les parties en PGN
    .tournament = Son nom ou numéro (par défaut : celui du salon)

format-round-robin = Toutes rondes
format-swiss = Suisse
format-knock-out = Élimination directe
format-double-round-robin = Double toutes rondes
format-league = Ligue
repeat-weekly = Chaque semaine
repeat-monthly = Chaque mois
award-draw = Nulle
award-replay = À rejouer
award-double-forfeit = Double forfait
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Forfait à la ronde { $round } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-unplayed-label = { $code } · Non jouée · ⚫ { $dark } { $score } ⚪ { $light }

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
button-check-in = Je suis là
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
tournament-check-in = Appuyez sur **Je suis là** d'ici là, sinon il commence sans vous : { $players }
tournament-checked-in = ✅ Ta présence est confirmée.
tournament-check-in-closed = **{ $name }** commence sans ceux qui n'ont pas confirmé leur présence.
tournament-queued = Il commence cinq minutes après la fin du tournoi en cours dans ce salon.
tournament-waits-for-channel = **{ $name }** doit attendre, car un autre tournoi est en cours ici. Je préviendrai ses joueurs à la fin de celui-ci.
tournament-too-few = **{ $name }** n'a pas commencé : il y a moins de 2 joueurs. Appuie sur **Lancer** quand ils seront inscrits.
tournament-too-few-checked-in = **{ $name }** n'a pas commencé, car moins de 2 joueurs ont confirmé leur présence. **Lancer** le lance avec tous les inscrits.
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
result-ruled-double-forfeit = ⚖️ **Double forfait sur décision.** La partie n'est pas classée.
tournament-left = { $player } a quitté le tournoi.
tournament-withdrew = { $player } se retire du tournoi.
tournament-cancelled = { $by } a annulé le tournoi.
tournament-games-cancelled = Ses parties en cours s'arrêtent sans résultat.
tournament-won = ### 🏆 { $player } gagne
tournament-tied = ### 🏆 Égalité en tête
tournament-no-winner = ### Pas de vainqueur
tournament-over = Le tournoi est terminé.
tournament-congratulations = Félicitations, { $players } !
tournament-ended-early = Il a fini plus tôt, faute d'appariement pour une autre ronde.

ruling-won = ⚖️ { $by } a tranché : { $winner } gagne la partie #{ $game } contre { $loser }.
ruling-drawn = ⚖️ { $by } a tranché : la partie #{ $game }, entre { $dark } et { $light }, est nulle.
ruling-replay = ⚖️ { $by } a tranché : { $dark } et { $light } rejouent la partie #{ $game }.
ruling-forfeit-won = ⚖️ { $by } a tranché : { $winner } gagne contre { $loser } à la ronde { $round }.
ruling-forfeit-drawn = ⚖️ { $by } a tranché : { $dark } et { $light } font nulle à la ronde { $round }.
ruling-forfeit-replay = ⚖️ { $by } a tranché : { $dark } et { $light } jouent finalement leur partie de la ronde { $round }.
ruling-unplayed-won = ⚖️ { $by } a tranché : { $winner } gagne contre { $loser }.
ruling-unplayed-drawn = ⚖️ { $by } a tranché : { $dark } et { $light } font match nul.
ruling-unplayed-replay = ⚖️ { $by } a tranché : { $dark } et { $light } jouent finalement leur partie.
ruling-double-forfeit = ⚖️ { $by } a tranché : double forfait entre { $dark } et { $light }.
ruling-score = Le score retenu est { $score }.
ruling-deadline-moved = ⏰ { $by } a déplacé la date limite au { $time }.
ruling-organiser-added = ⚖️ { $by } a nommé { $player } à la co-organisation du tournoi.
ruling-organiser-removed = ⚖️ { $by } a retiré { $player } de la co-organisation du tournoi.
ruling-replay-waits = Elle commence dès que les deux sont libres.
ruling-ratings-follow = Les cotes suivent la décision.
ruling-unrated = Cette partie ne compte plus pour les cotes.
ruling-as-played = Seul le classement du tournoi change : pour les cotes, la partie compte telle qu'elle a été jouée.
ruling-removed = ⚖️ { $by } a exclu { $player } du tournoi.
ruling-readmitted = ⚖️ { $by } a réintégré { $player } dans le tournoi.
ruling-removal-costs = La partie #{ $game } revient à { $winner }.
ruling-removal-costs-all = Ses parties en cours reviennent à ses adversaires : { $players }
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
round-forfeit = { $player } gagne par forfait, car { $absent } n'a pas joué
round-forfeit-short = { $player } gagne ; forfait de { $absent }
round-double-forfeit = { $dark }, { $light } : double forfait
round-awaited = Le tournoi attend la fin de ces parties :
round-awaited-more = … et { $more } de plus
round-awaited-unplayed = Parties pas encore commencées, listées dans la grille : { $unplayed }
round-awaited-advice = -# `/tournament result` tranche une partie tout de suite.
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
crosstable-key-to-come = `>3` est à venir.
bracket-round = __Ronde { $round }__
bracket-quarter-finals = __Quarts de finale__
bracket-semi-finals = __Demi-finales__
bracket-final = __Finale__
bracket-key = -# Numéros : têtes de série. Vainqueurs en gras. Après deux nulles, la meilleure tête de série passe.
stats-tournament = 🏆 Place { $rank } sur { $players } · { $name }
stats-tournament-unplaced = 🏆 Non classé · { $name }
tournament-export =
    { $games ->
        [0] Voici la grille. Il n'y a pas encore de partie jouée à y joindre.
        [one] Voici la grille et { $games } partie finie, que `/review` sait lire.
       *[other] Voici la grille et { $games } parties finies, que `/review` sait lire.
    }
tournament-csv-alt = La grille, pour un tableur
tournament-pgn-alt = Les parties, en PGN

## Leagues

league-started = La ligue commence, avec { $players } joueurs.
stage-league = parties terminées : { $decided } sur { $games }
league-how-to-play = Appuie sur **Disponible** quand tu as le temps de jouer. La partie commence dès qu'un de tes adversaires fait de même.
league-all-begun = Toutes vos parties ont commencé. Leurs plateaux arrivent ici, et **Mes parties** liste les vôtres.
league-ready = 🟢 Disponibles : { $players }
league-others = Pas disponibles : { $players }
league-nobody-ready = Personne n'est disponible pour l'instant.
league-you-are-ready = 🟢 Tu es disponible, et cela expire { $when }. Je te préviens si une partie commence d'ici là.
league-game-begins = { $player } est disponible aussi : votre partie commence.
league-game-has-begun = Ta partie a commencé.
league-not-ready = Tu n'es plus disponible.
league-deadline = La date limite est le { $time }, { $when }.
league-usual-deadline = La date limite tombera deux semaines après le début.
league-past-deadline = La date limite est passée. Les parties en cours vont à leur terme.
league-deadline-is-near = ⏰ La date limite de **{ $name }** arrive { $when }, et il vous reste des parties.
league-unplayed-games = Une partie non jouée va à qui a été disponible le plus souvent ; à égalité, les deux la perdent.
league-games-play-on = Elles peuvent se terminer après, mais le classement final les attend.
league-which-deadline = La date limite est le { $time }. De combien la déplacer ?
button-ready = Disponible
button-not-ready = Plus disponible
button-move-deadline = Changer la date limite
button-hour-later = Une heure plus tard
button-day-later = Un jour plus tard
button-week-later = Une semaine plus tard
button-hour-sooner = Une heure plus tôt
button-day-sooner = Un jour plus tôt
crosstable-key-league = -# `+3 40-24` a battu le numéro 3 sur ce score, `=3` nulle, `-3` défaite, `?3` sans résultat. Les points sont en gras. `*` marque un forfait.
crosstable-playing = en cours : n° { $numbers }
crosstable-to-play = reste à jouer : n° { $numbers }
crosstable-times-ready = disponible ×{ $times }
crosstable-key-ready = `×2` compte les fois où un joueur était disponible, ce qui départage une partie jamais jouée.

## Series

season-name = T{ $quarter } { $year }
season-heading = **{ $name }** · saison { $season }
season-line = `{ $rank }` **{ $points }** · { $player } · tournois : { $events }
season-empty = Aucun tournoi de cette saison n'est encore terminé.
season-past-champions = 👑 Palmarès : { $champions }
season-key = -# Les points sont en gras. Un tournoi en rapporte un pour la participation, et un par joueur classé derrière toi. Tes { $counted } meilleurs comptent.
season-over = 👑 La saison { $season } de **{ $name }** est terminée. Le titre revient à { $players }.
stats-champion = 👑 Titre de { $name }, { $season }
stats-earlier-titles = 👑 Titres plus anciens : { $more }
series-weekly = chaque semaine (`{ $zone }`)
series-monthly = chaque mois (`{ $zone }`)
series-cancel-which = Ce tournoi se répète. Veux-tu annuler seulement celui-ci, ou aussi arrêter la série ?
series-ended = Il ne se répétera plus.
series-goes-on = Le prochain aura lieu comme prévu.
series-stopped = **{ $name }** a manqué de joueurs trois fois de suite, et ne se répète donc plus. `/tournament create` lance une nouvelle série.
stage-dropped = annulé faute de joueurs
button-season = Saison
button-cancel-event = Seulement celui-ci
button-cancel-series = Arrêter la série
