#ifndef GRAVESIGHT_AI_CABAL_STRATEGY_H
#define GRAVESIGHT_AI_CABAL_STRATEGY_H

#include "ai/cabal/cabal.h"

/* Sets the strategy in the memory of the pass's mage, who leads the cabal. */
void strategy_choose(Pass *pass, Trace *trace);

#endif
