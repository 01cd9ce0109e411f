#!/usr/bin/env python3
"""Compares a study's conditions, from the folder that `banneret study export` wrote.

For each measure it prints each condition's mean, and the difference from the first condition with
a 95% bootstrap interval. The unit is the party, since people who play together are not
independent; with one person to a match that is the participant. It uses those who completed the
latest version, and pilots only while there are no people.
"""

import csv
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, quantiles

Row = dict[str, str]
ByParty = dict[str, float]
RESAMPLES = 2000


def read(folder: Path, table: str) -> list[Row]:
    with open(folder / f"{table}.csv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def choose(participants: list[Row]) -> list[Row]:
    completed = [row for row in participants if row["status"] == "completed"]
    chosen = [row for row in completed if row["pilot"] == "0"] or completed
    latest = max((int(row["version"]) for row in chosen), default=0)
    return [row for row in chosen if int(row["version"]) == latest]


def observations(folder: Path) -> Iterator[tuple[str, Row, float]]:
    rounds = [row for row in read(folder, "rounds") if row["finished"] == "1" and row["round"] != "0"]
    finished = {row["match"] for row in rounds}
    for row in rounds:
        yield "lead", row, int(row["score"]) - int(row["opponent_score"])
        yield "lines typed", row, int(row["lines_typed"])
    for row in read(folder, "probes"):
        if row["correct"] and row["match"] in finished:
            yield "probes correct", row, int(row["correct"])
    for row in read(folder, "answers"):
        if row["score"] and row["condition"] and row["type"] != "choice":
            yield row["question"], row, float(row["score"])


def resampled_mean(values: list[float], rng: random.Random) -> float:
    return fmean(rng.choices(values, k=len(values)))


def compare(first: ByParty, other: ByParty) -> str:
    """Within subjects each party is compared with itself."""
    rng = random.Random(1)
    a, b = list(first.values()), list(other.values())
    if paired := [other[party] - first[party] for party in first if party in other]:
        a, b = [0.0] * len(paired), paired
    if min(len(a), len(b)) < 2:
        return "too few to compare"
    draws = [resampled_mean(b, rng) - resampled_mean(a, rng) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(draws, n=40)
    return f"{fmean(b) - fmean(a):+.2f} [{low:+.2f}, {high:+.2f}]"


def main(folder: Path) -> None:
    chosen = choose(read(folder, "participants"))
    if not chosen:
        sys.exit(f"{folder}: nobody has completed the study yet")
    kind = "scripted pilots" if chosen[0]["pilot"] == "1" else "participants"
    print(f"{len(chosen)} {kind}, version {chosen[0]['version']}")
    parties = {row["participant"]: row["party"] for row in chosen}
    values: dict[str, dict[str, dict[str, list[float]]]] = defaultdict(
        lambda: defaultdict(lambda: defaultdict(list)))
    for measure, row, value in observations(folder):
        if row["participant"] in parties:
            values[measure][row["condition"]][parties[row["participant"]]].append(value)
    print(f"{'measure':16} {'condition':12} {'n':>3} {'mean':>6}  difference [95% interval]")
    for measure, conditions in values.items():
        means = {name: {party: fmean(found) for party, found in conditions[name].items()}
                 for name in sorted(conditions)}
        first = means[min(means)]
        for name, mean in means.items():
            difference = "" if mean is first else compare(first, mean)
            line = f"{measure:16} {name:12} {len(mean):3} {fmean(mean.values()):6.2f}  {difference}"
            print(line.rstrip())


if __name__ == "__main__":
    if len(sys.argv) != 2 or not Path(sys.argv[1], "participants.csv").is_file():
        sys.exit("usage: analyse.py DIR, where DIR is from 'banneret study export STUDY --out DIR'")
    main(Path(sys.argv[1]))
