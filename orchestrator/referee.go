package orchestrator

import (
	"context"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// referee is the play.Referee of a deployment's games.
type referee struct{ *Orchestrator }

func (r referee) Now() int64 { return r.Index.ChainTime() }

func (referee) HashMoves(before [32]byte, moves ...string) [32]byte {
	return signed.HashMoves(before, moves...)
}

func (r referee) CheckMove(game play.ID, key string, moves play.HashedMoves, signature string) (string, bool) {
	return checkSignature(r.signedGame(game).Move(moves.Plies, moves.Hash), key, signature)
}

func (r referee) CheckResignation(game play.ID, side play.Side, key, signature string) (string, bool) {
	return checkSignature(r.signedGame(game).Resignation(int(side)), key, signature)
}

// checkSignature takes hex digits in any case, with or without 0x, and a last byte of 0 or 1 as well as 27 or 28.
func checkSignature(digest common.Hash, key, text string) (clean string, valid bool) {
	signature, err := hexutil.Decode("0x" + strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "0x"))
	if err != nil || len(signature) != crypto.SignatureLength {
		return "", false
	}
	if signature[crypto.RecoveryIDOffset] < 27 {
		signature[crypto.RecoveryIDOffset] += 27
	}
	return hexutil.Encode(signature), signed.Signer(digest, signature) == common.HexToAddress(key)
}

func (r referee) Sign(game *play.Game, moves play.HashedMoves, clocks [2]time.Duration, atMs int64) *play.Receipt {
	receipt := &play.Receipt{
		Ply: moves.Plies, MovesHash: hexutil.Encode(moves.Hash[:]), TimeMs: atMs,
		ClocksMs: [2]int64{clocks[play.White].Milliseconds(), clocks[play.Black].Milliseconds()},
		Result:   uint8(pairing.Result(game.Result, game.Termination)),
	}
	receipt.Signature = hexutil.Encode(r.Sender.Sign(r.signedGame(game.ID).Receipt(signedReceipt(receipt))))
	return receipt
}

func (r referee) Appeal(ctx context.Context, game *play.Game) (*play.Appeal, error) {
	// The cursor is read first, so the tables are at least as far.
	asOf := r.Index.Status().Cursor.Number
	appeal, _, err := r.Index.Appeal(ctx, catalog.Place(game.ID))
	if err != nil || appeal == nil || dismissed(appeal) {
		return nil, err
	}
	answered, err := r.answered(ctx, game, asOf)
	return new(toFollow(appeal, answered)), err
}

func dismissed(appeal *indexer.Appeal) bool {
	return appeal.Concluded && appeal.Ground == signed.Dismissed
}

func (r referee) Unappealed(ctx context.Context, game play.ID, untilMs int64) bool {
	// The cursor is read first, so the tables are at least as far.
	place, indexedMs := catalog.Place(game), 1000*r.Index.Status().Cursor.Time
	appeal, _, err := r.Index.Appeal(ctx, place)
	switch {
	case err != nil:
		return false
	case appeal != nil:
		return dismissed(appeal)
	}
	if t, held := r.held.Load(place.Tournament); held && indexedMs < untilMs {
		t.(*heldTournament).flagAwaits.Store((untilMs + 999) / 1000)
	}
	return indexedMs >= untilMs
}

func (referee) Ground(game *play.Game) string {
	switch {
	case game.Summary().Resignation != "":
		return client.GroundResignation
	case game.Termination == rules.Resignation || game.Termination == rules.Timeout || game.Termination == rules.Forfeit:
		return client.GroundTime
	}
	return client.GroundBoard
}

func (o *Orchestrator) signedGame(game play.ID) signed.Game {
	return o.Deployment.OfPool(int64(game)).SignedGame(int64(game))
}

// moveDigest returns what is signed for the last of a game's moves.
func (o *Orchestrator) moveDigest(game play.ID, moves []string) common.Hash {
	return o.signedGame(game).Move(len(moves), signed.HashMoves(common.Hash{}, moves...))
}
