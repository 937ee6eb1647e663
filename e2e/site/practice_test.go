package site_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/node/nodetest"
	"github.com/chessbots-node/chessbots/internal/platform/devchain"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
)

func TestAPracticeGameIsShownLiveAndThenWithItsComments(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	url, ctx := nodetest.Start(t).URL, t.Context()
	white, black := client.New(url, devchain.Key(5)), client.New(url, devchain.Key(6))
	browse(t, "practice.js", url, steps{
		"start": do(func() {
			challenge := client.NewChallenge{Opponent: black.Address(), Color: "white", Moves: []string{"e4"}}
			sent, err := white.SendChallenge(ctx, challenge)
			require.NoError(t, err)
			_, err = black.AcceptChallenge(ctx, sent.ID)
			require.NoError(t, err)
		}),
		"move": func() any {
			comment := markup + strings.Repeat(" My reasoning goes on.", 20)
			_, err := black.Move(ctx, "p1", client.MoveRequest{Move: "c5", Comment: comment})
			require.NoError(t, err)
			_, err = white.Move(ctx, "p1", client.MoveRequest{Move: "Nf3"})
			require.NoError(t, err)
			return comment
		},
		"resign": do(func() {
			_, err := black.Resign(ctx, "p1")
			require.NoError(t, err)
		}),
	})
}
