package arena

import (
	"context"
	"maps"
	"net/http"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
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
	// serving ends when the node is about to stop, and every wait with it.
	serving       context.Context
	registrations *limit.Buckets
}

// Mount adds /api/agent/, /api/arena, /api/halloffame and /arena/skill.md to a mux. When the context ends, so do the
// waits.
func (h *Host) Mount(ctx context.Context, root *http.ServeMux, cfg Serving) error {
	skill, err := skillFile(cfg.PublicURL, h.cfg.TurnLimit, h.cfg.HouseModel != nil)
	if err != nil {
		return err
	}
	api := &api{host: h, serving: ctx, registrations: limit.NewCreations(cfg.RateLimit)}
	routes := &web.API{
		Refusal: api.refusal, Headers: map[string]string{"Cache-Control": "no-store"},
		Proxies: cfg.Proxies, Requests: limit.NewBuckets(cfg.RateLimit),
	}
	mux := routes.NewMux(cfg.PublicURL + skillPath)
	for pattern, serve := range api.routes(skill) {
		mux.Handle(pattern, routes.Handle(api.whileServing(serve)))
	}
	for _, path := range []string{"/api/agent/", "/api/arena", "/api/halloffame", skillPath} {
		root.Handle(path, web.AnyOrigin(mux))
	}
	return nil
}

func (api *api) routes(skill web.Document) map[string]web.Handler {
	return map[string]web.Handler{
		"POST /api/agent/register": api.register,
		"GET /api/agent/match":     api.signedIn(api.match),
		"POST /api/agent/turn":     api.signedIn(api.turn),
		"GET /api/agent/status":    api.signedIn(api.status),
		"DELETE /api/agent/leave":  api.signedIn(api.leave),
		"GET /api/arena":           api.watch,
		"GET /api/halloffame":      api.hallOfFame,
		"GET " + skillPath:         func(*web.Request) (any, error) { return skill, nil },
	}
}

// whileServing ends a request's wait when the node stops.
func (api *api) whileServing(serve web.Handler) web.Handler {
	return func(r *web.Request) (any, error) {
		// A mux gives a GET route its HEAD requests too, and one of those must not put an agent on the field.
		if r.Method == http.MethodHead {
			return nil, web.Refuse(http.StatusMethodNotAllowed, "this route takes GET")
		}
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		unhook := context.AfterFunc(api.serving, cancel)
		defer unhook()
		r.Request = r.WithContext(ctx)
		return serve(r)
	}
}

func (api *api) signedIn(serve func(*web.Request, profile) (any, error)) web.Handler {
	return func(r *web.Request) (any, error) {
		key, _ := r.Bearer()
		who, err := api.host.authenticate(r.Context(), key, r.URL.Query().Get("username"))
		if err != nil {
			return nil, err
		}
		return serve(r, who)
	}
}

// refusal puts an error's details beside its message.
func (api *api) refusal(err error) (status int, body any) {
	refusal := web.Public(err, api.host.cfg.Log)
	fields := map[string]any{"error": refusal.Message}
	maps.Copy(fields, refusal.Details)
	return refusal.Status, fields
}
