package serve_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/chessbots-node/chessbots/e2e/harness"
)

// balancer sends each request to the node that it asks for, or else the next in turn, but for those that are out of rotation.
type balancer struct {
	*httptest.Server
	out  sync.Map
	turn atomic.Int64
}

func newBalancer(t *testing.T, nodes []*harness.Node) *balancer {
	b := new(balancer)
	b.Server = httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			target, _ := url.Parse(b.choose(nodes, r.In.URL.Query().Get("node")).URL)
			r.SetURL(target)
		},
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(b.Close)
	return b
}

// choose knows each node by its index.
func (b *balancer) choose(nodes []*harness.Node, name string) *harness.Node {
	if asked, err := strconv.Atoi(name); err == nil && !b.isOut(nodes[asked]) {
		return nodes[asked]
	}
	for {
		if n := nodes[b.turn.Add(1)%int64(len(nodes))]; !b.isOut(n) {
			return n
		}
	}
}

func (b *balancer) isOut(n *harness.Node) bool {
	_, out := b.out.Load(n)
	return out
}
