// Package amount converts between token units and the decimals that people read and type. No float is involved.
package amount

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
)

// GasDecimals is that of a chain's own coin.
const GasDecimals = 18

var decimal = regexp.MustCompile(`^(\d{0,30})(?:\.(\d{0,30}))?$`)

// Parse reads an amount such as "10" or "10.5" into units.
func Parse(text string, decimals int) (*big.Int, error) {
	text = strings.TrimSpace(text)
	if strings.Contains(text, ",") {
		return nil, fmt.Errorf("%.40q has a comma, which could mark decimals or thousands: write it like 1000 or 10.5", text)
	}
	parts := decimal.FindStringSubmatch(text)
	if parts == nil || parts[1]+parts[2] == "" {
		return nil, fmt.Errorf("%.40q is not an amount: write it like 10 or 10.5", text)
	}
	fraction := strings.TrimRight(parts[2], "0")
	if len(fraction) > decimals {
		return nil, fmt.Errorf("%s has more than the token's %d decimals", text, decimals)
	}
	units, _ := new(big.Int).SetString("0"+parts[1]+fraction+strings.Repeat("0", decimals-len(fraction)), 10)
	return units, nil
}

// Format writes units as an exact decimal, without trailing zeros.
func Format(units *big.Int, decimals int) string {
	exact := new(big.Rat).SetFrac(units, Whole(1, decimals)).FloatString(decimals)
	return strings.TrimSuffix(strings.TrimRight(exact, "0"), ".")
}

// Whole returns so many whole tokens in units.
func Whole(tokens int64, decimals int) *big.Int {
	unit := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(decimals)), nil)
	return unit.Mul(unit, big.NewInt(tokens))
}
