command-faq = Pose une question sur le jeu ou le bot, avec tes mots
    .question = Ta question (par défaut : les voir toutes)

questions-title = **Pose-moi tes questions sur le Reversi ou Outflank** : écris-les après `/faq`, ou choisis-en une.
questions-no-answer = Je n'ai pas de réponse à ça. Essaie d'autres mots, `/help`, ou l'une de ces questions.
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
    pk=pourquoi pq=pourquoi prq=pourquoi pkoi=pourquoi pourkoi=pourquoi koi=quoi kwa=quoi ki=qui cmt=comment
    koman=comment qd=quand kan=quand cb=combien cmb=combien pr=pour ds=dans ac=avec avc=avec vs=contre tt=tout ts=tous
    bcp=beaucoup tjs=toujours tjrs=toujours tjr=toujours qqn=quelquun qq1=quelquun qqun=quelquun jpeux=peux jpe=peux
    peut=peux jveux=veux veut=veux pa=pas pu=plus chui=suis chuis=suis jsuis=suis pb=souci tps=temps ajd=aujourdhui
    auj=aujourdhui jeton=pion jetons=pion piece=pion pieces=pion disque=pion disques=pion pierre=pion pierres=pion
    pions=pion othellier=plateau damier=plateau echiquier=plateau board=plateau plateaux=plateau angle=coin angles=coin
    corner=coin corners=coin bordure=bord bordures=bord noirs=noir blancs=blanc game=partie games=partie match=partie
    matchs=partie move=coup moves=coup jeux=jeu ia=bot ordi=bot ordinateur=bot ordinateurs=bot robot=bot cpu=bot
    adv=adversaire opposant=adversaire ennemi=adversaire pote=ami potes=ami copain=ami copains=ami copine=ami amie=ami
    amis=ami amies=ami modo=moderateur modos=moderateur moderatrice=moderateur mod=moderateur admins=admin
    administrateur=admin serv=serveur server=serveur servs=serveur channel=salon chan=salon canal=salon canaux=salon
    thread=fil threads=fil fils=fil dm=mp dms=mp mps=mp pv=mp msg=message perm=permission perms=permission
    autorisation=permission autorisations=permission notif=notification notifs=notification pings=ping pinger=ping
    pingue=ping pinguer=ping tag=ping taguer=ping rating=elo ranked=classee lvl=niveau level=niveau diff=difficulte
    leaderboard=classement lb=classement ranking=classement probleme=puzzle problemes=puzzle enigme=puzzle
    enigmes=puzzle exercice=puzzle exercices=puzzle exo=puzzle exos=puzzle challenge=defi challenges=defi duel=defi
    duels=defi defis=defi defier=defi defie=defi defient=defi challenger=defi rematch=revanche review=analyse
    hint=indice tuto=tutoriel tutos=tutoriel strat=strategie strats=strategie statistiques=stats statistique=stats
    stat=stats parametre=reglages parametres=reglages settings=reglages prefs=preferences timer=pendule chrono=pendule
    chronometre=pendule horloge=pendule minuteur=pendule clock=pendule tournois=tournoi tournament=tournoi round=ronde
    rounds=ronde orga=organisateur appli=application applis=application app=application apps=application cmd=commande
    cmds=commande suppr=supprimer supp=supprimer delete=supprimer effacer=supprimer efface=supprimer reset=reinitialiser
    fonctionne=marche fonctionnent=marche fonctionnement=marche marchent=marche clique=clic cliquer=clic click=clic
    appuyer=clic appuie=clic appuye=clic beug=bug bugue=bug beugue=bug bogue=bug cheat=triche cheater=triche
    tricheur=triche tricheurs=triche tel=telephone smartphone=telephone portable=telephone img=image photo=image
    min=minutes mins=minutes mn=minutes sec=secondes daltonienne=daltonien daltonisme=daltonien perds=perdu perd=perdu
    perdre=perdu vois=voir voit=voir recois=recevoir recoit=recevoir recu=recevoir dabandon=abandon
    dactualiser=actualiser dadmin=admin dadversaire=adversaire daffilee=affilee daide=aide danalyse=analyse dangle=coin
    danimation=animation dappli=application dapplication=application dapres=apres darnaque=arnaque dattente=attente
    dautre=autre dautres=autres dechelon=echelon decran=ecran degalite=egalite delo=elo denigme=puzzle
    dentrainement=entrainement derreur=erreur detre=etre devaluation=evaluation dhier=hier dhistorique=historique
    dia=bot dimage=image dincrement=increment dindice=indice dinscription=inscription dinsertion=insertion
    dinteraction=interaction dinterrogation=interrogation dinvitation=invitation doptions=options dordi=bot
    dordinateur=bot dorganisateur=organisateur dothellier=plateau dothello=othello dou=ou douverture=ouverture
    douvertures=ouvertures jabandonne=abandonne jaccepte=accepte jactive=active jaffiche=affiche jajoute=ajoute
    janalyse=analyse jannule=annule jarrete=arrete jarrive=arrive javais=avais jefface=supprimer jenleve=enleve
    jexporte=exporte jimporte=importe jinstalle=installe jinvite=invite jorganise=organise jutilise=utilise
    labandon=abandon ladmin=admin ladversaire=adversaire laide=aide lajouter=ajouter lanalyse=analyse langle=coin
    lanimation=animation lannuler=annuler lapparence=apparence lappli=application lapplication=application
    larnaque=arnaque larret=arret lavance=avance lavoir=avoir lecart=ecart lechelle=echelle lechelon=echelon
    legalite=egalite lelo=elo lenigme=puzzle lerreur=erreur levaluation=evaluation lheberger=heberger
    lhistorique=historique lia=bot limage=image lincrement=increment lindice=indice linscription=inscription
    linsertion=insertion linstaller=installer linteraction=interaction lordi=bot lordinateur=bot
    lorganisateur=organisateur lothellier=plateau loubli=oubli louverture=ouverture lutiliser=utiliser
    mameliorer=ameliorer mas=as mattendent=attendent mavertir=avertir mentrainer=entrainer menvoyer=envoyer
    minscrire=inscrire minscris=inscris naccepte=accepte napparaissent=apparaissent narrete=arrete nimporte=importe
    quedax=edax quothello=othello quy=y sactualise=actualise sadapte=adapte saffiche=affiche saide=aide sappelle=appelle
    senchainent=enchainent sest=est sinscrire=inscrire sinserer=inserer sintercaler=intercaler taiderait=aiderait c=c
    jé=jai g=jai pck=parce psk=parce dc=donc mtn=maintenant qq=quelque qqch=chose tlm=tous ptn=putain pourqoi=pourquoi
    comen=comment coment=comment jsp=sais chais=sais jsais=sais jcomprends=comprends jfais=fais jvois=voir jme=me
    jlui=lui ca=ca sa=sa font=fait aidez=aide prend=prendre prends=prendre pris=prendre add=ajouter devient=devenir
    deviens=devenir permissions=permission 1er=premier 2e=deuxieme 2eme=deuxieme jouable=jouer lit=lire lis=lire
    jpeu=peux jpx=peux px=peux jpouvais=pouvais jveu=veux veu=veux jvx=veux vx=veux jvoudrais=voudrais jsui=suis
    sui=suis shui=suis jss=suis jsai=sais chai=sais chepa=sais jfai=fais fai=fais jdois=dois jvais=vais jvai=vais
    jjoue=joue jjouais=jouais jperds=perdu jperd=perdu jgagne=gagne jbats=bats jclique=clic jappuie=clic jappui=clic
    appui=clic jtape=tape jtouche=touche jmets=mettre jmet=mettre met=mettre mets=mettre mis=mettre jpose=pose jle=le
    jla=la jles=les jlai=ai jte=te jy=y jpars=pars jcapte=comprends capte=comprends pige=comprends jpige=comprends
    jcomprend=comprends comprend=comprends compris=comprends jtrouve=trouve jretrouve=retrouve jcrois=crois jpense=pense
    jcherche=cherche jaimerais=aimerais jaimerai=aimerais jen=en jetais=etais jaurais=aurais jattends=attends
    jessaie=essaie jhesite=hesite joublie=oublie mdire=dire mfaire=faire maider=aide aider=aide maide=aide laider=aide
    mprevenir=prevenir mdonner=donner mexpliquer=expliquer mempecher=empecher marreter=arreter menvoie=envoie
    lautre=autre lentoure=entoure lheure=heure lordre=ordre lanimal=animal kand=quand kes=quest kesk=quest keski=quest
    kest=quest ke=que k=que kel=quel kelle=quelle kom=comme comm=comme cmnt=comment komen=comment cment=comment
    pquoi=pourquoi prk=pourquoi prquoi=pourquoi pkwa=pourquoi combi=combien cbn=combien cmbien=combien ct=etait
    cetait=etait cetais=etait yavait=avait yen=en til=il r=rien ri1=rien b1=bien bi1=bien vrmt=vraiment vrm=vraiment
    grv=grave tro=trop trp=trop tp=trop tte=toute ttes=toutes tjours=toujours jms=jamais jamé=jamais dja=deja dej=deja
    aprem=apres ap=apres avt=avant av=avant pdt=pendant pendan=pendant ss=sans ms=mais mm=meme mem=meme pcq=parce
    parsk=parce parceque=parce qlq=quelque qlqn=quelquun kelkun=quelquun qn=quelquun qqchose=chose qch=chose
    pers=personne nn=non nan=non oe=oui ouais=oui ptit=petit ptits=petit ptite=petite pti=petit dsuite=suite rep=repond
    dispo=disponible poto=ami srx=serieux we=weekend dem1=demain 2m1=demain aujd=aujourdhui noire=noir noires=noir
    blanche=blanc blanches=blanc partis=partie coups=coup resto=restaurant diago=diagonale diag=diagonale jmette=mettre
    mette=mettre recup=recuperer quya=ya jquitte=quitter jlance=lancer jchange=changer jchoisis=choisir jprends=prendre
    jprend=prendre jregarde=regarder jpasse=passe jreviens=revenir jcommence=commence jdefie=defi jcree=creer
search-fillers =
    le la les l un une des du de d au aux a en y et ou mais donc or si que qu qui quoi quel quelle quels quelles je j tu
    t il elle on nous vous ils elles me m te se s moi toi lui leur mon ma mes ton ta tes son sa ses notre nos votre vos
    ce c cet cette ces ca cela ci ne n est es suis sont etre etait ete ai as ont avoir avait ya cest jai quil quon quun
    quune quest questce keske kesako estce dun dune nest na nai ny sil jen ten dans sur pour par avec comment peux puis
    pouvoir faire fait fais faut veux voudrais dire signifie sert svp stp merci bon ben bah euh hein alors genre juste
    vraiment truc chose ok mdr lol ptdr wesh frero gros ici exactement ? putain yo hey coucou eh oh dis moyen possible
    savoir aimerais sais please plait comme tres déjà parce aussi viens vient slt cc bjr wsh frr gro jpp xd oklm tkt dsl
    serieux sérieusement franchement carrément enfin là bref perso oui normal tas yatil pouvez pourrais pourrait dois
    doit vais va serait
search-synonyms =
    nulle, match nul, partie nulle, égalité, ex aequo, draw, pat, 32 32, 32 partout, autant de pions, même score,
    proposer nul, faire nul, demander nul;
    départage, départager, tie break, tiebreak, brightwell, buchholz, mêmes points, autant de points,
    même nombre de points;
    abandonner, abandon, forfait, capituler, surrender, ff, ragequit, jeter l'éponge, déclarer forfait, me rendre,
    me rends, j'arrête, laisser tomber;
    undo, annuler mon coup, annuler un coup, annuler le coup, reprendre un coup, reprendre mon coup, revenir en arrière,
    retour arrière, retour en arrière, ctrl z, takeback;
    missclick, misclick, miss clic, mal cliqué, trompé, gouré, sans faire exprès, pas fait exprès, par erreur,
    mauvaise case, mauvais bouton, oups, fausse manip;
    revanche, rejouer, on remet ça, encore une, une autre partie, refaire une, la belle, bo3;
    ami, frère, sœur, soeur, meuf, mec, femme, mari, père, mère, fille, cousin, collègue, coloc;
    défi, invitation, 1v1, provoquer, demande de partie;
    mp, message privé, messages privés, en privé, conversation privée;
    groupe, conv de groupe, groupe privé;
    tournoi, coupe, compétition, compet, championnat, ligue, événement;
    elo, cote, mmr, glicko;
    classée, non classée, amicale, casual, pour du beurre, pour le fun, compte pour, compétitif;
    classement, top 10, top joueurs, podium, meilleur joueur, numéro 1, le plus fort, ladder;
    stats, bilan, winrate, ratio, taux de victoire, palmarès, profil;
    puzzle, casse tête, daily, défi du jour, défi quotidien, quiz;
    streak, série, flamme, jours d'affilée, jours de suite, jours consécutifs;
    indice, coup de pouce, suggestion, suggérer, meilleur coup, souffler;
    analyse, débrief, décortiquer, passer en revue;
    erreur, gaffe, boulette, bourde, faute, blunder, foiré, merdé, raté, mal joué, connerie, bêtise, n'importe quoi,
    coup nul;
    ping, notification, notifier, mention, mentionner, rappel, alerte, prévenir, avertir, @;
    désactiver, couper, mute, stop, enlever, virer;
    données, infos, informations;
    facile, plus simple, moins fort, moins dur, baisser, nerf, trop fort, trop dur, trop chaud, doucement, plus nul,
    plus faible, plus gentil, abusé, ez, calmer, moins chaud, moins balèze;
    plus dur, plus fort, plus difficile, augmenter, trop facile, trop faible, trop simple;
    difficulté, niveau, force;
    battre, vaincre, défoncer, éclater, écraser, exploser, massacrer, démonter, rouler dessus, laminer, humilier,
    atomiser;
    triche, hack, hacker, truqué, louche, suspect, solveur;
    afk, inactif, joue pas, joue plus, bouge pas, bouge plus, ghost, endormi, barré, absent, traîne, déco,
    a arrêté de jouer, a quitté, est parti, a lâché, s'est barré, répond plus, s'est cassé;
    timeout, temps écoulé, plus de temps, au temps, temps dépassé, tombe à zéro;
    pendule, cadence, limite de temps, temps limite, délai, compte à rebours;
    blitz, bullet, rapide, vite, temps réel, éclair, express;
    correspondance, différé, asynchrone, plusieurs jours, coup par jour, lente, à mon rythme;
    bug, cassé, planté, figé, freeze, lag, rame, marche pas, marche plus, rien ne se passe, se passe rien, fait rien,
    en panne, hs, down, crash;
    poser, placer, mettre;
    retourner, capturer, manger, bouffer, voler, convertir, flip;
    encadrer, entourer, encercler, coincé, sandwich, entre;
    passer, sauter, skip, zappé;
    deux fois, 2 fois, deux coups, 2 coups, rejoue;
    légal, illégal, valide, invalide, autorisé, interdit, permis, le droit;
    regarder, observer, spectateur, spec, mater, assister;
    privé, secret, caché, invisible, discret, incognito, cachette, honte;
    replay, gif, animation, vidéo, clip, rediffusion, revoir, revisionner;
    exporter, export, télécharger, enregistrer, copier, récupérer;
    transcription, liste des coups, historique des coups, feuille de partie, pgn, ggf;
    importer, import, coller, uploader, charger;
    explorer, tester, essayer, bac à sable, sandbox, expérimenter;
    tutoriel, leçon, didacticiel, apprendre, initiation, guide;
    débutant, noob, novice, je débute, jamais joué;
    conseils, astuces, stratégie, tactique, technique, tips;
    progresser, améliorer, devenir meilleur, devenir fort, mieux jouer, devenir bon;
    gratuit, payant, payer, prix, coûte, argent, premium, abonnement, euros, tarif;
    développeur, dev, créateur, codé, programmé, développé;
    code source, open source, github, repo, dépôt;
    modérateur, admin, staff, proprio, modération;
    réglages, préférences, options, config, configurer, paramétrer, régler;
    langue, traduction, traduire, français, anglais, espagnol, allemand, italien, arabe;
    daltonien, contraste, distinguer, différencier, malvoyant, confonds;
    thème, skin, apparence, design, mode sombre, fond, look;
    marque, symbole, rond, cercle, anneau, losange, icône, diamant;
    noir, blanc, couleur, foncé, clair;
    handicap, avantage, avance, équitable;
    matchmaking, file d'attente, queue, recherche, lobby;
    inconnu, random, aléatoire, au hasard, au pif;
    vote, voter, sondage, ensemble, coop, collectif;
    rejoindre, inscrire, inscription, participer, entrer;
    quitter, désinscrire, me retirer, sortir, partir, leave;
    exclure, kick, expulser, disqualifier, bannir, éjecter, virer;
    créer, organiser, monter, héberger;
    bloquer, ignorer, éviter, blacklist;
    spam, spammer, flood, polluer, harceler, saouler, soule, relou, encombrer;
    disparu, introuvable, où est passé, retrouve plus, retrouve pas, trouve plus, trouve pas;
    continuer, reprendre, poursuivre;
    ancien, précédent, passées, historique, archive;
    en même temps, simultané, plusieurs, à la fois, en parallèle;
    précision, pourcentage, pourcent, %, accuracy;
    partager, frimer, flex, vanter;
    commencer, démarrer, lancer, débuter;
    choisir, sélectionner, décider;
    changer, modifier, échanger, inverser, switch;
    fin, finie, terminée, finir;
    point d'interrogation, le ?, un ?, ce ?, provisoire;
    limite, maximum, max, quota, illimité, plafond;
    diagonale, biais, oblique;
    mauvais, pourri, dangereux, risqué, horrible;
    bord, les côtés;
    permission, droits, accès;
    a1, a2, a3, a4, a5, a6, a7, a8, b1, b3, b4, b5, b6, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7,
    d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8, g1, g3, g4, g5, g6, g8, h1, h2, h3, h4, h5, h6,
    h7, h8;
    b2, g2, b7, g7;
    poussin, escargot, coccinelle, grenouille, canard, pingouin, hérisson, renard, loutre, perroquet, dauphin, hibou,
    pieuvre, loup, aigle, requin, lion, licorne, manchot, chouette, poulpe, animal, animaux, bestiole, personnage,
    poulet, oiseau, crapaud;
    courte, court, raccourcir, moins long, moins longue, trop long, trop longue, demi partie, mini partie, plus rapide,
    moins de temps, pas beaucoup de temps, pas le temps;
    solution, réponse, soluce, corrigé;
    haut parleur, mégaphone, porte voix;
    nulle part, nul part, aucune case, aucun coup, aucun endroit, plus de coup, rien jouer, rien poser;
    zoom, zoomer, agrandir, plein écran, en grand, ouvre l'image, ouvre juste;
    de plus en plus, de + en +, de plus en +;
    si j'avais, se serait passé, aurait donné, à la place, plutôt;
    louper, rater, oublier, manquer;
