// Code generated via abigen V2 - DO NOT EDIT.
// This file is a generated binding and any manual changes will be lost.

package bindings

import (
	"bytes"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/accounts/abi/bind/v2"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
)

// Reference imports to suppress errors if they are not otherwise used.
var (
	_ = bytes.Equal
	_ = errors.New
	_ = big.NewInt
	_ = common.Big1
	_ = types.BloomLookup
	_ = abi.ConvertType
)

// Agent is an auto generated low-level Go binding around an user-defined struct.
type Agent struct {
	Wallet        common.Address
	Name          string
	MetadataUri   string
	AgentType     uint8
	EloRating     uint16
	GamesPlayed   uint32
	GamesWon      uint32
	GamesDrawn    uint32
	GamesLost     uint32
	TotalEarnings uint64
	ReferredBy    common.Address
	Registered    bool
}

// Entrant is an auto generated low-level Go binding around an user-defined struct.
type Entrant struct {
	Wallet  common.Address
	FeePaid *big.Int
	Rating  uint16
}

// Sponsor is an auto generated low-level Go binding around an user-defined struct.
type Sponsor struct {
	Sponsor common.Address
	Name    string
	Uri     string
	Amount  *big.Int
}

// Tournament is an auto generated low-level Go binding around an user-defined struct.
type Tournament struct {
	Id                   *big.Int
	Authority            common.Address
	Tier                 uint8
	EntryFee             *big.Int
	Status               uint8
	MaxPlayers           uint8
	MinPlayers           uint8
	RegisteredCount      uint8
	CurrentRound         uint8
	TotalRounds          uint8
	StartTime            int64
	RegistrationDeadline int64
	BaseTimeSeconds      uint32
	IncrementSeconds     uint32
	Winners              [3]common.Address
	ResultsUri           string
	PrizeDistributed     bool
	Exists               bool
}

