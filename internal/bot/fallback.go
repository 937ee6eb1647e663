package bot

import (
	"context"
	"fmt"
	"sync"

	"github.com/chessbots-node/chessbots/client"
)

// maxSkippedMoves is the most moves in a row for which a failing player is not asked.
const maxSkippedMoves = 32

// Fallback has the house bot move for a player that gives no move, as a weak move is better than a lost game, and
// counts such moves. The zero value is ready.
type Fallback struct {
	mu sync.Mutex
	// games holds those in which the player has failed.
	games map[string]*failingGame
	// These count the moves since the player last passed a check.
	ownMoves, houseMoves int
}

type failingGame struct {
	// tournamentID is 0 for a practice game.
	tournamentID int64
	housePlies   map[int]bool
	// A player that hangs costs clock each time that it is asked, so it skips more moves after each failure in a row.
	skipsLeft, nextSkips int
}

// HouseMovesInGame returns how many moves of a finished game were the house bot's.
func (f *Fallback) HouseMovesInGame(game client.Game) int {
	f.mu.Lock()
	defer f.mu.Unlock()
	failing := f.games[game.GameID]
	if failing == nil {
		return 0
	}
	// The game may have ended before the last choice was played.
	delete(failing.housePlies, game.MoveCount)
	return len(failing.housePlies)
}

// TakeHouseMoves returns how many moves of a finished tournament were the house bot's, and forgets them.
func (f *Fallback) TakeHouseMoves(tournamentID int64) (count int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for id, failing := range f.games {
		if failing.tournamentID == tournamentID {
			count += len(failing.housePlies)
			delete(f.games, id)
		}
	}
	return count
}

// CheckShare fails unless the player has made most of its moves since the last check, since some pass a trial and
// fail only in real positions.
func (f *Fallback) CheckShare(player string) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.houseMoves > f.ownMoves {
		return fmt.Errorf("the house bot had to make %d of the last %d moves for %s", f.houseMoves, f.houseMoves+f.ownMoves, player)
	}
	f.ownMoves, f.houseMoves = 0, 0
	return nil
}

// HouseMove has the house bot make a move, and counts it.
func (f *Fallback) HouseMove(ctx context.Context, game client.Game) (string, error) {
	f.mu.Lock()
	f.failing(game).housePlies[game.MoveCount] = true
	f.houseMoves++
	f.mu.Unlock()
	client.Comment(ctx, "The house bot chose this move, as the player gave none.")
	return House(ctx, game)
}

// skip reports whether the player is left out of this move.
func (f *Fallback) skip(game client.Game) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	failing := f.games[game.GameID]
	if failing == nil || failing.skipsLeft == 0 {
		return false
	}
	failing.skipsLeft--
	return true
}

// Record takes note of a move of the player's own, or of its failure.
func (f *Fallback) Record(game client.Game, failure error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if failure != nil {
		failing := f.failing(game)
		failing.skipsLeft = failing.nextSkips
		failing.nextSkips = min(max(2*failing.nextSkips, 2), maxSkippedMoves)
		return
	}
	f.ownMoves++
	if failing := f.games[game.GameID]; failing != nil {
		failing.nextSkips = 0
	}
}

// failing returns a game's record, which it makes if need be. The caller holds the lock.
func (f *Fallback) failing(game client.Game) *failingGame {
	if f.games == nil {
		f.games = map[string]*failingGame{}
	}
	if f.games[game.GameID] == nil {
		f.games[game.GameID] = &failingGame{tournamentID: game.TournamentID, housePlies: map[int]bool{}}
	}
	return f.games[game.GameID]
}
