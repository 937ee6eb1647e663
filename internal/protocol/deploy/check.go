package deploy

import (
	"context"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const mockName = "Mock USDC"

// IsPlayMoney reports whether a deployment's USDC is the mock, which anyone can mint.
func IsPlayMoney(ctx context.Context, client *chain.Client, d protocol.Deployment) (bool, error) {
	usdc := bindings.NewMockUSDC()
	name, err := protocol.NewView(d.USDC, usdc.PackName(), usdc.UnpackName).Read(ctx, client)
	return name == mockName && !NetworkOf(d.ChainID).RealMoney, err
}

// check refuses what would waste the gas or strand money, and notes what is allowed but unusual.
func (p *Plan) check(ctx context.Context) error {
	if err := checkAppealWindow(p.AppealWindow, p.Network); err != nil {
		return err
	}
	// The contracts would deploy without these opcodes, and then refuse every call.
	cancun := common.FromHex("5f5f5d5f5f5f5e") // TSTORE and MCOPY, on zeros.
	if _, err := p.client.CallContract(ctx, ethereum.CallMsg{Data: cancun}, nil); err != nil {
		return fmt.Errorf("%s does not run the Cancun opcodes, which the contracts need: %w", p.Network, err)
	}
	if err := p.checkUSDC(ctx); err != nil {
		return err
	}
	if p.Router != nobody {
		if _, err := pairOf(ctx, p.client, p.Router, p.USDC, p.Deployer); err != nil {
			return fmt.Errorf("--router: %w", err)
		}
	}
	for _, role := range []common.Address{p.Owner, p.Operator, p.Treasury, p.TokenRecipient} {
		if role == nobody || role == p.USDC || role == p.Router {
			return fmt.Errorf("%s cannot hold a role: the zero address, the USDC and the router are nobody's wallet", role)
		}
	}
	if err := checkOperator(ctx, p.client, p.Operator); err != nil {
		return err
	}
	switch {
	case p.Router == nobody:
		p.note("There is no router, so the buyback has no market: its fees gather until the owner " +
			"proposes one (`chessbots owner propose-router`), and 7 days pass.")
	case !p.seeds():
		p.note("The pair is not seeded, so the buyback has no market until someone adds USDC and CHESS to it.")
	}
	if p.Operator == p.Owner {
		p.note("The owner is also the operator, so whoever steals the node's key could keep it from being replaced.")
	}
	return nil
}

func (p *Plan) checkUSDC(ctx context.Context) error {
	mockRefused := fmt.Errorf("mock USDC is refused on %s, since anyone can mint it: "+
		"without --mock-usdc and --usdc, Circle's is used", p.Network)
	switch {
	case p.MockUSDC && p.Network.RealMoney:
		return mockRefused
	case p.MockUSDC:
		return nil
	case p.USDC == nobody:
		return fmt.Errorf("no USDC is preset for %s: give its address with --usdc, or --mock-usdc for play money", p.Network)
	}
	usdc := bindings.NewMockUSDC()
	decimals, err := protocol.NewView(p.USDC, usdc.PackDecimals(), usdc.UnpackDecimals).Read(ctx, p.client)
	if err != nil {
		return fmt.Errorf("the USDC at %s does not answer as a token: %w", p.USDC, err)
	}
	if decimals != tournament.USDCDecimals {
		return fmt.Errorf("the token at %s has %d decimals, and the contracts count on USDC's 6", p.USDC, decimals)
	}
	if p.TokenName, err = protocol.NewView(p.USDC, usdc.PackName(), usdc.UnpackName).Read(ctx, p.client); err != nil {
		return fmt.Errorf("read the name of the USDC at %s: %w", p.USDC, err)
	}
	if p.Network.USDC != nobody && p.USDC != p.Network.USDC {
		if p.Network.RealMoney && p.TokenName == mockName {
			return mockRefused
		}
		p.note(fmt.Sprintf("This is not Circle's USDC, which on %s is %s.", p.Network, p.Network.USDC))
	}
	if !p.seeds() || slices.Contains(p.progress.Begun, seedName) {
		return nil
	}
	held, err := protocol.NewView(p.USDC, usdc.PackBalanceOf(p.Deployer), usdc.UnpackBalanceOf).Read(ctx, p.client)
	if err == nil && held.Cmp(p.SeedUSDC) < 0 {
		err = fmt.Errorf("the deployer %s holds %s USDC, and seeding takes %s",
			p.Deployer, tournament.FormatUSDC(held), tournament.FormatUSDC(p.SeedUSDC))
	}
	return err
}

// checkOperator refuses a contract, as the node signs with a key. An account that delegates (EIP-7702) still has one.
func checkOperator(ctx context.Context, client *chain.Client, operator common.Address) error {
	code, err := client.CodeAt(ctx, operator, nil)
	if _, delegates := types.ParseDelegation(code); len(code) > 0 && !delegates {
		return fmt.Errorf("%s is a contract, and the operator has to be a key that the node can sign with", operator)
	}
	return err
}
