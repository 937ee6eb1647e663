package site_test

import "testing"

func TestLongTheArenaMovesTalksAndRanks(t *testing.T) {
	node, asked := casualNode(t)
	// The hall of fame takes 100 matches, which would be minutes of waiting.
	asked["age the players"] = editStore(t, node,
		`UPDATE arena_players SET games = games + 100, score = score + 250, cooperations = cooperations + 50`)
	browse(t, "arena.js", node.URL, asked)
}
