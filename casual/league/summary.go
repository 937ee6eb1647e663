package league

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/jmoiron/sqlx"

	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// Summary is what anyone may know of a match.
type Summary struct {
	MatchID     string `json:"matchId"`
	GameID      string `json:"gameId"`
	GameVersion int    `json:"gameVersion"`
	// Seed decides nothing. SecretSeed does, and is withheld until the end; SeedHash commits to it.
	Seed        int64    `json:"seed"`
	SeedHash    string   `json:"seedHash"`
	SecretSeed  string   `json:"secretSeed,omitempty"`
	Ranked      bool     `json:"ranked"`
	Status      string   `json:"status"`
	Step        int      `json:"step"`
	Terminal    bool     `json:"terminal"`
	Winners     []int    `json:"winners"`
	Players     []Player `json:"players"`
	CreatedAtMs int64    `json:"createdAtMs"`
	UpdatedAtMs int64    `json:"updatedAtMs"`
}

// Player is a seat.
type Player struct {
	PlayerID    int    `json:"playerId"`
	BotID       string `json:"botId,omitempty"`
	DisplayName string `json:"displayName"`
	House       bool   `json:"house"`
	Forfeited   bool   `json:"forfeited"`
	// Model is the language model that plays a house seat, if one does.
	Model string `json:"model,omitempty"`
}

func (m *match) summarize() {
	seed, _ := hex.DecodeString(m.SecretSeed) // It was stored as hex.
	hash := sha256.Sum256(seed)
	summary := &Summary{
		MatchID: m.ID, GameID: m.GameID, GameVersion: m.GameVersion, Seed: m.Seed, SeedHash: hex.EncodeToString(hash[:]),
		Ranked: m.Ranked, Status: m.Status, Step: m.Step, Terminal: m.Status != live, Winners: m.winners(),
		CreatedAtMs: m.CreatedAtMs, UpdatedAtMs: cmp.Or(m.EndedAtMs, m.UpdatedAtMs),
	}
	if summary.Terminal {
		summary.SecretSeed = m.SecretSeed
	}
	for _, s := range m.seats {
		left := s.gone() || s.Outcome == forfeited
		summary.Players = append(summary.Players, Player{s.Player, s.BotID, s.DisplayName, s.house(), left, s.HouseModel})
	}
	m.summary.Store(summary)
}

func (m *match) describe(context.Context, none) (Summary, error) { return *m.summary.Load(), nil }

// Match describes any match.
func (l *League) Match(ctx context.Context, id string) (Summary, error) {
	return l.calls.summary(ctx, id, none{})
}

// summaries describes this node's matches from memory and the rest from the store, so a list waits for no other node.
func (l *League) summaries(ctx context.Context, ids []string) ([]*Summary, error) {
	summaries, others := make([]*Summary, len(ids)), []string{}
	for i, id := range ids {
		if m := l.held(id); m != nil && l.cfg.Cluster.InTouch() {
			summaries[i] = m.summary.Load()
		} else {
			others = append(others, id)
		}
	}
	if len(others) == 0 {
		return summaries, nil
	}
	read, err := l.readOutlines(ctx, others)
	if err != nil {
		return nil, err
	}
	for i, id := range ids {
		if m := read[id]; m != nil {
			m.summarize()
			summaries[i] = m.summary.Load()
		}
	}
	return summaries, nil
}

// readOutlines reads matches, by id, without their views.
func (l *League) readOutlines(ctx context.Context, ids []string) (map[string]*match, error) {
	var matches []*match
	var seats []*seat
	err := l.db.View(ctx, func(db store.Reader) error {
		among := func(dest any, query string) error {
			query, args, err := sqlx.In(query, ids)
			if err != nil {
				return err
			}
			return db.SelectContext(ctx, dest, sqlx.Rebind(sqlx.DOLLAR, query), args...)
		}
		if err := among(&matches, `SELECT id, game_id, game_version, seed, secret_seed, ranked,
			created_at_ms, updated_at_ms, status, step, ended_at_ms FROM league_matches WHERE id IN (?)`); err != nil {
			return err
		}
		return among(&seats, `SELECT match_id, player, bot_id, display_name, house_model, held, lapsed, outcome
			FROM league_seats WHERE match_id IN (?) ORDER BY player`)
	})
	if err != nil {
		return nil, err
	}
	byID := make(map[string]*match, len(matches))
	for _, m := range matches {
		byID[m.ID] = m
	}
	for _, s := range seats {
		s.match = byID[s.MatchID]
		s.match.seats = append(s.match.seats, s)
	}
	return byID, nil
}
