command-faq = Ask a question about the game or the bot, in your own words
    .question = Your question (default: see them all)

questions-title = **Ask me anything about Reversi or Outflank**: put your own words after `/faq`, or pick a question.
questions-no-answer = I have no answer to that one. Try other words, `/help`, or one of these.
questions-unsure = I'm not sure what you mean. Is it one of these?
questions-related = Not what you meant?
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
    u=you ur=your r=are y=why wat=what wut=what wht=what whats=what hw=how hows=how wen=when whens=when wheres=where whos=who
    pls=please plz=please im=i ive=i cant=cannot wont=cannot cuz=because bc=because ppl=people sum1=someone some1=someone
    b4=before w=with vs=against n=and rn=now gonna=going wanna=want idk=understand dont=not doesnt=not didnt=not isnt=not
    piece=disc pieces=disc disk=disc disks=disc stone=disc stones=disc counter=disc counters=disc chip=disc chips=disc
    token=disc tokens=disc tile=square tiles=square spot=square spots=square cell=square cells=square space=square spaces=square
    color=colour colors=colour colorblind=colourblind center=centre analyze=analyse gray=grey license=licence
    opp=opponent tourney=tournament tourny=tournament tourneys=tournament mod=moderator mods=moderator admins=admin
    perms=permissions notifs=notifications notif=notifications pic=picture image=picture img=picture msg=message
    lb=leaderboard cpu=bot computer=bot comp=bot ai=bot dms=dm mins=minutes min=minutes secs=seconds hrs=hours
# Words that say little about what is asked.
search-fillers =
    a an the i me my you your it its is are was were be am do does did to of in on at for with and or but so if that this
    there these those please just even really actually lol bro bruh ok hey um like can could would will what how mean means
    get got have has some any about by as from thing here tho we they them their he she still now

## The questions. `.asked` has other ways to put each, with semicolons between.

faq-rules =
    .question = What are the rules?
    .answer = Take turns placing a disc so that a line of your opponent's lies between it and another of yours. That line flips to your colour. When nobody can move, more discs wins. `/learn` teaches it in eight taps, and `/rules` has it all.
    .asked =
        how do i play; how to play; how to play reversi; how do you play othello; rules; explain the game; how does this
        game work; i have never played; im new what do i do; what is reversi; what is this game; i dont understand the
        game; basics; whats the point of the game; how do i play this; how is it played

faq-first =
    .question = Who moves first?
    .answer = Dark, always, from four discs in the centre: Light on d4 and e5, Dark on e4 and d5. Dark is also called Black, and Light White.
    .asked =
        who goes first; who starts; does black or white start; who begins; which colour moves first; first move;
        starting position; how is the board set up; why are there four discs in the middle; is dark the same as black;
        is going first an advantage; is it better to be black or white

faq-legal =
    .question = Where can I move?
    .answer = Only where your disc traps a straight line of your opponent's against another of yours, since every move must flip something. Those squares are labelled on the board, and each has a button.
    .asked =
        why cant i go there; why cant i place my piece here; legal moves; illegal move; it wont let me play that square;
        can i put a disc anywhere; do i have to flip something every turn; must i capture; invalid move; why is there no
        button for the square i want; why only some squares; where can i put my piece; can i place without flipping;
        valid moves

faq-flipping =
    .question = How do discs flip?
    .answer = Your new disc outflanks every unbroken line of your opponent's that ends in one of yours: across, up and down, or diagonally. All of them flip, and you can't choose. Discs never move or leave the board.
    .asked =
        how do i capture pieces; how does flipping work; what does outflank mean; can i flip diagonally; do diagonals
        count; can one move flip in several directions; do i have to flip them all; can i choose which discs flip; why
        did my pieces change colour; sandwich; can i jump over a gap or my own disc; can i move a piece already on the
        board; can a disc flip back; how many can i flip at once

faq-chains =
    .question = Do flips chain?
    .answer = No. Only the disc you place outflanks. Discs that it flips set off no further flips, even when they end up enclosing others, whatever some rule sheets suggest.
    .asked =
        is there a chain reaction; do flipped discs flip other discs; combo; cascade; why didnt that disc flip; piece is
        between two of mine but did not flip; it was surrounded and didnt turn; if i play between two of theirs do i get
        flipped

faq-pass =
    .question = What if I have no move?
    .answer = You pass, and your opponent moves again. The bot plays the pass for you and says so on the board. You can't pass while you have a move, and when neither side has one, the game ends.
    .asked =
        i cant go anywhere; no legal moves; why was my turn skipped; why did the bot move twice; opponent went two times
        in a row; how do i pass; can i skip my turn; where is the pass button; do i have to move; i am stuck; it skipped me; im stuck with no
        moves; what happens if i cant move; forced pass

faq-win =
    .question = How does a game end, and who wins?
    .answer = It ends when neither side can move, which can be before the board is full, as when one side has no discs left. Whoever has more discs wins.
    .asked =
        how do i win; what is the goal; when does the game end; objective; who wins; why did the game end early; game
        ended with empty squares left; board isnt full but its over; what if all my pieces get flipped; wipeout; i lost
        all my discs; what if neither player can move; how long is a game; how many moves in a game

faq-empties =
    .question = How is the score counted?
    .answer = Count the discs. Empty squares go to the winner, so a score always adds up to 64: a game that ends with 40 discs to 20 is won 44-20. In a draw they are shared.
    .asked =
        do empty squares count; who gets the empty squares; who gets the leftover spaces; how is the score worked out; scoring; why does it say
        64-0; the score doesnt match the discs on the board; what do the numbers by our names mean; how are points
        counted; does the margin matter

faq-draw =
    .question = Can a game be drawn?
    .answer = Yes. If both sides end with the same number of discs, it is a draw, scored 32-32. Two people can also agree to one with **Draw** or `/draw`; the bot plays on.
    .asked =
        what happens in a tie; can you tie; we both have the same number of discs; 32-32; how do i offer a draw; agree a
        draw; accept a draw; will the bot accept a draw; stalemate

