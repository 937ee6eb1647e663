package league_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/games"
	"github.com/chessbots-node/chessbots/casual/league/leaguetest"
	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/casual/model/modeltest"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
)

const promptsGame = "prompts_against_humanity"

func withHouseModel(chatter model.Chatter) func(*server) {
	return func(s *server) {
		s.Config.Store = storetest.Open(s.T)
		s.Config.HouseBots, s.Config.HouseAfter = true, time.Millisecond
		s.Config.HouseModel = modeltest.House(s.T, s.Config.Store, chatter)
	}
}

func alone(s *server, gameID string) *leaguetest.Bot {
	return leaguetest.Seat(s.Queue(gameID, 1)...)[0]
}

// houseTurns counts the house's turns in a finished match, those that the model played, and the model's seats.
func houseTurns(bot *leaguetest.Bot) (turns, byModel, modelSeats int) {
	log := bot.Read("log?limit=1000")
	for i := range log.Get("log").([]any) {
		if log.Int(fmt.Sprintf("log.%d.playerId", i)) != bot.Player {
			turns++
		}
	}
	return turns, strings.Count(log.Body, `"byModel":true`), strings.Count(log.Body, `"model":"`+modeltest.Name)
}

func TestAModelPlaysTheHouseThroughEachGameOfWords(t *testing.T) {
	t.Parallel()
	standIn, client := modeltest.Serve(t)
	s := leaguetest.Listen(t, games.All(), withHouseModel(client))
	require.Contains(t, s.OK("GET /v1/skill.md", "", nil).Body, "A language model plays the house")
	for _, g := range games.All() {
		if !g.OfWords {
			continue
		}
		bot := alone(s, g.ID)
		bot.PlayOut()
		turns, byModel, modelSeats := houseTurns(bot)
		require.Equal(t, []int{turns, g.MinPlayers - 1}, []int{byModel, modelSeats}, g.ID)
		require.Contains(t, bot.Read("log").Body, modeltest.Reasoning)
		asked := len(standIn.Requests())
		bot.Read("replay")
		require.Len(t, standIn.Requests(), asked)
	}
	for _, request := range standIn.Requests() {
		instruction, known := request.Messages[0].Content, request.Messages[1].Content
		require.NotContains(t, instruction, modeltest.Words, "a player's text reached the instruction")
		if strings.Contains(known, `"isSpy":true`) {
			require.NotRegexp(t, `"role"|The location is the`, instruction+known)
		}
	}
	asked := len(standIn.Requests())
	alone(s, clawArena).PlayOut()
	require.Len(t, standIn.Requests(), asked, "only the games of words cost tokens")
}

func TestAScriptStandsInForTheHousesModel(t *testing.T) {
	for name, chat := range map[string]modeltest.Func{
		"stalled": modeltest.Stall,
		"down":    func(context.Context, []llm.Message) (string, error) { return "", errors.New("down") },
		"junk": func(context.Context, []llm.Message) (string, error) {
			return `{"type":"submit","text":"` + strings.Repeat("ha", 100) + `"}`, nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			inLeague(t, func(t *testing.T, s *server) {
				bot, began := alone(s, promptsGame), time.Now()
				alone(s, clawArena).PlayOut()
				require.Less(t, time.Since(began), 10*time.Second, "another match was held up")
				bot.PlayOut()
				require.Less(t, time.Since(began), 70*time.Second, "the model was waited for more than twice")
				turns, byModel, modelSeats := houseTurns(bot)
				require.Equal(t, []int{20, 0, 0}, []int{turns, byModel, modelSeats})
			}, withHouseModel(chat))
		})
	}
}

func TestASeatIsTheModelsOnlyIfItPlayedThreeTurnsInFour(t *testing.T) {
	// Each of the two house seats has ten turns, and the model fails in the votes of so many rounds.
	for failures, seats := range map[int]int{2: 2, 3: 0} {
		t.Run(fmt.Sprint(failures), func(t *testing.T) {
			var answers atomic.Int64
			inLeague(t, func(t *testing.T, s *server) {
				bot := alone(s, promptsGame)
				for range 7 {
					pass(time.Second)
					draft(bot)
				}
				pass(time.Second)
				s.Restart()
				bot.PlayOut()
				_, byModel, modelSeats := houseTurns(bot)
				require.Equal(t, []int{20 - 2*failures, seats}, []int{byModel, modelSeats})
				require.EqualValues(t, byModel, answers.Load(), "the restart asked the model again")
			}, withHouseModel(modeltest.Func(func(_ context.Context, messages []llm.Message) (string, error) {
				reply := modeltest.FirstLegal(messages)
				for round := 1; round <= failures; round++ {
					if strings.Contains(reply, "vote") && strings.Contains(messages[1].Content, fmt.Sprintf(`"round":%d`, round)) {
						return "", errors.New("down")
					}
				}
				answers.Add(1)
				return reply, nil
			})))
		})
	}
}
