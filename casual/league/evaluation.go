package league

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// MaxEvaluationMatches is the most matches in one evaluation.
const MaxEvaluationMatches = 1000

// EvaluationRequest asks that a bot's next matches be unranked ones against the house, dealt from a seed.
type EvaluationRequest struct {
	GameID  string `json:"gameId" db:"game_id"`
	Matches int    `json:"matches"`
	Seed    uint32 `json:"seed"`
}

// Evaluation is an evaluation as its owner sees it.
type Evaluation struct {
	ID string `json:"evaluationId"`
	EvaluationRequest
	// MatchIDs are those of the matches that have started, in their order.
	MatchIDs []string `json:"matchIds"`
}

// evaluation stands between a bot and the ranked queue until its matches have all started.
type evaluation struct {
	ID    string
	BotID string `db:"bot_id"`
	EvaluationRequest
	Started int

	heardAt time.Time
}

func (v *evaluation) matchID(number int) string {
	return uuid.NewSHA1(uuid.Nil, fmt.Appendf(nil, "%s %d", v.ID, number)).String()
}

func (v *evaluation) describe() Evaluation {
	ids := make([]string, v.Started)
	for number := range ids {
		ids[number] = v.matchID(number)
	}
	return Evaluation{v.ID, v.EvaluationRequest, ids}
}

// evaluating opens an evaluation, or names one.
type evaluating struct {
	Bot     Bot
	ID      string
	Request EvaluationRequest
}

// OpenEvaluation starts an evaluation, in place of any that the bot has.
func (l *League) OpenEvaluation(ctx context.Context, bot Bot, request EvaluationRequest) (Evaluation, error) {
	return l.calls.openEvaluation(ctx, evaluating{bot, "e_" + rand.Text(), request})
}

func (b *lobby) openEvaluation(q evaluating) (Evaluation, error) {
	g, err := b.league.findGame(q.Request.GameID)
	switch queued, old := b.queued[q.Bot.ID], b.evaluations[q.Bot.ID]; {
	case err != nil:
		return Evaluation{}, err
	case old != nil && old.ID == q.ID:
		// A takeover has repeated the call.
		return old.describe(), nil
	case q.Request.Matches < 1 || q.Request.Matches > MaxEvaluationMatches:
		return Evaluation{}, web.Invalid("matches is from 1 to %d, not %d", MaxEvaluationMatches, q.Request.Matches)
	case !b.league.cfg.HouseBots:
		return Evaluation{}, conflict("this node has no house bots to be evaluated against")
	case queued != nil && queued.GameID != g.ID:
		return Evaluation{}, b.checkFree(q.Bot)
	case old == nil && len(b.evaluations) >= b.league.cfg.MaxSeats:
		return Evaluation{}, web.Refuse(http.StatusServiceUnavailable,
			"there are %d evaluations open, which is the limit: try again soon", len(b.evaluations))
	}
	v := &evaluation{ID: q.ID, BotID: q.Bot.ID, EvaluationRequest: q.Request, heardAt: time.Now()}
	v.GameID = g.ID
	err = b.write(func(tx *store.Tx) error {
		if err := deleteEvaluation(tx, v.BotID); err != nil {
			return err
		}
		_, err := tx.NamedExec(`INSERT INTO league_evaluations (bot_id, id, game_id, matches, seed, started)
			VALUES (:bot_id, :id, :game_id, :matches, :seed, 0)`, v)
		return err
	})
	if err != nil {
		return Evaluation{}, err
	}
	b.evaluations[v.BotID] = v
	return v.describe(), nil
}

// Evaluation reports on the bot's evaluation, and keeps it open.
func (l *League) Evaluation(ctx context.Context, bot Bot, id string) (Evaluation, error) {
	return l.calls.evaluation(ctx, evaluating{Bot: bot, ID: id})
}

func (b *lobby) describeEvaluation(q evaluating) (Evaluation, error) {
	v := b.evaluations[q.Bot.ID]
	if v == nil || v.ID != q.ID {
		return Evaluation{}, web.Refuse(http.StatusNotFound,
			"evaluation not found: it was closed, was replaced by another, or went unread for %s", quietPolling)
	}
	v.heardAt = time.Now()
	return v.describe(), nil
}

// CloseEvaluation ends the bot's evaluation, if it is still open. A match under way is played out.
func (l *League) CloseEvaluation(ctx context.Context, bot Bot, id string) error {
	_, err := l.calls.closeEvaluation(ctx, evaluating{Bot: bot, ID: id})
	return err
}

func (b *lobby) closeEvaluation(q evaluating) (none, error) {
	if v := b.evaluations[q.Bot.ID]; v != nil && v.ID == q.ID {
		return none{}, b.removeEvaluation(v)
	}
	return none{}, nil
}

func deleteEvaluation(tx *store.Tx, botID string) error {
	_, err := tx.Exec(`DELETE FROM league_evaluations WHERE bot_id = $1`, botID)
	return err
}

func (b *lobby) removeEvaluation(v *evaluation) error {
	err := b.write(func(tx *store.Tx) error { return deleteEvaluation(tx, v.BotID) })
	if err == nil {
		delete(b.evaluations, v.BotID)
	}
	return err
}

func (b *lobby) loadEvaluations() error {
	var all []*evaluation
	if err := b.league.db.SelectContext(b.ctx, &all, `SELECT * FROM league_evaluations`); err != nil {
		return err
	}
	b.evaluations = map[string]*evaluation{}
	for _, v := range all {
		v.heardAt = time.Now()
		b.evaluations[v.BotID] = v
	}
	return nil
}

// expireEvaluations gives a bot its ranked matches back once nobody follows its evaluation.
func (b *lobby) expireEvaluations() error {
	for _, v := range b.evaluations {
		if time.Since(v.heardAt) > quietPolling {
			if err := b.removeEvaluation(v); err != nil {
				return err
			}
		}
	}
	return nil
}

// evaluationOf returns the evaluation that the bot's next match belongs to, or nil.
func (b *lobby) evaluationOf(botID string) *evaluation {
	if v := b.evaluations[botID]; v != nil && v.Started < v.Matches {
		return v
	}
	return nil
}

// checkEvaluated keeps a bot from a ranked match in another game, which its author would take for the evaluation's.
func (b *lobby) checkEvaluated(e *entry) error {
	if v := b.evaluationOf(e.BotID); v != nil && v.GameID != e.GameID {
		return conflict("bot is being evaluated in %s: join that queue, or end the evaluation", v.GameID).
			With(map[string]any{"gameId": v.GameID, "evaluationId": v.ID})
	}
	return nil
}

// startEvaluated seats each queued bot that is being evaluated. A chosen seed thus reaches only an unranked match, in
// which every other seat is the house's.
func (b *lobby) startEvaluated(q *queue) (full bool, err error) {
	for _, e := range slices.Clone(q.entries) {
		v := b.evaluationOf(e.BotID)
		if v == nil {
			continue
		}
		if full, err := b.full(); full || err != nil {
			return full, err
		}
		seed, player := q.game.Trial(v.Seed, v.Started)
		_, err := b.startDealt(q.game, []*entry{e}, deal{
			id: v.matchID(v.Started), secretSeed: seed, seed: int64(binary.BigEndian.Uint32(seed[:]) >> 1),
			places: []int{player},
			also: func(tx *store.Tx) error {
				_, err := tx.Exec(`UPDATE league_evaluations SET started = $1 WHERE bot_id = $2`, v.Started+1, v.BotID)
				return err
			},
		})
		if err != nil {
			return false, err
		}
		v.Started++
	}
	return false, nil
}
