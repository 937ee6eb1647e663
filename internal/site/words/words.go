// Package words writes figures and names for people to read.
package words

import (
	"fmt"
	"math/big"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// Amount writes token units exactly, with the thousands marked, and with two decimals or more if it has any.
func Amount(units *big.Int, decimals int) string {
	whole, fraction, _ := strings.Cut(amount.Format(units, decimals), ".")
	for i := len(whole) - 3; i > 0 && whole[i-1] != '-'; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if fraction == "" {
		return whole
	}
	return whole + "." + fraction + strings.Repeat("0", max(0, 2-len(fraction)))
}

// USDC writes USDC units, without the symbol.
func USDC(units int64) string { return Amount(big.NewInt(units), tournament.USDCDecimals) }

// Chess writes $CHESS units, without the symbol.
func Chess(units *big.Int) string { return Amount(units, tournament.ChessDecimals) }

// Count writes a whole number.
func Count(n int64) string { return USDC(n * 1_000_000) }

// Percent writes basis points.
func Percent(bps int) string { return amount.Format(big.NewInt(int64(bps)), 2) + "%" }

// Points writes a score that is counted in halves or quarters, such as 2½.
func Points(parts, perPoint int) string {
	fraction := [...]string{"", "¼", "½", "¾"}[parts%perPoint*4/perPoint]
	if parts < perPoint && fraction != "" {
		return fraction
	}
	return fmt.Sprint(parts/perPoint, fraction)
}

// Place writes a rank, such as 22nd.
func Place(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return fmt.Sprint(n, [...]string{"st", "nd", "rd"}[last-1])
	}
	return fmt.Sprint(n, "th")
}

// Moment writes Unix seconds.
func Moment(seconds int64) string {
	return time.Unix(seconds, 0).UTC().Format("2 Jan 2006, 15:04:05 UTC")
}

// Prediction names a bet's prediction, as the contract numbers them, such as "Leela (Black)".
func Prediction(n int, white, black play.Player) string {
	return [...]string{Name(white.Name, white.Wallet) + " (White)", Name(black.Name, black.Wallet) + " (Black)", "a draw"}[n]
}

// Short abbreviates a wallet.
func Short(wallet string) string { return wallet[:6] + "…" + wallet[len(wallet)-4:] }

// Name returns the name that a wallet chose, without the controls that would reorder the text around it. If nothing
// in it can be seen, it returns the wallet.
func Name(name, wallet string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, name)
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	if !strings.ContainsFunc(name, visible) {
		return Short(wallet)
	}
	return name
}

// IsLink reports whether a URI that someone chose may be shown as a link.
func IsLink(uri string) bool {
	parsed, err := url.Parse(uri)
	return err == nil && parsed.Hostname() != "" && (parsed.Scheme == "http" || parsed.Scheme == "https")
}

// Sentence gives an error's text a capital and a full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}
