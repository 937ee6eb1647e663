package web

import (
	"errors"
	"io"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/chessbots-node/chessbots/internal/platform/limit"
)

const (
	// MaxBodyBytes bounds the body of a request, unless its route allows more.
	MaxBodyBytes = 16 << 10
	// Unbounded is the upper bound of a Number that has none.
	Unbounded = math.MaxInt64
)

// Request is a request to a route.
type Request struct {
	*http.Request
	// Writer is for a route that sets a header, or streams its answer.
	Writer    http.ResponseWriter
	proxies   limit.Proxies
	wholeBody io.ReadCloser
}

// AllowBody sets the bound on a body that has not been read yet.
func (r *Request) AllowBody(bytes int64) { r.Body = http.MaxBytesReader(r.Writer, r.wholeBody, bytes) }

// Address names the client.
func (r *Request) Address() string { return r.proxies.Address(r.Request) }

// Bearer returns the token of the Authorization header, and whether the header has that scheme.
func (r *Request) Bearer() (token string, ok bool) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return "", false
	}
	return strings.TrimSpace(token), true
}

// ReadBody reads the whole body.
func (r *Request) ReadBody() ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if bound, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, Refuse(http.StatusRequestEntityTooLarge, "a request body is at most %d bytes", bound.Limit)
	}
	if err != nil {
		return nil, Invalid("the request body could not be read: %v", err)
	}
	return body, nil
}

// Decode reads the body as a JSON object, whatever its Content-Type.
func (r *Request) Decode(into any, mode Mode) error {
	body, err := r.ReadBody()
	if err != nil {
		return err
	}
	return Decode(body, into, mode)
}

// Number reads a query parameter, which is fallback if absent.
func (r *Request) Number(name string, fallback, least, most int64) (int64, error) {
	text := strings.TrimSpace(r.URL.Query().Get(name))
	if text == "" {
		return fallback, nil
	}
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case err == nil && least <= n && n <= most:
		return n, nil
	case most == Unbounded:
		return 0, Invalid("%s has to be a whole number from %d up, not %.40q", name, least, text)
	default:
		return 0, Invalid("%s has to be a whole number from %d to %d, not %.40q", name, least, most, text)
	}
}

// Flag reads a query parameter that is true or false, and false if absent.
func (r *Request) Flag(name string) (bool, error) {
	text := strings.ToLower(strings.TrimSpace(r.URL.Query().Get(name)))
	set, err := strconv.ParseBool(text)
	if err != nil && text != "" {
		return false, Invalid("%s has to be true or false, or 1 or 0, not %.40q", name, text)
	}
	return set, nil
}
