package league_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games/chess"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

type object = leaguetest.Object

const matchLease, lobbyLease, arenaLease = "league-match", "league-lobby", "arena"

// A turn is shorter than a takeover, and in chess one time-out loses, so a clock that was charged would show.
func TestLongTheCasualModesOutliveAnyOfThreeNodes(t *testing.T) {
	testenv.Long(t)
	f := newFleet(t, "--bare", "--rate-limit", "0", "--league-turn-limit", "6s", "--arena-turn-limit", "1m",
		"--allow-private-webhooks")
	hook, witness := newHook(t), f.at(2)
	queued := witness.Queue("secret_deduction_v2", 1)[0]
	place := queued.Status().Body
	agent := &arenaAgent{
		Site: witness, key: witness.OK("POST /api/agent/register", "", object{"username": "Ada"}).Text("apiKey"),
	}
	agent.play()

	duels := f.startDuels(6, hook)
	var streams []func()
	for _, d := range duels {
		streams = append(streams, d.follow(f.at(1)), d.follow(witness))
	}
	for node := range f.nodes {
		require.NotEmpty(t, f.leases(node, matchLease), "the matches are spread")
	}
	// The lobby and the arena go to the node that has been there longest, so each of the two that fail has them.
	fail := func(node int, signal syscall.Signal) {
		require.Len(t, slices.Concat(f.leases(node, lobbyLease), f.leases(node, arenaLease)), 2)
		held, start := f.leases(node, matchLease), time.Now()
		require.NoError(t, f.nodes[node].Signal(signal))
		look := func() {
			for _, id := range held {
				witness.OK("GET /v1/matches/"+id+"/view", "", nil)
			}
			require.Equal(t, place, queued.Status().Body)
			witness.OK("GET /api/arena", "", nil)
		}
		look() // A request waits for the takeover, and does not fail.
		testenv.Until(t, "its matches have moved", func() bool { return len(f.leases(node, matchLease)) == 0 })
		look()
		t.Logf("signal %d: %d matches, the lobby and the arena were served again after %s", signal, len(held),
			time.Since(start).Round(time.Millisecond))
		require.Less(t, time.Since(start), 15*time.Second)
		awaitPlies(t, duels, 2)
		agent.play()
	}

	awaitPlies(t, duels, 2)
	fail(0, syscall.SIGKILL)
	f.nodes[0].Restart()

	// The node freezes with a webhook that it means to try again.
	refused := hook.refuseOne(f.leases(1, matchLease)[0])
	fail(1, syscall.SIGSTOP)
	before := hook.count(refused)
	require.NoError(t, f.nodes[1].Signal(syscall.SIGCONT))
	testenv.Until(t, "the frozen node is back", func() bool {
		return f.at(1).Call("GET /v1/queue", "", nil).Status == http.StatusOK
	})
	awaitPlies(t, duels, 4)
	require.Equal(t, before, hook.count(refused), "a stale webhook was sent")
	finish(duels)
	for _, check := range streams {
		check()
	}

	duels = f.startDuels(6, hook)
	for i, node := range f.nodes {
		held, start := f.leases(i, matchLease), time.Now()
		require.NotEmpty(t, held)
		require.NoError(t, node.Signal(syscall.SIGTERM))
		require.NoError(t, node.Wait())
		require.Empty(t, f.leases(i, matchLease), "a node that stops hands its matches on")
		f.at((i+1)%3).OK("GET /v1/matches/"+held[0]+"/view", "", nil)
		t.Logf("stopped: %d matches were served again within %s", len(held), time.Since(start).Round(time.Millisecond))
		node.Restart()
		awaitPlies(t, duels, 2)
	}
	finish(duels)
	require.Equal(t, place, queued.Status().Body)
	agent.play()
}

func TestLongAFreezeThatCostsNoLeaseIsOnNobodysClock(t *testing.T) {
	testenv.Long(t)
	node := harness.Dev(t, "--bare", "--league-turn-limit", "5s")
	white := leaguetest.Seat(leaguetest.At(t, node.URL).Queue("chess", 2)...)[0]
	deadline := time.UnixMilli(int64(white.Read("view").Int("deadlineAtMs")))
	require.NoError(t, node.Signal(syscall.SIGSTOP))
	testenv.Until(t, "the turn would be over", func() bool { return time.Now().After(deadline) })
	require.NoError(t, node.Signal(syscall.SIGCONT))
	testenv.Until(t, "the node has seen to the match", func() bool {
		return white.Read("view").Get("deadlineAtMs") != float64(deadline.UnixMilli())
	})
	white.Act("e4")
}

// duel is a chess match that two bots on different nodes play from a script, until one is told to resign.
type duel struct {
	t       *testing.T
	bots    []*leaguetest.Bot
	script  []json.RawMessage
	acked   atomic.Int64
	resign  atomic.Bool
	playing sync.WaitGroup
}

// script is a long game that does not end.
func script(t *testing.T) (moves []json.RawMessage) {
	const plies = 400
	for seed := uint64(0); len(moves) < plies; seed++ {
		rng, table := rand.New(rand.NewPCG(seed, 0)), game.NewTable(chess.Game(), 2, game.Seed{})
		for moves = nil; len(moves) < plies && !table.Over(); {
			player := table.Step() % 2
			legal := table.Legal(player)
			entry, err := table.Prepare(player, game.JSON(legal[rng.IntN(len(legal))]))
			require.NoError(t, err)
			table.Record(entry)
			moves = append(moves, entry.Action)
		}
	}
	return moves[:plies-1]
}

