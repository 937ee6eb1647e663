package league

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/casual/game"
)

// A token names a seat and how many invites that seat had redeemed, and is signed, so none needs storing.
const (
	invitePrefix = "cgi_"
	playerPrefix = "cgp_"
)

type grant struct {
	player int
	serial int64
}

func (l *League) sign(prefix, matchID string, g grant) string {
	claim := fmt.Sprintf("%s%d_%d_", prefix, g.player, g.serial)
	mac := hmac.New(sha256.New, l.secret)
	mac.Write([]byte(claim + matchID))
	return fmt.Sprintf("%s%x", claim, mac.Sum(nil)[:16])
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

func (s *seat) invite() *Invite {
	m, serial := s.match, s.redemptions.Load()
	expiry := m.inviteBy
	if serial > 0 {
		expiry = m.overBy
	}
	token := m.league.sign(invitePrefix, m.ID, grant{s.Player, serial})
	return &Invite{m.ID, s.Player, token, m.GameID, m.Seed, len(m.seats), m.league.cfg.PublicURL, expiry.UnixMilli()}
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
	m, err := l.findMatch(ctx, matchID)
	if err != nil {
		return Pass{}, err
	}
	g, ok := l.verify(invitePrefix, m.ID, inviteToken)
	if !ok {
		return Pass{}, Refuse(http.StatusUnauthorized, "inviteToken is not an invite to this match")
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.seats[g.player]
	if s.Lapsed {
		return Pass{}, Refuse(http.StatusGone, "the invite has expired: join the queue again")
	}
	if g.serial != s.redemptions.Load() {
		return Pass{}, conflict("the invite has already been redeemed: GET /v1/me/status has a fresh one")
	}
	// A match can end before a player has arrived. They are let in all the same, to learn how it ended.
	if err := l.db.Exec(ctx, `UPDATE league_seats SET redemptions = $1 WHERE match_id = $2 AND player = $3`, g.serial+1, m.ID, s.Player); err != nil {
		return Pass{}, err
	}
	s.redemptions.Store(g.serial + 1)
	s.served[g.serial%int64(len(s.served))] = 0
	if g.serial == 0 {
		s.prompt()
	}
	if m.Status != live {
		l.lobby.Lock()
		defer l.lobby.Unlock()
		if missed := l.missed[s.BotID]; missed != nil && missed.MatchID == m.ID {
			delete(l.missed, s.BotID)
		}
	}
	return Pass{m.ID, m.GameID, s.Player, l.sign(playerPrefix, m.ID, g), max(m.overBy.UnixMilli(), m.EndedAtMs+l.cfg.TurnLimit.Milliseconds())}, nil
}

// Access says who is asking about a match. With no token it is a spectator.
type Access struct {
	MatchID, PlayerToken string
	// PlayerID, if given, has to be the token's.
	PlayerID *int
}

func errNoToken() error {
	return Refuse(http.StatusUnauthorized, "a playerToken is needed: redeem your invite, and send the header Authorization: Bearer <playerToken>")
}

func (l *League) admit(ctx context.Context, access Access) (*match, grant, error) {
	m, err := l.findMatch(ctx, access.MatchID)
	g := grant{player: game.Spectator}
	if err != nil || access.PlayerToken == "" && access.PlayerID == nil {
		return m, g, err
	}
	g, ok := l.verify(playerPrefix, m.ID, access.PlayerToken)
	switch {
	case access.PlayerToken == "":
		err = errNoToken()
	case !ok:
		err = Refuse(http.StatusUnauthorized, "this is not a playerToken of this match: redeem the invite in GET /v1/me/status for one")
	case access.PlayerID != nil && *access.PlayerID != g.player:
		err = Refuse(http.StatusForbidden, "the playerToken is player %d's, not player %d's", g.player, *access.PlayerID)
	}
	return m, g, err
}

// PlayerOf names the player of a live match who holds a token, without reading the store.
func (l *League) PlayerOf(matchID, token string) (string, bool) {
	if _, isLive := l.matches.Load(matchID); !isLive {
		return "", false
	}
	g, ok := l.verify(playerPrefix, matchID, token)
	return matchID + " " + strconv.Itoa(g.player), ok
}
