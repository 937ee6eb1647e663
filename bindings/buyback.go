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

// ChessBuybackMetaData contains all meta data concerning the ChessBuyback contract.
var ChessBuybackMetaData = bind.MetaData{
	ABI: "[{\"type\":\"constructor\",\"inputs\":[{\"name\":\"usdc_\",\"type\":\"address\",\"internalType\":\"contractIERC20\"},{\"name\":\"chess_\",\"type\":\"address\",\"internalType\":\"contractERC20Burnable\"},{\"name\":\"router_\",\"type\":\"address\",\"internalType\":\"address\"},{\"name\":\"window_\",\"type\":\"uint32\",\"internalType\":\"uint32\"},{\"name\":\"owner_\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"acceptOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"applyRouter\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"buybackStatus\",\"inputs\":[],\"outputs\":[{\"name\":\"state\",\"type\":\"uint8\",\"internalType\":\"enumBuybackState\"},{\"name\":\"readyAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"amount\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"chess\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractERC20Burnable\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"executeBuyback\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"owner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"pendingOwner\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"proposeRouter\",\"inputs\":[{\"name\":\"newRouter\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"proposedRouter\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"recordPrice\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"renounceOwnership\",\"inputs\":[],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"router\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"address\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"routerEffectiveAt\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint256\",\"internalType\":\"uint256\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"transferOwnership\",\"inputs\":[{\"name\":\"newOwner\",\"type\":\"address\",\"internalType\":\"address\"}],\"outputs\":[],\"stateMutability\":\"nonpayable\"},{\"type\":\"function\",\"name\":\"usdc\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"address\",\"internalType\":\"contractIERC20\"}],\"stateMutability\":\"view\"},{\"type\":\"function\",\"name\":\"window\",\"inputs\":[],\"outputs\":[{\"name\":\"\",\"type\":\"uint32\",\"internalType\":\"uint32\"}],\"stateMutability\":\"view\"},{\"type\":\"event\",\"name\":\"BuybackExecuted\",\"inputs\":[{\"name\":\"caller\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"usdcSpent\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"chessBurned\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferStarted\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"OwnershipTransferred\",\"inputs\":[{\"name\":\"previousOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"newOwner\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"PriceRecorded\",\"inputs\":[{\"name\":\"readyAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"},{\"name\":\"expiresAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RouterChanged\",\"inputs\":[{\"name\":\"router\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"}],\"anonymous\":false},{\"type\":\"event\",\"name\":\"RouterProposed\",\"inputs\":[{\"name\":\"router\",\"type\":\"address\",\"indexed\":true,\"internalType\":\"address\"},{\"name\":\"effectiveAt\",\"type\":\"uint256\",\"indexed\":false,\"internalType\":\"uint256\"}],\"anonymous\":false},{\"type\":\"error\",\"name\":\"InvalidWindow\",\"inputs\":[{\"name\":\"window\",\"type\":\"uint32\",\"internalType\":\"uint32\"}]},{\"type\":\"error\",\"name\":\"NoRouterProposed\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"NotReady\",\"inputs\":[{\"name\":\"state\",\"type\":\"uint8\",\"internalType\":\"enumBuybackState\"},{\"name\":\"readyAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"OwnableInvalidOwner\",\"inputs\":[{\"name\":\"owner\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"OwnableUnauthorizedAccount\",\"inputs\":[{\"name\":\"account\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"PriceAlreadyRecorded\",\"inputs\":[{\"name\":\"expiresAt\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"ReentrancyGuardReentrantCall\",\"inputs\":[]},{\"type\":\"error\",\"name\":\"SafeERC20FailedOperation\",\"inputs\":[{\"name\":\"token\",\"type\":\"address\",\"internalType\":\"address\"}]},{\"type\":\"error\",\"name\":\"TooEarly\",\"inputs\":[{\"name\":\"allowedFrom\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]},{\"type\":\"error\",\"name\":\"TooLittleReceived\",\"inputs\":[{\"name\":\"received\",\"type\":\"uint256\",\"internalType\":\"uint256\"},{\"name\":\"minimum\",\"type\":\"uint256\",\"internalType\":\"uint256\"}]}]",
	ID:  "ChessBuyback",
	Bin: "0x60e060405234801561000f575f5ffd5b5060405161197e38038061197e83398101604081905261002e9161018d565b806001600160a01b03811661005d57604051631e4fbdf760e01b81525f60048201526024015b60405180910390fd5b6100668161010e565b5063ffffffff821615806100825750620151808263ffffffff16115b156100a857604051630ee2ae5160e41b815263ffffffff83166004820152602401610054565b6001600160a01b0385811660805284811660a05263ffffffff831660c052600280546001600160a01b03191691851691821790556040517f1085cec9a5108943412475d298086ae4d0abf09cfad47b05436b89fe887a820c905f90a25050505050610206565b600180546001600160a01b03191690556101278161012a565b50565b5f80546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b6001600160a01b0381168114610127575f5ffd5b5f5f5f5f5f60a086880312156101a1575f5ffd5b85516101ac81610179565b60208701519095506101bd81610179565b60408701519094506101ce81610179565b606087015190935063ffffffff811681146101e7575f5ffd5b60808701519092506101f881610179565b809150509295509295909350565b60805160a05160c0516116ec6102925f395f818161018601528181610c4801528181610cbf0152610e3f01525f8181610120015281816104460152818161058b0152818161068e0152818161095d015281816109eb01526110a601525f818161015f015281816104cb0152818161093501528181610a1501528181610dab015261105301526116ec5ff3fe608060405234801561000f575f5ffd5b50600436106100fb575f3560e01c80638da5cb5b11610093578063e30c397811610063578063e30c39781461021d578063f2fde38b1461022e578063f887ea4014610241578063fb27915014610254575f5ffd5b80638da5cb5b146101ea5780638e10e77a146101fa578063bd450b3114610202578063d5461efb1461020a575f5ffd5b806351ce6567116100ce57806351ce6567146101bd578063715018a6146101c757806375f4925d146101cf57806379ba5097146101e2575f5ffd5b806312daa289146100ff578063348427fc1461011b5780633e413bee1461015a578063461645bf14610181575b5f5ffd5b61010860045481565b6040519081526020015b60405180910390f35b6101427f000000000000000000000000000000000000000000000000000000000000000081565b6040516001600160a01b039091168152602001610112565b6101427f000000000000000000000000000000000000000000000000000000000000000081565b6101a87f000000000000000000000000000000000000000000000000000000000000000081565b60405163ffffffff9091168152602001610112565b6101c561026b565b005b6101c56102f3565b6101c56101dd36600461136d565b610304565b6101c561037a565b5f546001600160a01b0316610142565b6101c56103be565b6101c56106fc565b600354610142906001600160a01b031681565b6001546001600160a01b0316610142565b6101c561023c36600461136d565b6107b7565b600254610142906001600160a01b031681565b61025c610827565b604051610112939291906113bc565b610273610845565b5f61027c61087a565b80519091505f036102ae5760015f604051638bdc7bb960e01b81526004016102a59291906113db565b60405180910390fd5b6102b6610c24565b156102df576102c3610c42565b604051636acb119b60e11b81526004016102a591815260200190565b6102e881610c84565b506102f1610d08565b565b6102fb610d32565b6102f15f610d5e565b61030c610d32565b600380546001600160a01b0319166001600160a01b03831617905561033462093a804261140a565b60048190556040519081526001600160a01b038216907fef16fd666847c0c0678edfd1d0ffd1bfa37b9d6be4af7ce29e8b0e01dcb94d599060200160405180910390a250565b60015433906001600160a01b031681146103b25760405163118cdaa760e01b81526001600160a01b03821660048201526024016102a5565b6103bb81610d5e565b50565b6103c6610845565b5f6103cf61087a565b90505f5f5f6103dd84610d77565b919450925090505f8360068111156103f7576103f7611388565b14610419578282604051638bdc7bb960e01b81526004016102a59291906113db565b5f6104248583610f61565b905061042f85610c84565b6040516370a0823160e01b81523060048201525f907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a0823190602401602060405180830381865afa158015610493573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906104b7919061141d565b6002549091506104f4906001600160a01b037f00000000000000000000000000000000000000000000000000000000000000008116911685610fb2565b6002546001600160a01b03166338ed1739848461050f611031565b30426040518663ffffffff1660e01b8152600401610531959493929190611477565b5f604051808303815f875af115801561054c573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f1916820160405261057391908101906114c6565b506040516370a0823160e01b81523060048201525f907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a0823190602401602060405180830381865afa1580156105d8573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906105fc919061141d565b905082610609838361158e565b101561063d57610619828261158e565b604051632743691d60e11b81526004810191909152602481018490526044016102a5565b604080518581526020810183905233917fce6abc4aa99ab2d137d5f7e34bec0e883a186fd2d76b29f2e1c30afcc68d7336910160405180910390a2604051630852cd8d60e31b8152600481018290527f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906342966c68906024015f604051808303815f87803b1580156106d7575f5ffd5b505af11580156106e9573d5f5f3e3d5ffd5b50505050505050505050506102f1610d08565b610704610845565b6003546001600160a01b031661072d576040516310407e8b60e11b815260040160405180910390fd5b6004544210156107545760048054604051630a8d68c960e21b8152918201526024016102a5565b60038054600280546001600160a01b0383166001600160a01b031991821681179092559091169091555f600481905560058190556040517f1085cec9a5108943412475d298086ae4d0abf09cfad47b05436b89fe887a820c9190a26102f1610d08565b6107bf610d32565b600180546001600160a01b0383166001600160a01b031990911681179091556107ef5f546001600160a01b031690565b6001600160a01b03167f38d16b8cac22d99fc7c124b9cd0de2d3fa1faef420bfe791d8c362d765e2270060405160405180910390a350565b5f5f5f61083a61083561087a565b610d77565b925092509250909192565b61084d6110fb565b6102f160017f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005b9061113b565b61089d60405180606001604052805f81526020015f81526020015f151581525090565b6002546001600160a01b03163b5f036108b35790565b6002546040805163c45a015560e01b815290515f926001600160a01b03169163c45a01559160048083019260209291908290030181865afa1580156108fa573d5f5f3e3d5ffd5b505050506040513d601f19601f8201168201806040525081019061091e91906115a1565b60405163e6a4390560e01b81526001600160a01b037f0000000000000000000000000000000000000000000000000000000000000000811660048301527f0000000000000000000000000000000000000000000000000000000000000000811660248301529192505f9183169063e6a4390590604401602060405180830381865afa1580156109af573d5f5f3e3d5ffd5b505050506040513d601f19601f820116820180604052508101906109d391906115a1565b90506001600160a01b0381166109e857505090565b5f7f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03167f00000000000000000000000000000000000000000000000000000000000000006001600160a01b03161090505f5f5f846001600160a01b0316630902f1ac6040518163ffffffff1660e01b8152600401606060405180830381865afa158015610a7f573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610aa391906115d7565b92506001600160701b031692506001600160701b0316925083610ac4579091905b821580610acf575081155b15610add5750505050505090565b610b0c612710610aee601986611623565b610af8919061164e565b610b07620f4240612710611623565b611142565b875283610b7857846001600160a01b0316635a3d54936040518163ffffffff1660e01b8152600401602060405180830381865afa158015610b4f573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610b73919061141d565b610bd8565b846001600160a01b0316635909c0d56040518163ffffffff1660e01b8152600401602060405180830381865afa158015610bb4573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610bd8919061141d565b6020880152428190035f84600160701b850281610bf757610bf761163a565b60208b01805163ffffffff9095169290910482029390930190925250156040880152509495945050505050565b5f6005545f14158015610c3d5750610c3a610c42565b42105b905090565b5f610e107f000000000000000000000000000000000000000000000000000000000000000063ffffffff16600554610c7a919061140a565b610c3d919061140a565b42600581905560208201516006557fdd97c0009099d3c69379cc8f0c374737b1cbe57fb622ee0fe3f402fa9d879e5e90610ce59063ffffffff7f0000000000000000000000000000000000000000000000000000000000000000169061140a565b610ced610c42565b6040805192835260208301919091520160405180910390a150565b6102f15f7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f00610874565b5f546001600160a01b031633146102f15760405163118cdaa760e01b81523360048201526024016102a5565b600180546001600160a01b03191690556103bb81611154565b5f5f5f835f01515f03610d925750600191505f905080610f5a565b6040516370a0823160e01b8152306004820152610e23907f00000000000000000000000000000000000000000000000000000000000000006001600160a01b0316906370a0823190602401602060405180830381865afa158015610df8573d5f5f3e3d5ffd5b505050506040513d601f19601f82011682018060405250810190610e1c919061141d565b8551611142565b9050610e2d610c24565b610e3d5760025f92509250610f5a565b7f000000000000000000000000000000000000000000000000000000000000000063ffffffff16600554610e71919061140a565b915081421015610e845760039250610f5a565b805f03610e945760049250610f5a565b836040015115610ea75760059250610f5a565b6002545f906001600160a01b031663d06ca61f83610ec3611031565b6040518363ffffffff1660e01b8152600401610ee0929190611661565b5f60405180830381865afa158015610efa573d5f5f3e3d5ffd5b505050506040513d5f823e601f3d908101601f19168201604052610f2191908101906114c6565b600181518110610f3357610f33611681565b60200260200101519050610f478583610f61565b8110610f53575f610f56565b60065b9350505b9193909250565b5f5f600554420360065485602001510381610f7e57610f7e61163a565b049050610fa881610f916126ac86611623565b610fa1612710600160701b611623565b60016111a3565b9150505b92915050565b610fbe8383835f6111ee565b61102c57610fcf83835f60016111ee565b610ff757604051635274afe760e01b81526001600160a01b03841660048201526024016102a5565b61100483838360016111ee565b61102c57604051635274afe760e01b81526001600160a01b03841660048201526024016102a5565b505050565b60408051600280825260608083018452926020830190803683370190505090507f0000000000000000000000000000000000000000000000000000000000000000815f8151811061108457611084611681565b60200260200101906001600160a01b031690816001600160a01b0316815250507f0000000000000000000000000000000000000000000000000000000000000000816001815181106110d8576110d8611681565b60200260200101906001600160a01b031690816001600160a01b03168152505090565b7f9b779b17422d0df92223018b32b4d1fa46e071723d6817e2486d003becc55f005c156102f157604051633ee5aeb560e01b815260040160405180910390fd5b80825d5050565b5f8282188284100282185b9392505050565b5f80546001600160a01b038381166001600160a01b0319831681178455604051919092169283917f8be0079c531659141344cd1fd0a4f28419497f9722a3daafe3b4186f6b6457e09190a35050565b5f6111d06111b083611250565b80156111cb57505f84806111c6576111c661163a565b868809115b151590565b6111db86868661127c565b6111e5919061140a565b95945050505050565b60405163095ea7b360e01b5f8181526001600160a01b038616600452602485905291602083604481808b5af1925060015f51148316611244578383151615611238573d5f823e3d81fd5b5f873b113d1516831692505b60405250949350505050565b5f600282600381111561126557611265611388565b61126f9190611695565b60ff166001149050919050565b5f5f5f611289868661132c565b91509150815f036112ad578381816112a3576112a361163a565b049250505061114d565b8184116112c4576112c46003851502601118611348565b5f848688095f868103871696879004966002600389028118808a02820302808a02820302808a02820302808a02820302808a02820302808a02909103029181900381900460010185841190960395909502919093039390930492909217029150509392505050565b5f805f1983850993909202808410938190039390930393915050565b634e487b715f52806020526024601cfd5b6001600160a01b03811681146103bb575f5ffd5b5f6020828403121561137d575f5ffd5b813561114d81611359565b634e487b7160e01b5f52602160045260245ffd5b600781106113b857634e487b7160e01b5f52602160045260245ffd5b9052565b606081016113ca828661139c565b602082019390935260400152919050565b604081016113e9828561139c565b8260208301529392505050565b634e487b7160e01b5f52601160045260245ffd5b80820180821115610fac57610fac6113f6565b5f6020828403121561142d575f5ffd5b5051919050565b5f8151808452602084019350602083015f5b8281101561146d5781516001600160a01b0316865260209586019590910190600101611446565b5093949350505050565b85815284602082015260a060408201525f61149560a0830186611434565b6001600160a01b0394909416606083015250608001529392505050565b634e487b7160e01b5f52604160045260245ffd5b5f602082840312156114d6575f5ffd5b815167ffffffffffffffff8111156114ec575f5ffd5b8201601f810184136114fc575f5ffd5b805167ffffffffffffffff811115611516576115166114b2565b8060051b604051601f19603f830116810181811067ffffffffffffffff82111715611543576115436114b2565b604052918252602081840181019290810187841115611560575f5ffd5b6020850194505b8385101561158357845180825260209586019590935001611567565b509695505050505050565b81810381811115610fac57610fac6113f6565b5f602082840312156115b1575f5ffd5b815161114d81611359565b80516001600160701b03811681146115d2575f5ffd5b919050565b5f5f5f606084860312156115e9575f5ffd5b6115f2846115bc565b9250611600602085016115bc565b9150604084015163ffffffff81168114611618575f5ffd5b809150509250925092565b8082028115828204841417610fac57610fac6113f6565b634e487b7160e01b5f52601260045260245ffd5b5f8261165c5761165c61163a565b500490565b828152604060208201525f6116796040830184611434565b949350505050565b634e487b7160e01b5f52603260045260245ffd5b5f60ff8316806116a7576116a761163a565b8060ff8416069150509291505056fea2646970667358221220f961f984bf20410bc87a65d600cb6ec4c77c02d04354c35ed40f49f3b1b968dd64736f6c63430008250033",
}

