package main

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/chess/uci"
)

type engineFlags struct {
	Engine          string        `placeholder:"PROGRAM" help:"UCI engine, by name or path. Without one, the house bot plays."`
	EngineArg       []string      `sep:"none" placeholder:"ARG" help:"An argument, as --engine-arg=ARG. May be repeated."`
	Option          []string      `sep:"none" placeholder:"NAME=VALUE" help:"A UCI option, such as Threads=2. May be repeated."`
	MoveTime        time.Duration `placeholder:"TIME" help:"Time for each move, such as 100ms or 2s (the engine decides)."`
	Nodes           int64         `placeholder:"N" help:"Nodes to search for each move."`
	Depth           int           `placeholder:"PLIES" help:"Depth to search to for each move."`
	LagMargin       time.Duration `default:"500ms" help:"Taken off the clocks that the engine is told."`
	LoadTime        time.Duration `default:"1m" help:"Longest wait at each step of the engine's start."`
	EngineProcesses int           `default:"8" help:"Most engine processes, each thinking about one game."`
}

// open returns nil if no engine is named.
func (f engineFlags) open(ctx context.Context) (*bot.Engine, error) {
	config := uci.Config{
		Command: strings.TrimSpace(f.Engine), Args: f.EngineArg, Options: map[string]string{},
		Limits:    uci.Limits{MoveTime: f.MoveTime, Nodes: f.Nodes, Depth: f.Depth},
		LagMargin: f.LagMargin, LoadTime: f.LoadTime, MaxProcesses: f.EngineProcesses, Log: newLogger(slog.LevelWarn),
	}
	if config.Command == "" {
		if len(f.Option)+len(f.EngineArg) > 0 || f.Nodes != 0 || f.Depth != 0 {
			return nil, errors.New("--option, --engine-arg, --nodes and --depth are for an engine: name one with --engine")
		}
		return nil, nil
	}
	for _, option := range f.Option {
		name, value, _ := strings.Cut(option, "=")
		config.Options[name] = value
	}
	return bot.OpenEngine(ctx, config)
}
