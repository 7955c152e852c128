command-hint = Veja, em privado, a melhor jogada na sua partida contra o bot
    .game = O número da partida, se você tiver várias
command-explore = Teste qualquer jogada num tabuleiro privado, com os valores e as linhas da engine
    .game = Número da partida, partida ou posição colada, ou nome de abertura (padrão: o início)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias

hint-best = 💡 Jogue **{ $square }**.
hint-avoid = Evite **{ $square }**.
hint-only-move = É a única jogada.
hint-no-move = Não há jogada possível.
hint-key =
    { $exact ->
        [yes] -# Quantas peças à frente (+) ou atrás (-) as { $color } terminam com jogo perfeito. Valores exatos.
       *[no] -# Quantas peças à frente (+) ou atrás (-) as { $color } terminam com jogo perfeito. Valores estimados.
    }
button-details = Detalhes

help-costs-hint = Com uma dica, a partida #{ $game } deixa de contar para o seu nível e para as suas vitórias sem ajuda.
    .accept = Ver a dica
help-costs-undo = Se você desfizer uma jogada, a partida #{ $game } deixa de contar para o seu nível e para as suas vitórias sem ajuda.
    .accept = Desfazer mesmo assim
help-costs-analysis = A partida #{ $game } ainda está em andamento. Se eu a analisar, ela deixa de contar para o seu nível e para as suas vitórias sem ajuda.
    .accept = Analisar mesmo assim

coach-asks-corner = 🛑 **{ $square }** entrega o canto **{ $corner }**: quer jogar aí mesmo assim?
coach-asks-game = 🛑 **{ $square }** entrega a partida: quer jogar aí mesmo assim?
coach-introduction = -# O treinador avisa antes de um erro grave. Depois do primeiro aviso, a partida conta como jogada com ajuda.
coach-offer = Quer uma ajuda? Um treinador pode avisar antes de um erro grave, ou você pode começar com um canto.
button-play-anyway = Jogar mesmo assim
button-with-coach = Jogar com treinador
button-with-corner = Jogar com um canto

line-best = Melhor linha: { $moves }
line-played = Após { $square }: { $moves }
button-best-line = Melhor linha
button-played-line = Após { $square }
line-key =
    { $exact ->
        [yes] -# O tabuleiro numera o que vem após { $square }. O fim de cada linha mostra quantas peças à frente (+) ou atrás (-) { $disc } termina.
       *[no] -# O tabuleiro numera o que vem após { $square }. O fim de cada linha estima quantas peças à frente (+) ou atrás (-) { $disc } termina.
    }

explore-title = **Explorar**
explore-to-play = Jogada { $number }: { $disc } { $color } jogam
explore-book = 📖 Jogadas de livro: { $moves }
explore-played = Jogadas neste servidor: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** em { $games } partida (vitórias: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** em { $games } partidas (vitórias: ⚫ { $dark }, ⚪ { $light })
    }
explore-which-level = Você joga de { $color } a partir daqui, em privado. Contra qual nível?
button-play-from-here = Jogar daqui
button-explore = Explorar
button-deeper = Aprofundar
explore-deepening = ⏳ Aprofundando, sempre que a engine está livre…
explore-first-answer = -# Esta é uma primeira análise. O tabuleiro se atualiza sozinho se a engine tiver tempo para outra.
button-back-to-game = Voltar à partida
