package tournament_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
	"github.com/chessbots-node/chessbots/internal/tournament/signed/seat"
)

// simNode is the operator's node. It cheats, if at all, once the game has cheatsAt plies.
type simNode struct {
	m        *match
	cheat    cheat
	cheatsAt int
	victim   int
	// stalls makes a cheating node stop speaking for a non-signer once there is an appeal.
	stalls bool

	// lines holds the game with its signatures, at each length from the opening's on.
	lines    []signed.Evidence
	clocksMs [2]int64
	started  bool
	result   tournament.Result
	onTime   bool
	endedAt  int64
	reportAt int64
	report   tournament.Result

	answerAt int64
	answered bool
	// toldLate is set once the victim has been shown a hidden move with its appeal on the way.
	toldLate bool
}

func newSimNode(m *match, c cheat) *simNode {
	n := &simNode{m: m, cheat: c, victim: 1 - m.rival, stalls: c != "" && m.rng.IntN(4) == 0}
	n.lines = []signed.Evidence{{Moves: m.moves[:m.opening]}}
	n.clocksMs = [2]int64{1000 * int64(m.board.BaseSeconds), 1000 * int64(m.board.BaseSeconds)}
	plies := min(len(m.moves), m.quitsAt)
	n.cheatsAt = oneOf(m.rng, m.rng.IntN(plies+1), m.rng.IntN(plies+1), plies-1)
	if c == signsTwo && m.rng.IntN(2) == 0 {
		n.cheatsAt = plies
	}
	return n
}

func (n *simNode) line() signed.Evidence { return n.lines[len(n.lines)-1] }
func (n *simNode) plies() int            { return len(n.line().Moves) }

// does reports whether the node is using this cheat now.
func (n *simNode) does(c cheat) bool {
	return n.cheat == c && (n.plies() >= n.cheatsAt || c == neverStarts)
}

// signer returns the victim of a cheating node.
func (n *simNode) signer() *honestSigner { return n.m.sides[n.victim].(*honestSigner) }

func (n *simNode) cheated() { n.m.happened[string(n.cheat)] = true }

func (n *simNode) act() {
	m := n.m
	if m.appeal.Phase == signed.Open && n.answerAt == 0 {
		n.answerAt = m.now() + m.rng.Int64N(3)
	}
	if n.does(talksLate) {
		n.talkLate()
	}
	switch {
	case n.does(dies):
		if !m.happened[string(dies)] && m.rng.IntN(2) == 0 {
			n.submit(winFor(m.rival))
		}
		n.cheated()
	case m.appeal.Phase == signed.Concluded && m.board.Result != tournament.Undecided:
		n.submit(m.board.Result)
	case m.appeal.Phase == signed.Open && m.now() >= n.answerAt:
		n.followAppeal()
	default:
		n.host()
	}
}

// talkLate shows the move that it has hidden when it is too late for the appeal to carry it. If the rival is in on it,
// another move is then played on chain, which the victim can only answer by showing the first.
func (n *simNode) talkLate() {
	m, plies := n.m, n.plies()-1
	switch {
	case plies < m.opening || plies%2 != m.rival:
	case !n.toldLate && n.signer().sent.Action == seat.Appeal:
		n.toldLate = true
		n.tell(n.victim)
	case n.toldLate && m.awaitsMove(m.rival) && len(m.appeal.Moves) == plies && (!m.signs[m.rival] || m.byRival != ""):
		mover := m.operator
		if m.signs[m.rival] {
			mover = m.players[m.rival]
		}
		if others := m.otherMoves(plies); len(others) > 0 {
			signature := signMove(mover, m.game, slices.Concat(m.moves[:plies], others[:1]))
			played := m.transact(m.operator, "the node plays another move", m.MoveOnChain(m.game.ID, others[0], signature))
			m.happenedIf(string(talksLate), played)
		}
	}
}

