package protocol

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
)

// MoveKeyOf is zero unless the wallet has entered and signs. Contracts of the first generation revert.
func (d Deployment) MoveKeyOf(id int64, wallet common.Address) View[common.Address] {
	return addressView(d.Tournament, tournamentABI().PackMoveKeyOf(unsigned(id), wallet))
}

// WithdrawalsFrom counts the entries that have been withdrawn. Contracts of the first generation revert.
func (d Deployment) WithdrawalsFrom(id int64) View[uint16] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackWithdrawalsFrom(unsigned(id)), t.UnpackWithdrawalsFrom)
}

// GetRound is for tournaments of the second generation.
func (d Deployment) GetRound(id int64, round int) View[bindings.GetRoundOutput] {
	t := tournamentABI()
	return NewView(d.Tournament, t.PackGetRound(unsigned(id), uint8(round)), t.UnpackGetRound)
}
