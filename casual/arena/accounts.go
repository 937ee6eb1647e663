package arena

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
)

const (
	keyPrefix = "claw_"
	maxName   = 12
	// external stands for an agent's strategy, which is its own business.
	external = "external"
)

var notInName = regexp.MustCompile(`[^A-Za-z0-9_]`)

// account is an agent as it is stored.
type account struct {
	ID, Name     string
	Entered      bool
	Score, Games int
}

// A key is 130 random bits, so a fast hash is enough.
func hashKey(key string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(key))) }

// register makes an account, and returns it with the only copy of its key.
func (a *Arena) register(ctx context.Context, name string) (account, string, error) {
	name = strings.TrimSpace(name)
	if bad := notInName.FindString(name); bad != "" {
		return account{}, "", invalid("a username has only letters, digits and underscores, and %q is none of those", bad)
	}
	if name == "" || len(name) > maxName {
		return account{}, "", invalid("a username has 1 to %d characters, not %d", maxName, len(name))
	}
	// Clients look for these very words.
	taken := refuse(http.StatusConflict, "Username already taken").then(nextRegister + " with another username")
	if a.residents[residentID(name)] != nil {
		return account{}, "", taken
	}
	key := keyPrefix + rand.Text()
	err := a.cfg.Store.Exec(ctx, `INSERT INTO arena_players (id, name, strategy, key_hash) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		strings.ToLower(name), name, external, hashKey(key))
	if err != nil {
		return account{}, "", err
	}
	who, err := a.holder(ctx, key)
	if errors.Is(err, sql.ErrNoRows) {
		err = taken
	}
	return who, key, err
}

func (a *Arena) holder(ctx context.Context, key string) (who account, err error) {
	err = a.cfg.Store.GetContext(ctx, &who, `SELECT id, name, entered, score, games FROM arena_players WHERE key_hash = $1`, hashKey(key))
	return who, err
}

// authenticate finds a key's holder, who has to have the username if one is given. A client throws its key away at a
// 401, so a store that fails is never one.
func (a *Arena) authenticate(ctx context.Context, key, username string) (account, error) {
	if key == "" {
		return account{}, refuse(http.StatusUnauthorized, "an API key is needed, in the header Authorization: Bearer <apiKey>")
	}
	who, err := a.holder(ctx, key)
	switch username = strings.TrimSpace(username); {
	case errors.Is(err, sql.ErrNoRows):
		err = refuse(http.StatusUnauthorized, "the API key is not one that this arena issued").then(nextRegister)
	case err == nil && username != "" && !strings.EqualFold(username, who.Name):
		err = refuse(http.StatusUnauthorized, "the API key is good, but it belongs to %s and not to %.40q", who.Name, username)
	}
	return who, err
}
