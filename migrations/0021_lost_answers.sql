-- The interaction whose answer a new message is. It finds that message after its token has expired.
ALTER TABLE messages ADD COLUMN answer_to BIGINT;
