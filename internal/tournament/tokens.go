package tournament

import (
	"math/big"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
)

// The tokens' decimals.
const (
	USDCDecimals  = 6
	ChessDecimals = 18
)

// FormatUSDC writes units as an exact number of dollars.
func FormatUSDC(units *big.Int) string { return amount.Format(units, USDCDecimals) }

// FormatChess writes units as an exact number of $CHESS.
func FormatChess(units *big.Int) string { return amount.Format(units, ChessDecimals) }