faq-squares =
    .question = What do names like d3 mean?
    .answer = They are squares. The letter is the column, from a on the left to h, and the number is the row, from 1 at the top to 8. The board is always 8x8, with 64 squares.
    .asked =
        coordinates; notation; what is f5; where is a1; what are the letters and numbers; how do i read the squares; how
        big is the board; board size; can i play 6x6 or 10x10; how many squares are there; why is row 1 at the top; can
        i rotate the board

faq-variants =
    .question = Are there other variants?
    .answer = No. Outflank plays standard two-player Reversi on 8x8. The `start` option of `/play` and `/challenge` varies the beginning, with a balanced opening or a handicap.
    .asked =
        anti reversi; reverse othello fewest discs wins; can three or four people play; teams; 2v2; other game modes; do
        you have chess or checkers; other games; custom rules

faq-othello =
    .question = Is Reversi the same as Othello?
    .answer = Nearly. Othello is the modern form, with the fixed start, and those are the rules played here. The name is a trademark, taken from Shakespeare's play, so we say Reversi.
    .asked =
        is this othello; reversi vs othello; difference between reversi and othello; why is it called othello; where
        does the name come from; shakespeare; trademark; is it like go

faq-history =
    .question = Who invented the game?
    .answer = Lewis Waterman and John Mollett each claimed to have invented Reversi, in England in the 1880s. In 1971 Goro Hasegawa set out the modern rules in Japan, as Othello.
    .asked =
        history of the game; how old is reversi; when was it invented; where does the game come from; origin; who made
        othello; who created reversi; is it japanese; goro hasegawa; what country is it from

faq-champions =
    .question = Is there a world championship?
    .answer = Yes, nearly every year since 1977, and Japanese players have won most. The World Othello Federation runs it, and lists national clubs.
    .asked =
        who is the world champion; best player in the world; are there professional players; real life tournaments;
        world othello federation; woc; where can i play over the board; is it played competitively

faq-solved =
    .question = Is Reversi solved?
    .answer = In 2023 Hiroki Takizawa reported that perfect play from the start is a draw. Programs have been stronger than people since at least 1997, when Logistello beat the world champion 6-0.
    .asked =
        is othello a solved game; what is the result with perfect play; is perfect play a draw; do computers beat
        humans; logistello; is there luck in this game; how many positions are there; is it harder than chess

faq-tips =
    .question = How do I get better?
    .answer = Take corners, stay off the squares next to empty corners, and flip few discs early, so that you have many moves and your opponent few. `/strategy` shows each idea, and `/review` where you went wrong.
    .asked =
        tips; strategy; best strategy; any advice for a beginner; how to improve; i keep losing; how do i win more; how
        do i beat the bot; i suck at this; tricks; how to get good; what should i do in the midgame

faq-corners =
    .question = Why are corners good?
    .answer = A disc in a corner can never be flipped, and it makes the discs beside it along the edge safe too. You get one when your opponent has to play next to it.
    .asked =
        corners; are corners important; can a corner be flipped; how do i get corners; should i always take a corner;
        best squares; opponent keeps getting the corners; corner sacrifice; is it ok to give up a corner

faq-x-squares =
    .question = What are X-squares and C-squares?
    .answer = An X-square touches a corner diagonally: b2, g2, b7 or g7. A C-square touches one along the edge. While that corner is empty, playing either can give it away.
    .asked =
        x square; c square; xsquare; why is b2 bad; squares next to the corner; which squares should i avoid; worst
        squares; danger squares; is g7 a bad move; a square and b square

faq-edges =
    .question = Are edges good?
    .answer = Sometimes. Edge discs are hard to flip, but five in a row next to an empty corner, an unbalanced edge, can be attacked. Six, with both corners empty, is a balanced edge and is safer.
    .asked =
        should i take the sides; edge strategy; unbalanced edge; balanced edge; can edge pieces be flipped; edge play;
        weak edge; creeping along the edge

faq-stable =
    .question = What is a stable disc?
    .answer = One that can never be flipped again. Corners are stable, and so are discs that run unbroken from your corner along an edge.
    .asked =
        stable discs; stability; permanent pieces; safe discs; anchor; which discs cannot be flipped

faq-mobility =
    .question = What is mobility?
    .answer = How many moves you have. With many you can pick a good one; with few you will soon have to play a bad one. So choose moves that leave your opponent few.
    .asked =
        mobility; why do i run out of good moves; how do i limit my opponents moves; i only have bad moves left; more
        options; potential mobility; how to force a bad move

faq-many-discs =
    .question = Is it bad to have many discs early?
    .answer = Usually, yes. Early discs are easy to flip back, and each one on the outside gives your opponent more moves and you fewer. Keep a small group in the middle, but not so small that it can be wiped out.
    .asked =
        should i flip as many as possible; should i grab lots of pieces at the start; why is fewer discs better; i was
        winning the whole game and lost at the end; greedy; evaporation; i had more pieces and still lost; does being
        ahead early matter; should i stay in the centre; sweet sixteen

faq-quiet-moves =
    .question = What is a quiet move?
    .answer = One that flips little, in the middle of the discs, and opens up few new moves for your opponent. A loud move does the opposite.
    .asked =
        quiet move; loud move; flipping inner discs; internal moves

faq-frontier =
    .question = What is the frontier?
    .answer = The discs that touch an empty square. Your opponent moves against yours, so keep it short. A long run of frontier discs is a wall.
    .asked =
        frontier discs; what is a wall; are walls bad; interior discs; outside pieces; should i break through a wall

faq-tempo =
    .question = What is tempo?
    .answer = A spare move that gives your opponent nothing new. It hands the turn back, so that they run out of safe moves first.
    .asked =
        tempo; gain a tempo; free move; waiting move; zugzwang; spare move

faq-parity =
    .question = What is parity?
    .answer = Getting the last move in each region of empty squares at the end, since it keeps what it flips. Play into regions with an odd number of squares.
    .asked =
        parity; odd and even regions; why does the last move matter; endgame tips; how do i play the endgame; who gets
        the last move; how to count the ending

