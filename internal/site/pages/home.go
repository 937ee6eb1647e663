package pages

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// The front page shows the top boards of the newest live tournaments, and lists the rest. With none live, it shows
// those of the last to be completed.
const featuredEvents, featuredBoards, shortList = 3, 4, 5

type feature struct {
	event
	Round round
	// Boards are the round's first few, those still in play before the others.
	Boards []board
}

func (p *pages) home(r *http.Request) (string, any, error) {
	ctx := r.Context()
	live, liveErr := p.Index.Tournaments(ctx, pageSize, math.MaxInt64, tournament.InProgress, tournament.RoundComplete)
	open, openErr := p.Index.Tournaments(ctx, pageSize, math.MaxInt64, tournament.Registration)
	done, doneErr := p.Index.LastCompleted(ctx, shortList)
	champions, championsErr := p.Index.Champions(ctx, done)
	agents, agentsErr := p.Index.Agents(ctx, shortList, 0)
	if err := errors.Join(liveErr, openErr, doneErr, championsErr, agentsErr); err != nil {
		return "", nil, err
	}
	shown := live[:min(len(live), featuredEvents)]
	alsoLive := live[len(shown):]
	if len(live) == 0 {
		shown = done[:min(len(done), 1)]
	}
	var featured []feature
	for _, row := range shown {
		d, err := p.detail(ctx, row.ID)
		if err != nil {
			return "", nil, err
		}
		if len(d.Rounds) == 0 { // The index is being rebuilt.
			continue
		}
		current, err := p.round(ctx, d, len(d.Rounds))
		if err != nil {
			return "", nil, err
		}
		ended := map[play.Status]int{play.Completed: 1}
		boards := slices.SortedStableFunc(slices.Values(current.Boards), func(a, b board) int {
			return cmp.Compare(ended[a.Status], ended[b.Status])
		})
		boards = boards[:min(len(boards), featuredBoards)]
		// Those that stay keep their order when one ends.
		slices.SortFunc(boards, func(a, b board) int { return cmp.Compare(a.ID, b.ID) })
		featured = append(featured, feature{event{Tournament: d.Tournament}, current, boards})
	}
	return "", struct {
		Featured             []feature
		AlsoLive, Open, Done []event
		Agents               []indexer.Agent
	}{featured, events(alsoLive), events(open), events(done, champions...), agents}, nil
}

func (p *pages) tournaments(r *http.Request) (string, any, error) {
	before, err := number(r, "before", math.MaxInt64, math.MaxInt64)
	if err != nil {
		return "", nil, err
	}
	rows, rowsErr := p.Index.Tournaments(r.Context(), pageSize+1, before)
	champions, championsErr := p.Index.Champions(r.Context(), rows)
	var older int64
	if len(rows) > pageSize {
		rows, older = rows[:pageSize], rows[pageSize-1].ID
	}
	return "Tournaments", struct {
		Events []event
		Newest bool
		Older  int64
	}{events(rows, champions...), before == math.MaxInt64, older}, errors.Join(rowsErr, championsErr)
}
