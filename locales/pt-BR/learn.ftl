command-learn = Nunca jogou? Aprenda em oito toques

learn-heading = ### { $number } de { $lessons }: { $title }
learn-right = ✅ **Certo:** { $effect } { $moral }
learn-wrong = ❌ { $effect } Tente outra.
learn-finished =
    ### Hora de jogar
    Isso basta para a primeira partida. Como nesta imagem, um anel dourado marca a última jogada, e um losango, cada peça que ela virou.
learn-wins =
    { $discs ->
        [one] ✅ **Certo:** { $square } vence por { $discs } peça. { $moral }
       *[other] ✅ **Certo:** { $square } vence por { $discs } peças. { $moral }
    }
learn-loses =
    { $discs ->
        [one] ❌ Com jogo perfeito, { $square } perde por { $discs } peça. Tente outra.
       *[other] ❌ Com jogo perfeito, { $square } perde por { $discs } peças. Tente outra.
    }
learn-reply = -# A melhor resposta das Brancas seria { $square }.
learn-club-finished =
    ### Essa foi a última lição
    Procure essas ideias nas suas partidas. `/review` mostra onde elas apareceram, e `/puzzle` tem finais por `theme`.
button-more-lessons = Lições avançadas
button-skip = Pular
button-first-game = Primeiro adversário

effect-traps-nothing = { $square } não prende nada: nenhuma linha dali passa por uma peça branca até uma preta.
effect-flips =
    { $discs ->
        [one] { $square } vira { $discs } peça.
       *[other] { $square } vira { $discs } peças.
    }
effect-leaves =
    { $moves ->
        [0] { $square } deixa as Brancas sem jogada.
        [one] { $square } deixa as Brancas com { $moves } jogada.
       *[other] { $square } deixa as Brancas com { $moves } jogadas.
    }
effect-takes-corner = { $square } pega um canto.
effect-can-be-flipped = Uma linha de peças pode passar por { $square }, então as Brancas podem virar essa peça depois.
effect-offers-corner = { $square } dá o canto { $corner } às Brancas.
effect-offers-no-corner = { $square } não entrega canto.
effect-frontier = { $square } deixa você com { $discs } peças de fronteira.
effect-last-in-region = { $square } é a última jogada da região.
effect-opens-pair = { $square } abre uma região de duas casas, e as Brancas jogam por último ali.

lesson-outflanking =
    .title = Flanquear
    .task =
        Você joga de Pretas. Coloque uma peça de modo a prender peças brancas em linha reta entre ela e outra sua. Elas então viram para a sua cor.

        {""}**Só uma das casas indicadas prende algo. Toque no botão dela.**
    .moral = Você prendeu d4 entre essa peça e a sua em d5. Toda jogada tem de flanquear assim.

lesson-many-lines =
    .title = Várias linhas de uma vez
    .task =
        As linhas valem na horizontal, na vertical e na diagonal, e uma jogada vira todas as que fechar.

        {""}**Ache a jogada que vira cinco peças.**
    .moral = Só contam as linhas que partem da peça colocada: peças viradas não viram outras. Vence quem tiver mais peças no fim.

lesson-passing =
    .title = Passar a vez
    .task =
        Quem não consegue flanquear nada tem de passar, e o outro joga de novo.

        {""}**Deixe as Brancas sem jogada.**
    .moral = As Brancas têm de passar. Quando ninguém pode jogar, a partida acaba.

lesson-corners =
    .title = Cantos
    .task =
        Quase toda peça pode ser virada de volta, então virar muitas vale pouco antes do fim.

        {""}**Jogue a única peça que nunca poderá ser virada.**
    .moral = Nada fica atrás de um canto, e as peças ligadas a ele pela borda também ficam seguras.

lesson-x-squares =
    .title = Casas X
    .task =
        As casas que tocam um canto na diagonal são as casas X. Uma peça ali serve de ponte para o adversário.

        {""}**Ache a jogada que não dá um canto às Brancas.**
    .moral = Evite a casa X enquanto o canto dela estiver vazio.

lesson-mobility =
    .title = Mobilidade
    .task =
        Quem tem poucas jogadas logo precisa fazer uma ruim. Então veja o que cada jogada dá ao adversário.

        {""}**Deixe as Brancas com o mínimo de jogadas.**
    .moral = Uma jogada silenciosa vira pouco e não abre nada. Costuma ser a melhor.

lesson-frontier =
    .title = A fronteira
    .task =
        Sua fronteira são as suas peças que tocam uma casa vazia. É contra elas que o adversário joga.

        {""}**Deixe sua fronteira o mais curta possível.**
    .moral = Vire peças internas e deixe de pé as paredes do adversário.

lesson-parity =
    .title = Paridade
    .task =
        No fim, as casas vazias formam regiões, e quem joga por último numa região fica com o que vira.

        {""}**Jogue onde a última jogada é sua, e vença.**
    .moral = Jogue nas regiões ímpares e deixe o adversário abrir as pares.

lesson-wedge =
    .title = Bordas e cunhas
    .task =
        Uma peça que entra na borda entre duas do adversário é uma cunha. Ela não pode ser virada por essa borda, e a partir dela você pode jogar rumo aos dois cantos.

        {""}**Você joga de Pretas. Ache a cunha que vence.**
    .moral = As Brancas não conseguem tirar a cunha, e com ela você chega a h8. Nunca deixe um buraco de uma casa na sua borda.

lesson-tempo =
    .title = Tempo
    .task =
        Uma jogada que não abre nada novo para o adversário ganha um tempo: devolve a vez a ele, com as mesmas opções ruins de antes.

        {""}**Você joga de Pretas. Deixe às Brancas só jogadas que entregam um canto.**
    .moral = As Brancas ficaram sem jogadas seguras. Guarde uma jogada de reserva assim até ela deixar o adversário sem nenhuma.

lesson-unbalanced-edge =
    .title = Bordas desbalanceadas
    .task =
        As cinco peças brancas da borda esquerda chegam à casa vizinha de a8, mas param duas casas antes de a1. É uma borda desbalanceada: se o dono pega o canto do lado aberto, sobra um buraco para uma cunha.

        {""}**Você joga de Pretas. Ofereça um canto para ganhar uma borda.**
    .moral = Se as Brancas pegarem a1, você faz a cunha em a2 e leva a8 com a borda toda. Se não, ganhou uma jogada de graça.

lesson-stoner =
    .title = A armadilha Stoner
    .task =
        A borda de baixo das Brancas termina ao lado do canto a8. Para a armadilha, jogue primeiro a casa X da outra ponta, enquanto as Brancas não podem pegar aquele canto. Depois ataque pela borda.

        {""}**Você joga de Pretas. Monte a armadilha.**
    .moral = Depois, f8 ataca a8. Se as Brancas defendem com g8, viram g7 e entregam h8. De um jeito ou de outro, você ganha um canto.

lesson-counting =
    .title = Contar um final
    .task =
        Conte só as suas peças: some a que você coloca e as que vira, e tire as que as Brancas viram de volta. Você tem 30, e 33 vencem.

        {""}**Você joga de Pretas. Conte cada jogada até o fim.**
    .moral = Partindo de 30: h7 soma duas, f8 tira duas e g8 soma três, o que dá 33.
