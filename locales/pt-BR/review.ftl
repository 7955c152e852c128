command-review = Veja o que aprender com uma partida, um erro de cada vez
    .game = O número de uma partida, ou uma partida ou posição colada (padrão: sua última)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias
    .color = Qual era a sua cor, numa partida colada

review-progress = Analisando… { $bar } { $done } de { $moves } jogadas
review-progress-deep = Aprofundando, sempre que a engine está livre… { $bar } { $done } de { $moves } jogadas
review-guessed = Entendi estas jogadas naquela mensagem: `{ $transcript }`. Se não for isso, cole a partida em `/review`.
review-which-side = Com qual cor você jogou?
button-named-side = { $color }: { $name }
review-you = Você

lesson-title = { $disc } **Erro { $rank } de { $count }**
lesson-played = Na jogada { $number }, você escolheu 🛑 **{ $square }**.
lesson-better = 🟨 **{ $square }** era melhor.
lesson-gain =
    { $exact ->
        [yes]
            { $discs ->
                [one] Com jogo perfeito, rende { $discs } peça a mais no final.
               *[other] Com jogo perfeito, rende { $discs } peças a mais no final.
            }
       *[no]
            { $discs ->
                [one] Com jogo perfeito, rende cerca de { $discs } peça a mais no final.
               *[other] Com jogo perfeito, rende cerca de { $discs } peças a mais no final.
            }
    }
lesson-could-win = Até ali, você ainda podia vencer.
lesson-could-draw = Até ali, você ainda podia empatar.
lesson-was-ahead = Até ali, você estava em vantagem.
lesson-was-close = Até ali, a partida estava equilibrada.
lesson-win-to-draw = Isso transformou uma vitória em empate.
lesson-was-behind = Você já estava bem atrás.
lesson-key = -# ◆: peças viradas. Números: a sequência.
lesson-hidden = -# 🔒 Algumas jogadas estão ocultas. **Detalhes** explica por quê.
lesson-no-mistakes = Não encontrei nenhum erro seu nesta partida.
lesson-title-best = { $disc } **Sua melhor jogada**
lesson-found = Na jogada { $number }, você achou 🟨 **{ $square }**.
lesson-none-better = Não havia jogada melhor.
lesson-margin =
    { $exact ->
        [yes]
            { $discs ->
                [one] A segunda melhor rende { $discs } peça a menos.
               *[other] A segunda melhor rende { $discs } peças a menos.
            }
       *[no]
            { $discs ->
                [one] A segunda melhor rende cerca de { $discs } peça a menos.
               *[other] A segunda melhor rende cerca de { $discs } peças a menos.
            }
    }
lesson-avoided = Você evitou 🛑 **{ $square }**.
button-try-it-again = Tentar de novo
button-next-mistake = Próximo erro
button-first-mistake = Primeiro erro

retry-question = { $disc } **Jogada { $number }.** Na partida, você jogou { $played }. O que seria melhor?
retry-best = ✅ **{ $square }** é a jogada certa: não há outra melhor.
retry-better = 👍 **{ $square }** é melhor que { $played }, mas ainda não é a melhor.
retry-same = ❌ **{ $square }** é a jogada que você fez na partida.
retry-not-enough = ❌ **{ $square }** também é um erro.
retry-gains =
    { $exact ->
        [yes]
            { $discs ->
                [one] Com jogo perfeito, rende { $discs } peça a mais que { $played }.
               *[other] Com jogo perfeito, rende { $discs } peças a mais que { $played }.
            }
       *[no]
            { $discs ->
                [one] Com jogo perfeito, rende cerca de { $discs } peça a mais que { $played }.
               *[other] Com jogo perfeito, rende cerca de { $discs } peças a mais que { $played }.
            }
    }
retry-costs =
    { $exact ->
        [yes]
            { $discs ->
                [one] Sua jogada rende { $discs } peça a menos que a melhor.
               *[other] Sua jogada rende { $discs } peças a menos que a melhor.
            }
       *[no]
            { $discs ->
                [one] Sua jogada rende cerca de { $discs } peça a menos que a melhor.
               *[other] Sua jogada rende cerca de { $discs } peças a menos que a melhor.
            }
    }
button-play-on-with = Continuar jogando

review-title = **Análise**
review-title-deep = **Análise aprofundada**
review-accuracy = Precisão: { $players }
review-accuracy-of = { $disc } { $player } **{ $percent }%**
review-lost-by =
    { $yours ->
        [yes] **Você perdeu a partida na jogada { $number }.**
       *[no] **A jogada { $number } custou a partida para { $player }.**
    }
review-drawn-by =
    { $yours ->
        [yes] **A jogada { $number } custou a sua vitória.**
       *[no] **A jogada { $number } custou a vitória para { $player }.**
    }
review-behind-by =
    { $yours ->
        [yes] **Você ficou para trás na jogada { $number }.**
       *[no] **A jogada { $number } deixou { $player } em desvantagem.**
    }
review-flawless = Nenhum dos lados cometeu erros.
review-costliest = **As jogadas que mais pesaram**
review-hidden = 🔒 **Jogadas ocultas: { $moves }.** Elas chegam perto demais de uma partida em andamento da qual você participa ({ $games }), então esta análise as deixa de fora. Peça de novo quando essa partida acabar.
review-move-hidden = A jogada { $number } está oculta.
review-key-exact = -# O gráfico mostra a vantagem final em peças com jogo perfeito, com as Pretas acima da linha. Todos os valores são exatos.
review-key-exact-after = -# O gráfico mostra a vantagem final em peças com jogo perfeito, com as Pretas acima da linha. Os valores são estimados até a linha tracejada, na jogada { $number }.
review-key-estimates = -# O gráfico mostra a vantagem final em peças com jogo perfeito, com as Pretas acima da linha. Os valores são estimados.
review-alt = Gráfico da vantagem das Pretas em peças. { $samples }.
review-alt-sample = jogada { $number }: { $lead }
button-costly-move = { $rank }. Jogada { $number }
button-step-through = Passo a passo
button-lessons = O que aprender

verdict-played =
    { $yours ->
        [yes] Jogada { $number }: você jogou **{ $square }**.
       *[no] Jogada { $number } ({ $player }): **{ $square }**.
    }
verdict-only-move = Era a única jogada.
verdict-book = É uma jogada de livro.
verdict-as-good = Não havia jogada melhor.
verdict-book-at-a-cost =
    { $discs ->
        [one] É uma jogada de livro e não um erro, embora **{ $best }** renda cerca de { $discs } peça a mais.
       *[other] É uma jogada de livro e não um erro, embora **{ $best }** renda cerca de { $discs } peças a mais.
    }
verdict-better =
    { $exact ->
        [yes]
            { $discs ->
                [one] **{ $best }** rendia { $discs } peça a mais.
               *[other] **{ $best }** rendia { $discs } peças a mais.
            }
       *[no]
            { $discs ->
                [one] **{ $best }** rendia cerca de { $discs } peça a mais.
               *[other] **{ $best }** rendia cerca de { $discs } peças a mais.
            }
    }
verdict-win-to-loss =
    { $exact ->
        [yes] A vitória virou derrota.
       *[no] A vantagem virou desvantagem.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] A vitória virou empate.
       *[no] Isso igualou a partida.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] O empate virou derrota.
       *[no] Até ali estava tudo igual.
    }
button-back-5 = Voltar 5
button-back = Voltar
button-next-5 = Avançar 5
button-play-on = Continuar daqui
