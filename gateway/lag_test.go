package gateway_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
)

func TestAPlayerGetsBackTheRoundTripOfItsSocket(t *testing.T) {
	a, alice, _, _ := newPractice(t)
	const lag = 620 * time.Millisecond
	token := a.token(alice)
	conn, response, err := websocket.DefaultDialer.Dial("ws"+a.URL[len("http"):]+"/socket.io/?EIO=4&transport=websocket", nil)
	require.NoError(t, err)
	defer response.Body.Close()
	defer conn.Close()
	socket := (&wire{t: t, conn: conn}).listen()
	socket.await("0")
	time.Sleep(lag)
	socket.send(fmt.Sprintf(`40{"token":%q}`, token))
	socket.await("40")

	begun := time.Now()
	sent := a.challenge(alice, client.NewChallenge{Opponent: client.House, Color: "white", IncrementSeconds: new(0)})
	time.Sleep(lag)
	after, err := alice.Move(t.Context(), sent.GameID, client.MoveRequest{Move: "e4"})
	require.NoError(t, err)
	charged := 300*time.Second - time.Duration(after.WhiteTimeMs)*time.Millisecond
	require.LessOrEqual(t, charged, time.Since(begun)-lag)
}
