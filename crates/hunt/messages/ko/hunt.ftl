# What the program is run on. A problem may call it something else.
-case = 테스트

hunt-pass = 반례를 찾지 못했습니다.
hunt-tried = 준비된 { -case } { $fixed }개와 새로 만든 { -case } { $fresh }개(시드 { $seed })에서 모두 맞는 답을 냈습니다.
hunt-skipped = 도중에 중단되어 준비된 { -case } { $n }개는 실행하지 못했습니다.
hunt-no-proof = 정답이라는 증명은 아닙니다. 더 오래 찾으려면 --time 2m을 붙이세요.
hunt-nothing-else = 그 밖에는 찾은 것이 없습니다.
hunt-found = { $run }번째 실행에서 반례를 찾았습니다.
hunt-found-fresh = { $run }번째 실행에서 반례를 찾았습니다. 새로 만든 { -case }(시드 { $seed })입니다.
hunt-shrunk = { -case }를 { $first }에서 { $size }까지 줄였습니다.
hunt-not-minimal = 더 작은 반례가 있을 수도 있습니다.
hunt-too-large = { -case }({ $size })가 너무 커서 여기에 싣지 않습니다.
hunt-too-deep = 아래처럼 작은 { -case }에서 그만큼 깊어진다면, 재귀가 끝나지 않는 것일 가능성이 큽니다.
hunt-expected = 정답
hunt-got = 내 출력
hunt-got-again = 다시 실행한 출력
hunt-stderr = 표준 에러
hunt-nothing = (없음)
hunt-status = 종료 코드 { $n }
hunt-signal = 시그널 { $signal }
hunt-memory-fault = 세그멘테이션 오류
hunt-sanitizer = 새니타이저가 찾은 다른 오류:
hunt-compiler = 컴파일러 경고:
hunt-warning = 주의:
hunt-incomplete = 끝까지 확인하지 못해 판정할 수 없습니다.
hunt-denied = 프로그램이 허용된 범위를 벗어나려 해서 carom이 막았습니다.

symptom-wrong-answer = 틀렸습니다.
symptom-no-output = 출력이 없습니다.
symptom-not-a-number = 출력이 정수가 아닙니다.
symptom-extra-output = 답 말고 다른 내용이 출력되었습니다.
symptom-flood = 출력 초과입니다.
symptom-unread-input = 프로그램이 입력을 읽지 않았습니다.
symptom-crash = 런타임 에러입니다.
symptom-stack-overflow = 스택 오버플로입니다.
symptom-out-of-memory = 메모리 초과입니다.
symptom-timeout = 시간 초과입니다.
symptom-flaky = 실행할 때마다 답이 달라집니다.

obstacle-first = 이것부터 고치세요.
obstacle-file = 프로그램이 { $name } 파일을 읽는데, 채점기는 { -case }를 표준 입력으로 줍니다. 그 파일에 { -case }를 넣어 주고 계속 찾았습니다.
obstacle-output = 프로그램이 답을 { $name } 파일에 쓰는데, 채점기는 표준 출력을 읽습니다. 그 파일의 내용을 답으로 보고 계속 찾았습니다.
obstacle-text = 답 말고 다른 내용도 출력하는데, 채점기는 출력 전체를 답으로 읽습니다. 안내 문구와 디버깅 출력은 지우세요. 마지막 수만 답으로 보고 계속 찾았습니다.
obstacle-text-after = 답을 출력한 뒤에도 계속 출력하는데, 채점기는 출력 전체를 답으로 읽습니다. 답을 출력하면 바로 끝내세요. break는 반복문 하나만 벗어납니다. 첫 번째 수만 답으로 보고 계속 찾았습니다.

