## 알고리즘이 움직이는 과정

lesson-gap = … { $n }단계 생략

## 구슬

lesson-intro-bfs = 너비 우선 탐색(BFS)은 큐에서 가장 오래된 상태를 꺼내 네 방향으로 기울여 보고, 처음 보는 상태를 큐에 넣습니다. 상태의 이름은 그 상태에 이르는 기울이기 순서입니다.
lesson-intro-backtrack = 백트래킹은 한 번 기울여 보고, 더 깊이 들어갔다가, 되돌아옵니다. 깊이 제한은 { $limit }입니다. 지금까지 찾은 가장 짧은 풀이를 기억합니다.
lesson-memory-bfs = 큐
lesson-memory-backtrack = 기억하는 것
lesson-start = 시작
lesson-marble = { $colour ->
        [red] 빨강
       *[blue] 파랑
    } { $at }
lesson-marbles = 구슬 { $n }개
lesson-wins = { $n }번 만에 성공: { $moves }
lesson-cut = 가지치기: { $why }
lesson-nothing-moved = 움직이지 않음
lesson-same-axis = 직전과 같은 축
lesson-blue-fell = 파란 구슬 빠짐
lesson-too-deep = 깊이 제한
lesson-no-better = 최솟값을 줄일 수 없음
lesson-seen = 이미 방문함
lesson-why-nothing-moved = 상태가 그대로이므로, 여기서 성공하는 풀이는 이 기울이기를 빼면 더 짧아집니다.
lesson-why-same-axis = 그 사이에 빠진 구슬이 없다면, 왼쪽 다음 오른쪽으로 기울인 결과는 오른쪽으로만 기울인 것과 같습니다. 다른 방향도 마찬가지입니다.
lesson-why-blue-fell = 이미 실패했고, 더 기울여도 되돌릴 수 없습니다.
lesson-why-too-deep = 여기서 성공하려면 제한보다 많이 기울여야 합니다.
lesson-why-no-better = 여기서 성공해도 지금까지의 최솟값보다 짧지 않습니다.
lesson-why-seen = 같거나 더 적은 횟수로 이미 온 상태이고, 거기서 탐색합니다.
lesson-layer = 깊이 { $depth }: 상태 { $n }개
lesson-take = 꺼낸 상태 { $position }
lesson-queue = 큐: { $n ->
        [0] 비었음
       *[other] { $queue }
    }
lesson-branch = 현재 경로: { $moves }
lesson-no-win-yet = 최솟값: 아직 없음
lesson-best = 최솟값: { $n }회, { $moves }
lesson-none = 불가능합니다. 성공하지 못한 채 큐가 비었습니다.
lesson-none-within = 제한인 { $n }회 안에는 성공할 수 없습니다.
lesson-stopped = 이 보드에는 너무 느린 방법이라 { $n }단계에서 멈췄습니다.
lesson-answer = 최소 횟수는 { $n }회입니다.
lesson-no-answer = 끝까지 해도 성공하지 못합니다.
lesson-over = { $n } 이상
lesson-visited-bfs = 방문한 상태의 수: { $n } (깊이별: { $layers }). 백트래킹으로는 { $rival }입니다.
lesson-visited-backtrack = 방문한 상태의 수: { $n } (깊이별: { $layers }). 너비 우선 탐색으로는 { $rival }입니다.
lesson-cuts = 자른 가지 { $n }개
lesson-saving = 자른 가지 { $n }개, 이 가지치기가 없으면 방문 수는 { $without }
lesson-unpruned = 규칙에 어긋나는 가지 말고는 아무것도 자르지 않으면 방문 수는 { $n }입니다.

## 거울

lesson-intro-union-find = 가고일마다 방향이 둘 있습니다. 1V는 1번 가고일이 위아래를 보는 것이고, 1H는 좌우를 보는 것입니다. 유니온 파인드는 모두 함께 고르거나 모두 버려야 하는 방향들을 한 집합으로 묶습니다. 집합의 비용은 그 안의 회전 수입니다.
lesson-memory-union-find = 집합
lesson-beams = 빛의 경로를 한 번씩 따라갑니다
lesson-sums = 그룹마다 비용이 작은 쪽을 더합니다
lesson-ray = { $dir ->
        [L] 왼쪽
        [R] 오른쪽
        [U] 위쪽
       *[D] 아래쪽
    } 빛
lesson-beam-joins = { lesson-ray }이 { $far }에 닿음: { $near }와 { $far }를 합치고, { $not_near }와 { $not_far }를 합침
lesson-beam-agrees = { lesson-ray }이 { $far }에 닿음: 이미 같은 집합
lesson-beam-returns = { lesson-ray }이 자기 얼굴로 돌아옴
lesson-beam-rules-out = { lesson-ray }이 { $at }의 장애물에 닿음: 이 집합은 탈락
lesson-beam-contradicts = { lesson-ray }에는 { $far }가 필요한데, 그것은 반대쪽 집합에 있음
lesson-side = { $set } 비용 { $n }
lesson-side-ruled-out = { $set } 탈락
lesson-rotations = 최소 회전 수: { $n }
lesson-contradiction = 불가능합니다. 한 집합과 그 반대쪽 집합을 함께 골라야 합니다.
lesson-both-ruled-out = 불가능합니다. 한 그룹의 두 집합이 모두 탈락했습니다.
lesson-work = 가고일은 { $gargoyles }개, 따라간 빛의 경로는 { $beams }개입니다. 모든 조합을 해 보려면 2^{ $gargoyles }가지를 살펴야 합니다.
