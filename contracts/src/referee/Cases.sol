// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {BLACK, Result, WHITE} from "../Types.sol";
import {Ground, Phase, Receipt} from "../interfaces/IChessReferee.sol";
import {Ending} from "../interfaces/IChessRules.sol";
import {Results} from "../libraries/Results.sol";
import {MoveList} from "./MoveList.sol";

struct Side {
    address moveKey; // Zero for a player who does not sign.
    uint32 spentBeforeMs; // The least that any receipt says it had spent when the appeal opened.
    uint32 spentOnChainMs;
    bool declaredLost; // By a receipt. It counts only against a player who does not sign.
}

/// @dev A game under appeal.
struct Case {
    // A move changes this slot, the board and the hash.
    Phase phase;
    uint16 ply;
    uint64 state;
    uint8 quietPlies;
    Ending ending;
    uint40 turnStartsAt;
    bool acknowledged; // The last move has a receipt, or was played on chain, so it did not come too late.
    bool confirmed; // A receipt says that the game ended after the last move.
    bool operatorHeard;
    Ground ground; // A double move or a resignation by `loser`, until the ruling replaces it.
    uint8 loser;
    Result result;
    uint256 board;
    bytes32 movesHash;
    // This slot is written once.
    uint40 openedAt;
    uint32 answerSeconds;
    uint32 baseMs;
    uint32 incrementMs;
    uint16 openingPlies;
    uint16 operatorTerm;
    uint8 appellant;
    Side[2] sides;
    MoveList moves;
}

/// @notice The clocks of a game under appeal, and what they and its board make of it.
library Cases {
    using Cases for Case;

    /// @dev What a move on chain may take for free, since it has to be seen and its answer mined.
    uint256 internal constant ALLOWANCE_SECONDS = 5;
    /// @dev An outage must not cost a player who does not sign its game. This ends before anyone may cancel.
    uint256 internal constant OPERATOR_WAIT = 12 hours;
    uint32 internal constant ALL_SPENT = type(uint32).max;

    /// @notice Takes the clocks of a receipt where they are better than those so far.
    function applyReceipt(Case storage c, Receipt calldata receipt) internal {
        if (receipt.ply == c.ply && receipt.movesHash == c.movesHash) {
            c.acknowledged = true;
            if (receipt.result != Result.Undecided) c.confirmed = true;
        }
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            Side storage s = c.sides[side];
            if (Results.lostBy(receipt.result, side)) {
                s.declaredLost = true;
                continue;
            }
            // A player who was told that it had won had no reason to hurry.
            uint256 age = Results.wonBy(receipt.result, side) ? 0 : c.ageMs(receipt.timeMs);
            uint256 clock = side == WHITE ? receipt.whiteMs : receipt.blackMs;
            uint256 spentMs = Math.saturatingSub(c.allottedMs(side, receipt.ply) + age, clock);
            if (spentMs < s.spentBeforeMs) s.spentBeforeMs = uint32(spentMs);
        }
    }

    /// @notice Charges the mover for its turn, if the game is being played.
    function endTurn(Case storage c) internal {
        uint256 spentMs = c.turnMs();
        if (spentMs == 0 || !c.playable()) return;
        Side storage s = c.sides[c.mover()];
        s.spentOnChainMs = uint32(Math.min(s.spentOnChainMs + spentMs, ALL_SPENT));
    }

    /// @notice The appellant is watching the chain already. Its opponent first has the time for answers to notice.
    function startTurn(Case storage c) internal {
        uint256 earliest = c.mover() == c.appellant ? 0 : c.openedAt + c.answerSeconds;
        c.turnStartsAt = uint40(Math.max(block.timestamp, earliest));
    }

    /// @notice The ruling as things stand.
    function ruling(Case storage c) internal view returns (Ground, Result) {
        if (c.ground != Ground.None) return (c.ground, c.lossOf(c.loser));
        if (c.ending != Ending.None && c.countedPlies() == c.ply) {
            return (Ground.Board, c.ending == Ending.Checkmate ? Results.lossOf(c.mover(), true) : Result.Draw);
        }
        (bool white, bool black) = (c.hasTime(WHITE), c.hasTime(BLACK));
        if (!white && !black) return (Ground.Dismissed, Result.Undecided);
        if (!white || !black) return (Ground.Time, c.lossOf(white ? BLACK : WHITE));
        if (c.flagHasFallen()) return (Ground.Time, c.lossOf(c.mover()));
        return (Ground.None, Result.Undecided);
    }

    /// @notice Whether nothing but the mover's running clock could have ended the game.
    function playable(Case storage c) internal view returns (bool) {
        return c.ground == Ground.None && c.ending == Ending.None && c.hasTime(WHITE) && c.hasTime(BLACK);
    }

    function flagHasFallen(Case storage c) internal view returns (bool) {
        uint256 spentMs = c.turnMs();
        return spentMs != 0 && c.sides[c.mover()].moveKey != address(0) && spentMs >= c.clockMs(c.mover());
    }

    function answersUntil(Case storage c) internal view returns (uint256) {
        bool awaitsOperator = !c.operatorHeard && !c.confirmed && c.sides[c.appellant ^ 1].moveKey == address(0);
        return c.openedAt + (awaitsOperator ? OPERATOR_WAIT : c.answerSeconds);
    }

    /// @notice The moves that count. The last does not if nobody acknowledged it and its player had no time left.
    function countedPlies(Case storage c) internal view returns (uint16) {
        return c.acknowledged || c.hasTime(c.mover() ^ 1) ? c.ply : c.ply - 1;
    }

    function hasTime(Case storage c, uint256 side) internal view returns (bool) {
        Side storage s = c.sides[side];
        if (s.moveKey == address(0)) return !s.declaredLost;
        // A move earns its increment only once it is known to have been in time.
        return c.allottedMs(side, c.acknowledged ? c.ply : c.ply - 1) > uint256(s.spentBeforeMs) + s.spentOnChainMs;
    }

    /// @notice A side's clock at the start of this turn.
    function clockMs(Case storage c, uint256 side) internal view returns (uint256) {
        Side storage s = c.sides[side];
        if (!c.hasTime(side)) return 0;
        return Math.saturatingSub(c.allottedMs(side, c.ply), uint256(s.spentBeforeMs) + s.spentOnChainMs);
    }

    /// @notice How old something was when the appeal opened. A block's time is rounded down, so its second counts whole.
    function ageMs(Case storage c, uint256 timeMs) internal view returns (uint256) {
        return Math.saturatingSub((uint256(c.openedAt) + 1) * 1000, timeMs);
    }

    /// @notice All the time that a side has been given in a game of so many plies.
    function allottedMs(Case storage c, uint256 side, uint256 plies) internal view returns (uint256) {
        return c.baseMs + c.incrementMs * c.movesOf(side, plies);
    }

    /// @notice The moves that a side has made itself in a game of so many plies. An opening's are even, and nobody's.
    function movesOf(Case storage c, uint256 side, uint256 plies) internal view returns (uint256) {
        return (Math.saturatingSub(plies, c.openingPlies) + (side ^ 1)) >> 1;
    }

    function turnMs(Case storage c) internal view returns (uint256) {
        return Math.saturatingSub(block.timestamp, c.turnStartsAt + ALLOWANCE_SECONDS) * 1000;
    }

    function lossOf(Case storage c, uint256 side) internal view returns (Result) {
        return Results.lossOf(side, c.movesOf(side, c.countedPlies()) != 0);
    }

    function mover(Case storage c) internal view returns (uint256) {
        return c.ply & 1;
    }
}
