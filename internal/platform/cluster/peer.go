package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/singleflight"
)

const (
	dialWithin   = 2 * time.Second
	maxCallBytes = 1 << 20
)

// peer is another member.
type peer struct {
	name, url, secret string
	// ctx ends the calls to a member that is gone. One that has frozen would never answer them.
	ctx context.Context
	end context.CancelFunc

	dialing singleflight.Group
	mu      sync.Mutex
	// link is nil until a call needs one. waiting has the calls on it that have no answer yet.
	link    *link
	waiting map[uint64]chan message
	lastID  uint64
}

// call sends a question and waits for its answer. After errMoved, the call is known not to have been served.
func (p *peer) call(ctx context.Context, call message, question, answer any) (err error) {
	if call.Body, err = json.Marshal(question); err != nil {
		return err
	}
	if len(call.Body) > maxCallBytes {
		return fmt.Errorf("a call to another node has at most %d bytes, not %d", maxCallBytes, len(call.Body))
	}
	id, answered := p.send(call)
	if answered == nil {
		select {
		case <-p.dialing.DoChan("", p.dial):
		case <-ctx.Done():
			return fmt.Errorf("%w: %w", ErrUnreachable, ctx.Err())
		}
		id, answered = p.send(call)
	}
	if answered == nil {
		return errMoved
	}
	select {
	case reply, arrived := <-answered:
		switch {
		case !arrived:
			return fmt.Errorf("%w: the connection to %s has ended", ErrUnreachable, p.name)
		case reply.Moved:
			return errMoved
		case reply.Fault != "":
			return fmt.Errorf("%w: %.200s", ErrUnreachable, reply.Fault)
		}
		return json.Unmarshal(reply.Body, answer)
	case <-ctx.Done():
		p.cancel(id)
		return fmt.Errorf("%w: %w", ErrUnreachable, ctx.Err())
	}
}

// send returns a nil channel if there is no link.
func (p *peer) send(call message) (id uint64, answered chan message) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.link == nil {
		return 0, nil
	}
	p.lastID++
	call.ID, answered = p.lastID, make(chan message, 1)
	p.waiting[call.ID] = answered
	p.link.send(call)
	return call.ID, answered
}

func (p *peer) cancel(id uint64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.waiting[id] != nil {
		delete(p.waiting, id)
		p.link.send(message{ID: id})
	}
}

// dial opens a link unless there is one.
func (p *peer) dial() (any, error) {
	p.mu.Lock()
	linked := p.link != nil
	p.mu.Unlock()
	if linked {
		return nil, nil
	}
	address, err := url.Parse(p.url + Path)
	if err != nil {
		return nil, err
	}
	address.Scheme = strings.Replace(address.Scheme, "http", "ws", 1)
	dialer := websocket.Dialer{HandshakeTimeout: dialWithin}
	conn, response, err := dialer.DialContext(p.ctx, address.String(), http.Header{secretHeader: {p.secret}})
	if err != nil {
		return nil, err
	}
	_ = response.Body.Close()
	l := newLink(conn)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.link, p.waiting = l, map[uint64]chan message{}
	go p.receiveAnswers(l)
	return nil, nil
}

func (p *peer) receiveAnswers(l *link) {
	defer context.AfterFunc(p.ctx, func() { _ = l.conn.Close() })()
	l.receive(func(reply message) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if answered := p.waiting[reply.ID]; answered != nil {
			delete(p.waiting, reply.ID)
			answered <- reply
		}
	})
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, answered := range p.waiting {
		close(answered)
	}
	p.link, p.waiting = nil, nil
}
