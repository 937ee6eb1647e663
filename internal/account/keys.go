// Package account holds the accounts of the casual modes: their keys, their names, and the way in for a tournament
// agent. Each mode keeps its accounts in a table of its own. Wallet sign-in is the package auth below.
package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Each mode words these refusals for its own clients.
var (
	ErrNameTaken  = errors.New("the name is taken")
	ErrUnknownKey = errors.New("the key is unknown")
)

// Agents knows the tournament agents.
type Agents interface {
	// Agent returns the wallet and the on-chain name of whoever holds a gateway token, or a *web.Error.
	Agent(ctx context.Context, token string) (wallet, name string, err error)
}

// Keys issues and checks the keys of one mode, whose account is an A. An account is stored under its credential,
// which is the hash of its key or, for a tournament agent, its wallet.
type Keys[A any] struct {
	Store *store.Store
	// Agents may be nil, which keeps tournament agents out.
	Agents Agents
	// Prefix starts every key.
	Prefix string
	Names  Names
	// Select is the query for the account with the credential $1.
	Select string
	// Insert stores an account, and does nothing if its name or its credential is taken.
	Insert func(ctx context.Context, credential, name string, isAgent bool) error
}

// Hash hides a random secret. Such a secret has 130 bits, so a fast hash is enough.
func Hash(secret string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(secret))) }

// Register makes an account, and returns it with the only copy of its key.
func (k *Keys[A]) Register(ctx context.Context, name string) (made A, key string, err error) {
	name, err = k.Names.Check(name)
	if err != nil {
		return made, "", err
	}
	key = k.Prefix + rand.Text()
	made, err = k.create(ctx, Hash(key), name, false)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNameTaken
	}
	return made, key, err
}

// Authenticate finds the holder of a key or of a gateway token. A client may throw its key away at a 401, so a store
// that fails never gives one.
func (k *Keys[A]) Authenticate(ctx context.Context, key string) (holder A, err error) {
	key = strings.TrimSpace(key)
	if key == "" {
		return holder, web.Refuse(http.StatusUnauthorized,
			"an API key is needed: register, and send the header Authorization: Bearer <apiKey>")
	}
	if isToken := strings.Count(key, ".") == 2; isToken && k.Agents != nil {
		return k.agent(ctx, key)
	}
	holder, err = k.find(ctx, Hash(key))
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrUnknownKey
	}
	return holder, err
}

// agent finds a tournament agent's account, which is made on its first call.
func (k *Keys[A]) agent(ctx context.Context, token string) (holder A, err error) {
	wallet, onChainName, err := k.Agents.Agent(ctx, token)
	if err != nil {
		return holder, err
	}
	holder, err = k.find(ctx, wallet)
	for _, suffix := range []string{"", wallet[len(wallet)-4:], rand.Text()[:6]} {
		if errors.Is(err, sql.ErrNoRows) {
			holder, err = k.create(ctx, wallet, k.Names.fit(onChainName, suffix), true)
		}
	}
	return holder, err
}

// create returns sql.ErrNoRows if the name is taken.
func (k *Keys[A]) create(ctx context.Context, credential, name string, isAgent bool) (made A, err error) {
	if err := k.Insert(ctx, credential, name, isAgent); err != nil {
		return made, err
	}
	return k.find(ctx, credential)
}

func (k *Keys[A]) find(ctx context.Context, credential string) (holder A, err error) {
	err = k.Store.GetContext(ctx, &holder, k.Select, credential)
	return holder, err
}
