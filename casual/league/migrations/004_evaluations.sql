-- +goose Up
-- A bot's open evaluation. Each of its matches has an id that is made from the evaluation's id and the match's number.
CREATE TABLE league_evaluations (
    bot_id  TEXT PRIMARY KEY,
    id      TEXT NOT NULL,
    game_id TEXT NOT NULL,
    matches BIGINT NOT NULL,
    seed    BIGINT NOT NULL,
    started BIGINT NOT NULL
);

-- This is set where the house's model chose the action, and not the script that stands in for it.
ALTER TABLE league_log ADD COLUMN by_model BOOLEAN NOT NULL DEFAULT FALSE;
