package seat

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const (
	maxReserveMs = 10_000
	// absenteeMs is how long the pairing serves as a receipt for a player who forfeited its last game.
	absenteeMs = 30_000
	// blackWaitMs is how much longer it serves Black against such a White.
	blackWaitMs = 30_000
	// lagMs is what each move may cost beyond the player's own stopwatch.
	lagMs = 1000
	// reserveLagMs takes its place within the reserve, unless thinking has left more of the increment.
	reserveLagMs = 100
	// honestLossMs is what rounding and the age of an honest node's latest receipt can add to that.
	honestLossMs = 3000
	// miningMs is the least time in which an appeal could be mined.
	miningMs = 1000
)

// Reserve is the part of its clock that a player keeps for getting to the chain.
func Reserve(baseSeconds int) time.Duration {
	return time.Duration(min(maxReserveMs, int64(baseSeconds)*1000/3)) * time.Millisecond
}

func (s *Seat) reserveMs() int64 { return Reserve(s.cfg.Board.BaseSeconds).Milliseconds() }

// advance runs the stopwatch up to now.
func (s *Seat) advance(nowMs int64) {
	if nowMs > s.state.AtMs {
		if s.started() && s.toMove() && s.state.Final == tournament.Undecided {
			s.state.SpentMs += nowMs - s.state.AtMs
		}
		s.state.AtMs = nowMs
	}
	// Time that the node adds is the player's to keep.
	s.state.SpentMs = min(s.state.SpentMs, s.spentMs())
	if s.leftMs() > s.reserveMs() {
		s.state.LostAtReserveMs = honestLossMs
	}
	s.state.LostAtReserveMs = min(s.state.LostAtReserveMs, s.lostMs())
}

// excuseLag puts the lag of some moves on the stopwatch. The reserve pays for less, and its second half for none.
func (s *Seat) excuseLag(moves int) {
	var eachMs int64
	if s.leftMs() > s.reserveMs() {
		eachMs = lagMs
	} else if s.leftMs() > s.reserveMs()/2 {
		eachMs = min(lagMs, max(reserveLagMs, 1000*int64(s.cfg.Board.IncrementSeconds)-s.thoughtMs))
	}
	s.state.SpentMs += min(int64(max(0, moves))*eachMs, s.lostMs())
}

// lostInReserveMs is how much more the player has lost since its clock came down to the reserve.
func (s *Seat) lostInReserveMs() int64 { return s.lostMs() - s.state.LostAtReserveMs }

// lostMs is what an appeal made now would charge the player beyond its own stopwatch. Silence, old receipts and
// shaved clocks all make it grow, and no faster than time passes.
func (s *Seat) lostMs() int64 { return s.spentMs() - s.state.SpentMs }

// isShaved reports whether the receipts that do come cost the player too much: on a short clock, a quarter of it.
func (s *Seat) isShaved() bool {
	silentMs := s.state.AtMs - s.heardMs
	return s.lostMs() >= patienceMs || s.lostMs()-silentMs >= max(2*honestLossMs, int64(s.cfg.Board.BaseSeconds)*1000/4)
}

// leftMs is the clock with which the player would come to the chain now. The pairing counts only until the first
// receipt, since a ruling on an earlier game can make an absentee of either player, and the pairing then expires.
func (s *Seat) leftMs() int64 {
	if s.state.Best.Signature == nil {
		return s.leftByPairingMs()
	}
	return s.allottedMs(s.cfg.Side, s.state.Line.Receipt.Ply) - s.spentMs()
}

// leftByPairingMs is how much longer the pairing alone would give the player time on chain.
func (s *Seat) leftByPairingMs() int64 {
	left := s.allottedMs(s.cfg.Side, s.state.Line.Receipt.Ply)
	if afterMs, expires := s.pairingExpiry(); expires {
		left = min(left, afterMs)
	}
	return left - s.ageMs(s.cfg.Board.StartsAt*1000)
}

// pairingExpiry returns how long after the start the referee stops taking the pairing as the player's receipt.
func (s *Seat) pairingExpiry() (afterMs int64, expires bool) {
	if s.board.Absentees[s.cfg.Side] {
		return absenteeMs, true
	}
	return absenteeMs + blackWaitMs, s.board.Absentees[0]
}

func (s *Seat) canEscape() bool { return max(s.leftMs(), s.leftByPairingMs()) > miningMs }

// spentMs is the least that any receipt says the player has spent, as the referee would work it out now.
func (s *Seat) spentMs() int64 {
	spent := s.ageMs(s.cfg.Board.StartsAt * 1000)
	if s.state.Best.Signature != nil {
		spent = s.spentBy(s.state.Best)
	}
	if s.wins(s.state.Final) {
		spent = min(spent, s.spentAtAge(s.state.Line.Receipt, 0))
	}
	return spent
}

func (s *Seat) spentBy(r signed.Receipt) int64 { return s.spentAtAge(r, s.ageMs(r.TimeMs)) }

func (s *Seat) spentAtAge(r signed.Receipt, ageMs int64) int64 {
	return max(0, s.allottedMs(s.cfg.Side, r.Ply)+ageMs-int64(r.ClocksMs[s.cfg.Side]))
}

// ageMs counts a second more, as the referee may. A time below zero is one far ahead to the referee.
func (s *Seat) ageMs(timeMs int64) int64 { return max(0, s.state.AtMs+1000-max(0, timeMs)) }

// allottedMs is all the time that a side has been given in a game of so many plies.
func (s *Seat) allottedMs(side, plies int) int64 {
	return 1000 * int64(s.cfg.Board.BaseSeconds+s.cfg.Board.IncrementSeconds*s.movesOf(side, plies))
}

// movesOf leaves out the opening's moves.
func (s *Seat) movesOf(side, plies int) int { return (max(0, plies-len(s.opening)) + 1 - side) / 2 }

// clocksToThinkBy holds the latest receipt's clocks to what the player knows, so that a false one cannot hurry it.
func (s *Seat) clocksToThinkBy() (clocksMs [2]int64) {
	own, other, told := s.cfg.Side, s.opponent(), s.state.Line.Receipt.ClocksMs
	sinceStartMs := s.ageMs(s.cfg.Board.StartsAt * 1000)
	// leftMs may be a second short, as the referee rounds.
	ownMs := min(max(int64(told[own]), s.leftMs()), s.leftMs()+1000)
	// Even the best receipt may be false, but the player cannot have spent more than the time since the start.
	clocksMs[own] = s.thinkingMs(max(ownMs, s.allottedMs(own, s.plies())-sinceStartMs))
	// The opponent can have spent only the time that the player has not.
	most := s.allottedMs(other, s.plies())
	least := most - (sinceStartMs - s.state.SpentMs)
	clocksMs[other] = min(max(int64(told[other]), least), most)
	return clocksMs
}

// thinkingMs is what the player may think of as its clock. Within the reserve, that is a little of what is left.
func (s *Seat) thinkingMs(leftMs int64) int64 { return max(leftMs-s.reserveMs(), leftMs/10, 1) }
