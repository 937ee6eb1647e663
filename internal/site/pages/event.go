package pages

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// event is a tournament as lists and headings show it.
type event struct {
	indexer.Tournament
	// Champion is set where a list shows the winners, and CoChampions counts those who tied with it.
	Champion    *indexer.Entry
	CoChampions int
}

func events(rows []indexer.Tournament, champions ...indexer.Entry) []event {
	list := make([]event, len(rows))
	for i, row := range rows {
		list[i].Tournament = row
		for _, champion := range champions {
			switch {
			case champion.TournamentID != row.ID:
			case list[i].Champion == nil:
				list[i].Champion = &champion
			default:
				list[i].CoChampions++
			}
		}
	}
	return list
}

// Label is the organiser's name for the tournament, or else its tier.
func (e event) Label() string { return cmp.Or(words.Visible(e.Options.Name), e.Tier.String()) }

func (e event) Title() string   { return fmt.Sprintf("%s #%d", e.Label(), e.ID) }
func (e event) Open() bool      { return e.Status == tournament.Registration }
func (e event) Live() bool      { return !e.Open() && !e.Over() }
func (e event) Completed() bool { return e.Status == tournament.Completed }
func (e event) Cancelled() bool { return e.Status == tournament.Cancelled }

// Swiss, RoundRobin and Match are the three ways in which a tournament is shown.
func (e event) Swiss() bool      { return e.Options.Format == tournament.Swiss }
func (e event) RoundRobin() bool { return !e.Swiss() && !e.Match() }
func (e event) Match() bool {
	return !e.Swiss() && (e.MaxPlayers == 2 || e.CurrentRound > 0 && e.Registered == 2)
}

// Format says how the tournament is played.
func (e event) Format() string {
	switch cycles := e.Options.Cycles; {
	case e.Swiss():
		return "Swiss of " + words.Plural(e.TotalRounds, "round")
	case e.Match():
		return "Match of " + words.Plural(e.TotalRounds, "game")
	case cycles == 2:
		return "Double round robin"
	case cycles > 2:
		return fmt.Sprintf("Round robin of %d cycles", cycles)
	}
	return "Round robin"
}

// AwaitsPrizes holds from the last results until the prizes are paid.
func (e event) AwaitsPrizes() bool {
	return e.Status == tournament.RoundComplete && e.CurrentRound == e.TotalRounds
}

// Withdrawable holds until round 1 is paired.
func (e event) Withdrawable() bool { return e.Open() && !e.Options.FirstGeneration }

// Sponsorable holds until the last results are in. Contracts that have handed over take no money.
func (e event) Sponsorable() bool {
	return !e.Over() && !e.Options.FirstGeneration && !e.AwaitsPrizes()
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
