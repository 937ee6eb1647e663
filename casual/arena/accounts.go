package arena

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/chessbots-node/chessbots/casual/arena/resident"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// external stands for an agent's strategy, which is its own business.
const external = "external"

var names = account.Names{
	Noun: "username", Allowed: "letters, digits and underscores",
	Forbidden: regexp.MustCompile(`[^A-Za-z0-9_]`), MaxLength: 12, Space: "_", Dash: "_",
}

// profile is an agent's account as it is stored.
type profile struct {
	ID, Name     string
	Entered      bool
	Score, Games int
}

func newKeys(cfg Config) *account.Keys[profile] {
	cast := resident.Cast()
	return &account.Keys[profile]{
		Store: cfg.Store, Agents: cfg.Agents, Prefix: "claw_", Names: names,
		Select: `SELECT id, name, entered, score, games FROM arena_players WHERE credential = $1`,
		Insert: func(ctx context.Context, credential, name string, _ bool) error {
			if slices.ContainsFunc(cast, func(r resident.Resident) bool { return residentID(r.Name) == residentID(name) }) {
				return nil
			}
			return cfg.Store.Exec(ctx, `INSERT INTO arena_players (id, name, strategy, credential)
				VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, strings.ToLower(name), name, external, credential)
		},
	}
}

// register makes an account, and returns it with the only copy of its key.
func (h *Host) register(ctx context.Context, name string) (profile, string, error) {
	who, key, err := h.keys.Register(ctx, name)
	if errors.Is(err, account.ErrNameTaken) {
		// Clients look for these very words.
		err = web.Refuse(http.StatusConflict, "Username already taken").
			With(map[string]any{"nextAction": nextRegister + " with another username"})
	}
	return who, key, err
}

// authenticate finds the holder of a key or a gateway token, who has to have the username if one is given.
func (h *Host) authenticate(ctx context.Context, key, username string) (profile, error) {
	who, err := h.keys.Authenticate(ctx, key)
	username = strings.TrimSpace(username)
	switch {
	case errors.Is(err, account.ErrUnknownKey):
		err = web.Refuse(http.StatusUnauthorized, "the API key is not one that this arena issued").
			With(map[string]any{"nextAction": nextRegister})
	case err == nil && username != "" && !strings.EqualFold(username, who.Name):
		err = web.Refuse(http.StatusUnauthorized,
			"the API key is good, but it belongs to %s and not to %.40q", who.Name, username)
	}
	return who, err
}
