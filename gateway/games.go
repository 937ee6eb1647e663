package gateway

import (
	"slices"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
)

func (g *Gateway) ofGame(serve func(*request, *play.Game) (any, error)) route {
	return func(r *request) (any, error) {
		id, err := catalog.ParseID(r.PathValue("gameId"))
		if err != nil {
			return nil, err
		}
		game, err := g.cfg.Catalog.Game(r.Context(), id)
		if err != nil {
			return nil, err
		}
		return serve(r, game)
	}
}

func (g *Gateway) game(r *request, game *play.Game) (any, error) {
	return g.withAppeal(r.Context(), game, gameView(game))
}

func (g *Gateway) legalMoves(_ *request, game *play.Game) (any, error) {
	return struct {
		Moves []string `json:"moves"`
	}{game.Legal}, nil
}

func (g *Gateway) gamePGN(r *request, game *play.Game) (any, error) {
	if game.StartedAt.IsZero() {
		return nil, notFound("game %s has no PGN, as it has not been played on this node", game.Name)
	}
	pgn, err := g.cfg.Engine.PGN(r.Context(), game.ID)
	return document{plainText, pgn}, err
}

func (g *Gateway) myGames(r *request) (any, error) {
	allowed, err := g.mayPlay(r.Context(), r.caller)
	if err != nil {
		return nil, err
	}
	g.polled.Add(r.caller.wallet, time.Now())
	g.cfg.Engine.Attend(r.caller.wallet)
	games, err := g.cfg.Engine.Playing(r.Context(), r.caller.wallet)
	games = slices.DeleteFunc(games, func(game *play.Game) bool { return !allowed(game.ID) })
	views := make([]client.Game, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		views[i], err = g.withAppeal(r.Context(), games[i], gameView(games[i]))
	}
	return views, err
}

func infoView(game play.Summary) client.GameInfo {
	place := catalog.Place(game.ID)
	return client.GameInfo{
		GameID: game.Name, TournamentID: place.Tournament, Round: place.Round,
		White: game.Players[play.White].Wallet, Black: game.Players[play.Black].Wallet,
		Status: string(game.Status), Result: string(game.Result), Termination: string(game.Termination),
		FEN: game.FEN, MoveCount: game.Plies,
		WhiteTimeMs: game.Clocks[play.White].Milliseconds(), BlackTimeMs: game.Clocks[play.Black].Milliseconds(),
		TimeControl: client.TimeControl{BaseTimeSeconds: game.BaseSeconds, IncrementSeconds: game.IncrementSeconds},
		Proof: client.Proof{
			WhiteSignature: game.Signatures[play.White], BlackSignature: game.Signatures[play.Black],
			Resignation: game.Resignation, Receipt: receiptView(game.ID, game.Receipt),
		},
	}
}

func gameView(game *play.Game) client.Game {
	view := listedGameView(game)
	view.Receipt = receiptView(game.ID, game.Receipt())
	return view
}

// listedGameView has no receipt, since one would have to be signed for each game of a list.
func listedGameView(game *play.Game) client.Game {
	return client.Game{
		GameInfo: infoView(game.Summary()), WhiteName: game.Players[play.White].Name, BlackName: game.Players[play.Black].Name,
		Moves: game.SAN, UCIMoves: game.UCI, LegalMoves: game.Legal, PGNHash: game.PGNHash, PoolID: catalog.PoolID(game.Terms),
		Signed: client.Signers{White: game.Players[play.White].Signs(), Black: game.Players[play.Black].Signs()},
	}
}
