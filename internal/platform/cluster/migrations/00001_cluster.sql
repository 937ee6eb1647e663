-- +goose Up
-- Every change of members or leases updates this row first, so such changes happen one at a time.
CREATE TABLE cluster (
    epoch      BIGINT NOT NULL,
    departures BIGINT NOT NULL, -- members that left by themselves
    failures   BIGINT NOT NULL  -- members that were expelled
);
INSERT INTO cluster (epoch, departures, failures) VALUES (0, 0, 0);

-- A member is one unbroken stay of a node. Its id is the epoch at which it joined.
CREATE TABLE members (
    id         BIGINT PRIMARY KEY,
    name       TEXT NOT NULL,
    url        TEXT NOT NULL,
    kinds      TEXT NOT NULL, -- of the leases that it takes, each between spaces
    seen_at_ms BIGINT NOT NULL -- on the database's clock
);

-- The work that there is. A holder of 0 means that no member can take it.
CREATE TABLE leases (
    kind   TEXT NOT NULL,
    name   TEXT NOT NULL,
    holder BIGINT NOT NULL,
    epoch  BIGINT NOT NULL, -- at which the holder got it
    PRIMARY KEY (kind, name)
);
CREATE INDEX leases_by_holder ON leases (holder, kind);
CREATE INDEX leases_by_epoch ON leases (epoch);
