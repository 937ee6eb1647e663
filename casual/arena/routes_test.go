package arena

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		ada := r.bot("Ada")
		ada.meet("Loki")
		const register, turn = "POST /api/agent/register", "POST /api/agent/turn"
		for _, c := range []struct {
			route, key, body string
			code             int
			cause            string
		}{
			{register, "", `{"username":" aDA "}`, 409, "Username already taken"},
			{register, "", `{"username":"sun_tzu"}`, 409, "Username already taken"},
			{register, "", `{"username":"thirteen_long"}`, 400, "1 to 12 characters, not 13"},
			{register, "", `{"username":"<b>"}`, 400, `"<" is none of those`},
			{register, "", `{}`, 400, "1 to 12 characters, not 0"},
			{register, "", `{"username":7}`, 400, "username has to be a string"},
			{register, "", `[]`, 400, "a JSON object is needed"},
			{register, "", `username=Ada`, 400, "the JSON cannot be read"},
			{"GET /api/agent/match?username=Ada", "", "", 401, "an API key is needed"},
			{"GET /api/agent/status", "claw_unknown", "", 401, "not one that this arena issued"},
			{"DELETE /api/agent/leave?username=Bob", ada.key, "", 401, "belongs to Ada"},
			{turn, "claw_unknown", `{"type":"decision","decision":"defect"}`, 401, "not one that this arena issued"},
			{turn, ada.key, `{"type":"dance"}`, 400, `"message" or "decision"`},
			{turn, ada.key, `{"type":"decision"}`, 400, `"cooperate" or "defect"`},
			{turn, ada.key, `{"type":"message","content":" \n"}`, 400, "1 to 500 characters"},
			{turn, ada.key, strings.Repeat(" ", web.MaxBodyBytes+1), 413, "at most 16384 bytes"},
			{"GET /api/agent/leave", ada.key, "", 405, "takes DELETE"},
			{"GET /api/agent/dance", ada.key, "", 404, "/arena/skill.md"},
			{"GET /api/halloffame?page=0", "", "", 400, "page has to be a whole number from 1"},
			{"GET /api/halloffame?humansOnly=maybe", "", "", 400, "1 or 0"},
		} {
			response := r.send(c.route, c.key, c.body)
			<-response.done
			require.Contains(t, response.expect(c.code)["error"], c.cause, c.route)
		}
		untidy := r.send(turn+"?username=+ADA", ada.key, `{"type":"Decision","decision":" DEFECT\r\n"}`)
		require.NotNil(t, untidy.ok()["result"], "no refusal cost the turn")

		var stored string
		require.NoError(t, r.cfg.Store.GetContext(t.Context(), &stored, `SELECT credential FROM arena_players WHERE id = 'ada'`))
		require.NotContains(t, stored, strings.TrimPrefix(ada.key, "claw_"))
	})
}

// gateway knows tokens of the form "jwt.WALLET.NAME".
type gateway struct{}

func (gateway) Agent(_ context.Context, token string) (wallet, name string, err error) {
	if parts := strings.Split(token, "."); parts[0] == "jwt" {
		return parts[1], parts[2], nil
	}
	return "", "", web.Refuse(http.StatusUnauthorized, "sign in again")
}

func TestATournamentAgentComesInUnderItsOwnName(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		for _, c := range [][2]string{
			{"jwt.0xaaaa.Deep <Rook> the Third", "Deep_Rook_th"}, {"jwt.0xbbbb.deep rook the fourth", "deep_ro_bbbb"},
			{"jwt.0xaaaa.Renamed", "Deep_Rook_th"}, {"jwt.0xcccc.Loki", "Loki_cccc"}, {"jwt.0xdddd.♞", "agent"},
		} {
			require.Equal(t, c[1], r.send("GET /api/agent/status", c[0], "").ok()["username"])
		}
		require.Equal(t, "sign in again",
			r.send("GET /api/agent/status", "old.0xaaaa.x", "").expect(http.StatusUnauthorized)["error"])
		r.send("GET /api/agent/status", "0xaaaa", "").expect(http.StatusUnauthorized)
	})
}

func TestRequestsAndRegistrationsAreRationed(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		r := start(t, storetest.Open(t), 2)
		ada := r.bot("Ada")
		r.bot("Bob")
		r.send("POST /api/agent/register", "", `{"username":"Cy"}`).expect(http.StatusTooManyRequests)
		ada.state()
		refused := ada.seek()
		refused.expect(http.StatusTooManyRequests)
		require.Equal(t, "1", refused.header.Get("Retry-After"))
		r.pass(time.Second)
		r.bot("Cy")
	})
}

func TestTheSkillFileIsThisNodesOwn(t *testing.T) {
	inArena(t, func(t *testing.T, r *rig) {
		skill := r.send("GET /arena/skill.md", "", "")
		require.False(t, skill.waiting())
		require.Equal(t, "text/markdown; charset=utf-8", skill.header.Get("Content-Type"))
		for _, expected := range []string{
			"curl https://Chess.example.org:8443/club/api/agent/match", "15 seconds for each turn",
			"delete `~/.config/chessbots/arena/https_chess.example.org_8443_club/credentials.json`",
		} {
			require.Contains(t, skill.text, expected)
		}
	})
}
