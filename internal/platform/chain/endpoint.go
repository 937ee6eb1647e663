package chain

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	attemptTimeout = 12 * time.Second
	maxAnswerBytes = 64 << 20
)

// errBusy marks a provider that rations its requests.
var errBusy = errors.New("answered 429 Too Many Requests")

// endpoint is one RPC URL. Every request of every command passes through its ask, so that is the one place where
// the URL's key is kept out of errors.
type endpoint struct {
	url     *url.URL
	secrets *regexp.Regexp
	http    *http.Client
	// checked is set once the endpoint has shown the right chain id.
	checked atomic.Bool

	// mu gives a WebSocket to one request at a time.
	mu     sync.Mutex
	socket *websocket.Conn
}

// CheckURL refuses an address that is not an endpoint's, without quoting it.
func CheckURL(address string) error {
	_, err := newEndpoint(address)
	return err
}

func newEndpoint(address string) (*endpoint, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	if err != nil || parsed.Host == "" || !slices.Contains([]string{"http", "https", "ws", "wss"}, parsed.Scheme) {
		return nil, errors.New("an RPC endpoint starts with http://, https://, ws:// or wss://, as in http://127.0.0.1:8545")
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 32
	// On this machine, compressing each answer costs more than sending it.
	transport.DisableCompression = net.ParseIP(parsed.Hostname()).IsLoopback()
	return &endpoint{url: parsed, secrets: secrets(parsed), http: &http.Client{Transport: transport}}, nil
}

// name is what errors call the endpoint.
func (e *endpoint) name() string { return redact(e.secrets, e.url.Host) }

// ask fails if the endpoint is at fault. A refusal of the call itself, such as too wide a range, is an answer.
func (e *endpoint) ask(ctx context.Context, call []byte) (status int, answer []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	exchange := e.post
	if strings.HasPrefix(e.url.Scheme, "ws") {
		exchange = e.message
	}
	status, answer, err = exchange(ctx, call)
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	switch {
	case err != nil:
		return 0, nil, fmt.Errorf("%s: %s", e.name(), redact(e.secrets, err.Error()))
	case status == http.StatusTooManyRequests:
		return 0, nil, fmt.Errorf("%s %w", e.name(), errBusy)
	case status != http.StatusOK && status != http.StatusBadRequest && status != http.StatusRequestEntityTooLarge:
		return 0, nil, fmt.Errorf("%s answered %d %s", e.name(), status, http.StatusText(status))
	case status != http.StatusOK || bytes.Contains(answer, []byte(`"error"`)):
		answer = []byte(redact(e.secrets, string(answer)))
	}
	return status, answer, nil
}

func (e *endpoint) post(ctx context.Context, call []byte) (status int, answer []byte, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.url.String(), bytes.NewReader(call))
	if err != nil {
		return 0, nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := e.http.Do(request)
	if err != nil {
		return 0, nil, err
	}
	defer response.Body.Close()
	answer, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	return response.StatusCode, answer, err
}

// message is post over a WebSocket, which is opened anew after any failure.
func (e *endpoint) message(ctx context.Context, call []byte) (status int, answer []byte, err error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	socket := e.socket
	if socket == nil {
		if socket, err = e.dial(ctx); err != nil {
			return 0, nil, err
		}
	}
	e.socket = nil
	stop := context.AfterFunc(ctx, func() { _ = socket.Close() })
	err = socket.WriteMessage(websocket.TextMessage, call)
	if err == nil {
		_, answer, err = socket.ReadMessage()
	}
	if stop() && err == nil {
		e.socket = socket
	} else {
		_ = socket.Close()
	}
	return http.StatusOK, answer, err
}

func (e *endpoint) dial(ctx context.Context) (*websocket.Conn, error) {
	address, header := *e.url, http.Header{}
	if user := address.User; user != nil {
		password, _ := user.Password()
		header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password)))
		address.User = nil
	}
	socket, _, err := websocket.DefaultDialer.DialContext(ctx, address.String(), header) //nolint:bodyclose // The dialer closes it.
	if err == nil {
		socket.SetReadLimit(maxAnswerBytes)
	}
	return socket, err
}

func (e *endpoint) close() {
	e.http.CloseIdleConnections()
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.socket != nil {
		_ = e.socket.Close()
	}
}
