package seat

import (
	"cmp"
	"errors"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// Hear takes what the gateway says of the game: all its moves, each signer's last signature, any resignation, and a
// receipt for those moves. Messages may come late or twice. One with no receipt counts for nothing.
func (s *Seat) Hear(told signed.Evidence, nowMs int64) {
	s.advance(nowMs)
	if len(told.Receipt.Signature) == 0 || s.appeal.Phase != signed.NotAppealed {
		return
	}
	s.version++
	clear(s.shown)
	if err := s.hear(told); err != nil {
		s.state.Falsehood = cmp.Or(s.state.Falsehood, err.Error())
	}
}

func (s *Seat) hear(told signed.Evidence) error {
	receipt := told.Receipt
	if !s.cfg.IsOperator(signed.Signer(s.cfg.Game.Receipt(receipt), receipt.Signature)) {
		return errors.New("the node sent a receipt that the operator did not sign")
	}
	if receipt.Result > tournament.DoubleForfeit {
		return errors.New("the node sent a receipt with an unknown result")
	}
	if s.state.Line.Resignation == nil && s.signedBy(s.opponent(), s.cfg.Game.Resignation(s.opponent()), told.Resignation) {
		s.state.Line.Resignation = told.Resignation
	}
	before := s.state.Line.Receipt.Ply
	if err := s.hearMoves(told); err != nil {
		return err
	}
	s.heardMs = s.state.AtMs
	if !s.loses(receipt.Result) && (s.state.Best.Signature == nil || s.spentBy(receipt) <= s.spentBy(s.state.Best)) {
		s.state.Best = receipt
	}
	undecided := receipt.Result == tournament.Undecided
	if s.state.Final == tournament.Undecided && (!s.started() || receipt.Ply > before || receipt.Ply == before && undecided) {
		s.state.Line.Receipt = receipt
	}
	s.excuseLag(s.movesOf(s.cfg.Side, s.state.Line.Receipt.Ply) - s.movesOf(s.cfg.Side, before))
	if undecided {
		return nil
	}
	return s.hearResult(receipt)
}

// hearMoves lengthens the line by whatever is new, legal and signed.
func (s *Seat) hearMoves(told signed.Evidence) error {
	known := shared(told.Moves, s.state.Line.Moves)
	if known < len(s.opening) {
		return errors.New("the node's game does not begin with the round's opening")
	}
	hashes, ok := s.hashesOf(told.Moves, known)
	switch {
	case !ok:
		return errors.New("the node sent an illegal move")
	case told.Receipt.Ply != len(told.Moves) || told.Receipt.MovesHash != hashes[len(told.Moves)]:
		return errors.New("the node sent a receipt for other moves")
	case known == len(told.Moves):
		return nil
	}
	// A signature covers the moves before it, and the receipt stands in for that of a side which does not sign.
	signatures := s.state.Line.Signatures
	for ply := max(len(told.Moves)-1, known+1); ply <= len(told.Moves); ply++ {
		side := (ply - 1) % 2
		if s.cfg.Board.MoveKeys[side] == (common.Address{}) {
			continue
		}
		if !s.signedBy(side, s.cfg.Game.Move(ply, hashes[ply]), told.Signatures[side]) {
			return errors.New("the node sent a move that its player did not sign")
		}
		signatures[side] = told.Signatures[side]
	}
	switch {
	case known < s.plies():
		if known%2 == s.opponent() {
			s.state.Rival = signed.Evidence{Moves: slices.Clone(told.Moves), Signatures: signatures, Receipt: told.Receipt}
		}
		return errors.New("the node changed a move that had been played")
	case s.state.Final != tournament.Undecided:
		return errors.New("the node went on with a game that it had ended")
	}
	s.extend(told.Moves[known:])
	s.state.Line.Signatures = signatures
	return nil
}

// hashesOf returns the hash at each length of a game that begins with so many plies of the line, if it is legal.
func (s *Seat) hashesOf(moves []string, known int) (hashes []common.Hash, legal bool) {
	switch {
	case known == len(moves):
	case known == s.plies() && len(moves) == known+1:
		move, err := s.position.Parse(moves[known])
		if err != nil || move.UCI != moves[known] {
			return nil, false
		}
	default:
		if _, err := replay(moves); err != nil {
			return nil, false
		}
	}
	hashes = slices.Clip(s.hashes[:known+1])
	for _, uci := range moves[known:] {
		hashes = append(hashes, signed.HashMoves(hashes[len(hashes)-1], uci))
	}
	return hashes, true
}

// hearResult accepts a final receipt if it is true. A win is taken on the operator's word, since its receipt keeps
// the winner's clock for as long as the game can be appealed.
func (s *Seat) hearResult(receipt signed.Receipt) error {
	result, known := receipt.Result, s.Result()
	switch {
	case receipt.Ply < s.state.Line.Receipt.Ply:
		return errors.New("the node took moves back to end the game")
	case s.isFalseForfeit(result):
		return errors.New("the node called a game that was played a forfeit")
	case known != tournament.Undecided && s.points(result) != s.points(known):
		return errors.New("the node gave the game a false result")
	case s.state.Final != tournament.Undecided:
		return nil
	case known == tournament.Undecided && result == tournament.Draw:
		return errors.New("the node called the game a draw, which it is not")
	case known == tournament.Undecided && s.loses(result) && s.canEscape():
		return errors.New("the node called the game lost while there was time on the clock")
	}
	s.state.Final, s.state.Line.Receipt = result, receipt
	return nil
}

func (s *Seat) signedBy(side int, digest common.Hash, signature []byte) bool {
	key := s.cfg.Board.MoveKeys[side]
	return key != (common.Address{}) && signed.Signer(digest, signature) == key
}
