package gateway

import (
	"context"
	"slices"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// encodeEvent writes a Socket.IO event packet once, for any number of sockets.
func encodeEvent(name string, payload any) []byte {
	return encodePacket(eventPacket, "", []any{name, payload})
}

// turnEvent is game:started until a player has moved, and then the latest game:move.
func turnEvent(game *play.Game) []byte {
	turn := client.Turn{GameInfo: infoView(game.SummaryWithReceipt()), LegalMoves: game.Legal}
	if len(game.SAN) == len(game.Opening) {
		return encodeEvent("game:started", turn)
	}
	turn.Move, turn.UCI = game.SAN[len(game.SAN)-1], game.UCI[len(game.UCI)-1]
	return encodeEvent("game:move", turn)
}

func everyone(*listener) bool { return true }

// publish tells the sockets what happened in a game. It does not wait for any of them.
func (g *Gateway) publish(kind play.EventKind, game *play.Game, entrants map[string]bool) {
	players := []string{game.Players[game.Mover()].Wallet, game.Players[1-game.Mover()].Wallet}
	rooms := []room{gameRoom(game.ID)}
	if !catalog.IsPractice(game.ID) {
		rooms = append(rooms, tournamentRoom(catalog.Place(game.ID).Tournament))
	}
	isNews := func(l *listener) bool { return l.caughtUp[game.ID] < game.Seq }
	turn := func() []byte { return turnEvent(game) }
	switch kind {
	case play.Started:
		// Simple bots answer every game that they hear of, so whoever may be an entrant hears only of its own.
		g.hub.send(turn, players, rooms, func(l *listener) bool {
			enters := entrants[l.wallet] || entrants == nil && l.wallet != ""
			return isNews(l) && (!enters || slices.Contains(players, l.wallet) || l.isIn(rooms[0]))
		})
	case play.Moved:
		g.hub.send(turn, players, rooms[:1], isNews)
	case play.Prompt:
		g.hub.send(turn, players[:1], nil, isNews)
	case play.Ended:
		g.hub.send(func() []byte { return encodeEvent("game:ended", gameView(game)) }, players, rooms, everyone)
		g.hub.closeRoom(rooms[0])
	}
}

// Announce tells each tournament's room and entrants what the indexer has found.
func (g *Gateway) Announce(ctx context.Context, changes indexer.Changes) {
	details := map[int64]*indexer.Detail{}
	for _, change := range changes {
		d := details[change.Tournament]
		if d == nil {
			var err error
			d, err = g.cfg.Index.Detail(ctx, change.Tournament)
			if err != nil {
				g.cfg.Log.Warn("a change could not be announced", "tournament", change.Tournament, "error", err)
				continue
			}
			details[d.ID] = d
		}
		entrants := convert(d.Entries, func(e indexer.Entry) string { return e.Wallet })
		g.hub.markEntrants(entrants)
		rooms := []room{tournamentRoom(d.ID)}
		if change.Kind == indexer.AppealChanged {
			game := catalog.IDOf(tournament.GameOfPool(change.Pool))
			rooms = append(rooms, gameRoom(game))
			// Reading another node's game sends out the moves that came before the appeal.
			_, _ = g.cfg.Engine.Game(ctx, game)
		}
		g.hub.send(func() []byte { return g.changeEvent(d, change) }, entrants, rooms, everyone)
		if change.Kind == indexer.RoundPaired {
			g.rounds.announced(d, change.Round)
		}
	}
	for id, d := range details {
		if d.Over() {
			g.rounds.forget(id)
		}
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
	case indexer.AppealChanged:
		game := tournament.GameOfPool(change.Pool)
		return encodeEvent("appeal:updated", client.GameAppeal{GameID: game.String(), Appeal: appealView(d.AppealOf(game))})
	}
	return encodeEvent("tournament:updated", g.tournamentView(d.Tournament, ""))
}

func pairingsView(d *indexer.Detail, round indexer.Round) client.Pairings {
	view := client.Pairings{TournamentID: d.ID, Round: round.Number, StartsAt: round.StartsAt}
	for i, game := range round.Games {
		id := tournament.GameID{Tournament: d.ID, Round: round.Number, Index: i}
		view.Games = append(view.Games, client.Pair{
			GameID: id.String(), White: d.Entries[game.White].Wallet, Black: d.Entries[game.Black].Wallet,
		})
	}
	if round.Bye != tournament.NoBye {
		view.Bye = d.Entries[round.Bye].Wallet
	}
	return view
}
