package client

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client/internal/jsonfile"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

const (
	// repeatAfter is the pause before a step that changed nothing is taken again.
	repeatAfter = 400 * time.Millisecond
	// saveInterval is how long a receipt may wait to be saved. A signature never waits.
	saveInterval = time.Second
)

// signedGame takes the steps that a seat decides on. Each runs as a task of its own, so that no slow gateway, chain or
// player keeps the seat from deciding to appeal.
type signedGame struct {
	*tournamentWatch
	id     tournament.GameID
	cfg    seat.Config
	names  [2]string
	path   string
	news   chan gameNews
	cancel func()
	// operators holds the accounts whose receipts the chain has said count.
	operators sync.Map
	// sawStranger is set by a receipt from anyone else, after which the gateway can cause no more such questions.
	sawStranger atomic.Bool
	// unpaired is set while the chain shows another pairing under the game's id, or none.
	unpaired atomic.Bool
	changed  wait.Signal

	// mu guards the rest.
	mu    sync.Mutex
	seat  *seat.Seat
	saved savedGame
	// unsaved is set while the seat has heard something that is not on disk.
	unsaved bool
	savedAt time.Time
	// failure ends the game's run before another step is taken.
	failure error
	// tasks holds when each task may start again. That is never, while it runs.
	tasks    map[task]time.Time
	thinking *thought
	// position is that after the moves which asGame last had, in UCI and in SAN.
	position *rules.Game
	uci, san []string
	onChain
}

// savedGame is a game's file.
type savedGame struct {
	Seat seat.State
	// Comment goes with the latest move, and Reported is the result that the user has been told.
	Comment  string
	Reported tournament.Result
}

type task struct {
	action seat.Action
	plies  int
}

// thought is the player's work on one position.
type thought struct {
	plies int
	stop  func()
}

func openSignedGame(ctx context.Context, t *tournamentWatch, id tournament.GameID) (*signedGame, error) {
	w, reads := t.wallet, &protocol.Reads{Chain: t.wallet.state()}
	board := w.contracts.GetBoard(id).Get(ctx, reads)
	g := &signedGame{
		tournamentWatch: t, id: id, news: make(chan gameNews, 64), tasks: map[task]time.Time{}, position: rules.NewGame(),
	}
	for side, player := range board.Players {
		g.names[side] = w.contracts.GetAgent(player).Get(ctx, reads).Name
	}
	operator := w.contracts.Operator().Get(ctx, reads)
	// A backend that lags may name one that was replaced before the pairing.
	counts := w.contracts.IsOperatorSince(operator, board.OperatorTerm).Get(ctx, reads)
	if reads.Err != nil {
		return nil, reads.Err
	}
	g.operators.Store(operator, true)
	g.cfg = seat.Config{
		Game: w.contracts.SignedGame(id.PoolID()), Board: board, Side: slices.Index(board.Players[:], w.address), Key: w.key,
		IsOperator: g.isOperator,
	}
	if g.cfg.Side < 0 || !counts {
		return nil, chain.ErrLagging
	}
	// A chain that is reset uses its ids again, but not its times. The round's start and the opponent are left out: they
	// can change if the pairing is mined again, and the signatures still count for the same colour.
	g.path = filepath.Join(t.dir, fmt.Sprintf("%s-%d-%d.json", id, t.deadline, g.cfg.Side))
	return g, nil
}

func (g *signedGame) isOperator(account common.Address) bool {
	_, known := g.operators.Load(account)
	return known
}

func (g *signedGame) load() error {
	found, err := jsonfile.Read(g.path, &g.saved)
	if err != nil {
		return err
	}
	if !found {
		// A player who comes late has been away since the start.
		g.saved.Seat = seat.New(g.cfg).State()
	}
	g.seat, err = seat.Restore(g.cfg, g.saved.Seat, g.clock.nowMs())
	return err
}

// stop ends the game's run. Once it has returned nothing more is saved or sent anew, so another may take the file.
func (g *signedGame) stop() {
	g.cancel()
	g.update(func() { g.failure = context.Canceled })
}

// save is called with the lock held. If it fails, nothing more leaves the process.
func (g *signedGame) save() {
	if g.failure != nil {
		return
	}
	g.saved.Seat, g.unsaved, g.savedAt = g.seat.State(), false, time.Now()
	if err := jsonfile.Write(g.path, g.saved); err != nil {
		g.failure = fmt.Errorf("the game cannot be saved, so no move can safely be signed: %w", err)
	}
}

// update changes the game under its lock, and has the seat decide again.
func (g *signedGame) update(change func()) {
	g.mu.Lock()
	defer g.changed.Fire()
	defer g.mu.Unlock()
	change()
}

