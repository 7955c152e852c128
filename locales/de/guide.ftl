command-help = Was Outflank kann
command-rules = So wird gespielt, mit Bildern
command-strategy = So gewinnst du, mit Bildern
    .topic = Womit es losgeht (Standard: Ecken)

help-opening =
    ## Outflank
    Spiel hier Reversi. Zum Ziehen tippst du auf den Button mit dem Namen des Feldes. Ein goldener Ring markiert den letzten Zug, Rauten die gedrehten Steine und ein kleiner Ring deinen Zug vor meiner Antwort.
    Leg mit einem Button los oder frag mich mit `/faq`.
help-welcome =
    Hallo, ich bin Outflank. Spielt hier Reversi gegen mich oder gegeneinander, ein Klick pro Zug. Alles Weitere unter `/help`.
    -# Für die Serverleitung: Mit `/admin settings puzzles` poste ich jeden Tag ein Rätsel in einem Kanal, und `/admin settings private` hält Partien gegen mich aus den Kanälen heraus.
button-privacy-policy = Datenschutzerklärung
button-terms = Nutzungsbedingungen
button-contact = Problem melden
check-board = Mein Betreiber prüft gerade, ob ich hier ein Brett zeigen kann. Es verschwindet gleich wieder.
help =
    ### Spielen
    `/play` gegen den Bot: 18 Gegner von Anfänger bis Meister, als ganze oder kurze Partie
    `/challenge` fordert Freunde oder alle hier heraus, `/find` sucht überall Gegner
    `/games` listet deine Partien und Herausforderungen, `/board` holt eine zu dir
    `/move`, `/undo`, `/draw` und `/resign` tun dasselbe wie die Buttons
    `/transcript` schreibt die Züge auf
    ### Lernen
    `/learn` erklärt das Spiel in acht Klicks; mehr in `/rules`, `/strategy` und `/faq`
    `/hint` zeigt deinen besten Zug gegen den Bot, `/play coach` warnt dich vor Patzern
    `/review` zeigt, warum du verloren hast, `/replay` spielt eine Partie ab
    `/explore` probiert Züge in einer Partie, Stellung oder Eröffnung aus
    `/puzzle` bringt täglich ein neues Endspiel oder Übungen nach `theme`
    `/train` übt Eröffnungen und wiederholt, was du falsch hattest
    ### Wettkampf
    `/challenge` geht auch mit `clock` und `rated`
    `/stats` zeigt, wen du besiegt hast, `/leaderboard`, wer hier führt
    `/tournament create` eröffnet ein Turnier: Schweizer System, jeder gegen jeden, K.-o. oder Liga
    ### Einstellungen
    `/preferences` für Sprache, hohen Kontrast, Textbrett, Analysen, Erinnerungen, Herausforderungen und DMs
    `/privacy` exportiert oder löscht deine Daten, `/admin` ist für Mods
button-learn = Lernen
button-rules = Regeln
button-strategy = Strategie

page-rules =
    .title = Die Regeln
    .text =
        Es gewinnt, wer am Ende mehr Steine hat.

        {""}**Der Start.** Weiß hat d4 und e5, Schwarz e4 und d5, und Schwarz beginnt.
        {""}**Einschließen.** Setze einen Stein so, dass zwischen ihm und einem anderen deiner Steine eine gerade, lückenlose Reihe gegnerischer Steine liegt. Alle solchen Reihen werden auf deine Farbe gedreht. Jeder Zug muss etwas drehen.
        {""}**Keine Ketten.** Nur der gesetzte Stein schließt ein. Gedrehte Steine drehen keine weiteren.
        {""}**Passen.** Hast du keinen Zug, passt du; das erledigt der Bot für dich. Hast du einen, musst du ziehen.
        {""}**Das Ende.** Die Partie endet, wenn keine Seite mehr ziehen kann.
        {""}**Zählen.** Es zählen die Steine. Leere Felder gehen an den Sieger, zusammen sind es also 64. Ein Remis ist 32-32.

        Unten siehst du die Grundstellung mit den vier möglichen Zügen für Schwarz.

page-outflanking =
    .title = Einschließen
    .text =
        Reihen verlaufen waagerecht, senkrecht und diagonal. Ein Zug kann mehrere einschließen, und alle werden gedreht: Aussuchen geht nicht. Ein leeres Feld unterbricht die Reihe.

        Schwarz hat gerade **c6** gespielt, den Stein mit Ring. Er schloss zwei Reihen ein und drehte die fünf Steine mit Raute.

