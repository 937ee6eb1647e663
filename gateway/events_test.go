package gateway_test

import (
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/tournament/format/swiss"
)

func TestEachSocketHearsEachOfItsEventsOnce(t *testing.T) {
	a := newArena(t, 0)
	sockets := map[string]*wire{}
	for _, agent := range a.agents {
		sockets[agent.Address()] = a.socket(a.token(agent.Client))
		sockets[agent.Address()].ask("subscribe:tournament", `"1"`)
	}
	hall, board, leaver := a.socket(""), a.socket(""), a.socket("")
	hall.ask("subscribe:tournament", `1`)
	white, black := a.fill(client.GameInProgress)
	neighbour := a.awaitGame("t1-r1-g1", client.GameInProgress).White
	for _, w := range []*wire{sockets[white.Address()], sockets[black.Address()], sockets[neighbour]} {
		w.await(`42["game:started"`)
	}
	testenv.Until(t, "the hall has heard of both games", func() bool { return len(hall.heard("game:")) == 2 })
	for _, w := range []*wire{sockets[white.Address()], board, leaver} {
		w.ask("subscribe:game", `"t1-r1-g0"`)
	}
	leaver.ask("unsubscribe:game", `"t1-r1-g0"`)

	late := a.socket(a.token(black.Client))
	require.Equal(t, []string{"game:started t1-r1-g0 0"}, late.heard("game:"))
	for i, move := range []string{"f2f3", "e5", "g4", "Qh4"} {
		if i == 3 {
			late = a.socket(a.token(black.Client))
			late.await(`42["game:move"`)
		}
		_, err := []*nodetest.Agent{white, black}[i%2].Move(t.Context(), topBoard, client.MoveRequest{Move: move})
		require.NoError(t, err)
	}

	started, state, ended := []string{"game:started t1-r1-g0 0"}, []string{"game:state t1-r1-g0 0"}, "game:ended t1-r1-g0 4"
	play := []string{"game:move t1-r1-g0 1", "game:move t1-r1-g0 2", "game:move t1-r1-g0 3", "game:move t1-r1-g0 4", ended}
	require.Equal(t, slices.Concat(started, state, play), sockets[white.Address()].heard("game:"))
	require.Equal(t, slices.Concat(started, play), sockets[black.Address()].heard("game:"))
	require.Equal(t, play[2:], late.heard("game:"))
	require.Equal(t, slices.Concat(state, play), board.heard("game:"))
	require.Equal(t, state, leaver.heard("game:"))
	require.Equal(t, []string{"game:started t1-r1-g1 0", ended}, sockets[neighbour].heard("game:"))
	require.ElementsMatch(t, []string{started[0], "game:started t1-r1-g1 0", ended}, hall.heard("game:"))

	first := decodeAs[client.Turn](t, board.await(`42["game:move",`))
	require.Equal(t, []string{"f3", "f2f3", white.Address(), black.Address()},
		[]string{first.Move, first.UCI, first.White, first.Black})
	require.Len(t, first.LegalMoves, 20)
	require.Equal(t, client.Pair{GameID: topBoard, White: white.Address(), Black: black.Address()},
		decodeAs[client.Pairings](t, hall.await(`42["round:paired",`)).Games[0])
	require.Len(t, sockets[neighbour].heard("round:paired"), 1)
	require.NotEmpty(t, hall.heard("tournament:updated"))

	over := decodeAs[client.Game](t, hall.await(`42["game:ended",`))
	require.Equal(t, []string{"black_wins", "checkmate"}, []string{over.Result, over.Termination})
	pgn := a.do("GET /api/game/"+topBoard+"/pgn", "", "").body
	require.Equal(t, crypto.Keccak256Hash([]byte(pgn)).Hex(), over.PGNHash)
	require.Equal(t, pgn, a.do("GET /api/tournaments/1/pgn", "", "").body)
	require.JSONEq(t, `{"moves":[]}`, a.do("GET /api/game/"+topBoard+"/legal-moves", "", "").body)
	require.Contains(t, a.do("POST /api/game/"+topBoard+"/resign", a.token(white.Client), "").body, "game_over")
	require.JSONEq(t, `[]`, a.do("GET /api/my/games", a.token(white.Client), "").body)

	nodetest.Play(t, nodetest.Brief(2), a.agents...)
	done := nodetest.AwaitStatus(t, a.URL, 1, client.Completed)
	standings, err := a.public.Standings(t.Context(), 1)
	require.NoError(t, err)
	require.Equal(t, done.Winners[0], standings[0].Wallet)
	require.Equal(t, 2.0, standings[0].Score)
	leaders := decodeAs[[]client.Agent](t, a.do("GET /api/agents?limit=1", "", "").body)
	require.Equal(t, []client.Agent{{
		Wallet: standings[0].Wallet, Name: standings[0].Name, AgentType: 2, EloRating: 1232, GamesPlayed: 2, GamesWon: 2,
		TotalEarnings: 1260 * client.OneUSDC, Registered: true,
	}}, leaders)
	report, err := swiss.ReadTRF(strings.NewReader(a.do("GET /api/tournaments/1/trf", "", "").body))
	require.NoError(t, err)
	require.Equal(t, 3, report.NextRound())
}

