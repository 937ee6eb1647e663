package tournament_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// What each recording holds is listed in testdata/releases/README.md.
const (
	releasesDir = "testdata/releases"
	dumpName    = "postgres.sql"
	// recordedURL stands for the node's own address in the recorded answers.
	recordedURL = "http://127.0.0.1:3002"

	completedID, cancelledID, liveID = 1, 2, 3
	liveGameID                       = "t3-r2-g0"
)

// The wallets of a recording, among anvil's accounts.
var (
	playerAccounts = []int{2, 3, 4, 5}
	bettorAccounts = []int{6, 7}
)

// releaseFlags keep a recording's games from moving, or timing out, before the test reaches them.
var releaseFlags = []string{"--bare", "--move-interval", "0", "--league-turn-limit", "1h", "--arena-turn-limit", "5m"}

// endedBeforeRecording matches the paths whose answers no later play changes.
var endedBeforeRecording = regexp.MustCompile(`^/api/(tournaments/[12]/|game/t1-|buybacks)`)

// recording is what a release gave its users, beside the data that it stored.
type recording struct {
	// Tokens are the players' gateway tokens, by wallet.
	Tokens map[string]string
	// LeagueMatch is a game of chess under way. LeagueSeats are White's and Black's player tokens in it.
	LeagueMatch string
	LeagueSeats []string
	Answers     []answer
}

// answer is a release's reply to a GET request.
type answer struct {
	Path string
	// Key is a bearer token that the release issued. SignedIn asks for a fresh one of the first player instead.
	Key      string `json:",omitempty"`
	SignedIn bool   `json:",omitempty"`
	Body     string
}

func (a answer) ask(t *testing.T, url string) string {
	t.Helper()
	key := a.Key
	if a.SignedIn {
		var err error
		key, err = client.New(url, devchain.Key(playerAccounts[0])).Token(t.Context())
		require.NoError(t, err)
	}
	return leaguetest.At(t, url).OK("GET "+a.Path, key, nil).Body
}

func TestTheDataOfEveryReleaseOpensWhole(t *testing.T) {
	t.Parallel()
	archives, err := filepath.Glob(filepath.Join(releasesDir, "*.zip"))
	require.NoError(t, err)
	require.NotEmpty(t, archives)
	for _, archive := range archives {
		name := strings.TrimSuffix(archive, ".zip")
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			old := readRecording(t, name)
			n := startOnArchive(t, archive)

			compareAnswers(t, n.URL, old.Answers)
			finishLeagueMatch(t, n.URL, old)
			finishLiveTournament(t, n.URL, old.Tokens)
			checkUpgraded(t, n.URL, old)
		})
	}
}

func readRecording(t *testing.T, name string) (old recording) {
	text, err := os.ReadFile(name + ".json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &old))
	return old
}

// The upgrade reads in the old index which rounds this database may start, and reindex drops that index.
func TestAReindexBeforeTheFirstStartKeepsWhatWasPaired(t *testing.T) {
	t.Parallel()
	files, err := zip.OpenReader(filepath.Join(releasesDir, "abb91df-sqlite.zip"))
	require.NoError(t, err)
	defer files.Close()
	stopped := nodetest.Node{Config: node.Config{DataDir: t.TempDir()}}
	require.NoError(t, os.CopyFS(stopped.Config.DataDir, files))
	require.NoError(t, node.Reindex(t.Context(), stopped.Config.DataDir, ""))
	var round int
	stopped.Query(t, &round, fmt.Sprint(`SELECT round FROM paired_rounds WHERE tournament_id = `, liveID))
	require.Equal(t, 2, round)
}

// startOnArchive starts `dev` on an archive's data directory, and on its PostgreSQL dump if it has one.
func startOnArchive(t *testing.T, archive string) *harness.Node {
	n := harness.NewNode(t, append([]string{"dev", "--rpc-listen", harness.Address(t)}, releaseFlags...)...)
	files, err := zip.OpenReader(archive)
	require.NoError(t, err)
	defer files.Close()
	require.NoError(t, os.CopyFS(n.Data, files))
	if strings.HasSuffix(archive, "-postgres.zip") {
		postgres := testenv.StartPostgres(t)
		postgres.Load(filepath.Join(n.Data, dumpName))
		n.Args = append(n.Args, "--database", postgres.URL)
	}
	n.Restart()
	return n
}

func compareAnswers(t *testing.T, url string, answers []answer) {
	require.NotEmpty(t, answers)
	for _, old := range answers {
		body := old.ask(t, url)
		if strings.HasSuffix(old.Path, "/pgn") {
			assert.Equal(t, old.Body, body, old.Path)
			continue
		}
		var want, got any
		require.NoError(t, json.Unmarshal([]byte(strings.ReplaceAll(old.Body, recordedURL, url)), &want))
		require.NoError(t, json.Unmarshal([]byte(body), &got))
		assertKept(t, old.Path, want, got)
	}
}

// assertKept checks that JSON still has every value that it had. An object may have gained fields.
func assertKept(t *testing.T, path string, want, got any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for name, value := range want {
			if !assert.Contains(t, object, name, path) {
				continue
			}
			switch {
			case name == "rpcUrl", name == "deadlineAtMs", name == "updatedAtMs" && want["status"] == "live":
				// The chain has another port, and a league match's time limit starts afresh.
			case name == "phaseInstruction", name == "signature":
				// The instructions are prose that is not stored, and the signature is a hash of a view that has them.
			case want["status"] == client.GameInProgress && strings.HasSuffix(name, "TimeMs"):
				// A clock may be running. One that was reset, or charged for the downtime, is much further off.
				assert.LessOrEqual(t, object[name], value.(float64)+5_000, "%s.%s", path, name)
				assert.Greater(t, object[name], value.(float64)-120_000, "%s.%s", path, name)
			default:
				assertKept(t, path+"."+name, value, object[name])
			}
		}
	case []any:
		list, _ := got.([]any)
		if assert.Len(t, list, len(want), path) {
			for i := range want {
				assertKept(t, fmt.Sprintf("%s.%d", path, i), want[i], list[i])
			}
		}
	default:
		assert.Equal(t, want, got, path)
	}
}

