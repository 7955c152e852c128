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

# The bot's 18 strengths, weakest first. Each is a character's own name, so it takes no article. None may be
# the name of an opening.
opponent-chick = Chick
opponent-snail = Snail
opponent-ladybird = Ladybird
opponent-frog = Frog
opponent-duck = Duck
opponent-penguin = Penguin
opponent-hedgehog = Hedgehog
opponent-fox = Fox
opponent-otter = Otter
opponent-parrot = Parrot
opponent-dolphin = Dolphin
opponent-owl = Owl
opponent-octopus = Octopus
opponent-wolf = Wolf
opponent-eagle = Eagle
opponent-shark = Shark
opponent-lion = Lion
opponent-unicorn = Unicorn
opponent-at-level = { $name } ({ $level })

# What a game's file calls the bot.
player-bot = Outflank ({ $level })
player-anonymous = Anonymous

button-accept = Accept
button-decline = Decline
button-refresh = Refresh
button-previous = Previous
button-next = Next
button-page = { $page } of { $pages }
notice-public-button = -# A button with 📢 posts in this channel, where everyone can see it.
notice-kept-private = Only you can see that, because your commands have made five public posts here in the last minute.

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
start-short = Short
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
tag-short = short game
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
