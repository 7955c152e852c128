# A line that would begin with * or [ has {""} before it, which shows as nothing.

command-help = What Outflank can do
command-rules = How to play, with pictures
command-strategy = How to win, with pictures
    .topic = Where to start (default: Corners)

help-opening =
    ## Outflank
    Play Reversi here. To move, tap the button with the same label as the square. A gold ring marks the last move, diamonds the discs it flipped, and a small ring your move before my reply.
    Start with a button, or ask me anything with `/faq`.
help-welcome =
    Hello, I'm Outflank. Play Reversi here against me or each other, one tap a move. `/help` has the rest.
    -# For this server's owner: `/admin settings puzzles` has me post a puzzle in a channel every day, and `/admin settings private` keeps games against me out of the channels.
button-privacy-policy = Privacy policy
button-terms = Terms of service
button-contact = Report a problem
check-board = My host is checking that I can show a board here. It will go in a moment.
help =
    ### Play
    `/play` the bot: 18 opponents, from Beginner to Master, in a whole game or a short one
    `/challenge` a friend, or anyone here, and `/find` an opponent anywhere
    `/games` lists your games and challenges, and `/board` brings one to you
    `/move`, `/undo`, `/draw` and `/resign` do what the buttons do
    `/transcript` writes out the moves
    ### Learn
    `/learn` teaches the game in eight taps; `/rules`, `/strategy` and `/faq` have the rest
    `/hint` shows your best move against the bot, and `/play coach` warns you before a blunder
    `/review` shows why you lost, and `/replay` animates a game
    `/explore` lets you try any move in a game, a position or an opening
    `/puzzle` is a new endgame every day, or practice by `theme`
    `/train` drills openings, and brings back what you missed
    ### Compete
    `/challenge` also takes a `clock` and `rated`
    `/stats` shows whom you have beaten, and `/leaderboard` who leads here
    `/tournament create` opens a Swiss, a round robin, a knock-out or a league
    ### Settings
    `/preferences` for language, high contrast, a text board, reviews, reminders, challenges and DMs
    `/privacy` to export or delete your data, and `/admin` for moderators
button-learn = Learn
button-rules = Rules
button-strategy = Strategy

## The rules. Each page has a diagram, and tests check what the text says of it.

page-rules =
    .title = The rules
    .text =
        Finish with more discs than your opponent.

        {""}**The start.** Light has d4 and e5, Dark has e4 and d5, and Dark moves first.
        {""}**Outflanking.** Place a disc so that a straight, unbroken line of your opponent's discs lies between it and another of yours. Every such line flips to your colour, all at once. A move must flip something.
        {""}**No chains.** Only the disc you place outflanks. Flipped discs do not set off further flips.
        {""}**Passing.** With no move, you pass, and the bot does that for you. If you have a move, you must play.
        {""}**The end.** The game ends when neither side can move.
        {""}**Scoring.** Count the discs. Empty squares go to the winner, so a score adds up to 64. A draw is 32-32.

        Below is the start, with Dark's four possible moves.

page-outflanking =
    .title = Outflanking
    .text =
        Lines run across, up and down, and diagonally. One move can close several, and all of them flip: you don't get to choose. An empty square breaks a line.

        Dark has just played **c6**, the ringed disc. It closed two lines and flipped the five discs marked with a diamond.

page-chains =
    .title = No chains
    .text =
        Some rule sheets suggest that a flipped disc goes on to flip others. It doesn't: only lines that start at the disc you placed count.

        Dark has just played **c2** and flipped d3. Now d4 lies between two dark discs, d3 and d5, and it stays light.

page-passing =
    .title = Passing
    .text =
        If none of your moves would flip anything, you pass and your opponent goes again. You stay in the game, and play as soon as you have a move. You may never pass by choice.

        Light has just played **h6**. Dark cannot outflank anywhere, so it is Light's move again.

page-scoring =
    .title = The end
    .text =
        The game ends when neither side can move, usually because the board is full. More discs wins, and any empty squares are added to the winner's score. In a draw they are shared.

        Here Light has lost every disc, so nobody can move. Dark's 13 discs and the 51 empty squares make it **64-0**.

## Strategy. Each page has a diagram, and tests check what the text says of it.

page-corners =
    .title = Corners
    .text =
        Nothing can get behind a corner, so a disc there is yours for good. It also anchors its edges: discs that run unbroken from your corner are just as permanent, and safe ground grows out from them.

        Dark holds **a1**. None of the seven marked discs can ever be flipped.

page-x-squares =
    .title = X-squares and C-squares
    .text =
        Your opponent can reach a corner only over one of your discs next to it.

        An **X-square** touches a corner diagonally. While that corner is empty, playing there usually gives it away. A **C-square** touches a corner along the edge: less dangerous, but look twice. Once the corner is taken, both are ordinary squares.

page-mobility =
    .title = Mobility
    .text =
        Mobility is how many moves you have. With many you can pick a good one; with few you will soon have to play a bad one. Each of your discs is something for your opponent to outflank, so fewer discs often means more moves.

        Dark has just 3 discs to Light's 15, but 11 moves to choose from. Light would have only 3.

page-quiet-moves =
    .title = Quiet moves
    .text =
        A quiet move flips little and opens up few new moves for your opponent. Before you play, ask what the move gives them, not what it takes.

        Dark's **c8** flips one disc and leaves Light 3 moves. f6 flips two and leaves 7, and g2 flips three and leaves 8.

page-frontier =
    .title = The frontier
    .text =
        Frontier discs are those that touch an empty square. Every move is played next to the other side's frontier, so keep yours short and stay in the middle. If your opponent builds a wall, don't break through it.

        Light's frontier is the 14 marked discs, and Dark's is only 3. That gives Dark 18 moves, against 2.

page-tempo =
    .title = Tempo
    .text =
        You must move if you can, so whoever runs out of safe moves first has to play a bad one. A spare move that gives your opponent nothing new gains a tempo: it hands the problem back to them.

        After Dark's **b1**, Light's only moves are the X-squares b2 and g7. Either one lets Dark take a corner.

page-parity =
    .title = Parity
    .text =
        Near the end, the empty squares split into regions. The last move in a region usually keeps what it flips, so you want that move. Play into regions with an odd number of squares, and let your opponent open the even ones.

        Here a2 and b2 are a pair, and **h2** stands alone. Dark wins by 10 with h2, and loses by opening the pair.

page-disc-count =
    .title = Disc counts
    .text =
        Only the final count matters. Until late, most discs can still flip, and a big lead is mostly a big target. Count moves and permanent discs instead, and start counting discs in the last few moves.

        With eight squares left, Dark trails 7-49. With best play on both sides, Dark wins **47-17**.
