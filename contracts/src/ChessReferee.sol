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
    }

    /// @inheritdoc IChessReferee
    function answer(uint256 gameId, Evidence calldata evidence) external {
        Case storage c = _openCase(gameId);
        _weigh(gameId, c, evidence);
    }

    /// @inheritdoc IChessReferee
    function move(uint256 gameId, uint16 move_, bytes calldata signature) external {
        Case storage c = _openCase(gameId);
        (Ground ground,) = c.ruling();
        if (ground != Ground.None) revert GameOver(gameId, ground);
        uint256 side = c.mover();

        bytes memory moves = abi.encodePacked(move_);
        c.chargeTurn();
        _play(gameId, c, moves);
        c.acknowledged = true;
        c.startTurn();

        address signer = _signer(Signed.move(gameId, c.ply, c.movesHash), signature);
        address key = c.sides[side].moveKey;
        if (key == address(0) ? !_isOperator(c, signer) : signer != key) revert BadSignature(gameId, c.ply);
        if (key == address(0)) c.operatorHeard = true;
        if (side == WHITE) emit MovesAdded(gameId, c.ply, moves, signature, "");
        else emit MovesAdded(gameId, c.ply, moves, "", signature);
        // Both sides had time and the move came in time, so only the board can have ended the game.
        ground = c.ending == Ending.None ? Ground.None : Ground.Board;
        emit AppealUpdated(gameId, c.answersUntil(), c.turnStartsAt, [c.leftMs(WHITE), c.leftMs(BLACK)], ground);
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
        info.clocksMs = [c.clockMs(WHITE), c.clockMs(BLACK)];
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
        c.appellant = _isCaller(board, WHITE) ? uint8(WHITE) : uint8(BLACK);
        if (!_isCaller(board, c.appellant)) revert NotASigner(gameId, msg.sender);
        emit AppealOpened(gameId, c.appellant);

        uint256 ageMs = c.ageMs(board.startsAt * 1000);
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            bool expired = ageMs >= _pairingLastsMs(board, side);
            c.sides[side].moveKey = board.moveKeys[side];
            c.sides[side].spentBeforeMs = expired ? Cases.ALL_SPENT : uint32(ageMs);
        }
        // The operator must not be able to bar appeals with an opening that cannot be played on from.
        if (board.opening.length != 0 && _leavesAGame(board.opening)) {
            _play(gameId, c, board.opening);
            c.openingPlies = c.ply;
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
        emit AppealUpdated(gameId, c.answersUntil(), c.turnStartsAt, [c.clockMs(WHITE), c.clockMs(BLACK)], ground);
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
            // Once a flag has fallen on chain, not even a receipt may make a later move count.
            bool flagged = c.hasTime(c.mover()) && c.flagHasFallen();
            if (flagged && block.timestamp >= c.answersUntil()) revert GameOver(gameId, Ground.Time);
            c.chargeTurn();
        }
        _play(gameId, c, moves[2 * shared:]);
        c.acknowledged = false;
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
            address key = c.sides[(ply - 1) & 1].moveKey;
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

    function _weighResignation(uint256 gameId, Case storage c, bytes calldata signature) private {
        address signer = _signer(Signed.resignation(gameId), signature);
        uint256 side = signer == c.sides[WHITE].moveKey ? WHITE : BLACK;
        if (signer == address(0) || signer != c.sides[side].moveKey) revert BadResignation(gameId);
        _lose(c, side, Ground.Resignation);
    }

    /// @dev Of two equal grounds, the first that is shown stands.
    function _lose(Case storage c, uint256 side, Ground ground) private {
        if (c.ground != Ground.None && c.ground <= ground) return;
        c.ground = ground;
        c.loser = uint8(side);
    }

    function _play(uint256 gameId, Case storage c, bytes memory moves) private {
        uint256 ply = c.ply;
        Position memory position = Position({board: c.board, state: c.state, quietPlies: c.quietPlies});
        bytes memory earlier = c.moves.read(ply - position.quietPlies, ply);
        (Position memory next, Ending ending, bool legal) = rules.play(position, earlier, moves);
        if (!legal) revert IllegalMove(gameId);

        c.moves.append(ply, moves);
        c.board = next.board;
        c.movesHash = Signed.hashMoves(c.movesHash, moves);
        c.ply = uint16(ply + moves.length / 2);
        c.state = next.state;
        c.quietPlies = next.quietPlies;
        c.ending = ending;
        c.confirmed = false;
    }

    /// @dev Only signatures that were checked are logged.
    function _emitMoves(uint256 gameId, Case storage c, Evidence calldata evidence, uint256 shared) private {
        bytes[2] memory signatures;
        for (uint256 ply = Math.max(c.ply - 1, shared + 1); ply <= c.ply; ++ply) {
            uint256 side = (ply - 1) & 1;
            if (c.sides[side].moveKey == address(0)) continue;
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

    function _isCaller(Board memory board, uint256 side) private view returns (bool) {
        address key = board.moveKeys[side];
        return key != address(0) && (msg.sender == key || msg.sender == board.players[side]);
    }

    function _isOperator(Case storage c, address account) private view returns (bool) {
        return tournament.isOperatorSince(account, c.operatorTerm);
    }

    function _signer(bytes32 message, bytes calldata signature) private view returns (address) {
        return Signed.signer(address(tournament), message, signature);
    }
}
