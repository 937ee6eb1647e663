package tournament_test

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var (
	foolsMate  = []string{"f3", "e5", "g4", "Qh4#"}
	repetition = []string{"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8"}
)

// TestRecordARelease adds to the recordings that TestTheDataOfEveryReleaseOpensWhole opens.
func TestRecordARelease(t *testing.T) {
	release := os.Getenv("RECORD_RELEASE")
	if release == "" {
		t.Skip("runs only when RECORD_RELEASE names a release")
	}
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		record(t, release+"-sqlite", nil)
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		record(t, release+"-postgres", testenv.StartPostgres(t))
	})
}

// recorder uses a node as its players and bettors would.
type recorder struct {
	recording
	t       *testing.T
	url     string
	gateway *client.Client
	site    *leaguetest.Site
	players []*nodetest.Agent
	bettors []*client.Wallet
}

func record(t *testing.T, name string, postgres *testenv.Postgres) {
	flags := append([]string{"--betting-window", "10s", "--public-url", recordedURL}, releaseFlags...)
	if postgres != nil {
		flags = append(flags, "--database", postgres.URL)
	}
	n := harness.Dev(t, flags...)
	r := &recorder{t: t, url: n.URL, gateway: client.New(n.URL, nil), site: leaguetest.At(t, n.URL)}
	r.fundWallets()
	r.playLeague()
	r.playArena()
	r.playTournaments()
	r.listGatewayRoutes()
	for i, a := range r.Answers {
		r.Answers[i].Body = a.ask(t, n.URL)
	}
	require.NoError(t, n.Signal(syscall.SIGTERM))
	require.NoError(t, n.Wait())

	if postgres != nil {
		postgres.Dump(filepath.Join(n.Data, dumpName))
	} else {
		vacuum(t, filepath.Join(n.Data, store.FileName))
	}
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	require.NoError(t, files.AddFS(os.DirFS(n.Data)))
	require.NoError(t, files.Close())
	require.NoError(t, os.WriteFile(filepath.Join(releasesDir, name+".zip"), archive.Bytes(), 0o644))
	text, err := json.MarshalIndent(r.recording, "", "  ")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(releasesDir, name+".json"), append(text, '\n'), 0o644))
}

// vacuum clears what deleted rows leave in a SQLite file, which includes the path of its directory.
func vacuum(t *testing.T, file string) {
	db, err := sql.Open("sqlite", file)
	require.NoError(t, err)
	_, err = db.Exec(`VACUUM`)
	require.NoError(t, err)
	require.NoError(t, db.Close())
}

// keep notes routes whose answers are to be recorded at the end.
func (r *recorder) keep(key string, paths ...string) {
	for _, path := range paths {
		r.Answers = append(r.Answers, answer{Path: path, Key: key})
	}
}

func (r *recorder) fundWallets() {
	t := r.t
	cfg, err := r.gateway.Config(t.Context())
	require.NoError(t, err)
	r.Tokens = map[string]string{}
	for i, name := range []string{"Ada", `Zoë "the Rook"`, "棋手", "O'Brien; --"} {
		key := devchain.Key(playerAccounts[i])
		player := &nodetest.Agent{Client: client.New(r.url, key), Wallet: openWallet(t, cfg, playerAccounts[i]), Key: key}
		_, err := player.Faucet(t.Context())
		require.NoError(t, err)
		identity := client.Identity{Name: name}
		if i == 1 {
			identity.Referrer = r.players[0].Address()
		}
		require.NoError(t, player.Wallet.Register(t.Context(), identity))
		r.Tokens[player.Address()], err = player.Token(t.Context())
		require.NoError(t, err)
		r.players = append(r.players, player)
	}
	stake := new(big.Int).Mul(big.NewInt(100_000), big.NewInt(1e18))
	require.NoError(t, r.players[2].Wallet.Stake(t.Context(), stake))
	for _, account := range bettorAccounts {
		_, err := client.New(r.url, devchain.Key(account)).Faucet(t.Context())
		require.NoError(t, err)
		r.bettors = append(r.bettors, openWallet(t, cfg, account))
	}
}

// playLeague leaves one match finished and one under way, between a guest and a verified bot.
func (r *recorder) playLeague() {
	guest, verified := r.site.Register("Guest Bot"), r.site.Register("Known Bot")
	r.site.OK("POST /v1/register/verify", verified.Key, leaguetest.Object{})
	for _, moves := range [][]string{foolsMate, foolsMate[:2]} {
		guest.Join("chess")
		verified.Join("chess")
		seats := leaguetest.Seat(guest, verified)
		for ply, move := range moves {
			seats[ply%2].Act(move)
		}
		r.LeagueMatch, r.LeagueSeats = guest.Match, []string{seats[0].Token, seats[1].Token}
		r.keep("", "/v1/matches/"+guest.Match, guest.Path("log"))
		r.keep(guest.Token, guest.Path("view"))
	}
	for _, bot := range []*leaguetest.Bot{guest, verified} {
		r.keep(bot.Key, "/v1/party", "/v1/bots/"+bot.ID+"/stats")
	}
	r.keep("", "/v1/leaderboard")
	r.Answers = append(r.Answers, answer{Path: "/v1/me/status", SignedIn: true})
}