faq-wedge =
    .question = What is a wedge?
    .answer = A disc played into a gap between two of your opponent's on an edge. It can't be flipped along that edge, and often wins a corner. A swindle is a gap that your opponent cannot play into, so you get both moves.
    .asked =
        wedge; wedging; playing between two discs on the edge; swindle; what is a swindle

faq-stoner =
    .question = What is a Stoner trap?
    .answer = A way to force a corner, named after John Stoner. You play an X-square and control its diagonal, then attack your opponent's weak edge. If they defend it, they flip your X-square and give you the corner beyond.
    .asked =
        stoner trap; stoner; traps; how to force a corner; diagonal control; what does controlling the diagonal mean

faq-openings =
    .question = What is the best opening?
    .answer = Dark's four first moves are all the same, turned round. After f5, Light's d6 (Perpendicular) and f6 (Diagonal) are both good, and f4 (Parallel) is weaker. A board names its opening, such as the Tiger or the Rose. Give a name to `/explore` to study it, or as `position` in `/play` to drill it.
    .asked =
        openings; best first move; opening names; what is the tiger opening; rose; buffalo; cow; heath; diagonal or
        perpendicular; parallel opening; do i need to memorise openings; how should i start the game

faq-play =
    .question = How do I play the bot?
    .answer = Use `/play`, and pick a `level` if you like. It also works in a direct message with me. `/help` shows what else there is.
    .asked =
        start a game; new game; how do i start; play against the computer; play vs ai; single player; solo; play alone;
        i want to play; can i play in dms; practice game; lets play

faq-levels =
    .question = Which level should I pick?
    .answer = Leave it on Auto, which follows your results. Or set `level` in `/play` to Beginner, Easy, Medium, Hard, Expert or Master. A game keeps its level to the end, and then offers the next one up or down.
    .asked =
        difficulty; change difficulty; what levels are there; the bot is too hard; the bot is too easy; make it easier;
        make it harder; easiest level; default level; difference between the levels; can i change level mid game; does
        the bot make mistakes on purpose

faq-auto =
    .question = How does Auto work?
    .answer = Auto is a ladder of rungs, from below Beginner up to Master. You start at the bottom, go up when you win and down when you lose, so you soon win about half. Games with a hint, an undo, a handicap or a set position don't count. `/stats` shows your rung.
    .asked =
        auto level; what is a rung; ladder; what rung am i on; why did the bot get harder; adaptive difficulty; why did
        i go down a rung; my rung didnt change; reset my rung; bot that matches my skill

faq-book =
    .question = Does the bot use an opening book?
    .answer = Expert, Master and the rungs between them do, and so do hints and reviews. The engine grew it from its own searches. Both levels vary their openings, and Master gives up at most two discs for that.
    .asked =
        does the bot know openings; does it memorise openings; does master always play the same opening; why does the bot
        move instantly at the start; book moves

faq-master =
    .question = How strong is Master?
    .answer = Very. In our match it took 59% of the points from NTest, one of the strongest engines. It thinks for three seconds at most, searches to the end from 26 empty squares, and plays the last 22 squares perfectly unless a slow machine runs it out of time. It follows the same rules as you.
    .asked =
        how good is the bot; can anyone beat master; is it unbeatable; does the bot cheat; is it rigged; what engine do
        you use; how does the ai work; hardest level; how far ahead does it look; what elo is the bot; is it as strong
        as edax or zebra; why does the bot think so long; bot is taking forever to move; does the bot learn; is it a neural network

faq-vote =
    .question = Can the whole channel play against the bot?
    .answer = Yes: `/play vote:1m`. Anyone here votes by tapping a move, and can change their vote. Voting closes that long after the first vote. The most votes win, and a tie goes to the move that was voted for first. There are no hints or undos. Its starter or a moderator can tap **End game**.
    .asked =
        vote game; voting; play together as a team; everyone against the bot; server vs bot; change my vote; tied vote;
        how long is voting open; end the vote game; crowd play; co-op

faq-friend =
    .question = How do I play a friend?
    .answer = Use `/challenge` in a server or DM that you share, and name them as `opponent`. Leave that out, and anyone can accept. If you both challenge on the same terms, the game starts.
    .asked =
        challenge someone; invite a friend; multiplayer; play against a person; two players; pvp; 1v1; open challenge;
        play with my friend; can i play myself; post a challenge for anyone

faq-challenges =
    .question = How do I answer or cancel a challenge?
    .answer = Tap **Accept** or **Decline** on it, or **Withdraw** if it is yours. It expires after a day. `/games` lists your challenges, and the open ones in this channel.
    .asked =
        accept a challenge; decline; cancel my challenge; withdraw challenge; how long does a challenge last; challenge
        expired; nobody accepts my challenge; where are my pending challenges; i challenged the wrong person; friend
        didnt get the challenge

faq-move =
    .question = How do I make a move?
    .answer = Tap the button that has the same label as the square, or type it with `/move`. With over 20 moves to choose from, the buttons become menus. The picture itself can't be tapped.
    .asked =
        how do i place a piece; what do i click; what are the buttons for; can i type my move; tapping the board does
        nothing; how to put a disc down; why is there a dropdown; which button is which square; more moves than buttons; does it work on mobile; can i play on my phone

faq-marks =
    .question = What do the marks on the board mean?
    .answer = A gold ring is the last move, and diamonds are the discs that it flipped. Against the bot, a small white ring is your move before its reply. A labelled circle is a legal move: tap the button with that label.
    .asked =
        what do the dots mean; what are the diamonds; yellow circle; gold ring; symbols on the board; why is one disc
        highlighted; what was the last move; how do i see the last move; letters on the squares; where did my opponent play; little circles with letters; markers

faq-color =
    .question = Which colour am I, and can I choose?
    .answer = The lines above the board give each player's colour, and whose move it is. Set `color` in `/play` or `/challenge` to choose; a rematch swaps the colours.
    .asked =
        am i black or white; which one am i; play as white; choose my colour; pick a side; i want to go second; let the
        bot go first; whose turn is it; is it my turn; switch sides; random colour

