package llm_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/llm"
	"github.com/chessbots-node/chessbots/internal/platform/llm/llmtest"
)

func ask(ctx context.Context, t *testing.T, cfg llm.Config) (llm.Reply, error) {
	t.Helper()
	cfg.Model = "tiny"
	client, err := llm.New(cfg)
	require.NoError(t, err)
	return client.Chat(ctx, []llm.Message{{Role: llm.User, Content: "Hello"}})
}

func TestSendsTheModelKeySeedAndMessagesToAnyFormOfTheURL(t *testing.T) {
	server := llmtest.New(t, llmtest.Script(llmtest.Say("Hi")))
	root := strings.TrimSuffix(server.URL, "/v1")
	for i, path := range []string{"", "/", "/v1", "/v1/ ", "/v1/chat/completions", "/v1/chat/completions/", "/v1?api-version=1"} {
		reply, err := ask(t.Context(), t, llm.Config{URL: root + path, Key: "\"sk-12345678\"\r\n", Seed: new(int64(0))})
		require.NoError(t, err, path)
		require.Equal(t, llm.Reply{Text: "Hi", Usage: llmtest.Tokens, Took: reply.Took}, reply)
		require.Equal(t, llmtest.Request{Number: i, Model: "tiny", Key: "sk-12345678", Seed: new(int64(0)),
			Messages: []llm.Message{{Role: "user", Content: "Hello"}}}, server.Requests()[i])
	}
}

func TestFindsTheEndpointWithOrWithoutV1(t *testing.T) {
	for given, served := range map[string]string{"": "", "/api": "/api/v1", "/v1beta/openai/": "/v1beta/openai"} {
		mux := http.NewServeMux()
		mux.Handle(served+"/chat/completions", llmtest.Say("Hi"))
		server := httptest.NewServer(mux)
		_, err := ask(t.Context(), t, llm.Config{URL: server.URL + given})
		server.Close()
		require.NoError(t, err, given)
	}
}

func TestSeparatesTheReasoning(t *testing.T) {
	for message, want := range map[string][2]string{
		`"content":"B","reasoning_content":"A"`:                {"A", "B"},
		`"content":"B","reasoning":"A"`:                        {"A", "B"},
		`"content":null,"reasoning":"A"`:                       {"A", ""},
		`"content":"<think>\nA\n</think>\n\nB"`:                {"A", "B"},
		`"content":"A</think>B"`:                               {"A", "B"},
		`"content":"<think>A"`:                                 {"A", ""},
		`"content":"[THINK]A[/THINK]B"`:                        {"A", "B"},
		`"content":"<think></think>I think, so B"`:             {"", "I think, so B"},
		`"content":[{"thinking":[{"text":"A"}]},{"text":"B"}]`: {"A", "B"},
	} {
		server := llmtest.New(t, llmtest.Script(llmtest.Raw(200, `{"choices":[{"message":{`+message+`}}]}`)))
		reply, err := ask(t.Context(), t, llm.Config{URL: server.URL})
		require.NoError(t, err, message)
		require.Equal(t, want, [2]string{reply.Reasoning, reply.Text}, message)
		require.Positive(t, reply.Usage.Total(), "tokens are estimated where the server counts none")
	}
}

func TestRetriesAfterTheTimeThatTheServerNames(t *testing.T) {
	server := llmtest.New(t, llmtest.Script(llmtest.Throttle("1"), llmtest.Raw(502, "<html>"),
		llmtest.Raw(200, `{"error":{"code":429,"message":"busy"}}`), llmtest.Say("Hi")))
	start := time.Now()
	reply, err := ask(t.Context(), t, llm.Config{URL: server.URL})
	require.NoError(t, err)
	require.Equal(t, "Hi", reply.Text)
	require.Greater(t, time.Since(start), time.Second)
}

func TestGivesUpAtOnceWhereARetryCannotHelp(t *testing.T) {
	for want, answer := range map[string]llmtest.Answer{
		"HTTP 429: rate limit reached": llmtest.Throttle("3600"),
		"HTTP 429: pay first":          llmtest.Raw(429, `{"error":{"message":"pay first","code":"insufficient_quota"}}`),
		"HTTP 404: no such model":      llmtest.Raw(404, `{"error":"no such\n\u001bmodel"}`),
		llm.KeyVariable:                llmtest.Fail(401, "wrong key"),
		"not a chat completion":        llmtest.Raw(200, "<html>"),
		"over 4 MiB":                   llmtest.Raw(200, strings.Repeat(" ", 5<<20)),
		"HTTP 307":                     http.RedirectHandler("/v1/chat/completions", http.StatusTemporaryRedirect).ServeHTTP,
	} {
		server := llmtest.New(t, llmtest.Script(answer))
		_, err := ask(t.Context(), t, llm.Config{URL: server.URL})
		require.ErrorContains(t, err, want)
		require.Len(t, server.Requests(), 1, want)
	}
}

func TestAStalledRequestEndsWithItsContextAndIsCounted(t *testing.T) {
	server := llmtest.New(t, llmtest.Script(llmtest.Stall()))
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	budget := &llm.Budget{}
	_, err := ask(ctx, t, llm.Config{URL: server.URL, Budget: budget})
	require.ErrorIs(t, err, context.DeadlineExceeded)
	require.Positive(t, budget.Used().Prompt)
}

func TestAStalledRequestIsSentOnceMore(t *testing.T) {
	const stallTime = 100 * time.Millisecond
	hi := llmtest.Say("Hi")
	server := llmtest.New(t, llmtest.Script(llmtest.After(30*time.Second, hi), llmtest.After(2*stallTime, hi)))
	client, err := llm.New(llm.Config{URL: server.URL, Model: "tiny"})
	require.NoError(t, err)
	start := time.Now()
	reply, err := client.ChatResending(t.Context(), []llm.Message{{Role: llm.User, Content: "Hello"}}, stallTime)
	require.NoError(t, err)
	require.Equal(t, "Hi", reply.Text)
	require.GreaterOrEqual(t, time.Since(start)-reply.Took, stallTime)
}

func TestClientsShareABudget(t *testing.T) {
	server := llmtest.New(t, llmtest.Script(llmtest.Say("Hi")))
	cfg := llm.Config{URL: server.URL, Budget: &llm.Budget{Limit: 2 * llmtest.Tokens.Total()}}
	for _, want := range []error{nil, nil, llm.ErrBudget} {
		_, err := ask(t.Context(), t, cfg)
		require.ErrorIs(t, err, want)
	}
	require.Len(t, server.Requests(), 2)
}

func TestNoErrorOrReplyShowsAKey(t *testing.T) {
	const quoted = "SECRET-of-header SECRET-of-user SECRET-of-the-path SECRET-of-query"
	for _, answer := range []llmtest.Answer{llmtest.Fail(401, quoted), llmtest.Raw(404, quoted), llmtest.Think(quoted, quoted),
		func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }} {
		server := httptest.NewServer(answer)
		address := strings.Replace(server.URL, "//", "//me:SECRET-of-user@", 1) + "/SECRET-of-the-path?key=SECRET-of-query"
		reply, err := ask(t.Context(), t, llm.Config{URL: address, Key: "SECRET-of-header"})
		server.Close()
		shown := reply.Text + reply.Reasoning
		if err != nil {
			shown += err.Error()
		}
		require.NotEmpty(t, shown)
		require.NotContains(t, shown, "SECRET")
	}
	_, err := llm.New(llm.Config{URL: "localhost:8080?key=SECRET", Model: "tiny"})
	require.ErrorContains(t, err, "must start with http://")
	require.NotContains(t, err.Error(), "SECRET")
}
