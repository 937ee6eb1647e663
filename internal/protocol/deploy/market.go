package deploy

import (
	"context"
	"fmt"

	"github.com/ethereum/go-ethereum/common"

	"github.com/ethereum/go-ethereum"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

const seedName = "seed the pair"

// seeding lists the transactions that open the market, each of which needs the one before it mined.
func (s Settings) seeding(d protocol.Deployment, deployer, seeder common.Address) (steps []callStep, err error) {
	if !s.seeds() {
		return nil, nil
	}
	parsed, err := pairSeeder.ParseABI()
	if err != nil {
		return nil, err
	}
	seed, err := parsed.Pack("seed", s.Router, d.USDC, d.Chess, s.SeedUSDC, s.SeedChess, s.TokenRecipient)
	usdc := bindings.NewMockUSDC()
	if s.MockUSDC {
		steps = append(steps, callStep{"mint mock USDC", 120_000, d.USDC, usdc.PackMint(deployer, s.SeedUSDC)})
	}
	return append(steps,
		callStep{"approve the USDC", 120_000, d.USDC, usdc.PackApprove(seeder, s.SeedUSDC)},
		callStep{seedName, 3_300_000, seeder, seed}), err
}

// pairOf asks a router's factory for a pair, which is zero if there is none yet. It fails for anything but a V2 router.
func pairOf(ctx context.Context, client ethereum.ContractCaller, router, usdc, chess common.Address) (common.Address, error) {
	market := bindings.NewMockMarket() // It has the calls of Uniswap's router and factory.
	factory, err := protocol.NewView(router, market.PackFactory(), market.UnpackFactory).Read(ctx, client)
	var pair common.Address
	if err == nil {
		pair, err = protocol.NewView(factory, market.PackGetPair(usdc, chess), market.UnpackGetPair).Read(ctx, client)
	}
	if err != nil {
		return nobody, fmt.Errorf("%s does not answer as a Uniswap V2 router: %w", router, err)
	}
	return pair, nil
}
