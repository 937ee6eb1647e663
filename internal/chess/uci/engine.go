package uci

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A trial search is that of the first move of a short game, and is told to stop if it takes longer than it should.
const (
	trialClock     = time.Second
	trialMoveTime  = 50 * time.Millisecond
	trialStopAfter = time.Second
)

// An engine is a process that has made a move. After any error it is fit only to be killed.
type engine struct {
	*process
	name   string
	config Config
	// moves lead to the position of its last search.
	moves []string
}

// startEngine returns once a new process has loaded all that it needs. Engines do that at any step up to their
// first search, so it includes one.
func startEngine(ctx context.Context, config Config) (*engine, error) {
	proc, err := startProcess(config)
	if err != nil {
		return nil, err
	}
	e := &engine{process: proc, name: filepath.Base(config.Command), config: config}
	err = e.shakeHands(ctx)
	if err == nil {
		err = e.trialSearch(ctx)
	}
	if err != nil {
		e.kill()
		return nil, err
	}
	return e, nil
}

func (e *engine) shakeHands(ctx context.Context) error {
	var offered []option
	e.send("uci")
	_, err := e.await(ctx, "uciok", e.config.LoadTime, func(words []string) {
		switch {
		case words[0] == "id" && len(words) > 2 && words[1] == "name":
			e.name = strings.Join(words[2:], " ")
		case words[0] == "option" && len(offered) < maxOptions:
			if o, ok := parseOption(words); ok {
				offered = append(offered, o)
			}
		}
	})
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return fmt.Errorf("%s does not answer as a UCI engine: %w", e.config.Command, err)
	}
	commands, err := optionCommands(offered, e.config.Options)
	if err != nil {
		return fmt.Errorf("cannot set up %s: %w", e.name, err)
	}
	if e.config.Background {
		commands = append(commands, singleThread(offered)...)
	}
	e.send(commands...)
	if err := e.awaitReady(ctx, e.config.LoadTime); err != nil {
		return fmt.Errorf("%s did not get ready: %w", e.name, err)
	}
	return nil
}

// awaitReady also drains whatever the engine has said since its last move, so no old bestmove is taken for a new one.
func (e *engine) awaitReady(ctx context.Context, limit time.Duration) error {
	e.send("isready")
	_, err := e.await(ctx, "readyok", limit, nil)
	return err
}

// trialSearch has the engine make a legal move off the clock, by the kind of go command that its games use.
func (e *engine) trialSearch(ctx context.Context) error {
	e.send("ucinewgame")
	if err := e.awaitReady(ctx, e.config.LoadTime); err != nil {
		return fmt.Errorf("%s did not get ready for a game: %w", e.name, err)
	}
	limits := e.config.Limits
	limits.MoveTime = min(limits.MoveTime, trialMoveTime)
	r, err := newRequest(Position{WhiteTime: trialClock, BlackTime: trialClock}, limits, 0)
	if err != nil {
		return err
	}
	plan := searchPlan{r.plan().command, trialStopAfter, trialStopAfter + e.config.LoadTime}
	if _, err := e.think(ctx, r, plan); err != nil {
		return fmt.Errorf("%s failed a trial search: %w", e.name, err)
	}
	return nil
}

// playing reports whether these moves carry on from the engine's last search.
func (e *engine) playing(moves []string) bool {
	return len(moves) >= len(e.moves) && slices.Equal(moves[:len(e.moves)], e.moves)
}

// search returns a legal move in a game whose clock is running.
func (e *engine) search(ctx context.Context, r request) (string, error) {
	if !e.playing(r.moves) {
		e.send("ucinewgame")
	}
	if err := e.awaitReady(ctx, min(e.config.LoadTime, max(r.left()/2, time.Second))); err != nil {
		return "", err
	}
	return e.think(ctx, r, r.plan())
}

// think returns a legal move. If ctx ends meanwhile, that is the engine's best so far, and the engine lives on.
func (e *engine) think(ctx context.Context, r request, plan searchPlan) (string, error) {
	e.moves = r.moves
	e.send(r.positionCommand(), plan.command)
	answer, err := e.await(ctx, "bestmove", plan.stopAfter, nil)
	if errors.Is(err, errSilent) || (err != nil && ctx.Err() != nil) {
		e.send("stop")
		answer, err = e.await(ctx, "bestmove", plan.giveUpAfter-plan.stopAfter, nil)
		if err != nil && ctx.Err() != nil {
			answer, err = e.await(context.WithoutCancel(ctx), "bestmove", r.grace(), nil)
		}
		if err != nil {
			err = fmt.Errorf("after being told to stop, %w", err)
		}
	}
	if err != nil {
		return "", err
	}
	if len(answer) < 2 {
		return "", errors.New("it said bestmove with no move")
	}
	move, err := r.game.Parse(answer[1])
	if err != nil {
		return "", fmt.Errorf("its bestmove was refused: %w", err)
	}
	return move.UCI, nil
}