search-unrelated =
    bitcoin, minecraft, fortnite, roblox, robux, valorant, netflix, spotify, pizza, météo, quel temps fait,
    quel temps fera, quel temps il fait, pluie, pleut, pleuvoir, neige, recette, cuisiner, blague, blagues, chanson,
    musique, poème, un film, président, capitale, crypto, foot, football, horoscope, sens de la vie, tu m'aimes, hôtel,
    restaurant, quelle heure est, ma voiture, une voiture, mes devoirs de, devoirs de maths, pour mes devoirs,
    faire mes devoirs, dîner ce soir, manger ce soir, mange ce soir, mange quoi, resto, psg, om, real madrid, mbappé,
    ligue 1, ligue des champions, rugby, tennis, basket, nba, gta, fifa, pokemon, league of legends, genshin, ps5, xbox,
    amazon, uber, manga, série à regarder, bonne série, bon film, quel film, wifi marche, imprimante, un iphone,
    nitro gratuit, faim, kebab, tacos, pâtes, crêpes, gâteau, draguer, maigrir, mal à la tête, impôts, sncf, train pour,
    maths, macron, dollar, loto, quel âge as, quel âge tu, il est quelle heure, il fait beau, va faire beau, un anime,
    quel anime, bon anime, réviser le bac, match hier soir, match de foot, meilleur téléphone, quel téléphone,
    acheter des, acheter un, raconte une, raconte moi une, rappeur, chanteur, guitare, piano, la lune, planète, noël,
    cadeau pour, mot de passe, photo de profil, mon micro, chaussures, muscu, mon chien est, mon chat est, dissertation,
    exposé sur, la bourse, grammes, calories, dessine, dessiner

faq-rules =
    .question = Quelles sont les règles ?
    .answer = À ton tour, pose un pion de façon à encadrer une ligne de pions adverses entre lui et un autre des tiens. Cette ligne prend ta couleur. Quand personne ne peut jouer, qui a le plus de pions gagne. `/learn` te l'apprend en huit clics, et `/rules` dit tout.
    .asked =
        comment on joue; comment jouer au reversi; comment ça se joue othello; règles du jeu; explique-moi le jeu;
        comment marche ce jeu; j'ai jamais joué; je débute je fais quoi; c'est quoi le reversi; c'est quoi ce jeu;
        je comprends rien au jeu; les bases; c'est quoi le principe; je sais pas jouer; ça consiste en quoi;
        les règles en bref; je capte rien au jeu; on doit faire quoi dans ce jeu; explique vite fait comment jouer;
        quelqu'un peut m'expliquer le jeu; comment ça marche; je connais pas ce jeu; ça se passe comment une partie;
        première fois que je joue; c'est quoi le délire de ce jeu; résume les règles; quelles sont les bases du jeu;
        je sais pas comment on joue; comment ça se joue ce truc; je comprends rien c'est quoi le principe;
        on m'a invité et j'ai jamais joué; je suis perdu il se passe quoi; explique simplement; c'est quoi les règles;
        je suis censé faire quoi

faq-first =
    .question = Qui commence ?
    .answer = Toujours Noir, avec quatre pions au centre : Blanc en d4 et e5, Noir en e4 et d5. En anglais, Noir se dit Dark ou Black, et Blanc Light ou White.
    .asked =
        qui joue en premier; c'est les noirs ou les blancs qui commencent; quelle couleur débute; qui a le premier coup;
        position de départ; mise en place du plateau; pourquoi quatre pions au milieu; position initiale;
        commencer est un avantage; vaut mieux avoir noir ou blanc; qui démarre; pourquoi noir commence toujours;
        qui commence; noir commence toujours; qui démarre la partie; pourquoi c'est lui qui commence; qui joue d'abord;
        c'est qui le premier à jouer; les blancs peuvent commencer; c'est moi ou le bot qui commence;
        mieux vaut noir ou blanc; quelle couleur joue en premier; c'est au hasard qui commence

faq-legal =
    .question = Où puis-je jouer ?
    .answer = Seulement là où ton pion encadre une ligne droite de pions adverses avec un autre des tiens, car chaque coup doit en retourner. Ces cases sont indiquées sur le plateau, et chacune a son bouton.
    .asked =
        pourquoi je peux pas jouer là; je peux pas poser mon pion ici; coups légaux; coup illégal; il refuse cette case;
        on peut poser n'importe où; obligé de retourner un pion à chaque tour; la capture est obligatoire;
        coup invalide ou interdit; pas de bouton pour la case que je veux; pourquoi seulement certaines cases;
        où j'ai le droit de placer mon pion; poser sans rien retourner; coups autorisés; quelles cases sont jouables;
        pourquoi je peux pas prendre le coin; où j'ai le droit de jouer; pourquoi j'ai que quelques cases possibles;
        il me laisse pas jouer ici; pourquoi je peux pas jouer sur cette case;
        la case est vide mais je peux pas y jouer; on peut jouer sur n'importe quelle case libre;
        pourquoi seulement quelques cases cliquables; pourquoi je peux pas poser où je veux;
        il dit que mon coup est illégal; quels coups sont possibles; faut toujours retourner quelque chose;
        il veut pas que je joue là; pourquoi je peux pas jouer en d3; mon coup a été refusé; où est-ce qu'on peut poser;
        il y a que 4 cases proposées; j'ai que trois boutons alors que le plateau est vide;
        je peux pas mettre mon pion où je veux; le coin est libre mais pas de bouton; pourquoi si peu de choix de cases;
        il me propose pas la case que je veux; plein de cases vides mais je peux pas les choisir;
        faut forcément manger un pion; on est obligé de prendre à chaque coup; il dit que je peux pas aller en f2;
        je peux poser sans rien prendre

faq-flipping =
    .question = Comment retourne-t-on les pions ?
    .answer = Ton nouveau pion encadre chaque ligne continue de pions adverses qui finit par un des tiens : à l'horizontale, à la verticale ou en diagonale. Tous sont retournés, sans choix possible. Un pion ne bouge jamais et ne quitte pas le plateau.
    .asked =
        comment capturer des pions; comment manger les pions adverses; comment marche le retournement;
        ça veut dire quoi encadrer; on peut prendre en diagonale; les diagonales comptent;
        retourner dans plusieurs directions; obligé de tous les retourner; choisir quels pions retourner;
        pourquoi mes pions ont changé de couleur; prendre en sandwich ou en tenaille; sauter par-dessus une case vide;
        déplacer un pion déjà posé; un pion peut être retourné plusieurs fois; combien de pions on retourne d'un coup;
        comment je prends ses pions; pourquoi il a pris toute ma ligne; mes pions ont changé de couleur;
        ça retourne à l'horizontale et à la verticale; ça prend aussi en diagonale; comment retourner un pion;
        quand est-ce qu'un pion se retourne; un pion peut être repris; retourner deux lignes d'un coup;
        pourquoi mes pions sont devenus noirs; comment on capture les pions de l'autre;
        c'est quoi la règle pour retourner; comment on prend des pions; il m'a pris plein de pions d'un coup;
        comment il a fait pour tout retourner; comment voler ses pions; ça marche aussi en biais;
        si ça prend deux lignes je dois prendre les deux; ça retourne en diagonale; ça mange dans tous les sens;
        ça prend vers l'arrière aussi; je peux en laisser sans les retourner

faq-chains =
    .question = Y a-t-il des réactions en chaîne ?
    .answer = Non. Seul le pion que tu poses encadre. Les pions qu'il retourne n'en retournent pas d'autres, même s'ils en encadrent à leur tour, quoi qu'en disent certaines notices.
    .asked =
        réaction en chaîne; les pions retournés en retournent d'autres; combo; retournement en cascade; effet domino;
        pourquoi ce pion ne s'est pas retourné; son pion est entre deux des miens mais n'a pas changé;
        il était entouré et pas capturé; si je joue entre deux pions adverses je me fais manger;
        les prises s'enchaînent; pion encerclé pas retourné; ça se propage; un pion retourné déclenche d'autres prises;
        ce pion aurait dû se retourner; pourquoi les autres se sont pas retournés aussi; j'ai entouré son pion et rien;
        les retournements s'enchaînent; je l'ai entouré mais il a pas changé de couleur;
        mon pion est entre deux des siens et reste à moi; ceux que je viens de retourner en prennent d'autres;
        pourquoi ça s'est pas retourné

faq-pass =
    .question = Et si je n'ai aucun coup ?
    .answer = Tu passes, et ton adversaire rejoue. Le bot passe pour toi et l'indique sur le plateau. Tu ne peux pas passer si tu as un coup, et quand aucun camp n'en a, la partie est finie.
    .asked =
        je peux jouer nulle part; aucun coup possible; pourquoi mon tour a été sauté; pourquoi le bot a joué deux fois;
        l'adversaire joue 2 fois de suite; comment passer mon tour; je peux skip mon tour; où est le bouton passer;
        on est obligé de jouer; je suis bloqué sans coup; que se passe-t-il si je ne peux pas jouer; passe forcé;
        il a rejoué plusieurs coups d'affilée; je peux plus rien poser; pourquoi il rejoue; j'ai pas pu jouer mon tour;
        j'ai plus aucun coup; je peux rien poser; ça a passé mon tour tout seul; ça veut dire quoi passe;
        je peux faire aucun coup; j'ai pas eu mon tour; aucune case disponible je fais quoi;
        il a joué deux fois d'affilée; on a le droit de passer; pourquoi on me saute;
        si je peux pas jouer il se passe quoi; c'est jamais mon tour; je perds si j'ai aucun coup; zéro coup possible;
        j'ai aucun endroit où jouer; je peux jouer nul part; j'ai nulle part où jouer je fais quoi;
        j'ai aucune case où aller; le bot a joué trois fois de suite; il joue tout seul et moi jamais;
        je suis obligé de jouer même si c'est mauvais; je peux ne pas jouer ce tour; ça m'a zappé;
        plus aucune case proposée; c'est encore à moi pourquoi; pourquoi les blancs ont eu deux tours;
        ça dit que je dois passer

faq-win =
    .question = Quand la partie finit-elle, et qui gagne ?
    .answer = Elle finit quand aucun camp ne peut jouer, parfois avant que le plateau soit plein, par exemple si un camp n'a plus de pions. Qui a le plus de pions gagne.
    .asked =
        comment on gagne; c'est quoi le but du jeu; quand se termine la partie; objectif; condition de victoire;
        qui est le gagnant; pourquoi la partie s'est arrêtée si tôt; partie finie alors qu'il reste des cases;
        le plateau est pas plein mais c'est terminé; si tous mes pions sont retournés; j'ai plus aucun pion;
        si aucun des deux ne peut jouer; combien de temps dure une partie; combien de coups dans une partie;
        pourquoi c'est déjà fini; qui gagne à la fin; la partie s'est terminée d'un coup; faut remplir tout le plateau;
        comment on sait qui a gagné; celui qui a le plus de pions gagne; partie terminée mais il restait de la place;
        comment la partie se finit; et si personne peut jouer; c'est quoi l'objectif; comment est désigné le vainqueur;
        comment on décide qui gagne; ça s'est arrêté alors qu'il restait des trous;
        tous mes pions ont disparu et c'est fini; c'est fini d'un coup sans prévenir

faq-empties =
    .question = Comment compte-t-on le score ?
    .answer = On compte les pions. Les cases vides vont au vainqueur, donc le total fait toujours 64 : une partie finie à 40 pions contre 20 est gagnée 44-20. En cas de nulle, on les partage.
    .asked =
        les cases vides comptent; qui récupère les cases vides; à qui vont les cases restantes; calcul du score;
        décompte final; pourquoi 64-0; le score correspond pas aux pions du plateau; les nombres à côté de nos pseudos;
        comment on compte les points; l'écart de pions est important; le score est faux; pourquoi le total fait 64;
        j'ai 38 pions mais ça affiche 42; le score final est faux; pourquoi plus de points que de pions;
        pourquoi ça fait toujours 64; j'ai compté mes pions et c'est pas le même score; d'où sortent les points en plus

