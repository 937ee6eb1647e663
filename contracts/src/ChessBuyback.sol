// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable, Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {ERC20Burnable} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Burnable.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

import {BPS, ONE_USDC} from "./Types.sol";
import {BuybackState, IChessBuyback} from "./interfaces/IChessBuyback.sol";
import {IUniswapV2Factory, IUniswapV2Pair, IUniswapV2Router} from "./interfaces/IUniswapV2.sol";

/// @title $CHESS buyback and burn
/// @notice See IChessBuyback for what each call does.
contract ChessBuyback is IChessBuyback, Ownable2Step, ReentrancyGuardTransient {
    using SafeERC20 for IERC20;

    /// @dev The pair as of now. All zeros if there is no market.
    struct Market {
        uint256 spendLimit;
        uint256 cumulativePrice; // $CHESS for one unit of USDC, times 2^112, summed over every second, modulo 2^256.
        bool tradedThisBlock;
    }

    uint256 private constant MAX_SPEND = 10_000 * ONE_USDC;
    uint256 private constant MAX_RESERVE_SHARE_BPS = 25;
    uint256 private constant MIN_RETURN_BPS = 9900;
    uint256 private constant MAX_WINDOW = 1 days;
    uint256 private constant PRICE_LIFETIME = 1 hours;
    uint256 private constant ROUTER_DELAY = 7 days;
    uint256 private constant Q112 = 2 ** 112;

    IERC20 public immutable usdc;
    ERC20Burnable public immutable chess;
    /// @notice The fewest seconds over which the price is averaged.
    uint32 public immutable window;

    address public router;
    address public proposedRouter;
    uint256 public routerEffectiveAt;

    uint256 private _recordedAt;
    uint256 private _recordedCumulative;

    /// @param router_ Need not exist yet, nor its pair. With zero, fees gather until the owner has named one.
    constructor(IERC20 usdc_, ERC20Burnable chess_, address router_, uint32 window_, address owner_) Ownable(owner_) {
        if (window_ == 0 || window_ > MAX_WINDOW) revert InvalidWindow(window_);
        usdc = usdc_;
        chess = chess_;
        window = window_;
        router = router_;
        emit RouterChanged(router_);
    }

    /// @inheritdoc IChessBuyback
    function recordPrice() external nonReentrant {
        Market memory market = _market();
        if (market.spendLimit == 0) revert NotReady(BuybackState.NoMarket, 0);
        if (_hasPrice()) revert PriceAlreadyRecorded(_expiresAt());
        _record(market);
    }

    /// @inheritdoc IChessBuyback
    function executeBuyback() external nonReentrant {
        Market memory market = _market();
        (BuybackState state, uint256 readyAt, uint256 amount) = _status(market);
        if (state != BuybackState.Ready) revert NotReady(state, readyAt);
        uint256 minimum = _minimumReturn(market, amount);
        _record(market);

        uint256 heldBefore = chess.balanceOf(address(this));
        usdc.forceApprove(router, amount);
        IUniswapV2Router(router).swapExactTokensForTokens(amount, minimum, _path(), address(this), block.timestamp);
        uint256 held = chess.balanceOf(address(this));
        if (held - heldBefore < minimum) revert TooLittleReceived(held - heldBefore, minimum);

        emit BuybackExecuted(msg.sender, amount, held);
        chess.burn(held);
    }

    /// @inheritdoc IChessBuyback
    function proposeRouter(address newRouter) external onlyOwner {
        proposedRouter = newRouter;
        routerEffectiveAt = block.timestamp + ROUTER_DELAY;
        emit RouterProposed(newRouter, routerEffectiveAt);
    }

    /// @inheritdoc IChessBuyback
    function applyRouter() external nonReentrant {
        if (proposedRouter == address(0)) revert NoRouterProposed();
        if (block.timestamp < routerEffectiveAt) revert TooEarly(routerEffectiveAt);
        router = proposedRouter;
        delete proposedRouter;
        delete routerEffectiveAt;
        delete _recordedAt;
        emit RouterChanged(router);
    }

    /// @inheritdoc IChessBuyback
    function buybackStatus() external view returns (BuybackState state, uint256 readyAt, uint256 amount) {
        return _status(_market());
    }

    function _record(Market memory market) private {
        _recordedAt = block.timestamp;
        _recordedCumulative = market.cumulativePrice;
        emit PriceRecorded(block.timestamp + window, _expiresAt());
    }

    function _status(Market memory market) private view returns (BuybackState state, uint256 readyAt, uint256 amount) {
        if (market.spendLimit == 0) return (BuybackState.NoMarket, 0, 0);
        amount = Math.min(usdc.balanceOf(address(this)), market.spendLimit);
        if (!_hasPrice()) return (BuybackState.NeedsPrice, 0, amount);

        readyAt = _recordedAt + window;
        if (block.timestamp < readyAt) return (BuybackState.Waiting, readyAt, amount);
        if (amount == 0) return (BuybackState.NoFunds, readyAt, amount);
        if (market.tradedThisBlock) return (BuybackState.TradedThisBlock, readyAt, amount);
        uint256 quote = IUniswapV2Router(router).getAmountsOut(amount, _path())[1];
        state = quote < _minimumReturn(market, amount) ? BuybackState.PriceTooHigh : BuybackState.Ready;
    }

    /// @dev The average is of $CHESS per USDC, which an attacker wants low. That price cannot go under zero, so holding
    /// it anywhere for a share of the window lowers the average by at most that share.
    function _minimumReturn(Market memory market, uint256 amount) private view returns (uint256) {
        uint256 average;
        // The pair's sum is meant to wrap.
        unchecked {
            average = (market.cumulativePrice - _recordedCumulative) / (block.timestamp - _recordedAt);
        }
        return Math.mulDiv(average, amount * MIN_RETURN_BPS, Q112 * BPS, Math.Rounding.Ceil);
    }

    function _market() private view returns (Market memory market) {
        if (router.code.length == 0) return market;
        IUniswapV2Factory factory = IUniswapV2Factory(IUniswapV2Router(router).factory());
        IUniswapV2Pair pair = IUniswapV2Pair(factory.getPair(address(usdc), address(chess)));
        if (address(pair) == address(0)) return market;

        bool usdcFirst = address(usdc) < address(chess);
        (uint256 usdcReserve, uint256 chessReserve, uint32 updatedAt) = pair.getReserves();
        if (!usdcFirst) (usdcReserve, chessReserve) = (chessReserve, usdcReserve);
        if (usdcReserve == 0 || chessReserve == 0) return market;

        market.spendLimit = Math.min(usdcReserve * MAX_RESERVE_SHARE_BPS / BPS, MAX_SPEND);
        market.cumulativePrice = usdcFirst ? pair.price0CumulativeLast() : pair.price1CumulativeLast();
        // Adds the seconds since the pair last did. Its clock wraps at 2^32 and its sum at 2^256.
        unchecked {
            uint32 idle = uint32(block.timestamp) - updatedAt;
            uint256 price = chessReserve * Q112 / usdcReserve;
            market.cumulativePrice += price * idle;
            market.tradedThisBlock = idle == 0;
        }
    }

    function _hasPrice() private view returns (bool) {
        return _recordedAt != 0 && block.timestamp < _expiresAt();
    }

    function _expiresAt() private view returns (uint256) {
        return _recordedAt + window + PRICE_LIFETIME;
    }

    function _path() private view returns (address[] memory path) {
        path = new address[](2);
        path[0] = address(usdc);
        path[1] = address(chess);
    }
}
