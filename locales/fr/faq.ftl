command-faq = Pose une question sur le jeu ou le bot, avec tes mots
    .question = Ta question (par défaut : les voir toutes)

questions-title = **Pose-moi tes questions sur le Reversi ou Outflank** : écris-les après `/faq`, ou choisis-en une.
questions-no-answer = Je n'ai pas de réponse à ça. Essaie d'autres mots, `/help`, ou l'une de ces questions.
questions-unsure = Je ne suis pas sûr de comprendre. C'est l'une de celles-ci ?
questions-related = Tu cherchais autre chose ?
questions-choose = Choisis une question
button-all-questions = Toutes les questions
button-show-me = Voir : { $title }

topic-rules = Les règles et l'histoire du jeu
topic-strategy = Stratégie
topic-playing = Jouer ici
topic-anywhere = MP, autres serveurs et inconnus
topic-competing = Cadences, cotes et tournois
topic-learning = Indices, analyses et problèmes
topic-settings = Réglages, vie privée et serveurs

search-spellings =
    pk=pourquoi pq=pourquoi prq=pourquoi pkoi=pourquoi pourkoi=pourquoi koi=quoi kwa=quoi ki=qui cmt=comment koman=comment
    qd=quand kan=quand cb=combien cmb=combien pr=pour ds=dans ac=avec avc=avec vs=contre tt=tout ts=tous bcp=beaucoup
    tjs=toujours tjrs=toujours tjr=toujours qqn=quelquun qq1=quelquun qqun=quelquun jpeux=peux jpe=peux peut=peux
    jveux=veux veut=veux pa=pas pu=plus chui=suis chuis=suis jsuis=suis pb=souci tps=temps ajd=aujourdhui auj=aujourdhui
    jeton=pion jetons=pion piece=pion pieces=pion disque=pion disques=pion pierre=pion pierres=pion pions=pion
    othellier=plateau damier=plateau echiquier=plateau board=plateau plateaux=plateau
    angle=coin angles=coin corner=coin corners=coin bordure=bord bordures=bord noirs=noir blancs=blanc
    game=partie games=partie match=partie matchs=partie move=coup moves=coup jeux=jeu
    ia=bot ordi=bot ordinateur=bot ordinateurs=bot robot=bot cpu=bot adv=adversaire opposant=adversaire ennemi=adversaire
    pote=ami potes=ami copain=ami copains=ami copine=ami amie=ami amis=ami amies=ami
    modo=moderateur modos=moderateur moderatrice=moderateur mod=moderateur admins=admin administrateur=admin
    serv=serveur server=serveur servs=serveur channel=salon chan=salon canal=salon canaux=salon thread=fil threads=fil fils=fil
    dm=mp dms=mp mps=mp pv=mp msg=message perm=permission perms=permission autorisation=permission autorisations=permission
    notif=notification notifs=notification pings=ping pinger=ping pingue=ping pinguer=ping tag=ping taguer=ping
    rating=elo ranked=classee lvl=niveau level=niveau diff=difficulte leaderboard=classement lb=classement ranking=classement
    probleme=puzzle problemes=puzzle enigme=puzzle enigmes=puzzle exercice=puzzle exercices=puzzle exo=puzzle exos=puzzle
    challenge=defi challenges=defi duel=defi duels=defi defis=defi defier=defi defie=defi defient=defi challenger=defi
    rematch=revanche review=analyse hint=indice tuto=tutoriel tutos=tutoriel strat=strategie strats=strategie
    statistiques=stats statistique=stats stat=stats parametre=reglages parametres=reglages settings=reglages prefs=preferences
    timer=pendule chrono=pendule chronometre=pendule horloge=pendule minuteur=pendule clock=pendule
    tournois=tournoi tournament=tournoi round=ronde rounds=ronde orga=organisateur
    appli=application applis=application app=application apps=application cmd=commande cmds=commande
    suppr=supprimer supp=supprimer delete=supprimer effacer=supprimer efface=supprimer reset=reinitialiser
    fonctionne=marche fonctionnent=marche fonctionnement=marche marchent=marche
    clique=clic cliquer=clic click=clic appuyer=clic appuie=clic appuye=clic beug=bug bugue=bug beugue=bug bogue=bug
    cheat=triche cheater=triche tricheur=triche tricheurs=triche tel=telephone smartphone=telephone portable=telephone
    img=image photo=image min=minutes mins=minutes mn=minutes sec=secondes daltonienne=daltonien daltonisme=daltonien
    perds=perdu perd=perdu perdre=perdu vois=voir voit=voir recois=recevoir recoit=recevoir recu=recevoir
    dabandon=abandon dactualiser=actualiser dadmin=admin dadversaire=adversaire daffilee=affilee daide=aide danalyse=analyse
    dangle=coin danimation=animation dappli=application dapplication=application dapres=apres darnaque=arnaque
    dattente=attente dautre=autre dautres=autres dechelon=echelon decran=ecran degalite=egalite delo=elo denigme=puzzle
    dentrainement=entrainement derreur=erreur detre=etre devaluation=evaluation dhier=hier dhistorique=historique dia=bot
    dimage=image dincrement=increment dindice=indice dinscription=inscription dinsertion=insertion dinteraction=interaction
    dinterrogation=interrogation dinvitation=invitation doptions=options dordi=bot dordinateur=bot
    dorganisateur=organisateur dothellier=plateau dothello=othello dou=ou douverture=ouverture douvertures=ouvertures
    jabandonne=abandonne jaccepte=accepte jactive=active jaffiche=affiche jajoute=ajoute janalyse=analyse jannule=annule
    jarrete=arrete jarrive=arrive javais=avais jefface=supprimer jenleve=enleve jexporte=exporte jimporte=importe
    jinstalle=installe jinvite=invite jorganise=organise jutilise=utilise labandon=abandon ladmin=admin
    ladversaire=adversaire laide=aide lajouter=ajouter lanalyse=analyse langle=coin lanimation=animation lannuler=annuler
    lapparence=apparence lappli=application lapplication=application larnaque=arnaque larret=arret lavance=avance
    lavoir=avoir lecart=ecart lechelle=echelle lechelon=echelon legalite=egalite lelo=elo lenigme=puzzle lerreur=erreur
    levaluation=evaluation lheberger=heberger lhistorique=historique lia=bot limage=image lincrement=increment
    lindice=indice linscription=inscription linsertion=insertion linstaller=installer linteraction=interaction lordi=bot
    lordinateur=bot lorganisateur=organisateur lothellier=plateau loubli=oubli louverture=ouverture lutiliser=utiliser
    mameliorer=ameliorer mas=as mattendent=attendent mavertir=avertir mentrainer=entrainer menvoyer=envoyer
    minscrire=inscrire minscris=inscris naccepte=accepte napparaissent=apparaissent narrete=arrete nimporte=importe
    quedax=edax quothello=othello quy=y sactualise=actualise sadapte=adapte saffiche=affiche saide=aide sappelle=appelle
    senchainent=enchainent sest=est sinscrire=inscrire sinserer=inserer sintercaler=intercaler taiderait=aiderait
search-fillers =
    le la les l un une des du de d au aux a en y et ou mais donc or si que qu qui quoi quel quelle quels quelles
    je j tu t il elle on nous vous ils elles me m te se s moi toi lui leur mon ma mes ton ta tes son sa ses notre nos votre vos
    ce c cet cette ces ca cela ci ne n est es suis sont etre etait ete ai as ont avoir avait ya
    cest jai quil quon quun quune quest questce keske kesako estce dun dune nest na nai ny sil jen ten
    dans sur pour par avec comment peux puis pouvoir faire fait fais faut veux voudrais dire signifie sert
    svp stp merci bon ben bah euh hein alors genre juste vraiment truc chose ok mdr lol ptdr wesh frero gros ici exactement

faq-rules =
    .question = Quelles sont les règles ?
    .answer = À ton tour, pose un pion de façon à encadrer une ligne de pions adverses entre lui et un autre des tiens. Cette ligne prend ta couleur. Quand personne ne peut jouer, qui a le plus de pions gagne. `/learn` te l'apprend en huit clics, et `/rules` dit tout.
    .asked =
        comment on joue; comment jouer au reversi; comment ça se joue othello; règles du jeu; explique-moi le jeu;
        comment marche ce jeu; j'ai jamais joué; je débute je fais quoi; c'est quoi le reversi; c'est quoi ce jeu;
        je comprends rien au jeu; les bases; c'est quoi le principe; je sais pas jouer; ça consiste en quoi

faq-first =
    .question = Qui commence ?
    .answer = Toujours Noir, avec quatre pions au centre : Blanc en d4 et e5, Noir en e4 et d5. En anglais, Noir se dit Dark ou Black, et Blanc Light ou White.
    .asked =
        qui joue en premier; c'est les noirs ou les blancs qui commencent; quelle couleur débute; qui a le premier coup;
        position de départ; mise en place du plateau; pourquoi quatre pions au milieu; position initiale;
        commencer est un avantage; vaut mieux avoir noir ou blanc; qui démarre; pourquoi noir commence toujours

faq-legal =
    .question = Où puis-je jouer ?
    .answer = Seulement là où ton pion encadre une ligne droite de pions adverses avec un autre des tiens, car chaque coup doit en retourner. Ces cases sont indiquées sur le plateau, et chacune a son bouton.
    .asked =
        pourquoi je peux pas jouer là; je peux pas poser mon pion ici; coups légaux; coup illégal; il refuse cette case;
        on peut poser n'importe où; obligé de retourner un pion à chaque tour; la capture est obligatoire; coup invalide ou interdit;
        pas de bouton pour la case que je veux; pourquoi seulement certaines cases; où j'ai le droit de placer mon pion;
        poser sans rien retourner; coups autorisés; quelles cases sont jouables

