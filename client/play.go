package client

import (
	"cmp"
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
// once, and its context ends when the answer is no longer wanted. It must return then, as a signed game may be waiting.
type Player func(ctx context.Context, game Game) (string, error)

// Play plays every game that the client's wallet is given, through dropped connections, restarts of the
// node and expired tokens. It returns when the context ends, or the player fails or makes an illegal move.
//
// Where the wallet entered with its own key as move key, Play signs and appeals as a [Bot] does, and logs any appeal.
// It uses the Trust that [Client.Wallet] last had before the call, and watches the entries that are saved under it. Of
// any other entry it learns only when the gateway announces a game. Until such a tournament ends, it plays only in
// those that the chain has the wallet in.
func (c *Client) Play(ctx context.Context, player Player) error {
	if c.key == nil {
		return errors.New("playing needs a wallet, and the client has no key")
	}
	s := newSigner(ctx, c, *cmp.Or(c.trust.Load(), new(Trust)), player)
	s.report = func(report Report) {
		if report.Event != "game" {
			logReport(report)
		}
	}
	defer s.close()
	return c.play(s, func(Event) {})
}

// play shows observe every event but those of the signer's games. A gateway can make unsigned play fail at will, so
// that is no reason to leave a tournament in which the wallet signs.
func (c *Client) play(s *signer, observe func(Event)) error {
	s.running.Go(s.followEntries)
	for said := ""; ; {
		err := c.playUnsigned(s.ctx, s, observe)
		if s.ctx.Err() != nil {
			return context.Cause(s.ctx)
		}
		if !s.hasWork() {
			return err
		}
		if err.Error() != said {
			said = err.Error()
			s.say(Report{Event: "note"}, "Playing on in the signed tournaments, despite this: %v.", err)
		}
		wait.Sleep(s.ctx, time.Second, nil)
	}
}

func (c *Client) playUnsigned(ctx context.Context, s *signer, observe func(Event)) error {
	ctx, fail := context.WithCancelCause(ctx)
	var thinking sync.WaitGroup
	defer thinking.Wait()
	defer fail(nil)
	boards := map[string]*board{}
	return c.Listen(ctx, func(event Event) {
		if s.take(event) {
			return
		}
		observe(event)
		if event.Name == Connected {
			// Games may have ended unheard. Those that have not are about to be announced again.
			maps.DeleteFunc(boards, func(_ string, b *board) bool { return !b.busy() })
		}
		var turn Turn
		if !slices.Contains(gameEvents, event.Name) || json.Unmarshal(event.Data, &turn) != nil || turn.MoveCount < 0 {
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
		// A signer has to watch its game from the start, whoever is to move.
		if !c.isToMove(turn) && (turn.Receipt == nil || b.isKnown()) {
			return
		}
		answering, stop := context.WithCancel(ctx)
		b.answering, b.stop = answering, stop
		thinking.Go(func() {
			defer stop()
			err := c.answer(answering, b, turn, s)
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

func (b *board) isKnown() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.known.GameID != ""
}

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
	return game, err
}

func (c *Client) isToMove(turn Turn) bool {
	return [2]string{turn.White, turn.Black}[turn.MoveCount%2] == c.address
}

func (c *Client) answer(ctx context.Context, b *board, turn Turn, s *signer) error {
	game, err := b.at(ctx, c, turn)
	if err != nil {
		return unlessStale(err)
	}
	if game.Signed.White && game.White == c.address || game.Signed.Black && game.Black == c.address {
		var signs bool
		err := retry(ctx, func(ctx context.Context) (err error) {
			signs, err = s.adopt(ctx, game.TournamentID)
			return err
		})
		if err != nil || signs {
			return err
		}
	}
	if !c.isToMove(turn) || game.Status != GameInProgress || game.MoveCount != turn.MoveCount || len(game.LegalMoves) == 0 {
		return nil
	}
	ctx, comment := withComment(ctx)
	move, playerErr := s.thinkUnsigned(ctx, game)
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
