command-tournament = Veranstalte ein Turnier: Schweizer System, jeder gegen jeden, K.-o. oder Liga
command-tournament-create = Eröffne in diesem Kanal ein Turnier zum Mitspielen
    .format = Rundenturnier und Liga: jeder gegen jeden. Schweizer: weniger Runden. K.-o.: Verlierer raus
    .rounds = Rundenzahl im Schweizer System (Standard: genug für einen Sieger)
    .clock = Die Bedenkzeit, etwa 5+3 oder 1d (Standard: wie auf diesem Server, beim Clubabend 5+3)
    .rated = Ob die Partien für Ratings zählen (Standard: False)
    .name = Wie es heißen soll, bis zu 40 Zeichen
    .start = Ausgeglichen lost für alle Partien einer Runde eine faire Eröffnung aus (sonst: Standard)
    .begins = Automatischer Beginn, etwa 30m oder Freitag 20:00 (Standard: wenn du auf Start tippst)
    .pause = Zwischen den Runden, etwa 0, 5m oder 1d (Standard: 1m bei Live-Bedenkzeit, sonst 0)
    .ends = Die Frist einer Liga, etwa 30d oder Sonntag 22:00 (Standard: zwei Wochen nach dem Start)
    .repeat = Öffnet nach jedem Turnier das nächste, zur selben Ortszeit (Standard: keine Wiederholung)
    .zone = Die Zeitzone deiner Zeiten, etwa Europe/Berlin (Standard: die des Servers)
command-tournament-start = Starte das Turnier oder beende die Pause vor der nächsten Runde (Turnierleitung oder Mod)
    .tournament = Name oder Nummer, falls dieser Kanal mehrere hat
command-tournament-standings = Punkte, Feinwertung und Kreuztabelle dieses oder eines früheren Turniers
    .tournament = Name oder Nummer (Standard: das in diesem Kanal)
command-tournament-withdraw = Verlass das Turnier in diesem Kanal und gib deine Partie darin auf
    .tournament = Name oder Nummer, falls dieser Kanal mehrere hat
command-tournament-cancel = Sag das Turnier in diesem Kanal samt laufenden Partien ab (Turnierleitung oder Mod)
    .tournament = Name oder Nummer, falls dieser Kanal mehrere hat
command-tournament-result = Korrigiere ein Ergebnis oder lass die Partie wiederholen (Turnierleitung oder Mod)
    .game = Die Partienummer oder ein kampfloses Ergebnis aus der Liste
    .result = Die Farbe, die gewinnt, ein Remis, eine neue Partie als Ersatz oder eine Niederlage für beide
    .score = Zuerst die Steine des Siegers, etwa 38-26 (Standard: Abstand auf dem Endbrett, sonst 64-0)
command-tournament-remove = Entferne jemanden aus dem Turnier in diesem Kanal (Turnierleitung oder Mod)
    .player = Die Person verliert ihre laufende Turnierpartie
    .tournament = Name oder Nummer, falls dieser Kanal mehrere hat
command-tournament-organiser = Nimm jemanden in die Turnierleitung auf, der auch über deine Partien entscheidet, oder heraus
    .player = Nenne dieselbe Person noch einmal, um sie wieder herauszunehmen
    .tournament = Name oder Nummer, falls dieser Kanal mehrere hat
command-tournament-export = Die Kreuztabelle als CSV und die Partien als PGN
    .tournament = Name oder Nummer (Standard: das in diesem Kanal)

