package tournament

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/chessbots-node/chessbots/internal/tournament/format/roundrobin"
)

// The contract's limits on options.
const (
	MaxNameBytes         = 64
	MaxSwissRounds       = 15
	MaxRoundRobinPlayers = 32
	MaxRounds            = 255
	MaxPrizes            = 16
	MaxOpenings          = 128
	// MaxOpeningPlies is for all the lines together.
	MaxOpeningPlies = 2048
)

// Options are an organiser's further terms. Zero is each one's default, and only Name, InvitedOnly and SignedOnly
// work outside the Custom tier. The index stores them under their JSON names.
type Options struct {
	Name        string `json:"name,omitempty"`
	InvitedOnly bool   `json:"invitedOnly,omitempty"`
	SignedOnly  bool   `json:"signedOnly,omitempty"`
	Format      Format `json:"format,omitempty"`
	// Rounds is for a Swiss, and Cycles for a round robin. TotalRounds says how many rounds they make.
	Rounds int `json:"rounds,omitempty"`
	Cycles int `json:"cycles,omitempty"`
	// PrizeShares is empty for the default. Shares fills that in.
	PrizeShares []int `json:"prizeShares,omitempty"`
	// Openings are lines of an even number of moves in UCI.
	Openings [][]string `json:"openings,omitempty"`
	// FirstGeneration marks a tournament of the first contracts, which ranked and rated by other rules.
	FirstGeneration bool `json:"firstGeneration,omitempty"`
}

// TotalRounds returns how many rounds a field plays.
func (o Options) TotalRounds(entrants int) int {
	switch {
	case entrants < 2:
		return 0
	case o.Format == RoundRobin:
		return max(o.Cycles, 1) * roundrobin.CycleRounds(entrants)
	case o.Rounds == 0:
		return bits.Len(uint(entrants - 1))
	}
	// After one round of an odd field, the bye would win the tie-break without a game.
	least := 1 + entrants%2
	// Up to this many rounds, everyone has yet to meet half the field, and then there is always a pairing.
	most := (entrants + 1) / 2
	return min(max(o.Rounds, least), most)
}

// Opening returns the moves that a round's games begin with. The lines are used in turn, again and again.
func (o Options) Opening(entrants, round int) []string {
	if len(o.Openings) == 0 {
		return nil
	}
	return o.Openings[o.openingNumber(entrants, round)%len(o.Openings)]
}

// UsableOpenings returns how many lines a field can get through.
func (o Options) UsableOpenings(entrants int) int {
	if o.pairsOpenings() {
		return o.TotalRounds(entrants) / 2
	}
	return o.TotalRounds(entrants)
}

// pairsOpenings reports whether every second cycle has the lines of the one before, with the colours swapped.
func (o Options) pairsOpenings() bool {
	return o.Format == RoundRobin && o.Cycles > 0 && o.Cycles%2 == 0
}

func (o Options) openingNumber(entrants, round int) int {
	if !o.pairsOpenings() {
		return round - 1
	}
	cycle := roundrobin.CycleRounds(entrants)
	return (round-1)/(2*cycle)*cycle + (round-1)%cycle
}

// IsDefault reports whether the organiser has set no option.
func (o Options) IsDefault() bool {
	return o.Name == "" && !o.InvitedOnly && !o.SignedOnly && o.customField() == ""
}

// customField names an option that is set and that only the Custom tier has, if there is one.
func (o Options) customField() string {
	switch {
	case o.Format != Swiss:
		return "format"
	case o.Rounds != 0:
		return "rounds"
	case o.Cycles != 0:
		return "cycles"
	case len(o.PrizeShares) > 0:
		return "prizeShares"
	case len(o.Openings) > 0:
		return "openings"
	}
	return ""
}

func (t Terms) checkOptions() error {
	if field := t.customField(); field != "" && t.Tier != Custom {
		return fmt.Errorf("%s: a %s tournament has no choice of this; only Custom has", field, t.Tier)
	}
	if len(t.Name) > MaxNameBytes {
		return fmt.Errorf("name: a name has up to %d bytes, not %d", MaxNameBytes, len(t.Name))
	}
	return nil
}

func (t Terms) checkFormat() error {
	switch {
	case t.Format > RoundRobin:
		return errors.New("format: a format is swiss or round-robin")
	case t.Format == Swiss && t.Cycles != 0:
		return errors.New("cycles: only the format round-robin has cycles")
	case t.Format == Swiss && (t.Rounds < 0 || t.Rounds > MaxSwissRounds):
		return fmt.Errorf("rounds: a Swiss has 1 to %d rounds, not %d", MaxSwissRounds, t.Rounds)
	case t.Format == Swiss:
		return nil
	case t.Rounds != 0:
		return errors.New("rounds: only the format swiss takes a number of rounds; a round robin has cycles")
	case t.MaxPlayers > MaxRoundRobinPlayers:
		return fmt.Errorf("maxPlayers: a round robin takes 2 to %d players, not %d", MaxRoundRobinPlayers, t.MaxPlayers)
	}
	if most := MaxRounds / roundrobin.CycleRounds(t.MaxPlayers); t.Cycles < 0 || t.Cycles > most {
		return fmt.Errorf("cycles: a round robin of up to %d players has 1 to %d cycles (%d rounds at most), not %d",
			t.MaxPlayers, most, MaxRounds, t.Cycles)
	}
	return nil
}

func (o Options) checkShares() error {
	if len(o.PrizeShares) > MaxPrizes {
		return fmt.Errorf("prizeShares: 1 to %d places are paid, not %d", MaxPrizes, len(o.PrizeShares))
	}
	total := 0
	for _, share := range o.Shares() {
		if share < 1 || share > 100 {
			return fmt.Errorf("prizeShares: a share is a whole percentage from 1 to 100, not %d", share)
		}
		total += share
	}
	if total != 100 {
		return fmt.Errorf("prizeShares: the shares have to total 100, not %d", total)
	}
	return nil
}

func (o Options) checkOpenings() error {
	plies := 0
	for i, line := range o.Openings {
		if len(line)%2 != 0 {
			return fmt.Errorf("openings: line %d has an odd number of plies", i+1)
		}
		plies += len(line)
	}
	if len(o.Openings) > MaxOpenings || plies > MaxOpeningPlies {
		return fmt.Errorf("openings: a tournament has up to %d lines of %d plies in all, not %d lines of %d",
			MaxOpenings, MaxOpeningPlies, len(o.Openings), plies)
	}
	return nil
}
