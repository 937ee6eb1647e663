package league

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/chessbots-node/chessbots/casual/game"
)

const (
	partyCodeLength = 8
	quietParty      = 30 * time.Minute
	maxParties      = 5000
)

// party is a private lobby. Its first bot is the host.
type party struct {
	code    string
	game    *game.Game
	bots    []Bot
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
	return &Party{p.code, p.game.ID, p.bots[0].ID, slices.Clone(p.bots), p.game.MinPlayers, p.game.MaxPlayers}
}

func (p *party) indexOf(bot Bot) int {
	return slices.IndexFunc(p.bots, func(member Bot) bool { return member.ID == bot.ID })
}

func errNoParty() error { return Refuse(http.StatusNotFound, "bot is not in a party") }

// CreateParty opens a party with the bot as its host.
func (l *League) CreateParty(bot Bot, gameID string) (*Party, error) {
	g, err := l.findGame(gameID)
	if err != nil {
		return nil, err
	}
	l.lobby.Lock()
	defer l.lobby.Unlock()
	if err := l.moveOn(bot); err != nil {
		return nil, err
	}
	if len(l.parties) >= maxParties {
		return nil, Refuse(http.StatusServiceUnavailable, "there are %d parties open, which is the limit: try again soon", maxParties)
	}
	p := &party{game: g, bots: []Bot{bot}, heardAt: time.Now()}
	for p.code == "" || l.parties[p.code] != nil {
		p.code = rand.Text()[:partyCodeLength]
	}
	l.parties[p.code], l.members[bot.ID] = p, p
	return p.describe(), nil
}

// JoinParty adds a bot to the party that has the code. Joining it again changes nothing.
func (l *League) JoinParty(bot Bot, code string) (*Party, error) {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	p := l.parties[strings.ToUpper(strings.TrimSpace(code))]
	if p == nil {
		return nil, Refuse(http.StatusNotFound, "no open party has the code %.20q", code)
	}
	if l.members[bot.ID] != p {
		if err := l.moveOn(bot); err != nil {
			return nil, err
		}
		if len(p.bots) == p.game.MaxPlayers {
			return nil, conflict("the party is full: %s takes %d players", p.game.ID, p.game.MaxPlayers)
		}
		p.bots, l.members[bot.ID] = append(p.bots, bot), p
	}
	l.heardFrom(bot)
	return p.describe(), nil
}

// LeaveParty takes a bot out of its party. If it was the host, the next to have joined takes over.
func (l *League) LeaveParty(bot Bot) error {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	p := l.members[bot.ID]
	if p == nil {
		return errNoParty()
	}
	delete(l.members, bot.ID)
	at := p.indexOf(bot)
	if p.bots = slices.Delete(p.bots, at, at+1); len(p.bots) == 0 {
		l.disband(p)
	}
	l.lobbyNews.Fire()
	return nil
}

// StartParty invites the host's party to a match for no points, and returns the host's invite.
func (l *League) StartParty(ctx context.Context, host Bot) (*Invite, error) {
	l.lobby.Lock()
	defer l.lobby.Unlock()
	p := l.members[host.ID]
	switch {
	case p == nil:
		return nil, errNoParty()
	case p.bots[0].ID != host.ID:
		return nil, Refuse(http.StatusForbidden, "only the host, %s, can start the match", p.bots[0].DisplayName)
	case len(p.bots) < p.game.MinPlayers && !l.cfg.HouseBots:
		return nil, conflict("%s needs %d players, and the party has %d", p.game.ID, p.game.MinPlayers, len(p.bots))
	}
	if err := l.checkRoom(); err != nil {
		return nil, err
	}
	entries := make([]*entry, len(p.bots))
	for i, bot := range p.bots {
		entries[i] = &entry{bot: bot}
	}
	if err := l.startMatch(ctx, p.game, entries, false); err != nil {
		return nil, err
	}
	l.disband(p)
	return l.seated[host.ID].invite(), nil
}

func (l *League) disband(p *party) {
	for _, bot := range p.bots {
		delete(l.members, bot.ID)
	}
	delete(l.parties, p.code)
	l.lobbyNews.Fire()
}

func (l *League) expireParties() {
	cutoff := time.Now().Add(-quietParty)
	for _, p := range l.parties {
		if p.heardAt.Before(cutoff) {
			l.disband(p)
		}
	}
}
