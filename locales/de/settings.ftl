command-preferences = Einstellungen: Sprache, hoher Kontrast, Textbrett, Analysen, Erinnerungen, Herausforderungen, DMs

preferences-title = Deine Einstellungen. Tippe auf eine, um sie umzuschalten.
preferences-shared = -# Dein Gegner sieht euer gemeinsames Brett genauso.
preference-language = **Sprache: { $name }** · so spreche ich mit dir
preference-language-automatic = **Sprache: wie dein Discord** · so spreche ich mit dir
preference-language-menu = Sprache wählen
language-automatic = Automatisch
preference-high-contrast =
    { $on ->
        [yes] Hoher Kontrast: an
       *[no] Hoher Kontrast: aus
    }
    .about = flache, umrandete Steine auf Blau
preference-text-board =
    { $on ->
        [yes] Textbrett: an
       *[no] Textbrett: aus
    }
    .about = die Stellung auch in Worten, für Screenreader
preference-reminders =
    { $on ->
        [yes] Erinnerungen: an
       *[no] Erinnerungen: aus
    }
    .about = ein Ping, wenn eine Fernpartie auf dich wartet
preference-challenges =
    { $on ->
        [yes] Herausforderungen: an
       *[no] Herausforderungen: aus
    }
    .about = ob man dich direkt herausfordern kann
preference-dms =
    { $on ->
        [yes] DMs: an
       *[no] DMs: aus
    }
    .about = in Fernpartien kommt zu jedem deiner Züge ein Brett
preference-details-first =
    { $on ->
        [yes] Details zuerst: an
       *[no] Details zuerst: aus
    }
    .about = eine Analyse beginnt mit Kurve und Zahlen statt mit einem Fehler

command-privacy = Sieh oder lösche, was Outflank über dich speichert
command-privacy-export = Hol dir eine Datei mit allem, was Outflank über dich speichert
command-privacy-delete = Lösche alles, was Outflank über dich speichert; mit Rückfrage

privacy-export = Hier ist alles, was Outflank über dich speichert. Zeiten sind Millisekunden seit 1970.
privacy-export-part = Hier ist Datei { $number } von { $files } mit allem, was Outflank über dich speichert. Zeiten sind Millisekunden seit 1970.
privacy-alt = Deine Daten als JSON.
privacy-question = **Alle deine Daten löschen?** Du gibst deine laufenden Partien auf, verlässt deine Turniere und verlierst auf allen Servern Ratings, Fortschritt gegen den Bot, Streak, gelöste Rätsel, Stimmen und Einstellungen. Deine Gegner behalten ihre Partien, gegen eine anonyme Person. Das lässt sich nicht rückgängig machen.
privacy-deleted = Deine Daten sind gelöscht. Spielst du wieder, fängst du neu an.
privacy-kept = Es wurde nichts gelöscht.
button-delete = Löschen
button-cancel = Abbrechen

command-admin = Für Mods
command-admin-abort = Beende eine laufende Partie auf diesem Server ohne Ergebnis
    .game = Die Partienummer
command-admin-void = Annulliere das Ergebnis einer Partie und berechne die Ratings des Servers neu
    .game = Die Partienummer
command-admin-settings = Sieh oder ändere die Vorgaben dieses Servers
    .clock = Die Bedenkzeit für Partien ohne eigene Angabe, etwa 5+3 oder 1d
    .threads = Ob jede Partie einen eigenen Thread bekommt
    .reminders = Ob in den Kanälen dieses Servers an ausstehende Züge erinnert wird
    .puzzles = Der Kanal, in dem das Tagesrätsel erscheint, jetzt und jeden Tag
    .language = Die Sprache der Nachrichten, die alle sehen (Automatisch: die ihrer Spieler)
    .private = Ob Partien gegen den Bot, Statistiken, Ranglisten und Replays hier privat angezeigt werden

admin-aborted = Partie #{ $game } wurde ohne Ergebnis abgebrochen.
admin-voided = Das Ergebnis von Partie #{ $game } ist annulliert.
admin-rerated = Die Ratings dieses Servers wurden neu berechnet.
admin-settings = **Einstellungen dieses Servers**
    `clock`: { $clock }, also { $meaning }
    { $threads ->
        [yes] `threads`: Partien starten in einem eigenen Thread
       *[no] `threads`: Partien starten im Kanal
    }
    { $reminders ->
        [yes] `reminders`: Wer lange nicht zieht, wird im Kanal erinnert
       *[no] `reminders`: In den Kanälen dieses Servers wird niemand erinnert
    }
admin-private =
    { $on ->
        [yes] `private`: Partien gegen den Bot, Statistiken, Ranglisten und Replays sind privat
       *[no] `private`: Partien gegen den Bot, Statistiken, Ranglisten und Replays sind öffentlich
    }
admin-puzzles-off = `puzzles`: Das Tagesrätsel wird nicht gepostet
admin-puzzles-on = `puzzles`: Das Tagesrätsel wird in { $channel } gepostet
admin-puzzles-gone = `puzzles`: ⚠️ Gestoppt, weil es den Kanal nicht mehr gibt. Wähle einen anderen.
admin-puzzles-forbidden = `puzzles`: ⚠️ Gestoppt, weil ich in { $channel } nicht posten darf. Lass mich den Kanal sehen und dort Nachrichten senden, und wähle ihn dann erneut.
admin-language = `language`: Nachrichten, die alle sehen, sind auf { $name }
admin-language-automatic = `language`: Nachrichten, die alle sehen, sind in der Sprache ihrer Spieler, sonst in der des Servers
button-stop-puzzles = Stoppen
