command-train = Drill an opening in private, or practise what is due
    .opening = An opening's name, or its moves (default: what is due)
    .color = Your colour (default: the side that made the opening's last move)

## A drill

train-title = **Training as { $disc } { $color }**
train-began-early = My book ends before that opening does, so we begin a little earlier.
train-due = You missed this position before.
# $discs is at least 3.
train-left-in-game = Here you left the book in game #{ $game }, which cost about { $discs } discs. The board may be turned, so that the game begins with f5.
train-best = ✅ There is no better move than **{ $square }**.
train-right =
    { $discs ->
        [one] ✅ **{ $square }** is fine, although **{ $best }** is about { $discs } disc better.
       *[other] ✅ **{ $square }** is fine, although **{ $best }** is about { $discs } discs better.
    }
# $discs is at least 3.
train-wrong = ❌ 🛑 **{ $square }** costs about { $discs } discs. 🟨 **{ $best }** is better.
train-try-again = Try again. This position will come back at your next `/train`.
train-reply = { $color } plays **{ $square }**.
train-question = What is your move?
train-line-ends = **The line ends here.**
train-left-due =
    { $due ->
        [0] **That was all that is due.**
       *[other] Positions still due: { $due }.
    }
train-knowledge = Of the positions that you have met in this opening, you know { $known } of { $met }.
button-another-line = Another line
button-due = Practise what is due ({ $due })
button-train = Train openings

## When nothing is due

train-nothing-due = Nothing is due.
train-choose = Pick an opening to drill, or name any other with `/train opening`.
train-most-lost =
    { $games ->
        [one] The opening that you lose most is **{ $opening }** as { $color }, with { $games } loss lately.
       *[other] The opening that you lose most is **{ $opening }** as { $color }, with { $games } losses lately.
    }
train-family = { $disc } { $opening }: you know { $known } of { $met } met so far

opening-which = Several openings have that in their names. Which do you mean?
opening-menu = Choose an opening
refusal-not-an-opening = An opening has to begin from the usual start. Give its name, or moves such as `f5d6c3`.

## Insights

button-insights = Insights
insights-too-few =
    { $missing ->
        [one] Finish { $missing } more game, and I can show you how your play is going.
       *[other] Finish { $missing } more games, and I can show you how your play is going.
    }
insights-which-games = -# A game counts if it has a result and at least eight moves.
insights-grading =
    Grading your games… { $bar } { $done } of { $games }
    -# I do this when I have nothing else to do. If this message stops changing, tap **Insights** again later.
insights-title = **Insights** from your latest { $games } games
insights-trend = 📈 Your accuracy is **{ $lately }%** in your latest { $games }, and was { $before }% before those.
# $stages is a list of the next three.
insights-stages = 🎯 Accuracy by stage: { $stages }
insights-opening = opening **{ $percent }%**
insights-middle = middle **{ $percent }%**
insights-ending = ending **{ $percent }%**
# $results is like "3 won · 1 lost".
insights-record = { $disc } { $opening }: { $results }
# $kind is one of the next five.
insights-costliest =
    { $mistakes ->
        [one] 💡 What costs you most is **{ $kind }**, which happened { $mistakes } time.
       *[other] 💡 What costs you most is **{ $kind }**, which happened { $mistakes } times.
    }
insights-no-pattern = 💡 Your mistakes show no pattern yet.
insights-kind-corner = losing or missing corners
insights-kind-edge = misplaying the edges
insights-kind-mobility = giving your opponent too many moves
insights-kind-tempo = losing the last move in an area
insights-kind-counting = miscounting at the end
insights-alt = A chart of your accuracy in each game. It averages { $before }% in the earlier half, and { $lately }% in the later.
button-practise = Practise that

## The archive's games, on the analysis board. $moves is a list of the next two.

explore-archive = 🏛️ In the archive, with { $color }'s share of the points: { $moves }
explore-archive-move =
    { $games ->
        [one] **{ $square }** { $games } game, { $percent }%
       *[other] **{ $square }** { $games } games, { $percent }%
    }
explore-archive-unscored =
    { $games ->
        [one] **{ $square }** { $games } game
       *[other] **{ $square }** { $games } games
    }

## An analysis board in the channel

button-post = Post
study-title = **Study together**
study-posted-by = { $player } posted this. Anyone can move for either side.
study-moved-by = { $player } changed the board last. Anyone can move for either side.
study-withheld = 🔒 I show no values here, because the position is near a game that is still being played.
refusal-study-moved-on = Someone else moved first, so your tap changed nothing.
