## 결과 보고

hunt-pass = 반례를 찾지 못했습니다.
hunt-tried = 준비된 테스트 { $suite }개와 새로 만든 보드 { $fresh }개(시드 { $seed })에서 모두 맞는 출력을 냈습니다. 정답이라는 증명은 아니며, 채점기의 시간 제한과 메모리 제한은 확인하지 않았습니다. 더 오래 찾으려면 --time 1m을 붙이세요.
hunt-found = { $run }번 실행해서 반례를 찾았습니다.
hunt-found-fresh = { $run }번 실행해서, 새로 만든 보드(시드 { $seed })에서 반례를 찾았습니다.
hunt-shrunk = 보드를 { $first }에서 { $size }까지 줄였습니다.
hunt-not-minimal = 줄이는 데 쓸 시간이 다 되어, 더 작은 반례가 있을 수도 있습니다.
hunt-too-large = 보드가 너무 커서 여기에 싣지 않습니다. --save DIR로 저장하세요.
hunt-expected = 정답
hunt-got = 출력
hunt-stderr = 표준 에러
hunt-nothing = (없음)
hunt-mistake = 의심되는 실수: { $name }
hunt-other-mistake = 또는: { $name }
hunt-only = 일부 방향({ $tilts })에서만 그렇습니다. 그 경우의 코드를 다른 방향과 비교해 보세요.
hunt-no-model = carom이 아는 실수 가운데 이 프로그램의 출력과 들어맞는 것은 없습니다. 아래 풀이를 따라가며 어디서 달라지는지 찾아보세요.
hunt-right-answer = 올바른 풀이

symptom-wrong-answer = 틀렸습니다.
symptom-no-output = 출력이 없습니다.
symptom-extra-output = 답 말고 다른 내용이 출력되었습니다.
symptom-flood = 출력 초과입니다.
symptom-unread-input = 프로그램이 입력을 읽지 않았습니다.
symptom-crash = 런타임 에러입니다.
symptom-stack-overflow = 스택 오버플로입니다.
symptom-timeout = 시간 초과입니다.

advice-no-output = 아무것도 출력하지 않고 끝났습니다. 큐가 비어 탐색이 끝나는 경우처럼, 출력을 거치지 않고 끝나는 길이 있는지 보세요.
advice-extra-output = 채점기는 표준 출력 전체를 답으로 읽습니다. 안내 문구와 디버깅 출력은 지우거나 표준 에러로 보내세요. 기울이는 순서는 15644번에서만 출력합니다.
advice-flood = 답보다 훨씬 많이 출력해서 중단했습니다. 반복문 안의 출력이나 끝나지 않는 반복문을 찾아보세요.
advice-unread-input = 채점기는 보드를 표준 입력으로 줍니다. input.txt 같은 파일을 읽는 줄이 남아 있는지, 입력을 읽기 전에 에러가 나는지 보세요.
advice-crash = 프로그램이 비정상적으로 끝났습니다({ $status }). 종료 코드가 0이 아니면 채점기는 런타임 에러로 판정합니다.
advice-memory-fault = 프로그램이 비정상적으로 끝났습니다({ $status }). 배열 범위를 벗어난 인덱스나 너무 깊은 재귀를 찾아보세요.
advice-stack-overflow = 재귀가 스택이 허용하는 것보다 깊어졌습니다. 작은 보드에서라면 재귀가 끝나지 않는 것일 가능성이 큽니다. 큰 보드에서라면 큐나 스택을 쓰는 반복문으로 바꾸세요.
advice-timeout = { $limit } 안에 끝나지 않았습니다. 작은 보드에서라면 무한 루프나 방문 체크가 빠진 탐색을 찾아보세요. 그저 느린 것이라면 --timeout으로 시간을 늘리세요.
advice-timeout-unread = { $limit } 안에 입력조차 읽지 않았습니다. 입력을 읽기 전에 멈추거나 맴도는 곳이 있는지 보세요. 시작이 느린 것뿐이라면 --timeout으로 시간을 늘리세요.

