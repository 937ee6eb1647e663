package uci

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// Position is a game in progress.
type Position struct {
	// Moves are in UCI, from the initial position.
	Moves                []string
	WhiteTime, BlackTime time.Duration
	// BaseTime is what each clock started with.
	BaseTime, Increment time.Duration
}

// Limits end a search at the first that is reached. With none, the engine manages its clock.
type Limits struct {
	MoveTime time.Duration
	Nodes    int64
	Depth    int
}

// A request asks for one move, and knows the time that there is to answer.
type request struct {
	game *rules.Game
	// moves are spelled by the rules, so no caller's text reaches the engine.
	moves  []string
	limits Limits

	// flagFalls is early by the lag margin.
	flagFalls                         time.Time
	opponentTime, baseTime, increment time.Duration
}

func newRequest(position Position, limits Limits, lagMargin time.Duration) (request, error) {
	asked := time.Now()
	r := request{game: rules.NewGame(), limits: limits, baseTime: position.BaseTime, increment: max(position.Increment, 0)}
	for i, input := range position.Moves {
		move, err := r.game.Parse(input)
		if err != nil {
			return request{}, fmt.Errorf("ply %d of the position: %w", i+1, err)
		}
		r.game.Play(move)
		r.moves = append(r.moves, move.UCI)
	}
	if len(r.game.Legal()) == 0 {
		return r, rules.ErrGameOver
	}
	mine, theirs := position.WhiteTime, position.BlackTime
	if !r.game.WhiteToMove() {
		mine, theirs = theirs, mine
	}
	r.flagFalls, r.opponentTime = asked.Add(mine-lagMargin), theirs-lagMargin
	return r, nil
}

func (r request) positionCommand() string {
	if len(r.moves) == 0 {
		return "position startpos"
	}
	return "position startpos moves " + strings.Join(r.moves, " ")
}

// A searchPlan is a go command, and how long after it the engine is told to stop and is then given up.
type searchPlan struct {
	command                string
	stopAfter, giveUpAfter time.Duration
}

// plan gives an engine up early enough for another process to answer in its place.
func (r request) plan() searchPlan {
	left := r.left()
	overdue := min(left/5+r.increment, left/2)
	if r.limits == (Limits{}) {
		white, black := left, r.opponentTime
		if !r.game.WhiteToMove() {
			white, black = black, white
		}
		command := fmt.Sprintf("go wtime %d btime %d winc %[3]d binc %[3]d",
			milliseconds(white), milliseconds(black), r.increment.Milliseconds())
		return searchPlan{command, overdue, overdue + r.grace()}
	}

	moveTime := min(cmp.Or(r.limits.MoveTime, math.MaxInt64), r.affordable())
	plan := searchPlan{command: "go", stopAfter: min(moveTime, overdue)}
	if r.limits.MoveTime > 0 {
		plan.command += fmt.Sprint(" movetime ", milliseconds(moveTime))
		plan.stopAfter = moveTime + r.grace()
	}
	if r.limits.Nodes > 0 {
		plan.command += fmt.Sprint(" nodes ", r.limits.Nodes)
	}
	if r.limits.Depth > 0 {
		plan.command += fmt.Sprint(" depth ", r.limits.Depth)
	}
	plan.giveUpAfter = max(plan.stopAfter, overdue) + r.grace()
	return plan
}

// affordable is the most that a move with limits may take. Up to half the clock can go on one move until only a
// third of the base time is left, and that third has to last the game.
func (r request) affordable() time.Duration {
	left := r.left()
	whileAmple := min(left-r.baseTime/3, left/2)
	whenLow := min(left/20+r.increment, left/3)
	return max(whileAmple, whenLow)
}

// milliseconds is never 0, which engines take to mean no limit.
func milliseconds(d time.Duration) int64 { return max(d.Milliseconds(), 1) }

func (r request) left() time.Duration { return max(time.Until(r.flagFalls), 0) }

// grace is how long an answer that is due at once may take. It shrinks with the clock, down to where a busy
// machine would look like a hung engine.
func (r request) grace() time.Duration {
	return min(max(r.left()/10, 500*time.Millisecond), 2*time.Second)
}
