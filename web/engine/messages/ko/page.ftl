## 웹 페이지. explain.ftl의 메시지도 함께 쓴다.

page-title = carom: 구슬 퍼즐과 거울 퍼즐
# 엔진 없이 표시되므로 한 줄짜리 일반 텍스트여야 한다.
browser-too-old = carom을 쓰려면 JavaScript와 WebAssembly가 켜진 최신 브라우저가 필요합니다.
# 전환 버튼에는 바뀔 언어의 이름을 그 언어로 적는다.
other-language = English
theme-light = 밝은 테마
theme-dark = 어두운 테마
puzzle = 퍼즐
puzzle-tilt = 구슬
puzzle-mirror = 거울
view-play = 플레이
view-edit = 편집
view-gallery = 갤러리
view-new = 새 퍼즐
view-hunt = 반례
licences = 라이선스
dismiss = 닫기
increase = { $what } 늘리기
decrease = { $what } 줄이기
rows = 행
columns = 열

## 플레이

title-gallery = 퍼즐 { $n }
title-level = 레벨 { $n }
pack-title = 레벨 팩
pack-place = { $n } / { $count }
pack-progress = { $count }개 중 { $n }개를 풀었습니다. 같은 링크를 다시 열면 이어서 할 수 있습니다.
pack-done = { $count }개 중 { $n }개, 모두 풀었습니다.
pack-damaged = 팩 링크가 잘렸거나 바뀌었습니다. 온전한 링크를 다시 받으세요.
title-record = 최고 기록 보드
title-seeded = 시드 { $seed }
title-own = 사용자 보드
your-tilts = 기울인 횟수
your-rotations = 회전한 횟수
fewest-tilts = 최소 횟수
fewest-rotations = 최소 횟수
impossible = 불가능
undo = 되돌리기
redo = 다시 하기
restart = 처음부터
hint = 힌트
show-solution = 풀이
show-why = 이유
show-groups = 그룹
next-puzzle = 다음 퍼즐
can-do-better = { $n }번 만에도 풀 수 있습니다.
won-unaided = 힌트 없이 풀어서 별을 받았습니다.
board-not-drawn = 행이나 열이 { $limit }개를 넘는 보드는 그리지 않고 답만 구합니다.

tilt-rules = 보드를 기울이면 구슬이 벽이나 다른 구슬에 막힐 때까지 굴러갑니다. 파란 구슬(✕)은 빠뜨리지 말고 빨간 구슬(●)을 모두 구멍에 넣으세요.
targets-rules = 보드를 기울이면 구슬이 벽이나 다른 구슬에 막힐 때까지 굴러갑니다. 모든 목표를 한꺼번에 채우세요. ● 목표는 빨간 구슬만, ✕ 목표는 파란 구슬만 받습니다.
tilt-how = 보드를 밀거나 방향키 또는 버튼으로 기울이세요.
tilt-board = 구슬 보드
marble-at = { $at }에 { marble }
tilt-towards = { direction }으로 기울이기
tilt-hint = { direction }으로 기울이세요. 여기서 { $n }번 더 기울이면 됩니다.
tilt-won = { $n }번 만에 성공했습니다.
tilt-won-best = 완벽합니다! { $n }번 만에 성공했습니다.
tilt-dead-end = 이 상태에서는 성공할 수 없습니다. 되돌리거나 처음부터 다시 하세요.
tilt-lost = 파란 구슬이 빠져서 실패했습니다. 되돌리거나 처음부터 다시 하세요.
tilt-won-late = { $n }번 만의 성공인데, 문제에서는 { $limit }번까지만 허용합니다. 채점에서는 성공이 아닙니다.
tilt-limit-reached = 문제에서는 { $limit }번까지만 기울일 수 있어서, 이후의 성공은 인정되지 않습니다.
pause = 일시 정지
resume = 풀이 재생
playback-step = 재생 위치

mirror-rules = 가고일의 두 얼굴에서 나간 빛은 거울에서 꺾이고, 바깥벽에서 되돌아오며, 장애물(■)이나 가고일의 옆면에 막힙니다. 되도록 적게 회전해서 모든 빛이 얼굴에 닿게 하세요.
mirror-how = 빛 { $n }줄기가 얼굴에 닿지 않습니다(✕). 가고일을 누르면 회전합니다.
mirror-board = 거울 보드. 방향키로 가고일 사이를 이동합니다.
gargoyle-at = { $at }의 가고일, { $facing ->
        [V] 위아래
       *[H] 좌우
    }를 보는 중
