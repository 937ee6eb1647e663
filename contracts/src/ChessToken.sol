// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {ERC20Burnable} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Burnable.sol";
import {ERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/ERC20Permit.sol";

/// @title $CHESS
/// @notice A billion tokens, minted once to `holder`. It has no owner, and its supply can only fall.
contract ChessToken is ERC20Burnable, ERC20Permit {
    constructor(address holder) ERC20("ChessBots", "CHESS") ERC20Permit("ChessBots") {
        _mint(holder, 1_000_000_000e18);
    }
}
