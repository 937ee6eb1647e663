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

// ChessVaultMetaData contains all meta data concerning the ChessVault contract.
var ChessVaultMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"creditOf\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"deposit\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"escrowOf\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pay\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"paid\",\"type\":\"bool\",\"internalType\":\"bool\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"payCredit\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"setAsideReferrals\",\"inputs\":[{\"name\":\"id\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"tournament\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"usdc\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"NotTournament\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TransferOutOfGas\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]}]",
	ID:  "ChessVault",
	Bin: "0x60c060405234801561000f575f5ffd5b5060405161073838038061073883398101604081905261002e91610043565b6001600160a01b03166080523360a052610070565b5f60208284031215610053575f5ffd5b81516001600160a01b0381168114610069575f5ffd5b9392505050565b60805160a0516106936100a55f395f818160b6015261032701525f8181610122015281816101cf01526102f001526106935ff3fe608060405234801561000f575f5ffd5b5060043610610085575f3560e01c80636173b1db116100585780636173b1db146101445780637580725014610159578063e2bbb15814610178578063f64ef1741461018b575f5ffd5b80630313766f146100895780631e0197e2146100b15780632d2a8d9c146100f05780633e413bee1461011d575b5f5ffd5b61009c610097366004610546565b61019e565b60405190151581526020015b60405180910390f35b6100d87f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020016100a8565b61010f6100fe366004610579565b5f6020819052908152604090205481565b6040519081526020016100a8565b6100d87f000000000000000000000000000000000000000000000000000000000000000081565b610157610152366004610590565b610230565b005b61010f6101673660046105b0565b60016020525f908152604090205481565b610157610186366004610590565b61029d565b61010f6101993660046105b0565b6102c2565b5f6101a761031c565b5f84815260208190526040812080548492906101c49084906105dd565b909155506101f590507f0000000000000000000000000000000000000000000000000000000000000000848461036e565b905080610229576001600160a01b0383165f90815260016020526040812080548492906102239084906105f6565b90915550505b9392505050565b61023861031c565b5f82815260208190526040812080548392906102559084906105dd565b90915550505f80805260208190527fad3228b676f7d3cd4284a5443f17f1962b36e491b30a40b2405849e597ba5fb580548392906102949084906105f6565b90915550505050565b6102a561031c565b5f82815260208190526040812080548392906102949084906105f6565b5f6102cb61031c565b506001600160a01b038082165f908152600160205260408120805491905590610317907f0000000000000000000000000000000000000000000000000000000000000000168383610494565b919050565b336001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000161461036c57604051630f54d84b60e01b81523360048201526024015b60405180910390fd5b565b5f5f5a90505f5f866001600160a01b03166207a12087876040516024016103aa9291906001600160a01b03929092168252602082015260400190565b60408051601f198184030181529181526020820180516001600160e01b031663a9059cbb60e01b179052516103df9190610609565b5f604051808303815f8787f1925050503d805f8114610419576040519150601f19603f3d011682016040523d82523d5f602084013e61041e565b606091505b5091509150818015610448575080511580610448575080806020019051810190610448919061061f565b935083158015610461575061045e60088461063e565b5a105b1561048a5760405163a4c43f5960e01b81526001600160a01b0387166004820152602401610363565b5050509392505050565b6104a183838360016104ce565b6104c957604051635274afe760e01b81526001600160a01b0384166004820152602401610363565b505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316610524578383151615610518573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b80356001600160a01b0381168114610317575f5ffd5b5f5f5f60608486031215610558575f5ffd5b8335925061056860208501610530565b929592945050506040919091013590565b5f60208284031215610589575f5ffd5b5035919050565b5f5f604083850312156105a1575f5ffd5b50508035926020909101359150565b5f602082840312156105c0575f5ffd5b61022982610530565b634e487b7160e01b5f52601160045260245ffd5b818103818111156105f0576105f06105c9565b92915050565b808201808211156105f0576105f06105c9565b5f82518060208501845e5f920191825250919050565b5f6020828403121561062f575f5ffd5b81518015158114610229575f5ffd5b5f8261065857634e487b7160e01b5f52601260045260245ffd5b50049056fea26469706673582212208a639bc8c38d907da7e865b6c2bdafde33ec0d2268a993ec8f159b8a58cbeac364736f6c63430008250033",
}

