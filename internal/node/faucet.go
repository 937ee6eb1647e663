package node

import (
	"context"
	"fmt"
	"math/big"
	"net/http"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/deploy"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	dripUSDC = 10_000 * client.OneUSDC
	// faucetReserve is how many large tournaments' gas the operator keeps from a public faucet.
	faucetReserve = 5
)

// faucet gives play money.
type faucet struct {
	*node
	// ration is nil on a local chain, where gas is worth nothing.
	ration *rate.Limiter
}

// openFaucet gives a node on a deployment a faucet if its USDC is the mock.
func (n *node) openFaucet(ctx context.Context) error {
	d, perDay := n.info.Deployment, n.cfg.Real.FaucetPerDay
	playMoney, err := deploy.IsPlayMoney(ctx, n.chain, d)
	if err != nil || !playMoney || perDay == 0 {
		return err
	}
	n.faucet = &faucet{node: n}
	if !deploy.NetworkOf(d.ChainID).Local() {
		n.faucet.ration = rate.NewLimiter(rate.Every(24*time.Hour/time.Duration(perDay)), perDay)
	}
	return nil
}

func (f *faucet) drip(ctx context.Context, wallet common.Address) (client.Drip, error) {
	if f.ration == nil {
		return f.giveEverything(ctx, wallet)
	}
	if err := f.checkRation(ctx, wallet); err != nil {
		return client.Drip{}, err
	}
	call, label := f.info.Deployment.MintUSDC(wallet, dripUSDC.Units()), "faucet/"+uuid.NewString()
	_, err := f.sender.Submit(ctx, outbox.Call{Label: label, To: &call.To, Data: call.Data})
	if err == nil {
		_, err = f.sender.AwaitMined(ctx, label)
	}
	return client.Drip{Wallet: wallet.Hex(), USDC: dripUSDC, Gas: "0", Chess: "0"}, err
}

// checkRation bounds what strangers can make the operator spend on a chain whose gas is worth something.
func (f *faucet) checkRation(ctx context.Context, wallet common.Address) error {
	refuse := func(cause string) error {
		sentence := fmt.Sprintf("%s (anyone can call mint(address,uint256) on the USDC at %s)", cause, f.info.Deployment.USDC)
		return &client.Error{Status: http.StatusConflict, Code: "faucet_refused", Message: sentence}
	}
	gasMoney, err := f.chain.BalanceAt(ctx, wallet, nil)
	if err != nil {
		return err
	}
	if gasMoney.Sign() == 0 {
		return refuse("on this chain the faucet gives only USDC, so first send some gas money to " + wallet.Hex())
	}
	held, err := f.info.Deployment.USDCToken().BalanceOf(wallet).Read(ctx, f.chain)
	if err != nil {
		return err
	}
	if held.Cmp(dripUSDC.Units()) >= 0 {
		return refuse("this wallet has play money already")
	}
	balance, needed, err := f.gas(ctx)
	if err != nil {
		return err
	}
	if balance.Cmp(needed.Mul(needed, big.NewInt(faucetReserve))) < 0 {
		return refuse("the faucet is closed, as the operator needs its gas for tournaments")
	}
	if !f.ration.Allow() {
		return refuse("the faucet has given all that it may for now")
	}
	return nil
}

// giveEverything sends all its transactions before it waits for any, so they share a block.
func (f *faucet) giveEverything(ctx context.Context, wallet common.Address) (client.Drip, error) {
	d := f.info.Deployment
	gas, chess := amount.Whole(1, amount.GasDecimals), amount.Whole(1_000_000, tournament.ChessDecimals)
	drip := client.Drip{
		Wallet: wallet.Hex(), USDC: dripUSDC,
		Gas: amount.Format(gas, amount.GasDecimals), Chess: tournament.FormatChess(chess),
	}
	var labels []string
	for _, call := range []outbox.Call{
		{To: &d.USDC, Data: d.MintUSDC(wallet, drip.USDC.Units()).Data},
		{To: &wallet, Value: gas},
		{To: &d.Chess, Data: d.ChessToken().Transfer(wallet, chess).Data},
	} {
		call.Label = "faucet/" + uuid.NewString()
		_, err := f.sender.Submit(ctx, call)
		switch {
		case err == nil:
			labels = append(labels, call.Label)
		case call.To == &d.Chess && revert.Is(err):
			drip.Chess = "0" // The supply is fixed, and the operator may hold none of it.
		case call.To == &wallet && revert.Is(err):
			drip.Gas = "0" // A contract that takes no gas money.
		default:
			return client.Drip{}, err
		}
	}
	for _, label := range labels {
		if _, err := f.sender.AwaitMined(ctx, label); err != nil {
			return client.Drip{}, err
		}
	}
	return drip, nil
}
