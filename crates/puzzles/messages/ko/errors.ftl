## 입력의 오류

read-no-board = 입력에 보드가 없습니다.
read-second-board = 보드는 하나여야 하는데 { $line }번째 줄에서 두 번째 보드가 시작됩니다.
read-bad-cell = 보드에 쓸 수 없는 문자입니다: { $found }
read-bad-tilt-cell = 구슬 보드에 쓸 수 없는 문자입니다: { $found }
read-bad-mirror-cell = 거울 보드에 쓸 수 없는 문자입니다: { $found }
read-row-against-size = 이 행은 { $found }칸인데 크기 줄에는 { $expected }칸이라고 적혀 있습니다.
read-row-against-first = 이 행은 { $found }칸인데 첫 행은 { $expected }칸입니다.
read-missing-rows = 크기 줄에는 { $expected }행이라고 적혀 있는데 보드가 { $found }행에서 끝납니다.
read-extra-row = 크기 줄에 적힌 { $expected }행보다 한 행이 더 많습니다.
read-unknown-puzzle = 빈칸(`.`)과 벽(`#`)만으로는 어느 퍼즐의 보드인지 알 수 없습니다.
read-other-puzzle = { $expected } 보드여야 하는데 { $found } 보드입니다.
read-no-red = 보드에 빨간 구슬이 없습니다.
read-no-hole = 보드에 구멍이 없습니다.
read-line-too-long = 이 줄은 { $most }바이트보다 깁니다.
read-out-of-memory = 보드가 허용된 메모리보다 큽니다.
read-stray-row = 이 줄은 행처럼 보이지만 어느 보드에도 속하지 않습니다.
read-stray-number = 이 수는 아래 보드의 크기가 아닙니다.
read-unclear-row = 이 줄은 보드의 한 행 같지만, 다른 행과 쓴 방식이 다릅니다.
read-empty-cell = 이 행에 비어 있는 칸이 있습니다.
read-rows-on-one-line = 이 줄에 행이 여러 개 있습니다. 보드 하나인지 나란히 놓인 여러 보드인지 알 수 없습니다.
read-divider = 이 글이 길이가 같은 행 사이에 있어서, 보드가 하나인지 둘인지 알 수 없습니다.
read-unclear-board = 이 부분이 보드 하나인지, 보드의 일부인지, 메모인지 알 수 없습니다.
read-comment-or-mirrors = 모든 행이 `//`로 시작해서 거울 두 개인지 주석 기호인지 알 수 없습니다.
read-one-mirror-or-two = `\\`가 거울 두 개인지, 문자열 안에 쓴 거울 하나인지 알 수 없습니다.
read-bad-target = 이 목표를 읽을 수 없습니다.
read-stray-target = 이 목표는 어느 보드에도 속하지 않습니다.
read-too-many-targets = 목표는 보드 하나에 { $most }개까지입니다.
read-other = 입력을 읽을 수 없습니다: { $detail }

## 고치는 방법

