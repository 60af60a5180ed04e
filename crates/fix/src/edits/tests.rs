use crate::Dialect::{self, C, Cpp, Java, JavaScript, Python};
use crate::syntax::Syntax;
use carom_hunt::Vocabulary;

const TILT: Vocabulary =
    Vocabulary { symbols: &["#", ".", "O", "R", "B"], letters: &["U", "D", "L", "R"], limit: Some(10) };

/// Every edited source, the most natural first.
fn edited(dialect: Dialect, source: &str) -> Vec<String> {
    let edits = super::list(&Syntax::parse(source, dialect), TILT);
    edits.iter().map(|edit| edit.source(source)).collect()
}

/// Each text has the slip and its remedy as `«slip»‹remedy›`.
fn assert_undone(dialect: Dialect, texts: &[&str]) {
    for text in texts {
        let [before, slip, _, remedy, after] = text.split(['«', '»', '‹', '›']).collect::<Vec<_>>()[..] else {
            panic!("{text} has no slip");
        };
        for line_end in ["\n", "\r\n"] {
            let [wrong, right] = [slip, remedy].map(|middle| [before, middle, after].concat().replace('\n', line_end));
            assert!(edited(dialect, &wrong).contains(&right), "{text}");
        }
    }
}

#[test]
fn slips_in_c_and_c_plus_plus_are_undone() {
    for dialect in [C, Cpp] {
        assert_undone(
            dialect,
            &[
                "int f(int d) { return d «>»‹>=› 10; }",
                "#define LIMIT «11»‹10›\nint x;",
                "int dx[] = {0, 0, «1»‹-1›, 1};",
                "char g[9]; int f(int x) { return g[x] == «'0'»‹'O'›; }",
                "int f(int rx, int bx) { int 한 = 0; return rx - «rx»‹bx› + 한; }",
                "int f(int a) { while (a) { if (a > 1) «break»‹continue›; a--; } }",
                "int f(int a) { if (a == 1) a = 2; else if (a == 2) a = 3; «if»‹else if› (a == 3) a = 1; }",
                "void f(int n) { printf(\"%d\", «n»‹n / 2›); }",
                "int f(int a) { if (a)«;»‹› { a++; } }",
                "int f(int a, int b) { «if (a) a++; b++;»‹if (a) { a++; b++; }› }",
                "int f(int rx, int ry, int bx, int by) { return «rx == bx»‹rx == bx && ry == by›; }",
                "char g[9][9]; int f(int rx, int ry, int bx, int by) { return «g[rx][ry]»‹g[bx][by]›; }",
                "char g[9]; int f(int x) { return g[x] «== '.'»‹!= '#'›; }",
                "int f(int rx, int ry, int x, int y) { return «abs(rx - x)»‹abs(rx - x) + abs(ry - y)›; }",
                "void f(int n) { for (int i = «1; i < n; i++»‹n - 1; i >= 1; i--›) g(i); }",
                "void f(int d) { «»‹if (d >= 10) return; ›for (int i = 0; i < 4; i++) f(d + 1); }",
                "void f(int a, int b, bool sunk) { sunk = true; if (a && «a != b»‹(a != b || sunk)›) g(); }",
                "void f(int n) { «int a = 0; int b = 0; while (n) {»‹while (n) { int a = 0; int b = 0;› g(); } }",
                "struct S { «int»‹long long› path; };",
                "void f(int rx, int ry, int nrx, int nry, int a, int b) { a = «rx; b = ry»‹nrx; b = nry›; }",
                "void f(int a) { while (a) { if (a > 1) { «g(-1); return;»‹continue;› } } }",
                "int f(int *a, int *b) { return «a[0] != b[0]»‹a[0] != b[0] || a[1] != b[1]›; }",
                "int f(void) { int «n»‹n = 0›; return n + 1; }",
                "#define rep(i, n) for (int i = 0; i < n; i++)\nint f(int a) { rep(i, 4) rep(j, 4) { a += «i»‹j›; } }",
            ],
        );
    }
    assert_undone(
        Cpp,
        &[
            "struct P { int rx, bx; }; int f(P &p) { return p.«rx»‹bx›; }",
            "void f(int «&»‹›a) { a++; }",
            "void f(int n, int m) { vector<vector<int>> seen(n, vector<int>(«n»‹m›)); }",
            "void f(int n, int m) { vector<vector<vector<int>>> seen(n, vector<vector<int>>(«n»‹m›, vector<int>(m))); }",
        ],
    );
}

