command-learn = Noch nie gespielt? Lern es in acht Klicks

learn-heading = ### { $number } von { $lessons }: { $title }
learn-right = ✅ **Richtig:** { $effect } { $moral }
learn-wrong = ❌ { $effect } Versuch ein anderes Feld.
learn-finished =
    ### Bereit zum Spielen
    Mehr brauchst du für die erste Partie nicht. Wie in diesem Bild markiert ein goldener Ring den letzten Zug und eine Raute jeden Stein, den er gedreht hat.
learn-wins =
    { $discs ->
        [one] ✅ **Richtig:** { $square } gewinnt mit { $discs } Stein Vorsprung. { $moral }
       *[other] ✅ **Richtig:** { $square } gewinnt mit { $discs } Steinen Vorsprung. { $moral }
    }
learn-loses =
    { $discs ->
        [one] ❌ Bei bestem Spiel verliert { $square } um { $discs } Stein. Versuch ein anderes Feld.
       *[other] ❌ Bei bestem Spiel verliert { $square } um { $discs } Steine. Versuch ein anderes Feld.
    }
learn-reply = -# Die beste Antwort von Weiß wäre { $square }.
learn-club-finished =
    ### Das war die letzte Lektion
    Such diese Ideen in deinen eigenen Partien. `/review` zeigt, wo sie vorkamen, und `/puzzle` hat Endspiele nach `theme`.
button-more-lessons = Aufbaukurs
button-skip = Überspringen
button-first-game = Zum ersten Gegner

effect-traps-nothing = { $square } schließt nichts ein: Von dort führt keine Reihe über einen weißen Stein zu einem schwarzen.
effect-flips =
    { $discs ->
        [one] { $square } dreht { $discs } Stein.
       *[other] { $square } dreht { $discs } Steine.
    }
effect-leaves =
    { $moves ->
        [0] { $square } lässt Weiß keinen Zug.
        [one] { $square } lässt Weiß { $moves } Zug.
       *[other] { $square } lässt Weiß { $moves } Züge.
    }
effect-takes-corner = { $square } nimmt eine Ecke.
effect-can-be-flipped = { $square } lässt sich von zwei Seiten einschließen, also kann Weiß den Stein später umdrehen.
effect-offers-corner = { $square } überlässt Weiß die Ecke { $corner }.
effect-offers-no-corner = { $square } gibt keine Ecke her.
effect-frontier = Nach { $square } hast du { $discs } Frontsteine.
effect-last-in-region = { $square } ist der letzte Zug in seiner Region.
effect-opens-pair = { $square } öffnet eine Zweierregion, also hat Weiß dort den letzten Zug.

lesson-outflanking =
    .title = Einschließen
    .task =
        Du hast Schwarz. Setze einen Stein so, dass weiße Steine in gerader Reihe zwischen ihm und einem anderen deiner Steine eingeschlossen sind. Sie werden dann auf deine Farbe gedreht.

        {""}**Nur eines der beschrifteten Felder schließt etwas ein. Tippe auf seinen Button.**
    .moral = Zusammen mit deinem Stein auf d5 hast du d4 eingeschlossen. Jeder Zug muss auf diese Weise etwas einschließen.

lesson-many-lines =
    .title = Mehrere Reihen auf einmal
    .task =
        Reihen verlaufen waagerecht, senkrecht und diagonal, und ein Zug dreht jede Reihe, die er einschließt.

        {""}**Finde den Zug, der fünf Steine dreht.**
    .moral = Nur Reihen ab dem gesetzten Stein zählen: Gedrehte Steine drehen keine weiteren. Wer am Ende mehr Steine hat, gewinnt.

lesson-passing =
    .title = Passen
    .task =
        Wer nichts einschließen kann, muss passen, und die andere Seite zieht noch einmal.

        {""}**Lass Weiß keinen Zug.**
    .moral = Weiß muss passen. Kann keine Seite mehr ziehen, endet die Partie.

lesson-corners =
    .title = Ecken
    .task =
        Die meisten Steine lassen sich zurückdrehen. Viele zu drehen bringt also bis zum Schluss wenig.

        {""}**Setze den einen Stein, der nie gedreht werden kann.**
    .moral = Hinter eine Ecke kommt nichts, und Steine, die auf der Kante an sie anschließen, sind auch sicher.

