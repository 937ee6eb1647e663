package league

import (
	"context"
	"time"
)

// These are the states of a bot.
const (
	Idle    = "idle"
	Queued  = "queued"
	Invited = "invited"
	Playing = "playing"
)

// Status says where a bot is.
type Status struct {
	BotID         string      `json:"botId"`
	BotName       string      `json:"botName"`
	State         string      `json:"state"`
	QueueEntry    *QueueEntry `json:"queueEntry,omitempty"`
	Party         *Party      `json:"party,omitempty"`
	ActiveMatchID string      `json:"activeMatchId,omitempty"`
	ActiveGameID  string      `json:"activeGameId,omitempty"`
	// Invite is there while playing too, for a bot that has lost its player token.
	Invite *Invite `json:"invite,omitempty"`
}

// Status says where a bot is, and counts as a sign of life.
func (l *League) Status(ctx context.Context, bot Bot) (Status, error) {
	status := Status{BotID: bot.ID, BotName: bot.Name, State: Idle}
	// A seated bot is not in the lobby, and so need not wait for the lobby's node.
	held, err := l.offerTo(ctx, bot)
	if held == nil && err == nil {
		var at place
		at, err = l.calls.place(ctx, bot)
		status.QueueEntry, status.Party = at.Entry, at.Party
		if at.Entry != nil {
			status.State = Queued
		} else if at.Party == nil && err == nil {
			// It may have been seated since the first look.
			held, err = l.offerTo(ctx, bot)
		}
	}
	if held != nil {
		status.State, status.Invite = Invited, l.invite(*held)
		if held.Redemptions > 0 {
			status.State, status.ActiveMatchID, status.ActiveGameID = Playing, held.MatchID, held.GameID
		}
	}
	return status, err
}

// offerTo returns the bot's seat in a live match, or else one in a match that ended before it came, since it may
// still be polling for that invite. It returns nil if there is neither.
func (l *League) offerTo(ctx context.Context, bot Bot) (*offer, error) {
	var held []*offer
	err := l.db.SelectContext(ctx, &held, `SELECT match_id, player, redemptions, game_id, seed, invite_by_ms, status,
			(SELECT COUNT(*) FROM league_seats WHERE match_id = m.id) AS players
		FROM league_seats s JOIN league_matches m ON m.id = s.match_id
		WHERE bot_id = $1 AND held AND (status = 'live' OR redemptions = 0 AND invite_by_ms >= $2)`,
		bot.ID, time.Now().UnixMilli())
	if err != nil || len(held) == 0 {
		return nil, err
	}
	return held[0], nil
}

// place is where a bot is in the lobby, if anywhere.
type place struct {
	Entry *QueueEntry
	Party *Party
}

func (b *lobby) place(bot Bot) (at place, _ error) {
	b.heardFrom(bot)
	if e := b.queued[bot.ID]; e != nil {
		at.Entry = &QueueEntry{e.ID, bot.Name, e.GameID, e.JoinedAtMs}
	}
	if p := b.members[bot.ID]; p != nil {
		at.Party = p.describe()
	}
	return at, nil
}

// AwaitSeat is Status once the bot has stopped waiting in a queue or a party, or the context waiting has ended.
func (l *League) AwaitSeat(ctx, waiting context.Context, bot Bot) (Status, error) {
	status, err := l.Status(ctx, bot)
	if err != nil || status.State != Queued && status.Party == nil {
		return status, err
	}
	_, _ = l.calls.awaitSeat(waiting, bot) // However the wait ends, the status says where the bot is.
	return l.Status(ctx, bot)
}

func (b *lobby) awaitSeat(ctx context.Context, bot Bot) (none, error) {
	return none{}, b.news.Until(ctx, func() (gone bool) {
		err := b.locked(func() error {
			gone = b.queued[bot.ID] == nil && b.members[bot.ID] == nil
			return nil
		})
		return gone || err != nil
	})
}

// heardFrom keeps a waiting bot's place alive and its name fresh.
func (b *lobby) heardFrom(bot Bot) {
	if e := b.queued[bot.ID]; e != nil {
		e.bot, e.heardAt = bot, time.Now()
	}
	if p := b.members[bot.ID]; p != nil {
		p.entryOf(bot).bot, p.heardAt = bot, time.Now()
	}
}

// checkFree refuses a bot that is somewhere already, in the words that bots look for.
func (b *lobby) checkFree(bot Bot) error {
	if e := b.queued[bot.ID]; e != nil {
		return conflict("bot is in a queue: leave it first").
			With(map[string]any{"queueId": e.ID, "gameId": e.GameID, "state": Queued})
	}
	if p := b.members[bot.ID]; p != nil {
		return conflict("bot is in a party: leave it first").
			With(map[string]any{"code": p.code, "gameId": p.game.ID, "state": Idle})
	}
	switch held, err := b.league.offerTo(b.ctx, bot); {
	case held == nil || held.Status != live:
		return err
	case held.Redemptions > 0:
		return conflict("bot is in an active match: play it out first").
			With(map[string]any{"matchId": held.MatchID, "gameId": held.GameID, "state": Playing})
	default:
		return conflict("bot has a pending match invite: redeem it first").
			With(map[string]any{
				"matchId": held.MatchID, "gameId": held.GameID, "state": Invited,
				"inviteToken": b.league.invite(*held).InviteToken,
			})
	}
}
