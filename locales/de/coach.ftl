command-hint = Sieh privat, was jeder deiner Züge gegen den Bot wert ist
    .game = Die Partienummer, falls du mehrere hast
command-review = Sieh, wo eine Partie gewonnen und verloren wurde
    .game = Eine Partienummer oder eine eingefügte Partie oder Stellung (Standard: deine letzte)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält
command-explore = Probiere Züge auf einem privaten Brett aus, mit Werten und Varianten der Engine
    .game = Partienummer, eingefügte Partie, Stellung oder Eröffnungsname (Standard: Grundstellung)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält

hint-best = 💡 **Am besten: { $square }.**
hint-only-move = Das ist der einzige Zug.
hint-no-move = Es gibt keinen Zug.
hint-key =
    { $exact ->
        [yes] -# So viele Steine liegt { $color } bei bestem Spiel am Ende vorn (+) oder hinten (-). Die Werte sind exakt.
       *[no] -# So viele Steine liegt { $color } bei bestem Spiel am Ende vorn (+) oder hinten (-). Die Werte sind geschätzt.
    }

line-best = Beste Variante: { $moves }
line-played = Nach { $square }: { $moves }
line-best-key = -# Die Zahlen auf dem Brett zeigen die beste Variante.
line-played-key = -# Die Zahlen auf dem Brett zeigen bestes Spiel nach { $square }.
button-best-line = Beste Variante
button-played-line = Nach { $square }

review-progress = Analysiere… { $bar } { $done } von { $moves } Zügen
review-progress-deep = Rechne tiefer, sobald die Engine frei ist… { $bar } { $done } von { $moves } Zügen
review-title = **Analyse**
review-title-deep = **Tiefere Analyse**
review-accuracy = Genauigkeit: { $players }
review-accuracy-of = { $disc } { $color } **{ $percent } %**
review-lost-by = **Zug { $number } kostete { $color } die Partie.**
review-drawn-by = **Zug { $number } kostete { $color } den Sieg.**
review-behind-by = **{ $color } geriet mit Zug { $number } in Rückstand.**
review-flawless = Kein Zug hat etwas gekostet.
review-costliest = **Die wichtigsten Züge**
review-hidden = 🔒 **Verborgene Züge: { $moves }.** Sie kommen einer laufenden Partie zu nahe, an der du beteiligt bist ({ $games }), deshalb lässt diese Analyse sie aus. Frag wieder, wenn die Partie vorbei ist.
review-move-hidden = Zug { $number } ist verborgen.
review-chart-key = -# Die Kurve zeigt Zug für Zug den Endvorsprung in Steinen bei bestem Spiel: Schwarz über der Mittellinie, Weiß darunter.
review-all-exact = -# Alle Werte sind exakt.
review-exact-after = -# Bis Zug { $number } (gestrichelte Linie) sind die Werte geschätzt, danach exakt.
review-all-estimates = -# Die Werte sind geschätzt.
review-accuracy-key = -# 100 % Genauigkeit heißt: immer der beste Zug. Ein Zug, der vier Steine kostet, zählt halb.
review-alt = Kurve des Vorsprungs von Schwarz in Steinen. { $samples }.
review-alt-sample = Zug { $number }: { $lead }
review-guessed = Ich habe aus der Nachricht diese Züge gelesen: `{ $transcript }`. Stimmt das nicht, füge die Partie bei `/review` ein.
button-costly-move = { $rank }. Zug { $number }
button-worst-move = Patzer { $color }
button-step-through = Zug für Zug
button-deeper = Tiefer
button-explore = Erkunden

verdict-only-move = Zug { $number }: { $color } spielte **{ $square }**, den einzigen Zug.
verdict-book = Zug { $number }: { $color } spielte **{ $square }**, einen Buchzug.
verdict-as-good = Zug { $number }: { $color } spielte **{ $square }**, besser ging es nicht.
verdict-lost =
    { $discs ->
        [one] Zug { $number }: { $color } spielte **{ $square }** und verlor { $discs } Stein.
       *[other] Zug { $number }: { $color } spielte **{ $square }** und verlor { $discs } Steine.
    }
verdict-lost-about =
    { $discs ->
        [one] Zug { $number }: { $color } spielte **{ $square }** und verlor etwa { $discs } Stein.
       *[other] Zug { $number }: { $color } spielte **{ $square }** und verlor etwa { $discs } Steine.
    }
verdict-win-to-loss =
    { $exact ->
        [yes] So wurde aus dem Sieg eine Niederlage.
       *[no] So wurde aus dem Vorsprung ein Rückstand.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] So wurde aus dem Sieg ein Remis.
       *[no] Damit stand es ausgeglichen.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] So wurde aus dem Remis eine Niederlage.
       *[no] Bis dahin stand es ausgeglichen.
    }
verdict-better = Besser war **{ $best }**.
outlook-level = Remis
outlook-about-level = etwa ausgeglichen
outlook-ahead = { $color } gewinnt mit +{ $discs }
outlook-about-ahead = { $color } liegt etwa { $discs } vorn
outlook-behind = { $color } verliert mit -{ $discs }
outlook-about-behind = { $color } liegt etwa { $discs } hinten
button-back-5 = 5 zurück
button-back = Zurück
button-next-5 = 5 vor
button-play-on = Hier weiterspielen
button-summary = Übersicht

explore-title = **Erkunden**
explore-to-play = Zug { $number }: { $disc } { $color } am Zug
explore-book = 📖 Buchzüge: { $moves }
explore-played = Auf diesem Server gespielt: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** in { $games } Partie (Siege: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** in { $games } Partien (Siege: ⚫ { $dark }, ⚪ { $light })
    }