page-chains =
    .title = Keine Ketten
    .text =
        Manche Anleitungen klingen so, als würde ein gedrehter Stein weitere drehen. Tut er nicht: Nur Reihen zählen, die am gesetzten Stein beginnen.

        Schwarz hat gerade **c2** gespielt und d3 gedreht. Jetzt liegt d4 zwischen zwei schwarzen Steinen, d3 und d5, und bleibt weiß.

page-passing =
    .title = Passen
    .text =
        Kannst du nirgends etwas drehen, passt du, und dein Gegner zieht noch einmal. Du bleibst im Spiel und ziehst, sobald es wieder geht. Freiwillig passen darfst du nie.

        Weiß hat gerade **h6** gespielt. Schwarz kann nichts einschließen, also ist Weiß wieder dran.

page-scoring =
    .title = Das Ende
    .text =
        Die Partie endet, wenn keine Seite mehr ziehen kann, meist weil das Brett voll ist. Wer mehr Steine hat, gewinnt und bekommt die leeren Felder dazu. Bei Remis werden sie geteilt.

        Hier hat Weiß alle Steine verloren, also kann niemand ziehen. 13 schwarze Steine und 51 leere Felder ergeben **64-0**.

page-corners =
    .title = Ecken
    .text =
        Hinter eine Ecke kommt nichts, ein Stein dort gehört dir also für immer. Er sichert auch seine Kanten: Steine, die lückenlos an deine Ecke anschließen, sind genauso sicher, und von ihnen aus wächst dein sicheres Gebiet.

        Schwarz hat **a1**. Keiner der sieben markierten Steine kann je gedreht werden.

page-x-squares =
    .title = X-Felder und C-Felder
    .text =
        Dein Gegner erreicht eine Ecke nur über einen deiner Steine direkt daneben.

        Ein **X-Feld** grenzt diagonal an eine Ecke. Solange sie leer ist, verschenkt ein Zug dorthin sie meist. Ein **C-Feld** liegt auf der Kante neben der Ecke: weniger gefährlich, aber schau zweimal hin. Ist die Ecke besetzt, sind beide normale Felder.

page-mobility =
    .title = Mobilität
    .text =
        Mobilität ist die Zahl deiner Züge. Hast du viele, kannst du einen guten wählen; hast du wenige, musst du bald einen schlechten spielen. Jeden deiner Steine kann der Gegner einschließen, weniger Steine heißt also oft mehr Züge.

        Schwarz hat nur 3 Steine gegen 15, aber 11 Züge zur Auswahl. Weiß hätte nur 3.

page-quiet-moves =
    .title = Ruhige Züge
    .text =
        Ein ruhiger Zug dreht wenig und öffnet dem Gegner kaum neue Züge. Frag dich vorher, was ein Zug ihm gibt, nicht was er ihm nimmt.

        Schwarz dreht mit **c8** einen Stein und lässt Weiß 3 Züge. f6 dreht zwei und lässt 7, g2 dreht drei und lässt 8.

page-frontier =
    .title = Die Front
    .text =
        Frontsteine grenzen an ein leeres Feld. Jeder Zug wird an die Front der anderen Seite gesetzt, also halte deine kurz und bleib in der Mitte. Baut dein Gegner eine Mauer, durchbrich sie nicht.

        Die weiße Front sind die 14 markierten Steine, die schwarze hat nur 3. So hat Schwarz 18 Züge gegen 2.

page-tempo =
    .title = Tempo
    .text =
        Wer ziehen kann, muss ziehen. Wem also zuerst die sicheren Züge ausgehen, der muss einen schlechten spielen. Ein Reservezug, der dem Gegner nichts Neues gibt, gewinnt ein Tempo: Jetzt hat er das Problem.

        Nach **b1** von Schwarz bleiben Weiß nur die X-Felder b2 und g7. Beide geben Schwarz eine Ecke.

page-parity =
    .title = Parität
    .text =
        Gegen Ende zerfallen die leeren Felder in Regionen. Der letzte Zug in einer Region behält meist, was er dreht, also willst du ihn haben. Spiel in Regionen mit ungerader Felderzahl und lass den Gegner die geraden öffnen.

        Hier sind a2 und b2 ein Paar, und **h2** liegt allein. Mit h2 gewinnt Schwarz mit 10 Steinen Vorsprung; öffnet Schwarz das Paar, geht die Partie verloren.

page-disc-count =
    .title = Steinzahl
    .text =
        Nur der Endstand zählt. Bis kurz vor Schluss können die meisten Steine noch gedreht werden, und ein großer Vorsprung ist vor allem Angriffsfläche. Zähle lieber Züge und sichere Steine, und alle Steine erst in den letzten Zügen.

        Acht Felder vor Schluss liegt Schwarz 7-49 zurück. Bei bestem Spiel beider Seiten gewinnt Schwarz **47-17**.
