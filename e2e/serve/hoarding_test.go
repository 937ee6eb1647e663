package serve_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/e2e/harness"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const (
	// socketsShare is how much resident memory all sockets but the entrants' may add.
	socketsShare = 400e6
	// These are the node's limits.
	maxSpectators, maxJoining, maxSocketsPerWallet = 5000, 1000, 16
)

// hoard is a node with a live game, and the sockets of a hundred addresses behind its proxy.
type hoard struct {
	*site
	white        *nodetest.Agent
	before, most float64
}

func newHoard(t *testing.T) *hoard {
	testenv.Long(t)
	node := harness.Dev(t, "--bare", "--betting-window", "0", "--trusted-proxies", "127.0.0.1")
	h := &hoard{site: &site{Node: node, t: t, public: client.New(node.URL, nil)}}
	agents := nodetest.Agents(t, h.URL, 4)
	nodetest.Enter(t, nodetest.Create(t, h.URL, "legends", 4), agents...)
	game := h.awaitGame("t1-r1-g0", "starts", func(game client.Game) bool { return game.Status == client.GameInProgress })
	for _, agent := range agents {
		if agent.Address() == game.White {
			h.white = agent
		}
	}
	h.before = h.metric("process_resident_memory_bytes")
	return h
}

// each does something for so many sockets, a few at a time, and notes the node's memory meanwhile.
func (h *hoard) each(count int, do func(i int) error) {
	var group errgroup.Group
	group.SetLimit(8)
	for i := range count {
		group.Go(func() error { return do(i) })
		if i%200 == 199 {
			h.most = max(h.most, h.metric("process_resident_memory_bytes"))
		}
	}
	require.NoError(h.t, group.Wait())
}

// finish checks the memory, and that an entrant and a spectator from a new address are still served.
func (h *hoard) finish() {
	sockets := h.metric("chessbots_sockets_open")
	token, err := h.white.Token(h.t.Context())
	require.NoError(h.t, err)
	spectator, err := h.open(http.Header{}, "")
	require.NoError(h.t, err)
	require.NoError(h.t, spectator.ask("40", "40"))
	require.NoError(h.t, spectator.ask(`42["subscribe:game","t1-r1-g0"]`, `42["game:state"`))
	entrant, err := h.open(fromAddress(0), "")
	require.NoError(h.t, err)
	require.NoError(h.t, entrant.ask(fmt.Sprintf(`40{"token":%q}`, token), "40"))
	require.NoError(h.t, entrant.ask(`421["game:move",{"gameId":"t1-r1-g0","move":"e4"}]`, `431[{"success":true`))
	require.NoError(h.t, spectator.await(`42["game:move"`))

	h.most = max(h.most, h.metric("process_resident_memory_bytes"))
	h.t.Logf("from %.0f MB to at most %.0f MB, with %.0f sockets at the end", h.before/1e6, h.most/1e6, sockets)
	require.Less(h.t, h.most-h.before, socketsShare)
}

func fromAddress(i int) http.Header {
	return http.Header{"X-Forwarded-For": {fmt.Sprint("192.0.2.", i%100)}}
}

// bareSocket is a WebSocket that reads only when it is told to.
type bareSocket struct{ *websocket.Conn }

// open makes a WebSocket, for a new session or as the upgrade of one.
func (h *hoard) open(header http.Header, sid string) (bareSocket, error) {
	url := "ws" + strings.TrimPrefix(h.URL, "http") + "/socket.io/?EIO=4&transport=websocket&sid=" + sid
	conn, response, err := websocket.DefaultDialer.Dial(url, header)
	if err != nil {
		return bareSocket{}, err
	}
	h.t.Cleanup(func() { _ = conn.Close() })
	return bareSocket{conn}, response.Body.Close()
}

// send ignores errors, as the node is free to close a hoarder's socket.
func (s bareSocket) send(packet string) { _ = s.WriteMessage(websocket.TextMessage, []byte(packet)) }

func (s bareSocket) ask(packet, answerPrefix string) error {
	s.send(packet)
	return s.await(answerPrefix)
}

func (s bareSocket) await(prefix string) error {
	_ = s.SetReadDeadline(time.Now().Add(time.Minute))
	for {
		_, packet, err := s.ReadMessage()
		if err != nil {
			return fmt.Errorf("waiting for %s: %w", prefix, err)
		}
		if strings.HasPrefix(string(packet), prefix) {
			return nil
		}
	}
}

// keepAlive sends pongs unasked until the test ends, so that a socket that reads nothing does not time out.
func (h *hoard) keepAlive(s bareSocket) {
	const maskedPong = "\x81\x81\x00\x00\x00\x003"
	go func() {
		for err := error(nil); err == nil; time.Sleep(15 * time.Second) {
			_, err = io.WriteString(s.NetConn(), maskedPong)
		}
	}()
}

