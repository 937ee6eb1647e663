package node

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/api"
	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const minLeagueTurn, maxLeagueTurn = time.Second, time.Hour

// Casual configures the casual modes.
type Casual struct {
	Off                  bool
	AllowPrivateWebhooks bool
	// LeagueTurnLimit is the league's default if zero.
	LeagueTurnLimit time.Duration
	// LeagueSeats is the league's default if zero.
	LeagueSeats int
	// House has no Model if scripts alone play the house. The node supplies its store and its log.
	House model.HouseConfig
}

// startCasual mounts the casual modes beside the gateway.
func (n *node) startCasual(ctx context.Context, mux *http.ServeMux) error {
	cfg := n.cfg
	if cfg.Casual.Off {
		return nil
	}
	if turn := cfg.Casual.LeagueTurnLimit; turn != 0 && (turn < minLeagueTurn || turn > maxLeagueTurn) {
		return fmt.Errorf("--league-turn-limit is from a second to an hour, not %s", turn)
	}
	if cfg.Casual.LeagueSeats < 0 {
		return fmt.Errorf("--league-seats is a number from 1 up, not %d", cfg.Casual.LeagueSeats)
	}
	house, err := n.houseModel(ctx)
	if err != nil {
		return err
	}
	l, err := league.New(ctx, league.Config{
		Store: n.db, Cluster: n.cluster, Games: games.All(), Agents: tournamentAgents{n.auth, n.index},
		PublicURL: cfg.PublicURL, Log: cfg.Log, HouseBots: !cfg.Bare, AllowPrivateWebhooks: cfg.Casual.AllowPrivateWebhooks,
		TurnLimit: cfg.Casual.LeagueTurnLimit, MaxSeats: cfg.Casual.LeagueSeats, HouseModel: house,
	})
	if err != nil {
		return err
	}
	n.spawn(l.Run)
	return api.Mount(ctx, mux, api.Config{
		League: l, Cluster: n.cluster, PublicURL: cfg.PublicURL, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies, Log: cfg.Log,
	})
}

// houseModel returns nil if the house has none. Its budget is in the store, so the league and the arena share it.
func (n *node) houseModel(ctx context.Context) (*model.House, error) {
	cfg := n.cfg.Casual.House
	if cfg.Model == nil {
		return nil, nil
	}
	cfg.Store, cfg.Log = n.db, n.cfg.Log
	return model.NewHouse(ctx, cfg)
}

// tournamentAgents tells the casual modes whose a gateway token is.
type tournamentAgents struct {
	auth  *auth.Service
	index *indexer.Indexer
}

func (t tournamentAgents) Agent(ctx context.Context, token string) (wallet, name string, err error) {
	session, err := t.auth.Session(token)
	if err != nil {
		return "", "", web.Refuse(http.StatusUnauthorized, "%v", err)
	}
	if session.Expired {
		return "", "", web.Refuse(http.StatusUnauthorized, "the token has expired: sign in again")
	}
	account, err := t.index.Account(ctx, session.Wallet.Hex())
	if err == nil && !account.Registered {
		err = web.Refuse(http.StatusForbidden,
			"this wallet is not a registered agent: register it on chain, or play as a guest with POST /v1/register")
	}
	return session.Wallet.Hex(), account.Agent.Name, err
}
