refusal-no-game-here = Tu n'as pas de partie en cours ici. Lances-en une avec `/play` ou `/challenge`.
refusal-games-elsewhere =
    { $elsewhere ->
        [one] Tu n'as pas de partie en cours dans ce salon, mais { $elsewhere } ailleurs. Le lien est dans `/games`.
       *[other] Tu n'as pas de partie en cours dans ce salon, mais { $elsewhere } ailleurs. Les liens sont dans `/games`.
    }
refusal-no-such-game = Il n'y a pas de partie #{ $game } ici. Le numéro d'une partie est en haut de son plateau.
refusal-not-a-game-number = `game` attend le numéro en haut d'un plateau, comme 12.
refusal-which-game = Tu as plusieurs parties ici. Laquelle ? Donne son numéro dans `game`.
refusal-other-channel = Ta partie #{ $game } est dans [un autre salon](<{ $link }>). Fais-le là-bas, ou affiche un plateau ici avec `/board`.

refusal-spectator = Tu ne joues pas dans la partie #{ $game }. Lance la tienne avec `/play` ou `/challenge`.
refusal-game-over = La partie #{ $game } est finie.
refusal-out-of-time = La partie #{ $game } est finie : { $color } a perdu au temps.
refusal-not-your-turn = Ce n'est pas ton tour : { $player } doit jouer.
refusal-opponents-turn = Ce n'est pas ton tour : ton adversaire doit jouer.
refusal-bot-is-thinking = Ce n'est pas ton tour : le bot réfléchit encore.
refusal-newer-board = Ce plateau n'est plus à jour, donc rien n'a été joué. La partie #{ $game } est sur [un nouveau plateau](<{ $link }>).
refusal-stale = Ce plateau n'était plus à jour : la partie #{ $game } avait déjà avancé, ton clic n'a rien changé.
refusal-not-a-square = Ce n'est pas une case. Il faut une lettre de a à h et un chiffre de 1 à 8 ; passer est automatique. Tu peux jouer { $legal }.
refusal-taken = La case { $square } est occupée. Tu peux jouer { $legal }.
refusal-flips-nothing = { $square } ne retourne rien, or un coup doit encadrer. Tu peux jouer { $legal }.
refusal-nothing-to-undo = Tu n'as pas encore de coup à annuler.
refusal-no-undo = On n'annule pas de coup en partie classée ni en tournoi.
refusal-bot-plays-on = Le bot n'accepte pas la nulle. Continue, ou fais `/resign`.
refusal-undo-already-asked = Tu as déjà demandé à annuler ton coup. Tu pourras redemander après le prochain coup.
refusal-draw-already-offered = Tu as déjà proposé la nulle. Tu pourras la reproposer après le prochain coup.
refusal-own-offer = C'est ton offre : à ton adversaire de l'accepter. Pour la retirer, appuie sur **Refuser**.
refusal-offer-closed = Cette offre ne tient plus.

