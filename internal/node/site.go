package node

import (
	"context"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/internal/site"
	"github.com/chessbots-node/chessbots/internal/site/analysis"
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
		Practice: n.practice, NoPractice: cfg.NoPractice, Analyst: n.analyst,
		PublicRPCURL: n.info.RPCURL, PlayMoney: n.faucet != nil,
	})
	money.Mount(s, n.catalog)
	if !cfg.Casual.Off {
		league.Mount(s)
		arena.Mount(s)
	}
	return s.Before(n.gateway)
}

// startAnalyst starts the engine that evaluates finished games, if the operator has named one.
func (n *node) startAnalyst(ctx context.Context) (err error) {
	if n.cfg.AnalysisEngine == "" {
		return nil
	}
	engine := analysis.Engine{Command: n.cfg.AnalysisEngine, Foreground: n.cfg.Dev.ForegroundAnalysis}
	n.analyst, err = analysis.Open(ctx, engine, n.cfg.Log)
	if err != nil {
		return fmt.Errorf("--analysis-engine: %w", err)
	}
	n.onStop(func() error {
		n.analyst.Close()
		return nil
	})
	n.spawn(n.analyst.Run)
	return nil
}
