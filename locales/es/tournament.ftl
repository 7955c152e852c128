command-tournament = Organiza un suizo, un todos contra todos o una eliminatoria
command-tournament-create = Abre un torneo en este canal, para que la gente se una
    .format = Todos contra todos. Suizo: menos rondas, rivales con tus puntos. Eliminatoria: quien pierde sale
    .rounds = Cuántas rondas tiene un suizo (por defecto: las justas para que alguien gane)
    .clock = El reloj, como 5+3 o 1d (por defecto: el del servidor)
    .rated = Si sus partidas cuentan para el rating (por defecto: False)
    .name = Su nombre, de hasta 40 caracteres
    .start = Equilibrado sortea una apertura igualada para toda la ronda (por defecto: Estándar)
    .begins = En cuánto tiempo empieza solo, como 30m, 2h o 1d (por defecto: al pulsar Empezar)
    .pause = Entre rondas, como 0, 5m o 1d (por defecto: 1m con reloj en vivo; si no, 0)
command-tournament-start = Empieza el torneo o termina la pausa antes de la próxima ronda (organizador o moderador)
command-tournament-standings = Puntos, desempates y tabla cruzada de este torneo o de uno anterior
    .tournament = Su nombre o número (por defecto: el de este canal)
command-tournament-withdraw = Retírate del torneo de este canal y ríndete en tu partida
command-tournament-cancel = Cancela el torneo de este canal y sus partidas en curso (organizador o moderador)
command-tournament-result = Corrige el resultado de una partida o haz que se repita (organizador o moderador)
    .game = El número de la partida, o una ausencia de la lista
    .result = El color que gana, un empate o una partida nueva en su lugar
command-tournament-remove = Expulsa a alguien del torneo de este canal (organizador o moderador)
    .player = Pierde la partida que esté jugando en él
command-tournament-export = La tabla cruzada en CSV y las partidas en PGN
    .tournament = Su nombre o número (por defecto: el de este canal)

format-round-robin = Todos contra todos
format-swiss = Suizo
format-knock-out = Eliminatoria
format-double-round-robin = Todos contra todos doble
award-draw = Empate
award-replay = Repetir
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Ausencia en la ronda { $round } · ⚫ { $dark } { $score } ⚪ { $light }

tournament-swiss = Torneo suizo
tournament-rounds =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    }
tournament-most-rounds =
    { $rounds ->
        [one] hasta { $rounds } ronda
       *[other] hasta { $rounds } rondas
    }
pause-seconds =
    { $count ->
        [one] { $count } segundo entre rondas
       *[other] { $count } segundos entre rondas
    }
pause-minutes =
    { $count ->
        [one] { $count } minuto entre rondas
       *[other] { $count } minutos entre rondas
    }
pause-hours =
    { $count ->
        [one] { $count } hora entre rondas
       *[other] { $count } horas entre rondas
    }
pause-days =
    { $count ->
        [one] { $count } día entre rondas
       *[other] { $count } días entre rondas
    }
tournament-players =
    { $players ->
        [one] **{ $players } jugador** { $names }
       *[other] **{ $players } jugadores** { $names }
    }
tournament-begins = Empieza el { $time }, { $when }.
tournament-how-to-join = -# Pulsa **Unirse** para jugar. Lo inicia { $organiser }. Admite de 2 a { $most } jugadores.
tournament-how-to-join-unorganised = -# Pulsa **Unirse** para jugar. Lo inicia un moderador. Admite de 2 a { $most } jugadores.
tournament-how-to-join-scheduled = -# Pulsa **Unirse** para jugar, y te avisaré poco antes. Admite de 2 a { $most } jugadores.
tournament-how-to-join-late = -# Aún puedes unirte, desde la próxima ronda y sin puntos.
stage-signing-up = sin empezar
stage-playing = ronda { $round } de { $rounds }
stage-finished = terminado
stage-cancelled = cancelado
button-join = Unirse
button-leave = Salir
button-start = Empezar
button-standings = Clasificación
button-sit-out = Saltar ronda
button-play-after-all = Jugar la ronda
button-come-back = Volver
button-claim = Reclamar la victoria
button-hold = Pausar
button-release = Reanudar
button-next-round = Siguiente ronda
button-readmit = Readmitir
button-crosstable = Tabla cruzada
button-bracket = Cuadro
button-export-tournament = Exportar

tournament-started =
    { $rounds ->
        [one] Empieza el torneo: { $players } jugadores, { $rounds } ronda.
       *[other] Empieza el torneo: { $players } jugadores, { $rounds } rondas.
    }
