// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Squares} from "./Squares.sol";

// A board is one word of four sets of squares, 64 bits each. The lower three spell each square's kind of piece, and the
// highest holds Black's squares. A piece is the board that has it alone on a1, so `piece << square` puts it in place.
uint256 constant BISHOP = 1;
uint256 constant ROOK = 1 << 64;
uint256 constant PAWN = 1 << 128;
uint256 constant QUEEN = BISHOP | ROOK;
uint256 constant KNIGHT = PAWN | BISHOP;
uint256 constant KING = PAWN | ROOK;
uint256 constant BLACK_BIT = 1 << 192;
uint256 constant KIND_BITS = BISHOP | ROOK | PAWN;
uint256 constant PIECE_BITS = KIND_BITS | BLACK_BIT;

/// @notice Where the pieces stand, and how they move and attack. It knows nothing of a game's past.
library Pieces {
    uint256 internal constant INITIAL = 0xffff000000000000_52ff00000000ff52_9900000000000099_6e0000000000006e;

    /// @notice The kind of piece on a square, or zero.
    function kindAt(uint256 board, uint256 square) internal pure returns (uint256) {
        return (board >> square) & KIND_BITS;
    }

    function occupied(uint256 board) internal pure returns (uint256) {
        return (board | (board >> 64) | (board >> 128)) & Squares.ALL;
    }

    /// @notice The squares of one side's pieces.
    function side(uint256 board, bool black) internal pure returns (uint256) {
        return black ? board >> 192 : occupied(board) ^ (board >> 192);
    }

    /// @notice The board with a piece on a square, in place of what stood there. Piece zero empties the square.
    function put(uint256 board, uint256 square, uint256 piece) internal pure returns (uint256) {
        return (board & ~(PIECE_BITS << square)) | (piece << square);
    }

    /// @notice The board after a piece goes from one square to another, and takes what stood there.
    function move(uint256 board, uint256 from, uint256 to) internal pure returns (uint256) {
        return (board & ~((PIECE_BITS << from) | (PIECE_BITS << to))) | (((board >> from) & PIECE_BITS) << to);
    }

    /// @notice The board after a pawn takes en passant. Its victim stands on the rank of `from` and the file of `to`.
    function takeEnPassant(uint256 board, uint256 from, uint256 to) internal pure returns (uint256) {
        return put(move(board, from, to), (from & 56) | (to & 7), 0);
    }

    /// @notice The squares of one side's pawns that attack a square.
    function pawnAttackers(uint256 board, uint256 square, bool black) internal pure returns (uint256) {
        uint256 pawns = (board >> 128) & ~(board >> 64) & ~board & side(board, black);
        return pawns & Squares.leaps(black ? Squares.WHITE_PAWN_LEAPS : Squares.BLACK_PAWN_LEAPS, square);
    }

    /// @notice Whether one of a side's pieces, pinned or not, attacks a square.
    function attacks(uint256 board, uint256 square, bool black) internal pure returns (bool) {
        uint256 blockers = occupied(board);
        uint256 pieces = black ? board >> 192 : blockers ^ (board >> 192);
        uint256 leapers = pieces & (board >> 128);
        // Each kind's pattern is laid over the pieces of that kind.
        uint256 near = (black ? Squares.WHITE_PAWN_LEAPS : Squares.BLACK_PAWN_LEAPS) << square;
        near = (near >> Squares.C3) & ~(board | (board >> 64));
        near |= ((Squares.KNIGHT_LEAPS << square) >> Squares.C3) & board;
        near |= ((Squares.KING_LEAPS << square) >> Squares.C3) & (board >> 64);
        if (near & leapers & Squares.filesNear(square) != 0) return true;
        pieces ^= leapers;
        return Squares.diagonal(square, blockers, pieces & board) != 0
            || Squares.straight(square, blockers, pieces & (board >> 64)) != 0;
    }

    function inCheck(uint256 board, bool black) internal pure returns (bool) {
        uint256 king = (board >> 128) & (board >> 64) & (black ? board >> 192 : ~(board >> 192) & Squares.ALL);
        return attacks(board, Squares.first(king), !black);
    }

    /// @notice Whether a side has a piece on `from` that can go to `to`, if its king's safety is ignored. Castling and
    /// en passant are left out, since they depend on the past.
    function reaches(uint256 board, uint256 from, uint256 to, bool black) internal pure returns (bool) {
        uint256 blockers = occupied(board);
        uint256 own = black ? board >> 192 : blockers ^ (board >> 192);
        uint256 wanted = Squares.only(to) & ~own;
        if ((own >> from) & 1 == 0) return false;
        uint256 kind = kindAt(board, from);
        if (kind == PAWN) return wanted & _pawnTargets(blockers, from, black) != 0;
        if (kind == KNIGHT) return wanted & Squares.leaps(Squares.KNIGHT_LEAPS, from) != 0;
        if (kind == KING) return wanted & Squares.leaps(Squares.KING_LEAPS, from) != 0;
        return (kind & BISHOP != 0 && Squares.diagonal(from, blockers, wanted) != 0)
            || (kind & ROOK != 0 && Squares.straight(from, blockers, wanted) != 0);
    }

    /// @notice Whether no series of moves can mate: beside the kings there is at most one knight, or there are only
    /// bishops, all on one colour.
    function insufficientMaterial(uint256 board) internal pure returns (bool) {
        uint256 kings = (board >> 128) & (board >> 64);
        uint256 others = occupied(board) & ~kings;
        uint256 minors = board & ~(board >> 64) & Squares.ALL;
        if (others != minors) return false;
        uint256 knights = minors & (board >> 128);
        if (knights != 0) return minors & (minors - 1) == 0;
        return minors & Squares.LIGHT == 0 || minors & ~Squares.LIGHT == 0;
    }

    function _pawnTargets(uint256 blockers, uint256 from, bool black) private pure returns (uint256) {
        uint256 steps = (black ? Squares.only(from) >> 8 : Squares.only(from) << 8) & ~blockers;
        bool unmoved = from >> 3 == (black ? 6 : 1);
        if (unmoved) steps |= (black ? steps >> 8 : steps << 8) & ~blockers;
        return steps | (blockers & Squares.leaps(black ? Squares.BLACK_PAWN_LEAPS : Squares.WHITE_PAWN_LEAPS, from));
    }
}
