package api

import (
	"context"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/league"
)

const (
	defaultWaitSeconds, maxWaitSeconds = 20, 60
	defaultLogPage, maxLogPage         = 200, 1000
	defaultBoardPage, maxBoardPage     = 50, 100
)

// route is a line of /help.
type route struct {
	Route string `json:"route"`
	Auth  string `json:"auth,omitempty"`
	Does  string `json:"does"`
	serve handler
}

type object = map[string]any

func (a *api) routes() []route {
	const key, token, optional = "apiKey", "playerToken", "playerToken, or none for a spectator"
	return []route{
		{"GET /help", "", "This list.", func(*request) (any, error) { return a.help(), nil }},
		{"GET /v1/skill.md", "", "Instructions for an agent.", a.skill},
		{"GET /v1/games", "", "The games.", func(*request) (any, error) { return object{"games": a.league.Games()}, nil }},

		{"POST /v1/register", "", "{name} makes a guest bot, and returns its apiKey once.", a.register},
		{"POST /v1/register/verify", key, "{name} moves the bot to the verified tier.", a.named(a.league.Verify)},
		{"POST /v1/me/rename", key, "{name} renames the bot.", a.named(a.league.Rename)},
		{"GET /v1/me/status", key, "Whether the bot is idle, queued, invited or playing.", a.forBot(a.status)},
		{"GET /v1/me/invite", key, "The bot's invite, or null.", a.forBot(a.invite)},

		{"GET /v1/queue", "", "Who is waiting, and the latest matches.", func(r *request) (any, error) { return a.league.Queues(r.Context()) }},
		{"POST /v1/queue/join", key, "{gameId, webhookUrl?, turnWebhookUrl?} queues the bot.", a.forBot(a.joinQueue)},
		{"DELETE /v1/queue/{queueId}", "", "Leaves the queue.", a.leaveQueue},

		{"GET /v1/party", key, "The bot's party, or null.", a.forBot(a.party)},
		{"POST /v1/party", key, "{gameId} opens a private lobby.", a.forBot(a.createParty)},
		{"POST /v1/party/join", key, "{code} joins one.", a.forBot(a.joinParty)},
		{"POST /v1/party/leave", key, "Leaves it.", a.forBot(a.leaveParty)},
		{"POST /v1/party/start", key, "The host starts the match, which earns no points.", a.forBot(a.startParty)},

		{"GET /v1/matches", "", "The matches under way, the newest first. Takes limit.", a.liveMatches},
		{"GET /v1/matches/{matchId}", "", "Any match's players and result.", a.match},
		{"POST /v1/matches/{matchId}/redeem", "", "{inviteToken} returns a playerToken.", a.redeem},
		{"GET /v1/matches/{matchId}/view", optional, "The state and the legal actions. ?wait=true&timeout=20 waits for news.", forReader(a.view)},
		{"GET /v1/matches/{matchId}/action-format", token, "Actions that could be sent unchanged.", forReader(a.actionFormat)},
		{"POST /v1/matches/{matchId}/action", token, "{action, expectedStep?, actionId?} acts.", forReader(a.act)},
		{"GET /v1/matches/{matchId}/log", optional, "The actions so far. Takes sinceStep and limit.", forReader(a.log)},
		{"GET /v1/matches/{matchId}/replay", "", "A finished match's view at each step. Takes sinceStep.", a.replay},
		{"GET /v1/matches/{matchId}/events", optional, "Server-sent events: connected, turn_changed, match_terminal.", forReader(a.events)},

		{"GET /v1/leaderboard", "", "The ranking. Takes limit and offset.", a.leaderboard},
		{"GET /v1/bots/{botId}/stats", "", "A bot's record and latest matches.", a.stats},
	}
}

func (a *api) forBot(serve func(*request, league.Bot) (any, error)) handler {
	return func(r *request) (any, error) {
		bot, err := a.league.Authenticate(r.Context(), r.bearer)
		if err != nil {
			return nil, err
		}
		return serve(r, bot)
	}
}

func forReader(serve func(*request, league.Access) (any, error)) handler {
	return func(r *request) (any, error) {
		access, err := r.access()
		if err != nil {
			return nil, err
		}
		return serve(r, access)
	}
}

// The bodies that are tools' arguments too.
type (
	nameInput struct {
		Name string `json:"name" jsonschema:"1 to 30 letters, digits, hyphens, underscores and spaces"`
	}
	gameInput struct {
		GameID string `json:"gameId" jsonschema:"an id from list_games, such as chess"`
	}
	codeInput struct {
		Code string `json:"code" jsonschema:"the code that the party's host was given"`
	}
)

func (a *api) register(r *request) (any, error) {
	var in nameInput
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	if !a.openings.Allow(a.cfg.Proxies.Address(r.Request)) {
		return nil, errRateLimited()
	}
	return a.league.Register(r.Context(), in.Name)
}

func (a *api) named(claim func(context.Context, league.Bot, string) (league.Bot, error)) handler {
	return a.forBot(func(r *request, bot league.Bot) (any, error) {
		var in nameInput
		if err := r.decode(&in); err != nil {
			return nil, err
		}
		return claim(r.Context(), bot, in.Name)
	})
}

func (a *api) status(r *request, bot league.Bot) (any, error) {
	return a.league.Status(r.Context(), bot)
}

