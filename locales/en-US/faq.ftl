command-faq = Ask a question about the game or the bot, in your own words
    .question = Your question (default: see them all)

questions-title = **Ask me anything about Reversi or Outflank**: put your own words after `/faq`, or pick a question.
questions-no-answer = I have no answer to that one. Try other words, `/help`, or one of these.
questions-choose = Choose a question
button-all-questions = All questions
button-show-me = Show me: { $title }

topic-rules = The rules, and the game's history
topic-strategy = Strategy
topic-playing = Playing here
topic-anywhere = DMs, other servers and strangers
topic-competing = Clocks, ratings and tournaments
topic-learning = Hints, reviews and puzzles
topic-settings = Settings, privacy and servers

## For the search. Nobody reads these.

# Chat spellings, each with what it stands for.
search-spellings =
    u=you ur=your r=are y=why wat=what wut=what wht=what whats=what hw=how hows=how wen=when whens=when wheres=where
    whos=who pls=please plz=please im=i ive=i cant=cannot cuz=because bc=because ppl=people sum1=someone some1=someone
    b4=before w=with vs=against n=and rn=now gonna=going wanna=want idk=understand dont=not doesnt=not didnt=not
    isnt=not piece=disc pieces=disc disk=disc disks=disc stone=disc stones=disc counter=disc counters=disc chip=disc
    chips=disc token=disc tokens=disc tile=square tiles=square spot=square spots=square cell=square cells=square
    space=square spaces=square color=colour colors=colour colorblind=colourblind center=centre analyze=analyse gray=grey
    license=licence opp=opponent tourney=tournament tourny=tournament tourneys=tournament mod=moderator mods=moderator
    admins=admin perms=permissions notifs=notifications notif=notifications pic=picture image=picture img=picture
    msg=message lb=leaderboard cpu=bot computer=bot ai=bot mins=minutes min=minutes secs=seconds hrs=hours wont=not
    hasnt=not havent=not arent=not wasnt=not aint=not couldnt=cannot wouldnt=not shouldnt=not wats=what waht=what
    wot=what hwo=how yu=you ya=you youre=you urs=your theres=there thats=that hes=he shes=she theyre=they whys=why
    tf=wtf gimme=give lemme=let gotta=must hafta=must dunno=understand ne1=anyone any1=anyone every1=everyone
    som1=someone somebody=someone anybody=anyone everybody=everyone smth=something sth=something coz=because cos=because
    bcuz=because abt=about thru=through tmrw=tomorrow tmr=tomorrow 2day=today 2nd=second 1st=first nxt=next lvl=level
    lvls=level diff=difference ez=easy gud=good bst=best rly=really srsly=really prev=previous acc=account acct=account
    cmd=command cmds=command msgs=message pics=picture images=picture btn=button btns=button chan=channel serv=server
    srv=server tourn=tournament tournie=tournament tourni=tournament tournys=tournament tournies=tournament
    noti=notifications notis=notifications prefs=preferences pref=preferences strat=strategy strats=strategy
    lang=language pts=points hr=hours sec=seconds won=win lost=lose took=take taken=take went=go goes=go gave=give
    given=give made=make chose=choose sent=send saw=see seen=see began=begin ran=run kept=keep beaten=beat drew=draw
    drawn=draw threw=throw froze=freeze frozen=freeze paid=pay hid=hidden built=build wrote=write written=write
    organize=organise organizer=organiser customize=customise recognize=recognise memorize=memorise practice=practise
    practicing=practise analyzed=analyse analyzing=analyse analyzer=analyse analysis=analyse colored=colour
    canceled=cancel grayed=greyed pawn=disc pawns=disc coin=disc coins=disc marble=disc marbles=disc box=square
    boxes=square opps=opponent enemy=opponent rival=opponent match=game matches=game mobile=phone nooo=no noo=no
    ded=dead wdym=what btwn=between portugues=portuguese dis=this dat=that da=the dem=them wit=with wif=with wid=with
    shud=should shld=should cud=could wud=would wuz=was whn=when wher=where wer=where wy=why wdy=what cn=can cnt=cannot
    dnt=not doesent=not dosent=not dosnt=not didint=not wna=want tryna=trying imma=going outta=out lotta=lot
    sumthing=something smthn=something smthing=something nothin=nothing nuthin=nothing nvr=never alr=already agn=again
    ova=over evry=every everytime=always rite=right rong=wrong nite=tonight tonite=tonight yday=yesterday
    ystrdy=yesterday wknd=weekend lil=little sis=sister spec=spectate speccing=spectate blk=black bord=board brd=board
    sq=square sqr=square plyr=player frnd=friend frnds=friend gm=game mv=move puz=puzzle puzz=puzzle chall=challenge
    dif=difference prob=probably thot=thought bout=about til=until till=until tho=though nah=no nope=no shouldve=should
    couldve=could wouldve=would whyd=why howd=how whered=where whatd=what gamemode=mode gamemodes=mode
# Words that say little about what is asked.
search-fillers =
    a an the i me my you your it its is are was were be am do does did to of in on at for with and or but so if that
    this there these those please just even really actually lol bro bruh ok hey um like can could would will what how
    mean means get got have has some any about by as from thing here tho we they them their he she still now ? wtf omg
    ugh lmao haha yo hmm uh oh dude man guys thanks thx ty kinda sorta basically exactly literally pretty quite very
    damn shit fuck fucking hell heck freaking anyway also then well been being had him her his us our stuff something
    way possible tell know explain want need wondering question should supposed whether either s t m d ll ve re decent
    wait though probably maybe somehow anyways btw tbh ngl idc fr wth smh lmfao rofl bruv fam sorry okay alright
    honestly seriously apparently whatever yall
# Words and phrases that mean much the same, with commas between them. A semicolon ends each group.
search-synonyms =
    draw, tie, tied, drawn, stalemate, call it even, call it a tie, call it a draw, call it square, split the point,
    truce, dead even, end even, even score, same score, equal score, same number of discs, same amount, equal discs,
    deadlock, 32 32, 32 each, half and half;
    tiebreak, tie break, tiebreaker, tie breaker, break ties, break a tie, ties broken, brightwell, bq, buchholz,
    sonneborn, same points, equal points, level on points, tied on points, countback;
    resign, surrender, give up, giving up, concede, forfeit, quit, ff, ff15, ragequit, rage quit, throw in the towel,
    tap out, white flag, bail, abandon, call it quits, im done, im out, get me out, yield, take the l, stop playing;
    undo, takeback, take back, take it back, take that back, take my move back, go back, rewind, revert, ctrl z,
    mulligan, do over, redo, retract, backsies, unmove, reverse my move, step back, not mean that, unplay, unclick,
    untap, unsend my move;
    misclick, missclick, mis click, miss click, mistap, mis tap, fat finger, fatfinger, finger slipped, mouse slip,
    mouseslip, wrong button, wrong square, wrong move, by accident, accidentally, oops, whoops, by mistake, not mean to;
    rematch, re match, run it back, runback, play again, another go, one more, another round, revenge, best of three,
    best of 3, best of 5, bo3, bo5;
    friend, buddy, mate, pal, homie, bestie, gf, bf, girlfriend, boyfriend, wife, husband, partner, brother, sister,
    mom, mum, dad, cousin, roommate, coworker, son, daughter, kid, fren, uncle, aunt, grandma, grandpa, nephew, niece,
    classmate, colleague;
    person, people, human, player, user, member, guy;
    challenge, duel, 1v1, game request, game invite, invitation, invite;
    dm, pm, direct message, private message, private chat, inbox;
    group chat, group dm, gc, groupchat;
    server, guild, my discord, our discord, own discord, community;
    tournament, cup, competition, contest, event, league, bracket, championship, comp;
    rating, elo, mmr, glicko, skill rating, rank points, rank;
    rated, ranked, unrated, unranked, casual, friendly, competitive, for elo, for rating, for points, count toward,
    count for, affect;
    leaderboard, leader board, ranking, scoreboard, high score, highscore, top players, top 10, top ten, hall of fame,
    goat, number one, number 1, best player, strongest player, highest rated, # 1;
    stats, statistics, record, win rate, winrate, w l, wl, wr, win loss, win ratio, win percentage, kd, track record,
    profile, career, win %, win percent;
    puzzle, brain teaser, brainteaser, riddle, problem of the day, daily problem, daily challenge, the daily,
    todays daily, dailies, quiz, tactics trainer, potd, exercise;
    streak, days in a row, consecutive days, day count, flame, fire emoji;
    hint, clue, suggestion, suggest, best move, recommend, assist, lifeline, pointer;
    review, analyse, post mortem, postmortem, breakdown, break down, go over, recap, debrief, critique, game report,
    look over;
    mistake, blunder, error, mess up, screw up, slip up, goof, go wrong, did wrong, throw, choke, misplay, inaccuracy,
    fumble, fuck up, messed up, something dumb, something stupid, dumb move, stupid move, silly move, bad move,
    screwed up;
    ping, notification, notify, mention, tag, @, alert, reminder, remind, nag, heads up, buzz;
    turn off, switch off, shut off, disable, deactivate, mute, silence, shut up, stfu, opt out, unsubscribe, no more,
    get rid of;
    turn on, switch on, enable, activate, opt in;
    delete, erase, wipe, purge, nuke, scrub, forget, clear, remove;
    data, info, information, personal details;
    easy, easier, weaker, dumber, nerf, tone it down, tone down, turn it down, dial it down, dumb it down, go easy,
    gentler, simpler, less hard, lower, worse, calm down, chill out;
    hard, harder, tough, tougher, stronger, smarter, difficult, buff, crank it up, challenging, op, brutal, cracked,
    sweaty, insane;
    difficulty, level, strength, hardness;
    master, hardest, strongest, max level, max difficulty, top level, highest level, final boss, unbeatable, impossible;
    beat, destroy, crush, wreck, stomp, smash, demolish, thrash, defeat, kick my ass, rekt, clapped, wipes the floor,
    whoop, owned, obliterate, annihilate, slaughter, clobber, getting wrecked, bodied, rolled;
    cheat, cheater, hack, hacker, rigged, sus, suspicious, solver, using an engine, using a bot, using a program,
    engine user, exploit;
    afk, idle, inactive, ghost, ghosted, mia, asleep, stall, not moving, not move, not responding, not answering,
    walked away, went offline, dipped, ditched, no response, taking forever, taking ages, takes too long,
    stopped playing;
    timeout, time out, out of time, time runs out, clock runs out, time is up, times up, flagged, flag, hits zero,
    hits 0, lost on time, win on time, loss on time;
    clock, timer, time limit, time control, countdown, deadline, timed;
    blitz, bullet, rapid, speed, fast, quick, real time, realtime, lightning, speedrun;
    correspondence, async, asynchronous, slow game, long game, turn a day, move a day, by mail, own pace, over a week,
    over days, several days, multi day, days per move;
    broken, bug, bugged, buggy, glitch, crash, freeze, lag, laggy, unresponsive, not work, stopped working,
    nothing happens, does nothing, do nothing, borked, busted, fail, hangs up, dead, is down, got stuck;
    tap, click, press, hit, push, touch;
    place, put, lay, set down, put down;
    flip, capture, eat, steal, convert, turn over, outflank, sandwich, flank, take pieces, take his pieces,
    take their pieces, change colour;
    surround, enclose, trapped, encircle, between, boxed in;
    skip, pass, miss a turn, miss a go, lose my turn, lose a turn;
    twice, two times, 2 times, two moves in a row, two turns, 2 turns, 2 moves in a row, double move, double turn,
    extra turn, extra move, back to back, 2 goes, two goes, another turn;
    legal, valid, allowed, illegal, invalid, permitted, playable, not let me;
    watch, spectate, spectator, observe, lurk, onlooker, audience, peek, tune in;
    private, secret, incognito, hide, hidden, invisible, unseen, discreet, only me, just me, nobody sees, no one sees,
    ephemeral, embarrassing;
    replay, gif, animation, animated, clip, video, timelapse, time lapse, movie, playback, play back, rewatch,
    recording, watch again, watch back;
    export, download, copy, dump, print, save as, save to, save a copy;
    transcript, move list, list of moves, move history, move log, game record, game log, kifu, score sheet, scoresheet,
    pgn, ggf;
    import, upload, paste, load, attach, bring in, feed;
    another site, other site, another app, other app, different app, different site, website, othello quest, playok,
    eothello, board game arena, bga, gamepigeon, wzebra, egaroucid, sensei;
    explore, sandbox, analysis board, experiment, mess around, play around, fiddle, tinker, try out, test, free play,
    variation, alternative, what if i had;
    tutorial, lesson, course, walkthrough, teach, guide, show me the ropes, crash course, learn, onboarding;
    beginner, noob, newbie, newb, novice, rookie, im new, new to this, new here, first time, never played;
    tips, advice, strategy, tactics, tricks, secret to, pointers, technique, meta, trick;
    improve, get better, get good, git gud, become good, level up, step up, stop losing, win more;
    suck, trash, garbage, terrible, awful, bad at, hopeless, keep losing, always lose, never win;
    cost, price, pay, money, fee, free, premium, subscription, paywall, microtransactions, charge, buy, purchase,
    dollars, pro version;
    donate, patreon, kofi, ko fi, tip jar, sponsor;
    developer, dev, creator, author, maker, programmer, maintainer, coded, programmed;
    source code, open source, opensource, github, gitlab, repo, repository, foss, fork, codebase;
    self host, selfhost, own copy, own instance, docker, vps, raspberry pi, run locally, own machine, deploy;
    moderator, admin, administrator, staff, owner, manage server;
    permissions, access, rights, privileges, scopes, intents;
    settings, preferences, options, config, configure, configuration, customise, personalise;
    language, translate, translation, locale, english, spanish, espanol, french, francais, german, deutsch, japanese,
    portuguese, italian, russian, chinese, korean, dutch, polish, turkish, arabic, hindi;
    colourblind, colour blind, colour blindness, deuteranopia, protanopia, tritanopia, daltonism, contrast, low vision,
    eyesight, tell apart, look the same, look alike, hard to see, distinguish;
    theme, skin, dark mode, light mode, appearance, design, background, cosmetics, style;
    screen reader, screenreader, blind, voiceover, talkback, nvda, jaws, tts, visually impaired, a11y, accessibility,
    accessible;
    picture, graphic, png, photo, render;
    mark, marker, symbol, icon, dot, ring, circle, diamond, highlight, glow, halo, outline, rhombus;
    gold, yellow, orange, golden;
    black, white, dark, light, colour;
    edge, side, border, rim, perimeter;
    centre, middle, inside, inner, interior;
    next to, beside, adjacent, near, touching, around, diagonal to, close to;
    stable, permanent, unflippable, locked, safe, secure, anchored, never be flipped, cannot be flipped;
    handicap, head start, headstart, odds, advantage, leg up, even the odds, level the playing field, make it fair,
    fairer, komi;
    matchmaking, match making, queue, lfg, looking for a game, looking for game, lobby, pair me, quickplay, automatch;
    stranger, rando, unknown person, random person, randoms;
    vote, poll, ballot, democracy, majority, crowd, twitch plays, hive mind, coop, co op, gang up, team up, together,
    collab;
    everyone, whole server, whole channel, entire server, all of us, we all;
    join, enter, sign up, signup, register, take part, participate, get in, count me in, enrol, hop in;
    leave, withdraw, drop out, pull out, back out, opt out of, unregister;
    kick, boot, eject, disqualify, dq, throw out, ban, remove;
    host, organise, create, set up, setup, run, arrange, make;
    knockout, knock out, elimination, elim, ko, playoff, swiss, round robin, all play all;
    schedule, set time, specific time, start time, tonight, tomorrow, 8pm, 9pm, 7pm, 6pm, saturday, sunday, friday,
    in advance, postpone, delay;
    standings, table, crosstable, cross table, placings;
    cancel, call off, abort, scrap, revoke, rescind, kill, terminate;
    decline, reject, refuse, deny, turn down, say no;
    block, blacklist, blocklist, ignore, avoid;
    spam, flood, clutter, clog, pester, harass, annoying, bother, bugging, noisy;
    restrict, limit, confine, lock, whitelist, only allow, only work;
    limit, cap, maximum, max, quota, at most, unlimited;
    rate limit, ratelimit, cooldown, cool down, throttle, slow down, too fast, too many requests, busy, overloaded;
    disappear, vanish, gone, missing, buried, scrolled, cannot find;
    resume, continue, carry on, pick up, get back to, come back, keep playing;
    past, old, previous, earlier, history, archive, finished, recent, last week;
    current, ongoing, active, in progress, unfinished, going on, running;
    at once, at the same time, simultaneous, multiple, several, in parallel, concurrent, more than one;
    spy, snoop, track, collect, harvest, log, store, monitor, gdpr, privacy;
    accuracy, percentage, %, precision, per cent;
    evaluation, eval, value, +4, plus, minus, negative, positive;
    graph, chart, curve, plot;
    share, brag, flex, show off, boast;
    phone, mobile, iphone, android, ipad, tablet, ios;
    invent, inventor, origin, came up with, come from, originate, founded;
    champion, champ, worlds, world cup, world championship, professional, grandmaster, esports, pros, pro player,
    pro scene;
    irl, real life, in person, over the board, otb, face to face, offline club;
    start, begin, kick off, launch, fire up;
    choose, pick, select, decide;
    change, switch, swap, adjust, alter, modify, edit;
    end, finish, game over, is over, its over, it over;
    goal, objective, aim, win condition, point of the game, purpose;
    question mark, a ?, the ?, that ?, provisional, placement, calibration;
    monthly, month, season, seasonal;
    reset, restart, start over, start fresh, from scratch, back to zero, back to 0, back to 1;
    grid, board size, 6x6, 10x10, 8x8, 4x4, 12x12, bigger board, smaller board, larger board, dimensions, map,
    bigger map;
    three players, 3 players, four players, 4 players, 3 people, 4 people, three people, four people, 3 of us,
    three of us, 4 of us, four of us, 2v2, more than two players, more than 2 players, ffa;
    chess, checkers, draughts, connect 4, connect four, tic tac toe, gomoku, backgammon, other games;
    empty, blank, unfilled, leftover, unused, remaining, vacant, open spots, spots open, squares left, spaces left;
    rung, ladder, step, stage, tier;
    go down, fall, decrease, tank, demoted, plummet, went down, dropped by, lost points, lose points;
    rise, go up, increase, climb, gain, raise, promoted, boost;
    a1, a2, a3, a4, a5, a6, a7, a8, b1, b3, b4, b5, b6, b8, c1, c2, c3, c4, c5, c6, c7, c8, d1, d2, d3, d4, d5, d6, d7,
    d8, e1, e2, e3, e4, e5, e6, e7, e8, f1, f2, f3, f4, f5, f6, f7, f8, g1, g3, g4, g5, g6, g8, h1, h2, h3, h4, h5, h6,
    h7, h8;
    b2, g2, b7, g7;
    chick, snail, ladybird, frog, duck, penguin, hedgehog, fox, otter, parrot, dolphin, owl, octopus, wolf, eagle,
    shark, lion, unicorn, ladybug, animal, creature, critter, character, mascot, chicken, bird, toad;
    short game, shorter, shorten, half game, half a game, mini game, fewer moves, less moves, ends sooner, quick mode,
    quicker, few minutes, couple minutes, not much time, no time for;
    answer, solution, reveal, spoil;
    loudspeaker, megaphone, speaker, bullhorn;
    zoom, enlarge, fullscreen, full screen, opens the picture, opens up, preview, gets bigger;
    warn, warning, are you sure, confirm, confirmation, double check, safety net, second chance;
    sideways, horizontal, horizontally, vertical, vertically, diagonal, diagonally, backwards, direction;
