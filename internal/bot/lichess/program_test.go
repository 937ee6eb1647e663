package lichess

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

const (
	token    = "a-token-for-tests"
	wallet   = "0x1111111111111111111111111111111111111111"
	opponent = "0x2222222222222222222222222222222222222222"
)

type object = map[string]any

// program makes a Lichess program's calls to a server.
type program struct {
	t      *testing.T
	server *Server
}

// newProgram starts a server whose gateway has these answers, by path.
func newProgram(t *testing.T, answers map[string]string) program {
	t.Parallel()
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if answer, known := answers[r.URL.Path]; known {
			_, _ = io.WriteString(w, answer)
		} else {
			w.WriteHeader(http.StatusBadGateway)
		}
	}))
	t.Cleanup(gateway.Close)
	server, err := Open(t.Context(), Config{
		Address: netip.MustParseAddrPort("127.0.0.1:0"), Token: token, Wallet: wallet, MaxGames: 1,
		Gateway: client.New(gateway.URL, nil), Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(t, err)
	t.Cleanup(server.Close)
	return program{t, server}
}

func (p program) send(line, bearer, body string) *http.Response {
	method, path, _ := strings.Cut(line, " /")
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.server.URL()+path, strings.NewReader(body))
	require.NoError(p.t, err)
	request.Header.Set("Authorization", "Bearer "+bearer)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	require.NoError(p.t, err)
	return response
}

// call makes a request such as "GET /api/account", which has to get this status.
func (p program) call(status int, line string, body ...string) string {
	p.t.Helper()
	response := p.send(line, token, strings.Join(body, ""))
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	require.NoError(p.t, err)
	require.Equal(p.t, status, response.StatusCode, "%s: %s", line, answer)
	if strings.HasPrefix(line, "POST") {
		require.True(p.t, json.Valid(answer), "every POST is answered in JSON")
	}
	return string(answer)
}

type lines struct {
	t *testing.T
	io.Closer
	*bufio.Scanner
}

func (p program) open(path string) lines {
	response := p.send("GET "+path, token, "") //nolint:bodyclose // The test's context ends it.
	require.Equal(p.t, http.StatusOK, response.StatusCode)
	return lines{p.t, response.Body, bufio.NewScanner(response.Body)}
}

// next returns the next value, or nil at the stream's end.
func (l lines) next() (value object) {
	for value == nil && l.Scan() {
		if l.Text() != "" {
			require.NoError(l.t, json.Unmarshal(l.Bytes(), &value))
		}
	}
	return value
}

// expect requires the next value to have these fields.
func (l lines) expect(fields object) object {
	l.t.Helper()
	value := l.next()
	require.Subset(l.t, value, fields)
	return value
}

// expectQuiet requires the next line to be the blank one that keeps a stream alive.
func (l lines) expectQuiet() {
	l.t.Helper()
	require.True(l.t, l.Scan())
	require.Empty(l.t, l.Text())
}

// turn is the game p1 after some moves, with the wallet to move and an hour on each clock.
func turn(moves ...string) client.Game {
	position, _ := rules.Replay(moves)
	game := client.Game{UCIMoves: moves, Moves: moves, GameInfo: client.GameInfo{
		GameID: "p1", Status: client.GameInProgress, White: wallet, Black: opponent, FEN: position.FEN(), MoveCount: len(moves),
		WhiteTimeMs: 3_600_000, BlackTimeMs: 3_600_000, TimeControl: client.TimeControl{BaseTimeSeconds: 3600, IncrementSeconds: 2},
	}}
	if len(moves)%2 == 1 {
		game.White, game.Black = opponent, wallet
	}
	return game
}

// ask asks for a move as the bot does, and gives the move or the error.
func (p program) ask(game client.Game) <-chan any {
	answer := make(chan any, 1)
	go func() {
		if move, err := p.server.Move(p.t.Context(), game); err != nil {
			answer <- err
		} else {
			answer <- move
		}
	}()
	return answer
}

func (p program) start(call func(context.Context) error) <-chan error {
	answer := make(chan error, 1)
	go func() { answer <- call(p.t.Context()) }()
	return answer
}