faq-flipping =
    .question = Comment retourne-t-on les pions ?
    .answer = Ton nouveau pion encadre chaque ligne continue de pions adverses qui finit par un des tiens : à l'horizontale, à la verticale ou en diagonale. Tous sont retournés, sans choix possible. Un pion ne bouge jamais et ne quitte pas le plateau.
    .asked =
        comment capturer des pions; comment manger les pions adverses; comment marche le retournement; ça veut dire quoi encadrer;
        on peut prendre en diagonale; les diagonales comptent; retourner dans plusieurs directions; obligé de tous les retourner;
        choisir quels pions retourner; pourquoi mes pions ont changé de couleur; prendre en sandwich ou en tenaille;
        sauter par-dessus une case vide; déplacer un pion déjà posé; un pion peut être retourné plusieurs fois; combien de pions on retourne d'un coup

faq-chains =
    .question = Y a-t-il des réactions en chaîne ?
    .answer = Non. Seul le pion que tu poses encadre. Les pions qu'il retourne n'en retournent pas d'autres, même s'ils en encadrent à leur tour, quoi qu'en disent certaines notices.
    .asked =
        réaction en chaîne; les pions retournés en retournent d'autres; combo; retournement en cascade; effet domino;
        pourquoi ce pion ne s'est pas retourné; son pion est entre deux des miens mais n'a pas changé; il était entouré et pas capturé;
        si je joue entre deux pions adverses je me fais manger; les prises s'enchaînent; pion encerclé pas retourné; ça se propage

faq-pass =
    .question = Et si je n'ai aucun coup ?
    .answer = Tu passes, et ton adversaire rejoue. Le bot passe pour toi et l'indique sur le plateau. Tu ne peux pas passer si tu as un coup, et quand aucun camp n'en a, la partie est finie.
    .asked =
        je peux jouer nulle part; aucun coup possible; pourquoi mon tour a été sauté; pourquoi le bot a joué deux fois;
        l'adversaire joue 2 fois de suite; comment passer mon tour; je peux skip mon tour; où est le bouton passer;
        on est obligé de jouer; je suis bloqué sans coup; que se passe-t-il si je ne peux pas jouer; passe forcé;
        il a rejoué plusieurs coups d'affilée; je peux plus rien poser

faq-win =
    .question = Quand la partie finit-elle, et qui gagne ?
    .answer = Elle finit quand aucun camp ne peut jouer, parfois avant que le plateau soit plein, par exemple si un camp n'a plus de pions. Qui a le plus de pions gagne.
    .asked =
        comment on gagne; c'est quoi le but du jeu; quand se termine la partie; objectif; condition de victoire; qui est le gagnant;
        pourquoi la partie s'est arrêtée si tôt; partie finie alors qu'il reste des cases; le plateau est pas plein mais c'est terminé;
        si tous mes pions sont retournés; j'ai plus aucun pion; si aucun des deux ne peut jouer; combien de temps dure une partie;
        combien de coups dans une partie

faq-empties =
    .question = Comment compte-t-on le score ?
    .answer = On compte les pions. Les cases vides vont au vainqueur, donc le total fait toujours 64 : une partie finie à 40 pions contre 20 est gagnée 44-20. En cas de nulle, on les partage.
    .asked =
        les cases vides comptent; qui récupère les cases vides; à qui vont les cases restantes; calcul du score; décompte final;
        pourquoi 64-0; le score correspond pas aux pions du plateau; les nombres à côté de nos pseudos; comment on compte les points;
        l'écart de pions est important; le score est faux; pourquoi le total fait 64

faq-draw =
    .question = Une partie peut-elle être nulle ?
    .answer = Oui. Si les deux camps finissent avec autant de pions, c'est une nulle, notée 32-32. Deux joueurs peuvent aussi en convenir avec **Nulle** ou `/draw` ; le bot, lui, continue.
    .asked =
        en cas d'égalité il se passe quoi; match nul possible; on a le même nombre de pions; 32-32; proposer la nulle;
        accepter une nulle; le bot accepte la nulle; ex aequo; faire un draw; pat; demander l'égalité; autant de pions chacun

faq-squares =
    .question = Que veulent dire les noms comme d3 ?
    .answer = Ce sont des cases. La lettre est la colonne, de a à gauche jusqu'à h, et le chiffre la ligne, de 1 en haut jusqu'à 8. Le plateau, ou othellier, fait toujours 8x8, soit 64 cases.
    .asked =
        coordonnées; notation; c'est quoi f5; où est a1; les lettres et les chiffres; comment lire les cases; taille du plateau;
        jouer en 6x6 ou 10x10; il y a combien de cases; pourquoi la ligne 1 est en haut; pivoter ou tourner le plateau;
        colonnes et rangées; dimensions de la grille; ça veut dire quoi c4 ou e6

faq-variants =
    .question = Y a-t-il d'autres variantes ?
    .answer = Non. Outflank joue au Reversi classique, à deux, sur 8x8. L'option `start` de `/play` et `/challenge` varie le début, avec une ouverture équilibrée ou un handicap.
    .asked =
        anti reversi; qui perd gagne; othello inversé le moins de pions gagne; jouer à trois ou quatre; jouer à 3 ou 4 joueurs; par équipes; 2v2;
        autres modes de jeu; tu as les échecs ou les dames; d'autres jeux comme puissance 4 ou morpion; règles personnalisées; variantes du jeu

faq-othello =
    .question = Reversi et Othello, c'est pareil ?
    .answer = Presque. Othello est la forme moderne, au départ fixe, et ce sont ses règles qu'on suit ici. Son nom, tiré de la pièce de Shakespeare, est une marque : on dit donc Reversi.
    .asked =
        c'est othello; reversi ou othello; différence entre reversi et othello; pourquoi ça s'appelle othello; d'où vient le nom;
        shakespeare; marque déposée; c'est comme le jeu de go; c'est la même chose qu'othello; pourquoi dire reversi et pas othello

faq-history =
    .question = Qui a inventé le jeu ?
    .answer = Lewis Waterman et John Mollett ont chacun revendiqué l'invention du Reversi, en Angleterre dans les années 1880. En 1971, au Japon, Goro Hasegawa a fixé les règles modernes sous le nom d'Othello.
    .asked =
        histoire du jeu; quel âge a le reversi; inventé en quelle année; d'où vient ce jeu; origine; qui a créé othello;
        inventeur du reversi; c'est japonais; goro hasegawa; ça vient de quel pays; ça date de quand; c'est un jeu ancien

faq-champions =
    .question = Existe-t-il un championnat du monde ?
    .answer = Oui, presque chaque année depuis 1977, et les Japonais en ont gagné la plupart. La World Othello Federation l'organise, et recense les clubs nationaux.
    .asked =
        qui est champion du monde; meilleur joueur du monde; il y a des joueurs pros; tournois irl en vrai;
        fédération française d'othello; ffo; woc; trouver un club près de chez moi; ça se joue en compétition officielle;
        championnat de france; joueurs professionnels; jouer en présentiel

faq-solved =
    .question = Le Reversi est-il résolu ?
    .answer = En 2023, Hiroki Takizawa a annoncé que le jeu parfait depuis le départ mène à la nulle. Les programmes dépassent les humains depuis 1997 au moins, quand Logistello a battu le champion du monde 6-0.
    .asked =
        othello est un jeu résolu; résultat avec un jeu parfait; la partie parfaite est nulle; les ordinateurs battent les humains;
        logistello; il y a de la chance ou du hasard dans ce jeu; combien de positions possibles; plus dur que les échecs;
        résolu mathématiquement; complexité du jeu; takizawa

faq-tips =
    .question = Comment progresser ?
    .answer = Prends les coins, évite les cases voisines d'un coin vide, et retourne peu de pions au début, pour avoir beaucoup de coups et en laisser peu. `/strategy` illustre chaque idée, et `/review` montre tes erreurs.
    .asked =
        des conseils; astuces; meilleure stratégie; conseils pour débutant; comment m'améliorer; je perds tout le temps;
        gagner plus souvent; comment battre le bot; je suis trop nul; technique ou tactique pour gagner; devenir fort;
        quoi faire en milieu de partie; comment mieux jouer; j'arrive jamais à gagner; des tips

faq-corners =
    .question = Pourquoi les coins sont-ils si bons ?
    .answer = Un pion dans un coin ne peut jamais être retourné, et il protège aussi ses voisins le long du bord. Tu en obtiens un quand ton adversaire doit jouer à côté.
    .asked =
        les coins; les coins sont importants; un coin peut être retourné; comment prendre les coins; toujours prendre un coin;
        les meilleures cases; l'adversaire a toujours les coins; sacrifice de coin; c'est grave de donner un coin;
        à quoi servent les coins; intérêt des angles

faq-x-squares =
    .question = Que sont les cases X et les cases C ?
    .answer = Une case X touche un coin en diagonale : b2, g2, b7 ou g7. Une case C en touche un sur le bord. Tant que ce coin est vide, jouer l'une ou l'autre risque de le donner.
    .asked =
        case x; case c; c'est quoi une case x; pourquoi b2 est mauvais; cases à côté du coin; quelles cases éviter; les pires cases;
        cases dangereuses; g7 est un mauvais coup; case a et case b; jouer près d'un coin; cases adjacentes ou collées aux coins

