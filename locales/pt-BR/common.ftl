color-dark = Pretas
color-light = Brancas
color-random = Aleatória

level-beginner = Iniciante
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
level-expert = Expert
level-master = Mestre
level-auto = Auto

opponent-chick = Pintinho
opponent-snail = Caracol
opponent-ladybird = Joaninha
opponent-frog = Sapo
opponent-duck = Pato
opponent-penguin = Pinguim
opponent-hedgehog = Ouriço
opponent-fox = Raposa
opponent-otter = Lontra
opponent-parrot = Papagaio
opponent-dolphin = Golfinho
opponent-owl = Coruja
opponent-octopus = Polvo
opponent-wolf = Lobo
opponent-eagle = Águia
opponent-shark = Tubarão
opponent-lion = Leão
opponent-unicorn = Unicórnio
opponent-at-level = { $name } ({ $level })

player-bot = Outflank ({ $level })
player-anonymous = Anônimo

button-accept = Aceitar
button-decline = Recusar
button-refresh = Atualizar
button-previous = Anterior
button-next = Próxima
button-page = { $page } de { $pages }
notice-public-button = -# Os botões com 📢 postam neste canal, onde todos podem ver.
notice-kept-private = Só você vê isso, porque já postei cinco mensagens para você aqui no último minuto.

button-play = Jogar
button-challenge = Desafiar
button-puzzle = Puzzle
button-commands = Comandos
button-games = Minhas partidas
button-stats = Estatísticas
button-leaderboard = Ranking
button-preferences = Preferências
button-export = Exportar dados
button-delete-data = Apagar meus dados
button-play-privately = Jogar em privado
button-add-to-server = Adicionar ao servidor
button-add-to-account = Adicionar à conta

clock-days =
    { $days ->
        [one] { $days } dia por jogada
       *[other] { $days } dias por jogada
    }
clock-hours =
    { $hours ->
        [one] { $hours } hora por jogada
       *[other] { $hours } horas por jogada
    }
clock-minutes =
    { $minutes ->
        [one] { $minutes } minuto cada
       *[other] { $minutes } minutos cada
    }
clock-increment =
    { $minutes ->
        [one] { $minutes } minuto cada, mais { $increment } s por jogada
       *[other] { $minutes } minutos cada, mais { $increment } s por jogada
    }

start-standard = Normal
start-balanced = Equilibrado
start-short = Curto
start-get-1 = Handicap: recebo 1 canto
start-get-2 = Handicap: recebo 2 cantos
start-get-3 = Handicap: recebo 3 cantos
start-get-4 = Handicap: recebo 4 cantos
start-give-1 = Handicap: dou 1 canto
start-give-2 = Handicap: dou 2 cantos
start-give-3 = Handicap: dou 3 cantos
start-give-4 = Handicap: dou 4 cantos

tag-tournament = torneio
tag-rated = vale rating
tag-not-rated = sem rating
tag-balanced = início equilibrado
tag-short = partida curta
tag-handicap = handicap
tag-position = posição montada
tag-coach = com treinador

alt-board = Tabuleiro de Reversi.
alt-discs =
    { $count ->
        [0] { $color }, 0: nenhuma.
       *[other] { $color }, { $count }: { $squares }.
    }
alt-previous-move = Jogada anterior: { $square }.
alt-last-move = Última jogada: { $square }.
alt-flipped = Virou { $squares }.
alt-marked = Peças marcadas: { $squares }.
alt-avoid = Marcado como erro: { $squares }.
alt-best = Marcado como a melhor jogada: { $squares }.
alt-line = Jogadas numeradas: { $moves }.
alt-labelled = Casas indicadas: { $squares }.
alt-legal-moves = As { $color } podem jogar { $squares }.
alt-game-over = A partida acabou.
row-empty = Linha { $row }: vazia.
row-dark = Linha { $row }: Pretas { $dark }.
row-light = Linha { $row }: Brancas { $light }.
row-both = Linha { $row }: Pretas { $dark }; Brancas { $light }.
grid-key =
    { $legal ->
        [yes] X Pretas, O Brancas, + jogada válida
       *[no] X Pretas, O Brancas, + casa indicada
    }

caption-won = { $winner } vencem por { $score }
caption-drawn = Empate, 32-32
caption-unfinished = Pretas { $dark }, Brancas { $light }
caption-resigned = { $winner } vencem: { $loser } desistiram
caption-timed-out = { $winner } vencem por tempo
caption-agreed-draw = Empate por acordo
caption-ruled = { $winner } vencem por decisão oficial
caption-ruled-draw = Empate por decisão oficial
caption-no-result = Sem resultado