# Words and phrases that show a question to be about something else, so that it gets no answer.
search-unrelated =
    bitcoin, minecraft, fortnite, roblox, robux, valorant, netflix, spotify, pizza, weather, rain, raining, snow,
    forecast, recipe, bake, joke, jokes, song, songs, sing, music, lyrics, poem, essay, a movie, movies, anime,
    president, election, capital of, crypto, stocks, football, soccer, basketball, nba, nfl, super bowl, horoscope,
    meaning of life, love me, marry, hotel, restaurant, meme, memes, what time is it, for dinner tonight,
    eat for dinner, for breakfast, my homework for, with my homework, do my homework, math homework, my car, a car,
    book a flight, flights, to cook, cooking, wifi password, printer, wont charge, not charging, free nitro,
    nitro for free, gta, pokemon, overwatch, genshin, terraria, csgo, cs2, league of legends, call of duty, apex, zelda,
    elden ring, xbox, playstation, ps5, nintendo, amazon, uber, lakers, premier league, champions league, baseball,
    hockey, cricket, tennis, formula 1, tv show, good book, good movie, ramen, pasta, burger, sushi, tacos, hungry,
    lose weight, workout, headache, taxes, resume for, a girlfriend, a boyfriend, girl out, my crush, square root,
    population of, exchange rate, lottery, taylor swift, elon musk, trump, how old are you, favourite colour,
    favorite color, favorite food, reset my router, laptop wont, pc wont, tv wont, battery life, get a job,
    job interview, learn python, python script, in java, best phone, best laptop, new phone to, to buy a, should i buy,
    rapper, singer, guitar, piano, a story, bedtime story, the moon, planet, dinosaur, dinosaurs, christmas, halloween,
    birthday gift, gift for, swearing, discord username, discord password, my password, profile picture, pfp,
    voice chat, my mic, microphone, stock market, the news, my dog is, my cat is, vacation in, trip to, shoes, gym,
    chemistry, physics, algebra, wordle answer, wordle today, todays wordle, ounces, grams, calories, miles in, celsius,
    fahrenheit, draw me, draw a picture, draw a cat, solve for x

## The questions. `.asked` has other ways to put each, with semicolons between.

faq-rules =
    .question = What are the rules?
    .answer = Take turns placing a disc so that a line of your opponent's lies between it and another of yours. That line flips to your colour. When nobody can move, more discs wins. `/learn` teaches it in eight taps, and `/rules` has it all.
    .asked =
        how do i play; how to play; how to play reversi; how do you play othello; rules; explain the game;
        how does this game work; i have never played; im new what do i do; what is reversi; what is this game;
        i dont understand the game; basics; whats the point of the game; how do i play this; how is it played;
        how does reversi work; how does othello work; explain the rules simply; quick rundown of the rules;
        tldr of the rules; eli5 this game; no idea how to play; no clue whats going on;
        what am i supposed to do in this game; whats the idea of the game; instructions; remind me of the rules;
        basic rules please; im so confused by this game; how do you even play; can someone explain this game to me;
        explain it like im five; what do i have to do; i dont get it; i dont know how to play;
        what are we trying to do here; how does the game work; whats reversi about; can you explain how it works;
        never heard of this game; short version of the rules; how is this game played; first time here how do i play;
        whats the deal with this game; this is my first time playing; i have zero idea whats happening;
        someone invited me and i have never played this; how does this work; im lost what is going on;
        what am i looking at; i dont understand anything; explain it in simple words; what do you do in this game;
        can i get the gist; never done this before explain; never tried this explain it

faq-first =
    .question = Who moves first?
    .answer = Dark, always, from four discs in the centre: Light on d4 and e5, Dark on e4 and d5. Dark is also called Black, and Light White.
    .asked =
        who goes first; who starts; does black or white start; who begins; which colour moves first; first move;
        starting position; how is the board set up; why are there four discs in the middle; is dark the same as black;
        is going first an advantage; is it better to be black or white; which side opens; which side starts;
        does white go first; does black always go first; who plays first; who gets the first turn; why does black start;
        who has the advantage black or white; first player advantage; is going second better; initial setup;
        what does the board look like at the beginning; why did they get to go first; starting discs; who kicks off;
        does light ever move first; which player starts the game; who has the first move; is it always dark first;
        why does white go second; who leads off; which colour is better; does moving first help;
        how do the pieces start; do i go first or does the bot; why are there 4 pieces in the middle already;
        which colour plays first; is it random who starts; how is it decided who goes first

faq-legal =
    .question = Where can I move?
    .answer = Only where your disc traps a straight line of your opponent's against another of yours, since every move must flip something. Those squares are labelled on the board, and each has a button.
    .asked =
        why cant i go there; why cant i place my piece here; legal moves; illegal move; it wont let me play that square;
        can i put a disc anywhere; do i have to flip something every turn; must i capture; invalid move;
        why is there no button for the square i want; why only some squares; where can i put my piece;
        can i place without flipping; valid moves; it wont let me go in the corner; why cant i take the corner;
        why cant i play there; where am i allowed to go; what makes a move valid; why is that move not allowed;
        why do i only have a few options; cant click the square i want; do i have to place next to another disc;
        it says that is not a legal move; why cant i move to e3; why can i only go in certain places;
        which squares can i play on; is capturing mandatory; the square i want isnt listed; what moves are possible;
        theres an empty square but i cant use it; why cant i put my disc where i want; why is that spot not an option;
        can i play on any empty square; where can i play; where can i go; how do i know where i can move;
        it wont let me place there; why is my move illegal; why cant i choose that square;
        does every move need to capture; what are my legal moves; show available moves; that square has no button;
        do you have to flip something; do i always have to capture; the move i want doesnt have a button;
        can i go somewhere that doesnt flip anything; why cant i play d3; why isnt h8 allowed;
        what are the rules for placing a disc; is any square fine; why are some squares unavailable;
        it only gives me a few choices; only 4 options but the board is nearly empty; why are there only three buttons;
        the corner is free but there is no button for it; loads of empty squares and i cant pick them;
        why cant i place wherever i like; it only lets me pick certain squares; why are my choices so limited;
        it rejects the square i typed; it says i cant go on f2; why does it say i cant go there;
        do i have to take a piece every move; must every move take something; it wont let me on a1;
        can i put one down without taking any; can i play a disc that captures nothing

faq-flipping =
    .question = How do discs flip?
    .answer = Your new disc outflanks every unbroken line of your opponent's that ends in one of yours: across, up and down, or diagonally. All of them flip, and you can't choose. Discs never move or leave the board.
    .asked =
        how do i capture pieces; how does flipping work; what does outflank mean; can i flip diagonally;
        do diagonals count; can one move flip in several directions; do i have to flip them all;
        can i choose which discs flip; why did my pieces change colour; sandwich; can i jump over a gap or my own disc;
        can i move a piece already on the board; can a disc flip back; how many can i flip at once;
        how do i eat his pieces; how do i take their discs; how do discs turn over; how do i turn them to my colour;
        why did so many flip; how did he take my whole row; why did my discs turn white;
        does it flip sideways and up and down; can i capture two lines at once; what gets flipped when i play;
        do captured discs get removed; can i slide a disc; how does capturing work; does the line have to be straight;
        can i flip across an empty square; the bot stole my pieces how; do i get to pick which line flips;
        how do i flip pieces; how do you flip; when do pieces flip; what makes a disc flip;
        why did my piece get flipped; can you take in all directions; do diagonal captures work;
        how do i trap their pieces; can a piece be flipped more than once; can flipped discs be won back;
        is flipping optional; do both rows flip; can you capture backwards; how come mine turned black;
        does a line wrap around the edge; my pieces turned into theirs; how do i make his pieces mine;
        how do i capture the other players pieces; how do i take the other guys discs;
        how did he get so many of mine in one go; half my discs just changed colour; how do i steal his discs;
        how do i convert their pieces; how many do i take in one move; does it count at an angle; does it take sideways;
        can i take up and down as well as across; can a line go off one side and come back on the other;
        can i leave some unflipped; can i choose not to flip some; do lines wrap around the edge of the board

faq-chains =
    .question = Do flips chain?
    .answer = No. Only the disc you place outflanks. Discs that it flips set off no further flips, even when they end up enclosing others, whatever some rule sheets suggest.
    .asked =
        is there a chain reaction; do flipped discs flip other discs; combo; cascade; why didnt that disc flip;
        piece is between two of mine but did not flip; it was surrounded and didnt turn;
        if i play between two of theirs do i get flipped; do flips cause more flips; domino effect;
        do flips trigger other flips; why didnt those flip too; i surrounded it but nothing happened;
        shouldnt that one have flipped; some discs didnt flip; my disc is sandwiched but stayed mine;
        is it safe to play between two enemy discs; secondary flips; does flipping keep going; knock on captures;
        recursive flips; a disc trapped by a flip stays; those are between mine now why are they still white;
        why is his piece not flipping; why did only one line flip; do newly flipped pieces capture;
        can i chain captures; it should have flipped more; it only flipped some of them;
        i played in the middle of two of his and it stayed my colour; he surrounded my disc and it didnt change;
        why didnt it change colour when it is trapped; do the ones i just turned take more;
        mine is between two of his why is it still mine; do captures combo into more captures;
        does one capture lead to another

faq-pass =
    .question = What if I have no move?
    .answer = You pass, and your opponent moves again. The bot plays the pass for you and says so on the board. You can't pass while you have a move, and when neither side has one, the game ends.
    .asked =
        i cant go anywhere; no legal moves; why was my turn skipped; why did the bot move twice; opponent went two times
        in a row; how do i pass; can i skip my turn; where is the pass button; do i have to move; i am stuck; it skipped
        me; im stuck with no moves; what happens if i cant move; forced pass; why did he get to go again; it skipped my
        go; i didnt get a turn; why does the opponent get an extra turn; bot took two turns; nowhere to put a disc; i
        have no moves left; no moves available; can i pass on purpose; i dont want to move; am i forced to move; it
        passed for me; why does it say i passed; why is it my turn again; i got to move twice; can i pass if all my
        moves are bad; out of moves; it says dark passes; what does pass mean; there are no move buttons on my turn; i
        cant place anything; i cant make any move; what if there is nowhere to go; my turn got skipped; why did i lose
        my turn; bot moved three times in a row; they keep moving and i dont get to; is passing allowed; what happens
        when a player is blocked; why does white keep playing; can i not move this turn; where did my turn go; what
        happened to my turn; why was it not my turn; the bot keeps going and i never get a turn; i never get to move;
        why does my opponent keep moving; i have no options on my turn; do i lose if i have no moves; what if i cant
        flip anything; none of the squares are playable for me; it has been the bots turn three times; when do i get a
        turn; he played again without me moving; the other side got a bunch of moves in a row; it jumped over my turn;
        no squares are lit up for me; there is nothing i can play; can i sit this turn out; what if there is no square i
        can use; can i just not play this turn; why did white get two goes; why did black move twice; no buttons to play
        on my turn; it said i have to pass; what if i cant place anywhere; i cant put a disc anywhere at all; i cant
        play anywhere; im stuck; i am stuck; stuck and cant do anything; im totally stuck

faq-win =
    .question = How does a game end, and who wins?
    .answer = It ends when neither side can move, which can be before the board is full, as when one side has no discs left. Whoever has more discs wins.
    .asked =
        how do i win; what is the goal; when does the game end; objective; who wins; why did the game end early;
        game ended with empty squares left; board isnt full but its over; what if all my pieces get flipped; wipeout;
        i lost all my discs; what if neither player can move; how long is a game; how many moves in a game;
        why is it over already; how is the winner decided; what is the win condition; the game just ended suddenly;
        game over but there were still squares; what happens when the board fills up; do i need the most discs;
        how do you know who won; is it over when nobody can move; both of us have no moves; i have zero discs left;
        got wiped off the board; when is it finished; how long does a game take; do we have to fill the board;
        how does someone win; game stopped with spots still open; it ended before the board was full;
        do you win by having more pieces; most discs wins right; how do you win; what decides the winner;
        how does the game finish; why did the game stop; why did i lose with squares left; when do we stop playing;
        what am i aiming for; is the game over if i have no pieces; whats the aim; all my discs are gone and it ended;
        it ended out of nowhere; it says game over but there is room left;
        the whole board went one colour and it stopped

faq-empties =
    .question = How is the score counted?
    .answer = Count the discs. Empty squares go to the winner, so a score always adds up to 64: a game that ends with 40 discs to 20 is won 44-20. In a draw they are shared.
    .asked =
        do empty squares count; who gets the empty squares; who gets the leftover spaces; how is the score worked out;
        scoring; why does it say 64-0; the score doesnt match the discs on the board;
        what do the numbers by our names mean; how are points counted; does the margin matter; i had 38 but it says 42;
        the final score is wrong; score doesnt add up; why is the score higher than my discs;
        why does the score always total 64; where did the extra points come from;
        i counted the discs and got a different number; what happens to blank squares at the end; how does scoring work;
        what does 40-24 mean; whats the score; disc count; bonus points for unfilled squares;
        it says i won 50-14 but i have fewer discs; why is it 64-0 when there were empty spots; the count is off;
        how are the discs counted at the end; why did he get the empty squares; score seems wrong;
        how is the final score calculated; the numbers dont match the board; what are the numbers next to our names

faq-draw =
    .question = Can a game be drawn?
    .answer = Yes. If both sides end with the same number of discs, it is a draw, scored 32-32. Two people can also agree to one with **Draw** or `/draw`; the bot plays on.
    .asked =
        what happens in a tie; can you tie; we both have the same number of discs; 32-32; how do i offer a draw;
        agree a draw; accept a draw; will the bot accept a draw; stalemate; can we call it even; can we just tie;
        offer a tie; propose a draw; ask for a draw; are ties possible; what if the score is equal;
        who wins if its even; how to decline a draw; my opponent offered a draw; bot wont take my draw;
        lets split the point; can a game end level; draw button; does a draw offer expire;
        can we agree to stop with no winner; can i accept his draw; how do i draw; can it end in a tie;
        what if its a tie; can we both agree to end it even; i want a draw; is 32-32 a draw; settle for a draw;
        can i draw with the bot; nobody wins; lets call it a draw; we tied what now; can we end it as even; peace offer;
        shake hands and split it; equal pieces who wins; how do draws work; can i ask the bot for a tie;
        is a draw possible; we are even can we stop

faq-squares =
    .question = What do names like d3 mean?
    .answer = They are squares. The letter is the column, from a on the left to h, and the number is the row, from 1 at the top to 8. The board is always 8x8, with 64 squares.
    .asked =
        coordinates; notation; what is f5; where is a1; what are the letters and numbers; how do i read the squares;
        how big is the board; board size; can i play 6x6 or 10x10; how many squares are there; why is row 1 at the top;
        can i rotate the board; bigger grid; can i make the board smaller; what does c4 mean; what does e6 mean;
        which square is h8; how do the coordinates work; rows and columns; which way do the letters go;
        how are squares named; can i flip the board around; is it always 8x8; what size is the board; grid references;
        what are the letters along the top and numbers down the side; what does g5 refer to; where is c4;
        which one is e6; what are the a b c letters on top; can we play on 10x10; is there a bigger board size

