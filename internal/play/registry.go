package play

import (
	"maps"
	"slices"
	"sync"
	"time"
)

// liveGames lists the games in progress, on every node.
type liveGames struct {
	mu       sync.RWMutex
	byID     map[ID]*liveGame
	byWallet map[string][]*liveGame
	// endedAt has the games that left the list lately, so that they are not discovered in the store again.
	endedAt map[ID]time.Time
}

func newLiveGames() liveGames {
	return liveGames{byID: map[ID]*liveGame{}, byWallet: map[string][]*liveGame{}, endedAt: map[ID]time.Time{}}
}

func (l *liveGames) add(g *liveGame) {
	game := g.state.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.byID[game.ID] = g
	for _, player := range game.Players {
		l.byWallet[player.Wallet] = append(l.byWallet[player.Wallet], g)
	}
}

func (l *liveGames) remove(g *liveGame) { l.removeUnless(g, func() bool { return false }) }

// removeUnless takes a game off the list, which nobody can read between the look at the condition and that.
func (l *liveGames) removeUnless(g *liveGame, kept func() bool) (removed bool) {
	game := g.state.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	if kept() {
		return false
	}
	delete(l.byID, game.ID)
	l.endedAt[game.ID] = time.Now()
	for _, player := range game.Players {
		rest := slices.DeleteFunc(l.byWallet[player.Wallet], func(other *liveGame) bool { return other == g })
		l.byWallet[player.Wallet] = rest
		if len(rest) == 0 {
			delete(l.byWallet, player.Wallet)
		}
	}
	return true
}

// knows reports whether a game is listed, or was a short while ago.
func (l *liveGames) knows(id ID) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	_, ended := l.endedAt[id]
	return ended || l.byID[id] != nil
}

// forgetEnded forgets the games that are too old to be discovered, whatever the other nodes' clocks say.
func (l *liveGames) forgetEnded() {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.endedAt, func(_ ID, at time.Time) bool { return time.Since(at) > 5*discoverWithin })
}

func (l *liveGames) forgetIfEndedBefore(id ID, moment time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.endedAt[id].Before(moment) {
		delete(l.endedAt, id)
	}
}

func (l *liveGames) get(id ID) *liveGame {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.byID[id]
}

// among returns those of the games that are listed.
func (l *liveGames) among(ids []ID) (games []*liveGame) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, id := range ids {
		if g := l.byID[id]; g != nil {
			games = append(games, g)
		}
	}
	return games
}

func (l *liveGames) of(wallet string) []*liveGame {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.Clone(l.byWallet[wallet])
}

func (l *liveGames) all() []*liveGame {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.Collect(maps.Values(l.byID))
}
