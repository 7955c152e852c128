command-train = Trainiere privat eine Eröffnung oder wiederhole, was fällig ist
    .opening = Ein Eröffnungsname oder die Züge (Standard: was fällig ist)
    .color = Deine Farbe (Standard: die Seite, die den letzten Zug der Eröffnung macht)

train-title = **Training mit { $disc } { $color }**
train-began-early = Mein Eröffnungsbuch endet früher als diese Eröffnung, deshalb beginnen wir etwas davor.
train-due = In dieser Stellung lagst du schon einmal daneben.
train-left-in-game = Hier hast du in Partie #{ $game } die Theorie verlassen, was etwa { $discs } Steine gekostet hat. Das Brett kann gedreht sein, damit die Partie mit f5 beginnt.
train-best = ✅ Besser als **{ $square }** geht es nicht.
train-right =
    { $discs ->
        [one] ✅ **{ $square }** ist in Ordnung, auch wenn **{ $best }** etwa { $discs } Stein besser ist.
       *[other] ✅ **{ $square }** ist in Ordnung, auch wenn **{ $best }** etwa { $discs } Steine besser ist.
    }
train-wrong = ❌ 🛑 **{ $square }** kostet etwa { $discs } Steine. 🟨 **{ $best }** ist besser.
train-try-again = Versuch es nochmal. Diese Stellung kommt bei deinem nächsten `/train` wieder.
train-reply = { $color } spielt **{ $square }**.
train-question = Was spielst du?
train-line-ends = **Hier endet die Variante.**
train-left-due =
    { $due ->
        [0] **Mehr ist nicht fällig.**
       *[other] Noch fällige Stellungen: { $due }.
    }
train-knowledge = Von den Stellungen, die du in dieser Eröffnung gesehen hast, kennst du { $known } von { $met }.
button-another-line = Andere Variante
button-due = Wiederholen ({ $due })
button-train = Eröffnungen üben

train-nothing-due = Nichts ist fällig.
train-choose = Wähle eine Eröffnung zum Üben oder nenne eine andere mit `/train opening`.
train-most-lost =
    { $games ->
        [one] Hier verlierst du am häufigsten: **{ $opening }** mit { $color }, zuletzt { $games } Niederlage.
       *[other] Hier verlierst du am häufigsten: **{ $opening }** mit { $color }, zuletzt { $games } Niederlagen.
    }
train-family = { $disc } { $opening }: Von den bisherigen Stellungen kennst du { $known } von { $met }

opening-which = Mehrere Eröffnungen haben das im Namen. Welche meinst du?
opening-menu = Wähle eine Eröffnung
refusal-not-an-opening = Eine Eröffnung muss in der Grundstellung beginnen. Gib ihren Namen oder Züge an, etwa `f5d6c3`.

button-insights = Fortschritt
insights-too-few =
    { $missing ->
        [one] Spiel noch { $missing } Partie zu Ende, dann zeige ich dir, wie sich dein Spiel entwickelt.
       *[other] Spiel noch { $missing } Partien zu Ende, dann zeige ich dir, wie sich dein Spiel entwickelt.
    }
insights-which-games = -# Eine Partie zählt, wenn sie ein Ergebnis und mindestens acht Züge hat.
insights-grading =
    Bewerte deine Partien… { $bar } { $done } von { $games }
    -# Das mache ich, wenn ich sonst nichts zu tun habe. Ändert sich diese Nachricht nicht mehr, tippe später nochmal auf **Fortschritt**.
insights-title = **Fortschritt** in deinen letzten { $games } Partien
insights-trend = 📈 Deine Genauigkeit liegt in den letzten { $games } bei **{ $lately } %**, davor lag sie bei { $before } %.
insights-stages = 🎯 Genauigkeit nach Phase: { $stages }
insights-opening = Eröffnung **{ $percent } %**
insights-middle = Mittelspiel **{ $percent } %**
insights-ending = Endspiel **{ $percent } %**
insights-record = { $disc } { $opening }: { $results }
insights-costliest = 💡 Das kostet dich am meisten: **{ $kind }**. Es kam { $mistakes }-mal vor.
insights-no-pattern = 💡 Deine Fehler zeigen noch kein Muster.
insights-kind-corner = Ecken verschenken oder verpassen
insights-kind-edge = am Rand falsch spielen
insights-kind-mobility = dem Gegner zu viele Züge lassen
insights-kind-tempo = den letzten Zug in einer Region verlieren
insights-kind-counting = im Endspiel falsch zählen
insights-alt = Ein Diagramm deiner Genauigkeit pro Partie. Der Schnitt liegt in der ersten Hälfte bei { $before } %, in der zweiten bei { $lately } %.
button-practise = Das üben

explore-archive = 🏛️ Im Archiv, mit dem Punkteanteil von { $color }: { $moves }
explore-archive-move =
    { $games ->
        [one] **{ $square }** { $games } Partie, { $percent } %
       *[other] **{ $square }** { $games } Partien, { $percent } %
    }
explore-archive-unscored =
    { $games ->
        [one] **{ $square }** { $games } Partie
       *[other] **{ $square }** { $games } Partien
    }

button-post = Posten
study-title = **Gemeinsam analysieren**
study-posted-by = { $player } hat das gepostet. Alle können für beide Seiten ziehen.
study-moved-by = { $player } hat das Brett zuletzt verändert. Alle können für beide Seiten ziehen.
study-withheld = 🔒 Hier zeige ich keine Werte, weil die Stellung einer laufenden Partie nahekommt.
refusal-study-moved-on = Jemand anderes hat zuerst gezogen, deshalb hat dein Klick nichts geändert.