lesson-x-squares =
    .title = X-Felder
    .task =
        Die Felder diagonal neben den Ecken heißen X-Felder. Ein Stein dort ist für deinen Gegner das Sprungbrett in die Ecke.

        {""}**Finde den Zug, der Weiß keine Ecke gibt.**
    .moral = Meide ein X-Feld, solange seine Ecke leer ist.

lesson-mobility =
    .title = Mobilität
    .task =
        Wer wenige Züge hat, muss bald einen schlechten spielen. Achte also darauf, was ein Zug deinem Gegner gibt.

        {""}**Lass Weiß möglichst wenige Züge.**
    .moral = Ein ruhiger Zug dreht wenig und öffnet nichts. Meist ist er der beste.

lesson-frontier =
    .title = Die Front
    .task =
        Deine Front sind deine Steine, die an ein leeres Feld grenzen. An ihnen findet dein Gegner seine Züge.

        {""}**Halte deine Front so kurz wie möglich.**
    .moral = Dreh innere Steine und lass die Mauern des Gegners stehen.

lesson-parity =
    .title = Parität
    .task =
        Am Ende bilden die leeren Felder Regionen, und wer in einer Region zuletzt zieht, behält die gedrehten Steine.

        {""}**Spiel dort, wo du den letzten Zug hast, und gewinne.**
    .moral = Spiel in ungerade Regionen und lass den Gegner die geraden öffnen.

lesson-wedge =
    .title = Kanten und Keile
    .task =
        Ein Stein, der auf einer Kante zwischen zwei gegnerischen landet, ist ein Keil. Entlang dieser Kante lässt er sich nicht drehen, und von ihm aus kannst du zu beiden Ecken spielen.

        {""}**Du hast Schwarz. Finde den Keil, der gewinnt.**
    .moral = Weiß wird den Keil nicht los, und von ihm aus erreichst du h8. Lass in deiner Kante nie eine Lücke von einem Feld.

lesson-tempo =
    .title = Tempo
    .task =
        Ein Zug, der dem Gegner nichts Neues öffnet, gewinnt ein Tempo: Der Gegner ist wieder dran, mit derselben schlechten Auswahl wie vorher.

        {""}**Du hast Schwarz. Lass Weiß nur Züge, die eine Ecke hergeben.**
    .moral = Weiß hat keine sicheren Züge mehr. Heb so einen Reservezug auf, bis er dem Gegner keinen mehr lässt.

lesson-unbalanced-edge =
    .title = Unausgeglichene Kanten
    .task =
        Die fünf weißen Steine auf der linken Kante reichen bis neben a8, lassen vor a1 aber ein Feld frei. So eine Kante ist unausgeglichen: Nimmt ihr Besitzer die Ecke auf der offenen Seite, bleibt eine Lücke für einen Keil.

        {""}**Du hast Schwarz. Biete eine Ecke an, um eine Kante zu gewinnen.**
    .moral = Nimmt Weiß a1, setzt du den Keil auf a2 und bekommst a8 samt der ganzen Kante. Wenn nicht, hattest du einen freien Zug.

lesson-stoner =
    .title = Die Stoner-Falle
    .task =
        Die untere Kante von Weiß endet neben der Ecke a8. Für die Falle spielst du erst das X-Feld am anderen Ende, solange Weiß die Ecke dort nicht nehmen kann. Dann greifst du auf der Kante an.

        {""}**Du hast Schwarz. Stell die Falle.**
    .moral = Als Nächstes greifst du mit f8 die Ecke a8 an. Verteidigt Weiß mit g8, dreht das g7 und schenkt dir h8. So oder so bekommst du eine Ecke.

lesson-counting =
    .title = Ein Endspiel auszählen
    .task =
        Zähle nur deine eigenen Steine: plus den gesetzten und die gedrehten, minus die, die Weiß zurückdreht. Du hast 30, und 33 gewinnen.

        {""}**Du hast Schwarz. Zähle jeden Zug bis zum Ende aus.**
    .moral = Von 30 aus: h7 bringt zwei, f8 nimmt zwei weg, g8 bringt drei, macht 33.
