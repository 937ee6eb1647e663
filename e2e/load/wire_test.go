package load_test

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
)

// line is one player's HTTP connection.
type line struct {
	// asking is held for as long as an answer is in use.
	asking  sync.Mutex
	conn    net.Conn
	replies *bufio.Reader
	token   string
	body    bytes.Buffer
}

func (s *server) dial(b testing.TB, token string) *line {
	conn, err := net.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
	require.NoError(b, err)
	b.Cleanup(func() { _ = conn.Close() })
	return &line{conn: conn, replies: bufio.NewReader(conn), token: token}
}

// ask returns the body of an answer, which is good until the next.
func (l *line) ask(method, path, body string) ([]byte, error) {
	if _, err := fmt.Fprintf(l.conn, "%s %s HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s",
		method, path, l.token, len(body), body); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(l.replies, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	l.body.Reset()
	if _, err = l.body.ReadFrom(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, &l.body)
	}
	return l.body.Bytes(), err
}

// wire is one Socket.IO connection.
type wire struct {
	conn    *websocket.Conn
	writing sync.Mutex
}

// connect joins Socket.IO with an auth object, or none.
func (s *server) connect(b testing.TB, auth string) *wire {
	address := "ws" + strings.TrimPrefix(s.url, "http") + "/socket.io/?EIO=4&transport=websocket"
	conn, response, err := websocket.DefaultDialer.Dial(address, nil)
	require.NoError(b, err)
	require.NoError(b, response.Body.Close())
	b.Cleanup(func() { _ = conn.Close() })
	_, _, err = conn.ReadMessage()
	require.NoError(b, err)
	w := &wire{conn: conn}
	require.NoError(b, w.send("40"+auth))
	_, joined, err := conn.ReadMessage()
	require.NoError(b, err)
	require.Regexp(b, "^40", string(joined))
	return w
}

func (w *wire) send(packet string) error {
	w.writing.Lock()
	defer w.writing.Unlock()
	return w.conn.WriteMessage(websocket.TextMessage, []byte(packet))
}

// listen passes on each event, and each ack with its id. One is good until the next.
func (w *wire) listen(hear func(event []byte)) {
	go func() {
		for packet := new(bytes.Buffer); ; packet.Reset() {
			_, message, err := w.conn.NextReader()
			if err == nil {
				_, err = packet.ReadFrom(message)
			}
			if err != nil {
				return
			}
			if packet.Len() > 2 {
				hear(packet.Bytes()[2:])
			} else {
				_ = w.send("3") // The answer to a ping.
			}
		}
	}()
}

// text finds a string field of an event, without the cost of decoding it.
func text(event []byte, field string) string {
	_, rest, _ := bytes.Cut(event, []byte(`"`+field+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}
