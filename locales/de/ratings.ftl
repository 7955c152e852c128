command-leaderboard = Wer auf diesem Server führt: nach Rating, bei Rätseln oder in diesem Monat
    .board = Welche Liste (Standard: Rating, sonst eine, auf der jemand steht)
command-stats = Rating und Ergebnisse einer Person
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
leaderboard-puzzles-line = `{ $rank }` 🔥 **{ $days }** { $player } · { $solved } gelöst
leaderboard-puzzles-key = -# 🔥 sind Tage in Folge. Als gelöst zählen nur Rätsel, die auf diesem Server gelöst wurden.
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
stats-no-rating = Rating auf diesem Server: noch keins; es startet mit der ersten gewerteten Partie hier bei 1500
stats-everywhere = Das sind deine Ergebnisse von überall. Ein Server zeigt sein eigenes Rating.
stats-private = **Nur du siehst das.** Deine Rätsel und deine Partien gegen den Bot, von überall, auch die privaten:
stats-global-rating =
    { $games ->
        [one] Serverübergreifendes Rating: **{ $rating }**, aus { $games } gewerteten Partie
       *[other] Serverübergreifendes Rating: **{ $rating }**, aus { $games } gewerteten Partien
    }
stats-as-color = { $disc } Mit { $color } gegen Menschen: { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-against-you = Gegen dich: { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-at-level = 🤖 Gegen { $level }: { $won } gewonnen, { $drawn } remis, { $lost } verloren
stats-auto = 🪜 Gegen Auto: { $won } gewonnen, { $drawn } remis, { $lost } verloren, jetzt auf { $place }
stats-highest-level = Höchste ohne Hilfe besiegte Stufe: **{ $level }**
stats-no-level = Höchste ohne Hilfe besiegte Stufe: noch keine
stats-puzzle-rating =
    { $puzzles ->
        [one] Rätsel-Rating: **{ $rating }**, nach { $puzzles } Rätsel
       *[other] Rätsel-Rating: **{ $rating }**, nach { $puzzles } Rätseln
    }
stats-alt = Verlauf des Ratings über die Partien, von { $first } bis { $last }.
