package gateway_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

// poller is a socket on long polling, which reads only when it is told to.
type poller struct {
	a   *arena
	sid string
}

const pollingPath = "/socket.io/?EIO=4&transport=polling"

func (a *arena) unjoinedPoller() *poller {
	greeting := a.do("GET "+pollingPath, "", "").body
	return &poller{a, decodeAs[struct{ SID string }](a.t, greeting[1:]).SID}
}

func (a *arena) poller(token string) *poller {
	p := a.unjoinedPoller()
	require.True(a.t, p.post(fmt.Sprintf(`40{"token":%q}`, token)))
	require.Regexp(a.t, "^40", p.poll()[0])
	return p
}

// post reports whether the session took the packets.
func (p *poller) post(packets ...string) bool {
	return p.a.do("POST "+pollingPath+"&sid="+p.sid, "", strings.Join(packets, "\x1e")).status == http.StatusOK
}

// isOpen sends a pong, which also keeps the session from timing out.
func (p *poller) isOpen() bool { return p.post("3") }

func (p *poller) poll() []string {
	polled := p.a.do("GET "+pollingPath+"&sid="+p.sid, "", "")
	require.Equal(p.a.t, http.StatusOK, polled.status, polled.body)
	return strings.Split(polled.body, "\x1e")
}

// upgrade opens a WebSocket for the session, and sends nothing on it.
func (p *poller) upgrade() *wire {
	url := "ws" + p.a.URL[len("http"):] + "/socket.io/?EIO=4&transport=websocket&sid=" + p.sid
	conn, response, err := websocket.DefaultDialer.Dial(url, nil)
	require.NoError(p.a.t, err)
	defer response.Body.Close()
	p.a.t.Cleanup(func() { _ = conn.Close() })
	return &wire{t: p.a.t, conn: conn}
}

// probe takes an upgrade as far as its last packet.
func (p *poller) probe() *wire {
	w := p.upgrade().listen()
	w.send("2probe")
	w.await("3probe")
	return w
}

func TestAPollHoldsAtMostSixteenPacketsAndNoneIsLostInAnUpgrade(t *testing.T) {
	a := newArena(t, 0)
	p := a.poller("")
	var asked, want, got []string
	for i := range 300 {
		asked = append(asked, fmt.Sprintf(`42%d["subscribe:tournament",1]`, i))
		want = append(want, fmt.Sprintf(`43%d[{"success":true}]`, i))
	}
	keepAcks := func(packets []string) {
		for _, packet := range packets {
			if strings.HasPrefix(packet, "43") {
				got = append(got, packet)
			}
		}
	}
	pollUpTo := func(count int) {
		for len(got) < count {
			packets := p.poll()
			require.LessOrEqual(t, len(packets), 16)
			keepAcks(packets)
		}
	}
	require.True(t, p.post(asked...))
	pollUpTo(100)
	upgraded := p.probe()
	pollUpTo(len(got) + 1)
	upgraded.send("5")
	upgraded.await("43299[")
	upgraded.mu.Lock()
	defer upgraded.mu.Unlock()
	keepAcks(upgraded.packets)
	require.Equal(t, want, got)
}

// sideBySide makes many requests in little time. Beside busy tests each one waits long for its turn, and one after
// another they would outlast the node's deadlines.
func sideBySide(count int, request func(i int)) {
	var all errgroup.Group
	all.SetLimit(100)
	for i := range count {
		all.Go(func() error {
			request(i)
			return nil
		})
	}
	_ = all.Wait()
}

func TestUnfinishedHandshakesAndUpgradesGiveWayOldestFirst(t *testing.T) {
	a := newArena(t, 0)
	white, _ := a.fill(client.GameInProgress)
	finished := a.poller("").probe()
	finished.send("5")
	finished.ask("subscribe:tournament", "1")
	// On a slow machine an upgrade may time out before the others can crowd it out, so there is more than one try.
	testenv.Until(t, "the oldest upgrade is closed", func() bool {
		others := make([]*poller, 500)
		sideBySide(len(others), func(i int) { others[i] = a.poller("") })
		entrant, unfinished := a.poller(a.token(white.Client)), a.poller("")
		entrant.probe()
		unfinished.probe()
		sideBySide(len(others), func(i int) { others[i].upgrade() })
		require.True(t, entrant.isOpen())
		return !unfinished.isOpen()
	})
	finished.ask("subscribe:tournament", "1")

	unjoined := a.unjoinedPoller()
	sideBySide(1000, func(int) { a.unjoinedPoller() })
	unjoined.post("40")
	require.NotRegexp(t, "^40", a.do("GET "+pollingPath+"&sid="+unjoined.sid, "", "").body)
	player := a.socket(a.token(white.Client))
	require.Contains(t, player.ask("game:move", `{"gameId":"t1-r1-g0","move":"e4"}`), `"success":true`)
}

