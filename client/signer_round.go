package client

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// pairing is the wallet's game of a round. It is zero for a bye, or for a game that was already beyond appeal.
type pairing struct {
	game              tournament.GameID
	startsAt          int64
	players, moveKeys [2]common.Address
}

func pairingOf(game tournament.GameID, board signed.Board) pairing {
	return pairing{game: game, startsAt: board.StartsAt, players: board.Players, moveKeys: board.MoveKeys}
}

// openRounds begins with the newest round, as the most urgent.
func (t *tournamentWatch) openRounds(ctx, reading context.Context, current int) error {
	for round := current; round > 0; round-- {
		if !t.inDoubt(round, current) {
			continue
		}
		if err := t.openRound(ctx, reading, round); err != nil {
			return err
		}
	}
	return nil
}

// inDoubt reports whether a round has to be read. A block that is dropped can come back with another pairing, even in
// the same second. A game notices that by itself, but a bye has nobody else to watch it.
func (t *tournamentWatch) inDoubt(round, current int) bool {
	paired, known := t.paired[round]
	if g, running := t.games.Load(paired.game); running {
		return g.(*signedGame).unpaired.Load()
	}
	return !known || paired == (pairing{}) && round == current
}

// openRound starts the wallet's game of a round. A game under way is stopped only once the chain has shown another
// pairing, and not because a backend lags.
func (t *tournamentWatch) openRound(ctx, reading context.Context, number int) error {
	g, err := t.findGame(reading, number)
	if err != nil {
		return err
	}
	var paired pairing
	if g != nil {
		paired = pairingOf(g.id, g.cfg.Board)
	}
	before := t.paired[number]
	t.paired[number] = paired
	if paired == before {
		return nil
	}
	if dropped, running := t.games.Load(before.game); running {
		dropped.(*signedGame).stop()
	}
	if g != nil {
		t.start(ctx, g)
		t.checkGas(reading)
	}
	return nil
}

// findGame returns nil if the wallet has no game in a round, or comes to it when its result is beyond appeal.
func (t *tournamentWatch) findGame(ctx context.Context, number int) (*signedGame, error) {
	round, err := t.wallet.contracts.GetRound(t.id, number).Read(ctx, t.wallet.state())
	if err != nil {
		return nil, err
	}
	entrant, err := t.ownIndex(ctx)
	if err != nil {
		return nil, err
	}
	index := slices.Index(round.Pairings, byte(entrant)) / 2
	if index >= len(round.Results) {
		return nil, nil
	}
	windowClosed := round.ReportedAt.Sign() != 0 && t.clock.head().Time >= round.ReportedAt.Int64()+t.windowSeconds
	// A game that has been opened sees its own window out.
	if windowClosed && tournament.Result(round.Results[index]) != tournament.Undecided && t.paired[number] == (pairing{}) {
		return nil, nil
	}
	return openSignedGame(ctx, t, tournament.GameID{Tournament: t.id, Round: number, Index: index})
}

// checkGas warns before each game, since a hostile operator can force every one of them on chain.
func (t *tournamentWatch) checkGas(ctx context.Context) {
	fees, err := t.wallet.chain.Fees(ctx)
	if err == nil {
		err = t.wallet.holdsGasMoney(ctx, gameOnChainGas, fees.Price)
	}
	if errors.Is(err, ErrFunds) {
		t.say(Report{Event: "note", TournamentID: t.id}, "Add gas money now, or a game that goes on chain may be lost: %v.", err)
	}
}

// ownIndex returns the wallet's index among the entrants, which is fixed once round 1 is paired.
func (t *tournamentWatch) ownIndex(ctx context.Context) (index int, err error) {
	if t.entrants, err = t.wallet.contracts.GetEntrants(t.id).Read(ctx, t.wallet.state()); err != nil {
		return 0, err
	}
	index = slices.IndexFunc(t.entrants, func(e bindings.Entrant) bool { return e.Wallet == t.wallet.address })
	if index < 0 {
		return 0, errors.New("the wallet is not among the entrants")
	}
	return index, nil
}

func (t *tournamentWatch) start(ctx context.Context, g *signedGame) {
	ctx, g.cancel = context.WithCancel(ctx)
	t.games.Store(g.id, g)
	t.playing.Go(func() {
		defer t.wake.Fire()
		defer t.games.CompareAndDelete(g.id, g)
		defer g.stop()
		if err := g.run(ctx); err != nil && ctx.Err() == nil {
			t.fail(fmt.Errorf("game %s: %w", g.id, err))
		}
	})
}

func (t *tournamentWatch) hasGames() bool {
	for range t.games.Range {
		return true
	}
	return false
}

// stopGames saves the gas of moves that the referee would take, but that count for nothing. The games open again if
// a later look finds no cancellation.
func (t *tournamentWatch) stopGames() {
	for _, g := range t.games.Range {
		g.(*signedGame).stop()
	}
	clear(t.paired)
}
