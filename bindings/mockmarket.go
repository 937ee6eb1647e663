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

// MockMarketMetaData contains all meta data concerning the MockMarket contract.
var MockMarketMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc\",\"type\":\"address\",\"internalType\":\"contractMockUSDC\"},{\"name\":\"chess\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"usdcLiquidity\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"factory\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getAmountsOut\",\"inputs\":[{\"name\":\"amountIn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"path\",\"type\":\"address[]\",\"internalType\":\"address[]\"}],\"outputs\":[{\"name\":\"amounts\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getPair\",\"inputs\":[{\"name\":\"tokenA\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"tokenB\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"getReserves\",\"inputs\":[],\"outputs\":[{\"name\":\"reserve0\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"reserve1\",\"type\":\"uint112\",\"internalType\":\"uint112\"},{\"name\":\"blockTimestampLast\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"price0CumulativeLast\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"price1CumulativeLast\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"swapExactTokensForTokens\",\"inputs\":[{\"name\":\"amountIn\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amountOutMin\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"path\",\"type\":\"address[]\",\"internalType\":\"address[]\"},{\"name\":\"to\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"outputs\":[{\"name\":\"amounts\",\"type\":\"uint256[]\",\"internalType\":\"uint256[]\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"sync\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"token0\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"token1\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"error\",\"name\":\"Expired\",\"inputs\":[{\"name\":\"deadline\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"InvalidPath\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"SafeCastOverflowedUintDowncast\",\"inputs\":[{\"name\":\"bits\",\"type\":\"uint8\",\"internalType\":\"uint8\"},{\"name\":\"value\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TooLittleOut\",\"inputs\":[{\"name\":\"amountOut\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amountOutMin\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "MockMarket",
	Bin: "0x60c060405234801561000f575f5ffd5b50604051610f91380380610f9183398101604081905261002e916102f2565b816001600160a01b0316836001600160a01b03161061004e578183610051565b82825b6001600160a01b0390811660a0529081166080526040516340c10f1960e01b815230600482015260248101839052908416906340c10f19906044015f604051808303815f87803b1580156100a3575f5ffd5b505af11580156100b5573d5f5f3e3d5ffd5b505050506100c76100cf60201b60201c565b50505061035e565b6002546001600160701b0316158015906100fa5750600254600160701b90046001600160701b031615155b156101a157600254600160e01b810463ffffffff164203905f906001600160701b03811690600160701b900460701b600160701b600160e01b03168161014257610142610333565b60025491900491505f90600160701b81046001600160701b03169060701b600160701b600160e01b03168161017957610179610333565b5f805463ffffffff969096169485029095019094556001805491909404909202909101909155505b6080516040516370a0823160e01b8152306004820152610213916001600160a01b0316906370a08231906024015b602060405180830381865afa1580156101ea573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061020e9190610347565b6102a0565b600280546001600160701b0319166001600160701b039290921691909117905560a0516040516370a0823160e01b8152306004820152610265916001600160a01b0316906370a08231906024016101cf565b6002805463ffffffff4216600160e01b026001600160e01b036001600160701b03948516600160701b02169390911692909217919091179055565b5f6001600160701b038211156102d7576040516306dfcc6560e41b8152607060048201526024810183905260440160405180910390fd5b5090565b6001600160a01b03811681146102ef575f5ffd5b50565b5f5f5f60608486031215610304575f5ffd5b835161030f816102db565b6020850151909350610320816102db565b6040949094015192959394509192915050565b634e487b7160e01b5f52601260045260245ffd5b5f60208284031215610357575f5ffd5b5051919050565b60805160a051610be26103af5f395f818161017b015281816105100152818161054c015261077701525f818160e401528181610386015281816104d40152818161058801526106c00152610be25ff3fe608060405234801561000f575f5ffd5b506004361061009b575f3560e01c8063c45a015511610063578063c45a01551461015d578063d06ca61f14610163578063d21220a714610176578063e6a439051461019d578063fff6cae9146101b0575f5ffd5b80630902f1ac1461009f5780630dfe1681146100df57806338ed17391461011e5780635909c0d51461013e5780635a3d549314610154575b5f5ffd5b600254604080516001600160701b038084168252600160701b8404166020820152600160e01b90920463ffffffff16908201526060015b60405180910390f35b6101067f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b0390911681526020016100d6565b61013161012c3660046109c8565b6101ba565b6040516100d69190610a35565b6101465f5481565b6040519081526020016100d6565b61014660015481565b30610106565b610131610171366004610a77565b6102fb565b6101067f000000000000000000000000000000000000000000000000000000000000000081565b6101066101ab366004610abf565b6104d0565b6101b86105d5565b005b6060814211156101e557604051637c06dd7560e11b8152600481018390526024015b60405180910390fd5b6101f08786866102fb565b9050858160018151811061020657610206610af0565b60200260200101511015610254578060018151811061022757610227610af0565b60200260200101518660405163e20a4c5d60e01b81526004016101dc929190918252602082015260400190565b61029233308988885f81811061026c5761026c610af0565b90506020020160208101906102819190610b04565b6001600160a01b03169291906107e9565b6102e983826001815181106102a9576102a9610af0565b6020026020010151878760018181106102c4576102c4610af0565b90506020020160208101906102d99190610b04565b6001600160a01b03169190610825565b6102f16105d5565b9695505050505050565b606060028214158061036457505f6103598484838161031c5761031c610af0565b90506020020160208101906103319190610b04565b8585600181811061034457610344610af0565b90506020020160208101906101ab9190610b04565b6001600160a01b0316145b15610382576040516320db826760e01b815260040160405180910390fd5b5f5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b031685855f8181106103c0576103c0610af0565b90506020020160208101906103d59190610b04565b6001600160a01b0316146103fe576002546001600160701b03600160701b820481169116610416565b6002546001600160701b0380821691600160701b9004165b6040805160028082526060820183526001600160701b03948516965092909316935060208301908036833701905050925085835f8151811061045a5761045a610af0565b6020908102919091010152610471866103e5610b38565b61047d836103e8610b38565b6104879190610b4f565b81610494886103e5610b38565b61049e9190610b38565b6104a89190610b76565b836001815181106104bb576104bb610af0565b60200260200101818152505050509392505050565b5f5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316846001600160a01b031614801561054457507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316836001600160a01b0316145b806105bc57507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316846001600160a01b03161480156105bc57507f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316836001600160a01b0316145b9050806105c9575f6105cb565b305b9150505b92915050565b6002546001600160701b0316158015906106005750600254600160701b90046001600160701b031615155b156106a757600254600160e01b810463ffffffff164203905f906001600160701b03811690600160701b900460701b600160701b600160e01b03168161064857610648610b62565b60025491900491505f90600160701b81046001600160701b03169060701b600160701b600160e01b03168161067f5761067f610b62565b5f805463ffffffff969096169485029095019094556001805491909404909202909101909155505b6040516370a0823160e01b8152306004820152610737907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a08231906024015b602060405180830381865afa15801561070e573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906107329190610b95565b61085f565b600280546dffffffffffffffffffffffffffff19166001600160701b03929092169190911790556040516370a0823160e01b81523060048201526107ae907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a08231906024016106f3565b6002805463ffffffff4216600160e01b026001600160e01b036001600160701b03948516600160701b02169390911692909217919091179055565b6107f7848484846001610896565b61081f57604051635274afe760e01b81526001600160a01b03851660048201526024016101dc565b50505050565b6108328383836001610903565b61085a57604051635274afe760e01b81526001600160a01b03841660048201526024016101dc565b505050565b5f6001600160701b03821115610892576040516306dfcc6560e41b815260706004820152602481018390526044016101dc565b5090565b6040516323b872dd60e01b5f8181526001600160a01b038781166004528616602452604485905291602083606481808c5af1925060015f511483166108f25783831516156108e6573d5f823e3d81fd5b5f883b113d1516831692505b604052505f60605295945050505050565b60405163a9059cbb60e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f5114831661095957838315161561094d573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b5f5f83601f840112610975575f5ffd5b50813567ffffffffffffffff81111561098c575f5ffd5b6020830191508360208260051b85010111156109a6575f5ffd5b9250929050565b80356001600160a01b03811681146109c3575f5ffd5b919050565b5f5f5f5f5f5f60a087890312156109dd575f5ffd5b8635955060208701359450604087013567ffffffffffffffff811115610a01575f5ffd5b610a0d89828a01610965565b9095509350610a209050606088016109ad565b95989497509295919493608090920135925050565b602080825282518282018190525f918401906040840190835b81811015610a6c578351835260209384019390920191600101610a4e565b509095945050505050565b5f5f5f60408486031215610a89575f5ffd5b83359250602084013567ffffffffffffffff811115610aa6575f5ffd5b610ab286828701610965565b9497909650939450505050565b5f5f60408385031215610ad0575f5ffd5b610ad9836109ad565b9150610ae7602084016109ad565b90509250929050565b634e487b7160e01b5f52603260045260245ffd5b5f60208284031215610b14575f5ffd5b610b1d826109ad565b9392505050565b634e487b7160e01b5f52601160045260245ffd5b80820281158282048414176105cf576105cf610b24565b808201808211156105cf576105cf610b24565b634e487b7160e01b5f52601260045260245ffd5b5f82610b9057634e487b7160e01b5f52601260045260245ffd5b500490565b5f60208284031215610ba5575f5ffd5b505191905056fea2646970667358221220d4c16819fc164ec6541db9b087436c8576b0925f00cabab8ae5111e942fb223f64736f6c63430008250033",
}

