## 규칙마다 이름과, 가장 먼저 틀렸을 때의 설명이 있습니다.

## 구슬 탈출

rule-red-alone = 빨간 구슬 혼자
broken-red-alone = 파란 구슬은 갇혀 있고, 빨간 구슬은 한 번 기울이면 곧장 구멍에 빠집니다. 이것부터 틀립니다. 보드를 읽는 부분, 구슬을 옮기는 부분, 구멍 판정, 횟수 세기를 확인하고, 한 방향에서 바꾼 값이 다른 방향에 남지 않는지 보세요.
rule-hole-on-the-way = 도중의 구멍
broken-hole-on-the-way = 구멍 너머에 빈칸이 있어도 구슬은 구멍에 닿는 순간 빠집니다. 멈춘 곳만이 아니라 한 칸마다 구멍을 확인하세요.
rule-same-start = 방향마다 같은 출발
broken-same-start = 네 방향은 모두 같은 상태에서 출발해야 합니다. 얕은 복사처럼 앞 방향에서 바꾼 구슬, 보드, 플래그가 다음 방향에 남는지, 네 방향을 다 보기 전에 탐색이 끝나는지 보세요.
rule-wall-stops = 벽 앞에서 멈추기
broken-wall-stops = 구슬은 벽 바로 앞 칸에 멈추고, 다음 기울이기는 거기서 시작합니다. 멈추는 위치, 다음 단계로 넘기는 값, 횟수 세기를 확인하세요.
rule-only-red-moves = 빨간 구슬만 이동
broken-only-red-moves = 파란 구슬이 그대로여도 유효한 기울이기입니다. 둘 다 그대로일 때만 건너뛰고, 두 구슬의 위치를 한 쌍으로 방문 체크하세요.
rule-several-tilts = 여러 번 기울이기
broken-several-tilts = 빨간 구슬이 외길을 따라 4번이나 7번 굴러갑니다. 2번까지는 맞으니 횟수를 늘리는 부분, 다음 방향을 고르는 조건, 방문 체크를 확인하세요.
rule-no-way = 구멍까지 길이 없음
broken-no-way = 벽에 막혀 구멍에 갈 수 없으니 탐색은 소득 없이 끝나고 답은 { $impossible }입니다. 탐색이 끝나기는 하는지, 그때 무엇을 출력하는지 보세요.
rule-marbles-apart = 만나지 않는 두 구슬
broken-marbles-apart = 같은 행이나 열에 있어도 사이에 벽이나 빈칸이 있으면 서로 상관없습니다. 행과 열이 모두 같을 때만 겹친 것으로 처리하세요.
rule-blue-falling = 파란 구슬 빠짐
broken-blue-falling = 파란 구슬이 빠지면 실패이므로 그 상태에서 더 탐색하면 안 됩니다. 파란 구슬도 한 칸마다 구멍을 확인하는지, 빠진 경우를 버리는지 보세요.
rule-search-goes-on = 실패한 뒤 다른 방향
broken-search-goes-on = 한 방향에서 파란 구슬이 빠져도 나머지 방향은 살펴야 합니다. continue 자리에 break나 return을 썼는지, 다음 방향에서 플래그를 초기화하는지 보세요.
rule-blue-in-line = 구멍과 한 줄인 파란 구슬
broken-blue-in-line = 파란 구슬이 같은 줄에 있어도 구멍을 지난 쪽이거나 벽 뒤라면 성공입니다. 파란 구슬이 실제로 멈추는 곳으로 판단하세요.
rule-start-cells = 출발 칸은 빈칸
broken-start-cells = 구슬이 떠난 출발 칸은 빈칸입니다. 보드에 남은 R이나 B가 길을 막는지, 첫 기울이기 뒤에도 처음 위치를 쓰는지 보세요.
rule-only-blue-moves = 파란 구슬만 이동
broken-only-blue-moves = 파란 구슬만 움직여도 새로운 상태이고, 그것이 열쇠일 수 있습니다. 빨간 구슬이 그대로라고 건너뛰지 말고, 파란 구슬의 두 좌표도 방문 체크에 넣으세요.
rule-one-stops-the-other = 구슬에 막히는 구슬
broken-one-stops-the-other = 다른 구슬에 닿은 구슬은 그 바로 앞 칸에서 멈춥니다. 둘이 만났을 때 어느 구슬을 어느 쪽으로 되돌리는지, 빨간 구슬과 파란 구슬 모두 확인하세요.
rule-blue-start-cell = 파란 구슬의 출발 칸 지나기
broken-blue-start-cell = 파란 구슬이 떠난 뒤에 빨간 구슬이 그 출발 칸을 지나갑니다. 보드에 B가 남아 있는지, 파란 구슬의 처음 위치와 충돌을 검사하는지 보세요.
rule-front-marble-first = 앞 구슬 먼저
broken-front-marble-first = 한 줄에 있는 두 구슬은 함께 구르고, 뒤 구슬은 끝까지 따라갑니다. 앞 구슬이 있던 자리에서 멈추면 안 됩니다. 붙어 있을 때를 포함해 어느 구슬을 먼저 옮기는지 확인하세요.
rule-both-falling = 둘 다 빠짐
broken-both-falling = 한 번에 두 구슬이 모두 빠지면 실패입니다. 빠진 구슬은 길을 막지 않으니, 둘 다 끝까지 굴린 다음 파란 구슬부터 확인하세요.
rule-goes-on-after-both = 둘 다 빠진 뒤 다른 방향
broken-goes-on-after-both = 한 방향에서는 두 구슬이 모두 빠지지만 다른 방향으로는 성공할 수 있습니다. 그 방향만 실패이니, continue 자리에 break나 return을 썼는지 보세요.
rule-blue-same-start = 파란 구슬 되돌리기
broken-blue-same-start = 한 방향을 시도한 뒤에는 파란 구슬도 제자리로 돌려놓아야 합니다. 빨간 구슬이 움직이지 않았을 때도 되돌리는지 확인하세요.
rule-fewest-tilts = 최소 횟수
broken-fewest-tilts = 구멍으로 가는 길이 둘이면 어느 쪽을 먼저 찾든 짧은 쪽이 답입니다. 큐의 앞에서 꺼내거나, 성공한 횟수의 최솟값을 남기세요.
rule-detour = 돌아가야 하는 풀이
broken-detour = 다른 구슬의 위치가 바뀐 뒤에, 한 구슬이 갔던 칸에 다시 가야 합니다. 네 좌표를 함께 방문 체크하고, 인덱스를 하나씩 확인하세요.
rule-wide-board = 가로로 긴 보드
broken-wide-board = 정사각형 보드는 맞는데 열이 행보다 많으면 틀립니다. 반복문, 범위 검사, 배열 크기에서 N과 M을 바꿔 쓴 곳을 찾아보세요.
rule-tall-board = 세로로 긴 보드
broken-tall-board = 정사각형 보드는 맞는데 행이 열보다 많으면 틀립니다. 반복문, 범위 검사, 배열 크기에서 N과 M을 바꿔 쓴 곳을 찾아보세요.
rule-largest-board = 가장 큰 보드
broken-largest-board = 작은 보드는 맞는데 최대 크기에서 틀립니다. 문자열 끝을 포함한 배열 크기와, 첫 줄의 크기를 읽는 방법을 확인하세요.
rule-ten-tilts = 정확히 10번
broken-ten-tilts = 정확히 10번 만에 성공해도 됩니다. >를 써야 할 곳에 >=를 쓰지 않았는지, 제한에 닿았을 때 그 상태만 버리지 않고 탐색 전체를 끝내는지 보세요.
rule-over-ten-tilts = 10번 초과
broken-over-ten-tilts = { $limit ->
        [none] 이 문제에는 횟수 제한이 없습니다. 깊이 검사를 지우세요. 방문 체크만으로 탐색은 끝납니다.
       *[other] 11번 이상 필요한 보드는 불가능으로 봅니다. 기울이기 전에, 그리고 성공을 판정하기 전에 횟수부터 확인하세요.
    }
