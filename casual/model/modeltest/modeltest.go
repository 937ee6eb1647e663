// Package modeltest has stand-ins for a language model that plays casual games, for tests.
package modeltest

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/model"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

// These are the model's name, what it writes wherever it has to write something, and what it says before an action.
const (
	Name      = "stand-in"
	Words     = "#~#"
	Reasoning = "The first will do."
)

// FirstLegal replies with the first legal action of a league game, or in the arena speaks once and then defects.
func FirstLegal(messages []llm.Message) string {
	var known struct {
		LegalActions []json.RawMessage
		MustDecide   bool
	}
	_ = json.Unmarshal([]byte(messages[1].Content), &known) // The test fails on the reply.
	action := `{"type":"message","content":"<<FILL>>"}`
	switch {
	case len(known.LegalActions) > 0:
		action = string(known.LegalActions[0])
	case known.MustDecide || strings.Contains(messages[1].Content, Words):
		action = `{"type":"decision","decision":"defect"}`
	}
	return Reasoning + "\n" + strings.ReplaceAll(action, game.Fill, Words)
}

// Serve starts a server that replies with FirstLegal, and returns it with its client.
func Serve(t testing.TB) (*llmtest.Server, *llm.Client) {
	server := llmtest.New(t, func(r llmtest.Request) llmtest.Answer { return llmtest.Say(FirstLegal(r.Messages)) })
	client, err := llm.New(llm.Config{URL: server.URL, Model: Name})
	require.NoError(t, err)
	return server, client
}

// Func is a model with no network, which suits testing/synctest.
type Func func(ctx context.Context, messages []llm.Message) (string, error)

func (f Func) Chat(ctx context.Context, messages []llm.Message) (llm.Reply, error) {
	text, err := f(ctx, messages)
	return llm.Reply{Text: text, Usage: llmtest.Tokens}, err
}

// Stall says nothing until it is given up.
func Stall(ctx context.Context, _ []llm.Message) (string, error) {
	<-ctx.Done()
	return "", context.Cause(ctx)
}

// House makes a model the house's, with a budget that no test spends.
func House(t testing.TB, db *store.Store, chatter model.Chatter) *model.House {
	house, err := model.NewHouse(t.Context(), model.HouseConfig{
		Model: chatter, Name: Name, DailyTokens: 1e9, Store: db, Log: slog.New(slog.NewTextHandler(t.Output(), nil)),
	})
	require.NoError(t, err)
	return house
}