// host runs the game off chain for a second, and reports it in the end.
func (n *simNode) host() {
	m := n.m
	switch {
	case n.result != tournament.Undecided:
	case n.does(neverStarts):
		n.cheated()
		n.result, n.onTime, n.reportAt = m.lossAt(n.victim, 0), true, m.now()+m.rng.Int64N(60)
	case !n.started:
		n.started = true
		n.announce()
	case n.does(signsTwo):
		n.end(winFor(n.victim), true)
	default:
		n.runClock()
	}
	if n.does(reportsEarly) && n.result == tournament.Undecided && n.submit(winFor(m.rival)) {
		n.cheated()
	}
	if n.result == tournament.Undecided || m.now() < n.reportAt {
		return
	}
	lies := n.cheat == reportsFalsely || n.cheat == signsTwo && n.reportAt%2 == 0
	if !lies || points(n.result, n.victim) == 0 {
		n.submit(n.result)
	} else if n.submit(oneOf(m.rng, winFor(m.rival), m.lossAt(n.victim, 0), tournament.DoubleForfeit)) {
		n.cheated()
	}
}

func (n *simNode) runClock() {
	mover := n.plies() % 2
	n.clocksMs[mover] -= 1000
	if n.does(liesAboutClocks) {
		n.cheated()
		n.clocksMs[n.victim] -= n.m.rng.Int64N(oneOf[int64](n.m.rng, 500, 3000, 20_000))
	}
	if n.clocksMs[mover] <= 0 {
		n.end(n.m.lossAt(mover, n.plies()), true)
	}
}

func (n *simNode) submit(result tournament.Result) bool {
	m := n.m
	if n.report != tournament.Undecided || m.appeal.Phase == signed.Open {
		return false
	}
	n.report = result
	call := m.SubmitResults(m.id.Tournament, m.id.Round, []byte{byte(result)}, make([][32]byte, 1))
	require.True(m.t, m.transact(m.operator, "the report", call))
	return true
}

// followAppeal answers, and then plays on for a non-signer.
func (n *simNode) followAppeal() {
	m := n.m
	if !n.answered {
		n.answered = true
		n.answer()
	}
	if m.concludable() {
		m.transact(m.operator, "the node concludes", m.Conclude(m.game.ID))
	}
	plies := len(m.appeal.Moves)
	if n.stalls || !m.awaitsMove(plies%2) || m.signs[plies%2] {
		return
	}
	switch {
	case n.result != tournament.Undecided && points(n.result, plies%2) == 0 && n.plies() == plies && n.cheat != signsTwo:
		m.transact(m.operator, "the node gives up for a non-signer", m.Answer(m.game.ID, n.evidence(n.line(), n.result)))
	case n.plies() > plies:
		signature := signMove(m.operator, m.game, m.moves[:plies+1])
		m.transact(m.operator, "the node relays", m.MoveOnChain(m.game.ID, m.moves[plies], signature))
	case n.plies() < plies || n.onTime && n.result != tournament.Undecided || !n.started:
		// The appeal was in time, so the game goes on whatever the node had made of the clocks.
		n.lines = append(n.lines, signed.Evidence{Moves: m.moves[:plies]})
		n.result, n.started = tournament.Undecided, true
		m.sides[plies%2].hear(n.evidence(n.line(), n.result))
	default:
		n.runClock()
	}
}

func (n *simNode) answer() {
	m := n.m
	if n.cheat == "" {
		taken := m.transact(m.operator, "the node answers", m.Answer(m.game.ID, n.evidence(n.line(), n.result)))
		require.True(m.t, taken, "an honest answer was refused: %q", m.log)
		return
	}
	var clocksMs [2]int64
	clocksMs[m.rival] = 999_000
	forged := m.signReceipt(m.game, m.appeal.Moves, clocksMs, winFor(m.rival))
	m.transact(m.operator, "the node forges an answer", m.Answer(m.game.ID, signed.Evidence{Receipt: forged}))
}

func (n *simNode) evidence(line signed.Evidence, result tournament.Result) signed.Evidence {
	line.Receipt = n.m.signReceipt(n.m.game, line.Moves, n.clocksMs, result)
	return line
}

// takes reports whether a side can reach the node's game. Under appeal, signers play on chain.
func (n *simNode) takes(side int) bool {
	return n.started && n.result == tournament.Undecided && !n.does(dies) && (!n.answered || !n.m.signs[side])
}

