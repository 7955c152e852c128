command-puzzle = Ache a única jogada que vence um final
    .difficulty = Para um puzzle de treino (padrão: o puzzle do dia)
    .theme = O que treinar, numa dificuldade adequada ao seu rating de puzzles

difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil

theme-ending = Vencer o final
theme-corner = Ganhar um canto
theme-pass = Forçar a passar a vez
theme-parity = Paridade
theme-mistakes = Meus erros

puzzle-daily = **Puzzle do dia #{ $number }**
puzzle-easy = **Puzzle fácil**
puzzle-medium = **Puzzle médio**
puzzle-hard = **Puzzle difícil**
puzzle-mistake = **Meus erros**
puzzle-to-win = { $disc } { $color } jogam e vencem
puzzle-to-play = { $disc } { $color } jogam
puzzle-task = Só uma jogada vence. Encontre-a e jogue até o fim.
puzzle-task-corner = Só uma jogada vence, ganhando um canto. Encontre-a e jogue até o fim.
puzzle-task-pass = Só uma jogada vence, e mais adiante obriga o adversário a passar a vez. Encontre-a e jogue até o fim.
puzzle-task-parity = Só uma jogada vence, garantindo a última jogada de uma região. Encontre-a e jogue até o fim.
puzzle-task-mistake = Você jogou **{ $square }**. Ache a melhor jogada.
puzzle-try-another = Tente outra jogada.
puzzle-answer-costs = -# Se você usar **Ver resposta**, o puzzle de hoje não conta mais como resolvido.
puzzle-right = ✅ **{ $square }** mantém a vitória. Resposta: { $replies }.
puzzle-right-then-pass = ✅ **{ $square }** mantém a vitória. O adversário tem de passar, então jogue de novo.
puzzle-wrong = ❌ **{ $square }** não vence, porque as { $color } respondem **{ $reply }**. Daí em diante, com jogo perfeito: { $result }.
puzzle-wrong-despite-pass = ❌ **{ $square }** não vence, embora o adversário tenha de passar a vez. Daí em diante, com jogo perfeito: { $result }.
puzzle-wrong-at-once = ❌ **{ $square }** não vence. A partida acaba: { $result }.
puzzle-solved = 🎉 **Resolvido.** { $result }.
puzzle-played-out = É assim que termina: { $result }. Você já tinha visto a resposta, então não conta como resolvido.
puzzle-answer = A resposta é 🟨 **{ $square }**. Daí em diante, com jogo perfeito: { $result }.
puzzle-why-takes-corner = **{ $square }** vence porque pega um canto que, de outro modo, você perderia.
puzzle-why-wins-corner = **{ $square }** vence porque depois você consegue pegar o canto **{ $corner }**.
puzzle-why-forces-pass = **{ $square }** vence porque depois o adversário fica sem jogadas e tem de passar a vez.
puzzle-why-last-in-region = **{ $square }** vence porque dá a você a última jogada naquela parte do tabuleiro.
puzzle-why-first = **{ $square }** vence porque ocupa essa casa antes do adversário.
puzzle-why-keeps-discs = **{ $square }** vence porque vira { $discs } peças que ficam com você até o fim.
puzzle-why-last-move = **{ $square }** vence porque dá a você a última jogada da partida.
puzzle-why-count =
    { $discs ->
        [one] **{ $square }** vence na contagem: a segunda melhor jogada rende { $discs } peça a menos.
       *[other] **{ $square }** vence na contagem: a segunda melhor jogada rende { $discs } peças a menos.
    }
puzzle-rating = Rating de puzzles: **{ $rating }** ({ $change }).
puzzle-mistakes-left =
    { $mistakes ->
        [0] Não há mais erros pendentes.
        [one] Ainda falta { $mistakes } erro.
       *[other] Ainda faltam { $mistakes } erros.
    }
puzzle-solved-today = Você já resolveu o de hoje.
puzzle-tries =
    { $tries ->
        [1] Você acertou de primeira.
       *[other] Foram { $tries } tentativas.
    }
puzzle-streak =
    { $days ->
        [one] 🔥 Sequência: { $days } dia (recorde: { $best }).
       *[other] 🔥 Sequência: { $days } dias (recorde: { $best }).
    }
puzzle-next = O próximo sai { $time }.
button-try-again = Tentar de novo
button-show-answer = Ver resposta
button-another-puzzle = Outro puzzle
button-share = Compartilhar

mistake-from-game = Esta é a jogada { $number } da partida #{ $game }.
mistake-from-opponent = Esta é a jogada { $number } da sua partida contra { $opponent }, que você analisou { $time }.
mistake-from-pasted = Esta é a jogada { $number } de uma partida que você analisou { $time }.
mistake-from-review = Esta posição é de uma partida que você analisou { $time }.
mistake-comes-back = Esta posição volta { $time }.
mistake-learnt = Você já aprendeu esta posição, então ela não volta mais.

puzzle-shared =
    { $days ->
        [0] { $player } resolveu o puzzle do dia #{ $number } { $squares }
        [one] { $player } resolveu o puzzle do dia #{ $number } { $squares } · 🔥 { $days } dia
       *[other] { $player } resolveu o puzzle do dia #{ $number } { $squares } · 🔥 { $days } dias
    }
post-task = Só uma jogada vence. Toque em **Resolver** para tentar sem ninguém ver.
post-yesterday =
    { $tries ->
        [1] 🥇 O puzzle de ontem foi resolvido de primeira por { $names }.
       *[other] 🥇 Melhor resultado no puzzle de ontem, com { $tries } tentativas: { $names }.
    }
post-server-streak =
    { $days ->
        [one] 🔥 Sequência do servidor: **{ $days }** dia.
       *[other] 🔥 Sequência do servidor: **{ $days }** dias.
    }
post-nobody-yesterday = Ninguém aqui resolveu o puzzle de ontem. Resolva este para começar a sequência do servidor.
post-answer = A resposta era **{ $square }**. A melhor linha é { $moves } e termina assim: { $result }.
post-solvers =
    { $tries ->
        [1] ✅ De primeira: { $names }
       *[other] ✅ { $tries } tentativas: { $names }
    }
post-solvers-more-tries = ✅ { $tries }+ tentativas: { $names }
post-names-and-more = { $names } e mais { $more }
button-solve = Resolver

refusal-not-solved = Resolva o puzzle antes de compartilhar.
refusal-already-shared = Você já compartilhou isso aqui.
