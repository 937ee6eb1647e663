package tournament_test

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

// honestSigner takes the steps of a real seat. Its transactions are mined up to three seconds after it sends them,
// and meanwhile it hears the node.
type honestSigner struct {
	m    *match
	side int
	seat *seat.Seat
	// It spends up to this fraction of its clock on a move. A small divisor brings it down to its reserve.
	divisor int64

	thinksAt, movesAt int64
	sent              seat.Step
	minedAt           int64
}

func newHonestSigner(m *match, side int) *honestSigner {
	return &honestSigner{m: m, side: side, divisor: oneOf[int64](m.rng, 3, 20), thinksAt: -1, seat: seat.New(seat.Config{
		Game: m.game, Board: m.board, Side: side, Key: m.players[side].key,
		IsOperator: func(account common.Address) bool { return account == m.operator.address },
	})}
}

func (p *honestSigner) hear(told signed.Evidence) { p.seat.Hear(told, 1000*p.m.now()) }

func (p *honestSigner) act() {
	m := p.m
	if m.now() < p.minedAt {
		return
	}
	if p.sent.Action != seat.Wait {
		p.mine()
	}
	p.seat.Observe(m.board, m.appeal)
	step := p.seat.Next(1000 * m.now())
	if step.Action == seat.Think {
		p.think(step)
		step = p.seat.Next(1000 * m.now())
	}
	if step.AlsoThink {
		p.think(step)
	}
	switch step.Action {
	case seat.Send:
		m.node.move(step.Plies, step.Signature)
	case seat.SendResignation:
		m.node.resign(p.side, step.Signature)
	case seat.Ask:
		m.node.tell(p.side)
	case seat.Appeal, seat.Answer, seat.MoveOnChain, seat.Conclude:
		p.sent, p.minedAt = step, m.now()+1+m.rng.Int64N(3)
	}
}

func (p *honestSigner) think(step seat.Step) {
	m := p.m
	if p.thinksAt != int64(step.Plies) {
		p.thinksAt, p.movesAt = int64(step.Plies), m.now()+m.rng.Int64N(step.ClocksMs[p.side]/p.divisor+1)/1000
	}
	switch {
	case m.now() < p.movesAt:
	case step.Plies == m.quitsAt && m.resigns:
		require.NoError(m.t, p.seat.Resign())
	case step.Plies != m.quitsAt && slices.Equal(p.seat.State().Line.Moves, m.moves[:step.Plies]):
		require.NoError(m.t, p.seat.Play(step.Plies, m.moves[step.Plies], 1000*m.now()))
	}
}

func (p *honestSigner) mine() {
	m, step := p.m, p.sent
	what, call := "concludes", m.Conclude(m.game.ID)
	switch step.Action {
	case seat.Appeal:
		what, call = "appeals, as "+step.Reason, m.Appeal(m.game.ID, step.Evidence)
	case seat.Answer:
		what, call = "answers", m.Answer(m.game.ID, step.Evidence)
	case seat.MoveOnChain:
		what, call = "moves", m.MoveOnChain(m.game.ID, step.Move, step.Signature)
	}
	taken := m.transact(m.players[p.side], fmt.Sprintf("side %d %s", p.side, what), call)
	if step.Action == seat.Appeal {
		require.NotEqual(m.t, signed.NotAppealed, m.appeal.Phase, "an honest appeal was refused: %q", m.log)
	}
	m.happenedIf("a move on chain", taken && step.Action == seat.MoveOnChain)
	if taken {
		p.seat.Mined(step)
	} else if step.Action == seat.Answer {
		p.seat.AnswerRefused(step)
	}
	p.sent = seat.Step{}
}

// plainPlayer knows only the node, as a bot that does not sign does.
type plainPlayer struct {
	m       *match
	side    int
	heard   []signed.Evidence
	movesAt int64
}

func (p *plainPlayer) hear(told signed.Evidence) {
	p.heard = append(p.heard, told)
	p.movesAt = p.m.now() + p.m.rng.Int64N(1+min(3, int64(told.Receipt.ClocksMs[p.side])/10_000))
}

func (p *plainPlayer) act() {
	m := p.m
	if len(p.heard) == 0 || m.now() < p.movesAt {
		return
	}
	last := p.heard[len(p.heard)-1].Receipt
	var signature []byte
	switch {
	case last.Result != tournament.Undecided || last.Ply%2 != p.side || !m.node.takes(p.side):
	case last.Ply != m.quitsAt:
		if m.signs[p.side] {
			signature = signMove(m.players[p.side], m.game, m.moves[:last.Ply+1])
		}
		m.node.move(last.Ply, signature)
	case m.resigns:
		if m.signs[p.side] {
			signature = m.players[p.side].sign(m.game.Resignation(p.side))
		}
		m.node.resign(p.side, signature)
	}
}

// cheatingPlayer plays as a plain one that signs, and then appeals. It goes on to play for a win if the referee lets it.
type cheatingPlayer struct {
	plainPlayer
	appealsAt int64
	cheated   bool
	answered  bool
}

