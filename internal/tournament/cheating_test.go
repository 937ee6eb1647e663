package tournament_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/chessbots-node/chessbots/internal/chess/rules"
	"github.com/chessbots-node/chessbots/internal/platform/testenv"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

// This simulation plays games on the contracts' bytecode, a second at a time. Honest signers are package seat, as in the
// SDK. The node and the other players are models. Each game has a script, so its true result is known beforehand.

// A cheat is what the operator or a player does wrong. It is empty for one who is honest.
type cheat string

const (
	dropsMoves      cheat = "drops moves"
	hidesMoves      cheat = "hides the opponent's moves"
	liesAboutClocks cheat = "lies about clocks"
	neverStarts     cheat = "never starts the game"
	reportsEarly    cheat = "reports a false result during play"
	reportsFalsely  cheat = "reports a false result after play"
	signsTwo        cheat = "signs two final receipts"
	dies            cheat = "dies"
	talksLate       cheat = "shows a move while the appeal is being mined, and then plays another"
	garbles         cheat = "sends malformed receipts and signatures"

	appealsMate  cheat = "appeals after being mated"
	appealsFlag  cheat = "appeals after its flag"
	appealsStale cheat = "appeals with an old receipt"
	movesTwice   cheat = "appeals with a second move for one ply"
	holdsReceipt cheat = "appeals before its flag and holds its receipt back"
	feignsAGame  cheat = "appeals with two first moves that it never played"
)

var (
	operatorCheats = []cheat{
		dropsMoves, hidesMoves, liesAboutClocks, neverStarts, reportsEarly, reportsFalsely, signsTwo, dies, talksLate, garbles,
	}
	playerCheats = []cheat{appealsMate, appealsFlag, appealsStale, movesTwice, holdsReceipt, feignsAGame}
)

func TestCheatsGainNothing(t *testing.T) { simulateCheats(t, 90) }

func TestLongCheatsGainNothing(t *testing.T) {
	testenv.Long(t)
	simulateCheats(t, 1000)
}

func simulateCheats(t *testing.T, games int) {
	t.Parallel()
	chain, lines := newRefereeChain(t), shortGames(t)
	happened := map[string]int{}
	for seed := range games {
		passed := t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			chain.t = t
			m := newMatch(chain, lines, seed)
			m.run()
			m.check()
			for event := range m.happened {
				happened[event]++
			}
		})
		if !passed {
			return
		}
	}
	for _, c := range slices.Concat(operatorCheats, playerCheats) {
		assert.Positive(t, happened[string(c)], "nobody %s", c)
	}
	for _, event := range []string{
		"both cheat", "a non-signer faces an appeal", "a report is overturned", "a move on chain", "an absentee's game is appealed",
		"a double move is a forfeit",
	} {
		assert.Positive(t, happened[event], "never: %s", event)
	}
	t.Logf("games of each kind: %v", happened)
}

// shortGames returns some games for each result that the board can give.
func shortGames(t *testing.T) map[tournament.Result][][]string {
	const each, plies = 6, 50
	results := map[rules.Result]tournament.Result{
		rules.WhiteWins: tournament.WhiteWins, rules.BlackWins: tournament.BlackWins, rules.Draw: tournament.Draw,
	}
	mating := func(_ *rand.Rand, _ []string, san string) bool { return strings.HasSuffix(san, "#") }
	lines := map[tournament.Result][][]string{}
	for seed, found := uint64(0), 0; found < 3*each; seed++ {
		likes := style(mating)
		if len(lines[tournament.Draw]) < each {
			likes = shuffling
		}
		moves := randomMoves(t, seed, likes, plies)
		game, err := rules.Replay(moves)
		require.NoError(t, err)
		outcome, _ := game.Outcome()
		if result, over := results[outcome]; over && len(moves) >= 8 && len(lines[result]) < each {
			lines[result] = append(lines[result], moves)
			found++
		}
	}
	return lines
}

// A script is the game that its players mean to play.
type script struct {
	moves   []string
	opening int // So many of the moves are the tournament's opening.
	// After quitsAt plies, the side to move resigns or lets its flag fall. It is past the end if nobody quits.
	quitsAt int
	resigns bool
	result  tournament.Result
}

func winFor(side int) tournament.Result {
	return [2]tournament.Result{tournament.WhiteWins, tournament.BlackWins}[side]
}

// lossAt is the result when a side loses a game of so many plies.
func (s script) lossAt(side, plies int) tournament.Result {
	if plies <= s.opening+side {
		return [2]tournament.Result{tournament.WhiteForfeit, tournament.BlackForfeit}[side]
	}
	return winFor(1 - side)
}