format-round-robin = Rundenturnier
format-swiss = Schweizer System
format-knock-out = K.-o.-Turnier
format-double-round-robin = Doppelrundenturnier
format-league = Liga
repeat-weekly = Wöchentlich
repeat-monthly = Monatlich
award-draw = Remis
award-replay = Wiederholung
award-double-forfeit = Beide verlieren kampflos
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Kampflos in Runde { $round } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-unplayed-label = { $code } · Nicht gespielt · ⚫ { $dark } { $score } ⚪ { $light }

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
button-check-in = Einchecken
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
tournament-check-in = Tippt bis dahin auf **Einchecken**, sonst beginnt es ohne euch: { $players }
tournament-checked-in = ✅ Du bist eingecheckt.
tournament-check-in-closed = **{ $name }** beginnt ohne alle, die nicht eingecheckt haben.
tournament-queued = Es beginnt fünf Minuten nach dem Ende des Turniers, das in diesem Kanal läuft.
tournament-waits-for-channel = **{ $name }** muss warten, weil hier noch ein anderes Turnier läuft. Ich pinge die Teilnehmenden, wenn es endet.
tournament-too-few = **{ $name }** hat nicht begonnen, weil es weniger als 2 Spieler hat. Tippe auf **Start**, sobald sie da sind.
tournament-too-few-checked-in = **{ $name }** hat nicht begonnen, weil weniger als 2 eingecheckt haben. **Start** beginnt es mit allen Angemeldeten.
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
result-ruled-double-forfeit = ⚖️ **Beide verlieren per Entscheid kampflos.** Die Partie wird nicht gewertet.
tournament-left = { $player } hat sich vom Turnier abgemeldet.
tournament-withdrew = { $player } ist aus dem Turnier ausgestiegen.
tournament-cancelled = { $by } hat das Turnier abgesagt.
tournament-games-cancelled = Laufende Partien enden ohne Ergebnis.
tournament-won = ### 🏆 { $player } gewinnt
tournament-tied = ### 🏆 Geteilter erster Platz
tournament-no-winner = ### Kein Sieger
tournament-over = Das Turnier ist vorbei.
tournament-congratulations = Glückwunsch, { $players }!
tournament-ended-early = Es endete vorzeitig, weil keine weitere Paarung möglich war.

ruling-won = ⚖️ { $by } hat entschieden: { $winner } gewinnt Partie #{ $game } gegen { $loser }.
ruling-drawn = ⚖️ { $by } hat entschieden: Partie #{ $game } zwischen { $dark } und { $light } ist remis.
ruling-replay = ⚖️ { $by } hat entschieden: { $dark } und { $light } wiederholen Partie #{ $game }.
ruling-forfeit-won = ⚖️ { $by } hat entschieden: { $winner } gewinnt in Runde { $round } gegen { $loser }.
ruling-forfeit-drawn = ⚖️ { $by } hat entschieden: { $dark } gegen { $light } in Runde { $round } ist remis.
ruling-forfeit-replay = ⚖️ { $by } hat entschieden: { $dark } und { $light } holen ihre Partie aus Runde { $round } nach.
ruling-unplayed-won = ⚖️ { $by } hat entschieden: { $winner } gewinnt gegen { $loser }.
ruling-unplayed-drawn = ⚖️ { $by } hat entschieden: { $dark } und { $light } trennen sich remis.
ruling-unplayed-replay = ⚖️ { $by } hat entschieden: { $dark } und { $light } spielen ihre Partie doch.
ruling-double-forfeit = ⚖️ { $by } hat entschieden: { $dark } und { $light } verlieren beide ihre Partie kampflos.
ruling-score = Das zählt als { $score }.
ruling-deadline-moved = ⏰ { $by } hat die Frist auf { $time } verlegt.
ruling-organiser-added = ⚖️ { $by } hat { $player } in die Turnierleitung aufgenommen.
ruling-organiser-removed = ⚖️ { $by } hat { $player } aus der Turnierleitung genommen.
ruling-replay-waits = Die Wiederholung beginnt, sobald beide frei sind.
ruling-ratings-follow = Die Ratings folgen dem Entscheid.
ruling-unrated = Die Partie zählt nicht mehr für Ratings.
ruling-as-played = Das ändert nur die Tabelle: Für die Ratings zählt die Partie, wie sie gespielt wurde.
ruling-removed = ⚖️ { $by } hat { $player } aus dem Turnier entfernt.
ruling-readmitted = ⚖️ { $by } hat { $player } wieder ins Turnier aufgenommen.
ruling-removal-costs = Partie #{ $game } geht an { $winner }.
ruling-removal-costs-all = Die offenen Partien gehen an die Gegner: { $players }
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
round-forfeit = { $player } gewinnt kampflos, da { $absent } nicht antrat
round-forfeit-short = { $player } siegt kampflos gegen { $absent }
round-double-forfeit = { $dark } und { $light }: beide kampflos
round-awaited = Das Turnier wartet auf diese Partien:
round-awaited-more = … und { $more } weitere
round-awaited-unplayed = Noch nicht begonnene Partien, siehe Kreuztabelle: { $unplayed }
round-awaited-advice = -# `/tournament result` entscheidet eine Partie sofort.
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
crosstable-key-to-come = `>3` steht noch bevor.
bracket-round = __Runde { $round }__
bracket-quarter-finals = __Viertelfinale__
bracket-semi-finals = __Halbfinale__
bracket-final = __Finale__
bracket-key = -# Zahlen sind Setzplätze, Sieger sind fett. Nach zwei Remis kommt weiter, wer höher gesetzt ist.
stats-tournament = 🏆 Platz { $rank } von { $players }: { $name }
stats-tournament-unplaced = 🏆 Ohne Platzierung: { $name }
tournament-export =
    { $games ->
        [0] Hier ist die Kreuztabelle. Eine gespielte Partie gibt es dazu noch nicht.
        [one] Hier sind die Kreuztabelle und { $games } beendete Partie, die `/review` lesen kann.
       *[other] Hier sind die Kreuztabelle und { $games } beendete Partien, die `/review` lesen kann.
    }
