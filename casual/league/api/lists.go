package api

import (
	"context"
	"math"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const defaultBoardPage, defaultMatchPage, maxPage = 50, 20, 100

// page is the part of a list that is asked for. Either number may be left out.
type page struct {
	Limit  *int `json:"limit,omitempty"`
	Offset *int `json:"offset,omitempty"`
}

func (p page) start() int { return within(p.Offset, 0, math.MaxInt32) }

// paged is for a route that takes limit and offset.
func paged(serve func(*web.Request, page) (any, error)) web.Handler {
	return func(r *web.Request) (any, error) {
		limit, err := number(r, "limit")
		if err != nil {
			return nil, err
		}
		offset, err := number(r, "offset")
		if err != nil {
			return nil, err
		}
		return serve(r, page{limit, offset})
	}
}

func (a *api) matches(r *web.Request, p page) (any, error) {
	switch status := r.URL.Query().Get("status"); strings.ToLower(strings.TrimSpace(status)) {
	case "", "live":
		// The limit on seats bounds this list.
		return a.league.LiveMatches(r.Context(), within(p.Limit, math.MaxInt32, math.MaxInt32), p.start())
	case "ended":
		return a.league.EndedMatches(r.Context(), within(p.Limit, defaultMatchPage, maxPage), p.start())
	default:
		return nil, web.Invalid("status has to be live or ended, not %.40q", status)
	}
}

func (a *api) matchesOfBot(r *web.Request, p page) (any, error) {
	return a.league.MatchesOf(r.Context(), r.PathValue("botId"), within(p.Limit, defaultMatchPage, maxPage), p.start())
}

func (a *api) leaderboard(r *web.Request, p page) (any, error) {
	return a.boardPage(r.Context(), r.URL.Query().Get("gameId"), p)
}

func (a *api) boardPage(ctx context.Context, gameID string, p page) (any, error) {
	standings, err := a.league.Leaderboard(ctx, gameID, within(p.Limit, defaultBoardPage, maxPage), p.start())
	return object{"leaderboard": standings}, err
}

func (a *api) stats(r *web.Request) (any, error) {
	return a.league.Stats(r.Context(), r.PathValue("botId"))
}
