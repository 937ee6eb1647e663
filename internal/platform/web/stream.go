package web

import (
	"fmt"
	"net/http"
	"sync"
	"time"
)

// EventStream is the content type of server-sent events.
const EventStream = "text/event-stream"

// heartbeat is well under the minute or so after which proxies and HTTP clients drop a silent response.
const heartbeat = 15 * time.Second

// Event formats a server-sent event. The data has to be one line.
func Event(name string, data []byte) []byte {
	return fmt.Appendf(nil, "event: %s\ndata: %s\n\n", name, data)
}

// Stream is an answer of server-sent events, which may last for hours. It is safe for concurrent use.
type Stream struct {
	mu sync.Mutex
	// w is nil once the stream is closed.
	w    http.ResponseWriter
	beat *time.Timer
}

// OpenStream starts a stream, and keeps it alive. The route has to close it before it returns.
func OpenStream(w http.ResponseWriter) *Stream {
	w.Header().Set("Content-Type", EventStream)
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("X-Accel-Buffering", "no")
	s := &Stream{w: w}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.beat = time.AfterFunc(heartbeat, func() { _ = s.write([]byte(": alive\n\n")) })
	return s
}

// Send sends an event.
func (s *Stream) Send(name string, data []byte) error { return s.write(Event(name, data)) }

func (s *Stream) write(text []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.w == nil {
		return http.ErrAbortHandler
	}
	s.beat.Reset(heartbeat)
	startWriting(s.w)
	if _, err := s.w.Write(text); err != nil {
		return err
	}
	return http.NewResponseController(s.w).Flush()
}

// Close ends the stream. Any later Send fails.
func (s *Stream) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.beat.Stop()
	s.w = nil
}
