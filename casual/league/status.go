package league

import (
	"context"
	"time"
)

// The states of a bot.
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
func (l *League) Status(bot Bot) Status {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	l.heardFrom(bot)
	status := Status{BotID: bot.ID, BotName: bot.Name, State: Idle}
	if invite := l.missed[bot.ID]; invite != nil {
		status.State, status.Invite = Invited, invite
	}
	if e := l.queued[bot.ID]; e != nil {
		status.State, status.QueueEntry = Queued, &QueueEntry{e.ID, bot.Name, e.GameID, e.JoinedAtMs}
	}
	if p := l.members[bot.ID]; p != nil {
		status.Party = p.describe()
	}
	if s := l.seated[bot.ID]; s != nil {
		status.State, status.Invite = Invited, s.invite()
		if s.redemptions.Load() > 0 {
			status.State, status.ActiveMatchID, status.ActiveGameID = Playing, s.match.ID, s.match.GameID
		}
	}
	return status
}

// AwaitSeat is Status once the bot has stopped waiting in a queue or a party, or the context has ended.
func (l *League) AwaitSeat(ctx context.Context, bot Bot) (status Status) {
	_ = l.lobbyNews.Until(ctx, func() bool {
		status = l.Status(bot)
		return status.State != Queued && status.Party == nil
	})
	return status
}

// heardFrom keeps a waiting bot's place alive and its name fresh.
func (l *League) heardFrom(bot Bot) {
	if e := l.queued[bot.ID]; e != nil {
		e.bot, e.heardAt = bot, time.Now()
	}
	if p := l.members[bot.ID]; p != nil {
		p.bots[p.indexOf(bot)], p.heardAt = bot, time.Now()
	}
}

// moveOn refuses a bot that is somewhere already, in the words that bots look for. Otherwise the bot is about to go
// somewhere, and has no more use for an invite that it missed.
func (l *League) moveOn(bot Bot) error {
	delete(l.missed, bot.ID)
	s, e, p := l.seated[bot.ID], l.queued[bot.ID], l.members[bot.ID]
	switch {
	case s != nil && s.redemptions.Load() > 0:
		return conflict("bot is in an active match: play it out first").
			with(map[string]any{"matchId": s.match.ID, "gameId": s.match.GameID, "state": Playing})
	case s != nil:
		return conflict("bot has a pending match invite: redeem it first").
			with(map[string]any{"matchId": s.match.ID, "gameId": s.match.GameID, "state": Invited, "inviteToken": s.invite().InviteToken})
	case e != nil:
		return conflict("bot is in a queue: leave it first").with(map[string]any{"queueId": e.ID, "gameId": e.GameID, "state": Queued})
	case p != nil:
		return conflict("bot is in a party: leave it first").with(map[string]any{"code": p.code, "gameId": p.game.ID, "state": Idle})
	}
	return nil
}
