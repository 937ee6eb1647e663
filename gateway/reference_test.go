package gateway_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/docs"
	"github.com/chessbots-node/chessbots/gateway"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/play"
)

func (d *described) signIn(agent *nodetest.Agent) string {
	var challenge client.Challenge
	require.NoError(d.t,
		json.Unmarshal(d.expect(200, "POST /api/auth/challenge", "", fmt.Sprintf(`{"wallet":%q}`, agent.Address())), &challenge))
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Challenge)), agent.Key)
	require.NoError(d.t, err)
	body := fmt.Sprintf(`{"wallet":%q,"nonce":%q,"signature":"%x"}`, agent.Address(), challenge.Nonce, signature)
	var session client.Session
	require.NoError(d.t, json.Unmarshal(d.expect(200, "POST /api/auth/verify", "", body), &session))
	d.expect(401, "POST /api/auth/verify", "", body)
	return session.Token
}

// readAll asks every route that reads a tournament, its first game or a wallet.
func (d *described) readAll(wallets ...string) {
	for _, path := range []string{
		"tournaments", "tournaments?status=InProgress&limit=1&before=9", "tournaments/1",
		"tournaments/1/standings", "tournaments/1/games",
		"tournaments/1/pgn", "tournaments/1/trf", "tournaments/1/csv", "game/t1-r1-g0", "game/t1-r1-g0/legal-moves",
		"agents?limit=10&offset=0", "pools", "pools?status=open", "pools/t1-r1-g0", "buybacks",
	} {
		d.expect(200, "GET /api/"+path, "", "")
	}
	for _, wallet := range wallets {
		for _, path := range []string{"", "/games?kind=tournament", "/pgn", "/record?opponent=house"} {
			d.expect(200, "GET /api/agents/"+wallet+path, "", "")
		}
	}
}

// practise asks every route of practice, and brings about each of its statuses.
func (d *described) practise(sender, receiver, receiverWallet string) {
	const send = "POST /api/challenges"
	for range 2 {
		d.expect(200, send, sender, fmt.Sprintf(`{"opponent":%q,"color":"white","moves":["e4"]}`, receiverWallet))
	}
	d.expect(200, send, sender, `{"baseTimeSeconds":10800,"incrementSeconds":120}`)
	d.expect(400, send, sender, `{"color":"red"}`)
	d.expect(413, send, sender, strings.Repeat(" ", 17<<10))
	d.expect(200, send+"/c1/accept", receiver, "")
	d.expect(200, send+"/c2/decline", receiver, "")
	d.expect(409, send+"/c2/accept", receiver, "")
	d.expect(409, send+"/c1/decline", receiver, "")
	d.expect(403, send+"/c3/accept", sender, "")
	d.expect(403, send+"/c3/decline", receiver, "")
	d.expect(200, "GET /api/challenges", sender, "")
	d.expect(200, "GET /api/game/p1", "", "")
	for _, route := range []string{send + "/c9/accept", send + "/c9/decline"} {
		d.expect(404, route, sender, "")
	}
	for _, route := range []string{send, send + "/c1/accept", send + "/c1/decline", "GET /api/challenges"} {
		d.expect(401, route, "", "")
	}
}

