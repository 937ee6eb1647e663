// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";

import {BLACK, Board, Entrant, Format, Options, Result, Status, Tournament, WHITE} from "../Types.sol";
import {ITournamentDirector} from "../interfaces/ITournamentDirector.sol";
import {Formats} from "../libraries/Formats.sol";
import {Results} from "../libraries/Results.sol";
import {Round, Rounds} from "../libraries/Rounds.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice The views of tournaments, their entrants and their games.
abstract contract Views is TournamentStorage, ITournamentDirector {
    /// @inheritdoc ITournamentDirector
    function resultsBaseUri() external view returns (string memory) {
        return _resultsBaseUri;
    }

    /// @inheritdoc ITournamentDirector
    function getTournament(uint256 id) external view returns (Tournament memory info) {
        State storage t = _tournaments[id];
        if (t.totalRounds == 0) return info;
        info.id = id;
        info.authority = _operators[t.creatorTerm];
        info.tier = t.tier;
        info.entryFee = t.entryFee;
        info.status = t.status;
        info.maxPlayers = t.maxPlayers;
        info.minPlayers = t.minPlayers;
        info.registeredCount = t.entrantCount;
        info.currentRound = t.currentRound;
        info.totalRounds = t.totalRounds;
        info.startTime = int64(uint64(t.startTime));
        info.registrationDeadline = int64(uint64(t.deadline));
        info.baseTimeSeconds = t.baseTimeSeconds;
        info.incrementSeconds = t.incrementSeconds;
        info.exists = true;
        if (t.status != Status.Completed) return info;

        info.prizeDistributed = true;
        for (uint256 place = 0; place < 3 && t.podium[place] != 0; ++place) {
            info.winners[place] = _walletAt(t, uint8(t.podium[place]) - 1);
        }
        string memory base = _resultsBaseUri;
        if (bytes(base).length != 0) {
            info.resultsUri = string.concat(base, "/api/tournaments/", Strings.toString(id), "/pgn");
        }
    }

    /// @inheritdoc ITournamentDirector
    function getOptions(uint256 id) external view returns (Options memory options) {
        State storage t = _existing(id);
        options.name = t.name;
        options.invitedOnly = t.invitedOnly;
        options.signedOnly = t.signedOnly;
        options.format = t.format;
        if (t.format == Format.Swiss) options.rounds = t.length;
        else options.cycles = t.length;
        options.prizeShares = t.prizeShares;
        options.openings = t.openings;
    }

    /// @inheritdoc ITournamentDirector
    function getEntrants(uint256 id) external view returns (Entrant[] memory entrants) {
        State storage t = _existing(id);
        entrants = new Entrant[](t.entrantCount);
        address wallet = t.lastEntrant;
        for (uint256 i = entrants.length; i > 0; --i) {
            Entry storage entry = t.entries[wallet];
            entrants[i - 1] = Entrant({wallet: wallet, feePaid: entry.feePaid, rating: entry.rating});
            wallet = entry.earlier;
        }
    }

    /// @inheritdoc ITournamentDirector
    function moveKeyOf(uint256 id, address wallet) public view returns (address) {
        State storage t = _tournaments[id];
        if (!t.entries[wallet].signs) return address(0);
        address key = t.otherMoveKeys[wallet];
        return key == address(0) ? wallet : key;
    }

    /// @inheritdoc ITournamentDirector
    function getRound(uint256 id, uint8 round)
        external
        view
        returns (bytes memory pairings, bytes memory results, uint256 startsAt, uint256 reportedAt)
    {
        bytes memory body = _roundOf(id, round, 0);
        uint256 entrants = _tournaments[id].entrantCount;
        pairings = new bytes(entrants);
        for (uint256 i = 0; i < entrants; ++i) {
            pairings[i] = bytes1(uint8(Rounds.seat(body, entrants, i)));
        }
        results = new bytes(entrants / 2);
        for (uint256 i = 0; i < results.length; ++i) {
            results[i] = bytes1(uint8(_standing(body, entrants, i)));
        }
        Round storage stored = _tournaments[id].rounds[round];
        return (pairings, results, stored.startsAt, stored.reportedAt);
    }

    /// @inheritdoc ITournamentDirector
    function getGame(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (address white, address black, Result result)
    {
        State storage t = _tournaments[id];
        (uint256 w, uint256 b,) = Rounds.game(_roundOf(id, round, gameIndex), t.entrantCount, gameIndex);
        address[2] memory players = _players(t, [w, b]);
        return (players[WHITE], players[BLACK], getResult(id, round, gameIndex));
    }

    /// @inheritdoc ITournamentDirector
    function getBoard(uint256 id, uint8 round, uint8 gameIndex) external view returns (Board memory board) {
        State storage t = _tournaments[id];
        bytes memory body = _roundOf(id, round, gameIndex);
        uint256[2] memory seats;
        (seats[WHITE], seats[BLACK], board.result) = Rounds.game(body, t.entrantCount, gameIndex);
        board.suspended = Rounds.isSuspended(body, gameIndex);
        board.players = _players(t, seats);
        for (uint256 side = WHITE; side <= BLACK; ++side) {
            board.moveKeys[side] = moveKeyOf(id, board.players[side]);
            board.absentees[side] = _forfeitedLastGame(t, seats[side], round);
        }
        Round storage stored = t.rounds[round];
        board.startsAt = stored.startsAt;
        board.appealsUntil = _appealsUntil(stored);
        board.operatorTerm = stored.operatorTerm;
        board.baseTimeSeconds = t.baseTimeSeconds;
        board.incrementSeconds = t.incrementSeconds;
        if (t.openings.length == 0) return board;
        board.opening = t.openings[Formats.openingNumber(t.format, t.length, t.entrantCount, round) % t.openings.length];
    }

    /// @inheritdoc ITournamentDirector
    function getResult(uint256 id, uint8 round, uint8 gameIndex) public view returns (Result) {
        return _standing(_roundOf(id, round, gameIndex), _tournaments[id].entrantCount, gameIndex);
    }

    /// @inheritdoc ITournamentDirector
    function getFinalResult(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (Result result, bool cancelled)
    {
        result = getResult(id, round, gameIndex);
        State storage t = _tournaments[id];
        cancelled = t.status == Status.Cancelled;
        uint256 finalFrom = _appealsUntil(t.rounds[round]);
        if (finalFrom == 0 || (cancelled ? t.cancelledAt : block.timestamp) < finalFrom) result = Result.Undecided;
    }

    function _standing(bytes memory body, uint256 entrants, uint256 gameIndex) private pure returns (Result result) {
        if (!Rounds.isSuspended(body, gameIndex)) (,, result) = Rounds.game(body, entrants, gameIndex);
    }

    /// @dev One walk of the entries finds both, since each step of it is a read of storage.
    function _players(State storage t, uint256[2] memory seats) private view returns (address[2] memory players) {
        uint256 later = seats[WHITE] > seats[BLACK] ? WHITE : BLACK;
        players[later] = _walletAt(t, seats[later]);
        players[later ^ 1] = _enteredBefore(t, players[later], seats[later] - seats[later ^ 1]);
    }

    function _walletAt(State storage t, uint256 index) private view returns (address) {
        return _enteredBefore(t, t.lastEntrant, t.entrantCount - 1 - index);
    }

    function _enteredBefore(State storage t, address wallet, uint256 places) private view returns (address) {
        for (uint256 i = 0; i < places; ++i) {
            wallet = t.entries[wallet].earlier;
        }
        return wallet;
    }

    /// @dev Whether an entrant forfeited its last game before `round`. A bye is not a game. A ruling that comes
    /// too late for the next pairing does not undo the absence, since the node may have called a forfeit by it.
    function _forfeitedLastGame(State storage t, uint256 entrant, uint256 round) private view returns (bool) {
        uint256 entrants = t.entrantCount;
        while (--round > 0) {
            bytes memory body = Rounds.load(t.rounds[round], entrants);
            uint256 seat = Rounds.seatOf(body, entrants, entrant);
            if (seat >> 1 == entrants >> 1) continue;
            (,, Result result) = Rounds.game(body, entrants, seat >> 1);
            Result report = t.lateRuledReports[round][seat >> 1];
            return Results.forfeitedBy(result, seat & 1) || Results.forfeitedBy(report, seat & 1);
        }
        return false;
    }
}
