command-faq = Stell in eigenen Worten eine Frage zum Spiel oder zum Bot
    .question = Deine Frage (Standard: alle ansehen)

questions-title = **Frag mich alles zu Reversi oder Outflank**: Schreib deine Frage hinter `/faq` oder wähle eine aus.
questions-no-answer = Darauf habe ich keine Antwort. Versuch andere Worte, `/help` oder eine von diesen.
questions-choose = Frage wählen
button-all-questions = Alle Fragen
button-show-me = Zeigen: { $title }

topic-rules = Regeln und Geschichte des Spiels
topic-strategy = Strategie
topic-playing = Hier spielen
topic-anywhere = DMs, andere Server und Fremde
topic-competing = Bedenkzeit, Ratings und Turniere
topic-learning = Tipps, Analysen und Rätsel
topic-settings = Einstellungen, Datenschutz und Server

search-spellings =
    ne=eine nen=einen nem=einem ner=einer nich=nicht net=nicht ned=nicht nit=nicht nix=nichts nischt=nichts is=ist
    isses=ist hab=habe habs=habe gibts=gibt gehts=geht funzt=funktioniert klappt=funktioniert wieso=warum weshalb=warum
    wiso=warum wat=was wa=was fuer=fur ueber=uber koennen=konnen moechte=mochte wenns=wenn wies=wie wirds=wird aufm=auf
    jmd=jemand jemanden=jemand jemandem=jemand wen=wer vllt=vielleicht vlt=vielleicht eig=eigentlich iwie=irgendwie
    pls=bitte plz=bitte vs=gegen gg=gegen grad=gerade nochmals=nochmal weiss=weiß heisst=heißt gross=groß
    spielstein=stein spielsteine=stein steinchen=stein figur=stein figuren=stein spielfigur=stein spielfiguren=stein
    chip=stein chips=stein scheibe=stein scheiben=stein plattchen=stein disc=stein discs=stein disk=stein kastchen=feld
    zelle=feld zellen=feld spielbrett=brett spielfeld=brett board=brett partie=spiel partien=spiel game=spiel
    games=spiel match=spiel matches=spiel zuege=zug spielzug=zug spielzuge=zug move=zug moves=zug umdrehen=drehen
    umgedreht=drehen gedreht=drehen dreht=drehen umdreht=drehen umzudrehen=drehen flippen=drehen geflippt=drehen
    flip=drehen wenden=drehen gewendet=drehen rand=kante rander=kante raender=kante randfeld=kante randfelder=kante
    eckfeld=ecke eckfelder=ecke eck=ecke corner=ecke gegenspieler=gegner gegnerin=gegner opponent=gegner kumpel=freund
    freundin=freund kollege=freund kollegen=freund buddy=freund computer=bot cpu=bot ki=bot ai=bot com=bot rechner=bot
    unentschieden=remis draw=remis remi=remis elo=rating wertungszahl=rating mmr=rating ranked=gewertet rated=gewertet
    unranked=ungewertet unrated=ungewertet leaderboard=rangliste bestenliste=rangliste ranking=rangliste lb=rangliste
    puzzle=ratsel puzzles=ratsel raetsel=ratsel tunier=turnier tuniere=turnier tournament=turnier tourney=turnier
    challenge=herausforderung challenges=herausforderung challengen=herausfordern herausgefordert=herausfordern
    level=stufe levels=stufe lvl=stufe schwierigkeitsgrad=schwierigkeit schwierigkeitsstufe=schwierigkeit knopf=button
    knopfe=button knoepfe=button buttons=button taste=button tasten=button schaltflache=button schaltflachen=button
    channel=kanal channels=kanal textkanal=kanal command=befehl commands=befehl kommando=befehl kommandos=befehl
    cmd=befehl mod=moderator mods=moderator admins=admin perms=berechtigung permissions=berechtigung rechte=berechtigung
    dms=dm pn=dm pns=dm pm=dm dn=dm direktnachricht=dm direktnachrichten=dm privatnachricht=dm privatnachrichten=dm
    settings=einstellungen stats=statistik account=konto acc=konto msg=nachricht pic=bild review=analyse
    analysieren=analyse auswertung=analyse rematch=revanche revange=revanche hint=hinweis hints=hinweis
    notification=benachrichtigung notifications=benachrichtigung notifs=benachrichtigung reminder=erinnerung pings=ping
    pingen=ping anpingen=ping gepingt=ping angepingt=ping pingst=ping pingt=ping ausschalten=abschalten
    ausstellen=abschalten abstellen=abschalten deaktivieren=abschalten ausmachen=abschalten aktivieren=einschalten
    anschalten=einschalten anmachen=einschalten resetten=zurucksetzen reset=zurucksetzen cheaten=schummeln
    cheatet=schummeln cheat=schummeln schummelt=schummeln mogeln=schummeln mogelt=schummeln betrugt=schummeln
    betrugen=schummeln gecheatet=schummeln geloscht=loschen downloaden=herunterladen runterladen=herunterladen
    download=herunterladen adden=hinzufugen smartphone=handy iphone=handy android=handy gewonnen=gewinnen
    gewinnt=gewinnen verloren=verlieren verliert=verlieren gratis=kostenlos umsonst=kostenlos min=minuten sek=sekunden
    std=stunden kp=ahnung kb=bock warumm=warum wie's=wie kannste=kannst haste=hast biste=bist kanns=kann kriegt=bekommen
    krieg=bekommen kriege=bekommen kriegen=bekommen zocken=spielen zock=spielen zocke=spielen daddeln=spielen
    gespielt=spielen spielt=spielen zieht=ziehen gezogen=ziehen setzt=setzen gesetzt=setzen legt=legen sieht=sehen
    seh=sehen gesehen=sehen nimmt=nehmen nimm=nehmen genommen=nehmen gib=geben zeig=zeigen zeigt=zeigen zaehlt=zahlen
    zahlt=zahlen aendern=andern aender=andern loeschen=loschen zurueck=zuruck rueckgaengig=ruckgangig waehlen=wahlen
    eroeffnung=eroffnung staerker=starker schwaecher=schwacher faengt=fangt laeuft=lauft n=ein zuende=ende tun=machen
    tut=machen drueck=drucken druck=drucken verlier=verlieren verliere=verlieren forder=fordere analysier=analyse
    jetz=jetzt nu=nun wos=wo fürn=für fürs=für aufs=auf ichs=ich mans=man sehn=sehen gehn=gehen ziehn=ziehen
    spieln=spielen wrm=warum iwas=etwas iwo=irgendwo nd=nicht vll=vielleicht evtl=vielleicht mim=mit immernoch=noch
search-fillers =
    der die das den dem des ein eine einen einem einer eines ich mich mir mein meine meinen meinem meiner meines du dich
    dir dein deine deinen es er sie wir uns ihr ihm ihn man sich ist sind war waren bin bist sein wird werden wurde
    wurden habe hat hast haben hatte kann kannst konnen konnte soll sollte mochte zu zum zur in im ins an am auf bei
    beim mit von vom fur aus um als und oder aber also so wenn ob dass da dies diese dieser dieses diesem diesen hier
    denn doch mal ja halt eben einfach eigentlich irgendwie uberhaupt wirklich echt bitte noch schon jetzt gerade auch
    was wie welche welcher welches welchen gibt geht bedeutet bedeuten heißt funktioniert funktionieren macht mache
    machen vielleicht etwas dann hey ey yo digga diggi alter bro lol ok hm ahm ? bruh wtf omg danke sag sagen wissen
    gern gerne will wollte eig genau ganz voll nun oh na sorry frage irgendein irgendeine moglich darf
search-synonyms =
    remis, gleichstand, patt, gleich viele steine, punkte teilen, 32 32, 32 zu 32, keiner gewinnt, einigen;
    tiebreak, tie break, tiebreaker, feinwertung, zweitwertung, punktgleich, punktgleichheit, gleich viele punkte,
    gleiche punktzahl, brightwell, buchholz;
    aufgeben, gebe auf, geb auf, gibt man auf, aufgegeben, kapitulieren, surrender, surrendern, resign, ff,
    hinschmeißen, handtuch, aufhören, keinen bock, kein bock, keine lust, quitten, ragequit;
    rückgängig, zurücknehmen, rücknahme, undo, takeback, zug zurück, schritt zurück, zurückgehen, zurückspulen,
    widerrufen;
    verklickt, vertippt, verdrückt, missclick, misclick, aus versehen, versehentlich, ausversehen, falsch geklickt,
    falsch gedrückt, falscher button, falsches feld, ups, daneben geklickt, daneben gedrückt;
    revanche, rückspiel, rückrunde, nochmal spielen, noch eine runde, noch ein spiel, best of 3, bo3;
    freund, bruder, schwester, frau, mann, mutter, vater, mama, papa, sohn, tochter, homie, mitbewohner, bekannter;
    herausforderung, herausfordern, fordere, fordert, duell, 1v1, einladung, spielanfrage, anfrage;
    dm, privatchat, private nachricht, privat schreiben, privat anschreiben, postfach;
    gruppenchat, gruppe, gruppen dm;
    turnier, cup, wettbewerb, wettkampf, liga, event, meisterschaft;
    rating, wertung, glicko, spielstärkezahl;
    gewertet, ungewertet, casual, freundschaftsspiel, um elo, um punkte, zum spaß, fürs rating;
    rangliste, highscore, top 10, topspieler, bester spieler, der beste, nummer eins, platz 1;
    statistik, bilanz, siegquote, winrate, gewinnrate, quote, profil;
    rätsel, daily, tagesaufgabe, tagesrätsel, aufgabe, knobelaufgabe, quiz;
    streak, serie, tage in folge, tage am stück, flamme, strähne;
    hinweis, tipp, vorschlag, zugvorschlag, bester zug, empfehlung, empfehlen;
    analyse, auswerten, nachbesprechung, durchgehen, reviewen;
    fehler, patzer, blunder, verkackt, vergeigt, verbockt, verhauen, vermasselt, falsch gemacht, mist, quatsch,
    blödsinn, dummes;
    ping, benachrichtigung, benachrichtigen, erinnerung, erinnern, erwähnen, taggen, markieren, bescheid, @;
    abschalten, stoppen, muten, stumm, stummschalten, hör auf, abbestellen, loswerden;
    löschen, entfernen, wegmachen, vergessen, wipen;
    leichter, einfacher, schwächer, dümmer, runterstellen, nerfen, easy, zu schwer, zu stark, zu gut, zu krass,
    zu heftig, zu hart, unfair stark, schlechter spielen, schlechter machen;
    schwerer, schwieriger, stärker, härter, hochstellen, zu leicht, zu einfach, zu schwach;
    schwierigkeit, stufe, spielstärke, niveau;
    besiegen, schlagen, fertig machen, plattmachen, zerstören, abziehen;
    schummeln, cheater, betrug, betrüger, hacker, hackt, bescheißt, manipuliert, sus;
    afk, inaktiv, zieht nicht, spielt nicht, macht nichts, keinen zug, eingeschlafen, abgehauen, ghostet, trödelt,
    braucht ewig, meldet sich nicht;
    timeout, zeit abgelaufen, zeit abläuft, zeit um, zeitüberschreitung, auf zeit, keine zeit mehr;
    uhr, timer, zeitlimit, bedenkzeit, zeitbegrenzung, countdown, zeitkontrolle;
    blitz, bullet, rapid, schnell, speed, echtzeit, fix;
    fernpartie, asynchron, zeitversetzt, mehrere tage, zug pro tag, zug am tag, gemütlich;
    kaputt, bug, buggt, verbuggt, hängt, eingefroren, abgestürzt, laggt, spinnt, reagiert nicht, geht nicht,
    funktioniert nicht, passiert nichts, nichts passiert, tut sich nichts, down;
    klicken, drücken, tippen, antippen, anklicken;
    setzen, legen, platzieren, hinlegen, hinsetzen;
    drehen, erobern, fressen, klauen, einnehmen, umfärben, kippen, umwandeln;
    einschließen, eingeschlossen, umzingelt, eingekesselt, eingeklemmt, zwischen;
    passen, aussetzen, überspringen, übersprungen, skippen, geskippt, auslassen, gepasst, ausgesetzt;
    zweimal, 2 mal, 2x, zwei mal, doppelt, hintereinander, zwei züge, nochmal dran, schon wieder dran;
    erlaubt, gültig, ungültig, legal, zulässig, verboten;
    zuschauen, zugucken, zusehen, beobachten, spectaten, zuschauer, mitgucken, kiebitzen;
    privat, heimlich, geheim, versteckt, unsichtbar, unbeobachtet, nur für mich, peinlich;
    replay, gif, animation, video, clip, zeitraffer, wiederholung, abspielen;
    exportieren, export, herunterladen, speichern, kopieren;
    transkript, zugliste, zugfolge, protokoll, mitschrift, pgn, ggf;
    importieren, import, hochladen, einfügen, reinkopieren, einlesen;
    erkunden, ausprobieren, rumprobieren, testen, durchspielen, analysebrett, sandbox, experimentieren;
    tutorial, lektion, kurs, einführung, beibringen, lernen, anleitung;
    anfänger, einsteiger, neuling, noob, bin neu, noch nie;
    strategie, taktik, tricks, ratschlag, kniffe;
    verbessern, besser werden, werde ich besser, gut werden;
    kosten, kostenlos, preis, bezahlen, geld, premium, abo, euro, kostenpflichtig, paywall;
    entwickler, dev, programmiert, programmierer, ersteller, gecodet;
    quellcode, source, code, github, repo, quelloffen;
    moderator, admin, administrator, owner, serverbesitzer;
    einstellungen, optionen, konfigurieren, config, einstellen, präferenzen;
    sprache, übersetzung, deutsch, englisch, französisch, spanisch, türkisch, russisch, italienisch, polnisch;
    farbenblind, farbschwäche, sehschwäche, kontrast, unterscheiden, auseinanderhalten, erkennen;
    design, theme, skin, aussehen, darkmode, dark mode, optik, hintergrund;
    bild, grafik, foto;
    markierung, symbol, zeichen, ring, kreis, raute, kringel, diamant, karo;
    schwarz, weiß, dunkel, hell, farbe;
    handicap, vorgabe, vorsprung, vorteil, fairer;
    matchmaking, warteschlange, queue, gegnersuche, spielersuche, mitspieler, lobby;
    fremde, random, randoms, unbekannte, zufällig, zufall;
    abstimmen, abstimmung, voten, vote, voting, stimme, gemeinsam, zusammen, koop;
    beitreten, anmelden, teilnehmen, mitmachen, joinen, einsteigen, eintragen, melde, mitspielen;
    verlassen, aussteigen, abmelden, austreten, leaven, raus;
    kicken, rauswerfen, rausschmeißen, disqualifizieren, ausschließen, bannen, werfe, schmeiße;
    erstellen, veranstalten, organisieren, hosten, ausrichten, anlegen, aufsetzen;
    abbrechen, absagen, stornieren, canceln, zurückziehen, breche;
    blockieren, blocken, sperren, ignorieren, meiden;
    spam, spammt, vollspammen, zuspammen, fluten, nervt, nerven, belästigt, zumüllen;
    verschwunden, weg, finde nicht, untergegangen, fehlt;
    fortsetzen, weiterspielen, weitermachen, wiederaufnehmen;
    vergangen, alte, frühere, bisherige, verlauf, historie, archiv;
    gleichzeitig, parallel, mehrere, auf einmal;
    genauigkeit, prozent, %, accuracy, präzision;
    teilen, sharen, angeben, flexen, prahlen;
    starten, beginnen, anfangen, fängt, fange, loslegen;
    wählen, aussuchen, auswählen, bestimmen;
    ändern, wechseln, tauschen, umstellen;
    ende, vorbei, beendet, schluss, endet;
    fragezeichen, das ?, ein ?, vorläufig, provisorisch;
    limit, begrenzt, maximal, höchstens, obergrenze, unbegrenzt;
    schlecht, schlimm, mies, gefährlich, riskant;
    diagonal, schräg, quer;
    a1, a2, a3, a4, a5, a6, a7, a8, b1, b3, b4, b5, b6, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7,
    d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8, g1, g3, g4, g5, g6, g8, h1, h2, h3, h4, h5, h6,
    h7, h8;
    b2, g2, b7, g7;
    küken, schnecke, marienkäfer, frosch, ente, pinguin, igel, fuchs, otter, papagei, delfin, eule, krake, wolf, adler,
    hai, löwe, einhorn, delphin, oktopus, tier, viecher, charakter;
    kurze partie, kurze runde, kürzere partie, kürzere runde, kurzpartie, verkürzen, halbe partie, minispiel,
    weniger züge;
    lösung, antwort, auflösung, auflösen, verraten;
    lautsprecher, megafon, megaphon;
    zoom, zoomt, vergrößert, vollbild, wird größer;
