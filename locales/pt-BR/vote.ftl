player-channel = O canal
vote-open = { $disc } **Toque numa jogada para votar** pelas { $color }.
vote-window-seconds =
    { $count ->
        [one] A votação fecha { $count } segundo após o primeiro voto.
       *[other] A votação fecha { $count } segundos após o primeiro voto.
    }
vote-window-minutes =
    { $count ->
        [one] A votação fecha { $count } minuto após o primeiro voto.
       *[other] A votação fecha { $count } minutos após o primeiro voto.
    }
vote-window-hours =
    { $count ->
        [one] A votação fecha { $count } hora após o primeiro voto.
       *[other] A votação fecha { $count } horas após o primeiro voto.
    }
vote-closes = A votação fecha { $when }.
vote-tally = 🗳️ Votos: { $tally }
vote-last-tally = -# A última votação terminou com { $tally }.
vote-counted = 🗳️ Seu voto em **{ $square }** foi contado. Para mudar, toque em outra jogada. Não vou mais confirmar cada voto: o tabuleiro mostra a contagem.
vote-thanks =
    { $voters ->
        [one] Obrigado à pessoa que votou.
       *[other] Obrigado às { $voters } pessoas que votaram.
    }
vote-sharpest =
    { $times ->
        [one] 🎯 Quem mais votou na melhor jogada, { $times } vez: { $names }
       *[other] 🎯 Quem mais votou na melhor jogada, { $times } vezes: { $names }
    }
vote-sharpest-more = 🎯 Quem mais votou na melhor jogada, com { $times } cada: { $names } e mais { $more }
vote-result-idle = **Sem resultado**: ninguém votou por uma semana.
vote-result-ended = **Sem resultado**: a partida foi encerrada antes do fim.
vote-end-question = Encerrar a partida #{ $game } para o canal inteiro, sem resultado?
vote-ended = Você encerrou a partida #{ $game }.
vote-forced-private = Só você via aquela partida, então eu a encerrei. Este servidor não deixa você usar seus próprios apps em público (permissão Usar aplicativos externos). Peça a um moderador para adicionar o Outflank.
button-end-game = Encerrar

refusal-vote-window = `vote` é quanto dura a votação de cada jogada, de `10s` a `1d`, como `30s`, `5m` ou `12h`.
refusal-vote-options = Uma partida com `vote` é pública e começa da posição normal. Tire `start`, `position`, `private` e `coach`.
refusal-vote-under-way = Este canal já está votando na partida #{ $game }, e `/board` mostra o tabuleiro. Se ela ficar uma hora sem votos, ou o tempo de votação dela se for maior, você pode começar outra.
refusal-vote-closed = A votação dessa jogada já fechou.
refusal-vote-by-tapping = Este canal está votando na partida #{ $game }. Toque em uma jogada no tabuleiro dela para votar. Não há dicas nem como desfazer, e **Encerrar** a termina.
refusal-not-starter = Enquanto houver gente votando, só quem criou esta partida, ou um moderador, pode encerrá-la.
refusal-fair-vote = Você votou na partida #{ $game }, então não ajudo com ela até acabar.
