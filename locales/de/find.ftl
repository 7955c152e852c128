command-find = Finde einen Gegner auf einem beliebigen Server
    .clock = Bedenkzeit: blitz oder 5+3 für live, 12h oder 1d pro Zug (Standard: 10+5)
    .rated = Ob es für dein serverübergreifendes Rating zählt (Standard: False)

find-looking =
    { $rated ->
        [yes] { $player } **sucht einen Gegner**: { $clock } ({ $meaning }), gewertet.
       *[no] { $player } **sucht einen Gegner**: { $clock } ({ $meaning }), ungewertet.
    }
find-nobody-else = Sonst wartet gerade niemand.
find-others = Es warten auch: { $pools }
find-pool =
    { $rated ->
        [yes] { $waiting } auf { $clock } gewertet
       *[no] { $waiting } auf { $clock }
    }
find-widening = -# Je länger du wartest, desto weiter dürfen eure Ratings auseinanderliegen.
find-expires = -# Endet { $time }.
find-paired = { $player } hat einen Gegner gefunden. Die Partie steht in `/games`.
find-cancelled = { $player } sucht keinen Gegner mehr.
find-replaced = Du kannst nur eine Suche auf einmal haben. Deshalb habe ich deine frühere für { $clock } beendet.
find-superseded = { $player } sucht nicht mehr, weil eine andere Partie begonnen hat.
find-expired = Für { $player } hat sich bei { $clock } niemand gefunden.
button-find = Gegner suchen
button-play-wish =
    { $rated ->
        [yes] { $clock } gewertet spielen
       *[no] { $clock } spielen
    }
button-play-the-bot = Gegen den Bot
button-look-again = Neu suchen
notice-found = { $player }, du hast einen Gegner: [Partie #{ $game }](<{ $link }>) läuft.

rematch-waiting = { $player } möchte eine **Revanche** für Partie #{ $game }.
rematch-asked = { $player }, { $asker } möchte eine **Revanche** für [Partie #{ $game }](<{ $link }>).
rematch-off = Keine Revanche für Partie #{ $game }: abgelehnt, zurückgezogen oder nicht rechtzeitig beantwortet.
rematch-you-declined = Du hast die Revanche abgelehnt.
button-avoid = Gegner meiden
avoid-done = Den Gegner aus Partie #{ $game } bekommst du nicht mehr. Er erfährt davon nichts.
button-allow-again = Wieder zulassen
avoid-lifted = Ihr könnt wieder aufeinandertreffen.

button-tell-by-dm = Per DM melden
dms-started = Ich schicke dir das Brett per DM, wenn du in einer Fernpartie am Zug bist.
button-stop-dms = DMs stoppen
dms-stopped = Ich schicke dir keine DM mehr, wenn du dran bist. Eine Fernpartie-Suche, die DMs braucht, endet auch. In einer gewerteten Partie gegen Fremde läuft deine Uhr weiter. Schau also in `/games` nach.
notice-dm-refused = { $player }, Discord hat meine DM zu [Partie #{ $game }](<{ $link }>) abgelehnt, also schicke ich keine mehr. Erlaube DMs von mir und schalte sie in `/preferences` wieder ein.