faq-variants =
    .question = Are there other variants?
    .answer = No. Outflank plays standard two-player Reversi on 8x8. The `start` option of `/play` and `/challenge` varies the beginning, with a balanced opening or a handicap.
    .asked =
        anti reversi; reverse othello fewest discs wins; can three or four people play; teams; 2v2; other game modes;
        do you have chess or checkers; other games; custom rules; can 3 of us play; is there a 4 player mode;
        more than two players; any other modes; misere; hexagonal board; can you play connect 4; house rules;
        can i change the rules; doubles; a mode where least discs wins; what game modes are there;
        power ups or obstacles; me and two friends in one game; can three of us be in the same game;
        can more people join our game; is it only for two players; can a third person play; free for all;
        are there different ways to play; is there a version where you try to lose; any special modes or twists;
        can we play 2 against 2; do you have uno or other board games; is reversi the only game you have;
        can i get a 10x10 board; is there a 6x6 variant; can we play on a bigger map

faq-othello =
    .question = Is Reversi the same as Othello?
    .answer = Nearly. Othello is the modern form, with the fixed start, and those are the rules played here. The name is a trademark, taken from Shakespeare's play, so we say Reversi.
    .asked =
        is this othello; reversi vs othello; difference between reversi and othello; why is it called othello;
        where does the name come from; shakespeare; trademark; is it like go; are reversi and othello the same thing;
        isnt this just othello; why not call it othello; whats the difference from othello; does it use othello rules;
        why is it named reversi; is this the same as go; othello or reversi which is it

faq-history =
    .question = Who invented the game?
    .answer = Lewis Waterman and John Mollett each claimed to have invented Reversi, in England in the 1880s. In 1971 Goro Hasegawa set out the modern rules in Japan, as Othello.
    .asked =
        history of the game; how old is reversi; when was it invented; where does the game come from; origin;
        who made othello; who created reversi; is it japanese; goro hasegawa; what country is it from;
        who came up with this game; when was othello created; where is reversi from; backstory of the game;
        how long has this game been around; what year did it come out; who is the inventor; is it an ancient game;
        fun facts about reversi; is reversi chinese or japanese; who made this game originally; where was it invented;
        who designed the board game; is the game japanese or english

faq-champions =
    .question = Is there a world championship?
    .answer = Yes, nearly every year since 1977, and Japanese players have won most. The World Othello Federation runs it, and lists national clubs.
    .asked =
        who is the world champion; best player in the world; are there professional players; real life tournaments;
        world othello federation; woc; where can i play over the board; is it played competitively;
        who is the best othello player ever; is there a pro scene; are there official competitions; who won worlds;
        is there an othello club near me; can i compete in real life; national federation; famous players;
        is there a world cup for othello; current world champ

faq-solved =
    .question = Is Reversi solved?
    .answer = In 2023 Hiroki Takizawa reported that perfect play from the start is a draw. Programs have been stronger than people since at least 1997, when Logistello beat the world champion 6-0.
    .asked =
        is othello a solved game; what is the result with perfect play; is perfect play a draw;
        do computers beat humans; logistello; is there luck in this game; how many positions are there;
        is it harder than chess; has the game been solved; who wins if both play perfectly;
        is there a guaranteed way to win; is there a forced win; is it all skill or luck;
        can humans still beat computers; how complex is reversi; did they mathematically prove it;
        is it a theoretical draw; number of possible games; weakly solved; is there a perfect strategy that always wins;
        can a computer always win this; can ai beat the best humans; is there a winning formula;
        does black or white win with best play

faq-tips =
    .question = How do I get better?
    .answer = Take corners, stay off the squares next to empty corners, and flip few discs early, so that you have many moves and your opponent few. `/strategy` shows each idea, and `/review` where you went wrong.
    .asked =
        tips; strategy; best strategy; any advice for a beginner; how to improve; i keep losing; how do i win more; how
        do i beat the bot; i suck at this; tricks; how to get good; what should i do in the midgame; how do i stop being
        trash; why do i always lose; i can never win; how do i beat my friend; how do i beat hard; cant get past medium;
        whats the secret to winning; general strategy; how do good players think; how do i get better at this; give me
        some pointers; what should i focus on; how to play well; winning tactics; im bad at this help; easy way to win;
        basic principles; how to win every time; i lose every time; i lose every game; how do i actually win games; how
        can i beat the computer; i keep getting destroyed; i keep getting beaten what am i doing wrong; im terrible at
        this; how do i not lose; whats a good strategy; what is the best way to play; help me get better; how do people
        get so good; how to think about moves; advice for winning; i cant beat easy; what should a beginner aim for; im
        losing to my sister help; my friend always beats me; how do i stop losing; i lost 10 games in a row; i lose to
        the bot all the time; losing streak; any pro tips; i cant win; i just cant beat it; how can i win more often;
        how do i get stronger; whats the best approach; any rules of thumb; how do i outplay my friend; 0 wins and 10
        losses help; i havent won a single game; nothing i do works i always lose; i get smashed every single game; what
        is the trick to this game; is there a method or do i just guess; how do i beat the fox; stuck on the same animal
        how do i beat it; how do i stop getting beaten; i keep getting wrecked; how do i stop throwing games; how do i
        get good at reversi; how can i improve; i want to improve

faq-corners =
    .question = Why are corners good?
    .answer = A disc in a corner can never be flipped, and it makes the discs beside it along the edge safe too. You get one when your opponent has to play next to it.
    .asked =
        corners; are corners important; can a corner be flipped; how do i get corners; should i always take a corner;
        best squares; opponent keeps getting the corners; corner sacrifice; is it ok to give up a corner;
        why does everyone want the corner; whats so special about corners; why do corners matter; how do i win a corner;
        are corners op; can i lose a corner once i have it; i got all the corners and still lost;
        how do i stop them getting corners; is taking the corner always right; most valuable squares;
        can they steal my corner; how to grab a corner; can corners get flipped back; is a corner permanent;
        why are corners so good

faq-x-squares =
    .question = What are X-squares and C-squares?
    .answer = An X-square touches a corner diagonally: b2, g2, b7 or g7. A C-square touches one along the edge. While that corner is empty, playing either can give it away.
    .asked =
        x square; c square; xsquare; why is b2 bad; squares next to the corner; which squares should i avoid;
        worst squares; danger squares; is g7 a bad move; a square and b square; why shouldnt i play next to a corner;
        is it bad to go diagonal to the corner; what is an x square; what is a c square; why is g2 bad; why is b7 risky;
        where should i never play; i keep giving away corners; bad squares; squares around the corners; danger zone;
        when is an x square ok; people say not to play b2

faq-edges =
    .question = Are edges good?
    .answer = Sometimes. Edge discs are hard to flip, but five in a row next to an empty corner, an unbalanced edge, can be attacked. Six, with both corners empty, is a balanced edge and is safer.
    .asked =
        should i take the sides; edge strategy; unbalanced edge; balanced edge; can edge pieces be flipped; edge play;
        weak edge; creeping along the edge; are the sides worth taking; should i go for the edges early;
        is playing on the border good; edges or middle; are side squares safe; should i hug the edge;
        how to attack an edge; five on the edge; is the outer row good; should i stick to the outside of the board;
        are the walls of the board good to take; is the rim of the board worth it

faq-stable =
    .question = What is a stable disc?
    .answer = One that can never be flipped again. Corners are stable, and so are discs that run unbroken from your corner along an edge.
    .asked =
        stable discs; stability; permanent pieces; safe discs; anchor; which discs cannot be flipped;
        what are stable discs; discs that stay mine forever; how do i lock in discs; unflippable pieces;
        how do i make my discs safe; how do i know a disc is secure; can some discs never be taken;
        which of my discs can he not take any more; are any discs safe for good;
        is there a disc that can never turn again

faq-mobility =
    .question = What is mobility?
    .answer = How many moves you have. With many you can pick a good one; with few you will soon have to play a bad one. So choose moves that leave your opponent few.
    .asked =
        mobility; why do i run out of good moves; how do i limit my opponents moves; i only have bad moves left;
        more options; potential mobility; how to force a bad move; what does mobility mean;
        how do i starve them of moves; why does having more moves matter; i keep getting forced into bad moves;
        how do i keep my options open; restrict the opponents choices; how do i make them pass;
        i always run out of options; squeeze the opponent; how do i leave them with no good moves;
        why do i always end up with only terrible moves; all my moves are bad;
        near the end i only have one option and it is awful; i always end up with no choice;
        he always leaves me with one move; how do i get more moves to choose from;
        i am forced to hand over the corner every game

faq-many-discs =
    .question = Is it bad to have many discs early?
    .answer = Usually, yes. Early discs are easy to flip back, and each one on the outside gives your opponent more moves and you fewer. Keep a small group in the middle, but not so small that it can be wiped out.
    .asked =
        should i flip as many as possible; should i grab lots of pieces at the start; why is fewer discs better;
        i was winning the whole game and lost at the end; greedy; evaporation; i had more pieces and still lost;
        does being ahead early matter; should i stay in the centre; sweet sixteen;
        i had like 40 pieces then lost them all; is flipping the most always best; is it good to have more discs;
        i was way ahead and then got crushed; why do people say take fewer; should i keep my disc count low;
        is it bad to lead early; bot always comes back at the end; why does my lead vanish; is being behind early ok;
        less is more; should i take the biggest capture; maximise or minimise discs;
        i had most of the board and he took it all back; i always lead and then it all flips at the end;
        why shouldnt i take too many early; i was up by 20 and still lost; is taking the most pieces each turn right;
        should i always pick the move that takes the most

faq-quiet-moves =
    .question = What is a quiet move?
    .answer = One that flips little, in the middle of the discs, and opens up few new moves for your opponent. A loud move does the opposite.
    .asked =
        quiet move; loud move; flipping inner discs; internal moves; what makes a move quiet; quiet vs loud;
        silent move; why are quiet moves good; how do i find a quiet move; calm move

faq-frontier =
    .question = What is the frontier?
    .answer = The discs that touch an empty square. Your opponent moves against yours, so keep it short. A long run of frontier discs is a wall.
    .asked =
        frontier discs; what is a wall; are walls bad; interior discs; outside pieces; should i break through a wall;
        what does frontier mean; why not build walls; i got walled in; exposed discs; discs on the outside;
        keep the frontier small; what is walling

faq-tempo =
    .question = What is tempo?
    .answer = A spare move that gives your opponent nothing new. It hands the turn back, so that they run out of safe moves first.
    .asked =
        tempo; gain a tempo; free move; waiting move; zugzwang; spare move; what does tempo mean; how do i gain tempo;
        losing a tempo; tempi; saving a move for later; what is a tempo move

faq-parity =
    .question = What is parity?
    .answer = Getting the last move in each region of empty squares at the end, since it keeps what it flips. Play into regions with an odd number of squares.
    .asked =
        parity; odd and even regions; why does the last move matter; endgame tips; how do i play the endgame;
        who gets the last move; how to count the ending; what does parity mean; how does parity work;
        odd or even empties; how to get the last move; endgame strategy; how do i finish games well;
        i keep losing in the endgame; why does white move last; how to count in the endgame; late game advice;
        odd regions

faq-wedge =
    .question = What is a wedge?
    .answer = A disc played into a gap between two of your opponent's on an edge. It can't be flipped along that edge, and often wins a corner. A swindle is a gap that your opponent cannot play into, so you get both moves.
    .asked =
        wedge; wedging; playing between two discs on the edge; swindle; what is a swindle; what does wedge mean;
        how do i wedge; getting wedged; squeezing into a gap on the edge; how to avoid a wedge

faq-stoner =
    .question = What is a Stoner trap?
    .answer = A way to force a corner, named after John Stoner. You play an X-square and control its diagonal, then attack your opponent's weak edge. If they defend it, they flip your X-square and give you the corner beyond.
    .asked =
        stoner trap; stoner; traps; how to force a corner; diagonal control; what does controlling the diagonal mean;
        how does the stoner trap work; how do i set a trap; how to avoid a stoner; what traps are there; who is stoner;
        main diagonal

faq-openings =
    .question = What is the best opening?
    .answer = Dark's four first moves are all the same, turned round. After f5, Light's d6 (Perpendicular) and f6 (Diagonal) are both good, and f4 (Parallel) is weaker. Against people, and from Hard up, a board names its opening, such as the Tiger or the Rose. Give a name to `/explore` to study it, or to `/train` to drill it.
    .asked =
        openings; best first move; opening names; what is the tiger opening; rose; buffalo; cow; heath; diagonal or
        perpendicular; parallel opening; do i need to memorise openings; how should i start the game; what should my
        first few moves be; good opening for beginners; which opening should i learn; how should i open; opening theory;
        what is the name above the board; why does it say tiger; why does the board show an animal name; early game
        strategy; does the first move matter; best reply to f5; common openings; strongest opening for white; best way
        to start; whats a good opening; how should i start as black; what should i play at the start as white; what are
        openings; what is an opening; what is the rose opening; tiger opening

faq-play =
    .question = How do I play the bot?
    .answer = Use `/play`, and pick a `level` if you like. It also works in a direct message with me. `/help` shows what else there is.
    .asked =
        start a game; new game; how do i start; play against the computer; play vs ai; single player; solo; play alone;
        i want to play; practice game; lets play; how do i start a game; play against you; can i play you;
        i want to play the bot; how to begin a match; whats the command to play; start a match with the computer;
        can i play by myself; play without a friend; vs cpu; give me a game; fight the bot; singleplayer;
        get a game going; start playing; 1v1 the bot; 1 player mode; play; play a quick game against the computer;
        how do i get a board up to play; how do i play against the ai; can i play vs the bot; lets have a game;
        i want a new game; how do i make a game; create a game; start; can i play on my own; is there an ai opponent;
        where do i start playing; play reversi; i want to play you; how do i challenge the bot; boot up a game;
        bot game; can i play without another person; play the bot; game against the bot; no one else needed;
        can i practise against the ai; i just want to play the computer; how do i get started with a game; deal me in;
        nobody else just me and the bot

faq-levels =
    .question = Which level should I pick?
    .answer = Leave it on Auto, which follows your results. For a harder or an easier game, tap **Choose a level**, or set `level` in `/play` to Beginner, Easy, Medium, Hard, Expert or Master. A game keeps its level to the end, and then offers the next one up or down.
    .asked =
        difficulty; change difficulty; what levels are there; the bot is too hard; the bot is too easy; make it easier;
        make it harder; easiest level; default level; difference between the levels; can i change level mid game;
        does the bot make mistakes on purpose; bot keeps destroying me tone it down; can you go easy on me;
        nerf the bot; is there an easy mode; hard mode; i want a tougher bot; bot is too strong; bot is too weak;
        the bot is boring i always win; how do i set the bot level; how many difficulties are there;
        what level should a beginner pick; lower the difficulty; raise the difficulty; play on expert; medium vs hard;
        choose how smart the bot is; dumber bot please; how do i play against master; beginner is still too hard;
        the ai is too good; bot is way too hard for me; can the bot be less good; make the bot worse;
        can i make the bot stronger; is there anything easier than easy; put it on max difficulty;
        what difficulty is this; how do i pick a difficulty; can i change how hard it is; i need more of a challenge;
        this is too easy; this is too hard; switch to easy; what are the bot levels; turn the bot down;
        whats the difference between hard and expert; can you play worse; whats the hardest setting;
        whats the easiest setting; difficulty settings; i need a harder opponent; i want an easier opponent;
        give me a stronger bot; is there a beginner bot; how do i change the level; the computer is too smart;
        this bot is a pushover; even the easy one beats me; i win every game give me something tougher;
        the bot is no challenge; it is too good for me; can it chill out a bit; can i skip straight to a hard one;
        where is choose a level; i want a harder one; i want an easier one; put it on hard; put it on easy

faq-auto =
    .question = How does Auto work?
    .answer = Auto picks your next opponent from my 18, starting with the weakest. After a win you meet a stronger one, and after a loss a weaker one, so you soon win about half. Games with help, a handicap or a set position don't count. `/stats` shows who is next.
    .asked =
        auto level; what is a rung; ladder; what rung am i on; why did the bot get harder; adaptive difficulty; bot that
        matches my skill; why is it getting tougher every game; what does auto mean; what is auto difficulty; does the
        bot adapt to me; the bot got easier after i lost; difficulty keeps changing by itself; how do i climb the
        ladder; how many rungs are there; i won but stayed on the same rung; does it scale to my skill; why did i get
        demoted; dynamic difficulty; what step am i on; what is below beginner; does the bot get stronger when i win;
        why does it say auto next to the bot; what is auto; is the bot adjusting to my level; why is the bot different
        every game; how does it pick the level for me; turn off auto; it keeps changing the bots level on me; who do i
        play next; how is my next opponent picked; why did my opponent change; why am i back to a weaker opponent; why
        didnt i move up after winning; i didnt touch the settings but it is smarter than before; it got harder on its
        own; the bot suddenly plays much better; every time i win the next one is harder; it keeps getting stronger and
        stronger; is it letting me win after i lose; why did it get dumber after my loss; i never picked a level who
        chose it; do i drop back down if i lose; does it get harder as i go; i beat it and got the same opponent again;
        why didnt i advance; the bot was easy yesterday and now it is hard; it used to be easy and now i cant win; it
        was weaker last game; what does step 5 of the ladder mean; why didnt my win count; my win against the bot did
        not count

