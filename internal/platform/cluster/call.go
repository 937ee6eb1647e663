package cluster

import (
	"bytes"
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"
)

// Path is where a node serves its Cluster.
const Path = "/cluster/"

const (
	secretHeader = "Chessbots-Secret"
	maxCallBytes = 1 << 20
)

func newPeerClient() *http.Client {
	return &http.Client{Transport: &http.Transport{
		DialContext:         (&net.Dialer{Timeout: 2 * time.Second}).DialContext,
		MaxIdleConnsPerHost: 512,
		IdleConnTimeout:     time.Minute,
		DisableCompression:  true,
	}}
}

// Call asks the holder of the named lease, wherever it is.
type Call[Q, A any] func(ctx context.Context, name string, question Q) (A, error)

// Expose lets any node call serve on the holder of a lease. The context given to serve is bound to the lease.
// Between nodes the question and the answer go as JSON, and an error from serve comes back as ErrUnreachable
// with its text, so a refusal that the caller must understand belongs in the answer.
func Expose[Q, A any](
	c *Cluster, kind, operation string, serve func(context.Context, *Lease, Q) (A, error),
) Call[Q, A] {
	path := Path + kind + "/" + operation
	c.mu.Lock()
	defer c.mu.Unlock()
	c.calls[path] = func(w http.ResponseWriter, r *http.Request) {
		l := c.leaseOfCall(r, kind)
		if l == nil {
			w.WriteHeader(http.StatusMisdirectedRequest)
			return
		}
		// The caller bounds the wait, which may be longer than the server allows a response.
		_ = http.NewResponseController(w).SetWriteDeadline(time.Time{})
		var question Q
		var answer A
		err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxCallBytes)).Decode(&question)
		if err == nil {
			answer, err = serve(l.Bind(r.Context()), l, question)
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		// JSON within the answer reaches the caller byte for byte.
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(answer)
	}
	return func(ctx context.Context, name string, question Q) (answer A, err error) {
		err = c.route(ctx, key{kind, name},
			func(l *Lease) (err error) {
				answer, err = serve(l.Bind(ctx), l, question)
				return err
			},
			func(p *peer, epoch int64) error {
				query := url.Values{"lease": {name}, "epoch": {strconv.FormatInt(epoch, 10)}}
				return c.post(ctx, p, path+"?"+query.Encode(), question, &answer)
			})
		return answer, err
	}
}

// leaseOfCall returns the lease that a call is for, if this node holds it at the very epoch that the caller saw.
// So a call that waited in a frozen node's buffers is never served.
func (c *Cluster) leaseOfCall(r *http.Request, kind string) *Lease {
	query := r.URL.Query()
	l := c.lease(key{kind, query.Get("lease")})
	if l == nil || strconv.FormatInt(l.epoch, 10) != query.Get("epoch") || !c.InTouch() || !l.awaitReady(r.Context()) {
		return nil
	}
	return l
}

func (c *Cluster) post(ctx context.Context, p *peer, path string, question, answer any) error {
	body, err := json.Marshal(question)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(p.ctx, cancel)()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.url+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set(secretHeader, c.secret)
	response, err := c.client.Do(request)
	if dial, ok := errors.AsType[*net.OpError](err); ok && dial.Op == "dial" {
		// Nothing was sent, so it is safe to look for the holder again.
		return errMoved
	}
	if err == nil {
		defer response.Body.Close()
		body, err = io.ReadAll(response.Body)
	}
	switch {
	case err != nil:
		return fmt.Errorf("%w: %w", ErrUnreachable, err)
	case response.StatusCode == http.StatusMisdirectedRequest:
		return errMoved
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%w: %s: %.200s", ErrUnreachable, response.Status, body)
	}
	return json.Unmarshal(body, answer)
}

// ServeHTTP answers the calls of other nodes, which prove themselves with a secret from the database.
func (c *Cluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	c.mu.RLock()
	serve := c.calls[r.URL.Path]
	c.mu.RUnlock()
	switch {
	case subtle.ConstantTimeCompare([]byte(r.Header.Get(secretHeader)), []byte(c.secret)) != 1:
		http.Error(w, "this path is for the nodes of one database", http.StatusForbidden)
	case r.URL.Path == Path:
		_ = json.NewEncoder(w).Encode(c.cfg.Name)
	case serve == nil:
		w.WriteHeader(http.StatusMisdirectedRequest)
	default:
		serve(w, r)
	}
}

// CheckPeers checks that each other node answers at the address that it gave.
func (c *Cluster) CheckPeers(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, lateAfter)
	defer cancel()
	peers := c.roster.Load().peers
	for _, id := range slices.Sorted(maps.Keys(peers)) {
		p := peers[id]
		var name string
		if err := c.post(ctx, p, Path, nil, &name); err != nil || name != p.name {
			return fmt.Errorf("the node %s does not answer at %s: check its --peer-url", p.name, p.url)
		}
	}
	return nil
}
