package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
)

// habits says how a crowd plays.
type habits struct {
	pace       time.Duration
	overSocket bool
	// only names the one game that is played, and atOnce bounds how many are. By default, all are.
	only   string
	atOnce int
}

// crowd plays as tools/load/players.mjs does. It shares the machine with the node, so it speaks to bare connections:
// thousands of real clients, or one thread of JavaScript that signs, would be what is measured.
type crowd struct {
	habits
	ctx     context.Context
	signing *signing

	mu    sync.Mutex
	tally tally
	games map[string]*crowdGame
	// playing counts the games that have begun and not ended, and waiting has the first moves of the rest.
	playing int
	waiting []func()
}

// crowdGame is what both players of a game know of it. The crowd's lock guards postedAt.
type crowdGame struct {
	id       string
	postedAt time.Time
	// The rest belongs to the player to move.
	mu        sync.Mutex
	board     *rules.Game
	movesHash common.Hash
}

// crowdPlayer has a line unless it moves over its socket.
type crowdPlayer struct {
	*crowd
	wallet string
	socket *wire
	api    *line
	// due is when the pace lets it move again.
	due time.Time
}

// play has a crowd play, and then ends the server.
func (s *server) play(b testing.TB, h habits, warmUp, measure time.Duration, measuring func()) tally {
	ctx, stop := context.WithCancel(b.Context())
	c := &crowd{habits: h, ctx: ctx, signing: s.signing, games: map[string]*crowdGame{}}
	defer s.Kill()
	defer stop()
	players := make([]*crowdPlayer, len(s.players))
	for i, p := range s.players {
		players[i] = &crowdPlayer{crowd: c, wallet: p.Wallet, socket: s.connect(b, `{"token":"`+p.Token+`"}`)}
		if !h.overSocket {
			players[i].api = s.dial(b, p.Token)
		}
	}
	for _, p := range players {
		// The games start spread over one pace, as real ones would be.
		p.due = time.Now().Add(rand.N(h.pace + 1))
		p.socket.listen(p.hear)
	}
	time.Sleep(warmUp)
	c.mu.Lock()
	c.tally = tally{FewestGames: c.playing}
	c.mu.Unlock()
	measuring()
	stopMeters := s.startMeters(b)
	time.Sleep(measure)
	c.mu.Lock()
	t := c.tally
	c.mu.Unlock()
	stopMeters(&t)
	require.NotEmpty(b, t.LatenciesMs)
	require.Zero(b, t.Refused)
	return t
}

func (p *crowdPlayer) hear(event []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if isAck := event[0] != '['; isAck {
		if !bytes.Contains(event, []byte(`"success":true`)) {
			p.tally.Refused++
		}
		return
	}
	id, isWhite := text(event, "gameId"), text(event, "white") == p.wallet
	switch {
	case p.only != "" && id != p.only:
	case isWhite && bytes.HasPrefix(event, []byte(`["game:ended"`)):
		p.playing--
		p.beginGames()
		p.tally.FewestGames = min(p.tally.FewestGames, p.playing)
	case text(event, "status") != client.GameInProgress:
	case strings.Contains(text(event, "fen"), " w ") != isWhite:
		if bytes.HasPrefix(event, []byte(`["game:move"`)) {
			p.due = time.Now().Add(p.pace)
		}
	case p.games[id] == nil:
		game := &crowdGame{id: id, board: rules.NewGame()}
		p.games[id] = game
		p.waiting = append(p.waiting, func() { p.moveWhenDue(game) })
		p.beginGames()
	default:
		p.tally.LatenciesMs = append(p.tally.LatenciesMs, time.Since(p.games[id].postedAt).Seconds()*1000)
		p.moveWhenDue(p.games[id])
	}
}

func (c *crowd) beginGames() {
	for ; len(c.waiting) > 0 && (c.atOnce == 0 || c.playing < c.atOnce); c.waiting = c.waiting[1:] {
		c.playing++
		c.waiting[0]()
	}
}

func (p *crowdPlayer) moveWhenDue(game *crowdGame) {
	move := p.moveOverREST
	if p.overSocket {
		move = p.moveOverSocket
	}
	time.AfterFunc(time.Until(p.due), func() {
		if p.ctx.Err() == nil && move(game) != nil {
			p.mu.Lock()
			defer p.mu.Unlock()
			p.tally.Refused++
		}
	})
}

func (c *crowd) notePosted(game *crowdGame) {
	c.mu.Lock()
	defer c.mu.Unlock()
	game.postedAt = time.Now()
}

func (p *crowdPlayer) moveOverSocket(game *crowdGame) error {
	game.mu.Lock()
	defer game.mu.Unlock()
	move, err := game.board.Parse(game.board.Legal()[rand.N(len(game.board.Legal()))])
	if err != nil {
		return err
	}
	game.board.Play(move)
	signature := ""
	if p.signing != nil {
		signature = `,"signature":"` + p.signing.sign(game, move) + `"`
	}
	p.notePosted(game)
	return p.socket.send(fmt.Sprintf(`421["game:move",{"gameId":%q,"move":%q%s}]`, game.id, move.SAN, signature))
}

func (p *crowdPlayer) moveOverREST(game *crowdGame) error {
	p.api.asking.Lock()
	defer p.api.asking.Unlock()
	answer, err := p.api.ask("GET", "/api/game/"+game.id+"/legal-moves", "")
	if err != nil {
		return err
	}
	var legal struct{ Moves []string }
	if err := json.Unmarshal(answer, &legal); err != nil {
		return err
	}
	p.notePosted(game)
	_, err = p.api.ask("POST", "/api/game/"+game.id+"/move", `{"move":"`+legal.Moves[rand.N(len(legal.Moves))]+`"}`)
	return err
}
