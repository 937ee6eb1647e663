package cluster

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// slowNode answers a call after as long as the call asks.
func slowNode(t *testing.T) *Cluster {
	c := &Cluster{cfg: Config{Log: slog.New(slog.DiscardHandler)}, secret: "secret", open: t.Context()}
	c.operations = map[string]operation{"sleep": func(_ context.Context, call message) (any, error) {
		time.Sleep(time.Duration(call.Epoch))
		return true, nil
	}}
	return c
}

func sleepAt(t *testing.T, server *httptest.Server) func(time.Duration) error {
	t.Cleanup(server.Close)
	p := &peer{url: server.URL, secret: "secret", ctx: t.Context()}
	return func(d time.Duration) error {
		return p.call(t.Context(), message{Operation: "sleep", Epoch: int64(d)}, nil, new(bool))
	}
}

func TestALinkThatHasGoneSilentIsReplaced(t *testing.T) {
	t.Parallel()
	node := slowNode(t)
	var dialled atomic.Bool
	sleep := sleepAt(t, httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if dialled.Swap(true) {
			node.ServeHTTP(w, r)
			return
		}
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if assert.NoError(t, err) {
			<-t.Context().Done()
			_ = conn.Close()
		}
	})))
	require.ErrorIs(t, sleep(0), ErrUnreachable)
	require.NoError(t, sleep(0))
}

func TestALinkOutlastsACallThatWaitsLong(t *testing.T) {
	t.Parallel()
	require.NoError(t, sleepAt(t, httptest.NewServer(slowNode(t)))(silentWithin+time.Second))
}
