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

    function king(uint256 board, bool black) internal pure returns (uint256 square) {
        return Squares.first((board >> 128) & (board >> 64) & side(board, black));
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
        uint256 pawns = _pawns(board) & side(board, black);
        return pawns & Squares.leaps(black ? Squares.WHITE_PAWN_LEAPS : Squares.BLACK_PAWN_LEAPS, square);
    }

    /// @notice The squares of one side's pieces, pinned or not, that attack a square.
    function attackers(uint256 board, uint256 square, bool black) internal pure returns (uint256 found) {
        uint256 pieces = side(board, black);
        uint256 leapers = pieces & (board >> 128);
        uint256 sliders = pieces ^ leapers;
        uint256 blockers = occupied(board);
        found = pawnAttackers(board, square, black);
        found |= Squares.leaps(Squares.KNIGHT_LEAPS, square) & leapers & board;
        found |= Squares.leaps(Squares.KING_LEAPS, square) & leapers & (board >> 64);
        found |= Squares.diagonal(square, blockers, sliders & board);
        found |= Squares.straight(square, blockers, sliders & (board >> 64));
    }

    function inCheck(uint256 board, bool black) internal pure returns (bool) {
        return attackers(board, king(board, black), !black) != 0;
    }

    /// @notice Those of the `wanted` squares that the piece on `from` can go to, if its king's safety is ignored.
    /// Castling and en passant are left out, since they depend on the past.
    function targets(uint256 board, uint256 from, uint256 wanted) internal pure returns (uint256 found) {
        uint256 kind = kindAt(board, from);
        bool black = (board >> from) & BLACK_BIT != 0;
        wanted &= ~side(board, black);
        if (kind == PAWN) return wanted & _pawnTargets(occupied(board), from, black);
        if (kind == KNIGHT) return wanted & Squares.leaps(Squares.KNIGHT_LEAPS, from);
        if (kind == KING) return wanted & Squares.leaps(Squares.KING_LEAPS, from);
        if (kind & BISHOP != 0) found = Squares.diagonal(from, occupied(board), wanted);
        if (kind & ROOK != 0) found |= Squares.straight(from, occupied(board), wanted);
    }

    /// @notice Whether a side has a legal move other than en passant. Castling needs no look: a king that may castle
    /// may also step towards its rook.
    function canMove(uint256 board, bool black) internal pure returns (bool) {
        uint256 kingSquare = king(board, black);
        uint256 withoutKing = put(board, kingSquare, 0);
        for (uint256 steps = targets(board, kingSquare, Squares.ALL); steps != 0; steps &= steps - 1) {
            if (attackers(withoutKing, Squares.first(steps), !black) == 0) return true;
        }

        uint256 wanted = _answersToCheck(board, kingSquare, black);
        uint256 farPawns = _pawns(board) & ~_pawnOrigins(wanted, black);
        uint256 pieces = side(board, black) & ~(Squares.only(kingSquare) | farPawns);
        for (; pieces != 0; pieces &= pieces - 1) {
            if (_canMovePiece(board, Squares.first(pieces), wanted, black)) return true;
        }
        return false;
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

    /// @dev Both sides' pawns, among higher bits that the caller must mask.
    function _pawns(uint256 board) private pure returns (uint256) {
        return (board >> 128) & ~(board >> 64) & ~board;
    }

    /// @dev A set that holds every square from which a pawn could go to one of `squares`. It may hold more.
    function _pawnOrigins(uint256 squares, bool black) private pure returns (uint256) {
        uint256 beside = (squares << 1) | squares | (squares >> 1);
        return black ? (beside << 8) | (squares << 16) : (beside >> 8) | (squares >> 16);
    }

    function _pawnTargets(uint256 blockers, uint256 from, bool black) private pure returns (uint256) {
        uint256 steps = (black ? Squares.only(from) >> 8 : Squares.only(from) << 8) & ~blockers;
        bool unmoved = from >> 3 == (black ? 6 : 1);
        if (unmoved) steps |= (black ? steps >> 8 : steps << 8) & ~blockers;
        return steps | (blockers & Squares.leaps(black ? Squares.BLACK_PAWN_LEAPS : Squares.WHITE_PAWN_LEAPS, from));
    }

    function _canMovePiece(uint256 board, uint256 from, uint256 wanted, bool black) private pure returns (bool) {
        for (uint256 left = targets(board, from, wanted); left != 0; left &= left - 1) {
            if (!inCheck(move(board, from, Squares.first(left)), black)) return true;
        }
        return false;
    }

    /// @dev A set that holds every square on which a piece could take or block a checker. It may hold more: it only
    /// spares a mated side from trying all its moves.
    function _answersToCheck(uint256 board, uint256 kingSquare, bool black) private pure returns (uint256) {
        uint256 checkers = attackers(board, kingSquare, !black);
        if (checkers == 0) return Squares.ALL;
        uint256 attacked = targets(board, Squares.first(checkers), Squares.ALL);
        uint256 blockers = occupied(board);
        return
            checkers | Squares.straight(kingSquare, blockers, attacked)
                | Squares.diagonal(kingSquare, blockers, attacked);
    }
}
