package indexer

import (
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Changes is what one commit brought, in the chain's order.
type Changes []Change

// Change is a piece of news about a tournament.
type Change struct {
	Kind       ChangeKind
	Tournament int64
	// Round is set for RoundPaired, and Pool for the kinds that follow it. A game has the id of its pool.
	Round int
	Pool  int64
}

// ChangeKind says what happened.
type ChangeKind int

// The kinds of change.
const (
	TournamentUpdated ChangeKind = iota
	RoundPaired
	PoolOpened
	PoolSettled
	// AppealChanged is the opening of an appeal, or its ruling.
	AppealChanged
)

type topic struct {
	contract common.Address
	event    common.Hash
}

type handler func(*batch, *types.Log) error

// batch is the transaction in which a range of logs is applied.
type batch struct {
	tx         *store.Tx
	deployment protocol.Deployment
	changes    Changes
}

func (b *batch) exec(query string, args ...any) error {
	_, err := b.tx.Exec(query, args...)
	return err
}

// noteUpdate notes that a tournament has changed, once for each commit.
func (b *batch) noteUpdate(id int64) {
	if updated := (Change{Tournament: id}); !slices.Contains(b.changes, updated) {
		b.changes = append(b.changes, updated)
	}
}

// update changes a tournament's row, whose id is $1.
func (b *batch) update(id int64, set string, args ...any) error {
	b.noteUpdate(id)
	return b.exec(`UPDATE tournaments SET `+set+` WHERE id = $1`, append([]any{id}, args...)...)
}

// source is a contract whose events are being listed.
type source struct {
	address  common.Address
	meta     *bind.MetaData
	handlers map[topic]handler
}

func on[E bind.ContractEvent](s source, unpack func(*types.Log) (*E, error), apply func(*batch, *E) error) {
	var event E
	parsed, _ := s.meta.ParseABI() // The bindings' constructors have already panicked on a bad ABI.
	s.handlers[topic{s.address, parsed.Events[event.ContractEventName()].ID}] = func(b *batch, log *types.Log) error {
		decoded, err := unpack(log)
		if err != nil {
			return err
		}
		return apply(b, decoded)
	}
}

func handlers(d protocol.Deployment) map[topic]handler {
	all := map[topic]handler{}

	t, s := bindings.NewChessBotsTournament(), source{d.Tournament, &bindings.ChessBotsTournamentMetaData, all}
	on(s, t.UnpackOwnershipTransferredEvent, func(b *batch, e *bindings.ChessBotsTournamentOwnershipTransferred) error {
		return b.setRole("owner", e.NewOwner)
	})
	on(s, t.UnpackOperatorChangedEvent, func(b *batch, e *bindings.ChessBotsTournamentOperatorChanged) error {
		return b.setRole("operator", e.Operator)
	})
	on(s, t.UnpackAgentRegisteredEvent, (*batch).agentRegistered)
	on(s, t.UnpackAgentUpdatedEvent, (*batch).agentUpdated)
	on(s, t.UnpackTournamentCreatedEvent, (*batch).tournamentCreated)
	on(s, t.UnpackOptionsSetEvent, (*batch).optionsSet)
	on(s, t.UnpackInvitedEvent, (*batch).invited)
	on(s, t.UnpackPlayerRegisteredEvent, (*batch).playerRegistered)
	on(s, t.UnpackMoveKeySetEvent, (*batch).moveKeySet)
	on(s, t.UnpackPlayerWithdrewEvent, (*batch).playerWithdrew)
	on(s, t.UnpackTournamentSponsoredEvent, (*batch).tournamentSponsored)
	on(s, t.UnpackSponsorDisplacedEvent, (*batch).sponsorDisplaced)
	on(s, t.UnpackRoundPairedEvent, (*batch).roundPaired)
	on(s, t.UnpackResultsSubmittedEvent, (*batch).resultsSubmitted)
	on(s, t.UnpackTournamentCompletedEvent, (*batch).tournamentCompleted)
	on(s, t.UnpackPrizesAwardedEvent, (*batch).prizesAwarded)
	on(s, t.UnpackTournamentCancelledEvent, (*batch).tournamentCancelled)
	on(s, t.UnpackRefundedEvent, (*batch).refunded)
	on(s, t.UnpackReferralCreditedEvent, (*batch).referralCredited)
	on(s, t.UnpackReferralClaimedEvent, (*batch).referralClaimed)
	on(s, t.UnpackCreditedEvent, func(b *batch, e *bindings.ChessBotsTournamentCredited) error {
		return b.credit(d.Tournament, e.Account, e.Amount.Int64())
	})
	on(s, t.UnpackCreditWithdrawnEvent, func(b *batch, e *bindings.ChessBotsTournamentCreditWithdrawn) error {
		return b.credit(d.Tournament, e.Account, -e.Amount.Int64())
	})

	p, s := bindings.NewChessBettingPool(), source{d.Betting, &bindings.ChessBettingPoolMetaData, all}
	on(s, p.UnpackPoolsOpenedEvent, (*batch).poolsOpened)
	on(s, p.UnpackMorePoolsOpenedEvent, (*batch).morePoolsOpened)
	on(s, p.UnpackBetPlacedEvent, (*batch).betPlaced)
	on(s, p.UnpackPoolSettledEvent, (*batch).poolSettled)
	on(s, p.UnpackWinningsClaimedEvent, (*batch).winningsClaimed)
	on(s, p.UnpackCreditedEvent, func(b *batch, e *bindings.ChessBettingPoolCredited) error {
		return b.credit(d.Betting, e.Account, e.Amount.Int64())
	})
	on(s, p.UnpackCreditWithdrawnEvent, func(b *batch, e *bindings.ChessBettingPoolCreditWithdrawn) error {
		return b.credit(d.Betting, e.Account, -e.Amount.Int64())
	})

	k, s := bindings.NewChessStaking(), source{d.Staking, &bindings.ChessStakingMetaData, all}
	on(s, k.UnpackStakedEvent, func(b *batch, e *bindings.ChessStakingStaked) error { return b.setStake(e.Account, e.Balance) })
	on(s, k.UnpackUnstakedEvent, func(b *batch, e *bindings.ChessStakingUnstaked) error { return b.setStake(e.Account, e.Balance) })

	y, s := bindings.NewChessBuyback(), source{d.Buyback, &bindings.ChessBuybackMetaData, all}
	on(s, y.UnpackBuybackExecutedEvent, (*batch).buybackExecuted)

	if !d.FirstGeneration {
		handleAppeals(d.Referee(), all)
	}
	return all
}

// text makes a string from the chain, which may be any bytes, fit for a text column and for JSON.
func text(raw string) string {
	return strings.ReplaceAll(strings.ToValidUTF8(raw, "\uFFFD"), "\x00", "\uFFFD")
}
