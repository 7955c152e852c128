-- Runs on SQLite and PostgreSQL. Times are milliseconds since 1970, and booleans are 0 or 1.
-- `shard_key` is the part of a server's id that picks its shard; it is 0 in direct messages.
-- A nullable `..._at` column with a partial index is a time at which the bot owes something.

CREATE TABLE counters (
    name TEXT PRIMARY KEY,
    value BIGINT NOT NULL
);

-- Slash commands of the last hour, so that one delivered twice acts once.
CREATE TABLE requests (
    id BIGINT PRIMARY KEY,
    received_at BIGINT NOT NULL
);
CREATE INDEX requests_by_age ON requests (received_at);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- JSON, or NULL for the defaults.
    preferences TEXT,
    streak TEXT
);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    shard_key BIGINT NOT NULL,
    -- A side with no id is the bot or, if there is no level, someone who deleted their data.
    dark_id BIGINT,
    light_id BIGINT,
    bot_level TEXT,
    bot_color TEXT,
    -- 64 squares and the side to move; NULL for the standard start.
    start TEXT,
    moves TEXT NOT NULL,
    -- How many of the moves were dealt rather than played.
    dealt BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    -- JSON: what was agreed, as Dark sees it, and how the players want the board shown.
    terms TEXT NOT NULL,
    preferences TEXT NOT NULL,
    helped BIGINT NOT NULL,
    has_offers BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    moved_at BIGINT NOT NULL,
    -- JSON: each side's time at the start of this turn, under a live clock.
    time_left TEXT,
    -- The last reminder or warning of this turn, and when the next one or the flag is due.
    last_alarm TEXT,
    alarm_at BIGINT,
    think_at BIGINT,
    thread_at BIGINT,
    ending TEXT,
    -- 'dark', 'light' or 'draw'; NULL if there is no result.
    result TEXT,
    ended_at BIGINT,
    -- The message with its last board.
    board_id BIGINT,
    -- JSON: both ratings before and after, and where the game comes in the order of rating.
    ratings TEXT,
    rated_order BIGINT
);
CREATE INDEX games_by_dark ON games (dark_id, ended_at);
CREATE INDEX games_by_light ON games (light_id, ended_at);
CREATE INDEX live_games_by_guild ON games (guild_id) WHERE ended_at IS NULL;
CREATE INDEX rated_games ON games (guild_id, rated_order) WHERE rated_order IS NOT NULL;
CREATE INDEX games_to_alarm ON games (alarm_at) WHERE alarm_at IS NOT NULL;
CREATE INDEX games_to_thread ON games (thread_at) WHERE thread_at IS NOT NULL;
CREATE INDEX games_to_think ON games (think_at) WHERE think_at IS NOT NULL;

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    shard_key BIGINT NOT NULL,
    challenger_id BIGINT NOT NULL,
    opponent_id BIGINT,
    -- JSON: the challenger's colour, and what kind of game it is.
    terms TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When an open challenge expires, or a closed one is forgotten.
    expire_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger_id);
CREATE INDEX challenges_to_expire ON challenges (expire_at);

CREATE TABLE offers (
    id BIGINT PRIMARY KEY,
    game_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    by_color TEXT NOT NULL,
    status TEXT NOT NULL,
    -- 0 once the game has moved on.
    is_current BIGINT NOT NULL
);
CREATE INDEX offers_by_game ON offers (game_id);

-- One-off messages that are waiting to be sent. `body` is JSON.
CREATE TABLE notices (
    id BIGINT PRIMARY KEY,
    user_id BIGINT,
    body TEXT NOT NULL
);

-- The message that shows each game, challenge, offer and so on, until it has shown its last state.
CREATE TABLE posts (
    kind TEXT NOT NULL,
    subject_id BIGINT NOT NULL,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    shard_key BIGINT NOT NULL,
    version BIGINT NOT NULL,
    message_id BIGINT,
    -- An interaction token that is known to edit the message, and one that may not be answered yet.
    token TEXT,
    token_at BIGINT,
    pending TEXT,
    pending_at BIGINT,
    -- Failed sends since the last that worked.
    failures BIGINT NOT NULL,
    show_at BIGINT,
    PRIMARY KEY (kind, subject_id)
);
CREATE INDEX posts_by_channel ON posts (channel_id);
CREATE INDEX posts_to_show ON posts (show_at) WHERE show_at IS NOT NULL;

-- Channels where the bot lacks a permission.
CREATE TABLE restrictions (
    channel_id BIGINT PRIMARY KEY,
    missing BIGINT NOT NULL,
    named BIGINT NOT NULL
);

-- The engine's grades, as JSON, for a game in notation. They name no player.
CREATE TABLE analyses (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    dealt BIGINT NOT NULL,
    grades TEXT NOT NULL,
    UNIQUE (game, dealt)
);

-- Who is waiting for an analysis.
CREATE TABLE reviews (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    shard_key BIGINT NOT NULL,
    analysis_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    analyse_at BIGINT
);

-- The games of a file, as JSON, while its sender chooses one.
CREATE TABLE uploads (
    id BIGINT PRIMARY KEY,
    games TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE daily_puzzles (
    day BIGINT PRIMARY KEY,
    board TEXT NOT NULL
);

-- When each range of shards, such as 0-3/8, was last up.
CREATE TABLE pulses (
    shards TEXT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    settings TEXT NOT NULL
);

CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    -- The rating in thousandths, to sort by; `rating` is the whole of it, as JSON.
    rank_key BIGINT NOT NULL,
    rating TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX ratings_by_user ON ratings (user_id);

CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    shard_key BIGINT NOT NULL,
    organiser_id BIGINT,
    plan TEXT NOT NULL,
    stage TEXT NOT NULL,
    advance_at BIGINT
);
CREATE INDEX tournaments_by_channel ON tournaments (channel_id);
CREATE INDEX tournaments_to_advance ON tournaments (advance_at) WHERE advance_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL,
    seat BIGINT NOT NULL,
    user_id BIGINT,
    withdrawn BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, seat)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

-- `pairings` is JSON, and names seats rather than people.
CREATE TABLE rounds (
    tournament_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    pairings TEXT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
