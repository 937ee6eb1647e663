// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BISHOP, BLACK_BIT, KING, KNIGHT, PAWN, PIECE_BITS, Pieces, QUEEN, ROOK} from "./chess/Pieces.sol";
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
    /// @dev No legal move leaves an empty board.
    uint256 private constant ILLEGAL = 0;

    /// @inheritdoc IChessRules
    function play(Position calldata position, bytes calldata earlier, bytes calldata moves)
        external
        pure
        returns (Position memory next, Ending ending, bool legal)
    {
        Game memory game = _unpack(position);
        bool wellFormed = moves.length % 2 == 0 && earlier.length % 2 == 0;
        if (!wellFormed || earlier.length < 2 * game.reversiblePlies) return (next, Ending.None, false);

        uint256[FIFTY_MOVE_PLIES + 1] memory boards;
        _recall(boards, game, earlier);
        unchecked {
            // Mate and stalemate need no look here, since no move is legal after them.
            for (uint256 offset = 0; offset < moves.length; offset += 2) {
                if (_draw(game) != Ending.None) return (next, Ending.None, false);
                if (!_play(game, _moveAt(moves, offset))) return (next, Ending.None, false);
                boards[game.reversiblePlies] = game.board;
                game.repetitions = _repetitions(boards, game.reversiblePlies);
            }
        }
        return (_pack(game), _ending(game), true);
    }

    /// @dev Makes a move if it is legal.
    function _play(Game memory game, uint256 move) private pure returns (bool legal) {
        uint256 from = (move >> 6) & 63;
        uint256 to = move & 63;
        bool black = game.ply & 1 == 1;
        uint256 board = _boardAfter(game, from, to, black);
        if (board == ILLEGAL) return false;
        board = _promote(board, to, move >> 12);
        if (board == ILLEGAL || board.inCheck(black)) return false;

        uint256 kind = game.board.kindAt(from);
        uint256 rooks = game.castlingRooks & ~(Squares.only(from) | Squares.only(to));
        if (kind == KING) rooks &= black ? Squares.RANK_1 : Squares.RANK_8;
        bool quiet = kind != PAWN && game.board.kindAt(to) == 0;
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

    /// @dev The board after a move, before any promotion, or ILLEGAL. The caller sees to the king's safety.
    function _boardAfter(Game memory game, uint256 from, uint256 to, bool black) private pure returns (uint256) {
        uint256 board = game.board;
        if (board.side(black) & Squares.only(from) == 0) return ILLEGAL;
        if (board.targets(from, Squares.only(to)) != 0) return board.move(from, to);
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
        if (board.inCheck(black) || board.attackers(crossed, !black) != 0) return ILLEGAL;
        return board.move(from, to).move(rook, crossed);
    }

    /// @dev A pawn that has come to its last rank must be promoted, and no other move may name a promotion.
    function _promote(uint256 board, uint256 to, uint256 promotion) private pure returns (uint256) {
        bool due = board.kindAt(to) == PAWN && (to < 8 || to >= 56);
        if (!due) return promotion == 0 ? board : ILLEGAL;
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
        bool black = game.ply & 1 == 1;
        if (game.enPassant != 0 || game.board.canMove(black)) return _draw(game);
        return game.board.inCheck(black) ? Ending.Checkmate : Ending.Stalemate;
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

    /// @dev Sets `boards[n]` to the board after n of the reversible plies, by taking them back from the last. This loop
    /// and the next run up to 100 times for one move, and assembly cuts their gas to a third.
    function _recall(uint256[FIFTY_MOVE_PLIES + 1] memory boards, Game memory game, bytes calldata earlier)
        private
        pure
    {
        uint256 board = game.board;
        uint256 n = game.reversiblePlies;
        uint256 pieceBits = PIECE_BITS;
        boards[n] = board; // This checks the bound that the loop relies on.
        assembly ("memory-safe") {
            let offset := add(earlier.offset, earlier.length)
            for { let entry := add(boards, mul(n, 32)) } gt(entry, boards) {} {
                offset := sub(offset, 2)
                let move := shr(240, calldataload(offset))
                let to := and(move, 63)
                let piece := and(shr(to, board), pieceBits)
                // The piece leaves `to` and returns to `from`, which is empty.
                board := xor(board, or(shl(to, piece), shl(shr(6, move), piece)))
                entry := sub(entry, 32)
                mstore(entry, board)
            }
        }
    }

    /// @dev Counts the boards before `boards[n]` that equal it, with the same side to move.
    function _repetitions(uint256[FIFTY_MOVE_PLIES + 1] memory boards, uint256 n) private pure returns (uint256 count) {
        uint256 board = boards[n];
        assembly ("memory-safe") {
            let end := add(boards, mul(n, 32))
            for { let entry := add(boards, mul(mod(n, 2), 32)) } lt(entry, end) { entry := add(entry, 64) } {
                count := add(count, eq(mload(entry), board))
            }
        }
    }

    function _moveAt(bytes calldata moves, uint256 offset) private pure returns (uint256 move) {
        assembly ("memory-safe") {
            move := shr(240, calldataload(add(moves.offset, offset)))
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

    function _pack(Game memory game) private pure returns (Position memory) {
        uint256 state = game.ply;
        state |= ((game.castlingRooks & 0xff) << 16) | ((game.castlingRooks >> 56) << 24);
        state |= game.enPassant << 32;
        state |= game.repetitions << 40;
        state |= game.reversiblePlies << 48;
        return Position({board: game.board, state: uint64(state), quietPlies: uint8(game.quietPlies)});
    }
}
