refusal-no-game-here = Você não tem partida em andamento aqui. Comece uma com `/play` ou `/challenge`.
refusal-games-elsewhere =
    { $elsewhere ->
        [one] Você não tem partida em andamento neste canal, mas tem { $elsewhere } em outro lugar. O link está em `/games`.
       *[other] Você não tem partida em andamento neste canal, mas tem { $elsewhere } em outros lugares. Os links estão em `/games`.
    }
refusal-no-such-game = Não há partida #{ $game } aqui. O número da partida fica no topo do tabuleiro.
refusal-not-a-game-number = `game` recebe o número do topo do tabuleiro, como 12.
refusal-which-game = Você tem várias partidas aqui. Qual delas? Informe o número em `game`.
refusal-other-channel = Sua partida #{ $game } está em [outro canal](<{ $link }>). Faça isso lá, ou traga um tabuleiro com `/board`.

refusal-spectator = Você não está na partida #{ $game }. Comece a sua com `/play` ou `/challenge`.
refusal-game-over = A partida #{ $game } acabou.
refusal-out-of-time = A partida #{ $game } acabou: as { $color } ficaram sem tempo.
refusal-not-your-turn = Não é sua vez: quem joga é { $player }.
refusal-opponents-turn = Não é sua vez: quem joga é o adversário.
refusal-bot-is-thinking = Não é sua vez: o bot ainda está pensando.
refusal-newer-board = Esse tabuleiro está desatualizado, então nada foi jogado. A partida #{ $game } está em [um mais novo](<{ $link }>).
refusal-stale = Esse tabuleiro estava desatualizado: a partida #{ $game } já tinha avançado, e o toque não mudou nada.
refusal-not-a-square = Isso não é uma casa. Uma casa é uma letra de a até h e um número de 1 a 8, e os passes são automáticos. Você pode jogar { $legal }.
refusal-taken = { $square } já está ocupada. Você pode jogar { $legal }.
refusal-flips-nothing = { $square } não vira nada, e toda jogada tem de flanquear. Você pode jogar { $legal }.
refusal-nothing-to-undo = Você ainda não tem jogada para desfazer.
refusal-no-undo = Não dá para desfazer em partidas com rating ou de torneio.
refusal-bot-plays-on = O bot não aceita empate. Continue, ou use `/resign`.
refusal-undo-already-asked = Você já pediu para desfazer. Pode pedir de novo após a próxima jogada.
refusal-draw-already-offered = Você já propôs empate. Pode propor de novo após a próxima jogada.
refusal-own-offer = A proposta é sua, então quem aceita é o adversário. Para retirá-la, toque em **Recusar**.
refusal-offer-closed = Essa proposta não vale mais.

