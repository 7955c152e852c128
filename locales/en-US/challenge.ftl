command-challenge = Challenge a friend, or anyone, to a game
    .opponent = Who to play (default: whoever accepts)
    .color = Your colour; Dark moves first (default: Random)
    .start = Short is half a game; Balanced skips 8 moves; a handicap gives corners (default: Standard)
    .clock = Such as blitz or 5+3 for live play, or 12h or 1d for each move (default: this server's)
    .rated = Whether it changes your ratings (default: False)
    .position = Where to start, unrated: moves, a board and side, or an opening's name

challenge-to-someone = { $opponent }, { $challenger } **challenges you** to Reversi.
challenge-to-anyone = { $challenger } wants a game of Reversi. **Anyone can accept.**
challenge-rematch = { $opponent }, { $challenger } wants a **rematch** of game #{ $game }.
challenge-your-color = You would play { $disc } { $color }.
challenge-random-colors = Colours are drawn at random.
challenge-expires = -# Expires { $time }.
button-withdraw = Withdraw
challenge-whom = Whom would you like to challenge? I will post the challenge in this channel.
challenge-pick-friend = Pick a friend
button-anyone = Anyone here

terms-clock = ⏱️ { $clock }.
terms-rated =
    { $rated ->
        [yes] **Rated.**
       *[no] Not rated.
    }
terms-balanced = The first eight moves are made for you, and leave neither side ahead.
terms-short = It is a short game, from an even position with 30 empty squares.
terms-position = It starts from this position.
terms-you-give =
    { $corners ->
        [one] You would give a handicap of { $corners } corner.
       *[other] You would give a handicap of { $corners } corners.
    }
terms-you-get =
    { $corners ->
        [one] You would get a handicap of { $corners } corner.
       *[other] You would get a handicap of { $corners } corners.
    }

challenge-accepted = { $opponent } accepted { $challenger }'s challenge.
challenge-accepted-by-someone = Someone accepted { $challenger }'s challenge.
challenge-declined = { $opponent } declined { $challenger }'s challenge.
challenge-withdrawn = { $challenger } withdrew this challenge.
challenge-expired = { $challenger }'s challenge expired without an answer.
challenge-superseded = { $challenger }'s challenge is closed, because another game of theirs has begun.
challenge-erased = This challenge is no longer open.
challenge-forced-private = Only you could see that challenge, so I have withdrawn it. That is because this server does not let you use your own apps in public (the Use External Apps permission). Challenge them in a DM, or ask a moderator to add Outflank.
