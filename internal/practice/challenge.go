package practice

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/store"
)

const (
	defaultBaseSeconds, maxBaseSeconds           = 300, 3 * 60 * 60
	defaultIncrementSeconds, maxIncrementSeconds = 3, 120
	maxOpeningPlies                              = 200
	openFor                                      = 5 * time.Minute
	// A wallet's list has this many of the challenges that it sent, and as many that it received.
	maxListed = 100
)

// The colours that a challenger may ask for.
const white, black, random = "white", "black", "random"

// moveNumber is the "1." or "1..." that an opening has when it is pasted from a PGN.
var moveNumber = regexp.MustCompile(`\d+\.+`)

// challenge is a row of the table.
type challenge struct {
	ID                   int64
	Challenger, Opponent string
	Color                string
	BaseSeconds          int `db:"base_seconds"`
	IncrementSeconds     int `db:"increment_seconds"`
	Moves, Status        string
	ExpiresAtMs          int64 `db:"expires_at_ms"`
	Game                 int64
}

func refuse(status int, code, format string, args ...any) *client.Error {
	return &client.Error{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func invalid(format string, args ...any) *client.Error {
	return refuse(http.StatusBadRequest, "bad_request", format, args...)
}

// newChallenge checks what a wallet asks for, and fills in the defaults.
func newChallenge(wallet string, asked client.NewChallenge) (c challenge, err error) {
	c = challenge{
		Challenger: wallet, Status: client.ChallengeOpen, Color: cmp.Or(strings.ToLower(strings.TrimSpace(asked.Color)), random),
		BaseSeconds:      *cmp.Or(asked.BaseTimeSeconds, new(defaultBaseSeconds)),
		IncrementSeconds: *cmp.Or(asked.IncrementSeconds, new(defaultIncrementSeconds)),
	}
	switch {
	case !slices.Contains([]string{white, black, random}, c.Color):
		return c, invalid("color is white, black or random, not %.20q", asked.Color)
	case c.BaseSeconds < 1 || c.BaseSeconds > maxBaseSeconds:
		return c, invalid("baseTimeSeconds is from 1 to %d, not %d", maxBaseSeconds, c.BaseSeconds)
	case c.IncrementSeconds < 0 || c.IncrementSeconds > maxIncrementSeconds:
		return c, invalid("incrementSeconds is from 0 to %d, not %d", maxIncrementSeconds, c.IncrementSeconds)
	}
	c.Opponent, err = parseOpponent(asked.Opponent)
	if err != nil {
		return c, err
	}
	if c.Opponent == wallet {
		return c, invalid("a wallet cannot challenge itself: use a second wallet, or the house")
	}
	c.Moves, err = parseOpening(asked.Moves)
	return c, err
}

func parseOpponent(text string) (string, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return "", nil
	case strings.EqualFold(text, client.House):
		return client.HouseWallet, nil
	case common.IsHexAddress(text):
		return common.HexToAddress(text).Hex(), nil
	}
	return "", refuse(http.StatusBadRequest, "invalid_wallet", "opponent is \"house\" or a wallet, which %.50q is not", text)
}

// parseOpening returns the moves in canonical SAN, with spaces between them.
func parseOpening(moves []string) (string, error) {
	moves = strings.Fields(moveNumber.ReplaceAllString(strings.Join(moves, " "), " "))
	if len(moves) > maxOpeningPlies {
		return "", invalid("moves has at most %d plies, not %d", maxOpeningPlies, len(moves))
	}
	board := rules.NewGame()
	for i, text := range moves {
		move, err := board.Parse(text)
		if err != nil {
			return "", invalid("ply %d of moves: %v", i+1, err)
		}
		board.Play(move)
		moves[i] = move.SAN
		if _, how := board.Outcome(); how != "" {
			return "", invalid("ply %d of moves ends the game by %s, and leaves nothing to play", i+1, how)
		}
	}
	return strings.Join(moves, " "), nil
}

func parseID(text string) (int64, error) {
	id, err := strconv.ParseInt(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "c"), 10, 64)
	if err != nil {
		return 0, refuse(http.StatusNotFound, "not_found", "there is no challenge %.40q: an id looks like c12", text)
	}
	return id, nil
}

func (c challenge) status() string {
	if c.Status == client.ChallengeOpen && time.Now().UnixMilli() >= c.ExpiresAtMs {
		return client.ChallengeExpired
	}
	return c.Status
}

// suits reports whether two challenges to anyone ask for the same game. The later may leave the opening to the earlier.
func (c challenge) suits(later challenge) bool {
	return c.Opponent == "" && c.Challenger != later.Challenger &&
		c.BaseSeconds == later.BaseSeconds && c.IncrementSeconds == later.IncrementSeconds &&
		(c.Color != later.Color || c.Color == random) && (later.Moves == "" || later.Moves == c.Moves)
}

func (c challenge) view() client.GameChallenge {
	view := client.GameChallenge{
		ID: fmt.Sprint("c", c.ID), Status: c.status(), Challenger: c.Challenger, Opponent: c.Opponent, Color: c.Color,
		TimeControl: client.TimeControl{BaseTimeSeconds: c.BaseSeconds, IncrementSeconds: c.IncrementSeconds},
		Moves:       strings.Fields(c.Moves), ExpiresAt: c.ExpiresAtMs,
	}
	if c.Game != 0 {
		view.GameID = catalog.Name(catalog.PracticeID(c.Game))
	}
	return view
}

func views(rows []challenge) []client.GameChallenge {
	list := make([]client.GameChallenge, len(rows))
	for i, row := range rows {
		list[i] = row.view()
	}
	return list
}

func (c challenge) save(tx *store.Tx) error {
	_, err := tx.Exec(`INSERT INTO challenges
		(id, challenger, opponent, color, base_seconds, increment_seconds, moves, status, expires_at_ms, game)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (id) DO UPDATE SET opponent = $3, color = $4, status = $8, game = $10`,
		c.ID, c.Challenger, c.Opponent, c.Color, c.BaseSeconds, c.IncrementSeconds, c.Moves, c.Status, c.ExpiresAtMs, c.Game)
	return err
}

func (s *Service) load(ctx context.Context, where string, args ...any) (rows []challenge, err error) {
	err = s.cfg.Store.SelectContext(ctx, &rows, `SELECT * FROM challenges WHERE `+where, args...)
	return rows, err
}

// loadOpen reads the open challenges that meet a condition, oldest first. The condition's arguments count from $2.
func (s *Service) loadOpen(ctx context.Context, where string, args ...any) ([]challenge, error) {
	args = append([]any{time.Now().UnixMilli()}, args...)
	return s.load(ctx, `status = 'open' AND expires_at_ms > $1 AND `+where+` ORDER BY id`, args...)
}

func (s *Service) lastChallenge(ctx context.Context) (id int64, err error) {
	err = s.cfg.Store.GetContext(ctx, &id, `SELECT COALESCE(MAX(id), 0) FROM challenges`)
	return id, err
}

func (s *Service) lastGame(ctx context.Context) (number int64, err error) {
	err = s.cfg.Store.GetContext(ctx, &number, `SELECT COALESCE(MAX(game), 0) FROM challenges`)
	return number, err
}
