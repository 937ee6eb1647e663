package league

import (
	"context"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const winPoints = 7

// These are the outcomes of a match for one seat.
const (
	won       = "win"
	lost      = "loss"
	drawn     = "draw"
	forfeited = "forfeit"
)

const (
	voidView      = `{"phase":"over","phaseInstruction":"The node could not go on with this match, and it counts for nobody."}`
	spoiledView   = `{"phase":"over","phaseInstruction":"A player never played, so the match is void and has no winner."}`
	abandonedView = `{"phase":"over","phaseInstruction":"Every player has left, so the match is over with no winner."}`
)

type result struct {
	outcome, view string
	points        int
}

// results works out how the match ends, for a spectator and for each seat.
func (m *match) results() (status, view string, results []result) {
	status = finished
	var noShows []int
	if !m.broken && len(m.table.Turn().Players) == 0 {
		noShows = spoilers(m.table, len(m.seats))
	}
	switch {
	case m.broken:
		status, view = void, voidView
	case len(noShows) > 0:
		status, view = void, spoiledView
	case len(m.table.Turn().Players) > 0:
		status, view = abandoned, abandonedView
	default:
		view = string(m.table.View(game.Spectator))
	}
	for _, s := range m.seats {
		r := result{outcome: void, view: view}
		if status == finished {
			r.view = string(m.table.View(s.Player))
		}
		switch {
		case slices.Contains(noShows, s.Player):
			r.outcome = forfeited
		case status == void:
		case slices.Contains(m.table.Winners(), s.Player) && !s.Lapsed:
			r.outcome = won
			if m.Ranked && !s.house() {
				r.points = winPoints
			}
		case s.gone():
			r.outcome = forfeited
		case len(m.table.Winners()) == 0:
			r.outcome = drawn
		default:
			r.outcome = lost
		}
		results = append(results, r)
	}
	return status, view, results
}

// end stores the result with the points and the ratings, which frees the bots, and only then tells them.
func (m *match) end(ctx context.Context) error {
	if err := m.creditModel(context.WithoutCancel(ctx)); err != nil {
		return err
	}
	l, now := m.league, time.Now().UnixMilli()
	status, view, results := m.results()
	step := m.Step
	if !m.broken {
		step = m.table.Step()
	}
	err := l.db.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
		// Only the write that finds the match live awards anything.
		var ended []string
		err := tx.Select(&ended, `UPDATE league_matches SET status = $1, step = $2, ended_at_ms = $3, last_view = $4
			WHERE id = $5 AND status = 'live' RETURNING id`, status, step, now, view, m.ID)
		if len(ended) == 0 {
			return err
		}
		for i := 0; err == nil && i < len(results); i++ {
			err = m.seats[i].award(tx, results[i], now)
		}
		if err == nil && m.Ranked {
			err = l.rate(tx, m.ID)
		}
		return err
	})
	if err != nil {
		return err
	}
	m.Status, m.Step, m.EndedAtMs, m.LastView = status, step, now, view
	for i, s := range m.seats {
		s.Outcome, s.Points, s.LastView = results[i].outcome, results[i].points, results[i].view
	}
	m.summarize()
	m.timer.Reset(0) // The match's job ends.
	m.news.Fire()
	return nil
}

var tallies = map[string]string{
	won: `wins = wins + 1, current_streak = current_streak + 1,
		best_streak = CASE WHEN best_streak > current_streak THEN best_streak ELSE current_streak + 1 END`,
	lost:      `losses = losses + 1, current_streak = 0`,
	forfeited: `losses = losses + 1, current_streak = 0`,
	drawn:     `draws = draws + 1, current_streak = 0`,
}

func (s *seat) award(tx *store.Tx, r result, now int64) error {
	_, err := tx.Exec(`UPDATE league_seats SET outcome = $1, points = $2, last_view = $3, ended_at_ms = $4, house_model = $5,
		held = held AND redemptions = 0, invite_url = '', turn_url = '', turn_secret = ''
		WHERE match_id = $6 AND player = $7`, r.outcome, r.points, r.view, now, s.HouseModel, s.MatchID, s.Player)
	if err == nil && s.match.Ranked && r.outcome != void {
		_, err = tx.Exec(`UPDATE league_bots SET points = points + $1, `+tallies[r.outcome]+` WHERE id = $2`, r.points, s.BotID)
	}
	return err
}

func (m *match) winners() []int {
	winners := []int{}
	for _, s := range m.seats {
		if s.Outcome == won {
			winners = append(winners, s.Player)
		}
	}
	return winners
}
