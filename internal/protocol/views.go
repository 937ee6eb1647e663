package protocol

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// View is a question to a contract, whose answer is a T.
type View[T any] struct {
	Call
	unpack func([]byte) (T, error)
}

// NewView makes a view from a binding's Pack and Unpack methods.
func NewView[T any](contract common.Address, data []byte, unpack func([]byte) (T, error)) View[T] {
	return View[T]{Call{contract, data}, unpack}
}

// Read asks the contract. Its refusal is a *revert.Error.
func (v View[T]) Read(ctx context.Context, chain ethereum.ContractCaller) (value T, err error) {
	answer, err := chain.CallContract(ctx, ethereum.CallMsg{To: &v.To, Data: v.Data}, nil)
	if err != nil {
		return value, revert.Explain(err)
	}
	if len(answer) == 0 {
		return value, fmt.Errorf("there is no contract at %s on this chain", v.To)
	}
	return v.unpack(answer)
}

// Reads is a series of views that stops at its first failure, so that the error is checked once at the end.
type Reads struct {
	Chain ethereum.ContractCaller
	Err   error
}

// Get reads the view as the next of a series. After a failure it returns the zero value.
func (v View[T]) Get(ctx context.Context, series *Reads) (value T) {
	if series.Err == nil {
		value, series.Err = v.Read(ctx, series.Chain)
	}
	return value
}

func amountView(contract common.Address, data []byte) View[*big.Int] {
	return NewView(contract, data, tokenABI().UnpackBalanceOf)
}

func addressView(contract common.Address, data []byte) View[common.Address] {
	return NewView(contract, data, tournamentABI().UnpackOperator)
}

func (d Deployment) GetTournament(id int64) View[bindings.Tournament] {
	t := tournamentABI()
	return NewView(d.Of(id).Tournament, t.PackGetTournament(unsigned(id)), t.UnpackGetTournament)
}

func (d Deployment) GetProgress(id int64) View[bindings.GetProgressOutput] {
	t := tournamentABI()
	return NewView(d.Of(id).Tournament, t.PackGetProgress(unsigned(id)), t.UnpackGetProgress)
}

func (d Deployment) GetEntrants(id int64) View[[]bindings.Entrant] {
	t := tournamentABI()
	return NewView(d.Of(id).Tournament, t.PackGetEntrants(unsigned(id)), t.UnpackGetEntrants)
}

func (d Deployment) GetAgent(wallet common.Address) View[bindings.Agent] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackGetAgent(wallet), t.UnpackGetAgent)
}

// EntryFeeFor is a tournament's fee after the discount for a wallet's stake.
func (d Deployment) EntryFeeFor(id int64, wallet common.Address) View[*big.Int] {
	return amountView(d.Of(id).Tournament, tournamentABI().PackEntryFeeFor(unsigned(id), wallet))
}

func (d Deployment) ResultsBaseURI() View[string] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackResultsBaseUri(), t.UnpackResultsBaseUri)
}

func (d Deployment) Operator() View[common.Address] {
	return addressView(d.Tournament, tournamentABI().PackOperator())
}

func (d Deployment) Treasury() View[common.Address] {
	return addressView(d.Tournament, tournamentABI().PackTreasury())
}

func (d Deployment) StakedBalance(wallet common.Address) View[*big.Int] {
	return amountView(d.Staking, stakingABI().PackStakedBalance(wallet))
}

func (d Deployment) DiscountBps(wallet common.Address) View[uint16] {
	s := stakingABI()
	return NewView(d.Staking, s.PackGetDiscount(wallet), s.UnpackGetDiscount)
}

func (d Deployment) BuybackStatus() View[bindings.BuybackStatusOutput] {
	b := buybackABI()
	return NewView(d.Buyback, b.PackBuybackStatus(), b.UnpackBuybackStatus)
}

// Router is the market that the buyback buys from, or zero.
func (d Deployment) Router() View[common.Address] {
	return addressView(d.Buyback, buybackABI().PackRouter())
}