faq-opponents =
    .question = Who are Chick, Frog and the other animals?
    .answer = They are my 18 strengths, from 🐣 Chick to 🦄 Unicorn. Six of them are the levels, so 🐸 Frog is Easy. `/play` has you meet them in turn, and `/stats` keeps every one that you have beaten without help.
    .asked =
        who is chick; who is the frog; what are the animals; why am i playing a snail; list of opponents;
        how many opponents are there; who comes after the fox; how do i unlock the next opponent;
        how do i get to the unicorn; who is the last opponent; bot characters; why does the bot have an animal name;
        which opponents have i beaten; what does first win mean; is the owl stronger than the duck;
        animal emoji next to the bot; why am i playing against a penguin;
        what does the octopus mean; which animal is the strongest; what order are the animals in;
        what level is the wolf; what comes after hedgehog; can i pick which animal i play; who are the 18 opponents;
        all the bots i can beat; collect all the animals; why is my opponent a duck; whats after the parrot;
        who is this chicken i am playing; how many animals are left; whats with the animal names;
        are the animals different bots; i beat the snail who is next; who is the final animal; is the shark hard;
        what happens after i beat the unicorn; where do i see the animals i have beaten; do i have to beat them in order

faq-short =
    .question = Can I play a shorter game?
    .answer = Yes. Set `start` to Short in `/play` or `/challenge`. The game begins from an even position with 30 empty squares, so it takes about 15 taps. It is never rated, but a win against me counts.
    .asked =
        short game; quick game against the bot; games take too long; i only have two minutes; half a game; start in the
        middle; skip the opening; what is start short; why is the board already half full; fewer moves; faster game with
        the bot; mini game; is a short game rated; something quick to play; is there a shorter version; a whole game is
        too long; i dont have time for a full game; short mode; can games be shorter; why does the game start with so
        many discs; just a few minutes to play; how long does a game take; make the game quicker; a quicker way to play
        the bot; 60 moves is too many; is there a game that ends sooner; is there a quick mode; i only have 5 minutes is
        there something faster; i have a few minutes on my break; a full game drags on; these games last forever; can i
        skip to the second half; a fast one against the computer; bite sized game; i dont have much time; is there a
        lite version; fewer turns please; i picked short and the board is half filled; too many moves for my attention
        span; is there a version that doesnt take so long; quick game

faq-beat-this =
    .question = Can I show a win to my friends?
    .answer = Yes. After a win against me, even a private one, tap **Share** to post the final board. Anyone can then tap **Beat this** to play the same opponent, colour and start in private. The post keeps the three best scores.
    .asked =
        share my win; show off my game; post my victory; brag about beating the bot; what is beat this;
        what does the beat this button do; beat my friends score; share a private game; post the final board;
        high score against the bot; try the same game as my friend; top three scores on a post;
        why is my score not on the post; show everyone that i beat the bot; post my score in the channel;
        can my friends try to beat my score; share my result against the bot; flex my win;
        where is the share button after a game; i won in private can i show it; let others try the same opponent;
        share my game; i want to show the server that i beat the owl; finally beat hard how do i show it off;
        how do i brag about my win; let everyone see i won; dare my friends to do better than my score;
        someone posted a win with a button under it; can i post that i beat master

faq-book =
    .question = Does the bot use an opening book?
    .answer = Expert, Master and the opponents between them do, and so do hints and reviews. The engine grew it from its own searches. They vary their openings, and Master gives up at most two discs for that.
    .asked =
        does the bot know openings; does it memorise openings; does master always play the same opening;
        why does the bot move instantly at the start; book moves; what is a book move; what does book mean;
        opening book; does the engine have an opening database; out of book; is the bot using prepared openings;
        does it play from theory; bot opens the same way every time

faq-master =
    .question = How strong is Master?
    .answer = Very. In our match it took three quarters of the points from NTest, one of the strongest engines. It thinks for three seconds at most, searches to the end from 26 empty squares, and plays the last 22 squares perfectly unless a slow machine runs it out of time. It follows the same rules as you.
    .asked =
        how good is the bot; can anyone beat master; is it unbeatable; does the bot cheat; is it rigged; what engine do
        you use; how does the ai work; hardest level; how far ahead does it look; what elo is the bot; is it as strong
        as edax or zebra; why does the bot think so long; bot is taking forever to move; does the bot learn; is it a
        neural network; is the bot hacking; has anyone ever beaten master; is it possible to beat the hardest bot; how
        smart is the bot; what algorithm does it use; is it minimax; is it chatgpt; does the bot play perfectly; how
        deep does it search; the bot is cheating; i swear the computer cheats; how strong is the engine; is the bot
        superhuman; does it use machine learning; what rating is master; how many moves ahead does it think; does the
        bot see my moves in advance; what is the ai based on; how good is master; can master be beaten; how does the bot
        pick its moves; how does the bot think; is the ai fair; does the computer get an unfair advantage; what powers
        the bot; could it beat a world champion; is this bot even beatable; how good is the ai really; is the bot
        reading my mind; has any human beaten the top level; no way the bot is legit; it always knows what i will play;
        the computer must be cheating; is the last level even possible; does the ai peek or play by the same rules; is
        the bot cheating

faq-vote =
    .question = Can the whole channel play against the bot?
    .answer = Yes: `/play vote:1m`. Anyone here votes by tapping a move, and can change their vote. Voting closes that long after the first vote. The most votes win, and a tie goes to the move that was voted for first. There are no hints or undos. Its starter or a moderator can tap **End game**, and so can anyone once it has been left without a vote for an hour.
    .asked =
        vote game; voting; play together as a team; everyone against the bot; server vs bot; change my vote; tied vote;
        how long is voting open; end the vote game; crowd play; co-op; can we all gang up on the bot;
        can the whole server play together; channel vs bot; twitch plays style; how do we vote on moves; community game;
        start a vote game; group game against the bot; how do votes get counted; can i take back my vote;
        what if votes are tied; everyone picks the move; can several people play on one side; stop the voting game;
        how long do we have to vote; can we all play as one team; can the chat play together; what is vote mode;
        how do i vote; us against the bot; can multiple people control one colour;
        can the whole group take on the bot at once; can we all decide the moves together;
        everybody in chat against the computer

faq-friend =
    .question = How do I play a friend?
    .answer = Tap **Challenge** and pick them, or use `/challenge` and name them as `opponent`. Leave that out, and anyone can accept. It works in any server or DM that you share.
    .asked =
        challenge someone; invite a friend; multiplayer; play against a person; two players; pvp; 1v1; open challenge;
        play with my friend; can i play myself; post a challenge for anyone; wanna play my gf;
        how do i challenge my buddy; play against another person; play someone in this server; how do i duel someone;
        send a challenge; start a game with a specific person; can two humans play; how do we play each other;
        2 player game; me vs my friend; invite someone to a game; play a real person instead of the bot;
        how to 1v1 someone; tag someone to play; can i play with friends; challenge anyone in the channel;
        ask someone for a match; how do me and my friend play; how do i play with someone; can i play against my friend;
        i want to play a human; play versus a friend; how do i invite my friend to play; how do i challenge;
        can i challenge people; how can two of us play; is there multiplayer; start a game with my friend;
        can i play other people; verse my mate; i want to play against @someone; how to play with another member;
        how do i get my friend to play; can i play a person; how do i send a game to someone;
        how do i get a game going with my friend; i want to play with sam; start a game with someone i know;
        how do i play somebody in here; me against my brother how; i want to play a person not the bot;
        get a game going with someone; how do i start one with my friend

faq-challenges =
    .question = How do I answer or cancel a challenge?
    .answer = Tap **Accept** or **Decline** on it, or **Withdraw** if it is yours. It expires after a day. `/games` lists your challenges, and the open ones in this channel.
    .asked =
        accept a challenge; decline; cancel my challenge; withdraw challenge; how long does a challenge last;
        challenge expired; nobody accepts my challenge; where are my pending challenges; i challenged the wrong person;
        friend didnt get the challenge; take back my invite; someone challenged me what do i do; how do i accept;
        how do i say no to a challenge; reject a game request; delete a challenge i sent; unsend a challenge;
        do challenges time out; see who challenged me; my friend hasnt accepted yet; where is the accept button;
        list open challenges; how long does an invite stay open; revoke my challenge;
        i dont want to wait for him to accept anymore; how do i cancel a challenge; how do i accept a game;
        how to turn down a challenge; i got a challenge; my challenge is still pending; my challenge timed out;
        i cant accept the challenge; remove my open challenge; he never accepted when does it go away;
        i sent it to the wrong guy; i missed a challenge can i still accept; changed my mind about the challenge;
        get rid of a challenge i made; how do i take down my own challenge

faq-move =
    .question = How do I make a move?
    .answer = Tap the button that has the same label as the square, or type it with `/move`. The buttons follow the board's rows from the top, and a green one is a corner. With over 20 moves to choose from, they become menus. The picture itself can't be tapped.
    .asked =
        how do i place a piece; what do i click; what are the buttons for; can i type my move;
        tapping the board does nothing; how to put a disc down; why is there a dropdown; which button is which square;
        more moves than buttons; does it work on mobile; can i play on my phone; how do i put my thing down;
        how do i put a disc on the board; how do i take my turn; how do i enter a move; controls;
        where do i tap to move; can i click on the board; clicking the picture just opens it;
        type coordinates instead of buttons; how do i select a square; move by text; how do i play d3;
        can i drag a piece; why is it a menu instead of buttons; how do i use the move command; keyboard input;
        how do i move on my phone; how do i make a move; how do i place a disc; how do i play a piece;
        how do i pick where to go; what do i press to move; do i type or click; how do i use the buttons;
        i cant tap the board; how to input moves; can i type the square; how do i move; how to place; how do i place;
        tapping the picture doesnt do anything; how do i choose my square; how do i pick a spot;
        how do i put a piece on d3; why is a button green; order of the buttons;
        i press the picture and nothing happens; i click the image and nothing happens;
        i tap the board and nothing happens; pressing the board just zooms in;
        tapping a square makes the picture fullscreen; the image just opens when i touch it; the picture isnt clickable;
        i am clicking the squares on the picture but no disc appears;
        i touch the circle on the board and it doesnt place; how do i actually put one down;
        i see the board but how do i play on it; where do i press; clicking the grid does nothing;
        clicking a square on the board does nothing

faq-marks =
    .question = What do the marks on the board mean?
    .answer = A gold ring is the last move, and diamonds are the discs that it flipped. Against the bot, a small white ring is your move before its reply. A labelled circle is a legal move: tap the button with that label. A red stop sign is a move to avoid, and a gold square is a better one.
    .asked =
        what do the dots mean; what are the diamonds; yellow circle; gold ring; symbols on the board; why is one disc
        highlighted; what was the last move; how do i see the last move; letters on the squares; where did my opponent
        play; little circles with letters; markers; whats the orange ring; what are those little shapes on the discs;
        why is there a circle around that disc; what is the small white ring; which discs just flipped; what did the bot
        just play; where did it move; what do the icons mean; why do some discs have a diamond; can i turn off the dots;
        what are the faint circles; why is that piece glowing; i missed their move; board legend; why does one piece
        have a ring; what are the circles; what are those markings; what do the letters in the circles mean; how can i
        tell what my opponent played; what is the highlighted square; show the last move; there is a weird shape on some
        discs; what is that little thing on my pieces; why is one circled; what does the outline mean; what is the red
        stop sign; red octagon on the board; what does the red mark mean; what is the gold square

faq-color =
    .question = Which colour am I, and can I choose?
    .answer = The lines above the board give each player's colour, and whose move it is. Set `color` in `/play` or `/challenge` to choose; a rematch swaps the colours.
    .asked =
        am i black or white; which one am i; play as white; choose my colour; pick a side; i want to go second;
        let the bot go first; whose turn is it; is it my turn; switch sides; random colour; i wanna be white;
        can i be black; let me be light; how do i go first; can i play second; how do i swap colours;
        which discs are mine; what colour am i; why am i always black; am i dark or light; can the bot start;
        whose go is it; how do i know if its my move; change my colour; who is who; who picks the colours;
        make my friend go first; how do i know which side im on; which side am i; am i white; can i pick my colour;
        can i play as black; can i go first; can i go second; i want to start; whos turn; is it me or him to move;
        can we swap sides; i always get white; which pieces are mine; who is playing black;
        how do i be the one who goes second; it makes me black every time; give me white; can i have the black ones;
        i want the white pieces; which of the two am i; i forgot which colour i am; i dont want to be black;
        can i let my friend start; am i the dark ones; how do i start as white; i dont want to go first;
        who are we waiting for

faq-undo =
    .question = Can I take back a move?
    .answer = Tap **Undo** or use `/undo`. It takes back your last move and any replies, and puts the clocks back. The bot always agrees; a person is asked. Rated games and tournaments allow none.
    .asked =
        undo; takeback; i tapped the wrong square; misclick; i made a mistake can i go back; fat finger;
        why is there no undo button; how many undos do i get; redo my move; oops; why cant i undo; limit on undos;
        wrong button; i didnt mean to play that; can i take that back; go back one move; clicked the wrong spot;
        can i change my move; cancel my last move; ctrl z; does my opponent have to agree to a takeback;
        undo in a rated game; ask for a takeback; my finger slipped; accidentally played there; reverse my last move;
        undo is missing; let me try that move again; i meant to play c4; unplay a move; can i have that move back;
        how do i undo; i made the wrong move; i put it in the wrong place; i pressed the wrong one;
        that was an accident; can i redo that; is there a back button; how do i go back; i want to take my move back;
        undo my last turn; can i fix my move; i tapped the wrong thing; didnt want to go there; i didnt mean that one;
        i moved to e3 by accident; can my opponent refuse an undo; why wont it let me undo;
        no i meant the one next to it; that is not the square i wanted; my thumb hit the wrong one; i regret that move;
        can i pretend that didnt happen; wait not there; i messed up can i have the move back; my cat tapped a move;
        my kid pressed a button and moved for me; pocket tapped a move

faq-resign =
    .question = How do I quit a game?
    .answer = Tap **Resign** or use `/resign`. That is a loss, unless it is before both sides have moved: then there is no result.
    .asked =
        resign; give up; surrender; forfeit; end the game; stop playing; leave game; cancel a game; abandon;
        does resigning count as a loss; restart the game; start over; exit; ff; started a game by accident;
        get rid of a game; im done with this game get me out; how do i concede; i want to quit; how do i end this match;
        i dont want to play anymore; how to leave a match; close this game; stop the game; abort my game;
        can i quit without losing; throw in the towel; delete my current game; is there a penalty for quitting;
        i have to go how do i end it; scrap this game and start fresh; you win i give up; how do i get out of a game;
        cancel the game against the bot; how do i forfeit; end game; end my game now; can i just leave the game;
        how do i leave; how do i quit; i surrender; how do i give up; how do i stop this game; i want to end it;
        make it stop im losing; i want out of this game; how do i cancel my game; quit the match; end the game early;
        how to exit; im gonna lose anyway can i stop; can i restart; dont want to finish this game; kill this game;
        how do i close the game; forfeit the game; i want to forfeit; how do i end a game i dont want;
        does leaving count as a loss; can i resign; do i lose rating if i resign

faq-rematch =
    .question = How do I get a rematch?
    .answer = Tap **Rematch** under a finished game. It has the same terms with the colours swapped, and shows the score of the series. Against Auto it brings your next opponent. After a game against me, the old board shrinks to one line.
    .asked =
        rematch; play again; another round with the same person; best of three; series score; revenge; run it back;
        one more game; can we go again; again with the same opponent; new game same settings;
        where is the rematch button; does a rematch swap colours; can we play a series; round two;
        i want another shot at him; what is the series score; play the same guy again; gg again; play him again;
        can we play again; how do i replay the same opponent; another game with her; another one; do it again;
        i demand a rematch; can i challenge them again after the game; redo the whole match against him;
        can we have another game after this; how do i start another game with the same friend;
        why did my old board shrink; go again but swap colours; same again with sides switched

faq-board =
    .question = Where did my board go?
    .answer = Games are saved after every move, so yours is safe, also if the bot restarts. `/board` or **Move board down** posts it again below the chat; while your opponent's live clock runs, you get a private copy. An old board is deleted when a new one replaces it, and so is one that ends with no move.
    .asked =
        lost my game; board disappeared; board scrolled away; chat buried the board; i deleted the message;
        find my game; resume; continue my game; show the board again; bring the board down;
        bot restarted is my game gone; bot went offline; is my game saved; can i pause and come back later;
        why did the bot delete messages; cant find the board anymore too many messages; where is my game;
        the board is way up in the chat; i have to keep scrolling up; repost the board; bump the board;
        resend the board; move the board to the bottom; pull up my game; get back to my game;
        will my game still be there tomorrow if i close discord; can i finish later; i closed the app is my game lost;
        show me the current board; does it autosave; my game vanished; pick up where i left off;
        can i take a break from a bot game; how do i get the game back on screen; where did the game go;
        i lost the board; i cant find my game; bring the board back; show the board; get the board back;
        the game got buried under messages; how do i reopen my game; how do i continue my game;
        can i come back to this later; can i save and continue tomorrow; can i pause the game; someone deleted my board;
        how do i return to my match; will the game be saved if i leave for a bit; does it save my progress;
        can i leave and come back; i cant see my game in the chat anymore; the board message is gone;
        do i have to finish in one sitting; what does move board down do;
        everyone was chatting and now my game is way up; people kept talking and the board is far above;
        my game got pushed up by spam; i came back and cant see the game anywhere; i have to go eat can i finish after;
        i need to leave for dinner will it wait; my phone died is the game still there;
        i dont want to scroll to find it; can i carry on after work; i left for lunch where is it now

