## `carom pack`의 학습지. HTML에 그대로 들어간다.

worksheet-title = 퍼즐
worksheet-name = 이름
worksheet-rules-tilt = 보드를 왼쪽(L), 오른쪽(R), 위(U), 아래(D)로 기울입니다. 구슬은 벽이나 가장자리, 다른 구슬에 막힐 때까지 굴러갑니다. 빨간 구슬(점)은 모두 구멍(검은 원)에 넣고, 파란 구슬(가위표)은 빠뜨리지 마세요. 적힌 횟수 안에 풀어 보고, 기울인 순서를 적으세요.
worksheet-rules-targets = 보드를 왼쪽(L), 오른쪽(R), 위(U), 아래(D)로 기울입니다. 구슬은 벽이나 가장자리, 다른 구슬에 막힐 때까지 굴러갑니다. 모든 목표(네 모서리 표시)에 구슬이 한꺼번에 멈추게 하세요. 점이 있는 목표는 빨간 구슬만, 가위표가 있는 목표는 파란 구슬만 받습니다.
worksheet-rules-mirror = 가고일은 뾰족한 양 끝, 곧 두 얼굴에서 빛을 쏩니다. 거울은 빛을 꺾고, 바깥벽은 빛을 그대로 되돌려 보냅니다. 모든 빛은 네모난 장애물이나 가고일의 옆면이 아닌 얼굴에 닿아야 합니다. 적힌 횟수 안에 풀어 보고, 90도 회전할 가고일에 동그라미를 치세요.
worksheet-no-goal = 풀 수 있을까요?
worksheet-key = 정답: { $title }
worksheet-level = 레벨
worksheet-fewest = 최소 횟수
worksheet-difficulty = 난이도
worksheet-solution = 최적해
