// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Result, Status} from "../../src/Types.sol";
import {Pool} from "../../src/interfaces/IChessBettingPool.sol";
import {Fixture} from "../support/Fixture.sol";
import {skip, vm} from "../support/Vm.sol";
import {Crosstable, PayoutModel} from "./PayoutModel.sol";

/// @dev Books kept outside the contracts, from the calls made and the token's balances, and the checks against them.
abstract contract Ledger is Fixture {
    struct Book {
        Crosstable table;
        address[] entrants;
        mapping(address => uint256) feeOf;
        uint256 sponsored;
        mapping(uint256 round => uint256) startsAt;
        mapping(uint256 round => uint256) reportedAt;
        mapping(uint256 round => uint256) vigBps;
        uint256[] openAppeals; // Game ids.
        bool hadWithdrawal;
        uint256 lastStepAt;
        uint256 cancelledAt;
    }

    struct Wager {
        uint256 stake; // Zero once it is claimed.
        uint256 prediction;
    }

    uint256 internal constant AGENTS = 9;

    /// @dev The agents, then the two treasuries, then the buyback.
    address[] internal accounts;
    uint256[] internal pools; // Those with bets.

    /// @dev Paid into a tournament, and not since refunded or shared out.
    mapping(uint256 id => mapping(address => uint256)) internal escrowed;
    mapping(uint256 id => uint256) internal escrowTotal;
    /// @dev Staked in a pool, less all that it has paid or credited to anyone.
    mapping(uint256 poolId => uint256) internal poolHolds;

    mapping(uint256 id => Book) internal books;
    mapping(uint256 gameId => bool) internal suspended;
    mapping(uint256 poolId => uint256[3]) internal stakesOn;
    mapping(uint256 poolId => mapping(address => Wager)) internal wagers;
    mapping(address agent => address) internal referrerOf;
    mapping(address agent => uint256) private bonusesEarned;
    /// @dev The names of what this run reached, for tools/reach.ts.
    mapping(string milestone => bool) internal reached;

    /// @notice Each contract holds exactly what it owes.
    function checkBalancesCoverDebts() public view {
        uint256 tournamentDebts = 0;
        uint256 bettingDebts = 0;
        uint256 stakes = 0;
        for (uint256 i = 0; i < accounts.length; ++i) {
            tournamentDebts += tournament.creditOf(accounts[i]) + tournament.referralEarnings(accounts[i]);
            bettingDebts += betting.creditOf(accounts[i]);
            stakes += staking.stakedBalance(accounts[i]);
        }
        for (uint256 id = core.tournamentCount(); id > 0; --id) {
            tournamentDebts += escrowTotal[id];
        }
        for (uint256 i = 0; i < pools.length; ++i) {
            bettingDebts += poolHolds[pools[i]];
        }
        vm.assertEq(usdc.balanceOf(address(vault)), tournamentDebts, "tournament balance");
        vm.assertEq(usdc.balanceOf(address(betting)), bettingDebts, "betting balance");
        vm.assertEq(chess.balanceOf(address(staking)), stakes, "staking balance");
    }

    /// @notice With no call from the operator or the owner, everyone whom the token allows takes all that they are
    /// owed, and nothing is left but the credits of the blocklisted. The state is then put back.
    function checkEveryoneCanLeave() public {
        uint256 state = vm.snapshotState();
        skip(31 days);
        for (uint256 id = core.tournamentCount(); id > 0; --id) {
            windUp(id);
        }
        for (uint256 i = 0; i < pools.length; ++i) {
            claimAll(pools[i]);
            vm.assertEq(poolHolds[pools[i]], 0, "money left in a pool");
        }
        usdc.setPaused(false);
        uint256 frozen = 0;
        for (uint256 i = 0; i < accounts.length; ++i) {
            frozen += withdrawAll(accounts[i]);
        }
        vm.assertEq(usdc.balanceOf(address(vault)) + usdc.balanceOf(address(betting)), frozen, "money stuck");
        vm.assertEq(chess.balanceOf(address(staking)), 0, "stake stuck");
        vm.revertToState(state);
    }

    /// @dev Gives every account what the model says.
    function complete(uint256 id) internal {
        uint256[] memory expected = sharesOf(id);
        for (uint256 i = 0; i < accounts.length; ++i) {
            expected[i] += worth(accounts[i]);
        }
        vm.assertEq(vault.escrowOf(id), escrowTotal[id], "escrow");
        vm.prank(STRANGER);
        tournament.completeTournament(id);
        for (uint256 i = 0; i < accounts.length; ++i) {
            vm.assertEq(worth(accounts[i]), expected[i], "an account's share of a tournament");
            escrowed[id][accounts[i]] = 0;
        }
        vm.assertEq(vault.escrowOf(id), 0, "money left in a tournament");
        escrowTotal[id] = 0;
    }

    function refund(uint256 id, address account) internal {
        address[] memory one = new address[](1);
        one[0] = account;
        uint256 before = worth(account);
        vm.prank(STRANGER);
        tournament.claimRefundsFor(id, one);
        vm.assertEq(worth(account) - before, escrowed[id][account], "refund");
        escrowTotal[id] -= escrowed[id][account];
        escrowed[id][account] = 0;
    }

    /// @dev Pays what the model says, out of that pool alone.
    function claim(uint256 poolId, address bettor) internal {
        uint256 due = betDue(poolId, wagers[poolId][bettor]);
        vm.assertEq(betting.claimable(poolId, bettor), due, "claimable");
        if (due == 0) return;
        delete wagers[poolId][bettor];
        uint256 before = worth(bettor);
        uint256 feesBefore = treasuryWorth();
        vm.prank(STRANGER);
        betting.claimWinningsFor(poolId, bettor);
        vm.assertEq(worth(bettor) - before, due, "winnings");
        poolHolds[poolId] -= due + treasuryWorth() - feesBefore;
    }

    function settle(uint256 poolId) internal {
        uint256 before = treasuryWorth();
        vm.prank(STRANGER);
        betting.settleBets(poolId);
        uint256 vig = treasuryWorth() - before;
        Pool memory pool = betting.getPool(poolId);
        vm.assertGe(pool.refunded ? 0 : poolHolds[poolId] * pool.vigBps / 10_000, vig, "vig");
        poolHolds[poolId] -= vig;
    }

    /// @dev The result that a pool pays on, or Undecided while that could still change.
    function finalResult(uint256 poolId) internal view returns (Result) {
        Book storage book = books[poolId >> 16];
        uint8 round = uint8(poolId >> 8);
        uint256 until = book.cancelledAt == 0 ? block.timestamp : book.cancelledAt;
        if (suspended[poolId] || book.reportedAt[round] == 0) return Result.Undecided;
        if (until < book.reportedAt[round] + APPEAL_WINDOW) return Result.Undecided;
        return Result(uint8(book.table.results[round - 1][uint8(poolId)]));
    }

    function decided(uint256 poolId) internal view returns (bool) {
        return finalResult(poolId) != Result.Undecided || books[poolId >> 16].cancelledAt != 0;
    }

    /// @dev An account's USDC, and what the contracts keep for it outside any tournament or pool.
    function worth(address account) internal view returns (uint256) {
        return usdc.balanceOf(account) + tournament.creditOf(account) + betting.creditOf(account)
            + tournament.referralEarnings(account);
    }

    function allPlayed(uint256 id) internal view returns (bool) {
        return statusOf(id) == Status.RoundComplete && roundOf(id) == tournament.getTournament(id).totalRounds;
    }

    function ended(uint256 id) internal view returns (bool) {
        Status status = statusOf(id);
        return status == Status.Completed || status == Status.Cancelled;
    }

    /// @dev What each account gains, in the order of `accounts`. The referrals are then counted as used.
    function sharesOf(uint256 id) private returns (uint256[] memory due) {
        Book storage book = books[id];
        due = new uint256[](accounts.length);
        uint256 fees = escrowTotal[id] - book.sponsored;
        (uint256[] memory prizes, uint256 qualified, bool shared) =
            PayoutModel.prizes(book.table, escrowTotal[id] - fees / 10 - book.sponsored / 10);
        if (qualified == 0) {
            book.cancelledAt = block.timestamp;
            for (uint256 i = 0; i < AGENTS; ++i) {
                due[i] = escrowed[id][accounts[i]];
            }
            return due;
        }
        if (shared) reached["shared-prize"] = true;

        uint256 revenue = fees / 10;
        for (uint256 i = 0; i < prizes.length; ++i) {
            address wallet = book.entrants[i];
            due[indexOf(wallet)] += prizes[i];
            if (referrerOf[wallet] == address(0) || book.feeOf[wallet] == 0 || ++bonusesEarned[wallet] > 10) continue;
            due[indexOf(referrerOf[wallet])] += book.feeOf[wallet] / 20;
            revenue -= book.feeOf[wallet] / 20;
        }
        due[indexOf(address(buyback))] = revenue * 9 / 10;
        due[indexOf(tournament.treasury())] = revenue - revenue * 9 / 10 + book.sponsored / 10;
    }

    function betDue(uint256 poolId, Wager memory wager) private view returns (uint256) {
        if (wager.stake == 0 || !decided(poolId)) return 0;
        uint256 vigBps = books[poolId >> 16].vigBps[uint8(poolId >> 8)];
        return PayoutModel.betReturn(stakesOn[poolId], vigBps, finalResult(poolId), wager.prediction, wager.stake);
    }

    function indexOf(address account) private view returns (uint256 index) {
        while (accounts[index] != account) ++index;
    }

    function windUp(uint256 id) private {
        if (allPlayed(id) && books[id].openAppeals.length == 0) complete(id);
        if (!ended(id)) {
            vm.prank(STRANGER);
            tournament.cancelTournament(id);
            books[id].cancelledAt = block.timestamp;
        }
        for (uint256 i = 0; escrowTotal[id] != 0; ++i) {
            if (escrowed[id][accounts[i]] != 0) refund(id, accounts[i]);
        }
    }

    function claimAll(uint256 poolId) private {
        for (uint256 i = 0; i < AGENTS; ++i) {
            if (wagers[poolId][accounts[i]].stake != 0) claim(poolId, accounts[i]);
        }
    }

    function withdrawAll(address account) private returns (uint256 frozen) {
        uint256 owned = worth(account);
        vm.startPrank(account);
        uint256 staked = staking.stakedBalance(account);
        if (staked != 0) staking.unstake(staked);
        if (tournament.referralEarnings(account) != 0) tournament.claimReferralEarnings();
        if (usdc.blocked(account)) {
            frozen = tournament.creditOf(account) + betting.creditOf(account);
        } else {
            if (tournament.creditOf(account) != 0) tournament.withdrawCredit(account);
            if (betting.creditOf(account) != 0) betting.withdrawCredit(account);
        }
        vm.stopPrank();
        vm.assertEq(usdc.balanceOf(account) + frozen, owned, "withdrawn");
    }

    function treasuryWorth() private view returns (uint256) {
        return worth(tournament.treasury());
    }
}
