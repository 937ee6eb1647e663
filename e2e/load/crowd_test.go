package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
)

// pace is the node's default. The players keep to it themselves, so that no latency includes a wait for it.
const pace = time.Second

// crowd plays as tools/load/players.mjs does, but at the default pace. It shares the machine with the node, so it speaks
// to bare connections: a thousand games' worth of real clients would leave the node less than a core.
type crowd struct {
	ctx     context.Context
	only    string
	running sync.WaitGroup

	mu       sync.Mutex
	tally    tally
	postedAt map[string]time.Time
}

// playAtPace plays every game, or only one, and then ends the server.
func (s *server) playAtPace(b testing.TB, only string, warmUp, measure time.Duration, measuring func()) tally {
	ctx, stop := context.WithCancel(b.Context())
	c := &crowd{ctx: ctx, only: only, postedAt: map[string]time.Time{}}
	defer c.running.Wait()
	defer s.Kill()
	defer stop()
	for _, p := range s.players {
		s.listen(b, `{"token":"`+p.Token+`"}`, c.player(p.Wallet, s.dial(b, p.Token)))
	}
	time.Sleep(warmUp)
	c.mu.Lock()
	c.tally = tally{}
	c.mu.Unlock()
	measuring()
	before := cpu(b, s.PID())
	time.Sleep(measure)
	c.mu.Lock()
	defer c.mu.Unlock()
	t := c.tally
	t.cpu, t.peakMB = cpu(b, s.PID())-before, peakMB(b, s.PID())
	require.NotEmpty(b, t.LatenciesMs)
	require.Zero(b, t.Refused)
	return t
}

// player starts a player, and returns what hears its events.
func (c *crowd) player(wallet string, api *line) func(event []byte) {
	type turn struct {
		game string
		due  time.Time
	}
	turns := make(chan turn, 1)
	c.running.Go(func() {
		for {
			select {
			case t := <-turns:
				time.Sleep(time.Until(t.due))
				if c.move(api, t.game) != nil {
					c.mu.Lock()
					c.tally.Refused++
					c.mu.Unlock()
				}
			case <-c.ctx.Done():
				return
			}
		}
	})
	// The games start spread over one pace, as real ones would be.
	due := time.Now().Add(rand.N(pace))
	return func(event []byte) {
		game := text(event, "gameId")
		if text(event, "status") != client.GameInProgress || c.only != "" && game != c.only {
			return
		}
		if whiteMoves := strings.Contains(text(event, "fen"), " w "); whiteMoves != (text(event, "white") == wallet) {
			due = time.Now().Add(pace)
			return
		}
		c.mu.Lock()
		if at, posted := c.postedAt[game]; posted {
			c.tally.LatenciesMs = append(c.tally.LatenciesMs, time.Since(at).Seconds()*1000)
		}
		c.mu.Unlock()
		turns <- turn{game, due}
	}
}

func (c *crowd) move(api *line, game string) error {
	answer, err := api.ask("GET", "/api/game/"+game+"/legal-moves", "")
	if err != nil {
		return err
	}
	var legal struct{ Moves []string }
	if err := json.Unmarshal(answer, &legal); err != nil {
		return err
	}
	c.mu.Lock()
	c.postedAt[game] = time.Now()
	c.mu.Unlock()
	_, err = api.ask("POST", "/api/game/"+game+"/move", `{"move":"`+legal.Moves[rand.N(len(legal.Moves))]+`"}`)
	return err
}

// spectate connects sockets that watch a game, and counts the moves that they hear.
func (s *server) spectate(b testing.TB, game string, sockets int) *atomic.Int64 {
	heard := new(atomic.Int64)
	for range sockets {
		watching := make(chan struct{})
		socket := s.listen(b, "", func(event []byte) {
			if bytes.HasPrefix(event, []byte(`["game:move"`)) {
				heard.Add(1)
			} else if bytes.HasPrefix(event, []byte(`["game:state"`)) {
				close(watching)
			}
		})
		require.NoError(b, socket.WriteMessage(websocket.TextMessage, []byte(`42["subscribe:game","`+game+`"]`)))
		<-watching
	}
	return heard
}

// report prints each run, and reports their medians.
func report(b *testing.B, over time.Duration, runs []tally) {
	for _, t := range runs {
		fmt.Printf("%.0f moves/s, p99 %.1f ms\n", t.perSecond(over), t.p99())
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(runs, func(t tally) float64 { return t.perSecond(over) }), "moves/s")
	b.ReportMetric(median(runs, func(t tally) float64 { return quantile(t.LatenciesMs, 0.5) }), "p50-ms")
	b.ReportMetric(median(runs, tally.p99), "p99-ms")
	b.ReportMetric(median(runs, func(t tally) float64 { return t.cpu.Seconds() / over.Seconds() }), "cores")
	b.ReportMetric(median(runs, func(t tally) float64 { return t.peakMB }), "peak-MB")
}

// BenchmarkAThousandGames starts 1,056 games, so that they make 2,000 moves a second after the early mates and with
// the time that each move takes.
func BenchmarkAThousandGames(b *testing.B) {
	const over = 30 * time.Second
	var runs []tally
	for b.Loop() {
		run := newScope(b)
		runs = append(runs, startNode(run, 1056, 0).playAtPace(run, "", warmUp, over, func() {}))
		run.end()
	}
	report(b, over, runs)
}

// BenchmarkFiveThousandSpectators has them all watch one game.
func BenchmarkFiveThousandSpectators(b *testing.B) {
	const game, spectators, over = "t1-r1-g0", 5000, 50 * time.Second
	var runs []tally
	for b.Loop() {
		run := newScope(b)
		s := startNode(run, 1, 0)
		heard := s.spectate(run, game, spectators)
		t := s.playAtPace(run, game, warmUp, over, func() { heard.Store(0) })
		require.InDelta(b, len(t.LatenciesMs), float64(heard.Load())/spectators, 2, "each spectator hears each move")
		runs = append(runs, t)
		run.end()
	}
	report(b, over, runs)
}
