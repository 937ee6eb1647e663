package deploy

import (
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// ChessSupply is all the $CHESS there is, in whole tokens.
const ChessSupply = 1_000_000_000

const (
	maxWindow       = 24 * time.Hour
	maxAppealWindow = 12 * time.Hour
	// minAppealWindow leaves a player time to see a report in a final block and to get an appeal mined, with retries.
	minAppealWindow = time.Minute
)

var nobody common.Address

// Settings are the choices that a deployment is made with.
type Settings struct {
	Owner, Operator, Treasury, TokenRecipient common.Address
	// USDC may be zero with MockUSDC, or on a chain whose preset has one.
	USDC     common.Address
	MockUSDC bool
	// Router is a Uniswap V2 router, or zero for none.
	Router common.Address
	// SeedUSDC and SeedChess are the pair's first liquidity in units, or nil for none.
	SeedUSDC, SeedChess *big.Int
	// Window is the time over which the buyback averages the price.
	Window time.Duration
	// AppealWindow is the time from a round's report in which its games can be appealed.
	AppealWindow time.Duration
}

func (s Settings) seeds() bool { return s.SeedUSDC != nil }

// validate makes the checks that need no chain.
func (s Settings) validate() error {
	switch {
	case s.MockUSDC && s.USDC != nobody:
		return errors.New("give --usdc or --mock-usdc, not both")
	case s.Window < time.Second || s.Window > maxWindow || s.Window%time.Second != 0:
		return fmt.Errorf("--buyback-window is whole seconds from 1s to 24h, not %s", s.Window)
	case s.seeds() != (s.SeedChess != nil):
		return errors.New("--seed-usdc and --seed-chess go together, since they set the opening price")
	case !s.seeds():
		return nil
	case s.Router == nobody:
		return errors.New("seeding the pair needs --router")
	case s.SeedUSDC.Cmp(amount.Whole(1, tournament.USDCDecimals)) < 0:
		return errors.New("--seed-usdc is at least 1")
	case s.SeedChess.Cmp(amount.Whole(1, tournament.ChessDecimals)) < 0,
		s.SeedChess.Cmp(amount.Whole(ChessSupply, tournament.ChessDecimals)) > 0:
		return errors.New("--seed-chess is from 1 to the whole supply, 1000000000")
	}
	return nil
}

func checkAppealWindow(window time.Duration, network Network) error {
	switch {
	case window < time.Second || window > maxAppealWindow || window%time.Second != 0:
		return fmt.Errorf("--appeal-window is whole seconds from 1s to 12h, not %s", window)
	case window < minAppealWindow && !network.Local():
		return fmt.Errorf("--appeal-window is at least 1m on %s, since %s is too short to appeal in", network, window)
	}
	return nil
}

// flags returns the settings as they were given, for comparing with those of an earlier run.
func (s Settings) flags() map[string]string {
	flags := map[string]string{
		"--buyback-window": s.Window.String(), "--appeal-window": s.AppealWindow.String(), "--mock-usdc": fmt.Sprint(s.MockUSDC),
		"--seed-usdc": "", "--seed-chess": "",
	}
	for flag, address := range map[string]common.Address{
		"--owner": s.Owner, "--operator": s.Operator, "--treasury": s.Treasury, "--token-recipient": s.TokenRecipient,
		"--usdc": s.USDC, "--router": s.Router,
	} {
		flags[flag] = ""
		if address != nobody {
			flags[flag] = address.Hex()
		}
	}
	if s.seeds() {
		flags["--seed-usdc"], flags["--seed-chess"] = tournament.FormatUSDC(s.SeedUSDC), tournament.FormatChess(s.SeedChess)
	}
	return flags
}

// creator creates a contract, or pretends to, and returns its address.
type creator func(contract artifact, arguments []byte) common.Address

// create lays the contracts out, each after those that it names. Pricing and sending both go through it.
func (s Settings) create(create creator) (d protocol.Deployment, seeder common.Address) {
	d.USDC = s.USDC
	if s.MockUSDC {
		d.USDC = create(mockUSDC, nil)
	}
	holder := s.TokenRecipient
	if s.seeds() {
		seeder = create(pairSeeder, nil)
		holder = seeder
	}
	d.Chess = create(chessToken, bindings.NewChessToken().PackConstructor(holder))
	d.Staking = create(staking, bindings.NewChessStaking().PackConstructor(d.Chess))
	d.Buyback = create(buyback,
		bindings.NewChessBuyback().PackConstructor(d.USDC, d.Chess, s.Router, uint32(s.Window/time.Second), s.Owner))
	return s.createTournaments(create, d), seeder
}

// createTournaments lays out the contracts that an upgrade replaces, on the tokens, staking and buyback of d.
func (s Settings) createTournaments(create creator, d protocol.Deployment) protocol.Deployment {
	setup := bindings.Setup{
		Director: create(director, nil), Standings: create(standings, nil), Rules: create(chessRules, nil),
		AppealWindow: uint32(s.AppealWindow / time.Second),
	}
	if d.Previous != nil {
		setup.Previous = d.Previous.Tournament
	}
	d.AppealSeconds = int64(setup.AppealWindow)
	d.Tournament = create(tournaments,
		bindings.NewChessBotsTournament().PackConstructor(d.USDC, d.Staking, d.Buyback, s.Owner, s.Operator, s.Treasury, setup))
	d.Betting = create(betting, bindings.NewChessBettingPool().PackConstructor(d.USDC, d.Tournament))
	return d
}