faq-edges =
    .question = Faut-il prendre les bords ?
    .answer = Parfois. Les pions de bord sont durs à retourner, mais cinq à la suite près d'un coin vide, un bord de cinq, peuvent être attaqués. Six, avec les deux coins vides, font un bord de six, équilibré et plus sûr.
    .asked =
        jouer sur les côtés c'est bien; stratégie des bords; bord de cinq; bord de 5; bord de six; bord déséquilibré; bord équilibré;
        un pion du bord peut être retourné; bord faible; ramper le long du bord; bétonnage; les bords sont utiles

faq-stable =
    .question = Qu'est-ce qu'un pion définitif ?
    .answer = Un pion qui ne pourra plus jamais être retourné. Les coins sont définitifs, tout comme les pions reliés sans interruption à ton coin le long d'un bord.
    .asked =
        pions définitifs; pion stable; stabilité; pions permanents; pions imprenables; pions en sécurité; ancrage;
        quels pions ne peuvent plus être retournés; pion intouchable; sécuriser ou protéger mes pions

faq-mobility =
    .question = Qu'est-ce que la mobilité ?
    .answer = Ton nombre de coups possibles. Avec beaucoup, tu peux en choisir un bon ; avec peu, tu devras vite en jouer un mauvais. Choisis donc des coups qui en laissent peu à l'adversaire.
    .asked =
        mobilité; pourquoi je n'ai plus de bons coups; limiter les coups de l'adversaire; il me reste que des mauvais coups;
        avoir plus d'options; mobilité potentielle; forcer un mauvais coup; réduire ses possibilités; libertés;
        étouffer ou bloquer l'adversaire; garder du choix

faq-many-discs =
    .question = Avoir beaucoup de pions au début, c'est mauvais ?
    .answer = En général, oui. Ces pions sont faciles à reprendre, et chacun de ceux qui sont à l'extérieur donne des coups à l'adversaire et t'en retire. Garde un petit groupe au centre, mais pas au point de tout perdre.
    .asked =
        faut retourner le maximum de pions; prendre plein de pions au début; pourquoi moins de pions c'est mieux;
        je menais toute la partie et j'ai perdu à la fin; jouer gourmand; maximisation; minimisation ou évaporation;
        j'avais plus de pions et j'ai quand même perdu; être en avance tôt ça compte; rester au centre; manger le plus possible

faq-quiet-moves =
    .question = Qu'est-ce qu'un coup tranquille ?
    .answer = Un coup qui retourne peu de pions, au cœur de la position, et ouvre peu de nouveaux coups à l'adversaire. Un coup bruyant fait l'inverse.
    .asked =
        coup tranquille; coup calme; coup silencieux; coup discret; coup bruyant; retourner les pions intérieurs; coup interne;
        quiet move; coup parfaitement tranquille; pourquoi jouer calme

faq-frontier =
    .question = Qu'est-ce que la frontière ?
    .answer = Les pions qui touchent une case vide. L'adversaire joue contre la tienne, alors garde-la courte. Une longue suite de pions en frontière est un mur.
    .asked =
        pions en frontière; c'est quoi un mur; les murs c'est mauvais; pions intérieurs et extérieurs; percer un mur;
        casser le mur adverse; réduire ma frontière; pions frontaliers; pions exposés en périphérie; influence

faq-tempo =
    .question = Qu'est-ce que gagner un temps ?
    .answer = C'est jouer un coup d'attente qui n'offre rien de neuf à l'adversaire. Tu lui rends le trait, et il est le premier à court de coups sûrs.
    .asked =
        tempo; c'est quoi un temps; gain de temps; gagner un tempo; coup gratuit; coup d'attente; zugzwang; coup en réserve;
        perdre un tempo; temporiser; rendre le trait

faq-parity =
    .question = Qu'est-ce que la parité ?
    .answer = C'est avoir, en finale, le dernier coup de chaque région de cases vides, car il garde ce qu'il retourne. Joue dans les régions au nombre de cases impair.
    .asked =
        parité; régions paires et impaires; trou pair ou impair; pourquoi le dernier coup est important; conseils de fin de partie;
        comment bien jouer la finale; qui joue en dernier; compter une finale; stratégie endgame; zone impaire

faq-wedge =
    .question = Qu'est-ce qu'une insertion ?
    .answer = Un pion joué dans un trou entre deux pions adverses, sur un bord. Il ne peut pas être retourné sur ce bord, et gagne souvent un coin. Une arnaque est un trou où l'adversaire ne peut pas jouer : tu y as les deux coups.
    .asked =
        insertion; s'insérer; comment s'insérer sur un bord; jouer entre deux pions sur le bord; arnaque; c'est quoi une arnaque;
        wedge; swindle; s'intercaler; se glisser dans un trou du bord

faq-stoner =
    .question = Qu'est-ce qu'un piège de Stoner ?
    .answer = Une façon de forcer un coin, qui doit son nom à John Stoner. Tu joues une case X en contrôlant sa diagonale, puis tu attaques le bord faible adverse. S'il le défend, l'adversaire retourne ta case X et te donne le coin derrière.
    .asked =
        piège de stoner; stoner; stoner trap; les pièges; forcer un coin; contrôle de diagonale; ça veut dire quoi contrôler la diagonale;
        tendre un piège; piéger l'adversaire; éviter un stoner

faq-openings =
    .question = Quelle est la meilleure ouverture ?
    .answer = Les quatre premiers coups de Noir se valent, par symétrie. Après f5, d6 (perpendiculaire) et f6 (diagonale) sont bons pour Blanc, et f4 (parallèle) est plus faible. Le plateau nomme son ouverture, comme la Tigre ou la Rose. Donne un nom à `/explore` pour l'étudier, ou comme `position` dans `/play` pour t'y entraîner.
    .asked =
        les ouvertures; meilleur premier coup; noms des ouvertures; c'est quoi l'ouverture tigre; rose; buffle; vache; heath;
        diagonale ou perpendiculaire; ouverture parallèle; apprendre les ouvertures par cœur; bien débuter une partie;
        quoi jouer en début de partie; opening

faq-play =
    .question = Comment jouer contre le bot ?
    .answer = Fais `/play`, et choisis un `level` si tu veux. Ça marche aussi en MP avec moi. `/help` montre tout le reste.
    .asked =
        lancer une partie; nouvelle partie; comment commencer une partie; jouer contre l'ordi; affronter l'ia; mode solo; jouer tout seul;
        je veux jouer; jouer contre toi; partie d'entraînement; on joue; démarrer une partie; créer une partie; mode un joueur

faq-levels =
    .question = Quel niveau choisir ?
    .answer = Laisse Auto, qui suit tes résultats. Ou règle `level` dans `/play` sur Débutant, Facile, Moyen, Difficile, Expert ou Maître. Une partie garde son niveau jusqu'au bout, puis propose celui du dessus ou du dessous.
    .asked =
        difficulté; changer la difficulté; quels sont les niveaux; le bot est trop fort; le bot est trop facile; c'est trop dur; baisser le niveau;
        augmenter la difficulté; niveau le plus simple; niveau par défaut; différence entre les niveaux;
        changer de niveau en pleine partie; le bot fait exprès de se tromper; un bot plus faible

faq-auto =
    .question = Comment marche le niveau Auto ?
    .answer = Auto est une échelle, qui part sous Débutant et monte jusqu'à Maître. Tu commences en bas, montes quand tu gagnes et descends quand tu perds : tu gagnes donc vite une fois sur deux. Les parties avec indice, coup repris, handicap ou position choisie ne comptent pas. `/stats` montre ton échelon.
    .asked =
        mode auto; c'est quoi un échelon; l'échelle; je suis à quel échelon; pourquoi le bot est devenu plus fort; difficulté adaptative;
        pourquoi j'ai descendu d'un échelon; mon échelon n'a pas bougé; réinitialiser mon échelon; un bot qui s'adapte à mon niveau;
        niveau automatique; monter de palier; ladder

faq-book =
    .question = Le bot a-t-il une bibliothèque d'ouvertures ?
    .answer = Oui pour Expert, Maître et les échelons entre les deux, ainsi que pour les indices et les analyses. Le moteur l'a bâtie par ses propres calculs. Les deux niveaux varient leurs ouvertures, et Maître y sacrifie deux pions au plus.
    .asked =
        le bot connaît les ouvertures; livre d'ouvertures; il a mémorisé les ouvertures; maître joue toujours la même ouverture;
        pourquoi le bot joue instantanément au début; coup théorique; coups de bibliothèque; opening book; il suit la théorie;
        répertoire du bot

faq-master =
    .question = Quelle est la force du niveau Maître ?
    .answer = Très grande. Dans notre match, il a pris 59 % des points à NTest, l'un des meilleurs moteurs. Il réfléchit trois secondes au plus, calcule jusqu'à la fin dès 26 cases vides, et joue parfaitement les 22 dernières, sauf si une machine lente le prive de temps. Il suit les mêmes règles que toi.
    .asked =
        le bot est fort à quel point; on peut battre maître; il est imbattable; le bot triche; c'est truqué; quel moteur tu utilises;
        comment marche l'ia; niveau max le plus dur; il calcule combien de coups à l'avance; quel est l'elo du bot;
        aussi fort qu'edax ou zebra; pourquoi le bot réfléchit si longtemps; le bot apprend; réseau de neurones; quel algorithme

faq-vote =
    .question = Tout le salon peut-il jouer contre le bot ?
    .answer = Oui : `/play vote:1m`. Chacun vote en appuyant sur un coup, et peut changer d'avis. Le vote ferme ce délai après la première voix. Le coup le plus voté l'emporte ; à égalité, celui qui a reçu une voix en premier. Ni indices ni coups repris. Qui a lancé la partie, ou un modérateur, peut appuyer sur **Arrêter la partie**.
    .asked =
        partie par vote; comment voter; jouer tous ensemble; tout le monde contre le bot; le serveur contre le bot; changer mon vote;
        égalité des votes; combien de temps dure le vote; arrêter la partie vote; partie collective; coop; à plusieurs contre le bot