search-unrelated =
    bitcoin, minecraft, fortnite, roblox, robux, valorant, netflix, spotify, pizza, wetter, regen, regnet, schnee,
    rezept, kochen, backen, witz, witze, lied, musik, gedicht, hausaufgaben, filme, anime, präsident, kanzler,
    bundeskanzler, hauptstadt, krypto, aktien, fußball, bundesliga, horoskop, sinn des lebens, liebst du, hotel,
    restaurant, meme, wie spät, zum abendessen, zum mittagessen, dollar, bayern, bvb, champions league, gta, fifa,
    pokemon, league of legends, ps5, xbox, amazon, ladekabel, drucker, nitro gratis, nitro kostenlos, hunger, döner,
    kuchen, steuererklärung, lotto, mathe, gute serie, guten film, wie alt bist, bestes handy, beste handy,
    eine geschichte, rapper, gitarre, der mond, weihnachten, passwort, profilbild, mikrofon, schuhe

faq-rules =
    .question = Wie gehen die Regeln?
    .answer = Setzt abwechselnd einen Stein so, dass eine Reihe gegnerischer Steine zwischen ihm und einem eigenen liegt. Diese Reihe wird umgedreht. Kann niemand mehr ziehen, gewinnt, wer mehr Steine hat. `/learn` erklärt es in acht Klicks, und in `/rules` steht alles.
    .asked =
        wie spielt man das; wie spielt man reversi; wie geht othello; spielregeln; erklär mir das spiel;
        wie funktioniert das spiel; hab noch nie gespielt; bin neu was muss ich tun; was ist reversi;
        ich check das spiel nicht; ich verstehe die regeln nicht; grundlagen kurz erklärt; worum geht es hier;
        spielanleitung; keine ahnung wie das geht; wie wird gespielt; regeln kurz und einfach;
        wie geht das spiel überhaupt; was muss man hier machen; ich raff das spiel nicht; was ist der sinn des spiels;
        kann mir jemand das spiel erklären; ich weiß nicht wie man spielt; ich kenne das spiel nicht;
        wie läuft eine partie ab; ich spiele zum ersten mal; fass die regeln zusammen

faq-first =
    .question = Wer fängt an?
    .answer = Immer Schwarz, bei vier Steinen in der Mitte: Weiß auf d4 und e5, Schwarz auf e4 und d5. Schwarz heißt auch Dunkel und Weiß auch Hell.
    .asked =
        wer beginnt; wer zieht zuerst; fängt schwarz oder weiß an; welche farbe startet; wer hat den ersten zug;
        wer darf anfangen; startaufstellung; wie ist die grundstellung aufgebaut; warum liegen vier steine in der mitte;
        ist dunkel dasselbe wie schwarz; hat man als erster einen vorteil; ist schwarz oder weiß besser;
        wer ist als erstes dran; wer fängt an; fängt immer schwarz an; wer legt zuerst; warum darf der andere anfangen;
        ist anfangen besser; wer ist zuerst dran; fange ich an oder der bot; darf weiß auch mal beginnen

faq-legal =
    .question = Wohin darf ich setzen?
    .answer = Nur dorthin, wo dein Stein mit einem anderen von dir eine gerade Reihe gegnerischer Steine einschließt, denn jeder Zug muss etwas drehen. Diese Felder sind auf dem Brett beschriftet, und jedes hat einen Button.
    .asked =
        warum kann ich da nicht hin; warum kann ich meinen stein nicht dort setzen; erlaubte züge; ungültiger zug;
        welche züge sind gültig; darf ich überall legen; muss ich jedes mal etwas umdrehen; muss man schlagen;
        für mein feld gibt es keinen button; warum nur bestimmte felder; wo darf ich meinen stein hinlegen;
        setzen ohne zu drehen; legale züge; das feld ist nicht erlaubt; wo kann ich platzieren;
        warum lässt er mich da nicht setzen; wieso geht die ecke nicht; warum habe ich nur so wenige felder zur auswahl;
        wo darf ich hin; wann ist ein zug erlaubt; woran sehe ich wo ich setzen darf;
        das feld ist frei aber ich darf nicht; kann ich auf jedes freie feld setzen;
        warum kann ich nicht setzen wo ich will; da steht ungültiger zug; welche züge sind möglich;
        muss jeder zug etwas umdrehen; warum kann ich nicht auf d3; darf ich setzen ohne etwas zu drehen;
        mein zug wurde abgelehnt; warum habe ich nur 4 felder zur auswahl; die ecke ist frei aber es gibt keinen button;
        er lässt mich nicht auf das feld; warum darf ich nicht auf h8

faq-flipping =
    .question = Wie werden Steine umgedreht?
    .answer = Dein neuer Stein schließt jede lückenlose gegnerische Reihe ein, die an einem deiner Steine endet: waagerecht, senkrecht oder diagonal. Alle werden gedreht, aussuchen geht nicht. Steine werden nie verschoben oder vom Brett genommen.
    .asked =
        wie schlage ich steine; wie erobere ich gegnerische steine; was heißt einschließen; kann man diagonal drehen;
        zählt schräg auch; in mehrere richtungen gleichzeitig drehen; muss ich alle umdrehen;
        kann ich aussuchen welche gedreht werden; warum haben meine steine die farbe gewechselt;
        einklemmen oder umzingeln; über eine lücke oder eigene steine springen;
        darf ich gelegte steine verschieben oder bewegen; kann ein stein zurückgedreht werden;
        wie viele kann ich auf einmal drehen; wie werden steine umgedreht; wie klaue ich seine steine;
        warum hat er meine ganze reihe bekommen; geht das auch quer und senkrecht; wann dreht sich ein stein;
        darf man über eigene steine drüber schlagen; wie funktioniert das umdrehen der steine; wie drehe ich steine um;
        kann ein stein mehrmals gedreht werden; wie mache ich seine steine zu meinen; zwei reihen mit einem zug drehen;
        warum sind meine steine schwarz geworden; zählen diagonalen; wie fängt man die steine vom gegner;
        was ist die regel fürs umdrehen

faq-chains =
    .question = Gibt es Kettenreaktionen?
    .answer = Nein. Nur der gesetzte Stein schließt ein. Steine, die er dreht, drehen keine weiteren, auch wenn sie danach andere umschließen, egal was manche Anleitungen nahelegen.
    .asked =
        kettenreaktion; drehen umgedrehte steine weitere um; combo; kaskade; dominoeffekt;
        warum wurde der stein nicht umgedreht; stein liegt zwischen zwei von meinen und dreht sich nicht;
        war eingeschlossen und ist nicht gekippt; werde ich gedreht wenn ich zwischen zwei gegnerische setze;
        indirekt eingeschlossene steine; geht das drehen danach weiter; lösen gedrehte steine weitere aus;
        warum sind die anderen nicht mit umgedreht; der stein hätte sich drehen müssen; folgedrehungen;
        ich habe den stein eingeschlossen und nichts passiert

faq-pass =
    .question = Was, wenn ich keinen Zug habe?
    .answer = Du passt, und dein Gegner zieht noch einmal. Der Bot passt für dich und schreibt es ans Brett. Solange du einen Zug hast, darfst du nicht passen, und hat keine Seite einen, endet die Partie.
    .asked =
        ich kann nirgends setzen; kein zug möglich; warum wurde ich übersprungen; warum zieht der bot zweimal;
        gegner war zweimal hintereinander dran; wie passe ich; darf ich aussetzen; wo ist der button zum passen;
        muss ich ziehen; zug auslassen oder skippen; was passiert wenn ich nicht legen kann; freiwillig passen;
        warum wurde gepasst; ich musste aussetzen; warum ist der gegner schon wieder dran; ich kam nicht dran;
        ich habe keinen zug mehr; mein zug wurde geskippt; muss ich ziehen wenn alle züge schlecht sind;
        ich kann nichts legen; gibt es zugpflicht; was heißt passt; ich kann keinen zug machen;
        warum war ich nicht dran; kein feld verfügbar was jetzt; er hat zweimal gesetzt; darf man passen;
        warum werde ich übersprungen; ich komme nie dran; verliere ich wenn ich keinen zug habe;
        der bot war dreimal dran und ich nie

faq-win =
    .question = Wie endet eine Partie, und wer gewinnt?
    .answer = Sie endet, wenn keine Seite mehr ziehen kann. Das geht auch, bevor das Brett voll ist, etwa wenn eine Seite keine Steine mehr hat. Wer mehr Steine hat, gewinnt.
    .asked =
        wie gewinnt man; was ist das ziel; wann ist das spiel zu ende; spielziel; wer hat gewonnen;
        warum war das spiel so früh vorbei; spielende obwohl noch felder frei sind; brett nicht voll aber schluss;
        was wenn alle meine steine weg sind; wipeout; habe keine steine mehr; was wenn beide nicht mehr ziehen können;
        wie lange dauert eine partie; wie viele züge hat ein spiel; warum ist es schon vorbei; wer gewinnt am ende;
        das spiel war plötzlich aus; wie wird der sieger bestimmt; muss das brett voll sein; wann hat man gewonnen;
        gewinnt wer mehr steine hat; spiel ist aus obwohl noch platz ist; wie endet das spiel;
        was wenn keiner mehr kann; alle meine steine sind weg

faq-empties =
    .question = Wie wird das Ergebnis gezählt?
    .answer = Es zählen die Steine. Leere Felder gehen an den Sieger, zusammen sind es also immer 64: Eine Partie, die mit 40 zu 20 Steinen endet, ist 44-20 gewonnen. Bei Remis werden sie geteilt.
    .asked =
        zählen leere felder; wer bekommt die freien felder; was passiert mit den übrigen feldern;
        wie wird der endstand berechnet; punktezählung; warum steht da 64-0; der spielstand passt nicht zu den steinen;
        was sind die zahlen neben den namen; wie werden die punkte gezählt; ist die höhe des siegs wichtig;
        score stimmt nicht; punktestand; ich habe 38 steine aber da steht 42; das endergebnis stimmt nicht;
        warum habe ich mehr punkte als steine; warum ergibt es immer 64; wie wird am ende gezählt

faq-draw =
    .question = Kann eine Partie remis enden?
    .answer = Ja. Haben am Ende beide gleich viele Steine, ist es ein Remis mit 32-32. Zwei Menschen können sich auch mit **Remis** oder `/draw` darauf einigen; der Bot spielt weiter.
    .asked =
        gibt es unentschieden; was passiert bei gleichstand; wir haben gleich viele steine; 32-32;
        wie biete ich remis an; auf unentschieden einigen; remis annehmen; nimmt der bot ein remis an; patt;
        remisangebot ablehnen; 32 zu 32; können wir uns auf unentschieden einigen; lassen wir es unentschieden;
        remis vorschlagen; kann es unentschieden ausgehen; was wenn beide gleich viel haben;
        gleich viele steine wer gewinnt; ich will ein unentschieden

faq-squares =
    .question = Was bedeuten Namen wie d3?
    .answer = Das sind Felder. Der Buchstabe ist die Spalte, von a links bis h, die Zahl die Reihe, von 1 oben bis 8. Das Brett ist immer 8x8, mit 64 Feldern.
    .asked =
        koordinaten; notation; was ist f5; wo liegt a1; was sollen die buchstaben und zahlen;
        wie lese ich die feldnamen; wie groß ist das brett; brettgröße ändern; geht auch 6x6 oder 10x10;
        wie viele felder gibt es; warum ist reihe 1 oben; kann ich das brett drehen oder spiegeln; zeilen und spalten;
        größeres spielfeld; was heißt c4; was bedeutet e6; gibt es ein kleineres brett; wie heißen die felder;
        wofür steht g5

faq-variants =
    .question = Gibt es andere Spielvarianten?
    .answer = Nein. Outflank spielt normales Reversi zu zweit auf 8x8. Die Option `start` bei `/play` und `/challenge` ändert den Anfang, mit einer ausgeglichenen Eröffnung oder einem Handicap.
    .asked =
        anti reversi; wer weniger steine hat gewinnt; kann man zu dritt oder zu viert spielen; teams; 2v2;
        andere spielmodi; hast du auch schach oder dame; andere spiele wie mühle; eigene regeln; hausregeln;
        mehr als zwei spieler; gibt es noch einen anderen modus; varianten; geht das auch zu dritt;
        können 4 leute spielen; gibt es vier gewinnt; wir sind zu dritt geht das in einem spiel; gibt es ein 10x10 brett

faq-othello =
    .question = Ist Reversi dasselbe wie Othello?
    .answer = Fast. Othello ist die moderne Form mit fester Grundstellung, und nach diesen Regeln wird hier gespielt. Der Name stammt aus Shakespeares Stück und ist eine Marke, darum sagen wir Reversi.
    .asked =
        ist das othello; reversi vs othello; unterschied zwischen reversi und othello; warum heißt es othello; woher kommt der name;
        shakespeare; markenname; ist das wie go; sind othello und reversi das gleiche; warum heißt es hier reversi

faq-history =
    .question = Wer hat das Spiel erfunden?
    .answer = Lewis Waterman und John Mollett wollten beide Reversi erfunden haben, im England der 1880er-Jahre. 1971 legte Goro Hasegawa in Japan die modernen Regeln fest, als Othello.
    .asked =
        geschichte des spiels; wie alt ist reversi; wann wurde es erfunden; woher stammt das spiel; ursprung;
        erfinder von othello; wer hat sich reversi ausgedacht; kommt das aus japan; goro hasegawa;
        aus welchem land kommt es; seit wann gibt es reversi; herkunft und entstehung; wer hat das spiel erfunden;
        aus welchem jahr ist othello; von wann ist das spiel

faq-champions =
    .question = Gibt es eine Weltmeisterschaft?
    .answer = Ja, seit 1977 fast jedes Jahr, und die meisten Titel gingen nach Japan. Die World Othello Federation richtet sie aus und listet die Landesverbände.
    .asked =
        wer ist weltmeister; bester spieler der welt; gibt es profis; turniere im echten leben;
        world othello federation; othello wm; wo kann ich offline am echten brett spielen;
        wird das professionell gespielt; deutsche meisterschaft; verein oder club in der nähe; gibt es einen verband;
        gibt es eine weltmeisterschaft; gibt es offizielle wettkämpfe; bester othello spieler aller zeiten

faq-solved =
    .question = Ist Reversi gelöst?
    .answer = 2023 meldete Hiroki Takizawa, dass perfektes Spiel aus der Grundstellung remis endet. Programme sind spätestens seit 1997 stärker als Menschen: Da schlug Logistello den Weltmeister 6-0.
    .asked =
        ist othello mathematisch gelöst; wie endet perfektes spiel; ist es bei perfektem spiel unentschieden;
        sind computer besser als menschen; logistello; ist das glückssache; spielt zufall eine rolle;
        wie viele mögliche stellungen gibt es; ist es schwerer als schach; wurde reversi komplett durchgerechnet;
        wie komplex ist das spiel; gibt es eine perfekte strategie die immer gewinnt;
        wer gewinnt wenn beide perfekt spielen; glück oder können

