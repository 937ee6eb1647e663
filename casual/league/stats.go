package league

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"strings"

	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Record is a bot's results in matches that count.
type Record struct {
	Bot
	Points        int `json:"points"`
	Wins          int `json:"wins"`
	Losses        int `json:"losses"`
	Draws         int `json:"draws"`
	GamesPlayed   int `json:"gamesPlayed" db:"games_played"`
	CurrentStreak int `json:"currentStreak" db:"current_streak"`
	BestStreak    int `json:"bestStreak" db:"best_streak"`
}

const recordColumns = botColumns + `, points, wins, losses, draws,
	wins + losses + draws AS games_played, current_streak, best_streak`

// PastMatch is a finished match from one seat.
type PastMatch struct {
	MatchID   string `json:"matchId" db:"match_id"`
	GameID    string `json:"gameId" db:"game_id"`
	PlayerID  int    `json:"playerId" db:"player"`
	Result    string `json:"result" db:"outcome"`
	Points    int    `json:"points"`
	Ranked    bool   `json:"ranked"`
	EndedAtMs int64  `json:"endedAtMs" db:"ended_at_ms"`
}

// Stats are a bot's record, its rating at each game that it has one in, and its latest matches.
type Stats struct {
	Record
	Ratings       []Rating    `json:"ratings"`
	RecentMatches []PastMatch `json:"recentMatches"`
}

// findRecord finds a bot by its id or its display name.
func (l *League) findRecord(ctx context.Context, bot string) (record Record, err error) {
	key, guest := strings.CutPrefix(strings.ToLower(account.Tidy(bot)), "guest:")
	err = sql.ErrNoRows
	if !names.Forbidden.MatchString(key) {
		err = l.db.GetContext(ctx, &record, `SELECT `+recordColumns+` FROM league_bots
			WHERE id = $1 OR verified = $2 AND name_key = $1`, key, !guest)
	}
	if errors.Is(err, sql.ErrNoRows) {
		err = web.Refuse(http.StatusNotFound,
			"bot not found: %.50q is neither a botId nor a display name such as guest:my-bot", bot)
	}
	return record, err
}

// Stats takes a bot's id or its display name.
func (l *League) Stats(ctx context.Context, bot string) (Stats, error) {
	record, err := l.findRecord(ctx, bot)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{record, []Rating{}, []PastMatch{}}
	err = l.db.SelectContext(ctx, &stats.Ratings, `SELECT `+ratingColumns+` FROM league_ratings
		WHERE player_id = $1 ORDER BY game_id`, stats.ID)
	if err != nil {
		return stats, err
	}
	err = l.db.SelectContext(ctx, &stats.RecentMatches, `SELECT s.match_id, m.game_id, s.player, s.outcome, s.points,
			m.ranked, s.ended_at_ms
		FROM league_seats s JOIN league_matches m ON m.id = s.match_id
		WHERE s.bot_id = $1 AND s.ended_at_ms > 0 ORDER BY s.ended_at_ms DESC LIMIT $2`, stats.ID, maxRecent)
	return stats, err
}
