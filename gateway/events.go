package gateway

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// encodeEvent writes a Socket.IO event packet once, for any number of sockets.
func encodeEvent(name string, payload any) []byte {
	packet, _ := json.Marshal([]any{name, payload}) // The payloads are our own types, which always encode.
	return append([]byte{'2'}, packet...)
}

// turnEvent is game:started until someone has moved, and then the latest game:move.
func turnEvent(game *play.Game) []byte {
	turn := client.Turn{GameInfo: infoView(game), LegalMoves: game.Legal}
	if len(game.SAN) == 0 {
		return encodeEvent("game:started", turn)
	}
	turn.Move, turn.UCI = game.SAN[len(game.SAN)-1], game.UCI[len(game.UCI)-1]
	return encodeEvent("game:move", turn)
}

func everyone(*listener) bool { return true }

// Publish tells the sockets what happened in a game. It does not wait for any of them.
func (g *Gateway) Publish(kind play.EventKind, game *play.Game) {
	players := []string{game.Player(game.Mover()).Wallet, game.Player(1 - game.Mover()).Wallet}
	wide := []room{game.ID, tournamentRoom(game.ID.Tournament)}
	isNews := func(l *listener) bool { return l.caughtUp[game.ID] < game.Seq }
	switch kind {
	case play.Started:
		// Simple bots answer every game that they hear of, so an entrant hears only of its own.
		g.hub.send(turnEvent(game), players, wide, func(l *listener) bool {
			enters := slices.ContainsFunc(game.Round.Entrants, func(e play.Entrant) bool { return e.Wallet == l.wallet })
			return isNews(l) && (!enters || slices.Contains(players, l.wallet) || l.isIn(game.ID))
		})
	case play.Moved:
		g.hub.send(turnEvent(game), players, wide[:1], isNews)
	case play.Prompt:
		g.hub.send(turnEvent(game), players[:1], nil, isNews)
	case play.Ended:
		g.hub.send(encodeEvent("game:ended", gameView(game)), players, wide, everyone)
		g.hub.closeRoom(game.ID)
	}
}

// Announce tells each tournament's room and entrants what the indexer has found. What happened in the games
// before a change is told before it, and a round's games only after its pairings, wherever they are played.
func (g *Gateway) Announce(ctx context.Context, changes indexer.Changes) {
	details := map[int64]*indexer.Detail{}
	for _, change := range changes {
		g.syncGames(ctx, change.Tournament)
		d := details[change.Tournament]
		if d == nil {
			var err error
			if d, err = g.cfg.Index.Detail(ctx, change.Tournament); err != nil {
				g.cfg.Log.Warn("a change could not be announced", "tournament", change.Tournament, "error", err)
				continue
			}
			details[d.ID] = d
		}
		entrants := convert(d.Entries, func(e indexer.Entry) string { return e.Wallet })
		g.hub.send(g.changeEvent(d, change), entrants, []room{tournamentRoom(d.ID)}, everyone)
		if change.Kind == indexer.RoundPaired {
			g.cfg.Games.Expect(d.ID, change.Round)
		}
	}
	for id, d := range details {
		if g.syncGames(ctx, id); d.Over() {
			g.cfg.Games.Expect(id, 0)
		}
	}
}

func (g *Gateway) syncGames(ctx context.Context, tournamentID int64) {
	if err := g.cfg.Games.Sync(ctx, tournamentID); err != nil {
		g.cfg.Log.Warn("a tournament's games could not be read", "tournament", tournamentID, "error", err)
	}
}

func (g *Gateway) changeEvent(d *indexer.Detail, change indexer.Change) []byte {
	pool := func() client.Pool {
		return poolView(d.Pools[slices.IndexFunc(d.Pools, func(p indexer.Pool) bool { return p.ID == change.Pool })])
	}
	switch change.Kind {
	case indexer.RoundPaired:
		return encodeEvent("round:paired", pairingsView(d, d.Rounds[change.Round-1]))
	case indexer.PoolOpened:
		return encodeEvent("pool:opened", pool())
	case indexer.PoolSettled:
		return encodeEvent("pool:settled", pool())
	}
	return encodeEvent("tournament:updated", g.tournamentView(d.Tournament, ""))
}

func pairingsView(d *indexer.Detail, round indexer.Round) client.Pairings {
	view := client.Pairings{TournamentID: d.ID, Round: round.Number, StartsAt: round.StartsAt}
	for i, game := range round.Games {
		id := tournament.GameID{Tournament: d.ID, Round: round.Number, Index: i}
		view.Games = append(view.Games, client.Pair{GameID: id.String(), White: d.Entries[game.White].Wallet, Black: d.Entries[game.Black].Wallet})
	}
	if round.Bye != tournament.NoBye {
		view.Bye = d.Entries[round.Bye].Wallet
	}
	return view
}
