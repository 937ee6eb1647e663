package node

import (
	"context"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// faucet sends a wallet play money. All its transactions are sent before any is waited for, so they share a block.
func (n *node) faucet(ctx context.Context, wallet common.Address) (client.Drip, error) {
	d := n.info.Deployment
	gas, chess := amount.Whole(1, amount.GasDecimals), amount.Whole(1_000_000, tournament.ChessDecimals)
	drip := client.Drip{
		Wallet: wallet.Hex(), USDC: 10_000 * client.OneUSDC,
		Gas: amount.Format(gas, amount.GasDecimals), Chess: tournament.FormatChess(chess),
	}
	var labels []string
	for _, call := range []outbox.Call{
		{To: &d.USDC, Data: d.MintUSDC(wallet, drip.USDC.Units()).Data},
		{To: &wallet, Value: gas},
		{To: &d.Chess, Data: d.ChessToken().Transfer(wallet, chess).Data},
	} {
		call.Label = "faucet/" + uuid.NewString()
		_, err := n.sender.Submit(ctx, call)
		switch {
		case err == nil:
			labels = append(labels, call.Label)
		case call.To == &d.Chess && revert.Is(err):
			drip.Chess = "0" // The supply is fixed, and gone after 900 calls.
		case call.To == &wallet && revert.Is(err):
			drip.Gas = "0" // A contract that takes no gas money.
		default:
			return client.Drip{}, err
		}
	}
	for _, label := range labels {
		if _, err := n.sender.AwaitMined(ctx, label); err != nil {
			return client.Drip{}, err
		}
	}
	return drip, nil
}
