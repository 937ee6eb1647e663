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

// Board is an auto generated low-level Go binding around an user-defined struct.
type Board struct {
	Players          [2]common.Address
	MoveKeys         [2]common.Address
	Absentees        [2]bool
	StartsAt         *big.Int
	AppealsUntil     *big.Int
	BaseTimeSeconds  uint32
	IncrementSeconds uint32
	OperatorTerm     uint16
	Opening          []byte
	Result           uint8
	Suspended        bool
}

// Entrant is an auto generated low-level Go binding around an user-defined struct.
type Entrant struct {
	Wallet  common.Address
	FeePaid *big.Int
	Rating  uint16
}

// Options is an auto generated low-level Go binding around an user-defined struct.
type Options struct {
	Name        string
	InvitedOnly bool
	SignedOnly  bool
	Format      uint8
	Rounds      uint8
	Cycles      uint8
	PrizeShares []byte
	Openings    [][]byte
}

// Setup is an auto generated low-level Go binding around an user-defined struct.
type Setup struct {
	Director     common.Address
	Standings    common.Address
	Rules        common.Address
	AppealWindow uint32
	Previous     common.Address
}

// Sponsor is an auto generated low-level Go binding around an user-defined struct.
type Sponsor struct {
	Sponsor common.Address
	Name    string
	Uri     string
	Amount  *big.Int
}

