# 명령줄 도구가 보고서 밖에서 사람에게 하는 말.

## 머리말, 파일, 제한

label-error = 오류
label-warning = 경고
label-help = 도움말
line-skipped = 건너뛰었습니다. { $why }
cannot-read = { $file } 파일을 읽을 수 없습니다
second-board = { $file }:{ $line }: 보드는 하나만 받는데 여기서 두 번째 보드가 시작됩니다.
second-board-remedy = 보드마다 파일을 따로 만드세요.
outside-limits = { $file }:{ $line }: { $problem }번의 제한에 맞지 않습니다: { $limits }
cannot-write = { $file } 파일을 쓸 수 없습니다
cannot-write-to = { $folder } 폴더에 쓸 수 없습니다
cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어, 채점할 코드나 --fix로 고친 코드, 문제의 프로그램이 내 권한 그대로 실행됩니다.
cannot-confine-remedy = Linux 5.13 이상(Windows에서는 WSL 2)을 쓰세요. 코드와 그것을 고친 결과까지 믿을 수 있다면 --trusted를 붙이세요.
not-standard-output = 디스크의 경로가 필요합니다. 이름이 정말 -라면 ./-로 적으세요.
over-input = 출력이 입력 파일을 덮어쓰게 됩니다: { $file }
flag-idle = { $flag } 옵션은 여기서 효과가 없습니다. { $what }에만 쓸 수 있습니다.
tilt-boards = 구슬 보드
over-tilt-limit = { $problem }번 문제는 { $most }번까지만 기울일 수 있고, --max-tilts로 이 제한을 늘릴 수 없습니다.
over-tilt-limit-remedy = --problem을 빼거나, 제한이 없는 15653을 쓰세요.
no-folder = 폴더가 없습니다.
is-a-folder = { $file } 자리에 폴더가 있습니다.
memory-remedy = 메모리 제한은 { $limit }입니다. --memory로 늘리세요.
memory-for-board = 이 보드에는 메모리가 { $more } 더 필요합니다.
memory-for-picture = 이 그림에는 메모리가 적어도 { $more } 더 필요합니다.

## 옵션의 값

bad-language = 언어는 en 또는 ko입니다.
bad-count = 1부터 { $most }까지의 정수를 적으세요.
bad-memory = 512MiB나 2GiB처럼 적으세요.
bad-memory-unit = { $number }MiB나 { $number }GiB처럼 단위를 붙이세요.
bad-time = 90s(90초)나 2m(2분)처럼 적으세요.
bad-range = 12처럼 수 하나를, 또는 10..15처럼 작은 수부터 범위를 적으세요.
bad-share = 0.3처럼 0부터 1까지의 수를 적으세요.
bad-shard = 3/16처럼 K/N으로 적으세요. N은 백만까지입니다.
bad-picture-name = 파일 이름은 .svg, .png, .gif 중 하나로 끝나야 합니다.

## 진행 표시

meter-positions = 상태 { $count }개(초당 { $rate })
meter-layouts = 배치 { $count }개(초당 { $rate })
meter-runs = { $count }회 실행(초당 { $rate })
meter-edits = 수정 { $count }가지(초당 { $rate })
meter-depth = 깊이 { $depth }
meter-depth-of = 깊이 { $depth }(최대 { $most })
meter-seconds = { $seconds }초
meter-generate = 보드 { $count }개 중 { $number }번째를 찾는 중, { $seconds }초
meter-hardest = { $done }, 최고 { $tilts }회, { $layouts }
meter-fix = 고칠 곳 찾기: { $all }가지 중 { $edits }, { $seconds }초 남음

## check, explain, export, generate, hardest

