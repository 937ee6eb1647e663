package protocol

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/tournament"
	"github.com/chessbots-node/chessbots/internal/tournament/signed"
)

func refereeABI() *bindings.ChessReferee { return bindings.NewChessReferee() }

// SignedGame returns what ties a signature to a game, which is named by its pool's id.
func (d Deployment) SignedGame(game int64) signed.Game {
	return signed.NewGame(d.ChainID, d.Tournament, game)
}

// EnterSigning enters a player who will sign its moves with the given key.
func (d Deployment) EnterSigning(id int64, moveKey common.Address) Call {
	return Call{d.Tournament, tournamentABI().PackRegisterForTournamentWithKey(unsigned(id), moveKey)}
}

func (d Deployment) Appeal(game int64, shown signed.Evidence) Call {
	return Call{d.Referee(), refereeABI().PackAppeal(unsigned(game), evidence(shown))}
}

func (d Deployment) Answer(game int64, shown signed.Evidence) Call {
	return Call{d.Referee(), refereeABI().PackAnswer(unsigned(game), evidence(shown))}
}

func (d Deployment) MoveOnChain(game int64, uci string, signature []byte) Call {
	return Call{d.Referee(), refereeABI().PackMove(unsigned(game), uint16(signed.MoveOf(uci)), signature)}
}

func (d Deployment) Conclude(game int64) Call {
	return Call{d.Referee(), refereeABI().PackConclude(unsigned(game))}
}

func evidence(e signed.Evidence) bindings.Evidence {
	r := e.Receipt
	return bindings.Evidence{
		Moves: signed.EncodeMoves(e.Moves), WhiteSignature: e.Signatures[0], BlackSignature: e.Signatures[1],
		Resignation: e.Resignation,
		Receipt: bindings.Receipt{
			Ply: uint16(r.Ply), MovesHash: r.MovesHash, WhiteMs: r.ClocksMs[0], BlackMs: r.ClocksMs[1],
			TimeMs: uint64(r.TimeMs), Result: uint8(r.Result), Signature: r.Signature,
		},
	}
}

// AppealWindow is in seconds.
func (d Deployment) AppealWindow() View[uint32] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackAppealWindow(), t.UnpackAppealWindow)
}

// IsOperatorSince tells whether an account's receipts count in a round that was paired in the given term.
func (d Deployment) IsOperatorSince(account common.Address, term int) View[bool] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackIsOperatorSince(account, uint16(term)), t.UnpackIsOperatorSince)
}

func (d Deployment) GetBoard(game tournament.GameID) View[signed.Board] {
	t := tournamentABI()
	ask := t.PackGetBoard(unsigned(game.Tournament), uint8(game.Round), uint8(game.Index))
	return NewView(d.Tournament, ask, func(answer []byte) (signed.Board, error) {
		b, err := t.UnpackGetBoard(answer)
		if err != nil {
			return signed.Board{}, err
		}
		return signed.Board{
			Players: b.Players, MoveKeys: b.MoveKeys, Absentees: b.Absentees,
			StartsAt: b.StartsAt.Int64(), AppealsUntil: b.AppealsUntil.Int64(),
			BaseSeconds: int(b.BaseTimeSeconds), IncrementSeconds: int(b.IncrementSeconds), OperatorTerm: int(b.OperatorTerm),
			Opening: signed.DecodeMoves(b.Opening), Result: tournament.Result(b.Result), Suspended: b.Suspended,
		}, nil
	})
}

func (d Deployment) GetAppeal(game int64) View[signed.Appeal] {
	r := refereeABI()
	return NewView(d.Referee(), r.PackGetAppeal(unsigned(game)), func(answer []byte) (signed.Appeal, error) {
		a, err := r.UnpackGetAppeal(answer)
		if err != nil {
			return signed.Appeal{}, err
		}
		return signed.Appeal{
			Phase: signed.Phase(a.Phase), Appellant: int(a.Appellant),
			OpenedAt: a.OpenedAt.Int64(), AnswersUntil: a.AnswersUntil.Int64(),
			Moves: signed.DecodeMoves(a.Moves), TurnStartsAt: a.TurnStartsAt.Int64(),
			ClocksMs: [2]int64{a.ClocksMs[0].Int64(), a.ClocksMs[1].Int64()},
			Ground:   signed.Ground(a.Ground), Result: tournament.Result(a.Result),
		}, nil
	})
}
