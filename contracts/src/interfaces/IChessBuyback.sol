// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @dev Why a buyback cannot run, in the order in which the reasons are checked.
enum BuybackState {
    Ready,
    NoMarket, // There is no router, no pair, or no liquidity.
    NeedsPrice, // Call `recordPrice`.
    Waiting, // The window since the recorded price has not passed.
    NoFunds,
    TradedThisBlock,
    PriceTooHigh // The swap would return under 99% of what the time-weighted price gives.
}

/// @notice Spends the USDC that it is sent on $CHESS, through a Uniswap V2 router, and burns it.
/// @dev Anyone may call and nobody names a price, so the contract protects itself. It refuses a pair that has traded
/// at this block's timestamp, so nothing can run ahead of it in its block. It takes no less than 99% of what the
/// time-weighted price gives, the market's fee and its own price impact included. And it spends at most 0.25% of the
/// pair's USDC, and at most 10,000 USDC, once in each window.
interface IChessBuyback {
    event PriceRecorded(uint256 readyAt, uint256 expiresAt);
    event BuybackExecuted(address indexed caller, uint256 usdcSpent, uint256 chessBurned);
    /// @notice A zero `router` withdraws the proposal.
    event RouterProposed(address indexed router, uint256 effectiveAt);
    event RouterChanged(address indexed router);

    error InvalidWindow(uint32 window);
    error NotReady(BuybackState state, uint256 readyAt);
    error PriceAlreadyRecorded(uint256 expiresAt);
    error TooLittleReceived(uint256 received, uint256 minimum);
    error NoRouterProposed();
    error TooEarly(uint256 allowedFrom);

    /// @notice Starts a window. A buyback can run from its end until an hour later. The price cannot be recorded again
    /// before that hour is over, so nobody can keep the window from ending.
    function recordPrice() external;

    /// @notice Swaps, burns all the $CHESS that the contract holds, and starts the next window.
    function executeBuyback() external;

    /// @notice Owner only: names the router that anyone may put in place 7 days later. Zero withdraws the proposal.
    function proposeRouter(address newRouter) external;

    /// @notice Puts the proposed router in place, and forgets the recorded price.
    function applyRouter() external;

    /// @return state Whether `executeBuyback` would run in this block, and if not, why.
    /// @return readyAt The end of the window; 0 in NoMarket and NeedsPrice.
    /// @return amount The USDC that a buyback would spend.
    function buybackStatus() external view returns (BuybackState state, uint256 readyAt, uint256 amount);
}
