package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/chessbots-node/chessbots/client"
)

func TestAClockIsReadAsPlayersWriteIt(t *testing.T) {
	for text, want := range map[string][2]int{
		"5+3": {300, 3}, "3 | 2": {180, 2}, "10": {600, 0}, "0.5+0": {30, 0}, "90s+1s": {90, 1}, "1H+30": {3600, 30},
		"15min+10sec": {900, 10},
	} {
		var got gameClock
		assert.NoError(t, got.UnmarshalText([]byte(text)))
		assert.Equal(t, client.TimeControl{BaseTimeSeconds: want[0], IncrementSeconds: want[1]}, got.TimeControl, text)
	}
	for _, text := range []string{"", "0+1", "5+", "10+0.1", "5+-3", "40/60", "blitz"} {
		assert.ErrorContains(t, new(gameClock).UnmarshalText([]byte(text)), "such as 5+3", text)
	}
}

func TestAnOpeningIsReadAsPlayersWriteIt(t *testing.T) {
	for _, text := range []string{"e4 c5 Nf3", "1. e4 c5 2. Nf3", "1.e4 1...c5 2.Nf3\r\n", "e4,c5, Nf3"} {
		var got opening
		assert.NoError(t, got.UnmarshalText([]byte(text)))
		assert.Equal(t, opening{"e4", "c5", "Nf3"}, got)
	}
	assert.NoError(t, new(opening).UnmarshalText([]byte("e2e4 c7c5")))
	assert.ErrorContains(t, new(opening).UnmarshalText([]byte("1. e4 e4")), "Black's move 1")
}
