// Package money plans what a visitor's wallet is asked to sign, and says in words what that will do. It holds no
// key and no state, and reads the chain only through the visitor's wallet.
package money

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/site"
	"github.com/chessbots-node/chessbots/internal/site/words"
)

// Request is a form as the visitor filled it in. Without a wallet, it is answered with the summary alone.
type Request struct {
	Fields  map[string]string `json:"fields"`
	Wallet  *common.Address   `json:"wallet"`
	Answers []Answer          `json:"answers"`
}

// Plan answers a request. If it has Reads, the request is to be sent again with their answers added.
// A refusal is an everyday answer, to half an amount for one, and so is no HTTP error.
type Plan struct {
	Title   string   `json:"title,omitempty"`
	Summary []string `json:"summary,omitempty"`
	Refusal string   `json:"refusal,omitempty"`
	Reads   []Call   `json:"reads,omitempty"`
	Steps   []Step   `json:"steps,omitempty"`
	// Done is what to say once the steps are mined.
	Done string `json:"done,omitempty"`
}

// Step is one transaction.
type Step struct {
	Call
	Label string `json:"label"`
}

// Mount serves POST /site/plan.
func Mount(s *site.Site, games *catalog.Catalog) {
	deployment := games.Deployment
	usdc, chess := token{deployment.USDCToken()}, token{deployment.ChessToken()}
	chess.Symbol = "$CHESS"
	s.HandleJSON("POST /site/plan", func(r *web.Request) (any, error) {
		p := &planner{at: deployment, index: games.Index, games: games, usdc: usdc, chess: chess}
		if err := r.Decode(&p.Request, web.Required); err != nil {
			return nil, site.Refuse(http.StatusBadRequest, "The form cannot be read: %.200s.", err)
		}
		return p.answer(r.Context())
	})
}

type token struct{ protocol.Token }

func (t token) write(units *big.Int) string { return words.Amount(units, t.Decimals) + " " + t.Symbol }

// planner works out one plan.
type planner struct {
	Request
	plan  Plan
	chain relay

	at          protocol.Deployment
	index       *indexer.Indexer
	games       *catalog.Catalog
	usdc, chess token
}

// storeError is the one kind of error that is not the visitor's to read.
type storeError struct{ error }

func (p *planner) answer(ctx context.Context) (Plan, error) {
	action, known := map[string]func(context.Context) error{
		"bet": p.bet, "sponsor": p.sponsor, "stake": p.stake, "unstake": p.unstake, "unstake-all": p.unstakeAll,
		"buyback": p.runBuyback, "balances": p.balances, "withdraw": p.withdraw, "rename": p.rename,
		"winnings": p.claimWinnings, "refund": p.claimRefund, "referrals": p.claimReferrals, "credit": p.claimCredit,
	}[p.field("action")]
	if !known {
		return Plan{}, site.Refuse(http.StatusBadRequest, "There is no action %.40q.", p.field("action"))
	}
	p.chain.answers = p.Answers
	err := p.checkOwner()
	if err == nil {
		err = action(ctx)
	}
	if _, failed := errors.AsType[storeError](err); failed {
		return Plan{}, err
	}
	if len(p.chain.missing) > 0 {
		p.plan.Reads, p.plan.Steps = p.chain.missing, nil
	} else if err != nil && !errors.Is(err, errUnanswered) {
		// Of several reads that failed, the first says enough.
		cause, _, _ := strings.Cut(err.Error(), "\n")
		p.plan.Refusal, p.plan.Steps = words.Sentence(cause), nil
	}
	return p.plan, nil
}

// checkOwner refuses a form of one wallet's page to any other wallet.
func (p *planner) checkOwner() error {
	owner := common.HexToAddress(p.field("owner"))
	if p.Wallet == nil || p.field("owner") == "" || owner == *p.Wallet {
		return nil
	}
	p.plan.Title = "Another wallet's page"
	return fmt.Errorf("this page is about %s, and your wallet is %s", words.Short(owner.Hex()), words.Short(p.Wallet.Hex()))
}

func (p *planner) field(name string) string { return strings.TrimSpace(p.Fields[name]) }

func (p *planner) say(format string, args ...any) {
	p.plan.Summary = append(p.plan.Summary, fmt.Sprintf(format, args...))
}

// amount reads the form's amount, which may be followed by the token's symbol.
func (p *planner) amount(t token) (*big.Int, error) {
	text := p.field("amount")
	if t == p.usdc {
		text = strings.TrimPrefix(text, "$")
	}
	for _, symbol := range []string{t.Symbol, strings.TrimPrefix(t.Symbol, "$")} {
		if cut := len(text) - len(symbol); cut >= 0 && strings.EqualFold(text[cut:], symbol) {
			text = text[:cut]
		}
	}
	if text == "" {
		return nil, errors.New("enter an amount")
	}
	units, err := amount.Parse(text, t.Decimals)
	if err == nil && units.Sign() == 0 {
		err = errors.New("the amount has to be more than zero")
	}
	return units, err
}

// send adds a step, unless the contract would refuse it.
func (p *planner) send(ctx context.Context, step Step) error {
	if p.Wallet == nil {
		return errUnanswered
	}
	p.plan.Steps = append(p.plan.Steps, step)
	_, err := p.chain.CallContract(ctx, ethereum.CallMsg{To: &step.To, Data: step.Data}, nil)
	return revert.Explain(err)
}

// pay adds a step that takes tokens, after an approval of exactly those. The contracts take payment last, so any
// refusal of their own is known before there is an approval.
func (p *planner) pay(ctx context.Context, t token, units *big.Int, step Step) error {
	refusal := p.send(ctx, step)
	if p.Wallet == nil {
		return refusal
	}
	held, heldErr := t.BalanceOf(*p.Wallet).Read(ctx, &p.chain)
	allowed, allowedErr := t.Allowance(*p.Wallet, step.To).Read(ctx, &p.chain)
	if err := errors.Join(heldErr, allowedErr); err != nil {
		return err
	}
	if cause, refused := errors.AsType[*revert.Error](refusal); refused && !cause.ByToken() {
		return refusal
	}
	switch {
	case held.Cmp(units) < 0:
		return fmt.Errorf("your wallet holds %s, and this takes %s", t.write(held), t.write(units))
	case allowed.Cmp(units) >= 0:
		return refusal
	}
	// The missing allowance hides any other refusal of the token's, such as a blocklist's, which a transfer shows.
	transfer := t.Transfer(step.To, units)
	_, err := p.chain.CallContract(ctx, ethereum.CallMsg{To: &transfer.To, Data: transfer.Data}, nil)
	if err != nil {
		return fmt.Errorf("%s will not move this wallet's tokens: %w", t.Symbol, revert.Explain(err))
	}
	approval := Step{t.Approve(step.To, units), "Approve exactly " + t.write(units)}
	p.plan.Steps = []Step{approval, step}
	return nil
}

// balances has no steps: its summary is the wallet's USDC and its $CHESS.
func (p *planner) balances(ctx context.Context) (err error) {
	if p.Wallet == nil {
		return errUnanswered
	}
	for _, t := range []token{p.usdc, p.chess} {
		held, failure := t.BalanceOf(*p.Wallet).Read(ctx, &p.chain)
		err = errors.Join(err, failure)
		if err == nil {
			p.say("%s", t.write(held))
		}
	}
	return err
}
