// Package gateway is the node's REST and Socket.IO interface. No read of it causes an RPC call.
// The routes and events are stable; this Go package is not.
package gateway

import (
	"context"
	"log/slog"
	"maps"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Operator is what the gateway needs of whoever runs the tournaments.
type Operator interface {
	Create(ctx context.Context, terms tournament.Terms) (int64, error)
	Invite(ctx context.Context, id int64, wallets []common.Address) error
	Cancel(ctx context.Context, id int64) error
	Problems() map[int64]string
}

// Config is what a gateway works with.
type Config struct {
	Deployment protocol.Deployment
	Index      *indexer.Indexer
	Auth       *auth.Service
	Engine     *play.Engine
	Catalog    *catalog.Catalog
	Operator   Operator
	Practice   Practice
	// Shared is set if there may be other nodes.
	Shared bool
	// Health returns why the node cannot do its work, or nil.
	Health func() error
	// OpenAppeals counts those of all tournaments, without any work.
	OpenAppeals func() int
	// Faucet is nil where the money is real.
	Faucet func(context.Context, common.Address) (client.Drip, error)
	Log    *slog.Logger
	// Draining refuses new tournaments.
	Draining bool
	// Casual has the OpenAPI parts, in YAML, of the casual modes that are served beside the gateway. With none, the
	// guides leave those modes out too.
	Casual [][]byte

	PublicURL, PublicRPCURL string
	// AnyAddress signs wallets in under whatever address they reach the node by. It is for play money only.
	AnyAddress bool
	// Admins may use the admin routes, besides the contract's owner and operator.
	Admins []common.Address
	// RateLimit is in requests a second. Zero sets no limit on requests or on one address's sockets.
	RateLimit int
	Proxies   limit.Proxies
}

// Gateway is an http.Handler.
type Gateway struct {
	http.Handler
	cfg                  Config
	api                  web.API
	requests, handshakes *limit.Buckets
	receipts             *limit.Buckets
	sockets              sync.Map // of *socket, by sid
	spectatorMoves       *semaphore.Weighted
	movers               workers
	hub                  *hub
	rounds               *rounds
	gameLists            *semaphore.Weighted
	// polled remembers when wallets last asked for their games.
	polled  *lru.Cache[string, time.Time]
	callers *lru.Cache[string, *caller]
}

// New returns a gateway. It subscribes to the engine, and is given the indexer's changes through Announce.
func New(cfg Config) *Gateway {
	g := &Gateway{
		cfg: cfg, hub: newHub(cfg.Engine, cfg.RateLimit > 0),
		requests: limit.NewBuckets(cfg.RateLimit), handshakes: limit.NewBuckets((cfg.RateLimit + 9) / 10),
		receipts: limit.NewBuckets(receiptsPerSecond), movers: make(workers),
		spectatorMoves: semaphore.NewWeighted(maxSpectatorMoves), gameLists: semaphore.NewWeighted(maxGameLists),
	}
	// These fail only for a size below 1.
	g.polled, _ = lru.New[string, time.Time](4096)
	g.callers, _ = lru.New[string, *caller](maxKeptTokens)
	g.rounds = &rounds{
		send: g.publish, indexed: g.indexedRound, latest: map[int64]pairedRound{}, waiting: map[roundID][]gameEvent{},
	}
	cfg.Engine.Subscribe(g.rounds.publish)

	g.api = web.API{Refusal: g.refusalOnWire, Proxies: cfg.Proxies}
	mux := g.api.NewMux("GET /api/openapi.json")
	for pattern, serve := range g.routes() {
		mux.Handle(pattern, g.handle(serve))
	}
	mux.HandleFunc("/socket.io/", g.serveTransport)
	g.Handler = web.AnyOrigin(mux)
	return g
}

func (g *Gateway) routes() map[string]route {
	routes := map[string]route{
		"GET /api/health":         g.health,
		"GET /api/config":         g.config,
		"GET /api/config.ts":      g.configModule,
		"GET /api/abi/{contract}": g.abi,

		"POST /api/auth/challenge": g.challenge,
		"POST /api/auth/verify":    g.verify,

		"GET /api/tournaments":                g.tournaments,
		"GET /api/tournaments/{id}":           g.ofTournament(g.tournament),
		"GET /api/tournaments/{id}/standings": g.ofTournament(g.standings),
		"GET /api/tournaments/{id}/games":     g.inTurn(g.ofTournament(g.tournamentGames)),
		"GET /api/tournaments/{id}/pgn":       g.ofTournament(g.tournamentPGN),
		"GET /api/tournaments/{id}/trf":       g.ofTournament(g.tournamentTRF),
		"GET /api/tournaments/{id}/csv":       g.ofTournament(g.tournamentCSV),

		"GET /api/my/games":                  signedIn(g.myGames),
		"GET /api/game/{gameId}":             g.ofGame(g.game),
		"GET /api/game/{gameId}/legal-moves": g.ofGame(g.legalMoves),
		"GET /api/game/{gameId}/pgn":         g.ofGame(g.gamePGN),
		"GET /api/game/{gameId}/receipt":     signedIn(g.receipt),
		"POST /api/game/{gameId}/move":       signedIn(g.postMove),
		"POST /api/game/{gameId}/resign":     signedIn(g.resign),

		"GET /api/challenges":               unexpired(g.challenges),
		"POST /api/challenges":              unexpired(g.sendChallenge),
		"POST /api/challenges/{id}/accept":  unexpired(g.acceptChallenge),
		"POST /api/challenges/{id}/decline": unexpired(g.declineChallenge),

		"GET /api/agents":                 g.agents,
		"GET /api/agents/{wallet}":        g.profile,
		"GET /api/agents/{wallet}/games":  g.inTurn(ofAgent(g.agentGames)),
		"GET /api/agents/{wallet}/pgn":    ofAgent(g.agentPGN),
		"GET /api/agents/{wallet}/record": g.inTurn(ofAgent(g.agentRecord)),
		"GET /api/pools":                  g.pools,
		"GET /api/pools/{id}":             g.pool,
		"GET /api/buybacks":               g.buybacks,

		"POST /api/admin/tournaments":             g.forAdmin(g.createTournament),
		"POST /api/admin/tournaments/{id}/invite": g.forAdmin(g.ofTournament(g.invite)),
		"POST /api/admin/tournaments/{id}/cancel": g.forAdmin(g.ofTournament(g.cancelTournament)),
	}
	maps.Copy(routes, g.referenceRoutes())
	if g.cfg.Faucet != nil {
		routes["POST /api/dev/faucet"] = g.faucet
	}
	return routes
}

// Present reports whether a wallet has a socket open, or has lately asked for its games.
func (g *Gateway) Present(wallet string) bool {
	at, _ := g.polled.Peek(wallet)
	return g.hub.connected(wallet) || time.Since(at) < time.Minute
}

// Sockets counts the sockets that are open.
func (g *Gateway) Sockets() int { return g.hub.count() }

// Close drops every socket's transport, after which clients reconnect by themselves.
func (g *Gateway) Close() {
	for _, s := range g.sockets.Range {
		s.(*socket).drop()
	}
}
