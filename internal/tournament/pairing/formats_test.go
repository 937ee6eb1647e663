package pairing_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// playOut pairs every round of a field, with results drawn from a list.
func playOut(t testing.TB, rng *rand.Rand, options tournament.Options, players int, results ...tournament.Result) pairing.Field {
	field := pairing.Field{TournamentID: rng.Int64N(9), Options: options}
	for range players {
		field.Entrants = append(field.Entrants, pairing.Entrant{Name: "Bot", Rating: 1000 + rng.IntN(400)})
	}
	for range options.TotalRounds(players) {
		round, err := field.Next()
		require.NoError(t, err, "%d players", players)
		for i := range round.Games {
			round.Games[i].Result = results[rng.IntN(len(results))]
		}
		field.Rounds = append(field.Rounds, round)
	}
	return field
}

// requireAccepted holds a Swiss to the contract's rules, and its TRF to the same pairings.
func requireAccepted(t *testing.T, field pairing.Field) {
	met, hadBye := map[[2]int]bool{}, map[int]bool{}
	for _, round := range field.Rounds {
		_, err := tournament.DecodeRound(round.Pairings(), nil)
		require.NoError(t, err)
		require.Len(t, round.Pairings(), len(field.Entrants))
		for _, game := range round.Games {
			pair := [2]int{min(game.White, game.Black), max(game.White, game.Black)}
			require.False(t, met[pair], "a rematch")
			met[pair] = game.Result.Played()
		}
		require.False(t, hadBye[round.Bye], "a second bye")
		hadBye[round.Bye] = round.Bye != tournament.NoBye
	}
	read, err := swiss.ReadTRF(bytes.NewReader(field.TRF()))
	require.NoError(t, err)
	for i, player := range field.Swiss().Players {
		require.Equal(t, player.Rounds, read.Players[i].Rounds)
	}
}

var anyResult = []tournament.Result{1, 2, 3, 4, 5, 6}

func TestASwissOfTheMostRoundsIsAlwaysPaired(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	mixes := [][]tournament.Result{{1}, {3}, {4}, {6}, {1, 2}, {4, 5, 6}, {1, 1, 5}, {3, 6}, anyResult}
	for players := 2; players <= 31; players++ {
		for _, results := range mixes {
			if players < 14 || rng.IntN(4) == 0 {
				requireAccepted(t, playOut(t, rng, tournament.Options{Rounds: 15}, players, results...))
			}
		}
	}
}

// BenchmarkTheLargestSwiss pairs 15 rounds of 255 players.
func BenchmarkTheLargestSwiss(b *testing.B) {
	for name, results := range map[string][]tournament.Result{"mixed": anyResult, "drawn": {tournament.Draw}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				playOut(b, rand.New(rand.NewPCG(1, 1)), tournament.Options{Rounds: 15}, 255, results...)
			}
		})
	}
}

func TestARoundRobinFollowsFIDEsTable(t *testing.T) {
	field := playOut(t, rand.New(rand.NewPCG(1, 1)), tournament.Options{Format: tournament.RoundRobin}, 6, tournament.Draw)
	var table []string
	for _, round := range field.Rounds {
		for _, game := range round.Games {
			table = append(table, fmt.Sprint(game.White+1, "-", game.Black+1))
		}
	}
	require.Equal(t, "[1-6 2-5 3-4 6-4 5-3 1-2 2-6 3-1 4-5 6-5 1-4 2-3 3-6 4-2 5-1]", fmt.Sprint(table))
}

func TestEachPairPlaysEachOpeningWithBothColours(t *testing.T) {
	options := tournament.Options{Format: tournament.RoundRobin, Cycles: 4}
	for i := range 62 {
		options.Openings = append(options.Openings, []string{fmt.Sprint(i)})
	}
	for players := 2; players <= 32; players++ {
		field := playOut(t, rand.New(rand.NewPCG(1, 1)), options, players, tournament.Draw)
		games, used := map[string]int{}, map[string]bool{}
		for i, round := range field.Rounds {
			opening := options.Opening(players, i+1)[0]
			used[opening] = true
			for _, game := range round.Games {
				games[fmt.Sprint(game.White, game.Black, " ", opening)]++
				games[fmt.Sprint(game.Black, game.White, " ", opening)] += 10
			}
		}
		require.Len(t, games, 2*players*(players-1))
		require.Len(t, used, options.UsableOpenings(players))
		for game, count := range games {
			require.Equal(t, 11, count, game)
		}
		// A rest round scores nothing, so everyone is level.
		last := field.Standings()[players-1]
		require.Equal(t, []int{1, 4 * (players - 1)}, []int{last.Rank, last.HalfPoints})
	}
}

func TestARoundRobinsTRFHasItsTableAndKeepsItsColumns(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	club := tournament.Options{Name: "Club", Format: tournament.RoundRobin}
	trf := string(playOut(t, rng, club, 3, tournament.DoubleForfeit).TRF())
	assert.Contains(t, trf, "012 Club\n062 3\n142 3\n152 W\n192 BERGER_ROUNDROBIN_G1\n")
	assert.Contains(t, trf, " 0.0    1  0000 - Z     2 w -     3 b -\n")

	long := playOut(t, rng, tournament.Options{Format: tournament.RoundRobin, Cycles: 255}, 2, tournament.Draw).TRF()
	assert.Regexp(t, `(?m)^001.{76}127\.5    1     2 w =`, string(long))
}
