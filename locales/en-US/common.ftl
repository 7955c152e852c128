# Words that many messages use.

color-dark = Dark
color-light = Light
color-random = Random

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-master = Master
level-auto = Auto

# A place on Auto's ladder.
rung-at-level = rung **{ $rung }** of { $top } ({ $level })
rung-above-level = rung **{ $rung }** of { $top } (above { $level })
rung-below-level = rung **{ $rung }** of { $top } (below { $level })

player-bot = Outflank ({ $level })
player-auto = Outflank (Auto, rung { $rung })
player-anonymous = Anonymous

button-accept = Accept
button-decline = Decline
button-refresh = Refresh
button-previous = Previous
button-next = Next
button-page = { $page } of { $pages }

## Buttons that run a command

button-play = Play
button-challenge = Challenge
button-puzzle = Puzzle
button-commands = All commands
button-games = My games
button-stats = My stats
button-leaderboard = Leaderboard
button-preferences = Preferences
button-export = Export my data
button-delete-data = Delete my data
button-play-privately = Play in private
button-add-to-server = Add to a server
button-add-to-account = Add to my account

## Clocks and terms

clock-days =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
clock-hours =
    { $hours ->
        [one] { $hours } hour a move
       *[other] { $hours } hours a move
    }
clock-minutes =
    { $minutes ->
        [one] { $minutes } minute each
       *[other] { $minutes } minutes each
    }
clock-increment =
    { $minutes ->
        [one] { $minutes } minute each, plus { $increment } s a move
       *[other] { $minutes } minutes each, plus { $increment } s a move
    }

start-standard = Standard
start-balanced = Balanced
start-get-1 = Handicap: I get 1 corner
start-get-2 = Handicap: I get 2 corners
start-get-3 = Handicap: I get 3 corners
start-get-4 = Handicap: I get 4 corners
start-give-1 = Handicap: I give 1 corner
start-give-2 = Handicap: I give 2 corners
start-give-3 = Handicap: I give 3 corners
start-give-4 = Handicap: I give 4 corners

tag-tournament = tournament
tag-rated = rated
tag-not-rated = not rated
tag-balanced = balanced start
tag-handicap = handicap
tag-position = set position
tag-coach = with a coach

## A board for those who cannot see its picture

alt-board = Reversi board.
alt-discs =
    { $count ->
        [0] { $color }, 0: none.
       *[other] { $color }, { $count }: { $squares }.
    }
alt-previous-move = The move before: { $square }.
alt-last-move = Last move: { $square }.
alt-flipped = It flipped { $squares }.
alt-marked = Marked discs: { $squares }.
alt-avoid = Marked as a mistake: { $squares }.
alt-best = Marked as the best move: { $squares }.
alt-line = Numbered moves: { $moves }.
alt-labelled = Labelled squares: { $squares }.
alt-legal-moves = { $color } can play { $squares }.
alt-game-over = The game is over.
row-empty = Row { $row }: empty.
row-dark = Row { $row }: Dark { $dark }.
row-light = Row { $row }: Light { $light }.
row-both = Row { $row }: Dark { $dark }; Light { $light }.
grid-key =
    { $legal ->
        [yes] X Dark, O Light, + legal move
       *[no] X Dark, O Light, + labelled square
    }

## A result in a few plain words, with no markup

caption-won = { $winner } wins { $score }
caption-drawn = A draw, 32-32
caption-unfinished = Dark { $dark }, Light { $light }
caption-resigned = { $winner } wins: { $loser } resigned
caption-timed-out = { $winner } wins on time
caption-agreed-draw = A draw by agreement
caption-ruled = { $winner } wins by a ruling
caption-ruled-draw = A draw by a ruling
caption-no-result = No result
