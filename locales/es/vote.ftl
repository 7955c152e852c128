player-channel = El canal
vote-open = { $disc } Juegan { $color }: **pulsa una jugada para votar**.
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
vote-last-tally = -# La última votación acabó con { $tally }.
vote-counted = 🗳️ Conté tu voto por **{ $square }**. Para cambiarlo, pulsa otra jugada. Ya no confirmaré cada voto: el tablero muestra el recuento.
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
vote-result-ended = **Sin resultado**: la partida se terminó antes de tiempo.
vote-end-question = ¿Terminar la partida #{ $game } para todo el canal, sin resultado?
vote-ended = Terminaste la partida #{ $game }.
vote-forced-private = Solo tú podías ver esa partida, así que la terminé. Este servidor no te deja usar tus propias aplicaciones en público (el permiso Usar aplicaciones externas). Pide a un moderador que añada Outflank.
button-end-game = Terminar

refusal-vote-window = `vote` es cuánto dura la votación de cada jugada, de `10s` a `1d`, como `30s`, `5m` o `12h`.
refusal-vote-options = Una partida con `vote` es pública y empieza en la posición estándar. Quita `start`, `position`, `private` y `coach`.
refusal-vote-under-way = Este canal ya está votando en la partida #{ $game }; puedes verla con `/board`. Si pasa una hora sin votos, o su tiempo de votación si es mayor, podrás empezar otra.
refusal-vote-closed = La votación de esa jugada ya cerró.
refusal-vote-by-tapping = Este canal está votando en la partida #{ $game }. Pulsa una jugada en su tablero para votar. No hay pistas ni se puede deshacer, y **Terminar** le pone fin.
refusal-not-starter = Mientras la gente siga votando, solo puede terminar esta partida quien la inició o un moderador.
refusal-fair-vote = Votaste en la partida #{ $game }, así que no te ayudo con ella hasta que termine.
