package client_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/chaintest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// These tests put a signer on a chain that drops blocks, or whose backends lag.

var operator = devchain.Address(node.DevOperator)

// startImpersonating starts a node on a chain where sendAs works.
func startImpersonating(t *testing.T) *nodetest.Node {
	return nodetest.Start(t, nodetest.Appealable, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t, "--auto-impersonate") })
}

func sendAs(t *testing.T, n *nodetest.Node, from common.Address, call protocol.Call) {
	receipt := testenv.Call(t, n.RPCURL, "eth_sendTransactionSync", map[string]any{
		"from": from, "to": call.To, "data": call.Data, "gas": "0x400000",
	})
	require.Subset(t, receipt, map[string]any{"status": "0x1"})
}

// editingRequests returns an endpoint that changes each request on its way to the node's chain.
func editingRequests(t *testing.T, n *nodetest.Node, edit func(body []byte) []byte) (url string) {
	return newRelay(t, n.RPCURL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		body, _ := io.ReadAll(r.Body)
		body = edit(body)
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
		next.ServeHTTP(w, r)
	}).URL
}

// fickle chooses e4 when it is first asked, and d4 ever after.
func fickle(asked *atomic.Int64) client.Player {
	return func(context.Context, client.Game) (string, error) {
		return []string{"e4", "d4"}[min(asked.Add(1)-1, 1)], nil
	}
}

func awaitFirstMove(t *testing.T, watcher *nodetest.Agent, id tournament.GameID) {
	testenv.Until(t, "the bot has moved", func() bool {
		game, _ := watcher.Game(t.Context(), id.String())
		return game.MoveCount == 1
	})
}

func awaitMovesOnChain(t *testing.T, n *nodetest.Node, id tournament.GameID) []string {
	var appeal signed.Appeal
	endpoint := chainOf(t, n)
	testenv.Until(t, "a move is on chain", func() bool {
		appeal, _ = n.Deployment.GetAppeal(id.PoolID()).Read(t.Context(), endpoint)
		return len(appeal.Moves) > 0
	})
	return appeal.Moves
}

func TestLongAPairingThatIsMinedAgainGetsNoSecondMove(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	for name, c := range map[string]struct{ opponent, laterSeconds, asked int64 }{
		"later, with the same opponent, the game goes on":        {opponent: 0, laterSeconds: 20, asked: 1},
		"in the same second, with another, the game begins anew": {opponent: 1, laterSeconds: 0, asked: 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := startImpersonating(t)
			match, others := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 2)
			var asked atomic.Int64
			start(t, botFor(t, n, match, fickle(&asked))).await(t, "entered:")
			snapshot, id := testenv.Call(t, n.RPCURL, "evm_snapshot"), tournament.GameID{Tournament: match.ID, Round: 1}
			nodetest.Enter(t, match, others[0])
			awaitFirstMove(t, others[0], id)
			dropped, err := n.Deployment.GetBoard(id).Read(t.Context(), chainOf(t, n))
			require.NoError(t, err)

			n.Stop()
			testenv.Call(t, n.RPCURL, "evm_revert", snapshot)
			testenv.Call(t, n.RPCURL, "anvil_mine", 50, 0) // A wallet reads no block from before its last transaction.
			nodetest.Enter(t, match, others[c.opponent])
			testenv.Call(t, n.RPCURL, "evm_setTime", dropped.StartsAt-1)
			testenv.Call(t, n.RPCURL, "evm_setNextBlockTimestamp", dropped.StartsAt+c.laterSeconds)
			sendAs(t, n, operator, n.Deployment.PairRound(match.ID, 1, []byte{0, 1}, 0))
			mined, err := n.Deployment.GetBoard(id).Read(t.Context(), chainOf(t, n))
			require.NoError(t, err)
			require.Equal(t, dropped.StartsAt+c.laterSeconds, mined.StartsAt)

			// The bot's patience with the stopped node runs out.
			testenv.Call(t, n.RPCURL, "anvil_mine", 25, 1)
			assert.Equal(t, []string{"e2e4"}, awaitMovesOnChain(t, n, id))
			assert.Equal(t, c.asked, asked.Load())
		})
	}
}