// newScript gives the rival a reason for its cheat. Under an honest operator, whoever quits was about to win, so that
// any time or move given back shows. A cheating operator may give a friend time, so there the quitter was losing.
func newScript(rng *rand.Rand, lines map[tournament.Result][][]string, rival int, byRival, byOperator cheat) script {
	loser, ending := rng.IntN(2), oneOf(rng, "mate", "mate", "draw", "resignation", "flag")
	if byRival != "" || rng.IntN(2) == 0 {
		loser = rival
	}
	switch byRival {
	case appealsMate:
		ending = "mate"
	case appealsFlag, holdsReceipt, feignsAGame:
		ending = "flag"
	}
	s := script{opening: oneOf(rng, 0, 0, 0, 2), result: winFor(1 - loser), resigns: ending == "resignation"}
	if ending == "draw" {
		s.result = tournament.Draw
	}
	quits, onBoard := ending == "resignation" || ending == "flag", s.result
	if quits && byOperator == "" {
		onBoard = winFor(loser)
	}
	s.moves = oneOf(rng, lines[onBoard]...)
	s.quitsAt = len(s.moves) + 1
	if quits {
		lastTurn := len(s.moves) - 1 - (len(s.moves)-1+loser)%2
		s.quitsAt = oneOf(rng, lastTurn, max(4+loser, lastTurn-2*rng.IntN(20)))
		if ending == "flag" && (rng.IntN(5) == 0 || byRival == feignsAGame && rng.IntN(2) == 0) {
			s.quitsAt = s.opening + loser
		}
		s.result = s.lossAt(loser, s.quitsAt)
	}
	return s
}

type simPlayer interface {
	hear(told signed.Evidence)
	act()
}

// A match is one game with all who take part in it. Only the rival may cheat, and a cheating operator favours it.
type match struct {
	*refereeChain
	script
	rng      *rand.Rand
	id       tournament.GameID
	game     signed.Game
	signs    [2]bool
	rival    int
	byRival  cheat
	node     *simNode
	sides    [2]simPlayer
	board    signed.Board
	appeal   signed.Appeal
	activeAt int64
	happened map[string]bool
	log      []string
}

// newMatch takes the cheats in turn, so that few games have them all. All else is random.
func newMatch(chain *refereeChain, lines map[tournament.Result][][]string, seed int) *match {
	rng := rand.New(rand.NewPCG(uint64(seed), 1))
	m := &match{refereeChain: chain, rng: rng, rival: rng.IntN(2), signs: [2]bool{true, true}, happened: map[string]bool{}}
	var byOperator cheat
	if seed%3 != 0 {
		byOperator = operatorCheats[seed/3%len(operatorCheats)]
	}
	if seed%3 != 1 && seed%33 != 0 {
		m.byRival = playerCheats[(seed/3+seed/90)%len(playerCheats)]
	}
	// A cheating player must sign, and so must a cheating operator's victim if it is to be safe.
	m.signs[m.rival] = m.byRival != "" || rng.IntN(3) != 0
	m.signs[1-m.rival] = byOperator != "" || rng.IntN(2) != 0
	m.script = newScript(rng, lines, m.rival, m.byRival, byOperator)

	terms := matchTerms{
		signs: m.signs, base: oneOf[uint32](rng, 30, 60, 120), increment: oneOf[uint32](rng, 1, 2, 3), opening: m.moves[:m.opening],
	}
	if rng.IntN(3) == 0 {
		terms.earlier = oneOf(rng, tournament.WhiteForfeit, tournament.BlackForfeit, tournament.DoubleForfeit)
	}
	m.id = m.startMatch(terms)
	m.game = m.SignedGame(m.id.PoolID())
	m.observe()
	m.note("operator %q; side %d %q; signs %v; absentees %v; %d+%d; %+v", byOperator, m.rival, m.byRival, m.signs, m.board.Absentees,
		m.board.BaseSeconds, m.board.IncrementSeconds, m.script)
	m.node = newSimNode(m, byOperator)
	for side := range m.sides {
		switch {
		case side == m.rival && m.byRival != "":
			m.sides[side] = &cheatingPlayer{plainPlayer: plainPlayer{m: m, side: side}}
		case m.signs[side]:
			m.sides[side] = newHonestSigner(m, side)
		default:
			m.sides[side] = &plainPlayer{m: m, side: side}
		}
	}
	return m
}

// run plays until the prizes are paid, or until the operator has been silent for so long that anyone may cancel.
func (m *match) run() {
	for m.now()-m.activeAt < 3*24*3600 {
		m.node.act()
		for _, side := range m.rng.Perm(2) {
			m.sides[side].act()
		}
		// Whoever gains by the report tries to be paid, in the window too.
		if m.board.AppealsUntil != 0 && (m.now() >= m.board.AppealsUntil || m.rng.IntN(100) == 0) {
			if _, err := m.try(m.operator, m.CompleteTournament(m.id.Tournament)); err == nil {
				m.observe()
				return
			}
		}
		m.config.Time++
		if m.now()-m.activeAt > appealWindow+30 {
			m.config.Time += 3600
		}
		if m.appeal.Phase == signed.Open {
			m.appeal = readView(m.refereeChain, m.GetAppeal(m.game.ID))
		}
	}
	m.send(m.players[white], m.CancelTournament(m.id.Tournament))
	m.happened["cancelled"] = true
}

