package practice

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/client"
	housebot "github.com/chessbots-node/chessbots/internal/chess/house"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/play"
)

// restFactor is how much longer the house rests than it has thought. It so takes at most a quarter of one core.
const restFactor = 3

// house plays the node's side of practice games, one position at a time.
type house struct {
	engine *play.Engine
	log    *slog.Logger

	mu      sync.Mutex
	playing bool
	// waiting has the positions in which the house is to move, oldest first.
	waiting []*play.Game
	added   wait.Signal
}

// hear queues the positions that are the house's to answer, while this node plays for it.
func (h *house) hear(_ play.EventKind, game *play.Game) {
	if game.Status != play.InProgress || game.Players[game.Mover()].Wallet != client.HouseWallet {
		return
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.playing {
		h.waiting = append(h.waiting, game)
		h.added.Fire()
	}
}

// start has the house answer from now on. Games that are taken up afterwards prompt it as they would any player.
func (h *house) start(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	h.setPlaying(true)
	var running sync.WaitGroup
	running.Go(func() { h.run(ctx) })
	return func() {
		h.setPlaying(false)
		cancel()
		running.Wait()
	}
}

func (h *house) setPlaying(playing bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.playing, h.waiting = playing, nil
}

func (h *house) next() *play.Game {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.waiting) == 0 {
		return nil
	}
	game := h.waiting[0]
	h.waiting = h.waiting[1:]
	return game
}

func (h *house) run(ctx context.Context) {
	var moves sync.WaitGroup
	defer moves.Wait()
	whims := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	for ctx.Err() == nil {
		added := h.added.Next()
		game := h.next()
		if game == nil {
			wait.Sleep(ctx, time.Hour, added)
			continue
		}
		begun := time.Now()
		move, err := housebot.Choose(game.FEN, game.SAN, whims)
		if err != nil {
			h.log.Error("the house found no move", "game", game.Name, "error", err)
			continue
		}
		// A move that a fault refuses is asked for again, and any other refusal means that the game has gone on.
		moves.Go(func() {
			_, _ = h.engine.Act(ctx, play.Action{Game: game.ID, Wallet: client.HouseWallet, Move: move, MoveCount: new(len(game.SAN))})
		})
		wait.Sleep(ctx, restFactor*time.Since(begun), nil)
	}
}
