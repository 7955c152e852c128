command-play = Spiel gegen den Bot
    .level = Wie stark der Bot ist (Standard: Auto, folgt deinen Ergebnissen)
    .color = Deine Farbe; Schwarz beginnt (Standard: die Seite am Zug)
    .start = Kurz: halbe Partie; Ausgeglichen: 8 faire Züge ausgelost; Handicap: Eckenvorgabe (sonst: Standard)
    .private = Ob nur du die Partie siehst (Standard: False)
    .position = Startstellung: Züge, ein Brett samt Farbe am Zug oder ein Eröffnungsname
    .vote = Der ganze Kanal stimmt über jeden Zug ab, und zwar so lange: 10s bis 1d
    .coach = Ob ich vor einem Patzer nachfrage, bis zu dreimal (Standard: False)
command-move = Setze einen Stein, indem du sein Feld eingibst
    .square = Ein Feld, etwa d3
    .game = Die Partienummer, falls du hier mehrere hast
command-board = Hol das Brett einer Partie hierher, von weiter oben oder von woanders
    .game = Die Partienummer (Standard: deine in diesem Kanal oder die, die hier läuft)
command-resign = Gib eine Partie sofort auf
    .game = Die Partienummer, falls du hier mehrere hast

play-which-level = Gegen wen möchtest du spielen?
button-choose-level = Stufe wählen

board-title = **Partie #{ $game }**
board-opening-thread = **Partie #{ $game }** · ⚫ { $dark } gegen ⚪ { $light } · Thread wird erstellt…
board-series-led = Serie: { $leader } führt { $score }.
board-series-level = Serie: Es steht { $score }.
board-last-moves = Letzte Züge: { $moves }
board-move-then-pass = { $square } (Passen)
board-passes = **{ $color } hat keinen Zug und passt.**
board-passed = **{ $color } musste passen**, also zog { $other } noch einmal.
board-thinking = { $disc } { $player } überlegt…
board-your-move = { $disc } **Du bist dran**, { $player }.
board-waiting = { $disc } Warten auf { $player }.
board-deadline = Die Zeit läuft { $deadline } ab.
board-first-deadline = Die Zeit für den ersten Zug läuft { $deadline } ab.
board-may-fall-behind = -# Discord lässt mich dieses Brett nur 15 Minuten lang aktualisieren. Wenn du länger wartest, tippe auf **Neu laden**.
board-superseded = -# { $player }, ich habe deine anderen Suchen und Herausforderungen mit laufender Uhr geschlossen, damit du nur auf eine Uhr achten musst.
board-first-win = 🎉 **Erster Sieg gegen { $opponent }!**
board-next-opponent = Nächster Gegner: **{ $opponent }**
board-not-counted = Partien mit Hilfe, Handicap oder eigener Startstellung zählen nicht. Nächster Gegner: **{ $opponent }**
board-no-reminders = -# Hier kann ich dich nicht an deinen Zug erinnern. Tippe auf **Per DM melden**, dann bekommst du eine DM, sobald du dran bist.
board-undo-open = { $asker } bittet um eine **Rücknahme**.
board-undo-accepted = { $asked } hat die Rücknahme erlaubt.
board-undo-declined = { $asked } hat die Rücknahme abgelehnt.
board-draw-open = { $asker } bietet **Remis** an.
board-draw-declined = { $asked } hat das Remis abgelehnt.
board-move-menu = Dein Zug: { $first } bis { $last }

button-thinking = Überlegt…
button-hint = Tipp
button-undo = Zug zurück
button-draw = Remis
button-resign = Aufgeben
button-to-bottom = Brett nach unten
button-rematch = Revanche
button-try-level = Stufe { $level }
button-review = Analyse
button-replay = Replay

result-won = 🏆 { $winner } **gewinnt { $score }** mit { $color }.
result-empties =
    { $empties ->
        [one] Darin ist { $empties } leeres Feld enthalten.
       *[other] Darin sind { $empties } leere Felder enthalten.
    }
result-drawn = **Remis, 32-32.**
result-resigned = 🏆 { $winner } **gewinnt**: { $loser } gab beim Stand von { $discs } auf.
result-timed-out = 🏆 { $winner } **gewinnt**: { $loser } überschritt beim Stand von { $discs } die Zeit.
result-agreed-draw = **Remis vereinbart**, beim Stand von { $discs }.
result-forfeited = { $winner } **gewinnt kampflos**, da { $absent } nicht gespielt hat. Die Partie wird nicht gewertet.
result-ruled = ⚖️ { $winner } **gewinnt per Entscheid**.
result-ruled-draw = ⚖️ **Remis per Entscheid.**
result-set-aside = **Kein Ergebnis**: Die Partie wurde per Entscheid durch eine andere ersetzt.
result-idle = **Kein Ergebnis**: 30 Tage lang hat niemand gezogen.
result-aborted = **Kein Ergebnis**: Ein Mod hat die Partie beendet.
result-voided = **Kein Ergebnis**: Ein Mod hat es annulliert.
result-cancelled = **Kein Ergebnis**: Das Turnier wurde abgesagt.
result-unplayed = **Kein Ergebnis**: Die Partie endete, bevor beide gezogen hatten.
result-place-gone = **Kein Ergebnis**: Den Kanal der Partie gibt es nicht mehr.
result-unseen = **Kein Ergebnis**: Die Zeit ist abgelaufen, aber ich konnte { $color } nicht zeigen, wer am Zug ist.
result-damaged = **Kein Ergebnis**: Meine Aufzeichnung der Partie war beschädigt.
result-helped = Mit Hilfe: Tipps, Rücknahmen, Trainer oder eigene Startstellung.

shared-win = 🏆 { $player } gewann gegen { $opponent } { $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**, mit Hilfe
       *[no] **{ $score }**
    }
button-beat-this = Mach's besser
refusal-nothing-to-share = Eine Partie gegen den Bot kann nur teilen, wer sie gewonnen hat.

resign-question = Partie #{ $game } aufgeben? Das ist endgültig.
button-keep-playing = Weiterspielen
resign-kept-playing = Gut, weiter geht's.
resign-done = Du hast Partie #{ $game } aufgegeben.
resign-no-result = Sie hatte kaum begonnen und bleibt ohne Ergebnis.

notice-accepted = { $player }, Herausforderung angenommen: [Partie #{ $game }](<{ $link }>) läuft.
notice-reminder = { $player }, du bist in [Partie #{ $game }](<{ $link }>) dran.
notice-warning = ⏰ { $player }, deine Zeit in [Partie #{ $game }](<{ $link }>) läuft { $deadline } ab.
notice-also-waiting =
    { $more ->
        [0] Auch hier bist du dran: { $links }.
       *[other] Auch hier bist du dran: { $links } und { $more } weitere in `/games`.
    }
button-show-board = Brett zeigen
button-show-game = #{ $game } zeigen
notice-ended = { $players }, [Partie #{ $game }](<{ $link }>) ist vorbei.
notice-won-by = 🏆 { $winner }
notice-spent = -# Das ist erledigt.
notice-moved = -# Partie #{ $game } läuft auf einem neueren Brett.
notice-moved-to = -# Partie #{ $game } läuft auf [einem neueren Brett](<{ $link }>).
notice-thread = **Partie #{ $game }** · ⚫ { $dark } gegen ⚪ { $light } · { $thread }
thread-name = Partie #{ $game }: { $dark } – { $light }
