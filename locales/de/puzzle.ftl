command-puzzle = Finde den einen Zug, der ein Endspiel gewinnt
    .difficulty = Für ein Übungsrätsel (Standard: das Tagesrätsel)
    .theme = Was du üben willst, so schwer, wie es zu deinem Rätsel-Rating passt

difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer

theme-ending = Endspiel gewinnen
theme-corner = Ecke gewinnen
theme-pass = Passen erzwingen
theme-parity = Parität
theme-mistakes = Meine Fehler

puzzle-daily = **Tagesrätsel #{ $number }**
puzzle-easy = **Leichtes Rätsel**
puzzle-medium = **Mittleres Rätsel**
puzzle-hard = **Schweres Rätsel**
puzzle-mistake = **Meine Fehler**
puzzle-to-win = { $disc } { $color } zieht und gewinnt
puzzle-to-play = { $disc } { $color } am Zug
puzzle-task = Genau ein Zug gewinnt. Finde ihn und spiel die Partie zu Ende.
puzzle-task-corner = Genau ein Zug gewinnt, und zwar über eine Ecke. Finde ihn und spiel die Partie zu Ende.
puzzle-task-pass = Genau ein Zug gewinnt und zwingt den Gegner unterwegs zum Passen. Finde ihn und spiel die Partie zu Ende.
puzzle-task-parity = Genau ein Zug gewinnt, dank des letzten Zugs in einer Region. Finde ihn und spiel die Partie zu Ende.
puzzle-task-mistake = Du hast **{ $square }** gespielt. Finde den besten Zug.
puzzle-try-another = Versuch einen anderen Zug.
puzzle-answer-costs = -# Nach **Lösung zeigen** zählt das heutige Rätsel nicht mehr als gelöst.
puzzle-right = ✅ **{ $square }** hält den Sieg fest. Die Antwort: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** hält den Sieg fest. Dein Gegner muss passen, du bist wieder dran.
puzzle-wrong = ❌ **{ $square }** gewinnt nicht, denn { $color } antwortet mit **{ $reply }**. Bei bestem Spiel endet es so: { $result }.
puzzle-wrong-despite-pass = ❌ **{ $square }** gewinnt nicht, obwohl dein Gegner passen muss. Bei bestem Spiel endet es so: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** gewinnt nicht. Die Partie endet: { $result }.
puzzle-solved = 🎉 **Gelöst.** { $result }.
puzzle-played-out = So geht es aus: { $result }. Du hattest die Lösung gesehen, also zählt das Rätsel nicht als gelöst.
puzzle-answer = Die Lösung ist 🟨 **{ $square }**. Bei bestem Spiel endet es so: { $result }.
puzzle-why-takes-corner = **{ $square }** gewinnt, weil du damit eine Ecke nimmst, die du sonst verlieren würdest.
puzzle-why-wins-corner = **{ $square }** gewinnt, weil du dadurch später die Ecke **{ $corner }** bekommst.
puzzle-why-forces-pass = **{ $square }** gewinnt, weil deinem Gegner danach die Züge ausgehen und er passen muss.
puzzle-why-last-in-region = **{ $square }** gewinnt, weil du so in diesem Teil des Bretts den letzten Zug hast.
puzzle-why-first = **{ $square }** gewinnt, weil du dieses Feld vor deinem Gegner besetzt.
puzzle-why-keeps-discs = **{ $square }** gewinnt, weil du damit { $discs } Steine drehst, die dir bis zum Ende bleiben.
puzzle-why-last-move = **{ $square }** gewinnt, weil du so den letzten Zug der Partie hast.
puzzle-why-count =
    { $discs ->
        [one] **{ $square }** gewinnt beim Auszählen: Der zweitbeste Zug bringt am Ende { $discs } Stein weniger.
       *[other] **{ $square }** gewinnt beim Auszählen: Der zweitbeste Zug bringt am Ende { $discs } Steine weniger.
    }
puzzle-rating = Rätsel-Rating: **{ $rating }** ({ $change }).
puzzle-mistakes-left =
    { $mistakes ->
        [0] Gerade wartet kein weiterer Fehler.
        [one] Noch { $mistakes } Fehler wartet.
       *[other] Noch { $mistakes } Fehler warten.
    }
puzzle-solved-today = Du hast es heute gelöst.
puzzle-tries =
    { $tries ->
        [1] Gleich beim ersten Versuch geschafft.
       *[other] Du hast { $tries } Versuche gebraucht.
    }
puzzle-streak =
    { $days ->
        [one] 🔥 Streak: { $days } Tag (Rekord { $best }).
       *[other] 🔥 Streak: { $days } Tage (Rekord { $best }).
    }
puzzle-next = Das nächste kommt { $time }.
button-try-again = Nochmal
button-show-answer = Lösung zeigen
button-another-puzzle = Neues Rätsel
button-share = Teilen

mistake-from-game = Das ist Zug { $number } aus Partie #{ $game }.
mistake-from-opponent = Das ist Zug { $number } aus deiner Partie gegen { $opponent }, die du { $time } analysiert hast.
mistake-from-pasted = Das ist Zug { $number } aus einer Partie, die du { $time } analysiert hast.
mistake-from-review = Diese Stellung stammt aus einer Partie, die du { $time } analysiert hast.
mistake-comes-back = Diese Stellung kommt { $time } wieder.
mistake-learnt = Diese Stellung kannst du jetzt, also kommt sie nicht wieder.

puzzle-shared =
    { $days ->
        [0] { $player } hat das Tagesrätsel #{ $number } gelöst { $squares }
        [one] { $player } hat das Tagesrätsel #{ $number } gelöst { $squares } · 🔥 { $days } Tag
       *[other] { $player } hat das Tagesrätsel #{ $number } gelöst { $squares } · 🔥 { $days } Tage
    }
post-task = Genau ein Zug gewinnt. Tippe auf **Lösen**; deine Versuche siehst nur du.
post-yesterday =
    { $tries ->
        [1] 🥇 Das gestrige Rätsel auf Anhieb gelöst: { $names }.
       *[other] 🥇 Das gestrige Rätsel mit den wenigsten Versuchen ({ $tries }) gelöst: { $names }.
    }
post-server-streak =
    { $days ->
        [one] 🔥 Streak dieses Servers: **{ $days }** Tag.
       *[other] 🔥 Streak dieses Servers: **{ $days }** Tage.
    }
post-nobody-yesterday = Das gestrige Rätsel hat hier niemand gelöst. Löse dieses und starte die Streak des Servers.
post-answer = Die Lösung war **{ $square }**. Bestes Spiel ist { $moves } und endet so: { $result }.
post-solvers =
    { $tries ->
        [1] ✅ Auf Anhieb: { $names }
       *[other] ✅ { $tries } Versuche: { $names }
    }
post-solvers-more-tries = ✅ Ab { $tries } Versuchen: { $names }
post-names-and-more = { $names } und { $more } weitere
button-solve = Lösen

refusal-not-solved = Löse erst das Rätsel, dann kannst du es teilen.
refusal-already-shared = Das hast du hier schon geteilt.
