command-preferences = Tus ajustes: idioma, alto contraste, tablero de texto, análisis, recordatorios, retos, MD

preferences-title = Tus preferencias. Pulsa una para cambiarla.
preferences-shared = -# Tu rival ve igual el tablero que comparte contigo.
preference-language = **Idioma: { $name }** · en el que te hablo
preference-language-automatic = **Idioma: el de tu Discord** · en el que te hablo
preference-language-menu = Elige un idioma
language-automatic = Automático
preference-high-contrast =
    { $on ->
        [yes] Alto contraste: sí
       *[no] Alto contraste: no
    }
    .about = fichas planas con contorno, sobre azul
preference-text-board =
    { $on ->
        [yes] Tablero de texto: sí
       *[no] Tablero de texto: no
    }
    .about = la posición también en palabras, para lectores de pantalla
preference-reminders =
    { $on ->
        [yes] Recordatorios: sí
       *[no] Recordatorios: no
    }
    .about = una mención cuando te toca en una partida lenta
preference-challenges =
    { $on ->
        [yes] Retos: sí
       *[no] Retos: no
    }
    .about = si pueden retarte por tu nombre
preference-dms =
    { $on ->
        [yes] MD: sí
       *[no] MD: no
    }
    .about = cada turno de una partida lenta te llega como un tablero
preference-details-first =
    { $on ->
        [yes] Detalles primero: sí
       *[no] Detalles primero: no
    }
    .about = un análisis se abre con su gráfico y sus cifras, no con un error

command-privacy = Mira o borra lo que Outflank guarda sobre ti
command-privacy-export = Recibe un archivo con todo lo que Outflank guarda sobre ti
command-privacy-delete = Borra todo lo que Outflank guarda sobre ti; antes te pregunta

privacy-export = Esto es todo lo que Outflank guarda sobre ti. Las fechas van en milisegundos desde 1970.
privacy-export-part = Este es el archivo { $number } de { $files } con todo lo que Outflank guarda sobre ti. Las fechas van en milisegundos desde 1970.
privacy-alt = Tus datos, en JSON.
privacy-question = **¿Borrar todos tus datos?** Te rindes en tus partidas en curso, sales de tus torneos y pierdes tus ratings, progreso contra el bot, racha, puzzles resueltos, votos y preferencias en todos los servidores. Tus rivales conservan sus partidas, contra un jugador anónimo. No se puede deshacer.
privacy-deleted = Tus datos se borraron. Si vuelves a jugar, empiezas de cero.
privacy-kept = No se borró nada.
button-delete = Borrar
button-cancel = Cancelar

command-admin = Para moderadores
command-admin-abort = Termina sin resultado una partida en curso de este servidor
    .game = El número de la partida
command-admin-void = Anula el resultado de una partida terminada y recalcula los ratings del servidor
    .game = El número de la partida
command-admin-settings = Mira o cambia los ajustes de este servidor
    .clock = El reloj de las partidas que no indican uno, como 5+3 o 1d
    .threads = Si cada partida se abre en su propio hilo
    .reminders = Si se avisa en los canales de este servidor a quien tarda en jugar
    .puzzles = El canal donde publicar el puzzle del día, ahora y cada día
    .language = El idioma de los mensajes que todos ven (Automático: el de sus jugadores)
    .private = Si las partidas contra el bot, las estadísticas, los rankings y las repeticiones son privados aquí

admin-aborted = La partida #{ $game } queda terminada, sin resultado.
admin-voided = El resultado de la partida #{ $game } queda anulado.
admin-rerated = Se recalcularon los ratings de este servidor.
admin-settings = **Ajustes de este servidor**
    `clock`: { $clock }, es decir, { $meaning }
    { $threads ->
        [yes] `threads`: las partidas se abren en su propio hilo
       *[no] `threads`: las partidas se abren en el canal
    }
    { $reminders ->
        [yes] `reminders`: se avisa en el canal a quien tarda en jugar
       *[no] `reminders`: no se avisa a nadie en los canales de este servidor
    }
admin-private =
    { $on ->
        [yes] `private`: las partidas contra el bot, las estadísticas, los rankings y las repeticiones son privados
       *[no] `private`: las partidas contra el bot, las estadísticas, los rankings y las repeticiones son públicos
    }
admin-puzzles-off = `puzzles`: el puzzle del día no se publica
admin-puzzles-on = `puzzles`: el puzzle del día se publica en { $channel }
admin-puzzles-gone = `puzzles`: ⚠️ detenidos, porque su canal ya no existe. Elige otro.
admin-puzzles-forbidden = `puzzles`: ⚠️ detenidos, porque no puedo publicar en { $channel }. Déjame verlo y enviar mensajes ahí, y vuelve a elegirlo.
admin-language = `language`: los mensajes que todos ven están en { $name }
admin-language-automatic = `language`: los mensajes que todos ven están en el idioma de sus jugadores o, si no, en el del servidor
button-stop-puzzles = Detener
