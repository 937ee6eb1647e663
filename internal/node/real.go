package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/view"
)

// gasReserve is the gas of the largest tournament, from its creation to its prizes, pools included.
const gasReserve = 6_000_000

// openRealChain connects to the chain of a deployment, and checks that this node can run it.
func (n *node) openRealChain(ctx context.Context) (err error) {
	cfg, d := n.cfg.Real, n.cfg.Real.Deployment
	n.info.Deployment, n.info.RPCURL = d, cfg.PublicRPC
	if n.chain, err = chain.Connect(ctx, chain.Options{URLs: cfg.RPC, Budget: cfg.RPCBudget, ChainID: d.ChainID, Finality: n.cfg.Finality}); err != nil {
		return err
	}
	n.onStop(func() error { n.chain.Close(); return nil })
	if n.sender, err = outbox.NewSender(ctx, n.chain, n.db, cfg.Key, n.cfg.Log); err != nil {
		return err
	}
	if err := n.checkContracts(ctx, d); err != nil {
		return err
	}
	if err := n.claim(ctx, "chain", fmt.Sprintf("the contract %s on chain %d", d.Tournament, d.ChainID), "give each deployment a --data or --database of its own"); err != nil {
		return err
	}
	balance, needed, err := n.gas(ctx)
	if err != nil {
		return err
	}
	// Too little is no reason to refuse: games need no gas, and they should go on.
	if balance.Cmp(needed) < 0 {
		n.cfg.Log.Warn(lowGas(n.sender.Address(), balance, needed).Error())
	}
	if err := n.holdSender(ctx); err != nil {
		return err
	}
	if err := n.pointToResults(ctx, d); err != nil {
		n.cfg.Log.Warn("the contract could not be told where the PGNs are", "error", chain.Public(err))
	}
	return nil
}

// pointToResults has the contract's resultsUri name this node, so that the chain alone leads to the games.
func (n *node) pointToResults(ctx context.Context, d protocol.Deployment) error {
	if n.cfg.PublicURL == n.info.URL {
		return nil
	}
	t := bindings.NewChessBotsTournament()
	named, err := view.Call(ctx, n.chain, d.Tournament, t.PackResultsBaseUri(), t.UnpackResultsBaseUri)
	if err == nil && named != n.cfg.PublicURL {
		_, err = n.sender.Submit(ctx, outbox.Call{Label: "results-uri/" + uuid.NewString(), To: &d.Tournament, Data: t.PackSetResultsBaseUri(n.cfg.PublicURL)})
	}
	return err
}

func (n *node) checkContracts(ctx context.Context, d protocol.Deployment) error {
	for _, address := range []common.Address{d.Tournament, d.USDC, d.Chess, d.Staking, d.Betting, d.Buyback} {
		if code, err := n.chain.CodeAt(ctx, address, nil); err != nil {
			return errors.New(chain.Public(err))
		} else if len(code) == 0 {
			return fmt.Errorf("chain %d has no contract at %s, which the deployment file names", d.ChainID, address)
		}
	}
	t := bindings.NewChessBotsTournament()
	for _, link := range []struct {
		role           string
		contract, want common.Address
		ask            []byte
	}{
		{"USDC", d.Tournament, d.USDC, t.PackUsdc()},
		{"staking contract", d.Tournament, d.Staking, t.PackStaking()},
		{"buyback contract", d.Tournament, d.Buyback, t.PackBuyback()},
		{"tournament contract", d.Betting, d.Tournament, bindings.NewChessBettingPool().PackTournament()},
		{"operator", d.Tournament, n.sender.Address(), t.PackOperator()},
	} {
		// Every one of these views returns one address.
		got, err := view.Call(ctx, n.chain, link.contract, link.ask, t.UnpackOperator)
		if err != nil {
			return fmt.Errorf("ask %s for its %s: %s", link.contract, link.role, chain.Public(err))
		}
		if got != link.want {
			return fmt.Errorf("the %s of the contract at %s is %s, and this node was given %s", link.role, link.contract, got, link.want)
		}
	}
	return nil
}

// gas returns the operator's balance, and what it should be at least at today's price.
func (n *node) gas(ctx context.Context) (balance, needed *big.Int, err error) {
	if balance, err = n.chain.BalanceAt(ctx, n.sender.Address(), nil); err != nil {
		return nil, nil, err
	}
	price, err := n.chain.SuggestGasPrice(ctx)
	if err != nil {
		return nil, nil, err
	}
	return balance, price.Mul(price, big.NewInt(gasReserve)), nil
}

func lowGas(operator common.Address, balance, needed *big.Int) error {
	return fmt.Errorf("the operator %s is low on gas: it holds %s, and a large tournament takes %s",
		operator, amount.Format(balance, amount.GasDecimals), amount.Format(needed, amount.GasDecimals))
}
