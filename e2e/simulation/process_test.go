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

// killSwitch kills a node at one of its effects: a write or a broadcast. A dead node has no more effects.
type killSwitch struct {
	mu sync.Mutex
	// The node dies at the effect that brings countdown to zero, before or after it.
	countdown int
	after     bool
	// killedAt is the kind of effect that it died at.
	killedAt string
}

// effect runs one effect, unless the node is dead, and reports whether the node lives to learn how it went.
func (k *killSwitch) effect(kind string, run func()) (alive bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.killedAt != "" {
		return false
	}
	k.countdown--
	if k.countdown == 0 {
		k.killedAt = kind
	}
	if k.killedAt == "" || k.after {
		run()
	}
	return k.killedAt == ""
}

// set arms the switch, or disarms it with a countdown of 0. It returns the kind of effect that last killed the node.
func (k *killSwitch) set(countdown int, after bool) (killedAt string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	killedAt = k.killedAt
	k.countdown, k.after, k.killedAt = countdown, after, ""
	return killedAt
}

// heartbeat marks the engine's own writes, which go by the wall clock and so are kept out of the count.
type heartbeat struct{}

// interceptEffects puts the kill switch between the node and both its store and its chain.
func (w *world) interceptEffects() {
	w.db.InterceptWrite = func(ctx context.Context, write func() error) (err error) {
		if ctx.Value(heartbeat{}) != nil {
			return write()
		}
		if !w.killSwitch.effect("write", func() { err = write() }) {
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
		if !w.killSwitch.effect("broadcast", func() { forward.ServeHTTP(answer, r) }) {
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

// process is one run of the node's process. Nothing in it outlasts a kill but what it stored or broadcast.
type process struct {
	sender       *outbox.Sender
	index        *indexer.Indexer
	engine       *play.Engine
	orchestrator *orchestrator.Orchestrator
	hosts        map[int64]*play.Host
	stop         func()
}

func (w *world) startProcess() {
	ctx, log := w.t.Context(), slog.New(slog.DiscardHandler)
	var err error
	w.sender, err = outbox.NewSender(ctx, w.chain, w.db, devchain.Key(0), log)
	require.NoError(w.t, err)
	w.index, err = indexer.New(ctx, w.chain, w.db, w.deployment, log)
	require.NoError(w.t, err)
	w.engine, err = play.New(ctx, w.db, log)
	require.NoError(w.t, err)
	w.orchestrator, err = orchestrator.New(ctx, orchestrator.Config{
		Deployment: w.deployment, Store: w.db, Index: w.index, Engine: w.engine, Sender: w.sender, Log: log,
		BettingWindow: 2 * time.Minute,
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
	beating, cancel := context.WithCancel(context.WithValue(ctx, heartbeat{}, true))
	var running sync.WaitGroup
	running.Go(func() { w.engine.Run(beating) })
	w.stop = func() {
		cancel()
		for _, host := range w.hosts {
			host.Close()
		}
		running.Wait()
	}
}
