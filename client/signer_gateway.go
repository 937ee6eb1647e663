package client

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

// askTimeout bounds a request that is answered at once, and that the clock may be waiting for.
const askTimeout = 3 * time.Second

// gameNews is any event or reply about a game. It has all the moves, or the latest, or none.
type gameNews struct {
	GameInfo
	UCIMoves []string `json:"uciMoves"`
	UCI      string   `json:"uci"`
}

// listen passes the game's events to the seat.
func (g *signedGame) listen(ctx context.Context) {
	for {
		select {
		case news := <-g.news:
			g.hear(ctx, news)
		case <-ctx.Done():
			return
		}
	}
}

// request takes a step at the gateway. A failure needs no handling, since the seat goes by the receipts that come.
func (g *signedGame) request(ctx context.Context, step seat.Step, comment string) (pause time.Duration) {
	if step.Action == seat.Ask {
		return g.ask(ctx)
	}
	// As in retry, a request is not cut short because its event came first.
	attempt, cancel := context.WithTimeout(g.ctx, attemptTimeout)
	defer cancel()
	g.running.Go(func() {
		// The node may hold a move for its pace, and receipts must not grow old meanwhile.
		for wait.Sleep(attempt, time.Second, nil) {
			g.ask(attempt)
		}
	})
	var info GameInfo
	var err error
	signature := hexutil.Encode(step.Signature)
	if step.Action == seat.Send {
		move := MoveRequest{Move: step.Move, MoveCount: &step.Plies, Comment: comment, Signature: signature}
		info, err = g.gateway.Move(attempt, g.id.String(), move)
	} else {
		path := "/api/game/" + url.PathEscape(g.id.String()) + "/resign"
		info, err = authorized[GameInfo](attempt, g.gateway, http.MethodPost, path, ResignRequest{Signature: signature})
	}
	if refusal, ok := errors.AsType[*Error](err); ok && refusal.Info != nil {
		info = *refusal.Info
	}
	if info.Receipt == nil && !transient(err) {
		return g.ask(ctx)
	}
	g.hear(ctx, gameNews{GameInfo: info})
	return repeatAfter
}

func (g *signedGame) ask(ctx context.Context) (pause time.Duration) {
	attempt, cancel := context.WithTimeout(ctx, askTimeout)
	defer cancel()
	game, err := g.gateway.Receipt(attempt, g.id.String())
	if err == nil {
		g.hear(ctx, gameNews{GameInfo: game.GameInfo, UCIMoves: game.UCIMoves})
	}
	return repeatAfter
}

func (g *signedGame) hear(ctx context.Context, news gameNews) {
	r := news.Receipt
	if r == nil || news.MoveCount < 0 {
		return
	}
	told := signed.Evidence{
		Signatures:  [2][]byte{common.FromHex(news.WhiteSignature), common.FromHex(news.BlackSignature)},
		Resignation: common.FromHex(news.Resignation),
		Receipt: signed.Receipt{
			Ply: r.Ply, MovesHash: common.HexToHash(r.MovesHash), ClocksMs: [2]uint32{uint32(r.WhiteMs), uint32(r.BlackMs)},
			TimeMs: r.TimeMs, Result: tournament.Result(r.Result), Signature: common.FromHex(r.Signature),
		},
	}
	if g.learnOperator(ctx, told.Receipt) != nil {
		return
	}
	g.update(func() {
		switch known := slices.Clip(g.seat.State().Line.Moves); {
		case len(news.UCIMoves) == news.MoveCount:
			told.Moves = news.UCIMoves
		case news.MoveCount <= len(known):
			told.Moves = known[:news.MoveCount]
		case news.MoveCount == len(known)+1 && news.UCI != "":
			told.Moves = slices.Concat(known, []string{news.UCI})
		default:
			g.startTask(task{action: seat.Ask}, func() time.Duration { return g.ask(ctx) })
			return
		}
		g.seat.Hear(told, g.clock.nowMs())
		g.unsaved = true
	})
}

// learnOperator asks the chain about a receipt's signer if that is new, as after a change of operator.
func (g *signedGame) learnOperator(ctx context.Context, receipt signed.Receipt) error {
	account := signed.Signer(g.cfg.Game.Receipt(receipt), receipt.Signature)
	if g.isOperator(account) || g.sawStranger.Load() {
		return nil
	}
	ctx, cancel := context.WithTimeout(g.prompted(ctx), askTimeout)
	defer cancel()
	counts, err := g.wallet.contracts.IsOperatorSince(account, g.cfg.Board.OperatorTerm).Read(ctx, g.wallet.state())
	if counts {
		g.operators.Store(account, true)
	} else if err == nil {
		g.sawStranger.Store(true)
	}
	return err
}
