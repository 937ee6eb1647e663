package orchestrator

import (
	"context"
	"errors"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Why a report raises the alarm, where the tournament need not be cancelled or no longer can be.
var (
	errUnknownReport = errors.New("a round that this database did not play has just been reported; unless the database is " +
		"new or restored, someone else has the operator's key: replace it, and cancel before the appeal window closes")
	errFalseFinish = errors.New("the final results are not those of the stored games, and it is too late to cancel; " +
		"the node leaves completing to the entrants, whose chessbots claim does it")
)

// checkReports holds the reports on chain against the stored games, and returns until when one is in doubt. If one is
// false, it stops the games in play.
func (o *Orchestrator) checkReports(ctx context.Context, host *play.Host, d *indexer.Detail) (doubtedUntil int64, err error) {
	first, last := catalog.TournamentRange(d.ID)
	stored, err := o.Engine.Hashes(ctx, first, last)
	if err != nil {
		return 0, err
	}
	pairedHere, err := o.lastPairedHere(ctx, d.ID)
	if err != nil {
		return 0, err
	}
	for _, round := range d.Rounds {
		for board, onChain := range round.PGNHashes {
			hash, played := stored[catalog.IDOf(tournament.GameID{Tournament: d.ID, Round: round.Number, Index: board})]
			// A round that was paired here can be reported before its games have started.
			if hash != onChain && (played || round.Number == pairedHere) {
				return 0, errors.Join(errOtherGames, host.Abort(ctx, disputable(d, o.Engine.AllLive())...))
			}
			if !played && d.AsOf.Time < round.AppealsUntil {
				doubtedUntil = round.AppealsUntil
			}
		}
	}
	// A round that is under way after such a report was not paired here, and halts by itself.
	if doubtedUntil != 0 && d.Status != tournament.RoundActive {
		return doubtedUntil, errUnknownReport
	}
	return 0, nil
}

// disputable lists the games that a false report must not stop: those under appeal, and those that a signer may
// still appeal against that report.
func disputable(d *indexer.Detail, live []*play.Game) (ids []play.ID) {
	for _, game := range live {
		place := catalog.Place(game.ID)
		if place.Tournament != d.ID || place.Round > len(d.Rounds) || !game.HasSigner() {
			continue
		}
		appeal := d.AppealOf(place)
		if appeal != nil && appeal.Open() || d.AsOf.Time < d.Rounds[place.Round-1].AppealsUntil {
			ids = append(ids, game.ID)
		}
	}
	return ids
}
