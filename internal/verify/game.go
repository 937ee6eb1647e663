package verify

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/pairing"
)

// timestampSlack allows for blocks whose timestamps run ahead of the wall clock, or behind it.
const timestampSlack = 30 * time.Second

// checkGame checks a PGN that has the hash on chain, and reports the first thing wrong with it.
func (a audit) checkGame(id tournament.GameID, pgn []byte) {
	record, err := rules.ParsePGN(pgn)
	if err != nil {
		a.mismatch(id.String(), "its PGN has the hash on chain, and cannot be read: %v", err)
		return
	}
	if err := a.judge(id, record); err != nil {
		a.mismatch(id.String(), "%v", err)
		return
	}
	a.report.Plies += len(record.Plies)
	a.trust("moves", "that each move came from its player, as moves are not signed")
	a.trust("clocks", "that the clocks were kept fairly, and that no game began before its round's start")
	switch record.Termination {
	case rules.Resignation:
		a.trust("resignation", "that the loser resigned", id.String())
	case rules.Timeout:
		a.trust("timeout", "that the loser ran out of time", id.String())
	case rules.Forfeit:
		a.trust("forfeit", "that the loser never sent a move", id.String())
	}
}

func (a audit) judge(id tournament.GameID, record rules.Record) error {
	r := a.Rounds[id.Round-1]
	game := r.Games[id.Index]
	if err := a.checkTags(id, game, record); err != nil {
		return err
	}
	board, err := replay(record.Plies)
	if err != nil {
		return err
	}
	if err := checkEnding(record, board); err != nil {
		return err
	}
	if pairing.Result(record.Result, record.Termination) != game.Result {
		return fmt.Errorf("the chain has %s, and the game is %s",
			ending(pairing.Ending(game.Result)), ending(record.Result, record.Termination))
	}
	used, err := timeUsed(record)
	if window := time.Duration(r.ReportedAt-r.StartsAt) * time.Second; err == nil && used > window+timestampSlack {
		return fmt.Errorf("its clocks ran for %s, and its result was on chain %s after the round's start",
			used.Round(time.Second), window)
	}
	return err
}

// checkTags holds the PGN to this game of this contract, so that no other game's can stand in for it.
func (a audit) checkTags(id tournament.GameID, game tournament.Game, r rules.Record) error {
	white, black := a.Entrants[game.White], a.Entrants[game.Black]
	// Bytes of a name that are not text turn into question marks or spaces, and not always one for one.
	legible := strings.NewReplacer("?", "", " ", "").Replace
	for _, name := range [][3]string{{"White", r.White, rules.TagText(white.Name)}, {"Black", r.Black, rules.TagText(black.Name)}} {
		if legible(name[1]) != legible(name[2]) {
			return fmt.Errorf("its %s tag is %q, and the chain has %q", name[0], name[1], name[2])
		}
	}
	for _, tag := range []struct {
		name      string
		got, want any
	}{
		{"GameId", r.GameID, id.String()}, {"TournamentId", r.TournamentID, a.ID},
		{"Round", r.Round, id.Round}, {"Board", r.Board + 1, id.Index + 1},
		{"ChainId", r.ChainID, a.ChainID}, {"Contract", r.Contract, a.Contract.Hex()},
		{"WhiteWallet", r.WhiteWallet, white.Wallet.Hex()}, {"BlackWallet", r.BlackWallet, black.Wallet.Hex()},
		{"WhiteElo", r.WhiteElo, white.Rating}, {"BlackElo", r.BlackElo, black.Rating},
		{"TimeControl", fmt.Sprintf("%d+%d", r.BaseSeconds, r.IncrementSeconds),
			fmt.Sprintf("%d+%d", a.Terms.BaseTimeSeconds, a.Terms.IncrementSeconds)},
	} {
		if tag.got != tag.want {
			return fmt.Errorf("its %s tag is %v, and the chain has %v", tag.name, tag.got, tag.want)
		}
	}
	return nil
}

func moveName(ply int) string {
	return fmt.Sprintf("%s's move %d", [2]string{"White", "Black"}[ply%2], ply/2+1)
}

func replay(plies []rules.Ply) (*rules.Game, error) {
	board := rules.NewGame()
	for i, ply := range plies {
		move, err := board.Parse(ply.SAN)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", moveName(i), err)
		}
		// Parse forgives a false mark of mate, which a reader of the PGN would believe.
		if move.SAN != ply.SAN {
			return nil, fmt.Errorf("%s is written %s, and is %s", moveName(i), ply.SAN, move.SAN)
		}
		board.Play(move)
	}
	return board, nil
}

func ending(result rules.Result, how rules.Termination) string {
	text := map[rules.Result]string{
		rules.WhiteWins: "a win for White", rules.BlackWins: "a win for Black", rules.Draw: "a draw", rules.Undecided: "undecided",
	}[result]
	if how == "" {
		return text
	}
	return text + " by " + strings.ReplaceAll(string(how), "_", " ")
}

// checkEnding holds the PGN's result to the final position, and to the rules for the endings that a board does not show.
func checkEnding(r rules.Record, board *rules.Game) error {
	claim := "its PGN says " + ending(r.Result, r.Termination)
	if result, how := board.Outcome(); result != rules.Undecided {
		if result != r.Result || how != r.Termination {
			return fmt.Errorf("%s, and its moves end in %s", claim, ending(result, how))
		}
		return nil
	}
	loser := 0
	if r.Result == rules.WhiteWins {
		loser = 1
	}
	offBoard := r.Termination == rules.Resignation || r.Termination == rules.Timeout || r.Termination == rules.Forfeit
	switch moved := len(r.Plies) > loser; {
	case !offBoard || r.Result != rules.WhiteWins && r.Result != rules.BlackWins:
		return errors.New(claim + ", and its moves do not end the game")
	case moved && r.Termination == rules.Forfeit:
		return errors.New(claim + ", and the loser did move")
	case !moved && r.Termination != rules.Forfeit:
		return errors.New(claim + ", and a loser who never moved forfeits")
	case r.Termination == rules.Timeout && len(r.Plies)%2 != loser:
		return errors.New(claim + ", and it was the winner's clock that was running")
	}
	return nil
}

// timeUsed follows the clocks, and returns how long they ran in all. Downtime gives back only time of the move
// under way, so no clock ever gains more than the increment.
func timeUsed(r rules.Record) (time.Duration, error) {
	base, increment := int64(r.BaseSeconds)*1000, int64(r.IncrementSeconds)*1000
	left, usedMs := [2]int64{base, base}, int64(0)
	for i, ply := range r.Plies {
		atArrival := ply.ClockMs - increment
		if atArrival <= 0 {
			return 0, fmt.Errorf("%s came after the player's time had run out", moveName(i))
		}
		if atArrival > left[i%2] {
			return 0, fmt.Errorf("%s adds %d ms to the player's clock beyond the increment", moveName(i), atArrival-left[i%2])
		}
		usedMs, left[i%2] = usedMs+left[i%2]-atArrival, ply.ClockMs
	}
	if r.Termination == rules.Timeout {
		usedMs += left[len(r.Plies)%2]
	}
	return time.Duration(usedMs) * time.Millisecond, nil
}
