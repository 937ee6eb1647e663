package client

import (
	"context"
	"math/big"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// systemAddressBits covers the zero address, a chain's precompiles and 0x…dEaD, none of which has a key.
const systemAddressBits = 16

// Asset is something that a wallet holds.
type Asset string

// The assets. Gas is the chain's own coin.
const (
	AssetUSDC  Asset = "USDC"
	AssetChess Asset = "CHESS"
	AssetGas   Asset = "gas"
)

// Decimals says how many of an asset's digits are after the point.
func (a Asset) Decimals() int {
	return map[Asset]int{AssetUSDC: tournament.USDCDecimals, AssetChess: tournament.ChessDecimals, AssetGas: amount.GasDecimals}[a]
}

// Transfer is a payment to an address that has been checked and priced, and not yet sent. Its fields are for showing.
type Transfer struct {
	Asset    Asset
	ChainID  int64
	From, To string
	// Units is what is sent, and Left is the least of the asset that stays.
	Units, Left *big.Int
	// MaxCost is the most gas money that sending costs.
	MaxCost *big.Int
	// ToContract is set if the address has code.
	ToContract bool

	wallet   *Wallet
	unsigned types.DynamicFeeTx
}

// PlanTransfer prepares to send units of an asset or, with nil, all of it. It refuses an address from which the money
// could not come back. All of the gas money is what is left after MaxCost, so the part of that not used stays.
func (w *Wallet) PlanTransfer(ctx context.Context, asset Asset, to string, units *big.Int) (Transfer, error) {
	recipient, err := w.recipient(to)
	if err != nil {
		return Transfer{}, err
	}
	code, err := w.state().Code(ctx, recipient)
	if err != nil {
		return Transfer{}, err
	}
	t := Transfer{
		Asset: asset, ChainID: w.chain.ID, From: w.Address(), To: recipient.Hex(), ToContract: len(code) > 0, wallet: w,
	}
	switch asset {
	case AssetUSDC:
		err = t.planToken(ctx, w.contracts.USDCToken(), recipient, units)
	case AssetChess:
		err = t.planToken(ctx, w.contracts.ChessToken(), recipient, units)
	case AssetGas:
		err = t.planGas(ctx, recipient, units)
	default:
		err = refusef("a wallet holds %s, %s and %s, not %q", AssetUSDC, AssetChess, AssetGas, asset)
	}
	return t, err
}

func (w *Wallet) recipient(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	to, c := common.HexToAddress(text), w.contracts
	own := map[common.Address]string{
		c.USDC: "USDC", c.Chess: "CHESS", c.Staking: "staking", c.Buyback: "buyback", c.Vault(): "vault", c.Referee(): "referee",
	}
	for _, generation := range c.Generations() {
		own[generation.Tournament], own[generation.Betting] = "tournament", "betting"
	}
	contract, ofProtocol := own[to]
	switch {
	case !common.IsHexAddress(text):
		return to, refusef("%.42q is not an address, which is 0x and 40 hex digits", text)
	case to.Big().BitLen() <= systemAddressBits:
		return to, refusef("nobody has the key of %s, so money sent there would be lost", to)
	case ofProtocol:
		return to, refusef("%s is the %s contract, and money sent straight to it would be lost", to, contract)
	case to == w.address:
		return to, refusef("%s is this wallet itself", to)
	}
	return to, nil
}

func (t *Transfer) planToken(ctx context.Context, token protocol.Token, to common.Address, units *big.Int) error {
	held, err := token.BalanceOf(t.wallet.address).Read(ctx, t.wallet.state())
	if err != nil {
		return err
	}
	if err := t.setUnits(units, held); err != nil {
		return err
	}
	call := token.Transfer(to, t.Units)
	t.unsigned.To, t.unsigned.Data = &call.To, call.Data
	if t.unsigned.Gas, err = t.wallet.gasLimit(ctx, call); err != nil {
		return err
	}
	return t.price(ctx)
}

func (t *Transfer) planGas(ctx context.Context, to common.Address, units *big.Int) error {
	state := t.wallet.state()
	held, err := state.Balance(ctx, t.wallet.address)
	if err != nil {
		return err
	}
	// The amount may depend on the gas, so the estimate is for the least amount.
	probe := ethereum.CallMsg{From: t.wallet.address, To: &to, Value: big.NewInt(int64(held.Sign()))}
	if t.unsigned.Gas, err = state.EstimateGas(ctx, probe); err != nil {
		return because(err, "gas money cannot be sent to %s: %v", to, revert.Explain(err))
	}
	if t.ToContract {
		t.unsigned.Gas += gasMargin
	}
	if err := t.price(ctx); err != nil {
		return err
	}
	if err := t.setUnits(units, held.Sub(held, t.MaxCost)); err != nil {
		return err
	}
	t.unsigned.To, t.unsigned.Value = &to, t.Units
	return nil
}

func (t *Transfer) setUnits(wanted, available *big.Int) error {
	switch {
	case wanted == nil && available.Sign() <= 0:
		return because(ErrFunds, "%s has no %s to send", t.From, t.Asset)
	case wanted == nil:
		wanted = available
	case wanted.Cmp(available) > 0:
		return because(ErrFunds, "%s has too little %s: it can send %s, and this takes %s", t.From, t.Asset,
			amount.Format(available, t.Asset.Decimals()), amount.Format(wanted, t.Asset.Decimals()))
	}
	t.Units, t.Left = new(big.Int).Set(wanted), new(big.Int).Sub(available, wanted)
	return checkAmount(wanted)
}

// price sets the fees, which stay as they are shown, and checks that the wallet can pay them.
func (t *Transfer) price(ctx context.Context) error {
	fees, err := t.wallet.chain.Fees(ctx)
	if err != nil {
		return err
	}
	t.unsigned.ChainID, t.unsigned.GasTipCap, t.unsigned.GasFeeCap = big.NewInt(t.ChainID), fees.Tip, fees.Limit
	dearest := new(big.Int).Add(fees.Limit, big.NewInt(maxFeeJitter))
	t.MaxCost = new(big.Int).Mul(dearest, new(big.Int).SetUint64(t.unsigned.Gas))
	return t.wallet.holdsGasMoney(ctx, t.unsigned.Gas, dearest)
}

// Send sends the transfer, waits until it is mined, and returns its transaction's hash. Each call pays anew.
func (t Transfer) Send(ctx context.Context) (hash string, err error) {
	t.wallet.sending.Lock()
	defer t.wallet.sending.Unlock()
	d := delivery{Wallet: t.wallet, unsigned: t.unsigned}
	receipt, err := d.deliver(ctx)
	if err != nil {
		return "", err
	}
	if receipt.Status != types.ReceiptStatusSuccessful {
		return "", because(errReverted, "transaction %s reverted, so it cost gas money and moved nothing", receipt.TxHash)
	}
	return receipt.TxHash.Hex(), nil
}
