// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

import {ChessBuyback} from "../src/ChessBuyback.sol";
import {ChessToken} from "../src/ChessToken.sol";
import {BuybackState, IChessBuyback} from "../src/interfaces/IChessBuyback.sol";
import {IUniswapV2Router} from "../src/interfaces/IUniswapV2.sol";
import {MockUSDC} from "../src/mocks/MockUSDC.sol";
import {Factory, Router, deployUniswap, route} from "./support/Uniswap.sol";
import {draw, expectError, skip, vm, within} from "./support/Vm.sol";

/// @dev Runs against the real Uniswap V2. The test contract is the owner, the market maker and the attacker.
abstract contract BuybackTest {
    uint256 private constant USDC = 1e6;
    uint32 private constant WINDOW = 30 minutes;

    MockUSDC private usdc;
    ChessToken private chess;
    Router private router;
    ChessBuyback private buyback;

    /// @dev The pair orders its tokens by address, and the buyback must read it either way round.
    function usdcIsToken0() internal pure virtual returns (bool);

    function setUp() public {
        // The first window spans the wrap of the pair's 32-bit clock.
        vm.warp(2 ** 32 - 600);
        do {
            usdc = new MockUSDC();
            chess = new ChessToken(address(this));
        } while (address(usdc) < address(chess) != usdcIsToken0());
        usdc.mint(address(this), 1e30);
        router = newRouter();
        buyback = new ChessBuyback(usdc, chess, address(router), WINDOW, address(this));
    }

    function test_buysAndBurnsWithWhateverChessItWasSent() public {
        ready(1_000_000 * USDC, 1000 * USDC);
        vm.assertTrue(chess.transfer(address(buyback), 7));
        uint256 burned = quote(1000 * USDC) + 7;
        vm.expectEmit();
        emit IChessBuyback.BuybackExecuted(address(this), 1000 * USDC, burned);
        buyback.executeBuyback();
        vm.assertEq(chess.totalSupply(), 1_000_000_000e18 - burned);
        vm.assertEq(usdc.balanceOf(address(buyback)), 0);
        vm.assertEq(usdc.allowance(address(buyback), address(router)), 0);
    }

    function test_spendsAQuarterPercentOfThePoolOnceAWindow() public {
        ready(1_000_000 * USDC, 100_000 * USDC);
        buyback.executeBuyback();
        vm.assertEq(usdc.balanceOf(address(buyback)), 97_500 * USDC);
        skip(WINDOW - 1);
        assertRefuses(BuybackState.Waiting, block.timestamp + 1);
        skip(1);
        buyback.executeBuyback();
        vm.assertEq(usdc.balanceOf(address(buyback)), 94_993_750_000);
    }

    function test_spendsTenThousandAtMost() public {
        ready(100_000_000 * USDC, 100_000 * USDC);
        buyback.executeBuyback();
        vm.assertEq(usdc.balanceOf(address(buyback)), 90_000 * USDC);
    }

    function test_saysWhatItIsWaitingFor() public {
        assertRefuses(BuybackState.NoMarket, 0);
        Factory(router.factory()).createPair(address(usdc), address(chess));
        assertRefuses(BuybackState.NoMarket, 0);
        expectError(IChessBuyback.NotReady.selector, abi.encode(BuybackState.NoMarket, 0));
        buyback.recordPrice();

        addLiquidity(router, 1_000_000 * USDC);
        assertRefuses(BuybackState.NeedsPrice, 0);
        uint256 readyAt = block.timestamp + WINDOW;
        vm.expectEmit();
        emit IChessBuyback.PriceRecorded(readyAt, readyAt + 1 hours);
        buyback.recordPrice();
        assertRefuses(BuybackState.Waiting, readyAt);
        skip(WINDOW);
        assertRefuses(BuybackState.NoFunds, readyAt);
        usdc.mint(address(buyback), USDC);
        swap(usdc, chess, USDC);
        assertRefuses(BuybackState.TradedThisBlock, readyAt);
        skip(1);
        buyback.executeBuyback();
    }

    function test_nobodyCanRestartAWindowUntilItsPriceIsStale() public {
        ready(1_000_000 * USDC, USDC);
        skip(1 hours - 1);
        expectError(IChessBuyback.PriceAlreadyRecorded.selector, abi.encode(block.timestamp + 1));
        buyback.recordPrice();
        skip(1);
        assertRefuses(BuybackState.NeedsPrice, 0);
        buyback.recordPrice();
    }

    function test_refusesAPricePushedUpInAnEarlierBlock() public {
        ready(1_000_000 * USDC, 1000 * USDC);
        uint256 bought = swap(usdc, chess, 10_000 * USDC);
        skip(1);
        assertRefuses(BuybackState.PriceTooHigh, block.timestamp - 1);
        swap(chess, usdc, bought);
        skip(1);
        buyback.executeBuyback();
    }

    /// @dev Any front-run, by a swap either way or by liquidity, stops the buyback: it loses nothing.
    function testFuzz_aSandwichInOneBlockCostsNothing(uint256 seed) public {
        uint256 liquidity = anySize(draw(seed, 0), 1000 * USDC, 15);
        uint256 funds = anySize(draw(seed, 1), USDC, 20);
        ready(liquidity, funds);
        uint256 move = draw(seed, 2) % 3;
        if (move == 0) swap(usdc, chess, anySize(draw(seed, 3), 1, 70));
        else if (move == 1) swap(chess, usdc, anySize(draw(seed, 3), 1e18, 28));
        else addLiquidity(router, liquidity);

        assertRefuses(BuybackState.TradedThisBlock, block.timestamp);
        vm.assertEq(usdc.balanceOf(address(buyback)), funds);
    }

    /// @dev A front-run in the second before gets past that refusal, and meets the time-weighted price.
    function testFuzz_aSandwichAcrossBlocksCostsOnePercentAtMost(uint256 seed) public {
        uint256 liquidity = anySize(draw(seed, 0), 1000 * USDC, 15);
        ready(liquidity, anySize(draw(seed, 1), USDC, 20));
        (,, uint256 amount) = buyback.buybackStatus();
        uint256 unattacked = quote(amount);
        uint256 attack = liquidity * anySize(draw(seed, 2), 1, 24) / 100_000;
        swap(usdc, chess, attack);
        skip(1);

        uint256 supply = chess.totalSupply();
        uint256 funds = usdc.balanceOf(address(buyback));
        try buyback.executeBuyback() {
            uint256 spent = funds - usdc.balanceOf(address(buyback));
            vm.assertGe((supply - chess.totalSupply()) * amount * 100, unattacked * spent * 99, "lost over 1%");
        } catch (bytes memory reason) {
            vm.assertEq(
                reason,
                abi.encodeWithSelector(IChessBuyback.NotReady.selector, BuybackState.PriceTooHigh, block.timestamp - 1)
            );
            vm.assertGe(attack, liquidity / 500, "refused a price within the bound");
        }
    }

    function test_doesNotTakeTheRoutersWordForWhatItBought() public {
        ready(1_000_000 * USDC, 1000 * USDC);
        bytes memory anySwap = bytes.concat(IUniswapV2Router.swapExactTokensForTokens.selector);
        vm.mockCall(address(router), anySwap, abi.encode(new uint256[](2)));
        expectError(IChessBuyback.TooLittleReceived.selector, abi.encode(0, 99_000e18));
        buyback.executeBuyback();
    }

    function test_theRouterChangesSevenDaysAfterTheOwnerSaysSo() public {
        buyback = new ChessBuyback(usdc, chess, address(0), WINDOW, address(this));
        assertRefuses(BuybackState.NoMarket, 0);
        expectError(Ownable.OwnableUnauthorizedAccount.selector, abi.encode(address(1)));
        vm.prank(address(1));
        buyback.proposeRouter(address(router));

        uint256 due = block.timestamp + 7 days;
        vm.expectEmit();
        emit IChessBuyback.RouterProposed(address(router), due);
        buyback.proposeRouter(address(router));
        vm.warp(due - 1);
        expectError(IChessBuyback.TooEarly.selector, abi.encode(due));
        buyback.applyRouter();
        vm.warp(due);
        vm.prank(address(1));
        buyback.applyRouter();
        ready(1_000_000 * USDC, USDC);
        buyback.executeBuyback();
    }

    function test_aNewRouterStartsWithoutAPrice() public {
        Router next = newRouter();
        addLiquidity(next, 1000 * USDC);
        buyback.proposeRouter(address(next));
        skip(7 days);
        ready(1_000_000 * USDC, USDC);
        buyback.applyRouter();
        assertRefuses(BuybackState.NeedsPrice, 0);
    }

    function test_aProposalCanBeWithdrawn() public {
        buyback.proposeRouter(address(1));
        buyback.proposeRouter(address(0));
        skip(7 days);
        expectError(IChessBuyback.NoRouterProposed.selector, "");
        buyback.applyRouter();
    }

    function test_theWindowIsASecondToADay() public {
        expectError(IChessBuyback.InvalidWindow.selector, abi.encode(0));
        this.deployWithWindow(0);
        expectError(IChessBuyback.InvalidWindow.selector, abi.encode(1 days + 1));
        this.deployWithWindow(1 days + 1);
    }

    function deployWithWindow(uint32 window) external {
        new ChessBuyback(usdc, chess, address(router), window, address(this));
    }

    function newRouter() private returns (Router created) {
        created = deployUniswap();
        usdc.approve(address(created), type(uint256).max);
        chess.approve(address(created), type(uint256).max);
    }

    function addLiquidity(Router to, uint256 dollars) private {
        to.addLiquidity(address(usdc), address(chess), dollars, 100_000_000e18, 0, 0, address(this), block.timestamp);
    }

    function ready(uint256 liquidity, uint256 funds) private {
        addLiquidity(router, liquidity);
        usdc.mint(address(buyback), funds);
        buyback.recordPrice();
        skip(WINDOW);
    }

    function swap(IERC20 from, IERC20 to, uint256 amount) private returns (uint256) {
        address[] memory path = route(address(from), address(to));
        return router.swapExactTokensForTokens(amount, 0, path, address(this), block.timestamp)[1];
    }

    function quote(uint256 amount) private view returns (uint256) {
        return router.getAmountsOut(amount, route(address(usdc), address(chess)))[1];
    }

    /// @dev From `least` to `least << doublings`, with every order of magnitude as likely.
    function anySize(uint256 seed, uint256 least, uint256 doublings) private pure returns (uint256) {
        uint256 low = least << (seed % doublings);
        return within(draw(seed, 0), low, 2 * low);
    }

    function assertRefuses(BuybackState want, uint256 wantReadyAt) private {
        (BuybackState state, uint256 readyAt,) = buyback.buybackStatus();
        vm.assertEq(abi.encode(state, readyAt), abi.encode(want, wantReadyAt));
        expectError(IChessBuyback.NotReady.selector, abi.encode(want, wantReadyAt));
        buyback.executeBuyback();
    }
}

contract BuybackUsdcFirstTest is BuybackTest {
    function usdcIsToken0() internal pure override returns (bool) {
        return true;
    }
}

contract BuybackChessFirstTest is BuybackTest {
    function usdcIsToken0() internal pure override returns (bool) {
        return false;
    }
}
