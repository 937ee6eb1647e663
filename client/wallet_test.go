package client_test

import (
	"bytes"
	"encoding/json"
	"io"
	"math/big"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func TestWallet(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.BettingWindow = time.Hour })
	together(t, n, map[string]func(*testing.T, *nodetest.Node){
		"refuses in a sentence and sends nothing":          walletRefuses,
		"needs gas money for every step before the first":  walletNeedsGasForAll,
		"lowers a leftover allowance to the fee":           walletApprovesExactly,
		"pays once when the chain's answers are lost":      walletPaysOnce,
		"bets once, and is owed nothing before the result": walletBetsAndClaims,
		"opens only on the right chain":                    walletChecksTheChain,
		"pays only the contracts first seen or stated":     walletRemembersContracts,
	})
}

func configOf(t *testing.T, n *nodetest.Node) client.Config {
	cfg, err := client.New(n.URL, nil).Config(t.Context())
	require.NoError(t, err)
	return cfg
}

func errorOf[T any](_ T, err error) error { return err }

// transact sends a call of the test's own making, and waits for it.
func transact(t *testing.T, n *nodetest.Node, from *bind.TransactOpts, to common.Address, data []byte) {
	chain := chainOf(t, n)
	tx, err := bindings.NewMockUSDC().Instance(chain, to).RawTransact(from, data)
	require.NoError(t, err)
	_, err = bind.WaitMined(t.Context(), chain, tx.Hash())
	require.NoError(t, err)
}

func walletRefuses(t *testing.T, n *nodetest.Node) {
	ctx, agent, open := t.Context(), nodetest.Agents(t, n.URL, 1)[0], nodetest.Create(t, n.URL, "bronze", 8)
	w, before := agent.Wallet, sent(t, n, agent.Address())
	stranger, err := client.OpenWallet(ctx, configOf(t, n), newKey(t))
	require.NoError(t, err)
	defer stranger.Close()
	misled := configOf(t, n)
	misled.Contracts.Betting = stranger.Address()
	astray, err := client.OpenWallet(ctx, misled, agent.Key)
	require.NoError(t, err)
	defer astray.Close()

	for _, c := range []struct {
		err      error
		sentence string
	}{
		{errorOf(w.Enter(ctx, open.ID, 49*usdc)), "costs 50 USDC, more than the 49 allowed"},
		{errorOf(w.Enter(ctx, 999, usdc)), "there is no tournament 999"},
		{errorOf(w.Enter(ctx, -1, usdc)), "there is no tournament"},
		{errorOf(stranger.Enter(ctx, open.ID, 50*usdc)), "has to register as an agent first"},
		{stranger.Register(ctx, client.Identity{Name: "Poor"}), "has too little gas money: it holds 0"},
		{stranger.Register(ctx, client.Identity{Name: strings.Repeat("é", 17)}), "a name is 1 to 32 bytes long, not 34"},
		{stranger.Register(ctx, client.Identity{Name: "Me", Referrer: stranger.Address()}), "is not a registered agent"},
		{stranger.Register(ctx, client.Identity{Name: "Me", Referrer: "Bob"}), `the referrer "Bob" is not a wallet`},
		{w.Sponsor(ctx, open.ID, 9*usdc, "Acme", ""), "between 10 and 100,000,000 USDC"},
		{w.Sponsor(ctx, open.ID, 10_001*usdc, "Acme", ""), "has too little USDC: it holds 10000, and this takes 10001"},
		{w.Sponsor(ctx, open.ID, -10*usdc, "Acme", ""), "more than zero"},
		{w.Bet(ctx, open.ID<<16|1<<8, client.Draw, usdc), "there is no pool for game t"},
		{w.Bet(ctx, 1, "red", usdc), `not "red"`},
		{astray.Bet(ctx, 1, client.Draw, usdc), "there is no contract at " + stranger.Address()},
		{w.Stake(ctx, amount.Whole(1_000_001, tournament.ChessDecimals)),
			"has too little CHESS: it holds 1000000, and this takes 1000001"},
		{w.Stake(ctx, nil), "more than zero"},
		{w.Unstake(ctx, amount.Whole(5, tournament.ChessDecimals)), "only 0 CHESS is staked, not 5 CHESS"},
	} {
		assert.ErrorContains(t, c.err, c.sentence)
	}
	require.Equal(t, before, sent(t, n, agent.Address()))
}