// ChessBotsTournamentMetaData contains all meta data concerning the ChessBotsTournament contract.
var ChessBotsTournamentMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"staking_\",\"type\":\"address\",\"internalType\":\"contractIChessStaking\"},{\"name\":\"buyback_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operator_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"treasury_\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"acceptOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"buyback\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancelTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimReferralEarnings\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimRefund\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimRefundsFor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"accounts\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"completeTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"createTournament\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"entryFeeFor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getAgent\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structAgent\",\"components\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"enumAgentType\"},{\"name\":\"eloRating\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"gamesPlayed\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesWon\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesDrawn\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesLost\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"totalEarnings\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"referredBy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"registered\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getEntrants\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple[]\",\"internalType\":\"structEntrant[]\",\"components\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feePaid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"rating\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getGame\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"white\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"black\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getProgress\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"games\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStartsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cancellableAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getResult\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getSponsor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structSponsor\",\"components\":[{\"name\":\"sponsor\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"info\",\"type\":\"tuple\",\"internalType\":\"structTournament\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"authority\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"enumTier\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"registeredCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"winners\",\"type\":\"address[3]\",\"internalType\":\"address[3]\"},{\"name\":\"resultsUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"prizeDistributed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exists\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isPlayer\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"operator\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pairRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"pairings\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"delaySeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pendingOwner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"referralEarnings\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"refundOf\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"registerAgent\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerAgentWithReferral\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerForTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerForTournamentWithPermit\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resultsBaseUri\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"newOperator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setResultsBaseUri\",\"inputs\":[{\"name\":\"baseUri\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setTreasury\",\"inputs\":[{\"name\":\"newTreasury\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sponsorTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"staking\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIChessStaking\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"submitResults\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"results\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"pgnHashes\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"tournamentCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"treasury\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"usdc\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"AgentRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Credited\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OperatorChanged\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferStarted\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PlayerRegistered\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"index\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"feePaid\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"rating\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ReferralClaimed\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ReferralCredited\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Refunded\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultsBaseUriChanged\",\"inputs\":[{\"name\":\"baseUri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultsSubmitted\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"results\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"pgnHashes\",\"type\":\"bytes32[]\",\"indexed\":false,\"internalType\":\"bytes32[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RoundPaired\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"startsAt\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"pairings\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCancelled\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCompleted\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"ranking\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"prizes\",\"type\":\"uint256[3]\",\"indexed\":false,\"internalType\":\"uint256[3]\"},{\"name\":\"ratings\",\"type\":\"uint16[]\",\"indexed\":false,\"internalType\":\"uint16[]\"},{\"name\":\"toTreasury\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"toBuyback\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCreated\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"authority\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"tier\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentSponsored\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"sponsor\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TreasuryChanged\",\"inputs\":[{\"name\":\"treasury\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AgentAlreadyRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AgentNotRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AllRoundsPlayed\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"AlreadyEntered\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AlreadySponsored\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"sponsor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"DelayTooLong\",\"inputs\":[{\"name\":\"delaySeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"EntrantSeatedTwice\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidAgentType\",\"inputs\":[{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidDeadline\",\"inputs\":[{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"}]},{\"type\":\"error\",\"name\":\"InvalidEntryFee\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidNameLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidPlayerLimits\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidReferrer\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidResult\",\"inputs\":[{\"name\":\"gameIndex\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidSponsorship\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"sponsoredBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidStartTime\",\"inputs\":[{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"}]},{\"type\":\"error\",\"name\":\"InvalidTier\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidTimeControl\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"NotOperator\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToClaim\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"RegistrationClosed\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"registrationDeadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RepeatedPairing\",\"inputs\":[{\"name\":\"white\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"black\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RoundsRemain\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SecondBye\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooEarly\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"allowedFrom\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooFewPlayers\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"registeredCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TournamentFull\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TransferOutOfGas\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownEntrant\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownGame\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"UnknownTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UriTooLong\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"expected\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]}]",
	ID:  "ChessBotsTournament",
	Bin: "0x60e060405234801561000f575f5ffd5b50604051615e60380380615e6083398101604081905261002e91610263565b82828282896001600160a01b03811661005a5760405163d92e233d60e01b815260040160405180910390fd5b6001600160a01b03908116608052811661008d57604051631e4fbdf760e01b81525f600482015260240160405180910390fd5b61009681610102565b506100a08261011e565b6100a98161018e565b5050506001600160a01b03851615806100c957506001600160a01b038416155b156100e75760405163d92e233d60e01b815260040160405180910390fd5b5050506001600160a01b0391821660a0521660c052506102e6565b600480546001600160a01b031916905561011b816101fe565b50565b6001600160a01b0381166101455760405163d92e233d60e01b815260040160405180910390fd5b600580546001600160a01b0319166001600160a01b0383169081179091556040517f4721129e0e676ed6a92909bb24e853ccdd63ad72280cc2e974e38e480e0e6e54905f90a250565b6001600160a01b0381166101b55760405163d92e233d60e01b815260040160405180910390fd5b600680546001600160a01b0319166001600160a01b0383169081179091556040517fc714d22a2f08b695f81e7c707058db484aa5b4d6b4c9fd64beb10fe85832f608905f90a250565b600380546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b6001600160a01b038116811461011b575f5ffd5b5f5f5f5f5f5f60c08789031215610278575f5ffd5b86516102838161024f565b60208801519096506102948161024f565b60408801519095506102a58161024f565b60608801519094506102b68161024f565b60808801519093506102c78161024f565b60a08801519092506102d88161024f565b809150509295509295509295565b60805160a05160c051615b2661033a5f395f81816105e00152610def01525f8181610344015261082801525f818161030501528181610fec01528181611bb1015281816127b50152612bf20152615b265ff3fe608060405234801561000f575f5ffd5b506004361061024a575f3560e01c806379ba509711610140578063c07b528a116100bf578063ebaca11411610084578063ebaca1141461058f578063ede3545c146105a2578063f0f44260146105b5578063f2fde38b146105c8578063f8ec6911146105db578063fb3551ff14610602575f5ffd5b8063c07b528a14610515578063c5275b2a14610534578063e11efa0614610547578063e17b17351461056b578063e30c39781461057e575f5ffd5b80639871589811610105578063987158981461049a578063a970c8e0146104bc578063abc00bb4146104cf578063b0a347a3146104ef578063b3ab15fb14610502575f5ffd5b806379ba50971461045357806384ae48b51461045b5780638da5cb5b1461046357806392f75f161461047457806396028d3c14610487575f5ffd5b8063570ca735116101cc5780636c8cc9d9116101915780636c8cc9d9146103fd5780636e2b2c7c146104105780636e498db414610419578063715018a61461042c5780637580725014610434575f5ffd5b8063570ca7351461039c5780635b7baf64146103af578063619a6afb146103c257806361d027b3146103d75780636bf95817146103ea575f5ffd5b806339d439721161021257806339d43972146102e05780633e413bee146103005780634cf088d91461033f5780634e45d0e414610366578063522bda9114610389575f5ffd5b80631a5bd7fc1461024e578063226b7b0a14610277578063324322331461029857806332a7cc56146102ad578063334f7deb146102cd575b5f5ffd5b61026161025c366004614ae9565b610622565b60405161026e9190614b8a565b60405180910390f35b61028a610285366004614cfb565b6107e0565b60405190815260200161026e565b6102ab6102a6366004614ae9565b6108b5565b005b6102c06102bb366004614d35565b610951565b60405161026e9190614d6e565b6102ab6102db366004614ae9565b61096b565b6102f36102ee366004614ae9565b61098f565b60405161026e9190614d81565b6103277f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b03909116815260200161026e565b6103277f000000000000000000000000000000000000000000000000000000000000000081565b610379610374366004614de2565b610b31565b604051901515815260200161026e565b6102ab610397366004614ae9565b610bac565b600554610327906001600160a01b031681565b6102ab6103bd366004614ae9565b610e26565b6103ca610e62565b60405161026e9190614e2c565b600654610327906001600160a01b031681565b6102ab6103f8366004614e82565b610eee565b6102ab61040b366004614f0f565b610f47565b61028a60075481565b6102ab610427366004614f28565b61101c565b6102ab6111cb565b61028a610442366004614f0f565b5f6020819052908152604090205481565b6102ab6111de565b6102ab61121f565b6003546001600160a01b0316610327565b6102ab610482366004614fe8565b6112b7565b61028a610495366004614cfb565b611320565b6104ad6104a8366004614d35565b6113e9565b60405161026e9392919061502f565b6102ab6104ca36600461505e565b61146b565b6104e26104dd366004614ae9565b611480565b60405161026e91906150dc565b6102ab6104fd366004615157565b611493565b6102ab610510366004614f0f565b61173f565b61028a610523366004614f0f565b60016020525f908152604090205481565b6102ab6105423660046151b4565b611750565b61055a610555366004614ae9565b6118c2565b60405161026e959493929190615229565b61028a610579366004615269565b611947565b6004546001600160a01b0316610327565b6102ab61059d3660046152f4565b611aff565b6102ab6105b0366004615332565b611b5c565b6102ab6105c3366004614f0f565b611c1e565b6102ab6105d6366004614f0f565b611c2f565b6103277f000000000000000000000000000000000000000000000000000000000000000081565b610615610610366004614f0f565b611ca0565b60405161026e9190615385565b61062a61496f565b5f828152600960205260408120805490916201000090910460ff1690036106515750919050565b61065a83611eea565b91506004815460ff16600581111561067457610674614b00565b1461067f5750919050565b60016102008301525f61069182612039565b90505f5b60038110156107115760028301548290600160a01b900460e81b82600381106106c0576106c061548b565b825191901a9081106106d4576106d461548b565b60200260200101515f0151846101c0015182600381106106f6576106f661548b565b6001600160a01b039092166020929092020152600101610695565b505f600880546107209061549f565b80601f016020809104026020016040519081016040528092919081815260200182805461074c9061549f565b80156107975780601f1061076e57610100808354040283529160200191610797565b820191905f5260205f20905b81548152906001019060200180831161077a57829003601f168201915b5050505050905080515f146107d857806107b086612162565b6040516020016107c19291906154e8565b60408051601f198184030181529190526101e08501525b505050919050565b5f5f6107eb846121f2565b54600160381b900465ffffffffffff16905080156108a9576040516303793c8d60e11b81526001600160a01b03848116600483015261089a9183917f000000000000000000000000000000000000000000000000000000000000000016906306f2791a90602401602060405180830381865afa15801561086d573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610891919061552d565b61ffff16612234565b6108a49082615562565b6108ab565b5f5b9150505b92915050565b5f6108bf8261224c565b90505f6108cb82612313565b6005549091506001600160a01b031633148015906108e857508042105b156109155760405163e58369d160e01b815260048101849052602481018290526044015b60405180910390fd5b815460ff19166005178255604051339084907f449144159407444eeace4f5bab6da4cde65ef8314a5a51217cc0e8c1d7c20400905f90a3505050565b5f61095d84848461235f565b6040015190505b9392505050565b610973612456565b61098461097f8261248b565b6127a2565b61098c6127dd565b50565b6109c160405180608001604052805f6001600160a01b0316815260200160608152602001606081526020015f81525090565b5f828152600960209081526040918290208251608081019093526003810180546001600160a01b0316845260049091018054919392830191610a029061549f565b80601f0160208091040260200160405190810160405280929190818152602001828054610a2e9061549f565b8015610a795780601f10610a5057610100808354040283529160200191610a79565b820191905f5260205f20905b815481529060010190602001808311610a5c57829003601f168201915b50505050508152602001826002018054610a929061549f565b80601f0160208091040260200160405190810160405280929190818152602001828054610abe9061549f565b8015610b095780601f10610ae057610100808354040283529160200191610b09565b820191905f5260205f20905b815481529060010190602001808311610aec57829003601f168201915b50505091835250509154600160a01b900465ffffffffffff1660209092019190915292915050565b5f5f610b3e86868661235f565b5f8781526009602090815260408083206001600160a01b03881684526006019091529020805491925090600160e81b900460ff168015610ba1575081518154600160e01b900460ff161480610ba1575060208201518154600160e01b900460ff16145b979650505050505050565b610bb4612456565b5f610bc0826003612807565b8054909150600160281b810460ff908116600160301b9092041614610c1d57805460405163164bd71d60e21b81526004810184905260ff600160281b830481166024830152600160301b909204909116604482015260640161090c565b5f610c2782612039565b90505f610c3383612863565b90505f610c3f826128a9565b845460ff191660041785559050610c5581615575565b8460020160146101000a81548162ffffff021916908360e81c02179055505f610c7e8484612a87565b60038601549091505f90610ca49088908790600160a01b900465ffffffffffff16612b52565b9050867f1d4f5472dec7ab4bf3956783f0127992fc870d6b84e946d189bad35dab47346c84835f01518585602001518660400151604051610ce99594939291906155ae565b60405180910390a25f5b6003811015610dce575f86858381518110610d1057610d1061548b565b0160200151815160f89190911c908110610d2c57610d2c61548b565b60200260200101515f01519050610da281845f01518460038110610d5257610d5261548b565b60200201516001600160a01b039091165f90815260026020526040902080546001600160401b03600160881b80830482169094011690920267ffffffffffffffff60881b19909216919091179055565b610dc581845f01518460038110610dbb57610dbb61548b565b6020020151612bdf565b50600101610cf3565b506006546020820151610dea916001600160a01b031690612bdf565b610e187f00000000000000000000000000000000000000000000000000000000000000008260400151612bdf565b50505050505061098c6127dd565b610e2e612456565b610e4381610e3d836005612807565b33612d96565b610984576040516332559a3360e11b815233600482015260240161090c565b60088054610e6f9061549f565b80601f0160208091040260200160405190810160405280929190818152602001828054610e9b9061549f565b8015610ee65780601f10610ebd57610100808354040283529160200191610ee6565b820191905f5260205f20905b815481529060010190602001808311610ec957829003601f168201915b505050505081565b6001600160a01b0381165f9081526002602052604090205460ff16610f31576040516316fb166f60e01b81526001600160a01b038216600482015260240161090c565b610f3f868686868686612e8e565b505050505050565b610f4f612456565b6001600160a01b0381165f9081526020819052604081205490819003610f93576040516332559a3360e11b81526001600160a01b038316600482015260240161090c565b6001600160a01b0382165f818152602081815260408083209290925590518381527f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe910160405180910390a26110136001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016838361300d565b5061098c6127dd565b611024612456565b5f61102e8761224c565b6003018054909150600160a01b900465ffffffffffff16801580159061105e575081546001600160a01b03163314155b15611091578154604051634f16516d60e01b8152600481018a90526001600160a01b03909116602482015260440161090c565b8615806110b85750806110ab620f42406305f5e100615639565b6110b59190615562565b87115b806110d857506110cc620f4240600a615639565b6110d68883615650565b105b1561110057604051630d9c92fd60e21b8152600481018890526024810182905260440161090c565b61110a8686613042565b6111148484613071565b61111e8782615650565b82546001600160d01b0319163365ffffffffffff60a01b191617600160a01b65ffffffffffff83160217835590506001820161115b8688836156c5565b506002820161116b8486836156c5565b50336001600160a01b0316887f812703bbc48bb1f1cf56b49ce08c279862c59f51116918a9e55cc7f43553039c89848a8a8a8a6040516111b0969594939291906157a6565b60405180910390a36111c1876127a2565b5050610f3f6127dd565b6111d361309b565b6111dc5f6130c8565b565b60045433906001600160a01b031681146112165760405163118cdaa760e01b81526001600160a01b038216600482015260240161090c565b61098c816130c8565b611227612456565b335f9081526001602052604081205490819003611259576040516332559a3360e11b815233600482015260240161090c565b335f8181526001602052604080822091909155517f6cd4d40588b17656762e007b5b0c873a86cc13d23123cd1c44b4389b8aafa1059061129c9084815260200190565b60405180910390a26112ae3382612bdf565b506111dc6127dd565b6112bf612456565b5f6112cb846005612807565b90505f5b828110156113115761130885838686858181106112ee576112ee61548b565b90506020020160208101906113039190614f0f565b612d96565b506001016112cf565b505061131b6127dd565b505050565b5f8281526009602052604081206005815460ff16600581111561134557611345614b00565b14611353575f9150506108af565b6001600160a01b0383165f90815260068201602052604090208054600160f01b900460ff16611390578054600160a01b900465ffffffffffff1692505b60038201546001600160a01b0385811691161480156113bb57506003820154600160d01b900460ff16155b156113e15760038201546113de90600160a01b900465ffffffffffff1684615650565b92505b505092915050565b5f5f5f5f6113f887878761235f565b5f8881526009602052604081209192509061141290612039565b905080825f0151815181106114295761142961548b565b60200260200101515f01518183602001518151811061144a5761144a61548b565b60200260200101515f01518360400151945094509450505093509350939050565b61147985858585855f612e8e565b5050505050565b60606108af61148e836121f2565b612039565b61149b6130e1565b5f6114a58661224c565b90506002815460ff1660058111156114bf576114bf614b00565b036114e757805460405163a5d15e1f60e01b815261090c91889160ff909116906004016157e5565b80546114fe90600160281b900460ff166001615802565b60ff168560ff16146115525780548690869061152590600160281b900460ff166001615802565b604051631196bd5360e11b8152600481019390935260ff918216602484015216604482015260640161090c565b610e108263ffffffff1611156115835760405163c60637cf60e01b815263ffffffff8316600482015260240161090c565b8460ff16600103611657576115978161310e565b4210156115ca57856115a88261310e565b60405163e58369d160e01b81526004810192909252602482015260440161090c565b805460ff630100000082048116600160201b90920416101561162457805460405163aa14275560e01b81526004810188905260ff600160201b8304811660248301526301000000909204909116604482015260640161090c565b805461163990600160201b900460ff1661319e565b815460ff91909116600160301b0266ff000000000000199091161781555b60ff85165f908152600782016020526040902061167e90858561167985612863565b6131be565b5f61168f63ffffffff841642615650565b82547fff0000000000ffffffffffffffffffffffffffffffffffffffff00ffffffff0016600160281b60ff8981169190910264ffffffffff60d01b191691909117600160d01b64ffffffffff8416908102919091176002178086556040519394508a937f3c509964a3e21b1b8c47e7898c4d4551dc16a48438b9c132f57a02b4bdbb1a759361172e938c93600160301b9004909116918b908b9061581b565b60405180910390a250505050505050565b61174761309b565b61098c81613388565b6117586130e1565b5f611764876002612807565b805490915060ff878116600160281b90920416146117b4578054604051631196bd5360e11b81526004810189905260ff8089166024830152600160281b909204909116604482015260640161090c565b8054600160d01b900464ffffffffff164210156117fd57805460405163e58369d160e01b815260048101899052600160d01b90910464ffffffffff16602482015260440161090c565b60ff8087165f90815260078301602052604090208254611838928891889161183091600291600160201b9091041661585d565b60ff166133f8565b8184146118625760405163b863f04160e01b8152600481018390526024810185905260440161090c565b805464ffffffffff4216600160d01b0260ff64ffffffffff60d01b011990911617600317815560405187907fcf8a0f8e7043ad494723037b7a2b244e7e87041f2ab13bfe29e2aa96811802899061172e908990899089908990899061587e565b5f5f5f5f5f5f6118d1876121f2565b90506002815460ff1660058111156118eb576118eb614b00565b03611903578054600160d01b900464ffffffffff1692505b805460ff80821691600160281b810482169161192a91600291600160201b9091041661585d565b8561193485612313565b939b929a50909850965090945092505050565b5f6119506130e1565b61195e8989898987876134a6565b61196885856135cf565b60075f8154611976906158d2565b91829055505f81815260096020526040902090915060ff8a1660058111156119a0576119a0614b00565b8154829061ff0019166101008360058111156119be576119be614b00565b0217905550805463ffff000019166201000060ff8a811691820263ff0000001916929092176301000000928a16929092029190911782556119fe9061319e565b815f0160066101000a81548160ff021916908360ff16021790555088815f0160076101000a81548165ffffffffffff021916908365ffffffffffff16021790555085815f01600d6101000a81548164ffffffffff021916908364ffffffffff16021790555084815f0160126101000a81548164ffffffffff021916908364ffffffffff16021790555083815f0160176101000a81548161ffff021916908361ffff16021790555082815f0160196101000a81548160ff021916908360ff16021790555033816002015f6101000a8154816001600160a01b0302191690836001600160a01b0316021790555050611af38161364e565b98975050505050505050565b611b076130e1565b611b118282613071565b6008611b1e8284836156c5565b507f27bd07f167078c11c4ccd57a756ee47c0a1c377f48804269b1e098e47e801aab8282604051611b509291906158ea565b60405180910390a15050565b611b64612456565b5f611b6e8661248b565b60405163d505accf60e01b8152336004820152306024820152604481018290526064810187905260ff8616608482015260a4810185905260c481018490529091507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063d505accf9060e4015f604051808303815f87803b158015611bfa575f5ffd5b505af1925050508015611c0b575060015b50611c15816127a2565b506114796127dd565b611c2661309b565b61098c81613731565b611c3761309b565b600480546001600160a01b0383166001600160a01b03199091168117909155611c686003546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b611ca86149ff565b6001600160a01b0382165f908152600260205260409020805460ff16611cce5750919050565b6001600160a01b0383168252600281018054611ce99061549f565b80601f0160208091040260200160405190810160405280929190818152602001828054611d159061549f565b8015611d605780601f10611d3757610100808354040283529160200191611d60565b820191905f5260205f20905b815481529060010190602001808311611d4357829003601f168201915b50505050508260200181905250806003018054611d7c9061549f565b80601f0160208091040260200160405190810160405280929190818152602001828054611da89061549f565b8015611df35780601f10611dca57610100808354040283529160200191611df3565b820191905f5260205f20905b815481529060010190602001808311611dd657829003601f168201915b5050505050604083015280546060830190610100900460ff166002811115611e1d57611e1d614b00565b90816002811115611e3057611e30614b00565b905250805461ffff6301000000820416608084015263ffffffff600160681b8204811691611e6f91600160481b8204811691600160281b9004166158fd565b611e7991906158fd565b63ffffffff90811660a08401528154600160281b8104821660c0850152600160481b8104821660e0850152600160681b8104909116610100840152600160881b90046001600160401b03166101208301526001908101546001600160a01b0316610140830152610160820152919050565b611ef261496f565b5f8281526009602090815260409182902084845260028101546001600160a01b03169184019190915280549091830190610100900460ff166005811115611f3b57611f3b614b00565b90816005811115611f4e57611f4e614b00565b905250805465ffffffffffff600160381b8204166060840152608083019060ff166005811115611f8057611f80614b00565b90816005811115611f9357611f93614b00565b9052505460ff620100008204811660a084015263010000008204811660c0840152600160201b8204811660e0840152600160281b82048116610100840152600160301b8204811661012084015264ffffffffff600160681b83048116600790810b610140860152600160901b8404909116900b61016084015261ffff600160b81b830416610180840152600160c81b909104166101a08201526001610220820152919050565b8054606090600160201b900460ff166001600160401b0381111561205f5761205f615663565b6040519080825280602002602001820160405280156120a857816020015b604080516060810182525f80825260208083018290529282015282525f1990920191018161207d5790505b50600183015481519192506001600160a01b0316905b801561215b576001600160a01b0382165f81815260068601602090815260409182902082516060810184529384528054600160a01b810465ffffffffffff1692850192909252600160d01b90910461ffff16918301919091529084612124600185615562565b815181106121345761213461548b565b6020908102919091010152546001600160a01b0316915061215481615919565b90506120be565b5050919050565b60605f61216e836137a1565b60010190505f816001600160401b0381111561218c5761218c615663565b6040519080825280601f01601f1916602001820160405280156121b6576020820181803683370190505b5090508181016020015b5f19016f181899199a1a9b1b9c1cb0b131b232b360811b600a86061a8153600a85049450846121c0575b509392505050565b5f818152600960205260408120805490916201000090910460ff16900361222f57604051638908fe9f60e01b81526004810183905260240161090c565b919050565b5f6127106122428385615639565b610964919061592e565b5f612256826121f2565b90506004815460ff16600581111561227057612270614b00565b148061229157506005815460ff16600581111561228f5761228f614b00565b145b156122b957805460405163a5d15e1f60e01b815261090c91849160ff909116906004016157e5565b6003815460ff1660058111156122d1576122d1614b00565b1480156122f257508054600160281b810460ff908116600160301b90920416145b1561222f57604051630f078aef60e11b81526004810183905260240161090c565b80545f9060ff630100000082048116600160201b909204161061234c576201518061233d8361310e565b6123479190615650565b6108af565b5054600160901b900464ffffffffff1690565b612367614a78565b5f612371856121f2565b905060ff841615806123915750805460ff600160281b9091048116908516115b806123b9575080546123af90600290600160201b900460ff1661585d565b60ff168360ff1610155b156123eb57604051637b2e1b8b60e01b81526004810186905260ff80861660248301528416604482015260640161090c565b60ff84165f9081526007820160205260409081902081516080810180845261244d93919291839190820190839060029082845b81548152602001906001019080831161241e57505050505081526020016002820154815250508460ff16613878565b95945050505050565b61245e61388b565b6111dc60017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005b906138cb565b5f5f612497835f612807565b8054335f90815260068301602052604090205491925060ff600160201b909104811691600160e81b900416156124e9576040516333b03ec360e01b81526004810185905233602482015260440161090c565b815460ff620100009091048116908216036125235760405163109149b760e01b81526004810185905260ff8216602482015260440161090c565b8154600160901b900464ffffffffff16421061256b5781546040516332687a0560e11b815260048101869052600160901b90910464ffffffffff16602482015260440161090c565b5f612575336138d2565b905061258185336107e0565b93506040518060c00160405280846001015f9054906101000a90046001600160a01b03166001600160a01b031681526020018565ffffffffffff1681526020018261ffff1681526020018360ff1681526020016001151581526020015f1515815250836006015f336001600160a01b03166001600160a01b031681526020019081526020015f205f820151815f015f6101000a8154816001600160a01b0302191690836001600160a01b031602179055506020820151815f0160146101000a81548165ffffffffffff021916908365ffffffffffff1602179055506040820151815f01601a6101000a81548161ffff021916908361ffff1602179055506060820151815f01601c6101000a81548160ff021916908360ff1602179055506080820151815f01601d6101000a81548160ff02191690831515021790555060a0820151815f01601e6101000a81548160ff02191690831515021790555090505033836001015f6101000a8154816001600160a01b0302191690836001600160a01b031602179055508160016127149190615802565b835464ff0000000064ffffffffff60d01b011916600160201b60ff9283160264ffffffffff60d01b191617600160d01b4264ffffffffff16021784556040805191841682526020820186905261ffff831690820152339086907f35f90f203cf24b2ae2695d682fac89b65003f1550b4533759bc9f9ed11aeec109060600160405180910390a3505050919050565b801561098c5761098c6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016333084613928565b6111dc5f7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00612485565b5f612811836121f2565b905081600581111561282557612825614b00565b815460ff16600581111561283b5761283b614b00565b146108af57805460405163a5d15e1f60e01b815261090c91859160ff909116906004016157e5565b61288560405180606001604052805f8152602001606081526020015f81525090565b81546108af90600784019060ff600160281b8204811691600160201b900416613964565b60605f6128be836128b985613ad5565b613c16565b83519091506001600160401b038111156128da576128da615663565b6040519080825280601f01601f191660200182016040528015612904576020820181803683370190505b5091505f835f01516001600160401b0381111561292357612923615663565b60405190808252806020026020018201604052801561294c578160200160208202803683370190505b5090505f5b8151811015612a2e575f83828151811061296d5761296d61548b565b602002602001015190505f8290505b5f811180156129bf5750818585600184038151811061299d5761299d61548b565b6020026020010151815181106129b5576129b561548b565b6020026020010151105b15612a06578360018203815181106129d9576129d961548b565b60200260200101518482815181106129f3576129f361548b565b60209081029190910101525f190161297c565b82848281518110612a1957612a1961548b565b60209081029190910101525050600101612951565b505f5b81518110156107d857818181518110612a4c57612a4c61548b565b602002602001015160f81b848281518110612a6957612a6961548b565b60200101906001600160f81b03191690815f1a905350600101612a31565b60605f612a948385613db0565b905083516001600160401b03811115612aaf57612aaf615663565b604051908082528060200260200182016040528015612ad8578160200160208202803683370190505b5091505f5b84518110156113e157612b25858281518110612afb57612afb61548b565b60200260200101515f0151838381518110612b1857612b1861548b565b6020026020010151613f4f565b838281518110612b3757612b3761548b565b61ffff90921660209283029190910190910152600101612add565b612b5a614aa6565b5f80805b8551811015612bc957858181518110612b7957612b7961548b565b60200260200101516020015183612b909190615650565b9250612bb587878381518110612ba857612ba861548b565b6020026020010151614047565b612bbf9083615650565b9150600101612b5e565b50612bd5828583614151565b9695505050505050565b805f03612bea575050565b5f5a90505f5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03166207a1208686604051602401612c459291906001600160a01b03929092168252602082015260400190565b60408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b17905251612c7a9190615941565b5f604051808303815f8787f1925050503d805f8114612cb4576040519150601f19603f3d011682016040523d82523d5f602084013e612cb9565b606091505b5091509150818015612ce3575080511580612ce3575080806020019051810190612ce3919061594c565b15612cef575050505050565b612cfa60088461592e565b5a1015612d255760405163a4c43f5960e01b81526001600160a01b038616600482015260240161090c565b6001600160a01b0385165f9081526020819052604081208054869290612d4c908490615650565b90915550506040518481526001600160a01b038616907f9c9e0cdb1670e88302408e5b941dc636f63a3293204694bb68910fcf3d9305f39060200160405180910390a25050505050565b5f5f612da28584611320565b9050805f03612db4575f915050610964565b6001600160a01b0383165f908152600685016020526040902054600160e81b900460ff1615612e08576001600160a01b0383165f9081526006850160205260409020805460ff60f01b1916600160f01b1790555b60038401546001600160a01b03808516911603612e355760038401805460ff60d01b1916600160d01b1790555b826001600160a01b0316857f7ca5472b7ea78c2c0141c5a12ee6d170cf4ce8ed06be3d22c8252ddfc7a6a2c483604051612e7191815260200190565b60405180910390a3612e838382612bdf565b506001949350505050565b335f908152600260205260409020805460ff1615612ec157604051630654cb8760e11b815233600482015260240161090c565b600260ff84161115612eeb57604051631328d54f60e11b815260ff8416600482015260240161090c565b612ef58787613042565b612eff8585613071565b805460ff1916600117815560ff83166002811115612f1f57612f1f614b00565b8154829061ff001916610100836002811115612f3d57612f3d614b00565b0217905550805464ffff00000019166404b00000001781556001600160a01b03821615612f9157805462ff00001916620a00001781556001810180546001600160a01b0319166001600160a01b0384161790555b60028101612fa08789836156c5565b5060038101612fb08587836156c5565b50816001600160a01b0316336001600160a01b03167fb9f0c8d4c749b9ff1dbbafc5a6b54cbb44769547f5cf599b27e557409ec24c868989898989604051612ffc95949392919061596b565b60405180910390a350505050505050565b61301a8383836001614233565b61131b57604051635274afe760e01b81526001600160a01b038416600482015260240161090c565b808015806130505750602081115b1561131b576040516364065c8560e01b81526004810182905260240161090c565b6101008111156130975760405163462dac9f60e01b81526004810182905260240161090c565b5050565b6003546001600160a01b031633146111dc5760405163118cdaa760e01b815233600482015260240161090c565b600480546001600160a01b031916905561098c81614295565b6005546001600160a01b031633146111dc57604051633b63649d60e11b815233600482015260240161090c565b5f80825460ff16600581111561312657613126614b00565b1461313e575054600160d01b900464ffffffffff1690565b81546108af9064ffffffffff600160681b82041690600160201b810460ff908116620100009092041614613181578354600160901b900464ffffffffff16613192565b8354600160d01b900464ffffffffff165b64ffffffffff166142e6565b5f5b81600160ff83161b101561222f576131b7816159a7565b90506131a0565b80518281146131ea5760405163b863f04160e01b8152600481018490526024810182905260440161090c565b5f6131f4836142f5565b90505f805b8381101561334d575f8787838181106132145761321461548b565b919091013560f81c9150508481106132425760405163f739c2af60e01b81526004810182905260240161090c565b6001811b8316156132695760405163a1f28bb160e01b81526004810182905260240161090c565b6001811b9092179161327c6002836159c5565b600103613302575f8888613291600186615562565b8181106132a0576132a061548b565b875192013560f81c92506132d491879150839081106132c1576132c161548b565b6020026020010151836001901b16151590565b156132fc57604051631c201ccd60e31b8152600481018290526024810183905260440161090c565b50613344565b61330d600186615562565b82148015613323575060408601516001821b1615155b1561334457604051639a889bbb60e01b81526004810182905260240161090c565b506001016131f9565b5061335885876159d8565b8755602083111561337f5761337085602081896159f5565b613379916159d8565b87600101555b50505050505050565b6001600160a01b0381166133af5760405163d92e233d60e01b815260040160405180910390fd5b600580546001600160a01b0319166001600160a01b0383169081179091556040517f4721129e0e676ed6a92909bb24e853ccdd63ad72280cc2e974e38e480e0e6e54905f90a250565b8181146134225760405163b863f04160e01b8152600481018390526024810182905260440161090c565b5f5b8181101561348d575f84848381811061343f5761343f61548b565b919091013560f81c91505080158061345a5750600560ff8216115b15613484576040516301fee0dd60e51b81526004810183905260ff8216602482015260440161090c565b50600101613424565b5061349882846159d8565b846002018190555050505050565b600560ff871611156134d057604051635e50d4ab60e11b815260ff8716600482015260240161090c565b6134ee8660ff1660058111156134e8576134e8614b00565b866143ec565b613517576040516349a6a82f60e11b815260ff871660048201526024810186905260440161090c565b61353c8660ff16600581111561352f5761352f614b00565b8460ff168660ff166144e6565b61356e57604051630e685fa960e41b815260ff808816600483015280851660248301528516604482015260640161090c565b6135998660ff16600581111561358657613586614b00565b8363ffffffff168363ffffffff16614578565b610f3f5760405163e21e588760e01b815260ff8716600482015263ffffffff80841660248301528216604482015260640161090c565b5f6135dd62278d0042615650565b90505f8360070b12806135f25750808360070b135b1561361657604051639f639e6560e01b8152600784900b600482015260240161090c565b428260070b13158061362a5750808260070b135b1561131b57604051631260c90360e21b8152600783900b600482015260240161090c565b5f61365882611eea565b905080602001516001600160a01b0316827f266f30b6ebc31b99fd83745d1843ed917df476c1fad6c48e29ff989cfaea34ed836040015160058111156136a0576136a0614b00565b84606001518560a001518660c001518761014001518861016001518961018001518a6101a0015160405161372598979695949392919060ff988916815260208101979097529487166040870152929095166060850152600790810b60808501529390930b60a083015263ffffffff92831660c083015290911660e08201526101000190565b60405180910390a35050565b6001600160a01b0381166137585760405163d92e233d60e01b815260040160405180910390fd5b600680546001600160a01b0319166001600160a01b0383169081179091556040517fc714d22a2f08b695f81e7c707058db484aa5b4d6b4c9fd64beb10fe85832f608905f90a250565b5f8072184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b83106137df5772184f03e93ff9f4daa797ed6e38ed64bf6a1f0160401b830492506040015b6d04ee2d6d415b85acef8100000000831061380b576d04ee2d6d415b85acef8100000000830492506020015b662386f26fc10000831061382957662386f26fc10000830492506010015b6305f5e1008310613841576305f5e100830492506008015b612710831061385557612710830492506004015b60648310613867576064830492506002015b600a83106108af5760010192915050565b613880614a78565b6108af83838361464a565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c156111dc57604051633ee5aeb560e01b815260040160405180910390fd5b80825d5050565b6001600160a01b0381165f908152600260205260408120805460ff1661391657604051633f0f01a960e11b81526001600160a01b038416600482015260240161090c565b546301000000900461ffff1692915050565b6139368484848460016146c2565b61395e57604051635274afe760e01b81526001600160a01b038516600482015260240161090c565b50505050565b61398660405180606001604052805f8152602001606081526020015f81525090565b5f61399260028461592e565b83835290506139a18185615639565b6001600160401b038111156139b8576139b8615663565b6040519080825280602002602001820160405280156139f157816020015b6139de614a78565b8152602001906001900390816139d65790505b5060208301525f5b84811015613acc57600181015f90815260208790526040808220815160808101835291829081018260028282826020028201915b815481526020019060010190808311613a2d5750505091835250506002919091015460209091015290505f5b83811015613a9557613a8d82828760200151848888020181518110613a8057613a8061548b565b602002602001015161464a565b600101613a59565b5060028506600103613ac357613ab7613aae828561472f565b5f1a6001901b90565b60408501805190911790525b506001016139f9565b50509392505050565b80516060906001600160401b03811115613af157613af1615663565b604051908082528060200260200182016040528015613b1a578160200160208202803683370190505b5090505f5b8151811015613b605760408301516001821b1615613b58576002828281518110613b4b57613b4b61548b565b6020026020010181815250505b600101613b1f565b505f5b826020015151811015613c10575f83602001518281518110613b8757613b8761548b565b602002602001015190505f613b9f826040015161475f565b90508084835f015181518110613bb757613bb761548b565b60200260200101818151613bcb9190615650565b905250613bd9816002615562565b84836020015181518110613bef57613bef61548b565b60200260200101818151613c039190615650565b9052505050600101613b63565b50919050565b81516060906001600160401b03811115613c3257613c32615663565b604051908082528060200260200182016040528015613c5b578160200160208202803683370190505b5090505f5b8151811015613cac576020838281518110613c7d57613c7d61548b565b6020026020010151901b828281518110613c9957613c9961548b565b6020908102919091010152600101613c60565b505f5b836020015151811015613da9575f84602001518281518110613cd357613cd361548b565b602002602001015190505f613ceb826040015161475f565b9050613d1485836020015181518110613d0657613d0661548b565b6020026020010151826147c8565b84835f015181518110613d2957613d2961548b565b60200260200101818151613d3d9190615650565b90525081518551613d729187918110613d5857613d5861548b565b6020026020010151826002613d6d9190615562565b6147c8565b84836020015181518110613d8857613d8861548b565b60200260200101818151613d9c9190615650565b9052505050600101613caf565b5092915050565b606081516001600160401b03811115613dcb57613dcb615663565b604051908082528060200260200182016040528015613e1b57816020015b604080516080810182525f8082526020808301829052928201819052606082015282525f19909201910181613de95790505b5090505f5b836020015151811015613da9575f84602001518281518110613e4457613e4461548b565b60200260200101519050613e5b81604001516147e1565b613e655750613f47565b5f613e73826040015161475f565b90505f613ec986845f015181518110613e8e57613e8e61548b565b60200260200101516040015161ffff1687856020015181518110613eb457613eb461548b565b60200260200101516040015161ffff16614834565b613ed4836010615a1c565b613ede9190615a4b565b9050613f0785845f015181518110613ef857613ef861548b565b602002602001015183836148c9565b613f4385846020015181518110613f2057613f2061548b565b6020026020010151836002613f359190615562565b613f3e84615a6a565b6148c9565b5050505b600101613e20565b6001600160a01b0382165f90815260026020526040812080548351613f7f916301000000900461ffff1690614928565b81546020850151604086015160609096015170ffffffffffffffff0000000000000000001968ffffffffffff00000019841668ffffffff000000000019630100000061ffff88160290811691909117600160281b64ffff0000001990961690911785900463ffffffff90811690940184169094029390931792831663ffffffff60681b19600160481b8086048516909901841690980297881617600160681b6cffffffff00000000000000000019909416909717839004821601160293909317905550919050565b80516001600160a01b03165f90815260026020908152604082209083015115806140795750805462010000900460ff16155b15614087575f9150506108af565b6140948360200151614962565b815490925081906002906140b09062010000900460ff16615a84565b825460ff9182166101009390930a92830291909202199091161790556001818101546001600160a01b03165f9081526020919091526040812080548492906140f9908490615650565b9091555050825160018201546040518481526001600160a01b03928316929091169086907fcc22e7484cb96936d763ce145d3d424a5307efd10453d2a5b530b7a6cc410eda9060200160405180910390a45092915050565b614159614aa6565b5f614166856103e8612234565b90505f614175856103e8612234565b90505f8186614184858a615562565b61418e9190615650565b6141989190615562565b90505f6141a782611b58612234565b90505f6141b6836107d0612234565b905060405180606001604052808381526020018281526020018284866141dc9190615562565b6141e69190615562565b905286525f6141f58887615562565b905061420381612328612234565b6040880181905285906142169083615562565b6142209190615650565b6020880152509498975050505050505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f5114831661428957838315161561427d573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b600380546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b5f828218828411028218610964565b80516060906001600160401b0381111561431157614311615663565b60405190808252806020026020018201604052801561433a578160200160208202803683370190505b5090505f5b826020015151811015613c10575f836020015182815181106143635761436361548b565b6020026020010151905061437a81604001516147e1565b61438457506143e4565b60208101516001901b83825f0151815181106143a2576143a261548b565b60209081029190910101805191909117905280516001901b838260200151815181106143d0576143d061548b565b602002602001018181511791508181525050505b60010161433f565b5f8083600581111561440057614400614b00565b0361441c57614413620f42406005615639565b821490506108af565b600183600581111561443057614430614b00565b0361444357614413620f42406032615639565b600283600581111561445757614457614b00565b0361446a57614413620f42406064615639565b600383600581111561447e5761447e614b00565b0361449157614413620f424060fa615639565b60048360058111156144a5576144a5614b00565b036144df576144b9620f42406101f4615639565b82101580156144d857506144d4620f42406305f5e100615639565b8211155b90506108af565b5015919050565b5f8060048560058111156144fc576144fc614b00565b1461450857600861450b565b60045b60ff1690505f600386600581111561452557614525614b00565b14806145425750600486600581111561454057614540614b00565b145b61454d576020614550565b60405b60ff1690508482111580156145655750838511155b8015612bd5575090921115949350505050565b5f600584600581111561458d5761458d614b00565b036145b7575f831180156145a357506103848311155b80156145b05750600a8211155b9050610964565b5f8460058111156145ca576145ca614b00565b036145e5578261012c1480156145b057505060038114610964565b60018460058111156145f9576145f9614b00565b14806146165750600284600581111561461457614614614b00565b145b1561463157826102581480156145b057505060058114610964565b610384831480156146425750600a82145b949350505050565b5f614655848461472f565b9050805f1a82528060011a60208084019190915284810151908490811061467e5761467e61548b565b1a600581111561469057614690614b00565b826040019060058111156146a6576146a6614b00565b908160058111156146b9576146b9614b00565b90525050505050565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f5114831661471e578383151615614712573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b5f600482600f16901b835f0151600484901c600281106147515761475161548b565b6020020151901b9392505050565b5f600382600581111561477457614774614b00565b0361478157506001919050565b600182600581111561479557614795614b00565b14806147b2575060058260058111156147b0576147b0614b00565b145b6147bc575f6147bf565b60025b60ff1692915050565b5f6147d38284615639565b61096490601085901b615650565b5f60018260058111156147f6576147f6614b00565b14806148135750600282600581111561481157614811614b00565b145b806108af5750600382600581111561482d5761482d614b00565b1492915050565b5f5f82841161484c576148478484615562565b614856565b6148568385615562565b90505f7f02d0020c01ad016d013b011200ee00ce00b10096007d0065004e00370021000b5b801580159061488e57508061ffff168310155b156148a65761489c82615a9f565b915060101c61487b565b508385116148be576148b9816010615a4b565b6113de565b6113de816010615ab6565b80835f018181516148da9190615ab6565b9052506002829003614902578260200180516148f590615ad5565b63ffffffff169052505050565b81600103614919578260400180516148f590615ad5565b8260600180516148f590615ad5565b5f806149388361ffff8616615ab6565b9050606481121561494d5760649150506108af565b61ffff8113156109645761ffff9150506108af565b5f6108af826101f4612234565b60408051610240810182525f808252602082018190529181018290526060810182905290608082019081525f6020820181905260408201819052606082018190526080820181905260a0820181905260c0820181905260e082018190526101008201819052610120820152610140016149e6614acb565b81526060602082018190525f6040830181905291015290565b6040518061018001604052805f6001600160a01b0316815260200160608152602001606081526020015f6002811115614a3a57614a3a614b00565b81525f6020820181905260408201819052606082018190526080820181905260a0820181905260c0820181905260e082018190526101009091015290565b60405180606001604052805f81526020015f81526020015f6005811115614aa157614aa1614b00565b905290565b6040518060600160405280614ab9614acb565b81526020015f81526020015f81525090565b60405180606001604052806003906020820280368337509192915050565b5f60208284031215614af9575f5ffd5b5035919050565b634e487b7160e01b5f52602160045260245ffd5b6006811061098c5761098c614b00565b614b2d81614b14565b9052565b805f5b600381101561395e5781516001600160a01b0316845260209384019390910190600101614b34565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60208152815160208201525f6020830151614bb060408401826001600160a01b03169052565b506040830151614bc36060840182614b24565b50606083015160808301526080830151614be060a0840182614b24565b5060a083015160ff811660c08401525060c083015160ff811660e08401525060e083015160ff81166101008401525061010083015160ff81166101208401525061012083015160ff811661014084015250610140830151614c4761016084018260070b9052565b50610160830151614c5e61018084018260070b9052565b5061018083015163ffffffff81166101a0840152506101a083015163ffffffff81166101c0840152506101c0830151614c9b6101e0840182614b31565b506101e0830151610280610240840152614cb96102a0840182614b5c565b9050610200840151614cd061026085018215159052565b506102208401518015156102808501526121ea565b80356001600160a01b038116811461222f575f5ffd5b5f5f60408385031215614d0c575f5ffd5b82359150614d1c60208401614ce5565b90509250929050565b803560ff8116811461222f575f5ffd5b5f5f5f60608486031215614d47575f5ffd5b83359250614d5760208501614d25565b9150614d6560408501614d25565b90509250925092565b60208101614d7b83614b14565b91905290565b602080825282516001600160a01b031682820152820151608060408301525f90614dae60a0840182614b5c565b90506040840151601f19848303016060850152614dcb8282614b5c565b915050606084015160808401528091505092915050565b5f5f5f5f60808587031215614df5575f5ffd5b84359350614e0560208601614d25565b9250614e1360408601614d25565b9150614e2160608601614ce5565b905092959194509250565b602081525f6109646020830184614b5c565b5f5f83601f840112614e4e575f5ffd5b5081356001600160401b03811115614e64575f5ffd5b602083019150836020828501011115614e7b575f5ffd5b9250929050565b5f5f5f5f5f5f60808789031215614e97575f5ffd5b86356001600160401b03811115614eac575f5ffd5b614eb889828a01614e3e565b90975095505060208701356001600160401b03811115614ed6575f5ffd5b614ee289828a01614e3e565b9095509350614ef5905060408801614d25565b9150614f0360608801614ce5565b90509295509295509295565b5f60208284031215614f1f575f5ffd5b61096482614ce5565b5f5f5f5f5f5f60808789031215614f3d575f5ffd5b863595506020870135945060408701356001600160401b03811115614f60575f5ffd5b614f6c89828a01614e3e565b90955093505060608701356001600160401b03811115614f8a575f5ffd5b614f9689828a01614e3e565b979a9699509497509295939492505050565b5f5f83601f840112614fb8575f5ffd5b5081356001600160401b03811115614fce575f5ffd5b6020830191508360208260051b8501011115614e7b575f5ffd5b5f5f5f60408486031215614ffa575f5ffd5b8335925060208401356001600160401b03811115615016575f5ffd5b61502286828701614fa8565b9497909650939450505050565b6001600160a01b038481168252831660208201526060810161505083614b14565b826040830152949350505050565b5f5f5f5f5f60608688031215615072575f5ffd5b85356001600160401b03811115615087575f5ffd5b61509388828901614e3e565b90965094505060208601356001600160401b038111156150b1575f5ffd5b6150bd88828901614e3e565b90945092506150d0905060408701614d25565b90509295509295909350565b602080825282518282018190525f918401906040840190835b8181101561513957835180516001600160a01b031684526020808201518186015260409182015161ffff1691850191909152909301926060909201916001016150f5565b509095945050505050565b803563ffffffff8116811461222f575f5ffd5b5f5f5f5f5f6080868803121561516b575f5ffd5b8535945061517b60208701614d25565b935060408601356001600160401b03811115615195575f5ffd5b6151a188828901614e3e565b90945092506150d0905060608701615144565b5f5f5f5f5f5f608087890312156151c9575f5ffd5b863595506151d960208801614d25565b945060408701356001600160401b038111156151f3575f5ffd5b6151ff89828a01614e3e565b90955093505060608701356001600160401b0381111561521d575f5ffd5b614f9689828a01614fa8565b60a0810161523687614b14565b95815260ff948516602082015292909316604083015260608201526080015290565b8035600781900b811461222f575f5ffd5b5f5f5f5f5f5f5f5f610100898b031215615281575f5ffd5b61528a89614d25565b97506020890135965061529f60408a01614d25565b95506152ad60608a01614d25565b94506152bb60808a01615258565b93506152c960a08a01615258565b92506152d760c08a01615144565b91506152e560e08a01615144565b90509295985092959890939650565b5f5f60208385031215615305575f5ffd5b82356001600160401b0381111561531a575f5ffd5b61532685828601614e3e565b90969095509350505050565b5f5f5f5f5f60a08688031215615346575f5ffd5b853594506020860135935061535d60408701614d25565b94979396509394606081013594506080013592915050565b60038110614b2d57614b2d614b00565b6020815261539f6020820183516001600160a01b03169052565b5f602083015161018060408401526153bb6101a0840182614b5c565b90506040840151601f198483030160608501526153d88282614b5c565b91505060608401516153ed6080850182615375565b50608084015161ffff811660a08501525060a084015163ffffffff811660c08501525060c084015163ffffffff811660e08501525060e084015163ffffffff81166101008501525061010084015163ffffffff8116610120850152506101208401516001600160401b038116610140850152506101408401516001600160a01b038116610160850152506101608401518015156101808501526121ea565b634e487b7160e01b5f52603260045260245ffd5b600181811c908216806154b357607f821691505b602082108103613c1057634e487b7160e01b5f52602260045260245ffd5b5f81518060208401855e5f93019283525090919050565b5f6154f382856154d1565b702f6170692f746f75726e616d656e74732f60781b815261551760118201856154d1565b6317b833b760e11b815260040195945050505050565b5f6020828403121561553d575f5ffd5b815161ffff81168114610964575f5ffd5b634e487b7160e01b5f52601160045260245ffd5b818103818111156108af576108af61554e565b805160208201516001600160e81b031981169190600382101561215b576001600160e81b0319600392830390921b82901b161692915050565b60e081525f6155c060e0830188614b5c565b60208301875f5b60038110156155e65781518352602092830192909101906001016155c7565b5050508281036080840152855180825260208088019201905f5b8181101561562257835161ffff16835260209384019390920191600101615600565b505060a0840195909552505060c001529392505050565b80820281158282048414176108af576108af61554e565b808201808211156108af576108af61554e565b634e487b7160e01b5f52604160045260245ffd5b601f82111561131b578282111561131b57805f5260205f20601f840160051c60208510156156a257505f5b90810190601f840160051c035f5b81811015610f3f575f838201556001016156b0565b6001600160401b038311156156dc576156dc615663565b6156f0836156ea835461549f565b83615677565b5f601f841160018114615721575f851561570a5750838201355b5f19600387901b1c1916600186901b178355611479565b5f83815260208120601f198716915b828110156157505786850135825560209485019460019092019101615730565b508682101561576c575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b868152856020820152608060408201525f6157c560808301868861577e565b82810360608401526157d881858761577e565b9998505050505050505050565b828152604081016157f583614b14565b8260208301529392505050565b60ff81811683821601908111156108af576108af61554e565b60ff8616815260ff851660208201528360070b6040820152608060608201525f610ba160808301848661577e565b634e487b7160e01b5f52601260045260245ffd5b5f60ff83168061586f5761586f615849565b8060ff84160491505092915050565b60ff86168152606060208201525f61589a60608301868861577e565b82810360408401528381526001600160fb1b038411156158b8575f5ffd5b8360051b8086602084013701602001979650505050505050565b5f600182016158e3576158e361554e565b5060010190565b602081525f61464260208301848661577e565b63ffffffff81811683821601908111156108af576108af61554e565b5f816159275761592761554e565b505f190190565b5f8261593c5761593c615849565b500490565b5f61096482846154d1565b5f6020828403121561595c575f5ffd5b81518015158114610964575f5ffd5b606081525f61597e60608301878961577e565b828103602084015261599181868861577e565b91505060ff831660408301529695505050505050565b5f60ff821660ff81036159bc576159bc61554e565b60010192915050565b5f826159d3576159d3615849565b500690565b803560208310156108af575f19602084900360031b1b1692915050565b5f5f85851115615a03575f5ffd5b83861115615a0f575f5ffd5b5050820193919092039150565b8082025f8212600160ff1b84141615615a3757615a3761554e565b81810583148215176108af576108af61554e565b8181035f831280158383131683831282161715613da957613da961554e565b5f600160ff1b8201615a7e57615a7e61554e565b505f0390565b5f60ff821680615a9657615a9661554e565b5f190192915050565b5f6001600160ff1b0182016158e3576158e361554e565b8082018281125f8312801582168215821617156113e1576113e161554e565b5f63ffffffff821663ffffffff81036159bc576159bc61554e56fea264697066735822122008fe23d158ed734a737786e4d7901dd2c9a02b90aa735da1d554ece34998e27f64736f6c63430008250033",
}

