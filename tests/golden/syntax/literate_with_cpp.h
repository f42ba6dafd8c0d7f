#define TWICE(x) ((x) + (x))
included :: Int
included = 21
