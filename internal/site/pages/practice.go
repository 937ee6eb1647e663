package pages

import (
	"context"
	"math"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
)

// Practice is what the pages need of whoever runs the practice games.
type Practice interface {
	Recent(ctx context.Context, count int, before int64) ([]*play.Game, error)
}

type practicePage struct {
	Live, Games []board
	// Older is where the next page starts, if there is one.
	Older       int64
	Newest, Off bool
}

func (p *pages) practice(r *http.Request) (string, any, error) {
	before, err := number(r, "before", math.MaxInt64, math.MaxInt64)
	if err != nil {
		return "", nil, err
	}
	games, err := p.Practice.Recent(r.Context(), pageSize+1, before)
	page := practicePage{Newest: before == math.MaxInt64, Off: p.NoPractice}
	if len(games) > pageSize {
		games = games[:pageSize]
		page.Older = catalog.PracticeNumber(games[pageSize-1].ID)
	}
	for _, game := range games {
		page.Games = append(page.Games, board{Game: game})
	}
	if page.Newest && err == nil {
		live := slices.DeleteFunc(p.Catalog.Engine.AllLive(), func(game *play.Game) bool { return !catalog.IsPractice(game.ID) })
		slices.SortFunc(live, func(a, b *play.Game) int { return int(a.ID - b.ID) })
		page.Live, err = p.liveBoards(r.Context(), live)
	}
	return "Practice", page, err
}