func walletNeedsGasForAll(t *testing.T, n *nodetest.Node) {
	open, rich := nodetest.Create(t, n.URL, "bronze", 8), bind.NewKeyedTransactor(devchain.Key(5), big.NewInt(31337))
	key := newKey(t)
	me := bind.NewKeyedTransactor(key, big.NewInt(31337)).From
	transact(t, n, rich, n.Deployment.USDC, bindings.NewMockUSDC().PackMint(me, (10*usdc).Units()))

	// At a fixed tip, which dwarfs the base fee, this pays for an approval and no more.
	const tip = 1e12
	priced := configOf(t, n)
	priced.RPCURL = newRelay(t, n.RPCURL,
		onMethod("eth_maxPriorityFeePerGas", func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			_, _ = io.WriteString(w, `{"jsonrpc":"2.0","id":1,"result":"0xe8d4a51000"}`)
		})).URL
	rich.Value, rich.GasLimit = big.NewInt(140_000*tip), 300_000
	transact(t, n, rich, me, nil)
	dear, err := client.OpenWallet(t.Context(), priced, key)
	require.NoError(t, err)
	defer dear.Close()
	err = dear.Sponsor(t.Context(), open.ID, 10*usdc, "Acme", "")
	require.ErrorIs(t, err, client.ErrFunds)
	require.ErrorContains(t, err, "too little gas money")
	require.Zero(t, sent(t, n, me.Hex()))
}

// onMethod meddles with the calls of one JSON-RPC method.
func onMethod(method string, meddle meddler) meddler {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.Contains(body, []byte(method)) {
			meddle(w, r, next)
		} else {
			next.ServeHTTP(w, r)
		}
	}
}

func walletApprovesExactly(t *testing.T, n *nodetest.Node) {
	agent, open := nodetest.Agents(t, n.URL, 1)[0], nodetest.Create(t, n.URL, "bronze", 8)
	token, d := bindings.NewMockUSDC(), n.Deployment
	transact(t, n, bind.NewKeyedTransactor(agent.Key, big.NewInt(31337)), d.USDC,
		token.PackApprove(d.Tournament, (5000*usdc).Units()))
	require.NoError(t, agent.Wallet.Stake(t.Context(), amount.Whole(100_000, tournament.ChessDecimals)))

	fee, err := agent.Wallet.Enter(t.Context(), open.ID, 46*usdc)
	require.NoError(t, err)
	require.Equal(t, 46*usdc, fee)
	require.Equal(t, 9954*usdc, usdcOf(t, agent.Wallet))
	left, err := d.USDCToken().Allowance(common.HexToAddress(agent.Address()), d.Tournament).Read(t.Context(), chainOf(t, n))
	require.NoError(t, err)
	require.Zero(t, left.Sign())
	require.ErrorContains(t, errorOf(agent.Wallet.Enter(t.Context(), open.ID, fee)), "has already entered")
}

func walletPaysOnce(t *testing.T, n *nodetest.Node) {
	agent, open, cfg := nodetest.Agents(t, n.URL, 1)[0], nodetest.Create(t, n.URL, "bronze", 8), configOf(t, n)
	var sends atomic.Int64
	cfg.RPCURL = newRelay(t, n.RPCURL,
		onMethod("eth_sendRawTransaction", func(_ http.ResponseWriter, r *http.Request, next http.Handler) {
			if sends.Add(1) == 1 {
				panic(http.ErrAbortHandler) // The first never arrives.
			}
			loseReply(r, next)
		})).URL
	w, err := client.OpenWallet(t.Context(), cfg, agent.Key)
	require.NoError(t, err)
	defer w.Close()
	require.NoError(t, w.Sponsor(t.Context(), open.ID, 10*usdc, "Acme", ""))
	require.Equal(t, 9990*usdc, usdcOf(t, w))
	require.GreaterOrEqual(t, sends.Load(), int64(3))
}

