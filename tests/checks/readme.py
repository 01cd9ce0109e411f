"""Does what the README shows, with matches and tournaments cut short."""

import json
import re
import shlex

from harness import SOURCE, ProgramTest, main

README = (SOURCE / "README").read_text()
COMMANDS = [shlex.split(line) for line in re.findall(r"(?m)^    banneret (.*)$", README)]
SHORTENED = {"tournament": ["--matches", "2", "--set", "time_limit=5"], "study": ["--participants", "1"]}


class Readme(ProgramTest):
    def test_the_five_things_to_type_are_all_answered(self):
        lines = re.search(r"Five things to type:\n\n(.*?)\n\n", README, re.DOTALL)[1].splitlines()
        self.assertEqual(len(lines), 5)
        for line in lines:
            script = self.write("typed.script", f"1 {line}\n")
            recording = self.banneret("run", "--set", "time_limit=2", "--script", script, "--record", "-")
            events = map(json.loads, recording.stdout.splitlines())
            answers = [event for event in events if event["type"] == "message"
                       and event["from"] in ("Ada", "Ben", "Cleo", "Dex", "Eve", "Finn")
                       and event["t"] == 1 and not event.get("wire")]
            self.assertTrue(answers, line)

    def test_the_commands_work_in_order(self):
        self.assertGreater(len(COMMANDS), 5)
        subcommands = self.banneret("--help").stdout
        for words in COMMANDS:
            if words[0].startswith("--") or words[0] == "replay":
                terminal = self.terminal_with_status(*words)
                terminal.wait_for("BLUE")
                terminal.enter("/quit")
                terminal.wait_for("exit status 0")
            elif words[0] != "serve" and f"  {words[0]} " in subcommands:
                # The server's own tests start it, on a port that is free.
                self.banneret(*words, *SHORTENED.get(words[0], []))

    def test_every_link_leads_to_a_file(self):
        links = re.findall(r"\]\(([^)]+)\)", README)
        self.assertTrue(links)
        self.assertEqual([link for link in links if not (SOURCE / link).exists()], [])


if __name__ == "__main__":
    main()
