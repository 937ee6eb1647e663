package catalog

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// IDOf returns the id of a tournament's game, which is that of its betting pool.
func IDOf(place tournament.GameID) play.ID { return play.ID(place.PoolID()) }

// PracticeID returns the id of a practice game, whose numbers count from 1.
func PracticeID(number int64) play.ID { return play.ID(-number) }

// PracticeNumber is the inverse of PracticeID.
func PracticeNumber(id play.ID) int64 { return -int64(id) }

// IsPractice tells a practice game from a tournament's.
func IsPractice(id play.ID) bool { return id < 0 }

// Place returns a game's tournament, round and board, which are all 0 for a practice game.
func Place(id play.ID) tournament.GameID {
	if IsPractice(id) {
		return tournament.GameID{}
	}
	return tournament.GameOfPool(int64(id))
}

// Name returns an id as users see it.
func Name(id play.ID) string {
	if IsPractice(id) {
		return "p" + strconv.FormatInt(PracticeNumber(id), 10)
	}
	return Place(id).String()
}

// ParseID is the inverse of Name, and takes any letter case.
func ParseID(text string) (play.ID, error) {
	if place, err := tournament.ParseGameID(text); err == nil {
		return IDOf(place), nil
	}
	clean := strings.ToLower(strings.TrimSpace(text))
	number, err := strconv.ParseInt(strings.TrimPrefix(clean, "p"), 10, 64)
	if err != nil || number < 1 || Name(PracticeID(number)) != clean {
		return 0, fmt.Errorf("%w %.40q: an id looks like t1-r1-g0 or p12", ErrNoGame, text)
	}
	return PracticeID(number), nil
}

// TournamentRange returns the first and the last id that a tournament's games can have.
func TournamentRange(tournamentID int64) (first, last play.ID) {
	return IDOf(tournament.GameID{Tournament: tournamentID}), IDOf(tournament.GameID{Tournament: tournamentID + 1}) - 1
}