mirror-hint = { $at }의 가고일을 회전하세요.
mirror-won = { $n }번 만에 성공했습니다.
mirror-won-best = 완벽합니다! { $n }번 만에 성공했습니다.
proof-key = V는 위아래, H는 좌우를 봅니다. 단계를 누르면 보드에 표시되며, 점선은 빛이 지나면 안 되는 길입니다.

## 알고리즘 구경하기. 각 단계의 문장은 lesson.ftl에 있다.

lesson-open = 알고리즘이 푸는 과정 보기
lesson-close = 게임으로 돌아가기
lesson-method = { $method ->
        [bfs] 너비 우선 탐색
        [backtrack] 백트래킹
       *[union-find] 유니온 파인드
    }
lesson-step = 지금까지의 단계
lesson-back = 한 단계 뒤로
lesson-forward = 한 단계 앞으로
lesson-show = 펼치기
lesson-safe = 잘라도 되는 이유: { $why }

## 탐색

search-solving = 푸는 중…
search-looking-ahead = 앞을 내다보는 중…
search-ruled-out = { $n }번 이하로는 풀 수 없습니다.
search-stop = 중지
search-stopped = 중지했습니다.
search-again = 다시 시도
search-crashed = 탐색이 중단되었습니다. 브라우저의 메모리가 부족할 수 있습니다.
search-out-of-memory = 이 페이지가 쓰는 메모리 { $mebibytes } MiB로는 탐색을 끝낼 수 없습니다. 명령줄에서는 더 많이 쓸 수 있습니다.{ $n ->
        [0] { "" }
       *[other] { " " }{ search-ruled-out }
    }

## 공유

share = 공유
copy-link = 링크 복사
copy-board = 보드 복사
copied-link = 링크를 복사했습니다.
copied-pack = 팩 전체의 링크를 복사했습니다.
pack-has-fault = 덜 그렸거나 오류가 있는 보드가 있습니다. 먼저 고치세요.
copied-board = 보드를 채점 입력 형식으로 복사했습니다.
copy-refused = 브라우저가 복사를 허용하지 않습니다. 여기서 직접 복사하세요:
link-too-long = 너무 커서 링크로 만들 수 없습니다.
save-png = PNG
save-svg = SVG
save-with-answer = 그림에 풀이도 넣기
picture-drawing = 그림을 그리는 중…
picture-too-large = 칸이나 기울이기가 너무 많아 그림으로 만들 수 없습니다.
picture-refused = 브라우저가 PNG를 만들지 못했습니다. SVG로 저장해 보세요.

## 갤러리와 새 퍼즐

gallery-title = 쉬운 퍼즐부터 어려운 퍼즐까지
solved = 푼 퍼즐
solved-perfectly = 힌트 없이 최소 횟수로 푼 퍼즐
records-title = 최고 기록 보드
records-about = 빨간 구슬과 파란 구슬이 하나씩인 보드 가운데 크기별로 가장 많이 기울여야 하는 보드입니다.
record-proved = 증명됨
record-known = 현재 최고
new-title = 새 퍼즐
level-gentle = 입문
level-easy = 쉬움
level-medium = 보통
level-hard = 어려움
level-fiendish = 매우 어려움
order-title = 조건을 정해서 만들기
order-reds = 빨간 구슬
order-blues = 파란 구슬
order-seed = 시드
order-make = 만들기
order-command = 터미널에서 같은 보드 만들기:
order-searching = 조건에 맞는 보드를 찾는 중입니다. 오래 걸리면 횟수를 줄이거나 보드를 키워 보세요.
order-timed-out = { $seconds }초 안에 찾지 못했습니다. 그런 보드가 없다는 뜻은 아닙니다. 횟수를 줄이거나 보드를 키워 보세요.
order-reseed = 다른 시드로
order-bad-seed = 시드는 0부터 { $most }까지의 정수입니다.

## 편집

play-this = 플레이하기
play-unfinished = 아직 보드가 완성되지 않았습니다. 마저 그리거나 갤러리에서 퍼즐을 고르세요.
drawing-unfinished = 빨간 구슬 하나와 구멍 또는 목표를 칠하면 완성됩니다.
brush = 브러시
clear = 보드 비우기
paint-locked = 칠하면 입력한 글이 모두 바뀝니다.
paint-unlock = 그래도 칠하기
canvas-label = 편집할 보드. 방향키로 이동하고, 스페이스 키나 칸의 문자를 눌러 칠합니다.
cell-floor = 빈칸
cell-wall = 벽
cell-hole = 구멍
cell-target = 목표
target-kind = { $kind ->
        [red] 빨간 구슬
        [blue] 파란 구슬
       *[any] 아무 구슬
    }의 목표
