command-tournament = Organiza un suizo, un todos contra todos, una eliminatoria o una liga
command-tournament-create = Abre un torneo en este canal, para que la gente se una
    .format = Todos contra todos y liga: contra cada rival. Suizo: menos rondas. Eliminatoria: quien pierde sale
    .rounds = Cuántas rondas tiene un suizo (por defecto: las justas para que alguien gane)
    .clock = El reloj, como 5+3 o 1d (por defecto: el del servidor, o 5+3 en una noche de club)
    .rated = Si sus partidas cuentan para el rating (por defecto: False)
    .name = Su nombre, de hasta 40 caracteres
    .start = Equilibrado sortea una apertura igualada para toda la ronda (por defecto: Estándar)
    .begins = Cuándo empieza solo, como 30m o viernes 20:00 (por defecto: al pulsar Empezar)
    .pause = Entre rondas, como 0, 5m o 1d (por defecto: 1m con reloj en vivo; si no, 0)
    .ends = El plazo de una liga, como 30d o domingo 22:00 (por defecto: dos semanas tras el inicio)
    .repeat = Abre el siguiente al acabar cada uno, a la misma hora local (por defecto: no se repite)
    .zone = La zona horaria de tus horas, como Europe/Madrid (por defecto: la del servidor)
command-tournament-start = Empieza el torneo o termina la pausa antes de la próxima ronda (organizador o moderador)
    .tournament = Su nombre o número, si este canal tiene varios
command-tournament-standings = Puntos, desempates y tabla cruzada de este torneo o de uno anterior
    .tournament = Su nombre o número (por defecto: el de este canal)
command-tournament-withdraw = Retírate del torneo de este canal y ríndete en tu partida
    .tournament = Su nombre o número, si este canal tiene varios
command-tournament-cancel = Cancela el torneo de este canal y sus partidas en curso (organizador o moderador)
    .tournament = Su nombre o número, si este canal tiene varios
command-tournament-result = Corrige el resultado de una partida o haz que se repita (organizador o moderador)
    .game = El número de la partida, o una ausencia de la lista
    .result = El color que gana, un empate, una partida nueva en su lugar o una derrota de ambos
    .score = Primero las fichas de quien gana, como 38-26 (por defecto: el margen del tablero final, o 64-0)
command-tournament-remove = Expulsa a alguien del torneo de este canal (organizador o moderador)
    .player = Pierde la partida que esté jugando en él
    .tournament = Su nombre o número, si este canal tiene varios
command-tournament-organiser = Añade o quita un segundo organizador, que también puede decidir sobre tus partidas
    .player = Indica otra vez al segundo organizador para quitarlo
    .tournament = Su nombre o número, si este canal tiene varios
command-tournament-export = La tabla cruzada en CSV y las partidas en PGN
    .tournament = Su nombre o número (por defecto: el de este canal)

format-round-robin = Todos contra todos
format-swiss = Suizo
format-knock-out = Eliminatoria
format-double-round-robin = Todos contra todos doble
format-league = Liga
repeat-weekly = Cada semana
repeat-monthly = Cada mes
award-draw = Empate
award-replay = Repetir
award-double-forfeit = Doble ausencia
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · Ausencia en la ronda { $round } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-unplayed-label = { $code } · Sin jugar · ⚫ { $dark } { $score } ⚪ { $light }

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
button-check-in = Estoy aquí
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
tournament-check-in = Pulsa **Estoy aquí** antes, o empezará sin ti: { $players }
tournament-checked-in = ✅ Tu asistencia está confirmada.
tournament-check-in-closed = **{ $name }** empieza sin quienes no confirmaron su asistencia.
tournament-queued = Empieza cinco minutos después de que acabe el torneo en curso en este canal.
tournament-waits-for-channel = **{ $name }** tiene que esperar, porque aquí hay otro torneo en curso. Avisaré a sus jugadores cuando termine.
tournament-too-few = **{ $name }** no empezó, porque tiene menos de 2 jugadores. Pulsa **Empezar** cuando se hayan unido.
tournament-too-few-checked-in = **{ $name }** no ha empezado, porque menos de 2 jugadores confirmaron su asistencia. **Empezar** lo inicia con todos los inscritos.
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
result-ruled-double-forfeit = ⚖️ **Ambos pierden por decisión arbitral.** La partida no puntúa.
tournament-left = { $player } salió del torneo.
tournament-withdrew = { $player } se retiró del torneo.
tournament-cancelled = { $by } canceló el torneo.
tournament-games-cancelled = Sus partidas en curso terminan sin resultado.
tournament-won = ### 🏆 Gana { $player }
tournament-tied = ### 🏆 Empate en el primer puesto
tournament-no-winner = ### Sin ganador
tournament-over = El torneo terminó.
tournament-congratulations = ¡Enhorabuena, { $players }!
tournament-ended-early = Terminó antes, porque no se pudo emparejar otra ronda.

