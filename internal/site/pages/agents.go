package pages

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/chessbots-node/chessbots/indexer"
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
	Opponent indexer.Entry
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
	history, historyErr := p.history(ctx, account)
	page := agentPage{Agent: account.Agent, Rank: rank, History: history, Chart: ratingChart(account.History)}
	page.Live, err = p.liveBoards(ctx, p.Catalog.Engine.LiveOf(wallet))
	if err != nil {
		return "", nil, err
	}
	page.Games, err = p.recentGames(ctx, history)
	return words.Name(page.Name, wallet), page, errors.Join(rankErr, historyErr, err)
}

// history joins an account's entries to their tournaments.
func (p *pages) history(ctx context.Context, account indexer.Account) (history []outing, err error) {
	entered, err := p.Index.EnteredBy(ctx, account.Agent.Wallet)
	for _, entry := range account.History {
		for _, row := range entered {
			if row.ID == entry.TournamentID {
				history = append(history, outing{entry, event{Tournament: row}})
			}
		}
	}
	return history, err
}

// recentGames lists games whose results are on chain, newest first.
func (p *pages) recentGames(ctx context.Context, history []outing) (games []pastGame, err error) {
	read := 0
	for _, entry := range history {
		if entry.Event.CurrentRound == 0 || read == recentEvents {
			continue
		}
		read++
		d, err := p.detail(ctx, entry.TournamentID)
		if err != nil {
			return nil, err
		}
		entrant := entry.Entrant
		for _, round := range slices.Backward(d.Rounds) {
			index := slices.IndexFunc(round.Games, func(g tournament.Game) bool { return g.White == entrant || g.Black == entrant })
			if index >= 0 && round.Games[index].Result != tournament.Undecided && len(games) < pageSize {
				games = append(games, pastGameOf(d, round, index, entrant))
			}
		}
	}
	return games, nil
}

func pastGameOf(d *indexer.Detail, round indexer.Round, index, entrant int) pastGame {
	game := round.Games[index]
	side, opponent := play.White, game.Black
	if game.Black == entrant {
		side, opponent = play.Black, game.White
	}
	past := pastGame{cell: cellOf(game.Result, side), Opponent: d.Entries[opponent]}
	past.Game = tournament.GameID{Tournament: d.ID, Round: round.Number, Index: index}
	switch {
	case !game.Result.Played():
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
