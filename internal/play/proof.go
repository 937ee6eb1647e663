package play

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"time"
)

// Why a signer's action is refused.
var (
	ErrUnsigned     = errors.New("your entry named a move key, so this needs a signature by that key")
	ErrBadSignature = errors.New("the signature is not your move key's, or is not of this move or resignation in this game")
	ErrFlagFell     = errors.New("a flag has fallen, and the game is about to end")
	ErrAppellant    = errors.New("you have appealed this game, so send your moves to the referee on chain")
)

// Referee is what a game with a signer needs of the chain. Times are Unix milliseconds of the chain's time.
type Referee interface {
	// Now is never ahead of the chain's time.
	Now() int64
	// HashMoves adds moves in UCI to the hash of those before them.
	HashMoves(before [32]byte, moves ...string) [32]byte
	// CheckMove returns a signature in its usual form, if it is the key's of the last of the moves.
	CheckMove(game ID, key string, moves HashedMoves, signature string) (clean string, valid bool)
	// CheckResignation does the same for a side's resignation.
	CheckResignation(game ID, side Side, key, signature string) (clean string, valid bool)
	// Sign returns the receipt of a game whose clocks were so at a moment.
	Sign(game *Game, moves HashedMoves, clocks [2]time.Duration, atMs int64) *Receipt
	// Appeal returns the appeal that has taken a game in progress from this node, or nil if none is known.
	Appeal(ctx context.Context, game *Game) (*Appeal, error)
	// Unappealed reports whether it is certain that no appeal from up to a moment is open.
	Unappealed(ctx context.Context, game ID, untilMs int64) bool
	// Ground names the ground on which an appeal should be decided, now that its game has ended here.
	Ground(game *Game) string
}

// HashedMoves stands for a game's first so many plies. Signatures are of this.
type HashedMoves struct {
	Plies int
	Hash  [32]byte
}

// hashMoves returns the hash of a game's moves and any more. It goes on from the hash that the game has kept.
func (e *Engine) hashMoves(game *Game, more ...string) HashedMoves {
	moves := slices.Concat(game.UCI[game.hashed.Plies:], more)
	return HashedMoves{game.hashed.Plies + len(moves), e.referee.HashMoves(game.hashed.Hash, moves...)}
}

// Receipt is the operator's promise that neither flag falls before TimeMs plus that side's clock.
type Receipt struct {
	Ply       int
	MovesHash string
	ClocksMs  [2]int64
	TimeMs    int64
	Result    uint8
	Signature string
}

// Evidence is what a game with a signer has besides its moves. Signatures has each signer's of its latest move.
type Evidence struct {
	Signatures  [2]string
	Resignation string   `json:",omitempty"`
	Receipt     *Receipt `json:",omitempty"`
}

// proof is what is stored of a game with a signer. Receipts are made from it, so every node gives the host's.
type proof struct {
	StartedAtMs int64        `json:"startedAtMs"`
	LastMoves   [2]moveProof `json:"lastMoves"`
	EndedAtMs   int64        `json:"endedAtMs,omitempty"`
	Resignation string       `json:"resignation,omitempty"`
	// Ruling is the ground of the appeal under which the game ended.
	Ruling string `json:"ruling,omitempty"`
	// Reopened is set once a game that had ended has gone on. With KeptHash, its first PGN stays.
	Reopened bool   `json:"reopened,omitempty"`
	KeptHash string `json:"keptHash,omitempty"`
}

// moveProof has a move's signature, if its player signs, and a time at which the next clock had yet to start.
type moveProof struct {
	Signature string `json:"signature,omitempty"`
	AtMs      int64  `json:"atMs,omitempty"`
}

// SetReferee is needed for games with a signer. Call it before Resume.
func (e *Engine) SetReferee(referee Referee) { e.referee = referee }

// Signs reports whether the player signs its moves.
func (p Player) Signs() bool { return p.MoveKey != "" }

// HasSigner reports whether either player signs.
func (t *Terms) HasSigner() bool { return t.Players[White].Signs() || t.Players[Black].Signs() }

// Receipt returns that of the game's latest event, if it has a signer. It is signed once, when first asked for.
func (g *Game) Receipt() *Receipt {
	if g.receipt == nil {
		return nil
	}
	return g.receipt()
}

// Ruling returns the ground of the appeal under which the game ended, if it did.
func (g *Game) Ruling() string { return g.proof.Ruling }

// Reopened reports whether the game has gone on under appeal after it had ended.
func (g *Game) Reopened() bool { return g.proof.Reopened }

