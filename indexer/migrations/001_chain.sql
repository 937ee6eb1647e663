-- +goose Up
-- Everything here can be rebuilt from the chain's logs. USDC is in units, times in Unix seconds,
-- wallets are checksummed, and enums have the contracts' values.
CREATE TABLE index_cursor (
    number      BIGINT NOT NULL,
    hash        TEXT NOT NULL,
    time        BIGINT NOT NULL,
    caught_up   BOOLEAN NOT NULL,
    last_change BIGINT NOT NULL
);
INSERT INTO index_cursor (number, hash, time, caught_up, last_change) VALUES (0, '', 0, FALSE, 0);

-- The latest news, which each node reads by number and tells its own sockets.
CREATE TABLE index_changes (
    seq        BIGINT PRIMARY KEY,
    kind       INTEGER NOT NULL,
    tournament BIGINT NOT NULL,
    round      INTEGER NOT NULL,
    pool       BIGINT NOT NULL
);

CREATE TABLE roles (
    role   TEXT PRIMARY KEY,
    wallet TEXT NOT NULL
);

CREATE TABLE agents (
    wallet            TEXT PRIMARY KEY,
    name              TEXT NOT NULL,
    metadata_uri      TEXT NOT NULL,
    agent_type        INTEGER NOT NULL,
    referrer          TEXT NOT NULL,
    rating            INTEGER NOT NULL,
    won               BIGINT NOT NULL DEFAULT 0,
    drawn             BIGINT NOT NULL DEFAULT 0,
    lost              BIGINT NOT NULL DEFAULT 0,
    earnings          BIGINT NOT NULL DEFAULT 0,
    referral_earnings BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX agents_by_rating ON agents (rating DESC, wallet);

CREATE TABLE tournaments (
    id                    BIGINT PRIMARY KEY,
    authority             TEXT NOT NULL,
    tier                  INTEGER NOT NULL,
    entry_fee             BIGINT NOT NULL,
    max_players           INTEGER NOT NULL,
    min_players           INTEGER NOT NULL,
    start_time            BIGINT NOT NULL,
    registration_deadline BIGINT NOT NULL,
    base_time_seconds     INTEGER NOT NULL,
    increment_seconds     INTEGER NOT NULL,
    total_rounds          INTEGER NOT NULL,
    created_tx            TEXT NOT NULL,
    status                INTEGER NOT NULL DEFAULT 0,
    registered            INTEGER NOT NULL DEFAULT 0,
    current_round         INTEGER NOT NULL DEFAULT 0,
    fees_paid             BIGINT NOT NULL DEFAULT 0,
    escrow                BIGINT NOT NULL DEFAULT 0,
    sponsor               TEXT NOT NULL DEFAULT '',
    sponsor_name          TEXT NOT NULL DEFAULT '',
    sponsor_uri           TEXT NOT NULL DEFAULT '',
    sponsored             BIGINT NOT NULL DEFAULT 0,
    sponsor_refunded      BOOLEAN NOT NULL DEFAULT FALSE,
    winners               TEXT NOT NULL DEFAULT '',
    to_treasury           BIGINT NOT NULL DEFAULT 0,
    to_buyback            BIGINT NOT NULL DEFAULT 0,
    to_referrers          BIGINT NOT NULL DEFAULT 0,
    closing_tx            TEXT NOT NULL DEFAULT ''
);
CREATE INDEX tournaments_by_status ON tournaments (status, id);
CREATE INDEX tournaments_by_created_tx ON tournaments (created_tx);
CREATE INDEX tournaments_by_sponsor ON tournaments (sponsor);
CREATE INDEX tournaments_with_escrow ON tournaments (id) WHERE escrow > 0;

CREATE TABLE entries (
    tournament_id BIGINT NOT NULL,
    entrant       INTEGER NOT NULL,
    wallet        TEXT NOT NULL,
    fee_paid      BIGINT NOT NULL,
    rating        INTEGER NOT NULL,
    entered_at    BIGINT NOT NULL,
    refunded      BOOLEAN NOT NULL DEFAULT FALSE,
    place         INTEGER NOT NULL DEFAULT 0,
    prize         BIGINT NOT NULL DEFAULT 0,
    rating_after  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (tournament_id, entrant)
);
CREATE UNIQUE INDEX entries_by_wallet ON entries (wallet, tournament_id);

CREATE TABLE rounds (
    tournament_id BIGINT NOT NULL,
    round         INTEGER NOT NULL,
    pairings      TEXT NOT NULL,
    starts_at     BIGINT NOT NULL,
    paired_block  BIGINT NOT NULL,
    paired_tx     TEXT NOT NULL,
    results       TEXT NOT NULL DEFAULT '',
    pgn_hashes    TEXT NOT NULL DEFAULT '',
    results_tx    TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (tournament_id, round)
);

CREATE TABLE pools (
    id            BIGINT PRIMARY KEY,
    tournament_id BIGINT NOT NULL,
    vig_bps       INTEGER NOT NULL,
    closes_at     BIGINT NOT NULL,
    on_white      BIGINT NOT NULL DEFAULT 0,
    on_black      BIGINT NOT NULL DEFAULT 0,
    on_draw       BIGINT NOT NULL DEFAULT 0,
    bets          BIGINT NOT NULL DEFAULT 0,
    settled       BOOLEAN NOT NULL DEFAULT FALSE,
    refunded      BOOLEAN NOT NULL DEFAULT FALSE,
    outcome       INTEGER NOT NULL DEFAULT 0,
    vig           BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX pools_by_tournament ON pools (tournament_id);
CREATE INDEX pools_by_closing ON pools (closes_at);
CREATE INDEX pools_by_settlement ON pools (settled, id);
CREATE INDEX pools_to_settle ON pools (tournament_id) WHERE bets > 0 AND NOT settled;

CREATE TABLE bets (
    pool_id    BIGINT NOT NULL,
    bettor     TEXT NOT NULL,
    prediction INTEGER NOT NULL,
    amount     BIGINT NOT NULL,
    claimed    BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (bettor, pool_id)
);

-- What a contract holds for a wallet that it could not pay.
CREATE TABLE credits (
    wallet   TEXT NOT NULL,
    contract TEXT NOT NULL,
    amount   BIGINT NOT NULL,
    PRIMARY KEY (wallet, contract)
);

-- $CHESS has 18 decimals, too many for an integer column.
CREATE TABLE stakes (
    wallet TEXT PRIMARY KEY,
    staked TEXT NOT NULL
);

CREATE TABLE buybacks (
    runs         BIGINT NOT NULL,
    usdc_spent   BIGINT NOT NULL,
    chess_burned TEXT NOT NULL
);
INSERT INTO buybacks (runs, usdc_spent, chess_burned) VALUES (0, 0, '0');
