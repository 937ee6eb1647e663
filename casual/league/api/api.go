// Package api serves the league over REST, server-sent events and MCP.
// The routes and tools are stable; this Go package is not.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/rs/cors"
	"golang.org/x/sync/semaphore"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

// maxHeld bounds the long polls and streams that are open at once.
const maxHeld = 20_000

// Config is what the API works with.
type Config struct {
	League    *league.League
	PublicURL string
	// RateLimit is in requests a second. Zero sets no limit.
	RateLimit int
	Proxies   limit.Proxies
	Log       *slog.Logger
}

type api struct {
	cfg    Config
	league *league.League
	public *url.URL
	// serving ends when the node is about to stop, and every long poll and stream with it.
	serving context.Context
	// openings rations what leaves something behind: accounts and MCP sessions.
	requests, openings *limit.Buckets
	held               *semaphore.Weighted
	sessions           *sessions
}

// Mount adds /v1/, /help, /sse and /mcp to a mux. When the context ends, so do the long polls and streams.
func Mount(ctx context.Context, root *http.ServeMux, cfg Config) error {
	public, err := url.Parse(cfg.PublicURL)
	if err != nil {
		return err
	}
	a := &api{
		cfg: cfg, league: cfg.League, public: public, serving: ctx, held: semaphore.NewWeighted(maxHeld), sessions: newSessions(),
		requests: limit.NewBuckets(cfg.RateLimit), openings: limit.NewBuckets((cfg.RateLimit + 99) / 100),
	}
	mux := http.NewServeMux()
	for _, route := range a.routes() {
		mux.Handle(route.Route, a.handle(route.serve))
	}
	mux.Handle("/", a.handle(func(r *request) (any, error) { return nil, unknownRoute(mux, r.Request) }))
	if err := a.mountMCP(mux); err != nil {
		return err
	}
	// Any origin may call, since a bearer token is never sent by a browser of its own accord.
	handler := cors.New(cors.Options{
		AllowedMethods: methods, AllowedHeaders: []string{"*"}, ExposedHeaders: []string{"Retry-After", sessionHeader}, MaxAge: 7200,
	}).Handler(mux)
	for _, pattern := range []string{"/v1/", "/help", "/sse", "/mcp"} {
		root.Handle(pattern, handler)
	}
	return nil
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodDelete}

func unknownRoute(mux *http.ServeMux, r *http.Request) error {
	var allowed []string
	for _, method := range methods {
		if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL, Host: r.Host}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) > 0 {
		return league.Refuse(http.StatusMethodNotAllowed, "this route takes %s", strings.Join(allowed, " or "))
	}
	return league.Refuse(http.StatusNotFound, "there is no route %.100q: GET /help lists them", r.URL.Path)
}

// hold makes room for a request that waits. Its context also ends when the node stops.
func (a *api) hold(ctx context.Context) (_ context.Context, release func(), _ error) {
	if !a.held.TryAcquire(1) {
		return nil, nil, league.Refuse(http.StatusServiceUnavailable, "%d requests are waiting already, which is the limit", maxHeld)
	}
	ctx, cancel := context.WithCancel(ctx)
	unhook := context.AfterFunc(a.serving, cancel)
	return ctx, func() {
		unhook()
		cancel()
		a.held.Release(1)
	}, nil
}
