-- +goose Up
-- When a wallet was last seen, as far as a game in progress has depended on that.
CREATE TABLE sightings (
    wallet TEXT PRIMARY KEY,
    at_ms  BIGINT NOT NULL
);
