player-channel = El canal
vote-open = { $disc } **Pulsa una jugada para votar** con { $color }.
vote-window-seconds =
    { $count ->
        [one] La votación cierra { $count } segundo después del primer voto.
       *[other] La votación cierra { $count } segundos después del primer voto.
    }
vote-window-minutes =
    { $count ->
        [one] La votación cierra { $count } minuto después del primer voto.
       *[other] La votación cierra { $count } minutos después del primer voto.
    }
vote-window-hours =
    { $count ->
        [one] La votación cierra { $count } hora después del primer voto.
       *[other] La votación cierra { $count } horas después del primer voto.
    }
vote-closes = La votación cierra { $when }.
vote-tally = 🗳️ Votos: { $tally }
vote-counted = 🗳️ Votas por **{ $square }**. La votación cierra { $when }. Hasta entonces, pulsa otra jugada para cambiar tu voto.
vote-thanks =
    { $voters ->
        [one] Gracias a la única persona que votó.
       *[other] Gracias a las { $voters } personas que votaron.
    }
vote-sharpest =
    { $times ->
        [one] 🎯 Quien más votó la mejor jugada, { $times } vez: { $names }
       *[other] 🎯 Quien más votó la mejor jugada, { $times } veces: { $names }
    }
vote-sharpest-more = 🎯 Quienes más votaron la mejor jugada, con { $times } cada uno: { $names } y { $more } más
vote-result-idle = **Sin resultado**: nadie votó en una semana.
vote-result-ended = **Sin resultado**: la terminó quien la inició o un moderador.
vote-end-question = ¿Terminar la partida #{ $game } para todo el canal, sin resultado?
vote-ended = Terminaste la partida #{ $game }.
vote-forced-private = Solo tú podías ver esa partida, así que la terminé. Este servidor no te deja usar tus propias aplicaciones en público (el permiso Usar aplicaciones externas). Pide a un moderador que añada Outflank.
button-end-game = Terminar

refusal-vote-window = `vote` es cuánto dura la votación de cada jugada, de `10s` a `1d`, como `30s`, `5m` o `12h`.
refusal-vote-options = Una partida con `vote` es pública y empieza en la posición estándar. Quita `start`, `position`, `private` y `coach`.
refusal-vote-under-way = Este canal ya está votando en la partida #{ $game }. `/board` la trae aquí abajo.
refusal-vote-closed = La votación de esa jugada ya cerró.
refusal-vote-by-tapping = Este canal está votando en la partida #{ $game }. Pulsa una jugada en su tablero para votar. No hay pistas ni se puede deshacer, y **Terminar** le pone fin.
refusal-not-starter = Solo puede terminar esta partida quien la inició o un moderador.
refusal-fair-vote = Votaste en la partida #{ $game }, así que no te ayudo con ella hasta que termine.
