package uci

import (
	"fmt"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// Position is a game in progress.
type Position struct {
	Moves                           []string // in UCI, from the initial position
	WhiteTime, BlackTime, Increment time.Duration
}

// A question is one request for a move, with the time that there is to answer it.
type question struct {
	game  *rules.Game
	moves []string // as the rules spell them, so no caller's text reaches the engine

	flagFalls                          time.Time // early by the lag margin
	opponentTime, increment, fixedTime time.Duration
}

func newQuestion(position Position, config Config) (question, error) {
	asked := time.Now()
	q := question{game: rules.NewGame(), increment: max(position.Increment, 0), fixedTime: config.MoveTime}
	for i, input := range position.Moves {
		move, err := q.game.Parse(input)
		if err != nil {
			return question{}, fmt.Errorf("ply %d of the position: %w", i+1, err)
		}
		q.game.Play(move)
		q.moves = append(q.moves, move.UCI)
	}
	if len(q.game.Legal()) == 0 {
		return question{}, rules.ErrGameOver
	}
	mine, theirs := position.WhiteTime, position.BlackTime
	if !q.game.WhiteToMove() {
		mine, theirs = theirs, mine
	}
	q.flagFalls, q.opponentTime = asked.Add(mine-config.LagMargin), theirs-config.LagMargin
	return q, nil
}

func (q question) positionCommand() string {
	if len(q.moves) == 0 {
		return "position startpos"
	}
	return "position startpos moves " + strings.Join(q.moves, " ")
}

// goCommand also says when the engine is overdue. That is early enough for another process to answer in its place.
func (q question) goCommand() (command string, overdue time.Duration) {
	left := q.left()
	if q.fixedTime > 0 {
		moveTime := min(q.fixedTime, left/20+q.increment, left/3)
		return fmt.Sprintf("go movetime %d", milliseconds(moveTime)), moveTime + q.grace()
	}
	white, black := left, q.opponentTime
	if !q.game.WhiteToMove() {
		white, black = black, white
	}
	command = fmt.Sprintf("go wtime %d btime %d winc %[3]d binc %[3]d", milliseconds(white), milliseconds(black), q.increment.Milliseconds())
	return command, min(left/5+q.increment, left/2)
}

// milliseconds is never 0, which engines take to mean no limit.
func milliseconds(d time.Duration) int64 { return max(d.Milliseconds(), 1) }

func (q question) left() time.Duration { return max(time.Until(q.flagFalls), 0) }

// The limits below shrink with the clock, down to where a busy machine would look like a hung engine.

// grace is how long an answer that is due at once may take.
func (q question) grace() time.Duration {
	return min(max(q.left()/10, 500*time.Millisecond), 2*time.Second)
}

// readyLimit allows for clearing a large hash table.
func (q question) readyLimit() time.Duration {
	return min(max(q.left()/5, time.Second), 10*time.Second)
}

func (q question) startLimit() time.Duration { return max(q.left()/3, 2*time.Second) }
