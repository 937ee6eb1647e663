// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

import {IEscrow} from "../interfaces/IEscrow.sol";
import {IRoles} from "../interfaces/IRoles.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice Keeps the owner, the operator and the treasury. The betting contract and the referee read them too.
abstract contract Roles is TournamentStorage, IRoles, Ownable2Step {
    address public treasury;
    uint256[] private _termStarts;
    mapping(address account => uint256) private _termAfterLast; // Zero for an account that has never been the operator.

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

    /// @inheritdoc IRoles
    function operator() external view returns (address) {
        return _operator;
    }

    /// @inheritdoc IRoles
    function isOperatorSince(address account, uint16 term) external view returns (bool) {
        return _termAfterLast[account] > term;
    }

    /// @dev When the operator first changed after `time`, or 0 if it has not.
    function _firstHandoverAfter(uint256 time) internal view returns (uint256) {
        return _operatorSince > time ? _termStarts[Arrays.upperBound(_termStarts, time)] : 0;
    }

    function _setOperator(address newOperator) private {
        if (newOperator == address(0)) revert IEscrow.ZeroAddress();
        _operator = newOperator;
        _operatorTerm = SafeCast.toUint16(_operators.length);
        _operatorSince = uint40(block.timestamp);
        _operators.push(newOperator);
        _termStarts.push(block.timestamp);
        _termAfterLast[newOperator] = _operators.length;
        emit OperatorChanged(newOperator);
    }

    function _setTreasury(address newTreasury) private {
        if (newTreasury == address(0)) revert IEscrow.ZeroAddress();
        treasury = newTreasury;
        emit TreasuryChanged(newTreasury);
    }
}
