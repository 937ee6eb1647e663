package client

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// USDC is an amount in the token's units, millionths of a dollar. In JSON and text it is in whole USDC, exactly.
type USDC int64

// OneUSDC is one dollar.
const OneUSDC USDC = 1_000_000

// ParseUSDC reads an amount such as "10" or "10.5".
func ParseUSDC(text string) (USDC, error) {
	units, err := amount.Parse(text, tournament.USDCDecimals)
	if err != nil {
		return 0, err
	}
	if !units.IsInt64() {
		return 0, fmt.Errorf("%s is more USDC than there is", text)
	}
	return USDC(units.Int64()), nil
}

// Units returns the amount as contracts take it.
func (u USDC) Units() *big.Int { return big.NewInt(int64(u)) }

func (u USDC) String() string { return tournament.FormatUSDC(u.Units()) }

// MarshalJSON writes a number.
func (u USDC) MarshalJSON() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalJSON reads a number, or a string that holds one. It may be negative, as a change of balance is.
func (u *USDC) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	text, negative := strings.CutPrefix(strings.Trim(string(data), `"`), "-")
	err := u.UnmarshalText([]byte(text))
	if negative {
		*u = -*u
	}
	return err
}

// UnmarshalText reads what ParseUSDC does.
func (u *USDC) UnmarshalText(text []byte) (err error) {
	*u, err = ParseUSDC(string(text))
	return err
}
