// Package site is the frame of the spectator site: its layout, assets, headers and error pages. The pages are in
// the packages below it, and keep their templates and assets in this one's folders.
package site

import (
	"bytes"
	"embed"
	"html/template"
	"log/slog"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// policy lets a page load from this node alone, and run nothing inline. Wallets give their icons as data URLs.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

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
	cfg Config
	mux *http.ServeMux
	// pages and scripts differ only in the shape of their errors.
	pages, scripts web.API
	assets         assets
	errorPage      *template.Template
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
	s := &Site{cfg: cfg, mux: mux, assets: loadAssets()}
	s.errorPage = s.Template(nil, "error.html")
	s.pages = web.API{
		Refusal: s.refusalAsPage, Proxies: cfg.Proxies, Requests: limit.NewBuckets(cfg.RateLimit),
		Headers: map[string]string{
			"Content-Security-Policy": policy, "Referrer-Policy": "same-origin", "Cache-Control": "no-cache",
		},
	}
	s.scripts = s.pages
	s.scripts.Refusal = s.refusalAsJSON
	mux.Handle("GET /static/{version}/{name...}", web.Compressed(s.pages.Handle(s.assets.serve)))
	return s
}

// Template parses files of the folder templates into the layout. They define the block "main", and may define "head".
// Besides funcs, they can call asset, which gives the URL of a file in the folder static, publicURL and casual.
func (s *Site) Template(funcs template.FuncMap, files ...string) *template.Template {
	paths := []string{"templates/layout.html"}
	for _, file := range files {
		paths = append(paths, "templates/"+file)
	}
	return template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"asset": s.assets.url, "publicURL": func() string { return s.cfg.PublicURL }, "navigation": s.navigation,
		"casual": func() bool { return s.cfg.Casual },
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
	s.mux.Handle(pattern, web.Compressed(s.pages.Handle(func(r *web.Request) (any, error) {
		page, err := serve(r.Request)
		if err != nil {
			return nil, err
		}
		return render(page)
	})))
	if !strings.HasSuffix(pattern, "{$}") {
		s.mux.HandleFunc(pattern+"/{$}", dropTrailingSlash)
	}
}

// Redirect sends the visitors of a path that has no page of its own to another.
func (s *Site) Redirect(path, to string) {
	s.mux.Handle("GET "+path, http.RedirectHandler(to, http.StatusFound))
	s.mux.HandleFunc("GET "+path+"/{$}", dropTrailingSlash)
}

func dropTrailingSlash(w http.ResponseWriter, r *http.Request) {
	to := strings.TrimSuffix(r.URL.EscapedPath(), "/")
	if r.URL.RawQuery != "" {
		to += "?" + r.URL.RawQuery
	}
	http.Redirect(w, r, to, http.StatusMovedPermanently)
}

// HandleJSON serves the pages' own scripts. An error becomes {"error": "a sentence"}.
func (s *Site) HandleJSON(pattern string, serve web.Handler) {
	s.mux.Handle(pattern, web.Compressed(s.scripts.Handle(serve)))
}

func render(page Page) (web.Document, error) {
	var body bytes.Buffer
	err := page.Template.Execute(&body, page)
	return web.Document{ContentType: "text/html; charset=utf-8", Body: body.Bytes()}, err
}

// Refuse returns an error that the visitor is shown. Its message is in whole sentences.
func Refuse(status int, format string, args ...any) error { return web.Refuse(status, format, args...) }

// explain returns an error's status, and what the visitor is told of it as a sentence.
func (s *Site) explain(err error) (status int, sentence string) {
	refusal := web.Public(err, s.cfg.Log)
	return refusal.Status, capitalize(strings.TrimSuffix(refusal.Message, ".")) + "."
}

func capitalize(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func (s *Site) refusalAsJSON(err error) (status int, body any) {
	status, sentence := s.explain(err)
	return status, map[string]string{"error": sentence}
}

func (s *Site) refusalAsPage(err error) (status int, body any) {
	status, sentence := s.explain(err)
	title := capitalize(strings.ToLower(http.StatusText(status)))
	page, err := render(Page{
		Template: s.errorPage, Title: title, Data: map[string]string{"Title": title, "Message": sentence},
	})
	if err != nil {
		page = web.Document{ContentType: "text/plain; charset=utf-8", Body: []byte(sentence)}
	}
	return status, page
}

// Before shows a browser that strays from the pages an error page. All else goes to the API: its paths are
// under /api and /socket.io, or name a file.
func (s *Site) Before(api http.Handler) http.Handler {
	lost := web.Compressed(s.pages.Handle(func(r *web.Request) (any, error) {
		return nil, Refuse(http.StatusNotFound, "There is no page at %.100q.", r.URL.Path)
	}))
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
