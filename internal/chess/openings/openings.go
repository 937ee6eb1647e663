// Package openings reads opening lines from PGN, as people and their programs save it.
package openings

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// token matches the next part of a PGN text. Each kind of part has a group, in the order of the constants below.
var token = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`(\n)`,
	`([\t\f \p{Z}\x{FEFF}\x1a,.…]+|\{[^}]*\}|[;%][^\n]*|\$\d+|[!?]+|e\.p\.)`,
	`(\[[ \t]*\w+[ \t]*"(?:\\"|[^\n])*?"[ \t]*\])`,
	`([()])`,
	`(\*|1[-–]0|0[-–]1|1/2[-–]1/2|½[-–]½)`,
	`([1-9]\d*(?: ?[.…]+)*)`,
	`([^\s\p{Z}(){;,$.*\[]+|.)`,
}, "|") + `)`)

const (
	lineEnd = iota + 1
	ignored
	tag
	parenthesis
	result
	moveNumber
	move
)

var (
	tagParts    = regexp.MustCompile(`(\w+)[ \t]*"(.*)"`)
	evaluation  = regexp.MustCompile(`^[-+=/±∓⩲⩱∞]+$`)
	figurines   = strings.NewReplacer("♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "–", "-")
	initialFEN  = strings.Fields(rules.NewGame().FEN())[:3]
	errUnclosed = errors.New("a variation is not closed")
)

// Read returns the main lines of the first games of a text, at most limit, each as its moves in UCI. A game ends with
// its result, the next game's tags or the next first move. Moves with no numbers or tags are a game to each line.
// Errors name the line.
func Read(text string, limit int) ([][]string, error) {
	r := reader{board: rules.NewGame()}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	line := 1
	for text != "" && len(r.games) < limit {
		groups := token.FindStringSubmatch(text)
		kind := lineEnd
		for groups[kind] == "" {
			kind++
		}
		if err := r.take(kind, groups[0]); err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
		line += strings.Count(groups[0], "\n")
		text = text[len(groups[0]):]
	}
	if err := r.endGame(); err != nil {
		return nil, fmt.Errorf("line %d: %w", line, err)
	}
	if len(r.games) == 0 {
		return nil, errors.New("there are no moves: give lines such as 1. e4 c5 2. Nf3 d6")
	}
	return r.games, nil
}

// Even cuts a line to an even number of plies, so that White is to move after it.
func Even(line []string) []string { return line[:len(line)-len(line)%2] }

type reader struct {
	games [][]string
	board *rules.Game
	moves []string
	// wraps is set once the game has a tag or a move number, and so may go on over several lines.
	wraps bool
	// depth counts the variations that are open.
	depth int
}

func (r *reader) take(kind int, text string) error {
	switch {
	case kind == tag:
		return r.takeTag(text)
	case text == "(":
		r.depth++
	case text == ")" && r.depth == 0:
		return errors.New("this closes a variation that was not opened")
	case text == ")":
		r.depth--
	case r.depth > 0:
	case kind == result, kind == lineEnd && !r.wraps:
		return r.endGame()
	case kind == moveNumber:
		var err error
		if (text == "1." || text == "1") && len(r.moves) > 0 {
			err = r.endGame()
		}
		r.wraps = true
		return err
	case kind == move && !evaluation.MatchString(text):
		return r.takeMove(text)
	}
	return nil
}

func (r *reader) takeTag(text string) error {
	if err := r.endGame(); err != nil {
		return err
	}
	r.wraps = true
	parts := tagParts.FindStringSubmatch(text)
	fen := strings.Join(strings.Fields(parts[2]), " ")
	if strings.EqualFold(parts[1], "FEN") && !strings.HasPrefix(fen, strings.Join(initialFEN, " ")) {
		return errors.New("an opening is moves from the initial position, and this game has a FEN tag")
	}
	return nil
}

func (r *reader) takeMove(text string) error {
	if text == "{" {
		return errors.New("a comment is not closed")
	}
	parsed, err := r.board.Parse(figurines.Replace(text))
	if err != nil {
		return fmt.Errorf("opening %d, move %d: %w", len(r.games)+1, len(r.moves)/2+1, err)
	}
	r.board.Play(parsed)
	r.moves = append(r.moves, parsed.UCI)
	if _, how := r.board.Outcome(); how != "" && len(r.moves)%2 == 0 {
		return fmt.Errorf("opening %d ends the game by %s, and leaves nothing to play", len(r.games)+1, how)
	}
	return nil
}

func (r *reader) endGame() error {
	if r.depth > 0 {
		return errUnclosed
	}
	if len(r.moves) > 0 {
		r.games = append(r.games, r.moves)
		r.board, r.moves = rules.NewGame(), nil
	}
	r.wraps = false
	return nil
}
