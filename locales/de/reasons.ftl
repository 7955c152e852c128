reason-none = Die beste Antwort für { $opponent } ist **{ $reply }**.

reason-allows-wipe-out =
    .harm = Danach kann { $opponent } alle Steine drehen und die Partie beenden.
    .merit = Damit geht die Partie weiter.
reason-misses-wipe-out =
    .harm = Der Zug verpasst die Chance, die Partie sofort zu beenden.
    .merit = Der Zug dreht den letzten gegnerischen Stein und gewinnt sofort.
reason-gives-corner =
    .harm = Über die gedrehten Steine kommt { $opponent } an die Ecke **{ $corner }**.
    .merit = So bleibt die Ecke **{ $corner }** vorerst geschützt.
reason-gives-corner-beside =
    .harm = Das Feld liegt neben der leeren Ecke **{ $corner }**, und { $opponent } kann sie dann nehmen.
    .merit = So bleibt die Ecke **{ $corner }** vorerst geschützt.
reason-ignores-threat =
    .harm = Das hindert { $opponent } nicht daran, die Ecke **{ $corner }** zu nehmen.
    .merit = Der Zug versperrt den Weg zur Ecke **{ $corner }**.
reason-allows-attack =
    .harm = { $opponent } kann mit **{ $reply }** antworten, und dann ist die Ecke **{ $corner }** nicht mehr zu verteidigen.
    .merit = So bleibt die Ecke **{ $corner }** vorerst geschützt.
reason-leaves-only-bad-moves =
    .harm = { $opponent } kann mit **{ $reply }** antworten, und dann verschenkt jeder mögliche Zug eine Ecke.
    .merit = So bleibt ein sicherer Zug in Reserve.
reason-risks-corner =
    .harm = Das Feld liegt neben der leeren Ecke **{ $corner }** und hilft { $opponent }, sie später zu gewinnen.
    .merit = Der Zug hält Abstand zur Ecke **{ $corner }**.
reason-loses-corner =
    .harm = { $opponent } kann mit **{ $reply }** antworten und sich bei bestem Spiel danach die Ecke **{ $corner }** holen.
    .merit = Bei bestem Spiel kommt { $opponent } so nicht an die Ecke **{ $corner }**.
reason-beside-corner =
    .harm = Das Feld liegt schräg neben der leeren Ecke **{ $corner }** und öffnet { $opponent } den Weg dorthin.
    .merit = Der Zug hält Abstand zu den leeren Ecken.
reason-misses-corner =
    .harm = Der Zug lässt eine Ecke liegen, die zu haben war.
    .merit = Der Zug nimmt eine Ecke, und die kann nie gedreht werden.
reason-misses-attack =
    .harm = Der Zug verpasst die Chance auf eine Ecke.
    .merit = Das gewinnt im nächsten Zug eine Ecke, egal was { $opponent } antwortet.
reason-wins-corner =
    .harm = Das vergibt die Chance auf die Ecke **{ $corner }**.
    .merit = Bei bestem Spiel gewinnt der Zug kurz darauf die Ecke **{ $corner }**.

reason-loses-edge =
    .harm = { $opponent } kann mit **{ $reply }** { $discs } Steine an dieser Kante drehen und sie bei bestem Spiel behalten.
    .merit = So gehen diese Steine nicht verloren.
reason-misses-edge =
    .harm = Der Zug verpasst die Chance, Steine an einer Kante zu gewinnen.
    .merit = Der Zug dreht { $discs } Steine an der Kante und sichert sie.
reason-allows-wedge =
    .harm = { $opponent } kann mit **{ $reply }** einen Keil in eine Lücke am Rand setzen, wo er nicht zu drehen ist.
    .merit = So kann sich { $opponent } nicht in dieser Lücke festsetzen.
reason-misses-wedge =
    .harm = Das übersieht eine Lücke im gegnerischen Rand.
    .merit = Der Zug ist ein Keil zwischen zwei Randsteinen des Gegners und nicht zu drehen.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] { $opponent } kann mit **{ $reply }** antworten, und dann bleibt nur { $fewer } möglicher Zug.
           *[other] { $opponent } kann mit **{ $reply }** antworten, und dann bleiben nur { $fewer } Züge zur Wahl.
        }
    .merit = So bleiben { $more } Züge zur Wahl, und schlechte lassen sich vermeiden.
reason-flips-too-many =
    .harm = Das dreht { $many_flips } Steine und gibt { $opponent } { $more } Züge zur Wahl.
    .merit =
        { $fewer ->
            [one] Das dreht wenige Steine ({ $few_flips }) und lässt { $opponent } nur { $fewer } Zug.
           *[other] Das dreht wenige Steine ({ $few_flips }) und lässt { $opponent } nur { $fewer } Züge.
        }
reason-opens-moves =
    .harm = Das gibt { $opponent } { $more } Züge zur Wahl.
    .merit =
        { $fewer ->
            [one] Das lässt { $opponent } nur { $fewer } Zug. Wenig Auswahl erzwingt bald schlechte Züge.
           *[other] Das lässt { $opponent } nur { $fewer } Züge. Wenig Auswahl erzwingt bald schlechte Züge.
        }
reason-opens-new-moves =
    .harm = Die gedrehten Steine eröffnen { $opponent } { $more } neue Züge.
    .merit =
        { $fewer ->
            [0] Der Zug ist ruhig und eröffnet keinen.
           *[other] Der Zug ist ruhiger und eröffnet nur einen.
        }
reason-exposes =
    .harm = Danach grenzen { $more } eigene Steine an leere Felder, was { $opponent } mehr Züge gibt.
    .merit = So sind es nur { $fewer }, und die Stellung bleibt kompakt.
reason-quiet-square =
    .harm = Das überlässt { $opponent } das Loch auf **{ $reply }**, einen ruhigen Zug, den beide wollen.
    .merit = Der Zug füllt dieses Loch zuerst und öffnet wenig.

reason-must-pass =
    .harm = { $opponent } kann mit **{ $reply }** ein Passen erzwingen und zweimal hintereinander ziehen.
    .merit = Der Zug vermeidet das Passen.
reason-misses-pass =
    .harm = Der Zug verpasst die Chance, zweimal hintereinander zu ziehen.
    .merit = Das zwingt { $opponent } zum Passen und bringt so einen Extrazug.
reason-opens-pair =
    .harm = Das öffnet ein Paar leerer Felder, und { $opponent } bekommt dort den letzten Zug, **{ $reply }**.
    .merit = So bleibt es { $opponent } überlassen, ein Paar leerer Felder zu öffnen.
reason-corner-can-wait =
    .harm = Diese Ecke konnte warten, denn { $opponent } kommt nicht heran.
    .merit = So bleibt die Ecke als Reservezug für später.
reason-loses-discs =
    .harm = { $opponent } kann mit **{ $reply }** { $discs } Steine drehen, die nie zurückkommen.
    .merit = Der Zug lässt keine so große Antwort zu.
reason-misses-discs =
    .harm = Nur wenige der gedrehten Steine bleiben so.
    .merit = Der Zug dreht { $discs } Steine für immer, und darauf kommt es im Endspiel an.
