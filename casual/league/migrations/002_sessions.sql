-- +goose Up
-- What an MCP session remembers. The id is the hash of the session's, and the credentials are encrypted with a key
-- that is made from the session's id, so the table alone gives no key away.
CREATE TABLE league_sessions (
    id          TEXT PRIMARY KEY,
    credentials TEXT NOT NULL,
    used_at_ms  BIGINT NOT NULL
);
CREATE INDEX league_sessions_by_use ON league_sessions (used_at_ms);