func TestRealAnswersFitTheOpenAPIDescription(t *testing.T) {
	t.Parallel()
	// On anvil the betting window lasts until the test moves the chain's clock.
	rpc := testenv.Anvil(t)
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.RPC, cfg.BettingWindow, cfg.Casual.Off = rpc, time.Hour, true })
	chain, err := ethclient.Dial(rpc)
	require.NoError(t, err)
	defer chain.Close()
	d, ctx, public := describedAt(t, n.URL), t.Context(), client.New(n.URL, nil)

	for _, path := range []string{
		"/skill.md", "/api/openapi.json", "/api/health", "/api/config", "/api/config.ts", "/api/abi/betting", "/api/tournaments",
	} {
		d.expect(200, "GET "+path, "", "")
	}
	for _, path := range []string{"/skill.md", "/llms.txt"} {
		assert.NotRegexp(t, `(?i)league|arena|mcp|<!--`, string(d.expect(200, "GET "+path, "", "")), "with --no-casual")
	}
	agents := nodetest.Agents(t, n.URL, 6)
	players, bettor, tokens := agents[:5], agents[5], map[string]string{}
	for _, agent := range agents {
		tokens[agent.Address()] = d.signIn(agent)
	}
	outsider := tokens[bettor.Address()]
	admin, err := nodetest.Admin(n.URL).Token(ctx)
	require.NoError(t, err)
	d.expect(200, "POST /api/dev/faucet", "", fmt.Sprintf(`{"wallet":%q}`, bettor.Address()))

	var events sync.Map
	listening, stop := context.WithCancel(ctx)
	var listener sync.WaitGroup
	defer listener.Wait()
	defer stop()
	for _, player := range players[:2] {
		listener.Go(func() {
			_ = player.Listen(listening, func(event client.Event) { events.Store(event.Name, []byte(event.Data)) })
		})
	}

	const create = "POST /api/admin/tournaments"
	d.expect(200, create, admin, `{"tier":"Legends","maxPlayers":5,"entryFee":500.5}`)
	require.NoError(t, bettor.Wallet.Sponsor(ctx, 1, 10*client.OneUSDC, "A sponsor", ""))
	nodetest.Enter(t, client.Tournament{ID: 1, EntryFee: 501 * client.OneUSDC}, players...)
	var pool client.Pool
	testenv.Until(t, "the pool is open", func() bool {
		pool, _ = public.Pool(ctx, "t1-r1-g0")
		return pool.Status == client.PoolOpen
	})
	require.NoError(t, bettor.Wallet.Bet(ctx, pool.PoolID, client.WhiteWins, client.OneUSDC))
	testenv.Until(t, "the bet is seen", func() bool { pool, _ = public.Pool(ctx, "t1-r1-g0"); return pool.Bets > 0 })
	d.readAll(bettor.Address(), players[0].Address(), "0x"+strings.Repeat("7", 40))

	awaitStart := func(gameID string) {
		testenv.Until(t, gameID+" has started", func() bool {
			game, _ := public.Game(ctx, gameID)
			if game.Status == client.GamePending {
				require.NoError(t, chain.Client().CallContext(ctx, nil, "anvil_mine", 1, 3600))
			}
			return game.Status != "" && game.Status != client.GamePending
		})
	}
	const move, resign = "POST /api/game/t1-r1-g0/move", "POST /api/game/t1-r1-g0/resign"
	game, err := public.Game(ctx, "t1-r1-g0")
	require.NoError(t, err)
	white, black := tokens[game.White], tokens[game.Black]
	const receipt = "GET /api/game/t1-r1-g0/receipt"
	d.expect(409, move, white, `{"move":"e4"}`)
	d.expect(409, receipt, white, "")
	awaitStart(game.GameID)
	d.expect(400, move, white, `{"move":"e5"}`)
	d.expect(400, move, white, `{"move":"?"}`)
	d.expect(409, move, black, `{"move":"e5"}`)
	d.expect(403, move, outsider, `{"move":"e4"}`)
	d.expect(403, resign, outsider, "")
	d.expect(403, receipt, outsider, "")
	assert.NotContains(t, string(d.expect(200, receipt, white, "")), "receipt", "where nobody signs")
	d.expect(200, move, white, `{"move":"e4","moveCount":0}`)
	d.expect(409, move, black, `{"move":"e5","moveCount":0}`)
	d.expect(200, move, black, `{"move":"e7e5"}`)
	assert.Contains(t, string(d.expect(200, "GET /api/my/games", white, "")), game.GameID)
	d.expect(200, resign, black, "")
	d.expect(409, resign, white, "")
	d.expect(200, "GET /api/game/t1-r1-g0/pgn", "", "")

	nodetest.Play(t, nodetest.Brief(2), players...)
	awaitStart("t1-r2-g0")
	awaitStart("t1-r3-g0")
	nodetest.AwaitStatus(t, n.URL, 1, client.Completed)
	invited := fmt.Sprintf(`"invited":[%q]`, bettor.Address())
	d.expect(200, create, admin, `{"name":"Club","format":"round-robin","cycles":2,"openings":"1. e4 e5",`+invited+`}`)
	d.expect(200, create+"/2/invite", admin, "{"+invited+"}")
	d.expect(200, create+"/2/cancel", admin, "")
	for status, id := range map[int]string{400: "1", 409: "2", 404: "9"} {
		d.expect(status, create+"/"+id+"/invite", admin, "{"+invited+"}")
	}
	d.expect(413, create+"/2/invite", admin, strings.Repeat(" ", 1<<20+1))
	d.readAll(bettor.Address(), game.White)

	d.expect(409, create+"/1/cancel", admin, "")
	d.expect(404, create+"/9/cancel", admin, "")
	d.expect(400, create, admin, `{"tier":"Gold"}`)
	for _, route := range []string{create, create + "/1/cancel", create + "/1/invite"} {
		d.expect(403, route, outsider, "{}")
	}
	for _, route := range []string{create, create + "/1/cancel", create + "/1/invite", move, resign, receipt, "GET /api/my/games"} {
		d.expect(401, route, "", "")
		d.expect(401, route, "nonsense", "")
	}
	for _, route := range []string{create, move, "POST /api/auth/challenge", "POST /api/auth/verify", "POST /api/dev/faucet"} {
		d.expect(400, route, admin, "[]")
		d.expect(413, route, admin, strings.Repeat(" ", 1<<20+1))
	}
	for _, path := range []string{
		"tournaments?limit=0", "agents?offset=-1", "agents/nobody", "pools?status=lost",
		"agents/nobody/games", "agents/nobody/pgn", "agents/nobody/record",
	} {
		d.expect(400, "GET /api/"+path, "", "")
	}
	for _, route := range []string{
		"GET /api/abi/other", "GET /api/pools/1", "GET /api/tournaments/9", "GET /api/tournaments/9/standings",
		"GET /api/tournaments/9/games", "GET /api/tournaments/9/csv",
		"GET /api/tournaments/9/pgn", "GET /api/tournaments/9/trf", "GET /api/game/t9-r1-g0", "GET /api/game/t9-r1-g0/legal-moves",
		"GET /api/game/t9-r1-g0/pgn", "POST /api/game/t9-r1-g0/move", "POST /api/game/t9-r1-g0/resign",
		"GET /api/game/t9-r1-g0/receipt",
	} {
		d.expect(404, route, white, `{"move":"e4"}`)
	}

	d.practise(outsider, tokens[players[0].Address()], players[0].Address())

	t.Run("and so do its events", func(t *testing.T) {
		for name, schema := range map[string]string{
			"game:started": "Turn", "game:move": "Turn", "game:ended": "Game", "round:paired": "Pairings",
			"tournament:updated": "Tournament", "pool:opened": "Pool", "pool:settled": "Pool",
			"challenge:received": "GameChallenge",
		} {
			var payload any
			testenv.Until(t, name+" is heard", func() (heard bool) { payload, heard = events.Load(name); return heard })
			assert.NoError(t, fitsSchema(d.api.Components.Schemas[schema].Value, payload.([]byte)), name)
		}
	})

	t.Run("and every status described was seen", func(t *testing.T) {
		// Any route may be rationed or unavailable. Creating reverts only in a race with the chain's clock, and a
		// challenge is forbidden only where practice is off.
		unseen := regexp.MustCompile(` (429|503)$|^createTournament 409$|^sendChallenge 403$`)
		for _, item := range d.api.Paths.Map() {
			for _, operation := range item.Operations() {
				for status := range operation.Responses.Map() {
					if answer := operation.OperationID + " " + status; !unseen.MatchString(answer) {
						assert.True(t, d.answered[answer], answer)
					}
				}
			}
		}
	})

	t.Run("which a wrong answer would not", func(t *testing.T) {
		right := string(d.expect(200, "GET /api/game/t1-r1-g0", "", ""))
		for from, to := range map[string]string{
			`"status":"completed"`: `"status":"over"`, `"moveCount":2`: `"moveCount":"2"`, `"round":1,`: ``,
			`"fen"`: `"undescribed":1,"fen"`,
		} {
			assert.Error(t, d.check(d.request("GET /api/game/t1-r1-g0", "", ""), http.StatusOK,
				http.Header{"Content-Type": {"application/json"}}, []byte(strings.Replace(right, from, to, 1))), from)
		}
	})

	t.Run("and the guide has a dev node's addresses", func(t *testing.T) {
		address := regexp.MustCompile(`0x\w{40}`)
		assert.Equal(t, address.FindAllString(docs.AgentGuide, -1),
			address.FindAllString(string(d.expect(200, "GET /skill.md", "", "")), -1))
	})
}

func TestARationedOrUnhealthyNodeFitsTheOpenAPIDescription(t *testing.T) {
	t.Parallel()
	server := httptest.NewUnstartedServer(nil)
	url := "http://" + server.Listener.Addr().String()
	engine, err := play.New(t.Context(), storetest.Open(t), slog.New(slog.DiscardHandler))
	require.NoError(t, err)
	g := gateway.New(gateway.Config{
		Engine: engine, PublicURL: url, RateLimit: 1, Health: func() error { return errors.New("the chain is away") },
	})
	defer g.Close()
	server.Config.Handler = g
	server.Start()
	defer server.Close()
	d := describedAt(t, url)
	testenv.Until(t, "both refusals are seen", func() bool {
		d.ask("GET /api/health", "", "")
		return d.answered["getHealth 429"] && d.answered["getHealth 503"]
	})
}
