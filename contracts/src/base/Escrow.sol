// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";

import {IEscrow} from "../interfaces/IEscrow.sol";
import {Transfers} from "../libraries/Transfers.sol";

/// @notice The only code that moves USDC into or out of the betting contract.
/// @dev Every external function that reaches `_collect` or `_pay` is `nonReentrant`.
abstract contract Escrow is IEscrow, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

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
        if (amount == 0 || Transfers.tryPay(usdc, account, amount)) return;
        creditOf[account] += amount;
        emit Credited(account, amount);
    }
}
