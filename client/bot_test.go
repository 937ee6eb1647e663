package client_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/adrg/xdg"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// Each case has a tier to itself.
func TestBot(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	xdg.Reload()
	n := nodetest.Start(t, behindRelays, nodetest.Appealable)
	t.Setenv("CHESSBOTS_GATEWAY", n.URL)
	nodetest.Create(t, n.URL, "masters", 8) // This is the tournament 1 of the examples.
	together(t, n, map[string]func(*testing.T, *nodetest.Node){
		"goes on to the next tournament until its budget is spent": botPlaysOutItsBudget,
		"keeps to its budget across restarts":                      botRemembersItsFees,
		"does not take the gateway's word for a tier":              botChecksTheTier,
		"plays no game more or less for a lost reply":              botMatchSurvivesLostReplies,
		"signs against a player who does not":                      signerPlaysNonSigner,
		"signs against Play, and believes only the chain":          playSignsForASignedEntry,
		"plays beside a signed tournament only in unfinished ones": onlyUnfinishedEntriesCount,
		"asks again for a tournament that a backend lacks":         aTournamentThatABackendLacksIsAskedForAgain,
		"believes no operator from before the pairing":             anOperatorFromBeforeThePairingIsNotBelieved,
		"keeps a signed entry that may yet be mined":               onlyARefusedEntryIsForgottenAtOnce,
		"chooses among events":                                     botChoosesAmongEvents,
		"sends for several games at once":                          oneKeySendsManyAtOnce,
		"the examples run":                                         examplesRun,
	})
}

// running is a bot at work.
type running struct {
	*harness.Log
	stop func()
	wait func() error
}

func start(t *testing.T, bot client.Bot) *running {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	r := &running{Log: new(harness.Log), wait: sync.OnceValue(func() error { return <-done })}
	bot.Report = func(report client.Report) { fmt.Fprintf(r, "%s: %s\n", report.Event, report.Message) }
	go func() { done <- bot.Run(ctx) }()
	r.stop = func() {
		cancel()
		_ = r.wait()
	}
	t.Cleanup(func() {
		r.stop()
		if t.Failed() {
			t.Log(r.String())
		}
	})
	return r
}

func (r *running) await(t *testing.T, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	testenv.Until(t, "the bot says "+text, func() bool { return strings.Contains(r.String(), text) })
}

func botPlaysOutItsBudget(t *testing.T, n *nodetest.Node) {
	others := nodetest.Agents(t, n.URL, 3)
	nodetest.Play(t, nodetest.Brief(2), others...)
	first := nodetest.Create(t, n.URL, "legends", 4)
	bot := client.Bot{
		Gateway: n.URL, Key: newKey(t), Player: nodetest.Brief(100), Join: []string{" LEGENDS "}, Budget: 1499 * usdc,
		Identity: client.Identity{Referrer: others[0].Address()}, Trust: client.Trust{Dir: t.TempDir()},
	}
	r := start(t, bot)
	nodetest.Enter(t, first, others...)
	r.await(t, "completed: Tournament %d is over: place 1 of 4 with a score of 2, and a prize of 1260 USDC", first.ID)
	r.await(t, "No Legends tournament is open")
	second := nodetest.Create(t, n.URL, "legends", 4)
	nodetest.Enter(t, second, others...)
	require.NoError(t, r.wait())
	require.Contains(t, r.String(), "which leaves 499 of the budget")
	require.Contains(t, r.String(), "Not entering: a Legends tournament costs 500 USDC, "+
		"and this wallet's entry fees already come to 1000 of a budget of 1499")
	require.Equal(t, 4, strings.Count(r.String(), ": beat Agent"))

	wallet, err := client.New(n.URL, bot.Key).Wallet(t.Context(), bot.Trust)
	require.NoError(t, err)
	defer wallet.Close()
	require.Equal(t, (10_000-1000+2*1260)*usdc, usdcOf(t, wallet))
	require.ErrorIs(t, start(t, bot).wait(), client.ErrBudget)

	claimed, err := others[0].Wallet.Claim(t.Context(), client.Profile{})
	require.NoError(t, err)
	payer := n.Deployment.Tournament.Hex()
	require.Equal(t, []client.Claimed{{What: "referral earnings", Amount: 50 * usdc, Contract: payer}}, claimed)
}

