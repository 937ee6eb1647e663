package league

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"strings"

	"github.com/google/uuid"

	"github.com/chessbots-node/chessbots/internal/platform/cluster"
)

// The kinds of lease. A match's is named by its id, and the lobby's has no name.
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

		summary: atMatch(l, "summary", func(m *match, _ context.Context, _ none) (Summary, error) { return *m.summary.Load(), nil }),
		redeem:  atMatch(l, "redeem", (*match).redeem),
		view:    atMatch(l, "view", (*match).awaitView),
		format:  atMatch(l, "format", (*match).format),
		log:     atMatch(l, "log", (*match).logPage),
		events:  atMatch(l, "events", (*match).awaitEvents),
		act:     atMatch(l, "act", (*match).submit),
	}
}

// verdict carries a refusal between nodes whole.
type verdict[A any] struct {
	Answer  A
	Refusal *Error
}

func relay[Q, A any](l *League, kind, operation string, serve cluster.Call[Q, A]) cluster.Call[Q, A] {
	call := cluster.Relay(l.cfg.Cluster, kind, operation, func(ctx context.Context, name string, question Q) (verdict[A], error) {
		answer, err := serve(ctx, name, question)
		if refusal, ok := errors.AsType[*Error](err); ok {
			return verdict[A]{Refusal: refusal}, nil
		}
		return verdict[A]{Answer: answer}, err
	})
	return func(ctx context.Context, name string, question Q) (A, error) {
		v, err := call(ctx, name, question)
		if v.Refusal != nil {
			err = v.Refusal
		}
		return v.Answer, err
	}
}

func atLobby[Q, A any](l *League, operation string, serve func(*lobby, context.Context, Q) (A, error)) lobbyCall[Q, A] {
	call := relay(l, lobbyKind, operation, func(ctx context.Context, _ string, question Q) (A, error) {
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
	anywhere := relay(l, matchKind, operation, here)
	return func(ctx context.Context, id string, question Q) (answer A, err error) {
		if id, err = cleanMatchID(id); err != nil {
			return answer, err
		}
		if answer, err = anywhere(ctx, id, question); errors.Is(err, cluster.ErrNoLease) {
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
	if id = strings.ToLower(strings.TrimSpace(id)); uuid.Validate(id) != nil {
		return "", errNoMatch(id)
	}
	return id, nil
}

func errNoMatch(id string) error {
	return Refuse(http.StatusNotFound, "match not found: there is no match %.40q", id)
}
