color-dark = Schwarz
color-light = Weiß
color-random = Zufällig

level-beginner = Anfänger
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-expert = Experte
level-master = Meister
level-auto = Auto

opponent-chick = Küken
opponent-snail = Schnecke
opponent-ladybird = Marienkäfer
opponent-frog = Frosch
opponent-duck = Ente
opponent-penguin = Pinguin
opponent-hedgehog = Igel
opponent-fox = Fuchs
opponent-otter = Otter
opponent-parrot = Papagei
opponent-dolphin = Delfin
opponent-owl = Eule
opponent-octopus = Krake
opponent-wolf = Wolf
opponent-eagle = Adler
opponent-shark = Hai
opponent-lion = Löwe
opponent-unicorn = Einhorn
opponent-at-level = { $name } ({ $level })

player-bot = Outflank ({ $level })
player-anonymous = Anonym

button-accept = Annehmen
button-decline = Ablehnen
button-refresh = Neu laden
button-previous = Zurück
button-next = Weiter
button-page = { $page } von { $pages }
notice-public-button = -# Ein Button mit 📢 postet in diesem Kanal, für alle sichtbar.
notice-kept-private = Das siehst nur du, weil ich hier in der letzten Minute schon fünf Nachrichten für dich gepostet habe.

button-play = Spielen
button-challenge = Herausfordern
button-puzzle = Rätsel
button-commands = Alle Befehle
button-games = Meine Partien
button-stats = Statistik
button-leaderboard = Rangliste
button-preferences = Einstellungen
button-export = Daten exportieren
button-delete-data = Daten löschen
button-play-privately = Privat spielen
button-add-to-server = Zum Server hinzufügen
button-add-to-account = Zum Konto hinzufügen

clock-days =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
clock-hours =
    { $hours ->
        [one] { $hours } Stunde pro Zug
       *[other] { $hours } Stunden pro Zug
    }
clock-minutes =
    { $minutes ->
        [one] je { $minutes } Minute
       *[other] je { $minutes } Minuten
    }
clock-increment =
    { $minutes ->
        [one] je { $minutes } Minute plus { $increment } s pro Zug
       *[other] je { $minutes } Minuten plus { $increment } s pro Zug
    }

start-standard = Standard
start-balanced = Ausgeglichen
start-short = Kurz
start-get-1 = Handicap: Ich bekomme 1 Ecke
start-get-2 = Handicap: Ich bekomme 2 Ecken
start-get-3 = Handicap: Ich bekomme 3 Ecken
start-get-4 = Handicap: Ich bekomme 4 Ecken
start-give-1 = Handicap: Ich gebe 1 Ecke
start-give-2 = Handicap: Ich gebe 2 Ecken
start-give-3 = Handicap: Ich gebe 3 Ecken
start-give-4 = Handicap: Ich gebe 4 Ecken

tag-tournament = Turnier
tag-rated = gewertet
tag-not-rated = ungewertet
tag-balanced = ausgeglichener Start
tag-short = kurze Partie
tag-handicap = Handicap
tag-position = eigene Startstellung
tag-coach = mit Trainer

alt-board = Reversi-Brett.
alt-discs =
    { $count ->
        [0] { $color }, 0: keine.
       *[other] { $color }, { $count }: { $squares }.
    }
alt-previous-move = Zug davor: { $square }.
alt-last-move = Letzter Zug: { $square }.
alt-flipped = Umgedreht: { $squares }.
alt-marked = Markierte Steine: { $squares }.
alt-avoid = Als Fehler markiert: { $squares }.
alt-best = Als bester Zug markiert: { $squares }.
alt-line = Nummerierte Züge: { $moves }.
alt-labelled = Beschriftete Felder: { $squares }.
alt-legal-moves = { $color } kann { $squares } spielen.
alt-game-over = Die Partie ist vorbei.
row-empty = Reihe { $row }: leer.
row-dark = Reihe { $row }: Schwarz { $dark }.
row-light = Reihe { $row }: Weiß { $light }.
row-both = Reihe { $row }: Schwarz { $dark }; Weiß { $light }.
grid-key =
    { $legal ->
        [yes] X Schwarz, O Weiß, + gültiger Zug
       *[no] X Schwarz, O Weiß, + beschriftetes Feld
    }

caption-won = { $winner } gewinnt { $score }
caption-drawn = Remis, 32-32
caption-unfinished = Schwarz { $dark }, Weiß { $light }
caption-resigned = { $winner } gewinnt: { $loser } gab auf
caption-timed-out = { $winner } gewinnt durch Zeitablauf
caption-agreed-draw = Remis vereinbart
caption-ruled = { $winner } gewinnt per Entscheid
caption-ruled-draw = Remis per Entscheid
caption-no-result = Kein Ergebnis
