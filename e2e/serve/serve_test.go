package serve_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestServeChecksItsSetUpKeepsItsScheduleAndDrains(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	s := newSite(t)
	refusal := func(rpc string, flags ...string) string {
		return harness.Failure(t, harness.Command(t, s.args(rpc, append(flags, "--listen", "127.0.0.1:0")...)...))
	}
	require.Contains(t, refusal(testenv.Anvil(t, "--chain-id", "143")), "its id is 143, not 31337")
	require.Contains(t, refusal(testenv.Anvil(t)), "has no contract at "+s.deployment.Tournament.Hex())
	require.Contains(t, refusal(s.anvil, "--keystore", s.saveKey(owner)), "the operator of the contract")
	require.Contains(t, refusal(s.anvil, "--password-file", s.file), "password")
	require.Contains(t, refusal(s.anvil, "--public-rpc", testenv.Anvil(t, "--chain-id", "5")), "--public-rpc: the RPC endpoint")
	require.NotContains(t, refusal("http://"+harness.Address(t)+"/hunter2"), "hunter2")

	hour := time.Now().UTC().Add(12 * time.Hour).Hour()
	s.serve("http://"+harness.Address(t)+"/hunter2,"+s.anvil, "--finality", "0",
		"--keep-open", "free,Legends", "--daily", fmt.Sprintf("bronze@%02d:00", hour), "--log-format", "json",
		"--public-url", "https://chess.example.org/")
	list := func(count int) (open []client.Tournament) {
		testenv.Until(t, "the schedule is kept", func() bool {
			open, _ = s.public.Tournaments(t.Context(), client.TournamentQuery{})
			return len(open) >= count
		})
		require.Len(t, open, count)
		return open
	}
	open := list(3)
	require.Equal(t, []string{"Bronze", "Legends", "Free"}, []string{open[0].Tier, open[1].Tier, open[2].Tier})
	require.EqualValues(t, hour*3600, open[0].StartTime%86400)
	connection, err := ethclient.Dial(s.anvil)
	require.NoError(t, err)
	defer connection.Close()
	results, err := s.deployment.ResultsBaseURI().Read(t.Context(), connection)
	require.NoError(t, err)
	require.Equal(t, "https://chess.example.org", results)
	drip, err := client.New(s.URL, devchain.Key(treasury)).Faucet(t.Context())
	require.NoError(t, err)
	require.Equal(t, client.Drip{Wallet: drip.Wallet, USDC: 10_000 * client.OneUSDC, Gas: "1", Chess: "0"}, drip)
	require.Equal(t, drip.USDC, harness.Balance(t, s.cfg, drip.Wallet))
	agents := s.players()
	nodetest.Enter(t, open[1], agents...)
	require.Equal(t, "Legends", list(4)[0].Tier, "a full one is replaced")

	require.Greater(t, s.metric("chessbots_operator_balance"), 9000.0)
	require.Positive(t, s.metric("chessbots_rpc_requests_total"))
	require.Zero(t, s.metric("chessbots_transactions_stuck"))
	require.NoError(t, s.Signal(syscall.SIGTERM))
	require.NoError(t, s.Wait())
	for line := range strings.Lines(s.Log.String()) {
		require.True(t, json.Valid([]byte(line)), line)
		for _, secret := range []string{"hunter2", password, keyText(devchain.Key(operator))} {
			require.NotContains(t, line, secret)
		}
	}

	s.Args = append(s.Args, "--drain")
	s.Restart()
	admin := nodetest.Admin(s.URL)
	_, err = admin.CreateTournament(t.Context(), client.NewTournament{Tier: "free"})
	require.ErrorContains(t, err, "draining")
	for _, tournament := range list(4) {
		_, err = admin.CancelTournament(t.Context(), tournament.ID)
		require.NoError(t, err)
	}
	testenv.Until(t, "nothing is left to do", func() bool { return s.metric("chessbots_tournaments_unfinished") == 0 })
	list(4)
	require.Equal(t, funds, harness.Balance(t, s.cfg, agents[0].Address()))
}

func TestABackupRestoresHistoryAndNeverReplaysARound(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	s := newSite(t)
	s.serveQuickly()
	agents := s.players()
	nodetest.Enter(t, nodetest.Create(t, s.URL, "legends", 4), agents...)
	for _, id := range []string{"t1-r1-g0", "t1-r1-g1", "t1-r2-g0"} {
		game := s.awaitGame(id, "has started", func(game client.Game) bool { return game.Status == client.GameInProgress })
		for _, agent := range agents {
			if agent.Address() == game.White {
				_, err := agent.Move(t.Context(), id, client.MoveRequest{Move: "e4"})
				require.NoError(t, err)
				if game.Round == 1 {
					_, err = agent.Resign(t.Context(), id)
					require.NoError(t, err)
				}
			}
		}
	}
	require.Equal(t, 2.0, s.metric("chessbots_games_live"))
	require.Equal(t, 3.0, s.metric("chessbots_move_seconds_count"))
	_, history := s.get("/api/tournaments/1/pgn")
	_, standings := s.get("/api/tournaments/1/standings")
	backup := filepath.Join(t.TempDir(), "backup.db")
	harness.Output(t, harness.Command(t, "backup", backup, "--data", s.Data))
	require.Contains(t, harness.Failure(t, harness.Command(t, "backup", backup, "--data", s.Data)), "exists")
	require.Contains(t, harness.Failure(t, harness.Command(t, "reindex", "--data", s.Data)), "in use")

	// Rebuilding the index loses nothing, and the round goes on.
	s.Kill()
	harness.Output(t, harness.Command(t, "reindex", "--data", s.Data))
	s.Restart()
	_, rebuilt := s.get("/api/tournaments/1/standings")
	require.Equal(t, standings, rebuilt)
	require.Equal(t, client.GameInProgress, s.awaitPlies("t1-r2-g0", 1).Status)

	s.Kill()
	require.Contains(t, harness.Failure(t, harness.Command(t, "restore", backup, "--data", s.Data)), "holds a database")
	require.NoError(t, os.RemoveAll(s.Data))
	require.Contains(t, harness.Failure(t, harness.Command(t, "restore", s.file, "--data", s.Data)), "not a database")
	harness.Output(t, harness.Command(t, "restore", backup, "--data", s.Data))
	requireHalted := func() {
		s.Launch()
		testenv.Until(t, "the node serves", func() bool { _, err := s.public.Tournament(t.Context(), 1); return err == nil })
		s.awaitTrouble("tournament 1 .*halted")
		require.Zero(t, s.metric("chessbots_games_live"))
	}
	requireHalted()
	status, restored := s.get("/api/tournaments/1/pgn")
	require.Equal(t, []any{http.StatusOK, history}, []any{status, restored})

	// With no backup at all, it is the same but for the history.
	s.Kill()
	require.NoError(t, os.RemoveAll(s.Data))
	requireHalted()
	lost, err := s.public.Game(t.Context(), "t1-r1-g0")
	require.NoError(t, err)
	require.Equal(t, []any{client.BlackWins, 0}, []any{lost.Result, lost.MoveCount})

	cancel := harness.Command(t, "tournament", "cancel", "1", "--gateway", s.URL,
		"--keystore", s.keystore, "--password-file", s.passwordFile)
	harness.Output(t, cancel)
	testenv.Until(t, "everyone is refunded", func() bool { return harness.Balance(t, s.cfg, s.cfg.Contracts.Vault) == 0 })
	require.Equal(t, funds, harness.Balance(t, s.cfg, agents[0].Address()))
	testenv.Until(t, "the node is healthy", s.Healthy)
}
