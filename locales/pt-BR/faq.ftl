command-faq = Tire uma dúvida sobre o jogo ou o bot, com suas palavras
    .question = Sua pergunta (padrão: ver todas)

questions-title = **Pergunte o que quiser sobre Reversi ou o Outflank**: escreva com suas palavras depois de `/faq`, ou escolha uma pergunta.
questions-no-answer = Não tenho resposta para essa. Tente outras palavras, `/help` ou uma destas.
questions-choose = Escolha uma pergunta
button-all-questions = Todas as perguntas
button-show-me = Ver: { $title }

topic-rules = As regras e a história do jogo
topic-strategy = Estratégia
topic-playing = Jogar aqui
topic-anywhere = DMs, outros servidores e desconhecidos
topic-competing = Relógios, ratings e torneios
topic-learning = Dicas, análises e puzzles
topic-settings = Configurações, privacidade e servidores

search-spellings =
    vc=voce vcs=voce ce=voce tu=voce q=que oq=que oque=que pq=porque pke=porque cm=como cmo=como qnd=quando qdo=quando
    qnt=quanto qto=quanto qts=quantos qtas=quantas qm=quem n=nao nn=nao naum=nao eh=e ta=esta to=estou tou=estou
    tava=estava tb=tambem tbm=tambem td=tudo tds=todos mt=muito mto=muito ngm=ninguem algm=alguem hj=hoje agr=agora
    dps=depois dnv=novo denovo=novo msm=mesmo cmg=comigo pra=para p=para aonde=onde kd=cade peco=pedir vs=contra
    versus=contra disco=peca discos=peca pedra=peca pedras=peca ficha=peca fichas=peca pecinha=peca pecinhas=peca
    quadrado=casa quadrados=casa casinha=casa casinhas=casa celula=casa celulas=casa espaco=casa espacos=casa
    quina=canto quinas=canto esquina=canto esquinas=canto corner=canto lateral=borda laterais=borda beirada=borda
    beiradas=borda beira=borda jogada=lance jogadas=lance movimento=lance movimentos=lance jogo=partida jogos=partida
    game=partida match=partida oponente=adversario oponentes=adversario rival=adversario inimigo=adversario amg=amigo
    colega=amigo negras=pretas escuras=pretas claras=brancas otelo=othello otello=othello ganhar=vencer ganha=vence
    ganhei=venci ganhou=venceu ganhando=vencendo ganhador=vencedor computador=bot maquina=bot cpu=bot ia=bot robo=bot
    sv=servidor svs=servidor server=servidor servers=servidor serv=servidor pv=dm pvd=dm dms=dm mp=dm direct=dm
    camp=torneio campeonato=torneio campeonatos=torneio mod=moderador mods=moderador staff=moderador adm=admin
    adms=admin admins=admin administrador=admin elo=rating mmr=rating ratings=rating ranked=ranqueada rankeada=ranqueada
    rankeadas=ranqueada rated=ranqueada rank=ranking leaderboard=ranking puzzles=puzzle enigma=puzzle enigmas=puzzle
    streak=sequencia ofensiva=sequencia stats=estatisticas excluir=apagar deletar=apagar excluo=apago deleto=apago
    exclui=apaguei deletei=apaguei resetar=zerar reseto=zerar reseta=zera resetou=zerou trocar=mudar alterar=mudar
    troco=mudo altero=mudo desligar=desativar desabilitar=desativar desligo=desativo habilitar=ativar add=adicionar
    apertar=clicar aperto=clico apertei=cliquei dificuldade=nivel dificuldades=nivel niveis=nivel level=nivel lvl=nivel
    config=configuracao configs=configuracao configuracoes=configuracao perm=permissao perms=permissao
    permissoes=permissao notif=notificacao notifs=notificacao notificacoes=notificacao mencoes=mencao pings=ping
    botoes=botao posicoes=posicao opcoes=opcao licoes=licao regioes=regiao direcoes=direcao diagonais=diagonal
    finais=final estaveis=estavel impares=impar canais=canal mensagens=mensagem msg=mensagem msgs=mensagem img=imagem
    imagens=imagem foto=imagem figura=imagem thread=topico threads=topico lingua=idioma linguas=idioma timer=relogio
    cronometro=relogio clock=relogio min=minutos mins=minutos seg=segundos segs=segundos hrs=horas cel=celular
    mobile=celular gratuito=gratis free=gratis revisar=analisar revisao=analise review=analise motor=engine qro=quero
    qero=quero ctg=contigo vlw=ok blz=ok obg=ok nd=nada qlq=qualquer qq=qualquer vdd=verdade mds=ok c=com d=de
    tmb=tambem poh=po mn=mano fzr=fazer faser=fazer jgr=jogar infos=informacoes arrumo=arranjar arrumar=arranjar
    arranjo=arranjar adiciono=adicionar qria=queria keria=queria kero=quero qer=quer qr=quer komo=como ond=onde qal=qual
    ql=qual qnts=quantos qntas=quantas qnta=quanto qnto=quanto qt=quanto qndo=quando qd=quando prq=porque pk=porque
    porq=porque pqq=porque aq=aqui aki=aqui neh=ne tah=esta tamo=estamos tm=tem tnh=tenho mta=muito mtas=muito
    mtos=muito mts=muito tda=toda smp=sempre nnc=nunca nunk=nunca nda=nada dpois=depois amn=amanha amnh=amanha ont=ontem
    hr=horas dnovo=novo mlr=melhor ctz=certeza algn=alguem alg=alguem ngn=ninguem mlk=cara amgs=amigo miga=amigo
    migo=amigo cnsg=consigo preto=pretas pretos=pretas preta=pretas branco=brancas brancos=brancas branca=brancas
    aperta=clico toco=clico tocar=clicar toquei=cliquei qse=quase vzs=vezes vz=vez fz=faz
search-fillers =
    o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos para pro pros pras por pelo pela com e
    ou mas se que porque eu me mim meu minha meus minhas voce te seu sua seus suas ele ela eles elas dele dela gente
    isso isto esse essa esses essas este esta estou estava estao aquele aquela aqui ai la ser sao era foi sou ter tem
    tenho ha como qual quais posso pode podem consigo faz faco fazer quero queria vai vou significa dizer quer coisa
    algum alguma ja ainda agora entao tambem muito bem favor pfv pf pls mano cara vei tipo ne ue po kk kkk kkkk rs ok ei
    ? opa eai galera porra caralho pqp jeito possivel saber gostaria sabe sera afinal funciona serve rola eita oxe uai
    vish aff slk pow poxa mds gnt vey man kkkkk rsrs ata né tlg
search-synonyms =
    empate, empatar, empatado, draw, 32 32, 32 a 32, mesma quantidade, mesmo número de peças, deu velha, elas por elas,
    sem vencedor;
    desempate, desempatar, tie break, tiebreak, brightwell, buchholz, mesmos pontos, mesma pontuação,
    empatados em pontos;
    desistir, desisto, desistência, abandonar, render, surrender, ff, quitar, kitar, arregar, jogar a toalha, entregar;
    desfazer, desfaço, voltar a jogada, voltar uma jogada, voltar jogada, voltar atrás, undo, ctrl z, takeback,
    retroceder;
    missclick, misclick, sem querer, por engano, cliquei errado, casa errada, botão errado, lugar errado, ops;
    revanche, rematch, mais uma, outra partida, jogar de novo, jogar novamente, melhor de 3, melhor de três, md3;
    amigo, amiga, irmão, irmã, namorada, namorado, esposa, marido, mãe, pai, filho, primo, parceiro, brother, parça;
    desafio, desafiar, x1, 1v1, 1x1, duelo, convite, chamar;
    dm, mensagem direta, mensagem privada, no privado, chat privado, inbox;
    grupo, chat em grupo;
    torneio, copa, competição, liga, evento;
    rating, glicko, pontuação, pdl;
    ranqueada, amistoso, casual, competitivo, valendo, vale, conta para, por diversão;
    ranking, classificação, top, placar de líderes, melhor jogador, número um, pódio;
    estatísticas, retrospecto, winrate, taxa de vitória, aproveitamento, perfil, desempenho;
    puzzle, quebra cabeça, problema do dia, desafio diário, desafio do dia, daily, charada;
    sequência, dias seguidos, dias consecutivos, foguinho;
    dica, sugestão, sugerir, melhor jogada, recomendar, ajudinha, hint;
    análise, analisar, avaliar;
    erro, errei, vacilo, vacilei, cagada, caguei, capivarada, blunder, fiz de errado, besteira, burrada, bobagem, merda;
    ping, pingar, notificação, notificar, menção, mencionar, me marcar, me marca, marcação, aviso, avisar, lembrete,
    alerta, @;
    desativar, tirar, silenciar, mutar, parar, para de, pare, chega de;
    dados, informações, info;
    fácil, mais fraco, diminuir, abaixar, nerfar, pegar leve, muito difícil, difícil demais, muito forte, apelão, pior,
    abaixada, facilitar, maneirar;
    mais difícil, mais forte, aumentar, muito fácil, fácil demais, fraco demais;
    derrotar, amassar, destruir, surra, humilhar, massacrar;
    trapaça, trapacear, roubar, roubando, roubado, cheat, xitado, xiter, hack, hacker, suspeito;
    afk, inativo, não joga, parou de jogar, sumiu, dormiu, vazou, enrolando, demorando, ausente, largou, abandonou,
    saiu do jogo, quitou;
    timeout, tempo acabar, tempo acabou, acaba o tempo, sem tempo, por tempo, tempo esgotado, estourar;
    relógio, limite de tempo, tempo limite, controle de tempo, prazo;
    blitz, bullet, rápida, rapidinha, relâmpago, tempo real;
    correspondência, assíncrono, vários dias, lance por dia, lenta, no meu ritmo;
    bug, bugou, bugado, quebrado, travou, travado, congelou, lag, caiu, fora do ar, não funciona, não pega,
    nada acontece, não acontece nada, deu pau;
    colocar, botar, pôr, posicionar, ponho;
    virar, capturar, comer, converter, flipar, tomar;
    cercar, cercada, prender, flanquear, encurralar, no meio, entre;
    passar a vez, passo a vez, pular, pulou, skip, perder a vez, perdi a vez;
    duas vezes, 2 vezes, 2x, dois lances, seguidas, jogou de novo;
    legal, ilegal, válida, inválida, permitido, não deixa;
    assistir, espectador, observar, acompanhar, telar, spec;
    privada, secreto, oculto, esconder, escondido, invisível, vergonha;
    replay, reprise, gif, animação, vídeo, clipe, rever, reassistir;
    exportar, baixar, salvar, copiar, download;
    transcrição, lista de lances, histórico de lances, súmula, pgn, ggf;
    importar, colar, carregar, anexar, upload, upar;
    explorar, testar, experimentar, sandbox, tabuleiro de análise, simular;
    tutorial, lição, aula, curso, ensinar, aprender, guia;
    iniciante, novato, noob, sou novo, nunca joguei;
    estratégia, tática, macete, truque, manha, técnica, conselho;
    melhorar, ficar bom, jogar melhor, evoluir;
    sou ruim, muito ruim, horrível, sempre perco, só perco, nunca ganho;
    grátis, de graça, pagar, pago, preço, custa, dinheiro, premium, assinatura, mensalidade, cobra;
    desenvolvedor, dev, criador, programou, programador;
    código fonte, código aberto, open source, github, repo, repositório;
    moderador, admin, dono;
    configuração, preferências, opções, configurar, ajustes;
    idioma, tradução, traduzir, português, inglês, espanhol, francês, ptbr;
    daltônico, daltonismo, contraste, distinguir, diferenciar, confundo, enxergar;
    tema, skin, aparência, visual, modo escuro, fundo;
    símbolo, círculo, anel, losango, bolinha, pontinho, diamante, ícone;
    pretas, brancas, cor;
    handicap, vantagem, lambuja, justo, colher de chá;
    matchmaking, parear, fila, busca, procurar, achar, encontrar, lobby, arranjar;
    desconhecido, random, aleatório, estranho;
    votar, votação, voto, enquete, juntos, cooperativo;
    entrar, inscrever, inscrição, participar;
    sair, saio, largar, me retirar;
    expulsar, kickar, desclassificar, banir, remover, chutar;
    criar, crio, organizar, montar;
    cancelar, anular, retirar;
    bloquear, ignorar, evitar;
    spam, spammar, flood, floodar, lotar, poluir, encher o saco, incomodar, chato;
    desapareceu, sumiu, não acho, cadê;
    continuar, retomar, prosseguir;
    anteriores, passadas, antigas, histórico;
    ao mesmo tempo, simultâneas, várias, de uma vez;
    precisão, porcentagem, %, accuracy, acurácia;
    compartilhar, exibir, ostentar, flexar;
    começar, iniciar, abrir;
    escolher, selecionar, decidir;
    acabar, terminar, fim, encerrar;
    interrogação, o ?, um ?, esse ?, provisório;
    limite, máximo, teto, ilimitado;
    ruim, perigoso, arriscado, péssimo;
    a1, a2, a3, a4, a5, a6, a7, a8, b1, b3, b4, b5, b6, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7,
    d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8, g1, g3, g4, g5, g6, g8, h1, h2, h3, h4, h5, h6,
    h7, h8;
    b2, g2, b7, g7;
    pintinho, caracol, joaninha, sapo, pato, pinguim, ouriço, raposa, lontra, papagaio, golfinho, coruja, polvo, lobo,
    águia, tubarão, leão, unicórnio, animal, animais, bicho, bichinho, personagem, galinha, passarinho;
    curta, curtinha, encurtar, menos longa, muito longa, longa demais, meia partida, mini partida, partida menor,
    mais rápido, pouco tempo, dura menos;
    resposta, solução, gabarito, revelar;
    alto falante, megafone, corneta;
    zoom, amplia, tela cheia, abre a imagem;
    se eu tivesse, teria acontecido, em vez de, ao invés de;
    cada vez mais, mais e mais;
    treinar, praticar, treino, exercitar;
