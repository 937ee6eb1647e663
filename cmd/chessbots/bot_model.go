package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

type modelFlags struct {
	LLM            string `name:"llm" placeholder:"URL" help:"OpenAI-compatible endpoint. Its key is read from CHESSBOTS_LLM_KEY."`
	Model          string `placeholder:"NAME" help:"The model's name at that endpoint."`
	Prompt         string `type:"path" placeholder:"FILE" help:"Your own wording, with such as {fen} and {legal_moves} in it."`
	MaxTokensTotal *int64 `placeholder:"N" help:"Start no tournament or practice game after so many tokens in this run."`
}

func (f modelFlags) wanted() bool { return strings.TrimSpace(f.LLM) != "" }

func (f modelFlags) check(engine engineFlags) error {
	switch {
	case !f.wanted() && (f.Model != "" || f.Prompt != "" || f.MaxTokensTotal != nil):
		return errors.New("--model, --prompt and --max-tokens-total are for a language model: name its endpoint with --llm")
	case !f.wanted():
		return nil
	case engine.wanted():
		return errors.New("a bot has one player: give --engine or --llm")
	case engine.MoveTime != 0:
		return errors.New("--move-time is for an engine: a model is given its share of the clock")
	case strings.TrimSpace(f.Model) == "":
		return errors.New("--llm needs the model's name: add --model")
	case f.MaxTokensTotal != nil && *f.MaxTokensTotal < 1:
		return errors.New("--max-tokens-total is at least 1")
	case engine.LagMargin < 0 || engine.LoadTime <= 0:
		return errors.New("--lag-margin cannot be negative, and --load-time is more than 0")
	}
	return nil
}

// open makes the model the runner's player. Its stop reports what the run has used.
func (f modelFlags) open(ctx context.Context, times engineFlags, runner *client.Bot, printer *botPrinter) (
	name string, stop func(), err error,
) {
	config := bot.ModelConfig{
		Endpoint:  llm.Config{URL: f.LLM, Model: f.Model, Key: os.Getenv(llm.KeyVariable)},
		LagMargin: times.LagMargin, LoadTime: times.LoadTime, Log: newLogger(slog.LevelWarn),
	}
	if f.MaxTokensTotal != nil {
		config.MaxTokens = *f.MaxTokensTotal
	}
	if config.Prompt, err = f.readPrompt(); err != nil {
		return "", nil, fmt.Errorf("--prompt: %w", err)
	}
	model, err := bot.OpenModel(ctx, config)
	if err != nil {
		return "", nil, err
	}
	runner.Player, runner.BeforeEntry, runner.BeforePractice = model.Move, model.Check, model.CheckTokens
	printer.fallback, printer.model = &model.Fallback, model
	return model.Name(), func() { printer.print(client.Report{Event: "usage", Message: model.Name() + " in this run:"}) }, nil
}

func (f modelFlags) readPrompt() (bot.Prompt, error) {
	if f.Prompt == "" {
		return bot.Prompt{}, nil
	}
	file, err := os.Open(f.Prompt)
	if err != nil {
		return bot.Prompt{}, err
	}
	defer file.Close()
	return bot.ReadPrompt(file)
}
