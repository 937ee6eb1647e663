package main

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/polyglot"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

type engineFlags struct {
	Engine          string        `placeholder:"PROGRAM" help:"UCI engine, by name or path. Without one, the house bot plays."`
	EngineArg       []string      `sep:"none" placeholder:"ARG" help:"An argument, as --engine-arg=ARG. May be repeated."`
	Option          []string      `sep:"none" placeholder:"NAME=VALUE" help:"A UCI option, such as Threads=2. May be repeated."`
	Book            string        `type:"path" placeholder:"FILE" help:"Polyglot opening book (.bin), which the engine plays from."`
	MoveTime        time.Duration `placeholder:"TIME" help:"Time for each move, such as 100ms or 2s (the engine decides)."`
	Nodes           int64         `placeholder:"N" help:"Nodes to search for each move."`
	Depth           int           `placeholder:"PLIES" help:"Depth to search to for each move."`
	LagMargin       time.Duration `default:"500ms" help:"Kept on the clock, for a move's way to the node."`
	LoadTime        time.Duration `default:"1m" help:"Longest wait at each step of an engine's or a model's start."`
	EngineProcesses int           `default:"8" help:"Most engine processes, each thinking about one game."`
}

func (f engineFlags) wanted() bool { return strings.TrimSpace(f.Engine) != "" }

func (f engineFlags) check() error {
	if !f.wanted() && (len(f.Option)+len(f.EngineArg) > 0 || f.Nodes != 0 || f.Depth != 0 || f.Book != "") {
		return errors.New("--option, --engine-arg, --nodes, --depth and --book are for an engine: name one with --engine")
	}
	return nil
}

// open makes the engine the runner's player.
func (f engineFlags) open(ctx context.Context, runner *client.Bot, printer *botPrinter) (name string, stop func(), err error) {
	config := uci.Config{
		Command: strings.TrimSpace(f.Engine), Args: f.EngineArg, Options: map[string]string{},
		Limits:    uci.Limits{MoveTime: f.MoveTime, Nodes: f.Nodes, Depth: f.Depth},
		LagMargin: f.LagMargin, LoadTime: f.LoadTime, MaxProcesses: f.EngineProcesses, Log: newLogger(slog.LevelWarn),
	}
	for _, option := range f.Option {
		name, value, _ := strings.Cut(option, "=")
		config.Options[name] = value
	}
	engine, err := bot.OpenEngine(ctx, config)
	if err != nil {
		return "", nil, err
	}
	runner.Player, runner.BeforeEntry = engine.Move, engine.Check
	printer.fallback = &engine.Fallback
	if f.Book == "" {
		return engine.Name(), engine.Close, nil
	}
	book, err := polyglot.Open(f.Book)
	if err != nil {
		engine.Close()
		return "", nil, err
	}
	runner.Player = bot.WithBook(book, engine.Move, config.Log)
	return engine.Name(), func() {
		engine.Close()
		book.Close()
	}, nil
}
