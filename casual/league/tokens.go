package league

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/store"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// A token names a seat and how many invites that seat had redeemed, and is signed, so none needs storing.
const (
	invitePrefix = "cgi_"
	playerPrefix = "cgp_"
)

// believeLiveFor is how long a player may keep an allowance of its own after its match has ended on another node.
const believeLiveFor = 10 * time.Second

type grant struct {
	player int
	serial int64
}

func (l *League) sign(prefix, matchID string, g grant) string {
	claim := fmt.Sprintf("%s%d_%d_", prefix, g.player, g.serial)
	return claim + l.mac(claim+matchID)
}

func (l *League) mac(text string) string {
	mac := hmac.New(sha256.New, l.secret)
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil)[:16])
}

func (l *League) verify(prefix, matchID, token string) (g grant, ok bool) {
	token = strings.TrimSpace(token)
	if parts := strings.SplitN(token, "_", 4); len(parts) == 4 {
		g.player, _ = strconv.Atoi(parts[1])
		g.serial, _ = strconv.ParseInt(parts[2], 10, 64)
	}
	return g, hmac.Equal([]byte(token), []byte(l.sign(prefix, matchID, g)))
}

// Invite offers a seat.
type Invite struct {
	MatchID     string `json:"matchId"`
	PlayerID    int    `json:"playerId"`
	InviteToken string `json:"inviteToken"`
	GameID      string `json:"gameId"`
	Seed        int64  `json:"seed"`
	NumPlayers  int    `json:"numPlayers"`
	ServerURL   string `json:"serverUrl"`
	ExpiresAtMs int64  `json:"expiresAtMs"`
}

// offer is what an invite is made from.
type offer struct {
	MatchID           string `db:"match_id"`
	GameID            string `db:"game_id"`
	Status            string
	Player, Players   int
	Seed, Redemptions int64
	InviteByMs        int64 `db:"invite_by_ms"`
}

func (s *seat) offer() offer {
	m := s.match
	return offer{m.ID, m.GameID, m.Status, s.Player, len(m.seats), m.Seed, s.Redemptions, m.InviteByMs}
}

func (l *League) invite(o offer) *Invite {
	expiry := o.InviteByMs
	if o.Redemptions > 0 {
		expiry = l.overByMs(o)
	}
	token := l.sign(invitePrefix, o.MatchID, grant{o.Player, o.Redemptions})
	return &Invite{o.MatchID, o.Player, token, o.GameID, o.Seed, o.Players, l.cfg.PublicURL, expiry}
}

// overByMs is a time by which a live match must have ended.
func (l *League) overByMs(o offer) int64 {
	g := l.game(o.GameID)
	if g == nil || o.Status != live {
		return 0
	}
	return o.InviteByMs + int64(g.MaxSteps)*l.cfg.TurnLimit.Milliseconds()
}

// Pass is a redeemed invite.
type Pass struct {
	MatchID     string `json:"matchId"`
	GameID      string `json:"gameId"`
	PlayerID    int    `json:"playerId"`
	PlayerToken string `json:"playerToken"`
	ExpiresAtMs int64  `json:"expiresAtMs"`
}

// Redeem uses up an invite for a player token. The seat's earlier tokens stay good.
func (l *League) Redeem(ctx context.Context, matchID, inviteToken string) (Pass, error) {
	return l.calls.redeem(ctx, matchID, inviteToken)
}

func (m *match) redeem(ctx context.Context, inviteToken string) (Pass, error) {
	l := m.league
	g, ok := l.verify(invitePrefix, m.ID, inviteToken)
	if !ok {
		return Pass{}, web.Refuse(http.StatusUnauthorized, "inviteToken is not an invite to this match")
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.seats[g.player]
	if s.Lapsed {
		return Pass{}, web.Refuse(http.StatusGone, "the invite has expired: join the queue again")
	}
	// A match can end before a player has arrived. They are let in all the same, to learn how it ended.
	// Any node serves such a match, so the store decides who was first.
	var redeemed []int64
	if g.serial >= s.Redemptions {
		err := l.db.Write(ctx, func(tx *store.Tx) error {
			redeemed = nil
			return tx.Select(&redeemed, `UPDATE league_seats SET redemptions = redemptions + 1
				WHERE match_id = $1 AND player = $2 AND redemptions = $3 RETURNING redemptions`, m.ID, s.Player, g.serial)
		})
		if err != nil {
			return Pass{}, err
		}
	}
	if len(redeemed) == 0 {
		return Pass{}, conflict("the invite has already been redeemed: GET /v1/me/status has a fresh one")
	}
	first := s.Redemptions == 0
	s.Redemptions, s.served[g.serial%int64(len(s.served))] = redeemed[0], 0
	if first {
		s.prompt()
	}
	expiry := max(l.overByMs(s.offer()), m.EndedAtMs+l.cfg.TurnLimit.Milliseconds())
	return Pass{m.ID, m.GameID, s.Player, l.sign(playerPrefix, m.ID, g), expiry}, nil
}

// Access says who is asking about a match. With no token it is a spectator.
type Access struct {
	MatchID, PlayerToken string
	// PlayerID, if given, has to be the token's.
	PlayerID *int
}

func errNoToken() error {
	return web.Refuse(http.StatusUnauthorized,
		"a playerToken is needed: redeem your invite, and send the header Authorization: Bearer <playerToken>")
}

func (m *match) admit(access Access) (_ grant, err error) {
	if access.PlayerToken == "" && access.PlayerID == nil {
		return grant{player: game.Spectator}, nil
	}
	g, ok := m.league.verify(playerPrefix, m.ID, access.PlayerToken)
	switch {
	case access.PlayerToken == "":
		err = errNoToken()
	case !ok:
		err = web.Refuse(http.StatusUnauthorized,
			"this is not a playerToken of this match: redeem the invite in GET /v1/me/status for one")
	case access.PlayerID != nil && *access.PlayerID != g.player:
		err = web.Refuse(http.StatusForbidden, "the playerToken is player %d's, not player %d's", g.player, *access.PlayerID)
	}
	return g, err
}

// PlayerOf names the player of a live match who holds a token. It reads the store only for a true token, and seldom.
func (l *League) PlayerOf(ctx context.Context, matchID, token string) (string, bool) {
	if !strings.HasPrefix(token, playerPrefix) {
		return "", false
	}
	g, ok := l.verify(playerPrefix, matchID, token)
	return matchID + " " + strconv.Itoa(g.player), ok && (l.held(matchID) != nil || l.liveElsewhere(ctx, matchID))
}

func (l *League) liveElsewhere(ctx context.Context, matchID string) bool {
	until, known := l.elsewhere.Get(matchID)
	if !known || !until.IsZero() && time.Now().After(until) {
		var status string
		if l.db.GetContext(ctx, &status, `SELECT status FROM league_matches WHERE id = $1`, matchID) != nil {
			return false
		}
		until = time.Time{}
		if status == live {
			until = time.Now().Add(believeLiveFor)
		}
		l.elsewhere.Add(strings.Clone(matchID), until)
	}
	return !until.IsZero()
}
