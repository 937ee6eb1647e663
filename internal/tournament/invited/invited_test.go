package invited_test

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament/invited"
)

const ada, bob = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"

func TestWalletsAreReadAsPeoplePasteThem(t *testing.T) {
	for _, text := range []string{
		ada + "," + bob,
		"Ada: " + ada + ". And Bob (" + bob + ")",
		strings.ToLower(ada) + "\r" + strings.ToUpper(bob) + "\r" + ada[2:],
		"\uFEFFClub night\r\n\r\nName;Wallet (0x...)\r\n\"0xAda, Jr.\";\"" + ada + "\"\r\n;\r\nbob.eth;'" + bob + "\u00a0\r\n",
		"1.5E+03\tAda\t=\"" + ada + "\"\thttps://example.com/address/" + ada + "\n2\tBob\t" + bob + "\n",
		`["` + ada + `", "` + bob + `"]`,
	} {
		list, err := invited.Read(text)
		require.NoError(t, err, text)
		assert.Equal(t, invited.List{Wallets: []common.Address{common.HexToAddress(ada), common.HexToAddress(bob)}}, list, text)
	}
	list, err := invited.Read("Name,Wallet\nAda," + ada + "\nCy,\n")
	require.NoError(t, err)
	assert.Equal(t, []int{3}, list.Skipped)
}

func TestABrokenWalletIsRefusedWithItsLine(t *testing.T) {
	for cell, want := range map[string]string{
		bob[:41] + "D":            "has a wrong checksum",
		bob[:41]:                  "is not a wallet",
		bob + "0":                 "is not a wallet",
		bob[:20] + " " + bob[20:]: "is not a wallet",
		"0xO" + bob[3:]:           "is not a wallet",
		"Ox" + bob[2:]:            "is not a wallet",
		"0x3C44…93BC":             "is not a wallet",
		"0x3C44":                  "is not a wallet",
		"3.44E+47":                "is not a wallet",
		"bob.eth":                 "is not a wallet",
		common.Address{}.Hex():    "the zero address",
		bob + bob[2:26]:           "as a private key has",
		bob + "," + ada:           "this row has several wallets",
	} {
		_, err := invited.Read("Name,Wallet\nAda," + ada + "\nBob," + cell)
		assert.ErrorContains(t, err, "line 3: ", cell)
		assert.ErrorContains(t, err, want, cell)
	}
	_, err := invited.Read("Name,Wallet\n")
	assert.ErrorContains(t, err, "there is no wallet")
}