faq-friend =
    .question = Comment jouer contre un ami ?
    .answer = Fais `/challenge` dans un serveur ou un MP que vous partagez, et indique ton ami dans `opponent`. Sans cela, tout le monde peut accepter. Si vous vous défiez aux mêmes conditions, la partie commence.
    .asked =
        défier quelqu'un; inviter un ami à jouer; multijoueur; jouer contre un humain; jouer à deux; pvp; 1v1; défi ouvert;
        jouer avec mon pote; jouer contre moi-même; lancer un défi à tout le monde; affronter un membre du serveur; envoyer un défi; mode 2 joueurs

faq-challenges =
    .question = Comment répondre à un défi, ou l'annuler ?
    .answer = Appuie sur **Accepter** ou **Refuser**, ou sur **Retirer** si c'est le tien. Il expire au bout d'un jour. `/games` liste tes défis, et les défis ouverts de ce salon.
    .asked =
        accepter un défi; refuser un défi; décliner une invitation; annuler mon défi; retirer mon défi; combien de temps dure un défi; défi expiré;
        personne n'accepte mon défi; mes défis en attente; j'ai défié la mauvaise personne; mon ami n'a pas reçu le défi

faq-move =
    .question = Comment jouer un coup ?
    .answer = Appuie sur le bouton qui porte le nom de la case, ou tape-la avec `/move`. Au-delà de 20 coups possibles, les boutons deviennent des menus. L'image elle-même n'est pas cliquable.
    .asked =
        comment poser un pion; je clique où; à quoi servent les boutons; taper ou écrire mon coup; cliquer sur l'image ne fait rien;
        comment placer mon jeton; pourquoi un menu déroulant; quel bouton pour quelle case; plus de coups que de boutons;
        ça marche sur mobile; jouer sur téléphone; jouer au clavier

faq-marks =
    .question = Que signifient les marques sur le plateau ?
    .answer = L'anneau doré est le dernier coup, et les losanges les pions qu'il a retournés. Contre le bot, un petit anneau blanc est ton coup avant sa réponse. Un cercle avec un nom de case est un coup légal : appuie sur le bouton du même nom.
    .asked =
        c'est quoi les petits points; c'est quoi les losanges; rond jaune; cercle doré; symboles sur le plateau; pourquoi un pion est entouré;
        quel était le dernier coup; voir le dernier coup joué; lettres sur les cases; où a joué mon adversaire;
        petits ronds avec des lettres; anneau blanc; diamants sur les pions; pion en surbrillance

faq-color =
    .question = Quelle est ma couleur, et puis-je la choisir ?
    .answer = Les lignes au-dessus du plateau donnent la couleur de chacun, et qui doit jouer. Règle `color` dans `/play` ou `/challenge` pour choisir ; une revanche inverse les couleurs.
    .asked =
        je suis noir ou blanc; je suis quelle couleur; jouer les blancs; prendre les noirs; choisir ma couleur; choisir mon camp; je veux jouer en deuxième;
        laisser le bot commencer; c'est à qui de jouer; c'est mon tour; échanger les couleurs; couleur aléatoire; lesquels sont mes pions

faq-undo =
    .question = Puis-je annuler un coup ?
    .answer = Appuie sur **Annuler le coup** ou fais `/undo`. Ça annule ton dernier coup et les réponses, et remet les pendules comme avant. Le bot accepte toujours ; un humain a le choix. C'est interdit en partie classée et en tournoi.
    .asked =
        annuler mon coup; undo; revenir en arrière; je me suis trompé de case; missclick; j'ai mal cliqué; retour arrière;
        pourquoi pas de bouton reprendre; combien de reprises de coup; rejouer mon dernier coup; oups; pourquoi je peux pas annuler; ctrl z;
        cliqué sur la mauvaise case sans faire exprès

faq-resign =
    .question = Comment quitter une partie ?
    .answer = Appuie sur **Abandonner** ou fais `/resign`. C'est une défaite, sauf si un des camps n'a pas encore joué : la partie est alors sans résultat.
    .asked =
        abandonner; déclarer forfait; capituler; arrêter la partie; je veux plus jouer; annuler une partie; l'abandon compte comme une défaite;
        recommencer la partie; ff; surrender; partie lancée par erreur; supprimer une partie en cours; mettre fin à ma partie; stopper le jeu

faq-rematch =
    .question = Comment avoir une revanche ?
    .answer = Appuie sur **Revanche** sous une partie finie. Les conditions restent les mêmes, les couleurs sont inversées, et le plateau affiche le score de la série.
    .asked =
        revanche; rejouer; refaire une partie avec la même personne; encore une; bo3; deux manches gagnantes; score de la série;
        prendre ma revanche; faire la belle; relancer contre le même adversaire

faq-board =
    .question = Où est passé mon plateau ?
    .answer = Les parties sont enregistrées à chaque coup : la tienne ne risque rien, même si le bot redémarre. `/board` ou **Descendre** ramène le plateau sous la discussion ; si la pendule adverse tourne en direct, tu en reçois une copie privée. L'ancien plateau est supprimé quand un nouveau le remplace.
    .asked =
        je retrouve plus ma partie; le plateau a disparu; le plateau est remonté trop haut; noyé dans les messages; j'ai supprimé le message;
        retrouver ma partie; reprendre ma partie; continuer ma partie; réafficher le plateau; faire descendre le plateau;
        le bot a redémarré ma partie est perdue; ma partie est sauvegardée; faire une pause et revenir plus tard; pourquoi le bot supprime ses messages

faq-games =
    .question = Où sont toutes mes parties ?
    .answer = `/games` liste tes parties en cours, d'abord celles où c'est à toi, puis tes défis et tes dix derniers résultats. Tu peux avoir 20 parties en cours. Le numéro d'une partie, en haut de son plateau, la désigne dans toute commande.
    .asked =
        liste de mes parties; historique des parties; mes anciennes parties; plusieurs parties en même temps; combien de parties maximum;
        parties simultanées; limite trop de parties; c'est quoi le numéro de partie; id de la partie; quelles parties m'attendent;
        voir mes parties en cours; mes parties précédentes

faq-private =
    .question = Puis-je jouer sans que personne ne voie ?
    .answer = Oui, contre le bot : mets `private` sur True dans `/play`, et le salon ne voit rien. Si Discord efface ce plateau, `/board` le ramène. Tu peux aussi jouer en MP avec moi.
    .asked =
        partie privée; cacher ma partie; les autres voient ma partie; visible que par moi; jouer en secret; sans spammer le salon;
        toi seul peux voir ce message; message éphémère; j'ai rejeté mon plateau privé; jouer discrètement; jouer en privé; masquer ma partie

faq-spectate =
    .question = Puis-je regarder les autres jouer ?
    .answer = Oui. Leur plateau est dans le salon, et `/board` t'en donne une copie privée. Seuls ses deux joueurs peuvent y jouer.
    .asked =
        mode spectateur; regarder une partie; quelqu'un peut cliquer sur mes boutons; les autres peuvent jouer à ma place; spec;
        voir la partie de quelqu'un d'autre; suivre la partie de mon ami; observer un match en direct; assister à une partie; spectate

faq-broken =
    .question = Pourquoi mon clic n'a-t-il rien fait ?
    .answer = Le plateau n'était peut-être plus à jour, ou ce n'était pas ton tour. `/board` t'en donne un neuf. Si Discord annonce un échec de l'interaction, le bot redémarre peut-être : ta partie ne risque rien, et sa pendule est arrêtée.
    .asked =
        les boutons marchent pas; échec de l'interaction; l'application ne répond plus; le bot est cassé; le bot répond pas; ça bug;
        ça lag ça rame; plateau pas à jour; bloqué sur réfléchit; c'est figé ça a planté; boutons grisés; mon coup n'est pas pris en compte;
        le bot est down ou hors ligne; message d'erreur; il dit que c'est pas mon tour; le bot ne joue plus

faq-start =
    .question = Qu'est-ce qu'un départ équilibré ?
    .answer = Huit coups d'ouverture sont tirés au sort dans une liste que le moteur juge égale, pour que les ouvertures apprises ne servent à rien. En club, on appelle ça XOT. Règle `start` dans `/play` ou `/challenge`.
    .asked =
        départ équilibré; xot; ouverture aléatoire; pourquoi la partie commence avec des coups déjà joués; coups tirés au sort;
        début au hasard; marre de toujours la même ouverture; start balanced; varier le début; déjà plein de pions au départ

faq-handicap =
    .question = Comment marchent les handicaps ?
    .answer = Le plus faible commence avec un à quatre coins. Règle `start` dans `/play` ou `/challenge` pour en recevoir ou en donner. Une partie à handicap ne peut pas être classée.
    .asked =
        handicap; partir avec un avantage; mon ami est bien plus fort que moi; coins offerts; donner de l'avance à un débutant;
        pourquoi un pion dans le coin dès le départ; rendre la partie équitable; compenser l'écart de niveau; commencer avec des coins; jouer avec handicap

faq-anywhere =
    .question = Puis-je jouer en MP, ou là où le bot n'est pas ajouté ?
    .answer = Oui. Appuie sur **Ajouter à mon compte** dans `/help`, et mes commandes te suivent dans tous tes MP, groupes et serveurs. Ton ami n'installe rien. Seuls les tournois, `/leaderboard` et `/admin` ont besoin de moi sur le serveur. Pour me retirer, va dans Applications autorisées, dans les paramètres de Discord.
    .asked =
        défier un ami en mp; jouer dans un groupe; groupe privé; installation utilisateur; ajouter l'appli à mon compte; l'utiliser partout;
        serveur sans le bot; je suis pas admin; mon ami doit l'installer; retirer le bot de mon compte; jouer avec un ami en message privé;
        ça marche en mp