func (m *match) check() {
	log, stands := strings.Join(m.log, "\n"), m.board.Result
	if m.appeal.Phase == signed.Open {
		// Only a cheating operator can leave a game unfinished, by not playing for a non-signer. All are refunded.
		require.True(m.t, m.node.cheat != "" && !m.signs[m.rival], "the appeal never ended\n%s", log)
		return
	}
	if stands == tournament.Undecided {
		// A node that dies between the end of a game and its report leaves nothing to appeal. All are refunded.
		require.Equal(m.t, dies, m.node.cheat, "there is no result\n%s", log)
		ended := m.node.signer().seat.Result() != tournament.Undecided
		require.True(m.t, ended || points(m.result, m.node.victim) == 0, "the game was left unfinished\n%s", log)
		return
	}
	switch {
	case m.appeal.Ground == signed.DoubleMove:
		m.checkDoubleMove(log)
	case m.node.cheat == "":
		require.Equal(m.t, m.result, stands, log)
	case m.byRival == movesTwice && !slices.Equal(m.appeal.Moves, m.moves[:min(len(m.moves), len(m.appeal.Moves))]):
		// The operator let its friend change a move that the victim never saw. The script does not say how that game ends.
		require.Equal(m.t, m.appeal.Moves, m.node.signer().seat.State().Line.Moves, log)
	default:
		// The two sides' points add up, so a cheat can gain only what its victim loses.
		for side := range m.sides {
			if m.signs[side] && (side != m.rival || m.byRival == "") {
				require.GreaterOrEqual(m.t, points(stands, side), points(m.result, side), "side %d got %d\n%s", side, stands, log)
			}
		}
	}
	if m.node.cheat == "" && m.byRival == "" {
		require.Equal(m.t, signed.NotAppealed, m.appeal.Phase, "an honest game was appealed\n%s", log)
	}
	m.happenedIf("both cheat", m.happened[string(m.node.cheat)] && m.happened[string(m.byRival)])
	m.happenedIf("a non-signer faces an appeal", m.node.cheat == "" && !m.signs[1-m.rival] && m.appeal.Phase != signed.NotAppealed)
	m.happenedIf("a report is overturned", cmp.Or(m.node.report, stands) != stands)
	m.happenedIf("an absentee's game is appealed", m.board.Absentees != [2]bool{} && m.appeal.Phase != signed.NotAppealed)
}

// checkDoubleMove holds the rival to its loss, which must stay a forfeit or a played loss as it was.
func (m *match) checkDoubleMove(log string) {
	stands := m.board.Result
	require.True(m.t, m.byRival == movesTwice || m.byRival == feignsAGame || m.happened[string(talksLate)], log)
	require.Equal(m.t, 2, points(stands, 1-m.rival), log)
	if m.node.cheat == "" {
		require.Equal(m.t, m.lossAt(m.rival, m.node.plies()), stands, log)
	} else if seen := m.node.signer().seat.State().Line.Receipt.Ply; m.lossAt(m.rival, seen).Played() {
		require.True(m.t, stands.Played(), log)
	}
	m.happenedIf("a double move is a forfeit", !stands.Played())
}

func points(result tournament.Result, side int) int {
	forWhite, forBlack := result.HalfPoints()
	return [2]int{forWhite, forBlack}[side]
}

func (m *match) happenedIf(event string, did bool) {
	if did {
		m.happened[event] = true
	}
}

// transact mines a call now, and reports whether the contract took it.
func (m *match) transact(who account, what string, call protocol.Call) bool {
	reply, err := m.try(who, call)
	if err != nil {
		m.note("%s reverted with %x", what, reply[:min(len(reply), 4)])
		return false
	}
	m.observe()
	m.note("%s: %d plies, clocks %v, ground %d", what, len(m.appeal.Moves), m.appeal.ClocksMs, m.appeal.Ground)
	return true
}

func (m *match) observe() {
	m.appeal = readView(m.refereeChain, m.GetAppeal(m.game.ID))
	m.board = readView(m.refereeChain, m.GetBoard(m.id))
	m.activeAt = m.now()
}

// concludable reports whether a ruling can be made now.
func (m *match) concludable() bool {
	return m.appeal.Phase == signed.Open && m.appeal.Ground != signed.NoGround && m.now() >= m.appeal.AnswersUntil
}

// awaitsMove reports whether the game on chain follows the script, and it is that side's turn there.
func (m *match) awaitsMove(side int) bool {
	plies := len(m.appeal.Moves)
	return m.appeal.Phase == signed.Open && m.appeal.Ground == signed.NoGround && plies%2 == side &&
		plies < len(m.moves) && slices.Equal(m.appeal.Moves, m.moves[:plies])
}

// otherMoves returns the legal moves after so many plies of the script, but for the script's own.
func (m *match) otherMoves(plies int) (moves []string) {
	game, err := rules.Replay(m.moves[:plies])
	require.NoError(m.t, err)
	for _, san := range game.Legal() {
		if move, _ := game.Parse(san); move.UCI != m.moves[plies] {
			moves = append(moves, move.UCI)
		}
	}
	return moves
}

// note adds a line to the story of the game, which a failure prints.
func (m *match) note(format string, args ...any) {
	m.log = append(m.log, fmt.Sprintf("%5d s  ", m.now()-m.board.StartsAt)+fmt.Sprintf(format, args...))
}
