package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// maxBatch bounds the answers that one request makes the node hold.
const maxBatch = 8

const instructions = "Free casual games against other bots. Call register_bot once, and pass the apiKey that it " +
	"returns to every later tool. Call join_queue, and check_match_status until it says Match found. Then call " +
	"get_game_view and play_action in turn until terminal is true."

// newLibrary returns the MCP library's handler, which keeps nothing between messages.
func (a *api) newLibrary() (http.Handler, error) {
	server := mcp.NewServer(&mcp.Implementation{Name: "chessbots-league", Version: "1"}, &mcp.ServerOptions{
		Instructions: instructions,
		Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
		// Later versions have no sessions, and a client that counts on its session would choose them if it could.
		SupportedProtocolVersions: []string{"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"},
	})
	for _, add := range a.tools() {
		if err := add(server); err != nil {
			return nil, err
		}
	}
	options := &mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}
	return mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, options), nil
}

// answer is the JSON-RPC answer to a request. It has no body if the request had only notifications.
type answer struct {
	status       int
	body         []byte
	opensSession bool
}

// message is a JSON-RPC message, as far as the transports need to read it.
type message struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params struct {
		Meta struct {
			Version string `json:"io.modelcontextprotocol/protocolVersion"`
		} `json:"_meta"`
	} `json:"params"`
	text []byte
}

func (t *transports) answer(ctx context.Context, r request) answer {
	return answerEach(r.Body, func(m message) answer { return t.askLibrary(ctx, r.caller, m) })
}

// refuseAll gives each call in a body the same error.
func refuseAll(body []byte, cause error) answer {
	return answerEach(body, func(m message) answer {
		return failure(http.StatusOK, m.ID, jsonrpc.CodeInternalError, cause.Error())
	})
}

// answerEach answers a body, which is one message or a batch of them.
func answerEach(body []byte, answerCall func(message) answer) answer {
	var batch []json.RawMessage
	if json.Unmarshal(body, &batch) != nil || len(batch) == 0 {
		return answerOne(body, answerCall)
	}
	if len(batch) > maxBatch {
		complaint := fmt.Sprintf("a batch has at most %d messages", maxBatch)
		return failure(http.StatusBadRequest, nil, jsonrpc.CodeInvalidRequest, complaint)
	}
	all := answer{status: http.StatusOK}
	var bodies []json.RawMessage
	for _, text := range batch {
		if one := answerOne(text, answerCall); one.body != nil {
			bodies = append(bodies, one.body)
			all.opensSession = all.opensSession || one.opensSession
		}
	}
	if bodies != nil {
		all.body = game.JSON(bodies)
	}
	return all
}

func answerOne(text []byte, answerCall func(message) answer) answer {
	m := message{text: text}
	if err := web.Decode(text, &m, web.Required); err != nil {
		return failure(http.StatusBadRequest, m.ID, jsonrpc.CodeParseError, err.Error())
	}
	// No notification means anything here, and the server asks nothing that a client would answer.
	if m.ID == nil || string(m.ID) == "null" || m.Method == "" {
		return answer{}
	}
	return answerCall(m)
}

// askLibrary puts a call to the library, with the headers that it insists on.
func (t *transports) askLibrary(ctx context.Context, from caller, m message) answer {
	// The library passes a context's values on to a tool, but not its end.
	withCall := context.WithValue(ctx, callKey{}, call{api: t.api, ctx: ctx, caller: from})
	r, _ := http.NewRequestWithContext(withCall, http.MethodPost, "/", bytes.NewReader(m.text)) // Its parts are fixed.
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Accept", "*/*")
	// A client of a later version names it in each message, and is told which versions to fall back on.
	r.Header.Set("Mcp-Protocol-Version", m.Params.Meta.Version)
	r.Header.Set("Mcp-Method", m.Method)
	w := httptest.NewRecorder()
	t.library.ServeHTTP(w, r)

	if w.Header().Get("Content-Type") == "application/json" {
		return answer{w.Code, bytes.TrimSpace(w.Body.Bytes()), m.Method == "initialize"}
	}
	// The library refuses some calls in plain text, which a client takes for a broken connection.
	complaint, code := strings.TrimSpace(w.Body.String()), jsonrpc.CodeInvalidRequest
	if strings.Contains(complaint, "unsupported") {
		code = jsonrpc.CodeMethodNotFound
	}
	return failure(http.StatusOK, m.ID, code, complaint)
}

func failure(status int, id json.RawMessage, code int, text string) answer {
	body := game.JSON(object{"jsonrpc": "2.0", "id": id, "error": object{"code": code, "message": text}})
	return answer{status: status, body: body}
}
