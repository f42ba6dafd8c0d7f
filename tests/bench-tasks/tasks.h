#ifdef WITH_GHC
import Control.Concurrent
#define spawn forkIO
#define send writeChan
#define receive readChan
#else
import Whnf.Task
#endif
