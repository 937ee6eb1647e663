package protocol

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Token is one of a deployment's two ERC-20 tokens.
type Token struct {
	Address  common.Address
	Symbol   string
	Decimals int
}

func (d Deployment) USDCToken() Token  { return Token{d.USDC, "USDC", tournament.USDCDecimals} }
func (d Deployment) ChessToken() Token { return Token{d.Chess, "CHESS", tournament.ChessDecimals} }

func (t Token) TotalSupply() View[*big.Int] {
	return amountView(t.Address, tokenABI().PackTotalSupply())
}

func (t Token) BalanceOf(holder common.Address) View[*big.Int] {
	return amountView(t.Address, tokenABI().PackBalanceOf(holder))
}

func (t Token) Allowance(holder, spender common.Address) View[*big.Int] {
	return amountView(t.Address, tokenABI().PackAllowance(holder, spender))
}

func (t Token) Approve(spender common.Address, units *big.Int) Call {
	return Call{t.Address, tokenABI().PackApprove(spender, units)}
}

func (t Token) Transfer(to common.Address, units *big.Int) Call {
	return Call{t.Address, tokenABI().PackTransfer(to, units)}
}
