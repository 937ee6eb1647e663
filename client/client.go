package client

import (
	"bytes"
	"context"
	"crypto/ecdsa"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
)

const (
	// requestTimeout allows for the routes that wait for a transaction.
	requestTimeout = 2 * time.Minute
	maxReplyBytes  = 32 << 20
)

var userInURL = regexp.MustCompile(`^(\w+://)[^/]*@`)

// Client is a connection to a gateway. It signs in when it needs to, and is safe for concurrent use.
type Client struct {
	url     string
	key     *ecdsa.PrivateKey
	address string
	http    *http.Client
	node    preferredNode

	mu      sync.Mutex
	session Session
	// chainID is the chain that a challenge has to name, or 0 while none is known.
	chainID int64
	// trust is that of the latest call of Wallet, which Play uses if it has to sign.
	trust atomic.Pointer[Trust]
}

// New returns a client of the gateway at a URL such as "http://127.0.0.1:3002". With a nil key it is a spectator's.
func New(gateway string, key *ecdsa.PrivateKey) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 16
	scheme, rest, found := strings.Cut(strings.TrimRight(strings.TrimSpace(gateway), "/"), "://")
	if !found {
		scheme, rest = "http", scheme
	}
	c := &Client{url: strings.ToLower(scheme) + "://" + rest, key: key}
	c.http = &http.Client{Transport: transport, Timeout: requestTimeout}
	if key != nil {
		c.address = crypto.PubkeyToAddress(key.PublicKey).Hex()
	}
	return c
}

// displayURL is the gateway's address without any user and password, for messages and sign-ins.
func (c *Client) displayURL() string { return userInURL.ReplaceAllString(c.url, "$1") }

// Address returns the client's checksummed wallet, or "" for a spectator.
func (c *Client) Address() string { return c.address }

func get[T any](ctx context.Context, c *Client, path string) (T, error) {
	return call[T](ctx, c, http.MethodGet, path, "", nil)
}

func call[T any](ctx context.Context, c *Client, method, path, token string, body any) (answer T, err error) {
	data, err := c.fetch(ctx, method, path, token, body)
	if err == nil && json.Unmarshal(data, &answer) != nil {
		err = fmt.Errorf("%s does not answer %s as a ChessBots gateway does", c.displayURL(), path)
	}
	return answer, err
}

func (c *Client) fetch(ctx context.Context, method, path, token string, body any) ([]byte, error) {
	reply, err := c.open(ctx, method, path, token, body)
	if err != nil {
		return nil, err
	}
	defer reply.Close()
	return io.ReadAll(http.MaxBytesReader(nil, reply, maxReplyBytes))
}

// open returns the body of a successful reply, which the caller closes.
func (c *Client) open(ctx context.Context, method, path, token string, body any) (io.ReadCloser, error) {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.url+path, &encoded)
	if err != nil {
		return nil, err
	}
	c.node.addTo(request.URL)
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, fmt.Errorf("no gateway answers at %s: %w", c.displayURL(), errors.Unwrap(err))
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	data, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxReplyBytes))
	if err != nil {
		return nil, err
	}
	refusal := &Error{Status: response.StatusCode}
	if json.Unmarshal(data, refusal) != nil || refusal.Message == "" {
		refusal.Message = fmt.Sprintf("%s%s answered %s", c.displayURL(), path, response.Status)
	}
	return nil, refusal
}
