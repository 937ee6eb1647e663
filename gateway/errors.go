package gateway

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/chessbots-node/chessbots/client"
	"github.com/chessbots-node/chessbots/internal/account/auth"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/web"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
)

var (
	errNoToken       = errors.New("sign in, and send the token in the header Authorization: Bearer <token>")
	errNoSocketToken = errors.New("this socket is a spectator's: sign in, and connect with auth: { token }")
	errExpiredToken  = errors.New("the token has expired: sign in again")
	errRateLimited   = web.ErrRateLimited
)

func refuse(status int, code, format string, args ...any) *client.Error {
	return &client.Error{Status: status, Code: code, Message: fmt.Sprintf(format, args...)}
}

func malformed(format string, args ...any) *client.Error {
	return refuse(http.StatusBadRequest, "bad_request", format, args...)
}

func notFound(format string, args ...any) *client.Error {
	return refuse(http.StatusNotFound, "not_found", format, args...)
}

// Unavailable is the refusal of a node that cannot serve just now.
func Unavailable(reason string) *client.Error {
	return refuse(http.StatusServiceUnavailable, "unavailable", "%s", reason)
}

// Refuse sends an error in the gateway's format.
func Refuse(w http.ResponseWriter, refusal *client.Error) { web.Write(w, refusal.Status, refusal) }

// codeOfStatus has the codes of the refusals that the HTTP layer makes.
var codeOfStatus = map[int]string{
	http.StatusBadRequest:            "bad_request",
	http.StatusNotFound:              "not_found",
	http.StatusMethodNotAllowed:      "method_not_allowed",
	http.StatusRequestEntityTooLarge: "body_too_large",
	http.StatusTooManyRequests:       "rate_limited",
	http.StatusServiceUnavailable:    "unavailable",
}

func (g *Gateway) refusalOnWire(err error) (status int, body any) {
	refusal := g.refusal(err)
	return refusal.Status, refusal
}

// refusal gives an error its status and code. One that is not the caller's doing is logged and not shown.
func (g *Gateway) refusal(err error) *client.Error {
	if refusal, ok := errors.AsType[*client.Error](err); ok {
		return refusal
	}
	for _, known := range []struct {
		cause  error
		status int
		code   string
	}{
		{rules.ErrMalformed, http.StatusBadRequest, "malformed_move"},
		{rules.ErrIllegal, http.StatusBadRequest, "illegal_move"},
		{rules.ErrAmbiguous, http.StatusBadRequest, "ambiguous_move"},
		{play.ErrUnsigned, http.StatusBadRequest, "missing_signature"},
		{play.ErrBadSignature, http.StatusBadRequest, "bad_signature"},
		{errNoToken, http.StatusUnauthorized, "missing_token"},
		{errNoSocketToken, http.StatusUnauthorized, "missing_token"},
		{errExpiredToken, http.StatusUnauthorized, "token_expired"},
		{auth.ErrToken, http.StatusUnauthorized, "invalid_token"},
		{auth.ErrChallenge, http.StatusUnauthorized, "invalid_challenge"},
		{auth.ErrSignature, http.StatusUnauthorized, "invalid_signature"},
		{play.ErrNotAPlayer, http.StatusForbidden, "not_a_player"},
		{catalog.ErrNoGame, http.StatusNotFound, "not_found"},
		{play.ErrNotYourTurn, http.StatusConflict, "not_your_turn"},
		{play.ErrMoveHeld, http.StatusConflict, "move_pending"},
		{play.ErrStale, http.StatusConflict, "stale_move"},
		{play.ErrFlagFell, http.StatusConflict, "game_over"},
		{play.ErrAppellant, http.StatusConflict, "move_on_chain"},
		{auth.ErrBusy, http.StatusTooManyRequests, "rate_limited"},
		{play.ErrUnavailable, http.StatusServiceUnavailable, "unavailable"},
	} {
		if errors.Is(err, known.cause) {
			return refuse(known.status, known.code, "%v", err)
		}
	}
	if reverted, ok := errors.AsType[*revert.Error](err); ok {
		return refuse(http.StatusConflict, "contract_refused", "%v", reverted)
	}
	public := web.Public(err, g.cfg.Log)
	return refuse(public.Status, codeOfStatus[public.Status], "%s", public.Message)
}
