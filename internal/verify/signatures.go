package verify

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// checkSignatures proves each signer's moves by the signature of its last, which covers all before it. The PGN may lack
// one that the referee has checked.
func (g game) checkSignatures(messages signed.Game) error {
	for side, tag := range [2]string{g.record.WhiteSignature, g.record.BlackSignature} {
		due := g.players[side].Signs() && g.hasMoved(side)
		if !due && tag != "" {
			return fmt.Errorf("it has a %sSignature tag, and %[1]s signs no move of it", sideNames[side])
		}
		if !due {
			continue
		}
		last := len(g.moves) - 1
		if last%2 != side {
			last--
		}
		if tag == "" && startsWith(g.appeal.Moves, g.moves[:last+1]) {
			continue
		}
		digest := messages.Move(last+1, signed.HashMoves(common.Hash{}, g.moves[:last+1]...))
		if err := g.checkSignature(side, tag, digest); err != nil {
			return fmt.Errorf("%s, the last of a player who signs, %w", moveName(last), err)
		}
	}
	return g.checkResignation(messages)
}

// checkResignation allows a signed resignation in a forfeit too, which is how a game ends that is resigned unplayed.
func (g game) checkResignation(messages signed.Game) error {
	r, refereeHasIt := g.record, g.appeal.Ground == signed.Resignation && g.refereeProvesResult()
	due := !refereeHasIt && r.Termination == rules.Resignation && g.players[g.loser()].Signs()
	if r.Resignation == "" && !due {
		return nil
	}
	couldResign := r.Termination == rules.Resignation || r.Termination == rules.Forfeit && r.Result != rules.BothLose
	if !couldResign || !g.players[g.loser()].Signs() {
		return errors.New("it has a Resignation tag, and no player who signs resigned it")
	}
	if err := g.checkSignature(g.loser(), r.Resignation, messages.Resignation(g.loser())); err != nil {
		return fmt.Errorf("the resignation of %s, who signs, %w", sideNames[g.loser()], err)
	}
	return nil
}

// checkSignature returns the end of a sentence about what was to be signed.
func (g game) checkSignature(side int, tag string, digest common.Hash) error {
	if tag == "" {
		return errors.New("has no signature")
	}
	key := g.players[side].MoveKey
	if signature, err := hexutil.Decode(tag); err != nil || signed.Signer(digest, signature) != key {
		return fmt.Errorf("is not signed by its move key, %s", key)
	}
	return nil
}
