package orchestrator_test

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/verify/verifytest"
)

const (
	white, black = 0, 1
	firstGame    = "t1-r1-g0"
	// The clocks and the window are so long that only a test's own jumps of the chain's clock end them.
	baseSeconds, windowSeconds, answerSeconds = 3600, 7200, 60
)

var (
	firstPool = tournament.GameID{Tournament: 1, Round: 1}.PoolID()
	operator  = devchain.Key(node.DevOperator)
	// Black mates in foolsMate, and White in scholarsMate.
	foolsMate    = []string{"f2f3", "e7e5", "g2g4", "d8h4"}
	scholarsMate = []string{"e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"}
)

// match is a tournament on a real node and anvil, whose first game is played with hand-made requests and transactions.
type match struct {
	*nodetest.Node
	t *testing.T
	// agents are White, Black and the rest. keys has nil for a player who does not sign.
	agents []*nodetest.Agent
	keys   [2]*ecdsa.PrivateKey
	// gateways has the address of the node that each side uses.
	gateways [2]string
	tokens   [2]string
}

type setup struct {
	signers [2]bool
	// otherBoard adds a second game, which keeps the round from being reported.
	otherBoard bool
	cycles     int
	// swiss needs otherBoard.
	swiss  bool
	adjust func(*node.Config)
}

var whiteSigns, bothSign = [2]bool{true, false}, [2]bool{true, true}

// withBetting starts the games an hour after their pairing.
func withBetting(cfg *node.Config) { cfg.BettingWindow, cfg.BetOnFree = time.Hour, true }

func startMatch(t *testing.T, s setup) *match {
	m := enterMatch(t, s)
	m.await("the game has started", func(g client.Game) bool { return g.Status == client.GameInProgress })
	return m
}

func enterMatch(t *testing.T, s setup) *match {
	t.Parallel()
	m := &match{t: t, Node: nodetest.Start(t, func(cfg *node.Config) {
		cfg.RPC, cfg.Finality, cfg.Casual.Off = testenv.Anvil(t, "--auto-impersonate"), 1, true
		cfg.Dev.AppealWindow, cfg.Poll = windowSeconds*time.Second, 100*time.Millisecond
		if s.adjust != nil {
			s.adjust(cfg)
		}
	})}
	m.gateways = [2]string{m.URL, m.URL}
	order := []int{white, black}
	if s.otherBoard {
		order = []int{white, 2, 3, black}
	}
	format := "round-robin"
	if s.swiss {
		order, format = []int{white, 2, black, 3}, "swiss"
	}
	m.agents = nodetest.Agents(t, m.URL, len(order))
	_, err := nodetest.Admin(m.URL).CreateTournament(t.Context(), client.NewTournament{
		Tier: "custom", Format: format, Cycles: s.cycles, MaxPlayers: new(len(order)),
		BaseTimeSeconds: new(baseSeconds), IncrementSeconds: new(2),
	})
	require.NoError(t, err)
	for _, i := range order {
		entry := m.Deployment.Enter(1)
		if i <= black && s.signers[i] {
			m.keys[i], _ = crypto.GenerateKey()
			entry = m.Deployment.EnterSigning(1, crypto.PubkeyToAddress(m.keys[i].PublicKey))
		}
		m.send(m.agents[i].Key, entry)
	}
	for side := range m.tokens {
		m.tokens[side], err = m.agents[side].Token(t.Context())
		require.NoError(t, err)
	}
	paired := m.await("the round is paired", func(g client.Game) bool { return g.Status != "" })
	require.Equal(t, []string{m.agents[white].Address(), m.agents[black].Address()}, []string{paired.White, paired.Black})
	return m
}

// restart does something while the node is down.
func (m *match) restart(meanwhile func()) {
	m.Stop()
	meanwhile()
	m.Node = nodetest.Start(m.t, func(cfg *node.Config) { *cfg = m.Config })
	m.gateways = [2]string{m.URL, m.URL}
}

