package outbox

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
)

const (
	rebroadcastAfter = 3 * time.Second
	repriceAfter     = 12 * time.Second
	// displacedAfter gives a lagging provider time to find the receipt of a nonce that it calls used.
	displacedAfter = 10 * time.Second
	maxFollowed    = 512
	// gasVariants of one transaction, one every repriceAfter, outlast the 15 minutes for which Monad remembers each.
	gasVariants = 128
)

// Run follows the outbox until the context ends. While the outbox is empty it makes no RPC call.
func (s *Sender) Run(ctx context.Context, poll time.Duration) {
	// Some chains answer a broadcast only once they have mined, and the next one should not wait for that.
	var broadcasts sync.WaitGroup
	defer broadcasts.Wait()
	s.launch = broadcasts.Go
	// Whatever was wrong is the next runner's to report.
	defer s.problem.Store(nil)
	for {
		queued := s.queued.Next()
		if err := s.Step(ctx, time.Now()); err != nil && ctx.Err() == nil {
			s.report(err)
		}
		if !wait.Sleep(ctx, poll, queued) {
			return
		}
	}
}

// Step takes each pending transaction one step: onto the chain, to a better price, or out of the outbox.
func (s *Sender) Step(ctx context.Context, now time.Time) error {
	var rows []outgoing
	if err := s.db.SelectContext(ctx, &rows, `SELECT * FROM outbox WHERE state = 'pending' AND sender = $1 ORDER BY nonce LIMIT $2`,
		s.from.Hex(), maxFollowed); err != nil {
		return err
	}
	if len(rows) == 0 {
		s.broadcastAt, s.missingSince = nil, nil
		s.problem.Store(nil)
		return nil
	}
	if s.broadcastAt == nil {
		s.broadcastAt, s.missingSince = map[string]time.Time{}, map[string]time.Time{}
	}
	defer s.changed.Fire()
	// The final block is read before the receipts, so that a receipt at or below it cannot change.
	final, err := s.chain.Final(ctx)
	if err != nil {
		return err
	}
	used, err := s.chain.NonceAt(ctx, s.from, nil)
	if err != nil {
		return fmt.Errorf("read the nonce of %s: %w", s.from, err)
	}
	for _, row := range rows {
		if row.Nonce < used {
			err = s.settle(ctx, row, final, now)
		} else {
			err = s.push(ctx, row, now)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", row.Label, err)
		}
	}
	return nil
}

// settle finds out what became of a transaction whose nonce is used.
func (s *Sender) settle(ctx context.Context, row outgoing, final chain.Block, now time.Time) error {
	if row.MinedBlock > final.Number {
		return nil
	}
	for hash := range strings.FieldsSeq(row.Hashes) {
		receipt, err := s.chain.TransactionReceipt(ctx, common.HexToHash(hash))
		if errors.Is(err, ethereum.NotFound) {
			continue
		}
		if err != nil {
			return err
		}
		delete(s.missingSince, row.Raw)
		block, worked := receipt.BlockNumber.Int64(), receipt.Status == types.ReceiptStatusSuccessful
		switch {
		case block <= final.Number && worked:
			return s.record(ctx, row, succeeded, hash, block)
		case block <= final.Number:
			return s.record(ctx, row, reverted, hash, block)
		case worked:
			return s.record(ctx, row, pending, hash, block)
		}
		return nil
	}
	if _, missing := s.missingSince[row.Raw]; !missing {
		s.missingSince[row.Raw] = now
	}
	if now.Sub(s.missingSince[row.Raw]) < displacedAfter {
		return nil
	}
	used, err := s.chain.At(final.Number).Nonce(ctx, s.from)
	if err != nil || used <= row.Nonce {
		return err
	}
	return s.record(ctx, row, displaced, "", 0)
}

func (s *Sender) record(ctx context.Context, row outgoing, state, hash string, block int64) error {
	s.problem.Store(nil)
	s.lastMined.Store(max(block, s.lastMined.Load()))
	if state != pending {
		delete(s.broadcastAt, row.Raw)
		delete(s.missingSince, row.Raw)
		s.log.Debug("a transaction is final", "step", row.Label, "state", state, "hash", hash)
	}
	return s.db.Exec(ctx, `UPDATE outbox SET state = $2, mined_hash = $3, mined_block = $4 WHERE label = $1`,
		row.Label, state, hash, block)
}

// push broadcasts a transaction that is not mined, at a better price if it has waited too long.
func (s *Sender) push(ctx context.Context, row outgoing, now time.Time) error {
	if now.Sub(s.broadcastAt[row.Raw]) < rebroadcastAfter {
		return nil
	}
	if now.Sub(time.UnixMilli(row.SignedAtMs)) >= repriceAfter {
		if err := s.reprice(ctx, &row, now); err != nil {
			return err
		}
	}
	s.broadcastAt[row.Raw] = now
	s.launch(func() {
		err := s.chain.Call(ctx, nil, "eth_sendRawTransaction", row.Raw)
		if err != nil && ctx.Err() == nil && !chain.IsRepeat(err) {
			s.report(fmt.Errorf("broadcast %s: %w", row.Label, err))
		}
		if err == nil {
			s.queued.Fire()
		}
	})
	return nil
}

// reprice raises the fees by more than the tenth that pools ask of a replacement. It stops at four times the
// market's, since a transaction that waits for another reason would otherwise bid without end. One that was priced
// beyond the account's means, which no pool can have taken, comes back down to the market.
//
// Where the price stays, the gas limit changes by a trifle instead. Monad gives the same bytes the same verdict
// again, so a transaction that it has once refused or evicted gets in only as another.
func (s *Sender) reprice(ctx context.Context, row *outgoing, now time.Time) error {
	old, err := row.transaction()
	if err != nil {
		return err
	}
	fees, err := s.chain.Fees(ctx)
	if err != nil {
		return err
	}
	balance, err := s.chain.BalanceAt(ctx, s.from, nil)
	if err != nil {
		return err
	}
	gas := old.Gas()
	switch affordable := old.Cost().Cmp(balance) <= 0; {
	case affordable && old.GasFeeCap().Cmp(new(big.Int).Lsh(fees.Limit, 2)) < 0:
		fees.Tip, fees.Limit = chain.Outbid(old.GasTipCap(), fees.Tip), chain.Outbid(old.GasFeeCap(), fees.Limit)
	case affordable || old.GasFeeCap().Cmp(fees.Limit) <= 0:
		fees.Tip, fees.Limit = old.GasTipCap(), old.GasFeeCap()
		gas = gas - gas%gasVariants + (gas+1)%gasVariants
	}
	raw, hash, err := s.sign(&types.DynamicFeeTx{
		Nonce: old.Nonce(), To: old.To(), Data: old.Data(), Value: old.Value(), Gas: gas,
		GasTipCap: fees.Tip, GasFeeCap: fees.Limit,
	})
	if err != nil {
		return err
	}
	delete(s.broadcastAt, row.Raw)
	row.Raw = raw
	if !strings.Contains(row.Hashes, hash) {
		row.Hashes = hash + " " + row.Hashes
	}
	return s.db.Exec(ctx, `UPDATE outbox SET raw = $2, hashes = $3, signed_at_ms = $4 WHERE label = $1`,
		row.Label, raw, row.Hashes, now.UnixMilli())
}

func (s *Sender) report(err error) {
	last := s.problem.Swap(&err)
	if last == nil || (*last).Error() != err.Error() {
		s.log.Warn("a transaction is not getting through", "error", err)
	}
}
