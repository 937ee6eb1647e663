package deploy_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// upgradeTransactions counts those of an upgrade of a release whose owner is not its operator.
const upgradeTransactions = 15

func (r *release) upgrade(account int, flags ...string) *exec.Cmd {
	return r.command(account, append([]string{"upgrade", "--yes", "--appeal-window", "1s"}, flags...)...)
}

func TestLongAServedDeploymentUpgradesWithEverythingKept(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := newRelease(t)
	assert.Contains(t, harness.Failure(t, r.upgrade(oldOperator)), "has tournament 3 in play, and uses this same key")
	r.separateOwner()
	assert.Contains(t, harness.Failure(t, r.upgrade(oldOperator)), "only the owner, "+at(oldOwner).Hex())
	assert.Contains(t, harness.Failure(t, r.command(oldOwner, "upgrade")), "add --yes")
	oldFile := filepath.Join(t.TempDir(), "old.json")
	text, err := os.ReadFile(r.out)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(oldFile, text, 0o600))

	n := r.serve("--keep-open", "free", "--faucet-per-day", "0")
	assert.Contains(t, n.Log.String(), "the owner has to run `chessbots upgrade`")
	gateway, owner := client.New(n.URL, nil), client.New(n.URL, devchain.Key(oldOwner))
	_, err = owner.CreateTournament(t.Context(), client.NewTournament{Tier: "free"})
	require.ErrorContains(t, err, "draining")
	home := t.TempDir()
	as := func(account int, args ...string) *exec.Cmd {
		cmd := r.command(account, append(args, "--gateway", n.URL)...)
		cmd.Env = append(cmd.Env, "HOME="+home)
		return cmd
	}
	assert.Contains(t, harness.Failure(t, as(referrer, "wallet", "rename", "Eve")), "until the owner has upgraded")

	before := r.nonce(oldOwner)
	upgrade := harness.Start(t, r.upgrade(oldOwner))
	testenv.Until(t, "the upgrade waits", func() bool {
		require.True(t, upgrade.Running())
		return strings.Contains(upgrade.Log.String(), "Waiting for the node to finish tournament 3.")
	})
	require.Equal(t, before, r.nonce(oldOwner))
	r.finishLiveGame(n.URL)
	require.NoError(t, upgrade.Wait())
	d := r.requireHandedOver(oldOwner)
	require.Equal(t, tournament.Completed, r.status(liveID))
	assert.Contains(t, harness.Output(t, r.upgrade(oldOwner)), "there is nothing to send")
	assert.Contains(t, harness.Failure(t, r.upgrade(oldOwner, "--deployment", oldFile)), "handed over to "+d.Tournament.Hex())

	// The node has not been restarted, so it passes these blocks knowing only the old contract.
	const twice, late = 8, 6
	r.transact(twice, d.RegisterAgent("New", "", nil))
	r.transact(twice, r.old.RegisterAgent("Old", "", nil))
	r.transact(late, r.old.RegisterAgent("Late", "", nil))
	testenv.Until(t, "the node has read past the upgrade", func() bool { return profileOf(t, gateway, late).Registered })
	paths := []string{
		"/api/tournaments/1", "/api/tournaments/3/standings", "/api/tournaments/3/pgn", "/api/tournaments/4", "/api/pools",
	}
	kept := answers(t, n.URL, paths)
	n.Kill()
	refused := harness.Command(t, slices.Concat(n.Args, []string{"--deployment", oldFile})...)
	assert.Contains(t, harness.Failure(t, refused), "the owner has handed over to the contract at "+d.Tournament.Hex())

	n.Restart()
	testenv.Until(t, "the schedule opens a tournament", func() bool {
		_, err := gateway.Tournament(t.Context(), openID+1)
		return err == nil
	})
	assert.Equal(t, kept, answers(t, n.URL, paths))
	assert.Equal(t, "New", profileOf(t, gateway, twice).Name)
	assert.Contains(t, harness.Failure(t, as(referrer, "wallet")), "has handed over to "+d.Tournament.Hex())
	harness.Output(t, as(referrer, "wallet", "rename", " Eve ", "--forget-contracts"))
	cfg, err := gateway.Config(t.Context())
	require.NoError(t, err)
	r.checkFalseUpgrades(d, cfg)
	r.playOnNewContracts(n.URL, cfg, owner)

	paths = append(paths, "/api/agents", "/api/agents/"+at(referrer).Hex(), "/api/agents/"+at(bettor).Hex(),
		"/api/tournaments/6/pgn")
	kept = answers(t, n.URL, paths)
	n.Kill()
	harness.Output(t, harness.Command(t, "reindex", "--data", r.data))
	n.Restart()
	assert.Equal(t, kept, answers(t, n.URL, paths))
	r.claimFromBoth(d, gateway, as)
}

