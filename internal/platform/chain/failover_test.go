package chain_test

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"strings"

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
	require.Equal(t, []int64{2, 3}, []int64{first.served.Load(), second.served.Load()}, "it stays with the one that works")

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

func TestAKeyThatTheProviderQuotesIsLeftOut(t *testing.T) {
	t.Parallel()
	for name, answer := range map[string]func(w http.ResponseWriter, quote string){
		"in a refusal": func(w http.ResponseWriter, quote string) {
			_ = json.NewEncoder(w).Encode(map[string]any{"id": 1, "error": map[string]any{"code": -32000, "message": quote}})
		},
		"in a page": func(w http.ResponseWriter, quote string) { http.Error(w, quote, http.StatusBadRequest) },
		"in a redirection": func(w http.ResponseWriter, quote string) {
			w.Header().Set("Location", "/%zz "+quote)
			w.WriteHeader(http.StatusTemporaryRedirect)
		},
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); bytes.Contains(body, []byte("eth_chainId")) {
				_, _ = io.WriteString(w, `{"id":1,"result":"0x8f"}`)
				return
			}
			user, password, _ := r.BasicAuth()
			answer(w, fmt.Sprint("no access to ", r.URL, " with ", strings.ToUpper(path.Base(r.URL.Path)), " or ",
				r.URL.Query().Get("key"), " as ", user, ":", password))
		}))
		t.Cleanup(server.Close)
		keyed := "http://hunter1:hunter2@" + server.Listener.Addr().String() + "/v2/hunter3?net=1&key=a%2Bhunter4"
		client, err := chain.Dial(t.Context(), keyed, 0)
		require.NoError(t, err)
		_, err = client.Latest(t.Context())
		require.ErrorContains(t, err, "no access to", name)
		require.NotContains(t, strings.ToLower(err.Error()), "hunter", name)
	}
}

func TestAnAddressIsShownWithoutItsKey(t *testing.T) {
	for address, shown := range map[string]string{
		"http://127.0.0.1:8545":                            "http://127.0.0.1:8545",
		"https://monad-mainnet.provider.example/":          "https://monad-mainnet.provider.example/",
		"wss://me:hunter2@provider.example":                "wss://provider.example/[redacted]",
		"https://provider.example/v2/hunter2":              "https://provider.example/[redacted]",
		"https://0123456789abcdef01234567.rpc.example/eth": "https://[redacted].rpc.example/[redacted]",
		"https://provider.example/%zz":                     "[redacted]",
	} {
		require.Equal(t, shown, chain.Redact(address))
	}
}
