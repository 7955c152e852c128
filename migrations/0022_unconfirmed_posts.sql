-- Whether a post of the message may have landed although Discord never said so.
ALTER TABLE messages ADD COLUMN is_post_unconfirmed BIGINT NOT NULL DEFAULT 0;
UPDATE messages SET is_post_unconfirmed = 1 WHERE discord_id IS NULL AND failures > 0;
