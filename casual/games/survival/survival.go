// Package survival is Survival Sandbox: gather, craft, build, trade and raid through six days and nights.
package survival

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	maxTurns = 60
	// A day is dayTurns long, and the last nightTurns of them are dark.
	dayTurns, nightTurns = 10, 3
	daySight, nightSight = 3, 1

	maxHealth, maxHunger = 100, 100
	startingHunger       = 20
	hungerPerTurn        = 4
	starvationDamage     = 10

	goldPoints, toolPoints, homePoints = 4, 5, 10
)

// Game describes Survival Sandbox.
func Game() *game.Game {
	return &game.Game{
		ID: "survival_sandbox", Name: "Survival Sandbox", Version: 1,
		Description: "Stay alive for 60 simultaneous turns in a fogged 16×16 world: gather, craft tools, build shelter, trade, mine gold and raid.",
		MinPlayers:  4, MaxPlayers: len(camps), MaxSteps: maxTurns,
		New:   newState,
		House: func(seen any, rng *rand.Rand) game.Action { return advise(seen.(view), habits{}, rng) },
	}
}

func night(turn int) bool { return (turn-1)%dayTurns >= dayTurns-nightTurns }
func day(turn int) int    { return (turn-1)/dayTurns + 1 }

// cold is the damage of one turn of that day's night, to a player with neither shelter nor fire.
func cold(turn int) int { return 4 + 2*day(turn) }

type player struct {
	at             point
	health, hunger int
	pack           pack
	// home is where the player's shelter is, if homeLevel is 1; with a palisade it is 2.
	home      point
	homeLevel int
	// diedOn is a turn, and 0 for the living.
	diedOn int
	left   bool
	// memory is each tile as the player last saw it.
	memory land
	// reports say what happened to the player in the last turn. They never quote anyone.
	reports []string
}

func (p *player) alive() bool { return p.diedOn == 0 }

// cover is the level of the player's home while the player is in it, and otherwise 0.
func (p *player) cover() int {
	if p.at != p.home {
		return 0
	}
	return p.homeLevel
}

func (p *player) score() int {
	score := p.health/2 + goldPoints*p.pack[gold] + homePoints*p.homeLevel
	for _, count := range p.pack[firstTool:] {
		score += toolPoints * count
	}
	return score
}

type state struct {
	rng      *rand.Rand
	turn     int // the one to be played, from 1
	land     land
	players  []player
	fires    []point
	offers   []offer
	messages []message
}

func newState(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, turn: 1, land: generate(players, rng), players: make([]player, players)}
	for id, camp := range rng.Perm(players) {
		s.players[id] = player{at: camps[camp], health: maxHealth, hunger: startingHunger, pack: startingPack}
	}
	s.lookAround()
	return s
}

func (s *state) living() (ids []int) {
	for id := range s.players {
		if s.players[id].alive() {
			ids = append(ids, id)
		}
	}
	return ids
}

func (s *state) over() bool { return s.turn > maxTurns || len(s.living()) <= 1 }

func (s *state) Turn() game.Turn {
	switch {
	case s.over():
		return game.Turn{Phase: "over"}
	case night(s.turn):
		return game.Turn{Phase: "night", Players: s.living(), Simultaneous: true}
	}
	return game.Turn{Phase: "day", Players: s.living(), Simultaneous: true}
}

// Winners are the best scorers among the living, or else among those who died in the last turn.
func (s *state) Winners() []int {
	candidates, best := s.living(), 0
	if len(candidates) == 0 {
		for id := range s.players {
			if p := &s.players[id]; p.diedOn == s.turn-1 && !p.left {
				candidates = append(candidates, id)
			}
		}
	}
	for _, id := range candidates {
		best = max(best, s.players[id].score())
	}
	winners := slices.DeleteFunc(candidates, func(id int) bool { return s.players[id].score() < best })
	if len(winners) == len(s.players) {
		return nil
	}
	return winners
}

// Apply plays a turn in stages, each for all players together. Moves come after raids, so nobody outruns one.
func (s *state) Apply(moves []game.Move) {
	for id := range s.players {
		s.players[id].reports = nil
	}
	// Where there is too little for all, the lot decides and not the seat.
	drawn := slices.Clone(moves)
	s.rng.Shuffle(len(drawn), func(i, j int) { drawn[i], drawn[j] = drawn[j], drawn[i] })
	for _, move := range moves {
		s.work(move.Player, move.Action.(action))
	}
	s.gather(drawn)
	s.trade(drawn)
	s.raid(moves)
	for _, move := range moves {
		if a, p := move.Action.(action), &s.players[move.Player]; a.Type == walk {
			p.at = p.at.plus(directions[findDirection(a.Direction)].step)
		}
		s.endure(move.Player)
	}
	if s.turn%dayTurns == 0 {
		s.fires = nil
		s.land.regrow()
	}
	s.turn++
	s.lookAround()
}

func (s *state) warm(p *player) bool { return p.cover() > 0 || slices.Contains(s.fires, p.at) }

func (s *state) endure(id int) {
	p := &s.players[id]
	if p.hunger = min(p.hunger+hungerPerTurn, maxHunger); p.hunger == maxHunger {
		p.health -= starvationDamage
		s.report(id, "Starvation cost you %d health.", starvationDamage)
	}
	if night(s.turn) && !s.warm(p) {
		p.health -= cold(s.turn)
		s.report(id, "The cold cost you %d health.", cold(s.turn))
	}
	if p.health <= 0 {
		s.bury(id, s.turn)
	}
}

func (s *state) bury(id, turn int) {
	s.players[id].health, s.players[id].diedOn = 0, turn
	s.withdraw(id)
}

func (s *state) Forfeit(id int) {
	s.players[id].left = true
	s.bury(id, s.turn-1)
}

// sees reports whether a place is in the player's sight now. The dead see nothing.
func (s *state) sees(id int, place point) bool {
	sight := daySight
	if night(s.turn) {
		sight = nightSight
	}
	return s.players[id].alive() && s.players[id].at.steps(place) <= sight
}

func (s *state) lookAround() {
	for id := range s.players {
		p := &s.players[id]
		for y := max(p.at.y-daySight, 0); y <= min(p.at.y+daySight, size-1); y++ {
			for x := max(p.at.x-daySight, 0); x <= min(p.at.x+daySight, size-1); x++ {
				if s.sees(id, point{x, y}) {
					p.memory[y][x] = s.land[y][x]
				}
			}
		}
	}
}

func (s *state) report(id int, format string, args ...any) {
	s.players[id].reports = append(s.players[id].reports, fmt.Sprintf(format, args...))
}

func (s *state) Witness(reader int, move game.Move) game.Action {
	if a := move.Action.(action); a.Type == say || a.Type == postOffer || a.Type == raid && *a.Target == reader {
		return a
	}
	return nil
}
