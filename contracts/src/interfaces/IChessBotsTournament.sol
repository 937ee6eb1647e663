// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Entrant, Result, Sponsor, Status, Tournament} from "../Types.sol";
import {IAgents} from "./IAgents.sol";
import {IEscrow} from "./IEscrow.sol";
import {IRoles} from "./IRoles.sol";

/// @notice Swiss tournaments with entry fees in escrow. The operator reports pairings and results; the contract works
/// out the winners and pays them.
/// @dev Status runs Registration, then RoundActive and RoundComplete for each round, then Completed. It can turn to
/// Cancelled at any point before the last results. Ids and rounds count from 1; games and entrants from 0.
///
/// The contract's balance always covers the sum of: the fees and sponsorship of every tournament that has neither
/// completed nor refunded them, unclaimed referral earnings, and credits. Tokens sent to it directly are lost.
interface IChessBotsTournament is IAgents, IEscrow, IRoles {
    event TournamentCreated(
        uint256 indexed id,
        address indexed authority,
        uint8 tier,
        uint256 entryFee,
        uint8 maxPlayers,
        uint8 minPlayers,
        int64 startTime,
        int64 registrationDeadline,
        uint32 baseTimeSeconds,
        uint32 incrementSeconds
    );
    event PlayerRegistered(uint256 indexed id, address indexed wallet, uint8 index, uint256 feePaid, uint16 rating);
    event TournamentSponsored(
        uint256 indexed id, address indexed sponsor, uint256 amount, uint256 total, string name, string uri
    );
    event RoundPaired(uint256 indexed id, uint8 round, uint8 totalRounds, int64 startsAt, bytes pairings);
    event ResultsSubmitted(uint256 indexed id, uint8 round, bytes results, bytes32[] pgnHashes);
    /// @param ranking Entrant indexes, best first.
    /// @param ratings Each entrant's new current rating, by entrant index.
    event TournamentCompleted(
        uint256 indexed id, bytes ranking, uint256[3] prizes, uint16[] ratings, uint256 toTreasury, uint256 toBuyback
    );
    event TournamentCancelled(uint256 indexed id, address indexed by);
    /// @notice All that `account` was owed from the tournament. Emitted too when the transfer became a credit.
    event Refunded(uint256 indexed id, address indexed account, uint256 amount);
    event ResultsBaseUriChanged(string baseUri);

    error InvalidTier(uint8 tier);
    error InvalidEntryFee(uint8 tier, uint256 entryFee);
    error InvalidPlayerLimits(uint8 tier, uint8 minPlayers, uint8 maxPlayers);
    error InvalidTimeControl(uint8 tier, uint32 baseTimeSeconds, uint32 incrementSeconds);
    error InvalidStartTime(int64 startTime);
    error InvalidDeadline(int64 registrationDeadline);
    error UnknownTournament(uint256 id);
    error UnknownGame(uint256 id, uint8 round, uint8 gameIndex);
    error WrongStatus(uint256 id, Status status);
    error RegistrationClosed(uint256 id, uint256 registrationDeadline);
    error TournamentFull(uint256 id, uint8 maxPlayers);
    error AlreadyEntered(uint256 id, address wallet);
    error AlreadySponsored(uint256 id, address sponsor);
    /// @notice A sponsorship must total 10 to 100 million USDC, and a top-up must add something.
    error InvalidSponsorship(uint256 amount, uint256 sponsoredBefore);
    error TooEarly(uint256 id, uint256 allowedFrom);
    error TooFewPlayers(uint256 id, uint8 registeredCount, uint8 minPlayers);
    error WrongRound(uint256 id, uint8 round, uint8 expected);
    error DelayTooLong(uint32 delaySeconds);
    error RoundsRemain(uint256 id, uint8 currentRound, uint8 totalRounds);
    /// @notice The last results are in, and all that is left is `completeTournament`.
    error AllRoundsPlayed(uint256 id);

    // The operator.

    /// @notice Opens a tournament on terms that its tier allows, and that never change.
    /// @param startTime The earliest start: at most 30 days ahead, and may be past.
    /// @param registrationDeadline The first second at which entries are refused: ahead, by at most 30 days.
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

