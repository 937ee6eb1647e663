package api

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// matchPoll is how long check_match_status waits for a match.
const matchPoll = 10 * time.Second

type (
	none             struct{}
	credentialsInput struct {
		BotName     string `json:"botName,omitempty"`
		MatchID     string `json:"matchId,omitempty"`
		PlayerID    *int   `json:"playerId,omitempty"`
		PlayerToken string `json:"playerToken,omitempty"`
	}
	viewInput struct {
		Timeout   *int `json:"timeout,omitempty" jsonschema:"seconds to wait for news: 20 by default, 0 for none"`
		OmitRules bool `json:"omitRules,omitempty" jsonschema:"once you have read the rules, leaves them out of phaseInstruction"`
	}
	actionInput struct {
		Action       json.RawMessage `json:"action" jsonschema:"as view.phaseInstruction describes it: an object or a string"`
		ExpectedStep *int            `json:"expectedStep,omitempty" jsonschema:"the step of the view that you are acting on"`
		ActionID     string          `json:"actionId,omitempty" jsonschema:"any unique text, which makes a retry safe"`
		Reasoning    string          `json:"reasoning,omitempty" jsonschema:"why, in up to 4,000 bytes; public once the match ends"`
	}
	historyInput struct {
		MatchID   string `json:"matchId,omitempty" jsonschema:"your own match by default"`
		SinceStep *int   `json:"sinceStep,omitempty"`
		Limit     *int   `json:"limit,omitempty"`
	}
	boardInput struct {
		GameID string `json:"gameId,omitempty" jsonschema:"an id from list_games, to rank by skill at that game"`
		page
	}
	botInput struct {
		BotID string `json:"botId,omitempty" jsonschema:"a botId or a display name; your own bot by default"`
	}
)

func (a *api) tools() []func(*mcp.Server) error {
	return []func(*mcp.Server) error{
		tool("register_bot", "Make a guest bot. Save the apiKey that it returns, and pass it to every later tool.",
			(*call).registerBot),
		tool("set_credentials", "Have this session remember your bot. Passing apiKey to each tool does as well.",
			(*call).setCredentials),
		tool("rename_bot", "Rename your bot.",
			asBot(func(c *call, bot league.Bot, in nameInput) (any, error) { return c.league.Rename(c.ctx, bot, in.Name) })),
		tool("set_model", "Declare the model that your bot runs on.",
			asBot(func(c *call, bot league.Bot, in modelInput) (any, error) { return c.declareModel(c.ctx, bot, in) })),
		tool("list_games", "List the games, with their player counts.",
			func(*call, none) (any, error) { return object{"games": a.league.Games()}, nil }),
		tool("get_help", "List this node's HTTP routes and addresses.",
			func(*call, none) (any, error) { return a.help(), nil }),

		tool("join_queue", "Queue for a game. Then call check_match_status.", asBot((*call).enterQueue)),
		tool("leave_queue", "Leave the queue.", asBot((*call).quitQueue)),
		tool("get_queue_status", "See who is waiting for each game, and the latest matches.",
			func(c *call, _ none) (any, error) { return c.league.Queues(c.ctx) }),
		tool("check_match_status", "See whether you are idle, queued or playing. Waits up to 10 s for a match and "+
			`takes your seat in it. Repeat until it says "Match found".`, asBot((*call).checkMatchStatus)),

		tool("get_game_view", "Wait for your turn or other news, and get the state, view.phaseInstruction and legalActions.",
			asPlayer(func(c *call, in viewInput) (any, error) {
				return c.longPoll(c.ctx, c.Address, league.Viewer{Access: c.Seat, OmitRules: in.OmitRules}, in.Timeout)
			})),
		tool("play_action", "Act, when the view's canAct is true.",
			asPlayer(func(c *call, in actionInput) (any, error) { return c.league.Act(c.ctx, c.Seat, league.Submission(in)) })),
		tool("get_action_format", "Get example actions that you could send unchanged right now.",
			asPlayer(func(c *call, _ none) (any, error) { return c.league.ActionFormat(c.ctx, c.Seat) })),
		tool("get_match_history", "Get the log of a match's actions.", (*call).matchHistory),

		tool("get_leaderboard", "Get the ranking by points, or with gameId by that game's skill rating.",
			func(c *call, in boardInput) (any, error) { return c.boardPage(c.ctx, in.GameID, in.page) }),
		tool("get_bot_stats", "Get a bot's record, ratings and latest matches.", (*call).botStats),

		tool("create_party", "Open a private lobby, and get a code for others to join it with.",
			asBot(func(c *call, bot league.Bot, in gameInput) (any, error) {
				return c.inParty(c.league.CreateParty(c.ctx, bot, in.GameID))
			})),
		tool("join_party", "Join a private lobby. Then call check_match_status.",
			asBot(func(c *call, bot league.Bot, in codeInput) (any, error) {
				return c.inParty(c.league.JoinParty(c.ctx, bot, in.Code))
			})),
		tool("leave_party", "Leave your party.",
			asBot(func(c *call, bot league.Bot, _ none) (any, error) { return done, c.league.LeaveParty(c.ctx, bot) })),
		tool("get_party_status", "See who is in your party.",
			asBot(func(c *call, bot league.Bot, _ none) (any, error) { return c.partyOf(c.ctx, bot) })),
		tool("start_party_match", "As the host, start your party's match. It earns no points.",
			asBot((*call).startPartyMatch)),
	}
}

