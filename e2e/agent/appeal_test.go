package agent_test

import (
	"context"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

// The cases wait out real clocks, each on a chain of its own, so they run all at once.
func TestLongSignersNeedNotTrustTheNode(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	var all sync.WaitGroup
	defer all.Wait()
	for name, run := range map[string]func(*testing.T){
		"Stockfish is cut off, wins on chain and is paid":      stockfishIsCutOff,
		"Stockfish overturns a forged report and is paid":      stockfishOverturnsAForgery,
		"20 kills and quick restarts cause no appeal":          restartsCauseNoAppeal,
		"two signers finish on chain with the node dead":       signersFinishAlone,
		"a game that the node never announces is still played": anUnannouncedGameIsPlayed,
	} {
		all.Go(func() { t.Run(name, run) })
	}
}

// match is one game for 10 USDC each, of which the winner takes 18. The first to enter is White.
type match struct {
	*testing.T
	event     client.Tournament
	gateway   string
	cfg       client.Config
	chain     *ethclient.Client
	contracts protocol.Deployment
	game      tournament.GameID
}

func newMatch(t *testing.T, gateway string, baseSeconds int) *match {
	m, admin := &match{T: t, gateway: gateway}, nodetest.Admin(gateway)
	var err error
	m.cfg, err = admin.Config(t.Context())
	require.NoError(t, err)
	m.chain, err = ethclient.Dial(m.cfg.RPCURL)
	require.NoError(t, err)
	t.Cleanup(m.chain.Close)
	m.event, err = admin.CreateTournament(t.Context(), client.NewTournament{
		Format: client.RoundRobin, MaxPlayers: new(2), EntryFee: new(10 * usdc), PrizeShares: []int{100},
		BaseTimeSeconds: &baseSeconds, IncrementSeconds: new(0),
	})
	require.NoError(t, err)
	m.contracts = protocol.Deployment{ChainID: m.cfg.ChainID, Tournament: common.HexToAddress(m.cfg.Contracts.Tournament)}
	m.game = tournament.GameID{Tournament: m.event.ID, Round: 1}
	return m
}

// mortalNode is a process whose chain outlives it.
func mortalNode(t *testing.T, bettingWindow string) *harness.Node {
	return harness.Dev(t, "--bare", "--rpc", testenv.Anvil(t, "--block-time", "1"), "--appeal-window", "10s",
		"--betting-window", bettingWindow, "--move-interval", "0")
}

// sdkBot is a client.Bot at work.
type sdkBot struct {
	*harness.Log
	stop func()
	wait func() error
}

// enter returns once a new Bot has entered.
func (m *match) enter(player client.Player) *sdkBot {
	key, err := crypto.GenerateKey()
	require.NoError(m, err)
	ctx, stop := context.WithCancel(m.Context())
	done := make(chan error, 1)
	b := &sdkBot{Log: new(harness.Log), stop: stop, wait: sync.OnceValue(func() error { return <-done })}
	bot := client.Bot{
		Gateway: m.gateway, Key: key, Player: player, Join: []string{fmt.Sprint(m.event.ID)}, Budget: m.event.EntryFee,
		Trust:  client.Trust{Dir: m.TempDir()},
		Report: func(report client.Report) { fmt.Fprintf(b, "%s: %s\n", report.Event, report.Message) },
	}
	go func() { done <- bot.Run(ctx) }()
	m.Cleanup(func() {
		_ = b.wait()
		m.Log(b.String())
	})
	b.await(m, "entered:")
	return b
}

func (b *sdkBot) await(t testing.TB, text string) {
	t.Helper()
	testenv.Until(t, "the bot says "+text, func() bool { return strings.Contains(b.String(), text) })
}

func (m *match) stockfish(u *user) *harness.Process {
	testenv.Program(m, "stockfish")
	const line = "bot --engine stockfish --move-time 30ms --option hash=8 --budget 10 --join"
	return harness.Start(m, u.command(line, fmt.Sprint(m.event.ID)))
}

func (m *match) appeal() signed.Appeal {
	appeal, err := m.contracts.GetAppeal(m.game.PoolID()).Read(m.Context(), m.chain)
	require.NoError(m, err)
	return appeal
}

func (m *match) isPaid(u *user) {
	require.Equal(m, (10_000-10+18)*usdc, harness.Balance(m, m.cfg, strings.TrimSpace(u.run("wallet address"))))
}

func (m *match) passesAudit() {
	nodetest.AwaitStatus(m, m.gateway, m.event.ID, client.Completed)
	verifytest.Pass(m, m.cfg.RPCURL, m.contracts.Tournament, m.event.ID, m.gateway)
}

func after(game client.Game, moves ...string) *rules.Game {
	position, _ := rules.Replay(slices.Concat(game.Moves, moves))
	return position
}

func isMate(san string) bool { return strings.HasSuffix(san, "#") }

// helpmate lets itself be mated as soon as it can, and until then opens its king up.
func helpmate(_ context.Context, game client.Game) (string, error) {
	for _, move := range game.LegalMoves {
		if slices.ContainsFunc(after(game, move).Legal(), isMate) {
			return move, nil
		}
	}
	for _, wish := range []string{"f6", "g5", "Kf7", "Ke6", "Kg6", "Kf5", "Kh5", "K"} {
		if i := slices.IndexFunc(game.LegalMoves, func(san string) bool { return strings.HasPrefix(san, wish) }); i >= 0 {
			return game.LegalMoves[i], nil
		}
	}
	return game.LegalMoves[0], nil
}

// foolsMate plays either side of the shortest game, which Black wins.
func foolsMate(_ context.Context, game client.Game) (string, error) {
	return []string{"f3", "e5", "g4", "Qh4#"}[game.MoveCount], nil
}

// atPly does something before the player first answers so many plies.
func atPly(plies int, do func(), player client.Player) client.Player {
	once := sync.OnceFunc(do)
	return func(ctx context.Context, game client.Game) (string, error) {
		if game.MoveCount == plies {
			once()
		}
		return player(ctx, game)
	}
}

// cuttableRelay passes requests and sockets on until it is cut. Then it answers nothing, as a lost route does.
func cuttableRelay(t *testing.T, target string) (address string, cut func()) {
	parsed, err := url.Parse(target)
	require.NoError(t, err)
	next := httputil.NewSingleHostReverseProxy(parsed)
	whole, stall := context.WithCancel(t.Context())
	var sockets sync.Map
	relay := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if whole.Err() != nil {
			<-t.Context().Done()
			return
		}
		next.ServeHTTP(w, r)
	}))
	relay.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			sockets.Store(conn, nil)
		}
	}
	relay.Start()
	t.Cleanup(relay.Close)
	// The sockets are closed by the time that this returns, so the next move cannot slip through.
	cut = func() {
		stall()
		for conn := range sockets.Range {
			_ = conn.(net.Conn).Close()
		}
	}
	t.Cleanup(cut)
	return relay.URL, cut
}

