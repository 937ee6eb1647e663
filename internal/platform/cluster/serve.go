package cluster

import (
	"bytes"
	"context"
	"crypto/subtle"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/gorilla/websocket"
)

// Path is where a node serves its Cluster.
const Path = "/cluster/"

const secretHeader = "Chessbots-Secret"

// operation answers another node's call. It returns errMoved for one that is not this node's to serve.
type operation func(ctx context.Context, call message) (answer any, err error)

func (c *Cluster) handle(name string, serve operation) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.operations[name] = serve
}

// ServeHTTP takes a link from another node, which proves itself with a secret from the database.
func (c *Cluster) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if subtle.ConstantTimeCompare([]byte(r.Header.Get(secretHeader)), []byte(c.secret)) != 1 {
		http.Error(w, "this path is for the nodes of one database", http.StatusForbidden)
		return
	}
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	l := newLink(conn)
	defer context.AfterFunc(c.open, l.close)()
	c.serveCalls(l)
}

// serveCalls answers each call from a goroutine of its own, until the link ends.
func (c *Cluster) serveCalls(l *link) {
	linked, unlink := context.WithCancel(context.Background())
	defer unlink()
	var cancels sync.Map // of context.CancelFunc, by the call's id
	l.receive(func(call message) {
		if call.Operation == "" {
			if cancel, serving := cancels.Load(call.ID); serving {
				cancel.(context.CancelFunc)()
			}
			return
		}
		ctx, cancel := context.WithCancel(linked)
		cancels.Store(call.ID, cancel)
		go func() {
			defer cancel()
			defer cancels.Delete(call.ID)
			l.send(c.answer(ctx, call))
		}()
	})
}

func (c *Cluster) answer(ctx context.Context, call message) (reply message) {
	reply.ID = call.ID
	// As with a request over HTTP, a bug in one call does not end the node.
	defer func() {
		if cause := recover(); cause != nil {
			c.cfg.Log.Error("another node's call failed", "operation", call.Operation, "panic", cause, "stack", string(debug.Stack()))
			reply.Fault = fmt.Sprint("panic: ", cause)
		}
	}()
	c.mu.RLock()
	serve := c.operations[call.Operation]
	c.mu.RUnlock()
	var answer any
	err := errMoved
	if serve != nil {
		answer, err = serve(ctx, call)
	}
	if err == nil {
		// JSON within the answer reaches the caller byte for byte.
		var body bytes.Buffer
		encoder := json.NewEncoder(&body)
		encoder.SetEscapeHTML(false)
		err = encoder.Encode(answer)
		reply.Body = body.Bytes()
	}
	if err != nil {
		reply.Moved, reply.Fault = errors.Is(err, errMoved), err.Error()
	}
	return reply
}
