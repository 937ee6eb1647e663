package history

import (
	"context"
	"fmt"
	"math/big"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Source names a tournament, and the endpoint to read it from.
type Source struct {
	RPC        string
	Contract   common.Address
	Tournament int64
	// Slow, if set, is called once if the endpoint turns out to serve only the narrowest ranges of logs.
	Slow func()
}

// reader fills a ledger.
type reader struct {
	*Ledger
	search
	reads     *protocol.Reads
	contracts protocol.Deployment
	abi       *bindings.ChessBotsTournament
	bigID     *big.Int
}

// Read reads a tournament as far as it has gone.
func Read(ctx context.Context, source Source) (*Ledger, error) {
	client, err := chain.Connect(ctx, chain.Options{URLs: []string{source.RPC}, Patience: patience})
	if err != nil {
		return nil, err
	}
	defer client.Close()
	r := &reader{
		Ledger:    &Ledger{ChainID: client.ID, ID: source.Tournament, Contract: source.Contract},
		search:    search{client: client, logs: client.Logs(source.Contract), slow: func() {}},
		contracts: protocol.Deployment{Tournament: source.Contract},
		abi:       bindings.NewChessBotsTournament(), bigID: big.NewInt(source.Tournament),
	}
	r.logs.Narrowest = narrowestRange
	if source.Slow != nil {
		r.slow = sync.OnceFunc(source.Slow)
	}
	return r.Ledger, r.read(ctx)
}

// ask reads one of the tournament contract's views that nothing else has a use for.
func ask[T any](ctx context.Context, r *reader, data []byte, unpack func([]byte) (T, error)) T {
	return protocol.NewView(r.Contract, data, unpack).Get(ctx, r.reads)
}

func (r *reader) read(ctx context.Context) error {
	head, progress, err := r.readProgress(ctx)
	if err != nil {
		return err
	}
	r.Status = tournament.Status(progress.Status)
	r.Terms = r.contracts.GetTournament(r.ID).Get(ctx, r.reads)
	r.Sponsor = ask(ctx, r, r.abi.PackGetSponsor(r.bigID), r.abi.UnpackGetSponsor)
	for _, e := range r.contracts.GetEntrants(r.ID).Get(ctx, r.reads) {
		agent := r.contracts.GetAgent(e.Wallet).Get(ctx, r.reads)
		r.Entrants = append(r.Entrants, Entrant{
			Wallet: e.Wallet, Referrer: agent.ReferredBy, Name: agent.Name, FeePaid: e.FeePaid.Int64(), Rating: int(e.Rating),
		})
	}
	if r.reads.Err == nil && r.Status == tournament.Cancelled {
		r.readRefunds(ctx)
	}
	if r.reads.Err != nil || progress.CurrentRound == 0 {
		return r.reads.Err
	}
	found, err := r.findEvents(ctx, head, progress)
	if err == nil {
		err = r.readRounds(ctx, found)
	}
	if err == nil && r.Status == tournament.Completed {
		err = r.readClosing(ctx, found.completed)
	}
	return err
}

// readProgress fixes how far the ledger goes, in a tournament that moves on meanwhile. No later read is of older
// state, whichever backend answers it.
func (r *reader) readProgress(ctx context.Context) (head chain.Block, progress bindings.GetProgressOutput, err error) {
	if head, err = persist(ctx, func() (chain.Block, error) { return r.client.Latest(ctx) }); err != nil {
		return head, progress, err
	}
	r.reads = &protocol.Reads{Chain: persistent{r.client.At(head.Number)}}
	count := ask(ctx, r, r.abi.PackTournamentCount(), r.abi.UnpackTournamentCount)
	switch {
	case revert.Is(r.reads.Err):
		return head, progress, fmt.Errorf("the contract at %s is not a ChessBots tournament contract", r.Contract)
	case r.reads.Err == nil && (r.ID < 1 || r.bigID.Cmp(count) > 0):
		return head, progress, fmt.Errorf("there is no tournament %d: the contract at %s on chain %d has %d",
			r.ID, r.Contract, r.ChainID, count)
	}
	progress = r.contracts.GetProgress(r.ID).Get(ctx, r.reads)
	r.reads.Chain = persistent{r.client.Since(head.Number)}
	return head, progress, r.reads.Err
}

func (r *reader) readRefunds(ctx context.Context) {
	r.Unclaimed = map[common.Address]int64{}
	payers, _ := r.PaidIn()
	for _, payer := range payers {
		owed := r.contracts.Refund(r.ID, payer).Owed.Get(ctx, r.reads)
		if r.reads.Err == nil {
			r.Unclaimed[payer] = owed.Int64()
		}
	}
}