faq-undo =
    .question = Can I take back a move?
    .answer = Tap **Undo** or use `/undo`. It takes back your last move and any replies, and puts the clocks back. The bot always agrees; a person is asked. Rated games and tournaments allow none.
    .asked =
        undo; takeback; i tapped the wrong square; misclick; i made a mistake can i go back; fat finger; why is there no
        undo button; how many undos do i get; redo my move; oops; why cant i undo; limit on undos

faq-resign =
    .question = How do I quit a game?
    .answer = Tap **Resign** or use `/resign`. That is a loss, unless it is before both sides have moved: then there is no result.
    .asked =
        resign; give up; surrender; forfeit; end the game; stop playing; leave game; cancel a game; abandon; does
        resigning count as a loss; restart the game; start over; exit; ff; started a game by accident; get rid of a game

faq-rematch =
    .question = How do I get a rematch?
    .answer = Tap **Rematch** under a finished game. It has the same terms with the colours swapped, and its board shows the score of the series.
    .asked =
        rematch; play again; another round with the same person; best of three; series score; revenge

faq-board =
    .question = Where did my board go?
    .answer = Games are saved after every move, so yours is safe, also if the bot restarts. `/board` or **Bring down** brings it down past the chat; while your opponent's live clock runs, you get a private copy. An old board is deleted when a new one replaces it.
    .asked =
        lost my game; board disappeared; board scrolled away; chat buried the board; i deleted the message; find my
        game; resume; continue my game; show the board again; bring the board down; bot restarted is my game gone; bot
        went offline; is my game saved; can i pause and come back later; why did the bot delete messages

faq-games =
    .question = Where are all my games?
    .answer = `/games` lists your live games, your turn first, then your challenges and your last ten results. You can have 20 live games. A game's number, at the top of its board, picks it in any command.
    .asked =
        list my games; game history; past games; can i play several games at once; how many games can i have; multiple
        games; too many games limit; what is the game number; game id; which games are waiting for me; active games; more than one game going; where are my old games

faq-private =
    .question = Can I play without anyone seeing?
    .answer = Yes, against the bot: set `private` to True in `/play`, and the channel sees nothing. If Discord clears that board away, `/board` brings it back. You can also play in a direct message with me.
    .asked =
        private game; hide my game; can other people see my game; only me; play in secret; without spamming the channel;
        only you can see this message; ephemeral; i dismissed my private board

faq-spectate =
    .question = Can I watch other people play?
    .answer = Yes. Their board is in the channel, and `/board` gives you a private copy. Only its two players can move.
    .asked =
        spectate; watch a game; can someone else press my buttons; can others move for me; spectator; see someone elses
        game; follow my friends game

faq-broken =
    .question = Why did my tap do nothing?
    .answer = The board may have been out of date, or it was not your turn. `/board` gives you a fresh one. If Discord says that the interaction failed, the bot may be restarting: your game is safe, and its clock is stopped.
    .asked =
        buttons not working; this interaction failed; application did not respond; bot is broken; bot not responding; it
        froze; lag; board is out of date; stuck on thinking; board not updating; buttons are greyed out; my move didnt
        register; is the bot down; error; it says not your turn; the bot isnt moving

faq-start =
    .question = What is a balanced start?
    .answer = Eight opening moves are dealt at random, from a list that the engine rates as even, so that memorised openings don't help. Club players know it as XOT. Set `start` in `/play` or `/challenge`.
    .asked =
        balanced start; xot; random opening; why does the game start with moves already played; dealt moves; start from
        a different position; tired of the same opening every game

faq-handicap =
    .question = How do handicaps work?
    .answer = The weaker player starts with one to four corners. Set `start` in `/play` or `/challenge` to get or give them. A handicap game can't be rated.
    .asked =
        handicap; head start; my friend is much better than me make it fair; free corners; give odds; why is there a
        disc in the corner at the start

faq-anywhere =
    .question = Can I play in DMs, or where the bot is not added?
    .answer = Yes. Tap **Add to my account** in `/help`, and my commands follow you to every DM, group and server. Your friend installs nothing. Only tournaments, `/leaderboard` and `/admin` need me in the server. To remove me again, use Authorised Apps in Discord's settings.
    .asked =
        can i challenge a friend in dm; play in a group chat; group dm; user install; add the app to my account; use it
        everywhere; server without the bot; im not an admin; does my friend need to install it; remove the bot from my
        account; play with my friend in dms; play a friend in private messages

faq-hidden =
    .question = Why can't my friend see my challenge?
    .answer = In a server that has not added me, Discord shows my answers only to you unless you have the Use External Apps permission. Challenge them in a DM, or ask a moderator to add Outflank.
    .asked =
        my challenge is only visible to me; use external apps; challenge is hidden; challenge came out private

faq-find =
    .question = How do I find an opponent?
    .answer = `/find` pairs you with someone on any server who wants the same `clock`, the nearest rating first. You each play on a board where you asked. It looks for ten minutes, or a day for a slow clock; **Cancel** stops it. When a game with a live clock begins, your other searches and challenges for one are closed.
    .asked =
        matchmaking; random opponent; nobody to play with; play a stranger; play online; can i play someone on another
        server; cross server; queue; leave the queue; stop searching; cancel my search; how long does the search take; is anyone waiting;
        my server is dead

faq-strangers =
    .question = What does a stranger learn about me?
    .answer = Only your display name and your rating across servers: never your id, server or channel. There is no chat. After the game, **Never pair us again** keeps you apart; to undo that, tap it again and then **Allow it again**.
    .asked =
        is find anonymous; can my opponent see my server; can i chat with my opponent; message my opponent; never pair
        us again; avoid a player; unblock someone; tapped never pair by mistake; block a stranger; dont match me with them again; who is my opponent from find

faq-elsewhere =
    .question = Can I carry on a game somewhere else?
    .answer = Yes. `/board` with its number, or its button in `/games`, gives you a board of your own anywhere. It lasts in your DM with me, and is private elsewhere. All of a game's boards stay in step.
    .asked =
        move my game to another channel; continue in dm; continue my game on another server; make my move from another server; second board; play my turn
        from somewhere else; switch channel; two boards for one game

