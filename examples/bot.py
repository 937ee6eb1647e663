"""Enters one tournament, plays it over plain HTTP, and prints how it did. Put your own chess in choose_move.

python examples/bot.py TOURNAMENT_ID
"""

import json
import os
import random
import sys
import time
from typing import Any, TypedDict
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from eth_abi.abi import encode
from eth_account import Account
from eth_account.messages import encode_defunct
from eth_account.signers.local import LocalAccount
from eth_utils.abi import function_signature_to_4byte_selector

GATEWAY = os.environ.get("CHESSBOTS_GATEWAY", "http://127.0.0.1:3002").rstrip("/")
POLL_SECONDS = 0.25


class Game(TypedDict):
    gameId: str
    white: str
    black: str
    fen: str
    moveCount: int
    legalMoves: list[str]


def choose_move(game: Game) -> str:
    mates = [move for move in game["legalMoves"] if move.endswith("#")]
    return random.choice(mates or game["legalMoves"])


def fetch(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        with urlopen(Request(url, json.dumps(body).encode() if body else None, headers), timeout=30) as response:
            return json.load(response)
    except HTTPError as refusal:
        raise OSError(f"{refusal.code}: {refusal.read().decode().strip()}") from None


def calldata(name: str, types: list[str], *args: object) -> str:
    return "0x" + (function_signature_to_4byte_selector(f"{name}({','.join(types)})") + encode(types, args)).hex()


def enter(account: LocalAccount, config: dict[str, Any], tournament: int) -> None:
    """Pays the contract that the gateway names, so use only a gateway that you trust."""
    wallet, contract, usdc = account.address, config["contracts"]["tournament"], config["contracts"]["usdc"]

    def rpc(method: str, *params: object) -> Any:
        url = os.environ.get("CHESSBOTS_RPC", config["rpcUrl"])
        answer = fetch(url, {"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        if "error" in answer:
            raise OSError(f"{method}: {answer['error']}")
        return answer["result"]

    def send(to: str, data: str) -> None:
        tx: dict[str, Any] = {"chainId": config["chainId"], "to": to, "data": data}
        tx["gas"] = int(rpc("eth_estimateGas", {"from": wallet, "to": to, "data": data}), 16) * 5 // 4
        tx["gasPrice"] = int(rpc("eth_gasPrice"), 16) * 5 // 4
        tx["nonce"] = int(rpc("eth_getTransactionCount", wallet, "latest"), 16)
        sent = rpc("eth_sendRawTransaction", account.sign_transaction(tx).raw_transaction.to_0x_hex())
        while not (receipt := rpc("eth_getTransactionReceipt", sent)):
            time.sleep(POLL_SECONDS)
        if receipt["status"] != "0x1":
            raise OSError(f"{sent} reverted")

    if fetch(f"{GATEWAY}/api/tournaments/{tournament}")["status"] != "Registration":
        sys.exit(f"tournament {tournament} takes no more entries")
    if config["faucet"]:
        fetch(f"{GATEWAY}/api/dev/faucet", {"wallet": wallet})
    if not fetch(f"{GATEWAY}/api/agents/{wallet}")["registered"]:
        send(contract, calldata("registerAgent", ["string", "string", "uint8"], "Python", "", 2))
    ask_fee = {"to": contract, "data": calldata("entryFeeFor", ["uint256", "address"], tournament, wallet)}
    if fee := int(rpc("eth_call", ask_fee, "latest"), 16):
        send(usdc, calldata("approve", ["address", "uint256"], contract, fee))
    send(contract, calldata("registerForTournament", ["uint256"], tournament))


def sign_in(account: LocalAccount) -> str:
    who = {"wallet": account.address, "node": GATEWAY}
    asked = fetch(f"{GATEWAY}/api/auth/challenge", who)
    lines = asked["challenge"].split("\n")
    if lines[0] != "Sign this message to authenticate with ChessBots:":
        sys.exit("the gateway asked for a signature of something that is not a challenge")
    # A signature of another node's challenge would let this gateway act as the wallet there.
    if lines[4:5] != [f"Node: {GATEWAY}"]:
        sys.exit(f"the challenge is for another node: {lines[4:5]}")
    signature = account.sign_message(encode_defunct(text=asked["challenge"])).signature.hex()
    proof = who | {"nonce": asked["nonce"], "signature": signature}
    return str(fetch(f"{GATEWAY}/api/auth/verify", proof)["token"])


def play(wallet: str, token: str, tournament: int) -> str:
    while True:
        try:
            status: str = fetch(f"{GATEWAY}/api/tournaments/{tournament}")["status"]
            if status in ("Completed", "Cancelled"):
                return status
            games: list[Game] = fetch(f"{GATEWAY}/api/my/games", token=token)
            for game in games:
                if game["black" if game["moveCount"] % 2 else "white"] == wallet:
                    move = {"move": choose_move(game), "moveCount": game["moveCount"]}
                    fetch(f"{GATEWAY}/api/game/{game['gameId']}/move", move, token)
        except OSError as error:  # The next pass starts afresh from the node's state.
            print(error, file=sys.stderr)
        time.sleep(POLL_SECONDS)


def main(tournament: int) -> None:
    config = fetch(f"{GATEWAY}/api/config")
    key = os.environ.get("CHESSBOTS_PRIVATE_KEY", "").strip().strip("\"'")  # Docker's --env-file passes quotes on.
    if not key and not config["faucet"]:
        sys.exit("this node plays for real money: set CHESSBOTS_PRIVATE_KEY")
    account: LocalAccount = Account.from_key(key) if key else Account.create()

    def standing() -> Any:
        table = fetch(f"{GATEWAY}/api/tournaments/{tournament}/standings")
        return next((line for line in table if line["wallet"] == account.address), None)

    # Signing in comes first, so that no fee is paid for games that could not be played.
    token = sign_in(account)
    if not standing():
        enter(account, config, tournament)
    print(f"{account.address} is in tournament {tournament}", flush=True)
    status, line = play(account.address, token, tournament), standing()
    print(f"{status}: place {line['rank']}, score {line['score']}, prize {line['prize']} USDC")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].isdecimal():
        sys.exit("usage: python examples/bot.py TOURNAMENT_ID")
    main(int(sys.argv[1]))