stdin-twice = 표준 입력으로는 파일 하나만 받을 수 있습니다.
expected-is-wrong = { $file } 파일의 정답이 틀렸습니다. { $fault }
output-too-long = 출력이 { $most }바이트보다 깁니다.
two-files = explain은 파일을 하나만 받는데, 칸 좌표가 아닌 것이 둘 있습니다: '{ $first }', '{ $second }'
two-files-remedy = 칸은 3,4처럼 행,열로 적으세요.
other-puzzle-remedy = 구슬 보드에는 --moves를, 거울 보드에는 --rotate를 쓰세요.
other-method = { $puzzle } 보드에는 쓸 수 없는 방법입니다.
other-method-remedy = 구슬 보드에는 bfs나 backtrack을, 거울 보드에는 union-find를 쓰세요.
no-picture-remedy = -o를 빼면 중요한 부분만 글로 보여 줍니다.
export-done = 테스트 { $count }개를 { $path }에 저장했습니다.
export-needs-checker = 기울이는 순서가 달라도 정답일 수 있으니 체커를 쓰세요: `carom export --problem { $problem } --format checker -o checker.py`
export-needs-special-judge = 기울이는 순서가 달라도 정답일 수 있으니, 올리기 전에 Special Judge를 켜고 spj.c를 붙여 넣으세요.
export-needs-no-checker = { $problem }번은 보드마다 정답이 하나뿐이라 체커가 필요 없습니다.
export-not-in-editor = 이 파일들을 채점 서버에 직접 복사하세요. 사이트의 테스트 편집기는 init.yml을 새로 쓰면서 체커를 뺍니다.
export-zip-to-terminal = 이 형식은 zip으로 나오므로 터미널에 표시할 수 없습니다. 출력을 파일로 보내세요.
check-layout = 내용은 맞지만 공백이나 줄 바꿈이 다릅니다. hunt와 줄 단위로 비교하는 채점기는 이 출력을 틀렸다고 봅니다.
export-too-many = 보드는 { $most }개까지 더할 수 있습니다.
check-surplus = 인자가 너무 많습니다: '{ $word }'
export-other-tests = 폴더에 다른 테스트가 { $count }개 있고, 그것도 함께 실행됩니다.
export-exists = { $path } 파일이 이미 있습니다.
export-exists-remedy = 덮어쓰려면 --force를 붙이세요.
text-too-long = { $file }: 틀이나 팩 파일은 { $mebibytes } MiB까지입니다.
pack-repeated = { $file }:{ $line }: 이 보드는 이미 { $level }번 레벨이어서 뺐습니다.
pack-title-remedy = 이 줄이 제목이라면 아래에 빈 줄이나 크기 줄을 넣으세요. 아니라면 { $remedy }
pack-impossible = { $level }번 레벨은 풀 수 없습니다.
pack-solved-already = { $level }번 레벨은 처음부터 풀려 있습니다.
pack-too-large-for-link = 링크에는 보드와 제목을 1 MiB까지 담을 수 있습니다.
pack-long-link = 링크가 { $length }자인데, { $most }자까지만 받는 메신저도 있습니다. 링크가 잘리면 팩을 나누세요.
generate-out-of-time = 보드 { $count }개 중 { $made }개를 찾고 시간이 다 되었습니다. 더 있을 수도 있습니다.
generate-out-of-time-remedy = --time을 늘리거나 조건을 낮추세요.
hardest-run-again = 진행 상황을 저장했습니다. 같은 명령을 다시 실행하면 이어서 합니다.
hardest-use-checkpoint = --checkpoint 파일을 붙이면 멈춘 곳부터 이어서 할 수 있습니다.
hardest-stopped = 탐색의 { $percent }%에서 멈춰서 증명된 것은 없습니다.

## hunt

file-saved = { $file }에 저장했습니다.
fix-needs-source = --fix에는 다음 언어의 소스 파일이 필요합니다: { $languages }
fix-source-too-long = --fix는 { $most } KiB까지의 소스만 받습니다.
fix-remedy = --fix를 빼도 반례는 찾을 수 있습니다.

## hunt로 여러 코드 채점하기

