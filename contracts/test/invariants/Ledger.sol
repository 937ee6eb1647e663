// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Status} from "../../src/Types.sol";
import {Pool} from "../../src/interfaces/IChessBettingPool.sol";
import {Fixture} from "../support/Fixture.sol";
import {skip, vm} from "../support/Vm.sol";

/// @dev Books kept outside the contracts, from the token's balances, and the checks against them.
abstract contract Ledger is Fixture {
    uint256 internal constant AGENTS = 9;

    /// @dev The agents, then the two treasuries, then the buyback.
    address[] internal accounts;
    uint256[] internal pools; // Those with bets.

    /// @dev Paid into a tournament, and not since refunded or shared out.
    mapping(uint256 id => mapping(address => uint256)) internal escrowed;
    mapping(uint256 id => uint256) internal escrowTotal;
    /// @dev Staked in a pool, less all that it has paid or credited to anyone.
    mapping(uint256 poolId => uint256) internal poolHolds;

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

    /// @dev Shares out exactly the tournament's escrow.
    function complete(uint256 id) internal {
        uint256 before = totalWorth();
        vm.prank(STRANGER);
        tournament.completeTournament(id);
        vm.assertEq(totalWorth() - before, escrowTotal[id], "shared out");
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

    /// @dev Pays what `claimable` said, out of that pool alone.
    function claim(uint256 poolId, address bettor) internal {
        uint256 due = betting.claimable(poolId, bettor);
        if (due == 0) return;
        vm.assertGe(due, betting.getBet(poolId, bettor).amount, "a winner lost money");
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

    function windUp(uint256 id) private {
        if (allPlayed(id)) complete(id);
        if (!ended(id)) {
            vm.prank(STRANGER);
            tournament.cancelTournament(id);
        }
        for (uint256 i = 0; escrowTotal[id] != 0; ++i) {
            if (escrowed[id][accounts[i]] != 0) refund(id, accounts[i]);
        }
    }

    function claimAll(uint256 poolId) private {
        for (uint256 i = 0; i < AGENTS; ++i) {
            claim(poolId, accounts[i]);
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

    function totalWorth() private view returns (uint256 total) {
        for (uint256 i = 0; i < accounts.length; ++i) {
            total += worth(accounts[i]);
        }
    }
}
