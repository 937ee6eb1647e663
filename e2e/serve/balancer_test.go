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
			asked, err := strconv.Atoi(r.In.URL.Query().Get("node"))
			for named := err == nil; ; named = false {
				n := nodes[b.turn.Add(1)%int64(len(nodes))]
				if named {
					n = nodes[asked]
				}
				if _, out := b.out.Load(n); !out {
					target, _ := url.Parse(n.URL)
					r.SetURL(target)
					return
				}
			}
		},
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
	})
	t.Cleanup(b.Close)
	return b
}
