// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";

import {IEscrow} from "../interfaces/IEscrow.sol";

/// @notice The only code that moves USDC into or out of the tournament and betting contracts.
/// @dev Every external function that reaches `_collect` or `_pay` is `nonReentrant`.
abstract contract Escrow is IEscrow, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    /// @dev The most gas that one payment may burn, several times what USDC needs. It is a cap, not a reserve.
    uint256 private constant TRANSFER_GAS = 500_000;

    IERC20 public immutable usdc;
    mapping(address account => uint256) public creditOf;

    constructor(IERC20 usdc_) {
        if (address(usdc_) == address(0)) revert ZeroAddress();
        usdc = usdc_;
    }

    /// @inheritdoc IEscrow
    function withdrawCredit(address account) external nonReentrant {
        uint256 amount = creditOf[account];
        if (amount == 0) revert NothingToClaim(account);
        creditOf[account] = 0;
        emit CreditWithdrawn(account, amount);
        usdc.safeTransfer(account, amount);
    }

    /// @dev Takes `amount` from the caller, and never from anyone else.
    function _collect(uint256 amount) internal {
        if (amount != 0) usdc.safeTransferFrom(msg.sender, address(this), amount);
    }

    /// @dev Pays `account`, or credits it if the token refuses.
    function _pay(address account, uint256 amount) internal {
        if (amount == 0) return;
        uint256 gasBefore = gasleft();
        (bool ok, bytes memory reply) =
            address(usdc).call{gas: TRANSFER_GAS}(abi.encodeCall(IERC20.transfer, (account, amount)));
        if (ok && (reply.length == 0 || abi.decode(reply, (bool)))) return;

        // A refusal hands back its unused gas. A starved call hands back 1/64 for each frame down to the one that ran
        // out (two for USDC, a proxy), so under 1/8 means that the sender's gas limit may be to blame. Reverting then
        // also makes eth_estimateGas find a limit that pays. A transfer that burns all of TRANSFER_GAS passes this
        // check once the sender supplies a seventh more than that.
        if (gasleft() < gasBefore / 8) revert TransferOutOfGas(account);
        creditOf[account] += amount;
        emit Credited(account, amount);
    }
}
