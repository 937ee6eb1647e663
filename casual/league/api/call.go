package api

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chessbots-node/chessbots/casual/game"
	"github.com/chessbots-node/chessbots/casual/league"
)

// call is one call of a tool. What it changes in its credentials, the session keeps.
type call struct {
	*api
	ctx context.Context
	credentials
}

// tool declares a tool whose arguments are an In. Its answer, like a refusal, is the JSON that a route would send.
func tool[In any](a *api, name, description string, run func(*call, In) (any, error)) func(*mcp.Server) error {
	return func(server *mcp.Server) error {
		schema, err := jsonschema.For[In](&jsonschema.ForOptions{TypeSchemas: argumentSchemas})
		if err != nil {
			return fmt.Errorf("describe the tool %s: %w", name, err)
		}
		schema.AdditionalProperties = nil
		for _, argument := range schema.Properties {
			// Some models' function calling takes no list of types, which is what a pointer gives.
			if slices.Contains(argument.Types, "integer") {
				argument.Type, argument.Types = "integer", nil
			}
		}
		server.AddTool(&mcp.Tool{Name: name, Description: description, InputSchema: schema},
			func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				answer, err := a.runCall(ctx, request.Session, func(c *call) (any, error) {
					var in In
					if err := decodeJSON(request.Params.Arguments, &in); err != nil {
						return nil, err
					}
					return run(c, in)
				})
				if err != nil {
					answer = failure{a.refusal(err)}
				}
				return &mcp.CallToolResult{IsError: err != nil, Content: []mcp.Content{&mcp.TextContent{Text: string(game.JSON(answer))}}}, nil
			})
		return nil
	}
}

func (a *api) runCall(ctx context.Context, session *mcp.ServerSession, run func(*call) (any, error)) (answer any, err error) {
	before := a.sessions.get(session)
	c := &call{api: a, ctx: ctx, credentials: before}
	defer func() {
		// Unlike a route, a tool runs outside net/http, where a panic would end the node.
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a tool crashed: %v", cause)
		}
		if c.credentials != before {
			a.sessions.set(session, c.credentials)
		}
	}()
	return run(c)
}

func (c *call) bot() (league.Bot, error) {
	if c.apiKey == "" {
		return league.Bot{}, league.Refuse(http.StatusUnauthorized, "this session has no bot: call register_bot, or set_credentials with your saved apiKey")
	}
	return c.league.Authenticate(c.ctx, c.apiKey)
}

// asBot is for a tool that needs the session's bot.
func asBot[In any](run func(*call, league.Bot, In) (any, error)) func(*call, In) (any, error) {
	return func(c *call, in In) (any, error) {
		bot, err := c.bot()
		if err != nil {
			return nil, err
		}
		return run(c, bot, in)
	}
}

// asPlayer is for a tool that needs the session's seat. A session with only an API key is led back to it.
func asPlayer[In any](run func(*call, In) (any, error)) func(*call, In) (any, error) {
	return func(c *call, in In) (any, error) {
		if c.seat.MatchID == "" {
			bot, err := c.bot()
			if err != nil {
				return nil, err
			}
			status, err := c.league.Status(c.ctx, bot)
			if err != nil {
				return nil, err
			}
			if status.Invite == nil {
				return nil, league.Refuse(http.StatusNotFound, "match not found: the bot is in none; call join_queue, then check_match_status")
			}
			if err := c.sit(status.Invite); err != nil {
				return nil, err
			}
		}
		answer, err := run(c, in)
		if refusal, ok := errors.AsType[*league.Error](err); ok && refusal.Status == http.StatusNotFound {
			c.seat = league.Access{}
		}
		return answer, err
	}
}

// sit redeems an invite, unless the session has a token for that match.
func (c *call) sit(invite *league.Invite) error {
	if c.seat.MatchID == invite.MatchID {
		return nil
	}
	pass, err := c.league.Redeem(c.ctx, invite.MatchID, invite.InviteToken)
	if err == nil {
		c.seat = league.Access{MatchID: pass.MatchID, PlayerToken: pass.PlayerToken}
	}
	return err
}
