command-learn = Never played? Learn in eight taps

learn-heading = ### { $number } of { $lessons }: { $title }
# $effect is one of the effects below, and $moral the lesson's own.
learn-right = ✅ **Right:** { $effect } { $moral }
learn-wrong = ❌ { $effect } Try another.
learn-finished =
    ### Ready to play
    That is all you need for a first game. As in this picture, a gold ring marks the last move, and a diamond each disc that it flipped.
learn-wins =
    { $discs ->
        [one] ✅ **Right:** { $square } wins by { $discs } disc. { $moral }
       *[other] ✅ **Right:** { $square } wins by { $discs } discs. { $moral }
    }
learn-loses =
    { $discs ->
        [one] ❌ With best play, { $square } loses by { $discs } disc. Try another.
       *[other] ❌ With best play, { $square } loses by { $discs } discs. Try another.
    }
learn-reply = -# Light's best reply would be { $square }.
learn-club-finished =
    ### That was the last lesson
    Look for these ideas in your own games. `/review` shows where they came up, and `/puzzle` has endings by `theme`.
button-more-lessons = Advanced lessons
button-skip = Skip
button-first-game = Meet your first opponent

## What the tapped square does

effect-traps-nothing = { $square } traps nothing: no line from it runs over a light disc to a dark one.
effect-flips =
    { $discs ->
        [one] { $square } flips { $discs } disc.
       *[other] { $square } flips { $discs } discs.
    }
effect-leaves =
    { $moves ->
        [0] { $square } leaves Light no move.
        [one] { $square } leaves Light { $moves } move.
       *[other] { $square } leaves Light { $moves } moves.
    }
effect-takes-corner = { $square } takes a corner.
effect-can-be-flipped = { $square } can be trapped between two discs, so Light may flip it later.
effect-offers-corner = { $square } lets Light take the { $corner } corner.
effect-offers-no-corner = { $square } offers no corner.
effect-frontier = { $square } leaves you { $discs } frontier discs.
effect-last-in-region = { $square } is the last move in its region.
effect-opens-pair = { $square } opens a region of two, so Light gets the last move there.

## The lessons, in each of which the learner is Dark

lesson-outflanking =
    .title = Outflanking
    .task =
        You are Dark. You move by placing a disc so that light discs are trapped in a straight line between it and another of yours. They then flip to your colour.

        {""}**Only one of the labelled squares traps anything. Tap its button.**
    .moral = It trapped d4 against your disc on d5. Every move must outflank like this.

lesson-many-lines =
    .title = Many lines at once
    .task =
        Lines run across, up and down, and diagonally, and one move flips every line that it closes.

        {""}**Find the move that flips five discs.**
    .moral = Only lines from the disc you placed count: flipped discs don't flip others. Whoever has more discs at the end wins.

lesson-passing =
    .title = Passing
    .task =
        A player who can't outflank anything has to pass, and the other moves again.

        {""}**Leave Light with no move.**
    .moral = Light has to pass. When neither side can move, the game ends.

lesson-corners =
    .title = Corners
    .task =
        Most discs can be flipped back, so flipping many means little until the end.

        {""}**Play the one disc that can never be flipped.**
    .moral = Nothing can get behind a corner, and discs that join it along an edge are safe too.

lesson-x-squares =
    .title = X-squares
    .task =
        The squares that touch a corner diagonally are X-squares. A disc there gives your opponent something to jump over.

        {""}**Find the move that doesn't give Light a corner.**
    .moral = Stay off an X-square while its corner is empty.

lesson-mobility =
    .title = Mobility
    .task =
        A player with few moves soon has to play a bad one. So look at what a move gives your opponent.

        {""}**Leave Light the fewest moves.**
    .moral = A quiet move flips little and opens nothing up. It is usually the best kind.

lesson-frontier =
    .title = The frontier
    .task =
        Your frontier is your discs that touch an empty square. They are what your opponent moves against.

        {""}**Keep your frontier as short as you can.**
    .moral = Flip inner discs, and leave your opponent's walls standing.

lesson-parity =
    .title = Parity
    .task =
        At the end the empty squares form regions, and whoever moves last in a region keeps what they flip.

        {""}**Play where you get the last move, and win.**
    .moral = Play into odd regions, and let your opponent open the even ones.

## The advanced lessons

lesson-wedge =
    .title = Edges and wedges
    .task =
        A disc that lands on an edge between two of your opponent's is a wedge. It can't be flipped along that edge, and you can play from it towards either corner.

        {""}**You are Dark. Find the wedge that wins.**
    .moral = Light can't dislodge the wedge, and from it you reach h8. Never leave a gap of one square in your own edge.

lesson-tempo =
    .title = Tempo
    .task =
        A move that opens nothing new for your opponent gains a tempo: it hands them the turn, with the same bad choices as before.

        {""}**You are Dark. Leave Light only moves that give up a corner.**
    .moral = Light has run out of safe moves. Save a spare move like this until it leaves your opponent with none.

lesson-unbalanced-edge =
    .title = Unbalanced edges
    .task =
        Light's five discs on the left edge reach the square next to a8, but stop two short of a1. Such an edge is unbalanced: if its owner takes the corner on the open side, a gap is left for a wedge.

        {""}**You are Dark. Offer a corner to win an edge.**
    .moral = If Light takes a1, you wedge at a2 and get a8 with the whole edge. If not, you have had a free move.

lesson-stoner =
    .title = The Stoner trap
    .task =
        Light's bottom edge stops next to the a8 corner. To trap it, first play the X-square at the far end, while Light can't take that corner. Then attack along the edge.

        {""}**You are Dark. Set the trap.**
    .moral = Next, f8 attacks a8. If Light defends with g8, that flips g7 and hands you h8. Either way you get a corner.

lesson-counting =
    .title = Counting an ending
    .task =
        Count only your own discs: add the one you place and those you flip, and take away those that Light flips back. You have 30, and 33 wins.

        {""}**You are Dark. Count each move to the end.**
    .moral = From 30: h7 adds two, f8 takes two back, and g8 adds three, which makes 33.