// MockMarket is an auto generated Go binding around an Ethereum contract.
type MockMarket struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *MockMarket) GetABI() abi.ABI {
	return c.abi
}

// NewMockMarket creates a new instance of MockMarket.
func NewMockMarket() *MockMarket {
	parsed, err := MockMarketMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &MockMarket{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *MockMarket) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address usdc, address chess, uint256 usdcLiquidity) returns()
func (mockMarket *MockMarket) PackConstructor(usdc common.Address, chess common.Address, usdcLiquidity *big.Int) []byte {
	enc, err := mockMarket.abi.Pack("", usdc, chess, usdcLiquidity)
	if err != nil {
		panic(err)
	}
	return enc
}

// PackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function factory() view returns(address)
func (mockMarket *MockMarket) PackFactory() []byte {
	enc, err := mockMarket.abi.Pack("factory")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackFactory is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xc45a0155.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function factory() view returns(address)
func (mockMarket *MockMarket) TryPackFactory() ([]byte, error) {
	return mockMarket.abi.Pack("factory")
}

// UnpackFactory is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xc45a0155.
//
// Solidity: function factory() view returns(address)
func (mockMarket *MockMarket) UnpackFactory(data []byte) (common.Address, error) {
	out, err := mockMarket.abi.Unpack("factory", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetAmountsOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd06ca61f.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getAmountsOut(uint256 amountIn, address[] path) view returns(uint256[] amounts)
func (mockMarket *MockMarket) PackGetAmountsOut(amountIn *big.Int, path []common.Address) []byte {
	enc, err := mockMarket.abi.Pack("getAmountsOut", amountIn, path)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetAmountsOut is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd06ca61f.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getAmountsOut(uint256 amountIn, address[] path) view returns(uint256[] amounts)
func (mockMarket *MockMarket) TryPackGetAmountsOut(amountIn *big.Int, path []common.Address) ([]byte, error) {
	return mockMarket.abi.Pack("getAmountsOut", amountIn, path)
}

// UnpackGetAmountsOut is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd06ca61f.
//
// Solidity: function getAmountsOut(uint256 amountIn, address[] path) view returns(uint256[] amounts)
func (mockMarket *MockMarket) UnpackGetAmountsOut(data []byte) ([]*big.Int, error) {
	out, err := mockMarket.abi.Unpack("getAmountsOut", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackGetPair is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe6a43905.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getPair(address tokenA, address tokenB) view returns(address)
func (mockMarket *MockMarket) PackGetPair(tokenA common.Address, tokenB common.Address) []byte {
	enc, err := mockMarket.abi.Pack("getPair", tokenA, tokenB)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetPair is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe6a43905.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getPair(address tokenA, address tokenB) view returns(address)
func (mockMarket *MockMarket) TryPackGetPair(tokenA common.Address, tokenB common.Address) ([]byte, error) {
	return mockMarket.abi.Pack("getPair", tokenA, tokenB)
}

// UnpackGetPair is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe6a43905.
//
// Solidity: function getPair(address tokenA, address tokenB) view returns(address)
func (mockMarket *MockMarket) UnpackGetPair(data []byte) (common.Address, error) {
	out, err := mockMarket.abi.Unpack("getPair", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackGetReserves is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0902f1ac.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function getReserves() view returns(uint112 reserve0, uint112 reserve1, uint32 blockTimestampLast)
func (mockMarket *MockMarket) PackGetReserves() []byte {
	enc, err := mockMarket.abi.Pack("getReserves")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackGetReserves is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0902f1ac.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function getReserves() view returns(uint112 reserve0, uint112 reserve1, uint32 blockTimestampLast)
func (mockMarket *MockMarket) TryPackGetReserves() ([]byte, error) {
	return mockMarket.abi.Pack("getReserves")
}

// GetReservesOutput serves as a container for the return parameters of contract
// method GetReserves.
type GetReservesOutput struct {
	Reserve0           *big.Int
	Reserve1           *big.Int
	BlockTimestampLast uint32
}

// UnpackGetReserves is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0902f1ac.
//
// Solidity: function getReserves() view returns(uint112 reserve0, uint112 reserve1, uint32 blockTimestampLast)
func (mockMarket *MockMarket) UnpackGetReserves(data []byte) (GetReservesOutput, error) {
	out, err := mockMarket.abi.Unpack("getReserves", data)
	outstruct := new(GetReservesOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.Reserve0 = abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	outstruct.Reserve1 = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.BlockTimestampLast = *abi.ConvertType(out[2], new(uint32)).(*uint32)
	return *outstruct, nil
}

// PackPrice0CumulativeLast is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5909c0d5.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function price0CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) PackPrice0CumulativeLast() []byte {
	enc, err := mockMarket.abi.Pack("price0CumulativeLast")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPrice0CumulativeLast is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5909c0d5.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function price0CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) TryPackPrice0CumulativeLast() ([]byte, error) {
	return mockMarket.abi.Pack("price0CumulativeLast")
}

// UnpackPrice0CumulativeLast is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5909c0d5.
//
// Solidity: function price0CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) UnpackPrice0CumulativeLast(data []byte) (*big.Int, error) {
	out, err := mockMarket.abi.Unpack("price0CumulativeLast", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackPrice1CumulativeLast is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a3d5493.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function price1CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) PackPrice1CumulativeLast() []byte {
	enc, err := mockMarket.abi.Pack("price1CumulativeLast")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackPrice1CumulativeLast is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x5a3d5493.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function price1CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) TryPackPrice1CumulativeLast() ([]byte, error) {
	return mockMarket.abi.Pack("price1CumulativeLast")
}

// UnpackPrice1CumulativeLast is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x5a3d5493.
//
// Solidity: function price1CumulativeLast() view returns(uint256)
func (mockMarket *MockMarket) UnpackPrice1CumulativeLast(data []byte) (*big.Int, error) {
	out, err := mockMarket.abi.Unpack("price1CumulativeLast", data)
	if err != nil {
		return new(big.Int), err
	}
	out0 := abi.ConvertType(out[0], new(big.Int)).(*big.Int)
	return out0, nil
}

// PackSwapExactTokensForTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38ed1739.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] path, address to, uint256 deadline) returns(uint256[] amounts)
func (mockMarket *MockMarket) PackSwapExactTokensForTokens(amountIn *big.Int, amountOutMin *big.Int, path []common.Address, to common.Address, deadline *big.Int) []byte {
	enc, err := mockMarket.abi.Pack("swapExactTokensForTokens", amountIn, amountOutMin, path, to, deadline)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSwapExactTokensForTokens is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x38ed1739.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] path, address to, uint256 deadline) returns(uint256[] amounts)
func (mockMarket *MockMarket) TryPackSwapExactTokensForTokens(amountIn *big.Int, amountOutMin *big.Int, path []common.Address, to common.Address, deadline *big.Int) ([]byte, error) {
	return mockMarket.abi.Pack("swapExactTokensForTokens", amountIn, amountOutMin, path, to, deadline)
}

// UnpackSwapExactTokensForTokens is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x38ed1739.
//
// Solidity: function swapExactTokensForTokens(uint256 amountIn, uint256 amountOutMin, address[] path, address to, uint256 deadline) returns(uint256[] amounts)
func (mockMarket *MockMarket) UnpackSwapExactTokensForTokens(data []byte) ([]*big.Int, error) {
	out, err := mockMarket.abi.Unpack("swapExactTokensForTokens", data)
	if err != nil {
		return *new([]*big.Int), err
	}
	out0 := *abi.ConvertType(out[0], new([]*big.Int)).(*[]*big.Int)
	return out0, nil
}

// PackSync is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfff6cae9.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function sync() returns()
func (mockMarket *MockMarket) PackSync() []byte {
	enc, err := mockMarket.abi.Pack("sync")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackSync is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfff6cae9.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function sync() returns()
func (mockMarket *MockMarket) TryPackSync() ([]byte, error) {
	return mockMarket.abi.Pack("sync")
}

// PackToken0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dfe1681.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function token0() view returns(address)
func (mockMarket *MockMarket) PackToken0() []byte {
	enc, err := mockMarket.abi.Pack("token0")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackToken0 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x0dfe1681.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function token0() view returns(address)
func (mockMarket *MockMarket) TryPackToken0() ([]byte, error) {
	return mockMarket.abi.Pack("token0")
}

// UnpackToken0 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x0dfe1681.
//
// Solidity: function token0() view returns(address)
func (mockMarket *MockMarket) UnpackToken0(data []byte) (common.Address, error) {
	out, err := mockMarket.abi.Unpack("token0", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackToken1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd21220a7.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function token1() view returns(address)
func (mockMarket *MockMarket) PackToken1() []byte {
	enc, err := mockMarket.abi.Pack("token1")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackToken1 is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd21220a7.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function token1() view returns(address)
func (mockMarket *MockMarket) TryPackToken1() ([]byte, error) {
	return mockMarket.abi.Pack("token1")
}

// UnpackToken1 is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd21220a7.
//
// Solidity: function token1() view returns(address)
func (mockMarket *MockMarket) UnpackToken1(data []byte) (common.Address, error) {
	out, err := mockMarket.abi.Unpack("token1", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// UnpackError attempts to decode the provided error data using user-defined
// error definitions.
func (mockMarket *MockMarket) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], mockMarket.abi.Errors["Expired"].ID.Bytes()[:4]) {
		return mockMarket.UnpackExpiredError(raw[4:])
	}
	if bytes.Equal(raw[:4], mockMarket.abi.Errors["InvalidPath"].ID.Bytes()[:4]) {
		return mockMarket.UnpackInvalidPathError(raw[4:])
	}
	if bytes.Equal(raw[:4], mockMarket.abi.Errors["SafeCastOverflowedUintDowncast"].ID.Bytes()[:4]) {
		return mockMarket.UnpackSafeCastOverflowedUintDowncastError(raw[4:])
	}
	if bytes.Equal(raw[:4], mockMarket.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return mockMarket.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], mockMarket.abi.Errors["TooLittleOut"].ID.Bytes()[:4]) {
		return mockMarket.UnpackTooLittleOutError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// MockMarketExpired represents a Expired error raised by the MockMarket contract.
type MockMarketExpired struct {
	Deadline *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error Expired(uint256 deadline)
func MockMarketExpiredErrorID() common.Hash {
	return common.HexToHash("0xf80dbaea4785589e52984ca36a31de106adc77759539a5c7d92883bf49692fe9")
}

// UnpackExpiredError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error Expired(uint256 deadline)
func (mockMarket *MockMarket) UnpackExpiredError(raw []byte) (*MockMarketExpired, error) {
	out := new(MockMarketExpired)
	if err := mockMarket.abi.UnpackIntoInterface(out, "Expired", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MockMarketInvalidPath represents a InvalidPath error raised by the MockMarket contract.
type MockMarketInvalidPath struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidPath()
func MockMarketInvalidPathErrorID() common.Hash {
	return common.HexToHash("0x20db826769e3af8321787ba1a381ae0528298df9eba27cc33194b460ff8a3602")
}

// UnpackInvalidPathError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidPath()
func (mockMarket *MockMarket) UnpackInvalidPathError(raw []byte) (*MockMarketInvalidPath, error) {
	out := new(MockMarketInvalidPath)
	if err := mockMarket.abi.UnpackIntoInterface(out, "InvalidPath", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MockMarketSafeCastOverflowedUintDowncast represents a SafeCastOverflowedUintDowncast error raised by the MockMarket contract.
type MockMarketSafeCastOverflowedUintDowncast struct {
	Bits  uint8
	Value *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func MockMarketSafeCastOverflowedUintDowncastErrorID() common.Hash {
	return common.HexToHash("0x6dfcc6503a32754ce7a89698e18201fc5294fd4aad43edefee786f88423b1a12")
}

// UnpackSafeCastOverflowedUintDowncastError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeCastOverflowedUintDowncast(uint8 bits, uint256 value)
func (mockMarket *MockMarket) UnpackSafeCastOverflowedUintDowncastError(raw []byte) (*MockMarketSafeCastOverflowedUintDowncast, error) {
	out := new(MockMarketSafeCastOverflowedUintDowncast)
	if err := mockMarket.abi.UnpackIntoInterface(out, "SafeCastOverflowedUintDowncast", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MockMarketSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the MockMarket contract.
type MockMarketSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func MockMarketSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (mockMarket *MockMarket) UnpackSafeERC20FailedOperationError(raw []byte) (*MockMarketSafeERC20FailedOperation, error) {
	out := new(MockMarketSafeERC20FailedOperation)
	if err := mockMarket.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// MockMarketTooLittleOut represents a TooLittleOut error raised by the MockMarket contract.
type MockMarketTooLittleOut struct {
	AmountOut    *big.Int
	AmountOutMin *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLittleOut(uint256 amountOut, uint256 amountOutMin)
func MockMarketTooLittleOutErrorID() common.Hash {
	return common.HexToHash("0xe20a4c5d269f65f30edcec7bdc95258d451a08253edef483701b5343ac916ab7")
}

// UnpackTooLittleOutError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLittleOut(uint256 amountOut, uint256 amountOutMin)
func (mockMarket *MockMarket) UnpackTooLittleOutError(raw []byte) (*MockMarketTooLittleOut, error) {
	out := new(MockMarketTooLittleOut)
	if err := mockMarket.abi.UnpackIntoInterface(out, "TooLittleOut", raw); err != nil {
		return nil, err
	}
	return out, nil
}
