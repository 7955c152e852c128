refusal-no-game-here = Du hast hier keine laufende Partie. Starte eine mit `/play` oder `/challenge`.
refusal-games-elsewhere =
    { $elsewhere ->
        [one] In diesem Kanal läuft keine Partie von dir, aber { $elsewhere } woanders. Der Link steht in `/games`.
       *[other] In diesem Kanal läuft keine Partie von dir, aber { $elsewhere } woanders. Die Links stehen in `/games`.
    }
refusal-no-such-game = Hier gibt es keine Partie #{ $game }. Die Nummer steht über dem Brett.
refusal-not-a-game-number = In `game` gehört die Nummer über dem Brett, etwa 12.
refusal-which-game = Du hast hier mehrere Partien. Welche? Gib ihre Nummer in `game` an.
refusal-other-channel = Deine Partie #{ $game } läuft in [einem anderen Kanal](<{ $link }>). Mach das dort oder hol das Brett mit `/board` hierher.

refusal-spectator = Du spielst in Partie #{ $game } nicht mit. Starte eine eigene mit `/play` oder `/challenge`.
refusal-game-over = Partie #{ $game } ist vorbei.
refusal-out-of-time = Partie #{ $game } ist vorbei: { $color } hat die Zeit überschritten.
refusal-not-your-turn = Du bist nicht dran: { $player } ist am Zug.
refusal-opponents-turn = Du bist nicht dran: Dein Gegner ist am Zug.
refusal-bot-is-thinking = Du bist nicht dran: Der Bot überlegt noch.
refusal-newer-board = Das Brett ist veraltet, also wurde nichts gespielt. Partie #{ $game } läuft auf [einem neueren Brett](<{ $link }>).
refusal-stale = Das Brett war veraltet: Partie #{ $game } war schon weiter, dein Klick hat also nichts geändert.
refusal-not-a-square = Das ist kein Feld. Ein Feld ist ein Buchstabe von a bis h und eine Zahl von 1 bis 8; gepasst wird automatisch. Du kannst { $legal } spielen.
refusal-taken = { $square } ist schon besetzt. Du kannst { $legal } spielen.
refusal-flips-nothing = { $square } dreht keinen Stein um, und ein Zug muss etwas einschließen. Du kannst { $legal } spielen.
refusal-nothing-to-undo = Du hast noch keinen Zug zum Zurücknehmen.
refusal-no-undo = In gewerteten Partien und Turnieren gibt es keine Rücknahme.
refusal-bot-plays-on = Der Bot nimmt kein Remis an. Spiel weiter oder nutze `/resign`.
refusal-undo-already-asked = Du hast schon um eine Rücknahme gebeten. Nach dem nächsten Zug geht es wieder.
refusal-draw-already-offered = Du hast schon Remis angeboten. Nach dem nächsten Zug geht es wieder.
refusal-own-offer = Das ist dein eigenes Angebot, annehmen muss es dein Gegner. Mit „Ablehnen“ ziehst du es zurück.
refusal-offer-closed = Das Angebot gilt nicht mehr.

