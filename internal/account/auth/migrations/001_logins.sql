-- +goose Up
CREATE TABLE used_challenges (
    nonce         TEXT PRIMARY KEY,
    expires_at_ms BIGINT NOT NULL
);
CREATE INDEX used_challenges_by_expiry ON used_challenges (expires_at_ms);