#[test]
fn slips_in_python_are_undone() {
    assert_undone(
        Python,
        &[
            "while q:\n    s = q.«pop»‹popleft›()\n",
            "while q:\n    s = q.pop(«»‹0›)\n",
            "«if a:\n    b()\n    c()»‹b()\nc()›\n",
            "r = f()\nr[0] = 1\nnr = f()\ng(«r»‹nr›)\n",
            "for x in «range(n)»‹reversed(range(n))›:\n    f(x)\n",
            "while q:\n    «»‹if d >= 10: continue\n    ›for i in r:\n        q.append(d + 1)\n",
            "while q:\n    if «x == h»‹x == h and d <= 10›:\n        print(d)\n        break\n",
            "rx = bx = 0\nwhile q:\n    «»‹if g[bx] == 'O': continue\n    ›if g[rx] == 'O':\n        f()\n",
            "best = []\nn += «best[0]»‹min(best)›\n",
            "sunk = True\nif «a or b»‹(a or b) and not sunk›:\n    f()\n",
            "l1 = l2 = []\nl2[0] = 1\nif «l1[i]»‹l1[i] or l2[i]›:\n    f()\n",
            "def f(depth):\n    g(«depth»‹depth + 1›)\n",
            "while a:\n    a -= 1\n«n += 1»‹    n += 1›\n",
            "for a in b:\n    c()\n«    if a:\n        d()»‹if a:\n    d()›\n",
            "«a()\nb()»‹b()\na()›\n",
            "a()\n«print(a)\n»‹›b()\n",
            "if a:\n    «b()»‹pass›\n",
            "if a:\n    b()\n«if»‹elif› c:\n    d()\n",
            "seen = «[[0] * m] * n»‹[[0] * m for _ in range(n)]›\n",
            "g = []\ng[0][0] = 1\nh = «g[:]»‹[row[:] for row in g]›\n",
            "rx = ry = bx = by = 0\nif r > b:\n    rx -= 1\n    ry -= 1\nif b > r:\n    bx -= 1\n«»‹    by -= 1\n›",
        ],
    );
}

#[test]
fn slips_in_java_and_javascript_are_undone() {
    assert_undone(
        Java,
        &[
            "class A { int n, m; boolean f(int y) { return y < «n»‹m›; } }",
            "class A { int f(int a, int b) { return Math.«max»‹min›(a, b); } }",
            "class A { void f(int a) { switch (a) { case 0: a++;«»‹ break;› case 1: a--; } } }",
        ],
    );
    assert_undone(
        JavaScript,
        &[
            "const [x, y] = q.«pop»‹shift›();",
            "let x, y; a[«x][y»‹y][x›] = 1;",
            "function up() {} function down() {} «up»‹down›();",
        ],
    );
}

#[test]
fn a_name_gives_way_only_to_one_in_scope_and_of_its_type() {
    let source = "int f(int ax) { char bx; int cx[2]; { int dx; } int ex = 0; return ax; int gx; }";
    let is_offered =
        |name: &&str| edited(Cpp, source).contains(&source.replace("return ax", &format!("return {name}")));
    assert_eq!(["bx", "cx", "dx", "ex", "gx"].into_iter().filter(is_offered).collect::<Vec<_>>(), ["ex"]);
}

#[test]
fn cells_are_never_compared_by_order() {
    let sources = edited(Python, "if cell == '#':\n    f()\n");
    assert!(sources.iter().any(|source| source.contains("!=")));
    assert!(sources.iter().all(|source| !source.contains(['<', '>'])));
}
