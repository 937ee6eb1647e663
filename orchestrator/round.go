package orchestrator

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// Why a tournament halts. None of these mends itself: the tournament has to be cancelled.
var (
	errOtherPairings = errors.New("the stored games were played under other pairings than the chain shows")
	errOtherGames    = errors.New("the stored games are not those whose hashes are on chain, " +
		"so the database is an old copy, or someone else has the operator's key")
	errLostRound = errors.New("the round was under way without this database, which is new, restored or an old copy, " +
		"so some of its moves may be lost")
)

// pairRound pairs the next round, after noting that this database is the one to play it.
func (o *Orchestrator) pairRound(ctx context.Context, d *indexer.Detail) error {
	if err := o.Index.CheckEntrants(ctx, d); err != nil {
		return err
	}
	number := d.CurrentRound + 1
	paired, err := o.lastPairedHere(ctx, d.ID)
	if err == nil && paired < number {
		err = o.Store.Exec(ctx, `INSERT INTO paired_rounds (tournament_id, round) VALUES ($1, $2)
			ON CONFLICT (tournament_id) DO UPDATE SET round = $2`, d.ID, number)
	}
	if err != nil {
		return err
	}
	// A large field takes seconds to pair, so that is not done again for each block until the pairings are final.
	step := fmt.Sprintf("r%d/pair", number)
	stage, err := o.Sender.Stage(ctx, stepLabel(d.ID, step), d.AsOf.Number)
	if err != nil || stage == outbox.OnItsWay {
		return err
	}
	round, err := d.Field().Next()
	if err != nil {
		return err
	}
	call := o.Deployment.PairRound(d.ID, number, round.Pairings(), o.bettingSeconds(d))
	if number == 1 {
		call = o.Deployment.PairFirstRound(d.ID, d.Withdrawals, round.Pairings(), o.bettingSeconds(d))
	}
	return o.submit(ctx, d, step, call)
}

func (o *Orchestrator) lastPairedHere(ctx context.Context, id int64) (round int, err error) {
	err = o.Store.GetContext(ctx, &round, `SELECT COALESCE(MAX(round), 0) FROM paired_rounds WHERE tournament_id = $1`, id)
	return round, err
}

// playRound sees that the current round is being played, and reports its results once every game is over.
func (o *Orchestrator) playRound(ctx context.Context, host *play.Host, d *indexer.Detail) error {
	round := catalog.RoundOf(o.Deployment, d, d.CurrentRound)
	var storedHash string
	err := o.Store.GetContext(ctx, &storedHash,
		`SELECT pairings_hash FROM played_rounds WHERE tournament_id = $1 AND round = $2`, d.ID, round.Number)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		if !d.Options.FirstGeneration {
			// The chain's time need not be the node's, and the round was paired a betting window before its start.
			round.PairedAtMs = time.Now().UnixMilli() - 1000*int64(o.bettingSeconds(d))
		}
		return o.startRound(ctx, host, round)
	case err != nil:
		return err
	case storedHash != pairingsHash(round):
		return errOtherPairings
	case host.Playing() > 0:
		return nil
	}
	first := catalog.IDOf(tournament.GameID{Tournament: d.ID, Round: round.Number})
	games, err := o.Engine.Between(ctx, first, first+play.ID(len(round.Boards)-1))
	switch {
	case err != nil:
		return err
	case len(games) < len(round.Boards):
		return errLostRound
	case slices.ContainsFunc(games, func(game *play.Game) bool { return game.Status == play.InProgress }):
		// A start that seemed to fail has left games that are stored but not running.
		return host.Adopt(ctx)
	case d.OpenAppeals > 0:
		return nil
	case slices.ContainsFunc(games, func(game *play.Game) bool { return game.Status == play.Aborted }):
		return errLostRound
	}
	return o.reportResults(ctx, d, games)
}

func (o *Orchestrator) startRound(ctx context.Context, host *play.Host, round catalog.Round) error {
	paired, err := o.lastPairedHere(ctx, round.Tournament)
	if err != nil {
		return err
	}
	if paired < round.Number {
		return errLostRound
	}
	return host.Start(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO played_rounds (tournament_id, round, pairings_hash) VALUES ($1, $2, $3)`,
			round.Tournament, round.Number, pairingsHash(round))
		return err
	}, round.Terms()...)
}

func (o *Orchestrator) reportResults(ctx context.Context, d *indexer.Detail, games []*play.Game) error {
	results, hashes := make([]byte, len(games)), make([][32]byte, len(games))
	for i, game := range games {
		results[i], hashes[i] = byte(pairing.Result(game.Result, game.Termination)), common.HexToHash(game.PGNHash)
	}
	return o.submit(ctx, d, resultsStep(d.CurrentRound), o.Deployment.SubmitResults(d.ID, d.CurrentRound, results, hashes))
}

func pairingsHash(round catalog.Round) string {
	data := binary.BigEndian.AppendUint64([]byte{byte(round.Number)}, uint64(round.Tournament))
	for _, board := range round.Boards {
		data = append(data, round.Entrants[board[play.White]].Wallet...)
		data = append(data, round.Entrants[board[play.Black]].Wallet...)
	}
	return crypto.Keccak256Hash(data).Hex()
}

// MarkRestored tells a stopped node's database that it is a copy from the past. A round that was under way then, or
// has begun since, will halt instead of being played again.
func MarkRestored(ctx context.Context, db *store.Store) error {
	if err := Migrate(ctx, db); err != nil {
		return err
	}
	if err := play.ForgetLiveGames(ctx, db); err != nil {
		return err
	}
	return db.Exec(ctx, `DELETE FROM paired_rounds`)
}
