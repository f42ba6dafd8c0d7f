module Control.Monad.Zip (MonadZip (..)) where

import Data.Functor.Identity
import Data.List.NonEmpty (NonEmpty)
import qualified Data.List.NonEmpty as NonEmpty
import Whnf.Base (liftM2)

class Monad m => MonadZip m where
  mzip :: m a -> m b -> m (a, b)
  mzipWith :: (a -> b -> c) -> m a -> m b -> m c
  munzip :: m (a, b) -> (m a, m b)
  mzip = mzipWith (,)
  mzipWith f m n = fmap (uncurry f) (mzip m n)
  munzip = NonEmpty.unzip

instance MonadZip [] where
  mzipWith = zipWith
  munzip = unzip

instance MonadZip NonEmpty where
  mzipWith = NonEmpty.zipWith

instance MonadZip Maybe where
  mzipWith = liftM2

instance MonadZip Identity where
  mzipWith = liftM2
