package gateway_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

func TestAnAgentsGamesComeAsAListAPGNAndARecord(t *testing.T) {
	a, ctx := newArena(t, 0), t.Context()
	white, black := a.fill(client.GameInProgress)
	resign := func(player *nodetest.Agent, id string) {
		_, err := player.Resign(ctx, id)
		require.NoError(t, err)
	}
	resign(black, topBoard)
	for _, color := range []string{"white", "black"} {
		accepted, err := black.AcceptChallenge(ctx,
			a.challenge(white.Client, client.NewChallenge{Opponent: black.Address(), Color: color}).ID)
		require.NoError(t, err)
		resign(white, accepted.GameID)
	}
	a.challenge(white.Client, client.NewChallenge{Opponent: client.House})

	listed := func(query client.GameQuery) (ids []string) {
		games, err := a.public.AgentGames(ctx, strings.ToLower(white.Address()), query)
		require.NoError(t, err)
		for _, game := range games {
			ids = append(ids, game.GameID)
		}
		return ids
	}
	all := listed(client.GameQuery{})
	require.ElementsMatch(t, []string{"p3", "p2", "p1", topBoard}, all)
	require.Equal(t, topBoard, all[3])
	require.Equal(t, all[:2], listed(client.GameQuery{Limit: 2}))
	require.Equal(t, all[2:], listed(client.GameQuery{Before: all[1]}))
	require.Equal(t, []string{topBoard}, listed(client.GameQuery{Kind: "Tournament"}))
	require.Equal(t, []string{"p3"}, listed(client.GameQuery{Kind: "practice", Opponent: "house"}))

	var want strings.Builder
	for _, id := range all {
		if id != "p3" {
			want.WriteString(a.do("GET /api/game/"+id+"/pgn", "", "").body)
		}
	}
	pgn, err := a.public.AgentPGN(ctx, white.Address(), client.GameQuery{})
	require.NoError(t, err)
	require.Equal(t, want.String(), string(pgn))

	record, err := a.public.AgentRecord(ctx, white.Address(), client.GameQuery{Opponent: black.Address()})
	require.NoError(t, err)
	require.Equal(t, client.Record{Wallet: white.Address(), Opponent: black.Address(), Games: 3, Wins: 1, Losses: 2}, record)
	record, err = a.public.AgentRecord(ctx, black.Address(), client.GameQuery{Kind: "practice"})
	require.NoError(t, err)
	require.Equal(t, client.Record{Wallet: black.Address(), Games: 2, Wins: 2}, record)
}

func TestACommentIsHiddenUntilItsGameEnds(t *testing.T) {
	a := newArena(t, 0)
	white, black := a.fill(client.GameInProgress)
	watcher, socket := a.socket(a.token(black.Client)), a.socket(a.token(white.Client))
	watcher.ask("subscribe:game", `"t1-r1-g0"`)
	_, err := white.Move(t.Context(), topBoard, client.MoveRequest{Move: "f3", Comment: strings.Repeat("é", 1001)})
	requireCode(t, "bad_request", err)
	require.Contains(t, socket.ask("game:move", `{"gameId":"t1-r1-g0","move":"f3","comment":"secret {plan}"}`), `"success":true`)
	for i, move := range []string{"e5", "g4", "Qh4"} {
		for _, path := range []string{"game/t1-r1-g0", "game/t1-r1-g0/pgn", "tournaments/1/games",
			"agents/" + white.Address() + "/pgn"} {
			require.NotContains(t, a.do("GET /api/"+path, a.token(black.Client), "").body, "secret")
		}
		watcher.heard("")
		require.NotContains(t, watcher.await(`42["game:move"`), "secret")
		_, err := []*nodetest.Agent{black, white}[i%2].Move(t.Context(), topBoard,
			client.MoveRequest{Move: move, Comment: fmt.Sprint("secret ", i)})
		require.NoError(t, err)
	}
	pgn := a.do("GET /api/game/t1-r1-g0/pgn", "", "").body
	require.Regexp(t, `(?s)1\. f3 \{\[%clk \S+\] secret \(plan\)\}.*secret 0.*secret 1.*Qh4# \{\[%clk \S+\] secret 2\}`, pgn)
}
