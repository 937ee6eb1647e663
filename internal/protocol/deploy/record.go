package deploy

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/chessbots-node/chessbots/bindings"
	"github.com/chessbots-node/chessbots/internal/protocol"
)

// Record is the content of a deployment file. The roles are those at the start.
type Record struct {
	Format int `json:"format"`
	protocol.Deployment
	RefereeAddress common.Address `json:"referee,omitzero"`
	VaultAddress   common.Address `json:"vault,omitzero"`
	Deployer       common.Address `json:"deployer"`
	Owner          common.Address `json:"owner"`
	Operator       common.Address `json:"operator"`
	Treasury       common.Address `json:"treasury"`
	TokenRecipient common.Address `json:"tokenRecipient,omitzero"`
	Router         common.Address `json:"router,omitzero"`
	Pair           common.Address `json:"pair,omitzero"`
	Compiler       string         `json:"compiler"`
	// Sources names the compiler's standard JSON input, a file beside this one.
	Sources   string     `json:"sources"`
	Contracts []Contract `json:"contracts"`
	// Replaced is the whole file that an upgrade replaced. In JSON it takes the place of the deployment's Previous.
	Replaced *Record `json:"previous,omitempty"`
}

// Contract is what an explorer asks of a contract, besides the compiler and its input.
type Contract struct {
	// Name is "file:contract".
	Name    string         `json:"name"`
	Address common.Address `json:"address"`
	// ConstructorArguments are in hex without 0x, as explorers take them.
	ConstructorArguments string `json:"constructorArguments"`
	Transaction          string `json:"transaction"`
}

func (a artifact) at(address common.Address, arguments []byte) Contract {
	return Contract{Name: a.fullName(), Address: address, ConstructorArguments: common.Bytes2Hex(arguments)}
}

func (r *Record) contract(a artifact) Contract {
	return r.Contracts[slices.IndexFunc(r.Contracts, func(c Contract) bool { return c.Name == a.fullName() })]
}

// write adds what follows from the contracts that were sent, and writes the deployment file after its sources.
func (r *Record) write(path string) error {
	r.Format, r.Compiler, r.RefereeAddress, r.VaultAddress = formatVersion, compilerVersion, r.Referee(), r.Vault()
	refereeArguments := bindings.NewChessReferee().PackConstructor(r.contract(chessRules).Address, uint32(r.AppealSeconds))
	for _, inner := range []Contract{
		vault.at(r.Vault(), bindings.NewChessVault().PackConstructor(r.USDC)), referee.at(r.Referee(), refereeArguments),
	} {
		inner.Transaction = r.contract(tournaments).Transaction
		r.Contracts = append(r.Contracts, inner)
	}
	name := strings.TrimSuffix(filepath.Base(path), ".json")
	if r.Replaced != nil {
		name += ".2" // The old contracts keep their sources.
	}
	r.Sources = name + ".sources.json"
	if err := writeWhole(filepath.Join(filepath.Dir(path), r.Sources), compilerInput); err != nil {
		return err
	}
	return writeJSON(path, r)
}
