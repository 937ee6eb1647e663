package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/history"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ledger reads the chain before and after the demo. It asks the gateway nothing.
type ledger struct {
	rpc          string
	chain        *chain.Client
	reads        protocol.Reads
	contracts    protocol.Deployment
	tournamentID int64
	parties      []party
	supplyBefore *big.Int
}

type party struct {
	name    string
	address common.Address
	before  client.USDC
}

func (l *ledger) balance(ctx context.Context, holder common.Address) client.USDC {
	units := l.contracts.USDCToken().BalanceOf(holder).Get(ctx, &l.reads)
	return client.USDC(cmp.Or(units, common.Big0).Int64())
}

func (l *ledger) supply(ctx context.Context) *big.Int {
	return cmp.Or(l.contracts.ChessToken().TotalSupply().Get(ctx, &l.reads), common.Big0)
}

// openLedger lists everyone whom the money should reach, and notes what each holds.
func (d *demo) openLedger(ctx context.Context) (*ledger, error) {
	connection, err := chain.Dial(ctx, d.node.RPCURL, 0)
	if err != nil {
		return nil, err
	}
	named, at := d.node.Contracts, common.HexToAddress
	contracts := protocol.Deployment{
		Tournament: at(named.Tournament), USDC: at(named.USDC), Chess: at(named.Chess),
		Betting: at(named.Betting), Buyback: at(named.Buyback),
	}
	l := &ledger{
		rpc: d.node.RPCURL, chain: connection, reads: protocol.Reads{Chain: connection},
		contracts: contracts, tournamentID: d.tournament.ID,
	}
	for _, p := range d.everyone() {
		l.parties = append(l.parties, party{name: p.name, address: at(p.wallet.Address())})
	}
	l.parties = append(l.parties,
		party{name: "Treasury", address: contracts.Treasury().Get(ctx, &l.reads)},
		party{name: "CHESS market", address: contracts.Router().Get(ctx, &l.reads)},
		party{name: "Buyback contract", address: contracts.Buyback},
		party{name: "Tournament vault", address: contracts.Vault()},
		party{name: "Betting contract", address: contracts.Betting})
	for i := range l.parties {
		l.parties[i].before = l.balance(ctx, l.parties[i].address)
	}
	l.supplyBefore = l.supply(ctx)
	if l.reads.Err != nil {
		connection.Close()
	}
	return l, l.reads.Err
}

func (l *ledger) report(ctx context.Context) (*Report, error) {
	standings, err := l.standings(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the standings from the chain: %w", err)
	}
	r := &Report{TournamentID: l.tournamentID, Contract: l.contracts.Tournament.Hex(), Standings: standings}
	for _, p := range l.parties {
		change := l.balance(ctx, p.address) - p.before
		r.Ledger = append(r.Ledger, Change{Party: p.name, Wallet: p.address.Hex(), USDC: change})
		r.Sum += change
	}
	r.ChessBurned = tournament.FormatChess(new(big.Int).Sub(l.supplyBefore, l.supply(ctx)))
	if l.reads.Err == nil && r.Sum != 0 {
		return r, fmt.Errorf("the ledger adds up to %s USDC, not to zero", r.Sum)
	}
	return r, l.reads.Err
}

// standings takes places and prizes from the contract's completion, and scores from the results in its log.
func (l *ledger) standings(ctx context.Context) (standings []Standing, err error) {
	record, err := history.Read(ctx, history.Source{RPC: l.rpc, Contract: l.contracts.Tournament, Tournament: l.tournamentID})
	if err != nil {
		return nil, err
	}
	if record.Closing == nil {
		return nil, errors.New("the tournament is not completed")
	}
	for place, scored := range record.Standings() {
		if scored.Entrant != int(record.Closing.Ranking[place]) {
			return nil, fmt.Errorf("the contract's place %d does not follow from its results", place+1)
		}
		entrant := record.Entrants[scored.Entrant]
		standings = append(standings, Standing{
			Rank: scored.Rank, Name: entrant.Name, Wallet: entrant.Wallet.Hex(), Rating: int(record.Closing.Ratings[scored.Entrant]),
			Score: float64(scored.HalfPoints) / 2, Buchholz: float64(scored.BuchholzHalves) / 2,
			SonnebornBerger: float64(scored.SonnebornBergerQuarters) / 4,
		})
		if place < len(record.Closing.Awarded.Prizes) {
			standings[place].Prize = client.USDC(record.Closing.Awarded.Prizes[place].Int64())
		}
	}
	return standings, nil
}
