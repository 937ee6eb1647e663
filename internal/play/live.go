package play

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// grace is how long, after downtime, a clock waits for a player who has not come back.
const grace = 20 * time.Second

// liveGame is a game in progress as this node knows it, whether it hosts the game, follows it or only lists it.
// Every event is published from here, so each is heard once and in order however often the game changes hands.
type liveGame struct {
	engine *Engine
	state  atomic.Pointer[Game]
	// runner is set while the game is hosted here.
	runner atomic.Pointer[runner]
	// saved is the running clock of a hosted game, as of the last heartbeat.
	saved atomic.Pointer[savedClock]
	// followed is set while a goroutine asks the game's host for its events.
	followed atomic.Bool
	// readAt is when another node's game was last brought up to date.
	readAt atomic.Pointer[time.Time]
	// shown fires with each event.
	shown wait.Signal

	// The rest belongs to the runner if there is one, and otherwise to whoever holds mu.
	mu         sync.Mutex
	board      *rules.Game
	graceUntil [2]time.Time
	shownAt    time.Time
}

// newLiveGame returns a stored game as it was at its start.
func (e *Engine) newLiveGame(stored *Game) *liveGame {
	game, board := e.setUp(stored)
	game.epoch, _ = e.uptime.read()
	g := &liveGame{engine: e, board: board}
	g.show(game)
	return g
}

func (e *Engine) setUp(stored *Game) (*Game, *rules.Game) {
	game, board := stored.setUp(stored.StartedAt)
	game.clock, game.sightings = &e.clock, e.sightings
	game.proof = proof{StartedAtMs: stored.proof.StartedAtMs, Reopened: stored.proof.Reopened, KeptHash: stored.proof.KeptHash}
	return game, board
}

// open lists a game and announces its start. With a host, it can take a move from that moment.
func (e *Engine) open(stored *Game, host *Host) {
	g := e.newLiveGame(stored)
	g.mu.Lock()
	defer g.mu.Unlock()
	if host != nil {
		r := host.newRunner(g)
		defer host.launch(r)
	}
	e.live.add(g)
	e.publish(Started, g.state.Load())
}

func (g *liveGame) hosted() bool { return g.runner.Load() != nil }

// show makes a new state the game's own, and starts the mover's clock if play goes on.
func (g *liveGame) show(game *Game) {
	g.shownAt = time.Now()
	game.Seq++
	if game.HasSigner() {
		game.hashed = g.engine.hashMoves(game)
	}
	g.engine.attachReceipt(game)
	if game.Status == InProgress {
		game.since = g.engine.clock.now()
		if until := g.graceUntil[game.Mover()]; until.After(game.since) {
			game.since = until
		}
	}
	g.state.Store(game)
	g.shown.Fire()
}

// showEnding publishes a stored ending, and first the move that brought it, if one did.
func (g *liveGame) showEnding(over *Game, publish Subscriber) {
	before := g.state.Load()
	over.Seq = before.Seq
	g.show(over)
	if len(over.SAN) > len(before.SAN) {
		publish(Moved, over)
	}
	publish(Ended, over)
}

// advance brings the game up to what the store or its host has, with an event for each thing that is new here.
func (g *liveGame) advance(p *progress, publish Subscriber) error {
	before := g.state.Load()
	if before.Status != InProgress {
		return nil
	}
	// After a write that failed, the board is a move ahead.
	if g.board.Ply() != len(before.SAN) {
		board, err := rules.Replay(before.SAN)
		if err != nil {
			return err
		}
		g.board = board
	}
	prompted := p.Prompts > before.prompts
	if prompted {
		g.startGrace()
	}
	for i := len(before.SAN) - p.FirstPly; i < len(p.Plies); i++ {
		move, err := g.board.Parse(p.Plies[i].SAN)
		if err != nil {
			return fmt.Errorf("replay game %s: %w", before.Name, err)
		}
		game := g.state.Load()
		if !prompted {
			g.graceUntil[game.Mover()] = time.Time{}
		}
		next := game.after(g.board, move, time.Duration(p.Plies[i].ClockMs)*time.Millisecond)
		next.proof.LastMoves[game.Mover()] = p.Plies[i].Proof
		if next.Status != InProgress {
			break
		}
		if i == len(p.Plies)-1 {
			next.prompts = max(next.prompts, p.Prompts)
			next.rewind(p.saved)
		}
		g.show(next)
		publish(Moved, next)
	}
	if p.over != nil {
		g.showEnding(p.over, publish)
	} else if game := *g.state.Load(); p.Prompts > game.prompts {
		game.prompts = p.Prompts
		game.rewind(p.saved)
		g.show(&game)
		publish(Prompt, &game)
	}
	return nil
}

func (g *liveGame) startGrace() {
	until := g.engine.clock.now().Add(grace)
	g.graceUntil = [2]time.Time{until, until}
}
