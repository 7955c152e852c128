command-tournament = Veranstalte ein Turnier: Schweizer System, jeder gegen jeden oder K.-o.
command-tournament-create = Eröffne in diesem Kanal ein Turnier zum Mitspielen
    .format = Rundenturnier: jeder gegen jeden. Schweizer: weniger Runden, nach Punkten. K.-o.: Verlierer raus
    .rounds = Rundenzahl im Schweizer System (Standard: genug für einen Sieger)
    .clock = Die Bedenkzeit, etwa 5+3 oder 1d (Standard: wie auf diesem Server)
    .rated = Ob die Partien für Ratings zählen (Standard: False)
    .name = Wie es heißen soll, bis zu 40 Zeichen
    .start = Ausgeglichen lost für alle Partien einer Runde eine faire Eröffnung aus (sonst: Standard)
    .begins = Dauer bis zum automatischen Beginn, etwa 30m, 2h oder 1d (Standard: wenn du auf Start tippst)
    .pause = Zwischen den Runden, etwa 0, 5m oder 1d (Standard: 1m bei Live-Bedenkzeit, sonst 0)
command-tournament-start = Starte das Turnier oder beende die Pause vor der nächsten Runde (Turnierleitung oder Mod)
command-tournament-standings = Punkte, Feinwertung und Kreuztabelle dieses oder eines früheren Turniers
    .tournament = Name oder Nummer (Standard: das in diesem Kanal)
command-tournament-withdraw = Verlass das Turnier in diesem Kanal und gib deine Partie darin auf
command-tournament-cancel = Sag das Turnier in diesem Kanal samt laufenden Partien ab (Turnierleitung oder Mod)
command-tournament-result = Korrigiere ein Ergebnis oder lass die Partie wiederholen (Turnierleitung oder Mod)
    .game = Die Partienummer oder ein kampfloses Ergebnis aus der Liste
    .result = Die Farbe, die gewinnt, ein Remis oder eine neue Partie als Ersatz
command-tournament-remove = Entferne jemanden aus dem Turnier in diesem Kanal (Turnierleitung oder Mod)
    .player = Die Person verliert ihre laufende Turnierpartie
command-tournament-export = Die Kreuztabelle als CSV und die Partien als PGN
    .tournament = Name oder Nummer (Standard: das in diesem Kanal)

format-round-robin = Rundenturnier
format-swiss = Schweizer System
format-knock-out = K.-o.-Turnier
format-double-round-robin = Doppelrundenturnier
award-draw = Remis
award-replay = Wiederholung
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Kampflos in Runde { $round } · ⚫ { $dark } { $score } ⚪ { $light }

tournament-swiss = Schweizer Turnier
tournament-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
tournament-most-rounds =
    { $rounds ->
        [one] bis zu { $rounds } Runde
       *[other] bis zu { $rounds } Runden
    }
pause-seconds =
    { $count ->
        [one] { $count } Sekunde zwischen den Runden
       *[other] { $count } Sekunden zwischen den Runden
    }
pause-minutes =
    { $count ->
        [one] { $count } Minute zwischen den Runden
       *[other] { $count } Minuten zwischen den Runden
    }
pause-hours =
    { $count ->
        [one] { $count } Stunde zwischen den Runden
       *[other] { $count } Stunden zwischen den Runden
    }
pause-days =
    { $count ->
        [one] { $count } Tag zwischen den Runden
       *[other] { $count } Tage zwischen den Runden
    }
tournament-players =
    { $players ->
       *[other] **{ $players } Spieler** { $names }
    }
