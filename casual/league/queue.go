package league

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/account"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// A bot that waits for a webhook has no reason to call, so it keeps its place for longer.
const (
	quietPolling = 2 * time.Minute
	quietWebhook = 30 * time.Minute
)

type queue struct {
	game    *game.Game
	entries []*entry
}

// entry is a bot that wants a seat.
type entry struct {
	ID     string
	BotID  string `db:"bot_id"`
	Serial int64
	GameID string `db:"game_id"`
	// Party is the code of its party, and empty in a queue.
	Party      string
	JoinedAtMs int64  `db:"joined_at_ms"`
	InviteURL  string `db:"invite_url"`
	TurnURL    string `db:"turn_url"`
	TurnSecret string `db:"turn_secret"`

	bot Bot
	// since is when it joined, or when the lobby was last loaded.
	since, heardAt time.Time
}

// QueueRequest asks for a match.
type QueueRequest struct {
	GameID         string `json:"gameId"`
	WebhookURL     string `json:"webhookUrl"`
	TurnWebhookURL string `json:"turnWebhookUrl"`
}

// Ticket is a place in a queue, as its owner sees it.
type Ticket struct {
	QueueID           string `json:"queueId"`
	GameID            string `json:"gameId"`
	BotName           string `json:"botName"`
	Position          int    `json:"position"`
	JoinedAt          int64  `json:"joinedAt"`
	TurnWebhookSecret string `json:"turnWebhookSecret,omitempty"`
}

type queueing struct {
	Bot     Bot
	Request QueueRequest
}

// JoinQueue queues a bot. One that is queued already gets the place that it has.
func (l *League) JoinQueue(ctx context.Context, bot Bot, request QueueRequest) (Ticket, error) {
	return l.calls.joinQueue(ctx, queueing{bot, request})
}

func (b *lobby) joinQueue(q queueing) (Ticket, error) {
	e, err := b.league.queueEntry(q.Bot, q.Request)
	if err != nil {
		return Ticket{}, err
	}
	if held := b.queued[q.Bot.ID]; held != nil {
		b.heardFrom(q.Bot)
		return b.ticket(held), nil
	}
	if err := b.checkFree(q.Bot); err != nil {
		return Ticket{}, err
	}
	if err := b.checkEvaluated(e); err != nil {
		return Ticket{}, err
	}
	if err := b.checkRoom(); err != nil {
		return Ticket{}, err
	}
	if err := b.enter(e); err != nil {
		return Ticket{}, err
	}
	ticket := b.ticket(e)
	// The bot has its place either way, and the lobby tries again and reports a failure.
	_ = b.startMatches(b.queues[e.GameID])
	return ticket, nil
}

func newEntry(bot Bot, g *game.Game) *entry {
	return &entry{ID: "q_" + rand.Text(), BotID: bot.ID, GameID: g.ID, JoinedAtMs: time.Now().UnixMilli(), bot: bot}
}

func (l *League) queueEntry(bot Bot, request QueueRequest) (*entry, error) {
	g, err := l.findGame(request.GameID)
	if err != nil {
		return nil, err
	}
	e := newEntry(bot, g)
	e.InviteURL, e.TurnURL = strings.TrimSpace(request.WebhookURL), strings.TrimSpace(request.TurnWebhookURL)
	if err := l.webhooks.Check(e.InviteURL); e.InviteURL != "" && err != nil {
		return nil, web.Invalid("webhookUrl is refused: %v", err)
	}
	if e.TurnURL != "" {
		if err := l.webhooks.Check(e.TurnURL); err != nil {
			return nil, web.Invalid("turnWebhookUrl is refused: %v", err)
		}
		e.TurnSecret = account.Hash(rand.Text())
	}
	return e, nil
}

func without(entries []*entry, e *entry) []*entry {
	return slices.DeleteFunc(entries, func(other *entry) bool { return other == e })
}

func (b *lobby) ticket(e *entry) Ticket {
	return Ticket{e.ID, e.GameID, e.bot.Name, slices.Index(b.queues[e.GameID].entries, e) + 1, e.JoinedAtMs, e.TurnSecret}
}

// LeaveQueue gives up a place. Only its owner knows its id.
func (l *League) LeaveQueue(ctx context.Context, queueID string) error {
	_, err := l.calls.leaveQueue(ctx, queueID)
	return err
}

func (b *lobby) leaveQueue(queueID string) (none, error) {
	for _, e := range b.queued {
		if e.ID == queueID {
			return none{}, b.remove(e)
		}
	}
	return none{}, web.Refuse(http.StatusNotFound,
		"queue entry not found: it has been matched, has expired, or is not the queueId that joining returned")
}

func (b *lobby) expireEntries(q *queue) error {
	for _, e := range slices.Clone(q.entries) {
		if quiet := time.Since(e.heardAt); quiet > quietWebhook || quiet > quietPolling && e.InviteURL == "" {
			if err := b.remove(e); err != nil {
				return err
			}
		}
	}
	return nil
}

// startMatches starts as many matches as the queue is ready for.
func (b *lobby) startMatches(q *queue) error {
	if full, err := b.startEvaluated(q); full || err != nil {
		return err
	}
	for q.ready(b.league.cfg) {
		if full, err := b.full(); full || err != nil {
			return err
		}
		if _, err := b.startMatch(q.game, slices.Clone(q.entries[:min(len(q.entries), q.game.MaxPlayers)]), true); err != nil {
			return err
		}
	}
	return nil
}

func (q *queue) ready(cfg Config) bool {
	switch waiting := len(q.entries); {
	case waiting >= q.game.MaxPlayers:
		return true
	case waiting >= q.game.MinPlayers:
		return time.Since(q.entries[q.game.MinPlayers-1].since) >= cfg.GatherFor
	default:
		return waiting > 0 && cfg.HouseBots && time.Since(q.entries[0].since) >= cfg.HouseAfter
	}
}

// QueueEntry is a place in a queue. Only in the owner's Status is its id the one that removes it.
type QueueEntry struct {
	ID       string `json:"id"`
	BotName  string `json:"botName"`
	GameID   string `json:"gameId"`
	JoinedAt int64  `json:"joinedAt"`
}

// Queue is one game's queue.
type Queue struct {
	Waiting    int          `json:"waiting"`
	MinPlayers int          `json:"minPlayers"`
	MaxPlayers int          `json:"maxPlayers"`
	Entries    []QueueEntry `json:"entries"`
}

// Queues are all the queues, and the latest matches.
type Queues struct {
	Queues        map[string]Queue `json:"queues"`
	RecentMatches []*Summary       `json:"recentMatches"`
}

// Queues says who is waiting for what.
func (l *League) Queues(ctx context.Context) (Queues, error) {
	queues, err := l.calls.queues(ctx, none{})
	if err != nil {
		return Queues{}, err
	}
	recent, err := l.recentMatches(ctx)
	return Queues{queues, recent}, err
}

func (b *lobby) describeQueues(none) (map[string]Queue, error) {
	all := map[string]Queue{}
	for id, q := range b.queues {
		entries := make([]QueueEntry, len(q.entries))
		for i, e := range q.entries {
			entries[i] = QueueEntry{"w_" + account.Hash(e.ID)[:12], e.bot.Name, id, e.JoinedAtMs}
		}
		all[id] = Queue{len(entries), q.game.MinPlayers, q.game.MaxPlayers, entries}
	}
	return all, nil
}
