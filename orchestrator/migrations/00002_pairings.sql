-- +goose Up
-- The last round of each tournament that was paired from this database. It starts no later one.
CREATE TABLE paired_rounds (
    tournament_id BIGINT PRIMARY KEY,
    round         INTEGER NOT NULL
);
