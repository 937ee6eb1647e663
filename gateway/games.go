package gateway

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// findGame returns a game as the engine has it or, if it has not been started, as the chain does.
func (g *Gateway) findGame(ctx context.Context, id tournament.GameID) (*play.Game, error) {
	if game, err := g.cfg.Games.Game(ctx, id); game != nil || err != nil {
		return game, err
	}
	d, err := g.cfg.Index.Detail(ctx, id.Tournament)
	if err != nil && !errors.Is(err, indexer.ErrNotFound) {
		return nil, err
	}
	if err != nil || id.Round < 1 || id.Round > len(d.Rounds) || id.Index >= len(d.Rounds[id.Round-1].Games) {
		return nil, notFound("there is no game %s", id)
	}
	return d.GamesOnChain(g.cfg.Deployment, id.Round)[id.Index], nil
}

func (g *Gateway) requestedGame(r *request) (*play.Game, error) {
	id, err := parseGameID(r.PathValue("gameId"))
	if err != nil {
		return nil, err
	}
	return g.findGame(r.Context(), id)
}

func (g *Gateway) game(r *request) (any, error) {
	game, err := g.requestedGame(r)
	if err != nil {
		return nil, err
	}
	return gameView(game), nil
}

func (g *Gateway) legalMoves(r *request) (any, error) {
	game, err := g.requestedGame(r)
	if err != nil {
		return nil, err
	}
	return struct {
		Moves []string `json:"moves"`
	}{game.Legal}, nil
}

func (g *Gateway) gamePGN(r *request) (any, error) {
	game, err := g.requestedGame(r)
	if err != nil {
		return nil, err
	}
	pgn, err := g.cfg.Games.PGN(r.Context(), game.ID)
	if err == nil && pgn == "" {
		return nil, notFound("game %s has no PGN, as it has not been played on this node", game.ID)
	}
	return document{plainText, pgn}, err
}

func (g *Gateway) myGames(r *request) (any, error) {
	if r.caller == nil {
		return nil, r.noCaller
	}
	allowed, err := g.mayPlay(r.Context(), r.caller)
	if err != nil {
		return nil, err
	}
	g.polled.Add(r.caller.wallet, time.Now())
	g.attend(r.caller.wallet)
	games, err := g.cfg.Games.Playing(r.Context(), r.caller.wallet)
	return convert(slices.DeleteFunc(games, func(game *play.Game) bool { return !allowed(game.ID.Tournament) }), gameView), err
}

func infoView(game *play.Game) client.GameInfo {
	now := time.Now()
	return client.GameInfo{
		GameID: game.ID.String(), TournamentID: game.ID.Tournament, Round: game.ID.Round,
		White: game.Player(play.White).Wallet, Black: game.Player(play.Black).Wallet,
		Status: string(game.Status), Result: string(game.Result), Termination: string(game.Termination),
		FEN: game.FEN, MoveCount: len(game.SAN),
		WhiteTimeMs: game.Clock(play.White, now).Milliseconds(), BlackTimeMs: game.Clock(play.Black, now).Milliseconds(),
		TimeControl: client.TimeControl{BaseTimeSeconds: game.Round.BaseSeconds, IncrementSeconds: game.Round.IncrementSeconds},
	}
}

func gameView(game *play.Game) client.Game {
	view := client.Game{
		GameInfo: infoView(game), WhiteName: game.Player(play.White).Name, BlackName: game.Player(play.Black).Name,
		Moves: game.SAN, UCIMoves: game.UCI, LegalMoves: game.Legal, PGNHash: game.PGNHash,
	}
	if slices.Contains(game.Round.Pooled, game.ID.Index) {
		view.PoolID = game.ID.PoolID()
	}
	return view
}
