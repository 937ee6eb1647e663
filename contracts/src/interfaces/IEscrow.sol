// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// @notice Holds USDC for others, and turns any payment that the token refuses into a credit.
/// @dev Assumed of the token: a transfer moves exactly its amount or fails, balances change in no other way, and it
/// has 6 decimals. It may refuse any transfer (a blocklist, a pause) and may call back.
interface IEscrow {
    event Credited(address indexed account, uint256 amount);
    event CreditWithdrawn(address indexed account, uint256 amount);

    error NothingToClaim(address account);
    /// @notice The transaction's gas limit was too low to tell whether the token would pay `account`.
    error TransferOutOfGas(address account);
    error ZeroAddress();

    /// @notice Sends `account` its credit. Anyone may call; it reverts, keeping the credit, if the token still refuses.
    function withdrawCredit(address account) external;

    /// @notice What the token has refused to pay `account`.
    function creditOf(address account) external view returns (uint256);

    function usdc() external view returns (IERC20);
}
