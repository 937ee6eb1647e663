package league

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/casual/league/rating"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const (
	// housePrefix starts the id of a house in the ratings. Its model follows, or nothing for the scripted one.
	housePrefix = "house:"
	// maxDailyMeetings is how many matches of the same two bots are rated in a day, so that one cannot farm the other.
	maxDailyMeetings = 10
	// backlogBatch is how many old matches one write rates.
	backlogBatch = 100
)

var ratedResults = map[string]rating.Result{
	won: rating.Won, drawn: rating.Drew, lost: rating.Lost, forfeited: rating.Lost, void: rating.Excused,
}

// rateBacklog rates the matches that ended before there were ratings, the oldest first. Nodes may do so together.
func (l *League) rateBacklog(ctx context.Context) error {
	for {
		var ids []string
		err := l.db.SelectContext(ctx, &ids, `SELECT id FROM league_matches WHERE ranked AND NOT rated AND status <> 'live'
			ORDER BY ended_at_ms, id LIMIT $1`, backlogBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = l.db.Write(ctx, func(tx *store.Tx) (err error) {
			for i := 0; err == nil && i < len(ids); i++ {
				err = l.rate(tx, ids[i])
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

// rate applies the stored result of a ranked match to the ratings, unless that has been done.
func (l *League) rate(tx *store.Tx, matchID string) error {
	if _, err := tx.Exec(`UPDATE league_rating_lock SET id = id`); err != nil {
		return err
	}
	var m match
	err := tx.Get(&m, `UPDATE league_matches SET rated = TRUE WHERE id = $1 AND NOT rated
		RETURNING game_id, ended_at_ms`, matchID)
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	if err != nil {
		return err
	}
	err = tx.Select(&m.seats, `SELECT bot_id, house_model, lapsed, outcome FROM league_seats
		WHERE match_id = $1 ORDER BY player`, matchID)
	if err != nil {
		return err
	}
	// The scripted house's votes and guesses decide between the other seats too, so such a match measures nobody.
	g := l.game(m.GameID)
	if g == nil || g.OfWords && slices.ContainsFunc(m.seats, (*seat).scripted) {
		return nil
	}
	return m.updateRatings(tx)
}

func (s *seat) scripted() bool { return s.house() && s.HouseModel == "" }

func (s *seat) ratedAs() string {
	if s.house() {
		return housePrefix + s.HouseModel
	}
	return s.BotID
}

func (m *match) updateRatings(tx *store.Tx) error {
	players := map[string]*rating.Player{}
	var seats []rating.Seat
	for _, s := range m.seats {
		id := s.ratedAs()
		if players[id] == nil {
			players[id] = rating.NewPlayer(s.house())
			err := tx.Get(players[id], `SELECT rating, deviation, matches, proofs FROM league_ratings
				WHERE player_id = $1 AND game_id = $2`, id, m.GameID)
			if err != nil && !errors.Is(err, sql.ErrNoRows) {
				return err
			}
		}
		seats = append(seats, rating.Seat{Player: players[id], Result: ratedResults[s.Outcome], Absent: s.Lapsed})
	}
	familiar, err := m.countMeetings(tx, players)
	if err != nil {
		return err
	}
	var weakestHouse float64
	err = tx.Get(&weakestHouse, `SELECT COALESCE(MIN(rating), $1) FROM league_ratings
		WHERE game_id = $2 AND player_id LIKE 'house:%'`, rating.Start, m.GameID)
	if err != nil {
		return err
	}
	rating.Rate(seats, weakestHouse, func(a, b *rating.Player) bool { return familiar[pairing{a, b}] })
	for id, p := range players {
		if p.Matches == 0 {
			continue
		}
		_, err := tx.Exec(`INSERT INTO league_ratings (game_id, player_id, rating, deviation, matches, proofs)
			VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player_id, game_id) DO UPDATE
			SET rating = excluded.rating, deviation = excluded.deviation, matches = excluded.matches, proofs = excluded.proofs`,
			m.GameID, id, p.Rating, p.Deviation, p.Matches, p.Proofs)
		if err != nil {
			return err
		}
	}
	return nil
}

type pairing [2]*rating.Player

// countMeetings adds the match to the day's count of each two bots in it, and returns those that are past the limit.
func (m *match) countMeetings(tx *store.Tx, players map[string]*rating.Player) (map[pairing]bool, error) {
	familiar, day := map[pairing]bool{}, m.EndedAtMs/(24*time.Hour).Milliseconds()
	for firstID, first := range players {
		for secondID, second := range players {
			if firstID >= secondID || first.House || second.House {
				continue
			}
			var meetings int
			err := tx.Get(&meetings, `INSERT INTO league_meetings (game_id, first_id, second_id, day, matches)
				VALUES ($1, $2, $3, $4, 1) ON CONFLICT (game_id, first_id, second_id) DO UPDATE SET day = excluded.day,
				matches = CASE WHEN league_meetings.day = excluded.day THEN league_meetings.matches + 1 ELSE 1 END
				RETURNING matches`, m.GameID, firstID, secondID, day)
			if err != nil {
				return nil, err
			}
			familiar[pairing{first, second}] = meetings > maxDailyMeetings
			familiar[pairing{second, first}] = meetings > maxDailyMeetings
		}
	}
	return familiar, nil
}