refusal-your-games = Tu as { $most } parties en cours, c'est le maximum. Finis-en une ou abandonne d'abord.
refusal-their-games = { $player } a { $most } parties en cours, c'est le maximum.
refusal-challenge-self = Tu ne peux pas te défier toi-même. Essaie `/play` pour affronter le bot.
refusal-challenge-bot = Les autres bots ne jouent pas. Défie quelqu'un, ou essaie `/play` pour m'affronter.
refusal-challenge-outsider = Cette personne n'est pas sur ce serveur.
refusal-challenge-in-dm = Personne d'autre ne voit cette conversation. Défie les gens là où ils sont, cherche un adversaire avec `/find`, ou affronte-moi avec `/play`.
refusal-too-many-challenges = Tu as trop de défis que personne n'a acceptés. Patiente, et réessaie dans une heure.
refusal-pestering = Tu as défié { $player } trop de fois sans jouer. Réessaie dans une heure.
refusal-takes-no-challenges = { $player } a désactivé les défis.
refusal-challenge-accepted = Ce défi a déjà été accepté.
refusal-challenge-declined = Ce défi a été refusé.
refusal-challenge-withdrawn = Ce défi a été retiré.
refusal-challenge-expired = Ce défi a expiré. Lances-en un autre avec `/challenge`.
refusal-challenge-superseded = Ce défi est fermé, car la personne qui l'a lancé a commencé une autre partie.
refusal-challenge-gone = Ce défi n'est plus ouvert. Lances-en un autre avec `/challenge`.
refusal-own-challenge = C'est ton défi : à quelqu'un d'autre de l'accepter.
refusal-not-your-challenge = Ce n'est pas à toi de répondre à ce défi. Lance le tien avec `/challenge`.
refusal-rematch-asked = Tu as déjà demandé une revanche.
refusal-rematch-live = Elle est déjà en cours : c'est la partie #{ $game }. `/board` l'affiche.
refusal-opponent-gone = Ton adversaire a quitté Outflank.
refusal-no-rematch = Cet adversaire n'est pas disponible pour une revanche. `/find` en cherche un autre.
refusal-avoided = Tu as demandé à éviter cette personne. Pour changer d'avis, appuie sur **Éviter ce joueur**, puis sur **Ne plus éviter**.
refusal-already-paired = Tu as déjà un adversaire, dans la partie #{ $game }. Elle est dans `/games`.
refusal-live-clock-running = Tu joues déjà la partie #{ $game } à la pendule. Termine-la avant d'en demander une autre en temps réel. Elle est dans `/games`.
refusal-rematch-elsewhere = Demande la revanche [là où tu as joué](<{ $link }>).
refusal-search-needs-dm = Trouver une partie lente peut prendre des heures, et je ne peux te joindre ici que 15 minutes. Pour continuer, laisse-moi t'avertir en MP ; ça se règle dans `/preferences`.
refusal-search-over = Cette recherche est finie. `/find` en lance une autre, et si elle a abouti, la partie est dans `/games`.
refusal-not-your-search = Cette recherche n'est pas la tienne. Lances-en une avec `/find`.
refusal-dm-refused = Discord ne m'a pas laissé t'envoyer de MP, donc rien n'a changé. Autorise les MP d'un serveur que nous avons en commun, ou ouvre un MP avec moi et fais-y `/preferences`.
refusal-clock-unreadable = Je ne comprends pas cette cadence. `5+3`, c'est cinq minutes chacun plus trois secondes par coup, `12h` et `1d` sont le temps par coup, et `blitz` et `rapid` marchent aussi. Maximum : `{ $longest }`.
refusal-clock-no-unit = Il manque une unité à cette cadence. Laquelle veux-tu ?
refusal-clock-example = - `{ $clock }` : { $meaning }.
refusal-clock-out-of-range = Une cadence va de `1+0` à `{ $live }`, ou de `1h` à `{ $longest }`.
refusal-rated-handicap = Pas de handicap dans une partie classée.
refusal-rated-position = Une partie depuis une position choisie ne peut pas être classée.
refusal-rated-short-game = Une partie courte ne peut pas être classée.
refusal-start-and-position = Tu as donné `start` et `position`. Choisis l'un ou l'autre.
refusal-no-such-opening = Je ne connais pas cette ouverture. Choisis-en une dans la liste en tapant, ou donne des coups, comme `f5d6c3`.
refusal-position-over = Personne ne peut jouer dans cette position : impossible d'en partir.
refusal-people-only = Cadences et cotes sont pour les parties entre humains. Retire-les pour affronter le bot.

refusal-unreadable = Je ne peux pas lire cette partie : { $why }.
refusal-game-and-file = Tu as donné `game` et `file`. Choisis l'un ou l'autre.
refusal-file-too-big = Ce fichier dépasse la limite de { $megabytes } Mo.
refusal-no-such-pick =
    { $games ->
        [one] `pick` est trop grand : il n'y a que { $games } partie.
       *[other] `pick` est trop grand : il n'y a que { $games } parties.
    }
refusal-fair-play = Ça t'aiderait dans la partie #{ $game }, que tu joues contre quelqu'un. Redemande quand elle sera finie.
refusal-others-live-game = La partie #{ $game } est en cours. Redemande quand elle sera finie.
refusal-nothing-to-review = Cette partie n'a aucun coup à analyser.
refusal-no-mistakes = Tu n'as aucune erreur à revoir. Analyse une de tes parties avec `/review` : les occasions nettes que tu as manquées reviendront ici.
refusal-no-mistake-due = Tu as corrigé toutes tes erreurs pour l'instant. La prochaine reviendra { $time }.
refusal-reviews-under-way = J'analyse déjà deux parties pour toi. Redemande quand l'une sera prête.
refusal-engine-busy = Le moteur est trop occupé. Réessaie dans une minute.
refusal-overloaded = Je suis débordé pour l'instant, donc ça **n'a pas compté**. Réessaie dans quelques secondes.
refusal-too-fast = Trop de demandes à la fois. Attends quelques secondes.
refusal-too-many-public-messages = J'ai déjà publié cinq messages pour toi ici en une minute, c'est le maximum. Réessaie dans une minute.
refusal-restored = Mes données ont été restaurées depuis une sauvegarde qui ne contient pas ce que montre ce message. `/games` liste tes parties.
refusal-forgotten = Je ne l'ai plus en mémoire. Relance la commande.

