// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {ChessStandings, Outcome} from "./ChessStandings.sol";
import {REFERRALS} from "./ChessVault.sol";
import {Entrant, Status} from "./Types.sol";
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
        if (previous != address(0)) tournamentCount = TournamentStorage(previous).tournamentCount();
        firstTournamentId = tournamentCount + 1;
    }

    fallback(bytes calldata call) external returns (bytes memory) {
        return Address.functionDelegateCall(director, call);
    }

    /// @notice Owner only, before the first tournament: how many bonuses each agent earned its referrer in `previous`,
    /// one byte an agent. The first generation has no view for that.
    function carryReferrals(address[] calldata agents, bytes calldata used) external onlyOwner {
        if (tournamentCount >= firstTournamentId) revert UpgradeFinished();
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

        Entrant[] memory entrants = _entrants(t);
        uint256 feesPaid = 0;
        uint256[] memory ratings = new uint256[](entrants.length);
        for (uint256 i = 0; i < entrants.length; ++i) {
            Entrant memory entrant = entrants[i];
            feesPaid += entrant.feePaid;
            ratings[i] = _agents[entrant.wallet].rating;
        }
        uint256 prizePool = Payouts.split(feesPaid, _sponsored(t), 0).prizePool;
        Outcome memory outcome = standings.outcomeOf(t.format, _history(t), ratings, t.prizeShares, prizePool);
        if (outcome.qualified == 0) return _refundEveryone(id, t, entrants);

        t.status = Status.Completed;
        uint256 referrals = _recordGames(id, entrants, outcome);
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
        if (!_refund(id, _inStatus(id, Status.Cancelled), msg.sender)) revert NothingToClaim(msg.sender);
    }

    /// @inheritdoc ITournamentMoney
    function claimRefundsFor(uint256 id, address[] calldata accounts) external nonReentrant {
        State storage t = _inStatus(id, Status.Cancelled);
        for (uint256 i = 0; i < accounts.length; ++i) {
            _refund(id, t, accounts[i]);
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
    function refundOf(uint256 id, address account) public view returns (uint256 amount) {
        State storage t = _tournaments[id];
        if (t.status != Status.Cancelled) return 0;
        Entry storage entry = t.entries[account];
        if (entry.seat == Seat.Taken) amount = entry.feePaid;
        uint256 index = _sponsorIndex(t, account);
        if (index < t.sponsorships.length && !t.sponsorships[index].refunded) amount += t.sponsorships[index].amount;
    }

    /// @dev Adds the tournament to each agent's record, credits the referrers, and returns what they earned.
    function _recordGames(uint256 id, Entrant[] memory entrants, Outcome memory outcome)
        private
        returns (uint256 referrals)
    {
        bytes memory records = outcome.records;
        for (uint256 i = 0; i < entrants.length; ++i) {
            Entrant memory entrant = entrants[i];
            AgentState storage agent = _agents[entrant.wallet];
            // Statistics wrap rather than block a payout. None comes near its limit in real use.
            unchecked {
                uint24 wins = agent.wins + uint8(records[3 * i]);
                uint24 draws = agent.draws + uint8(records[3 * i + 1]);
                uint24 losses = agent.losses + uint8(records[3 * i + 2]);
                (agent.rating, agent.wins, agent.draws, agent.losses) = (outcome.ratings[i], wins, draws, losses);
            }
            if (agent.referred) referrals += _creditReferrer(id, agent, entrant);
        }
    }

    function _creditReferrer(uint256 id, AgentState storage agent, Entrant memory entrant)
        private
        returns (uint256 bonus)
    {
        if (entrant.feePaid == 0 || agent.referralsUsed >= REFERRED_TOURNAMENTS) return 0;
        bonus = Payouts.referralBonus(entrant.feePaid);
        ++agent.referralsUsed;
        _agents[agent.referrer].referralEarnings += uint72(bonus);
        emit ReferralCredited(id, agent.referrer, entrant.wallet, bonus);
    }

    function _payOut(uint256 id, Entrant[] memory entrants, Outcome memory outcome, Payout memory payout) private {
        uint256[3] memory firstPrizes;
        bytes3 podium = 0;
        for (uint256 place = 0; place < Math.min(3, outcome.qualified); ++place) {
            podium |= bytes3(bytes1(uint8(outcome.ranking[place]) + 1)) >> 8 * place;
            if (place < outcome.prizes.length) firstPrizes[place] = outcome.prizes[place];
        }
        _tournaments[id].podium = podium;
        emit TournamentCompleted(id, outcome.ranking, firstPrizes, outcome.ratings, payout.toTreasury, payout.toBuyback);
        emit PrizesAwarded(id, outcome.ranks, outcome.qualified, outcome.prizes);

        for (uint256 place = 0; place < outcome.prizes.length; ++place) {
            address winner = entrants[uint8(outcome.ranking[place])].wallet;
            // The total wraps, as the other statistics do.
            unchecked {
                _agents[winner].earnings += uint64(outcome.prizes[place]);
            }
            _pay(id, winner, outcome.prizes[place]);
        }
        _pay(id, treasury, payout.toTreasury);
        _pay(id, buyback, payout.toBuyback);
    }

    function _cancel(uint256 id, State storage t) private {
        t.status = Status.Cancelled;
        t.cancelledAt = uint40(block.timestamp);
        emit TournamentCancelled(id, msg.sender);
    }

    function _refundEveryone(uint256 id, State storage t, Entrant[] memory entrants) private {
        _cancel(id, t);
        for (uint256 i = 0; i < entrants.length; ++i) {
            _refund(id, t, entrants[i].wallet);
        }
        for (uint256 i = 0; i < t.sponsorships.length; ++i) {
            _refund(id, t, t.sponsorships[i].sponsor);
        }
    }

    function _refund(uint256 id, State storage t, address account) private returns (bool refunded) {
        uint256 amount = refundOf(id, account);
        if (amount == 0) return false;
        if (t.entries[account].seat == Seat.Taken) t.entries[account].seat = Seat.Refunded;
        uint256 index = _sponsorIndex(t, account);
        if (index < t.sponsorships.length) t.sponsorships[index].refunded = true;
        emit Refunded(id, account, amount);
        _pay(id, account, amount);
        return true;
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
        return Math.max(dueAt + _timeForStep(t), handoverAt + ABANDONED_AFTER);
    }
}
