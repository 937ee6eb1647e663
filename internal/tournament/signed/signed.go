// Package signed has the EIP-712 messages that let a player take its game to the referee: moves, resignations and
// receipts. It is pure, and agrees with contracts/src/referee.
package signed

import (
	"crypto/ecdsa"
	"encoding/binary"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Allowance is what a move on chain may take for free.
const Allowance = 5 * time.Second

// RoundGap is the least time from a round's start to the next pairing in a tournament that has a signer, unless the
// appeal window is shorter.
const RoundGap = 20 * time.Second

const (
	domainType      = "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
	moveType        = "Move(uint256 gameId,uint16 ply,bytes32 movesHash)"
	resignationType = "Resignation(uint256 gameId,uint8 side)"
	receiptType     = "Receipt(uint256 gameId,uint16 ply,bytes32 movesHash,uint32 whiteMs,uint32 blackMs," +
		"uint64 timeMs,uint8 result)"
)

// Game is what ties a signature to one game of one deployment.
type Game struct {
	// Domain is the EIP-712 domain separator.
	Domain common.Hash `json:"domain"`
	// ID is that of the game's betting pool.
	ID int64 `json:"id"`
}

// NewGame takes the address of the tournament contract.
func NewGame(chainID int64, contract common.Address, id int64) Game {
	domain := hashStruct(domainType, hashText("ChessBots"), hashText("1"), word(chainID), common.BytesToHash(contract[:]))
	return Game{Domain: domain, ID: id}
}

// Receipt is the operator's word on a game at one moment.
type Receipt struct {
	// Ply counts the moves so far, the opening's included.
	Ply       int
	MovesHash common.Hash
	// ClocksMs holds White's and Black's clocks at TimeMs, which is in Unix milliseconds of the chain's time.
	ClocksMs [2]uint32
	TimeMs   int64
	Result   tournament.Result
	// Signature is empty where there is no receipt.
	Signature []byte
}

// Evidence is what someone shows the referee of a game. Every part is optional.
type Evidence struct {
	// Moves are in UCI, from the first.
	Moves []string
	// Signatures holds White's and Black's, each of its last move among Moves.
	Signatures  [2][]byte
	Resignation []byte
	Receipt     Receipt
}

// Move returns the digest of the move that makes the game so many plies long.
func (g Game) Move(ply int, movesHash common.Hash) common.Hash {
	return g.digest(hashStruct(moveType, word(g.ID), word(int64(ply)), movesHash))
}

// Resignation returns the digest with which a side, 0 for White, gives the game up.
func (g Game) Resignation(side int) common.Hash {
	return g.digest(hashStruct(resignationType, word(g.ID), word(int64(side))))
}

// Receipt returns the digest of a receipt.
func (g Game) Receipt(r Receipt) common.Hash {
	return g.digest(hashStruct(receiptType, word(g.ID), word(int64(r.Ply)), r.MovesHash,
		word(int64(r.ClocksMs[0])), word(int64(r.ClocksMs[1])), word(r.TimeMs), word(int64(r.Result))))
}

func (g Game) digest(message common.Hash) common.Hash {
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, g.Domain[:], message[:])
}

// Sign returns the 65 bytes r, s and v, where v is 27 or 28.
func Sign(key *ecdsa.PrivateKey, digest common.Hash) ([]byte, error) {
	signature, err := crypto.Sign(digest[:], key)
	if err != nil {
		return nil, err
	}
	signature[crypto.RecoveryIDOffset] += 27
	return signature, nil
}

// Signer returns who signed a digest, or zero for a signature that the referee would refuse.
func Signer(digest common.Hash, signature []byte) common.Address {
	if len(signature) != crypto.SignatureLength {
		return common.Address{}
	}
	r, s, v := signature[:32], signature[32:64], signature[crypto.RecoveryIDOffset]-27
	if !crypto.ValidateSignatureValues(v, new(big.Int).SetBytes(r), new(big.Int).SetBytes(s), true) {
		return common.Address{}
	}
	key, err := crypto.SigToPub(digest[:], append(signature[:64:64], v))
	if err != nil {
		return common.Address{}
	}
	return crypto.PubkeyToAddress(*key)
}

func hashStruct(typeText string, fields ...common.Hash) common.Hash {
	encoded := hashText(typeText).Bytes()
	for _, field := range fields {
		encoded = append(encoded, field[:]...)
	}
	return crypto.Keccak256Hash(encoded)
}

func hashText(text string) common.Hash { return crypto.Keccak256Hash([]byte(text)) }

func word(value int64) (w common.Hash) {
	binary.BigEndian.PutUint64(w[24:], uint64(value))
	return w
}