func walletBetsAndClaims(t *testing.T, n *nodetest.Node) {
	ctx, agents, full := t.Context(), nodetest.Agents(t, n.URL, 5), nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Enter(t, full, agents[:4]...)
	bettor, game := agents[4], tournament.GameID{Tournament: full.ID, Round: 1}
	testenv.Until(t, "the pool is open", func() bool { return errorOf(bettor.Pool(ctx, game.String())) == nil })
	require.ErrorContains(t, errorOf(bettor.Wallet.Enter(ctx, full.ID, full.EntryFee)), "is full, with 4 players")
	require.ErrorContains(t, bettor.Wallet.Bet(ctx, game.PoolID(), client.Draw, usdc/2), "a bet is at least 1 USDC, not 0.5 USDC")
	require.NoError(t, bettor.Wallet.Bet(ctx, game.PoolID(), client.Draw, 7*usdc))
	require.ErrorContains(t, bettor.Wallet.Bet(ctx, game.PoolID(), client.WhiteWins, usdc), "has already bet on game "+game.String())

	// An undecided bet is owed nothing, whatever a gateway says.
	claimed, err := bettor.Wallet.Claim(ctx, client.Profile{OpenBets: []client.Bet{{PoolID: game.PoolID(), Payout: 99 * usdc}}})
	require.NoError(t, err)
	require.Empty(t, claimed)
	require.Equal(t, 9993*usdc, usdcOf(t, bettor.Wallet))
}

func walletChecksTheChain(t *testing.T, n *nodetest.Node) {
	socketFile := filepath.Join(t.TempDir(), "chain.ipc")
	for sentence, change := range map[string]func(*client.Config){
		"is of chain 31337, and the tournaments are on chain 143": func(cfg *client.Config) { cfg.ChainID = 143 },
		"names no RPC endpoint":                                   func(cfg *client.Config) { cfg.RPCURL = "" },
		"starts with http://":                                     func(cfg *client.Config) { cfg.RPCURL = socketFile },
		"no chain answers: 127":                                   func(cfg *client.Config) { cfg.RPCURL = n.URL },
	} {
		cfg := configOf(t, n)
		change(&cfg)
		assert.ErrorContains(t, errorOf(client.OpenWallet(t.Context(), cfg, newKey(t))), sentence)
	}
}

func walletRemembersContracts(t *testing.T, n *nodetest.Node) {
	honest, dir, other := configOf(t, n), t.TempDir(), devchain.Address(7).Hex()
	var named atomic.Pointer[client.Config]
	gateway := client.New(newRelay(t, n.URL, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		if cfg := named.Load(); cfg != nil {
			_ = json.NewEncoder(w).Encode(cfg)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
	}).URL, newKey(t))
	open := func(trust client.Trust, change func(*client.Config)) error {
		named.Store(nil)
		if change != nil {
			cfg := honest
			change(&cfg)
			named.Store(&cfg)
		}
		trust.Dir = dir
		w, err := gateway.Wallet(t.Context(), trust)
		if err == nil {
			w.Close()
		}
		return err
	}
	same := func(*client.Config) {}
	otherUSDC := func(cfg *client.Config) { cfg.Contracts.USDC = other }

	// Before anything has been seen.
	require.ErrorContains(t, open(client.Trust{}, nil), "502")
	require.ErrorContains(t, open(client.Trust{Tournament: other}, same), "as its tournament contract, not "+other)
	require.ErrorContains(t, open(client.Trust{Betting: other}, same), "as its betting contract, not "+other)
	require.ErrorContains(t, open(client.Trust{Tournament: "0x12"}, same), "is not an address")
	require.ErrorContains(t, open(client.Trust{ChainID: 143}, same), "on chain 31337, not on chain 143")
	require.ErrorContains(t, open(client.Trust{Tournament: honest.Contracts.Tournament}, otherUSDC),
		"names "+other+" as the USDC contract")

	require.NoError(t, open(client.Trust{Tournament: " " + strings.ToLower(honest.Contracts.Tournament)}, same))
	for sentence, change := range map[string]func(*client.Config){
		other + " as its USDC contract, and first named " + honest.Contracts.USDC: otherUSDC,
		"its tournament contract":                           func(cfg *client.Config) { cfg.Contracts.Tournament = other },
		"its betting contract":                              func(cfg *client.Config) { cfg.Contracts.Betting = other },
		"its staking contract":                              func(cfg *client.Config) { cfg.Contracts.Staking = other },
		"its CHESS contract":                                func(cfg *client.Config) { cfg.Contracts.Chess = other },
		"its buyback contract":                              func(cfg *client.Config) { cfg.Contracts.Buyback = other },
		"now on chain 1, and was first seen on chain 31337": func(cfg *client.Config) { cfg.ChainID = 1 },
	} {
		err := open(client.Trust{}, change)
		assert.ErrorIs(t, err, client.ErrChanged)
		assert.ErrorContains(t, err, sentence)
	}
	require.NoError(t, open(client.Trust{}, same))
	require.NoError(t, open(client.Trust{}, nil), "with the gateway down")
}