explore-menu = Zug wählen: { $first } bis { $last }
explore-which-level = Du spielst ab hier privat mit { $color }. Gegen welche Stufe?
button-play-from-here = Ab hier spielen

reason-key-square = { $best } ist das Feld, das beide wollen: Nach { $other } setzt { $opponent } dorthin.
reason-opens = { $other } schenkt { $opponent } den neuen Zug { $square }, der auch sofort kommt. Schau vor dem Drehen, was ein Stein öffnet: Nach { $best } bleibt { $square } zu.
reason-denies = { $opponent } will { $square } spielen und tut es nach { $other } auch. { $best } nimmt diesen Zug weg.
reason-prepares = { $best } verschafft { $mover } Zugang zu { $square }, dem nächsten Zug; nach { $other } kommt es nicht dazu.
reason-tempo = { $other } kann warten: Mit { $best } zuerst bekommt { $mover } beide Züge, nach { $other } nicht.
reason-spare-move = { $other } kann warten, denn { $opponent } kommt dort nicht hin. Die beste Variante spielt erst { $best } und behält { $other } als Reservezug.
reason-contested = Es geht um { $square }: Nach { $other } nimmt { $opponent } das Feld sofort, nach { $best } bekommt es { $mover }.
reason-recaptured = { $other } hält die Kante nicht: { $opponent } antwortet mit { $square } und dreht den Stein gleich zurück.
reason-only-bad-replies = Nach { $best } hat { $opponent } keinen sicheren Zug mehr und muss auf ein X-Feld ({ $squares }). Nach { $other } bleibt ein sicherer.
reason-sacrifice = { $best } opfert die Ecke { $corner }, um einen Zug zu gewinnen: Hat { $opponent } sie genommen, spielt { $mover } noch { $then }, und { $opponent } muss wieder ziehen.
reason-corner-can-wait = Die Ecke { $other } kann warten, denn { $opponent } kommt nicht heran. Spiel erst { $best } und behalte die Ecke als Reservezug.
reason-early-x-square = { $other } ist ein X-Feld und war noch nicht nötig: Es öffnet { $opponent } bald den Weg zur Ecke { $corner }, den { $best } geschlossen hält.
reason-safe-moves = { $best } gewinnt den Kampf um sichere Züge, und wem sie ausgehen, der muss eine Ecke hergeben. Nach vier Zügen der besten Variante hat { $mover } { $own } und { $opponent } { $theirs }; nach { $other } steht es { $own_otherwise } zu { $theirs_otherwise }.
reason-replies =
    { $fewer ->
        [one] { $best } lässt { $opponent } nur { $fewer } Zug, { $other } dagegen { $more }. Wenig Auswahl erzwingt bald schlechte Züge.
       *[other] { $best } lässt { $opponent } nur { $fewer } Züge, { $other } dagegen { $more }. Wenig Auswahl erzwingt bald schlechte Züge.
    }
reason-quieter =
    { $fewer ->
        [one] { $best } ist der ruhige Zug: Er dreht { $fewer } Stein, { $other } dagegen { $more }. So hat { $mover } weniger Steine neben leeren Feldern, wo { $opponent } sie für eigene Züge braucht.
       *[other] { $best } ist der ruhige Zug: Er dreht { $fewer } Steine, { $other } dagegen { $more }. So hat { $mover } weniger Steine neben leeren Feldern, wo { $opponent } sie für eigene Züge braucht.
    }
reason-opens-several = { $other } öffnet { $opponent } neue Züge ({ $squares }), { $best } nicht.
reason-wipes-out = { $best } dreht den letzten Stein von { $opponent } und beendet die Partie.
reason-is-wiped-out = Nach { $other } kann { $opponent } alle Steine von { $mover } drehen.
reason-takes-corner = { $best } nimmt eine Ecke, die { $mover } nach { $other } nicht bekommt.
reason-gives-corner = Nach { $other } kann { $opponent } sofort die Ecke { $corner } nehmen, nach { $best } nicht.
reason-x-square = { $other } ist das X-Feld von { $corner }, und { $opponent } gewinnt später diese Ecke. Nach { $best } nicht.
reason-allows-wedge = Nach { $other } setzt { $opponent } einen Keil auf { $wedge } und gewinnt so die Ecke { $corner }.
reason-wedges = In der Variante mit { $best } setzt { $mover } einen Keil auf { $wedge } und gewinnt so die Ecke { $corner }.
reason-swaps-corner = Die Ecke { $corner } geht nach { $best } an { $mover }, nach { $other } aber an { $opponent }.
reason-loses-corner = { $opponent } gewinnt die Ecke { $corner } nach { $other }, nach { $best } aber nicht.
reason-wins-corner = { $mover } gewinnt die Ecke { $corner } nach { $best }, nach { $other } aber nicht.
reason-forces-pass = In der besten Variante muss { $opponent } nach { $square } passen, { $mover } bekommt also einen Extrazug.
reason-must-pass = In der Variante mit { $other } muss { $mover } nach { $square } passen, { $opponent } bekommt also einen Extrazug.
reason-last-move =
    { $size ->
        [1] Das einzelne Feld { $squares } geht nach { $best } an { $mover }, nach { $other } aber an { $opponent }.
       *[other] Der letzte Zug in der Region { $squares } geht nach { $best } an { $mover }, nach { $other } aber an { $opponent }.
    }
reason-keeps-edge = Auf der Kante { $from }-{ $to } hat { $mover } nach { $best } am Ende { $more } Steine, nach { $other } nur { $fewer }.
reason-keeps-line = Auf der Linie { $from }-{ $to } hat { $mover } nach { $best } am Ende { $more } Steine, nach { $other } nur { $fewer }.
