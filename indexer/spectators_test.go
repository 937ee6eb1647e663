package indexer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func TestABetIsOwedBeforeItsPoolIsSettled(t *testing.T) {
	pool := indexer.Pool{ID: tournament.GameID{Tournament: 1, Round: 1}.PoolID(), VigBps: 300, OnWhite: 100, OnDraw: 1000}
	for _, c := range []struct {
		status tournament.Status
		result tournament.Result
		owed   int64
	}{
		{tournament.RoundActive, tournament.Undecided, 0},
		{tournament.Cancelled, tournament.Undecided, 100},
		{tournament.RoundComplete, tournament.WhiteWins, 1070},
		{tournament.Cancelled, tournament.WhiteWins, 1070},
		{tournament.RoundComplete, tournament.Draw, 0},
		{tournament.RoundComplete, tournament.BlackWins, 100},
		{tournament.RoundComplete, tournament.BlackForfeit, 100},
	} {
		round := indexer.Round{Round: tournament.Round{Games: []tournament.Game{{Result: c.result}}}}
		d := indexer.Detail{Tournament: indexer.Tournament{Status: c.status}, Rounds: []indexer.Round{round}}
		assert.Equal(t, c.owed, indexer.Bet{Pool: d.Judged(pool), Amount: 100}.Claimable(), "%+v", c)
	}
}

func TestAResultIsFinalOnlyAfterItsWindowAndItsAppeal(t *testing.T) {
	game := tournament.GameID{Tournament: 1, Round: 1}
	round := indexer.Round{Round: tournament.Round{Games: []tournament.Game{{Result: tournament.Draw}}}, AppealsUntil: 100}
	cancelledAt := func(at int64) indexer.Tournament {
		return indexer.Tournament{Status: tournament.Cancelled, CancelledAt: at}
	}
	for name, c := range map[string]struct {
		detail indexer.Detail
		now    int64
		final  bool
	}{
		"in the window":           {now: 99},
		"after it":                {now: 100, final: true},
		"under appeal":            {indexer.Detail{Appeals: []*indexer.Appeal{{Game: game}}}, 200, false},
		"ruled":                   {indexer.Detail{Appeals: []*indexer.Appeal{{Game: game, Concluded: true}}}, 200, true},
		"cancelled in the window": {indexer.Detail{Tournament: cancelledAt(99)}, 200, false},
		"cancelled after it":      {indexer.Detail{Tournament: cancelledAt(100)}, 200, true},
	} {
		c.detail.Rounds, c.detail.AsOf.Time = []indexer.Round{round}, c.now
		assert.Equal(t, c.final, c.detail.FinalResult(game) == tournament.Draw, name)
	}
}
