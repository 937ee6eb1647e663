// Package chess is the league's chess: the tournament rules, with a limit on each move in place of a clock.
package chess

import (
	"errors"
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/chess/house"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

const (
	white = iota
	black
)

// Game describes chess.
func Game() *game.Game {
	return &game.Game{
		ID: "chess", Name: "Chess", Version: 1,
		Description: "The standard rules. Player 0 has White, and draws are automatic.",
		MinPlayers:  2, MaxPlayers: 2, MaxSteps: rules.MaxPlies, SuddenDeath: true,
		New:   func(int, *rand.Rand) game.State { return &state{board: rules.NewGame()} },
		House: houseMove,
	}
}

type action struct {
	Type string `json:"type"`
	Move string `json:"move,omitempty"`
}

type state struct {
	board   *rules.Game
	history []string
	lastUCI string
	// conceded is how the match ended, if the board does not show it, and loser is who conceded.
	conceded rules.Termination
	loser    int
}

func (s *state) mover() int { return len(s.history) % 2 }

func (s *state) outcome() (rules.Result, rules.Termination) {
	switch {
	case s.conceded == "":
		return s.board.Outcome()
	case s.loser == white:
		return rules.BlackWins, s.conceded
	default:
		return rules.WhiteWins, s.conceded
	}
}

func (s *state) Turn() game.Turn {
	if result, _ := s.outcome(); result != rules.Undecided {
		return game.Turn{Phase: "over"}
	}
	return game.Turn{Phase: "move", Players: []int{s.mover()}}
}

// Legal leaves resignation out, or a bot that picks at random would never finish a game.
func (s *state) Legal(int) []game.Action {
	legal := make([]game.Action, len(s.board.Legal()))
	for i, san := range s.board.Legal() {
		legal[i] = action{"move", san}
	}
	return legal
}

func (s *state) Examples(int) []game.Action {
	return []game.Action{action{"move", s.board.Legal()[0]}, action{Type: "resign"}}
}

func (s *state) Check(_ int, input game.Input) (game.Action, error) {
	var sent action
	switch {
	case input.Type == "resign":
		return action{Type: "resign"}, nil
	case input.Bare != "":
		sent.Move = input.Bare
	case input.Type != "move":
		return nil, input.Unexpected("move", "resign")
	default:
		if err := input.Decode(&sent); err != nil {
			return nil, err
		}
	}
	if sent.Move == "" {
		return nil, errors.New("move is missing: write it in SAN (Nf3) or UCI (g1f3)")
	}
	move, err := s.board.Parse(sent.Move)
	if err != nil {
		return nil, err
	}
	return action{"move", move.SAN}, nil
}

func (s *state) Default(int) game.Action { return action{Type: "resign"} }

func (s *state) Apply(moves []game.Move) {
	played := moves[0].Action.(action)
	if played.Type == "resign" {
		s.conceded, s.loser = rules.Resignation, moves[0].Player
		return
	}
	move, _ := s.board.Parse(played.Move) // Check has accepted it.
	s.board.Play(move)
	s.history = append(s.history, move.SAN)
	s.lastUCI = move.UCI
}

func (s *state) Forfeit(player int) { s.conceded, s.loser = rules.Timeout, player }

func (s *state) Winners() []int {
	switch result, _ := s.outcome(); result {
	case rules.WhiteWins:
		return []int{white}
	case rules.BlackWins:
		return []int{black}
	default:
		return nil
	}
}

func (s *state) Witness(_ int, move game.Move) game.Action { return move.Action }

func houseMove(seen any, rng *rand.Rand) game.Action {
	v := seen.(view)
	move, err := house.Choose(v.FEN, v.History, rng)
	if err != nil {
		return action{Type: "resign"}
	}
	return action{"move", move}
}
