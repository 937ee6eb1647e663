package site

import (
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func serve(cfg Config) (*Site, func(path string, header ...string) *httptest.ResponseRecorder) {
	mux := http.NewServeMux()
	cfg.Log = slog.New(slog.DiscardHandler)
	s := New(mux, cfg)
	mux.Handle("/", s.Before(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusTeapot)
	})))
	return s, func(path string, header ...string) *httptest.ResponseRecorder {
		r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
		if header != nil {
			r.Header.Set(header[0], header[1])
		}
		mux.ServeHTTP(w, r)
		return w
	}
}

func TestOnlyThisReleasesAssetsAreKeptForGood(t *testing.T) {
	s, get := serve(Config{})
	url, err := s.assets.url("site.css")
	require.NoError(t, err)
	current := get(url, "Accept-Encoding", "gzip")
	assert.Contains(t, current.Header().Get("Cache-Control"), "immutable")
	assert.Equal(t, "gzip", current.Header().Get("Content-Encoding"))

	older := get("/static/0123/site.css")
	assert.Equal(t, "no-cache", older.Header().Get("Cache-Control"))
	assert.Equal(t, s.assets.files["site.css"], older.Body.Bytes())
	assert.Equal(t, http.StatusNotFound, get("/static/0123/pieces/").Code)
	for name := range s.assets.files {
		assert.Contains(t, contentTypes, path.Ext(name))
	}
}

func TestABrowserThatStraysGetsAPageAndAProgramTheAPI(t *testing.T) {
	_, get := serve(Config{})
	lost := get("/<b>", "Accept", "text/html,*/*")
	assert.Equal(t, http.StatusNotFound, lost.Code)
	assert.Contains(t, lost.Body.String(), "There is no page at &#34;/&lt;b&gt;&#34;.")
	assert.Contains(t, lost.Header().Get("Content-Security-Policy"),
		"default-src 'none'; script-src 'self'; style-src 'self';")
	assert.Equal(t, http.StatusTeapot, get("/nowhere").Code)
	for _, path := range []string{"/api/health", "/skill.md", "/socket.io/"} {
		assert.Equal(t, http.StatusTeapot, get(path, "Accept", "text/html").Code, path)
	}
}

func TestAFaultIsHiddenAndAFloodRefused(t *testing.T) {
	s, get := serve(Config{RateLimit: 1})
	s.HandlePage("GET /broken", func(*http.Request) (Page, error) { return Page{}, errors.New("password=secret") })
	broken := get("/broken")
	assert.Equal(t, http.StatusServiceUnavailable, broken.Code)
	assert.NotContains(t, broken.Body.String(), "secret")

	for i := 0; i < 1000 && broken.Code != http.StatusTooManyRequests; i++ {
		broken = get("/broken")
	}
	assert.Equal(t, http.StatusTooManyRequests, broken.Code)
	assert.Equal(t, "1", broken.Header().Get("Retry-After"))
}

func TestNoScriptTurnsTextIntoMarkup(t *testing.T) {
	sinks := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write`)
	require.NoError(t, fs.WalkDir(static, ".", func(name string, _ fs.DirEntry, err error) error {
		content, _ := static.ReadFile(name)
		assert.Empty(t, sinks.FindString(string(content)), name)
		return err
	}))
}