search-unrelated =
    bitcoin, minecraft, fortnite, roblox, robux, valorant, netflix, spotify, pizza, clima, previsão do tempo, chuva,
    chover, chovendo, receita, cozinhar, piada, piadas, música, poema, dever de casa, filme, presidente, capital,
    cripto, futebol, horóscopo, sentido da vida, me ama, hotel, restaurante, meme, que horas são, pro jantar, pra janta,
    pro almoço, meu carro, um carro, dólar, flamengo, corinthians, palmeiras, brasileirão, libertadores, neymar, nba,
    gta, fifa, free fire, pokemon, league of legends, ps5, xbox, ifood, uber, anime, novela, bbb, indica uma série,
    série boa, série pra ver, cel não carrega, cel n carrega, celular não carrega, impressora, nitro grátis,
    nitro de graça, fome, bolo, miojo, emagrecer, mega sena, enem, matemática, quantos anos você tem, melhor celular,
    qual celular, conta uma história, rapper, cantor, violão, a lua, natal, presente pra, minha senha, foto de perfil,
    microfone, tênis, academia

faq-rules =
    .question = Quais são as regras?
    .answer = Cada um, na sua vez, coloca uma peça de modo que uma linha de peças adversárias fique entre ela e outra sua. Essa linha vira para a sua cor. Quando ninguém pode jogar, vence quem tem mais peças. `/learn` ensina em oito toques, e `/rules` tem tudo.
    .asked =
        como joga; como se joga isso; como jogar reversi; como que joga othello; regras; me explica o jogo;
        como funciona esse jogo; nunca joguei; sou novo aqui o que eu faço; o que é reversi; que jogo é esse;
        não entendi nada do jogo; regras básicas; não sei jogar; resumo das regras; como faz pra jogar;
        regras rapidinho; tô perdido nesse jogo; o que tem que fazer nesse jogo; explica como joga;
        alguém me explica o jogo; não sei como joga; não conheço esse jogo; é minha primeira vez jogando;
        qual é a desse jogo; como é uma partida; não tô entendendo nada desse jogo; me chamaram e eu nunca joguei

faq-first =
    .question = Quem joga primeiro?
    .answer = Sempre as Pretas, a partir de quatro peças no centro: Brancas em d4 e e5, Pretas em e4 e d5. As Pretas também são chamadas de escuras, e as Brancas, de claras.
    .asked =
        quem começa; quem começa o jogo; começa o preto ou o branco; qual cor sai primeiro; quem faz a primeira jogada;
        posição inicial; como arruma o tabuleiro no início; por que tem quatro peças no meio; as pretas sempre começam;
        quem começa tem vantagem; é melhor ser preto ou branco; quem inicia; por que ele começou; é melhor começar;
        quem vai primeiro; começo eu ou o bot; as brancas podem começar; qual cor joga primeiro

faq-legal =
    .question = Onde posso jogar?
    .answer = Só onde sua peça prende uma linha reta de peças adversárias contra outra sua, pois toda jogada tem de virar algo. Essas casas aparecem indicadas no tabuleiro, e cada uma tem um botão.
    .asked =
        por que não posso jogar ali; não consigo colocar a peça nessa casa; jogadas válidas; jogada ilegal;
        não deixa eu jogar onde eu quero; posso pôr a peça em qualquer lugar; tem que virar alguma peça toda vez;
        sou obrigado a capturar; jogada inválida; não tem botão pra casa que eu quero;
        por que só algumas casas aparecem; onde posso botar minha peça; dá pra jogar sem virar nada;
        quais lances são permitidos; é obrigatório comer; por que não deixa eu colocar ali;
        por que não posso pegar o canto; onde pode colocar; por que só tenho poucas casas; quais jogadas valem;
        a casa tá vazia mas não posso usar; pode colocar em qualquer casa livre; por que não posso pôr onde eu quero;
        diz que a jogada é ilegal; quais lances são possíveis; sempre tem que virar alguma;
        por que não posso jogar em d3; colocar sem virar nada; recusou minha jogada;
        por que só dá pra jogar em 4 lugares; só aparecem três botões; o canto tá livre e não tem botão;
        tem um monte de casa vazia e não deixa; tem que comer sempre; diz que não posso ir em f2

faq-flipping =
    .question = Como as peças viram?
    .answer = Sua nova peça flanqueia toda linha contínua de peças adversárias que termine numa sua: na horizontal, na vertical ou na diagonal. Todas viram, e não dá para escolher. As peças nunca se movem nem saem do tabuleiro.
    .asked =
        como capturar peças; como come as peças do outro; o que é flanquear; vira na diagonal; diagonal vale;
        uma jogada vira em várias direções; tenho que virar todas; posso escolher quais peças virar;
        por que minhas peças mudaram de cor; fazer sanduíche; posso pular casa vazia ou peça minha;
        dá pra mover uma peça que já está no tabuleiro; a peça pode desvirar; quantas peças viro de uma vez;
        como funciona a captura; como eu como as peças dele; por que ele levou minha fileira toda;
        minhas peças mudaram de cor; vale na diagonal; como pego as peças dele pra mim; virar duas linhas de uma vez;
        por que minhas peças ficaram pretas; quando uma peça vira; como captura as peças do outro;
        qual a regra pra virar

faq-chains =
    .question = As peças viram em cascata?
    .answer = Não. Só a peça que você coloca flanqueia. As que ela vira não viram outras, mesmo que acabem cercando algumas, digam o que disserem certos manuais.
    .asked =
        tem reação em cadeia; peça virada vira outras; tem combo; efeito cascata; efeito dominó;
        por que aquela peça não virou; a peça ficou entre duas minhas e não virou; estava cercada e não mudou de cor;
        se eu jogar no meio de duas dele minha peça vira; captura em cadeia; viradas encadeadas;
        uma peça virada vira outras; essa peça devia ter virado; por que as outras não viraram também;
        cerquei a peça dele e não virou

faq-pass =
    .question = E se eu não tiver jogada?
    .answer = Você passa, e o adversário joga de novo. O bot passa por você e avisa no tabuleiro. Não dá para passar tendo jogada, e quando nenhum lado tem, a partida acaba.
    .asked =
        não tenho onde jogar; fiquei sem jogadas; por que pulou minha vez; o bot jogou duas vezes;
        o adversário jogou 2 vezes seguidas; como passo a vez; posso pular meu turno; cadê o botão de passar;
        sou obrigado a jogar; perdi a vez; fui pulado; o que acontece se eu não puder jogar; passe forçado;
        não tem nenhum movimento possível; por que ele jogou de novo; pulou minha vez; fiquei sem jogada;
        posso passar a vez; o que significa passou; não consigo fazer nenhuma jogada; por que não foi minha vez;
        não tem casa disponível e agora; ele jogou duas vezes seguidas; por que fica me pulando; nunca é minha vez;
        perco se não tiver jogada; zero jogadas possíveis; não tenho nenhum lugar pra jogar;
        não aparece nenhuma casa pra eu jogar; o bot jogou três vezes e eu nada; posso não jogar nessa vez

faq-win =
    .question = Como a partida acaba, e quem vence?
    .answer = Acaba quando nenhum lado pode jogar, o que pode ser antes de o tabuleiro encher, como quando um lado fica sem peças. Vence quem tiver mais peças.
    .asked =
        como ganha; qual o objetivo; quando o jogo termina; quem ganha no fim; por que a partida acabou antes;
        terminou com casas sobrando; o tabuleiro não encheu e acabou; e se virarem todas as minhas peças; wipeout;
        perdi todas as peças; e se nenhum dos dois puder jogar; quanto dura uma partida; quantas jogadas tem um jogo;
        o que precisa pra vencer; o jogo acabou do nada; por que já acabou; quem ganha no final;
        a partida acabou do nada; tem que encher o tabuleiro; como sabe quem ganhou; ganha quem tem mais peças;
        acabou e ainda tinha espaço; como o jogo termina; e se ninguém puder jogar; fiquei sem peças;
        como decide o vencedor; como se vence

faq-empties =
    .question = Como se conta o placar?
    .answer = Conte as peças. As casas vazias vão para quem venceu, então o placar sempre soma 64: uma partida que acaba com 40 peças a 20 é vencida por 44-20. No empate, elas são divididas.
    .asked =
        casas vazias contam; quem fica com as casas vazias; os espaços que sobram vão pra quem;
        como é calculado o placar; pontuação da partida; por que deu 64-0; o placar não bate com as peças;
        o que são os números do lado dos nomes; como conta os pontos; a diferença de peças importa; placar final errado;
        64 a 0; tenho 38 peças mas diz 42; o placar final tá errado; por que tenho mais pontos que peças;
        por que sempre soma 64

faq-draw =
    .question = Pode dar empate?
    .answer = Sim. Se os dois lados terminam com o mesmo número de peças, é empate, por 32-32. Duas pessoas também podem combinar um com **Empate** ou `/draw`; o bot joga até o fim.
    .asked =
        o que acontece se empatar; existe empate; dá pra empatar; ficamos com o mesmo número de peças; 32-32; 32 a 32;
        como ofereço empate; propor empate; pedir empate; aceitar empate; o bot aceita empate; deu velha;
        vamos deixar empatado; dá pra combinar empate; oferecer empate; se terminar igual;
        com o mesmo número de peças quem ganha; quero empate

faq-squares =
    .question = O que significam nomes como d3?
    .answer = São as casas. A letra é a coluna, de a, na esquerda, até h, e o número é a linha, de 1, no alto, até 8. O tabuleiro é sempre 8x8, com 64 casas.
    .asked =
        coordenadas; notação; o que é f5; onde fica a1; o que são as letras e números; como ler as casas;
        qual o tamanho do tabuleiro; dá pra jogar 6x6 ou 10x10; quantas casas tem; por que a linha 1 fica em cima;
        dá pra girar o tabuleiro; linhas e colunas; o que quer dizer c4 ou e6; tem tabuleiro maior ou menor;
        o que significa c4; tabuleiro maior ou menor; como se chamam as casas; g5 quer dizer o quê

faq-variants =
    .question = Há outras variantes?
    .answer = Não. O Outflank joga o Reversi padrão, para dois, em 8x8. A opção `start` de `/play` e `/challenge` varia o começo, com uma abertura equilibrada ou um handicap.
    .asked =
        anti reversi; othello invertido ganha quem tem menos; dá pra jogar com três ou quatro pessoas; jogar em duplas;
        2v2; 2x2; outros modos de jogo; tem xadrez ou damas; tem outros jogos; regras personalizadas; variantes;
        3 ou 4 jogadores; dá pra jogar em três; dá pra jogar com 4 pessoas; somos 3 dá pra jogar;
        somos quatro na mesma partida; é só pra dois jogadores; tem tabuleiro 10x10; só tem reversi

faq-othello =
    .question = Reversi é o mesmo que Othello?
    .answer = Quase. Othello é a forma moderna, com o início fixo, e são essas as regras daqui. O nome é marca registrada, tirada da peça de Shakespeare, então dizemos Reversi.
    .asked =
        isso é othello; reversi vs othello; diferença entre reversi e othello; por que se chama othello; de onde vem o nome; shakespeare;
        marca registrada; é parecido com go; othello e reversi são a mesma coisa; por que chama reversi; é igual ao otelo

faq-history =
    .question = Quem inventou o jogo?
    .answer = Lewis Waterman e John Mollett diziam, cada um, ter inventado o Reversi, na Inglaterra, nos anos 1880. Em 1971, Goro Hasegawa definiu as regras modernas no Japão, como Othello.
    .asked =
        história do jogo; quantos anos tem o reversi; quando foi inventado; de onde veio esse jogo; origem; quem criou o othello;
        quem criou o reversi; é japonês; goro hasegawa; de que país é; onde surgiu; em que ano foi criado; é um jogo antigo

faq-champions =
    .question = Existe campeonato mundial?
    .answer = Sim, quase todo ano desde 1977, e os japoneses venceram a maioria. Quem organiza é a World Othello Federation, que lista os clubes nacionais.
    .asked =
        quem é o campeão mundial; melhor jogador do mundo; existe jogador profissional; torneios presenciais; federação mundial de othello; woc;
        onde jogar presencialmente; tem cena competitiva; tem campeonato brasileiro; federação no brasil; tem mundial de reversi; clube na vida real

faq-solved =
    .question = O Reversi já foi resolvido?
    .answer = Em 2023, Hiroki Takizawa anunciou que o jogo perfeito desde o início dá empate. Os programas superam as pessoas pelo menos desde 1997, quando o Logistello venceu o campeão mundial por 6-0.
    .asked =
        othello é um jogo resolvido; qual o resultado com jogo perfeito; jogando perfeito dá empate;
        computadores ganham de humanos; logistello; tem sorte nesse jogo; quantas posições existem;
        é mais difícil que xadrez; foi solucionado matematicamente; é sorte ou habilidade; existe estratégia perfeita;
        existe estratégia perfeita que sempre ganha; quem ganha se os dois jogarem perfeito

faq-tips =
    .question = Como posso melhorar?
    .answer = Pegue os cantos, evite as casas vizinhas dos que estão vazios e vire poucas peças no começo, para ter muitas jogadas e deixar poucas ao adversário. `/strategy` mostra cada ideia, e `/review`, onde você errou.
    .asked =
        dicas pra jogar melhor; estratégia; qual a melhor estratégia; dicas pra iniciante; como evoluir; só perco; como
        ganhar mais; como ganhar do bot; sou muito ruim nisso; macetes e truques; como ficar bom; o que fazer no
        meio-jogo; qual o segredo pra ganhar; algum conselho ou tática; dicas pra ganhar; estou sempre perdendo; como
        deixo de ser ruim; nunca ganho; por que eu sempre perco; como ganho do meu amigo; como jogar bem; só perco me
        ajuda; perco todas as partidas; como paro de perder; uma boa estratégia; como ganho do bot; como fico bom; não
        consigo ganhar; princípios básicos pra ganhar; como finalmente ganhar; como faço pra ganhar; como ser menos
        ruim; como paro de apanhar; quero melhorar; o que faço pra melhorar