faq-tips =
    .question = Wie werde ich besser?
    .answer = Nimm Ecken, meide die Felder neben leeren Ecken und dreh anfangs wenig, damit du viele Züge hast und dein Gegner wenige. `/strategy` zeigt jede Idee und `/review`, wo du danebenlagst.
    .asked =
        tipps und tricks; strategie; beste taktik; tipps für anfänger; wie kann ich mich verbessern;
        ich verliere ständig; wie gewinne ich öfter; wie besiege ich den bot; ich bin so schlecht; hast du ratschläge;
        wie wird man gut; worauf achten im mittelspiel; ich verliere immer; gewinnstrategie; wie schlage ich den bot;
        wie werde ich besser; ich gewinne nie; warum verliere ich dauernd; wie besiege ich meinen freund;
        worauf muss ich achten; hast du tipps für mich; was ist der trick; wie spielt man gut;
        ich verliere nur noch hilfe; ich verliere jedes spiel; wie höre ich auf zu verlieren; eine gute strategie;
        wie gewinne ich gegen den bot; ich kann einfach nicht gewinnen; gibt es faustregeln; wie gewinne ich endlich;
        was muss ich tun um zu gewinnen

faq-corners =
    .question = Warum sind Ecken gut?
    .answer = Ein Stein in der Ecke kann nie gedreht werden und sichert auch die Steine daneben auf der Kante. Du bekommst eine Ecke, wenn dein Gegner neben sie setzen muss.
    .asked =
        ecken; sind ecken wichtig; kann man eine ecke umdrehen; wie bekomme ich die ecken;
        soll ich immer die ecke nehmen; die besten felder; gegner kriegt immer die ecken; eckenopfer;
        darf man eine ecke opfern; was bringen ecken; wie komme ich in die ecke; eckstein; warum wollen alle die ecken;
        was ist an den ecken so toll; kann ich eine ecke wieder verlieren; warum sind ecken so stark;
        soll ich direkt auf die ecken gehen

faq-x-squares =
    .question = Was sind X-Felder und C-Felder?
    .answer = Ein X-Feld grenzt diagonal an eine Ecke: b2, g2, b7 oder g7. Ein C-Feld liegt auf der Kante neben ihr. Solange die Ecke leer ist, können beide sie verschenken.
    .asked =
        x feld; c feld; xfeld; cfeld; warum ist b2 schlecht; felder neben der ecke; welche felder sollte ich vermeiden;
        die schlechtesten felder; gefährliche felder; ist g7 ein schlechter zug; a feld und b feld;
        schräg vor die ecke setzen; x square; warum soll man nicht neben die ecke setzen; was sind x felder;
        wo sollte man nie setzen; ich verschenke ständig ecken; ist b2 wirklich so schlimm;
        von welchen feldern soll ich wegbleiben

faq-edges =
    .question = Sind Kanten gut?
    .answer = Manchmal. Kantensteine sind schwer zu drehen, aber fünf in Folge neben einer leeren Ecke, eine unausgeglichene Kante, sind angreifbar. Sechs zwischen zwei leeren Ecken sind eine ausgeglichene Kante und sicherer.
    .asked =
        soll ich an den rand setzen; kantenstrategie; unausgeglichene kante; ausgeglichene kante;
        kann man randsteine drehen; kantenspiel; schwache kante; am rand entlang kriechen; lohnen sich die seiten;
        unbalancierte kante; sind die ränder wichtig; unbalanced edge; ist außen spielen gut; rand oder mitte;
        soll ich früh an die seite gehen

faq-stable =
    .question = Was ist ein sicherer Stein?
    .answer = Einer, der nie mehr gedreht werden kann, auch stabiler Stein genannt. Ecken sind sicher, ebenso Steine, die auf der Kante lückenlos an deine Ecke anschließen.
    .asked =
        stabile steine; stabilität; sichere steine; feste steine; anker; welche steine kann man nicht mehr drehen;
        wann ist ein stein stabil; steine die für immer mir gehören; stable discs; dauerhafte steine;
        unumkehrbare steine; gibt es steine die nie mehr gedreht werden

faq-mobility =
    .question = Was ist Mobilität?
    .answer = Die Zahl deiner Züge. Hast du viele, kannst du einen guten wählen; hast du wenige, musst du bald einen schlechten spielen. Wähle also Züge, die deinem Gegner wenige lassen.
    .asked =
        mobilität; beweglichkeit; warum gehen mir die guten züge aus; wie schränke ich die züge des gegners ein;
        ich habe nur noch schlechte züge; mehr zugmöglichkeiten bekommen; potenzielle mobilität;
        gegner zu einem schlechten zug zwingen; mobility; dem gegner optionen nehmen; zugfreiheit;
        wie schaffe ich dass der gegner keine guten züge mehr hat; am ende habe ich kaum noch züge zur auswahl;
        mir bleibt immer nur ein schlechter zug; ich muss immer die ecke hergeben

faq-many-discs =
    .question = Sind viele Steine am Anfang schlecht?
    .answer = Meistens ja. Frühe Steine sind leicht zurückzudrehen, und jeder außen liegende gibt deinem Gegner mehr Züge und dir weniger. Halte eine kleine Gruppe in der Mitte, aber nicht so klein, dass sie ausgelöscht werden kann.
    .asked =
        soll ich möglichst viele umdrehen; am anfang viele steine nehmen; warum sind weniger steine besser;
        ich lag die ganze zeit vorne und habe am ende verloren; gierig spielen; verdunstung;
        hatte mehr steine und trotzdem verloren; bringt eine frühe führung was; soll ich im zentrum bleiben;
        sweet sixteen; immer die meisten steine drehen; wenig steine halten;
        ich hatte fast alle steine und dann doch verloren; sind mehr steine nicht besser;
        der bot holt am ende immer auf; ist es schlecht früh zu führen;
        soll ich immer den zug nehmen der am meisten dreht; warum nimmt der bot so wenige steine

faq-quiet-moves =
    .question = Was ist ein ruhiger Zug?
    .answer = Einer, der wenig dreht, mitten zwischen den Steinen, und dem Gegner kaum neue Züge öffnet. Er heißt auch leiser Zug; ein lauter tut das Gegenteil.
    .asked =
        ruhiger zug; leiser zug; stiller zug; lauter zug; innere steine drehen; quiet move; warum sind ruhige züge gut;
        wie finde ich leise züge; unauffälliger zug; zug im inneren

faq-frontier =
    .question = Was ist die Front?
    .answer = Die Steine, die an ein leeres Feld grenzen. An deiner findet der Gegner seine Züge, also halte sie kurz. Eine lange Reihe von Frontsteinen ist eine Mauer.
    .asked =
        frontsteine; was ist eine mauer; sind mauern schlecht; innensteine; äußere steine; soll ich die wand durchbrechen; frontier;
        grenzsteine; wall bauen; front klein halten; außensteine

faq-tempo =
    .question = Was ist ein Tempo?
    .answer = Ein Reservezug, der deinem Gegner nichts Neues gibt. So ist er wieder dran, und ihm gehen zuerst die sicheren Züge aus.
    .asked =
        tempo; ein tempo gewinnen; freier zug; wartezug; zugzwang; reservezug; tempogewinn; tempozug; abwartezug; tempo verlieren; tempi

faq-parity =
    .question = Was ist Parität?
    .answer = Am Ende in jeder Region leerer Felder den letzten Zug zu haben, denn der behält, was er dreht. Spiel in Regionen mit ungerader Felderzahl.
    .asked =
        parität; gerade und ungerade regionen; warum ist der letzte zug wichtig; tipps fürs endspiel; wie spiele ich das endspiel;
        wer bekommt den letzten zug; endspiel auszählen; parity; ungerade anzahl freier felder; endspielstrategie; taktik für die schlussphase

faq-wedge =
    .question = Was ist ein Keil?
    .answer = Ein Stein in einer Lücke zwischen zwei gegnerischen auf der Kante. Entlang dieser Kante lässt er sich nicht drehen, und oft gewinnt er eine Ecke. Ein Schwindel ist eine Lücke, in die dein Gegner nicht setzen kann, sodass du beide Züge bekommst.
    .asked =
        keil; einkeilen; am rand zwischen zwei steine setzen; schwindel; was ist ein swindle; wedge; einen keil setzen; lücke in der kante nutzen;
        verkeilen; keilzug

faq-stoner =
    .question = Was ist eine Stoner-Falle?
    .answer = Ein Weg, eine Ecke zu erzwingen, benannt nach John Stoner. Du spielst ein X-Feld, kontrollierst seine Diagonale und greifst dann die schwache Kante des Gegners an. Verteidigt er sie, dreht er dein X-Feld und gibt dir die Ecke dahinter.
    .asked =
        stoner falle; stoner; stoner trap; welche fallen gibt es; wie erzwinge ich eine ecke; diagonalkontrolle;
        was heißt die diagonale kontrollieren; dem gegner eine falle stellen; hauptdiagonale; stonerfalle

faq-openings =
    .question = Was ist die beste Eröffnung?
    .answer = Die vier ersten Züge von Schwarz sind gleich, nur gedreht. Nach f5 sind für Weiß d6 (rechtwinklig) und f6 (diagonal) gut, f4 (parallel) ist schwächer. Gegen Menschen und ab Schwer nennt das Brett seine Eröffnung, etwa Tiger oder Rose. Gib den Namen bei `/explore` an, um sie zu studieren, oder bei `/train`, um sie zu üben.
    .asked =
        eröffnungen; bester erster zug; namen der eröffnungen; was ist die tiger eröffnung; rose; buffalo oder büffel;
        cow oder kuh; heath; diagonal oder rechtwinklig; parallele eröffnung; muss ich eröffnungen auswendig lernen;
        wie eröffne ich am besten; opening; eröffnungstheorie; gute anfangszüge; wie sollte ich die ersten züge spielen;
        welche eröffnung für anfänger; warum steht da tiger über dem brett

faq-play =
    .question = Wie spiele ich gegen den Bot?
    .answer = Nutze `/play` und wähle, wenn du magst, ein `level`. Das geht auch in einer DM mit mir. `/help` zeigt, was es sonst noch gibt.
    .asked =
        spiel starten; neues spiel; wie fange ich an; gegen den computer spielen; gegen die ki zocken; einzelspieler;
        singleplayer; solo; alleine spielen; ich will spielen; übungspartie; lass uns spielen;
        wie starte ich eine partie; kann ich gegen dich spielen; gegen den bot spielen;
        wie starte ich ein spiel gegen den bot; mit welchem befehl spiele ich; eine runde gegen dich;
        ohne freunde spielen; spielen; neue partie gegen den bot; ich will gegen den pc spielen; wie kann ich losspielen

faq-levels =
    .question = Welche Stufe soll ich wählen?
    .answer = Lass es auf Auto, das folgt deinen Ergebnissen. Für eine schwerere oder leichtere Partie tippe auf **Stufe wählen** oder setze `level` bei `/play` auf Anfänger, Leicht, Mittel, Schwer, Experte oder Meister. Eine Partie behält ihre Stufe bis zum Ende und bietet dann die nächsthöhere oder nächsttiefere an.
    .asked =
        schwierigkeit; schwierigkeitsgrad ändern; welche level gibt es; der bot ist zu schwer; der bot ist zu leicht;
        mach es leichter; bot schwerer stellen; einfachste stufe; bot ist mir zu stark; unterschied zwischen den stufen;
        stufe mitten im spiel wechseln; macht der bot absichtlich fehler; spielstärke einstellen;
        geht es auch einfacher; schwächerer bot; der bot macht mich fertig; gibt es einen leichten modus;
        bot runterstellen; ich will einen stärkeren bot; bot ist langweilig ich gewinne immer;
        wie stelle ich das level ein; auf experte spielen; welche stufe für anfänger; die ki ist zu gut;
        wie wähle ich die schwierigkeit; ich brauche mehr herausforderung; geht der bot auch schlechter;
        gibt es was leichteres; stell auf maximale schwierigkeit; der bot ist zu schlecht;
        ich brauche einen stärkeren gegner; ich will einen leichteren gegner; wie viele stufen gibt es; schwerer modus;
        leichter modus

faq-auto =
    .question = Wie funktioniert Auto?
    .answer = Auto wählt deinen nächsten Gegner aus meinen 18 und beginnt mit dem schwächsten. Nach einem Sieg kommt ein stärkerer, nach einer Niederlage ein schwächerer, sodass du bald etwa die Hälfte gewinnst. Partien mit Hilfe, Handicap oder eigener Stellung zählen nicht. `/stats` zeigt, wer als Nächstes kommt.
    .asked =
        stufe auto; leiter; warum ist der bot stärker geworden; automatische schwierigkeit; warum bin ich abgestiegen;
        bot der sich meinem können anpasst; passt sich der bot an; warum bin ich nicht aufgestiegen; auto modus;
        der bot wird jedes spiel schwerer; die schwierigkeit ändert sich von selbst; was bedeutet auto;
        wie steige ich auf; der bot ist plötzlich besser geworden; wer ist mein nächster gegner;
        warum hat mein gegner gewechselt; auto zurücksetzen; nach jedem sieg wird er stärker;
        er spielt besser als vorher obwohl ich nichts geändert habe; nach meiner niederlage ist er schwächer;
        der bot wird immer stärker

faq-opponents =
    .question = Wer sind Küken, Frosch und die anderen Tiere?
    .answer = Das sind meine 18 Spielstärken, von 🐣 Küken bis 🦄 Einhorn. Sechs davon sind die Stufen: 🐸 Frosch ist Leicht. Mit `/play` triffst du sie der Reihe nach, und `/stats` merkt sich alle, die du ohne Hilfe besiegt hast.
    .asked =
        wer ist küken; was ist der frosch; was sollen die tiere; warum spiele ich gegen eine schnecke; liste der gegner;
        wie viele gegner gibt es; wer kommt nach dem fuchs; nächsten gegner freischalten; wie komme ich zum einhorn;
        wer ist der letzte gegner; charaktere vom bot; warum hat der bot einen tiernamen;
        welche gegner habe ich besiegt; was heißt erster sieg; ist die eule stärker als die ente;
        tier emoji neben dem bot; warum hat mein sieg nicht gezählt; reihenfolge der tiere; welche stufe ist der wolf;
        welches tier ist am stärksten; warum ist mein gegner eine ente; wie viele tiere kommen noch;
        frosch besiegt wer kommt jetzt; wer ist der endboss

faq-short =
    .question = Kann ich eine kürzere Partie spielen?
    .answer = Ja. Setze `start` bei `/play` oder `/challenge` auf Kurz. Die Partie beginnt in einer ausgeglichenen Stellung mit 30 leeren Feldern, du ziehst also etwa 15-mal. Sie ist nie gewertet, aber ein Sieg gegen mich zählt.
    .asked =
        kurze partie; schnelles spiel gegen den bot; die spiele dauern zu lange; habe nur zwei minuten; halbe partie;
        in der mitte anfangen; eröffnung überspringen; was ist start kurz; warum ist das brett schon halb voll;
        weniger züge; minispiel; ist eine kurze partie gewertet; was kurzes für zwischendurch;
        keine zeit für ein ganzes spiel; gibt es einen kürzeren modus; kurzpartie; wie lange dauert ein spiel;
        gibt es was schnelleres; habe nur 5 minuten; habe wenig zeit; gibt es einen schnelleren modus gegen den bot

faq-beat-this =
    .question = Kann ich Freunden einen Sieg zeigen?
    .answer = Ja. Tippe nach einem Sieg gegen mich, auch einem privaten, auf **Teilen**, um das Schlussbrett zu posten. Dann können alle auf **Mach's besser** tippen und privat mit demselben Gegner, derselben Farbe und demselben Start spielen. Der Post behält die drei besten Ergebnisse.
    .asked =
        meinen sieg teilen; mit meinem spiel angeben; meinen sieg posten; flexen dass ich den bot besiegt habe;
        was ist Mach's besser; was macht der button Mach's besser;
        das ergebnis von meinem freund überbieten; privates spiel teilen; endstand posten;
        bestes ergebnis gegen den bot; dasselbe spiel wie mein freund versuchen; die drei besten im post;
        warum steht mein ergebnis nicht im post; allen zeigen dass ich gewonnen habe;
        mein ergebnis gegen den bot teilen; meinen sieg auf dem server zeigen; zeigen dass ich den bot besiegt habe

