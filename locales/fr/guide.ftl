command-help = Ce que sait faire Outflank
command-rules = Comment jouer, en images
command-strategy = Comment gagner, en images
    .topic = Par où commencer (par défaut : Les coins)

help-opening =
    ## Outflank
    Ici, on joue au Reversi. Pour jouer, appuie sur le bouton qui porte le nom de la case. Un anneau doré marque le dernier coup, des losanges les pions retournés, et un petit anneau ton coup avant ma réponse.
    Commence par un bouton, ou pose-moi une question avec `/faq`.
help-welcome =
    Salut, je suis Outflank. Jouez au Reversi ici, contre moi ou entre vous, un clic par coup. Le reste est dans `/help`.
    -# Pour le propriétaire du serveur : avec `/admin settings puzzles`, je publie chaque jour un problème dans un salon, et `/admin settings private` rend privées les parties contre moi.
button-privacy-policy = Politique de confidentialité
button-terms = Conditions d'utilisation
button-contact = Signaler un problème
check-board = Mon hébergeur vérifie que je peux afficher un plateau ici. Il va disparaître dans un instant.
help =
    ### Jouer
    `/play` contre le bot : 18 adversaires, de Débutant à Maître, en partie entière ou courte
    `/challenge` défie un ami ou n'importe qui ici, et `/find` trouve un adversaire partout
    `/games` liste tes parties et défis, et `/board` t'en ramène une
    `/move`, `/undo`, `/draw` et `/resign` font comme les boutons
    `/transcript` note les coups
    ### Apprendre
    `/learn` t'apprend le jeu en huit clics ; `/rules`, `/strategy` et `/faq` font le reste
    `/hint` montre ton meilleur coup contre le bot, et `/play coach` te prévient avant une grosse erreur
    `/review` montre pourquoi tu as perdu, et `/replay` anime une partie
    `/explore` pour essayer des coups dans une partie, une position ou une ouverture
    `/puzzle` : une finale par jour, ou un entraînement par `theme`
    `/train` te fait travailler les ouvertures, et te repropose ce que tu as raté
    ### Compétition
    `/challenge` accepte aussi `clock` et `rated`
    `/stats` montre qui tu as battu, et `/leaderboard` qui mène ici
    `/tournament create` ouvre un tournoi suisse, toutes rondes, à élimination, ou une ligue
    ### Réglages
    `/preferences` : langue, contraste élevé, plateau texte, analyses, rappels, défis et MP
    `/privacy` pour exporter ou supprimer tes données, et `/admin` pour les modérateurs
button-learn = Apprendre
button-rules = Règles
button-strategy = Stratégie

page-rules =
    .title = Les règles
    .text =
        Termine avec plus de pions que ton adversaire.

        {""}**Le départ.** Blanc a d4 et e5, Noir a e4 et d5, et Noir commence.
        {""}**Encadrer.** Pose un pion de façon à encadrer une ligne droite et continue de pions adverses entre lui et un autre des tiens. Toutes ces lignes prennent ta couleur d'un coup. Un coup doit retourner au moins un pion.
        {""}**Pas de réaction en chaîne.** Seul le pion posé encadre. Les pions retournés n'en retournent pas d'autres.
        {""}**Passer.** Sans coup possible, tu passes : le bot le fait pour toi. Si tu as un coup, tu dois jouer.
        {""}**La fin.** La partie s'arrête quand aucun camp ne peut jouer.
        {""}**Le score.** On compte les pions. Les cases vides vont au vainqueur, donc le total fait 64. La nulle vaut 32-32.

        Voici le plateau (ou othellier) au départ, avec les quatre coups possibles de Noir.

page-outflanking =
    .title = Encadrer
    .text =
        Les lignes sont horizontales, verticales ou diagonales. Un coup peut en fermer plusieurs, et toutes sont retournées : tu n'as pas le choix. Une case vide coupe la ligne.

        Noir vient de jouer **c6**, le pion cerclé. Il a fermé deux lignes et retourné les cinq pions marqués d'un losange.

page-chains =
    .title = Pas de réaction en chaîne
    .text =
        Certaines notices laissent croire qu'un pion retourné en retourne d'autres. C'est faux : seules comptent les lignes qui partent du pion posé.

        Noir vient de jouer **c2** et de retourner d3. Le pion d4 est maintenant entre deux pions noirs, d3 et d5, et il reste blanc.

