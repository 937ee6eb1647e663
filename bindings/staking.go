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

// ChessStakingMetaData contains all meta data concerning the ChessStaking contract.
var ChessStakingMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"chess_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"chess\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getDiscount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint16\",\"internalType\":\"uint16\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"stake\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"stakedBalance\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"unstake\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"event\",\"name\":\"Staked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"balance\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"Unstaked\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"amount\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"balance\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"InsufficientStake\",\"inputs\":[{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"balance\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"ZeroAmount\",\"inputs\":[]}]",
	ID:  "ChessStaking",
	Bin: "0x60a0604052348015600e575f5ffd5b506040516106ae3803806106ae833981016040819052602b91603b565b6001600160a01b03166080526066565b5f60208284031215604a575f5ffd5b81516001600160a01b0381168114605f575f5ffd5b9392505050565b60805161062361008b5f395f8181609e0152818161030801526103e901526106235ff3fe608060405234801561000f575f5ffd5b5060043610610055575f3560e01c806306f2791a146100595780632e17de7814610084578063348427fc1461009957806360217267146100d8578063a694fc3a14610105575b5f5ffd5b61006c61006736600461056f565b610118565b60405161ffff90911681526020015b60405180910390f35b61009761009236600461059c565b61023b565b005b6100c07f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b03909116815260200161007b565b6100f76100e636600461056f565b5f6020819052908152604090205481565b60405190815260200161007b565b61009761011336600461059c565b610333565b6001600160a01b0381165f9081526020819052604081205481906101509061014661014286610416565b5c90565b8103908111150290565b905069021e19e0c9bab240000081101561016c57505f92915050565b690a968163f0a57b400000811015610187575060c892915050565b69152d02c7e14af68000008110156101a357506101f492915050565b6934f086f3b33b684000008110156101bf575061032092915050565b6969e10de76676d08000008110156101db57506104b092915050565b69d3c21bcecceda10000008110156101f757506105dc92915050565b6a0422ca8b0a00a425000000811015610214575061070892915050565b6a084595161401484a000000811015610231575061089892915050565b506109c492915050565b335f908152602081905260408120549082900361026b57604051631f2a200560e01b815260040160405180910390fd5b8082111561029b576040516322df051360e11b815260048101839052602481018290526044015b60405180910390fd5b6102a582826105c7565b335f818152602081905260409020919091557f7fc4727e062e336010f2c282598ef5f14facb3de68cf8195c2f23e1454b2b74e836102e381856105c7565b6040805192835260208301919091520160405180910390a261032f6001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000163384610428565b5050565b805f0361035357604051631f2a200560e01b815260040160405180910390fd5b335f9081526020819052604081205461036d9083906105da565b335f81815260208190526040812083905591925061038a90610416565b90506103a161039a84835c6105da565b829061045d565b604080518481526020810184905233917f1449c6dd7851abc30abf37f57715f492010519147cc2652fbc38202c18a6ee90910160405180910390a26104116001600160a01b037f000000000000000000000000000000000000000000000000000000000000000016333086610464565b505050565b5f6001600160a01b0382165b92915050565b61043583838360016104a0565b61041157604051635274afe760e01b81526001600160a01b0384166004820152602401610292565b80825d5050565b610472848484846001610502565b61049a57604051635274afe760e01b81526001600160a01b0385166004820152602401610292565b50505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f511483166104f65783831516156104ea573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f5114831661055e578383151615610552573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b5f6020828403121561057f575f5ffd5b81356001600160a01b0381168114610595575f5ffd5b9392505050565b5f602082840312156105ac575f5ffd5b5035919050565b634e487b7160e01b5f52601160045260245ffd5b81810381811115610422576104226105b3565b80820180821115610422576104226105b356fea26469706673582212208f036faeed25b2e15c1756200372c2b069b23f121a20cb37344e76d247a702b964736f6c63430008250033",
}

// ChessStaking is an auto generated Go binding around an Ethereum contract.
type ChessStaking struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ChessStaking) GetABI() abi.ABI {
	return c.abi
}

// NewChessStaking creates a new instance of ChessStaking.
func NewChessStaking() *ChessStaking {
	parsed, err := ChessStakingMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ChessStaking{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ChessStaking) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address chess_) returns()
