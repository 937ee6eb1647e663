package league

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"
)

const maxRecent = 20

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
}

func (m *match) summarize() {
	seed, _ := hex.DecodeString(m.SecretSeed) // It was stored as hex.
	hash := sha256.Sum256(seed)
	summary := &Summary{
		MatchID: m.ID, GameID: m.GameID, GameVersion: m.GameVersion, Seed: m.Seed, SeedHash: hex.EncodeToString(hash[:]),
		Ranked: m.Ranked, Status: m.Status, Step: m.Step, Terminal: m.Status != live, Winners: m.winners(),
		CreatedAtMs: m.CreatedAtMs, UpdatedAtMs: cmp.Or(m.EndedAtMs, time.Now().UnixMilli()),
	}
	if summary.Terminal {
		summary.SecretSeed = m.SecretSeed
	}
	for _, s := range m.seats {
		summary.Players = append(summary.Players, Player{s.Player, s.BotID, s.DisplayName, s.house(), s.gone() || s.Outcome == forfeited})
	}
	m.summary.Store(summary)
}

// Match describes any match.
func (l *League) Match(ctx context.Context, id string) (Summary, error) {
	m, err := l.findMatch(ctx, id)
	if err != nil {
		return Summary{}, err
	}
	return *m.summary.Load(), nil
}

// LiveMatches lists the matches under way, the newest first.
func (l *League) LiveMatches() []*Summary {
	summaries := []*Summary{}
	for _, m := range l.matches.Range {
		summaries = append(summaries, m.(*match).summary.Load())
	}
	slices.SortFunc(summaries, func(a, b *Summary) int { return cmp.Compare(b.CreatedAtMs, a.CreatedAtMs) })
	return summaries
}

func (l *League) recentMatches(ctx context.Context) ([]Summary, error) {
	var ids []string
	if err := l.db.SelectContext(ctx, &ids, `SELECT id FROM league_matches ORDER BY created_at_ms DESC LIMIT $1`, maxRecent); err != nil {
		return nil, err
	}
	summaries := []Summary{}
	for _, id := range ids {
		// One that is stored and not yet open is left out.
		if summary, err := l.Match(ctx, id); err == nil {
			summaries = append(summaries, summary)
		}
	}
	return summaries, nil
}
