package api

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/limit"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const sessionHeader = "Mcp-Session-Id"

var errTooManyCalls = web.Refuse(http.StatusServiceUnavailable,
	"too many MCP calls are under way, from your address or in all: try again soon")

// transports are MCP's streamable HTTP and SSE. The library's own are strict about headers and keep sessions in one
// node's memory, so the library is given only the messages.
type transports struct {
	*api
	library http.Handler
	// calls are the requests that are being answered.
	calls *limit.Slots
	// listeners has the SSE streams that are open on this node, by session.
	listeners sync.Map
	// toListener takes a request to the node that has its session's stream, and reports whether one has.
	toListener func(context.Context, request) bool
}

// caller is who sent an MCP request.
type caller struct {
	Address string
	// Session is empty unless this league issued it.
	Session string
	// Authorization is the header, which may hold a key.
	Authorization string
}

// request is the body of a POST, with its sender.
type request struct {
	caller
	Body []byte
}

// listener is an SSE stream, with the Authorization header that opened it.
type listener struct {
	ctx           context.Context
	stream        *web.Stream
	authorization string
}

func (a *api) newMCP() (*transports, error) {
	library, err := a.newLibrary()
	t := &transports{api: a, library: library, calls: a.cfg.slots(a.league.MaxSeats())}
	t.toListener = cluster.Offer(a.cfg.Cluster, "league-mcp", t.answerOnStream)
	return t, err
}

// serve handles both paths. A client that is given /sse may try streamable HTTP there first, which works too.
func (t *transports) serve(r *web.Request) (any, error) {
	if !t.knownHost(r.Request) {
		return nil, web.Refuse(http.StatusForbidden,
			"this node is not known as %.100q: start it with that address as --public-url", r.Host)
	}
	from := caller{Address: r.Address(), Authorization: r.Header.Get("Authorization")}
	if id := r.Header.Get(sessionHeader); t.league.IsSession(id) {
		from.Session = id
	}
	switch {
	case r.Method == http.MethodPost && r.URL.Query().Has("sessionid"):
		from.Session = r.URL.Query().Get("sessionid")
		return t.postToStream(r, from)
	case r.Method == http.MethodPost:
		return t.post(r, from)
	case r.Method == http.MethodDelete:
		return noBody(r, http.StatusNoContent, t.league.Forget(r.Context(), from.Session))
	case r.Method == http.MethodGet && strings.HasPrefix(r.URL.Path, "/sse") && from.Session == "":
		return t.listen(r, from)
	}
	// This status tells a streamable client that the server never speaks first.
	r.Writer.Header().Set("Allow", "POST, DELETE")
	return nil, web.Refuse(http.StatusMethodNotAllowed, "this route takes POST or DELETE; the SSE transport is at /sse")
}

func noBody(r *web.Request, status int, err error) (any, error) {
	if err == nil {
		r.Writer.WriteHeader(status)
	}
	return nil, err
}

// post answers on streamable HTTP.
func (t *transports) post(r *web.Request, from caller) (any, error) {
	body, err := r.ReadBody()
	if err != nil {
		return nil, err
	}
	if !t.calls.Take(from.Address) {
		return nil, errTooManyCalls
	}
	answer := t.answer(r.Context(), request{from, body})
	t.calls.Release(from.Address)

	if answer.body == nil {
		return noBody(r, http.StatusAccepted, nil)
	}
	if answer.opensSession {
		r.Writer.Header().Set(sessionHeader, t.league.NewSession())
	}
	document := web.Document{ContentType: "application/json", Body: answer.body}
	accept := strings.ToLower(strings.Join(r.Header.Values("Accept"), ","))
	if answer.status == http.StatusOK && strings.Contains(accept, web.EventStream) && !strings.Contains(accept, "json") {
		document = web.Document{ContentType: web.EventStream, Body: web.Event("message", answer.body)}
	}
	web.Write(r.Writer, answer.status, document)
	return nil, nil
}

// listen opens a session on SSE, and holds its stream.
func (t *transports) listen(r *web.Request, from caller) (any, error) {
	ctx, end, err := t.startWait(r.Context(), from.Address, forever)
	if err != nil {
		return nil, err
	}
	defer end()
	session, stream := t.league.NewSession(), web.OpenStream(r.Writer)
	defer stream.Close()
	t.listeners.Store(session, listener{ctx, stream, from.Authorization})
	defer t.listeners.Delete(session)

	// The client posts to this path, so it needs the prefix that a proxy took off.
	path := "/sse?sessionid=" + session
	if strings.EqualFold(r.Host, t.public.Host) || r.Header.Get("X-Forwarded-For") != "" {
		path = t.public.EscapedPath() + path
	}
	if stream.Send("endpoint", []byte(path)) == nil {
		<-ctx.Done()
	}
	return nil, nil
}

// postToStream takes a request of a session on SSE, whose answer goes to the stream.
func (t *transports) postToStream(r *web.Request, from caller) (any, error) {
	body, err := r.ReadBody()
	if err != nil {
		return nil, err
	}
	if !t.league.IsSession(from.Session) || !t.toListener(r.Context(), request{from, body}) {
		return nil, web.Refuse(http.StatusNotFound, "session not found: its stream has ended, so connect again")
	}
	return noBody(r, http.StatusAccepted, nil)
}

// answerOnStream reports whether this node has the stream of a request's session, and if so answers there.
func (t *transports) answerOnStream(posted request) bool {
	found, ok := t.listeners.Load(posted.Session)
	if !ok {
		return false
	}
	l := found.(listener)
	posted.Authorization = cmp.Or(posted.Authorization, l.authorization)
	if !t.calls.Take(posted.Address) {
		l.send(refuseAll(posted.Body, errTooManyCalls))
		return true
	}
	// A client sends its next request only after this one's 202, so that cannot wait for a long poll.
	go func() {
		defer t.calls.Release(posted.Address)
		l.send(t.answer(l.ctx, posted))
	}()
	return true
}

func (l listener) send(a answer) {
	if a.body != nil {
		_ = l.stream.Send("message", a.body) // The stream's own request ends if its client has gone.
	}
}

// knownHost keeps a web page from reaching a node on loopback through a name that it has pointed there.
func (t *transports) knownHost(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if local == nil || !local.IP.IsLoopback() {
		return true
	}
	host := (&url.URL{Host: r.Host}).Hostname()
	_, err := netip.ParseAddr(host)
	return err == nil || strings.EqualFold(host, "localhost") || strings.EqualFold(host, t.public.Hostname())
}
