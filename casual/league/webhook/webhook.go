// Package webhook posts JSON to addresses that strangers chose, without letting them reach the node's own network.
package webhook

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	timeout     = 5 * time.Second
	attempts    = 3
	retryAfter  = time.Second
	maxInFlight = 1000
	// The rest bound memory, since a connection costs many times what a delivery in line does.
	maxConnections = 64
	maxHeaderBytes = 8 << 10
)

// Sender delivers in the background.
type Sender struct {
	allowPrivate bool
	inTouch      func() bool
	client       *http.Client
	log          *slog.Logger
	ctx          context.Context
	stop         func()
	// starting keeps a delivery from starting while Close waits for the rest.
	starting    sync.Mutex
	inFlight    errgroup.Group
	connections *semaphore.Weighted
}

// New returns a sender, which goes only to public addresses unless allowPrivate is set. It sends nothing while
// inTouch is false, since the node's news may then be stale.
func New(allowPrivate bool, inTouch func() bool, log *slog.Logger) *Sender {
	s := &Sender{allowPrivate: allowPrivate, inTouch: inTouch, log: log, connections: semaphore.NewWeighted(maxConnections)}
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.inFlight.SetLimit(maxInFlight)
	// The check is made on the address being dialled, so a name cannot resolve one way for it and another way after.
	// For the same reason the transport uses no proxy.
	dialer := &net.Dialer{Timeout: timeout, Control: func(_, address string, _ syscall.RawConn) error {
		if peer, err := netip.ParseAddrPort(address); !allowPrivate && (err != nil || !isPublic(peer.Addr())) {
			return errPrivate
		}
		return nil
	}}
	s.client = &http.Client{
		Timeout: timeout,
		Transport: &http.Transport{
			DialContext: dialer.DialContext, MaxResponseHeaderBytes: maxHeaderBytes,
			MaxIdleConns: maxConnections, IdleConnTimeout: time.Minute, TLSHandshakeTimeout: timeout,
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return s
}

// Send starts a delivery, signed if there is a secret, and gives it up when the context ends. It never blocks: with
// too many under way, it drops this one.
func (s *Sender) Send(ctx context.Context, url, secret string, body []byte) {
	s.starting.Lock()
	defer s.starting.Unlock()
	if s.ctx.Err() != nil {
		return
	}
	started := s.inFlight.TryGo(func() error {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(s.ctx, cancel)()
		for attempt := 1; ; attempt++ {
			err := s.post(ctx, url, secret, body)
			if err == nil {
				return nil
			}
			if attempt == attempts || errors.Is(err, errPrivate) || !wait.Sleep(ctx, retryAfter, nil) {
				s.log.Debug("a webhook was not delivered", "error", err)
				return nil
			}
		}
	})
	if !started {
		s.log.Warn("a webhook was dropped, as too many are under way")
	}
}

func (s *Sender) post(ctx context.Context, url, secret string, body []byte) error {
	if err := s.connections.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.connections.Release(1)
	if !s.inTouch() {
		return errors.New("the node is out of touch with the others")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	if secret != "" {
		timestamp := strconv.FormatInt(time.Now().Unix(), 10)
		mac := hmac.New(sha256.New, []byte(secret))
		fmt.Fprintf(mac, "%s.%s", timestamp, body)
		request.Header.Set("X-Clawgames-Timestamp", timestamp)
		request.Header.Set("X-Clawgames-Signature", "sha256="+hex.EncodeToString(mac.Sum(nil)))
	}
	response, err := s.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("%s answered %d", request.URL.Host, response.StatusCode)
	}
	return nil
}

// Close gives up the deliveries under way.
func (s *Sender) Close() {
	s.starting.Lock()
	s.stop()
	s.starting.Unlock()
	_ = s.inFlight.Wait()
	s.client.CloseIdleConnections()
}
