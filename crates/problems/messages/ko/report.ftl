-case = 보드

advice-pruning = { $puzzle ->
        [mirror] 빛은 한 번씩만 따라가고, 회전의 모든 조합이 아니라 가고일 그룹마다 두 상태만 살펴보세요.
       *[tilt] 10번 기울이는 방법은 백만 가지가 넘으니 가지치기를 하세요. 아무것도 움직이지 않거나 직전과 같은 축인 방향은 건너뛰고, 지금까지의 최솟값에 이르면 멈추세요. BFS로 두 구슬의 위치 쌍을 한 번씩만 방문해도 됩니다.
    }
fault-no-moves = 횟수는 맞지만 바로 다음 줄에 기울이는 순서가 없습니다.
fault-letter = 횟수는 맞지만 방향이 아닌 문자({ $letter })가 있습니다. L, R, U, D만 공백 없이 출력하세요.
fault-move-count = 횟수는 { $expected }번인데 출력한 방향은 { $found }개입니다.
fault-blue-falls = 횟수는 맞지만, 그 순서대로 하면 { $n }번째로 기울일 때 파란 구슬이 빠집니다.
fault-red-remains = 횟수는 맞지만, 그 순서대로 기울여도 빨간 구슬이 빠지지 않습니다.
advice-surplus = 기울이는 순서는 15644번에서만 출력합니다.

## 원인

hunt-mistake = 의심되는 실수: { $name }
hunt-broken = 지키지 못한 규칙: { $rule }
hunt-only = 일부 방향({ $tilts })에서만 그렇습니다. 그 경우의 코드를 다른 방향과 비교해 보세요.
hunt-rules = 규칙마다 작은 보드로 따로 확인한 결과
hunt-fail = 틀림
hunt-hold = 맞음
hunt-untested = 확인 못 함
hunt-the-others = 나머지 { $n }개
hunt-rule-only = { $rule }({ $tilts }에서만)
hunt-a-crash = 런타임 에러
hunt-no-end = 시간 초과

## 반례 풀어 보기

hunt-right-answer = 정답 해설:
hunt-solved = 최소 { $n }회, { $moves }.
hunt-out-of-reach = 파란 구슬을 빠뜨리지 않고는 빨간 구슬이 구멍에 닿을 수 없습니다.
hunt-own-moves = 내가 출력한 순서: { $moves }.
hunt-false-win = 가짜 성공: { $moves }.
hunt-possible-win = 이 답은 { $moves } 순서를 성공으로 잘못 보아서 나왔을 수 있습니다.
hunt-as-imagined = 실수한 코드에서는 이렇게 움직입니다.
hunt-really-lost = 실제로는 { $n }번째로 기울일 때 파란 구슬이 빠져서 실패합니다.
hunt-really-won = 빨간 구슬은 { $n }번째로 기울일 때 빠집니다.
hunt-really-on = 실제로는 끝까지 기울여도 빨간 구슬이 남습니다.
hunt-first-tilts = 처음에 네 방향으로 각각 기울인 모습입니다.
hunt-panel-won = 성공
hunt-panel-lost = 실패
hunt-panel-still = 그대로
hunt-panel-expected = 정답 { $n }
hunt-panel-got = 내 출력 { $n }
hunt-seen = 그 밖의 단서:

clue-right-after = 어느 쪽으로든 한 번 기울인 보드에서는 맞고, 기울이기 전에는 틀립니다.
clue-still-wrong = { $tilts } 방향으로 기울인 뒤의 보드에서도 틀립니다.
clue-missed-tilt = 프로그램이 { direction } 방향을 어떻게 처리하는지 보세요. 이때 일어나는 일: { $events }.
turn-left-to-right = 좌우 뒤집기
turn-top-to-bottom = 상하 뒤집기
turn-transposed = 행과 열 바꾸기
turn-or = { $one }, { $other }
clue-right-turned = 보드를 이렇게 바꾸면 맞습니다: { $right }.
clue-right-and-wrong-turned = 보드를 이렇게 바꾸면 맞습니다: { $right }. 이렇게 바꾸면 여전히 틀립니다: { $wrong }.
clue-wrong-turned = 보드를 뒤집거나 행과 열을 바꿔도 틀립니다.
clue-too-high = { $output ->
        [yes-or-no] 가능한 경우를 놓칠 뿐, 불가능한 것을 가능하다고 하지는 않습니다.
       *[other] 틀린 답은 항상 너무 크거나 -1입니다. 있는 풀이를 놓칩니다.
    }
clue-too-low = { $output ->
        [yes-or-no] 불가능한 것을 가능하다고 할 뿐, 가능한 경우를 놓치지는 않습니다.
       *[other] 틀린 답은 항상 너무 작거나, -1이어야 할 곳의 횟수입니다. 안 되는 풀이를 인정합니다.
    }
meaning-situation = { $which } 보드에서만 틀립니다.
clue-simplest = 파란 구슬은 움직일 수 없고 빨간 구슬이 한 번에 빠지는 보드에서도 틀립니다. 보드 읽기, 구슬 이동, 구멍 확인, 횟수 세기부터 살펴보세요.
