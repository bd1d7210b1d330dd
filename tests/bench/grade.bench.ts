/** A class of 120 in a Canvas zip, in both languages and with the usual mess, graded by one command. */
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { zipped } from "../effects/tournament/classes.js";
import { against, figure, printTable } from "./measure.js";
import { commandCost, file } from "./processes.js";

const STUDENTS = 120;
const NAMES = ["avoid", "corridor", "follow-wall", "rescue", "maze"];

const ENDLESS = {
  js: "export function act() { for (;;); }",
  py: "def act(seen):\n    while True: pass\n",
};

/** Working controllers play whole runs, so a class of them is the slowest to grade. */
const solution = (name, ending) => readFileSync(`tests/challenges/arena/${name}.${ending}`, "utf8");

const renamed = (files, rename) => files.map(([path, text]) => [rename(path), text]);
const withFirst = (files, text) => files.with(0, [files[0][0], text]);

/** Each takes a student's files, as pairs of a name and a text. */
const MESSES = [
  (files) => renamed(files, (path) => path.replace(".", "-1.")),
  (files) => renamed(files, (path) => path[0].toUpperCase() + path.slice(1)),
  (files) => [["lab 1.zip", zipped(Object.fromEntries(renamed(files, (path) => `lab 1/${path}`)))]],
  (files) => files.map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]),
  (files) => [...files, ["report.pdf", "%PDF"]],
];
const MISHAPS = [
  (files) => files.slice(1),
  (files) => withFirst(files, "def act(:"),
  (files, ending) => withFirst(files, ENDLESS[ending]),
];

const uploadsOf = (student) => {
  const ending = student % 2 === 0 ? "py" : "js";
  const clean = NAMES.map((name) => [`${name}.${ending}`, solution(name, ending)]);
  const own = MISHAPS[student % 23]?.(clean, ending) ?? clean;
  const label = `student${student}_${student % 11 === 0 ? "LATE_" : ""}${1000 + student}`;
  return (MESSES[student % 7]?.(own) ?? own).map(([path, content], at) => [
    `${label}_${50_000 + 10 * student + at}_${path}`,
    content,
  ]);
};

const students = [...Array(STUDENTS).keys()];
const download = file("submissions.zip", zipped(Object.fromEntries(students.flatMap(uploadsOf))));
const tasks = NAMES.map((name) => ({
  task: `arena/${name}`,
  points: 20,
  seeds: "1..5",
  file: name,
}));
const assignment = file("assignment.json", JSON.stringify({ title: "Lab 1", tasks }));

console.log(`Load at the start: ${figure(loadavg()[0])}.\n`);
const began = performance.now();
const { ms, megabytes } = commandCost([
  "grade",
  assignment,
  download,
  "--workers",
  2,
  "--out",
  file("out"),
]);
const seconds = (performance.now() - began) / 1000;

const rowsOf = (name) =>
  readFileSync(file(`out/${name}`), "utf8")
    .trimEnd()
    .split("\n")
    .slice(1);

printTable(
  ["Students", "Matches", "Time", "CPU time", "Peak memory"],
  [
    [
      STUDENTS,
      figure(rowsOf("matches.csv").length, 4),
      against(seconds, { most: 180 }, " s"),
      `${figure(ms / 1000)} s`,
      `${figure(megabytes)} MB`,
    ],
  ],
);

const withProblems = rowsOf("grades.csv").filter((row) => !row.endsWith(","));
const expected = students.filter((student) => student % 23 < MISHAPS.length);
if (rowsOf("canvas.csv").length !== STUDENTS || withProblems.length !== expected.length)
  throw new Error(`the class was misread:\n${withProblems.join("\n")}`);
