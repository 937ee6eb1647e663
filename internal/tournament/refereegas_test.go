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
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const maxMoveGas, maxAppealGas = 110_000, 1_600_000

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

// quietFrom makes a run of quiet plies after so many others. The kings move first, since the loss of a right to castle
// would cut short the search for a repetition. The run's 100th ply mates if it can, and no other gives a check.
func quietFrom(start int) style {
	return func(_ *rand.Rand, sans []string, san string) bool {
		switch ply := len(sans); {
		case ply < 4:
			return san == []string{"e4", "e5", "Ke2", "Ke7"}[ply]
		case ply == start+99:
			return isQuiet(san) && strings.HasSuffix(san, "#")
		}
		return len(sans) < start != isQuiet(san) && !strings.ContainsAny(san, "+#")
	}
}

// checking gives checks that take nothing, so that the search for a reply comes on top of that for a repetition.
func checking(rng *rand.Rand, sans []string, san string) bool {
	return len(sans) < 14 || isQuiet(san) && !strings.HasSuffix(san, "#") && (strings.HasSuffix(san, "+") || rng.IntN(8) == 0)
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
	return c.moveOnChainAs(c.players[(len(moves)-1)%2], game, moves)
}

func (c *refereeChain) moveOnChainAs(signer account, game signed.Game, moves []string) int {
	c.send(signer, c.MoveOnChain(game.ID, moves[len(moves)-1], signMove(signer, game, moves)))
	return c.lastGas
}

// playOnChain has White appeal at the start, plays a whole game on chain, and returns each move's gas.
func (c *refereeChain) playOnChain(moves []string, blackSigns bool) (costs []int) {
	game := c.appealGame(c.startMatch(matchTerms{signs: [2]bool{true, blackSigns}, base: 300, increment: 3}), nil)
	signers := c.players
	if !blackSigns {
		signers[black] = c.operator
	}
	for ply := range moves {
		costs = append(costs, c.moveOnChainAs(signers[ply%2], game, moves[:ply+1]))
	}
	return costs
}

func within(t *testing.T, what string, gas, ceiling int) {
	t.Helper()
	t.Logf("%-36s %9d", what, gas)
	assert.LessOrEqual(t, gas, ceiling, what)
}

// With -v, this and the next tests print the table of docs/referee.md.
func TestRefereeGasOfAppeals(t *testing.T) {
	t.Parallel()
	c := newRefereeChain(t)
	c.appealAfter(nil)
	empty := c.lastGas
	within(t, "an appeal with no moves", empty, 400_000)
	c.appealAfter(firstGame(t, anyMove, 100, ""))
	within(t, "an appeal of 100 plies", c.lastGas, maxAppealGas)
	c.appealGame(c.startInLargestField(), firstGame(t, anyMove, 100, ""))
	within(t, "the same in a field of 255", c.lastGas, maxAppealGas)
	c.appealAfter(firstGame(t, lasting, rules.MaxPlies, rules.MoveLimit))
	within(t, "an appeal of 600 plies", c.lastGas, 15_000_000)
	within(t, "a ply of it, replayed and stored", (c.lastGas-empty)/rules.MaxPlies, 12_000)

	// A run from ply 79 on reserves the most storage, and the longest has the most boards to compare.
	for _, start := range []int{79, 4} {
		c = newRefereeChain(t)
		c.appealGame(c.startInLargestField(), firstGame(t, quietFrom(start), 100, ""))
		within(t, fmt.Sprintf("100 plies, %d of them quiet, of 255", 100-start), c.lastGas, maxAppealGas)
	}
}

func TestRefereeGasOfMoves(t *testing.T) { checkGasOfMoves(t, 2) }

func TestLongRefereeGasOfMoves(t *testing.T) {
	testenv.Long(t)
	checkGasOfMoves(t, 40)
}

func checkGasOfMoves(t *testing.T, gamesOfEachStyle uint64) {
	t.Parallel()
	c := newRefereeChain(t)
	var costs []int
	for seed := range gamesOfEachStyle {
		// A run from ply 15 on lies in the most words of storage.
		for _, likes := range []style{anyMove, forcing, shuffling, checking, quietFrom(15), quietFrom(4 + int(seed))} {
			costs = append(costs, c.playOnChain(randomMoves(t, seed, likes, 200), seed%2 == 0)...)
		}
	}
	costs = append(costs, c.playOnChain(firstGame(t, lasting, rules.MaxPlies, rules.MoveLimit), true)...)
	slices.Sort(costs)
	within(t, fmt.Sprintf("the median of %d moves", len(costs)), costs[len(costs)/2], maxMoveGas)
	within(t, "the dearest of them", slices.Max(costs), maxMoveGas)

	// This is the dearest kind of move: it reads eight words of moves, takes them all back, and tries every reply.
	moves := firstGame(t, quietFrom(14), 114, rules.Checkmate)
	before, err := rules.Replay(moves[:113])
	require.NoError(t, err)
	require.Equal(t, "99", strings.Fields(before.FEN())[4])
	within(t, "a mate after 99 quiet plies", c.moveOnChain(c.appealAfter(moves[:113]), moves), maxMoveGas)
	within(t, "the same by a player who does not sign", slices.Max(c.playOnChain(moves, false)), maxMoveGas)

	successor := newAccount("successor")
	game := c.appealGame(c.startMatch(matchTerms{signs: [2]bool{true, false}, base: 300, increment: 3}), moves[:113])
	c.send(c.operator, protocol.Call{To: c.Tournament, Data: contract.PackSetOperator(successor.address)})
	c.send(successor, c.Answer(game.ID, signed.Evidence{}))
	within(t, "the same, signed by a later operator", c.moveOnChainAs(successor, game, moves), maxMoveGas)
}

// An appeal must leave the storage as the same moves on chain would have, wherever in a run of quiet plies it comes.
func TestMovesAfterAnAppealMeetTheCeiling(t *testing.T) {
	t.Parallel()
	c, moves := newRefereeChain(t), firstGame(t, quietFrom(14), 114, rules.Checkmate)
	for _, appealed := range []int{22, 23, 26, 29, 30, 96} {
		game := c.appealAfter(moves[:appealed])
		for ply := appealed; ply < len(moves); ply++ {
			require.LessOrEqual(t, c.moveOnChain(game, moves[:ply+1]), maxMoveGas, "ply %d, appealed at %d", ply+1, appealed)
		}
		assert.Equal(t, moves, readView(c, c.GetAppeal(game.ID)).Moves)
	}
}

// Wallets such as viem's use the estimate as the limit, and a move that ran out of gas could lose on time.
func TestAMoveOnChainCostsNoMoreWhenItIsMinedLater(t *testing.T) {
	var ofSigner, ofOperator []int
	for _, seconds := range []uint64{0, 1, 100, 290} {
		c := newRefereeChain(t)
		game := c.appealGame(c.startMatch(matchTerms{signs: [2]bool{true, false}, base: 300, increment: 3}), nil)
		c.config.Time += seconds
		ofSigner = append(ofSigner, c.moveOnChain(game, []string{"e2e4"}))
		c.config.Time += 2 * seconds
		ofOperator = append(ofOperator, c.moveOnChainAs(c.operator, game, []string{"e2e4", "e7e5"}))
	}
	assert.Equal(t, slices.Repeat(ofSigner[:1], len(ofSigner)), ofSigner)
	assert.Equal(t, ofOperator[0], slices.Max(ofOperator))
}
