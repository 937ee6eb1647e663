package league_test

import (
	"bytes"
	"database/sql"
	"encoding/hex"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// fleet is three `serve` processes on one chain and one PostgreSQL.
type fleet struct {
	t     *testing.T
	nodes []*harness.Node
	db    *sql.DB
}

func newFleet(t *testing.T, flags ...string) *fleet {
	anvil, database, dir := testenv.Anvil(t), testenv.StartPostgres(t).URL, t.TempDir()
	deployment, password := filepath.Join(dir, "deployment.json"), filepath.Join(dir, "password")
	owner := devchain.Address(0).Hex()
	deploy := harness.Command(t, "deploy", "--rpc", anvil, "--out", deployment, "--yes", "--mock-usdc", "--finality", "0",
		"--owner", owner, "--operator", devchain.Address(1).Hex(), "--treasury", owner, "--token-recipient", owner)
	deploy.Env = append(deploy.Env, "CHESSBOTS_PRIVATE_KEY="+hex.EncodeToString(crypto.FromECDSA(devchain.Key(2))))
	harness.Output(t, deploy)
	operator, err := keystore.NewKeyStore(t.TempDir(), 2, 1).ImportECDSA(devchain.Key(1), "fleet")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(password, []byte("fleet"), 0o600))

	f := &fleet{t: t}
	f.db, err = sql.Open("postgres", database)
	require.NoError(t, err)
	t.Cleanup(func() { _ = f.db.Close() })
	for i := range 3 {
		args := []string{
			"serve", "--deployment", deployment, "--keystore", operator.URL.Path,
			"--password-file", password, "--rpc", anvil, "--public-rpc", anvil, "--finality", "0", "--database", database,
		}
		f.nodes = append(f.nodes, harness.NewNode(t, append(args, flags...)...))
		f.nodes[i].Restart()
	}
	return f
}

// leases lists the names of a node's leases of one kind.
func (f *fleet) leases(node int, kind string) (names []string) {
	rows, err := f.db.Query(`SELECT l.name FROM leases l JOIN members m ON m.id = l.holder
		WHERE m.url = $1 AND l.kind = $2`, f.nodes[node].URL, kind)
	require.NoError(f.t, err)
	defer rows.Close()
	for rows.Next() {
		var name string
		require.NoError(f.t, rows.Scan(&name))
		names = append(names, name)
	}
	require.NoError(f.t, rows.Err())
	return names
}

// at calls one node and no other.
func (f *fleet) at(node int) *leaguetest.Site {
	return &leaguetest.Site{
		T: f.t, URL: f.nodes[node].URL, Client: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}},
	}
}

// from calls one node, and the next whenever that one fails, as a client behind a load balancer comes to.
func (f *fleet) from(node int) *leaguetest.Site {
	b := &balancer{nodes: slices.Concat(f.nodes[node:], f.nodes[:node])}
	return &leaguetest.Site{T: f.t, URL: "http://localhost", Client: &http.Client{Transport: b}}
}

type balancer struct {
	nodes    []*harness.Node
	failures atomic.Int64
}

func (b *balancer) RoundTrip(r *http.Request) (*http.Response, error) {
	body, err := io.ReadAll(r.Body)
	for err == nil {
		if response := b.try(r, body); response != nil {
			return response, nil
		}
		b.failures.Add(1)
		wait.Sleep(r.Context(), 50*time.Millisecond, nil)
		err = r.Context().Err()
	}
	return nil, err
}

func (b *balancer) try(r *http.Request, body []byte) *http.Response {
	node := b.nodes[int(b.failures.Load())%len(b.nodes)]
	request, err := http.NewRequestWithContext(r.Context(), r.Method, node.URL+r.URL.RequestURI(), bytes.NewReader(body))
	if err != nil {
		return nil
	}
	request.Header = r.Header
	response, err := (&http.Client{Timeout: 2 * time.Second}).Do(request)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode == http.StatusServiceUnavailable {
		return nil
	}
	return &http.Response{
		StatusCode: response.StatusCode, Header: response.Header, Body: io.NopCloser(bytes.NewReader(answer)),
	}
}
