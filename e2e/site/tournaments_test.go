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

// driver registers agents at a node, and takes their tournaments where a test wants them.
type driver struct {
	*client.Client
	t      *testing.T
	url    string
	config client.Config
	agents []*nodetest.Agent
}

func drive(t *testing.T, url string) *driver {
	d := &driver{Client: client.New(url, nil), t: t, url: url}
	cfg, err := d.Config(t.Context())
	require.NoError(t, err)
	d.config = cfg
	return d
}

// driveWithBets starts a node with an hour's betting window, which closeBets ends by moving the chain's clock.
func driveWithBets(t *testing.T) *driver {
	rpc := testenv.Anvil(t)
	return drive(t, nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.BettingWindow = rpc, time.Hour }).URL)
}

func (d *driver) closeBets() { d.skip(time.Hour) }

func (d *driver) skip(by time.Duration) {
	testenv.Call(d.t, d.config.RPCURL, "evm_increaseTime", int(by.Seconds()))
	testenv.Call(d.t, d.config.RPCURL, "evm_mine")
}

// register adds an agent for each identity, and returns them.
func (d *driver) register(identities ...client.Identity) []*nodetest.Agent {
	ctx := d.t.Context()
	var all errgroup.Group
	for _, identity := range identities {
		key, err := crypto.GenerateKey()
		require.NoError(d.t, err)
		agent := &nodetest.Agent{Client: client.New(d.url, key), Key: key}
		agent.Wallet, err = client.OpenWallet(ctx, d.config, key)
		require.NoError(d.t, err)
		d.t.Cleanup(agent.Wallet.Close)
		d.agents = append(d.agents, agent)
		all.Go(func() error {
			if _, err := agent.Faucet(ctx); err != nil {
				return err
			}
			return agent.Wallet.Register(ctx, identity)
		})
	}
	require.NoError(d.t, all.Wait())
	return d.agents[len(d.agents)-len(identities):]
}

func named(names ...string) (identities []client.Identity) {
	for _, name := range names {
		identities = append(identities, client.Identity{Name: name})
	}
	return identities
}

// fill opens a tournament that the agents fill.
func (d *driver) fill(agents ...*nodetest.Agent) int64 {
	created := nodetest.Create(d.t, d.url, "legends", len(agents))
	nodetest.Enter(d.t, created, agents...)
	return created.ID
}

func (d *driver) awaitGame(id, status string) (game client.Game) {
	testenv.Until(d.t, id+" is "+status, func() bool {
		game, _ = d.Game(d.t.Context(), id)
		return game.Status == status
	})
	return game
}

func (d *driver) awaitPool(id string) (pool client.Pool) {
	testenv.Until(d.t, id+" has a pool", func() bool {
		pool, _ = d.Pool(d.t.Context(), id)
		return pool.PoolID != 0
	})
	return pool
}

func (d *driver) agent(wallet string) *nodetest.Agent {
	return d.agents[slices.IndexFunc(d.agents, func(a *nodetest.Agent) bool { return a.Address() == wallet })]
}

// play makes the next moves of a game.
func (d *driver) play(id string, moves ...string) {
	game := d.awaitGame(id, client.GameInProgress)
	for i, move := range moves {
		mover := []string{game.White, game.Black}[(game.MoveCount+i)%2]
		_, err := d.agent(mover).Move(d.t.Context(), id, client.MoveRequest{Move: move})
		require.NoError(d.t, err)
	}
}

// randomPlayer is a player that makes any legal move, until it resigns.
func randomPlayer(resigns func(client.Game) bool) client.Player {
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
