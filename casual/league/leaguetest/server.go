// Package leaguetest runs a league inside a test, and brings bots to any league through its routes.
package leaguetest

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/api"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
)

// Server is a league with no house bots, unless it is adjusted.
type Server struct {
	*Site
	// Config and RateLimit are what the next Restart uses.
	Config    league.Config
	RateLimit int
	League    *league.League
	// Listener is nil for a league that is called with no network.
	Listener *httptest.Server

	mux    atomic.Pointer[http.ServeMux]
	member atomic.Pointer[cluster.Cluster]
	stop   func()
	// links has the connections that other nodes have opened.
	links sync.Map
}

// Listen starts a league on a loopback port. Several that are given stores of one PostgreSQL database are its nodes.
func Listen(t testing.TB, games []*game.Game, adjust ...func(*Server)) *Server {
	s := new(Server)
	s.Listener = httptest.NewUnstartedServer(s)
	s.Listener.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			s.links.Store(conn, nil)
		}
	}
	s.Listener.Start()
	t.Cleanup(s.Listener.Close)
	s.start(&Site{T: t, URL: s.Listener.URL, Client: s.Listener.Client()}, games, adjust)
	return s
}

// InProcess starts a league that is called with no network and cannot stream, which suits testing/synctest.
func InProcess(t testing.TB, games []*game.Game, adjust ...func(*Server)) *Server {
	s := new(Server)
	s.start(&Site{T: t, URL: "http://localhost", Client: &http.Client{Transport: s}}, games, adjust)
	return s
}

func (s *Server) start(site *Site, games []*game.Game, adjust []func(*Server)) {
	s.Site, s.stop = site, func() {}
	s.Config = league.Config{Games: games, PublicURL: s.URL, Log: slog.New(slog.NewTextHandler(s.T.Output(), nil))}
	for _, change := range adjust {
		change(s)
	}
	if s.Config.Store == nil {
		s.Config.Store = storetest.Open(s.T)
	}
	s.T.Cleanup(s.Stop)
	s.Restart()
}

// CutLinks closes the connections of other nodes, and reports whether there were any.
func (s *Server) CutLinks() (cut bool) {
	for conn := range s.links.Range {
		cut = conn.(net.Conn).Close() == nil || cut
	}
	return cut
}

// Stop stops the league, and leaves its store open.
func (s *Server) Stop() { s.stop() }

// Restart replaces the league with a new one on the same store.
func (s *Server) Restart() {
	s.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	member, err := cluster.Join(s.T.Context(), cluster.Config{
		Store: s.Config.Store, Name: s.URL, URL: s.URL, Log: s.Config.Log, Alone: s.Listener == nil,
	})
	require.NoError(s.T, err)
	s.Config.Cluster = member
	s.member.Store(member)
	var running sync.WaitGroup
	s.stop = func() {
		cancel()
		member.Close()
		running.Wait()
	}
	l, err := league.New(ctx, s.Config)
	require.NoError(s.T, err)
	running.Go(func() { l.Run(ctx) })
	mux := http.NewServeMux()
	require.NoError(s.T, api.Mount(ctx, mux, api.Config{
		League: l, Cluster: member, PublicURL: s.Config.PublicURL, RateLimit: s.RateLimit, Log: s.Config.Log,
	}))
	s.League = l
	s.mux.Store(mux)
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, cluster.Path) {
		s.member.Load().ServeHTTP(w, r)
	} else {
		s.mux.Load().ServeHTTP(w, r)
	}
}

// RoundTrip serves a request in the caller's goroutine.
func (s *Server) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, r.Clone(r.Context()))
	return recorder.Result(), nil
}