rule-shorter-way = 한 상태로 가는 두 길
broken-shorter-way = 같은 상태에 긴 길로도, 짧은 길로도 갈 수 있습니다. DFS에서 방문 표시를 그대로 두면 긴 길이 짧은 길을 막습니다. BFS를 쓰거나, 돌아올 때 방문 표시를 지우세요.
rule-way-within-ten = 두 길 중 10번 이내인 길
broken-way-within-ten = { broken-shorter-way }
rule-tilt-letters = 방향 문자
broken-tilt-letters = 둘째 줄에는 방향을 L, R, U, D로 공백 없이 출력합니다. 방향 문자의 순서가 dx, dy 배열의 순서와 같은지 보세요.
rule-tilt-sequence = 기울인 순서
broken-tilt-sequence = 가장 짧은 풀이의 방향을 처음부터 순서대로 출력해야 합니다. 상태마다 거기까지의 경로를 함께 들고, 더 짧은 풀이를 찾으면 복사해 두세요.

## Tomb Raider

rule-outer-wall = 바깥벽
broken-outer-wall = 바깥벽은 빛을 그대로 되돌리므로, 앞이 트인 가고일의 빛은 자기 얼굴에 닿습니다. 빛이 보드를 벗어날 때의 처리를 확인하세요.
rule-no-gargoyle = 가고일이 없음
broken-no-gargoyle = 가고일이 없으면 돌릴 것도 없으니 답은 0입니다.
rule-obstacle = 장애물
broken-obstacle = #에 닿은 빛은 실패이므로 그 가고일은 다른 쪽을 보아야 합니다. 얼굴이 없는 쪽의 장애물은 상관없습니다.
rule-shut-in = 양쪽이 막힌 가고일
broken-shut-in = 가로와 세로가 모두 장애물에 막힌 가고일이 있으면 불가능합니다.
rule-face-to-face = 마주 보기
broken-face-to-face = 다른 가고일에 닿은 빛은 옆면이 아니라 얼굴을 만나야 합니다. 그래서 한 가고일의 방향이 상대의 방향을 정합니다.
rule-dark-sides = 나란히 서기
broken-dark-sides = 두 가고일이 옆면끼리 마주해도 그 사이에는 빛이 없으니 괜찮습니다.
rule-cheaper-state = 회전이 적은 상태
broken-cheaper-state = 가고일 그룹에는 두 상태가 있습니다. 둘의 회전 수를 세어 작은 쪽을 고르세요.
rule-forced-state = 장애물이 정하는 상태
broken-forced-state = 가고일 하나만 장애물에 막혀도, 회전이 더 적더라도 그룹 전체가 그 상태를 쓸 수 없습니다. 이것이 그룹 끝까지 전달되는지 확인하세요.
rule-two-obstacles = 두 상태가 모두 막힘
broken-two-obstacles = 장애물 때문에 그룹의 두 상태를 모두 쓸 수 없으면 불가능합니다.
rule-groups-add-up = 여러 그룹
broken-groups-add-up = 그룹마다 따로 회전이 적은 상태를 고르고 그 합을 구합니다. 그룹마다 횟수를 새로 세는지 확인하세요.
rule-beams-cross = 교차하는 빛
broken-beams-cross = 빛은 서로 통과합니다. 한 빛이 지나간 칸도 다른 빛이 지날 수 있습니다.
rule-slash = 거울 /
broken-slash = /에서는 오른쪽으로 가던 빛이 위로, 왼쪽으로 가던 빛이 아래로 꺾이고 그 반대도 같습니다. 행 번호는 아래로 갈수록 커집니다.
rule-backslash = 거울 \
broken-backslash = \에서는 오른쪽으로 가던 빛이 아래로, 왼쪽으로 가던 빛이 위로 꺾이고 그 반대도 같습니다. 행 번호는 아래로 갈수록 커집니다.
rule-mirror-links = 거울로 이어진 가고일
broken-mirror-links = 거울은 빛의 축을 바꾸므로 H와 V를 잇습니다. 출발한 방향이 아니라 도착한 방향으로 판단하세요.
rule-mirror-at-wall = 바깥벽 앞의 거울
broken-mirror-at-wall = 거울에 꺾여 바깥벽에 닿은 빛은 그 거울을 다시 거쳐 출발한 얼굴로 돌아옵니다.
rule-own-face = 자기 얼굴로 돌아온 빛
broken-own-face = 빛이 거울을 돌아 같은 가고일의 반대쪽 얼굴에 닿는 것은 허용됩니다.
rule-own-side = 자기 옆면으로 돌아온 빛
broken-own-side = 자기 옆면으로 돌아온 빛은 실패이고 회전해도 마찬가지이므로, 그 보드는 불가능합니다.
rule-even-loop = 모순 없는 순환
broken-even-loop = 가고일이 고리로 이어져도 방향이 끝까지 맞으면 괜찮습니다. 가고일은 한 번씩만 세세요.
rule-odd-loop = 모순되는 순환
broken-odd-loop = 고리를 한 바퀴 돌았을 때 방향이 어긋나면 불가능합니다. 이미 방향이 정해진 가고일에 닿는 빛도 확인하세요.
rule-long-beam = 아주 긴 빛의 경로
broken-long-beam = 빛은 250,000칸을 거의 다 지날 수 있습니다. 횟수 제한이 없는 반복문으로 따라가세요.
rule-large-group = 아주 큰 그룹
broken-large-group = 한 그룹의 가고일은 250,000개까지 됩니다. 큐나 스택을 써서 가고일을 한 번씩만 방문하세요.
