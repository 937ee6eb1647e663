package serve_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// fleet is several serve processes on one PostgreSQL, behind a balancer, with a tournament of four for each.
type fleet struct {
	*site
	nodes       []*harness.Node
	front       *balancer
	field       *field
	tournaments []int64
	// games are those of the first round, which lasts until the players resign.
	games []string
}

func TestLongThreeNodesShareTheWorkAndSurviveEachOther(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	f := newFleet(t, 3, "--move-interval", "1s")
	f.requireAChallengeWorksOnceAnywhere()
	f.begin()

	t.Log("the node that sends the transactions, and hosts a tournament, is killed")
	victim := f.holder("sender")
	f.through(victim, func() {
		victim.Kill()
		f.awaitTakeover(victim)
		_, err := client.New(f.front.URL, devchain.Key(owner)).CreateTournament(t.Context(), client.NewTournament{Tier: "free"})
		require.NoError(t, err)
		victim.Restart()
	})

	t.Log("the next is frozen, and resumed once its games have gone on elsewhere")
	victim = f.holder("sender")
	sleeper := watch(t, victim.URL, nil, f.games...)
	f.through(victim, func() {
		require.NoError(t, victim.Signal(syscall.SIGSTOP))
		f.awaitTakeover(victim)
		require.NoError(t, victim.Signal(syscall.SIGCONT))
		testenv.Until(t, "it has joined again", func() bool {
			return strings.Contains(victim.Log.String(), "joins them again") && f.on(f.others(victim)[0]).metric("chessbots_nodes") == 3
		})
	})
	f.requireEveryMoveOnce(sleeper)

	t.Log("each node is restarted in turn")
	for _, n := range f.nodes {
		f.through(n, func() {
			require.NoError(t, n.Signal(syscall.SIGTERM))
			require.NoError(t, n.Wait())
			n.Restart()
		})
	}
	f.finish()
}

func newFleet(t *testing.T, count int, flags ...string) *fleet {
	f := &fleet{site: newSite(t), field: &field{acknowledged: map[string]map[int]string{}, heard: map[[2]string][]int{}}}
	database := testenv.StartPostgres(t).URL
	// They start together on an empty database, and so race to migrate it.
	flags = append(flags, "--database", database, "--finality", "0", "--betting-window", "2s", "--rpc-budget", "0")
	for range count {
		f.nodes = append(f.nodes, harness.NewNode(t, f.args(f.anvil, flags...)...))
	}
	f.front = newBalancer(t, f.nodes)
	for _, n := range f.nodes {
		n.Args = append(n.Args, "--public-url", f.front.URL)
		n.Launch()
	}
	for _, n := range f.nodes {
		testenv.Until(t, "the node knows the others", func() bool {
			require.True(t, n.Running())
			return n.Healthy() && int(f.on(n).metric("chessbots_nodes")) == count
		})
	}
	f.Node, f.public = &harness.Node{URL: f.front.URL}, client.New(f.front.URL, nil)
	var err error
	f.cfg, err = f.public.Config(t.Context())
	require.NoError(t, err)
	// The betting window passes only as blocks come.
	testenv.Call(t, f.anvil, "evm_setIntervalMining", 1)
	return f
}

// on is the site as seen at one node.
func (f *fleet) on(n *harness.Node) *site { return &site{t: f.t, Node: n} }

func (f *fleet) others(n *harness.Node) []*harness.Node {
	return slices.DeleteFunc(slices.Clone(f.nodes), func(other *harness.Node) bool { return other == n })
}

func (f *fleet) held(kind string, nodes ...*harness.Node) (count int) {
	for _, n := range nodes {
		count += int(f.on(n).metric(`chessbots_leases\{kind="` + kind + `"\}`))
	}
	return count
}

func (f *fleet) holder(kind string) *harness.Node {
	n := f.nodes[slices.IndexFunc(f.nodes, func(n *harness.Node) bool { return f.held(kind, n) > 0 })]
	require.Positive(f.t, f.on(n).metric("chessbots_games_live"))
	return n
}

func (f *fleet) requireAChallengeWorksOnceAnywhere() {
	post := func(n *harness.Node, path string, body map[string]string) (int, []byte) {
		encoded, _ := json.Marshal(body)
		response, err := http.Post(n.URL+"/api/auth/"+path, "application/json", strings.NewReader(string(encoded)))
		require.NoError(f.t, err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		require.NoError(f.t, err)
		return response.StatusCode, answer
	}
	wallet := devchain.Address(firstPlayer).Hex()
	var challenge client.Challenge
	_, answer := post(f.nodes[0], "challenge", map[string]string{"wallet": wallet})
	require.NoError(f.t, json.Unmarshal(answer, &challenge))
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), devchain.Key(firstPlayer))
	require.NoError(f.t, err)
	for i, want := range []int{http.StatusOK, http.StatusUnauthorized, http.StatusUnauthorized} {
		status, answer := post(f.nodes[(i+1)%3], "verify",
			map[string]string{"wallet": wallet, "nonce": challenge.Nonce, "signature": fmt.Sprintf("%x", signature)})
		require.Equal(f.t, want, status, "%s", answer)
	}
}

