// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result, WHITE} from "../Types.sol";

/// @notice What a result means for each side.
library Results {
    /// @notice Whether a game was decided by playing it. A forfeit is neither rated nor a meeting.
    function played(Result result) internal pure returns (bool) {
        return result != Result.Undecided && result <= Result.Draw;
    }

    function wonBy(Result result, uint256 side) internal pure returns (bool) {
        if (side == WHITE) return result == Result.WhiteWins || result == Result.BlackForfeit;
        return result == Result.BlackWins || result == Result.WhiteForfeit;
    }

    function lostBy(Result result, uint256 side) internal pure returns (bool) {
        return result == Result.DoubleForfeit || wonBy(result, side ^ 1);
    }

    function forfeitedBy(Result result, uint256 side) internal pure returns (bool) {
        return result == Result.DoubleForfeit || result == (side == WHITE ? Result.WhiteForfeit : Result.BlackForfeit);
    }

    /// @notice The result when a side loses, which is a forfeit if it never moved.
    function lossOf(uint256 side, bool moved) internal pure returns (Result) {
        if (side == WHITE) return moved ? Result.BlackWins : Result.WhiteForfeit;
        return moved ? Result.WhiteWins : Result.BlackForfeit;
    }
}
