// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Agent, AgentType, Format, Result, Status, Tier} from "../Types.sol";
import {IAgents} from "../interfaces/IAgents.sol";
import {ITournamentEvents} from "../interfaces/ITournamentEvents.sol";
import {Round, Rounds} from "../libraries/Rounds.sol";

/// @notice The storage that ChessBotsTournament and ChessDirector share, and the reads that both make. Each inherits
/// this first, and the director adds no storage of its own.
/// @dev Narrowing casts are safe throughout: amounts are at most MAX_AMOUNT, times at most a year ahead, and a field
/// has at most 255 entrants.
abstract contract TournamentStorage is ITournamentEvents {
    struct AgentState {
        // One slot holds all that a completion changes, for an entrant and for its referrer.
        bool registered;
        AgentType agentType;
        bool referred;
        uint8 referralsUsed;
        uint16 rating;
        uint24 wins;
        uint24 draws;
        uint24 losses;
        uint64 earnings;
        uint72 referralEarnings;
        address referrer;
        string name; // Empty while the agent has the name and the URI that it had in the previous contract.
        string metadataUri;
    }

    enum Seat {
        None,
        Taken,
        Refunded
    }

    /// @dev Entries are keyed by wallet and chained, so that one slot both bars a second entry and lists them.
    struct Entry {
        address earlier;
        uint48 feePaid;
        uint16 rating;
        uint8 index;
        Seat seat;
        bool invited;
        bool signs;
    }

    struct Sponsorship {
        address sponsor;
        uint48 amount;
        bool refunded;
        string name;
        string uri;
    }

    struct State {
        // Slot 0 has all that a step reads or changes, after the first pairing.
        address lastEntrant;
        Status status;
        uint8 entrantCount;
        uint8 signerCount;
        uint8 currentRound;
        uint8 totalRounds; // Zero only for a tournament that does not exist.
        // The latest entry, round start, report or ruling. It shares the slot that each of those steps changes anyway,
        // so their gas does not depend on when they are mined and an estimate holds.
        uint32 progressAt; // It fits until the year 2106.
        uint16 openAppeals;
        Format format;
        // Slot 1 has the other terms.
        Tier tier;
        uint8 maxPlayers;
        uint8 minPlayers;
        uint48 entryFee;
        uint40 startTime;
        uint40 deadline;
        uint16 baseTimeSeconds;
        uint8 incrementSeconds;
        uint8 length; // A Swiss's rounds or a round robin's cycles, or 0 for the default.
        bool invitedOnly;
        bool signedOnly;
        uint16 creatorTerm;
        bool handoverUsed; // A new operator has had its 24 hours.
        bytes3 podium; // Entrant indexes plus one, and 0 for an empty place.
        // Most tournaments never write the rest of the fixed slots.
        uint16 withdrawals;
        uint40 cancelledAt;
        string name;
        bytes prizeShares;
        bytes[] openings;
        Sponsorship[] sponsorships;
        mapping(address wallet => Entry) entries;
        mapping(address wallet => address) otherMoveKeys; // Zero where the wallet is its own move key.
        mapping(uint256 round => Round) rounds;
        // The reports that were ruled on after the next round had been paired.
        mapping(uint256 round => mapping(uint256 gameIndex => Result)) lateRuledReports;
    }

    uint256 internal constant ABANDONED_AFTER = 24 hours;
    uint256 private constant MAX_PLIES = 600;

    address internal _operator;
    uint16 internal _operatorTerm;
    uint40 internal _operatorSince;
    address[] internal _operators; // By term.

    /// @notice The tournament contract that this one took over from, or zero.
    address public previous;
    /// @notice The seconds from a round's report in which its games can be appealed. It never changes.
    uint32 public appealWindow;
    uint64 internal _latestId;
    string internal _resultsBaseUri;
    mapping(address wallet => AgentState) internal _agents;
    mapping(uint256 id => State) internal _tournaments;

    /// @notice The latest id. Ids go on from those of `previous`.
    function tournamentCount() external view returns (uint256) {
        return _latestId;
    }

    /// @dev Returns an agent, after copying its record if it has only been one in the previous contract.
    function _agent(address wallet) internal returns (AgentState storage agent) {
        agent = _agents[wallet];
        if (agent.registered) return agent;
        Agent memory old = _previousAgent(wallet);
        if (!old.registered) revert AgentNotRegistered(wallet);
        agent.registered = true;
        agent.agentType = old.agentType;
        agent.rating = old.eloRating;
        agent.wins = uint24(old.gamesWon);
        agent.draws = uint24(old.gamesDrawn);
        agent.losses = uint24(old.gamesLost);
        agent.earnings = old.totalEarnings;
        _setReferrer(agent, old.referredBy);
    }

    function _setReferrer(AgentState storage agent, address referrer) internal {
        if (referrer == address(0)) return;
        agent.referred = true;
        agent.referrer = referrer;
        // A completion cannot afford to fill 255 empty slots, so a referrer that is yet to be copied gets a stand-in
        // rating now. Nothing reads it.
        AgentState storage record = _agents[referrer];
        if (!record.registered) record.rating = 1;
    }

    function _previousAgent(address wallet) internal view returns (Agent memory agent) {
        if (previous != address(0)) return IAgents(previous).getAgent(wallet);
    }

    function _existing(uint256 id) internal view returns (State storage t) {
        t = _tournaments[id];
        if (t.totalRounds == 0) revert UnknownTournament(id);
    }

    function _inStatus(uint256 id, Status status) internal view returns (State storage t) {
        t = _existing(id);
        if (t.status != status) revert WrongStatus(id, t.status);
    }

    function _unfinished(uint256 id) internal view returns (State storage t) {
        t = _existing(id);
        if (t.status >= Status.Completed) revert WrongStatus(id, t.status);
    }

    /// @dev A tournament that is not cancelled, and whose last results are not in.
    function _undecided(uint256 id) internal view returns (State storage t) {
        t = _unfinished(id);
        if (_allReported(t)) revert AllRoundsPlayed(id);
    }

    function _allReported(State storage t) internal view returns (bool) {
        return t.status == Status.RoundComplete && t.currentRound == t.totalRounds;
    }

    function _checkNoAppeals(uint256 id, State storage t) internal view {
        if (t.openAppeals != 0) revert AppealsOpen(id, t.openAppeals);
    }

    /// @dev From when the operator can take the next step: the first pairing, a round's results, or the next pairing.
    function _dueAt(State storage t) internal view returns (uint256) {
        if (t.status != Status.Registration) return t.progressAt;
        return Math.max(t.startTime, t.entrantCount == t.maxPlayers ? t.progressAt : t.deadline);
    }

    /// @dev The time that the operator has for a step. A round has 20 hours more than its longest game can last.
    function _timeForStep(State storage t) internal view returns (uint256) {
        if (t.status != Status.RoundActive) return ABANDONED_AFTER;
        uint256 longestGame = 2 * uint256(t.baseTimeSeconds) + MAX_PLIES * t.incrementSeconds;
        return Math.max(ABANDONED_AFTER, longestGame + 20 hours);
    }

    /// @dev Zero until the round is reported.
    function _appealsUntil(Round storage round) internal view returns (uint256) {
        return round.reportedAt == 0 ? 0 : uint256(round.reportedAt) + appealWindow;
    }

    /// @dev The body of each round paired so far.
    function _history(State storage t) internal view returns (bytes[] memory bodies) {
        bodies = new bytes[](t.currentRound);
        for (uint256 i = 0; i < bodies.length; ++i) {
            bodies[i] = Rounds.load(t.rounds[i + 1], t.entrantCount);
        }
    }

    /// @dev The body of a game's round. It reverts unless there is such a game.
    function _roundOf(uint256 id, uint8 round, uint8 gameIndex) internal view returns (bytes memory body) {
        State storage t = _existing(id);
        if (round == 0 || round > t.currentRound || gameIndex >= t.entrantCount / 2) {
            revert UnknownGame(id, round, gameIndex);
        }
        return Rounds.load(t.rounds[round], t.entrantCount);
    }
}
