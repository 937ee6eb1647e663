package agent_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
)

func moneyIsSent(t *testing.T, n *nodetest.Node) {
	u := newUser(t, n.URL)
	from, to := u.wallet("new").Address, u.wallet("new --wallet bob").Address
	assert.Contains(t, u.refused("wallet send all gas -y "+to), "too little gas money")
	u.run("wallet faucet")
	before := u.wallet("show")
	for line, sentence := range map[string]string{
		"1 usdc " + to: "add --yes",
		"1 usdc -y 0x5aAeb6053F3E94C9b9A09f33669435E7Ef1BeAeD":      "do not match its checksum",
		"1 gas -y " + client.HouseWallet:                            "the zero address",
		"1 gas -y 0x000000000000000000000000000000000000dEaD":       "nobody has the key",
		"1 usdc -y " + n.Deployment.USDC.Hex():                      "is the USDC contract",
		"1 chess -y " + strings.ToLower(n.Deployment.Staking.Hex()): "is the staking contract",
		"1 usdc -y " + from:                                         "this wallet itself",
		"10000.000001 usdc -y " + to:                                "it can send 10000, and this takes 10000.000001",
		before.Gas + " gas -y " + to:                                "too little gas",
		"0 usdc -y " + to:                                           "more than zero",
	} {
		assert.Contains(t, u.refused("wallet send "+line), sentence)
	}
	require.Equal(t, before, u.wallet("show"))

	assert.Regexp(t, "(?s)Send +10.5 USDC\nFrom +"+from+", which keeps 9989.5 USDC\nTo +"+to+".*Sent 10.5 USDC",
		u.run("wallet send $10.50 Usdc --yes "+strings.ToLower(to)))
	u.run("wallet send ALL $CHESS -y " + to)
	assert.Contains(t, u.run("wallet send all gas -y "+to), "cannot be moved without gas money")
	left, got := u.wallet("show"), u.wallet("show --wallet bob")
	assert.Equal(t, []any{usdc * 21 / 2, before.Chess, "0"}, []any{got.USDC, got.Chess, left.Chess})
	assert.Regexp(t, `^0\.000`, left.Gas)
	assert.NotEqual(t, "0", got.Gas)
}