faq-hidden =
    .question = Pourquoi mon ami ne voit-il pas mon défi ?
    .answer = Sur un serveur qui ne m'a pas ajouté, Discord ne montre mes réponses qu'à toi, sauf si tu as la permission Utiliser des applications externes. Lance ton défi en MP, ou demande à un modérateur d'ajouter Outflank.
    .asked =
        mon défi n'est visible que par moi; utiliser des applications externes; défi caché; le défi est sorti en privé; défi invisible;
        personne ne voit mon défi; je suis le seul à voir mon défi; défi éphémère; le défi s'affiche pas pour les autres; applis externes bloquées

faq-find =
    .question = Comment trouver un adversaire ?
    .answer = `/find` t'associe à quelqu'un qui veut la même cadence (`clock`), sur n'importe quel serveur, la cote la plus proche d'abord. Chacun joue sur un plateau là où il a cherché. La recherche dure dix minutes, ou un jour en cadence lente ; **Annuler** l'arrête. Quand une partie en temps réel commence, tes autres recherches et défis en temps réel sont fermés.
    .asked =
        matchmaking; adversaire aléatoire; personne avec qui jouer; jouer contre un inconnu; jouer en ligne; jouer contre quelqu'un d'un autre serveur;
        interserveur; file d'attente; quitter la file; annuler ma recherche; combien de temps dure la recherche;
        quelqu'un est dispo; mon serveur est mort; chercher des joueurs; jouer contre un random

faq-strangers =
    .question = Que sait de moi un inconnu ?
    .answer = Seulement ton nom d'affichage et ta cote interserveur : jamais ton identifiant, ton serveur ni ton salon. Il n'y a pas de chat. Après la partie, **Éviter ce joueur** vous tient à l'écart ; pour changer d'avis, rappuie dessus, puis sur **Ne plus éviter**.
    .asked =
        find est anonyme; mon adversaire voit mon serveur ou mon pseudo; discuter avec mon adversaire; parler ou écrire à mon adversaire; éviter ce joueur;
        ne plus tomber sur lui; débloquer quelqu'un; j'ai cliqué sur éviter par erreur; bloquer un inconnu;
        ne plus jamais jouer contre cette personne; qui est mon adversaire de find; il y a un chat

faq-elsewhere =
    .question = Puis-je continuer une partie ailleurs ?
    .answer = Oui. `/board` avec son numéro, ou son bouton dans `/games`, te donne un plateau à toi, n'importe où. Il reste dans ton MP avec moi, et il est privé ailleurs. Tous les plateaux d'une partie restent synchronisés.
    .asked =
        déplacer ma partie dans un autre salon; continuer en mp; continuer ma partie sur un autre serveur; jouer mon coup depuis un autre serveur;
        deuxième plateau; jouer mon tour ailleurs; changer de salon; deux plateaux pour une partie; transférer ma partie; finir la partie à un autre endroit

faq-dms =
    .question = Peux-tu m'envoyer mes tours en MP ?
    .answer = Oui. Appuie sur **M'avertir en MP** sous un rappel, ou active **MP** dans `/preferences`. À chaque tour d'une partie lente, tu reçois alors un plateau où jouer, sans ping dans le salon. Pour arrêter, appuie sur **Arrêter les MP** ou désactive-les au même endroit.
    .asked =
        tu peux me mp; m'avertir en mp; message privé quand c'est mon tour; arrête de m'envoyer des mp; désactiver les mp;
        pourquoi tu m'as mp; je reçois pas tes mp; notifications par mp; préviens-moi en privé; activer les messages privés; recevoir le plateau en mp

faq-refresh =
    .question = À quoi sert Actualiser ?
    .answer = Un plateau privé, ou placé là où je ne suis pas membre, je ne peux le mettre à jour que 15 minutes après un clic. **Actualiser** montre ce qui s'est passé depuis. En partie lente, **M'avertir en MP** t'évite d'aller voir.
    .asked =
        bouton actualiser; pourquoi je dois rafraîchir; refresh; le plateau de notre mp est en retard; temps écoulé mais le plateau montre encore la partie;
        pas de rappels dans un groupe; obligé d'actualiser à chaque fois; recharger le plateau; mise à jour manuelle; ça s'actualise pas tout seul

faq-apps =
    .question = Qu'y a-t-il dans le menu Applications ?
    .answer = Fais un appui long ou un clic droit sur quelqu'un, puis Applications et **Challenge**. Sur un message avec des coups, un fichier de partie ou un de mes plateaux, choisis Applications, puis **Review game**.
    .asked =
        clic droit; appui long; menu contextuel; menu applications; analyser une partie depuis un message; défier depuis un profil;
        analyser les coups que quelqu'un a postés; rester appuyé sur un message; clic droit sur un pseudo; raccourci review game

faq-clock =
    .question = Y a-t-il une limite de temps ?
    .answer = Entre humains, oui : trois jours par coup, sauf si le défi ou le serveur fixe une autre cadence (`clock`), comme `5+3`, `12h` ou `1d`. Contre le bot, non, mais une partie délaissée 30 jours est fermée.
    .asked =
        timer; cadence; j'ai combien de temps pour jouer; mettre une pendule; cadence par défaut; jouer sans chrono; temps illimité;
        il me reste combien de temps; les parties expirent; il y a un chrono contre le bot; ajouter du temps; mettre la pendule en pause;
        changer la cadence; délai ou temps de réflexion

faq-live-clock =
    .question = Que veut dire 5+3 ?
    .answer = Cinq minutes chacun pour toute la partie, et trois secondes de plus après chaque coup. `blitz` vaut 5+3 et `rapid` 15+10. Le premier coup de chacun ne coûte rien, mais doit être joué dans les deux minutes, ou dans le temps total s'il est plus court.
    .asked =
        5+3; 3+2; 10+5; 15+10; c'est quoi l'incrément; blitz; partie rapide; bullet; cadence fischer; quand démarre la pendule;
        pourquoi mon temps a augmenté; partie en direct en temps réel; le chrono ne défile pas; secondes ajoutées par coup

faq-slow-clock =
    .question = Que veulent dire 12h et 3d ?
    .answer = Douze heures, ou trois jours, pour chaque coup ; le temps repart à neuf à chaque tour. Tu reçois un rappel, puis une alerte avant la fin. Le maximum est `14d`.
    .asked =
        3d; 1d; 12h; 24h; par correspondance; jours par coup; heures par coup; partie lente; jouer sur plusieurs jours;
        en différé ou asynchrone; un coup par jour; cadence la plus longue; 3j ou 1j

faq-flag =
    .question = Et si mon adversaire ne joue plus ?
    .answer = Il perd quand son temps est écoulé, sans que tu aies rien à faire ; le plateau dit quand. Si un des camps n'a pas encore joué, la partie est sans résultat, ou perdue par forfait en tournoi. Le temps où le bot était en panne n'est pas décompté. Personne ne perd sur un tour que je n'ai pas pu lui montrer : la partie est alors sans résultat.
    .asked =
        mon ami joue pas son coup; adversaire afk; mon adversaire est parti; il répond plus; il fait traîner; il met trois plombes;
        réclamer la victoire; quand le temps est écoulé; j'ai perdu au temps; timeout; il m'a ghost;
        je perds du temps si le bot est en panne; relancer mon adversaire inactif; pourquoi sans résultat; l'adversaire a quitté le serveur

faq-rating =
    .question = Comment marchent les cotes ?
    .answer = Chaque serveur a ses cotes Glicko-2, qui partent de 1500, et une cote interserveur sert pour `/find` et les MP. Battre plus fort que soi rapporte plus, et l'écart au score ne compte pas. `/stats` montre la tienne.
    .asked =
        elo; c'est quoi mon elo; quelle est ma cote; glicko; elo de départ; comment est calculé le classement elo; pourquoi j'ai perdu autant de points;
        ma cote a bondi; c'est quoi un bon elo; même elo sur tous les serveurs; cote globale; pourquoi j'ai deux cotes;
        réinitialiser mon elo; monter en elo; mmr

faq-rated =
    .question = Quelles parties sont classées ?
    .answer = Seulement celles entre humains avec `rated` sur True, dans `/challenge`, `/find` ou `/tournament create`. Elles n'admettent ni coup annulé ni handicap. Les parties contre le bot ne changent jamais une cote.
    .asked =
        faire une partie classée; jouer en ranked; pourquoi mon elo n'a pas bougé; les parties contre le bot comptent pour l'elo; partie amicale;
        j'ai gagné mais pas eu de points; classée ou non classée; comment obtenir une cote; jouer sans perdre d'elo;
        les parties de tournoi sont classées; ma cote n'a pas changé; option rated

faq-provisional =
    .question = Que signifie le ? après une cote ?
    .answer = Il marque une cote provisoire : fondée sur peu de parties, elle bouge vite. Il disparaît après une douzaine de parties classées, et revient après de longs mois d'absence.
    .asked =
        point d'interrogation à côté de mon elo; provisoire; 1500?; déviation; l'elo baisse si je joue pas; inactivité;
        combien de parties pour une cote établie; enlever le point d'interrogation; parties de placement; elo temporaire ou incertain