ruling-won = ⚖️ { $by } decidió que { $winner } gana la partida #{ $game } contra { $loser }.
ruling-drawn = ⚖️ { $by } decidió que la partida #{ $game }, { $dark } contra { $light }, es un empate.
ruling-replay = ⚖️ { $by } decidió que se repita la partida #{ $game }, { $dark } contra { $light }.
ruling-forfeit-won = ⚖️ { $by } decidió que { $winner } gana contra { $loser } en la ronda { $round }.
ruling-forfeit-drawn = ⚖️ { $by } decidió que { $dark } y { $light } empatan en la ronda { $round }.
ruling-forfeit-replay = ⚖️ { $by } decidió que { $dark } y { $light } sí jueguen su partida de la ronda { $round }.
ruling-unplayed-won = ⚖️ { $by } decidió que { $winner } gana contra { $loser }.
ruling-unplayed-drawn = ⚖️ { $by } decidió que { $dark } y { $light } empatan.
ruling-unplayed-replay = ⚖️ { $by } decidió que { $dark } y { $light } sí juegan su partida.
ruling-double-forfeit = ⚖️ { $by } decidió que { $dark } y { $light } pierden ambos su partida.
ruling-score = Cuenta como { $score }.
ruling-deadline-moved = ⏰ { $by } cambió el plazo al { $time }.
ruling-organiser-added = ⚖️ { $by } sumó a { $player } a la organización del torneo.
ruling-organiser-removed = ⚖️ { $by } quitó a { $player } de la organización del torneo.
ruling-replay-waits = Se repetirá en cuanto ambos estén libres.
ruling-ratings-follow = Los ratings se ajustan a la decisión.
ruling-unrated = Esa partida ya no cuenta para el rating.
ruling-as-played = Solo cambia la clasificación: para el rating, la partida cuenta tal como se jugó.
ruling-removed = ⚖️ { $by } expulsó a { $player } del torneo.
ruling-readmitted = ⚖️ { $by } readmitió a { $player } en el torneo.
ruling-removal-costs = La partida #{ $game } es para { $winner }.
ruling-removal-costs-all = Sus partidas en curso las ganan sus rivales: { $players }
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
round-forfeit = { $player } gana porque { $absent } no jugó
round-forfeit-short = Gana { $player }; { $absent } no jugó
round-double-forfeit = { $dark } y { $light }: doble ausencia
round-awaited = El torneo espera a estas partidas:
round-awaited-more = … y { $more } más
round-awaited-unplayed = Partidas sin empezar, que aparecen en la tabla cruzada: { $unplayed }
round-awaited-advice = -# `/tournament result` decide una partida ahora mismo.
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
crosstable-key-to-come = `>3` está por jugar.
bracket-round = __Ronda { $round }__
bracket-quarter-finals = __Cuartos de final__
bracket-semi-finals = __Semifinales__
bracket-final = __Final__
bracket-key = -# Los números son cabezas de serie; en negrita, quien ganó. Tras dos empates, pasa el mejor cabeza de serie.
stats-tournament = 🏆 Puesto { $rank } de { $players } en { $name }
stats-tournament-unplaced = 🏆 Sin puesto en { $name }
tournament-export =
    { $games ->
        [0] Aquí está la tabla cruzada. Aún no hay ninguna partida jugada que adjuntar.
        [one] Aquí están la tabla cruzada y { $games } partida terminada, que `/review` puede leer.
       *[other] Aquí están la tabla cruzada y { $games } partidas terminadas, que `/review` puede leer.
    }
