// Package lichess lets a program that was written for the Lichess Bot API be a bot's player. It serves that API on
// loopback, and turns the program's moves into a client.Player's.
package lichess

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	// requestTimeout bounds the reading of a request, and each question to the gateway.
	requestTimeout = 10 * time.Second
	// closingTime lets a program read its last result, say goodbye and fetch the PGN before the server goes.
	closingTime = time.Second
)

// Config describes a Server.
type Config struct {
	// Address is on loopback, as ParseAddress returns it.
	Address netip.AddrPort
	Token   string
	// Wallet is the bot's checksummed address, which is also its user name.
	Wallet string
	// Gateway is only read from.
	Gateway *client.Client
	// MaxGames is how many games the program plays at a time.
	MaxGames int
	Log      *slog.Logger
}

// Server stands between a bot and a Lichess program. Its methods are safe for concurrent use.
type Server struct {
	bot.Fallback
	cfg      Config
	url      string
	http     *http.Server
	stop     context.CancelFunc
	watching sync.WaitGroup
	// changed fires after any change to the fields below.
	changed wait.Signal

	mu sync.Mutex
	// eventStreams counts those that are open. The program is connected while there is one.
	eventStreams int
	games        map[string]*game
	// finished holds the ids of the latest games that have ended, oldest first.
	finished []string
	// offer is the challenge that the program is being asked about, if there is one.
	offer  *offer
	trials int
}

// ParseAddress reads a port, an address or a URL, and refuses any that other machines could reach.
func ParseAddress(text string) (netip.AddrPort, error) {
	clean := strings.TrimRight(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "http://"), "/")
	if !strings.Contains(clean, ":") {
		clean = "127.0.0.1:" + clean
	}
	address, err := netip.ParseAddrPort(strings.Replace(clean, "localhost:", "127.0.0.1:", 1))
	if err != nil || !address.Addr().IsLoopback() {
		return netip.AddrPort{}, fmt.Errorf(
			"the Lichess API is served only on a loopback address with a port, such as 127.0.0.1:8080, not on %.60q", text)
	}
	return address, nil
}

// Open starts a server, which the caller has to close.
func Open(ctx context.Context, cfg Config) (*Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", cfg.Address.String())
	if err != nil {
		return nil, fmt.Errorf("serve the Lichess API: %w", err)
	}
	s := &Server{
		cfg: cfg, url: "http://" + listener.Addr().String() + "/",
		games: map[string]*game{},
	}
	s.http = &http.Server{Handler: s.routes(), ReadHeaderTimeout: requestTimeout}
	ctx, s.stop = context.WithCancel(ctx)
	s.watching.Go(func() { _ = s.http.Serve(listener) })
	s.watching.Go(func() {
		for wait.Sleep(ctx, endingPoll, nil) {
			s.findEndings(ctx)
		}
	})
	return s, nil
}

// URL is what the program is given in place of Lichess's.
func (s *Server) URL() string { return s.url }

// Close ends the server and its streams.
func (s *Server) Close() {
	s.mu.Lock()
	hasPlayed := s.eventStreams > 0 && len(s.finished) > 0
	s.mu.Unlock()
	if hasPlayed {
		time.Sleep(closingTime)
	}
	s.stop()
	_ = s.http.Close()
	s.watching.Wait()
}

// update changes the server's state, and wakes whatever waits on it.
func (s *Server) update(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.changed.Fire()
}
