package protocol

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// SetPrevious names the first-generation contracts that these took over from.
func (d *Deployment) SetPrevious(tournaments, betting common.Address, block, lastTournament int64) {
	d.Previous = &Deployment{
		ChainID: d.ChainID, USDC: d.USDC, Chess: d.Chess, Staking: d.Staking, Buyback: d.Buyback,
		Tournament: tournaments, Betting: betting, Block: block, LastTournament: lastTournament, FirstGeneration: true,
	}
}

// Of returns the contracts that hold a tournament. The calls and views of this package that name a tournament or a
// pool use it by themselves, except those that pay money in.
func (d Deployment) Of(id int64) Deployment {
	if d.Previous != nil && id <= d.Previous.LastTournament {
		return d.Previous.Of(id)
	}
	return d
}

// OfPool returns the contracts that hold a game and its pool.
func (d Deployment) OfPool(pool int64) Deployment {
	return d.Of(tournament.GameOfPool(pool).Tournament)
}

// Generations returns these contracts and the earlier ones, the oldest first. Each keeps its own credits and
// referral earnings.
func (d Deployment) Generations() []Deployment {
	if d.Previous == nil {
		return []Deployment{d}
	}
	return append(d.Previous.Generations(), d)
}

// Origin is the first tournament contract. It names the deployment in stored data, since no upgrade changes it.
func (d Deployment) Origin() common.Address { return d.Generations()[0].Tournament }

// ReadGeneration takes the generation and the appeal window from the tournament contract itself, so that no file or
// gateway can hide the referee. It fails unless the contract took over from exactly what Previous says.
func (d *Deployment) ReadGeneration(ctx context.Context, chain ethereum.ContractCaller) error {
	window, err := d.AppealWindow().Read(ctx, chain)
	d.FirstGeneration, d.AppealSeconds = revert.Is(err), int64(window)
	if d.FirstGeneration && d.Previous == nil {
		return nil
	}
	t, reads := tournamentABI(), &Reads{Chain: chain, Err: err}
	previous := addressView(d.Tournament, t.PackPrevious()).Get(ctx, reads)
	first := amountView(d.Tournament, t.PackFirstTournamentId()).Get(ctx, reads)
	if reads.Err != nil {
		return fmt.Errorf("ask %s what it took over from: %w", d.Tournament, reads.Err)
	}
	var named Deployment
	if d.Previous != nil {
		named = *d.Previous
	}
	if last := first.Int64() - 1; previous != named.Tournament || last != named.LastTournament {
		return fmt.Errorf("the contract at %s took over from %s after tournament %d, not from %s after tournament %d",
			d.Tournament, previous, last, named.Tournament, named.LastTournament)
	}
	return nil
}

// Successor returns the tournament contract that the owner has handed over to, or zero. An upgrade makes it the old
// contract's operator, which only the owner can do, and it names the old contract in turn.
func (d Deployment) Successor(ctx context.Context, chain ethereum.ContractCaller) (common.Address, error) {
	operator, err := d.Operator().Read(ctx, chain)
	if err != nil {
		return common.Address{}, err
	}
	// An operator that is a key answers with nothing, and another contract refuses.
	answer, err := chain.CallContract(ctx, ethereum.CallMsg{To: &operator, Data: tournamentABI().PackPrevious()}, nil)
	if err != nil && !revert.Is(revert.Explain(err)) {
		return common.Address{}, err
	}
	if common.BytesToAddress(answer) != d.Tournament {
		return common.Address{}, nil
	}
	return operator, nil
}