faq-book =
    .question = Nutzt der Bot ein Eröffnungsbuch?
    .answer = Experte, Meister und die Gegner dazwischen ja, ebenso Tipps und Analysen. Die Engine hat es aus eigenen Berechnungen aufgebaut. Sie variieren ihre Eröffnungen, und Meister gibt dafür höchstens zwei Steine her.
    .asked =
        kennt der bot eröffnungen; hat der bot eröffnungen auswendig gelernt; spielt meister immer dieselbe eröffnung;
        warum zieht der bot am anfang sofort; buchzüge; was ist ein buchzug; eröffnungsbuch; opening book; eröffnungsbibliothek;
        hat die engine eine eröffnungsdatenbank

faq-master =
    .question = Wie stark ist Meister?
    .answer = Sehr. In unserem Match holte er drei Viertel der Punkte gegen NTest, eine der stärksten Engines. Er überlegt höchstens drei Sekunden, rechnet ab 26 leeren Feldern bis zum Ende und spielt die letzten 22 Felder perfekt, wenn ihm auf einem langsamen Rechner nicht die Zeit ausgeht. Für ihn gelten dieselben Regeln wie für dich.
    .asked =
        wie gut ist der bot; kann man meister schlagen; ist er unbesiegbar oder unschlagbar; schummelt der bot;
        ist das manipuliert; welche engine nutzt du; wie funktioniert die ki; höchste stufe;
        wie viele züge rechnet er voraus; wie viel elo hat der bot; so stark wie edax oder zebra;
        warum überlegt der bot so lange; lernt der bot dazu; ist das ein neuronales netz; welcher algorithmus;
        hat schon mal jemand meister besiegt; wie schlau ist der bot; der bot cheatet doch; spielt der bot perfekt;
        was für eine ki steckt dahinter; wie wählt der bot seine züge; ist die höchste stufe zu schaffen

faq-vote =
    .question = Kann der ganze Kanal gegen den Bot spielen?
    .answer = Ja: `/play vote:1m`. Alle hier stimmen ab, indem sie auf einen Zug tippen, und können ihre Stimme ändern. Die Abstimmung endet so lange nach der ersten Stimme. Die Mehrheit entscheidet, bei Gleichstand der zuerst gewählte Zug. Tipps und Rücknahmen gibt es nicht. Wer die Partie gestartet hat oder ein Mod kann auf **Beenden** tippen, nach einer Stunde ohne Stimme auch alle anderen.
    .asked =
        partie mit abstimmung; über züge abstimmen; gemeinsam als team spielen; alle zusammen gegen den bot;
        server gegen bot; meine stimme ändern; stimmengleichheit; wie lange läuft die abstimmung;
        abstimmungsspiel beenden; voting; koop; züge voten; community partie; kann der ganze server mitspielen;
        können wir alle gegen den bot; der chat entscheidet den zug

faq-friend =
    .question = Wie spiele ich gegen Freunde?
    .answer = Tippe auf **Herausfordern** und wähle die Person, oder nutze `/challenge` und gib sie als `opponent` an. Lässt du das weg, können alle annehmen. Das geht auf jedem gemeinsamen Server und in eurer DM.
    .asked =
        jemanden herausfordern; freund einladen; mehrspieler; multiplayer; gegen einen menschen spielen;
        zu zweit spielen; pvp; 1v1; offene herausforderung; mit meinem kumpel zocken; gegen mich selbst spielen;
        wie fordere ich jemanden heraus; duell starten; gegen andere leute auf dem server spielen;
        wie spiele ich gegen meinen bruder; gegen eine bestimmte person spielen; herausforderung schicken;
        wie spielen wir gegeneinander; gegen echte spieler statt bot; jemanden zu einem spiel einladen;
        wie spiele ich mit einem freund; gibt es multiplayer; ich will gegen einen menschen spielen

faq-challenges =
    .question = Wie beantworte ich eine Herausforderung oder ziehe sie zurück?
    .answer = Tippe darunter auf **Annehmen** oder **Ablehnen**, bei deiner eigenen auf **Zurückziehen**. Sie läuft nach einem Tag ab. `/games` listet deine Herausforderungen und die offenen in diesem Kanal.
    .asked =
        herausforderung annehmen; ablehnen; meine herausforderung abbrechen; challenge zurückziehen;
        wie lange gilt eine herausforderung; herausforderung abgelaufen; keiner nimmt meine herausforderung an;
        wo sind meine ausstehenden anfragen; falsche person herausgefordert;
        freund hat die herausforderung nicht bekommen; einladung akzeptieren; spielanfrage stornieren;
        ich wurde herausgefordert was nun; wie nehme ich an; einladung zurücknehmen; wie lehne ich eine anfrage ab;
        wer hat mich herausgefordert; herausforderung wieder löschen; meine herausforderung steht noch offen;
        ich habe eine herausforderung bekommen

faq-move =
    .question = Wie mache ich einen Zug?
    .answer = Tippe auf den Button mit dem Namen des Feldes oder gib es mit `/move` ein. Die Buttons folgen den Reihen des Bretts von oben, und ein grüner ist eine Ecke. Bei über 20 möglichen Zügen werden daraus Menüs. Das Bild selbst lässt sich nicht antippen.
    .asked =
        wie setze ich einen stein; wo muss ich klicken; wofür sind die buttons; kann ich meinen zug eintippen;
        aufs bild tippen bringt nichts; wie lege ich einen stein; warum ist da ein dropdown;
        welcher knopf ist welches feld; mehr züge als buttons; geht das auf dem handy; wie ziehe ich;
        steuerung und bedienung; zug per text eingeben; brett anklicken; wie mache ich einen zug;
        wie wähle ich ein feld aus; koordinaten eintippen statt klicken; wie platziere ich meinen stein;
        wo drücke ich um zu setzen; wie setze ich; welchen button muss ich drücken; warum ist ein button grün;
        reihenfolge der buttons; ich drücke aufs bild und nichts passiert;
        wenn ich aufs brett tippe wird nur das bild größer; ich klicke auf das feld im bild und kein stein kommt;
        das bild zoomt nur

faq-marks =
    .question = Was bedeuten die Markierungen auf dem Brett?
    .answer = Ein goldener Ring ist der letzte Zug, Rauten sind die Steine, die er gedreht hat. Gegen den Bot ist ein kleiner weißer Ring dein Zug vor seiner Antwort. Ein beschrifteter Kreis ist ein gültiger Zug: Tippe auf den gleichnamigen Button. Ein rotes Stoppschild ist ein schlechter Zug, ein goldenes Feld ein besserer.
    .asked =
        was sind die punkte auf dem brett; was sind die rauten; gelber kreis; goldener ring; symbole auf dem brett;
        warum ist ein stein markiert; was war der letzte zug; wo sehe ich den letzten zug; buchstaben auf den feldern;
        wohin hat mein gegner gesetzt; kleine kreise mit beschriftung; karos oder diamanten auf den steinen; zeichen;
        stein ist hervorgehoben; was soll der orange kringel; was hat der bot gerade gespielt; welche steine wurden
        gerade gedreht; was bedeuten die markierungen; der punkt auf meinem stein; rotes stoppschild; rotes achteck

faq-color =
    .question = Welche Farbe habe ich, und kann ich wählen?
    .answer = Über dem Brett steht, wer welche Farbe hat und wer am Zug ist. Wählen kannst du mit `color` bei `/play` oder `/challenge`; bei einer Revanche werden die Farben getauscht.
    .asked =
        bin ich schwarz oder weiß; welche steine sind meine; mit weiß spielen; farbe aussuchen; seite wählen;
        ich will als zweiter ziehen; der bot soll anfangen; wer ist dran; bin ich am zug; seiten tauschen;
        zufällige farbe; warum bin ich immer schwarz; meine farbe wechseln; ich will weiß sein; kann ich schwarz nehmen;
        welche farbe habe ich; wie kann ich als erster ziehen; woher weiß ich ob ich dran bin;
        auf welcher seite bin ich; kann ich anfangen; kann ich die weißen haben; wer ist gerade am zug;
        kann ich zweiter sein; ich will schwarz; gib mir weiß; welcher von beiden bin ich; ich will nicht anfangen

faq-undo =
    .question = Kann ich einen Zug zurücknehmen?
    .answer = Tippe auf **Zug zurück** oder nutze `/undo`. Das nimmt deinen letzten Zug samt Antworten zurück und stellt die Uhren zurück. Der Bot stimmt immer zu, ein Mensch wird gefragt. In gewerteten Partien und Turnieren geht es nicht.
    .asked =
        undo; zug rückgängig machen; falsches feld gedrückt; verklickt; habe mich vertippt;
        fehler gemacht kann ich zurück; missclick; warum fehlt der zurück button; wie oft darf ich zurücknehmen;
        rücknahme; ups falscher zug; aus versehen falsch gesetzt; takeback; wie nehme ich meinen zug zurück;
        das wollte ich nicht setzen; einen zug zurück; kann ich meinen zug ändern; falscher knopf; letzten zug löschen;
        kann ich den zug zurückhaben; ich habe an die falsche stelle gesetzt; gibt es einen zurück knopf;
        kann ich den letzten zug nochmal machen; wie gehe ich zurück; den wollte ich nicht;
        kann ich meinen zug korrigieren; warum kann ich nicht zurücknehmen

faq-resign =
    .question = Wie gebe ich eine Partie auf?
    .answer = Tippe auf **Aufgeben** oder nutze `/resign`. Das ist eine Niederlage, außer es haben noch nicht beide gezogen: Dann gibt es kein Ergebnis.
    .asked =
        aufgeben; kapitulieren; surrender; spiel beenden; ich will aufhören; partie verlassen; spiel abbrechen;
        zählt aufgeben als niederlage; spiel neu starten; von vorne anfangen; ff; aus versehen ein spiel gestartet;
        wie werde ich die partie los; keine lust mehr; wie beende ich mein spiel; wie breche ich ab; ich gebe auf;
        wie komme ich aus dem spiel raus; kein bock mehr auf die partie; wie kann ich das spiel stoppen;
        laufendes spiel löschen; wie höre ich auf; ich will nicht mehr; kann ich einfach gehen;
        wie verlasse ich das spiel; spiel vorzeitig beenden; wie schließe ich das spiel;
        ich verliere eh kann ich aufhören; spiel stoppen; zählt verlassen als niederlage;
        verliere ich elo wenn ich aufgebe; wie beende ich die partie sofort

faq-rematch =
    .question = Wie bekomme ich eine Revanche?
    .answer = Tippe unter einer beendeten Partie auf **Revanche**. Sie hat dieselben Bedingungen mit getauschten Farben, und ihr Brett zeigt den Stand der Serie. Gegen Auto kommt dein nächster Gegner. Nach einer Partie gegen mich schrumpft das alte Brett auf eine Zeile.
    .asked =
        revanche; nochmal spielen; noch eine runde gegen dieselbe person; best of three; stand der serie; rückspiel;
        rematch anfragen; erneut gegen den gleichen gegner; best of 3; rückrunde; gleich noch eine partie; nochmal;
        noch eine; gleich nochmal gegen ihn; wo ist der revanche button; nochmal gegen dieselbe person;
        warum ist mein altes brett geschrumpft

faq-board =
    .question = Wo ist mein Brett hin?
    .answer = Partien werden nach jedem Zug gespeichert, deine ist also sicher, auch bei einem Neustart des Bots. `/board` oder **Brett nach unten** postet sie neu unter dem Chat; solange die Live-Uhr deines Gegners läuft, bekommst du eine private Kopie. Ein altes Brett wird gelöscht, wenn ein neues es ersetzt oder die Partie ohne Zug endet.
    .asked =
        mein spiel ist weg; brett verschwunden; muss ewig hochscrollen; brett ist im chat untergegangen;
        habe die nachricht gelöscht; finde meine partie nicht mehr; spiel fortsetzen; brett nochmal anzeigen;
        brett nach unten holen; bot neu gestartet ist mein spiel weg; wird mein spiel gespeichert;
        kann ich pausieren und später weiterspielen; warum löscht der bot nachrichten; brett ist hochgerutscht;
        wo ist mein brett; brett neu posten; wie komme ich zurück zu meinem spiel; ist mein spiel morgen noch da;
        habe discord geschlossen ist die partie weg; spielfeld ist zu weit oben im chat; ich finde das brett nicht mehr;
        brett zurückholen; kann ich später weitermachen; wird das spiel gespeichert wenn ich kurz weg bin;
        ich sehe mein spiel nicht mehr im chat; alle haben geschrieben und mein spiel ist ganz oben;
        ich muss zum essen kann ich später weiterspielen

faq-games =
    .question = Wo sind alle meine Partien?
    .answer = `/games` listet deine laufenden Partien, zuerst die, in denen du dran bist, dann deine Herausforderungen und letzten zehn Ergebnisse. Du kannst 20 laufende Partien haben. Mit der Nummer über dem Brett wählst du eine Partie in jedem Befehl.
    .asked =
        meine spiele auflisten; spielverlauf; vergangene partien; mehrere spiele gleichzeitig;
        wie viele partien darf ich haben; zu viele spiele limit; welche partien warten auf mich; aktive spiele;
        übersicht meiner laufenden partien; wo sind meine alten spiele; parallel spielen; liste meiner offenen spiele;
        welche spiele habe ich gerade laufen; alle meine partien anzeigen; wo bin ich dran; meine letzten spiele;
        kann ich zwei partien auf einmal haben; habe ich noch offene partien; gibt es eine liste meiner spiele;
        meine spiele; zeig meine partien

faq-game-number =
    .question = Welche Partie meint ein Befehl?
    .answer = Deine Partie in diesem Kanal; hast du mehrere, frage ich nach. Für eine andere gib ihre Nummer, die über dem Brett steht, als `game` an. Wer sie spielt, kann die Nummer überall verwenden, alle anderen nur auf dem Server, auf dem sie gespielt wurde.
    .asked =
        was ist die partienummer; spiel id; befehl nimmt die falsche partie; warum fragt er welche partie;
        bestimmte partie auswählen; was trage ich bei game ein; partie über die nummer aufrufen;
        wo finde ich die nummer vom spiel

faq-private =
    .question = Kann ich spielen, ohne dass es jemand sieht?
    .answer = Ja, gegen den Bot: Setze `private` bei `/play` auf True, dann sieht der Kanal nichts. Räumt Discord das Brett weg, holt `/board` es zurück. Du kannst auch in einer DM mit mir spielen.
    .asked =
        privates spiel; meine partie verstecken; können andere mein spiel sehen; nur für mich sichtbar;
        heimlich spielen; ohne den kanal vollzuspammen; nur du kannst diese nachricht sehen; ephemeral;
        privates brett verworfen; privat gegen den bot; keiner soll zugucken; unsichtbar spielen;
        niemand soll sehen wie ich verliere; ist mein spiel öffentlich; spielen ohne dass es jemand sieht;
        sehen alle mein brett; ich will nicht dass andere mein spiel sehen; gibt es einen privaten modus;
        andere sollen nicht zuschauen; andere sollen nicht mitlesen

faq-spectate =
    .question = Kann ich anderen zuschauen?
    .answer = Ja. Ihr Brett ist im Kanal, und `/board` gibt dir eine private Kopie. Ziehen können nur die beiden, die spielen.
    .asked =
        zuschauen; bei einem spiel zusehen; können andere meine buttons drücken; kann jemand für mich ziehen; zuschauer;
        partie von anderen ansehen; spiel meines freundes verfolgen; spectaten; zugucken; zuschauermodus;
        live beobachten; kann ich bei anderen zugucken; das spiel von meinem kumpel anschauen;
        kann mir jemand reinpfuschen; spiele von anderen leuten sehen

faq-broken =
    .question = Warum hat mein Klick nichts bewirkt?
    .answer = Vielleicht war das Brett veraltet, oder du warst nicht dran. `/board` gibt dir ein frisches. Meldet Discord, die Interaktion sei fehlgeschlagen, startet der Bot vielleicht gerade neu: Deine Partie ist sicher, und ihre Uhr steht.
    .asked =
        buttons gehen nicht; diese interaktion ist fehlgeschlagen; die anwendung reagiert nicht; bot ist kaputt;
        bot antwortet nicht; spiel hängt oder ist eingefroren; es laggt; brett ist veraltet;
        brett aktualisiert sich nicht; knöpfe sind ausgegraut; mein zug wurde nicht angenommen;
        ist der bot down oder offline; fehlermeldung; da steht ich bin nicht dran; der bot zieht nicht;
        ich drücke und nichts passiert; es tut sich nichts wenn ich klicke; bot ist abgestürzt; es funktioniert nicht;
        bot ist total langsam; ist der bot tot; lädt ewig; die buttons machen nichts; der bot macht gar nichts mehr;
        mein zug geht nicht durch; der bot reagiert nicht auf klicks; das spiel ist eingefroren; meine partie buggt;
        das spiel hängt fest; ich drücke den button und nichts passiert; er denkt seit 5 minuten nach

