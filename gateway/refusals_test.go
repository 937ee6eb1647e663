package gateway_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestBadInputGetsItsErrorAndChangesNothing(t *testing.T) {
	a := newArena(t, 1)
	white, black := a.fill(client.GameInProgress)
	for i, move := range []string{"Nf3", "a6", "d4", "a5"} {
		_, err := []*nodetest.Agent{white, black}[i%2].Move(t.Context(), topBoard, client.MoveRequest{Move: move})
		require.NoError(t, err)
	}
	mover, waiter, stranger, admin := a.token(white.Client), a.token(black.Client), a.token(a.agents[4].Client),
		a.token(nodetest.Admin(a.URL))
	expired := a.tokenExpiring(white.Address(), time.Now().Add(-time.Hour))
	challenge := decodeAs[client.Challenge](t,
		a.do("POST /api/auth/challenge", "", fmt.Sprintf(`{"wallet":%q}`, strings.ToLower(white.Address()))).body)
	signedBy := func(agent *nodetest.Agent, nonce string) string {
		signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), agent.Key)
		require.NoError(t, err)
		return fmt.Sprintf(`{"wallet":%q,"nonce":%q,"signature":%q}`, "0x"+strings.ToUpper(white.Address()[2:]), nonce,
			common.Bytes2Hex(signature))
	}
	move, create := "POST /api/game/"+topBoard+"/move", "POST /api/admin/tournaments"

	for _, c := range []struct {
		route, token, body string
		status             int
		code, mentions     string
	}{
		{"POST /api/auth/challenge", "", `{"wallet":`, 400, "bad_request", "JSON"},
		{"POST /api/auth/challenge", "", ``, 400, "bad_request", "object"},
		{"POST /api/auth/challenge", "", `{"wallet":"0x12"}`, 400, "invalid_wallet", "0x12"},
		{"POST /api/auth/verify", "", signedBy(black, challenge.Nonce), 401, "invalid_signature", ""},
		{"POST /api/auth/verify", "", signedBy(white, "a6a7c5b6-01b3-48e8-9ab5-02a78ebb53e2"), 401, "invalid_challenge", ""},
		{move, "", `{"move":"e4"}`, 401, "missing_token", "Bearer"},
		{move, mover + "x", `{"move":"e4"}`, 401, "invalid_token", ""},
		{move, expired, `{"move":"e4"}`, 401, "token_expired", ""},
		{"GET /api/my/games", expired, ``, 401, "token_expired", ""},
		{move, mover, `{"move":"e4"} x`, 400, "bad_request", "JSON"},
		{move, mover, `["e4"]`, 400, "bad_request", "object"},
		{move, mover, `{"move":4}`, 400, "bad_request", "move has to be a string"},
		{move, mover, `{"move":"e4","moveCount":"4"}`, 400, "bad_request", "moveCount"},
		{move, mover, `{}`, 400, "malformed_move", ""},
		{move, mover, `{"move":"e5"}`, 400, "illegal_move", "e5"},
		{move, mover, `{"move":"Nd2"}`, 400, "ambiguous_move", "Nbd2"},
		{move, mover, `{"move":"e4","moveCount":2}`, 409, "stale_move", ""},
		{move, waiter, `{"move":"e5"}`, 409, "not_your_turn", ""},
		{move, stranger, `{"move":"e4"}`, 403, "not_a_player", ""},
		{move, mover, `{"move":"e4","pad":"` + strings.Repeat("x", 20_000) + `"}`, 413, "body_too_large", "16384"},
		{"POST /api/game/" + topBoard + "/resign", stranger, ``, 403, "not_a_player", ""},
		{"POST /api/game/t1-r1-g9/move", mover, `{"move":"e4"}`, 404, "not_found", "t1-r1-g9"},
		{"GET /api/game/t7-r1-g0", "", ``, 404, "not_found", ""},
		{"GET /api/game/t1-r0-g0/legal-moves", "", ``, 404, "not_found", ""},
		{"GET /api/game/x/pgn", "", ``, 404, "not_found", "t1-r1-g0"},
		{"GET /api/tournaments/2/standings", "", ``, 404, "not_found", ""},
		{"GET /api/tournaments/99999999999999999999", "", ``, 404, "not_found", ""},
		{"GET /api/tournaments?status=sleeping", "", ``, 400, "bad_request", "Registration"},
		{"GET /api/tournaments?limit=201", "", ``, 400, "bad_request", "200"},
		{"GET /api/agents/nobody", "", ``, 400, "invalid_wallet", ""},
		{"GET /api/pools/1", "", ``, 404, "not_found", ""},
		{"GET /api/abi/casino", "", ``, 404, "not_found", "tournament"},
		{"GET /api/nothing", "", ``, 404, "not_found", ""},
		{"GET /api/auth/challenge", "", ``, 405, "method_not_allowed", "POST"},
		{create, "", `{"tier":"free"}`, 401, "missing_token", ""},
		{create, mover, `{"tier":"free"}`, 403, "not_an_admin", ""},
		{create, admin, `{"tier":"bronze","maxPlayers":64}`, 400, "invalid_terms", "32"},
		{create, admin, `{"tier":"free","startTime":1700000000}`, 400, "invalid_terms", "2023-11-14T22:13:20Z is in the past"},
		{create, admin, `{"tier":"legends","entryFee":500.0000001}`, 400, "bad_request", "decimals"},
		{create, admin, `{"tier":"legends","entry_fee":900}`, 400, "bad_request", "entry_fee"},
		{"POST /api/admin/tournaments/1/cancel", mover, ``, 403, "not_an_admin", ""},
	} {
		got := a.do(c.route, c.token, c.body)
		refusal, name := decodeAs[client.Error](t, got.body), fmt.Sprintf("%s %.60s", c.route, c.body)
		assert.Equal(t, c.status, got.status, name)
		assert.Equal(t, c.code, refusal.Code, name)
		assert.Contains(t, refusal.Message, c.mentions, name)
		assert.Contains(t, got.body, `"success":false`, name)
		if c.status == http.StatusConflict || strings.HasSuffix(c.code, "_move") {
			assert.Equal(t, 4, refusal.Info.MoveCount, name)
		}
	}

	for auth, code := range map[string]string{`"x"`: "invalid_token", `7`: "invalid_token", `"` + expired + `"`: "token_expired"} {
		assert.Regexp(t, `^44.*`+code, a.dial(`{"token":`+auth+`}`).joined)
	}
	player, spectator := a.socket(mover), a.dial("").listen()
	for _, c := range []struct{ event, payload, code string }{
		{"subscribe:game", `{"gameId":"t1-r1-g0"}`, "bad_request"},
		{"subscribe:game", `null`, "bad_request"},
		{"subscribe:game", `"t1-r9-g0"`, "not_found"},
		{"subscribe:tournament", `[1]`, "bad_request"},
		{"unsubscribe:tournament", `1.5`, "not_found"},
		{"game:move", `"e4"`, "bad_request"},
		{"game:move", `{"gameId":"t1-r1-g0","move":{}}`, "bad_request"},
		{"game:move", `{"gameId":"t1-r1-g0","move":"e5"}`, "illegal_move"},
		{"disconnect me", `1`, "not_found"},
	} {
		assert.Equal(t, c.code, decodeAs[client.Error](t, player.ask(c.event, c.payload)).Code, c)
	}
	assert.Contains(t, spectator.ask("game:move", `{"gameId":"t1-r1-g0","move":"e4"}`), "missing_token")
	spectator.send(`42["subscribe:game"]`)
	assert.Contains(t, spectator.await(`42["error",`), "bad_request")
	spectator.send(`42["subscribe:game","` + strings.Repeat("x", 20_000) + `"]`)
	testenv.Until(t, "the socket with an oversized packet is closed", spectator.isClosed)

	require.Equal(t, []string{"Nf3", "a6", "d4", "a5"}, a.awaitGame(topBoard, client.GameInProgress).Moves)
	require.Len(t, decodeAs[[]client.Tournament](t, a.do("GET /api/tournaments", "", "").body), 1)
	require.Equal(t, white.Address(),
		decodeAs[client.Session](t, a.do("POST /api/auth/verify", "", signedBy(white, challenge.Nonce)).body).Wallet)
	require.Contains(t, player.ask("game:move", `{"gameId":"T1-R1-G0","move":" b1d2 "}`), `"success":true`)
}

