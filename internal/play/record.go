package play

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// grace is how long, after downtime, a clock waits for a player who has not come back.
const grace = 20 * time.Second

// record is a live game as this node knows it, whether it hosts the game or follows it from the store.
// Every event is published from here, so each is heard once and in order however often the game changes hands.
type record struct {
	engine *Engine
	state  atomic.Pointer[Game]
	// table is set while the game is hosted here.
	table atomic.Pointer[table]
	// saved is the running clock as of the last heartbeat.
	saved atomic.Pointer[savedClock]

	// The rest belongs to the table if there is one, and otherwise to whoever holds mu.
	mu         sync.Mutex
	board      *rules.Game
	graceUntil [2]time.Time
	shownAt    time.Time
}

// open lists a game that has no moves yet, and announces it. With a hall, it is hosted from the start.
func (e *Engine) open(round *Round, board int, startedAt time.Time, h *hall) {
	r := e.newRecord(round.Unplayed(board), startedAt)
	game := r.state.Load()
	r.mu.Lock()
	defer r.mu.Unlock()
	if h != nil {
		t := h.newTable(r)
		defer h.seat(t)
	}
	e.mu.Lock()
	e.records[game.ID] = r
	for _, wallet := range game.wallets() {
		e.byWallet[wallet] = append(e.byWallet[wallet], r)
	}
	e.mu.Unlock()
	e.publish(Started, game)
}

func (e *Engine) newRecord(game *Game, startedAt time.Time) *record {
	r := &record{engine: e, board: rules.NewGame()}
	game.Status, game.StartedAt, game.Legal = InProgress, startedAt, r.board.Legal()
	game.epoch, _ = e.pulse.read()
	r.show(game)
	return r
}

func (e *Engine) unlist(r *record) {
	game := r.state.Load()
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.records, game.ID)
	for _, wallet := range game.wallets() {
		if e.byWallet[wallet] = slices.DeleteFunc(e.byWallet[wallet], func(other *record) bool { return other == r }); len(e.byWallet[wallet]) == 0 {
			delete(e.byWallet, wallet)
		}
	}
}

// show makes a new state the game's own, and starts the mover's clock if play goes on.
func (r *record) show(game *Game) {
	r.shownAt = time.Now()
	if game.Seq++; game.Status == InProgress {
		game.since = r.shownAt
		if grace := r.graceUntil[game.Mover()]; grace.After(game.since) {
			game.since = grace
		}
	}
	r.state.Store(game)
}

// conclude tells everyone of a stored ending, and first of the move that brought it, if one did.
func (r *record) conclude(over *Game, publish func(EventKind, *Game)) {
	before := r.state.Load()
	over.Seq = before.Seq
	r.show(over)
	if len(over.SAN) > len(before.SAN) {
		publish(Moved, over)
	}
	publish(Ended, over)
}

// advance brings the game up to what the store has, with an event for each thing that is new here.
func (r *record) advance(p *progress, publish func(EventKind, *Game)) error {
	before := r.state.Load()
	if before.Status != InProgress {
		return nil
	}
	// After a write that failed, the board is a move ahead.
	if r.board.Ply() != len(before.SAN) {
		board, err := rules.Replay(before.SAN)
		if err != nil {
			return err
		}
		r.board = board
	}
	prompted := p.prompts > before.prompts
	if prompted {
		r.excuseBoth()
	}
	for i := len(before.SAN) - p.firstPly; i < len(p.plies); i++ {
		move, err := r.board.Parse(p.plies[i].SAN)
		if err != nil {
			return fmt.Errorf("replay game %s: %w", before.ID, err)
		}
		if !prompted {
			r.graceUntil[r.state.Load().Mover()] = time.Time{}
		}
		next := r.state.Load().after(r.board, move, time.Duration(p.plies[i].ClockMs)*time.Millisecond)
		if next.Status != InProgress {
			break
		}
		if i == len(p.plies)-1 {
			next.prompts = max(next.prompts, p.prompts)
			next.rewind(r.saved.Load())
		}
		r.show(next)
		publish(Moved, next)
	}
	if p.over != nil {
		r.conclude(p.over, publish)
	} else if game := *r.state.Load(); p.prompts > game.prompts {
		game.prompts = p.prompts
		game.rewind(r.saved.Load())
		r.show(&game)
		publish(Prompt, &game)
	}
	return nil
}

// excuseBoth starts the players' grace.
func (r *record) excuseBoth() {
	until := time.Now().Add(grace)
	r.graceUntil = [2]time.Time{until, until}
}