faq-limits =
    .question = Warum soll ich warten, oder warum ist der Bot ausgelastet?
    .answer = Pro Minute gehen 30 Tipps, Analysen, Rätsel und Ähnliches, und zwei Analysen gleichzeitig. Du kannst 20 nicht angenommene Herausforderungen haben, fünf an dieselbe Person, und zwischen zwei Zügen je einmal Remis und Rücknahme anfragen. Bin ich sehr ausgelastet, lehne ich Tipps, Analysen und neue Rätsel ab, bis ich aufgeholt habe.
    .asked =
        zu viele anfragen auf einmal; rate limit; cooldown; die engine ist ausgelastet; bot ist überlastet;
        ich soll ein paar sekunden warten; zu viele herausforderungen; wie viele analysen darf ich machen;
        gibt es ein tageslimit; warum kann ich nicht nochmal remis anbieten

faq-start =
    .question = Was ist ein ausgeglichener Start?
    .answer = Acht Eröffnungszüge werden aus einer Liste ausgelost, die die Engine für ausgeglichen hält, damit Auswendiglernen nichts nützt. Im Verein heißt das XOT. Setze `start` bei `/play` oder `/challenge`.
    .asked =
        ausgeglichener start; xot; zufällige eröffnung; warum sind am anfang schon züge gespielt; ausgeloste züge; zufallsstart;
        immer dieselbe eröffnung ist langweilig; balanced start; was heißt ausgeglichen; warum liegen schon so viele steine da;
        zufällige startstellung

faq-handicap =
    .question = Wie funktioniert ein Handicap?
    .answer = Die schwächere Seite beginnt mit ein bis vier Ecken. Setze `start` bei `/play` oder `/challenge`, um sie zu bekommen oder zu geben. Partien mit Handicap werden nicht gewertet.
    .asked =
        handicap; vorsprung geben; mein freund ist viel besser wie wird es fair; geschenkte ecken; vorgabe;
        warum liegt am anfang ein stein in der ecke; ecken vorgeben; vorteil für den schwächeren spieler;
        mit ecken starten; vorgabepartie; spielstärke ausgleichen; meinem kleinen bruder einen vorteil geben;
        wie machen wir es fairer; kann ich ecken geschenkt bekommen

faq-anywhere =
    .question = Kann ich in DMs spielen oder da, wo der Bot fehlt?
    .answer = Ja. Tippe in `/help` auf **Zum Konto hinzufügen**, dann folgen dir meine Befehle in jede DM, jede Gruppe und auf jeden Server. Deine Freunde installieren nichts. Nur Turniere, `/leaderboard` und `/admin` brauchen mich auf dem Server. Entfernen kannst du mich in den Discord-Einstellungen unter „Autorisierte Apps“.
    .asked =
        freund per dm herausfordern; im gruppenchat spielen; gruppen dm; als nutzer app installieren;
        app zu meinem konto hinzufügen; überall benutzen; server ohne den bot; ich bin kein admin;
        muss mein freund das auch installieren; app von meinem account entfernen; mit freunden in den dms spielen;
        im privatchat gegen einen freund; geht das auch ohne server; kann ich in dms spielen; geht das auch per dm;
        funktioniert der bot in direktnachrichten; brauche ich einen server; auf servern nutzen wo der bot nicht ist;
        die admins wollen den bot nicht hinzufügen; nur für mich installieren; kann ich das per dm spielen;
        geht das spiel in dms; im privatchat spielen; per pn gegen jemanden spielen; partie in einer dm starten;
        läuft das in direktnachrichten; funktioniert der bot in privatnachrichten; befehle in dms benutzen

faq-hidden =
    .question = Warum sehen Freunde meine Herausforderung nicht?
    .answer = Auf einem Server, der mich nicht hinzugefügt hat, zeigt Discord meine Antworten nur dir, außer du hast die Berechtigung „Externe Apps verwenden“. Fordere sie per DM heraus oder bitte einen Mod, Outflank hinzuzufügen.
    .asked =
        meine herausforderung sehe nur ich; externe apps verwenden; herausforderung ist versteckt; challenge wurde privat gesendet;
        mein freund sieht die herausforderung nicht; herausforderung für andere unsichtbar; warum ist die challenge nicht öffentlich;
        einladung wird dem anderen nicht angezeigt; herausforderung wurde von selbst zurückgezogen; externe apps sind gesperrt

faq-find =
    .question = Wie finde ich einen Gegner?
    .answer = `/find` bringt dich mit jemandem auf irgendeinem Server zusammen, der dieselbe `clock` will, das nächstliegende Rating zuerst. Ihr spielt beide dort, wo ihr gesucht habt. Die Suche läuft zehn Minuten, bei Fernpartien einen Tag; **Abbrechen** stoppt sie. Beginnt eine Partie mit laufender Uhr, werden deine anderen Suchen und Herausforderungen dafür geschlossen.
    .asked =
        matchmaking; zufälliger gegner; habe niemanden zum spielen; gegen fremde spielen; online spielen;
        gegen leute von anderen servern; serverübergreifend spielen; warteschlange oder queue verlassen;
        suche abbrechen; gegnersuche; wie lange dauert die suche; wartet gerade jemand; mein server ist tot;
        mitspieler suchen; gegen randoms zocken; hat jemand lust auf eine runde; finde mir einen gegner;
        ich suche jemanden zum spielen; habe keine freunde zum spielen; ist jemand online; wie finde ich gegner;
        kann ich gegen randoms spielen; hier will keiner spielen; wie komme ich in die queue; zufallsgegner;
        spiel finden; niemand tritt meiner suche bei; wer will spielen; ich brauche einen gegner

faq-strangers =
    .question = Was erfahren Fremde über mich?
    .answer = Nur deinen Anzeigenamen und dein serverübergreifendes Rating, nie deine ID, deinen Server oder Kanal. Einen Chat gibt es nicht. Nach der Partie hält **Gegner meiden** euch getrennt; zum Aufheben tippe erneut darauf und dann auf **Wieder zulassen**.
    .asked =
        ist find anonym; sieht mein gegner meinen server; kann ich mit dem gegner chatten; meinem gegner schreiben;
        gegner meiden; nie wieder gegen den spielen; jemanden entblocken; aus versehen auf meiden gedrückt;
        fremden blockieren; nicht mehr mit ihm gepaart werden; wer ist mein gegner aus der suche;
        was sieht der andere von mir; wieder zulassen; sehen randoms wer ich bin; sieht ein fremder meinen namen;
        kann ich dem gegner gg sagen; der person schreiben mit der ich gematcht wurde; einen random blockieren

faq-elsewhere =
    .question = Kann ich eine Partie woanders fortsetzen?
    .answer = Ja. `/board` mit ihrer Nummer oder ihr Button in `/games` gibt dir überall ein eigenes Brett. In deiner DM mit mir bleibt es bestehen, anderswo ist es privat. Alle Bretter einer Partie bleiben auf demselben Stand.
    .asked =
        spiel in einen anderen kanal verschieben; in dm weiterspielen; auf einem anderen server weiterspielen;
        von einem anderen server aus ziehen; zweites brett; meinen zug von woanders machen; kanal wechseln;
        zwei bretter für eine partie; partie mitnehmen; spiel umziehen oder verlegen;
        können wir das spiel in die dms verlegen; im falschen kanal gestartet; dieselbe partie woanders fortsetzen

faq-dms =
    .question = Kannst du mir per DM sagen, wann ich dran bin?
    .answer = Ja. Tippe bei einer Erinnerung auf **Per DM melden** oder schalte **DMs** in `/preferences` ein. In Fernpartien kommt dann zu jedem Zug ein Brett, auf dem du ziehen kannst, ohne Ping im Kanal. Zum Beenden tippe auf **DMs stoppen** oder schalte sie dort aus.
    .asked =
        schick mir eine dm; per dm melden; direktnachricht wenn ich am zug bin; hör auf mir dms zu schicken;
        dms ausschalten; warum schreibst du mir privat; deine dms kommen nicht an; warum bekomme ich keine dm;
        benachrichtigung per pn; dms stoppen; züge per privatnachricht bekommen; schreib mir privat wenn ich dran bin;
        der bot schickt mir dauernd dms; erinnerung per dm statt ping; ich will keine dms

faq-refresh =
    .question = Wofür ist „Neu laden“?
    .answer = Ein privates Brett oder eines dort, wo ich kein Mitglied bin, kann ich nach einem Klick nur 15 Minuten lang aktualisieren. **Neu laden** zeigt, was seitdem passiert ist. In Fernpartien erspart dir **Per DM melden** das Nachsehen.
    .asked =
        neu laden button; warum muss ich aktualisieren; brett in unserer dm hinkt hinterher; zeit ist um aber das brett zeigt noch das spiel;
        keine erinnerungen in der gruppen dm; refresh; was macht der aktualisieren knopf; warum ständig neu laden;
        nach 15 minuten kein update mehr; muss manuell refreshen

faq-apps =
    .question = Was steht im Apps-Menü?
    .answer = Halte eine Person gedrückt oder klicke sie rechts an, wähle Apps und dann **Challenge**. Bei einer Nachricht mit Zügen, einer Partiedatei oder einem meiner Bretter wähle Apps und dann **Review game**.
    .asked =
        rechtsklick; lange drücken; kontextmenü; apps menü; partie aus einer nachricht analysieren; über das profil herausfordern;
        züge analysieren die jemand gepostet hat; rechte maustaste auf einen nutzer; nachricht gedrückt halten; review game im menü

faq-clock =
    .question = Gibt es ein Zeitlimit?
    .answer = Zwischen Menschen ja: drei Tage pro Zug, außer die Herausforderung oder der Server setzt eine andere `clock`, etwa `5+3`, `12h` oder `1d`. Gegen den Bot gibt es keins, aber eine Partie, die 30 Tage ruht, wird geschlossen.
    .asked =
        timer; bedenkzeit; wie lange habe ich für einen zug; wie stelle ich die uhr ein; standard bedenkzeit;
        ohne uhr spielen; ohne zeitbegrenzung; wie viel zeit habe ich noch; laufen spiele ab; zeitlimit gegen den bot;
        zeit hinzufügen; uhr anhalten; bedenkzeit ändern; zeitkontrolle; mit zeit spielen; wie lange darf ich überlegen;
        gibt es ein zeitlimit; timer ausschalten; kann ich mir zeit lassen; wie viel zeit pro zug; zeitlimit ändern;
        muss ich sofort ziehen

faq-live-clock =
    .question = Was bedeutet 5+3?
    .answer = Je fünf Minuten für die ganze Partie und nach jedem Zug drei Sekunden dazu. `blitz` ist 5+3 und `rapid` ist 15+10. Der erste Zug jeder Seite kostet nichts, muss aber binnen zwei Minuten kommen, oder binnen der ganzen Bedenkzeit, wenn die kürzer ist.
    .asked =
        5+3; 3+2; 10+5; was ist inkrement; blitz; rapid; bullet; schnelle partie; schnellpartie oder blitzpartie;
        fischer uhr; ab wann läuft die uhr; warum ist meine zeit mehr geworden; live uhr; uhr zählt nicht runter;
        sekunden zuschlag pro zug; in echtzeit spielen; schnelle runde mit 5 minuten; was heißt das plus bei der zeit;
        blitzmodus; 10 minuten pro spieler

faq-slow-clock =
    .question = Was bedeuten 12h und 3d?
    .answer = Zwölf Stunden oder drei Tage pro Zug, also eine Fernpartie; die Zeit beginnt mit jedem Zug neu. Du bekommst eine Erinnerung und vor Ablauf eine Warnung. Das Maximum ist `14d`.
    .asked =
        3d; 1d; 12h; 24h; fernpartie; wie fernschach; tage pro zug; stunden pro zug; langsame partie;
        über mehrere tage spielen; asynchron; ein zug am tag; längste bedenkzeit; korrespondenz; zeitversetzt spielen;
        was heißt 3d; müssen wir beide online sein; partie über eine woche; ziehen wann man gerade zeit hat;
        kann ein spiel mehrere tage dauern; was heißt 1d bei der uhr

faq-flag =
    .question = Was, wenn mein Gegner nicht mehr zieht?
    .answer = Er verliert, wenn seine Zeit abläuft, und du musst nichts tun; am Brett steht, wann. Haben bis dahin nicht beide gezogen, gibt es kein Ergebnis, im Turnier einen kampflosen Sieg. Zeit, in der der Bot offline war, zählt nicht. Niemand verliert in einem Zug, den ich nicht anzeigen konnte: Diese Partie hat dann kein Ergebnis.
    .asked =
        mein freund zieht nicht; gegner ist afk; gegner ist abgehauen; er spielt nicht weiter; zeitspiel;
        gegner braucht ewig; sieg beanspruchen; was passiert wenn die zeit abläuft; auf zeit verloren;
        timeout oder zeitüberschreitung; gegner antwortet nicht; verliere ich zeit wenn der bot ausfällt;
        gegner anstupsen; warum steht da kein ergebnis; gegner hat den server verlassen; zeit abgelaufen;
        er hat seit zwei tagen nicht gezogen; der andere macht keinen zug mehr; wie lange muss ich auf ihn warten;
        gewinne ich wenn er nicht zieht; was wenn ich nicht rechtzeitig ziehe; gegner ist offline gegangen;
        meine uhr ist auf null; läuft meine uhr weiter wenn ich offline bin; gegner reagiert seit gestern nicht;
        verliere ich wenn meine zeit abläuft; mein gegner ist einfach verschwunden; was tun wenn der andere nicht zieht;
        was wenn die uhr auf 0 geht; ich habe wegen der zeit verloren; was wenn er nie zurückkommt;
        er lässt die zeit runterlaufen; mein gegner ist zu langsam; was passiert wenn ich ein paar tage nicht ziehe;
        der andere hat aufgehört zu spielen; der andere spieler ist weg; mein gegner macht nichts;
        er ist seit stunden dran; ich habe geschlafen und verloren

faq-rating =
    .question = Wie funktionieren Ratings?
    .answer = Jeder Server hat eigene Glicko-2-Ratings, ab 1500, und ein serverübergreifendes gilt für `/find` und DMs. Ein Sieg gegen Stärkere bringt mehr, die Höhe des Siegs zählt nicht. `/stats` zeigt deins.
    .asked =
        elo; wie hoch ist mein rating; glicko; mit welchem rating startet man; wie wird die wertung berechnet;
        warum habe ich so viele punkte verloren; warum springt mein rating so; was ist ein gutes rating;
        ist mein rating auf jedem server gleich; globales rating; warum habe ich zwei ratings; rating zurücksetzen;
        wie steige ich im rang; wertungssystem; wie funktioniert das elo system; wie bekomme ich mehr elo;
        warum ist meine elo gesunken; wie viele punkte gibt ein sieg; ist 1600 gut; wo sehe ich meine elo;
        mit wie viel elo fängt man an; ich habe nur 3 punkte bekommen; wie erhöhe ich mein rating;
        gibt es ein elo system

faq-rated =
    .question = Welche Partien sind gewertet?
    .answer = Nur Partien zwischen Menschen mit `rated` auf True, bei `/challenge`, `/find` oder `/tournament create`. Rücknahmen und Handicaps gibt es darin nicht. Partien gegen den Bot ändern nie ein Rating.
    .asked =
        wie spiele ich gewertet; ranked; warum hat sich mein rating nicht geändert; zählen botspiele fürs rating;
        casual oder ungewertet; gewonnen aber keine punkte bekommen; unterschied gewertet und ungewertet;
        wie bekomme ich ein rating; ohne wertung spielen; sind turnierpartien gewertet; um elo spielen; ranglistenspiel;
        freundschaftsspiel; zählt das für die elo; gibt der bot elo; verliere ich elo gegen den bot;
        nur zum spaß ohne elo; gibt es einen ranked modus; meine elo bleibt gleich;
        bringt ein sieg gegen den bot punkte; warum habe ich keine elo bekommen; wie mache ich das spiel ranked;
        ist dieses spiel gewertet; zählen spiele gegen freunde

