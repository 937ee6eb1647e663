package play

import "context"

// progressQuery asks a host for what has happened in a game since so many plies and prompts.
type progressQuery struct {
	Game           ID
	Plies, Prompts int
	// AwaitEvent holds the answer back until there is something.
	AwaitEvent bool `json:",omitempty"`
}

// tellProgress answers another node from memory, which has only what is stored. It returns nil where the store has
// to be read instead, as it does once the game is over.
func (e *Engine) tellProgress(ctx context.Context, q progressQuery) *progress {
	g := e.live.get(q.Game)
	if g == nil {
		return nil
	}
	for {
		shown, r, game := g.shown.Next(), g.runner.Load(), g.state.Load()
		switch {
		case r == nil || game.Status != InProgress || len(game.SAN) < q.Plies:
			return nil
		case len(game.SAN) > q.Plies || game.prompts > q.Prompts || !q.AwaitEvent:
			return game.progressSince(q.Plies)
		}
		select {
		case <-shown:
		case <-r.done:
			return nil
		case <-ctx.Done():
			return nil
		}
	}
}

func (g *Game) progressSince(ply int) *progress {
	now := g.clock.now()
	clocks := &hostClocks{Left: g.stopped(now).left, Stopped: g.since.IsZero(), StartsIn: max(0, g.since.Sub(now))}
	return &progress{FirstPly: ply, Plies: g.pliesSince(ply), Prompts: g.prompts, Clocks: clocks}
}