// subscribe asks for tournaments that do not exist and that no other socket asks for.
func (s bareSocket) subscribe(i, count int) error {
	for n := range count - 1 {
		s.send(fmt.Sprintf(`42["subscribe:tournament",%d]`, 1000*(i+1)+n))
	}
	return s.ask(fmt.Sprintf(`421["subscribe:tournament",%d]`, 1000*(i+1)+count), "431")
}

// probed opens a session by long polling, as socket.io-client does, and takes its upgrade as far as the last packet.
func (h *hoard) probed(header http.Header) (bareSocket, error) {
	request, err := http.NewRequest(http.MethodGet, h.URL+"/socket.io/?EIO=4&transport=polling", nil)
	if err != nil {
		return bareSocket{}, err
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return bareSocket{}, err
	}
	defer response.Body.Close()
	var greeting struct{ SID string }
	body, _ := io.ReadAll(response.Body)
	if err := json.Unmarshal([]byte(strings.TrimPrefix(string(body), "0")), &greeting); err != nil {
		return bareSocket{}, err
	}
	s, err := h.open(header, greeting.SID)
	if err == nil {
		err = s.ask("2probe", "3probe")
	}
	return s, err
}

func TestLongSubscriptionsToNothingStayWithinTheSocketsShare(t *testing.T) {
	h := newHoard(t)
	h.each(3000, func(i int) error {
		s, err := h.open(fromAddress(i), "")
		if err != nil {
			return err
		}
		h.keepAlive(s)
		if err := s.ask("40", "40"); err != nil {
			return err
		}
		return s.subscribe(i, 512)
	})
	require.Equal(t, 3000.0, h.metric("chessbots_sockets_open"))
	h.finish()
}

func TestLongSocketsAtEveryLimitStayWithinTheirShare(t *testing.T) {
	h := newHoard(t)
	padded := func(i int) http.Header {
		header := fromAddress(i)
		for n := range 100 {
			header.Set(fmt.Sprint("X-", n), strings.Repeat("x", 140))
		}
		return header
	}
	tokens := make([]string, 2*maxSpectators/maxSocketsPerWallet)
	h.each(len(tokens), func(i int) error {
		key, err := crypto.GenerateKey()
		if err == nil {
			tokens[i], err = client.New(h.URL, key).Token(t.Context())
		}
		return err
	})
	filesBefore := h.metric("process_open_fds")
	join := func(i int) (bareSocket, error) {
		s, err := h.probed(padded(i))
		if err != nil {
			return s, err
		}
		s.send("5")
		h.keepAlive(s)
		auth := fmt.Sprintf(`{"token":%q,"padding":[%s{}]}`, tokens[i/maxSocketsPerWallet], strings.Repeat("{},", 1000))
		if err := s.ask("40"+auth, "40"); err != nil {
			return s, err
		}
		s.send(`42["subscribe:game","t1-r1-g1"]`)
		return s, s.subscribe(i, 45)
	}
	sockets := make([]bareSocket, maxSpectators)
	h.each(maxSpectators, func(i int) (err error) {
		sockets[i], err = join(i)
		return err
	})
	extra, err := h.open(fromAddress(0), "")
	require.NoError(t, err)
	require.NoError(t, extra.ask("40", `44{"data":{"code":"too_many_sockets"}`))

	// All at once, they ask what only the store can answer.
	for _, s := range sockets {
		s.send(`422["subscribe:game","p999"]`)
		s.send(`423["game:move",{"gameId":"p999","move":"e4"}]`)
	}
	h.each(maxSpectators, func(i int) error { return sockets[i].await("433") })

	// Every socket then holds what it can. Most stop in the middle of a packet, and some leave their answers unread.
	h.each(maxSpectators, func(i int) error {
		s := sockets[i]
		if i%20 == 0 {
			_ = s.NetConn().(*net.TCPConn).SetReadBuffer(1024)
			for range 500 {
				s.send(`42["subscribe:game","t1-r1-g1"]`)
			}
			return nil
		}
		// This is the start of a masked text frame of 16,000 bytes.
		const frameHeader = "\x81\xfe\x3e\x80\x00\x00\x00\x00"
		sent := 800
		if i%5 == 0 {
			sent = 15_000
		}
		_, _ = io.WriteString(s.NetConn(), frameHeader+strings.Repeat("4", sent))
		return nil
	})
	testenv.Until(t, "the hoarders with the most are closed", func() bool {
		return h.metric("chessbots_sockets_open") < maxSpectators-500
	})
	// Others take their places, and then more connect than may wait to join, each stopping halfway through its upgrade.
	h.each(maxSpectators-int(h.metric("chessbots_sockets_open")), func(i int) error {
		_, err := join(maxSpectators + i)
		return err
	})
	h.each(4*maxJoining, func(i int) error {
		if i%2 == 0 {
			_, err := h.open(padded(i), "")
			return err
		}
		_, err := h.probed(padded(i))
		return err
	})
	require.Less(t, h.metric("process_open_fds")-filesBefore, maxSpectators+maxJoining+300.0)
	h.finish()
}
