package simulation_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// The story: tournament 1 is played, with a bye, a sponsor and bets. Tournament 2 gets one entrant and is refunded.
const (
	played, refunded = 1, 2
	fee, sponsorship = 500 * tournament.USDC, 100 * tournament.USDC
	maxTurns         = 20_000
)

// run is one telling of the story.
type run struct {
	*world
	random *rand.Rand
	// everywhere kills at every step. Otherwise the seed decides where.
	everywhere bool
	// now is the sender's clock. Far in the future, every transaction looks overdue and is repriced.
	now time.Time

	done map[string]bool
	// acknowledged holds each game's moves as the players were told them.
	acknowledged map[play.ID][]string
	// kills lists where the node died, as "step: before write".
	kills []string
}

func simulate(t *testing.T, seed uint64, everywhere bool) *run {
	r := &run{
		world: newWorld(t), random: rand.New(rand.NewPCG(seed, 0)), everywhere: everywhere,
		now: time.Unix(int64(seed%2)<<33, 0), done: map[string]bool{}, acknowledged: map[play.ID][]string{},
	}
	turns := []func(){r.mine, r.indexStep, r.senderStep, r.orchestratorStep, r.orchestratorStep, r.publicStep, r.playerStep, r.playerStep}
	for turn := 0; !r.finished(); turn++ {
		require.Less(t, turn, maxTurns, "the story never ends; replay it with SIMULATION_SEED=%d", seed)
		turns[r.random.IntN(len(turns))]()
	}
	r.checkGames()
	r.checkMoney()
	return r
}

// step runs a step of the node's, and kills it on the way. Where it kills everywhere, it does so before and then after
// the step's first effect, so that no effect happens without both.
func (r *run) step(name string, do func() error) {
	if !r.everywhere {
		r.attempt(name, do, r.random.IntN(6), r.random.IntN(2) == 0)
		return
	}
	if r.attempt(name, do, 1, false) {
		r.attempt(name, do, 1, true)
	}
}

func (r *run) attempt(name string, do func() error, countdown int, after bool) (killed bool) {
	r.fuse.set(countdown, after)
	err := do()
	effect := r.fuse.set(0, false)
	if effect == "" {
		require.NoError(r.t, err, name)
		return false
	}
	r.kills = append(r.kills, fmt.Sprintf("%s: %s %s", name, map[bool]string{false: "before", true: "after"}[after], effect))
	r.end()
	r.boot()
	return true
}

func (r *run) mine() { r.call("evm_mine") }

func (r *run) indexStep() { r.step("index", func() error { return r.index.Step(r.t.Context()) }) }

func (r *run) senderStep() {
	r.step("sender", func() error {
		r.now = r.now.Add(4 * time.Second)
		return r.sender.Step(r.t.Context(), r.now)
	})
}

func (r *run) orchestratorStep() {
	// A node that has just started does nothing until it has caught up, which is a step of its own.
	r.indexStep()
	id := int64(played + r.random.IntN(2))
	name := "create"
	if d := r.detail(id); d != nil {
		name = fmt.Sprintf("t%d %s %d", id, d.Status, d.CurrentRound)
	} else if r.detail(played) == nil {
		id = played
	}
	r.step(name, func() (err error) {
		if err := r.index.Step(r.t.Context()); err != nil {
			return err
		}
		if name != "create" {
			if _, err = r.orchestrator.Step(r.t.Context(), r.hosts[id], id); errors.Is(err, orchestrator.ErrIndexBehind) {
				return nil
			}
			return err
		}
		terms := tournament.DefaultTerms(tournament.Legends)
		terms.MaxPlayers, terms.RegistrationDeadline = players, r.index.Status().Cursor.Time+map[int64]int64{played: 86400, refunded: 400}[id]
		return r.orchestrator.Propose(r.t.Context(), fmt.Sprint(id), 0, terms)
	})
}

func (r *run) detail(id int64) *indexer.Detail {
	d, err := r.index.Detail(r.t.Context(), id)
	if !errors.Is(err, indexer.ErrNotFound) {
		require.NoError(r.t, err)
	}
	return d
}

func (r *run) once(what string) bool {
	first := !r.done[what]
	r.done[what] = true
	return first
}

// publicStep has entrants, the sponsor and the bettors do what they can.
func (r *run) publicStep() {
	if r.detail(refunded) != nil && r.once("enter the refunded") {
		r.send(firstPlayer, r.deployment.Tournament, r.contract.PackRegisterForTournament(big.NewInt(refunded)))
	}
	d := r.detail(played)
	if d == nil {
		return
	}
	if r.once("enter") {
		r.send(sponsor, r.deployment.Tournament, r.contract.PackSponsorTournament(big.NewInt(played), big.NewInt(sponsorship), "Sponsor", ""))
		for i := range players {
			r.send(firstPlayer+i, r.deployment.Tournament, r.contract.PackRegisterForTournament(big.NewInt(played)))
		}
	}
	for _, pool := range d.Pools {
		if pool.Open && r.once(fmt.Sprint("bet ", pool.ID)) {
			for side := range 2 {
				r.send(firstBettor+side, r.deployment.Betting, r.betting.PackPlaceBet(big.NewInt(pool.ID), uint8(side), big.NewInt(10*tournament.USDC)))
			}
		}
	}
}

