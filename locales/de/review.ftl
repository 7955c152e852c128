command-review = Sieh, was du aus einer Partie lernen kannst, Fehler für Fehler
    .game = Eine Partienummer oder eine eingefügte Partie oder Stellung (Standard: deine letzte)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält
    .color = Deine Farbe in einer eingefügten Partie

review-progress = Analysiere… { $bar } { $done } von { $moves } Zügen
review-progress-deep = Rechne tiefer, sobald die Engine frei ist… { $bar } { $done } von { $moves } Zügen
review-guessed = Ich habe aus der Nachricht diese Züge gelesen: `{ $transcript }`. Stimmt das nicht, füge die Partie bei `/review` ein.
review-which-side = Welche Farbe hattest du?
button-named-side = { $color }: { $name }
review-you = Du

lesson-title = { $disc } **Fehler { $rank } von { $count }**
lesson-played = In Zug { $number } hast du 🛑 **{ $square }** gespielt.
lesson-better = Besser war 🟨 **{ $square }**.
lesson-gain =
    { $exact ->
        [yes]
            { $discs ->
                [one] Bei bestem Spiel bringt das am Ende { $discs } Stein mehr.
               *[other] Bei bestem Spiel bringt das am Ende { $discs } Steine mehr.
            }
       *[no]
            { $discs ->
                [one] Bei bestem Spiel bringt das am Ende etwa { $discs } Stein mehr.
               *[other] Bei bestem Spiel bringt das am Ende etwa { $discs } Steine mehr.
            }
    }
lesson-could-win = Bis dahin konntest du noch gewinnen.
lesson-could-draw = Bis dahin war noch ein Remis möglich.
lesson-was-ahead = Bis dahin standest du besser.
lesson-was-close = Bis dahin war die Partie knapp.
lesson-win-to-draw = So wurde aus einem Sieg ein Remis.
lesson-was-behind = Du lagst da schon weit zurück.
lesson-key = -# ◆: gedrehte Steine. Zahlen: die Fortsetzung.
lesson-hidden = -# 🔒 Einige Züge sind verborgen. Unter **Details** steht, warum.
lesson-no-mistakes = Ich habe in dieser Partie keinen Fehler von dir gefunden.
lesson-title-best = { $disc } **Dein bester Zug**
lesson-found = In Zug { $number } hast du 🟨 **{ $square }** gefunden.
lesson-none-better = Kein anderer Zug war besser.
lesson-margin =
    { $exact ->
        [yes]
            { $discs ->
                [one] Der zweitbeste Zug bringt am Ende { $discs } Stein weniger.
               *[other] Der zweitbeste Zug bringt am Ende { $discs } Steine weniger.
            }
       *[no]
            { $discs ->
                [one] Der zweitbeste Zug bringt am Ende etwa { $discs } Stein weniger.
               *[other] Der zweitbeste Zug bringt am Ende etwa { $discs } Steine weniger.
            }
    }
lesson-avoided = Du hast 🛑 **{ $square }** vermieden.
button-try-it-again = Nochmal versuchen
button-next-mistake = Nächster Fehler
button-first-mistake = Erster Fehler

retry-question = { $disc } **Zug { $number }.** In der Partie hast du { $played } gespielt. Was ist besser?
retry-best = ✅ **{ $square }** ist richtig: Kein Zug ist besser.
retry-better = 👍 **{ $square }** ist besser als { $played }, aber noch nicht der beste Zug.
retry-same = ❌ **{ $square }** ist der Zug, den du in der Partie gespielt hast.
retry-not-enough = ❌ **{ $square }** ist auch ein Fehler.
retry-gains =
    { $exact ->
        [yes]
            { $discs ->
                [one] Bei bestem Spiel bringt das am Ende { $discs } Stein mehr als { $played }.
               *[other] Bei bestem Spiel bringt das am Ende { $discs } Steine mehr als { $played }.
            }
       *[no]
            { $discs ->
                [one] Bei bestem Spiel bringt das am Ende etwa { $discs } Stein mehr als { $played }.
               *[other] Bei bestem Spiel bringt das am Ende etwa { $discs } Steine mehr als { $played }.
            }
    }
