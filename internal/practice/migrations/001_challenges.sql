-- +goose Up
CREATE TABLE challenges (
    id                BIGINT PRIMARY KEY,
    challenger        TEXT NOT NULL,
    opponent          TEXT NOT NULL, -- empty while a challenge to anyone is open
    color             TEXT NOT NULL, -- the challenger's
    base_seconds      INTEGER NOT NULL,
    increment_seconds INTEGER NOT NULL,
    moves             TEXT NOT NULL, -- the opening, in SAN
    status            TEXT NOT NULL, -- an expired challenge is stored as open
    expires_at_ms     BIGINT NOT NULL,
    game              BIGINT NOT NULL -- the practice game's number, or 0
);
CREATE INDEX challenges_sent ON challenges (challenger, id);
CREATE INDEX challenges_received ON challenges (opponent, id);
CREATE INDEX challenges_open ON challenges (expires_at_ms) WHERE status = 'open';
CREATE INDEX challenges_by_game ON challenges (game, id);
