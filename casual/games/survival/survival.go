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
		Description: "Stay alive for 60 simultaneous turns in a fogged 16×16 world: " +
			"gather, craft tools, build shelter, trade, mine gold and raid.",
		MinPlayers: 4, MaxPlayers: len(camps), MaxSteps: maxTurns,
		Rules: []string{rulesText, actionsText},
		New:   newState,
		House: func(seen any, rng *rand.Rand) game.Action { return chooseAction(seen.(view), handicaps{}, rng) },
	}
}

func isNight(turn int) bool { return (turn-1)%dayTurns >= dayTurns-nightTurns }
func day(turn int) int      { return (turn-1)/dayTurns + 1 }

// coldDamage is the damage of one turn of that day's night, to a player with neither shelter nor fire.
func coldDamage(turn int) int { return 4 + 2*day(turn) }

type state struct {
	rng      *rand.Rand
	turn     int // This is the turn to be played, from 1.
	land     land
	players  []player
	fires    []point
	offers   []offer
	messages []game.Message
}

func newState(players int, rng *rand.Rand) game.State {
	s := &state{rng: rng, turn: 1, land: generate(players, rng), players: make([]player, players)}
	for id, camp := range rng.Perm(players) {
		s.players[id] = player{at: camps[camp], health: maxHealth, hunger: startingHunger, pack: startingPack}
	}
	s.updateMemories()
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
	case isNight(s.turn):
		return game.Turn{Phase: "night", Players: s.living(), Simultaneous: true}
	}
	return game.Turn{Phase: "day", Players: s.living(), Simultaneous: true}
}

// Winners are the best scorers among the living, or else among those who died in the last turn.
func (s *state) Winners() []int {
	candidates := s.living()
	if len(candidates) == 0 {
		for id := range s.players {
			if p := &s.players[id]; p.diedOn == s.turn-1 && !p.left {
				candidates = append(candidates, id)
			}
		}
	}
	return game.Best(candidates, len(s.players), func(id int) int { return s.players[id].score() })
}

// Apply plays a turn in stages, each for all players together. Moves come after raids, so nobody outruns one.
func (s *state) Apply(moves []game.Move) {
	for id := range s.players {
		s.players[id].reports = nil
	}
	// Where there is too little for all, chance decides and not the seat.
	shuffled := slices.Clone(moves)
	s.rng.Shuffle(len(shuffled), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
	for _, move := range moves {
		s.work(move.Player, move.Action.(action))
	}
	s.gather(shuffled)
	s.trade(shuffled)
	s.raid(moves)
	for _, move := range moves {
		if a, p := move.Action.(action), &s.players[move.Player]; a.Type == walk {
			p.at = p.at.plus(directions[findDirection(a.Direction)].step)
		}
		s.applyHungerAndCold(move.Player)
	}
	if s.turn%dayTurns == 0 {
		s.fires = nil
		s.land.regrow()
	}
	s.turn++
	s.updateMemories()
}

func (s *state) warm(p *player) bool { return p.cover() > 0 || slices.Contains(s.fires, p.at) }

func (s *state) applyHungerAndCold(id int) {
	p := &s.players[id]
	p.hunger = min(p.hunger+hungerPerTurn, maxHunger)
	if p.hunger == maxHunger {
		p.hurt(starvationDamage, byStarvation)
		s.report(id, "Starvation cost you %d health.", starvationDamage)
	}
	if isNight(s.turn) && !s.warm(p) {
		p.hurt(coldDamage(s.turn), byCold)
		s.report(id, "The cold cost you %d health.", coldDamage(s.turn))
	}
	if p.health <= 0 {
		s.kill(id, s.turn)
	}
}

func (s *state) kill(id, turn int) {
	s.players[id].health, s.players[id].diedOn = 0, turn
	s.withdrawOffer(id)
}

func (s *state) Forfeit(id int) {
	s.players[id].left = true
	s.players[id].hurt(maxHealth, byForfeit)
	s.kill(id, s.turn-1)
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