faq-corners =
    .question = Por que os cantos são bons?
    .answer = Uma peça no canto nunca pode ser virada, e deixa seguras também as peças ao lado dela na borda. Você ganha um canto quando o adversário tem de jogar junto a ele.
    .asked =
        cantos; os cantos são importantes; dá pra virar peça do canto; como pegar os cantos; devo sempre pegar o canto;
        melhores casas; o adversário sempre pega as quinas; sacrifício de canto; vale a pena entregar um canto;
        por que todo mundo quer o canto; pontas do tabuleiro; como conquistar um canto;
        por que todo mundo quer os cantos; posso perder um canto; como pego um canto; vale a pena sacrificar um canto;
        por que canto é tão forte; tem que ir direto nos cantos

faq-x-squares =
    .question = O que são casas X e casas C?
    .answer = Uma casa X toca um canto na diagonal: b2, g2, b7 ou g7. Uma casa C toca um canto pela borda. Com o canto vazio, jogar em qualquer delas pode entregá-lo.
    .asked =
        casa x; casa c; x square; por que b2 é ruim; casas do lado do canto; quais casas devo evitar; piores casas;
        casas perigosas; g7 é jogada ruim; casa a e casa b; é ruim jogar perto do canto; casa na diagonal do canto;
        vizinhas do canto; por que não jogar do lado do canto; onde nunca jogar; sempre entrego os cantos;
        b2 é tão ruim assim; de quais casas fico longe

faq-edges =
    .question = As bordas são boas?
    .answer = Às vezes. Peças de borda são difíceis de virar, mas cinco seguidas ao lado de um canto vazio, uma borda desbalanceada, podem ser atacadas. Seis, com os dois cantos vazios, são uma borda balanceada, mais segura.
    .asked =
        devo pegar as laterais; estratégia de borda; borda desbalanceada; borda balanceada; borda desequilibrada; peça da borda pode ser virada;
        jogar na beirada é bom; borda fraca; avançar pela borda; vale a pena jogar nos lados; cinco peças na borda

faq-stable =
    .question = O que é uma peça estável?
    .answer = Uma que nunca mais pode ser virada. Os cantos são estáveis, assim como as peças ligadas sem interrupção ao seu canto por uma borda.
    .asked =
        peças estáveis; estabilidade; peças permanentes; peças seguras; âncora; quais peças não podem ser viradas;
        peça fixa; peça que nunca mais vira; discos definitivos; peças protegidas; tem peça que não vira mais;
        peça que não vira de jeito nenhum; quais peças ele não consegue mais pegar

faq-mobility =
    .question = O que é mobilidade?
    .answer = Quantas jogadas você tem. Com muitas, dá para escolher uma boa; com poucas, logo você terá de fazer uma ruim. Então prefira jogadas que deixem poucas ao adversário.
    .asked =
        mobilidade; por que fico sem jogadas boas; como limitar as jogadas do adversário; só sobram jogadas ruins;
        ter mais opções; mobilidade potencial; como forçar uma jogada ruim; deixar o outro sem opção;
        reduzir os movimentos do oponente; sempre fico com poucas opções; no final só sobra uma jogada e é ruim;
        nunca tenho escolha; sou forçado a entregar o canto

faq-many-discs =
    .question = É ruim ter muitas peças no começo?
    .answer = Em geral, sim. No começo as peças são fáceis de virar de volta, e cada uma do lado de fora dá mais jogadas ao adversário e menos a você. Mantenha um grupo pequeno no meio, mas não a ponto de perder todas.
    .asked =
        devo virar o máximo possível; é bom comer muitas peças no início; por que ter menos peças é melhor;
        estava ganhando o jogo todo e perdi no final; ser guloso ou ganancioso; evaporação;
        tinha mais peças e perdi mesmo assim; estar na frente no começo importa; devo ficar no centro; menos é mais;
        tomei virada no fim; virar poucas peças; eu tinha quase todas as peças e perdi; ter mais peças não é melhor;
        o bot sempre vira o jogo no final; compensa comer muito no início; sempre faço o lance que vira mais;
        por que o bot pega tão poucas peças

faq-quiet-moves =
    .question = O que é uma jogada silenciosa?
    .answer = Uma que vira pouco, no meio das peças, e abre poucas jogadas novas para o adversário. Uma jogada barulhenta faz o contrário.
    .asked =
        jogada silenciosa; jogada barulhenta; lance quieto; jogada calma; movimento tranquilo; quiet move; loud move; virar só peças de dentro;
        jogada interna; lance discreto

faq-frontier =
    .question = O que é a fronteira?
    .answer = As peças que tocam uma casa vazia. O adversário joga contra as suas, então mantenha a fronteira curta. Uma longa fila de peças de fronteira é uma parede.
    .asked =
        peças de fronteira; o que é uma parede; fazer parede é ruim; peças interiores; peças de fora; devo quebrar a parede; muro; muralha;
        peças externas; frontier; diminuir a fronteira

faq-tempo =
    .question = O que é ganhar um tempo?
    .answer = Fazer uma jogada de reserva, que não dá nada novo ao adversário. Ela devolve a vez, para que ele fique sem jogadas seguras primeiro.
    .asked =
        o que é tempo; ganhar um tempo; ganho de tempo; jogada livre; jogada de espera; zugzwang; jogada de reserva; tempo na estratégia;
        conceito de tempo no othello; lance de sobra

faq-parity =
    .question = O que é paridade?
    .answer = Ter a última jogada em cada região de casas vazias no final, pois ela fica com o que vira. Jogue nas regiões com número ímpar de casas.
    .asked =
        paridade; regiões pares e ímpares; por que a última jogada importa; dicas pro final do jogo; como jogar o final;
        quem faz a última jogada; como contar o final; jogar por último é vantagem; estratégia de endgame;
        número ímpar de casas vazias; que história é essa de paridade

faq-wedge =
    .question = O que é uma cunha?
    .answer = Uma peça jogada num buraco entre duas do adversário, na borda. Ela não pode ser virada por essa borda e muitas vezes ganha um canto. Um swindle é um buraco onde o adversário não pode jogar, e você fica com as duas jogadas.
    .asked =
        cunha; fazer uma cunha; wedge; jogar entre duas peças na borda; swindle; o que é swindle; encaixar peça no buraco da borda; acunhar;
        enfiar uma peça no meio da lateral; brecha na borda

faq-stoner =
    .question = O que é a armadilha Stoner?
    .answer = Um jeito de forçar um canto, que leva o nome de John Stoner. Você joga uma casa X e controla a diagonal dela, depois ataca a borda fraca do adversário. Se ele defender, vira sua casa X e entrega o canto atrás dela.
    .asked =
        armadilha stoner; stoner trap; stoner; armadilhas; como forçar um canto; controle de diagonal; o que é controlar a diagonal;
        como montar uma armadilha; cilada; dominar a diagonal

faq-openings =
    .question = Qual é a melhor abertura?
    .answer = As quatro primeiras jogadas das Pretas são a mesma, girada. Após f5, d6 (Perpendicular) e f6 (Diagonal) são boas para as Brancas, e f4 (Paralela) é mais fraca. Contra pessoas, e do Difícil para cima, o tabuleiro diz o nome da abertura, como Tiger ou Rose. Dê um nome a `/explore` para estudá-la, ou a `/train` para treiná-la.
    .asked =
        aberturas; melhor primeira jogada; nomes das aberturas; o que é a abertura tiger; abertura tigre; rose; buffalo
        ou búfalo; cow ou vaca; heath; diagonal ou perpendicular; abertura paralela; preciso decorar aberturas; qual o
        melhor jeito de abrir o jogo; teoria de abertura; o que jogar nos primeiros lances; abertura pra iniciante; por
        que aparece tigre; qual abertura aprender primeiro; que abertura devo aprender

faq-play =
    .question = Como jogo contra o bot?
    .answer = Use `/play` e, se quiser, escolha um `level`. Também funciona por DM comigo. `/help` mostra o que mais existe.
    .asked =
        começar uma partida; novo jogo; como inicio um jogo; jogar contra o computador; jogar contra a ia;
        single player; modo solo; jogar sozinho; quero jogar; jogar com o bot na dm; partida de treino; bora jogar;
        vamos jogar; jogar contra você; qual o comando pra jogar; jogar contra o bot; como começo uma partida;
        quero jogar com você; jogar; nova partida contra o bot; quero uma contra o pc; como começo a jogar

faq-levels =
    .question = Qual nível devo escolher?
    .answer = Deixe no Auto, que acompanha seus resultados. Para uma partida mais difícil ou mais fácil, toque em **Escolher nível**, ou ponha `level` em `/play` como Iniciante, Fácil, Médio, Difícil, Expert ou Mestre. A partida mantém o nível até o fim, e depois oferece o de cima ou o de baixo.
    .asked =
        dificuldade; mudar a dificuldade; quais níveis existem; o bot é muito difícil; o bot tá fácil demais;
        deixar mais fácil; deixar mais difícil; nível mais fácil; nível padrão; diferença entre os níveis;
        trocar o nível no meio da partida; o bot erra de propósito; aumentar ou diminuir o nível; pega leve;
        o bot tá me amassando; tem modo fácil; deixa o bot mais fraco; quero um bot mais forte;
        sempre ganho dele tá chato; jogar no expert; como mudo a dificuldade; qual nível pra quem tá começando;
        a ia é boa demais; como escolho a dificuldade; tem algo mais fácil; põe na dificuldade máxima;
        o bot é muito fraco; ele pode jogar pior; preciso de um adversário mais difícil; quero um adversário mais fácil;
        quantos níveis tem; modo difícil; modo fácil; tá impossível dá uma abaixada; até no fácil eu perco;
        tá sem graça de tão fácil; quero um mais difícil; quero um mais fácil; põe no difícil

faq-auto =
    .question = Como funciona o Auto?
    .answer = O Auto escolhe seu próximo adversário entre os meus 18, começando pelo mais fraco. Se você vence, enfrenta um mais forte, e se perde, um mais fraco; assim, logo vence cerca de metade. Partidas com ajuda, handicap ou posição montada não contam. `/stats` mostra quem é o próximo.
    .asked =
        nível auto; escada; por que o bot ficou mais difícil; dificuldade automática; dificuldade adaptativa;
        bot que se adapta ao meu nível; modo automático; o bot fica mais difícil a cada partida;
        a dificuldade muda sozinha; o que significa auto; o bot melhorou do nada; quem é meu próximo adversário;
        por que meu adversário mudou; por que desci de nível; ganhei e não subi; zerar o modo auto;
        toda vez que ganho ele fica mais difícil; tá cada vez mais forte;
        tá jogando melhor que antes e não mexi em nada; ficou mais fácil quando perdi; o nível sobe sozinho;
        se eu perder eu desço

faq-opponents =
    .question = Quem são Pintinho, Sapo e os outros animais?
    .answer = São as minhas 18 forças, de 🐣 Pintinho a 🦄 Unicórnio. Seis delas são os níveis: 🐸 Sapo é o Fácil. `/play` apresenta um de cada vez, e `/stats` guarda todos os que você venceu sem ajuda.
    .asked =
        quem é o pintinho; o que é o sapo; o que são esses bichos; por que tô jogando contra um caracol;
        lista de adversários; quantos adversários tem; quem vem depois da raposa; como desbloquear o próximo adversário;
        como chegar no unicórnio; qual é o último adversário; personagens do bot; por que o bot tem nome de animal;
        quais adversários eu já venci; o que significa primeira vitória; a coruja é mais forte que o pato;
        emoji de bicho do lado do bot; por que minha vitória não contou; ordem dos animais; o lobo é qual nível;
        qual bicho é o mais forte; por que tô jogando com um pinguim; quantos bichos faltam;
        ganhei do sapo quem é o próximo; quem é o chefão final; o que vem depois do unicórnio

faq-short =
    .question = Posso jogar uma partida mais curta?
    .answer = Sim. Ponha `start` como Curto em `/play` ou `/challenge`. A partida começa numa posição equilibrada com 30 casas vazias, então leva uns 15 toques. Nunca vale rating, mas uma vitória contra mim conta.
    .asked =
        partida curta; partida rápida contra o bot; as partidas demoram muito; só tenho dois minutos; meia partida;
        começar do meio; pular a abertura; o que é o início curto; por que o tabuleiro já começa meio cheio;
        menos jogadas; mini partida; partida curta vale rating; algo curtinho pra jogar;
        não tenho tempo pra uma partida inteira; tem um modo mais curto; o jogo é muito longo;
        quanto tempo dura uma partida; tem algo mais rápido; só tenho 5 minutos; tem um modo mais rápido;
        tô com pouco tempo; uma que acabe antes; uma rapidinha contra o bot; são jogadas demais

faq-beat-this =
    .question = Posso mostrar uma vitória aos meus amigos?
    .answer = Sim. Depois de me vencer, mesmo em privado, toque em **Compartilhar** para postar o tabuleiro final. Qualquer um pode então tocar em **Superar o placar** para jogar em privado com o mesmo adversário, cor e início. O post guarda os três melhores placares.
    .asked =
        compartilhar minha vitória; exibir minha partida; postar minha vitória; me gabar que ganhei do bot;
        o que é Superar o placar; pra que serve o botão Superar o placar; bater o placar do meu amigo;
        compartilhar uma partida privada; postar o tabuleiro final; melhor placar contra o bot;
        tentar a mesma partida do meu amigo; os três melhores do post; por que meu placar não aparece no post;
        mostrar pra galera que eu ganhei; compartilhar meu resultado contra o bot;
        finalmente ganhei do expert como mostro; mostrar pro servidor que ganhei da coruja

faq-book =
    .question = O bot usa livro de aberturas?
    .answer = O Expert, o Mestre e os adversários entre eles usam, assim como as dicas e as análises. A engine o criou com as próprias buscas. Todos variam as aberturas, e o Mestre cede no máximo duas peças por isso.
    .asked =
        o bot conhece aberturas; ele decora aberturas; o mestre sempre joga a mesma abertura; por que o bot joga instantâneo no começo;
        jogadas de livro; opening book; o que é lance de livro; banco de aberturas do bot; o bot repete a abertura; o bot varia as aberturas