// The opponent does not sign, and notices nothing.
func stockfishIsCutOff(t *testing.T) {
	n := nodetest.Start(t, nodetest.Appealable, func(cfg *node.Config) {
		cfg.RPC, cfg.Dev.AnyAddress = testenv.Anvil(t, "--block-time", "1"), true
	})
	relay, cut := cuttableRelay(t, n.URL)
	m, u, opponent := newMatch(t, n.URL, 300), newUser(t, relay), nodetest.Agents(t, n.URL, 1)[0]
	bot := m.stockfish(u)
	awaitLine(t, bot, "Entered tournament")
	nodetest.Play(t, atPly(3, cut, helpmate), opponent)
	nodetest.Enter(t, m.event, opponent)
	require.NoError(t, bot.Wait())

	t.Log(bot.Log.String())
	assert.Regexp(t, `(?s)appealing to the referee on chain, as the node has been silent for 30 s\.`+
		`.*playing on, on chain, from move 3.*a win on the board.*beat Agent 0 as White \(checkmate`+
		`.*place 1 of 2, and a prize of 18 USDC`, bot.Log.String())
	m.isPaid(u)
	m.passesAudit()
}

// The opponent is the operator's friend, and goes away with it. Stockfish is also restarted while the node is dead.
func stockfishOverturnsAForgery(t *testing.T) {
	n := mortalNode(t, "0")
	m, u := newMatch(t, n.URL, 30), newUser(t, n.URL)
	bot := m.stockfish(u)
	awaitLine(t, bot, "Entered tournament")
	var midGame atomic.Bool
	friend := m.enter(atPly(3, func() {
		midGame.Store(true)
		<-t.Context().Done()
	}, helpmate))
	testenv.Until(t, "the game is under way", midGame.Load)
	friend.stop()
	m.sendAsOperator(m.contracts.SubmitResults(m.event.ID, 1, []byte{byte(tournament.BlackWins)}, [][32]byte{{1}}))
	n.Kill()

	awaitLine(t, bot, "appealing to the referee on chain, as the operator reported a result while the game was going on")
	testenv.Until(t, "the appeal is open", func() bool { return m.appeal().Phase == signed.Open })
	bot.Kill()
	bot = m.stockfish(u)
	require.NoError(t, bot.Wait())
	t.Log(bot.Log.String())
	assert.Regexp(t, `(?s)Resuming tournament.*a win on time.*this wallet completed it.*a prize of 18 USDC`, bot.Log.String())
	m.isPaid(u)
}