meter-graded = { $all }개 중 { $done }개 채점
meter-waiting = 실행 하나가 { $seconds }초째 끝나지 않아 무한 루프일 수 있습니다. 제한 시간까지 기다립니다
class-too-large = 한 번에 { $most }개까지 채점할 수 있습니다.
class-empty = 채점할 소스 파일이 없습니다.
class-source = 제출
class-verdict = 결과
class-tests = 테스트
class-slowest = 최대 시간
class-causes = 원인
class-verdict-pass = 맞았습니다
class-verdict-wrong-answer = 틀렸습니다
class-verdict-crash = 런타임 에러
class-verdict-timeout = 시간 초과
class-verdict-compile-error = 컴파일 에러
class-verdict-not-run = 실행 못 함
class-meaning-compile-error = 컴파일되지 않습니다.
class-meaning-not-run = carom이 실행하지 못했습니다.
class-counterexample = { $board }: 정답 { $expected }, 제출 코드의 출력 { $got }
class-fix = { $lines }번째 줄을 고치면 맞습니다.
class-interrupted = { $count }개를 채점하지 못하고 중단했습니다.
class-nothing = 없음
class-passed = { $all }개 중 { $passed }개가 맞았습니다(시드 { $seed }).
class-commonest = 가장 흔한 원인:
class-saved = 피드백을 { $folder } 폴더에 저장했습니다.
class-verdict-incomplete = 판정 못 함
class-mark = 점수
class-too-much = 파일 수나 크기가 carom이 푸는 한도를 넘습니다.
zip-too-deep = 압축 파일은 { $most }겹까지만 풉니다.
zip-empty = 압축 파일이 비어 있습니다.
file-unreadable = 읽을 수 없습니다({ $why })
file-no-program = carom이 실행하는 언어의 프로그램이 아닙니다
file-too-large = { $most } MiB가 넘습니다
file-folder = 폴더입니다
file-link = 다른 파일을 가리키는 링크입니다
note-not-graded = { $file } 파일은 채점하지 못했습니다: { $why }.
note-nothing = 제출한 파일이 없습니다.
note-late = 기한이 지나 제출했습니다.
note-resubmitted = { $file } 파일을 여러 번 제출해서 마지막 것({ $version }번)을 채점했습니다.
note-programs = 프로그램 { $count }개 중 { $file } 파일을 채점했습니다.
note-notebook = 채점기가 받지 않는 노트북 파일입니다. 코드 셀을 이어 붙여 실행했습니다.
note-text = .txt로 저장된 파일을 소스로 보고 실행했습니다.
note-files = 파일 { $count }개로 된 프로그램입니다. 채점기는 파일 하나만 받습니다.
feedback-score = 점수: 100점 만점에 { $mark }점. 테스트 { $tests }개 중 { $passed }개 통과.
feedback-forgiven = 디버깅 출력이나 로컬 파일 입출력을 빼면 { $mark }점입니다.

## hunt로 다른 문제 풀이 검사하기

meter-parts = 문제의 정답 코드와 생성기를 확인하는 중
problem-or-folder = 다른 문제라면 그 문제의 폴더를 적으세요.
problem-has-parts = { $problem }번은 내장 문제여서 --reference, --generator, --validator, --checker를 쓸 수 없습니다.
problem-at-fault = 문제 쪽 파일의 잘못이며, 내 프로그램과는 상관없습니다.
problem-interactive = { $folder }의 문제는 인터랙티브 문제여서 carom으로 실행할 수 없습니다.
problem-needs-checker = { $folder }의 문제는 출력을 따로 채점하는데, carom은 그 채점 프로그램을 실행할 수 없습니다.
problem-needs-checker-remedy = testlib 체커처럼 INPUT OUTPUT ANSWER를 받는 소스를 --checker로 주세요.
problem-no-answers = 실행할 수 있는 정답 코드도, 답이 있는 테스트도 없습니다.
problem-no-answers-remedy = --reference로 정답 코드를 주거나, NAME.in마다 NAME.out을 옆에 두세요.
problem-no-reference = 실행할 수 있는 정답 코드가 없어서 답이 있는 테스트만 씁니다.
problem-no-inputs = 생성기도 테스트도 없습니다.
problem-no-inputs-remedy = --generator나 --tests로 주세요.
testlib-missing = { $file } 파일에 필요한 testlib.h가 없습니다.
testlib-remedy = github.com/MikeMirzayanov/testlib이나 github.com/testcase-ac/testcase-ac의 third_party/testlib에서 받아 그 파일 옆에 두세요.
tests-none = { $folder }에 테스트가 없습니다. 테스트 파일의 이름은 1.in, 1.out 꼴입니다.
tests-too-many = 테스트는 { $most }개, 모두 { $bytes } GiB까지입니다.
test-too-large = { $file } 파일이 { $most } MiB를 넘습니다.
test-not-utf8 = { $file } 파일이 UTF-8이 아닙니다. UTF-8로 저장하세요.
test-has-wrong-answer = { $file } 파일의 답이 틀렸습니다: { $why }
yaml-alias = { $file } 파일에 carom이 읽지 않는 YAML 별칭이 있습니다.
