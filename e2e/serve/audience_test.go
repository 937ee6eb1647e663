package serve_test

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// spectator is one socket that watches whole tournaments, and never reconnects.
type spectator struct {
	mu sync.Mutex
	// heard has each game's events as "name moveCount", and order the tournaments' as "name id" by tournament.
	heard map[string][]string
	order map[int64][]string
}

func watch(t *testing.T, url string, tournaments []int64, games ...string) *spectator {
	address := "ws" + strings.TrimPrefix(url, "http") + "/socket.io/?EIO=4&transport=websocket"
	conn, response, err := websocket.DefaultDialer.Dial(address, nil)
	require.NoError(t, err)
	defer response.Body.Close()
	t.Cleanup(func() { _ = conn.Close() })
	send := func(format string, args ...any) {
		_ = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
	}
	s, acks := &spectator{heard: map[string][]string{}, order: map[int64][]string{}}, new(atomic.Int64)
	go func() {
		for {
			_, packet, err := conn.ReadMessage()
			switch text := string(packet); {
			case err != nil:
				return
			case text[0] == '0':
				send("40")
			case text == "2":
				send("3")
			case text[:2] == "40":
				for _, id := range tournaments {
					send(`421["subscribe:tournament",%d]`, id)
				}
				for _, id := range games {
					send(`421["subscribe:game",%q]`, id)
				}
			case text[:2] == "43":
				acks.Add(1)
			default:
				s.hear(t, packet[2:])
			}
		}
	}()
	testenv.Until(t, "the spectator has subscribed", func() bool { return acks.Load() == int64(len(tournaments)+len(games)) })
	return s
}

func (s *spectator) hear(t *testing.T, packet []byte) {
	var name string
	var about struct {
		GameID                         string
		TournamentID, Round, MoveCount int64
	}
	assert.NoError(t, json.Unmarshal(packet, &[]any{&name, &about}))
	s.mu.Lock()
	defer s.mu.Unlock()
	if about.GameID != "" {
		s.heard[about.GameID] = append(s.heard[about.GameID], fmt.Sprint(name, " ", about.MoveCount))
	}
	if name == "round:paired" || name == "game:started" || name == "game:ended" {
		s.order[about.TournamentID] = append(s.order[about.TournamentID], fmt.Sprint(name, " ", about.Round))
	}
}

// requireEveryMoveOnce waits until a game has been heard up to a ply, and checks that no event was lost or repeated.
func (s *spectator) requireEveryMoveOnce(t *testing.T, game string, upTo int) {
	t.Helper()
	var heard []string
	var from int
	testenv.Until(t, "the spectator has heard "+game, func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		heard = slices.Clone(s.heard[game])
		_, err := fmt.Sscanf(heard[0], "game:state %d", &from)
		require.NoError(t, err, heard)
		return from+len(heard) > upTo
	})
	for i, event := range heard[1:] {
		require.Equal(t, fmt.Sprint("game:move ", from+i+1), event, "%s: %v", game, heard)
	}
}

// field is the players. Like the simplest bots, they answer each event once and never try a move again.
type field struct {
	resign atomic.Bool

	mu sync.Mutex
	// acknowledged has, by game and ply, the moves that the node said it had played.
	acknowledged map[string]map[int]string
	// heard has, by wallet and game, the move count of each event.
	heard map[[2]string][]int
}

func (f *field) play(t *testing.T, player *client.Client) {
	var playing sync.WaitGroup
	t.Cleanup(playing.Wait)
	playing.Go(func() {
		assert.ErrorIs(t, player.Listen(t.Context(), func(event client.Event) {
			var turn client.Turn
			if event.Name != "game:started" && event.Name != "game:move" || json.Unmarshal(event.Data, &turn) != nil {
				return
			}
			f.mu.Lock()
			defer f.mu.Unlock()
			key := [2]string{player.Address(), turn.GameID}
			f.heard[key] = append(f.heard[key], turn.MoveCount)
			if [2]string{turn.White, turn.Black}[turn.MoveCount%2] == player.Address() {
				playing.Go(func() { f.answer(t.Context(), player, turn) })
			}
		}), context.Canceled)
	})
}

// answer reads the game, likely from another node than the event came from, and plays a move that does not end it.
func (f *field) answer(ctx context.Context, player *client.Client, turn client.Turn) {
	if f.resign.Load() && turn.MoveCount >= 2 {
		_, _ = player.Resign(ctx, turn.GameID)
		return
	}
	game, err := player.Game(ctx, turn.GameID)
	if err != nil || game.Status != client.GameInProgress {
		return
	}
	var move string
	// Captures come last, since a bare board ends in a draw.
	moves := game.LegalMoves
	rand.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	slices.SortStableFunc(moves, func(a, b string) int { return strings.Count(a, "x") - strings.Count(b, "x") })
	for _, move = range moves {
		board, err := rules.Replay(append(slices.Clip(game.Moves), move))
		if err == nil && len(board.Legal()) > 0 && !strings.Contains(move, "+") {
			break
		}
	}
	// A node that answered with an older position than the event's makes this move stale, and the game stops.
	if _, err := player.Move(ctx, game.GameID, client.MoveRequest{Move: move, MoveCount: &game.MoveCount}); err == nil {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.acknowledged[game.GameID] == nil {
			f.acknowledged[game.GameID] = map[int]string{}
		}
		f.acknowledged[game.GameID][game.MoveCount] = move
	}
}

func (f *field) plies(game string) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Max(append(slices.Collect(maps.Keys(f.acknowledged[game])), -1)) + 1
}