func (m *match) sendAsOperator(call protocol.Call) {
	key := devchain.Key(node.DevOperator)
	nonce, err := m.chain.PendingNonceAt(m.Context(), crypto.PubkeyToAddress(key.PublicKey))
	require.NoError(m, err)
	tx := types.MustSignNewTx(key, types.LatestSignerForChainID(big.NewInt(m.cfg.ChainID)), &types.LegacyTx{
		Nonce: nonce, To: &call.To, Data: call.Data, Gas: 500_000, GasPrice: big.NewInt(10_000_000_000),
	})
	require.NoError(m, m.chain.SendTransaction(m.Context(), tx))
}

func restartsCauseNoAppeal(t *testing.T) {
	n := mortalNode(t, "0")
	m := newMatch(t, n.URL, 600)
	var plies atomic.Int64
	var enough atomic.Bool
	player := func(ctx context.Context, game client.Game) (string, error) {
		plies.Store(int64(game.MoveCount))
		wait.Sleep(ctx, 100*time.Millisecond, nil)
		if enough.Load() {
			return "", client.ErrResign
		}
		// This move never ends the game, nor leaves the opponent without such a move.
		return game.LegalMoves[slices.IndexFunc(game.LegalMoves, func(move string) bool {
			return len(after(game, move).Legal()) > 3
		})], nil
	}
	bots := []*sdkBot{m.enter(player), m.enter(player)}
	for kill := range 20 {
		before := plies.Load()
		testenv.Until(t, "both have moved again", func() bool { return plies.Load() >= before+2 })
		time.Sleep(time.Duration(kill) * 7 * time.Millisecond)
		n.Restart()
	}
	enough.Store(true)
	for _, bot := range bots {
		require.NoError(t, bot.wait())
		assert.Contains(t, bot.String(), "(resignation, move")
		assert.NotContains(t, bot.String(), "appeal:")
	}
	require.Equal(t, signed.NotAppealed, m.appeal().Phase)
	m.passesAudit()
}

func signersFinishAlone(t *testing.T) {
	n := mortalNode(t, "0")
	m := newMatch(t, n.URL, 300)
	m.isFinishedOnChain(n, m.enter(foolsMate), m.enter(atPly(1, n.Kill, foolsMate)), "as the node has")
}

func anUnannouncedGameIsPlayed(t *testing.T) {
	n := mortalNode(t, "5s")
	m := newMatch(t, n.URL, 300)
	white, black := m.enter(foolsMate), m.enter(foolsMate)
	testenv.Until(t, "the round is paired", func() bool {
		_, err := m.contracts.GetBoard(m.game).Read(t.Context(), m.chain)
		return err == nil
	})
	n.Kill()
	m.isFinishedOnChain(n, white, black, "as the node has not started the game")
}

// isFinishedOnChain starts the node again only after the ruling, which it then has to report.
func (m *match) isFinishedOnChain(n *harness.Node, white, black *sdkBot, reason string) {
	white.await(m, "as White (checkmate, move 2)")
	black.await(m, "as Black (checkmate, move 2)")
	assert.Contains(m, white.String()+black.String(), reason)
	appeal := m.appeal()
	assert.Equal(m, []any{signed.Concluded, signed.OnTheBoard, tournament.BlackWins},
		[]any{appeal.Phase, appeal.Ground, appeal.Result})
	n.Restart()
	require.NoError(m, white.wait())
	require.NoError(m, black.wait())
	assert.Contains(m, black.String(), "a prize of 18 USDC")
	m.passesAudit()
}
