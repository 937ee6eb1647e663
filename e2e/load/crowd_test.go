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
	// held has the moves that wait for the end of a pause.
	paused bool
	held   []func()
}

// crowdGame is what both players of a game know of it. The crowd's lock guards postedAt.
type crowdGame struct {
	id       string
	postedAt time.Time
	// The rest belongs to the player to move. Only signers need the board.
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

// crowd connects every player, and holds their moves back until it is told to play.
func (s *server) crowd(b testing.TB, h habits) *crowd {
	c := &crowd{habits: h, ctx: b.Context(), signing: s.signing, games: map[string]*crowdGame{}, paused: true}
	connected := make([]*crowdPlayer, len(s.players))
	for i, p := range s.players {
		connected[i] = &crowdPlayer{crowd: c, wallet: p.Wallet, socket: s.connect(b, `{"token":"`+p.Token+`"}`)}
		if !h.overSocket {
			connected[i].api = s.dial(b, p.Token)
		}
	}
	for _, p := range connected {
		p.socket.listen(p.hear)
	}
	return c
}

// play returns what the crowd saw in a time, and leaves it playing.
func (c *crowd) play(over time.Duration) tally {
	c.mu.Lock()
	c.tally, c.paused = tally{FewestGames: c.playing}, false
	for _, move := range c.held {
		move()
	}
	c.held = nil
	c.mu.Unlock()
	time.Sleep(over)
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.tally
}

func (c *crowd) playAndPause(over time.Duration) tally {
	seen := c.play(over)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.paused = true
	return seen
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
		// The games start spread over one pace, as real ones would be.
		p.due = time.Now().Add(rand.N(p.pace + 1))
		move := anyLegalMove(event)
		p.waiting = append(p.waiting, func() { p.moveWhenDue(game, move) })
		p.beginGames()
	default:
		p.tally.LatenciesMs = append(p.tally.LatenciesMs, time.Since(p.games[id].postedAt).Seconds()*1000)
		p.moveWhenDue(p.games[id], anyLegalMove(event))
	}
}

func (c *crowd) beginGames() {
	for ; len(c.waiting) > 0 && (c.atOnce == 0 || c.playing < c.atOnce); c.waiting = c.waiting[1:] {
		c.playing++
		c.waiting[0]()
	}
}

func anyLegalMove(event []byte) string {
	_, rest, _ := bytes.Cut(event, []byte(`"legalMoves":["`))
	list, _, _ := bytes.Cut(rest, []byte(`"]`))
	moves := bytes.Split(list, []byte(`","`))
	return string(moves[rand.N(len(moves))])
}

// moveWhenDue plays a move from the event, or over REST one that it asks for, as simple bots do.
func (p *crowdPlayer) moveWhenDue(game *crowdGame, san string) {
	if p.paused {
		p.held = append(p.held, func() { p.moveWhenDue(game, san) })
		return
	}
	move := func() error { return p.moveOverREST(game) }
	if p.overSocket {
		move = func() error { return p.moveOverSocket(game, san) }
	}
	time.AfterFunc(time.Until(p.due), func() {
		if p.ctx.Err() == nil && move() != nil {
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

func (p *crowdPlayer) moveOverSocket(game *crowdGame, san string) error {
	game.mu.Lock()
	defer game.mu.Unlock()
	signature := ""
	if p.signing != nil {
		move, err := game.board.Parse(san)
		if err != nil {
			return err
		}
		game.board.Play(move)
		signature = `,"signature":"` + p.signing.sign(game, move) + `"`
	}
	p.notePosted(game)
	return p.socket.send(fmt.Sprintf(`421["game:move",{"gameId":%q,"move":%q%s}]`, game.id, san, signature))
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
