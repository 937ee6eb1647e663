package load_test

import (
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// field is the size of each tournament, the most that the Free tier takes.
const field = 32

type player struct {
	Wallet string `json:"wallet"`
	Token  string `json:"token"`
	// URL is that of the node that the player uses.
	URL string `json:"url"`
}

// server is a process to put under load, and the players that it knows.
type server struct {
	*harness.Process
	url      string
	players  []player
	baseline bool
	node     *harness.Node
	anvil    string
	// postgres is nil on SQLite, and others are the further nodes that take players.
	postgres *testenv.Postgres
	db       *sqlx.DB
	others   []*harness.Node
	// byName has each node's URL, if the players are to go to the node that the answer to a move names.
	byName map[string]string
	// signing is nil unless the players sign their moves.
	signing *signing
	// beside has, by name, the CPU time of whatever else works for the moves.
	beside map[string]func() time.Duration
}

func startBaseline(b testing.TB, games int) *server {
	address := harness.Address(b)
	cmd := testenv.Node(b, "tools/load/baseline.mjs", address[strings.LastIndex(address, ":")+1:])
	cmd.Args = append(cmd.Args[:1], cmd.Args[3:]...) // It needs no TypeScript loader, and is not to pay for one.
	s := &server{Process: harness.Start(b, cmd), url: "http://" + address, baseline: true, players: make([]player, 2*games)}
	for i := range s.players {
		p := &s.players[i]
		p.Wallet, p.URL = fmt.Sprint("player", i), s.url
		testenv.Until(b, "the baseline gives a token", func() bool {
			response, err := http.Post(s.url+"/bench/token", "application/json", strings.NewReader(fmt.Sprintf(`{"wallet":%q}`, p.Wallet)))
			if err != nil {
				return false
			}
			defer response.Body.Close()
			return json.NewDecoder(response.Body).Decode(p) == nil
		})
	}
	return s
}

// startNode runs the real binary on anvil, and fills it.
func startNode(b testing.TB, games int) *server { return launch(b).fill(b, games, 0) }

func launch(b testing.TB, flags ...string) *server {
	anvil := testenv.Anvil(b, "--auto-impersonate", "--block-time", "1", "--gas-limit", "1000000000", "--order", "fifo")
	if address := os.Getenv("LOAD_PROFILE"); address != "" {
		flags = append(flags, "--profile-listen", address)
	}
	n := harness.Dev(b, append([]string{"--bare", "--rpc", anvil, "--rate-limit", "0"}, flags...)...)
	return &server{Process: n.Process, url: n.URL, node: n, anvil: anvil, beside: map[string]func() time.Duration{}}
}

// fill gets tournaments under way: enough to give each player a game, and spare ones, whose games stand in for those
// that end.
func (s *server) fill(b testing.TB, games, spare int) *server {
	n := s.node
	cfg, err := client.New(n.URL, nil).Config(b.Context())
	require.NoError(b, err)
	filled := (2*games + field - 1) / field
	s.players = make([]player, filled*field)

	ids := make([]int64, filled+spare)
	var all errgroup.Group
	admin := nodetest.Admin(n.URL)
	for i := range ids {
		all.Go(func() error {
			created, err := admin.CreateTournament(b.Context(),
				client.NewTournament{Tier: "free", BaseTimeSeconds: new(900), IncrementSeconds: new(10)})
			ids[i] = created.ID
			return err
		})
	}
	require.NoError(b, all.Wait())

	entries, urls := s.seat(b, ids)

	chain, err := rpc.Dial(s.anvil)
	require.NoError(b, err)
	defer chain.Close()
	contract := bindings.NewChessBotsTournament()
	for i := range s.players {
		s.players[i] = signIn(b, n.URL, newKey(b))
		s.players[i].URL = urls[i]
		calls := [][]byte{contract.PackRegisterAgent(fmt.Sprint("Player ", i), "", 0)}
		for _, id := range entries[i/field] {
			entry := contract.PackRegisterForTournament(big.NewInt(id))
			if s.signing != nil {
				entry = contract.PackRegisterForTournamentWithKey(big.NewInt(id), crypto.PubkeyToAddress(s.signing.key.PublicKey))
			}
			calls = append(calls, entry)
		}
		require.NoError(b, chain.Call(nil, "anvil_setBalance", s.players[i].Wallet, "0xffffffffffffffffff"))
		for nonce, data := range calls {
			require.NoError(b, chain.Call(nil, "eth_sendTransaction", map[string]any{
				"from": s.players[i].Wallet, "to": cfg.Contracts.Tournament, "data": hexutil.Bytes(data),
				"gas": "0x50000", "gasPrice": "0x174876e800", "nonce": hexutil.Uint(nonce),
			}))
		}
	}
	for _, id := range ids {
		testenv.Until(b, "the games have started", func() bool {
			game, _ := admin.Game(b.Context(), fmt.Sprintf("t%d-r1-g0", id))
			return game.Status == client.GameInProgress
		})
	}
	return s
}

// scope ends what one run has started before the next begins.
type scope struct {
	testing.TB
	ctx      context.Context
	cancel   context.CancelFunc
	cleanups []func()
}

func newScope(b testing.TB) *scope {
	s := &scope{TB: b}
	s.ctx, s.cancel = context.WithCancel(b.Context())
	b.Cleanup(s.end)
	return s
}

func (s *scope) Context() context.Context { return s.ctx }

func (s *scope) Cleanup(cleanup func()) { s.cleanups = append(s.cleanups, cleanup) }

func (s *scope) end() {
	s.cancel()
	for _, cleanup := range slices.Backward(s.cleanups) {
		cleanup()
	}
	s.cleanups = nil
}

func newKey(b testing.TB) *ecdsa.PrivateKey {
	key, err := crypto.GenerateKey()
	require.NoError(b, err)
	return key
}

// A client's idle connection would outlast a short run, and so stand beside the socket of every player that signed in.
func init() { http.DefaultTransport.(*http.Transport).IdleConnTimeout = time.Second }

func signIn(b testing.TB, url string, key *ecdsa.PrivateKey) player {
	c := client.New(url, key)
	token, err := c.Token(b.Context())
	require.NoError(b, err)
	return player{c.Address(), token, url}
}

func proc(b testing.TB, pid int, file string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	if err != nil {
		testenv.Missing(b, "/proc")
	}
	return string(text)
}

// cpu returns the user and system time of a process, with that of its children that have ended.
func cpu(b testing.TB, pid int) (used time.Duration) {
	_, stat, _ := strings.Cut(proc(b, pid, "stat"), ") ")
	for _, field := range strings.Fields(stat)[11:15] {
		ticks, err := strconv.Atoi(field)
		require.NoError(b, err)
		used += time.Duration(ticks) * 10 * time.Millisecond
	}
	return used
}

func peakMB(b testing.TB, pid int) float64 {
	kilobytes, err := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(proc(b, pid, "status"))[1], 64)
	require.NoError(b, err)
	return kilobytes / 1024
}