// ChessBuyback is an auto generated Go binding around an Ethereum contract.
type ChessBuyback struct {
	abi abi.ABI
}

// GetABI returns the ABI associated with this contract binding.
func (c *ChessBuyback) GetABI() abi.ABI {
	return c.abi
}

// NewChessBuyback creates a new instance of ChessBuyback.
func NewChessBuyback() *ChessBuyback {
	parsed, err := ChessBuybackMetaData.ParseABI()
	if err != nil {
		panic(errors.New("invalid ABI: " + err.Error()))
	}
	return &ChessBuyback{abi: *parsed}
}

// Instance creates a wrapper for a deployed contract instance at the given address.
// Use this to create the instance object passed to abigen v2 library functions Call, Transact, etc.
func (c *ChessBuyback) Instance(backend bind.ContractBackend, addr common.Address) *bind.BoundContract {
	return bind.NewBoundContract(addr, c.abi, backend, backend, backend)
}

// PackConstructor is the Go binding used to pack the parameters required for
// contract deployment.
//
// Solidity: constructor(address usdc_, address chess_, address router_, uint32 window_, address owner_) returns()
func (chessBuyback *ChessBuyback) PackConstructor(usdc_ common.Address, chess_ common.Address, router_ common.Address, window_ uint32, owner_ common.Address) []byte {
	enc, err := chessBuyback.abi.Pack("", usdc_, chess_, router_, window_, owner_)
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
func (chessBuyback *ChessBuyback) PackAcceptOwnership() []byte {
	enc, err := chessBuyback.abi.Pack("acceptOwnership")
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
func (chessBuyback *ChessBuyback) TryPackAcceptOwnership() ([]byte, error) {
	return chessBuyback.abi.Pack("acceptOwnership")
}

// PackApplyRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbd450b31.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function applyRouter() returns()
func (chessBuyback *ChessBuyback) PackApplyRouter() []byte {
	enc, err := chessBuyback.abi.Pack("applyRouter")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackApplyRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xbd450b31.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function applyRouter() returns()
func (chessBuyback *ChessBuyback) TryPackApplyRouter() ([]byte, error) {
	return chessBuyback.abi.Pack("applyRouter")
}

// PackBuybackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb279150.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function buybackStatus() view returns(uint8 state, uint256 readyAt, uint256 amount)
func (chessBuyback *ChessBuyback) PackBuybackStatus() []byte {
	enc, err := chessBuyback.abi.Pack("buybackStatus")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackBuybackStatus is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xfb279150.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function buybackStatus() view returns(uint8 state, uint256 readyAt, uint256 amount)
func (chessBuyback *ChessBuyback) TryPackBuybackStatus() ([]byte, error) {
	return chessBuyback.abi.Pack("buybackStatus")
}

// BuybackStatusOutput serves as a container for the return parameters of contract
// method BuybackStatus.
type BuybackStatusOutput struct {
	State   uint8
	ReadyAt *big.Int
	Amount  *big.Int
}

// UnpackBuybackStatus is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xfb279150.
//
// Solidity: function buybackStatus() view returns(uint8 state, uint256 readyAt, uint256 amount)
func (chessBuyback *ChessBuyback) UnpackBuybackStatus(data []byte) (BuybackStatusOutput, error) {
	out, err := chessBuyback.abi.Unpack("buybackStatus", data)
	outstruct := new(BuybackStatusOutput)
	if err != nil {
		return *outstruct, err
	}
	outstruct.State = *abi.ConvertType(out[0], new(uint8)).(*uint8)
	outstruct.ReadyAt = abi.ConvertType(out[1], new(big.Int)).(*big.Int)
	outstruct.Amount = abi.ConvertType(out[2], new(big.Int)).(*big.Int)
	return *outstruct, nil
}

// PackChess is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x348427fc.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function chess() view returns(address)
func (chessBuyback *ChessBuyback) PackChess() []byte {
	enc, err := chessBuyback.abi.Pack("chess")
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
func (chessBuyback *ChessBuyback) TryPackChess() ([]byte, error) {
	return chessBuyback.abi.Pack("chess")
}

// UnpackChess is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x348427fc.
//
// Solidity: function chess() view returns(address)
func (chessBuyback *ChessBuyback) UnpackChess(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("chess", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackExecuteBuyback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e10e77a.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function executeBuyback() returns()
func (chessBuyback *ChessBuyback) PackExecuteBuyback() []byte {
	enc, err := chessBuyback.abi.Pack("executeBuyback")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackExecuteBuyback is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8e10e77a.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function executeBuyback() returns()
func (chessBuyback *ChessBuyback) TryPackExecuteBuyback() ([]byte, error) {
	return chessBuyback.abi.Pack("executeBuyback")
}

// PackOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x8da5cb5b.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function owner() view returns(address)
func (chessBuyback *ChessBuyback) PackOwner() []byte {
	enc, err := chessBuyback.abi.Pack("owner")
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
func (chessBuyback *ChessBuyback) TryPackOwner() ([]byte, error) {
	return chessBuyback.abi.Pack("owner")
}

// UnpackOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x8da5cb5b.
//
// Solidity: function owner() view returns(address)
func (chessBuyback *ChessBuyback) UnpackOwner(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("owner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackPendingOwner is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xe30c3978.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function pendingOwner() view returns(address)
func (chessBuyback *ChessBuyback) PackPendingOwner() []byte {
	enc, err := chessBuyback.abi.Pack("pendingOwner")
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
func (chessBuyback *ChessBuyback) TryPackPendingOwner() ([]byte, error) {
	return chessBuyback.abi.Pack("pendingOwner")
}

// UnpackPendingOwner is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xe30c3978.
//
// Solidity: function pendingOwner() view returns(address)
func (chessBuyback *ChessBuyback) UnpackPendingOwner(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("pendingOwner", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackProposeRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75f4925d.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proposeRouter(address newRouter) returns()
func (chessBuyback *ChessBuyback) PackProposeRouter(newRouter common.Address) []byte {
	enc, err := chessBuyback.abi.Pack("proposeRouter", newRouter)
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProposeRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x75f4925d.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proposeRouter(address newRouter) returns()
func (chessBuyback *ChessBuyback) TryPackProposeRouter(newRouter common.Address) ([]byte, error) {
	return chessBuyback.abi.Pack("proposeRouter", newRouter)
}

// PackProposedRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd5461efb.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function proposedRouter() view returns(address)
func (chessBuyback *ChessBuyback) PackProposedRouter() []byte {
	enc, err := chessBuyback.abi.Pack("proposedRouter")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackProposedRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xd5461efb.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function proposedRouter() view returns(address)
func (chessBuyback *ChessBuyback) TryPackProposedRouter() ([]byte, error) {
	return chessBuyback.abi.Pack("proposedRouter")
}

// UnpackProposedRouter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xd5461efb.
//
// Solidity: function proposedRouter() view returns(address)
func (chessBuyback *ChessBuyback) UnpackProposedRouter(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("proposedRouter", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRecordPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51ce6567.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function recordPrice() returns()
func (chessBuyback *ChessBuyback) PackRecordPrice() []byte {
	enc, err := chessBuyback.abi.Pack("recordPrice")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRecordPrice is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x51ce6567.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function recordPrice() returns()
func (chessBuyback *ChessBuyback) TryPackRecordPrice() ([]byte, error) {
	return chessBuyback.abi.Pack("recordPrice")
}

// PackRenounceOwnership is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x715018a6.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function renounceOwnership() returns()
func (chessBuyback *ChessBuyback) PackRenounceOwnership() []byte {
	enc, err := chessBuyback.abi.Pack("renounceOwnership")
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
func (chessBuyback *ChessBuyback) TryPackRenounceOwnership() ([]byte, error) {
	return chessBuyback.abi.Pack("renounceOwnership")
}

// PackRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf887ea40.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function router() view returns(address)
func (chessBuyback *ChessBuyback) PackRouter() []byte {
	enc, err := chessBuyback.abi.Pack("router")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRouter is the Go binding used to pack the parameters required for calling
// the contract method with ID 0xf887ea40.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function router() view returns(address)
func (chessBuyback *ChessBuyback) TryPackRouter() ([]byte, error) {
	return chessBuyback.abi.Pack("router")
}

// UnpackRouter is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0xf887ea40.
//
// Solidity: function router() view returns(address)
func (chessBuyback *ChessBuyback) UnpackRouter(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("router", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackRouterEffectiveAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12daa289.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function routerEffectiveAt() view returns(uint256)
func (chessBuyback *ChessBuyback) PackRouterEffectiveAt() []byte {
	enc, err := chessBuyback.abi.Pack("routerEffectiveAt")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackRouterEffectiveAt is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x12daa289.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function routerEffectiveAt() view returns(uint256)
func (chessBuyback *ChessBuyback) TryPackRouterEffectiveAt() ([]byte, error) {
	return chessBuyback.abi.Pack("routerEffectiveAt")
}

// UnpackRouterEffectiveAt is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x12daa289.
//
// Solidity: function routerEffectiveAt() view returns(uint256)
func (chessBuyback *ChessBuyback) UnpackRouterEffectiveAt(data []byte) (*big.Int, error) {
	out, err := chessBuyback.abi.Unpack("routerEffectiveAt", data)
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
func (chessBuyback *ChessBuyback) PackTransferOwnership(newOwner common.Address) []byte {
	enc, err := chessBuyback.abi.Pack("transferOwnership", newOwner)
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
func (chessBuyback *ChessBuyback) TryPackTransferOwnership(newOwner common.Address) ([]byte, error) {
	return chessBuyback.abi.Pack("transferOwnership", newOwner)
}

// PackUsdc is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x3e413bee.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function usdc() view returns(address)
func (chessBuyback *ChessBuyback) PackUsdc() []byte {
	enc, err := chessBuyback.abi.Pack("usdc")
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
func (chessBuyback *ChessBuyback) TryPackUsdc() ([]byte, error) {
	return chessBuyback.abi.Pack("usdc")
}

// UnpackUsdc is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x3e413bee.
//
// Solidity: function usdc() view returns(address)
func (chessBuyback *ChessBuyback) UnpackUsdc(data []byte) (common.Address, error) {
	out, err := chessBuyback.abi.Unpack("usdc", data)
	if err != nil {
		return *new(common.Address), err
	}
	out0 := *abi.ConvertType(out[0], new(common.Address)).(*common.Address)
	return out0, nil
}

// PackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will panic if any
// invalid/nil inputs are passed.
//
// Solidity: function window() view returns(uint32)
func (chessBuyback *ChessBuyback) PackWindow() []byte {
	enc, err := chessBuyback.abi.Pack("window")
	if err != nil {
		panic(err)
	}
	return enc
}

// TryPackWindow is the Go binding used to pack the parameters required for calling
// the contract method with ID 0x461645bf.  This method will return an error
// if any inputs are invalid/nil.
//
// Solidity: function window() view returns(uint32)
func (chessBuyback *ChessBuyback) TryPackWindow() ([]byte, error) {
	return chessBuyback.abi.Pack("window")
}

// UnpackWindow is the Go binding that unpacks the parameters returned
// from invoking the contract method with ID 0x461645bf.
//
// Solidity: function window() view returns(uint32)
func (chessBuyback *ChessBuyback) UnpackWindow(data []byte) (uint32, error) {
	out, err := chessBuyback.abi.Unpack("window", data)
	if err != nil {
		return *new(uint32), err
	}
	out0 := *abi.ConvertType(out[0], new(uint32)).(*uint32)
	return out0, nil
}

// ChessBuybackBuybackExecuted represents a BuybackExecuted event raised by the ChessBuyback contract.
type ChessBuybackBuybackExecuted struct {
	Caller      common.Address
	UsdcSpent   *big.Int
	ChessBurned *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChessBuybackBuybackExecutedEventName = "BuybackExecuted"

// ContractEventName returns the user-defined event name.
func (ChessBuybackBuybackExecuted) ContractEventName() string {
	return ChessBuybackBuybackExecutedEventName
}

// UnpackBuybackExecutedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event BuybackExecuted(address indexed caller, uint256 usdcSpent, uint256 chessBurned)
func (chessBuyback *ChessBuyback) UnpackBuybackExecutedEvent(log *types.Log) (*ChessBuybackBuybackExecuted, error) {
	event := "BuybackExecuted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackBuybackExecuted)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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

// ChessBuybackOwnershipTransferStarted represents a OwnershipTransferStarted event raised by the ChessBuyback contract.
type ChessBuybackOwnershipTransferStarted struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ChessBuybackOwnershipTransferStartedEventName = "OwnershipTransferStarted"

// ContractEventName returns the user-defined event name.
func (ChessBuybackOwnershipTransferStarted) ContractEventName() string {
	return ChessBuybackOwnershipTransferStartedEventName
}

// UnpackOwnershipTransferStartedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferStarted(address indexed previousOwner, address indexed newOwner)
func (chessBuyback *ChessBuyback) UnpackOwnershipTransferStartedEvent(log *types.Log) (*ChessBuybackOwnershipTransferStarted, error) {
	event := "OwnershipTransferStarted"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackOwnershipTransferStarted)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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

// ChessBuybackOwnershipTransferred represents a OwnershipTransferred event raised by the ChessBuyback contract.
type ChessBuybackOwnershipTransferred struct {
	PreviousOwner common.Address
	NewOwner      common.Address
	Raw           *types.Log // Blockchain specific contextual infos
}

const ChessBuybackOwnershipTransferredEventName = "OwnershipTransferred"

// ContractEventName returns the user-defined event name.
func (ChessBuybackOwnershipTransferred) ContractEventName() string {
	return ChessBuybackOwnershipTransferredEventName
}

// UnpackOwnershipTransferredEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event OwnershipTransferred(address indexed previousOwner, address indexed newOwner)
func (chessBuyback *ChessBuyback) UnpackOwnershipTransferredEvent(log *types.Log) (*ChessBuybackOwnershipTransferred, error) {
	event := "OwnershipTransferred"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackOwnershipTransferred)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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

// ChessBuybackPriceRecorded represents a PriceRecorded event raised by the ChessBuyback contract.
type ChessBuybackPriceRecorded struct {
	ReadyAt   *big.Int
	ExpiresAt *big.Int
	Raw       *types.Log // Blockchain specific contextual infos
}

const ChessBuybackPriceRecordedEventName = "PriceRecorded"

// ContractEventName returns the user-defined event name.
func (ChessBuybackPriceRecorded) ContractEventName() string {
	return ChessBuybackPriceRecordedEventName
}

// UnpackPriceRecordedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event PriceRecorded(uint256 readyAt, uint256 expiresAt)
func (chessBuyback *ChessBuyback) UnpackPriceRecordedEvent(log *types.Log) (*ChessBuybackPriceRecorded, error) {
	event := "PriceRecorded"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackPriceRecorded)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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

// ChessBuybackRouterChanged represents a RouterChanged event raised by the ChessBuyback contract.
type ChessBuybackRouterChanged struct {
	Router common.Address
	Raw    *types.Log // Blockchain specific contextual infos
}

const ChessBuybackRouterChangedEventName = "RouterChanged"

// ContractEventName returns the user-defined event name.
func (ChessBuybackRouterChanged) ContractEventName() string {
	return ChessBuybackRouterChangedEventName
}

// UnpackRouterChangedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event RouterChanged(address indexed router)
func (chessBuyback *ChessBuyback) UnpackRouterChangedEvent(log *types.Log) (*ChessBuybackRouterChanged, error) {
	event := "RouterChanged"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackRouterChanged)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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

// ChessBuybackRouterProposed represents a RouterProposed event raised by the ChessBuyback contract.
type ChessBuybackRouterProposed struct {
	Router      common.Address
	EffectiveAt *big.Int
	Raw         *types.Log // Blockchain specific contextual infos
}

const ChessBuybackRouterProposedEventName = "RouterProposed"

// ContractEventName returns the user-defined event name.
func (ChessBuybackRouterProposed) ContractEventName() string {
	return ChessBuybackRouterProposedEventName
}

// UnpackRouterProposedEvent is the Go binding that unpacks the event data emitted
// by contract.
//
// Solidity: event RouterProposed(address indexed router, uint256 effectiveAt)
func (chessBuyback *ChessBuyback) UnpackRouterProposedEvent(log *types.Log) (*ChessBuybackRouterProposed, error) {
	event := "RouterProposed"
	if len(log.Topics) == 0 {
		return nil, bind.ErrNoEventSignature
	}
	if log.Topics[0] != chessBuyback.abi.Events[event].ID {
		return nil, bind.ErrEventSignatureMismatch
	}
	out := new(ChessBuybackRouterProposed)
	if len(log.Data) > 0 {
		if err := chessBuyback.abi.UnpackIntoInterface(out, event, log.Data); err != nil {
			return nil, err
		}
	}
	var indexed abi.Arguments
	for _, arg := range chessBuyback.abi.Events[event].Inputs {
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
func (chessBuyback *ChessBuyback) UnpackError(raw []byte) (any, error) {
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["InvalidWindow"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackInvalidWindowError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["NoRouterProposed"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackNoRouterProposedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["NotReady"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackNotReadyError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["OwnableInvalidOwner"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackOwnableInvalidOwnerError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["OwnableUnauthorizedAccount"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackOwnableUnauthorizedAccountError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["PriceAlreadyRecorded"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackPriceAlreadyRecordedError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["ReentrancyGuardReentrantCall"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackReentrancyGuardReentrantCallError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["SafeERC20FailedOperation"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackSafeERC20FailedOperationError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["TooEarly"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackTooEarlyError(raw[4:])
	}
	if bytes.Equal(raw[:4], chessBuyback.abi.Errors["TooLittleReceived"].ID.Bytes()[:4]) {
		return chessBuyback.UnpackTooLittleReceivedError(raw[4:])
	}
	return nil, errors.New("Unknown error")
}

// ChessBuybackInvalidWindow represents a InvalidWindow error raised by the ChessBuyback contract.
type ChessBuybackInvalidWindow struct {
	Window uint32
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error InvalidWindow(uint32 window)
func ChessBuybackInvalidWindowErrorID() common.Hash {
	return common.HexToHash("0xee2ae5107d30143ce2d5277a3f24af0df7a0f20245e97122fe307bd3e872da9d")
}

// UnpackInvalidWindowError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error InvalidWindow(uint32 window)
func (chessBuyback *ChessBuyback) UnpackInvalidWindowError(raw []byte) (*ChessBuybackInvalidWindow, error) {
	out := new(ChessBuybackInvalidWindow)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "InvalidWindow", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackNoRouterProposed represents a NoRouterProposed error raised by the ChessBuyback contract.
type ChessBuybackNoRouterProposed struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NoRouterProposed()
func ChessBuybackNoRouterProposedErrorID() common.Hash {
	return common.HexToHash("0x2080fd16fb40f81b18d2b9b67a023d195eb1df112e6f587e81e20234a3524abe")
}

// UnpackNoRouterProposedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NoRouterProposed()
func (chessBuyback *ChessBuyback) UnpackNoRouterProposedError(raw []byte) (*ChessBuybackNoRouterProposed, error) {
	out := new(ChessBuybackNoRouterProposed)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "NoRouterProposed", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackNotReady represents a NotReady error raised by the ChessBuyback contract.
type ChessBuybackNotReady struct {
	State   uint8
	ReadyAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error NotReady(uint8 state, uint256 readyAt)
func ChessBuybackNotReadyErrorID() common.Hash {
	return common.HexToHash("0x8bdc7bb94a8c8193611e2984216803b5cd1782b5f1ede8e480aeb91740416615")
}

// UnpackNotReadyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error NotReady(uint8 state, uint256 readyAt)
func (chessBuyback *ChessBuyback) UnpackNotReadyError(raw []byte) (*ChessBuybackNotReady, error) {
	out := new(ChessBuybackNotReady)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "NotReady", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackOwnableInvalidOwner represents a OwnableInvalidOwner error raised by the ChessBuyback contract.
type ChessBuybackOwnableInvalidOwner struct {
	Owner common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableInvalidOwner(address owner)
func ChessBuybackOwnableInvalidOwnerErrorID() common.Hash {
	return common.HexToHash("0x1e4fbdf7f3ef8bcaa855599e3abf48b232380f183f08f6f813d9ffa5bd585188")
}

// UnpackOwnableInvalidOwnerError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableInvalidOwner(address owner)
func (chessBuyback *ChessBuyback) UnpackOwnableInvalidOwnerError(raw []byte) (*ChessBuybackOwnableInvalidOwner, error) {
	out := new(ChessBuybackOwnableInvalidOwner)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "OwnableInvalidOwner", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackOwnableUnauthorizedAccount represents a OwnableUnauthorizedAccount error raised by the ChessBuyback contract.
type ChessBuybackOwnableUnauthorizedAccount struct {
	Account common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func ChessBuybackOwnableUnauthorizedAccountErrorID() common.Hash {
	return common.HexToHash("0x118cdaa7a341953d1887a2245fd6665d741c67c8c50581daa59e1d03373fa188")
}

// UnpackOwnableUnauthorizedAccountError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error OwnableUnauthorizedAccount(address account)
func (chessBuyback *ChessBuyback) UnpackOwnableUnauthorizedAccountError(raw []byte) (*ChessBuybackOwnableUnauthorizedAccount, error) {
	out := new(ChessBuybackOwnableUnauthorizedAccount)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "OwnableUnauthorizedAccount", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackPriceAlreadyRecorded represents a PriceAlreadyRecorded error raised by the ChessBuyback contract.
type ChessBuybackPriceAlreadyRecorded struct {
	ExpiresAt *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error PriceAlreadyRecorded(uint256 expiresAt)
func ChessBuybackPriceAlreadyRecordedErrorID() common.Hash {
	return common.HexToHash("0xd5962336cf4b282e086a0b1fd3289be40a148a00dc4b091fbc2d0300efa6dc7e")
}

// UnpackPriceAlreadyRecordedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error PriceAlreadyRecorded(uint256 expiresAt)
func (chessBuyback *ChessBuyback) UnpackPriceAlreadyRecordedError(raw []byte) (*ChessBuybackPriceAlreadyRecorded, error) {
	out := new(ChessBuybackPriceAlreadyRecorded)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "PriceAlreadyRecorded", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackReentrancyGuardReentrantCall represents a ReentrancyGuardReentrantCall error raised by the ChessBuyback contract.
type ChessBuybackReentrancyGuardReentrantCall struct {
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error ReentrancyGuardReentrantCall()
func ChessBuybackReentrancyGuardReentrantCallErrorID() common.Hash {
	return common.HexToHash("0x3ee5aeb571de7fc460830b4d0017439a1ca56fb0bc39062227ade4fe4a24c1ca")
}

// UnpackReentrancyGuardReentrantCallError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error ReentrancyGuardReentrantCall()
func (chessBuyback *ChessBuyback) UnpackReentrancyGuardReentrantCallError(raw []byte) (*ChessBuybackReentrancyGuardReentrantCall, error) {
	out := new(ChessBuybackReentrancyGuardReentrantCall)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "ReentrancyGuardReentrantCall", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackSafeERC20FailedOperation represents a SafeERC20FailedOperation error raised by the ChessBuyback contract.
type ChessBuybackSafeERC20FailedOperation struct {
	Token common.Address
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error SafeERC20FailedOperation(address token)
func ChessBuybackSafeERC20FailedOperationErrorID() common.Hash {
	return common.HexToHash("0x5274afe73c98b4749fc91ffae6b7b574e7842cb2144a159e9377a5f20b32edf9")
}

// UnpackSafeERC20FailedOperationError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error SafeERC20FailedOperation(address token)
func (chessBuyback *ChessBuyback) UnpackSafeERC20FailedOperationError(raw []byte) (*ChessBuybackSafeERC20FailedOperation, error) {
	out := new(ChessBuybackSafeERC20FailedOperation)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "SafeERC20FailedOperation", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackTooEarly represents a TooEarly error raised by the ChessBuyback contract.
type ChessBuybackTooEarly struct {
	AllowedFrom *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooEarly(uint256 allowedFrom)
func ChessBuybackTooEarlyErrorID() common.Hash {
	return common.HexToHash("0x2a35a3246d5070e2b118858c24c2c4d23eaebe645b92ab746b92dd600c35a9d7")
}

// UnpackTooEarlyError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooEarly(uint256 allowedFrom)
func (chessBuyback *ChessBuyback) UnpackTooEarlyError(raw []byte) (*ChessBuybackTooEarly, error) {
	out := new(ChessBuybackTooEarly)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "TooEarly", raw); err != nil {
		return nil, err
	}
	return out, nil
}

// ChessBuybackTooLittleReceived represents a TooLittleReceived error raised by the ChessBuyback contract.
type ChessBuybackTooLittleReceived struct {
	Received *big.Int
	Minimum  *big.Int
}

// ErrorID returns the hash of canonical representation of the error's signature.
//
// Solidity: error TooLittleReceived(uint256 received, uint256 minimum)
func ChessBuybackTooLittleReceivedErrorID() common.Hash {
	return common.HexToHash("0x4e86d23a7f9a8c7d5e31c6683dae820f0725763209be5efc77dbc63f8c4938cb")
}

// UnpackTooLittleReceivedError is the Go binding used to decode the provided
// error data into the corresponding Go error struct.
//
// Solidity: error TooLittleReceived(uint256 received, uint256 minimum)
func (chessBuyback *ChessBuyback) UnpackTooLittleReceivedError(raw []byte) (*ChessBuybackTooLittleReceived, error) {
	out := new(ChessBuybackTooLittleReceived)
	if err := chessBuyback.abi.UnpackIntoInterface(out, "TooLittleReceived", raw); err != nil {
		return nil, err
	}
	return out, nil
}
