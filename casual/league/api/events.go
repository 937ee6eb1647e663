package api

import (
	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// events streams a match's steps.
func (a *api) events(r *web.Request, access league.Access) (any, error) {
	ctx, end, err := a.startWait(r.Context(), r.Address(), forever)
	if err != nil {
		return nil, err
	}
	defer end()
	// The stream opens with the first event, since until then the request can be refused.
	var stream *web.Stream
	err = a.league.Watch(ctx, access, func(e league.Event) (err error) {
		switch {
		case stream == nil:
			stream = web.OpenStream(r.Writer)
			err = stream.Send("connected", game.JSON(object{
				"matchId": e.MatchID, "gameId": e.GameID, "step": e.Step, "terminal": e.Terminal,
				"canAct": e.CanAct, "playerId": e.PlayerID,
			}))
		case !e.Terminal:
			err = stream.Send("turn_changed", game.JSON(object{"step": e.Step, "canAct": e.CanAct, "playerId": e.PlayerID}))
		}
		if err != nil || !e.Terminal {
			return err
		}
		return stream.Send("match_terminal", game.JSON(object{"step": e.Step, "winners": e.Winners}))
	})
	if stream == nil {
		return nil, err
	}
	stream.Close()
	return nil, nil
}
