package indexer

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Appeal is a game as the referee had it after its latest transaction. IChessReferee.sol says what each field means.
type Appeal struct {
	Game tournament.GameID
	// Appellant is 0 for White.
	Appellant                            int
	OpenedAt, AnswersUntil, TurnStartsAt int64
	ClocksMs                             [2]int64
	// Moves has the opening's too. Once the appeal is concluded, it has only those that count.
	Moves  []AppealMove
	Ground signed.Ground
	// An appeal is open until it is Concluded, with a Result unless it is dismissed, or its tournament is Cancelled.
	Concluded, Cancelled bool
	Result               tournament.Result
	Transactions         []AppealTransaction
}

// AppealMove is a move that the referee has. Of those that came together, only the last two have signatures.
type AppealMove struct {
	UCI       string
	Signature string `json:",omitempty"`
	// ClockMs is the mover's clock after the transaction that brought it, and MinedAt that transaction's time.
	ClockMs, MinedAt int64
}

// AppealTransaction is a step of an appeal. Plies counts the referee's moves after it.
type AppealTransaction struct {
	// Kind is "appeal", "moves", "answer" or "ruling".
	Kind, Hash string
	Plies      int
}

// Open reports whether the appeal suspends its game's result.
func (a *Appeal) Open() bool { return !a.Concluded && !a.Cancelled }

// UCI returns the referee's moves.
func (a *Appeal) UCI() []string {
	moves := make([]string, len(a.Moves))
	for i, move := range a.Moves {
		moves[i] = move.UCI
	}
	return moves
}

// AppealOf returns the appeal of one of the tournament's games, or nil.
func (d *Detail) AppealOf(game tournament.GameID) *Appeal {
	if i := slices.IndexFunc(d.Appeals, func(a *Appeal) bool { return a.Game == game }); i >= 0 {
		return d.Appeals[i]
	}
	return nil
}

// FinalResult returns a game's result once no appeal can change it, and until then Undecided.
func (d *Detail) FinalResult(game tournament.GameID) tournament.Result {
	round, asOf := d.Rounds[game.Round-1], d.AsOf.Time
	if d.Status == tournament.Cancelled {
		asOf = d.CancelledAt
	}
	if appeal := d.AppealOf(game); asOf < round.AppealsUntil || appeal != nil && !appeal.Concluded {
		return tournament.Undecided
	}
	return round.Games[game.Index].Result
}

// addAppeals reads the tournament's appeals, and puts each ruling in the place of the result that was reported.
func (d *Detail) addAppeals(ctx context.Context, r store.Reader) (err error) {
	first, next := tournament.GameID{Tournament: d.ID}, tournament.GameID{Tournament: d.ID + 1}
	d.Appeals, err = readAppeals(ctx, r, first.PoolID(), next.PoolID()-1)
	for _, appeal := range d.Appeals {
		if round := d.Rounds[appeal.Game.Round-1]; round.ResultsTx != "" && appeal.Result != tournament.Undecided {
			round.Games[appeal.Game.Index].Result = appeal.Result
		}
	}
	return err
}

func readAppeals(ctx context.Context, r store.Reader, first, last int64) ([]*Appeal, error) {
	var states [][]byte
	err := r.SelectContext(ctx, &states, `SELECT state FROM appeals WHERE game_id BETWEEN $1 AND $2 ORDER BY game_id`, first, last)
	appeals := make([]*Appeal, len(states))
	for i := 0; i < len(states) && err == nil; i++ {
		err = json.Unmarshal(states[i], &appeals[i])
	}
	return appeals, err
}

// Appeal returns a game's appeal, or nil, and until when one can be made, or 0 if its round has no window yet.
func (x *Indexer) Appeal(ctx context.Context, game tournament.GameID) (appeal *Appeal, until int64, err error) {
	var row struct {
		Until int64
		State []byte
	}
	err = x.db.GetContext(ctx, &row, `SELECT
		COALESCE((SELECT appeals_until FROM rounds WHERE tournament_id = $1 AND round = $2), 0) AS until,
		COALESCE((SELECT state FROM appeals WHERE game_id = $3), 'null') AS state`, game.Tournament, game.Round, game.PoolID())
	if err == nil {
		err = json.Unmarshal(row.State, &appeal)
	}
	return appeal, row.Until, err
}

// OpenAppeals counts those of all tournaments.
func (x *Indexer) OpenAppeals(ctx context.Context) (count int, err error) {
	err = x.db.GetContext(ctx, &count, `SELECT COALESCE(SUM(open_appeals), 0) FROM tournaments WHERE status IN ($1, $2)`,
		tournament.RoundActive, tournament.RoundComplete)
	return count, err
}
