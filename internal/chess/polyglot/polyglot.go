// Package polyglot reads opening books in the Polyglot format. The chess library gives the keys. Its own reader is not
// used, as it holds the whole book in memory, takes a rook's e1h1 for castling, and panics on weights of 0.
package polyglot

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"sort"

	"github.com/corentings/chess/v2"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

const (
	entryBytes = 16
	// Open looks at about so many entries, which tells a book from any other file at once, whatever its size.
	sampledEntries = 1000
	// maxMoves is more than any position has.
	maxMoves = 256
)

// Book is a file of entries in the order of their keys. It is read as needed, and is safe for concurrent use.
type Book struct {
	file    *os.File
	entries int
}

// Open opens a book, and refuses a file that is none.
func Open(path string) (*Book, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("the book: %w", err)
	}
	if !info.Mode().IsRegular() || info.Size() == 0 || info.Size()%entryBytes != 0 {
		return nil, fmt.Errorf("%s is not a Polyglot book (.bin), which is a file of whole 16-byte entries", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("the book: %w", err)
	}
	book := &Book{file: file, entries: int(info.Size() / entryBytes)}
	if err := book.checkOrder(); err != nil {
		book.Close()
		return nil, fmt.Errorf("%s is not a Polyglot book (.bin): %w", path, err)
	}
	return book, nil
}

// Close closes the file.
func (b *Book) Close() { b.file.Close() }

func (b *Book) checkOrder() error {
	var last uint64
	for i := 0; i < b.entries; i += 1 + b.entries/sampledEntries {
		entry, err := b.entry(i)
		if err != nil {
			return err
		}
		if entry.Key < last {
			return errors.New("its entries are not in the order of their keys")
		}
		last = entry.Key
	}
	if last == 0 {
		return errors.New("it has no position")
	}
	return nil
}

func (b *Book) entry(i int) (entry chess.PolyglotEntry, err error) {
	var data [entryBytes]byte
	if _, err := b.file.ReadAt(data[:], int64(i)*entryBytes); err != nil {
		return entry, err
	}
	_, err = binary.Decode(data[:], binary.BigEndian, &entry)
	return entry, err
}

// Key returns the key of a game's position.
func Key(game *rules.Game) uint64 {
	text, _ := chess.NewZobristHasher().HashPosition(game.FEN()) // The rules write no FEN that is not valid.
	return chess.ZobristHashToUint64(text)
}

// Choose returns one of the book's legal moves in UCI, with a chance in proportion to its weight, or "" if it has none.
func (b *Book) Choose(game *rules.Game, rng *rand.Rand) (chosen string, err error) {
	key := Key(game)
	first := sort.Search(b.entries, func(i int) bool {
		entry, failure := b.entry(i)
		err = errors.Join(err, failure)
		return failure != nil || entry.Key >= key
	})
	if err != nil {
		return "", err
	}
	total := 0
	for i := first; i < min(first+maxMoves, b.entries); i++ {
		entry, err := b.entry(i)
		if err != nil || entry.Key != key {
			return chosen, err
		}
		move, err := game.Parse(moveText(entry.Move))
		if err != nil || entry.Weight == 0 {
			continue
		}
		total += int(entry.Weight)
		if rng.IntN(total) < int(entry.Weight) {
			chosen = move.UCI
		}
	}
	return chosen, nil
}

// moveText leaves castling as the king's move to its rook's square, which the rules read.
func moveText(encoded uint16) string {
	m := chess.DecodeMove(encoded)
	promotion := [8]string{"", "n", "b", "r", "q"}[m.Promotion]
	return fmt.Sprintf("%c%d%c%d%s", 'a'+m.FromFile, m.FromRank+1, 'a'+m.ToFile, m.ToRank+1, promotion)
}
