package orchestrator

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/indexer"
	"github.com/chessbots-node/chessbots/internal/catalog"
	"github.com/chessbots-node/chessbots/internal/platform/chain/outbox"
	"github.com/chessbots-node/chessbots/internal/play"
	"github.com/chessbots-node/chessbots/internal/protocol"
	"github.com/chessbots-node/chessbots/internal/protocol/revert"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

const (
	// relayTime is the part of a signer's allowance that its clock here leaves out, so that its move is mined in time.
	relayTime = 2 * time.Second
	// The other side's transaction may land first, and so a call may cost more than its estimate. At worst an answer
	// has the referee replay the whole game.
	minCallGas, minAnswerGas, gasPerPly = 150_000, 250_000, 13_000
)

// openAppeal is one pass over an appeal that is open.
type openAppeal struct {
	*Orchestrator
	host   *play.Host
	d      *indexer.Detail
	appeal *indexer.Appeal
	id     play.ID
}

// attendAppeals takes the next step in each open appeal, and returns the chain time at which one next falls due.
func (o *Orchestrator) attendAppeals(ctx context.Context, host *play.Host, d *indexer.Detail) (awaits int64, err error) {
	for _, appeal := range d.Appeals {
		if appeal.Open() {
			due, failed := openAppeal{o, host, d, appeal, catalog.IDOf(appeal.Game)}.attend(ctx)
			awaits, err = earlier(awaits, due), errors.Join(err, failed)
		}
	}
	return awaits, err
}

func (a openAppeal) attend(ctx context.Context) (awaits int64, err error) {
	a.Engine.See(a.entry(a.appeal.Appellant).Wallet)
	game, err := a.Engine.Game(ctx, a.id)
	switch {
	case err != nil:
		return 0, err
	case game == nil && a.d.Rounds[a.appeal.Game.Round-1].ResultsTx == "":
		// The game is about to start, and is answered for then.
		return 0, nil
	case game == nil && a.dueAt() == 0:
		// A move signed here for the player who does not sign could contradict a lost one, and so lose it the game.
		return 0, errLostRound
	case game == nil:
		return a.conclude(ctx)
	}
	game, relay, err := a.mirror(ctx, game)
	if err != nil {
		return 0, err
	}
	waits, err := a.show(ctx, game, relay)
	// The referee refuses moves once the mover's flag has fallen, and then only the ruling is left.
	if (waits || err != nil) && !revert.Named(err, "GameOver") {
		return 0, err
	}
	awaits, err = a.conclude(ctx)
	goesOn := a.appeal.Ground == signed.NoGround && (awaits > a.d.AsOf.Time || a.dueAt() == 0)
	if goesOn && (game.Status != play.InProgress || a.contradictsOperator(game)) {
		return awaits, a.host.Reopen(ctx, game, refereedMoves(a.appeal), isReported(a.d, game))
	}
	return awaits, err
}

// mirror has a game in progress follow the referee's.
func (a openAppeal) mirror(ctx context.Context, game *play.Game) (*play.Game, *play.Relay, error) {
	if game.Status != play.InProgress {
		return game, nil, nil
	}
	answered, err := a.answered(ctx, game, a.d.AsOf.Number)
	if err != nil {
		return nil, nil, err
	}
	relay, err := a.host.FollowAppeal(ctx, a.id, toFollow(a.appeal, answered))
	if err != nil {
		return nil, nil, err
	}
	game, err = a.Engine.Game(ctx, a.id)
	return game, relay, err
}

// toFollow returns an appeal as its game is to know it. The moves and clocks wait until the referee has this node's
// answer, since the appellant may have shown only part of the game, and poor clocks.
func toFollow(appeal *indexer.Appeal, answered bool) play.Appeal {
	view := play.Appeal{Appellant: play.Side(appeal.Appellant), Allowance: signed.Allowance}
	if answered && appeal.Open() && (appeal.Ground == signed.NoGround || appeal.Ground == signed.OnTheBoard) {
		view.Moves, view.ClocksMs = refereedMoves(appeal), appeal.ClocksMs
		view.ClockStartsMs = 1000*appeal.TurnStartsAt + (signed.Allowance - relayTime).Milliseconds()
	}
	return view
}

