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

// trio is three serve processes on one PostgreSQL, behind a balancer, with three tournaments of four.
type trio struct {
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
	c := newTrio(t)
	c.requireAChallengeWorksOnceAnywhere()
	c.begin()

	t.Log("the node that sends the transactions, and hosts a tournament, is killed")
	victim := c.holder("sender")
	c.through(victim, func() {
		victim.Kill()
		c.awaitTakeover(victim)
		_, err := client.New(c.front.URL, devchain.Key(owner)).CreateTournament(t.Context(), client.NewTournament{Tier: "free"})
		require.NoError(t, err)
		victim.Restart()
	})

	t.Log("the next is frozen, and resumed once its games have gone on elsewhere")
	victim = c.holder("sender")
	sleeper := watch(t, victim.URL, nil, c.games...)
	c.through(victim, func() {
		require.NoError(t, victim.Signal(syscall.SIGSTOP))
		c.awaitTakeover(victim)
		require.NoError(t, victim.Signal(syscall.SIGCONT))
		testenv.Until(t, "it has joined again", func() bool {
			return strings.Contains(victim.Log.String(), "joins them again") && c.on(c.others(victim)[0]).metric("chessbots_nodes") == 3
		})
	})
	c.requireEveryMoveOnce(sleeper)

	t.Log("each node is restarted in turn")
	for _, n := range c.nodes {
		c.through(n, func() {
			require.NoError(t, n.Signal(syscall.SIGTERM))
			require.NoError(t, n.Wait())
			n.Restart()
		})
	}
	c.finish()
}

func newTrio(t *testing.T) *trio {
	c := &trio{site: newSite(t), field: &field{acknowledged: map[string]map[int]string{}, heard: map[[2]string][]int{}}}
	database := testenv.StartPostgres(t).URL
	// They start together on an empty database, and so race to migrate it.
	for range 3 {
		n := harness.NewNode(t, c.args(c.anvil, "--database", database, "--finality", "0", "--betting-window", "2s", "--rpc-budget", "0", "--move-interval", "1s")...)
		c.nodes = append(c.nodes, n)
	}
	c.front = newBalancer(t, c.nodes)
	for _, n := range c.nodes {
		n.Args = append(n.Args, "--public-url", c.front.URL)
		n.Launch()
	}
	for _, n := range c.nodes {
		testenv.Until(t, "the node is one of three", func() bool {
			require.True(t, n.Running())
			return n.Healthy() && c.on(n).metric("chessbots_nodes") == 3
		})
	}
	c.Node, c.public = &harness.Node{URL: c.front.URL}, client.New(c.front.URL, nil)
	var err error
	c.cfg, err = c.public.Config(t.Context())
	require.NoError(t, err)
	// The betting window passes only as blocks come.
	testenv.Call(t, c.anvil, "evm_setIntervalMining", 1)
	return c
}

// on is the site as seen at one node.
func (c *trio) on(n *harness.Node) *site { return &site{t: c.t, Node: n} }

func (c *trio) others(n *harness.Node) []*harness.Node {
	return slices.DeleteFunc(slices.Clone(c.nodes), func(other *harness.Node) bool { return other == n })
}

func (c *trio) held(kind string, nodes ...*harness.Node) (count int) {
	for _, n := range nodes {
		count += int(c.on(n).metric(`chessbots_leases\{kind="` + kind + `"\}`))
	}
	return count
}

func (c *trio) holder(kind string) *harness.Node {
	n := c.nodes[slices.IndexFunc(c.nodes, func(n *harness.Node) bool { return c.held(kind, n) > 0 })]
	require.Positive(c.t, c.on(n).metric("chessbots_games_live"))
	return n
}

func (c *trio) requireAChallengeWorksOnceAnywhere() {
	post := func(n *harness.Node, path string, body map[string]string) (int, []byte) {
		encoded, _ := json.Marshal(body)
		response, err := http.Post(n.URL+"/api/auth/"+path, "application/json", strings.NewReader(string(encoded)))
		require.NoError(c.t, err)
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		require.NoError(c.t, err)
		return response.StatusCode, answer
	}
	wallet := devchain.Address(firstPlayer).Hex()
	var challenge client.Challenge
	_, answer := post(c.nodes[0], "challenge", map[string]string{"wallet": wallet})
	require.NoError(c.t, json.Unmarshal(answer, &challenge))
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), devchain.Key(firstPlayer))
	require.NoError(c.t, err)
	for i, want := range []int{http.StatusOK, http.StatusUnauthorized, http.StatusUnauthorized} {
		status, answer := post(c.nodes[(i+1)%3], "verify", map[string]string{"wallet": wallet, "nonce": challenge.Nonce, "signature": fmt.Sprintf("%x", signature)})
		require.Equal(c.t, want, status, "%s", answer)
	}
}

