package arena

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/arena/field"
	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
)

// rig is an arena behind a real HTTP server, on pipes and a fake clock. Its field is still until a test moves it.
type rig struct {
	*Arena
	t      *testing.T
	client *http.Client
	stop   func()
	// dealt is the arena's own strategyWith.
	dealt func(resident, agent *player) resident.Strategy
}

func inArena(t *testing.T, test func(*testing.T, *rig)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, start(t, storetest.Open(t), 0)) })
}

func start(t *testing.T, db *store.Store, rateLimit int, adjust ...func(*Config)) *rig {
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	member, err := cluster.Join(t.Context(), cluster.Config{Store: db, Log: log, Alone: true})
	require.NoError(t, err)
	cfg := Config{Store: db, Cluster: member, Agents: gateway{}, TurnLimit: DefaultTurnLimit, Log: log}
	for _, change := range adjust {
		change(&cfg)
	}
	host, err := newHost(t.Context(), cfg, func() uint64 { return 7 })
	require.NoError(t, err)
	synctest.Wait()
	ctx, cancel := context.WithCancel(context.Background())
	mux, pipes := http.NewServeMux(), make(listener)
	require.NoError(t, host.Mount(ctx, mux, Serving{PublicURL: "https://Chess.example.org:8443/club", RateLimit: rateLimit}))
	// The time-outs are the node's.
	server := &http.Server{Handler: mux, ReadTimeout: 20 * time.Second, WriteTimeout: 2 * time.Minute}
	r := &rig{
		Arena: host.arena.Load(), t: t, client: &http.Client{
			Transport: &http.Transport{DialContext: pipes.dial, DisableKeepAlives: true},
		},
	}
	// A test picks its opponent by the strategy that the cast gives it.
	r.dealt, r.strategyWith = r.strategyWith, func(p, _ *player) resident.Strategy { return p.script.Strategy }
	r.still()
	var running sync.WaitGroup
	running.Go(func() { _ = server.Serve(pipes) })
	r.stop = sync.OnceFunc(func() {
		cancel()
		member.Close()
		assert.NoError(t, server.Shutdown(context.Background()))
		running.Wait()
	})
	t.Cleanup(r.stop)
	synctest.Wait()
	return r
}

type listener chan net.Conn

func (l listener) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	l <- server
	return client, nil
}

func (l listener) Accept() (net.Conn, error) {
	if conn, ok := <-l; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (l listener) Close() error {
	close(l)
	return nil
}

func (listener) Addr() net.Addr { return &net.TCPAddr{} }

func (r *rig) still() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, p := range r.places {
		*p.particle = field.Particle{X: float64(10 + 7*i), Y: float64(100 + 100*(i%4))}
	}
}

// collide has two players on the field bump into each other.
func (r *rig) collide(names ...string) {
	synctest.Wait()
	r.still()
	r.mu.Lock()
	for i, name := range names {
		at := slices.IndexFunc(r.places, func(p *place) bool { return p.occupant().name == name })
		*r.places[at].particle = field.Particle{X: float64(400 + 9*i), Y: 550, VX: 0.01 * float64(1-i)}
	}
	r.mu.Unlock()
	r.pass(tick)
}

func (r *rig) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// first names the first resident with a strategy.
func first(strategy resident.Strategy) string {
	cast := resident.Cast()
	return cast[slices.IndexFunc(cast, func(r resident.Resident) bool { return r.Strategy == strategy })].Name
}

type object = map[string]any

// response is a request, which may still be waiting for its answer.
type response struct {
	t      *testing.T
	done   chan struct{}
	hangUp func()
	code   int
	header http.Header
	text   string
}

// send makes a request such as "GET /path", and returns when it has been answered or has to wait.
func (r *rig) send(route, key, body string) *response {
	method, path, _ := strings.Cut(route, " ")
	ctx, cancel := context.WithCancel(r.t.Context())
	request, err := http.NewRequestWithContext(ctx, method, "http://arena"+path, strings.NewReader(body))
	require.NoError(r.t, err)
	request.Header.Set("Authorization", "Bearer "+key)
	res := &response{t: r.t, done: make(chan struct{}), hangUp: func() { cancel(); synctest.Wait() }}
	go func() {
		defer close(res.done)
		answer, err := r.client.Do(request)
		if err != nil {
			res.text = err.Error()
			return
		}
		defer answer.Body.Close()
		text, _ := io.ReadAll(answer.Body)
		res.code, res.header, res.text = answer.StatusCode, answer.Header, string(text)
	}()
	synctest.Wait()
	return res
}

func (r *response) waiting() bool {
	select {
	case <-r.done:
		return false
	default:
		return true
	}
}

// expect returns the body of an answer that has already come.
func (r *response) expect(code int) (body object) {
	r.t.Helper()
	require.False(r.t, r.waiting(), "the request is still waiting")
	require.Equal(r.t, code, r.code, r.text)
	require.NoError(r.t, json.Unmarshal([]byte(r.text), &body))
	return body
}

func (r *response) ok() object {
	r.t.Helper()
	return r.expect(http.StatusOK)
}

func (r *response) is(expected string) {
	r.t.Helper()
	r.ok()
	require.JSONEq(r.t, expected, r.text)
}

type bot struct {
	*rig
	name, key string
}

func (r *rig) bot(name string) *bot {
	return &bot{r, name, r.send("POST /api/agent/register", "", `{"username":"`+name+`"}`).ok()["apiKey"].(string)}
}

func (b *bot) call(route, body string) *response {
	return b.send(route+"?username="+b.name, b.key, body)
}
func (b *bot) seek() *response            { return b.call("GET /api/agent/match", "") }
func (b *bot) turn(body string) *response { return b.call("POST /api/agent/turn", body) }
func (b *bot) quit() *response            { return b.call("DELETE /api/agent/leave", "") }
func (b *bot) state() object              { return b.call("GET /api/agent/status", "").ok() }

func (b *bot) say(text string) *response {
	return b.turn(string(game.JSON(object{"type": "message", "content": text})))
}

func (b *bot) decide(decision string) *response {
	return b.turn(`{"type":"decision","decision":"` + decision + `"}`)
}

// meet brings the bot to its first turn with a resident.
func (b *bot) meet(name string) object {
	waiting := b.seek()
	b.collide(b.name, name)
	return waiting.ok()
}

// play plays a whole match with a resident, and returns what the resident decided.
func (b *bot) play(name, decision string) any {
	b.meet(name)
	return b.decide(decision).ok()["result"].(object)["theirDecision"]
}

// pair has two agents meet. It is the opener's turn, and the other's request for a match is still waiting.
func (r *rig) pair(a, b *bot) (opener, other *bot, opening, waiting *response) {
	forA, forB := a.seek(), b.seek()
	r.collide(a.name, b.name)
	if forA.waiting() {
		return b, a, forB, forA
	}
	return a, b, forA, forB
}

func quoted(text string) string { return string(game.JSON(text)) }
