// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";

import {ChessVault} from "../ChessVault.sol";
import {IEscrow} from "../interfaces/IEscrow.sol";

/// @notice The only code that moves USDC into or out of the vault.
/// @dev Every external function that reaches `_collect` or `_pay` is `nonReentrant`.
abstract contract Payments is IEscrow, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    IERC20 public immutable usdc;
    ChessVault public immutable vault;

    constructor(IERC20 usdc_) {
        if (address(usdc_) == address(0)) revert ZeroAddress();
        usdc = usdc_;
        vault = new ChessVault(usdc_);
    }

    /// @inheritdoc IEscrow
    function withdrawCredit(address account) external nonReentrant {
        if (creditOf(account) == 0) revert NothingToClaim(account);
        emit CreditWithdrawn(account, vault.payCredit(account));
    }

    /// @inheritdoc IEscrow
    function creditOf(address account) public view returns (uint256) {
        return vault.creditOf(account);
    }

    /// @dev Takes `amount` from the caller, and never from anyone else, into a tournament's escrow.
    function _collect(uint256 id, uint256 amount) internal {
        if (amount == 0) return;
        usdc.safeTransferFrom(msg.sender, address(vault), amount);
        vault.deposit(id, amount);
    }

    /// @dev Pays `account` out of a tournament's escrow, or credits it if the token refuses.
    function _pay(uint256 id, address account, uint256 amount) internal {
        if (amount == 0) return;
        bool paid = vault.pay(id, account, amount);
        if (!paid) emit Credited(account, amount);
    }
}