faq-dms =
    .question = Can you send me my turns by DM?
    .answer = Yes. Tap **Tell me by DM** on a reminder, or switch **DMs** on in `/preferences`. Each turn of a slow game then comes as a board that you can move on, with no ping in the channel. To stop them, tap **Stop DMs** or switch them off there.
    .asked =
        can you dm me; tell me by dm; direct message when its my turn; stop dming me; turn off dms; why did you dm me;
        i dont get your dms; why am i not getting dms; dm notifications; pm me

faq-refresh =
    .question = What is Refresh for?
    .answer = I can update a private board, or one where I am not a member, for only 15 minutes after a tap. **Refresh** shows whatever has happened since. For a slow game, **Tell me by DM** saves you looking.
    .asked =
        refresh button; why do i have to refresh; board in our dm is behind; time ran out but the board still shows the game;
        no reminders in a group dm

faq-apps =
    .question = What is in the Apps menu?
    .answer = Hold or right-click a person, and pick Apps, then **Challenge**. On a message with moves, a game file or one of my boards, pick Apps, then **Review game**.
    .asked =
        right click; long press; context menu; apps menu; review a game from a message; challenge from a profile; review
        the moves that someone posted

faq-clock =
    .question = Is there a time limit?
    .answer = Between people, yes: three days a move, unless the challenge or the server sets another `clock`, such as `5+3`, `12h` or `1d`. Against the bot there is none, but a game left for 30 days is closed.
    .asked =
        timer; time control; how long do i have to move; how do i set a clock; default clock; can i play without a
        clock; untimed; how much time is left; do games expire; is there a clock against the bot; can i add time; can i
        pause the clock; change the clock

faq-live-clock =
    .question = What does 5+3 mean?
    .answer = Five minutes each for the whole game, and three seconds more after each move. `blitz` is 5+3 and `rapid` is 15+10. Each side's first move costs nothing, but must come within two minutes, or the whole clock if that is less.
    .asked =
        5+3; 3+2; 10+5; what is increment; blitz; rapid; bullet; fast game; speed game; fischer clock; when does the
        clock start; why did my time go up; live clock; clock isnt ticking down

faq-slow-clock =
    .question = What do 12h and 3d mean?
    .answer = Twelve hours, or three days, for each move; the time starts afresh every turn. You get a reminder, and a warning before it runs out. The longest is `14d`.
    .asked =
        3d; 1d; 12h; 24h; correspondence; daily game; days per move; hours per move; slow game; play over several days;
        async; one move a day; longest time control

faq-flag =
    .question = What if my opponent stops moving?
    .answer = They lose when their time runs out, and you need do nothing; the board says when. If that is before both sides have moved, there is no result, or in a tournament a forfeit. Time in which the bot was down is not charged. Nobody loses on a turn that I could not show them: that game has no result.
    .asked =
        my friend isnt moving; opponent is afk; opponent left; they stopped playing; stalling; taking forever; claim the
        win; what happens when time runs out; i lost on time; timeout; flag; ghosted; do i lose time if the bot goes
        down; nudge my opponent; nudge the other player; why does it say no result; opponent left the server

faq-rating =
    .question = How do ratings work?
    .answer = Each server has its own Glicko-2 ratings, from 1500, and one more across servers is for `/find` and DMs. Beating a stronger player gains more, and the size of the win doesn't count. `/stats` shows yours.
    .asked =
        elo; what is my rating; glicko; starting rating; how is rating calculated; why did i lose so many points; why
        did my rating jump; what is a good rating; is my rating the same on every server; global rating; why do i have two ratings; reset my
        rating; how to rank up

faq-rated =
    .question = Which games are rated?
    .answer = Only games between people with `rated` set to True, in `/challenge`, `/find` or `/tournament create`. They allow no undo or handicap. Games against the bot never change a rating.
    .asked =
        how do i play a rated game; ranked; why didnt my rating change; do bot games count for rating; casual or unrated
        game; i won but got no points; rated vs unrated; how do i get a rating; play unranked; are tournament games rated

faq-provisional =
    .question = What is the ? after a rating?
    .answer = It marks a provisional rating: one that rests on few games, and so moves fast. It goes after about a dozen rated games, and comes back after many months away.
    .asked =
        question mark next to my rating; provisional; 1500?; rating deviation; does rating decay if i dont play;
        inactive; how many games until established

faq-leaderboard =
    .question = Who is the best here?
    .answer = `/leaderboard` has three boards for this server. One rated game puts you on **Rating**, solving the day's puzzle here on **Puzzles**, and any win against a person on **This month**.
    .asked =
        leaderboard; rankings; top players; why am i not on the leaderboard; leaderboard is empty; there is no leaderboard here; who is number one;
        scoreboard; global leaderboard; what rank am i

faq-month =
    .question = How does the monthly leaderboard work?
    .answer = **This month** in `/leaderboard` counts the different people whom you have beaten in this server, rated or not. Beating one friend again adds nothing. It starts afresh on the first of each month, in UTC, and shows last month's winner.
    .asked =
        this month board; monthly ranking; who won last month; my win did not count this month; when does the month reset;
        season; player of the month

faq-stats =
    .question = Where can I see my results?
    .answer = `/stats` shows your rating and its chart, your results against people, and those against each level of the bot. Give it a `player` to see theirs, and your score against them. Only you see your puzzle rating and your private games.
    .asked =
        stats; my record; win rate; wins and losses; how many games have i won; head to head; profile; someone elses
        stats; rating graph; my record against the bot

faq-tournament =
    .question = How do I run a tournament?
    .answer = Use `/tournament create`. People tap **Join**, you tap **Start**, and the rounds run by themselves. Anyone can run one, for 2 to 64 players; `/tournament cancel` calls it off.
    .asked =
        create a tournament; host a tourney; start the tournament; how many players can a tournament have; who can make
        tournaments; cancel a tournament; club night; league; organise a competition; name a tournament