tournament-csv-alt = La tabla cruzada, para una hoja de cálculo
tournament-pgn-alt = Las partidas, en PGN

## Leagues

league-started = Empieza la liga, con { $players } jugadores.
stage-league = partidas decididas: { $decided } de { $games }
league-how-to-play = Pulsa **Disponible** cuando tengas tiempo de jugar. La partida empieza en cuanto uno de tus rivales haga lo mismo.
league-all-begun = Todas las partidas han empezado. Sus tableros aparecerán aquí, y **Mis partidas** muestra las tuyas.
league-ready = 🟢 Disponibles ahora: { $players }
league-others = No disponibles ahora: { $players }
league-nobody-ready = Ahora mismo no hay nadie disponible.
league-you-are-ready = 🟢 Estás disponible, y eso caduca { $when }. Te aviso si antes empieza una partida.
league-game-begins = { $player } también está disponible, así que la partida empieza ya.
league-game-has-begun = Tu partida ya empezó.
league-not-ready = Ya no estás disponible.
league-deadline = El plazo acaba el { $time }, { $when }.
league-usual-deadline = El plazo acabará dos semanas después del inicio.
league-past-deadline = El plazo ha terminado. Las partidas en curso se juegan hasta el final.
league-deadline-is-near = ⏰ El plazo de **{ $name }** acaba { $when }, y aún quedan partidas tuyas.
league-unplayed-games = Una partida sin jugar la gana quien estuvo disponible más veces; si hay empate, la pierden ambos.
league-games-play-on = Se pueden terminar después, pero el resultado final las espera.
league-which-deadline = El plazo acaba el { $time }. ¿Cuándo debe acabar?
button-ready = Disponible
button-not-ready = Ya no estoy disponible
button-move-deadline = Cambiar el plazo
button-hour-later = Una hora después
button-day-later = Un día después
button-week-later = Una semana después
button-hour-sooner = Una hora antes
button-day-sooner = Un día antes
crosstable-key-league = -# `+3 40-24` ganó al número 3 con ese marcador, `=3` empató, `-3` perdió, `?3` sin resultado. Los puntos van en negrita. `*` marca una ausencia.
crosstable-playing = en juego: n.º { $numbers }
crosstable-to-play = por jugar: n.º { $numbers }
crosstable-times-ready = disponible ×{ $times }
crosstable-key-ready = `×2` cuenta las veces que un jugador estuvo disponible, lo que decide una partida que no se juega.

## Series

season-name = T{ $quarter } { $year }
season-heading = **{ $name }** · temporada { $season }
season-line = `{ $rank }` **{ $points }** · { $player } · torneos: { $events }
season-empty = Aún no ha terminado ningún torneo de esta temporada.
season-past-champions = 👑 Campeones: { $champions }
season-key = -# Los puntos van en negrita. Cada torneo da uno por jugar y uno por cada jugador que queda detrás de ti. Cuentan tus { $counted } mejores.
season-over = 👑 La temporada { $season } de **{ $name }** ha terminado. El título es para { $players }.
stats-champion = 👑 Título de { $name }, { $season }
stats-earlier-titles = 👑 Títulos anteriores: { $more }
series-weekly = semanal (`{ $zone }`)
series-monthly = mensual (`{ $zone }`)
series-cancel-which = Este torneo se repite. ¿Quieres cancelar solo este o terminar también la serie?
series-ended = Ya no se repetirá.
series-goes-on = El siguiente se jugará como estaba previsto.
series-stopped = **{ $name }** no tuvo jugadores suficientes tres veces seguidas, así que ya no se repite. `/tournament create` abre una serie nueva.
stage-dropped = cancelado por falta de jugadores
button-season = Temporada
button-cancel-event = Solo este
button-cancel-series = Terminar la serie
