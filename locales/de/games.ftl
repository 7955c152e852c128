command-games = Offene Herausforderungen, laufende Partien (zuerst, wo du dran bist) und beendete
    .player = Wessen Partien (Standard: deine)

games-yours = Deine Partien:
games-theirs = Partien von { $player } hier:
games-none = Du hast noch keine Partien. Starte eine mit `/play` oder `/challenge`.
games-none-of-theirs = { $player } hat hier keine Partien.
games-live =
    { $games ->
        [one] { $games } laufende Partie
       *[other] { $games } laufende Partien
    }
games-finished = Beendet
games-line = { $disc } { $number } gegen { $opponent } · **{ $standing }**
games-label = #{ $game } · { $color } gegen { $opponent } · { $standing }
games-watched-label = #{ $game } · { $dark } gegen { $light }

games-challenges = Offene Herausforderungen
games-challenge-received = { $player } [fordert dich heraus]({ $link }) · { $clock }
games-challenge-sent = Du [forderst]({ $link }) { $player } heraus · { $clock }
games-challenge-posted = Du [forderst alle heraus]({ $link }) · { $clock }
games-challenge-open = { $player } [fordert alle heraus]({ $link }) · { $clock }

games-which = Welche Partie? Du hast hier { $games }: { $numbers }.
games-which-to-resign = Welche Partie gibst du auf? Du hast hier { $games }: { $numbers }.
games-which-to-watch = Welche Partie? Diese laufen hier: { $numbers }.
games-menu = Partie wählen

standing-waiting = wartet
standing-your-move = dein Zug
standing-to-move = am Zug
standing-forfeited = kampflos verloren
standing-won-by-forfeit = kampflos gewonnen
standing-no-result = kein Ergebnis
standing-agreed-draw = Remis
standing-drew = Remis { $score }
standing-won-by-resignation =
    { $helped ->
        [yes] gewonnen durch Aufgabe, mit Hilfe
       *[no] gewonnen durch Aufgabe
    }
standing-resigned = aufgegeben
standing-won-by-ruling = gewonnen per Entscheid
standing-lost-by-ruling = verloren per Entscheid
standing-won-on-time = gewonnen durch Zeitablauf
standing-lost-on-time = verloren durch Zeitablauf
standing-won =
    { $helped ->
        [yes] { $score } gewonnen, mit Hilfe
       *[no] { $score } gewonnen
    }
standing-lost = { $score } verloren
