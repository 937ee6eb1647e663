package tournament_test

import (
	"encoding/binary"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/corentings/chess/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/state"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/core/vm"
	"github.com/ethereum/go-ethereum/core/vm/runtime"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/chess/rules/board"
)

// endings is the contracts' enum Ending.
var endings = []rules.Termination{
	"", rules.Checkmate, rules.Stalemate, rules.InsufficientMaterial, rules.ThreefoldRepetition, rules.FiftyMoves,
	rules.MoveLimit,
}

var chessRules = bindings.NewChessRules()

// rulesContract runs ChessRules alone. It keeps one EVM, since a perft makes a million calls.
type rulesContract struct {
	t       *testing.T
	evm     *vm.EVM
	address common.Address
	lastGas int
}

// played is what ChessRules.play returns.
type played struct {
	next   bindings.Position
	ending rules.Termination
	legal  bool
}

func deployRules(t *testing.T) *rulesContract {
	db, err := state.New(types.EmptyRootHash, state.NewDatabaseForTesting())
	require.NoError(t, err)
	config := &runtime.Config{State: db}
	_, address, _, err := runtime.Create(common.FromHex(bindings.ChessRulesMetaData.Bin), config)
	require.NoError(t, err)
	return &rulesContract{t: t, evm: runtime.NewEnv(config), address: address}
}

func (c *rulesContract) play(position bindings.Position, earlier, moves []byte) played {
	const limit = 30_000_000
	input := chessRules.PackPlay(position, earlier, moves)
	reply, left, err := c.evm.StaticCall(common.Address{}, c.address, input, vm.NewGasBudget(limit, 0))
	require.NoError(c.t, err)
	c.lastGas = limit - int(left.ExecutionGas)
	out, err := chessRules.UnpackPlay(reply)
	require.NoError(c.t, err)
	return played{out.Next, endings[out.Ending], out.Legal}
}

func initialPosition() bindings.Position { return bindings.Position{Board: new(big.Int)} }

func moveBytes(from, to chess.Square, promotion int) []byte {
	return binary.BigEndian.AppendUint16(nil, uint16(promotion)<<12|uint16(from)<<6|uint16(to))
}

// encodeUCI is written from IChessRules, so that the contract is held to its interface and not to other Go code.
func encodeUCI(uci string) []byte {
	square := func(name string) chess.Square { return chess.Square(name[0] - 'a' + 8*(name[1]-'1')) }
	return moveBytes(square(uci), square(uci[2:]), slices.Index([]string{"", "n", "b", "r", "q"}, uci[4:]))
}

// playSAN makes a move in the Go rules, and returns its two bytes.
func playSAN(t *testing.T, game *rules.Game, san string) []byte {
	move, err := game.Parse(san)
	require.NoError(t, err)
	game.Play(move)
	return encodeUCI(move.UCI)
}

// encodePosition lays a position out as ChessRules does, with no past to repeat.
func encodePosition(p *board.Position) bindings.Position {
	kindBits := map[chess.PieceType][]int{
		chess.Bishop: {0}, chess.Rook: {64}, chess.Pawn: {128},
		chess.Queen: {0, 64}, chess.Knight: {0, 128}, chess.King: {64, 128},
	}
	word := new(big.Int)
	for square := range 64 {
		piece := p.At(chess.Square(square))
		for _, bit := range kindBits[piece.Type()] {
			word.SetBit(word, bit+square, 1)
		}
		if piece.Color() == chess.Black {
			word.SetBit(word, 192+square, 1)
		}
	}
	packed := uint64(p.Ply())
	for _, right := range strings.Fields(p.FEN())[2] {
		packed |= map[rune]uint64{'Q': 1 << 16, 'K': 1 << 23, 'q': 1 << 24, 'k': 1 << 31}[right]
	}
	for _, move := range p.Moves() {
		if move.HasTag(chess.EnPassant) {
			packed |= uint64(move.S2()) << 32
		}
	}
	return bindings.Position{Board: word, State: packed, QuietPlies: uint8(p.QuietPlies())}
}

func boardAt(t *testing.T, fen string) *board.Position {
	position, err := board.FromFEN(fen)
	require.NoError(t, err)
	return position
}

// requirePosition compares all that a FEN shows. The state's higher bits count repetitions.
func requirePosition(t *testing.T, want *board.Position, got bindings.Position) {
	encoded := encodePosition(want)
	if got.Board.Cmp(encoded.Board) != 0 || got.State&(1<<40-1) != encoded.State || got.QuietPlies != encoded.QuietPlies {
		require.Failf(t, "wrong position", "%s is %x, not %x", want.FEN(), encoded, got)
	}
}
