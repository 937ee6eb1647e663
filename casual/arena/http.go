package arena

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/rs/cors"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

const (
	maxBodyBytes = 16 << 10
	writeWithin  = 20 * time.Second
)

// Serving is how the arena is reached.
type Serving struct {
	PublicURL string
	// RateLimit is in requests a second from one address. Zero sets no limit.
	RateLimit int
	Proxies   limit.Proxies
}

type api struct {
	host *Host
	cfg  Serving
	// serving ends when the node is about to stop, and every wait with it.
	serving                 context.Context
	requests, registrations *limit.Buckets
}

// handler returns a value to be sent as JSON, or a document.
type handler func(*http.Request) (any, error)

// document is an answer in Markdown.
type document []byte

// Mount adds /api/agent/, /api/arena, /api/halloffame and /arena/skill.md to a mux. When the context ends, so do the waits.
func (h *Host) Mount(ctx context.Context, root *http.ServeMux, cfg Serving) error {
	skill, err := skillFile(cfg.PublicURL, h.cfg.TurnLimit)
	if err != nil {
		return err
	}
	api := &api{host: h, cfg: cfg, serving: ctx, requests: limit.NewBuckets(cfg.RateLimit), registrations: limit.NewBuckets((cfg.RateLimit + 99) / 100)}
	// Any origin may call, since a browser never sends a bearer token of its own accord.
	anyOrigin := cors.AllowAll()
	for path, serve := range map[string]handler{
		"/api/agent/register": only(http.MethodPost, api.register),
		"/api/agent/match":    only(http.MethodGet, api.signedIn(api.match)),
		"/api/agent/turn":     only(http.MethodPost, api.signedIn(api.turn)),
		"/api/agent/status":   only(http.MethodGet, api.signedIn(api.status)),
		"/api/agent/leave":    only(http.MethodDelete, api.signedIn(api.leave)),
		"/api/agent/":         api.unknown,
		"/api/arena":          only(http.MethodGet, api.watch),
		"/api/halloffame":     only(http.MethodGet, api.hallOfFame),
		skillPath:             only(http.MethodGet, func(*http.Request) (any, error) { return skill, nil }),
	} {
		root.Handle(path, anyOrigin.Handler(api.handle(serve)))
	}
	return nil
}

func only(method string, serve handler) handler {
	return func(r *http.Request) (any, error) {
		if r.Method != method {
			return nil, refuse(http.StatusMethodNotAllowed, "this route takes %s", method)
		}
		return serve(r)
	}
}

func (api *api) signedIn(serve func(*http.Request, account) (any, error)) handler {
	return func(r *http.Request) (any, error) {
		scheme, key, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") {
			key = ""
		}
		who, err := api.host.authenticate(r.Context(), strings.TrimSpace(key), r.URL.Query().Get("username"))
		if err != nil {
			return nil, err
		}
		return serve(r, who)
	}
}

func (api *api) ration(buckets *limit.Buckets, r *http.Request) error {
	if !buckets.Allow(api.cfg.Proxies.Address(r)) {
		return refuse(http.StatusTooManyRequests, "too many requests: wait a second and retry")
	}
	return nil
}

func (api *api) handle(serve handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		defer context.AfterFunc(api.serving, cancel)()
		r = r.WithContext(ctx)
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)

		// A wait may outlast the server's write time-out, so the time to write starts once there is an answer.
		connection := http.NewResponseController(w)
		_ = connection.SetWriteDeadline(time.Time{})
		var answer any
		err := api.ration(api.requests, r)
		if err == nil {
			answer, err = serve(r)
		}
		_ = connection.SetWriteDeadline(time.Now().Add(writeWithin))

		if err != nil {
			refused := api.refusal(err)
			write(w, refused.code, refused)
		} else if made, ok := answer.(verdict); ok {
			write(w, made.Code, made.Body)
		} else {
			write(w, http.StatusOK, answer)
		}
	})
}

// refusal logs, and does not show, an error that is not the caller's doing.
func (api *api) refusal(err error) *refusal {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused
	}
	if !errors.Is(err, context.Canceled) && !errors.Is(err, cluster.ErrUnreachable) {
		api.host.cfg.Log.Error("an arena request failed", "error", err)
	}
	return refuse(http.StatusServiceUnavailable, "the node could not do that just now: try again")
}

func write(w http.ResponseWriter, code int, answer any) {
	header := w.Header()
	header.Set("Content-Type", "text/markdown; charset=utf-8")
	body, isDocument := answer.(document)
	if !isDocument {
		header.Set("Content-Type", "application/json")
		body = append(document(game.JSON(answer)), '\n')
	}
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
	switch code {
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", "1")
	}
	w.WriteHeader(code)
	_, _ = w.Write(body)
}

// decode reads the body as a JSON object, whatever its Content-Type.
func decode(r *http.Request, into any) error {
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return refuse(http.StatusRequestEntityTooLarge, "a request body is at most %d bytes", maxBodyBytes)
	}
	if err == nil {
		err = json.Unmarshal(body, into)
	}
	switch mistyped, isMistyped := errors.AsType[*json.UnmarshalTypeError](err); {
	case isMistyped:
		return invalid("%s has to be %s, not a JSON %.40s", cmp.Or(mistyped.Field, "the body"), game.Describe(mistyped.Type), mistyped.Value)
	case err != nil:
		return invalid("the body cannot be read as JSON: %.200s", err.Error())
	}
	return nil
}
