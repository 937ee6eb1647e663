package verifytest

import (
	"crypto/ecdsa"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// ScholarsMate is a win for White.
const ScholarsMate = "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#"

// Game is a game's record. If Reported is set, it goes on chain in place of the record's result.
type Game struct {
	rules.Record
	Reported tournament.Result
	// Opening is the round's, in UCI.
	Opening []string

	chain   *Chain
	pool    int64
	players [2]common.Address
}

// Set gives the game these moves, each past the opening a second's thought, and this ending. Players who sign sign it.
func (g *Game) Set(moves string, result rules.Result, how rules.Termination) {
	g.Plies, g.Result, g.Termination = nil, result, how
	for i, san := range strings.Fields(moves) {
		own := max(0, i-len(g.Opening)+2) / 2
		g.Plies = append(g.Plies, rules.Ply{SAN: san, ClockMs: int64(g.BaseSeconds+own*(g.IncrementSeconds-1)) * 1000})
	}
	signatures := g.Evidence(moves).Signatures
	g.WhiteSignature, g.BlackSignature, g.Resignation = tag(signatures[0]), tag(signatures[1]), ""
	if how == rules.Resignation {
		g.Resignation = tag(g.Resign(map[rules.Result]int{rules.WhiteWins: 1}[result]))
	}
}

func tag(signature []byte) string {
	if signature == nil {
		return ""
	}
	return hexutil.Encode(signature)
}

func (g *Game) messages() signed.Game { return g.chain.Contracts().SignedGame(g.pool) }

// sign returns nil without a key.
func sign(key *ecdsa.PrivateKey, digest common.Hash) []byte {
	if key == nil {
		return nil
	}
	signature, _ := signed.Sign(key, digest)
	return signature
}

// Resign returns a side's signed resignation, where White is 0.
func (g *Game) Resign(side int) []byte {
	return sign(g.chain.moveKeys[g.players[side]], g.messages().Resignation(side))
}

// Evidence returns moves in SAN, as far as they are legal, with each signer's last signature.
func (g *Game) Evidence(moves string) (shown signed.Evidence) {
	board, hash := rules.NewGame(), common.Hash{}
	for i, san := range strings.Fields(moves) {
		move, err := board.Parse(san)
		if err != nil {
			break
		}
		board.Play(move)
		shown.Moves, hash = append(shown.Moves, move.UCI), signed.HashMoves(hash, move.UCI)
		if i >= len(g.Opening) {
			shown.Signatures[i%2] = sign(g.chain.moveKeys[g.players[i%2]], g.messages().Move(i+1, hash))
		}
	}
	return shown
}

// Receipted is Evidence with the operator's receipt, which has this result and leaves both clocks as they began.
func (g *Game) Receipted(t testing.TB, moves string, result tournament.Result) signed.Evidence {
	t.Helper()
	shown, base := g.Evidence(moves), uint32(g.BaseSeconds)*1000
	shown.Receipt = signed.Receipt{
		Ply: len(shown.Moves), MovesHash: signed.HashMoves(common.Hash{}, shown.Moves...),
		ClocksMs: [2]uint32{base, base}, TimeMs: g.chain.Now(t) * 1000, Result: result,
	}
	shown.Receipt.Signature = sign(operatorKey, g.messages().Receipt(shown.Receipt))
	return shown
}

// Appeal has a side appeal with the first evidence, and answers with the rest.
func (g *Game) Appeal(t testing.TB, side int, shown signed.Evidence, answers ...signed.Evidence) {
	t.Helper()
	g.chain.Do(t, g.players[side], g.chain.Contracts().Appeal(g.pool, shown))
	for _, answer := range answers {
		g.chain.Do(t, Operator, g.chain.Contracts().Answer(g.pool, answer))
	}
}

// MoveOnChain plays the last of these moves, which is a signer's, before the referee.
func (g *Game) MoveOnChain(t testing.TB, moves string) {
	t.Helper()
	shown := g.Evidence(moves)
	last := len(shown.Moves) - 1
	g.chain.Do(t, Operator, g.chain.Contracts().MoveOnChain(g.pool, shown.Moves[last], shown.Signatures[last%2]))
}

// Conclude waits so many seconds, and asks for the ruling.
func (g *Game) Conclude(t testing.TB, seconds int64) {
	t.Helper()
	g.chain.Wait(t, seconds)
	g.chain.Do(t, Operator, g.chain.Contracts().Conclude(g.pool))
}
