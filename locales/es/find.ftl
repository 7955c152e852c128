command-find = Busca rival en cualquier servidor
    .clock = El reloj: blitz o 5+3 en vivo, o 12h o 1d por jugada (por defecto: 10+5)
    .rated = Si cuenta para tu rating global (por defecto: False)

find-looking =
    { $rated ->
        [yes] { $player } **busca rival**: { $clock } ({ $meaning }), puntuable.
       *[no] { $player } **busca rival**: { $clock } ({ $meaning }), no puntuable.
    }
find-nobody-else = Ahora no hay nadie más esperando.
find-others = También esperan: { $pools }
find-pool =
    { $rated ->
        [yes] { $waiting } para { $clock } puntuable
       *[no] { $waiting } para { $clock }
    }
find-widening = -# Cuanto más esperes, mayor puede ser la diferencia de rating.
find-expires = -# Termina { $time }.
find-paired = { $player } encontró rival. La partida está en `/games`.
find-cancelled = { $player } dejó de buscar rival.
find-replaced = Solo puedes tener una búsqueda a la vez, así que cerré la anterior, de { $clock }.
find-superseded = { $player } ya no busca rival, porque empezó otra de sus partidas.
find-expired = No apareció rival para { $player } a { $clock }.
button-find = Buscar rival
button-play-wish =
    { $rated ->
        [yes] Jugar { $clock } puntuable
       *[no] Jugar { $clock }
    }
button-play-the-bot = Contra el bot
button-look-again = Buscar otra vez
notice-found = { $player }, ya tienes rival: empieza la [partida #{ $game }](<{ $link }>).

rematch-waiting = { $player } pidió la **revancha** de la partida #{ $game }.
rematch-asked = { $player }, { $asker } quiere la **revancha** de la [partida #{ $game }](<{ $link }>).
rematch-off = No hay revancha de la partida #{ $game }: se rechazó, se canceló o no tuvo respuesta a tiempo.
rematch-you-declined = Rechazaste la revancha.
button-avoid = No emparejarnos más
avoid-done = No volveré a emparejarte con tu rival de la partida #{ $game }. No se lo diré.
button-allow-again = Volver a permitir
avoid-lifted = Ya puedo volver a emparejarte con esa persona.

button-tell-by-dm = Avisarme por MD
dms-started = Te enviaré un tablero por MD cada vez que te toque en una partida lenta.
button-stop-dms = No más MD
dms-stopped = Ya no te enviaré tus turnos por MD. Si una búsqueda lenta los necesitaba, también termina. En una partida puntuable contra un desconocido tu reloj sigue corriendo, así que revisa `/games`.
notice-dm-refused = { $player }, Discord rechazó mi MD sobre la [partida #{ $game }](<{ $link }>), así que dejé de enviarlos. Permite mis MD y vuelve a pedirlos en `/preferences`.
