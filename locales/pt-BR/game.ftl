command-play = Jogue contra o bot
    .level = A força do bot (padrão: Auto, que acompanha seus resultados)
    .color = Sua cor; as Pretas começam (padrão: o lado que tem a vez)
    .start = Curto: meia partida; Equilibrado: sorteia 8 jogadas parelhas; Handicap: dá cantos (padrão: Normal)
    .private = Se só você vê a partida (padrão: False)
    .position = De onde começar: jogadas, um tabuleiro e quem joga, ou o nome de uma abertura
    .vote = O canal inteiro vota em cada jogada, por este tempo: de 10s a 1d
    .coach = Se eu aviso antes de você cometer um erro grave, até três vezes (padrão: False)
command-move = Coloque uma peça digitando a casa
    .square = Uma casa, como d3
    .game = O número da partida, se você tiver várias aqui
command-board = Traga para cá o tabuleiro de uma partida, deste canal ou de qualquer outro lugar
    .game = O número da partida (padrão: a sua neste canal, ou a que está em jogo aqui)
command-resign = Desista de uma partida, na hora
    .game = O número da partida, se você tiver várias aqui

play-which-level = Contra quem você quer jogar?
button-choose-level = Escolher nível

board-title = **Partida #{ $game }**
board-opening-thread = **Partida #{ $game }** · ⚫ { $dark } contra ⚪ { $light } · abrindo um tópico…
board-series-led = Série: { $leader } lidera por { $score }.
board-series-level = Série: empatada em { $score }.
board-last-moves = Últimas jogadas: { $moves }
board-move-then-pass = { $square } (passe)
board-passes = **As { $color } não têm jogada e passam.**
board-passed = **As { $color } passaram, sem jogada**, e as { $other } jogaram de novo.
board-thinking = { $disc } { $player } está pensando…
board-your-move = { $disc } **Sua vez**, { $player }.
board-waiting = { $disc } Esperando { $player }.
board-deadline = O tempo acaba { $deadline }.
board-first-deadline = O tempo da primeira jogada acaba { $deadline }.
board-may-fall-behind = -# O Discord só me deixa atualizar este tabuleiro por 15 minutos. Se esperar mais, toque em **Atualizar**.
board-superseded = -# { $player }, encerrei suas outras buscas e desafios em tempo real, para você ter só um relógio com que se preocupar.
board-first-win = 🎉 **Primeira vitória contra { $opponent }!**
board-next-opponent = Próximo adversário: **{ $opponent }**
board-not-counted = Partida com ajuda, handicap ou posição montada não conta. Próximo adversário: **{ $opponent }**
board-no-reminders = -# Aqui não consigo avisar quando for sua vez. Toque em **Avisar por DM** para receber uma DM a cada vez.
board-undo-open = { $asker } pede para **desfazer**.
board-undo-accepted = { $asked } aceitou desfazer.
board-undo-declined = { $asked } não aceitou desfazer.
board-draw-open = { $asker } propõe **empate**.
board-draw-declined = { $asked } recusou o empate.
board-move-menu = Sua jogada: de { $first } a { $last }

button-thinking = Pensando…
button-hint = Dica
button-undo = Desfazer
button-draw = Empate
button-resign = Desistir
button-to-bottom = Descer tabuleiro
button-rematch = Revanche
button-try-level = Tentar { $level }
button-review = Analisar
button-replay = Replay

result-won = 🏆 { $winner } **vence por { $score }** com as { $color }.
result-empties =
    { $empties ->
        [one] Isso inclui { $empties } casa vazia.
       *[other] Isso inclui { $empties } casas vazias.
    }
result-drawn = **Empate, 32-32.**
result-resigned = 🏆 { $winner } **vence**: as { $loser } desistiram com o placar em { $discs }.
result-timed-out = 🏆 { $winner } **vence**: as { $loser } ficaram sem tempo com o placar em { $discs }.
result-agreed-draw = **Empate por acordo**, com o placar em { $discs }.
result-forfeited = { $winner } **vence por W.O.**, porque { $absent } não jogou. A partida não vale rating.
result-ruled = ⚖️ { $winner } **vence por decisão oficial**.
result-ruled-draw = ⚖️ **Empate por decisão oficial.**
result-set-aside = **Sem resultado**: uma decisão oficial pôs outra partida no lugar.
result-idle = **Sem resultado**: ninguém jogou por 30 dias.
result-aborted = **Sem resultado**: um moderador encerrou a partida.
result-voided = **Sem resultado**: um moderador a anulou.
result-cancelled = **Sem resultado**: o torneio foi cancelado.
result-unplayed = **Sem resultado**: a partida acabou antes de os dois lados jogarem.
result-place-gone = **Sem resultado**: o canal da partida não existe mais.
result-unseen = **Sem resultado**: o tempo acabou, mas não consegui mostrar a vez a quem jogava de { $color }.
result-damaged = **Sem resultado**: meu registro da partida foi corrompido.
result-helped = Com ajuda de dicas, jogadas desfeitas, treinador ou posição montada.

shared-win = 🏆 { $player } venceu { $opponent } por { $score }
shared-score =
    { $helped ->
        [yes] **{ $score }**, com ajuda
       *[no] **{ $score }**
    }
button-beat-this = Superar o placar
refusal-nothing-to-share = Só quem venceu uma partida contra o bot pode compartilhá-la.

resign-question = Desistir da partida #{ $game }? Não tem volta.
button-keep-playing = Continuar
resign-kept-playing = Boa: segue o jogo.
resign-done = Você desistiu da partida #{ $game }.
resign-no-result = Ela mal tinha começado, então fica sem resultado.

notice-accepted = { $player }, o desafio foi aceito: a [partida #{ $game }](<{ $link }>) começou.
notice-reminder = { $player }, é sua vez na [partida #{ $game }](<{ $link }>).
notice-warning = ⏰ { $player }, seu tempo na [partida #{ $game }](<{ $link }>) acaba { $deadline }.
notice-also-waiting =
    { $more ->
        [0] Também é sua vez em: { $links }.
       *[other] Também é sua vez em: { $links }, e mais { $more } em `/games`.
    }
button-show-board = Ver tabuleiro
button-show-game = Ver #{ $game }
notice-ended = { $players }, a [partida #{ $game }](<{ $link }>) acabou.
notice-won-by = 🏆 { $winner }
notice-spent = -# Isto já foi resolvido.
notice-moved = -# A partida #{ $game } foi para um tabuleiro mais novo.
notice-moved-to = -# A partida #{ $game } foi para [um tabuleiro mais novo](<{ $link }>).
notice-thread = **Partida #{ $game }** · ⚫ { $dark } contra ⚪ { $light } · { $thread }
thread-name = Partida #{ $game }: { $dark } x { $light }
