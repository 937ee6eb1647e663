package tournament_test

import (
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	now   = 1_800_000_000
	funds = 10 * tournament.MaxAmount
)

var (
	operator = common.Address{0xa1}
	treasury = common.Address{0xa2}
	buyback  = common.Address{0xa3}
	sponsor  = common.Address{0xa4}

	contract = bindings.NewChessBotsTournament()
	betting  = bindings.NewChessBettingPool()
	staking  = bindings.NewChessStaking()
	token    = bindings.NewMockUSDC()

	firstID = big.NewInt(1)
)

func wallet(index int) common.Address { return common.Address{0xb0, byte(index)} }

// evm runs the bytecode of the bindings in memory.
type evm struct {
	t                                                           require.TestingT
	config                                                      runtime.Config
	usdc, chess, staking, standings, tournament, vault, betting common.Address
}

func newEVM(t require.TestingT) *evm {
	db, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	require.NoError(t, err)
	e := &evm{t: t, config: runtime.Config{State: db, Origin: operator, Time: now, GasLimit: 30_000_000}}
	deploy := func(code *bind.MetaData, args []byte) common.Address {
		_, address, _, err := runtime.Create(append(common.FromHex(code.Bin), args...), &e.config)
		require.NoError(t, err)
		return address
	}
	e.usdc = deploy(&bindings.MockUSDCMetaData, nil)
	e.chess = deploy(&bindings.ChessTokenMetaData, bindings.NewChessToken().PackConstructor(operator))
	e.staking = deploy(&bindings.ChessStakingMetaData, staking.PackConstructor(e.chess))
	e.standings = deploy(&bindings.ChessStandingsMetaData, nil)
	e.tournament = deploy(&bindings.ChessBotsTournamentMetaData,
		contract.PackConstructor(e.usdc, e.staking, buyback, operator, operator, treasury, bindings.Setup{
			Director: deploy(&bindings.ChessDirectorMetaData, nil), Standings: e.standings,
			Rules: deploy(&bindings.ChessRulesMetaData, nil), AppealWindow: 1,
		}))
	e.vault = common.BytesToAddress(e.send(operator, e.tournament, contract.PackVault()))
	e.betting = deploy(&bindings.ChessBettingPoolMetaData, betting.PackConstructor(e.usdc, e.tournament))
	return e
}

func (e *evm) try(from, to common.Address, data []byte) ([]byte, error) {
	e.config.Origin = from
	reply, _, err := runtime.Call(to, data, &e.config)
	return reply, err
}

func (e *evm) send(from, to common.Address, data []byte) []byte {
	reply, err := e.try(from, to, data)
	require.NoError(e.t, err, "reverted with %x", reply)
	return reply
}

// number calls a view that returns one number.
func (e *evm) number(to common.Address, data []byte) int64 {
	return new(big.Int).SetBytes(e.send(operator, to, data)).Int64()
}

func (e *evm) balance(account common.Address) int64 {
	return e.number(e.usdc, token.PackBalanceOf(account))
}

func (e *evm) agent(account common.Address) bindings.Agent {
	agent, err := contract.UnpackGetAgent(e.send(operator, e.tournament, contract.PackGetAgent(account)))
	require.NoError(e.t, err)
	return agent
}

func (e *evm) fund(account, spender common.Address) {
	e.send(account, e.usdc, token.PackMint(account, big.NewInt(funds)))
	e.send(account, e.usdc, token.PackApprove(spender, big.NewInt(funds)))
}

func (e *evm) stake(account common.Address, amount *big.Int) {
	e.send(operator, e.chess, token.PackTransfer(account, amount))
	e.send(account, e.chess, token.PackApprove(e.staking, amount))
	e.send(account, e.staking, staking.PackStake(amount))
}

// setRating writes to the contract's storage what would take hundreds of tournaments to reach.
func (e *evm) setRating(account common.Address, rating int) {
	const agentsSlot = 4
	slot := crypto.Keccak256Hash(common.LeftPadBytes(account[:], 32), common.LeftPadBytes([]byte{agentsSlot}, 32))
	word := e.config.State.GetState(e.tournament, slot)
	word[26], word[27] = byte(rating>>8), byte(rating)
	e.config.State.SetState(e.tournament, slot, word)
	require.EqualValues(e.t, rating, e.agent(account).EloRating, "the storage layout has changed")
}

// create leaves the moves of openings blank, since the contract only counts them.
func (e *evm) create(terms tournament.Terms) error {
	options := bindings.Options{
		Name: terms.Name, InvitedOnly: terms.InvitedOnly, SignedOnly: terms.SignedOnly,
		Format: uint8(terms.Format), Rounds: uint8(terms.Rounds), Cycles: uint8(terms.Cycles),
	}
	for _, share := range terms.PrizeShares {
		options.PrizeShares = append(options.PrizeShares, byte(share))
	}
	for _, line := range terms.Openings {
		options.Openings = append(options.Openings, make([]byte, 2*len(line)))
	}
	_, err := e.try(operator, e.tournament, contract.PackCreateEvent(bindings.Terms{
		Tier: uint8(terms.Tier), EntryFee: big.NewInt(terms.EntryFee),
		MaxPlayers: uint8(terms.MaxPlayers), MinPlayers: uint8(terms.MinPlayers),
		StartTime: terms.StartTime, RegistrationDeadline: terms.RegistrationDeadline,
		BaseTimeSeconds: uint32(terms.BaseTimeSeconds), IncrementSeconds: uint32(terms.IncrementSeconds),
	}, options, nil))
	return err
}

// open creates the first tournament, which starts when full.
func (e *evm) open(players int, fee int64, options tournament.Options) {
	terms := tournament.DefaultTerms(tournament.Custom)
	terms.EntryFee, terms.MaxPlayers, terms.RegistrationDeadline, terms.Options = fee, players, now+3600, options
	require.NoError(e.t, e.create(terms))
}

func (e *evm) register(account common.Address) {
	e.fund(account, e.tournament)
	e.send(account, e.tournament, contract.PackRegisterAgent("bot", "", 2))
}

func (e *evm) pair(number int, round tournament.Round) {
	e.send(operator, e.tournament, contract.PackPairRound(firstID, uint8(number), round.Pairings(), 1))
}

// report also waits out the appeal window.
func (e *evm) report(number int, round tournament.Round) {
	e.config.Time++
	results := make([]byte, len(round.Games))
	for i, game := range round.Games {
		results[i] = byte(game.Result)
	}
	e.send(operator, e.tournament,
		contract.PackSubmitResults(firstID, uint8(number), results, make([][32]byte, len(results))))
	e.config.Time++
}

func (e *evm) complete() { e.send(operator, e.tournament, contract.PackCompleteTournament(firstID)) }

// logged returns the first event of a kind.
func logged[T any](e *evm, unpack func(*types.Log) (*T, error)) *T {
	for _, log := range e.config.State.Logs() {
		if event, err := unpack(log); err == nil {
			return event
		}
	}
	require.FailNow(e.t, "the event was not logged")
	return nil
}
