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

// Bet is an auto generated low-level Go binding around an user-defined struct.
type Bet struct {
	Amount     uint64
	Prediction uint8
	Claimed    bool
}

// Pool is an auto generated low-level Go binding around an user-defined struct.
type Pool struct {
	Opened   bool
	VigBps   uint16
	ClosesAt int64
	Stakes   [3]*big.Int
	Settled  bool
	Refunded bool
	Outcome  uint8
}

// ChessBettingPoolMetaData contains all meta data concerning the ChessBettingPool contract.
var ChessBettingPoolMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"tournament_\",\"type\":\"address\",\"internalType\":\"contractIChessBotsTournament\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimWinnings\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimWinningsFor\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"claimable\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"createBetPool\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"createRoundPools\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getBet\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"tuple\",\"internalType\":\"structBet\",\"components\":[{\"name\":\"amount\",\"type\":\"uint64\",\"internalType\":\"uint64\"},{\"name\":\"prediction\",\"type\":\"uint8\",\"internalType\":\"enumPrediction\"},{\"name\":\"claimed\",\"type\":\"bool\",\"internalType\":\"bool\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPool\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"info\",\"type\":\"tuple\",\"internalType\":\"structPool\",\"components\":[{\"name\":\"opened\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"vigBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"},{\"name\":\"closesAt\",\"type\":\"int64\",\"internalType\":\"int64\"},{\"name\":\"stakes\",\"type\":\"uint256[3]\",\"internalType\":\"uint256[3]\"},{\"name\":\"settled\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"refunded\",\"type\":\"bool\",\"internalType\":\"bool\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"internalType\":\"enumPrediction\"}]}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPoolId\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"pure\"},{\"type\":\"function\",\"name\":\"placeBet\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"prediction\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setVig\",\"inputs\":[{\"name\":\"newVigBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settleBets\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"settleMany\",\"inputs\":[{\"name\":\"poolIds\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"tournament\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIChessBotsTournament\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"usdc\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"vigBps\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"withdrawCredit\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"BetPlaced\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"prediction\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"CreditWithdrawn\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Credited\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"DustSwept\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"MorePoolsOpened\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"games\",\"type\":\"uint128\",\"indexed\":false,\"internalType\":\"uint128\"},{\"name\":\"vigBps\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"closesAt\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolSettled\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"refunded\",\"type\":\"bool\",\"indexed\":false,\"internalType\":\"bool\"},{\"name\":\"outcome\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"vig\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PoolsOpened\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"indexed\":false,\"internalType\":\"uint8\"},{\"name\":\"games\",\"type\":\"uint32\",\"indexed\":false,\"internalType\":\"uint32\"},{\"name\":\"vigBps\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"},{\"name\":\"closesAt\",\"type\":\"int64\",\"indexed\":false,\"internalType\":\"int64\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"VigChanged\",\"inputs\":[{\"name\":\"vigBps\",\"type\":\"uint16\",\"indexed\":false,\"internalType\":\"uint16\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"WinningsClaimed\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"indexed\":true,\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"AlreadyBet\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"AlreadySettled\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BetTooSmall\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"BettingClosed\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"BettorExcluded\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"bettor\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"InvalidPrediction\",\"inputs\":[{\"name\":\"prediction\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"NotOperator\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NotOwner\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"NothingToClaim\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PoolFull\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"room\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"PoolsAlreadyOpen\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"ResultPending\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TransferOutOfGas\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"UnknownGame\",\"inputs\":[{\"name\":\"tournamentId\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"round\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"gameIndex\",\"type\":\"uint8\",\"internalType\":\"uint8\"}]},{\"type\":\"error\",\"name\":\"UnknownPool\",\"inputs\":[{\"name\":\"poolId\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"VigTooHigh\",\"inputs\":[{\"name\":\"vigBps\",\"type\":\"uint16\",\"internalType\":\"uint16\"}]},{\"type\":\"error\",\"name\":\"ZeroAddress\",\"inputs\":[]}]",
	ID:  "ChessBettingPool",
	Bin: "0x60c060405234801561000f575f5ffd5b5060405161249238038061249283398101604081905261002e916100f3565b816001600160a01b0381166100565760405163d92e233d60e01b815260040160405180910390fd5b6001600160a01b0390811660805281166100835760405163d92e233d60e01b815260040160405180910390fd5b6001600160a01b03811660a0526001805461ffff191661012c9081179091556040519081527ff21776130ee4d34c3c76ec569677de813335bab22543efa7d1102df221103e149060200160405180910390a1505061012b565b6001600160a01b03811681146100f0575f5ffd5b50565b5f5f60408385031215610104575f5ffd5b825161010f816100dc565b6020840151909250610120816100dc565b809150509250929050565b60805160a0516122f96101995f395f8181610138015281816105e301528181610f94015281816110510152818161114e015281816115b1015281816116930152818161189f015261196401525f818161019f015281816105b101528181611a580152611ad401526122f95ff3fe608060405234801561000f575f5ffd5b5060043610610106575f3560e01c80636c8cc9d91161009e578063b42ca1801161006e578063b42ca18014610276578063bb2f8f1d14610297578063ca880860146102aa578063da866c48146102bd578063e0950ddf146102d0575f5ffd5b80636c8cc9d91461021e57806375807250146102315780638074e60014610250578063a0c7f71c14610263575f5ffd5b80633e413bee116100d95780633e413bee1461019a5780635ba3107b146101c157806362e3f874146101d4578063677bd9ff1461020b575f5ffd5b8063068bcd8d1461010a5780631e0197e2146101335780632c309127146101725780633de6f8ce14610187575b5f5ffd5b61011d610118366004611e35565b6102f0565b60405161012a9190611e80565b60405180910390f35b61015a7f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b03909116815260200161012a565b610185610180366004611e35565b610418565b005b610185610195366004611f18565b61047f565b61015a7f000000000000000000000000000000000000000000000000000000000000000081565b6101856101cf366004611f46565b6104b2565b6101fd6101e2366004611fb5565b601083901b61ff00600884901b161760ff8216179392505050565b60405190815260200161012a565b610185610219366004611e35565b6104fa565b61018561022c366004612008565b61050c565b6101fd61023f366004612008565b5f6020819052908152604090205481565b61018561025e36600461202a565b6105e1565b6101fd61027136600461204b565b61070b565b6001546102849061ffff1681565b60405161ffff909116815260200161012a565b6101856102a536600461204b565b610931565b6101fd6102b8366004611fb5565b61094b565b6101856102cb36600461206e565b6109c6565b6102e36102de36600461204b565b610c0e565b60405161012a91906120a3565b6102f8611dd5565b61030182610cb1565b61030a57919050565b600882901c5f9081526002602081815260408084208685526003835281852060018088528254600160801b80820461ffff168a880152600160901b90910464ffffffffff1660070b8986015284516060808201875284546001600160401b038082168452600160401b8204811699840199909952929092049096169486019490945292870193909352908201549093919260ff909116908111156103b0576103b0611e4c565b1415608084015260018082015460ff1660028111156103d1576103d1611e4c565b1460a0840152600181015460c0840190610100900460ff1660028111156103fa576103fa611e4c565b9081600281111561040d5761040d611e4c565b815250505050919050565b610420610cdc565b5f8181526003602052604081206001015460ff16600281111561044557610445611e4c565b1461046b576040516347f629af60e11b8152600481018290526024015b60405180910390fd5b61047481610d13565b61047c611021565b50565b5f5f61048b848461104b565b90925090506104ac84846104a6600160ff871681901b612100565b8461114c565b50505050565b6104ba610cdc565b5f5b818110156104ed576104e58383838181106104d9576104d96120d8565b90506020020135610d13565b6001016104bc565b506104f6611021565b5050565b610502610cdc565b61047481336113d3565b610514610cdc565b6001600160a01b0381165f9081526020819052604081205490819003610558576040516332559a3360e11b81526001600160a01b0383166004820152602401610462565b6001600160a01b0382165f818152602081815260408083209290925590518381527f6b00960292e7976c9eb5434816470b38a441061eee645921536131ccb937cafe910160405180910390a26105d86001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000168383611613565b5061047c611021565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316638da5cb5b6040518163ffffffff1660e01b8152600401602060405180830381865afa15801561063d573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610661919061211f565b6001600160a01b0316336001600160a01b0316146106945760405163245aecd360e01b8152336004820152602401610462565b6103e861ffff821611156106c157604051632004da4160e01b815261ffff82166004820152602401610462565b6001805461ffff191661ffff83169081179091556040519081527ff21776130ee4d34c3c76ec569677de813335bab22543efa7d1102df221103e149060200160405180910390a150565b5f8281526004602090815260408083206001600160a01b0385168452825280832081516060810190925280546001600160401b03811683528493830190600160401b900460ff16600281111561076357610763611e4c565b600281111561077457610774611e4c565b81529054600160481b900460ff16151560209091015280519091506001600160401b031615806107a5575080604001515b156107b3575f91505061092b565b5f848152600360205260408120908080600184015460ff1660028111156107dc576107dc611e4c565b146107f757600183015460ff80821691610100900416610800565b61080087611648565b9092509050600182600281111561081957610819611e4c565b0361083457505090516001600160401b0316915061092b9050565b5f82600281111561084757610847611e4c565b1480610879575080600281111561086057610860611e4c565b8460200151600281111561087657610876611e4c565b14155b1561088a575f94505050505061092b565b5f8382600281111561089e5761089e611e4c565b60ff16600381106108b1576108b16120d8565b600491828204019190066008029054906101000a90046001600160401b03166001600160401b03169050610923855f01516001600160401b031682836108f6886117e0565b610900919061213a565b60088c901c5f90815260026020526040902054600160801b900461ffff16611823565b955050505050505b92915050565b610939610cdc565b61094382826113d3565b6104f6611021565b5f5f5f610958868661104b565b915091508160ff168460ff161061099657604051637b2e1b8b60e01b81526004810187905260ff808716602483015285166044820152606401610462565b6109a88686600160ff88161b8461114c565b60ff8416600886901b61ff0016601088901b17179695505050505050565b6109ce610cdc565b6109d78361185d565b600260ff83161115610a0157604051633b67e41160e11b815260ff83166004820152602401610462565b620f4240811015610a2857604051636b0bbcdb60e11b815260048101829052602401610462565b5f83815260036020526040812090610a3f826117e0565b610a50620f42406305f5e10061214d565b610a5a919061213a565b905080831115610a8757604051630bdddfe760e11b81526004810186905260248101829052604401610462565b828260ff861660038110610a9d57610a9d6120d8565b600491828204019190066008028282829054906101000a90046001600160401b0316610ac99190612164565b92506101000a8154816001600160401b0302191690836001600160401b031602179055506040518060600160405280846001600160401b031681526020018560ff166002811115610b1c57610b1c611e4c565b6002811115610b2d57610b2d611e4c565b81525f602091820181905287815260048252604080822033835283529020825181546001600160401b0390911667ffffffffffffffff19821681178355928401519192839168ffffffffffffffffff191617600160401b836002811115610b9657610b96611e4c565b02179055506040918201518154901515600160481b0260ff60481b19909116179055805160ff8616815260208101859052339187917f4f1eed5e863a822b0f9eb960dfdab2cc5a99beec4b191f2a7a9c7e28e5a15524910160405180910390a3610bff83611a45565b5050610c09611021565b505050565b604080516060810182525f80825260208201819052918101919091525f8381526004602090815260408083206001600160a01b038616845282529182902082516060810190935280546001600160401b03811684529091830190600160401b900460ff166002811115610c8357610c83611e4c565b6002811115610c9457610c94611e4c565b81529054600160481b900460ff1615156020909101529392505050565b600881901c5f908152600260205260409020546001600160801b031660ff9091161c60019081161490565b610ce4611a80565b610d1160017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005b90611ac0565b565b5f81815260036020526040812090600182015460ff166002811115610d3a57610d3a611e4c565b14610d43575050565b610d4c82610cb1565b610d6c576040516313f65fc560e21b815260048101839052602401610462565b5f5f610d7784611648565b90925090505f826002811115610d8f57610d8f611e4c565b03610db0576040516306ac031760e51b815260048101859052602401610462565b5f610dba846117e0565b9050805f03610dca575050505050565b5f6001846002811115610ddf57610ddf611e4c565b14610e375784836002811115610df757610df7611e4c565b60ff1660038110610e0a57610e0a6120d8565b600491828204019190066008029054906101000a90046001600160401b03166001600160401b0316610e39565b815b90505f610e70610e49838561213a565b600889901c5f90815260026020526040902054600160801b900461ffff1661271091020490565b905084866001015f6101000a81548160ff02191690836002811115610e9757610e97611e4c565b021790555060018601805485919061ff001916610100836002811115610ebf57610ebf611e4c565b021790555060018601805469ffffffffffffffff00001916620100006001600160401b03851602179055610ef3818461213a565b600180880180546001600160401b0393909316600160501b0267ffffffffffffffff60501b199093169290921790915587907fb7e6c0a4b8b14e525cd44f999c1ad00aca005ee921a7c1f7f9a5c0954921b9f590876002811115610f5957610f59611e4c565b14866002811115610f6c57610f6c611e4c565b60408051921515835260ff9091166020830152810184905260600160405180910390a26110187f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03166361d027b36040518163ffffffff1660e01b8152600401602060405180830381865afa158015610fee573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190611012919061211f565b82611ac7565b50505050505050565b610d115f7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00610d0b565b5f5f5f5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663e11efa06876040518263ffffffff1660e01b815260040161109d91815260200190565b60a060405180830381865afa1580156110b8573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906110dc9190612183565b509096509450909250905060028260058111156110fb576110fb611e4c565b14158061110e57508060ff168560ff1614155b806111195750824210155b15611143576040516306d19cc960e31b81526004810187905260ff86166024820152604401610462565b50509250929050565b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663570ca7356040518163ffffffff1660e01b8152600401602060405180830381865afa1580156111a8573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906111cc919061211f565b6001600160a01b0316336001600160a01b0316146111ff57604051633b63649d60e11b8152336004820152602401610462565b600883811b61ff0016601086901b17901c5f908152600260205260408120805490916001600160801b03918216198516918216900361125d57604051633b9bfa5160e21b81526004810187905260ff86166024820152604401610462565b81546001600160801b03165f036112aa57600154825466ffffffffffffff60801b191661ffff909116600160801b0264ffffffffff60901b191617600160901b64ffffffffff8516021782555b81546001600160801b03808316908216176fffffffffffffffffffffffffffffffff199091161782558263ffffffff8216156113425782546040805160ff8916815263ffffffff85166020820152600160801b90920461ffff1690820152600782900b606082015287907fbf051c09036882e936eefcc8ee395e2fe274065ebde43c16b1ba8a7007f9ca039060800160405180910390a25b5f61135363ffffffff841684612100565b90506001600160801b038116156113c95783546040805160ff8a1681526001600160801b0384166020820152600160801b90920461ffff1690820152600783900b606082015288907f5d343c48aab332152ad7dff5bb7aded4ae4ae1a0623da563664b01916af588d49060800160405180910390a25b5050505050505050565b6113dc82610d13565b5f6113e7838361070b565b9050805f03611414576040516332559a3360e11b81526001600160a01b0383166004820152602401610462565b5f838152600360209081526040808320600483528184206001600160a01b0387168552909252909120805460ff60481b198116600160481b1782556001830180546001600160401b0392831692600291611476918591620100009004166121e0565b92506101000a8154816001600160401b0302191690836001600160401b031602179055508282600101600a8282829054906101000a90046001600160401b03166114c091906121e0565b92506101000a8154816001600160401b0302191690836001600160401b03160217905550836001600160a01b0316857f5380cf6fe903b40c6d5a9e0dfbca2f3a423f0a21520b4d5947ed5169bdba946d8560405161152091815260200190565b60405180910390a36115328484611ac7565b60018201546001600160401b03600160501b82048116916201000090041615801561155c57508015155b1561160b5760018301805467ffffffffffffffff60501b1916905560405181815286907f534cacb075881b9880f1bf76f1d100d227c2d9a7ccf2a4aec170f6ae8c4f30449060200160405180910390a261160b7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03166361d027b36040518163ffffffff1660e01b8152600401602060405180830381865afa158015610fee573d5f5f3e3d5ffd5b505050505050565b6116208383836001611b71565b610c0957604051635274afe760e01b81526001600160a01b0384166004820152602401610462565b5f80808080601086901c600887901c87604051634bf196f360e11b81526004810184905260ff80841660248301528216604482015292955090935091505f9081906001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016906397e32de6906064016040805180830381865afa1580156116d7573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906116fb9190612213565b90925090505f82600681111561171357611713611e4c565b036117325780611723575f611726565b60015b96505050505050915091565b61173b82611bd3565b61174d57600196505050505050915091565b600182600681111561176157611761611e4c565b61176b9190612249565b60ff16600281111561177f5761177f611e4c565b5f8981526003602052604090209096508660028111156117a1576117a1611e4c565b60ff16600381106117b4576117b46120d8565b60048104919091015460039091166008026101000a90046001600160401b031615611723576002611726565b80545f906001600160401b03600160801b820481169161180a91600160401b820481169116612164565b6118149190612164565b6001600160401b031692915050565b5f8385611836612710868602048661213a565b611840919061214d565b61184a9190612262565b6118549086612281565b95945050505050565b61186681610cb1565b611886576040516313f65fc560e21b815260048101829052602401610462565b601081901c600882901c8261189b838361104b565b50507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031663570ca7356040518163ffffffff1660e01b8152600401602060405180830381865afa1580156118f9573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061191d919061211f565b6001600160a01b0316336001600160a01b031614806119d55750604051631391743960e21b81526004810184905260ff8084166024830152821660448201523360648201527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031690634e45d0e490608401602060405180830381865afa1580156119b1573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906119d59190612294565b156119fc5760405163e39111d560e01b815260048101859052336024820152604401610462565b5f8481526004602090815260408083203384529091529020546001600160401b0316156104ac57604051630682897360e51b815260048101859052336024820152604401610462565b801561047c5761047c6001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016333084611c0c565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c15610d1157604051633ee5aeb560e01b815260040160405180910390fd5b80825d5050565b801580611afa5750611afa7f00000000000000000000000000000000000000000000000000000000000000008383611c42565b15611b03575050565b6001600160a01b0382165f9081526020819052604081208054839290611b2a908490612281565b90915550506040518181526001600160a01b038316907f9c9e0cdb1670e88302408e5b941dc636f63a3293204694bb68910fcf3d9305f39060200160405180910390a25050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316611bc7578383151615611bbb573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b5f80826006811115611be757611be7611e4c565b1415801561092b57506003826006811115611c0457611c04611e4c565b111592915050565b611c1a848484846001611d68565b6104ac57604051635274afe760e01b81526001600160a01b0385166004820152602401610462565b5f5f5a90505f5f866001600160a01b03166207a1208787604051602401611c7e9291906001600160a01b03929092168252602082015260400190565b60408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b17905251611cb391906122ad565b5f604051808303815f8787f1925050503d805f8114611ced576040519150601f19603f3d011682016040523d82523d5f602084013e611cf2565b606091505b5091509150818015611d1c575080511580611d1c575080806020019051810190611d1c9190612294565b935083158015611d355750611d32600884612262565b5a105b15611d5e5760405163a4c43f5960e01b81526001600160a01b0387166004820152602401610462565b5050509392505050565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f51148316611dc4578383151615611db8573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b6040805160e0810182525f808252602082018190529181019190915260608101611dfd611e17565b81525f602082018190526040820181905260609091015290565b60405180606001604052806003906020820280368337509192915050565b5f60208284031215611e45575f5ffd5b5035919050565b634e487b7160e01b5f52602160045260245ffd5b60038110611e7c57634e487b7160e01b5f52602160045260245ffd5b9052565b5f6101208201905082511515825261ffff6020840151166020830152604083015160070b60408301526060830151606083015f5b6003811015611ed3578251825260209283019290910190600101611eb4565b5050506080830151151560c08381019190915260a0840151151560e0840152830151611f03610100840182611e60565b5092915050565b60ff8116811461047c575f5ffd5b5f5f60408385031215611f29575f5ffd5b823591506020830135611f3b81611f0a565b809150509250929050565b5f5f60208385031215611f57575f5ffd5b82356001600160401b03811115611f6c575f5ffd5b8301601f81018513611f7c575f5ffd5b80356001600160401b03811115611f91575f5ffd5b8560208260051b8401011115611fa5575f5ffd5b6020919091019590945092505050565b5f5f5f60608486031215611fc7575f5ffd5b833592506020840135611fd981611f0a565b91506040840135611fe981611f0a565b809150509250925092565b6001600160a01b038116811461047c575f5ffd5b5f60208284031215612018575f5ffd5b813561202381611ff4565b9392505050565b5f6020828403121561203a575f5ffd5b813561ffff81168114612023575f5ffd5b5f5f6040838503121561205c575f5ffd5b823591506020830135611f3b81611ff4565b5f5f5f60608486031215612080575f5ffd5b83359250602084013561209281611f0a565b929592945050506040919091013590565b81516001600160401b0316815260208083015160608301916120c790840182611e60565b506040928301511515919092015290565b634e487b7160e01b5f52603260045260245ffd5b634e487b7160e01b5f52601160045260245ffd5b6001600160801b03828116828216039081111561092b5761092b6120ec565b5f6020828403121561212f575f5ffd5b815161202381611ff4565b8181038181111561092b5761092b6120ec565b808202811582820484141761092b5761092b6120ec565b6001600160401b03818116838216019081111561092b5761092b6120ec565b5f5f5f5f5f60a08688031215612197575f5ffd5b8551600681106121a5575f5ffd5b60208701519095506121b681611f0a565b60408701519094506121c781611f0a565b6060870151608090970151959894975095949392505050565b6001600160401b03828116828216039081111561092b5761092b6120ec565b8051801515811461220e575f5ffd5b919050565b5f5f60408385031215612224575f5ffd5b825160078110612232575f5ffd5b9150612240602084016121ff565b90509250929050565b60ff828116828216039081111561092b5761092b6120ec565b5f8261227c57634e487b7160e01b5f52601260045260245ffd5b500490565b8082018082111561092b5761092b6120ec565b5f602082840312156122a4575f5ffd5b612023826121ff565b5f82518060208501845e5f92019182525091905056fea26469706673582212200b3bcfc2892b57bdbb2edf450ec8d1775da56cd1ae3f09534d1b3554f604d56d64736f6c63430008250033",
}

