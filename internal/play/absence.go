package play

import (
	"context"
	"fmt"
	"time"
)

const (
	// absenteeTime is what an absentee has for its first move, unless it is seen.
	absenteeTime = 30 * time.Second
	// sightedWithin is how late in a turn a sighting at any node still has ample time to reach the host.
	sightedWithin = absenteeTime / 2
	// blackWait is how long after the flag of a White that never moved Black still has to be seen.
	blackWait = 30 * time.Second
)

// dateAbsences notes when each absentee of a new game forfeited, which was at the end of its last game of the lease.
func (e *Engine) dateAbsences(ctx context.Context, t *Terms) error {
	for side := range t.Players {
		player := &t.Players[side]
		if !player.Absentee {
			continue
		}
		if err := e.db.GetContext(ctx, &player.AbsentSinceMs, `SELECT COALESCE(MAX(ended_at_ms), 0) FROM games
			WHERE (white = $1 OR black = $1) AND lease = $2`, player.Wallet, t.Lease); err != nil {
			return fmt.Errorf("read an absentee's last game: %w", err)
		}
	}
	return nil
}

func (g *Game) hasMoved(side Side) bool { return len(g.SAN)-len(g.Opening) > int(side) }

// awaited returns from when a sighting of a side would decide anything, if one would.
func (g *Game) awaited(side Side) (sinceMs int64, decides bool) {
	switch {
	case g.Status != InProgress || g.hasMoved(side):
		return 0, false
	case side == Black && g.PairedAtMs != 0 && !g.hasMoved(White):
		return max(g.PairedAtMs, g.Players[side].AbsentSinceMs), true
	}
	return g.Players[side].AbsentSinceMs, g.Players[side].Absentee
}

// withheld returns the part of a side's clock that it cannot use, as an absentee that has not been seen. The clock
// itself runs as any other, so being seen gives the player all of it less what it has used.
func (g *Game) withheld(side Side) time.Duration {
	player := g.Players[side]
	over := g.Status == Completed || g.Status == Aborted
	if !player.Absentee || over || g.hasMoved(side) || g.sightings.after(player.Wallet, player.AbsentSinceMs) {
		return 0
	}
	return max(0, g.base()-absenteeTime)
}

// usable returns what each side may use of its clock.
func (g *Game) usable(clocks [2]time.Duration) [2]time.Duration {
	for side := range clocks {
		clocks[side] = max(0, clocks[side]-g.withheld(Side(side)))
	}
	return clocks
}

// outOfTime reports whether the mover has used all the time that it may.
func (g *Game) outOfTime(at time.Time) bool { return g.moverClock(at) <= g.withheld(g.Mover()) }

// flagFallsAt returns when a running clock runs out.
func (g *Game) flagFallsAt() time.Time { return g.since.Add(g.left[g.Mover()] - g.withheld(g.Mover())) }

// nobodyCame reports whether the game is a double forfeit if White's flag falls and Black stays away.
func (g *Game) nobodyCame() bool {
	return g.PairedAtMs != 0 && !g.hasMoved(White) && !g.sightings.after(g.Players[Black].Wallet, g.PairedAtMs)
}

// awaitsBlack reports whether a game whose mover is out of time has yet to be decided between Black and nobody.
func (g *Game) awaitsBlack(at time.Time) bool {
	return g.nobodyCame() && at.Sub(g.flagFallsAt()) < blackWait
}

// untilDoubleForfeit cuts the clock of a Black that has not come, as a receipt must promise no time past the game's end.
// waited is the part of blackWait that has gone.
func (g *Game) untilDoubleForfeit(clocks [2]time.Duration, waited time.Duration) [2]time.Duration {
	if g.nobodyCame() {
		clocks[Black] = min(clocks[Black], max(0, clocks[White]+blackWait-waited))
	}
	return clocks
}

// waitedForBlack returns how long ago the flag of a White that never moved fell, if it has.
func (g *Game) waitedForBlack() time.Duration {
	if g.flagFellMs != 0 {
		return blackWait
	}
	if !g.clockRuns() {
		return 0
	}
	return max(0, g.clock.now().Sub(g.flagFallsAt()))
}
