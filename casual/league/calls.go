package league

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
	"github.com/chessbots-node/chessbots/internal/platform/web"
)

// These are the kinds of lease. A match's is named by its id, and the lobby's has no name.
const (
	lobbyKind = "league-lobby"
	matchKind = "league-match"
)

type none struct{}

type lobbyCall[Q, A any] func(ctx context.Context, question Q) (A, error)

// calls reach the lobby and the matches on whichever nodes have them. A takeover may repeat one.
type calls struct {
	place       lobbyCall[Bot, place]
	awaitSeat   lobbyCall[Bot, none]
	queues      lobbyCall[none, map[string]Queue]
	joinQueue   lobbyCall[queueing, Ticket]
	leaveQueue  lobbyCall[string, none]
	createParty lobbyCall[partying, *Party]
	joinParty   lobbyCall[partying, *Party]
	leaveParty  lobbyCall[Bot, none]
	startParty  lobbyCall[Bot, *Invite]

	openEvaluation  lobbyCall[evaluating, Evaluation]
	evaluation      lobbyCall[evaluating, Evaluation]
	closeEvaluation lobbyCall[evaluating, none]

	summary cluster.Call[none, Summary]
	redeem  cluster.Call[string, Pass]
	view    cluster.Call[viewing, View]
	format  cluster.Call[Access, Format]
	log     cluster.Call[paging, Log]
	events  cluster.Call[watching, []Event]
	act     cluster.Call[acting, Receipt]
}

func (l *League) expose() calls {
	return calls{
		place:       inLobby(l, "place", (*lobby).place),
		awaitSeat:   atLobby(l, "await-seat", (*lobby).awaitSeat),
		queues:      inLobby(l, "queues", (*lobby).describeQueues),
		joinQueue:   inLobby(l, "join-queue", (*lobby).joinQueue),
		leaveQueue:  inLobby(l, "leave-queue", (*lobby).leaveQueue),
		createParty: inLobby(l, "create-party", (*lobby).createParty),
		joinParty:   inLobby(l, "join-party", (*lobby).joinParty),
		leaveParty:  inLobby(l, "leave-party", (*lobby).leaveParty),
		startParty:  inLobby(l, "start-party", (*lobby).startParty),

		openEvaluation:  inLobby(l, "open-evaluation", (*lobby).openEvaluation),
		evaluation:      inLobby(l, "evaluation", (*lobby).describeEvaluation),
		closeEvaluation: inLobby(l, "close-evaluation", (*lobby).closeEvaluation),

		summary: atMatch(l, "summary", (*match).describe),
		redeem:  atMatch(l, "redeem", (*match).redeem),
		view:    atMatch(l, "view", (*match).awaitView),
		format:  atMatch(l, "format", (*match).format),
		log:     atMatch(l, "log", (*match).logPage),
		events:  atMatch(l, "events", (*match).awaitEvents),
		act:     atMatch(l, "act", (*match).submit),
	}
}

func atLobby[Q, A any](l *League, operation string, serve func(*lobby, context.Context, Q) (A, error)) lobbyCall[Q, A] {
	call := web.Relay(l.cfg.Cluster, lobbyKind, operation, func(ctx context.Context, _ string, question Q) (A, error) {
		return serve(l.lobby.Load(), ctx, question)
	})
	return func(ctx context.Context, question Q) (A, error) { return call(ctx, "", question) }
}

// inLobby is atLobby with the lobby's lock held.
func inLobby[Q, A any](l *League, operation string, serve func(*lobby, Q) (A, error)) lobbyCall[Q, A] {
	return atLobby(l, operation, func(b *lobby, _ context.Context, question Q) (answer A, err error) {
		err = b.locked(func() (err error) {
			answer, err = serve(b, question)
			return err
		})
		return answer, err
	})
}

// atMatch serves a live match on the node that holds it, and one that is over from the store, on any node.
func atMatch[Q, A any](l *League, operation string, serve func(*match, context.Context, Q) (A, error)) cluster.Call[Q, A] {
	here := func(ctx context.Context, id string, question Q) (answer A, err error) {
		if m := l.held(id); m != nil {
			return serve(m, ctx, question)
		}
		if err := l.reading.Acquire(ctx, 1); err != nil {
			return answer, err
		}
		defer l.reading.Release(1)
		m, err := l.readMatch(ctx, id)
		switch {
		case errors.Is(err, sql.ErrNoRows):
			return answer, errNoMatch(id)
		case err != nil:
			return answer, err
		case m.Status == live:
			return answer, cluster.ErrLost
		}
		return serve(m, ctx, question)
	}
	anywhere := web.Relay(l.cfg.Cluster, matchKind, operation, here)
	return func(ctx context.Context, id string, question Q) (answer A, err error) {
		if id, err = cleanMatchID(id); err != nil {
			return answer, err
		}
		answer, err = anywhere(ctx, id, question)
		if errors.Is(err, cluster.ErrNoLease) {
			return here(ctx, id, question)
		}
		return answer, err
	}
}

// held returns a live match if this node has it.
func (l *League) held(id string) *match {
	value, _ := l.matches.Load(id)
	m, _ := value.(*match)
	return m
}

func cleanMatchID(id string) (string, error) {
	id = strings.ToLower(strings.TrimSpace(id))
	if uuid.Validate(id) != nil {
		return "", errNoMatch(id)
	}
	// The id becomes the key of caches, which must not keep the request that it was cut from.
	return strings.Clone(id), nil
}

func errNoMatch(id string) error {
	return web.Refuse(http.StatusNotFound, "match not found: there is no match %.40q", id)
}

func conflict(format string, args ...any) *web.Error {
	return web.Refuse(http.StatusConflict, format, args...)
}
