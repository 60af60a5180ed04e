# What the program is run on. A problem may call it something else.
-case = test

hunt-pass = No counterexample found.
hunt-tried = The program gave the right answer on { $fixed } prepared { -case }s and on { $fresh } fresh ones (seed { $seed }).
hunt-skipped = The hunt was stopped before the last { $n } of the prepared ones.
hunt-no-proof = That does not prove it right. For a longer hunt, use --time 2m.
hunt-nothing-else = Past that, nothing was found.
hunt-found = Found in run { $run }.
hunt-found-fresh = Found in run { $run }, on a fresh { -case } (seed { $seed }).
hunt-shrunk = Shrunk from { $first } to { $size }.
hunt-not-minimal = A smaller { -case } may fail too.
hunt-too-large = The { -case } ({ $size }) is too large to show here.
hunt-too-deep = A recursion that goes so deep on a { -case } as small as this one probably never ends:
hunt-expected = Expected
hunt-got = Got
hunt-got-again = Another run
hunt-stderr = Stderr
hunt-nothing = (nothing)
hunt-status = exit status { $n }
hunt-signal = signal { $signal }
hunt-memory-fault = a segmentation fault
hunt-sanitizer = A sanitizer also saw:
hunt-compiler = The compiler warns:
hunt-warning = Warning:
hunt-incomplete = Incomplete, so there is no verdict.
hunt-denied = carom stopped the program from reaching outside its run.

symptom-wrong-answer = Wrong answer.
symptom-no-output = No output.
symptom-not-a-number = The output is not a whole number.
symptom-extra-output = Extra text on standard output.
symptom-flood = A flood of output.
symptom-unread-input = The program never read its input.
symptom-crash = Crash.
symptom-stack-overflow = Stack overflow.
symptom-out-of-memory = Memory limit exceeded.
symptom-timeout = Time limit exceeded.
symptom-flaky = The answer changes from run to run.

obstacle-first = Fix this first.
obstacle-file = The program reads { $name }, and the judge gives the { -case } on standard input. carom put the { -case } in that file, and hunted on.
obstacle-output = The program writes its answer to { $name }, and the judge reads standard output. carom judged that file, and hunted on.
obstacle-text = The program prints more than the answer, and the judge reads it all. Take out prompts and debugging text. carom judged the last number alone, and hunted on.
obstacle-text-after = The program prints the answer and then goes on printing, and the judge reads it all. End the program once the answer is out: a break leaves only one loop. carom judged the first number alone, and hunted on.

advice-no-output = The program ended without printing anything. Look for a way through it that skips the print, such as a search that finds nothing.
advice-not-a-number = The judge wants a whole number and nothing else. None or undefined comes from a function that ends without a return.
advice-extra-output = The judge reads all of standard output as the answer. Take out prompts and debugging text.
advice-flood = The program printed far more than any answer, and was stopped. Look for a print inside a loop, or a loop that never ends.
advice-unread-input = The judge gives the { -case } on standard input. Look for a line that reads a file such as input.txt instead, or for an error before the first read.
advice-crash = The program ended with { $status }. The judge calls anything but exit status 0 a runtime error.
advice-crash-unread = The program ended with { $status } before it read the { -case }, so the fault is in what it sets up first.
advice-memory-fault = The program touched memory that is not its own. Look for an index outside an array, or for a recursion that goes too deep.
advice-local-array = The program died before it read the { -case }. The usual cause is a local array that is larger than the stack: make it smaller, and global.
advice-stack-overflow = The recursion went deeper than the stack allows. On a small { -case }, it probably never ends. On a large one, use a loop with a queue or a stack of your own.
advice-out-of-memory = The program took far more memory than the judge allows. Look for a table that is too large, or a queue or a list that keeps growing.
advice-flaky = The same { -case } gave different results. Look for a variable or an array that is read before it is set, an index outside an array, or a choice that hangs on chance or on the order of a set.
advice-timeout = The program was still running after { $limit } s of processor time. Look for a loop that never ends.
advice-too-large = The search may also be just too large.
advice-slow = The program was right wherever it finished, but it is slow: the limit is { $limit } s of processor time.
advice-timeout-unread = After { $limit } s, the program had not even read its input. Look for a loop or a wait before the first read. If it is only slow to start, allow more with --timeout.
advice-spinning = It was in this loop:

