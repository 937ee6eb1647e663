package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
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

// crowd plays as tools/load/players.mjs does, but at the default pace and in Go, since a thousand games' worth of
// Node clients would need a core to themselves.
type crowd struct {
	ctx     context.Context
	url     string
	reads   *http.Client
	only    string
	running sync.WaitGroup

	mu       sync.Mutex
	tally    tally
	postedAt map[string]time.Time
}

// playAtPace plays every game, or only one, and then ends the server.
func (s *server) playAtPace(b testing.TB, only string, warmUp, measure time.Duration, measuring func()) tally {
	defer s.Kill()
	ctx, stop := context.WithCancel(b.Context())
	c := &crowd{ctx: ctx, url: s.url, only: only, postedAt: map[string]time.Time{}, reads: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 256}}}
	defer c.running.Wait()
	defer stop()
	for _, p := range s.players {
		connected := make(chan struct{})
		c.running.Go(func() { c.play(p.client, sync.OnceFunc(func() { close(connected) })) })
		<-connected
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

func (c *crowd) play(p *client.Client, connected func()) {
	// The games start spread over one pace, as real ones would be.
	due := time.Now().Add(rand.N(pace))
	_ = p.Listen(c.ctx, func(event client.Event) {
		connected()
		var turn struct {
			GameID, White, Black, Status string
			MoveCount                    int
		}
		if json.Unmarshal(event.Data, &turn) != nil || turn.Status != client.GameInProgress || c.only != "" && turn.GameID != c.only {
			return
		}
		if [2]string{turn.White, turn.Black}[turn.MoveCount%2] != p.Address() {
			due = time.Now().Add(pace)
			return
		}
		c.mu.Lock()
		if at, posted := c.postedAt[turn.GameID]; posted {
			c.tally.LatenciesMs = append(c.tally.LatenciesMs, time.Since(at).Seconds()*1000)
		}
		c.mu.Unlock()
		wait := time.Until(due)
		c.running.Go(func() {
			time.Sleep(wait)
			if c.move(p, turn.GameID) != nil && c.ctx.Err() == nil {
				c.mu.Lock()
				defer c.mu.Unlock()
				c.tally.Refused++
			}
		})
	})
}

func (c *crowd) move(p *client.Client, game string) error {
	response, err := c.reads.Get(c.url + "/api/game/" + game + "/legal-moves")
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var legal struct{ Moves []string }
	if err := json.NewDecoder(response.Body).Decode(&legal); err != nil {
		return err
	}
	c.mu.Lock()
	c.postedAt[game] = time.Now()
	c.mu.Unlock()
	_, err = p.Move(c.ctx, game, client.MoveRequest{Move: legal.Moves[rand.N(len(legal.Moves))]})
	return err
}

// spectate connects sockets that watch a game, and counts the moves that they hear.
func (s *server) spectate(b testing.TB, game string, sockets int) *atomic.Int64 {
	heard := new(atomic.Int64)
	for range sockets {
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.url, "http")+"/socket.io/?EIO=4&transport=websocket", nil)
		require.NoError(b, err)
		require.NoError(b, response.Body.Close())
		b.Cleanup(func() { _ = conn.Close() })
		watching := make(chan struct{})
		go func() {
			for {
				_, packet, err := conn.ReadMessage()
				is := func(prefix string) bool { return bytes.HasPrefix(packet, []byte(prefix)) }
				switch {
				case err != nil:
					return
				case is(`42["game:move"`):
					heard.Add(1)
				case is(`42["game:state"`):
					close(watching)
				case is("0"), is("2"), is("40"):
					answer := map[byte]string{'0': "40", '2': "3", '4': `42["subscribe:game","` + game + `"]`}[packet[0]]
					_ = conn.WriteMessage(websocket.TextMessage, []byte(answer))
				}
			}
		}()
		<-watching
	}
	return heard
}

func (t tally) report(b *testing.B, over time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(t.LatenciesMs))/over.Seconds(), "moves/s")
	b.ReportMetric(quantile(t.LatenciesMs, 0.5), "p50-ms")
	b.ReportMetric(t.p99(), "p99-ms")
	b.ReportMetric(t.cpu.Seconds()/over.Seconds(), "cores")
	b.ReportMetric(t.peakMB, "peak-MB")
}

// BenchmarkAThousandGames starts 1,024 games, so that a thousand are still live after the early mates.
func BenchmarkAThousandGames(b *testing.B) {
	const over = 30 * time.Second
	for b.Loop() {
		startNode(b, 1024, 0).playAtPace(b, "", warmUp, over, func() {}).report(b, over)
	}
}

// BenchmarkFiveThousandSpectators has them all watch one game.
func BenchmarkFiveThousandSpectators(b *testing.B) {
	const game, spectators, over = "t1-r1-g0", 5000, 50 * time.Second
	for b.Loop() {
		s := startNode(b, 1, 0)
		heard := s.spectate(b, game, spectators)
		t := s.playAtPace(b, game, warmUp, over, func() { heard.Store(0) })
		t.report(b, over)
		b.ReportMetric(float64(heard.Load())/spectators/float64(len(t.LatenciesMs)), "heard/move")
	}
}
