package load_test

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
)

// line is one player's HTTP connection.
type line struct {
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

// listen joins Socket.IO with an auth object, or none, and passes on each event. One is good until the next.
func (s *server) listen(b testing.TB, auth string, hear func(event []byte)) *websocket.Conn {
	address := "ws" + strings.TrimPrefix(s.url, "http") + "/socket.io/?EIO=4&transport=websocket"
	conn, response, err := websocket.DefaultDialer.Dial(address, nil)
	require.NoError(b, err)
	require.NoError(b, response.Body.Close())
	b.Cleanup(func() { _ = conn.Close() })
	_, _, err = conn.ReadMessage()
	require.NoError(b, err)
	require.NoError(b, conn.WriteMessage(websocket.TextMessage, []byte("40"+auth)))
	_, joined, err := conn.ReadMessage()
	require.NoError(b, err)
	require.Regexp(b, "^40", string(joined))
	go func() {
		for packet := new(bytes.Buffer); ; packet.Reset() {
			_, message, err := conn.NextReader()
			if err == nil {
				_, err = packet.ReadFrom(message)
			}
			if err != nil {
				return
			}
			if event, is := bytes.CutPrefix(packet.Bytes(), []byte("42")); is {
				hear(event)
			} else {
				_ = conn.WriteMessage(websocket.TextMessage, []byte("3")) // The answer to a ping.
			}
		}
	}()
	return conn
}

// text finds a string field of an event, without the cost of decoding it.
func text(event []byte, field string) string {
	_, rest, _ := bytes.Cut(event, []byte(`"`+field+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}