// move takes the script's move after so many plies.
func (n *simNode) move(plies int, signature []byte) {
	m, side := n.m, plies%2
	if !n.takes(side) || plies != n.plies() {
		n.tell(side)
		return
	}
	if n.does(dropsMoves) && side == n.victim {
		n.cheated()
		n.tell(side)
		return
	}
	line := n.line()
	line.Moves, line.Signatures[side] = m.moves[:plies+1], signature
	n.lines = append(n.lines, line)
	n.clocksMs[side] += 1000 * int64(m.board.IncrementSeconds)
	m.activeAt = m.now()
	switch {
	case plies+1 < len(m.moves):
		n.announce()
	case m.quitsAt > len(m.moves):
		n.end(m.result, false)
	default:
		n.end(winFor(side), false)
	}
}

func (n *simNode) resign(side int, signature []byte) {
	if !n.takes(side) {
		n.tell(side)
		return
	}
	n.lines[len(n.lines)-1].Resignation = signature
	n.end(n.m.lossAt(side, n.plies()), false)
}

func (n *simNode) end(result tournament.Result, onTime bool) {
	n.m.note("the node ends the game at ply %d with %d, clocks %v", n.plies(), result, n.clocksMs)
	n.result, n.onTime = result, onTime
	n.endedAt, n.reportAt = n.m.now(), n.m.now()+n.m.rng.Int64N(20)
	n.announce()
}

func (n *simNode) announce() {
	n.tell(white)
	n.tell(black)
}

// tell gives a side the game with a fresh receipt.
func (n *simNode) tell(side int) {
	if !n.started || n.does(dies) {
		return
	}
	line, result := n.line(), n.result
	hides := n.does(hidesMoves) || n.does(talksLate) && !n.toldLate
	switch {
	case hides && side == n.victim && len(n.lines) > 1 && n.plies()%2 == side:
		n.m.happenedIf(string(hidesMoves), n.cheat == hidesMoves)
		line, result = n.lines[len(n.lines)-2], tournament.Undecided
	case n.does(signsTwo) && side != n.victim && points(result, n.victim) > 0:
		n.cheated()
		result = winFor(side)
	}
	line.Moves = slices.Clone(line.Moves)
	told := n.evidence(line, result)
	if n.does(garbles) && side == n.victim {
		n.cheated()
		n.garble(&told)
	}
	n.m.sides[side].hear(told)
}

// garble spoils a field of the receipt before the operator signs it, or a part of the message afterwards.
func (n *simNode) garble(told *signed.Evidence) {
	m, r := n.m, &told.Receipt
	spoilSignature := func(signature *[]byte) { *signature = malformed(m.rng, *signature) }
	switch m.rng.IntN(8) {
	case 0, 1:
		r.Result = oneOf(m.rng, tournament.DoubleForfeit+1, 255)
	case 2:
		r.Ply += oneOf(m.rng, -1, 1, 1<<16)
	case 3:
		r.MovesHash[0] ^= 1
	case 4:
		r.TimeMs = oneOf[int64](m.rng, 0, -1, math.MinInt64, math.MaxInt64)
	case 5:
		r.ClocksMs[m.rng.IntN(2)] = oneOf[uint32](m.rng, 0, math.MaxUint32)
	case 6:
		told.Moves = append(told.Moves, oneOf(m.rng, "", "e4", "a1a1", "z9z9q"))
	default:
		// The receipt's own signature has to be spoiled after it is made.
		defer spoilSignature(oneOf(m.rng, &r.Signature, &told.Signatures[white], &told.Signatures[black], &told.Resignation))
	}
	r.Signature = m.operator.sign(m.game.Receipt(*r))
}

// malformed returns a signature in a form that the referee refuses, though a laxer check might take it.
func malformed(rng *rand.Rand, signature []byte) []byte {
	if signature == nil {
		return make([]byte, crypto.SignatureLength)
	}
	r, s, v := signature[:32], new(big.Int).SetBytes(signature[32:64]), signature[64]
	highS := common.BigToHash(s.Sub(crypto.S256().Params().N, s))
	return oneOf(rng,
		signature[:64],
		slices.Concat(signature, []byte{0}),
		slices.Concat(signature[:64], []byte{v - 27}),
		slices.Concat(r, highS[:], []byte{27 + 28 - v}),
	)
}