faq-draw =
    .question = Une partie peut-elle être nulle ?
    .answer = Oui. Si les deux camps finissent avec autant de pions, c'est une nulle, notée 32-32. Deux joueurs peuvent aussi en convenir avec **Nulle** ou `/draw` ; le bot, lui, continue.
    .asked =
        en cas d'égalité il se passe quoi; match nul possible; on a le même nombre de pions; 32-32; proposer la nulle;
        accepter une nulle; le bot accepte la nulle; ex aequo; faire un draw; pat; demander l'égalité;
        autant de pions chacun; on peut dire égalité; on fait match nul; se mettre d'accord sur une nulle;
        on en reste là sans gagnant; si on finit à égalité; on peut s'arrêter sur un nul; finir sur un nul;
        je veux une nulle; autant de pions qui gagne; comment demander le nul; refuser la nulle;
        proposer nul à mon pote; proposer la nulle à mon adversaire; on a fini 32 chacun qui gagne

faq-squares =
    .question = Que veulent dire les noms comme d3 ?
    .answer = Ce sont des cases. La lettre est la colonne, de a à gauche jusqu'à h, et le chiffre la ligne, de 1 en haut jusqu'à 8. Le plateau, ou othellier, fait toujours 8x8, soit 64 cases.
    .asked =
        coordonnées; notation; c'est quoi f5; où est a1; les lettres et les chiffres; comment lire les cases;
        taille du plateau; jouer en 6x6 ou 10x10; il y a combien de cases; pourquoi la ligne 1 est en haut;
        pivoter ou tourner le plateau; colonnes et rangées; dimensions de la grille; ça veut dire quoi c4 ou e6;
        ça veut dire quoi c4; un plateau plus grand ou plus petit; comment s'appellent les cases;
        g5 ça correspond à quoi

faq-variants =
    .question = Y a-t-il d'autres variantes ?
    .answer = Non. Outflank joue au Reversi classique, à deux, sur 8x8. L'option `start` de `/play` et `/challenge` varie le début, avec une ouverture équilibrée ou un handicap.
    .asked =
        anti reversi; qui perd gagne; othello inversé le moins de pions gagne; jouer à trois ou quatre;
        jouer à 3 ou 4 joueurs; par équipes; 2v2; autres modes de jeu; tu as les échecs ou les dames;
        d'autres jeux comme puissance 4 ou morpion; règles personnalisées; variantes du jeu;
        on est 3 on peut jouer dans la même partie; on est quatre ça se joue; c'est que à deux joueurs;
        un troisième joueur peut venir; jouer en 2 contre 2; il y a d'autres modes; t'as que le reversi comme jeu;
        une version où il faut perdre; des modes spéciaux; un plateau 10x10 ou 6x6; tu fais aussi le uno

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
        othello est un jeu résolu; résultat avec un jeu parfait; la partie parfaite est nulle;
        les ordinateurs battent les humains; logistello; il y a de la chance ou du hasard dans ce jeu;
        combien de positions possibles; plus dur que les échecs; résolu mathématiquement; complexité du jeu; takizawa;
        il existe une stratégie parfaite qui gagne toujours; qui gagne si les deux jouent parfaitement

faq-tips =
    .question = Comment progresser ?
    .answer = Prends les coins, évite les cases voisines d'un coin vide, et retourne peu de pions au début, pour avoir beaucoup de coups et en laisser peu. `/strategy` illustre chaque idée, et `/review` montre tes erreurs.
    .asked =
        des conseils; astuces; meilleure stratégie; conseils pour débutant; comment m'améliorer; je perds tout le temps;
        gagner plus souvent; comment battre le bot; je suis trop nul; technique ou tactique pour gagner; devenir fort;
        quoi faire en milieu de partie; comment mieux jouer; j'arrive jamais à gagner; des tips; comment devenir
        meilleur; je gagne jamais; pourquoi je perds toujours; comment battre mon pote; c'est quoi le secret pour
        gagner; comment bien jouer; je fais que perdre aidez-moi; je perds toutes mes parties; comment arrêter de
        perdre; une bonne stratégie; comment gagner contre le bot; je suis mauvais; des tips pour gagner; comment
        devenir bon; j'arrive pas à gagner; des principes de base pour gagner; comment enfin gagner une partie; comment
        faire pour gagner; comment être moins nul; je me fais éclater à chaque fois; zéro victoire dix défaites
        aidez-moi; j'ai pas gagné une seule partie; c'est quoi la technique; comment battre le renard; comment arrêter
        de me faire battre; je suis éclaté à ce jeu; je galère à gagner; je veux progresser; comment faire pour
        progresser

faq-corners =
    .question = Pourquoi les coins sont-ils si bons ?
    .answer = Un pion dans un coin ne peut jamais être retourné, et il protège aussi ses voisins le long du bord. Tu en obtiens un quand ton adversaire doit jouer à côté.
    .asked =
        les coins; les coins sont importants; un coin peut être retourné; comment prendre les coins;
        toujours prendre un coin; les meilleures cases; l'adversaire a toujours les coins; sacrifice de coin;
        c'est grave de donner un coin; à quoi servent les coins; intérêt des angles;
        pourquoi tout le monde veut les coins; on peut perdre un coin; comment choper un coin;
        pourquoi les coins c'est si fort; il faut foncer sur les coins

faq-x-squares =
    .question = Que sont les cases X et les cases C ?
    .answer = Une case X touche un coin en diagonale : b2, g2, b7 ou g7. Une case C en touche un sur le bord. Tant que ce coin est vide, jouer l'une ou l'autre risque de le donner.
    .asked =
        case x; case c; c'est quoi une case x; pourquoi b2 est mauvais; cases à côté du coin; quelles cases éviter;
        les pires cases; cases dangereuses; g7 est un mauvais coup; case a et case b; jouer près d'un coin;
        cases adjacentes ou collées aux coins; pourquoi faut pas jouer à côté du coin; où ne jamais jouer;
        je donne toujours les coins; b2 c'est vraiment nul; pourquoi la case en diagonale du coin est mauvaise;
        pourquoi on me dit de pas jouer en g2; on m'a dit d'éviter b7; c'est mal de jouer collé au coin

faq-edges =
    .question = Faut-il prendre les bords ?
    .answer = Parfois. Les pions de bord sont durs à retourner, mais cinq à la suite près d'un coin vide, un bord de cinq, peuvent être attaqués. Six, avec les deux coins vides, font un bord de six, équilibré et plus sûr.
    .asked =
        jouer sur les côtés c'est bien; stratégie des bords; bord de cinq; bord de 5; bord de six; bord déséquilibré;
        bord équilibré; un pion du bord peut être retourné; bord faible; ramper le long du bord; bétonnage;
        les bords sont utiles; les bords c'est bien ou pas; vaut mieux le bord ou le centre; les côtés c'est rentable

faq-stable =
    .question = Qu'est-ce qu'un pion définitif ?
    .answer = Un pion qui ne pourra plus jamais être retourné. Les coins sont définitifs, tout comme les pions reliés sans interruption à ton coin le long d'un bord.
    .asked =
        pions définitifs; pion stable; stabilité; pions permanents; pions imprenables; pions en sécurité; ancrage;
        quels pions ne peuvent plus être retournés; pion intouchable; sécuriser ou protéger mes pions;
        il y a des pions qu'on peut plus me prendre; un pion qui se retourne plus jamais

faq-mobility =
    .question = Qu'est-ce que la mobilité ?
    .answer = Ton nombre de coups possibles. Avec beaucoup, tu peux en choisir un bon ; avec peu, tu devras vite en jouer un mauvais. Choisis donc des coups qui en laissent peu à l'adversaire.
    .asked =
        mobilité; pourquoi je n'ai plus de bons coups; limiter les coups de l'adversaire;
        il me reste que des mauvais coups; avoir plus d'options; mobilité potentielle; forcer un mauvais coup;
        réduire ses possibilités; libertés; étouffer ou bloquer l'adversaire; garder du choix;
        à la fin j'ai plus que des coups pourris; j'ai jamais le choix en fin de partie; il me laisse qu'un seul coup;
        je suis forcé de donner le coin; comment avoir plus de coups possibles

faq-many-discs =
    .question = Avoir beaucoup de pions au début, c'est mauvais ?
    .answer = En général, oui. Ces pions sont faciles à reprendre, et chacun de ceux qui sont à l'extérieur donne des coups à l'adversaire et t'en retire. Garde un petit groupe au centre, mais pas au point de tout perdre.
    .asked =
        faut retourner le maximum de pions; prendre plein de pions au début; pourquoi moins de pions c'est mieux;
        je menais toute la partie et j'ai perdu à la fin; jouer gourmand; maximisation; minimisation ou évaporation;
        j'avais plus de pions et j'ai quand même perdu; être en avance tôt ça compte; rester au centre;
        manger le plus possible; j'avais presque tous les pions et j'ai perdu; plus de pions c'est pas mieux;
        le bot remonte toujours à la fin; faut manger beaucoup au début;
        faut toujours jouer le coup qui retourne le plus; pourquoi le bot prend si peu de pions;
        je suis toujours devant et il me reprend tout à la fin; j'avais tout le plateau et il a tout retourné;
        je me fais toujours remonter; toujours jouer ce qui prend le plus c'est bien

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
    .answer = Les quatre premiers coups de Noir se valent, par symétrie. Après f5, d6 (perpendiculaire) et f6 (diagonale) sont bons pour Blanc, et f4 (parallèle) est plus faible. Contre un humain, et à partir de Difficile, le plateau nomme son ouverture, comme la Tigre ou la Rose. Donne un nom à `/explore` pour l'étudier, ou à `/train` pour t'y entraîner.
    .asked =
        les ouvertures; meilleur premier coup; noms des ouvertures; c'est quoi l'ouverture tigre; rose; buffle; vache;
        heath; diagonale ou perpendiculaire; ouverture parallèle; bien débuter une partie; quoi jouer en début de
        partie; opening; je joue quoi comme premiers coups; une ouverture pour débutant; pourquoi il y a écrit tigre;
        quelle ouverture apprendre en premier; quelle ouverture choisir

faq-play =
    .question = Comment jouer contre le bot ?
    .answer = Fais `/play`, et choisis un `level` si tu veux. Ça marche aussi en MP avec moi. `/help` montre tout le reste.
    .asked =
        lancer une partie; nouvelle partie; comment commencer une partie; jouer contre l'ordi; affronter l'ia;
        mode solo; jouer tout seul; je veux jouer; jouer contre toi; partie d'entraînement; on joue;
        démarrer une partie; créer une partie; mode un joueur; jouer contre le bot; quelle commande pour jouer;
        une partie contre l'ordi; jouer sans ami; jouer; comment lancer une partie contre le bot;
        je veux affronter l'ordi; on fait une partie; commencer à jouer; une partie solo; juste moi contre le bot;
        m'entraîner contre l'ia; comment je lance le jeu

faq-levels =
    .question = Quel niveau choisir ?
    .answer = Laisse Auto, qui suit tes résultats. Pour une partie plus dure ou plus facile, appuie sur **Choisir un niveau**, ou règle `level` dans `/play` sur Débutant, Facile, Moyen, Difficile, Expert ou Maître. Une partie garde son niveau jusqu'au bout, puis propose celui du dessus ou du dessous.
    .asked =
        difficulté; changer la difficulté; quels sont les niveaux; le bot est trop fort; le bot est trop facile;
        c'est trop dur; baisser le niveau; augmenter la difficulté; niveau le plus simple; niveau par défaut;
        différence entre les niveaux; changer de niveau en pleine partie; le bot fait exprès de se tromper;
        un bot plus faible; le bot me défonce; il y a un mode facile; rendre le bot moins fort;
        je veux un bot plus fort; je gagne tout le temps c'est ennuyeux; jouer en expert; régler le niveau du bot;
        l'ia est trop forte; comment choisir la difficulté; je veux plus de challenge; rendre le bot plus nul;
        il y a plus facile; mets la difficulté au max; le bot est trop nul; il peut jouer moins bien;
        je veux un adversaire plus dur; je veux un adversaire plus facile; il y a combien de niveaux; mode difficile;
        mode facile; il est trop chaud on peut le calmer; le bot est pas assez fort; même en facile je perds;
        je m'ennuie il est trop nul; mettre un niveau au-dessus; j'en veux un plus dur; j'en veux un plus simple;
        mets-le en difficile

faq-auto =
    .question = Comment marche le niveau Auto ?
    .answer = Auto choisit ton prochain adversaire parmi mes 18, en commençant par le plus faible. Après une victoire, tu en affrontes un plus fort, et après une défaite un plus faible : tu gagnes donc vite une fois sur deux. Les parties avec aide, handicap ou position choisie ne comptent pas. `/stats` montre qui t'attend.
    .asked =
        mode auto; l'échelle; pourquoi le bot est devenu plus fort; difficulté adaptative;
        un bot qui s'adapte à mon niveau; niveau automatique; monter de palier; ladder;
        le bot devient plus dur à chaque partie; la difficulté change toute seule; ça veut dire quoi auto;
        le bot est devenu meilleur d'un coup; c'est qui mon prochain adversaire; pourquoi mon adversaire a changé;
        pourquoi je suis redescendu; j'ai gagné mais je monte pas; recommencer auto à zéro;
        le bot devient de plus en plus fort; de + en + dur; il est plus fort qu'avant j'ai rien touché;
        à chaque victoire il devient meilleur; il est devenu plus nul après ma défaite;
        il me laisse gagner quand je perds; le niveau monte tout seul; il s'adapte à moi;
        j'ai pas choisi de niveau qui décide; si je perds je redescends; c'est quoi le niveau auto;
        hier il était facile et maintenant il est dur; avant je gagnais et maintenant il est trop fort;
        il devient meilleur quand je gagne; plus je gagne plus il est fort

faq-opponents =
    .question = Qui sont Poussin, Grenouille et les autres animaux ?
    .answer = Ce sont mes 18 forces, de 🐣 Poussin à 🦄 Licorne. Six d'entre elles sont les niveaux : 🐸 Grenouille, c'est Facile. `/play` te les fait affronter tour à tour, et `/stats` garde tous les adversaires que tu as battus sans aide.
    .asked =
        c'est qui poussin; c quoi la grenouille; c'est quoi ces animaux; pourquoi je joue contre un escargot;
        liste des adversaires; y a combien d'adversaires; qui vient après le renard; débloquer l'adversaire suivant;
        comment arriver à la licorne; c'est qui le dernier adversaire; les persos du bot;
        pourquoi le bot a un nom d'animal; quels adversaires j'ai battus; ça veut dire quoi première victoire;
        le hibou est plus fort que le canard; emoji animal à côté du bot; pourquoi ma victoire a pas compté;
        l'ordre des animaux; le loup c'est quel niveau; quel animal est le plus fort; pourquoi je joue contre un canard;
        il y a qui après la loutre; c'est quoi ce poulet; il reste combien d'animaux;
        j'ai battu l'escargot c'est qui le suivant; c'est qui le boss final; les animaux c'est des bots différents;
        il se passe quoi après la licorne; où voir les animaux que j'ai battus

faq-short =
    .question = Puis-je jouer une partie plus courte ?
    .answer = Oui. Règle `start` sur Court dans `/play` ou `/challenge`. La partie commence sur une position égale, à 30 cases vides : tu joues donc une quinzaine de coups. Elle n'est jamais classée, mais une victoire contre moi compte.
    .asked =
        partie courte; partie rapide contre le bot; les parties sont trop longues; j'ai que deux minutes;
        une demi partie; commencer au milieu de la partie; sauter l'ouverture; c quoi le départ court;
        pourquoi le plateau est déjà à moitié rempli; moins de coups; mini partie; une partie courte est classée;
        un truc vite fait; j'ai pas le temps pour une partie entière; y a un mode plus court; raccourcir la partie;
        ça dure combien de temps une partie; il y a un mode plus rapide; j'ai que 5 minutes; j'ai pas beaucoup de temps;
        une petite partie vite fait contre le bot; c'est trop long il y a plus court; 60 coups c'est trop;
        une partie qui finit plus vite; un truc rapide pendant ma pause; ça dure des plombes une partie;
        une version express

