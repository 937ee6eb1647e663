package gateway

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/zishang520/socket.io/servers/socket/v3"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/play"
)

const maxMovesInFlight = 256

// serveMessages answers what a socket sends: through the ack if it asked for one, and else only with an error event.
func (g *Gateway) serveMessages(s *socket.Socket, p *peer) {
	byID := map[string]func(*peer, string) error{
		"subscribe:game": g.subscribeGame, "unsubscribe:game": g.unsubscribeGame,
		"subscribe:tournament": g.subscribeTournament, "unsubscribe:tournament": g.unsubscribeTournament,
	}
	s.OnAny(func(args ...any) {
		if len(args) == 0 {
			return
		}
		ack, _ := args[len(args)-1].(socket.Ack)
		if ack != nil {
			args = args[:len(args)-1]
		}
		args = append(slices.Clip(args), nil, nil) // A missing name or payload reads as null.
		answer := func(body any, err error) {
			if err != nil {
				body = g.refusal(err)
			}
			if ack != nil {
				p.write() // An answer overtakes no event.
				ack([]any{body}, nil)
			} else if err != nil {
				p.write(encodeEvent("error", body))
			}
		}
		switch name, _ := args[0].(string); {
		case name == "game:move":
			g.socketMove(p, args[1], answer)
		case byID[name] == nil:
			answer(nil, notFound("there is no event %.40q", name))
		default:
			id, err := idText(args[1])
			if err == nil {
				err = byID[name](p, id)
			}
			answer(map[string]bool{"success": true}, err)
		}
	})
}

func idText(payload any) (string, error) {
	switch id := payload.(type) {
	case string:
		return id, nil
	case float64:
		return strconv.FormatFloat(id, 'f', -1, 64), nil
	}
	return "", malformed("the payload has to be an id, as a string or a number")
}

// socketMove answers from a goroutine, so that a move held for the pace delays no other game's.
func (g *Gateway) socketMove(p *peer, payload any, answer func(any, error)) {
	if p.caller == nil {
		answer(nil, errNoSocketToken)
		return
	}
	gameID, move, err := readMove(payload)
	if err != nil {
		answer(nil, err)
		return
	}
	select {
	case p.moves <- struct{}{}:
		go func() {
			defer func() { <-p.moves }()
			ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
			defer cancel()
			answer(g.move(ctx, p.caller, gameID, move))
		}()
	default:
		answer(nil, errRateLimited)
	}
}

func readMove(payload any) (gameID string, move client.MoveRequest, err error) {
	fields, isObject := payload.(map[string]any)
	if !isObject {
		return "", move, malformed("the payload has to be an object with gameId and move")
	}
	gameID, _ = fields["gameId"].(string)
	move.Move, _ = fields["move"].(string)
	if gameID != "" && move.Move != "" && len(fields) == 2 {
		return gameID, move, nil
	}
	// Anything else is read as a body is, so that it gets the same leeway and the same errors.
	var body struct {
		GameID    string `json:"gameId"`
		Move      string `json:"move"`
		MoveCount *int   `json:"moveCount"`
	}
	encoded, err := json.Marshal(payload)
	if err == nil {
		err = web.Decode(encoded, &body, web.Required)
	}
	return body.GameID, client.MoveRequest{Move: body.Move, MoveCount: body.MoveCount}, err
}

func (g *Gateway) subscribeGame(p *peer, text string) error {
	id, err := catalog.ParseID(text)
	ctx, cancel := context.WithTimeout(context.Background(), lookupTimeout)
	defer cancel()
	for stale := true; stale && err == nil; {
		var game *play.Game
		game, err = g.cfg.Catalog.Game(ctx, id)
		// Events that still wait for their round's pairings are older than the game's state.
		if err == nil && !g.rounds.isWaiting(id) {
			stale, err = g.hub.watch(&p.listener, game)
		}
		// Another node's game may have started a moment before this one hears of it.
		if stale && !wait.Sleep(ctx, 20*time.Millisecond, nil) {
			return ctx.Err()
		}
	}
	return err
}

func (g *Gateway) unsubscribeGame(p *peer, text string) error {
	id, err := catalog.ParseID(text)
	if err == nil {
		g.hub.leave(&p.listener, gameRoom(id))
	}
	return err
}

// subscribeTournament takes an id that is not indexed yet, since a client may see the chain first.
func (g *Gateway) subscribeTournament(p *peer, text string) error {
	id, err := parseTournamentID(text)
	if err != nil {
		return err
	}
	return g.hub.join(&p.listener, tournamentRoom(id))
}

func (g *Gateway) unsubscribeTournament(p *peer, text string) error {
	id, err := parseTournamentID(text)
	if err == nil {
		g.hub.leave(&p.listener, tournamentRoom(id))
	}
	return err
}