faq-games =
    .question = Where are all my games?
    .answer = `/games` lists your unfinished games, your turn first, then your challenges and your last ten results. You can have 20 unfinished games. A game's number, at the top of its board, picks it in any command.
    .asked =
        list my games; game history; past games; can i play several games at once; how many games can i have;
        multiple games; too many games limit; which games are waiting for me; active games; more than one game going;
        where are my old games; what games do i have going; show my ongoing games; see my current matches;
        match history; my recent games; where is it my turn; can i have two games at the same time;
        can i play the bot and a friend at once; max number of games; see my finished games; all my unfinished games;
        can i start another game while one is running; who am i playing right now; list someone elses games;
        simultaneous games; see all the games im in; is there a list of my matches; show my games; my games;
        do i have any games open; what games am i in; which games need my move; can i see games i played before;
        can i play more than one person at a time; can i run multiple matches; where are my previous matches;
        how many active games can i have; do i have unfinished games; which games do i still have open;
        i forgot who i was playing; do i owe anyone a move

faq-game-number =
    .question = Which game does a command mean?
    .answer = Your game in this channel; if you have several, I ask which. For another, give its number, from the top of its board, as `game`. Its players can use that number anywhere, and other people only in the server where it was played.
    .asked =
        what is the game number; game id; it picked the wrong game; why does it ask which game;
        choose which game a command is for; what is the # on the board; what do i put in the game option;
        look up a game by its number; no such game; game number not found; how do i pick a specific game;
        the command used my other game; where do i find the id of a match; what does game #42 mean;
        whats the number at the top of the board; how do i switch between my games;
        how do i resign one particular game of several

faq-private =
    .question = Can I play without anyone seeing?
    .answer = Yes, against the bot: set `private` to True in `/play`, and the channel sees nothing. If Discord clears that board away, `/board` brings it back. You can also play in a direct message with me.
    .asked =
        private game; hide my game; can other people see my game; only me; play in secret; without spamming the channel;
        only you can see this message; ephemeral; i dismissed my private board; dont want people to see me lose;
        can i play privately; make my game invisible; hide the board from others; is my game public;
        can everyone see my board; play the bot without the channel seeing; incognito mode; i dont want anyone watching;
        practise in private; keep my match to myself; turn off spectators; stop people watching my game;
        can i hide my game; can i play so nobody sees; i dont want others to see my game;
        can i make it so only i see the board; play the bot in secret; do other people see when i play;
        is there a private mode; i dont want to clog the chat with my game; play without people watching;
        why does it say only you can see this; so my friends dont see how bad i am;
        i dont want everyone to see me practise; can i play without the server knowing;
        its embarrassing playing in front of everyone; make my bot game only visible to me;
        can my game be visible just to me

faq-spectate =
    .question = Can I watch other people play?
    .answer = Yes. Their board is in the channel, and `/board` gives you a private copy. Only its two players can move.
    .asked =
        spectate; watch a game; can someone else press my buttons; can others move for me; spectator;
        see someone elses game; follow my friends game; can i lurk on their match; how do i watch my friends play;
        view a game in progress; is there a spectator mode; can people watch us; watch live games;
        can randoms mess with my game; can someone else click my moves; see the board of another player;
        observe a match; can i look at their game; someone could hijack my board; can i watch; how do i spectate;
        can i see their game; watch two other people play; i want to see my friends match;
        can others interfere with our game; what games are being played here; can my friends watch me play;
        can i see other peoples games; can i see the game those two are playing; can somebody else make my move

faq-broken =
    .question = Why did my tap do nothing?
    .answer = The board may have been out of date, or it was not your turn. `/board` gives you a fresh one. If Discord says that the interaction failed, the bot may be restarting: your game is safe, and its clock is stopped.
    .asked =
        buttons not working; this interaction failed; application did not respond; bot is broken; bot not responding;
        it froze; lag; board is out of date; stuck on thinking; board not updating; buttons are greyed out;
        my move didnt register; is the bot down; error; it says not your turn; the bot isnt moving;
        nothing happens when i press; i clicked and nothing happened; buttons are dead; the bot is offline; bot crashed;
        game is frozen; its not working; the game is stuck; my click isnt registering; it wont accept my move;
        bot is really slow; something went wrong; game glitched; why isnt the bot answering; cant press anything;
        board didnt change after my move; keeps loading; bot stopped mid game; commands fail; is it bugged;
        bot hasnt made its move; the bot just stopped; the bot stopped working; bot isnt doing anything;
        the buttons dont work; buttons do nothing; is something wrong with the bot; why is it not responding;
        i get an error when i click; my move wont go through; its stuck; bot is stuck thinking; is the bot online;
        the bot wont move; why is it so laggy; it didnt take my move; outage; its been thinking for minutes;
        it just says thinking; says its not my turn but it is; it has said thinking for 5 minutes;
        outflank is thinking and never answers; i press a button and nothing happens;
        i get a red error under the buttons; the button just spins; i picked a move and the board stayed the same;
        clicking does nothing; tapping does nothing; none of the buttons respond; the board didnt update after i moved

faq-limits =
    .question = Why am I told to wait, or that the bot is busy?
    .answer = You can ask for 30 hints, reviews, puzzles and the like a minute, and have two reviews under way. You can have 20 unaccepted challenges, five to any one person, and offer one draw and one undo between moves. When I am very busy, I refuse hints, reviews and new puzzles until I catch up.
    .asked =
        too many requests; rate limit; im rate limited; cooldown; it tells me to slow down; the engine is too busy;
        it says wait a few seconds; try again in a minute; too many challenges try again in an hour;
        is there a cap on reviews; how many reviews can i do; usage limits; daily limit; why cant i offer a draw again;
        busy so that did not count; am i being throttled for spamming commands; how many challenges can i send;
        bot is overloaded; it says i am doing that too much; it says too many at once;
        why do i have to wait before another hint; it told me to try again later

faq-start =
    .question = What is a balanced start?
    .answer = Eight opening moves are dealt at random, from a list that the engine rates as even, so that memorised openings don't help. Club players know it as XOT. Set `start` in `/play` or `/challenge`.
    .asked =
        balanced start; xot; random opening; why does the game start with moves already played; dealt moves;
        start from a different position; tired of the same opening every game; what does balanced mean; what is xot;
        randomise the opening; shuffle the start; why are there already so many discs at the start;
        standard vs balanced; random starting position; avoid memorised openings; what does the start option do;
        the game began eight moves in; like chess960; what is a balanced game; can the opening be random;
        why did it start in the middle of a game; can we mix up the start

faq-handicap =
    .question = How do handicaps work?
    .answer = The weaker player starts with one to four corners. Set `start` in `/play` or `/challenge` to get or give them. A handicap game can't be rated.
    .asked =
        handicap; head start; my friend is much better than me make it fair; free corners; give odds;
        why is there a disc in the corner at the start; give my little brother an advantage; can i start with corners;
        make it fair for a weaker player; even the odds; give my friend a corner; spot someone a few corners;
        can i get an advantage against the bot; we are very different in skill; play with a disadvantage;
        balance a game between a noob and a pro; why does he start with corners; can a handicap game be rated;
        im way better than my friend can we even it out; how do i set a handicap;
        can the weaker player get help at the start; extra corners; can the bot give me a head start;
        give a newbie a boost; help a beginner against a stronger player; can my kid start with something extra;
        i am teaching a child can she get a boost; my friend never wins can i make it easier for him;
        can we make it fairer; he is way above my level can i get a head start

faq-anywhere =
    .question = Can I play in DMs, or where the bot is not added?
    .answer = Yes. Tap **Add to my account** in `/help`, and my commands follow you to every DM, group and server. Your friend installs nothing. Only tournaments, `/leaderboard` and `/admin` need me in the server. To remove me again, use Authorised Apps in Discord's settings.
    .asked =
        can i challenge a friend in dm; play in a group chat; group dm; user install; add the app to my account;
        use it everywhere; server without the bot; im not an admin; does my friend need to install it;
        remove the bot from my account; play with my friend in dms; play a friend in private messages;
        can i play in dms; does it work in dms; can i use this in a direct message; can we play in our group chat;
        use it without adding it to a server; can i play outside a server; do i need a server to play;
        use it in a server i dont own; the admins wont add the bot; install it for just me; can i dm the bot to play;
        play the bot in dms; does it work in any server; uninstall the app from my account;
        does my friend need the bot too; can i use it in private chats; personal app; do i have to add it to a server;
        can i play in a dm; can me and my friend play in our dms; does the bot work in private messages;
        can i use the bot in dms; does it work in group dms; can i play one on one in a private chat;
        can i use it anywhere; use it on a server that doesnt have it; dms; play over dm; no server needed;
        i cant add bots to this server; is it playable by dm; dm games; can i start a game in a dm;
        can i challenge someone in private messages; play in pms; our server doesnt allow bots can we still play;
        we arent in a server together; does she have to download something

faq-hidden =
    .question = Why can't my friend see my challenge?
    .answer = In a server that has not added me, Discord shows my answers only to you unless you have the Use External Apps permission. Challenge them in a DM, or ask a moderator to add Outflank.
    .asked =
        my challenge is only visible to me; use external apps; challenge is hidden; challenge came out private;
        my friend cant see the challenge; nobody can see my invite; challenge says only you can see this;
        my challenge doesnt show up for them; why is my challenge invisible; he says there is no challenge;
        why are the bots replies only visible to me in this server; external apps permission;
        i sent a challenge and he sees nothing; only i can see the challenge i posted

faq-find =
    .question = How do I find an opponent?
    .answer = `/find` pairs you with someone on any server who wants the same `clock`, the nearest rating first. You each play on a board where you asked. It looks for ten minutes, or a day for a slow clock; **Cancel** stops it. When a game with a live clock begins, your other searches and challenges for one are closed.
    .asked =
        matchmaking; random opponent; nobody to play with; play a stranger; play online;
        can i play someone on another server; cross server; queue; leave the queue; stop searching; cancel my search;
        how long does the search take; is anyone waiting; my server is dead; anyone up for a game; find me an opponent;
        i have no friends to play with; looking for a game; match me with someone; play against random people;
        is there a lobby; who wants to play; is anyone online; how does find work; no one is joining my search;
        still searching for an opponent; pair me with someone my level; play people from other servers;
        how do i find someone to play with; quick match; global matchmaking; need someone to play; cant get a match;
        where can i find players; can i play randoms; can i play against strangers; find a random player;
        how do i get matched; is there matchmaking; any players around; nobody here wants to play;
        none of my friends play; search for a game; how do i queue; find is taking forever; how do i cancel find;
        can i play people online; somebody play me; who can i play against; anyone want to play; match me with a random;
        random match; find a game; nobody is on who do i play; everyone i know is asleep;
        i want a real person but dont know anyone

faq-strangers =
    .question = What does a stranger learn about me?
    .answer = Only your display name and your rating across servers: never your id, server or channel. There is no chat. After the game, **Never pair us again** keeps you apart; to undo that, tap it again and then **Allow it again**.
    .asked =
        is find anonymous; can my opponent see my server; can i chat with my opponent; message my opponent;
        never pair us again; avoid a player; unblock someone; tapped never pair by mistake; block a stranger;
        dont match me with them again; who is my opponent from find; can randoms see who i am;
        what can a stranger see about me; does my opponent see my discord tag; is matchmaking anonymous;
        can i talk to my opponent; how do i say gg to a random; never match me with that guy again;
        can i add my opponent as a friend; do they see my username; is it safe to play strangers;
        can a random opponent dm me; undo never pair; can i message the person i got matched with;
        who did i get matched with; will a random opponent know who i am; i never want to get that player again

faq-elsewhere =
    .question = Can I carry on a game somewhere else?
    .answer = Yes. `/board` with its number, or its button in `/games`, gives you a board of your own anywhere. It lasts in your DM with me, and is private elsewhere. All of a game's boards stay in step.
    .asked =
        move my game to another channel; continue in dm; continue my game on another server;
        make my move from another server; second board; play my turn from somewhere else; switch channel;
        two boards for one game; can we take this game to dms; move this game to a different channel; transfer my game;
        can i finish this game in another server; play my move from dms; started in the wrong channel;
        continue the same game somewhere else; does my game follow me; access my game from a different server;
        carry on in a thread; relocate the match; can i keep playing this game on a different server;
        can we switch channels mid game; bring my game over here; can i move my game; continue our game in dms;
        we started in the server can we finish in dms

faq-dms =
    .question = Can you send me my turns by DM?
    .answer = Yes. Tap **Tell me by DM** on a reminder, or switch **DMs** on in `/preferences`. Each turn of a slow game then comes as a board that you can move on, with no ping in the channel. To stop them, tap **Stop DMs** or switch them off there.
    .asked =
        can you dm me; tell me by dm; direct message when its my turn; stop dming me; turn off dms; why did you dm me;
        i dont get your dms; why am i not getting dms; dm notifications; pm me; message me privately when its my go;
        send my turns to my dms; can reminders go to my dms; dm me instead of pinging; the bot keeps dming me;
        stop sending me private messages; enable dms; get the board by dm; why is the bot in my inbox; dm reminders;
        bot cant dm me; no more direct messages; can you pm me when its my move; can i get notified by dm; stop dms;
        send me a dm on my turn; dont dm me; why did i get a dm from the bot

faq-refresh =
    .question = What is Refresh for?
    .answer = I can update a private board, or one where I am not a member, for only 15 minutes after a tap. **Refresh** shows whatever has happened since. For a slow game, **Tell me by DM** saves you looking.
    .asked =
        refresh button; why do i have to refresh; board in our dm is behind;
        time ran out but the board still shows the game; no reminders in a group dm; what does refresh do;
        why is there a refresh button; do i have to keep refreshing; board only updates when i refresh;
        why doesnt it auto update in dms; my private board went stale; board stops updating after 15 minutes;
        reload button; i cant see their move until i tap

faq-apps =
    .question = What is in the Apps menu?
    .answer = Hold or right-click a person, and pick Apps, then **Challenge**. On a message with moves, a game file or one of my boards, pick Apps, then **Review game**.
    .asked =
        right click; long press; context menu; apps menu; review a game from a message; challenge from a profile;
        review the moves that someone posted; right click someone to challenge; what does review game do in the menu;
        hold on a message; challenge by clicking their name; challenge from their avatar; can i review a message;
        user menu; where is the apps menu

faq-clock =
    .question = Is there a time limit?
    .answer = Between people, yes: three days a move, unless the challenge or the server sets another `clock`, such as `5+3`, `12h` or `1d`. Against the bot there is none, but a game left for 30 days is closed.
    .asked =
        timer; time control; how long do i have to move; how do i set a clock; default clock;
        can i play without a clock; untimed; how much time is left; do games expire; is there a clock against the bot;
        can i add time; can i pause the clock; change the clock; how long till i have to go; how long do i get per turn;
        is it timed; how do i add a timer; turn off the timer; no time limit; can i take as long as i want;
        what time controls are there; how do clocks work; set a custom time; give my opponent more time;
        how much time do i have; what is the default time; do bot games time out; will my game expire if i leave it;
        can we play with a clock; where do i see my remaining time; extend the time; stop the clock; is there a timer;
        how much time per move; can we play with no timer; how do i change the time limit; do i have to move right away;
        how long can i think; is there a deadline; how do i set the time; how do i make it timed;
        does the bot wait for me; how long before the game expires; can i get more time; do i get timed;
        is there a shot clock; what clock options are there; i dont like being rushed; can we remove the time;
        can i think as long as i like; will it time out if i go to sleep

faq-live-clock =
    .question = What does 5+3 mean?
    .answer = Five minutes each for the whole game, and three seconds more after each move. `blitz` is 5+3 and `rapid` is 15+10. Each side's first move costs nothing, but must come within two minutes, or the whole clock if that is less.
    .asked =
        5+3; 3+2; 10+5; what is increment; blitz; rapid; bullet; fast game; speed game; fischer clock;
        when does the clock start; why did my time go up; live clock; clock isnt ticking down;
        can we do a quick 3 minute game; what does 10+5 mean; what is the plus in the clock; how do i play blitz;
        5 minute game; 10 minutes each; how does increment work; extra seconds per move; real time game; chess clock;
        is there a speed mode; what is rapid; one minute game; why did i gain seconds; does the first move use my time;
        can we play a fast game; i want a short timer; how do i set up a 5 minute game;
        what do the two numbers in the clock mean; what does 15+10 mean; is there blitz; what does the +3 mean in 5+3;
        what is the second number in 10+5