refusal-your-games = Du hast { $most } laufende Partien, mehr geht nicht. Beende erst eine oder gib sie auf.
refusal-their-games = { $player } hat { $most } laufende Partien, mehr geht nicht.
refusal-challenge-self = Du kannst dich nicht selbst herausfordern. Mit `/play` spielst du gegen den Bot.
refusal-challenge-bot = Andere Bots können nicht spielen. Fordere einen Menschen heraus oder mit `/play` mich.
refusal-challenge-outsider = Diese Person ist nicht auf diesem Server.
refusal-challenge-in-dm = Diesen Chat sieht sonst niemand. Fordere Leute dort heraus, wo sie sind, such mit `/find` einen Gegner oder spiel mit `/play` gegen mich.
refusal-too-many-challenges = Du hast zu viele unbeantwortete Herausforderungen. Gib den Leuten Zeit und versuch es in einer Stunde wieder.
refusal-pestering = Du hast { $player } zu oft vergeblich herausgefordert. Versuch es in einer Stunde wieder.
refusal-takes-no-challenges = { $player } hat Herausforderungen ausgeschaltet.
refusal-challenge-accepted = Die Herausforderung wurde schon angenommen.
refusal-challenge-declined = Die Herausforderung wurde abgelehnt.
refusal-challenge-withdrawn = Die Herausforderung wurde zurückgezogen.
refusal-challenge-expired = Die Herausforderung ist abgelaufen. Starte mit `/challenge` eine neue.
refusal-challenge-superseded = Die Herausforderung ist geschlossen, weil die Person inzwischen eine andere Partie begonnen hat.
refusal-challenge-gone = Die Herausforderung ist nicht mehr offen. Starte mit `/challenge` eine neue.
refusal-own-challenge = Das ist deine eigene Herausforderung, annehmen muss sie jemand anderes.
refusal-not-your-challenge = Die Herausforderung gilt nicht dir. Starte mit `/challenge` eine eigene.
refusal-rematch-asked = Du hast schon um eine Revanche gebeten.
refusal-rematch-live = Die läuft schon, als Partie #{ $game }. `/board` zeigt sie.
refusal-opponent-gone = Dein Gegner hat Outflank verlassen.
refusal-no-rematch = Mit diesem Gegner ist keine Revanche möglich. `/find` sucht einen anderen.
refusal-avoided = Du wolltest diesen Gegner nie wieder bekommen. Um das aufzuheben, tippe auf **Gegner meiden** und dann auf **Wieder zulassen**.
refusal-already-paired = Du hast schon einen Gegner, in Partie #{ $game }. Sie steht in `/games`.
refusal-live-clock-running = Du spielst gerade Partie #{ $game } mit laufender Uhr. Beende sie, bevor du eine weitere suchst. Sie steht in `/games`.
refusal-rematch-elsewhere = Frag dort nach einer Revanche, [wo du gespielt hast](<{ $link }>).
refusal-search-needs-dm = Die Suche nach einer Fernpartie kann Stunden dauern, und hier erreiche ich dich nur 15 Minuten lang. Erlaube mir dafür DMs; umstellen kannst du das in `/preferences`.
refusal-search-over = Die Suche ist vorbei. `/find` startet eine neue, und kam eine Partie zustande, steht sie in `/games`.
refusal-not-your-search = Das ist nicht deine Suche. Starte mit `/find` eine eigene.
refusal-dm-refused = Discord ließ mich dir keine DM schicken, also bleibt alles, wie es war. Erlaube DMs von einem gemeinsamen Server oder öffne eine DM mit mir und nutze dort `/preferences`.
refusal-clock-unreadable = Diese Bedenkzeit verstehe ich nicht. `5+3` sind je fünf Minuten plus drei Sekunden pro Zug, `12h` und `1d` gelten pro Zug, und `blitz` und `rapid` gehen auch. Das Maximum ist `{ $longest }`.
refusal-clock-no-unit = Dieser Bedenkzeit fehlt die Einheit. Was meinst du?
refusal-clock-example = - `{ $clock }` heißt { $meaning }.
refusal-clock-out-of-range = Die Bedenkzeit geht von `1+0` bis `{ $live }` oder von `1h` bis `{ $longest }`.
refusal-rated-handicap = Gewertete Partien gehen nicht mit Handicap.
refusal-rated-position = Partien mit eigener Startstellung werden nicht gewertet.
refusal-rated-short-game = Kurze Partien können nicht gewertet werden.
refusal-start-and-position = Du hast `start` und `position` angegeben. Nimm nur eins davon.
refusal-no-such-opening = Diese Eröffnung kenne ich nicht. Wähle beim Tippen eine aus der Liste oder gib Züge an, etwa `f5d6c3`.
refusal-position-over = In dieser Stellung kann niemand ziehen, also kann dort keine Partie beginnen.
refusal-people-only = Bedenkzeit und Ratings gibt es nur zwischen Menschen. Lass sie gegen den Bot weg.

