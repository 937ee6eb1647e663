package api

import (
	"context"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

func (a *api) openEvaluation(ctx context.Context, bot league.Bot, in league.EvaluationRequest) (any, error) {
	return a.league.OpenEvaluation(ctx, bot, in)
}

func (a *api) evaluation(r *web.Request, bot league.Bot) (any, error) {
	return a.league.Evaluation(r.Context(), bot, r.PathValue("evaluationId"))
}

func (a *api) closeEvaluation(r *web.Request, bot league.Bot) (any, error) {
	return done, a.league.CloseEvaluation(r.Context(), bot, r.PathValue("evaluationId"))
}
