// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Staked $CHESS lowers entry fees. There is no lockup, no reward and no owner.
interface IChessStaking {
    event Staked(address indexed account, uint256 amount, uint256 balance);
    event Unstaked(address indexed account, uint256 amount, uint256 balance);

    error ZeroAmount();
    error InsufficientStake(uint256 amount, uint256 balance);

    /// @notice Takes `amount` of $CHESS from the caller, who has approved it.
    function stake(uint256 amount) external;

    function unstake(uint256 amount) external;

    function stakedBalance(address account) external view returns (uint256);

    /// @notice The discount in basis points, at most 2500. What was staked in the current transaction does not count,
    /// so a flash loan earns none.
    function getDiscount(address account) external view returns (uint16);
}