faq-master =
    .question = Qual é a força do Mestre?
    .answer = Muita. No nosso confronto, ele fez três quartos dos pontos contra o NTest, uma das engines mais fortes. Pensa no máximo três segundos, calcula até o fim a partir de 26 casas vazias e joga as últimas 22 com perfeição, a menos que uma máquina lenta o deixe sem tempo. Segue as mesmas regras que você.
    .asked =
        o bot é bom mesmo; alguém consegue ganhar do mestre; ele é imbatível ou invencível; o bot rouba;
        esse bot tá roubado; o bot trapaceia; qual engine você usa; como funciona a ia; quão forte é o nível máximo;
        quantas jogadas à frente ele calcula; qual o elo do bot; é forte como o edax ou zebra;
        por que o bot demora pra pensar; o bot aprende; é rede neural; qual o algoritmo; alguém já ganhou do mestre;
        o bot joga perfeito; o bot tá roubando; qual algoritmo ele usa; como o bot escolhe os lances;
        dá pra ganhar do nível mais alto; o nível máximo é muito forte

faq-vote =
    .question = O canal inteiro pode jogar contra o bot?
    .answer = Sim: `/play vote:1m`. Qualquer um aqui vota tocando numa jogada, e pode mudar o voto. A votação fecha esse tempo após o primeiro voto. Vence a mais votada e, no empate, a que recebeu voto primeiro. Não há dicas nem como desfazer. Quem criou a partida ou um moderador pode tocar em **Encerrar**, e qualquer um pode após uma hora sem votos.
    .asked =
        partida por votação; como votar; jogar todo mundo junto em equipe; todos contra o bot; servidor vs bot;
        mudar meu voto; empate na votação; quanto tempo dura a votação; encerrar a partida de votação; jogo coletivo;
        modo cooperativo; coop; a galera escolhe a jogada; dá pra todo mundo ir contra o bot;
        o servidor inteiro num time; o chat escolhe o lance

faq-friend =
    .question = Como jogo com um amigo?
    .answer = Toque em **Desafiar** e escolha a pessoa, ou use `/challenge` e indique-a em `opponent`. Sem isso, qualquer um pode aceitar. Funciona em qualquer servidor ou DM em comum.
    .asked =
        desafiar alguém; convidar um amigo; multiplayer; jogar contra uma pessoa; dois jogadores; pvp; 1v1;
        chamar pro x1; desafio aberto; jogar com minha amiga; posso jogar contra mim mesmo;
        lançar desafio pra qualquer um; chamar alguém pra jogar; como desafio outro jogador;
        jogar com meu irmão ou namorada; jogar contra meu irmão; jogar com uma pessoa específica;
        como a gente joga um contra o outro; um jogador de verdade em vez do bot; chamar alguém pro x1;
        como jogo com um amigo; tem multiplayer; quero jogar contra um humano; dá pra jogar com amigos; jogar com amigo;
        desafiar um amigo; como desafio alguém; jogar em dois

faq-challenges =
    .question = Como respondo ou cancelo um desafio?
    .answer = Toque em **Aceitar** ou **Recusar** nele, ou em **Retirar** se for seu. Ele expira após um dia. `/games` lista seus desafios e os abertos neste canal.
    .asked =
        aceitar um desafio; recusar o convite; cancelar meu desafio; retirar desafio; quanto tempo dura um desafio;
        o desafio expirou; ninguém aceita meu desafio; onde vejo desafios pendentes; desafiei a pessoa errada;
        meu amigo não recebeu o desafio; me desafiaram e agora; como aceito o convite; como aceito;
        apagar o convite que mandei; quem me desafiou; tirar o desafio que mandei; meu desafio continua pendente;
        recebi um desafio

faq-move =
    .question = Como faço uma jogada?
    .answer = Toque no botão com o mesmo nome da casa, ou digite-a com `/move`. Os botões seguem as linhas do tabuleiro de cima para baixo, e um verde é um canto. Com mais de 20 jogadas possíveis, eles viram menus. Não dá para tocar na imagem.
    .asked =
        como coloco uma peça; onde eu clico; pra que servem os botões; posso digitar a jogada;
        clicar na imagem do tabuleiro não faz nada; como ponho a peça; por que apareceu um menu de lista;
        qual botão é qual casa; tem mais jogadas que botões; funciona no celular; dá pra jogar pelo telefone;
        como mexo as peças; escrever o lance por comando; como coloco minha peça; como escolho a casa;
        digitar a coordenada em vez de clicar; controles; onde aperto pra pôr a peça; como eu mexo;
        qual botão eu aperto; por que um botão é verde; ordem dos botões; clico na imagem e não acontece nada;
        aperto na foto e só dá zoom; toco no tabuleiro e a peça não vai; clico na casa e só abre a imagem;
        não dá pra clicar no tabuleiro

faq-marks =
    .question = O que significam as marcas no tabuleiro?
    .answer = O anel dourado é a última jogada, e os losangos são as peças que ela virou. Contra o bot, um pequeno anel branco é a sua jogada antes da resposta dele. Um círculo com nome é uma jogada válida: toque no botão com esse nome. Uma placa de pare vermelha é uma jogada a evitar, e uma casa dourada, uma melhor.
    .asked =
        o que são os pontinhos; o que são os losangos; diamantes nas peças; círculo amarelo; anel dourado; símbolos no
        tabuleiro; por que uma peça está destacada; qual foi a última jogada; como vejo o último lance; letras nas
        casas; onde o adversário jogou; bolinhas com letras; marcações; argola branca; o que é o anel laranja; o que o
        bot acabou de jogar; quais peças acabaram de virar; o ponto na minha peça; por que tem losango em algumas peças;
        placa de pare vermelha; octógono vermelho

faq-color =
    .question = Qual é a minha cor, e posso escolher?
    .answer = As linhas acima do tabuleiro dizem a cor de cada jogador e de quem é a vez. Use `color` em `/play` ou `/challenge` para escolher; a revanche inverte as cores.
    .asked =
        sou o preto ou o branco; qual sou eu; jogar de brancas; escolher minha cor; escolher o lado;
        quero ser o segundo a jogar; deixar o bot começar; de quem é a vez; é minha vez; trocar de lado; cor aleatória;
        quero jogar com as pretas; quais são as minhas peças; quero ser as brancas; quais são minhas peças;
        por que sempre sou as pretas; como sei se é minha vez; quero começar jogando; de que lado eu tô;
        posso ir de brancas; posso ser o segundo; quero as pretas; quero as brancas; qual dos dois sou eu;
        me dá as brancas; sempre caio de pretas; não quero começar; esqueci minha cor

faq-undo =
    .question = Posso voltar uma jogada?
    .answer = Toque em **Desfazer** ou use `/undo`. Isso volta sua última jogada, as respostas a ela e os relógios. O bot sempre aceita; uma pessoa é consultada. Não vale em partidas com rating nem em torneios.
    .asked =
        desfazer; como desfaço a jogada; voltar lance; cliquei na casa errada; missclick; errei posso voltar atrás;
        joguei sem querer; por que não tem botão de desfazer; quantas vezes posso desfazer; refazer minha jogada; undo;
        não consigo desfazer; ctrl z; cancelar a última jogada; apertei errado; não queria jogar isso; voltar um lance;
        posso mudar minha jogada; apertei o botão errado; apagar meu último lance; coloquei no lugar errado;
        tem botão de voltar; desfazer o que acabei de jogar; como volto atrás; não era essa;
        posso corrigir minha jogada; por que não deixa desfazer; botei errado posso voltar; dá pra desfazer uma jogada;
        tem undo; não era ali; eu queria a do lado; me arrependi da jogada

faq-resign =
    .question = Como saio de uma partida?
    .answer = Toque em **Desistir** ou use `/resign`. Isso é derrota, a menos que seja antes de os dois lados jogarem: aí não há resultado.
    .asked =
        desistir; como desisto; me render; abandonar a partida; encerrar meu jogo; parar de jogar; sair do jogo;
        cancelar a partida; desistir conta como derrota; reiniciar o jogo; recomeçar do zero; quitar; dar ff;
        comecei uma partida sem querer; não quero mais jogar; desistência; desisto; como saio do jogo;
        como encerro a partida; posso simplesmente sair; acabar a partida antes do fim; como desiste;
        como faço pra desistir; como fecho a partida; já perdi posso parar; quero parar essa partida;
        sair conta como derrota; perco elo se desistir; como termino a partida agora; quero acabar com esse jogo

faq-rematch =
    .question = Como peço revanche?
    .answer = Toque em **Revanche** numa partida encerrada. As condições são as mesmas, com as cores invertidas, e o tabuleiro mostra o placar da série. Contra o Auto, vem o seu próximo adversário. Depois de uma partida contra mim, o tabuleiro antigo encolhe para uma linha.
    .asked =
        revanche; jogar de novo; mais uma com a mesma pessoa; melhor de três; md3; placar da série; rematch;
        quero a forra; jogar novamente; outra partida com o mesmo adversário; mais uma; bora outra;
        jogar de novo com o mesmo; outra contra a mesma pessoa; como peço outra; por que meu tabuleiro antigo encolheu

faq-board =
    .question = Cadê o meu tabuleiro?
    .answer = As partidas são salvas a cada jogada, então a sua está segura, mesmo se o bot reiniciar. `/board` ou **Descer tabuleiro** posta o tabuleiro de novo no fim do chat; enquanto corre o relógio ao vivo do adversário, você recebe uma cópia privada. O tabuleiro antigo é apagado quando um novo o substitui, assim como o de uma partida que acaba sem jogadas.
    .asked =
        meu jogo sumiu; o tabuleiro desapareceu; o tabuleiro ficou lá pra cima; o chat engoliu o tabuleiro;
        apaguei a mensagem; não acho minha partida; retomar; continuar meu jogo; mostrar o tabuleiro de novo;
        descer o tabuleiro; o bot reiniciou perdi a partida; a partida fica salva; posso pausar e voltar depois;
        por que o bot apagou mensagens; sumiu o tabuleiro; cadê minha partida; manda o tabuleiro de novo;
        voltar pra minha partida; meu jogo fica salvo até amanhã; fechei o discord perdi a partida;
        o tabuleiro subiu no chat; não acho o tabuleiro; trazer o tabuleiro de volta; posso continuar mais tarde;
        a partida fica salva se eu sair um pouco; não vejo mais minha partida no chat; meu tabuleiro sumiu;
        voltar pro jogo que eu tava jogando; perdi o tabuleiro no meio das mensagens;
        todo mundo falou e meu jogo ficou lá em cima; vou jantar posso terminar depois;
        meu celular desligou o jogo continua lá

faq-games =
    .question = Onde estão todas as minhas partidas?
    .answer = `/games` lista suas partidas em andamento, primeiro as da sua vez, depois seus desafios e seus dez últimos resultados. Você pode ter 20 em andamento. O número da partida, no topo do tabuleiro, a escolhe em qualquer comando.
    .asked =
        lista das minhas partidas; histórico de partidas; jogos anteriores; posso jogar várias partidas ao mesmo tempo;
        quantas partidas posso ter; jogos simultâneos; limite de partidas; qual o número da partida; id do jogo;
        quais partidas estão me esperando; partidas ativas; ver jogos em andamento; onde vejo meus jogos antigos;
        mais de um jogo aberto; quais partidas tenho abertas; ver todas as minhas partidas; em quais é minha vez;
        minhas últimas partidas; duas partidas ao mesmo tempo; tenho partida pendente; minhas partidas;
        mostra minhas partidas; meu histórico de partidas; posso estar em várias partidas

faq-game-number =
    .question = A qual partida um comando se refere?
    .answer = À sua partida neste canal; se você tiver várias, eu pergunto qual. Para outra, informe em `game` o número dela, que fica no topo do tabuleiro. Quem a joga pode usar esse número em qualquer lugar, e os demais só no servidor em que ela foi jogada.
    .asked =
        o que é o número da partida; id da partida; o comando pegou a partida errada; por que pergunta qual partida;
        escolher uma partida específica; o que coloco em game; abrir uma partida pelo número;
        onde acho o código da partida

faq-private =
    .question = Posso jogar sem ninguém ver?
    .answer = Sim, contra o bot: ponha `private` em True no `/play`, e o canal não vê nada. Se o Discord sumir com esse tabuleiro, `/board` o traz de volta. Você também pode jogar por DM comigo.
    .asked =
        partida privada; esconder meu jogo; os outros podem ver minha partida; só eu ver; jogar escondido;
        jogar sem floodar o canal; só você pode ver esta mensagem; mensagem efêmera; ignorei meu tabuleiro privado;
        modo secreto; não quero que vejam; jogo oculto ou particular; não quero que me vejam perder;
        minha partida é pública; jogar sem ninguém ver; todo mundo vê meu tabuleiro;
        não quero que os outros vejam meu jogo; tem modo privado; jogar sem plateia;
        tenho vergonha de jogar na frente de todo mundo

faq-spectate =
    .question = Posso assistir aos outros jogando?
    .answer = Sim. O tabuleiro deles fica no canal, e `/board` dá a você uma cópia privada. Só os dois jogadores podem jogar.
    .asked =
        assistir uma partida ao vivo; modo espectador; outra pessoa pode apertar meus botões; alguém pode jogar por mim;
        espectar; ver o jogo de outra pessoa; acompanhar a partida do meu amigo; telar o jogo; observar os outros;
        alguém pode mexer no meu jogo; ver a partida do meu amigo; olhar os outros jogando;
        ver partidas de outras pessoas

faq-broken =
    .question = Por que meu toque não fez nada?
    .answer = Talvez o tabuleiro estivesse desatualizado, ou não fosse sua vez. `/board` traz um novo. Se o Discord disser que a interação falhou, o bot pode estar reiniciando: sua partida está segura, e o relógio, parado.
    .asked =
        os botões não funcionam; esta interação falhou; o aplicativo não respondeu; o bot bugou; o bot não responde;
        travou; tá com lag; tabuleiro desatualizado; ficou preso em pensando; o tabuleiro não atualiza; botões cinza;
        minha jogada não foi; o bot caiu ou tá offline; deu erro; diz que não é minha vez; clico e não acontece nada;
        não acontece nada quando clico; o bot caiu; não tá funcionando; o bot tá muito lento; o bot morreu;
        fica carregando; a interação falhou; os botões não fazem nada; minha jogada não vai; o jogo congelou;
        minha partida bugou; o jogo travou; o jogo não responde; o bot não dá resposta; fiquei sem resposta do bot;
        aperto o botão e nada; tá pensando faz 5 minutos