faq-slow-clock =
    .question = What do 12h and 3d mean?
    .answer = Twelve hours, or three days, for each move; the time starts afresh every turn. You get a reminder, and a warning before it runs out. The longest is `14d`.
    .asked =
        3d; 1d; 12h; 24h; correspondence; daily game; days per move; hours per move; slow game; play over several days;
        async; one move a day; longest time control; can we take turns over a week; what does 3d mean;
        what is the 3d next to the game number; what does 1d mean; play whenever we have time;
        we are in different time zones; a game that lasts days; do we both have to be online; play by mail;
        24 hours a move; can a game take weeks; long term game; 7d; 2d; 48h; play at our own pace;
        is it three days per move or in total; can i do one move per day; can we play slowly over days;
        can i play a move whenever im free; what does 12h mean; is there a correspondence mode; turn based over days;
        can games last multiple days

faq-flag =
    .question = What if my opponent stops moving?
    .answer = They lose when their time runs out, and you need do nothing; the board says when. If that is before both sides have moved, there is no result, or in a tournament a forfeit. Time in which the bot was down is not charged. Nobody loses on a turn that I could not show them: that game has no result.
    .asked =
        my friend isnt moving; opponent is afk; opponent left; they stopped playing; stalling; taking forever;
        claim the win; what happens when time runs out; i lost on time; timeout; flag; ghosted;
        do i lose time if the bot goes down; nudge my opponent; nudge the other player; why does it say no result;
        opponent left the server; he hasnt moved in 2 days; my opponent wont move; the other guy stopped responding;
        opponent disappeared; he rage quit without resigning; how long do i have to wait for them;
        can i force them to move; do i win if they never move; opponent is running down the clock;
        my friend fell asleep mid game; what if i run out of time; what if i dont move in time; why did i lose on time;
        clock hit zero; can i poke them to move; opponent abandoned the game; still waiting on my opponent;
        they went offline; i forgot to move and lost; other player is too slow; what if i disconnect;
        remind my opponent to move; opponent ghosted me; auto win against an inactive player;
        my opponent is just letting the time run; my opponent isnt playing; he wont take his turn;
        she isnt making a move; opponent hasnt responded since yesterday; the other person left;
        what do i do if they dont move; my friend stopped playing halfway; my opponent is taking too long;
        can i kick an afk opponent; do i lose if my time runs out; i timed out; why did i lose i was just away;
        how do i win if he never comes back; my opponent isnt responding; can i end the game if they are gone;
        what happens if someone leaves mid game; what happens if i dont play for a few days;
        im going on holiday what happens to my games; my opponent is dragging it out;
        she has been on her turn for 2 days; it has been his turn for hours; i was asleep and it says i lost;
        i came back and had lost without playing; he is losing so he just stopped; been waiting all day for him to move;
        my friend went to bed mid game; he went to sleep without moving; she went out and left me waiting

faq-rating =
    .question = How do ratings work?
    .answer = Each server has its own Glicko-2 ratings, from 1500, and one more across servers is for `/find` and DMs. Beating a stronger player gains more, and the size of the win doesn't count. `/stats` shows yours.
    .asked =
        elo; what is my rating; glicko; starting rating; how is rating calculated; why did i lose so many points;
        why did my rating jump; what is a good rating; is my rating the same on every server; global rating;
        why do i have two ratings; reset my rating; how to rank up; whats my mmr; how does elo work here;
        what rating system is it; how do i raise my rating; why did my elo drop; i only gained a few points;
        how many points do i get for a win; what does 1500 mean; is 1600 good; check my rating;
        is the rating per server; does my elo carry over to other servers; does winning by more give more rating;
        why is my rating different here; average rating; is blitz rated separately; does a draw change my rating;
        i lost 80 points in one game; what do i start at for elo; what rating do you start with;
        where do i see my rating; is there an elo system; how do i gain rating; why did my rating go down so much;
        how does ranking work; what is the number next to my name; why did he gain more than me; what is my elo;
        why did i only get 3 points for winning; how do i get my rating up; ratings; how are ratings decided;
        does it have ranks; lost one game and dropped 150; my number went way down after one loss;
        i won and barely got any points

faq-rated =
    .question = Which games are rated?
    .answer = Only games between people with `rated` set to True, in `/challenge`, `/find` or `/tournament create`. They allow no undo or handicap. Games against the bot never change a rating.
    .asked =
        how do i play a rated game; ranked; why didnt my rating change; do bot games count for rating;
        casual or unrated game; i won but got no points; rated vs unrated; how do i get a rating; play unranked;
        are tournament games rated; does this count toward elo; is this game ranked; how do i play ranked;
        is there a competitive mode; do i get elo from beating the bot; will i lose rating if i lose to the bot;
        my elo didnt move after the game; can we play just for fun without rating; make it count for rating;
        turn on rated; why is my game unrated; what does rated mean; do casual games affect my rating;
        i have no rating yet; friendly game; my rating stayed the same; do games with friends count;
        do bot wins give elo; how do i make it a ranked match; does beating the bot raise my rating;
        does playing the bot affect my elo; why didnt i get elo; i won and my rating didnt go up;
        can i play without risking my rating; which games count; is it rated by default; how do i play for points;
        i beat my friend three times and am still 1500; i keep winning and my number never changes;
        my rating is stuck at 1500

faq-provisional =
    .question = What is the ? after a rating?
    .answer = It marks a provisional rating: one that rests on few games, and so moves fast. It goes after about a dozen rated games, and comes back after many months away.
    .asked =
        question mark next to my rating; provisional; 1500?; rating deviation; does rating decay if i dont play;
        inactive; how many games until established; why is there a ? by my elo; what does the question mark mean;
        how do i get rid of the question mark; my rating has a ?; what is a provisional rating; placement matches;
        when does my rating settle; why does my rating swing so much at first; rating uncertainty;
        do i lose elo for not playing; why does my number have a question mark

faq-leaderboard =
    .question = Who is the best here?
    .answer = `/leaderboard` has three boards for this server. One rated game puts you on **Rating**, solving the day's puzzle here on **Puzzles**, and any win against a person on **This month**. On **Puzzles**, fewer tries break a tie.
    .asked =
        leaderboard; rankings; top players; why am i not on the leaderboard; leaderboard is empty;
        there is no leaderboard here; who is number one; scoreboard; global leaderboard; what rank am i;
        whos the goat on this server; who is the best player here; who has the highest rating; show the top 10;
        server rankings; where do i rank; how do i get on the leaderboard; my name is missing from the rankings;
        high scores; who is first; is there a worldwide ranking; puzzle leaderboard; who has solved the most puzzles;
        where do i stand against everyone; what place am i in; who is #1; whos on top; who is leading the server;
        who is the strongest here; show the leaderboard; is there a ranking; am i in the top;
        best players in this server; whats my rank

faq-month =
    .question = How does the monthly leaderboard work?
    .answer = **This month** in `/leaderboard` counts the different people whom you have beaten in this server, rated or not. Beating one friend again adds nothing. It starts afresh on the first of each month, in UTC, and shows last month's winner.
    .asked =
        this month board; monthly ranking; who won last month; my win did not count this month;
        when does the month reset; season; player of the month; monthly leaderboard; who has the most wins this month;
        when does the season end; does the leaderboard reset; how are monthly wins counted;
        i beat him five times but it shows one; monthly winner; are there seasons; last months champion;
        what is this month; why does beating the same person only count once

faq-stats =
    .question = Where can I see my results?
    .answer = `/stats` shows the opponents whom you have beaten without help, your best win and your streaks, and then your rating and results. Give it a `player` to see theirs, and your score against them. Only you see your puzzle rating and your private games.
    .asked =
        stats; my record; win rate; wins and losses; how many games have i won; head to head; profile; someone elses
        stats; rating graph; my record against the bot; whats my w l; how many wins do i have; show my stats; how am i
        doing overall; how many games have i played; my score against my friend; how often have i beaten the bot; look
        up another player; highest level i have beaten; check my friends rating; how many times have i lost; rating
        history; who can see my stats; my win percentage; lifetime results; h2h; whats my record against him; how many
        wins and losses; where are my stats; can i see someones stats; how good am i; my results; how many games have i
        won against the bot; track my wins; whats my winrate; can i see how many games ive won; track record against a
        player; does it keep score between me and my friend; my best win; my winning streak; how many times have i
        beaten alex; whats the tally between us; what is my all time score

faq-tournament =
    .question = How do I run a tournament?
    .answer = Use `/tournament create`. People tap **Join**, you tap **Start**, and the rounds run by themselves. Anyone can run one, for 2 to 64 players; `/tournament cancel` calls it off.
    .asked =
        create a tournament; host a tourney; start the tournament; how many players can a tournament have;
        who can make tournaments; cancel a tournament; club night; league; organise a competition; name a tournament;
        tourney; tournament; tournaments; are there tournaments; how do tournaments work;
        set up a tournament for my server; can we have a tourney; make a bracket for us;
        do i need to be admin to host a tournament; max players in a tournament; minimum players for a tournament;
        call off the tournament; i want to run an event; how do i begin the tourney once everyone has joined;
        delete the tournament; hold a server championship; new tournament; tournament command;
        can anyone start a tourney; how do i start a tournament; how do i make a tournament; how to host a tournament;
        can i run a competition for my friends; is there a tournament mode; how many people can be in a tournament;
        how do i stop a tournament; lets do a tournament; we want to hold a comp; set up a tournament; create tourney;
        start a tournament; organise a tournament; can we get a tournament going; tournament help;
        how does a tourney work; i want a tournament

faq-schedule =
    .question = Can a tournament begin at a set time, or pause between rounds?
    .answer = Yes. In `/tournament create`, `begins:2h` or `begins:Friday 20:00` starts it by itself, with a ping shortly before, and `pause:5m` sets the break between rounds. The organiser can tap **Hold** or **Next round** on a round's message.
    .asked =
        schedule a tournament; when does the next round start; break between rounds; pause the tournament;
        hold the next round; delay the start of the tournament; start the tournament automatically tonight;
        can the tourney start at 8pm; set a start time for the tournament; plan a tournament for saturday;
        when does the tournament begin; add a break between rounds; how long between rounds; postpone the tournament;
        next round started too fast; auto start the tournament; start the next round now; put the tournament on hold;
        make the tournament start later; when is the next round; how long until round 2; can i schedule it for later;
        what time does the tournament start; can the tournament wait between rounds;
        can we take a break in the tournament; plan the tournament in advance;
        can people sign up now and it starts later

faq-league =
    .question = How does a league work?
    .answer = Choose the format **League** in `/tournament create`. Up to 20 players all meet once, in any order, by the deadline in `ends`. Under a slow clock all the games begin at once. Under a live clock, tap **Ready**, and a game begins when an opponent is ready too. An unplayed game goes to whoever was ready more often. The organiser has **Move deadline**.
    .asked =
        how do i run a league; what does ready do; league deadline; extend the deadline; what happens to unplayed league
        games; everyone plays whenever they want; round robin without rounds; my league opponent is never online; how
        long does ready last; set up a league for my server; move the deadline

faq-series =
    .question = Can a club night repeat every week?
    .answer = Yes. In `/tournament create`, set `begins` to `Friday 20:00`, `zone` to your time zone, and `repeat` to **Weekly** or **Monthly**. The next event opens when one ends. **Season** shows the points from all of them, and each quarter has a champion. `/tournament cancel` ends the series.
    .asked =
        weekly club night; recurring tournament; repeat a tournament every friday; monthly tournament automatically;
        season table; how are season points counted; who is the season champion; set my time zone; daylight saving; stop
        a repeating tournament; end the series; how do seasons work; how do i change the time zone; what is a season

faq-check-in =
    .question = Why do I have to check in?
    .answer = Under a live clock, the ping before a set start has **Check in**. If you joined over an hour before and do not tap it, the tournament begins without you, so that nobody waits for an empty chair. You can still join a Swiss late.
    .asked =
        what is check in; i missed the check in; i signed up but was left out of the first round; tournament started
        without me; forgot to check in

faq-rulings =
    .question = Can a tournament's result be corrected?
    .answer = Its organiser or a moderator uses `/tournament result` to name the winner of a game or a forfeit, give a draw or order a replay, even after the end. Only a moderator's ruling moves ratings, and only a moderator can rule on the organiser's own game. `/tournament remove` takes a player out.
    .asked =
        wrong result in the tournament; change a tournament result; replay a tournament game;
        player disconnected in the tournament; kick someone from the tournament; remove a player; disqualify; arbiter;
        organiser powers; boot a guy from my tourney; fix a tournament result; override a result in the tournament;
        the tournament recorded the wrong winner; give someone the win in the tournament;
        remove an afk player from the tournament; can the organiser change scores; redo a tournament match;
        reverse a forfeit; manually set a result; dispute a tournament game; what can the host do;
        i am hosting and need to get rid of a player who isnt playing;
        i am the organiser can i let them redo their game; his internet died in a tournament game can they replay

faq-second-organiser =
    .question = Can a tournament have two organisers?
    .answer = Yes. `/tournament organiser` names a second one, who can do all that you can, and can rule on your own games. Name them again to remove them.
    .asked =
        add a co organiser; second organiser; let a friend help run the tournament; add an arbiter; co host

faq-past-tournaments =
    .question = Can I see or download a tournament's results?
    .answer = `/tournament standings` has the crosstable or bracket, and a menu of the server's past tournaments. `/tournament export` gives a CSV crosstable and a PGN of the games. `/stats` lists your latest places.
    .asked =
        past tournaments; tournament history; who won the last tournament; crosstable; export the tournament; csv;
        spreadsheet of results; download all the tournament games; see the bracket; who won last weeks cup;
        results of the previous tournament; show the bracket; old tourney results; list of tournament winners;
        tournament results in excel; where are the standings; see the tournament table;
        how did i place in the last tournament; tournament archive; show the standings; final results of the tourney;
        who came first in our last tournament

faq-entering =
    .question = How do I join or leave a tournament?
    .answer = Tap **Join** on its message; a Swiss takes latecomers too. **Sit out** skips the next round. `/tournament withdraw` takes you out, and resigns your game in it. If you never make your first move in a round, you forfeit and are withdrawn until you tap **Come back**.
    .asked =
        join tournament; sign up; enter the tourney; drop out; withdraw; leave the tournament; can i join late; no show;
        missed my round; who do i play next; where is my tournament game; sit out a round; skip a round; rejoin;
        how do i get in on the tourney; i cant make the next round; how do i join a tournament;
        register for the tournament; can i still join after it started; i want out of the tournament;
        quit the tournament; take part in the competition; why was i withdrawn;
        i got dropped from the tournament for missing a game; how do i get back into the tournament;
        can i take a round off; where do i play my round; who is my next opponent in the tournament;
        add me to the tourney; what if i miss a round; is it too late to enter; how do i enter;
        how do i sign up for the tourney; i want to play in the tournament; can i join a tourney that already started;
        how do i leave the tournament; can i skip this round; i missed my tournament game;
        take me out of the tournament; i signed up but cant make it any more;
        how do i put my name down for the tournament

faq-claim =
    .question = What if Dark never turns up for a tournament game?
    .answer = Under a live clock I ping you when Dark's flag falls, and you have up to two minutes to tap **Claim the win**. If you don't, you both forfeit. Under a slow clock you win by forfeit with no claim.
    .asked =
        claim the win button; double forfeit; why did we both forfeit; neither player turned up;
        tournament opponent never showed up; my tournament opponent didnt show; what does claim the win do;
        opponent is a no show in the tourney; we both got a forfeit;
        black never made the first move in my tournament game; i showed up and still got a forfeit;
        how do i claim a forfeit win; walkover

faq-formats =
    .question = What is a Swiss, a round robin or a knock-out?
    .answer = In a round robin everyone plays everyone, and in a double one with each colour. A Swiss has fewer rounds, each against someone new with a similar score. In a knock-out the loser leaves, and a draw is replayed. Whoever has no opponent gets a bye, which is a point in a Swiss.
    .asked =
        swiss; round robin; swiss vs round robin; tournament formats; how do pairings work; how many rounds;
        what is a bye; odd number of players; knockout or elimination bracket; double round robin; seeding; single elim;
        what tournament types are there; which format should i pick; how does swiss work; what does round robin mean;
        why did i get a bye; i have no opponent this round; how are opponents chosen in the tournament;
        is there double elimination; best format for 8 people; does everyone play everyone;
        what happens to a draw in a knockout; how are pairings decided; can we do a knockout bracket;
        how are seeds decided; uneven number of players; 7 people signed up what happens to the odd one out;
        why am i sitting out this round with a free point

faq-tie-breaks =
    .question = How do tie-breaks work?
    .answer = A win is one point and a draw a half. Equal points are split by the Brightwell quotient: your discs, plus six for each point that your opponents scored. After that, discs alone. See `/tournament standings`.
    .asked =
        tiebreak; tie breaks; tiebreaker; brightwell quotient; same points but ranked lower; tournament standings;
        tournament points; who is winning the tournament; tied in the tournament; buchholz;
        we have the same points who wins the tournament; how are ties broken; why is he above me with the same score;
        what is bq; how many points for a draw in a tournament; how is the tournament scored;
        what if two people finish level; how is the tournament winner decided; do discs matter in the standings;
        two players tied for first; why am i second with equal wins; we both have 3 wins why is she first;
        how are ties decided in a swiss

faq-unplaced =
    .question = Why does someone have no place in the standings?
    .answer = A player who was removed takes no place. Nor does one who leaves a round robin with under half of their games played: all their results are struck, for their opponents too.
    .asked =
        results struck; unplaced; dash instead of a place; my point vanished after someone withdrew; marked as removed;
        why is there a dash next to a name in the standings; why does he have no rank in the tournament;
        i lost a tournament point when someone left; why were those results crossed out;
        my win was taken away after he dropped out; not ranked in the standings;
        what happens to the games of someone who withdrew

