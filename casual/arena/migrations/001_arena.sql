-- +goose Up
-- An agent's id is its name in lower case. Its credential is the hash of its key or, if it came with a gateway token,
-- its wallet. A resident's id has a prefix that no agent's can, and it has no credential.
CREATE TABLE arena_players (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    strategy     TEXT NOT NULL,
    credential   TEXT UNIQUE,
    entered      BOOLEAN NOT NULL DEFAULT FALSE,
    score        BIGINT NOT NULL DEFAULT 0,
    games        BIGINT NOT NULL DEFAULT 0,
    cooperations BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX arena_players_famous ON arena_players (id) WHERE games >= 100;

-- One row for each pair that has met, as its keeper sees it: the agent if the other is a resident, else the lesser id.
CREATE TABLE arena_records (
    keeper     TEXT NOT NULL,
    opponent   TEXT NOT NULL,
    cc         BIGINT NOT NULL,
    cd         BIGINT NOT NULL,
    dc         BIGINT NOT NULL,
    dd         BIGINT NOT NULL,
    own_last   TEXT NOT NULL,
    their_last TEXT NOT NULL,
    PRIMARY KEY (keeper, opponent)
);