faq-limits =
    .question = Por que o bot me manda esperar, ou diz que está ocupado?
    .answer = Você pode pedir 30 dicas, análises, puzzles e afins por minuto, e ter duas análises em andamento. Pode ter 20 desafios não aceitos, cinco para a mesma pessoa, e propor um empate e uma volta de jogada entre dois lances. Quando estou muito ocupado, recuso dicas, análises e puzzles novos até pôr tudo em dia.
    .asked =
        muitos pedidos de uma vez; rate limit; cooldown; a engine está muito ocupada; o bot está sobrecarregado;
        manda esperar alguns segundos; desafios demais tente em uma hora; quantas análises posso pedir;
        tem limite diário de uso; por que não posso propor empate de novo

faq-start =
    .question = O que é o início equilibrado?
    .answer = Oito jogadas de abertura são sorteadas de uma lista que a engine considera parelha, para que decorar aberturas não ajude. Nos clubes, isso se chama XOT. Use `start` em `/play` ou `/challenge`.
    .asked =
        início equilibrado; xot; abertura aleatória; por que o jogo começou com jogadas já feitas; jogadas sorteadas; começo balanceado;
        cansei da mesma abertura toda partida; sortear a abertura; opção equilibrado; já começou com um monte de peças; início diferente

faq-handicap =
    .question = Como funciona o handicap?
    .answer = O jogador mais fraco começa com um a quatro cantos. Use `start` em `/play` ou `/challenge` para recebê-los ou dá-los. Partida com handicap não pode valer rating.
    .asked =
        handicap; dar vantagem; começar com vantagem; meu amigo é muito melhor que eu como deixar justo;
        cantos de graça; dar lambuja; por que já tem peça no canto no início; colher de chá pro mais fraco;
        dar cantos de vantagem; nivelar com quem é pior; dar vantagem pro meu irmãozinho; deixar mais justo;
        começar com cantos

faq-anywhere =
    .question = Posso jogar em DMs, ou onde o bot não foi adicionado?
    .answer = Sim. Toque em **Adicionar à conta** no `/help`, e meus comandos vão com você a toda DM, grupo e servidor. Seu amigo não instala nada. Só os torneios, `/leaderboard` e `/admin` precisam de mim no servidor. Para me remover, use Aplicativos autorizados nas configurações do Discord.
    .asked =
        posso desafiar um amigo na dm; jogar em grupo; dm em grupo; instalar como app de usuário;
        adicionar o app na minha conta; usar em qualquer lugar; servidor que não tem o bot; não sou admin;
        meu amigo precisa instalar; remover o bot da minha conta; jogar com amigo no pv; jogar com amigo no privado;
        funciona em conversa privada; dá pra jogar na dm; funciona no privado; precisa de servidor pra jogar;
        usar num servidor que não tem o bot; os admins não querem adicionar o bot; instalar só pra mim;
        dá pra jogar pelo pv; posso usar o bot na dm; jogar com um amigo no privado; tenho que adicionar num servidor;
        dá pra jogar por mensagem privada; o jogo funciona na dm; jogar no privado contra alguém;
        começar uma partida na dm; roda em mensagem direta; o bot funciona em mensagem privada;
        dá pra fazer uma partida por mensagem direta; usar os comandos na dm; pega no pv; nosso servidor não aceita bots

faq-hidden =
    .question = Por que meu amigo não vê meu desafio?
    .answer = Num servidor que não me adicionou, o Discord mostra minhas respostas só a você, a menos que você tenha a permissão Usar aplicativos externos. Desafie por DM ou peça a um moderador para adicionar o Outflank.
    .asked =
        meu desafio só aparece pra mim; usar aplicativos externos; apps externos; desafio oculto;
        o desafio saiu privado; ninguém vê meu desafio; o desafio não aparece pro meu amigo; só eu vejo o desafio;
        desafio invisível; o bot retirou meu desafio sozinho; mandei o desafio e ele não vê nada

faq-find =
    .question = Como encontro um adversário?
    .answer = `/find` pareia você com alguém de qualquer servidor que queira o mesmo `clock`, primeiro o de rating mais próximo. Cada um joga num tabuleiro onde pediu. A busca dura dez minutos, ou um dia com relógio lento; **Cancelar** a interrompe. Quando uma partida em tempo real começa, suas outras buscas e desafios em tempo real são encerrados.
    .asked =
        matchmaking; adversário aleatório; não tenho com quem jogar; jogar com desconhecidos; jogar online;
        jogar com alguém de outro servidor; procurar oponente; entrar na fila; sair da fila; parar de procurar;
        cancelar a busca; quanto demora a busca; tem alguém esperando; meu servidor tá morto; achar alguém pra jogar;
        buscar partida; alguém afim de uma partida; acha um adversário pra mim; procuro alguém pra jogar;
        não tenho amigos pra jogar; tem alguém online; jogar contra gente aleatória; aqui ninguém quer jogar;
        achar partida; ninguém entra na minha busca; quem quer jogar; cair com alguém aleatório; como arrumo adversário;
        preciso de um adversário

faq-strangers =
    .question = O que um desconhecido fica sabendo de mim?
    .answer = Só seu nome de exibição e seu rating entre servidores: nunca seu id, servidor ou canal. Não há chat. Depois da partida, **Nunca mais parear** mantém vocês separados; para reverter, toque nele de novo e em **Permitir de novo**.
    .asked =
        o find é anônimo; o adversário vê meu servidor; posso conversar com o adversário; mandar mensagem pro oponente;
        nunca mais parear; evitar um jogador; desbloquear alguém; cliquei em nunca mais parear sem querer;
        bloquear um desconhecido; não quero cair com ele de novo; quem é meu adversário do find;
        o que um estranho vê sobre mim; tem chat na partida; os aleatórios veem quem eu sou;
        um desconhecido vê meu perfil; mandar gg pro adversário; falar com a pessoa com quem fui pareado;
        bloquear um aleatório

faq-elsewhere =
    .question = Posso continuar uma partida em outro lugar?
    .answer = Sim. `/board` com o número dela, ou o botão dela em `/games`, dá a você um tabuleiro próprio em qualquer lugar. Na DM comigo ele permanece; nos outros lugares, é privado. Todos os tabuleiros da partida ficam sincronizados.
    .asked =
        levar meu jogo pra outro canal; continuar na dm; continuar a partida em outro servidor;
        fazer minha jogada de outro servidor; segundo tabuleiro; jogar minha vez de outro lugar; trocar de canal;
        dois tabuleiros pra mesma partida; transferir a partida; mover o jogo pra outro chat;
        dá pra levar essa partida pra dm; comecei no canal errado; continuar a mesma partida em outro lugar;
        começamos no servidor dá pra terminar na dm

faq-dms =
    .question = Você pode avisar minha vez por DM?
    .answer = Sim. Toque em **Avisar por DM** num lembrete, ou ative **DMs** em `/preferences`. A cada vez sua numa partida lenta, chega um tabuleiro em que dá para jogar, sem menção no canal. Para parar, toque em **Parar DMs** ou desative-as lá.
    .asked =
        me manda dm; avisar por dm; mensagem direta quando for minha vez; para de me mandar dm; desativar as dms;
        por que você me mandou dm; não recebo suas dms; a dm não chega; notificação por dm; me chama no pv;
        me avisa no privado; parar mensagens privadas; me chama no privado quando for minha vez;
        o bot fica me mandando dm; aviso por dm em vez de menção; não quero dm

faq-refresh =
    .question = Para que serve o Atualizar?
    .answer = Só posso atualizar um tabuleiro privado, ou um onde não sou membro, por 15 minutos após um toque. **Atualizar** mostra o que aconteceu desde então. Em partida lenta, **Avisar por DM** poupa você de conferir.
    .asked =
        botão atualizar; por que tenho que ficar atualizando; o tabuleiro na nossa dm está atrasado; o tempo acabou mas o tabuleiro ainda mostra o jogo;
        sem lembretes na dm em grupo; refresh; o que o atualizar faz; preciso recarregar pra ver a jogada; só atualiza quando eu clico;
        para de atualizar depois de 15 minutos

faq-apps =
    .question = O que há no menu Apps?
    .answer = Segure ou clique com o botão direito numa pessoa e escolha Apps, depois **Challenge**. Numa mensagem com jogadas, um arquivo de partida ou um tabuleiro meu, escolha Apps, depois **Review game**.
    .asked =
        botão direito; clique direito; segurar o dedo na mensagem; menu de contexto; menu apps; analisar partida de uma mensagem; desafiar pelo perfil;
        analisar as jogadas que alguém postou; toque longo; menu de aplicativos

faq-clock =
    .question = Há limite de tempo?
    .answer = Entre pessoas, sim: três dias por jogada, a menos que o desafio ou o servidor defina outro `clock`, como `5+3`, `12h` ou `1d`. Contra o bot não há, mas uma partida parada por 30 dias é encerrada.
    .asked =
        tem cronômetro; controle de tempo; quanto tempo tenho pra jogar; como coloco relógio; relógio padrão;
        dá pra jogar sem relógio; sem tempo; quanto tempo falta; as partidas expiram; tem tempo contra o bot;
        posso adicionar mais tempo; pausar o relógio; mudar o tempo da partida; qual o prazo pra jogar;
        tem tempo limite; quanto tempo tenho por jogada; tem tempo pra jogar; tirar o relógio;
        posso demorar quanto quiser; mudar o limite de tempo; tenho que jogar na hora; os turnos têm tempo

faq-live-clock =
    .question = O que significa 5+3?
    .answer = Cinco minutos para cada um na partida toda, e mais três segundos após cada jogada. `blitz` é 5+3 e `rapid` é 15+10. A primeira jogada de cada lado não gasta tempo, mas deve sair em até dois minutos, ou no tempo total, se for menor.
    .asked =
        5+3; 3+2; 10+5; o que é incremento; acréscimo de segundos; blitz; rapid; bullet; partida rápida; jogo relâmpago;
        relógio fischer; quando o relógio começa a contar; por que meu tempo aumentou; relógio ao vivo;
        o relógio não está correndo; uma partida rápida de 5 minutos; o que é o mais no relógio; 10 minutos pra cada;
        partidas de 3 minutos

faq-slow-clock =
    .question = O que significam 12h e 3d?
    .answer = Doze horas, ou três dias, para cada jogada; o tempo recomeça a cada vez. Você recebe um lembrete, e um aviso antes de ele acabar. O máximo é `14d`.
    .asked =
        3d; 1d; 12h; 24h; por correspondência; partida diária; dias por jogada; horas por lance; partida lenta;
        jogar ao longo de vários dias; assíncrono; uma jogada por dia; qual o tempo máximo por jogada;
        o que significa 3d; os dois precisam estar online; uma partida de uma semana; jogar quando tiver tempo;
        uma partida pode durar vários dias; o que significa 1d no relógio; um dia por lance

faq-flag =
    .question = E se o adversário parar de jogar?
    .answer = Ele perde quando o tempo acabar, e você não precisa fazer nada; o tabuleiro diz quando. Se for antes de os dois lados jogarem, não há resultado ou, em torneio, é W.O. O tempo em que o bot ficou fora do ar não conta. Ninguém perde por uma vez que não consegui mostrar: essa partida fica sem resultado.
    .asked =
        meu amigo não joga; o adversário tá afk; o oponente sumiu; ele parou de jogar; tá enrolando;
        demorando uma eternidade; reivindicar a vitória; o que acontece quando o tempo acaba; perdi por tempo;
        estourou o tempo; perco tempo se o bot cair; cutucar o adversário; por que deu sem resultado;
        o adversário saiu do servidor; o cara abandonou e não responde; ganhar por wo; faz dois dias que ele não joga;
        o outro parou de jogar; quanto tenho que esperar ele; eu ganho se ele não jogar; e se eu não jogar a tempo;
        o adversário sumiu; meu relógio zerou; o cara não responde desde ontem; o adversário não responde;
        perco se meu tempo acabar; o que faço se o outro não joga; meu amigo saiu no meio da partida;
        o que acontece se o relógio chegar a 0; perdi por causa do tempo; e se ele nunca voltar;
        ele tá deixando o tempo correr; meu adversário é muito lento; o que acontece se eu ficar uns dias sem jogar;
        o outro largou o jogo; o outro jogador foi embora; ele abandonou a partida no meio; meu adversário não faz nada;
        meu amigo tá há horas sem jogar; é a vez dele desde ontem; eu tava dormindo e perdi;
        tá perdendo e parou de jogar

faq-rating =
    .question = Como funciona o rating?
    .answer = Cada servidor tem seus ratings Glicko-2, a partir de 1500, e há mais um, entre servidores, para `/find` e DMs. Vencer alguém mais forte rende mais, e a margem da vitória não conta. `/stats` mostra o seu.
    .asked =
        elo; qual é o meu rating; glicko; rating inicial; como o rating é calculado; por que perdi tantos pontos;
        por que meu rating subiu tanto; o que é um rating bom; meu rating é o mesmo em todo servidor; rating global;
        por que tenho dois ratings; zerar meu rating; como subir de elo; sistema de pontos; meu elo caiu;
        como funciona o elo; como subo meu elo; por que meu elo caiu; quantos pontos dá uma vitória; 1600 é bom;
        onde vejo meu elo; começa com quanto de elo; só ganhei 3 pontos; como ganho mais elo; como aumento meu rating;
        tem sistema de elo; perdi uma e caí 100 pontos; meu elo é diferente no outro servidor

faq-rated =
    .question = Quais partidas valem rating?
    .answer = Só as partidas entre pessoas com `rated` em True, em `/challenge`, `/find` ou `/tournament create`. Nelas não dá para desfazer nem usar handicap. Partidas contra o bot nunca mudam o rating.
    .asked =
        como jogo valendo rating; partida ranqueada; por que meu rating não mudou; jogo contra o bot conta pro rating;
        partida casual ou amistosa; ganhei e não recebi pontos; diferença entre ranqueada e casual;
        como consigo um rating; jogar sem valer pontos; partida de torneio vale rating; modo competitivo;
        como jogar ranked; jogar valendo; isso conta pro elo; o bot dá elo; perco elo contra o bot;
        jogar por diversão sem elo; tem modo competitivo; meu elo não mudou; ganhar do bot dá ponto;
        por que não ganhei elo; essa partida é ranqueada; partidas com amigos contam;
        ganho do meu amigo e continuo com 1500