faq-leaderboard =
    .question = Qui est le meilleur ici ?
    .answer = `/leaderboard` a trois classements pour ce serveur. Une partie classée te fait entrer dans **Cote**, le problème du jour résolu ici dans **Problèmes**, et toute victoire contre quelqu'un dans **Ce mois-ci**.
    .asked =
        classement; voir le classement du serveur; top joueurs; pourquoi je suis pas dans le classement; le classement est vide; pas de classement ici;
        qui est premier; tableau des scores; classement mondial ou global; quel est mon rang; top 10; podium; le plus fort du serveur

faq-month =
    .question = Comment marche le classement du mois ?
    .answer = **Ce mois-ci**, dans `/leaderboard`, compte les personnes différentes que tu as battues sur ce serveur, en partie classée ou non. Rebattre le même ami n'ajoute rien. Il repart de zéro le 1er de chaque mois (UTC), et affiche le vainqueur du mois dernier.
    .asked =
        classement ce mois-ci; classement mensuel; qui a gagné le mois dernier; ma victoire n'a pas compté ce mois; quand le mois repart à zéro;
        saison; joueur du mois; top du mois; reset mensuel; nombre de personnes battues

faq-stats =
    .question = Où voir mes résultats ?
    .answer = `/stats` montre ta cote et sa courbe, tes résultats contre des humains et contre chaque niveau du bot. Indique un `player` pour voir les siens, et ton score face à cette personne. Ta cote de problèmes et tes parties privées ne sont visibles que par toi.
    .asked =
        mes stats; mon bilan; taux de victoire; winrate; victoires et défaites; combien de parties j'ai gagnées; face à face; mon profil;
        les stats de quelqu'un d'autre; courbe de mon elo; mon bilan contre le bot; mon palmarès; ratio

faq-tournament =
    .question = Comment organiser un tournoi ?
    .answer = Fais `/tournament create`. Les gens appuient sur **S'inscrire**, toi sur **Lancer**, et les rondes s'enchaînent seules. Tout le monde peut en organiser un, de 2 à 64 joueurs ; `/tournament cancel` l'annule.
    .asked =
        créer un tournoi; faire un tournoi; lancer le tournoi; combien de joueurs dans un tournoi; qui peut créer des tournois;
        annuler un tournoi; soirée du club; ligue; organiser une compétition; nommer un tournoi; monter un championnat sur le serveur; participants maximum

faq-schedule =
    .question = Peut-on programmer un tournoi, ou une pause entre les rondes ?
    .answer = Oui. Dans `/tournament create`, `begins:2h` le lance tout seul dans deux heures, avec un ping juste avant, et `pause:5m` règle la pause entre les rondes. L'organisateur peut appuyer sur **Suspendre** ou **Ronde suivante** sous le message d'une ronde.
    .asked =
        programmer un tournoi; planifier un tournoi pour demain; quand commence la prochaine ronde; pause entre les rondes; mettre le tournoi en pause;
        suspendre la ronde suivante; retarder le début du tournoi; lancer le tournoi automatiquement ce soir; tournoi à une heure précise;
        reporter ou décaler le tournoi

faq-rulings =
    .question = Peut-on corriger un résultat de tournoi ?
    .answer = L'organisateur ou un modérateur fait `/tournament result` pour désigner le vainqueur, donner la nulle ou faire rejouer, même après un forfait ou après la fin. Seule la décision d'un modérateur change les cotes, et lui seul tranche les parties de l'organisateur. `/tournament remove` exclut un joueur.
    .asked =
        mauvais résultat dans le tournoi; modifier un résultat de tournoi; faire rejouer une partie de tournoi; joueur déconnecté pendant le tournoi;
        virer quelqu'un du tournoi; exclure un joueur; kick un participant; disqualifier; arbitre; pouvoirs de l'organisateur; litige ou contestation

faq-past-tournaments =
    .question = Puis-je voir ou télécharger les résultats d'un tournoi ?
    .answer = `/tournament standings` donne la grille ou le tableau, et un menu des anciens tournois du serveur. `/tournament export` fournit la grille en CSV et les parties en PGN. `/stats` liste tes dernières places.
    .asked =
        anciens tournois; historique des tournois; qui a gagné le dernier tournoi; grille américaine; exporter le tournoi; csv;
        résultats dans excel ou un tableur; télécharger toutes les parties du tournoi; voir le bracket; arbre du tournoi; tournois précédents

faq-entering =
    .question = Comment rejoindre ou quitter un tournoi ?
    .answer = Appuie sur **S'inscrire** sous son message ; un suisse accepte aussi les retardataires. **Sauter la ronde** te dispense de la suivante. `/tournament withdraw` te retire, et abandonne ta partie. Si tu ne joues pas ton premier coup d'une ronde, tu perds par forfait et sors du tournoi jusqu'à ce que tu appuies sur **Revenir**.
    .asked =
        participer au tournoi; m'inscrire; inscription au tournoi; me désinscrire; me retirer du tournoi; abandonner le tournoi; rejoindre en retard;
        absent à ma ronde; j'ai raté ma ronde; je joue contre qui ensuite; où est ma partie de tournoi; sauter une ronde; revenir dans le tournoi

faq-claim =
    .question = Et si Noir ne se présente pas à une partie de tournoi ?
    .answer = Avec une pendule en direct, je te mentionne quand son temps est écoulé, et tu as jusqu'à deux minutes pour appuyer sur **Réclamer la victoire**. Sinon, c'est un double forfait. Avec des heures ou des jours par coup, tu gagnes sans rien réclamer.
    .asked =
        réclamer la victoire; double forfait; forfait des deux joueurs; personne ne s'est présenté

faq-formats =
    .question = Suisse, toutes rondes, élimination directe : c'est quoi ?
    .answer = En toutes rondes, chacun affronte tous les autres, et en double, avec chaque couleur. Un suisse a moins de rondes, chacune contre un nouvel adversaire au score proche. En élimination directe, le perdant sort et une nulle se rejoue. Qui n'a pas d'adversaire est exempt, ce qui vaut un point dans un suisse.
    .asked =
        système suisse; toutes rondes; round robin; suisse ou toutes rondes; formats de tournoi; comment marchent les appariements; combien de rondes;
        c'est quoi exempt; bye ou bip; nombre impair de joueurs; élimination directe; poule aller-retour; têtes de série; types de tournoi

faq-tie-breaks =
    .question = Comment marche le départage ?
    .answer = Une victoire vaut un point, une nulle un demi. À égalité de points, le quotient de Brightwell départage : tes pions, plus six par point marqué par tes adversaires. Ensuite, les pions seuls. Vois `/tournament standings`.
    .asked =
        départage; tie break; comment départager les ex aequo; quotient de brightwell; même nombre de points mais classé derrière; classement du tournoi;
        points du tournoi; qui mène le tournoi; égalité dans le tournoi; buchholz; une victoire vaut combien en tournoi

faq-unplaced =
    .question = Pourquoi quelqu'un n'a-t-il pas de place dans le tournoi ?
    .answer = Un joueur exclu n'a pas de place. Pas plus que celui qui quitte un toutes rondes sans avoir joué la moitié de ses parties : tous ses résultats sont annulés, pour ses adversaires aussi.
    .asked =
        résultats annulés; tiret au lieu d'une place; mon point a disparu après un abandon

faq-fair-play =
    .question = Peut-on tricher avec le moteur ?
    .answer = Pas avec celui-ci. Tant que tu joues contre quelqu'un, je te refuse indices, analyses et `/explore` pour cette partie et toute position proche. Je ne vois pas les autres programmes ; un modérateur peut invalider un résultat avec `/admin void`.
    .asked =
        mon adversaire triche; anti triche; signaler un tricheur; utiliser les indices contre un ami; pourquoi je peux pas analyser pendant ma partie;
        ça t'aiderait dans la partie; fair-play; les moteurs sont autorisés; pourquoi l'indice est bloqué; il s'aide d'un logiciel; mon pote cheat

faq-hidden-moves =
    .question = Pourquoi des coups de mon analyse sont-ils masqués ?
    .answer = Ils sont à trois coups au plus, ou à un ou deux pions, d'une partie que tu joues encore contre quelqu'un ou dans laquelle tu votes. Le résumé, le graphique et la précision les laissent de côté. Relance l'analyse quand ta partie sera finie.
    .asked =
        coups masqués; coup masqué; coups cachés; trou dans le graphique; cadenas dans l'analyse

faq-learn =
    .question = Y a-t-il un tutoriel ?
    .answer = `/learn` t'apprend le jeu en huit clics, et tu peux sauter chaque étape. Ses **Leçons avancées** couvrent insertions, temps, bords de cinq, piège de Stoner et comptage. `/rules` et `/strategy` ont le reste, en images.
    .asked =
        tuto; leçons; apprends-moi; guide du débutant; didacticiel; des cours; où apprendre à jouer; sauter une leçon; leçons avancées;
        initiation pas à pas; mode apprentissage

faq-hint =
    .question = Puis-je avoir un indice ?
    .answer = Contre le bot, appuie sur **Indice** ou fais `/hint`. Je te donne le meilleur coup, et **Détails** montre ce que vaut chacun. Après un indice ou un coup annulé, la partie ne compte plus, alors je te demande d'abord.
    .asked =
        un indice; quel est le meilleur coup; suggère-moi un coup; je joue quoi là; aide-moi pour ce coup; ça veut dire quoi avec aide;
        les indices sont limités; utiliser un indice ça compte; un coup de pouce; conseille-moi un coup; je sais pas quoi jouer

faq-coach =
    .question = Peux-tu m'avertir avant une gaffe ?
    .answer = Oui. Fais `/play` avec `coach` sur True. Si ton coup donne clairement un coin ou la partie, je le retiens et je te demande, jusqu'à trois fois par partie. Tu peux appuyer sur **Jouer quand même**. Une partie où je t'ai averti est notée « avec aide ».
    .asked =
        coach; mode coach; entraîneur; jouer avec un coach; préviens-moi avant un mauvais coup; éviter les gaffes;
        pourquoi mon coup est retenu; jouer quand même