    /// @notice Pairs the next round. Round 1 starts the tournament, and needs `startTime` to have come and entries to
    /// have closed with at least `minPlayers`.
    /// @param pairings One byte an entrant index: white, black, white, black, ..., then the bye of an odd field. Each
    /// entrant appears once, no played game repeats (a forfeited one may), and nobody gets a second bye.
    /// @param delaySeconds The time until the round's games start, an hour at most.
    function pairRound(uint256 id, uint8 round, bytes calldata pairings, uint32 delaySeconds) external;

    /// @notice Reports the current round, from its start on. Results are final.
    /// @param results One Result byte a game, none Undecided.
    /// @param pgnHashes One hash a game. They are logged, not stored.
    function submitResults(uint256 id, uint8 round, bytes calldata results, bytes32[] calldata pgnHashes) external;

    /// @notice A completed tournament's `resultsUri` is this, then "/api/tournaments/ID/pgn". Empty sets none.
    function setResultsBaseUri(string calldata baseUri) external;

    // Anyone.

    /// @notice Enters the caller, a registered agent who has approved `entryFeeFor(id, caller)`.
    function registerForTournament(uint256 id) external;

    /// @notice As `registerForTournament`, with an EIP-2612 permit whose value is exactly `entryFeeFor(id, caller)`.
    /// @dev A permit that fails is ignored, since anyone who saw it could have submitted it first.
    function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external;

    /// @notice Takes the tournament's one sponsor slot, or tops it up and replaces its name and URI, until the last
    /// results are in. At completion 90% joins the prizes and 10% goes to the treasury.
    function sponsorTournament(uint256 id, uint256 amount, string calldata name, string calldata uri) external;

    /// @notice Once the last results are in: ranks and rates the entrants, credits referrers, and pays the prizes, the
    /// treasury and the buyback.
    function completeTournament(uint256 id) external;

    /// @notice Cancels a tournament whose last results are not in. The operator may at any time; anyone else from
    /// `cancellableAt` of `getProgress`.
    function cancelTournament(uint256 id) external;

    /// @notice Pays the caller `refundOf(id, caller)`.
    function claimRefund(uint256 id) external;

    /// @notice Pays each account its refund, and skips those who are owed nothing.
    function claimRefundsFor(uint256 id, address[] calldata accounts) external;

    // Views.

    /// @notice The latest id.
    function tournamentCount() external view returns (uint256);

    function resultsBaseUri() external view returns (string memory);

    /// @notice All zeros, `exists` included, for an unknown id.
    function getTournament(uint256 id) external view returns (Tournament memory);

    /// @return status The tournament's status.
    /// @return currentRound The latest round paired, or 0.
    /// @return games The number of games in a round.
    /// @return roundStartsAt The start of the current round while it is active; otherwise 0.
    /// @return cancellableAt From when anyone may cancel, as things stand: the deadline, while there are too few
    /// entrants; otherwise 24 hours after the latest of `startTime`, entries closing, the round's start and the last
    /// results. Once the final round's results are in or the tournament is cancelled, nobody may cancel, but it keeps
    /// its last value, from which an auditor can find the tournament's blocks.
    function getProgress(uint256 id)
        external
        view
        returns (Status status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt);

    /// @notice In order of entry, which gives each entrant's index.
    function getEntrants(uint256 id) external view returns (Entrant[] memory);

    /// @notice All zeros if there is none.
    function getSponsor(uint256 id) external view returns (Sponsor memory);

    /// @notice A game of any round paired so far.
    function getGame(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (address white, address black, Result result);

    /// @notice The result of `getGame`, at a cost that does not grow with the field.
    function getResult(uint256 id, uint8 round, uint8 gameIndex) external view returns (Result);

    /// @notice Whether `wallet` is one of the game's players, at a cost that does not grow with the field.
    function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) external view returns (bool);

    /// @notice The entry fee less `wallet`'s staking discount.
    function entryFeeFor(uint256 id, address wallet) external view returns (uint256);

    /// @notice The entry fee and sponsorship that a cancelled tournament still owes `account`; 0 in any other status.
    function refundOf(uint256 id, address account) external view returns (uint256);
}