faq-fair-play =
    .question = Can people cheat with the engine?
    .answer = Not with this one. While you play a person, I refuse you hints, reviews and `/explore` for that game, and for any position near it. I can't see other programs; a moderator can strike a result with `/admin void`.
    .asked =
        my opponent is cheating; anti cheat; report a cheater; can i use hints against a friend;
        why cant i review during my game; that would help you in game; fair play; are engines allowed;
        why is hint blocked; pretty sure hes using a solver; i think my friend is cheating; can my opponent use hints;
        can he use the bot against me; how do you stop cheaters; is there cheat detection;
        why no hint button against a person; it refuses to analyse my position; why cant i explore my current game;
        hints dont work in pvp; is using an engine against the rules; can people use the analysis board mid game;
        how do i cheat; he plays like a computer; report a player; can the other player just ask the bot for moves;
        his moves are way too perfect; my opponent is definitely using an engine; opponent is 100% cheating

faq-hidden-moves =
    .question = Why are some moves of my review hidden?
    .answer = They come within three moves, or a disc or two, of a game that you are still playing against a person or voting in. The summary, the chart and the accuracy leave them out. Review the game again when yours is over.
    .asked =
        hidden moves; move is hidden; gap in the review chart; padlock in the review; review leaves out moves;
        too near a live game; review is missing some moves; why are moves locked in my review;
        part of the review is blanked out; review skips moves; why cant i see every move in the analysis;
        lock icon on moves; some moves are censored

faq-learn =
    .question = Is there a tutorial?
    .answer = `/learn` teaches the game in eight taps, and you can skip any step. Its **Advanced lessons** cover wedges, tempo, unbalanced edges, the Stoner trap and counting. `/rules` and `/strategy` have the rest, with pictures.
    .asked =
        tutorial; lessons; teach me; beginner guide; walkthrough; training; where can i learn; skip a lesson;
        advanced lessons; im a noob show me the ropes; is there a tutorial; can you teach me to play;
        interactive lessons; total beginner where do i start; step by step guide; is there a course;
        i want to learn the game; walk me through it; how do i redo the tutorial; lessons for experienced players;
        learning mode; something to teach my friend the game; exercises for beginners;
        never played before where do i start; where do i learn the basics; how can i practise; is there a guide;
        is there a practice mode that explains things; can i learn by doing

faq-hint =
    .question = Can I get a hint?
    .answer = Against the bot, tap **Hint** or use `/hint`. It names the best move, and **Details** shows what each move is worth. After a hint or an undo the game no longer counts, so I ask you first.
    .asked =
        hint; what is the best move; suggest a move; what should i play; help me with this move; what does helped mean;
        are hints limited; does using a hint count; gimme a clue; where should i go; what should i do here;
        tell me the best move; which move is best right now; i dont know what to play; can the bot help me move;
        i need help with my next move; show me a good move; how many hints do i get; is there a penalty for hints;
        why is my win marked as helped; hint button; recommend a move; can i get help during a game;
        what would you play; why does it say with help; im stuck what do i play; whats a good move here;
        where do i go now; help with this position; can i get a tip for this move; what move should i make;
        can you tell me where to play; give me a hint; i need a nudge in the right direction; what do you suggest;
        can i see the best move against the bot; what move do i make; i cant decide between two moves;
        does asking for help ruin my win; i used an undo and my win didnt count;
        i won but it didnt count because of a hint; does undo make the win not count;
        why does it warn that the game wont count; which square is best; pick a move for me; no idea where to go next;
        can you show me what to play; a little help with this turn; do hints cost me the win; are hints free to use;
        is there a downside to using a hint

faq-coach =
    .question = Can you warn me before a blunder?
    .answer = Yes. Use `/play` with `coach` set to True. If your move plainly gives away a corner or the game, I hold it back and ask, up to three times a game. You can tap **Play it anyway**. A game in which I asked counts as helped.
    .asked =
        coach; coach mode; play with a coach; warn me before a bad move; stop me from blundering; blunder check; play it
        anyway; why was my move held back; it asked if i still want to play it; training wheels; stop me before i do
        something dumb; can it stop me when i am about to make a mistake; can i get an are you sure before bad moves; it
        says my move gives away a corner and wont play it; tell me if i am about to blunder; can the bot catch my
        mistakes while i play; warn me when a move is terrible; is there a safety net for beginners; confirm before a
        losing move; live feedback as i play; how do i turn on the coach; how do i turn the coach off; why is it
        questioning my move; how many warnings do i get; does the coach count as help; can it coach me during the game;
        heads up before i give away a corner; prevent me from throwing; why does it ask if i am sure; can it guide me as
        i play; is there a mode that tells me when i am messing up; something that flags bad moves as i make them; can
        it tell me during the game that a move is bad; why was my move not played; my move was held back

faq-values =
    .question = What do values like +4 mean?
    .answer = How many discs ahead (+) or behind (-) you finish with best play from there. They are estimates at first, and exact from 24 empty squares in a review, or 20 in a hint or `/explore`. The analysis board answers at once, and corrects its estimates a moment later.
    .asked =
        numbers on the hint; plus and minus numbers; evaluation; eval; what does -6 mean; what is discs lost;
        exact or estimate; how do i read the review graph; what does the chart mean; the hint was a bad move;
        how accurate is the analysis; whats the +12; what do the numbers on the squares mean;
        what does a negative number mean; what does +6 mean in the review; what are the scores next to each move;
        how do i read the eval; is plus good or bad; what does the graph show; what does exact mean;
        why do the numbers keep changing; what does lost 8 discs mean; numbers on the buttons; eval bar;
        are the values reliable; engine score; what does -14 mean on a move; what does minus 8 mean; what does -2 mean;
        what does -10 mean; why is every move negative; what does the -4 on the hint mean;
        what do the hint numbers mean; what are the numbers in the review; what are the numbers in explore;
        whats the little plus number on each move

faq-review =
    .question = Why did I lose?
    .answer = Tap **Review** under the game, or use `/review`. It shows one mistake of yours at a time, and what would have been better. **Try it again** lets you look for that move yourself, and **Details** has the chart and all the figures.
    .asked =
        review my game; analyse; analysis; where did i go wrong; show my mistakes; blunders; post game analysis;
        analyse a position; try again from a move; review an old game; where did i throw; what did i do wrong;
        how do i see what i did wrong after the game; analyse my last game; go over my game with me;
        which move lost me the game; what should i have played; what was my worst move; game review like chess com;
        how did i lose that; can you check my game; feedback on my play; where was the turning point;
        how well did i play; what counts as a blunder; explain my loss; what could i have done better;
        computer analysis of my match; how do i use review; can you tell me what i messed up; why did i lose that game;
        what was my mistake; can i get my game analysed; review the game i just played; which of my moves were bad;
        how could i have won; look at my last match; rate my game; was that a good move; see my mistakes after a game;
        can i see what mistakes i made; what were my mistakes; what did i blunder; point out my errors;
        where did i mess up that game; did i make any mistakes; find my blunders; next mistake; try it again;
        which side was mine; what does the red mark in the review mean; i thought i was winning what happened;
        where did it all fall apart; at what point was i lost; can you show me why i lost;
        show me the moves i should have made; what should i have done instead

faq-accuracy =
    .question = How is accuracy worked out?
    .answer = It says how much of what was at stake you kept. Best moves all through give 100%, and moves at random give about 25%. A move counts for more while the game is open, and for little once it is decided. You find it under **Details** in a review.
    .asked =
        accuracy; what does the percentage in the review mean; what is a good accuracy; accuracy score;
        why is my accuracy so low; it says 73% is that ok; what does accuracy mean; how is the percentage calculated;
        is 80 percent good; i won but my accuracy is low; how do i get 100%; what is the % after the game;
        accuracy formula; higher accuracy but i lost; how accurate was i

faq-deeper =
    .question = What does Deeper do?
    .answer = It looks further ahead. In a review's **Details** it grades the whole game again, and is exact from 26 empty squares. On the analysis board it looks at that one position, and is exact from 24. It waits while the engine is busy with games.
    .asked =
        deeper button; deep analysis; more exact review; stronger analysis; the review is wrong; deeper is slow;
        what is deeper; can the review look further ahead; more thorough review; increase the analysis depth;
        deeper vs normal review; deeper changed the verdict; how long does deeper take; more precise analysis;
        make the engine think longer on my review; in depth review

faq-explore =
    .question = Can I try other moves?
    .answer = `/explore` opens a private board for a game, a position or an opening's name. It shows each move's value and the best line. Tap to play either side, go back, or play from there against the bot.
    .asked =
        explore; analysis board; what if i had played another move; try a variation; see the best line; study an
        opening; sandbox; move both sides; let me mess around with the position; is there an analysis board; can i test
        moves; try out different lines; what would have happened if i went elsewhere; control both colours; free board
        to experiment; look at alternatives; browse openings; play out a what if; how does explore work; step through
        variations; practice board; self analysis; can i see what would have happened with another move; can i try a
        different move; can i move the pieces around freely; i want to test an idea; i want to see how it goes if i pick
        c4 instead; what if i had gone there instead; would i have won with a different move; see what happens after a
        move without playing it; a board i can just mess with; somewhere to try moves with no opponent; open the
        analysis board; where is the analysis board

faq-study =
    .question = Can we look at a position together?
    .answer = Yes. Tap **Post** on a review or the analysis board. That puts the position in the channel, where anyone can move for either side. It shows no values near a game that is still being played.
    .asked =
        study together; analyse with my friend; shared analysis board; post a position in the channel; show everyone a
        position; group analysis; teach a friend on one board; what does post do; go over a game with the club; why does
        the posted board have no values; look at a position together; discuss a position with friends; can others move
        on my explore board; who moved last on the study board; it says someone else moved first; public board that
        anyone can move on; post the board so everyone can move; let everyone try moves

faq-archive =
    .question = How did strong players play this position?
    .answer = If my host has added collections of games, such as WTHOR's, `/explore` shows how many of them made each move, and how it scored. It also shows what was played in this server. Hosts add files with `outflank archive`.
    .asked =
        opening database; what do the masters play; master games; game database; opening statistics; how popular is this
        move; wthor database; win rate of a move; opening explorer; what does in the archive mean; add a games
        collection; most played move here; how do pros play this; what do top players play here; pro games; import wthor
        as the host; how often is this move played; what do people play here; which moves are popular here; how do i
        import wthor games; add the wthor database

faq-train =
    .question = How do I practise openings?
    .answer = Use `/train` with an `opening` and a `color`. I reply from my book, and a move within two discs of the best is right. With no option, it brings back what you missed, also in real games, after growing gaps. It never pings you.
    .asked =
        opening trainer; drill an opening; learn the tiger; memorise openings; practice my repertoire; spaced
        repetition; flashcards; what is train; quiz me on openings; practise the rose as white; why does the same
        position come back; what is due; how much of an opening do i know; train openings; how to remember opening
        lines; revise my openings; nothing is due; practise the tiger against the bot; practise an opening; reset my
        training progress; how do i reset my opening training

faq-insights =
    .question = Am I getting better?
    .answer = Tap **Insights** in your own `/stats`. It privately shows your accuracy over your latest 50 games and in each stage, your results by opening, and the kind of mistake that costs you most. It needs five finished games.
    .asked =
        am i improving; my progress over time; accuracy over time; what are my weaknesses; what should i work on; which
        opening do i lose most; my most common mistake; is my endgame weak; insights; trend in my play; stats across my
        games; why is it grading my games; have i improved; where do i keep going wrong; what am i bad at; my average
        accuracy; accuracy graph; it says finish more games; see my progress

faq-position =
    .question = Can I start a game from a position?
    .answer = Give `position` to `/play` or `/challenge`: moves, a board and side, or an opening's name. Such games are never rated.
    .asked =
        start from a position; custom starting position; play from a given board; start after some moves; set up a
        custom position; play from a specific position; start from move 20; can i set up the board myself; play out this
        position against the bot; begin with my own setup; force the bot to play an opening; challenge someone from a
        position; board editor; what does the position option do; start mid game; start a game from these moves

faq-replay =
    .question = Can I watch a game again?
    .answer = Tap **Replay** under it, or use `/replay`, for an animation of the whole game.
    .asked =
        replay; gif; animation; rewatch; video of my game; share my game; go through the moves again;
        make a clip of that game; watch my last game back; can i get a gif of the match; timelapse of the game;
        play back the game; show the whole game move by move; show my friends the game i won; animated recap;
        see a replay; rewatch an old match; is the game recorded; can i watch the game again;
        can i see the game from the start; how do i get a replay; can i post my game as a gif; play it back;
        can i share a game with someone

faq-transcript =
    .question = How do I get a game's moves?
    .answer = `/transcript` writes them out as moves, a board, GGF or PGN, which other Reversi programs open. PGN has the names, the date and the result.
    .asked =
        transcript; export a game; move list; download my game; copy the moves; save a game; ggf;
        open my game in another program; game record; export to wzebra; export as pgn; get the notation of my game;
        give me the moves as text; list of moves played; move history; can i export to pgn; save my game to a file;
        copy my game into another engine; print the moves; game log; get the move string; see all the moves so far;
        download the match; kifu

faq-import =
    .question = Can I bring in a game from elsewhere?
    .answer = Yes. Paste it in `game`, or attach it as `file`, in `/review`, `/explore`, `/replay` or `/transcript`. I read move lists such as `f5d6c3`, boards, PGN, GGF, SGF, Othello Quest and WTHOR files, up to 8 MB. Links are never fetched.
    .asked =
        import a game; paste a game; upload a file; othello quest game; game from another app or site;
        what formats can you read; pgn; sgf; wthor; load a position; import from wzebra; f5d6c3d3c4;
        analyse a game from eothello or playok; can you look at a game i played on another site;
        analyse a game from a different app; review a game i played in real life; can i paste moves; load a pgn;
        upload my game for review; which file types work; review my othello quest game; enter a move list;
        can i give you a link to a game; bring in outside games; a file with many games;
        can it read a screenshot of a board; analyse a game from my club; i played this somewhere else can you check it

faq-unreadable =
    .question = Why can't you read the game that I pasted?
    .answer = I refuse a game rather than misread it. Look for a move that is mistyped or not legal, or a word between two moves. A link must have the moves in its address. I don't read FEN, moves written as pairs of digits, or Anti-Reversi.
    .asked =
        it cant read my game; my transcript is invalid; my file was rejected; import failed;
        error when i paste the moves; it says a move in my pasted game is illegal; my pgn wont load;
        why wont it open my link; does fen work; parse error; file too big; it doesnt recognise my move list;
        upload not working

faq-puzzle =
    .question = How do the puzzles work?
    .answer = `/puzzle` sets an endgame with exactly one winning move. The day's is the same for everyone, changes at midnight UTC, and gets harder from Monday to Sunday. For as many more as you like, give a `difficulty`, or a `theme`: the ending, a corner, a pass or parity.
    .asked =
        daily puzzle; puzzles; when is the next puzzle; when does the puzzle reset; more puzzles; harder puzzle;
        can i retry the puzzle; endgame practice; puzzle of the day; my move wins too but is marked wrong;
        puzzle themes; wheres todays brain teaser; give me a puzzle; is there a daily challenge; how do i do the daily;
        what time is the new puzzle; can i do more than one puzzle; easier puzzles;
        how many tries do i get on the puzzle; unlimited puzzles; todays puzzle is too hard;
        does everyone get the same puzzle; tactics trainer; what am i meant to do in the puzzle; puzzle difficulty;
        i got the puzzle wrong; corner puzzles; practice problems; is there a puzzle mode; another puzzle;
        where is the daily puzzle; how do i play the puzzle; how do puzzles work; when does the daily reset;
        i did todays puzzle are there more; can i get a harder one; can i do an old puzzle; where is todays puzzle;
        whats the daily puzzle; i want to do a puzzle; how do i get the puzzle; the puzzle says my move is wrong;
        any more of those find the winning move things; when does a new one come out;
        i finished the daily and want more; the puzzles are too easy are there harder ones

faq-puzzle-answer =
    .question = Can I see a puzzle's answer?
    .answer = Yes. Tap **Show answer** to see the move and why it wins. That gives the puzzle up, so it no longer counts as solved. **Explore** then lets you try every other move.
    .asked =
        puzzle answer; puzzle solution; i give up on the puzzle; im stuck on the puzzle; cant solve todays puzzle;
        reveal the solution; tell me the winning move in the puzzle; why does that move win the puzzle;
        explain the puzzle; skip the puzzle; does show answer break my streak; hint for the puzzle; puzzle is too hard;
        show the puzzle solution; whats the answer to todays puzzle; just tell me the answer; what does show answer do;
        i cant figure out the puzzle; what was the right move in the puzzle; i dont get the solution;
        can i give up on the daily; does it still count if i look at the answer; how do i solve this puzzle;
        i cant crack todays one; i have tried every move in the puzzle; what was it supposed to be in the puzzle

