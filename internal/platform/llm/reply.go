package llm

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"time"
)

// Reply is a model's message.
type Reply struct {
	// Text is the answer without the reasoning. It may be empty.
	Text string
	// Reasoning is what the model thought first, if the server shows that.
	Reasoning string
	// Truncated means that a limit on tokens cut the message short.
	Truncated bool
	Usage     Usage
	// Took is the time of the attempt that was answered.
	Took time.Duration
}

// content is a message's text, which some servers send as a list of parts.
type content struct{ text, thinking string }

func (c *content) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, &c.text)
	}
	var parts []struct {
		Text     string
		Thinking content
	}
	err := json.Unmarshal(data, &parts)
	var text, thinking strings.Builder
	for _, part := range parts {
		text.WriteString(part.Text)
		thinking.WriteString(part.Thinking.text)
	}
	c.text, c.thinking = text.String(), thinking.String()
	return err
}

func readReply(data []byte, requestBytes int) (Reply, error) {
	var wire struct {
		Choices []struct {
			FinishReason string `json:"finish_reason"`
			Message      struct {
				Content          content
				Reasoning        string
				ReasoningContent string `json:"reasoning_content"`
			}
		}
		Usage struct {
			Prompt     int64 `json:"prompt_tokens"`
			Completion int64 `json:"completion_tokens"`
			Total      int64 `json:"total_tokens"`
		}
	}
	if err := json.Unmarshal(data, &wire); err != nil || len(wire.Choices) == 0 {
		return Reply{}, errors.New("the reply is not a chat completion: check the URL")
	}
	message := wire.Choices[0].Message
	thought, text := splitThinking(message.Content.text)
	reply := Reply{
		Text:      strings.TrimSpace(text),
		Reasoning: strings.TrimSpace(cmp.Or(message.ReasoningContent, message.Reasoning, message.Content.thinking, thought)),
		Truncated: wire.Choices[0].FinishReason == "length",
	}
	// Some servers count the reasoning in the total alone.
	prompt := max(wire.Usage.Prompt, 0)
	reply.Usage = Usage{Prompt: prompt, Completion: max(wire.Usage.Completion, wire.Usage.Total-prompt, 0)}
	if reply.Usage.Total() == 0 {
		reply.Usage = Usage{Prompt: estimateTokens(requestBytes), Completion: estimateTokens(len(text) + len(reply.Reasoning))}
	}
	return reply, nil
}

var (
	thinkingStart = regexp.MustCompile(`(?i)<think(ing)?>|\[think\]`)
	thinkingEnd   = regexp.MustCompile(`(?i)</think(ing)?>|\[/think\]`)
)

// splitThinking parts the reasoning in <think> tags from the answer. The opening tag is missing where the server's
// template wrote it, and the closing tag where the message was cut short.
func splitThinking(message string) (thought, answer string) {
	parts := thinkingEnd.Split(message, -1)
	last := len(parts) - 1
	tail := thinkingStart.Split(parts[last], 2)
	thought = strings.Join(append(parts[:last], tail[1:]...), "\n")
	return thinkingStart.ReplaceAllString(thought, ""), tail[0]
}