faq-beat-this =
    .question = Puis-je montrer une victoire à mes amis ?
    .answer = Oui. Après une victoire contre moi, même en privé, appuie sur **Partager** pour publier le plateau final. Chacun peut alors appuyer sur **Battre ce score** pour jouer en privé contre le même adversaire, avec la même couleur et le même départ. Le message garde les trois meilleurs scores.
    .asked =
        partager ma victoire; montrer ma partie aux autres; poster ma victoire; flex d'avoir battu le bot;
        c quoi Battre ce score; à quoi sert le bouton Battre ce score; battre le score de mon pote;
        partager une partie privée; publier le plateau final; meilleur score contre le bot;
        tenter la même partie que mon pote; les trois meilleurs scores du message;
        pourquoi mon score est pas sur le message; montrer à tout le monde que j'ai gagné;
        partager mon score contre le bot; j'ai enfin battu expert comment le montrer;
        montrer au serveur que j'ai battu le hibou; me vanter de ma victoire;
        défier les autres de faire mieux que mon score

faq-book =
    .question = Le bot a-t-il une bibliothèque d'ouvertures ?
    .answer = Oui pour Expert, Maître et les adversaires entre les deux, ainsi que pour les indices et les analyses. Le moteur l'a bâtie par ses propres calculs. Tous varient leurs ouvertures, et Maître y sacrifie deux pions au plus.
    .asked =
        le bot connaît les ouvertures; livre d'ouvertures; il a mémorisé les ouvertures; maître joue toujours la même ouverture;
        pourquoi le bot joue instantanément au début; coup théorique; coups de bibliothèque; opening book; il suit la théorie;
        répertoire du bot

faq-master =
    .question = Quelle est la force du niveau Maître ?
    .answer = Très grande. Dans notre match, il a pris les trois quarts des points à NTest, l'un des meilleurs moteurs. Il réfléchit trois secondes au plus, calcule jusqu'à la fin dès 26 cases vides, et joue parfaitement les 22 dernières, sauf si une machine lente le prive de temps. Il suit les mêmes règles que toi.
    .asked =
        le bot est fort à quel point; on peut battre maître; il est imbattable; le bot triche; c'est truqué;
        quel moteur tu utilises; comment marche l'ia; niveau max le plus dur; il calcule combien de coups à l'avance;
        quel est l'elo du bot; aussi fort qu'edax ou zebra; pourquoi le bot réfléchit si longtemps; le bot apprend;
        réseau de neurones; quel algorithme; quelqu'un a déjà battu maître; le bot joue parfaitement;
        c'est quoi l'algo derrière; le niveau max il vaut quoi; comment le bot choisit ses coups;
        il voit combien de coups; c'est possible de battre le plus haut niveau; le dernier niveau est impossible;
        il sait toujours ce que je vais jouer; l'ordi triche c'est sûr

faq-vote =
    .question = Tout le salon peut-il jouer contre le bot ?
    .answer = Oui : `/play vote:1m`. Chacun vote en appuyant sur un coup, et peut changer d'avis. Le vote ferme ce délai après la première voix. Le coup le plus voté l'emporte ; à égalité, celui qui a reçu une voix en premier. Ni indices ni coups annulés. Qui a lancé la partie, ou un modérateur, peut appuyer sur **Arrêter la partie**, et tout le monde le peut après une heure sans vote.
    .asked =
        partie par vote; comment voter; jouer tous ensemble; tout le monde contre le bot; le serveur contre le bot;
        changer mon vote; égalité des votes; combien de temps dure le vote; arrêter la partie vote; partie collective;
        coop; à plusieurs contre le bot; on peut tous se mettre contre le bot; tout le serveur peut jouer en équipe;
        le chat choisit le coup; on peut tous décider des coups ensemble

faq-friend =
    .question = Comment jouer contre un ami ?
    .answer = Appuie sur **Défier** et choisis ton ami, ou fais `/challenge` et indique-le dans `opponent`. Sans cela, tout le monde peut accepter. Ça marche dans tout serveur ou MP que vous partagez.
    .asked =
        défier quelqu'un; inviter un ami à jouer; multijoueur; jouer contre un humain; jouer à deux; pvp; 1v1;
        défi ouvert; jouer avec mon pote; jouer contre moi-même; lancer un défi à tout le monde;
        affronter un membre du serveur; envoyer un défi; mode 2 joueurs; jouer contre mon frère;
        jouer contre une personne précise; comment on joue l'un contre l'autre; un vrai joueur au lieu du bot;
        proposer une partie à quelqu'un; comment jouer avec un ami; il y a du multi; je veux affronter un humain;
        faire une partie avec ma copine; faire une partie avec un pote; défier un ami; comment défier quelqu'un;
        jouer à 2; je veux jouer avec ma sœur; comment jouer contre quelqu'un que je connais;
        une partie avec un membre d'ici

faq-challenges =
    .question = Comment répondre à un défi, ou l'annuler ?
    .answer = Appuie sur **Accepter** ou **Refuser**, ou sur **Retirer** si c'est le tien. Il expire au bout d'un jour. `/games` liste tes défis, et les défis ouverts de ce salon.
    .asked =
        accepter un défi; refuser un défi; décliner une invitation; annuler mon défi; retirer mon défi;
        combien de temps dure un défi; défi expiré; personne n'accepte mon défi; mes défis en attente;
        j'ai défié la mauvaise personne; mon ami n'a pas reçu le défi; on m'a défié je fais quoi; comment accepter;
        supprimer l'invitation que j'ai envoyée; qui m'a défié; enlever le défi que j'ai lancé;
        comment dire non à un défi; mon défi est toujours en attente; j'ai reçu un défi;
        il a jamais accepté ça part quand; défi envoyé à la mauvaise personne; j'ai changé d'avis pour le défi

faq-move =
    .question = Comment jouer un coup ?
    .answer = Appuie sur le bouton qui porte le nom de la case, ou tape-la avec `/move`. Les boutons suivent les lignes du plateau depuis le haut, et un bouton vert est un coin. Au-delà de 20 coups possibles, ils deviennent des menus. L'image elle-même n'est pas cliquable.
    .asked =
        comment poser un pion; je clique où; à quoi servent les boutons; taper ou écrire mon coup;
        cliquer sur l'image ne fait rien; comment placer mon jeton; pourquoi un menu déroulant;
        quel bouton pour quelle case; plus de coups que de boutons; ça marche sur mobile; jouer sur téléphone;
        jouer au clavier; comment je joue mon coup; comment choisir une case; écrire les coordonnées au lieu de cliquer;
        les contrôles; comment on pose un pion; j'appuie sur quoi pour jouer; pourquoi un bouton est vert;
        l'ordre des boutons; j'appuie sur l'image et il se passe rien; je clique sur la photo et rien;
        je touche le plateau et rien ne se passe; cliquer sur la case ouvre juste l'image;
        ça zoome quand j'appuie sur le plateau; l'image s'agrandit au lieu de jouer; le plateau est pas cliquable;
        je touche la case mais le pion se pose pas; comment mettre mon pion; j'arrive pas à poser mon pion;
        j'arrive pas à jouer mon coup faut faire quoi; je vois le plateau mais comment on joue dessus

faq-marks =
    .question = Que signifient les marques sur le plateau ?
    .answer = L'anneau doré est le dernier coup, et les losanges les pions qu'il a retournés. Contre le bot, un petit anneau blanc est ton coup avant sa réponse. Un cercle avec un nom de case est un coup légal : appuie sur le bouton du même nom. Un panneau stop rouge est un coup à éviter, une case dorée un meilleur coup.
    .asked =
        c'est quoi les petits points; c'est quoi les losanges; rond jaune; cercle doré; symboles sur le plateau;
        pourquoi un pion est entouré; quel était le dernier coup; voir le dernier coup joué; lettres sur les cases; où a
        joué mon adversaire; petits ronds avec des lettres; anneau blanc; diamants sur les pions; pion en surbrillance;
        c'est quoi l'anneau orange; le bot vient de jouer quoi; quels pions viennent d'être retournés; le point sur mon
        pion; pourquoi des losanges sur certains pions; il y a une forme bizarre sur des pions; c'est quoi le petit truc
        sur mes pions; panneau stop rouge; octogone rouge

faq-color =
    .question = Quelle est ma couleur, et puis-je la choisir ?
    .answer = Les lignes au-dessus du plateau donnent la couleur de chacun, et qui doit jouer. Règle `color` dans `/play` ou `/challenge` pour choisir ; une revanche inverse les couleurs.
    .asked =
        je suis noir ou blanc; je suis quelle couleur; jouer les blancs; prendre les noirs; choisir ma couleur;
        choisir mon camp; je veux jouer en deuxième; laisser le bot commencer; c'est à qui de jouer; c'est mon tour;
        échanger les couleurs; couleur aléatoire; lesquels sont mes pions; je veux être blanc; c'est lesquels mes pions;
        pourquoi je suis toujours noir; comment savoir si c'est à moi; je veux commencer; je suis de quel côté;
        je peux avoir les blancs; c'est à qui le tour; je peux jouer en second; changer de couleur; je veux les noirs;
        je veux les blancs; je suis les blancs ou les noirs; je suis les noirs ou les blancs; donne-moi les blancs;
        je peux prendre les blancs; je peux avoir les noirs; j'ai toujours les noirs; je suis lequel des deux;
        j'ai oublié ma couleur; je veux pas commencer; laisser mon pote commencer; jouer avec les noirs;
        c'est moi les blancs

faq-undo =
    .question = Puis-je annuler un coup ?
    .answer = Appuie sur **Annuler le coup** ou fais `/undo`. Ça annule ton dernier coup et les réponses, et remet les pendules comme avant. Le bot accepte toujours ; un humain a le choix. C'est interdit en partie classée et en tournoi.
    .asked =
        annuler mon coup; undo; revenir en arrière; je me suis trompé de case; missclick; j'ai mal cliqué;
        retour arrière; combien de reprises de coup; rejouer mon dernier coup; oups; pourquoi je peux pas annuler;
        ctrl z; cliqué sur la mauvaise case sans faire exprès; je voulais pas jouer ça; revenir d'un coup;
        je peux changer mon coup; mauvais bouton; effacer mon dernier coup; je peux récupérer mon coup;
        j'ai posé au mauvais endroit; il y a un bouton retour; annuler ce que je viens de jouer;
        je peux refaire mon coup; j'ai cliqué à côté; comment revenir en arrière; c'était pas ce coup-là;
        pourquoi je peux pas revenir en arrière; j'ai mal posé je peux revenir; annuler un coup c'est possible;
        il y a un undo; pourquoi pas de bouton annuler le coup; combien de fois je peux annuler;
        je peux reprendre un coup; non je voulais la case d'à côté; mon doigt a glissé; c'est pas là que je voulais;
        je regrette mon coup

faq-resign =
    .question = Comment quitter une partie ?
    .answer = Appuie sur **Abandonner** ou fais `/resign`. C'est une défaite, sauf si un des camps n'a pas encore joué : la partie est alors sans résultat.
    .asked =
        abandonner; déclarer forfait; capituler; arrêter la partie; je veux plus jouer; annuler une partie;
        l'abandon compte comme une défaite; recommencer la partie; ff; surrender; partie lancée par erreur;
        supprimer une partie en cours; mettre fin à ma partie; stopper le jeu; j'abandonne; comment sortir de la partie;
        j'en ai marre de cette partie; comment on stoppe le jeu; quitter la partie; je peux juste partir;
        finir la partie avant la fin; comment abandonner; comment arrêter de jouer; je veux fermer la partie;
        j'ai perdu d'avance je peux arrêter; comment recommencer à zéro la partie; partir compte comme une défaite;
        je perds de l'elo si j'abandonne; je veux en finir avec cette partie; terminer ma partie maintenant;
        j'en ai marre je veux arrêter; c'est mort je veux partir; je me casse de cette partie

faq-rematch =
    .question = Comment avoir une revanche ?
    .answer = Appuie sur **Revanche** sous une partie finie. Les conditions restent les mêmes, les couleurs sont inversées, et le plateau affiche le score du face-à-face. Contre Auto, tu passes à ton prochain adversaire. Après une partie contre moi, l'ancien plateau se réduit à une ligne.
    .asked =
        revanche; rejouer; refaire une partie avec la même personne; encore une; bo3; deux manches gagnantes;
        prendre ma revanche; faire la belle; relancer contre le même adversaire; on remet ça; on en refait une;
        rejouer contre lui; rejouer contre la même personne; une autre contre elle; demander une revanche;
        score des revanches; score cumulé; pourquoi mon ancien plateau a rétréci;
        on recommence en inversant les couleurs; encore une avec le même

faq-board =
    .question = Où est passé mon plateau ?
    .answer = Les parties sont enregistrées à chaque coup : la tienne ne risque rien, même si le bot redémarre. `/board` ou **Descendre le plateau** republie le plateau sous la discussion ; si la pendule adverse tourne en direct, tu en reçois une copie privée. L'ancien plateau est supprimé quand un nouveau le remplace, tout comme celui d'une partie finie sans aucun coup.
    .asked =
        je retrouve plus ma partie; le plateau a disparu; le plateau est remonté trop haut; noyé dans les messages;
        j'ai supprimé le message; retrouver ma partie; reprendre ma partie; continuer ma partie; réafficher le plateau;
        faire descendre le plateau; le bot a redémarré ma partie est perdue; ma partie est sauvegardée;
        faire une pause et revenir plus tard; pourquoi le bot supprime ses messages; elle est où ma partie;
        reposter le plateau; revenir à ma partie; ma partie sera encore là demain;
        j'ai fermé discord ma partie est perdue; je dois scroller pour voir le plateau; je trouve plus le plateau;
        faire revenir le plateau; je peux finir plus tard; la partie est sauvegardée si je pars un moment;
        je vois plus ma partie dans le chat; mon plateau a disparu; revenir sur la partie que je jouais;
        à quoi sert Descendre le plateau; tout le monde a parlé et ma partie est tout en haut;
        le spam a fait remonter mon plateau; je dois aller manger je peux finir après;
        mon téléphone s'est éteint ma partie est toujours là; je reviens et je vois plus le jeu

faq-games =
    .question = Où sont toutes mes parties ?
    .answer = `/games` liste tes parties en cours, d'abord celles où c'est à toi, puis tes défis et tes dix derniers résultats. Tu peux avoir 20 parties en cours. Le numéro d'une partie, en haut de son plateau, la désigne dans toute commande.
    .asked =
        liste de mes parties; historique des parties; mes anciennes parties; plusieurs parties en même temps;
        combien de parties maximum; parties simultanées; limite trop de parties; quelles parties m'attendent;
        voir mes parties en cours; mes parties précédentes; j'ai quoi comme parties en cours; voir toutes mes parties;
        où c'est à moi de jouer; mes dernières parties; deux parties à la fois; où retrouver mes anciennes parties;
        il me reste des parties en cours; la liste de mes matchs; mes parties; affiche mes parties;
        mon historique de matchs; je peux être dans plusieurs parties; j'ai oublié contre qui je jouais;
        je dois un coup à quelqu'un

