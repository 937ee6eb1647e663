package client

import (
	"context"
	"sync/atomic"
)

type commentKey struct{}

// Comment attaches a text to the move that a Player is about to return, and takes that Player's context. Nobody sees
// the text until the game ends. It is cut to MaxCommentLength characters, and a later call replaces it.
func Comment(ctx context.Context, text string) {
	if letters := []rune(text); len(letters) > MaxCommentLength {
		text = string(letters[:MaxCommentLength-1]) + "…"
	}
	if comment, ok := ctx.Value(commentKey{}).(*atomic.Pointer[string]); ok {
		comment.Store(&text)
	}
}

// withComment returns a context for a Player, and the place where Comment leaves its text.
func withComment(ctx context.Context) (context.Context, *atomic.Pointer[string]) {
	comment := new(atomic.Pointer[string])
	comment.Store(new(""))
	return context.WithValue(ctx, commentKey{}, comment), comment
}
