package amount_test

import (
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
)

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, units := range map[string]int64{
		"10": 10_000_000, "10.5": 10_500_000, ".5": 500_000, "7.": 7_000_000, "010": 10_000_000,
		"0.000001": 1, "1.50000000": 1_500_000, "0": 0, "4.35": 4_350_000,
	} {
		got, err := amount.Parse(" "+text+"\r\n", 6)
		require.NoError(t, err, text)
		require.Equal(t, units, got.Int64(), text)
	}
	for text, cause := range map[string]string{
		"1,000": "comma", "0.0000001": "6 decimals", "": "not an amount", ".": "not an amount",
		"-1": "not an amount", "1e3": "not an amount",
	} {
		_, err := amount.Parse(text, 6)
		require.ErrorContains(t, err, cause, text)
	}
}

func TestAmountsAreWrittenExactly(t *testing.T) {
	for units, text := range map[int64]string{0: "0", 1: "0.000001", 100_000_000: "100", -10_500_000: "-10.5"} {
		require.Equal(t, text, amount.Format(big.NewInt(units), 6))
	}
}
