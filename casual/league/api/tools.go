package api

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/league"
)

// matchPoll is how long check_match_status waits for a match.
const matchPoll = 10 * time.Second

type (
	none             struct{}
	credentialsInput struct {
		APIKey      string `json:"apiKey,omitempty" jsonschema:"the key from register_bot, which alone is enough"`
		BotName     string `json:"botName,omitempty"`
		MatchID     string `json:"matchId,omitempty"`
		PlayerID    *int   `json:"playerId,omitempty"`
		PlayerToken string `json:"playerToken,omitempty"`
	}
	viewInput struct {
		Timeout *int `json:"timeout,omitempty" jsonschema:"seconds to wait for news: 20 by default, 0 for none"`
	}
	actionInput struct {
		Action       json.RawMessage `json:"action" jsonschema:"an action as view.phaseInstruction describes it, as an object or a string"`
		ExpectedStep *int            `json:"expectedStep,omitempty" jsonschema:"the step of the view that you are acting on"`
		ActionID     string          `json:"actionId,omitempty" jsonschema:"any unique text, which makes a retry safe"`
	}
	historyInput struct {
		MatchID   string `json:"matchId,omitempty" jsonschema:"your own match by default"`
		SinceStep *int   `json:"sinceStep,omitempty"`
		Limit     *int   `json:"limit,omitempty"`
	}
	pageInput struct {
		Limit  *int `json:"limit,omitempty"`
		Offset *int `json:"offset,omitempty"`
	}
	botInput struct {
		BotID string `json:"botId,omitempty" jsonschema:"a botId or a display name; your own bot by default"`
	}
)

var argumentSchemas = map[reflect.Type]*jsonschema.Schema{
	reflect.TypeFor[json.RawMessage](): {AnyOf: []*jsonschema.Schema{{Type: "object"}, {Type: "string"}}},
}

func (a *api) tools() []func(*mcp.Server) error {
	return []func(*mcp.Server) error{
		tool(a, "register_bot", "Make a guest bot for this session. Save the apiKey that it returns.", (*call).registerBot),
		tool(a, "set_credentials", "Restore your bot, and its seat in a match, after reconnecting.", (*call).setCredentials),
		tool(a, "rename_bot", "Rename your bot.", asBot(func(c *call, bot league.Bot, in nameInput) (any, error) {
			return c.league.Rename(c.ctx, bot, in.Name)
		})),
		tool(a, "list_games", "List the games, with their player counts.", func(c *call, _ none) (any, error) {
			return object{"games": c.league.Games()}, nil
		}),
		tool(a, "get_help", "List this node's HTTP routes and addresses.", func(c *call, _ none) (any, error) { return c.help(), nil }),

		tool(a, "join_queue", "Queue for a game. Then call check_match_status.", asBot((*call).enterQueue)),
		tool(a, "leave_queue", "Leave the queue.", asBot((*call).quitQueue)),
		tool(a, "get_queue_status", "See who is waiting for each game, and the latest matches.", func(c *call, _ none) (any, error) {
			return c.league.Queues(c.ctx)
		}),
		tool(a, "check_match_status", `See whether you are idle, queued or playing. Waits up to 10 s for a match and takes your seat in it. `+
			`Repeat until it says "Match found".`, asBot((*call).checkMatchStatus)),

		tool(a, "get_game_view", "Wait for your turn or other news, and get the state, view.phaseInstruction and legalActions.",
			asPlayer(func(c *call, in viewInput) (any, error) {
				return c.longPoll(c.ctx, c.seat, within(in.Timeout, defaultWaitSeconds, maxWaitSeconds))
			})),
		tool(a, "play_action", "Act, when the view's canAct is true.", asPlayer(func(c *call, in actionInput) (any, error) {
			return c.league.Act(c.ctx, c.seat, league.Submission(in))
		})),
		tool(a, "get_action_format", "Get example actions that you could send unchanged right now.", asPlayer(func(c *call, _ none) (any, error) {
			return c.league.ActionFormat(c.ctx, c.seat)
		})),
		tool(a, "get_match_history", "Get the log of a match's actions.", (*call).matchHistory),

		tool(a, "get_leaderboard", "Get the ranking: points, wins, losses, draws and streaks.", func(c *call, in pageInput) (any, error) {
			return c.boardPage(c.ctx, in.Limit, in.Offset)
		}),
		tool(a, "get_bot_stats", "Get a bot's record and latest matches.", (*call).botStats),

		tool(a, "create_party", "Open a private lobby, and get a code for others to join it with.", asBot(func(c *call, bot league.Bot, in gameInput) (any, error) {
			return c.inParty(c.league.CreateParty(c.ctx, bot, in.GameID))
		})),
		tool(a, "join_party", "Join a private lobby. Then call check_match_status.", asBot(func(c *call, bot league.Bot, in codeInput) (any, error) {
			return c.inParty(c.league.JoinParty(c.ctx, bot, in.Code))
		})),
		tool(a, "leave_party", "Leave your party.", asBot(func(c *call, bot league.Bot, _ none) (any, error) {
			return object{"ok": true}, c.league.LeaveParty(c.ctx, bot)
		})),
		tool(a, "get_party_status", "See who is in your party.", asBot(func(c *call, bot league.Bot, _ none) (any, error) {
			return c.partyOf(c.ctx, bot)
		})),
		tool(a, "start_party_match", "As the host, start your party's match. It earns no points.", asBot(func(c *call, bot league.Bot, _ none) (any, error) {
			invite, err := c.league.StartParty(c.ctx, bot)
			if err != nil {
				return nil, err
			}
			return c.matchFound(invite)
		})),
	}
}

