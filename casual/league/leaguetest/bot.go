package leaguetest

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Object is a JSON object.
type Object = map[string]any

// Bot is a guest, and its seat once it has one.
type Bot struct {
	*Site
	ID, Key      string
	Match, Token string
	Player       int
}

// Register makes a guest.
func (s *Site) Register(name string) *Bot {
	s.T.Helper()
	reply := s.OK("POST /v1/register", "", Object{"name": name})
	return &Bot{Site: s, ID: reply.Text("botId"), Key: reply.Text("apiKey")}
}

// Queue registers and queues so many bots.
func (s *Site) Queue(gameID string, count int) (bots []*Bot) {
	s.T.Helper()
	for range count {
		bot := s.Register(fmt.Sprintf("bot-%016x", rand.Uint64()))
		bot.Join(gameID)
		bots = append(bots, bot)
	}
	return bots
}

// Seat has bots redeem their invites to one match, and returns them in the order of their seats.
func Seat(bots ...*Bot) []*Bot {
	for _, bot := range bots {
		bot.Redeem(bot.AwaitInvite())
	}
	return slices.SortedFunc(slices.Values(bots), func(a, b *Bot) int { return a.Player - b.Player })
}

// Join queues the bot.
func (b *Bot) Join(gameID string) Reply {
	b.T.Helper()
	return b.OK("POST /v1/queue/join", b.Key, Object{"gameId": gameID})
}

// Status is the bot's status.
func (b *Bot) Status() Reply { return b.OK("GET /v1/me/status", b.Key, nil) }

// Stats is the bot's record.
func (b *Bot) Stats() Reply { return b.OK("GET /v1/bots/"+b.ID+"/stats", "", nil) }

// AwaitInvite polls until there is an invite, and returns the answer that has it.
func (b *Bot) AwaitInvite() Reply {
	b.T.Helper()
	for start := time.Now(); ; time.Sleep(100 * time.Millisecond) {
		if reply := b.OK("GET /v1/me/invite", b.Key, nil); reply.Get("invite") != nil {
			return reply
		}
		require.Less(b.T, time.Since(start), time.Minute, "no invite came")
	}
}

// Redeem takes the seat that an answer's invite offers.
func (b *Bot) Redeem(reply Reply) {
	b.T.Helper()
	b.Match = reply.Text("invite.matchId")
	pass := b.OK("POST "+b.Path("redeem"), "", Object{"inviteToken": reply.Text("invite.inviteToken")})
	b.Token, b.Player = pass.Text("playerToken"), pass.Int("playerId")
}

// Path is a route of the bot's match.
func (b *Bot) Path(route string) string { return "/v1/matches/" + b.Match + "/" + route }

// Read gets a route of the bot's match, such as "view".
func (b *Bot) Read(route string) Reply {
	b.T.Helper()
	return b.OK("GET "+b.Path(route), b.Token, nil)
}

// Try submits an action that may be refused.
func (b *Bot) Try(action any) Reply {
	return b.Call("POST "+b.Path("action"), b.Token, Object{"playerId": b.Player, "action": action})
}

// Act submits an action that has to be accepted.
func (b *Bot) Act(action any) Reply {
	b.T.Helper()
	return b.OK("POST "+b.Path("action"), b.Token, Object{"playerId": b.Player, "action": action})
}

// PlayOut plays any game to its end with random legal actions, and returns the last view.
func (b *Bot) PlayOut() Reply {
	b.T.Helper()
	for {
		view := b.Read(fmt.Sprintf("view?playerId=%d&wait=true&timeout=20", b.Player))
		if view.Is("terminal") {
			return view
		}
		if !view.Is("canAct") {
			continue
		}
		require.NotEmpty(b.T, view.Text("view.phaseInstruction"))
		legal := view.Get("legalActions").([]any)
		action := legal[rand.IntN(len(legal))]
		if strings.Contains(string(game.JSON(action)), "<<") {
			action = b.Read("action-format").Get("examples.0")
		}
		step := view.Int("step")
		reply := b.Call("POST "+b.Path("action"), b.Token, Object{
			"playerId": b.Player, "action": action, "expectedStep": step, "actionId": fmt.Sprintf("step%d-p%d", step, b.Player),
		})
		require.Equal(b.T, http.StatusOK, reply.Status, reply.Body)
	}
}
