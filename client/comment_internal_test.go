package client

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestACommentIsCutToWhatTheNodeTakes(t *testing.T) {
	Comment(t.Context(), "A player that a test calls directly has nowhere to comment.")
	ctx, comment := withComment(t.Context())
	whole := strings.Repeat("♞", MaxCommentLength)
	Comment(ctx, whole)
	require.Equal(t, whole, *comment.Load())
	Comment(ctx, whole+"!")
	require.Equal(t, strings.Repeat("♞", MaxCommentLength-1)+"…", *comment.Load())
}