tournament-csv-alt = Die Kreuztabelle, für Tabellenprogramme
tournament-pgn-alt = Die Partien als PGN

## Leagues

league-started = Die Liga läuft, mit { $players } Teilnehmenden.
stage-league = entschiedene Partien: { $decided } von { $games }
league-how-to-play = Tippe auf **Bereit**, wenn du Zeit für eine Partie hast. Sie beginnt, sobald auch einer deiner Gegner bereit ist.
league-all-begun = Alle Partien haben begonnen. Die Bretter folgen hier, und **Meine Partien** zeigt deine.
league-ready = 🟢 Jetzt bereit: { $players }
league-others = Gerade nicht bereit: { $players }
league-nobody-ready = Gerade ist niemand bereit.
league-you-are-ready = 🟢 Du bist bereit; das endet { $when }. Ich pinge dich, wenn bis dahin eine Partie beginnt.
league-game-begins = { $player } ist auch bereit, also beginnt eure Partie jetzt.
league-game-has-begun = Deine Partie hat begonnen.
league-not-ready = Du bist nicht mehr bereit.
league-deadline = Die Frist endet am { $time }, { $when }.
league-usual-deadline = Die Frist endet zwei Wochen nach dem Start.
league-past-deadline = Die Frist ist abgelaufen. Begonnene Partien werden zu Ende gespielt.
league-deadline-is-near = ⏰ Die Frist von **{ $name }** endet { $when }, und ihr habt noch Partien offen.
league-unplayed-games = Eine ungespielte Partie gewinnt, wer öfter bereit war; sonst verlieren beide.
league-games-play-on = Sie dürfen danach zu Ende gespielt werden, aber der Endstand wartet auf sie.
league-which-deadline = Die Frist endet am { $time }. Wann soll sie enden?
button-ready = Bereit
button-not-ready = Nicht mehr bereit
button-move-deadline = Frist ändern
button-hour-later = Eine Stunde später
button-day-later = Einen Tag später
button-week-later = Eine Woche später
button-hour-sooner = Eine Stunde früher
button-day-sooner = Einen Tag früher
crosstable-key-league = -# `+3 40-24` Sieg gegen Nummer 3 mit diesem Ergebnis, `=3` Remis, `-3` Niederlage, `?3` kein Ergebnis. Punkte sind fett. `*` heißt kampflos.
crosstable-playing = läuft: Nr. { $numbers }
crosstable-to-play = noch offen: Nr. { $numbers }
crosstable-times-ready = bereit ×{ $times }
crosstable-key-ready = `×2` zählt, wie oft jemand bereit war. Das entscheidet eine Partie, die nie gespielt wird.

## Series

season-name = Q{ $quarter } { $year }
season-heading = **{ $name }** · Saison { $season }
season-line = `{ $rank }` **{ $points }** · { $player } · Turniere: { $events }
season-empty = In dieser Saison ist noch kein Turnier beendet.
season-past-champions = 👑 Bisherige Champions: { $champions }
season-key = -# Punkte sind fett. Ein Turnier bringt einen fürs Mitspielen und einen für jeden, der hinter dir landet. Deine besten { $counted } zählen.
season-over = 👑 Die Saison { $season } von **{ $name }** ist vorbei. Der Titel geht an { $players }.
stats-champion = 👑 Champion von { $name }, { $season }
stats-earlier-titles = 👑 Frühere Titel: { $more }
series-weekly = wöchentlich (`{ $zone }`)
series-monthly = monatlich (`{ $zone }`)
series-cancel-which = Dieses Turnier wiederholt sich. Willst du nur dieses absagen oder auch die Reihe beenden?
series-ended = Es wiederholt sich nicht mehr.
series-goes-on = Das nächste findet wie geplant statt.
series-stopped = **{ $name }** hatte dreimal in Folge zu wenige Teilnehmende und wiederholt sich nicht mehr. `/tournament create` startet eine neue Reihe.
stage-dropped = mangels Teilnehmenden ausgefallen
button-season = Saison
button-cancel-event = Nur dieses
button-cancel-series = Reihe beenden
