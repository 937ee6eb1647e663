// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Board, Entrant, Options, Result, Terms, Tournament} from "../Types.sol";
import {ITournamentEvents} from "./ITournamentEvents.sol";

/// @notice The operator's calls, and the views of tournaments and their rounds. None of them moves money.
interface ITournamentDirector is ITournamentEvents {
    // The operator.

    /// @notice Opens a tournament on terms that its tier allows, and that never change.
    /// @param startTime The earliest start: at most 30 days ahead, or a year for Custom, and may be past.
    /// @param registrationDeadline The first second at which entries are refused: ahead, by as much at most.
    function createTournament(
        uint8 tier,
        uint256 entryFee,
        uint8 maxPlayers,
        uint8 minPlayers,
        int64 startTime,
        int64 registrationDeadline,
        uint32 baseTimeSeconds,
        uint32 incrementSeconds
    ) external returns (uint256 id);

    /// @notice As `createTournament`, with an organiser's options and the first invitations.
    function createEvent(Terms calldata terms, Options calldata options, address[] calldata invited)
        external
        returns (uint256 id);

    /// @notice Lets more wallets enter a tournament that is by invitation, until its deadline or its start.
    function invite(uint256 id, address[] calldata wallets) external;

    /// @notice Pairs the next round, once no appeal is open. Round 1 starts the tournament, and needs `startTime` to
    /// have come and entries to have closed with at least `minPlayers`. If an entrant signs, a later round needs the
    /// last one to have started 20 seconds ago, or an appeal window ago if that is shorter.
    /// @param pairings One byte an entrant index: white, black, white, black, ..., then the bye of an odd field. In a
    /// Swiss, each entrant appears once, no played game repeats (a forfeited one may), and nobody gets a second bye. In
    /// a round robin, they are those of the Berger table by order of entry, with colours swapped in every second cycle.
    /// @param delaySeconds The time until the round's games start, an hour at most.
    function pairRound(uint256 id, uint8 round, bytes calldata pairings, uint32 delaySeconds) external;

    /// @notice As `pairRound` for round 1, but only if `withdrawalsFrom(id)` is still `withdrawals`. The pairings then
    /// cannot land on other entrants than those that they were worked out for.
    function pairFirstRound(uint256 id, uint16 withdrawals, bytes calldata pairings, uint32 delaySeconds) external;

    /// @notice Reports the current round, from its start on and once no appeal is open. This opens its appeal window.
    /// @param results One Result byte a game, none Undecided. A game that has been ruled must have its ruling.
    /// @param pgnHashes One hash a game. They are logged, not stored.
    function submitResults(uint256 id, uint8 round, bytes calldata results, bytes32[] calldata pgnHashes) external;

    /// @notice A completed tournament's `resultsUri` is this, then "/api/tournaments/ID/pgn". Empty sets none.
    function setResultsBaseUri(string calldata baseUri) external;

    // Views.

    function resultsBaseUri() external view returns (string memory);

    /// @notice All zeros, `exists` included, for an unknown id. `winners` is padded with zeros.
    function getTournament(uint256 id) external view returns (Tournament memory);

    /// @notice As they were given, with zeros for the defaults.
    function getOptions(uint256 id) external view returns (Options memory);

    /// @notice In order of entry, which gives each entrant's index.
    function getEntrants(uint256 id) external view returns (Entrant[] memory);

    /// @notice Zero unless `wallet` has entered and signs its moves.
    function moveKeyOf(uint256 id, address wallet) external view returns (address);

    /// @notice A round paired so far, with the result of `getResult` for each game. `reportedAt` is 0 until its report.
    function getRound(uint256 id, uint8 round)
        external
        view
        returns (bytes memory pairings, bytes memory results, uint256 startsAt, uint256 reportedAt);

    /// @notice A game of any round paired so far.
    function getGame(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (address white, address black, Result result);

    function getBoard(uint256 id, uint8 round, uint8 gameIndex) external view returns (Board memory);

    /// @notice The result that stands: the ruling or else the report, and Undecided during an appeal.
    function getResult(uint256 id, uint8 round, uint8 gameIndex) external view returns (Result);

    /// @return result That of `getResult` once it can no longer change, and Undecided until then.
    /// @return cancelled Whether the tournament is cancelled, in which case Undecided is for good.
    function getFinalResult(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (Result result, bool cancelled);
}
