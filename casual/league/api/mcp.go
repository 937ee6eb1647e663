package api

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/league"
)

const (
	sessionHeader = "Mcp-Session-Id"
	maxSessions   = 5000
	// idleSession is for streamable HTTP. A session on SSE lasts as long as its stream.
	idleSession = 30 * time.Minute
)

const instructions = "Free casual games against other bots. Call register_bot (or set_credentials with a saved apiKey), join_queue, " +
	"and check_match_status until it says Match found. Then call get_game_view and play_action in turn until terminal is true."

func (a *api) mountMCP(mux *http.ServeMux) error {
	server := mcp.NewServer(&mcp.Implementation{Name: "chessbots-league", Version: "1"}, &mcp.ServerOptions{Instructions: instructions})
	for _, add := range a.tools() {
		if err := add(server); err != nil {
			return err
		}
	}
	server.AddReceivingMiddleware(a.trackSessions)
	context.AfterFunc(a.serving, func() {
		for session := range server.Sessions() {
			_ = session.Close()
		}
	})
	// The library's check of the Host header knows no public address, so ours stands in for it.
	shared := func(*http.Request) *mcp.Server { return server }
	sse := mcp.NewSSEHandler(shared, &mcp.SSEOptions{DisableLocalhostProtection: true, MaxRequestBodyBytes: maxBodyBytes})
	streamable := mcp.NewStreamableHTTPHandler(shared, &mcp.StreamableHTTPOptions{
		DisableLocalhostProtection: true, MaxRequestBodyBytes: maxBodyBytes, SessionTimeout: idleSession, JSONResponse: true,
	})
	mux.Handle("/sse", a.handle(a.transport(sse, func(r *request) bool { return r.Method == http.MethodGet })))
	mux.Handle("/mcp", a.handle(a.transport(streamable, func(r *request) bool { return r.Header.Get(sessionHeader) == "" })))
	return nil
}

type addressKey struct{}

func (a *api) transport(next http.Handler, opensSession func(*request) bool) handler {
	return func(r *request) (any, error) {
		if !a.knownHost(r.Request) {
			return nil, league.Refuse(http.StatusForbidden, "this node is not known as %.100q: start it with that address as --public-url", r.Host)
		}
		address := a.cfg.Proxies.Address(r.Request)
		if opensSession(r) && !a.openings.Allow("mcp "+address) {
			return nil, errRateLimited()
		}
		// A session's handlers see the values of the request that opened it.
		ctx, release, err := a.hold(context.WithValue(r.Context(), addressKey{}, address))
		if err != nil {
			return nil, err
		}
		defer release()
		if r.Method != http.MethodGet {
			next.ServeHTTP(r.w, r.WithContext(ctx))
			return nil, nil
		}
		out, stop := newStream(r.w)
		defer stop()
		listening := r.Clone(ctx)
		// The SSE transport tells the client to post to this path, so it needs the prefix that a proxy took off.
		if strings.EqualFold(r.Host, a.public.Host) || r.Header.Get("X-Forwarded-For") != "" {
			listening.URL.Path = a.public.Path + r.URL.Path
		}
		next.ServeHTTP(out, listening)
		return nil, nil
	}
}

// knownHost keeps a web page from reaching a node on loopback through a name that it has pointed there.
func (a *api) knownHost(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	host := (&url.URL{Host: r.Host}).Hostname()
	_, err := netip.ParseAddr(host)
	return local == nil || !local.IP.IsLoopback() || err == nil || strings.EqualFold(host, "localhost") || strings.EqualFold(host, a.public.Hostname())
}

// credentials are what a session remembers.
type credentials struct {
	apiKey string
	seat   league.Access
}

// sessions holds each MCP session's credentials. When it is full, the session that has been idle longest is closed.
type sessions struct {
	mu   sync.Mutex
	open *simplelru.LRU[*mcp.ServerSession, credentials]
}

func newSessions() *sessions {
	// Close waits for the session's calls, which need the lock.
	open, _ := simplelru.NewLRU(maxSessions, func(s *mcp.ServerSession, _ credentials) { go s.Close() }) // Fails only for a size below 1.
	return &sessions{open: open}
}

func (a *api) trackSessions(next mcp.MethodHandler) mcp.MethodHandler {
	s := a.sessions
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		session := request.GetSession().(*mcp.ServerSession)
		s.mu.Lock()
		if _, known := s.open.Get(session); !known {
			s.open.Add(session, credentials{})
			go func() {
				_ = session.Wait()
				s.mu.Lock()
				defer s.mu.Unlock()
				s.open.Remove(session)
			}()
		}
		s.mu.Unlock()
		return next(ctx, method, request)
	}
}

func (s *sessions) get(session *mcp.ServerSession) credentials {
	s.mu.Lock()
	defer s.mu.Unlock()
	held, _ := s.open.Peek(session)
	return held
}

func (s *sessions) set(session *mcp.ServerSession, held credentials) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open.Contains(session) {
		s.open.Add(session, held)
	}
}
