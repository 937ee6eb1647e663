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

const maxUpgrades = 16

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
	// head is the block that the ledger goes up to.
	head chain.Block
	// found has the tournament's events from every range read so far.
	found *events
}

// Read reads a tournament as far as it has gone.
func Read(ctx context.Context, source Source) (*Ledger, error) {
	client, err := chain.Connect(ctx, chain.Options{URLs: []string{source.RPC}, Patience: patience})
	if err != nil {
		return nil, err
	}
	defer client.Close()
	r := &reader{
		Ledger: &Ledger{ChainID: client.ID, ID: source.Tournament, Contract: source.Contract},
		search: search{client: client, slow: func() {}, rangesLeft: maxRanges},
		abi:    bindings.NewChessBotsTournament(), bigID: big.NewInt(source.Tournament),
	}
	r.found = newEvents(r.abi, r.bigID)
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
	progress, err := r.readProgress(ctx)
	if err != nil {
		return err
	}
	r.Status = tournament.Status(progress.Status)
	r.readTerms(ctx)
	r.readEntrants(ctx)
	if r.reads.Err == nil && r.Status == tournament.Cancelled {
		r.readRefunds(ctx)
	}
	if r.reads.Err != nil || progress.CurrentRound == 0 {
		return r.reads.Err
	}
	if err := r.readRounds(ctx, progress); err != nil {
		return err
	}
	if r.Status == tournament.Completed || r.Status == tournament.Cancelled && r.NobodyQualified() {
		return r.readClosing(ctx)
	}
	return nil
}

// readProgress fixes how far the ledger goes, in a tournament that moves on meanwhile. No later read is of older
// state, whichever backend answers it.
func (r *reader) readProgress(ctx context.Context) (progress bindings.GetProgressOutput, err error) {
	if r.head, err = persist(ctx, func() (chain.Block, error) { return r.client.Latest(ctx) }); err != nil {
		return progress, err
	}
	r.reads = &protocol.Reads{Chain: persistent{r.client.At(r.head.Number)}}
	count := ask(ctx, r, r.abi.PackTournamentCount(), r.abi.UnpackTournamentCount)
	switch {
	case revert.Is(r.reads.Err):
		return progress, fmt.Errorf("the contract at %s is not a ChessBots tournament contract", r.Contract)
	case r.reads.Err == nil && (r.ID < 1 || r.bigID.Cmp(count) > 0):
		return progress, fmt.Errorf("there is no tournament %d: the contract at %s on chain %d has %d",
			r.ID, r.Contract, r.ChainID, count)
	}
	r.findContract(ctx)
	r.contracts = protocol.Deployment{Tournament: r.Contract}
	r.logs = r.client.Logs(r.Contract)
	r.logs.Narrowest = narrowestRange
	progress = r.contracts.GetProgress(r.ID).Get(ctx, r.reads)
	r.reads.Chain = persistent{r.client.Since(r.head.Number)}
	return progress, r.reads.Err
}

// findContract goes back through the upgrades to the contract that holds the tournament.
func (r *reader) findContract(ctx context.Context) {
	for range maxUpgrades {
		first := ask(ctx, r, r.abi.PackFirstTournamentId(), r.abi.UnpackFirstTournamentId)
		if revert.Is(r.reads.Err) {
			r.Options.FirstGeneration, r.reads.Err = true, nil
			return
		}
		if r.reads.Err != nil || r.bigID.Cmp(first) >= 0 {
			return
		}
		r.Contract = ask(ctx, r, r.abi.PackPrevious(), r.abi.UnpackPrevious)
	}
	r.reads.Err = fmt.Errorf("tournament %d lies more than %d upgrades back: name the contract that holds it", r.ID, maxUpgrades)
}

func (r *reader) readTerms(ctx context.Context) {
	r.Terms = r.contracts.GetTournament(r.ID).Get(ctx, r.reads)
	if r.Options.FirstGeneration {
		r.Sponsors = []bindings.Sponsor{ask(ctx, r, r.abi.PackGetSponsor(r.bigID), r.abi.UnpackGetSponsor)}
		return
	}
	r.Options = r.contracts.GetOptions(r.ID).Get(ctx, r.reads)
	r.Sponsors = ask(ctx, r, r.abi.PackGetSponsors(r.bigID), r.abi.UnpackGetSponsors)
	r.Withdrawals = int(ask(ctx, r, r.abi.PackWithdrawalsFrom(r.bigID), r.abi.UnpackWithdrawalsFrom))
}

func (r *reader) readEntrants(ctx context.Context) {
	for _, e := range r.contracts.GetEntrants(r.ID).Get(ctx, r.reads) {
		agent := r.contracts.GetAgent(e.Wallet).Get(ctx, r.reads)
		entrant := Entrant{
			Wallet: e.Wallet, Referrer: agent.ReferredBy, Name: agent.Name, FeePaid: e.FeePaid.Int64(), Rating: int(e.Rating),
			Uninvited: r.Options.InvitedOnly && !r.contracts.IsInvited(r.ID, e.Wallet).Get(ctx, r.reads),
		}
		if !r.Options.FirstGeneration {
			entrant.MoveKey = ask(ctx, r, r.abi.PackMoveKeyOf(r.bigID, e.Wallet), r.abi.UnpackMoveKeyOf)
		}
		r.Entrants = append(r.Entrants, entrant)
	}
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