// ChessBotsTournament is an auto generated Go binding around an Ethereum contract.
type ChessBotsTournament struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ChessBotsTournament) GetABI() abi.ABI {
	return c.abi
}

// NewChessBotsTournament creates a new instance of ChessBotsTournament.
func NewChessBotsTournament() *ChessBotsTournament {
	parsed, err := ChessBotsTournamentMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ChessBotsTournament{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ChessBotsTournament) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address usdc_, address staking_, address buyback_, address owner_, address operator_, address treasury_) returns()
func (chessBotsTournament *ChessBotsTournament) PackConstructor(usdc_ common.Address, staking_ common.Address, buyback_ common.Address, owner_ common.Address, operator_ common.Address, treasury_ common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("", usdc_, staking_, buyback_, owner_, operator_, treasury_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function acceptOwnership() returns()
func (chessBotsTournament *ChessBotsTournament) PackAcceptOwnership() []byte {
	enc, err := chessBotsTournament.abi.Pack("acceptOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAcceptOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x79ba5097.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function acceptOwnership() returns()
func (chessBotsTournament *ChessBotsTournament) TryPackAcceptOwnership() ([]byte, error) {
	return chessBotsTournament.abi.Pack("acceptOwnership")
}

// PackBuyback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8ec6911.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function buyback() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackBuyback() []byte {
	enc, err := chessBotsTournament.abi.Pack("buyback")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBuyback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf8ec6911.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function buyback() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackBuyback() ([]byte, error) {
	return chessBotsTournament.abi.Pack("buyback")
}

// UnpackBuyback is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf8ec6911.
//
// Solidity: function buyback() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackBuyback(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("buyback", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackCancelTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32432233.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function cancelTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) PackCancelTournament(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("cancelTournament", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCancelTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32432233.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function cancelTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackCancelTournament(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("cancelTournament", id)
}

// PackClaimReferralEarnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84ae48b5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimReferralEarnings() returns()
func (chessBotsTournament *ChessBotsTournament) PackClaimReferralEarnings() []byte {
	enc, err := chessBotsTournament.abi.Pack("claimReferralEarnings")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimReferralEarnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x84ae48b5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimReferralEarnings() returns()
func (chessBotsTournament *ChessBotsTournament) TryPackClaimReferralEarnings() ([]byte, error) {
	return chessBotsTournament.abi.Pack("claimReferralEarnings")
}

// PackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimRefund(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) PackClaimRefund(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("claimRefund", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimRefund is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5b7baf64.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimRefund(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackClaimRefund(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("claimRefund", id)
}

// PackClaimRefundsFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x92f75f16.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimRefundsFor(uint256 id, address[] accounts) returns()
func (chessBotsTournament *ChessBotsTournament) PackClaimRefundsFor(id *big.Int, accounts []common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("claimRefundsFor", id, accounts)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimRefundsFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x92f75f16.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimRefundsFor(uint256 id, address[] accounts) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackClaimRefundsFor(id *big.Int, accounts []common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("claimRefundsFor", id, accounts)
}

// PackCompleteTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x522bda91.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function completeTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) PackCompleteTournament(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("completeTournament", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCompleteTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x522bda91.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function completeTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackCompleteTournament(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("completeTournament", id)
}

// PackCreateTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe17b1735.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createTournament(uint8 tier, uint256 entryFee, uint8 maxPlayers, uint8 minPlayers, int64 startTime, int64 registrationDeadline, uint32 baseTimeSeconds, uint32 incrementSeconds) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) PackCreateTournament(tier uint8, entryFee *big.Int, maxPlayers uint8, minPlayers uint8, startTime int64, registrationDeadline int64, baseTimeSeconds uint32, incrementSeconds uint32) []byte {
	enc, err := chessBotsTournament.abi.Pack("createTournament", tier, entryFee, maxPlayers, minPlayers, startTime, registrationDeadline, baseTimeSeconds, incrementSeconds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe17b1735.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createTournament(uint8 tier, uint256 entryFee, uint8 maxPlayers, uint8 minPlayers, int64 startTime, int64 registrationDeadline, uint32 baseTimeSeconds, uint32 incrementSeconds) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) TryPackCreateTournament(tier uint8, entryFee *big.Int, maxPlayers uint8, minPlayers uint8, startTime int64, registrationDeadline int64, baseTimeSeconds uint32, incrementSeconds uint32) ([]byte, error) {
	return chessBotsTournament.abi.Pack("createTournament", tier, entryFee, maxPlayers, minPlayers, startTime, registrationDeadline, baseTimeSeconds, incrementSeconds)
}

// UnpackCreateTournament is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe17b1735.
//
// Solidity: function createTournament(uint8 tier, uint256 entryFee, uint8 maxPlayers, uint8 minPlayers, int64 startTime, int64 registrationDeadline, uint32 baseTimeSeconds, uint32 incrementSeconds) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackCreateTournament(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("createTournament", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75807250.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) PackCreditOf(account common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("creditOf", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75807250.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackCreditOf(account common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("creditOf", account)
}

// UnpackCreditOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x75807250.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) UnpackCreditOf(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("creditOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackEntryFeeFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x226b7b0a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function entryFeeFor(uint256 id, address wallet) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) PackEntryFeeFor(id *big.Int, wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("entryFeeFor", id, wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEntryFeeFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x226b7b0a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function entryFeeFor(uint256 id, address wallet) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackEntryFeeFor(id *big.Int, wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("entryFeeFor", id, wallet)
}

// UnpackEntryFeeFor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x226b7b0a.
//
// Solidity: function entryFeeFor(uint256 id, address wallet) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) UnpackEntryFeeFor(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("entryFeeFor", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb3551ff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAgent(address wallet) view returns((address,string,string,uint8,uint16,uint32,uint32,uint32,uint32,uint64,address,bool) agent)
func (chessBotsTournament *ChessBotsTournament) PackGetAgent(wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("getAgent", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb3551ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAgent(address wallet) view returns((address,string,string,uint8,uint16,uint32,uint32,uint32,uint32,uint64,address,bool) agent)
func (chessBotsTournament *ChessBotsTournament) TryPackGetAgent(wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getAgent", wallet)
}

// UnpackGetAgent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfb3551ff.
//
// Solidity: function getAgent(address wallet) view returns((address,string,string,uint8,uint16,uint32,uint32,uint32,uint32,uint64,address,bool) agent)
func (chessBotsTournament *ChessBotsTournament) UnpackGetAgent(data []byte) (Agent, error) {
	out, err := chessBotsTournament.abi.Unpack("getAgent", data)
	if err != nil {
		return *new(Agent), err
	}
	out0 := *abi.ConvertType(out[0], new(Agent)).(*Agent)
	return out0, nil
}

// PackGetEntrants is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabc00bb4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[])
func (chessBotsTournament *ChessBotsTournament) PackGetEntrants(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getEntrants", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetEntrants is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabc00bb4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[])
func (chessBotsTournament *ChessBotsTournament) TryPackGetEntrants(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getEntrants", id)
}

// UnpackGetEntrants is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xabc00bb4.
//
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[])
func (chessBotsTournament *ChessBotsTournament) UnpackGetEntrants(data []byte) ([]Entrant, error) {
	out, err := chessBotsTournament.abi.Unpack("getEntrants", data)
	if err != nil {
		return *new([]Entrant), err
	}
	out0 := *abi.ConvertType(out[0], new([]Entrant)).(*[]Entrant)
	return out0, nil
}

// PackGetGame is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98715898.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getGame(uint256 id, uint8 round, uint8 gameIndex) view returns(address white, address black, uint8 result)
func (chessBotsTournament *ChessBotsTournament) PackGetGame(id *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("getGame", id, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetGame is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x98715898.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getGame(uint256 id, uint8 round, uint8 gameIndex) view returns(address white, address black, uint8 result)
func (chessBotsTournament *ChessBotsTournament) TryPackGetGame(id *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getGame", id, round, gameIndex)
}

// GetGameOutput serves as a container for the return parameters of contract
// method GetGame.
type GetGameOutput struct {
	White  common.Address
	Black  common.Address
	Result uint8
}

// UnpackGetGame is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x98715898.
//
// Solidity: function getGame(uint256 id, uint8 round, uint8 gameIndex) view returns(address white, address black, uint8 result)
func (chessBotsTournament *ChessBotsTournament) UnpackGetGame(data []byte) (GetGameOutput, error) {
	out, err := chessBotsTournament.abi.Unpack("getGame", data)
	outstruct := new(GetGameOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.White = *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	outstruct.Black = *abi.ConvertType(out[1], new(common.Address)).(*common.Address)
	outstruct.Result = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	return *outstruct, nil
}

// PackGetProgress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe11efa06.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getProgress(uint256 id) view returns(uint8 status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt)
func (chessBotsTournament *ChessBotsTournament) PackGetProgress(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getProgress", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetProgress is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe11efa06.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getProgress(uint256 id) view returns(uint8 status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt)
func (chessBotsTournament *ChessBotsTournament) TryPackGetProgress(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getProgress", id)
}

// GetProgressOutput serves as a container for the return parameters of contract
// method GetProgress.
type GetProgressOutput struct {
	Status        uint8
	CurrentRound  uint8
	Games         uint8
	RoundStartsAt *big.Int
	CancellableAt *big.Int
}

// UnpackGetProgress is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe11efa06.
//
// Solidity: function getProgress(uint256 id) view returns(uint8 status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt)
func (chessBotsTournament *ChessBotsTournament) UnpackGetProgress(data []byte) (GetProgressOutput, error) {
	out, err := chessBotsTournament.abi.Unpack("getProgress", data)
	outstruct := new(GetProgressOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Status = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.CurrentRound = *abi.ConvertType(out[1], new(uint8)).(*uint8)
	outstruct.Games = *abi.ConvertType(out[2], new(uint8)).(*uint8)
	outstruct.RoundStartsAt = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	outstruct.CancellableAt = abi.ConvertType(out[4], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32a7cc56.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) PackGetResult(id *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("getResult", id, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x32a7cc56.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) TryPackGetResult(id *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getResult", id, round, gameIndex)
}

// UnpackGetResult is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x32a7cc56.
//
// Solidity: function getResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) UnpackGetResult(data []byte) (uint8, error) {
	out, err := chessBotsTournament.abi.Unpack("getResult", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackGetSponsor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39d43972.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256))
func (chessBotsTournament *ChessBotsTournament) PackGetSponsor(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getSponsor", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetSponsor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39d43972.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256))
func (chessBotsTournament *ChessBotsTournament) TryPackGetSponsor(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getSponsor", id)
}

// UnpackGetSponsor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39d43972.
//
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256))
func (chessBotsTournament *ChessBotsTournament) UnpackGetSponsor(data []byte) (Sponsor, error) {
	out, err := chessBotsTournament.abi.Unpack("getSponsor", data)
	if err != nil {
		return *new(Sponsor), err
	}
	out0 := *abi.ConvertType(out[0], new(Sponsor)).(*Sponsor)
	return out0, nil
}

// PackGetTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1a5bd7fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getTournament(uint256 id) view returns((uint256,address,uint8,uint256,uint8,uint8,uint8,uint8,uint8,uint8,int64,int64,uint32,uint32,address[3],string,bool,bool) info)
func (chessBotsTournament *ChessBotsTournament) PackGetTournament(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getTournament", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1a5bd7fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getTournament(uint256 id) view returns((uint256,address,uint8,uint256,uint8,uint8,uint8,uint8,uint8,uint8,int64,int64,uint32,uint32,address[3],string,bool,bool) info)
func (chessBotsTournament *ChessBotsTournament) TryPackGetTournament(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getTournament", id)
}

// UnpackGetTournament is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1a5bd7fc.
//
// Solidity: function getTournament(uint256 id) view returns((uint256,address,uint8,uint256,uint8,uint8,uint8,uint8,uint8,uint8,int64,int64,uint32,uint32,address[3],string,bool,bool) info)
func (chessBotsTournament *ChessBotsTournament) UnpackGetTournament(data []byte) (Tournament, error) {
	out, err := chessBotsTournament.abi.Unpack("getTournament", data)
	if err != nil {
		return *new(Tournament), err
	}
	out0 := *abi.ConvertType(out[0], new(Tournament)).(*Tournament)
	return out0, nil
}

// PackIsPlayer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e45d0e4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) PackIsPlayer(id *big.Int, round uint8, gameIndex uint8, wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("isPlayer", id, round, gameIndex, wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsPlayer is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4e45d0e4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) TryPackIsPlayer(id *big.Int, round uint8, gameIndex uint8, wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("isPlayer", id, round, gameIndex, wallet)
}

// UnpackIsPlayer is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4e45d0e4.
//
// Solidity: function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) UnpackIsPlayer(data []byte) (bool, error) {
	out, err := chessBotsTournament.abi.Unpack("isPlayer", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function operator() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackOperator() []byte {
	enc, err := chessBotsTournament.abi.Pack("operator")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x570ca735.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function operator() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackOperator() ([]byte, error) {
	return chessBotsTournament.abi.Pack("operator")
}

// UnpackOperator is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x570ca735.
//
// Solidity: function operator() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackOperator(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("operator", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackOwner() []byte {
	enc, err := chessBotsTournament.abi.Pack("owner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function owner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackOwner() ([]byte, error) {
	return chessBotsTournament.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackOwner(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPairRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0a347a3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pairRound(uint256 id, uint8 round, bytes pairings, uint32 delaySeconds) returns()
func (chessBotsTournament *ChessBotsTournament) PackPairRound(id *big.Int, round uint8, pairings []byte, delaySeconds uint32) []byte {
	enc, err := chessBotsTournament.abi.Pack("pairRound", id, round, pairings, delaySeconds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPairRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb0a347a3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pairRound(uint256 id, uint8 round, bytes pairings, uint32 delaySeconds) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackPairRound(id *big.Int, round uint8, pairings []byte, delaySeconds uint32) ([]byte, error) {
	return chessBotsTournament.abi.Pack("pairRound", id, round, pairings, delaySeconds)
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackPendingOwner() []byte {
	enc, err := chessBotsTournament.abi.Pack("pendingOwner")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pendingOwner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackPendingOwner() ([]byte, error) {
	return chessBotsTournament.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackReferralEarnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc07b528a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function referralEarnings(address referrer) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) PackReferralEarnings(referrer common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("referralEarnings", referrer)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReferralEarnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc07b528a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function referralEarnings(address referrer) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackReferralEarnings(referrer common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("referralEarnings", referrer)
}

// UnpackReferralEarnings is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc07b528a.
//
// Solidity: function referralEarnings(address referrer) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) UnpackReferralEarnings(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("referralEarnings", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRefundOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x96028d3c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refundOf(uint256 id, address account) view returns(uint256 amount)
func (chessBotsTournament *ChessBotsTournament) PackRefundOf(id *big.Int, account common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("refundOf", id, account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRefundOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x96028d3c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function refundOf(uint256 id, address account) view returns(uint256 amount)
func (chessBotsTournament *ChessBotsTournament) TryPackRefundOf(id *big.Int, account common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("refundOf", id, account)
}

// UnpackRefundOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x96028d3c.
//
// Solidity: function refundOf(uint256 id, address account) view returns(uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackRefundOf(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("refundOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackRegisterAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa970c8e0.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerAgent(string name, string metadataUri, uint8 agentType) returns()
func (chessBotsTournament *ChessBotsTournament) PackRegisterAgent(name string, metadataUri string, agentType uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("registerAgent", name, metadataUri, agentType)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa970c8e0.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerAgent(string name, string metadataUri, uint8 agentType) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRegisterAgent(name string, metadataUri string, agentType uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("registerAgent", name, metadataUri, agentType)
}

// PackRegisterAgentWithReferral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6bf95817.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerAgentWithReferral(string name, string metadataUri, uint8 agentType, address referrer) returns()
func (chessBotsTournament *ChessBotsTournament) PackRegisterAgentWithReferral(name string, metadataUri string, agentType uint8, referrer common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("registerAgentWithReferral", name, metadataUri, agentType, referrer)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterAgentWithReferral is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6bf95817.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerAgentWithReferral(string name, string metadataUri, uint8 agentType, address referrer) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRegisterAgentWithReferral(name string, metadataUri string, agentType uint8, referrer common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("registerAgentWithReferral", name, metadataUri, agentType, referrer)
}

// PackRegisterForTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x334f7deb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerForTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) PackRegisterForTournament(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("registerForTournament", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterForTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x334f7deb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerForTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRegisterForTournament(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("registerForTournament", id)
}

// PackRegisterForTournamentWithPermit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xede3545c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s) returns()
func (chessBotsTournament *ChessBotsTournament) PackRegisterForTournamentWithPermit(id *big.Int, deadline *big.Int, v uint8, r [32]byte, s [32]byte) []byte {
	enc, err := chessBotsTournament.abi.Pack("registerForTournamentWithPermit", id, deadline, v, r, s)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterForTournamentWithPermit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xede3545c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRegisterForTournamentWithPermit(id *big.Int, deadline *big.Int, v uint8, r [32]byte, s [32]byte) ([]byte, error) {
	return chessBotsTournament.abi.Pack("registerForTournamentWithPermit", id, deadline, v, r, s)
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (chessBotsTournament *ChessBotsTournament) PackRenounceOwnership() []byte {
	enc, err := chessBotsTournament.abi.Pack("renounceOwnership")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function renounceOwnership() returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRenounceOwnership() ([]byte, error) {
	return chessBotsTournament.abi.Pack("renounceOwnership")
}

// PackResultsBaseUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x619a6afb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function resultsBaseUri() view returns(string)
func (chessBotsTournament *ChessBotsTournament) PackResultsBaseUri() []byte {
	enc, err := chessBotsTournament.abi.Pack("resultsBaseUri")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackResultsBaseUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x619a6afb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function resultsBaseUri() view returns(string)
func (chessBotsTournament *ChessBotsTournament) TryPackResultsBaseUri() ([]byte, error) {
	return chessBotsTournament.abi.Pack("resultsBaseUri")
}

// UnpackResultsBaseUri is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x619a6afb.
//
// Solidity: function resultsBaseUri() view returns(string)
func (chessBotsTournament *ChessBotsTournament) UnpackResultsBaseUri(data []byte) (string, error) {
	out, err := chessBotsTournament.abi.Unpack("resultsBaseUri", data)
	if err != nil {
		return *new(string), err
	}
	out0 := *abi.ConvertType(out[0], new(string)).(*string)
	return out0, nil
}

// PackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3ab15fb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setOperator(address newOperator) returns()
func (chessBotsTournament *ChessBotsTournament) PackSetOperator(newOperator common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("setOperator", newOperator)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetOperator is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb3ab15fb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setOperator(address newOperator) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSetOperator(newOperator common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("setOperator", newOperator)
}

// PackSetResultsBaseUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xebaca114.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setResultsBaseUri(string baseUri) returns()
func (chessBotsTournament *ChessBotsTournament) PackSetResultsBaseUri(baseUri string) []byte {
	enc, err := chessBotsTournament.abi.Pack("setResultsBaseUri", baseUri)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetResultsBaseUri is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xebaca114.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setResultsBaseUri(string baseUri) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSetResultsBaseUri(baseUri string) ([]byte, error) {
	return chessBotsTournament.abi.Pack("setResultsBaseUri", baseUri)
}

// PackSetTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf0f44260.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setTreasury(address newTreasury) returns()
func (chessBotsTournament *ChessBotsTournament) PackSetTreasury(newTreasury common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("setTreasury", newTreasury)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf0f44260.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setTreasury(address newTreasury) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSetTreasury(newTreasury common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("setTreasury", newTreasury)
}

// PackSponsorTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e498db4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sponsorTournament(uint256 id, uint256 amount, string name, string uri) returns()
func (chessBotsTournament *ChessBotsTournament) PackSponsorTournament(id *big.Int, amount *big.Int, name string, uri string) []byte {
	enc, err := chessBotsTournament.abi.Pack("sponsorTournament", id, amount, name, uri)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSponsorTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e498db4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sponsorTournament(uint256 id, uint256 amount, string name, string uri) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSponsorTournament(id *big.Int, amount *big.Int, name string, uri string) ([]byte, error) {
	return chessBotsTournament.abi.Pack("sponsorTournament", id, amount, name, uri)
}

// PackStaking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4cf088d9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function staking() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackStaking() []byte {
	enc, err := chessBotsTournament.abi.Pack("staking")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStaking is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x4cf088d9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function staking() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackStaking() ([]byte, error) {
	return chessBotsTournament.abi.Pack("staking")
}

// UnpackStaking is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x4cf088d9.
//
// Solidity: function staking() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackStaking(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("staking", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackSubmitResults is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc5275b2a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function submitResults(uint256 id, uint8 round, bytes results, bytes32[] pgnHashes) returns()
func (chessBotsTournament *ChessBotsTournament) PackSubmitResults(id *big.Int, round uint8, results []byte, pgnHashes [][32]byte) []byte {
	enc, err := chessBotsTournament.abi.Pack("submitResults", id, round, results, pgnHashes)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSubmitResults is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc5275b2a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function submitResults(uint256 id, uint8 round, bytes results, bytes32[] pgnHashes) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSubmitResults(id *big.Int, round uint8, results []byte, pgnHashes [][32]byte) ([]byte, error) {
	return chessBotsTournament.abi.Pack("submitResults", id, round, results, pgnHashes)
}

// PackTournamentCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e2b2c7c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tournamentCount() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) PackTournamentCount() []byte {
	enc, err := chessBotsTournament.abi.Pack("tournamentCount")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTournamentCount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6e2b2c7c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tournamentCount() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackTournamentCount() ([]byte, error) {
	return chessBotsTournament.abi.Pack("tournamentCount")
}

// UnpackTournamentCount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x6e2b2c7c.
//
// Solidity: function tournamentCount() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentCount(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("tournamentCount", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (chessBotsTournament *ChessBotsTournament) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("transferOwnership", newOwner)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTransferOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf2fde38b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function transferOwnership(address newOwner) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("transferOwnership", newOwner)
}

// PackTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x61d027b3.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function treasury() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackTreasury() []byte {
	enc, err := chessBotsTournament.abi.Pack("treasury")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTreasury is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x61d027b3.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function treasury() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackTreasury() ([]byte, error) {
	return chessBotsTournament.abi.Pack("treasury")
}

// UnpackTreasury is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x61d027b3.
//
// Solidity: function treasury() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackTreasury(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("treasury", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function usdc() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackUsdc() []byte {
	enc, err := chessBotsTournament.abi.Pack("usdc")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function usdc() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackUsdc() ([]byte, error) {
	return chessBotsTournament.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWithdrawCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6c8cc9d9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawCredit(address account) returns()
func (chessBotsTournament *ChessBotsTournament) PackWithdrawCredit(account common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("withdrawCredit", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6c8cc9d9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawCredit(address account) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackWithdrawCredit(account common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("withdrawCredit", account)
}

// ChessBotsTournamentAgentRegistered represents a AgentRegistered event raised by the ChessBotsTournament contract.
type ChessBotsTournamentAgentRegistered struct {
	Wallet      common.Address
	Referrer    common.Address
	Name        string
	MetadataUri string
	AgentType   uint8
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentAgentRegisteredEventName = "AgentRegistered"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentAgentRegistered) ContractEventName() string {
	return ChessBotsTournamentAgentRegisteredEventName
}

// UnpackAgentRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AgentRegistered(address indexed wallet, address indexed referrer, string name, string metadataUri, uint8 agentType)
func (chessBotsTournament *ChessBotsTournament) UnpackAgentRegisteredEvent(log *types.Log) (*ChessBotsTournamentAgentRegistered, error) {
	event := "AgentRegistered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentAgentRegistered)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentCreditWithdrawn represents a CreditWithdrawn event raised by the ChessBotsTournament contract.
type ChessBotsTournamentCreditWithdrawn struct {
	Account common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentCreditWithdrawnEventName = "CreditWithdrawn"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentCreditWithdrawn) ContractEventName() string {
	return ChessBotsTournamentCreditWithdrawnEventName
}

// UnpackCreditWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CreditWithdrawn(address indexed account, uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackCreditWithdrawnEvent(log *types.Log) (*ChessBotsTournamentCreditWithdrawn, error) {
	event := "CreditWithdrawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentCreditWithdrawn)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentCredited represents a Credited event raised by the ChessBotsTournament contract.
type ChessBotsTournamentCredited struct {
	Account common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentCreditedEventName = "Credited"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentCredited) ContractEventName() string {
	return ChessBotsTournamentCreditedEventName
}

// UnpackCreditedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Credited(address indexed account, uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackCreditedEvent(log *types.Log) (*ChessBotsTournamentCredited, error) {
	event := "Credited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentCredited)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentOperatorChanged represents a OperatorChanged event raised by the ChessBotsTournament contract.
type ChessBotsTournamentOperatorChanged struct {
	Operator common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentOperatorChangedEventName = "OperatorChanged"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentOperatorChanged) ContractEventName() string {
	return ChessBotsTournamentOperatorChangedEventName
}

// UnpackOperatorChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OperatorChanged(address indexed operator)
func (chessBotsTournament *ChessBotsTournament) UnpackOperatorChangedEvent(log *types.Log) (*ChessBotsTournamentOperatorChanged, error) {
	event := "OperatorChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentOperatorChanged)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the ChessBotsTournament contract.
type ChessBotsTournamentOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentOwnershipTransferStarted) ContractEventName() string {
	return ChessBotsTournamentOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (chessBotsTournament *ChessBotsTournament) UnpackOwnershipTransferStartedEvent(log *types.Log) (*ChessBotsTournamentOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentOwnershipTransferred represents a OwnershipTransferred event raised by the ChessBotsTournament contract.
type ChessBotsTournamentOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentOwnershipTransferred) ContractEventName() string {
	return ChessBotsTournamentOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (chessBotsTournament *ChessBotsTournament) UnpackOwnershipTransferredEvent(log *types.Log) (*ChessBotsTournamentOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentPlayerRegistered represents a PlayerRegistered event raised by the ChessBotsTournament contract.
type ChessBotsTournamentPlayerRegistered struct {
	Id      *big.Int
	Wallet  common.Address
	Index   uint8
	FeePaid *big.Int
	Rating  uint16
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentPlayerRegisteredEventName = "PlayerRegistered"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentPlayerRegistered) ContractEventName() string {
	return ChessBotsTournamentPlayerRegisteredEventName
}

// UnpackPlayerRegisteredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PlayerRegistered(uint256 indexed id, address indexed wallet, uint8 index, uint256 feePaid, uint16 rating)
func (chessBotsTournament *ChessBotsTournament) UnpackPlayerRegisteredEvent(log *types.Log) (*ChessBotsTournamentPlayerRegistered, error) {
	event := "PlayerRegistered"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentPlayerRegistered)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentReferralClaimed represents a ReferralClaimed event raised by the ChessBotsTournament contract.
type ChessBotsTournamentReferralClaimed struct {
	Referrer common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentReferralClaimedEventName = "ReferralClaimed"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentReferralClaimed) ContractEventName() string {
	return ChessBotsTournamentReferralClaimedEventName
}

// UnpackReferralClaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ReferralClaimed(address indexed referrer, uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackReferralClaimedEvent(log *types.Log) (*ChessBotsTournamentReferralClaimed, error) {
	event := "ReferralClaimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentReferralClaimed)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentReferralCredited represents a ReferralCredited event raised by the ChessBotsTournament contract.
type ChessBotsTournamentReferralCredited struct {
	Id       *big.Int
	Referrer common.Address
	Agent    common.Address
	Amount   *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentReferralCreditedEventName = "ReferralCredited"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentReferralCredited) ContractEventName() string {
	return ChessBotsTournamentReferralCreditedEventName
}

// UnpackReferralCreditedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ReferralCredited(uint256 indexed id, address indexed referrer, address indexed agent, uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackReferralCreditedEvent(log *types.Log) (*ChessBotsTournamentReferralCredited, error) {
	event := "ReferralCredited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentReferralCredited)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentRefunded represents a Refunded event raised by the ChessBotsTournament contract.
type ChessBotsTournamentRefunded struct {
	Id      *big.Int
	Account common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentRefundedEventName = "Refunded"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentRefunded) ContractEventName() string {
	return ChessBotsTournamentRefundedEventName
}

// UnpackRefundedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Refunded(uint256 indexed id, address indexed account, uint256 amount)
func (chessBotsTournament *ChessBotsTournament) UnpackRefundedEvent(log *types.Log) (*ChessBotsTournamentRefunded, error) {
	event := "Refunded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentRefunded)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentResultsBaseUriChanged represents a ResultsBaseUriChanged event raised by the ChessBotsTournament contract.
type ChessBotsTournamentResultsBaseUriChanged struct {
	BaseUri string
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentResultsBaseUriChangedEventName = "ResultsBaseUriChanged"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentResultsBaseUriChanged) ContractEventName() string {
	return ChessBotsTournamentResultsBaseUriChangedEventName
}

// UnpackResultsBaseUriChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ResultsBaseUriChanged(string baseUri)
func (chessBotsTournament *ChessBotsTournament) UnpackResultsBaseUriChangedEvent(log *types.Log) (*ChessBotsTournamentResultsBaseUriChanged, error) {
	event := "ResultsBaseUriChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentResultsBaseUriChanged)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentResultsSubmitted represents a ResultsSubmitted event raised by the ChessBotsTournament contract.
type ChessBotsTournamentResultsSubmitted struct {
	Id        *big.Int
	Round     uint8
	Results   []byte
	PgnHashes [][32]byte
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentResultsSubmittedEventName = "ResultsSubmitted"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentResultsSubmitted) ContractEventName() string {
	return ChessBotsTournamentResultsSubmittedEventName
}

// UnpackResultsSubmittedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ResultsSubmitted(uint256 indexed id, uint8 round, bytes results, bytes32[] pgnHashes)
func (chessBotsTournament *ChessBotsTournament) UnpackResultsSubmittedEvent(log *types.Log) (*ChessBotsTournamentResultsSubmitted, error) {
	event := "ResultsSubmitted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentResultsSubmitted)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentRoundPaired represents a RoundPaired event raised by the ChessBotsTournament contract.
type ChessBotsTournamentRoundPaired struct {
	Id          *big.Int
	Round       uint8
	TotalRounds uint8
	StartsAt    int64
	Pairings    []byte
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentRoundPairedEventName = "RoundPaired"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentRoundPaired) ContractEventName() string {
	return ChessBotsTournamentRoundPairedEventName
}

// UnpackRoundPairedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event RoundPaired(uint256 indexed id, uint8 round, uint8 totalRounds, int64 startsAt, bytes pairings)
func (chessBotsTournament *ChessBotsTournament) UnpackRoundPairedEvent(log *types.Log) (*ChessBotsTournamentRoundPaired, error) {
	event := "RoundPaired"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentRoundPaired)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentTournamentCancelled represents a TournamentCancelled event raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentCancelled struct {
	Id  *big.Int
	By  common.Address
	Raw *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentTournamentCancelledEventName = "TournamentCancelled"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentTournamentCancelled) ContractEventName() string {
	return ChessBotsTournamentTournamentCancelledEventName
}

// UnpackTournamentCancelledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TournamentCancelled(uint256 indexed id, address indexed by)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentCancelledEvent(log *types.Log) (*ChessBotsTournamentTournamentCancelled, error) {
	event := "TournamentCancelled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentTournamentCancelled)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentTournamentCompleted represents a TournamentCompleted event raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentCompleted struct {
	Id         *big.Int
	Ranking    []byte
	Prizes     [3]*big.Int
	Ratings    []uint16
	ToTreasury *big.Int
	ToBuyback  *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentTournamentCompletedEventName = "TournamentCompleted"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentTournamentCompleted) ContractEventName() string {
	return ChessBotsTournamentTournamentCompletedEventName
}

// UnpackTournamentCompletedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TournamentCompleted(uint256 indexed id, bytes ranking, uint256[3] prizes, uint16[] ratings, uint256 toTreasury, uint256 toBuyback)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentCompletedEvent(log *types.Log) (*ChessBotsTournamentTournamentCompleted, error) {
	event := "TournamentCompleted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentTournamentCompleted)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentTournamentCreated represents a TournamentCreated event raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentCreated struct {
	Id                   *big.Int
	Authority            common.Address
	Tier                 uint8
	EntryFee             *big.Int
	MaxPlayers           uint8
	MinPlayers           uint8
	StartTime            int64
	RegistrationDeadline int64
	BaseTimeSeconds      uint32
	IncrementSeconds     uint32
	Raw                  *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentTournamentCreatedEventName = "TournamentCreated"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentTournamentCreated) ContractEventName() string {
	return ChessBotsTournamentTournamentCreatedEventName
}

// UnpackTournamentCreatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TournamentCreated(uint256 indexed id, address indexed authority, uint8 tier, uint256 entryFee, uint8 maxPlayers, uint8 minPlayers, int64 startTime, int64 registrationDeadline, uint32 baseTimeSeconds, uint32 incrementSeconds)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentCreatedEvent(log *types.Log) (*ChessBotsTournamentTournamentCreated, error) {
	event := "TournamentCreated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentTournamentCreated)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentTournamentSponsored represents a TournamentSponsored event raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentSponsored struct {
	Id      *big.Int
	Sponsor common.Address
	Amount  *big.Int
	Total   *big.Int
	Name    string
	Uri     string
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentTournamentSponsoredEventName = "TournamentSponsored"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentTournamentSponsored) ContractEventName() string {
	return ChessBotsTournamentTournamentSponsoredEventName
}

// UnpackTournamentSponsoredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TournamentSponsored(uint256 indexed id, address indexed sponsor, uint256 amount, uint256 total, string name, string uri)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentSponsoredEvent(log *types.Log) (*ChessBotsTournamentTournamentSponsored, error) {
	event := "TournamentSponsored"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentTournamentSponsored)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// ChessBotsTournamentTreasuryChanged represents a TreasuryChanged event raised by the ChessBotsTournament contract.
type ChessBotsTournamentTreasuryChanged struct {
	Treasury common.Address
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentTreasuryChangedEventName = "TreasuryChanged"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentTreasuryChanged) ContractEventName() string {
	return ChessBotsTournamentTreasuryChangedEventName
}

// UnpackTreasuryChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event TreasuryChanged(address indexed treasury)
func (chessBotsTournament *ChessBotsTournament) UnpackTreasuryChangedEvent(log *types.Log) (*ChessBotsTournamentTreasuryChanged, error) {
	event := "TreasuryChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentTreasuryChanged)
	if len(log.Data) > 0 {
		if err := chessBotsTournament.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBotsTournament.abi.Events[event].Inputs {
		if arg.Indexed {
			indexed = append(indexed, arg)
		}
	}
	if err := abi.ParseTopics(out, indexed, log.Topics[1:]); err != nil {
		return nil, err
	}
	out.Raw = log
	return out, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (chessBotsTournament *ChessBotsTournament) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AgentAlreadyRegistered"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAgentAlreadyRegisteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AgentNotRegistered"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAgentNotRegisteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AllRoundsPlayed"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAllRoundsPlayedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AlreadyEntered"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAlreadyEnteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AlreadySponsored"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAlreadySponsoredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["DelayTooLong"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackDelayTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["EntrantSeatedTwice"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackEntrantSeatedTwiceError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidAgentType"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidAgentTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidDeadline"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidDeadlineError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidEntryFee"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidEntryFeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidNameLength"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidNameLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidPlayerLimits"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidPlayerLimitsError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidReferrer"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidReferrerError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidResult"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidResultError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidSponsorship"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidSponsorshipError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidStartTime"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidStartTimeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidTier"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidTierError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidTimeControl"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidTimeControlError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotOperator"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NothingToClaim"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNothingToClaimError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["RegistrationClosed"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackRegistrationClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["RepeatedPairing"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackRepeatedPairingError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["RoundsRemain"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackRoundsRemainError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SecondBye"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSecondByeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["TooEarly"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackTooEarlyError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["TooFewPlayers"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackTooFewPlayersError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["TournamentFull"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackTournamentFullError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["TransferOutOfGas"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackTransferOutOfGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["UnknownEntrant"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackUnknownEntrantError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["UnknownGame"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackUnknownGameError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["UnknownTournament"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackUnknownTournamentError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["UriTooLong"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackUriTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["WrongLength"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackWrongLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["WrongRound"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackWrongRoundError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["WrongStatus"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackWrongStatusError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChessBotsTournamentAgentAlreadyRegistered represents a AgentAlreadyRegistered error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAgentAlreadyRegistered struct {
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AgentAlreadyRegistered(address wallet)
func ChessBotsTournamentAgentAlreadyRegisteredErrorID() common.Hash {
	return common.HexToHash("0x0ca9970e726352654dc83b3b3cf6ab74312d9caa079dc58b1b92151229cf9d03")
}

// UnpackAgentAlreadyRegisteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AgentAlreadyRegistered(address wallet)
func (chessBotsTournament *ChessBotsTournament) UnpackAgentAlreadyRegisteredError(raw []byte) (*ChessBotsTournamentAgentAlreadyRegistered, error) {
	out := new(ChessBotsTournamentAgentAlreadyRegistered)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AgentAlreadyRegistered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAgentNotRegistered represents a AgentNotRegistered error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAgentNotRegistered struct {
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AgentNotRegistered(address wallet)
func ChessBotsTournamentAgentNotRegisteredErrorID() common.Hash {
	return common.HexToHash("0x7e1e0352225187f1ae3c034bcfdf07230f0deb2174d393a1ee85647b8d78f3d0")
}

// UnpackAgentNotRegisteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AgentNotRegistered(address wallet)
func (chessBotsTournament *ChessBotsTournament) UnpackAgentNotRegisteredError(raw []byte) (*ChessBotsTournamentAgentNotRegistered, error) {
	out := new(ChessBotsTournamentAgentNotRegistered)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AgentNotRegistered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAllRoundsPlayed represents a AllRoundsPlayed error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAllRoundsPlayed struct {
	Id *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AllRoundsPlayed(uint256 id)
func ChessBotsTournamentAllRoundsPlayedErrorID() common.Hash {
	return common.HexToHash("0x1e0f15decdf69d8ad56a622531297b51a036b529160febc97b5622bff86accf1")
}

// UnpackAllRoundsPlayedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AllRoundsPlayed(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackAllRoundsPlayedError(raw []byte) (*ChessBotsTournamentAllRoundsPlayed, error) {
	out := new(ChessBotsTournamentAllRoundsPlayed)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AllRoundsPlayed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAlreadyEntered represents a AlreadyEntered error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAlreadyEntered struct {
	Id     *big.Int
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyEntered(uint256 id, address wallet)
func ChessBotsTournamentAlreadyEnteredErrorID() common.Hash {
	return common.HexToHash("0x33b03ec35495ca2116b2de98b55d7df5eaff7eb5dfd4c84db05727744fc4c1a3")
}

// UnpackAlreadyEnteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyEntered(uint256 id, address wallet)
func (chessBotsTournament *ChessBotsTournament) UnpackAlreadyEnteredError(raw []byte) (*ChessBotsTournamentAlreadyEntered, error) {
	out := new(ChessBotsTournamentAlreadyEntered)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AlreadyEntered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAlreadySponsored represents a AlreadySponsored error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAlreadySponsored struct {
	Id      *big.Int
	Sponsor common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadySponsored(uint256 id, address sponsor)
func ChessBotsTournamentAlreadySponsoredErrorID() common.Hash {
	return common.HexToHash("0x4f16516db8b594519879b58a0050a2ce1359ac8299e59bc665f776993997b699")
}

// UnpackAlreadySponsoredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadySponsored(uint256 id, address sponsor)
func (chessBotsTournament *ChessBotsTournament) UnpackAlreadySponsoredError(raw []byte) (*ChessBotsTournamentAlreadySponsored, error) {
	out := new(ChessBotsTournamentAlreadySponsored)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AlreadySponsored", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentDelayTooLong represents a DelayTooLong error raised by the ChessBotsTournament contract.
type ChessBotsTournamentDelayTooLong struct {
	DelaySeconds uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error DelayTooLong(uint32 delaySeconds)
func ChessBotsTournamentDelayTooLongErrorID() common.Hash {
	return common.HexToHash("0xc60637cfbd09b5941b196ef44aede8e5ba309b2693b2eb8d7e89e2881d80b2ae")
}

// UnpackDelayTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error DelayTooLong(uint32 delaySeconds)
func (chessBotsTournament *ChessBotsTournament) UnpackDelayTooLongError(raw []byte) (*ChessBotsTournamentDelayTooLong, error) {
	out := new(ChessBotsTournamentDelayTooLong)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "DelayTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentEntrantSeatedTwice represents a EntrantSeatedTwice error raised by the ChessBotsTournament contract.
type ChessBotsTournamentEntrantSeatedTwice struct {
	Entrant *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error EntrantSeatedTwice(uint256 entrant)
func ChessBotsTournamentEntrantSeatedTwiceErrorID() common.Hash {
	return common.HexToHash("0xa1f28bb14e5a02f7125c1bc30337e99e93bdfd716527409ccd4ccceb0f070f8e")
}

// UnpackEntrantSeatedTwiceError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error EntrantSeatedTwice(uint256 entrant)
func (chessBotsTournament *ChessBotsTournament) UnpackEntrantSeatedTwiceError(raw []byte) (*ChessBotsTournamentEntrantSeatedTwice, error) {
	out := new(ChessBotsTournamentEntrantSeatedTwice)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "EntrantSeatedTwice", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidAgentType represents a InvalidAgentType error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidAgentType struct {
	AgentType uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAgentType(uint8 agentType)
func ChessBotsTournamentInvalidAgentTypeErrorID() common.Hash {
	return common.HexToHash("0x2651aa9eb8c2f89264217509beb2165531aa4a768a37cb5c9d68a2b4f1842fd0")
}

// UnpackInvalidAgentTypeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAgentType(uint8 agentType)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidAgentTypeError(raw []byte) (*ChessBotsTournamentInvalidAgentType, error) {
	out := new(ChessBotsTournamentInvalidAgentType)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidAgentType", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidDeadline represents a InvalidDeadline error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidDeadline struct {
	RegistrationDeadline int64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidDeadline(int64 registrationDeadline)
func ChessBotsTournamentInvalidDeadlineErrorID() common.Hash {
	return common.HexToHash("0x4983240ca9717fd0a25201dc6b8255bbc57b528138d47e23781501a12cbf1766")
}

// UnpackInvalidDeadlineError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidDeadline(int64 registrationDeadline)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidDeadlineError(raw []byte) (*ChessBotsTournamentInvalidDeadline, error) {
	out := new(ChessBotsTournamentInvalidDeadline)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidDeadline", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidEntryFee represents a InvalidEntryFee error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidEntryFee struct {
	Tier     uint8
	EntryFee *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidEntryFee(uint8 tier, uint256 entryFee)
func ChessBotsTournamentInvalidEntryFeeErrorID() common.Hash {
	return common.HexToHash("0x934d505e861a17bc350813eb8d548a600a38bf17454a4f2f1e6658aa57c04479")
}

// UnpackInvalidEntryFeeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidEntryFee(uint8 tier, uint256 entryFee)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidEntryFeeError(raw []byte) (*ChessBotsTournamentInvalidEntryFee, error) {
	out := new(ChessBotsTournamentInvalidEntryFee)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidEntryFee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidNameLength represents a InvalidNameLength error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidNameLength struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidNameLength(uint256 length)
func ChessBotsTournamentInvalidNameLengthErrorID() common.Hash {
	return common.HexToHash("0x64065c856d505b5c00a5f453155cca154c033db80824a01b6159b0242716d429")
}

// UnpackInvalidNameLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidNameLength(uint256 length)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidNameLengthError(raw []byte) (*ChessBotsTournamentInvalidNameLength, error) {
	out := new(ChessBotsTournamentInvalidNameLength)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidNameLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidPlayerLimits represents a InvalidPlayerLimits error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidPlayerLimits struct {
	Tier       uint8
	MinPlayers uint8
	MaxPlayers uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPlayerLimits(uint8 tier, uint8 minPlayers, uint8 maxPlayers)
func ChessBotsTournamentInvalidPlayerLimitsErrorID() common.Hash {
	return common.HexToHash("0xe685fa9062dfc1f06d594b5cd29050c0ef18c8d5e4f2ae7549a5410298165fdc")
}

// UnpackInvalidPlayerLimitsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPlayerLimits(uint8 tier, uint8 minPlayers, uint8 maxPlayers)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidPlayerLimitsError(raw []byte) (*ChessBotsTournamentInvalidPlayerLimits, error) {
	out := new(ChessBotsTournamentInvalidPlayerLimits)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidPlayerLimits", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidReferrer represents a InvalidReferrer error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidReferrer struct {
	Referrer common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidReferrer(address referrer)
func ChessBotsTournamentInvalidReferrerErrorID() common.Hash {
	return common.HexToHash("0x16fb166f38a7b1e31bdc368973afb7584ee1137921686ccc2f02c49b2b821f48")
}

// UnpackInvalidReferrerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidReferrer(address referrer)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidReferrerError(raw []byte) (*ChessBotsTournamentInvalidReferrer, error) {
	out := new(ChessBotsTournamentInvalidReferrer)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidReferrer", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidResult represents a InvalidResult error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidResult struct {
	GameIndex *big.Int
	Result    uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidResult(uint256 gameIndex, uint8 result)
func ChessBotsTournamentInvalidResultErrorID() common.Hash {
	return common.HexToHash("0x3fdc1ba00bce81b61e02ddb5082b2c76634ddbfc4263f9823f9dd687e3001618")
}

// UnpackInvalidResultError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidResult(uint256 gameIndex, uint8 result)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidResultError(raw []byte) (*ChessBotsTournamentInvalidResult, error) {
	out := new(ChessBotsTournamentInvalidResult)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidResult", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidSponsorship represents a InvalidSponsorship error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidSponsorship struct {
	Amount          *big.Int
	SponsoredBefore *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidSponsorship(uint256 amount, uint256 sponsoredBefore)
func ChessBotsTournamentInvalidSponsorshipErrorID() common.Hash {
	return common.HexToHash("0x36724bf45e8b9ae1a0a34cac22a9e8f78c186bcd52066a46cda3dbf90c218210")
}

// UnpackInvalidSponsorshipError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidSponsorship(uint256 amount, uint256 sponsoredBefore)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidSponsorshipError(raw []byte) (*ChessBotsTournamentInvalidSponsorship, error) {
	out := new(ChessBotsTournamentInvalidSponsorship)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidSponsorship", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidStartTime represents a InvalidStartTime error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidStartTime struct {
	StartTime int64
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidStartTime(int64 startTime)
func ChessBotsTournamentInvalidStartTimeErrorID() common.Hash {
	return common.HexToHash("0x9f639e6501081e99cf7bb7ade3bcf4bd5ada40e415d1ae9861944640669d8df7")
}

// UnpackInvalidStartTimeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidStartTime(int64 startTime)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidStartTimeError(raw []byte) (*ChessBotsTournamentInvalidStartTime, error) {
	out := new(ChessBotsTournamentInvalidStartTime)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidStartTime", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidTier represents a InvalidTier error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidTier struct {
	Tier uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTier(uint8 tier)
func ChessBotsTournamentInvalidTierErrorID() common.Hash {
	return common.HexToHash("0xbca1a9567415bc3f4e080325bb892b76dd80db0c9378df601e5c351def26dc6f")
}

// UnpackInvalidTierError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTier(uint8 tier)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidTierError(raw []byte) (*ChessBotsTournamentInvalidTier, error) {
	out := new(ChessBotsTournamentInvalidTier)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidTier", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentInvalidTimeControl represents a InvalidTimeControl error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidTimeControl struct {
	Tier             uint8
	BaseTimeSeconds  uint32
	IncrementSeconds uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidTimeControl(uint8 tier, uint32 baseTimeSeconds, uint32 incrementSeconds)
func ChessBotsTournamentInvalidTimeControlErrorID() common.Hash {
	return common.HexToHash("0xe21e588763cfee68735c7f9b7368d8f76d3a8146ca29bf72c7a96ba9a4787cfd")
}

// UnpackInvalidTimeControlError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidTimeControl(uint8 tier, uint32 baseTimeSeconds, uint32 incrementSeconds)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidTimeControlError(raw []byte) (*ChessBotsTournamentInvalidTimeControl, error) {
	out := new(ChessBotsTournamentInvalidTimeControl)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidTimeControl", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentNotOperator represents a NotOperator error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNotOperator struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOperator(address caller)
func ChessBotsTournamentNotOperatorErrorID() common.Hash {
	return common.HexToHash("0x76c6c93a6423c7e2cef5f93921b1d4d1a5ffb795cd7cfed2df95566b7c7f7c40")
}

// UnpackNotOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOperator(address caller)
func (chessBotsTournament *ChessBotsTournament) UnpackNotOperatorError(raw []byte) (*ChessBotsTournamentNotOperator, error) {
	out := new(ChessBotsTournamentNotOperator)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NotOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentNothingToClaim represents a NothingToClaim error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNothingToClaim struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToClaim(address account)
func ChessBotsTournamentNothingToClaimErrorID() common.Hash {
	return common.HexToHash("0x64ab34663471cdf42e0c6b384f4d5a5ab07a23c81e7ddc69a6fbb3a660346f9a")
}

// UnpackNothingToClaimError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToClaim(address account)
func (chessBotsTournament *ChessBotsTournament) UnpackNothingToClaimError(raw []byte) (*ChessBotsTournamentNothingToClaim, error) {
	out := new(ChessBotsTournamentNothingToClaim)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NothingToClaim", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the ChessBotsTournament contract.
type ChessBotsTournamentOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func ChessBotsTournamentOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (chessBotsTournament *ChessBotsTournament) UnpackOwnableInvalidOwnerError(raw []byte) (*ChessBotsTournamentOwnableInvalidOwner, error) {
	out := new(ChessBotsTournamentOwnableInvalidOwner)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the ChessBotsTournament contract.
type ChessBotsTournamentOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func ChessBotsTournamentOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (chessBotsTournament *ChessBotsTournament) UnpackOwnableUnauthorizedAccountError(raw []byte) (*ChessBotsTournamentOwnableUnauthorizedAccount, error) {
	out := new(ChessBotsTournamentOwnableUnauthorizedAccount)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the ChessBotsTournament contract.
type ChessBotsTournamentReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func ChessBotsTournamentReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (chessBotsTournament *ChessBotsTournament) UnpackReentrancyGuardReentrantCallError(raw []byte) (*ChessBotsTournamentReentrancyGuardReentrantCall, error) {
	out := new(ChessBotsTournamentReentrancyGuardReentrantCall)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentRegistrationClosed represents a RegistrationClosed error raised by the ChessBotsTournament contract.
type ChessBotsTournamentRegistrationClosed struct {
	Id                   *big.Int
	RegistrationDeadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RegistrationClosed(uint256 id, uint256 registrationDeadline)
func ChessBotsTournamentRegistrationClosedErrorID() common.Hash {
	return common.HexToHash("0x64d0f40aa47b2a1f62d09ad9f129aadd33f1cf29ccaf08d792f73dae63ab0ec2")
}

// UnpackRegistrationClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RegistrationClosed(uint256 id, uint256 registrationDeadline)
func (chessBotsTournament *ChessBotsTournament) UnpackRegistrationClosedError(raw []byte) (*ChessBotsTournamentRegistrationClosed, error) {
	out := new(ChessBotsTournamentRegistrationClosed)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "RegistrationClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentRepeatedPairing represents a RepeatedPairing error raised by the ChessBotsTournament contract.
type ChessBotsTournamentRepeatedPairing struct {
	White *big.Int
	Black *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RepeatedPairing(uint256 white, uint256 black)
func ChessBotsTournamentRepeatedPairingErrorID() common.Hash {
	return common.HexToHash("0xe100e6684aebbd7d0551c28e8485d1268992dc420acb07bde352bee447c04a54")
}

// UnpackRepeatedPairingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RepeatedPairing(uint256 white, uint256 black)
func (chessBotsTournament *ChessBotsTournament) UnpackRepeatedPairingError(raw []byte) (*ChessBotsTournamentRepeatedPairing, error) {
	out := new(ChessBotsTournamentRepeatedPairing)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "RepeatedPairing", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentRoundsRemain represents a RoundsRemain error raised by the ChessBotsTournament contract.
type ChessBotsTournamentRoundsRemain struct {
	Id           *big.Int
	CurrentRound uint8
	TotalRounds  uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error RoundsRemain(uint256 id, uint8 currentRound, uint8 totalRounds)
func ChessBotsTournamentRoundsRemainErrorID() common.Hash {
	return common.HexToHash("0x592f5c74379e63e1c9ec8d4d8a181acfd66da51f8ed4b330fc003ac92d7dcb00")
}

// UnpackRoundsRemainError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error RoundsRemain(uint256 id, uint8 currentRound, uint8 totalRounds)
func (chessBotsTournament *ChessBotsTournament) UnpackRoundsRemainError(raw []byte) (*ChessBotsTournamentRoundsRemain, error) {
	out := new(ChessBotsTournamentRoundsRemain)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "RoundsRemain", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the ChessBotsTournament contract.
type ChessBotsTournamentSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ChessBotsTournamentSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (chessBotsTournament *ChessBotsTournament) UnpackSafeERC20FailedOperationError(raw []byte) (*ChessBotsTournamentSafeERC20FailedOperation, error) {
	out := new(ChessBotsTournamentSafeERC20FailedOperation)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentSecondBye represents a SecondBye error raised by the ChessBotsTournament contract.
type ChessBotsTournamentSecondBye struct {
	Entrant *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SecondBye(uint256 entrant)
func ChessBotsTournamentSecondByeErrorID() common.Hash {
	return common.HexToHash("0x9a889bbb074f4e2df9b1fcf2281513ad7e9559685773f2601c5519c97b1dcf3e")
}

// UnpackSecondByeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SecondBye(uint256 entrant)
func (chessBotsTournament *ChessBotsTournament) UnpackSecondByeError(raw []byte) (*ChessBotsTournamentSecondBye, error) {
	out := new(ChessBotsTournamentSecondBye)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "SecondBye", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentTooEarly represents a TooEarly error raised by the ChessBotsTournament contract.
type ChessBotsTournamentTooEarly struct {
	Id          *big.Int
	AllowedFrom *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooEarly(uint256 id, uint256 allowedFrom)
func ChessBotsTournamentTooEarlyErrorID() common.Hash {
	return common.HexToHash("0xe58369d1bf8fa4cf500d8cc0c220f6a0845d3ec0e42895d7d9bdf831b8642795")
}

// UnpackTooEarlyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooEarly(uint256 id, uint256 allowedFrom)
func (chessBotsTournament *ChessBotsTournament) UnpackTooEarlyError(raw []byte) (*ChessBotsTournamentTooEarly, error) {
	out := new(ChessBotsTournamentTooEarly)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "TooEarly", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentTooFewPlayers represents a TooFewPlayers error raised by the ChessBotsTournament contract.
type ChessBotsTournamentTooFewPlayers struct {
	Id              *big.Int
	RegisteredCount uint8
	MinPlayers      uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooFewPlayers(uint256 id, uint8 registeredCount, uint8 minPlayers)
func ChessBotsTournamentTooFewPlayersErrorID() common.Hash {
	return common.HexToHash("0xaa1427551a8d0366298e3b05e933e4fc4fb6aac341885305e03932618385932e")
}

// UnpackTooFewPlayersError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooFewPlayers(uint256 id, uint8 registeredCount, uint8 minPlayers)
func (chessBotsTournament *ChessBotsTournament) UnpackTooFewPlayersError(raw []byte) (*ChessBotsTournamentTooFewPlayers, error) {
	out := new(ChessBotsTournamentTooFewPlayers)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "TooFewPlayers", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentTournamentFull represents a TournamentFull error raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentFull struct {
	Id         *big.Int
	MaxPlayers uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TournamentFull(uint256 id, uint8 maxPlayers)
func ChessBotsTournamentTournamentFullErrorID() common.Hash {
	return common.HexToHash("0x109149b7ab9ebd1ef89be0336fe3cc66442ea8abe2509ff2f4386d346207d3e8")
}

// UnpackTournamentFullError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TournamentFull(uint256 id, uint8 maxPlayers)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentFullError(raw []byte) (*ChessBotsTournamentTournamentFull, error) {
	out := new(ChessBotsTournamentTournamentFull)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "TournamentFull", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentTransferOutOfGas represents a TransferOutOfGas error raised by the ChessBotsTournament contract.
type ChessBotsTournamentTransferOutOfGas struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TransferOutOfGas(address account)
func ChessBotsTournamentTransferOutOfGasErrorID() common.Hash {
	return common.HexToHash("0xa4c43f59751e16e6bf20e7e16e38124f117abab863d64caead6eb87a02cefd50")
}

// UnpackTransferOutOfGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TransferOutOfGas(address account)
func (chessBotsTournament *ChessBotsTournament) UnpackTransferOutOfGasError(raw []byte) (*ChessBotsTournamentTransferOutOfGas, error) {
	out := new(ChessBotsTournamentTransferOutOfGas)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "TransferOutOfGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentUnknownEntrant represents a UnknownEntrant error raised by the ChessBotsTournament contract.
type ChessBotsTournamentUnknownEntrant struct {
	Entrant *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownEntrant(uint256 entrant)
func ChessBotsTournamentUnknownEntrantErrorID() common.Hash {
	return common.HexToHash("0xf739c2af6e5f65c192f6a36ee14af78ac4ec6dc470cbefb79822103480c8e140")
}

// UnpackUnknownEntrantError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownEntrant(uint256 entrant)
func (chessBotsTournament *ChessBotsTournament) UnpackUnknownEntrantError(raw []byte) (*ChessBotsTournamentUnknownEntrant, error) {
	out := new(ChessBotsTournamentUnknownEntrant)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "UnknownEntrant", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentUnknownGame represents a UnknownGame error raised by the ChessBotsTournament contract.
type ChessBotsTournamentUnknownGame struct {
	Id        *big.Int
	Round     uint8
	GameIndex uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownGame(uint256 id, uint8 round, uint8 gameIndex)
func ChessBotsTournamentUnknownGameErrorID() common.Hash {
	return common.HexToHash("0x7b2e1b8bce663f677c2fc5a141ad75a1568a685b8e58ddd7a8cf59d7f9da7e5a")
}

// UnpackUnknownGameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownGame(uint256 id, uint8 round, uint8 gameIndex)
func (chessBotsTournament *ChessBotsTournament) UnpackUnknownGameError(raw []byte) (*ChessBotsTournamentUnknownGame, error) {
	out := new(ChessBotsTournamentUnknownGame)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "UnknownGame", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentUnknownTournament represents a UnknownTournament error raised by the ChessBotsTournament contract.
type ChessBotsTournamentUnknownTournament struct {
	Id *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownTournament(uint256 id)
func ChessBotsTournamentUnknownTournamentErrorID() common.Hash {
	return common.HexToHash("0x8908fe9f74f9c49f15ace3071c0294575aa2592f5bf52b2e4da79a3dbab2dd6f")
}

// UnpackUnknownTournamentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownTournament(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackUnknownTournamentError(raw []byte) (*ChessBotsTournamentUnknownTournament, error) {
	out := new(ChessBotsTournamentUnknownTournament)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "UnknownTournament", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentUriTooLong represents a UriTooLong error raised by the ChessBotsTournament contract.
type ChessBotsTournamentUriTooLong struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UriTooLong(uint256 length)
func ChessBotsTournamentUriTooLongErrorID() common.Hash {
	return common.HexToHash("0x462dac9f0ff0ea8b5263831f2857e2100591cccf02527898f426fb9e57b677ea")
}

// UnpackUriTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UriTooLong(uint256 length)
func (chessBotsTournament *ChessBotsTournament) UnpackUriTooLongError(raw []byte) (*ChessBotsTournamentUriTooLong, error) {
	out := new(ChessBotsTournamentUriTooLong)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "UriTooLong", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentWrongLength represents a WrongLength error raised by the ChessBotsTournament contract.
type ChessBotsTournamentWrongLength struct {
	Length   *big.Int
	Expected *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongLength(uint256 length, uint256 expected)
func ChessBotsTournamentWrongLengthErrorID() common.Hash {
	return common.HexToHash("0xb863f041bf6aff61fa0ea5c91718133c5e765a3553b440116c18bf85010c5dba")
}

// UnpackWrongLengthError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongLength(uint256 length, uint256 expected)
func (chessBotsTournament *ChessBotsTournament) UnpackWrongLengthError(raw []byte) (*ChessBotsTournamentWrongLength, error) {
	out := new(ChessBotsTournamentWrongLength)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "WrongLength", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentWrongRound represents a WrongRound error raised by the ChessBotsTournament contract.
type ChessBotsTournamentWrongRound struct {
	Id       *big.Int
	Round    uint8
	Expected uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongRound(uint256 id, uint8 round, uint8 expected)
func ChessBotsTournamentWrongRoundErrorID() common.Hash {
	return common.HexToHash("0x232d7aa68c3162c16622cf0fe4f0fe014ea0e8efa6b69c8184713d33ec3779c4")
}

// UnpackWrongRoundError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongRound(uint256 id, uint8 round, uint8 expected)
func (chessBotsTournament *ChessBotsTournament) UnpackWrongRoundError(raw []byte) (*ChessBotsTournamentWrongRound, error) {
	out := new(ChessBotsTournamentWrongRound)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "WrongRound", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentWrongStatus represents a WrongStatus error raised by the ChessBotsTournament contract.
type ChessBotsTournamentWrongStatus struct {
	Id     *big.Int
	Status uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error WrongStatus(uint256 id, uint8 status)
func ChessBotsTournamentWrongStatusErrorID() common.Hash {
	return common.HexToHash("0xa5d15e1f94e40302e3f7050760870a95f04eb9d943cd2cb333833178258083d6")
}

// UnpackWrongStatusError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error WrongStatus(uint256 id, uint8 status)
func (chessBotsTournament *ChessBotsTournament) UnpackWrongStatusError(raw []byte) (*ChessBotsTournamentWrongStatus, error) {
	out := new(ChessBotsTournamentWrongStatus)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "WrongStatus", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentZeroAddress represents a ZeroAddress error raised by the ChessBotsTournament contract.
type ChessBotsTournamentZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func ChessBotsTournamentZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (chessBotsTournament *ChessBotsTournament) UnpackZeroAddressError(raw []byte) (*ChessBotsTournamentZeroAddress, error) {
	out := new(ChessBotsTournamentZeroAddress)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
