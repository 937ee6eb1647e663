package simulation_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/orchestrator"
)

var errKilled = errors.New("killed")

// fuse kills a node at one of its effects: a write or a broadcast. A dead node has no more effects.
type fuse struct {
	mu sync.Mutex
	// The node dies at the effect that brings countdown to zero, before or after it.
	countdown int
	after     bool
	// blewAt is the kind of effect that it died at.
	blewAt string
}

// effect runs one effect, unless the node is dead, and reports whether the node lives to learn how it went.
func (f *fuse) effect(kind string, run func()) (alive bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.blewAt != "" {
		return false
	}
	if f.countdown--; f.countdown == 0 {
		f.blewAt = kind
	}
	if f.blewAt == "" || f.after {
		run()
	}
	return f.blewAt == ""
}

func (f *fuse) set(countdown int, after bool) (blewAt string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	blewAt = f.blewAt
	f.countdown, f.after, f.blewAt = countdown, after, ""
	return blewAt
}

// heartbeat marks the engine's own writes, which go by the wall clock and so are kept out of the count.
type heartbeat struct{}

// wire puts the fuse between the node and both its store and its chain.
func (w *world) wire() {
	w.db.InterceptWrite = func(ctx context.Context, write func() error) (err error) {
		if ctx.Value(heartbeat{}) != nil {
			return write()
		}
		if !w.fuse.effect("write", func() { err = write() }) {
			return errKilled
		}
		return err
	}
	target, err := url.Parse(w.anvil)
	require.NoError(w.t, err)
	forward := httputil.NewSingleHostReverseProxy(target)
	proxy := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if !bytes.Contains(body, []byte("eth_sendRawTransaction")) {
			forward.ServeHTTP(reply, r)
			return
		}
		answer := httptest.NewRecorder()
		if !w.fuse.effect("broadcast", func() { forward.ServeHTTP(answer, r) }) {
			http.Error(reply, "killed", http.StatusBadRequest)
			return
		}
		_, _ = answer.Body.WriteTo(reply)
	}))
	w.t.Cleanup(proxy.Close)
	w.chain, err = chain.Dial(w.t.Context(), proxy.URL, 1)
	require.NoError(w.t, err)
	w.t.Cleanup(w.chain.Close)
}

// life is one run of the node's process. Nothing in it outlasts a kill but what it stored or broadcast.
type life struct {
	sender       *outbox.Sender
	index        *indexer.Indexer
	engine       *play.Engine
	orchestrator *orchestrator.Orchestrator
	hosts        map[int64]*play.Host
	end          func()
}

func (w *world) boot() {
	ctx, log := w.t.Context(), slog.New(slog.DiscardHandler)
	var err error
	w.sender, err = outbox.NewSender(ctx, w.chain, w.db, devchain.Key(0), log)
	require.NoError(w.t, err)
	w.index, err = indexer.New(ctx, w.chain, w.db, w.deployment, log)
	require.NoError(w.t, err)
	w.engine, err = play.New(ctx, w.db, log)
	require.NoError(w.t, err)
	w.orchestrator, err = orchestrator.New(ctx, orchestrator.Config{
		Deployment: w.deployment, Store: w.db, Index: w.index, Engine: w.engine, Sender: w.sender, Log: log, BettingWindow: 2 * time.Minute,
	})
	require.NoError(w.t, err)
	var prompts atomic.Int64
	w.engine.Subscribe(func(play.EventKind, *play.Game) { prompts.Add(1) })
	require.NoError(w.t, w.engine.Resume(ctx))
	w.hosts = map[int64]*play.Host{}
	for _, id := range []int64{played, refunded} {
		w.hosts[id], err = w.orchestrator.Host(ctx, id)
		require.NoError(w.t, err)
	}
	// Each game that is taken up writes once, by itself, which must not fall into the next step's count.
	for prompts.Load() < int64(len(w.engine.AllLive())) {
		time.Sleep(time.Millisecond)
	}
	beating, stop := context.WithCancel(context.WithValue(ctx, heartbeat{}, true))
	var running sync.WaitGroup
	running.Go(func() { w.engine.Run(beating) })
	w.end = func() {
		stop()
		for _, host := range w.hosts {
			host.Close()
		}
		running.Wait()
	}
}
