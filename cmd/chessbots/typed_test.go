package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
)

func TestPredictionsAreReadAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[prediction][]string{
		client.WhiteWins: {"white", " White ", "W", "WhiteWins", "white_wins", "white wins", "1-0", "1 – 0", "1:0"},
		client.BlackWins: {"black", "BLACK\r\n", "b", "black-wins", "0-1"},
		client.Draw:      {"draw", "Tie", "=", "1/2-1/2", "½–½", "1/2"},
	} {
		for _, text := range texts {
			var got prediction
			assert.NoError(t, got.UnmarshalText([]byte(text)))
			assert.Equal(t, want, got, text)
		}
	}
	// To the contract 1 is Black, and to a bookmaker it is White.
	for _, text := range []string{"0", "1", "2", "10", "01", "", "win"} {
		assert.ErrorContains(t, new(prediction).UnmarshalText([]byte(text)), "white, black or draw", text)
	}
}

func TestAmountsMayCarryTheirOwnUnitOnly(t *testing.T) {
	for _, text := range []string{"10.5", " $10.50 ", "10.5 USDC", "10.5usdc"} {
		var got dollars
		assert.NoError(t, got.UnmarshalText([]byte(text)))
		assert.Equal(t, client.USDC(10_500_000), got.USDC, text)
	}
	for _, text := range []string{"10,5", "10 CHESS", "all", "USDC", "-1", "10k"} {
		assert.Error(t, new(dollars).UnmarshalText([]byte(text)), text)
	}
	var staked chessAmount
	require.NoError(t, staked.UnmarshalText([]byte("1.5 chess")))
	assert.Equal(t, "1500000000000000000", staked.units.String())
	assert.Error(t, new(chessAmount).UnmarshalText([]byte("10 USDC")))
}

func TestAGameIsNamedByItsIDOrItsPools(t *testing.T) {
	for _, text := range []string{"t1-r2-g3", " T1-R2-G3", "66051"} {
		var got pooledGame
		assert.NoError(t, got.UnmarshalText([]byte(text)))
		assert.Equal(t, "t1-r2-g3", got.String())
	}
	assert.ErrorContains(t, new(pooledGame).UnmarshalText([]byte("3")), "not a game id")
}

func TestAWalletsNameCannotLeaveItsDirectory(t *testing.T) {
	for _, text := range []string{"../key", "a/b", "", ".hidden"} {
		assert.Error(t, new(walletName).UnmarshalText([]byte(text)), text)
	}
}
