package league

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/wait"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const lobbyTick = 100 * time.Millisecond

// lobby is the queues and the parties, on the one node that holds their lease. Only it starts matches.
type lobby struct {
	league *League
	// ctx is the lease's, and is used for every write.
	ctx context.Context
	// news fires when a bot gets a seat or stops waiting for one.
	news wait.Signal

	// mu is held through a write, so that the store and the rest never disagree.
	mu sync.Mutex
	// loaded is cleared by a write that failed, since it may have been stored all the same.
	loaded  bool
	queues  map[string]*queue // by game
	queued  map[string]*entry // by bot
	parties map[string]*party // by code
	members map[string]*party // by bot
	// evaluations is by bot.
	evaluations map[string]*evaluation
	serial      int64
	// seats is at least the number in live matches. Those end elsewhere, so they are counted when it reaches the limit.
	seats int
}

// runLobby makes matches for as long as this node holds the lobby's lease.
func (l *League) runLobby(ctx context.Context, lease *cluster.Lease) error {
	b := &lobby{league: l, ctx: ctx}
	l.lobby.Store(b)
	lease.Ready()
	for pause := time.Duration(0); wait.Sleep(ctx, pause, nil); {
		pause = lobbyTick
		if err := b.locked(b.makeMatches); err != nil && ctx.Err() == nil {
			l.cfg.Log.Error("the league cannot make matches", "error", err)
			pause = retryAfter
		}
	}
	return ctx.Err()
}

func (b *lobby) locked(run func() error) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.loaded {
		if err := b.load(); err != nil {
			return fmt.Errorf("load the league's lobby: %w", err)
		}
	}
	return run()
}

func (b *lobby) load() error {
	var rows []struct {
		entry
		Bot Bot
	}
	err := b.league.db.SelectContext(b.ctx, &rows, `SELECT w.*, b.id AS "bot.id", name AS "bot.name",
		verified AS "bot.verified", `+displayName+` AS "bot.display_name"
		FROM league_lobby w JOIN league_bots b ON b.id = w.bot_id ORDER BY serial`)
	if err != nil {
		return err
	}
	if err := b.loadEvaluations(); err != nil {
		return err
	}
	b.queues, b.queued = map[string]*queue{}, map[string]*entry{}
	b.parties, b.members = map[string]*party{}, map[string]*party{}
	for _, g := range b.league.cfg.Games {
		b.queues[g.ID] = &queue{game: g}
	}
	for _, row := range rows {
		row.bot, b.serial = row.Bot, row.Serial
		if b.queues[row.GameID] != nil {
			b.add(&row.entry)
		}
	}
	b.seats, b.loaded = b.league.cfg.MaxSeats, true
	b.news.Fire()
	return nil
}

func (b *lobby) write(apply func(*store.Tx) error) error {
	err := b.league.db.Write(b.ctx, apply)
	b.loaded = b.loaded && err == nil
	return err
}

// enter puts a bot in a queue or a party. It then has no more use for an invite that it missed.
func (b *lobby) enter(e *entry) error {
	b.serial++
	e.Serial = b.serial
	err := b.write(func(tx *store.Tx) error {
		if _, err := tx.Exec(`UPDATE league_seats SET held = FALSE WHERE bot_id = $1 AND held`, e.BotID); err != nil {
			return err
		}
		if err := leaveLobby(tx, e.BotID); err != nil {
			return err
		}
		_, err := tx.NamedExec(`INSERT INTO league_lobby
			(bot_id, id, serial, game_id, party, joined_at_ms, invite_url, turn_url, turn_secret)
			VALUES (:bot_id, :id, :serial, :game_id, :party, :joined_at_ms, :invite_url, :turn_url, :turn_secret)`, e)
		return err
	})
	if err == nil {
		b.add(e)
	}
	return err
}

func (b *lobby) add(e *entry) {
	e.since, e.heardAt = time.Now(), time.Now()
	q := b.queues[e.GameID]
	if e.Party == "" {
		q.entries, b.queued[e.BotID] = append(q.entries, e), e
		return
	}
	p := b.parties[e.Party]
	if p == nil {
		p = &party{code: e.Party, game: q.game}
	}
	p.entries, p.heardAt = append(p.entries, e), time.Now()
	b.parties[p.code], b.members[e.BotID] = p, p
}

func leaveLobby(tx *store.Tx, botID string) error {
	_, err := tx.Exec(`DELETE FROM league_lobby WHERE bot_id = $1`, botID)
	return err
}

// remove takes a bot out of its queue or its party.
func (b *lobby) remove(e *entry) error {
	err := b.write(func(tx *store.Tx) error { return leaveLobby(tx, e.BotID) })
	if err == nil {
		b.drop(e)
	}
	return err
}

func (b *lobby) drop(e *entry) {
	if p := b.members[e.BotID]; p == nil {
		q := b.queues[e.GameID]
		q.entries = without(q.entries, e)
	} else {
		p.entries = without(p.entries, e)
		if len(p.entries) == 0 {
			delete(b.parties, p.code)
		}
	}
	delete(b.queued, e.BotID)
	delete(b.members, e.BotID)
	b.news.Fire()
}

// makeMatches drops the bots that have gone quiet, and seats those whose queues are ready.
func (b *lobby) makeMatches() error {
	if err := b.expireParties(); err != nil {
		return err
	}
	if err := b.expireEvaluations(); err != nil {
		return err
	}
	for _, q := range b.queues {
		if err := b.expireEntries(q); err != nil {
			return err
		}
		if err := b.startMatches(q); err != nil {
			return err
		}
	}
	return nil
}

// full reports whether no match may start. The last one to start may take the seats a few past their limit.
func (b *lobby) full() (_ bool, err error) {
	if b.seats >= b.league.cfg.MaxSeats {
		err = b.league.db.GetContext(b.ctx, &b.seats, `SELECT COUNT(*) FROM league_seats
			WHERE match_id IN (SELECT id FROM league_matches WHERE status = 'live')`)
	}
	return b.seats >= b.league.cfg.MaxSeats, err
}

func (b *lobby) checkRoom() error {
	full, err := b.full()
	if full && err == nil {
		return web.Refuse(http.StatusServiceUnavailable,
			"the league is full, with %d seats in the matches under way: try again soon", b.seats)
	}
	return err
}
