package verify

import (
	"fmt"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// timestampSlack allows for blocks whose timestamps run ahead of the wall clock, or behind it.
	timestampSlack = 30 * time.Second
	// absenteeTime is what a player who forfeited its last game has for its first move.
	absenteeTime = 30 * time.Second
)

// checkClocks fits the time that a game took between its round's start and its report.
func (a audit) checkClocks(g game) error {
	if g.appealedBeforeReport() {
		return g.checkClocksOnChain()
	}
	used, err := g.timeUsed()
	if err != nil {
		return err
	}
	if g.reported == tournament.DoubleForfeit {
		used = a.timeForFirstMove(g)
	}
	if window := time.Duration(g.round.ReportedAt-g.round.StartsAt) * time.Second; used > window+timestampSlack {
		return fmt.Errorf("its clocks ran for %s, and its result was on chain %s after the round's start",
			used.Round(time.Second), window)
	}
	return nil
}

// checkClocksOnChain asks only that no clock shows more than its player was ever given. The referee starts from the best
// receipt, lets each move have some seconds for free, and waits for answers, so the other rules do not hold there.
func (g game) checkClocksOnChain() error {
	for i, ply := range g.record.Plies {
		ownMoves := max(0, i-len(g.opening)+2) / 2
		if ply.ClockMs > int64(g.record.BaseSeconds+ownMoves*g.record.IncrementSeconds)*1000 {
			return fmt.Errorf("%s leaves more on the player's clock than its base time and increments", moveName(i))
		}
	}
	return nil
}

// timeForFirstMove is White's, all of which passes before a double forfeit.
func (a audit) timeForFirstMove(g game) time.Duration {
	base, white := time.Duration(a.Terms.BaseTimeSeconds)*time.Second, g.round.Games[g.id.Index].White
	if tournament.Absentees(len(a.Entrants), a.StandingAt(g.round.PairedAt)[:g.id.Round-1])[white] {
		return min(base, absenteeTime)
	}
	return base
}

// timeUsed follows the clocks, and returns how long they ran in all. Downtime gives back only time of the move
// under way, so no clock ever gains more than the increment.
func (g game) timeUsed() (time.Duration, error) {
	r := g.record
	base, increment := int64(r.BaseSeconds)*1000, int64(r.IncrementSeconds)*1000
	left, usedMs := [2]int64{base, base}, int64(0)
	for i, ply := range r.Plies {
		if i < len(g.opening) {
			if ply.ClockMs != base {
				return 0, fmt.Errorf("%s is of the opening, and changes the player's clock", moveName(i))
			}
			continue
		}
		atArrival := ply.ClockMs - increment
		if atArrival <= 0 {
			return 0, fmt.Errorf("%s came after the player's time had run out", moveName(i))
		}
		if atArrival > left[i%2] {
			return 0, fmt.Errorf("%s adds %d ms to the player's clock beyond the increment", moveName(i), atArrival-left[i%2])
		}
		usedMs, left[i%2] = usedMs+left[i%2]-atArrival, ply.ClockMs
	}
	if r.Termination == rules.Timeout {
		usedMs += left[len(r.Plies)%2]
	}
	return time.Duration(usedMs) * time.Millisecond, nil
}