// playerStep moves in a live game, or resigns it. As a client would, it goes by what the node shows.
func (r *run) playerStep() {
	r.step("player", func() error {
		live := r.engine.AllLive()
		if len(live) == 0 {
			return nil
		}
		slices.SortFunc(live, func(a, b *play.Game) int { return int(a.ID - b.ID) })
		game := live[r.random.IntN(len(live))]
		told := r.acknowledged[game.ID]
		require.True(r.t, len(game.SAN) >= len(told) && slices.Equal(told, game.SAN[:len(told)]), "%s lost a move", game.Name)
		action := play.Action{Game: game.ID, Wallet: game.Players[game.Mover()].Wallet}
		moves := slices.Clone(game.SAN)
		if len(game.SAN) >= 2 && r.random.IntN(2) == 0 {
			action.Resign = true
		} else {
			action.Move = game.Legal[r.random.IntN(len(game.Legal))]
			moves = append(moves, action.Move)
		}
		_, err := r.engine.Act(r.t.Context(), action)
		if err == nil {
			r.acknowledged[game.ID] = moves
		}
		return err
	})
}

func (r *run) finished() bool {
	unfinished, err := r.index.Unfinished(r.t.Context())
	require.NoError(r.t, err)
	return len(unfinished) == 0 && r.detail(refunded) != nil
}

// checkGames holds the chain's results against the stored games, and those against what the players were told.
func (r *run) checkGames() {
	first, last := catalog.TournamentRange(played)
	games, err := r.engine.Between(r.t.Context(), first, last)
	require.NoError(r.t, err)
	require.Len(r.t, games, 3*2)
	rounds := r.detail(played).Rounds
	for _, game := range games {
		place := catalog.Place(game.ID)
		told, round := r.acknowledged[game.ID], rounds[place.Round-1]
		require.True(r.t, slices.Equal(told, game.SAN[:len(told)]), "%s lost a move", game.Name)
		require.Equal(r.t, game.PGNHash, round.PGNHashes[place.Index])
		// Whoever was to move at the end had resigned, or was mated.
		require.Equal(r.t, []tournament.Result{tournament.BlackWins, tournament.WhiteWins}[game.Mover()], round.Games[place.Index].Result)
	}
}

func (r *run) checkMoney() {
	d := r.detail(played)
	require.Equal(r.t, tournament.Cancelled, r.detail(refunded).Status)
	require.Equal(r.t, 1, r.detail(refunded).Registered)
	count, err := protocol.NewView(r.deployment.Tournament, r.contract.PackTournamentCount(), r.contract.UnpackTournamentCount).Read(r.t.Context(), r.direct)
	require.NoError(r.t, err)
	require.EqualValues(r.t, 2, count.Int64(), "no tournament was created twice")

	// Nine tenths of 2,500 and of 100, shared 70, 20 and 10.
	prizes := [players]int64{1638 * tournament.USDC, 468 * tournament.USDC, 234 * tournament.USDC}
	for place, standing := range d.Standings() {
		for account := firstPlayer; account < firstPlayer+players; account++ {
			if wallet := devchain.Address(account); wallet.Hex() == d.Entries[standing.Entrant].Wallet {
				require.Equal(r.t, funds-fee+prizes[place], r.balance(wallet), "place %d", place+1)
			}
		}
	}
	var staked, vig int64
	for _, pool := range d.Pools {
		if pool.Bets > 0 {
			require.True(r.t, pool.Settled)
			staked, vig = staked+20*tournament.USDC, vig+300_000
		}
	}
	r.done["bets"] = staked > 0
	require.Equal(r.t, staked-vig, r.balance(r.deployment.Betting))
	require.Equal(r.t, 35*tournament.USDC+vig, r.balance(devchain.Address(treasury)))
	require.Equal(r.t, 225*tournament.USDC, r.balance(r.deployment.Buyback))
	require.Zero(r.t, r.balance(r.deployment.Tournament))
	var failed []string
	require.NoError(r.t, r.db.SelectContext(r.t.Context(), &failed, `SELECT label FROM outbox WHERE state IN ('reverted', 'displaced') AND label NOT LIKE '%pools'`))
	require.Empty(r.t, failed, "only pools, whose window may pass, can fail")
}

func TestTheNodeIsKilledAtEveryStep(t *testing.T) {
	t.Parallel()
	r := simulate(t, 0, true)
	require.True(t, r.done["bets"])
	// A kill before the write of a step falls between signing and storing, and one after it before the broadcast.
	steps := []string{"create", "t1 Registration 0", "t2 Registration 0", "t2 Cancelled 0", "index", "sender", "player"}
	for round := 1; round <= 3; round++ {
		steps = append(steps, fmt.Sprint("t1 RoundActive ", round), fmt.Sprint("t1 RoundComplete ", round))
	}
	for _, step := range steps {
		require.Contains(t, r.kills, step+": before write")
		require.Contains(t, r.kills, step+": after write")
	}
	require.Contains(t, r.kills, "sender: before broadcast")
	require.Contains(t, r.kills, "sender: after broadcast")
	t.Logf("%d kills", len(r.kills))
}

func TestLongTheNodeIsKilledAtRandom(t *testing.T) {
	testenv.Long(t)
	first, last := uint64(1), uint64(12)
	if seed, err := strconv.ParseUint(os.Getenv("SIMULATION_SEED"), 10, 64); err == nil {
		first, last = seed, seed
	}
	for seed := first; seed <= last; seed++ {
		t.Run(fmt.Sprint("SIMULATION_SEED=", seed), func(t *testing.T) {
			t.Parallel()
			require.NotEmpty(t, simulate(t, seed, false).kills)
		})
	}
}

func TestLongASeedReplays(t *testing.T) {
	testenv.Long(t)
	t.Parallel()
	first, again := simulate(t, 7, false), simulate(t, 7, false)
	require.Equal(t, strings.Join(first.kills, "\n"), strings.Join(again.kills, "\n"))
	require.Equal(t, first.acknowledged, again.acknowledged)
}
