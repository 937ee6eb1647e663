package orchestrator

import (
	"context"
	"fmt"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// terminations has the ending that each ground gives a game which is not a forfeit. The board shows its own.
var terminations = map[signed.Ground]rules.Termination{
	signed.DoubleMove: rules.DoubleMove, signed.Resignation: rules.Resignation, signed.OnTime: rules.Timeout,
}

// followRulings makes the stored games what the referee has ruled.
func (o *Orchestrator) followRulings(ctx context.Context, host *play.Host, d *indexer.Detail) error {
	for _, appeal := range d.Appeals {
		if !appeal.Concluded {
			continue
		}
		game, err := o.Engine.Game(ctx, catalog.IDOf(appeal.Game))
		if err == nil && game != nil {
			err = o.followRuling(ctx, host, d, appeal, game)
		}
		if err != nil {
			return fmt.Errorf("follow the ruling on %s: %w", appeal.Game, err)
		}
	}
	return nil
}

func (o *Orchestrator) followRuling(
	ctx context.Context, host *play.Host, d *indexer.Detail, appeal *indexer.Appeal, game *play.Game,
) error {
	ruling := play.Ruling{Moves: refereedMoves(appeal), Ground: catalog.GroundName(appeal.Ground), KeepsPGN: isReported(d, game)}
	ruling.Result, ruling.Termination = pairing.Ending(appeal.Result)
	if ruling.Termination == "" {
		ruling.Termination = terminations[appeal.Ground]
	}
	// To the referee, the resignation of a player who does not sign is a loss on time.
	if ruling.Termination == rules.Timeout && game.Termination == rules.Resignation && game.Result == ruling.Result {
		ruling.Termination = rules.Resignation
	}
	switch {
	case dismissed(appeal) && (game.Ruling() == "" || ruling.KeepsPGN):
		return host.Dismiss(ctx, game.ID)
	case dismissed(appeal):
		// The game ended while the appeal was open, and its PGN names a ruling that never came.
		ruling = play.Ruling{Result: game.Result, Termination: game.Termination}
		for _, uci := range game.UCI {
			ruling.Moves = append(ruling.Moves, play.RefereedMove{UCI: uci})
		}
	case agrees(game, appeal, ruling.KeepsPGN):
		return nil
	}
	// A report that is on its way may yet put the hash of the stored PGN on chain.
	report, err := o.Sender.Stage(ctx, stepLabel(d.ID, resultsStep(appeal.Game.Round)), d.AsOf.Number)
	if err != nil || report == outbox.OnItsWay {
		return err
	}
	return host.Rule(ctx, game.ID, ruling)
}

// agrees reports whether a stored game can stay as it is after a ruling.
func agrees(game *play.Game, appeal *indexer.Appeal, reported bool) bool {
	counted := appeal.UCI()
	switch {
	case game.Status != play.Completed || pairing.Result(game.Result, game.Termination) != appeal.Result:
		return false
	case reported:
		return true
	case game.Ruling() != "":
		return game.Ruling() == catalog.GroundName(appeal.Ground) && slices.Equal(game.UCI, counted)
	}
	// The game ended before its appeal, and its loser cannot change the record by signing something else.
	return appeal.Ground <= signed.Resignation || sharedPlies(game.UCI, counted) == len(counted)
}

// isReported reports whether the hash of a game's stored PGN is on chain.
func isReported(d *indexer.Detail, game *play.Game) bool {
	place := catalog.Place(game.ID)
	round := d.Rounds[place.Round-1]
	return round.ResultsTx != "" && round.PGNHashes[place.Index] == game.PGNHash
}
