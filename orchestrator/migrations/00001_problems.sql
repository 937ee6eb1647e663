-- +goose Up
-- Why tournaments cannot go on, as their holders last saw it.
CREATE TABLE problems (
    tournament_id BIGINT PRIMARY KEY,
    text          TEXT NOT NULL
);
