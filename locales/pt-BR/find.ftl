command-find = Encontre um adversário em qualquer servidor
    .clock = O relógio: blitz ou 5+3 para jogar ao vivo, ou 12h ou 1d por jogada (padrão: 10+5)
    .rated = Se vale para o seu rating entre servidores (padrão: False)

find-looking =
    { $rated ->
        [yes] { $player } está **buscando adversário**: { $clock } ({ $meaning }), valendo rating.
       *[no] { $player } está **buscando adversário**: { $clock } ({ $meaning }), sem rating.
    }
find-nobody-else = Não há mais ninguém na fila agora.
find-others = Também na fila: { $pools }
find-pool =
    { $rated ->
        [yes] { $waiting } em { $clock } com rating
       *[no] { $waiting } em { $clock }
    }
find-widening = -# Quanto maior a espera, maior pode ser a diferença de rating.
find-expires = -# Termina { $time }.
find-paired = { $player } encontrou um adversário. A partida está em `/games`.
find-cancelled = { $player } parou de buscar adversário.
find-replaced = Você só pode ter uma busca por vez, então encerrei a anterior, de { $clock }.
find-superseded = { $player } não está mais buscando, porque começou outra partida.
find-expired = Não achei ninguém para { $player } em { $clock }.
button-find = Buscar adversário
button-play-wish =
    { $rated ->
        [yes] Jogar { $clock } com rating
       *[no] Jogar { $clock }
    }
button-play-the-bot = Contra o bot
button-look-again = Buscar de novo
notice-found = { $player }, você tem adversário: a [partida #{ $game }](<{ $link }>) começou.

rematch-waiting = { $player } pediu **revanche** da partida #{ $game }.
rematch-asked = { $player }, { $asker } quer **revanche** da [partida #{ $game }](<{ $link }>).
rematch-off = Não há revanche da partida #{ $game }: foi recusada, cancelada ou não respondida a tempo.
rematch-you-declined = Você recusou a revanche.
button-avoid = Nunca mais parear
avoid-done = Não vou mais parear você com seu adversário da partida #{ $game }. A pessoa não é avisada.
button-allow-again = Permitir de novo
avoid-lifted = Posso parear vocês de novo.

button-tell-by-dm = Avisar por DM
dms-started = Vou mandar o tabuleiro por DM sempre que for sua vez numa partida lenta.
button-stop-dms = Parar DMs
dms-stopped = Não vou mais avisar sua vez por DM. Se uma busca lenta dependia disso, ela também termina. Numa partida valendo rating contra um desconhecido seu relógio continua correndo, então fique de olho em `/games`.
notice-dm-refused = { $player }, o Discord recusou minha DM sobre a [partida #{ $game }](<{ $link }>), então parei de enviá-las. Permita minhas DMs e peça de novo em `/preferences`.
