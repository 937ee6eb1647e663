// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

import {IEscrow} from "../interfaces/IEscrow.sol";

/// @notice Payments that no recipient can block.
library Transfers {
    /// @dev The most gas that one payment may burn, several times what USDC needs. It is a cap, not a reserve.
    uint256 private constant TRANSFER_GAS = 500_000;

    /// @return paid False if the token refused.
    function tryPay(IERC20 usdc, address account, uint256 amount) internal returns (bool paid) {
        uint256 gasBefore = gasleft();
        (bool ok, bytes memory reply) =
            address(usdc).call{gas: TRANSFER_GAS}(abi.encodeCall(IERC20.transfer, (account, amount)));
        paid = ok && (reply.length == 0 || abi.decode(reply, (bool)));

        // A refusal hands back its unused gas. A starved call hands back 1/64 for each frame down to the one that ran
        // out (two for USDC, a proxy), so under 1/8 means that the sender's gas limit may be to blame. Reverting then
        // also makes eth_estimateGas find a limit that pays. A transfer that burns all of TRANSFER_GAS passes this
        // check once the sender supplies a seventh more than that.
        if (!paid && gasleft() < gasBefore / 8) revert IEscrow.TransferOutOfGas(account);
    }
}