// show sends the referee whatever it lacks, and reports whether that is yet to be seen in the index.
func (a openAppeal) show(ctx context.Context, game *play.Game, relay *play.Relay) (waits bool, err error) {
	onChain, plays := a.appeal.UCI(), a.appeal.Ground == signed.NoGround
	answered, err := a.answered(ctx, game, a.d.AsOf.Number)
	if err != nil {
		return false, err
	}
	if !answered {
		return true, a.answerFirst(ctx, game)
	}
	step, shared := fmt.Sprint("moves/", len(onChain)), sharedPlies(game.UCI, onChain)
	sent, err := a.seen(ctx, a.id, step, a.d.AsOf.Number)
	if sent || err != nil || a.contradictsOperator(game) {
		return false, err
	}
	switch ahead := len(game.UCI) - shared; {
	case ahead == 1 && shared == len(onChain) && plays:
		return true, a.relayLastMove(ctx, step, game)
	case ahead > 0 && a.appeal.Ground != signed.DoubleMove:
		return true, a.answer(ctx, step, true)
	case relay != nil && relay.Ply == len(onChain) && plays:
		return true, a.send(ctx, step, a.Deployment.MoveOnChain(int64(a.id), relay.UCI, common.FromHex(relay.Signature)), minCallGas)
	}
	return false, nil
}

// answerStep names the answer that shows a game: one while it is in progress, and one for each time that it ends.
func answerStep(game *play.Game) string {
	if game.Status == play.InProgress {
		return "answer"
	}
	return fmt.Sprint("answer/", game.EndedAt.UnixMilli())
}

// answered reports whether the referee had been shown a game by a block. One that is reopened was shown as it ended.
func (o *Orchestrator) answered(ctx context.Context, game *play.Game, asOf int64) (bool, error) {
	if game.Status == play.InProgress && game.Reopened() {
		return true, nil
	}
	return o.seen(ctx, game.ID, answerStep(game), asOf)
}

func (a openAppeal) answerFirst(ctx context.Context, game *play.Game) error {
	err := a.answer(ctx, answerStep(game), !a.contradictsOperator(game))
	if revert.Named(err, "GameOver") {
		// The flag may have fallen only on the appellant's poor receipt, and then a better one lets the moves in.
		return a.answer(ctx, answerStep(game), false)
	}
	return err
}

func (a openAppeal) answer(ctx context.Context, step string, withMoves bool) error {
	game, receipt, err := a.Engine.FreshReceipt(ctx, a.id)
	if err != nil || receipt == nil {
		return errors.Join(err, play.ErrUnavailable)
	}
	has := game.Summary()
	evidence := signed.Evidence{Resignation: common.FromHex(has.Resignation), Receipt: signedReceipt(receipt)}
	if game.Status == play.InProgress {
		// The referee takes the rest of the appeal's second off an earlier receipt, and a player may have no more than that.
		evidence.Receipt.TimeMs = max(receipt.TimeMs, 1000*(a.appeal.OpenedAt+1))
		evidence.Receipt.Signature = a.Sender.Sign(a.signedGame(a.id).Receipt(evidence.Receipt))
	}
	// Moves that the referee has already would only cost gas.
	if withMoves && sharedPlies(game.UCI, a.appeal.UCI()) < len(game.UCI) {
		evidence.Moves = game.UCI
		evidence.Signatures = [2][]byte{common.FromHex(has.Signatures[play.White]), common.FromHex(has.Signatures[play.Black])}
	}
	return a.send(ctx, step, a.Deployment.Answer(int64(a.id), evidence), minAnswerGas+gasPerPly*len(evidence.Moves))
}

