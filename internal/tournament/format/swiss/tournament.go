package swiss

import (
	"fmt"
	"slices"
)

// A tournament's size is limited, since pairing time grows faster than the cube of the field.
const (
	MaxPlayers = 256
	MaxRounds  = 99
)

// Tournament is a field of players and what has happened to them so far.
type Tournament struct {
	Name         string
	TotalRounds  int      // It is 0 if unknown.
	InitialBlack bool     // The first player has Black in round 1.
	Players      []Player // Players[i] has pairing number i+1.
	// Seeding lists the pairing numbers from the top seed down. It is nil if that is their own order.
	Seeding []int
	// BergerCycles is set only to write a round robin as TRF.
	BergerCycles int
}

// Player is one entrant. Neither the name nor the rating affects a pairing.
type Player struct {
	Name   string
	Rating int
	// Place is for TRF to show. If it is 0, that goes by score and pairing number.
	Place int
	// Rounds starts at round 1. It may run ahead with HalfBye, FullBye or Absent, for a player who sits a round out.
	Rounds []Record
}

// Record is one player's part in one round.
type Record struct {
	Opponent int // This is a pairing number, or 0 for none.
	Colour   Colour
	Outcome  Outcome
}

// Colour is the side that a player was given.
type Colour int8

// A forfeit may have any colour, and a round without an opponent has none.
const (
	NoColour Colour = iota
	White
	Black
)

func (c Colour) opposite() Colour {
	switch c {
	case White:
		return Black
	case Black:
		return White
	}
	return NoColour
}

// Outcome is how a round ended for one player. The zero value is not one, so a forgotten result is an error.
type Outcome int8

// The first five outcomes have an opponent.
const (
	Win Outcome = iota + 1
	Draw
	Loss
	ForfeitWin
	ForfeitLoss
	PairingBye // The player was left over in an odd field, and gets a point.
	HalfBye    // The player sat out, for half a point.
	FullBye    // The player sat out, for a point.
	Absent     // The player sat out, for nothing.
	Pending    // The game is paired, and has no result yet.
)

func (o Outcome) played() bool      { return o == Win || o == Draw || o == Loss }
func (o Outcome) forfeit() bool     { return o == ForfeitWin || o == ForfeitLoss }
func (o Outcome) hasOpponent() bool { return o.played() || o.forfeit() || o == Pending }
func (o Outcome) paired() bool      { return o.hasOpponent() || o == PairingBye }

func (o Outcome) halfPoints() int {
	switch o {
	case Win, ForfeitWin, PairingBye, FullBye:
		return 2
	case Draw, HalfBye:
		return 1
	}
	return 0
}

// record counts a round that the player has no record of as an absence.
func (p Player) record(round int) Record {
	if round > len(p.Rounds) {
		return Record{Outcome: Absent}
	}
	return p.Rounds[round-1]
}

// halfPoints is the score after the given round.
func (p Player) halfPoints(round int) int {
	total := 0
	for _, r := range p.Rounds[:min(round, len(p.Rounds))] {
		total += r.Outcome.halfPoints()
	}
	return total
}

// NextRound returns the round after the last one in which anyone was paired. Byes entered ahead do not count.
func (t Tournament) NextRound() int {
	last := 0
	for _, p := range t.Players {
		for i, r := range p.Rounds {
			if r.Outcome.paired() {
				last = max(last, i+1)
			}
		}
	}
	return last + 1
}

// OpenRound returns the first round in which a game has no result yet, or 0 if there is none.
func (t Tournament) OpenRound() int {
	for round := range t.NextRound() - 1 {
		if t.firstPending(round+1) != 0 {
			return round + 1
		}
	}
	return 0
}

// firstPending returns the lowest pairing number whose game in a round has no result yet, or 0.
func (t Tournament) firstPending(round int) int {
	return 1 + slices.IndexFunc(t.Players, func(p Player) bool { return p.record(round).Outcome == Pending })
}

// opposing lists what the other side of each outcome may have. Both sides can forfeit, and an arbiter can give
// less than a point in all.
func (o Outcome) opposing() []Outcome {
	switch o {
	case Win:
		return []Outcome{Loss}
	case Draw:
		return []Outcome{Draw, Loss}
	case Loss:
		return []Outcome{Win, Draw, Loss}
	case Pending:
		return []Outcome{Pending}
	case ForfeitWin:
		return []Outcome{ForfeitLoss}
	}
	return []Outcome{ForfeitWin, ForfeitLoss}
}

// checkRecord reports a record that is impossible, or that the opponent's contradicts.
func (t Tournament) checkRecord(number, round int) error {
	r := t.Players[number-1].record(round)
	switch {
	case r.Outcome < Win || r.Outcome > Pending:
		return fmt.Errorf("player %d has no result in round %d", number, round)
	case !r.Outcome.hasOpponent() && r.Opponent != 0:
		return fmt.Errorf("player %d has both a bye and an opponent in round %d", number, round)
	case !r.Outcome.hasOpponent():
		return nil
	case r.Opponent < 1 || r.Opponent > len(t.Players) || r.Opponent == number:
		return fmt.Errorf("player %d meets %d in round %d, which is no other player's number", number, r.Opponent, round)
	case r.Outcome.played() && r.Colour != White && r.Colour != Black:
		return fmt.Errorf("player %d has no colour in the game of round %d", number, round)
	}
	var subject string
	switch other := t.Players[r.Opponent-1].record(round); {
	case other.Opponent != number:
		subject = "whether they met"
	case other.Colour != r.Colour.opposite():
		subject = "the colours"
	case !slices.Contains(r.Outcome.opposing(), other.Outcome):
		subject = "the result"
	default:
		return nil
	}
	return fmt.Errorf("players %d and %d disagree on %s in round %d", number, r.Opponent, subject, round)
}
