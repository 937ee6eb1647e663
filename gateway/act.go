package gateway

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/play"
)

func (g *Gateway) postMove(r *request) (any, error) {
	var move client.MoveRequest
	if err := r.Decode(&move, web.Required); err != nil {
		return nil, err
	}
	return g.move(r.Context(), r.caller, r.PathValue("gameId"), move)
}

func (g *Gateway) move(ctx context.Context, who *caller, gameID string, move client.MoveRequest) (any, error) {
	if length := utf8.RuneCountInString(move.Comment); length > rules.MaxCommentLength {
		return nil, malformed("comment has at most %d characters, not %d", rules.MaxCommentLength, length)
	}
	game, err := g.act(ctx, who, gameID, play.Action{
		Move: move.Move, MoveCount: move.MoveCount, Comment: move.Comment, Signature: move.Signature,
	})
	if err != nil {
		return nil, err
	}
	return client.MoveReply{Success: true, Info: infoView(game), Node: game.Host}, nil
}

func (g *Gateway) resign(r *request) (any, error) {
	// Only a signer needs a body, and it is told if its signature is missing.
	var body client.ResignRequest
	_ = r.Decode(&body, web.Optional)
	game, err := g.act(r.Context(), r.caller, r.PathValue("gameId"), play.Action{Resign: true, Signature: body.Signature})
	if err != nil {
		return nil, err
	}
	return struct {
		Success bool `json:"success"`
		client.GameInfo
	}{true, infoView(game)}, nil
}

// act does something as a player. A refusal carries the game's current state.
func (g *Gateway) act(ctx context.Context, who *caller, gameID string, a play.Action) (play.Summary, error) {
	allowed, err := g.mayPlay(ctx, who)
	if err != nil {
		return play.Summary{}, err
	}
	a.Wallet, a.Lag = who.wallet, g.hub.lagOf(who.wallet)
	a.Game, err = catalog.ParseID(gameID)
	if err != nil {
		return play.Summary{}, err
	}
	if !allowed(a.Game) {
		return play.Summary{}, errExpiredToken
	}
	game, cause := g.cfg.Engine.Act(ctx, a)
	if cause == nil {
		return game, nil
	}
	if errors.Is(cause, play.ErrNotLive) {
		found, err := g.cfg.Catalog.Game(ctx, a.Game)
		if err != nil {
			return play.Summary{}, err
		}
		game, cause = found.SummaryWithReceipt(), whyNotLive(found, a.Wallet)
	}
	refusal := g.refusal(cause)
	if game.Terms != nil {
		refusal.Info = new(infoView(game))
	}
	return play.Summary{}, refusal
}

func whyNotLive(game *play.Game, wallet string) error {
	if _, plays := game.SideOf(wallet); !plays {
		return play.ErrNotAPlayer
	}
	if game.Status == play.Completed || game.Status == play.Aborted {
		return refuse(http.StatusConflict, "game_over", "game %s is over", game.Name)
	}
	return refuse(http.StatusConflict, "game_not_started", "game %s has not started", game.Name)
}

// mayPlay returns which games a caller may play in. An expired token keeps the tournaments that its wallet entered
// and the practice games that it began while it was good, so that nobody loses a game to the calendar.
func (g *Gateway) mayPlay(ctx context.Context, who *caller) (func(play.ID) bool, error) {
	anyGame := func(play.ID) bool { return true }
	// A socket's caller was identified when it connected, and may have expired since.
	if time.Now().Before(who.ExpiresAt) {
		return anyGame, nil
	}
	// While the index is being rebuilt it knows no entries, and the games go on.
	if !g.cfg.Index.Status().CaughtUp && g.inTournamentGame(who.wallet) {
		return anyGame, nil
	}
	entries, err := g.cfg.Index.OpenEntries(ctx, who.wallet)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e indexer.Entry) bool { return e.EnteredAt >= who.ExpiresAt.Unix() })
	begun := slices.DeleteFunc(g.cfg.Engine.LiveOf(who.wallet), func(game *play.Game) bool {
		return !catalog.IsPractice(game.ID) || !game.StartedAt.Before(who.ExpiresAt)
	})
	if len(entries) == 0 && len(begun) == 0 {
		return nil, errExpiredToken
	}
	return func(id play.ID) bool {
		return slices.ContainsFunc(begun, func(game *play.Game) bool { return game.ID == id }) ||
			slices.ContainsFunc(entries, func(e indexer.Entry) bool { return e.TournamentID == catalog.Place(id).Tournament })
	}, nil
}

// inTournamentGame leaves practice out, since a practice game is free to get and so must earn no privilege.
func (g *Gateway) inTournamentGame(wallet string) bool {
	return slices.ContainsFunc(g.cfg.Engine.LiveOf(wallet), func(game *play.Game) bool { return !catalog.IsPractice(game.ID) })
}
