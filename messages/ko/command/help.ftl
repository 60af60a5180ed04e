# --help의 내용. 영어 원문은 각 옵션의 문서 주석에 있다.
# about-명령은 명령의 설명, help-명령-옵션은 그 명령의 옵션, help-옵션은 여러 명령이 함께 쓰는 옵션이다.

heading-usage = 사용법
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-examples = 예
with-default = { $help } [기본값: { $default }]

about-carom = 두 격자 퍼즐, tilt(구슬 탈출)와 mirror(Tomb Raider)를 정확하게 풀고 살펴보는 도구
after-carom =
    종료 코드:
      0  완료("불가능"도 답입니다)
      1  채점한 것이 틀렸거나, 조건에 맞는 보드가 없음
      2  입력이나 사용법이 잘못됨
      3  메모리나 시간이 모자람
about-help = 전체 도움말이나 명령 하나의 도움말을 보여 줍니다

help-help = 도움말을 보여 줍니다
help-version = 버전을 보여 줍니다
help-lang = 보고서, 도움말, 오류의 언어: en 또는 ko [기본값: 시스템 언어]
help-problem = 문제 번호: { $problems }
help-threads = 쓸 스레드 수 [기본값: 코어마다 하나]
help-memory = 프로세스 전체의 메모리 제한. 예: 2GiB [기본값: 남은 메모리의 4분의 3]
help-seed = 시드가 같으면 어느 컴퓨터에서든 같은 선택을 합니다 [기본값: 새로 정해서 알려 줌]
help-max-tilts = 이보다 많이 기울여야 하는 구슬 보드는 불가능으로 봅니다

about-solve = 보드마다 답을 출력합니다
help-solve-files = 보드가 든 파일. 보드는 몇 개든 됩니다 [기본값: 표준 입력]
help-solve-problem = 이 문제의 출력 형식 그대로 출력합니다: { $problems }
help-solve-json = 보드마다 기울이는 순서나 회전할 가고일을 담은 JSON 객체 하나를 출력합니다
help-solve-method = 구슬 보드를 탐색하는 방법: bfs(너비 우선 탐색), backtrack(깊이를 제한하고 가지치기하는 백트래킹)

about-explain = 풀이 과정이나 빛의 경로, 풀 수 없는 이유를 보여 줍니다
help-explain-file = 보드가 든 파일 [기본값: 표준 입력]
help-explain-moves = 내가 정한 순서(예: LDR)로 기울여 보고, 어디서 잘못되는지 보여 줍니다
help-explain-rotate = 내가 고른 가고일을 회전해 보고, 얼굴에 닿지 않는 빛을 보여 줍니다
help-explain-method = 알고리즘이 움직이는 과정을 한 단계씩 보여 줍니다: bfs(구슬 보드의 너비 우선 탐색), backtrack(구슬 보드의 백트래킹), union-find(거울 보드의 유니온 파인드)
help-explain-output = 그림으로 저장합니다: .svg(구슬 보드는 애니메이션), .png(모든 단계를 한 장에), .gif
help-explain-board-only = 그림에 보드만 그립니다. 풀이도 빛도 그리지 않습니다
help-explain-coordinates = 그림에 행과 열의 번호를 적습니다
help-style = 보드를 그리는 방식: colour(색을 채움), ink(잉크를 아끼는 윤곽선)
help-explain-json = 보드마다 JSON 객체 하나를 출력합니다
help-explain-problem = 이 문제의 횟수 제한을 적용합니다: { $problems }

about-check = 보드 하나에 대한 프로그램의 출력을 채점합니다
help-check-input = 보드
help-check-output = 프로그램의 출력. 표준 입력은 -로 적습니다
help-check-answer = 정답 파일. 채점은 carom이 직접 하고, 이 파일이 그와 다르면 경고합니다
help-check-report = --testlib에서 채점 결과를 적을 파일
help-check-more = --testlib에서 -appes를 적으면 그 파일을 XML로 씁니다
help-check-testlib = testlib 체커처럼 답합니다. 결과는 표준 에러에 쓰고, 종료 코드 2는 출력 형식 오류, 3은 체커 자신의 오류입니다