faq-provisional =
    .question = Was ist das ? hinter einem Rating?
    .answer = Es markiert ein vorläufiges Rating: Das beruht auf wenigen Partien und ändert sich darum schnell. Es verschwindet nach etwa einem Dutzend gewerteter Partien und kommt nach vielen Monaten Pause wieder.
    .asked =
        fragezeichen hinter meinem rating; vorläufig; 1500?; rating abweichung;
        verfällt mein rating wenn ich nicht spiele; inaktivität; wie viele partien bis das rating gefestigt ist;
        provisorische wertung; wann geht das fragezeichen weg; sinkt die elo bei langer pause;
        warum steht ein ? bei meiner elo; was soll das fragezeichen

faq-leaderboard =
    .question = Wer ist hier am besten?
    .answer = `/leaderboard` hat drei Ranglisten für diesen Server. Eine gewertete Partie bringt dich auf **Rating**, ein hier gelöstes Tagesrätsel auf **Rätsel** und jeder Sieg gegen einen Menschen auf **Dieser Monat**. Bei **Rätsel** entscheiden bei Gleichstand weniger Versuche.
    .asked =
        rangliste; bestenliste anzeigen; top spieler; warum stehe ich nicht in der rangliste; rangliste ist leer;
        hier gibt es keine rangliste; wer ist nummer eins; highscore; globale rangliste; auf welchem platz bin ich;
        wer ist der beste auf dem server; top 10; wer hat die höchste elo; wo stehe ich im vergleich;
        wie komme ich in die rangliste; wer ist der stärkste hier; wer führt auf dem server; wer ist auf platz eins;
        gibt es ein ranking

faq-month =
    .question = Wie funktioniert die Monatsrangliste?
    .answer = **Dieser Monat** in `/leaderboard` zählt, wie viele verschiedene Leute du auf diesem Server besiegt hast, gewertet oder nicht. Dieselbe Person noch einmal zu schlagen bringt nichts. Die Liste beginnt an jedem Monatsersten (UTC) neu und zeigt, wer im Vormonat gewann.
    .asked =
        liste dieser monat; monatliche rangliste; wer hat letzten monat gewonnen; mein sieg zählt diesen monat nicht; wann wird der monat zurückgesetzt;
        saison; spieler des monats; monatswertung; monatssieger; season

faq-stats =
    .question = Wo sehe ich meine Ergebnisse?
    .answer = `/stats` zeigt die Gegner, die du ohne Hilfe besiegt hast, deinen besten Sieg und deine Streaks, danach dein Rating und deine Ergebnisse. Mit `player` siehst du die von anderen und deine Bilanz gegen sie. Dein Rätsel-Rating und deine privaten Partien siehst nur du.
    .asked =
        statistik; meine bilanz; siegquote; winrate; siege und niederlagen; wie oft habe ich gewonnen; direkter
        vergleich; mein profil; stats von anderen; ratingverlauf als grafik; meine bilanz gegen den bot; wie viele
        spiele habe ich gewonnen; wie viele siege habe ich; wie oft habe ich verloren; wie viele spiele habe ich
        gespielt; mein stand gegen meinen freund; wie viel prozent gewinne ich; meine ergebnisse ansehen; mein bester
        sieg; meine siegesserie

faq-tournament =
    .question = Wie veranstalte ich ein Turnier?
    .answer = Nutze `/tournament create`. Die Leute tippen auf **Mitspielen**, du auf **Start**, und die Runden laufen von selbst. Alle können eins veranstalten, für 2 bis 64 Spieler; `/tournament cancel` sagt es ab.
    .asked =
        turnier erstellen; turnier hosten; turnier starten; wie viele teilnehmer kann ein turnier haben;
        wer darf turniere anlegen; turnier absagen oder abbrechen; spieleabend; liga; wettbewerb organisieren;
        turnier benennen; wie mache ich ein turnier; gibt es turniere; turnier; wie funktionieren turniere;
        ich will ein turnier veranstalten; muss ich admin sein für ein turnier; turnier für unseren server;
        wie starte ich ein turnier; kann jeder ein turnier erstellen; wie erstelle ich ein turnier;
        turnier mit freunden organisieren; maximale spielerzahl im turnier

faq-schedule =
    .question = Kann ein Turnier zu fester Zeit beginnen oder zwischen Runden pausieren?
    .answer = Ja. Bei `/tournament create` startet `begins:2h` es in zwei Stunden von selbst, mit einem Ping kurz vorher, und `pause:5m` setzt die Pause zwischen den Runden. Die Turnierleitung kann bei einer Runde auf **Anhalten** oder **Nächste Runde** tippen.
    .asked =
        turnier planen; wann beginnt die nächste runde; pause zwischen den runden; turnier pausieren;
        nächste runde anhalten; turnierstart verschieben; turnier heute abend automatisch starten; startzeit festlegen;
        turnier um 20 uhr; termin oder uhrzeit fürs turnier; zeitplan; wann geht das turnier los;
        turnier für samstag ansetzen; wie lange ist zwischen den runden; turnier erst morgen starten;
        turnier später beginnen lassen

faq-league =
    .question = Wie funktioniert eine Liga?
    .answer = Wähle in `/tournament create` das Format **Liga**. Bis zu 20 Leute treffen je einmal aufeinander, in beliebiger Reihenfolge, bis zur Frist in `ends`. Mit langsamer Uhr beginnen alle Partien zugleich. Mit Live-Uhr tippst du auf **Bereit**, und eine Partie beginnt, wenn auch ein Gegner bereit ist. Eine ungespielte Partie gewinnt, wer öfter bereit war. Die Turnierleitung hat **Frist ändern**.
    .asked =
        liga veranstalten; liga erstellen; was macht bereit; frist der liga; frist verlängern; ungespielte ligapartien;
        mein ligagegner ist nie da

faq-series =
    .question = Kann sich ein Clubabend jede Woche wiederholen?
    .answer = Ja. Setze in `/tournament create` `begins` auf `Freitag 20:00`, `zone` auf deine Zeitzone und `repeat` auf **Wöchentlich** oder **Monatlich**. Nach jedem Turnier öffnet das nächste. **Saison** zeigt die Punkte aus allen, und jedes Quartal hat einen Champion. `/tournament cancel` beendet die Reihe.
    .asked =
        wöchentliches turnier; wiederkehrendes turnier; turnier jeden freitag wiederholen; saisonpunkte; saisonchampion;
        zeitzone einstellen; turnierreihe beenden

faq-check-in =
    .question = Warum muss ich einchecken?
    .answer = Mit Live-Uhr hat der Ping vor dem Start den Button **Einchecken**. Wer sich über eine Stunde vorher angemeldet hat und nicht darauf tippt, ist nicht dabei. In ein Schweizer Turnier kannst du noch später einsteigen.
    .asked =
        check in; einchecken vergessen; das turnier hat ohne mich begonnen

faq-rulings =
    .question = Lässt sich ein Turnierergebnis korrigieren?
    .answer = Die Turnierleitung oder ein Mod bestimmt mit `/tournament result` den Sieger, gibt Remis oder ordnet eine Wiederholung an, auch bei kampflosen Ergebnissen und nach dem Ende. Nur der Entscheid eines Mods ändert Ratings, und nur ein Mod entscheidet über eigene Partien der Turnierleitung. `/tournament remove` entfernt jemanden.
    .asked =
        falsches ergebnis im turnier; turnierergebnis ändern; turnierpartie wiederholen lassen;
        spieler hatte im turnier einen verbindungsabbruch; jemanden aus dem turnier kicken;
        teilnehmer entfernen oder rauswerfen; disqualifizieren; schiedsrichter; was darf die turnierleitung;
        ergebnis nachträglich eintragen; entscheid des veranstalters; im turnier wurde der falsche sieger eingetragen;
        spieler aus dem turnier schmeißen; turnierergebnis korrigieren;
        ich bin veranstalter kann man ein spiel wiederholen lassen; bei einem ist im turnier das internet ausgefallen

faq-second-organiser =
    .question = Kann ein Turnier zu zweit geleitet werden?
    .answer = Ja. `/tournament organiser` nimmt eine zweite Person auf, die dasselbe darf wie du und auch über deine Partien entscheidet. Nenne sie noch einmal, um sie herauszunehmen.
    .asked =
        zweite turnierleitung; co organisator hinzufügen; schiedsrichter hinzufügen

faq-past-tournaments =
    .question = Kann ich Turnierergebnisse ansehen oder herunterladen?
    .answer = `/tournament standings` hat die Kreuztabelle oder den Turnierbaum und ein Menü früherer Turniere des Servers. `/tournament export` liefert die Kreuztabelle als CSV und die Partien als PGN. `/stats` listet deine letzten Platzierungen.
    .asked =
        frühere turniere; turnierhistorie; wer hat das letzte turnier gewonnen; kreuztabelle; turnier exportieren; csv;
        ergebnisse für excel; alle turnierpartien herunterladen; turnierbaum oder bracket ansehen;
        ergebnisse alter turniere; vergangene turniere im archiv; wer hat das turnier gewonnen; turnierstand anzeigen

faq-entering =
    .question = Wie trete ich einem Turnier bei oder steige aus?
    .answer = Tippe bei seiner Nachricht auf **Mitspielen**; im Schweizer System geht das auch verspätet. **Aussetzen** überspringt die nächste Runde. Mit `/tournament withdraw` steigst du aus und gibst deine Partie darin auf. Machst du in einer Runde keinen ersten Zug, verlierst du kampflos und bist raus, bis du auf **Zurückkehren** tippst.
    .asked =
        turnier beitreten; fürs turnier anmelden; am turnier teilnehmen; aussteigen; vom turnier abmelden;
        turnier verlassen; kann ich später noch einsteigen; nicht angetreten; habe meine runde verpasst;
        gegen wen spiele ich als nächstes; wo ist meine turnierpartie; eine runde aussetzen;
        wieder ins turnier zurückkehren; beim turnier mitmachen; turnier joinen; wie melde ich mich fürs turnier an;
        ich kann nächste runde nicht; ich will aus dem turnier raus; wie komme ich ins turnier;
        turnier läuft schon kann ich noch rein

faq-claim =
    .question = Was, wenn Schwarz zur Turnierpartie nicht erscheint?
    .answer = Bei laufender Uhr pinge ich dich, sobald die Zeit von Schwarz abläuft, und du hast bis zu zwei Minuten für **Sieg beanspruchen**. Sonst verliert ihr beide kampflos. Bei Stunden oder Tagen pro Zug gewinnst du auch so kampflos.
    .asked =
        sieg beanspruchen; beide kampflos verloren; keiner ist erschienen; turniergegner taucht nicht auf;
        mein turniergegner ist nicht gekommen; kampflos gewinnen; warum haben wir beide verloren;
        schwarz macht im turnier den ersten zug nicht

faq-formats =
    .question = Was sind Schweizer System, Rundenturnier und K.-o.-Turnier?
    .answer = Im Rundenturnier spielt jeder gegen jeden, im Doppelrundenturnier mit beiden Farben. Das Schweizer System hat weniger Runden, jede gegen jemand Neuen mit ähnlich vielen Punkten. Im K.-o.-Turnier scheidet aus, wer verliert, und ein Remis wird wiederholt. Wer keinen Gegner hat, bekommt ein Freilos, im Schweizer System einen Punkt.
    .asked =
        schweizer system; rundenturnier; jeder gegen jeden; swiss oder round robin; turnierformate;
        welcher turniermodus; wie entstehen die paarungen; wie viele runden; was ist ein freilos; spielfrei oder bye;
        ungerade teilnehmerzahl; ko system; knockout mit ausscheiden; doppelrundig; setzliste;
        welche turnierarten gibt es; ich habe diese runde keinen gegner; wie werden die gegner ausgelost

faq-tie-breaks =
    .question = Wie funktioniert die Feinwertung?
    .answer = Ein Sieg ist ein Punkt, ein Remis ein halber. Bei Punktgleichheit entscheidet der Brightwell-Quotient: deine Steine plus sechs für jeden Punkt deiner Gegner. Danach zählen die Steine allein. Siehe `/tournament standings`.
    .asked =
        tiebreak; tie break; tiebreaker; brightwell quotient; gleich viele punkte aber schlechter platziert;
        turniertabelle; punkte im turnier; wer führt im turnier; gleichstand im turnier; buchholz; punktgleichheit;
        zweitwertung; punktgleich wer ist vorne; turnierstand; wir haben beide 3 siege warum ist er vor mir;
        wer gewinnt das turnier bei gleichen punkten

faq-unplaced =
    .question = Warum hat jemand keine Platzierung in der Tabelle?
    .answer = Wer entfernt wurde, bekommt keinen Platz. Auch nicht, wer ein Rundenturnier mit weniger als der Hälfte seiner Partien verlässt: Alle seine Ergebnisse werden gestrichen, auch für die Gegner.
    .asked =
        ergebnisse gestrichen; ohne platzierung; strich statt platz; punkt nach ausstieg verschwunden;
        warum hat jemand keinen platz in der tabelle; mein turniersieg wurde gestrichen weil er ausgestiegen ist

faq-fair-play =
    .question = Kann man mit der Engine schummeln?
    .answer = Mit dieser nicht. Solange du gegen einen Menschen spielst, bekommst du keine Tipps, Analysen oder `/explore` für diese Partie und nahe Stellungen. Andere Programme sehe ich nicht; ein Mod kann ein Ergebnis mit `/admin void` annullieren.
    .asked =
        mein gegner cheatet; anti cheat; cheater melden; tipps gegen einen freund benutzen;
        warum keine analyse während der partie; das würde dir in partie helfen; fairplay; sind engines erlaubt;
        warum ist der hinweis gesperrt; schutz vor betrug; gegner benutzt ein programm; betrüger;
        ich glaube mein freund schummelt; kann mein gegner tipps benutzen; er spielt wie eine engine;
        warum kein tipp gegen menschen; ich glaube der andere benutzt eine ki; können leute schummeln;
        tipps in einer gewerteten partie

faq-hidden-moves =
    .question = Warum sind Züge meiner Analyse verborgen?
    .answer = Sie liegen höchstens drei Züge oder ein, zwei Steine neben einer Partie, die du noch gegen einen Menschen spielst oder in der du abstimmst. Übersicht, Diagramm und Genauigkeit lassen sie aus. Analysiere die Partie noch einmal, wenn deine vorbei ist.
    .asked =
        verborgene züge; zug ist verborgen; versteckte züge; lücke im diagramm; schloss in der analyse;
        analyse lässt züge aus; in der analyse fehlen züge; warum sind züge in der analyse gesperrt

faq-learn =
    .question = Gibt es ein Tutorial?
    .answer = `/learn` erklärt das Spiel in acht Klicks, und du kannst jeden Schritt überspringen. Der **Aufbaukurs** behandelt Keile, Tempo, unausgeglichene Kanten, die Stoner-Falle und das Auszählen. Den Rest zeigen `/rules` und `/strategy`, mit Bildern.
    .asked =
        tutorial; lektionen; bring es mir bei; einführung für einsteiger; schritt für schritt lernen; training;
        wo kann ich das lernen; lektion überspringen; lektionen für fortgeschrittene; aufbaukurs;
        kannst du es mir beibringen; lernmodus; anfängerkurs; ich bin anfänger wo fange ich an;
        gibt es übungen für neulinge; zeig mir wie es geht; wo lerne ich die grundlagen; wie kann ich üben