refusal-your-games = Você tem { $most } partidas em andamento, que é o limite. Termine uma ou desista antes.
refusal-their-games = { $player } tem { $most } partidas em andamento, que é o limite.
refusal-challenge-self = Você não pode se desafiar. Use `/play` para jogar contra o bot.
refusal-challenge-bot = Outros bots não jogam. Desafie uma pessoa, ou use `/play` para jogar contra mim.
refusal-challenge-outsider = Essa pessoa não está neste servidor.
refusal-challenge-in-dm = Ninguém mais vê esta conversa. Desafie as pessoas onde elas estão, busque alguém com `/find` ou me enfrente aqui com `/play`.
refusal-too-many-challenges = Você tem muitos desafios que ninguém aceitou. Dê um tempo e tente de novo em uma hora.
refusal-pestering = Você desafiou { $player } vezes demais sem sair partida. Tente de novo em uma hora.
refusal-takes-no-challenges = { $player } desativou os desafios.
refusal-challenge-accepted = Esse desafio já foi aceito.
refusal-challenge-declined = Esse desafio foi recusado.
refusal-challenge-withdrawn = Esse desafio foi retirado.
refusal-challenge-expired = Esse desafio expirou. Faça outro com `/challenge`.
refusal-challenge-superseded = Esse desafio foi encerrado, porque quem o fez começou outra partida.
refusal-challenge-gone = Esse desafio não está mais aberto. Faça outro com `/challenge`.
refusal-own-challenge = O desafio é seu, então outra pessoa tem de aceitar.
refusal-not-your-challenge = Esse desafio não é para você. Faça o seu com `/challenge`.
refusal-rematch-asked = Você já pediu revanche.
refusal-rematch-live = Ela já está em andamento: é a partida #{ $game }. `/board` mostra o tabuleiro.
refusal-opponent-gone = Seu adversário saiu do Outflank.
refusal-no-rematch = Esse adversário não está disponível para revanche. `/find` busca outro.
refusal-avoided = Você pediu para nunca mais enfrentar essa pessoa. Para reverter, toque em **Nunca mais parear** e depois em **Permitir de novo**.
refusal-already-paired = Você já tem adversário, na partida #{ $game }. Ela está em `/games`.
refusal-live-clock-running = Você está jogando a partida #{ $game } com o relógio correndo. Termine-a antes de pedir outra em tempo real. Ela está em `/games`.
refusal-rematch-elsewhere = Peça a revanche [onde você jogou](<{ $link }>).
refusal-search-needs-dm = Uma busca lenta pode levar horas, e aqui só consigo falar com você por 15 minutos. Para seguir, deixe que eu avise por DM; isso se ajusta em `/preferences`.
refusal-search-over = Essa busca acabou. `/find` começa outra, e `/games` tem a partida, se saiu alguma.
refusal-not-your-search = Essa busca é de outra pessoa. Comece a sua com `/find`.
refusal-dm-refused = O Discord não me deixou mandar DM para você, então nada mudou. Permita DMs de um servidor que temos em comum, ou abra uma DM comigo e peça lá com `/preferences`.
refusal-clock-unreadable = Não entendi esse relógio. `5+3` são cinco minutos cada mais três segundos por jogada, `12h` e `1d` são o tempo por jogada, e `blitz` e `rapid` também valem. O máximo é `{ $longest }`.
refusal-clock-no-unit = Falta a unidade nesse relógio. Qual você quer?
refusal-clock-example = - `{ $clock }`: { $meaning }.
refusal-clock-out-of-range = O relógio vai de `1+0` a `{ $live }`, ou de `1h` a `{ $longest }`.
refusal-rated-handicap = Partida com rating não pode ter handicap.
refusal-rated-position = Partida de posição montada não pode valer rating.
refusal-rated-short-game = Partida curta não pode valer rating.
refusal-start-and-position = Você informou `start` e `position`. Use só um dos dois.
refusal-no-such-opening = Não conheço abertura com esse nome. Escolha uma da lista ao digitar, ou informe jogadas, como `f5d6c3`.
refusal-position-over = Ninguém pode jogar nessa posição, então não dá para começar dela.
refusal-people-only = Relógio e rating são para partidas entre pessoas. Tire-os para jogar contra o bot.

refusal-unreadable = Não consigo ler essa partida: { $why }.
refusal-game-and-file = Você informou `game` e `file`. Use só um dos dois.
refusal-file-too-big = Esse arquivo passa de { $megabytes } MB, que é o limite.
refusal-no-such-pick =
    { $games ->
        [one] `pick` está alto demais: há { $games } partida aí.
       *[other] `pick` está alto demais: há { $games } partidas aí.
    }
refusal-fair-play = Isso ajudaria você na partida #{ $game }, que é contra uma pessoa. Peça de novo quando ela acabar.
refusal-others-live-game = A partida #{ $game } ainda está em andamento. Peça de novo quando ela acabar.
refusal-nothing-to-review = Essa partida não tem jogadas para analisar.
refusal-no-mistakes = Você não tem erros pendentes. Use `/review` numa partida sua, e as chances claras que você perdeu aparecem aqui.
refusal-no-mistake-due = Por enquanto, você resolveu todos os seus erros. O próximo volta { $time }.
refusal-reviews-under-way = Já estou analisando duas partidas para você. Peça de novo quando uma terminar.
refusal-engine-busy = A engine está muito ocupada agora. Tente de novo em um minuto.
refusal-overloaded = Estou sobrecarregado agora, então isso **não valeu**. Tente de novo em alguns segundos.
refusal-too-fast = São muitos pedidos de uma vez. Espere alguns segundos.
refusal-too-many-public-messages = Já postei cinco mensagens para você aqui no último minuto, que é o limite. Tente de novo em um minuto.
refusal-restored = Meus dados foram restaurados de um backup que não tem o que esta mensagem mostra. `/games` lista suas partidas.
refusal-forgotten = Não tenho mais isso. Use o comando de novo.

