player-channel = Team Kanal
vote-open = { $disc } **Tippe auf einen Zug**, um für { $color } abzustimmen.
vote-window-seconds =
    { $count ->
        [one] Die Abstimmung endet { $count } Sekunde nach der ersten Stimme.
       *[other] Die Abstimmung endet { $count } Sekunden nach der ersten Stimme.
    }
vote-window-minutes =
    { $count ->
        [one] Die Abstimmung endet { $count } Minute nach der ersten Stimme.
       *[other] Die Abstimmung endet { $count } Minuten nach der ersten Stimme.
    }
vote-window-hours =
    { $count ->
        [one] Die Abstimmung endet { $count } Stunde nach der ersten Stimme.
       *[other] Die Abstimmung endet { $count } Stunden nach der ersten Stimme.
    }
vote-closes = Die Abstimmung endet { $when }.
vote-tally = 🗳️ Stimmen: { $tally }
vote-last-tally = -# Die letzte Abstimmung endete mit { $tally }.
vote-counted = 🗳️ Deine Stimme für **{ $square }** ist gezählt. Zum Ändern tippst du auf einen anderen Zug. Ab jetzt bestätige ich nicht mehr jede Stimme: Den Stand siehst du am Brett.
vote-thanks =
    { $voters ->
        [one] Danke an die eine Person, die abgestimmt hat.
       *[other] Danke an die { $voters } Leute, die abgestimmt haben.
    }
vote-sharpest =
    { $times ->
       *[other] 🎯 Am häufigsten für den besten Zug, { $times }-mal: { $names }
    }
vote-sharpest-more = 🎯 Am häufigsten für den besten Zug, je { $times }-mal: { $names } und { $more } weitere
vote-result-idle = **Kein Ergebnis**: Eine Woche lang hat niemand abgestimmt.
vote-result-ended = **Kein Ergebnis**: Die Partie wurde vorzeitig beendet.
vote-end-question = Partie #{ $game } für den ganzen Kanal ohne Ergebnis beenden?
vote-ended = Du hast Partie #{ $game } beendet.
vote-forced-private = Nur du konntest die Partie sehen, also habe ich sie beendet. Auf diesem Server darfst du eigene Apps nicht öffentlich nutzen (Berechtigung „Externe Apps verwenden“). Bitte einen Mod, Outflank hinzuzufügen.
button-end-game = Beenden

refusal-vote-window = `vote` ist die Dauer der Abstimmung pro Zug, von `10s` bis `1d`, etwa `30s`, `5m` oder `12h`.
refusal-vote-options = Eine Partie mit `vote` ist öffentlich und beginnt in der Grundstellung. Lass `start`, `position`, `private` und `coach` weg.
refusal-vote-under-way = Dieser Kanal stimmt schon in Partie #{ $game } ab; `/board` zeigt sie. Bleibt sie eine Stunde ohne Stimme, oder ihre Abstimmungszeit, falls die länger ist, kannst du eine neue starten.
refusal-vote-closed = Die Abstimmung über diesen Zug ist vorbei.
refusal-vote-by-tapping = Dieser Kanal stimmt in Partie #{ $game } ab. Tippe zum Abstimmen auf einen Zug an ihrem Brett. Es gibt weder Tipps noch Rücknahmen, und **Beenden** bricht sie ab.
refusal-not-starter = Solange noch abgestimmt wird, kann die Partie nur beenden, wer sie gestartet hat, oder ein Mod.
refusal-fair-vote = Du hast in Partie #{ $game } abgestimmt, also helfe ich dabei erst, wenn sie vorbei ist.
