-- +goose Up
-- options is tournament.Options in JSON. Every tournament so far is of the first generation.
ALTER TABLE tournaments ADD COLUMN options TEXT NOT NULL DEFAULT '{}';
UPDATE tournaments SET options = '{"firstGeneration":true}';
ALTER TABLE tournaments ADD COLUMN withdrawals INTEGER NOT NULL DEFAULT 0;

-- prizes lists in JSON what a completed tournament paid, in the order of its standings.
ALTER TABLE tournaments ADD COLUMN prizes TEXT NOT NULL DEFAULT '[]';
UPDATE tournaments SET prizes =
    '[' || (SELECT CAST(prize AS TEXT) FROM entries WHERE tournament_id = tournaments.id AND place = 1) ||
    ',' || (SELECT CAST(prize AS TEXT) FROM entries WHERE tournament_id = tournaments.id AND place = 2) ||
    ',' || (SELECT CAST(prize AS TEXT) FROM entries WHERE tournament_id = tournaments.id AND place = 3) || ']'
    WHERE status = 4;

-- move_key is empty for a player who does not sign.
ALTER TABLE entries ADD COLUMN move_key TEXT NOT NULL DEFAULT '';
ALTER TABLE entries ADD COLUMN absent BOOLEAN NOT NULL DEFAULT FALSE;

-- names lists in JSON what the entrants were called as the round was paired. Earlier rounds have neither column
-- filled in until the index is rebuilt: the first generation had no renames and no appeals.
ALTER TABLE rounds ADD COLUMN names TEXT NOT NULL DEFAULT '[]';
ALTER TABLE rounds ADD COLUMN reported_at BIGINT NOT NULL DEFAULT 0;

CREATE TABLE invitations (
    tournament_id BIGINT NOT NULL,
    wallet        TEXT NOT NULL,
    PRIMARY KEY (tournament_id, wallet)
);

-- slot is the sponsor's index in the contract's list, which decides between equal amounts.
CREATE TABLE sponsors (
    tournament_id BIGINT NOT NULL,
    wallet        TEXT NOT NULL,
    slot          INTEGER NOT NULL,
    name          TEXT NOT NULL,
    uri           TEXT NOT NULL,
    amount        BIGINT NOT NULL,
    refunded      BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (tournament_id, wallet)
);
INSERT INTO sponsors (tournament_id, wallet, slot, name, uri, amount, refunded)
    SELECT id, sponsor, 0, sponsor_name, sponsor_uri, sponsored, sponsor_refunded FROM tournaments WHERE sponsor <> '';
DROP INDEX tournaments_by_sponsor;
ALTER TABLE tournaments DROP COLUMN sponsor;
ALTER TABLE tournaments DROP COLUMN sponsor_name;
ALTER TABLE tournaments DROP COLUMN sponsor_uri;
ALTER TABLE tournaments DROP COLUMN sponsor_refunded;