advice-no-output = 아무것도 출력하지 않고 끝났습니다. 탐색이 아무것도 찾지 못하고 끝나는 경우처럼, 출력을 거치지 않는 길이 있는지 보세요.
advice-not-a-number = 채점기는 정수 하나만 받습니다. None이나 undefined는 return 없이 끝난 함수에서 나옵니다.
advice-extra-output = 채점기는 표준 출력 전체를 답으로 읽습니다. 안내 문구와 디버깅 출력은 지우세요.
advice-flood = 답보다 훨씬 많이 출력해서 중단했습니다. 반복문 안의 출력이나 끝나지 않는 반복문을 찾아보세요.
advice-unread-input = 채점기는 { -case }를 표준 입력으로 줍니다. input.txt 같은 파일을 읽는 줄이 남아 있는지, 입력을 읽기 전에 에러가 나는지 보세요.
advice-crash = 프로그램이 비정상적으로 끝났습니다({ $status }). 종료 코드가 0이 아니면 채점기는 런타임 에러로 판정합니다.
advice-crash-unread = { -case }를 읽기도 전에 프로그램이 끝났습니다({ $status }). 입력을 받기 전의 준비 코드를 살펴보세요.
advice-memory-fault = 잘못된 메모리에 접근했습니다. 배열 범위를 벗어난 인덱스나 너무 깊은 재귀를 찾아보세요.
advice-local-array = { -case }를 읽기도 전에 프로그램이 죽었습니다. 스택보다 큰 지역 배열이 흔한 원인이니, 크기를 줄이고 전역으로 옮기세요.
advice-stack-overflow = 재귀가 스택이 허용하는 것보다 깊어졌습니다. 작은 { -case }에서라면 재귀가 끝나지 않는 것일 가능성이 큽니다. 큰 { -case }에서라면 큐나 스택을 쓰는 반복문으로 바꾸세요.
advice-out-of-memory = 채점기가 허용하는 것보다 훨씬 많은 메모리를 썼습니다. 너무 큰 배열이나 끝없이 커지는 큐, 리스트를 찾아보세요.
advice-flaky = 같은 { -case }에서 다른 결과가 나왔습니다. 초기화하지 않은 변수나 배열, 범위를 벗어난 인덱스, 난수나 set의 순서에 기대는 코드를 찾아보세요.
advice-timeout = CPU 시간 { $limit }초 안에 끝나지 않았습니다. 끝나지 않는 반복문이 있는지 보세요.
advice-too-large = 탐색할 것이 너무 많은 것일 수도 있습니다.
advice-slow = 끝까지 실행된 { -case }에서는 모두 맞았지만 너무 느립니다. 제한은 CPU 시간 { $limit }초입니다.
advice-timeout-unread = { $limit }초 안에 입력조차 읽지 않았습니다. 입력을 읽기 전에 멈추거나 맴도는 곳이 있는지 보세요. 시작이 느린 것뿐이라면 --timeout으로 시간을 늘리세요.
advice-spinning = 멈췄을 때 이 반복문을 돌고 있었습니다:

warning-java-class = main이 있는 클래스가 { $name }입니다. 백준에서는 package 없이 클래스 이름이 Main이어야 합니다.
warning-standard = C++17로는 컴파일되지 않습니다. 제출할 때 언어를 { $standard }(으)로 고르세요.
warning-scanf-s = scanf_s는 마이크로소프트 전용 함수여서 채점기에는 없습니다. scanf로 바꾸고 크기 인자는 지우세요.
warning-stack = { -case } { $n }개는 재귀가 스택을 다 써서 채점하지 못했습니다. 여기서는 스택이 채점기보다 작습니다.
warning-memory = 메모리를 { $used } MiB까지 썼는데, 채점기의 제한은 약 { $limit } MiB입니다.
warning-time = 가장 오래 걸린 실행이 제한 { $limit }초 가운데 { $slowest }초를 썼습니다. 채점 서버는 더 느릴 수 있습니다.
warning-encoding = 소스 파일이 UTF-8로 저장되어 있지 않아, 컴파일러나 인터프리터가 그대로는 받지 않습니다. UTF-8로 저장하세요.
warning-stderr = 표준 에러에 출력하는 내용이 있습니다. 대부분의 채점기는 무시하지만 QingdaoU와 CPH는 틀린 것으로 처리합니다.
warning-sanitizer = 답은 맞지만, 채점기에서는 결과가 달라질 수 있는 오류를 새니타이저가 찾았습니다: { $fault }.

stage-suite = 준비된 { -case }
stage-rules = 규칙 확인
stage-fresh = 새로 만든 { -case }
stage-shrinking = 반례 줄이기
stage-obstacles = 원인 찾기
stage-diagnosis = 원인 찾기
stage-fix = 고칠 곳 찾기
denied-read = { $path } 파일을 읽으려 했습니다.
denied-write = { $path } 파일을 바꾸려 했습니다.
denied-network = 네트워크에 연결하려 했습니다.
denied-signal = 다른 프로세스에 시그널을 보내려 했습니다.
denied-processes = 프로세스와 스레드가 { $n }개를 넘었습니다.
denied-disk = 파일을 { $n } MiB 넘게 썼습니다.

