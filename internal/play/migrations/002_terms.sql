-- +goose Up
-- A game carries its own terms, and its id is any number that its caller chooses. The orchestrator, which now owns
-- played_rounds, fills these columns in for the games that are already stored.
ALTER TABLE games ADD COLUMN lease TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN terms TEXT NOT NULL DEFAULT ''; -- JSON
ALTER TABLE games ADD COLUMN started_at_ms BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN white TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN black TEXT NOT NULL DEFAULT '';
CREATE INDEX games_by_start ON games (started_at_ms);
CREATE INDEX games_by_white ON games (white, started_at_ms, id, black, result);
CREATE INDEX games_by_black ON games (black, started_at_ms, id, white, result);

ALTER TABLE moves ADD COLUMN comment TEXT NOT NULL DEFAULT '';

CREATE TABLE saved_clocks (
    lease  TEXT PRIMARY KEY,
    at_ms  BIGINT NOT NULL,
    clocks TEXT NOT NULL -- JSON: what was left on each running clock at the last heartbeat, by game
);
INSERT INTO saved_clocks SELECT 'tournament/' || tournament_id, at_ms, clocks FROM heartbeats WHERE tournament_id > 0;
DROP TABLE heartbeats;
