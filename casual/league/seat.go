package league

import (
	"context"
	"database/sql"
	"errors"
	"net/http"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

var errNoSeat = web.Refuse(http.StatusNotFound,
	"match not found: the bot is in none; call join_queue, then check_match_status")

// TakeSeat returns a player token for the invite in a bot's own Status. It redeems only the seat's first invite, and
// then gives the latest token again, so a client that keeps nothing between calls costs no writes and its long polls
// still wait.
func (l *League) TakeSeat(ctx context.Context, invite *Invite) (Access, error) {
	g, _ := l.verify(invitePrefix, invite.MatchID, invite.InviteToken)
	if g.serial > 0 {
		return l.latestAccess(invite.MatchID, g.player, g.serial), nil
	}
	_, err := l.Redeem(ctx, invite.MatchID, invite.InviteToken)
	// A conflict means that another call of the same bot has just redeemed it.
	if refusal, ok := errors.AsType[*web.Error](err); ok && refusal.Status == http.StatusConflict {
		err = nil
	}
	if err != nil {
		return Access{}, err
	}
	return l.latestAccess(invite.MatchID, g.player, 1), nil
}

func (l *League) latestAccess(matchID string, player int, redemptions int64) Access {
	return Access{MatchID: matchID, PlayerToken: l.sign(playerPrefix, matchID, grant{player, redemptions - 1})}
}

// SeatOf leads a bot to its match. Until it asks for another, that is the one which it played last, so that it can
// learn the result.
func (l *League) SeatOf(ctx context.Context, bot Bot) (Access, error) {
	status, err := l.Status(ctx, bot)
	switch {
	case err != nil:
		return Access{}, err
	case status.Invite != nil:
		return l.TakeSeat(ctx, status.Invite)
	case status.State == Queued || status.Party != nil:
		return Access{}, errNoSeat
	}
	// The index orders seats by their end. A match that the bot has forfeited may end after a newer one, or not yet.
	var last offer
	err = l.db.GetContext(ctx, &last, `SELECT match_id, player, redemptions
		FROM league_seats s JOIN league_matches m ON m.id = s.match_id
		WHERE bot_id = $1 AND s.ended_at_ms IN (SELECT 0 UNION SELECT ended_at_ms FROM
			(SELECT ended_at_ms FROM league_seats WHERE bot_id = $1 ORDER BY ended_at_ms DESC LIMIT $2) AS recent)
		ORDER BY created_at_ms DESC LIMIT 1`, bot.ID, maxRecent)
	if errors.Is(err, sql.ErrNoRows) || err == nil && last.Redemptions == 0 {
		err = errNoSeat
	}
	if err != nil {
		return Access{}, err
	}
	return l.latestAccess(last.MatchID, last.Player, last.Redemptions), nil
}
