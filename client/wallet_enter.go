package client

import (
	"context"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/platform/chain"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	minAppealSeconds = 10
	// gameOnChainGas covers an appeal of 100 plies, its answers and 70 moves, each with gasMargin.
	gameOnChainGas = 15_000_000
)

// Identity is what an agent registers under. Only Name, of 1 to 32 bytes, is needed.
type Identity struct {
	Name, MetadataURI string
	// Referrer is the wallet of the registered agent that brought this one.
	Referrer string
}

// Register makes the wallet an agent, unless it is one already.
func (w *Wallet) Register(ctx context.Context, who Identity) error {
	registration, err := w.registration(ctx, who)
	if registration == nil {
		return err
	}
	return w.send(ctx, *registration)
}

// registration returns the call that makes the wallet an agent, or nil if it is one.
func (w *Wallet) registration(ctx context.Context, who Identity) (*protocol.Call, error) {
	agent, err := w.contracts.GetAgent(w.address).Read(ctx, w.state())
	switch referrer := strings.TrimSpace(who.Referrer); {
	case err != nil || agent.Registered:
		return nil, err
	case referrer == "":
		return new(w.contracts.RegisterAgent(who.Name, who.MetadataURI, nil)), nil
	case !common.IsHexAddress(referrer):
		return nil, refusef("the referrer %q is not a wallet, which is 0x and 40 hex digits", referrer)
	default:
		return new(w.contracts.RegisterAgent(who.Name, who.MetadataURI, new(common.HexToAddress(referrer)))), nil
	}
}

// EntryFee returns what a tournament would cost this wallet, after the discount for its stake.
func (w *Wallet) EntryFee(ctx context.Context, tournamentID int64) (USDC, error) {
	fee, err := w.contracts.EntryFeeFor(tournamentID, w.address).Read(ctx, w.state())
	if err != nil {
		return 0, err
	}
	return USDC(fee.Int64()), nil
}

// Enter pays a registered wallet's way into a tournament if that costs no more than maxFee, and returns the fee.
// The wallet will not sign its moves there, and so cannot appeal.
func (w *Wallet) Enter(ctx context.Context, tournamentID int64, maxFee USDC) (USDC, error) {
	return w.enter(ctx, tournamentID, maxFee, false)
}

// EnterSigned is Enter for a wallet that will sign every move with its own key, as [Client.Play] and [Bot] do.
// A wallet from [Client.Wallet] saves the entry, so that Play finds its games whatever the gateway says.
func (w *Wallet) EnterSigned(ctx context.Context, tournamentID int64, maxFee USDC) (USDC, error) {
	hasReferee, err := w.checkWindow(ctx)
	if err != nil {
		return 0, err
	}
	if !hasReferee {
		return 0, because(ErrCannotSign, "these contracts have no referee, so they take no signed entries")
	}
	return w.enter(ctx, tournamentID, maxFee, true)
}

// checkWindow asks the contract whether it hears appeals, and refuses a window that is too short to make one in.
func (w *Wallet) checkWindow(ctx context.Context) (hasReferee bool, err error) {
	window, err := w.contracts.AppealWindow().Read(ctx, w.state())
	if chain.Reverted(err) {
		return false, nil
	}
	if err == nil && window < minAppealSeconds {
		err = because(ErrCannotSign, "a result here can be appealed for only %d s, and that takes %d", window, minAppealSeconds)
	}
	return true, err
}

func (w *Wallet) enter(ctx context.Context, tournamentID int64, maxFee USDC, signs bool) (USDC, error) {
	fee, err := w.EntryFee(ctx, tournamentID)
	if err != nil {
		return 0, err
	}
	if fee > maxFee {
		return 0, because(ErrBudget, "tournament %d costs %s USDC, more than the %s allowed", tournamentID, fee, maxFee)
	}
	if err := w.sendEntry(ctx, tournamentID, w.entry(tournamentID, fee, signs), signs); err != nil {
		return 0, w.explainEntry(ctx, tournamentID, err)
	}
	return fee, nil
}

func (w *Wallet) sendEntry(ctx context.Context, id int64, entry payment, signs bool) error {
	if signs && w.entries != nil {
		return w.entries.enter(ctx, w, id, entry)
	}
	return w.spend(ctx, entry)
}

func (w *Wallet) entry(id int64, fee USDC, signs bool) payment {
	p := payment{call: w.contracts.Enter(id), token: w.contracts.USDCToken(), units: fee.Units()}
	if signs {
		p.call, p.gasAfter = w.contracts.EnterSigning(id, w.address), gameOnChainGas
	}
	return p
}

// explainEntry says why a tournament's status bars an entry, which the contract's error does not.
func (w *Wallet) explainEntry(ctx context.Context, id int64, err error) error {
	if !revert.Named(err, "WrongStatus") {
		return err
	}
	switch s, failure := w.seat(ctx, id); {
	case failure != nil:
		return err
	case s.is(tournament.Cancelled):
		return because(err, "tournament %d was cancelled", id)
	case s.is(tournament.Completed):
		return because(err, "tournament %d is over", id)
	case s.RegisteredCount == s.MaxPlayers:
		return because(err, "tournament %d is full, with %d players, and has started", id, s.MaxPlayers)
	}
	return because(err, "tournament %d has already started", id)
}

// closedTo reports whether an entry was refused because the tournament takes no more, or none like it.
func closedTo(err error) bool {
	reasons := []string{"TournamentFull", "RegistrationClosed", "WrongStatus", "NotInvited", "MoveKeyRequired"}
	return slices.ContainsFunc(reasons, func(reason string) bool { return revert.Named(err, reason) })
}

// withdrew reports whether an entry that was mined, and is now missing, may have been withdrawn.
func (w *Wallet) withdrew(ctx context.Context, id int64) bool {
	withdrawals, err := w.contracts.WithdrawalsFrom(id).Read(ctx, w.state())
	return err == nil && withdrawals > 0
}

// place is a tournament as the chain has it, and the wallet's place in it.
type place struct {
	bindings.Tournament
	taken   bool
	feePaid USDC
}

func (s place) is(status tournament.Status) bool {
	return s.Exists && tournament.Status(s.Status) == status
}

func (w *Wallet) seat(ctx context.Context, id int64) (place, error) {
	return chain.RetryLagging(ctx, func() (place, error) { return w.readSeat(ctx, id) })
}

func (w *Wallet) readSeat(ctx context.Context, id int64) (s place, err error) {
	if s.Tournament, err = w.contracts.GetTournament(id).Read(ctx, w.state()); err != nil || !s.Exists {
		return s, err
	}
	entrants, err := w.contracts.GetEntrants(id).Read(ctx, w.state())
	// A list from a backend that lags could lack the wallet, and its fee would then be taken for unspent.
	if err == nil && len(entrants) < int(s.RegisteredCount) {
		return s, chain.ErrLagging
	}
	for _, entrant := range entrants {
		if entrant.Wallet == w.address {
			s.taken, s.feePaid = true, USDC(entrant.FeePaid.Int64())
		}
	}
	return s, err
}

// lowestFee returns the least that a tournament of a tier can cost this wallet.
func (w *Wallet) lowestFee(ctx context.Context, tier tournament.Tier) (USDC, error) {
	discountBps, err := w.contracts.DiscountBps(w.address).Read(ctx, w.state())
	fee := USDC(tournament.DefaultTerms(tier).EntryFee)
	return fee - fee*USDC(discountBps)/10_000, err
}
