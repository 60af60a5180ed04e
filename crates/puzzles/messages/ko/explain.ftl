## 공통 낱말. 방향은 L, R, U, D로, 가고일이 보는 쪽은 V, H로 들어온다.

direction = { $dir ->
        [L] 왼쪽
        [R] 오른쪽
        [U] 위쪽
       *[D] 아래쪽
    }
marble = { $colour ->
        [red] 빨간 구슬
       *[blue] 파란 구슬
    }
tilts = { $n }회
rotations = { $n }회 회전
and-more = … 외 { $n }개
window = 보드 크기는 { $size }입니다. { $top }~{ $bottom }행, { $left }~{ $right }열만 보여 줍니다.

## 구슬 탈출

tilt-solved = 최소 { $n }회: { $n ->
        [0] 목표가 이미 모두 채워져 있습니다.
       *[other] { $moves }
    }
tilt-impossible = 불가능합니다.
tilt-over-limit = 최소 { $n }회가 필요한데 제한은 { $limit }회입니다. 가장 짧은 풀이는 { $moves }입니다.
tilt-out-of-reach = 파란 구슬을 빠뜨리지 않고 빨간 구슬이 갈 수 있는 곳은 { $marks ->
        [yes] R 또는 *로 표시한
       *[no] 표시한
    } { $n }칸뿐이고, 그중에 구멍은 없습니다.
tilt-walled-in = 빨간 구슬 하나가 벽으로 둘러싸인 { $marks ->
        [yes] { $n }칸(* 표시)
       *[no] { $n }칸
    }에 갇혀 있고, 그중에 구멍은 없습니다.
tilt-blue-falls-too = 마지막 빨간 구슬이 빠질 때마다 파란 구슬도 함께 빠져서 실패합니다. 두 구슬이 함께 빠지는 가장 짧은 예는 { $moves }입니다.
tilt-reds-remain = 어떻게 기울여도 빨간 구슬 { $n }개가 남거나 파란 구슬이 빠집니다. 성공에 가장 가까운 방법은 { $moves }입니다.
tilt-exhausted = 도달할 수 있는 모든 상태를 확인했지만 성공하는 경우가 없습니다.
tilt-target-out-of-reach = { $at } 목표에는 { $colour ->
        [red] 빨간 구슬이
        [blue] 파란 구슬이
       *[any] 어떤 구슬도
    } 멈출 수 없습니다.{ $n ->
        [0] { "" }
       *[other] { " " }{ $marks ->
            [yes] 멈출 수 있는 곳은 처음 자리와 *로 표시한 칸, 모두 { $n }칸입니다.
           *[no] 멈출 수 있는 곳은 표시한 { $n }칸뿐입니다.
        }
    }
tilt-targets-remain = 목표를 하나씩은 채울 수 있지만 한꺼번에는 안 됩니다. 적어도 { $n }개가 남습니다. 가장 가까운 경우: { $tilts ->
        [0] 처음 상태
       *[other] { $moves }
    }
tilt-legend-targets = x는 아무 구슬, r은 빨간 구슬, b는 파란 구슬의 목표이고 @는 채워진 목표입니다.
tilt-legend-trails = < > ^ v는 구슬이 굴러간 길입니다.
roll-arrives = { marble }이 { $at } 목표에 멈춤
tilt-start = 처음
tilt-step = { $n }. { direction }
tilt-legend = < > ^ v는 구슬이 굴러간 길, r과 b는 구멍에 빠진 구슬입니다.
tilt-steps-skipped = { $first }~{ $last }번째 기울이기는 생략합니다.
roll-stops = { marble }이 { $at }까지 굴러감
roll-behind = { marble }이 { $other ->
        [red] 빨간 구슬
       *[blue] 파란 구슬
    }에 막혀 { $at }에 멈춤
