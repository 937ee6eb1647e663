package verify

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ledger is all that the chain says of a tournament.
type ledger struct {
	chainID, id int64
	contract    common.Address
	terms       bindings.Tournament
	status      tournament.Status
	entrants    []entrant
	sponsor     bindings.Sponsor
	rounds      []round
	// closing is set for a completed tournament, and unclaimed for a cancelled one.
	closing   *closing
	unclaimed map[common.Address]int64
}

type entrant struct {
	wallet, referrer common.Address
	name             string
	feePaid          int64
	rating           int
}

// round has hashes, and the time of its results, once those are in.
type round struct {
	tournament.Round
	startsAt, reportedAt int64
	hashes               [][32]byte
}

// decided returns the rounds that have their results.
func (l *ledger) decided() (rounds []tournament.Round) {
	for _, r := range l.rounds {
		if r.hashes != nil {
			rounds = append(rounds, r.Round)
		}
	}
	return rounds
}

func (l *ledger) ratingChanges() []int {
	ratings := make([]int, len(l.entrants))
	for i, e := range l.entrants {
		ratings[i] = e.rating
	}
	return tournament.EloChanges(ratings, l.decided())
}

// paidIn returns who put money in, in order, and how much. A sponsor may be an entrant too.
func (l *ledger) paidIn() (payers []common.Address, amounts map[common.Address]int64) {
	amounts = map[common.Address]int64{}
	add := func(wallet common.Address, units int64) {
		if units > 0 && amounts[wallet] == 0 {
			payers = append(payers, wallet)
		}
		amounts[wallet] += units
	}
	for _, e := range l.entrants {
		add(e.wallet, e.feePaid)
	}
	add(l.sponsor.Sponsor, l.sponsor.Amount.Int64())
	return payers, amounts
}

// reader fills a ledger from logs and from the latest state, never from older state.
type reader struct {
	*ledger
	chain *endpoint
	abi   *bindings.ChessBotsTournament
	bigID *big.Int
	// err is the first failure of a view, after which no more are called.
	err error
}

func call[T any](ctx context.Context, r *reader, data []byte, unpack func([]byte) (T, error)) (value T) {
	if r.err == nil {
		value, r.err = view.Call(ctx, r.chain, r.contract, data, unpack)
	}
	return value
}

func readLedger(ctx context.Context, cfg Config) (*ledger, error) {
	chain, err := dial(ctx, cfg.RPC, cfg.Slow)
	if err != nil {
		return nil, err
	}
	defer chain.Close()
	r := &reader{
		ledger: &ledger{chainID: chain.id, id: cfg.Tournament, contract: cfg.Contract},
		chain:  chain, abi: bindings.NewChessBotsTournament(), bigID: big.NewInt(cfg.Tournament),
	}
	return r.ledger, r.read(ctx)
}

func (r *reader) read(ctx context.Context) error {
	count := call(ctx, r, r.abi.PackTournamentCount(), r.abi.UnpackTournamentCount)
	switch {
	case revert.Is(r.err):
		return fmt.Errorf("the contract at %s is not a ChessBots tournament contract", r.contract)
	case r.err != nil:
		return r.err
	case r.id < 1 || r.bigID.Cmp(count) > 0:
		return fmt.Errorf("there is no tournament %d: the contract at %s on chain %d has %d", r.id, r.contract, r.chainID, count)
	}
	// This one answer fixes how far the audit goes, in a tournament that moves on meanwhile.
	progress := call(ctx, r, r.abi.PackGetProgress(r.bigID), r.abi.UnpackGetProgress)
	r.status = tournament.Status(progress.Status)
	r.terms = call(ctx, r, r.abi.PackGetTournament(r.bigID), r.abi.UnpackGetTournament)
	r.sponsor = call(ctx, r, r.abi.PackGetSponsor(r.bigID), r.abi.UnpackGetSponsor)
	for _, e := range call(ctx, r, r.abi.PackGetEntrants(r.bigID), r.abi.UnpackGetEntrants) {
		agent := call(ctx, r, r.abi.PackGetAgent(e.Wallet), r.abi.UnpackGetAgent)
		r.entrants = append(r.entrants, entrant{wallet: e.Wallet, referrer: agent.ReferredBy, name: agent.Name, feePaid: e.FeePaid.Int64(), rating: int(e.Rating)})
	}
	if r.err == nil && r.status == tournament.Cancelled {
		r.readRefunds(ctx)
	}
	if r.err != nil || progress.CurrentRound == 0 {
		return r.err
	}
	found, err := r.findEvents(ctx, progress)
	if err == nil {
		err = r.readRounds(ctx, found)
	}
	if err == nil && r.status == tournament.Completed {
		err = r.readClosing(ctx, found.completed)
	}
	return err
}

func (r *reader) readRefunds(ctx context.Context) {
	r.unclaimed = map[common.Address]int64{}
	payers, _ := r.paidIn()
	for _, payer := range payers {
		if owed := call(ctx, r, r.abi.PackRefundOf(r.bigID, payer), r.abi.UnpackRefundOf); r.err == nil {
			r.unclaimed[payer] = owed.Int64()
		}
	}
}