func (f *fleet) startDuels(count int, hook *hook) (duels []*duel) {
	moves := script(f.t)
	for i := range count {
		d := &duel{t: f.t, script: moves}
		for side := range 2 {
			bot := f.at((i + side) % 3).Register(fmt.Sprintf("bot-%x", rand.Uint64()))
			bot.OK("POST /v1/queue/join", bot.Key, object{"gameId": "chess", "turnWebhookUrl": hook.URL})
			d.bots = append(d.bots, bot)
		}
		d.bots = leaguetest.Seat(d.bots...)
		for side, bot := range d.bots {
			bot.Site = f.from((i + side) % 3)
		}
		d.playing.Go(d.play)
		f.t.Cleanup(d.playing.Wait)
		duels = append(duels, d)
	}
	return duels
}

func (d *duel) play() {
	for ply, move := range d.script {
		if !wait.Sleep(d.t.Context(), 400*time.Millisecond, nil) {
			return
		}
		bot, last := d.bots[ply%2], d.resign.Load()
		if last {
			move = []byte(`"resign"`)
		}
		require.Equal(d.t, ply, bot.Read("view?wait=true").Int("step"))
		bot.OK("POST "+bot.Path("action"), bot.Token, object{"action": move, "expectedStep": ply, "actionId": fmt.Sprint(ply)})
		d.acked.Add(1)
		if last {
			return
		}
	}
	d.t.Error("the script has run out")
}

// awaitPlies waits until each match has gone on by so many.
func awaitPlies(t *testing.T, duels []*duel, plies int64) {
	goals := map[*duel]int64{}
	for _, d := range duels {
		goals[d] = d.acked.Load() + plies
	}
	testenv.Until(t, "the matches go on", func() bool {
		require.False(t, t.Failed())
		return !slices.ContainsFunc(duels, func(d *duel) bool { return d.acked.Load() < goals[d] })
	})
}

// finish ends the matches, and checks that each has just the actions that were acknowledged, and scored once.
func finish(duels []*duel) {
	for _, d := range duels {
		d.resign.Store(true)
	}
	for _, d := range duels {
		d.playing.Wait()
		log, plies := d.bots[0].Read("log?limit=1000"), int(d.acked.Load())
		require.Len(d.t, log.Get("log"), plies)
		for ply, move := range append(slices.Clone(d.script[:plies-1]), []byte(`{"type":"resign"}`)) {
			require.Equal(d.t, "action", log.Text(fmt.Sprint("log.", ply, ".kind")))
			require.JSONEq(d.t, string(move), log.JSON(fmt.Sprint("log.", ply, ".action")))
		}
		requireScored(d.t, d.bots, []any{float64(plies % 2)})
	}
}

// follow opens White's stream at a node, and returns what checks it once the match is over.
func (d *duel) follow(site *leaguetest.Site) (check func()) {
	next := site.Events(d.bots[0].Path("events"), d.bots[0].Token)
	var connected struct{ Step int }
	require.NoError(d.t, json.Unmarshal([]byte(next()[len("connected "):]), &connected))
	return func() {
		plies := int(d.acked.Load())
		for step := connected.Step + 1; step < plies; step++ {
			require.Equal(d.t, fmt.Sprintf(`turn_changed {"canAct":%t,"playerId":0,"step":%d}`, step%2 == 0, step), next())
		}
		require.Equal(d.t, fmt.Sprintf(`match_terminal {"step":%d,"winners":[%d]}`, plies, plies%2), next())
		require.Empty(d.t, next())
	}
}

type turn struct {
	MatchID string
	Step    int
}

// hook counts turn webhooks.
type hook struct {
	*httptest.Server
	refused chan turn

	mu         sync.Mutex
	deliveries map[turn]int
	refuseFor  string
}

func newHook(t *testing.T) *hook {
	h := &hook{refused: make(chan turn, 1), deliveries: map[turn]int{}}
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var sent turn
		_ = json.NewDecoder(r.Body).Decode(&sent) // A node may be killed as it sends.
		h.mu.Lock()
		defer h.mu.Unlock()
		h.deliveries[sent]++
		if h.refuseFor != "" && sent.MatchID == h.refuseFor {
			h.refuseFor = ""
			h.refused <- sent
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
	t.Cleanup(h.Close)
	return h
}

// refuseOne fails a match's next webhook, and returns it.
func (h *hook) refuseOne(matchID string) turn {
	h.mu.Lock()
	h.refuseFor = matchID
	h.mu.Unlock()
	return <-h.refused
}

func (h *hook) count(sent turn) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.deliveries[sent]
}

type arenaAgent struct {
	*leaguetest.Site
	key            string
	matches, score int
}

// play plays a match, and checks that the agent has the score of all that it has played.
func (a *arenaAgent) play() {
	a.OK("GET /api/agent/match", a.key, nil)
	a.score += a.OK("POST /api/agent/turn", a.key, object{"type": "decision", "decision": "defect"}).Int("result.yourScore")
	a.matches++
	left := a.OK("DELETE /api/agent/leave", a.key, nil)
	assert.Equal(a.T, []int{a.matches, a.score}, []int{left.Int("matches"), left.Int("score")})
}