// begin starts the tournaments, and checks what everyone hears while nothing fails.
func (c *trio) begin() {
	t, agents := c.t, c.playersWith(3*funds)
	var created []client.Tournament
	for i := range 3 {
		one, err := client.New(c.nodes[i].URL, devchain.Key(owner)).CreateTournament(t.Context(), client.NewTournament{Tier: "legends", MaxPlayers: new(4)})
		require.NoError(t, err)
		created, c.tournaments = append(created, one), append(c.tournaments, one.ID)
		c.games = append(c.games, fmt.Sprintf("t%d-r1-g0", one.ID), fmt.Sprintf("t%d-r1-g1", one.ID))
	}
	var audience []*spectator
	for _, n := range c.nodes {
		audience = append(audience, watch(t, n.URL, c.tournaments))
	}
	for _, agent := range agents {
		c.field.play(t, agent.Client)
	}
	for _, one := range created {
		nodetest.Enter(t, one, agents...)
	}
	c.awaitMoves()
	for i, n := range c.nodes {
		require.Equal(t, 1, c.held("tournament", n), "the tournaments are spread")
		c.requireOrder(audience[i], "round:paired 1", "game:started 1", "game:started 1")
	}
	c.field.mu.Lock()
	defer c.field.mu.Unlock()
	require.Len(t, c.field.heard, 2*len(c.games))
	for who, counts := range c.field.heard {
		for i, count := range counts {
			require.Equal(t, i, count, "%s heard %v", who, counts)
		}
	}
}

func (c *trio) requireOrder(s *spectator, want ...string) {
	c.t.Helper()
	for _, id := range c.tournaments {
		var heard []string
		testenv.Until(c.t, "the spectator has heard of the rounds", func() bool {
			s.mu.Lock()
			defer s.mu.Unlock()
			heard = slices.Clone(s.order[id])
			return len(heard) >= len(want)
		})
		require.Equal(c.t, want, heard)
	}
}

// awaitMoves waits until both players of every game have moved again.
func (c *trio) awaitMoves() {
	before := map[string]int{}
	for _, id := range c.games {
		before[id] = c.field.plies(id)
	}
	for _, id := range c.games {
		testenv.Until(c.t, id+" goes on", func() bool { return c.field.plies(id) >= before[id]+3 })
	}
}

// through takes a node out of rotation for a fault, which spectators at the other nodes must not notice.
func (c *trio) through(victim *harness.Node, fault func()) {
	var audience []*spectator
	for _, n := range c.others(victim) {
		audience = append(audience, watch(c.t, n.URL, nil, c.games...))
	}
	c.front.out.Store(victim, true)
	fault()
	c.front.out.Delete(victim)
	c.awaitMoves()
	for _, s := range audience {
		c.requireEveryMoveOnce(s)
	}
}

func (c *trio) requireEveryMoveOnce(s *spectator) {
	for _, id := range c.games {
		s.requireEveryMoveOnce(c.t, id, c.field.plies(id))
	}
}

func (c *trio) awaitTakeover(victim *harness.Node) {
	failedAt, rest := time.Now(), c.others(victim)
	testenv.Until(c.t, "the others have its work", func() bool {
		hosted := c.on(rest[0]).metric("chessbots_games_live") + c.on(rest[1]).metric("chessbots_games_live")
		return int(hosted) == len(c.games) && c.held("sender", rest...) == 1 && c.held("indexer", rest...) == 1
	})
	c.t.Logf("taken over in %s", time.Since(failedAt).Round(100*time.Millisecond))
	require.Less(c.t, time.Since(failedAt), 15*time.Second)
}

// finish plays the tournaments out, and checks every acknowledged move, every clock and the audit.
func (c *trio) finish() {
	t := c.t
	var audience []*spectator
	for _, n := range c.nodes {
		audience = append(audience, watch(t, n.URL, c.tournaments))
	}
	c.field.resign.Store(true)
	for _, id := range c.tournaments {
		nodetest.AwaitStatus(t, c.URL, id, client.Completed)
		harness.Output(t, harness.Command(t, "verify", strconv.FormatInt(id, 10), "--rpc", c.anvil, "--contract", c.cfg.Contracts.Tournament, "--gateway", c.URL))
	}
	for _, s := range audience {
		c.requireOrder(s, "game:ended 1", "game:ended 1", "round:paired 2", "game:started 2", "game:started 2", "game:ended 2", "game:ended 2")
	}
	require.Zero(t, harness.Balance(t, c.cfg, c.cfg.Contracts.Tournament))
	c.field.mu.Lock()
	defer c.field.mu.Unlock()
	var dearest int64
	for _, id := range c.games {
		_, pgn := c.get("/api/game/" + id + "/pgn")
		game, err := rules.ParsePGN([]byte(pgn))
		require.NoError(t, err)
		require.Equal(t, rules.Resignation, game.Termination)
		for ply, move := range c.field.acknowledged[id] {
			require.Equal(t, move, game.Plies[ply].SAN, "%s, ply %d", id, ply)
		}
		for ply := 2; ply < len(game.Plies); ply++ {
			dearest = max(dearest, game.Plies[ply-2].ClockMs+int64(game.IncrementSeconds)*1000-game.Plies[ply].ClockMs)
		}
	}
	t.Logf("the dearest move cost %d ms", dearest)
	require.Less(t, dearest, int64(5500), "a takeover takes at least 6 s, and none may be on a clock")
}