faq-provisional =
    .question = O que é o ? depois do rating?
    .answer = Ele marca um rating provisório: baseado em poucas partidas, e que por isso muda rápido. Some após uma dúzia de partidas com rating, mais ou menos, e volta após muitos meses sem jogar.
    .asked =
        ponto de interrogação no meu rating; provisório; 1500?; desvio do rating; o rating cai se eu ficar sem jogar;
        inatividade; quantas partidas até ficar estabelecido; como tirar a interrogação; rating definitivo;
        interrogação do lado do número; por que tem um ? no meu elo; o que é o ponto de interrogação

faq-leaderboard =
    .question = Quem é o melhor daqui?
    .answer = `/leaderboard` tem três rankings deste servidor. Uma partida com rating põe você em **Rating**; resolver o puzzle do dia aqui, em **Puzzles**; e qualquer vitória contra uma pessoa, em **Este mês**. Em **Puzzles**, menos tentativas desempatam.
    .asked =
        ranking; ver o ranking do servidor; melhores jogadores; por que não apareço no ranking; o ranking está vazio;
        não tem ranking aqui; quem é o top 1; placar de líderes; ranking global; qual minha posição no rank;
        classificação geral; top 10; quem está em primeiro; quem tem o maior elo; em que posição eu tô;
        como entro no ranking; quem é o melhor do servidor; o top do servidor; os melhores jogadores;
        quem tá em primeiro no servidor

faq-month =
    .question = Como funciona o ranking mensal?
    .answer = **Este mês**, em `/leaderboard`, conta as pessoas diferentes que você venceu neste servidor, com ou sem rating. Vencer o mesmo amigo de novo não soma nada. Ele recomeça no dia 1º de cada mês, em UTC, e mostra quem venceu no mês passado.
    .asked =
        ranking deste mês; ranking mensal; quem ganhou mês passado; minha vitória não contou no mês; quando o mês reseta; temporada; season;
        jogador do mês; campeão do mês; venci o mesmo amigo e não somou

faq-stats =
    .question = Onde vejo meus resultados?
    .answer = `/stats` mostra os adversários que você venceu sem ajuda, sua melhor vitória e suas sequências, e depois seu rating e seus resultados. Informe um `player` para ver os dele, e o placar entre vocês. Só você vê seu rating de puzzles e suas partidas privadas.
    .asked =
        estatísticas; meu retrospecto; taxa de vitória; winrate; vitórias e derrotas; quantas partidas eu ganhei;
        confronto direto; meu perfil; estatísticas de outra pessoa; gráfico do rating; meu desempenho contra o bot; meu
        aproveitamento; quantas vezes perdi; quantas vitórias eu tenho; quantas partidas já joguei; como tô contra meu
        amigo; minha porcentagem de vitórias; ver meus resultados; ver meu retrospecto; minhas vitórias e derrotas;
        minha melhor vitória; minha sequência de vitórias; quantas eu já ganhei; quantas já perdi; quantas vezes ganhei
        do meu amigo

faq-tournament =
    .question = Como organizo um torneio?
    .answer = Use `/tournament create`. O pessoal toca em **Entrar**, você toca em **Iniciar**, e as rodadas correm sozinhas. Qualquer um pode organizar, para 2 a 64 jogadores; `/tournament cancel` cancela.
    .asked =
        criar um torneio; fazer um campeonato; iniciar o torneio; quantos jogadores cabem no torneio;
        quem pode criar torneios; cancelar um torneio; montar um camp no servidor; liga; organizar uma competição;
        dar nome ao torneio; como crio um torneio; abrir um torneio; torneio; como funcionam os torneios; tem torneio;
        precisa ser admin pra montar torneio; organizar um torneio com amigos; máximo de jogadores num torneio;
        dá pra fazer campeonato aqui; fazer um torneio

faq-schedule =
    .question = Um torneio pode ter hora marcada, ou pausa entre rodadas?
    .answer = Sim. Em `/tournament create`, `begins:2h` o inicia sozinho em duas horas, com uma menção pouco antes, e `pause:5m` define o intervalo entre rodadas. O organizador pode tocar em **Pausar** ou **Próxima rodada** na mensagem da rodada.
    .asked =
        agendar um torneio; quando começa a próxima rodada; intervalo entre rodadas; pausar o torneio;
        segurar a próxima rodada; adiar o início do torneio; começar o torneio automaticamente à noite;
        marcar horário do campeonato; programar o torneio pra amanhã; descanso entre as rodadas;
        quando começa o torneio; agendar o torneio pra sábado às 20h; marcar horário do torneio;
        o torneio começar amanhã; começar o torneio mais tarde

faq-league =
    .question = Como funciona uma liga?
    .answer = Escolha o formato **Liga** em `/tournament create`. Até 20 jogadores se enfrentam uma vez, em qualquer ordem, até o prazo de `ends`. Com relógio lento, todas as partidas começam juntas. Com relógio ao vivo, toque em **Disponível**, e a partida começa quando um adversário também estiver. Uma partida não jogada fica com quem esteve disponível mais vezes. Quem organiza tem **Mudar o prazo**.
    .asked =
        organizar uma liga; criar uma liga; para que serve disponível; prazo da liga; estender o prazo; partidas da liga
        não jogadas; meu adversário da liga nunca aparece

faq-series =
    .question = Uma noite de clube pode se repetir toda semana?
    .answer = Sim. Em `/tournament create`, defina `begins` como `sexta 20:00`, `zone` como o seu fuso e `repeat` como **Toda semana** ou **Todo mês**. O próximo abre quando um termina. **Temporada** soma os pontos, e cada trimestre tem um título. `/tournament cancel` encerra a série.
    .asked =
        torneio semanal; torneio recorrente; repetir um torneio toda sexta; pontos da temporada; campeão da temporada;
        configurar o fuso horário; parar um torneio que se repete

faq-check-in =
    .question = Por que preciso confirmar presença?
    .answer = Com relógio ao vivo, o aviso antes do início tem **Estou aqui**. Se você se inscreveu há mais de uma hora e não tocar nele, o torneio começa sem você. Ainda dá para entrar atrasado num suíço.
    .asked =
        check in; esqueci de confirmar presença; o torneio começou sem mim

faq-rulings =
    .question = Dá para corrigir um resultado de torneio?
    .answer = O organizador ou um moderador usa `/tournament result` para indicar quem venceu, dar empate ou mandar repetir, mesmo após um W.O. ou após o fim. Só a decisão de um moderador altera os ratings, e só um moderador decide sobre as partidas do organizador. `/tournament remove` tira um jogador.
    .asked =
        resultado errado no torneio; mudar o resultado do torneio; repetir uma partida do torneio;
        caiu a internet de um jogador no torneio; expulsar alguém do torneio; remover um jogador; desclassificar;
        árbitro ou juiz; poderes do organizador; decisão da arbitragem; kickar participante do camp;
        refazer o jogo do campeonato; o torneio marcou o vencedor errado; corrigir um resultado do torneio;
        tirar alguém do torneio; sou o organizador dá pra repetir uma partida;
        organizo o torneio e quero tirar um ausente

faq-second-organiser =
    .question = Um torneio pode ter dois organizadores?
    .answer = Sim. `/tournament organiser` indica um segundo, que pode fazer o mesmo que você e decidir as suas partidas. Indique-o de novo para removê-lo.
    .asked =
        adicionar um coorganizador; segundo organizador; adicionar um árbitro

faq-past-tournaments =
    .question = Posso ver ou baixar os resultados de um torneio?
    .answer = `/tournament standings` tem a tabela cruzada ou a chave, e um menu dos torneios anteriores do servidor. `/tournament export` dá a tabela em CSV e as partidas em PGN. `/stats` lista suas últimas colocações.
    .asked =
        torneios anteriores; histórico de torneios; quem ganhou o último torneio; tabela cruzada; exportar o torneio;
        csv; planilha de resultados; baixar todas as partidas do torneio; ver a chave; ver o chaveamento;
        campeonatos passados ou antigos; resultado em excel; quem ganhou o torneio; ver a tabela do torneio

faq-entering =
    .question = Como entro ou saio de um torneio?
    .answer = Toque em **Entrar** na mensagem dele; o suíço aceita também quem chega atrasado. **Pular rodada** deixa você de fora da próxima. `/tournament withdraw` tira você, com desistência da sua partida nele. Se não fizer a primeira jogada de uma rodada, você perde por W.O. e fica de fora até tocar em **Voltar**.
    .asked =
        entrar no torneio; como me inscrevo; inscrição; participar do campeonato; sair do torneio; desistir do torneio;
        posso entrar atrasado; tomei wo por não aparecer; perdi minha rodada; contra quem jogo agora;
        cadê minha partida do torneio; pular uma rodada; ficar de fora de uma rodada; voltar pro torneio;
        entrar depois que começou; como entro no torneio; não vou poder jogar a próxima rodada; quero sair do torneio;
        o torneio já começou ainda dá pra entrar; me inscrevi mas não vou poder ir

faq-claim =
    .question = E se as pretas não aparecerem para a partida do torneio?
    .answer = Com relógio ao vivo, eu marco você quando o tempo delas acaba, e você tem até dois minutos para tocar em **Reivindicar a vitória**. Senão, os dois perdem por W.O. Com horas ou dias por jogada, você vence sem reivindicar.
    .asked =
        reivindicar a vitória; wo duplo; os dois perderam por wo; ninguém apareceu;
        meu adversário do torneio não apareceu; ganhar por wo; por que nós dois perdemos

faq-formats =
    .question = O que é suíço, todos contra todos e mata-mata?
    .answer = No todos contra todos, cada um enfrenta todos os outros; no duplo, uma vez com cada cor. O suíço tem menos rodadas, sempre contra alguém novo de pontuação parecida. No mata-mata, quem perde sai, e o empate é repetido. Quem fica sem adversário recebe um bye, que no suíço vale um ponto.
    .asked =
        sistema suíço; round robin; diferença entre suíço e todos contra todos; formatos de torneio;
        como funciona o emparceiramento; quantas rodadas; o que é bye; folga na rodada; número ímpar de jogadores;
        mata-mata ou eliminatória; turno e returno; cabeça de chave; pontos corridos; como são definidos os confrontos;
        pareamento do torneio; quais tipos de torneio tem; fiquei sem adversário nessa rodada;
        como sorteiam os confrontos

faq-tie-breaks =
    .question = Como funciona o desempate?
    .answer = Vitória vale um ponto, e empate, meio. Com pontos iguais, decide o quociente Brightwell: suas peças, mais seis por ponto que seus adversários fizeram. Depois, só as peças. Veja `/tournament standings`.
    .asked =
        desempate; critério de desempate; tiebreak; quociente brightwell; mesmos pontos mas fiquei atrás;
        classificação do torneio; pontos do torneio; quem está ganhando o torneio; empatados no torneio; buchholz;
        quanto vale uma vitória no campeonato; como desempata; nós dois temos 3 vitórias por que ele tá na frente;
        quem ganha o torneio com os mesmos pontos

faq-unplaced =
    .question = Por que alguém fica sem colocação na tabela do torneio?
    .answer = Quem foi removido fica sem colocação. Também quem sai de um todos contra todos sem jogar metade das partidas: todos os seus resultados são anulados, inclusive para os adversários.
    .asked =
        resultados anulados; sem colocação; traço no lugar da colocação; meu ponto sumiu após uma desistência;
        por que um jogador aparece com um traço na tabela; tiraram meu ponto quando ele saiu

faq-fair-play =
    .question = Dá para trapacear com a engine?
    .answer = Com esta, não. Enquanto você joga contra uma pessoa, eu recuso dicas, análises e `/explore` para essa partida e para qualquer posição próxima. Não vejo outros programas; um moderador pode anular um resultado com `/admin void`.
    .asked =
        meu adversário está trapaceando; anti cheat; denunciar trapaceiro; posso usar dica contra um amigo;
        por que não posso analisar durante a partida; isso ajudaria você na partida; jogo limpo; pode usar engine;
        por que a dica está bloqueada; o cara tá de hack; meu amigo tá roubando; ele tá xitado; dá pra colar;
        usando programa pra ganhar; acho que meu amigo tá roubando; meu adversário pode usar dica;
        ele joga igual engine; não tem dica contra pessoa; acho que o outro usa ia; dá pra trapacear;
        posso usar dica em partida ranqueada

faq-hidden-moves =
    .question = Por que há jogadas ocultas na minha análise?
    .answer = Elas ficam a até três jogadas, ou a uma ou duas peças, de uma partida que você ainda joga contra uma pessoa ou em que vota. O resumo, o gráfico e a precisão as deixam de fora. Analise a partida de novo quando a sua acabar.
    .asked =
        jogadas ocultas; a jogada está oculta; jogadas escondidas; buraco no gráfico; cadeado na análise;
        faltam lances na análise; lances com cadeado na análise

faq-learn =
    .question = Tem tutorial?
    .answer = `/learn` ensina o jogo em oito toques, e você pode pular qualquer passo. As **Lições avançadas** cobrem cunhas, tempo, bordas desbalanceadas, a armadilha Stoner e contagem. `/rules` e `/strategy` têm o resto, com imagens.
    .asked =
        tutorial; lições; me ensina; guia pra iniciante; passo a passo; aulas; onde posso aprender; pular uma lição;
        lições avançadas; quero aprender a jogar; tem algum curso; sou iniciante por onde começo; exercícios pra novato;
        me ensina a jogar; onde aprendo o básico; como posso treinar

faq-hint =
    .question = Posso pedir uma dica?
    .answer = Contra o bot, toque em **Dica** ou use `/hint`. Eu digo a melhor jogada, e **Detalhes** mostra quanto vale cada uma. Depois de uma dica ou de desfazer, a partida deixa de contar, por isso pergunto antes.
    .asked =
        dica; qual a melhor jogada; sugere um lance; o que eu jogo agora; me ajuda nessa jogada;
        o que significa com ajuda; as dicas são limitadas; usar dica conta; hint; me dá uma dica; sugestão de jogada;
        botão de dica; não sei o que jogar; o bot pode me ajudar; o que você jogaria; quantas dicas eu tenho;
        ajuda não sei onde botar; qual é uma boa jogada aqui; qual jogada eu faço; uma dica pra esse lance;
        tô travado onde eu jogo; fala onde eu jogo; tô em dúvida entre duas jogadas;
        ganhei mas não contou porque usei dica; desfiz uma jogada e a vitória não contou

