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
    // The time spent on chain is kept here, so that a move costs the same gas whenever it is mined.
    uint32 whiteSpentMs;
    uint32 blackSpentMs;
    bool acknowledged; // The last move has a receipt, or was played on chain, so it did not come too late.
    bool confirmed; // A receipt says that the game ended after the last move.
    bool operatorHeard;
    Ground ground; // A double move or a resignation by `loser`, until the ruling replaces it.
    uint8 loser;
    Result result;
    uint256 board;
    bytes32 movesHash;
    // A move only reads this slot.
    uint40 openedAt;
    uint32 answerSeconds;
    uint32 baseMs;
    uint32 incrementMs;
    uint16 openingPlies;
    uint16 operatorTerm;
    uint8 appellant;
    uint16 witnessedPlies; // The most that a receipt or a reply vouches for, whichever moves they were.
    Side[2] sides;
    MoveList moves;
}

/// @notice The clocks of a game under appeal, and what they and its board make of it.
/// @dev The unchecked sums are of fields of at most 40 bits.
library Cases {
    using Cases for Case;

    /// @dev What a move on chain may take for free, since it has to be seen and its answer mined.
    uint256 internal constant ALLOWANCE_SECONDS = 5;
    /// @dev An outage must not cost a player who does not sign its game. This ends before anyone may cancel.
    uint256 internal constant OPERATOR_WAIT = 12 hours;
    uint32 internal constant ALL_SPENT = type(uint32).max;
    uint256 private constant MAX_PLIES = 600;

    /// @notice Takes the clocks of a receipt where they are better than those so far.
    function applyReceipt(Case storage c, Receipt calldata receipt) internal {
        c.witness(receipt.ply);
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
            uint256 spent = Math.saturatingSub(c.allottedMs(side, receipt.ply) + age, clock);
            if (spent < s.spentBeforeMs) s.spentBeforeMs = uint32(spent);
        }
    }

    /// @notice Notes that someone other than the last mover has signed for a game of so many plies.
    function witness(Case storage c, uint256 plies) internal {
        c.witnessedPlies = uint16(Math.max(c.witnessedPlies, Math.min(plies, MAX_PLIES)));
    }

    /// @notice Charges the mover for its turn.
    function chargeTurn(Case storage c) internal {
        if (c.mover() == WHITE) c.whiteSpentMs = uint32(Math.min(c.whiteSpentMs + c.turnMs(), ALL_SPENT));
        else c.blackSpentMs = uint32(Math.min(c.blackSpentMs + c.turnMs(), ALL_SPENT));
    }

    /// @notice The appellant is watching the chain already. Its opponent first has the time for answers to notice.
    function startTurn(Case storage c) internal {
        uint256 earliest = c.mover() == c.appellant ? 0 : c.openedAt + c.answerSeconds;
        c.turnStartsAt = uint40(Math.max(block.timestamp, earliest));
    }

    /// @notice The ruling as things stand.
    function ruling(Case storage c) internal view returns (Ground, Result) {
        if (c.ground == Ground.DoubleMove) {
            // The stored moves may be the cheat's false ones, so the game may have gone further than they do.
            uint256 plies = Math.max(c.countedPlies(), c.witnessedPlies);
            return (c.ground, Results.lossOf(c.loser, c.movesOf(c.loser, plies) != 0));
        }
        if (c.ground == Ground.Resignation) return (c.ground, c.lossOf(c.loser));
        if (c.ending != Ending.None && c.countedPlies() == c.ply) {
            return (Ground.Board, c.ending == Ending.Checkmate ? Results.lossOf(c.mover(), true) : Result.Draw);
        }
        (bool white, bool black) = (c.hasTime(WHITE), c.hasTime(BLACK));
        if (!white && !black) return (Ground.Dismissed, Result.Undecided);
        if (!white || !black) return (Ground.Time, c.lossOf(white ? BLACK : WHITE));
        if (c.flagHasFallen()) return (Ground.Time, c.lossOf(c.mover()));
        return (Ground.None, Result.Undecided);
    }

    /// @notice Whether the mover's turn is on its clock. It is not while the mover stands to win without moving. Its own
    /// lack of time stops nothing, or it could think for free and show its receipt afterwards.
    function clockRuns(Case storage c) internal view returns (bool) {
        return c.ground == Ground.None && c.ending == Ending.None && c.hasTime(c.mover() ^ 1);
    }

    /// @notice Whether this turn has used up the clock of a mover who signs and had time.
    function flagHasFallen(Case storage c) internal view returns (bool) {
        uint256 side = c.mover();
        return c.sides[side].moveKey != address(0) && c.turnMs() >= c.leftMs(side);
    }

    /// @notice The seconds for the answers, both clocks, and every move's increment and allowance.
    function longestPlay(Case storage c) internal view returns (uint256) {
        return c.answerSeconds + 2 * c.baseMs / 1000 + MAX_PLIES * (c.incrementMs / 1000 + ALLOWANCE_SECONDS);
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
        return c.allottedMs(side, c.acknowledged ? c.ply : c.ply - 1) > c.spentMs(side);
    }

    /// @notice A side's clock at the start of this turn.
    function clockMs(Case storage c, uint256 side) internal view returns (uint256) {
        return c.hasTime(side) ? c.leftMs(side) : 0;
    }

    /// @notice The same, for a side that is known to have time.
    function leftMs(Case storage c, uint256 side) internal view returns (uint256) {
        return Math.saturatingSub(c.allottedMs(side, c.ply), c.spentMs(side));
    }

    function spentMs(Case storage c, uint256 side) internal view returns (uint256) {
        unchecked {
            return uint256(c.sides[side].spentBeforeMs) + (side == WHITE ? c.whiteSpentMs : c.blackSpentMs);
        }
    }

    /// @notice How old something was when the appeal opened. A block's time is rounded down, so its second counts whole.
    function ageMs(Case storage c, uint256 timeMs) internal view returns (uint256) {
        return Math.saturatingSub((uint256(c.openedAt) + 1) * 1000, timeMs);
    }

    /// @notice All the time that a side has been given in a game of so many plies.
    function allottedMs(Case storage c, uint256 side, uint256 plies) internal view returns (uint256) {
        unchecked {
            return c.baseMs + c.incrementMs * c.movesOf(side, plies);
        }
    }

    /// @notice The moves that a side has made itself in a game of so many plies. An opening's are even, and nobody's.
    function movesOf(Case storage c, uint256 side, uint256 plies) internal view returns (uint256) {
        uint256 opening = c.openingPlies;
        unchecked {
            return plies > opening ? (plies - opening + (side ^ 1)) >> 1 : 0;
        }
    }

    function turnMs(Case storage c) internal view returns (uint256) {
        unchecked {
            return Math.saturatingSub(block.timestamp, c.turnStartsAt + ALLOWANCE_SECONDS) * 1000;
        }
    }

    function lossOf(Case storage c, uint256 side) internal view returns (Result) {
        return Results.lossOf(side, c.movesOf(side, c.countedPlies()) != 0);
    }

    function mover(Case storage c) internal view returns (uint256) {
        return c.ply & 1;
    }
}