// drainClock has a stopped node believe that the mover has used its time, without anyone waiting that long.
func (m *match) drainClock(plies int) {
	m.Query(m.t, new(string), fmt.Sprintf(`INSERT INTO saved_clocks VALUES ('tournament/1', 0, '{"%d":{"ply":%d,"leftMs":1}}')
		ON CONFLICT (lease) DO UPDATE SET clocks = excluded.clocks RETURNING lease`, firstPool, plies))
}

func (m *match) flagMover(plies int, meanwhile func()) {
	m.restart(func() {
		meanwhile()
		m.drainClock(plies)
	})
	mover := m.as(plies % 2)
	testenv.Until(m.t, "the flag has ended the game", func() bool {
		// Asking ends the grace that follows a restart.
		games, err := mover.MyGames(m.t.Context())
		return err == nil && !slices.ContainsFunc(games, func(g client.Game) bool { return g.GameID == firstGame })
	})
}

func (m *match) as(side int) *client.Client { return client.New(m.gateways[side], m.agents[side].Key) }
func (m *match) public() *client.Client     { return client.New(m.URL, nil) }

func (m *match) await(what string, holds func(client.Game) bool) (game client.Game) {
	m.t.Helper()
	testenv.Until(m.t, what, func() bool {
		game, _ = m.public().Game(m.t.Context(), firstGame)
		return holds(game)
	})
	return game
}

func (m *match) awaitReport() client.Game {
	return m.await("the round is reported", func(g client.Game) bool { return g.AppealsUntil != 0 })
}

// awaitAppeal waits until the referee has so many plies, and the evidence amounts to a ground or to none.
func (m *match) awaitAppeal(plies int, ground string) {
	m.t.Helper()
	m.await(fmt.Sprintf("the node has answered, with %d plies and the ground %q", plies, ground), func(g client.Game) bool {
		return g.Appeal != nil && g.Appeal.MoveCount == plies && g.Appeal.Ground == ground && m.answered()
	})
}

// answered reports whether an answer of the node's is final.
func (m *match) answered() (done bool) {
	m.Query(m.t, &done, `SELECT COUNT(*) > 0 FROM outbox WHERE label LIKE 't1/r1/g0/answer%' AND state = 'succeeded'`)
	return done
}

// awaitRuling lets the time for answers pass, and leaves the rest to the node.
func (m *match) awaitRuling(ground, result string) client.Game {
	m.t.Helper()
	m.pass(answerSeconds)
	game := m.await("the appeal is decided", func(g client.Game) bool {
		return g.Appeal != nil && g.Appeal.Status == client.AppealDecided
	})
	require.Equal(m.t, []string{ground, result}, []string{game.Appeal.Ground, game.Appeal.Result})
	return m.await("the game has the ruling", func(g client.Game) bool { return g.Result == result })
}

// complete lets the last window close, and returns the winner.
func (m *match) complete() string {
	testenv.Until(m.t, "the last round is reported", func() bool {
		t, _ := m.public().Tournament(m.t.Context(), 1)
		return t.CurrentRound == t.TotalRounds && t.Status == tournament.RoundComplete.String()
	})
	m.pass(windowSeconds)
	return nodetest.AwaitStatus(m.t, m.URL, 1, client.Completed).Winners[0]
}

func (m *match) audit() {
	verifytest.Pass(m.t, m.RPCURL, m.Deployment.Tournament, 1, m.URL)
}

func (m *match) pgn() string {
	pgn, err := m.public().GamePGN(m.t.Context(), firstGame)
	require.NoError(m.t, err)
	return string(pgn)
}

func (m *match) record() rules.Record {
	record, err := rules.ParsePGN([]byte(m.pgn()))
	require.NoError(m.t, err)
	return record
}

// pass moves the chain's clock, up to a final block.
func (m *match) pass(seconds int) {
	testenv.Call(m.t, m.RPCURL, "evm_increaseTime", seconds)
	testenv.Call(m.t, m.RPCURL, "anvil_mine", 2, 0)
}

