command-hint = See, privately, the best move in your game against the bot
    .game = The game's number, if you have several
command-explore = Try any move on a private board, with the engine's values and lines
    .game = A game's number, a pasted game or position, or an opening's name (default: the start)
    .file = A file with a game in it, up to 8 MB
    .pick = Which game, if the file holds many

## Hints. The first screen has at most 35 words, with its reason.

hint-best = 💡 Play **{ $square }**.
hint-avoid = Avoid **{ $square }**.
hint-only-move = It is the only move.
hint-no-move = There is no move to make.
hint-key =
    { $exact ->
        [yes] -# Discs that { $color } finishes ahead (+) or behind (-) with best play. These are exact.
       *[no] -# Discs that { $color } finishes ahead (+) or behind (-) with best play. These are estimates.
    }
button-details = Details

## Before the first help in a game that counts

help-costs-hint = With a hint, game #{ $game } will no longer count towards your level or your record of wins without help.
    .accept = Show the hint
help-costs-undo = With an undo, game #{ $game } will no longer count towards your level or your record of wins without help.
    .accept = Undo anyway
help-costs-analysis = Game #{ $game } is still going. If I analyse it, it will no longer count towards your level or your record of wins without help.
    .accept = Analyse anyway

## A game with a coach

coach-asks-corner = 🛑 **{ $square }** gives away the corner **{ $corner }**: do you still want to play it?
coach-asks-game = 🛑 **{ $square }** gives away the game: do you still want to play it?
coach-introduction = -# The coach asks before you play a blunder. Once it has asked, the game counts as helped.
coach-offer = Would you like some help? A coach can warn you before a blunder, or you can start with a corner.
button-play-anyway = Play it anyway
button-with-coach = Play with a coach
button-with-corner = Play with a free corner

## Lines of play

line-best = Best line: { $moves }
line-played = After { $square }: { $moves }
button-best-line = Best line
button-played-line = After { $square }
# $disc is the emoji of the side that moves.
line-key =
    { $exact ->
        [yes] -# The board numbers what follows { $square }. Each line ends with how many discs { $disc } finishes ahead (+) or behind (-).
       *[no] -# The board numbers what follows { $square }. Each line ends with an estimate of how many discs { $disc } finishes ahead (+) or behind (-).
    }

## The analysis board

explore-title = **Explore**
explore-to-play = Move { $number }: { $disc } { $color } to play
explore-book = 📖 Book moves: { $moves }
explore-played = Played on this server: { $moves }
explore-played-move =
    { $games ->
        [one] **{ $square }** in { $games } game (wins: ⚫ { $dark }, ⚪ { $light })
       *[other] **{ $square }** in { $games } games (wins: ⚫ { $dark }, ⚪ { $light })
    }
explore-which-level = You play { $color } from here, in private. Against which level?
button-play-from-here = Play from here
button-explore = Explore
button-deeper = Deeper
explore-deepening = ⏳ Looking deeper, whenever the engine is free…
explore-first-answer = -# This is a first look. The board updates itself if the engine has time for another.
button-back-to-game = Back to game