func profileOf(t *testing.T, gateway *client.Client, account int) client.Profile {
	profile, err := gateway.Profile(t.Context(), at(account).Hex())
	require.NoError(t, err)
	return profile
}

func answers(t *testing.T, url string, paths []string) map[string]string {
	bodies := map[string]string{}
	for _, path := range paths {
		bodies[path] = leaguetest.At(t, url).OK("GET "+path, "", nil).Body
	}
	return bodies
}

// playOnNewContracts has the release's four agents play a paid tournament, with no registration.
func (r *release) playOnNewContracts(url string, cfg client.Config, owner *client.Client) {
	t := r.t
	created, err := owner.CreateTournament(t.Context(), client.NewTournament{Tier: "legends", MaxPlayers: new(4)})
	require.NoError(t, err)
	require.EqualValues(t, openID+2, created.ID)
	var agents []*nodetest.Agent
	for account := referrer; account < referrer+4; account++ {
		wallet, err := client.OpenWallet(t.Context(), cfg, devchain.Key(account))
		require.NoError(t, err)
		t.Cleanup(wallet.Close)
		agents = append(agents, &nodetest.Agent{Client: client.New(url, devchain.Key(account)), Wallet: wallet})
	}
	before := profileOf(t, owner, referred)
	nodetest.Enter(t, created, agents...)
	nodetest.Play(t, nodetest.Brief(2), agents...)
	nodetest.AwaitStatus(t, url, created.ID, client.Completed)
	after := profileOf(t, owner, referred)
	assert.Equal(t, before.EloRating, after.History[0].RatingAtEntry)
	assert.Equal(t, before.GamesPlayed+2, after.GamesPlayed)
	assert.Equal(t, "Eve", profileOf(t, owner, referrer).Name)
}

// claimFromBoth collects until the old contracts hold nothing.
func (r *release) claimFromBoth(d protocol.Deployment, gateway *client.Client, as func(int, ...string) *exec.Cmd) {
	t := r.t
	assert.Equal(t, []client.Credit{
		{Contract: r.old.Tournament.Hex(), Amount: 50 * client.OneUSDC}, {Contract: d.Tournament.Hex(), Amount: 25 * client.OneUSDC},
	}, profileOf(t, gateway, referrer).Claimable.Referrals)
	bets := profileOf(t, gateway, bettor).Claimable.Bets
	require.Len(t, bets, 3)
	assert.Equal(t, r.old.Betting.Hex(), bets[0].Contract)

	assert.Contains(t, harness.Output(t, as(referrer, "claim")), "That is 75 USDC in all.")
	assert.Contains(t, harness.Output(t, as(bettor, "claim")), "the bet on t1-r1-g0: 39.1 USDC")
	harness.Output(t, as(bettor-1, "claim"))
	assert.Equal(t, "0", r.balance(d.USDC, r.old.Tournament))
	assert.Equal(t, "0", r.balance(d.USDC, r.old.Betting))
	testenv.Until(t, "the index has the claims", func() bool {
		return profileOf(t, gateway, referrer).Claimable.Total+profileOf(t, gateway, bettor).Claimable.Total == 0
	})
	assert.Empty(t, profileOf(t, gateway, referrer).Claimable.Referrals)
}

// readyToUpgrade is a release with no tournament in play, whose owner is not its operator.
func readyToUpgrade(t *testing.T) *release {
	r := newRelease(t)
	r.transact(oldOperator, r.old.CancelTournament(liveID))
	r.separateOwner()
	return r
}

