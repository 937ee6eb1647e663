// Package web is the HTTP plumbing of every API: it reads requests, applies limits, and writes answers and errors.
// Each API gives its errors their shape on the wire.
package web

import (
	"net/http"
	"strings"

	"github.com/rs/cors"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

// Handler answers a request with a Document, or with a value to be sent as JSON. It returns nil if it has written
// the answer itself.
type Handler func(*Request) (any, error)

// API is what the routes of one interface have in common.
type API struct {
	// Refusal gives an error its status, and a body of the kind that a Handler returns.
	Refusal func(error) (status int, body any)
	// Headers go with every answer.
	Headers map[string]string
	Proxies limit.Proxies
	// Requests limits the rate of requests, unless it is nil.
	Requests *limit.Buckets
	// Bucket names the allowance that a request draws on. If it is nil, that is the client's address.
	Bucket func(*Request) string
}

// Handle serves one route.
func (a *API) Handle(serve Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, httpRequest *http.Request) {
		for name, value := range a.Headers {
			w.Header().Set(name, value)
		}
		r := &Request{Request: httpRequest, Writer: w, proxies: a.Proxies, wholeBody: httpRequest.Body}
		r.AllowBody(MaxBodyBytes)

		status := http.StatusOK
		answer, err := a.withinLimit(serve, r)
		if err != nil {
			status, answer = a.Refusal(err)
		}
		if answer != nil {
			Write(w, status, answer)
		}
	})
}

func (a *API) withinLimit(serve Handler, r *Request) (any, error) {
	bucket := a.Bucket
	if bucket == nil {
		bucket = (*Request).Address
	}
	if a.Requests != nil && !a.Requests.Allow(bucket(r)) {
		return nil, ErrRateLimited
	}
	return serve(r)
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodDelete}

// NewMux returns a mux that refuses, in the API's own shape, a request for which it is given no route.
// The index says where the routes are listed.
func (a *API) NewMux(index string) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", a.Handle(func(r *Request) (any, error) {
		var allowed []string
		for _, method := range methods {
			if _, pattern := mux.Handler(&http.Request{Method: method, URL: r.URL, Host: r.Host}); pattern != "/" {
				allowed = append(allowed, method)
			}
		}
		if len(allowed) > 0 {
			return nil, Refuse(http.StatusMethodNotAllowed, "this route takes %s", strings.Join(allowed, " or "))
		}
		return nil, Refuse(http.StatusNotFound, "there is no route %.100q: %s lists them", r.URL.Path, index)
	}))
	return mux
}

// AnyOrigin lets any web page call an API. That is safe, since a browser never sends a bearer token of its own accord.
func AnyOrigin(api http.Handler, exposedHeaders ...string) http.Handler {
	return cors.New(cors.Options{
		AllowedMethods: methods,
		AllowedHeaders: []string{"*"},
		ExposedHeaders: append([]string{"Retry-After"}, exposedHeaders...),
		MaxAge:         7200,
	}).Handler(api)
}
