package game

import "slices"

// Message is something that a player said in a turn.
type Message struct {
	Turn int `json:"turn"`
	From int `json:"from"`
	// To is nil if the message is for everyone.
	To   *int   `json:"to,omitempty"`
	Text string `json:"text"`
}

// NewestMessages returns the latest messages that fit in room bytes of JSON, in the order in which they were sent.
// Each takes the size of its text and overhead bytes more.
func NewestMessages(messages []Message, room, overhead int) []Message {
	kept := []Message{}
	for _, m := range slices.Backward(messages) {
		// Encoding only makes a text longer, so most messages are ruled out without it.
		if overhead+len(m.Text) > room {
			continue
		}
		if size := overhead + len(JSON(m.Text)); size <= room {
			kept = append(kept, m)
			room -= size
		}
	}
	slices.Reverse(kept)
	return kept
}
