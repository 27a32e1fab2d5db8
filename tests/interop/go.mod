module carom/interop

go 1.19
