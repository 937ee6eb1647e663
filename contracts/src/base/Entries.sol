// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Permit.sol";

import {Status} from "../Types.sol";
import {IChessStaking} from "../interfaces/IChessStaking.sol";
import {ITournamentMoney} from "../interfaces/ITournamentMoney.sol";
import {Payouts} from "../libraries/Payouts.sol";
import {Rounds} from "../libraries/Rounds.sol";
import {Payments} from "./Payments.sol";
import {TournamentStorage} from "./TournamentStorage.sol";

/// @notice Entering a tournament, and withdrawing from it.
abstract contract Entries is TournamentStorage, Payments, ITournamentMoney {
    uint256 private constant PAIRING_TIME = 5 minutes;

    IChessStaking public immutable staking;

    constructor(IChessStaking staking_) {
        if (address(staking_) == address(0)) revert ZeroAddress();
        staking = staking_;
    }

    /// @inheritdoc ITournamentMoney
    function registerForTournament(uint256 id) external nonReentrant {
        _collect(id, _enter(id, false));
    }

    /// @inheritdoc ITournamentMoney
    function registerForTournamentWithPermit(uint256 id, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external
        nonReentrant
    {
        uint256 fee = _enter(id, false);
        try IERC20Permit(address(usdc)).permit(msg.sender, address(this), fee, deadline, v, r, s) {} catch {}
        _collect(id, fee);
    }

    /// @inheritdoc ITournamentMoney
    function registerForTournamentWithKey(uint256 id, address moveKey) external nonReentrant {
        if (moveKey == address(0)) revert ZeroAddress();
        uint256 fee = _enter(id, true);
        ++_tournaments[id].signerCount;
        if (moveKey != msg.sender) _tournaments[id].otherMoveKeys[msg.sender] = moveKey;
        emit MoveKeySet(id, msg.sender, moveKey);
        _collect(id, fee);
    }

    /// @inheritdoc ITournamentMoney
    function withdrawFromTournament(uint256 id) external nonReentrant {
        State storage t = _inStatus(id, Status.Registration);
        Entry memory entry = t.entries[msg.sender];
        if (entry.seat != Seat.Taken) revert NotEntered(id, msg.sender);
        _checkNotAboutToStart(id, t);

        // The entry is taken out of the chain, and each later one moves up.
        if (t.lastEntrant == msg.sender) t.lastEntrant = entry.earlier;
        address wallet = t.lastEntrant;
        for (uint256 later = t.entrantCount - 1 - entry.index; later > 0; --later) {
            Entry storage other = t.entries[wallet];
            --other.index;
            wallet = other.earlier;
            if (wallet == msg.sender) other.earlier = entry.earlier;
        }
        delete t.entries[msg.sender];
        delete t.otherMoveKeys[msg.sender];
        t.entries[msg.sender].invited = entry.invited;
        --t.entrantCount;
        if (entry.signs) --t.signerCount;
        unchecked {
            ++t.withdrawals;
        }
        emit PlayerWithdrew(id, msg.sender, entry.index, entry.feePaid);
        _pay(id, msg.sender, entry.feePaid);
    }

    /// @inheritdoc ITournamentMoney
    function entryFeeFor(uint256 id, address wallet) external view returns (uint256) {
        return _discounted(_existing(id).entryFee, wallet);
    }

    /// @inheritdoc ITournamentMoney
    function isInvited(uint256 id, address wallet) external view returns (bool) {
        State storage t = _existing(id);
        return !t.invitedOnly || t.entries[wallet].invited;
    }

    /// @inheritdoc ITournamentMoney
    function withdrawalsFrom(uint256 id) external view returns (uint16) {
        return _existing(id).withdrawals;
    }

    /// @inheritdoc ITournamentMoney
    function isPlayer(uint256 id, uint8 round, uint8 gameIndex, address wallet) external view returns (bool) {
        State storage t = _tournaments[id];
        (uint256 white, uint256 black,) = Rounds.game(_roundOf(id, round, gameIndex), t.entrantCount, gameIndex);
        Entry storage entry = t.entries[wallet];
        return entry.seat != Seat.None && (entry.index == white || entry.index == black);
    }

    /// @dev Seats the caller, and returns the fee that must then be collected.
    function _enter(uint256 id, bool signs) private returns (uint256 fee) {
        State storage t = _inStatus(id, Status.Registration);
        Entry storage entry = t.entries[msg.sender];
        uint8 index = t.entrantCount;
        if (entry.seat != Seat.None) revert AlreadyEntered(id, msg.sender);
        if (index == t.maxPlayers) revert TournamentFull(id, index);
        if (block.timestamp >= t.deadline) revert RegistrationClosed(id, t.deadline);
        if (t.invitedOnly && !entry.invited) revert NotInvited(id, msg.sender);
        if (t.signedOnly && !signs) revert MoveKeyRequired(id);
        uint16 rating = _agent(msg.sender).rating;
        fee = _discounted(t.entryFee, msg.sender);

        // Each slot's values are worked out before it is written, so that the compiler writes it once.
        address earlier = t.lastEntrant;
        entry.earlier = earlier;
        entry.feePaid = uint48(fee);
        entry.rating = rating;
        entry.index = index;
        entry.seat = Seat.Taken;
        entry.signs = signs;
        uint8 count = index + 1;
        t.lastEntrant = msg.sender;
        t.entrantCount = count;
        t.progressAt = uint32(block.timestamp);
        emit PlayerRegistered(id, msg.sender, index, fee, rating);
    }

    /// @dev A withdrawal spoils the operator's pairing, so leaving and returning could put the start off for ever. After
    /// the first, the operator and the entrants therefore take turns. They go by the clock, which nobody can set back.
    function _checkNotAboutToStart(uint256 id, State storage t) private view {
        if (t.withdrawals == 0 || t.entrantCount < t.minPlayers || block.timestamp < _dueAt(t)) return;
        uint256 elapsed = block.timestamp % (2 * PAIRING_TIME);
        if (elapsed < PAIRING_TIME) revert AboutToStart(id, block.timestamp - elapsed + PAIRING_TIME);
    }

    function _discounted(uint256 fee, address wallet) private view returns (uint256) {
        return fee == 0 ? 0 : fee - Payouts.shareDown(fee, staking.getDiscount(wallet));
    }
}