refusal-unreadable = Ich kann die Partie nicht lesen: { $why }.
refusal-game-and-file = Du hast `game` und `file` angegeben. Nimm nur eins davon.
refusal-file-too-big = Die Datei ist größer als die erlaubten { $megabytes } MB.
refusal-no-such-pick =
    { $games ->
        [one] `pick` ist zu hoch: Darin ist nur { $games } Partie.
       *[other] `pick` ist zu hoch: Darin sind nur { $games } Partien.
    }
refusal-fair-play = Das würde dir in Partie #{ $game } helfen, die du gegen einen Menschen spielst. Frag wieder, wenn sie vorbei ist.
refusal-others-live-game = Partie #{ $game } läuft noch. Frag wieder, wenn sie vorbei ist.
refusal-nothing-to-review = Die Partie hat keine Züge zum Analysieren.
refusal-no-mistakes = Auf dich warten keine Fehler. Analysiere eine deiner Partien mit `/review`: Die klaren Chancen, die du verpasst hast, landen hier.
refusal-no-mistake-due = Du hast fürs Erste alle Stellungen aus deinen Fehlern gelöst. Die nächste kommt { $time } wieder.
refusal-reviews-under-way = Ich analysiere schon zwei Partien für dich. Frag wieder, wenn eine fertig ist.
refusal-engine-busy = Die Engine ist gerade ausgelastet. Versuch es bitte in einer Minute wieder.
refusal-overloaded = Ich bin gerade überlastet, deshalb hat das **nicht gezählt**. Versuch es bitte in ein paar Sekunden wieder.
refusal-too-fast = Das sind zu viele Anfragen auf einmal. Warte bitte ein paar Sekunden.
refusal-too-many-public-messages = Ich habe hier in der letzten Minute fünf Nachrichten für dich gepostet, mehr geht nicht. Versuch es bitte in einer Minute wieder.
refusal-restored = Meine Daten wurden aus einer Sicherung wiederhergestellt, in der fehlt, was diese Nachricht zeigt. `/games` listet deine Partien auf.
refusal-forgotten = Das habe ich nicht mehr. Führe den Befehl bitte noch einmal aus.

refusal-server-only = Das geht nur auf einem Server, der mich hinzugefügt hat.
refusal-not-moderator = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-not-live = Partie #{ $game } war schon vorbei. `/admin void` annulliert ein Ergebnis.
refusal-still-live = Partie #{ $game } läuft noch. `/admin abort` beendet sie.
refusal-no-result = Partie #{ $game } hat kein Ergebnis zum Annullieren.
refusal-no-tournament = In diesem Kanal gibt es kein Turnier. `/tournament create` eröffnet eins.
refusal-tournament-under-way = In diesem Kanal läuft ein anderes Turnier. Dieses kann danach starten.
refusal-tournament-started = Das Turnier läuft, die Anmeldung ist geschlossen. Aussteigen kannst du mit `/tournament withdraw`.
refusal-tournament-over = Das Turnier ist vorbei.
refusal-tournament-full = Das Turnier ist voll.
refusal-rounds-are-swiss = Nur im Schweizer System kannst du die Rundenzahl wählen, lass `rounds` also weg.
refusal-too-few-entrants = Ein Turnier braucht mindestens 2 Spieler. Wer leitet und mitspielen will, tippt auch auf „Mitspielen“.
refusal-not-organiser = Das kann nur die Turnierleitung oder ein Mod.
refusal-already-entered = Du bist schon dabei.
refusal-not-entered = Du bist nicht in diesem Turnier.
refusal-bad-span = `pause` braucht eine Dauer mit Einheit, etwa `0`, `5m` oder `1d 12h`.
refusal-span-too-long = Das ist zu lang. Es dürfen höchstens { $days } Tage sein.
refusal-bad-time = `begins` und `ends` brauchen eine Dauer, etwa `30m` oder `1d 12h`, oder einen Zeitpunkt, etwa `Freitag 20:00` oder `2027-01-08 20:00`.
refusal-needs-time-of-day = Bitte gib die Uhrzeit vollständig an, etwa `20:00`.
refusal-day-or-month-first = Ich kann in diesem Datum Tag und Monat nicht unterscheiden. Bitte nenne den Monat, etwa `8. Januar 20:00`.
refusal-wrong-weekday = Dieses Datum fällt auf einen anderen Wochentag. Bitte prüfe es, oder nenne nur das Datum oder den Wochentag.
refusal-time-or-length =
    { $minutes ->
        [0] Meinst du eine Uhrzeit oder eine Dauer? Bitte tippe `{ $time }` oder `in { $hours }h`.
       *[other] Meinst du eine Uhrzeit oder eine Dauer? Bitte tippe `{ $time }` oder `in { $hours }h { $minutes }min`.
    }
