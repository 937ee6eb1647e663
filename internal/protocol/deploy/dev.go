// Package deploy puts the protocol's contracts on a chain.
package deploy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The play-money market opens at one cent a $CHESS, and a buyback needs only a few seconds of its price.
const (
	devMarketUSDC    = 1_000_000
	devMarketChess   = 100_000_000
	devBuybackWindow = 3
)

// devNetwork stands for the chain of play money, which is local whatever id it was given.
var devNetwork = NetworkOf(31337)

// Dev deploys the contracts with mock USDC and a mock market. The sender becomes owner and operator, and holds
// the $CHESS that is not in the market. Called again, it sends only what is missing, and returns the contracts that
// were deployed first, which in older data are of the first generation.
func Dev(
	ctx context.Context, client *chain.Client, sender *outbox.Sender, treasury common.Address, appealWindow time.Duration,
) (protocol.Deployment, error) {
	if err := checkAppealWindow(appealWindow, devNetwork); err != nil {
		return protocol.Deployment{}, err
	}
	r, owner := run{sender: sender}, sender.Address()
	d := protocol.Deployment{ChainID: client.ID}

	d.USDC = r.create(ctx, "usdc", &bindings.MockUSDCMetaData, nil)
	d.Chess = r.create(ctx, "chess", &bindings.ChessTokenMetaData, bindings.NewChessToken().PackConstructor(owner))
	d.Staking = r.create(ctx, "staking", &bindings.ChessStakingMetaData, bindings.NewChessStaking().PackConstructor(d.Chess))
	r.await(ctx, sender.AwaitMined)

	market := r.create(ctx, "market", &bindings.MockMarketMetaData,
		bindings.NewMockMarket().PackConstructor(d.USDC, d.Chess, amount.Whole(devMarketUSDC, tournament.USDCDecimals)))
	d.Buyback = r.create(ctx, "buyback", &bindings.ChessBuybackMetaData,
		bindings.NewChessBuyback().PackConstructor(d.USDC, d.Chess, market, devBuybackWindow, owner))
	// These three come after the tournament and betting contracts, so that those keep the addresses that the guides give.
	setup := bindings.Setup{
		Director: r.ahead(3), Standings: r.ahead(4), Rules: r.ahead(5), AppealWindow: uint32(appealWindow / time.Second),
	}
	d.Tournament = r.create(ctx, "tournament", &bindings.ChessBotsTournamentMetaData,
		bindings.NewChessBotsTournament().PackConstructor(d.USDC, d.Staking, d.Buyback, owner, owner, treasury, setup))
	d.Betting = r.create(ctx, "betting", &bindings.ChessBettingPoolMetaData,
		bindings.NewChessBettingPool().PackConstructor(d.USDC, d.Tournament))
	r.create(ctx, "director", &bindings.ChessDirectorMetaData, nil)
	r.create(ctx, "standings", &bindings.ChessStandingsMetaData, nil)
	rules := r.create(ctx, "rules", &bindings.ChessRulesMetaData, nil)
	r.send(ctx, "liquidity", &d.Chess,
		bindings.NewChessToken().PackTransfer(market, amount.Whole(devMarketChess, tournament.ChessDecimals)))
	r.await(ctx, sender.AwaitMined)

	r.send(ctx, "open-market", &market, bindings.NewMockMarket().PackSync())
	r.labels = r.labels[:len(r.labels)-1] // Nothing here needs the market, so it opens while the rest becomes final.
	d.Block = r.await(ctx, sender.AwaitFinal)
	if r.err != nil {
		return d, r.err
	}
	code, err := client.CodeAt(ctx, d.Tournament, nil)
	if err == nil && len(code) == 0 {
		err = errors.New("the chain no longer has the contracts that the data belongs to: start afresh with --reset")
	}
	if err == nil {
		err = d.ReadGeneration(ctx, client)
	}
	if err == nil && !d.FirstGeneration && rules != setup.Rules {
		err = fmt.Errorf("something else used the account %s while the contracts were deployed: start afresh with --reset", owner)
	}
	return d, err
}

// UpgradeDev hands first-generation contracts that Dev returned over to new ones, unless ErrInPlay says that it cannot
// yet. Nothing else may use the sender meanwhile.
func UpgradeDev(
	ctx context.Context, client *chain.Client, sender *outbox.Sender, old protocol.Deployment, appealWindow time.Duration,
) (protocol.Deployment, error) {
	h := handover{
		survey: newSurvey(client, old), keepOperator: func(common.Address) error { return nil },
		settings: Settings{Owner: sender.Address(), Operator: sender.Address(), AppealWindow: appealWindow},
	}
	d, _, err := h.run(ctx, &sending{client: client, sender: sender, report: io.Discard, begin: func(string) error { return nil }})
	return d, err
}

// run is a series of transactions that stops at its first error.
type run struct {
	sender *outbox.Sender
	labels []string
	nonce  uint64 // This is the latest transaction's.
	err    error
}

func (r *run) create(ctx context.Context, name string, contract *bind.MetaData, arguments []byte) common.Address {
	return crypto.CreateAddress(r.sender.Address(), r.send(ctx, name, nil, slices.Concat(common.FromHex(contract.Bin), arguments)))
}

func (r *run) send(ctx context.Context, name string, to *common.Address, data []byte) (nonce uint64) {
	r.labels = append(r.labels, "deploy/"+name)
	if r.err != nil {
		return 0
	}
	nonce, err := r.sender.Submit(ctx, outbox.Call{Label: "deploy/" + name, To: to, Data: data})
	if err != nil {
		r.err = fmt.Errorf("deploy %s: %w", name, revert.Explain(err))
	}
	r.nonce = nonce
	return nonce
}

// ahead returns the address that a contract will have if it is created so many transactions from now.
func (r *run) ahead(transactions uint64) common.Address {
	return crypto.CreateAddress(r.sender.Address(), r.nonce+transactions)
}

// await waits for everything sent so far, and returns the block of the first.
func (r *run) await(ctx context.Context, until func(context.Context, string) (outbox.Mined, error)) (block int64) {
	for _, label := range slices.Backward(r.labels) {
		if r.err == nil {
			var mined outbox.Mined
			mined, r.err = until(ctx, label)
			block = mined.Block
		}
	}
	return block
}
