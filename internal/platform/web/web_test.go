package web_test

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

func TestEachModeOfDecodingHasItsLeeway(t *testing.T) {
	for _, c := range []struct {
		text    string
		mode    web.Mode
		refusal string
	}{
		{"\uFEFF{\"count\":1}\r\n", web.Strict, ""},
		{`{"other":1}`, web.Required, ""},
		{`{"other":1}`, web.Strict, `unknown field "other"`},
		{" \n", web.Optional, ""},
		{" \n", web.Required, "a JSON object is needed"},
		{`[]`, web.Optional, "a JSON object is needed"},
		{`{"count":"1"}`, web.Required, "count has to be a whole number, not a JSON string"},
		{`{"count":`, web.Optional, "cannot be read"},
		{`{} {}`, web.Required, "more follows"},
	} {
		var into struct {
			Count int `json:"count"`
		}
		err := web.Decode([]byte(c.text), &into, c.mode)
		if c.refusal == "" {
			require.NoError(t, err, c.text)
		} else {
			require.ErrorContains(t, err, c.refusal, c.text)
		}
	}
}

func TestEveryRefusalTakesTheShapeOfItsAPI(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		api := web.API{Requests: limit.NewBuckets(2), Refusal: func(err error) (int, any) {
			refusal := web.Public(err, slog.New(slog.DiscardHandler))
			return refusal.Status, map[string]string{"why": refusal.Message}
		}}
		mux := api.NewMux("the manual")
		mux.Handle("POST /route", api.Handle(func(r *web.Request) (any, error) {
			if _, err := r.ReadBody(); err != nil {
				return nil, err
			}
			return nil, errors.New("password=secret")
		}))
		for _, c := range []struct {
			method, path, body string
			status             int
			why                string
		}{
			{"GET", "/other", "", 404, "there is no route"},
			{"GET", "/route", "", 405, "this route takes POST"},
			{"POST", "/route", strings.Repeat(" ", web.MaxBodyBytes+1), 413, "a request body is at most 16384"},
			{"POST", "/route", "", 503, "the node could not do that"},
			{"POST", "/route", "", 429, "too many requests"},
		} {
			w := httptest.NewRecorder()
			mux.ServeHTTP(w, httptest.NewRequest(c.method, c.path, strings.NewReader(c.body)))
			require.Equal(t, c.status, w.Code)
			require.Contains(t, w.Body.String(), `{"why":"`+c.why)
			require.Equal(t, c.status == 503 || c.status == 429, w.Header().Get("Retry-After") == "1")
		}
	})
}

func TestAQuietStreamIsKeptAliveUntilItIsClosed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := httptest.NewRecorder()
		stream := web.OpenStream(w)
		require.NoError(t, stream.Send("turn", []byte("{}")))
		time.Sleep(31 * time.Second)
		stream.Close()
		time.Sleep(time.Minute)
		require.ErrorIs(t, stream.Send("late", nil), http.ErrAbortHandler)
		require.Equal(t, "event: turn\ndata: {}\n\n: alive\n\n: alive\n\n", w.Body.String())
	})
}
