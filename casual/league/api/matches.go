package api

import (
	"context"
	"math"
	"time"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	defaultWaitSeconds, maxWaitSeconds = 20, 60
	defaultLogPage, maxLogPage         = 200, 1000
)

func (a *api) match(r *web.Request) (any, error) {
	return a.league.Match(r.Context(), r.PathValue("matchId"))
}

func (a *api) redeem(r *web.Request) (any, error) {
	var in struct {
		InviteToken string `json:"inviteToken"`
	}
	if err := r.Decode(&in, web.Optional); err != nil {
		return nil, err
	}
	return a.league.Redeem(r.Context(), r.PathValue("matchId"), in.InviteToken)
}

func (a *api) view(r *web.Request, access league.Access) (any, error) {
	waits, err := r.Flag("wait")
	if err != nil {
		return nil, err
	}
	seconds, err := number(r, "timeout")
	if err != nil {
		return nil, err
	}
	omitRules, err := r.Flag("omitRules")
	if err != nil {
		return nil, err
	}
	viewer := league.Viewer{Access: access, OmitRules: omitRules}
	if !waits {
		return a.league.View(r.Context(), viewer)
	}
	return a.longPoll(r.Context(), r.Address(), viewer, seconds)
}

func (a *api) longPoll(ctx context.Context, address string, viewer league.Viewer, seconds *int) (league.View, error) {
	longest := time.Duration(within(seconds, defaultWaitSeconds, maxWaitSeconds)) * time.Second
	waiting, end, err := a.startWait(ctx, address, longest)
	if err != nil {
		return league.View{}, err
	}
	defer end()
	return a.league.AwaitView(ctx, waiting, viewer)
}

func (a *api) actionFormat(r *web.Request, access league.Access) (any, error) {
	return a.league.ActionFormat(r.Context(), access)
}

func (a *api) act(r *web.Request, access league.Access) (any, error) {
	in := struct {
		league.Submission
		PlayerID *int `json:"playerId"`
	}{PlayerID: access.PlayerID}
	if err := r.Decode(&in, web.Optional); err != nil {
		return nil, err
	}
	access.PlayerID = in.PlayerID
	return a.league.Act(r.Context(), access, in.Submission)
}

func (a *api) log(r *web.Request, access league.Access) (any, error) {
	since, err := number(r, "sinceStep")
	if err != nil {
		return nil, err
	}
	size, err := number(r, "limit")
	if err != nil {
		return nil, err
	}
	return a.logPage(r.Context(), access, since, size)
}

func (a *api) logPage(ctx context.Context, access league.Access, since, size *int) (league.Log, error) {
	return a.league.Log(ctx, access, within(since, 0, math.MaxInt32), within(size, defaultLogPage, maxLogPage))
}

func (a *api) replay(r *web.Request) (any, error) {
	since, err := number(r, "sinceStep")
	if err != nil {
		return nil, err
	}
	return a.league.Replay(r.Context(), r.PathValue("matchId"), within(since, 0, math.MaxInt32))
}
