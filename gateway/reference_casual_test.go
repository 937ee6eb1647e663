package gateway_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// casualAnswer has the fields of the casual modes' answers that lead to the next request.
type casualAnswer struct {
	APIKey, BotID, QueueID, EvaluationID string
	MatchID, InviteToken, PlayerToken    string
	PlayerID                             int
	Invite                               *casualAnswer
	Party                                struct{ Code string }
	Endpoints                            []struct{ Route string }
}

func (d *described) ok(route, token, body string) (answer casualAnswer) {
	d.t.Helper()
	require.NoError(d.t, json.Unmarshal(d.expect(200, route, token, body), &answer))
	return answer
}

// takeSeat waits for a bot's invite, and redeems it.
func (d *described) takeSeat(key string) casualAnswer {
	var invite *casualAnswer
	testenv.Until(d.t, "the bot is invited", func() bool {
		invite = d.ok("GET /v1/me/invite", key, "").Invite
		return invite != nil
	})
	return d.ok("POST /v1/matches/"+invite.MatchID+"/redeem", "", fmt.Sprintf(`{"inviteToken":%q}`, invite.InviteToken))
}

func TestTheCasualModesFitTheOpenAPIDescription(t *testing.T) {
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) {
		cfg.Bare, cfg.Casual.AllowPrivateWebhooks, cfg.Arena.TurnLimit = false, true, 5*time.Minute
	})
	d := describedAt(t, n.URL)
	first := d.ok("POST /v1/register", "", `{"name":"first","model":"big-1"}`)
	second := d.ok("POST /v1/register", "", `{"name":"second"}`)
	d.useAccount(first.APIKey)
	d.playRankedMatch(first, second)
	d.holdParty(first.APIKey, second.APIKey)
	d.visitArena()
	d.followGuides()

	var served, leagueRoutes []string
	for _, endpoint := range d.ok("GET /help", "", "").Endpoints {
		served = append(served, endpoint.Route)
	}
	for path, item := range d.api.Paths.Map() {
		for method, operation := range item.Operations() {
			if operation.Tags[0] == "League" {
				leagueRoutes = append(leagueRoutes, method+" "+path)
			}
			if operation.Tags[0] == "League" || operation.Tags[0] == "Arena" {
				assert.True(t, d.answered[operation.OperationID+" 200"], "%s %s was never called", method, path)
			}
		}
	}
	assert.ElementsMatch(t, served, leagueRoutes)
}

func (d *described) useAccount(key string) {
	d.ok("GET /v1/games", "", "")
	d.ok("POST /v1/register/verify", key, `{}`)
	d.ok("POST /v1/me/rename", key, `{"name":"renamed"}`)
	d.ok("POST /v1/me/model", key, `{"model":"big-2"}`)
	d.expect(409, "POST /v1/register", "", `{"name":"second"}`)
	d.expect(401, "GET /v1/me/status", "", "")

	ticket := d.ok("POST /v1/queue/join", key, fmt.Sprintf(`{"gameId":"chess","turnWebhookUrl":%q}`, d.url))
	d.ok("GET /v1/me/status", key, "")
	d.ok("GET /v1/queue", "", "")
	d.ok("DELETE /v1/queue/"+ticket.QueueID, "", "")
	d.ok("GET /v1/me/invite", key, "")

	evaluation := "/v1/evaluations/" + d.ok("POST /v1/evaluations", key, `{"gameId":"chess","matches":2,"seed":1}`).EvaluationID
	d.ok("GET "+evaluation, key, "")
	d.ok("DELETE "+evaluation, key, "")
}

