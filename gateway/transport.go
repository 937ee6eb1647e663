package gateway

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"
	"github.com/zishang520/socket.io/servers/engine/v3"
	"github.com/zishang520/socket.io/servers/engine/v3/config"
	"github.com/zishang520/socket.io/servers/engine/v3/transports"
)

const (
	// pingEvery has a client give up on a frozen node after twice this, and go to another while its clocks still wait.
	pingEvery = 10 * time.Second
	// sendBufferBytes keeps the kernel from holding megabytes for each WebSocket that is not read.
	sendBufferBytes = 32 << 10
	// maxValueBytes is more than any header or parameter that Engine.IO needs.
	maxValueBytes = 64
	// maxPostedPackets is more real packets than fit in a request's body.
	maxPostedPackets = 1000
	// The library spends up to this much memory on each byte, and on each posted packet, that it has read.
	costOfByteRead, costOfPostedPacket = 4, 1280
)

// socketKey finds the socket in the context of a request that the library has.
type socketKey struct{}

func socketOf(conn engine.Socket) *socket {
	return conn.Request().Context().Value(socketKey{}).(*socket)
}

// socketHandler serves Engine.IO, which carries the sockets' packets by WebSocket or by long polling.
func (g *Gateway) socketHandler() http.Handler {
	options := config.DefaultServerOptions()
	options.SetMaxHttpBufferSize(maxBodyBytes)
	if g.cfg.Shared {
		options.SetPingInterval(pingEvery)
		options.SetPingTimeout(pingEvery)
	}
	g.transports = engine.NewServer(options)
	_ = g.transports.On("connection", func(args ...any) {
		conn := args[0].(engine.Socket)
		g.openSocket(socketOf(conn), conn)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sid := r.URL.Query().Get("sid")
		conn, found := g.transports.Clients().Load(sid)
		switch {
		case sid == "":
			g.startSession(w, r)
		case !found:
			// The library refuses it in the words that clients know.
			g.transports.ServeHTTP(w, bareRequest(r.Context(), r))
		case websocket.IsWebSocketUpgrade(r):
			g.upgradeSession(w, r, conn)
		default:
			g.servePolling(w, r, socketOf(conn))
		}
	})
}

func (g *Gateway) startSession(w http.ResponseWriter, r *http.Request) {
	address := g.cfg.Proxies.Address(r)
	if !g.handshakes.Allow(address) {
		Refuse(w, g.refusal(errRateLimited))
		return
	}
	s := &socket{listener: listener{address: address}}
	writer := &transportWriter{ResponseWriter: w, socket: s}
	g.transports.ServeHTTP(writer, bareRequest(context.WithValue(r.Context(), socketKey{}, s), r))
	// The library keeps the writer for as long as the session lasts, and the real one holds the whole request.
	writer.ResponseWriter = nil
}

// upgradeSession starts to move a session from long polling to a WebSocket.
func (g *Gateway) upgradeSession(w http.ResponseWriter, r *http.Request, conn engine.Socket) {
	// The library would take a second WebSocket, whose input could not be told from the first's.
	if conn.Transport().Name() == transports.WEBSOCKET {
		Refuse(w, malformed("this session is on a WebSocket already"))
		return
	}
	s := socketOf(conn)
	if !g.hub.isEntrant(&s.listener) {
		g.hub.upgrading.add(&s.listener)
	}
	g.transports.ServeHTTP(&transportWriter{ResponseWriter: w, socket: s}, bareRequest(r.Context(), r))
	if !conn.Upgrading() {
		g.hub.upgrading.remove(&s.listener)
	}
}

// servePolling answers a poll, or takes a post of packets.
func (g *Gateway) servePolling(w http.ResponseWriter, r *http.Request, s *socket) {
	body := &postedBody{ReadCloser: r.Body, socket: s}
	defer func() { s.buffers.addInput(-body.cost) }()
	bare := bareRequest(r.Context(), r)
	bare.Body, bare.ContentLength = body, r.ContentLength
	g.transports.ServeHTTP(w, bare)
}

// bareRequest copies only what Engine.IO needs of a request, since the library keeps a session's first. Without
// Accept-Encoding no poll is compressed, which would take megabytes. Origins are left to the gateway's own CORS.
func bareRequest(ctx context.Context, r *http.Request) *http.Request {
	short := func(value string) string { return strings.Clone(value[:min(len(value), maxValueBytes)]) }
	given, query, header := r.URL.Query(), url.Values{}, http.Header{}
	for _, name := range []string{"EIO", "transport", "sid"} {
		if given.Has(name) {
			query.Set(name, short(given.Get(name)))
		}
	}
	if websocket.IsWebSocketUpgrade(r) {
		header.Set("Connection", "Upgrade")
		header.Set("Upgrade", "websocket")
		for _, name := range []string{"Sec-Websocket-Key", "Sec-Websocket-Version"} {
			header.Set(name, short(r.Header.Get(name)))
		}
	}
	bare := &http.Request{Method: short(r.Method), URL: &url.URL{RawQuery: query.Encode()}, Header: header}
	return bare.WithContext(ctx)
}

// transportWriter hands the library a WebSocket's connection, with its input counted.
type transportWriter struct {
	http.ResponseWriter
	socket *socket
}

func (w *transportWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	if tcp, ok := conn.(interface{ SetWriteBuffer(bytes int) error }); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes) // The connection works with the default size too.
	}
	return &countedConn{Conn: conn, socket: w.socket}, buffered, nil
}

// countedConn counts what a WebSocket has sent of a packet, which the library holds until the rest comes.
type countedConn struct {
	net.Conn
	socket *socket
}

func (c *countedConn) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into)
	c.socket.websocketInput.Add(int64(n * costOfByteRead))
	c.socket.buffers.addInput(n * costOfByteRead)
	return n, err
}

// postedBody counts the packets of a post, which the library decodes all at once and holds until the last is handled.
type postedBody struct {
	io.ReadCloser
	socket        *socket
	packets, cost int
}

func (b *postedBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	packets := bytes.Count(into[:n], []byte{'\x1e'})
	b.packets += packets
	if b.packets >= maxPostedPackets {
		b.socket.drop()
		return 0, errRateLimited
	}
	cost := n*costOfByteRead + packets*costOfPostedPacket
	b.cost += cost
	b.socket.buffers.addInput(cost)
	return n, err
}
