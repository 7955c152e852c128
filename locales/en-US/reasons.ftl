# Why one move is better than another. A `.harm` follows a sentence that names the worse move, and a
# `.merit` one that names the better. Either may be shown without the other, and about anyone's move,
# so neither says "you". $opponent is a name or a colour, and $reply is their answer to the worse move.

reason-none = The best answer for { $opponent } is **{ $reply }**.

## Corners

reason-allows-wipe-out =
    .harm = It lets { $opponent } take every disc and end the game.
    .merit = It keeps the game going.
reason-misses-wipe-out =
    .harm = It misses a chance to end the game at once.
    .merit = It flips the last opposing disc, and wins at once.
reason-gives-corner =
    .harm = The discs that it flips let { $opponent } take the corner **{ $corner }**.
    .merit = It keeps the corner **{ $corner }** out of reach for now.
reason-gives-corner-beside =
    .harm = It is next to an empty corner, and lets { $opponent } take that corner, **{ $corner }**.
    .merit = It keeps the corner **{ $corner }** out of reach for now.
reason-ignores-threat =
    .harm = It doesn't stop { $opponent } from taking the corner **{ $corner }**.
    .merit = It cuts off the way to the corner **{ $corner }**.
reason-allows-attack =
    .harm = { $opponent } can answer **{ $reply }**, and then can't be kept out of the corner **{ $corner }**.
    .merit = It keeps the corner **{ $corner }** out of reach for now.
reason-leaves-only-bad-moves =
    .harm = { $opponent } can answer **{ $reply }**, and then every possible move gives a corner away.
    .merit = It keeps a safe move in hand.
reason-risks-corner =
    .harm = It is next to the empty corner **{ $corner }**, and helps { $opponent } win that corner later.
    .merit = It stays away from the corner **{ $corner }**.
reason-loses-corner =
    .harm = { $opponent } can answer **{ $reply }**, and with best play then take the corner **{ $corner }**.
    .merit = With best play, it keeps { $opponent } out of the corner **{ $corner }**.
reason-beside-corner =
    .harm = It is diagonally next to the empty corner **{ $corner }**, which gives { $opponent } a way into that corner.
    .merit = It keeps away from the empty corners.
reason-misses-corner =
    .harm = It passes up a corner that was there for the taking.
    .merit = It takes a corner, and a corner can never be flipped.
reason-misses-attack =
    .harm = It misses a chance to win a corner.
    .merit = It wins a corner next turn, whatever { $opponent } answers.
reason-wins-corner =
    .harm = It misses a chance to win the corner **{ $corner }**.
    .merit = With best play, it wins the corner **{ $corner }** a move or two later.

## Edges. $discs is at least 2.

reason-loses-edge =
    .harm = { $opponent } can answer **{ $reply }**, flip { $discs } discs along that edge, and with best play keep them.
    .merit = It avoids losing those discs.
reason-misses-edge =
    .harm = It misses a chance to win discs on an edge.
    .merit = It flips { $discs } discs along the edge, and keeps them.
reason-allows-wedge =
    .harm = { $opponent } can answer **{ $reply }**, a wedge into the edge that can't be flipped.
    .merit = It keeps { $opponent } from settling in that gap.
reason-misses-wedge =
    .harm = It misses a gap in the opposing edge.
    .merit = It wedges between two opposing discs on the edge, where it can't be flipped.

## Mobility. $more and $many_flips are at least 2.

reason-runs-out =
    .harm =
        { $fewer ->
            [one] { $opponent } can answer **{ $reply }**, and then there is only { $fewer } move to play.
           *[other] { $opponent } can answer **{ $reply }**, and then there are only { $fewer } moves to choose from.
        }
    .merit = It keeps { $more } moves to choose from, so bad ones can be avoided.
reason-flips-too-many =
    .harm = It flips { $many_flips } discs, and gives { $opponent } { $more } moves to choose from.
    .merit =
        { $fewer ->
            [one] It flips just { $few_flips }, and leaves { $opponent } only { $fewer } move.
           *[other] It flips just { $few_flips }, and leaves { $opponent } only { $fewer } moves.
        }
reason-opens-moves =
    .harm = It gives { $opponent } { $more } moves to choose from.
    .merit =
        { $fewer ->
            [one] It leaves { $opponent } only { $fewer } move. With so little choice, a bad move is soon forced.
           *[other] It leaves { $opponent } only { $fewer } moves. With so little choice, a bad move is soon forced.
        }
reason-opens-new-moves =
    .harm = Its flips open { $more } new moves for { $opponent }.
    .merit =
        { $fewer ->
            [0] It is a quiet move, which opens none.
           *[other] It is a quieter move, which opens only one.
        }
reason-exposes =
    .harm = It leaves { $more } discs exposed beside empty squares, which gives { $opponent } more to play against.
    .merit = It leaves only { $fewer } exposed, and so stays compact.
reason-quiet-square =
    .harm = It leaves { $opponent } the hole at **{ $reply }**, a quiet move among the discs that both sides want.
    .merit = It fills that hole first, and opens up little.

## Tempo

reason-must-pass =
    .harm = { $opponent } can answer **{ $reply }**, force a pass, and so move twice in a row.
    .merit = It avoids having to pass.
reason-misses-pass =
    .harm = It misses a chance to move twice in a row.
    .merit = It makes { $opponent } pass, and so gains an extra move.
reason-opens-pair =
    .harm = It opens a pair of empty squares, so { $opponent } gets the last move there, **{ $reply }**.
    .merit = It leaves a pair of empty squares for { $opponent } to open.
reason-corner-can-wait =
    .harm = That corner could wait, since { $opponent } can't take it.
    .merit = It saves a safe corner as a spare move for later.

## Counting. $discs is at least 4.

reason-loses-discs =
    .harm = { $opponent } can answer **{ $reply }**, and flip { $discs } discs that are never won back.
    .merit = It allows no such large reply.
reason-misses-discs =
    .harm = Few of the discs that it flips stay flipped.
    .merit = It flips { $discs } discs that stay flipped to the end. This late, those are what count.