func (p *cheatingPlayer) act() {
	m := p.m
	if m.appeal.Phase == signed.NotAppealed {
		p.plainPlayer.act()
	}
	if p.appealsAt == 0 {
		p.appealsAt = p.chooseMoment()
	}
	switch {
	case !p.cheated && p.appealsAt != 0 && m.now() >= p.appealsAt:
		p.cheat()
	case m.appeal.Phase != signed.Open:
	case m.concludable() && points(m.appeal.Result, p.side) > 0:
		p.transact("concludes", m.Conclude(m.game.ID))
	case m.byRival == holdsReceipt && p.cheated && m.now() < p.appealsAt+50:
	case !p.answered && len(p.heard) > 0 && (m.byRival == holdsReceipt || !p.cheated):
		p.answered = true
		p.transact("answers", m.Answer(m.game.ID, p.lastLive()))
	case m.awaitsMove(p.side):
		p.playOn()
	}
}

// chooseMoment returns when to appeal, or 0 if that is not known yet.
func (p *cheatingPlayer) chooseMoment() int64 {
	m := p.m
	if len(p.heard) == 0 {
		return 0
	}
	last := p.heard[len(p.heard)-1].Receipt
	switch {
	case m.byRival == holdsReceipt && last.Ply == m.quitsAt:
		return last.TimeMs/1000 + int64(last.ClocksMs[p.side])/1000 - 2
	case last.Result != tournament.Undecided:
		return m.now() + m.rng.Int64N(oneOf[int64](m.rng, 1, 10, 60, appealWindow))
	case (m.byRival == appealsStale || m.byRival == movesTwice) && len(p.heard) > 4 && m.rng.IntN(150) == 0:
		return m.now()
	}
	return 0
}

// cheat appeals, or answers if the opponent has appealed first.
func (p *cheatingPlayer) cheat() {
	m := p.m
	p.cheated = true
	evidence, last := p.lastLive(), p.heard[len(p.heard)-1]
	var then []signed.Evidence
	isCheat := true
	switch m.byRival {
	case appealsMate:
		isCheat = len(last.Moves) == len(m.moves)
	case appealsFlag:
		isCheat = last.Receipt.Result != tournament.Undecided && last.Receipt.ClocksMs[p.side] == 0
		if len(evidence.Moves) == m.quitsAt && m.rng.IntN(2) == 0 {
			evidence = p.withMove(evidence, m.moves[m.quitsAt])
		}
	case appealsStale:
		evidence = p.heard[m.rng.IntN(len(p.heard))]
		isCheat = evidence.Receipt.Ply < last.Receipt.Ply
	case movesTwice:
		evidence, isCheat = p.secondMove()
	case holdsReceipt:
		evidence = signed.Evidence{}
	case feignsAGame:
		i := slices.IndexFunc(p.heard, func(told signed.Evidence) bool { return len(told.Moves) == m.opening+p.side })
		if isCheat = i >= 0; isCheat {
			others := m.otherMoves(m.opening + p.side)
			evidence, then = p.withMove(p.heard[i], others[0]), append(then, p.withMove(p.heard[i], others[1]))
		}
	}
	evidence.Resignation = nil
	call := m.Appeal(m.game.ID, evidence)
	if m.appeal.Phase == signed.Open {
		call = m.Answer(m.game.ID, evidence)
	}
	m.happenedIf(string(m.byRival), p.transact(string(m.byRival), call) && isCheat)
	if points(last.Receipt.Result, p.side) == 2 {
		then = append(then, signed.Evidence{Receipt: last.Receipt})
	}
	for _, more := range then {
		p.transact("shows more", m.Answer(m.game.ID, more))
	}
}

// secondMove goes back to a position in which the player has moved, and plays something else.
func (p *cheatingPlayer) secondMove() (evidence signed.Evidence, found bool) {
	m := p.m
	played := len(p.heard[len(p.heard)-1].Moves)
	for _, i := range m.rng.Perm(len(p.heard)) {
		old := p.heard[i]
		if len(old.Moves)%2 != p.side || len(old.Moves) >= played {
			continue
		}
		if others := m.otherMoves(len(old.Moves)); len(others) > 0 {
			return p.withMove(old, others[0]), true
		}
	}
	return p.lastLive(), false
}

// playOn moves on chain. Where the script has it quit, it does, unless it has done so before and is here to undo that.
func (p *cheatingPlayer) playOn() {
	m := p.m
	plies := len(m.appeal.Moves)
	hasQuit := m.node.plies() == m.quitsAt && m.node.result != tournament.Undecided && m.appeal.OpenedAt >= m.node.endedAt
	switch {
	case plies != m.quitsAt || hasQuit || m.byRival == holdsReceipt && p.cheated:
		signature := signMove(m.players[p.side], m.game, m.moves[:plies+1])
		p.transact("moves", m.MoveOnChain(m.game.ID, m.moves[plies], signature))
	case m.resigns:
		p.transact("resigns", m.Answer(m.game.ID, signed.Evidence{Resignation: m.players[p.side].sign(m.game.Resignation(p.side))}))
	}
}

func (p *cheatingPlayer) withMove(evidence signed.Evidence, uci string) signed.Evidence {
	evidence.Moves = slices.Concat(evidence.Moves, []string{uci})
	evidence.Signatures[p.side] = signMove(p.m.players[p.side], p.m.game, evidence.Moves)
	return evidence
}

// lastLive returns the last that the player heard before the end.
func (p *cheatingPlayer) lastLive() signed.Evidence {
	for _, told := range slices.Backward(p.heard) {
		if told.Receipt.Result == tournament.Undecided {
			return told
		}
	}
	return signed.Evidence{}
}

func (p *cheatingPlayer) transact(what string, call protocol.Call) bool {
	return p.m.transact(p.m.players[p.side], "the cheat "+what, call)
}