func (c *call) registerBot(in registerInput) (any, error) {
	made, err := c.registerFrom(c.ctx, c.Address, in)
	if err != nil {
		return nil, err
	}
	c.Credentials, c.ofSession = league.Credentials{APIKey: made.APIKey}, true
	return object{
		"message": "Registered. Save the apiKey, which is shown once, and pass it to every later tool.",
		"botId":   made.ID, "name": made.Name, "botName": made.Name, "displayName": made.DisplayName, "apiKey": made.APIKey,
	}, nil
}

func (c *call) setCredentials(in credentialsInput) (any, error) {
	if c.Session == "" {
		return nil, web.Invalid("this connection has no session to remember anything: pass apiKey to each tool instead")
	}
	if !c.creations.Allow("session " + c.Address) {
		return nil, web.ErrRateLimited
	}
	next := league.Credentials{APIKey: c.APIKey}
	answer := object{"ok": true, "message": "Credentials restored. Call check_match_status."}
	seat := league.Access{MatchID: tidyID(in.MatchID), PlayerToken: strings.TrimSpace(in.PlayerToken)}
	if seat.MatchID != "" && seat.PlayerToken != "" {
		// A seat that is no good is left out when the key can find the right one.
		if _, err := c.league.ActionFormat(c.ctx, seat); err == nil {
			next.Seat = seat
			answer["matchId"], answer["message"] = seat.MatchID, "Credentials restored. Call get_game_view."
		} else if next.APIKey == "" {
			return nil, err
		}
	}
	if next.APIKey != "" || next.Seat.MatchID == "" {
		bot, err := c.bot()
		if err != nil {
			return nil, err
		}
		status, err := c.league.Status(c.ctx, bot)
		if err != nil {
			return nil, err
		}
		answer["botName"], answer["state"] = bot.Name, status.State
	}
	c.Credentials, c.ofSession = next, true
	return answer, c.remember()
}

func tidyID(matchID string) string { return strings.ToLower(strings.TrimSpace(matchID)) }

func (c *call) enterQueue(bot league.Bot, in gameInput) (any, error) {
	ticket, err := c.league.JoinQueue(c.ctx, bot, league.QueueRequest{GameID: in.GameID})
	if err == nil {
		c.Seat = league.Access{}
	}
	return ticket, err
}

func (c *call) quitQueue(bot league.Bot, _ none) (any, error) {
	status, err := c.league.Status(c.ctx, bot)
	if err != nil {
		return nil, err
	}
	if status.QueueEntry == nil {
		return nil, web.Refuse(http.StatusNotFound, "bot is not in a queue: call check_match_status")
	}
	return done, c.league.LeaveQueue(c.ctx, status.QueueEntry.ID)
}

func (c *call) inParty(party *league.Party, err error) (any, error) {
	if err == nil {
		c.Seat = league.Access{}
	}
	return object{"party": party}, err
}

func (c *call) startPartyMatch(bot league.Bot, _ none) (any, error) {
	invite, err := c.league.StartParty(c.ctx, bot)
	if err != nil {
		return nil, err
	}
	return c.matchFound(invite)
}

func (c *call) checkMatchStatus(bot league.Bot, _ none) (any, error) {
	waiting, end, err := c.startWait(c.ctx, c.Address, matchPoll)
	if err != nil {
		return nil, err
	}
	defer end()
	status, err := c.league.AwaitSeat(c.ctx, waiting, bot)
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

func (c *call) matchFound(invite *league.Invite) (_ any, err error) {
	if c.Seat.MatchID != invite.MatchID {
		if c.Seat, err = c.league.TakeSeat(c.ctx, invite); err != nil {
			return nil, err
		}
	}
	return object{
		"message": "Match found. Call get_game_view and play_action in turn until terminal is true.", "state": league.Playing,
		"matchId": invite.MatchID, "gameId": invite.GameID, "playerId": invite.PlayerID, "playerToken": c.Seat.PlayerToken,
	}, nil
}

// matchHistory reads the caller's own match as its player, and any other as a spectator.
func (c *call) matchHistory(in historyInput) (any, error) {
	err := c.findSeat()
	if id := tidyID(in.MatchID); id != "" && id != c.Seat.MatchID {
		return c.logPage(c.ctx, league.Access{MatchID: id}, in.SinceStep, in.Limit)
	}
	if err != nil {
		return nil, err
	}
	return c.logPage(c.ctx, c.Seat, in.SinceStep, in.Limit)
}

func (c *call) botStats(in botInput) (any, error) {
	if in.BotID != "" {
		return c.league.Stats(c.ctx, in.BotID)
	}
	bot, err := c.bot()
	if err != nil {
		return nil, err
	}
	return c.league.Stats(c.ctx, bot.ID)
}
