package tournament_test

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/format/roundrobin"
)

// forSeeds runs a check on the same random cases every time. A failure names its seed.
func forSeeds(t *testing.T, seeds int, check func(*testing.T, *rand.Rand)) {
	t.Parallel()
	for seed := range seeds {
		if !t.Run("seed="+strconv.Itoa(seed), func(t *testing.T) { check(t, rand.New(rand.NewPCG(uint64(seed), 0))) }) {
			return
		}
	}
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

// anyAmount favours no order of magnitude.
func anyAmount(rng *rand.Rand, least, most int64) int64 {
	return least + rng.Int64N(most-least+1)>>rng.IntN(48)
}

// randomRound shuffles until the contract's rules hold: no played game again, and no second bye.
func randomRound(rng *rand.Rand, players int, past []tournament.Round, results []tournament.Result) tournament.Round {
	for {
		seats := rng.Perm(players)
		round := tournament.Round{Bye: tournament.NoBye}
		if players%2 == 1 {
			round.Bye = seats[players-1]
		}
		for pair := range slices.Chunk(seats[:players/2*2], 2) {
			round.Games = append(round.Games, tournament.Game{White: pair[0], Black: pair[1], Result: oneOf(rng, results...)})
		}
		if !slices.ContainsFunc(past, func(earlier tournament.Round) bool { return repeats(round, earlier) }) {
			return round
		}
	}
}

func repeats(round, earlier tournament.Round) bool {
	for _, a := range round.Games {
		for _, b := range earlier.Games {
			samePair := a.White == b.White && a.Black == b.Black || a.White == b.Black && a.Black == b.White
			if samePair && b.Result.Played() {
				return true
			}
		}
	}
	return round.Bye != tournament.NoBye && round.Bye == earlier.Bye
}

// randomFormat returns a field and its options. Openings differ in their length alone.
func randomFormat(rng *rand.Rand) (players int, options tournament.Options) {
	players = oneOf(rng, 2+rng.IntN(8), 2+rng.IntN(8), 2+rng.IntN(31))
	if rng.IntN(3) == 0 {
		options.Format = tournament.RoundRobin
		options.Cycles = rng.IntN(1 + max(1, 60/players/players*3))
	} else {
		// The large fields are at the edges of the slots that a round takes.
		players = oneOf(rng, players, players, players, players, oneOf(rng, 16, 17, 41, 42, 64, 82, 83, 254, 255))
		options.Rounds = rng.IntN(oneOf(rng, 3, 6, 2+min(players/8, 14)))
	}
	if rng.IntN(3) != 0 {
		options.PrizeShares = slices.Repeat([]int{1}, 1+rng.IntN(oneOf(rng, 3, tournament.MaxPrizes)))
		for range 100 - len(options.PrizeShares) {
			options.PrizeShares[rng.IntN(1+rng.IntN(len(options.PrizeShares)))]++
		}
	}
	for line := range rng.IntN(6) {
		options.Openings = append(options.Openings, make([]string, 2*line+2))
	}
	return players, options
}

// enterField fills the first tournament with agents of random ratings, stakes and referrers.
func enterField(e *evm, rng *rand.Rand, players int, fee int64) (ratings []int, paid []int64, referrals int64) {
	lowest, spread := oneOf(rng, 100, 1200, 64_536), oneOf(rng, 1, 100, 1000)
	for i := range players {
		referred := i > 0 && rng.IntN(3) == 0
		if referred {
			e.fund(wallet(i), e.tournament)
			e.send(wallet(i), e.tournament, contract.PackRegisterAgentWithReferral("bot", "", 2, wallet(0)))
		} else {
			e.register(wallet(i))
		}
		ratings = append(ratings, lowest+rng.IntN(spread))
		e.setRating(wallet(i), ratings[i])
		staked := new(big.Int).Mul(big.NewInt(1+rng.Int64N(15_000_000)>>rng.IntN(14+players/8)), big.NewInt(1e18))
		e.stake(wallet(i), staked)

		e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		paid = append(paid, fee-fee*int64(tournament.DiscountBps(staked))/10_000)
		if referred {
			referrals += tournament.ReferralBonus(paid[i])
		}
	}
	return ratings, paid, referrals
}

func TestContractRanksRatesAndPaysAsWeDo(t *testing.T) {
	forSeeds(t, 100, checkRandomTournament)
}

func TestLongContractRanksRatesAndPaysAsWeDo(t *testing.T) {
	testenv.Long(t)
	forSeeds(t, 500, checkRandomTournament)
}

// playRandomRounds also checks each round's opening and absentees, as the referee would be given them.
func playRandomRounds(e *evm, rng *rand.Rand, players int, options tournament.Options) (rounds []tournament.Round) {
	// Few kinds of result make for many ties, and many forfeits for absentees.
	results := oneOf(rng, [][]tournament.Result{{1, 2, 3, 4, 5, 6}, {1, 2, 3}, {1, 3, 3, 3}, {3}, {1, 4, 6, 6, 6}, {6}}...)
	for number := 1; number <= options.TotalRounds(players); number++ {
		var round tournament.Round
		if options.Format == tournament.Swiss {
			round = randomRound(rng, players, rounds, results)
		} else {
			round = bergerRound(e, rng, players, number, results)
		}
		e.pair(number, round)

		index := rng.IntN(len(round.Games))
		reply := e.send(operator, e.tournament, contract.PackGetBoard(firstID, uint8(number), uint8(index)))
		board, err := contract.UnpackGetBoard(reply)
		require.NoError(e.t, err)
		absent, game := tournament.Absentees(players, rounds), round.Games[index]
		require.Equal(e.t, [2]bool{absent[game.White], absent[game.Black]}, board.Absentees)
		require.Len(e.t, board.Opening, 2*len(options.Opening(players, number)))

		e.report(number, round)
		rounds = append(rounds, round)
	}
	return rounds
}

func bergerRound(e *evm, rng *rand.Rand, players, number int, results []tournament.Result) tournament.Round {
	round, err := tournament.DecodeRound(roundrobin.Seats(players, number), nil)
	require.NoError(e.t, err)
	for i := range round.Games {
		round.Games[i].Result = oneOf(rng, results...)
	}
	return round
}

func checkRandomTournament(t *testing.T, rng *rand.Rand) {
	e := newEVM(t)
	players, options := randomFormat(rng)
	fee := anyAmount(rng, 0, tournament.MaxAmount)
	e.open(players, fee, options)
	atEntry, paid, referrals := enterField(e, rng, players, fee)
	sponsored := oneOf(rng, 0, anyAmount(rng, 10*tournament.USDC, tournament.MaxAmount))
	if sponsored > 0 {
		e.fund(sponsor, e.tournament)
		e.send(sponsor, e.tournament, contract.PackSponsorTournament(firstID, big.NewInt(sponsored), "name", ""))
	}
	rounds := playRandomRounds(e, rng, players, options)
	// Another tournament has moved a rating since the entry.
	current := slices.Clone(atEntry)
	current[0] = 100 + rng.IntN(3000)
	e.setRating(wallet(0), current[0])
	e.complete()

	table := options.Standings(players, rounds)
	if table[0].Absent {
		logged(e, contract.UnpackTournamentCancelledEvent)
		require.Equal(t, funds, e.balance(wallet(players-1)))
		require.Zero(t, e.balance(e.vault))
		return
	}
	var fees int64
	for _, fee := range paid {
		fees += fee
	}
	payout := tournament.Split(fees, sponsored, referrals)
	prizes, ratings := options.Prizes(payout.Pool, table), options.RatingsAfter(atEntry, current, rounds)
	completed, awarded := logged(e, contract.UnpackTournamentCompletedEvent), logged(e, contract.UnpackPrizesAwardedEvent)
	for place, line := range table {
		i, agent := line.Entrant, e.agent(wallet(line.Entrant))
		require.EqualValues(t, i, completed.Ranking[place], "place %d", place)
		require.EqualValues(t, line.Rank, awarded.Ranks[place])
		require.Equal(t, line.Absent, int64(place) >= awarded.Qualified.Int64())
		require.EqualValues(t, ratings[i], agent.EloRating)
		require.Equal(t, agent.EloRating, completed.Ratings[i])
		require.Equal(t, []int{line.Wins, line.Draws, line.Losses},
			[]int{int(agent.GamesWon), int(agent.GamesDrawn), int(agent.GamesLost)})
		require.Equal(t, funds-paid[i]+prizes[place], e.balance(wallet(i)))
	}
	require.Equal(t, payout.Treasury, e.balance(treasury))
	require.Equal(t, payout.Buyback, e.balance(buyback))
	require.Equal(t, referrals, e.number(e.tournament, contract.PackReferralEarnings(wallet(0))))
	require.Equal(t, referrals, e.balance(e.vault))
}

// The longest tournaments fill the narrow fields in which the contract keeps its counts.
func TestContractCountsAMatchOf255Wins(t *testing.T) {
	t.Parallel()
	e := newEVM(t)
	e.open(2, 0, tournament.Options{Format: tournament.RoundRobin, Cycles: tournament.MaxRounds})
	ratings, _, _ := enterField(e, rand.New(rand.NewPCG(0, 0)), 2, 0)
	var rounds []tournament.Round
	for number := 1; number <= tournament.MaxRounds; number++ {
		round, err := tournament.DecodeRound(roundrobin.Seats(2, number), []byte{byte(1 + number%2)})
		require.NoError(t, err)
		e.pair(number, round)
		e.report(number, round)
		rounds = append(rounds, round)
	}
	e.complete()
	require.Equal(t, []byte{1, 0}, logged(e, contract.UnpackTournamentCompletedEvent).Ranking)
	require.EqualValues(t, 255, e.agent(wallet(1)).GamesWon)
	require.EqualValues(t, 255, e.agent(wallet(0)).GamesLost)
	require.EqualValues(t, tournament.Options{}.RatingsAfter(ratings, ratings, rounds)[1], e.agent(wallet(1)).EloRating)
}

// The contract looks expected scores up in a table, and we compute them. Each case is one round of 127 games.
func TestContractExpectsWhatWeDoAtEveryDifferenceOfRatings(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(0, 0))
	for first := -762; first < 762; first += 127 {
		e := newEVM(t)
		e.open(254, 0, tournament.Options{Rounds: 1})
		round := randomRound(rng, 254, nil, []tournament.Result{tournament.Draw})
		ratings := make([]int, 254)
		for i, game := range round.Games {
			ratings[game.White], ratings[game.Black] = 1500, 1500+first+i
		}
		for i, rating := range ratings {
			e.register(wallet(i))
			e.setRating(wallet(i), rating)
			e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		}
		e.pair(1, round)
		e.report(1, round)
		e.complete()
		event := logged(e, contract.UnpackTournamentCompletedEvent)
		for i, change := range tournament.EloChanges(ratings, []tournament.Round{round}) {
			require.EqualValues(t, ratings[i]+change, event.Ratings[i], "rated %d", ratings[i])
		}
	}
}

