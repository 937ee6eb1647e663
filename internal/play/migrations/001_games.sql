-- +goose Up
CREATE TABLE played_rounds (
    tournament_id BIGINT NOT NULL,
    round         INTEGER NOT NULL,
    pairings_hash TEXT NOT NULL,
    terms         TEXT NOT NULL, -- JSON: the entrants, boards and clock that the games were started with
    started_at_ms BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, round)
);

-- The id packs tournament, round and board, so a tournament's games are one range of it.
-- The columns after prompts are filled in when the game ends.
CREATE TABLE games (
    id          BIGINT PRIMARY KEY,
    status      TEXT NOT NULL,
    prompts     INTEGER NOT NULL DEFAULT 0, -- how often the game was reloaded after a fault
    result      TEXT NOT NULL DEFAULT 'undecided',
    termination TEXT NOT NULL DEFAULT '',
    fen         TEXT NOT NULL DEFAULT '',
    white_ms    BIGINT NOT NULL DEFAULT 0,
    black_ms    BIGINT NOT NULL DEFAULT 0,
    ended_at_ms BIGINT NOT NULL DEFAULT 0,
    pgn_hash    TEXT NOT NULL DEFAULT '',
    san         TEXT NOT NULL DEFAULT '',
    uci         TEXT NOT NULL DEFAULT '',
    clocks_ms   TEXT NOT NULL DEFAULT '', -- JSON: the mover's clock after each ply
    pgn         TEXT NOT NULL DEFAULT ''
);
CREATE INDEX games_in_progress ON games (id) WHERE status = 'in_progress';

-- Only live games have rows here, which keeps the busiest table small.
CREATE TABLE moves (
    game_id  BIGINT NOT NULL,
    ply      INTEGER NOT NULL,
    san      TEXT NOT NULL,
    clock_ms BIGINT NOT NULL,
    PRIMARY KEY (game_id, ply)
);

CREATE TABLE heartbeats (
    tournament_id BIGINT PRIMARY KEY,
    at_ms         BIGINT NOT NULL,
    clocks        TEXT NOT NULL -- JSON: what was left on each running clock
);
