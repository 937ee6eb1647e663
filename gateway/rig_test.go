package gateway_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const topBoard = "t1-r1-g0"

// arena is a node with a four-player tournament that is ready to fill.
type arena struct {
	*nodetest.Node
	t          *testing.T
	public     *client.Client
	agents     []*nodetest.Agent
	tournament client.Tournament
}

func newArena(t *testing.T, extraAgents int, adjust ...func(*node.Config)) *arena {
	t.Parallel()
	n := nodetest.Start(t, adjust...)
	return &arena{
		Node: n, t: t, public: client.New(n.URL, nil),
		agents: nodetest.Agents(t, n.URL, 4+extraAgents), tournament: nodetest.Create(t, n.URL, "legends", 4),
	}
}

// fill enters four agents, and returns the players of the top board once it has a status.
func (a *arena) fill(status string) (white, black *nodetest.Agent) {
	nodetest.Enter(a.t, a.tournament, a.agents[:4]...)
	game := a.awaitGame(topBoard, status)
	return a.agent(game.White), a.agent(game.Black)
}

func (a *arena) awaitGame(id, status string) (game client.Game) {
	testenv.Until(a.t, id+" is "+status, func() bool {
		game, _ = a.public.Game(a.t.Context(), id)
		return game.Status == status
	})
	return game
}

func (a *arena) agent(wallet string) *nodetest.Agent {
	return a.agents[slices.IndexFunc(a.agents, func(agent *nodetest.Agent) bool { return agent.Address() == wallet })]
}

func (a *arena) token(c *client.Client) string {
	token, err := c.Token(a.t.Context())
	require.NoError(a.t, err)
	return token
}

// tokenExpiring signs a token with the node's own secret, as the node would have done a day before.
func (a *arena) tokenExpiring(wallet string, at time.Time) string {
	var secret string
	a.Query(a.t, &secret, `SELECT value FROM settings WHERE name = 'auth_secret'`)
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256,
		jwt.MapClaims{"sub": wallet, "exp": at.Unix()}).SignedString([]byte(secret))
	require.NoError(a.t, err)
	return token
}

type answer struct {
	status int
	header http.Header
	body   string
}

// do sends a request written as "METHOD /path".
func (a *arena) do(route, token, body string) answer {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, a.URL+path, strings.NewReader(body))
	require.NoError(a.t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(a.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	require.NoError(a.t, err)
	return answer{response.StatusCode, response.Header, string(text)}
}

func decodeAs[T any](t *testing.T, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

// wire is a socket that shows the packets as they are.
type wire struct {
	t    *testing.T
	conn *websocket.Conn
	// joined is the answer to the request to join.
	joined string
	acks   int

	mu      sync.Mutex
	packets []string
	closed  bool
}

// dial connects with an auth object, and reads nothing further until listen is called.
func (a *arena) dial(auth string) *wire {
	conn, response, err := websocket.DefaultDialer.Dial("ws"+a.URL[len("http"):]+"/socket.io/?EIO=4&transport=websocket", nil)
	require.NoError(a.t, err)
	defer response.Body.Close()
	a.t.Cleanup(func() { _ = conn.Close() })
	w := &wire{t: a.t, conn: conn}
	_, _, err = conn.ReadMessage()
	require.NoError(a.t, err)
	w.send("40" + auth)
	_, joined, err := conn.ReadMessage()
	require.NoError(a.t, err)
	w.joined = string(joined)
	return w
}

func (a *arena) socket(token string) *wire {
	return a.dial(fmt.Sprintf(`{"token":%q}`, token)).listen()
}

func (w *wire) listen() *wire {
	go func() {
		for {
			_, packet, err := w.conn.ReadMessage()
			if string(packet) == "2" {
				w.send("3")
			}
			w.mu.Lock()
			w.packets, w.closed = append(w.packets, string(packet)), err != nil
			w.mu.Unlock()
			if err != nil {
				return
			}
		}
	}()
	return w
}

func (w *wire) send(packet string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.conn.WriteMessage(websocket.TextMessage, []byte(packet)) == nil
}

func (w *wire) isClosed() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.closed
}

// await returns what follows the prefix in the first packet that has it.
func (w *wire) await(prefix string) (rest string) {
	w.t.Helper()
	testenv.Until(w.t, "a packet starts with "+prefix, func() (found bool) {
		w.mu.Lock()
		defer w.mu.Unlock()
		for _, packet := range w.packets {
			if rest, found = strings.CutPrefix(packet, prefix); found {
				return true
			}
		}
		require.False(w.t, w.closed, "the socket closed")
		return false
	})
	return strings.TrimSuffix(rest, "]")
}

// ask emits an event with a JSON payload, and returns the ack's.
func (w *wire) ask(event, payload string) string {
	w.t.Helper()
	w.acks++
	w.send(fmt.Sprintf(`42%d[%q,%s]`, w.acks, event, payload))
	return w.await(fmt.Sprintf("43%d[", w.acks))
}

// heard lists the events so far whose names have a prefix, as "name gameId moveCount". Packets arrive
// in order, so after one more ack nothing earlier is still on its way.
func (w *wire) heard(prefix string) (events []string) {
	w.ask("unsubscribe:tournament", "999")
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, packet := range w.packets {
		if strings.HasPrefix(packet, `42["`+prefix) {
			var name string
			var game client.GameInfo
			require.NoError(w.t, json.Unmarshal([]byte(packet[2:]), &[]any{&name, &game}))
			events = append(events, fmt.Sprint(name, " ", game.GameID, " ", game.MoveCount))
		}
	}
	return events
}
