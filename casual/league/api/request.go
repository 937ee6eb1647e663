package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

const maxBodyBytes = 16 << 10

// handler answers a request with a value to be sent as JSON, or with nil if it has written its own answer.
type handler func(*request) (any, error)

type request struct {
	*http.Request
	w      http.ResponseWriter
	bearer string
}

func errRateLimited() error {
	return league.Refuse(http.StatusTooManyRequests, "too many requests: wait a second and retry")
}

func (a *api) handle(serve handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, httpRequest *http.Request) {
		r := &request{Request: httpRequest, w: w}
		if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
			r.bearer = strings.TrimSpace(token)
		}
		var answer any
		var err error
		if a.requests == nil || a.requests.Allow(a.allowance(r)) {
			answer, err = serve(r)
		} else {
			err = errRateLimited()
		}
		if err != nil {
			refusal := a.refusal(err)
			switch refusal.Status {
			case http.StatusTooManyRequests, http.StatusServiceUnavailable:
				w.Header().Set("Retry-After", "1")
			case http.StatusUnauthorized:
				w.Header().Set("WWW-Authenticate", "Bearer")
			}
			writeJSON(w, refusal.Status, failure{refusal})
		} else if answer != nil {
			writeJSON(w, http.StatusOK, answer)
		}
	})
}

// allowance names the bucket that a request draws on. A player has its own, so that a flood from the same address
// cannot make it miss a turn.
func (a *api) allowance(r *request) string {
	if player, ok := a.league.PlayerOf(r.Context(), r.PathValue("matchId"), r.bearer); ok {
		return player
	}
	return a.cfg.Proxies.Address(r.Request)
}

type failure struct {
	Error *league.Error `json:"error"`
}

// refusal logs, and does not show, an error that is not the caller's doing.
func (a *api) refusal(err error) *league.Error {
	if refusal, ok := errors.AsType[*league.Error](err); ok {
		return refusal
	}
	if !errors.Is(err, context.Canceled) && !errors.Is(err, cluster.ErrUnreachable) {
		a.cfg.Log.Error("a league request failed", "error", err)
	}
	return league.Refuse(http.StatusServiceUnavailable, "the node could not do that just now: try again")
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	write(w, status, "application/json", append(game.JSON(value), '\n'))
}

func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(body)
}

// decode reads the body as a JSON object, whatever its Content-Type.
func (r *request) decode(into any) error {
	body, err := io.ReadAll(http.MaxBytesReader(r.w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return league.Refuse(http.StatusRequestEntityTooLarge, "a request body is at most %d bytes", maxBodyBytes)
	}
	if err != nil {
		return league.Invalid("the request body could not be read: %v", err)
	}
	return decodeJSON(body, into)
}

// decodeJSON takes nothing for an empty object, and ignores unknown fields.
func decodeJSON(data []byte, into any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	err := json.Unmarshal(data, into)
	switch mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err); {
	case isMistyped && mistyped.Field == "":
		return league.Invalid("a JSON object is needed here")
	case isMistyped:
		field := mistyped.Field[strings.LastIndex(mistyped.Field, ".")+1:]
		return league.Invalid("%s has to be %s, not a JSON %.40s", field, game.Describe(mistyped.Type), mistyped.Value)
	case err != nil:
		return league.Invalid("the JSON cannot be read: %.200s", err.Error())
	}
	return nil
}

// number reads a query parameter, which is nil if absent.
func (r *request) number(name string) (*int, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return nil, league.Invalid("%s has to be a whole number from 0 up, not %.40q", name, text)
	}
	return &n, nil
}

// within is a number brought into a range from 0, or the fallback if there is none.
func within(n *int, fallback, most int) int {
	if n == nil {
		return fallback
	}
	return max(min(*n, most), 0)
}

func (r *request) access() (league.Access, error) {
	player, err := r.number("playerId")
	return league.Access{MatchID: r.PathValue("matchId"), PlayerToken: r.bearer, PlayerID: player}, err
}
