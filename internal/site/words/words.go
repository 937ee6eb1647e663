// Package words writes figures and names for people to read.
package words

import (
	"cmp"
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

// Plural writes a count of something that takes an s, such as "3 rounds".
func Plural(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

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

// Span writes a number of seconds in the largest unit that is exact.
func Span(seconds int64) string {
	switch {
	case seconds%3600 == 0:
		return Plural(int(seconds/3600), "hour")
	case seconds%60 == 0:
		return Plural(int(seconds/60), "minute")
	}
	return Plural(int(seconds), "second")
}

// Moment writes Unix seconds.
func Moment(seconds int64) string {
	return time.Unix(seconds, 0).UTC().Format("2 Jan 2006, 15:04:05 UTC")
}

// Prediction names a bet's prediction, as the contract numbers them, such as "Leela (Black)".
func Prediction(n int, white, black play.Player) string {
	return [...]string{Name(white.Name, white.Wallet) + " (White)", Name(black.Name, black.Wallet) + " (Black)", "a draw"}[n]
}

// Trust says what follows from which of a game's sides sign their moves.
func Trust(players [2]play.Player) string {
	const alone = "Only %[1]s signs its moves and can appeal. For what %[2]s does, you rely on the operator's word."
	switch [2]bool{players[play.White].Signs(), players[play.Black].Signs()} {
	case [2]bool{true, true}:
		return "Both players sign their moves, and either can take a false result to the referee on chain."
	case [2]bool{true, false}:
		return fmt.Sprintf(alone, "White", "Black")
	case [2]bool{false, true}:
		return fmt.Sprintf(alone, "Black", "White")
	}
	return "Neither player signs its moves, so the result rests on the operator's word."
}

// Short abbreviates a wallet.
func Short(wallet string) string { return wallet[:6] + "…" + wallet[len(wallet)-4:] }

// Name returns the name that a wallet chose or, if nothing in it can be seen, the wallet.
func Name(name, wallet string) string { return cmp.Or(Visible(name), Short(wallet)) }

// Tag returns the end of a wallet, which tells it from others of its name, unless the name shows that already.
func Tag(name, wallet string) string {
	if Name(name, wallet) == Short(wallet) {
		return ""
	}
	return wallet[len(wallet)-4:]
}

// Visible returns a name without the controls that would reorder the text around it, or nothing if none of it shows.
func Visible(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, name)
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	if !strings.ContainsFunc(name, visible) {
		return ""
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
