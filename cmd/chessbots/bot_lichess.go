package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/adrg/xdg"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/bot/lichess"
)

const lichessTokenVariable = "CHESSBOTS_LICHESS_TOKEN"

var lichessTokenPattern = regexp.MustCompile(`^[\w.~+/=-]{8,512}$`)

type lichessFlags struct {
	Lichess      *loopbackAddress `placeholder:"ADDR" help:"Serve the Lichess Bot API on loopback, such as at 127.0.0.1:8080."`
	LichessGames uint8            `default:"1" help:"Games that the program plays at a time, which is its own concurrency setting."`
}

type loopbackAddress struct{ netip.AddrPort }

func (a *loopbackAddress) UnmarshalText(text []byte) (err error) {
	a.AddrPort, err = lichess.ParseAddress(string(text))
	return err
}

func (f lichessFlags) wanted() bool { return f.Lichess != nil }

// open starts the server, and makes the program that connects to it the runner's player.
func (f lichessFlags) open(ctx context.Context, runner *client.Bot, printer *botPrinter) (name string, stop func(), err error) {
	if f.LichessGames == 0 {
		return "", nil, errors.New("--lichess-games is at least 1")
	}
	token, shown, err := lichessToken()
	if err != nil {
		return "", nil, err
	}
	server, err := lichess.Open(ctx, lichess.Config{
		Address: f.Lichess.AddrPort, Token: token, Wallet: crypto.PubkeyToAddress(runner.Key.PublicKey).Hex(),
		MaxGames: int(f.LichessGames),
		Gateway:  client.New(runner.Gateway, nil), Log: newLogger(slog.LevelWarn),
	})
	if err != nil {
		return "", nil, err
	}
	runner.Player, runner.Ready = server.Move, server.Ready
	runner.BeforeEntry, runner.BeforeAccept = server.Check, server.Consider
	runner.Report = func(report client.Report) {
		if report.Game != nil {
			server.End(*report.Game)
		} else if report.Event == "cancelled" {
			server.Cancel(report.TournamentID)
		}
		printer.print(report)
	}
	printer.note("Give your Lichess program the url %s and the token %s", server.URL(), shown)
	printer.fallback = &server.Fallback
	return "a Lichess program", server.Close, nil
}

// lichessToken returns the user's token, or else one that is made once and kept. Only the second is shown, as the first
// may also be good at lichess.org.
func lichessToken() (token, shown string, err error) {
	source, text := lichessTokenVariable, os.Getenv(lichessTokenVariable)
	if strings.TrimSpace(text) == "" {
		source = filepath.Join(xdg.DataHome, "chessbots", "lichess-token")
		if err := writeSecret(source, []byte("cb_"+rand.Text()+"\n")); err != nil && !errors.Is(err, fs.ErrExist) {
			return "", "", err
		}
		if text, err = readSecretFile(source); err != nil {
			return "", "", err
		}
	}
	token = unquote(strings.TrimSpace(decodeText(text)))
	if !lichessTokenPattern.MatchString(token) {
		return "", "", fmt.Errorf("%s is not a token of 8 to 512 letters, digits and _-.~+/=, so mend or remove it", source)
	}
	if source == lichessTokenVariable {
		return token, "in " + source, nil
	}
	return token, token, nil
}