func botRemembersItsFees(t *testing.T, n *nodetest.Node) {
	first, second := nodetest.Create(t, n.URL, "silver", 8), nodetest.Create(t, n.URL, "silver", 8)
	bot := client.Bot{
		Gateway: n.URL, Key: newKey(t), Player: nodetest.Brief(0), Join: []string{"silver"}, Budget: 150 * usdc,
		Trust: client.Trust{Dir: t.TempDir()},
	}
	me := client.New(n.URL, bot.Key)
	r := start(t, bot)
	r.await(t, "entered: Entered tournament %d", first.ID)
	require.ErrorContains(t, start(t, bot).wait(), "another bot on this machine is playing as "+me.Address())
	r.stop()
	testenv.Until(t, "the entry is indexed", func() bool {
		profile, _ := me.Profile(t.Context(), me.Address())
		return len(profile.History) == 1
	})
	before := sent(t, n, me.Address())
	bot.Join = []string{fmt.Sprint(second.ID)}
	const refusal = "entry fees already come to 100 of a budget of 150"

	// Its own record is enough, when the gateway has none.
	uninformed := bot
	withoutHistory := rewriting("/api/agents/"+me.Address(), func(p *client.Profile) { p.History = nil })
	uninformed.Gateway = newRelay(t, n.URL, withoutHistory).URL
	require.ErrorContains(t, start(t, uninformed).wait(), refusal)

	// Nor can a gateway have it open the record of another contract.
	var asked atomic.Int64
	uninformed.Gateway = newRelay(t, uninformed.Gateway, rewriting("/api/config", func(cfg *client.Config) {
		if asked.Add(1) == 1 {
			cfg.Contracts.Tournament = cfg.Contracts.Betting
		}
	})).URL
	require.ErrorContains(t, start(t, uninformed).wait(), "two tournament contracts")

	// The gateway's record is enough when its own is lost. It stays in the tournament that it has paid for.
	bot.Trust.Dir = t.TempDir()
	r = start(t, bot)
	r.await(t, "resumed: Resuming tournament %d", first.ID)
	r.await(t, refusal)
	require.Equal(t, before, sent(t, n, me.Address()))

	// A refund makes room.
	require.NoError(t, errorOf(nodetest.Admin(n.URL).CancelTournament(t.Context(), first.ID)))
	r.await(t, "cancelled: Tournament %d was cancelled", first.ID)
	r.await(t, "entered: Entered tournament %d (Silver) for 100 USDC, which leaves 50 of the budget", second.ID)
}

func botChecksTheTier(t *testing.T, n *nodetest.Node) {
	dear := nodetest.Create(t, n.URL, "bronze", 8)
	gateway := newRelay(t, n.URL, rewriting("/api/tournaments", func(list *[]client.Tournament) {
		// Another case has real Rookie tournaments open.
		*list = slices.DeleteFunc(*list, func(t client.Tournament) bool { return t.ID != dear.ID })
		(*list)[0].Tier = "Rookie"
	}))
	bot := client.Bot{
		Gateway: gateway.URL, Key: newKey(t), Player: nodetest.Brief(0), Join: []string{"rookie"},
		Trust: client.Trust{Dir: t.TempDir()},
	}
	require.ErrorContains(t, start(t, bot).wait(), "a Rookie tournament costs 5 USDC, and the bot has no budget")
	bot.Budget = 100 * usdc
	require.ErrorContains(t, start(t, bot).wait(), "Rookie, and on the chain it is Bronze")
	require.Zero(t, sent(t, n, client.New(n.URL, bot.Key).Address()))
}

// Every challenge and acceptance reaches the node, and no answer to one comes back.
func botMatchSurvivesLostReplies(t *testing.T, n *nodetest.Node) {
	lossy := newRelay(t, n.URL, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, "/api/challenges") {
			loseReply(r, next)
		}
		next.ServeHTTP(w, r)
	})
	bot := client.Bot{Gateway: lossy.URL, Games: 3, Trust: client.Trust{Dir: t.TempDir()}}
	bot.Key, bot.Player, bot.Accept = newKey(t), checking(t, func(context.Context, client.Game) {}), true
	accepter, opponent := start(t, bot), client.New(n.URL, bot.Key)
	bot.Key, bot.Accept = newKey(t), false
	bot.Challenge = &client.NewChallenge{Opponent: opponent.Address(), Moves: []string{"e4", "c5", "g1f3"}}
	challenger := start(t, bot)
	require.NoError(t, challenger.wait())
	require.NoError(t, accepter.wait())

	// White resigns each game.
	require.Contains(t, challenger.String(), ": 1 of 3 (1 won, 0 drawn, 2 lost)")
	require.Contains(t, accepter.String(), ": 2 of 3 (2 won, 0 drawn, 1 lost)")
	challenges, err := opponent.Challenges(t.Context())
	require.NoError(t, err)
	require.Len(t, challenges, 3)
}

func examplesRun(t *testing.T, n *nodetest.Node) {
	others, free := nodetest.Agents(t, n.URL, 7), nodetest.Create(t, n.URL, "free", 8)
	nodetest.Enter(t, free, others...)
	nodetest.Play(t, nodetest.Brief(2), others...)
	var all sync.WaitGroup
	all.Go(ExampleBot)
	all.Go(ExampleClient_Tournaments)
	all.Go(ExampleClient_Wallet)
	all.Wait()

	standings, err := others[0].Standings(t.Context(), free.ID)
	require.NoError(t, err)
	require.Regexp(t, "^Bot 0x", standings[0].Name)
	require.Equal(t, 3, standings[0].Wins)
	testenv.Until(t, "the sponsor is indexed", func() bool {
		sponsored, _ := others[0].Tournament(t.Context(), 1)
		return sponsored.Sponsor != nil && sponsored.Sponsor.Amount == 25*usdc
	})
}
