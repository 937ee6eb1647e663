package league

import (
	"context"
	"fmt"
)

// maxRecent is how many of the latest matches come with the queues, and with a bot's record.
const maxRecent = 20

// MatchList is a page of matches, and how many there are on all pages.
type MatchList struct {
	Matches []*Summary `json:"matches"`
	Total   int        `json:"total"`
}

// LiveMatches lists the matches under way, the newest first.
func (l *League) LiveMatches(ctx context.Context, limit, offset int) (MatchList, error) {
	return l.listMatches(ctx, `league_matches WHERE status = 'live'`, `created_at_ms DESC`, limit, offset)
}

// EndedMatches lists the matches that are over, the last to end first.
func (l *League) EndedMatches(ctx context.Context, limit, offset int) (MatchList, error) {
	return l.listMatches(ctx, `league_matches WHERE status <> 'live'`, `ended_at_ms DESC`, limit, offset)
}

// MatchesOf lists a bot's matches: any under way, and then the last to end first. It takes an id or a display name.
func (l *League) MatchesOf(ctx context.Context, bot string, limit, offset int) (MatchList, error) {
	record, err := l.findRecord(ctx, bot)
	if err != nil {
		return MatchList{}, err
	}
	return l.listMatches(ctx, `(SELECT match_id AS id, ended_at_ms FROM league_seats WHERE bot_id = $1) AS seats`,
		`ended_at_ms > 0, ended_at_ms DESC`, limit, offset, record.ID)
}

func (l *League) listMatches(ctx context.Context, from, order string, limit, offset int, args ...any) (MatchList, error) {
	var list MatchList
	if err := l.db.GetContext(ctx, &list.Total, `SELECT COUNT(*) FROM `+from, args...); err != nil {
		return list, err
	}
	var ids []string
	query := fmt.Sprintf(`SELECT id FROM %s ORDER BY %s, id DESC LIMIT %d OFFSET %d`, from, order, limit, offset)
	err := l.db.SelectContext(ctx, &ids, query, args...)
	if err == nil {
		list.Matches, err = l.summaries(ctx, ids)
	}
	return list, err
}

// recentMatches is the first page of EndedMatches without the count, since the queues are polled.
func (l *League) recentMatches(ctx context.Context) ([]*Summary, error) {
	var ids []string
	err := l.db.SelectContext(ctx, &ids, `SELECT id FROM league_matches WHERE status <> 'live'
		ORDER BY ended_at_ms DESC, id DESC LIMIT $1`, maxRecent)
	if err != nil {
		return nil, err
	}
	return l.summaries(ctx, ids)
}