// ChessVault is an auto generated Go binding around an Ethereum contract.
type ChessVault struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ChessVault) GetABI() abi.ABI {
	return c.abi
}

// NewChessVault creates a new instance of ChessVault.
func NewChessVault() *ChessVault {
	parsed, err := ChessVaultMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ChessVault{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ChessVault) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address usdc_) returns()
func (chessVault *ChessVault) PackConstructor(usdc_ common.Address) []byte {
	enc, err := chessVault.abi.Pack("", usdc_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackCreditOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75807250.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessVault *ChessVault) PackCreditOf(account common.Address) []byte {
	enc, err := chessVault.abi.Pack("creditOf", account)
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
func (chessVault *ChessVault) TryPackCreditOf(account common.Address) ([]byte, error) {
	return chessVault.abi.Pack("creditOf", account)
}

// UnpackCreditOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x75807250.
//
// Solidity: function creditOf(address account) view returns(uint256)
func (chessVault *ChessVault) UnpackCreditOf(data []byte) (*big.Int, error) {
	out, err := chessVault.abi.Unpack("creditOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe2bbb158.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function deposit(uint256 id, uint256 amount) returns()
func (chessVault *ChessVault) PackDeposit(id *big.Int, amount *big.Int) []byte {
	enc, err := chessVault.abi.Pack("deposit", id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackDeposit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe2bbb158.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function deposit(uint256 id, uint256 amount) returns()
func (chessVault *ChessVault) TryPackDeposit(id *big.Int, amount *big.Int) ([]byte, error) {
	return chessVault.abi.Pack("deposit", id, amount)
}

// PackEscrowOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d2a8d9c.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function escrowOf(uint256 id) view returns(uint256)
func (chessVault *ChessVault) PackEscrowOf(id *big.Int) []byte {
	enc, err := chessVault.abi.Pack("escrowOf", id)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackEscrowOf is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2d2a8d9c.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function escrowOf(uint256 id) view returns(uint256)
func (chessVault *ChessVault) TryPackEscrowOf(id *big.Int) ([]byte, error) {
	return chessVault.abi.Pack("escrowOf", id)
}

// UnpackEscrowOf is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x2d2a8d9c.
//
// Solidity: function escrowOf(uint256 id) view returns(uint256)
func (chessVault *ChessVault) UnpackEscrowOf(data []byte) (*big.Int, error) {
	out, err := chessVault.abi.Unpack("escrowOf", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0313766f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pay(uint256 id, address account, uint256 amount) returns(bool paid)
func (chessVault *ChessVault) PackPay(id *big.Int, account common.Address, amount *big.Int) []byte {
	enc, err := chessVault.abi.Pack("pay", id, account, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPay is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0313766f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function pay(uint256 id, address account, uint256 amount) returns(bool paid)
func (chessVault *ChessVault) TryPackPay(id *big.Int, account common.Address, amount *big.Int) ([]byte, error) {
	return chessVault.abi.Pack("pay", id, account, amount)
}

// UnpackPay is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0313766f.
//
// Solidity: function pay(uint256 id, address account, uint256 amount) returns(bool paid)
func (chessVault *ChessVault) UnpackPay(data []byte) (bool, error) {
	out, err := chessVault.abi.Unpack("pay", data)
	if err != nil {
		return *new(bool), err
	}
	out0 := *abi.ConvertType(out[0], new(bool)).(*bool)
	return out0, nil
}

// PackPayCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf64ef174.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function payCredit(address account) returns(uint256 amount)
func (chessVault *ChessVault) PackPayCredit(account common.Address) []byte {
	enc, err := chessVault.abi.Pack("payCredit", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPayCredit is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf64ef174.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function payCredit(address account) returns(uint256 amount)
func (chessVault *ChessVault) TryPackPayCredit(account common.Address) ([]byte, error) {
	return chessVault.abi.Pack("payCredit", account)
}

// UnpackPayCredit is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf64ef174.
//
// Solidity: function payCredit(address account) returns(uint256 amount)
func (chessVault *ChessVault) UnpackPayCredit(data []byte) (*big.Int, error) {
	out, err := chessVault.abi.Unpack("payCredit", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSetAsideReferrals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6173b1db.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function setAsideReferrals(uint256 id, uint256 amount) returns()
func (chessVault *ChessVault) PackSetAsideReferrals(id *big.Int, amount *big.Int) []byte {
	enc, err := chessVault.abi.Pack("setAsideReferrals", id, amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSetAsideReferrals is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x6173b1db.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function setAsideReferrals(uint256 id, uint256 amount) returns()
func (chessVault *ChessVault) TryPackSetAsideReferrals(id *big.Int, amount *big.Int) ([]byte, error) {
	return chessVault.abi.Pack("setAsideReferrals", id, amount)
}

// PackTournament is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x1e0197e2.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function tournament() view returns(address)
func (chessVault *ChessVault) PackTournament() []byte {
	enc, err := chessVault.abi.Pack("tournament")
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
func (chessVault *ChessVault) TryPackTournament() ([]byte, error) {
	return chessVault.abi.Pack("tournament")
}

// UnpackTournament is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x1e0197e2.
//
// Solidity: function tournament() view returns(address)
func (chessVault *ChessVault) UnpackTournament(data []byte) (common.Address, error) {
	out, err := chessVault.abi.Unpack("tournament", data)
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
func (chessVault *ChessVault) PackUsdc() []byte {
	enc, err := chessVault.abi.Pack("usdc")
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
func (chessVault *ChessVault) TryPackUsdc() ([]byte, error) {
	return chessVault.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (chessVault *ChessVault) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := chessVault.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (chessVault *ChessVault) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], chessVault.abi.Errors["NotTournament"].ID.Bytes()[:4]) {
		return chessVault.UnpackNotTournamentError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessVault.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessVault.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessVault.abi.Errors["TransferOutOfGas"].ID.Bytes()[:4]) {
		return chessVault.UnpackTransferOutOfGasError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChessVaultNotTournament represents a NotTournament error raised by the ChessVault contract.
type ChessVaultNotTournament struct {
	Caller common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotTournament(address caller)
func ChessVaultNotTournamentErrorID() common.Hash {
	return common.HexToHash("0x0f54d84bfd5be42efc3e9a640271be799aee6458646c412d59f635bb6040a17b")
}

// UnpackNotTournamentError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotTournament(address caller)
func (chessVault *ChessVault) UnpackNotTournamentError(raw []byte) (*ChessVaultNotTournament, error) {
	out := new(ChessVaultNotTournament)
	if err := chessVault.abi.UnpackIntoInterface(out, "NotTournament", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessVaultSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the ChessVault contract.
type ChessVaultSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ChessVaultSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (chessVault *ChessVault) UnpackSafeERC20FailedOperationError(raw []byte) (*ChessVaultSafeERC20FailedOperation, error) {
	out := new(ChessVaultSafeERC20FailedOperation)
	if err := chessVault.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessVaultTransferOutOfGas represents a TransferOutOfGas error raised by the ChessVault contract.
type ChessVaultTransferOutOfGas struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TransferOutOfGas(address account)
func ChessVaultTransferOutOfGasErrorID() common.Hash {
	return common.HexToHash("0xa4c43f59751e16e6bf20e7e16e38124f117abab863d64caead6eb87a02cefd50")
}

// UnpackTransferOutOfGasError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TransferOutOfGas(address account)
func (chessVault *ChessVault) UnpackTransferOutOfGasError(raw []byte) (*ChessVaultTransferOutOfGas, error) {
	out := new(ChessVaultTransferOutOfGas)
	if err := chessVault.abi.UnpackIntoInterface(out, "TransferOutOfGas", raw); err != nil {
		return nil, err
	}
	return out, nil
}
