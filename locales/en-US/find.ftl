## Finding an opponent

command-find = Find an opponent on any server
    .clock = Such as blitz or 5+3 for live play, or 12h or 1d for each move (default: 10+5)
    .rated = Whether it changes your rating across servers (default: False)

find-looking =
    { $rated ->
        [yes] { $player } is **looking for an opponent**: { $clock } ({ $meaning }), rated.
       *[no] { $player } is **looking for an opponent**: { $clock } ({ $meaning }), not rated.
    }
find-nobody-else = Nobody else is waiting just now.
# $pools is a list of find-pool.
find-others = Also waiting: { $pools }
find-pool =
    { $rated ->
        [yes] { $waiting } for { $clock } rated
       *[no] { $waiting } for { $clock }
    }
find-widening = -# The longer you wait, the further apart your ratings may be.
find-expires = -# Ends { $time }.
find-paired = { $player } has found an opponent. `/games` has the game.
find-cancelled = { $player } has stopped looking for an opponent.
find-replaced = You can have one search at a time, so I closed your earlier one for { $clock }.
find-superseded = { $player } is no longer looking, because another game of theirs has begun.
find-expired = Nobody was found for { $player } at { $clock }.
button-find = Find an opponent
button-play-wish =
    { $rated ->
        [yes] Play { $clock } rated
       *[no] Play { $clock }
    }
button-play-the-bot = Play the bot
button-look-again = Look again
notice-found = { $player }, you have an opponent: [game #{ $game }](<{ $link }>) is on.

## Between strangers, afterwards

rematch-waiting = { $player } has asked for a **rematch** of game #{ $game }.
rematch-asked = { $player }, { $asker } wants a **rematch** of [game #{ $game }](<{ $link }>).
rematch-off = There is no rematch of game #{ $game }: it was declined, cancelled or not answered in time.
rematch-you-declined = You declined the rematch.
button-avoid = Never pair us again
avoid-done = You won't be paired with your opponent of game #{ $game } again. They are not told.
button-allow-again = Allow it again
avoid-lifted = You two can be paired again.

## Direct messages

button-tell-by-dm = Tell me by DM
dms-started = I'll send you a board by DM whenever it's your move in a slow game.
button-stop-dms = Stop DMs
dms-stopped = I won't send you your turns by DM any more. A slow search that needed them ends too. In a rated game against a stranger your clock runs on, so keep an eye on `/games`.
notice-dm-refused = { $player }, Discord refused my DM about [game #{ $game }](<{ $link }>), so I have stopped sending them. Allow DMs from me, then ask again in `/preferences`.
