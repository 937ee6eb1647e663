package gateway

import (
	"bytes"
	"encoding/json"
)

// These are the types of Socket.IO's packets, each of which travels in a message of Engine.IO.
const (
	connectPacket      = '0'
	disconnectPacket   = '1'
	eventPacket        = '2'
	ackPacket          = '3'
	connectErrorPacket = '4'
	binaryEventPacket  = '5'
)

// maxAckDigits fits any 64-bit id.
const maxAckDigits = 20

// clientPacket is a Socket.IO packet: `<type>[<attachments>-][<namespace>,][<ack id>][<JSON>]`.
type clientPacket struct {
	kind byte
	// namespace is empty for the main one, which is the only one served.
	namespace string
	// ackID is empty if the client wants no ack.
	ackID   string
	payload []byte
}

// parsePacket splits a packet, and leaves its JSON to be read into the type that it should have.
func parsePacket(text []byte) (p clientPacket, ok bool) {
	if len(text) == 0 {
		return p, false
	}
	p.kind, text = text[0], text[1:]
	if p.kind == binaryEventPacket {
		// No event takes attachments, so their placeholders are refused like any other wrong value.
		p.kind = eventPacket
		_, text, _ = bytes.Cut(text, []byte("-"))
	}
	if bytes.HasPrefix(text, []byte("/")) {
		var namespace []byte
		namespace, text, _ = bytes.Cut(text, []byte(","))
		if len(namespace) > 1 {
			p.namespace = string(namespace)
		}
	}
	p.payload = bytes.TrimLeft(text, "0123456789")
	p.ackID = string(text[:len(text)-len(p.payload)])
	return p, len(p.ackID) <= maxAckDigits
}

// encodePacket writes a packet as a message of Engine.IO. The prefix is an ack's id, or a namespace and its comma.
func encodePacket(kind byte, prefix string, payload any) []byte {
	packet := bytes.NewBuffer(append([]byte{messageType, kind}, prefix...))
	_ = json.NewEncoder(packet).Encode(payload) // The payloads are our own types, which always encode.
	return bytes.TrimSuffix(packet.Bytes(), []byte("\n"))
}
