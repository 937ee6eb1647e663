package signed

import (
	"encoding/binary"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// promotions holds the letter of each promotion at its number. The space stands for none.
const promotions = " nbrq"

// Move is a move as the contracts take it: promotion<<12 | from<<6 | to, with squares from a1 = 0 to h8 = 63.
type Move uint16

// MoveOf converts a move in UCI, as the rules write it. Anything else is a bug, and panics.
func MoveOf(uci string) Move {
	square := func(at int) Move { return Move(uci[at]-'a') + 8*Move(uci[at+1]-'1') }
	move := square(0)<<6 | square(2)
	if len(uci) > 4 {
		move |= Move(strings.IndexByte(promotions, uci[4])) << 12
	}
	return move
}

// UCI is the inverse of MoveOf. For bits that are no move, it returns text that the rules refuse.
func (m Move) UCI() string {
	promotion := int(m >> 12)
	if promotion >= len(promotions) {
		return fmt.Sprintf("%#x", uint16(m))
	}
	square := func(s Move) string { return string([]byte{'a' + byte(s&7), '1' + byte(s>>3&7)}) }
	return strings.TrimSpace(square(m>>6) + square(m) + promotions[promotion:promotion+1])
}

// EncodeMoves converts moves in UCI, as the rules write them, into two bytes each.
func EncodeMoves(uci []string) []byte {
	encoded := make([]byte, 0, 2*len(uci))
	for _, move := range uci {
		encoded = binary.BigEndian.AppendUint16(encoded, uint16(MoveOf(move)))
	}
	return encoded
}

// DecodeMoves is the inverse of EncodeMoves.
func DecodeMoves(encoded []byte) []string {
	uci := make([]string, len(encoded)/2)
	for i := range uci {
		uci[i] = Move(binary.BigEndian.Uint16(encoded[2*i:])).UCI()
	}
	return uci
}

// HashMoves adds moves in UCI to the hash of those before them, which is zero at the start of a game.
func HashMoves(hash common.Hash, uci ...string) common.Hash {
	for _, move := range uci {
		hash = crypto.Keccak256Hash(binary.BigEndian.AppendUint16(hash[:], uint16(MoveOf(move))))
	}
	return hash
}
