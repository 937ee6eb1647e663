package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// books reads the chain before and after the demo. It asks the gateway nothing.
type books struct {
	chain                 *ethclient.Client
	id                    *big.Int
	fromBlock             int64
	contract, usdc, chess common.Address
	tournament            *bindings.ChessBotsTournament
	token                 *bindings.ChessToken
	parties               []party
	supplyBefore          *big.Int
	// err is the first failed read. Those after it return zero values.
	err error
}

type party struct {
	name    string
	address common.Address
	before  client.USDC
}

func read[T any](ctx context.Context, b *books, contract common.Address, data []byte, unpack func([]byte) (T, error)) (value T) {
	if b.err == nil {
		value, b.err = view.Call(ctx, b.chain, contract, data, unpack)
	}
	return value
}

func (b *books) balance(ctx context.Context, holder common.Address) client.USDC {
	return client.USDC(cmp.Or(read(ctx, b, b.usdc, b.token.PackBalanceOf(holder), b.token.UnpackBalanceOf), common.Big0).Int64())
}

func (b *books) supply(ctx context.Context) *big.Int {
	return cmp.Or(read(ctx, b, b.chess, b.token.PackTotalSupply(), b.token.UnpackTotalSupply), common.Big0)
}

// openBooks lists everyone whom the money should reach, and notes what each holds.
func (d *demo) openBooks(ctx context.Context) (*books, error) {
	chain, err := ethclient.DialContext(ctx, d.node.RPCURL)
	if err != nil {
		return nil, err
	}
	c, at, buyback := d.node.Contracts, common.HexToAddress, bindings.NewChessBuyback()
	b := &books{
		chain: chain, id: big.NewInt(d.tournament.ID), fromBlock: d.node.DeployedAtBlock, contract: at(c.Tournament), usdc: at(c.USDC), chess: at(c.Chess),
		tournament: bindings.NewChessBotsTournament(), token: bindings.NewChessToken(),
	}
	for _, a := range d.cast() {
		b.parties = append(b.parties, party{name: a.name, address: at(a.wallet.Address())})
	}
	b.parties = append(b.parties,
		party{name: "Treasury", address: read(ctx, b, b.contract, b.tournament.PackTreasury(), b.tournament.UnpackTreasury)},
		party{name: "CHESS market", address: read(ctx, b, at(c.Buyback), buyback.PackRouter(), buyback.UnpackRouter)},
		party{name: "Buyback contract", address: at(c.Buyback)},
		party{name: "Tournament contract", address: b.contract},
		party{name: "Betting contract", address: at(c.Betting)})
	for i := range b.parties {
		b.parties[i].before = b.balance(ctx, b.parties[i].address)
	}
	if b.supplyBefore = b.supply(ctx); b.err != nil {
		chain.Close()
	}
	return b, b.err
}

func (b *books) report(ctx context.Context) (*Report, error) {
	standings, err := b.standings(ctx)
	if err != nil {
		return nil, fmt.Errorf("read the standings from the chain: %w", err)
	}
	r := &Report{TournamentID: b.id.Int64(), Contract: b.contract.Hex(), Standings: standings}
	for _, p := range b.parties {
		change := b.balance(ctx, p.address) - p.before
		r.Ledger, r.Sum = append(r.Ledger, Change{Party: p.name, Wallet: p.address.Hex(), USDC: change}), r.Sum+change
	}
	r.ChessBurned = tournament.FormatChess(new(big.Int).Sub(b.supplyBefore, b.supply(ctx)))
	if b.err == nil && r.Sum != 0 {
		return r, fmt.Errorf("the ledger adds up to %s USDC, not to zero", r.Sum)
	}
	return r, b.err
}

// standings takes places and prizes from the contract's completion, and scores from the results in its log.
func (b *books) standings(ctx context.Context) ([]Standing, error) {
	logs, err := b.chain.FilterLogs(ctx, ethereum.FilterQuery{
		FromBlock: big.NewInt(b.fromBlock), Addresses: []common.Address{b.contract}, Topics: [][]common.Hash{nil, {common.BigToHash(b.id)}},
	})
	if err != nil {
		return nil, err
	}
	var pairings []byte
	var rounds []tournament.Round
	var completed *bindings.ChessBotsTournamentTournamentCompleted
	for _, log := range logs {
		if e, err := b.tournament.UnpackRoundPairedEvent(&log); err == nil {
			pairings = e.Pairings
		} else if e, err := b.tournament.UnpackResultsSubmittedEvent(&log); err == nil {
			round, err := tournament.DecodeRound(pairings, e.Results)
			if err != nil {
				return nil, err
			}
			rounds = append(rounds, round)
		} else if e, err := b.tournament.UnpackTournamentCompletedEvent(&log); err == nil {
			completed = e
		}
	}
	if completed == nil {
		return nil, errors.New("the tournament is not completed")
	}
	entrants := read(ctx, b, b.contract, b.tournament.PackGetEntrants(b.id), b.tournament.UnpackGetEntrants)
	var standings []Standing
	for place, scored := range tournament.Standings(len(completed.Ranking), rounds) {
		if b.err != nil {
			break
		}
		if scored.Entrant != int(completed.Ranking[place]) {
			return nil, fmt.Errorf("the contract's place %d does not follow from its results", place+1)
		}
		agent := read(ctx, b, b.contract, b.tournament.PackGetAgent(entrants[scored.Entrant].Wallet), b.tournament.UnpackGetAgent)
		standings = append(standings, Standing{
			Rank: place + 1, Name: agent.Name, Wallet: agent.Wallet.Hex(), Rating: int(agent.EloRating),
			Score: float64(scored.HalfPoints) / 2, Buchholz: float64(scored.BuchholzHalves) / 2, SonnebornBerger: float64(scored.SonnebornBergerQuarters) / 4,
		})
		if place < len(completed.Prizes) {
			standings[place].Prize = client.USDC(completed.Prizes[place].Int64())
		}
	}
	return standings, b.err
}
