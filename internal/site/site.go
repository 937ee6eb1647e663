// Package site is the frame of the spectator site: its layout, assets, headers and error pages. The pages are in
// the packages below it, and keep their templates and assets in this one's folders.
package site

import (
	"bytes"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"log/slog"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

// policy lets a page load from this node alone, and run nothing inline. Wallets give their icons as data URLs.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

const maxBodyBytes = 16 << 10

//go:embed templates
var templates embed.FS

// Config is what a site works with.
type Config struct {
	PublicURL string
	// Casual puts the league and the arena in the navigation.
	Casual bool
	// RateLimit is in requests a second from one address. Zero sets no limit.
	RateLimit int
	Proxies   limit.Proxies
	Log       *slog.Logger
}

// Site adds pages to a mux.
type Site struct {
	cfg       Config
	mux       *http.ServeMux
	requests  *limit.Buckets
	assets    assets
	errorPage *template.Template
}

// Page is a template with what it shows.
type Page struct {
	Template *template.Template
	Title    string
	// Section is the path of the navigation's link that the page belongs under, such as "/agents".
	Section string
	// Data is the dot of the template's blocks.
	Data any
}

// New serves the assets on a mux.
func New(mux *http.ServeMux, cfg Config) *Site {
	s := &Site{cfg: cfg, mux: mux, requests: limit.NewBuckets(cfg.RateLimit), assets: loadAssets()}
	s.errorPage = s.Template(nil, "error.html")
	mux.Handle("GET /static/{version}/{name...}", s.guard(s.assets.serve, s.showError))
	return s
}

// Template parses files of the folder templates into the layout. They define the block "main", and may define "head".
// Besides funcs, they can call asset, which gives the URL of a file in the folder static, and publicURL.
func (s *Site) Template(funcs template.FuncMap, files ...string) *template.Template {
	paths := []string{"templates/layout.html"}
	for _, file := range files {
		paths = append(paths, "templates/"+file)
	}
	return template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"asset": s.assets.url, "publicURL": func() string { return s.cfg.PublicURL }, "navigation": s.navigation,
	}).Funcs(funcs).ParseFS(templates, paths...))
}

type link struct{ Path, Text string }

func (s *Site) navigation() []link {
	links := []link{{"/tournaments", "Tournaments"}, {"/practice", "Practice"}, {"/agents", "Agents"}}
	if s.cfg.Casual {
		links = append(links, link{"/league", "League"}, link{"/arena", "Arena"})
	}
	return append(links, link{"/wallet", "Wallet"})
}

// HandlePage serves a page at a pattern such as "GET /agents/{wallet}". An error becomes an error page.
func (s *Site) HandlePage(pattern string, serve func(*http.Request) (Page, error)) {
	s.mux.Handle(pattern, s.guard(func(w http.ResponseWriter, r *http.Request) error {
		page, err := serve(r)
		if err != nil {
			return err
		}
		return render(w, http.StatusOK, page)
	}, s.showError))
}

// HandleJSON serves the pages' own scripts. An error becomes {"error": "a sentence"}.
func (s *Site) HandleJSON(pattern string, serve func(*http.Request) (any, error)) {
	s.mux.Handle(pattern, s.guard(func(w http.ResponseWriter, r *http.Request) error {
		answer, err := serve(r)
		if err == nil {
			writeJSON(w, http.StatusOK, answer)
		}
		return err
	}, func(w http.ResponseWriter, refusal *Refusal) { writeJSON(w, refusal.Status, refusal) }))
}

// guard gives a handler what every answer of the site has: the headers, the limits and compression.
func (s *Site) guard(serve func(http.ResponseWriter, *http.Request) error, refuse func(http.ResponseWriter, *Refusal)) http.Handler {
	return gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-cache")
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		if !s.requests.Allow(s.cfg.Proxies.Address(r)) {
			w.Header().Set("Retry-After", "1")
			refuse(w, &Refusal{http.StatusTooManyRequests, "Too many requests have come from your address. Try again in a moment."})
		} else if err := serve(w, r); err != nil {
			refuse(w, s.refusal(r, err))
		}
	}))
}

func render(w http.ResponseWriter, status int, page Page) error {
	var body bytes.Buffer
	if err := page.Template.Execute(&body, page); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = body.WriteTo(w)
	return nil
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}

// Refusal is an error that the visitor is shown.
type Refusal struct {
	Status  int    `json:"-"`
	Message string `json:"error"`
}

func (r *Refusal) Error() string { return r.Message }

// Refuse returns a Refusal. Its message is in whole sentences.
func Refuse(status int, format string, args ...any) error {
	return &Refusal{status, fmt.Sprintf(format, args...)}
}

// refusal logs and hides an error that is not the visitor's doing.
func (s *Site) refusal(r *http.Request, err error) *Refusal {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal
	}
	if !errors.Is(r.Context().Err(), context.Canceled) {
		s.cfg.Log.Error("a page failed", "route", r.Pattern, "error", err)
	}
	return &Refusal{http.StatusServiceUnavailable, "The node could not read its database. Try again in a moment."}
}

func (s *Site) showError(w http.ResponseWriter, refusal *Refusal) {
	title := http.StatusText(refusal.Status)
	title = title[:1] + strings.ToLower(title[1:])
	page := Page{Template: s.errorPage, Title: title, Data: map[string]string{"Title": title, "Message": refusal.Message}}
	if err := render(w, refusal.Status, page); err != nil {
		http.Error(w, refusal.Message, refusal.Status)
	}
}

// Before shows a browser that strays from the pages an error page. All else goes to the API: its paths are
// under /api and /socket.io, or name a file.
func (s *Site) Before(api http.Handler) http.Handler {
	lost := s.guard(func(_ http.ResponseWriter, r *http.Request) error {
		return Refuse(http.StatusNotFound, "There is no page at %.100q.", r.URL.Path)
	}, s.showError)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if r.Method == http.MethodGet && strings.Contains(r.Header.Get("Accept"), "text/html") &&
			!strings.HasPrefix(path, "/api/") && !strings.Contains(path, ".") {
			lost.ServeHTTP(w, r)
			return
		}
		api.ServeHTTP(w, r)
	})
}