target-how = 같은 칸을 다시 누르면 빨간 구슬용, 파란 구슬용, 없음 순서로 바뀝니다. 목표를 놓으면 구멍은 없어집니다.
cell-red = 빨간 구슬
cell-blue = 파란 구슬
cell-obstacle = 장애물
cell-vertical = 가고일 ↕
cell-horizontal = 가고일 ↔
cell-slash = 거울 /
cell-backslash = 거울 \
source-label = 보드를 여기에 붙여 넣으세요
source-placeholder = 한 줄에 한 행씩
open-file = 파일 열기
file-unreadable = 파일을 읽을 수 없습니다.
board-of = 보드 { $count }개 중 { $n }번째
board-previous = 이전 보드
board-next = 다음 보드
board-add = 보드 추가

## 입력의 문제와 고치는 방법

input-too-long = 너무 깁니다. 붙여 넣는 글, 파일, 링크는 { $mebibytes } MiB까지만 받습니다.
read-place = { $line }번째 줄, { $column }번째 글자

## 반례 찾기. 보고서의 문장은 hunt.ftl에 있다.

hunt-title = 내 코드가 왜 틀렸는지 알아보기
hunt-about = 까다로운 보드들로 코드를 실행해 반례를 찾고, 작게 줄인 다음, 어떤 실수인지 알려 줍니다. 코드는 이 브라우저 밖으로 나가지 않습니다.
hunt-source = Python이나 JavaScript 코드를 붙여 넣으세요
hunt-problem = 문제
hunt-problem-name = { $problem ->
        [13459] 구슬 탈출
        [13460] 구슬 탈출 2
        [15644] 구슬 탈출 3
        [15653] 구슬 탈출 4
       *[18535] Tomb Raider
    }
hunt-language = 언어
hunt-language-name = { $language ->
        [python] Python
        [javascript] JavaScript
       *[other] C++, Java 등
    }
hunt-start = 반례 찾기
hunt-longer = 1분 더 찾기
hunt-loading = Python을 불러오는 중…
hunt-starting = 시작하는 중…
hunt-running = 반례를 찾는 중…
hunt-hanging = 프로그램이 끝나지 않는 것 같습니다. 그런 작은 보드를 찾은 다음, 시간 제한까지 한 번 기다립니다.
hunt-stopped = 중간에 멈춰서 판정이 없습니다.
hunt-done = { $verdict ->
        [pass] 반례를 찾지 못했습니다.
        [incomplete] 끝까지 검사하지 못했습니다.
       *[other] 반례를 찾았습니다.
    } 보고서가 이어집니다.
hunt-as-input = 입력 형식으로 보기
hunt-progress = { $run }번째 실행: { $stage }
hunt-stale = 이 보고서를 만든 뒤에 코드나 문제가 바뀌었습니다.
hunt-play = 반례를 직접 플레이하기
hunt-real = 규칙대로 하면
hunt-supposed = 가짜 성공, { $moves }
hunt-syntax = { hunt-language-name } 문법에 맞지 않는 코드입니다:
hunt-sandbox-failed = 브라우저가 코드를 실행하지 못했습니다. 메모리가 부족할 수 있습니다.
hunt-no-python = Python을 불러오지 못했습니다. { $path } 파일이 없거나 손상되었습니다. pyodide 폴더가 이 페이지와 같은 곳에 있어야 합니다. 서버에 있는 페이지라면 연결을 확인하고 다시 시도하세요.
hunt-unsupported = 코드가 이 페이지에 없는 기능({ $what })을 씁니다. 코드의 잘못은 아닙니다.
hunt-other-language = 이 페이지는 Python과 JavaScript만 실행합니다. carom 명령은 C, C++, Java, Kotlin, Go, Rust도 실행합니다.
hunt-get-command = carom 명령은 여기서 받으세요:
hunt-ask-for-command = 이 페이지를 알려 준 사람(선생님 등)에게 carom 명령을 받으세요.
hunt-then-run = 그런 다음 이렇게 실행하세요:

## 보관하는 것

work-recent = 최근 작업
work-kind = { $kind ->
        [draft] 그린 보드
        [program] 코드
       *[game] 하던 게임
    }
work-all = { $n }개 모두 보기
work-remove = 지우기
work-remove-sure = 정말 지울까요?
work-not-kept = 브라우저 저장 공간이 가득 찼거나 꺼져 있어서, 탭을 닫으면 작업이 사라집니다. 복사해 두거나 갤러리에서 최근 작업을 지우세요.
work-shared-computer = 공용 컴퓨터인가요?
work-forget-about = 이 브라우저에는 그린 보드, 코드, 하던 게임, 푼 퍼즐 기록이 남습니다. 지우면 되돌릴 수 없습니다.
work-forget = 내 작업 모두 지우기
