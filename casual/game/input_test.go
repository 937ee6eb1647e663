package game_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/casual/game"
)

func TestTextHoldsNothingThatAReaderCannotSee(t *testing.T) {
	text, err := game.Text("text", " a\u200bb\U000e0041\r\nc\u202ed 👩\u200d🔬", 20)
	require.NoError(t, err)
	require.Equal(t, "ab c d 👩\u200d🔬", text)
	_, err = game.Text("text", "\U000e0041\ufeff", 20)
	require.ErrorContains(t, err, "your own words")
}
