package league

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

const (
	partyCodeLength = 8
	quietParty      = 30 * time.Minute
)

// party is a private lobby. Its first bot is the host.
type party struct {
	code    string
	game    *game.Game
	entries []*entry
	heardAt time.Time
}

// Party is a private lobby, as its members see it.
type Party struct {
	Code       string `json:"code"`
	GameID     string `json:"gameId"`
	HostBotID  string `json:"hostBotId"`
	Members    []Bot  `json:"members"`
	MinPlayers int    `json:"minPlayers"`
	MaxPlayers int    `json:"maxPlayers"`
}

func (p *party) describe() *Party {
	bots := make([]Bot, len(p.entries))
	for i, e := range p.entries {
		bots[i] = e.bot
	}
	return &Party{p.code, p.game.ID, bots[0].ID, bots, p.game.MinPlayers, p.game.MaxPlayers}
}

func (p *party) entryOf(bot Bot) *entry {
	return p.entries[slices.IndexFunc(p.entries, func(e *entry) bool { return e.BotID == bot.ID })]
}

func errNoParty() error { return web.Refuse(http.StatusNotFound, "bot is not in a party") }

// partying asks for a new party for a game, or for the one with a code.
type partying struct {
	Bot          Bot
	GameID, Code string
}

// CreateParty opens a party with the bot as its host.
func (l *League) CreateParty(ctx context.Context, bot Bot, gameID string) (*Party, error) {
	return l.calls.createParty(ctx, partying{Bot: bot, GameID: gameID})
}

func (b *lobby) createParty(q partying) (*Party, error) {
	g, err := b.league.findGame(q.GameID)
	if err != nil {
		return nil, err
	}
	if err := b.checkFree(q.Bot); err != nil {
		return nil, err
	}
	if len(b.parties) >= b.league.cfg.MaxSeats {
		return nil, web.Refuse(http.StatusServiceUnavailable,
			"there are %d parties open, which is the limit: try again soon", len(b.parties))
	}
	var code string
	for code == "" || b.parties[code] != nil {
		code = rand.Text()[:partyCodeLength]
	}
	return b.enterParty(q.Bot, g, code)
}

func (b *lobby) enterParty(bot Bot, g *game.Game, code string) (*Party, error) {
	e := newEntry(bot, g)
	e.Party = code
	if err := b.enter(e); err != nil {
		return nil, err
	}
	return b.parties[code].describe(), nil
}

// JoinParty adds a bot to the party that has the code. Joining it again changes nothing.
func (l *League) JoinParty(ctx context.Context, bot Bot, code string) (*Party, error) {
	return l.calls.joinParty(ctx, partying{Bot: bot, Code: code})
}

func (b *lobby) joinParty(q partying) (*Party, error) {
	p := b.parties[strings.ToUpper(strings.TrimSpace(q.Code))]
	if p == nil {
		return nil, web.Refuse(http.StatusNotFound, "no open party has the code %.20q", q.Code)
	}
	if b.members[q.Bot.ID] == p {
		b.heardFrom(q.Bot)
		return p.describe(), nil
	}
	if err := b.checkFree(q.Bot); err != nil {
		return nil, err
	}
	if len(p.entries) == p.game.MaxPlayers {
		return nil, conflict("the party is full: %s takes %d players", p.game.ID, p.game.MaxPlayers)
	}
	return b.enterParty(q.Bot, p.game, p.code)
}

// LeaveParty takes a bot out of its party. If it was the host, the next to have joined takes over.
func (l *League) LeaveParty(ctx context.Context, bot Bot) error {
	_, err := l.calls.leaveParty(ctx, bot)
	return err
}

func (b *lobby) leaveParty(bot Bot) (none, error) {
	p := b.members[bot.ID]
	if p == nil {
		return none{}, errNoParty()
	}
	return none{}, b.remove(p.entryOf(bot))
}

// StartParty invites the host's party to a match for no points, and returns the host's invite.
func (l *League) StartParty(ctx context.Context, host Bot) (*Invite, error) {
	return l.calls.startParty(ctx, host)
}

func (b *lobby) startParty(host Bot) (*Invite, error) {
	p := b.members[host.ID]
	switch {
	case p == nil:
		return nil, errNoParty()
	case p.entries[0].BotID != host.ID:
		return nil, web.Refuse(http.StatusForbidden, "only the host, %s, can start the match", p.entries[0].bot.DisplayName)
	case len(p.entries) < p.game.MinPlayers && !b.league.cfg.HouseBots:
		return nil, conflict("%s needs %d players, and the party has %d", p.game.ID, p.game.MinPlayers, len(p.entries))
	}
	if err := b.checkRoom(); err != nil {
		return nil, err
	}
	first, err := b.startMatch(p.game, slices.Clone(p.entries), false)
	if err != nil {
		return nil, err
	}
	return b.league.invite(first.offer()), nil
}

func (b *lobby) expireParties() error {
	cutoff := time.Now().Add(-quietParty)
	for _, p := range b.parties {
		for len(p.entries) > 0 && p.heardAt.Before(cutoff) {
			if err := b.remove(p.entries[0]); err != nil {
				return err
			}
		}
	}
	return nil
}
