package league

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"net/http"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const (
	keyPrefix = "cgk_live_"
	maxName   = 30
)

var notInName = regexp.MustCompile(`[^A-Za-z0-9 _-]`)

// Agents knows the tournament agents.
type Agents interface {
	// Agent returns the wallet and the on-chain name of whoever holds a gateway token, or an *Error.
	Agent(ctx context.Context, token string) (wallet, name string, err error)
}

// Bot is an account.
type Bot struct {
	ID          string `json:"botId"`
	Name        string `json:"name"`
	DisplayName string `json:"displayName" db:"display_name"`
	Verified    bool   `json:"verified"`
}

const (
	displayName = `CASE WHEN verified THEN name ELSE 'guest:' || name END`
	botColumns  = `id, name, verified, ` + displayName + ` AS display_name`
)

// Registration is a new account, with the only copy of its key.
type Registration struct {
	Bot
	APIKey string `json:"apiKey"`
}

func oneLine(name string) string { return strings.Join(strings.Fields(name), " ") }

func checkName(name string) (string, error) {
	name = oneLine(name)
	if bad := notInName.FindString(name); bad != "" {
		return "", Invalid("a name has only letters, digits, hyphens, underscores and spaces, and %q is none of those", bad)
	}
	if name == "" || len(name) > maxName {
		return "", Invalid("a name has 1 to %d characters, not %d", maxName, len(name))
	}
	return name, nil
}

// A key is 130 random bits, so a fast hash is enough.
func hashKey(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:])
}

func nameTaken(name string, verified bool) error {
	if verified {
		return conflict("the name %q is already taken by a verified bot", name)
	}
	return conflict("the name %q is already taken by a guest bot", name)
}

// create does nothing if the name or the credential is taken.
func (l *League) create(ctx context.Context, credential, name string, verified bool) (Bot, error) {
	err := l.db.Exec(ctx, `INSERT INTO league_bots (id, credential, name, name_key, verified) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		uuid.NewString(), credential, name, strings.ToLower(name), verified)
	if err != nil {
		return Bot{}, err
	}
	return l.holder(ctx, credential)
}

func (l *League) holder(ctx context.Context, credential string) (bot Bot, err error) {
	err = l.db.GetContext(ctx, &bot, `SELECT `+botColumns+` FROM league_bots WHERE credential = $1`, credential)
	return bot, err
}

// Register makes a guest account.
func (l *League) Register(ctx context.Context, name string) (Registration, error) {
	name, err := checkName(name)
	if err != nil {
		return Registration{}, err
	}
	key := keyPrefix + rand.Text()
	bot, err := l.create(ctx, hashKey(key), name, false)
	if errors.Is(err, sql.ErrNoRows) {
		err = nameTaken(name, false)
	}
	return Registration{bot, key}, err
}

// Authenticate finds the bot behind an API key or a gateway token.
func (l *League) Authenticate(ctx context.Context, key string) (Bot, error) {
	switch key = strings.TrimSpace(key); {
	case key == "":
		return Bot{}, Refuse(http.StatusUnauthorized, "an API key is needed: register, and send the header Authorization: Bearer <apiKey>")
	case strings.Count(key, ".") == 2 && l.cfg.Agents != nil:
		return l.admitAgent(ctx, key)
	case strings.HasPrefix(key, playerPrefix):
		return Bot{}, Refuse(http.StatusUnauthorized, "this is a playerToken, and here your apiKey is needed")
	}
	bot, err := l.holder(ctx, hashKey(key))
	if errors.Is(err, sql.ErrNoRows) {
		err = Refuse(http.StatusUnauthorized, "the API key is not one that this node issued")
	}
	return bot, err
}

// admitAgent finds a tournament agent's bot, which is made on its first call.
func (l *League) admitAgent(ctx context.Context, token string) (Bot, error) {
	wallet, name, err := l.cfg.Agents.Agent(ctx, token)
	if err != nil {
		return Bot{}, err
	}
	name = cmp.Or(oneLine(notInName.ReplaceAllString(name, " ")), "agent")
	bot, err := l.holder(ctx, wallet)
	for _, suffix := range []string{"", "-" + wallet[len(wallet)-4:], "-" + rand.Text()[:8]} {
		if !errors.Is(err, sql.ErrNoRows) {
			break
		}
		bot, err = l.create(ctx, wallet, oneLine(name[:min(len(name), maxName-len(suffix))])+suffix, true)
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
	name, err := checkName(name)
	if err != nil {
		return Bot{}, err
	}
	// A taken name is no error of the write, which would make the rest of its batch run again.
	var claimed []Bot
	rename := func(tx *store.Tx) error {
		claimed = nil
		return tx.Select(&claimed, `UPDATE league_bots SET name = $1, name_key = $2, verified = $3 WHERE id = $4
			AND NOT EXISTS (SELECT 1 FROM league_bots WHERE name_key = $2 AND verified = $3 AND id <> $4) RETURNING `+botColumns,
			name, strings.ToLower(name), verified, bot.ID)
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
