//! A right solution of problem 13460 in each language, and a way to put slips into it.

/// It is C and C++ alike.
pub(crate) const NATIVE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#define rep(i, n) for (int i = 0; i < n; i++)
char cells[200], seen[100][100];
int queue[30000], steps[4] = {1, -1};
int roll(int at, int step) {
    while (cells[at] != 'O' && cells[at + step] != '#') at += step;
    return at;
}
int main() {
    int rows, cols, end = 3;
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    rep(row, rows) scanf("%s", cells + row * cols);
    rep(at, rows * cols) {
        if (cells[at] == 'R') queue[0] = at;
        if (cells[at] == 'B') queue[1] = at;
    }
    steps[2] = cols, steps[3] = -cols;
    for (int next = 0; next < end && queue[next + 2] < 10; next += 3) {
        rep(way, 4) {
            int step = steps[way], red = roll(queue[next], step), blue = roll(queue[next + 1], step);
            if (cells[blue] == 'O') continue;
            if (cells[red] == 'O') return !printf("%d\n", queue[next + 2] + 1);
            if (red == blue) {
                if (abs(red - queue[next]) > abs(blue - queue[next + 1])) red -= step;
                else blue -= step;
            }
            if (seen[red][blue]) continue;
            seen[red][blue] = 1;
            queue[end] = red, queue[end + 1] = blue, queue[end + 2] = queue[next + 2] + 1;
            end += 3;
        }
    }
    puts("-1");
}
"#;

pub(crate) const JAVASCRIPT: &str = "const lines = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => lines.push(line)).on('close', () => {
  const cells = lines.slice(1).join(''), cols = lines[1].length, seen = new Set();
  const roll = (at, step) => (cells[at] === 'O' || cells[at + step] === '#' ? at : roll(at + step, step));
  const queue = [[cells.indexOf('R'), cells.indexOf('B'), 1]];
  for (const [fromRed, fromBlue, tilts] of queue) {
    for (const step of tilts > 10 ? [] : [1, -1, cols, -cols]) {
      let red = roll(fromRed, step), blue = roll(fromBlue, step);
      if (cells[blue] === 'O') continue;
      if (cells[red] === 'O') { console.log(tilts); process.exit(); }
      if (red === blue && Math.abs(red - fromRed) > Math.abs(blue - fromBlue)) red -= step;
      if (red === blue) blue -= step;
      if (!seen.has(red * 100 + blue)) queue.push([red, blue, tilts + 1]);
      seen.add(red * 100 + blue);
    }
  }
  console.log(-1);
});
";

pub(crate) const JAVA: &str = r#"package boj;
import java.util.*;
public class Marbles {
    static String cells = "";
    static int roll(int at, int step) {
        while (cells.charAt(at) != 'O' && cells.charAt(at + step) != '#') at += step;
        return at;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        while (rows-- > 0) cells += in.next();
        Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {cells.indexOf('R'), cells.indexOf('B'), 1}));
        Set<Integer> seen = new HashSet<>();
        for (int[] from; (from = queue.poll()) != null && from[2] <= 10; ) {
            for (int step : new int[] {1, -1, cols, -cols}) {
                int red = roll(from[0], step), blue = roll(from[1], step);
                if (cells.charAt(blue) == 'O') continue;
                if (cells.charAt(red) == 'O') { System.out.println(from[2]); System.exit(0); }
                if (red == blue && Math.abs(red - from[0]) > Math.abs(blue - from[1])) red -= step;
                if (red == blue) blue -= step;
                if (seen.add(red * 100 + blue)) queue.add(new int[] {red, blue, from[2] + 1});
            }
        }
        System.out.println(-1);
    }
}
"#;

const WRONG_PYTHON: &str = include_str!("../../examples/wrong.py");

pub(crate) fn right_python() -> String {
    let [red, blue] = [
        "            if cells[new_red] == \"O\":\n                return tilts\n",
        "            if cells[new_blue] == \"O\":\n                continue\n",
    ];
    slipped(WRONG_PYTHON, &[[&[red, blue].concat(), &[blue, red].concat()]])
}

pub(crate) fn slipped(source: &str, slips: &[[&str; 2]]) -> String {
    slips.iter().fold(source.to_owned(), |source, [right, wrong]| {
        assert_eq!(source.matches(right).count(), 1, "{right}");
        source.replace(right, wrong)
    })
}

pub(crate) const GO: &str = r#"package main
import ("fmt"; "strings")
func main() {
    var rows, cols int
    cells, row := "", ""
    for fmt.Scan(&rows, &cols); rows > 0; rows-- { fmt.Scan(&row); cells += row }
    roll := func(at, step int) (int, int) {
        far := 0
        for ; cells[at] != 'O' && cells[at+step] != '#'; far++ { at += step }
        return at, far
    }
    queue, seen := [][3]int{{strings.Index(cells, "R"), strings.Index(cells, "B"), 1}}, map[int]bool{}
    for ; len(queue) > 0 && queue[0][2] <= 10; queue = queue[1:] {
        for _, step := range []int{1, -1, cols, -cols} {
            red, redFar := roll(queue[0][0], step)
            blue, blueFar := roll(queue[0][1], step)
            if cells[blue] == 'O' { continue }
            if cells[red] == 'O' { fmt.Println(queue[0][2]); return }
            if red == blue && redFar > blueFar { red -= step }
            if red == blue { blue -= step }
            if !seen[red*100+blue] { queue = append(queue, [3]int{red, blue, queue[0][2] + 1}) }
            seen[red*100+blue] = true
        }
    }
    fmt.Println(-1)
}
"#;

pub(crate) const KOTLIN: &str = r#"fun main() {
    val (rows, cols) = readLine()!!.split(" ").map { it.toInt() }
    val cells = (1..rows).joinToString("") { readLine()!! }
    fun roll(at: Int, step: Int): Int = if (cells[at] == 'O' || cells[at + step] == '#') at else roll(at + step, step)
    var layer = setOf(cells.indexOf('R') to cells.indexOf('B'))
    for (tilts in 1..10) {
        val next = mutableSetOf<Pair<Int, Int>>()
        for ((fromRed, fromBlue) in layer) for (step in listOf(1, -1, cols, -cols)) {
            var (red, blue) = roll(fromRed, step) to roll(fromBlue, step)
            if (cells[blue] == 'O') continue
            if (cells[red] == 'O') return println(tilts)
            if (red == blue && Math.abs(red - fromRed) > Math.abs(blue - fromBlue)) red -= step
            if (red == blue) blue -= step
            next.add(red to blue)
        }
        layer = next
    }
    println(-1)
}
"#;
