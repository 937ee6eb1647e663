package gateway

import (
	"context"
	"errors"
	"net/http"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// action is what a player does in a game. It goes to the node that hosts the game.
type action struct {
	client.MoveRequest
	Game   tournament.GameID
	Wallet string
	Resign bool
}

// outcome is the host's answer to an action. A refusal's status is not part of its JSON.
type outcome struct {
	Info    client.GameInfo
	Refusal *client.Error
	Status  int
}

// exposeActions lets every node bring actions to this one.
func (g *Gateway) exposeActions() {
	g.atHost = cluster.Expose(g.cfg.Cluster, g.cfg.TournamentLease, "act", func(ctx context.Context, _ *cluster.Lease, a action) (outcome, error) {
		return g.perform(ctx, a), nil
	})
}

func (g *Gateway) postMove(r *request) (any, error) {
	if r.caller == nil {
		return nil, r.noCaller
	}
	var move client.MoveRequest
	if err := r.decode(&move, false); err != nil {
		return nil, err
	}
	return g.move(r.Context(), r.caller, r.PathValue("gameId"), move)
}

func (g *Gateway) move(ctx context.Context, who *caller, gameID string, move client.MoveRequest) (any, error) {
	info, err := g.act(ctx, who, gameID, action{MoveRequest: move})
	return client.MoveReply{Success: true, Info: info}, err
}

func (g *Gateway) resign(r *request) (any, error) {
	if r.caller == nil {
		return nil, r.noCaller
	}
	info, err := g.act(r.Context(), r.caller, r.PathValue("gameId"), action{Resign: true})
	return struct {
		Success bool `json:"success"`
		client.GameInfo
	}{true, info}, err
}

// act does something as a player, wherever the game is.
func (g *Gateway) act(ctx context.Context, who *caller, gameID string, a action) (client.GameInfo, error) {
	allowed, err := g.mayPlay(ctx, who)
	if err != nil {
		return client.GameInfo{}, err
	}
	if a.Game, err = parseGameID(gameID); err != nil {
		return client.GameInfo{}, err
	}
	if !allowed(a.Game.Tournament) {
		return client.GameInfo{}, errExpiredToken
	}
	a.Wallet = who.wallet
	answer, err := g.atHost(ctx, leaseOf(a.Game), a)
	switch {
	case errors.Is(err, cluster.ErrNoLease):
		// The tournament has no live games, so any node can say why not.
		answer = g.perform(ctx, a)
	case err != nil:
		g.promptLater(lostMove{a.Game, a.Wallet})
		return client.GameInfo{}, play.ErrUnavailable
	}
	if answer.Refusal != nil {
		answer.Refusal.Status = answer.Status
		return client.GameInfo{}, answer.Refusal
	}
	return answer.Info, nil
}

// perform carries an action out here. A refusal carries the game's current state.
func (g *Gateway) perform(ctx context.Context, a action) outcome {
	var game *play.Game
	var cause error
	if a.Resign {
		game, cause = g.cfg.Games.Resign(ctx, a.Game, a.Wallet)
	} else {
		game, cause = g.cfg.Games.Move(ctx, a.Game, a.Wallet, a.Move, a.MoveCount)
	}
	if cause == nil {
		return outcome{Info: infoView(game)}
	}
	game, err := g.findGame(ctx, a.Game)
	if err != nil {
		cause = err
	} else if errors.Is(cause, play.ErrNotLive) {
		cause = whyNotLive(game, a.Wallet)
	}
	refusal := g.refusal(cause)
	if err == nil {
		refusal.Info = new(infoView(game))
	}
	return outcome{Refusal: refusal, Status: refusal.Status}
}

func whyNotLive(game *play.Game, wallet string) error {
	if _, plays := game.SideOf(wallet); !plays {
		return play.ErrNotAPlayer
	}
	if game.Status == play.Completed || game.Status == play.Aborted {
		return refuse(http.StatusConflict, "game_over", "game %s is over", game.ID)
	}
	return refuse(http.StatusConflict, "game_not_started", "game %s has not started", game.ID)
}
