// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {BLACK, Result, WHITE} from "../Types.sol";
import {Ground, Phase, Receipt} from "../interfaces/IChessReferee.sol";
import {Ending} from "../interfaces/IChessRules.sol";
import {Results} from "../libraries/Results.sol";
import {MoveList} from "./MoveList.sol";

struct Side {
    address key; // Its move key or, if it does not sign, the operator at the appeal or the latest answer.
    uint32 spentBeforeMs; // The least that any receipt says it had spent when the appeal opened.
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
    // Each side's time at the start of this turn: all that it has been given, less what it spent before the appeal and
    // since. It is kept here so that a move costs the same gas whenever it is mined.
    int40 whiteMs;
    int40 blackMs;
    bool acknowledged; // The last move has a receipt, or was played on chain, so it did not come too late.
    bool confirmed; // A receipt says that the game ended after the last move.
    bool operatorHeard;
    Ground ground; // A double move or a resignation by `loser`, until the ruling replaces it.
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
    uint8 signers; // A bit for each side that signs.
    uint8 declaredLost; // A bit for each side that a receipt says has lost. It counts only if the side does not sign.
    uint8 loser;
    Result result;
    Side[2] sides;
    MoveList moves;
}

/// @notice The clocks of a game under appeal, and what they and its board make of it.
/// @dev The unchecked sums are of fields of at most 40 bits. Fields of one slot are read in one statement where a move
/// needs them, since the compiler then reads the slot once.
library Cases {
    using Cases for Case;

    /// @dev What a move on chain may take for free, since it has to be seen and its answer mined.
    uint256 internal constant ALLOWANCE_SECONDS = 5;
    /// @dev An outage must not cost a player who does not sign its game. This ends before anyone may cancel.
    uint256 internal constant OPERATOR_WAIT = 12 hours;
    uint32 internal constant ALL_SPENT = type(uint32).max;
    uint256 private constant MAX_PLIES = 600;
    uint8 private constant WHITE_BIT = 1;
    uint8 private constant BLACK_BIT = 2;
    uint8 private constant BOTH_SIDES = WHITE_BIT | BLACK_BIT;
    /// @dev No receipt can bring a clock back from this low.
    int256 private constant MIN_CLOCK_MS = -(2 ** 34);

    /// @notice Takes the clocks of a receipt where they are better than those so far.
    function applyReceipt(Case storage c, Receipt calldata receipt) internal {
        Result result = receipt.result <= uint8(type(Result).max) ? Result(receipt.result) : Result.Undecided;
        c.witness(receipt.ply);
        if (receipt.ply == c.ply && receipt.movesHash == c.movesHash) {
            c.acknowledged = true;
            if (result != Result.Undecided) c.confirmed = true;
        }
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            Side storage s = c.sides[side];
            if (Results.lostBy(result, side)) {
                c.declaredLost |= bitOf(side);
                continue;
            }
            // A player who was told that it had won had no reason to hurry.
            uint256 age = Results.wonBy(result, side) ? 0 : c.ageMs(receipt.timeMs);
            uint256 clock = side == WHITE ? receipt.whiteMs : receipt.blackMs;
            uint256 spent = Math.saturatingSub(c.allottedMs(side, receipt.ply) + age, clock);
            if (spent >= s.spentBeforeMs) continue;
            c.adjustClock(side, s.spentBeforeMs - spent, 0);
            s.spentBeforeMs = uint32(spent);
        }
    }

    /// @notice Notes that someone other than the last mover has signed for a game of so many plies.
    function witness(Case storage c, uint256 plies) internal {
        c.witnessedPlies = uint16(Math.max(c.witnessedPlies, Math.min(plies, MAX_PLIES)));
    }

    /// @notice Gives a side some time, and takes some.
    function adjustClock(Case storage c, uint256 side, uint256 givenMs, uint256 takenMs) internal {
        unchecked {
            int256 clock = (side == WHITE ? c.whiteMs : c.blackMs) + int256(givenMs) - int256(takenMs);
            if (clock < MIN_CLOCK_MS) clock = MIN_CLOCK_MS;
            if (side == WHITE) c.whiteMs = int40(clock);
            else c.blackMs = int40(clock);
        }
    }

    /// @notice Gives both sides the increments of the moves since a ply.
    function addIncrements(Case storage c, uint256 since) internal {
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            c.adjustClock(side, c.allottedMs(side, c.ply), c.allottedMs(side, since));
        }
    }

    /// @notice The appellant is watching the chain already. Its opponent first has the time for answers to notice.
    function startTurn(Case storage c) internal {
        (uint256 openedAt, uint256 wait, uint256 appellant) = (c.openedAt, c.answerSeconds, c.appellant);
        unchecked {
            uint256 earliest = c.mover() == appellant ? 0 : openedAt + wait;
            c.turnStartsAt = uint40(Math.max(block.timestamp, earliest));
        }
    }

    /// @notice The ruling as things stand.
    function ruling(Case storage c) internal view returns (Ground, Result) {
        (Ground proven, Ending ending) = (c.ground, c.ending);
        if (proven == Ground.DoubleMove) {
            // The stored moves may be the cheat's false ones, so the game may have gone further than they do.
            uint256 plies = Math.max(c.countedPlies(), c.witnessedPlies);
            return (proven, Results.lossOf(c.loser, c.movesOf(c.loser, plies) != 0));
        }
        if (proven == Ground.Resignation) return (proven, c.lossOf(c.loser));
        if (ending != Ending.None && c.countedPlies() == c.ply) {
            return (Ground.Board, ending == Ending.Checkmate ? Results.lossOf(c.mover(), true) : Result.Draw);
        }
        (bool white, bool black) = c.haveTime();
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
        (uint256 ply, int256 whiteMs, int256 blackMs) = (c.ply, c.whiteMs, c.blackMs);
        return c.signs(ply & 1) && int256(c.turnMs()) >= (ply & 1 == WHITE ? whiteMs : blackMs);
    }

    /// @notice The seconds for the answers, both clocks, and every move's increment and allowance.
    function longestPlay(Case storage c) internal view returns (uint256) {
        return c.answerSeconds + 2 * c.baseMs / 1000 + MAX_PLIES * (c.incrementMs / 1000 + ALLOWANCE_SECONDS);
    }

    function answersUntil(Case storage c) internal view returns (uint256) {
        (uint256 openedAt, uint256 wait, uint256 signers) = (c.openedAt, c.answerSeconds, c.signers);
        if (signers != BOTH_SIDES) {
            (bool operatorHeard, bool confirmed) = (c.operatorHeard, c.confirmed);
            if (!operatorHeard && !confirmed) wait = OPERATOR_WAIT;
        }
        unchecked {
            return openedAt + wait;
        }
    }

    /// @notice The moves that count. The last does not if nobody acknowledged it and its player had no time left.
    function countedPlies(Case storage c) internal view returns (uint16) {
        return c.acknowledged || c.hasTime(c.mover() ^ 1) ? c.ply : c.ply - 1;
    }

    function haveTime(Case storage c) internal view returns (bool white, bool black) {
        (int256 whiteMs, int256 blackMs, bool acknowledged) = (c.whiteMs, c.blackMs, c.acknowledged);
        (uint256 signers, uint256 lost) = (c.signers, c.declaredLost);
        // A move earns its increment only once it is known to have been in time.
        if (!acknowledged) {
            unchecked {
                if (c.ply & 1 == BLACK) whiteMs -= int256(uint256(c.incrementMs));
                else blackMs -= int256(uint256(c.incrementMs));
            }
        }
        white = signers & WHITE_BIT != 0 ? whiteMs > 0 : lost & WHITE_BIT == 0;
        black = signers & BLACK_BIT != 0 ? blackMs > 0 : lost & BLACK_BIT == 0;
    }

    function hasTime(Case storage c, uint256 side) internal view returns (bool) {
        (bool white, bool black) = c.haveTime();
        return side == WHITE ? white : black;
    }

    function signs(Case storage c, uint256 side) internal view returns (bool) {
        return (c.signers >> side) & 1 == 1;
    }

    /// @notice A side's own move key, or zero.
    function keyOf(Case storage c, uint256 side) internal view returns (address) {
        return c.signs(side) ? c.sides[side].key : address(0);
    }

    /// @notice The clocks at the start of this turn.
    function clocksMs(Case storage c) internal view returns (uint256[2] memory clocks) {
        (bool white, bool black) = c.haveTime();
        clocks = c.leftMs();
        if (!white) clocks[WHITE] = 0;
        if (!black) clocks[BLACK] = 0;
    }

    /// @notice The same, where both sides are known to have time.
    function leftMs(Case storage c) internal view returns (uint256[2] memory clocks) {
        (int256 whiteMs, int256 blackMs) = (c.whiteMs, c.blackMs);
        if (whiteMs > 0) clocks[WHITE] = uint256(whiteMs);
        if (blackMs > 0) clocks[BLACK] = uint256(blackMs);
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

    function bitOf(uint256 side) internal pure returns (uint8) {
        return side == WHITE ? WHITE_BIT : BLACK_BIT;
    }

    function mover(Case storage c) internal view returns (uint256) {
        return c.ply & 1;
    }
}
