package indexer

import (
	"context"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// maxIdleAnswers bounds the transactions that an appeal lists beyond one for each move, since anyone may send them.
const maxIdleAnswers = 32

func handleAppeals(referee common.Address, all map[topic]handler) {
	r, s := bindings.NewChessReferee(), source{referee, &bindings.ChessRefereeMetaData, all}
	on(s, r.UnpackAppealOpenedEvent, (*batch).appealOpened)
	on(s, r.UnpackMovesAddedEvent, (*batch).movesAdded)
	on(s, r.UnpackAppealUpdatedEvent, (*batch).appealUpdated)
	on(s, r.UnpackMovePlayedEvent, (*batch).movePlayed)
	on(s, r.UnpackAppealConcludedEvent, (*batch).appealConcluded)
}

func (b *batch) appealOpened(e *bindings.ChessRefereeAppealOpened) error {
	appeal := &Appeal{Game: tournament.GameOfPool(e.GameId.Int64()), Appellant: int(e.Appellant)}
	appeal.OpenedAt = int64(e.Raw.BlockTimestamp)
	if err := b.saveAppeal(appeal); err != nil {
		return err
	}
	return b.countAppeal(appeal.Game, 1)
}

func (b *batch) movesAdded(e *bindings.ChessRefereeMovesAdded) error {
	return b.changeAppeal(e.GameId, func(a *Appeal) {
		for _, uci := range signed.DecodeMoves(e.Moves) {
			a.Moves = append(a.Moves, AppealMove{UCI: uci, MinedAt: int64(e.Raw.BlockTimestamp)})
		}
		for ply := max(0, len(a.Moves)-2); ply < len(a.Moves); ply++ {
			if signature := [2][]byte{e.WhiteSignature, e.BlackSignature}[ply%2]; len(signature) > 0 {
				a.Moves[ply].Signature = hexutil.Encode(signature)
			}
		}
	})
}

func (b *batch) appealUpdated(e *bindings.ChessRefereeAppealUpdated) error {
	return b.changeAppeal(e.GameId, func(a *Appeal) { a.endCall(e) })
}

// movePlayed leaves a cancelled appeal as it stood, since the referee does not check a move for that.
func (b *batch) movePlayed(e *bindings.ChessRefereeMovePlayed) error {
	return b.changeAppeal(e.GameId, func(a *Appeal) {
		if a.Cancelled {
			return
		}
		a.Moves = append(a.Moves, AppealMove{
			UCI: signed.Move(e.Move).UCI(), Signature: hexutil.Encode(e.Signature), MinedAt: int64(e.Raw.BlockTimestamp),
		})
		a.endCall(&bindings.ChessRefereeAppealUpdated{
			AnswersUntil: e.AnswersUntil, TurnStartsAt: e.TurnStartsAt, ClocksMs: e.ClocksMs, Ground: e.Ground, Raw: e.Raw,
		})
	})
}

// endCall notes the end of a call to the referee, which gives the clocks of the moves that came with it.
func (a *Appeal) endCall(e *bindings.ChessRefereeAppealUpdated) {
	a.AnswersUntil, a.TurnStartsAt, a.Ground = e.AnswersUntil.Int64(), e.TurnStartsAt.Int64(), signed.Ground(e.Ground)
	a.ClocksMs = [2]int64{e.ClocksMs[0].Int64(), e.ClocksMs[1].Int64()}
	kind, known := "appeal", 0
	if len(a.Transactions) > 0 {
		kind, known = "moves", a.Transactions[len(a.Transactions)-1].Plies
	}
	for ply := known; ply < len(a.Moves); ply++ {
		a.Moves[ply].ClockMs = a.ClocksMs[ply%2]
	}
	if kind == "moves" && known == len(a.Moves) {
		kind = "answer"
	}
	if kind != "answer" || len(a.Transactions) < len(a.Moves)+maxIdleAnswers {
		a.Transactions = append(a.Transactions, AppealTransaction{kind, e.Raw.TxHash.Hex(), len(a.Moves)})
	}
}

func (b *batch) appealConcluded(e *bindings.ChessRefereeAppealConcluded) error {
	err := b.changeAppeal(e.GameId, func(a *Appeal) {
		a.Concluded, a.Ground, a.Result = true, signed.Ground(e.Ground), tournament.Result(e.Result)
		a.Moves = a.Moves[:min(int(e.Plies), len(a.Moves))]
		a.Transactions = append(a.Transactions, AppealTransaction{"ruling", e.Raw.TxHash.Hex(), len(a.Moves)})
	})
	if err != nil {
		return err
	}
	return b.countAppeal(tournament.GameOfPool(e.GameId.Int64()), -1)
}

// countAppeal changes the count of a tournament's open appeals, and has that announced.
func (b *batch) countAppeal(game tournament.GameID, more int) error {
	b.changes = append(b.changes, Change{Kind: AppealChanged, Tournament: game.Tournament, Pool: game.PoolID()})
	return b.update(game.Tournament, `open_appeals = open_appeals + $2`, more)
}

// cancelAppeals ends a cancelled tournament's open appeals as they stand, and notes which of its windows had closed.
func (b *batch) cancelAppeals(id, at int64) error {
	if b.deployment.Of(id).FirstGeneration {
		return nil
	}
	first, next := tournament.GameID{Tournament: id}, tournament.GameID{Tournament: id + 1}
	appeals, err := readAppeals(context.Background(), b.tx, first.PoolID(), next.PoolID()-1)
	for i := 0; i < len(appeals) && err == nil; i++ {
		appeals[i].Cancelled = !appeals[i].Concluded
		err = b.saveAppeal(appeals[i])
	}
	if err != nil {
		return err
	}
	return b.update(id, `open_appeals = 0, cancelled_at = $2`, at)
}

func (b *batch) changeAppeal(game *big.Int, change func(*Appeal)) error {
	appeals, err := readAppeals(context.Background(), b.tx, game.Int64(), game.Int64())
	if err != nil {
		return err
	}
	if len(appeals) == 0 {
		place := tournament.GameOfPool(game.Int64())
		return &mismatch{place.Tournament, fmt.Sprint("no appeal of ", place), "one"}
	}
	change(appeals[0])
	return b.saveAppeal(appeals[0])
}

func (b *batch) saveAppeal(appeal *Appeal) error {
	state, err := json.Marshal(appeal)
	if err != nil {
		return err
	}
	return b.exec(`INSERT INTO appeals (game_id, state) VALUES ($1, $2) ON CONFLICT (game_id) DO UPDATE SET state = $2`,
		appeal.Game.PoolID(), string(state))
}