tournament-begins = Es beginnt am { $time }, { $when }.
tournament-how-to-join = -# Tippe auf „Mitspielen“. { $organiser } startet es, mit 2 bis { $most } Spielern.
tournament-how-to-join-unorganised = -# Tippe auf „Mitspielen“. Ein Mod startet es, mit 2 bis { $most } Spielern.
tournament-how-to-join-scheduled = -# Tippe auf „Mitspielen“, ich pinge dich kurz vorher an. Für 2 bis { $most } Spieler.
tournament-how-to-join-late = -# Du kannst noch einsteigen, ab der nächsten Runde und ohne Punkte.
stage-signing-up = nicht begonnen
stage-playing = Runde { $round } von { $rounds }
stage-finished = beendet
stage-cancelled = abgesagt
button-join = Mitspielen
button-leave = Abmelden
button-start = Start
button-standings = Tabelle
button-sit-out = Aussetzen
button-play-after-all = Doch spielen
button-come-back = Zurückkehren
button-claim = Sieg beanspruchen
button-hold = Anhalten
button-release = Fortsetzen
button-next-round = Nächste Runde
button-readmit = Wieder aufnehmen
button-crosstable = Kreuztabelle
button-bracket = Turnierbaum
button-export-tournament = Export

tournament-started =
    { $rounds ->
        [one] Das Turnier läuft: { $players } Spieler, { $rounds } Runde.
       *[other] Das Turnier läuft: { $players } Spieler, { $rounds } Runden.
    }
tournament-start-is-near = ⏰ **{ $name }** beginnt { $when }.
tournament-too-few = **{ $name }** hat nicht begonnen, weil es weniger als 2 Spieler hat. Tippe auf **Start**, sobald sie da sind.
tournament-cannot-post = Ich darf in diesem Kanal nicht posten, Paarungen und Bretter erscheinen also nicht von selbst. **Hol dein Brett jede Runde mit `/board`.**
tournament-entered = Du spielst in Runde { $round }. Ich pinge dich an, wenn sie beginnt.
tournament-plays-now = Du hast eine Partie in Runde { $round }, die schon läuft.
tournament-sits-out = Du setzt Runde { $round } aus und bekommst dafür keine Punkte. Danach spielst du wieder mit.
tournament-sits-out-forfeit = Du setzt Runde { $round } aus, dein Gegner gewinnt also kampflos. Danach spielst du wieder mit.
tournament-no-show = { $player }, du bist zu deiner Partie nicht erschienen, hast also kampflos verloren und bist aus dem Turnier raus.
tournament-how-to-come-back = Tippe auf **Zurückkehren**, um ab der nächsten Runde zu spielen.
claim-open = { $player }, Schwarz ist nicht erschienen. Tippe auf **Sieg beanspruchen**, sonst verliert ihr { $deadline } beide kampflos.
claim-done = Du gewinnst Partie #{ $game } kampflos.
result-both-forfeited = **Beide verlieren kampflos**: Niemand ist erschienen. Die Partie wird nicht gewertet.
tournament-left = { $player } hat sich vom Turnier abgemeldet.
tournament-withdrew = { $player } ist aus dem Turnier ausgestiegen.
tournament-cancelled = { $by } hat das Turnier abgesagt.
tournament-games-cancelled = Laufende Partien enden ohne Ergebnis.
tournament-won = ### 🏆 { $player } gewinnt
tournament-tied = ### 🏆 Geteilter erster Platz
tournament-no-winner = ### Kein Sieger
tournament-over = Das Turnier ist vorbei.
tournament-ended-early = Es endete vorzeitig, weil keine weitere Paarung möglich war.