refusal-server-only = Isso só funciona num servidor que me adicionou.
refusal-not-moderator = Isso exige a permissão Gerenciar servidor.
refusal-not-live = A partida #{ $game } já tinha acabado. `/admin void` anula um resultado.
refusal-still-live = A partida #{ $game } ainda está em andamento. `/admin abort` a encerra.
refusal-no-result = A partida #{ $game } não tem resultado para anular.
refusal-no-tournament = Não há torneio neste canal. `/tournament create` abre um.
refusal-tournament-under-way = Há outro torneio em andamento neste canal. Este pode começar quando ele terminar.
refusal-tournament-started = O torneio já começou, e as inscrições fecharam. Para sair, use `/tournament withdraw`.
refusal-tournament-over = Esse torneio acabou.
refusal-tournament-full = O torneio está lotado.
refusal-rounds-are-swiss = Só o suíço deixa escolher o número de rodadas, então tire `rounds`.
refusal-too-few-entrants = Um torneio precisa de pelo menos 2 jogadores. Quem organiza e quer jogar também toca em **Entrar**.
refusal-not-organiser = Só o organizador ou um moderador pode fazer isso.
refusal-already-entered = Você já entrou.
refusal-not-entered = Você não está neste torneio.
refusal-bad-span = `pause` recebe uma duração com unidade, como `0`, `5m` ou `1d 12h`.
refusal-span-too-long = É tempo demais: no máximo { $days } dias.
refusal-bad-time = `begins` e `ends` recebem uma duração, como `30m` ou `1d 12h`, ou um horário, como `sexta 20:00` ou `2027-01-08 20:00`.
refusal-needs-time-of-day = Acrescente o horário completo, como `20:00`.
refusal-day-or-month-first = Não sei qual é o dia e qual é o mês nessa data. Escreva o nome do mês, como em `8 de janeiro 20:00`.
refusal-wrong-weekday = Essa data cai em outro dia da semana. Confira, ou informe só a data ou só o dia.
refusal-time-or-length =
    { $minutes ->
        [0] É um horário ou uma duração? Digite `{ $time }` ou `em { $hours }h`.
       *[other] É um horário ou uma duração? Digite `{ $time }` ou `em { $hours }h { $minutes }min`.
    }