// relayLastMove signs for a player who does not.
func (a openAppeal) relayLastMove(ctx context.Context, step string, game *play.Game) error {
	side := 1 - game.Mover()
	signature := common.FromHex(game.Summary().Signatures[side])
	if !game.Players[side].Signs() {
		signature = a.Sender.Sign(a.moveDigest(a.id, game.UCI))
	}
	err := a.send(ctx, step, a.Deployment.MoveOnChain(int64(a.id), game.UCI[len(game.UCI)-1], signature), minCallGas)
	if revert.Named(err, "BadSignature") {
		// The referee holds another operator's key. An answer renews that, and its receipt vouches for the move.
		return a.answer(ctx, step, true)
	}
	return err
}

// contradictsOperator reports whether the referee has another move than this node for a player who does not sign, as
// after a misuse of the operator's key. Showing the second would lose that player the game.
func (a openAppeal) contradictsOperator(game *play.Game) bool {
	shared := sharedPlies(game.UCI, a.appeal.UCI())
	return shared < min(len(game.UCI), len(a.appeal.Moves)) && !game.Players[shared%2].Signs()
}

// conclude asks for the ruling if it is due, and returns when it is.
func (a openAppeal) conclude(ctx context.Context) (awaits int64, err error) {
	due := a.dueAt()
	if due == 0 || due > a.d.AsOf.Time {
		return due, nil
	}
	return 0, a.send(ctx, "conclude", a.Deployment.Conclude(int64(a.id)), minCallGas)
}

// dueAt returns when there is a ruling to be had if nothing more happens, or 0 if a player who does not sign is to move.
func (a openAppeal) dueAt() int64 {
	mover := len(a.appeal.Moves) % 2
	switch {
	case a.appeal.Ground != signed.NoGround:
		return a.appeal.AnswersUntil
	case a.entry(mover).MoveKey == "":
		return 0
	}
	flagFalls := a.appeal.TurnStartsAt + int64(signed.Allowance.Seconds()) + max(1, (a.appeal.ClocksMs[mover]+999)/1000)
	return max(a.appeal.AnswersUntil, flagFalls)
}

func (a openAppeal) entry(side int) indexer.Entry {
	game := a.d.Rounds[a.appeal.Game.Round-1].Games[a.appeal.Game.Index]
	return a.d.Entries[[2]int{game.White, game.Black}[side]]
}

func appealLabel(game play.ID, step string) string {
	place := catalog.Place(game)
	return stepLabel(place.Tournament, fmt.Sprintf("r%d/g%d/%s", place.Round, place.Index, step))
}

func (o *Orchestrator) seen(ctx context.Context, game play.ID, step string, asOf int64) (bool, error) {
	stage, err := o.Sender.Stage(ctx, appealLabel(game, step), asOf)
	return stage == outbox.Seen, err
}

func (a openAppeal) send(ctx context.Context, step string, call protocol.Call, minGas int) error {
	contested := outbox.Call{Label: appealLabel(a.id, step), AsOf: a.d.AsOf.Number, Contested: true, MinGas: uint64(minGas)}
	if err := a.Orchestrator.send(ctx, contested, call); err != nil {
		return fmt.Errorf("%s: %w", contested.Label, err)
	}
	return nil
}

// refereedMoves is never nil.
func refereedMoves(appeal *indexer.Appeal) []play.RefereedMove {
	moves := make([]play.RefereedMove, len(appeal.Moves))
	for i, move := range appeal.Moves {
		moves[i] = play.RefereedMove{UCI: move.UCI, Signature: move.Signature, ClockMs: move.ClockMs, AtMs: 1000 * move.MinedAt}
	}
	return moves
}

func signedReceipt(r *play.Receipt) signed.Receipt {
	return signed.Receipt{
		Ply: r.Ply, MovesHash: common.HexToHash(r.MovesHash), ClocksMs: [2]uint32{uint32(r.ClocksMs[0]), uint32(r.ClocksMs[1])},
		TimeMs: r.TimeMs, Result: tournament.Result(r.Result), Signature: common.FromHex(r.Signature),
	}
}

func sharedPlies(a, b []string) (shared int) {
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	return shared
}

// earlier returns the earlier of two times, of which 0 is none.
func earlier(a, b int64) int64 {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}
