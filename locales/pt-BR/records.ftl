command-transcript = Escreva as jogadas de uma partida, para compartilhar ou abrir em outro programa
    .game = O número de uma partida, ou uma partida ou posição colada (padrão: sua última)
    .format = Em que formato (padrão: Jogadas)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias
command-replay = Assista a uma partida em animação
    .game = O número de uma partida, ou uma partida colada (padrão: sua última)
    .file = Um arquivo com uma partida, de até 8 MB
    .pick = Qual partida, se o arquivo tiver várias

format-moves = Jogadas
format-board = Tabuleiro
format-ggf = GGF
format-pgn = PGN

replay-alt = Um replay que termina assim: { $result }.

source-stored =
    { $moves ->
        [one] **Partida #{ $game }** · ⚫ { $dark } contra ⚪ { $light } · { $moves } jogada
       *[other] **Partida #{ $game }** · ⚫ { $dark } contra ⚪ { $light } · { $moves } jogadas
    }
source-pasted =
    { $moves ->
        [one] **Partida colada** · { $moves } jogada
       *[other] **Partida colada** · { $moves } jogadas
    }
source-which = Há { $games } partidas aí. Qual delas?
source-unreadable =
    { $games ->
        [one] Não consigo ler { $games } partida. Na partida { $number }, { $why }.
       *[other] Não consigo ler { $games } partidas. Na partida { $number }, { $why }.
    }
source-more = A lista tem as { $games } primeiras. Para outra, repita o comando com o número dela em `pick`.
source-menu = Partidas { $first } a { $last }

unreadable-too-long = o texto passa de { $megabytes } MB
unreadable-too-many-games = há mais de { $most } partidas
unreadable-record-too-long = o registro é longo demais para uma partida só
unreadable-link-only = o link não contém jogadas, e eu nunca abro links; cole as jogadas
unreadable-no-game = não há jogadas nem tabuleiro; uma partida é algo como f5d6c3
unreadable-many-games = há { $games } partidas; mande só uma
unreadable-taken = a jogada { $number }, { $square }, é em casa ocupada
unreadable-flips-nothing = a jogada { $number }, { $square }, não vira nada
unreadable-after-the-end = a partida acabou na jogada { $last }, mas depois vem { $square }
unreadable-mirrored = { $square } não pode abrir uma partida; o tabuleiro parece espelhado
unreadable-needless-pass = a jogada { $number } é um passe, mas as { $color } podem jogar
unreadable-wrong-color = a jogada { $number }, { $square }, consta como das { $given }, mas a vez é das { $turn }
unreadable-no-square = na jogada { $number }, { $word } não é uma casa
unreadable-word = na jogada { $number }, "{ $word }" não é uma casa
unreadable-no-row = a última jogada, { $column }, está sem a linha
unreadable-digit-pairs = a ordem de linha e coluna é ambígua; use casas como f5
unreadable-variation = jogadas entre parênteses parecem uma variante; tire a variante ou os parênteses
unreadable-bracket-in-comment = um `]` em um comentário esconde onde as jogadas continuam; tire-o ou escreva `\]`
unreadable-not-text = não é texto simples em UTF-8
unreadable-square-count = o tabuleiro tem { $squares } casas, não 64
unreadable-no-side = o tabuleiro não diz quem joga; ponha X ou O depois dele
unreadable-fen = cada programa de Reversi lê FEN de um jeito; mande as jogadas ou as 64 casas
unreadable-another-game = este SGF não é de Reversi
unreadable-another-size = o tabuleiro não é 8x8
unreadable-late-setup = o registro monta peças depois da primeira jogada
unreadable-anti = isto é anti-Reversi, em que vence quem tem menos peças
unreadable-unknown-start = o registro tem uma posição inicial própria; mande as 64 casas e as jogadas
unreadable-grid-number = a grade deve ter a jogada { $number } exatamente uma vez
unreadable-bad-json = o JSON está corrompido ou cortado
unreadable-wthor-length = o arquivo WTHOR não tem o tamanho que o cabeçalho diz
unreadable-open-comment = um comentário não foi fechado; o texto parece cortado
unreadable-open-bracket = um parêntese ou colchete não fecha; o texto parece cortado
