// Package llmtest is a stand-in for a language model's server, for tests.
package llmtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/llm"
)

// Tokens are what each answer says that it used.
var Tokens = llm.Usage{Prompt: 100, Completion: 10}

// Request is what the server was asked.
type Request struct {
	// Number counts the requests from 0.
	Number    int `json:"-"`
	Model     string
	Messages  []llm.Message
	Seed      *int64
	MaxTokens int    `json:"max_tokens"`
	Key       string `json:"-"`
}

// Last returns the text of the last message.
func (r Request) Last() string { return r.Messages[len(r.Messages)-1].Content }

// Server listens on loopback until the test ends.
type Server struct {
	// URL ends in /v1.
	URL string

	mu       sync.Mutex
	requests []Request
}

// Answer is how the server meets one request.
type Answer = http.HandlerFunc

// New starts a server that answers by the function, which may be called for several requests at once.
func New(t testing.TB, answer func(Request) Answer) *Server {
	s := &Server{}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		request := Request{Key: strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")}
		body, _ := io.ReadAll(r.Body) // A body that is cut short fails to parse.
		if err := json.Unmarshal(body, &request); err != nil || len(request.Messages) == 0 {
			Fail(http.StatusBadRequest, "the request has no messages")(w, r)
			return
		}
		s.mu.Lock()
		request.Number = len(s.requests)
		s.requests = append(s.requests, request)
		s.mu.Unlock()
		answer(request)(w, r)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	s.URL = server.URL + "/v1"
	return s
}

// Requests returns what the server has been asked so far.
func (s *Server) Requests() []Request {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.requests)
}

// Script gives the answers in turn, and then repeats the last.
func Script(answers ...Answer) func(Request) Answer {
	return func(r Request) Answer { return answers[min(r.Number, len(answers)-1)] }
}

// Say answers with the text.
func Say(text string) Answer { return Think("", text) }

// Think answers with the text, and with reasoning in a field of its own.
func Think(reasoning, text string) Answer {
	message := map[string]string{"role": llm.Assistant, "content": text, "reasoning_content": reasoning}
	return reply(http.StatusOK, map[string]any{
		"choices": []any{map[string]any{"message": message, "finish_reason": "stop"}},
		"usage":   map[string]int64{"prompt_tokens": Tokens.Prompt, "completion_tokens": Tokens.Completion},
	})
}

// Ramble answers with some 3,000 characters of talk, and then the text.
func Ramble(text string) Answer {
	return Say(strings.Repeat("Hmm, let me think about **this** once more… Wait, that is not right.\n\n", 45) + text)
}

// Fail refuses with the status.
func Fail(status int, message string) Answer {
	return reply(status, map[string]any{"error": map[string]string{"message": message}})
}

// Throttle refuses with 429 and that Retry-After header.
func Throttle(retryAfter string) Answer {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		Fail(http.StatusTooManyRequests, "rate limit reached")(w, r)
	}
}

// Stall says nothing until the client gives up.
func Stall() Answer {
	return func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }
}

// After gives the answer late.
func After(delay time.Duration, answer Answer) Answer {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-time.After(delay):
			answer(w, r)
		case <-r.Context().Done():
		}
	}
}

// Raw answers with the body as it is.
func Raw(status int, body string) Answer {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func reply(status int, body any) Answer {
	data, _ := json.Marshal(body) // Maps of strings and numbers always encode.
	return Raw(status, string(data))
}
