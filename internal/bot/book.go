package bot

import (
	"context"
	"log/slog"
	"math/rand/v2"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/polyglot"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// WithBook returns a player that moves from the book where it can, and otherwise asks next.
func WithBook(book *polyglot.Book, next client.Player, log *slog.Logger) client.Player {
	return func(ctx context.Context, game client.Game) (string, error) {
		move, err := bookMove(book, game)
		if err != nil {
			log.Warn("the book cannot be read", "game", game.GameID, "cause", err)
		}
		if move == "" {
			return next(ctx, game)
		}
		return move, nil
	}
}

// bookMove has none for a position that the game has been in before, since a book's lines can run in a circle to a draw.
func bookMove(book *polyglot.Book, game client.Game) (string, error) {
	position, err := rules.FromFEN(game.FEN)
	if err != nil {
		return "", err
	}
	chosen, err := book.Choose(position, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if chosen == "" {
		return "", err
	}
	key, earlier := polyglot.Key(position), rules.NewGame()
	for _, text := range game.Moves {
		move, err := earlier.Parse(text)
		if err != nil || polyglot.Key(earlier) == key {
			return "", err
		}
		earlier.Play(move)
	}
	return chosen, nil
}