fault-no-moves = 횟수는 맞지만 바로 다음 줄에 기울이는 순서가 없습니다.
fault-letter = 횟수는 맞지만 방향이 아닌 문자({ $letter })가 있습니다. L, R, U, D만 공백 없이 출력하세요.
fault-move-count = 횟수는 { $expected }번인데 출력한 방향은 { $found }개입니다.
fault-blue-falls = 횟수는 맞지만, 그 순서대로 { $n }번 기울이면 파란 구슬이 빠집니다.
fault-red-remains = 횟수는 맞지만, 그 순서대로 기울여도 빨간 구슬이 빠지지 않습니다.

## 구슬 탈출에서 하는 실수

mistake-accepts-11 = { $problem ->
        [15653] 11번까지만 탐색하는데, 이 문제에는 횟수 제한이 없습니다. 깊이 검사를 지우세요. 방문 체크만으로 탐색은 끝납니다.
       *[other] 제한은 10번인데 11번 만에 성공하는 경우도 인정합니다. 이미 10번 기울인 상태에서는 더 기울이면 안 됩니다. >=를 써야 할 곳에 >를 쓰지 않았는지 보세요.
    }
mistake-rejects-10 = { $problem ->
        [15653] 9번까지만 탐색하는데, 이 문제에는 횟수 제한이 없습니다. 깊이 검사를 지우세요. 방문 체크만으로 탐색은 끝납니다.
       *[other] 9번까지만 탐색하는데, 정확히 10번은 허용됩니다. 횟수를 0부터 세는지 1부터 세는지, >를 써야 할 곳에 >=를 쓰지 않았는지 보세요.
    }
mistake-no-limit = 10번을 넘어서도 탐색합니다. 이 문제에서는 11번 이상 필요한 보드를 불가능으로 봅니다.
mistake-keeps-limit = 13460번처럼 10번까지만 탐색하는데, 이 문제에는 횟수 제한이 없습니다. 깊이 검사를 지우세요.
mistake-counts-one-short = 횟수가 항상 1 작습니다. 빨간 구슬이 빠지는 마지막 기울이기도 세어야 합니다.
mistake-prints-count = 13460번처럼 기울인 횟수나 -1을 출력하는데, 이 문제는 1 또는 0을 요구합니다. --problem에 적은 번호를 확인하세요.
mistake-prints-yes-or-no = 13459번처럼 1 또는 0을 출력하는데, 이 문제는 기울인 횟수나 -1을 요구합니다. --problem에 적은 번호를 확인하세요.
mistake-both-falling-wins = 두 구슬이 함께 빠지는 경우를 성공으로 처리하는데, 이는 실패입니다. 두 구슬을 끝까지 굴린 다음 파란 구슬부터 확인하세요.
mistake-blue-falling-ends-search = 파란 구슬이 한 번 빠지면 탐색 전체를 끝냅니다. 그 방향만 실패한 것이니 다른 방향은 계속 살펴야 합니다(return이 아니라 continue).
mistake-blue-falling-skips-rest = 파란 구슬이 빠지면 그 상태에서 남은 방향을 모두 건너뜁니다. 그 방향만 실패한 것이니 다른 방향은 계속 살펴야 합니다(break가 아니라 continue).
mistake-blue-falling-ignored = 파란 구슬이 빠진 뒤에도 게임을 계속합니다. 파란 구슬이 빠지면 실패이므로 그 상태에서는 더 탐색하면 안 됩니다.
mistake-blue-rolls-back-out = 두 구슬이 모두 구멍에 닿았을 때도 겹친 것으로 보고 하나를 한 칸 뒤로 물립니다. 겹침을 처리하기 전에 구멍부터 확인하세요.
mistake-visited-red-only = 빨간 구슬의 위치만 방문 체크합니다. 파란 구슬의 위치가 다르면 다른 상태이므로, 네 좌표를 함께 체크하세요.
mistake-visited-separately = 빨간 구슬과 파란 구슬의 위치를 따로 방문 체크합니다. 각각 가 본 칸이어도 조합은 처음일 수 있으므로, 네 좌표를 함께 체크하세요.
mistake-dfs-keeps-visited = DFS에서 방문 표시를 그대로 두어, 먼저 찾은 긴 경로가 더 짧은 경로를 막습니다. BFS를 쓰거나, 돌아올 때 방문 표시를 지우세요.
mistake-overlap-allowed = 두 구슬이 서로를 통과하거나 같은 칸에 멈춥니다. 또는 두 구슬이 만나는 경우를 건너뜁니다. 뒤따라온 구슬은 앞 구슬의 한 칸 전에 멈춰야 합니다.
mistake-wrong-one-steps-back = 두 구슬이 겹쳤을 때 엉뚱한 구슬을 뒤로 물립니다. 뒤에서 출발한 구슬, 곧 더 많이 움직인 구슬을 물려야 합니다.
mistake-red-always-first = 항상 빨간 구슬부터 굴려서, 곧 굴러갈 파란 구슬에 막혀 멈춥니다. 앞에 있는 구슬부터 굴리세요.
mistake-blue-always-first = 항상 파란 구슬부터 굴려서, 곧 굴러갈 빨간 구슬에 막혀 멈춥니다. 앞에 있는 구슬부터 굴리세요.
mistake-red-must-move = 빨간 구슬이 움직이지 않으면 그 방향을 건너뜁니다. 파란 구슬만 움직이는 기울이기가 꼭 필요할 때도 있으니, 둘 다 그대로일 때만 건너뛰세요.
mistake-both-must-move = 두 구슬이 모두 움직여야만 그 방향을 탐색합니다. 둘 다 그대로일 때만 건너뛰세요. &&를 써야 할 곳에 ||를 쓰지 않았는지 보세요.
mistake-start-cells-block = 보드에 남은 R과 B가, 구슬이 떠난 뒤에도 벽처럼 길을 막습니다. 입력을 받을 때 빈칸으로 바꾸거나, #에서만 멈추게 하세요.
mistake-rolls-over-hole = 구멍 위에 멈췄을 때만 구슬이 빠집니다. 구멍을 지나는 순간 빠져야 하니, 한 칸 움직일 때마다 확인하세요.
mistake-hole-is-digit-zero = 어떤 보드에서도 성공하는 경우를 찾지 못합니다. 구멍은 대문자 O인데 숫자 0과 비교하는 것이 흔한 원인입니다.
mistake-letters-mixed-up = 기울이는 방법은 맞는데 다른 문자로 출력합니다. 방향 문자의 순서가 dx, dy 배열의 순서와 같은지 보세요.
mistake-moves-reversed = 기울이는 순서를 거꾸로 출력합니다. 경로를 역추적한 다음 뒤집으세요.

