package lichess

import (
	"context"
	"crypto/subtle"
	"errors"
	"io"
	"net/http"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const maxBodyBytes = 16 << 10

var (
	done        = map[string]bool{"ok": true}
	errNotFound = web.Refuse(http.StatusNotFound, "not found")
)

func (s *Server) routes() http.Handler {
	private := http.NewServeMux()
	private.HandleFunc("GET /api/stream/event", s.streamEvents)
	private.HandleFunc("GET /api/bot/game/stream/{id}", s.streamGame)
	for pattern, route := range map[string]func(*http.Request) (any, error){
		"GET /api/account":                   s.account,
		"GET /api/account/playing":           s.playing,
		"GET /api/users/status":              s.status,
		"GET /game/export/{id}":              s.export,
		"POST /api/challenge/{id}/accept":    s.acceptChallenge,
		"POST /api/challenge/{id}/decline":   s.declineChallenge,
		"POST /api/bot/game/{id}/move/{uci}": s.inGame(s.move),
		"POST /api/bot/game/{id}/resign":     s.inGame(resign),
		"POST /api/bot/game/{id}/abort":      s.inGame(refuseAbort),
		"POST /api/bot/game/{id}/chat":       s.inGame(dropChat),
		"/":                                  func(*http.Request) (any, error) { return nil, errNotFound },
	} {
		private.Handle(pattern, answering(route))
	}
	all := http.NewServeMux()
	all.Handle("POST /api/token/test", answering(s.testTokens))
	all.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		if !s.isToken(strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")) {
			refuse(w, web.Refuse(http.StatusUnauthorized, "the token is not the one that chessbots bot was started with"))
			return
		}
		private.ServeHTTP(w, r)
	})
	return http.MaxBytesHandler(all, maxBodyBytes)
}

func answering(route func(*http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		answer, err := route(r)
		if err != nil {
			refuse(w, err)
			return
		}
		web.Write(w, http.StatusOK, answer)
	}
}

// refuse never answers 429 or 5xx, after which a program would pause or repeat itself for a minute.
func refuse(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if refusal, ok := errors.AsType[*web.Error](err); ok {
		status = refusal.Status
	}
	web.Write(w, status, map[string]string{"error": err.Error()})
}

func (s *Server) isToken(text string) bool {
	return subtle.ConstantTimeCompare([]byte(text), []byte(s.cfg.Token)) == 1
}

// testTokens describes each token in the body, and gives null for a wrong one.
func (s *Server) testTokens(r *http.Request) (any, error) {
	body, err := io.ReadAll(r.Body)
	answer := map[string]any{}
	for token := range strings.SplitSeq(string(body), ",") {
		answer[token] = nil
		if s.isToken(token) {
			answer[token] = map[string]any{"userId": describePlayer(s.cfg.Wallet).ID, "scopes": "bot:play", "expires": nil}
		}
	}
	return answer, err
}

func (s *Server) account(*http.Request) (any, error) {
	return struct {
		playerInfo
		Perfs struct{} `json:"perfs"`
	}{playerInfo: describePlayer(s.cfg.Wallet)}, nil
}

func (s *Server) playing(*http.Request) (any, error) {
	games := []gameSummary{}
	for _, g := range s.liveGames() {
		games = append(games, g.summary())
	}
	return map[string]any{"nowPlaying": games}, nil
}

// status calls everyone online, since lichess-bot restarts itself if it is not.
func (s *Server) status(r *http.Request) (any, error) {
	var users []map[string]any
	for id := range strings.SplitSeq(r.FormValue("ids"), ",") {
		users = append(users, map[string]any{"id": strings.ToLower(id), "name": id, "online": true})
	}
	return users, nil
}

func (s *Server) export(r *http.Request) (any, error) {
	ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
	defer cancel()
	pgn, err := s.cfg.Gateway.GamePGN(ctx, r.PathValue("id"))
	if err != nil {
		return nil, web.Refuse(http.StatusNotFound, "%v", err)
	}
	return web.Document{ContentType: "application/x-chess-pgn", Body: pgn}, nil
}

// inGame makes the route of an action in a game, which is taken under the server's lock.
func (s *Server) inGame(act func(*game, *http.Request) error) func(*http.Request) (any, error) {
	return func(r *http.Request) (any, error) {
		var err error = errNotFound
		s.update(func() {
			if g := s.games[r.PathValue("id")]; g != nil {
				err = act(g, r)
			}
		})
		return done, err
	}
}

// move answers without waiting for the node, which may hold a move for longer than the program waits.
func (s *Server) move(g *game, r *http.Request) error {
	if g.repeats(r.PathValue("uci")) {
		return nil
	}
	if g.overruled {
		return errors.New("a move has been made in your place: open the game's stream again")
	}
	return g.play(r.PathValue("uci"))
}

// resign takes effect at the program's turn.
func resign(g *game, _ *http.Request) error {
	g.resigned = true
	return nil
}

// refuseAbort keeps the program in its game. If it were told that the abort had worked, it would leave and lose on time.
func refuseAbort(*game, *http.Request) error {
	return errors.New("games cannot be aborted here: an opponent who does not move loses on time")
}

func dropChat(*game, *http.Request) error { return nil }
