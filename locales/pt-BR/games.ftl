command-games = Liste desafios abertos, partidas em andamento (sua vez primeiro) e encerradas
    .player = De quem (padrão: as suas)

games-yours = Suas partidas:
games-theirs = Partidas de { $player } aqui:
games-none = Você ainda não tem partidas. Comece uma com `/play` ou `/challenge`.
games-none-of-theirs = { $player } não tem partidas aqui.
games-live =
    { $games ->
        [one] { $games } em andamento
       *[other] { $games } em andamento
    }
games-finished = Encerradas
games-line = { $disc } { $number } contra { $opponent } · **{ $standing }**
games-label = #{ $game } · { $color } contra { $opponent } · { $standing }
games-watched-label = #{ $game } · { $dark } contra { $light }

games-challenges = Desafios abertos
games-challenge-received = { $player } [desafia você]({ $link }) · { $clock }
games-challenge-sent = Você [desafiou]({ $link }) { $player } · { $clock }
games-challenge-posted = Você [desafiou todos]({ $link }) · { $clock }
games-challenge-open = { $player } [desafia todos]({ $link }) · { $clock }

games-which = Qual partida? Você tem { $games } aqui: { $numbers }.
games-which-to-resign = Desistir de qual partida? Você tem { $games } aqui: { $numbers }.
games-which-to-watch = Qual partida? Estas estão em jogo aqui: { $numbers }.
games-menu = Escolha uma partida

standing-waiting = à espera
standing-your-move = sua vez
standing-to-move = na vez de jogar
standing-forfeited = perdeu por W.O.
standing-won-by-forfeit = venceu por W.O.
standing-no-result = sem resultado
standing-agreed-draw = empatou
standing-drew = empatou em { $score }
standing-won-by-resignation =
    { $helped ->
        [yes] venceu por desistência, com ajuda
       *[no] venceu por desistência
    }
standing-resigned = desistiu
standing-won-by-ruling = venceu por decisão oficial
standing-lost-by-ruling = perdeu por decisão oficial
standing-won-on-time = venceu por tempo
standing-lost-on-time = perdeu por tempo
standing-won =
    { $helped ->
        [yes] venceu por { $score }, com ajuda
       *[no] venceu por { $score }
    }
standing-lost = perdeu por { $score }
