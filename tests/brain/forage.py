"""banneret forage, as a result and on screen."""

import re

from harness import ProgramTest, main, wait_until


class Forage(ProgramTest):
    def test_both_brains_gather_most_of_the_gold(self):
        for brain in ("fsm", "bt"):
            result = self.json("forage", "--brain", brain, "--agents", 4, "--seconds", 300)
            self.assertEqual((result["brain"], result["agents"], result["seconds"]), (brain, 4, 300))
            self.assertIn(result["gold"], range(45, 61))
            self.assertEqual(sum(result["scores"]), result["gold"])

    def test_the_seed_decides_the_run(self):
        first, again, other = (self.json("forage", "--agents", 6, "--seed", n) for n in (5, 5, 6))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_the_file_decides_what_an_agent_does(self):
        self.write("blind.brain", "tree\nif has-path\nsequence\nset-path\ngo-to-destination\nend\nend")
        self.assertEqual(self.json("forage", "--brain", "blind.brain")["gold"], 0)

    def test_mistakes(self):
        self.write("typo.brain", "tree\n  take-glod\nend\n")
        self.assertEqual(self.banneret("forage", "--brain", "typo.brain", status=1).stderr,
                         "typo.brain:2: unknown action 'take-glod'; the nearest is 'take-gold'\n")
        self.assertIn("fsm", self.banneret("forage", "--brain", "fms", status=1).stderr)
        self.banneret("forage", "--agents", 0, status=2)

    def test_the_screen_shows_states_and_scores_and_plays_the_same_run(self):
        args = ("forage", "--brain", "bt", "--agents", 2, "--seconds", 40)
        result = self.json(*args)
        terminal = self.terminal_with_status(*args)
        terminal.wait_for("> tree")
        terminal.keys("Space")
        self.assertRegex(terminal.wait_for("paused"), r"A 1 +idle +0")
        terminal.resize(3, 2)
        terminal.resize(80, 24)
        terminal.type("++++++ ")
        terminal.wait_for(f"gold {result['gold']}  0:40  64x  over")
        scores = rf"(?s)A 1 +(wandering|picking up) +{result['scores'][0]}\n.*B 2"
        wait_until(lambda: re.search(scores, terminal.screen()), terminal.screen)
        terminal.keys("q")
        terminal.wait_for("exit status 0")


main()
