// Package tournament holds the arithmetic of a tournament: tiers, ids, standings, Elo and payouts. It is pure, and
// agrees with the contracts to the unit, which their tests check. Money is in USDC units, a millionth of a dollar.
package tournament

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// USDC is one dollar.
	USDC int64 = 1_000_000
	// MaxAmount is the most that an entry fee, a sponsorship or a bet pool can be.
	MaxAmount = 100_000_000 * USDC
	// MaxLeadSeconds is how far ahead a start time or a registration deadline can be, outside the Custom tier.
	MaxLeadSeconds = 30 * daySeconds
	// MaxPlayers is the largest field.
	MaxPlayers = 255
	// MaxSponsors is how many a tournament has room for.
	MaxSponsors = 16
	// MaxInvited is how many wallets one transaction invites, so that it stays within the gas limit.
	MaxInvited = 255

	daySeconds = 24 * 60 * 60
)

// Terms are what a tournament is created with. Times are Unix seconds.
type Terms struct {
	Tier                              Tier
	EntryFee                          int64
	MaxPlayers, MinPlayers            int
	StartTime, RegistrationDeadline   int64
	BaseTimeSeconds, IncrementSeconds int
	Options
	// Invited lists the first wallets that may enter, if InvitedOnly is set.
	Invited []common.Address
}

// DefaultTerms returns a tier's fee, field and clock, with no times. Outside Custom the field is the widest allowed.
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
	case Custom:
		return terms(0, 2, 32, 5, 3)
	}
	return Terms{Tier: tier}
}

// LeadSeconds returns how far ahead a start time or a registration deadline can be.
func (t Tier) LeadSeconds() int64 {
	if t == Custom {
		return 366 * daySeconds
	}
	return MaxLeadSeconds
}

// Validate says why the contract would refuse the terms in a block whose time is now. An error begins with the
// field's name in the API, and a colon.
func (t Terms) Validate(now int64) error {
	if t.Tier > Custom {
		return fmt.Errorf("tier: there is no tier %d; the tiers are %s", t.Tier, strings.Join(tierNames(), ", "))
	}
	// Each check relies on those before it.
	for _, check := range []func() error{
		t.checkFee, t.checkPlayers, t.checkClock, t.checkOptions, t.checkFormat, t.checkShares, t.checkOpenings, t.checkInvited,
	} {
		if err := check(); err != nil {
			return err
		}
	}
	return t.checkSchedule(now)
}

func (t Terms) checkFee() error {
	fee := DefaultTerms(t.Tier).EntryFee
	if t.Tier == Legends || t.Tier == Custom {
		if t.EntryFee < fee || t.EntryFee > MaxAmount {
			return fmt.Errorf("entryFee: the entry fee of a %s tournament is from %d to %d USDC", t.Tier, fee/USDC, MaxAmount/USDC)
		}
	} else if t.EntryFee != fee {
		return fmt.Errorf("entryFee: the entry fee of a %s tournament is %d USDC; only Legends and Custom take a fee of your choice",
			t.Tier, fee/USDC)
	}
	return nil
}

func (t Terms) checkPlayers() error {
	fewest, most := DefaultTerms(t.Tier).MinPlayers, DefaultTerms(t.Tier).MaxPlayers
	if t.Tier == Custom {
		most = MaxPlayers
	}
	const outside = "%s: a %s tournament takes %d to %d players, not %d"
	switch {
	case t.MaxPlayers < fewest || t.MaxPlayers > most:
		return fmt.Errorf(outside, "maxPlayers", t.Tier, fewest, most, t.MaxPlayers)
	case t.MinPlayers < fewest || t.MinPlayers > most:
		return fmt.Errorf(outside, "minPlayers", t.Tier, fewest, most, t.MinPlayers)
	case t.MinPlayers > t.MaxPlayers:
		return fmt.Errorf("minPlayers: the minimum of %d players is above the maximum of %d", t.MinPlayers, t.MaxPlayers)
	}
	return nil
}

func (t Terms) checkClock() error {
	tier := DefaultTerms(t.Tier)
	least, most := [2]int{tier.BaseTimeSeconds, tier.IncrementSeconds}, [2]int{tier.BaseTimeSeconds, tier.IncrementSeconds}
	switch t.Tier {
	case Free:
		least, most = [2]int{1, 0}, [2]int{15 * 60, 10}
	case Custom:
		least, most = [2]int{1, 0}, [2]int{3 * 60 * 60, 120}
	}
	var field string
	switch {
	case t.BaseTimeSeconds < least[0] || t.BaseTimeSeconds > most[0]:
		field = "baseTimeSeconds"
	case t.IncrementSeconds < least[1] || t.IncrementSeconds > most[1]:
		field = "incrementSeconds"
	default:
		return nil
	}
	if least == most {
		return fmt.Errorf("%s: the clock of a %s tournament is %d seconds plus %d a move; "+
			"only Free and Custom take a clock of your choice", field, t.Tier, most[0], most[1])
	}
	return fmt.Errorf("%s: the clock of a %s tournament is 1 to %d seconds plus 0 to %d a move, not %d plus %d",
		field, t.Tier, most[0], most[1], t.BaseTimeSeconds, t.IncrementSeconds)
}

func (t Terms) checkInvited() error {
	if len(t.Invited) > MaxInvited {
		return fmt.Errorf("invited: up to %d wallets are invited at a time, not %d", MaxInvited, len(t.Invited))
	}
	return nil
}

func (t Terms) checkSchedule(now int64) error {
	lead := t.Tier.LeadSeconds()
	switch {
	case t.StartTime < 0:
		return errors.New("startTime: the start time is before 1970")
	case t.StartTime > now+lead:
		return fmt.Errorf("startTime: the start time is more than %d days ahead", lead/daySeconds)
	case t.RegistrationDeadline <= now:
		return errors.New("registrationDeadline: the registration deadline must be in the future")
	case t.RegistrationDeadline > now+lead:
		return fmt.Errorf("registrationDeadline: the registration deadline is more than %d days ahead", lead/daySeconds)
	}
	return nil
}
