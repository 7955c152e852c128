command-games = Muestra los retos abiertos, las partidas en curso (primero donde te toca) y las terminadas
    .player = De quién (por defecto: las tuyas)

games-yours = Tus partidas:
games-theirs = Partidas de { $player } aquí:
games-none = Aún no tienes partidas. Empieza una con `/play` o `/challenge`.
games-none-of-theirs = { $player } no tiene partidas aquí.
games-live =
    { $games ->
        [one] { $games } partida en curso
       *[other] { $games } partidas en curso
    }
games-finished = Terminadas
games-line = { $disc } { $number } vs { $opponent } · **{ $standing }**
games-label = #{ $game } · { $color } vs { $opponent } · { $standing }
games-watched-label = #{ $game } · { $dark } vs { $light }

games-challenges = Retos abiertos
games-challenge-received = { $player } [te reta]({ $link }) · { $clock }
games-challenge-sent = [Retaste]({ $link }) a { $player } · { $clock }
games-challenge-posted = [Retaste a cualquiera]({ $link }) · { $clock }
games-challenge-open = { $player } [reta a cualquiera]({ $link }) · { $clock }

games-which = ¿Qué partida? Tienes { $games } aquí: { $numbers }.
games-which-to-resign = ¿En qué partida te rindes? Tienes { $games } aquí: { $numbers }.
games-which-to-watch = ¿Qué partida? Aquí se juegan estas: { $numbers }.
games-menu = Elige una partida

standing-waiting = en espera
standing-your-move = te toca
standing-to-move = le toca
standing-forfeited = perdida por ausencia
standing-won-by-forfeit = ganada por ausencia
standing-no-result = sin resultado
standing-agreed-draw = empate
standing-drew = empate { $score }
standing-won-by-resignation =
    { $helped ->
        [yes] ganada por abandono, con ayuda
       *[no] ganada por abandono
    }
standing-resigned = perdida por abandono
standing-won-by-ruling = ganada por decisión arbitral
standing-lost-by-ruling = perdida por decisión arbitral
standing-won-on-time = ganada por tiempo
standing-lost-on-time = perdida por tiempo
standing-won =
    { $helped ->
        [yes] ganada { $score }, con ayuda
       *[no] ganada { $score }
    }
standing-lost = perdida { $score }
