command-challenge = Reta a un amigo, o a cualquiera, a una partida
    .opponent = Contra quién jugar (por defecto: quien acepte)
    .color = Tu color; empiezan las Negras (por defecto: Al azar)
    .start = Corto: media partida; Equilibrado: sortea 8 jugadas; Hándicap: da esquinas (por defecto: Estándar)
    .clock = El reloj: blitz o 5+3 en vivo, o 12h o 1d por jugada (por defecto: el del servidor)
    .rated = Si cuenta para el rating (por defecto: False)
    .position = Desde dónde empezar, sin puntuar: jugadas, tablero y turno, o el nombre de una apertura

challenge-to-someone = { $opponent }, { $challenger } **te reta** a Reversi.
challenge-to-anyone = { $challenger } quiere jugar Reversi. **Cualquiera puede aceptar.**
challenge-rematch = { $opponent }, { $challenger } quiere la **revancha** de la partida #{ $game }.
challenge-your-color = Jugarías con { $disc } { $color }.
challenge-random-colors = Los colores se sortean.
challenge-expires = -# Expira { $time }.
button-withdraw = Retirar
challenge-whom = ¿A quién quieres retar? Publicaré el reto en este canal.
challenge-pick-friend = Elige a un amigo
button-anyone = A cualquiera de aquí

terms-clock = ⏱️ { $clock }.
terms-rated =
    { $rated ->
        [yes] **Puntuable.**
       *[no] No puntuable.
    }
terms-balanced = Se empieza con ocho jugadas igualadas, al azar.
terms-short = Es una partida corta, desde una posición igualada con 30 casillas vacías.
terms-position = Empieza desde esta posición.
terms-you-give =
    { $corners ->
        [one] Darías { $corners } esquina de ventaja.
       *[other] Darías { $corners } esquinas de ventaja.
    }
terms-you-get =
    { $corners ->
        [one] Recibirías { $corners } esquina de ventaja.
       *[other] Recibirías { $corners } esquinas de ventaja.
    }

challenge-accepted = { $opponent } aceptó el reto de { $challenger }.
challenge-accepted-by-someone = Alguien aceptó el reto de { $challenger }.
challenge-declined = { $opponent } rechazó el reto de { $challenger }.
challenge-withdrawn = { $challenger } retiró este reto.
challenge-expired = El reto de { $challenger } expiró sin respuesta.
challenge-superseded = El reto de { $challenger } se cerró, porque empezó otra de sus partidas.
challenge-erased = Este reto ya no está abierto.
challenge-forced-private = Solo tú podías ver ese reto, así que lo retiré. Este servidor no te deja usar tus propias aplicaciones en público (el permiso Usar aplicaciones externas). Lanza el reto por MD o pide a un moderador que añada Outflank.
