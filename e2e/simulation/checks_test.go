package simulation_test

import (
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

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
		want := []tournament.Result{tournament.BlackWins, tournament.WhiteWins}[game.Mover()]
		require.Equal(r.t, want, round.Games[place.Index].Result)
	}
}

func (r *run) checkMoney() {
	d := r.detail(played)
	require.Equal(r.t, tournament.Cancelled, r.detail(refunded).Status)
	require.Equal(r.t, 1, r.detail(refunded).Registered)
	view := protocol.NewView(r.deployment.Tournament, r.contract.PackTournamentCount(), r.contract.UnpackTournamentCount)
	count, err := view.Read(r.t.Context(), r.direct)
	require.NoError(r.t, err)
	require.EqualValues(r.t, 2, count.Int64(), "no tournament was created twice")

	// The prizes are nine tenths of 2,500 and of 100, shared 70, 20 and 10.
	var ranks []client.Standing
	for _, standing := range d.Standings() {
		ranks = append(ranks, client.Standing{Rank: standing.Rank})
	}
	prizes := harness.SharedPrizes(ranks, 1638*client.OneUSDC, 468*client.OneUSDC, 234*client.OneUSDC)
	for place, standing := range d.Standings() {
		for account := firstPlayer; account < firstPlayer+players; account++ {
			if wallet := devchain.Address(account); wallet.Hex() == d.Entries[standing.Entrant].Wallet {
				require.Equal(r.t, funds-fee+int64(prizes[place]), r.balance(wallet), "place %d", place+1)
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
	require.Zero(r.t, r.balance(r.deployment.Vault()))
	var failed []string
	require.NoError(r.t, r.db.SelectContext(r.t.Context(), &failed,
		`SELECT label FROM outbox WHERE state IN ('reverted', 'displaced') AND label NOT LIKE '%pools'`))
	require.Empty(r.t, failed, "only pools, whose window may pass, can fail")
}
