package leaguetest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Site is a league's address. It knows the league only by its JSON, as an outside bot does.
type Site struct {
	T      testing.TB
	URL    string
	Client *http.Client
}

// At is the league of a running node.
func At(t testing.TB, url string) *Site { return &Site{T: t, URL: url, Client: http.DefaultClient} }

// Reply is an answer in JSON.
type Reply struct {
	Status int
	Header http.Header
	Body   string
	value  any
}

func newReply(status int, header http.Header, body []byte) Reply {
	r := Reply{Status: status, Header: header, Body: string(body)}
	_ = json.Unmarshal(body, &r.value) // Get finds nothing in an answer that is not JSON.
	return r
}

// Get returns the value at a path such as "players.0.house", or nil.
func (r Reply) Get(path string) any {
	value := r.value
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, _ := value.([]any)
		value = object[key]
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			value = list[i]
		}
	}
	return value
}

// Text, Int and Is read a value of the type that they expect, and panic at another.
func (r Reply) Text(path string) string { return r.Get(path).(string) }
func (r Reply) Int(path string) int     { return int(r.Get(path).(float64)) }
func (r Reply) Is(path string) bool     { return r.Get(path).(bool) }

// JSON returns a value as compact JSON, with sorted keys.
func (r Reply) JSON(path string) string { return string(game.JSON(r.Get(path))) }

func (s *Site) do(route string, header http.Header, body any) *http.Response {
	s.T.Helper()
	payload, isText := body.(string)
	if !isText && body != nil {
		payload = string(game.JSON(body))
	}
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(s.T.Context(), method, s.URL+path, strings.NewReader(payload))
	require.NoError(s.T, err)
	maps.Copy(request.Header, header)
	response, err := s.Client.Do(request)
	require.NoError(s.T, err)
	return response
}

func headerFor(token string) http.Header {
	header := http.Header{"X-Clawgames-Client-Nonce": {"2c1f8a9e-5b1d-4c57-9a43-0d6f1f0e7b21"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	return header
}

// Call calls a route such as "GET /v1/games". A body that is a string is sent as it is.
func (s *Site) Call(route, token string, body any) Reply {
	s.T.Helper()
	return s.Send(route, headerFor(token), body)
}

// Send is Call with any headers.
func (s *Site) Send(route string, header http.Header, body any) Reply {
	s.T.Helper()
	response := s.do(route, header, body)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(s.T, err)
	return newReply(response.StatusCode, response.Header, answer)
}

// OK is a Call that has to succeed.
func (s *Site) OK(route, token string, body any) Reply {
	s.T.Helper()
	reply := s.Call(route, token, body)
	require.Equal(s.T, http.StatusOK, reply.Status, "%s: %s", route, reply.Body)
	return reply
}

// Refused checks an error's status, its shape, and words of its message.
func (s *Site) Refused(reply Reply, status int, words string) Reply {
	s.T.Helper()
	require.Equal(s.T, status, reply.Status, reply.Body)
	require.Equal(s.T, status, reply.Int("error.status"))
	require.Contains(s.T, reply.Text("error.message"), words)
	return reply
}

// Events opens a stream. Each call of next returns an event as "name data", or "" once the stream has ended.
func (s *Site) Events(path, token string) (next func() string) {
	s.T.Helper()
	response := s.do("GET "+path, headerFor(token), nil)
	s.T.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(s.T, "text/event-stream", response.Header.Get("Content-Type"))
	lines := bufio.NewScanner(response.Body)
	return func() string {
		var name []byte
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return string(name) + " " + data
			}
			name = bytes.TrimPrefix([]byte(lines.Text()), []byte("event: "))
		}
		return ""
	}
}
