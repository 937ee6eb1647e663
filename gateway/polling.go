package gateway

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// packetSeparator stands between the packets of one poll or post.
const packetSeparator = "\x1e"

// probedPollWait is how long a poll is held during an upgrade, which the client finishes only once it has no poll open.
const probedPollWait = 20 * time.Millisecond

// answerPoll answers with a socket's next packets, once it has any.
func (s *socket) answerPoll(w http.ResponseWriter, r *http.Request) {
	// With two polls at once, the client could not know the order of their packets.
	if !s.polled.CompareAndSwap(false, true) {
		s.drop()
		badRequest.write(w)
		return
	}
	packets := s.awaitPackets(r.Context())
	s.polled.Store(false)
	switch {
	case s.buffers.isClosed():
		// Every client connects again after this, but some do not after a packet that closes the session.
		unknownSession.write(w)
	case len(packets) == 0:
		writePolled(w, []byte{noopType})
	default:
		writePolled(w, convert(packets, func(p *sharedPacket) []byte { return p.text })...)
		s.buffers.finishWrite()
	}
}

// awaitPackets returns none if the socket has closed, or is moving to a WebSocket.
func (s *socket) awaitPackets(poll context.Context) []*sharedPacket {
	var givenUp <-chan time.Time
	for {
		flushed := s.buffers.flushed.Next()
		if packets := s.buffers.startPolledWrite(); len(packets) > 0 {
			return packets
		}
		if givenUp == nil && s.upgrading.Load() {
			givenUp = time.After(probedPollWait)
		}
		select {
		case <-flushed:
		case <-givenUp:
			return nil
		case <-s.open.Done():
			return nil
		case <-poll.Done():
			s.drop()
			return nil
		}
	}
}

func writePolled(w http.ResponseWriter, packets ...[]byte) {
	w.Header().Set("Cache-Control", "no-store")
	web.Write(w, http.StatusOK, web.Document{ContentType: plainText, Body: bytes.Join(packets, []byte(packetSeparator))})
}

// takePost handles the packets that a client on long polling sends.
func (g *Gateway) takePost(w http.ResponseWriter, r *http.Request, s *socket) {
	err := s.readInput(http.MaxBytesReader(w, r.Body, maxBodyBytes), func(body []byte) {
		for packet := range bytes.SplitSeq(body, []byte(packetSeparator)) {
			g.receive(s, packet)
		}
	})
	if err != nil {
		s.drop()
		Refuse(w, malformed("a post has to arrive whole, and has at most %d bytes", maxBodyBytes))
		return
	}
	writePolled(w, []byte("ok"))
}
