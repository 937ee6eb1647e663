package site_test

import (
	"fmt"
	"math/big"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/site/money"
)

func TestPagesAndPlansFollowATournament(t *testing.T) {
	t.Parallel()
	d, ctx := driveWithBets(t), t.Context()
	fan := d.register(client.Identity{Name: "Fan"})[0]
	players := d.register(append(named("Ada", "Bishop", "Capa"), client.Identity{Name: markup, Referrer: fan.Address()})...)
	d.fill(players...)
	pool := d.awaitPool(topBoard)
	require.NoError(t, fan.Wallet.Bet(ctx, pool.PoolID, client.Draw, 10*client.OneUSDC))
	require.NoError(t, players[0].Wallet.Sponsor(ctx, 1, 100*client.OneUSDC, markup, "ipfs://x"))
	d.awaitText("/tournaments/1", markup+" "+players[0].Address()[38:]+" ipfs://x 100 USDC")
	d.awaitText("/wallet?address=%20"+strings.ToLower(fan.Address()), "t1-r1-g0 10 Would pay 10")

	for _, typed := range []string{"5", " 5.00 ", "$5", "5 usdc", "05USDC"} {
		plan := d.plan(fan, "action=bet&game=T1-R1-G1&prediction=1&amount="+typed)
		require.Len(t, plan.Steps, 2, plan.Refusal)
		assert.Equal(t, "Approve exactly 5 USDC", plan.Steps[0].Label)
		assert.Regexp(t, `^Bet 5 USDC on .+ \(Black\)$`, plan.Steps[1].Label)
	}
	const bet, sponsor = "action=bet&game=t1-r1-g1&prediction=0&amount=", "action=sponsor&tournament=1&amount=10&name="
	credit := "action=credit&owner=" + fan.Address() + "&contract="
	for form, refusal := range map[string]string{
		bet:                           "Enter an amount.",
		bet + "0.5":                   "A bet is at least 1 USDC.",
		bet + "1,000":                 "has a comma",
		bet + "-5":                    "is not an amount",
		bet + "1.0000001":             "more than the token's 6 decimals",
		bet + strings.Repeat("9", 30): "at most 100,000,000 USDC",
		bet + "9990.000001":           "Your wallet holds 9,990 USDC, and this takes 9,990.000001 USDC.",
		"action=bet&game=t1-r1-g0&prediction=0&amount=1": "has already bet on game t1-r1-g0.",
		"action=bet&game=t1-r1-g1&prediction=3&amount=1": "Choose White, a draw or Black.",
		"action=bet&game=t9-r1-g0&prediction=0&amount=1": "There is no such pool.",
		sponsor:                                          "Enter the name to show.",
		"action=withdraw&tournament=1":                   "does not allow that",
		sponsor + strings.Repeat("é", 17):                "this one is 34",
		"action=unstake&amount=1":                        "Only 0 CHESS is staked",
		"action=stake&amount=$5":                         "is not an amount",
		"action=buyback":                                 "No fees are waiting to be spent.",
		"action=referrals&owner=" + players[0].Address(): "and your wallet is",
		credit + d.config.Contracts.Betting:              "There is nothing to claim",
		credit + d.config.Contracts.USDC:                 "Only the tournament and betting contracts",
	} {
		plan := d.plan(fan, form)
		assert.Contains(t, plan.Refusal, refusal, form)
		assert.Empty(t, plan.Steps, form)
	}

	d.closeBets()
	nodetest.Play(t, nodetest.Brief(2), players...)
	d.awaitPool("t1-r2-g0")
	d.closeBets()
	nodetest.AwaitStatus(t, d.url, 1, client.Completed)
	standings, err := d.Standings(ctx, 1)
	require.NoError(t, err)
	winner := standings[0]
	// White always resigns, so the winner had Black twice.
	_, page := d.read("/tournaments/1")
	name := winner.Name + " " + winner.Wallet[38:]
	assert.Regexp(t, fmt.Sprintf(`1 %s 2 1 \db 1 \db 2 2 1232 2=? `, regexp.QuoteMeta(name)), page)
	assert.Contains(t, page, "Prizes paid 1,890 USDC 1st "+name+" 1,323 ")
	d.awaitText("/agents/"+strings.ToLower(winner.Wallet),
		"Rating 1232 Rank 1st Won, drawn, lost 2 · 0 · 0 Games played in completed tournaments Prizes earned 1,323 USDC")
	d.awaitText("/", name+" Legends #1 1,323 USDC")
	d.awaitText("/games/T1-R1-G0", "0–1 Black wins by resignation")
	d.awaitText("/games/"+topBoard, d.awaitGame(topBoard, client.GameCompleted).PGNHash+" Transaction 0x")
	d.awaitText("/wallet?address="+fan.Address(), "To claim 35 USDC Refunded bet on t1-r1-g0")
	d.awaitText("/wallet?address="+fan.Address(), "Claim 10 USDC Referral earnings Claim 25 USDC")
	assert.Equal(t, 10*client.OneUSDC, d.claim(fan, "action=winnings&game="+topBoard))
	assert.Equal(t, 25*client.OneUSDC, d.claim(fan, "action=referrals&contract="+d.config.Contracts.Tournament))

	for path, want := range map[string]int{
		"/tournaments": 200, "/tournaments/1?round=1": 200, "/agents?page=2": 200, "/wallet": 200,
		"/tournaments/9": 404, "/tournaments/x": 404, "/tournaments/1?round=3": 404, "/tournaments?before=0": 404,
		"/games/t1-r3-g0": 404, "/games/t1-r1-g2": 404, "/games/t9-r1-g0": 404, "/games/x": 404, "/agents?page=-1": 404,
		"/agents/" + d.config.Contracts.USDC: 404, "/agents/0x12": 400, "/wallet?address=" + url.QueryEscape(markup): 400,
	} {
		status, _ := d.read(path)
		assert.Equal(t, want, status, path)
	}
}

func TestARefundThatTheOperatorCannotSendIsClaimed(t *testing.T) {
	t.Parallel()
	d := driveWithBets(t)
	entrant := d.register(client.Identity{Name: "Alone"})[0]
	nodetest.Enter(t, nodetest.Create(t, d.url, "bronze", 8), entrant)
	testenv.Call(t, d.config.RPCURL, "anvil_setBalance", devchain.Address(node.DevOperator), "0x0")
	d.skip(2 * time.Hour)
	cancel := bindings.NewChessBotsTournament().PackCancelTournament(big.NewInt(1))
	d.send(entrant, money.Call{To: common.HexToAddress(d.config.Contracts.Tournament), Data: cancel})

	d.awaitText("/wallet?address="+entrant.Address(), "Refund of tournament 1 Claim 50 USDC")
	assert.Equal(t, 50*client.OneUSDC, d.claim(entrant, "action=refund&tournament=1"))
	d.awaitText("/wallet?address="+entrant.Address(), "Nothing is waiting")
}
