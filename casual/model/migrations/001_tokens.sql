-- +goose Up
-- The tokens that the house's model has used on each day in UTC, with those set aside for requests under way.
CREATE TABLE house_tokens (
    day    TEXT PRIMARY KEY,
    tokens BIGINT NOT NULL
);
