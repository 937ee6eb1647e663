package client

import (
	"context"
	"slices"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// reportResult tells the user of a true final receipt, and again if the chain decides otherwise.
func (g *signedGame) reportResult(done bool) {
	g.mu.Lock()
	result, appeal := g.seat.State().Final, g.appeal
	if done {
		result = g.board.Result
	}
	isNews := result != tournament.Undecided && result != g.saved.Reported && appeal.Phase != signed.Open
	var game Game
	if isNews {
		game, g.saved.Reported = g.asEndedGame(result), result
		g.save()
	}
	g.mu.Unlock()
	if done && appeal.Ground == signed.Dismissed {
		g.sayOnce("ruling", "the appeal was dismissed, as neither side had time left, so the operator's report stands.")
	} else if done && appeal.Phase == signed.Concluded {
		g.sayOnce("ruling", "the referee has ruled: %s.", g.inWords(appeal))
	}
	if !isNews {
		return
	}
	g.playing.Go(func() {
		// The node's record says more, such as why a player who does not sign has lost. It is used if it agrees.
		attempt, cancel := context.WithTimeout(g.ctx, askTimeout)
		defer cancel()
		if appeal.Phase == signed.NotAppealed {
			game = agreeing(attempt, g.gateway, game)
		}
		g.report(resultReport(game, g.gateway.address))
	})
}

func agreeing(ctx context.Context, gateway *Client, own Game) Game {
	told, err := gateway.Game(ctx, own.GameID)
	if err != nil || told.Result != own.Result || !slices.Equal(told.UCIMoves, own.UCIMoves) {
		return own
	}
	own.Termination, own.PGNHash, own.PoolID, own.Proof = told.Termination, told.PGNHash, told.PoolID, told.Proof
	return own
}

// asEndedGame is called with the lock held.
func (g *signedGame) asEndedGame(result tournament.Result) Game {
	line := g.seat.State().Line
	moves, clocks := line.Moves, [2]int64{int64(line.Receipt.ClocksMs[0]), int64(line.Receipt.ClocksMs[1])}
	if g.appeal.Phase == signed.Concluded {
		moves, clocks = g.appeal.Moves, g.appeal.ClocksMs
	} else if line.Receipt.Signature != nil {
		moves = moves[:line.Receipt.Ply]
	}
	game := g.asGame(moves, clocks)
	white, black := result.HalfPoints()
	game.Status, game.LegalMoves = GameCompleted, []string{}
	game.Result = map[[2]int]string{{2, 0}: WhiteWins, {0, 2}: BlackWins, {1, 1}: Draw, {0, 0}: DoubleForfeit}[[2]int{white, black}]
	_, termination := g.position.Outcome()
	switch {
	case g.appeal.Ground == signed.DoubleMove:
		termination = rules.DoubleMove
	case !result.Played():
		termination = rules.Forfeit
	case g.appeal.Ground == signed.Resignation || line.Resignation != nil:
		termination = rules.Resignation
	case termination == "":
		termination = rules.Timeout
	}
	game.Termination = string(termination)
	return game
}

// inWords says what a ruling is for the player, and on what ground.
func (g *signedGame) inWords(ruling signed.Appeal) string {
	white, black := ruling.Result.HalfPoints()
	outcome := []string{"a loss", "a draw", "a win"}[[2]int{white, black}[g.cfg.Side]]
	return outcome + map[signed.Ground]string{
		signed.DoubleMove: ", for two moves signed in one position", signed.Resignation: " by resignation",
		signed.OnTheBoard: " on the board", signed.OnTime: " on time",
	}[ruling.Ground]
}