func (m *match) chainTime() int64 {
	block := testenv.Call(m.t, m.RPCURL, "eth_getBlockByNumber", "latest", false).(map[string]any)
	return int64(hexutil.MustDecodeUint64(block["timestamp"].(string)))
}

func (m *match) send(from *ecdsa.PrivateKey, call protocol.Call) {
	m.t.Helper()
	receipt := testenv.Call(m.t, m.RPCURL, "eth_sendTransactionSync", map[string]any{
		"from": crypto.PubkeyToAddress(from.PublicKey), "to": call.To, "data": hexutil.Encode(call.Data), "gas": "0x400000",
	})
	require.Equal(m.t, "0x1", receipt.(map[string]any)["status"])
	// The node mines only one block after the latest transaction that it sees.
	testenv.Call(m.t, m.RPCURL, "anvil_mine", 1, 0)
}

func (m *match) messages() signed.Game { return m.Deployment.SignedGame(firstPool) }

func (m *match) sign(key *ecdsa.PrivateKey, digest common.Hash) []byte {
	if key == nil {
		return nil
	}
	signature, err := signed.Sign(key, digest)
	require.NoError(m.t, err)
	return signature
}

func (m *match) moveDigest(moves []string) common.Hash {
	return m.messages().Move(len(moves), signed.HashMoves(common.Hash{}, moves...))
}

// signature is that of the last of the moves, by its player.
func (m *match) signature(moves []string) []byte {
	return m.sign(m.keys[(len(moves)-1)%2], m.moveDigest(moves))
}

// call makes a request about the first game as one of its players.
func (m *match) call(side int, method, action string, body, answer any) *client.Error {
	encoded, _ := json.Marshal(body)
	request, _ := http.NewRequest(method, m.gateways[side]+"/api/game/"+firstGame+"/"+action, bytes.NewReader(encoded))
	request.Header.Set("Authorization", "Bearer "+m.tokens[side])
	response, err := http.DefaultClient.Do(request)
	require.NoError(m.t, err)
	defer response.Body.Close()
	if response.StatusCode == http.StatusOK {
		require.NoError(m.t, json.NewDecoder(response.Body).Decode(answer))
		return nil
	}
	refusal := &client.Error{Status: response.StatusCode}
	require.NoError(m.t, json.NewDecoder(response.Body).Decode(refusal))
	return refusal
}

// post sends the last of the moves, with any signature.
func (m *match) post(moves []string, signature string) (client.GameInfo, *client.Error) {
	ply, reply := len(moves)-1, new(client.MoveReply)
	move := client.MoveRequest{Move: moves[ply], MoveCount: &ply, Signature: signature}
	refusal := m.call(ply%2, http.MethodPost, "move", move, reply)
	return reply.Info, refusal
}

// play sends the moves from a ply on to the gateway, and tries again as a client would.
func (m *match) play(moves []string, from int) (info client.GameInfo) {
	m.t.Helper()
	for plies := from + 1; plies <= len(moves); plies++ {
		testenv.Until(m.t, "the move is played", func() bool {
			var refusal *client.Error
			info, refusal = m.post(moves[:plies], hexutil.Encode(m.signature(moves[:plies])))
			require.True(m.t, refusal == nil || refusal.Code == "unavailable", "%+v", refusal)
			return refusal == nil
		})
	}
	return info
}

func (m *match) resign(side int, signature []byte) *client.Error {
	body := client.ResignRequest{}
	if signature != nil {
		body.Signature = hexutil.Encode(signature)
	}
	return m.call(side, http.MethodPost, "resign", body, new(client.GameInfo))
}

func (m *match) fresh(side int) (game client.Game) {
	m.t.Helper()
	testenv.Until(m.t, "there is a fresh receipt", func() bool { return m.call(side, http.MethodGet, "receipt", nil, &game) == nil })
	return game
}