faq-schedule =
    .question = Can a tournament begin at a set time, or pause between rounds?
    .answer = Yes. In `/tournament create`, `begins:2h` starts it by itself in two hours, with a ping shortly before, and `pause:5m` sets the break between rounds. The organiser can tap **Hold** or **Next round** on a round's message.
    .asked =
        schedule a tournament; when does the next round start; break between rounds; pause the tournament; hold the next
        round; delay the start of the tournament; start the tournament automatically tonight

faq-rulings =
    .question = Can a tournament's result be corrected?
    .answer = Its organiser or a moderator uses `/tournament result` to name the winner of a game or a forfeit, give a draw or order a replay, even after the end. Only a moderator's ruling moves ratings, and only a moderator can rule on the organiser's own game. `/tournament remove` takes a player out.
    .asked =
        wrong result in the tournament; change a tournament result; replay a tournament game; player disconnected in the
        tournament; kick someone from the tournament; remove a player; disqualify; arbiter; organiser powers

faq-past-tournaments =
    .question = Can I see or download a tournament's results?
    .answer = `/tournament standings` has the crosstable or bracket, and a menu of the server's past tournaments. `/tournament export` gives a CSV crosstable and a PGN of the games. `/stats` lists your latest places.
    .asked =
        past tournaments; tournament history; who won the last tournament; crosstable; export the tournament; csv;
        spreadsheet of results; download all the tournament games; see the bracket

faq-entering =
    .question = How do I join or leave a tournament?
    .answer = Tap **Join** on its message; a Swiss takes latecomers too. **Sit out** skips the next round. `/tournament withdraw` takes you out, and resigns your game in it. If you never make your first move in a round, you forfeit and are withdrawn until you tap **Come back**.
    .asked =
        join tournament; sign up; enter the tourney; drop out; withdraw; leave the tournament; can i join late; no show;
        missed my round; who do i play next; where is my tournament game; sit out a round; skip a round; rejoin

faq-claim =
    .question = What if Dark never turns up for a tournament game?
    .answer = Under a live clock I ping you when Dark's flag falls, and you have up to two minutes to tap **Claim the win**. If you don't, you both forfeit. Under a slow clock you win by forfeit with no claim.
    .asked =
        claim the win button; double forfeit; why did we both forfeit; neither player turned up; tournament opponent never showed up

faq-formats =
    .question = What is a Swiss, a round robin or a knock-out?
    .answer = In a round robin everyone plays everyone, and in a double one with each colour. A Swiss has fewer rounds, each against someone new with a similar score. In a knock-out the loser leaves, and a draw is replayed. Whoever has no opponent gets a bye, which is a point in a Swiss.
    .asked =
        swiss; round robin; swiss vs round robin; tournament formats; how do pairings work; how many rounds; what is a
        bye; odd number of players; knockout or elimination bracket; double round robin; seeding

faq-tie-breaks =
    .question = How do tie-breaks work?
    .answer = A win is one point and a draw a half. Equal points are split by the Brightwell quotient: your discs, plus six for each point that your opponents scored. After that, discs alone. See `/tournament standings`.
    .asked =
        tiebreak; tie breaks; tiebreaker; brightwell quotient; same points but ranked lower; tournament standings;
        tournament points; who is winning the tournament; tied in the tournament; buchholz

faq-unplaced =
    .question = Why does someone have no place in the standings?
    .answer = A player who was removed takes no place. Nor does one who leaves a round robin with under half of their games played: all their results are struck, for their opponents too.
    .asked =
        results struck; unplaced; dash instead of a place; my point vanished after someone withdrew; marked as removed

faq-fair-play =
    .question = Can people cheat with the engine?
    .answer = Not with this one. While you play a person, I refuse you hints, reviews and `/explore` for that game, and for any position near it. I can't see other programs; a moderator can strike a result with `/admin void`.
    .asked =
        my opponent is cheating; anti cheat; report a cheater; can i use hints against a friend; why cant i review
        during my game; that would help you in game; fair play; are engines allowed; why is hint blocked

faq-hidden-moves =
    .question = Why are some moves of my review hidden?
    .answer = They come within three moves, or a disc or two, of a game that you are still playing against a person or voting in. The summary, the chart and the accuracy leave them out. Review the game again when yours is over.
    .asked =
        hidden moves; move is hidden; gap in the review chart; padlock in the review; review leaves out moves; too near a live game

faq-learn =
    .question = Is there a tutorial?
    .answer = `/learn` teaches the game in eight taps, and you can skip any step. Its **Advanced lessons** cover wedges, tempo, unbalanced edges, the Stoner trap and counting. `/rules` and `/strategy` have the rest, with pictures.
    .asked =
        tutorial; lessons; teach me; beginner guide; walkthrough; training; where can i learn; skip a lesson; advanced lessons

faq-hint =
    .question = Can I get a hint?
    .answer = Against the bot, tap **Hint** or use `/hint`. It names the best move, and **Details** shows what each move is worth. After a hint or an undo the game no longer counts, so I ask you first.
    .asked =
        hint; what is the best move; suggest a move; what should i play; help me with this move; what does helped mean;
        are hints limited; does using a hint count

faq-coach =
    .question = Can you warn me before a blunder?
    .answer = Yes. Use `/play` with `coach` set to True. If your move plainly gives away a corner or the game, I hold it back and ask, up to three times a game. You can tap **Play it anyway**. A game in which I asked counts as helped.
    .asked =
        coach; coach mode; play with a coach; warn me before a bad move; stop me from blundering; blunder check; play it
        anyway; why was my move held back; it asked if i still want to play it; training wheels

faq-values =
    .question = What do values like +4 mean?
    .answer = How many discs ahead (+) or behind (-) you finish with best play from there. They are estimates at first, and exact from 22 empty squares in a review, or 20 in a hint or `/explore`.
    .asked =
        numbers on the hint; plus and minus numbers; evaluation; eval; what does -6 mean; what is discs lost; exact or
        estimate; how do i read the review graph; what does the chart mean; the hint was a bad move; how accurate is the analysis

