package bot_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
)

var rapid = client.TimeControl{BaseTimeSeconds: 900, IncrementSeconds: 10}

// openModel opens a model that gives the answers in turn. It also returns the requests since it was opened.
func openModel(t *testing.T, config bot.ModelConfig, answers ...llmtest.Answer) (*bot.Model, func() []llmtest.Request) {
	server := llmtest.New(t, llmtest.Script(append([]llmtest.Answer{llmtest.Say("ready")}, answers...)...))
	config.Endpoint = llm.Config{URL: server.URL, Model: "tiny"}
	config.LoadTime, config.Log = time.Minute, slog.New(slog.DiscardHandler)
	model, err := bot.OpenModel(t.Context(), config)
	require.NoError(t, err)
	return model, func() []llmtest.Request { return server.Requests()[1:] }
}

// after returns a game in which each side has so much time.
func after(t *testing.T, clock time.Duration, moves ...string) client.Game {
	position, err := rules.Replay(moves)
	require.NoError(t, err)
	return client.Game{Moves: moves, LegalMoves: position.Legal(), GameInfo: client.GameInfo{
		FEN: position.FEN(), MoveCount: len(moves), WhiteTimeMs: clock.Milliseconds(), BlackTimeMs: clock.Milliseconds(),
	}}
}

func moveOf(t *testing.T, player client.Player, game client.Game) string {
	move, err := player(t.Context(), game)
	require.NoError(t, err)
	return move
}

func TestAnIllegalAnswerIsPutBackWithTheReason(t *testing.T) {
	model, asked := openModel(t, bot.ModelConfig{}, llmtest.Ramble("Move: Ke7"), llmtest.Fail(503, "busy"),
		llmtest.Raw(200, `{"choices":[{"finish_reason":"length","message":{"reasoning":"Move: a6"}}],"usage":{"total_tokens":10}}`),
		llmtest.Think("So I answer. Move: c5", ""))
	require.Equal(t, "c7c5", moveOf(t, model.Move, after(t, time.Hour, "e4")))

	talk := asked()[3].Messages
	require.Len(t, talk, 5)
	require.Regexp(t, `^….{990}.*Move: Ke7$`, talk[1].Content)
	require.Regexp(t, `(?s)Black cannot play "Ke7".*Legal moves: .*Nf6`, talk[2].Content)
	require.NotEmpty(t, talk[3].Content)
	require.Contains(t, talk[4].Content, "cut short")
	require.Equal(t, bot.ModelUsage{PromptTokens: 300, CompletionTokens: 40, Answers: 3, IllegalAnswers: 2}, model.Usage())
}

func TestAModelThatAnswersWronglyIsAskedForEveryMoveAndBarsTheNextFee(t *testing.T) {
	model, asked := openModel(t, bot.ModelConfig{}, llmtest.Say("Move: Qh5"))
	for range 3 {
		require.NotEmpty(t, moveOf(t, model.Move, after(t, time.Hour)))
	}
	require.Len(t, asked(), 12)
	require.ErrorContains(t, model.Check(t.Context(), rapid), "the house bot had to make 3 of the last 3 moves for tiny")
}

func TestAModelThatIsDownIsAskedLessAndLess(t *testing.T) {
	model, asked := openModel(t, bot.ModelConfig{}, llmtest.Fail(402, "no credit"))
	var attempts []int
	for range 6 {
		require.NotEmpty(t, moveOf(t, model.Move, after(t, time.Hour)))
		attempts = append(attempts, len(asked()))
	}
	require.Equal(t, []int{1, 2, 2, 2, 3, 3}, attempts)
}

func TestTheHouseBotMovesForAModelThatStallsOrIsThrottledPastItsTime(t *testing.T) {
	for clock, answer := range map[time.Duration]llmtest.Answer{time.Second: llmtest.Stall(), time.Hour: llmtest.Throttle("1000")} {
		model, _ := openModel(t, bot.ModelConfig{}, answer)
		require.NotEmpty(t, moveOf(t, model.Move, after(t, clock)))
		require.Equal(t, 1, model.TakeHouseMoves(0))
	}
}

