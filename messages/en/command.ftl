# What the command says to people, apart from its reports.

## Labels, files and limits

label-error = error
label-warning = warning
label-help = help
line-skipped = skipped: { $why }
cannot-read = cannot read { $file }
second-board = { $file }:{ $line }: a second board begins here, and only one can be taken
second-board-remedy = give each board a file of its own
outside-limits = { $file }:{ $line }: outside the limits of { $problem }: { $limits }
cannot-write = cannot write { $file }
cannot-write-to = cannot write to { $folder }
cannot-confine = programs cannot be confined on this system, so grading, --fix and a problem's own programs would have all your rights
cannot-confine-remedy = use Linux 5.13 or later (on Windows, WSL 2), or add --trusted if you trust the code and whatever an edit may make it do
not-standard-output = this needs a place on the disk; for one that is called -, write ./-
over-input = the output would replace { $file }, which is an input
flag-idle = { $flag } has no effect here; it is for { $what }
tilt-boards = tilt boards
over-tilt-limit = problem { $problem } allows at most { $most } tilts, and --max-tilts cannot raise that
over-tilt-limit-remedy = leave out --problem, or use 15653, which has no limit
no-folder = its folder does not exist
is-a-folder = { $file } is a folder
memory-remedy = the limit was { $limit }; raise it with --memory
memory-for-board = this board needs { $more } more
memory-for-picture = this picture needs at least { $more } more

## Values of flags

bad-language = the languages are en and ko
bad-count = expected a whole number from 1 to { $most }
bad-memory = expected a size such as 512MiB or 2GiB
bad-memory-unit = give a unit, such as { $number }MiB or { $number }GiB
bad-time = expected a time such as 90s or 2m
bad-range = expected a number, or a range from low to high, such as 12 or 10..15
bad-share = expected a number from 0 to 1, such as 0.3
bad-shard = expected K/N with N up to a million, such as 3/16
bad-picture-name = the name must end in .svg, .png or .gif

## Lines of progress

meter-positions = { $count } positions ({ $rate }/s)
meter-layouts = { $count } layouts ({ $rate }/s)
meter-runs = { $count } runs ({ $rate }/s)
meter-edits = { $count } edits ({ $rate }/s)
meter-depth = depth { $depth }
meter-depth-of = depth { $depth } of at most { $most }
meter-seconds = { $seconds } s
meter-generate = looking for board { $number } of { $count }, { $seconds } s
meter-hardest = { $done }, best { $tilts } tilts, { $layouts }
meter-fix = looking for a fix: { $edits } of { $all }, { $seconds } s left

## check, explain, export, generate and hardest

stdin-twice = only one file can be standard input
expected-is-wrong = the expected output in { $file } is itself wrong: { $fault }
output-too-long = the output is longer than { $most } bytes
two-files = neither '{ $first }' nor '{ $second }' is a cell, and explain takes one file
two-files-remedy = write a cell as ROW,COLUMN, such as 3,4
other-puzzle-remedy = --moves is for tilt boards, and --rotate for mirror boards
other-method = this method is not for { $puzzle } boards
other-method-remedy = bfs and backtrack are for tilt boards, and union-find for mirror boards
no-picture-remedy = without -o, a summary shows the part that matters
export-done = wrote { $count } tests to { $path }
export-needs-checker = other sequences of tilts are right too, so use the checker: `carom export --problem { $problem } --format checker -o checker.py`
export-needs-special-judge = other sequences of tilts are right too, so turn on Special Judge before you upload, and paste in spj.c
export-needs-no-checker = problem { $problem } has one right output for each board, so it needs no checker
export-not-in-editor = copy these files to the judge; the site's test editor writes init.yml anew, without the checker
export-zip-to-terminal = this format is written as a zip, which a terminal cannot show; redirect the output
check-layout = the words are right, but the spaces or line breaks are not; hunt, and judges that compare lines, reject this output
export-too-many = at most { $most } boards can be added
check-surplus = '{ $word }' is one argument too many
export-other-tests = the folder holds { $count } other tests, which will be run too
export-exists = { $path } exists already
export-exists-remedy = overwrite it with --force
text-too-long = { $file } is over { $mebibytes } MiB, which is more than a template or a pack can be
pack-repeated = { $file }:{ $line }: left out, since this board is level { $level } already
pack-title-remedy = if this line is a title, put a blank line or a size line below it; otherwise, { $remedy }
pack-impossible = level { $level } is impossible
pack-solved-already = level { $level } is solved from the start
pack-too-large-for-link = a link holds at most 1 MiB of boards and titles
pack-long-link = the link has { $length } characters, and some chat programs take only { $most }; split the pack if yours cuts it
generate-out-of-time = time ran out with { $made } of { $count } boards found; more may exist
generate-out-of-time-remedy = allow more --time, or ask for less
hardest-run-again = the progress is saved; run the same command to go on
hardest-use-checkpoint = with --checkpoint FILE, a search goes on where it stopped
hardest-stopped = stopped at { $percent }% of the search, so nothing is proved