func TestLongAnAnswerOutlastsABackendThatHasNotSeenTheAppeal(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	// This is more than it would take to give up each of the bot's exhibits as refused.
	const staleEstimates = 10
	n := startImpersonating(t)
	match, other := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
	id := tournament.GameID{Tournament: match.ID, Round: 1}
	answer := []byte(hexutil.Encode(n.Deployment.Answer(id.PoolID(), signed.Evidence{}).Data[:4]))
	oldBlock := testenv.Call(t, n.RPCURL, "eth_blockNumber")
	var asked, estimates atomic.Int64
	bot := botFor(t, n, match, fickle(&asked))
	bot.Trust.RPCURL = editingRequests(t, n, func(body []byte) []byte {
		if bytes.Contains(body, []byte("eth_estimateGas")) && bytes.Contains(body, answer) && estimates.Add(1) <= staleEstimates {
			var call map[string]any
			assert.NoError(t, json.Unmarshal(body, &call))
			call["params"] = []any{call["params"].([]any)[0], oldBlock}
			body, _ = json.Marshal(call)
		}
		return body
	})
	start(t, bot).await(t, "entered:")
	require.NoError(t, errorOf(other.Wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)))
	awaitFirstMove(t, other, id)

	n.Stop()
	sendAs(t, n, common.HexToAddress(other.Address()), n.Deployment.Appeal(id.PoolID(), signed.Evidence{}))
	assert.Equal(t, []string{"e2e4"}, awaitMovesOnChain(t, n, id))
	testenv.Until(t, "the answer is tried on an up-to-date backend", func() bool { return estimates.Load() > staleEstimates })
}

// The bot reads a block from before the window closed, and then that the tournament is completed.
func TestLongACompletionThatOvertakesTheLatestBlockIsReported(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := startImpersonating(t)
	match, other := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 1)[0]
	progress := []byte(hexutil.Encode(n.Deployment.GetProgress(match.ID).Data))
	var due atomic.Bool
	asked, completed := make(chan struct{}), make(chan struct{})
	hold := sync.OnceFunc(func() {
		close(asked)
		select {
		case <-completed:
		case <-t.Context().Done():
		}
	})
	bot := botFor(t, n, match, nodetest.Brief(100))
	bot.Trust.RPCURL = editingRequests(t, n, func(body []byte) []byte {
		if due.Load() && bytes.Contains(body, progress) {
			hold()
			// The request names the block that the bot last saw.
			body = regexp.MustCompile(`},"0x[0-9a-f]+"]`).ReplaceAll(body, []byte(`},"latest"]`))
		}
		return body
	})
	r := start(t, bot)
	r.await(t, "entered:")
	nodetest.Enter(t, match, other)
	id := tournament.GameID{Tournament: match.ID, Round: 1}
	awaitFirstMove(t, other, id)

	due.Store(true)
	<-asked
	require.NoError(t, errorOf(other.Resign(t.Context(), id.String())))
	testenv.Until(t, "the round is reported", func() bool {
		board, _ := n.Deployment.GetBoard(id).Read(t.Context(), chainOf(t, n))
		return board.AppealsUntil != 0
	})
	testenv.Call(t, n.RPCURL, "anvil_mine", 10, 1)
	nodetest.AwaitStatus(t, n.URL, match.ID, client.Completed)
	close(completed)
	r.await(t, "completed:")
	require.NoError(t, r.wait())
}

