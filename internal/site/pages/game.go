package pages

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/site/words"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

type gamePage struct {
	board
	Event  event
	Paired indexer.Round
	// Stored is unset for a game that only the chain knows of.
	Stored bool
	// Later is set if the tournament has gone on to another round.
	Later bool
	// Bet is that of the wallet Owner, if it has one.
	Bet   *indexer.PlacedBet
	Owner string
}

func (p *pages) game(r *http.Request) (string, any, error) {
	ctx := r.Context()
	id, err := tournament.ParseGameID(r.PathValue("id"))
	if err != nil {
		return "", nil, notFound("game %.40q: an id looks like t1-r1-g0", r.PathValue("id"))
	}
	d, err := p.detail(ctx, id.Tournament)
	if err != nil {
		return "", nil, err
	}
	if id.Round > len(d.Rounds) || id.Index >= len(d.Rounds[id.Round-1].Games) {
		return "", nil, notFound("game %s", id)
	}
	played, err := p.Games.Game(ctx, id)
	if err != nil {
		return "", nil, err
	}
	page := gamePage{
		board: p.round(d, id.Round, played).Boards[id.Index], Event: event{Tournament: d.Tournament}, Paired: d.Rounds[id.Round-1],
		Stored: played != nil, Later: id.Round < len(d.Rounds) && !d.Over(),
	}
	if page.Owner, err = visitor(r); err != nil {
		return "", nil, err
	}
	if page.Owner != "" && page.Pool != nil {
		if bet, err := p.Index.Bet(ctx, page.Pool.ID, page.Owner); err == nil {
			bet.Pool = d.Judged(bet.Pool)
			page.Bet = &bet
		} else if !errors.Is(err, indexer.ErrNotFound) {
			return "", nil, err
		}
	}
	white, black := page.White(), page.Black()
	return words.Name(white.Name, white.Wallet) + " – " + words.Name(black.Name, black.Wallet), page, nil
}

// Score is the result as it is written in a PGN.
func (g gamePage) Score() string {
	return map[rules.Result]string{rules.WhiteWins: "1–0", rules.BlackWins: "0–1", rules.Draw: "½–½"}[g.Result]
}

// Ending says how the game ended.
func (g gamePage) Ending() string {
	if g.Status == play.Aborted {
		return "Aborted, as the tournament was cancelled"
	}
	return map[rules.Result]string{rules.WhiteWins: "White wins", rules.BlackWins: "Black wins", rules.Draw: "Drawn"}[g.Result] +
		map[rules.Termination]string{
			rules.Checkmate: " by checkmate", rules.Resignation: " by resignation", rules.Timeout: " on time", rules.Forfeit: " by forfeit",
			rules.Stalemate: " by stalemate", rules.InsufficientMaterial: " for lack of material", rules.ThreefoldRepetition: " by repetition",
			rules.FiftyMoves: " by the fifty-move rule", rules.MoveLimit: " at the move limit",
		}[g.Termination]
}

// outcome is one of the three things to bet on.
type outcome struct {
	Prediction int
	Label      string
	Stake      int64
	// Odds is what each USDC returns, rounded down, if anything is staked.
	Odds string
	Won  bool
}

// Outcomes lists the pool's predictions, with the draw in the middle.
func (g gamePage) Outcomes() []outcome {
	list := []outcome{{Prediction: 0, Label: "White"}, {Prediction: 2, Label: "Draw"}, {Prediction: 1, Label: "Black"}}
	for i := range list {
		o := &list[i]
		o.Won = g.Pool.Settled && !g.Pool.Refunded && g.Pool.Outcome == o.Prediction
		if o.Stake = g.Pool.Stakes()[o.Prediction]; o.Stake > 0 {
			hundredths := g.Pool.Payout(o.Prediction, o.Stake) * 100 / o.Stake
			o.Odds = fmt.Sprintf("%d.%02d×", hundredths/100, hundredths%100)
		}
	}
	return list
}
