"""Outside agents, as real processes."""

import json
import shlex
import sys
from pathlib import Path

from harness import SOURCE, ProgramTest, main, wait_until

COURIER = shlex.join([sys.executable, str(SOURCE / "data/agents/courier.py")])
MATCH = ("--map", "duel", "--red", "sharing", "--blue", "silent", "--set", "size=3")
SHORT = (*MATCH, "--set", "time_limit=3")


def answering(reply):
    """An agent that keeps what it is sent in the file `heard`, and always gives that answer."""
    return (f"while read -r line; do printf '%s\\n' \"$line\" >> heard; "
            f"echo {shlex.quote(json.dumps(reply))}; done")


def is_running(pid):
    try:
        return " Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


class AgentTest(ProgramTest):
    def heard(self):
        return [json.loads(line) for line in (self.dir / "heard").read_text().splitlines()]

    def recording(self, *args):
        return self.json_lines("run", *args, "--record", "-")

    def test_the_courier_scores_and_its_match_repeats(self):
        run = (*MATCH, "--set", "weapons=off", "--set", "time_limit=40", "--red", "sharing:size=1",
               "--set", "blue.size=1", "--blue", "silent:table=balanced",
               "--agent", f"Ada={COURIER}")
        lines = self.recording(*run)
        self.assertIn(("captured", "Ada"),
                      [(line["action"], line["who"]) for line in lines if line["type"] == "flag"])
        self.assertIn("escort me", [line["text"] for line in lines if line["type"] == "input"])
        self.assertEqual(self.json("run", *run)["hash"], lines[-1]["hash"])

    def test_the_courier_commands_in_words_that_bots_take(self):
        lines = self.recording(*MATCH, "--set", "weapons=off", "--set", "time_limit=40",
                               "--agent", f"commander={COURIER}")
        self.assertLessEqual({"return", "escort"},
                             {line["intent"] for line in lines
                              if line["type"] == "order" and line["state"] == "accepted"})

    def test_a_player_is_told_the_map_each_tick_and_the_result(self):
        summary = self.json("run", *SHORT, "--agent", "vic=" + answering({"goto": "middle"}))
        hello, *views, end = self.heard()
        self.assertEqual([hello[key] for key in ("protocol", "name", "side", "seat", "pace")],
                         [1, "Vic", "blue", "player", "lockstep"])
        self.assertEqual([view["t"] for view in views], [tick / 10 for tick in range(30)])
        first, last = views[0]["me"], views[-1]["me"]
        self.assertEqual(hello["map"]["grid"][first["y"]][first["x"]], ".")
        self.assertLess(last["x"], first["x"])
        self.assertEqual((end["type"], end["hash"]), ("end", summary["hash"]))

    def test_a_commander_hears_answers_and_nothing_of_the_other_side(self):
        self.write("red.script", "0 the password is swordfish\n")
        self.banneret("run", *SHORT, "--script", "red.script", "--agent",
                      "blue.commander=" + answering({"say": "Uma hold", "wait": 1}))
        views = self.heard()[1:-1]
        self.assertEqual([view["t"] for view in views], [1, 2])
        self.assertIn(("answer", "Uma"), [(line["kind"], line["from"]) for line in views[0]["chat"]])
        self.assertNotIn("swordfish", json.dumps(views))
        for player in views[-1]["players"]:
            self.assertTrue(player["side"] == "blue" or "x" not in player, player)

    def test_a_failed_agent_is_reported_and_its_bot_plays_on(self):
        plain = self.json("run", *SHORT)["hash"]
        for command, cause in (
            ("exit 3", "has exited with status 3"),
            ("kill -9 $$", "has died"),
            ("echo hello; cat > /dev/null", "its line 1: not a JSON object"),
            (answering({"protocol": 2}), "'protocol' must be 1"),
            ("cat /dev/zero", "too long a line"),
        ):
            done = self.banneret("run", *SHORT, "--json", "--agent", f"Ada={command}")
            self.assertRegex(done.stderr, f"Agent Ada .*{cause}.*A bot takes its place")
            self.assertEqual(json.loads(done.stdout)["hash"], plain)

    def test_an_agent_that_never_reads_is_too_slow(self):
        self.env["BANNERET_AGENT_TIMEOUT"] = "0.2"
        for command in ("sleep 600", "yes {}"):
            done = self.banneret("run", *MATCH, "--agent", f"Ada={command}", "--record", "r.jsonl")
            self.assertIn("Agent Ada is too slow: no answer in 0.2 s", done.stderr)
            self.assertIn("Agent Ada is too slow", (self.dir / "r.jsonl").read_text())

    def test_no_process_is_left_behind(self):
        self.banneret("run", *SHORT, "--agent", "Ada=sleep 600 & echo $! > pid; " + answering({}))
        pid = int((self.dir / "pid").read_text())
        wait_until(lambda: not is_running(pid), lambda: "the agent's child to end")

    def test_on_screen_no_tick_waits(self):
        self.env["BANNERET_AGENT_TIMEOUT"] = "600"
        terminal = self.terminal("play", *MATCH, "--set", "time_limit=600", "--speed", 8,
                                 "--agent", "Ada=sleep 600",
                                 "--agent", "commander=read a; echo '{\"say\":\"hello all\"}'")
        terminal.wait_for("Agent Commander has exited")

    def test_a_bad_name_starts_nothing(self):
        for agents in (["Ada"], ["Ada=touch ran", "Adda=true"], ["Ada=touch ran", "Ada=true"]):
            self.banneret("run", *SHORT, *(f"--agent={agent}" for agent in agents), status=1)
        self.assertFalse((self.dir / "ran").exists())


if __name__ == "__main__":
    main()
