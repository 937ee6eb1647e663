package league_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/game/gametest"
	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/games/prompts"
	"github.com/chessbots-node/chessbots/casual/games/worlddomination"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const junkWord = "zxqv"

// junk fills in word salad, draws a dot, and otherwise takes the first example.
func junk(table *game.Table, seat int, rng *rand.Rand) game.Action {
	salad := fmt.Sprintf("%s wobble %c%c spoon gravel", junkWord, 'a'+rng.IntN(26), 'a'+rng.IntN(26))
	filled := strings.ReplaceAll(string(game.JSON(table.Legal(seat)[0])), game.Fill, salad)
	for _, action := range []string{`{"type":"draw","drawing":["."]}`, filled} {
		if _, err := table.Prepare(seat, []byte(action)); err == nil {
			return action
		}
	}
	return table.Examples(seat)[0]
}

// judge stands in for a language model. It is the scripted house, except that it knows salad and the examples' text:
// it votes for no such answer in Prompts, and against whoever speaks salad in Spy Hunt.
func judge(g *game.Game) gametest.Player {
	return func(table *game.Table, seat int, rng *rand.Rand) game.Action {
		var view struct {
			Phase      string
			Transcript []struct {
				PlayerID int
				Text     string
			}
			Answers []struct {
				ID    int `json:"answerId"`
				Text  string
				Yours bool
			}
		}
		if err := json.Unmarshal(table.View(seat), &view); err != nil {
			panic(err)
		}
		for _, line := range view.Transcript {
			if view.Phase == "vote" && strings.Contains(line.Text, junkWord) {
				return object{"type": "vote", "target": line.PlayerID}
			}
		}
		for _, answer := range view.Answers {
			if !answer.Yours && !strings.Contains(answer.Text, junkWord) && answer.Text != "a nervous llama" {
				return object{"type": "vote", "answerId": answer.ID}
			}
		}
		return gametest.House(g)(table, seat, rng)
	}
}

// storeSeededMatch plays a bot against the house and stores the result unrated, since a league's own seeds are secret.
func storeSeededMatch(s *server, g *game.Game, seed int, botID string, bot gametest.Player, model string) (won bool) {
	house := gametest.House(g)
	if model != "" {
		house = judge(g)
	}
	players, own := slices.Repeat([]gametest.Player{house}, g.MinPlayers), seed%g.MinPlayers
	players[own] = bot
	winners := gametest.Play(s.T, g, seed, players...).Winners()
	require.NoError(s.T, s.Config.Store.Write(s.T.Context(), func(tx *store.Tx) error {
		_, err := tx.Exec(`INSERT INTO league_matches (id, game_id, game_version, seed, secret_seed, ranked,
			created_at_ms, invite_by_ms, updated_at_ms, status, ended_at_ms)
			VALUES ($1, $2, 1, 0, '', TRUE, 0, 0, 0, 'finished', $3)`, fmt.Sprint(seed), g.ID, seed)
		for seat := 0; err == nil && seat < len(players); seat++ {
			outcome, id, houseModel := "loss", "", model
			if len(winners) == 0 {
				outcome = "draw"
			} else if slices.Contains(winners, seat) {
				outcome = "win"
			}
			if seat == own {
				id, houseModel = botID, ""
			}
			_, err = tx.Exec(`INSERT INTO league_seats
				(match_id, player, bot_id, display_name, held, invite_url, turn_url, turn_secret, outcome, house_model)
				VALUES ($1, $2, $3, '', FALSE, '', '', '', $4, $5)`, fmt.Sprint(seed), seat, id, outcome, houseModel)
		}
		return err
	}))
	return slices.Contains(winners, own)
}

// junkRun gives a new league so many matches of one bot against the house, and returns the board and the bot's wins.
func junkRun(t *testing.T, g *game.Game, run, matches int, bot gametest.Player, model string) ([]league.Standing, int) {
	s := leaguetest.InProcess(t, games.All())
	defer s.Stop()
	id, wins := s.Register("junk").ID, 0
	for i := range matches {
		if storeSeededMatch(s, g, 1+run*matches+i, id, bot, model) {
			wins++
		}
	}
	s.Restart()
	return board(s, g.ID), wins
}

func TestLongJunkNeverEndsRatedAboveTheHouse(t *testing.T) {
	testenv.Long(t)
	const runs, matches = 5, 30
	for _, g := range games.All() {
		for name, bot := range map[string]gametest.Player{"random": gametest.Random, "junk": junk} {
			t.Run(g.ID+"/"+name, func(t *testing.T) {
				t.Parallel()
				model, house := "", "house:scripted"
				for run := range runs {
					if g.OfWords {
						rows, wins := junkRun(t, g, run, matches, bot, "")
						require.Empty(t, rows, "the scripted house cannot judge this game")
						t.Logf("%d wins of %d against the scripted house, and no rating", wins, matches)
						model, house = "stand-in", "house:stand-in"
					}
					rows, wins := junkRun(t, g, run, matches, bot, model)
					require.Len(t, rows, 2)
					t.Logf("%d wins of %d: %s %d, %s %d", wins, matches,
						rows[0].Name, rows[0].Rating.Rating, rows[1].Name, rows[1].Rating.Rating)
					assert.Equal(t, house, rows[0].DisplayName)
					assert.Greater(t, rows[0].Rating.Rating, rows[1].Rating.Rating)
				}
			})
		}
	}
}

func TestWordSaladThatBeatsTheScriptedHouseHasNoRating(t *testing.T) {
	t.Parallel()
	rows, wins := junkRun(t, prompts.Game(), 0, 10, junk, "")
	require.Positive(t, wins)
	require.Empty(t, rows)

	rows, _ = junkRun(t, prompts.Game(), 0, 10, junk, "big-1")
	require.Equal(t, []string{"house:big-1", "big-1", "guest:junk"},
		[]string{rows[0].DisplayName, rows[0].Model, rows[1].DisplayName})
}

func TestJunkDoesNotStartAboveAHouseThatStrongBotsHaveBeatenDown(t *testing.T) {
	inLeague(t, func(t *testing.T, s *server) {
		g, id := worlddomination.Game(), s.Register("junk").ID
		require.NoError(t, s.Config.Store.Exec(t.Context(), `INSERT INTO league_ratings
			(game_id, player_id, rating, deviation, matches, proofs) VALUES ($1, 'house:', 300, 90, 500, 500)`, g.ID))
		require.False(t, storeSeededMatch(s, g, 1, id, junk, ""))
		s.Restart()
		rows := board(s, g.ID)
		require.True(t, rows[0].House)
		require.Less(t, rows[1].Rating.Rating, 300)
	})
}