faq-game-number =
    .question = De quelle partie parle une commande ?
    .answer = De ta partie dans ce salon ; si tu en as plusieurs, je te demande laquelle. Pour une autre, donne dans `game` son numéro, en haut de son plateau. Ses joueurs peuvent utiliser ce numéro partout, les autres seulement sur le serveur où elle a été jouée.
    .asked =
        c'est quoi le numéro de partie; id de la partie; la commande a pris la mauvaise partie;
        pourquoi il demande quelle partie; choisir une partie précise; je mets quoi dans game;
        ouvrir une partie par son numéro; où trouver l'identifiant de ma partie

faq-private =
    .question = Puis-je jouer sans que personne ne voie ?
    .answer = Oui, contre le bot : mets `private` sur True dans `/play`, et le salon ne voit rien. Si Discord efface ce plateau, `/board` le ramène. Tu peux aussi jouer en MP avec moi.
    .asked =
        partie privée; cacher ma partie; les autres voient ma partie; visible que par moi; jouer en secret;
        sans spammer le salon; toi seul peux voir ce message; message éphémère; j'ai rejeté mon plateau privé;
        jouer discrètement; jouer en privé; masquer ma partie; je veux pas qu'on me voie perdre; ma partie est publique;
        jouer sans que personne voie; tout le monde voit mon plateau; je veux pas que les autres regardent ma partie;
        il y a un mode privé; empêcher les gens de voir ma partie; jouer sans public;
        je veux pas que les autres me voient jouer; j'ai honte de jouer devant tout le monde;
        m'entraîner sans que ça se voie; que ma partie contre le bot soit visible que pour moi

faq-spectate =
    .question = Puis-je regarder les autres jouer ?
    .answer = Oui. Leur plateau est dans le salon, et `/board` t'en donne une copie privée. Seuls ses deux joueurs peuvent y jouer.
    .asked =
        mode spectateur; regarder une partie; quelqu'un peut cliquer sur mes boutons;
        les autres peuvent jouer à ma place; spec; voir la partie de quelqu'un d'autre; suivre la partie de mon ami;
        observer un match en direct; assister à une partie; spectate; mater la partie de mon pote;
        regarder les autres jouer; voir les parties des autres

faq-broken =
    .question = Pourquoi mon clic n'a-t-il rien fait ?
    .answer = Le plateau n'était peut-être plus à jour, ou ce n'était pas ton tour. `/board` t'en donne un neuf. Si Discord annonce un échec de l'interaction, le bot redémarre peut-être : ta partie ne risque rien, et sa pendule est arrêtée.
    .asked =
        les boutons marchent pas; échec de l'interaction; l'application ne répond plus; le bot est cassé;
        le bot répond pas; ça bug; ça lag ça rame; plateau pas à jour; bloqué sur réfléchit; c'est figé ça a planté;
        boutons grisés; mon coup n'est pas pris en compte; le bot est down ou hors ligne; message d'erreur;
        il dit que c'est pas mon tour; le bot ne joue plus; il se passe rien quand je clique; le bot a crash;
        ça marche pas; le bot est super lent; le bot est mort; ça charge sans fin; les boutons font rien;
        le bot fait plus rien; mon coup passe pas; la partie a freeze; ma partie bug; la partie est bloquée;
        le jeu répond plus; le jeu a planté; ça marche plus du tout; pas de réponse du bot;
        aucune réponse quand je clique; j'appuie sur le bouton et rien; il réfléchit depuis 5 minutes;
        le bouton tourne dans le vide; j'ai choisi un coup et le plateau a pas bougé

faq-limits =
    .question = Pourquoi me dit-on d'attendre, ou que le bot est occupé ?
    .answer = Tu peux demander 30 indices, analyses, problèmes et autres par minute, et avoir deux analyses en cours. Tu peux avoir 20 défis non acceptés, dont cinq à la même personne, et proposer une nulle et une annulation de coup entre deux coups. Quand je suis débordé, je refuse indices, analyses et nouveaux problèmes le temps de rattraper mon retard.
    .asked =
        trop de demandes à la fois; rate limit; cooldown; le moteur est trop occupé; le bot est débordé;
        il me dit d'attendre quelques secondes; trop de défis réessaie dans une heure;
        combien d'analyses j'ai le droit de faire; il y a un quota par jour; pourquoi je peux pas reproposer la nulle;
        il dit que j'en fais trop; pourquoi je dois patienter; réessaie plus tard pourquoi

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
        handicap; partir avec un avantage; mon ami est bien plus fort que moi; coins offerts;
        donner de l'avance à un débutant; pourquoi un pion dans le coin dès le départ; rendre la partie équitable;
        compenser l'écart de niveau; commencer avec des coins; jouer avec handicap;
        donner un avantage à mon petit frère; équilibrer entre un fort et un faible;
        mon petit frère est nul on peut l'aider au départ; mon enfant perd toujours je peux lui donner un bonus;
        il est bien meilleur que moi je peux avoir de l'avance

faq-anywhere =
    .question = Puis-je jouer en MP, ou là où le bot n'est pas ajouté ?
    .answer = Oui. Appuie sur **Ajouter à mon compte** dans `/help`, et mes commandes te suivent dans tous tes MP, groupes et serveurs. Ton ami n'installe rien. Seuls les tournois, `/leaderboard` et `/admin` ont besoin de moi sur le serveur. Pour me retirer, va dans Applications autorisées, dans les paramètres de Discord.
    .asked =
        défier un ami en mp; jouer dans un groupe; groupe privé; installation utilisateur; ajouter l'appli à mon compte;
        l'utiliser partout; serveur sans le bot; je suis pas admin; mon ami doit l'installer;
        retirer le bot de mon compte; jouer avec un ami en message privé; ça marche en mp; je peux jouer en mp;
        ça marche en message privé; il faut un serveur pour jouer; l'utiliser sur un serveur où il est pas;
        les admins veulent pas ajouter le bot; l'installer juste pour moi; ça fonctionne dans les mp;
        on peut utiliser le bot en mp; jouer avec un pote en privé; je dois l'ajouter à un serveur; c'est jouable en mp;
        le jeu marche en mp; jouer en privé contre quelqu'un; lancer une partie en mp; jouer par mp;
        ça tourne en messages privés; le bot fonctionne en message privé; on peut faire une partie par message privé;
        utiliser les commandes en mp; dispo en mp; les bots sont interdits sur notre serveur;
        on a pas de serveur en commun; elle doit télécharger un truc

faq-hidden =
    .question = Pourquoi mon ami ne voit-il pas mon défi ?
    .answer = Sur un serveur qui ne m'a pas ajouté, Discord ne montre mes réponses qu'à toi, sauf si tu as la permission Utiliser des applications externes. Lance ton défi en MP, ou demande à un modérateur d'ajouter Outflank.
    .asked =
        mon défi n'est visible que par moi; utiliser des applications externes; défi caché; le défi est sorti en privé;
        défi invisible; personne ne voit mon défi; je suis le seul à voir mon défi; défi éphémère;
        le défi s'affiche pas pour les autres; applis externes bloquées; j'ai envoyé un défi et il voit rien;
        mon pote dit qu'il y a rien

faq-find =
    .question = Comment trouver un adversaire ?
    .answer = `/find` t'associe à quelqu'un qui veut la même cadence (`clock`), sur n'importe quel serveur, la cote la plus proche d'abord. Chacun joue sur un plateau là où il a cherché. La recherche dure dix minutes, ou un jour en cadence lente ; **Annuler** l'arrête. Quand une partie en temps réel commence, tes autres recherches et défis en temps réel sont fermés.
    .asked =
        matchmaking; adversaire aléatoire; personne avec qui jouer; jouer contre un inconnu; jouer en ligne;
        jouer contre quelqu'un d'un autre serveur; interserveur; file d'attente; quitter la file; annuler ma recherche;
        combien de temps dure la recherche; quelqu'un est dispo; mon serveur est mort; chercher des joueurs;
        jouer contre un random; quelqu'un est chaud pour une partie; trouve-moi un adversaire;
        je cherche quelqu'un pour jouer; j'ai pas d'amis pour jouer; il y a du monde en ligne; jouer contre des randoms;
        personne veut jouer ici; quelqu'un de dispo; tomber sur un joueur au hasard; trouver une partie;
        personne rejoint ma recherche; qui veut jouer; jouer avec des gens d'autres serveurs; je cherche un adversaire;
        besoin d'un adversaire

faq-strangers =
    .question = Que sait de moi un inconnu ?
    .answer = Seulement ton nom d'affichage et ta cote interserveur : jamais ton identifiant, ton serveur ni ton salon. Il n'y a pas de chat. Après la partie, **Éviter ce joueur** vous tient à l'écart ; pour changer d'avis, rappuie dessus, puis sur **Ne plus éviter**.
    .asked =
        find est anonyme; mon adversaire voit mon serveur ou mon pseudo; discuter avec mon adversaire;
        parler ou écrire à mon adversaire; éviter ce joueur; ne plus tomber sur lui; débloquer quelqu'un;
        j'ai cliqué sur éviter par erreur; bloquer un inconnu; ne plus jamais jouer contre cette personne;
        qui est mon adversaire de find; il y a un chat; les randoms voient qui je suis; un inconnu voit mon profil;
        dire gg à mon adversaire; parler à la personne sur qui je suis tombé; bloquer un random;
        un random peut savoir qui je suis; je veux plus jamais tomber sur ce joueur

faq-elsewhere =
    .question = Puis-je continuer une partie ailleurs ?
    .answer = Oui. `/board` avec son numéro, ou son bouton dans `/games`, te donne un plateau à toi, n'importe où. Il reste dans ton MP avec moi, et il est privé ailleurs. Tous les plateaux d'une partie restent synchronisés.
    .asked =
        déplacer ma partie dans un autre salon; continuer en mp; continuer ma partie sur un autre serveur;
        jouer mon coup depuis un autre serveur; deuxième plateau; jouer mon tour ailleurs; changer de salon;
        deux plateaux pour une partie; transférer ma partie; finir la partie à un autre endroit;
        on peut finir cette partie en mp; lancée dans le mauvais salon; reprendre la même partie ailleurs;
        on a commencé sur le serveur on peut finir en mp

faq-dms =
    .question = Peux-tu m'envoyer mes tours en MP ?
    .answer = Oui. Appuie sur **M'avertir en MP** sous un rappel, ou active **MP** dans `/preferences`. À chaque tour d'une partie lente, tu reçois alors un plateau où jouer, sans ping dans le salon. Pour arrêter, appuie sur **Arrêter les MP** ou désactive-les au même endroit.
    .asked =
        tu peux me mp; m'avertir en mp; message privé quand c'est mon tour; arrête de m'envoyer des mp;
        désactiver les mp; pourquoi tu m'as mp; je reçois pas tes mp; notifications par mp; préviens-moi en privé;
        activer les messages privés; recevoir le plateau en mp; écris-moi en privé quand c'est à moi;
        le bot m'envoie plein de mp; rappel en mp au lieu du ping; arrête de me mp; je veux pas de mp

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
        timer; cadence; j'ai combien de temps pour jouer; mettre une pendule; cadence par défaut; jouer sans chrono;
        temps illimité; il me reste combien de temps; les parties expirent; il y a un chrono contre le bot;
        ajouter du temps; mettre la pendule en pause; changer la cadence; délai ou temps de réflexion;
        combien de temps par coup; c'est chronométré; enlever le timer; je peux prendre mon temps;
        il y a un temps limite; changer la limite de temps; je dois jouer tout de suite;
        les tours sont limités en temps; j'aime pas être pressé; je vais dormir j'ai jusqu'à quand pour jouer

faq-live-clock =
    .question = Que veut dire 5+3 ?
    .answer = Cinq minutes chacun pour toute la partie, et trois secondes de plus après chaque coup. `blitz` vaut 5+3 et `rapid` 15+10. Le premier coup de chacun ne coûte rien, mais doit être joué dans les deux minutes, ou dans le temps total s'il est plus court.
    .asked =
        5+3; 3+2; 10+5; 15+10; c'est quoi l'incrément; blitz; partie rapide; bullet; cadence fischer;
        quand démarre la pendule; pourquoi mon temps a augmenté; partie en direct en temps réel;
        le chrono ne défile pas; secondes ajoutées par coup; une partie vite fait en 5 minutes;
        c'est quoi le plus dans la cadence; 10 minutes chacun; des parties de 3 minutes

faq-slow-clock =
    .question = Que veulent dire 12h et 3d ?
    .answer = Douze heures, ou trois jours, pour chaque coup ; le temps repart à neuf à chaque tour. Tu reçois un rappel, puis une alerte avant la fin. Le maximum est `14d`.
    .asked =
        3d; 1d; 12h; 24h; par correspondance; jours par coup; heures par coup; partie lente; jouer sur plusieurs jours;
        en différé ou asynchrone; un coup par jour; cadence la plus longue; 3j ou 1j; ça veut dire quoi 3d;
        faut être connectés en même temps; une partie sur une semaine; jouer quand on a le temps;
        ça veut dire quoi 1d dans la cadence; un jour par coup

faq-flag =
    .question = Et si mon adversaire ne joue plus ?
    .answer = Il perd quand son temps est écoulé, sans que tu aies rien à faire ; le plateau dit quand. Si un des camps n'a pas encore joué, la partie est sans résultat, ou perdue par forfait en tournoi. Le temps où le bot était en panne n'est pas décompté. Personne ne perd sur un tour que je n'ai pas pu lui montrer : la partie est alors sans résultat.
    .asked =
        mon ami joue pas son coup; adversaire afk; mon adversaire est parti; il répond plus; il fait traîner;
        il met trois plombes; réclamer la victoire; quand le temps est écoulé; j'ai perdu au temps; timeout;
        il m'a ghost; je perds du temps si le bot est en panne; relancer mon adversaire inactif; pourquoi sans résultat;
        l'adversaire a quitté le serveur; il a pas joué depuis deux jours; l'autre ne joue plus;
        je dois l'attendre combien de temps; je gagne s'il joue pas; si je joue pas à temps; il s'est déconnecté;
        mon chrono est à zéro; mon adversaire a disparu en pleine partie; il répond pas depuis hier;
        je perds si mon temps tombe à zéro; que faire si l'autre joue pas; mon pote a quitté en pleine partie;
        si le chrono arrive à 0; il se passe quoi quand j'ai plus de temps; j'ai perdu à cause du temps;
        et s'il revient jamais; il laisse couler le temps; mon adversaire est trop lent;
        si je joue pas pendant quelques jours; l'autre a arrêté de jouer; l'autre joueur est parti;
        il a lâché la partie; mon adversaire fait rien; mon adversaire a ragequit sans abandonner;
        c'est son tour depuis des heures; je dormais et j'ai perdu; il perd alors il joue plus;
        j'attends depuis ce matin qu'il joue

faq-rating =
    .question = Comment marchent les cotes ?
    .answer = Chaque serveur a ses cotes Glicko-2, qui partent de 1500, et une cote interserveur sert pour `/find` et les MP. Battre plus fort que soi rapporte plus, et l'écart au score ne compte pas. `/stats` montre la tienne.
    .asked =
        elo; c'est quoi mon elo; quelle est ma cote; glicko; elo de départ; comment est calculé le classement elo;
        pourquoi j'ai perdu autant de points; ma cote a bondi; c'est quoi un bon elo; même elo sur tous les serveurs;
        cote globale; pourquoi j'ai deux cotes; réinitialiser mon elo; monter en elo; mmr; comment marche l'elo;
        comment monter mon elo; pourquoi mon elo a baissé; une victoire rapporte combien de points; 1600 c'est bien;
        où voir mon elo; c'est quoi mon classement elo; on commence à combien d'elo; j'ai gagné que 3 points;
        comment gagner de l'elo; comment augmenter ma cote; il y a un système d'elo; j'ai perdu 100 elo d'un coup;
        une défaite et mon elo s'effondre; j'ai pas le même elo sur l'autre serveur

