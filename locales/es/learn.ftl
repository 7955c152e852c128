command-learn = ¿Primera vez? Aprende en ocho toques

learn-heading = ### { $number } de { $lessons }: { $title }
learn-right = ✅ **Correcto:** { $effect } { $moral }
learn-wrong = ❌ { $effect } Prueba otra.
learn-finished =
    ### Ya puedes jugar
    No necesitas más para tu primera partida. Como en esta imagen, un aro dorado marca la última jugada, y un rombo, cada ficha que volteó.
learn-wins =
    { $discs ->
        [one] ✅ **Correcto:** { $square } gana por { $discs } ficha. { $moral }
       *[other] ✅ **Correcto:** { $square } gana por { $discs } fichas. { $moral }
    }
learn-loses =
    { $discs ->
        [one] ❌ Con juego perfecto, { $square } pierde por { $discs } ficha. Prueba otra.
       *[other] ❌ Con juego perfecto, { $square } pierde por { $discs } fichas. Prueba otra.
    }
learn-reply = -# La mejor respuesta de las Blancas sería { $square }.
learn-club-finished =
    ### Esa fue la última lección
    Busca estas ideas en tus partidas. `/review` muestra dónde aparecieron, y `/puzzle` tiene finales por `theme`.
button-more-lessons = Lecciones avanzadas
button-skip = Saltar
button-first-game = Tu primer rival

effect-traps-nothing = { $square } no encierra nada: ninguna línea va de ahí a una ficha negra pasando por una blanca.
effect-flips =
    { $discs ->
        [one] { $square } voltea { $discs } ficha.
       *[other] { $square } voltea { $discs } fichas.
    }
effect-leaves =
    { $moves ->
        [0] { $square } deja a las Blancas sin jugada.
        [one] { $square } les deja { $moves } jugada a las Blancas.
       *[other] { $square } les deja { $moves } jugadas a las Blancas.
    }
effect-takes-corner = { $square } toma una esquina.
effect-can-be-flipped = Una línea de fichas puede pasar por { $square }, así que las Blancas podrían voltear esa ficha más tarde.
effect-offers-corner = { $square } deja que las Blancas tomen la esquina { $corner }.
effect-offers-no-corner = { $square } no ofrece ninguna esquina.
effect-frontier = { $square } te deja { $discs } fichas de frontera.
effect-last-in-region = { $square } es la última jugada de su región.
effect-opens-pair = { $square } abre una región de dos, y las Blancas harán ahí la última jugada.

lesson-outflanking =
    .title = Flanquear
    .task =
        Juegas con Negras. Pon una ficha de modo que encierre fichas blancas en línea recta entre ella y otra tuya. Entonces se voltean a tu color.

        {""}**Solo una de las casillas señaladas encierra algo. Pulsa su botón.**
    .moral = Encerraste d4 entre esa ficha y la tuya de d5. Toda jugada debe flanquear así.

lesson-many-lines =
    .title = Varias líneas a la vez
    .task =
        Las líneas van en horizontal, en vertical y en diagonal, y una jugada voltea todas las que cierra.

        {""}**Busca la jugada que voltea cinco fichas.**
    .moral = Solo cuentan las líneas que salen de la ficha que pusiste: las volteadas no voltean otras. Gana quien tiene más fichas al final.

lesson-passing =
    .title = Pasar
    .task =
        Quien no puede flanquear nada debe pasar, y su rival vuelve a jugar.

        {""}**Deja a las Blancas sin jugada.**
    .moral = Las Blancas deben pasar. Cuando nadie puede jugar, la partida termina.

lesson-corners =
    .title = Esquinas
    .task =
        Casi todas las fichas pueden volver a voltearse, así que voltear muchas vale poco hasta el final.

        {""}**Pon la única ficha que nunca podrá voltearse.**
    .moral = Nada puede ponerse detrás de una esquina, y las fichas unidas a ella por un lateral también están a salvo.

lesson-x-squares =
    .title = Casillas X
    .task =
        Las casillas que tocan una esquina en diagonal son las casillas X. Una ficha ahí le sirve de puente a tu rival.

        {""}**Busca la jugada que no les da una esquina a las Blancas.**
    .moral = Evita una casilla X mientras su esquina esté vacía.

lesson-mobility =
    .title = Movilidad
    .task =
        Quien tiene pocas jugadas pronto debe hacer una mala. Así que mira qué le da cada jugada a tu rival.

        {""}**Déjales a las Blancas el mínimo de jugadas.**
    .moral = Una jugada silenciosa voltea poco y no abre nada. Suele ser la mejor.

lesson-frontier =
    .title = La frontera
    .task =
        Tu frontera son tus fichas que tocan una casilla vacía. En ellas se apoya tu rival para jugar.

        {""}**Deja tu frontera lo más corta que puedas.**
    .moral = Voltea fichas interiores y deja en pie los muros de tu rival.

lesson-parity =
    .title = Paridad
    .task =
        Al final, las casillas vacías forman regiones, y quien hace la última jugada de una región conserva lo que voltea.

        {""}**Juega donde tengas la última jugada, y gana.**
    .moral = Juega en las regiones impares y deja que tu rival abra las pares.

lesson-wedge =
    .title = Laterales y cuñas
    .task =
        Una ficha que entra en un lateral entre dos rivales es una cuña. No se puede voltear por ese lateral, y te sirve de apoyo hacia las dos esquinas.

        {""}**Juegas con Negras. Busca la cuña que gana.**
    .moral = Las Blancas no pueden quitar la cuña, y con ella llegas a h8. Nunca dejes un hueco de una casilla en tu lateral.

lesson-tempo =
    .title = Tempo
    .task =
        Una jugada que no le abre nada nuevo a tu rival gana un tempo: le devuelve el turno, con las mismas malas opciones de antes.

        {""}**Juegas con Negras. Déjales a las Blancas solo jugadas que cedan una esquina.**
    .moral = Las Blancas se quedaron sin jugadas seguras. Guarda una jugada de reserva como esta hasta que deje a tu rival sin ninguna.

lesson-unbalanced-edge =
    .title = Laterales de cinco
    .task =
        Las cinco fichas de las Blancas en el lateral izquierdo llegan a la casilla junto a a8, pero se quedan a dos de a1. Es un lateral desequilibrado: si su dueño toma la esquina del lado abierto, queda un hueco para una cuña.

        {""}**Juegas con Negras. Ofrece una esquina para ganar un lateral.**
    .moral = Si las Blancas toman a1, metes la cuña en a2 y ganas a8 con todo el lateral. Si no, tu jugada te salió gratis.

lesson-stoner =
    .title = La trampa Stoner
    .task =
        El lateral inferior de las Blancas acaba junto a la esquina a8. Para atraparlo, juega primero la casilla X del otro extremo, mientras las Blancas no puedan tomar esa esquina. Luego ataca por el lateral.

        {""}**Juegas con Negras. Tiende la trampa.**
    .moral = Después, f8 ataca a8. Si las Blancas defienden con g8, voltean g7 y te entregan h8. En ambos casos ganas una esquina.

lesson-counting =
    .title = Contar un final
    .task =
        Cuenta solo tus fichas: suma la que pones y las que volteas, y resta las que te volteen las Blancas. Tienes 30, y con 33 ganas.

        {""}**Juegas con Negras. Cuenta cada jugada hasta el final.**
    .moral = Desde 30: h7 suma dos, f8 quita dos y g8 suma tres, lo que da 33.