tournament-start-is-near = ⏰ **{ $name }** empieza { $when }.
tournament-too-few = **{ $name }** no empezó, porque tiene menos de 2 jugadores. Pulsa **Empezar** cuando se hayan unido.
tournament-cannot-post = No puedo publicar en este canal, así que los emparejamientos y tableros no saldrán solos. **En cada ronda, usa `/board` para ver el tuyo.**
tournament-entered = Juegas en la ronda { $round }. Te avisaré cuando empiece.
tournament-plays-now = Tienes partida en la ronda { $round }, que ya está en marcha.
tournament-sits-out = Te saltas la ronda { $round } y no sumas puntos en ella. Después vuelves a tener rival.
tournament-sits-out-forfeit = Te saltas la ronda { $round }, así que tu rival gana por ausencia. Después vuelves a jugar.
tournament-no-show = { $player }, no te presentaste a tu partida, así que pierdes por ausencia y quedas fuera del torneo.
tournament-how-to-come-back = Pulsa **Volver** para jugar desde la próxima ronda.
claim-open = { $player }, tu rival no se presentó. Pulsa **Reclamar la victoria**, o ambos pierden por ausencia { $deadline }.
claim-done = Ganas la partida #{ $game } por ausencia del rival.
result-both-forfeited = **Ambos pierden por ausencia**: nadie se presentó. La partida no puntúa.
tournament-left = { $player } salió del torneo.
tournament-withdrew = { $player } se retiró del torneo.
tournament-cancelled = { $by } canceló el torneo.
tournament-games-cancelled = Sus partidas en curso terminan sin resultado.
tournament-won = ### 🏆 Gana { $player }
tournament-tied = ### 🏆 Empate en el primer puesto
tournament-no-winner = ### Sin ganador
tournament-over = El torneo terminó.
tournament-ended-early = Terminó antes, porque no se pudo emparejar otra ronda.

ruling-won = ⚖️ { $by } decidió que { $winner } gana la partida #{ $game } contra { $loser }.
ruling-drawn = ⚖️ { $by } decidió que la partida #{ $game }, { $dark } contra { $light }, es un empate.
ruling-replay = ⚖️ { $by } decidió que se repita la partida #{ $game }, { $dark } contra { $light }.
ruling-forfeit-won = ⚖️ { $by } decidió que { $winner } gana contra { $loser } en la ronda { $round }.
ruling-forfeit-drawn = ⚖️ { $by } decidió que { $dark } y { $light } empatan en la ronda { $round }.
ruling-forfeit-replay = ⚖️ { $by } decidió que { $dark } y { $light } sí jueguen su partida de la ronda { $round }.
ruling-replay-waits = Se repetirá en cuanto ambos estén libres.
ruling-ratings-follow = Los ratings se ajustan a la decisión.
ruling-unrated = Esa partida ya no cuenta para el rating.
ruling-as-played = Solo cambia la clasificación: para el rating, la partida cuenta tal como se jugó.
ruling-removed = ⚖️ { $by } expulsó a { $player } del torneo.
ruling-readmitted = ⚖️ { $by } readmitió a { $player } en el torneo.
ruling-removal-costs = La partida #{ $game } es para { $winner }.
ruling-plays-on = La partida de quien organiza sigue, y solo un moderador puede decidir sobre ella.
ruling-still-out = Si entretanto perdió una partida, sigue perdida, salvo que se cambie con `/tournament result`.
ruling-start-held = ⏸️ { $by } aplazó el inicio. Ahora hay que pulsar **Empezar**.
ruling-held = ⏸️ { $by } puso en pausa la próxima ronda.
ruling-resumed = ▶️ { $by } reanudó el torneo.
ruling-announced = Hecho, y anunciado en { $link }.

round-heading = ### Ronda { $round } de { $rounds }
round-heading-named = ### { $name } · Ronda { $round } de { $rounds }
round-key = -# Primero aparece quien juega con Negras. ↻ marca una partida repetida.
score-pending = vs
round-bye = { $player } descansa
round-forfeit = { $player } gana por ausencia
round-higher-seed = Pasa { $player } por ser mejor cabeza de serie.
round-sitting-out = Sin jugar esta ronda: { $names }
round-next = **La ronda { $round } empieza { $when }.**
round-held = **La ronda { $round } espera al organizador.**
round-watch = Ir a una partida en curso
round-board-link = La partida #{ $game } está en { $link }.
standings-line = `{ $rank }` **{ $points }** { $points ->
        [one] pt
       *[other] pts
    } · { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } fichas
standings-line-knock-out = `{ $rank }` { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } fichas
standings-tie-break = desempate { $quotient }
standings-withdrawn = se retiró
standings-removed = expulsado
standings-key = -# Ganadas-empatadas-perdidas. Desempate Brightwell: fichas, más seis por cada punto de los rivales.
standings-key-knock-out = -# Ganadas-empatadas-perdidas. Puestos según la ronda alcanzada.
standings-key-struck = -# Si alguien sale sin jugar la mitad de sus partidas, se anulan todos sus resultados.
standings-empty = Aún no se ha unido nadie.
standings-others = Otros torneos de este servidor
crosstable-key = -# Por rondas: `+3` ganó al número 3, `=3` empató, `-3` perdió, `?3` sin resultado. `*` es un descanso. Puntos en negrita.
bracket-round = __Ronda { $round }__
bracket-quarter-finals = __Cuartos de final__
bracket-semi-finals = __Semifinales__
bracket-final = __Final__
bracket-key = -# Los números son cabezas de serie; en negrita, quien ganó. Tras dos empates, pasa el mejor cabeza de serie.
stats-tournament = 🏆 Puesto { $rank } de { $players } en { $name }
stats-tournament-unplaced = 🏆 Sin puesto en { $name }
tournament-export =
    { $games ->
        [0] Aquí está la tabla cruzada. Aún no ha terminado ninguna partida.
        [one] Aquí están la tabla cruzada y { $games } partida terminada, que `/review` puede leer.
       *[other] Aquí están la tabla cruzada y { $games } partidas terminadas, que `/review` puede leer.
    }
tournament-csv-alt = La tabla cruzada, para una hoja de cálculo
tournament-pgn-alt = Las partidas, en PGN
