package serve_test

import (
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const (
	floodFor     = 40 * time.Second
	slowClients  = 9000
	floodSockets = 4000
)

// This test runs alone, as it takes all the processor that there is.
func TestLongPlayersMoveThroughAFloodFromTheirOwnAddress(t *testing.T) {
	testenv.Long(t)
	s := newSite(t)
	s.serveQuickly("--move-interval", "1s")
	agents := s.players()
	nodetest.Play(t, wander(600), agents...)
	nodetest.Enter(t, nodetest.Create(t, s.URL, "legends", 4), agents...)
	s.awaitPlies("t1-r1-g0", 2)
	movesBefore := s.metric("chessbots_move_seconds_count")

	ctx, stop := context.WithTimeout(t.Context(), floodFor)
	var flood sync.WaitGroup
	defer flood.Wait()
	defer stop()
	repeat := func(times int, do func()) {
		flood.Go(func() {
			for i := 0; i < times && ctx.Err() == nil; i++ {
				do()
			}
		})
	}
	var refused atomic.Int64
	anonymous := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 8}}
	for _, path := range []string{"/api/config", "/api/tournaments", "/api/nothing", "/socket.io/?EIO=4&transport=polling"} {
		repeat(1_000_000, func() {
			if response, err := anonymous.Get(s.URL + path); err == nil {
				_, _ = io.Copy(io.Discard, response.Body)
				_ = response.Body.Close()
				if response.StatusCode == http.StatusTooManyRequests {
					refused.Add(1)
				}
			}
		})
	}
	host := strings.TrimPrefix(s.URL, "http://")
	opened := 0
	repeat(1_000_000, func() {
		url := "ws://" + host + "/socket.io/?EIO=4&transport=websocket"
		conn, response, err := websocket.DefaultDialer.DialContext(ctx, url, nil)
		if response != nil {
			_ = response.Body.Close()
		}
		if err != nil {
			time.Sleep(time.Millisecond)
			return
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		_ = conn.WriteMessage(websocket.TextMessage, []byte("40"))
		opened++
		if opened == floodSockets {
			<-ctx.Done()
		}
	})
	repeat(slowClients, func() {
		if conn, err := net.Dial("tcp", host); err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			_, _ = io.WriteString(conn, "POST /api/auth/challenge HTTP/1.1\r\nHost: x\r\nContent-Length: 9000\r\n\r\n{")
		}
	})

	var mostMemory, mostSockets, mostFiles float64
	for ; ctx.Err() == nil; time.Sleep(time.Second) {
		mostMemory = max(mostMemory, s.metric("process_resident_memory_bytes"))
		mostSockets = max(mostSockets, s.metric("chessbots_sockets_open"))
		mostFiles = max(mostFiles, s.metric("process_open_fds"))
	}
	moves := s.metric("chessbots_move_seconds_count") - movesBefore
	t.Logf("%.0f moves, %d requests refused, at most %.0f MB, %.0f sockets and %.0f files",
		moves, refused.Load(), mostMemory/1e6, mostSockets, mostFiles)
	require.Positive(t, refused.Load())
	require.Greater(t, moves, floodFor.Seconds(), "a quarter of what two games make at full pace")
	require.Less(t, mostSockets, 1100.0)
	require.Less(t, mostMemory, 1e9)
}
