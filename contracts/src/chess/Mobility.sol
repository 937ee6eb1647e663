// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Squares} from "./Squares.sol";

/// @notice Whether a side can move at all. It moves whole sets of pieces at once, so its gas is bounded whatever the
/// position: trying the moves one by one makes a mate several times as dear as another move.
library Mobility {
    /// @dev Sets of squares, as the side to move sees them.
    struct Sets {
        uint256 own;
        uint256 enemy;
        uint256 king;
        uint256 empty;
        uint256 attacked; // By the enemy, as if the king were off the board. Higher bits mean nothing.
        uint256 checkers;
        uint256 blocks; // Between the king and a checker.
        // The pieces that are pinned on each kind of line, and so may move only along it.
        uint256 rankPins;
        uint256 filePins;
        uint256 risingPins;
        uint256 fallingPins;
    }

    // A step along each kind of line is a shift by so many bits.
    uint256 private constant RANK = 1;
    uint256 private constant FILE = 8;
    uint256 private constant RISING = 9;
    uint256 private constant FALLING = 7;

    // These masks drop the steps that leave by one side of the board and come back by the other.
    uint256 private constant NOT_A = 0xfefefefefefefefe;
    uint256 private constant NOT_H = 0x7f7f7f7f7f7f7f7f;
    uint256 private constant RANK_3 = 0x0000000000ff0000;
    uint256 private constant RANK_6 = 0x0000ff0000000000;

    /// @notice En passant is left out. Castling needs no look: a king that may castle may also step towards its rook.
    /// @return canMove Whether the side has a legal move.
    /// @return inCheck Whether its king is attacked.
    function survey(uint256 board, bool black) internal pure returns (bool canMove, bool inCheck) {
        Sets memory s;
        uint256 occupied = (board | (board >> 64) | (board >> 128)) & Squares.ALL;
        s.own = black ? board >> 192 : occupied ^ (board >> 192);
        s.enemy = occupied ^ s.own;
        s.king = s.own & (board >> 128) & (board >> 64);
        s.empty = occupied ^ Squares.ALL;

        _noteLeapers(s, board, black);
        uint256 sliders = s.enemy & ~(board >> 128);
        s.rankPins = _noteSliders(s, sliders & (board >> 64), RANK, NOT_A);
        s.filePins = _noteSliders(s, sliders & (board >> 64), FILE, Squares.ALL);
        s.risingPins = _noteSliders(s, sliders & board, RISING, NOT_A);
        s.fallingPins = _noteSliders(s, sliders & board, FALLING, NOT_H);
        canMove = _kingSteps(s.king) & ~(s.own | s.attacked) != 0 || _othersCanMove(s, board, black);
        inCheck = s.checkers != 0;
    }

    /// @dev Notes what the enemy's king, knights and pawns attack.
    function _noteLeapers(Sets memory s, uint256 board, bool black) private pure {
        uint256 leapers = s.enemy & (board >> 128);
        uint256 knights = leapers & board;
        uint256 king = leapers & (board >> 64);
        uint256 pawns = leapers ^ knights ^ king;
        s.attacked = _kingSteps(king) | _knightLeaps(knights) | _pawnCaptures(pawns, pawns, !black);
        if (s.attacked & s.king == 0) return;
        s.checkers = (_knightLeaps(s.king) & knights) | (_pawnCaptures(s.king, s.king, black) & pawns);
    }

    /// @dev Notes what the enemy's sliders attack along one kind of line, and returns the pieces that they pin.
    function _noteSliders(Sets memory s, uint256 sliders, uint256 step, uint256 landings)
        private
        pure
        returns (uint256 pinned)
    {
        if (sliders == 0) return 0;
        // The king looks along the same lines at no more cost, on a second board in the word's higher half.
        uint256 empty = s.empty | s.king;
        (uint256 up, uint256 down) =
            _slide(sliders | (s.king << 128), empty | (empty << 128), step, landings | (landings << 128));
        uint256 seenFromBothEnds = ((up >> 128) & down) | ((down >> 128) & up);
        s.attacked |= up | down;
        s.checkers |= ((up | down) >> 128) & sliders;
        s.blocks |= seenFromBothEnds & empty;
        return seenFromBothEnds & s.own;
    }

    /// @dev Whether a piece other than the king has a legal move.
    function _othersCanMove(Sets memory s, uint256 board, bool black) private pure returns (bool) {
        uint256 wanted = s.checkers == 0 ? ~s.own : s.checkers | s.blocks;
        unchecked {
            if (s.checkers & (s.checkers - 1) != 0) return false; // Only the king can answer a double check.
        }
        uint256 free = s.own ^ (s.rankPins | s.filePins | s.risingPins | s.fallingPins);
        uint256 reached = _knightLeaps(free & (board >> 128) & board);
        reached |= _pawnMoves(s, (board >> 128) & ~(board >> 64) & ~board, free, black);
        if (reached & wanted != 0) return true;

        uint256 sliders = (board >> 64) & ~(board >> 128);
        reached = _reach(sliders & (free | s.rankPins), s.empty, RANK, NOT_A);
        reached |= _reach(sliders & (free | s.filePins), s.empty, FILE, Squares.ALL);
        sliders = board & ~(board >> 128);
        reached |= _reach(sliders & (free | s.risingPins), s.empty, RISING, NOT_A);
        reached |= _reach(sliders & (free | s.fallingPins), s.empty, FALLING, NOT_H);
        return reached & wanted != 0;
    }

    function _pawnMoves(Sets memory s, uint256 pawns, uint256 free, bool black) private pure returns (uint256 steps) {
        steps = pawns & (free | s.filePins);
        steps = (black ? steps >> FILE : steps << FILE) & s.empty;
        steps |= (black ? (steps & RANK_6) >> FILE : (steps & RANK_3) << FILE) & s.empty;
        steps |= _pawnCaptures(pawns & (free | s.risingPins), pawns & (free | s.fallingPins), black) & s.enemy;
    }

    /// @dev The squares that some pawns attack along rising diagonals, and others along falling ones.
    function _pawnCaptures(uint256 rising, uint256 falling, bool black) private pure returns (uint256) {
        if (black) return ((rising >> RISING) & NOT_H) | ((falling >> FALLING) & NOT_A);
        return ((rising << RISING) & NOT_A) | ((falling << FALLING) & NOT_H);
    }

    function _knightLeaps(uint256 knights) private pure returns (uint256) {
        uint256 east = (knights << 1) & NOT_A;
        uint256 west = (knights >> 1) & NOT_H;
        uint256 far = ((east << 1) & NOT_A) | ((west >> 1) & NOT_H);
        return (((east | west) << 16) | ((east | west) >> 16) | (far << 8) | (far >> 8)) & Squares.ALL;
    }

    /// @dev The king's own square is among them.
    function _kingSteps(uint256 king) private pure returns (uint256) {
        uint256 row = king | ((king << 1) & NOT_A) | ((king >> 1) & NOT_H);
        return (row | (row << 8) | (row >> 8)) & Squares.ALL;
    }

    function _reach(uint256 sliders, uint256 empty, uint256 step, uint256 landings) private pure returns (uint256) {
        (uint256 up, uint256 down) = _slide(sliders, empty, step, landings);
        return up | down;
    }

    /// @dev The squares that sliders attack, towards higher bits and towards lower. They go one step, then two more,
    /// then four, as far as the way is open (a Kogge-Stone fill).
    /// @param landings The squares on which a step up can end.
    function _slide(uint256 sliders, uint256 empty, uint256 step, uint256 landings)
        private
        pure
        returns (uint256 up, uint256 down)
    {
        uint256 open = empty & landings;
        up = sliders | (open & (sliders << step));
        open &= open << step;
        up |= open & (up << (step << 1));
        up |= open & (open << (step << 1)) & (up << (step << 2));
        up = (up << step) & landings;

        open = empty & (landings >> step);
        down = sliders | (open & (sliders >> step));
        open &= open >> step;
        down |= open & (down >> (step << 1));
        down |= open & (open >> (step << 1)) & (down >> (step << 2));
        down = (down & landings) >> step;
    }
}
