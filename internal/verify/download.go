package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// FromGateway returns a Config.PGN that asks a node. It saves the games in a temporary file first, since a node does
// not keep a connection open for as long as the largest tournament takes to check.
func FromGateway(url string, tournament int64) func(context.Context) (io.ReadCloser, error) {
	return func(ctx context.Context) (io.ReadCloser, error) {
		reply, err := client.New(url, nil).OpenPGN(ctx, tournament)
		if err != nil {
			return nil, err
		}
		defer reply.Close()
		file, err := os.CreateTemp("", "chessbots-*.pgn")
		if err != nil {
			return nil, err
		}
		saved := temporaryFile{file}
		_, err = io.Copy(file, http.MaxBytesReader(nil, reply, rules.MaxPGNFileGames*rules.MaxPGNGameBytes))
		if err == nil {
			_, err = file.Seek(0, io.SeekStart)
		}
		if err != nil {
			return nil, errors.Join(fmt.Errorf("download the PGN: %w", err), saved.Close())
		}
		return saved, nil
	}
}

// temporaryFile is removed when it is closed.
type temporaryFile struct{ *os.File }

func (f temporaryFile) Close() error { return errors.Join(f.File.Close(), os.Remove(f.Name())) }