faq-review =
    .question = Why did I lose?
    .answer = Tap **Review** under the game, or use `/review`. It shows one mistake of yours at a time, and what would have been better. **Try it again** lets you look for that move yourself, and **Details** has the chart and all the figures.
    .asked =
        review my game; analyse; analysis; where did i go wrong; show my mistakes; blunders; post game analysis;
        analyse a position; try again from a move; review an old game; next mistake; try it again; which side was mine;
        what does the red mark in the review mean

faq-accuracy =
    .question = How is accuracy worked out?
    .answer = It says how much of what was at stake you kept. Best moves all through give 100%, and moves at random give about 25%. A move counts for more while the game is open, and for little once it is decided. You find it under **Details** in a review.
    .asked =
        accuracy; what does the percentage in the review mean; what is a good accuracy; accuracy score; why is my
        accuracy so low

faq-deeper =
    .question = What does Deeper do?
    .answer = It looks further ahead, and is exact from 24 empty squares. In a review's **Details** it grades the whole game again, and on the analysis board it looks at that one position. It waits while the engine is busy with games.
    .asked =
        deeper button; deep analysis; more exact review; stronger analysis; the review is wrong; deeper is slow

faq-explore =
    .question = Can I try other moves?
    .answer = `/explore` opens a private board for a game, a position or an opening's name. It shows each move's value and the best line. Tap to play either side, go back, or play from there against the bot.
    .asked =
        explore; analysis board; what if i had played another move; try a variation; see the best line; study an
        opening; opening explorer; sandbox; move both sides; what do people play here

faq-position =
    .question = Can I start a game from a position?
    .answer = Give `position` to `/play` or `/challenge`: moves, a board and side, or an opening's name. Such games are never rated.
    .asked =
        start from a position; drill an opening; practise the tiger against the bot; custom starting position; play
        from a given board; start after some moves

faq-replay =
    .question = Can I watch a game again?
    .answer = Tap **Replay** under it, or use `/replay`, for an animation of the whole game.
    .asked =
        replay; gif; animation; rewatch; video of my game; share my game; go through the moves again

faq-transcript =
    .question = How do I get a game's moves?
    .answer = `/transcript` writes them out as moves, a board, GGF or PGN, which other Reversi programs open. PGN has the names, the date and the result.
    .asked =
        transcript; export a game; move list; download my game; copy the moves; save a game; ggf; open my game in
        another program; game record; export to wzebra; export as pgn

faq-import =
    .question = Can I bring in a game from elsewhere?
    .answer = Yes. Paste it in `game`, or attach it as `file`, in `/review`, `/explore`, `/replay` or `/transcript`. I read move lists such as `f5d6c3`, boards, PGN, GGF, SGF, Othello Quest and WTHOR files, up to 8 MB. Links are never fetched.
    .asked =
        import a game; paste a game; upload a file; othello quest game; game from another app or site; what formats can
        you read; pgn; sgf; wthor; load a position; it cant read my game; import from wzebra; my transcript is invalid; f5d6c3d3c4; analyse a game from eothello or playok; set up
        a custom position

faq-puzzle =
    .question = How do the puzzles work?
    .answer = `/puzzle` sets an endgame with exactly one winning move. The day's is the same for everyone, changes at midnight UTC, and gets harder from Monday to Sunday. For as many more as you like, give a `difficulty`, or a `theme`: the ending, a corner, a pass or parity.
    .asked =
        daily puzzle; puzzles; when is the next puzzle; when does the puzzle reset; more puzzles; harder puzzle; puzzle
        answer; can i retry the puzzle; endgame practice; puzzle of the day; my move wins too but is marked wrong; puzzle themes

faq-puzzle-post =
    .question = Can the daily puzzle be posted in a channel?
    .answer = Yes. Someone with Manage Server picks the channel with `/admin settings puzzles`. I post it there at once, and then soon after each midnight UTC. People solve it privately, the post lists who has, and the next day it shows the answer. **Stop** in `/admin settings` ends it.
    .asked =
        post the puzzle automatically every day; puzzle channel; stop the daily puzzle posts; the puzzle was not posted today;
        yesterdays answer; who solved todays puzzle; set up puzzles for my server

faq-share =
    .question = How do I share my puzzle result?
    .answer = Solve the day's `/puzzle` and tap **Share**. It posts one line with no spoiler: a red square for each wrong try, a green one, and your streak.
    .asked =
        share button; show off my result; what do the red and green squares mean; like wordle; does sharing spoil the answer

faq-mistakes =
    .question = Can I practise my own mistakes?
    .answer = Yes. When you `/review` a game of yours, I keep each mistake where one move was clearly best. `/puzzle` with the theme **My mistakes** sets them again. One that you solve comes back after a day, and then after longer and longer gaps.
    .asked =
        my mistakes theme; puzzles from my own games; no mistakes waiting; retry my blunders; redo my mistakes; train on my errors

faq-puzzle-rating =
    .question = How does the puzzle rating work?
    .answer = It starts at 1150, rises when you solve a puzzle with no wrong move, and falls at your first wrong one. Longer puzzles are worth more. It picks the difficulty when you give only a `theme`, and `/stats` shows it. Your own mistakes aren't rated.
    .asked =
        puzzle rating; puzzle elo; my puzzle rating went down; are puzzles rated; puzzle score

faq-streak =
    .question = How do streaks work?
    .answer = Solve the day's `/puzzle`, at any attempt, on days in a row. Days change at midnight UTC, and a missed one starts you again. Practice puzzles don't count. `/stats` shows yours.
    .asked =
        streak; i lost my streak; my streak reset; does a wrong answer break my streak; missed a day; restore streak;
        see my streak

faq-help =
    .question = What can Outflank do?
    .answer = You can play me or your friends, run tournaments, solve puzzles and have your games reviewed. `/help` starts the main things, and lists every command.
    .asked =
        help; commands; list of commands; what can you do; what is this bot; features; what is the prefix; hello; who
        are you; what is outflank

faq-reminders =
    .question = How do I stop the pings?
    .answer = `/preferences` turns off reminders, and can refuse challenges. Reminders come only in slow games: one after 15 minutes, and a warning before your time runs out. You are still told when a game starts or ends without you.
    .asked =
        stop pinging me; turn off notifications; mute the bot; reminders; too many pings; stop tagging me; will i be
        notified when its my turn; remind me to move; i didnt get a reminder; why did you ping me; turn
        reminders on

