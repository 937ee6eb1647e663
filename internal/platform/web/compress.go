package web

import (
	"bytes"
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// Compressed compresses a route's answers for the clients that take it. A compressor holds about a megabyte, so it
// finishes before anything is sent, and a slow reader cannot keep it.
func Compressed(route http.Handler) http.Handler {
	route = gzhttp.GzipHandler(route)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := &buffered{ResponseWriter: w}
		route.ServeHTTP(answer, r)
		startWriting(w)
		_, _ = answer.body.WriteTo(w)
	})
}

// buffered keeps back the body of an answer.
type buffered struct {
	http.ResponseWriter
	body bytes.Buffer
}

func (b *buffered) Write(p []byte) (int, error) { return b.body.Write(p) }
