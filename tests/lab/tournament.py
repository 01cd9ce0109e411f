"""banneret tournament, from the command line."""

import csv
import resource
import shlex
import subprocess

from harness import BANNERET, ProgramTest, main, wait_until

SHORT = ("--map", "duel", "--set", "time_limit=30", "--set", "size=2")
PAIR = ("tournament", "sharing", "silent", *SHORT)


class TournamentTest(ProgramTest):
    def text(self, *args):
        return self.banneret(*args, "--out", "-").stdout

    def rows(self, *args):
        return list(csv.DictReader(self.text(*args).splitlines()))

    def start(self, *args, **options):
        process = subprocess.Popen([BANNERET, *map(str, args)], cwd=self.dir, env=self.env,
                                   stderr=subprocess.PIPE, text=True, **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_a_round_robin_plays_each_seed_in_both_colours(self):
        rows = self.rows(*PAIR, "freelance", "--matches", 4, "--seed", 9)
        self.assertEqual(",".join(list(rows[0])[:12]), "match,seed,map,a,b,a_side,a_score,b_score,"
                         "winner,duration,a_messages,b_messages")
        self.assertEqual([row["match"] for row in rows], [str(n) for n in range(1, 13)])
        self.assertEqual([(row["a"], row["b"]) for row in rows[::4]],
                         [("sharing", "silent"), ("sharing", "freelance"), ("silent", "freelance")])
        self.assertEqual([row["seed"] + row["a_side"] for row in rows],
                         ["9red", "9blue", "10red", "10blue"] * 3)
        for row in rows[:4]:
            self.assertGreater(int(row["a_messages"]), 0)
            self.assertEqual(row["b_messages"], "0")

    def test_jobs_and_shards_change_no_row(self):
        run = ("tournament", "coordinated", "followers", *SHORT, "--map", "crossing", "--matches", 7)
        header, *whole = self.text(*run, "--jobs", 1).splitlines()
        self.assertEqual(self.text(*run, "--jobs", 5).splitlines(), [header, *whole])
        parts = [line for shard in ("0/3", "1/3", "2/3")
                 for line in self.text(*run, "--shard", shard).splitlines()[1:]]
        self.assertCountEqual(parts, whole)

    def test_each_row_is_the_match_that_its_command_plays(self):
        self.write("plans/it's mine.team", "strategy = sharing\n")
        self.write("plans/orders.script", "1 Ada go to the middle\n")
        plan = "a = it's mine.team:skill=2,size=3\nb = coordinated\nmatches = 2\n[sweep]\n"
        for sweep in ("a.channel.loss = 0.5", "script = none, orders.script"):
            self.write("plans/p.plan", plan + sweep)
            self.write("r.csv", text := self.text("tournament", "--plan", "plans/p.plan", *SHORT))
            rows = list(csv.DictReader(text.splitlines()))
            self.assertEqual(len({row["hash"] for row in rows}), len(rows))
            for row in rows[1::2]:
                command = self.banneret("report", "r.csv", "--command", row["match"]).stdout
                again = self.json("run", *shlex.split(command)[2:])
                self.assertEqual(again["hash"], row["hash"])
                self.assertEqual(again[row["a_side"]]["messages"], int(row["a_messages"]))

    def test_a_row_is_watched_with_one_command(self):
        self.banneret(*PAIR, "--matches", 2, "--out", "r.csv")
        screen = self.terminal("report", "r.csv", "--watch", 2).wait_for("BLUE sharing")
        self.assertIn("RED silent", screen)

    def test_a_file_cut_anywhere_is_finished(self):
        whole = self.text(*PAIR, "--matches", 4)
        header = whole.index("\n") + 1
        for length in (0, 9, header, header + 3, len(whole) // 2, len(whole) - 1, len(whole)):
            out = self.write("r.csv", whole[:length])
            self.banneret(*PAIR, "--matches", 4, "--out", out)
            self.assertEqual(out.read_text(), whole)

    def test_a_killed_run_goes_on(self):
        run = (*PAIR, "--matches", 300)
        out = self.write("r.csv", "")
        process = self.start(*run, "--out", out)
        wait_until(lambda: out.read_text().count("\n") > 2, lambda: "rows")
        process.kill()
        process.wait()
        self.assertIn("already holds", self.banneret(*run, "--out", out).stderr)
        self.assertEqual(out.read_text(), self.text(*run))

    def test_a_failed_write_leaves_whole_rows(self):
        process = self.start(*PAIR, "--matches", 20, "--out", "r.csv",
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)))
        self.assertIn("r.csv: cannot write", process.stderr.read())
        self.assertEqual(process.wait(), 1)
        self.assertTrue((self.dir / "r.csv").read_text().endswith("\n"))
        self.banneret(*PAIR, "--out", "/dev/full", status=1)

    def test_progress_shows_while_the_file_is_held(self):
        run = (*PAIR, "--matches", 10**8, "--jobs", 1, "--out", "r.csv")
        self.assertRegex(self.terminal(*run).wait_for(" left"), r"\[\.+\] 0% \d+/100000000")
        self.assertIn("another tournament", self.banneret(*run, status=1).stderr)

    def test_another_runs_file_is_left_alone(self):
        team = self.write("my.team", "strategy = sharing\n")
        run = ("tournament", "my.team", "silent", *SHORT, "--matches", 4, "--out", "r.csv")
        self.banneret(*run)
        before = (self.dir / "r.csv").read_text()
        for change in (("--seed", 2), ("--matches", 6), ("--shard", "2/2"), ("--set", "skill=1")):
            self.assertIn("left as it is", self.banneret(*run, *change, status=1).stderr)
        self.banneret(*run, "--out", team, status=1)
        team.write_text(team.read_text() + "skill = 0\n")
        self.assertIn("r.csv:2: ", self.banneret(*run, status=1).stderr)
        self.assertEqual((self.dir / "r.csv").read_text(), before)

    def test_stdout_is_never_taken_for_an_earlier_run(self):
        log = self.write("log", "before\n")
        with open(log, "a") as stream:
            process = self.start(*PAIR, "--matches", 2, "--out", "/dev/stdout", stdout=stream)
        self.assertEqual(process.wait(), 0)
        self.assertEqual(log.read_text(), "before\n" + self.text(*PAIR, "--matches", 2))

    def test_a_name_is_no_formula_and_comes_back_whole(self):
        self.write("=sum.team", "strategy = silent\n")
        self.banneret("tournament", "=sum.team", "silent", *SHORT, "--matches", 1, "--out", "r.csv")
        self.assertIn(",'=sum.team,", (self.dir / "r.csv").read_text())
        self.assertEqual(self.json("report", "r.csv")["pairings"][0]["a"], "=sum.team")

    def test_wrong_usage_and_bad_input_write_nothing(self):
        for args in (("silent",), ("--plan", "loss", "silent"), (*PAIR[1:], "--shard", "3/2")):
            self.banneret("tournament", *args, "--out", "r.csv", status=2)
        self.banneret(*PAIR, status=2)
        self.assertIn("'skill'", self.banneret(*PAIR, "--set", "skil=1", "--out", "r.csv",
                                               status=1).stderr)
        self.assertFalse((self.dir / "r.csv").exists())


if __name__ == "__main__":
    main()
