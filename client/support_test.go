package client_test

import (
	"crypto/ecdsa"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

const usdc = client.OneUSDC

// together runs cases that share a node. They mostly wait for blocks, so they are not held to one a core.
func together(t *testing.T, n *nodetest.Node, cases map[string]func(*testing.T, *nodetest.Node)) {
	var all sync.WaitGroup
	for name, run := range cases {
		all.Go(func() { t.Run(name, func(t *testing.T) { run(t, n) }) })
	}
	all.Wait()
}

func newKey(t *testing.T) *ecdsa.PrivateKey {
	key, err := crypto.GenerateKey()
	require.NoError(t, err)
	return key
}

func chainOf(t *testing.T, n *nodetest.Node) *ethclient.Client {
	chain, err := ethclient.Dial(n.RPCURL)
	require.NoError(t, err)
	t.Cleanup(chain.Close)
	return chain
}

// sent counts a wallet's transactions.
func sent(t *testing.T, n *nodetest.Node, wallet string) uint64 {
	count, err := chainOf(t, n).PendingNonceAt(t.Context(), common.HexToAddress(wallet))
	require.NoError(t, err)
	return count
}

func usdcOf(t *testing.T, wallet *client.Wallet) client.USDC {
	held, err := wallet.Balances(t.Context())
	require.NoError(t, err)
	return held.USDC
}

// relay stands between a client and a server of the test's own.
type relay struct {
	URL     string
	mu      sync.Mutex
	sockets []net.Conn
}

// behindRelays lets wallets sign in to a node at the addresses of its relays.
func behindRelays(cfg *node.Config) { cfg.Dev.AnyAddress = true }

// meddler answers a request itself, or hands it to next.
type meddler func(w http.ResponseWriter, r *http.Request, next http.Handler)

func newRelay(t *testing.T, target string, meddle meddler) *relay {
	address, err := url.Parse(target)
	require.NoError(t, err)
	next, r := httputil.NewSingleHostReverseProxy(address), new(relay)
	next.ErrorLog = log.New(io.Discard, "", 0)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		meddle(w, request, next)
	}))
	server.Config.ConnState = func(conn net.Conn, state http.ConnState) {
		if state == http.StateHijacked {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.sockets = append(r.sockets, conn)
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	r.URL = server.URL
	return r
}

// dropSockets cuts every WebSocket, and returns how many there have ever been.
func (r *relay) dropSockets() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, socket := range r.sockets {
		_ = socket.Close()
	}
	return len(r.sockets)
}

func untouched(w http.ResponseWriter, r *http.Request, next http.Handler) { next.ServeHTTP(w, r) }

// rewriting changes the answers to one path.
func rewriting[T any](path string, change func(*T)) meddler {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.URL.Path != path {
			next.ServeHTTP(w, r)
			return
		}
		recorded := httptest.NewRecorder()
		next.ServeHTTP(recorded, r)
		var answer T
		if recorded.Code != http.StatusOK || json.Unmarshal(recorded.Body.Bytes(), &answer) != nil {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		change(&answer)
		_ = json.NewEncoder(w).Encode(answer)
	}
}

// loseReply delivers a request, and hangs up without the answer.
func loseReply(r *http.Request, next http.Handler) {
	next.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}
