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
cannot-confine = 이 시스템에서는 프로그램을 격리할 수 없어, 채점이나 --fix를 하면 코드가 내 권한 그대로 실행됩니다.
cannot-confine-remedy = Linux 5.13 이상(Windows에서는 WSL 2)을 쓰세요. 코드와 그것을 고친 결과까지 믿을 수 있다면 --trusted를 붙이세요.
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
pack-over-input = 보드가 든 { $file } 파일을 결과로 덮어쓸 수는 없습니다.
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
class-too-large = 한 번에 소스 파일 { $most }개까지 채점할 수 있습니다.
class-empty = 채점할 소스 파일이 없습니다.
class-skipped = 언어를 알 수 없는 파일 { $count }개를 건너뛰었습니다: { $files }
class-source = 소스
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
class-saved = 보고서를 { $folder } 폴더에 저장했습니다.
class-verdict-incomplete = 판정 못 함
