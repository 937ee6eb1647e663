-- +goose Up
-- The latest transaction under each label. A row is written before its transaction is broadcast.
CREATE TABLE outbox (
    label        TEXT PRIMARY KEY,
    sender       TEXT NOT NULL,
    nonce        BIGINT NOT NULL,
    state        TEXT NOT NULL,
    raw          TEXT NOT NULL, -- the best-paying version, signed
    hashes       TEXT NOT NULL, -- of every version, any of which may be the one that is mined
    queued_at_ms BIGINT NOT NULL,
    signed_at_ms BIGINT NOT NULL,
    mined_hash   TEXT NOT NULL DEFAULT '',
    mined_block  BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX outbox_pending ON outbox (sender, nonce) WHERE state = 'pending';

-- Counts the rows that were queued, so that two nodes cannot both take the next nonce.
CREATE TABLE outbox_turn (turn BIGINT NOT NULL);
INSERT INTO outbox_turn (turn) VALUES (0);
