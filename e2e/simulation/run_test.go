package simulation_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/orchestrator"
)

// In every run, tournament 1 is played, with a bye, a sponsor and bets. Tournament 2 gets one entrant and is refunded.
const (
	played, refunded = 1, 2
	fee, sponsorship = 500 * tournament.USDC, 100 * tournament.USDC
	maxTurns         = 20_000
)

// run is one simulation, from one seed.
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
	turns := []func(){
		r.mine, r.indexStep, r.senderStep, r.orchestratorStep, r.orchestratorStep, r.publicStep, r.playerStep, r.playerStep,
	}
	for turn := 0; !r.finished(); turn++ {
		require.Less(t, turn, maxTurns, "the run never ends; replay it with SIMULATION_SEED=%d", seed)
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
	r.killSwitch.set(countdown, after)
	err := do()
	effect := r.killSwitch.set(0, false)
	if effect == "" {
		require.NoError(r.t, err, name)
		return false
	}
	when := "before"
	if after {
		when = "after"
	}
	r.kills = append(r.kills, fmt.Sprintf("%s: %s %s", name, when, effect))
	r.stop()
	r.startProcess()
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
	r.step(name, func() error {
		if err := r.index.Step(r.t.Context()); err != nil {
			return err
		}
		if name != "create" {
			_, err := r.orchestrator.Step(r.t.Context(), r.hosts[id], id)
			if errors.Is(err, orchestrator.ErrIndexBehind) {
				return nil
			}
			return err
		}
		terms := tournament.DefaultTerms(tournament.Legends)
		terms.MaxPlayers = players
		terms.RegistrationDeadline = r.index.Status().Cursor.Time + map[int64]int64{played: 86400, refunded: 400}[id]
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
		gift := r.contract.PackSponsorTournament(big.NewInt(played), big.NewInt(sponsorship), "Sponsor", "")
		r.send(sponsor, r.deployment.Tournament, gift)
		for i := range players {
			r.send(firstPlayer+i, r.deployment.Tournament, r.contract.PackRegisterForTournament(big.NewInt(played)))
		}
	}
	for _, pool := range d.Pools {
		if pool.Open && r.once(fmt.Sprint("bet ", pool.ID)) {
			for side := range 2 {
				bet := r.betting.PackPlaceBet(big.NewInt(pool.ID), uint8(side), big.NewInt(10*tournament.USDC))
				r.send(firstBettor+side, r.deployment.Betting, bet)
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