faq-rated =
    .question = Quelles parties sont classées ?
    .answer = Seulement celles entre humains avec `rated` sur True, dans `/challenge`, `/find` ou `/tournament create`. Elles n'admettent ni coup annulé ni handicap. Les parties contre le bot ne changent jamais une cote.
    .asked =
        faire une partie classée; jouer en ranked; pourquoi mon elo n'a pas bougé;
        les parties contre le bot comptent pour l'elo; partie amicale; j'ai gagné mais pas eu de points;
        classée ou non classée; comment obtenir une cote; jouer sans perdre d'elo; les parties de tournoi sont classées;
        ma cote n'a pas changé; option rated; ça compte pour l'elo; le bot donne de l'elo;
        je perds de l'elo contre le bot; jouer pour le fun sans elo; il y a un mode classé;
        gagner contre le bot rapporte des points; pourquoi j'ai pas gagné d'elo; comment jouer en classé;
        lancer une partie en classé; cette partie est classée; les parties entre amis comptent;
        j'ai battu mon pote et je suis toujours à 1500; mon elo bouge jamais; les parties contre l'ordi ça compte;
        battre le bot ça compte au classement

faq-provisional =
    .question = Que signifie le ? après une cote ?
    .answer = Il marque une cote provisoire : fondée sur peu de parties, elle bouge vite. Il disparaît après une douzaine de parties classées, et revient après de longs mois d'absence.
    .asked =
        point d'interrogation à côté de mon elo; provisoire; 1500?; déviation; l'elo baisse si je joue pas; inactivité;
        combien de parties pour une cote établie; enlever le point d'interrogation; parties de placement;
        elo temporaire ou incertain; pourquoi un ? à côté de mon elo; c'est quoi le point d'interrogation

faq-leaderboard =
    .question = Qui est le meilleur ici ?
    .answer = `/leaderboard` a trois classements pour ce serveur. Une partie classée te fait entrer dans **Cote**, le problème du jour résolu ici dans **Problèmes**, et toute victoire contre quelqu'un dans **Ce mois-ci**. Dans **Problèmes**, à égalité, qui a fait le moins d'essais passe devant.
    .asked =
        classement; voir le classement du serveur; top joueurs; pourquoi je suis pas dans le classement;
        le classement est vide; pas de classement ici; qui est premier; tableau des scores;
        classement mondial ou global; quel est mon rang; top 10; podium; le plus fort du serveur;
        qui a le plus gros elo; je suis combientième; comment entrer dans le classement;
        qui est le plus fort du serveur; c'est qui le boss du serveur; qui est en tête; il y a un classement;
        le top du serveur; les meilleurs joueurs

faq-month =
    .question = Comment marche le classement du mois ?
    .answer = **Ce mois-ci**, dans `/leaderboard`, compte les personnes différentes que tu as battues sur ce serveur, en partie classée ou non. Rebattre le même ami n'ajoute rien. Il repart de zéro le 1er de chaque mois (UTC), et affiche le vainqueur du mois dernier.
    .asked =
        classement ce mois-ci; classement mensuel; qui a gagné le mois dernier; ma victoire n'a pas compté ce mois;
        quand le mois repart à zéro; saison; joueur du mois; top du mois; reset mensuel; nombre de personnes battues;
        battre la même personne compte qu'une fois

faq-stats =
    .question = Où voir mes résultats ?
    .answer = `/stats` montre les adversaires que tu as battus sans aide, ta meilleure victoire et tes séries, puis ta cote et tes résultats. Indique un `player` pour voir les siens, et ton score face à cette personne. Ta cote de problèmes et tes parties privées ne sont visibles que par toi.
    .asked =
        mes stats; mon bilan; taux de victoire; winrate; victoires et défaites; combien de parties j'ai gagnées; face à
        face; mon profil; les stats de quelqu'un d'autre; courbe de mon elo; mon bilan contre le bot; mon palmarès;
        ratio; j'ai combien de victoires; combien de fois j'ai perdu; combien de parties j'ai jouées; mon score contre
        mon pote; mon pourcentage de victoires; voir mes résultats; voir mon bilan; mes victoires et défaites; ma
        meilleure victoire; ma série de victoires; combien de parties j'ai gagné; combien de fois j'ai battu mon pote;
        j'en suis à combien de victoires; on en est à combien entre nous

faq-tournament =
    .question = Comment organiser un tournoi ?
    .answer = Fais `/tournament create`. Les gens appuient sur **S'inscrire**, toi sur **Lancer**, et les rondes s'enchaînent seules. Tout le monde peut en organiser un, de 2 à 64 joueurs ; `/tournament cancel` l'annule.
    .asked =
        créer un tournoi; faire un tournoi; lancer le tournoi; combien de joueurs dans un tournoi;
        qui peut créer des tournois; annuler un tournoi; soirée du club; ligue; organiser une compétition;
        nommer un tournoi; monter un championnat sur le serveur; participants maximum; tournoi;
        comment marchent les tournois; il y a des tournois; faut être admin pour un tournoi; comment créer un tournoi;
        organiser un tournoi entre amis; max de joueurs dans un tournoi

faq-schedule =
    .question = Peut-on programmer un tournoi, ou une pause entre les rondes ?
    .answer = Oui. Dans `/tournament create`, `begins:2h` le lance tout seul dans deux heures, avec un ping juste avant, et `pause:5m` règle la pause entre les rondes. L'organisateur peut appuyer sur **Suspendre** ou **Ronde suivante** sous le message d'une ronde.
    .asked =
        programmer un tournoi; planifier un tournoi pour demain; quand commence la prochaine ronde;
        pause entre les rondes; mettre le tournoi en pause; suspendre la ronde suivante; retarder le début du tournoi;
        lancer le tournoi automatiquement ce soir; tournoi à une heure précise; reporter ou décaler le tournoi;
        le tournoi commence quand; prévoir le tournoi samedi à 20h; fixer l'heure du tournoi;
        démarrer le tournoi demain; faire commencer le tournoi plus tard; s'inscrire maintenant et commencer plus tard

faq-league =
    .question = Comment marche une ligue ?
    .answer = Choisis le format **Ligue** dans `/tournament create`. Jusqu'à 20 joueurs se rencontrent une fois, dans n'importe quel ordre, avant la date limite `ends`. En cadence lente, tout commence d'un coup. En direct, appuie sur **Disponible** : la partie commence quand un adversaire l'est aussi. Une partie non jouée va au plus souvent disponible. L'organisateur a **Changer la date limite**.
    .asked =
        organiser une ligue; créer un championnat; à quoi sert disponible; date limite de la ligue; prolonger la date
        limite; parties non jouées de la ligue; mon adversaire de ligue n'est jamais là

faq-series =
    .question = Une soirée de club peut-elle se répéter chaque semaine ?
    .answer = Oui. Dans `/tournament create`, mets `begins` à `vendredi 20:00`, `zone` à ton fuseau et `repeat` à **Chaque semaine** ou **Chaque mois**. Le suivant s'ouvre à la fin de chacun. **Saison** cumule leurs points, et chaque trimestre a son titre. `/tournament cancel` arrête la série.
    .asked =
        tournoi hebdomadaire; tournoi récurrent; répéter un tournoi chaque vendredi; points de la saison; champion de la
        saison; régler le fuseau horaire; arrêter un tournoi récurrent

faq-check-in =
    .question = Pourquoi dois-je confirmer ma présence ?
    .answer = En cadence directe, le rappel avant le début a un bouton **Je suis là**. Si ton inscription date de plus d'une heure et que tu n'appuies pas, le tournoi commence sans toi. Tu peux encore rejoindre un suisse en retard.
    .asked =
        check in; j'ai oublié de confirmer ma présence; le tournoi a commencé sans moi

faq-rulings =
    .question = Peut-on corriger un résultat de tournoi ?
    .answer = L'organisateur ou un modérateur fait `/tournament result` pour désigner le vainqueur, donner la nulle ou faire rejouer, même après un forfait ou après la fin. Seule la décision d'un modérateur change les cotes, et lui seul tranche les parties de l'organisateur. `/tournament remove` exclut un joueur.
    .asked =
        mauvais résultat dans le tournoi; modifier un résultat de tournoi; faire rejouer une partie de tournoi;
        joueur déconnecté pendant le tournoi; virer quelqu'un du tournoi; exclure un joueur; kick un participant;
        disqualifier; arbitre; pouvoirs de l'organisateur; litige ou contestation; le tournoi a mis le mauvais gagnant;
        corriger un score du tournoi; je suis l'organisateur on peut rejouer leur partie;
        sa connexion a sauté pendant le tournoi; j'organise et je dois sortir un joueur absent

faq-second-organiser =
    .question = Un tournoi peut-il avoir deux organisateurs ?
    .answer = Oui. `/tournament organiser` en nomme un second, qui a les mêmes pouvoirs et peut trancher tes propres parties. Nomme-le à nouveau pour le retirer.
    .asked =
        ajouter un co-organisateur; second organisateur; ajouter un arbitre

faq-past-tournaments =
    .question = Puis-je voir ou télécharger les résultats d'un tournoi ?
    .answer = `/tournament standings` donne la grille ou le tableau, et un menu des anciens tournois du serveur. `/tournament export` fournit la grille en CSV et les parties en PGN. `/stats` liste tes dernières places.
    .asked =
        anciens tournois; historique des tournois; qui a gagné le dernier tournoi; grille américaine;
        exporter le tournoi; csv; résultats dans excel ou un tableur; télécharger toutes les parties du tournoi;
        voir le bracket; arbre du tournoi; tournois précédents; qui a gagné le tournoi; voir le tableau du tournoi

faq-entering =
    .question = Comment rejoindre ou quitter un tournoi ?
    .answer = Appuie sur **S'inscrire** sous son message ; un suisse accepte aussi les retardataires. **Sauter la ronde** te dispense de la suivante. `/tournament withdraw` te retire, et abandonne ta partie. Si tu ne joues pas ton premier coup d'une ronde, tu perds par forfait et sors du tournoi jusqu'à ce que tu appuies sur **Revenir**.
    .asked =
        participer au tournoi; m'inscrire; inscription au tournoi; me désinscrire; me retirer du tournoi;
        abandonner le tournoi; rejoindre en retard; absent à ma ronde; j'ai raté ma ronde; je joue contre qui ensuite;
        où est ma partie de tournoi; sauter une ronde; revenir dans le tournoi; comment rejoindre le tournoi;
        je serai pas là à la prochaine ronde; je veux quitter le tournoi; le tournoi a commencé je peux encore entrer;
        comment je m'inscris à un tournoi; je veux participer au tournoi; je suis inscrit mais je peux plus venir;
        c'est trop tard pour s'inscrire

faq-claim =
    .question = Et si Noir ne se présente pas à une partie de tournoi ?
    .answer = Avec une pendule en direct, je te mentionne quand son temps est écoulé, et tu as jusqu'à deux minutes pour appuyer sur **Réclamer la victoire**. Sinon, c'est un double forfait. Avec des heures ou des jours par coup, tu gagnes sans rien réclamer.
    .asked =
        réclamer la victoire; double forfait; forfait des deux joueurs; personne ne s'est présenté;
        mon adversaire de tournoi est pas venu; gagner par forfait; pourquoi on a perdu tous les deux;
        noir ne joue pas son premier coup au tournoi

faq-formats =
    .question = Suisse, toutes rondes, élimination directe : c'est quoi ?
    .answer = En toutes rondes, chacun affronte tous les autres, et en double, avec chaque couleur. Un suisse a moins de rondes, chacune contre un nouvel adversaire au score proche. En élimination directe, le perdant sort et une nulle se rejoue. Qui n'a pas d'adversaire est exempt, ce qui vaut un point dans un suisse.
    .asked =
        système suisse; toutes rondes; round robin; suisse ou toutes rondes; formats de tournoi;
        comment marchent les appariements; combien de rondes; c'est quoi exempt; bye ou bip; nombre impair de joueurs;
        élimination directe; poule aller-retour; têtes de série; types de tournoi; quels types de tournoi;
        j'ai pas d'adversaire cette ronde; comment sont tirés les adversaires;
        on est 7 que fait celui qui reste tout seul

faq-tie-breaks =
    .question = Comment marche le départage ?
    .answer = Une victoire vaut un point, une nulle un demi. À égalité de points, le quotient de Brightwell départage : tes pions, plus six par point marqué par tes adversaires. Ensuite, les pions seuls. Vois `/tournament standings`.
    .asked =
        départage; tie break; comment départager les ex aequo; quotient de brightwell;
        même nombre de points mais classé derrière; classement du tournoi; points du tournoi; qui mène le tournoi;
        égalité dans le tournoi; buchholz; une victoire vaut combien en tournoi;
        on a tous les deux 3 victoires pourquoi il est devant; qui gagne le tournoi à égalité de points

faq-unplaced =
    .question = Pourquoi quelqu'un n'a-t-il pas de place dans le tournoi ?
    .answer = Un joueur exclu n'a pas de place. Pas plus que celui qui quitte un toutes rondes sans avoir joué la moitié de ses parties : tous ses résultats sont annulés, pour ses adversaires aussi.
    .asked =
        résultats annulés; tiret au lieu d'une place; mon point a disparu après un abandon;
        pourquoi un joueur n'a pas de place au classement du tournoi; ma victoire a été rayée quand il est parti

faq-fair-play =
    .question = Peut-on tricher avec le moteur ?
    .answer = Pas avec celui-ci. Tant que tu joues contre quelqu'un, je te refuse indices, analyses et `/explore` pour cette partie et toute position proche. Je ne vois pas les autres programmes ; un modérateur peut invalider un résultat avec `/admin void`.
    .asked =
        mon adversaire triche; anti triche; signaler un tricheur; utiliser les indices contre un ami;
        pourquoi je peux pas analyser pendant ma partie; ça t'aiderait dans la partie; fair-play;
        les moteurs sont autorisés; pourquoi l'indice est bloqué; il s'aide d'un logiciel; mon pote cheat;
        je crois que mon pote triche; mon adversaire peut utiliser les indices; il joue comme un moteur;
        pas d'indice contre un humain; je crois que l'autre utilise une ia; il utilise un logiciel;
        les gens peuvent tricher; un indice en partie classée; l'autre peut demander les coups au bot;
        ses coups sont trop parfaits

faq-hidden-moves =
    .question = Pourquoi des coups de mon analyse sont-ils masqués ?
    .answer = Ils sont à trois coups au plus, ou à un ou deux pions, d'une partie que tu joues encore contre quelqu'un ou dans laquelle tu votes. Le résumé, le graphique et la précision les laissent de côté. Relance l'analyse quand ta partie sera finie.
    .asked =
        coups masqués; coup masqué; coups cachés; trou dans le graphique; cadenas dans l'analyse;
        il manque des coups dans l'analyse; coups verrouillés dans l'analyse

faq-learn =
    .question = Y a-t-il un tutoriel ?
    .answer = `/learn` t'apprend le jeu en huit clics, et tu peux sauter chaque étape. Ses **Leçons avancées** couvrent insertions, temps, bords de cinq, piège de Stoner et comptage. `/rules` et `/strategy` ont le reste, en images.
    .asked =
        tuto; leçons; apprends-moi; guide du débutant; didacticiel; des cours; où apprendre à jouer; sauter une leçon;
        leçons avancées; initiation pas à pas; mode apprentissage; je suis débutant je commence par où;
        des exercices pour novices; montre-moi comment faire; où apprendre les bases; comment m'entraîner

