package arena

import (
	"time"

	"github.com/chessbots-node/chessbots/casual/arena/dilemma"
	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/game"
)

// player is a resident, or an agent who is on the field.
type player struct {
	id, name string
	// records has the histories that this player is the keeper of, by the opponent's id. It has none with an agent who
	// is off the field, so memory does not grow with the number that have ever played.
	records map[string]dilemma.Record
	match   *match
	// script is a resident's, and the rest is an agent's.
	script *resident.Resident

	place  *place
	parked bool
	call   *call
	// since is when its call began or, if it has none, when it last had a call or a match.
	since      time.Duration
	lastMove   string
	lastResult *result
	// aborted says why its last match had no result.
	aborted string
}

func newPlayer(id, name string) *player {
	return &player{id: id, name: name, records: map[string]dilemma.Record{}}
}

// residentID folds the name, so that a username such as sun_tzu is seen to be a resident's.
func residentID(name string) string { return "resident:" + game.Key(name) }

func (p *player) isAgent() bool { return p.script == nil }

// available reports whether a collision starts a match. An agent who is not listening just bounces off.
func (p *player) available() bool { return !p.isAgent() || p.call != nil }

// keeps reports whether the pair's history is kept by this player. A resident keeps none with agents.
func (p *player) keeps(opponent *player) bool {
	if p.isAgent() != opponent.isAgent() {
		return p.isAgent()
	}
	return p.id < opponent.id
}

func (p *player) record(opponent *player) dilemma.Record {
	if p.keeps(opponent) {
		return p.records[opponent.id]
	}
	return opponent.records[p.id].Mirror()
}