faq-hint =
    .question = Kann ich einen Tipp bekommen?
    .answer = Gegen den Bot: Tippe auf **Tipp** oder nutze `/hint`. Ich nenne den besten Zug, und **Details** zeigt, was jeder Zug wert ist. Nach einem Tipp oder einer Rücknahme zählt die Partie nicht mehr, darum frage ich vorher.
    .asked =
        hinweis; gib mir einen tipp; was ist der beste zug; schlag mir einen zug vor; was soll ich jetzt spielen;
        hilf mir bei diesem zug; was heißt mit hilfe; sind hinweise begrenzt; zählt der sieg mit tipp; zugvorschlag;
        wo soll ich hinsetzen; tipp button; ich weiß nicht was ich setzen soll; kann der bot mir helfen;
        welchen zug würdest du machen; wie viele tipps habe ich; warum steht mit hilfe bei meinem sieg;
        ich brauche hilfe beim nächsten zug; wo soll ich jetzt hin; was ist hier ein guter zug;
        welchen zug soll ich machen; ein tipp für diesen zug; verrate mir einen zug;
        ich kann mich nicht zwischen zwei zügen entscheiden; gewonnen aber zählt nicht wegen einem tipp;
        sieg zählt nicht wegen rückgängig

faq-coach =
    .question = Kannst du mich vor einem Patzer warnen?
    .answer = Ja. Nutze `/play` mit `coach` auf True. Verschenkt dein Zug klar eine Ecke oder die Partie, halte ich ihn zurück und frage nach, bis zu dreimal pro Partie. Du kannst auf **Trotzdem spielen** tippen. Eine Partie, in der ich gefragt habe, gilt als „mit Hilfe“.
    .asked =
        coach; trainer; trainermodus; mit coach spielen; warne mich vor einem schlechten zug; patzer verhindern;
        warum wurde mein zug zurückgehalten; trotzdem spielen; halt mich auf bevor ich mist baue;
        kann er mich warnen bevor ich einen fehler mache; vor einem dummen zug nachfragen;
        er sagt mein zug verschenkt eine ecke; warum fragt er ob ich sicher bin; coach einschalten; coach abschalten;
        korrigier mich während ich spiele

faq-values =
    .question = Was bedeuten Werte wie +4?
    .answer = Wie viele Steine du bei bestem Spiel am Ende vorn (+) oder hinten (-) liegst. Anfangs sind sie geschätzt, exakt ab 24 leeren Feldern in einer Analyse oder ab 20 bei einem Tipp oder `/explore`. Das Analysebrett antwortet sofort und korrigiert seine Schätzungen kurz darauf.
    .asked =
        zahlen beim tipp; plus und minus zahlen; bewertung der züge; eval; was heißt -6; was heißt verlor steine;
        exakt oder geschätzt; wie lese ich die kurve in der analyse; was zeigt das diagramm;
        der tipp war ein schlechter zug; wie genau ist die analyse; stellungsbewertung; graph verstehen; negative werte;
        was bedeutet +12; was sind die zahlen auf den feldern; was heißt minus beim zug; was heißt die -4 beim tipp;
        was sind die zahlen in der analyse

faq-review =
    .question = Warum habe ich verloren?
    .answer = Tippe unter der Partie auf **Analyse** oder nutze `/review`. Ich zeige dir deine Fehler einzeln, jeweils mit dem besseren Zug. Mit **Nochmal versuchen** suchst du ihn selbst, und unter **Details** stehen das Diagramm und alle Zahlen.
    .asked =
        meine partie analysieren; analyse; spiel auswerten; was habe ich falsch gemacht; zeig mir meine fehler; patzer
        oder blunder; nachbesprechung; coach; stellung analysieren; ab einem zug nochmal versuchen; alte partie
        analysieren; wo war mein fehler; woran lag die niederlage; spielanalyse; partieanalyse; warum habe ich verloren;
        wo habe ich es verkackt; welcher zug war schuld; was hätte ich besser machen können; schau dir mein letztes
        spiel an; was war schlecht in meiner partie; welche meiner züge waren schlecht; wie hätte ich gewinnen können;
        bewerte mein spiel; mein schlechtester zug; feedback zu meinem spiel; wo habe ich das spiel verloren; was waren
        meine fehler; welche fehler habe ich gemacht; habe ich fehler gemacht; wo habe ich gepatzt; analysiere mein
        letztes spiel; nächster fehler; rote markierung in der analyse

faq-accuracy =
    .question = Wie wird die Genauigkeit berechnet?
    .answer = Sie sagt, wie viel du von dem bewahrt hast, was auf dem Spiel stand. Lauter beste Züge ergeben 100 %, zufällige Züge etwa 25 %. Ein Zug zählt mehr, solange die Partie offen ist, und wenig, wenn sie entschieden ist. Du findest sie in einer Analyse unter **Details**.
    .asked =
        genauigkeit; was ist die prozentzahl in der analyse; was ist eine gute genauigkeit; accuracy;
        warum ist meine genauigkeit so niedrig; präzision; wie kommen die prozent zustande; wie schaffe ich 100 prozent;
        prozentwert; trefferquote meiner züge; sind 70% gut; was bedeutet die prozentangabe

faq-deeper =
    .question = Was macht „Tiefer“?
    .answer = Es rechnet weiter voraus. Unter **Details** einer Analyse bewertet es die ganze Partie neu und ist ab 26 leeren Feldern exakt. Auf dem Analysebrett prüft es nur die eine Stellung und ist ab 24 exakt. Es wartet, solange die Engine mit Partien beschäftigt ist.
    .asked =
        tiefer button; tiefenanalyse; genauere analyse; stärkere analyse; die analyse stimmt nicht; tiefer dauert so lange; tiefere analyse;
        gründlicher rechnen lassen; deeper; suchtiefe der analyse erhöhen

faq-explore =
    .question = Kann ich andere Züge ausprobieren?
    .answer = `/explore` öffnet ein privates Brett für eine Partie, eine Stellung oder einen Eröffnungsnamen. Es zeigt den Wert jedes Zugs und die beste Variante. Zieh für beide Seiten, geh zurück oder spiel von dort gegen den Bot.
    .asked =
        erkunden; explore; analysebrett; was wäre wenn ich anders gezogen hätte; variante durchspielen; beste zugfolge
        sehen; eröffnung studieren; sandbox; für beide seiten ziehen; alternative züge testen; frei herumprobieren;
        andere züge ausprobieren; mit der stellung rumspielen; gibt es ein freies brett zum testen; was wäre passiert
        wenn ich woanders gesetzt hätte; hätte ich mit einem anderen zug gewonnen

faq-study =
    .question = Können wir uns eine Stellung gemeinsam ansehen?
    .answer = Ja. Tippe in einer Analyse oder auf dem Analysebrett auf **Posten**. Die Stellung erscheint im Kanal, wo alle für beide Seiten ziehen können. Kommt sie einer laufenden Partie nahe, zeigt sie keine Werte.
    .asked =
        gemeinsam analysieren; zusammen eine stellung anschauen; mit meinem kumpel analysieren; geteiltes analysebrett;
        stellung im kanal posten; allen eine stellung zeigen; gruppenanalyse; einem freund am selben brett was erklären;
        was macht der posten button; öffentliches analysebrett; partie mit dem verein durchgehen; warum hat das
        gepostete brett keine werte; zu zweit studieren

faq-archive =
    .question = Wie haben starke Spieler diese Stellung gespielt?
    .answer = Hat mein Betreiber Partiesammlungen hinzugefügt, etwa die von WTHOR, zeigt `/explore`, in wie vielen davon jeder Zug gespielt wurde und mit welchem Erfolg. Es zeigt auch, was auf diesem Server gespielt wurde. Betreiber fügen Dateien mit `outflank archive` hinzu.
    .asked =
        eröffnungsdatenbank; was spielen die profis hier; meisterpartien; partiedatenbank; eröffnungsstatistik; wie
        beliebt ist dieser zug; wthor datenbank; erfolgsquote eines zugs; was heißt im archiv; partiesammlung
        hinzufügen; meistgespielter zug; häufigster zug in dieser stellung; eröffnungsexplorer; was spielen andere in
        dieser stellung

faq-train =
    .question = Wie übe ich Eröffnungen?
    .answer = Nutze `/train` mit `opening` und `color`. Ich antworte aus meinem Eröffnungsbuch, und ein Zug ist richtig, wenn er höchstens zwei Steine schlechter ist als der beste. Ohne Option kommt in wachsenden Abständen wieder, was du falsch hattest, auch in echten Partien. Es pingt dich nie.
    .asked =
        eröffnungstrainer; eröffnungstraining; eröffnungen üben; eröffnung pauken; tiger lernen; eröffnungen einprägen;
        mein repertoire üben; spaced repetition; karteikarten; was ist train; frag mich eröffnungen ab; rose mit weiß
        üben; warum kommt dieselbe stellung wieder; was ist fällig; eröffnungen wiederholen; wie gut kenne ich eine
        eröffnung; eine eröffnung trainieren; tiger gegen den bot üben

faq-insights =
    .question = Mache ich Fortschritte?
    .answer = Tippe in deinen eigenen `/stats` auf **Fortschritt**. Das zeigt dir privat deine Genauigkeit in den letzten 50 Partien und in jeder Phase, deine Ergebnisse nach Eröffnung und die Art von Fehler, die dich am meisten kostet. Dafür braucht es fünf beendete Partien.
    .asked =
        mein fortschritt; bin ich besser geworden; habe ich mich verbessert; meine entwicklung über die zeit; verlauf
        meiner genauigkeit; meine durchschnittliche genauigkeit; was sind meine schwächen; meine schwachstellen; woran
        soll ich arbeiten; mit welcher eröffnung verliere ich am meisten; mein häufigster fehler; ist mein endspiel
        schwach; insights; trend in meinem spiel; warum bewertet er meine partien; meinen fortschritt sehen; wo liegen
        meine schwaechen; wo sind meine schwächen

faq-position =
    .question = Kann ich eine Partie aus einer Stellung starten?
    .answer = Gib bei `/play` oder `/challenge` eine `position` an: Züge, ein Brett samt Zugrecht oder einen Eröffnungsnamen. Solche Partien sind nie gewertet.
    .asked =
        aus einer position starten; eigene startstellung; ab einer bestimmten stellung spielen; nach ein paar zügen
        beginnen; benutzerdefinierte startposition; stellung vorgeben; mit einer bestimmten eröffnung anfangen; eigene
        stellung ausspielen; stellung selbst aufbauen; mitten im spiel starten; brett editor

faq-replay =
    .question = Kann ich eine Partie noch einmal ansehen?
    .answer = Tippe darunter auf **Replay** oder nutze `/replay` für eine Animation der ganzen Partie.
    .asked =
        replay; gif; animation; spiel nochmal anschauen; video von meiner partie; mein spiel teilen;
        züge noch einmal abspielen; wiederholung ansehen; zeitraffer; partie als film angucken; aufzeichnung abspielen;
        letztes spiel als gif; partie zug für zug ansehen; kann ich das spiel nochmal sehen

faq-transcript =
    .question = Wie bekomme ich die Züge einer Partie?
    .answer = `/transcript` schreibt sie als Züge, Brett, GGF oder PGN auf, was andere Reversi-Programme öffnen können. PGN enthält Namen, Datum und Ergebnis.
    .asked =
        transkript; partie exportieren; zugliste; mein spiel herunterladen; züge kopieren; partie als datei speichern;
        ggf; partie in einem anderen programm öffnen; spielprotokoll; export für wzebra; als pgn exportieren;
        mitschrift; zugfolge als text; gib mir die züge als text; notation meiner partie; alle bisherigen züge auflisten

faq-import =
    .question = Kann ich eine Partie von woanders einlesen?
    .answer = Ja. Füge sie in `game` ein oder häng sie als `file` an, bei `/review`, `/explore`, `/replay` oder `/transcript`. Ich lese Zuglisten wie `f5d6c3`, Bretter, PGN, GGF, SGF, Othello Quest und WTHOR-Dateien, bis 8 MB. Links rufe ich nie ab.
    .asked =
        partie importieren; spiel einfügen; datei hochladen; partie von othello quest;
        spiel aus einer anderen app oder webseite; welche formate kannst du lesen; pgn laden; sgf; wthor;
        stellung laden; import aus wzebra; f5d6c3d3c4; partie von eothello oder playok analysieren; stellung aufbauen;
        spiel von einer anderen seite analysieren; kann ich züge reinkopieren; partie vom echten brett eingeben

faq-unreadable =
    .question = Warum kannst du meine eingefügte Partie nicht lesen?
    .answer = Ich lehne eine Partie lieber ab, als sie falsch zu lesen. Such nach einem vertippten oder unerlaubten Zug oder nach einem Wort zwischen zwei Zügen. Ein Link muss die Züge in seiner Adresse enthalten. FEN, Züge als Ziffernpaare und Anti-Reversi lese ich nicht.
    .asked =
        meine partie wird nicht erkannt; meine zugliste ist ungültig; datei wird abgelehnt; import geht nicht;
        fehler beim einfügen der züge; pgn lädt nicht; mein link wird nicht geöffnet; geht fen; datei zu groß

faq-puzzle =
    .question = Wie funktionieren die Rätsel?
    .answer = `/puzzle` stellt ein Endspiel mit genau einem Gewinnzug. Das Tagesrätsel ist für alle gleich, wechselt um Mitternacht UTC und wird von Montag bis Sonntag schwerer. Beliebig viele weitere bekommst du mit `difficulty` oder `theme`: Endspiel, Ecke, Passen oder Parität.
    .asked =
        tagesrätsel; puzzles; wann kommt das nächste rätsel; wann gibt es ein neues daily; mehr rätsel;
        schwerere rätsel; rätsel nochmal versuchen; endspiele üben; rätsel des tages;
        mein zug gewinnt auch gilt aber als falsch; rätselthemen; tägliche aufgabe; taktikaufgaben; tägliches rätsel;
        gib mir ein rätsel; wo ist das heutige rätsel; um wie viel uhr kommt das neue rätsel;
        wie viele versuche habe ich beim rätsel; leichtere rätsel; gibt es mehr als das tagesrätsel; noch ein rätsel;
        wo ist das rätsel des tages; ich will ein rätsel machen; wie geht das rätsel

faq-puzzle-answer =
    .question = Kann ich die Lösung eines Rätsels sehen?
    .answer = Ja. Tippe auf **Lösung zeigen**, um den Zug zu sehen und warum er gewinnt. Damit gibst du das Rätsel auf, es zählt also nicht mehr als gelöst. Mit **Erkunden** kannst du danach jeden anderen Zug ausprobieren.
    .asked =
        lösung des rätsels; was ist die antwort vom rätsel; ich schaffe das rätsel nicht; ich gebe das rätsel auf;
        komme beim rätsel nicht weiter; hänge beim tagesrätsel fest; verrat mir die lösung; lösung anzeigen;
        was ist der gewinnzug im rätsel; warum gewinnt dieser zug das rätsel; erklär das rätsel; rätsel überspringen;
        ist meine streak weg wenn ich die lösung ansehe; tipp fürs rätsel; das rätsel ist zu schwer

faq-puzzle-post =
    .question = Kann das Tagesrätsel in einem Kanal gepostet werden?
    .answer = Ja. Wer „Server verwalten“ hat, wählt den Kanal mit `/admin settings puzzles`. Ich poste es dort sofort und dann immer kurz nach Mitternacht UTC, mit den Besten von gestern und der Streak des Servers: den Tagen in Folge, an denen es jemand gelöst hat. Gelöst wird privat, und am nächsten Tag zeigt der Post die Lösung. **Stoppen** in `/admin settings` beendet das.
    .asked =
        rätsel jeden tag automatisch posten; rätselkanal; tägliche rätsel posts abschalten;
        das rätsel wurde heute nicht gepostet; lösung von gestern; wer hat das heutige rätsel gelöst;
        rätsel für meinen server einrichten; puzzle channel festlegen; tagesrätsel automatisch in einen kanal schicken;
        daily post stoppen; was ist die server streak

faq-share =
    .question = Wie teile ich mein Rätselergebnis?
    .answer = Löse das Tagesrätsel mit `/puzzle` und tippe auf **Teilen**. Das postet eine Zeile ohne Spoiler: ein rotes Quadrat je Fehlversuch, ein grünes und deine Streak.
    .asked =
        teilen button; mit meinem ergebnis angeben; was sind die roten und grünen quadrate; wie bei wordle;
        verrät teilen die lösung; rätsel ergebnis teilen; spoilert das die anderen; rote und grüne kästchen;
        zeigen dass ich das rätsel geschafft habe; ergebnis sharen; wie poste ich mein rätsel ergebnis

