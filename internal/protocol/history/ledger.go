// Package history reads all that the chain says of one tournament. It needs logs as old as the tournament, and only
// the newest state, so a public endpoint is enough.
package history

import (
	"math"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Ledger is all that the chain says of a tournament.
type Ledger struct {
	ChainID, ID int64
	// Contract is the one that holds the tournament, which may be an earlier one than was asked.
	Contract    common.Address
	Terms       bindings.Tournament
	Options     tournament.Options
	Status      tournament.Status
	Entrants    []Entrant
	Withdrawals int
	Sponsors    []bindings.Sponsor
	Rounds      []Round
	// Closing is set for a completed tournament, and Unclaimed for a cancelled one.
	Closing   *Closing
	Unclaimed map[common.Address]int64
	// Paid is what the closing transaction paid, in order: the prizes and fees, or the refunds if nobody qualified.
	Paid []Transfer
}

// Entrant is an agent as it entered, but for its name, which is today's.
type Entrant struct {
	Wallet, Referrer common.Address
	// MoveKey is zero for a player who does not sign.
	MoveKey   common.Address
	Name      string
	FeePaid   int64
	Rating    int
	Uninvited bool
}

// Signs reports whether the entrant signs its moves.
func (e Entrant) Signs() bool { return e.MoveKey != common.Address{} }

// Round has the results as the operator reported them. It has hashes, and the time of its report, once those are in.
type Round struct {
	tournament.Round
	PairedAt, StartsAt, ReportedAt int64
	Hashes                         [][32]byte
	// Appeals is keyed by the game's index.
	Appeals map[int]signed.Appeal
}

// Closing is what the completing transaction did.
type Closing struct {
	*bindings.ChessBotsTournamentTournamentCompleted
	// Awarded has every rank and prize. It is nil in the first generation.
	Awarded *bindings.ChessBotsTournamentPrizesAwarded
	// Treasury is today's, as the one of the day is in old state.
	Treasury, Buyback common.Address
	// Bonuses is keyed by the entrant who was referred.
	Bonuses map[common.Address]Transfer
	// LeftInVault is what the vault still holds for the tournament.
	LeftInVault int64
	// RatingsBefore holds each entrant's rating just before. If RatingsGuessed is set, the search for them met its
	// limit, and some are only the ratings at entry.
	RatingsBefore  []int
	RatingsGuessed bool
}

// Transfer is a payment in USDC. If it was Credited, the contract holds it for its owner.
type Transfer struct {
	To       common.Address
	Amount   int64
	Credited bool
}

// StandingAt returns the reported rounds with the results that stood at a time. Nothing is paired or reported during
// an appeal, and an appeal lasts a second at least, so at those moments every appeal opened earlier had its ruling.
func (l *Ledger) StandingAt(time int64) (rounds []tournament.Round) {
	for _, r := range l.Rounds {
		if r.Hashes == nil {
			break
		}
		games := slices.Clone(r.Games)
		for index, appeal := range r.Appeals {
			switch {
			case appeal.OpenedAt >= time:
			case appeal.Phase == signed.Open:
				games[index].Result = tournament.Undecided
			case appeal.Ground != signed.Dismissed:
				games[index].Result = appeal.Result
			}
		}
		rounds = append(rounds, tournament.Round{Games: games, Bye: r.Bye})
	}
	return rounds
}

// Decided returns the reported rounds with the results that stand. A game under appeal is undecided.
func (l *Ledger) Decided() []tournament.Round { return l.StandingAt(math.MaxInt64) }

// Standings ranks the entrants by those results.
func (l *Ledger) Standings() []tournament.Standing {
	return l.Options.Standings(len(l.Entrants), l.Decided())
}

// NobodyQualified reports whether all the rounds are reported, and every entrant forfeited every game.
func (l *Ledger) NobodyQualified() bool {
	rounds := len(l.Decided())
	return rounds > 0 && rounds == int(l.Terms.TotalRounds) && l.Standings()[0].Absent
}

// Ratings returns each entrant's rating just before the completion, and what the results make of it. Without a
// completion, it starts from the ratings at entry.
func (l *Ledger) Ratings() (before, after []int) {
	before = l.ratingsAtEntry()
	if l.Closing != nil {
		before = l.Closing.RatingsBefore
	}
	return before, l.Options.RatingsAfter(l.ratingsAtEntry(), before, l.Decided())
}

func (l *Ledger) ratingsAtEntry() (ratings []int) {
	for _, e := range l.Entrants {
		ratings = append(ratings, e.Rating)
	}
	return ratings
}

// PaidIn returns who has money in, in order, and how much. A sponsor may be an entrant too.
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
	for _, s := range l.Sponsors {
		add(s.Sponsor, s.Amount.Int64())
	}
	return payers, amounts
}
