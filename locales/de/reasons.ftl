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
    .merit = Der Zug verschenkt keine Ecke.
reason-ignores-threat =
    .harm = Das hindert { $opponent } nicht daran, die Ecke **{ $corner }** zu nehmen.
    .merit = Der Zug versperrt den Weg zur Ecke **{ $corner }**.
reason-allows-attack =
    .harm = { $opponent } antwortet mit **{ $reply }**, und dann ist die Ecke **{ $corner }** nicht mehr zu verteidigen.
    .merit = So bleibt die Ecke **{ $corner }** vorerst geschützt.
reason-leaves-only-bad-moves =
    .harm = { $opponent } antwortet mit **{ $reply }**, und dann verschenkt jeder mögliche Zug eine Ecke.
    .merit = So bleibt ein sicherer Zug in Reserve.
reason-risks-corner =
    .harm = Das Feld liegt neben der leeren Ecke **{ $corner }** und hilft { $opponent }, sie später zu gewinnen.
    .merit = Der Zug hält Abstand zur Ecke **{ $corner }**.
reason-misses-corner =
    .harm = Der Zug lässt eine Ecke liegen, die zu haben war.
    .merit = Der Zug nimmt eine Ecke, und die kann nie gedreht werden.
reason-misses-attack =
    .harm = Der Zug verpasst die Chance auf eine Ecke.
    .merit = Das gewinnt im nächsten Zug eine Ecke, egal was { $opponent } antwortet.

reason-loses-edge =
    .harm = { $opponent } antwortet mit **{ $reply }**, dreht { $discs } Steine an dieser Kante und behält sie.
    .merit = So bleibt mehr von der Kante erhalten.
reason-misses-edge =
    .harm = Der Zug verpasst die Chance, Steine an einer Kante zu gewinnen.
    .merit = Der Zug dreht { $discs } Steine an der Kante und sichert sie.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] { $opponent } antwortet mit **{ $reply }**, und dann bleibt nur { $fewer } möglicher Zug.
           *[other] { $opponent } antwortet mit **{ $reply }**, und dann bleiben nur { $fewer } Züge zur Wahl.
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

reason-must-pass =
    .harm = { $opponent } antwortet mit **{ $reply }**, erzwingt so ein Passen und zieht zweimal hintereinander.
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
reason-key-square =
    .harm = { $opponent } antwortet mit **{ $reply }**, dem Feld, das beide wollen.
    .merit = Der Zug besetzt dieses wichtige Feld, bevor { $opponent } es kann.
