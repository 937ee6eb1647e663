package node

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"time"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/nodeurl"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

// gasReserve is the gas limit of the dearest transaction, which pays the prizes of the largest field.
const gasReserve = 16_500_000

const publicRPCTimeout = 5 * time.Second

// openRealChain connects to the chain of a deployment, and checks that this node can run it.
func (n *node) openRealChain(ctx context.Context) (err error) {
	cfg, d := n.cfg.Real, n.cfg.Real.Deployment
	n.info.Deployment, n.info.RPCURL = d, cfg.publicRPC()
	options := chain.Options{URLs: cfg.endpoints(), Budget: cfg.RPCBudget, ChainID: d.ChainID, Finality: n.cfg.Finality}
	if n.chain, err = chain.Connect(ctx, options); err != nil {
		return err
	}
	n.onStop(func() error { n.chain.Close(); return nil })
	if n.sender, err = outbox.NewSender(ctx, n.chain, n.db, cfg.Key, n.cfg.Log); err != nil {
		return err
	}
	if err := n.checkContracts(ctx, d); err != nil {
		return err
	}
	if err := n.checkGeneration(ctx); err != nil {
		return err
	}
	if err := n.checkOperator(ctx, d); err != nil {
		return err
	}
	if err := n.openFaucet(ctx); err != nil {
		return err
	}
	if err := n.checkPublicRPC(ctx); err != nil {
		return err
	}
	contract := fmt.Sprintf("the contract %s on chain %d", d.Origin(), d.ChainID)
	if err := n.claim(ctx, "chain", contract, "give each deployment a --data or --database of its own"); err != nil {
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
	if deploy.NetworkOf(d.ChainID).Local() {
		n.spawn(n.mineWhenOverdue)
	}
	if err := n.pointToResults(ctx, d); err != nil {
		n.cfg.Log.Warn("the contract could not be told where the PGNs are", "error", err)
	}
	return nil
}

// pointToResults has the contract's resultsUri name this node, so that the chain alone leads to the games.
// An address that leads nowhere from another machine is never written.
func (n *node) pointToResults(ctx context.Context, d protocol.Deployment) error {
	if nodeurl.Loopback(n.cfg.PublicURL) {
		n.cfg.Log.Warn("the public address is on loopback, so only this machine can enter: give others one with --public-url")
		return nil
	}
	named, err := d.ResultsBaseURI().Read(ctx, n.chain)
	if err == nil && named != n.cfg.PublicURL {
		call := d.SetResultsBaseURI(n.cfg.PublicURL)
		_, err = n.sender.Submit(ctx, outbox.Call{Label: "results-uri/" + uuid.NewString(), To: &call.To, Data: call.Data})
	}
	return revert.Explain(err)
}

// checkPublicRPC refuses an endpoint of another chain. One that does not answer may only be down, or closed to this
// machine, and games need not wait for it.
func (n *node) checkPublicRPC(ctx context.Context) error {
	cfg := n.cfg.Real
	if cfg.PublicRPC == "" {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, publicRPCTimeout)
	defer cancel()
	public, err := chain.Connect(ctx, chain.Options{URLs: []string{cfg.PublicRPC}, ChainID: cfg.Deployment.ChainID})
	switch {
	case errors.Is(err, chain.ErrOtherChain):
		return fmt.Errorf("--public-rpc: %w", err)
	case err != nil:
		n.cfg.Log.Warn("the endpoint that entrants are told to use does not answer", "error", err)
	default:
		public.Close()
	}
	return nil
}

func (n *node) checkContracts(ctx context.Context, d protocol.Deployment) error {
	for _, address := range []common.Address{d.Tournament, d.USDC, d.Chess, d.Staking, d.Betting, d.Buyback} {
		if code, err := n.chain.CodeAt(ctx, address, nil); err != nil {
			return err
		} else if len(code) == 0 {
			return fmt.Errorf("chain %d has no contract at %s, which the deployment file names", d.ChainID, address)
		}
	}
	for _, link := range d.Links() {
		got, err := link.Read(ctx, n.chain)
		if err != nil {
			return fmt.Errorf("ask %s for its %s contract: %w", link.To, link.Role, err)
		}
		if got != link.Want {
			return fmt.Errorf("the %s contract of the one at %s is %s, and this node was given %s", link.Role, link.To, got, link.Want)
		}
	}
	return nil
}

func (n *node) checkOperator(ctx context.Context, d protocol.Deployment) error {
	operator, err := d.Operator().Read(ctx, n.chain)
	if err != nil || operator == n.sender.Address() {
		return err
	}
	err = fmt.Errorf("the operator of the contract at %s is %s, and this node was given %s",
		d.Tournament, operator, n.sender.Address())
	if n.info.Deployment.FirstGeneration {
		return fmt.Errorf("%w (if `chessbots upgrade` was begun, run it to its end, and use the file that it writes)", err)
	}
	return err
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
