package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// MaxMoveBytes bounds Parse's input, spaces included.
const MaxMoveBytes = 64

// Every error of Parse wraps one of these.
var (
	ErrMalformed = errors.New("malformed move")
	ErrIllegal   = errors.New("illegal move")
	ErrAmbiguous = errors.New("ambiguous move")
	ErrGameOver  = errors.New("the game is over")
)

// Parse finds the legal move that input names, in SAN or UCI, and changes nothing. Its errors are written for the
// player who sent the move.
func (g *Game) Parse(input string) (Move, error) {
	if g.termination != "" {
		return Move{}, fmt.Errorf("%w: it ended by %s", ErrGameOver, strings.ReplaceAll(string(g.termination), "_", " "))
	}
	if len(input) > MaxMoveBytes {
		return Move{}, fmt.Errorf("%w: it is longer than %d bytes", ErrMalformed, MaxMoveBytes)
	}
	input = strings.TrimSpace(input)
	if i := slices.Index(g.legal, input); i >= 0 {
		return g.move(i), nil
	}
	if i := g.indexOfUCI(input); i >= 0 {
		return g.move(i), nil
	}
	readings := readMove(input)
	if len(readings) == 0 {
		return Move{}, fmt.Errorf("%w: %q is neither SAN (Nf3, exd5, O-O, e8=Q) nor UCI (g1f3, e7e8q)", ErrMalformed, input)
	}
	switch found := g.matching(readings); len(found) {
	case 0:
		return Move{}, g.illegalError(input)
	case 1:
		return g.move(found[0]), nil
	default:
		return Move{}, g.ambiguousError(input, found)
	}
}

// indexOfUCI finds a move in exact UCI, or returns -1. Engines and signed moves use that form, and readMove would cost
// them as much as playing the move.
func (g *Game) indexOfUCI(input string) int {
	return slices.IndexFunc(g.position.Moves(), func(m board.Move) bool {
		sameTarget := len(input) >= 4 && input[2] == m.S2().File().Byte() && input[3] == m.S2().Rank().Byte()
		return sameTarget && input == m.String()
	})
}

// matching returns the indexes of the legal moves that fit.
func (g *Game) matching(readings []reading) []int {
	var found []int
	moves := g.position.Moves()
	for _, r := range readings {
		if r.fallback && len(found) > 0 {
			break
		}
		for i := range moves {
			if r.fits(g.position, &moves[i]) && !slices.Contains(found, i) {
				found = append(found, i)
			}
		}
	}
	return found
}

func (g *Game) move(i int) Move {
	// The SAN is copied because it shares one string with all the legal moves, which it would keep in memory.
	return Move{SAN: strings.Clone(g.legal[i]), UCI: g.position.Moves()[i].String()}
}

func (g *Game) illegalError(input string) error {
	err := fmt.Errorf("%w: %s cannot play %q in this position", ErrIllegal, g.position.Turn().Name(), input)
	if g.InCheck() {
		return fmt.Errorf("%w, and is in check", err)
	}
	return err
}

func (g *Game) ambiguousError(input string, found []int) error {
	names := make([]string, len(found))
	for n, i := range found {
		names[n] = g.legal[i]
	}
	slices.Sort(names)
	last := len(names) - 1
	return fmt.Errorf("%w: %q could be %s or %s", ErrAmbiguous, input, strings.Join(names[:last], ", "), names[last])
}
