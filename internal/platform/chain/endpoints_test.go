package chain_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// flaky is an endpoint, with a key in its URL, that can be taken down.
type flaky struct {
	url    string
	down   atomic.Bool
	served atomic.Int64
}

func newFlaky(t *testing.T, upstream string) *flaky {
	f := new(flaky)
	target, err := url.Parse(upstream)
	require.NoError(t, err)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if f.down.Load() || r.URL.Path != "/hunter2" {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		f.served.Add(1)
		r.URL.Path = "/"
		httputil.NewSingleHostReverseProxy(target).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	f.url = server.URL + "/hunter2"
	return f
}

func TestCallsMoveToTheNextEndpointAndErrorsShowNoKey(t *testing.T) {
	t.Parallel()
	anvil := testenv.Anvil(t)
	first, second := newFlaky(t, anvil), newFlaky(t, anvil)
	client, err := chain.Connect(t.Context(), chain.Options{URLs: []string{first.url, second.url}})
	require.NoError(t, err)
	defer client.Close()
	call := func() error { _, err := client.Latest(t.Context()); return err }

	require.NoError(t, call())
	first.down.Store(true)
	require.NoError(t, call())
	first.down.Store(false)
	require.NoError(t, call())
	require.Equal(t, []int64{2, 3, 1}, []int64{first.served.Load(), second.served.Load(), client.Switches()}, "it stays with the one that works")

	first.down.Store(true)
	second.down.Store(true)
	require.ErrorContains(t, call(), "502")
	require.NotContains(t, call().Error(), "hunter2")
}

func TestAnEndpointOfAnotherChainIsNeverUsed(t *testing.T) {
	t.Parallel()
	right, wrong := newFlaky(t, testenv.Anvil(t)), newFlaky(t, testenv.Anvil(t, "--chain-id", "5"))
	options := chain.Options{URLs: []string{right.url, wrong.url}, ChainID: 31337}
	_, err := chain.Connect(t.Context(), options)
	require.ErrorContains(t, err, "its id is 5, not 31337")

	wrong.down.Store(true)
	client, err := chain.Connect(t.Context(), options)
	require.NoError(t, err)
	defer client.Close()
	wrong.down.Store(false)
	right.down.Store(true)
	_, err = client.Latest(t.Context())
	require.Error(t, err)
}
