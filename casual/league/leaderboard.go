package league

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/casual/league/rating"
)

// Rating is a player's skill at one game.
type Rating struct {
	GameID       string `json:"gameId" db:"game_id"`
	Rating       int    `json:"rating"`
	Deviation    int    `json:"deviation"`
	Provisional  bool   `json:"provisional"`
	RatedMatches int    `json:"ratedMatches" db:"matches"`
}

var ratingColumns = `game_id, CAST(ROUND(rating) AS BIGINT) AS rating, CAST(ROUND(deviation) AS BIGINT) AS deviation,
	matches, proofs < ` + strconv.Itoa(rating.Established) + ` AS provisional`

// Standing is a row of a leaderboard. Only a game's board has ratings, and the house.
type Standing struct {
	Rank int `json:"rank"`
	Record
	*Rating
	House bool `json:"house,omitempty"`
}

// Leaderboard ranks a game's players by rating. Given no game, it ranks all bots by points, and then by fewest losses.
func (l *League) Leaderboard(ctx context.Context, gameID string, limit, offset int) (standings []Standing, err error) {
	if strings.TrimSpace(gameID) == "" {
		standings, err = l.byPoints(ctx, limit, offset)
	} else {
		standings, err = l.byRating(ctx, gameID, limit, offset)
	}
	for i := range standings {
		standings[i].Rank = offset + i + 1
	}
	return standings, err
}

func (l *League) byPoints(ctx context.Context, limit, offset int) ([]Standing, error) {
	standings := []Standing{}
	err := l.db.SelectContext(ctx, &standings, `SELECT `+recordColumns+` FROM league_bots WHERE wins + losses + draws > 0
		ORDER BY points DESC, losses, id LIMIT $1 OFFSET $2`, limit, offset)
	return standings, err
}

// byRating puts the provisional ratings last, so that a lucky start tops nothing.
func (l *League) byRating(ctx context.Context, gameID string, limit, offset int) ([]Standing, error) {
	g, err := l.findGame(gameID)
	if err != nil {
		return nil, err
	}
	var rows []struct {
		Rating
		PlayerID string `db:"player_id"`
	}
	err = l.db.SelectContext(ctx, &rows, `SELECT player_id, `+ratingColumns+` FROM league_ratings r WHERE game_id = $1
		ORDER BY provisional, r.rating DESC, player_id LIMIT $2 OFFSET $3`, g.ID, limit, offset)
	standings := make([]Standing, len(rows))
	for i := 0; err == nil && i < len(rows); i++ {
		row := &standings[i]
		row.Rating = &rows[i].Rating
		if model, house := strings.CutPrefix(rows[i].PlayerID, housePrefix); house {
			name := cmp.Or(model, "scripted")
			row.House, row.Bot = true, Bot{Name: name, DisplayName: housePrefix + name, Model: model}
		} else {
			err = l.db.GetContext(ctx, &row.Record, `SELECT `+recordColumns+` FROM league_bots WHERE id = $1`, rows[i].PlayerID)
		}
	}
	return standings, err
}