## 고칠 곳 찾기

fix-offer = 다음 단계: 틀린 줄을 찾으려면 --fix를, 자세히 보려면 --details를 붙이세요.
fix-look = { $n ->
       *[other] { $lines }번째 줄을 보세요.
    }
fix-found = 그곳을 조금 고치면 준비된 { -case } { $fixed }개와 새로 만든 { -case } { $fresh }개를 모두 통과합니다. 직접 찾아보고 싶을 수 있으니 고친 내용은 맨 끝에 적었습니다.
fix-found-past-obstacles = 위에서 말한 문제를 빼면, 그곳을 조금 고쳐서 준비된 { -case } { $fixed }개와 새로 만든 { -case } { $fresh }개를 모두 통과합니다. 직접 찾아보고 싶을 수 있으니 고친 내용은 맨 끝에 적었습니다.
fix-edit = 고친 내용 (원본 파일은 바꾸지 않았습니다):
fix-none = 고칠 방법을 찾지 못했습니다.
fix-none-helps = 작은 수정 { $n }가지를 해 보았지만 어느 것으로도 맞는 프로그램이 되지 않았습니다. 빠진 단계가 있거나 접근 방법이 틀렸을 수 있습니다.
fix-out-of-time = 수정 { $n }가지를 해 본 뒤, 다 찾아보기 전에 멈췄습니다. 더 오래 찾으려면 --fix-time 5m을 붙이세요.
fix-unproved = { $line }번째 줄을 고치면 시간 안에 돌려 본 { -case } { $n }개는 모두 통과합니다. 다만 나머지 { -case }는 확인하지 못했습니다.
fix-closest = { $line }번째 줄을 고치면 정답에 가까워집니다. 틀리던 { -case } { $failing }개 중 { $mended }개가 맞게 되고, 새로 틀리는 { -case }는 없습니다.

## 원인

hunt-tried-prepared = 준비된 { -case } { $fixed }개에서 모두 맞는 답을 냈습니다.
hunt-no-generator = 정답이라는 증명은 아닙니다. 생성기와 정답 코드가 있으면 훨씬 많은 입력을 시험할 수 있습니다.
hunt-cause = 원인:
hunt-no-cause = 원인을 짚지 못했습니다.
cause-sanitizer = 아래 { -case }에서 새니타이저가 오류를 찾았습니다: { $fault }.
cause-crash = 아래 { -case }에서 프로그램이 이 줄에서 죽습니다:
pattern-all = { $n ->
       *[other] 틀린 답 { $fitting }개 모두에서
    }
pattern-most = 틀린 답 { $n }개 중 { $fitting }개에서
pattern-constant = 실행한 { -case } { $n }개에서 출력이 모두 같습니다: { $output }.
pattern-spacing = { $which } 공백이나 빈 줄만 다릅니다. 단어 단위로 비교하는 채점기는 봐주지만, 줄 단위로 비교하는 채점기는 틀렸다고 봅니다.
pattern-letter-case = { $which } 대소문자만 다릅니다.
pattern-overflow = { $which } 정답을 32비트로 자른 수가 나옵니다. 64비트 정수를 쓰세요.
pattern-decimals = { $which } 값은 거의 맞고, 끝자리나 표기만 다릅니다.
pattern-multiplied = { $which } 출력이 정답의 { $amount }배입니다.
pattern-divided = { $which } 출력이 정답의 { $amount }분의 1입니다.
pattern-too-high = { $which } 출력이 정답보다 { $amount }만큼 큽니다.
pattern-too-low = { $which } 출력이 정답보다 { $amount }만큼 작습니다.
pattern-order = { $which } 값은 맞고 순서만 다릅니다.
meaning-edit = 조금만 고치면 맞습니다.
meaning-sanitizer = 배열 범위 초과 같은 오류를 새니타이저가 찾았습니다.
meaning-crash = 런타임 에러입니다.
meaning-hang = 반복문이 제때 끝나지 않습니다.
meaning-pattern = 틀린 답에 일정한 규칙이 있습니다.
next-step = 다음 단계: 이 { -case }에서 프로그램을 한 단계씩 따라가 보세요. 자세히 보려면 --details를 붙이세요.
pattern-constant-or-none = { -case } { $n }개에서는 출력이 모두 같고({ $output }), 나머지 { $others }개에서는 죽거나 끝나지 않았습니다.
pattern-constant-advice = 왜 다른 답이 한 번도 나오지 않는지 살펴보세요.
