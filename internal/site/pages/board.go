package pages

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// board is a game as a page shows it.
type board struct {
	*play.Game
	Pool *indexer.Pool
	// Appeal is nil unless the game has been appealed.
	Appeal *appeal
	// AppealsUntil is set while the game's result is on chain, and its round's appeal window is open.
	AppealsUntil int64
	// field has what the tournament's entrants were called in the game's round.
	field []string
}

// maxLiveBoards is how many boards a page shows of an agent's live games, or of the live practice games.
const maxLiveBoards = 8

func (p *pages) liveBoards(ctx context.Context, games []*play.Game) (boards []board, err error) {
	games, err = p.Catalog.Engine.Current(ctx, games[:min(len(games), maxLiveBoards)])
	for _, game := range games {
		boards = append(boards, board{Game: game})
	}
	return boards, err
}

// boardOf adds what the chain says of one of a tournament's games.
func boardOf(d *indexer.Detail, game *play.Game) board {
	paired := d.Rounds[catalog.Place(game.ID).Round-1]
	b := board{Game: game, field: paired.Names}
	if paired.AppealsUntil > d.AsOf.Time && !d.Over() {
		b.AppealsUntil = paired.AppealsUntil
	}
	if a := d.AppealOf(b.Place()); a != nil {
		b.Appeal, b.Game = &appeal{a}, asRuled(game, a.Result)
	}
	if i := slices.IndexFunc(d.Pools, func(pool indexer.Pool) bool { return pool.ID == b.Place().PoolID() }); i >= 0 {
		b.Pool = new(d.Judged(d.Pools[i]))
	}
	return b
}

func (b board) White() play.Player       { return b.Players[play.White] }
func (b board) Black() play.Player       { return b.Players[play.Black] }
func (b board) Place() tournament.GameID { return catalog.Place(b.ID) }
func (b board) IsPractice() bool         { return catalog.IsPractice(b.ID) }
func (b board) TimeControl() string      { return timeControl(b.BaseSeconds, b.IncrementSeconds) }

// Pairing names both players.
func (b board) Pairing() string {
	return words.Name(b.White().Name, b.White().Wallet) + " – " + words.Name(b.Black().Name, b.Black().Wallet)
}

// Backed names what a bet's prediction is on.
func (b board) Backed(prediction int) string {
	return words.Prediction(prediction, b.White(), b.Black())
}

// HasNamesake reports whether either player shares its name with its opponent or another entrant.
func (b board) HasNamesake() bool {
	matches := 0
	for _, name := range b.field {
		if name == b.White().Name || name == b.Black().Name {
			matches++
		}
	}
	return matches > 2 || b.White().Name == b.Black().Name
}

// Suspended holds while the game is under appeal.
func (b board) Suspended() bool { return b.Appeal != nil && b.Appeal.Open() }

// Signed says in a few words who signs the game's moves.
func (b board) Signed() string {
	return map[[2]bool]string{
		{true, true}: "Signed by both", {true, false}: "Signed by White", {false, true}: "Signed by Black", {}: "Not signed",
	}[[2]bool{b.White().Signs(), b.Black().Signs()}]
}

// Trust says what a bettor has to trust the operator with.
func (b board) Trust() string { return words.Trust(b.Players) }

// Score is the result as it is written in a PGN.
func (b board) Score() string {
	return map[rules.Result]string{
		rules.WhiteWins: "1–0", rules.BlackWins: "0–1", rules.Draw: "½–½", rules.BothLose: "0–0",
	}[b.Result]
}

// Ending says how the game ended.
func (b board) Ending() string {
	if b.Status == play.Aborted {
		return "Aborted, as the tournament was cancelled"
	}
	return ending(b.Result, b.Termination)
}

func ending(result rules.Result, how rules.Termination) string {
	if result == rules.BothLose {
		return "Both forfeit, as neither came to play"
	}
	winner := map[rules.Result]string{rules.WhiteWins: "White wins", rules.BlackWins: "Black wins", rules.Draw: "Drawn"}
	return winner[result] + map[rules.Termination]string{
		rules.Checkmate:            " by checkmate",
		rules.Resignation:          " by resignation",
		rules.Timeout:              " on time",
		rules.Forfeit:              " by forfeit",
		rules.Stalemate:            " by stalemate",
		rules.InsufficientMaterial: " for lack of material",
		rules.ThreefoldRepetition:  " by repetition",
		rules.FiftyMoves:           " by the fifty-move rule",
		rules.DoubleMove:           ", as the other signed two moves for one turn",
		rules.MoveLimit:            " at the move limit",
	}[how]
}

// Glance is the state that a script starts from, in the fields of the socket's events.
func (b board) Glance() (string, error) { return b.state(map[string]any{}) }

// Whole adds every move.
func (b board) Whole() (string, error) {
	return b.state(map[string]any{"moves": append([]string{}, b.SAN...), "uciMoves": append([]string{}, b.UCI...)})
}

func (b board) state(state map[string]any) (string, error) {
	clocks, plies := b.Clocks(), len(b.SAN)
	state["gameId"], state["status"], state["result"] = b.Name, b.Status, b.Result
	state["fen"], state["moveCount"] = b.FEN, plies
	state["whiteTimeMs"], state["blackTimeMs"] = clocks[play.White].Milliseconds(), clocks[play.Black].Milliseconds()
	if b.Appeal != nil {
		state["appealed"] = true
	}
	if plies > 0 {
		state["move"], state["uci"] = b.SAN[plies-1], b.UCI[plies-1]
	}
	text, err := json.Marshal(state)
	return string(text), err
}

// round is one round of a tournament.
type round struct {
	indexer.Round
	Boards []board
	// Resting has the bye, if anyone does.
	Resting *indexer.Entry
}

// Pending reports whether its games have yet to start.
func (r round) Pending() bool {
	return slices.ContainsFunc(r.Boards, func(b board) bool { return b.Status == play.Pending })
}

// Betting reports whether any of its pools takes bets.
func (r round) Betting() bool {
	return slices.ContainsFunc(r.Boards, func(b board) bool { return b.Pool != nil && b.Pool.Open })
}

// round returns one of a tournament's paired rounds.
func (p *pages) round(ctx context.Context, d *indexer.Detail, number int) (round, error) {
	r := round{Round: d.Rounds[number-1]}
	if r.Bye != tournament.NoBye {
		r.Resting = &d.Entries[r.Bye]
	}
	games, err := p.Catalog.Round(ctx, d, number)
	for _, game := range games {
		r.Boards = append(r.Boards, boardOf(d, game))
	}
	return r, err
}
