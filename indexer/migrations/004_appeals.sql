-- +goose Up
CREATE TABLE appeals (
    game_id BIGINT PRIMARY KEY, -- that of the game's pool, so a tournament's appeals are one range of it
    state   TEXT NOT NULL -- indexer.Appeal in JSON
);

-- appeals_until is 0 before a report, and a tournament has its latest report's.
-- All of these stay 0 in the first generation.
ALTER TABLE rounds ADD COLUMN appeals_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN appeals_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN open_appeals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN cancelled_at BIGINT NOT NULL DEFAULT 0;
