package node

import (
	"net/http"

	"github.com/chessbots-node/chessbots/internal/site"
)

// mountSite adds the spectators' pages, and returns the handler of every path that nothing else has.
func (n *node) mountSite(mux *http.ServeMux) http.Handler {
	cfg := n.cfg
	s := site.New(mux, site.Config{PublicURL: cfg.PublicURL, Casual: !cfg.Casual.Off, RateLimit: cfg.RateLimit, Proxies: cfg.Proxies, Log: cfg.Log})
	return s.Before(n.gateway)
}