roll-sinks = { marble }이 { $at }의 구멍에 빠짐
roll-others = 그 밖에 구슬 { $n }개가 움직임
roll-nothing = 아무것도 움직이지 않음
survey = 최적해: { $solutions }가지. 도달할 수 있는 상태: { $positions }개. 그중 막다른 상태: { $dead }개.
survey-difficulty = 난이도: { $n }.
survey-at-least = 적어도 { $n }
survey-too-large = 상태가 너무 많아 최적해와 막다른 상태의 수는 세지 않았습니다.
attempt-title = 내 시도: { $moves }
attempt-optimal-win = { $n }번 만에 성공하며, 이것이 최소 횟수입니다.
attempt-win = { $n }번 만에 성공합니다.
attempt-on-course = 여기까지는 최적입니다.
attempt-not-optimal = { $n }번째 기울이기부터 최적이 아닙니다. { direction }({ $dir })으로 기울여야 했습니다.
attempt-unwinnable = { $n }번째 기울이기 뒤로는 성공할 수 없습니다. { direction }({ $dir })으로 기울여야 했습니다.
attempt-over-limit = { $n }번째 기울이기 뒤로는 제한 횟수 안에 성공할 수 없습니다. { direction }({ $dir })으로 기울여야 했습니다.
attempt-lost = { $n }번째 기울이기에서 파란 구슬이 빠져 실패합니다.
attempt-next = 다음에는 { direction }({ $dir })으로 기울이세요. 여기서 { $n }번 더 기울이면 됩니다.
attempt-unplayed = 게임이 먼저 끝나서 남은 { $n }회는 기울이지 않았습니다.
attempt-best = 최소 { $n }회면 됩니다: { $moves }

## Tomb Raider

mirror-solved = 최소 { $n }회 회전{ $n ->
        [0] : 이미 모든 빛이 가고일의 얼굴에 닿습니다.
       *[other] : { $cells }
    }
mirror-impossible = 불가능합니다. 이유는 다음과 같습니다.
mirror-legend = *는 회전한 가고일, 소문자는 그 가고일의 그룹입니다. -와 |는 빛입니다.
mirror-groups = 함께 회전하는 가고일 그룹이 { $n }개 있습니다. 그룹마다 두 가지 상태가 있고, 가능한 것 중 회전이 적은 쪽을 고릅니다.
mirror-group = 가고일 { $n }개. { $at }의 가고일을 그대로 두면: { $kept }. 회전하면: { $turned }
mirror-blocked = { rotations }(빛이 장애물에 막혀 불가능)
mirror-optimal = 최적해: { $solutions }가지.
proof-legend = 증명에 쓰인 가고일은 정해지는 방향과 단계 번호로 표시합니다. -와 |는 빛, =와 !는 빛이 지나면 안 되는 길입니다.
proof-forced = { $at }의 가고일은 { $facing }여야 합니다. 그렇지 않으면 { direction }으로 나간 빛이 { $to }의 장애물에 막힙니다.
proof-suppose = { $at }의 가고일이 { $facing }라고 가정합니다.
proof-lit = { $at }에서 { direction }으로 나간 빛이 { $to }에 닿으므로 얼굴로 받아야 합니다. { $to }의 가고일은 { $facing }입니다.
proof-dark = { $to }에서 나간 빛이 { $at }의 옆면에 닿으면 안 됩니다. { $to }의 가고일은 { $facing }입니다.
proof-obstacle = 하지만 그러면 { $at }에서 { direction }으로 나간 빛이 { $to }의 장애물에 막힙니다.
proof-loop = 결국 { $at }의 가고일은 V이면서 H여야 합니다. 각 단계는 반대 경우에도 성립하므로 { $facing }로 시작해도 모순입니다.
rotation-title = 내 시도: { rotations }
rotation-legend = *는 회전한 가고일입니다. -와 |는 얼굴에 닿는 빛, =와 !는 닿지 않는 빛입니다.
rotation-optimal = 모든 빛이 가고일의 얼굴에 닿습니다. 이것이 최소 횟수입니다.
rotation-works = 모든 빛이 가고일의 얼굴에 닿습니다.
rotation-fails = 빛 { $n }줄기가 얼굴에 닿지 않습니다:
rotation-hits-side = { $at }에서 { direction }으로 나간 빛이 { $to }에 있는 가고일의 옆면에 닿습니다.
rotation-hits-obstacle = { $at }에서 { direction }으로 나간 빛이 { $to }의 장애물에 막힙니다.
rotation-best = 정답은 { mirror-solved }
rotation-hopeless = 이 보드는 어떻게 회전해도 풀 수 없습니다.
