package rules

// Result says who won.
type Result string

// The results are spelt as the gateway sends them.
const (
	Undecided Result = "undecided"
	WhiteWins Result = "white_wins"
	BlackWins Result = "black_wins"
	Draw      Result = "draw"
	// BothLose is the result of a game that neither player came to.
	BothLose Result = "double_forfeit"
)

// Termination says why a game ended. It is empty while the game goes on.
type Termination string

// The board does not show these endings, so whoever runs the clocks decides them.
const (
	Resignation Termination = "resignation"
	Timeout     Termination = "timeout"
	Forfeit     Termination = "forfeit"
	// DoubleMove is the referee's ruling against a player who signed two moves for one ply.
	DoubleMove Termination = "double_move"
)

// A Game finds these endings by itself. They are in order of precedence.
const (
	Checkmate            Termination = "checkmate"
	Stalemate            Termination = "stalemate"
	InsufficientMaterial Termination = "insufficient_material"
	ThreefoldRepetition  Termination = "threefold_repetition"
	FiftyMoves           Termination = "fifty_moves"
	MoveLimit            Termination = "move_limit"
)

// MaxPlies is the length at which a game is drawn.
const MaxPlies = 600

const fiftyMovePlies = 100

// Outcome returns Undecided and no termination while the game goes on. Every draw is automatic.
func (g *Game) Outcome() (Result, Termination) {
	switch {
	case g.termination == "":
		return Undecided, ""
	case g.termination != Checkmate:
		return Draw, g.termination
	case g.WhiteToMove():
		return BlackWins, Checkmate
	default:
		return WhiteWins, Checkmate
	}
}

func (g *Game) ending() Termination {
	noMoves := len(g.position.Moves()) == 0
	switch {
	case noMoves && g.InCheck():
		return Checkmate
	case noMoves:
		return Stalemate
	case g.position.InsufficientMaterial():
		return InsufficientMaterial
	case g.occurrences() >= 3:
		return ThreefoldRepetition
	case g.position.QuietPlies() >= fiftyMovePlies:
		return FiftyMoves
	case g.Ply() >= MaxPlies:
		return MoveLimit
	}
	return ""
}

// occurrences counts how often the game has been in its position. Only every other one has the same side to move.
func (g *Game) occurrences() int {
	count, last := 0, len(g.seen)-1
	for i := last; i >= 0; i -= 2 {
		if g.seen[i] == g.seen[last] {
			count++
		}
	}
	return count
}
