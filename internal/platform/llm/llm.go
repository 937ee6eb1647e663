// Package llm asks a language model at any OpenAI-compatible chat endpoint.
package llm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

// KeyVariable names the environment variable that commands read the key from.
const KeyVariable = "CHESSBOTS_LLM_KEY"

// maxReplyBytes is several times the longest answer that models give, which is about 128,000 tokens.
const maxReplyBytes = 4 << 20

// The roles of a message.
const (
	System    = "system"
	User      = "user"
	Assistant = "assistant"
)

// Message is one turn of a conversation.
type Message struct {
	Role    string `json:"role"`
	Content string `json:"content"`
}

// Config names a model. Only URL and Model are needed.
type Config struct {
	// URL may be given with or without /v1 and /chat/completions.
	URL   string
	Model string
	Key   string
	// Seed asks for repeatable answers, which not every server gives.
	Seed *int64
	// MaxTokens limits each answer. Zero leaves that to the server.
	MaxTokens int
	// Budget counts the tokens used, and may be shared by several clients.
	Budget *Budget
}

// Client asks one model. It is safe for concurrent use, and no error or reply of its own shows a key.
type Client struct {
	cfg      Config
	endpoint endpoint
	http     *http.Client
	// known is the address that answered, once one has.
	known atomic.Pointer[string]
}

// New checks the configuration, and sends nothing.
func New(cfg Config) (*Client, error) {
	cfg.Model = strings.TrimSpace(cfg.Model)
	if cfg.Model == "" {
		return nil, errors.New("the model needs a name")
	}
	cfg.Key = strings.TrimPrefix(strings.Trim(cfg.Key, " \t\r\n\"'"), "Bearer ")
	endpoint, err := parseEndpoint(cfg.URL, cfg.Key)
	if err != nil {
		return nil, err
	}
	if cfg.Budget == nil {
		cfg.Budget = &Budget{}
	}
	// A redirect is not followed, since it would hand the key to an address that the user did not name.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{cfg: cfg, endpoint: endpoint, http: &http.Client{CheckRedirect: stay}}, nil
}

// Chat returns the model's next message. It retries 429 and 5xx for as long as the context allows, and for ten minutes
// at most if that has no deadline. It returns ErrBudget, and sends nothing, once the budget is spent.
func (c *Client) Chat(ctx context.Context, messages []Message) (Reply, error) {
	return c.ChatResending(ctx, messages, 0)
}

// ChatResending is Chat, but it once gives up a request that has had no answer in stallTime, and sends it again.
func (c *Client) ChatResending(ctx context.Context, messages []Message, stallTime time.Duration) (Reply, error) {
	if c.cfg.Budget.Spent() {
		return Reply{}, ErrBudget
	}
	body, err := json.Marshal(struct {
		Model     string    `json:"model"`
		Messages  []Message `json:"messages"`
		Stream    bool      `json:"stream"`
		Seed      *int64    `json:"seed,omitempty"`
		MaxTokens int       `json:"max_tokens,omitempty"`
	}{Model: c.cfg.Model, Messages: messages, Seed: c.cfg.Seed, MaxTokens: c.cfg.MaxTokens})
	if err != nil {
		return Reply{}, err
	}
	reply, err := retry(ctx, func(ctx context.Context) (Reply, error) {
		if stallTime > 0 {
			first, cancel := context.WithTimeout(ctx, stallTime)
			defer cancel()
			if reply, err := c.send(first, body); err == nil || first.Err() == nil || ctx.Err() != nil {
				return reply, err
			}
			stallTime = 0
		}
		return c.send(ctx, body)
	})
	if err != nil {
		return Reply{}, fmt.Errorf("the model at %s: %w", c.endpoint.host, err)
	}
	return reply, nil
}

// send makes one attempt. Until an address has answered, it tries the next one after a 404.
func (c *Client) send(ctx context.Context, body []byte) (Reply, error) {
	if known := c.known.Load(); known != nil {
		return c.post(ctx, *known, body)
	}
	var notFound error
	for _, address := range c.endpoint.addresses {
		reply, err := c.post(ctx, address, body)
		if err == nil {
			c.known.Store(&address)
		}
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Status != http.StatusNotFound {
			return reply, err
		}
		if notFound == nil {
			notFound = err
		}
	}
	return Reply{}, notFound
}

func (c *Client) post(ctx context.Context, address string, body []byte) (Reply, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return Reply{}, withoutURL(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if c.cfg.Key != "" {
		request.Header.Set("Authorization", "Bearer "+c.cfg.Key)
	}
	start := time.Now()
	response, err := c.http.Do(request)
	if err != nil {
		return Reply{}, c.unanswered(ctx, body, err)
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, maxReplyBytes+1))
	if err != nil {
		return Reply{}, c.unanswered(ctx, body, err)
	}
	if len(data) > maxReplyBytes {
		return Reply{}, fmt.Errorf("the reply is over %d MiB", maxReplyBytes>>20)
	}
	if refusal := readRefusal(response, data, c.endpoint.hide); refusal != nil {
		return Reply{}, refusal
	}
	reply, err := readReply(data, len(body))
	reply.Took = time.Since(start)
	c.cfg.Budget.add(reply.Usage)
	reply.Text = c.endpoint.hide(reply.Text)
	reply.Reasoning = c.endpoint.hide(reply.Reasoning)
	return reply, err
}

// unanswered describes a request that got no whole reply.
func (c *Client) unanswered(ctx context.Context, body []byte, err error) error {
	if ctx.Err() != nil {
		// A request that is given up may still be billed.
		c.cfg.Budget.add(Usage{Prompt: estimateTokens(len(body))})
		return context.Cause(ctx)
	}
	return &connectionError{c.endpoint.hide(withoutURL(err).Error())}
}

// withoutURL drops the address from an error, since it may hold a key.
func withoutURL(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}