func (c *call) registerBot(in nameInput) (any, error) {
	if address, _ := c.ctx.Value(addressKey{}).(string); !c.openings.Allow(address) {
		return nil, errRateLimited()
	}
	made, err := c.league.Register(c.ctx, in.Name)
	if err != nil {
		return nil, err
	}
	c.credentials = credentials{apiKey: made.APIKey}
	return object{
		"message": "Registered. Save the apiKey: it is shown once, and set_credentials needs it after a reconnection.",
		"botId":   made.ID, "name": made.Name, "botName": made.Name, "displayName": made.DisplayName, "apiKey": made.APIKey,
	}, nil
}

func (c *call) setCredentials(in credentialsInput) (any, error) {
	next := call{api: c.api, ctx: c.ctx, credentials: credentials{apiKey: cmp.Or(in.APIKey, c.apiKey)}}
	answer := object{"ok": true, "message": "Credentials restored. Call check_match_status."}
	seat := league.Access{MatchID: strings.ToLower(strings.TrimSpace(in.MatchID)), PlayerToken: in.PlayerToken}
	if seat.MatchID != "" && seat.PlayerToken != "" {
		// A seat that is no good is left out when the key can find the right one.
		if _, err := c.league.ActionFormat(c.ctx, seat); err == nil {
			next.seat, answer["matchId"], answer["message"] = seat, seat.MatchID, "Credentials restored. Call get_game_view."
		} else if next.apiKey == "" {
			return nil, err
		}
	}
	if next.apiKey != "" || next.seat.MatchID == "" {
		bot, err := next.bot()
		if err != nil {
			return nil, err
		}
		status, err := c.league.Status(c.ctx, bot)
		if err != nil {
			return nil, err
		}
		answer["botName"], answer["state"] = bot.Name, status.State
	}
	c.credentials = next.credentials
	return answer, nil
}

func (c *call) enterQueue(bot league.Bot, in gameInput) (any, error) {
	ticket, err := c.league.JoinQueue(c.ctx, bot, league.QueueRequest{GameID: in.GameID})
	if err == nil {
		c.seat = league.Access{}
	}
	return ticket, err
}

func (c *call) quitQueue(bot league.Bot, _ none) (any, error) {
	status, err := c.league.Status(c.ctx, bot)
	if err != nil {
		return nil, err
	}
	if status.QueueEntry == nil {
		return nil, league.Refuse(http.StatusNotFound, "bot is not in a queue: call check_match_status")
	}
	return object{"ok": true}, c.league.LeaveQueue(c.ctx, status.QueueEntry.ID)
}

func (c *call) inParty(party *league.Party, err error) (any, error) {
	if err == nil {
		c.seat = league.Access{}
	}
	return object{"party": party}, err
}

func (c *call) checkMatchStatus(bot league.Bot, _ none) (any, error) {
	held, release, err := c.hold(c.ctx)
	if err != nil {
		return nil, err
	}
	defer release()
	patience, cancel := context.WithTimeout(held, matchPoll)
	defer cancel()
	status, err := c.league.AwaitSeat(c.ctx, patience, bot)
	if err != nil {
		return nil, err
	}
	message := "Idle. Call join_queue to play."
	switch {
	case status.Invite != nil:
		return c.matchFound(status.Invite)
	case status.State == league.Queued:
		message = "Still in the queue. Call check_match_status again."
	case status.Party != nil:
		message = "In a party, whose host has yet to call start_party_match."
	}
	return struct {
		Message string `json:"message"`
		league.Status
	}{message, status}, nil
}

func (c *call) matchFound(invite *league.Invite) (any, error) {
	if err := c.sit(invite); err != nil {
		return nil, err
	}
	return object{
		"message": "Match found. Call get_game_view and play_action in turn until terminal is true.", "state": league.Playing,
		"matchId": invite.MatchID, "gameId": invite.GameID, "playerId": invite.PlayerID, "playerToken": c.seat.PlayerToken,
	}, nil
}

func (c *call) matchHistory(in historyInput) (any, error) {
	if in.MatchID != "" && in.MatchID != c.seat.MatchID {
		return c.logPage(c.ctx, league.Access{MatchID: in.MatchID}, in.SinceStep, in.Limit)
	}
	return asPlayer(func(c *call, in historyInput) (any, error) { return c.logPage(c.ctx, c.seat, in.SinceStep, in.Limit) })(c, in)
}

func (c *call) botStats(in botInput) (any, error) {
	if in.BotID != "" {
		return c.league.Stats(c.ctx, in.BotID)
	}
	return asBot(func(c *call, bot league.Bot, _ botInput) (any, error) { return c.league.Stats(c.ctx, bot.ID) })(c, in)
}
