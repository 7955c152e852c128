command-leaderboard = Wer auf diesem Server führt: nach Rating, bei Rätseln oder in diesem Monat
    .board = Welche Liste (Standard: Rating, sonst eine, auf der jemand steht)
command-stats = Besiegte Gegner, Streaks und Rating einer Person
    .player = Wessen (Standard: deine)

ranking-rating = Rating
ranking-puzzles = Rätsel
ranking-month = Dieser Monat

leaderboard-title = ### Rangliste
leaderboard-empty = Hier hat noch niemand ein Rating. Hol dir eins mit `/challenge` und `rated` auf True.
leaderboard-line =
    { $games ->
        [one] `{ $rank }` **{ $rating }** { $player } · { $games } Partie
       *[other] `{ $rank }` **{ $rating }** { $player } · { $games } Partien
    }
leaderboard-provisional = -# Ein ? heißt vorläufig: Das Rating beruht auf wenigen Partien.
leaderboard-puzzles-title = ### Tagesrätsel
leaderboard-puzzles-empty = Hier hat noch niemand das Tagesrätsel gelöst. Mach mit `/puzzle` den Anfang.
leaderboard-puzzles-line =
    { $tries ->
        [one] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } gelöst in { $tries } Versuch
       *[other] `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } gelöst in { $tries } Versuchen
    }
leaderboard-puzzles-key = -# 🔥 sind Tage in Folge. Bei Gleichstand führt, wer auf diesem Server mehr Rätsel gelöst hat, danach, wer weniger Versuche brauchte.
leaderboard-month-title = ### Dieser Monat
leaderboard-month-empty = Diesen Monat hat hier noch niemand gewonnen. Mach mit `/challenge` den Anfang.
leaderboard-month-line =
    { $beaten ->
       *[other] `{ $rank }` { $player } · schlug **{ $beaten }** Gegner
    }
leaderboard-month-key = -# Jeder Gegner zählt einmal, gewertet oder nicht. Bei Gleichstand führt, wer zuerst so weit war. Monate gelten nach UTC.
leaderboard-last-month =
    { $beaten ->
        [one] 🏆 Im letzten Monat vorn: { $player } mit { $beaten } besiegten Person.
       *[other] 🏆 Im letzten Monat vorn: { $player } mit { $beaten } besiegten Personen.
    }

stats-title = **Statistik** · { $player }
stats-rating =
    Rating: **{ $rating }** ({ $provisional ->
        [yes] vorläufig
       *[no] gefestigt
    }), aus { $games ->
        [one] { $games } gewerteten Partie
       *[other] { $games } gewerteten Partien
    }
stats-none = Noch keine Ergebnisse. `/play` startet die erste Partie.
stats-none-here = Auf diesem Server gibt es noch keine öffentlichen Ergebnisse. `/play` startet eine Partie.
stats-private = **Nur du siehst das.** Deine Rätsel und deine Partien gegen den Bot, von überall, auch die privaten:
stats-global-rating =
    { $games ->
        [one] Serverübergreifendes Rating: **{ $rating }**, aus { $games } gewerteten Partie
       *[other] Serverübergreifendes Rating: **{ $rating }**, aus { $games } gewerteten Partien
    }
stats-beaten = 🏅 **Ohne Hilfe besiegt: { $count } von { $all }** · { $opponents }
stats-best-win = 🏆 Bester Sieg: **{ $score }** gegen { $opponent }, in Partie #{ $game }
stats-run = ⚡ Meiste Siege in Folge gegen den Bot: **{ $best }** (aktuell { $now })
stats-puzzle-streak =
    { $best ->
        [one] 🔥 Längste Rätsel-Streak: **{ $best }** Tag (aktuell { $days })
       *[other] 🔥 Längste Rätsel-Streak: **{ $best }** Tage (aktuell { $days })
    }
stats-against-bot = 🤖 Gegen den Bot: { $results }
stats-as-color = { $disc } Mit { $color } gegen Menschen: { $results }
stats-against-you = Gegen dich: { $results }
stats-won = { $games } gewonnen
stats-drawn = { $games } remis
stats-lost = { $games } verloren
stats-puzzle-rating =
    { $puzzles ->
        [one] Rätsel-Rating: **{ $rating }**, nach { $puzzles } Rätsel
       *[other] Rätsel-Rating: **{ $rating }**, nach { $puzzles } Rätseln
    }
stats-alt = Verlauf des Ratings über die Partien, von { $first } bis { $last }.
