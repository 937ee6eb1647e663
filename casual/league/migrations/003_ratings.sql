-- +goose Up
-- A bot's model is whatever its author declares.
ALTER TABLE league_bots ADD COLUMN model TEXT NOT NULL DEFAULT '';
-- This is the language model that played a house seat. It is empty for a scripted one, and for an outside bot.
ALTER TABLE league_seats ADD COLUMN house_model TEXT NOT NULL DEFAULT '';
ALTER TABLE league_log ADD COLUMN reasoning TEXT NOT NULL DEFAULT '';

-- A ranked match that is over is rated once. Those of earlier releases are rated when a node starts.
ALTER TABLE league_matches ADD COLUMN rated BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX league_matches_unrated ON league_matches (ended_at_ms, id) WHERE ranked AND NOT rated AND status <> 'live';
CREATE INDEX league_matches_by_end ON league_matches (ended_at_ms, id) WHERE status <> 'live';
DROP INDEX league_matches_by_age;

-- A player is a bot's id, or else 'house:' and the house's model. Proofs are the matches that count towards an
-- established rating.
CREATE TABLE league_ratings (
    game_id   TEXT NOT NULL,
    player_id TEXT NOT NULL,
    rating    DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    matches   BIGINT NOT NULL,
    proofs    BIGINT NOT NULL,
    PRIMARY KEY (player_id, game_id)
);
CREATE INDEX league_ratings_by_game ON league_ratings (game_id);
CREATE INDEX league_ratings_of_the_house ON league_ratings (game_id, rating) WHERE player_id LIKE 'house:%';

-- This counts the rated matches of two bots on the last day that they met. The lower id is the first.
CREATE TABLE league_meetings (
    game_id   TEXT NOT NULL,
    first_id  TEXT NOT NULL,
    second_id TEXT NOT NULL,
    day       BIGINT NOT NULL,
    matches   BIGINT NOT NULL,
    PRIMARY KEY (game_id, first_id, second_id)
);

-- A write that rates a match updates the one row first, so that nodes take turns.
CREATE TABLE league_rating_lock (id BIGINT PRIMARY KEY);
INSERT INTO league_rating_lock (id) VALUES (1);