mend-cells = 구슬 보드의 칸은 `# . O R B`이고, 거울 보드의 칸은 `. # / \ V H`입니다.
mend-tilt-cells = 구슬 보드의 칸은 `#`(벽), `.`(빈칸), `O`(구멍), `R`(빨간 구슬), `B`(파란 구슬)입니다.
mend-mirror-cells = 거울 보드의 칸은 `.`(빈칸), `#`(장애물), `/`와 `\`(거울), `V`와 `H`(가고일)입니다.
mend-write-a-board = 구슬 보드는 `# . O R B`로, 거울 보드는 `. # / \ V H`로 한 줄에 한 행씩 적습니다.
mend-keep-one-board = 보드를 하나만 남기거나, 보드마다 파일을 따로 만드세요.
mend-hole-letter = 구멍은 알파벳 `O`입니다.
mend-ellipsis = 편집기가 점 세 개를 한 글자로 합쳤습니다. 점 세 개(`...`)를 다시 입력하세요.
mend-floor = 빈칸은 마침표(`.`)입니다.
mend-mirrors = 거울은 `/`와 `\`입니다.
mend-row-or-size = 이 행이나 크기 줄을 고치세요. 크기 줄은 행 수, 열 수 순서입니다.
mend-rows = 행의 길이를 맞추거나 두 보드 사이에 빈 줄을 넣으세요.
mend-missing-rows = 빠진 행을 채우거나 크기 줄을 고치세요.
mend-extra-row = 크기 줄을 고치거나 다음 보드 앞에 빈 줄을 넣으세요.
mend-name-a-problem = 구슬이나 가고일을 넣거나, 문제 번호를 지정하세요(거울 보드는 `--problem 18535`).
mend-name-another-problem = 보드에 맞는 문제 번호를 지정하거나, 번호를 빼세요.
mend-no-red = 시작 위치에 빨간 구슬(`R`)을 놓으세요. sliders 파일이라면 마지막 행 아래에 목표 `x, y`를 적으세요.
mend-no-hole = 구멍 자리에 알파벳 `O`를 놓거나, 마지막 행 아래에 `target 2,3`처럼 목표를 적으세요.
mend-target = `target 행,열`(1부터 셈)로 적고, 색이 중요하면 `red`나 `blue`를 붙이세요. sliders 파일의 `x, y`는 열이 먼저이고 0부터 셉니다.
mend-hole-and-targets = `target` 줄이 있으면 `o`는 구멍입니다. 구슬은 `R`이나 `B`로 쓰세요. 슬라이더 파일이라면 목표를 `x, y`로만 쓰세요.
mend-stray-target = 구멍이 없는 보드의 마지막 행이나 다른 목표 바로 아래에 적으세요.
mend-count-only = 회전 수만 구하면 행이 아무리 많아도 됩니다.
mend-break-lines = 텍스트 파일이 맞는지, 한 줄에 한 행씩 적혀 있는지 확인하세요.
mend-memory = 메모리를 더 허용하세요.
mend-stray-row = 보드의 일부라면 그 보드 위에 크기 줄을 적으세요.
mend-stray-number = 크기 줄이라면 행 수와 열 수를 적고, 아니라면 다음 줄을 비워 두세요.
mend-unclear-row = 다른 행과 같은 방식으로 쓰거나, 빈 줄로 떼어 놓으세요.
mend-rows-on-one-line = 한 줄에 한 행씩 쓰고, 보드는 위아래로 놓으세요.
mend-quotes = 크기 줄을 적고, 그 아래에 따옴표 없이 행을 적으세요.
mend-divider = 글을 보드 밖으로 옮기거나, 두 보드 사이에 빈 줄을 넣으세요.

## 조건에 맞는 보드가 없는 이유

order-impossible = 조건에 맞는 보드가 없습니다. { $why }
order-side-too-long = 만들 수 있는 구슬 보드는 행과 열이 { $most }개까지입니다.
order-too-many-cells = 만들 수 있는 거울 보드는 { $most }칸까지입니다.
order-too-many-columns = 만들 수 있는 거울 보드는 열이 { $most }개까지입니다.
order-no-red = 빨간 구슬이 하나는 있어야 합니다.
order-no-room-for-marbles = { $size } 보드의 바깥벽 안에 구슬과 구멍이 다 들어가지 않습니다.
order-too-many-fixed = 틀에 있는 `{ $symbol }` 칸 { $count }개도 세므로 조건이 허용하는 수를 넘습니다.
order-too-few-free-cells = 모두 놓으려면 자유 칸이 { $pieces }개 필요한데 { $free }개뿐입니다.
order-too-few-marbles = 목표를 모두 채우기에는 구슬이 모자랍니다.
order-empty-range = 범위의 끝이 시작보다 작습니다.
order-unique-and-impossible = 불가능한 보드에는 유일한 풀이가 있을 수 없습니다.
order-no-tilts = 적어도 한 번은 기울여야 성공합니다.
order-beyond-record = 빨간 구슬과 파란 구슬이 하나씩인 { $size } 보드는 최대 { $most }번임이 증명되어 있습니다.
order-too-few-positions = { $size } 보드는 그만큼 기울이기에는 상태가 너무 적습니다.
order-no-room-for-gargoyle = 가고일을 놓을 자리가 없습니다.
order-snake-too-short = 뱀 모양은 한 변이 4칸 이상이어야 합니다.
order-too-many-rotations = { $size } 보드에는 그만큼의 회전이 필요할 수 없습니다.
order-snake-on-one-line = 한 줄짜리 뱀 모양은 언제나 풀 수 있습니다.
order-stopped = 보드를 찾기 전에 탐색을 멈췄습니다.
order-none-fits = 이 크기의 보드를 모두 살펴보았지만 조건에 맞는 것이 없습니다.
order-exhausted = 이 크기의 보드를 모두 살펴보았고, 서로 닮은 것을 빼면 조건에 맞는 것은 { $count }개뿐입니다.

## 보드, 그림, 탐색

name-of-tilt = 구슬
name-of-mirror = 거울
board-empty = 보드에 칸이 없습니다.
board-too-large-for-tilt = 구슬 보드는 { $most }칸까지입니다.
board-too-large-for-mirror = 메모리에 올릴 수 있는 거울 보드는 { $most }칸까지입니다.
board-no-target = 보드에 목표가 없습니다.
board-target-off-board = 목표(1부터 세어 { $row }행 { $col }열)가 보드 밖에 있습니다.
board-target-on-wall = 목표(1부터 세어 { $row }행 { $col }열)가 벽 위에 있습니다.
board-target-twice = { $at } 칸이 두 번 목표로 적혀 있습니다.
board-hole-and-targets = 구멍과 목표를 한 보드에 함께 둘 수는 없습니다.
board-has-no-cell = { $at } 칸은 보드 밖입니다.
board-has-no-gargoyle = { $at }에는 가고일이 없습니다.
attempt-at-other-puzzle = { $puzzle } 보드에는 쓸 수 없는 조작입니다.
picture-too-fine = { $size } 보드는 그림으로 그리면 너무 작아 알아볼 수 없습니다. 행과 열은 { $most }개까지입니다.
picture-too-long = 이 보드를 { $tilts }번 기울이는 과정은 그림으로 그리기에 너무 깁니다. { $most }번까지, 모두 합쳐 { $cells }칸까지 그립니다.
unfinished-out-of-memory = 탐색하다가 메모리가 부족해졌습니다.
unfinished-cancelled = 탐색을 취소했습니다.
unfinished-at-start = { $cause } 아직 증명한 것은 없습니다.
unfinished-after-one = { $cause } 한 번으로는 풀 수 없습니다.
unfinished-after = { $cause } { $tilts }번 이하로는 풀 수 없습니다.
unfinished-with-win = { $proved } { $tilts }번 만에 푸는 방법은 있습니다.
hardest-too-small = { $size } 보드의 바깥벽 안에는 구슬 두 개와 구멍이 들어가지 않습니다.
hardest-too-large = 행과 열이 { $most }개까지인 보드만 탐색합니다.
hardest-too-large-to-exhaust = 전수 탐색은 바깥벽 안이 { $most }칸까지일 때만 할 수 있습니다.
hardest-other-checkpoint = 이 크기와 조각의 탐색을 저장한 파일이 아닙니다.
hardest-no-such-shard = K/N에서 K는 1부터 N까지여야 합니다.

## 읽을 수 없는 값

bad-cell = 2,5처럼 행,열을 1부터 세어 적으세요.
bad-size = 10x10처럼 행x열로 적으세요.
bad-tilt = 방향이 아닌 문자({ $letter })가 있습니다. 방향은 L, R, U, D입니다.

## 팩에 넣을 수 없는 이유

pack-title-too-long = 제목은 { $most }자까지입니다.
pack-title-garbled = 이 제목은 UTF-8이 아닙니다. 파일을 UTF-8로 저장하세요.
pack-too-many-levels = 팩에는 레벨을 { $most }개까지 넣을 수 있습니다.
