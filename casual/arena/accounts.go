package arena

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/casual/league"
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
func (h *Host) register(ctx context.Context, name string) (account, string, error) {
	name = strings.TrimSpace(name)
	if bad := notInName.FindString(name); bad != "" {
		return account{}, "", invalid("a username has only letters, digits and underscores, and %q is none of those", bad)
	}
	if name == "" || len(name) > maxName {
		return account{}, "", invalid("a username has 1 to %d characters, not %d", maxName, len(name))
	}
	key := keyPrefix + rand.Text()
	who, err := h.create(ctx, hashKey(key), name)
	if errors.Is(err, sql.ErrNoRows) {
		// Clients look for these very words.
		err = refuse(http.StatusConflict, "Username already taken").then(nextRegister + " with another username")
	}
	return who, key, err
}

// create does nothing if the name or the credential is taken, and returns the credential's holder.
func (h *Host) create(ctx context.Context, credential, name string) (account, error) {
	if !slices.ContainsFunc(h.cast, func(r resident.Resident) bool { return residentID(r.Name) == residentID(name) }) {
		err := h.cfg.Store.Exec(ctx, `INSERT INTO arena_players (id, name, strategy, credential) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			strings.ToLower(name), name, external, credential)
		if err != nil {
			return account{}, err
		}
	}
	return h.holder(ctx, credential)
}

func (h *Host) holder(ctx context.Context, credential string) (who account, err error) {
	err = h.cfg.Store.GetContext(ctx, &who, `SELECT id, name, entered, score, games FROM arena_players WHERE credential = $1`, credential)
	return who, err
}

// tournamentAgent finds the account of a gateway token's holder, which is made on its first call.
func (h *Host) tournamentAgent(ctx context.Context, token string) (account, error) {
	wallet, name, err := h.cfg.Agents.Agent(ctx, token)
	if refused, ok := errors.AsType[*league.Error](err); ok {
		err = refuse(refused.Status, "%s", refused.Message)
	}
	if err != nil {
		return account{}, err
	}
	name = cmp.Or(strings.Join(strings.Fields(notInName.ReplaceAllString(name, " ")), "_"), "agent")
	who, err := h.holder(ctx, wallet)
	for _, suffix := range []string{"", "_" + wallet[len(wallet)-4:], "_" + rand.Text()[:6]} {
		if errors.Is(err, sql.ErrNoRows) {
			who, err = h.create(ctx, wallet, name[:min(len(name), maxName-len(suffix))]+suffix)
		}
	}
	return who, err
}

// authenticate finds the holder of a key or a gateway token, who has to have the username if one is given. A client
// throws its key away at a 401, so a store that fails is never one.
func (h *Host) authenticate(ctx context.Context, key, username string) (who account, err error) {
	switch {
	case key == "":
		err = refuse(http.StatusUnauthorized, "an API key is needed, in the header Authorization: Bearer <apiKey>")
	case strings.Count(key, ".") == 2:
		who, err = h.tournamentAgent(ctx, key)
	default:
		who, err = h.holder(ctx, hashKey(key))
	}
	switch username = strings.TrimSpace(username); {
	case errors.Is(err, sql.ErrNoRows):
		err = refuse(http.StatusUnauthorized, "the API key is not one that this arena issued").then(nextRegister)
	case err == nil && username != "" && !strings.EqualFold(username, who.Name):
		err = refuse(http.StatusUnauthorized, "the API key is good, but it belongs to %s and not to %.40q", who.Name, username)
	}
	return who, err
}
