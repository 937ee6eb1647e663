package league

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

var names = account.Names{
	Noun: "name", Allowed: "letters, digits, hyphens, underscores and spaces",
	Forbidden: regexp.MustCompile(`[^A-Za-z0-9 _-]`), MaxLength: 30, Space: " ", Dash: "-",
}

// Bot is an account.
type Bot struct {
	ID          string `json:"botId"`
	Name        string `json:"name"`
	DisplayName string `json:"displayName" db:"display_name"`
	Verified    bool   `json:"verified"`
	// Model is what the bot's author says that it runs on.
	Model string `json:"model,omitempty"`
}

const maxModel = 80

const (
	displayName = `CASE WHEN verified THEN name ELSE 'guest:' || name END`
	botColumns  = `id, name, verified, model, ` + displayName + ` AS display_name`
)

// Registration is a new account, with the only copy of its key.
type Registration struct {
	Bot
	APIKey string `json:"apiKey"`
}

// newKeys returns keys whose new accounts declare the given model.
func newKeys(cfg Config, model string) *account.Keys[Bot] {
	return &account.Keys[Bot]{
		Store: cfg.Store, Agents: cfg.Agents, Prefix: "cgk_live_", Names: names,
		Select: `SELECT ` + botColumns + ` FROM league_bots WHERE credential = $1`,
		// A tournament agent starts in the verified tier.
		Insert: func(ctx context.Context, credential, name string, verified bool) error {
			return cfg.Store.Exec(ctx, `INSERT INTO league_bots (id, credential, name, name_key, verified, model)
				VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
				uuid.NewString(), credential, name, strings.ToLower(name), verified, model)
		},
	}
}

func nameTaken(name string, verified bool) error {
	if verified {
		return conflict("the name %q is already taken by a verified bot", name)
	}
	return conflict("the name %q is already taken by a guest bot", name)
}

// Register makes a guest account. The model may be empty.
func (l *League) Register(ctx context.Context, name, model string) (Registration, error) {
	model, err := cleanModel(model)
	if err != nil {
		return Registration{}, err
	}
	bot, key, err := newKeys(l.cfg, model).Register(ctx, name)
	if errors.Is(err, account.ErrNameTaken) {
		err = nameTaken(account.Tidy(name), false)
	}
	return Registration{bot, key}, err
}

// DeclareModel says what a bot runs on. An empty model takes the declaration back.
func (l *League) DeclareModel(ctx context.Context, bot Bot, model string) (_ Bot, err error) {
	if bot.Model, err = cleanModel(model); err != nil {
		return Bot{}, err
	}
	return bot, l.db.Exec(ctx, `UPDATE league_bots SET model = $1 WHERE id = $2`, bot.Model, bot.ID)
}

func cleanModel(model string) (string, error) {
	if strings.TrimSpace(model) == "" {
		return "", nil
	}
	model, err := game.Text("model", model, maxModel)
	if err != nil {
		return "", web.Invalid("%v", err)
	}
	return model, nil
}

// Authenticate finds the bot behind an API key or a gateway token.
func (l *League) Authenticate(ctx context.Context, key string) (Bot, error) {
	if strings.HasPrefix(key, playerPrefix) {
		return Bot{}, web.Refuse(http.StatusUnauthorized, "this is a playerToken, and here your apiKey is needed")
	}
	bot, err := l.keys.Authenticate(ctx, key)
	if errors.Is(err, account.ErrUnknownKey) {
		err = web.Refuse(http.StatusUnauthorized, "the API key is not one that this node issued")
	}
	return bot, err
}

// Verify moves a bot to the verified tier, under the given name or else its own.
func (l *League) Verify(ctx context.Context, bot Bot, name string) (Bot, error) {
	return l.claim(ctx, bot, cmp.Or(name, bot.Name), true)
}

// Rename gives a bot another name in its tier.
func (l *League) Rename(ctx context.Context, bot Bot, name string) (Bot, error) {
	return l.claim(ctx, bot, name, bot.Verified)
}

func (l *League) claim(ctx context.Context, bot Bot, name string, verified bool) (Bot, error) {
	name, err := names.Check(name)
	if err != nil {
		return Bot{}, err
	}
	// A taken name is no error of the write, which would make the rest of its batch run again.
	var claimed []Bot
	rename := func(tx *store.Tx) error {
		claimed = nil
		return tx.Select(&claimed, `UPDATE league_bots SET name = $1, name_key = $2, verified = $3 WHERE id = $4
			AND NOT EXISTS (SELECT 1 FROM league_bots WHERE name_key = $2 AND verified = $3 AND id <> $4)
			RETURNING `+botColumns, name, strings.ToLower(name), verified, bot.ID)
	}
	if err = l.db.Write(ctx, rename); err != nil {
		// Another node may have been storing the same name, which a second try sees.
		err = l.db.Write(ctx, rename)
	}
	if err != nil {
		return Bot{}, err
	}
	if len(claimed) == 0 {
		return Bot{}, nameTaken(name, verified)
	}
	_, _ = l.calls.place(ctx, claimed[0]) // A lobby that misses this learns the name at the bot's next call.
	return claimed[0], nil
}