func TestLongAnUpgradeKilledAtEachBroadcastSendsNothingTwice(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := readyToUpgrade(t)
	before, kills, decide := r.nonce(oldOwner), 0, atNewBroadcast()
	for !r.runThrough(decide, r.upgrade(oldOwner)) {
		kills++
	}
	assert.GreaterOrEqual(t, kills, upgradeTransactions)
	assert.Equal(t, before+upgradeTransactions+1, r.nonce(oldOwner), "the cancelled tournament is refunded too")
	r.requireHandedOver(oldOwner)
}

func TestLongAnUpgradeByTheOperatorsOwnKeySurvivesAKillAnywhere(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	for killAt := 70; killAt < 200; killAt += 41 {
		t.Run(fmt.Sprint("request ", killAt), func(t *testing.T) {
			t.Parallel()
			r := newRelease(t)
			r.transact(oldOperator, r.old.CancelTournament(liveID))
			before := r.nonce(oldOperator)
			require.False(t, r.runThrough(atRequest(killAt), r.upgrade(oldOperator)))
			harness.Output(t, r.upgrade(oldOperator))
			assert.Equal(t, before+upgradeTransactions, r.nonce(oldOperator), "it takes no role, and refunds two tournaments")
			r.requireHandedOver(oldOperator)
		})
	}
}

func TestLongATournamentThatBeginsAsTheOwnerTakesOverIsPlayed(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := readyToUpgrade(t)
	for account := referrer + 1; account < referrer+4; account++ {
		r.enter(account)
	}
	// The first run is killed with its first call stored, and the node then pairs before that call is mined.
	require.False(t, r.runThrough(atFirstBroadcast, r.upgrade(oldOwner)))
	r.transact(oldOperator, r.old.PairRound(openID, 1, []byte{0, 1, 2, 3}, 0))
	upgrade := harness.Start(t, r.upgrade(oldOwner))
	testenv.Until(t, "the upgrade waits", func() bool {
		require.True(t, upgrade.Running())
		return strings.Contains(upgrade.Log.String(), "Waiting for the node to finish tournament 4.")
	})
	assert.Contains(t, upgrade.Log.String(), "Done: give the operator its role back")
	require.Equal(t, tournament.RoundActive, r.status(openID))
	r.transact(oldOperator, r.old.CancelTournament(openID))
	require.NoError(t, upgrade.Wait())
	r.requireHandedOver(oldOwner)
}

func TestLongAnUpgradeThatWasUndoneHalfwayStillNamesItsSuccessor(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	r := readyToUpgrade(t)
	setOperator := func(operator common.Address) []byte { return calldata("setOperator(address)", operator) }
	namesSuccessor := func(tx *types.Transaction) bool {
		named := common.BytesToAddress(tx.Data())
		return bytes.Equal(tx.Data(), setOperator(named)) &&
			!slices.Contains([]common.Address{at(oldOwner), at(oldOperator), r.old.Tournament}, named)
	}
	require.False(t, r.runThrough(afterBroadcastOf(namesSuccessor), r.upgrade(oldOwner)))
	r.transact(oldOwner, protocol.Call{To: r.old.Tournament, Data: setOperator(at(oldOperator))})
	r.transact(oldOperator, r.old.SetResultsBaseURI("https://moved.example/"))
	assert.Contains(t, harness.Failure(t, r.upgrade(oldOwner, "--appeal-window", "2s")), "or delete")

	givesUp := func(tx *types.Transaction) bool { return bytes.Equal(tx.Data(), calldata("renounceOwnership()")) }
	require.False(t, r.runThrough(afterBroadcastOf(givesUp), r.upgrade(oldOwner)))
	refusal := harness.Failure(t, r.upgrade(oldOwner, "--appeal-window", "2s"))
	assert.Contains(t, refusal, "finish it as it was begun")
	assert.NotContains(t, refusal, "delete", "nothing else could write the new deployment file")
	harness.Output(t, r.upgrade(oldOwner))
	r.requireHandedOver(oldOwner)
}

func afterBroadcastOf(matches func(*types.Transaction) bool) func(request) fate {
	return func(call request) fate {
		var raw [1]hexutil.Bytes
		var tx types.Transaction
		if call.Method == "eth_sendRawTransaction" && json.Unmarshal(call.Params, &raw) == nil &&
			tx.UnmarshalBinary(raw[0]) == nil && matches(&tx) {
			return killedAfter
		}
		return passes
	}
}
