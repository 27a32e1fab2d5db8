module carom

go 1.19
