package auth_test

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

var (
	wallet = devchain.Address(2)
	node   = auth.Node{URL: "https://chess.example.org", ChainID: 143}
)

// emptyChain has no contracts, or cannot be reached.
type emptyChain struct{ err error }

func (c emptyChain) CallContract(context.Context, ethereum.CallMsg, *big.Int) ([]byte, error) {
	return nil, c.err
}

func open(t *testing.T, db *store.Store, chain ethereum.ContractCaller, now *time.Time) *auth.Service {
	service, err := auth.New(t.Context(), db, chain, func() time.Time { return *now })
	require.NoError(t, err)
	return service
}

func sign(t *testing.T, account int, challenge auth.Challenge) []byte {
	signature, err := crypto.Sign(accounts.TextHash([]byte(challenge.Text)), devchain.Key(account))
	require.NoError(t, err)
	return signature
}

func TestAChallengeWorksOnceForFiveMinutes(t *testing.T) {
	now := time.Date(2026, 1, 15, 12, 0, 0, 0, time.UTC)
	service := open(t, storetest.Open(t), emptyChain{}, &now)
	first, second, third := service.Challenge(node, wallet), service.Challenge(node, wallet), service.Challenge(node, wallet)
	require.Equal(t, "Sign this message to authenticate with ChessBots:\nNonce: "+first.Nonce+
		"\nTimestamp: 2026-01-15T12:00:00.000Z\nWallet: 0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"+
		"\nNode: https://chess.example.org\nChain ID: 143", first.Text)
	try := func(wallet common.Address, nonce string, signature []byte) error {
		_, _, err := service.SignIn(t.Context(), node, wallet, nonce, signature)
		return err
	}

	now = now.Add(5*time.Minute - time.Millisecond)
	require.ErrorIs(t, try(wallet, first.Nonce, sign(t, 3, first)), auth.ErrSignature)
	require.ErrorIs(t, try(wallet, first.Nonce, sign(t, 2, second)), auth.ErrSignature)
	require.ErrorIs(t, try(devchain.Address(3), first.Nonce, sign(t, 3, first)), auth.ErrChallenge)
	require.NoError(t, try(wallet, first.Nonce, sign(t, 2, first)), "failures and later challenges do not use it up")
	require.ErrorIs(t, try(wallet, first.Nonce, sign(t, 2, first)), auth.ErrChallenge)
	require.ErrorIs(t, try(wallet, strings.ToUpper(first.Nonce), sign(t, 2, first)), auth.ErrChallenge)

	require.NoError(t, try(wallet, second.Nonce, sign(t, 2, second)))

	for _, other := range []auth.Node{{URL: "https://other.example.org", ChainID: 143}, {URL: node.URL, ChainID: 1}} {
		elsewhere := service.Challenge(other, wallet)
		require.ErrorIs(t, try(wallet, elsewhere.Nonce, sign(t, 2, elsewhere)), auth.ErrSignature)
	}

	foreign := open(t, storetest.Open(t), emptyChain{}, &now).Challenge(node, wallet)
	require.ErrorIs(t, try(wallet, foreign.Nonce, sign(t, 2, foreign)), auth.ErrChallenge)
	now = now.Add(time.Millisecond)
	require.ErrorIs(t, try(wallet, third.Nonce, sign(t, 2, third)), auth.ErrChallenge)
}

func TestATokenLastsADayAndOutlivesARestart(t *testing.T) {
	now, db := time.Now(), storetest.Open(t)
	challenge := open(t, db, emptyChain{}, &now).Challenge(node, wallet)
	token, _, err := open(t, db, emptyChain{}, &now).SignIn(t.Context(), node, wallet, challenge.Nonce, sign(t, 2, challenge))
	require.NoError(t, err)

	service := open(t, db, emptyChain{}, &now)
	for _, expired := range []bool{false, true} {
		now = now.Add(23 * time.Hour)
		session, err := service.Session(token)
		require.NoError(t, err)
		require.Equal(t, wallet, session.Wallet)
		require.Equal(t, expired, session.Expired)
	}

	_, err = open(t, storetest.Open(t), emptyChain{}, &now).Session(token)
	require.ErrorIs(t, err, auth.ErrToken)
	claims := jwt.MapClaims{"sub": wallet.Hex(), "exp": 1 << 40}
	unsigned, err := jwt.NewWithClaims(jwt.SigningMethodNone, claims).SignedString(jwt.UnsafeAllowNoneSignatureType)
	require.NoError(t, err)
	_, err = service.Session(unsigned)
	require.ErrorIs(t, err, auth.ErrToken)
}