faq-puzzle-post =
    .question = Can the daily puzzle be posted in a channel?
    .answer = Yes. Someone with Manage Server picks the channel with `/admin settings puzzles`. I post it there at once, and then soon after each midnight UTC, with yesterday's best solvers and the server's streak of days with a solver. People solve it privately, and the next day the post shows the answer. **Stop** in `/admin settings` ends it.
    .asked =
        post the puzzle automatically every day; puzzle channel; stop the daily puzzle posts; the puzzle was not posted
        today; yesterdays answer; who solved todays puzzle; set up puzzles for my server; auto post the daily puzzle;
        send the puzzle to a channel every morning; make the bot post puzzles daily; change the puzzle channel; turn off
        the puzzle posts; daily puzzle didnt show up in our channel; schedule the puzzle for the server; bot keeps
        posting puzzles; where is the answer to yesterdays puzzle; puzzle feed; what time is the puzzle posted; drop the
        puzzle in #general every day; what is the server streak

faq-share =
    .question = How do I share my puzzle result?
    .answer = Solve the day's `/puzzle` and tap **Share**. It posts one line with no spoiler: a red square for each wrong try, a green one, and your streak.
    .asked =
        share button; show off my result; what do the red and green squares mean; like wordle;
        does sharing spoil the answer; flex my puzzle score; post my puzzle result; show everyone i solved the puzzle;
        brag about the daily; what are the coloured squares people post; emoji squares;
        share the puzzle without spoilers; send my solve to the chat; can others see my puzzle answer;
        how do i show people i got the puzzle; let others know i solved it; how do i post that i solved todays puzzle

faq-mistakes =
    .question = Can I practise my own mistakes?
    .answer = Yes. When you `/review` a game of yours, I keep each mistake where one move was clearly best. `/puzzle` with the theme **My mistakes** sets them again. One that you solve comes back after a day, and then after longer and longer gaps.
    .asked =
        my mistakes theme; puzzles from my own games; no mistakes waiting; retry my blunders; redo my mistakes;
        train on my errors; practise the positions i got wrong; drill my blunders; turn my mistakes into puzzles;
        what is my mistakes; learn from my mistakes; puzzles based on my games; my mistakes is empty;
        replay the moves i missed; personalised puzzles; train my weak spots; same mistake keeps coming back;
        how many mistakes are kept; can i get puzzles from games i lost; can i practise what i got wrong;
        quiz me on my own blunders; make exercises out of what i messed up; can i practise only the moves i got wrong;
        train on the spots where i blundered

faq-puzzle-rating =
    .question = How does the puzzle rating work?
    .answer = It starts at 1150, rises when you solve a puzzle with no wrong move, and falls at your first wrong one. Longer puzzles are worth more. It picks the difficulty when you give only a `theme`, and `/stats` shows it. Your own mistakes aren't rated.
    .asked =
        puzzle rating; puzzle elo; my puzzle rating went down; are puzzles rated; puzzle score;
        what is my puzzle rating; how do i raise my puzzle elo; why did i lose puzzle points;
        is puzzle rating separate from my game rating; do puzzles affect my rating;
        solved it but my puzzle rating dropped; why 1150; where do i see my puzzle rating;
        i solved the puzzle on the second try and still lost points; got the puzzle right but my points went down;
        why does one wrong try cost puzzle points; how many points is a puzzle worth

faq-streak =
    .question = How do streaks work?
    .answer = Solve the day's `/puzzle`, at any attempt, on days in a row. A new one comes at midnight UTC, and your streak also goes on whenever your next solve comes within 48 hours. Practice puzzles don't count. `/stats` shows yours.
    .asked =
        streak; i lost my streak; my streak reset; does a wrong answer break my streak; missed a day; restore streak;
        see my streak; i did it every day why am i back to 1; why did my streak break; how do i keep my streak;
        whats my streak; streak freeze; can i get my streak back; do practice puzzles count for the streak;
        what time zone is the streak; my streak didnt go up; how many days in a row have i solved;
        forgot the puzzle yesterday; longest streak; what is the fire emoji; does failing the puzzle end my streak;
        i had 20 days and now it says 1; i skipped a day is it gone

faq-help =
    .question = What can Outflank do?
    .answer = You can play me or your friends, run tournaments, solve puzzles and have your games reviewed. `/help` starts the main things, and lists every command.
    .asked =
        help; commands; list of commands; what can you do; what is this bot; features; what is the prefix; hello;
        who are you; what is outflank; what do you do; what does this bot do; how do i use this bot; show all commands;
        command list; what commands are there; hi; menu; what are you; what else can you do; how does the bot work;
        what is this; slash commands; help me; what features do you have; getting started; docs or manual; help please;
        i need help; help command; where is the help

faq-reminders =
    .question = How do I stop the pings?
    .answer = `/preferences` turns off reminders, and can refuse challenges. Reminders come only in slow games: one after 15 minutes, and a warning before your time runs out. You are still told when a game starts or ends without you.
    .asked =
        stop pinging me; turn off notifications; mute the bot; reminders; too many pings; stop tagging me;
        will i be notified when its my turn; remind me to move; i didnt get a reminder; why did you ping me;
        turn reminders on; quit @ing me; stop the notifications; why do you keep pinging me; leave me alone;
        no more pings; can you ping me when its my turn; how do i know when my opponent has moved;
        notify me when they move; turn alerts; disable mentions; the reminders are annoying; bot pings me at night;
        do i get a warning before my time is up; stop reminding me; i never get notified; shut the bot up;
        i keep forgetting my turn; stop nagging; how do i stop getting pinged; stop mentioning me;
        how do i turn off reminders; can i get a notification on my turn; will it tell me when to move;
        the bot keeps tagging me; can i mute it; stop bothering me; why am i getting notifications;
        how do i get turn notifications; does it ping me; can i turn the pings back on;
        my phone keeps buzzing from this bot; i get pinged for every game; it woke me up with a ping

faq-refuse =
    .question = How do I stop people challenging me?
    .answer = Turn **Challenges** off in `/preferences`. Also, once you decline someone, their challenges don't ping you for a day. After a game with a stranger, tap **Never pair us again**.
    .asked =
        block challenges; someone keeps challenging me; refuse challenges; challenge spam; block a user; do not disturb;
        why cant i challenge this person; not taking challenges; this guy wont stop inviting me;
        i dont want to be challenged; turn off challenges; how do i block someone; auto decline challenges;
        stop getting game requests; someone is harassing me with challenges; disable invites;
        people keep challenging me; it says they dont accept challenges; ignore a player; opt out of challenges;
        make myself unchallengeable; turn challenges back on; dont let people challenge me; how do i stop challenges;
        someone is spamming challenges at me; can i block a player; i keep getting challenged;
        i dont want random people sending me games; stop people sending me invites; make him stop challenging me;
        make it so nobody can challenge me; can i stop anyone from challenging me

faq-contrast =
    .question = I can't tell the colours apart
    .answer = Turn on **High contrast** in `/preferences`, for flat, outlined discs on blue. Every mark also has a shape of its own, so none relies on colour.
    .asked =
        im colorblind; colourblind mode; high contrast; hard to see the pieces; change the board colour; themes; skins;
        dark mode; green hurts my eyes; customise the board; board is too small; bad eyesight;
        the discs look the same to me; i cant tell black from white; is there a colour blind option;
        different board theme; can the board be blue; i hate the green; change how the board looks;
        make the pieces easier to see; custom disc colours; board is tiny on my phone; low vision;
        hard to read the board; why is the board blue; the colours are too similar; can i change the disc style;
        too bright; can i change the colours; is there a different look; the pieces are hard to tell apart;
        the green is ugly; i dont like how the board looks; the board hurts to look at

faq-text-board =
    .question = What if I can't see the picture?
    .answer = Every picture has a description for screen readers, and **Text board** in `/preferences` also writes the position out, row by row. That helps if pictures don't load, too.
    .asked =
        does it work with a screen reader; picture wont load; im blind; accessibility; text board; text mode; alt text;
        image wont load; i cant see the board picture; no image; save mobile data; ascii or emoji board;
        board pic is blank; the board image isnt showing; i only see buttons and no board; pictures are broken;
        can i get the board as text; text only mode; i use voiceover; is it accessible for blind players;
        images are turned off; slow internet images take ages; board wont render; play without pictures;
        describe the board in words; the board is just a grey box; the picture never appears

faq-preferences =
    .question = What can I set for myself?
    .answer = `/preferences` sets your language, and switches high contrast, a text board, reminders, challenges and DMs. It can also make reviews open on their details. Your choices follow you to every server.
    .asked =
        settings; where are my settings; preferences; my options; change my settings; do my settings carry over; how do
        i change my settings; what options do i have; personal settings; open preferences; what can i customise; user
        config; settings menu; are my preferences per server; reset my settings; what can i toggle; details first;
        always show the chart first

faq-language =
    .question = Does it speak other languages?
    .answer = Yes: English, Japanese, French, Spanish, Portuguese and German. I follow your Discord's language, unless you choose one in `/preferences`. A board is in the language that its players share, or in the one set with `/admin settings language`. Commands keep their English names.
    .asked =
        change language; spanish; japanese; french; german; portuguese; translation; hablas espanol;
        why is the board in another language; set the server language; the translation is wrong; can it talk in french;
        switch to english; do you speak spanish; what languages are supported; bot is in the wrong language;
        why is it in german; change the language back; is there a russian version; can i get it in my language;
        translate the bot; set the language for everyone; why are commands in english; add my language

faq-privacy =
    .question = What do you store about me?
    .answer = Your Discord id and name, your games, ratings, puzzle solves, votes and settings. They are kept until you delete them, and `/privacy export` shows it all. I read a message only when someone chooses **Review game** on it. `/help` links to my host's privacy policy, if they have set one.
    .asked =
        privacy; my data; what data do you collect; gdpr; export my data; download my data; do you read my messages;
        do you sell data; is this bot safe; privacy policy; tracking; how long are games stored;
        are you spying on the chat; what do you know about me; can the bot read our messages; what info do you keep;
        is my data safe; get a copy of my data; do you log anything; who has access to my data; terms of service;
        do you share my info; can i trust this bot; do you store my ip or email; what gets saved about me; data request;
        do you train on my data; see what you have on me; does the bot read our messages; can it see what we type;
        does it keep our chat logs; is it recording us

faq-delete =
    .question = How do I delete my data?
    .answer = Use `/privacy delete`. It asks first, then resigns your unfinished games and removes your id, name, ratings and settings everywhere. Opponents keep their games, against an anonymous player.
    .asked =
        delete my data; delete my account; forget me; erase everything; wipe my stats; reset my stats; remove me;
        clear my history; who is anonymous; nuke my info; remove all my data; erase my profile; wipe my record;
        i want to be forgotten; delete everything you have on me; start over with clean stats; close my account;
        delete my game history; can i reset my progress; what happens when i delete my data;
        take my name out of the bot; why does my opponent show as anonymous; hide me from the leaderboard;
        remove me from your database; how do i delete my stuff; get rid of my data; i want my data gone;
        can i wipe my stats; delete my profile; unregister me; i want my name off this thing;
        take me off this bot for good

faq-restored =
    .question = Why does a button say that the bot was restored from a backup?
    .answer = My host had to go back to an earlier copy of my data. Games, challenges and tournaments from after that copy are lost, and their numbers are used again, so their old buttons do nothing. Older games go on from where the copy has them, and `/board` shows each as it stands.
    .asked =
        restored from a backup; rollback; rolled back; data loss; two games have the same number;
        it says the bot was restored; what does restored from backup mean;
        my game went back several moves after a restore; old buttons mention a backup; did the database get rolled back;
        progress got reverted

faq-cost =
    .question = What does it cost?
    .answer = Nothing. Outflank is free, with no adverts, paid features or account to make.
    .asked =
        is it free; price; do i have to pay; premium; subscription; ads; donate; patreon; do i need an account;
        do i need nitro; vote to unlock; do i gotta pay for this; how much is it; is there a paid version;
        is anything behind a paywall; does it cost money; any in app purchases; is it really free;
        how can i support the bot; do i need to sign up or log in; are there adverts; do hints or reviews cost anything;
        free trial; how do you make money; is this free; how much does it cost; do i need to buy anything;
        is there a catch; will i be charged; is it pay to win; whats the price;
        do i need to pay to unlock the harder bots

faq-source =
    .question = Can I host it myself?
    .answer = Yes. Outflank is open source, under the MIT licence: one Rust program with its database inside. Its README has the steps. Take faults and ideas to whoever runs this copy.
    .asked =
        open source; source code; github; self host; run my own copy; docker; licence; who made this bot;
        what is it written in; report a bug; suggest a feature; contact the developer; support server; contribute; api;
        who coded this; who is the dev; where is the repo; can i see the code; can i run it on my own machine;
        i found a bug where do i report it; feature request; where do i send feedback; what programming language is it;
        is it written in rust; can i fork it; how do i contact the owner; i have an idea for the bot;
        is there a support discord; who runs this bot; selfhosting guide; can i help develop it; who made you;
        who created this bot; who built this; who owns the bot; who do i tell about a bug

faq-invite =
    .question = How do I add it to my server?
    .answer = Tap **Add to a server** in `/help`, and pick the server; that needs Manage Server. If you remove me, the server's games and ratings are deleted after 30 days.
    .asked =
        invite the bot; invite link; add to my server; install; set up the bot; get this on another server;
        remove the bot; kick the bot; what happens if i remove it; how do i get this in my own discord;
        add the bot to another server; can i have this bot on my server; where is the invite link; put it in our guild;
        how do i install the bot; bring you to my server; how do i remove the bot from my server;
        uninstall from the server; do we lose our ratings if we kick the bot; who can add the bot; oauth link;
        i want this for my community; how do i add the bot; can i add you to my server; how do i invite you;
        where do i get this bot; get the bot for my friends server

faq-channel =
    .question = How do I keep it to one channel?
    .answer = In Server Settings, open **Integrations**, then Outflank. There you can allow its commands in only some channels, or for some roles.
    .asked =
        restrict to one channel; limit the bot to a channel; disable in general; only in the games channel;
        block commands in a channel; only certain roles; disable a command; integrations; ban a user from the bot;
        ban someone; whitelist channel; keep the bot out of #general; only allow it in one channel;
        make it work only in #games; stop people using it in the main chat; lock the bot to a channel;
        dedicated channel for reversi; restrict by role; who can use the commands; stop a member from using the bot;
        blacklist a channel; set a bot channel; turn off a command for the server

faq-quiet =
    .question = How do I keep the bot from filling a channel?
    .answer = I post at most five public messages a minute for one person in a channel. After that their answers are private, and their challenges are refused. `/admin settings private` also keeps all games against me, stats, leaderboards and replays private. On a private screen, a button with 📢 posts in public.
    .asked =
        bot is spamming my server; games are flooding the channel; too much clutter; boards are clogging the chat;
        keep the channel tidy; too many boards in the channel; make the bot quiet;
        make everything private for the server; hide bot games from the channel for everyone;
        someone is spamming challenges; why did my answer become private; five messages a minute;
        what does the loudspeaker mean; what is the megaphone on the button; will this button post in public;
        the bot posts too much; too many bot messages; it takes over the chat; make it less spammy;
        people keep filling the chat with games; force games to be private; make all bot games private by default;
        why can only i see the reply now; it says it posted five messages for me; speaker icon on a button;
        our chat is nothing but boards; members complain about all the bot posts; the games drown out the conversation

faq-permissions =
    .question = Which permissions does it need?
    .answer = View Channel, Send Messages, Send Messages in Threads, Attach Files and Create Public Threads; never Administrator. Games work without them, but boards may not keep up by themselves.
    .asked =
        permissions; missing permissions; does it need admin; bot cant post; i lack attach files;
        slash commands dont show up; commands not appearing; why is the board only letters; what perms;
        what access does it need; why does it need that permission; what rights should i give the bot;
        it says missing access; bot cant send messages here; i dont see the slash commands;
        does it require administrator; minimum permissions; it cant attach files; cant create threads;
        nothing comes up when i type slash; what role does the bot need; i added it but typing a slash shows nothing;
        the bot is in the server but has no commands

faq-server-settings =
    .question = What can a server set?
    .answer = `/admin settings` sets the default `clock`, opens each game in a thread of its own with `threads`, turns off `reminders` in this server's channels, picks a channel for `puzzles`, sets the `language`, and keeps games against me `private`. It needs Manage Server. The welcome is posted only once, and you can delete it.
    .asked =
        turn off the welcome; server settings; admin settings; configure the bot; threads; put games in threads; change
        the default clock for the server; turn off reminders for everyone; why did it make a thread; server wide; make
        each match its own thread; can games go in threads; turn off threads; set a default time control for the server;
        admin config; what can admins configure; just added the bot how do i set it up; disable pings for the whole
        server; remove the welcome message; options for server owners; change the server defaults; the bot isnt making
        threads; setup guide for admins

faq-moderators =
    .question = What can moderators do?
    .answer = With Manage Server, `/admin abort` ends an unfinished game with no result, and `/admin void` strikes a finished one and works the ratings out again.
    .asked =
        mod commands; admin commands; abort a game; void a game; end someone elses game; remove a result;
        force stop a stuck game; who counts as a moderator; reset the leaderboard; someone is farming rating;
        undo a rating change; as a mod can i kill a game; can admins cancel a game; what powers do mods have;
        annul a rated game; delete a cheated result; two people are win trading; someone is boosting with an alt;
        force end a match between other people; wipe the leaderboard for a new season; reset everyones ratings;
        refund rating lost to a cheater; moderation tools; what does void do; what does abort do;
        strike a game from the record
