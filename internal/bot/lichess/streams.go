package lichess

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	// quietTime is the longest that a stream says nothing. BotLi drops one after 9 s, and lichess-bot after 15 s.
	quietTime = 2 * time.Second
	// returnTime is how long a program has to come back to a game by itself, before the game is announced again.
	returnTime = 2 * time.Second
)

// stream writes the lines that next returns, one JSON value each, until next calls them the last or the program
// leaves. It calls next under the server's lock, after every change.
func (s *Server) stream(w http.ResponseWriter, r *http.Request, next func() (lines []any, last bool)) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	connection, encoder := http.NewResponseController(w), json.NewEncoder(w)
	for written := time.Now(); ; {
		changed := s.changed.Next()
		s.mu.Lock()
		lines, last := next()
		s.mu.Unlock()
		// A failed write shows as a failed flush.
		_ = connection.SetWriteDeadline(time.Now().Add(requestTimeout))
		for _, line := range lines {
			_ = encoder.Encode(line)
			written = time.Now()
		}
		if time.Since(written) >= quietTime {
			_, _ = w.Write([]byte("\n"))
			written = time.Now()
		}
		if connection.Flush() != nil || last || !wait.Sleep(r.Context(), quietTime-time.Since(written), changed) {
			return
		}
	}
}

func (s *Server) streamEvents(w http.ResponseWriter, r *http.Request) {
	s.update(func() { s.eventStreams++ })
	defer s.update(func() { s.eventStreams-- })
	told := &eventLog{announced: map[*game]time.Time{}}
	s.stream(w, r, func() ([]any, bool) {
		return append(told.challengeEvents(s.offer), told.gameEvents(s.games)...), false
	})
}

// eventLog is what one event stream has been told.
type eventLog struct {
	offer *offer
	// announced holds when each game under way was announced, or a zero time if the program had it already.
	announced map[*game]time.Time
}

// challengeEvents ends every challenge as cancelled, an accepted one too. lichess-bot would otherwise keep a place for
// a game with the challenge's id, which is not the id that the node gives it.
func (l *eventLog) challengeEvents(current *offer) (events []any) {
	if l.offer != nil && l.offer != current {
		events = append(events, event{Type: "challengeCanceled", Challenge: &l.offer.challenge})
	}
	if current != nil && current != l.offer {
		events = append(events, event{Type: "challenge", Challenge: &current.challenge})
	}
	l.offer = current
	return events
}

// gameEvents announces a game once, and again only after the program has left it, since lichess-bot starts a process
// for every announcement.
func (l *eventLog) gameEvents(games map[string]*game) (events []any) {
	for g := range l.announced {
		if g.over() {
			events = append(events, event{Type: "gameFinish", Game: new(g.summary())})
			delete(l.announced, g)
		}
	}
	for _, g := range games {
		at, known := l.announced[g]
		switch {
		case g.over():
		case g.followed:
			l.announced[g] = at
		case !known || g.leftAt.After(at) && time.Since(g.leftAt) >= returnTime:
			events = append(events, event{Type: "gameStart", Game: new(g.summary())})
			l.announced[g] = time.Now()
		}
	}
	return events
}

// streamGame gives a game to one reader at a time. Two would both answer a position, and the slower answer would be
// taken for the next one's.
func (s *Server) streamGame(w http.ResponseWriter, r *http.Request) {
	g, err := s.follow(r.PathValue("id"))
	if err != nil {
		refuse(w, err)
		return
	}
	defer s.update(func() { g.followed, g.leftAt = false, time.Now() })
	var sent gameState
	s.stream(w, r, func() (lines []any, last bool) {
		state := g.state()
		switch {
		case sent.Type == "":
			g.overruled = false
			lines = append(lines, g.full())
		case g.overruled && !g.over():
			return nil, true // The program would otherwise answer each position that has gone by.
		case state.Moves != sent.Moves || state.Status != sent.Status:
			lines = append(lines, state)
		}
		sent = state
		return lines, g.over()
	})
}

func (s *Server) follow(id string) (g *game, err error) {
	s.update(func() {
		switch g = s.games[id]; {
		case g == nil:
			err = errNotFound
		case g.followed:
			err = web.Refuse(http.StatusConflict, "this game's stream is open already")
		default:
			g.followed = true
		}
	})
	return g, err
}