about-validate = 파일이 문제의 입력 형식에 한 바이트도 어긋나지 않는지 검사합니다
help-validate-files = 보드가 하나씩 든 파일 [기본값: 표준 입력]

about-generate = 조건에 맞는 보드를 만듭니다
help-size = 행과 열의 수. 예: 10x10. 구슬 보드는 바깥벽까지 셉니다
help-count = 만들 보드의 수. 뒤집거나 돌려도 서로 다릅니다
help-time = 이 시간이 지나면 그만둡니다. 예: 10s, 2m [기본값: 새 보드 없이 30초가 지나면]
about-tilt = 구슬 보드. 기본적으로 바깥벽과 구멍 하나가 있습니다
help-tilt-template = 틀이 든 파일. ?는 자유 칸이고 나머지 칸은 그대로 둡니다
help-tilt-fewest = 최소 횟수. 수 하나 또는 양 끝을 포함하는 범위. 예: 10..15, 20..
help-tilt-impossible = 아무리 기울여도 풀 수 없는 보드
help-tilt-reds = 빨간 구슬의 수나 범위. 예: 1..2 [기본값: 1, 또는 틀과 목표에 필요한 수]
help-tilt-blues = 파란 구슬의 수나 범위 [기본값: 1, 또는 틀과 목표에 필요한 수]
help-tilt-walls = 바깥벽을 뺀 벽의 수나 범위
help-tilt-targets = 구멍 대신 구슬을 세울 목표. any(아무 구슬), red, blue를 쉼표로 이어 적습니다. 예: red,any
help-tilt-unique = 가장 짧은 풀이가 하나뿐인 보드
help-tilt-tight = 안쪽 벽이나 파란 구슬을 하나만 빼도 답이 달라지는 보드
about-mirror = 거울 보드
help-mirror-fewest = 최소 회전 수. 수 하나 또는 양 끝을 포함하는 범위. 예: 3..8
help-mirror-unique = 최적해가 하나뿐인 보드
help-mirror-tight = 어떤 빛도 닿을 수 없는 거울이나 장애물이 없는 보드
help-mirror-solvable = 풀 수 있는 보드(기본값)
help-mirror-impossible = 작은 모순 하나가 숨어 있는 보드
help-mirror-density = 무언가 놓인 칸의 대략적인 비율. 0부터 1까지
help-mirror-shape = 전체 모양: mixed(고루 섞음), snake(보드 전체를 도는 빛 한 줄기), one-group(모든 가고일이 한 그룹), small-groups(가고일 여섯 개 이하인 그룹 여러 개)

about-pack = 보드가 든 파일을 링크, JSON 또는 인쇄할 학습지로 만듭니다
help-pack-files = 보드가 든 파일. 보드 위의 줄이 그 보드의 제목입니다 [기본값: 표준 입력]
help-pack-format = 만들 것: link(웹 페이지에서 레벨을 차례로 푸는 링크), json(레벨마다 칸, 풀이, 수치), html(정답이 따로 한 쪽에 있는 학습지) [기본값: 저장할 파일의 확장자에 맞는 것, 없으면 link]
help-pack-output = 저장할 파일 [기본값: 표준 출력]
help-pack-title = 팩의 제목 [기본값: 파일의 첫 줄이 보드의 제목이 아니면 그 줄]
help-pack-sort = 레벨을 쉬운 것부터 차례로 놓습니다
help-pack-page = 링크에 쓸 carom 웹 페이지의 주소 [기본값: index.html]

about-hardest = 주어진 크기에서 가장 많이 기울여야 하는 구슬 보드를 찾습니다
help-hardest-size = 바깥벽까지 센 행과 열의 수. 16x16까지
help-hardest-time = 이 시간이 지나면 Ctrl-C를 누른 것처럼 멈추고 그때까지의 최고 보드를 출력합니다 [기본값: 60초, 전수 탐색은 제한 없음]
help-hardest-exhaustive = 모든 보드를 살펴서 최댓값임을 증명합니다
help-hardest-checkpoint = 전수 탐색의 진행 상황을 몇 초마다 이 파일에 저장하고, 파일이 이미 있으면 거기서부터 이어서 합니다
help-hardest-shard = 전수 탐색을 N조각으로 나눈 것 중 K번째만 합니다. 1부터 셉니다