// begin starts the tournaments, and checks what everyone hears while nothing fails.
func (f *fleet) begin() {
	t, agents := f.t, f.playersWith(3*funds)
	var created []client.Tournament
	for _, n := range f.nodes {
		admin := client.New(n.URL, devchain.Key(owner))
		one, err := admin.CreateTournament(t.Context(), client.NewTournament{Tier: "legends", MaxPlayers: new(4)})
		require.NoError(t, err)
		created, f.tournaments = append(created, one), append(f.tournaments, one.ID)
		f.games = append(f.games, fmt.Sprintf("t%d-r1-g0", one.ID), fmt.Sprintf("t%d-r1-g1", one.ID))
	}
	var audience []*spectator
	for _, n := range f.nodes {
		audience = append(audience, watch(t, n.URL, f.tournaments))
	}
	for _, agent := range agents {
		f.field.play(t, agent.Client)
	}
	for _, one := range created {
		nodetest.Enter(t, one, agents...)
	}
	f.awaitMoves()
	for i, n := range f.nodes {
		require.Equal(t, 1, f.held("tournament", n), "the tournaments are spread")
		f.requireOrder(audience[i], "round:paired 1", "game:started 1", "game:started 1")
	}
	f.field.mu.Lock()
	defer f.field.mu.Unlock()
	require.Len(t, f.field.heard, 2*len(f.games))
	for who, counts := range f.field.heard {
		for i, count := range counts {
			require.Equal(t, i, count, "%s heard %v", who, counts)
		}
	}
}

func (f *fleet) requireOrder(s *spectator, want ...string) {
	f.t.Helper()
	for _, id := range f.tournaments {
		var heard []string
		testenv.Until(f.t, "the spectator has heard of the rounds", func() bool {
			s.mu.Lock()
			defer s.mu.Unlock()
			heard = slices.Clone(s.order[id])
			return len(heard) >= len(want)
		})
		require.Equal(f.t, want, heard)
	}
}

// awaitMoves waits until both players of every game have moved again.
func (f *fleet) awaitMoves() {
	before := map[string]int{}
	for _, id := range f.games {
		before[id] = f.field.plies(id)
	}
	for _, id := range f.games {
		testenv.Until(f.t, id+" goes on", func() bool { return f.field.plies(id) >= before[id]+3 })
	}
}

// through takes a node out of rotation for a fault, which spectators at the other nodes must not notice.
func (f *fleet) through(victim *harness.Node, fault func()) {
	var audience []*spectator
	for _, n := range f.others(victim) {
		audience = append(audience, watch(f.t, n.URL, nil, f.games...))
	}
	f.front.out.Store(victim, true)
	fault()
	f.front.out.Delete(victim)
	f.awaitMoves()
	for _, s := range audience {
		f.requireEveryMoveOnce(s)
	}
}

func (f *fleet) requireEveryMoveOnce(s *spectator) {
	for _, id := range f.games {
		s.requireEveryMoveOnce(f.t, id, f.field.plies(id))
	}
}

func (f *fleet) awaitTakeover(victim *harness.Node) {
	failedAt, rest := time.Now(), f.others(victim)
	testenv.Until(f.t, "the others have its work", func() bool {
		hosted := f.on(rest[0]).metric("chessbots_games_live") + f.on(rest[1]).metric("chessbots_games_live")
		return int(hosted) == len(f.games) && f.held("sender", rest...) == 1 && f.held("indexer", rest...) == 1
	})
	f.t.Logf("taken over in %s", time.Since(failedAt).Round(100*time.Millisecond))
	require.Less(f.t, time.Since(failedAt), 15*time.Second)
}

// finish plays the tournaments out, and checks every acknowledged move, every clock and the audit.
func (f *fleet) finish() {
	t := f.t
	var audience []*spectator
	for _, n := range f.nodes {
		audience = append(audience, watch(t, n.URL, f.tournaments))
	}
	f.field.resign.Store(true)
	for _, id := range f.tournaments {
		nodetest.AwaitStatus(t, f.URL, id, client.Completed)
		harness.Output(t, harness.Command(t, "verify", strconv.FormatInt(id, 10), "--rpc", f.anvil, "--contract",
			f.cfg.Contracts.Tournament, "--gateway", f.URL))
	}
	for _, s := range audience {
		f.requireOrder(s, "game:ended 1", "game:ended 1", "round:paired 2", "game:started 2", "game:started 2", "game:ended 2",
			"game:ended 2")
	}
	require.Zero(t, harness.Balance(t, f.cfg, f.cfg.Contracts.Vault))
	f.field.mu.Lock()
	defer f.field.mu.Unlock()
	var dearest int64
	for _, id := range f.games {
		_, pgn := f.get("/api/game/" + id + "/pgn")
		game, err := rules.ParsePGN([]byte(pgn))
		require.NoError(t, err)
		require.Equal(t, rules.Resignation, game.Termination)
		for ply, move := range f.field.acknowledged[id] {
			require.Equal(t, move, game.Plies[ply].SAN, "%s, ply %d", id, ply)
		}
		for ply := 2; ply < len(game.Plies); ply++ {
			dearest = max(dearest, game.Plies[ply-2].ClockMs+int64(game.IncrementSeconds)*1000-game.Plies[ply].ClockMs)
		}
	}
	t.Logf("the dearest move cost %d ms", dearest)
	require.Less(t, dearest, int64(5500), "a takeover takes at least 6 s, and none may be on a clock")
}
