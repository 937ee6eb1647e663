package league

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// A session is forgotten after sessionIdle. Its use is written down only every sessionRenewal, to save writes.
const sessionIdle, sessionRenewal = 24 * time.Hour, time.Hour

// Credentials are what an MCP session remembers. They are in the store, so any node serves any session.
type Credentials struct {
	APIKey string
	Seat   Access
}

// NewSession returns the id of a session. Nothing is stored until the session has something to remember.
func (l *League) NewSession() string { return l.sessionID(rand.Text()) }

func (l *League) sessionID(random string) string { return random + "-" + l.mac("session "+random) }

// IsSession reports whether this league issued an id. One that a client made up may be another client's too.
func (l *League) IsSession(id string) bool {
	random, _, _ := strings.Cut(id, "-")
	return hmac.Equal([]byte(id), []byte(l.sessionID(random)))
}

// Recall returns what a session remembers, which may be nothing.
func (l *League) Recall(ctx context.Context, session string) (held Credentials, err error) {
	var row struct {
		Credentials string
		UsedAtMs    int64 `db:"used_at_ms"`
	}
	err = l.db.GetContext(ctx, &row, `SELECT credentials, used_at_ms FROM league_sessions WHERE id = $1 AND used_at_ms > $2`,
		account.Hash(session), time.Now().Add(-sessionIdle).UnixMilli())
	if errors.Is(err, sql.ErrNoRows) {
		return held, nil
	}
	if err != nil {
		return held, err
	}
	if time.Since(time.UnixMilli(row.UsedAtMs)) > sessionRenewal {
		// If this write fails, the session's next call makes it.
		_ = l.db.Exec(ctx, `UPDATE league_sessions SET used_at_ms = $1 WHERE id = $2`,
			time.Now().UnixMilli(), account.Hash(session))
	}
	sealed, _ := hex.DecodeString(row.Credentials) // Open refuses whatever was not whole.
	plain, err := sessionCipher(session).Open(nil, nil, sealed, nil)
	if err != nil {
		return held, err
	}
	err = json.Unmarshal(plain, &held)
	return held, err
}

// Remember stores a session's credentials, and clears away the sessions that have expired.
func (l *League) Remember(ctx context.Context, session string, held Credentials) error {
	sealed := hex.EncodeToString(sessionCipher(session).Seal(nil, nil, game.JSON(held), nil))
	now := time.Now()
	return l.db.Write(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`DELETE FROM league_sessions WHERE used_at_ms <= $1`, now.Add(-sessionIdle).UnixMilli())
		if err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO league_sessions (id, credentials, used_at_ms) VALUES ($1, $2, $3)
			ON CONFLICT (id) DO UPDATE SET credentials = $2, used_at_ms = $3`, account.Hash(session), sealed, now.UnixMilli())
		return err
	})
}

// Forget ends a session.
func (l *League) Forget(ctx context.Context, session string) error {
	if held, err := l.Recall(ctx, session); err != nil || held == (Credentials{}) {
		return err
	}
	return l.db.Exec(ctx, `DELETE FROM league_sessions WHERE id = $1`, account.Hash(session))
}

func sessionCipher(session string) cipher.AEAD {
	key := sha256.Sum256([]byte("cipher " + session))
	// Neither call fails with a key of 32 bytes.
	block, _ := aes.NewCipher(key[:])
	aead, _ := cipher.NewGCMWithRandomNonce(block)
	return aead
}
