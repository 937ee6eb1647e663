package limit_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

// client is one connection to a server, which answers /large with more than the sockets can buffer, and makes
// /upgrade an echo.
type client struct {
	t *testing.T
	net.Conn
	reader *bufio.Reader
}

func serve(t *testing.T, maxOpen, maxLargeBytes int) (dial func() *client) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	connections := limit.NewConnections(listener, maxOpen, maxLargeBytes)
	mux := http.NewServeMux()
	mux.HandleFunc("/", func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	mux.HandleFunc("/large", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(make([]byte, 32<<20)) })
	mux.HandleFunc("/upgrade", func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		defer conn.Close()
		fmt.Fprintln(conn, "upgraded")
		_, _ = io.Copy(conn, conn)
	})
	server := &http.Server{Handler: mux, ConnState: connections.Track}
	go func() { _ = server.Serve(connections) }()
	t.Cleanup(func() { _ = server.Close() })
	return func() *client {
		conn, err := net.Dial("tcp", listener.Addr().String())
		require.NoError(t, err)
		require.NoError(t, conn.SetDeadline(time.Now().Add(time.Minute)))
		t.Cleanup(func() { _ = conn.Close() })
		return &client{t, conn, bufio.NewReader(conn)}
	}
}

// ask sends a request, and reads the head of its answer.
func (c *client) ask(path, body string) io.ReadCloser {
	c.t.Helper()
	fmt.Fprintf(c, "POST %s HTTP/1.1\r\nHost: node\r\nContent-Length: %d\r\n\r\n%s", path, len(body), body)
	response, err := http.ReadResponse(c.reader, nil)
	require.NoError(c.t, err)
	return response.Body
}

// awaitClose returns how much was still to be read.
func (c *client) awaitClose() int64 {
	c.t.Helper()
	n, err := io.Copy(io.Discard, c.reader)
	require.NotErrorIs(c.t, err, os.ErrDeadlineExceeded)
	return n
}

func TestTheStillestConnectionMakesWayAndAnUpgradedOneDoesNotCount(t *testing.T) {
	dial := serve(t, 2, 1<<20)
	upgraded := dial()
	fmt.Fprint(upgraded, "GET /upgrade HTTP/1.1\r\nHost: node\r\n\r\n")
	_, err := upgraded.reader.ReadString('\n')
	require.NoError(t, err)

	silent, player := dial(), dial()
	player.ask("/", "")
	dial().ask("/", "")
	silent.awaitClose()
	player.ask("/", "")

	fmt.Fprintln(upgraded, "echo")
	echo, err := upgraded.reader.ReadString('\n')
	require.NoError(t, err)
	require.Equal(t, "echo\n", echo)
}

func TestLargeRequestsCrowdOutOnlyEachOther(t *testing.T) {
	const head = "POST / HTTP/1.1\r\nHost: node\r\n"
	for name, unfinished := range map[string]string{
		"many short headers": head + strings.Repeat("a:\n", 400),
		"one long header":    head + "Cookie: " + strings.Repeat("a", 15_000),
		"a slow body":        head + "Content-Length: 16000\r\n\r\n" + strings.Repeat("a", 15_000),
	} {
		t.Run(name, func(t *testing.T) {
			dial := serve(t, 100, 55<<10)
			player := dial()
			// What a request cost is forgotten with its answer, however many there are.
			for range 500 {
				player.ask("/", `{"move":"e4"}`)
			}
			closed := make(chan struct{}, 2)
			for range 2 {
				slow := dial()
				fmt.Fprint(slow, unfinished)
				require.NoError(t, slow.SetDeadline(time.Time{}))
				go func() {
					_, _ = io.Copy(io.Discard, slow)
					closed <- struct{}{}
				}()
			}
			select {
			case <-closed:
			case <-time.After(time.Minute):
				t.Fatal("both are still open")
			}
			player.ask("/", "")
		})
	}
}

func TestAnAnswerThatIsNotReadMakesWayForTheNext(t *testing.T) {
	dial := serve(t, 100, 1<<20)
	stalled := dial()
	_, err := io.CopyN(io.Discard, stalled.ask("/large", ""), 8<<10)
	require.NoError(t, err)
	whole, err := io.Copy(io.Discard, dial().ask("/large", ""))
	require.NoError(t, err)
	require.EqualValues(t, 32<<20, whole)
	require.Less(t, stalled.awaitClose(), int64(31<<20))
}

func TestSlotsAreBoundedInAllAndForEachKey(t *testing.T) {
	slots := limit.NewSlots(3, 2)
	require.Equal(t, []bool{true, true, false}, []bool{slots.Take("a"), slots.Take("a"), slots.Take("a")})
	require.Equal(t, []bool{true, false}, []bool{slots.Take("b"), slots.Take("c")})
	slots.Release("a")
	require.True(t, slots.Take("c"))
}
