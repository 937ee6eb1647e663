// Package api serves the league over REST, server-sent events and MCP.
// The routes and tools are stable; this Go package is not.
package api

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"time"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Config is what the API works with.
type Config struct {
	League    *league.League
	Cluster   *cluster.Cluster
	PublicURL string
	// RateLimit is in requests a second. Zero sets no limit, and lets one address have all that wait at once.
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
	// creations limits the rate of what is stored for free: accounts and MCP sessions.
	creations *limit.Buckets
	// waits are the long polls and streams that are open.
	waits *limit.Slots
}

// Mount adds /v1/, /help, /sse and /mcp to a mux. When the context ends, so do the long polls and streams.
func Mount(ctx context.Context, root *http.ServeMux, cfg Config) error {
	public, err := url.Parse(cfg.PublicURL)
	if err != nil {
		return err
	}
	a := &api{
		cfg: cfg, league: cfg.League, public: public, serving: ctx,
		creations: limit.NewCreations(cfg.RateLimit),
		// Each seat has room for its player's wait, and for a spectator's or an SSE session's.
		waits: cfg.slots(2 * cfg.League.MaxSeats()),
	}
	routes := &web.API{
		Refusal: a.refusal, Headers: map[string]string{"Cache-Control": "no-store"},
		Proxies: cfg.Proxies, Requests: limit.NewBuckets(cfg.RateLimit), Bucket: a.bucket,
	}
	mux := routes.NewMux("GET /help")
	for _, route := range a.routes() {
		mux.Handle(route.Route, routes.Handle(route.serve))
	}
	tools, err := a.newMCP()
	if err != nil {
		return err
	}
	handler := web.AnyOrigin(mux, sessionHeader)
	for _, path := range []string{"/sse", "/sse/{$}", "/mcp", "/mcp/{$}"} {
		mux.Handle(path, routes.Handle(tools.serve))
		root.Handle(path, handler)
	}
	root.Handle("/v1/", handler)
	root.Handle("/help", handler)
	return nil
}

// slots lets one address take half, so that it cannot keep everyone else out.
func (cfg Config) slots(total int) *limit.Slots {
	if cfg.RateLimit == 0 {
		return limit.NewSlots(total, total)
	}
	return limit.NewSlots(total, (total+1)/2)
}

// bucket gives a player an allowance of its own, so that a flood from the same address cannot make it miss a turn.
func (a *api) bucket(r *web.Request) string {
	token, _ := r.Bearer()
	if player, ok := a.league.PlayerOf(r.Context(), r.PathValue("matchId"), token); ok {
		return player
	}
	return r.Address()
}

func (a *api) refusal(err error) (status int, body any) {
	refusal := web.Public(err, a.cfg.Log)
	return refusal.Status, object{"error": refusal}
}

var errTooManyWaits = web.Refuse(http.StatusServiceUnavailable,
	"too many long polls and streams are open, from your address or in all: try again soon")

// forever is the longest time of a stream.
const forever = 100 * 365 * 24 * time.Hour

// startWait makes room for a request that waits, until the function that it returns is called. The context that it
// returns also ends after the longest time, and when the node stops.
func (a *api) startWait(ctx context.Context, address string, longest time.Duration) (context.Context, func(), error) {
	if !a.waits.Take(address) {
		return nil, nil, errTooManyWaits
	}
	ctx, cancel := context.WithTimeout(ctx, longest)
	unhook := context.AfterFunc(a.serving, cancel)
	return ctx, func() {
		unhook()
		cancel()
		a.waits.Release(address)
	}, nil
}