func TestAContractWalletSignsInThroughERC1271(t *testing.T) {
	chain, err := ethclient.Dial(testenv.Anvil(t))
	require.NoError(t, err)
	defer chain.Close()
	now := time.Now()
	service := open(t, storetest.Open(t), chain, &now)

	// This wallet approves one digest: it reverts unless its first argument is that, and returns the magic value.
	safe := common.HexToAddress("0x5afe5afe")
	approved, other := service.Challenge(node, safe), service.Challenge(node, safe)
	digest := common.Bytes2Hex(accounts.TextHash([]byte(approved.Text)))
	code := "0x7f" + digest + "60043514602b575f5ffd5b631626ba7e60e01b5f5260205ff3"
	require.NoError(t, chain.Client().Call(nil, "anvil_setCode", safe, code))

	_, _, err = service.SignIn(t.Context(), node, safe, other.Nonce, []byte{1})
	require.ErrorIs(t, err, auth.ErrSignature)
	_, session, err := service.SignIn(t.Context(), node, safe, approved.Nonce, []byte{1})
	require.NoError(t, err)
	require.Equal(t, safe, session.Wallet)

	echo := common.HexToAddress("0x04")
	_, _, err = service.SignIn(t.Context(), node, echo, service.Challenge(node, echo).Nonce, nil)
	require.ErrorIs(t, err, auth.ErrSignature)
}

func TestAKeySignsInWhileTheChainIsDown(t *testing.T) {
	now, down := time.Now(), errors.New("down")
	service := open(t, storetest.Open(t), emptyChain{down}, &now)
	challenge := service.Challenge(node, wallet)
	_, _, err := service.SignIn(t.Context(), node, wallet, challenge.Nonce, []byte{1})
	require.ErrorIs(t, err, down)
	_, _, err = service.SignIn(t.Context(), node, wallet, challenge.Nonce, sign(t, 2, challenge))
	require.NoError(t, err)
}

func TestASignatureIsTakenAsWalletsWriteIt(t *testing.T) {
	now := time.Now()
	service := open(t, storetest.Open(t), emptyChain{}, &now)
	for name, write := range map[string]func(rs []byte, id byte) []byte{
		"v of 0 or 1":   func(rs []byte, id byte) []byte { return append(rs, id) },
		"v of 27 or 28": func(rs []byte, id byte) []byte { return append(rs, 27+id) },
		"no v":          func(rs []byte, _ byte) []byte { return rs },
		"EIP-155":       func(rs []byte, id byte) []byte { return append(rs, big.NewInt(2*143+35+int64(id)).Bytes()...) },
		"EIP-2098": func(rs []byte, id byte) []byte {
			rs[32] |= id << 7
			return rs
		},
		"high s": func(rs []byte, id byte) []byte {
			new(big.Int).Sub(crypto.S256().Params().N, new(big.Int).SetBytes(rs[32:])).FillBytes(rs[32:])
			return append(rs, 28-id)
		},
	} {
		for seen := map[byte]bool{}; len(seen) < 2; {
			challenge := service.Challenge(node, wallet)
			signature := sign(t, 2, challenge)
			seen[signature[64]] = true
			_, _, err := service.SignIn(t.Context(), node, wallet, challenge.Nonce, write(signature[:64], signature[64]))
			require.NoError(t, err, name)
		}
	}
	wrapped := slices.Concat(make([]byte, 320), common.FromHex(strings.Repeat("6492", 16)))
	_, _, err := service.SignIn(t.Context(), node, wallet, service.Challenge(node, wallet).Nonce, wrapped)
	require.ErrorContains(t, err, "yet to be deployed")
}
