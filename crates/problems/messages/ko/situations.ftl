contrast-all = { $which } 보드 { $failing }개에서 모두 { $errs }, 나머지 { $without }개{ $elsewhere ->
        [0] 에서는 그런 일이 없습니다
       *[other] { " " }중에서는 { $elsewhere }개에서만 그렇습니다
    }.
contrast-some = { $which } 보드 { $with }개 중 { $failing }개에서 { $errs }, 나머지 { $without }개{ $elsewhere ->
        [0] 에서는 그런 일이 없습니다
       *[other] { " " }중에서는 { $elsewhere }개에서만 그렇습니다
    }.
errs-any = 틀리고
errs-false-win = 있지도 않은 성공을 답하고
errs-missed-win = 가장 짧은 성공을 놓치고
scope-reached = { $dir ->
        [any] 기울이다 보면 { $what } 일이 생기는
       *[other] { $dir } 방향으로 기울일 때 { $what } 일이 생기는
    }
scope-needed = { $dir ->
        [any] 최단 풀이에서 반드시 { $what } 일이 생기는
       *[other] 최단 풀이에서 반드시 { $dir } 방향으로 { $what } 일이 생기는
    }

## 한 번 기울일 때 일어나는 일

situation-blue-falls = 파란 구슬이 빠지는
situation-blue-falls-alone = 파란 구슬만 빠지는
situation-both-fall = 두 구슬이 함께 빠지는
situation-both-fall-apart = 떨어져 있던 두 구슬이 함께 빠지는
situation-both-fall-touching = 붙어 있던 두 구슬이 함께 빠지는
situation-both-fall-red-first = 빨간 구슬에 이어 파란 구슬도 빠지는
situation-both-fall-blue-first = 파란 구슬에 이어 빨간 구슬도 빠지는
situation-hole-on-the-way = 구멍 너머에 빈칸이 있는데 구슬이 빠지는
situation-meet = 한 구슬이 다른 구슬에 막혀 멈추는
situation-meet-red-behind = 빨간 구슬이 파란 구슬 뒤에 멈추는
situation-meet-blue-behind = 파란 구슬이 빨간 구슬 뒤에 멈추는
situation-meet-rolling = 앞 구슬이 굴러간 뒤 뒤 구슬을 막는
situation-red-rolls-in = 빨간 구슬이 빈칸을 지나 구멍에 빠지는
situation-red-stops = 빨간 구슬이 구르다 빠지지 않고 멈추는
situation-blue-moves = 파란 구슬이 움직이는
situation-only-red-moves = 빨간 구슬만 움직이는
situation-only-blue-moves = 파란 구슬만 움직이는
situation-apart-in-line = 두 구슬이 부딪치지 않고 같은 행이나 열에 멈추는
situation-win-in-line = 파란 구슬이 같은 줄에 남은 채 빨간 구슬이 빠지는
situation-crosses-start = 구슬이 처음에 구슬이 있던 칸으로 굴러가는
situation-crosses-blue-start = 빨간 구슬이 파란 구슬의 시작 칸으로 굴러가는

## 보드 전체

situation-wide = 열이 행보다 많은
situation-tall = 행이 열보다 많은
situation-largest = 아주 큰
situation-no-way = 몇 번을 기울여도 성공할 수 없는
situation-one-tilt = 한 번에 성공하는
situation-several-tilts = 세 번 이상 기울여야 하는
situation-late-win = { $tilts }번 이상 기울여야 성공하는
situation-ten-tilts = 정확히 10번 기울여야 하는
situation-over-ten-tilts = 10번 넘게 기울여야 하는
situation-two-ways = 같은 배치에 이르는 길이 둘 이상인
situation-gargoyle = 가고일이 있는
situation-no-gargoyle = 가고일이 없는
situation-outer-wall = 빛이 바깥벽에 닿을 수 있는
situation-mirror-at-wall = 거울이 빛을 바깥벽으로 보낼 수 있는
situation-obstacle = 빛이 장애물에 닿을 수 있는
situation-shut-in = 양쪽 방향 모두 장애물에 막힌 가고일이 있는
situation-slash = 빛이 / 거울을 지날 수 있는
situation-backslash = 빛이 \ 거울을 지날 수 있는
situation-linked = 빛이 다른 가고일에 닿을 수 있는
situation-linked-by-mirror = 빛이 거울을 거쳐 다른 가고일에 닿을 수 있는
situation-own-face = 빛이 돌아서 자기 가고일의 반대쪽 얼굴에 닿을 수 있는
situation-own-side = 빛이 돌아서 자기 가고일의 옆면에 닿을 수 있는
situation-several-groups = 가고일 그룹이 여러 개인
situation-loop = 가고일이 빛으로 고리를 이루는
situation-impossible = 불가능한
situation-rotation = 회전이 필요한