// SummaryWithReceipt is Summary for a player.
func (g *Game) SummaryWithReceipt() Summary {
	summary := g.Summary()
	summary.Receipt = g.Receipt()
	return summary
}

func (g *Game) evidence() Evidence {
	last := g.proof.LastMoves
	return Evidence{Signatures: [2]string{last[White].Signature, last[Black].Signature}, Resignation: g.proof.Resignation}
}

// attachReceipt gives a stored state the receipt of its latest event.
func (e *Engine) attachReceipt(game *Game) {
	switch {
	case !game.HasSigner():
	case game.Status != InProgress:
		e.promise(game, game.left, game.proof.EndedAtMs)
	case len(game.SAN) == len(game.Opening):
		e.promiseTurn(game, game.proof.StartedAtMs)
	default:
		e.promiseTurn(game, game.proof.LastMoves[1-game.Mover()].AtMs)
	}
}

// promiseTurn gives a game the receipt of the moment when its turn began.
func (e *Engine) promiseTurn(game *Game, atMs int64) {
	then := *game
	// The host may have called a forfeit by now, or may do so before it hears of this node's sighting.
	if e.referee.Now()-atMs > sightedWithin.Milliseconds() {
		then.sightings = nil
	}
	e.promise(game, then.untilDoubleForfeit(then.clocksAsTurnBegan(), 0), atMs)
}

func (e *Engine) promise(game *Game, clocks [2]time.Duration, atMs int64) {
	game.receipt = nil
	if atMs != 0 {
		game.receipt = sync.OnceValue(func() *Receipt { return e.referee.Sign(game, e.hashMoves(game), clocks, atMs) })
	}
}

func (g *Game) clocksAsTurnBegan() [2]time.Duration {
	clocks := [2]time.Duration{g.base(), g.base()}
	for ply := max(0, len(g.SAN)-2); ply < len(g.SAN); ply++ {
		clocks[ply%2] = time.Duration(g.clocksMs[ply]) * time.Millisecond
	}
	return g.usable(clocks)
}

// chainTime returns 0 for a game where nobody signs.
func (e *Engine) chainTime(terms *Terms) int64 {
	if !terms.HasSigner() {
		return 0
	}
	return e.referee.Now()
}

// FreshReceipt returns a game that has been started, or nil, with a receipt that its host has just given.
func (e *Engine) FreshReceipt(ctx context.Context, id ID) (*Game, *Receipt, error) {
	game, err := e.Game(ctx, id)
	if err != nil || game == nil {
		return nil, nil, err
	}
	if game.Status != InProgress || !game.HasSigner() {
		return game, game.Receipt(), nil
	}
	answer, err := e.peers.act(ctx, game, Action{Game: id, Receipt: true})
	if err != nil || answer.Refusal != nil && !errors.Is(answer.Refusal, ErrNotLive) {
		return nil, nil, ErrUnavailable
	}
	game, err = e.Game(ctx, id)
	if err != nil || game == nil {
		return nil, nil, err
	}
	if game.Status != InProgress || len(game.SAN) != answer.Summary.Plies {
		return game, game.Receipt(), nil
	}
	return game, answer.Summary.Receipt, nil
}

// freshReceipt leaves the signing to whoever asked.
func (r *runner) freshReceipt(req request) {
	// The time is read before the clocks, so that the promise errs on the safe side.
	atMs, game := r.engine.referee.Now(), *r.state.Load()
	clocks := game.Clocks()
	// An appeal must not cost Black its time.
	if r.appeal == nil {
		clocks = game.untilDoubleForfeit(clocks, game.waitedForBlack())
	}
	r.engine.promise(&game, clocks, atMs)
	req.reply <- reply{game: &game}
}

// checkSignature returns the signature to be stored with a move or, with none, a resignation.
func (r *runner) checkSignature(side Side, signature, uci string) (clean string, err error) {
	game := r.state.Load()
	key, valid := game.Players[side].MoveKey, false
	switch {
	case key == "":
		return "", nil
	case signature == "":
		return "", ErrUnsigned
	case uci == "":
		clean, valid = r.engine.referee.CheckResignation(game.ID, side, key, signature)
	default:
		clean, valid = r.engine.referee.CheckMove(game.ID, key, r.engine.hashMoves(game, uci), signature)
	}
	if !valid {
		return "", ErrBadSignature
	}
	return clean, nil
}

// storedProof returns a proof as its column has it.
func storedProof[P proof | moveProof](terms *Terms, p P) string {
	if !terms.HasSigner() {
		return "null"
	}
	encoded, _ := json.Marshal(p) // It has only numbers, strings and booleans.
	return string(encoded)
}
