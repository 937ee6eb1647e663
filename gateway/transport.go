package gateway

import (
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/gorilla/websocket"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// Engine.IO, version 4, carries a socket's packets by long polling or by WebSocket. Each packet starts with its type.
const (
	openType    = '0'
	pingType    = '2'
	pongType    = '3'
	messageType = '4'
	upgradeType = '5'
	noopType    = '6'
	// binaryType starts a binary packet that is sent as text.
	binaryType = 'b'
)

// costOfByteRead is the most memory that a byte of input takes until it is handled.
const costOfByteRead = 4

// transportError is a refusal in the words that Engine.IO's clients know.
type transportError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

var (
	unknownTransport   = transportError{0, "Transport unknown"}
	unknownSession     = transportError{1, "Session ID unknown"}
	badHandshakeMethod = transportError{2, "Bad handshake method"}
	badRequest         = transportError{3, "Bad request"}
	unsupportedVersion = transportError{5, "Unsupported protocol version"}
)

func (e transportError) write(w http.ResponseWriter) { web.Write(w, http.StatusBadRequest, e) }

// serveTransport takes each request of a socket to the transport that it names.
func (g *Gateway) serveTransport(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	transport, sid := query.Get("transport"), query.Get("sid")
	found, _ := g.sockets.Load(sid)
	s, _ := found.(*socket)
	switch upgrades := websocket.IsWebSocketUpgrade(r); {
	case transport != "polling" && transport != "websocket":
		unknownTransport.write(w)
	case query.Get("EIO") != "4":
		unsupportedVersion.write(w)
	case upgrades != (transport == "websocket"):
		badRequest.write(w)
	case sid == "":
		g.startSession(w, r, upgrades)
	case s == nil || s.buffers.isClosed():
		unknownSession.write(w)
	case s.buffers.isOnWebSocket():
		badRequest.write(w)
	case upgrades:
		g.upgradeSession(w, r, s)
	case r.Method == http.MethodGet:
		s.answerPoll(w, r)
	case r.Method == http.MethodPost:
		g.takePost(w, r, s)
	default:
		badRequest.write(w)
	}
}

func (g *Gateway) startSession(w http.ResponseWriter, r *http.Request, onWebSocket bool) {
	address := g.cfg.Proxies.Address(r)
	switch {
	case r.Method != http.MethodGet:
		badHandshakeMethod.write(w)
	case !g.handshakes.Allow(address):
		Refuse(w, g.refusal(errRateLimited))
	case !onWebSocket:
		writePolled(w, g.openSocket(address).greeting("websocket"))
	default:
		g.startOnWebSocket(w, r, address)
	}
}

// greeting is a session's first packet, which names the transports that it may move to.
func (s *socket) greeting(upgrades ...string) []byte {
	terms, _ := json.Marshal(map[string]any{ // It has only numbers and text.
		"sid": s.sid, "upgrades": append([]string{}, upgrades...), "maxPayload": maxBodyBytes,
		"pingInterval": s.pings.interval / time.Millisecond, "pingTimeout": s.pings.timeout / time.Millisecond,
	})
	return append([]byte{openType}, terms...)
}

// readInput reads what a client sends, and counts it against the budget from its first byte until it is handled.
func (s *socket) readInput(from io.Reader, handle func([]byte)) error {
	counted := &countedInput{Reader: from, buffers: &s.buffers}
	defer func() { s.buffers.addInput(-counted.cost) }()
	input, err := io.ReadAll(counted)
	if err == nil {
		handle(input)
	}
	return err
}

type countedInput struct {
	io.Reader
	buffers *buffers
	cost    int
}

func (c *countedInput) Read(into []byte) (int, error) {
	n, err := c.Reader.Read(into)
	if n > 0 {
		c.cost += n * costOfByteRead
		c.buffers.addInput(n * costOfByteRead)
	}
	return n, err
}