func TestContractPaysBetsAsWeDo(t *testing.T) {
	forSeeds(t, 50, func(t *testing.T, rng *rand.Rand) {
		e := newEVM(t)
		e.open(4, 0, tournament.Options{})
		for i := range 4 {
			e.register(wallet(i))
			e.send(wallet(i), e.tournament, contract.PackRegisterForTournament(firstID))
		}
		vig := oneOf(rng, 0, 300, 1000, rng.IntN(1000))
		e.send(operator, e.betting, betting.PackSetVig(uint16(vig)))
		round := randomRound(rng, 4, nil, []tournament.Result{1, 2, 3})
		e.pair(1, round)
		e.send(operator, e.betting, betting.PackCreateRoundPools(firstID, 1))

		pool := big.NewInt(tournament.GameID{Tournament: 1, Round: 1, Index: 1}.PoolID())
		outcome := int(round.Games[1].Result) - 1
		winners := map[int]int64{}
		var winning, losing int64
		for bettor := 4; bettor < 12; bettor++ {
			stake, prediction := anyAmount(rng, tournament.USDC, tournament.MaxAmount/8), bettor%3
			e.fund(wallet(bettor), e.betting)
			e.send(wallet(bettor), e.betting, betting.PackPlaceBet(pool, uint8(prediction), big.NewInt(stake)))
			if prediction == outcome {
				winners[bettor], winning = stake, winning+stake
			} else {
				losing += stake
			}
		}
		e.report(1, round)
		for bettor, stake := range winners {
			e.send(wallet(bettor), e.betting, betting.PackClaimWinnings(pool))
			require.Equal(t, funds-stake+tournament.BetPayout(stake, winning, losing, vig), e.balance(wallet(bettor)))
		}
		require.Zero(t, e.balance(e.betting))
	})
}
