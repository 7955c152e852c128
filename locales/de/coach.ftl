command-hint = Sieh privat den besten Zug in deiner Partie gegen den Bot
    .game = Die Partienummer, falls du mehrere hast
command-explore = Probiere Züge auf einem privaten Brett aus, mit Werten und Varianten der Engine
    .game = Partienummer, eingefügte Partie, Stellung oder Eröffnungsname (Standard: Grundstellung)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält

hint-best = 💡 Spiel **{ $square }**.
hint-avoid = Vermeide **{ $square }**.
hint-only-move = Das ist der einzige Zug.
hint-no-move = Es gibt keinen Zug.
hint-key =
    { $exact ->
        [yes] -# So viele Steine liegt { $color } bei bestem Spiel am Ende vorn (+) oder hinten (-). Die Werte sind exakt.
       *[no] -# So viele Steine liegt { $color } bei bestem Spiel am Ende vorn (+) oder hinten (-). Die Werte sind geschätzt.
    }
button-details = Details

help-costs-hint = Mit einem Tipp zählt Partie #{ $game } nicht mehr für deine Stufe und deine Siege ohne Hilfe.
    .accept = Tipp zeigen
help-costs-undo = Mit einer Rücknahme zählt Partie #{ $game } nicht mehr für deine Stufe und deine Siege ohne Hilfe.
    .accept = Trotzdem Zug zurück
help-costs-analysis = Partie #{ $game } läuft noch. Wenn ich sie analysiere, zählt sie nicht mehr für deine Stufe und deine Siege ohne Hilfe.
    .accept = Trotzdem analysieren

coach-asks-corner = 🛑 **{ $square }** verschenkt die Ecke **{ $corner }**: Willst du den Zug trotzdem spielen?
coach-asks-game = 🛑 **{ $square }** verschenkt die Partie: Willst du den Zug trotzdem spielen?
coach-introduction = -# Der Trainer fragt vor einem Patzer nach. Sobald er gefragt hat, gilt die Partie als mit Hilfe gespielt.
coach-offer = Möchtest du etwas Hilfe? Ein Trainer kann dich vor Patzern warnen, oder du beginnst mit einer Ecke.
button-play-anyway = Trotzdem spielen
button-with-coach = Mit Trainer spielen
button-with-corner = Mit Ecke als Vorgabe

line-best = Beste Variante: { $moves }
line-played = Nach { $square }: { $moves }
button-best-line = Beste Variante
button-played-line = Nach { $square }
line-key =
    { $exact ->
        [yes] -# Die Zahlen auf dem Brett zeigen, was auf { $square } folgt. Hinter jeder Variante steht, wie viele Steine { $disc } am Ende vorn (+) oder hinten (-) liegt.
       *[no] -# Die Zahlen auf dem Brett zeigen, was auf { $square } folgt. Hinter jeder Variante steht, wie viele Steine { $disc } am Ende schätzungsweise vorn (+) oder hinten (-) liegt.
    }

explore-title = **Erkunden**
explore-to-play = Zug { $number }: { $disc } { $color } am Zug
explore-book = 📖 Theoriezüge: { $moves }
explore-played = Auf diesem Server gespielt: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** in { $games } Partie (Siege: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** in { $games } Partien (Siege: ⚫ { $dark }, ⚪ { $light })
    }
explore-which-level = Du spielst ab hier privat mit { $color }. Gegen welche Stufe?
button-play-from-here = Ab hier spielen
button-explore = Erkunden
button-deeper = Tiefer
explore-deepening = ⏳ Rechne tiefer, sobald die Engine frei ist…
explore-first-answer = -# Das ist ein erster Blick. Das Brett aktualisiert sich, wenn die Engine Zeit für einen zweiten hat.
button-back-to-game = Zurück zur Partie
