-- +goose Up
-- Tournaments do not finish in the order of their ids. closing_order is the place on the chain of the event that
-- completed or cancelled one: its block times 2^20, plus its index there. Until then it is the highest number.
-- Entries have a copy, so that an index gives a wallet's history in order.
ALTER TABLE tournaments ADD COLUMN closing_order BIGINT NOT NULL DEFAULT 9223372036854775807;
ALTER TABLE entries ADD COLUMN closing_order BIGINT NOT NULL DEFAULT 9223372036854775807;

-- Of the tournaments that are over already, the nearest thing stored is the block of the last pairing.
UPDATE tournaments SET closing_order =
    1048576 * (SELECT COALESCE(MAX(paired_block), 0) FROM rounds WHERE tournament_id = tournaments.id) WHERE status >= 4;
UPDATE entries SET closing_order = (SELECT closing_order FROM tournaments WHERE id = entries.tournament_id);

CREATE INDEX tournaments_by_closing ON tournaments (status, closing_order, id);
CREATE INDEX entries_by_closing ON entries (wallet, closing_order, tournament_id);
