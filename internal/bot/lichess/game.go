package lichess

import (
	"errors"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

var errNotItsTurn = errors.New("not your turn, or the game is over")

// game is a game as the program is shown it. The server's lock guards it.
type game struct {
	// Game is the node's latest word, and then the program's answer to it.
	client.Game
	// side is the program's: 0 for White and 1 for Black.
	side    int
	created time.Time
	// turnBegan is when the clocks stood as they do in Game.
	turnBegan time.Time
	resigned  bool

	// followed is set while the program has the game's stream open, and leftAt is when it last closed it.
	followed bool
	leftAt   time.Time
	// overruled is set from a move of the house bot until the program opens the stream anew. Its moves are refused
	// meanwhile, as they do not say which position they are for.
	overruled bool
}

func (g *game) over() bool { return g.Status != client.GameInProgress }

func (g *game) programsTurn() bool { return len(g.UCIMoves)%2 == g.side }

func (g *game) isTrial() bool { return g.TournamentID == trialTournament }

// clocks returns what White and Black have left now.
func (g *game) clocks() [2]time.Duration {
	clocks := [2]time.Duration{time.Duration(g.WhiteTimeMs) * time.Millisecond, time.Duration(g.BlackTimeMs) * time.Millisecond}
	if toMove := len(g.UCIMoves) % 2; !g.over() {
		clocks[toMove] = max(clocks[toMove]-time.Since(g.turnBegan), 0)
	}
	return clocks
}

// beginTurn takes the node's game at the program's turn. An answer that the node has yet to get is kept.
func (g *game) beginTurn(turn client.Game) {
	answered := len(g.UCIMoves) == len(turn.UCIMoves)+1 && slices.Equal(g.UCIMoves[:len(turn.UCIMoves)], turn.UCIMoves)
	if !answered {
		g.Game, g.turnBegan = turn, time.Now()
	}
}

// play makes a move for the program's side.
func (g *game) play(text string) error {
	if g.over() || !g.programsTurn() {
		return errNotItsTurn
	}
	position, err := rules.Replay(g.UCIMoves)
	if err != nil {
		return err
	}
	move, err := position.Parse(text)
	if err != nil {
		return err
	}
	position.Play(move)
	clocks := g.clocks()
	clocks[g.side] += time.Duration(g.TimeControl.IncrementSeconds) * time.Second
	g.WhiteTimeMs, g.BlackTimeMs, g.turnBegan = clocks[0].Milliseconds(), clocks[1].Milliseconds(), time.Now()
	g.UCIMoves, g.FEN = append(slices.Clip(g.UCIMoves), move.UCI), position.FEN()
	return nil
}

// repeats reports whether a move is the program's latest, sent again. That is never a new move too, since its piece
// has left the square.
func (g *game) repeats(text string) bool {
	latest := len(g.UCIMoves) - 1
	if g.programsTurn() {
		latest--
	}
	if latest < 0 {
		return false
	}
	position, err := rules.Replay(g.UCIMoves[:latest])
	if err != nil {
		return false
	}
	move, err := position.Parse(text)
	return err == nil && move.UCI == g.UCIMoves[latest]
}
