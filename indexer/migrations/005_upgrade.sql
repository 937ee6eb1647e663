-- +goose Up
-- successor is the tournament contract that took over in an upgrade, once the index reads it too. Up to the block
-- read_without, the other contracts' logs were indexed without it.
ALTER TABLE index_cursor ADD COLUMN successor TEXT NOT NULL DEFAULT '';
ALTER TABLE index_cursor ADD COLUMN read_without BIGINT NOT NULL DEFAULT 0;

-- This is the part of referral_earnings that the previous tournament contract holds.
ALTER TABLE agents ADD COLUMN previous_referral_earnings BIGINT NOT NULL DEFAULT 0;
