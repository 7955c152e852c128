command-hint = Veja, em privado, quanto vale cada jogada sua contra o bot
    .game = O número da partida, se você tiver várias
command-review = Veja onde uma partida foi decidida
    .game = O número de uma partida, ou uma partida ou posição colada (padrão: sua última)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias
command-explore = Teste qualquer jogada num tabuleiro privado, com os valores e as linhas da engine
    .game = Número da partida, partida ou posição colada, ou nome de abertura (padrão: o início)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias

hint-best = 💡 **Melhor: { $square }.**
hint-only-move = É a única jogada.
hint-no-move = Não há jogada possível.
hint-key =
    { $exact ->
        [yes] -# Quantas peças à frente (+) ou atrás (-) as { $color } terminam com jogo perfeito. Valores exatos.
       *[no] -# Quantas peças à frente (+) ou atrás (-) as { $color } terminam com jogo perfeito. Valores estimados.
    }

line-best = Melhor linha: { $moves }
line-played = Após { $square }: { $moves }
line-best-key = -# Os números no tabuleiro são a melhor linha.
line-played-key = -# Os números no tabuleiro são a melhor linha após { $square }.
button-best-line = Melhor linha
button-played-line = Após { $square }

review-progress = Analisando… { $bar } { $done } de { $moves } jogadas
review-progress-deep = Aprofundando, sempre que a engine está livre… { $bar } { $done } de { $moves } jogadas
review-title = **Análise**
review-title-deep = **Análise aprofundada**
review-accuracy = Precisão: { $players }
review-accuracy-of = { $disc } { $color } **{ $percent }%**
review-lost-by = **As { $color } perderam a partida na jogada { $number }.**
review-drawn-by = **A jogada { $number } custou a vitória às { $color }.**
review-behind-by = **As { $color } ficaram para trás na jogada { $number }.**
review-flawless = Nenhuma jogada perdeu nada.
review-costliest = **As jogadas que mais pesaram**
review-hidden = 🔒 **Jogadas ocultas: { $moves }.** Elas chegam perto demais de uma partida em andamento da qual você participa ({ $games }), então esta análise as deixa de fora. Peça de novo quando essa partida acabar.
review-move-hidden = A jogada { $number } está oculta.
review-chart-key = -# O gráfico mostra, jogada a jogada, a vantagem final em peças com jogo perfeito: Pretas acima da linha do meio, Brancas abaixo.
review-all-exact = -# Todos os valores são exatos.
review-exact-after = -# Os valores são estimados até a jogada { $number }, a linha tracejada, e exatos depois.
review-all-estimates = -# Os valores são estimados.
review-accuracy-key = -# A precisão é 100% se toda jogada foi a melhor. Uma que perde quatro peças vale metade.
review-alt = Gráfico da vantagem das Pretas em peças. { $samples }.
review-alt-sample = jogada { $number }: { $lead }
review-guessed = Entendi estas jogadas naquela mensagem: `{ $transcript }`. Se não for isso, cole a partida em `/review`.
button-costly-move = { $rank }. Jogada { $number }
button-worst-move = Pior das { $color }
button-step-through = Passo a passo
button-deeper = Aprofundar
button-explore = Explorar

verdict-only-move = Jogada { $number }: { $color } jogaram **{ $square }**, a única opção.
verdict-book = Jogada { $number }: { $color } jogaram **{ $square }**, jogada de livro.
verdict-as-good = Jogada { $number }: { $color } jogaram **{ $square }**, e não havia melhor.
verdict-lost =
    { $discs ->
        [one] Jogada { $number }: { $color } jogaram **{ $square }** e perderam { $discs } peça.
       *[other] Jogada { $number }: { $color } jogaram **{ $square }** e perderam { $discs } peças.
    }
