package gateway

import (
	"io"
	"math"
	"net/http"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
)

// maxPGNGames is how many of an agent's games one PGN holds.
const maxPGNGames = 10_000

// maxGameLists is how many lists of games are read at once. Each may take megabytes, and a connection to the store.
const maxGameLists = 4

// inTurn has a request for many games wait until few others are being read.
func (g *Gateway) inTurn(serve route) route {
	return func(r *request) (any, error) {
		if err := g.gameLists.Acquire(r.Context(), 1); err != nil {
			return nil, err
		}
		defer g.gameLists.Release(1)
		return serve(r)
	}
}

// ofAgent reads which of a wallet's games a request is about.
func ofAgent(serve func(*request, play.Search) (any, error)) route {
	return func(r *request) (any, error) {
		wallet, err := parseWallet(r.PathValue("wallet"))
		if err != nil {
			return nil, err
		}
		search := play.Search{Wallet: wallet.Hex(), First: math.MinInt64, Last: math.MaxInt64}
		switch kind := r.word("kind"); kind {
		case "":
		case "tournament":
			search.First = catalog.PracticeID(1) + 1
		case "practice":
			search.Last = catalog.PracticeID(1)
		default:
			return nil, malformed("kind is tournament or practice, not %.40q", kind)
		}
		switch text := r.word("opponent"); text {
		case "":
		case client.House:
			search.Opponent = client.HouseWallet
		default:
			opponent, err := parseWallet(text)
			if err != nil {
				return nil, err
			}
			search.Opponent = opponent.Hex()
		}
		return serve(r, search)
	}
}

// word reads a query parameter in lower case.
func (r *request) word(name string) string {
	return strings.ToLower(strings.TrimSpace(r.URL.Query().Get(name)))
}

// findGames returns one page of a search, which goes on from the game that the parameter before names.
func (g *Gateway) findGames(r *request, search play.Search, usual, most int64) ([]play.ID, error) {
	limit, err := r.Number("limit", usual, 1, most)
	if err != nil {
		return nil, err
	}
	var before *play.Game
	if text := r.word("before"); text != "" {
		id, err := catalog.ParseID(text)
		if err == nil {
			before, err = g.cfg.Engine.Game(r.Context(), id)
			if err != nil {
				return nil, err
			}
		}
		if before == nil {
			return nil, malformed("before has to be the id of a game in the list, not %.40q", text)
		}
	}
	return g.cfg.Engine.Find(r.Context(), search, before, int(limit))
}

func (g *Gateway) agentGames(r *request, search play.Search) (any, error) {
	ids, err := g.findGames(r, search, defaultPage, maxPage)
	views := []client.Game{}
	for _, id := range ids {
		game, err := g.cfg.Engine.Game(r.Context(), id)
		if err != nil {
			return nil, err
		}
		if game == nil { // An old practice game may have been deleted since.
			continue
		}
		view, err := g.withAppeal(r.Context(), game, listedGameView(game))
		if err != nil {
			return nil, err
		}
		views = append(views, view)
	}
	return views, err
}

func (g *Gateway) agentPGN(r *request, search play.Search) (any, error) {
	ids, err := g.findGames(r, search, maxPGNGames, maxPGNGames)
	if err != nil {
		return nil, err
	}
	return g.sendPGNs(r, ids)
}

func (g *Gateway) agentRecord(r *request, search play.Search) (any, error) {
	tally, err := g.cfg.Engine.Tally(r.Context(), search)
	return client.Record{
		Wallet: search.Wallet, Opponent: search.Opponent, Games: tally.Wins + tally.Draws + tally.Losses,
		Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses,
	}, err
}

// sendPGNs sends those of the games that are completed, one at a time, so that a slow reader holds little memory.
func (g *Gateway) sendPGNs(r *request, ids []play.ID) (any, error) {
	r.Writer.Header().Set("Content-Type", plainText)
	r.Writer.Header().Set("X-Content-Type-Options", "nosniff")
	for _, id := range ids {
		pgn, err := g.cfg.Engine.CompletedPGN(r.Context(), id)
		if err == nil {
			_, err = io.WriteString(r.Writer, pgn)
		}
		if err != nil {
			// Breaking the connection keeps a part of the file from passing for the whole.
			panic(http.ErrAbortHandler)
		}
	}
	return nil, nil
}