func TestATokenThatExpiresDuringATournamentStillPlaysIt(t *testing.T) {
	// On anvil the chain's clock is the wall's, as a token's is.
	a := newArena(t, 0, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
	white, _ := a.fill(client.GameInProgress)
	expiry := time.Now().Add(2 * time.Second)
	token := a.tokenExpiring(white.Address(), expiry)
	early := a.socket(token)
	testenv.Until(t, "the token has expired", func() bool { return time.Now().After(expiry) })

	require.Equal(t, 200, a.do("POST /api/game/"+topBoard+"/move", token, `{"move":"e4"}`).status)
	require.Len(t, decodeAs[[]client.Game](t, a.do("GET /api/my/games", token, "").body), 1)
	require.Equal(t, []string{"game:move t1-r1-g0 1"}, a.socket(token).heard("game:"))
	require.Contains(t, a.do("POST /api/game/t2-r1-g0/resign", token, "").body, "token_expired")
	require.Contains(t, early.ask("game:move", `{"gameId":"t2-r1-g0","move":"e4"}`), "token_expired")

	_, err := nodetest.Admin(a.URL).CancelTournament(t.Context(), 1)
	require.NoError(t, err)
	require.Contains(t, a.do("GET /api/my/games", token, "").body, "token_expired")
}

func TestAFloodFromAPlayersOwnAddressDoesNotStopItMoving(t *testing.T) {
	a := newArena(t, 0, func(cfg *node.Config) { cfg.RateLimit = 40 })
	white, _ := a.fill(client.GameInProgress)
	token := a.token(white.Client)
	var refused answer
	flood := func() {
		testenv.Until(t, "the flood is refused", func() bool {
			for range 200 {
				if refused = a.do("GET /api/config", "", ""); refused.status != http.StatusOK {
					return true
				}
			}
			return false
		})
	}
	flood()
	require.Equal(t, http.StatusTooManyRequests, refused.status)
	require.Equal(t, "1", refused.header.Get("Retry-After"))
	require.Equal(t, 200, a.do("GET /api/game/"+topBoard+"/legal-moves", "", "").status)
	flood()
	require.Equal(t, 200, a.do("POST /api/game/"+topBoard+"/move", token, `{"move":"e4"}`).status)
	flood()
	require.Equal(t, 200, a.do("POST /api/auth/challenge", "", fmt.Sprintf(`{"wallet":%q}`, white.Address())).status)

	chatty := a.socket("")
	for range 10_000 {
		chatty.send(`42["unsubscribe:tournament",1]`)
	}
	testenv.Until(t, "the socket that floods is closed", chatty.isClosed)
}
