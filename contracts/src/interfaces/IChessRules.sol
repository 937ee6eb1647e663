// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev A position, with what the rules need of its past. All zeros is the initial position.
struct Position {
    uint256 board;
    uint64 state; // Only the rules read this and the board.
    uint8 quietPlies; // The plies since the last capture or pawn move.
}

/// @dev The endings that the board shows, in order of precedence. All but the first two are draws.
enum Ending {
    None,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    ThreefoldRepetition,
    FiftyMoves,
    MoveLimit
}

/// @notice The rules of chess as the node plays them, where every draw is automatic. It keeps no state.
/// @dev A move is two bytes, big-endian: `promotion << 12 | from << 6 | to`. Squares count from a1 = 0, b1 = 1 to
/// h8 = 63. The promotion is 0 for none, then knight, bishop, rook and queen. Castling is the king's move, as in UCI.
interface IChessRules {
    /// @param position A position that an earlier call returned, or all zeros.
    /// @param earlier The moves that led to it. The last `position.quietPlies` of them are enough.
    /// @return next The position after `moves`.
    /// @return ending How that position ends the game, if it does.
    /// @return legal False if a move is malformed, is illegal or comes after the end. The other two then mean nothing.
    function play(Position calldata position, bytes calldata earlier, bytes calldata moves)
        external
        pure
        returns (Position memory next, Ending ending, bool legal);
}