// run plays the game until its result is beyond appeal.
func (g *signedGame) run(ctx context.Context) error {
	if err := g.load(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// A game that is taken up again may have moved on, on chain or off it.
	for g.readChain(ctx) != nil && wait.Sleep(ctx, minPause, nil) {
		continue
	}
	// It is left to the tournament's watch to say when the chain cannot be read.
	read := func() { _ = g.readChain(ctx) }
	g.running.Go(func() { g.watchChain(ctx, read) })
	g.running.Go(func() { g.listen(ctx) })
	for ctx.Err() == nil {
		changed := g.changed.Next()
		done, err := g.step(ctx)
		if err != nil {
			return err
		}
		g.reportResult(done)
		if done {
			return nil
		}
		wait.Sleep(ctx, minPause, changed)
	}
	return nil
}

func (g *signedGame) step(ctx context.Context) (done bool, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.failure != nil {
		return false, g.failure
	}
	step := g.seat.Next(g.clock.nowMs())
	thinks := step.Action == seat.Think || step.AlsoThink
	if g.thinking != nil && (!thinks || step.Plies != g.thinking.plies) {
		g.thinking.stop()
		g.thinking = nil
	}
	if thinks {
		g.startThinking(ctx, step)
	}
	switch step.Action {
	case seat.Think:
		if step.AlsoAsk {
			g.startTask(task{seat.Ask, step.Plies}, func() time.Duration { return g.ask(ctx) })
		}
	case seat.Send, seat.SendResignation, seat.Ask:
		comment := g.saved.Comment
		g.startTask(task{step.Action, step.Plies}, func() time.Duration { return g.request(ctx, step, comment) })
	case seat.Appeal, seat.Answer, seat.MoveOnChain, seat.Conclude:
		// A game has one transaction under way at a time.
		g.startTask(task{action: seat.Appeal}, func() time.Duration { return g.transact(ctx, step) })
	}
	if g.unsaved && time.Since(g.savedAt) >= saveInterval {
		g.save()
	}
	// An appeal may have been mined in the window's last second, so only a later block can show that none was.
	return step.Action == seat.Done && (g.windowClosed || g.appeal.Phase == signed.Concluded), nil
}

// startTask does nothing while the same task runs, or until the pause that it returned is over. It is called with
// the lock held.
func (g *signedGame) startTask(t task, do func() (pause time.Duration)) {
	if time.Now().Before(g.tasks[t]) {
		return
	}
	g.tasks[t] = time.Now().AddDate(1, 0, 0)
	g.running.Go(func() {
		pause := do()
		g.update(func() { g.tasks[t] = time.Now().Add(pause) })
	})
}

func (g *signedGame) startThinking(ctx context.Context, step seat.Step) {
	if g.thinking != nil {
		return
	}
	ctx, stop := context.WithCancel(ctx)
	g.thinking = &thought{plies: step.Plies, stop: stop}
	game := g.asGame(g.seat.State().Line.Moves, step.ClocksMs)
	g.running.Go(func() {
		ctx, comment := withComment(ctx)
		g.signedCalls.add(1)
		move, err := g.player(ctx, game)
		g.signedCalls.add(-1)
		g.update(func() {
			if ctx.Err() == nil {
				g.saved.Comment = *comment.Load()
				g.sign(step.Plies, move, err)
			}
		})
	})
}

// sign takes the player's answer. It is on disk before the lock is released, and so before it is sent.
func (g *signedGame) sign(plies int, move string, err error) {
	if errors.Is(err, ErrResign) {
		err = g.seat.Resign()
	} else if err == nil {
		err = g.seat.Play(plies, move, g.clock.nowMs())
	}
	if err == nil {
		g.save()
	} else if !errors.Is(err, seat.ErrStale) {
		g.failure = err
	}
}

// asGame returns a game in progress from the seat's moves, or the referee's. It is called with the lock held.
func (g *signedGame) asGame(moves []string, clocksMs [2]int64) Game {
	if !slices.Equal(moves[:min(len(moves), len(g.uci))], g.uci) {
		g.position, g.uci, g.san = rules.NewGame(), nil, nil
	}
	for _, uci := range moves[len(g.uci):] {
		move, err := g.position.Parse(uci)
		if err != nil {
			break
		}
		g.position.Play(move)
		g.uci, g.san = append(g.uci, uci), append(g.san, move.SAN)
	}
	board := g.cfg.Board
	return Game{
		GameInfo: GameInfo{
			GameID: g.id.String(), TournamentID: g.id.Tournament, Round: g.id.Round,
			White: board.Players[0].Hex(), Black: board.Players[1].Hex(), Status: GameInProgress, Result: Undecided,
			FEN: g.position.FEN(), MoveCount: len(g.san), WhiteTimeMs: clocksMs[0], BlackTimeMs: clocksMs[1],
			TimeControl: TimeControl{BaseTimeSeconds: board.BaseSeconds, IncrementSeconds: board.IncrementSeconds},
		},
		WhiteName: g.names[0], BlackName: g.names[1],
		Moves: append([]string{}, g.san...), UCIMoves: append([]string{}, g.uci...), LegalMoves: slices.Clone(g.position.Legal()),
		Signed: Signers{White: board.MoveKeys[0] != common.Address{}, Black: board.MoveKeys[1] != common.Address{}},
	}
}