func TestOddPacketsAreAnsweredOrEndTheSocket(t *testing.T) {
	a := newArena(t, 0)
	white, _ := a.fill(client.GameInProgress)
	player := a.socket(a.token(white.Client))
	for packet, answer := range map[string]string{
		`40/admin,`:                          `44/admin,{"message":"Invalid namespace"}`,
		`42/,101["subscribe:tournament", 1]`: `43101[{"success":true}`,
		`42102[7]`:                           `43102[{"success":false`,
		`451-103["subscribe:game",{"_placeholder":true,"num":0}]`: `43103[{"success":false`,
	} {
		player.send(packet)
		player.await(answer)
	}
	require.NoError(t, player.conn.WriteMessage(websocket.BinaryMessage, []byte(`2["an attachment"]`)))
	require.Contains(t, player.ask("game:move", `{"gameId":"t1-r1-g0","move":"e4","moveCount":0.5}`), "whole number")
	require.Contains(t, player.ask("game:move", `{"gameId":"t1-r1-g0","move":"e4","moveCount":0.0}`), `"success":true`)
	require.Empty(t, player.heard("error"))

	for _, packet := range []string{"4", "40", "42", "42{}", `42["a"`, `42/admin,["a"]`, "49",
		"42" + strings.Repeat("1", 30) + "[]"} {
		w := a.socket("")
		w.send(packet)
		testenv.Until(t, packet+" ends the socket", w.isClosed)
	}

	crammed := a.poller("")
	require.False(t, crammed.post(strings.Repeat("6\x1e", 9000)))
	require.False(t, crammed.isOpen(), "a post that is too large ends the session")
}

func TestAnUpgradeThatFailsLeavesTheSessionOnLongPolling(t *testing.T) {
	a := newArena(t, 0)
	p := a.poller("")
	failed := p.probe()
	require.Equal(t, []string{"6"}, p.poll(), "a poll is let go during an upgrade")
	failed.send("2probe")
	testenv.Until(t, "a second probe ends the WebSocket", failed.isClosed)
	require.True(t, p.post(`421["subscribe:tournament",1]`))
	require.Equal(t, []string{`431[{"success":true}]`}, p.poll())
}

func TestTheTransportRefusesInTheWordsThatClientsKnow(t *testing.T) {
	a := newArena(t, 0)
	polling, upgraded := a.poller(""), a.poller("")
	w := upgraded.probe()
	w.send("5")
	w.ask("subscribe:tournament", "1")
	for route, refusal := range map[string]string{
		"GET /socket.io/?EIO=4&transport=pigeon":        `{"code":0,"message":"Transport unknown"}`,
		"GET " + pollingPath + "&sid=none":              `{"code":1,"message":"Session ID unknown"}`,
		"POST " + pollingPath:                           `{"code":2,"message":"Bad handshake method"}`,
		"GET /socket.io/?EIO=4&transport=websocket":     `{"code":3,"message":"Bad request"}`,
		"DELETE " + pollingPath + "&sid=" + polling.sid: `{"code":3,"message":"Bad request"}`,
		"GET " + pollingPath + "&sid=" + upgraded.sid:   `{"code":3,"message":"Bad request"}`,
		"GET /socket.io/?EIO=3&transport=polling":       `{"code":5,"message":"Unsupported protocol version"}`,
	} {
		refused := a.do(route, "", "")
		require.Equal(t, http.StatusBadRequest, refused.status, route)
		require.JSONEq(t, refusal, refused.body, route)
	}

	// Whichever of two polls comes second ends the session, and with it the first.
	statuses := make(chan int)
	for range 2 {
		go func() { statuses <- a.do("GET "+pollingPath+"&sid="+polling.sid, "", "").status }()
	}
	require.Equal(t, []int{http.StatusBadRequest, http.StatusBadRequest}, []int{<-statuses, <-statuses})
	require.False(t, polling.isOpen())
}
