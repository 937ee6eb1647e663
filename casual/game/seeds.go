package game

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
)

// House prepares the entry of an awaited player by the game's house bot. Its chance comes from the match's seed, so
// the same seed and the same play get the same replies.
func (t *Table) House(player int) Entry {
	seed := sha256.Sum256(fmt.Appendf(nil, "house %x %d %d", t.seed, t.step, player))
	action := t.game.House(t.state.View(player), rand.New(rand.NewChaCha8(seed)))
	entry, err := t.Prepare(player, JSON(action))
	if err != nil {
		panic(fmt.Sprintf("game: %s refuses its house bot's action: %v", t.game.ID, err))
	}
	return entry
}

// Trial is the seed of one match of an evaluation, and the seat of the player who is evaluated. Matches count from 0,
// have the fewest players, and give that player each seat in turn.
func (g *Game) Trial(seed uint32, match int) (_ Seed, player int) {
	return sha256.Sum256(fmt.Appendf(nil, "evaluation %s %d %d", g.ID, seed, match)), match % g.MinPlayers
}
