-- The bot asks every second whether any live clock is running, and stays quiet if none is.
CREATE INDEX games_with_live_clocks ON games (id) WHERE ended_at IS NULL AND clock_minutes IS NOT NULL;