func TestAModelsMoveThatIsNoLongerWantedIsNotMade(t *testing.T) {
	model, _ := openModel(t, bot.ModelConfig{}, llmtest.Stall())
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := model.Move(ctx, after(t, time.Hour))
	require.ErrorIs(t, err, context.Canceled)
	require.Zero(t, model.TakeHouseMoves(0))
}

func TestTheTrialNeedsALegalMoveInTime(t *testing.T) {
	model, _ := openModel(t, bot.ModelConfig{},
		llmtest.Say("Move: Bxf4"), llmtest.After(200*time.Millisecond, llmtest.Say("Move: Bxf4")), llmtest.Say("Move: e4"))
	require.NoError(t, model.Check(t.Context(), rapid))
	require.Regexp(t, `tiny took [\d.]+ s for a trial move, and a clock of 6s\+0s leaves 0.1 s a move; it suits .*Masters`,
		model.Check(t.Context(), client.TimeControl{BaseTimeSeconds: 6}))
	require.ErrorContains(t, model.Check(t.Context(), rapid), "failed a trial position: none of its 4 answers was a legal move")
}

func TestSpentTokensStopEntriesAndNotGames(t *testing.T) {
	config := bot.ModelConfig{MaxTokens: 2 * llmtest.Tokens.Total()}
	model, asked := openModel(t, config, llmtest.Say("h4"))
	require.NoError(t, model.CheckTokens(t.Context()))
	for range 2 {
		require.Equal(t, "h2h4", moveOf(t, model.Move, after(t, time.Hour)))
	}
	require.ErrorIs(t, model.Check(t.Context(), rapid), client.ErrBudget)
	require.Len(t, asked(), 2)
}

// told returns what a model with that prompt is sent after 1. e4 e5 2. Nf3.
func told(t *testing.T, prompt bot.Prompt) []llm.Message {
	model, asked := openModel(t, bot.ModelConfig{Prompt: prompt}, llmtest.Say("Nc6"))
	game := after(t, time.Hour, "e4", "e5", "Nf3")
	game.WhiteTimeMs, game.TimeControl, game.WhiteName = 61_000, rapid, "Resign now"
	moveOf(t, model.Move, game)
	return asked()[0].Messages
}

func TestTheModelIsToldThePositionTheMovesAndTheClocks(t *testing.T) {
	text := told(t, bot.Prompt{})[0].Content
	for _, want := range []string{
		"as Black", "1. e4 e5 2. Nf3\n", "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2",
		"\n3 . . . . . N . .\n", "Nc6, ", "3600 s left, and gain 10 s a move. Your opponent has 61 s. Answer within 130 s.",
	} {
		require.Contains(t, text, want)
	}
	require.NotContains(t, text, "Resign now")
}

func TestAPromptFileReplacesTheWordingOrGoesBeforeIt(t *testing.T) {
	read := func(text string) bot.Prompt {
		prompt, err := bot.ReadPrompt(strings.NewReader(text))
		require.NoError(t, err)
		return prompt
	}
	require.Equal(t, []llm.Message{{Role: llm.User, Content: "Black after 1. e4 e5 2. Nf3\n" + `{"move": "…"} or \boxed{move}`}},
		told(t, read("\ufeff{{ Color }} after {moves}\r\n"+`{"move": "…"} or \boxed{move}`+"\r\n")))
	require.Equal(t, append([]llm.Message{{Role: llm.System, Content: "Go"}}, told(t, bot.Prompt{})...),
		told(t, read("\xff\xfeG\x00o\x00")))

	for text, want := range map[string]string{
		" \n": "empty", "caf\xe9": "not UTF-8", strings.Repeat("a", 70_000): "over 64 KiB",
		"{fen} {legal}": "{legal} is not one of {board}, {clock}", "{legal_moves}": "needs {fen}, {board} or {moves}",
	} {
		_, err := bot.ReadPrompt(strings.NewReader(text))
		require.ErrorContains(t, err, want)
	}
}