about-hunt = 프로그램이 틀리는 작은 입력과 그 원인을 찾습니다. 여러 제출물을 채점할 수도 있습니다
help-hunt-sources = C, C++, Python, Java, Kotlin, JavaScript, Go, Rust 소스 파일. 여러 개나 폴더, zip 파일을 주면 모두 채점합니다
help-hunt-command = 소스 파일 대신, 프로그램을 실행하는 명령. 격리하지 않습니다
help-hunt-time = 준비된 입력을 마친 뒤 새로 만든 입력에 쓸 시간 [기본값: 2s, 여러 개를 채점할 때는 300ms]
help-hunt-timeout = 한 번 실행에 허용할 CPU 시간 [기본값: 그 언어에 대한 채점기의 제한]
help-hunt-shrink-time = 반례를 줄이는 데 쓸 시간 [기본값: 20s, 여러 개를 채점할 때는 3s]
help-hunt-fix = 코드를 맞게 만드는 작은 수정도 찾습니다. 원본 파일은 바꾸지 않습니다
help-hunt-fix-time = 수정을 찾는 데 쓸 시간
help-hunt-save = 반례를 `oj test`가 읽는 파일 한 쌍으로 이 폴더에 저장합니다. 여러 개를 채점할 때는 보고서도 저장합니다
help-hunt-json = 결과를 소스마다 한 줄의 JSON 객체로 출력합니다
help-hunt-csv = 채점 결과를 CSV로 출력합니다

about-export = 다른 도구에서 쓸 강한 테스트 모음을 저장합니다
help-export-format = 테스트를 읽을 도구: oj(online-judge-tools의 NAME.in과 NAME.out), cph(Competitive Programming Helper의 JSON 파일 하나), kattis(legacy 형식의 Kattis 문제 패키지), domjudge(그 패키지에 problem.html과 .timelimit을 더한 것), dmoj(init.yml과 테스트 압축 파일), hydro(테스트와 config.yaml), qingdao(QingdaoU의 1.in, 1.out 등), checker(oj와 CPH에서 쓰는 15644번용 Python 체커만)
help-export-output = 저장할 폴더나 .zip 파일. cph와 checker는 파일. -는 표준 출력
help-export-add = 테스트에 더할 내 보드가 든 파일. 문제의 제한에 맞아야 합니다
help-export-force = 이미 있는 파일을 덮어씁니다. 폴더의 다른 파일은 그대로 둡니다

about-completions = 셸에서 carom의 명령과 옵션을 자동 완성하는 스크립트를 출력합니다
help-completions-shell = 셸: bash, elvish, fish, powershell, zsh
help-hunt-total-time = 판정을 못 하게 되더라도 프로그램마다 이 시간이 지나면 멈춥니다
help-hunt-compiler-flags = C, C++ 컴파일러에 더 줄 옵션(예: "-DLOCAL -O0"). 컴파일러는 CC와 CXX로 고릅니다
help-hunt-trusted = 소스를 격리하지 않고 내 권한 그대로 실행합니다
about-man = man 페이지를 영어로 출력합니다
help-hunt-problem = 문제 번호: { $problems }. 다른 문제라면 그 문제의 폴더
help-hunt-tests = 먼저 실행할 내 테스트: NAME.in이 든 폴더. 답을 알면 NAME.out이나 NAME.ans를 옆에 둡니다
help-hunt-reference = 다른 문제용: 정답 코드의 소스 파일
help-hunt-generator = 다른 문제용: 인자로 받은 시드에 맞는 입력을 출력하는 소스 파일
help-hunt-validator = 다른 문제용: 입력이 올바르면 종료 코드 0으로 끝나는 소스 파일. 이것이 있어야 입력을 줄일 수 있습니다
help-hunt-checker = 다른 문제용: INPUT OUTPUT ANSWER 파일을 받아 OUTPUT이 맞으면 종료 코드 0으로 끝나는 소스 파일
help-hunt-details = 찾은 것을 모두 보여 줍니다: 지킨 규칙, 처음 기울인 모습, 더 긴 출력