faq-refuse =
    .question = How do I stop people challenging me?
    .answer = Turn **Challenges** off in `/preferences`. Also, once you decline someone, their challenges don't ping you for a day. After a game with a stranger, tap **Never pair us again**.
    .asked =
        block challenges; someone keeps challenging me; refuse challenges; challenge spam; block a user; do not disturb;
        why cant i challenge this person; not taking challenges

faq-contrast =
    .question = I can't tell the colours apart
    .answer = Turn on **High contrast** in `/preferences`, for flat, outlined discs on blue. Every mark also has a shape of its own, so none relies on colour.
    .asked =
        im colorblind; colourblind mode; high contrast; hard to see the pieces; change the board colour; themes; skins;
        dark mode; green hurts my eyes; customise the board; board is too small; bad eyesight

faq-text-board =
    .question = What if I can't see the picture?
    .answer = Every picture has a description for screen readers, and **Text board** in `/preferences` also writes the position out, row by row. That helps if pictures don't load, too.
    .asked =
        does it work with a screen reader; picture wont load; im blind; accessibility; text board; text mode; alt text; image wont load; i cant see the board
        picture; no image; save mobile data; ascii or emoji board

faq-preferences =
    .question = What can I set for myself?
    .answer = `/preferences` sets your language, and switches high contrast, a text board, reminders, challenges and DMs. It can also make reviews open on their details. Your choices follow you to every server.
    .asked =
        settings; where are my settings; preferences; my options; change my settings; do my settings carry over; details
        first; always show the chart first

faq-language =
    .question = Does it speak other languages?
    .answer = Yes: English, Japanese, French, Spanish, Portuguese and German. I follow your Discord's language, unless you choose one in `/preferences`. A board is in the language that its players share, or in the one set with `/admin settings language`. Commands keep their English names.
    .asked =
        change language; spanish; japanese; french; german; portuguese; translation; hablas espanol;
        why is the board in another language; set the server language; the translation is wrong

faq-privacy =
    .question = What do you store about me?
    .answer = Your Discord id and name, your games, ratings, puzzle solves, votes and settings. They are kept until you delete them, and `/privacy export` shows it all. I read a message only when someone chooses **Review game** on it. `/help` links to my host's privacy policy, if they have set one.
    .asked =
        privacy; my data; what data do you collect; gdpr; export my data; download my data; do you read my messages; do
        you sell data; is this bot safe; privacy policy; tracking; how long are games stored

faq-delete =
    .question = How do I delete my data?
    .answer = Use `/privacy delete`. It asks first, then resigns your live games and removes your id, name, ratings and settings everywhere. Opponents keep their games, against an anonymous player.
    .asked =
        delete my data; delete my account; forget me; erase everything; wipe my stats; reset my stats; remove me; clear my history; who
        is anonymous

faq-restored =
    .question = Why does a button say that the bot was restored from a backup?
    .answer = My host had to go back to an earlier copy of my data. Games, challenges and tournaments from after that copy are lost, and their numbers are used again, so their old buttons do nothing. Older games go on from where the copy has them, and `/board` shows each as it stands.
    .asked =
        restored from a backup; rollback; rolled back; data loss; two games have the same number

faq-cost =
    .question = What does it cost?
    .answer = Nothing. Outflank is free, with no adverts, paid features or account to make.
    .asked =
        is it free; price; do i have to pay; premium; subscription; ads; donate; patreon; do i need an account; do i
        need nitro; vote to unlock

faq-source =
    .question = Can I host it myself?
    .answer = Yes. Outflank is open source, under the MIT licence: one Rust program with its database inside. Its README has the steps. Take faults and ideas to whoever runs this copy.
    .asked =
        open source; source code; github; self host; run my own copy; docker; licence; who made this bot; what is it
        written in; report a bug; suggest a feature; contact the developer; support server; contribute; api

faq-invite =
    .question = How do I add it to my server?
    .answer = Tap **Add to a server** in `/help`, and pick the server; that needs Manage Server. If you remove me, the server's games and ratings are deleted after 30 days.
    .asked =
        invite the bot; invite link; add to my server; install; set up the bot; get this on another server; remove the
        bot; kick the bot; what happens if i remove it

faq-channel =
    .question = How do I keep it to one channel?
    .answer = In Server Settings, open **Integrations**, then Outflank. There you can allow its commands in only some channels, or for some roles.
    .asked =
        restrict to one channel; limit the bot to a channel; disable in general; only in the games channel; block
        commands in a channel; only certain roles; disable a command; integrations; ban a user from the bot; ban someone; whitelist
        channel

faq-permissions =
    .question = Which permissions does it need?
    .answer = View Channel, Send Messages, Send Messages in Threads, Attach Files and Create Public Threads; never Administrator. Games work without them, but boards may not keep up by themselves.
    .asked =
        permissions; missing permissions; does it need admin; bot cant post; i lack attach files; slash commands dont
        show up; commands not appearing; why is the board only letters; what perms

faq-server-settings =
    .question = What can a server set?
    .answer = `/admin settings` sets the default `clock`, opens each game in a thread of its own with `threads`, turns off `reminders` in this server's channels, picks a channel for `puzzles`, and sets the `language`. It needs Manage Server. The welcome is posted only once, and you can delete it.
    .asked =
        turn off the welcome; server settings; admin settings; configure the bot; threads; put games in threads; games are flooding the
        channel; bot is spamming my server; too much clutter; change the default clock for the server; turn off
        reminders for everyone; why did it make a thread; server wide

faq-moderators =
    .question = What can moderators do?
    .answer = With Manage Server, `/admin abort` ends a live game with no result, and `/admin void` strikes a finished one and works the ratings out again.
    .asked =
        mod commands; admin commands; abort a game; void a game; end someone elses game; remove a result; force stop a
        stuck game; who counts as a moderator; reset the leaderboard; someone is farming rating; undo a rating change