refusal-needs-zone = Für eine Uhrzeit gib auch `zone` an; dieser Server merkt sie sich. Eine Dauer wie `2h` braucht keine.
refusal-no-such-zone = Diese Zeitzone kenne ich nicht. Tippe die Hauptstadt oder die größte Stadt deiner Zone, etwa `Berlin`, und wähle aus der Liste.
refusal-time-is-skipped = Diese Uhrzeit gibt es an dem Tag nicht, weil die Uhren vorgestellt werden. Bitte wähle eine Stunde später.
refusal-time-comes-twice = Diese Uhrzeit gibt es an dem Tag zweimal, weil die Uhren zurückgestellt werden. Bitte wähle eine andere oder gib eine Dauer an.
refusal-time-has-passed = Dieser Zeitpunkt ist schon vorbei.
refusal-ends-before-start = Die Frist muss nach dem Start enden. Eine Dauer in `ends` zählt ab jetzt.
refusal-ends-is-for-leagues = Nur eine Liga hat eine Frist. Lass `ends` weg oder wähle das Format Liga.
refusal-league-has-no-pause = Eine Liga hat keine Runden und daher keine `pause`.
refusal-repeat-needs-time = `repeat` braucht `begins` und `zone`, damit die Ortszeit gleich bleibt. Zum Beispiel: `Freitag 20:00` und `Europe/Berlin`.
refusal-one-planned-each = Du hast in diesem Kanal schon ein geplantes oder wiederkehrendes Turnier. Sag es erst ab oder nimm einen anderen Kanal.
refusal-too-many-planned = In diesem Kanal sind schon drei Turniere geplant; mehr geht nicht. Bitte nimm einen anderen Kanal.
refusal-league-in-the-way = Diese Liga würde ein Turnier aufhalten, das jemand anderes hier geplant hat. Bitte nimm einen anderen Kanal oder ein früheres `ends`.
refusal-several-tournaments = Dieser Kanal hat mehrere Turniere. Wähle das richtige in `tournament`.
refusal-deadline-has-passed = Die Frist der Liga ist abgelaufen.
refusal-same-deadline = Das ist schon die Frist.
refusal-nothing-left-to-play = Du hast in dieser Liga keine Partie mehr offen.
refusal-already-organiser = Diese Person hat das Turnier erstellt. Nenne jemand anderen.
refusal-not-first-organiser = Nur wer das Turnier erstellt hat, oder ein Mod, kann jemanden in die Turnierleitung aufnehmen.
refusal-bot-as-organiser = Ein Bot kann kein Turnier leiten.
refusal-organisers-rated-game = Die andere Person der Turnierleitung spielt diese gewertete Partie noch. Du kannst nach ihrem Ende entscheiden, ein Mod schon jetzt.
refusal-bad-score = `score` braucht zwei Zahlen, die zusammen höchstens 64 ergeben, etwa `38-26`.
refusal-score-does-not-fit = Dieser Stand passt nicht zum Ergebnis. Ein Sieg hat ungleiche Zahlen, ein Remis gleiche, und die anderen Ergebnisse haben keinen Stand.
refusal-name-too-long = Ein Turniername darf höchstens { $most } Zeichen haben.
refusal-no-such-tournament = So ein Turnier gibt es auf diesem Server nicht.
refusal-which-tournament = Mehrere Turniere heißen so ähnlich. Wähle eins aus den Vorschlägen.
refusal-no-sitting-out = In diesem Turnier gibt es keine Runde mehr, die du aussetzen kannst.
refusal-nothing-to-hold = Nichts anzuhalten: Es ist schon angehalten, oder es folgt keine Runde.
refusal-not-paused = Das Turnier ist nicht pausiert.
refusal-removed = Du wurdest aus diesem Turnier entfernt. Die Turnierleitung oder ein Mod kann dich wieder aufnehmen.
refusal-not-an-entrant = { $player } ist nicht in diesem Turnier.
refusal-not-removed = { $player } ist bereits wieder dabei.
refusal-not-in-tournament = Partie #{ $game } zählt in keinem Turnier.
refusal-same-result = Partie #{ $game } hat schon dieses Ergebnis.
refusal-moderator-has-ruled = Das hat ein Mod entschieden, also kann es nur ein Mod ändern.
refusal-own-game = Das beträfe eine eigene Partie von dir, also kann es nur ein Mod entscheiden, oder die zweite Person der Turnierleitung.
refusal-no-such-forfeit = Dieses kampflose Ergebnis gibt es im Turnier dieses Kanals nicht. Wähle eins aus der Liste in `game`.
refusal-same-forfeit = Dieses Ergebnis steht schon so.
refusal-nothing-to-claim = Nur Weiß kann den Sieg beanspruchen, und nur bis zur Zeit, die am Brett steht.
refusal-only-replays-left = Alle Runden sind gespielt, nur eine Wiederholung steht aus. Sofort beenden geht mit `/tournament result`.
refusal-no-round-left = Es gibt keine Runde mehr, zu der du zurückkehren könntest.
refusal-game-replayed = Die beiden haben dafür inzwischen Partie #{ $game } gespielt. Entscheide über diese.
refusal-player-has-left = Einer der beiden hat das Turnier verlassen, eine Wiederholung geht also nicht. Wähle ein Ergebnis.
refusal-winner-moved-on = Zu spät: Das K.-o.-Turnier ging weiter, und in Partie #{ $game } wurde schon gezogen.