faq-coach =
    .question = Você pode me avisar antes de um erro grave?
    .answer = Sim. Use `/play` com `coach` em True. Se a sua jogada claramente entrega um canto ou a partida, eu a seguro e pergunto, até três vezes por partida. Você pode tocar em **Jogar mesmo assim**. Uma partida em que avisei fica marcada como "com ajuda".
    .asked =
        coach; treinador; modo treinador; jogar com treinador; me avisa antes de uma jogada ruim; evitar erros graves;
        por que segurou minha jogada; jogar mesmo assim; me impedir de fazer cagada; avisar antes de eu fazer besteira;
        me avisa se eu for errar; perguntar antes de uma jogada ruim; diz que minha jogada entrega o canto;
        por que pergunta se tenho certeza; ativar o treinador; tirar o treinador; me corrigir enquanto eu jogo;
        um modo que me diga quando eu erro

faq-values =
    .question = O que significam valores como +4?
    .answer = Quantas peças à frente (+) ou atrás (-) você termina com jogo perfeito dali em diante. No começo são estimativas, e ficam exatos a partir de 24 casas vazias numa análise, ou 20 numa dica ou no `/explore`. O tabuleiro de análise responde na hora, e corrige as estimativas logo depois.
    .asked =
        números na dica; números com mais e menos; avaliação; eval; o que significa -6; o que são peças perdidas;
        exato ou estimado; como ler o gráfico da análise; o que o gráfico mostra; a dica era uma jogada ruim;
        a avaliação é confiável; número positivo ou negativo; o que é +2; o que é o +12; os números nas casas;
        o que significa número negativo; o que é o -4 na dica; os números da análise

faq-review =
    .question = Por que eu perdi?
    .answer = Toque em **Analisar** abaixo da partida, ou use `/review`. Mostro seus erros um de cada vez, com a jogada que era melhor. **Tentar de novo** deixa você procurá-la, e **Detalhes** tem o gráfico e todos os números.
    .asked =
        analisar minha partida; análise; revisar o jogo; onde eu errei; mostrar meus erros; capivaradas e blunders;
        análise pós-jogo; treinador ou coach; analisar uma posição; tentar de novo a partir de uma jogada;
        analisar partida antiga; o que fiz de errado; qual lance me fez perder; onde eu vacilei;
        o que eu devia ter jogado; olha minha última partida; fala onde eu errei; quais lances meus foram ruins;
        como eu podia ter ganhado; meu pior lance; opinião sobre minha partida; em que momento perdi o jogo;
        onde eu perdi; quais foram meus erros; que erros eu cometi; cometi algum erro; onde errei na partida;
        próximo erro; marca vermelha na análise; queria saber por que perdi; não entendi por que perdi essa partida;
        achei que tava ganhando o que houve

faq-accuracy =
    .question = Como a precisão é calculada?
    .answer = Ela diz quanto você preservou do que estava em jogo. Jogar sempre o melhor dá 100%, e jogar ao acaso dá cerca de 25%. Uma jogada pesa mais enquanto a partida está aberta, e pouco quando já está decidida. Ela fica em **Detalhes** na análise.
    .asked =
        precisão; o que é a porcentagem na análise; o que é uma precisão boa; nota de precisão;
        por que minha precisão é tão baixa; acurácia; accuracy; percentual de acerto; como ter 100% de precisão;
        de onde vem essa porcentagem; 70% é bom; o que significa a porcentagem

faq-deeper =
    .question = O que o Aprofundar faz?
    .answer = Ele olha mais longe, e é exato a partir de 26 casas vazias numa análise, ou 24 no tabuleiro de análise. Em **Detalhes** de uma análise, avalia a partida inteira de novo; no tabuleiro de análise, examina só aquela posição. Ele espera enquanto a engine está ocupada com partidas.
    .asked =
        botão aprofundar; análise profunda; análise mais exata; análise mais forte; a análise está errada; aprofundar está lento; análise aprofundada;
        mais profundidade; análise mais detalhada; deeper

faq-explore =
    .question = Posso testar outras jogadas?
    .answer = `/explore` abre um tabuleiro privado para uma partida, uma posição ou o nome de uma abertura. Ele mostra o valor de cada jogada e a melhor linha. Toque para jogar por qualquer lado, voltar ou jogar dali contra o bot.
    .asked =
        explorar; explore; tabuleiro de análise; e se eu tivesse jogado outra coisa; testar uma variante; ver a melhor
        linha; estudar uma abertura; modo livre ou sandbox; mexer os dois lados; simular jogadas; experimentar
        variações; testar outros lances; um tabuleiro livre pra experimentar; ver o que teria acontecido se eu jogasse
        em outro lugar; e se eu tivesse ido em c4; eu teria ganhado com outra jogada

faq-study =
    .question = Podemos estudar uma posição juntos?
    .answer = Sim. Toque em **Postar** numa análise ou no tabuleiro de exploração. A posição vai para o canal, onde qualquer pessoa pode jogar por qualquer lado. Ela não mostra valores se estiver próxima de uma partida em andamento.
    .asked =
        estudar junto; estudo em grupo; analisar com meu amigo; analisar com a galera; tabuleiro de análise
        compartilhado; postar uma posição no canal; mostrar uma posição pra todo mundo; explicar pra um amigo no mesmo
        tabuleiro; pra que serve o botão postar; tabuleiro de análise público; rever uma partida com o clube; por que o
        tabuleiro postado não tem valores; olhar uma posição juntos

faq-archive =
    .question = Como os jogadores fortes jogaram esta posição?
    .answer = Se quem me hospeda adicionou coleções de partidas, como as do WTHOR, `/explore` mostra em quantas delas cada jogada foi feita, e com que resultado. Também mostra o que foi jogado neste servidor. Os arquivos são adicionados com `outflank archive`.
    .asked =
        banco de dados de aberturas; o que os mestres jogam; o que os pros fazem aqui; partidas de mestres; base de
        partidas; estatísticas de aberturas; essa jogada é popular; base wthor; taxa de vitória de um lance; o que
        significa no acervo; adicionar uma coleção de partidas; lance mais popular aqui; jogada mais usada; explorador
        de aberturas; o que o pessoal joga nessa posição

faq-train =
    .question = Como treino aberturas?
    .answer = Use `/train` com `opening` e `color`. Respondo com o meu livro, e vale qualquer jogada a até duas peças da melhor. Sem opções, ele traz de volta o que você errou, também em partidas de verdade, em intervalos cada vez maiores. Ele nunca marca você.
    .asked =
        treinador de aberturas; praticar aberturas; aprender a tiger; quero decorar aberturas; memorizar aberturas;
        revisar minhas aberturas; treinar meu repertório; repetição espaçada; flashcards; o que é train; quiz de
        aberturas; treinar a rose de brancas; por que a mesma posição volta; o que está pendente; quanto eu sei de uma
        abertura; treinar uma abertura

faq-insights =
    .question = Estou melhorando?
    .answer = Toque em **Meu progresso** no seu próprio `/stats`. Ele mostra, em privado, sua precisão nas últimas 50 partidas e em cada fase, seus resultados por abertura e o tipo de erro que custa mais caro para você. São necessárias cinco partidas encerradas.
    .asked =
        meu progresso; será que eu melhorei; tô evoluindo; minha evolução ao longo do tempo; gráfico da minha precisão;
        minha precisão média; meus pontos fracos; quais são minhas fraquezas; no que devo focar; em qual abertura eu
        mais perco; meu erro mais comum; no que eu mais erro; sou fraco nos finais; insights; tendência do meu jogo; por
        que está avaliando minhas partidas; ver meu progresso

faq-position =
    .question = Posso começar uma partida de uma posição?
    .answer = Informe `position` em `/play` ou `/challenge`: jogadas, um tabuleiro e quem joga, ou o nome de uma abertura. Essas partidas nunca valem rating.
    .asked =
        começar de uma posição; praticar a tiger contra o bot; posição inicial personalizada; jogar a partir de um
        tabuleiro pronto; começar depois de algumas jogadas; posição montada; iniciar de uma posição específica; opção
        position; desafiar com uma abertura escolhida; montar o tabuleiro do meu jeito; começar do meio da partida;
        editor de tabuleiro

faq-replay =
    .question = Posso rever uma partida?
    .answer = Toque em **Replay** abaixo dela, ou use `/replay`, para uma animação da partida inteira.
    .asked =
        replay; gif; animação; rever o jogo; vídeo da minha partida; compartilhar minha partida; ver as jogadas de novo;
        assistir de novo; reprise; gravação da partida; ver o jogo de novo; fazer um gif

faq-transcript =
    .question = Como pego as jogadas de uma partida?
    .answer = `/transcript` as escreve como jogadas, tabuleiro, GGF ou PGN, que outros programas de Reversi abrem. O PGN tem os nomes, a data e o resultado.
    .asked =
        transcrição; transcript; exportar uma partida; lista de jogadas; baixar meu jogo; copiar os lances;
        salvar a partida em arquivo; ggf; abrir minha partida em outro programa; registro ou súmula da partida;
        exportar pro wzebra; exportar em pgn; jogadas em texto; me dá os lances em texto; a notação da minha partida;
        todos os lances feitos

faq-import =
    .question = Posso trazer uma partida de fora?
    .answer = Sim. Cole-a em `game`, ou anexe-a em `file`, no `/review`, `/explore`, `/replay` ou `/transcript`. Leio listas de jogadas como `f5d6c3`, tabuleiros e arquivos PGN, GGF, SGF, Othello Quest e WTHOR, de até 8 MB. Nunca abro links.
    .asked =
        importar uma partida; colar um jogo; enviar um arquivo; partida do othello quest; jogo de outro app ou site;
        quais formatos você lê; ler pgn; sgf; wthor; carregar uma posição; importar do wzebra; f5d6c3d3c4;
        analisar partida do eothello ou playok; fazer upload; analisar partida de outro site; posso colar os lances;
        colocar uma partida jogada ao vivo; analisar uma partida que joguei em outro lugar

faq-unreadable =
    .question = Por que você não lê a partida que eu colei?
    .answer = Prefiro recusar uma partida a lê-la errado. Procure uma jogada mal digitada ou ilegal, ou uma palavra entre duas jogadas. Um link precisa ter as jogadas no endereço. Não leio FEN, jogadas escritas como pares de dígitos nem Anti-Reversi.
    .asked =
        não consegue ler minha partida; minha transcrição é inválida; recusou meu arquivo; importar não funciona;
        erro ao colar os lances; meu pgn não carrega; não abre meu link; aceita fen; arquivo grande demais

faq-puzzle =
    .question = Como funcionam os puzzles?
    .answer = `/puzzle` propõe um final com uma única jogada vencedora. O do dia é igual para todos, muda à meia-noite UTC e fica mais difícil de segunda a domingo. Para quantos mais quiser, informe uma `difficulty` ou um `theme`: o final, um canto, um passe ou paridade.
    .asked =
        puzzle do dia; puzzle diário; quebra-cabeça; desafio diário; quando sai o próximo puzzle;
        que horas o puzzle reseta; mais puzzles; puzzle mais difícil; posso tentar o puzzle de novo; treinar finais;
        minha jogada também ganha mas deu errado; temas de puzzle; problemas e exercícios pra resolver; me dá um puzzle;
        cadê o puzzle de hoje; quantas tentativas tenho no puzzle; puzzles mais fáceis; que horas sai o novo;
        tem mais desafios além do diário; tem mais puzzles além do diário; outro puzzle; onde fica o puzzle do dia;
        quero fazer um puzzle; o que é o puzzle diário

faq-puzzle-answer =
    .question = Posso ver a resposta de um puzzle?
    .answer = Sim. Toque em **Ver resposta** para ver a jogada e por que ela vence. Com isso você desiste do puzzle, que não conta mais como resolvido. Depois, **Explorar** deixa você testar todas as outras jogadas.
    .asked =
        resposta do puzzle; qual a solução do puzzle; não consigo resolver o puzzle; desisto do puzzle;
        empaquei no puzzle; travei no puzzle de hoje; me fala a resposta; mostra a solução;
        qual a jogada vencedora do puzzle; por que essa jogada ganha o puzzle; explica o puzzle; pular o puzzle;
        ver a resposta quebra minha sequência; dica pro puzzle; o puzzle tá muito difícil; já tentei tudo no puzzle

faq-puzzle-post =
    .question = O puzzle do dia pode ser postado num canal?
    .answer = Sim. Alguém com Gerenciar servidor escolhe o canal com `/admin settings puzzles`. Eu posto lá na hora, e depois logo após cada meia-noite UTC, com os melhores de ontem e a sequência do servidor: os dias seguidos em que alguém resolveu. Cada um resolve em privado e, no dia seguinte, o post mostra a resposta. **Parar**, em `/admin settings`, encerra isso.
    .asked =
        postar o puzzle automaticamente todo dia; canal de puzzles; parar de postar o puzzle diário;
        o puzzle não foi postado hoje; resposta de ontem; quem resolveu o puzzle de hoje;
        configurar puzzles no meu servidor; mandar o puzzle sozinho no canal; desativar o post do puzzle;
        publicar o puzzle diariamente; o que é a sequência do servidor

faq-share =
    .question = Como compartilho meu resultado no puzzle?
    .answer = Resolva o `/puzzle` do dia e toque em **Compartilhar**. Sai uma linha sem spoiler: um quadrado vermelho por tentativa errada, um verde e a sua sequência.
    .asked =
        botão compartilhar; mostrar meu resultado pros amigos; o que são os quadrados vermelhos e verdes; tipo wordle;
        igual ao termo; compartilhar dá spoiler da resposta; postar que resolvi; quadradinhos coloridos;
        me exibir com o puzzle; compartilhar o puzzle; como posto meu resultado do puzzle

