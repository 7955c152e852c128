reason-none = A melhor resposta do adversário ({ $opponent }) é **{ $reply }**.

reason-allows-wipe-out =
    .harm = Isso deixa o adversário ({ $opponent }) virar todas as peças e encerrar a partida.
    .merit = Essa jogada mantém a partida viva.
reason-misses-wipe-out =
    .harm = Essa jogada perde a chance de encerrar a partida na hora.
    .merit = Essa jogada vira a última peça adversária e vence na hora.
reason-gives-corner =
    .harm = As peças viradas deixam o adversário ({ $opponent }) pegar o canto **{ $corner }**.
    .merit = Essa jogada protege o canto **{ $corner }** por enquanto.
reason-gives-corner-beside =
    .harm = Essa casa fica junto a um canto vazio, **{ $corner }**, e deixa o adversário ({ $opponent }) pegá-lo.
    .merit = Essa jogada protege o canto **{ $corner }** por enquanto.
reason-ignores-threat =
    .harm = Isso não impede o adversário ({ $opponent }) de pegar o canto **{ $corner }**.
    .merit = Essa jogada fecha o caminho para o canto **{ $corner }**.
reason-allows-attack =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }**, e nada mais o impede de pegar o canto **{ $corner }**.
    .merit = Essa jogada protege o canto **{ $corner }** por enquanto.
reason-leaves-only-bad-moves =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }**, e aí qualquer jogada entrega um canto.
    .merit = Isso guarda uma jogada segura de reserva.
reason-risks-corner =
    .harm = Essa casa fica junto ao canto vazio **{ $corner }** e ajuda o adversário ({ $opponent }) a ganhá-lo depois.
    .merit = Essa jogada fica longe do canto **{ $corner }**.
reason-loses-corner =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }** e, com jogo perfeito, pegar depois o canto **{ $corner }**.
    .merit = Com jogo perfeito, o adversário ({ $opponent }) fica sem o canto **{ $corner }**.
reason-beside-corner =
    .harm = Essa casa fica na diagonal do canto vazio **{ $corner }** e abre caminho para o adversário ({ $opponent }).
    .merit = Essa jogada fica longe dos cantos vazios.
reason-misses-corner =
    .harm = Essa jogada deixa passar um canto que dava para pegar.
    .merit = Essa jogada pega um canto, que nunca pode ser virado.
reason-misses-attack =
    .harm = Essa jogada perde a chance de ganhar um canto.
    .merit = Isso garante um canto na próxima jogada, qualquer que seja a resposta do adversário ({ $opponent }).
reason-wins-corner =
    .harm = Isso perde a chance de ganhar o canto **{ $corner }**.
    .merit = Com jogo perfeito, isso ganha o canto **{ $corner }** logo depois.

reason-loses-edge =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }**, virar { $discs } peças nessa borda e, com jogo perfeito, ficar com elas.
    .merit = Essa jogada evita perder essas peças.
reason-misses-edge =
    .harm = Essa jogada perde a chance de ganhar peças numa borda.
    .merit = Essa jogada vira { $discs } peças na borda e fica com elas.
reason-allows-wedge =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }**, uma cunha num buraco da borda que não pode ser virada.
    .merit = Isso impede que o adversário ({ $opponent }) fique com esse buraco.
reason-misses-wedge =
    .harm = Isso ignora um buraco na borda adversária.
    .merit = É uma cunha entre duas peças adversárias na borda, que não pode ser virada.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] O adversário ({ $opponent }) pode responder **{ $reply }**, e só resta { $fewer } jogada possível.
           *[other] O adversário ({ $opponent }) pode responder **{ $reply }**, e só restam { $fewer } jogadas possíveis.
        }
    .merit = Isso mantém { $more } jogadas para escolher, e dá para evitar as ruins.
reason-flips-too-many =
    .harm = Isso vira { $many_flips } peças e dá ao adversário ({ $opponent }) { $more } jogadas para escolher.
    .merit =
        { $fewer ->
            [one] Isso vira só { $few_flips } e deixa ao adversário ({ $opponent }) apenas { $fewer } jogada.
           *[other] Isso vira só { $few_flips } e deixa ao adversário ({ $opponent }) apenas { $fewer } jogadas.
        }
reason-opens-moves =
    .harm = Isso dá ao adversário ({ $opponent }) { $more } jogadas para escolher.
    .merit =
        { $fewer ->
            [one] Isso deixa ao adversário ({ $opponent }) só { $fewer } jogada. Com poucas opções, logo sobram as ruins.
           *[other] Isso deixa ao adversário ({ $opponent }) só { $fewer } jogadas. Com poucas opções, logo sobram as ruins.
        }
reason-opens-new-moves =
    .harm = As peças viradas abrem { $more } jogadas novas para o adversário ({ $opponent }).
    .merit =
        { $fewer ->
            [0] É uma jogada tranquila, que não abre nenhuma.
           *[other] É uma jogada mais tranquila, que abre só uma.
        }
reason-exposes =
    .harm = Isso deixa { $more } peças expostas junto a casas vazias, o que dá jogadas ao adversário ({ $opponent }).
    .merit = Isso expõe só { $fewer }, e mantém o grupo compacto.
reason-quiet-square =
    .harm = Isso deixa ao adversário ({ $opponent }) o buraco em **{ $reply }**, uma jogada tranquila que os dois querem.
    .merit = Isso preenche antes esse buraco, e abre pouco o jogo.

reason-must-pass =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }**, forçar um passe e jogar duas vezes seguidas.
    .merit = Essa jogada evita ter de passar.
reason-misses-pass =
    .harm = Essa jogada perde a chance de jogar duas vezes seguidas.
    .merit = Isso obriga o adversário ({ $opponent }) a passar e rende uma jogada extra.
reason-opens-pair =
    .harm = Isso abre um par de casas vazias, e o adversário ({ $opponent }) fica com a última, **{ $reply }**.
    .merit = Isso deixa um par de casas vazias para o adversário ({ $opponent }) abrir.
reason-corner-can-wait =
    .harm = Esse canto podia esperar, pois o adversário ({ $opponent }) não pode pegá-lo.
    .merit = Isso guarda o canto como jogada de reserva.
reason-loses-discs =
    .harm = O adversário ({ $opponent }) pode responder **{ $reply }** e virar { $discs } peças que não voltam mais.
    .merit = Isso não permite uma resposta tão grande.
reason-misses-discs =
    .harm = Poucas das peças viradas ficam assim.
    .merit = Isso vira { $discs } peças de vez, e é o que conta no final.
