command-tournament = Organize um suíço, um todos contra todos, um mata-mata ou uma liga
command-tournament-create = Abra um torneio neste canal, para o pessoal entrar
    .format = Todos contra todos e liga: contra cada um; Suíço: menos rodadas; Mata-mata: quem perde sai
    .rounds = Quantas rodadas o suíço tem (padrão: o bastante para sair um vencedor)
    .clock = O relógio, como 5+3 ou 1d (padrão: o do servidor, ou 5+3 numa noite de clube)
    .rated = Se as partidas valem rating (padrão: False)
    .name = O nome dele, com até 40 caracteres
    .start = Equilibrado sorteia uma abertura parelha para todas as partidas da rodada (padrão: Normal)
    .begins = Quando começa sozinho, como 30m ou sexta 20:00 (padrão: quando você tocar em Iniciar)
    .pause = Entre rodadas, como 0, 5m ou 1d (padrão: 1m com relógio ao vivo, senão 0)
    .ends = O prazo de uma liga, como 30d ou domingo 22:00 (padrão: duas semanas após o início)
    .repeat = Abre o próximo ao fim de cada um, no mesmo horário local (padrão: não se repete)
    .zone = O fuso dos seus horários, como America/Sao_Paulo (padrão: o do servidor)
command-tournament-start = Inicie o torneio, ou encerre a pausa antes da próxima rodada (organizador ou moderador)
    .tournament = O nome ou número, se este canal tiver vários
command-tournament-standings = Pontos, desempates e a tabela cruzada, deste torneio ou de um anterior
    .tournament = O nome ou número dele (padrão: o deste canal)
command-tournament-withdraw = Saia do torneio deste canal e desista da sua partida nele
    .tournament = O nome ou número, se este canal tiver vários
command-tournament-cancel = Cancele o torneio deste canal e suas partidas em andamento (organizador ou moderador)
    .tournament = O nome ou número, se este canal tiver vários
command-tournament-result = Corrija o resultado de uma partida, ou mande repeti-la (organizador ou moderador)
    .game = O número da partida, ou um W.O. da lista
    .result = A cor que vence, empate, uma nova partida no lugar, ou derrota dos dois
    .score = Primeiro as peças de quem vence, como 38-26 (padrão: a margem do tabuleiro final, ou 64-0)
command-tournament-remove = Tire um jogador do torneio deste canal (organizador ou moderador)
    .player = A pessoa perde a partida que estiver jogando nele
    .tournament = O nome ou número, se este canal tiver vários
command-tournament-organiser = Adicione ou remova um segundo organizador, que também pode decidir as suas partidas
    .player = Indique de novo o segundo organizador para removê-lo
    .tournament = O nome ou número, se este canal tiver vários
command-tournament-export = A tabela cruzada em CSV e as partidas em PGN
    .tournament = O nome ou número dele (padrão: o deste canal)

format-round-robin = Todos contra todos
format-swiss = Suíço
format-knock-out = Mata-mata
format-double-round-robin = Todos contra todos duplo
format-league = Liga
repeat-weekly = Toda semana
repeat-monthly = Todo mês
award-draw = Empate
award-replay = Repetir
award-double-forfeit = W.O. duplo
tournament-game-label = #{ $game } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-forfeit-label = { $code } · W.O. na rodada { $round } · ⚫ { $dark } { $score } ⚪ { $light }
tournament-unplayed-label = { $code } · Não jogada · ⚫ { $dark } { $score } ⚪ { $light }

tournament-swiss = Torneio suíço
tournament-rounds =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
tournament-most-rounds =
    { $rounds ->
        [one] até { $rounds } rodada
       *[other] até { $rounds } rodadas
    }
pause-seconds =
    { $count ->
        [one] { $count } segundo entre rodadas
       *[other] { $count } segundos entre rodadas
    }
pause-minutes =
    { $count ->
        [one] { $count } minuto entre rodadas
       *[other] { $count } minutos entre rodadas
    }
pause-hours =
    { $count ->
        [one] { $count } hora entre rodadas
       *[other] { $count } horas entre rodadas
    }
pause-days =
    { $count ->
        [one] { $count } dia entre rodadas
       *[other] { $count } dias entre rodadas
    }
tournament-players =
    { $players ->
        [0] **{ $players } jogadores** { $names }
        [one] **{ $players } jogador** { $names }
       *[other] **{ $players } jogadores** { $names }
    }
