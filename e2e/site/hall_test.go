package site_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const topBoard = "t1-r1-g0"

// hall is a node with agents, whose tournaments a test steers.
type hall struct {
	*client.Client
	t      *testing.T
	url    string
	config client.Config
	agents []*nodetest.Agent
}

func hallAt(t *testing.T, url string) *hall {
	h := &hall{Client: client.New(url, nil), t: t, url: url}
	cfg, err := h.Config(t.Context())
	require.NoError(t, err)
	h.config = cfg
	return h
}

// bettingHall has an hour's betting window, which closeBets ends by moving the chain's clock.
func bettingHall(t *testing.T) *hall {
	rpc := testenv.Anvil(t)
	return hallAt(t, nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.BettingWindow = rpc, time.Hour }).URL)
}

func (h *hall) closeBets() { h.skip(time.Hour) }

func (h *hall) skip(by time.Duration) {
	testenv.Call(h.t, h.config.RPCURL, "evm_increaseTime", int(by.Seconds()))
	testenv.Call(h.t, h.config.RPCURL, "evm_mine")
}

// register adds an agent for each identity, and returns them.
func (h *hall) register(identities ...client.Identity) []*nodetest.Agent {
	ctx := h.t.Context()
	var all errgroup.Group
	for _, identity := range identities {
		key, err := crypto.GenerateKey()
		require.NoError(h.t, err)
		agent := &nodetest.Agent{Client: client.New(h.url, key), Key: key}
		agent.Wallet, err = client.OpenWallet(ctx, h.config, key)
		require.NoError(h.t, err)
		h.t.Cleanup(agent.Wallet.Close)
		h.agents = append(h.agents, agent)
		all.Go(func() error {
			if _, err := agent.Faucet(ctx); err != nil {
				return err
			}
			return agent.Wallet.Register(ctx, identity)
		})
	}
	require.NoError(h.t, all.Wait())
	return h.agents[len(h.agents)-len(identities):]
}

func named(names ...string) (identities []client.Identity) {
	for _, name := range names {
		identities = append(identities, client.Identity{Name: name})
	}
	return identities
}

// fill opens a tournament that the agents fill.
func (h *hall) fill(agents ...*nodetest.Agent) int64 {
	created := nodetest.Create(h.t, h.url, "legends", len(agents))
	nodetest.Enter(h.t, created, agents...)
	return created.ID
}

func (h *hall) awaitGame(id, status string) (game client.Game) {
	testenv.Until(h.t, id+" is "+status, func() bool {
		game, _ = h.Game(h.t.Context(), id)
		return game.Status == status
	})
	return game
}

func (h *hall) awaitPool(id string) (pool client.Pool) {
	testenv.Until(h.t, id+" has a pool", func() bool {
		pool, _ = h.Pool(h.t.Context(), id)
		return pool.PoolID != 0
	})
	return pool
}

func (h *hall) agent(wallet string) *nodetest.Agent {
	return h.agents[slices.IndexFunc(h.agents, func(a *nodetest.Agent) bool { return a.Address() == wallet })]
}

// play makes the next moves of a game.
func (h *hall) play(id string, moves ...string) {
	game := h.awaitGame(id, client.GameInProgress)
	for i, move := range moves {
		mover := []string{game.White, game.Black}[(game.MoveCount+i)%2]
		_, err := h.agent(mover).Move(h.t.Context(), id, client.MoveRequest{Move: move})
		require.NoError(h.t, err)
	}
}

// wandering is a player that makes any legal move, until it resigns.
func wandering(resigns func(client.Game) bool) client.Player {
	return func(_ context.Context, game client.Game) (string, error) {
		if resigns(game) {
			return "", client.ErrResign
		}
		return game.LegalMoves[rand.IntN(len(game.LegalMoves))], nil
	}
}

// do makes a step that returns nothing.
func do(step func()) func() any {
	return func() any {
		step()
		return nil
	}
}
