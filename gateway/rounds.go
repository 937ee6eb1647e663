package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/play"
)

// pairingsWithin is how long a round's events wait for an index that is behind, as one that is being rebuilt is.
// They look at it at each pairingsInterval.
const pairingsWithin, pairingsInterval = 5 * time.Second, 100 * time.Millisecond

// rounds keeps a round's game events until its pairings have been announced here. Another node may start the games
// before this node's index shows the pairings.
type rounds struct {
	send    func(kind play.EventKind, game *play.Game, entrants map[string]bool)
	indexed func(context.Context, roundID) *indexer.Detail

	mu sync.Mutex
	// latest has, by tournament, the last round that was announced.
	latest  map[int64]pairedRound
	waiting map[roundID][]gameEvent
}

type pairedRound struct {
	number   int
	entrants map[string]bool
}

type roundID struct {
	tournament int64
	number     int
}

type gameEvent struct {
	kind play.EventKind
	game *play.Game
}

func roundOf(id play.ID) roundID {
	place := catalog.Place(id)
	return roundID{place.Tournament, place.Round}
}

// publish sends a game's event, now or once its round has been announced.
func (r *rounds) publish(kind play.EventKind, game *play.Game) {
	id := roundOf(game.ID)
	r.mu.Lock()
	latest, earlier := r.latest[id.tournament], r.waiting[id]
	waits := earlier != nil || kind == play.Started && id.number > latest.number
	if waits {
		r.waiting[id] = append(earlier, gameEvent{kind, game})
	}
	r.mu.Unlock()
	switch {
	case !waits:
		r.send(kind, game, latest.entrants)
	case earlier == nil:
		go r.awaitPairings(id)
	}
}

func (r *rounds) awaitPairings(id roundID) {
	ctx, cancel := context.WithTimeout(context.Background(), pairingsWithin)
	defer cancel()
	for {
		if d := r.indexed(ctx, id); d != nil {
			r.announced(d, id.number)
			return
		}
		if !wait.Sleep(ctx, pairingsInterval, nil) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.release(id)
			return
		}
	}
}

// announced notes that a round's pairings have gone out, and sends the events that waited for that.
func (r *rounds) announced(d *indexer.Detail, number int) {
	entrants := map[string]bool{}
	for _, entry := range d.Entries {
		entrants[entry.Wallet] = true
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latest[d.ID] = pairedRound{max(number, r.latest[d.ID].number), entrants}
	r.release(roundID{d.ID, number})
}

// release is called with the lock held, so that no later event overtakes those that waited.
func (r *rounds) release(id roundID) {
	for _, event := range r.waiting[id] {
		r.send(event.kind, event.game, r.latest[id.tournament].entrants)
	}
	delete(r.waiting, id)
}

func (r *rounds) isWaiting(id play.ID) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.waiting[roundOf(id)] != nil
}

func (r *rounds) forget(tournamentID int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.latest, tournamentID)
}

// indexedRound returns a round's tournament, if the index has gone past the round's pairings. Those have then been
// announced or never will be, as they came before the node started or while the index was catching up.
func (g *Gateway) indexedRound(ctx context.Context, id roundID) *indexer.Detail {
	cursor := g.cfg.Index.Status().Cursor
	d, err := g.cfg.Index.Detail(ctx, id.tournament)
	if err != nil || id.number > len(d.Rounds) || d.Rounds[id.number-1].PairedBlock > cursor.Number {
		return nil
	}
	return d
}