tournament-begins = Começa { $time }, { $when }.
tournament-how-to-join = -# Toque em **Entrar** para participar. { $organiser } inicia, com 2 a { $most } jogadores.
tournament-how-to-join-unorganised = -# Toque em **Entrar** para participar. Um moderador inicia, com 2 a { $most } jogadores.
tournament-how-to-join-scheduled = -# Toque em **Entrar**, e eu marco você pouco antes. São de 2 a { $most } jogadores.
tournament-how-to-join-late = -# Ainda dá para entrar, a partir da próxima rodada e sem pontos.
stage-signing-up = não iniciado
stage-playing = rodada { $round } de { $rounds }
stage-finished = encerrado
stage-cancelled = cancelado
button-join = Entrar
button-leave = Sair
button-start = Iniciar
button-standings = Classificação
button-sit-out = Pular rodada
button-play-after-all = Vou jogar
button-come-back = Voltar
button-claim = Reivindicar a vitória
button-check-in = Estou aqui
button-hold = Pausar
button-release = Retomar
button-next-round = Próxima rodada
button-readmit = Readmitir
button-crosstable = Tabela cruzada
button-bracket = Chave
button-export-tournament = Exportar

tournament-started =
    { $rounds ->
        [one] O torneio começou: { $players } jogadores, { $rounds } rodada.
       *[other] O torneio começou: { $players } jogadores, { $rounds } rodadas.
    }
tournament-start-is-near = ⏰ **{ $name }** começa { $when }.
tournament-check-in = Toque em **Estou aqui** até lá, ou ele começa sem você: { $players }
tournament-checked-in = ✅ Sua presença está confirmada.
tournament-check-in-closed = **{ $name }** começa sem quem não confirmou presença.
tournament-queued = Começa cinco minutos depois do fim do torneio em andamento neste canal.
tournament-waits-for-channel = **{ $name }** precisa esperar, porque há outro torneio em andamento aqui. Aviso os jogadores quando ele terminar.
tournament-too-few = **{ $name }** não começou, pois tem menos de 2 jogadores. Toque em **Iniciar** quando eles entrarem.
tournament-too-few-checked-in = **{ $name }** não começou, porque menos de 2 jogadores confirmaram presença. **Iniciar** começa com todos os inscritos.
tournament-cannot-post = Não posso postar neste canal, então os confrontos e tabuleiros não vão aparecer sozinhos. **A cada rodada, use `/board` para ver o seu.**
tournament-entered = Você joga na rodada { $round }. Eu marco você quando começar.
tournament-plays-now = Você tem partida na rodada { $round }, que já começou.
tournament-sits-out = Você pula a rodada { $round } e não pontua nela. Depois volta a jogar.
tournament-sits-out-forfeit = Você pula a rodada { $round }, e seu adversário nela vence por W.O. Depois você volta a jogar.
tournament-no-show = { $player }, você não apareceu para a sua partida, então perdeu por W.O. e está fora do torneio.
tournament-how-to-come-back = Toque em **Voltar** para jogar a partir da próxima rodada.
claim-open = { $player }, seu adversário não apareceu. Toque em **Reivindicar a vitória**, ou os dois perdem por W.O. { $deadline }.
claim-done = Você vence a partida #{ $game } por W.O.
result-both-forfeited = **W.O. duplo**: ninguém apareceu. A partida não vale rating.
result-ruled-double-forfeit = ⚖️ **W.O. duplo por decisão da arbitragem.** A partida não vale rating.
tournament-left = { $player } saiu do torneio.
tournament-withdrew = { $player } abandonou o torneio.
tournament-cancelled = { $by } cancelou o torneio.
tournament-games-cancelled = As partidas em andamento ficam sem resultado.
tournament-won = ### 🏆 { $player } vence
tournament-tied = ### 🏆 Empate em primeiro
tournament-no-winner = ### Sem vencedor
tournament-over = O torneio acabou.
tournament-congratulations = Parabéns, { $players }!
tournament-ended-early = Acabou mais cedo, pois não dava para parear outra rodada.