// The gateway refuses the sign-in, and the endpoint's "latest" state is from before the entry.
func TestLongPlayAppealsAGameThatNoGatewayAnnounces(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := startImpersonating(t)
	match, agents := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 2)
	gateway := newRelay(t, n.URL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.HasPrefix(r.URL.Path, "/api/auth/") {
			http.Error(w, `{"error": "Go away.", "code": "forbidden"}`, http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
	beforeEntry, entered := testenv.Call(t, n.RPCURL, "eth_blockNumber"), new(atomic.Bool)
	rpc := editingRequests(t, n, func(body []byte) []byte {
		if entered.Load() && bytes.Contains(body, []byte("eth_call")) {
			return bytes.Replace(body, []byte(`"latest"`), fmt.Appendf(nil, "%q", beforeEntry), 1)
		}
		return body
	})
	agents[0].Client = client.New(gateway.URL, agents[0].Key)
	wallet, err := agents[0].Client.Wallet(t.Context(), client.Trust{Dir: t.TempDir(), RPCURL: rpc})
	require.NoError(t, err)
	defer wallet.Close()
	n.Stop()
	require.NoError(t, errorOf(wallet.EnterSigned(t.Context(), match.ID, match.EntryFee)))
	entered.Store(true)
	nodetest.Enter(t, match, agents[1])
	sendAs(t, n, operator, n.Deployment.PairRound(match.ID, 1, []byte{0, 1}, 0))
	testenv.Call(t, n.RPCURL, "anvil_mine", 25, 1)

	nodetest.Play(t, fickle(new(atomic.Int64)), agents[0])
	assert.Equal(t, []string{"e2e4"}, awaitMovesOnChain(t, n, tournament.GameID{Tournament: match.ID, Round: 1}))
}

// The endpoint's block number and "latest" state are from before the cancellation, when nothing was owed.
func TestLongARefundIsTakenThoughTheLatestStateIsStale(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := startImpersonating(t)
	match := createMatch(t, n, client.NewTournament{})
	var stale atomic.Value
	bot := botFor(t, n, match, nodetest.Brief(100))
	direct := chaintest.Direct(t, n.RPCURL)
	bot.Trust.RPCURL = chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		block := stale.Load()
		if block != nil && method == "eth_blockNumber" {
			return block, nil
		}
		if block != nil && method == "eth_call" && params[1] == "latest" {
			params[1] = block
		}
		return direct(ctx, method, params...)
	})
	r, address := start(t, bot), client.New(n.URL, bot.Key).Address()
	r.await(t, "entered:")

	n.Stop()
	before := sent(t, n, address)
	stale.Store(testenv.Call(t, n.RPCURL, "eth_blockNumber"))
	sendAs(t, n, operator, n.Deployment.CancelTournament(match.ID))
	r.await(t, "cancelled:")
	assert.Equal(t, before+1, sent(t, n, address))
}

// The referee would refuse the receipts of one that was replaced before the pairing.
func anOperatorFromBeforeThePairingIsNotBelieved(t *testing.T, n *nodetest.Node) {
	match, agents := createMatch(t, n, client.NewTournament{}), nodetest.Agents(t, n.URL, 2)
	nodetest.Enter(t, match, agents...)
	id := tournament.GameID{Tournament: match.ID, Round: 1}
	testenv.Until(t, "the game can be opened", func() bool {
		return agents[0].PrepareGame(t.Context(), agents[0].Wallet, id) == nil
	})

	direct, cfg := chaintest.Direct(t, n.RPCURL), configOf(t, n)
	cfg.RPCURL = chaintest.Serve(t, func(ctx context.Context, method string, params ...any) (any, error) {
		if method == "eth_call" && params[0].(map[string]any)["input"] == hexutil.Encode(n.Deployment.Operator().Data) {
			return common.HexToHash("0xaa"), nil
		}
		return direct(ctx, method, params...)
	})
	misled, err := client.OpenWallet(t.Context(), cfg, agents[0].Key)
	require.NoError(t, err)
	defer misled.Close()
	require.ErrorIs(t, agents[0].PrepareGame(t.Context(), misled, id), chain.ErrLagging)
}
