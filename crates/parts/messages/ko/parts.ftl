## 문제를 이루는 프로그램의 잘못

origin-file = 테스트 { $name }
origin-seed = { $name }의 입력(시드 { $seed })
origin-program = { $name }의 입력
origin-shrunk = 검증기를 통과한 더 작은 입력
part-status = 종료 코드 { $status }
part-timeout = { $seconds }초가 지나도 끝나지 않음
part-flood = 출력이 64 MiB를 넘음
part-crash = 비정상 종료

generator-fails = 생성기가 입력을 만들지 못했습니다({ $how }): { $origin }
generator-constant = 생성기({ $name })가 시드를 쓰지 않습니다. 첫 번째 인자가 달라도 출력이 같습니다.
generator-unsteady = 생성기({ $name })가 시드를 쓰지 않습니다. 첫 번째 인자가 같은데 출력이 달랐습니다.
illegal-input = 검증기({ $name })가 받지 않는 입력입니다: { $origin }
validator-fails = 검증기({ $name })가 실패했습니다({ $how }): { $origin }
reference-fails = 정답 코드({ $name })가 실패했습니다({ $how }): { $origin }
reference-wrong = 정답 코드({ $name })가 틀립니다: { $origin }. 아래는 차례로 입력, 그 답, 정답 코드의 출력입니다.
reference-unsteady = 정답 코드({ $name })가 같은 입력에 서로 다른 답을 냈습니다: { $origin }
checker-fails = 체커({ $name })가 실패했습니다({ $how }).
checker-rejects-answer = 체커({ $name })가 맞는 답도 받지 않습니다({ $how }).

## 보고서

first-difference = 처음 다른 곳은 { $line }번째 줄의 { $item }번째 값입니다. 정답: { $expected }, 내 출력: { $got }.
item-blank = 공백 하나 또는 빈 줄
item-end = 출력의 끝
checker-rejects = 답이 여러 개일 수 있지만, 이 출력은 체커가 받지 않습니다.
checker-says = 체커의 메시지: { $said }
shrinking-needs-validator = 검증기(--validator)가 있으면 입력을 더 줄일 수 있습니다.
shrinking-needs-reference = 정답 코드와 검증기(--reference, --validator)가 있으면 입력을 줄일 수 있습니다.
obstacle-text = 답 말고 다른 내용도 출력하는데, 채점기는 출력 전체를 답으로 읽습니다. 안내 문구와 디버깅 출력은 지우세요. 답처럼 보이는 마지막 줄만 답으로 보고 계속 찾았습니다.
obstacle-text-after = 답을 출력한 뒤에도 계속 출력하는데, 채점기는 출력 전체를 답으로 읽습니다. 답처럼 보이는 첫 줄만 답으로 보고 계속 찾았습니다.