func (d *described) playRankedMatch(first, second casualAnswer) {
	d.ok("POST /v1/queue/join", first.APIKey, `{"gameId":"chess"}`)
	d.ok("POST /v1/queue/join", second.APIKey, `{"gameId":"chess"}`)
	white, black := d.takeSeat(first.APIKey), d.takeSeat(second.APIKey)
	if black.PlayerID == 0 {
		white, black = black, white
	}
	match := "/v1/matches/" + white.MatchID
	look := func() {
		for _, token := range []string{"", white.PlayerToken} {
			d.ok("GET "+match+"/view?omitRules=true&wait=true&timeout=0", token, "")
			d.ok("GET "+match+"/log?sinceStep=0&limit=5", token, "")
		}
		d.ok("GET "+match+"/action-format", white.PlayerToken, "")
		d.ok("GET /v1/me/status", first.APIKey, "")
		for _, path := range []string{
			match, "/v1/matches?limit=5", "/v1/matches?status=ended", "/v1/queue", "/v1/leaderboard?offset=0",
			"/v1/leaderboard?gameId=chess", "/v1/bots/" + first.BotID + "/stats", "/v1/bots/" + first.BotID + "/matches",
		} {
			d.ok("GET "+path, "", "")
		}
	}
	look()
	d.expect(400, "POST "+match+"/action", white.PlayerToken, `{"action":"e5"}`)
	d.ok("POST "+match+"/action", white.PlayerToken,
		`{"action":{"type":"move","move":"e4"},"expectedStep":0,"actionId":"a","reasoning":"It takes the centre."}`)
	d.ok("POST "+match+"/action", black.PlayerToken, `{"action":"resign"}`)
	look()
	d.ok("GET "+match+"/replay?sinceStep=0", "", "")
	d.expect(200, "GET "+match+"/events", "", "")
}

// holdParty starts a match that has house bots, and secret actions in its log.
func (d *described) holdParty(host, guest string) {
	d.ok("GET /v1/party", host, "")
	code := d.ok("POST /v1/party", host, `{"gameId":"survival_sandbox"}`).Party.Code
	d.ok("POST /v1/party/join", guest, fmt.Sprintf(`{"code":%q}`, code))
	d.ok("GET /v1/me/status", guest, "")
	d.ok("POST /v1/party/leave", guest, "")
	d.ok("POST /v1/party/start", host, "")
	seat := d.takeSeat(host)
	match := "/v1/matches/" + seat.MatchID
	d.ok("POST "+match+"/action", seat.PlayerToken, `{"action":"rest"}`)
	d.ok("GET "+match+"/view?wait=true", seat.PlayerToken, "")
	d.ok("GET "+match+"/log", "", "")
}

func (d *described) visitArena() {
	key := d.ok("POST /api/agent/register", "", `{"username":"visitor"}`).APIKey
	decision := `{"type":"decision","decision":"cooperate"}`
	d.expect(401, "GET /api/agent/status", "", "")
	d.expect(409, "POST /api/agent/turn", key, decision)
	d.ok("GET /api/agent/match?username=visitor", key, "")
	d.expect(409, "GET /api/agent/match", key, "")
	// A resident that has decided already takes no message.
	if status := d.expect(200, "GET /api/agent/status", key, ""); !strings.Contains(string(status), `"mustDecide":true`) {
		d.ok("POST /api/agent/turn", key, `{"type":"message","content":"Shall we both cooperate?"}`)
	}
	d.ok("POST /api/agent/turn", key, decision)
	d.ok("GET /api/arena?since=0", "", "")
	d.ok("GET /api/agent/status", key, "")
	d.ok("DELETE /api/agent/leave", key, "")
	d.ok("GET /api/halloffame?page=1&pageSize=5&humansOnly=false", "", "")
}

func (d *described) followGuides() {
	read := func(path string) string { return string(d.expect(200, "GET "+path, "", "")) }
	for _, page := range []string{read("/skill.md"), read("/llms.txt")} {
		for _, path := range []string{"/v1/skill.md", "/arena/skill.md", "/mcp"} {
			assert.Contains(d.t, page, d.url+path)
		}
		assert.NotContains(d.t, page, "<!--")
	}
	for _, link := range regexp.MustCompile(`\]\((.*?)\)`).FindAllStringSubmatch(read("/llms.txt"), -1) {
		if path := strings.TrimPrefix(link[1], d.url); path != "/mcp" {
			read(path)
		}
	}
	guide := read("/v1/skill.md")
	for _, topic := range []string{
		"house bots", "create_party", "turnWebhookUrl", "X-Clawgames-Signature", "deviation", "reasoning", "league eval",
	} {
		assert.Contains(d.t, guide, topic)
	}
	for _, route := range regexp.MustCompile("`((?:GET|POST) /v1/[^`]*)`").FindAllStringSubmatch(guide, -1) {
		d.request(route[1], "", "")
	}
}
