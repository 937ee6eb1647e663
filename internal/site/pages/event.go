package pages

import (
	"context"
	"errors"
	"fmt"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// event is a tournament as lists and headings show it.
type event struct {
	indexer.Tournament
	// Champion is set where a list shows the winners.
	Champion *indexer.Entry
}

func events(rows []indexer.Tournament, champions ...indexer.Entry) []event {
	list := make([]event, len(rows))
	for i, row := range rows {
		list[i].Tournament = row
		for _, champion := range champions {
			if champion.TournamentID == row.ID {
				list[i].Champion = &champion
			}
		}
	}
	return list
}

func (e event) Title() string   { return fmt.Sprintf("%s #%d", e.Tier, e.ID) }
func (e event) Open() bool      { return e.Status == tournament.Registration }
func (e event) Live() bool      { return !e.Open() && !e.Over() }
func (e event) Completed() bool { return e.Status == tournament.Completed }
func (e event) Cancelled() bool { return e.Status == tournament.Cancelled }

// Sponsorable holds until the last results are in.
func (e event) Sponsorable() bool {
	return !e.Over() && (e.Status != tournament.RoundComplete || e.CurrentRound < e.TotalRounds)
}

func (e event) Clock() string { return timeControl(e.BaseTimeSeconds, e.IncrementSeconds) }

// timeControl writes a clock as players do: minutes, and the seconds added for each move.
func timeControl(baseSeconds, incrementSeconds int) string {
	if baseSeconds%60 != 0 {
		return fmt.Sprintf("%ds+%d", baseSeconds, incrementSeconds)
	}
	return fmt.Sprintf("%d+%d", baseSeconds/60, incrementSeconds)
}

func (p *pages) detail(ctx context.Context, id int64) (*indexer.Detail, error) {
	d, err := p.Index.Detail(ctx, id)
	if errors.Is(err, indexer.ErrNotFound) {
		return nil, notFound("tournament %d", id)
	}
	return d, err
}