// playArena plays a match under a key of the arena, and another under a gateway token.
func (r *recorder) playArena() {
	key := r.site.OK("POST /api/agent/register", "", leaguetest.Object{"username": "Old_Timer"}).Text("apiKey")
	for _, key := range []string{key, r.Tokens[r.players[0].Address()]} {
		reply := r.site.OK("GET /api/agent/match", key, nil)
		for reply.Get("result") == nil {
			reply = r.site.OK("POST /api/agent/turn", key, leaguetest.Object{"type": "decision", "decision": "defect"})
		}
		r.site.OK("DELETE /api/agent/leave", key, nil)
	}
	r.keep(key, "/api/agent/status")
	r.Answers = append(r.Answers, answer{Path: "/api/agent/status", SignedIn: true})
}

func (r *recorder) playTournaments() {
	t := r.t
	r.open()
	r.bet("t1-r1-g0")
	r.play("t1-r1-g0", foolsMate)
	r.play("t1-r1-g1", repetition)
	r.play("t1-r2-g0", foolsMate)
	r.resign("t1-r2-g1")
	nodetest.AwaitStatus(t, r.url, completedID, client.Completed)

	r.open()
	r.bet("t2-r1-g0")
	r.play("t2-r1-g0", foolsMate[:3])
	r.play("t2-r1-g1", foolsMate)
	_, err := nodetest.Admin(r.url).CancelTournament(t.Context(), cancelledID)
	require.NoError(t, err)

	r.open()
	r.play("t3-r1-g0", foolsMate)
	r.resign("t3-r1-g1")
	r.bet(liveGameID)
	r.play("t3-r2-g1", repetition)
	// White thinks for long enough that a clock which was reset would show it.
	time.Sleep(30 * time.Second)
	r.play(liveGameID, foolsMate[:2])
}

// open starts a sponsored tournament of the four players.
func (r *recorder) open() {
	tournament := nodetest.Create(r.t, r.url, "legends", len(r.players))
	err := r.bettors[0].Sponsor(r.t.Context(), tournament.ID, 100*client.OneUSDC, "Acme", "https://example.com")
	require.NoError(r.t, err)
	nodetest.Enter(r.t, tournament, r.players...)
}

// bet has the bettors back opposite sides.
func (r *recorder) bet(gameID string) {
	var pool client.Pool
	testenv.Until(r.t, gameID+" takes bets", func() bool {
		pool, _ = r.gateway.Pool(r.t.Context(), gameID)
		return pool.Status == client.PoolOpen
	})
	require.NoError(r.t, r.bettors[0].Bet(r.t.Context(), pool.PoolID, client.WhiteWins, 30*client.OneUSDC))
	require.NoError(r.t, r.bettors[1].Bet(r.t.Context(), pool.PoolID, client.BlackWins, 10*client.OneUSDC))
}

// play makes a game's first moves, and returns its White and Black.
func (r *recorder) play(gameID string, moves []string) []string {
	var game client.Game
	testenv.Until(r.t, gameID+" has started", func() bool {
		game, _ = r.gateway.Game(r.t.Context(), gameID)
		return game.Status == client.GameInProgress
	})
	sides := []string{game.White, game.Black}
	for ply, move := range moves {
		r.site.OK("POST /api/game/"+gameID+"/move", r.Tokens[sides[ply%2]], client.MoveRequest{Move: move})
	}
	return sides
}

func (r *recorder) resign(gameID string) {
	sides := r.play(gameID, []string{"e4", "c5", "Nf3"})
	r.site.OK("POST /api/game/"+gameID+"/resign", r.Tokens[sides[1]], nil)
}

func (r *recorder) listGatewayRoutes() {
	r.keep("", "/api/config", "/api/tournaments", "/api/agents", "/api/pools", "/api/buybacks")
	for _, id := range []int{completedID, cancelledID, liveID} {
		path := fmt.Sprint("/api/tournaments/", id)
		r.keep("", path+"/standings", path+"/games", path+"/pgn")
	}
	r.keep("", "/api/game/t1-r1-g0", "/api/game/t1-r1-g0/pgn", "/api/game/"+liveGameID, "/api/game/t3-r2-g1/pgn")
	for _, account := range slices.Concat(playerAccounts, bettorAccounts) {
		r.keep("", "/api/agents/"+devchain.Address(account).Hex())
	}
}
