-- +goose Up
-- Both are JSON, and null in a game where nobody signs.
ALTER TABLE games ADD COLUMN proof TEXT NOT NULL DEFAULT 'null';
ALTER TABLE moves ADD COLUMN proof TEXT NOT NULL DEFAULT 'null';
