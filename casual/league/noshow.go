package league

import (
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

// spoilers returns the players who forfeited without ever acting, if the result of a game that is over is their doing.
// It is if such a forfeit ended the game, or if they are all that the winners have beaten.
func spoilers(table *game.Table, players int) []int {
	log := table.Log(game.Spectator)
	acted := make([]bool, players)
	var noShows []int
	endedIt := false
	for _, e := range log {
		acted[e.Player] = acted[e.Player] || e.Kind == game.Acted
		if e.Kind == game.Forfeited && !acted[e.Player] {
			noShows = append(noShows, e.Player)
			endedIt = e.Step == log[len(log)-1].Step
		}
	}
	if endedIt || len(noShows)+len(table.Winners()) == players {
		return noShows
	}
	return nil
}

// unplayable reports whether a stored match is void for a fault of the node, so that its log may not play.
func (m *match) unplayable() bool {
	return m.Status == void && !slices.ContainsFunc(m.seats, func(s *seat) bool { return s.Outcome == forfeited })
}