ruling-won = ⚖️ { $by } hat entschieden: { $winner } gewinnt Partie #{ $game } gegen { $loser }.
ruling-drawn = ⚖️ { $by } hat entschieden: Partie #{ $game } zwischen { $dark } und { $light } ist remis.
ruling-replay = ⚖️ { $by } hat entschieden: { $dark } und { $light } wiederholen Partie #{ $game }.
ruling-forfeit-won = ⚖️ { $by } hat entschieden: { $winner } gewinnt in Runde { $round } gegen { $loser }.
ruling-forfeit-drawn = ⚖️ { $by } hat entschieden: { $dark } gegen { $light } in Runde { $round } ist remis.
ruling-forfeit-replay = ⚖️ { $by } hat entschieden: { $dark } und { $light } holen ihre Partie aus Runde { $round } nach.
ruling-replay-waits = Die Wiederholung beginnt, sobald beide frei sind.
ruling-ratings-follow = Die Ratings folgen dem Entscheid.
ruling-unrated = Die Partie zählt nicht mehr für Ratings.
ruling-as-played = Das ändert nur die Tabelle: Für die Ratings zählt die Partie, wie sie gespielt wurde.
ruling-removed = ⚖️ { $by } hat { $player } aus dem Turnier entfernt.
ruling-readmitted = ⚖️ { $by } hat { $player } wieder ins Turnier aufgenommen.
ruling-removal-costs = Partie #{ $game } geht an { $winner }.
ruling-plays-on = Die eigene Partie der Turnierleitung läuft weiter; über sie entscheidet nur ein Mod.
ruling-still-out = Eine inzwischen verlorene Partie bleibt verloren, außer `/tournament result` ändert das.
ruling-start-held = ⏸️ { $by } hat den Beginn verschoben. Es geht erst mit **Start** los.
ruling-held = ⏸️ { $by } hält die nächste Runde an.
ruling-resumed = ▶️ { $by } setzt das Turnier fort.
ruling-announced = Erledigt und in { $link } bekannt gegeben.

round-heading = ### Runde { $round } von { $rounds }
round-heading-named = ### { $name } · Runde { $round } von { $rounds }
round-key = -# Schwarz steht zuerst. ↻ markiert eine Wiederholung.
score-pending = –
round-bye = { $player } hat ein Freilos
round-forfeit = { $player } gewinnt kampflos
round-higher-seed = { $player } ist höher gesetzt und kommt weiter.
round-sitting-out = Es setzen aus: { $names }
round-next = **Runde { $round } beginnt { $when }.**
round-held = **Runde { $round } wartet auf die Turnierleitung.**
round-watch = Zu einer laufenden Partie
round-board-link = Partie #{ $game } findest du unter { $link }.
standings-line = `{ $rank }` **{ $points }** P. · { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } Steine
standings-line-knock-out = `{ $rank }` { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } Steine
standings-tie-break = Feinw. { $quotient }
standings-withdrawn = ausgestiegen
standings-removed = entfernt
standings-key = -# Siege-Remis-Niederlagen. Feinwertung nach Brightwell: Steine plus sechs je Punkt der Gegner.
standings-key-knock-out = -# Siege-Remis-Niederlagen. Der Platz folgt der erreichten Runde.
standings-key-struck = -# Wer mit weniger als der Hälfte seiner Partien ausscheidet, wird samt Ergebnissen gestrichen.
standings-empty = Noch ist niemand dabei.
standings-others = Andere Turniere dieses Servers
crosstable-key = -# Runde für Runde: `+3` Sieg gegen Nr. 3, `=3` Remis, `-3` verloren, `?3` kein Ergebnis. `*` ist ein Freilos. Punkte sind fett.
bracket-round = __Runde { $round }__
bracket-quarter-finals = __Viertelfinale__
bracket-semi-finals = __Halbfinale__
bracket-final = __Finale__
bracket-key = -# Zahlen sind Setzplätze, Sieger sind fett. Nach zwei Remis kommt weiter, wer höher gesetzt ist.
stats-tournament = 🏆 Platz { $rank } von { $players }: { $name }
stats-tournament-unplaced = 🏆 Ohne Platzierung: { $name }
tournament-export =
    { $games ->
        [0] Hier ist die Kreuztabelle. Noch ist keine Partie beendet.
        [one] Hier sind die Kreuztabelle und { $games } beendete Partie, die `/review` lesen kann.
       *[other] Hier sind die Kreuztabelle und { $games } beendete Partien, die `/review` lesen kann.
    }
tournament-csv-alt = Die Kreuztabelle, für Tabellenprogramme
tournament-pgn-alt = Die Partien als PGN
