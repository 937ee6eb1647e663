package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"time"

	"github.com/gorilla/websocket"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

// pingGrace is how late the gateway's greeting or ping may be before the socket counts as dead.
const pingGrace = 10 * time.Second

// Connected names the event that Listen makes up after each connection, once its subscriptions are in place.
const Connected = "connect"

var errOtherNode = errors.New("another node is preferred")

// Event is something that the gateway told a socket. Decode Data into the type whose comment names the event.
type Event struct {
	Name string
	Data json.RawMessage
}

// Listen calls handle, in order, with the events of the client's own games and tournaments and of the
// tournaments named. It reconnects whenever it must, or to reach the node that hosts its games, and returns when the
// context ends or it cannot sign in.
// Events that fall between two connections are lost, except for the latest of each of its own live games.
func (c *Client) Listen(ctx context.Context, handle func(Event), tournaments ...int64) error {
	for failures := 0; ; failures++ {
		err := c.listenOnce(ctx, tournaments, func(event Event) {
			failures = 0
			handle(event)
		})
		if errors.Is(err, errOtherNode) {
			continue
		}
		if ctx.Err() == nil && !transient(err) {
			return err
		}
		if !wait.Sleep(ctx, backoff(failures), nil) {
			return context.Cause(ctx)
		}
	}
}

// backoff grows to about two seconds, and is spread out so that a field of bots does not come back at once.
func backoff(failures int) time.Duration {
	delay := 125 * time.Millisecond << min(failures, 4)
	return delay/2 + rand.N(delay)
}

// listenOnce speaks the few Socket.IO packets that a listener needs, over a plain WebSocket. The Socket.IO
// client library is not used because importing it takes over a program's first SIGINT or SIGTERM.
func (c *Client) listenOnce(ctx context.Context, tournaments []int64, handle func(Event)) (err error) {
	var token string
	if c.key != nil {
		if token, err = c.Token(ctx); err != nil {
			return err
		}
	}
	address, err := url.Parse("ws" + strings.TrimPrefix(c.url, "http") + "/socket.io/?EIO=4&transport=websocket")
	if err != nil {
		return err
	}
	preferred := c.node.addTo(address)
	defer func() {
		if preferred.Err() != nil {
			err = errOtherNode
		} else {
			c.node.forget()
		}
	}()
	conn, response, err := websocket.DefaultDialer.DialContext(ctx, address.String(), nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	defer context.AfterFunc(preferred, func() { _ = conn.Close() })()
	conn.SetReadLimit(maxReplyBytes)
	// A failed write shows as a failed read.
	send := func(format string, args ...any) {
		_ = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
	}
	var greeting struct{ PingInterval int64 }
	for unanswered := len(tournaments); ; {
		_ = conn.SetReadDeadline(time.Now().Add(time.Duration(greeting.PingInterval)*time.Millisecond + pingGrace))
		_, packet, err := conn.ReadMessage()
		if err != nil {
			return err
		}
		is := func(kind string) bool { return bytes.HasPrefix(packet, []byte(kind)) }
		switch {
		case is("0"): // The transport is open.
			if err := json.Unmarshal(packet[1:], &greeting); err != nil {
				return err
			}
			send(`40{"token":%q}`, token)
		case is("2"): // This is a ping.
			send("3")
		case is("40"): // The socket is let in.
			for i, id := range tournaments {
				send(`42%d["subscribe:tournament",%d]`, i, id)
			}
		case is("43"): // A subscription is answered.
			unanswered--
		case is("42"):
			var event Event
			if err := json.Unmarshal(packet[2:], &[]any{&event.Name, &event.Data}); err != nil {
				return err
			}
			handle(event)
		default:
			c.dropToken(token)
			return errors.New("the gateway refused or closed the socket")
		}
		if unanswered == 0 && (is("40") || is("43")) {
			handle(Event{Name: Connected})
		}
	}
}
