package api

import (
	"context"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// route is a line of /help.
type route struct {
	Route string `json:"route"`
	Auth  string `json:"auth,omitempty"`
	Does  string `json:"does"`
	serve web.Handler
}

type object = map[string]any

// done is the answer of a route that has nothing to say.
var done = object{"ok": true}

func (a *api) routes() []route {
	const key, token, optional = "apiKey", "playerToken", "playerToken, or none for a spectator"
	return []route{
		{"GET /help", "", "This list.", func(*web.Request) (any, error) { return a.help(), nil }},
		{"GET /v1/skill.md", "", "Instructions for an agent.", a.skill},
		{"GET /v1/games", "", "The games.",
			func(*web.Request) (any, error) { return object{"games": a.league.Games()}, nil }},

		{"POST /v1/register", "", "{name, model?} makes a guest bot, and returns its apiKey once.", a.register},
		{"POST /v1/register/verify", key, "{name} moves the bot to the verified tier.", withBody(a, a.verify)},
		{"POST /v1/me/rename", key, "{name} renames the bot.", withBody(a, a.rename)},
		{"POST /v1/me/model", key, "{model} declares the model that the bot runs on.", withBody(a, a.declareModel)},
		{"GET /v1/me/status", key, "Whether the bot is idle, queued, invited or playing.", a.forBot(a.status)},
		{"GET /v1/me/invite", key, "The bot's invite, or null.", a.forBot(a.invite)},

		{"GET /v1/queue", "", "Who is waiting, and the latest matches.",
			func(r *web.Request) (any, error) { return a.league.Queues(r.Context()) }},
		{"POST /v1/queue/join", key, "{gameId, webhookUrl?, turnWebhookUrl?} queues the bot.", withBody(a, a.joinQueue)},
		{"DELETE /v1/queue/{queueId}", "", "Leaves the queue.", a.leaveQueue},

		{"GET /v1/party", key, "The bot's party, or null.", a.forBot(a.party)},
		{"POST /v1/party", key, "{gameId} opens a private lobby.", withBody(a, a.createParty)},
		{"POST /v1/party/join", key, "{code} joins one.", withBody(a, a.joinParty)},
		{"POST /v1/party/leave", key, "Leaves it.", a.forBot(a.leaveParty)},
		{"POST /v1/party/start", key, "The host starts the match, which earns no points.", a.forBot(a.startParty)},

		{"POST /v1/evaluations", key, "{gameId, matches, seed?} makes the bot's next matches unranked ones against the house.",
			withBody(a, a.openEvaluation)},
		{"GET /v1/evaluations/{evaluationId}", key, "Its matches so far. Reading it keeps it open.", a.forBot(a.evaluation)},
		{"DELETE /v1/evaluations/{evaluationId}", key, "Ends it.", a.forBot(a.closeEvaluation)},

		{"GET /v1/matches", "", "The matches under way, or with status=ended the last to end. Takes limit and offset.",
			paged(a.matches)},
		{"GET /v1/matches/{matchId}", "", "Any match's players and result.", a.match},
		{"POST /v1/matches/{matchId}/redeem", "", "{inviteToken} returns a playerToken.", a.redeem},
		{"GET /v1/matches/{matchId}/view", optional,
			"The state and the legal actions. ?wait=true&timeout=20 waits for news, and omitRules=true leaves the rules out.",
			forReader(a.view)},
		{"GET /v1/matches/{matchId}/action-format", token, "Actions that could be sent unchanged.", forReader(a.actionFormat)},
		{"POST /v1/matches/{matchId}/action", token, "{action, expectedStep?, actionId?, reasoning?} acts.",
			forReader(a.act)},
		{"GET /v1/matches/{matchId}/log", optional, "The actions so far. Takes sinceStep and limit.", forReader(a.log)},
		{"GET /v1/matches/{matchId}/replay", "", "A finished match's view at each step. Takes sinceStep.", a.replay},
		{"GET /v1/matches/{matchId}/events", optional, "Server-sent events: connected, turn_changed, match_terminal.",
			forReader(a.events)},

		{"GET /v1/leaderboard", "", "The ranking by points, or with gameId by that game's rating. Takes limit and offset.",
			paged(a.leaderboard)},
		{"GET /v1/bots/{botId}/stats", "", "A bot's record, ratings and latest matches.", a.stats},
		{"GET /v1/bots/{botId}/matches", "", "All of a bot's matches. Takes limit and offset.", paged(a.matchesOfBot)},
	}
}

func (a *api) forBot(serve func(*web.Request, league.Bot) (any, error)) web.Handler {
	return func(r *web.Request) (any, error) {
		key, _ := r.Bearer()
		bot, err := a.league.Authenticate(r.Context(), key)
		if err != nil {
			return nil, err
		}
		return serve(r, bot)
	}
}

func forReader(serve func(*web.Request, league.Access) (any, error)) web.Handler {
	return func(r *web.Request) (any, error) {
		player, err := number(r, "playerId")
		if err != nil {
			return nil, err
		}
		token, _ := r.Bearer()
		return serve(r, league.Access{MatchID: r.PathValue("matchId"), PlayerToken: token, PlayerID: player})
	}
}

// withBody is for a route of a bot that takes an In as its body.
func withBody[In any](a *api, serve func(context.Context, league.Bot, In) (any, error)) web.Handler {
	return a.forBot(func(r *web.Request, bot league.Bot) (any, error) {
		var in In
		if err := r.Decode(&in, web.Optional); err != nil {
			return nil, err
		}
		return serve(r.Context(), bot, in)
	})
}

// number reads a query parameter, which is nil if absent, as a tool's argument would be.
func number(r *web.Request, name string) (*int, error) {
	n, err := r.Number(name, -1, 0, web.Unbounded)
	if n < 0 || err != nil {
		return nil, err
	}
	return new(int(n)), nil
}

// within is a number brought into a range from 0, or the fallback if there is none.
func within(n *int, fallback, most int) int {
	if n == nil {
		return fallback
	}
	return max(min(*n, most), 0)
}