page-passing =
    .title = Passer
    .text =
        Si tu ne peux rien retourner, tu passes et ton adversaire rejoue. Tu restes dans la partie, et tu joues dès que tu as un coup. On ne passe jamais par choix.

        Blanc vient de jouer **h6**. Noir ne peut rien encadrer, c'est donc encore à Blanc.

page-scoring =
    .title = La fin
    .text =
        La partie s'arrête quand aucun camp ne peut jouer, en général parce que le plateau est plein. Qui a le plus de pions gagne, et ajoute les cases vides à son score. En cas de nulle, on les partage.

        Ici, Blanc a perdu tous ses pions, donc personne ne peut jouer. Les 13 pions de Noir et les 51 cases vides font **64-0**.

page-corners =
    .title = Les coins
    .text =
        On ne peut pas encadrer un coin : un pion posé là est définitif. Il sert aussi d'ancrage sur ses bords : les pions reliés sans interruption à ton coin sont définitifs eux aussi, et la zone sûre s'étend à partir d'eux.

        Noir tient **a1**. Aucun des sept pions marqués ne pourra être retourné.

page-x-squares =
    .title = Cases X et cases C
    .text =
        Ton adversaire ne peut atteindre un coin qu'en retournant un de tes pions voisins de ce coin.

        Une **case X** touche un coin en diagonale. Tant que ce coin est vide, y jouer revient souvent à le donner. Une **case C** touche un coin sur le bord : moins dangereuse, mais méfiance. Une fois le coin pris, ce sont des cases ordinaires.

page-mobility =
    .title = La mobilité
    .text =
        La mobilité, c'est ton nombre de coups possibles. Avec beaucoup, tu peux en choisir un bon ; avec peu, tu devras vite en jouer un mauvais. Chacun de tes pions est une cible pour l'adversaire : moins de pions, c'est souvent plus de coups.

        Noir n'a que 3 pions contre 15, mais 11 coups au choix. Blanc n'en aurait que 3.

page-quiet-moves =
    .title = Les coups tranquilles
    .text =
        Un coup tranquille retourne peu de pions et ouvre peu de coups à l'adversaire. Avant de jouer, demande-toi ce que le coup donne, pas ce qu'il prend.

        Pour Noir, **c8** retourne un pion et laisse 3 coups à Blanc. f6 en retourne deux et en laisse 7, g2 en retourne trois et en laisse 8.

page-frontier =
    .title = La frontière
    .text =
        Les pions en frontière sont ceux qui touchent une case vide. On joue toujours contre la frontière adverse : garde la tienne courte et reste au centre. Si ton adversaire construit un mur, ne le perce pas.

        La frontière de Blanc compte les 14 pions marqués, celle de Noir seulement 3. Noir a donc 18 coups, contre 2.

page-tempo =
    .title = Gagner un temps
    .text =
        Il faut jouer quand on le peut : le premier à court de coups sûrs doit en jouer un mauvais. Un coup d'attente qui n'offre rien de neuf à l'adversaire gagne un temps : il lui renvoie le problème.

        Après **b1** de Noir, Blanc n'a plus que les cases X b2 et g7. L'une comme l'autre donne un coin à Noir.

page-parity =
    .title = La parité
    .text =
        Vers la fin, les cases vides se séparent en régions. Le dernier coup d'une région garde en général ce qu'il retourne : c'est lui qu'il te faut. Joue dans les régions au nombre de cases impair, et laisse l'adversaire ouvrir les régions paires.

        Ici, a2 et b2 forment une paire, et **h2** est isolée. Noir gagne de 10 pions avec h2, et perd s'il ouvre la paire.

page-disc-count =
    .title = Le nombre de pions
    .text =
        Seul le compte final importe. Jusque tard dans la partie, presque tous les pions peuvent être retournés, et une grosse avance est surtout une grosse cible. Compte plutôt les coups et les pions définitifs, et ne compte les pions que dans les derniers coups.

        À huit cases de la fin, Noir est mené 7-49. Si chacun joue au mieux, Noir gagne **47-17**.
