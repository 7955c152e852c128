command-help = O que o Outflank faz
command-rules = Como jogar, com imagens
command-strategy = Como vencer, com imagens
    .topic = Por onde começar (padrão: Cantos)

help-opening =
    ## Outflank
    Jogue Reversi aqui. Para jogar, toque no botão com o mesmo nome da casa. Um anel dourado marca a última jogada; losangos, as peças que ela virou; e um anel pequeno, sua jogada antes da minha resposta.
    Comece por um botão ou pergunte o que quiser com `/faq`.
help-welcome =
    Oi, eu sou o Outflank. Joguem Reversi aqui, contra mim ou entre vocês, com um toque por jogada. O resto está em `/help`.
    -# Para quem administra o servidor: com `/admin settings puzzles` eu posto um puzzle por dia num canal, e `/admin settings private` deixa privadas as partidas contra mim.
button-privacy-policy = Política de privacidade
button-terms = Termos de serviço
button-contact = Relatar um problema
check-board = Quem me hospeda está verificando se consigo mostrar um tabuleiro aqui. Ele some em instantes.
help =
    ### Jogar
    `/play` para enfrentar o bot: 18 adversários, do Iniciante ao Mestre, em partida completa ou curta
    `/challenge` desafia um amigo ou qualquer um daqui, e `/find` busca adversário em todo lugar
    `/games` lista suas partidas e desafios, e `/board` traz uma até você
    `/move`, `/undo`, `/draw` e `/resign` fazem o mesmo que os botões
    `/transcript` escreve as jogadas
    ### Aprender
    `/learn` ensina o jogo em oito toques; `/rules`, `/strategy` e `/faq` têm o resto
    `/hint` mostra sua melhor jogada contra o bot, e `/play coach` avisa antes de um erro grave
    `/review` mostra por que você perdeu, e `/replay` anima uma partida
    `/explore` testa qualquer jogada numa partida, posição ou abertura
    `/puzzle` traz um final novo por dia, ou treino por `theme`
    `/train` treina aberturas e traz de volta o que você errou
    ### Competir
    `/challenge` também aceita `clock` e `rated`
    `/stats` mostra quem você já venceu, e `/leaderboard`, quem lidera aqui
    `/tournament create` abre um suíço, um todos contra todos, um mata-mata ou uma liga
    ### Configurações
    `/preferences` para idioma, alto contraste, tabuleiro em texto, análises, lembretes, desafios e DMs
    `/privacy` para exportar ou apagar seus dados, e `/admin` para moderadores
button-learn = Aprender
button-rules = Regras
button-strategy = Estratégia

page-rules =
    .title = As regras
    .text =
        Termine com mais peças que o adversário.

        {""}**O início.** As Brancas têm d4 e e5, as Pretas têm e4 e d5, e as Pretas começam.
        {""}**Flanquear.** Coloque uma peça de modo que uma linha reta e contínua de peças adversárias fique entre ela e outra sua. Todas essas linhas viram para a sua cor, de uma vez. Toda jogada tem de virar algo.
        {""}**Sem cascata.** Só a peça colocada flanqueia. Peças viradas não viram outras.
        {""}**Passar a vez.** Sem jogada, você passa, e o bot faz isso por você. Se tiver jogada, tem de jogar.
        {""}**O fim.** A partida acaba quando nenhum lado pode jogar.
        {""}**Placar.** Conte as peças. As casas vazias vão para quem venceu, então o placar soma 64. Empate é 32-32.

        Abaixo está o início, com as quatro jogadas possíveis das Pretas.

page-outflanking =
    .title = Flanquear
    .text =
        As linhas valem na horizontal, na vertical e na diagonal. Uma jogada pode fechar várias, e todas viram: não dá para escolher. Uma casa vazia interrompe a linha.

        As Pretas acabaram de jogar **c6**, a peça com o anel. Ela fechou duas linhas e virou as cinco peças marcadas com losango.

page-chains =
    .title = Sem cascata
    .text =
        Alguns manuais dão a entender que uma peça virada vira outras. Não vira: só contam as linhas que partem da peça que você colocou.

        As Pretas acabaram de jogar **c2** e viraram d3. Agora d4 está entre duas peças pretas, d3 e d5, e continua branca.

