package lichess

import (
	"context"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

const (
	eventStream = "/api/stream/event"
	gameStream  = "/api/bot/game/stream/p1"
	inP1        = "POST /api/bot/game/p1/"
)

var gameStart = object{"type": "gameStart"}

// These are the calls that lichess-bot 2026.8 makes, in its order, and the fields that it cannot do without.
func TestTheCallsOfLichessBot(t *testing.T) {
	p := newProgram(t, map[string]string{"/api/game/p1/pgn": "1. f3 e5 2. g4 Qh4# 0-1"})
	assert.JSONEq(t, `{"`+token+`":{"userId":"`+wallet+`","scopes":"bot:play","expires":null}}`,
		p.call(200, "POST /api/token/test", token))
	assert.JSONEq(t, `{"id":"`+wallet+`","name":"`+wallet+`","username":"`+wallet+`","title":"BOT","perfs":{}}`,
		p.call(200, "GET /api/account"))
	assert.JSONEq(t, `{"nowPlaying":[]}`, p.call(200, "GET /api/account/playing"))
	require.ErrorContains(t, p.server.Ready(0), "no Lichess program is connected")
	events := p.open(eventStream)
	require.NoError(t, p.server.Ready(0))
	require.ErrorContains(t, p.server.Ready(1), "--lichess-games 1")

	move := p.ask(turn("f2f3"))
	assert.Subset(t, events.expect(gameStart)["game"],
		object{"id": "p1", "gameId": "p1", "color": "black", "isMyTurn": true, "speed": "classical"})
	states := p.open(gameStream)
	full := states.expect(object{
		"type": "gameFull", "id": "p1", "initialFen": "startpos", "clock": object{"initial": 3_600_000.0, "increment": 2000.0},
	})
	assert.Positive(t, full["createdAt"])
	assert.Subset(t, full["variant"], object{"name": "Standard"})
	assert.Subset(t, full["white"], object{"name": opponent})
	assert.Subset(t, full["black"], object{"name": wallet})
	assert.Subset(t, full["state"], object{"type": "gameState", "moves": "f2f3", "status": "started", "wtime": 3_600_000.0})
	p.call(200, inP1+"chat", "room=player&text=Hello")
	p.call(200, inP1+"move/e7e5?offeringDraw=false")
	require.Equal(t, "e7e5", <-move)
	states.expect(object{"type": "gameState", "moves": "f2f3 e7e5", "winc": 2000.0, "binc": 2000.0})

	move = p.ask(turn("f2f3", "e7e5", "g2g4"))
	states.expect(object{"moves": "f2f3 e7e5 g2g4"})
	p.call(200, inP1+"move/d8h4?offeringDraw=true")
	require.Equal(t, "d8h4", <-move)
	states.expect(object{"moves": "f2f3 e7e5 g2g4 d8h4"})
	final := turn("f2f3", "e7e5", "g2g4", "d8h4")
	final.Status, final.Result, final.Termination = client.GameCompleted, client.BlackWins, "checkmate"
	p.server.End(final)
	states.expect(object{"status": "mate", "winner": "black"})
	assert.Nil(t, states.next())
	events.expect(object{"type": "gameFinish"})
	p.call(200, inP1+"chat", "room=spectator&text=Goodbye")
	assert.Equal(t, "1. f3 e5 2. g4 Qh4# 0-1", p.call(200, "GET /game/export/p1"))
	assert.Contains(t, p.call(200, "GET /api/users/status?ids="+wallet), `"online":true`)
	assert.Zero(t, p.server.HouseMovesInGame(final))
}

func TestOnlyTheTokenIsLetInAndOnlyOnLoopback(t *testing.T) {
	p := newProgram(t, nil)
	assert.JSONEq(t, `{"another":null}`, p.call(200, "POST /api/token/test", "another"))
	for _, line := range []string{"GET /api/account", "GET " + eventStream, "GET " + gameStream, inP1 + "resign"} {
		for _, wrong := range []string{"", token + "x"} {
			response := p.send(line, wrong, "")
			assert.Equal(t, http.StatusUnauthorized, response.StatusCode, line)
			require.NoError(t, response.Body.Close())
		}
	}
	p.call(404, "POST /api/challenge/someone")
	p.call(404, inP1+"move/e2e4")

	for _, text := range []string{"8080", "127.0.0.1:8080", " LocalHost:8080\n", "http://127.0.0.1:8080/"} {
		address, err := ParseAddress(text)
		assert.NoError(t, err)
		assert.Equal(t, "127.0.0.1:8080", address.String())
	}
	for _, text := range []string{"", ":8080", "0.0.0.0:8080", "[::]:8080", "192.0.2.1:8080", "example.com:80", "127.0.0.1"} {
		_, err := ParseAddress(text)
		assert.ErrorContains(t, err, "only on a loopback address", text)
	}
}

func TestAMoveThatComesTwiceIsPlayedOnce(t *testing.T) {
	p := newProgram(t, nil)
	events, move := p.open(eventStream), p.ask(turn())
	events.expect(gameStart)
	assert.Contains(t, p.call(400, inP1+"move/e2e5"), "illegal")
	p.call(200, inP1+"move/e2e4")
	p.call(200, inP1+"move/e2e4")
	p.call(400, inP1+"move/d2d4")
	require.Equal(t, "e2e4", <-move)
	require.Equal(t, "e2e4", <-p.ask(turn()), "a node that lost the move asks again")

	states := p.open(gameStream)
	states.next()
	move = p.ask(turn("e2e4", "e7e5"))
	states.expect(object{"moves": "e2e4 e7e5"})
	p.call(200, inP1+"move/e2e4")
	p.call(200, inP1+"resign")
	require.Equal(t, client.ErrResign, <-move)
}

func TestAnAbortLeavesTheProgramInItsGame(t *testing.T) {
	p := newProgram(t, nil)
	events, move := p.open(eventStream), p.ask(turn())
	events.expect(gameStart)
	states := p.open(gameStream)
	states.next()
	p.call(200, inP1+"move/e2e4")
	<-move
	states.expect(object{"moves": "e2e4"})
	states.expectQuiet()

	// lichess-bot stays if its abort is refused and the game is among those that it is playing.
	p.call(400, inP1+"abort")
	assert.Contains(t, p.call(200, "GET /api/account/playing"), `"gameId":"p1"`)

	// A program that leaves all the same is called back.
	require.NoError(t, states.Close())
	events.expect(gameStart)
}

func TestAProgramThatReconnectsGetsEachGameOnce(t *testing.T) {
	p := newProgram(t, nil)
	p.ask(turn())
	events := p.open(eventStream)
	events.expect(gameStart)
	require.NoError(t, events.Close())
	testenv.Until(t, "it is seen to be gone", func() bool { return p.server.Ready(0) != nil })

	p.open(eventStream).expect(gameStart)
	p.open(gameStream).next()
	p.call(409, "GET "+gameStream)
	p.open(eventStream).expectQuiet()
}

func TestTheFirstMoveOnAShortClockIsMadeAtOnce(t *testing.T) {
	p := newProgram(t, nil)
	for want, game := range map[string]client.Game{"e2e4": turn(), "e7e6": turn("d2d4")} {
		game.GameID, game.TimeControl.BaseTimeSeconds = want, 60
		require.Equal(t, want, <-p.ask(game))
		assert.Contains(t, p.open("/api/bot/game/stream/" + want).next()["state"].(object)["moves"], want)
	}
}

func TestTheHouseMovesForAProgramThatDoesNot(t *testing.T) {
	p := newProgram(t, nil)
	events, move := p.open(eventStream), p.ask(turn())
	events.expect(gameStart)
	states := p.open(gameStream)
	states.next()
	p.call(200, inP1+"move/e2e4")
	<-move

	// The program hangs, and its late answer is not taken for the next position's.
	hurried := turn("e2e4", "e7e5")
	hurried.WhiteTimeMs = 20
	housesMove := (<-p.ask(hurried)).(string)
	for states.next() != nil {
		continue
	}
	assert.Contains(t, p.call(400, inP1+"move/h2h3"), "in your place")

	hurried = turn("e2e4", "e7e5", housesMove, "h7h6")
	hurried.WhiteTimeMs = 20
	require.IsType(t, "", <-p.ask(hurried))
	assert.Equal(t, 2, p.server.HouseMovesInGame(turn()))
	assert.ErrorContains(t, p.server.Check(t.Context(), client.TimeControl{}), "had to make 2 of the last 3 moves")

	events.expect(gameStart)
	states = p.open(gameStream)
	states.next()
	states.expectQuiet()
}

func TestAFeeNeedsAMoveInATrialGame(t *testing.T) {
	p := newProgram(t, nil)
	events := p.open(eventStream)
	checked := p.start(func(ctx context.Context) error { return p.server.Check(ctx, client.TimeControl{}) })
	assert.Subset(t, events.expect(gameStart)["game"], object{"id": "trial1"})
	states := p.open("/api/bot/game/stream/trial1")
	assert.Subset(t, states.next()["state"], object{"moves": "e2e4 e7e5"})
	p.call(200, "POST /api/bot/game/trial1/move/g1f3")
	require.NoError(t, <-checked)
	events.expect(object{"type": "gameFinish"})

	impatient, giveUp := context.WithCancel(t.Context())
	checked = p.start(func(context.Context) error { return p.server.Check(impatient, client.TimeControl{}) })
	events.expect(gameStart)
	giveUp()
	require.ErrorContains(t, <-checked, "no move in a trial game")
	assert.JSONEq(t, `{"nowPlaying":[]}`, p.call(200, "GET /api/account/playing"))
}

func TestTheProgramDecidesOnAChallenge(t *testing.T) {
	p := newProgram(t, map[string]string{"/api/agents/" + opponent: `{"eloRating":1350}`})
	events := p.open(eventStream)
	consider := func(ctx context.Context) error {
		return p.server.Consider(ctx, client.GameChallenge{
			ID: "c1", Challenger: opponent, Opponent: wallet, Color: "white",
			TimeControl: client.TimeControl{BaseTimeSeconds: 300, IncrementSeconds: 3},
		})
	}
	answer := p.start(consider)
	challenge := events.expect(object{"type": "challenge"})["challenge"].(object)
	assert.Subset(t, challenge, object{"id": "c1", "rated": false, "speed": "blitz", "color": "white"})
	assert.Subset(t, challenge["timeControl"], object{"limit": 300.0, "increment": 3.0, "show": "5+3"})
	assert.Subset(t, challenge["challenger"], object{"name": opponent, "rating": 1350.0})
	p.call(404, "POST /api/challenge/c2/accept")
	p.call(200, "POST /api/challenge/c1/accept")
	require.NoError(t, <-answer)
	events.expect(object{"type": "challengeCanceled"})

	answer = p.start(consider)
	events.expect(object{"type": "challenge"})
	p.call(200, "POST /api/challenge/c1/decline", "reason=timeControl")
	require.ErrorContains(t, <-answer, "timeControl")
}

func TestAnEndingThatTheBotMissedIsFound(t *testing.T) {
	p := newProgram(t, map[string]string{"/api/game/p1": `{"gameId":"p1","status":"aborted"}`})
	p.server.beginTurn(turn())
	p.server.findEndings(t.Context())
	states := p.open(gameStream)
	assert.Subset(t, states.next()["state"], object{"status": "aborted"})
	assert.Nil(t, states.next())
}

func TestInventedGamesLeaveRoomForASignedOne(t *testing.T) {
	p := newProgram(t, nil)
	p.server.cfg.MaxGames = 3
	named := func(id string, signed bool) client.Game {
		game := turn()
		game.GameID, game.Signed.White = id, signed
		return game
	}
	live := func() (ids []string) {
		for _, g := range p.server.liveGames() {
			ids = append(ids, g.GameID)
		}
		return ids
	}
	p.server.beginTurn(named("signed", true))
	oldest := p.ask(named("oldest", false))
	testenv.Until(t, "the oldest has begun", func() bool { return len(live()) == 2 })
	p.server.beginTurn(named("older", false))
	p.server.beginTurn(named("newest", false))
	p.server.makeRoom("signed")
	require.Len(t, live(), 4, "a game that has its place needs no other")

	p.ask(named("next", true))
	require.IsType(t, "", <-oldest, "the house bot moves in a game that may be real")
	testenv.Until(t, "the next has begun", func() bool { return slices.Contains(live(), "next") })
	require.ElementsMatch(t, []string{"signed", "newest", "next"}, live())

	p.server.cfg.MaxGames = 8
	p.server.makeRoom("newest")
	require.ElementsMatch(t, []string{"signed", "next"}, live(), "an invented game does not keep a signed one's id")
}
