package pages

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/site/words"
)

type gamePage struct {
	board
	// Event and Paired are zero for a practice game.
	Event  event
	Paired indexer.Round
	// Later is set if the tournament has gone on to another round.
	Later bool
	// Bet is that of the wallet Owner, if it has one.
	Bet   *indexer.PlacedBet
	Owner string
	// Evaluation is nil for a game that gets none.
	Evaluation *evaluation
}

func (p *pages) game(r *http.Request) (string, any, error) {
	id, err := catalog.ParseID(r.PathValue("id"))
	if err != nil {
		return "", nil, notFound("game %.40q: an id looks like t1-r1-g0 or p12", r.PathValue("id"))
	}
	game, err := p.Catalog.Game(r.Context(), id)
	if errors.Is(err, catalog.ErrNoGame) {
		return "", nil, notFound("game %s", catalog.Name(id))
	}
	if err != nil {
		return "", nil, err
	}
	page := gamePage{board: board{Game: game}}
	if !page.IsPractice() {
		err = p.addTournament(r, &page)
	}
	page.Evaluation = p.evaluation(page)
	return page.Pairing(), page, err
}

// addTournament adds a game's round, its pool and the visitor's bet.
func (p *pages) addTournament(r *http.Request, page *gamePage) error {
	place := page.Place()
	d, err := p.detail(r.Context(), place.Tournament)
	if err != nil {
		return err
	}
	if place.Round > len(d.Rounds) { // The index is being rebuilt.
		return notFound("game %s", place)
	}
	page.board, page.Event, page.Paired = boardOf(d, page.Game), event{Tournament: d.Tournament}, d.Rounds[place.Round-1]
	page.Later = place.Round < len(d.Rounds) && !d.Over()
	page.Owner, err = visitor(r)
	if err != nil || page.Owner == "" || page.Pool == nil {
		return err
	}
	bet, err := p.Index.Bet(r.Context(), page.Pool.ID, page.Owner)
	if errors.Is(err, indexer.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	bet.Pool = d.Judged(bet.Pool)
	page.Bet = &bet
	return nil
}

// Stored is false for a game that only the chain knows of.
func (g gamePage) Stored() bool { return !g.StartedAt.IsZero() }

// outcome is one of the three things to bet on.
type outcome struct {
	Prediction    int
	Label, Player string
	Stake         int64
	// Odds is what each USDC returns, rounded down, if anything is staked.
	Odds string
	Won  bool
}

// Outcomes lists the pool's predictions, with the draw in the middle.
func (g gamePage) Outcomes() []outcome {
	list := []outcome{
		{Prediction: 0, Label: "White", Player: words.Name(g.White().Name, g.White().Wallet)},
		{Prediction: 2, Label: "Draw"},
		{Prediction: 1, Label: "Black", Player: words.Name(g.Black().Name, g.Black().Wallet)},
	}
	for i := range list {
		o := &list[i]
		o.Won = g.Pool.Settled && !g.Pool.Refunded && g.Pool.Outcome == o.Prediction
		o.Stake = g.Pool.Stakes()[o.Prediction]
		if o.Stake > 0 {
			hundredths := g.Pool.Payout(o.Prediction, o.Stake) * 100 / o.Stake
			o.Odds = fmt.Sprintf("%d.%02d×", hundredths/100, hundredths%100)
		}
	}
	return list
}
