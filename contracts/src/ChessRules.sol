// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mobility} from "./chess/Mobility.sol";
import {BISHOP, BLACK_BIT, KING, KNIGHT, PAWN, Pieces, QUEEN, ROOK} from "./chess/Pieces.sol";
import {Repetitions} from "./chess/Repetitions.sol";
import {Squares} from "./chess/Squares.sol";
import {Ending, IChessRules, Position} from "./interfaces/IChessRules.sol";

/// @notice The rules of chess as the node plays them. See IChessRules.
/// @dev No counter can overflow: a game ends at 600 plies, at 100 quiet ones and at the second repetition.
contract ChessRules is IChessRules {
    using Pieces for uint256;

    /// @dev A Position, unpacked. Each comment starts with the field's bits in `Position.state`.
    struct Game {
        uint256 board;
        uint256 quietPlies;
        uint256 ply; // 0-15: White moves when it is even.
        uint256 castlingRooks; // 16-31: the squares of the rooks that may still castle, on rank 1 and then on rank 8.
        uint256 enPassant; // 32-39: the square on which a pawn can legally take en passant, or zero.
        uint256 repetitions; // 40-47: how often this position has stood before.
        // 48-55: the plies since a capture, a pawn move, or the loss of a right to castle or to take en passant. No
        // position before them can come back, and within them the board and the turn are the whole position.
        uint256 reversiblePlies;
    }

    uint256 private constant MAX_PLIES = 600;
    uint256 private constant FIFTY_MOVE_PLIES = 100;
    uint256 private constant CORNERS = 0x8100000000000081;
    uint256 private constant E1 = 4;
    uint256 private constant E8 = 60;
    /// @dev A prime, by which the boards spread evenly.
    uint256 private constant FILTER_BITS = 227;
    /// @dev No legal move leaves an empty board.
    uint256 private constant ILLEGAL = 0;

    /// @inheritdoc IChessRules
    function play(Position calldata position, bytes calldata earlier, bytes calldata moves)
        external
        pure
        returns (Position memory next, Ending ending, bool legal)
    {
        Game memory game = _unpack(position);
        bool wellFormed = (moves.length | earlier.length) & 1 == 0;
        if (!wellFormed || earlier.length >> 1 < game.reversiblePlies) return (next, Ending.None, false);

        if (!_playAll(game, earlier, moves)) return (next, Ending.None, false);
        _pack(game, next);
        return (next, _ending(game), true);
    }

    /// @dev Mate and stalemate need no look here, since no move is legal after them.
    function _playAll(Game memory game, bytes calldata earlier, bytes calldata moves) private pure returns (bool) {
        uint256[] memory boards = new uint256[](moves.length >> 1);
        uint256 firstBoard = game.board;
        // Each board since the last irreversible move sets a bit here, so one whose bit is clear needs no search.
        uint256 seen = 0;
        unchecked {
            for (uint256 n = 0; n < boards.length; ++n) {
                if (_draw(game) != Ending.None || !_play(game, _moveAt(moves, n))) return false;
                uint256 plies = game.reversiblePlies;
                boards[n] = game.board;
                uint256 bit = Squares.only(game.board % FILTER_BITS);
                game.repetitions = seen & bit == 0 ? 0 : Repetitions.among(boards, n, plies);
                seen = plies == 0 ? bit : seen | bit;
                if (plies > n) game.repetitions += Repetitions.before(game.board, firstBoard, n + 1, plies, earlier);
            }
        }
        return true;
    }

    /// @dev Makes a move if it is legal.
    function _play(Game memory game, uint256 move) private pure returns (bool legal) {
        uint256 from = (move >> 6) & 63;
        uint256 to = move & 63;
        bool black = game.ply & 1 == 1;
        uint256 board = game.board;
        uint256 kind = board.kindAt(from);
        bool quiet = kind != PAWN && board.kindAt(to) == 0;
        board = board.reaches(from, to, black) ? board.move(from, to) : _specialMove(game, from, to, black);
        if (board == ILLEGAL) return false;
        if (kind == PAWN && (to < 8 || to >= 56)) board = _promote(board, to, move >> 12);
        else if (move >> 12 != 0) return false;
        if (board == ILLEGAL || board.inCheck(black)) return false;

        uint256 rooks = game.castlingRooks & ~(Squares.only(from) | Squares.only(to));
        if (kind == KING) rooks &= black ? Squares.RANK_1 : Squares.RANK_8;
        bool reversible = quiet && rooks == game.castlingRooks && game.enPassant == 0;
        unchecked {
            game.board = board;
            game.ply += 1;
            game.quietPlies = quiet ? game.quietPlies + 1 : 0;
            game.reversiblePlies = reversible ? game.reversiblePlies + 1 : 0;
            game.castlingRooks = rooks;
            bool doubleStep = kind == PAWN && (to == from + 16 || from == to + 16);
            game.enPassant = doubleStep ? _enPassant(board, (from + to) / 2, !black) : 0;
        }
        return true;
    }

    /// @dev The board after castling or en passant, or ILLEGAL. The caller sees to the king's safety.
    function _specialMove(Game memory game, uint256 from, uint256 to, bool black) private pure returns (uint256) {
        uint256 board = game.board;
        if (board.side(black) & Squares.only(from) == 0) return ILLEGAL;
        if (board.kindAt(from) == KING) return _castle(game, from, to, black);
        if (game.enPassant == 0 || to != game.enPassant) return ILLEGAL;
        if (board.pawnAttackers(to, black) & Squares.only(from) == 0) return ILLEGAL;
        return board.takeEnPassant(from, to);
    }

    function _castle(Game memory game, uint256 from, uint256 to, bool black) private pure returns (uint256) {
        if (from != (black ? E8 : E1) || (to != from + 2 && to != from - 2)) return ILLEGAL;
        uint256 board = game.board;
        uint256 rook = to > from ? from + 3 : from - 4;
        uint256 crossed = (from + to) / 2;
        // The rook must have kept its right, and nothing may stand between it and the king.
        if (Squares.straight(from, board.occupied(), game.castlingRooks & Squares.only(rook)) == 0) return ILLEGAL;
        if (board.attacks(from, !black) || board.attacks(crossed, !black)) return ILLEGAL;
        return board.move(from, to).move(rook, crossed);
    }

    /// @dev A pawn that has come to its last rank must be promoted.
    function _promote(uint256 board, uint256 to, uint256 promotion) private pure returns (uint256) {
        if (promotion == 0 || promotion > 4) return ILLEGAL;
        uint256 kind = [KNIGHT, BISHOP, ROOK, QUEEN][promotion - 1];
        return board.put(to, to < 8 ? kind | BLACK_BIT : kind);
    }

    /// @dev The square that a pawn has just crossed, if the side to move can legally take there, or else zero.
    function _enPassant(uint256 board, uint256 crossed, bool black) private pure returns (uint256) {
        for (uint256 pawns = board.pawnAttackers(crossed, black); pawns != 0; pawns &= pawns - 1) {
            if (!board.takeEnPassant(Squares.first(pawns), crossed).inCheck(black)) return crossed;
        }
        return 0;
    }

    function _ending(Game memory game) private pure returns (Ending) {
        (bool canMove, bool inCheck) = Mobility.survey(game.board, game.ply & 1 == 1);
        if (canMove || game.enPassant != 0) return _draw(game);
        return inCheck ? Ending.Checkmate : Ending.Stalemate;
    }

    /// @dev The draws that end a game although a move could be made.
    function _draw(Game memory game) private pure returns (Ending) {
        // A quiet move leaves the material as it was.
        if (game.quietPlies == 0 && game.board.insufficientMaterial()) return Ending.InsufficientMaterial;
        if (game.repetitions >= 2) return Ending.ThreefoldRepetition;
        if (game.quietPlies >= FIFTY_MOVE_PLIES) return Ending.FiftyMoves;
        if (game.ply >= MAX_PLIES) return Ending.MoveLimit;
        return Ending.None;
    }

    function _moveAt(bytes calldata moves, uint256 n) private pure returns (uint256 move) {
        assembly ("memory-safe") {
            move := shr(240, calldataload(add(moves.offset, shl(1, n))))
        }
    }

    function _unpack(Position calldata position) private pure returns (Game memory game) {
        if (position.board == 0) {
            game.board = Pieces.INITIAL;
            game.castlingRooks = CORNERS;
            return game;
        }
        uint256 state = position.state;
        game.board = position.board;
        game.quietPlies = position.quietPlies;
        game.ply = state & 0xffff;
        game.castlingRooks = ((state >> 16) & 0xff) | (((state >> 24) & 0xff) << 56);
        game.enPassant = (state >> 32) & 0xff;
        game.repetitions = (state >> 40) & 0xff;
        game.reversiblePlies = (state >> 48) & 0xff;
    }

    function _pack(Game memory game, Position memory position) private pure {
        uint256 state = game.ply;
        state |= ((game.castlingRooks & 0xff) << 16) | ((game.castlingRooks >> 56) << 24);
        state |= game.enPassant << 32;
        state |= game.repetitions << 40;
        state |= game.reversiblePlies << 48;
        (position.board, position.state, position.quietPlies) = (game.board, uint64(state), uint8(game.quietPlies));
    }
}
