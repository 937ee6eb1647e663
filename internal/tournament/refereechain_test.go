package tournament_test

import (
	"context"
	"crypto/ecdsa"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const (
	white, black = 0, 1

	appealWindow = 600
	matchFee     = 100_000_000
)

// account is a wallet that is also its own move key.
type account struct {
	key     *ecdsa.PrivateKey
	address common.Address
}

func newAccount(name string) account {
	key := crypto.ToECDSAUnsafe(crypto.Keccak256([]byte(name)))
	return account{key, crypto.PubkeyToAddress(key.PublicKey)}
}

func (a account) sign(digest common.Hash) []byte {
	signature, err := signed.Sign(a.key, digest)
	if err != nil {
		panic(err)
	}
	return signature
}

// refereeChain runs matches of one game between the same two players, with gas counted as in real transactions.
type refereeChain struct {
	t *testing.T
	protocol.Deployment
	config   runtime.Config
	operator account
	players  [2]account
	matches  int64
	lastGas  int
}

func newRefereeChain(t *testing.T) *refereeChain {
	db, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	require.NoError(t, err)
	c := &refereeChain{t: t, operator: newAccount("operator"), players: [2]account{newAccount("white"), newAccount("black")}}
	owner := c.operator.address
	c.config = runtime.Config{State: db, Origin: owner, Time: now, GasLimit: 30_000_000}
	deploy := func(code *bind.MetaData, args []byte) common.Address {
		_, address, _, err := runtime.Create(append(common.FromHex(code.Bin), args...), &c.config)
		require.NoError(t, err)
		return address
	}
	c.USDC = deploy(&bindings.MockUSDCMetaData, nil)
	c.Chess = deploy(&bindings.ChessTokenMetaData, bindings.NewChessToken().PackConstructor(owner))
	c.Staking = deploy(&bindings.ChessStakingMetaData, staking.PackConstructor(c.Chess))
	c.Tournament = deploy(&bindings.ChessBotsTournamentMetaData,
		contract.PackConstructor(c.USDC, c.Staking, buyback, owner, owner, treasury, bindings.Setup{
			Director: deploy(&bindings.ChessDirectorMetaData, nil), Standings: deploy(&bindings.ChessStandingsMetaData, nil),
			Rules: deploy(&bindings.ChessRulesMetaData, nil), AppealWindow: appealWindow,
		}))
	c.ChainID = c.config.ChainConfig.ChainID.Int64()
	for _, player := range c.players {
		c.register(player)
	}
	return c
}

func (c *refereeChain) register(player account) {
	c.send(player, protocol.Call{To: c.USDC, Data: token.PackMint(player.address, big.NewInt(funds))})
	c.send(player, protocol.Call{To: c.USDC, Data: token.PackApprove(c.Tournament, big.NewInt(funds))})
	c.send(player, c.RegisterAgent("bot", "", nil))
}

// matchTerms are those of a game between the two players.
type matchTerms struct {
	signs           [2]bool
	base, increment uint32
	opening         []string
	// earlier is the result of a game before it with the colours reversed, if there was one.
	earlier tournament.Result
}

// startMatch creates a tournament and pairs its last game, which starts now.
func (c *refereeChain) startMatch(terms matchTerms) tournament.GameID {
	options, sides := bindings.Options{}, []int{white, black}
	if len(terms.opening) > 0 {
		options.Openings = [][]byte{signed.EncodeMoves(terms.opening)}
	}
	if terms.earlier != tournament.Undecided {
		options.Format, options.Cycles, sides = uint8(tournament.RoundRobin), 2, []int{black, white}
	}
	id := c.create(2, terms.base, terms.increment, options)
	for _, side := range sides {
		if player := c.players[side]; terms.signs[side] {
			c.send(player, c.EnterSigning(id, player.address))
		} else {
			c.send(player, c.Enter(id))
		}
	}
	c.send(c.operator, c.PairRound(id, 1, []byte{0, 1}, 0))
	if terms.earlier == tournament.Undecided {
		return tournament.GameID{Tournament: id, Round: 1}
	}
	c.pairSecondRound(id, []byte{byte(terms.earlier)}, []byte{1, 0})
	return tournament.GameID{Tournament: id, Round: 2}
}

func (c *refereeChain) create(players uint8, base, increment uint32, options bindings.Options) (id int64) {
	terms := bindings.Terms{
		Tier: uint8(tournament.Custom), EntryFee: big.NewInt(matchFee), MinPlayers: 2, MaxPlayers: players,
		RegistrationDeadline: c.now() + 60, BaseTimeSeconds: base, IncrementSeconds: increment,
	}
	c.send(c.operator, protocol.Call{To: c.Tournament, Data: contract.PackCreateEvent(terms, options, nil)})
	c.matches++
	return c.matches
}

// pairSecondRound reports the first, and pairs the second as soon as a tournament with a signer allows.
func (c *refereeChain) pairSecondRound(id int64, results, pairings []byte) {
	c.send(c.operator, c.SubmitResults(id, 1, results, make([][32]byte, len(results))))
	c.config.Time += uint64(signed.RoundGap.Seconds())
	c.send(c.operator, c.PairRound(id, 2, pairings, 0))
}

func (c *refereeChain) now() int64 { return int64(c.config.Time) }

// try sends a transaction, and returns its revert data with the error if it fails.
func (c *refereeChain) try(from account, call protocol.Call) ([]byte, error) {
	c.config.Origin = from.address
	c.config.State.Finalise(c.config.ChainConfig.Rules(c.config.BlockNumber, true, c.config.Time))
	reply, left, err := runtime.Call(call.To, call.Data, &c.config)
	c.lastGas = 21_000 + int(c.config.GasLimit-left)
	for _, b := range call.Data {
		c.lastGas += 4 + 12*min(int(b), 1)
	}
	return reply, err
}

func (c *refereeChain) send(from account, call protocol.Call) {
	reply, err := c.try(from, call)
	require.NoError(c.t, err, "%x reverted with %x", call.Data[:4], reply)
}

// CallContract lets the views of package protocol read this chain.
func (c *refereeChain) CallContract(_ context.Context, call ethereum.CallMsg, _ *big.Int) ([]byte, error) {
	reply, _, err := runtime.Call(*call.To, call.Data, &c.config)
	return reply, err
}

func readView[T any](c *refereeChain, view protocol.View[T]) T {
	value, err := view.Read(c.t.Context(), c)
	require.NoError(c.t, err)
	return value
}

// signMove signs the last of the moves, which are in UCI.
func signMove(by account, game signed.Game, moves []string) []byte {
	return by.sign(game.Move(len(moves), signed.HashMoves(common.Hash{}, moves...)))
}

func (c *refereeChain) signReceipt(game signed.Game, moves []string, clocksMs [2]int64, result tournament.Result) signed.Receipt {
	receipt := signed.Receipt{
		Ply: len(moves), MovesHash: signed.HashMoves(common.Hash{}, moves...), TimeMs: c.now() * 1000, Result: result,
		ClocksMs: [2]uint32{uint32(max(clocksMs[white], 0)), uint32(max(clocksMs[black], 0))},
	}
	receipt.Signature = c.operator.sign(game.Receipt(receipt))
	return receipt
}
