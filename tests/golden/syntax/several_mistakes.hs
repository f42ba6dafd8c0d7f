area r = pi * (r * r)) -- error here
size xs = if null xs then 0
name = "unfinished
