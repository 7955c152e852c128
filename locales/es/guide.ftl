command-help = Qué puede hacer Outflank
command-rules = Cómo se juega, con imágenes
command-strategy = Cómo ganar, con imágenes
    .topic = Por dónde empezar (por defecto: Esquinas)

help-opening =
    ## Outflank
    Juega Reversi aquí. Para poner una ficha, pulsa el botón con el nombre de la casilla. Un aro dorado marca la última jugada; los rombos, las fichas que volteó; y un aro pequeño, tu jugada antes de mi respuesta.
    Empieza con un botón o pregúntame lo que quieras con `/faq`.
help-welcome =
    Hola, soy Outflank. Juega Reversi aquí contra mí o contra otras personas, a un toque por jugada. El resto está en `/help`.
    -# Para quien administra el servidor: con `/admin settings puzzles` publico un puzzle cada día en un canal, y `/admin settings private` hace privadas las partidas contra mí.
button-privacy-policy = Política de privacidad
button-terms = Condiciones del servicio
button-contact = Informar de un problema
check-board = Quien me aloja está comprobando que puedo mostrar un tablero aquí. Desaparecerá enseguida.
help =
    ### Jugar
    `/play` contra el bot: 18 rivales, de Novato a Maestro, en partida completa o corta
    `/challenge` reta a un amigo o a cualquiera de aquí, y `/find` busca rival donde sea
    `/games` muestra tus partidas y retos, y `/board` te trae un tablero
    `/move`, `/undo`, `/draw` y `/resign` hacen lo mismo que los botones
    `/transcript` escribe las jugadas
    ### Aprender
    `/learn` enseña el juego en ocho toques; el resto está en `/rules`, `/strategy` y `/faq`
    `/hint` muestra tu mejor jugada contra el bot, y `/play coach` te avisa antes de un error grave
    `/review` muestra por qué perdiste, y `/replay` anima una partida
    `/explore` te deja probar jugadas en una partida, posición o apertura
    `/puzzle` trae un final nuevo cada día, o práctica por `theme`
    `/train` entrena aperturas y te vuelve a plantear lo que fallaste
    ### Competir
    `/challenge` también admite `clock` y `rated`
    `/stats` muestra a quién has ganado, y `/leaderboard`, quién lidera aquí
    `/tournament create` abre un suizo, un todos contra todos, una eliminatoria o una liga
    ### Ajustes
    `/preferences` para idioma, alto contraste, tablero de texto, análisis, recordatorios, retos y MD
    `/privacy` para exportar o borrar tus datos, y `/admin` para moderadores
button-learn = Aprender
button-rules = Reglas
button-strategy = Estrategia

page-rules =
    .title = Las reglas
    .text =
        Termina con más fichas que tu rival.

        {""}**El inicio.** Las Blancas tienen d4 y e5; las Negras, e4 y d5. Empiezan las Negras.
        {""}**Flanquear.** Pon una ficha de modo que entre ella y otra tuya quede una línea recta y continua de fichas rivales. Todas esas líneas se voltean a tu color a la vez. Cada jugada debe voltear algo.
        {""}**Sin cadenas.** Solo flanquea la ficha que pones. Las fichas volteadas no voltean otras.
        {""}**Pasar.** Si no tienes jugada, pasas, y el bot lo hace por ti. Si tienes alguna, debes jugar.
        {""}**El final.** La partida termina cuando nadie puede jugar.
        {""}**El recuento.** Se cuentan las fichas. Las casillas vacías son para quien gana, así que el marcador suma 64. El empate es 32-32.

        Abajo está el inicio, con las cuatro jugadas posibles de las Negras.

page-outflanking =
    .title = Flanquear
    .text =
        Las líneas van en horizontal, en vertical y en diagonal. Una jugada puede cerrar varias, y se voltean todas: no puedes elegir. Una casilla vacía corta la línea.

        Las Negras acaban de jugar **c6**, la ficha del aro. Cerraron dos líneas y voltearon las cinco fichas marcadas con un rombo.

page-chains =
    .title = Sin cadenas
    .text =
        Algunas instrucciones dan a entender que una ficha volteada voltea otras. No es así: solo cuentan las líneas que salen de la ficha que pusiste.

        Las Negras acaban de jugar **c2** y voltearon d3. Ahora d4 queda entre dos fichas negras, d3 y d5, y sigue siendo blanca.

