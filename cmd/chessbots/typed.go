package main

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/platform/amount"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

// These types read the money commands' arguments as people type them.

func withoutUnit(text []byte, unit string) string {
	clean := strings.TrimSpace(string(text))
	if at := len(clean) - len(unit); at > 0 && strings.EqualFold(clean[at:], unit) {
		return clean[:at]
	}
	return clean
}

// dollars is an amount such as 10, 10.5, $10 or "10 USDC".
type dollars struct{ client.USDC }

func (d *dollars) UnmarshalText(text []byte) (err error) {
	d.USDC, err = client.ParseUSDC(strings.TrimPrefix(withoutUnit(text, "USDC"), "$"))
	return err
}

// chessAmount is an amount of $CHESS, or "all" if units is nil.
type chessAmount struct{ units *big.Int }

func (c *chessAmount) UnmarshalText(text []byte) (err error) {
	if clean := withoutUnit(text, "CHESS"); !strings.EqualFold(clean, "all") {
		c.units, err = amount.Parse(clean, tournament.ChessDecimals)
	}
	return err
}

// prediction holds one of the client package's.
type prediction string

func (p *prediction) UnmarshalText(text []byte) error {
	clean := strings.ToLower(strings.TrimSpace(string(text)))
	switch strings.NewReplacer(" ", "", "_", "", "-", "", "–", "").Replace(clean) {
	case "white", "whitewins", "w":
		*p = client.WhiteWins
	case "black", "blackwins", "b":
		*p = client.BlackWins
	case "draw", "d", "tie", "=", "1/2", "1/21/2", "½", "½½":
		*p = client.Draw
	default:
		// A score needs its dash, or an amount typed in this place would pass for one.
		score := strings.NewReplacer(" ", "", "–", "-", ":", "-").Replace(clean)
		*p = map[string]prediction{"1-0": client.WhiteWins, "0-1": client.BlackWins}[score]
		if *p == "" {
			return fmt.Errorf("a prediction is white, black or draw (or 1-0, 0-1, 1/2-1/2), not %.40q", text)
		}
	}
	return nil
}

func (p prediction) String() string {
	return map[prediction]string{client.WhiteWins: "White", client.BlackWins: "Black", client.Draw: "a draw"}[p]
}

// pooledGame is a game, named by its id or its pool's.
type pooledGame struct{ tournament.GameID }

func (g *pooledGame) UnmarshalText(text []byte) (err error) {
	pool, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	if err == nil && tournament.GameOfPool(pool).Tournament > 0 {
		g.GameID = tournament.GameOfPool(pool)
		return nil
	}
	g.GameID, err = tournament.ParseGameID(string(text))
	return err
}
