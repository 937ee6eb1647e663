// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Options, Result, Status} from "../Types.sol";

/// @notice What the tournament contract logs, and why it refuses.
interface ITournamentEvents {
    event AgentRegistered(
        address indexed wallet, address indexed referrer, string name, string metadataUri, uint8 agentType
    );
    event AgentUpdated(address indexed wallet, string name, string metadataUri);
    event ReferralCredited(uint256 indexed id, address indexed referrer, address indexed agent, uint256 amount);
    /// @notice Emitted too when the transfer became a credit.
    event ReferralClaimed(address indexed referrer, uint256 amount);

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
    /// @notice Follows `TournamentCreated` in `createEvent`. Without it, every option has its default.
    event OptionsSet(uint256 indexed id, Options options);
    event Invited(uint256 indexed id, address[] wallets);
    event PlayerRegistered(uint256 indexed id, address indexed wallet, uint8 index, uint256 feePaid, uint16 rating);
    /// @notice Follows the `PlayerRegistered` of a player who signs its moves.
    event MoveKeySet(uint256 indexed id, address indexed wallet, address moveKey);
    /// @notice The index of every later entrant falls by one.
    event PlayerWithdrew(uint256 indexed id, address indexed wallet, uint8 index, uint256 refund);
    /// @param total What this sponsor has now given.
    event TournamentSponsored(
        uint256 indexed id, address indexed sponsor, uint256 amount, uint256 total, string name, string uri
    );
    /// @notice A larger sponsor has taken this one's place, and its money is returned.
    event SponsorDisplaced(uint256 indexed id, address indexed sponsor, uint256 refund);
    event RoundPaired(uint256 indexed id, uint8 round, uint8 totalRounds, int64 startsAt, bytes pairings);
    event ResultsSubmitted(uint256 indexed id, uint8 round, bytes results, bytes32[] pgnHashes);
    /// @notice A game is under appeal, and has no result until it is ruled.
    event ResultSuspended(uint256 indexed id, uint8 round, uint8 gameIndex);
    /// @param result The result that stands. Undecided leaves the game to the operator's report.
    event ResultRuled(uint256 indexed id, uint8 round, uint8 gameIndex, Result result);
    /// @param ranking Entrant indexes, best first, and in order of entry within a tie.
    /// @param prizes Those of the first three in `ranking`.
    /// @param ratings Each entrant's new current rating, by entrant index.
    event TournamentCompleted(
        uint256 indexed id, bytes ranking, uint256[3] prizes, uint16[] ratings, uint256 toTreasury, uint256 toBuyback
    );
    /// @notice Follows `TournamentCompleted`, in the order of its `ranking`.
    /// @param ranks Each one's rank from 1, which tied entrants share.
    /// @param qualified How many can win a prize. The rest forfeited every game.
    /// @param prizes As far as the last that is paid.
    event PrizesAwarded(uint256 indexed id, bytes ranks, uint256 qualified, uint256[] prizes);
    event TournamentCancelled(uint256 indexed id, address indexed by);
    /// @notice All that `account` was owed from the tournament. Emitted too when the transfer became a credit.
    event Refunded(uint256 indexed id, address indexed account, uint256 amount);
    event ResultsBaseUriChanged(string baseUri);

    error AgentAlreadyRegistered(address wallet);
    error AgentNotRegistered(address wallet);
    error InvalidAgentType(uint8 agentType);
    /// @notice A referrer must be a registered agent, which also rules out referring oneself.
    error InvalidReferrer(address referrer);
    /// @notice Referral counts are carried over only before this contract's first tournament.
    error UpgradeFinished();
    error UnknownTournament(uint256 id);
    error UnknownGame(uint256 id, uint8 round, uint8 gameIndex);
    error WrongStatus(uint256 id, Status status);
    error RegistrationClosed(uint256 id, uint256 registrationDeadline);
    error TournamentFull(uint256 id, uint8 maxPlayers);
    error AlreadyEntered(uint256 id, address wallet);
    error NotEntered(uint256 id, address wallet);
    error AboutToStart(uint256 id, uint256 withdrawableFrom);
    error NotInvited(uint256 id, address wallet);
    error OpenToAnyone(uint256 id);
    error MoveKeyRequired(uint256 id);
    /// @notice Every sponsor's place is taken, and a newcomer must give more than the smallest.
    error SponsorsFull(uint256 id, uint256 smallest);
    /// @notice A sponsorship must total 10 to 100 million USDC, and a top-up must add something.
    error InvalidSponsorship(uint256 amount, uint256 sponsoredBefore);
    error TooEarly(uint256 id, uint256 allowedFrom);
    error TooFewPlayers(uint256 id, uint8 registeredCount, uint8 minPlayers);
    error WrongRound(uint256 id, uint8 round, uint8 expected);
    /// @notice Someone has withdrawn since the pairings were worked out.
    error FieldChanged(uint256 id, uint16 withdrawals);
    error DelayTooLong(uint32 delaySeconds);
    error RoundsRemain(uint256 id, uint8 currentRound, uint8 totalRounds);
    /// @notice The last results are in, and all that is left is `completeTournament`.
    error AllRoundsPlayed(uint256 id);
    error AppealsOpen(uint256 id, uint16 count);
    error AppealWindowClosed(uint256 id, uint8 round, uint256 closedAt);
    error ContradictsRuling(uint256 id, uint8 gameIndex, Result ruling);
    error NotOperator(address caller);
    error NotReferee(address caller);
    error InvalidAppealWindow(uint32 appealWindow);
}
