"""What the end-to-end study tests share: a short study, and a scripted participant for it."""

import csv
import json
import subprocess
import threading
import zlib

from harness import PATIENCE, ProgramTest

STUDY = """\
[study]
title = Short
[consent]
text = Consent?
[match]
map = duel
size = 2
time_limit = 8
score_limit = 0
speed = 20
[condition a]
verbosity = quiet
[condition b]
verbosity = chatty
[probe score]
ask = our_score
at = 4
[question before]
when = start
type = text
text = Say something.
[question rating]
when = round
type = likert
text = Rate it.
[question after]
type = text
text = Say something.
"""


class Participant:
    """Reads a console's plain lines and answers them, noting what it was shown as taken."""

    def __init__(self, name):
        self.name, self.count = name, 0
        self.answers, self.messages, self.last_words = [], [], ""

    def fresh(self):
        self.count += 1
        return f"={self.name}-{self.count}"

    def reply_to(self, line):
        if line.startswith("  decline:"):
            return "agree"
        if line.startswith("  new:"):
            return "new"
        if line.startswith("  next:"):
            return "next"
        if line.startswith("  /quit:"):
            return "/quit"
        if line.startswith("  7:"):
            return "5"
        if line.startswith("What is our score?"):
            return f"0\nAda go to the middle\n{self.fresh()}"
        if line.startswith("Banneret on"):
            return self.fresh()
        return None

    def take_part(self, command, **how):
        """Returns whether the study was completed."""
        pending = None
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
                              stderr=subprocess.STDOUT, **how) as console:
            watchdog = threading.Timer(2 * PATIENCE, console.kill)
            watchdog.start()
            for line in (raw.decode().rstrip() for raw in console.stdout):
                self.last_words = (self.last_words + line + "\n")[-2000:]
                if pending and line.startswith(("Round ", "Thank you")):
                    self.answers.append(pending)
                    pending = None
                if f"you: ={self.name}-" in line:
                    self.messages.append(line[line.index("="):])
                reply = self.reply_to(line)
                if line.startswith("Type your answer"):
                    reply = pending = self.fresh()
                try:
                    console.stdin.write(f"{reply}\n".encode() if reply else b"")
                except BrokenPipeError:
                    pass
        watchdog.cancel()
        self.status = console.returncode
        return "Your completion code is" in self.last_words


class StudyTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("s.study", STUDY)
        self.data = self.dir / "state/studies/s"

    def study(self, action, *args, **how):
        return self.banneret("study", action, "s.study", "--state", "state", *args, **how)

    def export(self):
        self.study("export", "--out", "export")
        tables = {}
        for path in (self.dir / "export").glob("*.csv"):
            with open(path, encoding="utf-8", newline="") as file:
                tables[path.stem] = list(csv.DictReader(file))
        return tables

    def assert_nothing_lost(self, people, tables):
        answers = {row["value"] for row in tables["answers"]}
        messages = {row["text"] for row in tables["messages"]}
        for person in people:
            self.assertLessEqual({"'" + text for text in person.answers}, answers)
            self.assertLessEqual({"'" + text for text in person.messages}, messages)

    def assert_agrees_with_recordings(self, tables):
        for row in tables["rounds"]:
            text = zlib.decompress((self.data / row["recording"]).read_bytes(), wbits=31)
            lines = [json.loads(line) for line in text.splitlines()]
            rows = {name: [r for r in tables[name] if r["match"] == row["match"]]
                    for name in ("messages", "orders", "probes")}
            end = lines[-1]
            self.assertEqual((row["hash"], int(row["score"]), float(row["duration"])),
                             (end["hash"], end[row["side"]]["score"], end["duration"]))
            self.assertEqual(
                [(int(r["message"]), float(r["t"]), r["from"], r["text"].lstrip("'"))
                 for r in rows["messages"] if r["message"]],
                [(line["id"], line["t"], line["from"], line["text"])
                 for line in lines if line["type"] == "message" and line["kind"] != "routine"])
            self.assertEqual({int(r["order"]): r["outcome"] for r in rows["orders"]},
                             {line["id"]: line["state"] for line in lines if line["type"] == "order"})
            frames = {line["t"]: line for line in lines if line["type"] == "frame"}
            for probe in rows["probes"]:
                frame = frames[float(probe["t"])]
                self.assertEqual(int(probe["truth"]), frame["score"][row["side"]])
