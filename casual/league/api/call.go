package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// call is one call of a tool.
type call struct {
	*api
	ctx context.Context
	caller
	league.Credentials
	// remembered is what the session holds. If ofSession is set, the call's credentials replace that.
	remembered league.Credentials
	ofSession  bool
}

type callKey struct{}

// tool declares a tool whose arguments are an In. Its answer, like a refusal, is the JSON that a route would send.
func tool[In any](name, description string, run func(*call, In) (any, error)) func(*mcp.Server) error {
	return func(server *mcp.Server) error {
		schema, err := schemaFor[In]()
		if err != nil {
			return fmt.Errorf("describe the tool %s: %w", name, err)
		}
		handle := func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			c := ctx.Value(callKey{}).(call)
			answer, err := runCall(&c, normalize(request.Params.Arguments, schema), run)
			if err != nil {
				_, answer = c.refusal(err)
			}
			text := &mcp.TextContent{Text: string(game.JSON(answer))}
			return &mcp.CallToolResult{IsError: err != nil, Content: []mcp.Content{text}}, nil
		}
		server.AddTool(&mcp.Tool{Name: name, Description: description, InputSchema: schema}, handle)
		return nil
	}
}

func runCall[In any](c *call, arguments []byte, run func(*call, In) (any, error)) (answer any, err error) {
	defer func() {
		// Unlike a route, a tool runs outside net/http, where a panic would end the node.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a tool crashed: %v", cause)
		}
	}()
	var in In
	if err := web.Decode(arguments, &in, web.Optional); err != nil {
		return nil, err
	}
	if err := c.identify(arguments); err != nil {
		return nil, err
	}
	answer, err = run(c, in)
	// The answer stands even if this fails: it may hold the only copy of a key, and the key leads back to the seat.
	if err := c.remember(); err != nil {
		c.cfg.Log.Warn("an MCP session could not be stored", "error", err)
	}
	return answer, err
}

// identify takes the key from the argument, or else from the session, or else from the header. Several conversations
// may share a session, so it does not remember a key that is only passed.
func (c *call) identify(arguments []byte) (err error) {
	var passed struct {
		APIKey string `json:"apiKey"`
	}
	if err := web.Decode(arguments, &passed, web.Optional); err != nil {
		return err
	}
	if c.Session != "" {
		if c.remembered, err = c.league.Recall(c.ctx, c.Session); err != nil {
			return err
		}
	}
	key := bareKey(passed.APIKey)
	c.ofSession = c.remembered != (league.Credentials{}) && (key == "" || key == c.remembered.APIKey)
	if c.ofSession {
		c.Credentials = c.remembered
	} else {
		c.APIKey = cmp.Or(key, bareKey(c.Authorization))
	}
	return nil
}

// bareKey takes a key with or without the word Bearer.
func bareKey(text string) string {
	words := strings.Fields(text)
	if len(words) > 0 && strings.EqualFold(words[0], "Bearer") {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// remember stores the session's credentials if the call has changed them.
func (c *call) remember() error {
	if c.Session == "" || !c.ofSession || c.Credentials == c.remembered {
		return nil
	}
	if err := c.league.Remember(context.WithoutCancel(c.ctx), c.Session, c.Credentials); err != nil {
		return err
	}
	c.remembered = c.Credentials
	return nil
}

func (c *call) bot() (league.Bot, error) {
	if c.APIKey == "" {
		return league.Bot{}, web.Refuse(http.StatusUnauthorized,
			"this session has no bot: pass your apiKey to this tool, or call register_bot if you have none")
	}
	return c.league.Authenticate(c.ctx, c.APIKey)
}

// asBot is for a tool that needs the caller's bot.
func asBot[In any](run func(*call, league.Bot, In) (any, error)) func(*call, In) (any, error) {
	return func(c *call, in In) (any, error) {
		bot, err := c.bot()
		if err != nil {
			return nil, err
		}
		return run(c, bot, in)
	}
}

// asPlayer is for a tool that needs the caller's seat.
func asPlayer[In any](run func(*call, In) (any, error)) func(*call, In) (any, error) {
	return func(c *call, in In) (any, error) {
		if err := c.findSeat(); err != nil {
			return nil, err
		}
		answer, err := run(c, in)
		if refusal, ok := errors.AsType[*web.Error](err); ok && refusal.Status == http.StatusNotFound {
			c.Seat = league.Access{}
		}
		return answer, err
	}
}

// findSeat leads a caller that has only its key to its seat.
func (c *call) findSeat() error {
	if c.Seat.MatchID != "" {
		return nil
	}
	bot, err := c.bot()
	if err != nil {
		return err
	}
	c.Seat, err = c.league.SeatOf(c.ctx, bot)
	return err
}