refusal-needs-zone = Para um horário, informe também `zone`, e este servidor vai lembrar. Uma duração, como `2h`, não precisa.
refusal-no-such-zone = Não conheço esse fuso horário. Digite a capital ou a maior cidade do seu fuso, como `Sao Paulo`, e escolha na lista.
refusal-time-is-skipped = Esse horário não existe nesse dia, porque os relógios são adiantados. Escolha uma hora mais tarde.
refusal-time-comes-twice = Esse horário acontece duas vezes nesse dia, porque os relógios são atrasados. Escolha outro ou informe uma duração.
refusal-time-has-passed = Esse horário já passou.
refusal-ends-before-start = O prazo precisa terminar depois do início. Uma duração em `ends` conta a partir de agora.
refusal-ends-is-for-leagues = Só uma liga tem prazo. Tire `ends` ou escolha o formato Liga.
refusal-league-has-no-pause = Uma liga não tem rodadas, então não leva `pause`.
refusal-repeat-needs-time = `repeat` precisa de `begins` e `zone`, para manter o mesmo horário local. Por exemplo: `sexta 20:00` e `America/Sao_Paulo`.
refusal-one-planned-each = Você já tem um torneio planejado neste canal, ou um que se repete. Cancele-o antes ou use outro canal.
refusal-too-many-planned = Este canal já tem três torneios planejados, que é o limite. Use outro canal.
refusal-league-in-the-way = Essa liga atrasaria um torneio que outra pessoa planejou aqui. Use outro canal ou antecipe `ends`.
refusal-several-tournaments = Este canal tem vários torneios. Escolha qual em `tournament`.
refusal-deadline-has-passed = O prazo da liga já terminou.
refusal-same-deadline = Esse já é o prazo.
refusal-nothing-left-to-play = Você não tem mais partidas nesta liga.
refusal-already-organiser = Essa pessoa criou o torneio. Escolha outra.
refusal-not-first-organiser = Só quem criou o torneio, ou um moderador, pode incluir alguém na organização.
refusal-bot-as-organiser = Um bot não pode organizar um torneio.
refusal-organisers-rated-game = O outro organizador ainda joga essa partida valendo rating. Você pode decidir quando ela terminar; um moderador pode agora.
refusal-bad-score = `score` recebe dois números que somam no máximo 64, como `38-26`.
refusal-score-does-not-fit = Esse placar não combina com esse resultado. Uma vitória tem números diferentes, um empate tem iguais, e os outros resultados não têm placar.
refusal-name-too-long = O nome do torneio pode ter até { $most } caracteres.
refusal-no-such-tournament = Este servidor não tem esse torneio.
refusal-which-tournament = Há vários torneios com nome parecido. Escolha um nas sugestões.
refusal-no-sitting-out = Este torneio não tem mais rodada que você possa pular.
refusal-nothing-to-hold = Não há o que pausar: já está em pausa, ou não há mais rodadas.
refusal-not-paused = O torneio não está em pausa.
refusal-removed = Removeram você deste torneio. O organizador ou um moderador pode readmitir você.
refusal-not-an-entrant = { $player } não está neste torneio.
refusal-not-removed = { $player } já está de volta.
refusal-not-in-tournament = A partida #{ $game } não conta em nenhum torneio.
refusal-same-result = A partida #{ $game } já tem esse resultado.
refusal-moderator-has-ruled = Um moderador decidiu isso, então só um moderador pode mudar.
refusal-own-game = Isso mudaria uma partida sua, então só um moderador pode decidir, ou o outro organizador, se houver.
refusal-no-such-forfeit = O torneio deste canal não tem esse W.O. Escolha um na lista de `game`.
refusal-same-forfeit = Esse resultado já está assim.
refusal-nothing-to-claim = Só quem joga de Brancas pode reivindicar a vitória, e só até a hora que o tabuleiro mostra.
refusal-only-replays-left = Todas as rodadas foram jogadas, e só falta uma partida repetida. Para encerrar agora, use `/tournament result`.
refusal-no-round-left = Não resta nenhuma rodada para você voltar.
refusal-game-replayed = Os dois já jogaram a partida #{ $game } no lugar dela. Decida sobre essa.
refusal-player-has-left = Um dos jogadores saiu do torneio, então não dá para repetir a partida. Escolha um resultado.
refusal-winner-moved-on = Tarde demais: o mata-mata seguiu, e já houve jogadas na partida #{ $game }.

trouble-did-not-count = Algo deu errado do meu lado, e isso **não valeu**. Nada mudou, então tente de novo daqui a pouco.
trouble-may-have-counted = Algo deu errado do meu lado, e não sei se isso valeu. `/board` mostra como está a partida.
trouble-counted = Isso **valeu**, mas algo deu errado na hora de mostrar. Vai se atualizar sozinho.
trouble-done = Pronto.
trouble-unknown-button = Não conheço esse botão. `/board` traz um tabuleiro novo.
trouble-retired-button = Essa tela está desatualizada. `/{ $command }` traz uma nova.
refusal-unknown-command = Esse comando mudou. Reinicie o Discord para receber o novo, ou veja `/help`.
trouble-unreadable-interaction = Não consegui ler isso, então **não valeu**. Tente de novo.
trouble-unsendable = O Discord não aceitou minha resposta. Ela pode ser grande demais, ou um filtro do servidor pode ter bloqueado.
trouble-missing-permissions = Aqui não tenho permissão para: { $permissions }. Dá para continuar jogando, mas talvez eu não consiga atualizar os tabuleiros nem mandar lembretes até um moderador liberar.
permission-attach-files = Anexar arquivos
permission-send-messages = Enviar mensagens
permission-send-in-threads = Enviar mensagens em tópicos
permission-view-channel = Ver canal