## hunt

file-saved = saved { $file }
fix-needs-source = --fix needs a source file in one of { $languages }
fix-source-too-long = --fix takes a source of at most { $most } KiB
fix-remedy = without --fix, hunt still finds a counterexample

## hunt, for a class

meter-graded = { $done } of { $all } graded
meter-waiting = one run has taken { $seconds } s and may be in an endless loop; waiting for its time limit
class-too-large = at most { $most } submissions can be graded at once
class-empty = there is no source file to grade
class-source = Submission
class-verdict = Verdict
class-tests = Tests
class-slowest = Slowest
class-causes = Causes
class-verdict-pass = pass
class-verdict-wrong-answer = wrong answer
class-verdict-crash = crash
class-verdict-timeout = timeout
class-verdict-compile-error = compile error
class-verdict-not-run = not run
class-meaning-compile-error = The source does not compile.
class-meaning-not-run = carom could not run it.
class-counterexample = { $board }: expected { $expected }, got { $got }
class-fix = A fix changes line { $lines }.
class-interrupted = interrupted, with { $count } more to grade
class-nothing = nothing
class-passed = { $passed } of { $all } passed (seed { $seed }).
class-commonest = The commonest causes:
class-saved = saved the feedback in { $folder }
class-verdict-incomplete = incomplete
class-mark = Mark
class-too-much = it holds more files or bytes than carom unpacks
zip-too-deep = zips are opened only { $most } deep
zip-empty = the zip has no files
file-unreadable = it cannot be read ({ $why })
file-no-program = it is no program in a language that carom runs
file-too-large = it is over { $most } MiB
file-folder = it is a folder
file-link = it is a link to another file
note-not-graded = { $file } was not graded: { $why }.
note-nothing = No file was handed in.
note-late = Handed in late.
note-resubmitted = { $file } was handed in more than once, and the latest (number { $version }) counts.
note-programs = Of { $count } programs, { $file } was graded.
note-notebook = It is a notebook, which a judge does not take. Its code cells were run as one program.
note-text = It was saved as .txt, and was run as a source.
note-files = It is made of { $count } files, and a judge takes only one.
feedback-score = Mark: { $mark } of 100. Tests passed: { $passed } of { $tests }.
feedback-forgiven = Without its debug prints or local file, the mark would be { $mark }.

## hunt, for any problem

meter-parts = checking the problem's own programs
problem-or-folder = For any other problem, give its folder
problem-has-parts = { $problem } is built in, and takes no --reference, --generator, --validator or --checker
problem-at-fault = this is a fault of the problem's own files, and says nothing of your program
problem-interactive = the problem in { $folder } is interactive, and carom cannot run that kind
problem-needs-checker = the problem in { $folder } has its own way of judging outputs, which carom cannot call
problem-needs-checker-remedy = give --checker a source that takes INPUT OUTPUT ANSWER, as testlib's checkers do
problem-no-answers = the problem has neither a reference that carom can run nor a test with an answer
problem-no-answers-remedy = give a right solution with --reference, or put NAME.out beside each NAME.in
problem-no-reference = there is no reference that carom can run, so only the tests with answers are used
problem-no-inputs = the problem has neither a generator nor a test
problem-no-inputs-remedy = give one with --generator or --tests
testlib-missing = { $file } needs testlib.h, which is not here
testlib-remedy = get it from github.com/MikeMirzayanov/testlib, or from third_party/testlib in github.com/testcase-ac/testcase-ac, and put it beside that file
tests-none = { $folder } has no tests, which are named like 1.in and 1.out
tests-too-many = there can be at most { $most } tests, of { $bytes } GiB in all
test-too-large = { $file } is over { $most } MiB
test-not-utf8 = { $file } is not in UTF-8; save it as that
test-has-wrong-answer = the answer beside { $file } is wrong: { $why }
yaml-alias = { $file } uses a YAML alias, which carom does not read
