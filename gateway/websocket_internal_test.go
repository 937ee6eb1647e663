package gateway

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPacketsOfEveryLengthArriveWhole(t *testing.T) {
	lengths := []int{1, 125, 126, 127, 65_535, 65_536, 200_000}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := acceptWebSocket(w, r)
		if !assert.NoError(t, err) {
			return
		}
		defer conn.Close()
		l := idleListener("", nil)
		for _, length := range lengths {
			l.write([]byte(strings.Repeat("x", length)))
		}
		l.buffers.moveToWebSocket(conn.NetConn())
		_, _, _ = conn.ReadMessage()
	}))
	defer server.Close()
	conn, response, err := websocket.DefaultDialer.Dial("ws"+server.URL[len("http"):], nil)
	require.NoError(t, err)
	defer response.Body.Close()
	defer conn.Close()
	for _, length := range lengths {
		kind, packet, err := conn.ReadMessage()
		require.NoError(t, err)
		require.Equal(t, websocket.TextMessage, kind)
		require.Equal(t, strings.Repeat("x", length), string(packet))
	}
}

func TestASocketIsPingedAndDroppedIfItDoesNotAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, pings := idleListener("", nil), new(pinger)
		pings.start(l, false)
		after := func(d time.Duration) int {
			time.Sleep(d)
			synctest.Wait()
			l.buffers.mu.Lock()
			defer l.buffers.mu.Unlock()
			return len(l.buffers.queue)
		}
		require.Equal(t, 0, after(24*time.Second))
		require.Equal(t, 1, after(20*time.Second))
		pings.ponged()
		require.Equal(t, 1, after(24*time.Second))
		require.Equal(t, 2, after(20*time.Second))
		after(time.Second)
		require.True(t, l.buffers.isClosed())
	})
}