refusal-server-only = Ça ne marche que sur un serveur qui m'a ajouté.
refusal-not-moderator = Il faut la permission Gérer le serveur.
refusal-not-live = La partie #{ $game } était déjà finie. `/admin void` invalide un résultat.
refusal-still-live = La partie #{ $game } est en cours. `/admin abort` l'arrête.
refusal-no-result = La partie #{ $game } n'a pas de résultat à invalider.
refusal-no-tournament = Il n'y a pas de tournoi dans ce salon. `/tournament create` en ouvre un.
refusal-tournament-under-way = Un autre tournoi est en cours dans ce salon. Celui-ci pourra commencer après.
refusal-tournament-started = Le tournoi a commencé, les inscriptions sont closes. Pour te retirer, fais `/tournament withdraw`.
refusal-tournament-over = Ce tournoi est terminé.
refusal-tournament-full = Le tournoi est complet.
refusal-rounds-are-swiss = Seul le système suisse permet de choisir le nombre de rondes : retire `rounds`.
refusal-too-few-entrants = Il faut au moins 2 joueurs. Pour jouer, l'organisateur appuie aussi sur **S'inscrire**.
refusal-not-organiser = Seul l'organisateur ou un modérateur peut faire ça.
refusal-already-entered = Tu participes déjà.
refusal-not-entered = Tu n'es pas dans ce tournoi.
refusal-bad-span = `pause` attend une durée avec son unité, comme `0`, `5m` ou `1d 12h`.
refusal-span-too-long = C'est trop loin : { $days } jours au plus.
refusal-bad-time = `begins` et `ends` attendent une durée, comme `30m` ou `1d 12h`, ou une date, comme `vendredi 20:00` ou `2027-01-08 20:00`.
refusal-needs-time-of-day = Ajoute l'heure en entier, comme `20:00`.
refusal-day-or-month-first = Je ne distingue pas le jour du mois dans cette date. Écris le nom du mois, comme dans `8 janvier 20:00`.
refusal-wrong-weekday = Cette date tombe un autre jour de la semaine. Vérifie-la, ou ne donne que la date ou le jour.
refusal-time-or-length =
    { $minutes ->
        [0] Est-ce une heure de la journée ou une durée ? Tape `{ $time }` ou `dans { $hours }h`.
       *[other] Est-ce une heure de la journée ou une durée ? Tape `{ $time }` ou `dans { $hours }h { $minutes }min`.
    }
