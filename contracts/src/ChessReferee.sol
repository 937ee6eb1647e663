// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {ABSENTEE_SECONDS, BLACK, Board, Result, WHITE} from "./Types.sol";
import {IChessBotsTournament} from "./interfaces/IChessBotsTournament.sol";
import {Appeal, Evidence, Ground, IChessReferee, Phase} from "./interfaces/IChessReferee.sol";
import {Ending, IChessRules, Position} from "./interfaces/IChessRules.sol";
import {Case, Cases} from "./referee/Cases.sol";
import {MoveList, MoveLists} from "./referee/MoveList.sol";
import {Signed} from "./referee/Signed.sol";

/// @title The referee
/// @notice See IChessReferee for what each call does. It holds no money, and has no owner.
contract ChessReferee is IChessReferee {
    using Cases for Case;
    using MoveLists for MoveList;

    uint256 private constant MAX_ANSWER_SECONDS = 60;
    /// @dev How long Black has to show up once a White that never moved has lost on time.
    uint256 private constant BLACK_WAIT_SECONDS = 30;

    /// @notice The contract that created this one.
    IChessBotsTournament public immutable tournament;
    IChessRules public immutable rules;
    /// @notice How long an appeal waits for answers: a minute, or the appeal window if that is shorter.
    uint32 public immutable answerSeconds;

    /// @inheritdoc IChessReferee
    mapping(uint256 tournamentId => uint256) public playEndsBy;
    mapping(uint256 gameId => Case) private _cases;

    constructor(IChessRules rules_, uint32 appealWindow) {
        tournament = IChessBotsTournament(msg.sender);
        rules = rules_;
        answerSeconds = uint32(Math.min(appealWindow, MAX_ANSWER_SECONDS));
    }

    /// @inheritdoc IChessReferee
    function appeal(uint256 gameId, Evidence calldata evidence) external {
        Case storage c = _cases[gameId];
        if (c.phase != Phase.None) revert AlreadyAppealed(gameId);
        tournament.suspendResult(gameId >> 16, uint8(gameId >> 8), uint8(gameId));
        _open(gameId, c, tournament.getBoard(gameId >> 16, uint8(gameId >> 8), uint8(gameId)));
        playEndsBy[gameId >> 16] = block.timestamp + c.longestPlay();
        _weigh(gameId, c, evidence);
        if (c.ply == 0) {
            // The first move could not pay for all the slots that it would be the first to fill.
            c.moves.reserve(0);
            (Position memory start,) = _positionAfter(gameId, c, "");
            (c.board, c.state) = (start.board, start.state);
        }
    }

    /// @inheritdoc IChessReferee
    function answer(uint256 gameId, Evidence calldata evidence) external {
        Case storage c = _openCase(gameId);
        // A move has no gas to spare for asking who the operator is now. The appellant always signs for itself.
        uint256 opponent = c.appellant ^ 1;
        if (!c.signs(opponent)) c.sides[opponent].key = tournament.operator();
        _weigh(gameId, c, evidence);
    }

    /// @inheritdoc IChessReferee
    function move(uint256 gameId, uint16 move_, bytes calldata signature) external {
        // Asking whether the tournament is cancelled would break the ceiling on gas, and no ruling can follow if it is.
        Case storage c = _cases[gameId];
        if (c.phase != Phase.Open) revert NoOpenAppeal(gameId);
        (Ground ground,) = c.ruling();
        if (ground != Ground.None) revert GameOver(gameId, ground);
        uint256 side = c.mover();

        bytes memory moves = abi.encodePacked(move_);
        c.adjustClock(side, c.incrementMs, c.turnMs());
        (uint16 ply, bytes32 movesHash) = _play(gameId, c, moves, true);
        c.startTurn();

        _checkMover(gameId, c, side, _signer(Signed.move(gameId, ply, movesHash), signature));
        // Both sides had time and the move came in time, so only the board can have ended the game.
        ground = c.ending == Ending.None ? Ground.None : Ground.Board;
        emit MovePlayed(gameId, move_, signature, c.answersUntil(), c.turnStartsAt, c.leftMs(), ground);
    }

    /// @inheritdoc IChessReferee
    function conclude(uint256 gameId) external {
        Case storage c = _openCase(gameId);
        if (block.timestamp < c.answersUntil()) revert AnswersStillOpen(gameId, c.answersUntil());
        (Ground ground, Result result) = c.ruling();
        if (ground == Ground.None) revert GameGoesOn(gameId);

        c.phase = Phase.Concluded;
        c.ground = ground;
        c.result = result;
        emit AppealConcluded(gameId, ground, result, c.countedPlies());
        tournament.ruleResult(gameId >> 16, uint8(gameId >> 8), uint8(gameId), result);
    }

    /// @inheritdoc IChessReferee
    function getAppeal(uint256 gameId) external view returns (Appeal memory info) {
        Case storage c = _cases[gameId];
        if (c.phase == Phase.None) return info;
        info.phase = c.phase;
        info.appellant = c.appellant;
        info.openedAt = c.openedAt;
        info.answersUntil = c.answersUntil();
        info.moves = c.moves.read(0, c.phase == Phase.Open ? c.ply : c.countedPlies());
        info.turnStartsAt = c.turnStartsAt;
        info.clocksMs = c.clocksMs();
        (info.ground, info.result) = c.phase == Phase.Open ? c.ruling() : (c.ground, c.result);
    }

    /// @dev Sets a case up from the pairing, which serves as the first receipt.
    function _open(uint256 gameId, Case storage c, Board memory board) private {
        c.phase = Phase.Open;
        c.openedAt = uint40(block.timestamp);
        c.answerSeconds = answerSeconds;
        c.baseMs = board.baseTimeSeconds * 1000;
        c.incrementMs = board.incrementSeconds * 1000;
        c.operatorTerm = board.operatorTerm;
        c.appellant = _callersSide(gameId, board);
        emit AppealOpened(gameId, c.appellant);

        uint256 ageMs = c.ageMs(board.startsAt * 1000);
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            bool expired = ageMs >= _pairingLastsMs(board, side);
            bool signs = board.moveKeys[side] != address(0);
            if (signs) c.signers |= Cases.bitOf(side);
            c.sides[side].key = signs ? board.moveKeys[side] : tournament.operator();
            c.sides[side].spentBeforeMs = expired ? Cases.ALL_SPENT : uint32(ageMs);
            c.adjustClock(side, c.baseMs, c.sides[side].spentBeforeMs);
        }
        // The operator must not be able to bar appeals with an opening that cannot be played on from.
        if (board.opening.length != 0 && _leavesAGame(board.opening)) {
            (c.openingPlies,) = _play(gameId, c, board.opening, true);
            emit MovesAdded(gameId, c.ply, board.opening, "", "");
        }
        c.acknowledged = true;
        c.startTurn();
    }

    function _weigh(uint256 gameId, Case storage c, Evidence calldata evidence) private {
        bool clockRan = c.clockRuns();
        bool hasReceipt = evidence.receipt.signature.length != 0;
        if (hasReceipt) {
            address signer = _signer(Signed.receipt(gameId, evidence.receipt), evidence.receipt.signature);
            if (!_isOperator(c, signer)) revert BadReceipt(gameId);
        }
        _weighMoves(gameId, c, evidence);
        if (hasReceipt) c.applyReceipt(evidence.receipt);
        if (evidence.resignation.length != 0) _weighResignation(gameId, c, evidence.resignation);
        if (_isOperator(c, msg.sender)) c.operatorHeard = true;
        if (!clockRan && c.clockRuns()) c.startTurn();
        (Ground ground,) = c.ruling();
        emit AppealUpdated(gameId, c.answersUntil(), c.turnStartsAt, c.clocksMs(), ground);
    }

    /// @dev Moves that go on from the stored game lengthen it. Moves that depart from it prove a double move.
    function _weighMoves(uint256 gameId, Case storage c, Evidence calldata evidence) private {
        bytes calldata moves = evidence.moves;
        if (moves.length % 2 == 1) revert IllegalMove(gameId);
        uint256 shared = _sharedPlies(c, moves);
        if (2 * shared == moves.length) return;
        if (shared < c.openingPlies) revert WrongOpening(gameId);
        _checkSignatures(gameId, c, evidence, shared);

        if (shared < c.ply) {
            // A player whose illegal move was refused may sign another.
            Position memory start;
            (,, bool legal) = rules.play(start, "", moves[:2 * shared + 2]);
            if (!legal) revert IllegalMove(gameId);
            c.witness(moves.length / 2 - 1);
            return _lose(c, shared & 1, Ground.DoubleMove);
        }
        if (c.clockRuns()) {
            // Once a flag has fallen on chain, a later move counts only if a receipt has first given the time back.
            bool flagged = c.hasTime(c.mover()) && c.flagHasFallen();
            if (flagged && block.timestamp >= c.answersUntil()) revert GameOver(gameId, Ground.Time);
            c.adjustClock(c.mover(), 0, c.turnMs());
        }
        _play(gameId, c, moves[2 * shared:], false);
        c.addIncrements(shared);
        c.startTurn();
        _emitMoves(gameId, c, evidence, shared);
    }

    /// @dev A signature covers all the moves before it, so each side's last is enough.
    function _checkSignatures(uint256 gameId, Case storage c, Evidence calldata evidence, uint256 shared) private view {
        uint256 plies = evidence.moves.length / 2;
        bytes32[2] memory hashes;
        hashes[0] = Signed.hashMoves(0, evidence.moves[:2 * plies - 2]);
        hashes[1] = Signed.hashMoves(hashes[0], evidence.moves[2 * plies - 2:]);
        for (uint256 ply = Math.max(plies - 1, shared + 1); ply <= plies; ++ply) {
            address key = c.keyOf((ply - 1) & 1);
            bool signed;
            if (key == address(0)) {
                uint256 upTo = evidence.receipt.signature.length == 0 ? 0 : evidence.receipt.ply;
                signed = upTo >= ply && upTo <= plies && evidence.receipt.movesHash == hashes[upTo + 1 - plies];
            } else {
                bytes32 message = Signed.move(gameId, ply, hashes[ply + 1 - plies]);
                signed = key == _signer(message, ply & 1 == 1 ? evidence.whiteSignature : evidence.blackSignature);
            }
            if (!signed) revert BadSignature(gameId, ply);
        }
    }

    function _checkMover(uint256 gameId, Case storage c, uint256 side, address signer) private {
        if (signer != c.sides[side].key) revert BadSignature(gameId, c.ply);
        if (!c.signs(side)) c.operatorHeard = true;
    }

    function _weighResignation(uint256 gameId, Case storage c, bytes calldata signature) private {
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            bool resigned = c.signs(side) && c.keyOf(side) == _signer(Signed.resignation(gameId, side), signature);
            if (resigned) return _lose(c, side, Ground.Resignation);
        }
        revert BadResignation(gameId);
    }

    /// @dev Of two equal grounds, the first that is shown stands.
    function _lose(Case storage c, uint256 side, Ground ground) private {
        if (c.ground != Ground.None && c.ground <= ground) return;
        c.ground = ground;
        c.loser = uint8(side);
    }

    function _play(uint256 gameId, Case storage c, bytes memory moves, bool acknowledged)
        private
        returns (uint16 ply, bytes32 movesHash)
    {
        (Position memory next, Ending ending) = _positionAfter(gameId, c, moves);
        uint256 added = moves.length >> 1;
        ply = c.ply;
        c.moves.append(ply, moves);
        unchecked {
            ply += uint16(added); // The rules end a game at 600 plies.
        }
        (uint64 state, uint8 quietPlies) = (next.state, next.quietPlies);
        if (quietPlies > MoveLists.SHORT_RUN && ending == Ending.None) c.moves.reserveForRun(ply, added, quietPlies);

        movesHash = Signed.hashMoves(c.movesHash, moves);
        c.movesHash = movesHash;
        c.board = next.board;
        // These share a slot, and are written as one while nothing comes between them.
        c.ending = ending;
        c.ply = ply;
        c.state = state;
        c.quietPlies = quietPlies;
        c.acknowledged = acknowledged;
        c.confirmed = false;
    }

    function _positionAfter(uint256 gameId, Case storage c, bytes memory moves)
        private
        view
        returns (Position memory next, Ending ending)
    {
        (uint256 ply, uint64 state, uint8 quietPlies) = (c.ply, c.state, c.quietPlies);
        Position memory position = Position({board: c.board, state: state, quietPlies: quietPlies});
        bool legal;
        (next, ending, legal) = rules.play(position, c.moves.read(ply - quietPlies, ply), moves);
        if (!legal) revert IllegalMove(gameId);
    }

    /// @dev Only signatures that were checked are logged.
    function _emitMoves(uint256 gameId, Case storage c, Evidence calldata evidence, uint256 shared) private {
        bytes[2] memory signatures;
        for (uint256 ply = Math.max(c.ply - 1, shared + 1); ply <= c.ply; ++ply) {
            uint256 side = (ply - 1) & 1;
            if (!c.signs(side)) continue;
            signatures[side] = side == WHITE ? evidence.whiteSignature : evidence.blackSignature;
        }
        emit MovesAdded(gameId, c.ply, evidence.moves[2 * shared:], signatures[WHITE], signatures[BLACK]);
    }

    function _sharedPlies(Case storage c, bytes calldata moves) private view returns (uint256) {
        bytes memory stored = c.moves.read(0, Math.min(c.ply, moves.length / 2));
        if (keccak256(stored) == keccak256(moves[:stored.length])) return stored.length / 2;
        uint256 i = 0;
        while (stored[i] == moves[i]) ++i;
        return i / 2;
    }

    function _leavesAGame(bytes memory opening) private view returns (bool) {
        Position memory start;
        (, Ending ending, bool legal) = rules.play(start, "", opening);
        return legal && ending == Ending.None;
    }

    function _openCase(uint256 gameId) private view returns (Case storage c) {
        c = _cases[gameId];
        if (c.phase != Phase.Open || tournament.isCancelled(gameId >> 16)) revert NoOpenAppeal(gameId);
    }

    /// @dev The pairing must expire as a receipt by the time that an honest node would call the side's forfeit.
    function _pairingLastsMs(Board memory board, uint256 side) private pure returns (uint256) {
        if (board.absentees[side]) return ABSENTEE_SECONDS * 1000;
        if (board.absentees[WHITE]) return (ABSENTEE_SECONDS + BLACK_WAIT_SECONDS) * 1000;
        return Cases.ALL_SPENT;
    }

    /// @dev Wallets come first, since an entrant can name any address as its move key, its opponent's included.
    function _callersSide(uint256 gameId, Board memory board) private view returns (uint8) {
        for (uint8 side = uint8(WHITE); side <= BLACK; ++side) {
            if (msg.sender == board.players[side] && board.moveKeys[side] != address(0)) return side;
        }
        for (uint8 side = uint8(WHITE); side <= BLACK; ++side) {
            if (msg.sender == board.moveKeys[side]) return side;
        }
        revert NotASigner(gameId, msg.sender);
    }

    function _isOperator(Case storage c, address account) private view returns (bool) {
        return tournament.isOperatorSince(account, c.operatorTerm);
    }

    function _signer(bytes32 message, bytes calldata signature) private view returns (address) {
        return Signed.signer(address(tournament), message, signature);
    }
}