faq-mistakes =
    .question = Posso treinar meus próprios erros?
    .answer = Sim. Quando você usa `/review` numa partida sua, guardo cada erro em que uma jogada era claramente a melhor. `/puzzle` com o tema **Meus erros** traz esses erros de volta. Um erro resolvido volta depois de um dia, e depois em intervalos cada vez maiores.
    .asked =
        tema meus erros; puzzles das minhas próprias partidas; não tenho erros pendentes; refazer minhas capivaradas;
        refazer meus erros; treinar com meus erros; praticar o que errei; aprender com os erros; meus erros está vazio;
        repetir as posições em que errei; treinar só os lances que eu errei; praticar as jogadas que errei;
        exercícios com os meus erros

faq-puzzle-rating =
    .question = Como funciona o rating de puzzles?
    .answer = Começa em 1150, sobe quando você resolve um puzzle sem errar e cai no primeiro erro. Puzzles mais longos valem mais. Ele define a dificuldade quando você só informa um `theme`, e aparece em `/stats`. Seus próprios erros não valem rating.
    .asked =
        rating de puzzle; elo dos puzzles; meu rating de puzzle caiu; puzzle vale rating; pontuação dos puzzles;
        perdi pontos no puzzle; como subir o rating de puzzles; por que 1150; errar o puzzle tira pontos;
        rating de quebra-cabeça; acertei o puzzle na segunda tentativa e perdi pontos

faq-streak =
    .question = Como funciona a sequência?
    .answer = Resolva o `/puzzle` do dia, em qualquer tentativa, em dias seguidos. Sai um novo à meia-noite UTC, e sua sequência também continua sempre que você resolve o próximo em até 48 horas. Puzzles de treino não contam. `/stats` mostra a sua.
    .asked =
        sequência; perdi meu streak; minha sequência zerou; errar quebra a sequência; esqueci um dia;
        recuperar a ofensiva; ver minha sequência; dias seguidos; o que é o foguinho; dias consecutivos;
        manter o streak; fiz todo dia e voltou pra 1; como mantenho minha sequência; minha sequência não sobe;
        tava com 20 dias e agora diz 1; não fiz ontem perco a sequência

faq-help =
    .question = O que o Outflank faz?
    .answer = Você pode jogar contra mim ou seus amigos, organizar torneios, resolver puzzles e ter suas partidas analisadas. `/help` abre o principal e lista todos os comandos.
    .asked =
        ajuda; comandos; lista de comandos; o que você sabe fazer; que bot é esse; funções e recursos; qual o prefixo;
        oi; olá; quem é você; o que é outflank; help; pra que serve esse bot; como usar o bot; bom dia;
        o que esse bot faz; quais comandos tem; o que o bot sabe fazer; preciso de ajuda

faq-reminders =
    .question = Como paro as menções?
    .answer = `/preferences` desativa os lembretes e pode recusar desafios. Só há lembretes em partidas lentas: um após 15 minutos, e um aviso antes de seu tempo acabar. Ainda aviso quando uma partida começa ou termina sem você.
    .asked =
        para de me marcar; desativar notificações; silenciar ou mutar o bot; lembretes; muito ping; para de me pingar;
        vou ser avisado quando for minha vez; me lembra de jogar; não recebi lembrete; por que você me marcou;
        ativar lembretes; não quero ser mencionado; tirar os avisos; o bot fica me notificando;
        me avisa quando ele jogar; sempre esqueço minha vez; chega de notificação; não quero mais notificações;
        como tiro as menções; ser avisado quando for minha vez; o bot me marca toda hora

faq-refuse =
    .question = Como impeço que me desafiem?
    .answer = Desative **Desafios** em `/preferences`. Além disso, quando você recusa alguém, os desafios dessa pessoa não marcam você por um dia. Após uma partida com um desconhecido, toque em **Nunca mais parear**.
    .asked =
        bloquear desafios; tem alguém me desafiando toda hora; recusar todos os desafios; spam de desafio;
        bloquear um usuário; não perturbe; por que não consigo desafiar essa pessoa; desativou os desafios;
        não quero receber desafios; não quero ser desafiado; um chato não para de me desafiar;
        esse cara não para de me convidar; como bloqueio alguém; que ninguém possa me desafiar; impedir que me desafiem;
        tão me enchendo de desafio

faq-contrast =
    .question = Não consigo distinguir as cores
    .answer = Ative **Alto contraste** em `/preferences`, para peças lisas, com contorno, sobre azul. Cada marca também tem forma própria, então nenhuma depende de cor.
    .asked =
        sou daltônico; modo daltonismo; alto contraste; difícil de enxergar as peças; mudar a cor do tabuleiro;
        tema visual; skins; modo escuro; o verde dói no olho; personalizar o tabuleiro; o tabuleiro é muito pequeno;
        tenho baixa visão; mudar a aparência; não diferencio as peças; as peças parecem iguais; deixar o tabuleiro azul;
        outras cores de tabuleiro; dá pra mudar as cores; outra cor de tabuleiro; opção pra daltônico; o verde é feio

faq-text-board =
    .question = E se eu não conseguir ver a imagem?
    .answer = Toda imagem tem descrição para leitores de tela, e **Tabuleiro em texto**, em `/preferences`, também escreve a posição, linha por linha. Isso ajuda também se as imagens não carregarem.
    .asked =
        funciona com leitor de tela; a imagem não carrega; sou cego; deficiente visual; acessibilidade;
        tabuleiro em texto; modo texto; texto alternativo; a foto do tabuleiro não aparece; sem imagem;
        economizar dados móveis; tabuleiro em ascii ou emoji; nvda ou talkback; só vejo os botões e não o tabuleiro;
        a imagem fica em branco; jogar sem imagens

faq-preferences =
    .question = O que posso ajustar para mim?
    .answer = `/preferences` escolhe o idioma e liga e desliga alto contraste, tabuleiro em texto, lembretes, desafios e DMs. Também pode fazer as análises abrirem nos detalhes. Os ajustes valem em todos os servidores.
    .asked =
        configurações; onde ficam minhas configurações; preferências; minhas opções; mudar minhas configs; minhas
        configurações valem em todo servidor; ajustes pessoais; o que dá pra configurar; menu de opções; configurações
        de usuário; detalhes primeiro

faq-language =
    .question = Ele fala outros idiomas?
    .answer = Sim: inglês, japonês, francês, espanhol, português e alemão. Sigo o idioma do seu Discord, a menos que você escolha um em `/preferences`. O tabuleiro fica no idioma que os jogadores têm em comum, ou no definido com `/admin settings language`. Os comandos mantêm os nomes em inglês.
    .asked =
        mudar o idioma; trocar a língua; tem em português; colocar em inglês; espanhol; japonês; francês; alemão;
        tradução; do you speak english; por que o tabuleiro está em outro idioma; definir o idioma do servidor;
        a tradução está errada; por que os comandos são em inglês; pt br; mudar a linguagem; o bot tá em inglês;
        quais idiomas tem; colocar em português

faq-privacy =
    .question = O que você guarda sobre mim?
    .answer = Seu id e nome do Discord, suas partidas, ratings, puzzles resolvidos, votos e configurações. Só leio uma mensagem quando alguém escolhe **Review game** nela. Os dados ficam guardados até você apagá-los, e `/privacy export` mostra tudo. `/help` tem o link da política de privacidade de quem me hospeda, se houver uma.
    .asked =
        privacidade; meus dados; quais dados você coleta; lgpd; exportar meus dados; baixar meus dados;
        você lê minhas mensagens; vocês vendem dados; esse bot é seguro; política de privacidade; rastreamento;
        por quanto tempo as partidas ficam armazenadas; que informações pessoais ficam salvas; o que você guarda de mim;
        você espiona o chat; meus dados estão seguros; termos de uso; o bot lê nossas mensagens;
        ele vê o que a gente escreve

faq-delete =
    .question = Como apago meus dados?
    .answer = Use `/privacy delete`. Ele confirma antes, depois desiste das suas partidas em andamento e remove seu id, nome, ratings e configurações de todo lugar. Os adversários ficam com as partidas, contra um jogador anônimo.
    .asked =
        apagar meus dados; excluir minha conta; me esquece; deletar tudo; limpar minhas estatísticas;
        resetar meus stats; remover meus dados; limpar meu histórico; quem é anônimo; apagar meu perfil;
        zerar meu progresso; apaga tudo que você tem de mim; exclui minhas informações; me tira do seu banco de dados

faq-restored =
    .question = Por que um botão diz que o bot foi restaurado de um backup?
    .answer = Quem me hospeda precisou voltar a uma cópia anterior dos meus dados. As partidas, desafios e torneios posteriores se perderam, e seus números são usados de novo, por isso os botões antigos não fazem mais nada. As partidas mais antigas continuam de onde a cópia as deixou, e `/board` mostra como estão.
    .asked =
        backup restaurado; restauração; rollback; cópia de segurança

faq-cost =
    .question = Quanto custa?
    .answer = Nada. O Outflank é grátis, sem anúncios, recursos pagos nem conta para criar.
    .asked =
        é grátis; preço; tem que pagar; premium ou vip; assinatura; tem anúncio ou propaganda; como doar;
        doação por pix ou patreon; preciso criar conta; preciso de nitro; votar pra desbloquear; é de graça; é pago;
        precisa de cadastro; custa alguma coisa; tem versão paga; como apoio o bot; tem que pagar pra jogar

faq-source =
    .question = Posso hospedar por conta própria?
    .answer = Sim. O Outflank tem código aberto, sob a licença MIT: um só programa em Rust, com o banco de dados embutido. O README tem os passos. Leve falhas e ideias a quem mantém esta cópia.
    .asked =
        open source; código aberto; código fonte; github; hospedar ou hostear o bot; rodar minha própria cópia; docker;
        licença; quem fez esse bot; em que linguagem foi programado; reportar um bug; sugerir uma função;
        falar com o desenvolvedor; servidor de suporte; contribuir; api; quem te programou; o código é público;
        rodar no meu próprio pc; achei um bug; tenho uma ideia; onde reporto um erro

faq-invite =
    .question = Como adiciono ao meu servidor?
    .answer = Toque em **Adicionar ao servidor** no `/help` e escolha o servidor; isso exige Gerenciar servidor. Se você me remover, as partidas e os ratings do servidor são apagados após 30 dias.
    .asked =
        convidar o bot; link de convite; adicionar no meu servidor; instalar; colocar o bot no meu server;
        quero esse bot em outro servidor; remover o bot; expulsar o bot; o que acontece se eu tirar o bot; invite;
        botar você no meu discord; como boto o bot no meu servidor; quero esse bot no meu discord; como adicionar o bot;
        como convido o bot

faq-channel =
    .question = Como limito o bot a um canal?
    .answer = Nas configurações do servidor, abra **Integrações** e depois Outflank. Lá você pode liberar os comandos só em alguns canais, ou para alguns cargos.
    .asked =
        restringir a um canal; limitar o bot a um canal; desativar no chat geral; só no canal de jogos;
        bloquear comandos em um canal; só certos cargos; desativar um comando; integrações; banir um usuário do bot;
        proibir alguém de usar; whitelist de canais; funcionar só num canal específico; o bot só no #jogos;
        não deixar usar no chat geral; um canal dedicado

faq-quiet =
    .question = Como evito que o bot lote um canal?
    .answer = Eu posto no máximo cinco mensagens públicas por minuto para uma pessoa num canal. Depois disso, respondo a ela em privado e recuso os desafios dela. `/admin settings private` também deixa privadas todas as partidas contra mim, as estatísticas, os rankings e os replays. Numa tela privada, um botão com 📢 posta em público.
    .asked =
        os jogos estão floodando o canal; o bot tá spammando meu servidor; poluindo o chat; os tabuleiros lotam o chat;
        o bot manda mensagem demais; manter o canal limpo; deixar o bot mais quieto; deixar tudo privado no servidor;
        esconder as partidas contra o bot pra todo mundo; alguém tá spammando desafios no canal;
        por que a resposta ficou privada; cinco mensagens por minuto; o que significa o alto-falante;
        o megafone no botão; esse botão posta em público; o bot enche o chat; muito spam no canal; o bot faz muito spam;
        o chat é só tabuleiro

faq-permissions =
    .question = De quais permissões ele precisa?
    .answer = Ver canal, Enviar mensagens, Enviar mensagens em tópicos, Anexar arquivos e Criar tópicos públicos; nunca Administrador. As partidas funcionam sem elas, mas os tabuleiros podem não se atualizar sozinhos.
    .asked =
        permissões; falta permissão; precisa de admin; o bot não consegue postar; não tenho anexar arquivos; os comandos de barra não aparecem;
        slash commands sumiram; por que o tabuleiro é só letras; quais perms; sem permissão pra enviar mensagens; que acesso o bot precisa

faq-server-settings =
    .question = O que um servidor pode configurar?
    .answer = `/admin settings` define o `clock` padrão, abre cada partida num tópico próprio com `threads`, desativa os `reminders` nos canais do servidor, escolhe um canal para `puzzles`, define o `language` e deixa privadas as partidas contra mim com `private`. Exige Gerenciar servidor. As boas-vindas são postadas uma só vez, e você pode apagá-las.
    .asked =
        desativar as boas-vindas; configurações do servidor; configurações de admin; configurar o bot; tópicos;
        colocar as partidas em threads; mudar o relógio padrão do servidor; desativar lembretes pra todo mundo;
        por que criou um tópico; valer pro servidor todo; cada partida no seu próprio tópico;
        o que posso configurar como admin; guia de configuração para admins

faq-moderators =
    .question = O que os moderadores podem fazer?
    .answer = Com Gerenciar servidor, `/admin abort` encerra sem resultado uma partida em andamento, e `/admin void` anula uma já encerrada e recalcula os ratings.
    .asked =
        comandos de moderador; comandos de adm; abortar uma partida; anular uma partida;
        encerrar o jogo de outra pessoa; remover um resultado; forçar o fim de uma partida travada;
        quem conta como moderador; resetar o ranking; tem gente farmando rating; reverter mudança de rating; moderação;
        um mod pode encerrar uma partida; quais poderes os admins têm; zerar o elo de todo mundo;
        dois estão combinando resultado
