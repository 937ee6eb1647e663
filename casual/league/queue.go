package league

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/store"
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
	ID         string
	BotID      string `db:"bot_id"`
	GameID     string `db:"game_id"`
	JoinedAtMs int64  `db:"joined_at_ms"`
	InviteURL  string `db:"invite_url"`
	TurnURL    string `db:"turn_url"`
	TurnSecret string `db:"turn_secret"`

	bot Bot
	// since is when it joined, or when the node last started.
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

// JoinQueue queues a bot. One that is queued already gets the place that it has.
func (l *League) JoinQueue(ctx context.Context, bot Bot, request QueueRequest) (Ticket, error) {
	e, err := l.newEntry(bot, request)
	if err != nil {
		return Ticket{}, err
	}
	l.lobby.Lock()
	defer l.lobby.Unlock()
	if held := l.queued[bot.ID]; held != nil {
		l.heardFrom(bot)
		return l.ticket(held), nil
	}
	if err := l.moveOn(bot); err != nil {
		return Ticket{}, err
	}
	if err := l.checkRoom(); err != nil {
		return Ticket{}, err
	}
	err = l.db.Write(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`DELETE FROM league_queue WHERE bot_id = $1`, bot.ID); err != nil {
			return err
		}
		_, err := tx.NamedExec(`INSERT INTO league_queue (bot_id, id, game_id, joined_at_ms, invite_url, turn_url, turn_secret)
			VALUES (:bot_id, :id, :game_id, :joined_at_ms, :invite_url, :turn_url, :turn_secret)`, e)
		return err
	})
	if err != nil {
		return Ticket{}, err
	}
	l.enqueue(e)
	ticket := l.ticket(e)
	// The bot has its place either way, and Run tries again and reports a failure.
	_ = l.fire(ctx, l.queues[e.GameID])
	return ticket, nil
}

func (l *League) newEntry(bot Bot, request QueueRequest) (*entry, error) {
	g, err := l.findGame(request.GameID)
	if err != nil {
		return nil, err
	}
	e := &entry{
		ID: "q_" + rand.Text(), BotID: bot.ID, GameID: g.ID, JoinedAtMs: time.Now().UnixMilli(), bot: bot,
		InviteURL: strings.TrimSpace(request.WebhookURL), TurnURL: strings.TrimSpace(request.TurnWebhookURL),
	}
	if err := l.webhooks.Check(e.InviteURL); e.InviteURL != "" && err != nil {
		return nil, Invalid("webhookUrl is refused: %v", err)
	}
	if e.TurnURL != "" {
		if err := l.webhooks.Check(e.TurnURL); err != nil {
			return nil, Invalid("turnWebhookUrl is refused: %v", err)
		}
		e.TurnSecret = hashKey(rand.Text())
	}
	return e, nil
}

func (l *League) enqueue(e *entry) {
	e.since, e.heardAt = time.Now(), time.Now()
	q := l.queues[e.GameID]
	q.entries, l.queued[e.BotID] = append(q.entries, e), e
}

func (l *League) dequeue(e *entry) {
	q := l.queues[e.GameID]
	q.entries = slices.DeleteFunc(q.entries, func(other *entry) bool { return other == e })
	delete(l.queued, e.BotID)
	l.lobbyNews.Fire()
}

func (l *League) ticket(e *entry) Ticket {
	return Ticket{e.ID, e.GameID, e.bot.Name, slices.Index(l.queues[e.GameID].entries, e) + 1, e.JoinedAtMs, e.TurnSecret}
}

// LeaveQueue gives up a place. Only its owner knows its id.
func (l *League) LeaveQueue(ctx context.Context, queueID string) error {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	for _, e := range l.queued {
		if e.ID == queueID {
			return l.remove(ctx, e)
		}
	}
	return Refuse(http.StatusNotFound, "queue entry not found: it has been matched, has expired, or is not the queueId that joining returned")
}

func (l *League) remove(ctx context.Context, e *entry) error {
	err := l.db.Exec(ctx, `DELETE FROM league_queue WHERE bot_id = $1`, e.BotID)
	if err == nil {
		l.dequeue(e)
	}
	return err
}

func (l *League) expireEntries(ctx context.Context, q *queue) error {
	for _, e := range slices.Clone(q.entries) {
		if quiet := time.Since(e.heardAt); quiet > quietWebhook || quiet > quietPolling && e.InviteURL == "" {
			if err := l.remove(ctx, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// fire starts as many matches as the queue is ready for.
func (l *League) fire(ctx context.Context, q *queue) error {
	for l.ready(q) && l.checkRoom() == nil {
		entries := slices.Clone(q.entries[:min(len(q.entries), q.game.MaxPlayers)])
		if err := l.startMatch(ctx, q.game, entries, true); err != nil {
			return err
		}
		for _, e := range entries {
			l.dequeue(e)
		}
	}
	return nil
}

func (l *League) ready(q *queue) bool {
	switch waiting := len(q.entries); {
	case waiting >= q.game.MaxPlayers:
		return true
	case waiting >= q.game.MinPlayers:
		return time.Since(q.entries[q.game.MinPlayers-1].since) >= l.cfg.GatherFor
	default:
		return waiting > 0 && l.cfg.HouseBots && time.Since(q.entries[0].since) >= l.cfg.HouseAfter
	}
}

func (l *League) checkRoom() error {
	if l.live >= maxLiveMatches {
		return Refuse(http.StatusServiceUnavailable, "the league is full, with %d matches under way: try again soon", maxLiveMatches)
	}
	return nil
}

func (l *League) resumeQueues(ctx context.Context) error {
	var entries []*entry
	if err := l.db.SelectContext(ctx, &entries, `SELECT * FROM league_queue ORDER BY joined_at_ms`); err != nil {
		return err
	}
	for _, e := range entries {
		if err := l.db.GetContext(ctx, &e.bot, `SELECT `+botColumns+` FROM league_bots WHERE id = $1`, e.BotID); err != nil {
			return err
		}
		if l.queues[e.GameID] != nil {
			l.enqueue(e)
		}
	}
	return nil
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
	RecentMatches []Summary        `json:"recentMatches"`
}

// Queues says who is waiting for what.
func (l *League) Queues(ctx context.Context) (Queues, error) {
	recent, err := l.recentMatches(ctx)
	all := Queues{map[string]Queue{}, recent}
	l.lobby.Lock()
	defer l.lobby.Unlock()
	for id, q := range l.queues {
		entries := make([]QueueEntry, len(q.entries))
		for i, e := range q.entries {
			entries[i] = QueueEntry{"w_" + hashKey(e.ID)[:12], e.bot.Name, id, e.JoinedAtMs}
		}
		all.Queues[id] = Queue{len(entries), q.game.MinPlayers, q.game.MaxPlayers, entries}
	}
	return all, err
}
