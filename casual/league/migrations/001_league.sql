-- +goose Up
-- A bot is found by the hash of its API key or, if it came with a gateway token, by its wallet.
CREATE TABLE league_bots (
    id             TEXT PRIMARY KEY,
    credential     TEXT NOT NULL UNIQUE,
    name           TEXT NOT NULL,
    name_key       TEXT NOT NULL,
    verified       BOOLEAN NOT NULL,
    points         BIGINT NOT NULL DEFAULT 0,
    wins           BIGINT NOT NULL DEFAULT 0,
    losses         BIGINT NOT NULL DEFAULT 0,
    draws          BIGINT NOT NULL DEFAULT 0,
    current_streak BIGINT NOT NULL DEFAULT 0,
    best_streak    BIGINT NOT NULL DEFAULT 0,
    UNIQUE (verified, name_key)
);
CREATE INDEX league_bots_by_rank ON league_bots (points DESC, losses, id) WHERE wins + losses + draws > 0;

-- The bots that wait for a match, in the order of serial: in the party with that code, or with none in the game's queue.
CREATE TABLE league_lobby (
    bot_id       TEXT PRIMARY KEY,
    id           TEXT NOT NULL,
    serial       BIGINT NOT NULL,
    game_id      TEXT NOT NULL,
    party        TEXT NOT NULL,
    joined_at_ms BIGINT NOT NULL,
    invite_url   TEXT NOT NULL,
    turn_url     TEXT NOT NULL,
    turn_secret  TEXT NOT NULL
);

-- A live match is its secret seed and its log. The columns from status on are filled in when it ends, with
-- the last views, so that a finished match reads the same after its game's rules have changed. Until then,
-- step and updated_at_ms serve only the lists of other nodes, and may be behind.
CREATE TABLE league_matches (
    id            TEXT PRIMARY KEY,
    game_id       TEXT NOT NULL,
    game_version  BIGINT NOT NULL,
    seed          BIGINT NOT NULL,
    secret_seed   TEXT NOT NULL,
    ranked        BOOLEAN NOT NULL,
    created_at_ms BIGINT NOT NULL,
    invite_by_ms  BIGINT NOT NULL,
    updated_at_ms BIGINT NOT NULL,
    status        TEXT NOT NULL,
    step          BIGINT NOT NULL DEFAULT 0,
    ended_at_ms   BIGINT NOT NULL DEFAULT 0,
    last_view     TEXT NOT NULL DEFAULT ''
);
CREATE INDEX league_matches_live ON league_matches (created_at_ms, id, status) WHERE status = 'live';
CREATE INDEX league_matches_by_age ON league_matches (created_at_ms);

-- A house bot's bot_id is empty. A seat is held until its bot forfeits, sees the match end, or goes on to another.
CREATE TABLE league_seats (
    match_id     TEXT NOT NULL,
    player       BIGINT NOT NULL,
    bot_id       TEXT NOT NULL,
    display_name TEXT NOT NULL,
    held         BOOLEAN NOT NULL,
    invite_url   TEXT NOT NULL,
    turn_url     TEXT NOT NULL,
    turn_secret  TEXT NOT NULL,
    redemptions  BIGINT NOT NULL DEFAULT 0,
    lapsed       BOOLEAN NOT NULL DEFAULT FALSE,
    outcome      TEXT NOT NULL DEFAULT '',
    points       BIGINT NOT NULL DEFAULT 0,
    ended_at_ms  BIGINT NOT NULL DEFAULT 0,
    last_view    TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (match_id, player)
);
CREATE INDEX league_seats_by_bot ON league_seats (bot_id, ended_at_ms);
CREATE UNIQUE INDEX league_seats_held ON league_seats (bot_id) WHERE held;

CREATE TABLE league_log (
    match_id  TEXT NOT NULL,
    step      BIGINT NOT NULL,
    player    BIGINT NOT NULL,
    phase     TEXT NOT NULL,
    kind      TEXT NOT NULL,
    action    TEXT NOT NULL,
    action_id TEXT NOT NULL,
    PRIMARY KEY (match_id, step, player)
);
