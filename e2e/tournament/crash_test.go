package tournament_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// witness remembers every move that any player was told of.
type witness struct {
	mu    sync.Mutex
	moves map[string]map[int]string
	// contradictions counts the plies that were told of as two different moves.
	contradictions int
}

func watch(t *testing.T, agents []*nodetest.Agent) *witness {
	w := &witness{moves: map[string]map[int]string{}}
	var listening sync.WaitGroup
	t.Cleanup(listening.Wait)
	for _, agent := range agents {
		listening.Go(func() { _ = agent.Listen(t.Context(), w.hear) })
	}
	return w
}

func (w *witness) hear(event client.Event) {
	var turn client.Turn
	if event.Name != "game:move" || json.Unmarshal(event.Data, &turn) != nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.moves[turn.GameID] == nil {
		w.moves[turn.GameID] = map[int]string{}
	}
	if before, told := w.moves[turn.GameID][turn.MoveCount]; told && before != turn.Move {
		w.contradictions++
	}
	w.moves[turn.GameID][turn.MoveCount] = turn.Move
}

// randomMover would answer differently if it were asked again, so a lost move cannot go unnoticed.
func randomMover(ctx context.Context, game client.Game) (string, error) {
	if game.MoveCount >= 30 {
		return nodetest.Brief(0)(ctx, game)
	}
	return game.LegalMoves[rand.IntN(len(game.LegalMoves))], nil
}

func TestATournamentSurvivesKills(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	killAtRandom(t, 1, 4)
}

func TestLongATournamentSurvivesManyKills(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	t.Run("embedded chain", func(t *testing.T) { t.Parallel(); killAtRandom(t, 2, 25) })
	t.Run("anvil and PostgreSQL", func(t *testing.T) {
		t.Parallel()
		killAtRandom(t, 3, 25, "--rpc", testenv.Anvil(t), "--database", testenv.StartPostgres(t).URL)
	})
}

func killAtRandom(t *testing.T, seed uint64, kills int, flags ...string) {
	n := harness.Dev(t, append(flags, "--bare", "--betting-window", "0", "--move-interval", "200ms")...)
	gateway := client.New(n.URL, nil)
	cfg, err := gateway.Config(t.Context())
	require.NoError(t, err)
	agents := nodetest.Agents(t, n.URL, 8)
	tournament := nodetest.Create(t, n.URL, "bronze", 8)
	nodetest.Play(t, randomMover, agents...)
	told := watch(t, agents)
	nodetest.Enter(t, tournament, agents...)
	nodetest.AwaitStatus(t, n.URL, tournament.ID, client.RoundActive)

	random := rand.New(rand.NewPCG(seed, 0))
	for range kills {
		time.Sleep(time.Duration(random.Int64N(int64(2500 * time.Millisecond))))
		n.Launch()
		// One time in four, the next kill may land while the node is starting.
		if random.IntN(4) != 0 {
			testenv.Until(t, "the node is back", n.Healthy)
		}
	}
	nodetest.AwaitStatus(t, n.URL, tournament.ID, client.Completed)

	games, err := gateway.Games(t.Context(), tournament.ID)
	require.NoError(t, err)
	require.Len(t, games, 12)
	told.mu.Lock()
	defer told.mu.Unlock()
	require.Zero(t, told.contradictions)
	require.NotEmpty(t, told.moves)
	for _, game := range games {
		require.NotContains(t, []string{"timeout", "forfeit"}, game.Termination, game.GameID)
		for ply, move := range told.moves[game.GameID] {
			require.Equal(t, move, game.Moves[ply-1], "ply %d of %s", ply, game.GameID)
		}
	}
	standings, err := gateway.Standings(t.Context(), tournament.ID)
	require.NoError(t, err)
	prizes := harness.SharedPrizes(standings, 252*client.OneUSDC, 72*client.OneUSDC, 36*client.OneUSDC)
	for place, s := range standings {
		require.Equal(t, faucet-50*client.OneUSDC+prizes[place], harness.Balance(t, cfg, s.Wallet), "place %d", place+1)
	}
	require.Zero(t, harness.Balance(t, cfg, cfg.Contracts.Vault))
}

func TestLongDowntimeLongerThanTheClockFlagsNobody(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := harness.Dev(t, "--bare")
	agents := nodetest.Agents(t, n.URL, 8)
	tournament, err := nodetest.Admin(n.URL).CreateTournament(t.Context(),
		client.NewTournament{Tier: "free", MaxPlayers: new(8), BaseTimeSeconds: new(15), IncrementSeconds: new(1)})
	require.NoError(t, err)
	nodetest.Play(t, nodetest.Brief(10), agents...)
	nodetest.Enter(t, tournament, agents...)
	gateway := client.New(n.URL, nil)
	awaitPlay := func(gameID string) {
		testenv.Until(t, gameID+" is under way", func() bool {
			game, _ := gateway.Game(t.Context(), gameID)
			return game.MoveCount >= 2
		})
	}

	awaitPlay("t1-r1-g0")
	n.Kill()
	time.Sleep(25 * time.Second)
	n.Restart()
	awaitPlay("t1-r2-g0")
	require.NoError(t, n.Signal(syscall.SIGSTOP))
	time.Sleep(25 * time.Second)
	require.NoError(t, n.Signal(syscall.SIGCONT))

	nodetest.AwaitStatus(t, n.URL, tournament.ID, client.Completed)
	games, err := gateway.Games(t.Context(), tournament.ID)
	require.NoError(t, err)
	for _, game := range games {
		require.NotContains(t, []string{"timeout", "forfeit"}, game.Termination, game.GameID)
	}
}
