reason-none = La mejor respuesta del rival ({ $opponent }) es **{ $reply }**.

reason-allows-wipe-out =
    .harm = Permite al rival ({ $opponent }) voltear todas las fichas y terminar la partida.
    .merit = Mantiene viva la partida.
reason-misses-wipe-out =
    .harm = Deja pasar la ocasión de terminar ya la partida.
    .merit = Voltea la última ficha rival y gana al instante.
reason-gives-corner =
    .harm = Las fichas que voltea permiten al rival ({ $opponent }) tomar la esquina **{ $corner }**.
    .merit = Mantiene a salvo la esquina **{ $corner }** por ahora.
reason-gives-corner-beside =
    .harm = Está junto a una esquina vacía, **{ $corner }**, y permite al rival ({ $opponent }) tomarla.
    .merit = Mantiene a salvo la esquina **{ $corner }** por ahora.
reason-ignores-threat =
    .harm = No impide que el rival ({ $opponent }) tome la esquina **{ $corner }**.
    .merit = Corta el paso a la esquina **{ $corner }**.
reason-allows-attack =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }**, y ya nada le impide tomar la esquina **{ $corner }**.
    .merit = Mantiene a salvo la esquina **{ $corner }** por ahora.
reason-leaves-only-bad-moves =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }**, y entonces cualquier jugada regala una esquina.
    .merit = Guarda una jugada segura de reserva.
reason-risks-corner =
    .harm = Está junto a la esquina vacía **{ $corner }**, y ayuda al rival ({ $opponent }) a ganarla más tarde.
    .merit = No se acerca a la esquina **{ $corner }**.
reason-loses-corner =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }** y, con juego perfecto, tomar luego la esquina **{ $corner }**.
    .merit = Con juego perfecto, el rival ({ $opponent }) no consigue la esquina **{ $corner }**.
reason-beside-corner =
    .harm = Está en diagonal junto a la esquina vacía **{ $corner }**, y le abre el camino al rival ({ $opponent }).
    .merit = No se acerca a las esquinas vacías.
reason-misses-corner =
    .harm = Deja pasar una esquina que se podía tomar.
    .merit = Toma una esquina, y una esquina nunca se puede voltear.
reason-misses-attack =
    .harm = Deja pasar la ocasión de ganar una esquina.
    .merit = Gana una esquina al turno siguiente, responda lo que responda el rival ({ $opponent }).
reason-wins-corner =
    .harm = Deja pasar la ocasión de ganar la esquina **{ $corner }**.
    .merit = Con juego perfecto, gana la esquina **{ $corner }** poco después.

reason-loses-edge =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }**, voltear { $discs } fichas de ese lateral y, con juego perfecto, quedárselas.
    .merit = Evita perder esas fichas.
reason-misses-edge =
    .harm = Deja pasar la ocasión de ganar fichas en un lateral.
    .merit = Voltea { $discs } fichas del lateral y las conserva.
reason-allows-wedge =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }**, una cuña en un hueco del borde que no se puede voltear.
    .merit = Impide que el rival ({ $opponent }) se quede con ese hueco.
reason-misses-wedge =
    .harm = Pasa por alto un hueco en el borde rival.
    .merit = Es una cuña entre dos fichas rivales del borde, y no se puede voltear.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] El rival ({ $opponent }) puede responder **{ $reply }**, y solo queda { $fewer } jugada posible.
           *[other] El rival ({ $opponent }) puede responder **{ $reply }**, y solo quedan { $fewer } jugadas posibles.
        }
    .merit = Conserva { $more } jugadas para elegir, y así se pueden evitar las malas.
reason-flips-too-many =
    .harm = Voltea { $many_flips } fichas y le da al rival ({ $opponent }) { $more } jugadas para elegir.
    .merit =
        { $fewer ->
            [one] Voltea solo { $few_flips } y le deja al rival ({ $opponent }) apenas { $fewer } jugada.
           *[other] Voltea solo { $few_flips } y le deja al rival ({ $opponent }) apenas { $fewer } jugadas.
        }
reason-opens-moves =
    .harm = Le da al rival ({ $opponent }) { $more } jugadas para elegir.
    .merit =
        { $fewer ->
            [one] Le deja al rival ({ $opponent }) solo { $fewer } jugada. Con pocas opciones, pronto llegan las malas.
           *[other] Le deja al rival ({ $opponent }) solo { $fewer } jugadas. Con pocas opciones, pronto llegan las malas.
        }
reason-opens-new-moves =
    .harm = Las fichas volteadas abren { $more } jugadas nuevas al rival ({ $opponent }).
    .merit =
        { $fewer ->
            [0] Es una jugada tranquila, que no abre ninguna.
           *[other] Es una jugada más tranquila, que solo abre una.
        }
reason-exposes =
    .harm = Deja { $more } fichas expuestas junto a casillas vacías, y eso da jugadas al rival ({ $opponent }).
    .merit = Solo expone { $fewer }, y mantiene el grupo compacto.
reason-quiet-square =
    .harm = Deja al rival ({ $opponent }) el hueco de **{ $reply }**, una jugada tranquila que quieren ambos.
    .merit = Llena antes ese hueco, y abre poco el juego.

reason-must-pass =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }**, obligar a pasar y jugar dos veces seguidas.
    .merit = Evita tener que pasar.
reason-misses-pass =
    .harm = Pierde la ocasión de jugar dos veces seguidas.
    .merit = Obliga al rival ({ $opponent }) a pasar, y así gana una jugada extra.
reason-opens-pair =
    .harm = Abre un par de casillas vacías, y el rival ({ $opponent }) juega la última, **{ $reply }**.
    .merit = Deja que sea el rival ({ $opponent }) quien abra un par de casillas vacías.
reason-corner-can-wait =
    .harm = Esa esquina podía esperar, porque el rival ({ $opponent }) no puede tomarla.
    .merit = Guarda la esquina como jugada de reserva.
reason-loses-discs =
    .harm = El rival ({ $opponent }) puede responder **{ $reply }** y voltear { $discs } fichas que ya no se recuperan.
    .merit = No permite una respuesta tan grande.
reason-misses-discs =
    .harm = Pocas de las fichas que voltea se quedan así.
    .merit = Voltea { $discs } fichas para siempre, que es lo que cuenta al final.
