package model

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"log/slog"
	"time"

	"golang.org/x/time/rate"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const (
	defaultAnswerTokens = 2000
	// bytesPerToken is on the low side for JSON, so that too much is set aside rather than too little.
	bytesPerToken = 3
	settleLimit   = 2 * time.Second
)

//go:embed migrations
var migrations embed.FS

// HouseConfig is what the house's model works with.
type HouseConfig struct {
	Model Chatter
	// Name is public, and is what the model's seats are rated under.
	Name string
	// DailyTokens is the budget of a day in UTC. It is counted in Store, so it holds over restarts and for all nodes.
	DailyTokens int64
	// AnswerTokens is set aside for each answer until its true cost is known. Zero takes a default.
	AnswerTokens int64
	Store        *store.Store
	Log          *slog.Logger
}

// House is the model that the operator pays for.
type House struct {
	cfg HouseConfig
	// warnings keeps a model that is down from filling the log.
	warnings *rate.Sometimes
}

// NewHouse opens the count of tokens, and asks the model nothing.
func NewHouse(ctx context.Context, cfg HouseConfig) (*House, error) {
	if err := cfg.Store.Migrate(ctx, "house_model", migrations); err != nil {
		return nil, err
	}
	return &House{cfg, &rate.Sometimes{Interval: time.Minute}}, nil
}

// Name is the model's name.
func (h *House) Name() string { return h.cfg.Name }

// Unranked is the same house with only the first half of each day's budget, which keeps the rest for ranked matches.
func (h *House) Unranked() *House {
	half := *h
	half.cfg.DailyTokens /= 2
	return &half
}

// PlayedSeat reports whether a house seat counts as the model's. A script cannot judge words, so it may stand in for a
// quarter of the seat's turns at most.
func PlayedSeat(log []game.Entry, player int) bool {
	var turns, byModel int
	for _, entry := range log {
		if entry.Player != player {
			continue
		}
		turns++
		if entry.ByModel {
			byModel++
		}
	}
	return byModel > 0 && 4*byModel >= 3*turns
}

// Play asks for an action within a time. After any error, the caller's script plays the turn.
func (h *House) Play(ctx context.Context, within time.Duration, turn Turn) (Answer, error) {
	asking, cancel := context.WithTimeoutCause(ctx, within, fmt.Errorf("no answer came in %s", within))
	defer cancel()
	answer, err := Play(asking, h, turn)
	if err != nil && ctx.Err() == nil {
		h.warnings.Do(func() { h.cfg.Log.Warn("a script plays in place of the house's model", "error", err) })
	}
	return answer, err
}

// Chat sets tokens aside before it asks, so that many requests at once cannot overdraw the budget.
func (h *House) Chat(ctx context.Context, messages []llm.Message) (llm.Reply, error) {
	day := time.Now().UTC().Format(time.DateOnly)
	reserved := cmp.Or(h.cfg.AnswerTokens, defaultAnswerTokens)
	for _, message := range messages {
		reserved += int64(len(message.Content) / bytesPerToken)
	}
	if err := h.reserve(ctx, day, reserved); err != nil {
		return llm.Reply{}, err
	}
	reply, err := h.cfg.Model.Chat(ctx, messages)
	// A request that was given up may still be billed, so it keeps what was set aside.
	if err == nil || ctx.Err() == nil {
		h.settle(ctx, day, reply.Usage.Total()-reserved)
	}
	return reply, err
}

func (h *House) reserve(ctx context.Context, day string, tokens int64) error {
	var reserved []string
	err := h.cfg.Store.Write(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`INSERT INTO house_tokens (day, tokens) VALUES ($1, 0) ON CONFLICT DO NOTHING`, day); err != nil {
			return err
		}
		reserved = nil
		return tx.Select(&reserved, `UPDATE house_tokens SET tokens = tokens + $1
			WHERE day = $2 AND tokens + $1 <= $3 RETURNING day`, tokens, day, h.cfg.DailyTokens)
	})
	if err == nil && len(reserved) == 0 {
		return fmt.Errorf("%w until midnight UTC", llm.ErrBudget)
	}
	return err
}

func (h *House) settle(ctx context.Context, day string, change int64) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), settleLimit)
	defer cancel()
	// If this fails, what was set aside stands as the cost.
	_ = h.cfg.Store.Exec(ctx, `UPDATE house_tokens SET tokens = tokens + $1 WHERE day = $2`, change, day)
}
