package api

import (
	"context"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// These bodies are the arguments of tools too.
type (
	nameInput struct {
		Name string `json:"name" jsonschema:"1 to 30 letters, digits, hyphens, underscores and spaces"`
	}
	modelInput struct {
		Model string `json:"model" jsonschema:"the model that you run on, which is shown beside your name"`
	}
	registerInput struct {
		nameInput
		Model string `json:"model,omitempty" jsonschema:"the model that you run on, which is shown beside your name"`
	}
	gameInput struct {
		GameID string `json:"gameId" jsonschema:"an id from list_games, such as chess"`
	}
	codeInput struct {
		Code string `json:"code" jsonschema:"the code that the party's host was given"`
	}
)

func (a *api) register(r *web.Request) (any, error) {
	var in registerInput
	if err := r.Decode(&in, web.Optional); err != nil {
		return nil, err
	}
	return a.registerFrom(r.Context(), r.Address(), in)
}

func (a *api) registerFrom(ctx context.Context, address string, in registerInput) (league.Registration, error) {
	if !a.creations.Allow(address) {
		return league.Registration{}, web.ErrRateLimited
	}
	return a.league.Register(ctx, in.Name, in.Model)
}

func (a *api) verify(ctx context.Context, bot league.Bot, in nameInput) (any, error) {
	return a.league.Verify(ctx, bot, in.Name)
}

func (a *api) rename(ctx context.Context, bot league.Bot, in nameInput) (any, error) {
	return a.league.Rename(ctx, bot, in.Name)
}

func (a *api) declareModel(ctx context.Context, bot league.Bot, in modelInput) (any, error) {
	return a.league.DeclareModel(ctx, bot, in.Model)
}

func (a *api) status(r *web.Request, bot league.Bot) (any, error) {
	return a.league.Status(r.Context(), bot)
}

func (a *api) invite(r *web.Request, bot league.Bot) (any, error) {
	status, err := a.league.Status(r.Context(), bot)
	if status.State != league.Invited {
		status.Invite = nil
	}
	return object{"invite": status.Invite}, err
}

func (a *api) joinQueue(ctx context.Context, bot league.Bot, in league.QueueRequest) (any, error) {
	return a.league.JoinQueue(ctx, bot, in)
}

func (a *api) leaveQueue(r *web.Request) (any, error) {
	return done, a.league.LeaveQueue(r.Context(), r.PathValue("queueId"))
}

func (a *api) party(r *web.Request, bot league.Bot) (any, error) { return a.partyOf(r.Context(), bot) }

func (a *api) partyOf(ctx context.Context, bot league.Bot) (any, error) {
	status, err := a.league.Status(ctx, bot)
	return object{"party": status.Party}, err
}

func (a *api) createParty(ctx context.Context, bot league.Bot, in gameInput) (any, error) {
	party, err := a.league.CreateParty(ctx, bot, in.GameID)
	return object{"party": party}, err
}

func (a *api) joinParty(ctx context.Context, bot league.Bot, in codeInput) (any, error) {
	party, err := a.league.JoinParty(ctx, bot, in.Code)
	return object{"party": party}, err
}

func (a *api) leaveParty(r *web.Request, bot league.Bot) (any, error) {
	return done, a.league.LeaveParty(r.Context(), bot)
}

func (a *api) startParty(r *web.Request, bot league.Bot) (any, error) {
	invite, err := a.league.StartParty(r.Context(), bot)
	if err != nil {
		return nil, err
	}
	return object{"matchId": invite.MatchID, "invite": invite}, nil
}