// receipt returns one that the operator has signed.
func (m *match) receipt(r *client.Receipt) signed.Receipt {
	m.t.Helper()
	require.NotNil(m.t, r)
	receipt := signed.Receipt{
		Ply: r.Ply, MovesHash: common.HexToHash(r.MovesHash), ClocksMs: [2]uint32{uint32(r.WhiteMs), uint32(r.BlackMs)},
		TimeMs: r.TimeMs, Result: tournament.Result(r.Result), Signature: common.FromHex(r.Signature),
	}
	require.Equal(m.t, firstPool, r.GameID)
	require.Equal(m.t, devchain.Address(node.DevOperator), signed.Signer(m.messages().Receipt(receipt), receipt.Signature))
	return receipt
}

func (m *match) evidence(moves []string, receipt *client.Receipt) signed.Evidence {
	shown := signed.Evidence{Moves: moves}
	for plies := max(1, len(moves)-1); plies <= len(moves); plies++ {
		shown.Signatures[(plies-1)%2] = m.signature(moves[:plies])
	}
	if receipt != nil {
		shown.Receipt = m.receipt(receipt)
	}
	return shown
}

// appeal is White's.
func (m *match) appeal(moves []string, receipt *client.Receipt) {
	m.t.Helper()
	m.send(m.agents[white].Key, m.Deployment.Appeal(firstPool, m.evidence(moves, receipt)))
}

func (m *match) moveOnChain(moves []string) {
	m.t.Helper()
	m.send(m.agents[(len(moves)-1)%2].Key, m.Deployment.MoveOnChain(firstPool, moves[len(moves)-1], m.signature(moves)))
}

// playOnChain has White play a game out on chain from a ply, and leaves Black's moves to others.
func (m *match) playOnChain(moves []string, from int) {
	m.t.Helper()
	for ply := from; ply < len(moves); ply += 2 {
		m.awaitAppeal(ply, "")
		m.moveOnChain(moves[:ply+1])
	}
}

// plainBot plays Black's part of a game as the simplest bot would: it answers each event in which it is to move, and
// never tries again. It returns the events so far.
func (m *match) plainBot(moves []string) (heard func() []client.Turn) {
	var mu sync.Mutex
	var turns []client.Turn
	bot := m.as(black)
	ctx, stop := context.WithCancel(m.t.Context())
	var running sync.WaitGroup
	m.t.Cleanup(func() { stop(); running.Wait() })
	running.Go(func() {
		_ = bot.Listen(ctx, func(event client.Event) {
			var turn client.Turn
			if !strings.HasPrefix(event.Name, "game:") || json.Unmarshal(event.Data, &turn) != nil || turn.GameID != firstGame {
				return
			}
			mu.Lock()
			turns = append(turns, turn)
			mu.Unlock()
			if turn.Status == client.GameInProgress && turn.MoveCount%2 == black && turn.MoveCount < len(moves) {
				_, err := bot.Move(ctx, firstGame, client.MoveRequest{Move: moves[turn.MoveCount], MoveCount: &turn.MoveCount})
				assert.True(m.t, err == nil || ctx.Err() != nil, "%v", err)
			}
		})
	})
	return func() []client.Turn {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(turns)
	}
}

// watchAppeal follows the tournament as a spectator. It returns each status and result that the appeal is said to have.
func (m *match) watchAppeal() (heard func() []string) {
	var mu sync.Mutex
	var news []string
	spectator, joined := m.public(), make(chan struct{})
	join := sync.OnceFunc(func() { close(joined) })
	ctx, stop := context.WithCancel(m.t.Context())
	var running sync.WaitGroup
	m.t.Cleanup(func() { stop(); running.Wait() })
	running.Go(func() {
		defer join()
		_ = spectator.Listen(ctx, func(event client.Event) {
			join()
			var update client.GameAppeal
			if event.Name == "appeal:updated" && json.Unmarshal(event.Data, &update) == nil && update.GameID == firstGame {
				mu.Lock()
				defer mu.Unlock()
				news = append(news, update.Appeal.Status+" "+update.Appeal.Result)
			}
		}, 1)
	})
	<-joined
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(news)
	}
}