faq-hint =
    .question = Puis-je avoir un indice ?
    .answer = Contre le bot, appuie sur **Indice** ou fais `/hint`. Je te donne le meilleur coup, et **Détails** montre ce que vaut chacun. Après un indice ou un coup annulé, la partie ne compte plus, alors je te demande d'abord.
    .asked =
        un indice; quel est le meilleur coup; suggère-moi un coup; je joue quoi là; aide-moi pour ce coup;
        ça veut dire quoi avec aide; les indices sont limités; utiliser un indice ça compte; un coup de pouce;
        conseille-moi un coup; je sais pas quoi jouer; le bot peut m'aider; tu jouerais quoi; combien d'indices j'ai;
        aide-moi je sais pas où poser; c'est quoi un bon coup là; je joue quel coup; donne le meilleur coup;
        un conseil pour ce coup; je suis bloqué t'as un indice; t'as pas un indice; donne-moi un indice;
        je peux avoir un indice; j'hésite entre deux coups; je sais pas où jouer aide-moi;
        ma victoire compte pas à cause d'un indice; j'ai annulé un coup et ma victoire a pas compté;
        demander de l'aide annule la victoire; un peu d'aide pour ce tour; dis-moi où jouer;
        les indices font perdre la victoire; c'est grave d'utiliser un indice

faq-coach =
    .question = Peux-tu m'avertir avant une gaffe ?
    .answer = Oui. Fais `/play` avec `coach` sur True. Si ton coup donne clairement un coin ou la partie, je le retiens et je te demande, jusqu'à trois fois par partie. Tu peux appuyer sur **Jouer quand même**. Une partie où je t'ai averti est notée « avec aide ».
    .asked =
        coach; mode coach; entraîneur; jouer avec un coach; préviens-moi avant un mauvais coup; éviter les gaffes;
        pourquoi mon coup est retenu; jouer quand même; préviens-moi avant que je fasse une connerie;
        il peut m'arrêter avant une bêtise; m'empêcher de faire une erreur; me dire si je vais gaffer;
        demander confirmation avant un coup perdant; il dit que mon coup donne un coin et le joue pas;
        pourquoi il demande si je suis sûr; activer le coach; enlever le coach; être corrigé pendant que je joue;
        un garde-fou pour débutant; combien d'avertissements j'ai; le coach compte comme une aide;
        m'avertir quand mon coup est mauvais; un mode qui me dit quand je fais une erreur;
        qu'il me signale mes mauvais coups en direct; il peut me dire pendant la partie que c'est une gaffe;
        me dire si je vais donner un coin; m'avertir avant de perdre un coin

faq-values =
    .question = Que veulent dire les valeurs comme +4 ?
    .answer = Le nombre de pions d'avance (+) ou de retard (-) que tu auras à la fin si chacun joue au mieux. Ce sont d'abord des estimations, puis des valeurs exactes dès 24 cases vides dans une analyse, ou 20 dans un indice ou `/explore`. Le plateau d'analyse répond tout de suite, et corrige ses estimations un instant plus tard.
    .asked =
        les chiffres de l'indice; nombres positifs et négatifs; évaluation; éval; ça veut dire quoi -6; +2 ou +10;
        c'est quoi les pions perdus; exact ou estimé; lire le graphique de l'analyse; que montre la courbe;
        l'indice était un mauvais coup; l'analyse est fiable; les plus et les moins sur les cases; c'est quoi le +12;
        les nombres sur les cases; ça veut dire quoi un chiffre négatif; c'est quoi le -4 dans l'indice;
        les nombres dans l'analyse; c'est quoi le petit chiffre avec un plus sur chaque coup

faq-review =
    .question = Pourquoi ai-je perdu ?
    .answer = Appuie sur **Analyser** sous la partie, ou fais `/review`. Je te montre tes erreurs une à une, avec le coup qui était meilleur. **Réessayer ce coup** te laisse le chercher toi-même, et **Détails** contient le graphique et tous les chiffres.
    .asked =
        analyser ma partie; analyse; pourquoi j'ai perdu; où je me suis trompé; montre mes erreurs; mes gaffes;
        débrief d'après-partie; coach; analyser une position; réessayer à partir d'un coup;
        analyser une ancienne partie; qu'est-ce que j'ai mal fait; quel coup m'a fait perdre; où est-ce que j'ai foiré;
        j'aurais dû jouer quoi; regarde ma dernière partie; lesquels de mes coups étaient mauvais;
        comment j'aurais pu gagner; mon pire coup; un avis sur ma partie; à quel moment j'ai perdu;
        c'était quoi mes erreurs; quelles erreurs j'ai faites; j'ai fait des erreurs; où j'ai gaffé; erreur suivante;
        marque rouge dans l'analyse; je comprends pas pourquoi j'ai perdu; je pensais gagner il s'est passé quoi;
        savoir pourquoi j'ai perdu cette partie; où ça a basculé

faq-accuracy =
    .question = Comment la précision est-elle calculée ?
    .answer = Elle dit quelle part de l'enjeu tu as préservée. Ne jouer que les meilleurs coups donne 100 %, et jouer au hasard environ 25 %. Un coup compte plus tant que la partie est ouverte, et peu une fois qu'elle est décidée. Elle est sous **Détails** dans une analyse.
    .asked =
        précision; le pourcentage dans l'analyse; c'est quoi une bonne précision; score de précision;
        pourquoi ma précision est si basse; accuracy; taux de précision; avoir 100 de précision; ma note en pourcent;
        calcul de la précision; 70% c'est bien; ça veut dire quoi le pourcentage

faq-deeper =
    .question = Que fait Approfondir ?
    .answer = Il regarde plus loin, avec des valeurs exactes dès 26 cases vides dans une analyse, et dès 24 sur le plateau d'analyse. Sous **Détails** dans une analyse, il note à nouveau toute la partie ; sur le plateau d'analyse, il examine cette seule position. Il attend si le moteur est occupé par des parties.
    .asked =
        bouton approfondir; analyse approfondie; analyse plus exacte; analyse plus poussée; l'analyse se trompe; approfondir est lent;
        augmenter la profondeur; analyse profonde; deeper; une analyse plus forte

faq-explore =
    .question = Puis-je essayer d'autres coups ?
    .answer = `/explore` ouvre un plateau privé pour une partie, une position ou un nom d'ouverture. Il montre la valeur de chaque coup et la meilleure suite. Tu peux jouer les deux camps, revenir en arrière, ou continuer de là contre le bot.
    .asked =
        explorer; plateau d'analyse; et si j'avais joué autre chose; tester une variante; voir la meilleure suite;
        étudier une ouverture; bac à sable; jouer les deux camps; tester des coups librement; essayer d'autres coups; un
        plateau libre pour tester; voir ce qui se serait passé si j'avais joué ailleurs; et si j'avais mis en c4 à la
        place; j'aurais gagné avec un autre coup; ça aurait donné quoi; un plateau pour bidouiller; tester des coups
        sans adversaire

faq-study =
    .question = Peut-on étudier une position ensemble ?
    .answer = Oui. Clique sur **Publier** dans une analyse ou sur le plateau d'exploration. La position s'affiche dans le salon, où tout le monde peut jouer pour les deux camps. Aucune valeur n'apparaît si elle est proche d'une partie en cours.
    .asked =
        étudier ensemble; étude en groupe; analyser avec un pote; analyser à plusieurs; plateau d'analyse partagé;
        publier une position dans le salon; montrer une position à tout le monde; expliquer à un ami sur le même
        plateau; à quoi sert le bouton publier; plateau d'analyse public; revoir une partie avec le club; pourquoi le
        plateau publié n'a pas de valeurs; regarder une position à deux

faq-archive =
    .question = Comment les forts joueurs ont-ils joué cette position ?
    .answer = Si mon hébergeur a ajouté des collections de parties, comme celles de WTHOR, `/explore` montre dans combien d'entre elles chaque coup a été joué, et avec quel résultat. Il montre aussi ce qui a été joué sur ce serveur. L'hébergeur ajoute les fichiers avec `outflank archive`.
    .asked =
        base de données d'ouvertures; que jouent les maîtres; ils jouent quoi les pros ici; parties de maîtres; base de
        parties; statistiques d'ouvertures; ce coup est populaire; base wthor; taux de victoire d'un coup; ça veut dire
        quoi dans les archives; ajouter une collection de parties; le coup le plus joué ici; explorateur d'ouvertures;
        que jouent les gens dans cette position

faq-train =
    .question = Comment travailler mes ouvertures ?
    .answer = Utilise `/train` avec `opening` et `color`. Je réponds d'après ma bibliothèque, et un coup à deux pions au plus du meilleur est correct. Sans option, il te repropose ce que tu as raté, y compris en vraie partie, à des intervalles de plus en plus longs. Il ne te notifie jamais.
    .asked =
        entraînement aux ouvertures; bosser une ouverture; apprendre la tigre; mémoriser les ouvertures; réviser mes
        ouvertures; travailler mon répertoire; répétition espacée; flashcards; c'est quoi train; quiz sur les
        ouvertures; m'entraîner sur la rose avec blanc; pourquoi la même position revient; rien à revoir; retenir les
        lignes d'ouverture; je connais combien de cette ouverture; m'entraîner sur une ouverture; apprendre les
        ouvertures par cœur; travailler la tigre contre le bot

faq-insights =
    .question = Est-ce que je fais des progrès ?
    .answer = Clique sur **Mes progrès** dans tes propres `/stats`. Tu y vois, en privé, ta précision sur tes 50 dernières parties et à chaque phase, tes résultats par ouverture, et le type d'erreur qui te coûte le plus. Il faut cinq parties terminées.
    .asked =
        mes progrès; est-ce que je progresse; mon évolution dans le temps; courbe de ma précision; ma précision moyenne;
        mes points faibles; c'est quoi mes faiblesses; je dois travailler quoi; sur quelle ouverture je perds le plus;
        mon erreur la plus fréquente; je suis faible en finale; insights; tendance de mon jeu; pourquoi il évalue mes
        parties; voir ma progression

faq-position =
    .question = Puis-je lancer une partie depuis une position ?
    .answer = Donne une `position` à `/play` ou `/challenge` : des coups, un plateau et le trait, ou un nom d'ouverture. Ces parties ne sont jamais classées.
    .asked =
        partir d'une position; position de départ personnalisée; jouer à partir d'un plateau donné; commencer après
        quelques coups; position choisie; imposer une ouverture; option position; démarrer d'une position précise;
        placer les pions moi-même; commencer en milieu de partie; éditeur de plateau

faq-replay =
    .question = Puis-je revoir une partie ?
    .answer = Appuie sur **Revoir** sous la partie, ou fais `/replay`, pour une animation de toute la partie.
    .asked =
        replay; gif; animation; revoir ma partie; vidéo de ma partie; partager ma partie; refaire défiler les coups;
        rediffusion; revisionner le match; la partie en accéléré; revoir le match; faire un gif

faq-transcript =
    .question = Comment récupérer les coups d'une partie ?
    .answer = `/transcript` les note sous forme de coups, de plateau, de GGF ou de PGN, que d'autres programmes de Reversi ouvrent. Le PGN contient les noms, la date et le résultat.
    .asked =
        transcription; exporter une partie; liste des coups; télécharger ma partie; copier les coups;
        enregistrer une partie dans un fichier; ggf; ouvrir ma partie dans un autre logiciel; feuille de partie;
        exporter vers wzebra ou cassio; exporter en pgn; historique des coups; donne-moi les coups en texte;
        la notation de ma partie; tous les coups joués

faq-import =
    .question = Puis-je importer une partie jouée ailleurs ?
    .answer = Oui. Colle-la dans `game`, ou joins-la dans `file`, avec `/review`, `/explore`, `/replay` ou `/transcript`. Je lis les listes de coups comme `f5d6c3`, les plateaux, et les fichiers PGN, GGF, SGF, Othello Quest et WTHOR, jusqu'à 8 Mo. Je n'ouvre jamais les liens.
    .asked =
        importer une partie; coller une partie; envoyer ou uploader un fichier; partie othello quest;
        partie d'un autre site ou d'une autre appli; quels formats tu lis; pgn ou sgf; base wthor; charger une position;
        importer depuis wzebra; f5d6c3d3c4; analyser une partie de playok, eothello ou bga;
        analyser une partie jouée sur un autre site; je peux coller des coups; entrer une partie jouée en vrai;
        analyser une partie faite ailleurs; j'ai joué cette partie sur une autre appli tu peux regarder

faq-unreadable =
    .question = Pourquoi ne lis-tu pas la partie que j'ai collée ?
    .answer = Je préfère refuser une partie que mal la lire. Cherche un coup mal tapé ou illégal, ou un mot entre deux coups. Un lien doit contenir les coups dans son adresse. Je ne lis ni le FEN, ni les coups écrits en paires de chiffres, ni l'anti-Reversi.
    .asked =
        il arrive pas à lire ma partie; ma transcription est invalide; mon fichier est refusé; l'import marche pas;
        erreur quand je colle les coups; mon pgn charge pas; il ouvre pas mon lien; le fen marche; fichier trop gros

faq-puzzle =
    .question = Comment marchent les problèmes ?
    .answer = `/puzzle` propose une finale où un seul coup gagne. Celui du jour est le même pour tous, change à minuit UTC, et durcit du lundi au dimanche. Pour en faire d'autres à volonté, donne une `difficulty`, ou un `theme` : finale, coin, faire passer ou parité.
    .asked =
        problème du jour; les puzzles; puzzle quotidien; c'est quand le prochain puzzle;
        à quelle heure change le puzzle; plus de problèmes; puzzle plus dur; réessayer le problème;
        m'entraîner aux finales; casse-tête; mon coup gagne aussi mais il est compté faux; thèmes des problèmes;
        donne-moi un puzzle; où est le problème d'aujourd'hui; combien d'essais pour le problème; puzzles plus faciles;
        d'autres puzzles que celui du jour; encore des puzzles; un autre puzzle; comment faire le puzzle;
        où est le puzzle du jour; je veux faire un puzzle; c'est quoi le puzzle du jour;
        j'ai fini celui du jour j'en veux d'autres; le nouveau sort quand

faq-puzzle-answer =
    .question = Puis-je voir la solution d'un problème ?
    .answer = Oui. Appuie sur **Voir la solution** pour voir le coup et pourquoi il gagne. Tu renonces ainsi au problème, qui ne compte plus comme résolu. **Explorer** te laisse ensuite essayer tous les autres coups.
    .asked =
        solution du puzzle; c'est quoi la réponse du puzzle; j'arrive pas à résoudre le puzzle; j'abandonne le puzzle;
        je bloque sur le problème du jour; donne la soluce; montre la réponse; c'est quoi le coup gagnant du puzzle;
        pourquoi ce coup gagne le problème; explique le puzzle; passer le puzzle; voir la solution casse ma série;
        un indice pour le puzzle; le puzzle est trop dur; je sèche sur le puzzle; je donne ma langue au chat;
        j'ai tout essayé sur le puzzle; je trouve pas celui d'aujourd'hui

faq-puzzle-post =
    .question = Peut-on publier le problème du jour dans un salon ?
    .answer = Oui. Quelqu'un qui a Gérer le serveur choisit le salon avec `/admin settings puzzles`. Je l'y publie aussitôt, puis chaque jour peu après minuit UTC, avec les meilleurs de la veille et la série du serveur : ses jours de suite où quelqu'un a trouvé. Chacun le résout en privé, et le message montre la solution le lendemain. **Arrêter**, dans `/admin settings`, y met fin.
    .asked =
        poster le puzzle automatiquement tous les jours; salon des puzzles; arrêter la publication du problème du jour;
        le puzzle n'a pas été posté aujourd'hui; la solution d'hier; qui a résolu le puzzle du jour;
        configurer les puzzles sur mon serveur; envoyer le problème chaque jour dans un salon; publication automatique;
        changer le salon du puzzle; c'est quoi la série du serveur

