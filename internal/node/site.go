package node

import (
	"net/http"

	"github.com/chessbots-node/chessbots/internal/site"
	"github.com/chessbots-node/chessbots/internal/site/arena"
	"github.com/chessbots-node/chessbots/internal/site/league"
	"github.com/chessbots-node/chessbots/internal/site/money"
	"github.com/chessbots-node/chessbots/internal/site/pages"
)

// mountSite adds the spectators' pages, and returns the handler of every path that nothing else has.
func (n *node) mountSite(mux *http.ServeMux) http.Handler {
	cfg := n.cfg
	s := site.New(mux, site.Config{
		PublicURL: cfg.PublicURL, Casual: !cfg.Casual.Off, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies, Log: cfg.Log,
	})
	pages.Mount(s, pages.Config{
		Deployment: n.info.Deployment, Index: n.index, Catalog: n.catalog, Problems: n.orchestrator.Problems,
		Practice: n.practice, NoPractice: cfg.NoPractice,
		PublicRPCURL: n.info.RPCURL, PlayMoney: cfg.Real == nil,
	})
	money.Mount(s, n.info.Deployment, n.index)
	if !cfg.Casual.Off {
		league.Mount(s)
		arena.Mount(s)
	}
	return s.Before(n.gateway)
}