trouble-did-not-count = Bei mir ist etwas schiefgegangen, das hat **nicht gezählt**. Nichts hat sich geändert, versuch es bitte gleich noch einmal.
trouble-may-have-counted = Bei mir ist etwas schiefgegangen, und ich weiß nicht, ob das gezählt hat. `/board` zeigt den Stand der Partie.
trouble-counted = Das hat **gezählt**, aber beim Anzeigen ist etwas schiefgegangen. Die Anzeige holt von selbst auf.
trouble-done = Erledigt.
trouble-unknown-button = Diesen Button kenne ich nicht. `/board` holt ein frisches Brett.
trouble-retired-button = Diese Ansicht ist veraltet. `/{ $command }` holt eine neue.
refusal-unknown-command = Der Befehl hat sich geändert. Starte Discord neu, um den neuen zu bekommen, oder schau in `/help`.
trouble-unreadable-interaction = Das konnte ich nicht lesen, es hat also **nicht gezählt**. Versuch es bitte noch einmal.
trouble-unsendable = Discord hat meine Antwort abgelehnt. Vielleicht ist sie zu groß, oder ein Filter auf diesem Server hat sie blockiert.
trouble-missing-permissions = Mir fehlt hier: { $permissions }. Du kannst weiterspielen, aber bis ein Mod das erlaubt, kann ich vielleicht keine Bretter aktualisieren oder Erinnerungen senden.
permission-attach-files = Dateien anhängen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
permission-view-channel = Kanal anzeigen
