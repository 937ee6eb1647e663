package play

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// WakeTopic is that of the wake-ups whose ids are games' pool ids.
const WakeTopic = "games"

const (
	// A round that ended this long before it is heard of, as in a rebuilding of the index, has no events.
	historyAfter = 5 * time.Minute
	strayAfter   = 5 * time.Second
)

// Expect says that a round's pairings have been announced here, so that its games may be, wherever they are played.
// Round 0 says that the tournament will start no more.
func (e *Engine) Expect(tournamentID int64, round int) {
	e.opening.Lock()
	defer e.opening.Unlock()
	if round > e.begun[tournamentID] {
		e.awaited[tournamentID] = round
	} else {
		delete(e.awaited, tournamentID)
	}
}

// Wake says that games have changed in the store. It does not wait.
func (e *Engine) Wake(poolIDs []int64) {
	e.wokenMu.Lock()
	defer e.wokenMu.Unlock()
	for _, id := range poolIDs {
		e.woken[tournament.GameOfPool(id)] = struct{}{}
	}
	e.wakes.Fire()
}

// Sync publishes whatever has happened in a tournament's games that this node has yet to hear of.
func (e *Engine) Sync(ctx context.Context, tournamentID int64) error {
	return e.follow(ctx, func(id tournament.GameID) bool { return id.Tournament == tournamentID })
}

// keepFollowing reads the games that it is woken for, and all of them each second, so a lost wake-up loses nothing.
func (e *Engine) keepFollowing(ctx context.Context) {
	var sweptAt time.Time
	for ctx.Err() == nil {
		wakes := e.wakes.Next()
		e.wokenMu.Lock()
		woken := e.woken
		e.woken = map[tournament.GameID]struct{}{}
		e.wokenMu.Unlock()
		var err error
		if time.Since(sweptAt) >= beatInterval {
			sweptAt = time.Now()
			err = errors.Join(e.openStrays(ctx), e.follow(ctx, func(tournament.GameID) bool { return true }), e.followClocks(ctx))
		} else {
			err = e.followWoken(ctx, woken)
		}
		if err != nil && ctx.Err() == nil {
			e.log.Debug("the games of other nodes could not be read", "error", err)
		}
		wait.Sleep(ctx, time.Until(sweptAt.Add(beatInterval)), wakes)
	}
}

func (e *Engine) followWoken(ctx context.Context, woken map[tournament.GameID]struct{}) (err error) {
	var known []*record
	for id := range woken {
		if r := e.record(id); r != nil {
			known = append(known, r)
		} else if id.Index == 0 {
			err = errors.Join(err, e.Sync(ctx, id.Tournament))
		}
	}
	return errors.Join(err, e.refresh(ctx, known))
}

// follow opens the awaited rounds that have started, and refreshes the games, of the tournaments that are wanted.
func (e *Engine) follow(ctx context.Context, wanted func(tournament.GameID) bool) error {
	e.opening.Lock()
	awaited := maps.Clone(e.awaited)
	e.opening.Unlock()
	for id, round := range awaited {
		if first := (tournament.GameID{Tournament: id, Round: round}); wanted(first) {
			if err := e.pickUp(ctx, first); err != nil {
				return err
			}
		}
	}
	return e.refresh(ctx, slices.DeleteFunc(e.all(), func(r *record) bool { return !wanted(r.state.Load().ID) }))
}

// pickUp opens an awaited round, if it has started.
func (e *Engine) pickUp(ctx context.Context, first tournament.GameID) error {
	games, err := e.loadRoundGames(ctx, first)
	if err != nil || len(games) == 0 {
		return err
	}
	e.opening.Lock()
	defer e.opening.Unlock()
	if e.awaited[first.Tournament] != first.Round {
		return nil
	}
	if !slices.ContainsFunc(games, func(g *Game) bool { return g.Status == InProgress || time.Since(g.EndedAt) < historyAfter }) {
		delete(e.awaited, first.Tournament)
		return nil
	}
	e.openRound(games, nil)
	return nil
}

// openStrays opens the rounds that have been under way for a while, although their pairings were never announced here.
func (e *Engine) openStrays(ctx context.Context) error {
	var firsts []int64
	if err := e.db.SelectContext(ctx, &firsts, `SELECT DISTINCT id / 256 * 256 FROM games WHERE status = 'in_progress'`); err != nil {
		return err
	}
	for _, poolID := range firsts {
		first := tournament.GameOfPool(poolID)
		e.opening.Lock()
		opened := e.begun[first.Tournament] >= first.Round
		e.opening.Unlock()
		if opened {
			continue
		}
		games, err := e.loadRoundGames(ctx, first)
		if err != nil {
			return err
		}
		if len(games) > 0 && time.Since(games[0].StartedAt) > strayAfter {
			e.opening.Lock()
			e.openRound(games, nil)
			e.opening.Unlock()
		}
	}
	return nil
}

// openRound opens games of one round, unless that has been done. The opening lock is held.
func (e *Engine) openRound(games []*Game, h *hall) {
	id := games[0].ID
	if id.Round <= e.begun[id.Tournament] {
		return
	}
	if e.begun[id.Tournament] = id.Round; e.awaited[id.Tournament] <= id.Round {
		delete(e.awaited, id.Tournament)
	}
	for _, game := range games {
		e.open(game.Round, game.ID.Index, game.StartedAt, h)
	}
}

// refresh brings those of the games that are hosted elsewhere up to date. Any number may run at once.
func (e *Engine) refresh(ctx context.Context, records []*record) error {
	records = slices.DeleteFunc(records, (*record).hosted)
	read, err := e.loadProgress(ctx, records)
	if err != nil {
		return err
	}
	for i, r := range records {
		if read[i] != nil {
			err = errors.Join(err, r.follow(ctx, read[i]))
		}
	}
	return err
}

func (r *record) hosted() bool { return r.table.Load() != nil }

func (r *record) follow(ctx context.Context, p *progress) error {
	if p.prompts > r.state.Load().prompts {
		if err := r.engine.loadClocks(ctx, []*record{r}); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.hosted() {
		return nil
	}
	err := r.advance(p, r.engine.publish)
	if r.state.Load().Status != InProgress {
		r.engine.unlist(r)
	}
	return err
}

// followClocks corrects the clocks that this node shows for other nodes' games, where one has stopped or started again.
func (e *Engine) followClocks(ctx context.Context) error {
	records := slices.DeleteFunc(e.all(), (*record).hosted)
	if err := e.loadClocks(ctx, records); err != nil {
		return err
	}
	for _, r := range records {
		r.mu.Lock()
		game, saved, now := *r.state.Load(), r.saved.Load(), time.Now()
		if !r.hosted() && game.Status == InProgress && saved != nil && saved.Ply == len(game.SAN) {
			if behind := saved.left() - game.Clock(game.Mover(), now); behind < -beatInterval || behind > maxGap {
				game.left[game.Mover()], game.since = saved.left(), now
				r.state.Store(&game)
			}
		}
		r.mu.Unlock()
	}
	return nil
}
