command-review = Mira qué aprender de una partida, un error a la vez
    .game = Un número de partida, o una partida o posición pegada (por defecto: tu última)
    .file = Un archivo con una partida, de hasta 8 MB
    .pick = Qué partida, si el archivo tiene varias
    .color = Cuál era tu color, en una partida pegada

review-progress = Analizando… { $bar } { $done } de { $moves } jugadas
review-progress-deep = Analizando a fondo, cuando el motor está libre… { $bar } { $done } de { $moves } jugadas
review-guessed = En ese mensaje entendí estas jugadas: `{ $transcript }`. Si no es así, pega la partida en `/review`.
review-which-side = ¿Con qué color jugabas?
button-named-side = { $color }: { $name }
review-you = Tú

lesson-title = { $disc } **Error { $rank } de { $count }**
lesson-played = En la jugada { $number } elegiste 🛑 **{ $square }**.
lesson-better = Era mejor 🟨 **{ $square }**.
lesson-gain =
    { $exact ->
        [yes]
            { $discs ->
                [one] Con juego perfecto, da { $discs } ficha más al final.
               *[other] Con juego perfecto, da { $discs } fichas más al final.
            }
       *[no]
            { $discs ->
                [one] Con juego perfecto, da cerca de { $discs } ficha más al final.
               *[other] Con juego perfecto, da unas { $discs } fichas más al final.
            }
    }
lesson-could-win = Hasta ahí, aún podías ganar.
lesson-could-draw = Hasta ahí, aún podías empatar.
lesson-was-ahead = Hasta ahí, llevabas ventaja.
lesson-was-close = Hasta ahí, la partida iba igualada.
lesson-win-to-draw = Eso convirtió una victoria en empate.
lesson-was-behind = Ya ibas muy por detrás.
lesson-key = -# ◆: fichas volteadas. Números: lo que sigue.
lesson-hidden = -# 🔒 Hay jugadas ocultas. **Detalles** explica por qué.
lesson-no-mistakes = No encontré ningún error tuyo en esta partida.
lesson-title-best = { $disc } **Tu mejor jugada**
lesson-found = En la jugada { $number } encontraste 🟨 **{ $square }**.
lesson-none-better = No había otra mejor.
lesson-margin =
    { $exact ->
        [yes]
            { $discs ->
                [one] La segunda mejor da { $discs } ficha menos al final.
               *[other] La segunda mejor da { $discs } fichas menos al final.
            }
       *[no]
            { $discs ->
                [one] La segunda mejor da cerca de { $discs } ficha menos al final.
               *[other] La segunda mejor da unas { $discs } fichas menos al final.
            }
    }
lesson-avoided = Evitaste 🛑 **{ $square }**.
button-try-it-again = Intentarlo de nuevo
button-next-mistake = Siguiente error
button-first-mistake = Primer error

retry-question = { $disc } **Jugada { $number }.** En la partida jugaste { $played }. ¿Ves algo mejor?
retry-best = ✅ **{ $square }** es correcta: no hay jugada mejor.
retry-better = 👍 **{ $square }** es mejor que { $played }, pero no es la mejor.
retry-same = ❌ **{ $square }** es la jugada que hiciste en la partida.
retry-not-enough = ❌ **{ $square }** también es un error.
retry-gains =
    { $exact ->
        [yes]
            { $discs ->
                [one] Con juego perfecto, da { $discs } ficha más que { $played }.
               *[other] Con juego perfecto, da { $discs } fichas más que { $played }.
            }
       *[no]
            { $discs ->
                [one] Con juego perfecto, da cerca de { $discs } ficha más que { $played }.
               *[other] Con juego perfecto, da unas { $discs } fichas más que { $played }.
            }
    }
retry-costs =
    { $exact ->
        [yes]
            { $discs ->
                [one] Tu jugada da { $discs } ficha menos que la mejor.
               *[other] Tu jugada da { $discs } fichas menos que la mejor.
            }
       *[no]
            { $discs ->
                [one] Tu jugada da cerca de { $discs } ficha menos que la mejor.
               *[other] Tu jugada da unas { $discs } fichas menos que la mejor.
            }
    }
button-play-on-with = Seguir jugando

review-title = **Análisis**
review-title-deep = **Análisis a fondo**
review-accuracy = Precisión: { $players }
review-accuracy-of = { $disc } { $player } **{ $percent }%**
review-lost-by =
    { $yours ->
        [yes] **La jugada { $number } te costó la partida.**
       *[no] **La jugada { $number } le costó la partida a { $player }.**
    }
review-drawn-by =
    { $yours ->
        [yes] **La jugada { $number } te costó la victoria.**
       *[no] **La jugada { $number } le costó la victoria a { $player }.**
    }
review-behind-by =
    { $yours ->
        [yes] **Te quedaste atrás en la jugada { $number }.**
       *[no] **La jugada { $number } dejó en desventaja a { $player }.**
    }
review-flawless = Ningún bando cometió errores.
review-costliest = **Las jugadas que más pesaron**
review-hidden = 🔒 **Jugadas ocultas: { $moves }.** Se acercan demasiado a una partida en curso en la que participas ({ $games }), así que este análisis las omite. Pídelo otra vez cuando esa partida termine.
review-move-hidden = La jugada { $number } está oculta.
review-key-exact = -# El gráfico muestra la ventaja final en fichas con juego perfecto, con las Negras sobre la línea. Todos los valores son exactos.
review-key-exact-after = -# El gráfico muestra la ventaja final en fichas con juego perfecto, con las Negras sobre la línea. Los valores son estimados hasta la línea discontinua, en la jugada { $number }.
review-key-estimates = -# El gráfico muestra la ventaja final en fichas con juego perfecto, con las Negras sobre la línea. Los valores son estimados.
review-alt = Gráfico de la ventaja de las Negras en fichas. { $samples }.
review-alt-sample = jugada { $number }: { $lead }
button-costly-move = { $rank }. Jugada { $number }
button-step-through = Paso a paso
button-lessons = Qué aprender

verdict-played =
    { $yours ->
        [yes] Jugada { $number }: jugaste **{ $square }**.
       *[no] Jugada { $number } ({ $player }): **{ $square }**.
    }
verdict-only-move = Era la única jugada.
verdict-book = Es una jugada de libro.
verdict-as-good = No había otra mejor.
verdict-book-at-a-cost =
    { $discs ->
        [one] Es una jugada de libro y no un error, aunque **{ $best }** da cerca de { $discs } ficha más.
       *[other] Es una jugada de libro y no un error, aunque **{ $best }** da unas { $discs } fichas más.
    }
verdict-better =
    { $exact ->
        [yes]
            { $discs ->
                [one] **{ $best }** daba { $discs } ficha más.
               *[other] **{ $best }** daba { $discs } fichas más.
            }
       *[no]
            { $discs ->
                [one] **{ $best }** daba cerca de { $discs } ficha más.
               *[other] **{ $best }** daba unas { $discs } fichas más.
            }
    }
verdict-win-to-loss =
    { $exact ->
        [yes] Eso convirtió una victoria en derrota.
       *[no] Eso convirtió la ventaja en desventaja.
    }
verdict-win-to-draw =
    { $exact ->
        [yes] Eso convirtió una victoria en empate.
       *[no] Eso igualó la partida.
    }
verdict-draw-to-loss =
    { $exact ->
        [yes] Eso convirtió un empate en derrota.
       *[no] Hasta ahí la partida iba igualada.
    }
button-back-5 = Retroceder 5
button-back = Atrás
button-next-5 = Avanzar 5
button-play-on = Seguir desde aquí
