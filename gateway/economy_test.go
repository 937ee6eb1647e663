package gateway_test

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const usdc = client.OneUSDC

// newBettingArena has an hour's betting window, which closeBets ends by moving the chain's clock.
func newBettingArena(t *testing.T) *arena {
	return newArena(t, 3, func(cfg *node.Config) { cfg.RPC, cfg.BettingWindow = testenv.Anvil(t), time.Hour })
}

func (a *arena) closeBets() {
	testenv.Call(a.t, a.RPCURL, "evm_increaseTime", 3600)
	testenv.Call(a.t, a.RPCURL, "evm_mine")
}

func (a *arena) awaitPool(gameID string, condition func(client.Pool) bool) (pool client.Pool) {
	testenv.Until(a.t, "the pool of "+gameID+" is as wanted", func() bool {
		var err error
		pool, err = a.public.Pool(a.t.Context(), gameID)
		return err == nil && condition(pool)
	})
	return pool
}

func (a *arena) profile(agent *nodetest.Agent) client.Profile {
	profile, err := a.public.Profile(a.t.Context(), agent.Address())
	require.NoError(a.t, err)
	return profile
}

func (a *arena) balance(agent *nodetest.Agent) client.USDC {
	held, err := agent.Wallet.Balances(a.t.Context())
	require.NoError(a.t, err)
	return held.USDC
}

func TestBetsAreTakenBeforeTheGameAndSettledAfterIt(t *testing.T) {
	a := newBettingArena(t)
	hall := a.socket("")
	hall.ask("subscribe:tournament", "1")
	white, _ := a.fill(client.GamePending)
	pool := a.awaitPool(topBoard, func(p client.Pool) bool { return p.Status == client.PoolOpen })
	right, wrong, late := a.agents[4], a.agents[5], a.agents[6]
	require.NoError(t, right.Wallet.Bet(t.Context(), pool.PoolID, client.BlackWins, 10*usdc))
	require.NoError(t, wrong.Wallet.Bet(t.Context(), pool.PoolID, client.Draw, 30*usdc))

	pool = a.awaitPool(topBoard, func(p client.Pool) bool { return p.Bets == 2 })
	require.Equal(t, client.ByOutcome[client.USDC]{BlackWins: 10 * usdc, Draw: 30 * usdc}, pool.Stakes)
	require.Equal(t, client.ByOutcome[*float64]{BlackWins: new(3.91), Draw: new(1.3233)}, pool.Odds)
	require.EqualValues(t, 39_100_000, a.profile(right).OpenBets[0].Payout)
	require.Len(t, decodeAs[[]client.Pool](t, a.do("GET /api/pools?status=open", "", "").body), 2)
	require.Contains(t, a.do("GET /api/tournaments/1/games", "", "").body, `"poolId":"65792"`)
	for _, action := range []string{"move", "resign"} {
		require.Contains(t, a.do("POST /api/game/"+topBoard+"/"+action, a.token(white.Client), `{"move":"e4"}`).body,
			"game_not_started")
	}

	a.closeBets()
	require.Equal(t, pool.PoolID, a.awaitGame(topBoard, client.GameInProgress).PoolID)
	require.ErrorContains(t, late.Wallet.Bet(t.Context(), pool.PoolID, client.Draw, usdc), "closed")
	nodetest.Play(t, nodetest.Brief(2), a.agents[:4]...)

	settled := decodeAs[client.Pool](t, hall.await(`42["pool:settled",`))
	require.Equal(t, []any{client.PoolSettled, client.BlackWins, client.USDC(900_000)},
		[]any{settled.Status, settled.Outcome, settled.Vig})
	require.Zero(t, a.profile(wrong).Claimable.Total)
	require.EqualValues(t, 39_100_000, a.profile(right).Claimable.Total)
	_, err := right.Wallet.Claim(t.Context(), a.profile(right))
	require.NoError(t, err)
	require.EqualValues(t, 10_029_100_000, a.balance(right))
	testenv.Until(t, "the claim is indexed", func() bool { return a.profile(right).Claimable.Total == 0 })
	require.Equal(t, client.PoolClosed, a.awaitPool("t1-r1-g1", func(client.Pool) bool { return true }).Status)
}

func TestACancelledTournamentReturnsEveryUnit(t *testing.T) {
	a := newBettingArena(t)
	staker, sponsor, bettor := a.agents[0], a.agents[1], a.agents[4]
	require.NoError(t, staker.Wallet.Stake(t.Context(), amount.Whole(500_000, tournament.ChessDecimals)))
	require.NoError(t, sponsor.Wallet.Sponsor(t.Context(), 1, 100*usdc, "<b>\x00\xff", "https://example.com"))
	white, _ := a.fill(client.GamePending)
	pool := a.awaitPool(topBoard, func(p client.Pool) bool { return p.Status == client.PoolOpen })
	require.NoError(t, bettor.Wallet.Bet(t.Context(), pool.PoolID, client.Draw, 7*usdc))
	a.closeBets()
	a.awaitGame(topBoard, client.GameInProgress)

	running := nodetest.AwaitStatus(t, a.URL, 1, client.RoundActive)
	require.Equal(t, &client.Sponsor{
		Wallet: sponsor.Address(), Name: "<b>\uFFFD\uFFFD", URI: "https://example.com", Amount: 100 * usdc,
	}, running.Sponsor)
	require.EqualValues(t, 1_822_500_000, running.PrizePool, "nine tenths of 3 × 500, 425 and 100")
	require.Equal(t, []any{"500000", 1500}, []any{a.profile(staker).StakedChess, a.profile(staker).DiscountBps})
	require.Len(t, decodeAs[[]client.Tournament](t, a.do("GET /api/tournaments?status=inprogress", "", "").body), 1)

	socket := a.socket(a.token(white.Client))
	cancelled, err := nodetest.Admin(a.URL).CancelTournament(t.Context(), 1)
	require.NoError(t, err)
	require.Equal(t, client.Cancelled, cancelled.Status)
	require.Equal(t, client.GameAborted, decodeAs[client.Game](t, socket.await(`42["game:ended",`)).Status)
	for _, agent := range a.agents[:4] {
		testenv.Until(t, "the refund is indexed", func() bool { return a.profile(agent).History[0].Refunded })
		require.Equal(t, 10_000*usdc, a.balance(agent))
	}
	require.True(t, a.awaitPool(topBoard, func(p client.Pool) bool { return p.Status == client.PoolSettled }).Refunded)
	_, err = bettor.Wallet.Claim(t.Context(), a.profile(bettor))
	require.NoError(t, err)
	require.Equal(t, 10_000*usdc, a.balance(bettor))
}

func TestLongACrowdAtTheFaucetSharesBlocks(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	n := nodetest.Start(t, func(cfg *node.Config) { cfg.Dev.BlockTime = time.Second })
	var crowd errgroup.Group
	for i := range 64 {
		crowd.Go(func() error {
			_, err := client.New(n.URL, crypto.ToECDSAUnsafe(crypto.Keccak256([]byte{byte(i)}))).Faucet(t.Context())
			return err
		})
	}
	require.NoError(t, crowd.Wait())
	var blocks int
	n.Query(t, &blocks, `SELECT COUNT(DISTINCT mined_block) FROM outbox WHERE label LIKE 'faucet/%'`)
	t.Logf("%d blocks", blocks)
	require.Less(t, blocks, 32)
}