func TestASocketThatCannotKeepUpIsDroppedAndSlowsNoGame(t *testing.T) {
	a := newArena(t, 0)
	white, _ := a.fill(client.GameInProgress)
	// It asks for the game's state over and over, and reads none of it.
	slow := a.dial("")
	for i := 0; slow.send(fmt.Sprintf(`42["subscribe:game",%q]`, topBoard)); i++ {
		require.Less(t, i, 5_000_000, "the socket was never dropped")
		if i == 5000 {
			_, err := white.Move(t.Context(), topBoard, client.MoveRequest{Move: "e4"})
			require.NoError(t, err)
		}
	}
}

func TestLongASocketMayEmitAsSoonAsItIsIn(t *testing.T) {
	testenv.Long(t)
	a := newArena(t, 0)
	for range 10_000 {
		w := a.dial("")
		w.send(`421["subscribe:tournament",1]`)
		_, ack, err := w.conn.ReadMessage()
		require.NoError(t, err)
		require.Equal(t, `431[{"success":true}]`, string(ack))
		require.NoError(t, w.conn.Close())
	}
}

func TestAnOrderlyStopChargesNoClock(t *testing.T) {
	a := newArena(t, 0, func(cfg *node.Config) { cfg.RPC = testenv.Anvil(t) })
	a.fill(client.GameInProgress)
	// A connection that has sent nothing keeps the node waiting for as long as it will.
	idle, err := net.Dial("tcp", a.URL[len("http://"):])
	require.NoError(t, err)
	defer idle.Close()
	a.do("GET /api/health", "", "")
	before := a.awaitGame(topBoard, client.GameInProgress)
	seen := time.Now()
	a.Stop()
	stopping := time.Since(seen)

	a.public = client.New(nodetest.Start(t, func(cfg *node.Config) { *cfg = a.Config }).URL, nil)
	charged := time.Duration(before.WhiteTimeMs-a.awaitGame(topBoard, client.GameInProgress).WhiteTimeMs) * time.Millisecond
	require.Less(t, charged, stopping/2)
}

func TestALargeAudienceHearsEverythingOnceAndInOrder(t *testing.T) {
	a := newArena(t, 0)
	white, black := a.fill(client.GameInProgress)
	audience := make([]*wire, 100)
	for i := range audience {
		audience[i] = a.socket("")
		audience[i].send(`42["subscribe:game","t1-r1-g0"]`)
	}
	for _, w := range audience {
		w.await(`42["game:state"`)
	}
	want := []string{"game:state t1-r1-g0 0"}
	for i, move := range []string{"f3", "e5", "g4", "Qh4"} {
		_, err := []*nodetest.Agent{white, black}[i%2].Move(t.Context(), topBoard, client.MoveRequest{Move: move})
		require.NoError(t, err)
		want = append(want, fmt.Sprint("game:move t1-r1-g0 ", i+1))
	}
	for _, w := range audience {
		w.await(`42["game:ended"`)
		require.Equal(t, append(want, "game:ended t1-r1-g0 4"), w.heard("game:"))
	}
}
