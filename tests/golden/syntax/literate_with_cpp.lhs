Prose may hold anything: a ' or a /* too.

\begin{code}
{-# OPTIONS_GHC -cpp -Wall #-}
#include "literate_with_cpp.h"

main :: IO ()
#if __GLASGOW_HASKELL__ >= 900 && defined(TWICE)
main = print (TWICE(included), line)
#else
main = this is not Haskell
#endif
\end{code}

More prose.

\begin{code}
line :: Int
line = __LINE__
\end{code}
