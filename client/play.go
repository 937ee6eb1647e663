package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// attemptTimeout bounds one request in a game, so that a dead connection costs seconds and not the clock.
const attemptTimeout = 10 * time.Second

var gameEvents = []string{"game:started", "game:move", "game:ended"}

// ErrResign is what a Player returns to give the game up.
var ErrResign = errors.New("resign")

// Player chooses a move, in SAN or UCI, in a game where it is its turn. It is called for several games at
// once, and its context ends when the answer is no longer wanted.
type Player func(ctx context.Context, game Game) (string, error)

// Play plays every game that the client's wallet is given, through dropped connections, restarts of the
// node and expired tokens. It returns when the context ends, or the player fails or makes an illegal move.
func (c *Client) Play(ctx context.Context, player Player) error {
	return c.play(ctx, player, func(Event) {})
}

// play also shows every event to observe.
func (c *Client) play(ctx context.Context, player Player, observe func(Event)) error {
	if c.key == nil {
		return errors.New("playing needs a wallet, and the client has no key")
	}
	ctx, fail := context.WithCancelCause(ctx)
	var thinking sync.WaitGroup
	defer thinking.Wait()
	defer fail(nil)
	boards := map[string]*board{}
	return c.Listen(ctx, func(event Event) {
		observe(event)
		if event.Name == Connected {
			// Games may have ended unheard. Those that have not are about to be announced again.
			maps.DeleteFunc(boards, func(_ string, b *board) bool { return !b.busy() })
		}
		var turn Turn
		if !slices.Contains(gameEvents, event.Name) || json.Unmarshal(event.Data, &turn) != nil {
			return
		}
		b := boards[turn.GameID]
		if b == nil {
			b = &board{moveCount: -1, stop: func() {}}
			boards[turn.GameID] = b
		}
		if turn.Status != GameInProgress {
			b.stop()
			delete(boards, turn.GameID)
			return
		}
		// A repeated event is a prompt, which matters only if the move is not being seen to.
		if turn.MoveCount == b.moveCount && b.busy() {
			return
		}
		b.stop()
		b.follow(turn)
		if [2]string{turn.White, turn.Black}[turn.MoveCount%2] != c.address {
			return
		}
		answering, stop := context.WithCancel(ctx)
		b.answering, b.stop = answering, stop
		thinking.Go(func() {
			defer stop()
			err := c.answer(answering, b, turn, player)
			if err != nil && answering.Err() == nil {
				fail(fmt.Errorf("game %s: %w", turn.GameID, err))
			}
		})
	})
}

// board is what Play keeps of a game, so that most turns need no request but the move.
type board struct {
	moveCount int
	answering context.Context
	stop      func()

	mu    sync.Mutex
	known Game
}

func (b *board) busy() bool { return b.answering != nil && b.answering.Err() == nil }

func (b *board) follow(turn Turn) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.moveCount = turn.MoveCount
	if b.known.GameID != "" && turn.MoveCount == len(b.known.Moves)+1 {
		b.known.Moves = append(b.known.Moves, turn.Move)
		b.known.UCIMoves = append(b.known.UCIMoves, turn.UCI)
	}
}

// at returns the whole game at a turn, asking the gateway if some of its moves were missed.
func (b *board) at(ctx context.Context, c *Client, turn Turn) (game Game, err error) {
	b.mu.Lock()
	game = b.known
	b.mu.Unlock()
	if game.GameID != "" && len(game.Moves) == turn.MoveCount {
		game.GameInfo, game.LegalMoves = turn.GameInfo, turn.LegalMoves
	} else {
		err = retry(ctx, func(ctx context.Context) (err error) {
			game, err = c.Game(ctx, turn.GameID)
			return err
		})
		if err != nil {
			return game, err
		}
		b.mu.Lock()
		b.known = game
		b.mu.Unlock()
	}
	// The player gets copies, which it may change.
	game.Moves, game.UCIMoves = slices.Clone(game.Moves), slices.Clone(game.UCIMoves)
	return game, err
}

func (c *Client) answer(ctx context.Context, b *board, turn Turn, player Player) error {
	game, err := b.at(ctx, c, turn)
	if err != nil || game.Status != GameInProgress || game.MoveCount != turn.MoveCount {
		return unlessStale(err)
	}
	ctx, comment := withComment(ctx)
	move, playerErr := player(ctx, game)
	if playerErr != nil && !errors.Is(playerErr, ErrResign) {
		return playerErr
	}
	return unlessStale(retry(ctx, func(ctx context.Context) (err error) {
		if playerErr != nil {
			_, err = c.Resign(ctx, game.GameID)
		} else {
			_, err = c.Move(ctx, game.GameID, MoveRequest{Move: move, MoveCount: &game.MoveCount, Comment: *comment.Load()})
		}
		return err
	}))
}

// unlessStale drops the refusal of a game that has moved on or is gone, which is no fault of the player's.
func unlessStale(err error) error {
	if status := statusOf(err); status == http.StatusConflict || status == http.StatusNotFound {
		return nil
	}
	return err
}

// retry repeats a request until it gets a final answer. Its own timeout aside, a request is not cut
// short: the event of a move can arrive before the reply, and hanging up then would waste the connection.
func retry(ctx context.Context, request func(context.Context) error) error {
	for failures := 0; ctx.Err() == nil; failures++ {
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), attemptTimeout)
		err := request(attempt)
		cancel()
		if !transient(err) {
			return err
		}
		wait.Sleep(ctx, backoff(failures), nil)
	}
	return ctx.Err()
}
