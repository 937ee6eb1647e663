package deploy

import (
	_ "embed" // `make sources` writes these files.

	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"slices"

	"github.com/chessbots-node/chessbots/bindings"
)

var (
	//go:embed sources/input.json
	compilerInput []byte
	//go:embed sources/compiler.txt
	compilerVersion string
	//go:embed sources/seeder.abi
	seederABI string
	//go:embed sources/seeder.bin
	seederBin string
)

// artifact is a contract that a deployment can create.
type artifact struct {
	name, source string
	*bind.MetaData
}

func (a artifact) fullName() string { return a.source + ":" + a.name }

// creation returns the data of the transaction that creates the contract.
func (a artifact) creation(arguments []byte) []byte {
	return slices.Concat(common.FromHex(a.Bin), arguments)
}

var (
	mockUSDC    = artifact{"MockUSDC", "contracts/src/mocks/MockUSDC.sol", &bindings.MockUSDCMetaData}
	pairSeeder  = artifact{"PairSeeder", "internal/protocol/deploy/PairSeeder.sol", &bind.MetaData{ABI: seederABI, Bin: seederBin}}
	chessToken  = artifact{"ChessToken", "contracts/src/ChessToken.sol", &bindings.ChessTokenMetaData}
	staking     = artifact{"ChessStaking", "contracts/src/ChessStaking.sol", &bindings.ChessStakingMetaData}
	buyback     = artifact{"ChessBuyback", "contracts/src/ChessBuyback.sol", &bindings.ChessBuybackMetaData}
	tournaments = artifact{"ChessBotsTournament", "contracts/src/ChessBotsTournament.sol", &bindings.ChessBotsTournamentMetaData}
	director    = artifact{"ChessDirector", "contracts/src/ChessDirector.sol", &bindings.ChessDirectorMetaData}
	standings   = artifact{"ChessStandings", "contracts/src/ChessStandings.sol", &bindings.ChessStandingsMetaData}
	chessRules  = artifact{"ChessRules", "contracts/src/ChessRules.sol", &bindings.ChessRulesMetaData}
	betting     = artifact{"ChessBettingPool", "contracts/src/ChessBettingPool.sol", &bindings.ChessBettingPoolMetaData}
	// The tournament contract's constructor creates these two.
	vault   = artifact{"ChessVault", "contracts/src/ChessVault.sol", &bindings.ChessVaultMetaData}
	referee = artifact{"ChessReferee", "contracts/src/ChessReferee.sol", &bindings.ChessRefereeMetaData}

	artifacts = []artifact{mockUSDC, pairSeeder, chessToken, staking, buyback, director, standings, chessRules, tournaments, betting}
)

// codeHash tells this release's contracts from another's.
func codeHash() common.Hash {
	var code []byte
	for _, a := range artifacts {
		code = append(code, common.FromHex(a.Bin)...)
	}
	return crypto.Keccak256Hash(code)
}
