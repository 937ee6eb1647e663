// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";

import {IEscrow} from "../interfaces/IEscrow.sol";
import {IRoles} from "../interfaces/IRoles.sol";

/// @notice Keeps the owner, the operator and the treasury. The betting contract reads them from here too.
abstract contract Roles is IRoles, Ownable2Step {
    address public operator;
    address public treasury;

    modifier onlyOperator() {
        _checkOperator();
        _;
    }

    constructor(address owner_, address operator_, address treasury_) Ownable(owner_) {
        _setOperator(operator_);
        _setTreasury(treasury_);
    }

    /// @inheritdoc IRoles
    function setOperator(address newOperator) external onlyOwner {
        _setOperator(newOperator);
    }

    /// @inheritdoc IRoles
    function setTreasury(address newTreasury) external onlyOwner {
        _setTreasury(newTreasury);
    }

    function _setOperator(address newOperator) private {
        if (newOperator == address(0)) revert IEscrow.ZeroAddress();
        operator = newOperator;
        emit OperatorChanged(newOperator);
    }

    function _setTreasury(address newTreasury) private {
        if (newTreasury == address(0)) revert IEscrow.ZeroAddress();
        treasury = newTreasury;
        emit TreasuryChanged(newTreasury);
    }

    function _checkOperator() private view {
        if (msg.sender != operator) revert NotOperator(msg.sender);
    }
}
