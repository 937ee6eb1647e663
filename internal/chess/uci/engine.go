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

const (
	greetingLimit = 5 * time.Second
	loadingLimit  = time.Minute // for networks, tablebases and hash tables
)

// An engine is a process that has shaken hands. After any error it is fit only to be killed.
type engine struct {
	*process
	name     string
	searched bool
	moves    []string // of its last search
}

func startEngine(ctx context.Context, config Config) (*engine, error) {
	proc, err := startProcess(config.Command, config.Args)
	if err != nil {
		return nil, err
	}
	e := &engine{process: proc, name: filepath.Base(config.Command)}
	if err := e.shakeHands(ctx, config); err != nil {
		e.kill()
		return nil, err
	}
	return e, nil
}

func (e *engine) shakeHands(ctx context.Context, config Config) error {
	var offered []option
	e.send("uci")
	_, err := e.await(ctx, "uciok", greetingLimit, func(words []string) {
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
		return fmt.Errorf("%s does not answer as a UCI engine: %w", config.Command, err)
	}
	commands, err := optionCommands(offered, config.Options)
	if err != nil {
		return fmt.Errorf("cannot set up %s: %w", e.name, err)
	}
	e.send(append(commands, "isready")...)
	if _, err := e.await(ctx, "readyok", loadingLimit, nil); err != nil {
		return fmt.Errorf("%s did not get ready: %w", e.name, err)
	}
	return nil
}

// playing reports whether these moves carry on from the engine's last search.
func (e *engine) playing(moves []string) bool {
	return e.searched && len(moves) >= len(e.moves) && slices.Equal(moves[:len(e.moves)], e.moves)
}

// search returns a legal move. If ctx ends while the engine thinks, that is its best so far, and the engine lives on.
func (e *engine) search(ctx context.Context, q question) (string, error) {
	if !e.playing(q.moves) {
		e.send("ucinewgame")
	}
	e.searched, e.moves = true, q.moves

	// This also drains whatever it has said since its last move, so no old bestmove is taken for the new one.
	e.send("isready")
	if _, err := e.await(ctx, "readyok", q.readyLimit(), nil); err != nil {
		return "", err
	}

	command, overdue := q.goCommand()
	e.send(q.positionCommand(), command)
	answer, err := e.await(ctx, "bestmove", overdue, nil)
	if errors.Is(err, errSilent) || (err != nil && ctx.Err() != nil) {
		e.send("stop")
		answer, err = e.await(context.WithoutCancel(ctx), "bestmove", q.grace(), nil)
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
	move, err := q.game.Parse(answer[1])
	if err != nil {
		return "", fmt.Errorf("its bestmove was refused: %w", err)
	}
	return move.UCI, nil
}
