module carom/interop

go 1.19

require carom v0.0.0

replace carom => ../../core/go
