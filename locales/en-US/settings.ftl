## A player's preferences

command-preferences = Your own settings: language, high contrast, a text board, reviews, reminders, challenges, DMs

preferences-title = Your preferences. Tap one to switch it.
preferences-shared = -# An opponent sees the board that you share in the same way.
preference-language = **Language: { $name }** · what I speak to you
preference-language-automatic = **Language: the same as your Discord** · what I speak to you
preference-language-menu = Choose a language
language-automatic = Automatic
preference-high-contrast =
    { $on ->
        [yes] High contrast: on
       *[no] High contrast: off
    }
    .about = flat, outlined discs on blue
preference-text-board =
    { $on ->
        [yes] Text board: on
       *[no] Text board: off
    }
    .about = the position in words as well, for screen readers
preference-reminders =
    { $on ->
        [yes] Reminders: on
       *[no] Reminders: off
    }
    .about = a ping when a slow game is waiting for you
preference-challenges =
    { $on ->
        [yes] Challenges: on
       *[no] Challenges: off
    }
    .about = whether people can challenge you by name
preference-dms =
    { $on ->
        [yes] DMs: on
       *[no] DMs: off
    }
    .about = each turn of a slow game comes to you as a board
preference-details-first =
    { $on ->
        [yes] Details first: on
       *[no] Details first: off
    }
    .about = a review opens on its chart and figures, not on one mistake

## Their data

command-privacy = See or delete what Outflank stores about you
command-privacy-export = Get a file with everything that Outflank stores about you
command-privacy-delete = Delete everything that Outflank stores about you; it asks first

privacy-export = Here is everything that Outflank stores about you. Times are milliseconds since 1970.
privacy-export-part = Here is file { $number } of { $files } with everything that Outflank stores about you. Times are milliseconds since 1970.
privacy-alt = Your data, as JSON.
privacy-question = **Delete all your data?** You resign your unfinished games, leave your tournaments, and lose your ratings, progress against the bot, streak, solves, votes and preferences in every server. Your opponents keep their games, against an anonymous player. This can't be undone.
privacy-deleted = Your data is deleted. If you play again, you start afresh.
privacy-kept = Nothing was deleted.
button-delete = Delete
button-cancel = Cancel

## Moderators

command-admin = For moderators
command-admin-abort = End an unfinished game in this server with no result
    .game = The game's number
command-admin-void = Strike a finished game's result, and work this server's ratings out again
    .game = The game's number
command-admin-settings = See or change this server's defaults
    .clock = The clock for games that name none, such as 5+3 or 1d
    .threads = Whether each game opens in a thread of its own
    .reminders = Whether slow players are reminded in this server's channels
    .puzzles = The channel in which to post the day's puzzle, now and every day
    .language = The language of messages that everyone sees (Automatic: that of their players)
    .private = Whether games against the bot, stats, leaderboards and replays answer privately here

admin-aborted = Game #{ $game } is aborted, with no result.
admin-voided = The result of game #{ $game } is cancelled.
admin-rerated = This server's ratings have been worked out again.
admin-settings = **This server's settings**
    `clock`: { $clock }, which is { $meaning }
    { $threads ->
        [yes] `threads`: games open in a thread of their own
       *[no] `threads`: games open in the channel
    }
    { $reminders ->
        [yes] `reminders`: slow players are reminded in the channel
       *[no] `reminders`: nobody is reminded in this server's channels
    }
admin-private =
    { $on ->
        [yes] `private`: games against the bot, stats, leaderboards and replays are private
       *[no] `private`: games against the bot, stats, leaderboards and replays are public
    }
admin-puzzles-off = `puzzles`: the day's puzzle is not posted
admin-puzzles-on = `puzzles`: the day's puzzle is posted in { $channel }
admin-puzzles-gone = `puzzles`: ⚠️ stopped, because their channel is gone. Choose another.
admin-puzzles-forbidden = `puzzles`: ⚠️ stopped, because I may not post in { $channel }. Let me view it and send messages there, and then choose it again.
admin-language = `language`: messages that everyone sees are in { $name }
admin-language-automatic = `language`: messages that everyone sees are in their players' language, or else the server's
button-stop-puzzles = Stop
