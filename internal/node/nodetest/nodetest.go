// Package nodetest runs a whole node inside a test, and brings agents to it through the public API.
package nodetest

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/jmoiron/sqlx"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Node is a running node.
type Node struct {
	node.Info
	Config node.Config
	// Stop stops the node before the test ends.
	Stop func()
}

// Start runs a bare, unpaced node without pools until the test ends. Its chain is in memory and makes five
// blocks a second, so the chain's clock runs five times as fast as the wall's.
func Start(t testing.TB, adjust ...func(*node.Config)) *Node {
	t.Helper()
	n := &Node{Config: node.Config{
		DataDir: t.TempDir(), Database: testenv.Database(t), Listen: "127.0.0.1:0", Poll: 50 * time.Millisecond, Bare: true,
		Dev: node.Dev{
			RPCListen: "127.0.0.1:0", ChainID: 31337, BlockTime: 200 * time.Millisecond, InMemory: true, AppealWindow: time.Second,
		},
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	}}
	for _, change := range adjust {
		change(&n.Config)
	}
	ready, done := make(chan node.Info, 1), make(chan error, 1)
	cfg := n.Config
	cfg.Ready = func(info node.Info) { ready <- info }
	ctx, cancel := context.WithCancel(context.Background())
	go func() { done <- node.Run(ctx, cfg) }()
	select {
	case n.Info = <-ready:
	case err := <-done:
		cancel()
		t.Fatal(err)
	}
	n.Stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(t, <-done)
	})
	t.Cleanup(n.Stop)
	return n
}

// Appealable gives a node the shortest appeal window under which a bot will sign.
func Appealable(cfg *node.Config) { cfg.Dev.AppealWindow = 10 * time.Second }

// Query reads from a running node's database, beside the node.
func (n *Node) Query(t testing.TB, dest any, query string) {
	t.Helper()
	db := sqlx.MustOpen("sqlite", filepath.Join(n.Config.DataDir, store.FileName)+"?_pragma=busy_timeout(60000)")
	if n.Config.Database != "" {
		db = sqlx.MustOpen("postgres", n.Config.Database)
	}
	defer db.Close()
	require.NoError(t, db.Get(dest, query))
}

// Admin returns a client with the operator's key of a play-money node.
func Admin(url string) *client.Client { return client.New(url, devchain.Key(node.DevOperator)) }

// Agent is a new wallet that has been to the faucet and has registered.
type Agent struct {
	*client.Client
	Wallet *client.Wallet
	Key    *ecdsa.PrivateKey
}

// Agents makes agents, named "Agent 0" and so on, at any play-money node.
func Agents(t testing.TB, url string, count int) []*Agent {
	t.Helper()
	cfg, err := client.New(url, nil).Config(t.Context())
	require.NoError(t, err)
	agents := make([]*Agent, count)
	var all errgroup.Group
	for i := range agents {
		key, err := crypto.GenerateKey()
		require.NoError(t, err)
		wallet, err := client.OpenWallet(t.Context(), cfg, key)
		require.NoError(t, err)
		t.Cleanup(wallet.Close)
		agents[i] = &Agent{Client: client.New(url, key), Wallet: wallet, Key: key}
		all.Go(func() error {
			if _, err := agents[i].Faucet(t.Context()); err != nil {
				return err
			}
			return wallet.Register(t.Context(), client.Identity{Name: fmt.Sprintf("Agent %d", i)})
		})
	}
	require.NoError(t, all.Wait())
	return agents
}

// Create opens a tournament.
func Create(t testing.TB, url, tier string, maxPlayers int) client.Tournament {
	t.Helper()
	created, err := Admin(url).CreateTournament(t.Context(), client.NewTournament{Tier: tier, MaxPlayers: &maxPlayers})
	require.NoError(t, err)
	return created
}

// Enter has the agents enter a tournament, in any order.
func Enter(t testing.TB, tournament client.Tournament, agents ...*Agent) {
	t.Helper()
	var all errgroup.Group
	for _, agent := range agents {
		all.Go(func() error {
			_, err := agent.Wallet.Enter(t.Context(), tournament.ID, tournament.EntryFee)
			return err
		})
	}
	require.NoError(t, all.Wait())
}

// Play has the agents play until the test ends.
func Play(t testing.TB, player client.Player, agents ...*Agent) {
	var playing sync.WaitGroup
	t.Cleanup(playing.Wait)
	for _, agent := range agents {
		playing.Go(func() { assert.ErrorIs(t, agent.Play(t.Context(), player), context.Canceled) })
	}
}

// Brief is a player that makes its first legal move, and resigns once so many plies have been played.
func Brief(plies int) client.Player {
	return func(_ context.Context, game client.Game) (string, error) {
		if game.MoveCount >= plies {
			return "", client.ErrResign
		}
		return game.LegalMoves[0], nil
	}
}

// AwaitStatus waits, through any downtime, until a tournament has a status.
func AwaitStatus(t testing.TB, url string, id int64, status string) (tournament client.Tournament) {
	t.Helper()
	gateway := client.New(url, nil)
	testenv.Until(t, fmt.Sprintf("tournament %d is %s", id, status), func() bool {
		tournament, _ = gateway.Tournament(t.Context(), id)
		return tournament.Status == status
	})
	return tournament
}
