package bot

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/tournament"
)

const (
	// The trial is a middlegame, since a model answers an opening from memory, and much sooner.
	trialMoves = "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6 a4 Ba7 Re1 O-O h3 h6 Nbd2 Be6 b4 Nh5 Bxe6 fxe6 Nc4 Qf6 Ra2 Nf4"
	// movesInGame is how many moves a clock has to last.
	movesInGame = 60
	// trialLimit is what the longest practice clock leaves a move. The trial runs on past the tournament's own share,
	// to find a clock that suits.
	trialLimit = 5 * time.Minute
)

// CheckTokens fails once the model has used the tokens that it may.
func (m *Model) CheckTokens(context.Context) error {
	if used := m.tokens.Used().Total(); m.config.MaxTokens > 0 && used >= m.config.MaxTokens {
		return fmt.Errorf("%w: %s has used %d tokens, and --max-tokens-total is %d",
			client.ErrBudget, m.Name(), used, m.config.MaxTokens)
	}
	return nil
}

// Check says why the model is not worth the fee of a tournament with this clock, or returns nil.
func (m *Model) Check(ctx context.Context, clock client.TimeControl) error {
	if err := m.CheckTokens(ctx); err != nil {
		return err
	}
	if err := m.CheckShare(m.Name()); err != nil {
		return err
	}
	game, err := trialGame(clock)
	if err != nil {
		return err
	}
	share := timePerMove(clock)
	notice := time.AfterFunc(share, func() {
		m.config.Log.Warn("the model is too slow for the clock; timing it, to find one that suits", "limit", trialLimit)
	})
	defer notice.Stop()
	start := time.Now()
	if _, _, err := m.choose(ctx, game, max(trialLimit, share)); err != nil {
		return fmt.Errorf("%s failed a trial position: %w", m.Name(), err)
	}
	if took := time.Since(start); took > share {
		return fmt.Errorf("%s took %.1f s for a trial move, and a clock of %s leaves %.1f s a move; %s",
			m.Name(), took.Seconds(), clockName(clock), share.Seconds(), suitableClocks(took))
	}
	return m.CheckTokens(ctx)
}

func trialGame(clock client.TimeControl) (client.Game, error) {
	moves := strings.Fields(trialMoves)
	position, err := rules.Replay(moves)
	if err != nil {
		return client.Game{}, err
	}
	left := int64(clock.BaseTimeSeconds) * 1000
	info := client.GameInfo{FEN: position.FEN(), MoveCount: len(moves), WhiteTimeMs: left, BlackTimeMs: left, TimeControl: clock}
	return client.Game{GameInfo: info, Moves: moves, LegalMoves: position.Legal()}, nil
}

func timePerMove(clock client.TimeControl) time.Duration {
	return time.Duration(clock.BaseTimeSeconds)*time.Second/movesInGame + increment(clock)
}

// clockName writes a clock as --clock takes it.
func clockName(clock client.TimeControl) string {
	if clock.BaseTimeSeconds%60 != 0 {
		return fmt.Sprintf("%ds+%ds", clock.BaseTimeSeconds, clock.IncrementSeconds)
	}
	return fmt.Sprintf("%d+%d", clock.BaseTimeSeconds/60, clock.IncrementSeconds)
}

// suitableClocks names the tiers whose usual clock leaves so long a move, and the shortest practice clock that does.
func suitableClocks(moveTime time.Duration) string {
	var tiers []string
	for tier := range tournament.Free + 1 {
		terms := tournament.DefaultTerms(tier)
		clock := client.TimeControl{BaseTimeSeconds: terms.BaseTimeSeconds, IncrementSeconds: terms.IncrementSeconds}
		if timePerMove(clock) >= moveTime {
			tiers = append(tiers, fmt.Sprintf("%s (%s)", tier, clockName(clock)))
		}
	}
	var practice client.TimeControl
	for _, usual := range [][2]int{{5, 3}, {10, 5}, {15, 10}, {30, 20}, {60, 30}, {90, 60}, {180, 120}} {
		practice = client.TimeControl{BaseTimeSeconds: usual[0] * 60, IncrementSeconds: usual[1]}
		if timePerMove(practice) >= moveTime {
			break
		}
	}
	if tiers == nil {
		return "no tier's usual clock suits it, but practice games with --clock " + clockName(practice) + " do"
	}
	return fmt.Sprintf("it suits the usual clock of %s, and practice games with --clock %s",
		strings.Join(tiers, ", "), clockName(practice))
}
