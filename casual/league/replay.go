package league

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// replayPageBytes ends a page of a replay. Frames differ a hundredfold in size, so a count of them would bound nothing.
const replayPageBytes = 48 << 10

// Frame is a match as one of its steps began.
type Frame struct {
	Step int             `json:"step"`
	View json.RawMessage `json:"view"`
	// Log has the entries of the step before.
	Log json.RawMessage `json:"log"`
}

// Replay is a page of a match's frames.
type Replay struct {
	Frames []Frame `json:"frames"`
	More   bool    `json:"more"`
}

// Replay plays a match that is over again, and returns its frames from sinceStep on.
func (l *League) Replay(ctx context.Context, id string, sinceStep int) (Replay, error) {
	page := Replay{Frames: []Frame{}}
	id, err := cleanMatchID(id)
	if err != nil {
		return page, err
	}
	// The match is read only when its turn has come, so that the requests in line hold nothing.
	if err := l.replaying.Acquire(ctx, 1); err != nil {
		return page, err
	}
	defer l.replaying.Release(1)
	m, err := l.readMatch(ctx, id)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoMatch(id)
	}
	if err != nil {
		return page, err
	}
	switch {
	case m.Status == live:
		return page, conflict("the match is under way, and its replay would show its secrets")
	case m.unplayable():
		return page, web.Refuse(http.StatusGone, "this match has no replay: it is void")
	}
	g, seed, err := m.origin()
	if err != nil {
		return page, web.Refuse(http.StatusGone, "this match has no replay: %v", err)
	}
	log, _, err := l.readLog(ctx, id)
	if err != nil {
		return page, err
	}
	room := replayPageBytes
	_, err = game.Retrace(g, len(m.seats), seed, log, func(t *game.Table) {
		page.More = room <= 0
		if page.More || t.Step() < sinceStep {
			return
		}
		before := slices.DeleteFunc(append([]game.Entry{}, log...), func(e game.Entry) bool { return e.Step != t.Step()-1 })
		frame := Frame{t.Step(), t.Hindsight(), game.JSON(before)}
		page.Frames = append(page.Frames, frame)
		room -= len(frame.View) + len(frame.Log)
	})
	return page, err
}
