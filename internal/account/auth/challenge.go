package auth

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const challengeLife = 5 * time.Minute

const challengeFormat = `Sign this message to authenticate with ChessBots:
Nonce: %s
Timestamp: %s
Wallet: %s
Node: %s
Chain ID: %d`

// A nonce has a UUID's shape, and carries its own proof: the time of issue, random bits, and a MAC over
// both and the wallet. An open challenge therefore takes no storage, and no flood can push one out.
const (
	timeBytes = 6
	macOffset = 10
)

// Node says where a sign-in is good. The challenge names it, so that no other node can pass the challenge off as its own.
type Node struct {
	URL     string
	ChainID int64
}

// Challenge is a text for a wallet to sign.
type Challenge struct {
	Text      string
	Nonce     string
	ExpiresAt time.Time
}

// Challenge issues a challenge for a wallet.
func (s *Service) Challenge(node Node, wallet common.Address) Challenge {
	var nonce uuid.UUID
	binary.BigEndian.PutUint64(nonce[:], uint64(s.now().UnixMilli())<<16)
	_, _ = rand.Read(nonce[timeBytes:macOffset])
	nonce[6], nonce[8] = nonce[6]&0x0f|0x40, nonce[8]&0x3f|0x80 // These bits are the UUID's version and variant.
	copy(nonce[macOffset:], s.mac(wallet, nonce))
	return challengeOf(node, wallet, nonce)
}

// rebuild returns the challenge that a nonce stands for, if this node issued it to this wallet lately.
func (s *Service) rebuild(node Node, wallet common.Address, text string) (Challenge, error) {
	nonce, err := uuid.Parse(strings.TrimSpace(text))
	if err != nil || !hmac.Equal(nonce[macOffset:], s.mac(wallet, nonce)) {
		return Challenge{}, ErrChallenge
	}
	challenge := challengeOf(node, wallet, nonce)
	if !s.now().Before(challenge.ExpiresAt) {
		return Challenge{}, ErrChallenge
	}
	return challenge, nil
}

func (s *Service) mac(wallet common.Address, nonce uuid.UUID) []byte {
	mac := hmac.New(sha256.New, s.secret)
	mac.Write(slices.Concat([]byte("challenge"), wallet[:], nonce[:macOffset]))
	return mac.Sum(nil)[:len(nonce)-macOffset]
}

func challengeOf(node Node, wallet common.Address, nonce uuid.UUID) Challenge {
	issued := time.UnixMilli(int64(binary.BigEndian.Uint64(nonce[:]) >> 16)).UTC()
	return Challenge{
		Text: fmt.Sprintf(challengeFormat,
			nonce, issued.Format("2006-01-02T15:04:05.000Z"), wallet.Hex(), node.URL, node.ChainID),
		Nonce:     nonce.String(),
		ExpiresAt: issued.Add(challengeLife),
	}
}

func (s *Service) markUsed(ctx context.Context, challenge Challenge) error {
	var fresh int64
	// Rows outlast their challenge, so that one that expires during its check still cannot be used twice.
	forgetBefore := s.now().Add(-challengeLife).UnixMilli()
	err := s.db.Write(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`DELETE FROM used_challenges WHERE expires_at_ms < $1`, forgetBefore); err != nil {
			return err
		}
		result, err := tx.Exec(`INSERT INTO used_challenges (nonce, expires_at_ms) VALUES ($1, $2) ON CONFLICT DO NOTHING`,
			challenge.Nonce, challenge.ExpiresAt.UnixMilli())
		if err == nil {
			fresh, err = result.RowsAffected()
		}
		return err
	})
	if err == nil && fresh == 0 {
		return ErrChallenge
	}
	return err
}
