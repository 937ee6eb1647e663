package gateway

import (
	"context"
	"math"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// pairingsWithin is how long a round's events wait for an index that is behind, as one that is being rebuilt is.
const pairingsWithin = 5 * time.Second

// rounds keeps a round's game events until its pairings have been announced here. Another node may start the games
// before this node's index shows the pairings.
type rounds struct {
	send func(kind play.EventKind, game *play.Game, entrants map[string]bool)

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
		time.AfterFunc(pairingsWithin, func() {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.release(id)
		})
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

// Resume notes the rounds that were paired before the node started, which the indexer will not announce.
func (g *Gateway) Resume(ctx context.Context) error {
	active, err := g.cfg.Index.Tournaments(ctx, math.MaxInt32, math.MaxInt64, tournament.RoundActive)
	if err != nil {
		return err
	}
	for _, row := range active {
		d, err := g.cfg.Index.Detail(ctx, row.ID)
		if err != nil {
			return err
		}
		g.rounds.announced(d, d.CurrentRound)
	}
	return nil
}
