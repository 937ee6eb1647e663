package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// randomMoves plays a seeded game to its end or for so many plies, and returns its moves in UCI.
func randomMoves(t *testing.T, seed uint64, likes style, plies int) []string {
	rng, game := rand.New(rand.NewPCG(seed, 0)), rules.NewGame()
	var sans, moves []string
	for len(game.Legal()) > 0 && len(moves) < plies {
		move, err := game.Parse(pickMove(rng, game, sans, likes))
		require.NoError(t, err)
		game.Play(move)
		sans, moves = append(sans, move.SAN), append(moves, move.UCI)
	}
	return moves
}

// firstGame returns the first seeded game of a style that has so many plies, and then that ending.
func firstGame(t *testing.T, likes style, plies int, ending rules.Termination) []string {
	for seed := range uint64(1000) {
		moves := randomMoves(t, seed, likes, plies)
		game, err := rules.Replay(moves)
		require.NoError(t, err)
		if _, got := game.Outcome(); len(moves) == plies && got == ending {
			return moves
		}
	}
	require.FailNow(t, "no seed gives such a game")
	return nil
}

// lateMate makes the dearest kind of move: a mate, after a long run of quiet moves, that starts a word of storage.
func lateMate(_ *rand.Rand, sans []string, san string) bool {
	if mates := strings.HasSuffix(san, "#"); mates || len(sans) == 112 {
		return mates && len(sans) == 112
	}
	return len(sans) < 13 != isQuiet(san) && !strings.HasSuffix(san, "+")
}

// startInLargestField returns the game that is dearest to look up: that of the first two entrants of 255, on the last
// board of round 2.
func (c *refereeChain) startInLargestField() tournament.GameID {
	const players = 255
	id := c.create(players, 300, 3, bindings.Options{})
	c.send(c.players[black], c.EnterSigning(id, c.players[black].address))
	c.send(c.players[white], c.EnterSigning(id, c.players[white].address))
	seats := []byte{1, 0}
	for entrant := 2; entrant < players; entrant++ {
		player := newAccount(fmt.Sprint("entrant ", entrant))
		c.register(player)
		c.send(player, c.Enter(id))
		seats = slices.Insert(seats, 0, byte(entrant))
	}
	c.send(c.operator, c.PairRound(id, 1, seats, 0))
	c.pairSecondRound(id, slices.Repeat([]byte{byte(tournament.Draw)}, players/2), append(seats[1:], seats[0]))
	return tournament.GameID{Tournament: id, Round: 2, Index: players/2 - 1}
}

func (c *refereeChain) appealAfter(moves []string) signed.Game {
	return c.appealGame(c.startMatch(matchTerms{signs: [2]bool{true, true}, base: 300, increment: 3}), moves)
}

// appealGame has White appeal a game with these moves, both signatures and a receipt.
func (c *refereeChain) appealGame(id tournament.GameID, moves []string) signed.Game {
	game := c.SignedGame(id.PoolID())
	evidence := signed.Evidence{Moves: moves, Receipt: c.signReceipt(game, moves, [2]int64{200_000, 200_000}, tournament.Undecided)}
	for ply := max(len(moves)-1, 1); ply <= len(moves); ply++ {
		evidence.Signatures[(ply-1)%2] = signMove(c.players[(ply-1)%2], game, moves[:ply])
	}
	c.send(c.players[white], c.Appeal(game.ID, evidence))
	return game
}

// moveOnChain plays the last of the moves, and returns its gas.
func (c *refereeChain) moveOnChain(game signed.Game, moves []string) int {
	last := len(moves) - 1
	mover := c.players[last%2]
	c.send(mover, c.MoveOnChain(game.ID, moves[last], signMove(mover, game, moves)))
	return c.lastGas
}

// With -v, this prints the table of docs/referee.md.
func TestRefereeGas(t *testing.T) {
	t.Parallel()
	c := newRefereeChain(t)
	within := func(what string, gas, ceiling int) {
		t.Logf("%-32s %9d", what, gas)
		assert.LessOrEqual(t, gas, ceiling, what)
	}

	c.appealAfter(nil)
	empty := c.lastGas
	within("an appeal with no moves", empty, 400_000)
	c.appealAfter(firstGame(t, anyMove, 100, ""))
	within("an appeal of 100 plies", c.lastGas, 1_600_000)
	c.appealGame(c.startInLargestField(), firstGame(t, anyMove, 100, ""))
	within("the same in a field of 255", c.lastGas, 1_600_000)
	c.appealAfter(firstGame(t, lasting, rules.MaxPlies, rules.MoveLimit))
	within("an appeal of 600 plies", c.lastGas, 15_000_000)
	within("a ply of it, replayed and stored", (c.lastGas-empty)/rules.MaxPlies, 12_000)

	var costs []int
	for seed := range uint64(8) {
		moves, game := randomMoves(t, seed, anyMove, 120), c.appealAfter(nil)
		for ply := range moves {
			costs = append(costs, c.moveOnChain(game, moves[:ply+1]))
		}
	}
	slices.Sort(costs)
	within("a move on chain, median", costs[len(costs)/2], 110_000)
	within("nine moves in ten", costs[len(costs)*9/10], 110_000)
	cheap, _ := slices.BinarySearch(costs, 110_001)
	t.Logf("%d of %d moves cost at most 110,000", cheap, len(costs))
	within("the dearest of those moves", costs[len(costs)-1], 155_000)
	moves := firstGame(t, lateMate, 113, rules.Checkmate)
	before, err := rules.Replay(moves[:112])
	require.NoError(t, err)
	require.Equal(t, "99", strings.Fields(before.FEN())[4])
	within("a mate after 99 quiet plies", c.moveOnChain(c.appealAfter(moves[:112]), moves), 170_000)
}

// Wallets such as viem's use the estimate as the limit, and a move that ran out of gas could lose on time.
func TestAMoveOnChainCostsTheSameWheneverItIsMined(t *testing.T) {
	var costs []int
	for _, seconds := range []uint64{0, 1, 100} {
		c := newRefereeChain(t)
		game := c.appealAfter(nil)
		c.config.Time += seconds
		costs = append(costs, c.moveOnChain(game, []string{"e2e4"}))
	}
	assert.Equal(t, []int{costs[0], costs[0], costs[0]}, costs)
}