ruling-won = ⚖️ { $by } decidiu que { $winner } vence a partida #{ $game } contra { $loser }.
ruling-drawn = ⚖️ { $by } decidiu que a partida #{ $game }, entre { $dark } e { $light }, é empate.
ruling-replay = ⚖️ { $by } decidiu que { $dark } e { $light } repetem a partida #{ $game }.
ruling-forfeit-won = ⚖️ { $by } decidiu que { $winner } vence { $loser } na rodada { $round }.
ruling-forfeit-drawn = ⚖️ { $by } decidiu que { $dark } e { $light } empatam na rodada { $round }.
ruling-forfeit-replay = ⚖️ { $by } decidiu que { $dark } e { $light } jogam, afinal, a partida da rodada { $round }.
ruling-unplayed-won = ⚖️ { $by } decidiu que { $winner } vence { $loser }.
ruling-unplayed-drawn = ⚖️ { $by } decidiu que { $dark } e { $light } empatam.
ruling-unplayed-replay = ⚖️ { $by } decidiu que { $dark } e { $light } jogam a partida, afinal.
ruling-double-forfeit = ⚖️ { $by } decidiu W.O. duplo na partida entre { $dark } e { $light }.
ruling-score = Conta como { $score }.
ruling-deadline-moved = ⏰ { $by } mudou o prazo para { $time }.
ruling-organiser-added = ⚖️ { $by } incluiu { $player } na organização do torneio.
ruling-organiser-removed = ⚖️ { $by } tirou { $player } da organização do torneio.
ruling-replay-waits = A nova partida começa assim que ambos estiverem livres.
ruling-ratings-follow = Os ratings seguem a decisão.
ruling-unrated = Essa partida não vale mais rating.
ruling-as-played = Só a classificação muda: para o rating, a partida vale como foi jogada.
ruling-removed = ⚖️ { $by } removeu { $player } do torneio.
ruling-readmitted = ⚖️ { $by } readmitiu { $player } no torneio.
ruling-removal-costs = A partida #{ $game } vai para { $winner }.
ruling-removal-costs-all = As partidas em andamento ficam com os adversários: { $players }
ruling-plays-on = A partida de quem organiza continua, e só um moderador pode decidir sobre ela.
ruling-still-out = Uma partida perdida nesse meio-tempo segue perdida, a menos que `/tournament result` a mude.
ruling-start-held = ⏸️ { $by } adiou o início. Agora é preciso tocar em **Iniciar**.
ruling-held = ⏸️ { $by } pausou a próxima rodada.
ruling-resumed = ▶️ { $by } retomou o torneio.
ruling-announced = Feito, e anunciado em { $link }.

round-heading = ### Rodada { $round } de { $rounds }
round-heading-named = ### { $name } · Rodada { $round } de { $rounds }
round-key = -# Quem joga de Pretas aparece primeiro. ↻ marca partida repetida.
score-pending = x
round-bye = { $player } folga nesta rodada
round-forfeit = { $player } vence por W.O., pois { $absent } não jogou
round-forfeit-short = { $player } vence; W.O. de { $absent }
round-double-forfeit = { $dark } e { $light }: W.O. duplo
round-awaited = O torneio está esperando estas partidas:
round-awaited-more = … e mais { $more }
round-awaited-unplayed = Partidas não iniciadas, listadas na tabela cruzada: { $unplayed }
round-awaited-advice = -# `/tournament result` decide uma partida agora.
round-higher-seed = { $player } avança por ser o melhor cabeça de chave.
round-sitting-out = Pulam a rodada: { $names }
round-next = **A rodada { $round } começa { $when }.**
round-held = **A rodada { $round } aguarda o organizador.**
round-watch = Ir a uma partida em andamento
round-board-link = A partida #{ $game } está em { $link }.
standings-line = `{ $rank }` **{ $points }** { $points ->
        [0] pts
        [one] pt
       *[other] pts
    } · { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } peças
standings-line-knock-out = `{ $rank }` { $player } · { $won }-{ $drawn }-{ $lost } · { $discs } peças
standings-tie-break = desempate { $quotient }
standings-withdrawn = saiu
standings-removed = removido
standings-key = -# Vitórias-empates-derrotas. O desempate é o Brightwell: peças, mais seis por ponto dos adversários.
standings-key-knock-out = -# Vitórias-empates-derrotas. A colocação segue a rodada alcançada.
standings-key-struck = -# Quem sai sem jogar metade das partidas tem todos os resultados anulados.
standings-empty = Ninguém entrou ainda.
standings-others = Outros torneios deste servidor
crosstable-key = -# Por rodada: `+3` venceu o número 3, `=3` empatou, `-3` perdeu, `?3` sem resultado. `*` é folga. Pontos em negrito.
crosstable-key-to-come = `>3` ainda vai acontecer.
bracket-round = __Rodada { $round }__
bracket-quarter-finals = __Quartas de final__
bracket-semi-finals = __Semifinais__
bracket-final = __Final__
bracket-key = -# Os números são a ordem dos cabeças de chave; vencedores em negrito. Após dois empates, passa o melhor cabeça de chave.
stats-tournament = 🏆 { $rank }º de { $players } em { $name }
stats-tournament-unplaced = 🏆 Sem colocação em { $name }
tournament-export =
    { $games ->
        [0] Aqui está a tabela cruzada. Ainda não há partida jogada para anexar.
        [one] Aqui estão a tabela cruzada e { $games } partida encerrada, que o `/review` lê.
       *[other] Aqui estão a tabela cruzada e { $games } partidas encerradas, que o `/review` lê.
    }