## Tomb Raider에서 하는 실수

mistake-walls-absorb = 바깥 벽에 닿은 빛을 실패로 처리합니다. 바깥 벽은 거울이어서 빛은 출발한 얼굴로 그대로 돌아오고, 이는 허용됩니다.
mistake-obstacles-ignored = 빛이 장애물을 통과합니다. #에 닿은 빛은 실패이므로, 그 가고일은 다른 쪽을 보아야 합니다.
mistake-mirrors-swapped = 두 거울을 반대로 처리합니다. 오른쪽으로 가던 빛은 /에서 위로, \에서 아래로 꺾입니다. 행 번호는 아래로 갈수록 커집니다.
mistake-sides-count-as-faces = 빛이 가고일에 닿기만 하면 보는 방향과 상관없이 인정합니다. 반드시 얼굴에 닿아야 하므로, 한 가고일의 방향이 상대의 방향을 정합니다.
mistake-own-side-allowed = 자기 자신에게 돌아온 빛을 항상 인정합니다. 옆면에 닿으면 실패이고 회전해도 마찬가지이므로, 그 보드는 불가능합니다.
mistake-first-fit-not-cheapest = 가고일 그룹마다 처음 찾은 가능한 상태를 씁니다. 두 상태가 모두 가능할 수 있으니, 둘의 회전 수를 세어 작은 쪽을 고르세요.
mistake-blocked-state-counted = 빛이 장애물에 닿는 상태인데도 회전 수가 적으면 그쪽을 고릅니다. 가능한 상태끼리만 비교하세요.
mistake-deep-recursion = 그룹이 크거나 빛의 경로가 긴 보드에서만 프로그램이 죽습니다. 그룹의 가고일도, 빛이 지나는 칸도 250,000개까지 될 수 있으니 재귀 대신 반복문을 쓰세요.