page-passing =
    .title = Passar a vez
    .text =
        Se nenhuma jogada sua viraria alguma peça, você passa e o adversário joga de novo. Você segue na partida e joga assim que tiver jogada. Nunca se pode passar por escolha.

        As Brancas acabaram de jogar **h6**. As Pretas não têm onde flanquear, então as Brancas jogam de novo.

page-scoring =
    .title = O fim
    .text =
        A partida acaba quando nenhum lado pode jogar, em geral porque o tabuleiro encheu. Vence quem tem mais peças, e as casas vazias somam no seu placar. No empate, elas são divididas.

        Aqui as Brancas perderam todas as peças, e ninguém pode jogar. As 13 peças das Pretas e as 51 casas vazias dão **64-0**.

page-corners =
    .title = Cantos
    .text =
        Nada fica atrás de um canto, então uma peça ali é sua para sempre. Ele também firma suas bordas: peças ligadas ao seu canto sem interrupção são igualmente estáveis, e a área segura cresce a partir delas.

        As Pretas têm **a1**. Nenhuma das sete peças marcadas pode mais ser virada.

page-x-squares =
    .title = Casas X e casas C
    .text =
        O adversário só chega a um canto passando por uma peça sua vizinha a ele.

        Uma **casa X** toca o canto na diagonal. Com o canto vazio, jogar ali costuma entregá-lo. Uma **casa C** toca o canto pela borda: é menos perigosa, mas pense duas vezes. Com o canto ocupado, as duas viram casas comuns.

page-mobility =
    .title = Mobilidade
    .text =
        Mobilidade é quantas jogadas você tem. Com muitas, dá para escolher uma boa; com poucas, logo você terá de fazer uma ruim. Cada peça sua é algo que o adversário pode flanquear, então menos peças costuma dar mais jogadas.

        As Pretas têm só 3 peças contra 15 das Brancas, mas 11 jogadas à escolha. As Brancas teriam só 3.

page-quiet-moves =
    .title = Jogadas silenciosas
    .text =
        Uma jogada silenciosa vira pouco e abre poucas jogadas novas para o adversário. Antes de jogar, pense no que a jogada dá a ele, não no que ela toma.

        O **c8** das Pretas vira uma peça e deixa 3 jogadas para as Brancas. f6 vira duas e deixa 7, e g2 vira três e deixa 8.

page-frontier =
    .title = A fronteira
    .text =
        Peças de fronteira são as que tocam uma casa vazia. Toda jogada é feita junto à fronteira do outro lado, então mantenha a sua curta e fique no meio. Se o adversário erguer uma parede, não a quebre.

        A fronteira das Brancas são as 14 peças marcadas, e a das Pretas, só 3. Isso dá às Pretas 18 jogadas, contra 2.

page-tempo =
    .title = Tempo
    .text =
        Quem pode jogar tem de jogar, então quem fica sem jogadas seguras primeiro faz uma ruim. Uma jogada de reserva, que não dá nada novo ao adversário, ganha um tempo: devolve o problema a ele.

        Após o **b1** das Pretas, as Brancas só têm as casas X b2 e g7. Qualquer uma dá um canto às Pretas.

page-parity =
    .title = Paridade
    .text =
        Perto do fim, as casas vazias se dividem em regiões. A última jogada de uma região costuma ficar com o que vira, então você quer essa jogada. Jogue nas regiões com número ímpar de casas e deixe o adversário abrir as pares.

        Aqui a2 e b2 formam um par, e **h2** está sozinha. As Pretas vencem por 10 peças com h2, e perdem se abrirem o par.

page-disc-count =
    .title = Número de peças
    .text =
        Só a contagem final importa. Até perto do fim, quase toda peça ainda pode virar, e uma grande vantagem é, acima de tudo, um grande alvo. Conte jogadas e peças estáveis, e deixe para contar as peças nas últimas jogadas.

        Faltando oito casas, as Pretas perdem por 7-49. Com jogo perfeito dos dois lados, vencem por **47-17**.