warning-java-class = The class with main is { $name }. Baekjoon needs it to be Main, in no package.
warning-standard = The source does not compile as C++17. Submit it as { $standard }.
warning-scanf-s = The source calls scanf_s, which is Microsoft's own. The judge does not have it: write scanf, without the sizes.
warning-stack = { $n ->
        [one] One { -case } was
       *[other] { $n } { -case }s were
    } not judged: the recursion filled the stack, which is smaller here than at the judge.
warning-memory = One run took { $used } MiB of memory, and the judge allows about { $limit } MiB.
warning-time = The slowest run took { $slowest } s of the { $limit } s allowed, and the judge's machine may be slower.
warning-encoding = The source file is not saved as UTF-8, and the plain compiler or interpreter refuses it as it is. Save it as UTF-8.
warning-stderr = The program writes to standard error. Most judges ignore that, but QingdaoU and CPH fail the run for it.
warning-sanitizer = The answers are right, but a sanitizer saw a fault that may go otherwise at the judge: { $fault }.

stage-suite = the prepared { -case }s
stage-rules = the rules
stage-fresh = fresh { -case }s
stage-shrinking = shrinking
stage-obstacles = looking for the cause
stage-diagnosis = looking for the cause
stage-fix = looking for a fix
denied-read = It tried to read { $path }.
denied-write = It tried to change { $path }.
denied-network = It tried to open a network connection.
denied-signal = It tried to send a signal to another process.
denied-processes = It had over { $n } processes and threads.
denied-disk = It wrote over { $n } MiB of files.

## What the search for a fix adds

fix-offer = Next: add --fix to look for the faulty line, or --details to see more.
fix-look = { $n ->
        [one] Look at line { $lines }.
       *[other] Look at lines { $lines }.
    }
fix-found = With a small change there, the program passes all { $fixed } prepared { -case }s and { $fresh } fresh ones. The change is at the end, in case you want to find it yourself.
fix-found-past-obstacles = With a small change there, and past what is named above, the program passes all { $fixed } prepared { -case }s and { $fresh } fresh ones. The change is at the end, in case you want to find it yourself.
fix-edit = The change, which was not made to your file:
fix-none = No fix found.
fix-none-helps = None of { $n } small edits makes the program right. A step may be missing, or the approach may be wrong.
fix-out-of-time = The search ended after { $n } edits, before it was done. For a longer one, use --fix-time 5m.
fix-unproved = An edit of line { $line } passed every { -case } that there was time for ({ $n }), but it is no fix until it has passed them all.
fix-closest = An edit of line { $line } comes close: it mends { $mended } of { $failing } failing { -case }s, and breaks none.

## The cause

hunt-tried-prepared = The program gave the right answer on { $fixed } of the prepared { -case }s.
hunt-no-generator = That does not prove it right. With a generator and a reference, carom could try many more.
hunt-cause = Cause:
hunt-no-cause = carom cannot name the cause.
cause-sanitizer = On the { -case } below, a sanitizer saw this: { $fault }.
cause-crash = On the { -case } below, the program crashes in this line:
pattern-all = { $n ->
        [one] In its one wrong answer,
       *[other] In all { $fitting } of its wrong answers,
    }
pattern-most = In { $fitting } of its { $n } wrong answers,
pattern-constant = The program printed { $output } on all { $n } { -case }s that it was given.
pattern-spacing = { $which } only the spaces or the blank lines differ. A judge that compares words forgives that, and one that compares lines does not.
pattern-letter-case = { $which } only capital and small letters differ.
pattern-overflow = { $which } the numbers are the right ones cut to 32 bits. Use a 64-bit type.
pattern-decimals = { $which } the numbers are nearly right, and differ in their last digits or in how they are written.
pattern-multiplied = { $which } the numbers are { $amount } times the right ones.
pattern-divided = { $which } the numbers are the right ones divided by { $amount }.
pattern-too-high = { $which } the numbers are { $amount } too high.
pattern-too-low = { $which } the numbers are { $amount } too low.
pattern-order = { $which } the right values come in another order.
meaning-edit = A small edit makes it right.
meaning-sanitizer = A sanitizer saw a fault, such as an index outside an array.
meaning-crash = Crash.
meaning-hang = A loop does not end in time.
meaning-pattern = The wrong answers follow a pattern.
next-step = Next: follow the program through this { -case }. Add --details to see more.
pattern-constant-or-none = The program printed { $output } on { $n } { -case }s, and crashed or did not finish on the other { $others }.
pattern-constant-advice = Look for why no other answer is ever reached.
