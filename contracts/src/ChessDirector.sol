// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Format, Options, Result, Status, Terms, Tier} from "./Types.sol";
import {Agents} from "./base/Agents.sol";
import {TournamentStorage} from "./base/TournamentStorage.sol";
import {Views} from "./base/Views.sol";
import {ITournamentDirector} from "./interfaces/ITournamentDirector.sol";
import {Formats} from "./libraries/Formats.sol";
import {Labels} from "./libraries/Labels.sol";
import {Round, Rounds} from "./libraries/Rounds.sol";
import {Tiers} from "./libraries/Tiers.sol";

/// @title The part of the tournament contract that moves no money
/// @notice Call it at ChessBotsTournament's address, which runs this code on its own storage. This file has the
/// operator's calls.
contract ChessDirector is TournamentStorage, Agents, Views {
    uint256 private constant MAX_ROUND_DELAY = 1 hours;
    /// @dev A signer needs time to appeal one forged forfeit before the next round can make it an absentee.
    uint256 private constant ROUND_GAP = 20 seconds;

    error InvalidResult(uint256 gameIndex, uint8 result);

    modifier onlyOperator() {
        _checkOperator();
        _;
    }

    /// @inheritdoc ITournamentDirector
    function createTournament(
        uint8 tier,
        uint256 entryFee,
        uint8 maxPlayers,
        uint8 minPlayers,
        int64 startTime,
        int64 registrationDeadline,
        uint32 baseTimeSeconds,
        uint32 incrementSeconds
    ) external onlyOperator returns (uint256 id) {
        Terms memory terms;
        terms.tier = tier;
        terms.entryFee = entryFee;
        terms.maxPlayers = maxPlayers;
        terms.minPlayers = minPlayers;
        terms.startTime = startTime;
        terms.registrationDeadline = registrationDeadline;
        terms.baseTimeSeconds = baseTimeSeconds;
        terms.incrementSeconds = incrementSeconds;
        return _create(terms);
    }

    /// @inheritdoc ITournamentDirector
    function createEvent(Terms calldata terms, Options calldata options, address[] calldata invited)
        external
        onlyOperator
        returns (uint256 id)
    {
        id = _create(terms);
        Tiers.checkOptions(options, terms.tier, terms.maxPlayers);

        State storage t = _tournaments[id];
        t.name = options.name;
        t.invitedOnly = options.invitedOnly;
        t.signedOnly = options.signedOnly;
        t.format = options.format;
        t.length = options.format == Format.Swiss ? options.rounds : options.cycles;
        t.totalRounds = uint8(Formats.rounds(t.format, t.length, t.maxPlayers));
        t.prizeShares = options.prizeShares;
        for (uint256 i = 0; i < options.openings.length; ++i) {
            t.openings.push(options.openings[i]);
        }
        emit OptionsSet(id, options);
        if (invited.length != 0) invite(id, invited);
    }

    /// @inheritdoc ITournamentDirector
    function invite(uint256 id, address[] calldata wallets) public onlyOperator {
        State storage t = _inStatus(id, Status.Registration);
        if (!t.invitedOnly) revert OpenToAnyone(id);
        if (block.timestamp >= t.deadline) revert RegistrationClosed(id, t.deadline);
        for (uint256 i = 0; i < wallets.length; ++i) {
            t.entries[wallets[i]].invited = true;
        }
        emit Invited(id, wallets);
    }

    /// @inheritdoc ITournamentDirector
    function pairFirstRound(uint256 id, uint16 withdrawals, bytes calldata pairings, uint32 delaySeconds) external {
        if (_tournaments[id].withdrawals != withdrawals) revert FieldChanged(id, _tournaments[id].withdrawals);
        pairRound(id, 1, pairings, delaySeconds);
    }

    /// @inheritdoc ITournamentDirector
    function pairRound(uint256 id, uint8 round, bytes calldata pairings, uint32 delaySeconds) public onlyOperator {
        State storage t = _undecided(id);
        if (t.status == Status.RoundActive) revert WrongStatus(id, t.status);
        if (round != t.currentRound + 1) revert WrongRound(id, round, t.currentRound + 1);
        if (delaySeconds > MAX_ROUND_DELAY) revert DelayTooLong(delaySeconds);
        _checkNoAppeals(id, t);
        if (round == 1) {
            if (block.timestamp < _dueAt(t)) revert TooEarly(id, _dueAt(t));
            if (t.entrantCount < t.minPlayers) revert TooFewPlayers(id, t.entrantCount, t.minPlayers);
            t.totalRounds = uint8(Formats.rounds(t.format, t.length, t.entrantCount));
        } else if (t.signerCount != 0) {
            uint256 pairableAt = t.rounds[round - 1].startsAt + Math.min(appealWindow, ROUND_GAP);
            if (block.timestamp < pairableAt) revert TooEarly(id, pairableAt);
        }
        if (pairings.length != t.entrantCount) revert Formats.WrongLength(pairings.length, t.entrantCount);
        if (t.format == Format.Swiss) Formats.checkSwiss(pairings, _history(t));
        else Formats.checkRoundRobin(pairings, round);

        uint40 startsAt = uint40(block.timestamp + delaySeconds);
        Round storage stored = t.rounds[round];
        stored.startsAt = startsAt;
        stored.operatorTerm = _operatorTerm;
        Rounds.store(stored, Rounds.newBody(pairings));
        _step(t, Status.RoundActive, startsAt);
        t.currentRound = round;
        emit RoundPaired(id, round, t.totalRounds, int64(uint64(startsAt)), pairings);
    }

    /// @inheritdoc ITournamentDirector
    function submitResults(uint256 id, uint8 round, bytes calldata results, bytes32[] calldata pgnHashes)
        external
        onlyOperator
    {
        State storage t = _inStatus(id, Status.RoundActive);
        if (round != t.currentRound) revert WrongRound(id, round, t.currentRound);
        Round storage stored = t.rounds[round];
        if (block.timestamp < stored.startsAt) revert TooEarly(id, stored.startsAt);
        _checkNoAppeals(id, t);

        _setResults(id, stored, results);
        if (pgnHashes.length != results.length) revert Formats.WrongLength(pgnHashes.length, results.length);
        stored.reportedAt = uint40(block.timestamp);
        _step(t, Status.RoundComplete, uint40(block.timestamp));
        emit ResultsSubmitted(id, round, results, pgnHashes);
    }

    /// @inheritdoc ITournamentDirector
    function setResultsBaseUri(string calldata baseUri) external onlyOperator {
        Labels.checkUri(baseUri);
        _resultsBaseUri = baseUri;
        emit ResultsBaseUriChanged(baseUri);
    }

    function _create(Terms memory terms) private returns (uint256 id) {
        Tiers.checkTerms(terms);
        id = ++_latestId;
        State storage t = _tournaments[id];
        t.totalRounds = uint8(Formats.rounds(Format.Swiss, 0, terms.maxPlayers));
        t.tier = Tier(terms.tier);
        t.maxPlayers = terms.maxPlayers;
        t.minPlayers = terms.minPlayers;
        t.entryFee = uint48(terms.entryFee);
        t.startTime = uint40(uint64(terms.startTime));
        t.deadline = uint40(uint64(terms.registrationDeadline));
        t.baseTimeSeconds = uint16(terms.baseTimeSeconds);
        t.incrementSeconds = uint8(terms.incrementSeconds);
        t.creatorTerm = _operatorTerm;
        _emitCreated(id, terms);
    }

    function _emitCreated(uint256 id, Terms memory t) private {
        emit TournamentCreated(
            id,
            msg.sender,
            t.tier,
            t.entryFee,
            t.maxPlayers,
            t.minPlayers,
            t.startTime,
            t.registrationDeadline,
            t.baseTimeSeconds,
            t.incrementSeconds
        );
    }

    function _setResults(uint256 id, Round storage round, bytes calldata results) private {
        uint256 entrants = _tournaments[id].entrantCount;
        if (results.length != entrants / 2) revert Formats.WrongLength(results.length, entrants / 2);
        uint256 refused = Rounds.report(round, results);
        if (refused == results.length) return;

        uint8 result = uint8(results[refused]);
        if (result == uint8(Result.Undecided) || result > uint8(type(Result).max)) {
            revert InvalidResult(refused, result);
        }
        (,, Result ruling) = Rounds.game(Rounds.load(round, entrants), entrants, refused);
        revert ContradictsRuling(id, uint8(refused), ruling);
    }

    /// @dev A step that a new operator takes after the usual time has used the tournament's one extension.
    function _step(State storage t, Status status, uint40 progressAt) private {
        uint256 dueAt = _dueAt(t);
        if (_operatorSince > dueAt && block.timestamp >= dueAt + _timeForStep(t)) t.handoverUsed = true;
        t.status = status;
        t.progressAt = uint32(progressAt);
    }

    function _checkOperator() private view {
        if (msg.sender != _operator) revert NotOperator(msg.sender);
    }
}
