// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {MockUSDC} from "../../src/mocks/MockUSDC.sol";

/// @dev MockUSDC with USDC's blocklist and pause, and with worse habits that USDC does not have.
contract HostileUSDC is MockUSDC {
    enum Habit {
        None,
        ReturnsFalse,
        ReturnsNothing,
        Costly,
        BurnsAllGas
    }

    mapping(address => bool) public blocked;
    mapping(address recipient => Habit) private _habits;
    bool public paused;

    address private _callee;
    bytes private _callback;
    /// @dev What the last callback returned, or reverted with.
    bytes public callbackReply;

    error Refused();

    function setBlocked(address account, bool value) external {
        blocked[account] = value;
    }

    function setPaused(bool value) external {
        paused = value;
    }

    function setHabit(address recipient, Habit habit) external {
        _habits[recipient] = habit;
    }

    /// @dev Makes this call in the middle of the next transfer.
    function callBack(address callee, bytes calldata data) external {
        (_callee, _callback) = (callee, data);
        delete callbackReply;
    }

    function transfer(address to, uint256 amount) public override returns (bool) {
        Habit habit = _habits[to];
        if (habit == Habit.ReturnsFalse) return false;
        uint256 gasBefore = gasleft();
        while (habit == Habit.BurnsAllGas || (habit == Habit.Costly && gasBefore - gasleft() < 400_000)) {}
        super.transfer(to, amount);
        if (habit == Habit.ReturnsNothing) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }

    function _update(address from, address to, uint256 amount) internal override {
        if (from != address(0) && (paused || blocked[from] || blocked[to])) revert Refused();
        super._update(from, to, amount);
        address callee = _callee;
        if (callee != address(0)) {
            delete _callee;
            (bool ok, bytes memory reply) = callee.call(_callback);
            callbackReply = ok ? bytes("succeeded") : reply;
        }
    }
}
