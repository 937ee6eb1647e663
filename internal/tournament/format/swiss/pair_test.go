package swiss

import (
	"bytes"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

type result struct{ white, black Outcome }

var (
	whiteWins = result{Win, Loss}
	blackWins = result{Loss, Win}
	drawn     = result{Draw, Draw}
	forfeits  = []result{{ForfeitWin, ForfeitLoss}, {ForfeitLoss, ForfeitWin}, {ForfeitLoss, ForfeitLoss}}

	// Lopsided mixes are the ones that make a round hard to pair.
	resultMixes = [][]result{
		{whiteWins, blackWins, drawn},
		{drawn},
		{whiteWins},
		append([]result{whiteWins, blackWins, drawn}, forfeits...),
		forfeits[:2],
		{blackWins, forfeits[0]},
	}
)

func newTournament(players int) Tournament {
	return Tournament{Players: make([]Player, players), TotalRounds: bits.Len(uint(players - 1))}
}

func (t Tournament) add(number int, r Record) {
	t.Players[number-1].Rounds = append(t.Players[number-1].Rounds, r)
}

// simulate plays a tournament of ceil(log2 n) rounds, and returns it with its pairings.
func simulate(tb testing.TB, players int, mix []result, seed uint64) (Tournament, []Pairing) {
	random := rand.New(rand.NewPCG(seed, uint64(players)))
	t := newTournament(players)
	t.InitialBlack = random.IntN(2) == 0
	var pairings []Pairing
	for round := 1; round <= t.TotalRounds; round++ {
		require.Equal(tb, round, t.NextRound())
		pairing, err := t.Pair(round)
		require.NoError(tb, err, "seed %d:\n%s", seed, t.TRF())
		for _, b := range pairing.Boards {
			r := mix[random.IntN(len(mix))]
			t.add(b.White, Record{b.Black, White, r.white})
			t.add(b.Black, Record{b.White, Black, r.black})
		}
		if pairing.Bye != 0 {
			t.add(pairing.Bye, Record{Outcome: PairingBye})
		}
		pairings = append(pairings, pairing)
	}
	return t, pairings
}

// requireAcceptable makes the contract's checks: everyone once a round, no played game again, no second bye.
func requireAcceptable(tb testing.TB, t Tournament) {
	for i, p := range t.Players {
		var barred []int // It lists opponents, with 0 for the bye.
		ok := len(p.Rounds) == t.TotalRounds
		for _, r := range p.Rounds {
			ok = ok && !slices.Contains(barred, r.Opponent)
			if r.Outcome != ForfeitWin && r.Outcome != ForfeitLoss {
				barred = append(barred, r.Opponent)
			}
		}
		if !ok {
			tb.Fatalf("the contract would refuse the rounds of player %d:\n%s", i+1, t.TRF())
		}
	}
}

func requireEveryFieldPairs(t *testing.T, effort int) {
	for players := 4; players <= 64; players++ {
		// Small fields are cheap, and are the ones that run out of opponents.
		for seed := range max(1, effort/(players*players)) {
			tournament, _ := simulate(t, players, resultMixes[(players+seed)%len(resultMixes)], uint64(seed))
			requireAcceptable(t, tournament)
		}
	}
}

func TestEveryRoundHasAPairingThatTheContractAccepts(t *testing.T) {
	t.Parallel()
	requireEveryFieldPairs(t, 2000)
}

func TestLongEveryRoundHasAPairingThatTheContractAccepts(t *testing.T) {
	testenv.Long(t)
	requireEveryFieldPairs(t, 25_000)
}

func TestAnExportRecomputesEveryRound(t *testing.T) {
	t.Parallel()
	for players := 4; players <= 21; players++ {
		tournament, pairings := simulate(t, players, resultMixes[players%len(resultMixes)], 1)
		back, err := ReadTRF(bytes.NewReader(tournament.TRF()))
		require.NoError(t, err)
		require.Equal(t, tournament, back)
		for i, want := range pairings {
			got, err := back.Pair(i + 1)
			require.NoError(t, err)
			require.Equal(t, want, got)
		}
	}
}

func TestFirstRoundSetsTopHalfAgainstBottomHalf(t *testing.T) {
	tournament := newTournament(7)
	got, err := tournament.Pair(1)
	require.NoError(t, err)
	assert.Equal(t, Pairing{Boards: []Board{{1, 4}, {5, 2}, {3, 6}}, Bye: 7}, got)

	tournament.InitialBlack = true
	tournament.add(2, Record{Outcome: HalfBye})
	got, err = tournament.Pair(1)
	require.NoError(t, err)
	assert.Equal(t, Pairing{Boards: []Board{{5, 1}, {3, 6}, {7, 4}}}, got, "colours alternate among those present")
}

func TestFloatsAndColoursComeFromTheHistory(t *testing.T) {
	tournament := Tournament{Players: []Player{
		{Rounds: []Record{{2, White, ForfeitWin}, {3, Black, Draw}}},
		{Rounds: []Record{{1, Black, ForfeitLoss}, {Outcome: PairingBye}}},
		{Rounds: []Record{{Outcome: HalfBye}, {1, White, Draw}}},
	}}
	assert.Equal(t, []*entrant{
		{number: 1, score: 3, level: 1, met: []int{3}, colours: []Colour{Black}, difference: -1, wants: White, strength: strong,
			firstColour: White, floats: [2]float{downfloat, downfloat}, hadFreeWin: true},
		{number: 2, score: 2, firstColour: Black, floats: [2]float{downfloat, noFloat}, hadBye: true, hadFreeWin: true},
		{number: 3, score: 2, met: []int{1}, colours: []Colour{White}, difference: 1, wants: Black, strength: strong,
			firstColour: White, floats: [2]float{upfloat, downfloat}},
	}, tournament.entrants(3))
}

func TestPairRefuses(t *testing.T) {
	two := func(a, b Record) Tournament {
		return Tournament{TotalRounds: 3, Players: []Player{{Rounds: []Record{a}}, {Rounds: []Record{b}}}}
	}
	for _, c := range []struct {
		tournament Tournament
		round      int
		want       string
	}{
		{Tournament{}, 1, "1 to 256 players, not 0"},
		{newTournament(MaxPlayers + 1), 1, "not 257"},
		{newTournament(8), 0, "no round 0: rounds go from 1 to 3"},
		{newTournament(8), 4, "ends with round 3"},
		{newTournament(8), 3, "before round 1 has its results"},
		{two(Record{2, White, 0}, Record{1, Black, 0}), 1, "player 1 has no result in round 1"},
		{two(Record{2, White, PairingBye}, Record{1, Black, Loss}), 2, "both a bye and an opponent"},
		{two(Record{3, White, Win}, Record{1, Black, Loss}), 2, "player 1 meets 3 in round 1"},
		{two(Record{2, White, Win}, Record{1, Black, Loss}), 2, ErrNoPairing.Error()},
	} {
		_, err := c.tournament.Pair(c.round)
		assert.ErrorContains(t, err, c.want)
	}
}

func TestAnUnknownLengthIsRefusedOnlyWhereItMatters(t *testing.T) {
	// Both leaders have had White twice, so they may meet only in the final round.
	tournament, pairings := simulate(t, 8, []result{whiteWins}, 1)
	tournament.TotalRounds = 0
	_, err := tournament.Pair(3)
	assert.ErrorContains(t, err, `"142 3"`)
	got, err := tournament.Pair(2)
	require.NoError(t, err)
	assert.Equal(t, pairings[1], got)

	tournament, pairings = simulate(t, 8, []result{drawn}, 1)
	tournament.TotalRounds = 0
	got, err = tournament.Pair(3)
	require.NoError(t, err)
	assert.Equal(t, pairings[2], got)
}

// BenchmarkRound times every round of one tournament for each mix of results, and reports the slowest.
// Its baseline is sorting 100,000 integers.
func BenchmarkRound(b *testing.B) {
	for _, players := range []int{64, MaxPlayers} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			var tournaments []Tournament
			for _, mix := range resultMixes {
				t, _ := simulate(b, players, mix, 1)
				tournaments = append(tournaments, t)
			}
			shuffled, rounds := rand.New(rand.NewPCG(1, 1)).Perm(100_000), tournaments[0].TotalRounds
			spent := make([]time.Duration, len(tournaments)*rounds)
			var baseline, total time.Duration
			for b.Loop() {
				for i := range spent {
					start := time.Now()
					slices.Sort(slices.Clone(shuffled))
					sorted := time.Now()
					_, err := tournaments[i/rounds].Pair(i%rounds + 1)
					took := time.Since(sorted)
					require.NoError(b, err)
					baseline, spent[i], total = baseline+sorted.Sub(start), spent[i]+took, total+took
				}
			}
			worst := slices.Max(spent).Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*total.Seconds()/float64(b.N*len(spent)), "mean-ms")
			b.ReportMetric(1000*worst/float64(b.N), "worst-ms")
			b.ReportMetric(worst*float64(len(spent))/baseline.Seconds(), "worst/baseline")
		})
	}
}
