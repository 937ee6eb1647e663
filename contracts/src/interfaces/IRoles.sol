// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice The operator runs every tournament and the treasury receives fees. The owner names both, and no more.
interface IRoles {
    event OperatorChanged(address indexed operator);
    event TreasuryChanged(address indexed treasury);

    /// @notice Owner only. The new operator takes over every tournament, running ones included.
    function setOperator(address newOperator) external;

    /// @notice Owner only. A credit of the old treasury stays the old treasury's.
    function setTreasury(address newTreasury) external;

    /// @notice Whether `account` was the operator in that term or a later one. Terms count from 0, one for each naming.
    function isOperatorSince(address account, uint16 term) external view returns (bool);

    function operator() external view returns (address);

    function treasury() external view returns (address);
}