func (chessStaking *ChessStaking) PackConstructor(chess_ common.Address) []byte {
	enc, err := chessStaking.abi.Pack("", chess_)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackChess is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x348427fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function chess() view returns(address)
func (chessStaking *ChessStaking) PackChess() []byte {
	enc, err := chessStaking.abi.Pack("chess")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackChess is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x348427fc.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function chess() view returns(address)
func (chessStaking *ChessStaking) TryPackChess() ([]byte, error) {
	return chessStaking.abi.Pack("chess")
}

// UnpackChess is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x348427fc.
//
// Solidity: function chess() view returns(address)
func (chessStaking *ChessStaking) UnpackChess(data []byte) (common.Address, error) {
	out, err := chessStaking.abi.Unpack("chess", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetDiscount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06f2791a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getDiscount(address account) view returns(uint16)
func (chessStaking *ChessStaking) PackGetDiscount(account common.Address) []byte {
	enc, err := chessStaking.abi.Pack("getDiscount", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetDiscount is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x06f2791a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getDiscount(address account) view returns(uint16)
func (chessStaking *ChessStaking) TryPackGetDiscount(account common.Address) ([]byte, error) {
	return chessStaking.abi.Pack("getDiscount", account)
}

// UnpackGetDiscount is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x06f2791a.
//
// Solidity: function getDiscount(address account) view returns(uint16)
func (chessStaking *ChessStaking) UnpackGetDiscount(data []byte) (uint16, error) {
	out, err := chessStaking.abi.Unpack("getDiscount", data)
	if err != nil {
		return *new(uint16), err
	}
	out0 := *abi.ConvertType(out[0], new(uint16)).(*uint16)
	return out0, nil
}

// PackStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa694fc3a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function stake(uint256 amount) returns()
func (chessStaking *ChessStaking) PackStake(amount *big.Int) []byte {
	enc, err := chessStaking.abi.Pack("stake", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xa694fc3a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function stake(uint256 amount) returns()
func (chessStaking *ChessStaking) TryPackStake(amount *big.Int) ([]byte, error) {
	return chessStaking.abi.Pack("stake", amount)
}

// PackStakedBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x60217267.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function stakedBalance(address account) view returns(uint256)
func (chessStaking *ChessStaking) PackStakedBalance(account common.Address) []byte {
	enc, err := chessStaking.abi.Pack("stakedBalance", account)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackStakedBalance is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x60217267.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function stakedBalance(address account) view returns(uint256)
func (chessStaking *ChessStaking) TryPackStakedBalance(account common.Address) ([]byte, error) {
	return chessStaking.abi.Pack("stakedBalance", account)
}

// UnpackStakedBalance is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x60217267.
//
// Solidity: function stakedBalance(address account) view returns(uint256)
func (chessStaking *ChessStaking) UnpackStakedBalance(data []byte) (*big.Int, error) {
	out, err := chessStaking.abi.Unpack("stakedBalance", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackUnstake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e17de78.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function unstake(uint256 amount) returns()
func (chessStaking *ChessStaking) PackUnstake(amount *big.Int) []byte {
	enc, err := chessStaking.abi.Pack("unstake", amount)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackUnstake is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x2e17de78.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function unstake(uint256 amount) returns()
func (chessStaking *ChessStaking) TryPackUnstake(amount *big.Int) ([]byte, error) {
	return chessStaking.abi.Pack("unstake", amount)
}

// ChessStakingStaked represents a Staked event raised by the ChessStaking contract.
type ChessStakingStaked struct {
	Account common.Address
	Amount  *big.Int
	Balance *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessStakingStakedEventName = "Staked"

// ContractEventName returns the user-defined event name.
func (ChessStakingStaked) ContractEventName() string {
	return ChessStakingStakedEventName
}

// UnpackStakedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Staked(address indexed account, uint256 amount, uint256 balance)
func (chessStaking *ChessStaking) UnpackStakedEvent(log *types.Log) (*ChessStakingStaked, error) {
	event := "Staked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessStaking.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessStakingStaked)
	if len(log.Data) > 0 {
		if err := chessStaking.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessStaking.abi.Events[event].Inputs {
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

// ChessStakingUnstaked represents a Unstaked event raised by the ChessStaking contract.
type ChessStakingUnstaked struct {
	Account common.Address
	Amount  *big.Int
	Balance *big.Int
	Raw     *types.Log // Blockchain specific contextual infos
}

const ChessStakingUnstakedEventName = "Unstaked"

// ContractEventName returns the user-defined event name.
func (ChessStakingUnstaked) ContractEventName() string {
	return ChessStakingUnstakedEventName
}

// UnpackUnstakedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event Unstaked(address indexed account, uint256 amount, uint256 balance)
func (chessStaking *ChessStaking) UnpackUnstakedEvent(log *types.Log) (*ChessStakingUnstaked, error) {
	event := "Unstaked"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessStaking.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessStakingUnstaked)
	if len(log.Data) > 0 {
		if err := chessStaking.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessStaking.abi.Events[event].Inputs {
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
func (chessStaking *ChessStaking) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], chessStaking.abi.Errors["InsufficientStake"].ID.Bytes()[:4]) {
		return chessStaking.UnpackInsufficientStakeError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessStaking.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessStaking.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessStaking.abi.Errors["ZeroAmount"].ID.Bytes()[:4]) {
		return chessStaking.UnpackZeroAmountError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChessStakingInsufficientStake represents a InsufficientStake error raised by the ChessStaking contract.
type ChessStakingInsufficientStake struct {
	Amount  *big.Int
	Balance *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InsufficientStake(uint256 amount, uint256 balance)
func ChessStakingInsufficientStakeErrorID() common.Hash {
	return common.HexToHash("0x45be0a261a88f9fedc41221879f08865d5e8d6053c877967e6e8e39e5697e6d5")
}

// UnpackInsufficientStakeError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InsufficientStake(uint256 amount, uint256 balance)
func (chessStaking *ChessStaking) UnpackInsufficientStakeError(raw []byte) (*ChessStakingInsufficientStake, error) {
	out := new(ChessStakingInsufficientStake)
	if err := chessStaking.abi.UnpackIntoInterface(out, "InsufficientStake", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessStakingSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the ChessStaking contract.
type ChessStakingSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ChessStakingSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (chessStaking *ChessStaking) UnpackSafeERC20FailedOperationError(raw []byte) (*ChessStakingSafeERC20FailedOperation, error) {
	out := new(ChessStakingSafeERC20FailedOperation)
	if err := chessStaking.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessStakingZeroAmount represents a ZeroAmount error raised by the ChessStaking contract.
type ChessStakingZeroAmount struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ZeroAmount()
func ChessStakingZeroAmountErrorID() common.Hash {
	return common.HexToHash("0x1f2a2005cb66a8e145327e8814e243a0996aec9bfe1e15a495778b1236dbd485")
}

// UnpackZeroAmountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ZeroAmount()
func (chessStaking *ChessStaking) UnpackZeroAmountError(raw []byte) (*ChessStakingZeroAmount, error) {
	out := new(ChessStakingZeroAmount)
	if err := chessStaking.abi.UnpackIntoInterface(out, "ZeroAmount", raw); err != nil {
		return nil, err
	}
	return out, nil
}
