package deploy

import (
	"context"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// referredTournaments is how many paid tournaments of an agent earn its referrer a bonus.
	referredTournaments = 10
	// readsPerBlock keeps a long history from being read at a block so old that the endpoint has dropped its state.
	readsPerBlock = 20
)

// survey is what an upgrade knows of the old contracts, from final blocks. It reads state and not logs, which
// providers serve a hundred blocks at a time.
type survey struct {
	client *chain.Client
	old    protocol.Deployment

	// The operator, the successor and the count of tournaments are as of block, and the rest is no older.
	block               int64
	operator, successor common.Address
	count               int64
	inPlay              []int64
	open                []bindings.Tournament

	// A tournament that is over is read only once.
	over map[int64]bool
	// owed has the accounts that each cancelled tournament has yet to refund.
	owed map[int64][]common.Address
	// bonuses counts those that each agent has earned its referrer.
	bonuses  map[common.Address]byte
	referred map[common.Address]bool
}

func newSurvey(client *chain.Client, old protocol.Deployment) *survey {
	return &survey{
		client: client, old: old, over: map[int64]bool{}, owed: map[int64][]common.Address{},
		bonuses: map[common.Address]byte{}, referred: map[common.Address]bool{},
	}
}

// sealed reports whether the operator is a contract that will never open a tournament.
func (s *survey) sealed() bool { return s.operator == s.old.Tournament || s.successor != nobody }

// update reads the contracts again, as of a block that is no older than since.
func (s *survey) update(ctx context.Context, since int64) error {
	_, err := patiently(ctx, func() (any, error) { return nil, s.read(ctx, since) })
	return err
}

func (s *survey) read(ctx context.Context, since int64) error {
	final, err := s.client.Final(ctx)
	if err != nil {
		return err
	}
	s.block = max(s.block, since, final.Number)
	if s.successor, err = s.old.Successor(ctx, s.client.At(s.block)); err != nil {
		return err
	}
	t, reads := bindings.NewChessBotsTournament(), &protocol.Reads{Chain: s.client.At(s.block)}
	s.operator = s.old.Operator().Get(ctx, reads)
	count := protocol.NewView(s.old.Tournament, t.PackTournamentCount(), t.UnpackTournamentCount).Get(ctx, reads)
	if reads.Err != nil {
		return reads.Err
	}
	s.count, s.inPlay, s.open = count.Int64(), nil, nil
	var unread []int64
	for id := int64(1); id <= s.count; id++ {
		if !s.over[id] {
			unread = append(unread, id)
		}
	}
	for ids := range slices.Chunk(unread, readsPerBlock) {
		if final, err = s.client.Final(ctx); err != nil {
			return err
		}
		for _, id := range ids {
			if err := s.readTournament(ctx, s.client.At(max(s.block, final.Number)), id); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *survey) readTournament(ctx context.Context, state ethereum.ContractCaller, id int64) error {
	info, err := s.old.GetTournament(id).Read(ctx, state)
	if err != nil {
		return err
	}
	status := tournament.Status(info.Status)
	switch {
	case status == tournament.Registration:
		s.open = append(s.open, info)
		return nil
	case status != tournament.Completed && status != tournament.Cancelled:
		s.inPlay = append(s.inPlay, id)
		return nil
	}
	reads := &protocol.Reads{Chain: state}
	var payers []common.Address
	if info.EntryFee.Sign() > 0 && info.RegisteredCount > 0 {
		for _, entrant := range s.old.GetEntrants(id).Get(ctx, reads) {
			payers = append(payers, entrant.Wallet)
		}
	}
	if status == tournament.Completed {
		s.countBonuses(ctx, reads, payers)
	} else {
		s.findOwed(ctx, reads, id, payers)
	}
	s.over[id] = reads.Err == nil
	return reads.Err
}

// countBonuses counts nothing if a read fails, since the tournament is then read again.
func (s *survey) countBonuses(ctx context.Context, reads *protocol.Reads, payers []common.Address) {
	for _, wallet := range payers {
		if _, known := s.referred[wallet]; known {
			continue
		}
		agent := s.old.GetAgent(wallet).Get(ctx, reads)
		if reads.Err != nil {
			return
		}
		s.referred[wallet] = agent.ReferredBy != nobody
	}
	for _, wallet := range payers {
		if s.referred[wallet] {
			s.bonuses[wallet] = min(s.bonuses[wallet]+1, referredTournaments)
		}
	}
}

func (s *survey) findOwed(ctx context.Context, reads *protocol.Reads, id int64, payers []common.Address) {
	t := bindings.NewChessBotsTournament()
	sponsor := protocol.NewView(s.old.Tournament, t.PackGetSponsor(big.NewInt(id)), t.UnpackGetSponsor).Get(ctx, reads)
	if sponsor.Sponsor != nobody {
		payers = append(payers, sponsor.Sponsor)
	}
	payers = slices.DeleteFunc(payers, func(account common.Address) bool {
		refund := s.old.Refund(id, account).Owed.Get(ctx, reads)
		return refund == nil || refund.Sign() == 0
	})
	if len(payers) > 0 {
		s.owed[id] = payers
	}
}
