command-challenge = Desafie um amigo, ou qualquer pessoa, para uma partida
    .opponent = Contra quem jogar (padrão: quem aceitar)
    .color = Sua cor; as Pretas começam (padrão: Aleatória)
    .start = Curto: meia partida; Equilibrado: sorteia 8 jogadas parelhas; Handicap: dá cantos (padrão: Normal)
    .clock = O relógio: blitz ou 5+3 para jogar ao vivo, ou 12h ou 1d por jogada (padrão: o do servidor)
    .rated = Se vale rating (padrão: False)
    .position = De onde começar, sem rating: jogadas, um tabuleiro e quem joga, ou o nome de uma abertura

challenge-to-someone = { $opponent }, { $challenger } **desafia você** no Reversi.
challenge-to-anyone = { $challenger } quer jogar Reversi. **Qualquer um pode aceitar.**
challenge-rematch = { $opponent }, { $challenger } quer **revanche** da partida #{ $game }.
challenge-your-color = Você jogaria de { $disc } { $color }.
challenge-random-colors = As cores são sorteadas.
challenge-expires = -# Expira { $time }.
button-withdraw = Retirar
challenge-whom = Quem você quer desafiar? Vou postar o desafio neste canal.
challenge-pick-friend = Escolha um amigo
button-anyone = Qualquer um daqui

terms-clock = ⏱️ { $clock }.
terms-rated =
    { $rated ->
        [yes] **Vale rating.**
       *[no] Sem rating.
    }
terms-balanced = Começa com oito jogadas parelhas sorteadas.
terms-short = É uma partida curta, a partir de uma posição equilibrada com 30 casas vazias.
terms-position = Começa desta posição.
terms-you-give =
    { $corners ->
        [one] Você daria um handicap de { $corners } canto.
       *[other] Você daria um handicap de { $corners } cantos.
    }
terms-you-get =
    { $corners ->
        [one] Você receberia um handicap de { $corners } canto.
       *[other] Você receberia um handicap de { $corners } cantos.
    }

challenge-accepted = { $opponent } aceitou o desafio de { $challenger }.
challenge-accepted-by-someone = Alguém aceitou o desafio de { $challenger }.
challenge-declined = { $opponent } recusou o desafio de { $challenger }.
challenge-withdrawn = { $challenger } retirou este desafio.
challenge-expired = O desafio de { $challenger } expirou sem resposta.
challenge-superseded = O desafio de { $challenger } foi encerrado, porque começou outra partida.
challenge-erased = Este desafio não está mais aberto.
challenge-forced-private = Só você via aquele desafio, então eu o retirei. É que este servidor não deixa você usar seus próprios apps em público (permissão Usar aplicativos externos). Desafie por DM ou peça a um moderador para adicionar o Outflank.
