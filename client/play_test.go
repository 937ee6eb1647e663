package client_test

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const plies = 6

// checking is a brief player that holds the moves that it is shown against the position, and first does something.
func checking(t *testing.T, first func(context.Context, client.Game)) client.Player {
	return func(ctx context.Context, game client.Game) (string, error) {
		first(ctx, game)
		replay := rules.NewGame()
		for i, text := range game.UCIMoves {
			move, err := replay.Parse(text)
			if err != nil {
				return "", err
			}
			assert.Equal(t, game.Moves[i], move.SAN)
			replay.Play(move)
		}
		assert.Equal(t, game.FEN, replay.FEN())
		return nodetest.Brief(plies)(ctx, game)
	}
}

func requirePlayedOut(t *testing.T, n *nodetest.Node, id int64) {
	nodetest.AwaitStatus(t, n.URL, id, client.Completed)
	games, err := client.New(n.URL, nil).Games(t.Context(), id)
	require.NoError(t, err)
	require.Len(t, games, 4)
	for _, game := range games {
		require.Equal(t, "resignation", game.Termination)
		require.Equal(t, plies, game.MoveCount)
	}
}

func fourEntered(t *testing.T, n *nodetest.Node) (client.Tournament, []*nodetest.Agent) {
	agents, tournament := nodetest.Agents(t, n.URL, 4), nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Enter(t, tournament, agents...)
	return tournament, agents
}

func TestPlay(t *testing.T) {
	t.Parallel()
	address := harness.Address(t)
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.Listen, cfg.Dev.InMemory = address, false }, behindRelays)
	together(t, n, map[string]func(*testing.T, *nodetest.Node){
		"through dropped sockets, expired tokens and lost replies": playThroughFaults,
		"returns a player's failure or illegal move":               playReturnsFailures,
	})
	t.Run("through a restart of the node", func(t *testing.T) { playThroughRestart(t, n) })
}

// Each of the four players has a fault of its own, on every move.
func playThroughFaults(t *testing.T, n *nodetest.Node) {
	tournament, agents := fourEntered(t, n)
	var signIns, refused, requests atomic.Int64
	var used sync.Map
	dropping := newRelay(t, n.URL, untouched)
	relays := []*relay{
		dropping,
		newRelay(t, n.URL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			// A token is good for one request. Two issued in one second are the same, so the next is let through.
			if token := r.Header.Get("Authorization"); token != "" {
				if _, again := used.LoadAndDelete(token); again {
					refused.Add(1)
					w.WriteHeader(http.StatusUnauthorized)
					_, _ = w.Write([]byte(`{"error":"the token has expired: sign in again","code":"token_expired"}`))
					return
				}
				used.Store(token, true)
			}
			next.ServeHTTP(w, r)
		}),
		newRelay(t, n.URL, rewriting("/api/auth/verify", func(session *client.Session) {
			// The socket refuses the first token, and all the others are at their end.
			if signIns.Add(1) == 1 {
				session.Token = "void"
			} else {
				session.ExpiresAt = 0
			}
		})),
		newRelay(t, n.URL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if strings.HasSuffix(r.URL.Path, "/move") {
				if requests.Add(1)%2 == 0 {
					loseReply(r, next)
				}
				w.WriteHeader(http.StatusServiceUnavailable)
				return
			}
			next.ServeHTTP(w, r)
		}),
	}
	for i, agent := range agents {
		nodetest.Play(t, checking(t, func(context.Context, client.Game) {
			if relays[i] == dropping {
				dropping.dropSockets()
			}
		}), &nodetest.Agent{Client: client.New(strings.ToUpper(relays[i].URL)+"/", agent.Key)})
	}
	requirePlayedOut(t, n, tournament.ID)
	assert.GreaterOrEqual(t, dropping.dropSockets(), plies)
	assert.Positive(t, refused.Load())
	assert.Greater(t, signIns.Load(), int64(plies))
	assert.GreaterOrEqual(t, requests.Load(), int64(2*plies))
}

func playReturnsFailures(t *testing.T, n *nodetest.Node) {
	tournament, agents := fourEntered(t, n)
	nodetest.AwaitStatus(t, n.URL, tournament.ID, client.RoundActive)
	games, err := agents[0].Games(t.Context(), tournament.ID)
	require.NoError(t, err)
	white := agents[slices.IndexFunc(agents, func(a *nodetest.Agent) bool { return a.Address() == games[0].White })]

	broken := errors.New("broken")
	err = white.Play(t.Context(), func(context.Context, client.Game) (string, error) { return "", broken })
	require.ErrorIs(t, err, broken)
	require.ErrorContains(t, err, games[0].GameID)

	err = white.Play(t.Context(), func(context.Context, client.Game) (string, error) { return "e5", nil })
	refusal, _ := errors.AsType[*client.Error](err)
	require.NotNil(t, refusal, "%v", err)
	require.Equal(t, "illegal_move", refusal.Code)
}

func playThroughRestart(t *testing.T, n *nodetest.Node) {
	tournament, agents := fourEntered(t, n)
	var thinking atomic.Int64
	down := make(chan struct{})
	nodetest.Play(t, checking(t, func(ctx context.Context, game client.Game) {
		if game.Round == 1 && game.MoveCount == 3 {
			thinking.Add(1)
			select {
			case <-down:
			case <-ctx.Done():
			}
		}
	}), agents...)
	testenv.Until(t, "both games are under way", func() bool { return thinking.Load() >= 2 })
	n.Stop()
	close(down)
	again := nodetest.Start(t, func(cfg *node.Config) { *cfg = n.Config })
	requirePlayedOut(t, again, tournament.ID)
}
