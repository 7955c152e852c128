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
    .merit = Essa jogada não entrega nenhum canto.
reason-ignores-threat =
    .harm = Isso não impede o adversário ({ $opponent }) de pegar o canto **{ $corner }**.
    .merit = Essa jogada fecha o caminho para o canto **{ $corner }**.
reason-allows-attack =
    .harm = O adversário ({ $opponent }) responde **{ $reply }**, e nada mais o impede de pegar o canto **{ $corner }**.
    .merit = Essa jogada protege o canto **{ $corner }** por enquanto.
reason-leaves-only-bad-moves =
    .harm = O adversário ({ $opponent }) responde **{ $reply }**, e aí qualquer jogada entrega um canto.
    .merit = Isso guarda uma jogada segura de reserva.
reason-risks-corner =
    .harm = Essa casa fica junto ao canto vazio **{ $corner }** e ajuda o adversário ({ $opponent }) a ganhá-lo depois.
    .merit = Essa jogada fica longe do canto **{ $corner }**.
reason-misses-corner =
    .harm = Essa jogada deixa passar um canto que dava para pegar.
    .merit = Essa jogada pega um canto, que nunca pode ser virado.
reason-misses-attack =
    .harm = Essa jogada perde a chance de ganhar um canto.
    .merit = Isso garante um canto na próxima jogada, qualquer que seja a resposta do adversário ({ $opponent }).

reason-loses-edge =
    .harm = O adversário ({ $opponent }) responde **{ $reply }**, vira { $discs } peças nessa borda e fica com elas.
    .merit = Essa jogada segura mais peças na borda.
reason-misses-edge =
    .harm = Essa jogada perde a chance de ganhar peças numa borda.
    .merit = Essa jogada vira { $discs } peças na borda e fica com elas.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] O adversário ({ $opponent }) responde **{ $reply }**, e só resta { $fewer } jogada possível.
           *[other] O adversário ({ $opponent }) responde **{ $reply }**, e só restam { $fewer } jogadas possíveis.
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

reason-must-pass =
    .harm = O adversário ({ $opponent }) responde **{ $reply }**, força um passe e joga duas vezes seguidas.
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
reason-key-square =
    .harm = O adversário ({ $opponent }) responde **{ $reply }**, a casa que os dois lados querem.
    .merit = Isso ocupa essa casa-chave antes do adversário ({ $opponent }).