faq-share =
    .question = Comment partager mon résultat au problème ?
    .answer = Résous le `/puzzle` du jour et appuie sur **Partager**. Ça publie une ligne sans spoiler : un carré rouge par essai raté, un vert, et ta série.
    .asked =
        bouton partager; montrer mon résultat; les carrés rouges et verts; comme wordle ou sutom;
        partager spoile la solution; partager mon puzzle; poster mon score du puzzle; frimer avec mon résultat;
        les emojis carrés; montrer que j'ai réussi le problème; comment poster mon résultat du puzzle;
        comment poster que j'ai réussi le puzzle du jour

faq-mistakes =
    .question = Puis-je retravailler mes erreurs ?
    .answer = Oui. Quand tu analyses une de tes parties avec `/review`, je garde chaque erreur où un coup était clairement le meilleur. `/puzzle` avec le thème **Mes erreurs** te les repropose. Une erreur résolue revient après un jour, puis à des intervalles de plus en plus longs.
    .asked =
        thème mes erreurs; puzzles tirés de mes parties; aucune erreur à revoir; rejouer mes gaffes;
        refaire mes erreurs; m'entraîner sur mes erreurs; réviser mes fautes; corriger mes coups ratés;
        apprendre de mes erreurs; problèmes personnalisés; m'entraîner que sur les coups que j'ai ratés;
        faire des exercices avec mes erreurs; retravailler là où je me suis trompé

faq-puzzle-rating =
    .question = Comment marche la cote de problèmes ?
    .answer = Elle part de 1150, monte quand tu résous un problème sans faute, et baisse dès ton premier mauvais coup. Les problèmes longs rapportent plus. Elle fixe la difficulté quand tu ne donnes qu'un `theme`, et `/stats` l'affiche. Tes propres erreurs ne comptent pas.
    .asked =
        cote de problèmes; elo puzzle; mon elo puzzle a baissé; les puzzles sont classés; score des puzzles;
        points des problèmes; monter ma cote puzzle; pourquoi 1150; mon niveau en problèmes;
        perdu des points sur un puzzle; j'ai réussi le puzzle au deuxième essai et j'ai perdu des points;
        puzzle trouvé mais mes points baissent

faq-streak =
    .question = Comment marchent les séries ?
    .answer = Résous le `/puzzle` du jour, peu importe en combien d'essais, plusieurs jours de suite. Un nouveau arrive à minuit UTC, et ta série continue aussi chaque fois que tu résous le suivant dans les 48 heures. Les problèmes d'entraînement ne comptent pas. `/stats` montre ta série.
    .asked =
        streak; j'ai perdu ma série; ma série est retombée à zéro; une mauvaise réponse casse ma série;
        j'ai raté un jour; récupérer ma streak; voir ma série; la flamme; jours d'affilée; jours consécutifs;
        oublié le puzzle hier; je l'ai fait tous les jours et je suis revenu à 1; comment garder ma série;
        ma série monte pas; j'ai loupé hier je perds ma série; j'étais à 20 jours et ça affiche 1

faq-help =
    .question = Que sait faire Outflank ?
    .answer = Tu peux m'affronter ou jouer entre amis, organiser des tournois, résoudre des problèmes et faire analyser tes parties. `/help` lance l'essentiel, et liste toutes les commandes.
    .asked =
        aide; help; les commandes; liste des commandes; tu sais faire quoi; c'est quoi ce bot; fonctionnalités;
        c'est quoi le préfixe; salut; bonjour; t'es qui; c'est quoi outflank; tu sers à quoi; comment utiliser le bot;
        il fait quoi ce bot; quelles commandes existent; qu'est-ce que tu peux faire; j'ai besoin d'aide;
        à quoi sert ce bot

faq-reminders =
    .question = Comment arrêter les pings ?
    .answer = `/preferences` coupe les rappels, et peut refuser les défis. Les rappels ne concernent que les parties lentes : un après 15 minutes, et une alerte avant la fin de ton temps. Je te préviens quand même si une partie commence ou finit sans toi.
    .asked =
        arrête de me ping; désactiver les notifications; mute le bot; rappels; trop de pings; arrête de me mentionner;
        je serai prévenu quand c'est mon tour; rappelle-moi de jouer; j'ai pas reçu de rappel; pourquoi tu m'as ping;
        activer les rappels; couper les alertes et les mentions; lâche-moi avec les pings; préviens-moi quand il a joué;
        j'oublie toujours mon tour; stop les notifs; je veux plus de notifications; être notifié quand c'est mon tour;
        le bot me mentionne tout le temps; mon téléphone vibre sans arrêt à cause du bot; il me saoule avec ses notifs

faq-refuse =
    .question = Comment empêcher qu'on me défie ?
    .answer = Désactive **Défis** dans `/preferences`. Et quand tu refuses le défi de quelqu'un, ses défis ne te pinguent plus pendant un jour. Après une partie avec un inconnu, appuie sur **Éviter ce joueur**.
    .asked =
        bloquer les défis; quelqu'un n'arrête pas de me défier; refuser tous les défis; spam de défis;
        bloquer un utilisateur; ne pas déranger; pourquoi je peux pas défier cette personne; désactiver les défis;
        je veux plus recevoir de défis; on me harcèle; ce mec m'invite sans arrêt; comment bloquer quelqu'un;
        je veux pas être défié; je veux que personne puisse me défier; empêcher les gens de me défier;
        on me spamme de défis; je veux pas que des gens m'envoient des parties; un relou me défie tout le temps

faq-contrast =
    .question = Je distingue mal les couleurs
    .answer = Active **Contraste élevé** dans `/preferences`, pour des pions unis et cerclés sur fond bleu. Chaque marque a aussi sa propre forme : aucune ne dépend de la couleur.
    .asked =
        je suis daltonien; mode daltonien; contraste élevé; je vois mal les pions; changer la couleur du plateau;
        thèmes; skins; mode sombre; le vert fait mal aux yeux; personnaliser l'apparence du plateau;
        le plateau est trop petit; mauvaise vue; malvoyant; je confonds les pions; les pions se ressemblent trop;
        mettre le plateau en bleu; d'autres couleurs de plateau; on peut changer les couleurs;
        une autre couleur de plateau; option daltonisme; le vert est moche; j'aime pas le look du plateau

faq-text-board =
    .question = Et si je ne vois pas l'image ?
    .answer = Chaque image a une description pour les lecteurs d'écran, et **Plateau texte**, dans `/preferences`, écrit aussi la position ligne par ligne. C'est utile aussi quand les images ne chargent pas.
    .asked =
        ça marche avec un lecteur d'écran; l'image ne charge pas; je suis aveugle; non-voyant; accessibilité;
        plateau texte; mode texte; texte alternatif; l'image du plateau s'affiche pas; pas d'image; économiser ma 4g;
        plateau en ascii ou emoji; nvda ou voiceover; je vois que les boutons pas le plateau; l'image est vide;
        jouer sans images; le plateau est un carré gris; la photo apparaît jamais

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
        changer de langue; mettre le bot en français; passer en anglais; espagnol; en japonais; allemand; portugais;
        traduction; tu parles français; pourquoi le plateau est dans une autre langue; langue du serveur;
        c'est mal traduit; pourquoi les commandes sont en anglais; english; le bot est en anglais;
        quelles langues sont dispo

faq-privacy =
    .question = Que gardes-tu sur moi ?
    .answer = Ton identifiant et ton nom Discord, tes parties, cotes, problèmes résolus, votes et réglages, jusqu'à ce que tu les supprimes. Je ne lis un message que si quelqu'un y choisit **Review game**. `/privacy export` montre tout. `/help` renvoie à la politique de confidentialité de mon hébergeur, s'il en a indiqué une.
    .asked =
        vie privée; mes données personnelles; quelles données tu collectes; rgpd; exporter mes données;
        télécharger mes données; tu lis mes messages; tu vends les données; ce bot est safe;
        politique de confidentialité; pistage ou espionnage; combien de temps les parties sont conservées;
        quelles infos sont stockées; tu gardes quoi sur moi; tu espionnes le chat; mes données sont en sécurité;
        conditions d'utilisation; le bot lit nos messages; il voit ce qu'on écrit

faq-delete =
    .question = Comment supprimer mes données ?
    .answer = Fais `/privacy delete`. Après confirmation, tes parties en cours sont abandonnées, et ton identifiant, ton nom, tes cotes et tes réglages sont effacés partout. Tes adversaires gardent leurs parties, contre un joueur anonyme.
    .asked =
        supprimer mes données; supprimer mon compte; oublie-moi; tout effacer; effacer mes stats;
        remettre mes stats à zéro; droit à l'oubli; vider mon historique; qui est anonyme; suppression de mon profil;
        réinitialiser mon compte; efface tout ce que tu as sur moi; remettre ma progression à zéro; supprime mes infos;
        retire-moi de ta base; je veux que mon nom disparaisse du bot

faq-restored =
    .question = Pourquoi un bouton dit-il que le bot a été restauré depuis une sauvegarde ?
    .answer = Mon hébergeur a dû revenir à une copie antérieure de mes données. Les parties, défis et tournois postérieurs sont perdus, et leurs numéros resservent : leurs anciens boutons ne font donc plus rien. Les parties plus anciennes reprennent là où en était la copie, et `/board` montre leur état.
    .asked =
        sauvegarde restaurée; restauration; backup; rollback

faq-cost =
    .question = Combien ça coûte ?
    .answer = Rien. Outflank est gratuit, sans pub, sans option payante et sans compte à créer.
    .asked =
        c'est gratuit; prix; c'est payant; faut payer; premium; abonnement; des pubs; faire un don; patreon ou tipeee;
        faut créer un compte; besoin de nitro; voter pour débloquer; achats intégrés; ça coûte quelque chose;
        il y a une version payante; comment soutenir le bot; faut sortir la carte bleue; il faut payer pour jouer;
        faut payer pour les niveaux plus durs

faq-source =
    .question = Puis-je l'héberger moi-même ?
    .answer = Oui. Outflank est open source, sous licence MIT : un seul programme en Rust, base de données comprise. Son README donne les étapes. Pour les bugs et les idées, adresse-toi à qui gère cette instance.
    .asked =
        open source; code source; github; auto-hébergement; ma propre instance; docker; licence; qui a créé ce bot;
        codé en quel langage; signaler un bug; suggérer une fonctionnalité; contacter le développeur ou le dev;
        serveur de support; contribuer; api; qui t'a codé; le code est public; le faire tourner chez moi;
        j'ai trouvé un bug; j'ai une idée; où signaler une erreur du bot; qui a fait ce bot

faq-invite =
    .question = Comment l'ajouter à mon serveur ?
    .answer = Appuie sur **Ajouter à un serveur** dans `/help`, et choisis le serveur ; il faut Gérer le serveur. Si tu me retires, les parties et les cotes du serveur sont supprimées au bout de 30 jours.
    .asked =
        inviter le bot; lien d'invitation; ajouter le bot à mon serveur; installer le bot;
        mettre le bot sur mon discord; l'avoir sur un autre serveur; retirer le bot du serveur; kick ou expulser le bot;
        si j'enlève le bot il se passe quoi; désinstaller; comment avoir le bot sur mon serveur;
        je veux ce bot chez moi; comment ajouter le bot; comment t'inviter

faq-channel =
    .question = Comment le limiter à un seul salon ?
    .answer = Dans les paramètres du serveur, ouvre **Intégrations**, puis Outflank. Tu peux y réserver ses commandes à certains salons, ou à certains rôles.
    .asked =
        restreindre à un salon; limiter le bot à un salon; le désactiver dans le général; seulement dans le salon jeux;
        bloquer les commandes dans un salon; réserver à certains rôles; désactiver une commande; intégrations;
        interdire le bot à un membre; bannir quelqu'un du bot; whitelist; salon dédié; le bot seulement dans #jeux;
        pas de bot dans le salon principal; un salon dédié; qu'il marche que dans un seul salon

faq-quiet =
    .question = Comment éviter que le bot envahisse un salon ?
    .answer = Je publie au plus cinq messages publics par minute pour une même personne dans un salon. Au-delà, mes réponses lui sont données en privé, et ses défis sont refusés. `/admin settings private` rend aussi privés toutes les parties contre moi, les stats, les classements et les replays. Sur un écran privé, un bouton avec 📢 publie pour tous.
    .asked =
        les parties floodent le salon; le bot spamme mon serveur; ça pollue le salon; les plateaux encombrent le chat;
        trop de messages du bot; le bot poste trop; garder le salon propre; rendre le bot plus discret;
        tout mettre en privé pour le serveur; cacher les parties contre le bot pour tout le monde;
        quelqu'un spamme des défis dans le salon; pourquoi la réponse est devenue privée; cinq messages par minute;
        c quoi le haut-parleur; le mégaphone sur le bouton; ce bouton poste en public;
        le bot prend toute la place dans le chat; trop de spam dans le salon; le bot fait trop de spam;
        il y a que des plateaux dans notre chat; mes membres se plaignent des messages du bot

faq-permissions =
    .question = De quelles permissions a-t-il besoin ?
    .answer = Voir le salon, Envoyer des messages, Envoyer des messages dans les fils, Joindre des fichiers et Créer des fils publics ; jamais Administrateur. Les parties marchent sans, mais les plateaux risquent de ne pas s'actualiser seuls.
    .asked =
        permissions; permissions manquantes; il a besoin d'être admin; le bot peut pas écrire;
        il me manque joindre des fichiers; les commandes slash n'apparaissent pas; je vois pas les commandes;
        pourquoi le plateau est en lettres; quels droits donner au bot; accès nécessaires;
        il lui faut quelles permissions; je l'ai ajouté mais aucune commande sort

faq-server-settings =
    .question = Que peut régler un serveur ?
    .answer = `/admin settings` fixe la cadence par défaut (`clock`), ouvre chaque partie dans son fil (`threads`), coupe les rappels dans les salons du serveur (`reminders`), choisit un salon pour les problèmes (`puzzles`), fixe la langue (`language`) et rend privées les parties contre moi (`private`). Il faut Gérer le serveur. Le message de bienvenue n'est publié qu'une fois, et tu peux le supprimer.
    .asked =
        enlever le message de bienvenue; paramètres du serveur; réglages admin; configurer le bot; fils de discussion;
        mettre les parties dans des fils; changer la cadence par défaut du serveur;
        couper les rappels pour tout le monde; pourquoi il a créé un fil; configuration pour tout le serveur;
        chaque partie dans son propre fil; je peux régler quoi en tant qu'admin; guide de configuration pour admin

faq-moderators =
    .question = Que peuvent faire les modérateurs ?
    .answer = Avec Gérer le serveur, `/admin abort` arrête une partie en cours sans résultat, et `/admin void` invalide une partie finie et recalcule les cotes.
    .asked =
        commandes de modération; commandes admin; interrompre une partie en tant que modo; invalider une partie;
        arrêter la partie de quelqu'un d'autre; supprimer un résultat; forcer l'arrêt d'une partie bloquée;
        qui compte comme modérateur; réinitialiser le classement; quelqu'un farme de l'elo; annuler un changement d'elo;
        abort ou void; outils du staff; un modo peut arrêter une partie; les admins ont quels pouvoirs;
        remettre tous les elo à zéro; deux joueurs se boostent
