-- Whether Dark's flag fell before the first move of a tournament's game, which Light may now claim.
ALTER TABLE games ADD COLUMN awaits_claim BIGINT NOT NULL DEFAULT 0;

-- A forfeit that has no game is known by its round and by Dark's seat.
ALTER TABLE rulings ADD COLUMN forfeit_round BIGINT;
ALTER TABLE rulings ADD COLUMN forfeit_seat BIGINT;

-- A forfeit has a verdict of its own: 'dark_forfeited', 'light_forfeited' or 'both_forfeited'.
UPDATE pairings SET verdict = 'dark_forfeited', dark_discs = NULL WHERE verdict = 'scored' AND dark_discs = 0
AND (game_id IS NULL OR (SELECT ending FROM games WHERE id = game_id) = 'dark_forfeited');
UPDATE pairings SET verdict = 'light_forfeited', dark_discs = NULL WHERE verdict = 'scored' AND dark_discs = 64
AND (game_id IS NULL OR (SELECT ending FROM games WHERE id = game_id) = 'light_forfeited');
UPDATE pairings SET verdict = 'both_forfeited' WHERE verdict = 'struck' AND game_id IS NULL;

UPDATE entrants SET presence = 'removed' WHERE 'removed' = (
    SELECT decision FROM rulings WHERE rulings.tournament_id = entrants.tournament_id AND player_id = entrants.user_id
    ORDER BY number DESC LIMIT 1
);
