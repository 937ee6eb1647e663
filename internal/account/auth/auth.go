// Package auth signs wallets in: it issues challenges, checks signatures, and issues and reads tokens.
package auth

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const tokenLife = 24 * time.Hour

// What a sign-in or a token can be refused for.
var (
	ErrChallenge = errors.New("this nonce is unknown, expired, used, or another wallet's: ask for a new challenge")
	ErrSignature = errors.New("the signature is not this wallet's EIP-191 signature (personal_sign) of the challenge")
	ErrToken     = errors.New("the token is not one that this node issued: sign in again")
	ErrBusy      = errors.New("too many signatures needed checking on chain: try again in a second")
)

//go:embed migrations
var migrations embed.FS

// Service signs wallets in.
type Service struct {
	db         *store.Store
	chain      ethereum.ContractCaller
	chainCalls *rate.Limiter
	secret     []byte
	now        func() time.Time
}

// Session is a signed-in wallet. The holder decides what an expired one may still do.
type Session struct {
	Wallet    common.Address
	ExpiresAt time.Time
	Expired   bool
}

// New opens the service. Its secret is made once and kept, so tokens outlive a restart.
func New(ctx context.Context, db *store.Store, chain ethereum.ContractCaller, now func() time.Time) (*Service, error) {
	if err := db.Migrate(ctx, "auth", migrations); err != nil {
		return nil, err
	}
	secret, err := db.GetOrSet(ctx, "auth_secret", rand.Text()+rand.Text())
	if err != nil {
		return nil, fmt.Errorf("keep the token secret: %w", err)
	}
	return &Service{db: db, chain: chain, chainCalls: rate.NewLimiter(5, 50), secret: []byte(secret), now: now}, nil
}

// SignIn uses up a signed challenge and returns a token. A failed attempt leaves the challenge usable.
func (s *Service) SignIn(
	ctx context.Context, node Node, wallet common.Address, nonce string, signature []byte,
) (string, Session, error) {
	challenge, err := s.rebuild(node, wallet, nonce)
	if err != nil {
		return "", Session{}, err
	}
	if err := s.checkSignature(ctx, wallet, challenge.Text, signature); err != nil {
		return "", Session{}, err
	}
	if err := s.markUsed(ctx, challenge); err != nil {
		return "", Session{}, err
	}
	now := s.now().Truncate(time.Second)
	session := Session{Wallet: wallet, ExpiresAt: now.Add(tokenLife)}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.RegisteredClaims{
		Subject: wallet.Hex(), IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(session.ExpiresAt),
	}).SignedString(s.secret)
	return token, session, err
}

// Session reads a token that this node issued, expired or not.
func (s *Service) Session(token string) (Session, error) {
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) { return s.secret, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithoutClaimsValidation())
	if err != nil || claims.ExpiresAt == nil {
		return Session{}, ErrToken
	}
	expiry := claims.ExpiresAt.Time
	return Session{Wallet: common.HexToAddress(claims.Subject), ExpiresAt: expiry, Expired: !s.now().Before(expiry)}, nil
}