faq-values =
    .question = Que veulent dire les valeurs comme +4 ?
    .answer = Le nombre de pions d'avance (+) ou de retard (-) que tu auras à la fin si chacun joue au mieux. Ce sont d'abord des estimations, puis des valeurs exactes dès 22 cases vides dans une analyse, ou 20 dans un indice ou `/explore`.
    .asked =
        les chiffres de l'indice; nombres positifs et négatifs; évaluation; éval; ça veut dire quoi -6; +2 ou +10; c'est quoi les pions perdus; exact ou estimé;
        lire le graphique de l'analyse; que montre la courbe; l'indice était un mauvais coup; l'analyse est fiable; les plus et les moins sur les cases

faq-review =
    .question = Pourquoi ai-je perdu ?
    .answer = Appuie sur **Analyser** sous la partie, ou fais `/review`. Je te montre tes erreurs une à une, avec le coup qui était meilleur. **Réessayer ce coup** te laisse le chercher toi-même, et **Détails** contient le graphique et tous les chiffres.
    .asked =
        analyser ma partie; analyse; pourquoi j'ai perdu; où je me suis trompé; montre mes erreurs; mes gaffes; débrief
        d'après-partie; coach; analyser une position; réessayer à partir d'un coup; analyser une ancienne partie;
        qu'est-ce que j'ai mal fait; quel coup m'a fait perdre; erreur suivante; marque rouge dans l'analyse

faq-accuracy =
    .question = Comment la précision est-elle calculée ?
    .answer = Elle dit quelle part de l'enjeu tu as préservée. Ne jouer que les meilleurs coups donne 100 %, et jouer au hasard environ 25 %. Un coup compte plus tant que la partie est ouverte, et peu une fois qu'elle est décidée. Elle est sous **Détails** dans une analyse.
    .asked =
        précision; le pourcentage dans l'analyse; c'est quoi une bonne précision; score de précision; pourquoi ma précision est si basse;
        accuracy; taux de précision; avoir 100 de précision; ma note en pourcent; calcul de la précision

faq-deeper =
    .question = Que fait Approfondir ?
    .answer = Il regarde plus loin, avec des valeurs exactes dès 24 cases vides. Sous **Détails** dans une analyse, il note à nouveau toute la partie ; sur le plateau d'analyse, il examine cette seule position. Il attend si le moteur est occupé par des parties.
    .asked =
        bouton approfondir; analyse approfondie; analyse plus exacte; analyse plus poussée; l'analyse se trompe; approfondir est lent;
        augmenter la profondeur; analyse profonde; deeper; une analyse plus forte

faq-explore =
    .question = Puis-je essayer d'autres coups ?
    .answer = `/explore` ouvre un plateau privé pour une partie, une position ou un nom d'ouverture. Il montre la valeur de chaque coup et la meilleure suite. Tu peux jouer les deux camps, revenir en arrière, ou continuer de là contre le bot.
    .asked =
        explorer; plateau d'analyse; et si j'avais joué autre chose; tester une variante; voir la meilleure suite; étudier une ouverture;
        explorateur d'ouvertures; bac à sable; jouer les deux camps; que jouent les gens dans cette position; tester des coups librement

faq-position =
    .question = Puis-je lancer une partie depuis une position ?
    .answer = Donne une `position` à `/play` ou `/challenge` : des coups, un plateau et le trait, ou un nom d'ouverture. Ces parties ne sont jamais classées.
    .asked =
        partir d'une position; m'entraîner sur une ouverture; travailler la tigre contre le bot; position de départ personnalisée;
        jouer à partir d'un plateau donné; commencer après quelques coups; position choisie; imposer une ouverture; option position; démarrer d'une position précise

faq-replay =
    .question = Puis-je revoir une partie ?
    .answer = Appuie sur **Revoir** sous la partie, ou fais `/replay`, pour une animation de toute la partie.
    .asked =
        replay; gif; animation; revoir ma partie; vidéo de ma partie; partager ma partie; refaire défiler les coups; rediffusion;
        revisionner le match; la partie en accéléré

faq-transcript =
    .question = Comment récupérer les coups d'une partie ?
    .answer = `/transcript` les note sous forme de coups, de plateau, de GGF ou de PGN, que d'autres programmes de Reversi ouvrent. Le PGN contient les noms, la date et le résultat.
    .asked =
        transcription; exporter une partie; liste des coups; télécharger ma partie; copier les coups; enregistrer une partie dans un fichier; ggf;
        ouvrir ma partie dans un autre logiciel; feuille de partie; exporter vers wzebra ou cassio; exporter en pgn; historique des coups

faq-import =
    .question = Puis-je importer une partie jouée ailleurs ?
    .answer = Oui. Colle-la dans `game`, ou joins-la dans `file`, avec `/review`, `/explore`, `/replay` ou `/transcript`. Je lis les listes de coups comme `f5d6c3`, les plateaux, et les fichiers PGN, GGF, SGF, Othello Quest et WTHOR, jusqu'à 8 Mo. Je n'ouvre jamais les liens.
    .asked =
        importer une partie; coller une partie; envoyer ou uploader un fichier; partie othello quest; partie d'un autre site ou d'une autre appli;
        quels formats tu lis; pgn ou sgf; base wthor; charger une position; il arrive pas à lire ma partie; importer depuis wzebra;
        ma transcription est invalide; f5d6c3d3c4; analyser une partie de playok, eothello ou bga

faq-puzzle =
    .question = Comment marchent les problèmes ?
    .answer = `/puzzle` propose une finale où un seul coup gagne. Celui du jour est le même pour tous, change à minuit UTC, et durcit du lundi au dimanche. Pour en faire d'autres à volonté, donne une `difficulty`, ou un `theme` : finale, coin, faire passer ou parité.
    .asked =
        problème du jour; les puzzles; puzzle quotidien; c'est quand le prochain puzzle; à quelle heure change le puzzle; plus de problèmes; puzzle plus dur;
        solution du puzzle; réessayer le problème; m'entraîner aux finales; casse-tête; mon coup gagne aussi mais il est compté faux; thèmes des problèmes

faq-puzzle-post =
    .question = Peut-on publier le problème du jour dans un salon ?
    .answer = Oui. Quelqu'un qui a Gérer le serveur choisit le salon avec `/admin settings puzzles`. Je l'y publie aussitôt, puis chaque jour peu après minuit UTC. Chacun le résout en privé, le message liste qui a réussi, et montre la solution le lendemain. **Arrêter**, dans `/admin settings`, y met fin.
    .asked =
        poster le puzzle automatiquement tous les jours; salon des puzzles; arrêter la publication du problème du jour; le puzzle n'a pas été posté aujourd'hui;
        la solution d'hier; qui a résolu le puzzle du jour; configurer les puzzles sur mon serveur; envoyer le problème chaque jour dans un salon;
        publication automatique; changer le salon du puzzle

faq-share =
    .question = Comment partager mon résultat au problème ?
    .answer = Résous le `/puzzle` du jour et appuie sur **Partager**. Ça publie une ligne sans spoiler : un carré rouge par essai raté, un vert, et ta série.
    .asked =
        bouton partager; montrer mon résultat; les carrés rouges et verts; comme wordle ou sutom; partager spoile la solution;
        partager mon puzzle; poster mon score du puzzle; frimer avec mon résultat; les emojis carrés; montrer que j'ai réussi le problème

faq-mistakes =
    .question = Puis-je retravailler mes erreurs ?
    .answer = Oui. Quand tu analyses une de tes parties avec `/review`, je garde chaque erreur où un coup était clairement le meilleur. `/puzzle` avec le thème **Mes erreurs** te les repropose. Une erreur résolue revient après un jour, puis à des intervalles de plus en plus longs.
    .asked =
        thème mes erreurs; puzzles tirés de mes parties; aucune erreur à revoir; rejouer mes gaffes; refaire mes erreurs; m'entraîner sur mes erreurs;
        réviser mes fautes; corriger mes coups ratés; apprendre de mes erreurs; problèmes personnalisés

faq-puzzle-rating =
    .question = Comment marche la cote de problèmes ?
    .answer = Elle part de 1150, monte quand tu résous un problème sans faute, et baisse dès ton premier mauvais coup. Les problèmes longs rapportent plus. Elle fixe la difficulté quand tu ne donnes qu'un `theme`, et `/stats` l'affiche. Tes propres erreurs ne comptent pas.
    .asked =
        cote de problèmes; elo puzzle; mon elo puzzle a baissé; les puzzles sont classés; score des puzzles; points des problèmes;
        monter ma cote puzzle; pourquoi 1150; mon niveau en problèmes; perdu des points sur un puzzle

faq-streak =
    .question = Comment marchent les séries ?
    .answer = Résous le `/puzzle` du jour, peu importe en combien d'essais, plusieurs jours de suite. Le jour change à minuit UTC, et en rater un te remet à zéro. Les problèmes d'entraînement ne comptent pas. `/stats` montre ta série.
    .asked =
        streak; j'ai perdu ma série; ma série est retombée à zéro; une mauvaise réponse casse ma série; j'ai raté un jour; récupérer ma streak;
        voir ma série; la flamme; jours d'affilée; jours consécutifs; oublié le puzzle hier

