command-challenge = Fordere jemanden oder alle zu einer Partie heraus
    .opponent = Gegen wen du spielst (Standard: wer annimmt)
    .color = Deine Farbe; Schwarz beginnt (Standard: Zufällig)
    .start = Kurz: halbe Partie; Ausgeglichen: 8 faire Züge ausgelost; Handicap: Eckenvorgabe (sonst: Standard)
    .clock = Bedenkzeit: blitz oder 5+3 für live, 12h oder 1d pro Zug (Standard: wie auf diesem Server)
    .rated = Ob die Partie für eure Ratings zählt (Standard: False)
    .position = Startstellung, ungewertet: Züge, ein Brett samt Farbe am Zug oder ein Eröffnungsname

challenge-to-someone = { $opponent }, { $challenger } **fordert dich** zu Reversi heraus.
challenge-to-anyone = { $challenger } möchte Reversi spielen. **Alle können annehmen.**
challenge-rematch = { $opponent }, { $challenger } möchte eine **Revanche** für Partie #{ $game }.
challenge-your-color = Du hättest { $disc } { $color }.
challenge-random-colors = Die Farben werden ausgelost.
challenge-expires = -# Läuft { $time } ab.
button-withdraw = Zurückziehen
challenge-whom = Wen möchtest du herausfordern? Ich poste die Herausforderung in diesem Kanal.
challenge-pick-friend = Person wählen
button-anyone = Alle hier

terms-clock = ⏱️ { $clock }.
terms-rated =
    { $rated ->
        [yes] **Gewertet.**
       *[no] Ungewertet.
    }
terms-balanced = Zu Beginn werden acht faire Züge ausgelost.
terms-short = Es ist eine kurze Partie, ab einer ausgeglichenen Stellung mit 30 leeren Feldern.
terms-position = Es geht in dieser Stellung los.
terms-you-give =
    { $corners ->
        [one] Du würdest { $corners } Ecke vorgeben.
       *[other] Du würdest { $corners } Ecken vorgeben.
    }
terms-you-get =
    { $corners ->
        [one] Du bekämst { $corners } Ecke Vorsprung.
       *[other] Du bekämst { $corners } Ecken Vorsprung.
    }

challenge-accepted = { $opponent } nimmt die Herausforderung von { $challenger } an.
challenge-accepted-by-someone = Jemand nimmt die Herausforderung von { $challenger } an.
challenge-declined = { $opponent } lehnt die Herausforderung von { $challenger } ab.
challenge-withdrawn = { $challenger } hat die Herausforderung zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } ist unbeantwortet abgelaufen.
challenge-superseded = Die Herausforderung von { $challenger } ist geschlossen, weil eine andere Partie begonnen hat.
challenge-erased = Diese Herausforderung ist nicht mehr offen.
challenge-forced-private = Nur du konntest die Herausforderung sehen, also habe ich sie zurückgezogen. Auf diesem Server darfst du eigene Apps nicht öffentlich nutzen (Berechtigung „Externe Apps verwenden“). Fordere die Person per DM heraus oder bitte einen Mod, Outflank hinzuzufügen.
