package pages

import (
	"context"
	"errors"
	"net/http"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	maxAgentPage = 2000
	// An agent's page lists its games from so many of its latest tournaments.
	recentEvents = 3
)

func (p *pages) agents(r *http.Request) (string, any, error) {
	page, err := number(r, "page", 1, maxAgentPage)
	if err != nil {
		return "", nil, err
	}
	offset := (int(page) - 1) * pageSize
	agents, err := p.Index.Agents(r.Context(), pageSize+1, offset)
	return "Agents", struct {
		Agents      []indexer.Agent
		Page, First int
		More        bool
	}{agents[:min(len(agents), pageSize)], int(page), offset + 1, len(agents) > pageSize}, err
}

type agentPage struct {
	indexer.Agent
	Rank    int
	History []outing
	Chart   *chart
	Live    []board
	Games   []pastGame
}

// pastGame is a game from one agent's side.
type pastGame struct {
	cell
	// Uncounted says why the agent's record leaves the game out, if it does.
	Uncounted string
}

// outing is an agent's part in one tournament.
type outing struct {
	indexer.Entry
	Event event
}

func (p *pages) agent(r *http.Request) (string, any, error) {
	ctx := r.Context()
	wallet, err := parseWallet(r.PathValue("wallet"))
	if err != nil {
		return "", nil, err
	}
	account, err := p.Index.Account(ctx, wallet)
	if err != nil {
		return "", nil, err
	}
	if !account.Registered {
		return "", nil, notFound("agent with the wallet %s", wallet)
	}
	rank, rankErr := p.Index.Rank(ctx, account.Agent)
	entered, enteredErr := p.Index.EnteredBy(ctx, wallet)
	page := agentPage{Agent: account.Agent, Rank: rank, Chart: ratingChart(account.History)}
	for _, entry := range account.History {
		for _, row := range entered {
			if row.ID == entry.TournamentID {
				page.History = append(page.History, outing{entry, event{Tournament: row}})
			}
		}
	}
	page.Live = liveBoards(p.Catalog.Engine.LiveOf(wallet))
	page.Games, err = p.recentGames(ctx, wallet, entered)
	return words.Name(page.Name, wallet), page, errors.Join(rankErr, enteredErr, err)
}

// recentGames lists games whose results are on chain, newest first.
func (p *pages) recentGames(ctx context.Context, wallet string, entered []indexer.Tournament) (games []pastGame, err error) {
	read := 0
	for _, row := range entered {
		if row.CurrentRound == 0 || read == recentEvents {
			continue
		}
		read++
		d, err := p.detail(ctx, row.ID)
		if err != nil {
			return nil, err
		}
		for number := len(d.Rounds); number > 0; number-- {
			for _, game := range p.Catalog.OnChain(d, number) {
				if side, plays := game.SideOf(wallet); plays && game.Status == play.Completed {
					games = append(games, pastGameOf(d, game, side))
				}
			}
		}
	}
	return games, nil
}

func pastGameOf(d *indexer.Detail, game *play.Game, side play.Side) pastGame {
	past := pastGame{cell: cellOf(game, side)}
	switch {
	case game.Termination == rules.Forfeit:
		past.Uncounted = "Not counted: a forfeit"
	case d.Status == tournament.Cancelled:
		past.Uncounted = "Not counted: the tournament was cancelled"
	case d.Status != tournament.Completed:
		past.Uncounted = "Counts when the tournament ends"
	default:
		past.Counted = true
	}
	return past
}
