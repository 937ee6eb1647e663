package web

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strconv"
	"time"
)

// writeWithin is how long a client has to take an answer, or one event of a stream.
const writeWithin = time.Minute

// Markdown is the content type of a skill file.
const Markdown = "text/markdown; charset=utf-8"

// Document is an answer that is sent as it is.
type Document struct {
	ContentType string
	Body        []byte
}

// Write sends a Document, or any other value as JSON.
func Write(w http.ResponseWriter, status int, answer any) {
	document, isDocument := answer.(Document)
	if !isDocument {
		var body bytes.Buffer
		encoder := json.NewEncoder(&body)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(answer); err != nil {
			// Only a bug makes such a value, and net/http logs the panic.
			panic(err)
		}
		document = Document{"application/json", body.Bytes()}
	}
	header := w.Header()
	header.Set("Content-Type", document.ContentType)
	header.Set("Content-Length", strconv.Itoa(len(document.Body)))
	header.Set("X-Content-Type-Options", "nosniff")
	switch status {
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		header.Set("Retry-After", "1")
	case http.StatusUnauthorized:
		header.Set("WWW-Authenticate", "Bearer")
	}
	startWriting(w)
	w.WriteHeader(status)
	_, _ = w.Write(document.Body)
}

// startWriting replaces the server's deadline, which began with the request and may have passed during a long wait.
func startWriting(w http.ResponseWriter) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(writeWithin))
}
