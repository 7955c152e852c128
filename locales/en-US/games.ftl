command-games = List open challenges, unfinished games with your turn first, and finished ones
    .player = Whose games (default: yours)

games-yours = Your games:
games-theirs = { $player }'s games here:
games-none = You have no games yet. Start one with `/play` or `/challenge`.
games-none-of-theirs = { $player } has no games here.
games-live =
    { $games ->
        [one] { $games } unfinished game
       *[other] { $games } unfinished games
    }
games-finished = Finished
games-line = { $disc } { $number } against { $opponent } · **{ $standing }**
# Keep the number first: a phone may send this label in place of it.
games-label = #{ $game } · { $color } against { $opponent } · { $standing }
games-watched-label = #{ $game } · { $dark } against { $light }

games-challenges = Open challenges
games-challenge-received = { $player } [challenges you]({ $link }) · { $clock }
games-challenge-sent = You [challenged]({ $link }) { $player } · { $clock }
games-challenge-posted = You [challenged anyone]({ $link }) · { $clock }
games-challenge-open = { $player } [challenges anyone]({ $link }) · { $clock }

games-which = Which game? You have { $games } here: { $numbers }.
games-which-to-resign = Which game do you resign? You have { $games } here: { $numbers }.
games-which-to-watch = Which game? These are being played here: { $numbers }.
games-menu = Choose a game

## Where a game stands for one of its players. $score has that player's discs first.

standing-waiting = waiting
standing-your-move = your move
standing-to-move = to move
standing-forfeited = forfeited
standing-won-by-forfeit = won by forfeit
standing-no-result = no result
standing-agreed-draw = drew
standing-drew = drew { $score }
standing-won-by-resignation =
    { $helped ->
        [yes] won by resignation, helped
       *[no] won by resignation
    }
standing-resigned = lost by resignation
standing-won-by-ruling = won by a ruling
standing-lost-by-ruling = lost by a ruling
standing-won-on-time = won on time
standing-lost-on-time = lost on time
standing-won =
    { $helped ->
        [yes] won { $score }, helped
       *[no] won { $score }
    }
standing-lost = lost { $score }
