// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Permit.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {Entrant, MAX_AMOUNT, ONE_USDC, Result, Sponsor, Status, Tier, Tournament} from "./Types.sol";
import {Agents} from "./base/Agents.sol";
import {Escrow} from "./base/Escrow.sol";
import {Roles} from "./base/Roles.sol";
import {IChessBotsTournament} from "./interfaces/IChessBotsTournament.sol";
import {IChessStaking} from "./interfaces/IChessStaking.sol";
import {Elo, Performance} from "./libraries/Elo.sol";
import {Labels} from "./libraries/Labels.sol";
import {Payout, Payouts} from "./libraries/Payouts.sol";
import {Game, History, Round, Rounds} from "./libraries/Rounds.sol";
import {Standings} from "./libraries/Standings.sol";
import {Tiers} from "./libraries/Tiers.sol";

/// @title ChessBots tournaments
/// @notice See IChessBotsTournament for what each call does.
/// @dev Narrowing casts are safe throughout: amounts are at most MAX_AMOUNT, and times at most 30 days ahead.
contract ChessBotsTournament is IChessBotsTournament, Agents, Roles {
    /// @dev One slot. Entries are keyed by wallet and chained, so that one slot both bars a second entry and lists them.
    struct Entry {
        address previous;
        uint48 feePaid;
        uint16 rating;
        uint8 index;
        bool entered;
        bool refunded;
    }

    struct Sponsorship {
        address sponsor;
        uint48 amount;
        bool refunded;
        string name;
        string uri;
    }

    struct State {
        // Slot 0.
        Status status;
        Tier tier;
        uint8 maxPlayers;
        uint8 minPlayers;
        uint8 entrantCount;
        uint8 currentRound;
        uint8 totalRounds;
        uint48 entryFee;
        uint40 startTime;
        uint40 deadline;
        uint16 baseTimeSeconds;
        uint8 incrementSeconds;
        // The latest entry, the start of the active round, or the latest results. It shares the slot that each of
        // those steps changes anyway, so their gas does not depend on when they are mined and an estimate holds.
        uint40 progressAt;
        // Slot 1.
        address lastEntrant;
        // Slot 2.
        address authority;
        bytes3 podium; // Entrant indexes.
        Sponsorship sponsorship;
        mapping(address wallet => Entry) entries;
        mapping(uint256 round => Round) rounds;
    }

    uint256 private constant MAX_LEAD = 30 days;
    uint256 private constant MAX_ROUND_DELAY = 1 hours;
    uint256 private constant ABANDONED_AFTER = 24 hours;
    uint256 private constant MIN_SPONSORSHIP = 10 * ONE_USDC;

    IChessStaking public immutable staking;
    /// @notice Receives its share of the protocol fee by plain transfer, and is never called.
    address public immutable buyback;

    uint256 public tournamentCount;
    string public resultsBaseUri;
    mapping(uint256 id => State) private _tournaments;

    constructor(
        IERC20 usdc_,
        IChessStaking staking_,
        address buyback_,
        address owner_,
        address operator_,
        address treasury_
    ) Escrow(usdc_) Roles(owner_, operator_, treasury_) {
        if (address(staking_) == address(0) || buyback_ == address(0)) revert ZeroAddress();
        staking = staking_;
        buyback = buyback_;
    }

    // The operator.

    /// @inheritdoc IChessBotsTournament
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
        _checkTerms(tier, entryFee, maxPlayers, minPlayers, baseTimeSeconds, incrementSeconds);
        _checkSchedule(startTime, registrationDeadline);

        id = ++tournamentCount;
        {
            State storage t = _tournaments[id];
            t.tier = Tier(tier);
            t.maxPlayers = maxPlayers;
            t.minPlayers = minPlayers;
            t.totalRounds = Rounds.needed(maxPlayers);
            t.entryFee = uint48(entryFee);
            t.startTime = uint40(uint64(startTime));
            t.deadline = uint40(uint64(registrationDeadline));
            t.baseTimeSeconds = uint16(baseTimeSeconds);
            t.incrementSeconds = uint8(incrementSeconds);
            t.authority = msg.sender;
        }
        _emitCreated(id);
    }

    /// @inheritdoc IChessBotsTournament
    function pairRound(uint256 id, uint8 round, bytes calldata pairings, uint32 delaySeconds) external onlyOperator {
        State storage t = _undecided(id);
        if (t.status == Status.RoundActive) revert WrongStatus(id, t.status);
        if (round != t.currentRound + 1) revert WrongRound(id, round, t.currentRound + 1);
        if (delaySeconds > MAX_ROUND_DELAY) revert DelayTooLong(delaySeconds);
        if (round == 1) {
            if (block.timestamp < _dueAt(t)) revert TooEarly(id, _dueAt(t));
            if (t.entrantCount < t.minPlayers) revert TooFewPlayers(id, t.entrantCount, t.minPlayers);
            t.totalRounds = Rounds.needed(t.entrantCount);
        }

        Rounds.setPairings(t.rounds[round], pairings, _history(t));
        uint40 startsAt = uint40(block.timestamp + delaySeconds);
        t.status = Status.RoundActive;
        t.currentRound = round;
        t.progressAt = startsAt;
        emit RoundPaired(id, round, t.totalRounds, int64(uint64(startsAt)), pairings);
    }

    /// @inheritdoc IChessBotsTournament
    function submitResults(uint256 id, uint8 round, bytes calldata results, bytes32[] calldata pgnHashes)
        external
        onlyOperator
    {
        State storage t = _inStatus(id, Status.RoundActive);
        if (round != t.currentRound) revert WrongRound(id, round, t.currentRound);
        if (block.timestamp < t.progressAt) revert TooEarly(id, t.progressAt);

        Rounds.setResults(t.rounds[round], results, t.entrantCount / 2);
        if (pgnHashes.length != results.length) revert Rounds.WrongLength(pgnHashes.length, results.length);
        t.status = Status.RoundComplete;
        t.progressAt = uint40(block.timestamp);
        emit ResultsSubmitted(id, round, results, pgnHashes);
    }

    /// @inheritdoc IChessBotsTournament
    function setResultsBaseUri(string calldata baseUri) external onlyOperator {
        Labels.checkUri(baseUri);
        resultsBaseUri = baseUri;
        emit ResultsBaseUriChanged(baseUri);
    }

    // Money in.

    /// @inheritdoc IChessBotsTournament
    function registerForTournament(uint256 id) external nonReentrant {
        _collect(_enter(id));
    }

    /// @inheritdoc IChessBotsTournament
    function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external
        nonReentrant
    {
        uint256 fee = _enter(id);
        try IERC20Permit(address(usdc)).permit(msg.sender, address(this), fee, deadline, v, r, s) {} catch {}
        _collect(fee);
    }

    /// @inheritdoc IChessBotsTournament
    function sponsorTournament(uint256 id, uint256 amount, string calldata name, string calldata uri)
        external
        nonReentrant
    {
        Sponsorship storage sponsorship = _undecided(id).sponsorship;
        uint256 total = sponsorship.amount;
        if (total != 0 && sponsorship.sponsor != msg.sender) revert AlreadySponsored(id, sponsorship.sponsor);
        if (amount == 0 || amount > MAX_AMOUNT - total || total + amount < MIN_SPONSORSHIP) {
            revert InvalidSponsorship(amount, total);
        }
        Labels.checkName(name);
        Labels.checkUri(uri);

        total += amount;
        sponsorship.sponsor = msg.sender;
        sponsorship.amount = uint48(total);
        sponsorship.name = name;
        sponsorship.uri = uri;
        emit TournamentSponsored(id, msg.sender, amount, total, name, uri);
        _collect(amount);
    }

    // Money out.

    /// @inheritdoc IChessBotsTournament
    function completeTournament(uint256 id) external nonReentrant {
        State storage t = _inStatus(id, Status.RoundComplete);
        if (t.currentRound != t.totalRounds) revert RoundsRemain(id, t.currentRound, t.totalRounds);

        Entrant[] memory entrants = _entrants(t);
        History memory past = _history(t);
        bytes memory ranking = Standings.rank(past);
        t.status = Status.Completed;
        t.podium = bytes3(ranking);
        uint16[] memory ratings = _rate(entrants, past);
        Payout memory payout = _shareOut(id, entrants, t.sponsorship.amount);
        emit TournamentCompleted(id, ranking, payout.prizes, ratings, payout.toTreasury, payout.toBuyback);

        for (uint256 place = 0; place < 3; ++place) {
            address winner = entrants[uint8(ranking[place])].wallet;
            _recordPrize(winner, payout.prizes[place]);
            _pay(winner, payout.prizes[place]);
        }
        _pay(treasury, payout.toTreasury);
        _pay(buyback, payout.toBuyback);
    }

    /// @inheritdoc IChessBotsTournament
    function cancelTournament(uint256 id) external {
        State storage t = _undecided(id);
        uint256 allowedFrom = _cancellableAt(t);
        if (msg.sender != operator && block.timestamp < allowedFrom) revert TooEarly(id, allowedFrom);
        t.status = Status.Cancelled;
        emit TournamentCancelled(id, msg.sender);
    }

    /// @inheritdoc IChessBotsTournament
    function claimRefund(uint256 id) external nonReentrant {
        if (!_refund(id, _inStatus(id, Status.Cancelled), msg.sender)) revert NothingToClaim(msg.sender);
    }

    /// @inheritdoc IChessBotsTournament
    function claimRefundsFor(uint256 id, address[] calldata accounts) external nonReentrant {
        State storage t = _inStatus(id, Status.Cancelled);
        for (uint256 i = 0; i < accounts.length; ++i) {
            _refund(id, t, accounts[i]);
        }
    }

    // Views.

    /// @inheritdoc IChessBotsTournament
    function getTournament(uint256 id) external view returns (Tournament memory info) {
        State storage t = _tournaments[id];
        if (t.maxPlayers == 0) return info;
        info = _summary(id);
        if (t.status != Status.Completed) return info;

        info.prizeDistributed = true;
        Entrant[] memory entrants = _entrants(t);
        for (uint256 place = 0; place < 3; ++place) {
            info.winners[place] = entrants[uint8(t.podium[place])].wallet;
        }
        string memory base = resultsBaseUri;
        if (bytes(base).length != 0) {
            info.resultsUri = string.concat(base, "/api/tournaments/", Strings.toString(id), "/pgn");
        }
    }

    /// @inheritdoc IChessBotsTournament
    function getProgress(uint256 id)
        external
        view
        returns (Status status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt)
    {
        State storage t = _existing(id);
        if (t.status == Status.RoundActive) roundStartsAt = t.progressAt;
        return (t.status, t.currentRound, t.entrantCount / 2, roundStartsAt, _cancellableAt(t));
    }

    /// @inheritdoc IChessBotsTournament
    function getEntrants(uint256 id) external view returns (Entrant[] memory) {
        return _entrants(_existing(id));
    }

    /// @inheritdoc IChessBotsTournament
    function getSponsor(uint256 id) external view returns (Sponsor memory) {
        Sponsorship storage s = _tournaments[id].sponsorship;
        return Sponsor({sponsor: s.sponsor, name: s.name, uri: s.uri, amount: s.amount});
    }

    /// @inheritdoc IChessBotsTournament
    function getGame(uint256 id, uint8 round, uint8 gameIndex)
        external
        view
        returns (address white, address black, Result result)
    {
        Game memory game = _game(id, round, gameIndex);
        Entrant[] memory entrants = _entrants(_tournaments[id]);
        return (entrants[game.white].wallet, entrants[game.black].wallet, game.result);
    }

    /// @inheritdoc IChessBotsTournament
    function getResult(uint256 id, uint8 round, uint8 gameIndex) external view returns (Result) {
        return _game(id, round, gameIndex).result;
    }

    /// @inheritdoc IChessBotsTournament
    function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) external view returns (bool) {
        Game memory game = _game(id, round, gameIndex);
        Entry storage entry = _tournaments[id].entries[wallet];
        return entry.entered && (entry.index == game.white || entry.index == game.black);
    }

    /// @inheritdoc IChessBotsTournament
    function entryFeeFor(uint256 id, address wallet) public view returns (uint256) {
        uint256 fee = _existing(id).entryFee;
        return fee == 0 ? 0 : fee - Payouts.shareDown(fee, staking.getDiscount(wallet));
    }

    /// @inheritdoc IChessBotsTournament
    function refundOf(uint256 id, address account) public view returns (uint256 amount) {
        State storage t = _tournaments[id];
        if (t.status != Status.Cancelled) return 0;
        Entry storage entry = t.entries[account];
        if (!entry.refunded) amount = entry.feePaid;
        if (t.sponsorship.sponsor == account && !t.sponsorship.refunded) amount += t.sponsorship.amount;
    }

    // Steps that write.

    /// @dev Seats the caller, and returns the fee that must then be collected.
    function _enter(uint256 id) private returns (uint256 fee) {
        State storage t = _inStatus(id, Status.Registration);
        uint8 index = t.entrantCount;
        if (t.entries[msg.sender].entered) revert AlreadyEntered(id, msg.sender);
        if (index == t.maxPlayers) revert TournamentFull(id, index);
        if (block.timestamp >= t.deadline) revert RegistrationClosed(id, t.deadline);
        uint16 rating = _ratingOf(msg.sender);
        fee = entryFeeFor(id, msg.sender);

        t.entries[msg.sender] = Entry({
            previous: t.lastEntrant, feePaid: uint48(fee), rating: rating, index: index, entered: true, refunded: false
        });
        t.lastEntrant = msg.sender;
        t.entrantCount = index + 1;
        t.progressAt = uint40(block.timestamp);
        emit PlayerRegistered(id, msg.sender, index, fee, rating);
    }

    function _rate(Entrant[] memory entrants, History memory past) private returns (uint16[] memory ratings) {
        Performance[] memory performances = Elo.performances(past, entrants);
        ratings = new uint16[](entrants.length);
        for (uint256 i = 0; i < entrants.length; ++i) {
            ratings[i] = _recordPerformance(entrants[i].wallet, performances[i]);
        }
    }

    /// @dev Credits the referrers, and divides the rest of the tournament's escrow.
    function _shareOut(uint256 id, Entrant[] memory entrants, uint256 sponsored) private returns (Payout memory) {
        uint256 feesPaid = 0;
        uint256 referrals = 0;
        for (uint256 i = 0; i < entrants.length; ++i) {
            feesPaid += entrants[i].feePaid;
            referrals += _creditReferrer(id, entrants[i]);
        }
        return Payouts.split(feesPaid, sponsored, referrals);
    }

    function _refund(uint256 id, State storage t, address account) private returns (bool refunded) {
        uint256 amount = refundOf(id, account);
        if (amount == 0) return false;
        if (t.entries[account].entered) t.entries[account].refunded = true;
        if (t.sponsorship.sponsor == account) t.sponsorship.refunded = true;
        emit Refunded(id, account, amount);
        _pay(account, amount);
        return true;
    }

    /// @dev Logs the terms as they were stored.
    function _emitCreated(uint256 id) private {
        Tournament memory t = _summary(id);
        emit TournamentCreated(
            id,
            t.authority,
            uint8(t.tier),
            t.entryFee,
            t.maxPlayers,
            t.minPlayers,
            t.startTime,
            t.registrationDeadline,
            t.baseTimeSeconds,
            t.incrementSeconds
        );
    }

    // Checks and reads.

    function _checkTerms(uint8 tier, uint256 fee, uint8 maxPlayers, uint8 minPlayers, uint32 base, uint32 increment)
        private
        pure
    {
        if (tier > uint8(type(Tier).max)) revert InvalidTier(tier);
        if (!Tiers.allowsFee(Tier(tier), fee)) revert InvalidEntryFee(tier, fee);
        if (!Tiers.allowsField(Tier(tier), minPlayers, maxPlayers)) {
            revert InvalidPlayerLimits(tier, minPlayers, maxPlayers);
        }
        if (!Tiers.allowsClock(Tier(tier), base, increment)) revert InvalidTimeControl(tier, base, increment);
    }

    function _checkSchedule(int64 startTime, int64 deadline) private view {
        int256 latest = int256(block.timestamp + MAX_LEAD);
        if (startTime < 0 || startTime > latest) revert InvalidStartTime(startTime);
        if (deadline <= int256(block.timestamp) || deadline > latest) revert InvalidDeadline(deadline);
    }

    function _existing(uint256 id) private view returns (State storage t) {
        t = _tournaments[id];
        if (t.maxPlayers == 0) revert UnknownTournament(id);
    }

    function _inStatus(uint256 id, Status status) private view returns (State storage t) {
        t = _existing(id);
        if (t.status != status) revert WrongStatus(id, t.status);
    }

    /// @dev A tournament that is not cancelled, and whose last results are not in.
    function _undecided(uint256 id) private view returns (State storage t) {
        t = _existing(id);
        if (t.status == Status.Completed || t.status == Status.Cancelled) revert WrongStatus(id, t.status);
        if (t.status == Status.RoundComplete && t.currentRound == t.totalRounds) revert AllRoundsPlayed(id);
    }

    /// @dev From when the operator can take the next step: the first pairing, a round's results, or the next pairing.
    function _dueAt(State storage t) private view returns (uint256) {
        if (t.status != Status.Registration) return t.progressAt;
        return Math.max(t.startTime, t.entrantCount == t.maxPlayers ? t.progressAt : t.deadline);
    }

    function _cancellableAt(State storage t) private view returns (uint256) {
        return t.entrantCount < t.minPlayers ? t.deadline : _dueAt(t) + ABANDONED_AFTER;
    }

    function _entrants(State storage t) private view returns (Entrant[] memory entrants) {
        entrants = new Entrant[](t.entrantCount);
        address wallet = t.lastEntrant;
        for (uint256 i = entrants.length; i > 0; --i) {
            Entry storage entry = t.entries[wallet];
            entrants[i - 1] = Entrant({wallet: wallet, feePaid: entry.feePaid, rating: entry.rating});
            wallet = entry.previous;
        }
    }

    /// @dev Only called between rounds, when every round paired has its results.
    function _history(State storage t) private view returns (History memory) {
        return Rounds.history(t.rounds, t.currentRound, t.entrantCount);
    }

    function _game(uint256 id, uint8 round, uint8 gameIndex) private view returns (Game memory) {
        State storage t = _existing(id);
        if (round == 0 || round > t.currentRound || gameIndex >= t.entrantCount / 2) {
            revert UnknownGame(id, round, gameIndex);
        }
        return Rounds.game(t.rounds[round], gameIndex);
    }

    /// @dev A tournament, without what its completion adds.
    function _summary(uint256 id) private view returns (Tournament memory info) {
        State storage t = _tournaments[id];
        info.id = id;
        info.authority = t.authority;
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
    }
}