// ChessBettingPool is an auto generated Go binding around an Ethereum contract.
type ChessBettingPool struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ChessBettingPool) GetABI() abi.ABI {
	return c.abi
}

// NewChessBettingPool creates a new instance of ChessBettingPool.
func NewChessBettingPool() *ChessBettingPool {
	parsed, err := ChessBettingPoolMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ChessBettingPool{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ChessBettingPool) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address usdc_, address tournament_) returns()
func (chessBettingPool *ChessBettingPool) PackConstructor(usdc_ common.Address, tournament_ common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("", usdc_, tournament_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackClaimWinnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x677bd9ff.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimWinnings(uint256 poolId) returns()
func (chessBettingPool *ChessBettingPool) PackClaimWinnings(poolId *big.Int) []byte {
	enc, err := chessBettingPool.abi.Pack("claimWinnings", poolId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimWinnings is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x677bd9ff.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimWinnings(uint256 poolId) returns()
func (chessBettingPool *ChessBettingPool) TryPackClaimWinnings(poolId *big.Int) ([]byte, error) {
	return chessBettingPool.abi.Pack("claimWinnings", poolId)
}

// PackClaimWinningsFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbb2f8f1d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimWinningsFor(uint256 poolId, address bettor) returns()
func (chessBettingPool *ChessBettingPool) PackClaimWinningsFor(poolId *big.Int, bettor common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("claimWinningsFor", poolId, bettor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimWinningsFor is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbb2f8f1d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimWinningsFor(uint256 poolId, address bettor) returns()
func (chessBettingPool *ChessBettingPool) TryPackClaimWinningsFor(poolId *big.Int, bettor common.Address) ([]byte, error) {
	return chessBettingPool.abi.Pack("claimWinningsFor", poolId, bettor)
}

// PackClaimable is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa0c7f71c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function claimable(uint256 poolId, address bettor) view returns(uint256)
func (chessBettingPool *ChessBettingPool) PackClaimable(poolId *big.Int, bettor common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("claimable", poolId, bettor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackClaimable is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa0c7f71c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function claimable(uint256 poolId, address bettor) view returns(uint256)
func (chessBettingPool *ChessBettingPool) TryPackClaimable(poolId *big.Int, bettor common.Address) ([]byte, error) {
	return chessBettingPool.abi.Pack("claimable", poolId, bettor)
}

// UnpackClaimable is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xa0c7f71c.
//
// Solidity: function claimable(uint256 poolId, address bettor) view returns(uint256)
func (chessBettingPool *ChessBettingPool) UnpackClaimable(data []byte) (*big.Int, error) {
	out, err := chessBettingPool.abi.Unpack("claimable", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCreateBetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xca880860.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createBetPool(uint256 tournamentId, uint8 round, uint8 gameIndex) returns(uint256 poolId)
func (chessBettingPool *ChessBettingPool) PackCreateBetPool(tournamentId *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBettingPool.abi.Pack("createBetPool", tournamentId, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateBetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xca880860.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createBetPool(uint256 tournamentId, uint8 round, uint8 gameIndex) returns(uint256 poolId)
func (chessBettingPool *ChessBettingPool) TryPackCreateBetPool(tournamentId *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBettingPool.abi.Pack("createBetPool", tournamentId, round, gameIndex)
}

// UnpackCreateBetPool is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xca880860.
//
// Solidity: function createBetPool(uint256 tournamentId, uint8 round, uint8 gameIndex) returns(uint256 poolId)
func (chessBettingPool *ChessBettingPool) UnpackCreateBetPool(data []byte) (*big.Int, error) {
	out, err := chessBettingPool.abi.Unpack("createBetPool", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackCreateRoundPools is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3de6f8ce.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function createRoundPools(uint256 tournamentId, uint8 round) returns()
func (chessBettingPool *ChessBettingPool) PackCreateRoundPools(tournamentId *big.Int, round uint8) []byte {
	enc, err := chessBettingPool.abi.Pack("createRoundPools", tournamentId, round)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackCreateRoundPools is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3de6f8ce.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function createRoundPools(uint256 tournamentId, uint8 round) returns()
func (chessBettingPool *ChessBettingPool) TryPackCreateRoundPools(tournamentId *big.Int, round uint8) ([]byte, error) {
	return chessBettingPool.abi.Pack("createRoundPools", tournamentId, round)
}

// PackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75807250.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessBettingPool *ChessBettingPool) PackCreditOf(account common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("creditOf", account)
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
func (chessBettingPool *ChessBettingPool) TryPackCreditOf(account common.Address) ([]byte, error) {
	return chessBettingPool.abi.Pack("creditOf", account)
}

// UnpackCreditOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x75807250.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessBettingPool *ChessBettingPool) UnpackCreditOf(data []byte) (*big.Int, error) {
	out, err := chessBettingPool.abi.Unpack("creditOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackGetBet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe0950ddf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getBet(uint256 poolId, address bettor) view returns((uint64,uint8,bool))
func (chessBettingPool *ChessBettingPool) PackGetBet(poolId *big.Int, bettor common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("getBet", poolId, bettor)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetBet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe0950ddf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getBet(uint256 poolId, address bettor) view returns((uint64,uint8,bool))
func (chessBettingPool *ChessBettingPool) TryPackGetBet(poolId *big.Int, bettor common.Address) ([]byte, error) {
	return chessBettingPool.abi.Pack("getBet", poolId, bettor)
}

// UnpackGetBet is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe0950ddf.
//
// Solidity: function getBet(uint256 poolId, address bettor) view returns((uint64,uint8,bool))
func (chessBettingPool *ChessBettingPool) UnpackGetBet(data []byte) (Bet, error) {
	out, err := chessBettingPool.abi.Unpack("getBet", data)
	if err != nil {
		return *new(Bet), err
	}
	out0 := *abi.ConvertType(out[0], new(Bet)).(*Bet)
	return out0, nil
}

// PackGetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x068bcd8d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPool(uint256 poolId) view returns((bool,uint16,int64,uint256[3],bool,bool,uint8) info)
func (chessBettingPool *ChessBettingPool) PackGetPool(poolId *big.Int) []byte {
	enc, err := chessBettingPool.abi.Pack("getPool", poolId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPool is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x068bcd8d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPool(uint256 poolId) view returns((bool,uint16,int64,uint256[3],bool,bool,uint8) info)
func (chessBettingPool *ChessBettingPool) TryPackGetPool(poolId *big.Int) ([]byte, error) {
	return chessBettingPool.abi.Pack("getPool", poolId)
}

// UnpackGetPool is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x068bcd8d.
//
// Solidity: function getPool(uint256 poolId) view returns((bool,uint16,int64,uint256[3],bool,bool,uint8) info)
func (chessBettingPool *ChessBettingPool) UnpackGetPool(data []byte) (Pool, error) {
	out, err := chessBettingPool.abi.Unpack("getPool", data)
	if err != nil {
		return *new(Pool), err
	}
	out0 := *abi.ConvertType(out[0], new(Pool)).(*Pool)
	return out0, nil
}

// PackGetPoolId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x62e3f874.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPoolId(uint256 tournamentId, uint8 round, uint8 gameIndex) pure returns(uint256)
func (chessBettingPool *ChessBettingPool) PackGetPoolId(tournamentId *big.Int, round uint8, gameIndex uint8) []byte {
	enc, err := chessBettingPool.abi.Pack("getPoolId", tournamentId, round, gameIndex)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPoolId is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x62e3f874.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPoolId(uint256 tournamentId, uint8 round, uint8 gameIndex) pure returns(uint256)
func (chessBettingPool *ChessBettingPool) TryPackGetPoolId(tournamentId *big.Int, round uint8, gameIndex uint8) ([]byte, error) {
	return chessBettingPool.abi.Pack("getPoolId", tournamentId, round, gameIndex)
}

// UnpackGetPoolId is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x62e3f874.
//
// Solidity: function getPoolId(uint256 tournamentId, uint8 round, uint8 gameIndex) pure returns(uint256)
func (chessBettingPool *ChessBettingPool) UnpackGetPoolId(data []byte) (*big.Int, error) {
	out, err := chessBettingPool.abi.Unpack("getPoolId", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPlaceBet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xda866c48.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function placeBet(uint256 poolId, uint8 prediction, uint256 amount) returns()
func (chessBettingPool *ChessBettingPool) PackPlaceBet(poolId *big.Int, prediction uint8, amount *big.Int) []byte {
	enc, err := chessBettingPool.abi.Pack("placeBet", poolId, prediction, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPlaceBet is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xda866c48.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function placeBet(uint256 poolId, uint8 prediction, uint256 amount) returns()
func (chessBettingPool *ChessBettingPool) TryPackPlaceBet(poolId *big.Int, prediction uint8, amount *big.Int) ([]byte, error) {
	return chessBettingPool.abi.Pack("placeBet", poolId, prediction, amount)
}

// PackSetVig is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8074e600.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setVig(uint16 newVigBps) returns()
func (chessBettingPool *ChessBettingPool) PackSetVig(newVigBps uint16) []byte {
	enc, err := chessBettingPool.abi.Pack("setVig", newVigBps)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetVig is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8074e600.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setVig(uint16 newVigBps) returns()
func (chessBettingPool *ChessBettingPool) TryPackSetVig(newVigBps uint16) ([]byte, error) {
	return chessBettingPool.abi.Pack("setVig", newVigBps)
}

// PackSettleBets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2c309127.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settleBets(uint256 poolId) returns()
func (chessBettingPool *ChessBettingPool) PackSettleBets(poolId *big.Int) []byte {
	enc, err := chessBettingPool.abi.Pack("settleBets", poolId)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettleBets is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2c309127.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settleBets(uint256 poolId) returns()
func (chessBettingPool *ChessBettingPool) TryPackSettleBets(poolId *big.Int) ([]byte, error) {
	return chessBettingPool.abi.Pack("settleBets", poolId)
}

// PackSettleMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ba3107b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function settleMany(uint256[] poolIds) returns()
func (chessBettingPool *ChessBettingPool) PackSettleMany(poolIds []*big.Int) []byte {
	enc, err := chessBettingPool.abi.Pack("settleMany", poolIds)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSettleMany is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5ba3107b.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function settleMany(uint256[] poolIds) returns()
func (chessBettingPool *ChessBettingPool) TryPackSettleMany(poolIds []*big.Int) ([]byte, error) {
	return chessBettingPool.abi.Pack("settleMany", poolIds)
}

// PackTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0197e2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tournament() view returns(address)
func (chessBettingPool *ChessBettingPool) PackTournament() []byte {
	enc, err := chessBettingPool.abi.Pack("tournament")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0197e2.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function tournament() view returns(address)
func (chessBettingPool *ChessBettingPool) TryPackTournament() ([]byte, error) {
	return chessBettingPool.abi.Pack("tournament")
}

// UnpackTournament is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1e0197e2.
//
// Solidity: function tournament() view returns(address)
func (chessBettingPool *ChessBettingPool) UnpackTournament(data []byte) (common.Address, error) {
	out, err := chessBettingPool.abi.Unpack("tournament", data)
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
func (chessBettingPool *ChessBettingPool) PackUsdc() []byte {
	enc, err := chessBettingPool.abi.Pack("usdc")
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
func (chessBettingPool *ChessBettingPool) TryPackUsdc() ([]byte, error) {
	return chessBettingPool.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (chessBettingPool *ChessBettingPool) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := chessBettingPool.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackVigBps is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb42ca180.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function vigBps() view returns(uint16)
func (chessBettingPool *ChessBettingPool) PackVigBps() []byte {
	enc, err := chessBettingPool.abi.Pack("vigBps")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackVigBps is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xb42ca180.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function vigBps() view returns(uint16)
func (chessBettingPool *ChessBettingPool) TryPackVigBps() ([]byte, error) {
	return chessBettingPool.abi.Pack("vigBps")
}

// UnpackVigBps is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xb42ca180.
//
// Solidity: function vigBps() view returns(uint16)
func (chessBettingPool *ChessBettingPool) UnpackVigBps(data []byte) (uint16, error) {
	out, err := chessBettingPool.abi.Unpack("vigBps", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackWithdrawCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6c8cc9d9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function withdrawCredit(address account) returns()
func (chessBettingPool *ChessBettingPool) PackWithdrawCredit(account common.Address) []byte {
	enc, err := chessBettingPool.abi.Pack("withdrawCredit", account)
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
func (chessBettingPool *ChessBettingPool) TryPackWithdrawCredit(account common.Address) ([]byte, error) {
	return chessBettingPool.abi.Pack("withdrawCredit", account)
}

// ChessBettingPoolBetPlaced represents a BetPlaced event raised by the ChessBettingPool contract.
type ChessBettingPoolBetPlaced struct {
	PoolId     *big.Int
	Bettor     common.Address
	Prediction uint8
	Amount     *big.Int
	Raw        *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolBetPlacedEventName = "BetPlaced"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolBetPlaced) ContractEventName() string {
	return ChessBettingPoolBetPlacedEventName
}

// UnpackBetPlacedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BetPlaced(uint256 indexed poolId, address indexed bettor, uint8 prediction, uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackBetPlacedEvent(log *types.Log) (*ChessBettingPoolBetPlaced, error) {
	event := "BetPlaced"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolBetPlaced)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolCreditWithdrawn represents a CreditWithdrawn event raised by the ChessBettingPool contract.
type ChessBettingPoolCreditWithdrawn struct {
	Account common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolCreditWithdrawnEventName = "CreditWithdrawn"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolCreditWithdrawn) ContractEventName() string {
	return ChessBettingPoolCreditWithdrawnEventName
}

// UnpackCreditWithdrawnEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event CreditWithdrawn(address indexed account, uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackCreditWithdrawnEvent(log *types.Log) (*ChessBettingPoolCreditWithdrawn, error) {
	event := "CreditWithdrawn"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolCreditWithdrawn)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolCredited represents a Credited event raised by the ChessBettingPool contract.
type ChessBettingPoolCredited struct {
	Account common.Address
	Amount  *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolCreditedEventName = "Credited"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolCredited) ContractEventName() string {
	return ChessBettingPoolCreditedEventName
}

// UnpackCreditedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Credited(address indexed account, uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackCreditedEvent(log *types.Log) (*ChessBettingPoolCredited, error) {
	event := "Credited"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolCredited)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolDustSwept represents a DustSwept event raised by the ChessBettingPool contract.
type ChessBettingPoolDustSwept struct {
	PoolId *big.Int
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolDustSweptEventName = "DustSwept"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolDustSwept) ContractEventName() string {
	return ChessBettingPoolDustSweptEventName
}

// UnpackDustSweptEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event DustSwept(uint256 indexed poolId, uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackDustSweptEvent(log *types.Log) (*ChessBettingPoolDustSwept, error) {
	event := "DustSwept"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolDustSwept)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolMorePoolsOpened represents a MorePoolsOpened event raised by the ChessBettingPool contract.
type ChessBettingPoolMorePoolsOpened struct {
	TournamentId *big.Int
	Round        uint8
	Games        *big.Int
	VigBps       uint16
	ClosesAt     int64
	Raw          *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolMorePoolsOpenedEventName = "MorePoolsOpened"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolMorePoolsOpened) ContractEventName() string {
	return ChessBettingPoolMorePoolsOpenedEventName
}

// UnpackMorePoolsOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event MorePoolsOpened(uint256 indexed tournamentId, uint8 round, uint128 games, uint16 vigBps, int64 closesAt)
func (chessBettingPool *ChessBettingPool) UnpackMorePoolsOpenedEvent(log *types.Log) (*ChessBettingPoolMorePoolsOpened, error) {
	event := "MorePoolsOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolMorePoolsOpened)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolPoolSettled represents a PoolSettled event raised by the ChessBettingPool contract.
type ChessBettingPoolPoolSettled struct {
	PoolId   *big.Int
	Refunded bool
	Outcome  uint8
	Vig      *big.Int
	Raw      *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolPoolSettledEventName = "PoolSettled"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolPoolSettled) ContractEventName() string {
	return ChessBettingPoolPoolSettledEventName
}

// UnpackPoolSettledEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolSettled(uint256 indexed poolId, bool refunded, uint8 outcome, uint256 vig)
func (chessBettingPool *ChessBettingPool) UnpackPoolSettledEvent(log *types.Log) (*ChessBettingPoolPoolSettled, error) {
	event := "PoolSettled"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolPoolSettled)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolPoolsOpened represents a PoolsOpened event raised by the ChessBettingPool contract.
type ChessBettingPoolPoolsOpened struct {
	TournamentId *big.Int
	Round        uint8
	Games        uint32
	VigBps       uint16
	ClosesAt     int64
	Raw          *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolPoolsOpenedEventName = "PoolsOpened"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolPoolsOpened) ContractEventName() string {
	return ChessBettingPoolPoolsOpenedEventName
}

// UnpackPoolsOpenedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PoolsOpened(uint256 indexed tournamentId, uint8 round, uint32 games, uint16 vigBps, int64 closesAt)
func (chessBettingPool *ChessBettingPool) UnpackPoolsOpenedEvent(log *types.Log) (*ChessBettingPoolPoolsOpened, error) {
	event := "PoolsOpened"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolPoolsOpened)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolVigChanged represents a VigChanged event raised by the ChessBettingPool contract.
type ChessBettingPoolVigChanged struct {
	VigBps uint16
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolVigChangedEventName = "VigChanged"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolVigChanged) ContractEventName() string {
	return ChessBettingPoolVigChangedEventName
}

// UnpackVigChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event VigChanged(uint16 vigBps)
func (chessBettingPool *ChessBettingPool) UnpackVigChangedEvent(log *types.Log) (*ChessBettingPoolVigChanged, error) {
	event := "VigChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolVigChanged)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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

// ChessBettingPoolWinningsClaimed represents a WinningsClaimed event raised by the ChessBettingPool contract.
type ChessBettingPoolWinningsClaimed struct {
	PoolId *big.Int
	Bettor common.Address
	Amount *big.Int
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChessBettingPoolWinningsClaimedEventName = "WinningsClaimed"

// ContractEventName returns the user-defined event name.
func (ChessBettingPoolWinningsClaimed) ContractEventName() string {
	return ChessBettingPoolWinningsClaimedEventName
}

// UnpackWinningsClaimedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event WinningsClaimed(uint256 indexed poolId, address indexed bettor, uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackWinningsClaimedEvent(log *types.Log) (*ChessBettingPoolWinningsClaimed, error) {
	event := "WinningsClaimed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBettingPool.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBettingPoolWinningsClaimed)
	if len(log.Data) > 0 {
		if err := chessBettingPool.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBettingPool.abi.Events[event].Inputs {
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
func (chessBettingPool *ChessBettingPool) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["AlreadyBet"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackAlreadyBetError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["AlreadySettled"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackAlreadySettledError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["BetTooSmall"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackBetTooSmallError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["BettingClosed"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackBettingClosedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["BettorExcluded"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackBettorExcludedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["InvalidPrediction"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackInvalidPredictionError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["NotOperator"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackNotOperatorError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["NotOwner"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackNotOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["NothingToClaim"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackNothingToClaimError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["PoolFull"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackPoolFullError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["PoolsAlreadyOpen"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackPoolsAlreadyOpenError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["ResultPending"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackResultPendingError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["TransferOutOfGas"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackTransferOutOfGasError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["UnknownGame"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackUnknownGameError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["UnknownPool"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackUnknownPoolError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["VigTooHigh"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackVigTooHighError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBettingPool.abi.Errors["ZeroAddress"].ID.Bytes()[:4]) {
		return chessBettingPool.UnpackZeroAddressError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChessBettingPoolAlreadyBet represents a AlreadyBet error raised by the ChessBettingPool contract.
type ChessBettingPoolAlreadyBet struct {
	PoolId *big.Int
	Bettor common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadyBet(uint256 poolId, address bettor)
func ChessBettingPoolAlreadyBetErrorID() common.Hash {
	return common.HexToHash("0xd0512e60887fc7a7179ee4e53b44ebea5aa77c5e78de8ca4100e9bad2488a0d9")
}

// UnpackAlreadyBetError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadyBet(uint256 poolId, address bettor)
func (chessBettingPool *ChessBettingPool) UnpackAlreadyBetError(raw []byte) (*ChessBettingPoolAlreadyBet, error) {
	out := new(ChessBettingPoolAlreadyBet)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "AlreadyBet", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolAlreadySettled represents a AlreadySettled error raised by the ChessBettingPool contract.
type ChessBettingPoolAlreadySettled struct {
	PoolId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error AlreadySettled(uint256 poolId)
func ChessBettingPoolAlreadySettledErrorID() common.Hash {
	return common.HexToHash("0x8fec535e2000df0687739fc3f7b0b32ca8943ff6ba4f67b2172ade47d16ace06")
}

// UnpackAlreadySettledError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error AlreadySettled(uint256 poolId)
func (chessBettingPool *ChessBettingPool) UnpackAlreadySettledError(raw []byte) (*ChessBettingPoolAlreadySettled, error) {
	out := new(ChessBettingPoolAlreadySettled)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "AlreadySettled", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolBetTooSmall represents a BetTooSmall error raised by the ChessBettingPool contract.
type ChessBettingPoolBetTooSmall struct {
	Amount *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BetTooSmall(uint256 amount)
func ChessBettingPoolBetTooSmallErrorID() common.Hash {
	return common.HexToHash("0xd61779b66e836745ad61b1e881efd05c198cd1d0ebb61d9c2283be320dbd29bf")
}

// UnpackBetTooSmallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BetTooSmall(uint256 amount)
func (chessBettingPool *ChessBettingPool) UnpackBetTooSmallError(raw []byte) (*ChessBettingPoolBetTooSmall, error) {
	out := new(ChessBettingPoolBetTooSmall)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "BetTooSmall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolBettingClosed represents a BettingClosed error raised by the ChessBettingPool contract.
type ChessBettingPoolBettingClosed struct {
	TournamentId *big.Int
	Round        uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BettingClosed(uint256 tournamentId, uint8 round)
func ChessBettingPoolBettingClosedErrorID() common.Hash {
	return common.HexToHash("0x368ce648969b668712a9576b3ac0fb468c4da0b664c7b070726acf4efd08a346")
}

// UnpackBettingClosedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BettingClosed(uint256 tournamentId, uint8 round)
func (chessBettingPool *ChessBettingPool) UnpackBettingClosedError(raw []byte) (*ChessBettingPoolBettingClosed, error) {
	out := new(ChessBettingPoolBettingClosed)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "BettingClosed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolBettorExcluded represents a BettorExcluded error raised by the ChessBettingPool contract.
type ChessBettingPoolBettorExcluded struct {
	PoolId *big.Int
	Bettor common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error BettorExcluded(uint256 poolId, address bettor)
func ChessBettingPoolBettorExcludedErrorID() common.Hash {
	return common.HexToHash("0xe39111d5676adb2aa005f5857197a26fdef16a199971906e41e18c6e1c6902cd")
}

// UnpackBettorExcludedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error BettorExcluded(uint256 poolId, address bettor)
func (chessBettingPool *ChessBettingPool) UnpackBettorExcludedError(raw []byte) (*ChessBettingPoolBettorExcluded, error) {
	out := new(ChessBettingPoolBettorExcluded)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "BettorExcluded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolInvalidPrediction represents a InvalidPrediction error raised by the ChessBettingPool contract.
type ChessBettingPoolInvalidPrediction struct {
	Prediction uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPrediction(uint8 prediction)
func ChessBettingPoolInvalidPredictionErrorID() common.Hash {
	return common.HexToHash("0x76cfc82296df90431148afc0620237b9ee6e5cbf5a0178e661fee7ade7e80b85")
}

// UnpackInvalidPredictionError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPrediction(uint8 prediction)
func (chessBettingPool *ChessBettingPool) UnpackInvalidPredictionError(raw []byte) (*ChessBettingPoolInvalidPrediction, error) {
	out := new(ChessBettingPoolInvalidPrediction)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "InvalidPrediction", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolNotOperator represents a NotOperator error raised by the ChessBettingPool contract.
type ChessBettingPoolNotOperator struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOperator(address caller)
func ChessBettingPoolNotOperatorErrorID() common.Hash {
	return common.HexToHash("0x76c6c93a6423c7e2cef5f93921b1d4d1a5ffb795cd7cfed2df95566b7c7f7c40")
}

// UnpackNotOperatorError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOperator(address caller)
func (chessBettingPool *ChessBettingPool) UnpackNotOperatorError(raw []byte) (*ChessBettingPoolNotOperator, error) {
	out := new(ChessBettingPoolNotOperator)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "NotOperator", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolNotOwner represents a NotOwner error raised by the ChessBettingPool contract.
type ChessBettingPoolNotOwner struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotOwner(address caller)
func ChessBettingPoolNotOwnerErrorID() common.Hash {
	return common.HexToHash("0x245aecd3fabbd17d6c3c92dc7f0ab916ea8cbf6fc1862c8b56893090ac3fff4c")
}

// UnpackNotOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotOwner(address caller)
func (chessBettingPool *ChessBettingPool) UnpackNotOwnerError(raw []byte) (*ChessBettingPoolNotOwner, error) {
	out := new(ChessBettingPoolNotOwner)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "NotOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolNothingToClaim represents a NothingToClaim error raised by the ChessBettingPool contract.
type ChessBettingPoolNothingToClaim struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NothingToClaim(address account)
func ChessBettingPoolNothingToClaimErrorID() common.Hash {
	return common.HexToHash("0x64ab34663471cdf42e0c6b384f4d5a5ab07a23c81e7ddc69a6fbb3a660346f9a")
}

// UnpackNothingToClaimError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NothingToClaim(address account)
func (chessBettingPool *ChessBettingPool) UnpackNothingToClaimError(raw []byte) (*ChessBettingPoolNothingToClaim, error) {
	out := new(ChessBettingPoolNothingToClaim)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "NothingToClaim", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolPoolFull represents a PoolFull error raised by the ChessBettingPool contract.
type ChessBettingPoolPoolFull struct {
	PoolId *big.Int
	Room   *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PoolFull(uint256 poolId, uint256 room)
func ChessBettingPoolPoolFullErrorID() common.Hash {
	return common.HexToHash("0x17bbbfcef5422c563e47e7e628252a19ad8c086cfa090b3e5f001fe1dc6259ed")
}

// UnpackPoolFullError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PoolFull(uint256 poolId, uint256 room)
func (chessBettingPool *ChessBettingPool) UnpackPoolFullError(raw []byte) (*ChessBettingPoolPoolFull, error) {
	out := new(ChessBettingPoolPoolFull)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "PoolFull", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolPoolsAlreadyOpen represents a PoolsAlreadyOpen error raised by the ChessBettingPool contract.
type ChessBettingPoolPoolsAlreadyOpen struct {
	TournamentId *big.Int
	Round        uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PoolsAlreadyOpen(uint256 tournamentId, uint8 round)
func ChessBettingPoolPoolsAlreadyOpenErrorID() common.Hash {
	return common.HexToHash("0xee6fe944ff7512344f6e4c8762cda1cb27ace9c9531c7306e654a0c402be08a9")
}

// UnpackPoolsAlreadyOpenError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PoolsAlreadyOpen(uint256 tournamentId, uint8 round)
func (chessBettingPool *ChessBettingPool) UnpackPoolsAlreadyOpenError(raw []byte) (*ChessBettingPoolPoolsAlreadyOpen, error) {
	out := new(ChessBettingPoolPoolsAlreadyOpen)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "PoolsAlreadyOpen", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the ChessBettingPool contract.
type ChessBettingPoolReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func ChessBettingPoolReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (chessBettingPool *ChessBettingPool) UnpackReentrancyGuardReentrantCallError(raw []byte) (*ChessBettingPoolReentrancyGuardReentrantCall, error) {
	out := new(ChessBettingPoolReentrancyGuardReentrantCall)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolResultPending represents a ResultPending error raised by the ChessBettingPool contract.
type ChessBettingPoolResultPending struct {
	PoolId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ResultPending(uint256 poolId)
func ChessBettingPoolResultPendingErrorID() common.Hash {
	return common.HexToHash("0xd58062e03bb70ade4a816f2963dd57733af607baa9c9c111035d47c055e5cc22")
}

// UnpackResultPendingError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ResultPending(uint256 poolId)
func (chessBettingPool *ChessBettingPool) UnpackResultPendingError(raw []byte) (*ChessBettingPoolResultPending, error) {
	out := new(ChessBettingPoolResultPending)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "ResultPending", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the ChessBettingPool contract.
type ChessBettingPoolSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ChessBettingPoolSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (chessBettingPool *ChessBettingPool) UnpackSafeERC20FailedOperationError(raw []byte) (*ChessBettingPoolSafeERC20FailedOperation, error) {
	out := new(ChessBettingPoolSafeERC20FailedOperation)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolTransferOutOfGas represents a TransferOutOfGas error raised by the ChessBettingPool contract.
type ChessBettingPoolTransferOutOfGas struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TransferOutOfGas(address account)
func ChessBettingPoolTransferOutOfGasErrorID() common.Hash {
	return common.HexToHash("0xa4c43f59751e16e6bf20e7e16e38124f117abab863d64caead6eb87a02cefd50")
}

// UnpackTransferOutOfGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TransferOutOfGas(address account)
func (chessBettingPool *ChessBettingPool) UnpackTransferOutOfGasError(raw []byte) (*ChessBettingPoolTransferOutOfGas, error) {
	out := new(ChessBettingPoolTransferOutOfGas)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "TransferOutOfGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolUnknownGame represents a UnknownGame error raised by the ChessBettingPool contract.
type ChessBettingPoolUnknownGame struct {
	TournamentId *big.Int
	Round        uint8
	GameIndex    uint8
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownGame(uint256 tournamentId, uint8 round, uint8 gameIndex)
func ChessBettingPoolUnknownGameErrorID() common.Hash {
	return common.HexToHash("0x7b2e1b8bce663f677c2fc5a141ad75a1568a685b8e58ddd7a8cf59d7f9da7e5a")
}

// UnpackUnknownGameError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownGame(uint256 tournamentId, uint8 round, uint8 gameIndex)
func (chessBettingPool *ChessBettingPool) UnpackUnknownGameError(raw []byte) (*ChessBettingPoolUnknownGame, error) {
	out := new(ChessBettingPoolUnknownGame)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "UnknownGame", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolUnknownPool represents a UnknownPool error raised by the ChessBettingPool contract.
type ChessBettingPoolUnknownPool struct {
	PoolId *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error UnknownPool(uint256 poolId)
func ChessBettingPoolUnknownPoolErrorID() common.Hash {
	return common.HexToHash("0x4fd97f149bcfc9b85f56e36cf18343454da3971ac7ec2bd7d066d019e0369e60")
}

// UnpackUnknownPoolError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error UnknownPool(uint256 poolId)
func (chessBettingPool *ChessBettingPool) UnpackUnknownPoolError(raw []byte) (*ChessBettingPoolUnknownPool, error) {
	out := new(ChessBettingPoolUnknownPool)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "UnknownPool", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolVigTooHigh represents a VigTooHigh error raised by the ChessBettingPool contract.
type ChessBettingPoolVigTooHigh struct {
	VigBps uint16
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error VigTooHigh(uint16 vigBps)
func ChessBettingPoolVigTooHighErrorID() common.Hash {
	return common.HexToHash("0x2004da4182da4b90589b7ba72f93999eec725c2e909e235c302481c1444df3a6")
}

// UnpackVigTooHighError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error VigTooHigh(uint16 vigBps)
func (chessBettingPool *ChessBettingPool) UnpackVigTooHighError(raw []byte) (*ChessBettingPoolVigTooHigh, error) {
	out := new(ChessBettingPoolVigTooHigh)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "VigTooHigh", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBettingPoolZeroAddress represents a ZeroAddress error raised by the ChessBettingPool contract.
type ChessBettingPoolZeroAddress struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAddress()
func ChessBettingPoolZeroAddressErrorID() common.Hash {
	return common.HexToHash("0xd92e233df2717d4a40030e20904abd27b68fcbeede117eaaccbbdac9618c8c73")
}

// UnpackZeroAddressError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAddress()
func (chessBettingPool *ChessBettingPool) UnpackZeroAddressError(raw []byte) (*ChessBettingPoolZeroAddress, error) {
	out := new(ChessBettingPoolZeroAddress)
	if err := chessBettingPool.abi.UnpackIntoInterface(out, "ZeroAddress", raw); err != nil {
		return nil, err
	}
	return out, nil
}