refusal-needs-zone = Pour une heure de la journée, indique aussi `zone` : ce serveur s'en souviendra. Une durée, comme `2h`, n'en a pas besoin.
refusal-no-such-zone = Je ne connais pas ce fuseau horaire. Tape la capitale ou la plus grande ville de ton fuseau, comme `Paris`, et choisis dans la liste.
refusal-time-is-skipped = Cette heure n'existe pas ce jour-là, car on avance les horloges. Choisis une heure plus tard.
refusal-time-comes-twice = Cette heure a lieu deux fois ce jour-là, car on recule les horloges. Choisis-en une autre, ou donne une durée.
refusal-time-has-passed = Ce moment est déjà passé.
refusal-ends-before-start = La date limite doit venir après le début. Une durée dans `ends` se compte à partir de maintenant.
refusal-ends-is-for-leagues = Seule une ligue a une date limite. Retire `ends`, ou choisis le format Ligue.
refusal-league-has-no-pause = Une ligue n'a pas de rondes, donc pas de `pause`.
refusal-repeat-needs-time = `repeat` a besoin de `begins` et de `zone`, pour garder la même heure locale. Par exemple : `vendredi 20:00` et `Europe/Paris`.
refusal-one-planned-each = Tu as déjà un tournoi prévu dans ce salon, ou un qui se répète. Annule-le d'abord, ou change de salon.
refusal-too-many-planned = Ce salon a déjà trois tournois prévus, ce qui est la limite. Utilise un autre salon.
refusal-league-in-the-way = Cette ligue retarderait un tournoi que quelqu'un d'autre a prévu ici. Utilise un autre salon, ou avance `ends`.
refusal-several-tournaments = Ce salon a plusieurs tournois. Choisis le bon dans `tournament`.
refusal-deadline-has-passed = La date limite de la ligue est passée.
refusal-same-deadline = C'est déjà la date limite.
refusal-nothing-left-to-play = Il ne te reste aucune partie dans cette ligue.
refusal-already-organiser = Cette personne a créé le tournoi. Nomme quelqu'un d'autre.
refusal-not-first-organiser = Seule la personne qui a créé le tournoi, ou un modérateur, peut nommer quelqu'un à la co-organisation.
refusal-bot-as-organiser = Un bot ne peut pas organiser un tournoi.
refusal-organisers-rated-game = L'autre organisateur joue encore cette partie classée. Tu pourras trancher à la fin ; un modérateur le peut dès maintenant.
refusal-bad-score = `score` attend deux nombres dont la somme vaut 64 au plus, comme `38-26`.
refusal-score-does-not-fit = Ce score ne va pas avec ce résultat. Une victoire a deux nombres différents, une nulle deux égaux, et les autres résultats n'ont pas de score.
refusal-name-too-long = Un nom de tournoi est limité à { $most } caractères.
refusal-no-such-tournament = Ce tournoi n'existe pas sur ce serveur.
refusal-which-tournament = Plusieurs tournois ont un nom proche. Choisis parmi les suggestions.
refusal-no-sitting-out = Ce tournoi n'a plus de ronde que tu puisses sauter.
refusal-nothing-to-hold = Rien à suspendre : c'est déjà fait, ou il ne reste aucune ronde.
refusal-not-paused = Le tournoi n'est pas en pause.
refusal-removed = Tu as fait l'objet d'une exclusion du tournoi. L'organisateur ou un modérateur peut te réintégrer.
refusal-not-an-entrant = { $player } n'est pas dans ce tournoi.
refusal-not-removed = { $player } a déjà réintégré le tournoi.
refusal-not-in-tournament = La partie #{ $game } ne compte pour aucun tournoi.
refusal-same-result = La partie #{ $game } a déjà ce résultat.
refusal-moderator-has-ruled = Un modérateur a tranché : seul un modérateur peut y revenir.
refusal-own-game = Cela toucherait une de tes parties : seul un modérateur peut trancher, ou l'autre organisateur s'il y en a un.
refusal-no-such-forfeit = Le tournoi de ce salon n'a pas ce forfait. Choisis-en un dans la liste de `game`.
refusal-same-forfeit = Ce résultat est déjà celui-là.
refusal-nothing-to-claim = Seul Blanc peut réclamer la victoire, et seulement jusqu'à l'heure indiquée sur le plateau.
refusal-only-replays-left = Toutes les rondes sont jouées, il ne reste qu'une partie à rejouer. Pour finir maintenant, fais `/tournament result`.
refusal-no-round-left = Il ne reste aucune ronde pour revenir.
refusal-game-replayed = Ces deux joueurs ont depuis joué la partie #{ $game } à sa place. Tranche sur celle-là.
refusal-player-has-left = Un de ses joueurs a quitté le tournoi, on ne peut donc pas la rejouer. Choisis un résultat.
refusal-winner-moved-on = Trop tard : le tableau a avancé, et des coups ont été joués dans la partie #{ $game }.

trouble-did-not-count = J'ai eu un souci, et ça **n'a pas compté**. Rien n'a changé : réessaie dans un instant.
trouble-may-have-counted = J'ai eu un souci, et je ne sais pas si ça a compté. `/board` montrera où en est la partie.
trouble-counted = Ça **a compté**, mais j'ai eu un souci d'affichage. Il se mettra à jour tout seul.
trouble-done = C'est fait.
trouble-unknown-button = Je ne connais pas ce bouton. `/board` affiche un plateau à jour.
trouble-retired-button = Cet écran est périmé. `/{ $command }` en affiche un nouveau.
refusal-unknown-command = Cette commande a changé. Redémarre Discord pour avoir la nouvelle, ou vois `/help`.
trouble-unreadable-interaction = Je n'ai pas pu lire ta demande, donc ça **n'a pas compté**. Réessaie.
trouble-unsendable = Discord a refusé ma réponse. Elle est peut-être trop lourde, ou un filtre de ce serveur l'a bloquée.
trouble-missing-permissions = Il me manque ici : { $permissions }. Tu peux continuer, mais tant qu'un modérateur n'y remédie pas, je risque de ne pas pouvoir actualiser les plateaux ni envoyer de rappels.
permission-attach-files = Joindre des fichiers
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
permission-view-channel = Voir le salon
