// Package history reads all that the chain says of one tournament. It needs logs as old as the tournament, and only
// the newest state, so a public endpoint is enough.
package history

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Ledger is all that the chain says of a tournament.
type Ledger struct {
	ChainID, ID int64
	Contract    common.Address
	Terms       bindings.Tournament
	Status      tournament.Status
	Entrants    []Entrant
	Sponsor     bindings.Sponsor
	Rounds      []Round
	// Closing is set for a completed tournament, and Unclaimed for a cancelled one.
	Closing   *Closing
	Unclaimed map[common.Address]int64
}

// Entrant is an agent as it entered.
type Entrant struct {
	Wallet, Referrer common.Address
	Name             string
	FeePaid          int64
	Rating           int
}

// Round has hashes, and the time of its results, once those are in.
type Round struct {
	tournament.Round
	StartsAt, ReportedAt int64
	Hashes               [][32]byte
}

// Closing is what the completing transaction did.
type Closing struct {
	*bindings.ChessBotsTournamentTournamentCompleted
	// Treasury is today's, as the one of the day is in old state.
	Treasury, Buyback common.Address
	Paid              []Transfer
	// Bonuses is keyed by the entrant who was referred.
	Bonuses map[common.Address]Transfer
	// RatingsBefore is what the changes were added to, by entrant. Zero is unknown.
	RatingsBefore []int
}

// Transfer is a payment in USDC. If it was Credited, the contract holds it for its owner.
type Transfer struct {
	To       common.Address
	Amount   int64
	Credited bool
}

// Decided returns the rounds that have their results.
func (l *Ledger) Decided() (rounds []tournament.Round) {
	for _, r := range l.Rounds {
		if r.Hashes != nil {
			rounds = append(rounds, r.Round)
		}
	}
	return rounds
}

// Standings ranks the entrants by those results.
func (l *Ledger) Standings() []tournament.Standing {
	return tournament.Options{}.Standings(len(l.Entrants), l.Decided())
}

// RatingChanges returns what those results do to each entrant's rating.
func (l *Ledger) RatingChanges() []int {
	ratings := make([]int, len(l.Entrants))
	for i, e := range l.Entrants {
		ratings[i] = e.Rating
	}
	return tournament.EloChanges(ratings, l.Decided())
}

// PaidIn returns who put money in, in order, and how much. A sponsor may be an entrant too.
func (l *Ledger) PaidIn() (payers []common.Address, amounts map[common.Address]int64) {
	amounts = map[common.Address]int64{}
	add := func(wallet common.Address, units int64) {
		if units > 0 && amounts[wallet] == 0 {
			payers = append(payers, wallet)
		}
		amounts[wallet] += units
	}
	for _, e := range l.Entrants {
		add(e.Wallet, e.FeePaid)
	}
	add(l.Sponsor.Sponsor, l.Sponsor.Amount.Int64())
	return payers, amounts
}
