/* One program for both compilers. GHC binds its main thread to one of the system, which makes switching to it slow. */
#ifdef WITH_GHC
import Control.Concurrent
#define spawn forkIO
#define send writeChan
#define receive readChan
#else
import Whnf.Task
#define runInUnboundThread id
#endif