page-passing =
    .title = Pasar
    .text =
        Si no puedes voltear nada, pasas y tu rival vuelve a jugar. Sigues en la partida, y juegas en cuanto tengas jugada. Nunca puedes pasar por gusto.

        Las Blancas acaban de jugar **h6**. Las Negras no pueden flanquear en ningún lado, así que les toca otra vez a las Blancas.

page-scoring =
    .title = El final
    .text =
        La partida termina cuando nadie puede jugar, casi siempre porque el tablero está lleno. Gana quien tiene más fichas, y las casillas vacías se suman a su marcador. En un empate se reparten.

        Aquí las Blancas perdieron todas sus fichas, así que nadie puede jugar. Las 13 fichas de las Negras y las 51 casillas vacías dan **64-0**.

page-corners =
    .title = Esquinas
    .text =
        Nada puede ponerse detrás de una esquina, así que esa ficha es tuya para siempre. Además asegura sus laterales: las fichas que salen en fila continua de tu esquina son igual de estables, y desde ellas crece el terreno seguro.

        Las Negras tienen **a1**. Ninguna de las siete fichas marcadas podrá voltearse nunca.

page-x-squares =
    .title = Casillas X y C
    .text =
        Tu rival solo puede llegar a una esquina pasando sobre una ficha tuya que esté junto a ella.

        Una **casilla X** toca una esquina en diagonal. Mientras la esquina esté vacía, jugar ahí suele regalarla. Una **casilla C** la toca por el lateral: es menos peligrosa, pero piénsalo dos veces. Con la esquina ocupada, ambas son casillas normales.

page-mobility =
    .title = Movilidad
    .text =
        La movilidad es cuántas jugadas tienes. Con muchas puedes elegir una buena; con pocas, pronto tendrás que hacer una mala. Cada ficha tuya es algo que tu rival puede flanquear, así que menos fichas suele significar más jugadas.

        Las Negras tienen solo 3 fichas contra 15 de las Blancas, pero 11 jugadas para elegir. Las Blancas tendrían solo 3.

page-quiet-moves =
    .title = Jugadas silenciosas
    .text =
        Una jugada silenciosa voltea poco y le abre pocas jugadas nuevas a tu rival. Antes de jugar, pregúntate qué le das, no qué le quitas.

        Con **c8**, las Negras voltean una ficha y les dejan 3 jugadas a las Blancas. f6 voltea dos y les deja 7, y g2 voltea tres y les deja 8.

page-frontier =
    .title = La frontera
    .text =
        Las fichas de frontera son las que tocan una casilla vacía. Toda jugada se hace junto a la frontera del otro bando, así que mantén corta la tuya y quédate en el centro. Si tu rival levanta un muro, no lo rompas.

        La frontera de las Blancas son las 14 fichas marcadas, y la de las Negras, solo 3. Eso les da a las Negras 18 jugadas contra 2.

page-tempo =
    .title = Tempo
    .text =
        Si puedes jugar, debes hacerlo, así que quien primero se queda sin jugadas seguras tiene que hacer una mala. Una jugada de reserva que no le da nada nuevo a tu rival gana un tempo: le devuelve el problema.

        Tras **b1** de las Negras, a las Blancas solo les quedan las casillas X b2 y g7. Con cualquiera de ellas, las Negras toman una esquina.

page-parity =
    .title = Paridad
    .text =
        Cerca del final, las casillas vacías se dividen en regiones. La última jugada de una región suele conservar lo que voltea, así que te conviene hacerla tú. Juega en las regiones con un número impar de casillas y deja que tu rival abra las pares.

        Aquí a2 y b2 forman un par, y **h2** está sola. Las Negras ganan por 10 fichas con h2, y pierden si abren el par.

page-disc-count =
    .title = Número de fichas
    .text =
        Solo importa el recuento final. Durante buena parte de la partida, casi todas las fichas pueden voltearse, y llevar muchas te hace sobre todo presa fácil. Cuenta jugadas y fichas estables, y empieza a contar fichas en las últimas jugadas.

        A falta de ocho casillas, las Negras van perdiendo 7-49. Con juego perfecto de ambos, ganan las Negras **47-17**.
