// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

import {Transfers} from "./libraries/Transfers.sol";

/// @dev No tournament has this id, so unclaimed referral earnings are kept under it.
uint256 constant REFERRALS = 0;

/// @title The tournaments' money
/// @notice It pays out for a tournament no more than was put in for that tournament, whatever it is told.
/// @dev Its balance always covers every escrow and every credit. Tokens sent to it directly are lost.
contract ChessVault {
    using SafeERC20 for IERC20;

    IERC20 public immutable usdc;
    /// @notice The contract that created this one, and alone may call it.
    address public immutable tournament;

    mapping(uint256 id => uint256) public escrowOf;
    /// @notice What the token has refused to pay an account.
    mapping(address account => uint256) public creditOf;

    error NotTournament(address caller);

    modifier onlyTournament() {
        _checkTournament();
        _;
    }

    constructor(IERC20 usdc_) {
        usdc = usdc_;
        tournament = msg.sender;
    }

    /// @notice Records USDC that the tournament contract sends here in the same call.
    function deposit(uint256 id, uint256 amount) external onlyTournament {
        escrowOf[id] += amount;
    }

    function setAsideReferrals(uint256 id, uint256 amount) external onlyTournament {
        escrowOf[id] -= amount;
        escrowOf[REFERRALS] += amount;
    }

    /// @return paid False if the token refused, and the amount became a credit.
    function pay(uint256 id, address account, uint256 amount) external onlyTournament returns (bool paid) {
        escrowOf[id] -= amount;
        paid = Transfers.tryPay(usdc, account, amount);
        if (!paid) creditOf[account] += amount;
    }

    function payCredit(address account) external onlyTournament returns (uint256 amount) {
        amount = creditOf[account];
        creditOf[account] = 0;
        usdc.safeTransfer(account, amount);
    }

    function _checkTournament() private view {
        if (msg.sender != tournament) revert NotTournament(msg.sender);
    }
}