tournament-csv-alt = A tabela cruzada, para planilha
tournament-pgn-alt = As partidas, em PGN

## Leagues

league-started = A liga começou, com { $players } jogadores.
stage-league = partidas decididas: { $decided } de { $games }
league-how-to-play = Toque em **Disponível** quando tiver tempo para jogar. A partida começa assim que um dos seus adversários fizer o mesmo.
league-all-begun = Todas as partidas começaram. Os tabuleiros aparecem aqui, e **Minhas partidas** mostra as suas.
league-ready = 🟢 Disponíveis agora: { $players }
league-others = Indisponíveis agora: { $players }
league-nobody-ready = Ninguém está disponível agora.
league-you-are-ready = 🟢 Você está disponível, e isso expira { $when }. Aviso se uma partida começar até lá.
league-game-begins = { $player } também está disponível, então a partida começa agora.
league-game-has-begun = Sua partida começou.
league-not-ready = Você não está mais disponível.
league-deadline = O prazo termina em { $time }, { $when }.
league-usual-deadline = O prazo termina duas semanas depois do início.
league-past-deadline = O prazo terminou. As partidas em andamento são jogadas até o fim.
league-deadline-is-near = ⏰ O prazo de **{ $name }** termina { $when }, e você ainda tem partidas.
league-unplayed-games = Uma partida não jogada fica com quem esteve disponível mais vezes; se empatar, os dois perdem.
league-games-play-on = Elas podem terminar depois, mas o resultado final espera por elas.
league-which-deadline = O prazo termina em { $time }. Quando deve terminar?
button-ready = Disponível
button-not-ready = Não estou mais disponível
button-move-deadline = Mudar o prazo
button-hour-later = Uma hora depois
button-day-later = Um dia depois
button-week-later = Uma semana depois
button-hour-sooner = Uma hora antes
button-day-sooner = Um dia antes
crosstable-key-league = -# `+3 40-24` venceu o número 3 por esse placar, `=3` empatou, `-3` perdeu, `?3` sem resultado. Os pontos estão em negrito. `*` marca um W.O.
crosstable-playing = jogando: nº { $numbers }
crosstable-to-play = falta jogar: nº { $numbers }
crosstable-times-ready = disponível ×{ $times }
crosstable-key-ready = `×2` conta as vezes em que o jogador ficou disponível, o que decide uma partida não jogada.

## Series

season-name = T{ $quarter } { $year }
season-heading = **{ $name }** · temporada { $season }
season-line = `{ $rank }` **{ $points }** · { $player } · torneios: { $events }
season-empty = Nenhum torneio desta temporada terminou ainda.
season-past-champions = 👑 Campeões: { $champions }
season-key = -# Os pontos estão em negrito. Cada torneio dá um por jogar e um por jogador que termina atrás de você. Contam os seus { $counted } melhores.
season-over = 👑 A temporada { $season } de **{ $name }** terminou. O título fica com { $players }.
stats-champion = 👑 Título de { $name }, { $season }
stats-earlier-titles = 👑 Títulos anteriores: { $more }
series-weekly = semanal (`{ $zone }`)
series-monthly = mensal (`{ $zone }`)
series-cancel-which = Este torneio se repete. Quer cancelar só este ou encerrar também a série?
series-ended = Ele não vai mais se repetir.
series-goes-on = O próximo acontece como planejado.
series-stopped = **{ $name }** teve poucos jogadores três vezes seguidas, e por isso não se repete mais. `/tournament create` abre uma nova série.
stage-dropped = cancelado por falta de jogadores
button-season = Temporada
button-cancel-event = Só este
button-cancel-series = Encerrar a série
