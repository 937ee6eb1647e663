package gateway

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/play"
)

const (
	// maxMovesInFlight bounds the moves of one socket that await their answers, and maxSpectatorMoves those of
	// all sockets but the entrants'.
	maxMovesInFlight  = 256
	maxSpectatorMoves = 1024
)

// handleEvent answers what a socket sends: through the ack if it asked for one, and else only with an error event.
func (g *Gateway) handleEvent(s *socket, event clientPacket) {
	var args [2]json.RawMessage
	if json.Unmarshal(event.payload, &args) != nil {
		s.drop()
		return
	}
	var name string
	_ = json.Unmarshal(args[0], &name) // A name that is no string is no event's.
	ackID, payload := event.ackID, args[1]
	answer := func(body any, err error) {
		if err != nil {
			body = g.refusal(err)
		}
		if ackID != "" {
			s.write(encodePacket(ackPacket, ackID, []any{body}))
		} else if err != nil {
			s.write(encodeEvent("error", body))
		}
	}
	if name == "game:move" {
		g.socketMove(s, payload, answer)
	} else {
		answer(map[string]bool{"success": true}, g.changeSubscription(s, name, payload))
	}
}

func (g *Gateway) changeSubscription(s *socket, name string, payload []byte) error {
	var change func(*socket, string) error
	switch name {
	case "subscribe:game":
		change = g.subscribeGame
	case "unsubscribe:game":
		change = g.unsubscribeGame
	case "subscribe:tournament":
		change = g.subscribeTournament
	case "unsubscribe:tournament":
		change = g.unsubscribeTournament
	default:
		return notFound("there is no event %.40q", name)
	}
	id, err := readID(payload)
	if err != nil {
		return err
	}
	return change(s, id)
}

func readID(payload []byte) (string, error) {
	if number, err := strconv.ParseFloat(string(payload), 64); err == nil {
		return strconv.FormatFloat(number, 'f', -1, 64), nil
	}
	var text *string
	if json.Unmarshal(payload, &text) != nil || text == nil {
		return "", malformed("the payload has to be an id, as a string or a number")
	}
	return *text, nil
}

// socketMove answers from a goroutine, so that a move held for the pace delays no other game's.
func (g *Gateway) socketMove(s *socket, payload []byte, answer func(any, error)) {
	if s.caller == nil {
		answer(nil, errNoSocketToken)
		return
	}
	gameID, move, err := readMove(payload)
	if err != nil {
		answer(nil, err)
		return
	}
	if s.movesInFlight.Load() >= maxMovesInFlight {
		answer(nil, errRateLimited)
		return
	}
	s.movesInFlight.Add(1)
	playMove := func() {
		defer s.movesInFlight.Add(-1)
		answer(g.move(context.Background(), s.caller, gameID, move))
	}
	switch {
	case g.hub.isEntrant(&s.listener):
		g.movers.run(playMove)
	case g.spectatorMoves.TryAcquire(1):
		g.movers.run(func() {
			defer g.spectatorMoves.Release(1)
			playMove()
		})
	default:
		// A refusal could cost a game, so this socket's next packet waits instead.
		playMove()
	}
}

func readMove(payload []byte) (gameID string, move client.MoveRequest, err error) {
	if len(payload) == 0 || payload[0] != '{' {
		return "", move, malformed("the payload has to be an object with gameId and move")
	}
	var body struct {
		GameID    string `json:"gameId"`
		Move      string `json:"move"`
		Comment   string `json:"comment"`
		Signature string `json:"signature"`
		// Some clients write every number with a point.
		MoveCount *float64 `json:"moveCount"`
	}
	if err := web.Decode(payload, &body, web.Required); err != nil {
		return "", move, err
	}
	move.Move, move.Comment, move.Signature = body.Move, body.Comment, body.Signature
	if body.MoveCount != nil {
		move.MoveCount = new(int(*body.MoveCount))
		if float64(*move.MoveCount) != *body.MoveCount {
			return "", move, malformed("moveCount has to be a whole number, not %v", *body.MoveCount)
		}
	}
	return body.GameID, move, nil
}

func (g *Gateway) subscribeGame(s *socket, text string) error {
	id, err := catalog.ParseID(text)
	ctx, cancel := context.WithTimeout(s.open, lookupTimeout)
	defer cancel()
	for stale := true; stale && err == nil; {
		var game *play.Game
		game, err = g.cfg.Catalog.Game(ctx, id)
		// Events that still wait for their round's pairings are older than the game's state.
		if err == nil && !g.rounds.isWaiting(id) {
			stale, err = g.hub.watch(&s.listener, game)
		}
		// Another node's game may have started a moment before this one hears of it.
		if stale && !wait.Sleep(ctx, 20*time.Millisecond, nil) {
			return ctx.Err()
		}
	}
	return err
}

func (g *Gateway) unsubscribeGame(s *socket, text string) error {
	id, err := catalog.ParseID(text)
	if err == nil {
		g.hub.leave(&s.listener, gameRoom(id))
	}
	return err
}

// subscribeTournament takes an id that is not indexed yet, since a client may see the chain first.
func (g *Gateway) subscribeTournament(s *socket, text string) error {
	id, err := parseTournamentID(text)
	if err != nil {
		return err
	}
	return g.hub.join(&s.listener, tournamentRoom(id))
}

func (g *Gateway) unsubscribeTournament(s *socket, text string) error {
	id, err := parseTournamentID(text)
	if err == nil {
		g.hub.leave(&s.listener, tournamentRoom(id))
	}
	return err
}