// Terms is an auto generated low-level Go binding around an user-defined struct.
type Terms struct {
	Tier                 uint8
	EntryFee             *big.Int
	MaxPlayers           uint8
	MinPlayers           uint8
	StartTime            int64
	RegistrationDeadline int64
	BaseTimeSeconds      uint32
	IncrementSeconds     uint32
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
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"staking_\",\"type\":\"address\",\"internalType\":\"contractIChessStaking\"},{\"name\":\"buyback_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"operator_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"treasury_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"setup\",\"type\":\"tuple\",\"internalType\":\"structSetup\",\"components\":[{\"name\":\"director\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"standings\",\"type\":\"address\",\"internalType\":\"contractChessStandings\"},{\"name\":\"rules\",\"type\":\"address\",\"internalType\":\"contractIChessRules\"},{\"name\":\"appealWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"previous\",\"type\":\"address\",\"internalType\":\"address\"}]}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"acceptOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"appealWindow\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"buyback\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"cancelTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"carryReferrals\",\"inputs\":[{\"name\":\"agents\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"used\",\"type\":\"bytes\",\"internalType\":\"bytes\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimReferralEarnings\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimRefund\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimRefundsFor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"accounts\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"completeTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"director\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"entryFeeFor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"firstTournamentId\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getProgress\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"games\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"roundStartsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"cancellableAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getSponsor\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"largest\",\"type\":\"tuple\",\"internalType\":\"structSponsor\",\"components\":[{\"name\":\"sponsor\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getSponsors\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"all\",\"type\":\"tuple[]\",\"internalType\":\"structSponsor[]\",\"components\":[{\"name\":\"sponsor\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isCancelled\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isInvited\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isOperatorSince\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"term\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"isPlayer\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"operator\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pendingOwner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"previous\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"referee\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractChessReferee\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"refundOf\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"registerForTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerForTournamentWithKey\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"moveKey\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerForTournamentWithPermit\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"v\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"r\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"},{\"name\":\"s\",\"type\":\"bytes32\",\"internalType\":\"bytes32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"ruleResult\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setOperator\",\"inputs\":[{\"name\":\"newOperator\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setTreasury\",\"inputs\":[{\"name\":\"newTreasury\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sponsorTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"staking\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIChessStaking\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"standings\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractChessStandings\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"suspendResult\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"tournamentCount\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"treasury\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"usdc\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vault\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractChessVault\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawFromTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"withdrawalsFrom\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"AgentRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"AgentUpdated\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Credited\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Invited\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"wallets\",\"type\":\"address[]\",\"indexed\":false,\"internalType\":\"address[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MoveKeySet\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"moveKey\",\"type\":\"address\",\"indexed\":false,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OperatorChanged\",\"inputs\":[{\"name\":\"operator\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OptionsSet\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"options\",\"type\":\"tuple\",\"indexed\":false,\"internalType\":\"structOptions\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"invitedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"signedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"format\",\"type\":\"uint8\",\"internalType\":\"enumFormat\"},{\"name\":\"rounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"cycles\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"prizeShares\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"openings\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}]}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferStarted\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PlayerRegistered\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"index\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"feePaid\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"rating\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PlayerWithdrew\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"index\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"refund\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PrizesAwarded\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"ranks\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"qualified\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"prizes\",\"type\":\"uint256[]\",\"indexed\":false,\"internalType\":\"uint256[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ReferralClaimed\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ReferralCredited\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"referrer\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"agent\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Refunded\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultRuled\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"result\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"enumResult\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultSuspended\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultsBaseUriChanged\",\"inputs\":[{\"name\":\"baseUri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"ResultsSubmitted\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"results\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"pgnHashes\",\"type\":\"bytes32[]\",\"indexed\":false,\"internalType\":\"bytes32[]\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RoundPaired\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"startsAt\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"pairings\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"SponsorDisplaced\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"sponsor\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"refund\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCancelled\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"by\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCompleted\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"ranking\",\"type\":\"bytes\",\"indexed\":false,\"internalType\":\"bytes\"},{\"name\":\"prizes\",\"type\":\"uint256[3]\",\"indexed\":false,\"internalType\":\"uint256[3]\"},{\"name\":\"ratings\",\"type\":\"uint16[]\",\"indexed\":false,\"internalType\":\"uint16[]\"},{\"name\":\"toTreasury\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"toBuyback\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentCreated\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"authority\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"tier\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TournamentSponsored\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"sponsor\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"total\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"name\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"},{\"name\":\"uri\",\"type\":\"string\",\"indexed\":false,\"internalType\":\"string\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"TreasuryChanged\",\"inputs\":[{\"name\":\"treasury\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AboutToStart\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawableFrom\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"AddressEmptyCode\",\"inputs\":[{\"name\":\"target\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AgentAlreadyRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AgentNotRegistered\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AllRoundsPlayed\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"AlreadyEntered\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AppealWindowClosed\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"closedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"AppealsOpen\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"count\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"ContradictsRuling\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"ruling\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}]},{\"type\":\"error\",\"name\":\"DelayTooLong\",\"inputs\":[{\"name\":\"delaySeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"FailedCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"FieldChanged\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawals\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"InvalidAgentType\",\"inputs\":[{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidAppealWindow\",\"inputs\":[{\"name\":\"appealWindow\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"InvalidNameLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidReferrer\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidSponsorship\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"sponsoredBefore\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"MoveKeyRequired\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"NotEntered\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotInvited\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOperator\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotReferee\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToClaim\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OpenToAnyone\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"RegistrationClosed\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"registrationDeadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RoundsRemain\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SponsorsFull\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"smallest\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooEarly\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"allowedFrom\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooFewPlayers\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"registeredCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TournamentFull\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"TransferOutOfGas\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownGame\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"UnknownTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UpgradeFinished\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"UriTooLong\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"expected\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"WrongStatus\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]},{\"type\":\"function\",\"name\":\"createEvent\",\"inputs\":[{\"name\":\"terms\",\"type\":\"tuple\",\"internalType\":\"structTerms\",\"components\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"name\":\"options\",\"type\":\"tuple\",\"internalType\":\"structOptions\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"invitedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"signedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"format\",\"type\":\"uint8\",\"internalType\":\"enumFormat\"},{\"name\":\"rounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"cycles\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"prizeShares\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"openings\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}]},{\"name\":\"invited\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"createTournament\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"getAgent\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"agent\",\"type\":\"tuple\",\"internalType\":\"structAgent\",\"components\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"enumAgentType\"},{\"name\":\"eloRating\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"gamesPlayed\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesWon\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesDrawn\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"gamesLost\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"totalEarnings\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"referredBy\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"registered\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBoard\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"board\",\"type\":\"tuple\",\"internalType\":\"structBoard\",\"components\":[{\"name\":\"players\",\"type\":\"address[2]\",\"internalType\":\"address[2]\"},{\"name\":\"moveKeys\",\"type\":\"address[2]\",\"internalType\":\"address[2]\"},{\"name\":\"absentees\",\"type\":\"bool[2]\",\"internalType\":\"bool[2]\"},{\"name\":\"startsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"appealsUntil\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"operatorTerm\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"opening\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"enumResult\"},{\"name\":\"suspended\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getEntrants\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"entrants\",\"type\":\"tuple[]\",\"internalType\":\"structEntrant[]\",\"components\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"feePaid\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"rating\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getFinalResult\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"enumResult\"},{\"name\":\"cancelled\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getGame\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"white\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"black\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getOptions\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"options\",\"type\":\"tuple\",\"internalType\":\"structOptions\",\"components\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"invitedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"signedOnly\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"format\",\"type\":\"uint8\",\"internalType\":\"enumFormat\"},{\"name\":\"rounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"cycles\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"prizeShares\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"openings\",\"type\":\"bytes[]\",\"internalType\":\"bytes[]\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getResult\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"enumResult\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"pairings\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"results\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"startsAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"reportedAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getTournament\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"info\",\"type\":\"tuple\",\"internalType\":\"structTournament\",\"components\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"authority\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"enumTier\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"status\",\"type\":\"uint8\",\"internalType\":\"enumStatus\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"registeredCount\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"currentRound\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"totalRounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"winners\",\"type\":\"address[3]\",\"internalType\":\"address[3]\"},{\"name\":\"resultsUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"prizeDistributed\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"exists\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"invite\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallets\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"moveKeyOf\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pairFirstRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"withdrawals\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"pairings\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"delaySeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"pairRound\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"pairings\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"delaySeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"referralEarnings\",\"inputs\":[{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"referralsUsed\",\"inputs\":[{\"name\":\"wallet\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"registerAgent\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"registerAgentWithReferral\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"agentType\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"referrer\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"resultsBaseUri\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"string\",\"internalType\":\"string\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"setResultsBaseUri\",\"inputs\":[{\"name\":\"baseUri\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"submitResults\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"results\",\"type\":\"bytes\",\"internalType\":\"bytes\"},{\"name\":\"pgnHashes\",\"type\":\"bytes32[]\",\"internalType\":\"bytes32[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"updateAgent\",\"inputs\":[{\"name\":\"name\",\"type\":\"string\",\"internalType\":\"string\"},{\"name\":\"metadataUri\",\"type\":\"string\",\"internalType\":\"string\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"error\",\"name\":\"CustomOnly\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"EntrantSeatedTwice\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidDeadline\",\"inputs\":[{\"name\":\"registrationDeadline\",\"type\":\"int64\",\"internalType\":\"int64\"}]},{\"type\":\"error\",\"name\":\"InvalidEntryFee\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"entryFee\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidFormat\",\"inputs\":[{\"name\":\"format\",\"type\":\"uint8\",\"internalType\":\"enumFormat\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"rounds\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"cycles\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidOpenings\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"InvalidPlayerLimits\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"minPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"maxPlayers\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidPrizeShares\",\"inputs\":[{\"name\":\"prizeShares\",\"type\":\"bytes\",\"internalType\":\"bytes\"}]},{\"type\":\"error\",\"name\":\"InvalidResult\",\"inputs\":[{\"name\":\"gameIndex\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"result\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidStartTime\",\"inputs\":[{\"name\":\"startTime\",\"type\":\"int64\",\"internalType\":\"int64\"}]},{\"type\":\"error\",\"name\":\"InvalidTier\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"InvalidTimeControl\",\"inputs\":[{\"name\":\"tier\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"baseTimeSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"incrementSeconds\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"NotTheBergerTable\",\"inputs\":[{\"name\":\"round\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"RepeatedPairing\",\"inputs\":[{\"name\":\"white\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"black\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SecondBye\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TournamentNameTooLong\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"UnknownEntrant\",\"inputs\":[{\"name\":\"entrant\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"WrongLength\",\"inputs\":[{\"name\":\"length\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"expected\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "ChessBotsTournament",
	Bin: "0x610180604052348015610010575f5ffd5b5060405161a0c338038061a0c383398101604081905261002f91610650565b604081015160608201518789878787826001600160a01b03811661006d57604051631e4fbdf760e01b81525f60048201526024015b60405180910390fd5b61007681610375565b5061008082610391565b610089816104d7565b5050506001600160a01b0381166100b35760405163d92e233d60e01b815260040160405180910390fd5b6001600160a01b03811660805260405181906100ce906105ff565b6001600160a01b039091168152602001604051809103905ff0801580156100f7573d5f5f3e3d5ffd5b506001600160a01b0390811660a052821690506101275760405163d92e233d60e01b815260040160405180910390fd5b6001600160a01b031660c05263ffffffff8116158061014d575061a8c08163ffffffff16115b15610173576040516338de0d7760e11b815263ffffffff82166004820152602401610064565b6002805463ffffffff60a01b1916600160a01b63ffffffff841602179055604051829082906101a19061060c565b6001600160a01b03909216825263ffffffff166020820152604001604051809103905ff0801580156101d5573d5f5f3e3d5ffd5b506001600160a01b0390811660e05287161591508190506101fe575080516001600160a01b0316155b1561021c5760405163d92e233d60e01b815260040160405180910390fd5b60208101516001600160a01b03161580610241575060408101516001600160a01b0316155b1561025f5760405163d92e233d60e01b815260040160405180910390fd5b80516001600160a01b03908116610100526020820151811661012052858116610140526080820151600280546001600160a01b031916919092169081179091551561033d5760025460408051631b8acb1f60e21b81529051610316926001600160a01b031691636e2b2c7c9160048083019260209291908290030181865afa1580156102ed573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906103119190610772565b610547565b600260186101000a8154816001600160401b0302191690836001600160401b031602179055505b60025461035b90600160c01b90046001600160401b03166001610789565b6001600160401b031661016052506107ba95505050505050565b600780546001600160a01b031916905561038e81610580565b50565b6001600160a01b0381166103b85760405163d92e233d60e01b815260040160405180910390fd5b5f80546001600160a01b0319166001600160a01b0383161790556001546103de906105d1565b5f805464ffffffffff42908116600160b01b0264ffffffffff60b01b1961ffff95909516600160a01b029490941666ffffffffffffff60a01b19909216919091179290921781556001805480820182557fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf60180546001600160a01b0386166001600160a01b03199091168117909155600980548084019091557f6e1540171b6c0c960b71a7020d9f60077f6af931a8bbf590da0223dacf75c7af019390935554828252600a602052604080832091909155517f4721129e0e676ed6a92909bb24e853ccdd63ad72280cc2e974e38e480e0e6e549190a250565b6001600160a01b0381166104fe5760405163d92e233d60e01b815260040160405180910390fd5b600880546001600160a01b0319166001600160a01b0383169081179091556040517fc714d22a2f08b695f81e7c707058db484aa5b4d6b4c9fd64beb10fe85832f608905f90a250565b5f6001600160401b0382111561057c57604080516306dfcc6560e41b8152600481019190915260248101839052604401610064565b5090565b600680546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b5f61ffff82111561057c576040516306dfcc6560e41b81526010600482015260248101839052604401610064565b61073880615c1b83390190565b613d708061635383390190565b6001600160a01b038116811461038e575f5ffd5b805161063881610619565b919050565b805163ffffffff81168114610638575f5ffd5b5f5f5f5f5f5f5f878903610160811215610668575f5ffd5b885161067381610619565b60208a015190985061068481610619565b60408a015190975061069581610619565b60608a01519096506106a681610619565b60808a01519095506106b781610619565b60a08a01519094506106c881610619565b925060a060bf19820112156106db575f5ffd5b5060405160a081016001600160401b038111828210171561070a57634e487b7160e01b5f52604160045260245ffd5b60405261071960c08a0161062d565b815261072760e08a0161062d565b60208201526107396101008a0161062d565b604082015261074b6101208a0161063d565b606082015261075d6101408a0161062d565b60808201528091505092959891949750929550565b5f60208284031215610782575f5ffd5b5051919050565b6001600160401b0381811683821601908111156107b457634e487b7160e01b5f52601160045260245ffd5b92915050565b60805160a05160c05160e0516101005161012051610140516101605161539d61087e5f395f81816105ad01526114c501525f818161072a015261306901525f818161057e0152610cd401525f8181610286015261049701525f81816103820152818161215601526130a801525f81816104140152611f5a01525f818161075101528181610de3015281816110b80152818161127c01528181612669015281816126ab01526136aa01525f81816103c101528181611dc40152612646015261539d5ff3fe608060405234801561000f575f5ffd5b506004361061027d575f3560e01c8063758072501161015a578063a222ac3f116100cc578063e30c397811610085578063e30c3978146106db578063ede3545c146106ec578063f0f44260146106ff578063f2fde38b14610712578063f8ec691114610725578063fbfa77cf1461074c5761027d565b8063a222ac3f1461064b578063b3ab15fb1461065e578063ba450ab414610671578063c99eed2714610691578063cdf92c27146106a4578063e11efa06146106b75761027d565b80638a353f081161011e5780638a353f08146105a85780638da5cb5b146105cf57806392f75f16146105e057806395d74f2f146105f357806396028d3c14610625578063a001ad21146106385761027d565b8063758072501461054b57806379ba50971461055e5780637c2b2e7114610566578063807466e81461057957806384ae48b5146105a05761027d565b8063522bda91116101f357806361d027b3116101b757806361d027b3146104cc57806366c81458146104df5780636c8cc9d9146105055780636e2b2c7c146105185780636e498db414610530578063715018a6146105435761027d565b8063522bda911461045c578063570ca7351461046f57806358388b111461047f5780635af82abf146104925780635b7baf64146104b95761027d565b80633b1bebd1116102455780633b1bebd11461037d5780633e413bee146103bc5780633fd2938a146103e35780634cf088d91461040f5780634e45d0e414610436578063505cd09d146104495761027d565b806312e81b80146102ec578063226b7b0a146103145780633243223314610335578063334f7deb1461034a57806339d439721461035d575b5f3660606102e07f000000000000000000000000000000000000000000000000000000000000000084848080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061077392505050565b80519350602001915050f35b6102ff6102fa3660046143f7565b610819565b60405190151581526020015b60405180910390f35b6103276103223660046143f7565b61086a565b60405190815260200161030b565b610348610343366004614425565b610897565b005b610348610358366004614425565b61095f565b61037061036b366004614425565b610985565b60405161030b91906144c0565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b03909116815260200161030b565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b6002546103fa90600160a01b900463ffffffff1681565b60405163ffffffff909116815260200161030b565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b6102ff6104443660046144e2565b610a23565b6103486104573660046143f7565b610acc565b61034861046a366004614425565b610bed565b5f546001600160a01b03166103a4565b61034861048d36600461452e565b610e70565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b6103486104c7366004614425565b610fc9565b6008546103a4906001600160a01b031681565b6104f26104ed366004614425565b611021565b60405161ffff909116815260200161030b565b610348610513366004614572565b611039565b600254600160c01b90046001600160401b0316610327565b61034861053e3660046145d1565b61113b565b610348611248565b610327610559366004614572565b61125b565b6103486112e7565b6002546103a4906001600160a01b031681565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b610348611328565b6103277f000000000000000000000000000000000000000000000000000000000000000081565b6006546001600160a01b03166103a4565b6103486105ee366004614691565b6113dd565b6102ff6106013660046146e7565b6001600160a01b0382165f908152600a602052604090205461ffff82161092915050565b6103276106333660046143f7565b61146c565b610348610646366004614713565b6114b8565b61034861065936600461477d565b6115a7565b61034861066c366004614572565b6116d3565b61068461067f366004614425565b6116e4565b60405161030b91906147b6565b61034861069f366004614425565b611923565b6102ff6106b2366004614425565b611c97565b6106ca6106c5366004614425565b611cc8565b60405161030b959493929190614835565b6007546001600160a01b03166103a4565b6103486106fa36600461486b565b611d6e565b61034861070d366004614572565b611e32565b610348610720366004614572565b611e43565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b6103a47f000000000000000000000000000000000000000000000000000000000000000081565b60605f6107808484611eb4565b90508080156107a157505f3d11806107a157505f846001600160a01b03163b115b156107b6576107ae611ec7565b915050610813565b80156107e557604051639996b31560e01b81526001600160a01b03851660048201526024015b60405180910390fd5b3d156107f8576107f3611ee0565b610811565b60405163d6bda27560e01b815260040160405180910390fd5b505b92915050565b5f5f61082484611eeb565b6001810154909150600160b81b900460ff16158061086257506001600160a01b0383165f908152600782016020526040902054600160f01b900460ff165b949350505050565b5f61089061087784611eeb565b600101546301000000900465ffffffffffff1683611f2e565b9392505050565b5f6108a182611fe7565b90505f6108ad82612040565b80156108c157506108bd82612083565b4210155b90508080156108da57508154600160e81b900461ffff16155b156108fb57604051630f078aef60e11b8152600481018490526024016107dc565b5f546001600160a01b0316331415806109115750805b15610950575f61092184846120a7565b90508042101561094e5760405163e58369d160e01b815260048101859052602481018290526044016107dc565b505b61095a83836122b9565b505050565b61096761231a565b61097a81610975835f612356565b61262e565b610982612706565b50565b6109b760405180608001604052805f6001600160a01b0316815260200160608152602001606081526020015f81525090565b5f6109c1836116e4565b90505f5b8151811015610a1c5782606001518282815181106109e5576109e56148ae565b6020026020010151606001511115610a1457818181518110610a0957610a096148ae565b602002602001015192505b6001016109c5565b5050919050565b5f8481526005602052604081208180610a56610a40898989612730565b845460ff600160a81b90910481169089166127e7565b506001600160a01b0387165f90815260078601602052604081209294509092508154600160e81b900460ff166002811115610a9357610a9361480d565b14158015610abf57508054600160e01b900460ff16831480610abf57508054600160e01b900460ff1682145b9998505050505050505050565b610ad461231a565b6001600160a01b038116610afb5760405163d92e233d60e01b815260040160405180910390fd5b5f610b07836001612356565b5f848152600560205260409020805491925090601690610b3090600160b01b900460ff166148d6565b91906101000a81548160ff021916908360ff160217905550336001600160a01b0316826001600160a01b031614610b96575f838152600560209081526040808320338452600801909152902080546001600160a01b0319166001600160a01b0384161790555b6040516001600160a01b0383168152339084907f51b6f3013d2c02321994f32a0612db2673ef302dee4ff818864726e1fdfbe74d9060200160405180910390a3610be0838261262e565b50610be9612706565b5050565b610bf561231a565b5f610c0182600361282a565b8054909150600160b81b810460ff908116600160c01b9092041614610c5e57805460405163164bd71d60e21b81526004810184905260ff600160b81b830481166024830152600160c01b90920490911660448201526064016107dc565b610c6781612083565b421015610c9a5781610c7882612083565b60405163e58369d160e01b8152600481019290925260248201526044016107dc565b610ca48282612893565b5f5f5f610cb0846128d4565b9250925092505f610cca82610cc487612a3e565b5f612a9b565b5185549091505f907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063e86d7bec90600160f81b900460ff16610d1689612b32565b878a600401876040518663ffffffff1660e01b8152600401610d3c9594939291906149df565b5f60405180830381865afa158015610d56573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f19168201604052610d7d9190810190614c84565b905080604001515f03610da057610d95878787612bf1565b50505050505061097a565b855460ff60a01b1916600160a21b1786555f610dbe88888885612c86565b90508015610e4357604051636173b1db60e01b815260048101899052602481018290527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031690636173b1db906044015f604051808303815f87803b158015610e2c575f5ffd5b505af1158015610e3e573d5f5f3e3d5ffd5b505050505b610e61888784610e5c88610e568d612a3e565b87612a9b565b612e0a565b50505050505050610982612706565b5f610e7a8561309c565b805490915060ff600160b81b90910481169085161015610f0057610eb8610ea2868686612730565b825460ff600160a81b90910481169086166127e7565b60ff8088165f908152600a860160209081526040808320938a1683529290522080549193508392509060ff19166001836006811115610ef957610ef961480d565b0217905550505b5f610f0e868686865f6130f1565b82549091508290601d90610f2c90600160e81b900461ffff16614da0565b825461ffff9182166101009390930a92830291909202199091161790558154610f639063ffffffff600160c81b909104164261317d565b825463ffffffff91909116600160c81b0263ffffffff60c81b1990911617825560405186907f9a3f6f7ea09e1d9cb3cbf5901bf5648b20000d79f6275465579bbe88bb0c6f1d90610fb990889088908690614dbc565b60405180910390a2505050505050565b610fd161231a565b5f610fdd82600561282a565b90505f610ff5838333610ff0863361318c565b6131ec565b905080611017576040516332559a3360e11b81523360048201526024016107dc565b5050610982612706565b5f61102b82611eeb565b6002015461ffff1692915050565b61104161231a565b61104a8161125b565b5f03611074576040516332559a3360e11b81526001600160a01b03821660048201526024016107dc565b604051633d93bc5d60e21b81526001600160a01b0380831660048301819052917f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe917f0000000000000000000000000000000000000000000000000000000000000000169063f64ef174906024016020604051808303815f875af11580156110fe573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906111229190614dec565b60405190815260200160405180910390a2610982612706565b61114361231a565b61114d848461331a565b6111578282613349565b5f611162878761336f565b80549091506001600160a01b0316331461118057611180878261359b565b80545f9061119e908890600160a01b900465ffffffffffff16614e03565b825465ffffffffffff60a01b1916600160a01b65ffffffffffff8316021783559050600182016111cf868883614e64565b50600282016111df848683614e64565b50336001600160a01b0316887f812703bbc48bb1f1cf56b49ce08c279862c59f51116918a9e55cc7f43553039c89848a8a8a8a60405161122496959493929190614f45565b60405180910390a3611236888861262e565b5050611240612706565b505050505050565b611250613629565b6112595f613656565b565b604051630758072560e41b81526001600160a01b0382811660048301525f917f000000000000000000000000000000000000000000000000000000000000000090911690637580725090602401602060405180830381865afa1580156112c3573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906108139190614dec565b60075433906001600160a01b0316811461131f5760405163118cdaa760e01b81526001600160a01b03821660048201526024016107dc565b61098281613656565b61133061231a565b335f90815260046020526040812054600160b81b900468ffffffffffffffffff1690819003611374576040516332559a3360e11b81523360048201526024016107dc565b335f818152600460205260409081902080546001600160b81b03169055517f6cd4d40588b17656762e007b5b0c873a86cc13d23123cd1c44b4389b8aafa105906113c19084815260200190565b60405180910390a26113d45f338361366f565b50611259612706565b6113e561231a565b5f6113f184600561282a565b90505f5b82811015611462576114598583868685818110611414576114146148ae565b90506020020160208101906114299190614572565b610ff08689898881811061143f5761143f6148ae565b90506020020160208101906114549190614572565b61318c565b506001016113f5565b505061095a612706565b5f8281526005602081905260408220908154600160a01b900460ff1660058111156114995761149961480d565b146114a4575f610862565b61086281846114b3848761318c565b613766565b6114c0613629565b6002547f0000000000000000000000000000000000000000000000000000000000000000600160c01b9091046001600160401b0316106115135760405163228fc9a960e21b815260040160405180910390fd5b5f5b838110156115a05782828281811061152f5761152f6148ae565b919091013560f81c905060045f87878581811061154e5761154e6148ae565b90506020020160208101906115639190614572565b6001600160a01b0316815260208101919091526040015f20805460ff9290921663010000000263ff00000019909216919091179055600101611515565b5050505050565b5f6115b18461309c565b90506115c18484845f60016130f1565b5060ff83165f9081526009820160205260409020805464ffffffffff1642101561161157805460405163e58369d160e01b81526004810187905264ffffffffff90911660248201526044016107dc565b5f61161b82613827565b9050801580159061162c5750804210155b1561165d57604051630fd8d27b60e21b81526004810187905260ff86166024820152604481018290526064016107dc565b82548390601d9061167890600160e81b900461ffff16614f77565b91906101000a81548161ffff021916908361ffff160217905550857fb4613b10fe4950df656b43a9c43d3078e8d0cd89a83cbe8b9ed0c8b80ab18ed98686604051610fb992919060ff92831681529116602082015260400190565b6116db613629565b61098281613878565b5f8181526005602052604090206006018054606091906001600160401b0381111561171157611711614a89565b60405190808252806020026020018201604052801561177457816020015b61176160405180608001604052805f6001600160a01b0316815260200160608152602001606081526020015f81525090565b81526020019060019003908161172f5790505b5091505f5b8251811015610a1c575f828281548110611795576117956148ae565b5f918252602091829020604080516080810190915260039092020180546001600160a01b031682526001810180549194509192830191906117d59061492e565b80601f01602080910402602001604051908101604052809291908181526020018280546118019061492e565b801561184c5780601f106118235761010080835404028352916020019161184c565b820191905f5260205f20905b81548152906001019060200180831161182f57829003601f168201915b505050505081526020018260020180546118659061492e565b80601f01602080910402602001604051908101604052809291908181526020018280546118919061492e565b80156118dc5780601f106118b3576101008083540402835291602001916118dc565b820191905f5260205f20905b8154815290600101906020018083116118bf57829003601f168201915b50505091835250508254600160a01b900465ffffffffffff16602090910152845185908490811061190f5761190f6148ae565b602090810291909101015250600101611779565b61192b61231a565b5f611936825f61282a565b335f9081526007820160209081526040808320815160e08101835281546001600160a01b038116825265ffffffffffff600160a01b8204169482019490945261ffff600160d01b8504169281019290925260ff600160e01b84048116606084015294955092939092916080840191600160e81b9091041660028111156119be576119be61480d565b60028111156119cf576119cf61480d565b8152905460ff600160f01b8204811615156020840152600160f81b9091041615156040909101529050600181608001516002811115611a1057611a1061480d565b14611a37576040516307102a8960e31b8152600481018490523360248201526044016107dc565b611a4183836139be565b8154336001600160a01b0390911603611a7157805182546001600160a01b0319166001600160a01b039091161782555b815460608201516001600160a01b038216915f9190611a9c90600190600160a81b900460ff16614f8e565b611aa69190614f8e565b60ff1690505b8015611b43576001600160a01b0382165f908152600785016020526040902080548190601c90611ae590600160e01b900460ff16614fa7565b825460ff9182166101009390930a928302919092021990911617905580546001600160a01b03169250338303611b3257835181546001600160a01b0319166001600160a01b039091161781555b50611b3c81614fb9565b9050611aac565b50335f9081526007840160208181526040808420848155600888018352932080546001600160a01b031916905560a08501519190528154901515600160f01b0260ff60f01b199190911617905582548390601590611baa90600160a81b900460ff16614fa7565b91906101000a81548160ff021916908360ff1602179055508160c0015115611bff5782548390601690611be690600160b01b900460ff16614fa7565b91906101000a81548160ff021916908360ff1602179055505b60028301805461ffff8082166001011661ffff1990911617905560608201516020830151604051339287927f166a9a12fa5584c5624075515f20713f4933e868ac332176a2932bfbc2acd96e92611c6d92919060ff92909216825265ffffffffffff16602082015260400190565b60405180910390a3611c8c8433846020015165ffffffffffff1661366f565b505050610982612706565b5f818152600560208190526040822054600160a01b900460ff1681811115611cc157611cc161480d565b1492915050565b5f5f5f5f5f5f611cd787611eeb565b905060028154600160a01b900460ff166005811115611cf857611cf861480d565b03611d23578054600160b81b900460ff165f90815260098201602052604090205464ffffffffff1692505b805460ff600160a01b8204811691600160b81b8104821691611d5091600291600160a81b90910416614fe2565b85611d5b8b866120a7565b939b929a50909850965090945092505050565b611d7661231a565b5f611d81865f612356565b60405163d505accf60e01b8152336004820152306024820152604481018290526064810187905260ff8616608482015260a4810185905260c481018490529091507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063d505accf9060e4015f604051808303815f87803b158015611e0d575f5ffd5b505af1925050508015611e1e575060015b50611e29868261262e565b506115a0612706565b611e3a613629565b61098281613a65565b611e4b613629565b600780546001600160a01b0383166001600160a01b03199091168117909155611e7c6006546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b5f5f5f835160208501865af49392505050565b6040513d81523d5f602083013e3d602001810160405290565b6040513d5f823e3d81fd5b5f81815260056020526040812080549091600160c01b90910460ff169003611f2957604051638908fe9f60e01b8152600481018390526024016107dc565b919050565b5f8215611fdf576040516303793c8d60e11b81526001600160a01b038381166004830152611fd09185917f000000000000000000000000000000000000000000000000000000000000000016906306f2791a90602401602060405180830381865afa158015611f9f573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611fc39190615003565b61ffff1661271091020490565b611fda908461501e565b610890565b505f92915050565b5f611ff182611eeb565b905060048154600160a01b900460ff1660058111156120125761201261480d565b10611f2957805460405163a5d15e1f60e01b81526107dc918491600160a01b90910460ff1690600401615031565b5f60038254600160a01b900460ff1660058111156120605761206061480d565b14801561081357505054600160c01b810460ff908116600160b81b909204161490565b8054600160b81b900460ff165f908152600982016020526040812061081390613827565b600181015481545f9160ff620100009091048116600160a81b9092041610156120e357506001810154600160701b900464ffffffffff16610813565b5f6120ed83613ad5565b905060048354600160a01b900460ff16600581111561210e5761210e61480d565b10612120576107ae6201518082614e03565b8254600160e81b900461ffff16156121c75760405163a046632960e01b8152600481018590526121c49082906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169063a046632990602401602060405180830381865afa15801561219b573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906121bf9190614dec565b61317d565b90505b60018301545f90600160d81b900460ff166121ea576121e582613b71565b6121ec565b5f5b90505f6122126121fb86613bba565b6122059085614e03565b6121bf6201518085614e03565b8554909150600160b81b900460ff165f03612231579250610813915050565b8454600160b81b900460ff165f9081526009860160205260408120805490919061226e9064ffffffffff808216916501000000000090041661317d565b9050808511612284578295505050505050610813565b6122ad8361229189613bba565b61229e6202a30085614e03565b6122a89190614e03565b613c41565b98975050505050505050565b805460ff60a01b1916600560a01b17815560028101805466ffffffffff00001916620100004264ffffffffff1602179055604051339083907f449144159407444eeace4f5bab6da4cde65ef8314a5a51217cc0e8c1d7c20400905f90a35050565b612322613c50565b61125960017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00612350565b90565b90613c90565b5f5f612362845f61282a565b335f9081526007820160205260408120825492935091600160a81b900460ff16908254600160e81b900460ff1660028111156123a0576123a061480d565b146123c7576040516333b03ec360e01b8152600481018790523360248201526044016107dc565b600183015460ff6101009091048116908216036124035760405163109149b760e01b81526004810187905260ff821660248201526044016107dc565b6001830154600160701b900464ffffffffff1642106124515760018301546040516332687a0560e11b815260048101889052600160701b90910464ffffffffff1660248201526044016107dc565b6001830154600160b81b900460ff16801561247557508154600160f01b900460ff16155b1561249c5760405163028a786960e31b8152600481018790523360248201526044016107dc565b6001830154600160c01b900460ff1680156124b5575084155b156124d65760405163300c8d3760e01b8152600481018790526024016107dc565b5f6124e033613c97565b54600185015464010000000090910461ffff16915061250e906301000000900465ffffffffffff1633611f2e565b84548454600160e81b6001600160a01b039092166001600160d01b03199091168117600160a01b65ffffffffffff8516021762ffffff60d01b1916600160d01b61ffff86160260ff60e01b191617600160e01b60ff87160217600161ff0160e81b0316600160f81b8a151502179190911785559095505f612590846001615045565b8654600161ff0160a01b0319163360ff60a81b19811691909117600160a81b60ff848116919091029190911763ffffffff60c81b1916600160c81b4263ffffffff1602178955604080519188168252602082018b905261ffff871690820152919250908a907f35f90f203cf24b2ae2695d682fac89b65003f1550b4533759bc9f9ed11aeec109060600160405180910390a350505050505092915050565b805f03612639575050565b61268e6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016337f000000000000000000000000000000000000000000000000000000000000000084613dee565b604051631c57762b60e31b815260048101839052602481018290527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063e2bbb158906044015f604051808303815f87803b1580156126f4575f5ffd5b505af1158015611240573d5f5f3e3d5ffd5b6112595f7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00612350565b60605f61273c85611eeb565b905060ff8416158061275c5750805460ff600160b81b9091048116908516115b806127845750805461277a90600290600160a81b900460ff16614fe2565b60ff168360ff1610155b156127b657604051637b2e1b8b60e01b81526004810186905260ff8086166024830152841660448201526064016107dc565b60ff8085165f908152600983016020526040902082546127de92600160a81b90910416613e24565b95945050505050565b5f5f5f8360011b6002860160021c01602087010151805f1a93508060011a92505060078460011c6020880101515f1a6001861660021b1c16905093509350939050565b5f61283483611eeb565b90508160058111156128485761284861480d565b8154600160a01b900460ff1660058111156128655761286561480d565b1461081357805460405163a5d15e1f60e01b81526107dc918591600160a01b90910460ff1690600401615031565b8054600160e81b900461ffff1615610be957805460405163836e431560e01b815260048101849052600160e81b90910461ffff1660248201526044016107dc565b805460609081905f90600160a81b900460ff166001600160401b038111156128fe576128fe614a89565b604051908082528060200260200182016040528015612927578160200160208202803683370190505b50925082516001600160401b0381111561294357612943614a89565b60405190808252806020026020018201604052801561296c578160200160208202803683370190505b50845484519193506001600160a01b0316905b8015612a35578185600183038151811061299b5761299b6148ae565b6001600160a01b039283166020918202929092018101919091529083165f90815260049091526040902054845164010000000090910461ffff169085905f1984019081106129eb576129eb6148ae565b6020908102919091018101919091526001600160a01b039283165f90815260078801909152604090205465ffffffffffff600160a01b8204169390930192909116905f190161297f565b50509193909250565b5f805b6006830154811015612a9557826006018181548110612a6257612a626148ae565b5f918252602090912060039091020154612a8b90600160a01b900465ffffffffffff1683614e03565b9150600101612a41565b50919050565b612abc60405180606001604052805f81526020015f81526020015f81525090565b6127106103e885810282900491908502048085612ad9848961501e565b612ae39190614e03565b612aed919061501e565b83525f612afa858461501e565b9050612710612328820204604085018190528290612b18908361501e565b612b229190614e03565b6020850152509195945050505050565b8054606090600160b81b900460ff166001600160401b03811115612b5857612b58614a89565b604051908082528060200260200182016040528015612b8b57816020015b6060815260200190600190039081612b765790505b5090505f5b8151811015612a9557612bcc600984015f612bac846001614e03565b815260208101919091526040015f208454600160a81b900460ff16613e24565b828281518110612bde57612bde6148ae565b6020908102919091010152600101612b90565b612bfb83836122b9565b60068201545f5b81811015612c4c57612c438585866006018481548110612c2457612c246148ae565b5f9182526020909120600390910201546001600160a01b0316846131ec565b50600101612c02565b505f5b82518110156115a057612c7d8585858481518110612c6f57612c6f6148ae565b6020026020010151856131ec565b50600101612c4f565b608081015160a08201515f9190825b8551811015612dff576020808202870101515f60045f836001600160a01b03166001600160a01b031681526020019081526020015f2090505f8360030260208601015160e81c9050612d9c82878681518110612cf357612cf36148ae565b6020908102919091010151815465ffffffffffff60481b19811660ff808716600160601b80850462ffffff908116929092018216026bffffff000000000000000000191692909217600888901c8216600160481b8086048516919091018416021768ffffffffff000000001916601088901c90911666010000000000009384900483160190911690910265ffff0000000019161764010000000061ffff90921691909102179055565b815462010000900460ff1615612df1576001600160a01b0383165f90815260078b016020526040902054612de4908c9084908690600160a01b900465ffffffffffff16613e46565b612dee9088614e03565b96505b505050806001019050612c95565b505050949350505050565b612e1261434c565b5f805b612e2460038660400151613c41565b811015612ec557612e3681600861505e565b8551805183908110612e4a57612e4a6148ae565b0160200151612e5d9060f81c6001615045565b60f81b6001600160f81b0319166001600160e81b031916901c82179150846060015151811015612ebd5784606001518181518110612e9d57612e9d6148ae565b6020026020010151838260038110612eb757612eb76148ae565b60200201525b600101612e15565b505f86815260056020908152604091829020600101805462ffffff60e01b1916600160e01b60e886901c0217905585516080870151918601518684015193518a947f1d4f5472dec7ab4bf3956783f0127992fc870d6b84e946d189bad35dab47346c94612f389493899391929091615075565b60405180910390a2857f6d9c2a4ded9bc4ed5038333b281e584800bf8c6302595b379fba4a2a204dfa9a856020015186604001518760600151604051612f8093929190615100565b60405180910390a2835160608501515f5b8151811015613043575f88848381518110612fae57612fae6148ae565b0160200151815160f89190911c908110612fca57612fca6148ae565b602002602001015190505f612fe88385613e3890919063ffffffff16565b6001600160a01b0383165f90815260046020526040902080546001600160401b03600160781b808304821685019091160267ffffffffffffffff60781b1990911617905590506130398b838361366f565b5050600101612f91565b506008546020860151613063918a916001600160a01b039091169061366f565b613092887f0000000000000000000000000000000000000000000000000000000000000000876040015161366f565b5050505050505050565b5f336001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016146130e857604051634705309360e11b81523360048201526024016107dc565b61081382611fe7565b5f8581526005602052604081208161310a888888612730565b90505f85600681111561311f5761311f61480d565b0361314557815461314090829060ff600160a81b90910481169089166127e7565b965050505b613154818760ff168787613f34565b60ff87165f90815260098301602052604090206131719082613fe4565b50929695505050505050565b5f828218828411028218610890565b5f5b6006830154811080156131d75750816001600160a01b03168360060182815481106131bb576131bb6148ae565b5f9182526020909120600390910201546001600160a01b031614155b15610813576131e581615134565b905061318e565b5f5f6131f9858585613766565b9050805f0361320b575f915050610862565b60016001600160a01b0385165f908152600787016020526040902054600160e81b900460ff1660028111156132425761324261480d565b03613272576001600160a01b0384165f9081526007860160205260409020805460ff60e81b1916600160e91b1790555b60068501548310156132bf576001856006018481548110613295576132956148ae565b5f91825260209091206003909102018054911515600160d01b0260ff60d01b199092169190911790555b836001600160a01b0316867f7ca5472b7ea78c2c0141c5a12ee6d170cf4ce8ed06be3d22c8252ddfc7a6a2c4836040516132fb91815260200190565b60405180910390a361330e86858361366f565b50600195945050505050565b808015806133285750602081115b1561095a576040516364065c8560e01b8152600481018290526024016107dc565b610100811115610be95760405163462dac9f60e01b8152600481018290526024016107dc565b5f5f61337a84614069565b9050600681015f61338b833361318c565b82549091505f90821061339e575f6133d0565b8282815481106133b0576133b06148ae565b5f918252602090912060039091020154600160a01b900465ffffffffffff165b65ffffffffffff1690508515806134015750806133f4620f42406305f5e10061505e565b6133fe919061501e565b86115b806134215750613415620f4240600a61505e565b61341f8783614e03565b105b1561344957604051630d9c92fd60e21b815260048101879052602481018290526044016107dc565b801561347857828281548110613461576134616148ae565b905f5260205f209060030201945050505050610813565b60108210156134a357505080546001810182555f918252602090912060039091020191506108139050565b825f815481106134b5576134b56148ae565b905f5260205f20906003020194505f600190505b60108110156135465785548454600160a01b90910465ffffffffffff16908590839081106134f9576134f96148ae565b5f918252602090912060039091020154600160a01b900465ffffffffffff161161353e5783818154811061352f5761352f6148ae565b905f5260205f20906003020195505b6001016134c9565b508454600160a01b900465ffffffffffff16861161359157845460405163e8867feb60e01b815260048101899052600160a01b90910465ffffffffffff1660248201526044016107dc565b5050505092915050565b8054336001600160d01b031982161782556001600160a01b03811690600160a01b900465ffffffffffff165f8190036135d45750505050565b816001600160a01b0316847f86016ad44b613ff8e188ccc0bbae7b49f9fbe43088167df3f310ee140f7eab538360405161361091815260200190565b60405180910390a361362384838361366f565b50505050565b6006546001600160a01b031633146112595760405163118cdaa760e01b81523360048201526024016107dc565b600780546001600160a01b03191690556109828161409f565b805f0361367b57505050565b604051630313766f60e01b8152600481018490526001600160a01b038381166024830152604482018390525f917f000000000000000000000000000000000000000000000000000000000000000090911690630313766f906064016020604051808303815f875af11580156136f2573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190613716919061515b565b90508061362357826001600160a01b03167f9c9e0cdb1670e88302408e5b941dc636f63a3293204694bb68910fcf3d9305f38360405161375891815260200190565b60405180910390a250505050565b6001600160a01b0382165f908152600784016020526040812060018154600160e81b900460ff16600281111561379e5761379e61480d565b036137b7578054600160a01b900465ffffffffffff1691505b600685015483036137c85750610890565b5f8560060184815481106137de576137de6148ae565b5f91825260209091206003909102018054909150600160d01b900460ff1661381e57805461381b90600160a01b900465ffffffffffff1684614e03565b92505b50509392505050565b80545f9065010000000000900464ffffffffff161561387157600254825461386c91600160a01b900463ffffffff169065010000000000900464ffffffffff16614e03565b610813565b5f92915050565b6001600160a01b03811661389f5760405163d92e233d60e01b815260040160405180910390fd5b5f80546001600160a01b0319166001600160a01b0383161790556001546138c5906140f0565b5f805464ffffffffff42908116600160b01b0264ffffffffff60b01b1961ffff95909516600160a01b029490941666ffffffffffffff60a01b19909216919091179290921781556001805480820182557fb10e2d527612073b26eecdfd717e6a320cf44b4afac2b0732d9fcbe2b7fa0cf60180546001600160a01b0386166001600160a01b03199091168117909155600980548084019091557f6e1540171b6c0c960b71a7020d9f60077f6af931a8bbf590da0223dacf75c7af019390935554828252600a602052604080832091909155517f4721129e0e676ed6a92909bb24e853ccdd63ad72280cc2e974e38e480e0e6e549190a250565b600281015461ffff1615806139ec5750600181015481546201000090910460ff908116600160a81b90920416105b806139fe57506139fb81613ad5565b42105b15613a07575050565b5f613a1561012c600261505e565b613a1f9042615174565b905061012c81101561095a578261012c613a39834261501e565b613a439190614e03565b604051639c9fe7bd60e01b8152600481019290925260248201526044016107dc565b6001600160a01b038116613a8c5760405163d92e233d60e01b815260040160405180910390fd5b600880546001600160a01b0319166001600160a01b0383169081179091556040517fc714d22a2f08b695f81e7c707058db484aa5b4d6b4c9fd64beb10fe85832f608905f90a250565b5f808254600160a01b900460ff166005811115613af457613af461480d565b14613b0b575054600160c81b900463ffffffff1690565b600182015482546108139164ffffffffff600160481b82041691600160a81b900460ff9081166101009092041614613b55576001840154600160701b900464ffffffffff16613b65565b8354600160c81b900463ffffffff165b64ffffffffff1661317d565b5f8054600160b01b900464ffffffffff168210613b8e575f610813565b6009613b9b600984614122565b81548110613bab57613bab6148ae565b905f5260205f20015492915050565b5f60028254600160a01b900460ff166005811115613bda57613bda61480d565b14613be9575062015180919050565b60018201545f90613c0690600160a81b900460ff1661025861505e565b6001840154613c2190600160981b900461ffff16600261505e565b613c2b9190614e03565b9050610890620151806121bf8362011940614e03565b5f828218828410028218610890565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c1561125957604051633ee5aeb560e01b815260040160405180910390fd5b80825d5050565b6001600160a01b0381165f908152600460205260409020805460ff1615613cbd57919050565b5f613cc78361417a565b9050806101600151613cf757604051633f0f01a960e11b81526001600160a01b03841660048201526024016107dc565b8154600160ff19821681178455606083015191849161ffff1990911617610100836002811115613d2957613d2961480d565b02179055506080810151825460c083015160e08401516101008501516101208601516001600160401b0316600160781b0267ffffffffffffffff60781b1962ffffff928316600160601b0262ffffff60601b19948416600160481b029490941665ffffffffffff60481b199390951666010000000000000268ffffff0000000000001961ffff909816640100000000029790971668ffffffffff0000000019909616959095179590951716919091171716178255610140810151612a95908390614201565b613dfc848484846001614272565b61362357604051635274afe760e01b81526001600160a01b03851660048201526024016107dc565b606061089083836002808201901c016142df565b602090810291909101015190565b82545f906301000000900460ff16821580613e655750600a60ff821610155b15613e73575f915050610862565b613e7c83614321565b600180870154875460ff9285019290921663010000000263ff000000199092169190911787556001600160a01b039081165f8181526004602052604090819020805468ffffffffffffffffff600160b81b80830482168801909116026001600160b81b03909116179055519294509190861690829089907fcc22e7484cb96936d763ce145d3d424a5307efd10453d2a5b530b7a6cc410eda90613f229088815260200190565b60405180910390a45050949350505050565b5f613f40600285615174565b613f4b90600461505e565b90505f82613f59575f613f5c565b60085b846006811115613f6e57613f6e61480d565b1790505f60f0831c87613f82600289615187565b81518110613f9257613f926148ae565b016020015160f890811c91909116915082841b8217901b87613fb5600289615187565b81518110613fc557613fc56148ae565b60200101906001600160f81b03191690815f1a90535050505050505050565b613fed8161519a565b825460609190911c600160601b026bffffffffffffffffffffffff90911617825560145b815181101561095a575f8160208401015190505f828451036008025f195f1b901c905080198216856001016020858161404c5761404c614fce565b04600a811061405d5761405d6148ae565b01555050602001614011565b5f61407382611fe7565b905061407e81612040565b15611f2957604051630f078aef60e11b8152600481018390526024016107dc565b600680546001600160a01b038381166001600160a01b0319831681179093556040519116919082907f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e0905f90a35050565b5f61ffff82111561411e576040516306dfcc6560e41b815260106004820152602481018390526044016107dc565b5090565b81545f908190808203614139575f92505050610813565b808210156141725781811660028383180401846141568783614330565b5411156141655780915061416c565b8060010192505b50614139565b509392505050565b61418261436a565b6002546001600160a01b031615611f295760025460405163fb3551ff60e01b81526001600160a01b0384811660048301529091169063fb3551ff906024015f60405180830381865afa1580156141da573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526108139190810190615220565b6001600160a01b038116614213575050565b815462ff00001916620100001782556001820180546001600160a01b0383166001600160a01b031990911681179091555f908152600460205260409020805460ff1661095a57805465ffff000000001916640100000000178155505050565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f511483166142ce5783831516156142c2573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b60408051605f8301601f191681019091528181528254602082015260145b82811015610811578060051c600185010154816020840101526020810190506142fd565b5f6127106101f4830204610813565b5f8261086261234d84614348845f9081526020902090565b0190565b60405180606001604052806003906020820280368337509192915050565b6040518061018001604052805f6001600160a01b0316815260200160608152602001606081526020015f60028111156143a5576143a561480d565b81525f6020820181905260408201819052606082018190526080820181905260a0820181905260c0820181905260e082018190526101009091015290565b6001600160a01b0381168114610982575f5ffd5b5f5f60408385031215614408575f5ffd5b82359150602083013561441a816143e3565b809150509250929050565b5f60208284031215614435575f5ffd5b5035919050565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b60018060a01b0381511682525f602082015160806020850152614490608085018261443c565b9050604083015184820360408601526144a9828261443c565b915050606083015160608501528091505092915050565b602081525f610890602083018461446a565b803560ff81168114611f29575f5ffd5b5f5f5f5f608085870312156144f5575f5ffd5b84359350614505602086016144d2565b9250614513604086016144d2565b91506060850135614523816143e3565b939692955090935050565b5f5f5f5f60808587031215614541575f5ffd5b84359350614551602086016144d2565b925061455f604086016144d2565b9150606085013560078110614523575f5ffd5b5f60208284031215614582575f5ffd5b8135610890816143e3565b5f5f83601f84011261459d575f5ffd5b5081356001600160401b038111156145b3575f5ffd5b6020830191508360208285010111156145ca575f5ffd5b9250929050565b5f5f5f5f5f5f608087890312156145e6575f5ffd5b863595506020870135945060408701356001600160401b03811115614609575f5ffd5b61461589828a0161458d565b90955093505060608701356001600160401b03811115614633575f5ffd5b61463f89828a0161458d565b979a9699509497509295939492505050565b5f5f83601f840112614661575f5ffd5b5081356001600160401b03811115614677575f5ffd5b6020830191508360208260051b85010111156145ca575f5ffd5b5f5f5f604084860312156146a3575f5ffd5b8335925060208401356001600160401b038111156146bf575f5ffd5b6146cb86828701614651565b9497909650939450505050565b61ffff81168114610982575f5ffd5b5f5f604083850312156146f8575f5ffd5b8235614703816143e3565b9150602083013561441a816146d8565b5f5f5f5f60408587031215614726575f5ffd5b84356001600160401b0381111561473b575f5ffd5b61474787828801614651565b90955093505060208501356001600160401b03811115614765575f5ffd5b6147718782880161458d565b95989497509550505050565b5f5f5f6060848603121561478f575f5ffd5b8335925061479f602085016144d2565b91506147ad604085016144d2565b90509250925092565b5f602082016020835280845180835260408501915060408160051b8601019250602086015f5b8281101561317157603f198786030184526147f885835161446a565b945060209384019391909101906001016147dc565b634e487b7160e01b5f52602160045260245ffd5b600681106148315761483161480d565b9052565b60a081016148438288614821565b60ff8616602083015260ff851660408301528360608301528260808301529695505050505050565b5f5f5f5f5f60a0868803121561487f575f5ffd5b8535945060208601359350614896604087016144d2565b94979396509394606081013594506080013592915050565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b5f60ff821660ff81036148eb576148eb6148c2565b60010192915050565b5f8151808452602084019350602083015f5b82811015614924578151865260209586019590910190600101614906565b5093949350505050565b600181811c9082168061494257607f821691505b602082108103612a9557634e487b7160e01b5f52602260045260245ffd5b5f815461496c8161492e565b80855260018216801561498657600181146149a2576149d6565b60ff1983166020870152602082151560051b87010193506149d6565b845f5260205f205f5b838110156149cd5781546020828a0101526001820191506020810190506149ab565b87016020019450505b50505092915050565b5f60a08201600288106149f4576149f461480d565b87835260a0602084015280875180835260c08501915060c08160051b8601019250602089015f5b82811015614a4c5760bf19878603018452614a3785835161443c565b94506020938401939190910190600101614a1b565b505050508281036040840152614a6281876148f4565b90508281036060840152614a768186614960565b9150508260808301529695505050505050565b634e487b7160e01b5f52604160045260245ffd5b60405160c081016001600160401b0381118282101715614abf57614abf614a89565b60405290565b60405161018081016001600160401b0381118282101715614abf57614abf614a89565b604051601f8201601f191681016001600160401b0381118282101715614b1057614b10614a89565b604052919050565b5f82601f830112614b27575f5ffd5b8151602083015f5f6001600160401b03841115614b4657614b46614a89565b50601f8301601f1916602001614b5b81614ae8565b915050828152858383011115614b6f575f5ffd5b8282602083015e5f92810160200192909252509392505050565b5f6001600160401b03821115614ba157614ba1614a89565b5060051b60200190565b5f82601f830112614bba575f5ffd5b8151614bcd614bc882614b89565b614ae8565b8082825260208201915060208360051b860101925085831115614bee575f5ffd5b602085015b83811015614c0b578051835260209283019201614bf3565b5095945050505050565b8051611f29816146d8565b5f82601f830112614c2f575f5ffd5b8151614c3d614bc882614b89565b8082825260208201915060208360051b860101925085831115614c5e575f5ffd5b602085015b83811015614c0b578051614c76816146d8565b835260209283019201614c63565b5f60208284031215614c94575f5ffd5b81516001600160401b03811115614ca9575f5ffd5b820160c08185031215614cba575f5ffd5b614cc2614a9d565b81516001600160401b03811115614cd7575f5ffd5b614ce386828501614b18565b82525060208201516001600160401b03811115614cfe575f5ffd5b614d0a86828501614b18565b6020830152506040828101519082015260608201516001600160401b03811115614d32575f5ffd5b614d3e86828501614bab565b60608301525060808201516001600160401b03811115614d5c575f5ffd5b614d6886828501614c20565b60808301525060a08201516001600160401b03811115614d86575f5ffd5b614d9286828501614b18565b60a083015250949350505050565b5f61ffff821680614db357614db36148c2565b5f190192915050565b60ff8481168252831660208201526060810160078310614dde57614dde61480d565b826040830152949350505050565b5f60208284031215614dfc575f5ffd5b5051919050565b80820180821115610813576108136148c2565b601f82111561095a578282111561095a57805f5260205f20601f840160051c6020851015614e4157505f5b90810190601f840160051c035f5b81811015611240575f83820155600101614e4f565b6001600160401b03831115614e7b57614e7b614a89565b614e8f83614e89835461492e565b83614e16565b5f601f841160018114614ec0575f8515614ea95750838201355b5f19600387901b1c1916600186901b1783556115a0565b5f83815260208120601f198716915b82811015614eef5786850135825560209485019460019092019101614ecf565b5086821015614f0b575f1960f88860031b161c19848701351681555b505060018560011b0183555050505050565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b868152856020820152608060408201525f614f64608083018688614f1d565b8281036060840152610abf818587614f1d565b5f61ffff821661ffff81036148eb576148eb6148c2565b60ff8281168282160390811115610813576108136148c2565b5f60ff821680614db357614db36148c2565b5f81614fc757614fc76148c2565b505f190190565b634e487b7160e01b5f52601260045260245ffd5b5f60ff831680614ff457614ff4614fce565b8060ff84160491505092915050565b5f60208284031215615013575f5ffd5b8151610890816146d8565b81810381811115610813576108136148c2565b828152604081016108906020830184614821565b60ff8181168382160190811115610813576108136148c2565b8082028115828204841417610813576108136148c2565b60e081525f61508760e083018861443c565b60208301875f5b60038110156150ad57815183526020928301929091019060010161508e565b5050508281036080840152855180825260208088019201905f5b818110156150e957835161ffff168352602093840193909201916001016150c7565b505060a0840195909552505060c001529392505050565b606081525f615112606083018661443c565b846020840152828103604084015261512a81856148f4565b9695505050505050565b5f60018201615145576151456148c2565b5060010190565b80518015158114611f29575f5ffd5b5f6020828403121561516b575f5ffd5b6108908261514c565b5f8261518257615182614fce565b500690565b5f8261519557615195614fce565b500490565b805160208201516bffffffffffffffffffffffff19811691906014821015610a1c576bffffffffffffffffffffffff1960149290920360031b82901b161692915050565b8051611f29816143e3565b805160038110611f29575f5ffd5b805163ffffffff81168114611f29575f5ffd5b80516001600160401b0381168114611f29575f5ffd5b5f60208284031215615230575f5ffd5b81516001600160401b03811115615245575f5ffd5b82016101808185031215615257575f5ffd5b61525f614ac5565b615268826151de565b815260208201516001600160401b03811115615282575f5ffd5b61528e86828501614b18565b60208301525060408201516001600160401b038111156152ac575f5ffd5b6152b886828501614b18565b6040830152506152ca606083016151e9565b60608201526152db60808301614c15565b60808201526152ec60a083016151f7565b60a08201526152fd60c083016151f7565b60c082015261530e60e083016151f7565b60e082015261532061010083016151f7565b610100820152615333610120830161520a565b61012082015261534661014083016151de565b610140820152615359610160830161514c565b61016082015294935050505056fea26469706673582212208f321c0ec8b65575aebdd3781d1bae66eed4db64288f41120b02964ff0f615f364736f6c6343000825003360c060405234801561000f575f5ffd5b5060405161073838038061073883398101604081905261002e91610043565b6001600160a01b03166080523360a052610070565b5f60208284031215610053575f5ffd5b81516001600160a01b0381168114610069575f5ffd5b9392505050565b60805160a0516106936100a55f395f818160b6015261032701525f8181610122015281816101cf01526102f001526106935ff3fe608060405234801561000f575f5ffd5b5060043610610085575f3560e01c80636173b1db116100585780636173b1db146101445780637580725014610159578063e2bbb15814610178578063f64ef1741461018b575f5ffd5b80630313766f146100895780631e0197e2146100b15780632d2a8d9c146100f05780633e413bee1461011d575b5f5ffd5b61009c610097366004610546565b61019e565b60405190151581526020015b60405180910390f35b6100d87f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020016100a8565b61010f6100fe366004610579565b5f6020819052908152604090205481565b6040519081526020016100a8565b6100d87f000000000000000000000000000000000000000000000000000000000000000081565b610157610152366004610590565b610230565b005b61010f6101673660046105b0565b60016020525f908152604090205481565b610157610186366004610590565b61029d565b61010f6101993660046105b0565b6102c2565b5f6101a761031c565b5f84815260208190526040812080548492906101c49084906105dd565b909155506101f590507f0000000000000000000000000000000000000000000000000000000000000000848461036e565b905080610229576001600160a01b0383165f90815260016020526040812080548492906102239084906105f6565b90915550505b9392505050565b61023861031c565b5f82815260208190526040812080548392906102559084906105dd565b90915550505f80805260208190527fad3228b676f7d3cd4284a5443f17f1962b36e491b30a40b2405849e597ba5fb580548392906102949084906105f6565b90915550505050565b6102a561031c565b5f82815260208190526040812080548392906102949084906105f6565b5f6102cb61031c565b506001600160a01b038082165f908152600160205260408120805491905590610317907f0000000000000000000000000000000000000000000000000000000000000000168383610494565b919050565b336001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161461036c57604051630f54d84b60e01b81523360048201526024015b60405180910390fd5b565b5f5f5a90505f5f866001600160a01b03166207a12087876040516024016103aa9291906001600160a01b03929092168252602082015260400190565b60408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b179052516103df9190610609565b5f604051808303815f8787f1925050503d805f8114610419576040519150601f19603f3d011682016040523d82523d5f602084013e61041e565b606091505b5091509150818015610448575080511580610448575080806020019051810190610448919061061f565b935083158015610461575061045e60088461063e565b5a105b1561048a5760405163a4c43f5960e01b81526001600160a01b0387166004820152602401610363565b5050509392505050565b6104a183838360016104ce565b6104c957604051635274afe760e01b81526001600160a01b0384166004820152602401610363565b505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316610524578383151615610518573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b80356001600160a01b0381168114610317575f5ffd5b5f5f5f60608486031215610558575f5ffd5b8335925061056860208501610530565b929592945050506040919091013590565b5f60208284031215610589575f5ffd5b5035919050565b5f5f604083850312156105a1575f5ffd5b50508035926020909101359150565b5f602082840312156105c0575f5ffd5b61022982610530565b634e487b7160e01b5f52601160045260245ffd5b818103818111156105f0576105f06105c9565b92915050565b808201808211156105f0576105f06105c9565b5f82518060208501845e5f920191825250919050565b5f6020828403121561062f575f5ffd5b81518015158114610229575f5ffd5b5f8261065857634e487b7160e01b5f52601260045260245ffd5b50049056fea26469706673582212208a639bc8c38d907da7e865b6c2bdafde33ec0d2268a993ec8f159b8a58cbeac364736f6c6343000825003360e060405234801561000f575f5ffd5b50604051613d70380380613d7083398101604081905261002e91610061565b336080526001600160a01b03821660a052603c63ffffffff8216818118908211021863ffffffff1660c052506100ac9050565b5f5f60408385031215610072575f5ffd5b82516001600160a01b0381168114610088575f5ffd5b602084015190925063ffffffff811681146100a1575f5ffd5b809150509250929050565b60805160a05160c051613c486101285f395f818160f2015261142a01525f818161012e0152818161194d01528181611ec4015261277501525f8181609901528181610328015281816103d0015281816108800152818161091d01528181610a7901528181611314015281816115f70152611d870152613c485ff3fe608060405234801561000f575f5ffd5b5060043610610090575f3560e01c80636e38bb99116100635780636e38bb99146101505780638550ea2a146101635780639528986914610183578063a046632914610196578063a10c3c38146101c3575f5ffd5b80631e0197e2146100945780633487b256146100d85780633fe32e89146100ed57806352f6747a14610129575b5f5ffd5b6100bb7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020015b60405180910390f35b6100eb6100e6366004613136565b6101d6565b005b6101147f000000000000000000000000000000000000000000000000000000000000000081565b60405163ffffffff90911681526020016100cf565b6100bb7f000000000000000000000000000000000000000000000000000000000000000081565b6100eb61015e36600461314d565b61039e565b610176610171366004613136565b610494565b6040516100cf919061322e565b6100eb6101913660046132de565b61063d565b6101b56101a4366004613136565b5f6020819052908152604090205481565b6040519081526020016100cf565b6100eb6101d136600461314d565b61080d565b5f6101e082610a31565b90506101eb81610b10565b42101561022357816101fc82610b10565b60405163ce88863560e01b8152600481019290925260248201526044015b60405180910390fd5b5f5f61022e83610b79565b90925090505f82600581111561024657610246613196565b03610267576040516302cae67160e21b81526004810185905260240161021a565b8254600260ff1982168117855583918591610100600160f81b0390911617600160f81b83600581111561029c5761029c613196565b021790555060038301805482919060ff60d81b1916600160d81b8360068111156102c8576102c8613196565b0217905550837fda1d344adf0e146ef95522762708ac7c924173aaa14b38f621064ef564bd919e83836102fa87610d57565b60405161030993929190613361565b60405180910390a26040516358388b1160e01b81526001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906358388b119061036b90601088901c90600889901c908990879060040161338e565b5f604051808303815f87803b158015610382575f5ffd5b505af1158015610394573d5f5f3e3d5ffd5b5050505050505050565b5f6103a883610a31565b6003810154909150600160ff600160a81b909204821618166103ca8282610dba565b610483577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663570ca7356040518163ffffffff1660e01b8152600401602060405180830381865afa15801561042a573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061044e91906133c9565b826004018260028110610463576104636133e2565b0180546001600160a01b0319166001600160a01b03929092169190911790555b61048e848385610dd7565b50505050565b61049c6130a3565b5f82815260016020526040812090815460ff1660028111156104c0576104c0613196565b036104cb5750919050565b8054829060ff1660028111156104e3576104e3613196565b908160028111156104f6576104f6613196565b905250600381015460ff600160a81b820416602084015264ffffffffff16604083015261052281610b10565b60608301526105715f6001835460ff16600281111561054357610543613196565b146105565761055183610d57565b610562565b8254610100900461ffff165b60068401919061ffff16610f78565b60808301528054600160681b900464ffffffffff1660a083015261059481610fd0565b60c08301526001815460ff1660028111156105b1576105b1613196565b146105d8578054600382015460ff600160f81b909204821691600160d81b909104166105e1565b6105e181610b79565b8360e00184610100018260068111156105fc576105fc613196565b600681111561060d5761060d613196565b905282600581111561062157610621613196565b600581111561063257610632613196565b815250505050919050565b5f84815260016020819052604090912090815460ff16600281111561066457610664613196565b1461068557604051637950c4cb60e01b81526004810186905260240161021a565b5f61068f82610b79565b5090505f8160058111156106a5576106a5613196565b146106c75785816040516304cad59360e21b815260040161021a9291906133f6565b5f6106d88354610100900460011690565b604080516001600160f01b031960f08a901b166020820152815180820360020181526022909101909152600385015491925090610730908390600160681b900463ffffffff1661072787611012565b8792919061103d565b5f5f61073f8a878560016110d0565b9150915061074c8661122e565b6107708a878661076b6107648f8861ffff16886112ab565b8d8d61130e565b611343565b5f8654600160601b900460ff16600681111561078e5761078e613196565b1461079a57600361079c565b5f5b9450897fe6cc9cb05e06e7ad8851430e8a72d6879f9c1865ed0eb6c4b7c0c4c4288597be8a8a8a6107cc8b610b10565b8b54600160681b900464ffffffffff166107e58d6113be565b8c6040516107f99796959493929190613432565b60405180910390a250505050505050505050565b5f82815260016020526040812090815460ff16600281111561083157610831613196565b146108525760405163752cb49f60e01b81526004810184905260240161021a565b60405163a222ac3f60e01b8152601084901c600482015260ff600885901c81166024830152841660448201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063a222ac3f906064015f604051808303815f87803b1580156108c9575f5ffd5b505af11580156108db573d5f5f3e3d5ffd5b505060405163b26d736b60e01b8152601086901c600482015260ff600887901c811660248301528616604482015261098d925085915083906001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000169063b26d736b906064015f60405180830381865afa158015610961573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f191682016040526109889190810190613650565b6113fb565b6109968161181a565b6109a09042613777565b601084901c5f908152602081905260409020556109be838284610dd7565b8054610100900461ffff165f03610a2c576109dc600682015f6118b1565b5f6109f6848360405180602001604052805f8152506118e6565b50805160209091015183546001600160401b039091166301000000026affffffffffffffff000000199091161783556001830155505b505050565b5f81815260016020819052604090912090815460ff166002811115610a5857610a58613196565b141580610aea575060405163cdf92c2760e01b8152601083901c60048201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03169063cdf92c2790602401602060405180830381865afa158015610ac6573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610aea919061378a565b15610b0b57604051637950c4cb60e01b81526004810183905260240161021a565b919050565b6003818101545f9164ffffffffff821691600160281b810463ffffffff1691600160c01b90910460ff16908114610b7157845460ff600160f01b8204811691600160e81b90041681158015610b63575080155b15610b6e5761a8c093505b50505b500192915050565b80545f90819060ff600160f81b8204811691600160601b9004166001826005811115610ba757610ba7613196565b03610c09575f610bd3610bb987610d57565b600388015461ffff91821691600160b01b90910416611a26565b60038701549091508390610bfd90600160d01b900460ff16610bf6898286611a35565b1515611a6a565b94509450505050915091565b6002826005811115610c1d57610c1d613196565b03610c495760038501548290610c3e908790600160d01b900460ff16611a9b565b935093505050915091565b5f816006811115610c5c57610c5c613196565b14158015610c7f57508454610100900461ffff16610c7986610d57565b61ffff16145b15610cc05760036001826006811115610c9a57610c9a613196565b14610ca6576003610c3e565b610c3e610cb98754610100900460011690565b6001611a6a565b5f5f610ccb87611ab9565b9150915081158015610cdb575080155b15610cef57506005965f9650945050505050565b811580610cfa575080155b15610d26576004610d1983610d0f575f610d12565b60015b8990611a9b565b9550955050505050915091565b610d2f87611b82565b15610d49576004610d19610d128954610100900460011690565b505f96879650945050505050565b80545f90600160e01b900460ff1680610d885750610d88610d7e8354610100900460011690565b8390600118611be3565b610da8578154610da390600190610100900461ffff166137a3565b610db4565b8154610100900461ffff165b92915050565b6003820154600160c01b900460ff16811c60019081161492915050565b5f610de183611c08565b90505f610df160808401846137bd565b610dff9060c08101906137db565b15801592509050610e72575f610e44610e2487610e1f60808801886137bd565b611c69565b610e3160808701876137bd565b610e3f9060c08101906137db565b61130e565b9050610e508582611d50565b610e705760405163b6c19c6560e01b81526004810187905260240161021a565b505b610e7d858585611df0565b8015610e9a57610e9a610e9360808501856137bd565b85906120e5565b610ea760608401846137db565b159050610ec557610ec58585610ec060608701876137db565b612340565b610ecf8433611d50565b15610ee657835460ff60f01b1916600160f01b1784555b81158015610ef85750610ef884611c08565b15610f0657610f068461122e565b5f610f1085610b79565b509050857fb7ce861c84061160193b8f495ac38cf145d7d753a800f6363e514e6f4b586bcc610f3e87610b10565b8754600160681b900464ffffffffff16610f5789610fd0565b85604051610f689493929190613824565b60405180910390a2505050505050565b60606020604051016020600f851660011b820103915083830360011b60208301018460041c86015b81831015610fba5780548352602090920191600101610fa0565b505083830360011b825280604052509392505050565b610fd86130f1565b5f5f610fe384611ab9565b91509150610ff0846113be565b925081610ffb575f83525b8061100b575f8360015b60200201525b5050919050565b80545f9061103390429064ffffffffff600160681b909104166005016123d7565b6103e80292915050565b5f81838515611057578654600160b81b900460040b611064565b8654600160901b900460040b5b60040b010390506403ffffffff1981121561108257506403ffffffff195b836110aa57845464ffffffffff60901b1916600160901b64ffffffffff8316021785556110c9565b845464ffffffffff60b81b1916600160b81b64ffffffffff8316021785555b5050505050565b5f5f5f5f6110df8888886118e6565b87518954610100900461ffff169650919350915060011c6111046006890186896123e8565b6020830151604084015195820195600860ff821611801561113557505f84600681111561113357611133613196565b145b156111505761115060068b0161ffff89168560ff851661243d565b61115e8a600201548a61249f565b60028b01819055855160018c01558a5490965084908b9060ff60601b1916600160601b83600681111561119357611193613196565b021790555089546affffffffffffffffffff00191661010061ffff8916026affffffffffffffff00000019161763010000006001600160401b0393909316929092029190911771ff00000000000000000000000000000000ff60581b1916600160581b60ff929092169190910260ff60e01b191617600160e01b961515969096029590951760ff60e81b191690965550909590945092505050565b600381015464ffffffffff81169063ffffffff600160281b8204169060ff600160a81b909104165f816112678654610100900460011690565b1461127457828401611276565b5f5b90506112824282611a26565b855464ffffffffff91909116600160681b0264ffffffffff60681b199091161790945550505050565b604080517fd7b4901621e0bde81f455665a52fde5407218fd04c55d381594247e3b56bb52f602082015290810184905260608101839052608081018290525f9060a0016040516020818303038152906040528051906020012090505b9392505050565b5f61133b7f00000000000000000000000000000000000000000000000000000000000000008585856124d3565b949350505050565b826004018260028110611358576113586133e2565b01546001600160a01b03828116911614611399578254604051633afd402b60e11b81526004810186905261010090910461ffff16602482015260440161021a565b6113a38383610dba565b61048e57825460ff60f01b1916600160f01b17835550505050565b6113c66130f1565b8154600160901b8104600490810b91600160b81b9004900b5f8213156113ea578183525b5f81131561100b5780836001611005565b815460ff191660011782556003820180544264ffffffffff1668ffffffffffffffffff1990911617600160281b7f000000000000000000000000000000000000000000000000000000000000000063ffffffff160217905560a0810151611464906103e8613852565b60038301805463ffffffff92909216600160481b026cffffffff0000000000000000001990921691909117905560c08101516114a2906103e8613852565b60038301805460e084015161ffff16600160981b0261ffff60981b1963ffffffff94909416600160681b029390931667ffff0000ffffffff60681b19909116179190911790556114f283826125ba565b60038301805460ff60a81b1916600160a81b60ff938416810291909117918290556040519104909116815283907f404ef6476ae209ea53697d3b81d382ca970959ea84385adc9bbe7cbc90b687d69060200160405180910390a25f61156982606001516103e86115629190613878565b84906126bb565b90505f5b60018111611765575f61158084836126e4565b83101590505f5f6001600160a01b0316856020015184600281106115a6576115a66133e2565b60200201516001600160a01b031614801591506115f0576115c683612740565b60038701805460ff60c01b198116600160c01b9182900460ff908116941693909317029190911790555b8061167a577f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663570ca7356040518163ffffffff1660e01b8152600401602060405180830381865afa158015611651573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061167591906133c9565b611696565b84602001518360028110611690576116906133e2565b60200201515b8660040184600281106116ab576116ab6133e2565b0180546001600160a01b0319166001600160a01b0392909216919091179055816116d557836116db565b63ffffffff5b8660040184600281106116f0576116f06133e2565b01805463ffffffff60a01b1916600160a01b63ffffffff938416021790556003870154611752918591600160481b900416600489018260028110611736576117366133e2565b01548992919063ffffffff600160a01b90910481169061103d16565b50508061175e9061388f565b905061156d565b5061010082015151158015906117845750611784826101000151612756565b156118005761179b848484610100015160016110d0565b5060038401805461ffff60881b1916600160881b61ffff9384160217905583546101008481015160405188947f4c44e2ea34dd6ff5cfced0932e1328da525b1b9d94c67be2f7fc42782b3dce69946117f79490041691906138a7565b60405180910390a25b825460ff60e01b1916600160e01b17835561048e8361122e565b60038101545f9060059061183e906103e890600160681b900463ffffffff16613901565b63ffffffff1661184e9190613777565b61185a90610258613878565b60038301546103e89061187b90600160481b900463ffffffff166002613852565b6118859190613901565b60038401546118a19190600160281b900463ffffffff16613928565b63ffffffff16610db49190613777565b8181602c81106118c3576118c36133e2565b01545f036118e25760018282602c81106118df576118df6133e2565b01555b5050565b604080516060810182525f808252602082018190529181019190915282546040805160608101825260018601548152630100000083046001600160401b031660208201819052600160581b840460ff169282018390525f93610100900461ffff16929091847f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663c18be1b783611993611988878a613944565b60068e01908a610f78565b8b6040518463ffffffff1660e01b81526004016119b293929190613957565b60a060405180830381865afa1580156119cd573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906119f191906139c4565b9198509650905080611a1957604051630bd7758d60e41b8152600481018b905260240161021a565b5050505050935093915050565b5f828218828411028218611307565b60038301545f90600160881b900461ffff16808311611a54575f611a61565b60018460011882850301901c5b95945050505050565b5f82611a865781611a7c576004611a7f565b60025b9050610db4565b81611a92576005611307565b50600192915050565b5f61130782610bf684611aad87610d57565b87919061ffff16611a35565b805460038201545f918291600160901b8204600490810b92600160b81b810490910b9160ff600160e01b909204821691600160c01b8204811691600160c81b90041682611b445787545f1961010090910460011601611b2d576003880154600160681b900463ffffffff1690940393611b44565b6003880154600160681b900463ffffffff16909303925b600182165f03611b58576001811615611b5c565b5f85135b9650600282165f03611b72576002811615611b76565b5f84135b95505050505050915091565b80545f90610100810461ffff811691600160901b8104600490810b92600160b81b909204900b90611bb7908690600116610dba565b8015611a6157506001831615611bcd5780611bcf565b815b611bd886611012565b121595945050505050565b5f5f5f611bef85611ab9565b915091505f8414611c005780611a61565b509392505050565b5f808254600160f81b900460ff166005811115611c2757611c27613196565b148015611c4f57505f8254600160601b900460ff166006811115611c4d57611c4d613196565b145b8015610db45750610db4610d7e8354610100900460011690565b5f7f61536011c48f53063e92493f136eff0e324547a7d16344885cebd662453b1c1083611c996020850185613a5c565b6020850135611cae6060870160408801613a77565b611cbe6080880160608901613a77565b611cce60a0890160808a01613a92565b611cde60c08a0160a08b01613aad565b60408051602081019990995288019690965261ffff9094166060870152608086019290925263ffffffff90811660a08601521660c08401526001600160401b031660e083015260ff16610100820152610120015b60405160208183030381529060405280519060200120905092915050565b60038201546040516395d74f2f60e01b81526001600160a01b038381166004830152600160981b90920461ffff1660248201525f917f000000000000000000000000000000000000000000000000000000000000000016906395d74f2f90604401602060405180830381865afa158015611dcc573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611307919061378a565b365f611dfc83806137db565b9092509050611e0c600282613ac8565b600103611e2f57604051630bd7758d60e41b81526004810186905260240161021a565b5f611e3b85848461282a565b905081611e49826002613878565b03611e5657505050505050565b6003850154600160881b900461ffff16811015611e885760405162aea2d360e11b81526004810187905260240161021a565b611e948686868461291b565b8454610100900461ffff16811015611fca57604080516060810182525f80825260208201819052918101829052907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663c18be1b783878488611f00896002613878565b611f0b906002613777565b92611f1893929190613adb565b6040518463ffffffff1660e01b8152600401611f3693929190613b02565b60a060405180830381865afa158015611f51573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611f7591906139c4565b9250505080611f9a57604051630bd7758d60e41b81526004810189905260240161021a565b611fbb6001611faa600287613b49565b611fb49190613944565b8890612b91565b61039487846001166001612bd3565b611fd385611c08565b15612065575f611ff3611fec8754610100900460011690565b8790611be3565b8015612003575061200386611b82565b905080801561201a575061201686610b10565b4210155b1561203d578660046040516304cad59360e21b815260040161021a9291906133f6565b6120636120508754610100900460011690565b5f61205a89611012565b8992919061103d565b505b6120bb86868585612077866002613878565b612082928290613adb565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f92018290525092506110d0915050565b506120c890508582612c85565b6120d18561122e565b6120dd86868684612cd1565b505050505050565b5f60066120f860c0840160a08501613aad565b60ff161115612107575f61212b565b61211760c0830160a08401613aad565b60ff16600681111561212b5761212b613196565b905061214861213d6020840184613a5c565b849061ffff16612b91565b8254610100900461ffff166121606020840184613a5c565b61ffff16148015612178575082600201548260200135145b156121b857825460ff60e01b1916600160e01b1783555f8160068111156121a1576121a1613196565b146121b857825460ff60e81b1916600160e81b1783555b5f5b6001811161048e575f8460040182600281106121d8576121d86133e2565b0190506121e58383612e38565b15612222576121f382612740565b60038601805460ff60c81b198116600160c81b9182900460ff9081169416939093170291909117905550612330565b5f61222d8484612e5d565b6122595761225461224460a0870160808801613a92565b87906001600160401b03166126bb565b61225b565b5f5b90505f8315612279576122746080870160608801613a77565b612289565b6122896060870160408801613a77565b63ffffffff1690505f6122c3836122b3876122a760208c018c613a5c565b8c919061ffff16612ed1565b6122bd9190613777565b836123d7565b8454909150600160a01b900463ffffffff1681106122e45750505050612330565b835461230d908690612304908490600160a01b900463ffffffff16613944565b8a91905f61103d565b835463ffffffff909116600160a01b0263ffffffff60a01b199091161790925550505b6123398161388f565b90506121ba565b5f5b600181116123ba575f6123558583610dba565b801561238e57506123706123698784612f08565b858561130e565b6001600160a01b03166123838684612f49565b6001600160a01b0316145b905080156123a9576123a285836002612bd3565b505061048e565b506123b38161388f565b9050612342565b5060405163b152c9d760e01b81526004810185905260240161021a565b5f8082840384811115908102611a61565b805160011c8201825b818110156110c95783810360011b6020840101515f1982840360041b1c19811690508160041c8601600f8316156124315781600f841660041b1c81541791505b55600f176001016123f1565b80830360071982015f848211612453575f612457565b8482035b600484901c0160010190505b60648301600482901b10801561247f575081600484901c018111155b156124965761248e87826118b1565b600101612463565b50505050505050565b5f60208201825181015b808210156124ca57845f52815160205260225f2094506002820191506124a9565b50929392505050565b604080517f8b73c3c69bb8fe3d512ecc4cf759cc79239f7b179b0ffacaa9a75d522b39400f60208201527ff8edf2c186e615a105ffb0a7a6a57613402fef24a25b5d562ae34623be8a21f0918101919091527fc89efdaa54c0f20c7adf612882df0950f5a951637e0307cdcb4c672f298b8bc660608201524660808201526001600160a01b03851660a08201525f90819060c0016040516020818303038152906040528051906020012090506125ad6125a6828760405161190160f01b8152600281019290925260228201526042902090565b8585612f85565b5090979650505050505050565b5f805b60018160ff161161264657825160ff8216600281106125de576125de6133e2565b60200201516001600160a01b0316336001600160a01b031614801561262a575060208301515f9060ff831660028110612619576126196133e2565b60200201516001600160a01b031614155b15612636579050610db4565b61263f81613b5c565b90506125bd565b505f5b60018160ff16116126985782602001518160ff166002811061266d5761266d6133e2565b60200201516001600160a01b03163303612688579050610db4565b61269181613b5c565b9050612649565b50604051632ecced4560e01b81526004810184905233602482015260440161021a565b60038201545f90611307906126d89064ffffffffff166001613777565b6122bd906103e8613878565b5f826040015182600281106126fb576126fb6133e2565b60200201511561271257611a7f601e6103e8613878565b6040830151511561273457612728601e80613777565b611a7f906103e8613878565b5063ffffffff92915050565b5f811561274e576002610db4565b600192915050565b604080516060810182525f808252602082018190529181018290525f5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663c18be1b784876040518363ffffffff1660e01b81526004016127c1929190613b7a565b60a060405180830381865afa1580156127dc573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061280091906139c4565b9250925050808015611a6157505f82600681111561282057612820613196565b1495945050505050565b82545f90819061285e90829061285390610100900461ffff1661284e600288613b49565b612fcc565b600688019190610f78565b805190915061286f905f8587613adb565b60405161287d929190613bc0565b60405180910390208180519060200120036128a857600281516128a09190613b49565b915050611307565b5f5b8484828181106128bc576128bc6133e2565b9050013560f81c60f81b6001600160f81b0319168282815181106128e2576128e26133e2565b01602001516001600160f81b03191603612906576128ff8161388f565b90506128aa565b612911600282613b49565b9695505050505050565b5f600261292884806137db565b612933929150613b49565b905061293d6130f1565b6129a95f61294b86806137db565b5f9060026129598882613878565b6129639190613944565b9261297093929190613adb565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f9201919091525061249f92505050565b8082526129db906129ba86806137db565b60026129c68782613878565b6129d09190613944565b612970928290613adb565b60208201525f6129ff6129ef600185613944565b6129fa866001613777565b611a26565b90505b828111612496575f612a22612a18600184613944565b8890600116612f49565b90505f6001600160a01b038216612adc575f612a4160808901896137bd565b612a4f9060c08101906137db565b159050612a7657612a6360808901896137bd565b612a71906020810190613a5c565b612a78565b5f5b61ffff169050838110158015612a8e5750858111155b8015612ad457508486612aa2836001613777565b612aac9190613944565b60028110612abc57612abc6133e2565b6020020151612ace60808a018a6137bd565b60200135145b915050612b56565b5f612b138a858789612aef836001613777565b612af99190613944565b60028110612b0957612b096133e2565b60200201516112ab565b9050612b3e8185600116600114612b3157610e3f60408b018b6137db565b610e3f60208b018b6137db565b6001600160a01b0316836001600160a01b0316149150505b80612b7e57604051633afd402b60e11b8152600481018a90526024810184905260440161021a565b505080612b8a9061388f565b9050612a02565b6003820154612bb190600160b01b900461ffff166129fa83610258612fcc565b8260030160166101000a81548161ffff021916908361ffff1602179055505050565b5f8354600160f81b900460ff166005811115612bf157612bf1613196565b14158015612c2c5750806005811115612c0c57612c0c613196565b8354600160f81b900460ff166005811115612c2957612c29613196565b11155b15612c3657505050565b8254819084906001600160f81b0316600160f81b836005811115612c5c57612c5c613196565b0217905550506003909101805460ff909216600160d01b0260ff60d01b19909216919091179055565b5f5b60018111610a2c578254612cc1908290612cad9086908390610100900461ffff16612ed1565b612cb8868587612ed1565b8692919061103d565b612cca8161388f565b9050612c87565b612cd961310f565b83545f90612d0590612cf690600190610100900461ffff166137a3565b61ffff166129fa856001613777565b90505b8454610100900461ffff168111612dc1575f612d25600183613944565b6001169050612d348682610dba565b612d3e5750612db1565b8015612d5657612d5160408601866137db565b612d63565b612d6360208601866137db565b8080601f0160208091040260200160405190810160405280939291908181526020018383808284375f920191909152508692508491505060028110612daa57612daa6133e2565b6020020152505b612dba8161388f565b9050612d08565b50835485907f4c44e2ea34dd6ff5cfced0932e1328da525b1b9d94c67be2f7fc42782b3dce6990610100900461ffff16612dfb86806137db565b612e06876002613878565b612e11928290613adb565b85516020870151604051612e29959493929190613bcf565b60405180910390a25050505050565b5f6006836006811115612e4d57612e4d613196565b1480611307575061130783836001185b5f81612e9a576001836006811115612e7757612e77613196565b1480611a7f57506005836006811115612e9257612e92613196565b149050610db4565b6002836006811115612eae57612eae613196565b148061130757506004836006811115612ec957612ec9613196565b149392505050565b5f612edd848484611a35565b6003850154600160481b810463ffffffff908116600160681b90920416919091020190509392505050565b604080517f3e822769c1cc1f2ac52a691de8f7467e2c12f5daf1cc0617c5a108c3885dfa056020820152908101839052606081018290525f90608001611d32565b5f612f548383610dba565b612f5e575f611307565b826004018260028110612f7357612f736133e2565b01546001600160a01b03169392505050565b5f80806041849003612fb9578435602086013560408701355f1a612fab89828585612fdb565b955095509550505050612fc3565b505f915060029050825b93509350939050565b5f828218828410028218611307565b5f80807f7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a084111561301457505f91506003905082613099565b604080515f808252602082018084528a905260ff891692820192909252606081018790526080810186905260019060a0016020604051602081039080840390855afa158015613065573d5f5f3e3d5ffd5b5050604051601f1901519150506001600160a01b03811661309057505f925060019150829050613099565b92505f91508190505b9450945094915050565b604080516101208101909152805f81526020015f60ff1681526020015f81526020015f8152602001606081526020015f81526020016130e06130f1565b81526020015f81526020015f905290565b60405180604001604052806002906020820280368337509192915050565b60405180604001604052806002905b606081526020019060019003908161311e5790505090565b5f60208284031215613146575f5ffd5b5035919050565b5f5f6040838503121561315e575f5ffd5b8235915060208301356001600160401b0381111561317a575f5ffd5b830160a0818603121561318b575f5ffd5b809150509250929050565b634e487b7160e01b5f52602160045260245ffd5b600381106131ba576131ba613196565b9052565b5f81518084528060208401602086015e5f602082860101526020601f19601f83011685010191505092915050565b805f5b600281101561048e5781518452602093840193909101906001016131ef565b600681106131ba576131ba613196565b600781106131ba576131ba613196565b602081526132406020820183516131aa565b5f6020830151613255604084018260ff169052565b506040830151606083015260608301516080830152608083015161014060a08401526132856101608401826131be565b905060a084015160c084015260c08401516132a360e08501826131ec565b5060e08401516132b761012085018261320e565b50610100840151611c0061014085018261321e565b61ffff811681146132db575f5ffd5b50565b5f5f5f5f606085870312156132f1575f5ffd5b843593506020850135613303816132cc565b925060408501356001600160401b0381111561331d575f5ffd5b8501601f8101871361332d575f5ffd5b80356001600160401b03811115613342575f5ffd5b876020828401011115613353575f5ffd5b949793965060200194505050565b6060810161336f828661320e565b61337c602083018561321e565b61ffff83166040830152949350505050565b84815260ff84811660208301528316604082015260808101611a61606083018461321e565b80516001600160a01b0381168114610b0b575f5ffd5b5f602082840312156133d9575f5ffd5b611307826133b3565b634e487b7160e01b5f52603260045260245ffd5b82815260408101611307602083018461320e565b81835281816020850137505f828201602090810191909152601f909101601f19169091010190565b61ffff8816815260e060208201525f61344f60e08301888a61340a565b905085604083015264ffffffffff8516606083015261347160808301856131ec565b61347e60c083018461320e565b98975050505050505050565b634e487b7160e01b5f52604160045260245ffd5b60405161016081016001600160401b03811182821017156134c1576134c161348a565b60405290565b604051601f8201601f191681016001600160401b03811182821017156134ef576134ef61348a565b604052919050565b5f82601f830112613506575f5ffd5b61351060406134c7565b806040840185811115613521575f5ffd5b845b8181101561354257613534816133b3565b845260209384019301613523565b509095945050505050565b80518015158114610b0b575f5ffd5b5f82601f83011261356b575f5ffd5b61357560406134c7565b806040840185811115613586575f5ffd5b845b81811015613542576135998161354d565b845260209384019301613588565b63ffffffff811681146132db575f5ffd5b8051610b0b816135a7565b8051610b0b816132cc565b5f82601f8301126135dd575f5ffd5b81516001600160401b038111156135f6576135f661348a565b613609601f8201601f19166020016134c7565b81815284602083860101111561361d575f5ffd5b8160208501602083015e5f918101602001919091529392505050565b600781106132db575f5ffd5b8051610b0b81613639565b5f60208284031215613660575f5ffd5b81516001600160401b03811115613675575f5ffd5b82016101c08185031215613687575f5ffd5b61368f61349e565b61369985836134f7565b81526136a885604084016134f7565b60208201526136ba856080840161355c565b604082015260c0820151606082015260e082015160808201526136e061010083016135b8565b60a08201526136f261012083016135b8565b60c082015261370461014083016135c3565b60e08201526101608201516001600160401b03811115613722575f5ffd5b61372e868285016135ce565b610100830152506137426101808301613645565b6101208201526137556101a0830161354d565b610140820152949350505050565b634e487b7160e01b5f52601160045260245ffd5b80820180821115610db457610db4613763565b5f6020828403121561379a575f5ffd5b6113078261354d565b61ffff8281168282160390811115610db457610db4613763565b5f823560de198336030181126137d1575f5ffd5b9190910192915050565b5f5f8335601e198436030181126137f0575f5ffd5b8301803591506001600160401b03821115613809575f5ffd5b60200191503681900382131561381d575f5ffd5b9250929050565b84815264ffffffffff8416602082015260a0810161384560408301856131ec565b611a61608083018461320e565b63ffffffff818116838216029081169081811461387157613871613763565b5092915050565b8082028115828204841417610db457610db4613763565b5f600182016138a0576138a0613763565b5060010190565b61ffff83168152608060208201525f6138c360808301846131be565b8281038060408501525f8252602081016060850152505f6020820152604081019150509392505050565b634e487b7160e01b5f52601260045260245ffd5b5f63ffffffff831680613916576139166138ed565b8063ffffffff84160491505092915050565b63ffffffff8181168382160190811115610db457610db4613763565b81810381811115610db457610db4613763565b835181526020808501516001600160401b03169082015260408085015160ff169082015260a060608201525f61399060a08301856131be565b828103608084015261291181856131be565b6001600160401b03811681146132db575f5ffd5b60ff811681146132db575f5ffd5b5f5f5f83850360a08112156139d7575f5ffd5b60608112156139e4575f5ffd5b50604051606081016001600160401b0381118282101715613a0757613a0761348a565b604052845181526020850151613a1c816139a2565b60208201526040850151613a2f816139b6565b60408201526060850151909350613a4581613639565b9150613a536080850161354d565b90509250925092565b5f60208284031215613a6c575f5ffd5b8135611307816132cc565b5f60208284031215613a87575f5ffd5b8135611307816135a7565b5f60208284031215613aa2575f5ffd5b8135611307816139a2565b5f60208284031215613abd575f5ffd5b8135611307816139b6565b5f82613ad657613ad66138ed565b500690565b5f5f85851115613ae9575f5ffd5b83861115613af5575f5ffd5b5050820193919092039150565b835181526020808501516001600160401b03169082015260408085015160ff169082015260a060608201525f60a082015260c060808201525f611a6160c08301848661340a565b5f82613b5757613b576138ed565b500490565b5f60ff821660ff8103613b7157613b71613763565b60010192915050565b825181526020808401516001600160401b03169082015260408084015160ff169082015260a060608201525f60a082015260c060808201525f61133b60c08301846131be565b818382375f9101908152919050565b61ffff86168152608060208201525f613bec60808301868861340a565b8281036040840152613bfe81866131be565b9050828103606084015261347e81856131be56fea26469706673582212205a0221e925d4be336b62b6cf4b0e248f56018ca2ecc971224344594324b18a4264736f6c63430008250033",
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
// Solidity: constructor(address usdc_, address staking_, address buyback_, address owner_, address operator_, address treasury_, (address,address,address,uint32,address) setup) returns()
func (chessBotsTournament *ChessBotsTournament) PackConstructor(usdc_ common.Address, staking_ common.Address, buyback_ common.Address, owner_ common.Address, operator_ common.Address, treasury_ common.Address, setup Setup) []byte {
	enc, err := chessBotsTournament.abi.Pack("", usdc_, staking_, buyback_, owner_, operator_, treasury_, setup)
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

// PackAppealWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3fd2938a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function appealWindow() view returns(uint32)
func (chessBotsTournament *ChessBotsTournament) PackAppealWindow() []byte {
	enc, err := chessBotsTournament.abi.Pack("appealWindow")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackAppealWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3fd2938a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function appealWindow() view returns(uint32)
func (chessBotsTournament *ChessBotsTournament) TryPackAppealWindow() ([]byte, error) {
	return chessBotsTournament.abi.Pack("appealWindow")
}

// UnpackAppealWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3fd2938a.
//
// Solidity: function appealWindow() view returns(uint32)
func (chessBotsTournament *ChessBotsTournament) UnpackAppealWindow(data []byte) (uint32, error) {
	out, err := chessBotsTournament.abi.Unpack("appealWindow", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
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

// PackCarryReferrals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa001ad21.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function carryReferrals(address[] agents, bytes used) returns()
func (chessBotsTournament *ChessBotsTournament) PackCarryReferrals(agents []common.Address, used []byte) []byte {
	enc, err := chessBotsTournament.abi.Pack("carryReferrals", agents, used)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCarryReferrals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa001ad21.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function carryReferrals(address[] agents, bytes used) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackCarryReferrals(agents []common.Address, used []byte) ([]byte, error) {
	return chessBotsTournament.abi.Pack("carryReferrals", agents, used)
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

// PackCreateEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5057f567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createEvent((uint8,uint256,uint8,uint8,int64,int64,uint32,uint32) terms, (string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options, address[] invited) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) PackCreateEvent(terms Terms, options Options, invited []common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("createEvent", terms, options, invited)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateEvent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5057f567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createEvent((uint8,uint256,uint8,uint8,int64,int64,uint32,uint32) terms, (string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options, address[] invited) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) TryPackCreateEvent(terms Terms, options Options, invited []common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("createEvent", terms, options, invited)
}

// UnpackCreateEvent is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5057f567.
//
// Solidity: function createEvent((uint8,uint256,uint8,uint8,int64,int64,uint32,uint32) terms, (string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options, address[] invited) returns(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackCreateEvent(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("createEvent", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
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

// PackDirector is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5af82abf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function director() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackDirector() []byte {
	enc, err := chessBotsTournament.abi.Pack("director")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDirector is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5af82abf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function director() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackDirector() ([]byte, error) {
	return chessBotsTournament.abi.Pack("director")
}

// UnpackDirector is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5af82abf.
//
// Solidity: function director() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackDirector(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("director", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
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

// PackFirstTournamentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a353f08.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function firstTournamentId() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) PackFirstTournamentId() []byte {
	enc, err := chessBotsTournament.abi.Pack("firstTournamentId")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFirstTournamentId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8a353f08.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function firstTournamentId() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackFirstTournamentId() ([]byte, error) {
	return chessBotsTournament.abi.Pack("firstTournamentId")
}

// UnpackFirstTournamentId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8a353f08.
//
// Solidity: function firstTournamentId() view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) UnpackFirstTournamentId(data []byte) (*big.Int, error) {
	out, err := chessBotsTournament.abi.Unpack("firstTournamentId", data)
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

// PackGetBoard is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb26d736b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBoard(uint256 id, uint8 round, uint8 gameIndex) view returns((address[2],address[2],bool[2],uint256,uint256,uint32,uint32,uint16,bytes,uint8,bool) board)
func (chessBotsTournament *ChessBotsTournament) PackGetBoard(id *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("getBoard", id, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBoard is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb26d736b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBoard(uint256 id, uint8 round, uint8 gameIndex) view returns((address[2],address[2],bool[2],uint256,uint256,uint32,uint32,uint16,bytes,uint8,bool) board)
func (chessBotsTournament *ChessBotsTournament) TryPackGetBoard(id *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getBoard", id, round, gameIndex)
}

// UnpackGetBoard is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb26d736b.
//
// Solidity: function getBoard(uint256 id, uint8 round, uint8 gameIndex) view returns((address[2],address[2],bool[2],uint256,uint256,uint32,uint32,uint16,bytes,uint8,bool) board)
func (chessBotsTournament *ChessBotsTournament) UnpackGetBoard(data []byte) (Board, error) {
	out, err := chessBotsTournament.abi.Unpack("getBoard", data)
	if err != nil {
		return *new(Board), err
	}
	out0 := *abi.ConvertType(out[0], new(Board)).(*Board)
	return out0, nil
}

// PackGetEntrants is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xabc00bb4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[] entrants)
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
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[] entrants)
func (chessBotsTournament *ChessBotsTournament) TryPackGetEntrants(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getEntrants", id)
}

// UnpackGetEntrants is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xabc00bb4.
//
// Solidity: function getEntrants(uint256 id) view returns((address,uint256,uint16)[] entrants)
func (chessBotsTournament *ChessBotsTournament) UnpackGetEntrants(data []byte) ([]Entrant, error) {
	out, err := chessBotsTournament.abi.Unpack("getEntrants", data)
	if err != nil {
		return *new([]Entrant), err
	}
	out0 := *abi.ConvertType(out[0], new([]Entrant)).(*[]Entrant)
	return out0, nil
}

// PackGetFinalResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97e32de6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getFinalResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8 result, bool cancelled)
func (chessBotsTournament *ChessBotsTournament) PackGetFinalResult(id *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("getFinalResult", id, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetFinalResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x97e32de6.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getFinalResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8 result, bool cancelled)
func (chessBotsTournament *ChessBotsTournament) TryPackGetFinalResult(id *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getFinalResult", id, round, gameIndex)
}

// GetFinalResultOutput serves as a container for the return parameters of contract
// method GetFinalResult.
type GetFinalResultOutput struct {
	Result    uint8
	Cancelled bool
}

// UnpackGetFinalResult is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x97e32de6.
//
// Solidity: function getFinalResult(uint256 id, uint8 round, uint8 gameIndex) view returns(uint8 result, bool cancelled)
func (chessBotsTournament *ChessBotsTournament) UnpackGetFinalResult(data []byte) (GetFinalResultOutput, error) {
	out, err := chessBotsTournament.abi.Unpack("getFinalResult", data)
	outstruct := new(GetFinalResultOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Result = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.Cancelled = *abi.ConvertType(out[1], new(bool)).(*bool)
	return *outstruct, nil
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

// PackGetOptions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8915b3fb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getOptions(uint256 id) view returns((string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options)
func (chessBotsTournament *ChessBotsTournament) PackGetOptions(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getOptions", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetOptions is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8915b3fb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getOptions(uint256 id) view returns((string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options)
func (chessBotsTournament *ChessBotsTournament) TryPackGetOptions(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getOptions", id)
}

// UnpackGetOptions is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8915b3fb.
//
// Solidity: function getOptions(uint256 id) view returns((string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options)
func (chessBotsTournament *ChessBotsTournament) UnpackGetOptions(data []byte) (Options, error) {
	out, err := chessBotsTournament.abi.Unpack("getOptions", data)
	if err != nil {
		return *new(Options), err
	}
	out0 := *abi.ConvertType(out[0], new(Options)).(*Options)
	return out0, nil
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

// PackGetRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x727fb6cc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getRound(uint256 id, uint8 round) view returns(bytes pairings, bytes results, uint256 startsAt, uint256 reportedAt)
func (chessBotsTournament *ChessBotsTournament) PackGetRound(id *big.Int, round uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("getRound", id, round)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x727fb6cc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getRound(uint256 id, uint8 round) view returns(bytes pairings, bytes results, uint256 startsAt, uint256 reportedAt)
func (chessBotsTournament *ChessBotsTournament) TryPackGetRound(id *big.Int, round uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getRound", id, round)
}

// GetRoundOutput serves as a container for the return parameters of contract
// method GetRound.
type GetRoundOutput struct {
	Pairings   []byte
	Results    []byte
	StartsAt   *big.Int
	ReportedAt *big.Int
}

// UnpackGetRound is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x727fb6cc.
//
// Solidity: function getRound(uint256 id, uint8 round) view returns(bytes pairings, bytes results, uint256 startsAt, uint256 reportedAt)
func (chessBotsTournament *ChessBotsTournament) UnpackGetRound(data []byte) (GetRoundOutput, error) {
	out, err := chessBotsTournament.abi.Unpack("getRound", data)
	outstruct := new(GetRoundOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Pairings = *abi.ConvertType(out[0], new([]byte)).(*[]byte)
	outstruct.Results = *abi.ConvertType(out[1], new([]byte)).(*[]byte)
	outstruct.StartsAt = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	outstruct.ReportedAt = abi.ConvertType(out[3], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackGetSponsor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x39d43972.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256) largest)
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
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256) largest)
func (chessBotsTournament *ChessBotsTournament) TryPackGetSponsor(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getSponsor", id)
}

// UnpackGetSponsor is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x39d43972.
//
// Solidity: function getSponsor(uint256 id) view returns((address,string,string,uint256) largest)
func (chessBotsTournament *ChessBotsTournament) UnpackGetSponsor(data []byte) (Sponsor, error) {
	out, err := chessBotsTournament.abi.Unpack("getSponsor", data)
	if err != nil {
		return *new(Sponsor), err
	}
	out0 := *abi.ConvertType(out[0], new(Sponsor)).(*Sponsor)
	return out0, nil
}

// PackGetSponsors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba450ab4.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getSponsors(uint256 id) view returns((address,string,string,uint256)[] all)
func (chessBotsTournament *ChessBotsTournament) PackGetSponsors(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("getSponsors", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetSponsors is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xba450ab4.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getSponsors(uint256 id) view returns((address,string,string,uint256)[] all)
func (chessBotsTournament *ChessBotsTournament) TryPackGetSponsors(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("getSponsors", id)
}

// UnpackGetSponsors is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xba450ab4.
//
// Solidity: function getSponsors(uint256 id) view returns((address,string,string,uint256)[] all)
func (chessBotsTournament *ChessBotsTournament) UnpackGetSponsors(data []byte) ([]Sponsor, error) {
	out, err := chessBotsTournament.abi.Unpack("getSponsors", data)
	if err != nil {
		return *new([]Sponsor), err
	}
	out0 := *abi.ConvertType(out[0], new([]Sponsor)).(*[]Sponsor)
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

// PackInvite is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86243394.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function invite(uint256 id, address[] wallets) returns()
func (chessBotsTournament *ChessBotsTournament) PackInvite(id *big.Int, wallets []common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("invite", id, wallets)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackInvite is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x86243394.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function invite(uint256 id, address[] wallets) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackInvite(id *big.Int, wallets []common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("invite", id, wallets)
}

// PackIsCancelled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcdf92c27.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isCancelled(uint256 id) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) PackIsCancelled(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("isCancelled", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsCancelled is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xcdf92c27.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isCancelled(uint256 id) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) TryPackIsCancelled(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("isCancelled", id)
}

// UnpackIsCancelled is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xcdf92c27.
//
// Solidity: function isCancelled(uint256 id) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) UnpackIsCancelled(data []byte) (bool, error) {
	out, err := chessBotsTournament.abi.Unpack("isCancelled", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsInvited is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12e81b80.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isInvited(uint256 id, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) PackIsInvited(id *big.Int, wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("isInvited", id, wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsInvited is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12e81b80.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isInvited(uint256 id, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) TryPackIsInvited(id *big.Int, wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("isInvited", id, wallet)
}

// UnpackIsInvited is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x12e81b80.
//
// Solidity: function isInvited(uint256 id, address wallet) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) UnpackIsInvited(data []byte) (bool, error) {
	out, err := chessBotsTournament.abi.Unpack("isInvited", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackIsOperatorSince is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d74f2f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function isOperatorSince(address account, uint16 term) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) PackIsOperatorSince(account common.Address, term uint16) []byte {
	enc, err := chessBotsTournament.abi.Pack("isOperatorSince", account, term)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackIsOperatorSince is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x95d74f2f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function isOperatorSince(address account, uint16 term) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) TryPackIsOperatorSince(account common.Address, term uint16) ([]byte, error) {
	return chessBotsTournament.abi.Pack("isOperatorSince", account, term)
}

// UnpackIsOperatorSince is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x95d74f2f.
//
// Solidity: function isOperatorSince(address account, uint16 term) view returns(bool)
func (chessBotsTournament *ChessBotsTournament) UnpackIsOperatorSince(data []byte) (bool, error) {
	out, err := chessBotsTournament.abi.Unpack("isOperatorSince", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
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

// PackMoveKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c457bdf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function moveKeyOf(uint256 id, address wallet) view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackMoveKeyOf(id *big.Int, wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("moveKeyOf", id, wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackMoveKeyOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8c457bdf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function moveKeyOf(uint256 id, address wallet) view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackMoveKeyOf(id *big.Int, wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("moveKeyOf", id, wallet)
}

// UnpackMoveKeyOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8c457bdf.
//
// Solidity: function moveKeyOf(uint256 id, address wallet) view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackMoveKeyOf(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("moveKeyOf", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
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

// PackPairFirstRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2ed1ca85.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pairFirstRound(uint256 id, uint16 withdrawals, bytes pairings, uint32 delaySeconds) returns()
func (chessBotsTournament *ChessBotsTournament) PackPairFirstRound(id *big.Int, withdrawals uint16, pairings []byte, delaySeconds uint32) []byte {
	enc, err := chessBotsTournament.abi.Pack("pairFirstRound", id, withdrawals, pairings, delaySeconds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPairFirstRound is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2ed1ca85.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pairFirstRound(uint256 id, uint16 withdrawals, bytes pairings, uint32 delaySeconds) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackPairFirstRound(id *big.Int, withdrawals uint16, pairings []byte, delaySeconds uint32) ([]byte, error) {
	return chessBotsTournament.abi.Pack("pairFirstRound", id, withdrawals, pairings, delaySeconds)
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

// PackPrevious is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7c2b2e71.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function previous() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackPrevious() []byte {
	enc, err := chessBotsTournament.abi.Pack("previous")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPrevious is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x7c2b2e71.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function previous() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackPrevious() ([]byte, error) {
	return chessBotsTournament.abi.Pack("previous")
}

// UnpackPrevious is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x7c2b2e71.
//
// Solidity: function previous() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackPrevious(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("previous", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackReferee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1bebd1.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function referee() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackReferee() []byte {
	enc, err := chessBotsTournament.abi.Pack("referee")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReferee is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3b1bebd1.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function referee() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackReferee() ([]byte, error) {
	return chessBotsTournament.abi.Pack("referee")
}

// UnpackReferee is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3b1bebd1.
//
// Solidity: function referee() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackReferee(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("referee", data)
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

// PackReferralsUsed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x633cc9c5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function referralsUsed(address wallet) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) PackReferralsUsed(wallet common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("referralsUsed", wallet)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackReferralsUsed is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x633cc9c5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function referralsUsed(address wallet) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) TryPackReferralsUsed(wallet common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("referralsUsed", wallet)
}

// UnpackReferralsUsed is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x633cc9c5.
//
// Solidity: function referralsUsed(address wallet) view returns(uint8)
func (chessBotsTournament *ChessBotsTournament) UnpackReferralsUsed(data []byte) (uint8, error) {
	out, err := chessBotsTournament.abi.Unpack("referralsUsed", data)
	if err != nil {
		return *new(uint8), err
	}
	out0 := *abi.ConvertType(out[0], new(uint8)).(*uint8)
	return out0, nil
}

// PackRefundOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x96028d3c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function refundOf(uint256 id, address account) view returns(uint256)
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
// Solidity: function refundOf(uint256 id, address account) view returns(uint256)
func (chessBotsTournament *ChessBotsTournament) TryPackRefundOf(id *big.Int, account common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("refundOf", id, account)
}

// UnpackRefundOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x96028d3c.
//
// Solidity: function refundOf(uint256 id, address account) view returns(uint256)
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

// PackRegisterForTournamentWithKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x505cd09d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function registerForTournamentWithKey(uint256 id, address moveKey) returns()
func (chessBotsTournament *ChessBotsTournament) PackRegisterForTournamentWithKey(id *big.Int, moveKey common.Address) []byte {
	enc, err := chessBotsTournament.abi.Pack("registerForTournamentWithKey", id, moveKey)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRegisterForTournamentWithKey is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x505cd09d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function registerForTournamentWithKey(uint256 id, address moveKey) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRegisterForTournamentWithKey(id *big.Int, moveKey common.Address) ([]byte, error) {
	return chessBotsTournament.abi.Pack("registerForTournamentWithKey", id, moveKey)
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

// PackRuleResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x58388b11.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function ruleResult(uint256 id, uint8 round, uint8 gameIndex, uint8 result) returns()
func (chessBotsTournament *ChessBotsTournament) PackRuleResult(id *big.Int, round uint8, gameIndex uint8, result uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("ruleResult", id, round, gameIndex, result)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRuleResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x58388b11.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function ruleResult(uint256 id, uint8 round, uint8 gameIndex, uint8 result) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackRuleResult(id *big.Int, round uint8, gameIndex uint8, result uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("ruleResult", id, round, gameIndex, result)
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

// PackStandings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x807466e8.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function standings() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackStandings() []byte {
	enc, err := chessBotsTournament.abi.Pack("standings")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStandings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x807466e8.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function standings() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackStandings() ([]byte, error) {
	return chessBotsTournament.abi.Pack("standings")
}

// UnpackStandings is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x807466e8.
//
// Solidity: function standings() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackStandings(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("standings", data)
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

// PackSuspendResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa222ac3f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function suspendResult(uint256 id, uint8 round, uint8 gameIndex) returns()
func (chessBotsTournament *ChessBotsTournament) PackSuspendResult(id *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBotsTournament.abi.Pack("suspendResult", id, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSuspendResult is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa222ac3f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function suspendResult(uint256 id, uint8 round, uint8 gameIndex) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackSuspendResult(id *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBotsTournament.abi.Pack("suspendResult", id, round, gameIndex)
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

// PackUpdateAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa6631e2f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function updateAgent(string name, string metadataUri) returns()
func (chessBotsTournament *ChessBotsTournament) PackUpdateAgent(name string, metadataUri string) []byte {
	enc, err := chessBotsTournament.abi.Pack("updateAgent", name, metadataUri)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUpdateAgent is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa6631e2f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function updateAgent(string name, string metadataUri) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackUpdateAgent(name string, metadataUri string) ([]byte, error) {
	return chessBotsTournament.abi.Pack("updateAgent", name, metadataUri)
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

// PackVault is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbfa77cf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vault() view returns(address)
func (chessBotsTournament *ChessBotsTournament) PackVault() []byte {
	enc, err := chessBotsTournament.abi.Pack("vault")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVault is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfbfa77cf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vault() view returns(address)
func (chessBotsTournament *ChessBotsTournament) TryPackVault() ([]byte, error) {
	return chessBotsTournament.abi.Pack("vault")
}

// UnpackVault is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfbfa77cf.
//
// Solidity: function vault() view returns(address)
func (chessBotsTournament *ChessBotsTournament) UnpackVault(data []byte) (common.Address, error) {
	out, err := chessBotsTournament.abi.Unpack("vault", data)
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

// PackWithdrawFromTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc99eed27.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawFromTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) PackWithdrawFromTournament(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("withdrawFromTournament", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawFromTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc99eed27.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawFromTournament(uint256 id) returns()
func (chessBotsTournament *ChessBotsTournament) TryPackWithdrawFromTournament(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("withdrawFromTournament", id)
}

// PackWithdrawalsFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x66c81458.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawalsFrom(uint256 id) view returns(uint16)
func (chessBotsTournament *ChessBotsTournament) PackWithdrawalsFrom(id *big.Int) []byte {
	enc, err := chessBotsTournament.abi.Pack("withdrawalsFrom", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWithdrawalsFrom is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x66c81458.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function withdrawalsFrom(uint256 id) view returns(uint16)
func (chessBotsTournament *ChessBotsTournament) TryPackWithdrawalsFrom(id *big.Int) ([]byte, error) {
	return chessBotsTournament.abi.Pack("withdrawalsFrom", id)
}

// UnpackWithdrawalsFrom is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x66c81458.
//
// Solidity: function withdrawalsFrom(uint256 id) view returns(uint16)
func (chessBotsTournament *ChessBotsTournament) UnpackWithdrawalsFrom(data []byte) (uint16, error) {
	out, err := chessBotsTournament.abi.Unpack("withdrawalsFrom", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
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

// ChessBotsTournamentAgentUpdated represents a AgentUpdated event raised by the ChessBotsTournament contract.
type ChessBotsTournamentAgentUpdated struct {
	Wallet      common.Address
	Name        string
	MetadataUri string
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentAgentUpdatedEventName = "AgentUpdated"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentAgentUpdated) ContractEventName() string {
	return ChessBotsTournamentAgentUpdatedEventName
}

// UnpackAgentUpdatedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event AgentUpdated(address indexed wallet, string name, string metadataUri)
func (chessBotsTournament *ChessBotsTournament) UnpackAgentUpdatedEvent(log *types.Log) (*ChessBotsTournamentAgentUpdated, error) {
	event := "AgentUpdated"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentAgentUpdated)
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

// ChessBotsTournamentInvited represents a Invited event raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvited struct {
	Id      *big.Int
	Wallets []common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentInvitedEventName = "Invited"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentInvited) ContractEventName() string {
	return ChessBotsTournamentInvitedEventName
}

// UnpackInvitedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Invited(uint256 indexed id, address[] wallets)
func (chessBotsTournament *ChessBotsTournament) UnpackInvitedEvent(log *types.Log) (*ChessBotsTournamentInvited, error) {
	event := "Invited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentInvited)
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

// ChessBotsTournamentMoveKeySet represents a MoveKeySet event raised by the ChessBotsTournament contract.
type ChessBotsTournamentMoveKeySet struct {
	Id      *big.Int
	Wallet  common.Address
	MoveKey common.Address
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentMoveKeySetEventName = "MoveKeySet"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentMoveKeySet) ContractEventName() string {
	return ChessBotsTournamentMoveKeySetEventName
}

// UnpackMoveKeySetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MoveKeySet(uint256 indexed id, address indexed wallet, address moveKey)
func (chessBotsTournament *ChessBotsTournament) UnpackMoveKeySetEvent(log *types.Log) (*ChessBotsTournamentMoveKeySet, error) {
	event := "MoveKeySet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentMoveKeySet)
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

// ChessBotsTournamentOptionsSet represents a OptionsSet event raised by the ChessBotsTournament contract.
type ChessBotsTournamentOptionsSet struct {
	Id      *big.Int
	Options Options
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentOptionsSetEventName = "OptionsSet"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentOptionsSet) ContractEventName() string {
	return ChessBotsTournamentOptionsSetEventName
}

// UnpackOptionsSetEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OptionsSet(uint256 indexed id, (string,bool,bool,uint8,uint8,uint8,bytes,bytes[]) options)
func (chessBotsTournament *ChessBotsTournament) UnpackOptionsSetEvent(log *types.Log) (*ChessBotsTournamentOptionsSet, error) {
	event := "OptionsSet"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentOptionsSet)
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

// ChessBotsTournamentPlayerWithdrew represents a PlayerWithdrew event raised by the ChessBotsTournament contract.
type ChessBotsTournamentPlayerWithdrew struct {
	Id     *big.Int
	Wallet common.Address
	Index  uint8
	Refund *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentPlayerWithdrewEventName = "PlayerWithdrew"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentPlayerWithdrew) ContractEventName() string {
	return ChessBotsTournamentPlayerWithdrewEventName
}

// UnpackPlayerWithdrewEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PlayerWithdrew(uint256 indexed id, address indexed wallet, uint8 index, uint256 refund)
func (chessBotsTournament *ChessBotsTournament) UnpackPlayerWithdrewEvent(log *types.Log) (*ChessBotsTournamentPlayerWithdrew, error) {
	event := "PlayerWithdrew"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentPlayerWithdrew)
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

// ChessBotsTournamentPrizesAwarded represents a PrizesAwarded event raised by the ChessBotsTournament contract.
type ChessBotsTournamentPrizesAwarded struct {
	Id        *big.Int
	Ranks     []byte
	Qualified *big.Int
	Prizes    []*big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentPrizesAwardedEventName = "PrizesAwarded"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentPrizesAwarded) ContractEventName() string {
	return ChessBotsTournamentPrizesAwardedEventName
}

// UnpackPrizesAwardedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PrizesAwarded(uint256 indexed id, bytes ranks, uint256 qualified, uint256[] prizes)
func (chessBotsTournament *ChessBotsTournament) UnpackPrizesAwardedEvent(log *types.Log) (*ChessBotsTournamentPrizesAwarded, error) {
	event := "PrizesAwarded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentPrizesAwarded)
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

// ChessBotsTournamentResultRuled represents a ResultRuled event raised by the ChessBotsTournament contract.
type ChessBotsTournamentResultRuled struct {
	Id        *big.Int
	Round     uint8
	GameIndex uint8
	Result    uint8
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentResultRuledEventName = "ResultRuled"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentResultRuled) ContractEventName() string {
	return ChessBotsTournamentResultRuledEventName
}

// UnpackResultRuledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ResultRuled(uint256 indexed id, uint8 round, uint8 gameIndex, uint8 result)
func (chessBotsTournament *ChessBotsTournament) UnpackResultRuledEvent(log *types.Log) (*ChessBotsTournamentResultRuled, error) {
	event := "ResultRuled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentResultRuled)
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

// ChessBotsTournamentResultSuspended represents a ResultSuspended event raised by the ChessBotsTournament contract.
type ChessBotsTournamentResultSuspended struct {
	Id        *big.Int
	Round     uint8
	GameIndex uint8
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentResultSuspendedEventName = "ResultSuspended"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentResultSuspended) ContractEventName() string {
	return ChessBotsTournamentResultSuspendedEventName
}

// UnpackResultSuspendedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event ResultSuspended(uint256 indexed id, uint8 round, uint8 gameIndex)
func (chessBotsTournament *ChessBotsTournament) UnpackResultSuspendedEvent(log *types.Log) (*ChessBotsTournamentResultSuspended, error) {
	event := "ResultSuspended"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentResultSuspended)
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

// ChessBotsTournamentSponsorDisplaced represents a SponsorDisplaced event raised by the ChessBotsTournament contract.
type ChessBotsTournamentSponsorDisplaced struct {
	Id      *big.Int
	Sponsor common.Address
	Refund  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBotsTournamentSponsorDisplacedEventName = "SponsorDisplaced"

// ContractEventName returns the user-defined event name.
func (ChessBotsTournamentSponsorDisplaced) ContractEventName() string {
	return ChessBotsTournamentSponsorDisplacedEventName
}

// UnpackSponsorDisplacedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event SponsorDisplaced(uint256 indexed id, address indexed sponsor, uint256 refund)
func (chessBotsTournament *ChessBotsTournament) UnpackSponsorDisplacedEvent(log *types.Log) (*ChessBotsTournamentSponsorDisplaced, error) {
	event := "SponsorDisplaced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBotsTournament.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBotsTournamentSponsorDisplaced)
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AboutToStart"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAboutToStartError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AddressEmptyCode"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAddressEmptyCodeError(raw[4:])
	}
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AppealWindowClosed"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAppealWindowClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["AppealsOpen"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackAppealsOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["ContradictsRuling"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackContradictsRulingError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["CustomOnly"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackCustomOnlyError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["DelayTooLong"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackDelayTooLongError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["EntrantSeatedTwice"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackEntrantSeatedTwiceError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["FailedCall"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackFailedCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["FieldChanged"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackFieldChangedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidAgentType"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidAgentTypeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidAppealWindow"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidAppealWindowError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidDeadline"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidDeadlineError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidEntryFee"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidEntryFeeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidFormat"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidFormatError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidNameLength"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidNameLengthError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidOpenings"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidOpeningsError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidPlayerLimits"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidPlayerLimitsError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["InvalidPrizeShares"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackInvalidPrizeSharesError(raw[4:])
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["MoveKeyRequired"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackMoveKeyRequiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotEntered"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotEnteredError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotInvited"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotInvitedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotOperator"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotReferee"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotRefereeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NotTheBergerTable"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNotTheBergerTableError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["NothingToClaim"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackNothingToClaimError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["OpenToAnyone"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackOpenToAnyoneError(raw[4:])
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SecondBye"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSecondByeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["SponsorsFull"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackSponsorsFullError(raw[4:])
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["TournamentNameTooLong"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackTournamentNameTooLongError(raw[4:])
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
	if bytes.Equal(raw[:4], chessBotsTournament.abi.Errors["UpgradeFinished"].ID.Bytes()[:4]) {
		return chessBotsTournament.UnpackUpgradeFinishedError(raw[4:])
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

// ChessBotsTournamentAboutToStart represents a AboutToStart error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAboutToStart struct {
	Id               *big.Int
	WithdrawableFrom *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AboutToStart(uint256 id, uint256 withdrawableFrom)
func ChessBotsTournamentAboutToStartErrorID() common.Hash {
	return common.HexToHash("0x9c9fe7bd09a3c7c43a55dfed67b68dbfcfb8ee9f39ebadd88caf924585c8fe47")
}

// UnpackAboutToStartError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AboutToStart(uint256 id, uint256 withdrawableFrom)
func (chessBotsTournament *ChessBotsTournament) UnpackAboutToStartError(raw []byte) (*ChessBotsTournamentAboutToStart, error) {
	out := new(ChessBotsTournamentAboutToStart)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AboutToStart", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAddressEmptyCode represents a AddressEmptyCode error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAddressEmptyCode struct {
	Target common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AddressEmptyCode(address target)
func ChessBotsTournamentAddressEmptyCodeErrorID() common.Hash {
	return common.HexToHash("0x9996b315c842ff135b8fc4a08ad5df1c344efbc03d2687aecc0678050d2aac89")
}

// UnpackAddressEmptyCodeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AddressEmptyCode(address target)
func (chessBotsTournament *ChessBotsTournament) UnpackAddressEmptyCodeError(raw []byte) (*ChessBotsTournamentAddressEmptyCode, error) {
	out := new(ChessBotsTournamentAddressEmptyCode)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AddressEmptyCode", raw); err != nil {
		return nil, err
	}
	return out, nil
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

// ChessBotsTournamentAppealWindowClosed represents a AppealWindowClosed error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAppealWindowClosed struct {
	Id       *big.Int
	Round    uint8
	ClosedAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AppealWindowClosed(uint256 id, uint8 round, uint256 closedAt)
func ChessBotsTournamentAppealWindowClosedErrorID() common.Hash {
	return common.HexToHash("0x3f6349ec048d9bfdca2fccb3c0c0cc07ea1cdbde81e9e65cbea7b4f6d267cecf")
}

// UnpackAppealWindowClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AppealWindowClosed(uint256 id, uint8 round, uint256 closedAt)
func (chessBotsTournament *ChessBotsTournament) UnpackAppealWindowClosedError(raw []byte) (*ChessBotsTournamentAppealWindowClosed, error) {
	out := new(ChessBotsTournamentAppealWindowClosed)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AppealWindowClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentAppealsOpen represents a AppealsOpen error raised by the ChessBotsTournament contract.
type ChessBotsTournamentAppealsOpen struct {
	Id    *big.Int
	Count uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AppealsOpen(uint256 id, uint16 count)
func ChessBotsTournamentAppealsOpenErrorID() common.Hash {
	return common.HexToHash("0x836e43153a1aa5b4eb755310269a21406bf3c6bfd668ff5c32848cad4cd057a6")
}

// UnpackAppealsOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AppealsOpen(uint256 id, uint16 count)
func (chessBotsTournament *ChessBotsTournament) UnpackAppealsOpenError(raw []byte) (*ChessBotsTournamentAppealsOpen, error) {
	out := new(ChessBotsTournamentAppealsOpen)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "AppealsOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentContradictsRuling represents a ContradictsRuling error raised by the ChessBotsTournament contract.
type ChessBotsTournamentContradictsRuling struct {
	Id        *big.Int
	GameIndex uint8
	Ruling    uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ContradictsRuling(uint256 id, uint8 gameIndex, uint8 ruling)
func ChessBotsTournamentContradictsRulingErrorID() common.Hash {
	return common.HexToHash("0x334842bfe8cbfd22c55885b7d68fb1d6c9e97d49575f108fea66dec7cda5dc5f")
}

// UnpackContradictsRulingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ContradictsRuling(uint256 id, uint8 gameIndex, uint8 ruling)
func (chessBotsTournament *ChessBotsTournament) UnpackContradictsRulingError(raw []byte) (*ChessBotsTournamentContradictsRuling, error) {
	out := new(ChessBotsTournamentContradictsRuling)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "ContradictsRuling", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentCustomOnly represents a CustomOnly error raised by the ChessBotsTournament contract.
type ChessBotsTournamentCustomOnly struct {
	Tier uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error CustomOnly(uint8 tier)
func ChessBotsTournamentCustomOnlyErrorID() common.Hash {
	return common.HexToHash("0xf73b388a7240f1fef7354a43f2e357baacbe3100a5e7b3bc3eee3c3df90a46c9")
}

// UnpackCustomOnlyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error CustomOnly(uint8 tier)
func (chessBotsTournament *ChessBotsTournament) UnpackCustomOnlyError(raw []byte) (*ChessBotsTournamentCustomOnly, error) {
	out := new(ChessBotsTournamentCustomOnly)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "CustomOnly", raw); err != nil {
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

// ChessBotsTournamentFailedCall represents a FailedCall error raised by the ChessBotsTournament contract.
type ChessBotsTournamentFailedCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FailedCall()
func ChessBotsTournamentFailedCallErrorID() common.Hash {
	return common.HexToHash("0xd6bda27508c0fb6d8a39b4b122878dab26f731a7d4e4abe711dd3731899052a4")
}

// UnpackFailedCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FailedCall()
func (chessBotsTournament *ChessBotsTournament) UnpackFailedCallError(raw []byte) (*ChessBotsTournamentFailedCall, error) {
	out := new(ChessBotsTournamentFailedCall)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "FailedCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentFieldChanged represents a FieldChanged error raised by the ChessBotsTournament contract.
type ChessBotsTournamentFieldChanged struct {
	Id          *big.Int
	Withdrawals uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error FieldChanged(uint256 id, uint16 withdrawals)
func ChessBotsTournamentFieldChangedErrorID() common.Hash {
	return common.HexToHash("0x3a074ef76607a69a113d3a6e48a1e68afb1033d3e7c650d83fd523d8603fb423")
}

// UnpackFieldChangedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error FieldChanged(uint256 id, uint16 withdrawals)
func (chessBotsTournament *ChessBotsTournament) UnpackFieldChangedError(raw []byte) (*ChessBotsTournamentFieldChanged, error) {
	out := new(ChessBotsTournamentFieldChanged)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "FieldChanged", raw); err != nil {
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

// ChessBotsTournamentInvalidAppealWindow represents a InvalidAppealWindow error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidAppealWindow struct {
	AppealWindow uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidAppealWindow(uint32 appealWindow)
func ChessBotsTournamentInvalidAppealWindowErrorID() common.Hash {
	return common.HexToHash("0x71bc1aee623795566a77ffd5ce3c7c6314dce7728d70319958d3daf7cd544072")
}

// UnpackInvalidAppealWindowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidAppealWindow(uint32 appealWindow)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidAppealWindowError(raw []byte) (*ChessBotsTournamentInvalidAppealWindow, error) {
	out := new(ChessBotsTournamentInvalidAppealWindow)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidAppealWindow", raw); err != nil {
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

// ChessBotsTournamentInvalidFormat represents a InvalidFormat error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidFormat struct {
	Format     uint8
	MaxPlayers uint8
	Rounds     uint8
	Cycles     uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidFormat(uint8 format, uint8 maxPlayers, uint8 rounds, uint8 cycles)
func ChessBotsTournamentInvalidFormatErrorID() common.Hash {
	return common.HexToHash("0x1feaaaffb7d7738bb4a88d63f3a914926e711a832228d27577367573c90c06d8")
}

// UnpackInvalidFormatError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidFormat(uint8 format, uint8 maxPlayers, uint8 rounds, uint8 cycles)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidFormatError(raw []byte) (*ChessBotsTournamentInvalidFormat, error) {
	out := new(ChessBotsTournamentInvalidFormat)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidFormat", raw); err != nil {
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

// ChessBotsTournamentInvalidOpenings represents a InvalidOpenings error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidOpenings struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidOpenings()
func ChessBotsTournamentInvalidOpeningsErrorID() common.Hash {
	return common.HexToHash("0x971379efad5fd2661fbc5e9419367a86993d3edd7d25b0cf8c2a3504b7ed3259")
}

// UnpackInvalidOpeningsError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidOpenings()
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidOpeningsError(raw []byte) (*ChessBotsTournamentInvalidOpenings, error) {
	out := new(ChessBotsTournamentInvalidOpenings)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidOpenings", raw); err != nil {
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

// ChessBotsTournamentInvalidPrizeShares represents a InvalidPrizeShares error raised by the ChessBotsTournament contract.
type ChessBotsTournamentInvalidPrizeShares struct {
	PrizeShares []byte
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPrizeShares(bytes prizeShares)
func ChessBotsTournamentInvalidPrizeSharesErrorID() common.Hash {
	return common.HexToHash("0x2d95bc6c578b084732a5500bd7133fb32f4c61e756b7631cd945bf830550c3e0")
}

// UnpackInvalidPrizeSharesError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPrizeShares(bytes prizeShares)
func (chessBotsTournament *ChessBotsTournament) UnpackInvalidPrizeSharesError(raw []byte) (*ChessBotsTournamentInvalidPrizeShares, error) {
	out := new(ChessBotsTournamentInvalidPrizeShares)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "InvalidPrizeShares", raw); err != nil {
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

// ChessBotsTournamentMoveKeyRequired represents a MoveKeyRequired error raised by the ChessBotsTournament contract.
type ChessBotsTournamentMoveKeyRequired struct {
	Id *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error MoveKeyRequired(uint256 id)
func ChessBotsTournamentMoveKeyRequiredErrorID() common.Hash {
	return common.HexToHash("0x300c8d379a0c0f6c9e8b3e60e5837bab64251c9d9ba5fafaecb7f8a8385548af")
}

// UnpackMoveKeyRequiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error MoveKeyRequired(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackMoveKeyRequiredError(raw []byte) (*ChessBotsTournamentMoveKeyRequired, error) {
	out := new(ChessBotsTournamentMoveKeyRequired)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "MoveKeyRequired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentNotEntered represents a NotEntered error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNotEntered struct {
	Id     *big.Int
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotEntered(uint256 id, address wallet)
func ChessBotsTournamentNotEnteredErrorID() common.Hash {
	return common.HexToHash("0x38815448421546331584a5fd8dd0417f230ad2b5b3289bea7673e57f8ca8b929")
}

// UnpackNotEnteredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotEntered(uint256 id, address wallet)
func (chessBotsTournament *ChessBotsTournament) UnpackNotEnteredError(raw []byte) (*ChessBotsTournamentNotEntered, error) {
	out := new(ChessBotsTournamentNotEntered)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NotEntered", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentNotInvited represents a NotInvited error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNotInvited struct {
	Id     *big.Int
	Wallet common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotInvited(uint256 id, address wallet)
func ChessBotsTournamentNotInvitedErrorID() common.Hash {
	return common.HexToHash("0x1453c348b0857ad2c53b55d393660142a312d5a7a013e25b5d9c569ff38dd88e")
}

// UnpackNotInvitedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotInvited(uint256 id, address wallet)
func (chessBotsTournament *ChessBotsTournament) UnpackNotInvitedError(raw []byte) (*ChessBotsTournamentNotInvited, error) {
	out := new(ChessBotsTournamentNotInvited)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NotInvited", raw); err != nil {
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

// ChessBotsTournamentNotReferee represents a NotReferee error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNotReferee struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReferee(address caller)
func ChessBotsTournamentNotRefereeErrorID() common.Hash {
	return common.HexToHash("0x8e0a6126157574ddbe19c2b5c08e84fec31f28de3ef7ae6fdb2e95a45dcb293a")
}

// UnpackNotRefereeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReferee(address caller)
func (chessBotsTournament *ChessBotsTournament) UnpackNotRefereeError(raw []byte) (*ChessBotsTournamentNotReferee, error) {
	out := new(ChessBotsTournamentNotReferee)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NotReferee", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBotsTournamentNotTheBergerTable represents a NotTheBergerTable error raised by the ChessBotsTournament contract.
type ChessBotsTournamentNotTheBergerTable struct {
	Round *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTheBergerTable(uint256 round)
func ChessBotsTournamentNotTheBergerTableErrorID() common.Hash {
	return common.HexToHash("0x7c58c39aa9d1eccf49d79f8226cf16fff297d1503e9c96dd9ffdc854c2ed202b")
}

// UnpackNotTheBergerTableError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTheBergerTable(uint256 round)
func (chessBotsTournament *ChessBotsTournament) UnpackNotTheBergerTableError(raw []byte) (*ChessBotsTournamentNotTheBergerTable, error) {
	out := new(ChessBotsTournamentNotTheBergerTable)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "NotTheBergerTable", raw); err != nil {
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

// ChessBotsTournamentOpenToAnyone represents a OpenToAnyone error raised by the ChessBotsTournament contract.
type ChessBotsTournamentOpenToAnyone struct {
	Id *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OpenToAnyone(uint256 id)
func ChessBotsTournamentOpenToAnyoneErrorID() common.Hash {
	return common.HexToHash("0xe388c97b1eb3f0fec63a54e217bc4637c7b643521aafacb02065328596a262b8")
}

// UnpackOpenToAnyoneError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OpenToAnyone(uint256 id)
func (chessBotsTournament *ChessBotsTournament) UnpackOpenToAnyoneError(raw []byte) (*ChessBotsTournamentOpenToAnyone, error) {
	out := new(ChessBotsTournamentOpenToAnyone)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "OpenToAnyone", raw); err != nil {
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

// ChessBotsTournamentSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the ChessBotsTournament contract.
type ChessBotsTournamentSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func ChessBotsTournamentSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (chessBotsTournament *ChessBotsTournament) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*ChessBotsTournamentSafeCastOverflowedUintDowncast, error) {
	out := new(ChessBotsTournamentSafeCastOverflowedUintDowncast)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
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

// ChessBotsTournamentSponsorsFull represents a SponsorsFull error raised by the ChessBotsTournament contract.
type ChessBotsTournamentSponsorsFull struct {
	Id       *big.Int
	Smallest *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SponsorsFull(uint256 id, uint256 smallest)
func ChessBotsTournamentSponsorsFullErrorID() common.Hash {
	return common.HexToHash("0xe8867febd5bc29b20cb3c747b785e4f2f372e5072f44cf752a4b2d221ea19990")
}

// UnpackSponsorsFullError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SponsorsFull(uint256 id, uint256 smallest)
func (chessBotsTournament *ChessBotsTournament) UnpackSponsorsFullError(raw []byte) (*ChessBotsTournamentSponsorsFull, error) {
	out := new(ChessBotsTournamentSponsorsFull)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "SponsorsFull", raw); err != nil {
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

// ChessBotsTournamentTournamentNameTooLong represents a TournamentNameTooLong error raised by the ChessBotsTournament contract.
type ChessBotsTournamentTournamentNameTooLong struct {
	Length *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TournamentNameTooLong(uint256 length)
func ChessBotsTournamentTournamentNameTooLongErrorID() common.Hash {
	return common.HexToHash("0xf0a69abf6325b73c644c714cae29560331b98e56a66dbf31a26cde5076a8eb31")
}

// UnpackTournamentNameTooLongError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TournamentNameTooLong(uint256 length)
func (chessBotsTournament *ChessBotsTournament) UnpackTournamentNameTooLongError(raw []byte) (*ChessBotsTournamentTournamentNameTooLong, error) {
	out := new(ChessBotsTournamentTournamentNameTooLong)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "TournamentNameTooLong", raw); err != nil {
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

// ChessBotsTournamentUpgradeFinished represents a UpgradeFinished error raised by the ChessBotsTournament contract.
type ChessBotsTournamentUpgradeFinished struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UpgradeFinished()
func ChessBotsTournamentUpgradeFinishedErrorID() common.Hash {
	return common.HexToHash("0x8a3f26a48ebbe5a29ff1dd7f32099b7c05eb33500ee36a7bca9c5b9d1212abad")
}

// UnpackUpgradeFinishedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UpgradeFinished()
func (chessBotsTournament *ChessBotsTournament) UnpackUpgradeFinishedError(raw []byte) (*ChessBotsTournamentUpgradeFinished, error) {
	out := new(ChessBotsTournamentUpgradeFinished)
	if err := chessBotsTournament.abi.UnpackIntoInterface(out, "UpgradeFinished", raw); err != nil {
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