faq-help =
    .question = Que sait faire Outflank ?
    .answer = Tu peux m'affronter ou jouer entre amis, organiser des tournois, résoudre des problèmes et faire analyser tes parties. `/help` lance l'essentiel, et liste toutes les commandes.
    .asked =
        aide; help; les commandes; liste des commandes; tu sais faire quoi; c'est quoi ce bot; fonctionnalités; c'est quoi le préfixe; salut; bonjour;
        t'es qui; c'est quoi outflank; tu sers à quoi; comment utiliser le bot

faq-reminders =
    .question = Comment arrêter les pings ?
    .answer = `/preferences` coupe les rappels, et peut refuser les défis. Les rappels ne concernent que les parties lentes : un après 15 minutes, et une alerte avant la fin de ton temps. Je te préviens quand même si une partie commence ou finit sans toi.
    .asked =
        arrête de me ping; désactiver les notifications; mute le bot; rappels; trop de pings; arrête de me mentionner;
        je serai prévenu quand c'est mon tour; rappelle-moi de jouer; j'ai pas reçu de rappel; pourquoi tu m'as ping; activer les rappels;
        couper les alertes et les mentions

faq-refuse =
    .question = Comment empêcher qu'on me défie ?
    .answer = Désactive **Défis** dans `/preferences`. Et quand tu refuses le défi de quelqu'un, ses défis ne te pinguent plus pendant un jour. Après une partie avec un inconnu, appuie sur **Éviter ce joueur**.
    .asked =
        bloquer les défis; quelqu'un n'arrête pas de me défier; refuser tous les défis; spam de défis; bloquer un utilisateur; ne pas déranger;
        pourquoi je peux pas défier cette personne; désactiver les défis; je veux plus recevoir de défis; on me harcèle

faq-contrast =
    .question = Je distingue mal les couleurs
    .answer = Active **Contraste élevé** dans `/preferences`, pour des pions unis et cerclés sur fond bleu. Chaque marque a aussi sa propre forme : aucune ne dépend de la couleur.
    .asked =
        je suis daltonien; mode daltonien; contraste élevé; je vois mal les pions; changer la couleur du plateau; thèmes; skins; mode sombre;
        le vert fait mal aux yeux; personnaliser l'apparence du plateau; le plateau est trop petit; mauvaise vue; malvoyant; je confonds les pions

faq-text-board =
    .question = Et si je ne vois pas l'image ?
    .answer = Chaque image a une description pour les lecteurs d'écran, et **Plateau texte**, dans `/preferences`, écrit aussi la position ligne par ligne. C'est utile aussi quand les images ne chargent pas.
    .asked =
        ça marche avec un lecteur d'écran; l'image ne charge pas; je suis aveugle; non-voyant; accessibilité; plateau texte; mode texte; texte alternatif;
        l'image du plateau s'affiche pas; pas d'image; économiser ma 4g; plateau en ascii ou emoji; nvda ou voiceover

faq-preferences =
    .question = Que puis-je régler pour moi ?
    .answer = `/preferences` règle la langue, le contraste élevé, le plateau texte, les rappels, les défis et les MP. Tu peux aussi faire s'ouvrir les analyses sur leurs détails. Ces choix te suivent sur tous les serveurs.
    .asked =
        réglages; où sont mes paramètres; préférences; mes options; changer mes réglages; mes réglages sont gardés
        partout; paramètres perso; modifier mes préférences; ma config; quelles options personnelles; les détails
        d'abord

faq-language =
    .question = Le bot parle-t-il d'autres langues ?
    .answer = Oui : anglais, japonais, français, espagnol, portugais et allemand. Je prends la langue de ton Discord, sauf si tu en choisis une dans `/preferences`. Un plateau est dans la langue commune à ses joueurs, ou dans celle fixée par `/admin settings language`. Les commandes gardent leur nom anglais.
    .asked =
        changer de langue; mettre le bot en français; passer en anglais; espagnol; en japonais; allemand; portugais; traduction; tu parles français;
        pourquoi le plateau est dans une autre langue; langue du serveur; c'est mal traduit; pourquoi les commandes sont en anglais; english

faq-privacy =
    .question = Que gardes-tu sur moi ?
    .answer = Ton identifiant et ton nom Discord, tes parties, cotes, problèmes résolus, votes et réglages, jusqu'à ce que tu les supprimes. Je ne lis un message que si quelqu'un y choisit **Review game**. `/privacy export` montre tout. `/help` renvoie à la politique de confidentialité de mon hébergeur, s'il en a indiqué une.
    .asked =
        vie privée; mes données personnelles; quelles données tu collectes; rgpd; exporter mes données; télécharger mes données; tu lis mes messages;
        tu vends les données; ce bot est safe; politique de confidentialité; pistage ou espionnage; combien de temps les parties sont conservées;
        quelles infos sont stockées

faq-delete =
    .question = Comment supprimer mes données ?
    .answer = Fais `/privacy delete`. Après confirmation, tes parties en cours sont abandonnées, et ton identifiant, ton nom, tes cotes et tes réglages sont effacés partout. Tes adversaires gardent leurs parties, contre un joueur anonyme.
    .asked =
        supprimer mes données; supprimer mon compte; oublie-moi; tout effacer; effacer mes stats; remettre mes stats à zéro; droit à l'oubli;
        vider mon historique; qui est anonyme; suppression de mon profil; réinitialiser mon compte

faq-restored =
    .question = Pourquoi un bouton dit-il que le bot a été restauré depuis une sauvegarde ?
    .answer = Mon hébergeur a dû revenir à une copie antérieure de mes données. Les parties, défis et tournois postérieurs sont perdus, et leurs numéros resservent : leurs anciens boutons ne font donc plus rien. Les parties plus anciennes reprennent là où en était la copie, et `/board` montre leur état.
    .asked =
        sauvegarde restaurée; restauration; backup; rollback

faq-cost =
    .question = Combien ça coûte ?
    .answer = Rien. Outflank est gratuit, sans pub, sans option payante et sans compte à créer.
    .asked =
        c'est gratuit; prix; c'est payant; faut payer; premium; abonnement; des pubs; faire un don; patreon ou tipeee; faut créer un compte;
        besoin de nitro; voter pour débloquer; achats intégrés

faq-source =
    .question = Puis-je l'héberger moi-même ?
    .answer = Oui. Outflank est open source, sous licence MIT : un seul programme en Rust, base de données comprise. Son README donne les étapes. Pour les bugs et les idées, adresse-toi à qui gère cette instance.
    .asked =
        open source; code source; github; auto-hébergement; ma propre instance; docker; licence; qui a créé ce bot; codé en quel langage;
        signaler un bug; suggérer une fonctionnalité; contacter le développeur ou le dev; serveur de support; contribuer; api

faq-invite =
    .question = Comment l'ajouter à mon serveur ?
    .answer = Appuie sur **Ajouter à un serveur** dans `/help`, et choisis le serveur ; il faut Gérer le serveur. Si tu me retires, les parties et les cotes du serveur sont supprimées au bout de 30 jours.
    .asked =
        inviter le bot; lien d'invitation; ajouter le bot à mon serveur; installer le bot; mettre le bot sur mon discord; l'avoir sur un autre serveur;
        retirer le bot du serveur; kick ou expulser le bot; si j'enlève le bot il se passe quoi; désinstaller

faq-channel =
    .question = Comment le limiter à un seul salon ?
    .answer = Dans les paramètres du serveur, ouvre **Intégrations**, puis Outflank. Tu peux y réserver ses commandes à certains salons, ou à certains rôles.
    .asked =
        restreindre à un salon; limiter le bot à un salon; le désactiver dans le général; seulement dans le salon jeux; bloquer les commandes dans un salon;
        réserver à certains rôles; désactiver une commande; intégrations; interdire le bot à un membre; bannir quelqu'un du bot; whitelist; salon dédié

faq-permissions =
    .question = De quelles permissions a-t-il besoin ?
    .answer = Voir le salon, Envoyer des messages, Envoyer des messages dans les fils, Joindre des fichiers et Créer des fils publics ; jamais Administrateur. Les parties marchent sans, mais les plateaux risquent de ne pas s'actualiser seuls.
    .asked =
        permissions; permissions manquantes; il a besoin d'être admin; le bot peut pas écrire; il me manque joindre des fichiers;
        les commandes slash n'apparaissent pas; je vois pas les commandes; pourquoi le plateau est en lettres; quels droits donner au bot; accès nécessaires

faq-server-settings =
    .question = Que peut régler un serveur ?
    .answer = `/admin settings` fixe la cadence par défaut (`clock`), ouvre chaque partie dans son fil (`threads`), coupe les rappels dans les salons du serveur (`reminders`), choisit un salon pour les problèmes (`puzzles`) et fixe la langue (`language`). Il faut Gérer le serveur. Le message de bienvenue n'est publié qu'une fois, et tu peux le supprimer.
    .asked =
        enlever le message de bienvenue; paramètres du serveur; réglages admin; configurer le bot; fils de discussion; mettre les parties dans des fils;
        les parties floodent le salon; le bot spamme mon serveur; ça pollue le salon; changer la cadence par défaut du serveur;
        couper les rappels pour tout le monde; pourquoi il a créé un fil; configuration pour tout le serveur

faq-moderators =
    .question = Que peuvent faire les modérateurs ?
    .answer = Avec Gérer le serveur, `/admin abort` arrête une partie en cours sans résultat, et `/admin void` invalide une partie finie et recalcule les cotes.
    .asked =
        commandes de modération; commandes admin; interrompre une partie en tant que modo; invalider une partie; arrêter la partie de quelqu'un d'autre;
        supprimer un résultat; forcer l'arrêt d'une partie bloquée; qui compte comme modérateur; réinitialiser le classement; quelqu'un farme de l'elo;
        annuler un changement d'elo; abort ou void; outils du staff
