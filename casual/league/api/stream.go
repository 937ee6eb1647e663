package api

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// Proxies and HTTP clients drop a response that is silent for a minute or so.
	heartbeat = 15 * time.Second
	// A reader that takes longer than this over one event has gone.
	writeWithin = 30 * time.Second
)

// stream is a response of server-sent events that may last for hours. Each Write has to be a whole event.
type stream struct {
	http.ResponseWriter
	mu      sync.Mutex
	started bool
}

// newStream wraps a response, and keeps it alive from its first event until stop is called.
func newStream(w http.ResponseWriter) (s *stream, stop func()) {
	w.Header().Set("X-Accel-Buffering", "no")
	s = &stream{ResponseWriter: w}
	ctx, cancel := context.WithCancel(context.Background())
	var beating sync.WaitGroup
	beating.Go(func() {
		for wait.Sleep(ctx, heartbeat, nil) {
			s.mu.Lock()
			if s.started {
				_, _ = s.send([]byte(": alive\n\n"))
			}
			s.mu.Unlock()
		}
	})
	return s, func() {
		cancel()
		beating.Wait()
	}
}

func (s *stream) Write(event []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.started = true
	return s.send(event)
}

func (s *stream) send(event []byte) (int, error) {
	controller := http.NewResponseController(s.ResponseWriter)
	_ = controller.SetWriteDeadline(time.Now().Add(writeWithin)) // In place of the server's, which is for a whole response.
	n, err := s.ResponseWriter.Write(event)
	if err == nil {
		err = controller.Flush()
	}
	return n, err
}

// Flush sends the header, if no event has.
func (s *stream) Flush() { _, _ = s.Write(nil) }

func (a *api) events(r *request, access league.Access) (any, error) {
	ctx, release, err := a.hold(r.Context())
	if err != nil {
		return nil, err
	}
	defer release()
	out, stop := newStream(r.w)
	defer stop()
	send := func(name string, data any) error {
		_, err := fmt.Fprintf(out, "event: %s\ndata: %s\n\n", name, game.JSON(data))
		return err
	}
	connected := false
	err = a.league.Watch(ctx, access, func(event league.Event) (err error) {
		if !connected {
			connected = true
			out.Header().Set("Content-Type", "text/event-stream")
			out.Header().Set("Cache-Control", "no-cache")
			err = send("connected", object{
				"matchId": event.MatchID, "gameId": event.GameID, "step": event.Step, "terminal": event.Terminal,
				"canAct": event.CanAct, "playerId": event.PlayerID,
			})
		} else if !event.Terminal {
			err = send("turn_changed", object{"step": event.Step, "canAct": event.CanAct, "playerId": event.PlayerID})
		}
		if err == nil && event.Terminal {
			err = send("match_terminal", object{"step": event.Step, "winners": event.Winners})
		}
		return err
	})
	if connected {
		return nil, nil
	}
	return nil, err
}