verdict-lost-about =
    { $discs ->
        [one] Jogada { $number }: { $color } jogaram **{ $square }** e perderam cerca de { $discs } peça.
       *[other] Jogada { $number }: { $color } jogaram **{ $square }** e perderam cerca de { $discs } peças.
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
verdict-better = Melhor era **{ $best }**.
outlook-level = empate
outlook-about-level = quase igual
outlook-ahead = { $color } vencem por { $discs }
outlook-about-ahead = { $color } cerca de { $discs } à frente
outlook-behind = { $color } perdem por { $discs }
outlook-about-behind = { $color } cerca de { $discs } atrás
button-back-5 = Voltar 5
button-back = Voltar
button-next-5 = Avançar 5
button-play-on = Continuar daqui
button-summary = Resumo

explore-title = **Explorar**
explore-to-play = Jogada { $number }: { $disc } { $color } jogam
explore-book = 📖 Jogadas de livro: { $moves }
explore-played = Jogadas neste servidor: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** em { $games } partida (vitórias: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** em { $games } partidas (vitórias: ⚫ { $dark }, ⚪ { $light })
    }
explore-menu = Jogue: de { $first } a { $last }
explore-which-level = Você joga de { $color } a partir daqui, em privado. Contra qual nível?
button-play-from-here = Jogar daqui

reason-key-square = { $best } é a casa que os dois lados querem: após { $other }, as { $opponent } jogam ali.
reason-opens = { $other } dá às { $opponent } uma jogada nova, { $square }, que elas fazem na hora. Antes de virar uma peça, veja o que isso abre: após { $best }, { $square } segue fechada.
reason-denies = As { $opponent } querem jogar { $square }, e conseguem após { $other }. { $best } tira essa jogada.
reason-prepares = { $best } dá às { $mover } acesso a { $square }, que elas jogam em seguida; após { $other }, ficam sem essa jogada.
reason-tempo = { $other } pode esperar: com { $best } antes, as { $mover } jogam as duas; após { $other }, não.
reason-spare-move = { $other } pode esperar, pois as { $opponent } não podem jogar ali. A melhor linha joga { $best } antes e guarda { $other } de reserva.
reason-contested = A briga é por { $square }: as { $opponent } jogam ali logo após { $other }, mas após { $best } a casa fica com as { $mover }.
reason-recaptured = { $other } não segura a borda: as { $opponent } respondem em { $square } e viram a peça de volta.
reason-only-bad-replies = { $best } deixa as { $opponent } sem jogadas seguras: só resta casa X ({ $squares }). { $other } deixa uma segura.
reason-sacrifice = { $best } entrega o canto { $corner } de propósito, para ganhar um tempo: depois que as { $opponent } o pegam, as { $mover } têm { $then }, e as { $opponent } precisam jogar de novo.
reason-corner-can-wait = O canto { $other } pode esperar, pois as { $opponent } não podem pegá-lo. Jogue { $best } antes e guarde o canto de reserva.
reason-early-x-square = { $other } é uma casa X, e ainda não era preciso jogar ali: logo abre às { $opponent } o caminho do canto { $corner }, que { $best } mantém fechado.
reason-safe-moves = { $best } vence a briga por jogadas seguras, e quem fica sem elas tem de ceder um canto. Após quatro jogadas da melhor linha, as { $mover } têm { $own } contra { $theirs } das { $opponent }; após { $other }, fica { $own_otherwise } a { $theirs_otherwise }.
reason-replies =
    { $fewer ->
        [one] { $best } deixa só { $fewer } jogada para as { $opponent }, e { $other } deixa { $more }. Com poucas opções, logo sobram as ruins.
       *[other] { $best } deixa só { $fewer } jogadas para as { $opponent }, e { $other } deixa { $more }. Com poucas opções, logo sobram as ruins.
    }
reason-quieter =
    { $fewer ->
        [one] { $best } é a jogada silenciosa: vira { $fewer } peça, e { $other } vira { $more }. Assim ficam menos peças das { $mover } junto a casas vazias, onde as { $opponent } precisam delas para jogar.
       *[other] { $best } é a jogada silenciosa: vira { $fewer } peças, e { $other } vira { $more }. Assim ficam menos peças das { $mover } junto a casas vazias, onde as { $opponent } precisam delas para jogar.
    }
reason-opens-several = { $other } abre jogadas novas para as { $opponent } ({ $squares }), e { $best } não.
reason-wipes-out = { $best } vira a última peça das { $opponent } e encerra a partida.
reason-is-wiped-out = Após { $other }, as { $opponent } podem virar todas as peças das { $mover }.
reason-takes-corner = { $best } pega um canto, que as { $mover } não conseguem após { $other }.
reason-gives-corner = { $other } deixa as { $opponent } pegarem o canto { $corner } na hora, e { $best } não.
reason-x-square = { $other } é a casa X de { $corner }, e as { $opponent } acabam ganhando esse canto. Após { $best }, não.
reason-allows-wedge = Após { $other }, as { $opponent } fazem uma cunha em { $wedge } e ganham o canto { $corner }.
reason-wedges = Na linha com { $best }, as { $mover } fazem uma cunha em { $wedge } e ganham o canto { $corner }.
reason-swaps-corner = O canto { $corner } fica com as { $mover } após { $best }, mas com as { $opponent } após { $other }.
reason-loses-corner = As { $opponent } ganham o canto { $corner } após { $other }, mas não após { $best }.
reason-wins-corner = As { $mover } ganham o canto { $corner } após { $best }, mas não após { $other }.
reason-forces-pass = Na melhor linha, as { $opponent } têm de passar após { $square }, e as { $mover } ganham uma jogada extra.
reason-must-pass = Na linha com { $other }, as { $mover } têm de passar após { $square }, e as { $opponent } ganham uma jogada extra.
reason-last-move =
    { $size ->
        [1] A casa isolada { $squares } fica com as { $mover } após { $best }, mas com as { $opponent } após { $other }.
       *[other] A última jogada da região { $squares } fica com as { $mover } após { $best }, mas com as { $opponent } após { $other }.
    }
reason-keeps-edge = As { $mover } terminam com { $more } peças na borda { $from }-{ $to } após { $best }, e { $fewer } após { $other }.
reason-keeps-line = As { $mover } terminam com { $more } peças na linha { $from }-{ $to } após { $best }, e { $fewer } após { $other }.
