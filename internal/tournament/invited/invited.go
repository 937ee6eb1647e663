// Package invited reads the wallets that an organiser invites.
package invited

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
)

var (
	// word keeps the dots, so that an address that was shortened or turned into a number stays in one piece.
	word = regexp.MustCompile(`[\p{L}\p{N}][\p{L}\p{N}+]*(?:[.…]+[\p{L}\p{N}+]+)*`)
	// meantAsWallet is longer than a name such as 0xAlice would be, or is what a display or a spreadsheet makes of a wallet.
	meantAsWallet = regexp.MustCompile(`(?i)^0x[[:xdigit:]]{10}|^0x.{30}|[[:xdigit:]]{30}|^0x\w+(\.\.|…)|^[\d.]+e\+4\d$`)
	// inPlaceOfWallet may be a name, unless its line has no wallet.
	inPlaceOfWallet = regexp.MustCompile(`(?i)^0x\w{2}|\.eth$`)
	privateKey      = regexp.MustCompile(`[[:xdigit:]]{64}`)
)

// Parse reads one wallet. If it has both upper and lower case, they must be those of its checksum.
func Parse(text string) (common.Address, error) {
	text = strings.TrimSpace(text)
	if privateKey.MatchString(text) {
		return common.Address{}, errors.New("this has 64 hex digits, as a private key has; a wallet is 0x and 40")
	}
	if !common.IsHexAddress(text) {
		return common.Address{}, fmt.Errorf("%.50q is not a wallet, which is 0x and 40 hex digits", text)
	}
	wallet, digits := common.HexToAddress(text), text[len(text)-2*common.AddressLength:]
	if digits != strings.ToLower(digits) && digits != strings.ToUpper(digits) && digits != wallet.Hex()[2:] {
		return common.Address{}, fmt.Errorf("%s has a wrong checksum, so a digit or a letter's case is mistyped", text)
	}
	if wallet == (common.Address{}) {
		return common.Address{}, errors.New("the zero address is nobody's wallet")
	}
	return wallet, nil
}

// List is what a text says.
type List struct {
	// Wallets has each wallet once, in the text's order.
	Wallets []common.Address
	// Skipped numbers the lines after the first wallet's that have words and no wallet.
	Skipped []int
}

// Read finds the wallets in a text such as a spreadsheet's rows, whatever stands between and beside them. Errors name
// the line.
func Read(text string) (List, error) {
	var list List
	var crowdedLine, rows int
	var hasOtherWords bool
	seen := map[common.Address]bool{}
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		words := word.FindAllString(line, -1)
		wallets, err := walletsAmong(words)
		if err != nil {
			return List{}, fmt.Errorf("line %d: %w", i+1, err)
		}
		hasOtherWords = hasOtherWords || len(words) > len(wallets)
		if len(wallets) > 0 {
			rows++
		} else if len(words) > 0 && rows > 0 {
			list.Skipped = append(list.Skipped, i+1)
		}
		for _, wallet := range wallets {
			if wallet != wallets[0] && crowdedLine == 0 {
				crowdedLine = i + 1
			}
			if !seen[wallet] {
				seen[wallet] = true
				list.Wallets = append(list.Wallets, wallet)
			}
		}
	}
	switch {
	case rows == 0:
		return List{}, errors.New("there is no wallet in it: a wallet is 0x and 40 hex digits")
	case crowdedLine != 0 && rows > 1 && hasOtherWords:
		return List{}, fmt.Errorf("line %d: this row has several wallets: keep only the column of those who play", crowdedLine)
	}
	return list, nil
}

func walletsAmong(words []string) (wallets []common.Address, err error) {
	for _, text := range words {
		if meantAsWallet.MatchString(text) {
			wallet, err := Parse(text)
			if err != nil {
				return nil, err
			}
			wallets = append(wallets, wallet)
		}
	}
	if i := slices.IndexFunc(words, inPlaceOfWallet.MatchString); i >= 0 && len(wallets) == 0 {
		_, err = Parse(words[i])
	}
	return wallets, err
}
