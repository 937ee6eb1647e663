package indexer

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

func (b *batch) poolsOpened(e *bindings.ChessBettingPoolPoolsOpened) error {
	return b.morePoolsOpened(&bindings.ChessBettingPoolMorePoolsOpened{
		TournamentId: e.TournamentId, Round: e.Round, Games: big.NewInt(int64(e.Games)), VigBps: e.VigBps, ClosesAt: e.ClosesAt,
	})
}

// morePoolsOpened is the same event with room for the games past the 32nd.
func (b *batch) morePoolsOpened(e *bindings.ChessBettingPoolMorePoolsOpened) error {
	for index := range e.Games.BitLen() {
		if e.Games.Bit(index) == 0 {
			continue
		}
		game := tournament.GameID{Tournament: e.TournamentId.Int64(), Round: int(e.Round), Index: index}
		b.changes = append(b.changes, Change{Kind: PoolOpened, Tournament: game.Tournament, Pool: game.PoolID()})
		if err := b.exec(`INSERT INTO pools (id, tournament_id, vig_bps, closes_at) VALUES ($1, $2, $3, $4)`,
			game.PoolID(), game.Tournament, e.VigBps, e.ClosesAt); err != nil {
			return err
		}
	}
	return nil
}

func (b *batch) betPlaced(e *bindings.ChessBettingPoolBetPlaced) error {
	if err := b.exec(`INSERT INTO bets (pool_id, bettor, prediction, amount) VALUES ($1, $2, $3, $4)`,
		e.PoolId.Int64(), e.Bettor.Hex(), e.Prediction, e.Amount.Int64()); err != nil {
		return err
	}
	var stakes [3]int64
	stakes[e.Prediction] = e.Amount.Int64()
	return b.exec(`UPDATE pools SET bets = bets + 1, on_white = on_white + $2, on_black = on_black + $3, on_draw = on_draw + $4
		WHERE id = $1`, e.PoolId.Int64(), stakes[0], stakes[1], stakes[2])
}

func (b *batch) poolSettled(e *bindings.ChessBettingPoolPoolSettled) error {
	id := e.PoolId.Int64()
	b.changes = append(b.changes, Change{Kind: PoolSettled, Tournament: tournament.GameOfPool(id).Tournament, Pool: id})
	return b.exec(`UPDATE pools SET settled = TRUE, refunded = $2, outcome = $3, vig = $4 WHERE id = $1`,
		id, e.Refunded, e.Outcome, e.Vig.Int64())
}

func (b *batch) winningsClaimed(e *bindings.ChessBettingPoolWinningsClaimed) error {
	return b.exec(`UPDATE bets SET claimed = TRUE WHERE pool_id = $1 AND bettor = $2`, e.PoolId.Int64(), e.Bettor.Hex())
}

func (b *batch) credit(contract, wallet common.Address, change int64) error {
	return b.exec(`INSERT INTO credits (wallet, contract, amount) VALUES ($1, $2, $3)
		ON CONFLICT (wallet, contract) DO UPDATE SET amount = credits.amount + $3`, wallet.Hex(), contract.Hex(), change)
}

func (b *batch) setStake(wallet common.Address, staked *big.Int) error {
	return b.exec(`INSERT INTO stakes (wallet, staked) VALUES ($1, $2) ON CONFLICT (wallet) DO UPDATE SET staked = $2`,
		wallet.Hex(), staked.String())
}

func (b *batch) buybackExecuted(e *bindings.ChessBuybackBuybackExecuted) error {
	before, err := readBuybacks(context.Background(), b.tx)
	if err != nil {
		return err
	}
	return b.exec(`UPDATE buybacks SET runs = runs + 1, usdc_spent = usdc_spent + $1, chess_burned = $2`,
		e.UsdcSpent.Int64(), new(big.Int).Add(before.ChessBurned, e.ChessBurned).String())
}
