command-train = Treine uma abertura em privado, ou revise o que está pendente
    .opening = O nome de uma abertura, ou as jogadas dela (padrão: o que está pendente)
    .color = Sua cor (padrão: o lado que fez a última jogada da abertura)

train-title = **Treinando de { $disc } { $color }**
train-began-early = Meu livro acaba antes dessa abertura, então começamos um pouco antes.
train-due = Você já errou esta posição.
train-left-in-game = Aqui você saiu do livro na partida #{ $game }, o que custou cerca de { $discs } peças. O tabuleiro pode estar girado, para a partida começar com f5.
train-best = ✅ Não há nada melhor que **{ $square }**.
train-right =
    { $discs ->
        [one] ✅ **{ $square }** é uma boa jogada, embora **{ $best }** renda cerca de { $discs } peça a mais.
       *[other] ✅ **{ $square }** é uma boa jogada, embora **{ $best }** renda cerca de { $discs } peças a mais.
    }
train-wrong = ❌ 🛑 **{ $square }** custa cerca de { $discs } peças. 🟨 **{ $best }** é melhor.
train-try-again = Tente de novo. Esta posição volta no seu próximo `/train`.
train-reply = As { $color } jogam **{ $square }**.
train-question = Qual é a sua jogada?
train-line-ends = **A linha termina aqui.**
train-left-due =
    { $due ->
        [0] **Não há mais nada pendente.**
       *[other] Posições pendentes: { $due }.
    }
train-knowledge = Das posições que já viu nesta abertura, você sabe { $known } de { $met }.
button-another-line = Outra linha
button-due = Revisar ({ $due })
button-train = Treinar aberturas

train-nothing-due = Não há nada pendente.
train-choose = Escolha uma abertura para treinar, ou peça qualquer outra com `/train opening`.
train-most-lost =
    { $games ->
        [one] Onde você mais perde é na **{ $opening }**, de { $color }: { $games } derrota recente.
       *[other] Onde você mais perde é na **{ $opening }**, de { $color }: { $games } derrotas recentes.
    }
train-family = { $disc } { $opening }: das posições vistas, você sabe { $known } de { $met }

opening-which = Várias aberturas têm isso no nome. Qual você quer?
opening-menu = Escolha uma abertura
refusal-not-an-opening = Uma abertura precisa partir do início normal. Informe o nome dela, ou jogadas, como `f5d6c3`.

button-insights = Meu progresso
insights-too-few =
    { $missing ->
        [one] Termine mais { $missing } partida e eu mostro como anda o seu jogo.
       *[other] Termine mais { $missing } partidas e eu mostro como anda o seu jogo.
    }
insights-which-games = -# Uma partida conta se tiver resultado e pelo menos oito jogadas.
insights-grading =
    Avaliando suas partidas… { $bar } { $done } de { $games }
    -# Faço isso quando não tenho mais nada a fazer. Se esta mensagem parar de mudar, toque de novo em **Meu progresso** mais tarde.
insights-title = **Seu progresso** nas últimas { $games } partidas
insights-trend = 📈 Sua precisão é de **{ $lately }%** nas últimas { $games }, e antes era de { $before }%.
insights-stages = 🎯 Precisão por fase: { $stages }
insights-opening = abertura **{ $percent }%**
insights-middle = meio-jogo **{ $percent }%**
insights-ending = final **{ $percent }%**
insights-record = { $disc } { $opening }: { $results }
insights-costliest =
    { $mistakes ->
        [one] 💡 O que custa mais caro para você é **{ $kind }**, o que aconteceu { $mistakes } vez.
       *[other] 💡 O que custa mais caro para você é **{ $kind }**, o que aconteceu { $mistakes } vezes.
    }
insights-no-pattern = 💡 Seus erros ainda não mostram um padrão.
insights-kind-corner = entregar ou deixar escapar cantos
insights-kind-edge = jogar mal nas bordas
insights-kind-mobility = deixar jogadas demais para o adversário
insights-kind-tempo = perder a última jogada de uma região
insights-kind-counting = errar a contagem no final
insights-alt = Um gráfico da sua precisão por partida. A média é de { $before }% na primeira metade e de { $lately }% na segunda.
button-practise = Treinar isso

explore-archive = 🏛️ No acervo, com o aproveitamento das { $color }: { $moves }
explore-archive-move =
    { $games ->
        [one] **{ $square }** { $games } partida, { $percent }%
       *[other] **{ $square }** { $games } partidas, { $percent }%
    }
explore-archive-unscored =
    { $games ->
        [one] **{ $square }** { $games } partida
       *[other] **{ $square }** { $games } partidas
    }

button-post = Postar
study-title = **Estudo em grupo**
study-posted-by = { $player } postou isto. Qualquer pessoa pode jogar por qualquer lado.
study-moved-by = { $player } fez a última mudança no tabuleiro. Qualquer pessoa pode jogar por qualquer lado.
study-withheld = 🔒 Não mostro valores aqui, porque a posição está próxima de uma partida em andamento.
refusal-study-moved-on = Alguém jogou antes, então seu toque não mudou nada.
