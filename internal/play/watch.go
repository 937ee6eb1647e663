package play

import "sync"

// watchers counts, by game, those who have asked to hear its moves at this node.
type watchers struct {
	mu     sync.Mutex
	counts map[ID]int
}

func (w *watchers) add(id ID, count int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.counts[id] += count
	if w.counts[id] == 0 {
		delete(w.counts, id)
	}
}

func (w *watchers) have(id ID) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.counts[id] > 0
}

// Watch has the subscribers hear every event of a game until Unwatch, wherever it is hosted. They go on from the
// state that Live gives afterwards, which is an old one unless Game has just read it. Watch never waits.
func (e *Engine) Watch(id ID) {
	e.watchers.add(id, 1)
	e.followSoon(e.live.among([]ID{id})...)
}

// Unwatch undoes one Watch.
func (e *Engine) Unwatch(id ID) { e.watchers.add(id, -1) }

// watched reports whether anyone at this node is to hear a game's moves: a watcher, or a player who is connected.
func (e *Engine) watched(game *Terms) bool {
	return e.watchers.have(game.ID) ||
		e.sightings.isConnected(game.Players[White].Wallet) || e.sightings.isConnected(game.Players[Black].Wallet)
}

// publishIfWatched keeps a game's old moves from the subscribers, as it is brought up to date for a reader or a new
// host. It is called once the event's state is shown, so whoever has started to watch from an earlier one hears it.
func (e *Engine) publishIfWatched(kind EventKind, game *Game) {
	if kind == Ended || e.watched(game.Terms) {
		e.publish(kind, game)
	}
}
