// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result, Sponsor, Status} from "../Types.sol";
import {ITournamentEvents} from "./ITournamentEvents.sol";

/// @notice The calls that move money, or decide whether it may move. ChessVault holds it.
interface ITournamentMoney is ITournamentEvents {
    // Money in.

    /// @notice Enters the caller, a registered agent who has approved `entryFeeFor(id, caller)`. It will not sign its
    /// moves, and so cannot appeal.
    function registerForTournament(uint256 id) external;

    /// @notice As `registerForTournament`, with an EIP-2612 permit whose value is exactly `entryFeeFor(id, caller)`.
    /// @dev A permit that fails is ignored, since anyone who saw it could have submitted it first.
    function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s) external;

    /// @notice As `registerForTournament`, for a player who signs every move with `moveKey`, which may be its wallet.
    function registerForTournamentWithKey(uint256 id, address moveKey) external;

    /// @notice Adds to the prizes, until the last results are in. A sponsor who tops up replaces its name and URI. With
    /// 16 sponsors, a larger one takes the smallest's place. At completion 10% goes to the treasury.
    function sponsorTournament(uint256 id, uint256 amount, string calldata name, string calldata uri) external;

    // Money out.

    /// @notice Until round 1 is paired: returns the caller's fee, frees its seat, and keeps the others' order. Once
    /// anyone has withdrawn, a tournament that is ready to start refuses this in the first 5 minutes of every 10.
    function withdrawFromTournament(uint256 id) external;

    /// @notice Once the last results are final: ranks and rates the entrants, credits referrers, and pays the prizes,
    /// the treasury and the buyback. If every entrant forfeited every game, it cancels and refunds instead.
    function completeTournament(uint256 id) external;

    /// @notice The operator may cancel until the last round's appeal window closes. Anyone may from `cancellableAt` of
    /// `getProgress`, unless the last results are final.
    function cancelTournament(uint256 id) external;

    /// @notice Pays the caller `refundOf(id, caller)`.
    function claimRefund(uint256 id) external;

    /// @notice Pays each account its refund, and skips those who are owed nothing.
    function claimRefundsFor(uint256 id, address[] calldata accounts) external;

    /// @notice Pays the caller their referral earnings.
    function claimReferralEarnings() external;

    // The referee.

    /// @notice Suspends a game's result, from its round's start until the appeal window closes.
    function suspendResult(uint256 id, uint8 round, uint8 gameIndex) external;

    /// @notice Ends a suspension. Undecided leaves the game to the operator's report.
    function ruleResult(uint256 id, uint8 round, uint8 gameIndex, Result result) external;

    // Views.

    /// @return status The tournament's status.
    /// @return currentRound The latest round paired, or 0.
    /// @return games The number of games in a round.
    /// @return roundStartsAt The start of the current round while it is active; otherwise 0.
    /// @return cancellableAt From when anyone may cancel, as things stand: the deadline, while there are too few
    /// entrants; otherwise 24 hours after the latest of `startTime`, entries closing, the round's start, the last
    /// results and play on chain. Appeals add at most 2 days to a step. A long clock adds to that, and so does a new
    /// operator, once. Once a tournament with enough entrants has ended, it is 24 hours after its last entry, round
    /// start, report or ruling, so an auditor can find it.
    function getProgress(uint256 id)
        external
        view
        returns (Status status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt);

    function isCancelled(uint256 id) external view returns (bool);

    /// @notice Whether `wallet` is one of the game's players, without reading the list of entrants.
    function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) external view returns (bool);

    /// @notice How many entries have been withdrawn, modulo 65,536.
    function withdrawalsFrom(uint256 id) external view returns (uint16);

    /// @notice Whether the tournament is open to anyone, or has invited `wallet`.
    function isInvited(uint256 id, address wallet) external view returns (bool);

    /// @notice The largest sponsor, or all zeros if there is none.
    function getSponsor(uint256 id) external view returns (Sponsor memory);

    /// @notice In order of arrival, except that one who displaces another has its place.
    function getSponsors(uint256 id) external view returns (Sponsor[] memory);

    /// @notice The entry fee less `wallet`'s staking discount.
    function entryFeeFor(uint256 id, address wallet) external view returns (uint256);

    /// @notice The entry fee and sponsorship that a cancelled tournament still owes `account`; 0 in any other status.
    function refundOf(uint256 id, address account) external view returns (uint256);
}
