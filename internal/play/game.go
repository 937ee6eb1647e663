package play

import (
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// Status is where a game is in its life.
type Status string

// The statuses, as the gateway spells them.
const (
	Pending    Status = "pending"
	InProgress Status = "in_progress"
	Completed  Status = "completed"
	Aborted    Status = "aborted"
)

// Game is a game at one moment. It is never changed, so it can be shared.
type Game struct {
	*Terms
	Status      Status
	Result      rules.Result
	Termination rules.Termination
	FEN         string
	Legal       []string
	SAN, UCI    []string
	StartedAt   time.Time
	EndedAt     time.Time
	PGNHash     string
	// Seq grows with each event of a live game.
	Seq uint64

	// left is each side's time as of since, from when the mover's clock runs. A zero since stops both clocks.
	left  [2]time.Duration
	since time.Time
	// clock tells the time that since is measured in.
	clock     *gameClock
	sightings *sightings
	// clocksMs holds the mover's clock after each ply.
	clocksMs []int64
	// epoch is the uptime's when the game was last loaded, and prompts counts the times that it has been.
	epoch   uint64
	prompts int
	// proof, hashed and receipt are set in a game with a signer.
	proof   proof
	hashed  HashedMoves
	receipt func() *Receipt
	// flagFellMs is the chain's time at which a signer's flag fell, until that ends the game.
	flagFellMs int64
}

// Summary is a game at one moment without its moves, so that it is cheap to send to another node.
type Summary struct {
	*Terms      `json:"-"`
	Status      Status
	Result      rules.Result
	Termination rules.Termination
	FEN         string
	Plies       int
	Clocks      [2]time.Duration
	Evidence    `json:"Evidence,omitzero"`
	// Host is set by Act alone, to the name of the node that hosts the game, if that is another and has one.
	Host string `json:",omitempty"`
}

// Summary returns the game with its clocks as they are now, and no receipt.
func (g *Game) Summary() Summary {
	return Summary{
		Terms: g.Terms, Status: g.Status, Result: g.Result, Termination: g.Termination, FEN: g.FEN,
		Plies: len(g.SAN), Clocks: g.Clocks(), Evidence: g.evidence(),
	}
}

// Mover returns whose turn it is.
func (g *Game) Mover() Side { return Side(len(g.SAN) % 2) }

// Clocks returns each side's time now, in whole milliseconds.
func (g *Game) Clocks() [2]time.Duration {
	clocks := g.left
	if !g.since.IsZero() {
		clocks[g.Mover()] = g.moverClock(g.clock.now())
	}
	return g.usable(clocks)
}

func (g *Game) moverClock(at time.Time) time.Duration {
	left := g.left[g.Mover()]
	if !g.clockRuns() || at.Before(g.since) {
		return left
	}
	return max(0, left-at.Sub(g.since).Truncate(time.Millisecond))
}

func (g *Game) clockRuns() bool { return !g.since.IsZero() && !g.Players[g.Mover()].Untimed }

// stopped returns a copy whose clocks stand at what they showed at the given moment.
func (g *Game) stopped(at time.Time) *Game {
	next := *g
	next.left[g.Mover()], next.since = g.moverClock(at), time.Time{}
	return &next
}

// after plays a move on the game's board, and returns the game with it and with what the mover has left.
// Earlier states share the slices, but read only their own part.
func (g *Game) after(board *rules.Game, move rules.Move, left time.Duration) *Game {
	board.Play(move)
	next := *g
	next.left[g.Mover()], next.flagFellMs = left, 0
	next.SAN, next.UCI = append(next.SAN, move.SAN), append(next.UCI, move.UCI)
	next.clocksMs = append(next.clocksMs, left.Milliseconds())
	next.FEN, next.Legal = board.FEN(), board.Legal()
	next.Result, next.Termination = board.Outcome()
	if next.Result != rules.Undecided {
		next.Status = Completed
	}
	return &next
}

// rewind sets the mover's clock to the saved one if that is of this turn, and otherwise to the start of the turn.
func (g *Game) rewind(saved *savedClock) {
	left, ply := g.base(), len(g.SAN)
	g.flagFellMs = 0
	if saved != nil && saved.Ply == ply {
		left, g.flagFellMs = saved.left(), saved.FlagFellMs
	} else if ply >= 2 {
		left = time.Duration(g.clocksMs[ply-2]) * time.Millisecond
	}
	g.left[g.Mover()] = left
}

// lostBy ends the game against a side. Losing without having moved is a forfeit.
func (g *Game) lostBy(side Side, how rules.Termination) {
	g.Status, g.Result, g.Termination = Completed, rules.BlackWins, how
	if side == Black {
		g.Result = rules.WhiteWins
	}
	if plies := len(g.SAN) - len(g.Opening); plies == 0 || plies == 1 && side == g.Mover() {
		g.Termination = rules.Forfeit
	}
}

// repeats reports whether an action is a retry of a move that has been played.
func (g *Game) repeats(a Action) bool {
	if a.MoveCount == nil {
		return false
	}
	ply := *a.MoveCount
	side, plays := g.SideOf(a.Wallet)
	if !plays || ply < 0 || ply >= len(g.SAN) || Side(ply%2) != side {
		return false
	}
	board, err := rules.Replay(g.UCI[:ply])
	if err != nil {
		return false
	}
	move, err := board.Parse(a.Move)
	return err == nil && move.UCI == g.UCI[ply]
}

func (g *Game) plies(comments map[int]string) []rules.Ply {
	plies := make([]rules.Ply, len(g.SAN))
	for i, san := range g.SAN {
		plies[i] = rules.Ply{SAN: san, ClockMs: g.clocksMs[i], Comment: comments[i]}
	}
	return plies
}

// pgn writes the game, with comments by ply.
func (g *Game) pgn(comments map[int]string) []byte {
	plies := g.plies(comments)
	rules.FitComments(plies)
	white, black := g.Players[White], g.Players[Black]
	return rules.Record{
		Date: g.StartedAt, White: white.Name, WhiteWallet: white.Wallet, Black: black.Name, BlackWallet: black.Wallet,
		BaseSeconds: g.BaseSeconds, IncrementSeconds: g.IncrementSeconds,
		Plies: plies, Result: g.Result, Termination: g.Termination,
		WhiteSignature: g.proof.LastMoves[White].Signature, BlackSignature: g.proof.LastMoves[Black].Signature,
		Resignation: g.proof.Resignation, Ruling: g.proof.Ruling,
	}.PGNOfEvent(g.Tags)
}
