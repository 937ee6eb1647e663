package gateway

import (
	"context"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// receiptsPerSecond is how many fresh receipts a player gets in each game, whatever the limit on other requests.
const receiptsPerSecond = 5

func (g *Gateway) receipt(r *request) (any, error) {
	id, err := catalog.ParseID(r.PathValue("gameId"))
	if err != nil {
		return nil, err
	}
	if !g.receipts.Allow(r.caller.wallet + catalog.Name(id)) {
		return nil, errRateLimited
	}
	game, err := g.cfg.Catalog.Game(r.Context(), id)
	if err != nil {
		return nil, err
	}
	if _, plays := game.SideOf(r.caller.wallet); !plays {
		return nil, play.ErrNotAPlayer
	}
	g.cfg.Engine.Attend(r.caller.wallet)
	played, receipt, err := g.cfg.Engine.FreshReceipt(r.Context(), id)
	if err != nil {
		return nil, err
	}
	if played == nil {
		return nil, whyNotLive(game, r.caller.wallet)
	}
	view, err := g.withAppeal(r.Context(), played, gameView(played))
	view.Receipt = receiptView(id, receipt)
	return view, err
}

// withAppeal adds to a game's view what the chain says of appeals.
func (g *Gateway) withAppeal(ctx context.Context, game *play.Game, view client.Game) (client.Game, error) {
	// Nobody can appeal a game with no signer, so the many reads of one in progress need not ask.
	if catalog.IsPractice(game.ID) || game.Status == play.InProgress && !game.HasSigner() {
		return view, nil
	}
	appeal, until, err := g.cfg.Index.Appeal(ctx, catalog.Place(game.ID))
	view.Appeal, view.AppealsUntil = appealView(appeal), until
	return view, err
}

func receiptView(game play.ID, r *play.Receipt) *client.Receipt {
	if r == nil {
		return nil
	}
	return &client.Receipt{
		GameID: int64(game), Ply: r.Ply, MovesHash: r.MovesHash, WhiteMs: r.ClocksMs[play.White], BlackMs: r.ClocksMs[play.Black],
		TimeMs: r.TimeMs, Result: r.Result, Signature: r.Signature,
	}
}

func appealView(a *indexer.Appeal) *client.Appeal {
	if a == nil {
		return nil
	}
	result, _ := pairing.Ending(a.Result)
	view := &client.Appeal{
		Appellant: [2]string{"white", "black"}[a.Appellant], Status: client.AppealOpen,
		OpenedAt: a.OpenedAt, AnswersUntil: a.AnswersUntil, MoveCount: len(a.Moves),
		Ground: catalog.GroundName(a.Ground), Result: string(result),
		Transactions: convert(a.Transactions, func(t indexer.AppealTransaction) client.AppealTransaction {
			return client.AppealTransaction{Kind: t.Kind, Hash: t.Hash, MoveCount: t.Plies}
		}),
	}
	if a.Concluded {
		view.Status = client.AppealDecided
	} else if a.Cancelled {
		view.Status = client.AppealCancelled
	}
	return view
}