faq-mistakes =
    .question = Kann ich meine eigenen Fehler üben?
    .answer = Ja. Analysierst du eine deiner Partien mit `/review`, merke ich mir jeden Fehler, bei dem ein Zug klar der beste war. `/puzzle` mit dem Thema **Meine Fehler** stellt sie dir erneut. Ein gelöster Fehler kommt nach einem Tag wieder, danach in immer größeren Abständen.
    .asked =
        thema meine fehler; rätsel aus meinen eigenen partien; es warten keine fehler; meine patzer nochmal versuchen;
        fehler wiederholen; eigene fehler trainieren; aus meinen fehlern lernen; fehlertraining; verpasste züge üben;
        fehler als aufgaben nachspielen; nur die züge üben die ich falsch gemacht habe

faq-puzzle-rating =
    .question = Wie funktioniert das Rätsel-Rating?
    .answer = Es startet bei 1150, steigt, wenn du ein Rätsel ohne falschen Zug löst, und fällt beim ersten falschen. Längere Rätsel bringen mehr. Es bestimmt die Schwierigkeit, wenn du nur ein `theme` angibst, und steht in `/stats`. Deine eigenen Fehler werden nicht gewertet.
    .asked =
        rätsel rating; puzzle elo; mein rätsel rating ist gesunken; sind rätsel gewertet; punkte für rätsel;
        rätselwertung; wie steigt mein puzzle rating; warum 1150; rätselrating; punktabzug beim rätsel;
        rätsel im zweiten versuch gelöst und trotzdem punkte verloren

faq-streak =
    .question = Wie funktionieren Streaks?
    .answer = Löse das Tagesrätsel mit `/puzzle` an aufeinanderfolgenden Tagen, egal im wievielten Versuch. Um Mitternacht UTC kommt ein neues, und deine Streak läuft auch immer dann weiter, wenn du das nächste binnen 48 Stunden löst. Übungsrätsel zählen nicht. `/stats` zeigt deine Streak.
    .asked =
        streak; meine streak ist weg; meine serie wurde zurückgesetzt; bricht eine falsche antwort die streak;
        einen tag verpasst; streak wiederherstellen; wo sehe ich meine streak; tage in folge; was ist die flamme;
        serie gerissen; rätselserie; streak verloren; jeden tag gelöst und trotzdem wieder bei 1;
        wie halte ich meine serie; streak zählt nicht hoch

faq-help =
    .question = Was kann Outflank?
    .answer = Du kannst gegen mich oder Freunde spielen, Turniere veranstalten, Rätsel lösen und Partien analysieren lassen. `/help` startet das Wichtigste und listet alle Befehle.
    .asked =
        hilfe; befehle; liste aller commands; was kannst du; was ist das für ein bot; funktionen; was ist das präfix;
        hallo; wer bist du; was ist outflank; moin oder servus; befehlsübersicht; features; help; was macht der bot;
        wie benutze ich den bot; welche befehle gibt es; hi; was kann der bot alles; ich brauche hilfe;
        wofür ist der bot gut

faq-reminders =
    .question = Wie stoppe ich die Pings?
    .answer = In `/preferences` schaltest du Erinnerungen und auf Wunsch Herausforderungen aus. Erinnerungen gibt es nur in Fernpartien: eine nach 15 Minuten und eine Warnung, bevor deine Zeit abläuft. Beginnt oder endet eine Partie ohne dich, erfährst du es trotzdem.
    .asked =
        hör auf mich zu pingen; benachrichtigungen ausschalten; bot stummschalten; erinnerungen; zu viele pings;
        nicht mehr erwähnen oder taggen; werde ich benachrichtigt wenn ich dran bin; erinnere mich an meinen zug;
        habe keine erinnerung bekommen; warum pingst du mich; erinnerungen einschalten; die pings nerven; bot muten;
        lass mich in ruhe mit den pings; sag mir bescheid wenn der gegner gezogen hat; ich vergesse immer meinen zug;
        hör auf mich zu markieren; keine benachrichtigungen mehr; wie stelle ich die pings ab

faq-refuse =
    .question = Wie verhindere ich, dass man mich herausfordert?
    .answer = Schalte **Herausforderungen** in `/preferences` aus. Und lehnst du jemanden ab, pingen dich die Herausforderungen dieser Person einen Tag lang nicht. Nach einer Partie mit Fremden tippe auf **Gegner meiden**.
    .asked =
        herausforderungen blockieren; jemand fordert mich ständig heraus; herausforderungen abschalten; challenge spam;
        nutzer blocken; nicht stören; warum kann ich diese person nicht herausfordern; nimmt keine herausforderungen an;
        will nicht herausgefordert werden; keine anfragen mehr bekommen; jemand nervt mit einladungen;
        der typ lädt mich dauernd ein; wie blockiere ich jemanden; herausforderungen automatisch ablehnen;
        keiner soll mich herausfordern können; verhindern dass man mich herausfordert;
        ich werde mit herausforderungen zugespammt

faq-contrast =
    .question = Ich kann die Farben nicht unterscheiden
    .answer = Schalte **Hoher Kontrast** in `/preferences` ein, für flache, umrandete Steine auf Blau. Jede Markierung hat außerdem ihre eigene Form, keine hängt also an der Farbe.
    .asked =
        ich bin farbenblind; farbenblindmodus; hoher kontrast; steine sind schlecht zu erkennen; farbe vom brett ändern;
        themes; skins; dark mode; das grün tut in den augen weh; design oder aussehen anpassen; brett ist zu klein;
        ich sehe schlecht; rot grün schwäche; sehschwäche; die steine sehen für mich gleich aus;
        kann das brett blau sein; andere farben fürs brett; kann ich die farben ändern; brett umfärben;
        andere brettfarbe

faq-text-board =
    .question = Was, wenn ich das Bild nicht sehen kann?
    .answer = Jedes Bild hat eine Beschreibung für Screenreader, und **Textbrett** in `/preferences` schreibt die Stellung zusätzlich Reihe für Reihe auf. Das hilft auch, wenn Bilder nicht laden.
    .asked =
        geht das mit screenreader; bild lädt nicht; ich bin blind; barrierefreiheit; textbrett; textmodus; alt text;
        grafik wird nicht angezeigt; ich sehe kein bild vom brett; datenvolumen sparen; ascii oder emoji brett;
        brett als text; stellung vorlesen lassen; barrierefrei für sehbehinderte;
        das brett wird nicht angezeigt nur buttons; bild bleibt leer; ohne bilder spielen

faq-preferences =
    .question = Was kann ich für mich einstellen?
    .answer = `/preferences` schaltet Sprache, hohen Kontrast, Textbrett, Erinnerungen, Herausforderungen und DMs um. Analysen können dort auch gleich mit den Details beginnen. Das gilt für dich auf jedem Server.
    .asked =
        einstellungen; wo sind meine einstellungen; preferences; meine optionen; einstellungen ändern; gelten meine
        einstellungen überall; persönliche einstellungen; was kann man umstellen; werden meine settings übernommen;
        präferenzen; details zuerst

faq-language =
    .question = Spricht der Bot andere Sprachen?
    .answer = Ja: Englisch, Japanisch, Französisch, Spanisch, Portugiesisch und Deutsch. Ich folge der Sprache deines Discord, außer du wählst eine in `/preferences`. Ein Brett ist in der gemeinsamen Sprache seiner Spieler oder in der aus `/admin settings language`. Befehle behalten ihre englischen Namen.
    .asked =
        sprache ändern; auf deutsch umstellen; englisch; spanisch oder portugiesisch; japanisch; französisch;
        übersetzung; sprichst du deutsch; do you speak english; warum ist das brett in einer anderen sprache;
        serversprache einstellen; die übersetzung ist falsch; warum sind die befehle englisch; language;
        der bot ist auf englisch; welche sprachen gibt es; kann der bot deutsch

faq-privacy =
    .question = Was speicherst du über mich?
    .answer = Deine Discord-ID und deinen Namen, deine Partien, Ratings, gelösten Rätsel, Stimmen und Einstellungen. Das bleibt, bis du es löschst, und `/privacy export` zeigt alles. Eine Nachricht lese ich nur, wenn jemand bei ihr **Review game** wählt. `/help` verlinkt die Datenschutzerklärung meines Betreibers, falls er eine angegeben hat.
    .asked =
        datenschutz; meine daten; welche daten sammelst du; dsgvo; meine daten exportieren; daten herunterladen;
        liest du meine nachrichten mit; verkaufst du daten; ist der bot sicher; datenschutzerklärung; tracking;
        wie lange werden partien gespeichert; privatsphäre; datenauskunft; was weißt du über mich; was speicherst du;
        spionierst du den chat aus; sind meine daten sicher; nutzungsbedingungen; liest der bot unsere nachrichten

faq-delete =
    .question = Wie lösche ich meine Daten?
    .answer = Nutze `/privacy delete`. Es fragt erst nach, gibt dann deine laufenden Partien auf und entfernt überall deine ID, deinen Namen, deine Ratings und Einstellungen. Gegner behalten ihre Partien, gegen eine anonyme Person.
    .asked =
        meine daten löschen; account löschen; vergiss mich; alles löschen; statistik löschen; meine stats zurücksetzen;
        entferne mich; meinen verlauf löschen; wer ist anonym; profil entfernen; recht auf vergessenwerden;
        datenlöschung; lösch alles über mich; meinen fortschritt zurücksetzen; wie lösche ich mein profil;
        meine daten sollen weg; entferne mich aus der datenbank

faq-restored =
    .question = Warum heißt es, der Bot sei aus einer Sicherung wiederhergestellt worden?
    .answer = Mein Betreiber musste auf eine frühere Kopie meiner Daten zurückgehen. Partien, Herausforderungen und Turniere aus der Zeit danach sind verloren, und ihre Nummern werden neu vergeben. Darum tun ihre alten Buttons nichts mehr. Ältere Partien gehen beim Stand der Kopie weiter, und `/board` zeigt ihn.
    .asked =
        sicherung wiederhergestellt; backup; rollback; datenverlust

faq-cost =
    .question = Was kostet das?
    .answer = Nichts. Outflank ist kostenlos, ohne Werbung, Bezahlfunktionen oder Registrierung.
    .asked =
        ist das kostenlos; preis; muss ich bezahlen; premium; abo; werbung; spenden; patreon; brauche ich einen account;
        brauche ich nitro; muss man voten zum freischalten; kostet der bot geld; muss ich mich registrieren;
        versteckte kosten; kostet das was; gibt es eine bezahlversion; wie kann ich den bot unterstützen

faq-source =
    .question = Kann ich den Bot selbst hosten?
    .answer = Ja. Outflank ist Open Source unter der MIT-Lizenz: ein Rust-Programm mit eingebauter Datenbank. Die Schritte stehen in der README. Fehler und Ideen gehen an die Person, die diese Instanz betreibt.
    .asked =
        open source; quellcode; github; selber hosten; eigene instanz betreiben; docker; lizenz;
        wer hat den bot programmiert; in welcher programmiersprache ist er geschrieben; bug oder fehler melden;
        feature vorschlagen; entwickler kontaktieren; support server; am code mitarbeiten; api;
        feedback oder verbesserungsvorschlag; wer hat dich gemacht; ist der code öffentlich;
        auf eigenem rechner laufen lassen; ich habe einen bug gefunden; ich habe eine idee;
        wo melde ich einen fehler im bot; von wem ist der bot

faq-invite =
    .question = Wie hole ich den Bot auf meinen Server?
    .answer = Tippe in `/help` auf **Zum Server hinzufügen** und wähle den Server; dafür brauchst du „Server verwalten“. Entfernst du mich, werden Partien und Ratings des Servers nach 30 Tagen gelöscht.
    .asked =
        bot einladen; einladungslink; zu meinem server hinzufügen; installieren; bot einrichten;
        wie kriege ich dich auf einen anderen server; bot entfernen; bot kicken;
        was passiert wenn ich den bot rauswerfe; invite link; wie füge ich den bot hinzu; wie lade ich dich ein;
        wie bekomme ich den bot auf meinen server; ich will den bot auf meinem discord haben; bot hinzufügen

faq-channel =
    .question = Wie beschränke ich den Bot auf einen Kanal?
    .answer = Öffne in den Servereinstellungen **Integrationen** und dann Outflank. Dort kannst du die Befehle nur in bestimmten Kanälen oder für bestimmte Rollen erlauben.
    .asked =
        auf einen kanal beschränken; bot auf einen channel begrenzen; in allgemein deaktivieren;
        nur im spielekanal erlauben; befehle in einem kanal sperren; nur bestimmte rollen; einen befehl deaktivieren;
        integrationen; nutzer vom bot ausschließen; jemanden bannen; kanal whitelist; nur in bestimmten kanälen;
        der bot soll nur in #spiele gehen; bot aus dem hauptchat raushalten; eigener kanal für den bot

faq-quiet =
    .question = Wie verhindere ich, dass der Bot einen Kanal flutet?
    .answer = Ich poste pro Person und Kanal höchstens fünf öffentliche Nachrichten in der Minute. Danach antworte ich ihr privat und lehne ihre Herausforderungen ab. `/admin settings private` hält außerdem alle Partien gegen mich, Statistiken, Ranglisten und Replays privat. In einer privaten Ansicht postet ein Button mit 📢 öffentlich.
    .asked =
        spiele fluten den kanal; bot spammt meinen server zu; zu unübersichtlich; bretter müllen den chat zu;
        zu viele nachrichten vom bot; der bot postet zu viel; kanal sauber halten; bot leiser machen;
        alles privat für den server; botspiele für alle verstecken; jemand spammt herausforderungen in den kanal;
        warum ist die antwort plötzlich privat; fünf nachrichten pro minute; was bedeutet der lautsprecher;
        megafon auf dem button; postet der button öffentlich

faq-permissions =
    .question = Welche Berechtigungen braucht der Bot?
    .answer = Kanal anzeigen, Nachrichten senden, Nachrichten in Threads senden, Dateien anhängen und Öffentliche Threads erstellen; nie Administrator. Partien gehen auch ohne, aber Bretter bleiben dann vielleicht nicht von selbst aktuell.
    .asked =
        berechtigungen; fehlende rechte; braucht der bot adminrechte; bot kann nicht schreiben oder posten; mir fehlt dateien anhängen;
        slash befehle werden nicht angezeigt; commands tauchen nicht auf; warum besteht das brett nur aus buchstaben; welche rechte muss ich geben;
        braucht er administrator; kein zugriff

faq-server-settings =
    .question = Was kann ein Server einstellen?
    .answer = `/admin settings` setzt die Standard-`clock`, gibt mit `threads` jeder Partie einen eigenen Thread, schaltet `reminders` in den Kanälen des Servers aus, wählt einen Kanal für `puzzles`, setzt die `language` und hält Partien gegen mich mit `private` privat. Dafür brauchst du „Server verwalten“. Die Begrüßung kommt nur einmal, und du kannst sie löschen.
    .asked =
        begrüßung abschalten; servereinstellungen; admin einstellungen; bot konfigurieren; threads;
        partien in threads auslagern; standard bedenkzeit für den server ändern; erinnerungen für alle ausschalten;
        warum wurde ein thread erstellt; serverweit; willkommensnachricht; jedes spiel in einem eigenen thread;
        was kann ich als admin einstellen; einrichtung für admins

faq-moderators =
    .question = Was können Mods tun?
    .answer = Mit „Server verwalten“ beendet `/admin abort` eine laufende Partie ohne Ergebnis, und `/admin void` annulliert eine beendete und berechnet die Ratings neu.
    .asked =
        mod befehle; admin befehle; als admin eine partie abbrechen; partie annullieren;
        spiel von jemand anderem beenden; ergebnis streichen; hängendes spiel zwangsweise beenden;
        wer gilt als moderator; rangliste zurücksetzen; jemand farmt rating; ratingänderung rückgängig machen;
        elo boosting; ergebnis für ungültig erklären; kann ein mod ein spiel beenden; was dürfen admins;
        alle ratings zurücksetzen; zwei schieben sich siege zu
