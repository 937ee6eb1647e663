package model

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/games/chess"
	"github.com/chessbots-node/chessbots/casual/games/prompts"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
	"github.com/chessbots-node/chessbots/internal/platform/store/storetest"
)

func TestTheActionIsTheLastInAReply(t *testing.T) {
	const e4 = `{"type":"move","move":"e4"}`
	for reply, expected := range map[string][2]string{
		e4:                                      {"", e4},
		"The centre.\n```json\n" + e4 + "\n```": {"The centre.", e4},
		`Not {"type":"resign"} but ` + e4:       {`Not {"type":"resign"} but`, e4},
		e4 + ` as {"eval":1} says {`:            {"", e4},
		`{"action":` + e4 + `}`:                 {`{"action":`, e4},
		"e4":                                    {"", `"e4"`},
	} {
		before, action := lastAction(reply)
		require.Equal(t, expected, [2]string{before, string(action)}, reply)
	}
}

func TestAModelIsToldWhyItsActionIsRefused(t *testing.T) {
	server := llmtest.New(t, llmtest.Script(llmtest.Say("e5"), llmtest.Think("Oh.", "e4"), llmtest.Say("Pass.")))
	client, err := llm.New(llm.Config{URL: server.URL, Model: "m"})
	require.NoError(t, err)
	turn := TurnAt(game.NewTable(chess.Game(), 2, game.Seed{}), 0)
	answer, err := Play(t.Context(), client, turn)
	require.NoError(t, err)
	require.Equal(t, Answer{[]byte(`"e4"`), "Oh."}, answer)
	require.Contains(t, server.Requests()[1].Last(), "That is refused")

	_, err = Play(t.Context(), client, turn)
	require.ErrorIs(t, err, ErrNoAction)
	require.Len(t, server.Requests(), 2+attempts)
}

func TestAModelCannotBeTalkedIntoResigningAGameOfWords(t *testing.T) {
	turn := TurnAt(game.NewTable(prompts.Game(), 3, game.Seed{}), 0)
	require.ErrorContains(t, turn.Check([]byte(`{"type":"resign"}`)), "may not resign")
}

// meter takes a second over each answer, which costs 1,000 tokens.
type meter struct {
	answers atomic.Int64
	err     error
}

func (m *meter) Chat(context.Context, []llm.Message) (llm.Reply, error) {
	time.Sleep(time.Second)
	if m.err != nil {
		return llm.Reply{}, m.err
	}
	m.answers.Add(1)
	return llm.Reply{Usage: llm.Usage{Prompt: 300, Completion: 700}}, nil
}

func TestTheDailyBudgetHolds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m, db := new(meter), storetest.Open(t)
		open := func() *House {
			house, err := NewHouse(t.Context(), HouseConfig{
				Model: m, DailyTokens: 10_000, AnswerTokens: 900, Store: db, Log: slog.New(slog.DiscardHandler),
			})
			require.NoError(t, err)
			return house
		}
		flood := func(house *House) int64 {
			var asking sync.WaitGroup
			for range 30 {
				asking.Go(func() { _, _ = house.Chat(t.Context(), []llm.Message{{Content: strings.Repeat("x", 300)}}) })
			}
			asking.Wait()
			return m.answers.Swap(0)
		}
		m.err = errors.New("down")
		flood(open())
		m.err = nil
		require.EqualValues(t, 5, flood(open().Unranked()), "refusals cost nothing, and unranked play gets half")
		require.EqualValues(t, 5, flood(open()))
		require.Zero(t, flood(open()), "a restart or another node brings no new tokens")
		time.Sleep(24 * time.Hour)
		require.EqualValues(t, 10, flood(open()))
	})
}
