#!/usr/bin/env python3
"""A small outside agent for Banneret; banneret-agent(7) describes the protocol.

In a bot's place it fetches the enemy flag. In the commander's seat it sends help when a flag moves.

    banneret run --agent Ada='python3 courier.py'
    banneret run --agent commander='python3 courier.py'
"""

import json
import sys
from typing import Any

PROTOCOL = 1
SECONDS_BETWEEN_VIEWS = 0.5

Message = dict[str, Any]


class Courier:
    def __init__(self, hello: Message) -> None:
        self.name: str = hello["name"]
        self.has_body: bool = hello["seat"] == "player"
        self.ours: str = hello["side"]
        self.theirs = "blue" if self.ours == "red" else "red"
        self.stands: dict[str, list[int]] = hello["map"]["flags"]
        self.states = {"red": "home", "blue": "home"}

    def answer(self, view: Message) -> Message:
        reply = self.run_for_flag(view) if self.has_body else self.command(view)
        self.states = {side: flag["state"] for side, flag in view["flags"].items()}
        return {**reply, "wait": SECONDS_BETWEEN_VIEWS}

    def has_become(self, view: Message, side: str, state: str) -> bool:
        return bool(view["flags"][side]["state"] == state != self.states[side])

    def run_for_flag(self, view: Message) -> Message:
        flag = view["flags"][self.theirs]
        if not view["me"]["alive"]:
            return {}
        if flag.get("carrier") == self.name:
            just_taken = self.has_become(view, self.theirs, "carried")
            return {"goto": self.stands[self.ours], "say": ["escort me"] if just_taken else []}
        # Where the flag is, if this seat knows; otherwise where it belongs.
        return {"goto": [flag["x"], flag["y"]] if "x" in flag else self.stands[self.theirs]}

    def command(self, view: Message) -> Message:
        orders = []
        if self.has_become(view, self.ours, "carried"):
            orders.append("two of you get our flag back")
        if self.has_become(view, self.theirs, "carried"):
            orders.append("someone escort the carrier")
        if self.has_become(view, self.theirs, "home"):
            orders.append("everyone resume")
        return {"say": orders}


def send(reply: Message) -> None:
    print(json.dumps(reply), flush=True)


def main() -> None:
    courier = Courier(json.loads(sys.stdin.readline()))
    send({"protocol": PROTOCOL})
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "end":
            break
        send(courier.answer(message) if message["type"] == "view" else {})


if __name__ == "__main__":
    main()