retry-costs =
    { $exact ->
        [yes]
            { $discs ->
                [one] Dein Zug bringt am Ende { $discs } Stein weniger als der beste.
               *[other] Dein Zug bringt am Ende { $discs } Steine weniger als der beste.
            }
       *[no]
            { $discs ->
                [one] Dein Zug bringt am Ende etwa { $discs } Stein weniger als der beste.
               *[other] Dein Zug bringt am Ende etwa { $discs } Steine weniger als der beste.
            }
    }
button-play-on-with = Weiterspielen

review-title = **Analyse**
review-title-deep = **Tiefere Analyse**
review-accuracy = Genauigkeit: { $players }
review-accuracy-of = { $disc } { $player } **{ $percent } %**
review-lost-by =
    { $yours ->
        [yes] **Zug { $number } kostete dich die Partie.**
       *[no] **Zug { $number } kostete { $player } die Partie.**
    }
review-drawn-by =
    { $yours ->
        [yes] **Zug { $number } kostete dich den Sieg.**
       *[no] **Zug { $number } kostete { $player } den Sieg.**
    }
review-behind-by =
    { $yours ->
        [yes] **Mit Zug { $number } bist du in Rückstand geraten.**
       *[no] **{ $player } geriet mit Zug { $number } in Rückstand.**
    }
review-flawless = Keine Seite hat einen Fehler gemacht.
review-costliest = **Die wichtigsten Züge**
review-hidden = 🔒 **Verborgene Züge: { $moves }.** Sie kommen einer laufenden Partie zu nahe, an der du beteiligt bist ({ $games }), deshalb lässt diese Analyse sie aus. Frag wieder, wenn die Partie vorbei ist.
review-move-hidden = Zug { $number } ist verborgen.
review-key-exact = -# Die Kurve zeigt den Endvorsprung in Steinen bei bestem Spiel, mit Schwarz über der Linie. Alle Werte sind exakt.
review-key-exact-after = -# Die Kurve zeigt den Endvorsprung in Steinen bei bestem Spiel, mit Schwarz über der Linie. Bis zur gestrichelten Linie bei Zug { $number } sind die Werte geschätzt.
review-key-estimates = -# Die Kurve zeigt den Endvorsprung in Steinen bei bestem Spiel, mit Schwarz über der Linie. Die Werte sind geschätzt.
review-alt = Kurve des Vorsprungs von Schwarz in Steinen. { $samples }.
review-alt-sample = Zug { $number }: { $lead }
button-costly-move = { $rank }. Zug { $number }
button-step-through = Zug für Zug
button-lessons = Daraus lernen

verdict-played =
    { $yours ->
        [yes] Zug { $number }: Du hast **{ $square }** gespielt.
       *[no] Zug { $number }: { $player } hat **{ $square }** gespielt.
    }
verdict-only-move = Das war der einzige Zug.
verdict-book = Das ist ein Theoriezug.
verdict-as-good = Besser ging es nicht.
verdict-book-at-a-cost =
    { $discs ->
        [one] Das ist ein Theoriezug und kein Fehler, auch wenn **{ $best }** etwa { $discs } Stein besser ist.
       *[other] Das ist ein Theoriezug und kein Fehler, auch wenn **{ $best }** etwa { $discs } Steine besser ist.
    }
verdict-better =
    { $exact ->
        [yes]
            { $discs ->
                [one] **{ $best }** war um { $discs } Stein besser.
               *[other] **{ $best }** war um { $discs } Steine besser.
            }
       *[no]
            { $discs ->
                [one] **{ $best }** war um etwa { $discs } Stein besser.
               *[other] **{ $best }** war um etwa { $discs } Steine besser.
            }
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
button-back-5 = 5 zurück
button-back = Zurück
button-next-5 = 5 vor
button-play-on = Hier weiterspielen
