package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/answer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

const (
	// maxAnswers is how often a model may answer for one move.
	maxAnswers = 4
	// maxQuotedLength is how much of a refused answer is put back, so that a small model's context holds it.
	maxQuotedLength = 1000
	// A request counts as stalled once it has taken so many times as long as the slowest recent answer.
	stallFactor = 4
)

var errNoLegalAnswer = fmt.Errorf("none of its %d answers was a legal move", maxAnswers)

// ModelConfig says which language model plays, and how.
type ModelConfig struct {
	// Endpoint's Budget is not used, as a spent one would stop the model in the middle of a game.
	Endpoint llm.Config
	Prompt   Prompt
	// MaxTokens, if not 0, is the tokens after which the model starts nothing new.
	MaxTokens int64
	// LagMargin is kept on the clock, for the move's way to the gateway.
	LagMargin time.Duration
	// LoadTime is how long the first answer may take.
	LoadTime time.Duration
	Log      *slog.Logger
}

// Model plays by a language model.
type Model struct {
	Fallback

	config ModelConfig
	chat   *llm.Client
	tokens llm.Budget

	answers, illegalAnswers atomic.Int64
	// slowAnswerTime is the time.Duration of the slowest recent answer about a position, and 0 before the first.
	slowAnswerTime atomic.Int64
}

// ModelUsage is what a model has used and answered in this run.
type ModelUsage struct {
	PromptTokens     int64 `json:"promptTokens"`
	CompletionTokens int64 `json:"completionTokens"`
	Answers          int64 `json:"answers"`
	// IllegalAnswers includes those that chose no move.
	IllegalAnswers int64 `json:"illegalAnswers"`
}

// OpenModel asks the model for one word. So a wrong address, name or key is reported now, and a local server loads
// the model off the clock.
func OpenModel(ctx context.Context, config ModelConfig) (m *Model, err error) {
	m = &Model{config: config}
	config.Endpoint.Budget = &m.tokens
	if m.chat, err = llm.New(config.Endpoint); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, config.LoadTime,
		fmt.Errorf("no answer in %s (--load-time waits longer)", config.LoadTime))
	defer cancel()
	notice := time.AfterFunc(5*time.Second, func() { config.Log.Warn("waiting for the model to load", "limit", config.LoadTime) })
	defer notice.Stop()
	if _, err := m.chat.Chat(ctx, []llm.Message{{Role: llm.User, Content: "Answer with the one word: ready"}}); err != nil {
		return nil, err
	}
	return m, nil
}

// Name is the model's name at its server.
func (m *Model) Name() string { return strings.TrimSpace(m.config.Endpoint.Model) }

// Usage returns the counts so far, with the trials.
func (m *Model) Usage() ModelUsage {
	used := m.tokens.Used()
	return ModelUsage{used.Prompt, used.Completion, m.answers.Load(), m.illegalAnswers.Load()}
}

// Move is a client.Player.
func (m *Model) Move(ctx context.Context, game client.Game) (string, error) {
	if m.skip(game) {
		return m.HouseMove(ctx, game)
	}
	clock, _ := clocks(game)
	left := max(clock-m.config.LagMargin, 0)
	move, comment, err := m.choose(ctx, game, min(left/5+increment(game.TimeControl), left/2))
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	// A model that answers wrongly is not hanging, so it is asked for the next move too.
	if !errors.Is(err, errNoLegalAnswer) {
		m.Record(game, err)
	}
	if err != nil {
		m.config.Log.Warn("the house bot moves in place of the model", "game", game.GameID, "cause", err)
		return m.HouseMove(ctx, game)
	}
	client.Comment(ctx, comment)
	return move, nil
}

// choose asks until the model names a legal move, and puts each other answer back to it with the reason.
func (m *Model) choose(ctx context.Context, game client.Game, limit time.Duration) (uci, comment string, err error) {
	position, err := rules.FromFEN(game.FEN)
	if err != nil {
		return "", "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit,
		fmt.Errorf("no move in the %s that it could be given", limit.Round(100*time.Millisecond)))
	defer cancel()
	messages := m.config.Prompt.messages(game)
	for answers := 1; ; answers++ {
		reply, err := m.ask(ctx, messages, limit)
		if err != nil {
			return "", "", err
		}
		m.answers.Add(1)
		move, err := readMove(position, reply)
		if err == nil {
			return move.UCI, ending(reply.Reasoning+" "+answer.Explanation(reply.Text), client.MaxCommentLength), nil
		}
		m.illegalAnswers.Add(1)
		if answers == maxAnswers {
			return "", "", fmt.Errorf("%w (%w)", errNoLegalAnswer, err)
		}
		correction := fmt.Sprintf("That cannot be played: %v.\nLegal moves: %s\nBe brief. %s",
			err, strings.Join(game.LegalMoves, ", "), answerFormat)
		messages = append(messages,
			// Some servers refuse an empty message.
			llm.Message{Role: llm.Assistant, Content: cmp.Or(ending(reply.Text, maxQuotedLength), "…")},
			llm.Message{Role: llm.User, Content: correction})
	}
}

// ask sends a stalled request again, if the move's limit has room for that.
func (m *Model) ask(ctx context.Context, messages []llm.Message, limit time.Duration) (llm.Reply, error) {
	slow := time.Duration(m.slowAnswerTime.Load())
	stallTime := max(stallFactor*slow, limit/4)
	if slow == 0 || stallTime > limit/2 {
		stallTime = 0
	}
	reply, err := m.chat.ChatResending(ctx, messages, stallTime)
	if err == nil {
		// A slow answer is forgotten by degrees, so that one quick recapture does not make the next thought a stall.
		m.slowAnswerTime.Store(int64(max(reply.Took, slow*9/10)))
	}
	return reply, err
}

func readMove(position *rules.Game, reply llm.Reply) (rules.Move, error) {
	text := reply.Text
	if text == "" && !reply.Truncated {
		text = reply.Reasoning // Some servers take a whole answer for reasoning.
	}
	move, err := answer.Move(position, text)
	if err != nil && reply.Truncated {
		return move, errors.New("the answer was cut short by the limit on its length")
	}
	return move, err
}

// ending returns a text on one line. Of a long one it keeps the end, where a model draws its conclusion.
func ending(text string, length int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) <= length {
		return string(letters)
	}
	return "…" + string(letters[len(letters)-length+1:])
}
