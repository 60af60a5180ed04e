title: Cameras
externalLink: https://www.acmicpc.net/problem/15683
timeLimitMs: 1000
memoryLimitMb: 512
