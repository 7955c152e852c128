command-find = Trouve un adversaire, tous serveurs confondus
    .clock = La cadence : blitz ou 5+3 en direct, 12h ou 1d par coup (par défaut : 10+5)
    .rated = Si la partie compte pour ta cote interserveur (par défaut : False)

find-looking =
    { $rated ->
        [yes] { $player } **cherche un adversaire** : { $clock } ({ $meaning }), partie classée.
       *[no] { $player } **cherche un adversaire** : { $clock } ({ $meaning }), partie non classée.
    }
find-nobody-else = Personne d'autre n'attend pour l'instant.
find-others = Aussi en attente : { $pools }
find-pool =
    { $rated ->
        [yes] { $waiting } en { $clock } classé
       *[no] { $waiting } en { $clock }
    }
find-widening = -# Plus tu attends, plus l'écart entre vos cotes peut être grand.
find-expires = -# Se termine { $time }.
find-paired = { $player } a trouvé un adversaire. La partie est dans `/games`.
find-cancelled = { $player } ne cherche plus d'adversaire.
find-replaced = Tu ne peux avoir qu'une recherche à la fois, j'ai donc fermé la précédente, en { $clock }.
find-superseded = { $player } ne cherche plus, car une autre de ses parties a commencé.
find-expired = Aucun adversaire trouvé pour { $player } en { $clock }.
button-find = Trouver un adversaire
button-play-wish =
    { $rated ->
        [yes] Jouer { $clock } classé
       *[no] Jouer { $clock }
    }
button-play-the-bot = Contre le bot
button-look-again = Chercher encore
notice-found = { $player }, tu as un adversaire : la [partie #{ $game }](<{ $link }>) commence.

rematch-waiting = { $player } a demandé une **revanche** de la partie #{ $game }.
rematch-asked = { $player }, { $asker } veut une **revanche** de la [partie #{ $game }](<{ $link }>).
rematch-off = Pas de revanche pour la partie #{ $game } : refusée, annulée ou restée sans réponse.
rematch-you-declined = Tu as refusé la revanche.
button-avoid = Éviter ce joueur
avoid-done = Tu ne retomberas plus sur ton adversaire de la partie #{ $game }, qui n'en saura rien.
button-allow-again = Ne plus éviter
avoid-lifted = Vous pouvez de nouveau tomber ensemble.

button-tell-by-dm = M'avertir en MP
dms-started = Je t'enverrai le plateau en MP dès que c'est à toi dans une partie lente.
button-stop-dms = Arrêter les MP
dms-stopped = Je ne t'enverrai plus tes tours en MP. Une recherche de partie lente qui en dépendait s'arrête aussi. Dans une partie classée contre un inconnu, ta pendule continue de tourner : surveille `/games`.
notice-dm-refused = { $player }, Discord a refusé mon MP sur la [partie #{ $game }](<{ $link }>), donc je n'en envoie plus. Autorise mes MP, puis réactive-les dans `/preferences`.
