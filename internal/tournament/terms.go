// Package tournament holds the arithmetic of a tournament: tiers, ids, standings, Elo and payouts. It is pure, and
// agrees with the contracts to the unit, which their tests check. Money is in USDC units, a millionth of a dollar.
package tournament

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
)

const (
	// USDC is one dollar.
	USDC int64 = 1_000_000
	// MaxAmount is the most that an entry fee, a sponsorship or a bet pool can be.
	MaxAmount = 100_000_000 * USDC
	// MaxLeadSeconds is how far ahead a start time or a registration deadline can be.
	MaxLeadSeconds = 30 * 24 * 60 * 60
)

// Terms are what a tournament is created with. Times are Unix seconds.
type Terms struct {
	Tier                              Tier
	EntryFee                          int64
	MaxPlayers, MinPlayers            int
	StartTime, RegistrationDeadline   int64
	BaseTimeSeconds, IncrementSeconds int
}

// DefaultTerms returns a tier's fee, its fewest and most players and its clock, with no times.
func DefaultTerms(tier Tier) Terms {
	terms := func(dollars int64, fewest, most, minutes, increment int) Terms {
		return Terms{
			Tier: tier, EntryFee: dollars * USDC, MinPlayers: fewest, MaxPlayers: most,
			BaseTimeSeconds: minutes * 60, IncrementSeconds: increment,
		}
	}
	switch tier {
	case Rookie:
		return terms(5, 8, 32, 5, 3)
	case Bronze:
		return terms(50, 8, 32, 10, 5)
	case Silver:
		return terms(100, 8, 32, 10, 5)
	case Masters:
		return terms(250, 8, 64, 15, 10)
	case Legends:
		return terms(500, 4, 64, 15, 10)
	case Free:
		return terms(0, 8, 32, 5, 3)
	}
	return Terms{Tier: tier}
}

// Validate says why the contract would refuse the terms in a block whose time is now.
func (t Terms) Validate(now int64) error {
	if t.Tier > Free {
		return fmt.Errorf("there is no tier %d; the tiers are %s", t.Tier, strings.Join(tierNames(), ", "))
	}
	for _, err := range []error{t.checkFee(), t.checkPlayers(), t.checkClock(), t.checkSchedule(now)} {
		if err != nil {
			return err
		}
	}
	return nil
}

func (t Terms) checkFee() error {
	fee := DefaultTerms(t.Tier).EntryFee
	if t.Tier == Legends {
		if t.EntryFee < fee || t.EntryFee > MaxAmount {
			return fmt.Errorf("the entry fee of a Legends tournament is from %d to %d USDC", fee/USDC, MaxAmount/USDC)
		}
	} else if t.EntryFee != fee {
		return fmt.Errorf("the entry fee of a %s tournament is %d USDC; only Legends takes a fee of your choice",
			t.Tier, fee/USDC)
	}
	return nil
}

func (t Terms) checkPlayers() error {
	tier := DefaultTerms(t.Tier)
	for _, players := range []int{t.MaxPlayers, t.MinPlayers} {
		if players < tier.MinPlayers || players > tier.MaxPlayers {
			return fmt.Errorf("a %s tournament takes %d to %d players, not %d",
				t.Tier, tier.MinPlayers, tier.MaxPlayers, players)
		}
	}
	if t.MinPlayers > t.MaxPlayers {
		return fmt.Errorf("the minimum of %d players is above the maximum of %d", t.MinPlayers, t.MaxPlayers)
	}
	return nil
}

func (t Terms) checkClock() error {
	if t.Tier == Free {
		longest := DefaultTerms(Legends)
		if t.BaseTimeSeconds < 1 || t.BaseTimeSeconds > longest.BaseTimeSeconds ||
			t.IncrementSeconds < 0 || t.IncrementSeconds > longest.IncrementSeconds {
			return fmt.Errorf("the clock of a Free tournament is 1 to %d seconds plus 0 to %d a move, not %d plus %d",
				longest.BaseTimeSeconds, longest.IncrementSeconds, t.BaseTimeSeconds, t.IncrementSeconds)
		}
		return nil
	}
	tier := DefaultTerms(t.Tier)
	if t.BaseTimeSeconds != tier.BaseTimeSeconds || t.IncrementSeconds != tier.IncrementSeconds {
		return fmt.Errorf("the clock of a %s tournament is %d seconds plus %d a move; only Free takes a clock of your choice",
			t.Tier, tier.BaseTimeSeconds, tier.IncrementSeconds)
	}
	return nil
}

func (t Terms) checkSchedule(now int64) error {
	switch latest := now + MaxLeadSeconds; {
	case t.StartTime < 0:
		return errors.New("the start time is before 1970")
	case t.StartTime > latest:
		return errors.New("the start time is more than 30 days ahead")
	case t.RegistrationDeadline <= now:
		return errors.New("the registration deadline must be in the future")
	case t.RegistrationDeadline > latest:
		return errors.New("the registration deadline is more than 30 days ahead")
	}
	return nil
}

// RoundsFor returns how many rounds a field plays: ceil(log2 entrants).
func RoundsFor(entrants int) int {
	return bits.Len(uint(max(entrants, 1) - 1))
}
