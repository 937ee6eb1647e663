package leaguetest

import (
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

// Tools opens a session with the SDK's client, and returns the way to call its tools.
func (s *Site) Tools() func(name string, arguments any) Reply {
	s.T.Helper()
	transport := &mcp.StreamableClientTransport{Endpoint: s.URL + "/mcp", HTTPClient: s.Client, DisableStandaloneSSE: true}
	client := mcp.NewClient(&mcp.Implementation{Name: "leaguetest", Version: "1"}, nil)
	session, err := client.Connect(s.T.Context(), transport, nil)
	require.NoError(s.T, err)
	s.T.Cleanup(func() { _ = session.Close() })
	return func(name string, arguments any) Reply {
		s.T.Helper()
		result, err := session.CallTool(s.T.Context(), &mcp.CallToolParams{Name: name, Arguments: arguments})
		require.NoError(s.T, err)
		return toolReply(result.Content[0].(*mcp.TextContent).Text, result.IsError)
	}
}

// toolReply gives a refusal the status of its error.
func toolReply(text string, refused bool) Reply {
	reply := newReply(http.StatusOK, nil, []byte(text))
	if refused {
		reply.Status = reply.Int("error.status")
	}
	return reply
}

// OpenSession opens an MCP session with no client library, and returns the headers for its requests.
func (s *Site) OpenSession() http.Header {
	s.T.Helper()
	header := http.Header{"Accept": {"application/json, text/event-stream"}, "Content-Type": {"application/json"}}
	opened := s.Post("/mcp", header, `{"jsonrpc":"2.0","id":0,"method":"initialize",
		"params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"leaguetest","version":"1"}}}`)
	require.Equal(s.T, "2025-06-18", opened.Get("result.protocolVersion"), opened.Body)
	header.Set("Mcp-Session-Id", opened.Header.Get("Mcp-Session-Id"))
	return header
}

// Post sends an MCP message.
func (s *Site) Post(path string, header http.Header, message string) Reply {
	s.T.Helper()
	return s.Send("POST "+path, header, message)
}

// ToolCall is the message that calls a tool.
func ToolCall(name string, arguments any) string {
	return string(game.JSON(Object{
		"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": Object{"name": name, "arguments": arguments},
	}))
}

// CallTool calls a tool with no client library.
func (s *Site) CallTool(header http.Header, name string, arguments any) Reply {
	s.T.Helper()
	reply := s.Post("/mcp", header, ToolCall(name, arguments))
	require.NotNil(s.T, reply.Get("result"), reply.Body)
	return toolReply(reply.Text("result.content.0.text"), reply.Get("result.isError") == true)
}
