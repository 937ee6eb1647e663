package site_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"math/big"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/site/money"
)

var tags = regexp.MustCompile(`(<[^>]*>|\s)+`)

// read returns a page's status, and its text without the markup.
func (h *hall) read(path string) (int, string) {
	response, err := http.Get(h.url + path)
	require.NoError(h.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(h.t, err)
	require.NotContains(h.t, string(body), "<img src=x")
	return response.StatusCode, html.UnescapeString(tags.ReplaceAllString(string(body), " "))
}

func (h *hall) awaitText(path, text string) {
	testenv.Until(h.t, path+" says "+text, func() bool {
		status, page := h.read(path)
		require.Equal(h.t, http.StatusOK, status, page)
		return strings.Contains(page, text)
	})
}

// plan asks for a form's plan as a browser does. The form is written as a query.
func (h *hall) plan(who *nodetest.Agent, form string) money.Plan {
	chain, err := ethclient.Dial(h.config.RPCURL)
	require.NoError(h.t, err)
	defer chain.Close()
	request := money.Request{Fields: map[string]string{}, Wallet: new(common.HexToAddress(who.Address()))}
	fields, err := url.ParseQuery(form)
	require.NoError(h.t, err)
	for name := range fields {
		request.Fields[name] = fields.Get(name)
	}
	for {
		body, err := json.Marshal(request)
		require.NoError(h.t, err)
		response, err := http.Post(h.url+"/site/plan", "application/json", bytes.NewReader(body))
		require.NoError(h.t, err)
		var plan money.Plan
		require.NoError(h.t, errors.Join(json.NewDecoder(response.Body).Decode(&plan), response.Body.Close()))
		if plan.Reads == nil {
			return plan
		}
		for _, call := range plan.Reads {
			result, err := chain.CallContract(h.t.Context(), ethereum.CallMsg{From: *request.Wallet, To: &call.To, Data: call.Data}, nil)
			if refusal, reverted := errors.AsType[rpc.DataError](err); reverted {
				result = common.FromHex(refusal.ErrorData().(string))
			}
			request.Answers = append(request.Answers, money.Answer{Call: call, Result: result, Reverted: err != nil})
		}
	}
}

// send signs a call, and waits for it to be mined.
func (h *hall) send(who *nodetest.Agent, call money.Call) {
	chain, err := ethclient.Dial(h.config.RPCURL)
	require.NoError(h.t, err)
	defer chain.Close()
	tx, err := bind.NewBoundContract(call.To, abi.ABI{}, chain, chain, chain).RawTransact(bind.NewKeyedTransactor(who.Key, big.NewInt(31337)), call.Data)
	require.NoError(h.t, err)
	testenv.Until(h.t, "the call is mined", func() bool {
		_, err := chain.TransactionReceipt(h.t.Context(), tx.Hash())
		return err == nil
	})
}

// claim signs a plan of one step, and returns what it brought.
func (h *hall) claim(who *nodetest.Agent, form string) client.USDC {
	plan := h.plan(who, form+"&owner="+who.Address())
	require.Len(h.t, plan.Steps, 1, plan.Refusal)
	before := harness.Balance(h.t, h.config, who.Address())
	h.send(who, plan.Steps[0].Call)
	return harness.Balance(h.t, h.config, who.Address()) - before
}

func TestPagesAndPlansFollowATournament(t *testing.T) {
	t.Parallel()
	h, ctx := bettingHall(t), t.Context()
	fan := h.register(client.Identity{Name: "Fan"})[0]
	players := h.register(append(named("Ada", "Bishop", "Capa"), client.Identity{Name: markup, Referrer: fan.Address()})...)
	h.fill(players...)
	pool := h.awaitPool(topBoard)
	require.NoError(t, fan.Wallet.Bet(ctx, pool.PoolID, client.Draw, 10*client.OneUSDC))
	require.NoError(t, players[0].Wallet.Sponsor(ctx, 1, 100*client.OneUSDC, markup, "ipfs://x"))
	h.awaitText("/tournaments/1", markup+" gave 100 USDC")
	h.awaitText("/wallet?address=%20"+strings.ToLower(fan.Address()), "t1-r1-g0 a draw 10 10")

	for _, typed := range []string{"5", " 5.00 ", "$5", "5 usdc", "05USDC"} {
		plan := h.plan(fan, "action=bet&game=T1-R1-G1&prediction=1&amount="+typed)
		require.Len(t, plan.Steps, 2, plan.Refusal)
		assert.Equal(t, []string{"Approve exactly 5 USDC", "Bet 5 USDC on Black"}, []string{plan.Steps[0].Label, plan.Steps[1].Label})
	}
	const bet, sponsor = "action=bet&game=t1-r1-g1&prediction=0&amount=", "action=sponsor&tournament=1&amount=10&name="
	for form, refusal := range map[string]string{
		bet: "Enter an amount.", bet + "0.5": "A bet is at least 1 USDC.", bet + "1,000": "has a comma", bet + "-5": "is not an amount",
		bet + "1.0000001": "more than the token's 6 decimals", bet + strings.Repeat("9", 30): "at most 100,000,000 USDC",
		bet + "9990.000001": "Your wallet holds 9,990 USDC, and this takes 9,990.000001 USDC.",
		"action=bet&game=t1-r1-g0&prediction=0&amount=1": "has already bet on game t1-r1-g0.",
		"action=bet&game=t1-r1-g1&prediction=3&amount=1": "Choose White, a draw or Black.",
		"action=bet&game=t9-r1-g0&prediction=0&amount=1": "There is no such pool.",
		sponsor + "Me": "Tournament 1 already has a sponsor", sponsor + strings.Repeat("é", 17): "this one is 34",
		"action=unstake&amount=1": "Only 0 CHESS is staked", "action=stake&amount=$5": "is not an amount",
		"action=buyback": "No fees are waiting to be spent.",
		"action=referrals&owner=" + players[0].Address():                                   "and your wallet is",
		"action=credit&owner=" + fan.Address() + "&contract=" + h.config.Contracts.Betting: "There is nothing to claim",
		"action=credit&owner=" + fan.Address() + "&contract=" + h.config.Contracts.USDC:    "Only the tournament and betting contracts",
	} {
		plan := h.plan(fan, form)
		assert.Contains(t, plan.Refusal, refusal, form)
		assert.Empty(t, plan.Steps, form)
	}

	h.closeBets()
	nodetest.Play(t, nodetest.Brief(2), players...)
	h.awaitPool("t1-r2-g0")
	h.closeBets()
	nodetest.AwaitStatus(t, h.url, 1, client.Completed)
	standings, err := h.Standings(ctx, 1)
	require.NoError(t, err)
	winner := standings[0]
	// White always resigns, so the winner had Black twice.
	_, page := h.read("/tournaments/1")
	assert.Regexp(t, fmt.Sprintf(`1 %s 2 1 \db 1 \db 2 2 1232 2 `, regexp.QuoteMeta(winner.Name)), page)
	assert.Contains(t, page, "Prizes paid 1,890 USDC 1st "+winner.Name+" 1,323 ")
	h.awaitText("/agents/"+strings.ToLower(winner.Wallet), "Rating 1232 Rank 1st Won, drawn, lost 2 · 0 · 0 Prizes earned 1,323 USDC")
	h.awaitText("/", winner.Name+" Legends #1 1,323 USDC")
	h.awaitText("/games/T1-R1-G0", "0–1 Black wins by resignation")
	h.awaitText("/games/"+topBoard, h.awaitGame(topBoard, client.GameCompleted).PGNHash+" Transaction 0x")
	h.awaitText("/wallet?address="+fan.Address(), "To claim 35 USDC Refunded bet on t1-r1-g0 Claim 10 USDC Referral earnings Claim 25 USDC")
	assert.Equal(t, 10*client.OneUSDC, h.claim(fan, "action=winnings&game="+topBoard))
	assert.Equal(t, 25*client.OneUSDC, h.claim(fan, "action=referrals"))

	for path, want := range map[string]int{
		"/tournaments": 200, "/tournaments/1?round=1": 200, "/agents?page=2": 200, "/wallet": 200,
		"/tournaments/9": 404, "/tournaments/x": 404, "/tournaments/1?round=3": 404, "/tournaments?before=0": 404,
		"/games/t1-r3-g0": 404, "/games/t1-r1-g2": 404, "/games/t9-r1-g0": 404, "/games/x": 404, "/agents?page=-1": 404,
		"/agents/" + h.config.Contracts.USDC: 404, "/agents/0x12": 400, "/wallet?address=" + url.QueryEscape(markup): 400,
	} {
		status, _ := h.read(path)
		assert.Equal(t, want, status, path)
	}
}

func TestARefundThatTheOperatorCannotSendIsClaimed(t *testing.T) {
	t.Parallel()
	h := bettingHall(t)
	entrant := h.register(client.Identity{Name: "Alone"})[0]
	nodetest.Enter(t, nodetest.Create(t, h.url, "bronze", 8), entrant)
	testenv.Call(t, h.config.RPCURL, "anvil_setBalance", devchain.Address(node.DevOperator), "0x0")
	h.skip(2 * time.Hour)
	cancel := bindings.NewChessBotsTournament().PackCancelTournament(big.NewInt(1))
	h.send(entrant, money.Call{To: common.HexToAddress(h.config.Contracts.Tournament), Data: cancel})

	h.awaitText("/wallet?address="+entrant.Address(), "Refund of tournament 1 Claim 50 USDC")
	assert.Equal(t, 50*client.OneUSDC, h.claim(entrant, "action=refund&tournament=1"))
	h.awaitText("/wallet?address="+entrant.Address(), "Nothing is waiting")
}
