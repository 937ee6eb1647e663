package chess

import (
	"fmt"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

var colors = [...]string{white: "white", black: "black"}

type view struct {
	Color       string            `json:"color,omitempty"`
	ToMove      string            `json:"toMove"`
	FEN         string            `json:"fen"`
	Board       []string          `json:"board"`
	InCheck     bool              `json:"inCheck"`
	History     []string          `json:"history"`
	LastMove    string            `json:"lastMove,omitempty"`
	Result      rules.Result      `json:"result"`
	Termination rules.Termination `json:"termination,omitempty"`
}

func (s *state) View(reader int) any {
	v := view{
		ToMove: colors[s.mover()], FEN: s.board.FEN(), InCheck: s.board.InCheck(),
		History: append([]string{}, s.history...), LastMove: s.lastUCI,
	}
	if reader != game.Spectator {
		v.Color = colors[reader]
	}
	v.Board = ranks(v.FEN)
	v.Result, v.Termination = s.outcome()
	return v
}

// ranks draws a FEN's board, the eighth rank first, with a dot for an empty square.
func ranks(fen string) []string {
	placement, _, _ := strings.Cut(fen, " ")
	var board strings.Builder
	for _, square := range placement {
		if square >= '1' && square <= '8' {
			board.WriteString(strings.Repeat(".", int(square-'0')))
		} else {
			board.WriteRune(square)
		}
	}
	return strings.Split(board.String(), "/")
}

func (s *state) Instruction(reader int) string {
	if result, termination := s.outcome(); result != rules.Undecided {
		return strings.ReplaceAll(fmt.Sprintf("The game is over: %s, by %s.", result, termination), "_", " ")
	}
	if reader != s.mover() {
		return fmt.Sprintf("Chess. It is %s's move: wait for it.", colors[s.mover()])
	}
	check := ""
	if s.board.InCheck() {
		check = " You are in check."
	}
	return fmt.Sprintf(`Chess. You play %s, and it is your move.%s The position in FEN is %s; view.board draws it from `+
		`rank 8 down, with White in capitals. Send one of legalActions, such as {"type":"move","move":%q}. The move may `+
		`be in SAN or UCI. {"type":"resign"} gives up. If you miss the deadline for one move, you lose. `+
		`Stalemate, insufficient material, threefold repetition, the fifty-move rule and ply %d draw automatically.`,
		colors[reader], check, s.board.FEN(), s.board.Legal()[0], rules.MaxPlies)
}
