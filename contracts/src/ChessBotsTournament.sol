// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Arrays} from "@openzeppelin/contracts/utils/Arrays.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

import {ChessStandings, Outcome} from "./ChessStandings.sol";
import {REFERRALS} from "./ChessVault.sol";
import {Status} from "./Types.sol";
import {Entries} from "./base/Entries.sol";
import {Payments} from "./base/Payments.sol";
import {Roles} from "./base/Roles.sol";
import {Rulings} from "./base/Rulings.sol";
import {Sponsors} from "./base/Sponsors.sol";
import {TournamentStorage} from "./base/TournamentStorage.sol";
import {IChessRules} from "./interfaces/IChessRules.sol";
import {IChessStaking} from "./interfaces/IChessStaking.sol";
import {ITournamentMoney} from "./interfaces/ITournamentMoney.sol";
import {Payout, Payouts} from "./libraries/Payouts.sol";
import {Round} from "./libraries/Rounds.sol";

/// @dev What the tournament contract is built with. None of it ever changes.
struct Setup {
    address director;
    ChessStandings standings;
    IChessRules rules;
    uint32 appealWindow; // From 1 second to 12 hours.
    address previous; // The tournament contract to take over from, which must open no more tournaments; or zero.
}

/// @title ChessBots tournaments
/// @notice See IChessBotsTournament for what each call does. This file ends a tournament, by paying or refunding it.
/// @dev All of that interface would not fit in one contract, so the calls that move no money are ChessDirector's code,
/// run on this contract's storage. The constructor creates the vault and the referee.
contract ChessBotsTournament is TournamentStorage, Roles, Entries, Sponsors, Rulings {
    using Arrays for address[];
    using Arrays for uint256[];

    /// @dev Appeals made one after another could otherwise hold the money for weeks. With the time for a step, this
    /// outlasts the longest window, the wait for the operator's answer and the longest game on chain.
    uint256 private constant MAX_DELAY_BY_APPEALS = 2 days;

    uint8 private constant REFERRED_TOURNAMENTS = 10;

    address public immutable director;
    ChessStandings public immutable standings;
    /// @notice Receives its share of the protocol fee by plain transfer, and is never called.
    address public immutable buyback;
    /// @notice Tournaments with lower ids are those of `previous`.
    uint256 public immutable firstTournamentId;

    constructor(
        IERC20 usdc_,
        IChessStaking staking_,
        address buyback_,
        address owner_,
        address operator_,
        address treasury_,
        Setup memory setup
    ) Roles(owner_, operator_, treasury_) Payments(usdc_) Entries(staking_) Rulings(setup.rules, setup.appealWindow) {
        if (buyback_ == address(0) || setup.director == address(0)) revert ZeroAddress();
        if (address(setup.standings) == address(0) || address(setup.rules) == address(0)) revert ZeroAddress();
        director = setup.director;
        standings = setup.standings;
        buyback = buyback_;
        previous = setup.previous;
        if (previous != address(0)) _latestId = SafeCast.toUint64(TournamentStorage(previous).tournamentCount());
        firstTournamentId = _latestId + 1;
    }

    fallback(bytes calldata call) external returns (bytes memory) {
        return Address.functionDelegateCall(director, call);
    }

    /// @notice Owner only, before the first tournament: how many bonuses each agent earned its referrer in `previous`,
    /// one byte an agent. The first generation has no view for that.
    function carryReferrals(address[] calldata agents, bytes calldata used) external onlyOwner {
        if (_latestId >= firstTournamentId) revert UpgradeFinished();
        for (uint256 i = 0; i < agents.length; ++i) {
            _agents[agents[i]].referralsUsed = uint8(used[i]);
        }
    }

    /// @inheritdoc ITournamentMoney
    function completeTournament(uint256 id) external nonReentrant {
        State storage t = _inStatus(id, Status.RoundComplete);
        if (t.currentRound != t.totalRounds) revert RoundsRemain(id, t.currentRound, t.totalRounds);
        if (block.timestamp < _lastWindowEnd(t)) revert TooEarly(id, _lastWindowEnd(t));
        _checkNoAppeals(id, t);

        (address[] memory entrants, uint256[] memory ratings, uint256 feesPaid) = _field(t);
        uint256 prizePool = Payouts.split(feesPaid, _sponsored(t), 0).prizePool;
        Outcome memory outcome = standings.outcomeOf(t.format, _history(t), ratings, t.prizeShares, prizePool);
        if (outcome.qualified == 0) return _refundEveryone(id, t, entrants);

        t.status = Status.Completed;
        uint256 referrals = _recordGames(id, t, entrants, outcome);
        if (referrals != 0) vault.setAsideReferrals(id, referrals);
        _payOut(id, entrants, outcome, Payouts.split(feesPaid, _sponsored(t), referrals));
    }

    /// @inheritdoc ITournamentMoney
    function cancelTournament(uint256 id) external {
        State storage t = _unfinished(id);
        bool windowsClosed = _allReported(t) && block.timestamp >= _lastWindowEnd(t);
        if (windowsClosed && t.openAppeals == 0) revert AllRoundsPlayed(id);
        if (msg.sender != _operator || windowsClosed) {
            uint256 allowedFrom = _cancellableAt(id, t);
            if (block.timestamp < allowedFrom) revert TooEarly(id, allowedFrom);
        }
        _cancel(id, t);
    }

    /// @inheritdoc ITournamentMoney
    function claimRefund(uint256 id) external nonReentrant {
        State storage t = _inStatus(id, Status.Cancelled);
        bool paid = _refund(id, t, msg.sender, _sponsorIndex(t, msg.sender));
        if (!paid) revert NothingToClaim(msg.sender);
    }

    /// @inheritdoc ITournamentMoney
    function claimRefundsFor(uint256 id, address[] calldata accounts) external nonReentrant {
        State storage t = _inStatus(id, Status.Cancelled);
        for (uint256 i = 0; i < accounts.length; ++i) {
            _refund(id, t, accounts[i], _sponsorIndex(t, accounts[i]));
        }
    }

    /// @inheritdoc ITournamentMoney
    function claimReferralEarnings() external nonReentrant {
        uint256 amount = _agents[msg.sender].referralEarnings;
        if (amount == 0) revert NothingToClaim(msg.sender);
        _agents[msg.sender].referralEarnings = 0;
        emit ReferralClaimed(msg.sender, amount);
        _pay(REFERRALS, msg.sender, amount);
    }

    /// @inheritdoc ITournamentMoney
    function getProgress(uint256 id)
        external
        view
        returns (Status status, uint8 currentRound, uint8 games, uint256 roundStartsAt, uint256 cancellableAt)
    {
        State storage t = _existing(id);
        if (t.status == Status.RoundActive) roundStartsAt = t.rounds[t.currentRound].startsAt;
        return (t.status, t.currentRound, t.entrantCount / 2, roundStartsAt, _cancellableAt(id, t));
    }

    /// @inheritdoc ITournamentMoney
    function isCancelled(uint256 id) external view returns (bool) {
        return _tournaments[id].status == Status.Cancelled;
    }

    /// @inheritdoc ITournamentMoney
    function refundOf(uint256 id, address account) external view returns (uint256) {
        State storage t = _tournaments[id];
        return t.status == Status.Cancelled ? _owed(t, account, _sponsorIndex(t, account)) : 0;
    }

    /// @dev The entrants in order of entry, the ratings that they have now, and all that they paid.
    function _field(State storage t)
        private
        view
        returns (address[] memory entrants, uint256[] memory ratings, uint256 feesPaid)
    {
        entrants = new address[](t.entrantCount);
        ratings = new uint256[](entrants.length);
        address wallet = t.lastEntrant;
        unchecked {
            for (uint256 i = entrants.length; i > 0; --i) {
                entrants[i - 1] = wallet;
                ratings[i - 1] = _agents[wallet].rating;
                Entry storage entry = t.entries[wallet];
                feesPaid += entry.feePaid;
                wallet = entry.earlier;
            }
        }
    }

    /// @dev Adds the tournament to each agent's record, credits the referrers, and returns what they earned.
    function _recordGames(uint256 id, State storage t, address[] memory entrants, Outcome memory outcome)
        private
        returns (uint256 referrals)
    {
        (uint16[] memory ratings, bytes memory records) = (outcome.ratings, outcome.records);
        for (uint256 i = 0; i < entrants.length; ++i) {
            address wallet = entrants.unsafeMemoryAccess(i);
            AgentState storage agent = _agents[wallet];
            uint24 record;
            assembly ("memory-safe") {
                record := shr(232, mload(add(add(records, 32), mul(3, i))))
            }
            _addRecord(agent, ratings[i], record);
            if (agent.referred) referrals += _creditReferrer(id, agent, wallet, t.entries[wallet].feePaid);
        }
    }

    /// @param record A byte each for wins, draws and losses.
    function _addRecord(AgentState storage agent, uint16 rating, uint24 record) private {
        // Statistics wrap rather than block a payout. None comes near its limit in real use.
        unchecked {
            uint24 wins = agent.wins + (record >> 16);
            uint24 draws = agent.draws + uint8(record >> 8);
            uint24 losses = agent.losses + uint8(record);
            (agent.rating, agent.wins, agent.draws, agent.losses) = (rating, wins, draws, losses);
        }
    }

    function _creditReferrer(uint256 id, AgentState storage agent, address wallet, uint256 feePaid)
        private
        returns (uint256 bonus)
    {
        uint8 used = agent.referralsUsed;
        if (feePaid == 0 || used >= REFERRED_TOURNAMENTS) return 0;
        bonus = Payouts.referralBonus(feePaid);
        address referrer = agent.referrer;
        // Unclaimed earnings are USDC in the vault, and 72 bits hold far more than there is.
        unchecked {
            agent.referralsUsed = used + 1;
            _agents[referrer].referralEarnings += uint72(bonus);
        }
        emit ReferralCredited(id, referrer, wallet, bonus);
    }

    function _payOut(uint256 id, address[] memory entrants, Outcome memory outcome, Payout memory payout) private {
        uint256[3] memory firstPrizes;
        bytes3 podium = 0;
        for (uint256 place = 0; place < Math.min(3, outcome.qualified); ++place) {
            podium |= bytes3(bytes1(uint8(outcome.ranking[place]) + 1)) >> (8 * place);
            if (place < outcome.prizes.length) firstPrizes[place] = outcome.prizes[place];
        }
        _tournaments[id].podium = podium;
        emit TournamentCompleted(id, outcome.ranking, firstPrizes, outcome.ratings, payout.toTreasury, payout.toBuyback);
        emit PrizesAwarded(id, outcome.ranks, outcome.qualified, outcome.prizes);

        (bytes memory ranking, uint256[] memory prizes) = (outcome.ranking, outcome.prizes);
        for (uint256 place = 0; place < prizes.length; ++place) {
            address winner = entrants[uint8(ranking[place])];
            uint256 prize = prizes.unsafeMemoryAccess(place);
            // The total wraps, as the other statistics do.
            unchecked {
                _agents[winner].earnings += uint64(prize);
            }
            _pay(id, winner, prize);
        }
        _pay(id, treasury, payout.toTreasury);
        _pay(id, buyback, payout.toBuyback);
    }

    function _cancel(uint256 id, State storage t) private {
        t.status = Status.Cancelled;
        t.cancelledAt = uint40(block.timestamp);
        emit TournamentCancelled(id, msg.sender);
    }

    function _refundEveryone(uint256 id, State storage t, address[] memory entrants) private {
        _cancel(id, t);
        // With the sponsors paid first, nobody has to be looked for among them.
        uint256 sponsors = t.sponsorships.length;
        for (uint256 i = 0; i < sponsors; ++i) {
            _refund(id, t, t.sponsorships[i].sponsor, i);
        }
        for (uint256 i = 0; i < entrants.length; ++i) {
            _refund(id, t, entrants[i], sponsors);
        }
    }

    function _refund(uint256 id, State storage t, address account, uint256 sponsorIndex) private returns (bool paid) {
        uint256 amount = _owed(t, account, sponsorIndex);
        if (amount == 0) return false;
        if (t.entries[account].seat == Seat.Taken) t.entries[account].seat = Seat.Refunded;
        if (sponsorIndex < t.sponsorships.length) t.sponsorships[sponsorIndex].refunded = true;
        emit Refunded(id, account, amount);
        _pay(id, account, amount);
        return true;
    }

    /// @dev An account's entry fee and sponsorship, as far as they have not been refunded.
    function _owed(State storage t, address account, uint256 sponsorIndex) private view returns (uint256 amount) {
        Entry storage entry = t.entries[account];
        if (entry.seat == Seat.Taken) amount = entry.feePaid;
        if (sponsorIndex == t.sponsorships.length) return amount;
        Sponsorship storage sponsorship = t.sponsorships[sponsorIndex];
        if (!sponsorship.refunded) amount += sponsorship.amount;
    }

    function _lastWindowEnd(State storage t) private view returns (uint256) {
        return _appealsUntil(t.rounds[t.currentRound]);
    }

    function _cancellableAt(uint256 id, State storage t) private view returns (uint256) {
        if (t.entrantCount < t.minPlayers) return t.deadline;
        uint256 dueAt = _dueAt(t);
        if (t.status >= Status.Completed) return dueAt + ABANDONED_AFTER;
        if (t.openAppeals != 0) dueAt = Math.max(dueAt, referee.playEndsBy(id));
        uint256 handoverAt = t.handoverUsed ? 0 : _firstHandoverAfter(dueAt);
        uint256 cancellableAt = Math.max(dueAt + _timeForStep(t), handoverAt + ABANDONED_AFTER);
        if (t.currentRound == 0) return cancellableAt;

        Round storage round = t.rounds[t.currentRound];
        uint256 stepBegan = Math.max(round.startsAt, round.reportedAt);
        if (dueAt <= stepBegan) return cancellableAt;
        // An appeal has delayed the step. The cap covers a new operator too, as a ruling hides its extension's use.
        return Math.min(cancellableAt, stepBegan + MAX_DELAY_BY_APPEALS + _timeForStep(t));
    }
}