func (a *api) invite(r *request, bot league.Bot) (any, error) {
	status, err := a.league.Status(r.Context(), bot)
	if status.State != league.Invited {
		status.Invite = nil
	}
	return object{"invite": status.Invite}, err
}

func (a *api) joinQueue(r *request, bot league.Bot) (any, error) {
	var in league.QueueRequest
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	return a.league.JoinQueue(r.Context(), bot, in)
}

func (a *api) leaveQueue(r *request) (any, error) {
	return object{"ok": true}, a.league.LeaveQueue(r.Context(), r.PathValue("queueId"))
}

func (a *api) party(r *request, bot league.Bot) (any, error) { return a.partyOf(r.Context(), bot) }

func (a *api) partyOf(ctx context.Context, bot league.Bot) (any, error) {
	status, err := a.league.Status(ctx, bot)
	return object{"party": status.Party}, err
}

func (a *api) createParty(r *request, bot league.Bot) (any, error) {
	var in gameInput
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	party, err := a.league.CreateParty(r.Context(), bot, in.GameID)
	return object{"party": party}, err
}

func (a *api) joinParty(r *request, bot league.Bot) (any, error) {
	var in codeInput
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	party, err := a.league.JoinParty(r.Context(), bot, in.Code)
	return object{"party": party}, err
}

func (a *api) leaveParty(r *request, bot league.Bot) (any, error) {
	return object{"ok": true}, a.league.LeaveParty(r.Context(), bot)
}

func (a *api) startParty(r *request, bot league.Bot) (any, error) {
	invite, err := a.league.StartParty(r.Context(), bot)
	if err != nil {
		return nil, err
	}
	return object{"matchId": invite.MatchID, "invite": invite}, nil
}

func (a *api) liveMatches(r *request) (any, error) {
	size, err := r.number("limit")
	if err != nil {
		return nil, err
	}
	matches, total, err := a.league.LiveMatches(r.Context(), within(size, math.MaxInt32, math.MaxInt32))
	return object{"matches": matches, "total": total}, err
}

func (a *api) match(r *request) (any, error) {
	return a.league.Match(r.Context(), r.PathValue("matchId"))
}

func (a *api) redeem(r *request) (any, error) {
	var in struct {
		InviteToken string `json:"inviteToken"`
	}
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	return a.league.Redeem(r.Context(), r.PathValue("matchId"), in.InviteToken)
}

func (a *api) view(r *request, access league.Access) (any, error) {
	text := strings.ToLower(strings.TrimSpace(r.URL.Query().Get("wait")))
	waits, err := strconv.ParseBool(text)
	if err != nil && text != "" {
		return nil, league.Invalid("wait has to be true or false, not %.40q", text)
	}
	seconds, err := r.number("timeout")
	if err != nil {
		return nil, err
	}
	if !waits {
		return a.league.View(r.Context(), access)
	}
	return a.longPoll(r.Context(), access, within(seconds, defaultWaitSeconds, maxWaitSeconds))
}

func (a *api) longPoll(ctx context.Context, access league.Access, seconds int) (league.View, error) {
	held, release, err := a.hold(ctx)
	if err != nil {
		return league.View{}, err
	}
	defer release()
	patience, cancel := context.WithTimeout(held, time.Duration(seconds)*time.Second)
	defer cancel()
	return a.league.AwaitView(ctx, patience, access)
}

func (a *api) actionFormat(r *request, access league.Access) (any, error) {
	return a.league.ActionFormat(r.Context(), access)
}

func (a *api) act(r *request, access league.Access) (any, error) {
	in := struct {
		league.Submission
		PlayerID *int `json:"playerId"`
	}{PlayerID: access.PlayerID}
	if err := r.decode(&in); err != nil {
		return nil, err
	}
	access.PlayerID = in.PlayerID
	return a.league.Act(r.Context(), access, in.Submission)
}

func (a *api) log(r *request, access league.Access) (any, error) {
	since, err := r.number("sinceStep")
	if err != nil {
		return nil, err
	}
	size, err := r.number("limit")
	if err != nil {
		return nil, err
	}
	return a.logPage(r.Context(), access, since, size)
}

func (a *api) logPage(ctx context.Context, access league.Access, since, size *int) (league.Log, error) {
	return a.league.Log(ctx, access, within(since, 0, math.MaxInt32), within(size, defaultLogPage, maxLogPage))
}

func (a *api) replay(r *request) (any, error) {
	since, err := r.number("sinceStep")
	if err != nil {
		return nil, err
	}
	return a.league.Replay(r.Context(), r.PathValue("matchId"), within(since, 0, math.MaxInt32))
}

func (a *api) leaderboard(r *request) (any, error) {
	size, err := r.number("limit")
	if err != nil {
		return nil, err
	}
	offset, err := r.number("offset")
	if err != nil {
		return nil, err
	}
	return a.boardPage(r.Context(), size, offset)
}

func (a *api) boardPage(ctx context.Context, size, offset *int) (any, error) {
	standings, err := a.league.Leaderboard(ctx, within(size, defaultBoardPage, maxBoardPage), within(offset, 0, math.MaxInt32))
	return object{"leaderboard": standings}, err
}

func (a *api) stats(r *request) (any, error) {
	return a.league.Stats(r.Context(), r.PathValue("botId"))
}