func finishLeagueMatch(t *testing.T, url string, old recording) {
	site, route := leaguetest.At(t, url), "POST /v1/matches/"+old.LeagueMatch+"/action"
	// The one match that the release had finished is rated by the upgrade, and the one under way when it ends.
	const board = "GET /v1/leaderboard?gameId=chess"
	upgraded := site.OK(board, "", nil)
	require.Equal(t, 1, upgraded.Int("leaderboard.0.wins"))
	require.Equal(t, []int{1658, 1342}, []int{upgraded.Int("leaderboard.0.rating"), upgraded.Int("leaderboard.1.rating")})
	var reply leaguetest.Reply
	for seat, move := range foolsMate[2:] {
		reply = site.OK(route, old.LeagueSeats[seat], leaguetest.Object{"action": move})
	}
	require.Equal(t, "[1]", reply.JSON("winners"))
	require.Equal(t, 2, site.OK(board, "", nil).Int("leaderboard.0.ratedMatches"))
}

// finishLiveTournament plays with the release's tokens, which last until their tournaments are over.
func finishLiveTournament(t *testing.T, url string, tokens map[string]string) {
	site, gateway := leaguetest.At(t, url), client.New(url, nil)
	game, err := gateway.Game(t.Context(), liveGameID)
	require.NoError(t, err)
	require.Equal(t, foolsMate[:2], game.Moves)
	require.Contains(t, site.OK("GET /api/my/games", tokens[game.White], nil).Body, liveGameID)
	route := "POST /api/game/" + liveGameID + "/move"
	require.Equal(t, http.StatusConflict, site.Call(route, tokens[game.Black], client.MoveRequest{Move: foolsMate[3]}).Status)
	site.OK(route, tokens[game.White], client.MoveRequest{Move: foolsMate[2]})
	site.OK(route, tokens[game.Black], client.MoveRequest{Move: foolsMate[3]})
}

// checkUpgraded waits until a node whose live game has been finished is on new contracts, and checks what it kept.
func checkUpgraded(t *testing.T, url string, old recording) {
	gateway := client.New(url, nil)
	testenv.Until(t, "the node has upgraded its contracts", func() bool {
		cfg, err := gateway.Config(t.Context())
		return err == nil && cfg.Previous.LastTournamentID == liveID
	})
	compareAnswers(t, url, slices.DeleteFunc(slices.Clone(old.Answers), func(a answer) bool {
		return !endedBeforeRecording.MatchString(a.Path)
	}))
	nodetest.AwaitStatus(t, url, liveID, client.Completed)
	game, err := gateway.Game(t.Context(), liveGameID)
	require.NoError(t, err)
	require.Equal(t, foolsMate, game.Moves)
	require.Equal(t, "checkmate", game.Termination)
	testenv.Until(t, "the live game's pool is settled", func() bool {
		pool, err := gateway.Pool(t.Context(), liveGameID)
		require.NoError(t, err)
		return pool.Outcome == client.BlackWins
	})
	verifyTournaments(t, url)
	claimEverything(t, url)
}

func verifyTournaments(t *testing.T, url string) {
	cfg, err := client.New(url, nil).Config(t.Context())
	require.NoError(t, err)
	for _, id := range []int{completedID, cancelledID, liveID} {
		for _, contract := range []string{cfg.Contracts.Tournament, cfg.Previous.Tournament} {
			harness.Output(t, harness.Command(t, "verify", fmt.Sprint(id), "--rpc", cfg.RPCURL, "--contract", contract, "--gateway", url))
		}
	}
}

// claimEverything has each wallet collect what it is owed, after which the old contracts must hold nothing.
func claimEverything(t *testing.T, url string) {
	gateway := client.New(url, nil)
	cfg, err := gateway.Config(t.Context())
	require.NoError(t, err)
	require.Positive(t, harness.Balance(t, cfg, cfg.Previous.Betting))
	for _, account := range slices.Concat(playerAccounts, bettorAccounts) {
		wallet := openWallet(t, cfg, account)
		profile, err := gateway.Profile(t.Context(), wallet.Address())
		require.NoError(t, err)
		_, err = wallet.Claim(t.Context(), profile)
		require.NoError(t, err)
	}
	require.Zero(t, harness.Balance(t, cfg, cfg.Previous.Tournament))
	require.Zero(t, harness.Balance(t, cfg, cfg.Previous.Betting))
}

func openWallet(t *testing.T, cfg client.Config, account int) *client.Wallet {
	wallet, err := client.OpenWallet(t.Context(), cfg, devchain.Key(account))
	require.NoError(t, err)
	t.Cleanup(wallet.Close)
	return wallet
}
