package llm

import (
	"errors"
	"sync/atomic"
)

// ErrBudget means that the token budget is spent.
var ErrBudget = errors.New("the token budget is spent")

// Usage counts tokens as the server does, or at four bytes a token if it gives no count.
type Usage struct {
	Prompt int64
	// Completion includes the reasoning.
	Completion int64
}

// Total is the tokens in and out.
func (u Usage) Total() int64 { return u.Prompt + u.Completion }

// Budget counts the tokens of any number of clients. The requests under way when it runs out may take it past its limit.
type Budget struct {
	// Limit is the tokens after which nothing more is asked. Zero means no limit.
	Limit int64

	prompt, completion atomic.Int64
}

// Used returns the tokens counted so far.
func (b *Budget) Used() Usage { return Usage{Prompt: b.prompt.Load(), Completion: b.completion.Load()} }

// Spent reports whether the limit is reached.
func (b *Budget) Spent() bool { return b.Limit > 0 && b.Used().Total() >= b.Limit }

func (b *Budget) add(u Usage) {
	b.prompt.Add(u.Prompt)
	b.completion.Add(u.Completion)
}

func estimateTokens(bytes int) int64 { return int64(bytes+3) / 4 }
