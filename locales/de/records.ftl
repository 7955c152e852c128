command-transcript = Schreib die Züge einer Partie auf, zum Teilen oder für ein anderes Programm
    .game = Eine Partienummer oder eine eingefügte Partie oder Stellung (Standard: deine letzte)
    .format = In welcher Form (Standard: Züge)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält
command-replay = Sieh dir eine Partie als Animation an
    .game = Eine Partienummer oder eine eingefügte Partie (Standard: deine letzte)
    .file = Eine Datei mit einer Partie, bis 8 MB
    .pick = Welche Partie, falls die Datei mehrere enthält

format-moves = Züge
format-board = Brett
format-ggf = GGF
format-pgn = PGN

replay-alt = Ein Replay, das so endet: { $result }.

source-stored =
    { $moves ->
        [one] **Partie #{ $game }** · ⚫ { $dark } gegen ⚪ { $light } · { $moves } Zug
       *[other] **Partie #{ $game }** · ⚫ { $dark } gegen ⚪ { $light } · { $moves } Züge
    }
source-pasted =
    { $moves ->
        [one] **Eingefügte Partie** · { $moves } Zug
       *[other] **Eingefügte Partie** · { $moves } Züge
    }
source-which = Darin sind { $games } Partien. Welche?
source-unreadable =
    { $games ->
        [one] Ich kann { $games } Partie nicht lesen. Partie { $number }: { $why }.
       *[other] Ich kann { $games } Partien nicht lesen. Partie { $number }: { $why }.
    }
source-more = Die ersten { $games } sind aufgelistet. Für eine spätere wiederhole den Befehl mit ihrer Nummer in `pick`.
source-menu = Partien { $first } bis { $last }

unreadable-too-long = Der Text ist größer als { $megabytes } MB
unreadable-too-many-games = Es sind über { $most } Partien darin
unreadable-record-too-long = Die Aufzeichnung ist viel zu lang für eine Partie
unreadable-link-only = Der Link enthält keine Züge, und Links rufe ich nie ab; füge die Züge ein
unreadable-no-game = Es sind weder Züge noch ein Brett darin; eine Partie sieht so aus: f5d6c3
unreadable-many-games = Es sind { $games } Partien darin; gib nur eine an
unreadable-taken = Bei Zug { $number } ist { $square } schon besetzt
unreadable-flips-nothing = Zug { $number }, { $square }, dreht keinen Stein um
unreadable-after-the-end = Die Partie war nach Zug { $last } vorbei, aber es folgt { $square }
unreadable-mirrored = Mit { $square } beginnt keine Partie; das Brett ist wohl gespiegelt
unreadable-needless-pass = In Zug { $number } wird gepasst, aber { $color } kann ziehen
unreadable-wrong-color = Zug { $number }, { $square }, steht bei { $given }, aber { $turn } ist dran
unreadable-no-square = Bei Zug { $number } ist { $word } kein Feld
unreadable-word = Bei Zug { $number } ist „{ $word }“ kein Feld
unreadable-no-row = Dem letzten Zug, { $column }, fehlt die Reihe
unreadable-digit-pairs = Unklar, ob Reihe oder Spalte zuerst steht; gib Felder wie f5 an
unreadable-variation = Züge in Klammern sehen nach einer Variante aus; entferne sie oder die Klammern
unreadable-bracket-in-comment = Ein `]` in einem Kommentar verdeckt, wo die Züge weitergehen; entferne es oder schreibe `\]`
unreadable-not-text = Das ist kein reiner UTF-8-Text
unreadable-square-count = Das Brett hat { $squares } Felder statt 64
unreadable-no-side = Beim Brett fehlt, wer am Zug ist; setze X oder O dahinter
unreadable-fen = Reversi-Programme deuten FEN verschieden; gib die Züge oder die 64 Felder an
unreadable-another-game = Dieses SGF ist kein Reversi
unreadable-another-size = Das Brett ist nicht 8x8
unreadable-late-setup = Die Aufzeichnung baut nach dem ersten Zug Steine auf
unreadable-anti = Das ist Anti-Reversi, bei dem die wenigsten Steine gewinnen
unreadable-unknown-start = Die Aufzeichnung hat eine eigene Startstellung; gib die 64 Felder und die Züge an
unreadable-grid-number = Im Diagramm muss Zug { $number } genau einmal stehen
unreadable-bad-json = Das JSON ist beschädigt oder abgeschnitten
unreadable-wthor-length = Die WTHOR-Datei ist nicht so lang, wie ihr Header angibt
unreadable-open-comment = Ein Kommentar wird nie geschlossen; der Text ist wohl abgeschnitten
unreadable-open-bracket = Eine Klammer wird nie geschlossen; der Text ist wohl abgeschnitten
